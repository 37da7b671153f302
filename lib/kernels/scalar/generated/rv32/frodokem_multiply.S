// Generated from src/xpqc/codegen/kernels/frodokem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_add_as_tile
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 4(sp)
  sw s0, 8(sp)
  sw s1, 12(sp)
  sw s2, 16(sp)
  sw s3, 20(sp)
  sw s4, 24(sp)
  sw s5, 28(sp)
  sw s6, 32(sp)
  sw s7, 36(sp)
  sw s8, 40(sp)
  sw s9, 44(sp)
  sw s10, 48(sp)
  sw s11, 52(sp)
  .cfi_offset ra, -60
  .cfi_offset s0, -56
  .cfi_offset s1, -52
  .cfi_offset s2, -48
  .cfi_offset s3, -44
  .cfi_offset s4, -40
  .cfi_offset s5, -36
  .cfi_offset s6, -32
  .cfi_offset s7, -28
  .cfi_offset s8, -24
  .cfi_offset s9, -20
  .cfi_offset s10, -16
  .cfi_offset s11, -12
  mv s7, a0
  sw s7, 0(sp)
  mv a7, a1
  slli t0, a3, 1
  add t0, t0, a7
  slli t1, a3, 1
  add t1, t1, t0
  slli t2, a3, 1
  add t2, t2, t1
  slli a3, a3, 1
  add s8, a1, a3
  lhu a6, 0(s7)
  lhu t3, 2(s7)
  lhu t4, 4(s7)
  lhu t5, 6(s7)
  lhu t6, 16(s7)
  lhu a5, 18(s7)
  lhu a4, 20(s7)
  lhu a3, 22(s7)
  lhu a1, 32(s7)
  lhu a0, 34(s7)
  lhu s2, 36(s7)
  lhu s3, 38(s7)
  lhu s4, 48(s7)
  lhu s5, 50(s7)
  lhu s6, 52(s7)
  lhu s7, 54(s7)
  .balign 4
