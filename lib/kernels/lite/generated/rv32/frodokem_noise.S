// Generated from src/xpqc/codegen/kernels/frodokem_noise.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_sample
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
  lhu a6, 12(a2)
  li a7, 32767
  bne a6, a7, .Lxpqc_frodokem_sample_2
  li a5, 0x10001
  slli a6, a5, 15
  lhu a4, 0(a2)
  li a3, 32767
  xor a4, a4, a3
  mul a7, a4, a5
  lhu a4, 2(a2)
  lhu t1, 4(a2)
  xor a4, a4, a3
  mul t0, a4, a5
  xor t1, t1, a3
  mul t1, t1, a5
  lhu a4, 6(a2)
  lhu t3, 8(a2)
  xor a4, a4, a3
  mul t2, a4, a5
  xor t3, t3, a3
  mul t3, t3, a5
  lhu a4, 10(a2)
  li t5, 7
  xor a4, a4, a3
  mul t4, a4, a5
  mul t5, a5, t5
  li t6, 65535
  srli a1, a1, 3
  slli a1, a1, 4
  add a4, a0, a1
  .balign 4
.Lxpqc_frodokem_sample_1:  // 94 instructions, 1 stall cycles in the model (CV32E40X)
  lw a3, 0(a0)
  lw a2, 4(a0)
  lw a1, 8(a0)
  and s2, a3, a5
  and s3, a2, a5
  and s4, a1, a5
  xor a3, a3, s2
  xor a2, a2, s3
  xor a1, a1, s4
  srli a3, a3, 1
  srli a2, a2, 1
  srli a1, a1, 1
  add s5, a3, t2
  add s6, a3, t0
  add s7, a3, t4
  add s8, a2, t2
  add s9, a2, t0
  add s10, a2, t4
  add s11, a1, t2
  add ra, a1, t0
  add s0, a1, t4
  xpqc.xor3 s6, s5, s6, s7
  xpqc.xor3 s7, s8, s9, s10
  lw s9, 12(a0)
  xpqc.xor3 s0, s11, ra, s0
  and s10, s9, a5
  xor s9, s9, s10
  srli s9, s9, 1
  add ra, a3, a7
  add s1, a3, t1
  add a3, a3, t3
  xor ra, ra, s6
  xpqc.xor3 a3, ra, s1, a3
  add ra, s9, t2
  add s1, s9, t0
  srli a3, a3, 1
  xpqc.choose a3, a6, s6, a3
  add s6, s9, t4
  xpqc.xor3 s1, ra, s1, s6
  add s6, a2, a7
  xor s6, s6, s7
  srli a3, a3, 1
  xpqc.choose a3, a6, s5, a3
  add s5, a1, a7
  xor s5, s5, s0
  srli a3, a3, 13
  xpqc.choose a3, t5, a3, a6
  sub a3, a3, s2
  mul s2, s2, t6
  xpqc.xor3 a3, a3, s2, a6
  add s2, s9, a7
  xor s2, s2, s1
  sw a3, 0(a0)
  add a3, a2, t1
  add a2, a2, t3
  xpqc.xor3 a3, s6, a3, a2
  add s6, a1, t1
  add a1, a1, t3
  add a2, s9, t1
  add s9, s9, t3
  xpqc.xor3 a1, s5, s6, a1
  xpqc.xor3 a2, s2, a2, s9
  srli a3, a3, 1
  srli a1, a1, 1
  srli a2, a2, 1
  xpqc.choose a3, a6, s7, a3
  xpqc.choose a1, a6, s0, a1
  xpqc.choose a2, a6, s1, a2
  srli a3, a3, 1
  srli a1, a1, 1
  srli a2, a2, 1
  xpqc.choose a3, a6, s8, a3
  xpqc.choose a1, a6, s11, a1
  xpqc.choose a2, a6, ra, a2
  srli a3, a3, 13
  srli a1, a1, 13
  srli a2, a2, 13
  xpqc.choose a3, t5, a3, a6
  xpqc.choose a1, t5, a1, a6
  xpqc.choose a2, t5, a2, a6
  sub a3, a3, s3
  mul s2, s3, t6
  sub a1, a1, s4
  mul s3, s4, t6
  sub a2, a2, s10
  mul s4, s10, t6
  xpqc.xor3 a3, a3, s2, a6
  xpqc.xor3 a1, a1, s3, a6
  xpqc.xor3 a2, a2, s4, a6
  sw a3, 4(a0)
  sw a1, 8(a0)
  sw a2, 12(a0)
  addi a0, a0, 16
  bne a0, a4, .Lxpqc_frodokem_sample_1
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
.Lxpqc_frodokem_sample_2:
  li a5, 0x10001
  slli a6, a5, 15
  lhu a4, 0(a2)
  li s0, 32767
  xor a4, a4, s0
  mul a7, a4, a5
  lhu a4, 2(a2)
  lhu a3, 4(a2)
  xor a4, a4, s0
  mul t0, a4, a5
  xor a3, a3, s0
  mul t1, a3, a5
  lhu a4, 6(a2)
  lhu a3, 8(a2)
  xor a4, a4, s0
  mul t2, a4, a5
  xor a3, a3, s0
  mul t3, a3, a5
  lhu a4, 10(a2)
  lhu a3, 12(a2)
  xor a4, a4, s0
  mul t4, a4, a5
  xor a3, a3, s0
  mul t5, a3, a5
  lhu a4, 14(a2)
  lhu a3, 16(a2)
  xor a4, a4, s0
  mul t6, a4, a5
  xor a3, a3, s0
  mul a4, a3, a5
  lhu a3, 18(a2)
  lhu s1, 20(a2)
  xor a3, a3, s0
  mul a3, a3, a5
  xor s1, s1, s0
  mul s5, s1, a5
  lhu a2, 22(a2)
  li s2, 15
  xor a2, a2, s0
  mul s6, a2, a5
  mul s2, a5, s2
  li s3, 65535
  srli a1, a1, 3
  slli a1, a1, 4
  add s4, a0, a1
  .balign 4
