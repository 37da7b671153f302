// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_sha256_compress
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 8(sp)
  sw s0, 12(sp)
  sw s1, 16(sp)
  sw s2, 20(sp)
  sw s3, 24(sp)
  sw s4, 28(sp)
  sw s5, 32(sp)
  sw s6, 36(sp)
  sw s7, 40(sp)
  sw s8, 44(sp)
  sw s9, 48(sp)
  sw s10, 52(sp)
  sw s11, 56(sp)
  .cfi_offset ra, -56
  .cfi_offset s0, -52
  .cfi_offset s1, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  .cfi_offset s11, -8
  sw a0, 0(sp)
  sw a1, 4(sp)
  lw a6, 0(a1)
  lw a7, 4(a1)
  lw t0, 8(a1)
  lw t1, 12(a1)
  lw t2, 16(a1)
  lw t3, 20(a1)
  lw t4, 24(a1)
  lw t5, 28(a1)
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
  add t5, t5, t6
  lw s0, 0(a2)
  xpqc.choose s1, t2, t3, t4
  add t5, t5, s0
  xpqc.majority s0, a6, a7, t0
  xpqc.sha256.sum1 t5, t2, t5, s1
  add t4, t4, a4
  add t1, t1, t5
  xpqc.sha256.sum0 t5, a6, t5, s0
  lw s0, 4(a2)
  xpqc.choose s1, t1, t2, t3
  add t4, t4, s0
  xpqc.majority s0, t5, a6, a7
  xpqc.sha256.sum1 t4, t1, t4, s1
  add t3, t3, a3
  add t0, t0, t4
  xpqc.sha256.sum0 t4, t5, t4, s0
  lw s0, 8(a2)
  xpqc.choose s1, t0, t1, t2
  add t3, t3, s0
  xpqc.majority s0, t4, t5, a6
  xpqc.sha256.sum1 t3, t0, t3, s1
  add t2, t2, a5
  add a7, a7, t3
  xpqc.sha256.sum0 t3, t4, t3, s0
  lw s0, 12(a2)
  xpqc.choose s1, a7, t0, t1
  add t2, t2, s0
  xpqc.majority s0, t3, t4, t5
  xpqc.sha256.sum1 t2, a7, t2, s1
  add t1, t1, a1
  add a6, a6, t2
  xpqc.sha256.sum0 t2, t3, t2, s0
  lw s0, 16(a2)
  xpqc.choose s1, a6, a7, t0
  add t1, t1, s0
  xpqc.majority s0, t2, t3, t4
  xpqc.sha256.sum1 t1, a6, t1, s1
  add t0, t0, a0
  add t5, t5, t1
  xpqc.sha256.sum0 t1, t2, t1, s0
  lw s0, 20(a2)
  xpqc.choose s1, t5, a6, a7
  add t0, t0, s0
  xpqc.majority s0, t1, t2, t3
  xpqc.sha256.sum1 t0, t5, t0, s1
  add a7, a7, s2
  add t4, t4, t0
  xpqc.sha256.sum0 t0, t1, t0, s0
  lw s0, 24(a2)
  xpqc.choose s1, t4, t5, a6
  add a7, a7, s0
  xpqc.majority s0, t0, t1, t2
  xpqc.sha256.sum1 a7, t4, a7, s1
  add a6, a6, s3
  add t3, t3, a7
  xpqc.sha256.sum0 a7, t0, a7, s0
  lw s0, 28(a2)
  xpqc.choose s1, t3, t4, t5
  add a6, a6, s0
  xpqc.majority s0, a7, t0, t1
  xpqc.sha256.sum1 a6, t3, a6, s1
  add t5, t5, s4
  add t2, t2, a6
  xpqc.sha256.sum0 a6, a7, a6, s0
  lw s0, 32(a2)
  xpqc.choose s1, t2, t3, t4
  add t5, t5, s0
  xpqc.majority s0, a6, a7, t0
  xpqc.sha256.sum1 t5, t2, t5, s1
  add t4, t4, s5
  add t1, t1, t5
  xpqc.sha256.sum0 t5, a6, t5, s0
  lw s0, 36(a2)
  xpqc.choose s1, t1, t2, t3
  add t4, t4, s0
  xpqc.majority s0, t5, a6, a7
  xpqc.sha256.sum1 t4, t1, t4, s1
  add t3, t3, s6
  add t0, t0, t4
  xpqc.sha256.sum0 t4, t5, t4, s0
  lw s0, 40(a2)
  xpqc.choose s1, t0, t1, t2
  add t3, t3, s0
  xpqc.majority s0, t4, t5, a6
  xpqc.sha256.sum1 t3, t0, t3, s1
  add t2, t2, s7
  add a7, a7, t3
  xpqc.sha256.sum0 t3, t4, t3, s0
  lw s0, 44(a2)
  xpqc.choose s1, a7, t0, t1
  add t2, t2, s0
  xpqc.majority s0, t3, t4, t5
  xpqc.sha256.sum1 t2, a7, t2, s1
  add t1, t1, s8
  add a6, a6, t2
  xpqc.sha256.sum0 t2, t3, t2, s0
  lw s0, 48(a2)
  xpqc.choose s1, a6, a7, t0
  add t1, t1, s0
  xpqc.majority s0, t2, t3, t4
  xpqc.sha256.sum1 t1, a6, t1, s1
  add t0, t0, s9
  add t5, t5, t1
  xpqc.sha256.sum0 t1, t2, t1, s0
  lw s0, 52(a2)
  xpqc.choose s1, t5, a6, a7
  add t0, t0, s0
  xpqc.majority s0, t1, t2, t3
  xpqc.sha256.sum1 t0, t5, t0, s1
  add a7, a7, s10
  add t4, t4, t0
  xpqc.sha256.sum0 t0, t1, t0, s0
  lw s0, 56(a2)
  xpqc.choose s1, t4, t5, a6
  add a7, a7, s0
  xpqc.majority s0, t0, t1, t2
  xpqc.sha256.sum1 a7, t4, a7, s1
  add a6, a6, s11
  add t3, t3, a7
  xpqc.sha256.sum0 a7, t0, a7, s0
  lw s0, 60(a2)
  xpqc.choose s1, t3, t4, t5
  add a6, a6, s0
  xpqc.majority s0, a7, t0, t1
  xpqc.sha256.sum1 a6, t3, a6, s1
  add t2, t2, a6
  xpqc.sha256.sum0 a6, a7, a6, s0
  beq a2, ra, .Lxpqc_sha256_compress_2
  addi a2, a2, 64
  xpqc.sha256.sig0 t6, a4, t6, s5
  xpqc.sha256.sig0 a4, a3, a4, s6
  xpqc.sha256.sig1 t6, s10, t6, zero
  xpqc.sha256.sig1 a4, s11, a4, zero
  xpqc.sha256.sig0 a3, a5, a3, s7
  xpqc.sha256.sig0 a5, a1, a5, s8
  xpqc.sha256.sig1 a3, t6, a3, zero
  xpqc.sha256.sig1 a5, a4, a5, zero
  xpqc.sha256.sig0 a1, a0, a1, s9
  xpqc.sha256.sig0 a0, s2, a0, s10
  xpqc.sha256.sig1 a1, a3, a1, zero
  xpqc.sha256.sig1 a0, a5, a0, zero
  xpqc.sha256.sig0 s2, s3, s2, s11
  xpqc.sha256.sig0 s3, s4, s3, t6
  xpqc.sha256.sig1 s2, a1, s2, zero
  xpqc.sha256.sig1 s3, a0, s3, zero
  xpqc.sha256.sig0 s4, s5, s4, a4
  xpqc.sha256.sig0 s5, s6, s5, a3
  xpqc.sha256.sig1 s4, s2, s4, zero
  xpqc.sha256.sig1 s5, s3, s5, zero
  xpqc.sha256.sig0 s6, s7, s6, a5
  xpqc.sha256.sig0 s7, s8, s7, a1
  xpqc.sha256.sig1 s6, s4, s6, zero
  xpqc.sha256.sig1 s7, s5, s7, zero
  xpqc.sha256.sig0 s8, s9, s8, a0
  xpqc.sha256.sig0 s9, s10, s9, s2
  xpqc.sha256.sig1 s8, s6, s8, zero
  xpqc.sha256.sig1 s9, s7, s9, zero
  xpqc.sha256.sig0 s10, s11, s10, s3
  xpqc.sha256.sig0 s11, t6, s11, s4
  xpqc.sha256.sig1 s10, s8, s10, zero
  xpqc.sha256.sig1 s11, s9, s11, zero
  j .Lxpqc_sha256_compress_1
