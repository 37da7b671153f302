// Generated from src/xpqc/codegen/kernels/mldsa_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_ntt
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 4(sp)
  sw s0, 8(sp)
  sw s1, 12(sp)
  sw s2, 16(sp)
  sw s3, 20(sp)
  sw s4, 24(sp)
  sw s5, 28(sp)
  sw s6, 32(sp)
  sw s7, 36(sp)
  sw s8, 40(sp)
  sw s9, 44(sp)
  sw s10, 48(sp)
  sw s11, 52(sp)
  .cfi_offset ra, -60
  .cfi_offset s0, -56
  .cfi_offset s1, -52
  .cfi_offset s2, -48
  .cfi_offset s3, -44
  .cfi_offset s4, -40
  .cfi_offset s5, -36
  .cfi_offset s6, -32
  .cfi_offset s7, -28
  .cfi_offset s8, -24
  .cfi_offset s9, -20
  .cfi_offset s10, -16
  .cfi_offset s11, -12
  mv a3, a0
  sw a3, 0(sp)
  mv a4, a1
  li a6, 0x7fe001
  lla a5, xpqc_mldsa_ntt_from_layer_7
  lw a7, 0(a5)
  lw t0, 4(a5)
  lw t1, 8(a5)
  lw t2, 12(a5)
  addi t3, a4, 64
  .balign 4
