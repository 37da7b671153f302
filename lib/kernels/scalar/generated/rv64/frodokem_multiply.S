// Generated from src/xpqc/codegen/kernels/frodokem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_frodokem_add_as_tile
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
  mv s2, a2
  mv s3, a1
  slli a7, a3, 1
  slli t0, a3, 1
  add s4, s3, a7
  slli a7, a3, 1
  add s5, s4, t0
  slli a3, a3, 1
  add s6, s5, a7
  add s7, a1, a3
  li s0, 0x40000000
  lhu a5, 0(a0)
  lhu a7, 2(a0)
  lhu a4, 4(a0)
  lhu t0, 6(a0)
  or a5, a5, s0
  slli a7, a7, 32
  or a4, a4, s0
  add a5, a5, a7
  slli t0, t0, 32
  lhu a3, 8(a0)
  add a4, a4, t0
  lhu a7, 10(a0)
  lhu a2, 12(a0)
  or a3, a3, s0
  lhu t0, 14(a0)
  slli a7, a7, 32
  or a2, a2, s0
  add a3, a3, a7
  slli t0, t0, 32
  lhu a7, 16(a0)
  add a1, a2, t0
  lhu t0, 18(a0)
  lhu a2, 20(a0)
  or a7, a7, s0
  lhu t1, 22(a0)
  slli t0, t0, 32
  or a6, a2, s0
  add s1, a7, t0
  slli t1, t1, 32
  lhu a7, 24(a0)
  add a6, a6, t1
  lhu t0, 26(a0)
  lhu t1, 28(a0)
  or a7, a7, s0
  lhu t2, 30(a0)
  slli t0, t0, 32
  or t1, t1, s0
  add a7, a7, t0
  slli t2, t2, 32
  lhu t3, 32(a0)
  add t0, t1, t2
  lhu t1, 34(a0)
  lhu t2, 36(a0)
  or t3, t3, s0
  lhu t4, 38(a0)
  slli t1, t1, 32
  or t2, t2, s0
  add t1, t1, t3
  slli t4, t4, 32
  lhu t3, 40(a0)
  add t2, t2, t4
  lhu t4, 42(a0)
  lhu t5, 44(a0)
  or t3, t3, s0
  lhu t6, 46(a0)
  slli t4, t4, 32
  or t5, t5, s0
  add t3, t3, t4
  slli t6, t6, 32
  lhu t4, 48(a0)
  add t5, t5, t6
  lhu a2, 50(a0)
  lhu t6, 52(a0)
  or t4, t4, s0
  lhu s8, 54(a0)
  slli a2, a2, 32
  or t6, t6, s0
  add t4, t4, a2
  slli s8, s8, 32
  lhu a2, 56(a0)
  add t6, t6, s8
  lhu s8, 58(a0)
  or a2, a2, s0
  slli s8, s8, 32
  add a2, a2, s8
  lhu s8, 60(a0)
  lhu a0, 62(a0)
  or s0, s0, s8
  slli s8, a0, 32
  add s0, s0, s8
  .balign 4