.Lxpqc_frodokem_add_as_tile_1:  // 326 instructions, 1 stall cycles in the model (CV32E40X)
  lhu s9, 0(a7)
  lhu s10, 0(t0)
  lhu s11, 0(t1)
  lhu ra, 0(t2)
  lb s0, 0(a2)
  mul s1, s9, s0
  add a6, a6, s1
  mul s1, s10, s0
  add t6, t6, s1
  mul s1, s11, s0
  mul s0, ra, s0
  add a1, a1, s1
  lb s1, 1(a2)
  add s4, s4, s0
  mul s0, s9, s1
  add t3, t3, s0
  mul s0, s10, s1
  add a5, a5, s0
  mul s0, s11, s1
  mul s1, ra, s1
  add a0, a0, s0
  lb s0, 2(a2)
  add s5, s5, s1
  mul s1, s9, s0
  add t4, t4, s1
  mul s1, s10, s0
  add a4, a4, s1
  mul s1, s11, s0
  mul s0, ra, s0
  add s2, s2, s1
  lb s1, 3(a2)
  add s6, s6, s0
  lhu s0, 2(a7)
  mul s9, s9, s1
  mul s10, s10, s1
  mul s11, s11, s1
  mul ra, ra, s1
  lhu s1, 2(t0)
  add t5, t5, s9
  lhu s9, 2(t1)
  add a3, a3, s10
  lhu s10, 2(t2)
  add s3, s3, s11
  lb s11, 8(a2)
  add s7, s7, ra
  mul ra, s0, s11
  add a6, a6, ra
  mul ra, s1, s11
  add t6, t6, ra
  mul ra, s9, s11
  mul s11, s10, s11
  add a1, a1, ra
  lb ra, 9(a2)
  add s4, s4, s11
  mul s11, s0, ra
  add t3, t3, s11
  mul s11, s1, ra
  add a5, a5, s11
  mul s11, s9, ra
  mul ra, s10, ra
  add a0, a0, s11
  lb s11, 10(a2)
  add s5, s5, ra
  mul ra, s0, s11
  add t4, t4, ra
  mul ra, s1, s11
  add a4, a4, ra
  mul ra, s9, s11
  mul s11, s10, s11
  add s2, s2, ra
  lb ra, 11(a2)
  add s6, s6, s11
  lhu s11, 4(a7)
  mul s0, s0, ra
  mul s1, s1, ra
  mul s9, s9, ra
  mul s10, s10, ra
  lhu ra, 4(t0)
  add t5, t5, s0
  lhu s0, 4(t1)
  add a3, a3, s1
  lhu s1, 4(t2)
  add s3, s3, s9
  lb s9, 16(a2)
  add s7, s7, s10
  mul s10, s11, s9
  add a6, a6, s10
  mul s10, ra, s9
  add t6, t6, s10
  mul s10, s0, s9
  mul s9, s1, s9
  add a1, a1, s10
  lb s10, 17(a2)
  add s4, s4, s9
  mul s9, s11, s10
  add t3, t3, s9
  mul s9, ra, s10
  add a5, a5, s9
  mul s9, s0, s10
  mul s10, s1, s10
  add a0, a0, s9
  lb s9, 18(a2)
  add s5, s5, s10
  mul s10, s11, s9
  add t4, t4, s10
  mul s10, ra, s9
  add a4, a4, s10
  mul s10, s0, s9
  mul s9, s1, s9
  add s2, s2, s10
  lb s10, 19(a2)
  add s6, s6, s9
  lhu s9, 6(a7)
  mul s11, s11, s10
  mul ra, ra, s10
  mul s0, s0, s10
  mul s10, s1, s10
  lhu s1, 6(t0)
  add t5, t5, s11
  lhu s11, 6(t1)
  add a3, a3, ra
  lhu ra, 6(t2)
  add s3, s3, s0
  lb s0, 24(a2)
  add s7, s7, s10
  mul s10, s9, s0
  add a6, a6, s10
  mul s10, s1, s0
  add t6, t6, s10
  mul s10, s11, s0
  mul s0, ra, s0
  add a1, a1, s10
  lb s10, 25(a2)
  add s4, s4, s0
  mul s0, s9, s10
  add t3, t3, s0
  mul s0, s1, s10
  add a5, a5, s0
  mul s0, s11, s10
  mul s10, ra, s10
  add a0, a0, s0
  lb s0, 26(a2)
  add s5, s5, s10
  mul s10, s9, s0
  add t4, t4, s10
  mul s10, s1, s0
  add a4, a4, s10
  mul s10, s11, s0
  mul s0, ra, s0
  add s2, s2, s10
  lb s10, 27(a2)
  add s6, s6, s0
  lhu s0, 8(a7)
  mul s9, s9, s10
  mul s1, s1, s10
  mul s11, s11, s10
  mul s10, ra, s10
  lhu ra, 8(t0)
  add t5, t5, s9
  lhu s9, 8(t1)
  add a3, a3, s1
  lhu s1, 8(t2)
  add s3, s3, s11
  lb s11, 32(a2)
  add s7, s7, s10
  mul s10, s0, s11
  add a6, a6, s10
  mul s10, ra, s11
  add t6, t6, s10
  mul s10, s9, s11
  mul s11, s1, s11
  add a1, a1, s10
  lb s10, 33(a2)
  add s4, s4, s11
  mul s11, s0, s10
  add t3, t3, s11
  mul s11, ra, s10
  add a5, a5, s11
  mul s11, s9, s10
  mul s10, s1, s10
  add a0, a0, s11
  lb s11, 34(a2)
  add s5, s5, s10
  mul s10, s0, s11
  add t4, t4, s10
  mul s10, ra, s11
  add a4, a4, s10
  mul s10, s9, s11
  mul s11, s1, s11
  add s2, s2, s10
  lb s10, 35(a2)
  add s6, s6, s11
  lhu s11, 10(a7)
  mul s0, s0, s10
  mul ra, ra, s10
  mul s9, s9, s10
  mul s10, s1, s10
  lhu s1, 10(t0)
  add t5, t5, s0
  lhu s0, 10(t1)
  add a3, a3, ra
  lhu ra, 10(t2)
  add s3, s3, s9
  lb s9, 40(a2)
  add s7, s7, s10
  mul s10, s11, s9
  add a6, a6, s10
  mul s10, s1, s9
  add t6, t6, s10
  mul s10, s0, s9
  mul s9, ra, s9
  add a1, a1, s10
  lb s10, 41(a2)
  add s4, s4, s9
  mul s9, s11, s10
  add t3, t3, s9
  mul s9, s1, s10
  add a5, a5, s9
  mul s9, s0, s10
  mul s10, ra, s10
  add a0, a0, s9
  lb s9, 42(a2)
  add s5, s5, s10
  mul s10, s11, s9
  add t4, t4, s10
  mul s10, s1, s9
  add a4, a4, s10
  mul s10, s0, s9
  mul s9, ra, s9
  add s2, s2, s10
  lb s10, 43(a2)
  add s6, s6, s9
  lhu s9, 12(a7)
  mul s11, s11, s10
  mul s1, s1, s10
  mul s0, s0, s10
  mul s10, ra, s10
  lhu ra, 12(t0)
  add t5, t5, s11
  lhu s11, 12(t1)
  add a3, a3, s1
  lhu s1, 12(t2)
  add s3, s3, s0
  lb s0, 48(a2)
  add s7, s7, s10
  mul s10, s9, s0
  add a6, a6, s10
  mul s10, ra, s0
  add t6, t6, s10
  mul s10, s11, s0
  mul s0, s1, s0
  add a1, a1, s10
  lb s10, 49(a2)
  add s4, s4, s0
  mul s0, s9, s10
  add t3, t3, s0
  mul s0, ra, s10
  add a5, a5, s0
  mul s0, s11, s10
  mul s10, s1, s10
  add a0, a0, s0
  lb s0, 50(a2)
  add s5, s5, s10
  mul s10, s9, s0
  add t4, t4, s10
  mul s10, ra, s0
  add a4, a4, s10
  mul s10, s11, s0
  mul s0, s1, s0
  add s2, s2, s10
  lb s10, 51(a2)
  add s6, s6, s0
  lhu s0, 14(a7)
  mul s9, s9, s10
  mul ra, ra, s10
  mul s11, s11, s10
  mul s10, s1, s10
  lhu s1, 14(t0)
  add t5, t5, s9
  lhu s9, 14(t1)
  add a3, a3, ra
  lhu ra, 14(t2)
  add s3, s3, s11
  lb s11, 56(a2)
  add s7, s7, s10
  mul s10, s0, s11
  add a6, a6, s10
  mul s10, s1, s11
  add t6, t6, s10
  mul s10, s9, s11
  mul s11, ra, s11
  add a1, a1, s10
  lb s10, 57(a2)
  add s4, s4, s11
  mul s11, s0, s10
  add t3, t3, s11
  mul s11, s1, s10
  add a5, a5, s11
  mul s11, s9, s10
  mul s10, ra, s10
  add a0, a0, s11
  lb s11, 58(a2)
  add s5, s5, s10
  mul s10, s0, s11
  add t4, t4, s10
  mul s10, s1, s11
  add a4, a4, s10
  mul s10, s9, s11
  mul s11, ra, s11
  add s2, s2, s10
  lb s10, 59(a2)
  add s6, s6, s11
  mul s11, s0, s10
  mul s0, s1, s10
  mul s9, s9, s10
  mul s10, ra, s10
  add t5, t5, s11
  add a3, a3, s0
  add s3, s3, s9
  add s7, s7, s10
  addi a7, a7, 16
  addi t0, t0, 16
  addi t1, t1, 16
  addi t2, t2, 16
  addi a2, a2, 64
  bne a7, s8, .Lxpqc_frodokem_add_as_tile_1
  lw t2, 0(sp)
  sh a6, 0(t2)
  sh t3, 2(t2)
  sh t4, 4(t2)
  sh t5, 6(t2)
  sh t6, 16(t2)
  sh a5, 18(t2)
  sh a4, 20(t2)
  sh a3, 22(t2)
  sh a1, 32(t2)
  sh a0, 34(t2)
  sh s2, 36(t2)
  sh s3, 38(t2)
  sh s4, 48(t2)
  sh s5, 50(t2)
  sh s6, 52(t2)
  sh s7, 54(t2)
  .cfi_remember_state
  lw ra, 4(sp)
  lw s0, 8(sp)
  lw s1, 12(sp)
  lw s2, 16(sp)
  lw s3, 20(sp)
  lw s4, 24(sp)
  lw s5, 28(sp)
  lw s6, 32(sp)
  lw s7, 36(sp)
  lw s8, 40(sp)
  lw s9, 44(sp)
  lw s10, 48(sp)
  lw s11, 52(sp)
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
xpqc_end_function xpqc_frodokem_add_as_tile