.Lxpqc_mldsa_ntt_1:  // 253 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 512(a4)
  lw a0, 64(a4)
  mulh t4, a1, t0
  mul a1, a1, a7
  mul t4, t4, a6
  sub a1, a1, t4
  sub t4, a2, a1
  add a2, a2, a1
  lw a1, 576(a4)
  lw t5, 128(a4)
  mulh t6, a1, t0
  mul a1, a1, a7
  mul t6, t6, a6
  sub a1, a1, t6
  sub t6, a0, a1
  add a0, a0, a1
  lw a1, 640(a4)
  lw s0, 192(a4)
  mulh s2, a1, t0
  mul a1, a1, a7
  mul s2, s2, a6
  sub a1, a1, s2
  sub s2, t5, a1
  add t5, t5, a1
  lw a1, 704(a4)
  lw s1, 256(a4)
  mulh s3, a1, t0
  mul a1, a1, a7
  mul s3, s3, a6
  sub a1, a1, s3
  sub s3, s0, a1
  add s0, s0, a1
  lw a1, 768(a4)
  lw s4, 320(a4)
  mulh s5, a1, t0
  mul a1, a1, a7
  mul s5, s5, a6
  sub a1, a1, s5
  sub s5, s1, a1
  add s1, s1, a1
  lw a1, 832(a4)
  lw s6, 384(a4)
  mulh s7, a1, t0
  mul a1, a1, a7
  mul s7, s7, a6
  sub a1, a1, s7
  sub s7, s4, a1
  add s4, s4, a1
  lw a1, 896(a4)
  lw s8, 448(a4)
  mulh s9, a1, t0
  mul a1, a1, a7
  mul s9, s9, a6
  sub a1, a1, s9
  sub s9, s6, a1
  add s6, s6, a1
  lw a1, 960(a4)
  mulh s10, s1, t2
  mulh s11, a1, t0
  mul a1, a1, a7
  mul s11, s11, a6
  sub a1, a1, s11
  sub s11, s8, a1
  add s8, s8, a1
  mul a1, s1, t1
  mul s1, s10, a6
  sub a1, a1, s1
  sub s1, a2, a1
  add a2, a2, a1
  mulh s10, s4, t2
  mul a1, s4, t1
  mul s4, s10, a6
  sub a1, a1, s4
  sub s4, a0, a1
  add a0, a0, a1
  mulh s10, s6, t2
  mul a1, s6, t1
  mul s6, s10, a6
  sub a1, a1, s6
  sub s6, t5, a1
  add t5, t5, a1
  mulh s10, s8, t2
  mul a1, s8, t1
  mul s8, s10, a6
  sub a1, a1, s8
  sub s8, s0, a1
  add s0, s0, a1
  lw a1, 20(a5)
  lw s10, 16(a5)
  mulh ra, s5, a1
  mul s5, s5, s10
  mul ra, ra, a6
  sub s5, s5, ra
  sub ra, t4, s5
  add t4, t4, s5
  mulh s5, s7, a1
  mul s7, s7, s10
  mul s5, s5, a6
  sub s7, s7, s5
  sub s5, t6, s7
  add t6, t6, s7
  mulh s7, s9, a1
  mul s9, s9, s10
  mul s7, s7, a6
  sub s9, s9, s7
  sub s7, s2, s9
  add s2, s2, s9
  mulh s9, s11, a1
  mul a1, s11, s10
  mul s9, s9, a6
  sub a1, a1, s9
  sub s9, s3, a1
  add s3, s3, a1
  lw a1, 28(a5)
  lw s10, 24(a5)
  mulh s11, t5, a1
  mul t5, t5, s10
  mul s11, s11, a6
  sub t5, t5, s11
  sub s11, a2, t5
  add a2, a2, t5
  mulh t5, s0, a1
  mul a1, s0, s10
  mul s0, t5, a6
  sub a1, a1, s0
  sub s0, a0, a1
  add a0, a0, a1
  lw a1, 36(a5)
  lw t5, 32(a5)
  mulh s10, s6, a1
  mul s6, s6, t5
  mul s10, s10, a6
  sub s6, s6, s10
  sub s10, s1, s6
  add s1, s1, s6
  mulh s6, s8, a1
  mul a1, s8, t5
  mul t5, s6, a6
  sub a1, a1, t5
  sub t5, s4, a1
  add s4, s4, a1
  lw a1, 44(a5)
  lw s6, 40(a5)
  mulh s8, s2, a1
  mul s2, s2, s6
  mul s8, s8, a6
  sub s2, s2, s8
  sub s8, t4, s2
  add t4, t4, s2
  mulh s2, s3, a1
  mul a1, s3, s6
  mul s2, s2, a6
  sub a1, a1, s2
  sub s2, t6, a1
  add t6, t6, a1
  lw a1, 52(a5)
  lw s3, 48(a5)
  mulh s6, s7, a1
  mul s7, s7, s3
  mul s6, s6, a6
  sub s7, s7, s6
  sub s6, ra, s7
  add ra, ra, s7
  mulh s7, s9, a1
  mul a1, s9, s3
  mul s3, s7, a6
  sub a1, a1, s3
  sub s3, s5, a1
  add s5, s5, a1
  lw a1, 60(a5)
  lw s7, 56(a5)
  mulh s9, a0, a1
  mul a1, a0, s7
  mul a0, s9, a6
  sub a1, a1, a0
  sub a0, a2, a1
  add a2, a2, a1
  sw a2, 0(a3)
  sw a0, 64(a3)
  lw a2, 68(a5)
  lw a1, 64(a5)
  mulh s7, s0, a2
  mul a2, s0, a1
  mul a1, s7, a6
  sub a2, a2, a1
  sub a1, s11, a2
  add s11, s11, a2
  sw s11, 128(a3)
  sw a1, 192(a3)
  lw a2, 76(a5)
  lw a1, 72(a5)
  mulh s7, s4, a2
  mul a2, s4, a1
  mul a1, s7, a6
  sub a2, a2, a1
  sub a1, s1, a2
  add s1, s1, a2
  sw s1, 256(a3)
  sw a1, 320(a3)
  lw a2, 84(a5)
  lw a1, 80(a5)
  mulh s4, t5, a2
  mul a2, t5, a1
  mul a1, s4, a6
  sub a2, a2, a1
  sub a1, s10, a2
  add s10, s10, a2
  sw s10, 384(a3)
  sw a1, 448(a3)
  lw a2, 92(a5)
  lw a1, 88(a5)
  mulh t5, t6, a2
  mul a2, t6, a1
  mul a1, t5, a6
  sub a2, a2, a1
  sub a1, t4, a2
  add t4, t4, a2
  sw t4, 512(a3)
  sw a1, 576(a3)
  lw a2, 100(a5)
  lw a1, 96(a5)
  mulh t4, s2, a2
  mul a2, s2, a1
  mul a1, t4, a6
  sub a2, a2, a1
  sub a1, s8, a2
  add s8, s8, a2
  sw s8, 640(a3)
  sw a1, 704(a3)
  lw a2, 108(a5)
  lw a1, 104(a5)
  mulh t4, s5, a2
  mul a2, s5, a1
  mul a1, t4, a6
  sub a2, a2, a1
  sub a1, ra, a2
  add ra, ra, a2
  sw ra, 768(a3)
  sw a1, 832(a3)
  lw a2, 116(a5)
  lw a1, 112(a5)
  mulh t4, s3, a2
  mul a2, s3, a1
  mul a1, t4, a6
  sub a2, a2, a1
  sub a1, s6, a2
  add s6, s6, a2
  sw s6, 896(a3)
  sw a1, 960(a3)
  addi a4, a4, 4
  addi a3, a3, 4
  bne a4, t3, .Lxpqc_mldsa_ntt_1
  lw a5, 0(sp)
  lla a4, xpqc_mldsa_ntt_from_layer_3
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_ntt_2:  // 257 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 32(a5)
  lw a1, 4(a4)
  lw a0, 0(a4)
  mulh t0, a2, a1
  mul a2, a2, a0
  mul s0, t0, a6
  sub a2, a2, s0
  sub s0, a3, a2
  add a3, a3, a2
  lw a2, 4(a5)
  lw s1, 36(a5)
  lw t0, 8(a5)
  mulh t1, s1, a1
  mul s1, s1, a0
  mul t1, t1, a6
  sub s1, s1, t1
  sub t1, a2, s1
  add a2, a2, s1
  lw s1, 40(a5)
  lw t2, 12(a5)
  mulh t3, s1, a1
  mul s1, s1, a0
  mul t3, t3, a6
  sub s1, s1, t3
  sub t3, t0, s1
  add t0, t0, s1
  lw s1, 44(a5)
  lw t4, 16(a5)
  mulh t5, s1, a1
  mul s1, s1, a0
  mul t5, t5, a6
  sub s1, s1, t5
  sub t5, t2, s1
  add t2, t2, s1
  lw s1, 48(a5)
  lw t6, 20(a5)
  mulh s2, s1, a1
  mul s1, s1, a0
  mul s2, s2, a6
  sub s1, s1, s2
  sub s2, t4, s1
  add t4, t4, s1
  lw s1, 52(a5)
  lw s3, 24(a5)
  mulh s4, s1, a1
  mul s1, s1, a0
  mul s4, s4, a6
  sub s1, s1, s4
  sub s4, t6, s1
  add t6, t6, s1
  lw s1, 56(a5)
  lw s5, 28(a5)
  mulh s6, s1, a1
  mul s1, s1, a0
  mul s6, s6, a6
  sub s1, s1, s6
  sub s6, s3, s1
  add s3, s3, s1
  lw s1, 60(a5)
  lw s7, 12(a4)
  mulh s8, s1, a1
  mul a1, s1, a0
  mul a0, s8, a6
  sub a1, a1, a0
  sub a0, s5, a1
  add s5, s5, a1
  mulh s8, t4, s7
  lw a1, 8(a4)
  mul s1, s8, a6
  mul t4, t4, a1
  sub t4, t4, s1
  sub s1, a3, t4
  add a3, a3, t4
  mulh t4, t6, s7
  mul t6, t6, a1
  mul t4, t4, a6
  sub t6, t6, t4
  sub t4, a2, t6
  add a2, a2, t6
  mulh t6, s3, s7
  mul s3, s3, a1
  mul t6, t6, a6
  sub s3, s3, t6
  sub t6, t0, s3
  add t0, t0, s3
  mulh s3, s5, s7
  mul a1, s5, a1
  mul s3, s3, a6
  sub a1, a1, s3
  sub s3, t2, a1
  add t2, t2, a1
  lw a1, 20(a4)
  lw s5, 16(a4)
  mulh s7, s2, a1
  mul s2, s2, s5
  mul s7, s7, a6
  sub s2, s2, s7
  sub s7, s0, s2
  add s0, s0, s2
  mulh s2, s4, a1
  mul s4, s4, s5
  mul s2, s2, a6
  sub s4, s4, s2
  sub s2, t1, s4
  add t1, t1, s4
  mulh s4, s6, a1
  mul s6, s6, s5
  mul s4, s4, a6
  sub s6, s6, s4
  sub s4, t3, s6
  add t3, t3, s6
  mulh s6, a0, a1
  mul a1, a0, s5
  mul a0, s6, a6
  sub a1, a1, a0
  sub a0, t5, a1
  add t5, t5, a1
  lw a1, 28(a4)
  lw s5, 24(a4)
  mulh s6, t0, a1
  mul t0, t0, s5
  mul s6, s6, a6
  sub t0, t0, s6
  sub s6, a3, t0
  add a3, a3, t0
  mulh t0, t2, a1
  mul a1, t2, s5
  mul t0, t0, a6
  sub a1, a1, t0
  sub t0, a2, a1
  add a2, a2, a1
  lw a1, 36(a4)
  lw t2, 32(a4)
  mulh s5, t6, a1
  mul t6, t6, t2
  mul s5, s5, a6
  sub t6, t6, s5
  sub s5, s1, t6
  add s1, s1, t6
  mulh t6, s3, a1
  mul a1, s3, t2
  mul t2, t6, a6
  sub a1, a1, t2
  sub t2, t4, a1
  add t4, t4, a1
  lw a1, 44(a4)
  lw t6, 40(a4)
  mulh s3, t3, a1
  mul t3, t3, t6
  mul s3, s3, a6
  sub t3, t3, s3
  sub s3, s0, t3
  add s0, s0, t3
  mulh t3, t5, a1
  mul a1, t5, t6
  mul t3, t3, a6
  sub a1, a1, t3
  sub t3, t1, a1
  add t1, t1, a1
  lw a1, 52(a4)
  lw t5, 48(a4)
  mulh t6, s4, a1
  mul s4, s4, t5
  mul t6, t6, a6
  sub s4, s4, t6
  sub t6, s7, s4
  add s7, s7, s4
  mulh s4, a0, a1
  mul a1, a0, t5
  mul a0, s4, a6
  sub a1, a1, a0
  sub a0, s2, a1
  add s2, s2, a1
  lw a1, 60(a4)
  lw t5, 56(a4)
  mulh s4, a2, a1
  mul a2, a2, t5
  mul a1, s4, a6
  sub a2, a2, a1
  sub a1, a3, a2
  add a3, a3, a2
  sw a3, 0(a5)
  sw a1, 4(a5)
  lw a3, 68(a4)
  lw a2, 64(a4)
  mulh t5, t0, a3
  mul a3, t0, a2
  mul a2, t5, a6
  sub a3, a3, a2
  sub a2, s6, a3
  add s6, s6, a3
  sw s6, 8(a5)
  sw a2, 12(a5)
  lw a3, 76(a4)
  lw a2, 72(a4)
  mulh t0, t4, a3
  mul a3, t4, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s1, a3
  add s1, s1, a3
  sw s1, 16(a5)
  sw a2, 20(a5)
  lw a3, 84(a4)
  lw a2, 80(a4)
  mulh t0, t2, a3
  mul a3, t2, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s5, a3
  add s5, s5, a3
  sw s5, 24(a5)
  sw a2, 28(a5)
  lw a3, 92(a4)
  lw a2, 88(a4)
  mulh t0, t1, a3
  mul a3, t1, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s0, a3
  add s0, s0, a3
  sw s0, 32(a5)
  sw a2, 36(a5)
  lw a3, 100(a4)
  lw a2, 96(a4)
  mulh t0, t3, a3
  mul a3, t3, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s3, a3
  add s3, s3, a3
  sw s3, 40(a5)
  sw a2, 44(a5)
  lw a3, 108(a4)
  lw a2, 104(a4)
  mulh t0, s2, a3
  mul a3, s2, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s7, a3
  add s7, s7, a3
  sw s7, 48(a5)
  sw a2, 52(a5)
  lw a3, 116(a4)
  lw a2, 112(a4)
  mulh t0, a0, a3
  mul a3, a0, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, t6, a3
  add t6, t6, a3
  sw t6, 56(a5)
  sw a2, 60(a5)
  addi a5, a5, 64
  addi a4, a4, 120
  bne a5, a7, .Lxpqc_mldsa_ntt_2
  .cfi_remember_state
  lw ra, 4(sp)
  lw s0, 8(sp)
  lw s1, 12(sp)
  lw s2, 16(sp)
  lw s3, 20(sp)
  lw s4, 24(sp)
  lw s5, 28(sp)
  lw s6, 32(sp)
  lw s7, 36(sp)
  lw s8, 40(sp)
  lw s9, 44(sp)
  lw s10, 48(sp)
  lw s11, 52(sp)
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
xpqc_end_function xpqc_mldsa_ntt

xpqc_begin_function xpqc_mldsa_inverse_ntt
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  sw s9, 40(sp)
  sw s10, 44(sp)
  sw s11, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  li a6, 0x7fe001
  lla a3, xpqc_mldsa_inverse_ntt_from_layer_0
  lw a7, 0(a3)
  lw t0, 4(a3)
  lw t1, 8(a3)
  lw t2, 12(a3)
  mv a5, a0
  addi t3, a5, 1024
  mv a4, a0
  .balign 4