.Lxpqc_frodokem_add_as_tile_1:  // 422 instructions, 102 stall cycles in the model (CVA6)
  lb s8, 1(s2)
  lb a0, 0(s2)
  lhu s9, 0(s3)
  lhu s10, 0(s4)
  lhu s11, 0(s5)
  lhu ra, 0(s6)
  slli s8, s8, 32
  add a0, a0, s8
  mul s8, s9, a0
  add a5, a5, s8
  mul s8, s10, a0
  add s1, s1, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t1, t1, s8
  lb s8, 3(s2)
  add t4, t4, a0
  lb a0, 2(s2)
  slli s8, s8, 32
  add a0, a0, s8
  mul s8, s9, a0
  add a4, a4, s8
  mul s8, s10, a0
  add a6, a6, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t2, t2, s8
  lb s8, 5(s2)
  add t6, t6, a0
  lb a0, 4(s2)
  slli s8, s8, 32
  add a0, a0, s8
  mul s8, s9, a0
  add a3, a3, s8
  mul s8, s10, a0
  add a7, a7, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t3, t3, s8
  lb s8, 7(s2)
  add a2, a2, a0
  lb a0, 6(s2)
  slli s8, s8, 32
  add a0, a0, s8
  lb s8, 9(s2)
  mul s9, s9, a0
  mul s10, s10, a0
  mul s11, s11, a0
  mul ra, ra, a0
  lb a0, 8(s2)
  slli s8, s8, 32
  add a1, a1, s9
  lhu s9, 2(s3)
  add a0, a0, s8
  lhu s8, 2(s4)
  add t0, t0, s10
  lhu s10, 2(s5)
  add t5, t5, s11
  lhu s11, 2(s6)
  add s0, s0, ra
  mul ra, s9, a0
  add a5, a5, ra
  mul ra, s8, a0
  add s1, s1, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t1, t1, ra
  lb ra, 11(s2)
  add t4, t4, a0
  lb a0, 10(s2)
  slli ra, ra, 32
  add a0, a0, ra
  mul ra, s9, a0
  add a4, a4, ra
  mul ra, s8, a0
  add a6, a6, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t2, t2, ra
  lb ra, 13(s2)
  add t6, t6, a0
  lb a0, 12(s2)
  slli ra, ra, 32
  add a0, a0, ra
  mul ra, s9, a0
  add a3, a3, ra
  mul ra, s8, a0
  add a7, a7, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t3, t3, ra
  lb ra, 15(s2)
  add a2, a2, a0
  lb a0, 14(s2)
  slli ra, ra, 32
  add a0, a0, ra
  lb ra, 17(s2)
  mul s9, s9, a0
  mul s8, s8, a0
  mul s10, s10, a0
  mul s11, s11, a0
  lb a0, 16(s2)
  slli ra, ra, 32
  add a1, a1, s9
  lhu s9, 4(s3)
  add a0, a0, ra
  lhu ra, 4(s4)
  add t0, t0, s8
  lhu s8, 4(s5)
  add t5, t5, s10
  lhu s10, 4(s6)
  add s0, s0, s11
  mul s11, s9, a0
  add a5, a5, s11
  mul s11, ra, a0
  add s1, s1, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t1, t1, s11
  lb s11, 19(s2)
  add t4, t4, a0
  lb a0, 18(s2)
  slli s11, s11, 32
  add a0, a0, s11
  mul s11, s9, a0
  add a4, a4, s11
  mul s11, ra, a0
  add a6, a6, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t2, t2, s11
  lb s11, 21(s2)
  add t6, t6, a0
  lb a0, 20(s2)
  slli s11, s11, 32
  add a0, a0, s11
  mul s11, s9, a0
  add a3, a3, s11
  mul s11, ra, a0
  add a7, a7, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t3, t3, s11
  lb s11, 23(s2)
  add a2, a2, a0
  lb a0, 22(s2)
  slli s11, s11, 32
  add a0, a0, s11
  lb s11, 25(s2)
  mul s9, s9, a0
  mul ra, ra, a0
  mul s8, s8, a0
  mul s10, s10, a0
  lb a0, 24(s2)
  slli s11, s11, 32
  add a1, a1, s9
  lhu s9, 6(s3)
  add a0, a0, s11
  lhu s11, 6(s4)
  add t0, t0, ra
  lhu ra, 6(s5)
  add t5, t5, s8
  lhu s8, 6(s6)
  add s0, s0, s10
  mul s10, s9, a0
  add a5, a5, s10
  mul s10, s11, a0
  add s1, s1, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t1, t1, s10
  lb s10, 27(s2)
  add t4, t4, a0
  lb a0, 26(s2)
  slli s10, s10, 32
  add a0, a0, s10
  mul s10, s9, a0
  add a4, a4, s10
  mul s10, s11, a0
  add a6, a6, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t2, t2, s10
  lb s10, 29(s2)
  add t6, t6, a0
  lb a0, 28(s2)
  slli s10, s10, 32
  add a0, a0, s10
  mul s10, s9, a0
  add a3, a3, s10
  mul s10, s11, a0
  add a7, a7, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t3, t3, s10
  lb s10, 31(s2)
  add a2, a2, a0
  lb a0, 30(s2)
  slli s10, s10, 32
  add a0, a0, s10
  lb s10, 33(s2)
  mul s9, s9, a0
  mul s11, s11, a0
  mul ra, ra, a0
  mul s8, s8, a0
  lb a0, 32(s2)
  slli s10, s10, 32
  add a1, a1, s9
  lhu s9, 8(s3)
  add a0, a0, s10
  lhu s10, 8(s4)
  add t0, t0, s11
  lhu s11, 8(s5)
  add t5, t5, ra
  lhu ra, 8(s6)
  add s0, s0, s8
  mul s8, s9, a0
  add a5, a5, s8
  mul s8, s10, a0
  add s1, s1, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t1, t1, s8
  lb s8, 35(s2)
  add t4, t4, a0
  lb a0, 34(s2)
  slli s8, s8, 32
  add a0, a0, s8
  mul s8, s9, a0
  add a4, a4, s8
  mul s8, s10, a0
  add a6, a6, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t2, t2, s8
  lb s8, 37(s2)
  add t6, t6, a0
  lb a0, 36(s2)
  slli s8, s8, 32
  add a0, a0, s8
  mul s8, s9, a0
  add a3, a3, s8
  mul s8, s10, a0
  add a7, a7, s8
  mul s8, s11, a0
  mul a0, ra, a0
  add t3, t3, s8
  lb s8, 39(s2)
  add a2, a2, a0
  lb a0, 38(s2)
  slli s8, s8, 32
  add a0, a0, s8
  lb s8, 41(s2)
  mul s9, s9, a0
  mul s10, s10, a0
  mul s11, s11, a0
  mul ra, ra, a0
  lb a0, 40(s2)
  slli s8, s8, 32
  add a1, a1, s9
  lhu s9, 10(s3)
  add a0, a0, s8
  lhu s8, 10(s4)
  add t0, t0, s10
  lhu s10, 10(s5)
  add t5, t5, s11
  lhu s11, 10(s6)
  add s0, s0, ra
  mul ra, s9, a0
  add a5, a5, ra
  mul ra, s8, a0
  add s1, s1, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t1, t1, ra
  lb ra, 43(s2)
  add t4, t4, a0
  lb a0, 42(s2)
  slli ra, ra, 32
  add a0, a0, ra
  mul ra, s9, a0
  add a4, a4, ra
  mul ra, s8, a0
  add a6, a6, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t2, t2, ra
  lb ra, 45(s2)
  add t6, t6, a0
  lb a0, 44(s2)
  slli ra, ra, 32
  add a0, a0, ra
  mul ra, s9, a0
  add a3, a3, ra
  mul ra, s8, a0
  add a7, a7, ra
  mul ra, s10, a0
  mul a0, s11, a0
  add t3, t3, ra
  lb ra, 47(s2)
  add a2, a2, a0
  lb a0, 46(s2)
  slli ra, ra, 32
  add a0, a0, ra
  lb ra, 49(s2)
  mul s9, s9, a0
  mul s8, s8, a0
  mul s10, s10, a0
  mul s11, s11, a0
  lb a0, 48(s2)
  slli ra, ra, 32
  add a1, a1, s9
  lhu s9, 12(s3)
  add a0, a0, ra
  lhu ra, 12(s4)
  add t0, t0, s8
  lhu s8, 12(s5)
  add t5, t5, s10
  lhu s10, 12(s6)
  add s0, s0, s11
  mul s11, s9, a0
  add a5, a5, s11
  mul s11, ra, a0
  add s1, s1, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t1, t1, s11
  lb s11, 51(s2)
  add t4, t4, a0
  lb a0, 50(s2)
  slli s11, s11, 32
  add a0, a0, s11
  mul s11, s9, a0
  add a4, a4, s11
  mul s11, ra, a0
  add a6, a6, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t2, t2, s11
  lb s11, 53(s2)
  add t6, t6, a0
  lb a0, 52(s2)
  slli s11, s11, 32
  add a0, a0, s11
  mul s11, s9, a0
  add a3, a3, s11
  mul s11, ra, a0
  add a7, a7, s11
  mul s11, s8, a0
  mul a0, s10, a0
  add t3, t3, s11
  lb s11, 55(s2)
  add a2, a2, a0
  lb a0, 54(s2)
  slli s11, s11, 32
  add a0, a0, s11
  lb s11, 57(s2)
  mul s9, s9, a0
  mul ra, ra, a0
  mul s8, s8, a0
  mul s10, s10, a0
  lb a0, 56(s2)
  slli s11, s11, 32
  add a1, a1, s9
  lhu s9, 14(s3)
  add a0, a0, s11
  lhu s11, 14(s4)
  add t0, t0, ra
  lhu ra, 14(s5)
  add t5, t5, s8
  lhu s8, 14(s6)
  add s0, s0, s10
  mul s10, s9, a0
  addi s3, s3, 16
  add a5, a5, s10
  mul s10, s11, a0
  addi s4, s4, 16
  add s1, s1, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t1, t1, s10
  lb s10, 59(s2)
  add t4, t4, a0
  lb a0, 58(s2)
  addi s5, s5, 16
  slli s10, s10, 32
  addi s6, s6, 16
  add a0, a0, s10
  mul s10, s9, a0
  add a4, a4, s10
  mul s10, s11, a0
  add a6, a6, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t2, t2, s10
  lb s10, 61(s2)
  add t6, t6, a0
  lb a0, 60(s2)
  slli s10, s10, 32
  add a0, a0, s10
  mul s10, s9, a0
  add a3, a3, s10
  mul s10, s11, a0
  add a7, a7, s10
  mul s10, ra, a0
  mul a0, s8, a0
  add t3, t3, s10
  lb s10, 63(s2)
  add a2, a2, a0
  lb a0, 62(s2)
  addi s2, s2, 64
  slli s10, s10, 32
  add a0, a0, s10
  mul s9, s9, a0
  mul s10, s11, a0
  mul s11, ra, a0
  mul s8, s8, a0
  add a1, a1, s9
  add t0, t0, s10
  add t5, t5, s11
  add s0, s0, s8
  bne s3, s7, .Lxpqc_frodokem_add_as_tile_1
  ld s2, 0(sp)
  srli a0, a5, 32
  sh a5, 0(s2)
  srli a5, a4, 32
  sh a0, 2(s2)
  srli a0, a3, 32
  sh a4, 4(s2)
  srli a4, a1, 32
  sh a5, 6(s2)
  srli a5, s1, 32
  sh a3, 8(s2)
  srli a3, a6, 32
  sh a0, 10(s2)
  srli a0, a7, 32
  sh a1, 12(s2)
  srli a1, t0, 32
  sh a4, 14(s2)
  srli a4, t1, 32
  sh s1, 16(s2)
  srli s1, t2, 32
  sh a5, 18(s2)
  srli a5, t3, 32
  sh a6, 20(s2)
  srli a6, t5, 32
  sh a3, 22(s2)
  srli a3, t4, 32
  sh a7, 24(s2)
  srli a7, t6, 32
  sh a0, 26(s2)
  srli a0, a2, 32
  sh t0, 28(s2)
  srli t0, s0, 32
  sh a1, 30(s2)
  sh t1, 32(s2)
  sh a4, 34(s2)
  sh t2, 36(s2)
  sh s1, 38(s2)
  sh t3, 40(s2)
  sh a5, 42(s2)
  sh t5, 44(s2)
  sh a6, 46(s2)
  sh t4, 48(s2)
  sh a3, 50(s2)
  sh t6, 52(s2)
  sh a7, 54(s2)
  sh a2, 56(s2)
  sh a0, 58(s2)
  sh s0, 60(s2)
  sh t0, 62(s2)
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
xpqc_end_function xpqc_frodokem_add_as_tile