.Lxpqc_sha256_compress_2:
  lw a5, 4(sp)
  lw a4, 0(sp)
  lw a3, 0(a5)
  lw a2, 4(a5)
  add a6, a6, a3
  add a7, a7, a2
  lw a3, 8(a5)
  lw a2, 12(a5)
  add t0, t0, a3
  add t1, t1, a2
  lw a3, 16(a5)
  lw a2, 20(a5)
  add t2, t2, a3
  add t3, t3, a2
  lw a3, 24(a5)
  lw a5, 28(a5)
  add t4, t4, a3
  add t5, t5, a5
  sw a6, 0(a4)
  sw a7, 4(a4)
  sw t0, 8(a4)
  sw t1, 12(a4)
  sw t2, 16(a4)
  sw t3, 20(a4)
  sw t4, 24(a4)
  sw t5, 28(a4)
  .cfi_remember_state
  lw ra, 8(sp)
  lw s0, 12(sp)
  lw s1, 16(sp)
  lw s2, 20(sp)
  lw s3, 24(sp)
  lw s4, 28(sp)
  lw s5, 32(sp)
  lw s6, 36(sp)
  lw s7, 40(sp)
  lw s8, 44(sp)
  lw s9, 48(sp)
  lw s10, 52(sp)
  lw s11, 56(sp)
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
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_sha256_compress

.hidden xpqc_sha512_round_constants
xpqc_begin_function xpqc_sha512_compress
  xpqc_push_shadow_stack
  addi sp, sp, -192
  .cfi_def_cfa_offset 192
  sw ra, 140(sp)
  sw s0, 144(sp)
  sw s1, 148(sp)
  sw s2, 152(sp)
  sw s3, 156(sp)
  sw s4, 160(sp)
  sw s5, 164(sp)
  sw s6, 168(sp)
  sw s7, 172(sp)
  sw s8, 176(sp)
  sw s9, 180(sp)
  sw s10, 184(sp)
  sw s11, 188(sp)
  .cfi_offset ra, -52
  .cfi_offset s0, -48
  .cfi_offset s1, -44
  .cfi_offset s2, -40
  .cfi_offset s3, -36
  .cfi_offset s4, -32
  .cfi_offset s5, -28
  .cfi_offset s6, -24
  .cfi_offset s7, -20
  .cfi_offset s8, -16
  .cfi_offset s9, -12
  .cfi_offset s10, -8
  .cfi_offset s11, -4
  lw a5, 0(a2)
  lw s10, 4(a2)
  lw ra, 40(a2)
  sw a0, 0(sp)
  mv t4, a1
  sw t4, 4(sp)
  lw a7, 0(t4)
  lw a6, 4(t4)
  lw t1, 8(t4)
  lw t0, 12(t4)
  lw t3, 16(t4)
  lw s0, 20(t4)
  lw t5, 24(t4)
  lw t6, 28(t4)
  lw a4, 32(t4)
  lw a1, 36(t4)
  lw a3, 40(t4)
  lw s1, 44(t4)
  lw a0, 48(t4)
  lw t2, 52(t4)
  lw s5, 56(t4)
  lw t4, 60(t4)
  sw a5, 12(sp)
  sw s10, 8(sp)
  lw a5, 8(a2)
  lw s4, 12(a2)
  lw s7, 16(a2)
  lw s6, 20(a2)
  lw s9, 24(a2)
  lw s8, 28(a2)
  lw s10, 32(a2)
  lw s3, 36(a2)
  sw ra, 20(sp)
  lw ra, 44(a2)
  sw ra, 16(sp)
  lw ra, 48(a2)
  sw ra, 28(sp)
  lw ra, 52(a2)
  sw ra, 24(sp)
  lw ra, 56(a2)
  sw ra, 36(sp)
  lw ra, 60(a2)
  sw ra, 32(sp)
  lw ra, 64(a2)
  sw ra, 44(sp)
  lw ra, 68(a2)
  sw ra, 40(sp)
  lw ra, 72(a2)
  sw ra, 52(sp)
  lw ra, 76(a2)
  sw ra, 48(sp)
  lw ra, 80(a2)
  sw ra, 60(sp)
  lw ra, 84(a2)
  sw ra, 56(sp)
  lw ra, 88(a2)
  sw ra, 68(sp)
  lw ra, 92(a2)
  sw ra, 64(sp)
  lw ra, 96(a2)
  sw ra, 76(sp)
  lw ra, 100(a2)
  sw ra, 72(sp)
  lw ra, 104(a2)
  sw ra, 84(sp)
  lw ra, 108(a2)
  sw ra, 80(sp)
  lw ra, 112(a2)
  sw ra, 92(sp)
  lw ra, 116(a2)
  sw ra, 88(sp)
  lw ra, 120(a2)
  lw a2, 124(a2)
  sw ra, 100(sp)
  sw a2, 96(sp)
  lla a2, xpqc_sha512_round_constants
  lla ra, xpqc_sha512_round_constants + 512
  mv s11, s6
  .balign 4