.Lxpqc_mldsa_inverse_ntt_1:  // 176 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a5)
  lw a1, 4(a5)
  lw a0, 8(a5)
  sub t4, a2, a1
  add a2, a2, a1
  lw a1, 12(a5)
  lw t5, 16(a5)
  sub t6, a0, a1
  add a0, a0, a1
  lw a1, 20(a5)
  lw s0, 24(a5)
  sub s1, t5, a1
  add t5, t5, a1
  lw a1, 28(a5)
  lw s2, 32(a5)
  sub s3, s0, a1
  add s0, s0, a1
  lw a1, 36(a5)
  lw s4, 40(a5)
  sub s5, s2, a1
  add s2, s2, a1
  lw a1, 44(a5)
  lw s6, 48(a5)
  sub s7, s4, a1
  add s4, s4, a1
  lw a1, 52(a5)
  lw s8, 56(a5)
  sub s9, s6, a1
  add s6, s6, a1
  lw a1, 60(a5)
  sub s10, a2, a0
  sub s11, s8, a1
  add s8, s8, a1
  add a2, a2, a0
  sub a1, t5, s0
  add t5, t5, s0
  sub a0, s2, s4
  add s2, s2, s4
  sub s0, s6, s8
  add s6, s6, s8
  mulh s4, t6, t0
  mul t6, t6, a7
  mul s4, s4, a6
  sub t6, t6, s4
  sub s4, t4, t6
  add t4, t4, t6
  mulh t6, s3, t0
  mul s3, s3, a7
  mul t6, t6, a6
  sub s3, s3, t6
  sub t6, s1, s3
  add s1, s1, s3
  mulh s3, s7, t0
  mul s7, s7, a7
  mul s3, s3, a6
  sub s7, s7, s3
  sub s3, s5, s7
  add s5, s5, s7
  mulh s7, s11, t0
  mul s8, s11, a7
  mul s7, s7, a6
  sub s8, s8, s7
  sub s7, s9, s8
  add s9, s9, s8
  sub s8, a2, t5
  add a2, a2, t5
  sub t5, s2, s6
  add s2, s2, s6
  mulh s6, s1, t2
  mul s1, s1, t1
  mul s6, s6, a6
  sub s1, s1, s6
  sub s6, t4, s1
  add t4, t4, s1
  mulh s11, s9, t2
  mul s1, s9, t1
  mul s9, s11, a6
  sub s1, s1, s9
  sub s9, s5, s1
  add s5, s5, s1
  mulh s11, a1, t0
  mul a1, a1, a7
  mul s1, s11, a6
  sub a1, a1, s1
  sub s1, s10, a1
  add s10, s10, a1
  mulh s11, s0, t0
  mul a1, s0, a7
  mul s0, s11, a6
  sub a1, a1, s0
  sub s0, a0, a1
  add a0, a0, a1
  lw a1, 20(a3)
  lw s11, 16(a3)
  mulh ra, t6, a1
  mul t6, t6, s11
  mul ra, ra, a6
  sub t6, t6, ra
  sub ra, s4, t6
  add s4, s4, t6
  mulh t6, s7, a1
  mul s7, s7, s11
  mul t6, t6, a6
  sub s7, s7, t6
  sub t6, s3, s7
  add s3, s3, s7
  sub s7, a2, s2
  add a2, a2, s2
  sw a2, 0(a5)
  sw s7, 32(a5)
  lw a2, 28(a3)
  lw s2, 24(a3)
  mulh s7, s5, a2
  mul a2, s5, s2
  mul s2, s7, a6
  sub a2, a2, s2
  sub s2, t4, a2
  add t4, t4, a2
  sw t4, 4(a5)
  sw s2, 36(a5)
  mulh t4, a0, t2
  mul a2, a0, t1
  mul a0, t4, a6
  sub a2, a2, a0
  sub a0, s10, a2
  add s10, s10, a2
  sw s10, 8(a5)
  sw a0, 40(a5)
  lw a2, 36(a3)
  lw a0, 32(a3)
  mulh t4, s3, a2
  mul a2, s3, a0
  mul a0, t4, a6
  sub a2, a2, a0
  sub a0, s4, a2
  add s4, s4, a2
  sw s4, 12(a5)
  sw a0, 44(a5)
  mulh t4, t5, t0
  mul a2, t5, a7
  mul a0, t4, a6
  sub a2, a2, a0
  sub a0, s8, a2
  add s8, s8, a2
  sw s8, 16(a5)
  sw a0, 48(a5)
  lw a2, 44(a3)
  lw a0, 40(a3)
  mulh t4, s9, a2
  mul a2, s9, a0
  mul a0, t4, a6
  sub a2, a2, a0
  sub a0, s6, a2
  add s6, s6, a2
  sw s6, 20(a5)
  sw a0, 52(a5)
  mulh t4, s0, a1
  mul a2, s0, s11
  mul a1, t4, a6
  sub a2, a2, a1
  sub a1, s1, a2
  add s1, s1, a2
  sw s1, 24(a5)
  sw a1, 56(a5)
  lw a2, 52(a3)
  lw a1, 48(a3)
  mulh t4, t6, a2
  mul a2, t6, a1
  mul a1, t4, a6
  sub a2, a2, a1
  sub a1, ra, a2
  add ra, ra, a2
  sw ra, 28(a5)
  sw a1, 60(a5)
  addi a5, a5, 64
  bne a5, t3, .Lxpqc_mldsa_inverse_ntt_1
  lla a5, xpqc_mldsa_inverse_ntt_from_layer_4
  addi a7, a4, 64
  .balign 4