xpqc_begin_function xpqc_frodokem_add_as
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv a6, a0
  mv a7, a2
  mv t0, a1
  mv t1, a3
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a0, a6
  mv a1, t0
  mv a2, a7
  mv a3, t1
  call xpqc_frodokem_add_as_tile
  li a6, 8
  addi a0, s2, 64
  mul a6, s5, a6
  add a1, s3, a6
  mv a2, s4
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_as

xpqc_begin_function xpqc_frodokem_add_sa
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 24(sp)
  sd s0, 32(sp)
  sd s1, 40(sp)
  sd s2, 48(sp)
  sd s3, 56(sp)
  sd s4, 64(sp)
  sd s5, 72(sp)
  sd s6, 80(sp)
  sd s7, 88(sp)
  sd s8, 96(sp)
  sd s9, 104(sp)
  sd s10, 112(sp)
  sd s11, 120(sp)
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
  sd a1, 8(sp)
  slli a3, a3, 3
  li a7, 640
  add a6, a2, a3
  bne a4, a7, .Lxpqc_frodokem_add_sa_3
  addi s9, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_1:
  lb a7, 1(a6)
  lb t0, 3(a6)
  lb t1, 9(a6)
  lb t2, 11(a6)
  lb t3, 17(a6)
  lb t4, 19(a6)
  lb t5, 25(a6)
  lb t6, 27(a6)
  lb s2, 33(a6)
  lb s3, 35(a6)
  lb s4, 41(a6)
  lb s5, 43(a6)
  lb s6, 49(a6)
  lb s7, 51(a6)
  lb s8, 57(a6)
  lb s10, 59(a6)
  lb s11, 0(a6)
  lb a5, 2(a6)
  lb a4, 8(a6)
  lb a3, 10(a6)
  lb a2, 16(a6)
  slli a7, a7, 32
  slli t0, t0, 32
  slli t1, t1, 32
  slli a1, t2, 32
  slli a0, t3, 32
  slli ra, t4, 32
  slli s0, t5, 32
  slli s1, t6, 32
  slli s2, s2, 32
  slli s3, s3, 32
  slli s4, s4, 32
  slli s5, s5, 32
  slli s6, s6, 32
  slli s7, s7, 32
  slli s8, s8, 32
  slli s10, s10, 32
  add t2, s11, a7
  lb a7, 18(a6)
  add t3, a5, t0
  lb t0, 24(a6)
  add t4, a4, t1
  lb t1, 26(a6)
  add t5, a3, a1
  lb s11, 32(a6)
  add t6, a2, a0
  lb a5, 34(a6)
  add a4, a7, ra
  lb a7, 40(a6)
  add a3, t0, s0
  lb t0, 42(a6)
  add a2, t1, s1
  lb t1, 48(a6)
  add a1, s11, s2
  lb s11, 50(a6)
  add a0, a5, s3
  lb ra, 56(a6)
  add s2, a7, s4
  lb a7, 58(a6)
  add s3, t0, s5
  ld t0, 8(sp)
  add s4, t1, s6
  ld t1, 0(sp)
  add s5, s11, s7
  li s11, 2048
  add s6, ra, s8
  li s8, 7168
  add s7, a7, s10
  li s10, 10240
  add a7, t0, s11
  add t0, t0, s8
  li a5, 0x40000000
  add s8, t1, s10
  .balign 4