.Lxpqc_sha512_compress_1:
  lw s6, 8(sp)
  lw s2, 12(sp)
  add s6, s6, t4
  add s5, s5, s2
  sltu s2, s6, t4
  add s2, s2, s5
  lw s5, 0(a2)
  lw t4, 4(a2)
  add s5, s5, s6
  add s2, s2, t4
  sltu t4, s5, s6
  add s6, s2, t4
  xpqc.choose t4, a1, s1, t2
  xpqc.choose s2, a4, a3, a0
  add t4, t4, s5
  add s2, s2, s6
  sltu s6, t4, s5
  add s5, s2, s6
  xpqc.sha512.sum1 s6, a1, t4, a4
  xpqc.sha512.sum1 s5, a4, s5, a1
  sltu t4, s6, t4
  add s5, s5, t4
  add t6, t6, s6
  add t5, t5, s5
  sltu t4, t6, s6
  add t5, t5, t4
  xpqc.majority s2, a6, t0, s0
  xpqc.majority t4, a7, t1, t3
  add s2, s2, s6
  add s5, s5, t4
  sltu t4, s2, s6
  add s5, s5, t4
  xpqc.sha512.sum0 s6, a6, s2, a7
  xpqc.sha512.sum0 s5, a7, s5, a6
  sltu t4, s6, s2
  add s5, s5, t4
  add t4, t2, s4
  add a0, a0, a5
  sltu t2, t4, t2
  add s2, a0, t2
  lw t2, 8(a2)
  lw a0, 12(a2)
  add t2, t2, t4
  add a0, a0, s2
  sltu s2, t2, t4
  add a0, a0, s2
  xpqc.choose s2, t6, a1, s1
  xpqc.choose t4, t5, a4, a3
  add s2, s2, t2
  add a0, a0, t4
  sltu t2, s2, t2
  add a0, a0, t2
  xpqc.sha512.sum1 t2, t6, s2, t5
  xpqc.sha512.sum1 a0, t5, a0, t6
  sltu s2, t2, s2
  add a0, a0, s2
  add s2, t2, s0
  add t3, t3, a0
  sltu s0, s2, t2
  add t3, t3, s0
  xpqc.majority s0, s6, a6, t0
  xpqc.majority t4, s5, a7, t1
  add s0, s0, t2
  add a0, a0, t4
  sltu t2, s0, t2
  add a0, a0, t2
  xpqc.sha512.sum0 t2, s6, s0, s5
  xpqc.sha512.sum0 a0, s5, a0, s6
  sltu s0, t2, s0
  add s0, s0, a0
  add a0, s1, s11
  add t4, a3, s7
  sltu a3, a0, s1
  add t4, t4, a3
  lw a3, 16(a2)
  lw s1, 20(a2)
  add a3, a3, a0
  add t4, t4, s1
  sltu a0, a3, a0
  add t4, t4, a0
  xpqc.choose s1, s2, t6, a1
  xpqc.choose a0, t3, t5, a4
  add s1, s1, a3
  add t4, t4, a0
  sltu a3, s1, a3
  add t4, t4, a3
  xpqc.sha512.sum1 a3, s2, s1, t3
  xpqc.sha512.sum1 t4, t3, t4, s2
  sltu a0, a3, s1
  add t4, t4, a0
  add t0, t0, a3
  add t1, t1, t4
  sltu a0, t0, a3
  add a0, a0, t1
  xpqc.majority s1, t2, s6, a6
  xpqc.majority t1, s0, s5, a7
  add s1, s1, a3
  add t4, t4, t1
  sltu a3, s1, a3
  add t4, t4, a3
  xpqc.sha512.sum0 a3, t2, s1, s0
  xpqc.sha512.sum0 t4, s0, t4, t2
  sltu t1, a3, s1
  add t4, t4, t1
  add t1, a1, s8
  add a4, a4, s9
  sltu a1, t1, a1
  add a4, a4, a1
  lw s1, 24(a2)
  lw a1, 28(a2)
  add s1, s1, t1
  add a4, a4, a1
  sltu a1, s1, t1
  add a4, a4, a1
  xpqc.choose a1, t0, s2, t6
  xpqc.choose t1, a0, t3, t5
  add a1, a1, s1
  add a4, a4, t1
  sltu t1, a1, s1
  add a4, a4, t1
  xpqc.sha512.sum1 t1, t0, a1, a0
  xpqc.sha512.sum1 a4, a0, a4, t0
  sltu a1, t1, a1
  add a4, a4, a1
  add a6, a6, t1
  add a7, a7, a4
  sltu a1, a6, t1
  add a7, a7, a1
  xpqc.majority a1, a3, t2, s6
  xpqc.majority s1, t4, s0, s5
  add a1, a1, t1
  add a4, a4, s1
  sltu t1, a1, t1
  add a4, a4, t1
  xpqc.sha512.sum0 t1, a3, a1, t4
  xpqc.sha512.sum0 a4, t4, a4, a3
  sltu a1, t1, a1
  add a4, a4, a1
  add a1, t6, s3
  add t5, t5, s10
  sltu s1, a1, t6
  add t5, t5, s1
  lw s1, 32(a2)
  lw t6, 36(a2)
  add s1, s1, a1
  add t5, t5, t6
  sltu t6, s1, a1
  add a1, t5, t6
  xpqc.choose t5, a6, t0, s2
  xpqc.choose t6, a7, a0, t3
  add t5, t5, s1
  add a1, a1, t6
  sltu t6, t5, s1
  add a1, a1, t6
  xpqc.sha512.sum1 t6, a6, t5, a7
  xpqc.sha512.sum1 a1, a7, a1, a6
  sltu t5, t6, t5
  add a1, a1, t5
  add s6, s6, t6
  add s5, s5, a1
  sltu t5, s6, t6
  add s5, s5, t5
  xpqc.majority t5, t1, a3, t2
  xpqc.majority s1, a4, t4, s0
  add t5, t5, t6
  add a1, a1, s1
  sltu t6, t5, t6
  add a1, a1, t6
  xpqc.sha512.sum0 t6, t1, t5, a4
  xpqc.sha512.sum0 a1, a4, a1, t1
  sltu t5, t6, t5
  add t5, t5, a1
  lw a1, 16(sp)
  lw s1, 20(sp)
  add a1, a1, s2
  add t3, t3, s1
  sltu s2, a1, s2
  add t3, t3, s2
  lw s1, 40(a2)
  lw s2, 44(a2)
  add s1, s1, a1
  add t3, t3, s2
  sltu a1, s1, a1
  add a1, a1, t3
  xpqc.choose t3, s6, a6, t0
  xpqc.choose s2, s5, a7, a0
  add t3, t3, s1
  add a1, a1, s2
  sltu s2, t3, s1
  add s1, a1, s2
  xpqc.sha512.sum1 a1, s6, t3, s5
  xpqc.sha512.sum1 s1, s5, s1, s6
  sltu t3, a1, t3
  add s1, s1, t3
  add t2, t2, a1
  add s0, s0, s1
  sltu t3, t2, a1
  add s0, s0, t3
  xpqc.majority s2, t6, t1, a3
  xpqc.majority t3, t5, a4, t4
  add s2, s2, a1
  add t3, t3, s1
  sltu a1, s2, a1
  add a1, a1, t3
  xpqc.sha512.sum0 t3, t6, s2, t5
  xpqc.sha512.sum0 a1, t5, a1, t6
  sltu s1, t3, s2
  add a1, a1, s1
  lw s1, 24(sp)
  lw s2, 28(sp)
  add s1, s1, t0
  add s2, s2, a0
  sltu t0, s1, t0
  add a0, s2, t0
  lw s2, 48(a2)
  lw t0, 52(a2)
  add s2, s2, s1
  add a0, a0, t0
  sltu t0, s2, s1
  add a0, a0, t0
  xpqc.choose t0, t2, s6, a6
  xpqc.choose s1, s0, s5, a7
  add t0, t0, s2
  add a0, a0, s1
  sltu s2, t0, s2
  add s1, a0, s2
  xpqc.sha512.sum1 s2, t2, t0, s0
  xpqc.sha512.sum1 s1, s0, s1, t2
  sltu t0, s2, t0
  add t0, t0, s1
  add s1, s2, a3
  add a3, t0, t4
  sltu t4, s1, s2
  add a3, a3, t4
  xpqc.majority t4, t3, t6, t1
  xpqc.majority a0, a1, t5, a4
  add t4, t4, s2
  add t0, t0, a0
  sltu s2, t4, s2
  add t0, t0, s2
  xpqc.sha512.sum0 s2, t3, t4, a1
  xpqc.sha512.sum0 t0, a1, t0, t3
  sltu t4, s2, t4
  add a0, t0, t4
  lw t4, 32(sp)
  lw t0, 36(sp)
  add t4, t4, a6
  add a7, a7, t0
  sltu a6, t4, a6
  add a7, a7, a6
  lw t0, 56(a2)
  lw a6, 60(a2)
  add t0, t0, t4
  add a7, a7, a6
  sltu a6, t0, t4
  add a7, a7, a6
  xpqc.choose a6, s1, t2, s6
  xpqc.choose t4, a3, s0, s5
  add a6, a6, t0
  add a7, a7, t4
  sltu t4, a6, t0
  add a7, a7, t4
  xpqc.sha512.sum1 t4, s1, a6, a3
  xpqc.sha512.sum1 a7, a3, a7, s1
  sltu a6, t4, a6
  add a7, a7, a6
  add a6, t4, t1
  add t1, a7, a4
  sltu a4, a6, t4
  add a4, a4, t1
  xpqc.majority t1, s2, t3, t6
  xpqc.majority t0, a0, a1, t5
  add t1, t1, t4
  add a7, a7, t0
  sltu t4, t1, t4
  add a7, a7, t4
  xpqc.sha512.sum0 t4, s2, t1, a0
  xpqc.sha512.sum0 a7, a0, a7, s2
  sltu t1, t4, t1
  add a7, a7, t1
  lw t1, 40(sp)
  lw t0, 44(sp)
  add t1, t1, s6
  add s5, s5, t0
  sltu t0, t1, s6
  add s6, s5, t0
  lw t0, 64(a2)
  lw s5, 68(a2)
  add t0, t0, t1
  add s6, s6, s5
  sltu s5, t0, t1
  add t1, s6, s5
  xpqc.choose s5, a6, s1, t2
  xpqc.choose s6, a4, a3, s0
  add s5, s5, t0
  add t1, t1, s6
  sltu s6, s5, t0
  add t0, t1, s6
  xpqc.sha512.sum1 s6, a6, s5, a4
  xpqc.sha512.sum1 t0, a4, t0, a6
  sltu s5, s6, s5
  add s5, s5, t0
  add t6, t6, s6
  add t1, s5, t5
  sltu t0, t6, s6
  add t5, t1, t0
  xpqc.majority t1, t4, s2, t3
  xpqc.majority t0, a7, a0, a1
  add t1, t1, s6
  add s5, s5, t0
  sltu s6, t1, s6
  add s5, s5, s6
  xpqc.sha512.sum0 s6, t4, t1, a7
  xpqc.sha512.sum0 s5, a7, s5, t4
  sltu t1, s6, t1
  add s5, s5, t1
  lw t1, 48(sp)
  lw t0, 52(sp)
  add t1, t1, t2
  add s0, s0, t0
  sltu t2, t1, t2
  add t2, t2, s0
  lw t0, 72(a2)
  lw s0, 76(a2)
  add t0, t0, t1
  add t2, t2, s0
  sltu s0, t0, t1
  add s0, s0, t2
  xpqc.choose t1, t6, a6, s1
  xpqc.choose t2, t5, a4, a3
  add t1, t1, t0
  add s0, s0, t2
  sltu t0, t1, t0
  add s0, s0, t0
  xpqc.sha512.sum1 t2, t6, t1, t5
  xpqc.sha512.sum1 s0, t5, s0, t6
  sltu t1, t2, t1
  add t0, s0, t1
  add s0, t2, t3
  add t3, t0, a1
  sltu t1, s0, t2
  add t3, t3, t1
  xpqc.majority t1, s6, t4, s2
  xpqc.majority a1, s5, a7, a0
  add t1, t1, t2
  add a1, a1, t0
  sltu t0, t1, t2
  add a1, a1, t0
  xpqc.sha512.sum0 t2, s6, t1, s5
  xpqc.sha512.sum0 t0, s5, a1, s6
  sltu a1, t2, t1
  add t1, t0, a1
  lw t0, 56(sp)
  lw a1, 60(sp)
  add t0, t0, s1
  add a3, a3, a1
  sltu s1, t0, s1
  add s1, s1, a3
  lw a1, 80(a2)
  lw a3, 84(a2)
  add a1, a1, t0
  add a3, a3, s1
  sltu s1, a1, t0
  add a3, a3, s1
  xpqc.choose t0, s0, t6, a6
  xpqc.choose s1, t3, t5, a4
  add t0, t0, a1
  add a3, a3, s1
  sltu s1, t0, a1
  add s1, s1, a3
  xpqc.sha512.sum1 a3, s0, t0, t3
  xpqc.sha512.sum1 a1, t3, s1, s0
  sltu s1, a3, t0
  add a1, a1, s1
  add s1, a3, s2
  add t0, a1, a0
  sltu s2, s1, a3
  add t0, t0, s2
  xpqc.majority a0, t2, s6, t4
  xpqc.majority s2, t1, s5, a7
  add a0, a0, a3
  add s2, s2, a1
  sltu a1, a0, a3
  add a3, s2, a1
  xpqc.sha512.sum0 a1, t2, a0, t1
  xpqc.sha512.sum0 a3, t1, a3, t2
  sltu a0, a1, a0
  add a3, a3, a0
  lw s2, 64(sp)
  lw a0, 68(sp)
  add s2, s2, a6
  add a4, a4, a0
  sltu a6, s2, a6
  add a4, a4, a6
  lw a0, 88(a2)
  lw a6, 92(a2)
  add a0, a0, s2
  add a4, a4, a6
  sltu a6, a0, s2
  add a4, a4, a6
  xpqc.choose a6, s1, s0, t6
  xpqc.choose s2, t0, t3, t5
  add a6, a6, a0
  add a4, a4, s2
  sltu s2, a6, a0
  add a4, a4, s2
  xpqc.sha512.sum1 s2, s1, a6, t0
  xpqc.sha512.sum1 a4, t0, a4, s1
  sltu a6, s2, a6
  add a4, a4, a6
  add a6, s2, t4
  add a7, a7, a4
  sltu t4, a6, s2
  add a7, a7, t4
  xpqc.majority t4, a1, t2, s6
  xpqc.majority a0, a3, t1, s5
  add t4, t4, s2
  add a4, a4, a0
  sltu a0, t4, s2
  add a4, a4, a0
  xpqc.sha512.sum0 s2, a1, t4, a3
  xpqc.sha512.sum0 a4, a3, a4, a1
  sltu t4, s2, t4
  add a4, a4, t4
  lw t4, 72(sp)
  lw a0, 76(sp)
  add t4, t4, t6
  add a0, a0, t5
  sltu t6, t4, t6
  add t5, a0, t6
  lw a0, 96(a2)
  lw t6, 100(a2)
  add a0, a0, t4
  add t5, t5, t6
  sltu t4, a0, t4
  add t5, t5, t4
  xpqc.choose t4, a6, s1, s0
  xpqc.choose t6, a7, t0, t3
  add t4, t4, a0
  add t5, t5, t6
  sltu t6, t4, a0
  add t5, t5, t6
  xpqc.sha512.sum1 t6, a6, t4, a7
  xpqc.sha512.sum1 t5, a7, t5, a6
  sltu t4, t6, t4
  add t5, t5, t4
  add t4, t6, s6
  add s5, s5, t5
  sltu s6, t4, t6
  add s5, s5, s6
  xpqc.majority s6, s2, a1, t2
  xpqc.majority a0, a4, a3, t1
  add s6, s6, t6
  add t5, t5, a0
  sltu t6, s6, t6
  add t5, t5, t6
  xpqc.sha512.sum0 t6, s2, s6, a4
  xpqc.sha512.sum0 t5, a4, t5, s2
  sltu s6, t6, s6
  add t5, t5, s6
  lw s6, 80(sp)
  lw a0, 84(sp)
  add s6, s6, s0
  add t3, t3, a0
  sltu s0, s6, s0
  add t3, t3, s0
  lw a0, 104(a2)
  lw s0, 108(a2)
  add a0, a0, s6
  add t3, t3, s0
  sltu s6, a0, s6
  add t3, t3, s6
  xpqc.choose s6, t4, a6, s1
  xpqc.choose s0, s5, a7, t0
  add s6, s6, a0
  add t3, t3, s0
  sltu s0, s6, a0
  add t3, t3, s0
  xpqc.sha512.sum1 s0, t4, s6, s5
  xpqc.sha512.sum1 t3, s5, t3, t4
  sltu s6, s0, s6
  add s6, s6, t3
  add t2, t2, s0
  add t3, s6, t1
  sltu a0, t2, s0
  add a0, a0, t3
  xpqc.majority t3, t6, s2, a1
  xpqc.majority t1, t5, a4, a3
  add t3, t3, s0
  add t1, t1, s6
  sltu s6, t3, s0
  add s6, s6, t1
  xpqc.sha512.sum0 s0, t6, t3, t5
  xpqc.sha512.sum0 t1, t5, s6, t6
  sltu t3, s0, t3
  add t3, t3, t1
  lw s6, 88(sp)
  lw t1, 92(sp)
  add s6, s6, s1
  add t1, t1, t0
  sltu t0, s6, s1
  add s1, t1, t0
  lw t0, 112(a2)
  lw t1, 116(a2)
  add t0, t0, s6
  add s1, s1, t1
  sltu t1, t0, s6
  add s1, s1, t1
  xpqc.choose s6, t2, t4, a6
  xpqc.choose t1, a0, s5, a7
  add s6, s6, t0
  add s1, s1, t1
  sltu t0, s6, t0
  add t1, s1, t0
  xpqc.sha512.sum1 t0, t2, s6, a0
  xpqc.sha512.sum1 t1, a0, t1, t2
  sltu s6, t0, s6
  add t1, t1, s6
  add s1, t0, a1
  add a3, a3, t1
  sltu a1, s1, t0
  add a3, a3, a1
  xpqc.majority s6, s0, t6, s2
  xpqc.majority a1, t3, t5, a4
  add s6, s6, t0
  add a1, a1, t1
  sltu t0, s6, t0
  add a1, a1, t0
  xpqc.sha512.sum0 t0, s0, s6, t3
  xpqc.sha512.sum0 a1, t3, a1, s0
  sltu s6, t0, s6
  add t1, a1, s6
  lw s6, 96(sp)
  lw a1, 100(sp)
  add s6, s6, a6
  add a7, a7, a1
  sltu a6, s6, a6
  add a7, a7, a6
  lw a1, 120(a2)
  lw a6, 124(a2)
  add a1, a1, s6
  add a7, a7, a6
  sltu a6, a1, s6
  add s6, a7, a6
  xpqc.choose a7, s1, t2, t4
  xpqc.choose a6, a3, a0, s5
  add a7, a7, a1
  add s6, s6, a6
  sltu a6, a7, a1
  add a6, a6, s6
  xpqc.sha512.sum1 s6, s1, a7, a3
  xpqc.sha512.sum1 a6, a3, a6, s1
  sltu a1, s6, a7
  add a6, a6, a1
  add a1, s6, s2
  add a4, a4, a6
  sltu a7, a1, s6
  add a4, a4, a7
  xpqc.majority a7, t0, s0, t6
  xpqc.majority s2, t1, t3, t5
  add a7, a7, s6
  add s2, s2, a6
  sltu a6, a7, s6
  add s6, s2, a6
  xpqc.sha512.sum0 a6, t0, a7, t1
  xpqc.sha512.sum0 s6, t1, s6, t0
  sltu a7, a6, a7
  add a7, a7, s6
  beq a2, ra, .Lxpqc_sha512_compress_2
  lw s6, 8(sp)
  lw s2, 48(sp)
  sw a6, 104(sp)
  lw a6, 56(sp)
  sw a7, 108(sp)
  lw a7, 12(sp)
  add a6, a6, s4
  sw t0, 112(sp)
  lw t0, 52(sp)
  sw t1, 116(sp)
  lw t1, 60(sp)
  add a7, a7, t0
  add t1, t1, a5
  sw s0, 120(sp)
  add s0, s6, s2
  sltu s6, s0, s6
  add s6, s6, a7
  sltu a7, a6, s4
  add t1, t1, a7
  xpqc.sha512.sig0 a7, s4, s0, a5
  xpqc.sha512.sig0.hi s4, a5, s6, s4
  xpqc.sha512.sig0 a5, s11, a6, s7
  lw s6, 64(sp)
  xpqc.sha512.sig0.hi t1, s7, t1, s11
  sltu s0, a7, s0
  sltu a6, a5, a6
  add s6, s6, s11
  add s4, s4, s0
  lw s0, 72(sp)
  add t1, t1, a6
  lw a6, 88(sp)
  add s0, s0, s8
  sltu s11, s6, s11
  sw t3, 124(sp)
  lw t3, 92(sp)
  sw t6, 128(sp)
  lw t6, 96(sp)
  xpqc.sha512.sig1.hi s4, t3, s4, a6
  sw t5, 132(sp)
  lw t5, 100(sp)
  sw a1, 136(sp)
  xpqc.sha512.sig1 a1, a6, a7, t3
  xpqc.sha512.sig1.hi t1, t5, t1, t6
  sltu a7, a1, a7
  add a7, a7, s4
  xpqc.sha512.sig1 s4, t6, a5, t5
  sw a1, 8(sp)
  sltu a5, s4, a5
  add a5, a5, t1
  lw t1, 68(sp)
  sw a7, 12(sp)
  add s7, s7, t1
  lw t1, 76(sp)
  add s11, s11, s7
  add t1, t1, s9
  xpqc.sha512.sig0 s7, s8, s6, s9
  xpqc.sha512.sig0.hi s11, s9, s11, s8
  sltu s9, s0, s8
  add t1, t1, s9
  xpqc.sha512.sig0 s9, s3, s0, s10
  lw s8, 80(sp)
  xpqc.sha512.sig0.hi t1, s10, t1, s3
  sltu s6, s7, s6
  sltu s0, s9, s0
  add s8, s8, s3
  add s6, s6, s11
  xpqc.sha512.sig1 s11, a1, s7, a7
  add t1, t1, s0
  lw s0, 16(sp)
  sltu s3, s8, s3
  add a6, a6, s0
  xpqc.sha512.sig1.hi s6, a7, s6, a1
  xpqc.sha512.sig1.hi t1, a5, t1, s4
  sltu s7, s11, s7
  add s7, s7, s6
  xpqc.sha512.sig1 s6, s4, s9, a5
  addi a2, a2, 128
  sltu s9, s6, s9
  add s9, s9, t1
  lw t1, 84(sp)
  add s10, s10, t1
  lw t1, 20(sp)
  add s3, s3, s10
  add t3, t3, t1
  xpqc.sha512.sig0 s10, s0, s8, t1
  xpqc.sha512.sig0.hi s3, t1, s3, s0
  lw t1, 24(sp)
  sltu s0, a6, s0
  add t3, t3, s0
  lw s0, 28(sp)
  sltu s8, s10, s8
  xpqc.sha512.sig0.hi t3, s0, t3, t1
  add t6, t6, t1
  add s8, s8, s3
  xpqc.sha512.sig1 s3, s11, s10, s7
  add t5, t5, s0
  xpqc.sha512.sig0 s0, t1, a6, s0
  sltu t1, t6, t1
  sltu a6, s0, a6
  add t3, t3, a6
  lw a6, 32(sp)
  xpqc.sha512.sig1.hi s8, s7, s8, s11
  add a1, a1, a6
  xpqc.sha512.sig1.hi t3, s9, t3, s6
  add t5, t5, t1
  lw t1, 36(sp)
  sltu s10, s3, s10
  add a7, a7, t1
  xpqc.sha512.sig0.hi t5, t1, t5, a6
  xpqc.sha512.sig0 t1, a6, t6, t1
  sltu a6, a1, a6
  add a7, a7, a6
  lw a6, 40(sp)
  add s10, s10, s8
  xpqc.sha512.sig1 s8, s6, s0, s9
  sltu t6, t1, t6
  sltu s0, s8, s0
  add s0, s0, t3
  lw t3, 44(sp)
  add t5, t5, t6
  xpqc.sha512.sig0.hi a7, t3, a7, a6
  xpqc.sha512.sig1 t6, s3, t1, s10
  xpqc.sha512.sig1.hi t5, s10, t5, s3
  sltu t1, t6, t1
  add t5, t5, t1
  xpqc.sha512.sig0 t1, a6, a1, t3
  add t3, t3, a5
  sltu a1, t1, a1
  add a7, a7, a1
  xpqc.sha512.sig1 a1, s8, t1, s0
  xpqc.sha512.sig1.hi a7, s0, a7, s8
  sltu t1, a1, t1
  add a7, a7, t1
  add t1, a6, s4
  sltu a6, t1, a6
  add t3, t3, a6
  xpqc.sha512.sig0 a6, s2, t1, t0
  xpqc.sha512.sig0.hi t3, t0, t3, s2
  add t0, t0, s7
  sltu t1, a6, t1
  add t3, t3, t1
  xpqc.sha512.sig1 t1, t6, a6, t5
  sw t6, 24(sp)
  xpqc.sha512.sig1.hi t6, t5, t3, t6
  add t3, s2, s11
  sltu s2, t3, s2
  add t0, t0, s2
  lw s2, 56(sp)
  sw t5, 28(sp)
  lw t5, 60(sp)
  sltu a6, t1, a6
  xpqc.sha512.sig0.hi t0, t5, t0, s2
  add t6, t6, a6
  xpqc.sha512.sig0 a6, s2, t3, t5
  add t5, t5, s9
  sltu t3, a6, t3
  add t3, t3, t0
  xpqc.sha512.sig1 t0, a1, a6, a7
  xpqc.sha512.sig1.hi t3, a7, t3, a1
  sltu a6, t0, a6
  add a6, a6, t3
  lw t3, 64(sp)
  sw a1, 32(sp)
  lw a1, 68(sp)
  sw t1, 40(sp)
  sw a7, 36(sp)
  add a7, s2, s6
  sltu s2, a7, s2
  add t5, t5, s2
  xpqc.sha512.sig0 s2, t3, a7, a1
  xpqc.sha512.sig0.hi t5, a1, t5, t3
  add a1, a1, s10
  sltu a7, s2, a7
  add t5, t5, a7
  xpqc.sha512.sig1 a7, t1, s2, t6
  xpqc.sha512.sig1.hi t5, t6, t5, t1
  add t1, t3, s3
  sltu t3, t1, t3
  add a1, a1, t3
  lw t3, 72(sp)
  sw t6, 44(sp)
  lw t6, 76(sp)
  sltu s2, a7, s2
  xpqc.sha512.sig0.hi a1, t6, a1, t3
  add t5, t5, s2
  xpqc.sha512.sig0 s2, t3, t1, t6
  add t6, t6, s0
  sltu t1, s2, t1
  add a1, a1, t1
  lw t1, 80(sp)
  xpqc.sha512.sig1.hi a1, a6, a1, t0
  sw s8, 16(sp)
  add s8, s8, t3
  sltu t3, s8, t3
  add t3, t3, t6
  lw t6, 24(sp)
  sw s0, 20(sp)
  lw s0, 84(sp)
  add t6, t6, t1
  xpqc.sha512.sig0.hi t3, s0, t3, t1
  sw t0, 48(sp)
  xpqc.sha512.sig1 t0, t0, s2, a6
  sw a6, 52(sp)
  lw a6, 28(sp)
  sltu s2, t0, s2
  add a6, a6, s0
  xpqc.sha512.sig0 s0, t1, s8, s0
  sltu t1, t6, t1
  add a6, a6, t1
  lw t1, 88(sp)
  add a1, a1, s2
  lw s2, 92(sp)
  sltu s8, s0, s8
  xpqc.sha512.sig0.hi a6, s2, a6, t1
  add t3, t3, s8
  xpqc.sha512.sig1 s8, a7, s0, t5
  xpqc.sha512.sig1.hi t3, t5, t3, a7
  sltu s0, s8, s0
  add t3, t3, s0
  xpqc.sha512.sig0 s0, t1, t6, s2
  sw a7, 56(sp)
  lw a7, 32(sp)
  sltu t6, s0, t6
  add a7, a7, t1
  add t6, t6, a6
  lw a6, 96(sp)
  sltu t1, a7, t1
  xpqc.sha512.sig1.hi t6, a1, t6, t0
  sw t5, 60(sp)
  lw t5, 40(sp)
  sw t0, 64(sp)
  add t5, t5, a6
  xpqc.sha512.sig1 t0, t0, s0, a1
  sw a1, 68(sp)
  lw a1, 36(sp)
  sltu s0, t0, s0
  add s2, s2, a1
  lw a1, 100(sp)
  add t1, t1, s2
  lw s2, 44(sp)
  xpqc.sha512.sig0.hi t1, a1, t1, a6
  add s2, s2, a1
  xpqc.sha512.sig0 a1, a6, a7, a1
  sltu a6, t5, a6
  add a6, a6, s2
  lw s2, 8(sp)
  add t6, t6, s0
  lw s0, 12(sp)
  sltu a7, a1, a7
  xpqc.sha512.sig0.hi a6, s0, a6, s2
  xpqc.sha512.sig0 s2, s2, t5, s0
  add t1, t1, a7
  sltu a7, s2, t5
  xpqc.sha512.sig1 s0, s8, a1, t3
  add a6, a6, a7
  xpqc.sha512.sig1 a7, t0, s2, t6
  xpqc.sha512.sig1.hi t5, t3, t1, s8
  xpqc.sha512.sig1.hi t1, t6, a6, t0
  sltu a1, s0, a1
  sltu s2, a7, s2
  add a6, t5, a1
  add s2, s2, t1
  sw s8, 72(sp)
  sw t3, 76(sp)
  sw t0, 80(sp)
  sw t6, 84(sp)
  sw s0, 88(sp)
  sw a6, 92(sp)
  sw a7, 96(sp)
  sw s2, 100(sp)
  lw a6, 104(sp)
  lw a7, 108(sp)
  lw t0, 112(sp)
  lw t1, 116(sp)
  lw s0, 120(sp)
  lw t3, 124(sp)
  lw t6, 128(sp)
  lw t5, 132(sp)
  lw a1, 136(sp)
  mv s8, s6
  j .Lxpqc_sha512_compress_1
