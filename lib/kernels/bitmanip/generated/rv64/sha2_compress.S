// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_sha256_compress
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 24(sp)
  sd s0, 32(sp)
  sd s1, 40(sp)
  sd s2, 48(sp)
  sd s3, 56(sp)
  sd s4, 64(sp)
  sd s5, 72(sp)
  sd s6, 80(sp)
  sd s7, 88(sp)
  sd s8, 96(sp)
  sd s9, 104(sp)
  sd s10, 112(sp)
  sd s11, 120(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
  sd a0, 0(sp)
  sd a1, 8(sp)
  lw a3, 0(a1)
  lw a5, 4(a1)
  lw s1, 8(a1)
  lw a7, 12(a1)
  lw a4, 16(a1)
  lw a0, 20(a1)
  lw t0, 24(a1)
  lw s0, 28(a1)
  lw t1, 0(a2)
  lw t2, 4(a2)
  lw t3, 8(a2)
  lw t4, 12(a2)
  lw t5, 16(a2)
  lw t6, 20(a2)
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
  mv a1, t0
  .balign 4
.Lxpqc_sha256_compress_1:
  lw t0, 0(a2)
  add s0, s0, t1
  xor a6, a0, a1
  sd t1, 16(sp)
  and a6, a6, a4
  xor t1, a5, s1
  add t0, t0, s0
  roriw s0, a4, 6
  xor a6, a6, a1
  add a1, a1, t2
  add t0, t0, a6
  roriw a6, a4, 11
  xor s0, s0, a6
  roriw a6, a4, 25
  xor s0, s0, a6
  xor a6, a3, a5
  add t0, t0, s0
  and t1, t1, a6
  roriw s0, a3, 2
  xor t1, t1, a5
  add a7, a7, t0
  add t0, t0, t1
  roriw t1, a3, 13
  xor s0, s0, t1
  roriw t1, a3, 22
  xor s0, s0, t1
  lw t1, 4(a2)
  add s0, s0, t0
  xor t0, a4, a0
  and t0, t0, a7
  add a1, a1, t1
  roriw t1, a7, 6
  xor t0, t0, a0
  add a0, a0, t3
  add a1, a1, t0
  roriw t0, a7, 11
  xor t1, t1, t0
  roriw t0, a7, 25
  xor t1, t1, t0
  xor t0, s0, a3
  add a1, a1, t1
  and a6, a6, t0
  roriw t1, s0, 2
  xor a6, a6, a3
  add s1, s1, a1
  add a1, a1, a6
  roriw a6, s0, 13
  xor t1, t1, a6
  roriw a6, s0, 22
  xor t1, t1, a6
  lw a6, 8(a2)
  add a1, a1, t1
  xor t1, a7, a4
  and t1, t1, s1
  add a0, a0, a6
  roriw a6, s1, 6
  xor t1, t1, a4
  add a4, a4, t4
  add a0, a0, t1
  roriw t1, s1, 11
  xor a6, a6, t1
  roriw t1, s1, 25
  xor a6, a6, t1
  xor t1, a1, s0
  add a0, a0, a6
  and t0, t0, t1
  roriw a6, a1, 2
  xor t0, t0, s0
  add a5, a5, a0
  add a0, a0, t0
  roriw t0, a1, 13
  xor a6, a6, t0
  roriw t0, a1, 22
  xor a6, a6, t0
  lw t0, 12(a2)
  add a0, a0, a6
  xor a6, s1, a7
  and a6, a6, a5
  add a4, a4, t0
  roriw t0, a5, 6
  xor a6, a6, a7
  add a7, a7, t5
  add a4, a4, a6
  roriw a6, a5, 11
  xor t0, t0, a6
  roriw a6, a5, 25
  xor t0, t0, a6
  xor a6, a0, a1
  add a4, a4, t0
  and t1, t1, a6
  roriw t0, a0, 2
  xor t1, t1, a1
  add a3, a3, a4
  add a4, a4, t1
  roriw t1, a0, 13
  xor t0, t0, t1
  roriw t1, a0, 22
  xor t0, t0, t1
  lw t1, 16(a2)
  add a4, a4, t0
  xor t0, a5, s1
  and t0, t0, a3
  add a7, a7, t1
  roriw t1, a3, 6
  xor t0, t0, s1
  add s1, s1, t6
  add a7, a7, t0
  roriw t0, a3, 11
  xor t1, t1, t0
  roriw t0, a3, 25
  xor t1, t1, t0
  xor t0, a4, a0
  add a7, a7, t1
  and a6, a6, t0
  roriw t1, a4, 2
  xor a6, a6, a0
  add s0, s0, a7
  add a7, a7, a6
  roriw a6, a4, 13
  xor t1, t1, a6
  roriw a6, a4, 22
  xor t1, t1, a6
  lw a6, 20(a2)
  add a7, a7, t1
  xor t1, a3, a5
  and t1, t1, s0
  add a6, a6, s1
  roriw s1, s0, 6
  xor t1, t1, a5
  add a5, a5, s2
  add a6, a6, t1
  roriw t1, s0, 11
  xor s1, s1, t1
  roriw t1, s0, 25
  xor s1, s1, t1
  xor t1, a7, a4
  add a6, a6, s1
  and t0, t0, t1
  roriw s1, a7, 2
  xor t0, t0, a4
  add a1, a1, a6
  add a6, a6, t0
  roriw t0, a7, 13
  xor s1, s1, t0
  roriw t0, a7, 22
  xor s1, s1, t0
  lw t0, 24(a2)
  add s1, s1, a6
  xor a6, s0, a3
  and a6, a6, a1
  add a5, a5, t0
  roriw t0, a1, 6
  xor a6, a6, a3
  add a3, a3, s3
  add a5, a5, a6
  roriw a6, a1, 11
  xor t0, t0, a6
  roriw a6, a1, 25
  xor t0, t0, a6
  xor a6, s1, a7
  add a5, a5, t0
  and t1, t1, a6
  roriw t0, s1, 2
  xor t1, t1, a7
  add a0, a0, a5
  add a5, a5, t1
  roriw t1, s1, 13
  xor t0, t0, t1
  roriw t1, s1, 22
  xor t0, t0, t1
  lw t1, 28(a2)
  add a5, a5, t0
  xor t0, a1, s0
  and t0, t0, a0
  add a3, a3, t1
  roriw t1, a0, 6
  xor t0, t0, s0
  add s0, s0, s4
  add a3, a3, t0
  roriw t0, a0, 11
  xor t1, t1, t0
  roriw t0, a0, 25
  xor t1, t1, t0
  xor t0, a5, s1
  add a3, a3, t1
  and a6, a6, t0
  roriw t1, a5, 2
  xor a6, a6, s1
  add a4, a4, a3
  add a3, a3, a6
  roriw a6, a5, 13
  xor t1, t1, a6
  roriw a6, a5, 22
  xor t1, t1, a6
  lw a6, 32(a2)
  add a3, a3, t1
  xor t1, a0, a1
  and t1, t1, a4
  add s0, s0, a6
  roriw a6, a4, 6
  xor t1, t1, a1
  add a1, a1, s5
  add s0, s0, t1
  roriw t1, a4, 11
  xor a6, a6, t1
  roriw t1, a4, 25
  xor a6, a6, t1
  xor t1, a3, a5
  add s0, s0, a6
  and t0, t0, t1
  roriw a6, a3, 2
  xor t0, t0, a5
  add a7, a7, s0
  add s0, s0, t0
  roriw t0, a3, 13
  xor a6, a6, t0
  roriw t0, a3, 22
  xor a6, a6, t0
  lw t0, 36(a2)
  add s0, s0, a6
  xor a6, a4, a0
  and a6, a6, a7
  add a1, a1, t0
  roriw t0, a7, 6
  xor a6, a6, a0
  add a0, a0, s6
  add a1, a1, a6
  roriw a6, a7, 11
  xor t0, t0, a6
  roriw a6, a7, 25
  xor t0, t0, a6
  xor a6, s0, a3
  add a1, a1, t0
  and t1, t1, a6
  roriw t0, s0, 2
  xor t1, t1, a3
  add s1, s1, a1
  add a1, a1, t1
  roriw t1, s0, 13
  xor t0, t0, t1
  roriw t1, s0, 22
  xor t0, t0, t1
  lw t1, 40(a2)
  add a1, a1, t0
  xor t0, a7, a4
  and t0, t0, s1
  add a0, a0, t1
  roriw t1, s1, 6
  xor t0, t0, a4
  add a4, a4, s7
  add a0, a0, t0
  roriw t0, s1, 11
  xor t1, t1, t0
  roriw t0, s1, 25
  xor t1, t1, t0
  xor t0, a1, s0
  add a0, a0, t1
  and a6, a6, t0
  roriw t1, a1, 2
  xor a6, a6, s0
  add a5, a5, a0
  add a0, a0, a6
  roriw a6, a1, 13
  xor t1, t1, a6
  roriw a6, a1, 22
  xor t1, t1, a6
  lw a6, 44(a2)
  add a0, a0, t1
  xor t1, s1, a7
  and t1, t1, a5
  add a4, a4, a6
  roriw a6, a5, 6
  xor t1, t1, a7
  add a7, a7, s8
  add a4, a4, t1
  roriw t1, a5, 11
  xor a6, a6, t1
  roriw t1, a5, 25
  xor a6, a6, t1
  xor t1, a0, a1
  add a4, a4, a6
  and t0, t0, t1
  roriw a6, a0, 2
  xor t0, t0, a1
  add a3, a3, a4
  add a4, a4, t0
  roriw t0, a0, 13
  xor a6, a6, t0
  roriw t0, a0, 22
  xor a6, a6, t0
  lw t0, 48(a2)
  add a4, a4, a6
  xor a6, a5, s1
  and a6, a6, a3
  add a7, a7, t0
  roriw t0, a3, 6
  xor a6, a6, s1
  add s1, s1, s9
  add a7, a7, a6
  roriw a6, a3, 11
  xor t0, t0, a6
  roriw a6, a3, 25
  xor t0, t0, a6
  xor a6, a4, a0
  add a7, a7, t0
  and t1, t1, a6
  roriw t0, a4, 2
  xor t1, t1, a0
  add s0, s0, a7
  add a7, a7, t1
  roriw t1, a4, 13
  xor t0, t0, t1
  roriw t1, a4, 22
  xor t0, t0, t1
  lw t1, 52(a2)
  add a7, a7, t0
  xor t0, a3, a5
  and t0, t0, s0
  add s1, s1, t1
  roriw t1, s0, 6
  xor t0, t0, a5
  add a5, a5, s10
  add s1, s1, t0
  roriw t0, s0, 11
  xor t1, t1, t0
  roriw t0, s0, 25
  xor t1, t1, t0
  xor t0, a7, a4
  add s1, s1, t1
  and a6, a6, t0
  roriw t1, a7, 2
  xor a6, a6, a4
  add a1, a1, s1
  add s1, s1, a6
  roriw a6, a7, 13
  xor t1, t1, a6
  roriw a6, a7, 22
  xor t1, t1, a6
  lw a6, 56(a2)
  add s1, s1, t1
  xor t1, s0, a3
  and t1, t1, a1
  add a5, a5, a6
  roriw a6, a1, 6
  xor t1, t1, a3
  add a3, a3, s11
  add a5, a5, t1
  roriw t1, a1, 11
  xor a6, a6, t1
  roriw t1, a1, 25
  xor a6, a6, t1
  xor t1, s1, a7
  add a5, a5, a6
  and t0, t0, t1
  roriw a6, s1, 2
  xor t0, t0, a7
  add a0, a0, a5
  add a5, a5, t0
  roriw t0, s1, 13
  xor a6, a6, t0
  roriw t0, s1, 22
  xor a6, a6, t0
  lw t0, 60(a2)
  add a5, a5, a6
  xor a6, a1, s0
  and a6, a6, a0
  add a3, a3, t0
  roriw t0, a0, 6
  xor a6, a6, s0
  add a3, a3, a6
  roriw a6, a0, 11
  xor t0, t0, a6
  roriw a6, a0, 25
  xor t0, t0, a6
  xor a6, a5, s1
  add a3, a3, t0
  and t1, t1, a6
  roriw a6, a5, 2
  roriw t0, a5, 13
  xor t1, t1, s1
  xor a6, a6, t0
  roriw t0, a5, 22
  add t1, t1, a3
  xor a6, a6, t0
  add a4, a4, a3
  add a3, t1, a6
  ld t1, 16(sp)
  beq a2, ra, .Lxpqc_sha256_compress_2
  roriw t0, t2, 7
  roriw a6, t2, 18
  add t1, t1, s5
  xor t0, t0, a6
  srliw a6, t2, 3
  add t2, t2, s6
  xor t0, t0, a6
  roriw a6, s10, 17
  add t1, t1, t0
  roriw t0, s10, 19
  addi a2, a2, 64
  xor a6, a6, t0
  srliw t0, s10, 10
  xor a6, a6, t0
  roriw t0, t3, 7
  add t1, t1, a6
  roriw a6, t3, 18
  xor t0, t0, a6
  srliw a6, t3, 3
  add t3, t3, s7
  xor t0, t0, a6
  roriw a6, s11, 17
  add t2, t2, t0
  roriw t0, s11, 19
  xor a6, a6, t0
  srliw t0, s11, 10
  xor a6, a6, t0
  roriw t0, t4, 7
  add t2, t2, a6
  roriw a6, t4, 18
  xor t0, t0, a6
  srliw a6, t4, 3
  add t4, t4, s8
  xor t0, t0, a6
  roriw a6, t1, 17
  add t3, t3, t0
  roriw t0, t1, 19
  xor a6, a6, t0
  srliw t0, t1, 10
  xor a6, a6, t0
  roriw t0, t5, 7
  add t3, t3, a6
  roriw a6, t5, 18
  xor t0, t0, a6
  srliw a6, t5, 3
  add t5, t5, s9
  xor t0, t0, a6
  roriw a6, t2, 17
  add t4, t4, t0
  roriw t0, t2, 19
  xor a6, a6, t0
  srliw t0, t2, 10
  xor a6, a6, t0
  roriw t0, t6, 7
  add t4, t4, a6
  roriw a6, t6, 18
  xor t0, t0, a6
  srliw a6, t6, 3
  add t6, t6, s10
  xor t0, t0, a6
  roriw a6, t3, 17
  add t5, t5, t0
  roriw t0, t3, 19
  xor a6, a6, t0
  srliw t0, t3, 10
  xor a6, a6, t0
  roriw t0, s2, 7
  add t5, t5, a6
  roriw a6, s2, 18
  xor t0, t0, a6
  srliw a6, s2, 3
  add s2, s2, s11
  xor t0, t0, a6
  roriw a6, t4, 17
  add t6, t6, t0
  roriw t0, t4, 19
  xor a6, a6, t0
  srliw t0, t4, 10
  xor a6, a6, t0
  roriw t0, s3, 7
  add t6, t6, a6
  roriw a6, s3, 18
  xor t0, t0, a6
  srliw a6, s3, 3
  add s3, s3, t1
  xor t0, t0, a6
  roriw a6, t5, 17
  add s2, s2, t0
  roriw t0, t5, 19
  xor a6, a6, t0
  srliw t0, t5, 10
  xor a6, a6, t0
  roriw t0, s4, 7
  add s2, s2, a6
  roriw a6, s4, 18
  xor t0, t0, a6
  srliw a6, s4, 3
  add s4, s4, t2
  xor t0, t0, a6
  roriw a6, t6, 17
  add s3, s3, t0
  roriw t0, t6, 19
  xor a6, a6, t0
  srliw t0, t6, 10
  xor a6, a6, t0
  roriw t0, s5, 7
  add s3, s3, a6
  roriw a6, s5, 18
  xor t0, t0, a6
  srliw a6, s5, 3
  add s5, s5, t3
  xor t0, t0, a6
  roriw a6, s2, 17
  add s4, s4, t0
  roriw t0, s2, 19
  xor a6, a6, t0
  srliw t0, s2, 10
  xor a6, a6, t0
  roriw t0, s6, 7
  add s4, s4, a6
  roriw a6, s6, 18
  xor t0, t0, a6
  srliw a6, s6, 3
  add s6, s6, t4
  xor t0, t0, a6
  roriw a6, s3, 17
  add s5, s5, t0
  roriw t0, s3, 19
  xor a6, a6, t0
  srliw t0, s3, 10
  xor a6, a6, t0
  roriw t0, s7, 7
  add s5, s5, a6
  roriw a6, s7, 18
  xor t0, t0, a6
  srliw a6, s7, 3
  add s7, s7, t5
  xor t0, t0, a6
  roriw a6, s4, 17
  add s6, s6, t0
  roriw t0, s4, 19
  xor a6, a6, t0
  srliw t0, s4, 10
  xor a6, a6, t0
  roriw t0, s8, 7
  add s6, s6, a6
  roriw a6, s8, 18
  xor t0, t0, a6
  srliw a6, s8, 3
  add s8, s8, t6
  xor t0, t0, a6
  roriw a6, s5, 17
  add s7, s7, t0
  roriw t0, s5, 19
  xor a6, a6, t0
  srliw t0, s5, 10
  xor a6, a6, t0
  roriw t0, s9, 7
  add s7, s7, a6
  roriw a6, s9, 18
  xor t0, t0, a6
  srliw a6, s9, 3
  add s9, s9, s2
  xor t0, t0, a6
  roriw a6, s6, 17
  add s8, s8, t0
  roriw t0, s6, 19
  xor a6, a6, t0
  srliw t0, s6, 10
  xor a6, a6, t0
  roriw t0, s10, 7
  add s8, s8, a6
  roriw a6, s10, 18
  xor t0, t0, a6
  srliw a6, s10, 3
  add s10, s10, s3
  xor t0, t0, a6
  roriw a6, s7, 17
  add s9, s9, t0
  roriw t0, s7, 19
  xor a6, a6, t0
  srliw t0, s7, 10
  xor a6, a6, t0
  roriw t0, s11, 7
  add s9, s9, a6
  roriw a6, s11, 18
  xor t0, t0, a6
  srliw a6, s11, 3
  add s11, s11, s4
  xor t0, t0, a6
  roriw a6, s8, 17
  add s10, s10, t0
  roriw t0, s8, 19
  xor a6, a6, t0
  srliw t0, s8, 10
  xor a6, a6, t0
  roriw t0, t1, 7
  add s10, s10, a6
  roriw a6, t1, 18
  xor t0, t0, a6
  srliw a6, t1, 3
  xor t0, t0, a6
  roriw a6, s9, 17
  add s11, s11, t0
  roriw t0, s9, 19
  xor a6, a6, t0
  srliw t0, s9, 10
  xor a6, a6, t0
  add s11, s11, a6
  j .Lxpqc_sha256_compress_1
.Lxpqc_sha256_compress_2:
  ld a2, 8(sp)
  ld t0, 0(sp)
  lw a6, 0(a2)
  lw t1, 4(a2)
  lw t2, 8(a2)
  lw t3, 12(a2)
  add a3, a3, a6
  add a5, a5, t1
  add a6, s1, t2
  add a7, a7, t3
  lw s1, 16(a2)
  lw t1, 20(a2)
  lw t2, 24(a2)
  lw a2, 28(a2)
  add a4, a4, s1
  add a0, a0, t1
  add a1, a1, t2
  add s0, s0, a2
  sw a3, 0(t0)
  sw a5, 4(t0)
  sw a6, 8(t0)
  sw a7, 12(t0)
  sw a4, 16(t0)
  sw a0, 20(t0)
  sw a1, 24(t0)
  sw s0, 28(t0)
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  sd ra, 24(sp)
  sd s0, 32(sp)
  sd s1, 40(sp)
  sd s2, 48(sp)
  sd s3, 56(sp)
  sd s4, 64(sp)
  sd s5, 72(sp)
  sd s6, 80(sp)
  sd s7, 88(sp)
  sd s8, 96(sp)
  sd s9, 104(sp)
  sd s10, 112(sp)
  sd s11, 120(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
  sd a0, 0(sp)
  sd a1, 8(sp)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a0, 16(a1)
  ld s0, 24(a1)
  rori a3, a5, 32
  rori a6, a4, 32
  rori t0, a0, 32
  rori s7, s0, 32
  ld a5, 32(a1)
  ld a0, 40(a1)
  ld s0, 48(a1)
  ld s1, 56(a1)
  rori a4, a5, 32
  rori a1, a0, 32
  rori a0, s0, 32
  rori s8, s1, 32
  ld a5, 0(a2)
  ld s0, 8(a2)
  ld s1, 16(a2)
  ld a7, 24(a2)
  rori s9, a5, 32
  rori t1, s0, 32
  rori t2, s1, 32
  rori t3, a7, 32
  ld a5, 32(a2)
  ld s0, 40(a2)
  ld s1, 48(a2)
  ld a7, 56(a2)
  rori t4, a5, 32
  rori t5, s0, 32
  rori t6, s1, 32
  rori s0, a7, 32
  ld a5, 64(a2)
  ld a7, 72(a2)
  ld s3, 80(a2)
  ld s4, 88(a2)
  rori s1, a5, 32
  rori s2, a7, 32
  rori s3, s3, 32
  rori s4, s4, 32
  ld a5, 96(a2)
  ld a7, 104(a2)
  ld s10, 112(a2)
  ld a2, 120(a2)
  rori s5, a5, 32
  rori s6, a7, 32
  rori a7, s10, 32
  rori a2, a2, 32
  lla a5, xpqc_sha512_round_constants
  lla s10, xpqc_sha512_round_constants + 512
  .balign 4
.Lxpqc_sha512_compress_1:
  ld s11, 0(a5)
  add s8, s8, s9
  xor ra, a1, a0
  sd s9, 16(sp)
  and ra, ra, a4
  xor s9, a6, t0
  add s8, s8, s11
  rori s11, a4, 14
  xor ra, ra, a0
  add a0, a0, t1
  add s8, s8, ra
  rori ra, a4, 18
  xor s11, s11, ra
  rori ra, a4, 41
  xor s11, s11, ra
  xor ra, a3, a6
  add s8, s8, s11
  and s9, s9, ra
  rori s11, a3, 28
  xor s9, s9, a6
  add s7, s7, s8
  add s8, s8, s9
  rori s9, a3, 34
  xor s11, s11, s9
  rori s9, a3, 39
  xor s11, s11, s9
  ld s9, 8(a5)
  add s8, s8, s11
  xor s11, a4, a1
  and s11, s11, s7
  add a0, a0, s9
  rori s9, s7, 14
  xor s11, s11, a1
  add a1, a1, t2
  add a0, a0, s11
  rori s11, s7, 18
  xor s9, s9, s11
  rori s11, s7, 41
  xor s9, s9, s11
  xor s11, s8, a3
  add a0, a0, s9
  and ra, ra, s11
  rori s9, s8, 28
  xor ra, ra, a3
  add t0, t0, a0
  add a0, a0, ra
  rori ra, s8, 34
  xor s9, s9, ra
  rori ra, s8, 39
  xor s9, s9, ra
  ld ra, 16(a5)
  add a0, a0, s9
  xor s9, s7, a4
  and s9, s9, t0
  add a1, a1, ra
  rori ra, t0, 14
  xor s9, s9, a4
  add a4, a4, t3
  add a1, a1, s9
  rori s9, t0, 18
  xor ra, ra, s9
  rori s9, t0, 41
  xor ra, ra, s9
  xor s9, a0, s8
  add a1, a1, ra
  and s11, s11, s9
  rori ra, a0, 28
  xor s11, s11, s8
  add a6, a6, a1
  add a1, a1, s11
  rori s11, a0, 34
  xor ra, ra, s11
  rori s11, a0, 39
  xor ra, ra, s11
  ld s11, 24(a5)
  add a1, a1, ra
  xor ra, t0, s7
  and ra, ra, a6
  add a4, a4, s11
  rori s11, a6, 14
  xor ra, ra, s7
  add s7, s7, t4
  add a4, a4, ra
  rori ra, a6, 18
  xor s11, s11, ra
  rori ra, a6, 41
  xor s11, s11, ra
  xor ra, a1, a0
  add a4, a4, s11
  and s9, s9, ra
  rori s11, a1, 28
  xor s9, s9, a0
  add a3, a3, a4
  add a4, a4, s9
  rori s9, a1, 34
  xor s11, s11, s9
  rori s9, a1, 39
  xor s11, s11, s9
  ld s9, 32(a5)
  add a4, a4, s11
  xor s11, a6, t0
  and s11, s11, a3
  add s7, s7, s9
  rori s9, a3, 14
  xor s11, s11, t0
  add t0, t0, t5
  add s7, s7, s11
  rori s11, a3, 18
  xor s9, s9, s11
  rori s11, a3, 41
  xor s9, s9, s11
  xor s11, a4, a1
  add s7, s7, s9
  and ra, ra, s11
  rori s9, a4, 28
  xor ra, ra, a1
  add s8, s8, s7
  add s7, s7, ra
  rori ra, a4, 34
  xor s9, s9, ra
  rori ra, a4, 39
  xor s9, s9, ra
  ld ra, 40(a5)
  add s7, s7, s9
  xor s9, a3, a6
  and s9, s9, s8
  add t0, t0, ra
  rori ra, s8, 14
  xor s9, s9, a6
  add a6, a6, t6
  add t0, t0, s9
  rori s9, s8, 18
  xor ra, ra, s9
  rori s9, s8, 41
  xor ra, ra, s9
  xor s9, s7, a4
  add t0, t0, ra
  and s11, s11, s9
  rori ra, s7, 28
  xor s11, s11, a4
  add a0, a0, t0
  add t0, t0, s11
  rori s11, s7, 34
  xor ra, ra, s11
  rori s11, s7, 39
  xor ra, ra, s11
  ld s11, 48(a5)
  add t0, t0, ra
  xor ra, s8, a3
  and ra, ra, a0
  add a6, a6, s11
  rori s11, a0, 14
  xor ra, ra, a3
  add a3, a3, s0
  add a6, a6, ra
  rori ra, a0, 18
  xor s11, s11, ra
  rori ra, a0, 41
  xor s11, s11, ra
  xor ra, t0, s7
  add a6, a6, s11
  and s9, s9, ra
  rori s11, t0, 28
  xor s9, s9, s7
  add a1, a1, a6
  add a6, a6, s9
  rori s9, t0, 34
  xor s11, s11, s9
  rori s9, t0, 39
  xor s11, s11, s9
  ld s9, 56(a5)
  add a6, a6, s11
  xor s11, a0, s8
  and s11, s11, a1
  add a3, a3, s9
  rori s9, a1, 14
  xor s11, s11, s8
  add s8, s8, s1
  add a3, a3, s11
  rori s11, a1, 18
  xor s9, s9, s11
  rori s11, a1, 41
  xor s9, s9, s11
  xor s11, a6, t0
  add a3, a3, s9
  and ra, ra, s11
  rori s9, a6, 28
  xor ra, ra, t0
  add a4, a4, a3
  add a3, a3, ra
  rori ra, a6, 34
  xor s9, s9, ra
  rori ra, a6, 39
  xor s9, s9, ra
  ld ra, 64(a5)
  add a3, a3, s9
  xor s9, a1, a0
  and s9, s9, a4
  add s8, s8, ra
  rori ra, a4, 14
  xor s9, s9, a0
  add a0, a0, s2
  add s8, s8, s9
  rori s9, a4, 18
  xor ra, ra, s9
  rori s9, a4, 41
  xor ra, ra, s9
  xor s9, a3, a6
  add s8, s8, ra
  and s11, s11, s9
  rori ra, a3, 28
  xor s11, s11, a6
  add s7, s7, s8
  add s8, s8, s11
  rori s11, a3, 34
  xor ra, ra, s11
  rori s11, a3, 39
  xor ra, ra, s11
  ld s11, 72(a5)
  add s8, s8, ra
  xor ra, a4, a1
  and ra, ra, s7
  add a0, a0, s11
  rori s11, s7, 14
  xor ra, ra, a1
  add a1, a1, s3
  add a0, a0, ra
  rori ra, s7, 18
  xor s11, s11, ra
  rori ra, s7, 41
  xor s11, s11, ra
  xor ra, s8, a3
  add a0, a0, s11
  and s9, s9, ra
  rori s11, s8, 28
  xor s9, s9, a3
  add t0, t0, a0
  add a0, a0, s9
  rori s9, s8, 34
  xor s11, s11, s9
  rori s9, s8, 39
  xor s11, s11, s9
  ld s9, 80(a5)
  add a0, a0, s11
  xor s11, s7, a4
  and s11, s11, t0
  add a1, a1, s9
  rori s9, t0, 14
  xor s11, s11, a4
  add a4, a4, s4
  add a1, a1, s11
  rori s11, t0, 18
  xor s9, s9, s11
  rori s11, t0, 41
  xor s9, s9, s11
  xor s11, a0, s8
  add a1, a1, s9
  and ra, ra, s11
  rori s9, a0, 28
  xor ra, ra, s8
  add a6, a6, a1
  add a1, a1, ra
  rori ra, a0, 34
  xor s9, s9, ra
  rori ra, a0, 39
  xor s9, s9, ra
  ld ra, 88(a5)
  add a1, a1, s9
  xor s9, t0, s7
  and s9, s9, a6
  add a4, a4, ra
  rori ra, a6, 14
  xor s9, s9, s7
  add s7, s7, s5
  add a4, a4, s9
  rori s9, a6, 18
  xor ra, ra, s9
  rori s9, a6, 41
  xor ra, ra, s9
  xor s9, a1, a0
  add a4, a4, ra
  and s11, s11, s9
  rori ra, a1, 28
  xor s11, s11, a0
  add a3, a3, a4
  add a4, a4, s11
  rori s11, a1, 34
  xor ra, ra, s11
  rori s11, a1, 39
  xor ra, ra, s11
  ld s11, 96(a5)
  add a4, a4, ra
  xor ra, a6, t0
  and ra, ra, a3
  add s7, s7, s11
  rori s11, a3, 14
  xor ra, ra, t0
  add t0, t0, s6
  add s7, s7, ra
  rori ra, a3, 18
  xor s11, s11, ra
  rori ra, a3, 41
  xor s11, s11, ra
  xor ra, a4, a1
  add s7, s7, s11
  and s9, s9, ra
  rori s11, a4, 28
  xor s9, s9, a1
  add s8, s8, s7
  add s7, s7, s9
  rori s9, a4, 34
  xor s11, s11, s9
  rori s9, a4, 39
  xor s11, s11, s9
  ld s9, 104(a5)
  add s7, s7, s11
  xor s11, a3, a6
  and s11, s11, s8
  add t0, t0, s9
  rori s9, s8, 14
  xor s11, s11, a6
  add a6, a6, a7
  add t0, t0, s11
  rori s11, s8, 18
  xor s9, s9, s11
  rori s11, s8, 41
  xor s9, s9, s11
  xor s11, s7, a4
  add t0, t0, s9
  and ra, ra, s11
  rori s9, s7, 28
  xor ra, ra, a4
  add a0, a0, t0
  add t0, t0, ra
  rori ra, s7, 34
  xor s9, s9, ra
  rori ra, s7, 39
  xor s9, s9, ra
  ld ra, 112(a5)
  add t0, t0, s9
  xor s9, s8, a3
  and s9, s9, a0
  add a6, a6, ra
  rori ra, a0, 14
  xor s9, s9, a3
  add a3, a3, a2
  add a6, a6, s9
  rori s9, a0, 18
  xor ra, ra, s9
  rori s9, a0, 41
  xor ra, ra, s9
  xor s9, t0, s7
  add a6, a6, ra
  and s11, s11, s9
  rori ra, t0, 28
  xor s11, s11, s7
  add a1, a1, a6
  add a6, a6, s11
  rori s11, t0, 34
  xor ra, ra, s11
  rori s11, t0, 39
  xor ra, ra, s11
  ld s11, 120(a5)
  add a6, a6, ra
  xor ra, a0, s8
  and ra, ra, a1
  add a3, a3, s11
  rori s11, a1, 14
  xor ra, ra, s8
  add a3, a3, ra
  rori ra, a1, 18
  xor s11, s11, ra
  rori ra, a1, 41
  xor s11, s11, ra
  xor ra, a6, t0
  add a3, a3, s11
  and s9, s9, ra
  rori s11, a6, 28
  rori ra, a6, 34
  xor s9, s9, t0
  xor s11, s11, ra
  rori ra, a6, 39
  add s9, s9, a3
  xor s11, s11, ra
  add a4, a4, a3
  add a3, s9, s11
  ld s9, 16(sp)
  beq a5, s10, .Lxpqc_sha512_compress_2
  rori s11, t1, 1
  rori ra, t1, 8
  add s9, s9, s2
  xor s11, s11, ra
  srli ra, t1, 7
  add t1, t1, s3
  xor s11, s11, ra
  rori ra, a7, 19
  add s9, s9, s11
  rori s11, a7, 61
  addi a5, a5, 128
  xor ra, ra, s11
  srli s11, a7, 6
  xor ra, ra, s11
  rori s11, t2, 1
  add s9, s9, ra
  rori ra, t2, 8
  xor s11, s11, ra
  srli ra, t2, 7
  add t2, t2, s4
  xor s11, s11, ra
  rori ra, a2, 19
  add t1, t1, s11
  rori s11, a2, 61
  xor ra, ra, s11
  srli s11, a2, 6
  xor ra, ra, s11
  rori s11, t3, 1
  add t1, t1, ra
  rori ra, t3, 8
  xor s11, s11, ra
  srli ra, t3, 7
  add t3, t3, s5
  xor s11, s11, ra
  rori ra, s9, 19
  add t2, t2, s11
  rori s11, s9, 61
  xor ra, ra, s11
  srli s11, s9, 6
  xor ra, ra, s11
  rori s11, t4, 1
  add t2, t2, ra
  rori ra, t4, 8
  xor s11, s11, ra
  srli ra, t4, 7
  add t4, t4, s6
  xor s11, s11, ra
  rori ra, t1, 19
  add t3, t3, s11
  rori s11, t1, 61
  xor ra, ra, s11
  srli s11, t1, 6
  xor ra, ra, s11
  rori s11, t5, 1
  add t3, t3, ra
  rori ra, t5, 8
  xor s11, s11, ra
  srli ra, t5, 7
  add t5, t5, a7
  xor s11, s11, ra
  rori ra, t2, 19
  add t4, t4, s11
  rori s11, t2, 61
  xor ra, ra, s11
  srli s11, t2, 6
  xor ra, ra, s11
  rori s11, t6, 1
  add t4, t4, ra
  rori ra, t6, 8
  xor s11, s11, ra
  srli ra, t6, 7
  add t6, t6, a2
  xor s11, s11, ra
  rori ra, t3, 19
  add t5, t5, s11
  rori s11, t3, 61
  xor ra, ra, s11
  srli s11, t3, 6
  xor ra, ra, s11
  rori s11, s0, 1
  add t5, t5, ra
  rori ra, s0, 8
  xor s11, s11, ra
  srli ra, s0, 7
  add s0, s0, s9
  xor s11, s11, ra
  rori ra, t4, 19
  add t6, t6, s11
  rori s11, t4, 61
  xor ra, ra, s11
  srli s11, t4, 6
  xor ra, ra, s11
  rori s11, s1, 1
  add t6, t6, ra
  rori ra, s1, 8
  xor s11, s11, ra
  srli ra, s1, 7
  add s1, s1, t1
  xor s11, s11, ra
  rori ra, t5, 19
  add s0, s0, s11
  rori s11, t5, 61
  xor ra, ra, s11
  srli s11, t5, 6
  xor ra, ra, s11
  rori s11, s2, 1
  add s0, s0, ra
  rori ra, s2, 8
  xor s11, s11, ra
  srli ra, s2, 7
  add s2, s2, t2
  xor s11, s11, ra
  rori ra, t6, 19
  add s1, s1, s11
  rori s11, t6, 61
  xor ra, ra, s11
  srli s11, t6, 6
  xor ra, ra, s11
  rori s11, s3, 1
  add s1, s1, ra
  rori ra, s3, 8
  xor s11, s11, ra
  srli ra, s3, 7
  add s3, s3, t3
  xor s11, s11, ra
  rori ra, s0, 19
  add s2, s2, s11
  rori s11, s0, 61
  xor ra, ra, s11
  srli s11, s0, 6
  xor ra, ra, s11
  rori s11, s4, 1
  add s2, s2, ra
  rori ra, s4, 8
  xor s11, s11, ra
  srli ra, s4, 7
  add s4, s4, t4
  xor s11, s11, ra
  rori ra, s1, 19
  add s3, s3, s11
  rori s11, s1, 61
  xor ra, ra, s11
  srli s11, s1, 6
  xor ra, ra, s11
  rori s11, s5, 1
  add s3, s3, ra
  rori ra, s5, 8
  xor s11, s11, ra
  srli ra, s5, 7
  add s5, s5, t5
  xor s11, s11, ra
  rori ra, s2, 19
  add s4, s4, s11
  rori s11, s2, 61
  xor ra, ra, s11
  srli s11, s2, 6
  xor ra, ra, s11
  rori s11, s6, 1
  add s4, s4, ra
  rori ra, s6, 8
  xor s11, s11, ra
  srli ra, s6, 7
  add s6, s6, t6
  xor s11, s11, ra
  rori ra, s3, 19
  add s5, s5, s11
  rori s11, s3, 61
  xor ra, ra, s11
  srli s11, s3, 6
  xor ra, ra, s11
  rori s11, a7, 1
  add s5, s5, ra
  rori ra, a7, 8
  xor s11, s11, ra
  srli ra, a7, 7
  add a7, a7, s0
  xor s11, s11, ra
  rori ra, s4, 19
  add s6, s6, s11
  rori s11, s4, 61
  xor ra, ra, s11
  srli s11, s4, 6
  xor ra, ra, s11
  rori s11, a2, 1
  add s6, s6, ra
  rori ra, a2, 8
  xor s11, s11, ra
  srli ra, a2, 7
  add a2, a2, s1
  xor s11, s11, ra
  rori ra, s5, 19
  add a7, a7, s11
  rori s11, s5, 61
  xor ra, ra, s11
  srli s11, s5, 6
  xor ra, ra, s11
  rori s11, s9, 1
  add a7, a7, ra
  rori ra, s9, 8
  xor s11, s11, ra
  srli ra, s9, 7
  xor s11, s11, ra
  rori ra, s6, 19
  add a2, a2, s11
  rori s11, s6, 61
  xor ra, ra, s11
  srli s11, s6, 6
  xor ra, ra, s11
  add a2, a2, ra
  j .Lxpqc_sha512_compress_1
.Lxpqc_sha512_compress_2:
  ld a5, 8(sp)
  ld s0, 0(sp)
  ld s1, 0(a5)
  ld a2, 8(a5)
  ld a7, 16(a5)
  ld t1, 24(a5)
  rori t2, s1, 32
  rori a2, a2, 32
  add a3, a3, t2
  add a2, a2, a6
  rori a6, a7, 32
  rori a7, t1, 32
  add t0, t0, a6
  add s7, s7, a7
  ld s1, 32(a5)
  ld a6, 40(a5)
  ld a7, 48(a5)
  ld a5, 56(a5)
  rori t1, s1, 32
  rori a6, a6, 32
  add a4, a4, t1
  add a1, a1, a6
  rori a6, a7, 32
  rori a7, a5, 32
  add a0, a0, a6
  add s8, s8, a7
  rori a5, a3, 32
  rori a3, a2, 32
  sd a5, 0(s0)
  sd a3, 8(s0)
  rori a5, t0, 32
  rori a3, s7, 32
  sd a5, 16(s0)
  sd a3, 24(s0)
  rori a5, a4, 32
  rori a4, a1, 32
  sd a5, 32(s0)
  sd a4, 40(s0)
  rori a5, a0, 32
  rori a4, s8, 32
  sd a5, 48(s0)
  sd a4, 56(s0)
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
