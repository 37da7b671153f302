// Generated from src/xpqc/codegen/kernels/mldsa_candidates.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_store_candidates
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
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
  slli a6, a2, 1
  slli a7, a2, 2
  add a2, a2, a6
  li s5, 0x7fe001
  li a4, 0x7fffff
  add a5, a0, a7
  addi s6, a0, 1024
  add a3, a1, a2
  .balign 4
.Lxpqc_mldsa_store_candidates_1:
  ld a2, 0(a3)
  ld a1, 8(a3)
  ld s0, 16(a3)
  ld s1, 24(a3)
  ld a6, 32(a3)
  ld a7, 40(a3)
  srli t0, a2, 48
  slli t1, a1, 16
  srli t2, a1, 56
  slli t3, s0, 8
  srli t4, s1, 48
  slli t5, a6, 16
  srli t6, a6, 56
  slli s2, a7, 8
  srli s3, a2, 24
  or t0, t0, t1
  srli t1, a1, 8
  srli s4, a1, 32
  or t2, t2, t3
  srli t3, s0, 16
  srli s0, s0, 40
  srli s7, s1, 24
  or s8, t4, t5
  srli s9, a6, 8
  srli s10, a6, 32
  or s2, s2, t6
  srli s11, a7, 16
  srli ra, a7, 40
  and a2, a2, a4
  and a1, s3, a4
  and a6, t0, a4
  and a7, t1, a4
  and t0, s4, a4
  and t1, t2, a4
  and t2, t3, a4
  and t3, s0, a4
  and t4, s1, a4
  and t5, s7, a4
  and t6, s8, a4
  and s0, s9, a4
  and s1, s10, a4
  and s2, s2, a4
  and s3, s11, a4
  and s4, ra, a4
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
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_store_candidates

xpqc_begin_function xpqc_mldsa_add_candidates
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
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
  li a7, 0x7fe001
  li s9, 0x3802001
  li a6, 0x7fffff
  slli t0, a2, 2
  addi s10, a0, 1024
  add a5, a0, t0
  slli t0, a2, 1
  slli t1, a2, 2
  add a2, a2, t0
  add a4, a3, t1
  add a2, a2, a1
  .balign 4
