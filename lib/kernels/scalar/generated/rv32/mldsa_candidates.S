// Generated from src/xpqc/codegen/kernels/mldsa_candidates.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_store_candidates
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  .cfi_offset s5, -12
  .cfi_offset s6, -8
  .cfi_offset s7, -4
  li s5, 0x7fe001
  li a4, 0x7fffff
  slli a6, a2, 2
  add a5, a0, a6
  addi s6, a0, 1024
  slli a6, a2, 1
  add a2, a2, a6
  add a3, a1, a2
  .balign 4
.Lxpqc_mldsa_store_candidates_1:
  lw a1, 0(a3)
  lw s0, 4(a3)
  lw s1, 8(a3)
  lw t1, 12(a3)
  lw t2, 16(a3)
  lw t3, 20(a3)
  lw t5, 24(a3)
  lw t6, 28(a3)
  lw s2, 32(a3)
  lw s3, 36(a3)
  lw s4, 40(a3)
  lw s7, 44(a3)
  and a2, a1, a4
  srli a1, a1, 24
  slli a6, s0, 8
  or a1, a1, a6
  and a1, a1, a4
  srli s0, s0, 16
  slli a6, s1, 16
  or s0, s0, a6
  and a6, s0, a4
  srli s1, s1, 8
  and a7, s1, a4
  and t0, t1, a4
  srli t1, t1, 24
  slli s0, t2, 8
  or t1, t1, s0
  and t1, t1, a4
  srli t2, t2, 16
  slli s0, t3, 16
  or t2, t2, s0
  and t2, t2, a4
  srli t3, t3, 8
  and t3, t3, a4
  and t4, t5, a4
  srli t5, t5, 24
  slli s0, t6, 8
  or t5, t5, s0
  and t5, t5, a4
  srli t6, t6, 16
  slli s0, s2, 16
  or t6, t6, s0
  and t6, t6, a4
  srli s2, s2, 8
  and s0, s2, a4
  and s1, s3, a4
  srli s3, s3, 24
  slli s2, s4, 8
  or s3, s3, s2
  and s2, s3, a4
  srli s4, s4, 16
  slli s3, s7, 16
  or s4, s4, s3
  and s3, s4, a4
  srli s7, s7, 8
  and s4, s7, a4
  bgeu a2, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu a1, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu a6, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu a7, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t0, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t1, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t2, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t3, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t4, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t5, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu t6, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu s0, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu s1, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu s2, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu s3, s5, .Lxpqc_mldsa_store_candidates_2
  bgeu s4, s5, .Lxpqc_mldsa_store_candidates_2
  sw a2, 0(a5)
  sw a1, 4(a5)
  sw a6, 8(a5)
  sw a7, 12(a5)
  sw t0, 16(a5)
  sw t1, 20(a5)
  sw t2, 24(a5)
  sw t3, 28(a5)
  sw t4, 32(a5)
  sw t5, 36(a5)
  sw t6, 40(a5)
  sw s0, 44(a5)
  sw s1, 48(a5)
  sw s2, 52(a5)
  sw s3, 56(a5)
  sw s4, 60(a5)
  addi a3, a3, 48
  addi a5, a5, 64
  bne a5, s6, .Lxpqc_mldsa_store_candidates_1
.Lxpqc_mldsa_store_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_store_candidates

xpqc_begin_function xpqc_mldsa_add_candidates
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
  li a7, 0x7fe001
  li s9, 0x3802001
  li a6, 0x7fffff
  slli t0, a2, 2
  add a5, a0, t0
  addi s10, a0, 1024
  slli t0, a2, 1
  add t0, t0, a2
  add a1, a1, t0
  slli a2, a2, 2
  add a4, a3, a2
  .balign 4
