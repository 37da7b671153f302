// Generated from src/xpqc/codegen/kernels/hqc_sparse.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_hqc_mask_has
  ld a3, 336(a0)
  srli a6, a1, 6
  li a5, 0
  slli a7, a3, 1
  add a7, a7, a0
  mv a4, a5
  .balign 4
.Lxpqc_hqc_mask_has_1:  // 10 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a0)
  ld a2, 8(a0)
  ld t0, 16(a0)
  ld t1, 24(a0)
  xpqc.scatter t2, a3, a6, a5
  xpqc.scatter t3, a2, a6, a4
  addi a0, a0, 32
  xpqc.scatter a5, t0, a6, t2
  xpqc.scatter a4, t1, a6, t3
  bltu a0, a7, .Lxpqc_hqc_mask_has_1
  xor a5, a5, a4
  srl a4, a5, a1
  andi a5, a4, 1
  neg a0, a5
  ret
xpqc_end_function xpqc_hqc_mask_has

xpqc_begin_function xpqc_hqc_add_sparse
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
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
  ld a5, 336(a2)
  srli s11, a1, 6
  li t5, 0
  slli a6, a5, 1
  add s10, a2, a6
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
  ld a4, 0(a0)
  ld a3, 8(a0)
  ld a1, 16(a0)
  ld a6, 24(a0)
  ld a7, 32(a0)
  ld t0, 40(a0)
  ld t1, 48(a0)
  ld t2, 56(a0)
  ld t3, 64(a0)
  ld t4, 72(a0)
  mv a5, a2
  .balign 4
.Lxpqc_hqc_add_sparse_2:  // 24 instructions, 0 stall cycles in the model (CVA6)
  ld s0, 0(a5)
  ld s1, 8(a5)
  addi a5, a5, 16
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
  bltu a5, s10, .Lxpqc_hqc_add_sparse_2
  sd a4, 0(a0)
  addi t5, t5, 10
  sd a3, 8(a0)
  addi t6, t6, 10
  sd a1, 16(a0)
  addi s2, s2, 10
  sd a6, 24(a0)
  addi s3, s3, 10
  sd a7, 32(a0)
  addi s4, s4, 10
  sd t0, 40(a0)
  addi s5, s5, 10
  sd t1, 48(a0)
  addi s6, s6, 10
  sd t2, 56(a0)
  addi s7, s7, 10
  sd t3, 64(a0)
  addi s8, s8, 10
  sd t4, 72(a0)
  addi s9, s9, 10
  addi a0, a0, 80
  bgeu s11, t5, .Lxpqc_hqc_add_sparse_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_add_sparse