.Lxpqc_mldsa_inverse_ntt_2:  // 374 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a4)
  lw a2, 64(a4)
  lw a1, 4(a5)
  lw a0, 0(a5)
  mulh t0, a2, a1
  mul a2, a2, a0
  mul s0, t0, a6
  sub a2, a2, s0
  sub s0, a3, a2
  add a3, a3, a2
  lw a2, 128(a4)
  lw s1, 192(a4)
  lw t0, 256(a4)
  mulh t1, s1, a1
  mul s1, s1, a0
  mul t1, t1, a6
  sub s1, s1, t1
  sub t1, a2, s1
  add a2, a2, s1
  lw s1, 320(a4)
  lw t2, 384(a4)
  mulh t3, s1, a1
  mul s1, s1, a0
  mul t3, t3, a6
  sub s1, s1, t3
  sub t3, t0, s1
  add t0, t0, s1
  lw s1, 448(a4)
  lw t4, 512(a4)
  mulh t5, s1, a1
  mul s1, s1, a0
  mul t5, t5, a6
  sub s1, s1, t5
  sub t5, t2, s1
  add t2, t2, s1
  lw s1, 576(a4)
  lw t6, 640(a4)
  mulh s2, s1, a1
  mul s1, s1, a0
  mul s2, s2, a6
  sub s1, s1, s2
  sub s2, t4, s1
  add t4, t4, s1
  lw s1, 704(a4)
  lw s3, 768(a4)
  mulh s4, s1, a1
  mul s1, s1, a0
  mul s4, s4, a6
  sub s1, s1, s4
  sub s4, t6, s1
  add t6, t6, s1
  lw s1, 832(a4)
  lw s5, 896(a4)
  mulh s6, s1, a1
  mul s1, s1, a0
  mul s6, s6, a6
  sub s1, s1, s6
  sub s6, s3, s1
  add s3, s3, s1
  lw s1, 960(a4)
  lw s7, 12(a5)
  mulh s8, s1, a1
  mul a1, s1, a0
  mul a0, s8, a6
  sub a1, a1, a0
  sub a0, s5, a1
  add s5, s5, a1
  mulh s8, a2, s7
  lw a1, 8(a5)
  mul s1, s8, a6
  mul a2, a2, a1
  sub a2, a2, s1
  sub s1, a3, a2
  add a3, a3, a2
  mulh s8, t2, s7
  mul a2, t2, a1
  mul t2, s8, a6
  sub a2, a2, t2
  sub t2, t0, a2
  add t0, t0, a2
  mulh s8, t6, s7
  mul a2, t6, a1
  mul t6, s8, a6
  sub a2, a2, t6
  sub t6, t4, a2
  add t4, t4, a2
  mulh s7, s5, s7
  mul a2, s5, a1
  mul a1, s7, a6
  sub a2, a2, a1
  sub a1, s3, a2
  add s3, s3, a2
  lw a2, 20(a5)
  lw s5, 16(a5)
  mulh s7, t1, a2
  mul t1, t1, s5
  mul s7, s7, a6
  sub t1, t1, s7
  sub s7, s0, t1
  add s0, s0, t1
  mulh t1, t5, a2
  mul t5, t5, s5
  mul t1, t1, a6
  sub t5, t5, t1
  sub t1, t3, t5
  add t3, t3, t5
  mulh t5, s4, a2
  mul s4, s4, s5
  mul t5, t5, a6
  sub s4, s4, t5
  sub t5, s2, s4
  add s2, s2, s4
  mulh s4, a0, a2
  mul a2, a0, s5
  mul a0, s4, a6
  sub a2, a2, a0
  sub a0, s6, a2
  add s6, s6, a2
  lw a2, 28(a5)
  lw s4, 24(a5)
  mulh s5, t0, a2
  mul t0, t0, s4
  mul s5, s5, a6
  sub t0, t0, s5
  sub s5, a3, t0
  add a3, a3, t0
  mulh t0, s3, a2
  mul a2, s3, s4
  mul t0, t0, a6
  sub a2, a2, t0
  sub t0, t4, a2
  add t4, t4, a2
  lw a2, 36(a5)
  lw s3, 32(a5)
  mulh s4, t3, a2
  mul t3, t3, s3
  mul s4, s4, a6
  sub t3, t3, s4
  sub s4, s0, t3
  add s0, s0, t3
  mulh t3, s6, a2
  mul a2, s6, s3
  mul t3, t3, a6
  sub a2, a2, t3
  sub t3, s2, a2
  add s2, s2, a2
  lw a2, 44(a5)
  lw s3, 40(a5)
  mulh s6, t2, a2
  mul t2, t2, s3
  mul s6, s6, a6
  sub t2, t2, s6
  sub s6, s1, t2
  add s1, s1, t2
  mulh t2, a1, a2
  mul a2, a1, s3
  mul a1, t2, a6
  sub a2, a2, a1
  sub a1, t6, a2
  add t6, t6, a2
  lw a2, 52(a5)
  lw t2, 48(a5)
  mulh s3, t1, a2
  mul t1, t1, t2
  mul s3, s3, a6
  sub t1, t1, s3
  sub s3, s7, t1
  add s7, s7, t1
  mulh t1, a0, a2
  mul a2, a0, t2
  mul a0, t1, a6
  sub a2, a2, a0
  sub a0, t5, a2
  add t5, t5, a2
  lw a2, 60(a5)
  lw t1, 56(a5)
  mulh t2, t4, a2
  mul a2, t4, t1
  mul t1, t2, a6
  sub a2, a2, t1
  sub t1, a3, a2
  add a3, a3, a2
  li t2, 0x406fe081
  add a3, a3, t2
  lw a2, 68(a5)
  lw t2, 64(a5)
  mulhu t4, a3, a2
  mul a3, a3, t2
  mul a2, t4, a6
  sub a3, a3, a2
  sw a3, 0(a4)
  li t2, 0x40efc082
  add t1, t1, t2
  lw a3, 76(a5)
  lw a2, 72(a5)
  mulhu t4, t1, a3
  mul a3, t1, a2
  mul a2, t4, a6
  sub a3, a3, a2
  sw a3, 512(a4)
  lw a3, 84(a5)
  lw a2, 80(a5)
  mulh t1, s2, a3
  mul a3, s2, a2
  mul a2, t1, a6
  sub a3, a3, a2
  sub a2, s0, a3
  add s0, s0, a3
  add s0, s0, t2
  lw a3, 92(a5)
  lw t1, 88(a5)
  mulhu t4, s0, a3
  mul a3, s0, t1
  mul s0, t4, a6
  sub a3, a3, s0
  sw a3, 64(a4)
  li t1, 0x416fa083
  add a2, a2, t1
  lw a3, 100(a5)
  lw s0, 96(a5)
  mulhu t4, a2, a3
  mul a3, a2, s0
  mul a2, t4, a6
  sub a3, a3, a2
  sw a3, 576(a4)
  lw a3, 108(a5)
  lw a2, 104(a5)
  mulh t4, t6, a3
  mul a3, t6, a2
  mul a2, t4, a6
  sub a3, a3, a2
  sub a2, s1, a3
  add s1, s1, a3
  add s1, s1, t2
  lw a3, 116(a5)
  lw s0, 112(a5)
  mulhu t4, s1, a3
  mul a3, s1, s0
  mul s0, t4, a6
  sub a3, a3, s0
  sw a3, 128(a4)
  add a2, a2, t1
  lw a3, 124(a5)
  lw s0, 120(a5)
  mulhu t4, a2, a3
  mul a3, a2, s0
  mul a2, t4, a6
  sub a3, a3, a2
  sw a3, 640(a4)
  lw a3, 132(a5)
  lw a2, 128(a5)
  mulh t4, t5, a3
  mul a3, t5, a2
  mul a2, t4, a6
  sub a3, a3, a2
  sub a2, s7, a3
  add s7, s7, a3
  add s7, s7, t1
  lw a3, 140(a5)
  lw s0, 136(a5)
  mulhu t4, s7, a3
  mul a3, s7, s0
  mul s0, t4, a6
  sub a3, a3, s0
  sw a3, 192(a4)
  li t4, 0x41ef8084
  add a2, a2, t4
  lw a3, 148(a5)
  lw s0, 144(a5)
  mulhu t5, a2, a3
  mul a3, a2, s0
  mul a2, t5, a6
  sub a3, a3, a2
  sw a3, 704(a4)
  lw a3, 156(a5)
  lw a2, 152(a5)
  mulh t5, t0, a3
  mul a3, t0, a2
  mul a2, t5, a6
  sub a3, a3, a2
  sub a2, s5, a3
  add s5, s5, a3
  add s5, s5, t2
  lw a3, 164(a5)
  lw s0, 160(a5)
  mulhu t0, s5, a3
  mul a3, s5, s0
  mul s0, t0, a6
  sub a3, a3, s0
  sw a3, 256(a4)
  add a2, a2, t1
  lw a3, 172(a5)
  lw s0, 168(a5)
  mulhu t0, a2, a3
  mul a3, a2, s0
  mul a2, t0, a6
  sub a3, a3, a2
  sw a3, 768(a4)
  lw a3, 180(a5)
  lw a2, 176(a5)
  mulh t0, t3, a3
  mul a3, t3, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s4, a3
  add s4, s4, a3
  add s4, s4, t1
  lw a3, 188(a5)
  lw s0, 184(a5)
  mulhu t0, s4, a3
  mul a3, s4, s0
  mul s0, t0, a6
  sub a3, a3, s0
  sw a3, 320(a4)
  add a2, a2, t4
  lw a3, 196(a5)
  lw s0, 192(a5)
  mulhu t0, a2, a3
  mul a3, a2, s0
  mul a2, t0, a6
  sub a3, a3, a2
  sw a3, 832(a4)
  lw a3, 204(a5)
  lw a2, 200(a5)
  mulh t0, a1, a3
  mul a3, a1, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s6, a3
  add s6, s6, a3
  add s6, s6, t1
  lw a3, 212(a5)
  lw a1, 208(a5)
  mulhu t0, s6, a3
  mul a3, s6, a1
  mul a1, t0, a6
  sub a3, a3, a1
  sw a3, 384(a4)
  add a2, a2, t4
  lw a3, 220(a5)
  lw a1, 216(a5)
  mulhu t0, a2, a3
  mul a3, a2, a1
  mul a2, t0, a6
  sub a3, a3, a2
  sw a3, 896(a4)
  lw a3, 228(a5)
  lw a2, 224(a5)
  mulh t0, a0, a3
  mul a3, a0, a2
  mul a2, t0, a6
  sub a3, a3, a2
  sub a2, s3, a3
  add s3, s3, a3
  add s3, s3, t4
  lw a3, 236(a5)
  lw a1, 232(a5)
  mulhu t0, s3, a3
  mul a3, s3, a1
  mul a1, t0, a6
  sub a3, a3, a1
  sw a3, 448(a4)
  li t0, 0x426f6085
  add a2, a2, t0
  lw a3, 244(a5)
  lw a1, 240(a5)
  mulhu t0, a2, a3
  mul a3, a2, a1
  mul a2, t0, a6
  sub a3, a3, a2
  sw a3, 960(a4)
  addi a4, a4, 4
  addi a5, a5, 248
  bne a4, a7, .Lxpqc_mldsa_inverse_ntt_2
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  lw s7, 32(sp)
  lw s8, 36(sp)
  lw s9, 40(sp)
  lw s10, 44(sp)
  lw s11, 48(sp)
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
xpqc_end_function xpqc_mldsa_inverse_ntt

.section .rodata.xpqc_mldsa_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_7, @object
xpqc_mldsa_ntt_from_layer_7:
  .word 0xffc97e01, 0x92e0bb09, 0x00397567, 0x73078efe, 0x00396569, 0x72e78afd, 0xffcf262a
  .word 0x9e33e1bc, 0xffd3ff72, 0xa7e8dee8, 0xffd00032, 0x9fe85ed8, 0xffcf266a, 0x9e3461dc
  .word 0xfff6d1ad, 0xed9ec1d5, 0x00360dd5, 0x6c36b6d5, 0x0028edb0, 0x51efdb53, 0x00207fe4
  .word 0x41100b81, 0x00397283, 0x7301c58b, 0xfff0a949, 0xe14ae4f7, 0x00088192, 0x110765b7
  .word 0xffed5dc7, 0xdab23ad9
.size xpqc_mldsa_ntt_from_layer_7, . - xpqc_mldsa_ntt_from_layer_7