.Lxpqc_sha512_compress_2:
  lw s2, 4(sp)
  lw s3, 0(s2)
  lw a2, 4(s2)
  add a7, a7, s3
  add s11, a6, a2
  sltu a6, s11, a6
  add a7, a7, a6
  lw a2, 8(s2)
  lw a6, 12(s2)
  add t1, t1, a2
  add a2, t0, a6
  sltu a6, a2, t0
  add t1, t1, a6
  lw a6, 16(s2)
  lw t0, 20(s2)
  add t3, t3, a6
  add a6, s0, t0
  sltu t0, a6, s0
  add t3, t3, t0
  lw t0, 24(s2)
  lw s0, 28(s2)
  add t5, t5, t0
  add t0, t6, s0
  sltu s0, t0, t6
  add s7, t5, s0
  lw s0, 32(s2)
  lw a5, 36(s2)
  add a4, a4, s0
  add s0, a1, a5
  sltu a5, s0, a1
  add a4, a4, a5
  lw a5, 40(s2)
  lw a1, 44(s2)
  add a5, a5, a3
  add t5, s1, a1
  sltu a1, t5, s1
  add a5, a5, a1
  lw s1, 48(s2)
  lw a1, 52(s2)
  add a0, a0, s1
  add s1, t2, a1
  sltu t2, s1, t2
  add a0, a0, t2
  lw a1, 56(s2)
  lw a3, 60(s2)
  add t2, s5, a1
  add s3, t4, a3
  sltu t6, s3, t4
  add t2, t2, t6
  lw a1, 0(sp)
  sw a7, 0(a1)
  sw s11, 4(a1)
  sw t1, 8(a1)
  sw a2, 12(a1)
  sw t3, 16(a1)
  sw a6, 20(a1)
  sw s7, 24(a1)
  sw t0, 28(a1)
  sw a4, 32(a1)
  sw s0, 36(a1)
  sw a5, 40(a1)
  sw t5, 44(a1)
  sw a0, 48(a1)
  sw s1, 52(a1)
  sw t2, 56(a1)
  sw s3, 60(a1)
  .cfi_remember_state
  lw ra, 140(sp)
  lw s0, 144(sp)
  lw s1, 148(sp)
  lw s2, 152(sp)
  lw s3, 156(sp)
  lw s4, 160(sp)
  lw s5, 164(sp)
  lw s6, 168(sp)
  lw s7, 172(sp)
  lw s8, 176(sp)
  lw s9, 180(sp)
  lw s10, 184(sp)
  lw s11, 188(sp)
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
  addi sp, sp, 192
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_sha512_compress
