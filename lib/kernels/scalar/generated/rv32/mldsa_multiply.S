// Generated from src/xpqc/codegen/kernels/mldsa_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_multiply
  li a6, 0x7fe001
  li a7, 0x3802001
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_1:  // 260 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 0(a2)
  lw a3, 4(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 4(a2)
  lw t1, 8(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 8(a2)
  lw t2, 12(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 12(a2)
  sw a5, 0(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a5, 12(a0)
  lw a5, 16(a1)
  lw a4, 16(a2)
  lw a3, 20(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 20(a2)
  lw t1, 24(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 24(a2)
  lw t2, 28(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 28(a2)
  sw a5, 16(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 20(a0)
  sw a3, 24(a0)
  sw a5, 28(a0)
  lw a5, 32(a1)
  lw a4, 32(a2)
  lw a3, 36(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 36(a2)
  lw t1, 40(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 40(a2)
  lw t2, 44(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 44(a2)
  sw a5, 32(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 36(a0)
  sw a3, 40(a0)
  sw a5, 44(a0)
  lw a5, 48(a1)
  lw a4, 48(a2)
  lw a3, 52(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 52(a2)
  lw t1, 56(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 56(a2)
  lw t2, 60(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 60(a2)
  sw a5, 48(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a5, 60(a0)
  lw a5, 64(a1)
  lw a4, 64(a2)
  lw a3, 68(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 68(a2)
  lw t1, 72(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 72(a2)
  lw t2, 76(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 76(a2)
  sw a5, 64(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 68(a0)
  sw a3, 72(a0)
  sw a5, 76(a0)
  lw a5, 80(a1)
  lw a4, 80(a2)
  lw a3, 84(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 84(a2)
  lw t1, 88(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 88(a2)
  lw t2, 92(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 92(a2)
  sw a5, 80(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 84(a0)
  sw a3, 88(a0)
  sw a5, 92(a0)
  lw a5, 96(a1)
  lw a4, 96(a2)
  lw a3, 100(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 100(a2)
  lw t1, 104(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 104(a2)
  lw t2, 108(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 108(a2)
  sw a5, 96(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 100(a0)
  sw a3, 104(a0)
  sw a5, 108(a0)
  lw a5, 112(a1)
  lw a4, 112(a2)
  lw a3, 116(a1)
  mul t1, a5, a4
  mulh a5, a5, a4
  mul t1, t1, a7
  mulh a4, t1, a6
  sub a5, a5, a4
  lw a4, 116(a2)
  lw t1, 120(a1)
  mul t2, a3, a4
  mulh a4, a3, a4
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  lw a3, 120(a2)
  lw t2, 124(a1)
  mul t3, t1, a3
  mulh a3, t1, a3
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a3, a3, t1
  lw t1, 124(a2)
  sw a5, 112(a0)
  mul t3, t2, t1
  mulh a5, t2, t1
  mul t1, t3, a7
  mulh t1, t1, a6
  sub a5, a5, t1
  sw a4, 116(a0)
  sw a3, 120(a0)
  sw a5, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 128
  addi a2, a2, 128
  bne a0, t0, .Lxpqc_mldsa_multiply_1
  ret
xpqc_end_function xpqc_mldsa_multiply

xpqc_begin_function xpqc_mldsa_multiply_add
  li a6, 0x7fe001
  li a7, 0x3802001
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_add_1:  // 164 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a0)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t1, 4(a0)
  mul t2, a4, a3
  mulh a4, a4, a3
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  add a5, a5, a4
  lw a4, 4(a1)
  lw a3, 4(a2)
  lw t2, 8(a0)
  mul t3, a4, a3
  mulh a4, a4, a3
  mul t3, t3, a7
  mulh a3, t3, a6
  sub a4, a4, a3
  add t1, t1, a4
  lw a4, 8(a1)
  lw a3, 8(a2)
  lw t3, 12(a0)
  mul t4, a4, a3
  mulh a4, a4, a3
  mul t4, t4, a7
  mulh a3, t4, a6
  sub a4, a4, a3
  add t2, t2, a4
  lw a4, 12(a1)
  lw a3, 12(a2)
  sw a5, 0(a0)
  mul t4, a4, a3
  mulh a5, a4, a3
  mul t4, t4, a7
  mulh a4, t4, a6
  sub a5, a5, a4
  add t3, t3, a5
  sw t1, 4(a0)
  sw t2, 8(a0)
  sw t3, 12(a0)
  lw a5, 16(a0)
  lw a4, 16(a1)
  lw a3, 16(a2)
  lw t1, 20(a0)
  mul t2, a4, a3
  mulh a4, a4, a3
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  add a5, a5, a4
  lw a4, 20(a1)
  lw a3, 20(a2)
  lw t2, 24(a0)
  mul t3, a4, a3
  mulh a4, a4, a3
  mul t3, t3, a7
  mulh a3, t3, a6
  sub a4, a4, a3
  add t1, t1, a4
  lw a4, 24(a1)
  lw a3, 24(a2)
  lw t3, 28(a0)
  mul t4, a4, a3
  mulh a4, a4, a3
  mul t4, t4, a7
  mulh a3, t4, a6
  sub a4, a4, a3
  add t2, t2, a4
  lw a4, 28(a1)
  lw a3, 28(a2)
  sw a5, 16(a0)
  mul t4, a4, a3
  mulh a5, a4, a3
  mul t4, t4, a7
  mulh a4, t4, a6
  sub a5, a5, a4
  add t3, t3, a5
  sw t1, 20(a0)
  sw t2, 24(a0)
  sw t3, 28(a0)
  lw a5, 32(a0)
  lw a4, 32(a1)
  lw a3, 32(a2)
  lw t1, 36(a0)
  mul t2, a4, a3
  mulh a4, a4, a3
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  add a5, a5, a4
  lw a4, 36(a1)
  lw a3, 36(a2)
  lw t2, 40(a0)
  mul t3, a4, a3
  mulh a4, a4, a3
  mul t3, t3, a7
  mulh a3, t3, a6
  sub a4, a4, a3
  add t1, t1, a4
  lw a4, 40(a1)
  lw a3, 40(a2)
  lw t3, 44(a0)
  mul t4, a4, a3
  mulh a4, a4, a3
  mul t4, t4, a7
  mulh a3, t4, a6
  sub a4, a4, a3
  add t2, t2, a4
  lw a4, 44(a1)
  lw a3, 44(a2)
  sw a5, 32(a0)
  mul t4, a4, a3
  mulh a5, a4, a3
  mul t4, t4, a7
  mulh a4, t4, a6
  sub a5, a5, a4
  add t3, t3, a5
  sw t1, 36(a0)
  sw t2, 40(a0)
  sw t3, 44(a0)
  lw a5, 48(a0)
  lw a4, 48(a1)
  lw a3, 48(a2)
  lw t1, 52(a0)
  mul t2, a4, a3
  mulh a4, a4, a3
  mul t2, t2, a7
  mulh a3, t2, a6
  sub a4, a4, a3
  add a5, a5, a4
  lw a4, 52(a1)
  lw a3, 52(a2)
  lw t2, 56(a0)
  mul t3, a4, a3
  mulh a4, a4, a3
  mul t3, t3, a7
  mulh a3, t3, a6
  sub a4, a4, a3
  add t1, t1, a4
  lw a4, 56(a1)
  lw a3, 56(a2)
  lw t3, 60(a0)
  mul t4, a4, a3
  mulh a4, a4, a3
  mul t4, t4, a7
  mulh a3, t4, a6
  sub a4, a4, a3
  add t2, t2, a4
  lw a4, 60(a1)
  lw a3, 60(a2)
  sw a5, 48(a0)
  mul t4, a4, a3
  mulh a5, a4, a3
  mul t4, t4, a7
  mulh a4, t4, a6
  sub a5, a5, a4
  add t3, t3, a5
  sw t1, 52(a0)
  sw t2, 56(a0)
  sw t3, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 64
  addi a2, a2, 64
  bne a0, t0, .Lxpqc_mldsa_multiply_add_1
  ret
xpqc_end_function xpqc_mldsa_multiply_add

xpqc_begin_function xpqc_mldsa_multiply_matrix_44
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 0x7fe001
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_44_1:  // 122 instructions, 0 stall cycles in the model (CV32E40X)
  add a3, a4, t0
  lw a2, -2048(a5)
  lw a1, -1024(a5)
  lw a0, -2048(a4)
  lw t2, -1024(a4)
  lw t3, 0(a5)
  lw t4, 1024(a5)
  mul t5, a2, a0
  mul t6, a1, t2
  add t5, t5, t6
  mulh t2, a1, t2
  sltu t6, t5, t6
  mulh a0, a2, a0
  add t2, t2, t6
  lw t6, 0(a4)
  add a0, a0, t2
  mul t2, t3, t6
  add t5, t5, t2
  mulh t6, t3, t6
  sltu t2, t5, t2
  add t6, t6, t2
  lw t2, 1024(a4)
  add a0, a0, t6
  mul t6, t4, t2
  add t5, t5, t6
  mulh t2, t4, t2
  sltu t6, t5, t6
  add t2, t2, t6
  lw t6, -2048(a3)
  mul t5, t5, a7
  add a0, a0, t2
  lw t2, -1024(a3)
  mulh t5, t5, a6
  sub a0, a0, t5
  mul t5, a2, t6
  mulh t6, a2, t6
  sw a0, -2048(a5)
  mul a0, a1, t2
  add t5, t5, a0
  mulh t2, a1, t2
  sltu a0, t5, a0
  add t2, t2, a0
  lw a0, 0(a3)
  add t6, t6, t2
  mul t2, t3, a0
  add t5, t5, t2
  mulh a0, t3, a0
  sltu t2, t5, t2
  add a0, a0, t2
  add t2, a3, t0
  lw a3, 1024(a3)
  add t6, t6, a0
  mul a0, t4, a3
  add t5, t5, a0
  mulh a3, t4, a3
  sltu a0, t5, a0
  add a3, a3, a0
  lw a0, -2048(t2)
  mul t5, t5, a7
  add t6, t6, a3
  lw a3, -1024(t2)
  mulh t5, t5, a6
  sub t6, t6, t5
  mul t5, a2, a0
  mulh a0, a2, a0
  sw t6, -1024(a5)
  mul t6, a1, a3
  add t5, t5, t6
  mulh a3, a1, a3
  sltu t6, t5, t6
  add a3, a3, t6
  lw t6, 0(t2)
  add a0, a0, a3
  mul a3, t3, t6
  add t5, t5, a3
  mulh t6, t3, t6
  sltu a3, t5, a3
  add t6, t6, a3
  add a3, t2, t0
  lw t2, 1024(t2)
  add a0, a0, t6
  mul t6, t4, t2
  add t5, t5, t6
  mulh t2, t4, t2
  sltu t6, t5, t6
  add t2, t2, t6
  lw t6, -2048(a3)
  mul t5, t5, a7
  add a0, a0, t2
  lw t2, -1024(a3)
  mulh t5, t5, a6
  sub a0, a0, t5
  lw t5, 0(a3)
  lw a3, 1024(a3)
  sw a0, 0(a5)
  mul a0, a2, t6
  mulh t6, a2, t6
  mul a2, a1, t2
  add a0, a0, a2
  mulh t2, a1, t2
  mul a1, t3, t5
  sltu a2, a0, a2
  add a0, a0, a1
  add t2, t2, a2
  mul a2, t4, a3
  mulh t3, t3, t5
  sltu t5, a0, a1
  add a0, a0, a2
  add t6, t6, t2
  add t3, t3, t5
  mulh t2, t4, a3
  sltu t4, a0, a2
  add t6, t6, t3
  add t2, t2, t4
  mul t3, a0, a7
  add t6, t6, t2
  mulh a3, t3, a6
  sub t6, t6, a3
  sw t6, 1024(a5)
  addi a5, a5, 4
  addi a4, a4, 4
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_44_1
  ret
xpqc_end_function xpqc_mldsa_multiply_matrix_44

xpqc_begin_function xpqc_mldsa_multiply_matrix_65
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s2, 4(sp)
  .cfi_offset s0, -16
  .cfi_offset s2, -12
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 0x7fe001
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_65_1:  // 226 instructions, 0 stall cycles in the model (CV32E40X)
  add a3, a4, t0
  lw a2, -2048(a5)
  lw a1, -1024(a5)
  lw a0, -2048(a4)
  lw t2, -1024(a4)
  lw t3, 0(a5)
  lw t4, 1024(a5)
  add t5, a5, t0
  mul t6, a2, a0
  mul s2, a1, t2
  lw s0, -2048(t5)
  add t6, t6, s2
  mulh t2, a1, t2
  sltu s2, t6, s2
  mulh a0, a2, a0
  add t2, t2, s2
  lw s2, 0(a4)
  add a0, a0, t2
  mul t2, t3, s2
  add t6, t6, t2
  mulh s2, t3, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, 1024(a4)
  add a0, a0, s2
  mul s2, t4, t2
  add t6, t6, s2
  mulh t2, t4, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, -2048(a3)
  add a0, a0, t2
  mul t2, s0, s2
  add t6, t6, t2
  mulh s2, s0, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, -1024(a3)
  mul t6, t6, a7
  add a0, a0, s2
  lw s2, 0(a3)
  mulh t6, t6, a6
  sub a0, a0, t6
  mul t6, a2, t2
  mulh t2, a2, t2
  sw a0, -2048(a5)
  mul a0, a1, s2
  add t6, t6, a0
  mulh s2, a1, s2
  sltu a0, t6, a0
  add s2, s2, a0
  add a0, a3, t0
  lw a3, 1024(a3)
  add t2, t2, s2
  mul s2, t3, a3
  add t6, t6, s2
  mulh a3, t3, a3
  sltu s2, t6, s2
  add a3, a3, s2
  lw s2, -2048(a0)
  add t2, t2, a3
  mul a3, t4, s2
  add t6, t6, a3
  mulh s2, t4, s2
  sltu a3, t6, a3
  add s2, s2, a3
  lw a3, -1024(a0)
  add t2, t2, s2
  mul s2, s0, a3
  add t6, t6, s2
  mulh a3, s0, a3
  sltu s2, t6, s2
  add a3, a3, s2
  add s2, a0, t0
  mul t6, t6, a7
  add t2, t2, a3
  lw a3, 0(a0)
  lw a0, 1024(a0)
  mulh t6, t6, a6
  sub t2, t2, t6
  mul t6, a2, a3
  mulh a3, a2, a3
  sw t2, -1024(a5)
  mul t2, a1, a0
  add t6, t6, t2
  mulh a0, a1, a0
  sltu t2, t6, t2
  add a0, a0, t2
  lw t2, -2048(s2)
  add a3, a3, a0
  mul a0, t3, t2
  add t6, t6, a0
  mulh t2, t3, t2
  sltu a0, t6, a0
  add t2, t2, a0
  lw a0, -1024(s2)
  add a3, a3, t2
  mul t2, t4, a0
  add t6, t6, t2
  mulh a0, t4, a0
  sltu t2, t6, t2
  add a0, a0, t2
  lw t2, 0(s2)
  add a3, a3, a0
  mul a0, s0, t2
  add t6, t6, a0
  mulh t2, s0, t2
  sltu a0, t6, a0
  add t2, t2, a0
  add a0, s2, t0
  lw s2, 1024(s2)
  mul t6, t6, a7
  add a3, a3, t2
  lw t2, -2048(a0)
  mulh t6, t6, a6
  sub a3, a3, t6
  mul t6, a2, s2
  mulh s2, a2, s2
  sw a3, 0(a5)
  mul a3, a1, t2
  add t6, t6, a3
  mulh t2, a1, t2
  sltu a3, t6, a3
  add t2, t2, a3
  lw a3, -1024(a0)
  add s2, s2, t2
  mul t2, t3, a3
  add t6, t6, t2
  mulh a3, t3, a3
  sltu t2, t6, t2
  add a3, a3, t2
  lw t2, 0(a0)
  add s2, s2, a3
  mul a3, t4, t2
  add t6, t6, a3
  mulh t2, t4, t2
  sltu a3, t6, a3
  add t2, t2, a3
  add a3, a0, t0
  lw a0, 1024(a0)
  add s2, s2, t2
  mul t2, s0, a0
  add t6, t6, t2
  mulh a0, s0, a0
  sltu t2, t6, t2
  add a0, a0, t2
  lw t2, -2048(a3)
  mul t6, t6, a7
  add s2, s2, a0
  lw a0, -1024(a3)
  mulh t6, t6, a6
  sub s2, s2, t6
  mul t6, a2, t2
  mulh t2, a2, t2
  sw s2, 1024(a5)
  mul s2, a1, a0
  add t6, t6, s2
  mulh a0, a1, a0
  sltu s2, t6, s2
  add a0, a0, s2
  lw s2, 0(a3)
  add t2, t2, a0
  mul a0, t3, s2
  add t6, t6, a0
  mulh s2, t3, s2
  sltu a0, t6, a0
  add s2, s2, a0
  add a0, a3, t0
  lw a3, 1024(a3)
  add t2, t2, s2
  mul s2, t4, a3
  add t6, t6, s2
  mulh a3, t4, a3
  sltu s2, t6, s2
  add a3, a3, s2
  lw s2, -2048(a0)
  add t2, t2, a3
  mul a3, s0, s2
  add t6, t6, a3
  mulh s2, s0, s2
  sltu a3, t6, a3
  add s2, s2, a3
  lw a3, -1024(a0)
  mul t6, t6, a7
  add t2, t2, s2
  lw s2, 0(a0)
  mulh t6, t6, a6
  sub t2, t2, t6
  lw t6, 1024(a0)
  add a0, a0, t0
  sw t2, -2048(t5)
  mul t2, a2, a3
  mulh a3, a2, a3
  mul a2, a1, s2
  add t2, t2, a2
  mulh s2, a1, s2
  lw a1, -2048(a0)
  lw a0, -1024(a0)
  sltu a2, t2, a2
  add s2, s2, a2
  mul a2, t3, t6
  add t2, t2, a2
  mulh t3, t3, t6
  mul t6, t4, a1
  sltu a2, t2, a2
  add t2, t2, t6
  add a3, a3, s2
  mul s2, s0, a0
  add t3, t3, a2
  mulh t4, t4, a1
  sltu t6, t2, t6
  add t2, t2, s2
  add a3, a3, t3
  add t4, t4, t6
  mulh t3, s0, a0
  sltu t6, t2, s2
  add a3, a3, t4
  add t3, t3, t6
  mul t2, t2, a7
  add a3, a3, t3
  mulh a2, t2, a6
  sub a3, a3, a2
  sw a3, -1024(t5)
  addi a5, a5, 4
  addi a4, a4, 4
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_65_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s2, 4(sp)
  .cfi_restore s0
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_65

xpqc_begin_function xpqc_mldsa_multiply_matrix_87
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -12
  .cfi_offset s2, -8
  .cfi_offset s3, -4
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 0x7fe001
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_87_1:  // 416 instructions, 0 stall cycles in the model (CV32E40X)
  add a3, a4, t0
  lw a2, -2048(a5)
  lw a1, -1024(a5)
  lw a0, -2048(a4)
  lw t2, -1024(a4)
  lw t3, 0(a5)
  lw t4, 1024(a5)
  add t5, a5, t0
  mul t6, a2, a0
  mul s2, a1, t2
  lw s0, -2048(t5)
  add t6, t6, s2
  lw s1, -1024(t5)
  mulh t2, a1, t2
  sltu s2, t6, s2
  lw s3, 0(t5)
  mulh a0, a2, a0
  add t2, t2, s2
  lw s2, 0(a4)
  add a0, a0, t2
  mul t2, t3, s2
  add t6, t6, t2
  mulh s2, t3, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, 1024(a4)
  add a0, a0, s2
  mul s2, t4, t2
  add t6, t6, s2
  mulh t2, t4, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, -2048(a3)
  add a0, a0, t2
  mul t2, s0, s2
  add t6, t6, t2
  mulh s2, s0, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, -1024(a3)
  add a0, a0, s2
  mul s2, s1, t2
  add t6, t6, s2
  mulh t2, s1, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, 0(a3)
  add a0, a0, t2
  mul t2, s3, s2
  add t6, t6, t2
  mulh s2, s3, s2
  sltu t2, t6, t2
  add s2, s2, t2
  add t2, a3, t0
  lw a3, 1024(a3)
  mul t6, t6, a7
  add a0, a0, s2
  lw s2, -2048(t2)
  mulh t6, t6, a6
  sub a0, a0, t6
  mul t6, a2, a3
  mulh a3, a2, a3
  sw a0, -2048(a5)
  mul a0, a1, s2
  add t6, t6, a0
  mulh s2, a1, s2
  sltu a0, t6, a0
  add s2, s2, a0
  lw a0, -1024(t2)
  add a3, a3, s2
  mul s2, t3, a0
  add t6, t6, s2
  mulh a0, t3, a0
  sltu s2, t6, s2
  add a0, a0, s2
  lw s2, 0(t2)
  add a3, a3, a0
  mul a0, t4, s2
  add t6, t6, a0
  mulh s2, t4, s2
  sltu a0, t6, a0
  add s2, s2, a0
  add a0, t2, t0
  lw t2, 1024(t2)
  add a3, a3, s2
  mul s2, s0, t2
  add t6, t6, s2
  mulh t2, s0, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, -2048(a0)
  add a3, a3, t2
  mul t2, s1, s2
  add t6, t6, t2
  mulh s2, s1, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, -1024(a0)
  add a3, a3, s2
  mul s2, s3, t2
  add t6, t6, s2
  mulh t2, s3, t2
  sltu s2, t6, s2
  add t2, t2, s2
  add s2, a0, t0
  mul t6, t6, a7
  add a3, a3, t2
  lw t2, 0(a0)
  lw a0, 1024(a0)
  mulh t6, t6, a6
  sub a3, a3, t6
  mul t6, a2, t2
  mulh t2, a2, t2
  sw a3, -1024(a5)
  mul a3, a1, a0
  add t6, t6, a3
  mulh a0, a1, a0
  sltu a3, t6, a3
  add a0, a0, a3
  lw a3, -2048(s2)
  add t2, t2, a0
  mul a0, t3, a3
  add t6, t6, a0
  mulh a3, t3, a3
  sltu a0, t6, a0
  add a3, a3, a0
  lw a0, -1024(s2)
  add t2, t2, a3
  mul a3, t4, a0
  add t6, t6, a3
  mulh a0, t4, a0
  sltu a3, t6, a3
  add a0, a0, a3
  lw a3, 0(s2)
  add t2, t2, a0
  mul a0, s0, a3
  add t6, t6, a0
  mulh a3, s0, a3
  sltu a0, t6, a0
  add a3, a3, a0
  add a0, s2, t0
  lw s2, 1024(s2)
  add t2, t2, a3
  mul a3, s1, s2
  add t6, t6, a3
  mulh s2, s1, s2
  sltu a3, t6, a3
  add s2, s2, a3
  lw a3, -2048(a0)
  add t2, t2, s2
  mul s2, s3, a3
  add t6, t6, s2
  mulh a3, s3, a3
  sltu s2, t6, s2
  add a3, a3, s2
  lw s2, -1024(a0)
  mul t6, t6, a7
  add t2, t2, a3
  lw a3, 0(a0)
  mulh t6, t6, a6
  sub t2, t2, t6
  mul t6, a2, s2
  mulh s2, a2, s2
  sw t2, 0(a5)
  mul t2, a1, a3
  add t6, t6, t2
  mulh a3, a1, a3
  sltu t2, t6, t2
  add a3, a3, t2
  add t2, a0, t0
  lw a0, 1024(a0)
  add s2, s2, a3
  mul a3, t3, a0
  add t6, t6, a3
  mulh a0, t3, a0
  sltu a3, t6, a3
  add a0, a0, a3
  lw a3, -2048(t2)
  add s2, s2, a0
  mul a0, t4, a3
  add t6, t6, a0
  mulh a3, t4, a3
  sltu a0, t6, a0
  add a3, a3, a0
  lw a0, -1024(t2)
  add s2, s2, a3
  mul a3, s0, a0
  add t6, t6, a3
  mulh a0, s0, a0
  sltu a3, t6, a3
  add a0, a0, a3
  lw a3, 0(t2)
  add s2, s2, a0
  mul a0, s1, a3
  add t6, t6, a0
  mulh a3, s1, a3
  sltu a0, t6, a0
  add a3, a3, a0
  add a0, t2, t0
  lw t2, 1024(t2)
  add s2, s2, a3
  mul a3, s3, t2
  add t6, t6, a3
  mulh t2, s3, t2
  sltu a3, t6, a3
  add t2, t2, a3
  lw a3, -2048(a0)
  mul t6, t6, a7
  add s2, s2, t2
  lw t2, -1024(a0)
  mulh t6, t6, a6
  sub s2, s2, t6
  mul t6, a2, a3
  mulh a3, a2, a3
  sw s2, 1024(a5)
  mul s2, a1, t2
  add t6, t6, s2
  mulh t2, a1, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, 0(a0)
  add a3, a3, t2
  mul t2, t3, s2
  add t6, t6, t2
  mulh s2, t3, s2
  sltu t2, t6, t2
  add s2, s2, t2
  add t2, a0, t0
  lw a0, 1024(a0)
  add a3, a3, s2
  mul s2, t4, a0
  add t6, t6, s2
  mulh a0, t4, a0
  sltu s2, t6, s2
  add a0, a0, s2
  lw s2, -2048(t2)
  add a3, a3, a0
  mul a0, s0, s2
  add t6, t6, a0
  mulh s2, s0, s2
  sltu a0, t6, a0
  add s2, s2, a0
  lw a0, -1024(t2)
  add a3, a3, s2
  mul s2, s1, a0
  add t6, t6, s2
  mulh a0, s1, a0
  sltu s2, t6, s2
  add a0, a0, s2
  lw s2, 0(t2)
  add a3, a3, a0
  mul a0, s3, s2
  add t6, t6, a0
  mulh s2, s3, s2
  sltu a0, t6, a0
  add s2, s2, a0
  add a0, t2, t0
  lw t2, 1024(t2)
  mul t6, t6, a7
  add a3, a3, s2
  lw s2, -2048(a0)
  mulh t6, t6, a6
  sub a3, a3, t6
  mul t6, a2, t2
  mulh t2, a2, t2
  sw a3, -2048(t5)
  mul a3, a1, s2
  add t6, t6, a3
  mulh s2, a1, s2
  sltu a3, t6, a3
  add s2, s2, a3
  lw a3, -1024(a0)
  add t2, t2, s2
  mul s2, t3, a3
  add t6, t6, s2
  mulh a3, t3, a3
  sltu s2, t6, s2
  add a3, a3, s2
  lw s2, 0(a0)
  add t2, t2, a3
  mul a3, t4, s2
  add t6, t6, a3
  mulh s2, t4, s2
  sltu a3, t6, a3
  add s2, s2, a3
  add a3, a0, t0
  lw a0, 1024(a0)
  add t2, t2, s2
  mul s2, s0, a0
  add t6, t6, s2
  mulh a0, s0, a0
  sltu s2, t6, s2
  add a0, a0, s2
  lw s2, -2048(a3)
  add t2, t2, a0
  mul a0, s1, s2
  add t6, t6, a0
  mulh s2, s1, s2
  sltu a0, t6, a0
  add s2, s2, a0
  lw a0, -1024(a3)
  add t2, t2, s2
  mul s2, s3, a0
  add t6, t6, s2
  mulh a0, s3, a0
  sltu s2, t6, s2
  add a0, a0, s2
  add s2, a3, t0
  mul t6, t6, a7
  add t2, t2, a0
  lw a0, 0(a3)
  lw a3, 1024(a3)
  mulh t6, t6, a6
  sub t2, t2, t6
  mul t6, a2, a0
  mulh a0, a2, a0
  sw t2, -1024(t5)
  mul t2, a1, a3
  add t6, t6, t2
  mulh a3, a1, a3
  sltu t2, t6, t2
  add a3, a3, t2
  lw t2, -2048(s2)
  add a0, a0, a3
  mul a3, t3, t2
  add t6, t6, a3
  mulh t2, t3, t2
  sltu a3, t6, a3
  add t2, t2, a3
  lw a3, -1024(s2)
  add a0, a0, t2
  mul t2, t4, a3
  add t6, t6, t2
  mulh a3, t4, a3
  sltu t2, t6, t2
  add a3, a3, t2
  lw t2, 0(s2)
  add a0, a0, a3
  mul a3, s0, t2
  add t6, t6, a3
  mulh t2, s0, t2
  sltu a3, t6, a3
  add t2, t2, a3
  add a3, s2, t0
  lw s2, 1024(s2)
  add a0, a0, t2
  mul t2, s1, s2
  add t6, t6, t2
  mulh s2, s1, s2
  sltu t2, t6, t2
  add s2, s2, t2
  lw t2, -2048(a3)
  add a0, a0, s2
  mul s2, s3, t2
  add t6, t6, s2
  mulh t2, s3, t2
  sltu s2, t6, s2
  add t2, t2, s2
  lw s2, -1024(a3)
  mul t6, t6, a7
  add a0, a0, t2
  lw t2, 0(a3)
  mulh t6, t6, a6
  sub a0, a0, t6
  lw t6, 1024(a3)
  add a3, a3, t0
  sw a0, 0(t5)
  mul a0, a2, s2
  mulh s2, a2, s2
  mul a2, a1, t2
  add a0, a0, a2
  mulh t2, a1, t2
  lw a1, -2048(a3)
  sltu a2, a0, a2
  add t2, t2, a2
  mul a2, t3, t6
  add a0, a0, a2
  mulh t3, t3, t6
  lw t6, -1024(a3)
  sltu a2, a0, a2
  add s2, s2, t2
  mul t2, t4, a1
  add a0, a0, t2
  add t3, t3, a2
  lw a2, 0(a3)
  lw a3, 1024(a3)
  mulh t4, t4, a1
  mul a1, s0, t6
  sltu t2, a0, t2
  add a0, a0, a1
  add s2, s2, t3
  mul t3, s1, a2
  add t4, t4, t2
  mulh t2, s0, t6
  sltu t6, a0, a1
  add a0, a0, t3
  mul a1, s3, a3
  add s2, s2, t4
  add t2, t2, t6
  mulh t4, s1, a2
  sltu t3, a0, t3
  add a0, a0, a1
  add s2, s2, t2
  add t4, t4, t3
  mulh t2, s3, a3
  sltu t3, a0, a1
  add s2, s2, t4
  add t2, t2, t3
  mul t3, a0, a7
  add s2, s2, t2
  mulh a3, t3, a6
  sub s2, s2, a3
  sw s2, 1024(t5)
  addi a5, a5, 4
  addi a4, a4, 4
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_87_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_87