.section .rodata.xpqc_mldsa_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_3, @object
xpqc_mldsa_ntt_from_layer_3:
  .word 0xffcc9293, 0x990b69a8, 0x0036f72a, 0x6e09d599, 0x0030911e, 0x613a89e0, 0x002ee3f1
  .word 0x5ddf591b, 0x00137eb9, 0x2707337f, 0xffd7c92f, 0xaf7e3e31, 0x003ac6ef, 0x75ab47e7
  .word 0x000006d9, 0x000db56d, 0xffe277c4, 0xc4e0c0a6, 0xffd76b3b, 0xaec2272c, 0xffe9c8ee
  .word 0xd386be08, 0x00289838, 0x5144c08e, 0xffe4d5fd, 0xc99e6205, 0xffff18f4, 0xfe317461
  .word 0x002a4e78, 0x54b21bde, 0xffc200b3, 0x83e25f90, 0x0029d13f, 0x53b76b33, 0xffc94672
  .word 0x9271813b, 0x003fd54c, 0x7fca89a3, 0xffced2e9, 0x9d8d3612, 0xffd05ee0, 0xa0a5ea39
  .word 0xfffbd174, 0xf7a0d045, 0x00120a23, 0x241d4d0b, 0x000154a8, 0x02a9fa79, 0x0009b7ff
  .word 0x1374db10, 0xffc37e86, 0x86dec4a3, 0xffc39ff7, 0x8721b760, 0xffdcf5b3, 0xb9d9dd04
  .word 0xffcde04d, 0x9ba784aa, 0xffc748ae, 0x8e74fa22, 0x0028a3d2, 0x515bfa5c, 0xffd0885e
  .word 0xa0f8fafd, 0x002010a2, 0x40314fd4, 0x002648b4, 0x4ca4908b, 0x001ef256, 0x3df4288e
  .word 0x001d90a2, 0x3b300f8e, 0xffc5c6d3, 0x8b70830a, 0xffff935c, 0xff2681a2, 0x000c8d0d
  .word 0x192061e6, 0x000f66d5, 0x1ed55f1a, 0xffda8d7f, 0xb50840a6, 0xffe1cb97, 0xc388107d
  .word 0x00185d96, 0x30c75d76, 0xffc39f30, 0x872028fc, 0xffc6a297, 0x8d287904, 0xffe67289
  .word 0xccd84878, 0x003887f7, 0x712c382c, 0x0011b2c3, 0x236e6151, 0x002ae59b, 0x55e0ad80
  .word 0xffd2789b, 0xa4da6d52, 0xffef11f4, 0xde1b6f20, 0x003f7288, 0x7f04d036, 0xffe6495f
  .word 0xcc85dfdf, 0xffcbf578, 0x97d0e50a, 0x0028de06, 0x51d07f7c, 0xffc67d8c, 0x8cde507a
  .word 0xffc9d0e2, 0x9386a683, 0x0009b434, 0x136d432a, 0xfffc2db2, 0xf8597a6e, 0xffda88af
  .word 0xb4fe9e3e, 0xffca38a6, 0x94566270, 0x000603a4, 0x0c0a4a7b, 0x000e2bed, 0x1c5ef184
  .word 0x00175102, 0x2eadaf0e, 0x00075d59, 0x0ebe617b, 0x001187ba, 0x231839c8, 0xffd2cca8
  .word 0xa582b161, 0xffc0bba8, 0x8157a6e7, 0xffe4f3d4, 0xc9da1ef4, 0x0021762a, 0x42fd12bf
  .word 0xffe5a590, 0xcb3defe5, 0x00246e39, 0x48eead19, 0xffc8e39a, 0x91ab9fc5, 0xfffbe758
  .word 0xf7cca339, 0xffcf7858, 0x9ed866dc, 0xfff96033, 0xf2bd1560, 0x0010b72c, 0x2176b56a
  .word 0xffca7f34, 0x94e3a1bf, 0xfff75e9d, 0xeeb8e85d, 0x000296d8, 0x052efbb5, 0x002592ec
  .word 0x4b38a593, 0xffcd1f11, 0x9a24abf7, 0x00392db2, 0x7278011b, 0x00230923, 0x4623ce67
  .word 0x0012eb67, 0x25e045c6, 0xffc56df1, 0x8abe928f, 0x0030c31c, 0x619e9ee4, 0x00285424
  .word 0x50bc767c, 0x0013232e, 0x264fefaf, 0xffffcf7f, 0xff9ee5ba, 0x000a52ee, 0x14ab0698
  .word 0x001f9d15, 0x3f49fc00, 0xffc2acd3, 0x853af5b3, 0xffc06ce7, 0x80b9fd7e, 0xffcac581
  .word 0x95705eed, 0x001e54e6, 0x3cb8f9c5, 0xffcf36c0, 0x9e551609, 0x002dbfcb, 0x5b967ae8
  .word 0x00022a0b, 0x04552b42, 0xfffea32b, 0xfd45a76f, 0x0026587a, 0x4cc42470, 0xffeb5374
  .word 0xd69c8f77, 0x00095b76, 0x12bb9ac1, 0xffec01cb, 0xd7f994b5, 0xffde261d, 0xbc3b495a
  .word 0xffeb9d80, 0xd730cc85, 0x003177f4, 0x6308a964, 0x0020e612, 0x41dc9aa3, 0x001a7e79
  .word 0x350a3423, 0x0003978f, 0x0730ea2c, 0xffce6816, 0x9cb75a9d, 0x0031b859, 0x6389939e
  .word 0xfff9000c, 0xf1fc9742, 0xffe2ac36, 0xc549bee5, 0x003da604, 0x7b6ae1c2, 0xffcb053b
  .word 0x95eff2d1, 0x001f1d68, 0x3e4a621c, 0xffe350ba, 0xc6931939, 0xfff381b7, 0xe6fd2d7d
  .word 0xffdec06b, 0xbd703292, 0xffcebf1c, 0x9d65922a, 0x00341c1d, 0x68524dc3, 0x001ad873
  .word 0x35be552a, 0xffd8a4cb, 0xb135e417, 0x001b4827, 0x369df510, 0xffdb83cf, 0xb6f55be9
  .word 0xffdd9879, 0xbb1fba78, 0xffe73ac6, 0xce6926ad, 0x00201fc6, 0x404f9f67, 0xffdbc4fe
  .word 0xb777da88, 0xffe0f771, 0xc1df5a53, 0x0008f201, 0x11e87bfb, 0xffee0023, 0xdbf74419
  .word 0x00080e6d, 0x1020e218, 0xffd6238d, 0xac322731, 0x001a2877, 0x345e0519, 0xfff38680
  .word 0xe706c1e2, 0xffc9753e, 0x92cf30a7, 0x0035225e, 0x6a5f5300, 0xffc02c7d, 0x80390942
  .word 0xffec29d0, 0xd849b2bc, 0xffdbf531, 0xb7d858a6, 0xffe97687, 0xd2e1c6cc, 0x001e6d3e
  .word 0x3ce9b5f4, 0x002603bd, 0x4c1a8008, 0xffeabdf9, 0xd5714ea9, 0x0007c017, 0x0f840ee5
  .word 0xffeddfd3, 0xdbb693ee, 0xfff4f0bc, 0xe9dbef28, 0xffe401e2, 0xc7f5c1e1, 0x002571df
  .word 0x4af67b09, 0x003952f6, 0x72c29bc1, 0xffe27649, 0xc4ddc9e9, 0xffebe4d2, 0xd7bf9436
  .word 0x00258ecb, 0x4b306182, 0x002e534c, 0x5cbdc6b8, 0x00097a6c, 0x12f99640, 0xffd1b572
  .word 0xa353b9a8, 0xfffad60c, 0xf5a98275, 0x002867ba, 0x50e3ac49, 0x002decd4, 0x5bf0a371
  .word 0xffd8218b, 0xb02f2268, 0x003f4cf5, 0x7eb99768, 0x000b7009, 0x16e5cb45, 0xffc29e22
  .word 0x851d8c59, 0x001649ee, 0x2c9f0368, 0xffe5cd04, 0xcb8ceba4, 0xffc3ba1b, 0x87560c74
  .word 0x003b8820, 0x772e0a94, 0xffed485b, 0xda875821, 0x002ca4f8, 0x5960475f, 0x00337caa
  .word 0x671317f8, 0x003cbd37, 0x7998d342, 0x00273333, 0x4e7a03e4, 0xffe75956, 0xcea655f8
  .word 0x001a4b5d, 0x34a3e28f, 0x00196926, 0x32df035b, 0x001ef206, 0x3df38866, 0x0011c14e
  .word 0x238b7e99, 0xffcc96c7, 0x9913d3c3, 0xfff631bc, 0xec5e8fcb, 0xffd3ca5e, 0xa77e9c58
  .word 0x0030b622, 0x6184a466, 0x0014b2a0, 0x296f9b94, 0xffd5a535, 0xab3537f8, 0x0028f186
  .word 0x51f7893e, 0xffd5995c, 0xab1d800a, 0x003cf42f, 0x7a06dec4, 0xffffd199, 0xffa31ac7
  .word 0xffeb166b, 0xd6225eeb, 0x002e1669, 0x5c43e240, 0x003352d6, 0x66bf5b09, 0x00034760
  .word 0x0690640c, 0x00085260, 0x10a8ea19, 0xfff43e77, 0xe8770bf2, 0xffc94bb6, 0x927c0bde
  .word 0x00087f38, 0x1102b08a, 0x003b0e6d, 0x763a67ad, 0xffcb166f, 0x9612636d, 0x00234a86
  .word 0x46a6b520, 0xfff60825, 0xec0b4cfb, 0xfff8fe65, 0xf1f9486e, 0x002f6316, 0x5edde2bb
  .word 0xffef2a10, 0xde4bb330, 0x0007c0f1, 0x0f85c352, 0xfff78d0a, 0xef15d998, 0x000d1ff0
  .word 0x1a467168, 0x00345824, 0x68ca79cd, 0x000223d4, 0x0448ba26, 0xffe8e558, 0xd1bf2025
  .word 0x002af697, 0x5602adff, 0x002c83da, 0x591dfacc, 0x001c496e, 0x38a103d0, 0x0005528c
  .word 0x0aa7c1db, 0xfffaff58, 0xf5fc2f20, 0x000f6e17, 0x1ee3e6bc, 0xffdc13d9, 0xb815b7fe
  .word 0xffdea884, 0xbd40589c, 0x002faa32, 0x5f6c3e51, 0x0023fc65, 0x480acc23, 0xffde8941
  .word 0xbd01c2f7, 0xffd200ec, 0xa3ead36d, 0xffe5cdb2, 0xcb8e47fb, 0x002ca5e6, 0x596223d6
  .word 0xfffa01fd, 0xf400fa57, 0x0022d8d5, 0x45c31a3b, 0x00330e2b, 0x6635e2ac, 0x001c5b70
  .word 0x38c510d3, 0xffc5bb7d, 0x8b59d15e, 0xffe2ab33, 0xc547b864, 0xffdddeca, 0xbbac7fa9
  .word 0x001a9e7b, 0x354a4827, 0xfffb6063, 0xf6be75b0, 0x0035e1dd, 0x6bdeb0d4, 0xffc35aab
  .word 0x8696fcb2, 0xffc66add, 0x8cb8e921, 0x001cfe14, 0x3a0aaa36, 0xfff411cd, 0xe81da198
  .word 0x0010170e, 0x2036294a, 0xfff4d6d6, 0xe9a81632