.Lxpqc_frodokem_add_sa_2:  // 116 instructions, 16 stall cycles in the model (CVA6)
  lhu s0, 0(t1)
  lhu s10, 2(t1)
  lhu s1, 4(t1)
  lhu s11, 6(t1)
  or s0, s0, a5
  slli s10, s10, 32
  or s1, s1, a5
  add s0, s0, s10
  slli s11, s11, 32
  lhu s10, -2048(a7)
  add s1, s1, s11
  lhu s11, -768(a7)
  mul ra, s10, t2
  mul s10, s10, t3
  add s0, s0, ra
  add s1, s1, s10
  lhu s10, 512(a7)
  mul ra, s11, t4
  mul s11, s11, t5
  add s0, s0, ra
  add s1, s1, s11
  lhu s11, 1792(a7)
  mul ra, s10, t6
  mul s10, s10, a4
  add s0, s0, ra
  add s1, s1, s10
  lhu s10, -2048(t0)
  mul ra, s11, a3
  mul s11, s11, a2
  add s0, s0, ra
  add s1, s1, s11
  lhu s11, -768(t0)
  mul ra, s10, a1
  mul s10, s10, a0
  add s0, s0, ra
  add s1, s1, s10
  lhu s10, 512(t0)
  mul ra, s11, s2
  mul s11, s11, s3
  add s0, s0, ra
  add s1, s1, s11
  lhu s11, 1792(t0)
  mul ra, s10, s4
  mul s10, s10, s5
  add s0, s0, ra
  add s1, s1, s10
  lhu s10, 16(t1)
  mul ra, s11, s6
  mul s11, s11, s7
  add s0, s0, ra
  add s1, s1, s11
  sh s0, 0(t1)
  srli s0, s0, 32
  sh s1, 4(t1)
  sh s0, 2(t1)
  srli s1, s1, 32
  or s10, s10, a5
  sh s1, 6(t1)
  lhu s11, 18(t1)
  lhu s0, 20(t1)
  lhu ra, 22(t1)
  lhu s1, -2046(a7)
  slli s11, s11, 32
  or s0, s0, a5
  add s10, s10, s11
  slli ra, ra, 32
  lhu s11, -766(a7)
  add s0, s0, ra
  mul ra, s1, t2
  mul s1, s1, t3
  add s10, s10, ra
  add s0, s0, s1
  lhu ra, 514(a7)
  mul s1, s11, t4
  mul s11, s11, t5
  add s10, s10, s1
  add s0, s0, s11
  lhu s11, 1794(a7)
  addi a7, a7, 4
  mul s1, ra, t6
  mul ra, ra, a4
  add s10, s10, s1
  add s0, s0, ra
  lhu ra, -2046(t0)
  mul s1, s11, a3
  mul s11, s11, a2
  add s10, s10, s1
  add s0, s0, s11
  lhu s11, -766(t0)
  mul s1, ra, a1
  mul ra, ra, a0
  add s10, s10, s1
  add s0, s0, ra
  lhu ra, 514(t0)
  mul s1, s11, s2
  mul s11, s11, s3
  add s10, s10, s1
  add s0, s0, s11
  lhu s11, 1794(t0)
  addi t0, t0, 4
  mul s1, ra, s4
  mul ra, ra, s5
  add s10, s10, s1
  add s0, s0, ra
  mul ra, s11, s6
  mul s11, s11, s7
  add s10, s10, ra
  add s0, s0, s11
  sh s10, 16(t1)
  srli s10, s10, 32
  sh s0, 20(t1)
  sh s10, 18(t1)
  srli s0, s0, 32
  sh s0, 22(t1)
  addi t1, t1, 32
  bne t1, s8, .Lxpqc_frodokem_add_sa_2
  ld a7, 0(sp)
  addi a6, a6, 4
  addi t0, a7, 8
  sd t0, 0(sp)
  bne a6, s9, .Lxpqc_frodokem_add_sa_1
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_3:
  li a7, 976
  bne a4, a7, .Lxpqc_frodokem_add_sa_6
  addi s10, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_4:
  lb a7, 1(a6)
  lb t0, 3(a6)
  lb t1, 9(a6)
  lb t2, 11(a6)
  lb t3, 17(a6)
  lb t4, 19(a6)
  lb t5, 25(a6)
  lb t6, 27(a6)
  lb s2, 33(a6)
  lb s3, 35(a6)
  lb s4, 41(a6)
  lb s5, 43(a6)
  lb s6, 49(a6)
  lb s7, 51(a6)
  lb s8, 57(a6)
  lb s9, 59(a6)
  lb s11, 0(a6)
  lb ra, 2(a6)
  lb a5, 8(a6)
  lb a4, 10(a6)
  lb a3, 16(a6)
  lb a2, 18(a6)
  slli a7, a7, 32
  slli t0, t0, 32
  slli t1, t1, 32
  slli t2, t2, 32
  slli a1, t3, 32
  slli a0, t4, 32
  slli s0, t5, 32
  slli s1, t6, 32
  slli s2, s2, 32
  slli s3, s3, 32
  slli s4, s4, 32
  slli s5, s5, 32
  slli s6, s6, 32
  slli s7, s7, 32
  slli s8, s8, 32
  slli s9, s9, 32
  add t3, s11, a7
  lb a7, 24(a6)
  add t4, ra, t0
  lb t0, 26(a6)
  add t5, a5, t1
  lb t1, 32(a6)
  add t6, a4, t2
  lb t2, 34(a6)
  add s11, a3, a1
  lb ra, 40(a6)
  add a2, a2, a0
  lb a5, 42(a6)
  add s0, s0, a7
  lb a7, 48(a6)
  add s1, s1, t0
  lb t0, 50(a6)
  add s2, s2, t1
  lb t1, 56(a6)
  add s3, s3, t2
  lb a1, 58(a6)
  add ra, ra, s4
  ld s4, 8(sp)
  add s5, s5, a5
  ld t2, 0(sp)
  add a4, a7, s6
  li a7, 2048
  add a3, t0, s7
  li t0, 7904
  add s6, t1, s8
  li t1, 13760
  add a1, a1, s9
  li s7, 15616
  add a7, a7, s4
  add t0, t0, s4
  add t1, t1, s4
  li a5, 0x40000000
  add a0, t2, s7
  .balign 4
