// Generated from src/xpqc/codegen/kernels/mldsa_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_multiply
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_1:  // 36 instructions, 0 stall cycles in the model (CV32E40X)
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
  addi a0, a0, 32
  addi a1, a1, 32
  addi a2, a2, 32
  bne a0, a6, .Lxpqc_mldsa_multiply_1
  ret
xpqc_end_function xpqc_mldsa_multiply

xpqc_begin_function xpqc_mldsa_multiply_add
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_add_1:  // 24 instructions, 0 stall cycles in the model (CV32E40X)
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
  addi a0, a0, 16
  addi a1, a1, 16
  addi a2, a2, 16
  bne a0, a6, .Lxpqc_mldsa_multiply_add_1
  ret
xpqc_end_function xpqc_mldsa_multiply_add

xpqc_begin_function xpqc_mldsa_multiply_matrix_44
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_44_1:  // 46 instructions, 0 stall cycles in the model (CV32E40X)
  add a3, a4, a6
  add a2, a3, a6
  add a1, a2, a6
  lw a0, -2048(a5)
  lw t0, -2048(a4)
  lw t1, -2048(a3)
  lw t2, -2048(a2)
  lw t3, -1024(a5)
  xpqc.dsa.mac t0, a0, t0, zero
  lw t4, -1024(a4)
  xpqc.dsa.mac t1, a0, t1, zero
  xpqc.dsa.mac t2, a0, t2, zero
  lw t5, 0(a5)
  xpqc.dsa.mac t0, t3, t4, t0
  lw t4, 0(a4)
  lw t6, 1024(a5)
  xpqc.dsa.mac t0, t5, t4, t0
  lw t4, 1024(a4)
  addi a4, a4, 4
  xpqc.dsa.mac t0, t6, t4, t0
  lw t4, -2048(a1)
  sw t0, -2048(a5)
  lw t0, -1024(a3)
  xpqc.dsa.mac t4, a0, t4, zero
  lw a0, -1024(a2)
  xpqc.dsa.mac t0, t3, t0, t1
  lw t1, 0(a3)
  xpqc.dsa.mac t2, t3, a0, t2
  lw a0, -1024(a1)
  xpqc.dsa.mac t0, t5, t1, t0
  lw t1, 0(a2)
  xpqc.dsa.mac t3, t3, a0, t4
  lw a0, 0(a1)
  lw a3, 1024(a3)
  xpqc.dsa.mac t1, t5, t1, t2
  lw a2, 1024(a2)
  xpqc.dsa.mac t2, t5, a0, t3
  lw a1, 1024(a1)
  xpqc.dsa.mac a3, t6, a3, t0
  xpqc.dsa.mac a2, t6, a2, t1
  xpqc.dsa.mac a1, t6, a1, t2
  sw a3, -1024(a5)
  sw a2, 0(a5)
  sw a1, 1024(a5)
  addi a5, a5, 4
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_44_1
  ret
xpqc_end_function xpqc_mldsa_multiply_matrix_44

