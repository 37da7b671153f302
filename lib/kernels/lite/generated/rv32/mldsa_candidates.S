// Generated from src/xpqc/codegen/kernels/mldsa_candidates.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_store_candidates
  li a4, 0x7fffff
  li t4, 0x7fe001
  slli a6, a2, 2
  add a5, a0, a6
  addi t5, a0, 1024
  slli a6, a2, 1
  add a2, a2, a6
  add a3, a1, a2
  .balign 4
.Lxpqc_mldsa_store_candidates_1:
  lw a1, 0(a3)
  lw a6, 4(a3)
  lw a7, 8(a3)
  lw t1, 12(a3)
  lw t2, 16(a3)
  lw t3, 20(a3)
  and a2, a1, a4
  xpqc.funnel a1, a1, a6, 24
  xpqc.funnel a6, a6, a7, 16
  and a1, a1, a4
  and a6, a6, a4
  srli a7, a7, 8
  and a7, a7, a4
  and t0, t1, a4
  xpqc.funnel t1, t1, t2, 24
  xpqc.funnel t2, t2, t3, 16
  and t1, t1, a4
  and t2, t2, a4
  srli t3, t3, 8
  and t3, t3, a4
  bgeu a2, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu a1, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu a6, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu a7, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu t0, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu t1, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu t2, t4, .Lxpqc_mldsa_store_candidates_2
  bgeu t3, t4, .Lxpqc_mldsa_store_candidates_2
  sw a2, 0(a5)
  sw a1, 4(a5)
  sw a6, 8(a5)
  sw a7, 12(a5)
  sw t0, 16(a5)
  sw t1, 20(a5)
  sw t2, 24(a5)
  sw t3, 28(a5)
  addi a3, a3, 24
  addi a5, a5, 32
  bne a5, t5, .Lxpqc_mldsa_store_candidates_1
.Lxpqc_mldsa_store_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
  ret
xpqc_end_function xpqc_mldsa_store_candidates

xpqc_begin_function xpqc_mldsa_add_candidates
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s1, 4(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -12
  li a6, 0x7fffff
  li a7, 0x7fe001
  slli t0, a2, 2
  add a5, a0, t0
  addi t0, a0, 1024
  slli t1, a2, 1
  add t1, t1, a2
  add a1, a1, t1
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
  and a3, a2, a6
  xpqc.funnel a2, a2, t1, 24
  xpqc.funnel t1, t1, t2, 16
  and a2, a2, a6
  and t1, t1, a6
  srli t2, t2, 8
  and t2, t2, a6
  and t3, t4, a6
  xpqc.funnel t4, t4, t5, 24
  xpqc.funnel t5, t5, t6, 16
  and t4, t4, a6
  and t5, t5, a6
  srli t6, t6, 8
  and t6, t6, a6
  bgeu a3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu a2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t1, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t4, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t5, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t6, a7, .Lxpqc_mldsa_add_candidates_2
  lw s0, 0(a5)
  lw s1, 0(a4)
  addi a1, a1, 24
  xpqc.dsa.mac s0, s1, a3, s0
  lw s1, 4(a5)
  lw a3, 4(a4)
  sw s0, 0(a5)
  lw s0, 8(a5)
  xpqc.dsa.mac s1, a3, a2, s1
  lw a3, 8(a4)
  lw a2, 12(a5)
  xpqc.dsa.mac s0, a3, t1, s0
  lw a3, 12(a4)
  lw t1, 16(a5)
  xpqc.dsa.mac a3, a3, t2, a2
  lw a2, 16(a4)
  lw t2, 20(a5)
  xpqc.dsa.mac a2, a2, t3, t1
  lw t1, 20(a4)
  lw t3, 24(a5)
  xpqc.dsa.mac t1, t1, t4, t2
  lw t2, 24(a4)
  lw t4, 28(a5)
  xpqc.dsa.mac t2, t2, t5, t3
  lw t3, 28(a4)
  sw s1, 4(a5)
  xpqc.dsa.mac s1, t3, t6, t4
  sw s0, 8(a5)
  sw a3, 12(a5)
  sw a2, 16(a5)
  sw t1, 20(a5)
  sw t2, 24(a5)
  sw s1, 28(a5)
  addi a5, a5, 32
  addi a4, a4, 32
  bne a5, t0, .Lxpqc_mldsa_add_candidates_1
.Lxpqc_mldsa_add_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_add_candidates