.Lxpqc_frodokem_add_sa_5:  // 117 instructions, 29 stall cycles in the model (CVA6)
  lhu s4, 0(t2)
  lhu s7, 2(t2)
  lhu s9, 4(t2)
  lhu s8, 6(t2)
  or s4, s4, a5
  slli s7, s7, 32
  or s9, s9, a5
  slli s8, s8, 32
  add s4, s4, s7
  lhu s7, -2048(a7)
  add s9, s9, s8
  mul s8, s7, t3
  mul s7, s7, t4
  add s4, s4, s8
  lhu s8, -96(a7)
  add s9, s9, s7
  mul s7, s8, t5
  mul s8, s8, t6
  add s4, s4, s7
  lhu s7, 1856(a7)
  add s9, s9, s8
  mul s8, s7, s11
  mul s7, s7, a2
  add s4, s4, s8
  lhu s8, -2048(t0)
  add s9, s9, s7
  mul s7, s8, s0
  mul s8, s8, s1
  add s4, s4, s7
  lhu s7, -96(t0)
  add s9, s9, s8
  mul s8, s7, s2
  mul s7, s7, s3
  add s4, s4, s8
  lhu s8, 1856(t0)
  add s9, s9, s7
  mul s7, s8, ra
  mul s8, s8, s5
  add s4, s4, s7
  lhu s7, -2048(t1)
  add s9, s9, s8
  mul s8, s7, a4
  mul s7, s7, a3
  add s4, s4, s8
  lhu s8, -96(t1)
  add s9, s9, s7
  mul s7, s8, s6
  mul s8, s8, a1
  add s4, s4, s7
  lhu s7, 16(t2)
  add s9, s9, s8
  lhu s8, 18(t2)
  sh s4, 0(t2)
  or s7, s7, a5
  srli s4, s4, 32
  slli s8, s8, 32
  sh s4, 2(t2)
  lhu s4, 20(t2)
  add s7, s7, s8
  lhu s8, 22(t2)
  sh s9, 4(t2)
  or s4, s4, a5
  srli s9, s9, 32
  slli s8, s8, 32
  sh s9, 6(t2)
  lhu s9, -2046(a7)
  add s4, s4, s8
  mul s8, s9, t3
  mul s9, s9, t4
  add s7, s7, s8
  lhu s8, -94(a7)
  add s4, s4, s9
  mul s9, s8, t5
  mul s8, s8, t6
  add s7, s7, s9
  lhu s9, 1858(a7)
  add s4, s4, s8
  addi a7, a7, 4
  mul s8, s9, s11
  mul s9, s9, a2
  add s7, s7, s8
  lhu s8, -2046(t0)
  add s4, s4, s9
  mul s9, s8, s0
  mul s8, s8, s1
  add s7, s7, s9
  lhu s9, -94(t0)
  add s4, s4, s8
  mul s8, s9, s2
  mul s9, s9, s3
  add s7, s7, s8
  lhu s8, 1858(t0)
  add s4, s4, s9
  addi t0, t0, 4
  mul s9, s8, ra
  mul s8, s8, s5
  add s7, s7, s9
  lhu s9, -2046(t1)
  add s4, s4, s8
  mul s8, s9, a4
  mul s9, s9, a3
  add s7, s7, s8
  lhu s8, -94(t1)
  add s4, s4, s9
  addi t1, t1, 4
  mul s9, s8, s6
  mul s8, s8, a1
  add s7, s7, s9
  add s4, s4, s8
  srli s9, s7, 32
  srli s8, s4, 32
  sh s7, 16(t2)
  sh s9, 18(t2)
  sh s4, 20(t2)
  sh s8, 22(t2)
  addi t2, t2, 32
  bne t2, a0, .Lxpqc_frodokem_add_sa_5
  ld a7, 0(sp)
  addi a6, a6, 4
  addi t0, a7, 8
  sd t0, 0(sp)
  bne a6, s10, .Lxpqc_frodokem_add_sa_4
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_6:
  addi s11, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_7:
  lb a7, 1(a6)
  lb t0, 3(a6)
  lb t1, 9(a6)
  lb t2, 11(a6)
  lb t3, 17(a6)
  lb t4, 19(a6)
  lb t5, 25(a6)
  lb t6, 27(a6)
  lb s2, 33(a6)
  lb s3, 35(a6)
  lb s4, 41(a6)
  lb s5, 43(a6)
  lb s6, 49(a6)
  lb s7, 51(a6)
  lb s8, 57(a6)
  lb s9, 59(a6)
  lb s10, 0(a6)
  lb ra, 2(a6)
  lb a5, 8(a6)
  lb a4, 10(a6)
  lb a3, 16(a6)
  lb a2, 18(a6)
  lb a1, 24(a6)
  slli a7, a7, 32
  slli t0, t0, 32
  slli t1, t1, 32
  slli t2, t2, 32
  slli t3, t3, 32
  slli a0, t4, 32
  slli s0, t5, 32
  slli s1, t6, 32
  slli s2, s2, 32
  slli s3, s3, 32
  slli s4, s4, 32
  slli s5, s5, 32
  slli s6, s6, 32
  slli s7, s7, 32
  slli s8, s8, 32
  slli s9, s9, 32
  add t4, s10, a7
  lb a7, 26(a6)
  add t5, ra, t0
  lb t0, 32(a6)
  add t6, a5, t1
  lb t1, 34(a6)
  add ra, a4, t2
  lb t2, 40(a6)
  add a3, a3, t3
  lb s10, 42(a6)
  add a2, a2, a0
  lb a5, 48(a6)
  add s0, s0, a1
  lb a1, 50(a6)
  add s1, s1, a7
  lb a7, 56(a6)
  add s2, s2, t0
  lb t0, 58(a6)
  add s3, s3, t1
  ld a0, 8(sp)
  add s4, s4, t2
  ld t3, 0(sp)
  add s10, s10, s5
  li t1, 2048
  add a4, a5, s6
  li t2, 7424
  add s5, a1, s7
  li s6, 12800
  add s7, a7, s8
  li s8, 18176
  add a1, t0, s9
  li s9, 21504
  add a7, a0, t1
  add t0, a0, t2
  add t1, a0, s6
  add t2, a0, s8
  li a5, 0x40000000
  add a0, t3, s9
  .balign 4