.Lxpqc_mldsa_add_candidates_1:
  lw a2, 0(a1)
  lw t1, 4(a1)
  lw t2, 8(a1)
  lw t4, 12(a1)
  lw t5, 16(a1)
  lw t6, 20(a1)
  lw s2, 24(a1)
  lw s3, 28(a1)
  lw s4, 32(a1)
  lw s6, 36(a1)
  lw s7, 40(a1)
  lw s8, 44(a1)
  and a3, a2, a6
  srli a2, a2, 24
  slli t0, t1, 8
  or a2, a2, t0
  and t0, a2, a6
  srli t1, t1, 16
  slli a2, t2, 16
  or t1, t1, a2
  and t1, t1, a6
  srli t2, t2, 8
  and t2, t2, a6
  and t3, t4, a6
  srli t4, t4, 24
  slli a2, t5, 8
  or t4, t4, a2
  and t4, t4, a6
  srli t5, t5, 16
  slli a2, t6, 16
  or t5, t5, a2
  and t5, t5, a6
  srli t6, t6, 8
  and t6, t6, a6
  and a2, s2, a6
  srli s2, s2, 24
  slli s5, s3, 8
  or s2, s2, s5
  and s2, s2, a6
  srli s3, s3, 16
  slli s5, s4, 16
  or s3, s3, s5
  and s3, s3, a6
  srli s4, s4, 8
  and s4, s4, a6
  and s5, s6, a6
  srli s6, s6, 24
  slli s0, s7, 8
  or s6, s6, s0
  and s6, s6, a6
  srli s7, s7, 16
  slli s0, s8, 16
  or s7, s7, s0
  and s7, s7, a6
  srli s8, s8, 8
  and s8, s8, a6
  bgeu a3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t0, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t1, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t4, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t5, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t6, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu a2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s4, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s5, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s6, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s7, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s8, a7, .Lxpqc_mldsa_add_candidates_2
  lw s0, 0(a5)
  lw s1, 0(a4)
  lw s11, 4(a5)
  mul ra, s1, a3
  mulh s1, s1, a3
  mul a3, ra, s9
  mulh a3, a3, a7
  sub s1, s1, a3
  add s0, s0, s1
  sw s0, 0(a5)
  lw s0, 4(a4)
  lw s1, 8(a5)
  mul a3, s0, t0
  mulh s0, s0, t0
  mul a3, a3, s9
  mulh a3, a3, a7
  sub s0, s0, a3
  add s11, s11, s0
  sw s11, 4(a5)
  lw s0, 8(a4)
  lw a3, 12(a5)
  mul t0, s0, t1
  mulh s0, s0, t1
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add s1, s1, s0
  sw s1, 8(a5)
  lw s0, 12(a4)
  lw s1, 16(a5)
  mul t0, s0, t2
  mulh s0, s0, t2
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add a3, a3, s0
  sw a3, 12(a5)
  lw s0, 16(a4)
  lw a3, 20(a5)
  mul t0, s0, t3
  mulh s0, s0, t3
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add s1, s1, s0
  sw s1, 16(a5)
  lw s0, 20(a4)
  lw s1, 24(a5)
  mul t0, s0, t4
  mulh s0, s0, t4
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add a3, a3, s0
  sw a3, 20(a5)
  lw s0, 24(a4)
  lw a3, 28(a5)
  mul t0, s0, t5
  mulh s0, s0, t5
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add s1, s1, s0
  sw s1, 24(a5)
  lw s0, 28(a4)
  lw s1, 32(a5)
  mul t0, s0, t6
  mulh s0, s0, t6
  mul t0, t0, s9
  mulh t0, t0, a7
  sub s0, s0, t0
  add a3, a3, s0
  sw a3, 28(a5)
  lw s0, 32(a4)
  lw a3, 36(a5)
  mul t0, s0, a2
  mulh a2, s0, a2
  mul t0, t0, s9
  mulh s0, t0, a7
  sub a2, a2, s0
  add s1, s1, a2
  sw s1, 32(a5)
  lw a2, 36(a4)
  lw s0, 40(a5)
  mul t0, a2, s2
  mulh a2, a2, s2
  mul t0, t0, s9
  mulh s1, t0, a7
  sub a2, a2, s1
  add a3, a3, a2
  sw a3, 36(a5)
  lw a2, 40(a4)
  lw s1, 44(a5)
  mul a3, a2, s3
  mulh a2, a2, s3
  mul a3, a3, s9
  mulh a3, a3, a7
  sub a2, a2, a3
  add s0, s0, a2
  sw s0, 40(a5)
  lw a2, 44(a4)
  lw s0, 48(a5)
  mul a3, a2, s4
  mulh a2, a2, s4
  mul a3, a3, s9
  mulh a3, a3, a7
  sub a2, a2, a3
  add s1, s1, a2
  sw s1, 44(a5)
  lw a2, 48(a4)
  lw s1, 52(a5)
  mul a3, a2, s5
  mulh a2, a2, s5
  mul a3, a3, s9
  mulh a3, a3, a7
  sub a2, a2, a3
  add s0, s0, a2
  sw s0, 48(a5)
  lw a2, 52(a4)
  lw s0, 56(a5)
  mul a3, a2, s6
  mulh a2, a2, s6
  mul a3, a3, s9
  mulh a3, a3, a7
  sub a2, a2, a3
  add s1, s1, a2
  sw s1, 52(a5)
  lw a2, 56(a4)
  lw s1, 60(a5)
  mul a3, a2, s7
  mulh a2, a2, s7
  mul a3, a3, s9
  mulh a3, a3, a7
  sub a2, a2, a3
  add s0, s0, a2
  sw s0, 56(a5)
  lw a2, 60(a4)
  addi a1, a1, 48
  mul a3, a2, s8
  mulh a2, a2, s8
  mul a3, a3, s9
  mulh s0, a3, a7
  sub a2, a2, s0
  add s1, s1, a2
  sw s1, 60(a5)
  addi a5, a5, 64
  addi a4, a4, 64
  bne a5, s10, .Lxpqc_mldsa_add_candidates_1
.Lxpqc_mldsa_add_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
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
xpqc_end_function xpqc_mldsa_add_candidates
