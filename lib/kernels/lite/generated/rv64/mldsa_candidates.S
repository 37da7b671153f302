// Generated from src/xpqc/codegen/kernels/mldsa_candidates.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_store_candidates
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s2, 0(sp)
  sd s3, 8(sp)
  sd s4, 16(sp)
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  li t5, 0x7fffff
  li a4, 0x7fffff007fffff
  li t6, 0x1fff00001fff
  li a6, 0x80000000800000
  slli a7, a2, 2
  add a5, a0, a7
  addi s3, a0, 1024
  slli a7, a2, 1
  add a2, a2, a7
  add a3, a1, a2
  .balign 4
.Lxpqc_mldsa_store_candidates_1:
  ld a1, 0(a3)
  ld a2, 8(a3)
  ld a7, 16(a3)
  ld t1, 24(a3)
  ld t2, 32(a3)
  ld t3, 40(a3)
  slli t0, a1, 8
  xpqc.choose t4, t5, a1, t0
  xpqc.funnel s2, a1, a2, 48
  slli t0, a2, 24
  and a1, t4, a4
  xpqc.choose t4, t5, s2, t0
  srli t0, a2, 32
  xpqc.funnel s2, a2, a7, 24
  and a2, t4, a4
  srli t4, a7, 16
  xpqc.choose t0, t5, t0, s2
  srli a7, a7, 8
  xpqc.choose t4, t5, t4, a7
  and a7, t0, a4
  slli s2, t1, 8
  and t0, t4, a4
  xpqc.choose t4, t5, t1, s2
  xpqc.funnel s2, t1, t2, 48
  slli s4, t2, 24
  and t1, t4, a4
  xpqc.choose t4, t5, s2, s4
  srli s2, t2, 32
  xpqc.funnel s4, t2, t3, 24
  and t2, t4, a4
  srli t4, t3, 16
  xpqc.choose s2, t5, s2, s4
  srli t3, t3, 8
  xpqc.choose t4, t5, t4, t3
  and t3, s2, a4
  add s2, a1, t6
  and t4, t4, a4
  add s4, a2, t6
  or s2, s2, s4
  add s4, a7, t6
  or s2, s2, s4
  add s4, t0, t6
  or s2, s2, s4
  add s4, t1, t6
  or s2, s2, s4
  add s4, t2, t6
  or s2, s2, s4
  add s4, t3, t6
  or s2, s2, s4
  add s4, t4, t6
  or s2, s2, s4
  and s2, s2, a6
  bne s2, zero, .Lxpqc_mldsa_store_candidates_2
  sd a1, 0(a5)
  sd a2, 8(a5)
  sd a7, 16(a5)
  sd t0, 24(a5)
  sd t1, 32(a5)
  sd t2, 40(a5)
  sd t3, 48(a5)
  sd t4, 56(a5)
  addi a3, a3, 48
  addi a5, a5, 64
  bne a5, s3, .Lxpqc_mldsa_store_candidates_1
.Lxpqc_mldsa_store_candidates_2:
  sub a5, a5, a0
  srli a0, a5, 2
  .cfi_remember_state
  ld s2, 0(sp)
  ld s3, 8(sp)
  ld s4, 16(sp)
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_store_candidates

xpqc_begin_function xpqc_mldsa_add_candidates
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 8(sp)
  sd s0, 16(sp)
  sd s1, 24(sp)
  sd s2, 32(sp)
  sd s3, 40(sp)
  sd s4, 48(sp)
  sd s5, 56(sp)
  sd s6, 64(sp)
  sd s7, 72(sp)
  sd s8, 80(sp)
  sd s9, 88(sp)
  sd s10, 96(sp)
  sd s11, 104(sp)
  .cfi_offset ra, -104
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
  sd a0, 0(sp)
  li s2, 0x7fffff
  li a6, 0x7fffff007fffff
  li s8, 0x1fff00001fff
  li t6, 0x80000000800000
  li s3, 0xff0000ff0000
  li s4, 0xff0000ff0000ff
  li a7, 0x7f7f7f7f7f7f7f7f
  li s5, 0x101010101010101
  li t0, -0x7f7f7f7f7f7f7f80
  slli t1, a2, 2
  add a5, a0, t1
  addi s7, a0, 1024
  slli t1, a2, 1
  add t2, a2, t1
  add a1, a1, t2
  slli a2, a2, 2
  add a4, a3, a2
  .balign 4
