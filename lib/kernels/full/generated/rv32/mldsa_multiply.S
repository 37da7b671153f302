// Generated from src/xpqc/codegen/kernels/mldsa_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_multiply
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_1:  // 132 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 0(a2)
  lw a3, 4(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 4(a2)
  lw a7, 8(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 8(a2)
  lw t0, 12(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 12(a2)
  sw a5, 0(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a5, 12(a0)
  lw a5, 16(a1)
  lw a4, 16(a2)
  lw a3, 20(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 20(a2)
  lw a7, 24(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 24(a2)
  lw t0, 28(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 28(a2)
  sw a5, 16(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 20(a0)
  sw a3, 24(a0)
  sw a5, 28(a0)
  lw a5, 32(a1)
  lw a4, 32(a2)
  lw a3, 36(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 36(a2)
  lw a7, 40(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 40(a2)
  lw t0, 44(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 44(a2)
  sw a5, 32(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 36(a0)
  sw a3, 40(a0)
  sw a5, 44(a0)
  lw a5, 48(a1)
  lw a4, 48(a2)
  lw a3, 52(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 52(a2)
  lw a7, 56(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 56(a2)
  lw t0, 60(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 60(a2)
  sw a5, 48(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a5, 60(a0)
  lw a5, 64(a1)
  lw a4, 64(a2)
  lw a3, 68(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 68(a2)
  lw a7, 72(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 72(a2)
  lw t0, 76(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 76(a2)
  sw a5, 64(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 68(a0)
  sw a3, 72(a0)
  sw a5, 76(a0)
  lw a5, 80(a1)
  lw a4, 80(a2)
  lw a3, 84(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 84(a2)
  lw a7, 88(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 88(a2)
  lw t0, 92(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 92(a2)
  sw a5, 80(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 84(a0)
  sw a3, 88(a0)
  sw a5, 92(a0)
  lw a5, 96(a1)
  lw a4, 96(a2)
  lw a3, 100(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 100(a2)
  lw a7, 104(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 104(a2)
  lw t0, 108(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 108(a2)
  sw a5, 96(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 100(a0)
  sw a3, 104(a0)
  sw a5, 108(a0)
  lw a5, 112(a1)
  lw a4, 112(a2)
  lw a3, 116(a1)
  xpqc.dsa.mac a5, a5, a4, zero
  lw a4, 116(a2)
  lw a7, 120(a1)
  xpqc.dsa.mac a4, a3, a4, zero
  lw a3, 120(a2)
  lw t0, 124(a1)
  xpqc.dsa.mac a3, a7, a3, zero
  lw a7, 124(a2)
  sw a5, 112(a0)
  xpqc.dsa.mac a5, t0, a7, zero
  sw a4, 116(a0)
  sw a3, 120(a0)
  sw a5, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 128
  addi a2, a2, 128
  bne a0, a6, .Lxpqc_mldsa_multiply_1
  ret
xpqc_end_function xpqc_mldsa_multiply

xpqc_begin_function xpqc_mldsa_multiply_add
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_add_1:  // 84 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a0)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw a7, 4(a0)
  xpqc.dsa.mac a5, a4, a3, a5
  lw a4, 4(a1)
  lw a3, 4(a2)
  lw t0, 8(a0)
  xpqc.dsa.mac a4, a4, a3, a7
  lw a3, 8(a1)
  lw a7, 8(a2)
  lw t1, 12(a0)
  xpqc.dsa.mac a3, a3, a7, t0
  lw a7, 12(a1)
  lw t0, 12(a2)
  sw a5, 0(a0)
  xpqc.dsa.mac a5, a7, t0, t1
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a5, 12(a0)
  lw a5, 16(a0)
  lw a4, 16(a1)
  lw a3, 16(a2)
  lw a7, 20(a0)
  xpqc.dsa.mac a5, a4, a3, a5
  lw a4, 20(a1)
  lw a3, 20(a2)
  lw t0, 24(a0)
  xpqc.dsa.mac a4, a4, a3, a7
  lw a3, 24(a1)
  lw a7, 24(a2)
  lw t1, 28(a0)
  xpqc.dsa.mac a3, a3, a7, t0
  lw a7, 28(a1)
  lw t0, 28(a2)
  sw a5, 16(a0)
  xpqc.dsa.mac a5, a7, t0, t1
  sw a4, 20(a0)
  sw a3, 24(a0)
  sw a5, 28(a0)
  lw a5, 32(a0)
  lw a4, 32(a1)
  lw a3, 32(a2)
  lw a7, 36(a0)
  xpqc.dsa.mac a5, a4, a3, a5
  lw a4, 36(a1)
  lw a3, 36(a2)
  lw t0, 40(a0)
  xpqc.dsa.mac a4, a4, a3, a7
  lw a3, 40(a1)
  lw a7, 40(a2)
  lw t1, 44(a0)
  xpqc.dsa.mac a3, a3, a7, t0
  lw a7, 44(a1)
  lw t0, 44(a2)
  sw a5, 32(a0)
  xpqc.dsa.mac a5, a7, t0, t1
  sw a4, 36(a0)
  sw a3, 40(a0)
  sw a5, 44(a0)
  lw a5, 48(a0)
  lw a4, 48(a1)
  lw a3, 48(a2)
  lw a7, 52(a0)
  xpqc.dsa.mac a5, a4, a3, a5
  lw a4, 52(a1)
  lw a3, 52(a2)
  lw t0, 56(a0)
  xpqc.dsa.mac a4, a4, a3, a7
  lw a3, 56(a1)
  lw a7, 56(a2)
  lw t1, 60(a0)
  xpqc.dsa.mac a3, a3, a7, t0
  lw a7, 60(a1)
  lw t0, 60(a2)
  sw a5, 48(a0)
  xpqc.dsa.mac a5, a7, t0, t1
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a5, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 64
  addi a2, a2, 64
  bne a0, a6, .Lxpqc_mldsa_multiply_add_1
  ret
xpqc_end_function xpqc_mldsa_multiply_add

xpqc_begin_function xpqc_mldsa_multiply_matrix_44
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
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
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_44_1:  // 86 instructions, 0 stall cycles in the model (CV32E40X)
  add a3, a4, a6
  add a2, a3, a6
  lw a1, -2048(a5)
  lw a0, -2044(a5)
  lw t0, -2048(a4)
  lw t1, -2044(a4)
  lw t2, -2048(a3)
  lw t3, -2044(a3)
  lw t4, -2048(a2)
  lw t5, -2044(a2)
  lw t6, -1024(a5)
  lw s0, -1020(a5)
  xpqc.dsa.mac t0, a1, t0, zero
  lw s1, -1024(a4)
  xpqc.dsa.mac t1, a0, t1, zero
  lw s2, -1020(a4)
  xpqc.dsa.mac t2, a1, t2, zero
  add s3, a2, a6
  lw s4, -2048(s3)
  lw s5, -1024(a3)
  xpqc.dsa.mac t3, a0, t3, zero
  lw s6, -1020(a3)
  xpqc.dsa.mac t4, a1, t4, zero
  lw s7, -1024(a2)
  xpqc.dsa.mac t5, a0, t5, zero
  lw s8, -1020(a2)
  xpqc.dsa.mac s4, a1, s4, zero
  lw a1, -2044(s3)
  lw s9, 0(a5)
  xpqc.dsa.mac a1, a0, a1, zero
  lw a0, -1024(s3)
  lw s10, 4(a5)
  xpqc.dsa.mac t0, t6, s1, t0
  lw s1, 0(a4)
  xpqc.dsa.mac t1, s0, s2, t1
  lw s2, -1020(s3)
  xpqc.dsa.mac t2, t6, s5, t2
  lw s5, 4(a4)
  xpqc.dsa.mac t3, s0, s6, t3
  lw s6, 0(a3)
  xpqc.dsa.mac t4, t6, s7, t4
  lw s7, 4(a3)
  xpqc.dsa.mac t5, s0, s8, t5
  lw s8, 0(a2)
  xpqc.dsa.mac t6, t6, a0, s4
  lw a0, 4(a2)
  lw s4, 0(s3)
  xpqc.dsa.mac s2, s0, s2, a1
  lw a1, 4(s3)
  lw s0, 1024(a5)
  lw s11, 1028(a5)
  xpqc.dsa.mac t0, s9, s1, t0
  lw s1, 1024(a4)
  xpqc.dsa.mac t1, s10, s5, t1
  lw s5, 1028(a4)
  xpqc.dsa.mac t2, s9, s6, t2
  lw s6, 1024(a3)
  xpqc.dsa.mac t3, s10, s7, t3
  lw a3, 1028(a3)
  xpqc.dsa.mac t4, s9, s8, t4
  lw s7, 1024(a2)
  xpqc.dsa.mac t5, s10, a0, t5
  lw a2, 1028(a2)
  xpqc.dsa.mac t6, s9, s4, t6
  lw a0, 1024(s3)
  xpqc.dsa.mac s2, s10, a1, s2
  lw a1, 1028(s3)
  xpqc.dsa.mac s1, s0, s1, t0
  xpqc.dsa.mac t0, s11, s5, t1
  xpqc.dsa.mac t1, s0, s6, t2
  xpqc.dsa.mac a3, s11, a3, t3
  xpqc.dsa.mac t2, s0, s7, t4
  xpqc.dsa.mac a2, s11, a2, t5
  xpqc.dsa.mac a0, s0, a0, t6
  xpqc.dsa.mac a1, s11, a1, s2
  sw s1, -2048(a5)
  sw t0, -2044(a5)
  sw t1, -1024(a5)
  sw a3, -1020(a5)
  sw t2, 0(a5)
  sw a2, 4(a5)
  sw a0, 1024(a5)
  sw a1, 1028(a5)
  addi a5, a5, 8
  addi a4, a4, 8
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_44_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_44

xpqc_begin_function xpqc_mldsa_multiply_matrix_65
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_65_1:  // 153 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t0, a5, a6
  lw t1, -2048(t0)
  lw t2, -2044(a5)
  lw t3, -1020(a5)
  lw t4, 4(a5)
  lw t5, 1028(a5)
  lw t6, -2044(t0)
  lw s0, -2048(a4)
  lw s1, -1024(a4)
  xpqc.dsa.mac s0, a3, s0, zero
  lw s2, 0(a4)
  xpqc.dsa.mac s0, a2, s1, s0
  lw s1, 1024(a4)
  xpqc.dsa.mac s2, a1, s2, s0
  add s0, a4, a6
  xpqc.dsa.mac s2, a0, s1, s2
  lw s1, -2048(s0)
  lw s3, -2044(a4)
  xpqc.dsa.mac s1, t1, s1, s2
  xpqc.dsa.mac s2, t2, s3, zero
  sw s1, -2048(a5)
  lw s1, -1020(a4)
  lw s3, 4(a4)
  xpqc.dsa.mac s2, t3, s1, s2
  lw s1, 1028(a4)
  xpqc.dsa.mac s2, t4, s3, s2
  lw s3, -2044(s0)
  xpqc.dsa.mac s2, t5, s1, s2
  lw s1, -1024(s0)
  xpqc.dsa.mac s2, t6, s3, s2
  xpqc.dsa.mac s3, a3, s1, zero
  sw s2, -2044(a5)
  lw s1, 0(s0)
  lw s2, 1024(s0)
  xpqc.dsa.mac s3, a2, s1, s3
  add s1, s0, a6
  xpqc.dsa.mac s2, a1, s2, s3
  lw s3, -2048(s1)
  lw s4, -1024(s1)
  xpqc.dsa.mac s2, a0, s3, s2
  lw s3, -1020(s0)
  xpqc.dsa.mac s2, t1, s4, s2
  xpqc.dsa.mac s3, t2, s3, zero
  sw s2, -1024(a5)
  lw s2, 4(s0)
  lw s0, 1028(s0)
  xpqc.dsa.mac s2, t3, s2, s3
  lw s3, -2044(s1)
  xpqc.dsa.mac s2, t4, s0, s2
  lw s0, -1020(s1)
  xpqc.dsa.mac s2, t5, s3, s2
  lw s3, 0(s1)
  xpqc.dsa.mac s0, t6, s0, s2
  xpqc.dsa.mac s2, a3, s3, zero
  sw s0, -1020(a5)
  lw s0, 1024(s1)
  add s3, s1, a6
  xpqc.dsa.mac s2, a2, s0, s2
  lw s0, -2048(s3)
  lw s4, -1024(s3)
  xpqc.dsa.mac s2, a1, s0, s2
  lw s0, 0(s3)
  xpqc.dsa.mac s2, a0, s4, s2
  lw s4, 4(s1)
  xpqc.dsa.mac s0, t1, s0, s2
  xpqc.dsa.mac s2, t2, s4, zero
  sw s0, 0(a5)
  lw s0, 1028(s1)
  lw s1, -2044(s3)
  xpqc.dsa.mac s2, t3, s0, s2
  lw s0, -1020(s3)
  xpqc.dsa.mac s2, t4, s1, s2
  lw s1, 4(s3)
  xpqc.dsa.mac s2, t5, s0, s2
  lw s0, 1024(s3)
  xpqc.dsa.mac s1, t6, s1, s2
  xpqc.dsa.mac s2, a3, s0, zero
  sw s1, 4(a5)
  add s0, s3, a6
  lw s1, -2048(s0)
  lw s4, -1024(s0)
  xpqc.dsa.mac s2, a2, s1, s2
  lw s1, 0(s0)
  xpqc.dsa.mac s2, a1, s4, s2
  lw s4, 1024(s0)
  xpqc.dsa.mac s2, a0, s1, s2
  lw s1, 1028(s3)
  xpqc.dsa.mac s2, t1, s4, s2
  xpqc.dsa.mac s3, t2, s1, zero
  sw s2, 1024(a5)
  lw s1, -2044(s0)
  lw s2, -1020(s0)
  xpqc.dsa.mac s3, t3, s1, s3
  lw s1, 4(s0)
  xpqc.dsa.mac s2, t4, s2, s3
  lw s3, 1028(s0)
  xpqc.dsa.mac s2, t5, s1, s2
  add s0, s0, a6
  xpqc.dsa.mac s1, t6, s3, s2
  lw s2, -2048(s0)
  sw s1, 1028(a5)
  xpqc.dsa.mac s2, a3, s2, zero
  lw s1, -1024(s0)
  lw s3, 0(s0)
  xpqc.dsa.mac s2, a2, s1, s2
  lw s1, 1024(s0)
  xpqc.dsa.mac s2, a1, s3, s2
  add s3, s0, a6
  xpqc.dsa.mac s2, a0, s1, s2
  lw s1, -2048(s3)
  lw s4, -2044(s0)
  xpqc.dsa.mac s1, t1, s1, s2
  xpqc.dsa.mac s2, t2, s4, zero
  sw s1, -2048(t0)
  lw s1, -1020(s0)
  lw s4, 4(s0)
  xpqc.dsa.mac s2, t3, s1, s2
  lw s0, 1028(s0)
  xpqc.dsa.mac s2, t4, s4, s2
  lw s1, -2044(s3)
  xpqc.dsa.mac s2, t5, s0, s2
  lw s0, -1024(s3)
  xpqc.dsa.mac s1, t6, s1, s2
  xpqc.dsa.mac s2, a3, s0, zero
  sw s1, -2044(t0)
  lw a3, 0(s3)
  lw s0, 1024(s3)
  xpqc.dsa.mac s2, a2, a3, s2
  add a3, s3, a6
  xpqc.dsa.mac s2, a1, s0, s2
  lw a2, -2048(a3)
  lw a1, -1024(a3)
  xpqc.dsa.mac s2, a0, a2, s2
  lw a2, -1020(s3)
  xpqc.dsa.mac a1, t1, a1, s2
  xpqc.dsa.mac t1, t2, a2, zero
  sw a1, -1024(t0)
  lw a2, 4(s3)
  lw a1, 1028(s3)
  xpqc.dsa.mac t1, t3, a2, t1
  lw a2, -2044(a3)
  xpqc.dsa.mac t1, t4, a1, t1
  lw a3, -1020(a3)
  xpqc.dsa.mac t1, t5, a2, t1
  addi a5, a5, 8
  xpqc.dsa.mac a3, t6, a3, t1
  addi a4, a4, 8
  sw a3, -1020(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_65_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_65

xpqc_begin_function xpqc_mldsa_multiply_matrix_87
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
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
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_87_1:  // 271 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t0, a5, a6
  lw t1, -2048(t0)
  lw t2, -1024(t0)
  lw t3, 0(t0)
  lw t4, -2044(a5)
  lw t5, -1020(a5)
  lw t6, 4(a5)
  lw s0, 1028(a5)
  lw s1, -2044(t0)
  lw s2, -1020(t0)
  lw s3, 4(t0)
  lw s4, -2048(a4)
  lw s5, -1024(a4)
  xpqc.dsa.mac s4, a3, s4, zero
  lw s6, 0(a4)
  xpqc.dsa.mac s4, a2, s5, s4
  lw s5, 1024(a4)
  xpqc.dsa.mac s4, a1, s6, s4
  add s6, a4, a6
  xpqc.dsa.mac s4, a0, s5, s4
  lw s5, -2048(s6)
  lw s7, -1024(s6)
  xpqc.dsa.mac s4, t1, s5, s4
  lw s5, 0(s6)
  xpqc.dsa.mac s4, t2, s7, s4
  lw s7, -2044(a4)
  xpqc.dsa.mac s4, t3, s5, s4
  xpqc.dsa.mac s5, t4, s7, zero
  sw s4, -2048(a5)
  lw s4, -1020(a4)
  lw s7, 4(a4)
  xpqc.dsa.mac s4, t5, s4, s5
  lw s5, 1028(a4)
  xpqc.dsa.mac s4, t6, s7, s4
  lw s7, -2044(s6)
  xpqc.dsa.mac s4, s0, s5, s4
  lw s5, -1020(s6)
  xpqc.dsa.mac s4, s1, s7, s4
  lw s7, 4(s6)
  xpqc.dsa.mac s4, s2, s5, s4
  lw s5, 1024(s6)
  xpqc.dsa.mac s4, s3, s7, s4
  xpqc.dsa.mac s5, a3, s5, zero
  sw s4, -2044(a5)
  add s4, s6, a6
  lw s7, -2048(s4)
  lw s8, -1024(s4)
  xpqc.dsa.mac s5, a2, s7, s5
  lw s7, 0(s4)
  xpqc.dsa.mac s5, a1, s8, s5
  lw s8, 1024(s4)
  xpqc.dsa.mac s5, a0, s7, s5
  add s7, s4, a6
  xpqc.dsa.mac s5, t1, s8, s5
  lw s8, -2048(s7)
  lw s9, -1024(s7)
  xpqc.dsa.mac s5, t2, s8, s5
  lw s6, 1028(s6)
  xpqc.dsa.mac s5, t3, s9, s5
  xpqc.dsa.mac s6, t4, s6, zero
  sw s5, -1024(a5)
  lw s5, -2044(s4)
  lw s8, -1020(s4)
  xpqc.dsa.mac s5, t5, s5, s6
  lw s6, 4(s4)
  xpqc.dsa.mac s5, t6, s8, s5
  lw s4, 1028(s4)
  xpqc.dsa.mac s5, s0, s6, s5
  lw s6, -2044(s7)
  xpqc.dsa.mac s4, s1, s4, s5
  lw s5, -1020(s7)
  xpqc.dsa.mac s4, s2, s6, s4
  lw s6, 0(s7)
  xpqc.dsa.mac s4, s3, s5, s4
  xpqc.dsa.mac s5, a3, s6, zero
  sw s4, -1020(a5)
  lw s4, 1024(s7)
  add s6, s7, a6
  xpqc.dsa.mac s4, a2, s4, s5
  lw s5, -2048(s6)
  lw s8, -1024(s6)
  xpqc.dsa.mac s4, a1, s5, s4
  lw s5, 0(s6)
  xpqc.dsa.mac s4, a0, s8, s4
  lw s8, 1024(s6)
  xpqc.dsa.mac s4, t1, s5, s4
  add s5, s6, a6
  xpqc.dsa.mac s4, t2, s8, s4
  lw s8, -2048(s5)
  lw s9, 4(s7)
  xpqc.dsa.mac s4, t3, s8, s4
  xpqc.dsa.mac s8, t4, s9, zero
  sw s4, 0(a5)
  lw s4, 1028(s7)
  lw s7, -2044(s6)
  xpqc.dsa.mac s4, t5, s4, s8
  lw s8, -1020(s6)
  xpqc.dsa.mac s4, t6, s7, s4
  lw s7, 4(s6)
  xpqc.dsa.mac s4, s0, s8, s4
  lw s6, 1028(s6)
  xpqc.dsa.mac s4, s1, s7, s4
  lw s7, -2044(s5)
  xpqc.dsa.mac s4, s2, s6, s4
  lw s6, -1024(s5)
  xpqc.dsa.mac s4, s3, s7, s4
  xpqc.dsa.mac s6, a3, s6, zero
  sw s4, 4(a5)
  lw s4, 0(s5)
  lw s7, 1024(s5)
  xpqc.dsa.mac s4, a2, s4, s6
  add s6, s5, a6
  xpqc.dsa.mac s4, a1, s7, s4
  lw s7, -2048(s6)
  lw s8, -1024(s6)
  xpqc.dsa.mac s4, a0, s7, s4
  lw s7, 0(s6)
  xpqc.dsa.mac s4, t1, s8, s4
  lw s8, 1024(s6)
  xpqc.dsa.mac s4, t2, s7, s4
  lw s7, -1020(s5)
  xpqc.dsa.mac s4, t3, s8, s4
  xpqc.dsa.mac s7, t4, s7, zero
  sw s4, 1024(a5)
  lw s4, 4(s5)
  lw s5, 1028(s5)
  xpqc.dsa.mac s4, t5, s4, s7
  lw s7, -2044(s6)
  xpqc.dsa.mac s4, t6, s5, s4
  lw s5, -1020(s6)
  xpqc.dsa.mac s4, s0, s7, s4
  lw s7, 4(s6)
  xpqc.dsa.mac s4, s1, s5, s4
  lw s5, 1028(s6)
  xpqc.dsa.mac s4, s2, s7, s4
  add s6, s6, a6
  xpqc.dsa.mac s4, s3, s5, s4
  lw s5, -2048(s6)
  sw s4, 1028(a5)
  xpqc.dsa.mac s4, a3, s5, zero
  lw s5, -1024(s6)
  lw s7, 0(s6)
  xpqc.dsa.mac s4, a2, s5, s4
  lw s5, 1024(s6)
  xpqc.dsa.mac s4, a1, s7, s4
  add s7, s6, a6
  xpqc.dsa.mac s4, a0, s5, s4
  lw s5, -2048(s7)
  lw s8, -1024(s7)
  xpqc.dsa.mac s4, t1, s5, s4
  lw s5, 0(s7)
  xpqc.dsa.mac s4, t2, s8, s4
  lw s8, -2044(s6)
  xpqc.dsa.mac s4, t3, s5, s4
  xpqc.dsa.mac s5, t4, s8, zero
  sw s4, -2048(t0)
  lw s4, -1020(s6)
  lw s8, 4(s6)
  xpqc.dsa.mac s4, t5, s4, s5
  lw s5, 1028(s6)
  xpqc.dsa.mac s4, t6, s8, s4
  lw s6, -2044(s7)
  xpqc.dsa.mac s4, s0, s5, s4
  lw s5, -1020(s7)
  xpqc.dsa.mac s4, s1, s6, s4
  lw s6, 4(s7)
  xpqc.dsa.mac s4, s2, s5, s4
  lw s5, 1024(s7)
  xpqc.dsa.mac s4, s3, s6, s4
  xpqc.dsa.mac s5, a3, s5, zero
  sw s4, -2044(t0)
  add s4, s7, a6
  lw s6, -2048(s4)
  lw s8, -1024(s4)
  xpqc.dsa.mac s5, a2, s6, s5
  lw s6, 0(s4)
  xpqc.dsa.mac s5, a1, s8, s5
  lw s8, 1024(s4)
  xpqc.dsa.mac s5, a0, s6, s5
  add s6, s4, a6
  xpqc.dsa.mac s5, t1, s8, s5
  lw s8, -2048(s6)
  lw s9, -1024(s6)
  xpqc.dsa.mac s5, t2, s8, s5
  lw s7, 1028(s7)
  xpqc.dsa.mac s5, t3, s9, s5
  xpqc.dsa.mac s7, t4, s7, zero
  sw s5, -1024(t0)
  lw s5, -2044(s4)
  lw s8, -1020(s4)
  xpqc.dsa.mac s5, t5, s5, s7
  lw s7, 4(s4)
  xpqc.dsa.mac s5, t6, s8, s5
  lw s4, 1028(s4)
  xpqc.dsa.mac s5, s0, s7, s5
  lw s7, -2044(s6)
  xpqc.dsa.mac s4, s1, s4, s5
  lw s5, -1020(s6)
  xpqc.dsa.mac s4, s2, s7, s4
  lw s7, 0(s6)
  xpqc.dsa.mac s4, s3, s5, s4
  xpqc.dsa.mac s5, a3, s7, zero
  sw s4, -1020(t0)
  lw s4, 1024(s6)
  add s7, s6, a6
  xpqc.dsa.mac s4, a2, s4, s5
  lw s5, -2048(s7)
  lw s8, -1024(s7)
  xpqc.dsa.mac s4, a1, s5, s4
  lw s5, 0(s7)
  xpqc.dsa.mac s4, a0, s8, s4
  lw s8, 1024(s7)
  xpqc.dsa.mac s4, t1, s5, s4
  add s5, s7, a6
  xpqc.dsa.mac s4, t2, s8, s4
  lw s8, -2048(s5)
  lw s9, 4(s6)
  xpqc.dsa.mac s4, t3, s8, s4
  xpqc.dsa.mac s8, t4, s9, zero
  sw s4, 0(t0)
  lw s4, 1028(s6)
  lw s6, -2044(s7)
  xpqc.dsa.mac s4, t5, s4, s8
  lw s8, -1020(s7)
  xpqc.dsa.mac s4, t6, s6, s4
  lw s6, 4(s7)
  xpqc.dsa.mac s4, s0, s8, s4
  lw s7, 1028(s7)
  xpqc.dsa.mac s4, s1, s6, s4
  lw s6, -2044(s5)
  xpqc.dsa.mac s4, s2, s7, s4
  lw s7, -1024(s5)
  xpqc.dsa.mac s4, s3, s6, s4
  xpqc.dsa.mac s6, a3, s7, zero
  sw s4, 4(t0)
  lw a3, 0(s5)
  lw s4, 1024(s5)
  xpqc.dsa.mac s6, a2, a3, s6
  add a3, s5, a6
  xpqc.dsa.mac s4, a1, s4, s6
  lw a2, -2048(a3)
  lw a1, -1024(a3)
  xpqc.dsa.mac s4, a0, a2, s4
  lw a2, 0(a3)
  xpqc.dsa.mac t1, t1, a1, s4
  lw a1, 1024(a3)
  xpqc.dsa.mac t1, t2, a2, t1
  lw a2, -1020(s5)
  xpqc.dsa.mac a1, t3, a1, t1
  xpqc.dsa.mac t1, t4, a2, zero
  sw a1, 1024(t0)
  lw a2, 4(s5)
  lw a1, 1028(s5)
  xpqc.dsa.mac t1, t5, a2, t1
  lw a2, -2044(a3)
  xpqc.dsa.mac t1, t6, a1, t1
  lw a1, -1020(a3)
  xpqc.dsa.mac t1, s0, a2, t1
  lw a2, 4(a3)
  xpqc.dsa.mac t1, s1, a1, t1
  lw a3, 1028(a3)
  xpqc.dsa.mac t1, s2, a2, t1
  addi a5, a5, 8
  xpqc.dsa.mac a3, s3, a3, t1
  addi a4, a4, 8
  sw a3, 1028(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_87_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_87
