// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_sha256_compress
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 16(sp)
  sd s0, 24(sp)
  sd s1, 32(sp)
  sd s2, 40(sp)
  sd s3, 48(sp)
  sd s4, 56(sp)
  sd s5, 64(sp)
  sd s6, 72(sp)
  sd s7, 80(sp)
  sd s8, 88(sp)
  sd s9, 96(sp)
  sd s10, 104(sp)
  sd s11, 112(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  sd a0, 0(sp)
  sd a1, 8(sp)
  lw a6, 0(a1)
  lw a7, 4(a1)
  lw t0, 8(a1)
  lw t1, 12(a1)
  lw t2, 16(a1)
  lw t3, 20(a1)
  lw s0, 24(a1)
  lw t4, 28(a1)
  lw t6, 0(a2)
  lw a4, 4(a2)
  lw a3, 8(a2)
  lw a5, 12(a2)
  lw a1, 16(a2)
  lw a0, 20(a2)
  lw s2, 24(a2)
  lw s3, 28(a2)
  lw s4, 32(a2)
  lw s5, 36(a2)
  lw s6, 40(a2)
  lw s7, 44(a2)
  lw s8, 48(a2)
  lw s9, 52(a2)
  lw s10, 56(a2)
  lw s11, 60(a2)
  lla a2, xpqc_sha256_round_constants
  lla ra, xpqc_sha256_round_constants + 192
  .balign 4
.Lxpqc_sha256_compress_1:
  lw t5, 0(a2)
  xpqc.choose s1, t2, t3, s0
  add t4, t4, t6
  add t4, t4, t5
  xpqc.sha256.sum1 t5, t2, t4, s1
  lw t4, 4(a2)
  add s0, s0, a4
  add t1, t1, t5
  add s1, s0, t4
  xpqc.choose t4, t1, t2, t3
  add t3, t3, a3
  xpqc.majority s0, a6, a7, t0
  xpqc.sha256.sum1 s1, t1, s1, t4
  lw t4, 8(a2)
  xpqc.sha256.sum0 t5, a6, t5, s0
  add t0, t0, s1
  add t3, t3, t4
  xpqc.choose t4, t0, t1, t2
  add t2, t2, a5
  xpqc.majority s0, t5, a6, a7
  xpqc.sha256.sum1 t3, t0, t3, t4
  lw t4, 12(a2)
  xpqc.sha256.sum0 s1, t5, s1, s0
  add a7, a7, t3
  add t2, t2, t4
  xpqc.choose t4, a7, t0, t1
  add t1, t1, a1
  xpqc.majority s0, s1, t5, a6
  xpqc.sha256.sum1 t2, a7, t2, t4
  lw t4, 16(a2)
  xpqc.sha256.sum0 t3, s1, t3, s0
  add a6, a6, t2
  add t1, t1, t4
  xpqc.choose t4, a6, a7, t0
  xpqc.majority s0, t3, s1, t5
  add t0, t0, a0
  xpqc.sha256.sum1 t1, a6, t1, t4
  lw t4, 20(a2)
  xpqc.sha256.sum0 t2, t3, t2, s0
  add t5, t5, t1
  add t0, t0, t4
  xpqc.choose t4, t5, a6, a7
  xpqc.majority s0, t2, t3, s1
  add a7, a7, s2
  xpqc.sha256.sum1 t0, t5, t0, t4
  lw t4, 24(a2)
  xpqc.sha256.sum0 t1, t2, t1, s0
  add s0, t0, s1
  add a7, a7, t4
  xpqc.choose t4, s0, t5, a6
  xpqc.majority s1, t1, t2, t3
  add a6, a6, s3
  xpqc.sha256.sum1 a7, s0, a7, t4
  lw t4, 28(a2)
  xpqc.sha256.sum0 t0, t1, t0, s1
  add t3, t3, a7
  add a6, a6, t4
  xpqc.choose t4, t3, s0, t5
  xpqc.majority s1, t0, t1, t2
  add t5, t5, s4
  xpqc.sha256.sum1 a6, t3, a6, t4
  lw t4, 32(a2)
  xpqc.sha256.sum0 a7, t0, a7, s1
  add t2, t2, a6
  add t5, t5, t4
  xpqc.choose t4, t2, t3, s0
  xpqc.majority s1, a7, t0, t1
  add s0, s0, s5
  xpqc.sha256.sum1 t5, t2, t5, t4
  lw t4, 36(a2)
  xpqc.sha256.sum0 a6, a7, a6, s1
  add t1, t1, t5
  add s0, s0, t4
  xpqc.choose t4, t1, t2, t3
  xpqc.majority s1, a6, a7, t0
  add t3, t3, s6
  xpqc.sha256.sum1 s0, t1, s0, t4
  xpqc.sha256.sum0 t4, a6, t5, s1
  lw s1, 40(a2)
  add t0, t0, s0
  xpqc.majority t5, t4, a6, a7
  add t3, t3, s1
  xpqc.choose s1, t0, t1, t2
  xpqc.sha256.sum0 s0, t4, s0, t5
  add t2, t2, s7
  xpqc.sha256.sum1 t3, t0, t3, s1
  lw s1, 44(a2)
  xpqc.majority t5, s0, t4, a6
  add a7, a7, t3
  add t2, t2, s1
  xpqc.choose s1, a7, t0, t1
  xpqc.sha256.sum0 t3, s0, t3, t5
  add t1, t1, s8
  xpqc.sha256.sum1 t2, a7, t2, s1
  lw s1, 48(a2)
  xpqc.majority t5, t3, s0, t4
  add a6, a6, t2
  add t1, t1, s1
  xpqc.choose s1, a6, a7, t0
  xpqc.sha256.sum0 t2, t3, t2, t5
  add t0, t0, s9
  xpqc.sha256.sum1 t1, a6, t1, s1
  xpqc.majority s1, t2, t3, s0
  lw t5, 52(a2)
  add t4, t4, t1
  xpqc.sha256.sum0 t1, t2, t1, s1
  xpqc.choose s1, t4, a6, a7
  add t0, t0, t5
  xpqc.majority t5, t1, t2, t3
  xpqc.sha256.sum1 t0, t4, t0, s1
  lw s1, 56(a2)
  add a7, a7, s10
  add s0, s0, t0
  xpqc.sha256.sum0 t0, t1, t0, t5
  xpqc.choose t5, s0, t4, a6
  add a7, a7, s1
  xpqc.majority s1, t0, t1, t2
  xpqc.sha256.sum1 a7, s0, a7, t5
  lw t5, 60(a2)
  add a6, a6, s11
  add t3, t3, a7
  xpqc.sha256.sum0 a7, t0, a7, s1
  xpqc.choose s1, t3, s0, t4
  add a6, a6, t5
  xpqc.majority t5, a7, t0, t1
  xpqc.sha256.sum1 a6, t3, a6, s1
  add t2, t2, a6
  xpqc.sha256.sum0 a6, a7, a6, t5
  beq a2, ra, .Lxpqc_sha256_compress_2
  xpqc.sha256.sig0 t6, a4, t6, s5
  xpqc.sha256.sig0 a4, a3, a4, s6
  xpqc.sha256.sig0 a3, a5, a3, s7
  xpqc.sha256.sig1 t6, s10, t6, zero
  xpqc.sha256.sig1 a4, s11, a4, zero
  xpqc.sha256.sig0 a5, a1, a5, s8
  xpqc.sha256.sig1 a3, t6, a3, zero
  xpqc.sha256.sig0 a1, a0, a1, s9
  xpqc.sha256.sig1 a5, a4, a5, zero
  xpqc.sha256.sig0 a0, s2, a0, s10
  xpqc.sha256.sig1 a1, a3, a1, zero
  xpqc.sha256.sig0 s2, s3, s2, s11
  xpqc.sha256.sig1 a0, a5, a0, zero
  xpqc.sha256.sig0 s3, s4, s3, t6
  xpqc.sha256.sig1 s2, a1, s2, zero
  xpqc.sha256.sig0 s4, s5, s4, a4
  xpqc.sha256.sig1 s3, a0, s3, zero
  xpqc.sha256.sig0 s5, s6, s5, a3
  xpqc.sha256.sig1 s4, s2, s4, zero
  xpqc.sha256.sig0 s6, s7, s6, a5
  xpqc.sha256.sig1 s5, s3, s5, zero
  xpqc.sha256.sig0 s7, s8, s7, a1
  xpqc.sha256.sig1 s6, s4, s6, zero
  xpqc.sha256.sig0 s8, s9, s8, a0
  xpqc.sha256.sig1 s7, s5, s7, zero
  xpqc.sha256.sig0 s9, s10, s9, s2
  xpqc.sha256.sig1 s8, s6, s8, zero
  xpqc.sha256.sig0 s10, s11, s10, s3
  xpqc.sha256.sig1 s9, s7, s9, zero
  xpqc.sha256.sig0 s11, t6, s11, s4
  addi a2, a2, 64
  xpqc.sha256.sig1 s10, s8, s10, zero
  xpqc.sha256.sig1 s11, s9, s11, zero
  j .Lxpqc_sha256_compress_1
.Lxpqc_sha256_compress_2:
  ld a5, 8(sp)
  ld a4, 0(sp)
  lw a3, 0(a5)
  lw a2, 4(a5)
  lw a1, 8(a5)
  add a6, a6, a3
  add a7, a7, a2
  add t0, t0, a1
  lw a3, 12(a5)
  lw a2, 16(a5)
  lw a1, 20(a5)
  add t1, t1, a3
  add t2, t2, a2
  add t3, t3, a1
  lw a3, 24(a5)
  lw a5, 28(a5)
  sw a6, 0(a4)
  add t5, s0, a3
  add t4, t4, a5
  sw a7, 4(a4)
  sw t0, 8(a4)
  sw t1, 12(a4)
  sw t2, 16(a4)
  sw t3, 20(a4)
  sw t5, 24(a4)
  sw t4, 28(a4)
  .cfi_remember_state
  ld ra, 16(sp)
  ld s0, 24(sp)
  ld s1, 32(sp)
  ld s2, 40(sp)
  ld s3, 48(sp)
  ld s4, 56(sp)
  ld s5, 64(sp)
  ld s6, 72(sp)
  ld s7, 80(sp)
  ld s8, 88(sp)
  ld s9, 96(sp)
  ld s10, 104(sp)
  ld s11, 112(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  .cfi_restore s10
  .cfi_restore s11
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_sha256_compress

.hidden xpqc_sha512_round_constants
xpqc_begin_function xpqc_sha512_compress
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 16(sp)
  sd s0, 24(sp)
  sd s1, 32(sp)
  sd s2, 40(sp)
  sd s3, 48(sp)
  sd s4, 56(sp)
  sd s5, 64(sp)
  sd s6, 72(sp)
  sd s7, 80(sp)
  sd s8, 88(sp)
  sd s9, 96(sp)
  sd s10, 104(sp)
  sd s11, 112(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  sd a0, 0(sp)
  sd a1, 8(sp)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  xpqc.funnel s0, a5, a5, 32
  xpqc.funnel a6, a4, a4, 32
  xpqc.funnel t4, a3, a3, 32
  ld a5, 24(a1)
  ld a4, 32(a1)
  ld a3, 40(a1)
  xpqc.funnel t0, a5, a5, 32
  xpqc.funnel t1, a4, a4, 32
  xpqc.funnel t3, a3, a3, 32
  ld a5, 48(a1)
  ld a4, 56(a1)
  ld a3, 0(a2)
  xpqc.funnel t2, a5, a5, 32
  xpqc.funnel t5, a4, a4, 32
  xpqc.funnel t6, a3, a3, 32
  ld a5, 8(a2)
  ld a3, 16(a2)
  ld a1, 24(a2)
  xpqc.funnel a4, a5, a5, 32
  xpqc.funnel a3, a3, a3, 32
  xpqc.funnel s2, a1, a1, 32
  ld a5, 32(a2)
  ld a0, 40(a2)
  ld s3, 48(a2)
  xpqc.funnel a1, a5, a5, 32
  xpqc.funnel a0, a0, a0, 32
  xpqc.funnel s4, s3, s3, 32
  ld a5, 56(a2)
  ld s5, 64(a2)
  ld s6, 72(a2)
  xpqc.funnel s3, a5, a5, 32
  xpqc.funnel s7, s5, s5, 32
  xpqc.funnel s5, s6, s6, 32
  ld a5, 80(a2)
  ld s8, 88(a2)
  ld s9, 96(a2)
  xpqc.funnel s6, a5, a5, 32
  xpqc.funnel s10, s8, s8, 32
  xpqc.funnel s8, s9, s9, 32
  ld a5, 104(a2)
  ld s11, 112(a2)
  ld a2, 120(a2)
  xpqc.funnel s9, a5, a5, 32
  xpqc.funnel ra, s11, s11, 32
  xpqc.funnel s11, a2, a2, 32
  lla a5, xpqc_sha512_round_constants
  lla a2, xpqc_sha512_round_constants + 512
  .balign 4
.Lxpqc_sha512_compress_1:
  ld a7, 0(a5)
  xpqc.choose s1, t1, t3, t2
  add t5, t5, t6
  add a7, a7, t5
  add a7, a7, s1
  xpqc.sha512.sum1 t5, t1, a7, zero
  ld a7, 8(a5)
  add t2, t2, a4
  add t0, t0, t5
  add s1, t2, a7
  xpqc.choose t2, t0, t1, t3
  add t3, t3, a3
  xpqc.majority a7, s0, a6, t4
  add s1, s1, t2
  xpqc.sha512.sum1 t2, t0, s1, zero
  ld s1, 16(a5)
  add t5, t5, a7
  add t4, t4, t2
  add t3, t3, s1
  xpqc.choose a7, t4, t0, t1
  add t1, t1, s2
  xpqc.sha512.sum0 t5, s0, t5, zero
  add t3, t3, a7
  xpqc.sha512.sum1 a7, t4, t3, zero
  ld s1, 24(a5)
  xpqc.majority t3, t5, s0, a6
  add a6, a6, a7
  add t1, t1, s1
  xpqc.choose s1, a6, t4, t0
  add t2, t2, t3
  xpqc.sha512.sum0 t3, t5, t2, zero
  add t2, t1, s1
  xpqc.sha512.sum1 t1, a6, t2, zero
  ld s1, 32(a5)
  add t0, t0, a1
  add t2, t1, s0
  xpqc.majority s0, t3, t5, s0
  add t0, t0, s1
  xpqc.choose s1, t2, a6, t4
  add s0, s0, a7
  xpqc.sha512.sum0 a7, t3, s0, zero
  add t0, t0, s1
  xpqc.sha512.sum1 s0, t2, t0, zero
  ld s1, 40(a5)
  xpqc.majority t0, a7, t3, t5
  add t5, t5, s0
  add t4, t4, a0
  add s1, s1, t4
  xpqc.choose t4, t5, t2, a6
  add t0, t0, t1
  xpqc.sha512.sum0 t1, a7, t0, zero
  add s1, s1, t4
  xpqc.sha512.sum1 t0, t5, s1, zero
  ld t4, 48(a5)
  xpqc.majority s1, t1, a7, t3
  add t3, t3, t0
  add a6, a6, s4
  add s0, s0, s1
  add a6, a6, t4
  xpqc.choose t4, t3, t5, t2
  xpqc.sha512.sum0 s0, t1, s0, zero
  add t2, t2, s3
  add a6, a6, t4
  xpqc.sha512.sum1 t4, t3, a6, zero
  ld s1, 56(a5)
  xpqc.majority a6, s0, t1, a7
  add a7, a7, t4
  add t2, t2, s1
  xpqc.choose s1, a7, t3, t5
  add t0, t0, a6
  xpqc.sha512.sum0 a6, s0, t0, zero
  add t2, t2, s1
  xpqc.sha512.sum1 t0, a7, t2, zero
  xpqc.majority s1, a6, s0, t1
  ld t2, 64(a5)
  add t5, t5, s7
  add t1, t1, t0
  add t4, t4, s1
  xpqc.sha512.sum0 s1, a6, t4, zero
  add t5, t5, t2
  xpqc.choose t2, t1, a7, t3
  xpqc.majority t4, s1, a6, s0
  add t3, t3, s5
  add t5, t5, t2
  xpqc.sha512.sum1 t2, t1, t5, zero
  ld t5, 72(a5)
  add t0, t0, t4
  add t4, t2, s0
  xpqc.sha512.sum0 s0, s1, t0, zero
  add t3, t3, t5
  xpqc.choose t0, t4, t1, a7
  xpqc.majority t5, s0, s1, a6
  add a7, a7, s6
  add t3, t3, t0
  xpqc.sha512.sum1 t0, t4, t3, zero
  ld t3, 80(a5)
  add t2, t2, t5
  add a6, a6, t0
  xpqc.sha512.sum0 t5, s0, t2, zero
  add a7, a7, t3
  xpqc.choose t2, a6, t4, t1
  xpqc.majority t3, t5, s0, s1
  add t1, t1, s10
  add a7, a7, t2
  add t0, t0, t3
  xpqc.sha512.sum0 t2, t5, t0, zero
  xpqc.sha512.sum1 a7, a6, a7, zero
  ld t0, 88(a5)
  xpqc.majority t3, t2, t5, s0
  add s1, s1, a7
  add t1, t1, t0
  xpqc.choose t0, s1, a6, t4
  add a7, a7, t3
  xpqc.sha512.sum0 t3, t2, a7, zero
  add t1, t1, t0
  xpqc.sha512.sum1 a7, s1, t1, zero
  ld t0, 96(a5)
  add t4, t4, s8
  add s0, s0, a7
  xpqc.majority t1, t3, t2, t5
  add t4, t4, t0
  xpqc.choose t0, s0, s1, a6
  add a7, a7, t1
  xpqc.sha512.sum0 t1, t3, a7, zero
  add t4, t4, t0
  xpqc.sha512.sum1 a7, s0, t4, zero
  xpqc.majority t0, t1, t3, t2
  ld t4, 104(a5)
  add a6, a6, s9
  add t5, t5, a7
  add a6, a6, t4
  xpqc.choose t4, t5, s0, s1
  add a7, a7, t0
  xpqc.sha512.sum0 t0, t1, a7, zero
  add a7, a6, t4
  xpqc.sha512.sum1 a6, t5, a7, zero
  ld a7, 112(a5)
  xpqc.majority t4, t0, t1, t3
  add t2, t2, a6
  add s1, s1, ra
  add a7, a7, s1
  xpqc.choose s1, t2, t5, s0
  add a6, a6, t4
  xpqc.sha512.sum0 t4, t0, a6, zero
  add a7, a7, s1
  xpqc.sha512.sum1 a6, t2, a7, zero
  xpqc.majority s1, t4, t0, t1
  ld a7, 120(a5)
  add t3, t3, a6
  add a6, a6, s1
  xpqc.choose s1, t3, t2, t5
  xpqc.sha512.sum0 a6, t4, a6, zero
  add s0, s0, s11
  add a7, a7, s0
  add s1, s1, a7
  xpqc.sha512.sum1 a7, t3, s1, zero
  xpqc.majority s0, a6, t4, t0
  add t1, t1, a7
  add a7, a7, s0
  xpqc.sha512.sum0 s0, a6, a7, zero
  beq a5, a2, .Lxpqc_sha512_compress_2
  add t6, t6, s5
  xpqc.sha512.sig0 a7, a4, t6, zero
  add a4, a4, s6
  xpqc.sha512.sig0 s1, a3, a4, zero
  add a3, a3, s10
  xpqc.sha512.sig1 t6, ra, a7, zero
  xpqc.sha512.sig1 a4, s11, s1, zero
  xpqc.sha512.sig0 a3, s2, a3, zero
  add s2, s2, s8
  xpqc.sha512.sig0 a7, a1, s2, zero
  add a1, a1, s9
  xpqc.sha512.sig1 a3, t6, a3, zero
  xpqc.sha512.sig1 s2, a4, a7, zero
  xpqc.sha512.sig0 a1, a0, a1, zero
  add a0, a0, ra
  xpqc.sha512.sig0 a7, s4, a0, zero
  add s4, s4, s11
  xpqc.sha512.sig1 a1, a3, a1, zero
  xpqc.sha512.sig1 a0, s2, a7, zero
  xpqc.sha512.sig0 s4, s3, s4, zero
  add s3, s3, t6
  xpqc.sha512.sig0 a7, s7, s3, zero
  add s7, s7, a4
  xpqc.sha512.sig1 s4, a1, s4, zero
  xpqc.sha512.sig1 s3, a0, a7, zero
  xpqc.sha512.sig0 s7, s5, s7, zero
  add s5, s5, a3
  xpqc.sha512.sig0 a7, s6, s5, zero
  add s6, s6, s2
  xpqc.sha512.sig1 s7, s4, s7, zero
  xpqc.sha512.sig1 s5, s3, a7, zero
  xpqc.sha512.sig0 s6, s10, s6, zero
  add s10, s10, a1
  xpqc.sha512.sig0 a7, s8, s10, zero
  add s8, s8, a0
  xpqc.sha512.sig1 s6, s7, s6, zero
  xpqc.sha512.sig1 s10, s5, a7, zero
  xpqc.sha512.sig0 s8, s9, s8, zero
  add s9, s9, s4
  xpqc.sha512.sig0 a7, ra, s9, zero
  add ra, ra, s3
  xpqc.sha512.sig1 s8, s6, s8, zero
  xpqc.sha512.sig1 s9, s10, a7, zero
  xpqc.sha512.sig0 ra, s11, ra, zero
  add s11, s11, s7
  xpqc.sha512.sig0 a7, t6, s11, zero
  addi a5, a5, 128
  xpqc.sha512.sig1 ra, s8, ra, zero
  xpqc.sha512.sig1 s11, s9, a7, zero
  j .Lxpqc_sha512_compress_1
.Lxpqc_sha512_compress_2:
  ld a5, 8(sp)
  ld a4, 0(sp)
  ld a3, 0(a5)
  ld a2, 8(a5)
  ld a1, 16(a5)
  ld a0, 24(a5)
  ld a7, 32(a5)
  xpqc.funnel t6, a3, a3, 32
  xpqc.funnel s2, a2, a2, 32
  xpqc.funnel s3, a1, a1, 32
  xpqc.funnel s4, a0, a0, 32
  xpqc.funnel s5, a7, a7, 32
  add a7, s0, t6
  ld a3, 40(a5)
  add a6, a6, s2
  ld a2, 48(a5)
  ld a5, 56(a5)
  xpqc.funnel t6, a3, a3, 32
  xpqc.funnel s2, a2, a2, 32
  xpqc.funnel s6, a5, a5, 32
  add t4, t4, s3
  add t0, t0, s4
  add t1, t1, s5
  add t3, t3, t6
  add t2, t2, s2
  add t5, t5, s6
  xpqc.funnel a5, a7, a7, 32
  xpqc.funnel a3, a6, a6, 32
  xpqc.funnel a2, t4, t4, 32
  xpqc.funnel a1, t0, t0, 32
  xpqc.funnel a0, t1, t1, 32
  xpqc.funnel s0, t3, t3, 32
  xpqc.funnel s1, t2, t2, 32
  xpqc.funnel a6, t5, t5, 32
  sd a5, 0(a4)
  sd a3, 8(a4)
  sd a2, 16(a4)
  sd a1, 24(a4)
  sd a0, 32(a4)
  sd s0, 40(a4)
  sd s1, 48(a4)
  sd a6, 56(a4)
  .cfi_remember_state
  ld ra, 16(sp)
  ld s0, 24(sp)
  ld s1, 32(sp)
  ld s2, 40(sp)
  ld s3, 48(sp)
  ld s4, 56(sp)
  ld s5, 64(sp)
  ld s6, 72(sp)
  ld s7, 80(sp)
  ld s8, 88(sp)
  ld s9, 96(sp)
  ld s10, 104(sp)
  ld s11, 112(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  .cfi_restore s10
  .cfi_restore s11
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_sha512_compress