.Lxpqc_frodokem_sample_3:  // 138 instructions, 3 stall cycles in the model (CV32E40X)
  lw s0, 0(a0)
  and s1, s0, a5
  xor s0, s0, s1
  srli s0, s0, 1
  add a2, s0, t6
  add a1, s0, t2
  add s7, s0, s6
  xpqc.xor3 a1, a2, a1, s7
  add s7, s0, t0
  add s8, s0, t4
  add s9, s0, a3
  xor s7, s7, a1
  xpqc.xor3 s7, s7, s8, s9
  add s8, s0, a7
  add s9, s0, t1
  xpqc.xor3 s8, s7, s8, s9
  lw s9, 4(a0)
  add s10, s0, t3
  add s11, s0, t5
  xpqc.xor3 s8, s8, s10, s11
  and s10, s9, a5
  xor s9, s9, s10
  srli s9, s9, 1
  add s11, s9, t6
  add ra, s0, a4
  add s0, s0, s5
  xpqc.xor3 s0, s8, ra, s0
  add s8, s9, t2
  add ra, s9, s6
  xpqc.xor3 s8, s11, s8, ra
  add ra, s9, t0
  xor ra, ra, s8
  srli s0, s0, 1
  xpqc.choose s0, a6, s7, s0
  add s7, s9, t4
  srli s0, s0, 1
  xpqc.choose s0, a6, a1, s0
  add a1, s9, a3
  xpqc.xor3 a1, ra, s7, a1
  add s7, s9, a7
  add ra, s9, t1
  xpqc.xor3 s7, a1, s7, ra
  lw ra, 8(a0)
  srli s0, s0, 1
  xpqc.choose s0, a6, a2, s0
  add a2, s9, t3
  srli s0, s0, 12
  xpqc.choose s0, s2, s0, a6
  sub s0, s0, s1
  mul s1, s1, s3
  xpqc.xor3 s0, s0, s1, a6
  add s1, s9, t5
  xpqc.xor3 a2, s7, a2, s1
  and s1, ra, a5
  xor ra, ra, s1
  srli ra, ra, 1
  add s7, ra, t6
  sw s0, 0(a0)
  add s0, s9, a4
  add s9, s9, s5
  xpqc.xor3 s0, a2, s0, s9
  add a2, ra, t2
  add s9, ra, s6
  xpqc.xor3 a2, s7, a2, s9
  add s9, ra, t0
  xor s9, s9, a2
  srli s0, s0, 1
  xpqc.choose s0, a6, a1, s0
  add a1, ra, t4
  srli s0, s0, 1
  xpqc.choose s0, a6, s8, s0
  add s8, ra, a3
  xpqc.xor3 a1, s9, a1, s8
  add s8, ra, a7
  add s9, ra, t1
  xpqc.xor3 s8, a1, s8, s9
  lw s9, 12(a0)
  srli s0, s0, 1
  xpqc.choose s0, a6, s11, s0
  add s11, ra, t3
  srli s0, s0, 12
  xpqc.choose s0, s2, s0, a6
  sub s0, s0, s10
  mul s10, s10, s3
  xpqc.xor3 s0, s0, s10, a6
  add s10, ra, t5
  xpqc.xor3 s8, s8, s11, s10
  and s10, s9, a5
  xor s9, s9, s10
  srli s9, s9, 1
  add s11, s9, t6
  sw s0, 4(a0)
  add s0, ra, a4
  add ra, ra, s5
  xpqc.xor3 s0, s8, s0, ra
  add s8, s9, t2
  add ra, s9, s6
  xpqc.xor3 s8, s11, s8, ra
  add ra, s9, t0
  xor ra, ra, s8
  srli s0, s0, 1
  xpqc.choose s0, a6, a1, s0
  add a1, s9, t4
  srli s0, s0, 1
  xpqc.choose s0, a6, a2, s0
  add a2, s9, a3
  xpqc.xor3 a2, ra, a1, a2
  add a1, s9, a7
  add ra, s9, t1
  xpqc.xor3 a1, a2, a1, ra
  add ra, s9, t3
  srli s0, s0, 1
  xpqc.choose s0, a6, s7, s0
  add s7, s9, t5
  xpqc.xor3 a1, a1, ra, s7
  add s7, s9, a4
  add s9, s9, s5
  xpqc.xor3 a1, a1, s7, s9
  srli s0, s0, 12
  srli a1, a1, 1
  xpqc.choose a2, a6, a2, a1
  xpqc.choose s0, s2, s0, a6
  srli a2, a2, 1
  xpqc.choose a2, a6, s8, a2
  sub s0, s0, s1
  srli a2, a2, 1
  xpqc.choose a2, a6, s11, a2
  mul a1, s1, s3
  srli a2, a2, 12
  xpqc.choose s1, s2, a2, a6
  mul a2, s10, s3
  sub s1, s1, s10
  xpqc.xor3 s0, s0, a1, a6
  xpqc.xor3 s1, s1, a2, a6
  sw s0, 8(a0)
  sw s1, 12(a0)
  addi a0, a0, 16
  bne a0, s4, .Lxpqc_frodokem_sample_3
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
xpqc_end_function xpqc_frodokem_sample