.Lxpqc_mldsa_add_candidates_1:
  ld a1, 0(a2)
  ld a3, 8(a2)
  ld t0, 16(a2)
  ld s2, 24(a2)
  ld t1, 32(a2)
  ld t2, 40(a2)
  srli t3, a1, 48
  slli t4, a3, 16
  srli t5, a3, 56
  slli t6, t0, 8
  srli s3, s2, 48
  slli s4, t1, 16
  srli s5, t1, 56
  slli s6, t2, 8
  srli s7, a1, 24
  or t3, t3, t4
  srli t4, a3, 8
  srli s8, a3, 32
  or t5, t5, t6
  srli t6, t0, 16
  srli s0, t0, 40
  srli s1, s2, 24
  or s3, s3, s4
  srli s4, t1, 8
  srli s11, t1, 32
  or s6, s6, s5
  srli ra, t2, 16
  srli t2, t2, 40
  and a3, a1, a6
  and t0, s7, a6
  and t1, t3, a6
  and t4, t4, a6
  and t3, s8, a6
  and t5, t5, a6
  and t6, t6, a6
  and s0, s0, a6
  and a1, s2, a6
  and s2, s1, a6
  and s3, s3, a6
  and s4, s4, a6
  and s5, s11, a6
  and s6, s6, a6
  and s7, ra, a6
  and s8, t2, a6
  bgeu a3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t0, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t1, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t4, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t5, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu t6, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s0, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu a1, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s2, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s3, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s4, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s5, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s6, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s7, a7, .Lxpqc_mldsa_add_candidates_2
  bgeu s8, a7, .Lxpqc_mldsa_add_candidates_2
  lw t2, 0(a4)
  lw s1, 4(a4)
  lw s11, 8(a4)
  lw ra, 0(a5)
  mul t2, t2, a3
  mul s1, s1, t0
  mul a3, s11, t1
  mulw t0, t2, s9
  mulw t1, s1, s9
  mulw s11, a3, s9
  mul t0, t0, a7
  mul t1, t1, a7
  mul s11, s11, a7
  sub t2, t2, t0
  lw t0, 12(a4)
  sub s1, s1, t1
  lw t1, 16(a4)
  sub a3, a3, s11
  lw s11, 20(a4)
  srai t2, t2, 32
  srai s1, s1, 32
  srai a3, a3, 32
  add ra, ra, t2
  lw t2, 24(a4)
  sw ra, 0(a5)
  lw ra, 4(a5)
  mul t0, t0, t4
  mul t1, t1, t3
  mul t5, s11, t5
  mul t2, t2, t6
  mulw t3, t0, s9
  mulw t4, t1, s9
  mulw t6, t5, s9
  mulw s11, t2, s9
  mul t3, t3, a7
  mul t4, t4, a7
  mul t6, t6, a7
  mul s11, s11, a7
  sub t0, t0, t3
  lw t3, 28(a4)
  sub t1, t1, t4
  lw t4, 32(a4)
  sub t6, t5, t6
  lw t5, 36(a4)
  sub t2, t2, s11
  lw s11, 40(a4)
  srai t0, t0, 32
  srai t1, t1, 32
  srai t6, t6, 32
  srai t2, t2, 32
  add ra, ra, s1
  lw s1, 8(a5)
  sw ra, 4(a5)
  lw ra, 44(a4)
  mul t3, t3, s0
  mul a1, t4, a1
  mul t4, t5, s2
  mul t5, s11, s3
  mul s0, ra, s4
  mulw s2, t3, s9
  mulw s3, a1, s9
  mulw s4, t4, s9
  mulw s11, t5, s9
  mulw ra, s0, s9
  mul s2, s2, a7
  mul s3, s3, a7
  mul s4, s4, a7
  mul s11, s11, a7
  mul ra, ra, a7
  sub t3, t3, s2
  lw s2, 48(a4)
  sub a1, a1, s3
  lw s3, 52(a4)
  sub t4, t4, s4
  lw s4, 12(a5)
  sub t5, t5, s11
  lw s11, 16(a5)
  sub s0, s0, ra
  lw ra, 20(a5)
  srai t3, t3, 32
  srai a1, a1, 32
  srai t4, t4, 32
  srai t5, t5, 32
  srai s0, s0, 32
  add s1, s1, a3
  lw a3, 56(a4)
  add s4, s4, t0
  lw t0, 24(a5)
  add s11, s11, t1
  lw t1, 60(a4)
  add ra, ra, t6
  lw t6, 28(a5)
  add t0, t0, t2
  lw t2, 32(a5)
  sw s1, 8(a5)
  lw s1, 36(a5)
  add t6, t6, t3
  lw t3, 40(a5)
  add t2, t2, a1
  lw a1, 44(a5)
  add s1, s1, t4
  lw t4, 48(a5)
  add t3, t3, t5
  lw t5, 52(a5)
  add a1, a1, s0
  lw s0, 56(a5)
  sw s4, 12(a5)
  lw s4, 60(a5)
  sw s11, 16(a5)
  sw ra, 20(a5)
  sw t0, 24(a5)
  sw t6, 28(a5)
  sw t2, 32(a5)
  sw s1, 36(a5)
  sw t3, 40(a5)
  sw a1, 44(a5)
  addi a2, a2, 48
  addi a4, a4, 64
  mul a1, s2, s5
  mul t2, s3, s6
  mul s1, a3, s7
  mul a3, t1, s8
  mulw t0, a1, s9
  mulw t1, t2, s9
  mulw t6, s1, s9
  mulw t3, a3, s9
  mul t0, t0, a7
  mul t1, t1, a7
  mul t6, t6, a7
  mul t3, t3, a7
  sub a1, a1, t0
  sub t2, t2, t1
  sub s1, s1, t6
  sub a3, a3, t3
  srai a1, a1, 32
  srai t2, t2, 32
  srai s1, s1, 32
  srai a3, a3, 32
  add t4, t4, a1
  add t5, t5, t2
  add t6, s0, s1
  add s4, s4, a3
  sw t4, 48(a5)
  sw t5, 52(a5)
  sw t6, 56(a5)
  sw s4, 60(a5)
  addi a5, a5, 64
  bne a5, s10, .Lxpqc_mldsa_add_candidates_1
.Lxpqc_mldsa_add_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_add_candidates