.Lxpqc_frodokem_add_sa_8:  // 120 instructions, 27 stall cycles in the model (CVA6)
  lhu s8, 4(t3)
  lhu s6, 0(t3)
  lhu s9, 6(t3)
  sd a6, 16(sp)
  lhu a6, 2(t3)
  or s6, s6, a5
  slli s9, s9, 32
  or s8, s8, a5
  slli a6, a6, 32
  add s8, s8, s9
  lhu s9, -2048(a7)
  add s6, s6, a6
  mul a6, s9, t5
  mul s9, s9, t4
  add s8, s8, a6
  lhu a6, 640(a7)
  add s6, s6, s9
  mul s9, a6, t6
  mul a6, a6, ra
  add s6, s6, s9
  lhu s9, -2048(t0)
  add s8, s8, a6
  mul a6, s9, a3
  mul s9, s9, a2
  add s6, s6, a6
  lhu a6, 640(t0)
  add s8, s8, s9
  mul s9, a6, s1
  mul a6, a6, s0
  add s8, s8, s9
  lhu s9, -2048(t1)
  add s6, s6, a6
  mul a6, s9, s3
  mul s9, s9, s2
  add s8, s8, a6
  lhu a6, 640(t1)
  add s6, s6, s9
  mul s9, a6, s10
  mul a6, a6, s4
  add s8, s8, s9
  lhu s9, -2048(t2)
  add s6, s6, a6
  mul a6, s9, a4
  mul s9, s9, s5
  add s6, s6, a6
  lhu a6, 640(t2)
  add s8, s8, s9
  mul s9, a6, a1
  mul a6, a6, s7
  add s8, s8, s9
  lhu s9, 20(t3)
  add s6, s6, a6
  lhu a6, 22(t3)
  sh s8, 4(t3)
  or s9, s9, a5
  srli s8, s8, 32
  slli a6, a6, 32
  sh s6, 0(t3)
  add s9, s9, a6
  lhu a6, 16(t3)
  srli s6, s6, 32
  sh s8, 6(t3)
  lhu s8, 18(t3)
  or a6, a6, a5
  sh s6, 2(t3)
  lhu s6, -2046(a7)
  slli s8, s8, 32
  add a6, a6, s8
  mul s8, s6, t4
  mul s6, s6, t5
  add a6, a6, s8
  lhu s8, 642(a7)
  add s9, s9, s6
  addi a7, a7, 4
  mul s6, s8, t6
  mul s8, s8, ra
  add a6, a6, s6
  lhu s6, -2046(t0)
  add s9, s9, s8
  mul s8, s6, a3
  mul s6, s6, a2
  add a6, a6, s8
  lhu s8, 642(t0)
  add s9, s9, s6
  addi t0, t0, 4
  mul s6, s8, s0
  mul s8, s8, s1
  add a6, a6, s6
  lhu s6, -2046(t1)
  add s9, s9, s8
  mul s8, s6, s3
  mul s6, s6, s2
  add s9, s9, s8
  lhu s8, 642(t1)
  add a6, a6, s6
  addi t1, t1, 4
  mul s6, s8, s10
  mul s8, s8, s4
  add s9, s9, s6
  lhu s6, -2046(t2)
  add a6, a6, s8
  mul s8, s6, s5
  mul s6, s6, a4
  add s9, s9, s8
  lhu s8, 642(t2)
  add a6, a6, s6
  addi t2, t2, 4
  mul s6, s8, s7
  mul s8, s8, a1
  add a6, a6, s6
  add s9, s9, s8
  srli s8, a6, 32
  srli s6, s9, 32
  sh a6, 16(t3)
  ld a6, 16(sp)
  sh s9, 20(t3)
  sh s8, 18(t3)
  sh s6, 22(t3)
  addi t3, t3, 32
  bne t3, a0, .Lxpqc_frodokem_add_sa_8
  ld a7, 0(sp)
  addi a6, a6, 4
  addi t0, a7, 8
  sd t0, 0(sp)
  bne a6, s11, .Lxpqc_frodokem_add_sa_7
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_sa