xpqc_begin_function xpqc_mldsa_multiply_matrix_65
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_65_1:  // 82 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t0, a5, a6
  lw t1, -2048(t0)
  lw t2, -2048(a4)
  lw t3, -1024(a4)
  xpqc.dsa.mac t2, a3, t2, zero
  lw t4, 0(a4)
  xpqc.dsa.mac t2, a2, t3, t2
  lw t3, 1024(a4)
  xpqc.dsa.mac t2, a1, t4, t2
  add t4, a4, a6
  xpqc.dsa.mac t2, a0, t3, t2
  lw t3, -2048(t4)
  lw t5, -1024(t4)
  xpqc.dsa.mac t2, t1, t3, t2
  xpqc.dsa.mac t3, a3, t5, zero
  sw t2, -2048(a5)
  lw t2, 0(t4)
  lw t5, 1024(t4)
  xpqc.dsa.mac t2, a2, t2, t3
  add t4, t4, a6
  xpqc.dsa.mac t2, a1, t5, t2
  lw t3, -2048(t4)
  lw t5, -1024(t4)
  xpqc.dsa.mac t2, a0, t3, t2
  lw t3, 0(t4)
  xpqc.dsa.mac t2, t1, t5, t2
  xpqc.dsa.mac t3, a3, t3, zero
  sw t2, -1024(a5)
  lw t2, 1024(t4)
  add t4, t4, a6
  xpqc.dsa.mac t2, a2, t2, t3
  lw t3, -2048(t4)
  lw t5, -1024(t4)
  xpqc.dsa.mac t2, a1, t3, t2
  lw t3, 0(t4)
  xpqc.dsa.mac t2, a0, t5, t2
  lw t5, 1024(t4)
  xpqc.dsa.mac t2, t1, t3, t2
  xpqc.dsa.mac t3, a3, t5, zero
  sw t2, 0(a5)
  add t4, t4, a6
  lw t2, -2048(t4)
  lw t5, -1024(t4)
  xpqc.dsa.mac t2, a2, t2, t3
  lw t3, 0(t4)
  xpqc.dsa.mac t2, a1, t5, t2
  lw t5, 1024(t4)
  xpqc.dsa.mac t2, a0, t3, t2
  add t4, t4, a6
  xpqc.dsa.mac t2, t1, t5, t2
  lw t3, -2048(t4)
  sw t2, 1024(a5)
  xpqc.dsa.mac t2, a3, t3, zero
  lw t3, -1024(t4)
  lw t5, 0(t4)
  xpqc.dsa.mac t2, a2, t3, t2
  lw t3, 1024(t4)
  xpqc.dsa.mac t2, a1, t5, t2
  add t4, t4, a6
  xpqc.dsa.mac t2, a0, t3, t2
  lw t3, -2048(t4)
  lw t5, -1024(t4)
  xpqc.dsa.mac t2, t1, t3, t2
  xpqc.dsa.mac t3, a3, t5, zero
  sw t2, -2048(t0)
  lw a3, 0(t4)
  lw t2, 1024(t4)
  xpqc.dsa.mac t3, a2, a3, t3
  add t4, t4, a6
  xpqc.dsa.mac t2, a1, t2, t3
  lw a3, -2048(t4)
  lw a2, -1024(t4)
  xpqc.dsa.mac t2, a0, a3, t2
  addi a5, a5, 4
  xpqc.dsa.mac a3, t1, a2, t2
  addi a4, a4, 4
  sw a3, -1024(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_65_1
  ret
xpqc_end_function xpqc_mldsa_multiply_matrix_65

xpqc_begin_function xpqc_mldsa_multiply_matrix_87
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  .cfi_offset s0, -16
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_87_1:  // 144 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t0, a5, a6
  lw t1, -2048(t0)
  lw t2, -1024(t0)
  lw t3, 0(t0)
  lw t4, -2048(a4)
  lw t5, -1024(a4)
  xpqc.dsa.mac t4, a3, t4, zero
  lw t6, 0(a4)
  xpqc.dsa.mac t4, a2, t5, t4
  lw t5, 1024(a4)
  xpqc.dsa.mac t4, a1, t6, t4
  add t6, a4, a6
  xpqc.dsa.mac t4, a0, t5, t4
  lw t5, -2048(t6)
  lw s0, -1024(t6)
  xpqc.dsa.mac t4, t1, t5, t4
  lw t5, 0(t6)
  xpqc.dsa.mac t4, t2, s0, t4
  lw s0, 1024(t6)
  xpqc.dsa.mac t4, t3, t5, t4
  xpqc.dsa.mac t5, a3, s0, zero
  sw t4, -2048(a5)
  add s0, t6, a6
  lw t4, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, a2, t4, t5
  lw t5, 0(s0)
  xpqc.dsa.mac t4, a1, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, a0, t5, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, t1, t6, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, t2, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, t3, t6, t4
  xpqc.dsa.mac t5, a3, t5, zero
  sw t4, -1024(a5)
  lw t4, 1024(s0)
  add s0, s0, a6
  xpqc.dsa.mac t4, a2, t4, t5
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, a1, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, a0, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, t1, t5, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, t2, t6, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, t3, t5, t4
  xpqc.dsa.mac t5, a3, t6, zero
  sw t4, 0(a5)
  lw t4, 0(s0)
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, a2, t4, t5
  add s0, s0, a6
  xpqc.dsa.mac t4, a1, t6, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, a0, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, t1, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, t2, t5, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, t3, t6, t4
  lw t5, -2048(s0)
  sw t4, 1024(a5)
  xpqc.dsa.mac t4, a3, t5, zero
  lw t5, -1024(s0)
  lw t6, 0(s0)
  xpqc.dsa.mac t4, a2, t5, t4
  lw t5, 1024(s0)
  xpqc.dsa.mac t4, a1, t6, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, a0, t5, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, t1, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, t2, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, t3, t5, t4
  xpqc.dsa.mac t5, a3, t6, zero
  sw t4, -2048(t0)
  add s0, s0, a6
  lw t4, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, a2, t4, t5
  lw t5, 0(s0)
  xpqc.dsa.mac t4, a1, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, a0, t5, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, t1, t6, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, t2, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, t3, t6, t4
  xpqc.dsa.mac t5, a3, t5, zero
  sw t4, -1024(t0)
  lw t4, 1024(s0)
  add s0, s0, a6
  xpqc.dsa.mac t4, a2, t4, t5
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, a1, t5, t4
  lw t5, 0(s0)
  xpqc.dsa.mac t4, a0, t6, t4
  lw t6, 1024(s0)
  xpqc.dsa.mac t4, t1, t5, t4
  add s0, s0, a6
  xpqc.dsa.mac t4, t2, t6, t4
  lw t5, -2048(s0)
  lw t6, -1024(s0)
  xpqc.dsa.mac t4, t3, t5, t4
  xpqc.dsa.mac t5, a3, t6, zero
  sw t4, 0(t0)
  lw a3, 0(s0)
  lw t4, 1024(s0)
  xpqc.dsa.mac t5, a2, a3, t5
  add s0, s0, a6
  xpqc.dsa.mac t4, a1, t4, t5
  lw a3, -2048(s0)
  lw a2, -1024(s0)
  xpqc.dsa.mac t4, a0, a3, t4
  lw a3, 0(s0)
  xpqc.dsa.mac t1, t1, a2, t4
  lw a2, 1024(s0)
  xpqc.dsa.mac t1, t2, a3, t1
  addi a5, a5, 4
  xpqc.dsa.mac a3, t3, a2, t1
  addi a4, a4, 4
  sw a3, 1024(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_87_1
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_87