.Lxpqc_mldsa_add_candidates_1:
  ld a3, 8(a1)
  ld a2, 16(a1)
  ld a0, 32(a1)
  ld t1, 40(a1)
  ld t2, 0(a1)
  ld t3, 24(a1)
  xpqc.choose t4, s4, a3, a2
  xpqc.choose t5, s4, a0, t1
  xpqc.funnel s6, t2, a3, 48
  xpqc.choose s0, s3, t2, t4
  xpqc.choose t4, s3, t3, t5
  xpqc.funnel t5, a3, a2, 24
  xpqc.funnel s9, t3, a0, 48
  xpqc.funnel s10, a0, t1, 24
  and s0, s0, a7
  and t4, t4, a7
  add s1, s0, s5
  add t4, t4, s5
  slli s0, t2, 8
  slli s11, a3, 24
  srli ra, a3, 32
  srli a3, a2, 16
  srli a2, a2, 8
  or s1, s1, t4
  slli t4, t3, 8
  xpqc.choose s0, s2, t2, s0
  slli t2, a0, 24
  srli a0, a0, 32
  xpqc.choose s11, s2, s6, s11
  srli s6, t1, 16
  srli t1, t1, 8
  xpqc.choose ra, s2, ra, t5
  xpqc.choose a3, s2, a3, a2
  xpqc.choose a2, s2, t3, t4
  xpqc.choose t3, s2, s9, t2
  xpqc.choose t4, s2, a0, s10
  xpqc.choose t5, s2, s6, t1
  and s6, s1, t0
  bne s6, zero, .Lxpqc_mldsa_add_candidates_4
  .balign 4
.Lxpqc_mldsa_add_candidates_2:
  ld t1, 0(a5)
  ld s1, 0(a4)
  ld s6, 8(a5)
  ld s9, 8(a4)
  ld s10, 16(a5)
  xpqc.dsa.mac s0, s1, s0, t1
  ld s1, 16(a4)
  ld t1, 24(a5)
  xpqc.dsa.mac t2, s9, s11, s6
  ld s6, 24(a4)
  ld s9, 32(a5)
  xpqc.dsa.mac s1, s1, ra, s10
  ld a0, 32(a4)
  ld s10, 40(a5)
  xpqc.dsa.mac a3, s6, a3, t1
  ld t1, 40(a4)
  ld s6, 48(a5)
  xpqc.dsa.mac a0, a0, a2, s9
  ld a2, 48(a4)
  ld s9, 56(a5)
  xpqc.dsa.mac t1, t1, t3, s10
  ld t3, 56(a4)
  xpqc.dsa.mac a2, a2, t4, s6
  sd s0, 0(a5)
  xpqc.dsa.mac s0, t3, t5, s9
  sd t2, 8(a5)
  sd s1, 16(a5)
  sd a3, 24(a5)
  sd a0, 32(a5)
  sd t1, 40(a5)
  sd a2, 48(a5)
  sd s0, 56(a5)
  addi a1, a1, 48
  addi a5, a5, 64
  addi a4, a4, 64
  bne a5, s7, .Lxpqc_mldsa_add_candidates_1
  .balign 4
.Lxpqc_mldsa_add_candidates_3:
  ld a4, 0(sp)
  sub a5, a5, a4
  srli a0, a5, 2
  .cfi_remember_state
  ld ra, 8(sp)
  ld s0, 16(sp)
  ld s1, 24(sp)
  ld s2, 32(sp)
  ld s3, 40(sp)
  ld s4, 48(sp)
  ld s5, 56(sp)
  ld s6, 64(sp)
  ld s7, 72(sp)
  ld s8, 80(sp)
  ld s9, 88(sp)
  ld s10, 96(sp)
  ld s11, 104(sp)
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
.Lxpqc_mldsa_add_candidates_4:
  and t1, s0, a6
  add s1, t1, s8
  and t1, s11, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, ra, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, a3, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, a2, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, t3, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, t4, a6
  add s6, t1, s8
  or s1, s1, s6
  and t1, t5, a6
  add s6, t1, s8
  or s1, s1, s6
  and s6, s1, t6
  bne s6, zero, .Lxpqc_mldsa_add_candidates_3
  j .Lxpqc_mldsa_add_candidates_2
xpqc_end_function xpqc_mldsa_add_candidates