.size xpqc_mldsa_ntt_from_layer_3, . - xpqc_mldsa_ntt_from_layer_3

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_0, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_0, @object
xpqc_mldsa_inverse_ntt_from_layer_0:
  .word 0x003681ff, 0x6d1f44f7, 0xffc69a97, 0x8d187503, 0xffc68a99, 0x8cf87102, 0x0030d996
  .word 0x61cb9e24, 0x002c008e, 0x58172118, 0x002fffce, 0x6017a128, 0x0030d9d6, 0x61cc1e44
.size xpqc_mldsa_inverse_ntt_from_layer_0, . - xpqc_mldsa_inverse_ntt_from_layer_0

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_4, @object
xpqc_mldsa_inverse_ntt_from_layer_4:
  .word 0x00000001, 0x00000201, 0x00000001, 0x00000201, 0x003681ff, 0x6d1f44f7, 0x00000001
  .word 0x00000201, 0xffc69a97, 0x8d187503, 0x003681ff, 0x6d1f44f7, 0xffc68a99, 0x8cf87102
  .word 0x00000001, 0x00000201, 0x00003ffe, 0x00801c07, 0x007b60bc, 0xf6ff35e0, 0x0030d996
  .word 0x61cb9e24, 0x0013523b, 0x26ae213b, 0x00244766, 0x48a0f3ac, 0xffc69a97, 0x8d187503
  .word 0x0011f462, 0x23f1c029, 0x0014085f, 0x281ac461, 0x002c008e, 0x58172118, 0x003f900c
  .word 0x7f3fe6fc, 0x00566fdc, 0xad0af965, 0x003681ff, 0x6d1f44f7, 0x0001878b, 0x030fd9f1
  .word 0x0001278f, 0x024fb1e8, 0x002fffce, 0x6017a128, 0x0004aae5, 0x09581ff6, 0x003a41c6
  .word 0x74a0b344, 0xffc68a99, 0x8cf87102, 0x000c08df, 0x1817c3c1, 0x0021f3e2, 0x43f8c1a9
  .word 0x0030d9d6, 0x61cc1e44, 0x001556b7, 0x2ab81bb2, 0x00155ec2, 0x2ac835b8, 0x0012a239
  .word 0x254dc527, 0xffdd272b, 0xba3ce5c5, 0xffd50969, 0xa9fd5201, 0xffe3a490, 0xc73aef2d
  .word 0xffe3b692, 0xc75efc30, 0xffccf1d5, 0x99ca1d54, 0xffd37c26, 0xa6e20534, 0xffe56185
  .word 0xcab5b7d9, 0x0066c817, 0xcdc39d4c, 0x005af62a, 0xb619d90b, 0x0023ec27, 0x47ea4802
  .word 0x0054a0fb, 0xa96c4fc2, 0x0014e224, 0x29cebb5c, 0x001d54cd, 0x3ab8479c, 0x006f78ea
  .word 0xdf299ca9, 0x0026f6fd, 0x4e0179c3, 0x000500a8, 0x0a03d0e0, 0x0004a1c3, 0x0945d764
  .word 0x006e6acd, 0xdd0cdb7d, 0x00222136, 0x44538057, 0x0033dda2, 0x67d5387f, 0x0064aaab
  .word 0xc987b65b, 0xfff091e9, 0xe11c1944, 0x00028e48, 0x051dd76c, 0x00496ad4, 0x92fa6574
  .word 0x003a4483, 0x74a62ea2, 0x0015beb1, 0x2b8843ba, 0x0027fe76, 0x5010ef9c, 0xfffaad74
  .word 0xf5583e25, 0x00578c3f, 0xaf444db5, 0x00322059, 0x6459c7aa, 0x0030d996, 0x61cb9e24
  .word 0x0012a239, 0x254dc527, 0xfff77e6e, 0xeef89a49, 0xffdd272b, 0xba3ce5c5, 0x0036b44a
  .word 0x6d83f422, 0xffd50969, 0xa9fd5201, 0x0009ce44, 0x13a17035, 0xffe3a490, 0xc73aef2d
  .word 0x006c2a49, 0xd88ab2fc, 0x002bac80, 0x576edb08, 0xffc4f193, 0x89c59853, 0x0048d949
  .word 0x91d7069e, 0x00026b4d, 0x04d7cfeb, 0xffe3b692, 0xc75efc30, 0x000115b8, 0x022bfafb
  .word 0x002203e7, 0x4418d3ad, 0xffcf49de, 0x9e7b5b9a, 0x007afd81, 0xf6388e38, 0x0060b78a
  .word 0xc19f7a5c, 0xffccf1d5, 0x99ca1d54, 0x004e27b9, 0x9c768e6b, 0x005119d2, 0xa25c39ca
  .word 0xfff780c8, 0xeefd4f76, 0x006fe6b6, 0xe0056b9b, 0x00499264, 0x93499940, 0xffd37c26
  .word 0xa6e20534, 0x006ffc30, 0xe0306a5b, 0x001267c2, 0x24d8b9e5, 0x002c35a2, 0x588163a8
  .word 0x00043538, 0x086c8b12, 0x0035ef9c, 0x6bfa35b6, 0xffdf801c, 0xbeeff47f, 0x00146280
  .word 0x28cf337b, 0xfff5ad12, 0xeb54f968, 0xffdf19ee, 0xbe23655d, 0x003d532d, 0x7ac50a4d
  .word 0xffce880c, 0x9cf7569c, 0xffe062eb, 0xc0b60400, 0xffce47a7, 0x9c766c62, 0x00371033
  .word 0x6e3bf421, 0x00413d2e, 0x829b01bc, 0x0030c940, 0x61aae9f7, 0x0052fb4a, 0xa6201abb
  .word 0x00255995, 0x4ac5dae2, 0xfffc6871, 0xf8cf15d4, 0x00178ff3, 0x2f2bb08e, 0x001f2ae2
  .word 0x3e655cdb, 0x00353a7f, 0x6a8fa113, 0x00482425, 0x906c63f9, 0x004845a8, 0x90af7abe
  .word 0x003197ea, 0x6348a563, 0x0063531a, 0xc6d7e86d, 0x0071ea63, 0xe40dc7aa, 0xffe1ab1a
  .word 0xc347063b, 0x001f5b9b, 0x3ec6e73d, 0x00449c90, 0x895b75cb, 0xffe58187, 0xcaf5cbdd
  .word 0x000d69bf, 0x1ada3458, 0x005efc98, 0xbe28b8b2, 0x003f9319, 0x7f460282, 0x005ed52c
  .word 0xbdd9ccf8, 0x000c367b, 0x18731294, 0xffc69a97, 0x8d187503, 0x0030d996, 0x61cb9e24
  .word 0x002fffce, 0x6017a128, 0x0012a239, 0x254dc527, 0x000f56b7, 0x1eb51b09, 0xfff77e6e
  .word 0xeef89a49, 0xffc68d7d, 0x8cfe3a75, 0xffdd272b, 0xba3ce5c5, 0x0016a511, 0x2d557704
  .word 0x0029d5e3, 0x53c0b586, 0xffe9b612, 0xd360fc98, 0x0045b60d, 0x8b8efca9, 0x002e0cec
  .word 0x5c30e381, 0x0036b44a, 0x6d83f422, 0x00293a68, 0x528971b8, 0x003ae2b1, 0x75e2d9cb
  .word 0xffe5d789, 0xcba1fae7, 0x002caf31, 0x5974be7d, 0x000ec6c2, 0x1d94e900, 0xffd50969
  .word 0xa9fd5201, 0x00182104, 0x304e1b27, 0x0019bdfb, 0x3388d7cf, 0xffda8e21, 0xb50984f7
  .word 0x000b9dca, 0x1741642b, 0x001f429c, 0x3e94dcbb, 0x0009ce44, 0x13a17035, 0x004ce4a5
  .word 0x99efc4be, 0x0053de9d, 0xa7e7327d, 0x003140e4, 0x629a6dd6, 0x006afe56, 0xd63236e2
  .word 0x001e924e, 0x3d33e880, 0x000f56b7, 0x1eb51b09, 0xffe9b612, 0xd360fc98, 0xffda8e21
  .word 0xb50984f7, 0x003c45e5, 0x78a9f38c, 0x001d89b7, 0x3b223617, 0x001a32fc, 0x3473145c
  .word 0xffc6ad0a, 0x8d3d643f, 0xffcc8356, 0x98ece808, 0x001e93d4, 0x3d36f543, 0x0033ab7f
  .word 0x6770d968, 0xfff68594, 0xed0669c0, 0x00537d8d, 0xa724e1eb, 0x005d65cc, 0xbafa5520
  .word 0x0012b7a5, 0x2578a7df, 0x003843e3, 0x70a3ee1b, 0x0003e656, 0x07ce9f99, 0xffda7135
  .word 0xb4cf9e7e, 0x004770a4, 0x8f050824, 0x005b43ad, 0xb6b505d5, 0xffd35b08, 0xa69fb8a1
  .word 0x004cd389, 0x99cd842e, 0x00525f04, 0xa4e74087, 0xffd1acb4, 0xa3423948, 0x004bb998
  .word 0x97991517, 0x004bcf23, 0x97c435de, 0xffc477e0, 0x88d1f56c, 0x000dfa04, 0x1bfb068a
  .word 0x005f18d4, 0xbe613ed3, 0x00141b2e, 0x28406bca, 0x00454983, 0x8ab5b258, 0x002c13ba
  .word 0x583d82b1, 0x002c008e, 0x58172118, 0xffdf801c, 0xbeeff47f, 0xffd71250, 0xae1024ad
  .word 0x00146280, 0x28cf337b, 0x00069fcd, 0x0d42eaa0, 0xfff5ad12, 0xeb54f968, 0x0035c75a
  .word 0x6ba99d90, 0xffdf19ee, 0xbe23655d, 0x00310994, 0x622bb229, 0x0031575b, 0x62c76715
  .word 0x003580cc, 0x6b1c5e41, 0x0004a4ac, 0x094baad9, 0x003678a6, 0x6d0c8e4a, 0x003d532d
  .word 0x7ac50a4d, 0x007b7517, 0xf727f610, 0x001d78fa, 0x3b00b3b7, 0xfff1d413, 0xe3a10e7c
  .word 0x004f42b2, 0x9ead0e07, 0x001bd83a, 0x37be632a, 0xffce880c, 0x9cf7569c, 0x0069d0eb
  .word 0xd3d6ca0b, 0x006e6a35, 0xdd0bab31, 0xffef48d4, 0xde894a96, 0x0025aefc, 0x4b70d39f
  .word 0x005198e9, 0xa35aa764, 0xffe062eb, 0xc0b60400, 0x0009905f, 0x1325873c, 0x0040f9fe
  .word 0x8214801c, 0xfff9fc5c, 0xf3f5b585, 0x00427e62, 0x851e0a79, 0x0078adb0, 0xf197c40e
  .word 0xffc9f22b, 0x93c9492b, 0x00198d77, 0x3327b788, 0xffd75c2e, 0xaea405a4, 0xffee4d3d
  .word 0xdc919eaf, 0xffdfef5e, 0xbfceb02c, 0xffc77809, 0x8ed3c7d4, 0x002f77a2, 0x5f070503
  .word 0xffc08d78, 0x80fb2fca, 0x00611e9f, 0xc26dd7f2, 0x0048f97b, 0x92177abb, 0x003a392d
  .word 0x748f7cf6, 0x007de87a, 0xfc0ff606, 0x00020029, 0x0401524d, 0x002d8765, 0x5b2592ae
  .word 0x0042be51, 0x859e0877, 0x0041d080, 0x83c1ef75, 0xffe10daa, 0xc20bd772, 0x002ce841
  .word 0x59e6fb0b, 0x0072d560, 0xe5e43743, 0x0010ee0c, 0x21e490e0, 0x006aed44, 0xd6100a57
  .word 0x003ea6a7, 0x7d6ca830, 0xffe26f5e, 0xc4cff072, 0x0045075e, 0x8a31473e, 0x00416811
  .word 0x82f0dd32, 0xffd51a65, 0xaa1f5280, 0x007b10e6, 0xf65f61ec, 0x001085e0, 0x211404c0
  .word 0xffd9b74c, 0xb35b6f75, 0x000ce062, 0x19c7359a, 0x002ee682, 0x5de47c64, 0x003681ff
  .word 0x6d1f44f7, 0xffc69a97, 0x8d187503, 0xffc68a99, 0x8cf87102, 0x0030d996, 0x61cb9e24
  .word 0x002c008e, 0x58172118, 0x002fffce, 0x6017a128, 0x0030d9d6, 0x61cc1e44, 0x0012a239
  .word 0x254dc527, 0x0062631b, 0xc4f77253, 0x000042ae, 0x00857d5f, 0xffdf801c, 0xbeeff47f
  .word 0x003d90cd, 0x7b406924, 0x0033cb07, 0x67aff92f, 0x000f56b7, 0x1eb51b09, 0x004c1f04
  .word 0x98641fd8, 0x007b767c, 0xf72ac0c2, 0xffc9f22b, 0x93c9492b, 0x0043b849, 0x8792758f
  .word 0x0051fbfb, 0xa420fcf7, 0xfff77e6e, 0xeef89a49, 0x0010fc0c, 0x220097e2, 0x001a5e90
  .word 0x34ca522b, 0xffd71250, 0xae1024ad, 0x004ffd16, 0xa022334d, 0x0047f663, 0x9010c913
  .word 0xffc68d7d, 0x8cfe3a75, 0x00739e06, 0xe775e7ab, 0x006b0593, 0xd640b481, 0x00092e53
  .word 0x12613e2b, 0x0037e260, 0x6fe0b74f, 0x002bcb6a, 0x57acbe81, 0xfff77e6e, 0xeef89a49
  .word 0x0036b44a, 0x6d83f422, 0x0009ce44, 0x13a17035, 0xffc4f193, 0x89c59853, 0xffcf49de
  .word 0x9e7b5b9a, 0xfff780c8, 0xeefd4f76, 0x002c35a2, 0x588163a8, 0x0007019b, 0x0e06b792
  .word 0x006d9f21, 0xdb751d91, 0x006ce8bb, 0xda07f64a, 0x002a66a4, 0x54e27ff6, 0x0006f70c
  .word 0x0df1944a, 0x007348eb, 0xe6cb8715, 0xffdcb57a, 0xb9594ae0, 0x0033d5da, 0x67c5a49a
  .word 0x005705c4, 0xae371469, 0x002a5acb, 0x54cac808, 0x005fe3e3, 0xbff7c271, 0x000a425f
  .word 0x1489e04f, 0x0009f7db, 0x13f4b305, 0x00198a7a, 0x3321bc09, 0x004c0672, 0x9832ef8c
  .word 0xffd70e7a, 0xae0876c2, 0x0079f065, 0xf41dcf8c, 0x007b3f5c, 0xf6bc652c, 0x0034e991
  .word 0x69ed9c93, 0x0067cbb4, 0xcfcb5937, 0x00227de3, 0x450d08b9, 0xffeb4d60, 0xd690646c
  .word 0x001c431b, 0x38945aa6, 0x001e26df, 0x3c5cd4bd, 0x002fffce, 0x6017a128, 0x000f56b7
  .word 0x1eb51b09, 0xffc68d7d, 0x8cfe3a75, 0xffe9b612, 0xd360fc98, 0xffe5d789, 0xcba1fae7
  .word 0xffda8e21, 0xb50984f7, 0x003140e4, 0x629a6dd6, 0x003c45e5, 0x78a9f38c, 0x00041318
  .word 0x082839ff, 0x00506048, 0xa0e8c8f1, 0x00368ac2, 0x6d30cf59, 0x002cb859, 0x59871312
  .word 0x0021e9b3, 0x43e45e90, 0x001d89b7, 0x3b223617, 0x00601997, 0xc0634551, 0x0023ddc7
  .word 0x47cd80d1, 0xffe5278d, 0xca41aad6, 0x0043bfbb, 0x87a15d49, 0x000b755c, 0x16f073f0
  .word 0x001a32fc, 0x3473145c, 0x006f6759, 0xdf0671df, 0x0035ce0b, 0x6bb702ea, 0x000c7980
  .word 0x18f93e1e, 0x005ef90a, 0xbe219aeb, 0x007fdf54, 0xfffea5aa, 0xffc6ad0a, 0x8d3d643f
  .word 0x003ef062, 0x7e004315, 0x00651f95, 0xca71c4dd, 0xffcbe3e3, 0x97adb23d, 0x0077ddf6
  .word 0xeff7e81b, 0x007495e5, 0xe96621b6, 0xffd71250, 0xae1024ad, 0x00069fcd, 0x0d42eaa0
  .word 0x0035c75a, 0x6ba99d90, 0x003580cc, 0x6b1c5e41, 0xfff1d413, 0xe3a10e7c, 0xffef48d4
  .word 0xde894a96, 0xfff9fc5c, 0xf3f5b585, 0x0032e0ef, 0x65db5409, 0x0022dee6, 0x45cf3f45
  .word 0x00284ff0, 0x50b40c62, 0x002d3358, 0x5a7d4e9f, 0x0011f867, 0x23f9cc2c, 0x00634ca4
  .word 0xc6caf931, 0xfffd6928, 0xfad1044b, 0x00385e93, 0x70d95b76, 0x001d2046, 0x3a4f1f54
  .word 0xfff8a2a7, 0xf1419e85, 0x000d3df0, 0x1a82806c, 0x00209d13, 0x414a781c, 0xffda6d14
  .word 0xb4c75a6d, 0x0041dc77, 0x83d9e372, 0x000dbe9f, 0x1b841ed1, 0xffee7846, 0xdce7c638
  .word 0x001daba0, 0x3b661910, 0x00732eae, 0xe696fff3, 0x0008a163, 0x114717a3, 0x004c43cf
  .word 0x98adc841, 0x00723802, 0xe4a92c82, 0xffe8aefe, 0xd15250f2, 0x0005fa1f, 0x0bf73bb7
  .word 0x000c77a7, 0x18f58b31, 0xffc68a99, 0x8cf87102, 0x002c008e, 0x58172118, 0x0030d9d6
  .word 0x61cc1e44, 0xffdf801c, 0xbeeff47f, 0xffc9f22b, 0x93c9492b, 0xffd71250, 0xae1024ad
  .word 0x00092e53, 0x12613e2b, 0x00146280, 0x28cf337b, 0x002e7c9b, 0x5d107965, 0x004dc8aa
  .word 0x9bb840d9, 0x00198d77, 0x3327b788, 0x00572e62, 0xae8864bd, 0x006a0c39, 0xd44d83b9
  .word 0x00069fcd, 0x0d42eaa0, 0x0020a3a2, 0x41579964, 0x004ab6b6, 0x9592cf89, 0x003dff4d
  .word 0x7c1da070, 0x00623182, 0xc4942781, 0x0066376c, 0xcca1fee7, 0xfff5ad12, 0xeb54f968
  .word 0x00267af6, 0x4d092db2, 0x007fa9fd, 0xff93dcf9, 0xffd75c2e, 0xaea405a4, 0x00163150
  .word 0x2c6dbb16, 0x000198fb, 0x0332c2ab, 0x0035c75a, 0x6ba99d90, 0x003e1ef2, 0x7c5cfa46
  .word 0x0042aa4b, 0x8575f272, 0x00336d6d, 0x66f49658, 0x000ffa8a, 0x1ffd1305, 0x003349d6
  .word 0x66ad5689, 0xffc68d7d, 0x8cfe3a75, 0xffe5d789, 0xcba1fae7, 0x003140e4, 0x629a6dd6
  .word 0x00368ac2, 0x6d30cf59, 0xffe5278d, 0xca41aad6, 0x000c7980, 0x18f93e1e, 0xffcbe3e3
  .word 0x97adb23d, 0x00240acf, 0x4827a75a, 0x000fb5c2, 0x1f73609a, 0x006bdbf0, 0xd7edd9c7
  .word 0x00226787, 0x44e04588, 0x00673228, 0xce97f460, 0x0073c0e3, 0xe7bbb31e, 0x003fd383
  .word 0x7fc6f6be, 0x002b914f, 0x57386b6d, 0x007bfa81, 0xf8330cd3, 0xffe4b7d9, 0xc9620af0
  .word 0x00567f5b, 0xad29ff26, 0x003c17db, 0x784dc882, 0x0013d630, 0x27b64d44, 0x00093694
  .word 0x1271c44d, 0x000da40f, 0x1b4ef186, 0x00247c31, 0x490aa417, 0x00735745, 0xe6e84243
  .word 0x0002687c, 0x04d22c82, 0xffcadda2, 0x95a0ad00, 0x000629b6, 0x0c568188, 0x001a01c7
  .word 0x341091bd, 0x00275b35, 0x4eca1be9, 0x004c4fa0, 0x98c5702b, 0x00298927, 0x53271720
  .word 0x0030d9d6, 0x61cc1e44, 0xffc9f22b, 0x93c9492b, 0x00092e53, 0x12613e2b, 0x00198d77
  .word 0x3327b788, 0x003dff4d, 0x7c1da070, 0xffd75c2e, 0xaea405a4, 0x00336d6d, 0x66f49658
  .word 0xffee4d3d, 0xdc919eaf, 0x0064e4d1, 0xc9fc1f74, 0x00701b70, 0xe06ef9fe, 0x0036b98e
  .word 0x6d8e7ec5, 0x005d80d1, 0xbb306ca5, 0x006345eb, 0xc6bd83d4, 0xffdfef5e, 0xbfceb02c
  .word 0x007af084, 0xf61e8db8, 0x00393010, 0x727cbe4b, 0xffcf6ee2, 0x9ec57620, 0x000cab48
  .word 0x195ce708, 0x00679e3f, 0xcf705878, 0xffc77809, 0x8ed3c7d4, 0x00571a6e, 0xae6072c0
  .word 0x004020ae, 0x8061735d, 0xffd62ec1, 0xac4894cd, 0x0076ad37, 0xed95d19a, 0x002e8a8a
  .word 0x5d2c5e5e, 0x002f77a2, 0x5f070503, 0x0038d429, 0x71c4c24e, 0x003a8491, 0x75266ab1
  .word 0xffc908d6, 0x91f62a67, 0x00408734, 0x812eb2ab, 0x00729f5a, 0xe578103a, 0x00092e53
  .word 0x12613e2b, 0x003dff4d, 0x7c1da070, 0x00336d6d, 0x66f49658, 0x0036b98e, 0x6d8e7ec5
  .word 0xffcf6ee2, 0x9ec57620, 0xffd62ec1, 0xac4894cd, 0xffc908d6, 0x91f62a67, 0x00042e8c
  .word 0x085f2fbb, 0x006f14fb, 0xde618ca7, 0x002b0785, 0x56249279, 0xffc53911, 0x8a54b819
  .word 0x0011321c, 0x226cd2f0, 0x004f9175, 0x9f4abb71, 0x00312d17, 0x6272c9ee, 0x002e3ec5
  .word 0x5c94ae73, 0x0077f4dc, 0xf025bf90, 0xffec8147, 0xd8f8cc81, 0x007ba6bf, 0xf78b5ee9
  .word 0x0069c228, 0xd3b93ca8, 0x002fa120, 0x5f5a15c7, 0x007e19de, 0xfc72d6bd, 0x005021b8
  .word 0xa06b89a2, 0x002836d1, 0x5081c1cf, 0x007d3e63, 0xfabb72e8, 0x003924c1, 0x72661aa2
  .word 0xffc02ab4, 0x8035765d, 0x004349fb, 0x86b5a25c, 0x007a5d4e, 0xf4f7d80d, 0xffd11c0f
  .word 0xa220a6e5, 0x002cc0c1, 0x5997e747, 0x00494db6, 0x92c01ae2
.size xpqc_mldsa_inverse_ntt_from_layer_4, . - xpqc_mldsa_inverse_ntt_from_layer_4
