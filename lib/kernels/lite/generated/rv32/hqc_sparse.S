// Generated from src/xpqc/codegen/kernels/hqc_sparse.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_hqc_mask_has
  lw a5, 336(a0)
  srli a6, a1, 5
  slli a5, a5, 1
  add a7, a0, a5
  li a5, 0
  mv a4, a5
  .balign 4
.Lxpqc_hqc_mask_has_1:  // 18 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a0)
  lw a2, 4(a0)
  lw t0, 8(a0)
  lw t1, 12(a0)
  lw t2, 16(a0)
  lw t3, 20(a0)
  lw t4, 24(a0)
  lw t5, 28(a0)
  xpqc.scatter t6, a3, a6, a5
  xpqc.scatter a5, a2, a6, a4
  xpqc.scatter t0, t0, a6, t6
  xpqc.scatter t1, t1, a6, a5
  xpqc.scatter t0, t2, a6, t0
  xpqc.scatter t1, t3, a6, t1
  xpqc.scatter a5, t4, a6, t0
  xpqc.scatter a4, t5, a6, t1
  addi a0, a0, 32
  bltu a0, a7, .Lxpqc_hqc_mask_has_1
  xor a5, a5, a4
  srl a5, a5, a1
  andi a5, a5, 1
  neg a0, a5
  ret
xpqc_end_function xpqc_hqc_mask_has

xpqc_begin_function xpqc_hqc_add_sparse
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
  lw a5, 336(a2)
  srli s11, a1, 5
  slli a5, a5, 1
  add s10, a2, a5
  li t5, 0
  li t6, 1
  li s2, 2
  li s3, 3
  li s4, 4
  li s5, 5
  li s6, 6
  li s7, 7
  li s8, 8
  li s9, 9
  .balign 4
.Lxpqc_hqc_add_sparse_1:
  lw a4, 0(a0)
  lw a3, 4(a0)
  lw a1, 8(a0)
  lw a6, 12(a0)
  lw a7, 16(a0)
  lw t0, 20(a0)
  lw t1, 24(a0)
  lw t2, 28(a0)
  lw t3, 32(a0)
  lw t4, 36(a0)
  mv a5, a2
  .balign 4
.Lxpqc_hqc_add_sparse_2:  // 57 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 0(a5)
  lw s1, 4(a5)
  xpqc.scatter a4, s0, t5, a4
  xpqc.scatter a3, s0, t6, a3
  xpqc.scatter a1, s0, s2, a1
  xpqc.scatter a6, s0, s3, a6
  xpqc.scatter a7, s0, s4, a7
  xpqc.scatter t0, s0, s5, t0
  xpqc.scatter t1, s0, s6, t1
  xpqc.scatter t2, s0, s7, t2
  xpqc.scatter t3, s0, s8, t3
  xpqc.scatter t4, s0, s9, t4
  xpqc.scatter a4, s1, t5, a4
  xpqc.scatter a3, s1, t6, a3
  xpqc.scatter a1, s1, s2, a1
  xpqc.scatter a6, s1, s3, a6
  xpqc.scatter a7, s1, s4, a7
  xpqc.scatter t0, s1, s5, t0
  xpqc.scatter t1, s1, s6, t1
  xpqc.scatter t2, s1, s7, t2
  xpqc.scatter t3, s1, s8, t3
  xpqc.scatter t4, s1, s9, t4
  lw s0, 8(a5)
  lw s1, 12(a5)
  xpqc.scatter a4, s0, t5, a4
  xpqc.scatter a3, s0, t6, a3
  xpqc.scatter a1, s0, s2, a1
  xpqc.scatter a6, s0, s3, a6
  xpqc.scatter a7, s0, s4, a7
  xpqc.scatter t0, s0, s5, t0
  xpqc.scatter t1, s0, s6, t1
  xpqc.scatter t2, s0, s7, t2
  xpqc.scatter t3, s0, s8, t3
  xpqc.scatter t4, s0, s9, t4
  xpqc.scatter a4, s1, t5, a4
  xpqc.scatter a3, s1, t6, a3
  xpqc.scatter a1, s1, s2, a1
  xpqc.scatter a6, s1, s3, a6
  xpqc.scatter a7, s1, s4, a7
  xpqc.scatter t0, s1, s5, t0
  xpqc.scatter t1, s1, s6, t1
  xpqc.scatter t2, s1, s7, t2
  xpqc.scatter t3, s1, s8, t3
  xpqc.scatter t4, s1, s9, t4
  lw s0, 16(a5)
  addi a5, a5, 20
  xpqc.scatter a4, s0, t5, a4
  xpqc.scatter a3, s0, t6, a3
  xpqc.scatter a1, s0, s2, a1
  xpqc.scatter a6, s0, s3, a6
  xpqc.scatter a7, s0, s4, a7
  xpqc.scatter t0, s0, s5, t0
  xpqc.scatter t1, s0, s6, t1
  xpqc.scatter t2, s0, s7, t2
  xpqc.scatter t3, s0, s8, t3
  xpqc.scatter t4, s0, s9, t4
  bltu a5, s10, .Lxpqc_hqc_add_sparse_2
  sw a4, 0(a0)
  addi t5, t5, 10
  sw a3, 4(a0)
  addi t6, t6, 10
  sw a1, 8(a0)
  addi s2, s2, 10
  sw a6, 12(a0)
  addi s3, s3, 10
  sw a7, 16(a0)
  addi s4, s4, 10
  sw t0, 20(a0)
  addi s5, s5, 10
  sw t1, 24(a0)
  addi s6, s6, 10
  sw t2, 28(a0)
  addi s7, s7, 10
  sw t3, 32(a0)
  addi s8, s8, 10
  sw t4, 36(a0)
  addi s9, s9, 10
  addi a0, a0, 40
  bgeu s11, t5, .Lxpqc_hqc_add_sparse_1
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
xpqc_end_function xpqc_hqc_add_sparse