xpqc_begin_function xpqc_frodokem_add_as
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s2, 4(sp)
  sw s3, 8(sp)
  sw s4, 12(sp)
  sw s5, 16(sp)
  .cfi_offset ra, -32
  .cfi_offset s2, -28
  .cfi_offset s3, -24
  .cfi_offset s4, -20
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
  addi a0, s2, 8
  addi a2, s4, 4
  mv a1, s3
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  addi a0, s2, 64
  li a6, 8
  mul a6, s5, a6
  add a1, s3, a6
  mv a2, s4
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  addi a0, s2, 72
  li a6, 8
  mul a6, s5, a6
  add a1, s3, a6
  addi a2, s4, 4
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  .cfi_remember_state
  lw ra, 0(sp)
  lw s2, 4(sp)
  lw s3, 8(sp)
  lw s4, 12(sp)
  lw s5, 16(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_as

xpqc_begin_function xpqc_frodokem_add_sa
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 8(sp)
  sw s0, 12(sp)
  sw s1, 16(sp)
  sw s2, 20(sp)
  sw s3, 24(sp)
  sw s4, 28(sp)
  sw s5, 32(sp)
  sw s6, 36(sp)
  sw s7, 40(sp)
  sw s8, 44(sp)
  sw s9, 48(sp)
  sw s10, 52(sp)
  sw s11, 56(sp)
  .cfi_offset ra, -56
  .cfi_offset s0, -52
  .cfi_offset s1, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  .cfi_offset s11, -8
  sw a0, 0(sp)
  sw a1, 4(sp)
  slli a3, a3, 3
  add a6, a2, a3
  li a7, 640
  bne a4, a7, .Lxpqc_frodokem_add_sa_3
  addi s8, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_1:
  lb t2, 0(a6)
  lb t3, 1(a6)
  lb t4, 8(a6)
  lb t5, 9(a6)
  lb t6, 16(a6)
  lb a5, 17(a6)
  lb a4, 24(a6)
  lb a3, 25(a6)
  lb a2, 32(a6)
  lb a1, 33(a6)
  lb a0, 40(a6)
  lb s2, 41(a6)
  lb s3, 48(a6)
  lb s4, 49(a6)
  lb s5, 56(a6)
  lb s6, 57(a6)
  li a7, 2048
  lw t0, 4(sp)
  li t1, 7168
  add a7, a7, t0
  add t0, t0, t1
  lw t1, 0(sp)
  li s7, 10240
  add s7, s7, t1
  .balign 4
.Lxpqc_frodokem_add_sa_2:  // 92 instructions, 0 stall cycles in the model (CV32E40X)
  lhu s9, -2048(a7)
  lhu s10, 0(t1)
  lhu s11, 2(t1)
  mul ra, s9, t2
  mul s9, s9, t3
  add s10, s10, ra
  lhu ra, -768(a7)
  add s11, s11, s9
  mul s9, ra, t4
  mul ra, ra, t5
  add s10, s10, s9
  lhu s9, 512(a7)
  add s11, s11, ra
  mul ra, s9, t6
  mul s9, s9, a5
  add s10, s10, ra
  lhu ra, 1792(a7)
  add s11, s11, s9
  mul s9, ra, a4
  mul ra, ra, a3
  add s10, s10, s9
  lhu s9, -2048(t0)
  add s11, s11, ra
  mul ra, s9, a2
  mul s9, s9, a1
  add s10, s10, ra
  lhu ra, -768(t0)
  add s11, s11, s9
  mul s9, ra, a0
  mul ra, ra, s2
  add s10, s10, s9
  lhu s9, 512(t0)
  add s11, s11, ra
  mul ra, s9, s3
  mul s9, s9, s4
  add s10, s10, ra
  lhu ra, 1792(t0)
  add s11, s11, s9
  mul s9, ra, s5
  mul ra, ra, s6
  add s10, s10, s9
  lhu s9, -2046(a7)
  add s11, s11, ra
  lhu ra, 16(t1)
  sh s10, 0(t1)
  lhu s10, 18(t1)
  sh s11, 2(t1)
  mul s11, s9, t2
  mul s9, s9, t3
  add ra, ra, s11
  lhu s11, -766(a7)
  add s10, s10, s9
  mul s9, s11, t4
  mul s11, s11, t5
  add ra, ra, s9
  lhu s9, 514(a7)
  add s10, s10, s11
  mul s11, s9, t6
  mul s9, s9, a5
  add ra, ra, s11
  lhu s11, 1794(a7)
  add s10, s10, s9
  mul s9, s11, a4
  mul s11, s11, a3
  add ra, ra, s9
  lhu s9, -2046(t0)
  add s10, s10, s11
  mul s11, s9, a2
  mul s9, s9, a1
  add ra, ra, s11
  lhu s11, -766(t0)
  add s10, s10, s9
  mul s9, s11, a0
  mul s11, s11, s2
  add ra, ra, s9
  lhu s9, 514(t0)
  add s10, s10, s11
  mul s11, s9, s3
  mul s9, s9, s4
  add ra, ra, s11
  lhu s11, 1794(t0)
  add s10, s10, s9
  mul s9, s11, s5
  mul s11, s11, s6
  add ra, ra, s9
  add s10, s10, s11
  sh ra, 16(t1)
  sh s10, 18(t1)
  addi t1, t1, 32
  addi a7, a7, 4
  addi t0, t0, 4
  bne t1, s7, .Lxpqc_frodokem_add_sa_2
  lw a7, 0(sp)
  addi a6, a6, 2
  addi a7, a7, 4
  sw a7, 0(sp)
  bne a6, s8, .Lxpqc_frodokem_add_sa_1
  .cfi_remember_state
  lw ra, 8(sp)
  lw s0, 12(sp)
  lw s1, 16(sp)
  lw s2, 20(sp)
  lw s3, 24(sp)
  lw s4, 28(sp)
  lw s5, 32(sp)
  lw s6, 36(sp)
  lw s7, 40(sp)
  lw s8, 44(sp)
  lw s9, 48(sp)
  lw s10, 52(sp)
  lw s11, 56(sp)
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
.Lxpqc_frodokem_add_sa_3:
  li a7, 976
  bne a4, a7, .Lxpqc_frodokem_add_sa_6
  addi s9, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_4:
  lb t3, 0(a6)
  lb t4, 1(a6)
  lb t5, 8(a6)
  lb t6, 9(a6)
  lb s2, 16(a6)
  lb s3, 17(a6)
  lb s4, 24(a6)
  lb s5, 25(a6)
  lb s6, 32(a6)
  lb s7, 33(a6)
  lb s8, 40(a6)
  lb a5, 41(a6)
  lb a4, 48(a6)
  lb a3, 49(a6)
  lb a2, 56(a6)
  lb a1, 57(a6)
  li a7, 2048
  lw t1, 4(sp)
  li t0, 7904
  add a7, a7, t1
  add t0, t0, t1
  li t2, 13760
  add t1, t1, t2
  lw t2, 0(sp)
  li s10, 15616
  add a0, t2, s10
  .balign 4
.Lxpqc_frodokem_add_sa_5:  // 93 instructions, 0 stall cycles in the model (CV32E40X)
  lhu s10, -2048(a7)
  lhu s11, 0(t2)
  lhu ra, 2(t2)
  mul s0, s10, t3
  mul s10, s10, t4
  add s11, s11, s0
  lhu s0, -96(a7)
  add ra, ra, s10
  mul s10, s0, t5
  mul s0, s0, t6
  add s11, s11, s10
  lhu s10, 1856(a7)
  add ra, ra, s0
  mul s0, s10, s2
  mul s10, s10, s3
  add s11, s11, s0
  lhu s0, -2048(t0)
  add ra, ra, s10
  mul s10, s0, s4
  mul s0, s0, s5
  add s11, s11, s10
  lhu s10, -96(t0)
  add ra, ra, s0
  mul s0, s10, s6
  mul s10, s10, s7
  add s11, s11, s0
  lhu s0, 1856(t0)
  add ra, ra, s10
  mul s10, s0, s8
  mul s0, s0, a5
  add s11, s11, s10
  lhu s10, -2048(t1)
  add ra, ra, s0
  mul s0, s10, a4
  mul s10, s10, a3
  add s11, s11, s0
  lhu s0, -96(t1)
  add ra, ra, s10
  mul s10, s0, a2
  mul s0, s0, a1
  add s11, s11, s10
  lhu s10, -2046(a7)
  add ra, ra, s0
  lhu s0, 16(t2)
  sh s11, 0(t2)
  lhu s11, 18(t2)
  sh ra, 2(t2)
  mul ra, s10, t3
  mul s10, s10, t4
  add s0, s0, ra
  lhu ra, -94(a7)
  add s11, s11, s10
  mul s10, ra, t5
  mul ra, ra, t6
  add s0, s0, s10
  lhu s10, 1858(a7)
  add s11, s11, ra
  mul ra, s10, s2
  mul s10, s10, s3
  add s0, s0, ra
  lhu ra, -2046(t0)
  add s11, s11, s10
  mul s10, ra, s4
  mul ra, ra, s5
  add s0, s0, s10
  lhu s10, -94(t0)
  add s11, s11, ra
  mul ra, s10, s6
  mul s10, s10, s7
  add s0, s0, ra
  lhu ra, 1858(t0)
  add s11, s11, s10
  mul s10, ra, s8
  mul ra, ra, a5
  add s0, s0, s10
  lhu s10, -2046(t1)
  add s11, s11, ra
  mul ra, s10, a4
  mul s10, s10, a3
  add s0, s0, ra
  lhu ra, -94(t1)
  add s11, s11, s10
  mul s10, ra, a2
  mul ra, ra, a1
  add s0, s0, s10
  add s11, s11, ra
  sh s0, 16(t2)
  sh s11, 18(t2)
  addi t2, t2, 32
  addi a7, a7, 4
  addi t0, t0, 4
  addi t1, t1, 4
  bne t2, a0, .Lxpqc_frodokem_add_sa_5
  lw a7, 0(sp)
  addi a6, a6, 2
  addi a7, a7, 4
  sw a7, 0(sp)
  bne a6, s9, .Lxpqc_frodokem_add_sa_4
  .cfi_remember_state
  lw ra, 8(sp)
  lw s0, 12(sp)
  lw s1, 16(sp)
  lw s2, 20(sp)
  lw s3, 24(sp)
  lw s4, 28(sp)
  lw s5, 32(sp)
  lw s6, 36(sp)
  lw s7, 40(sp)
  lw s8, 44(sp)
  lw s9, 48(sp)
  lw s10, 52(sp)
  lw s11, 56(sp)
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
.Lxpqc_frodokem_add_sa_6:
  addi s10, a6, 8
  .balign 4
.Lxpqc_frodokem_add_sa_7:
  lb t4, 0(a6)
  lb t5, 1(a6)
  lb t6, 8(a6)
  lb s2, 9(a6)
  lb s3, 16(a6)
  lb s4, 17(a6)
  lb s5, 24(a6)
  lb s6, 25(a6)
  lb s7, 32(a6)
  lb s8, 33(a6)
  lb s9, 40(a6)
  lb a5, 41(a6)
  lb a4, 48(a6)
  lb a3, 49(a6)
  lb a2, 56(a6)
  lb a1, 57(a6)
  li a7, 2048
  lw t2, 4(sp)
  li t0, 7424
  add a7, a7, t2
  add t0, t0, t2
  li t1, 12800
  add t1, t1, t2
  li t3, 18176
  add t2, t2, t3
  lw t3, 0(sp)
  li s11, 21504
  add a0, t3, s11
  .balign 4
.Lxpqc_frodokem_add_sa_8:  // 94 instructions, 0 stall cycles in the model (CV32E40X)
  lhu s11, -2048(a7)
  lhu ra, 0(t3)
  lhu s0, 2(t3)
  mul s1, s11, t4
  mul s11, s11, t5
  add ra, ra, s1
  lhu s1, 640(a7)
  add s0, s0, s11
  mul s11, s1, t6
  mul s1, s1, s2
  add ra, ra, s11
  lhu s11, -2048(t0)
  add s0, s0, s1
  mul s1, s11, s3
  mul s11, s11, s4
  add ra, ra, s1
  lhu s1, 640(t0)
  add s0, s0, s11
  mul s11, s1, s5
  mul s1, s1, s6
  add ra, ra, s11
  lhu s11, -2048(t1)
  add s0, s0, s1
  mul s1, s11, s7
  mul s11, s11, s8
  add ra, ra, s1
  lhu s1, 640(t1)
  add s0, s0, s11
  mul s11, s1, s9
  mul s1, s1, a5
  add ra, ra, s11
  lhu s11, -2048(t2)
  add s0, s0, s1
  mul s1, s11, a4
  mul s11, s11, a3
  add ra, ra, s1
  lhu s1, 640(t2)
  add s0, s0, s11
  mul s11, s1, a2
  mul s1, s1, a1
  add ra, ra, s11
  lhu s11, -2046(a7)
  add s0, s0, s1
  lhu s1, 16(t3)
  sh ra, 0(t3)
  lhu ra, 18(t3)
  sh s0, 2(t3)
  mul s0, s11, t4
  mul s11, s11, t5
  add s1, s1, s0
  lhu s0, 642(a7)
  add ra, ra, s11
  mul s11, s0, t6
  mul s0, s0, s2
  add s1, s1, s11
  lhu s11, -2046(t0)
  add ra, ra, s0
  mul s0, s11, s3
  mul s11, s11, s4
  add s1, s1, s0
  lhu s0, 642(t0)
  add ra, ra, s11
  mul s11, s0, s5
  mul s0, s0, s6
  add s1, s1, s11
  lhu s11, -2046(t1)
  add ra, ra, s0
  mul s0, s11, s7
  mul s11, s11, s8
  add s1, s1, s0
  lhu s0, 642(t1)
  add ra, ra, s11
  mul s11, s0, s9
  mul s0, s0, a5
  add s1, s1, s11
  lhu s11, -2046(t2)
  add ra, ra, s0
  mul s0, s11, a4
  mul s11, s11, a3
  add s1, s1, s0
  lhu s0, 642(t2)
  add ra, ra, s11
  mul s11, s0, a2
  mul s0, s0, a1
  add s1, s1, s11
  add ra, ra, s0
  sh s1, 16(t3)
  sh ra, 18(t3)
  addi t3, t3, 32
  addi a7, a7, 4
  addi t0, t0, 4
  addi t1, t1, 4
  addi t2, t2, 4
  bne t3, a0, .Lxpqc_frodokem_add_sa_8
  lw a7, 0(sp)
  addi a6, a6, 2
  addi a7, a7, 4
  sw a7, 0(sp)
  bne a6, s10, .Lxpqc_frodokem_add_sa_7
  .cfi_remember_state
  lw ra, 8(sp)
  lw s0, 12(sp)
  lw s1, 16(sp)
  lw s2, 20(sp)
  lw s3, 24(sp)
  lw s4, 28(sp)
  lw s5, 32(sp)
  lw s6, 36(sp)
  lw s7, 40(sp)
  lw s8, 44(sp)
  lw s9, 48(sp)
  lw s10, 52(sp)
  lw s11, 56(sp)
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
xpqc_end_function xpqc_frodokem_add_sa
