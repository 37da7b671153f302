// Generated from src/xpqc/codegen/kernels/frodokem_noise.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_frodokem_sample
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
  lhu a6, 12(a2)
  li a7, 32767
  bne a6, a7, .Lxpqc_frodokem_sample_2
  li a5, 0x1000100010001
  slli a6, a5, 15
  lhu a4, 0(a2)
  li a3, 32767
  lhu a7, 2(a2)
  xor t0, a4, a3
  lhu a4, 4(a2)
  xor t1, a7, a3
  lhu a7, 6(a2)
  xor t2, a4, a3
  lhu a4, 8(a2)
  xor t3, a7, a3
  lhu a2, 10(a2)
  xor t4, a4, a3
  li t5, 7
  xor a3, a3, a2
  li t6, 65535
  srli a1, a1, 4
  slli a7, a1, 5
  add a4, a0, a7
  mul a7, t0, a5
  mul t0, t1, a5
  mul t1, t2, a5
  mul t2, t3, a5
  mul t3, t4, a5
  mul t4, a3, a5
  mul t5, a5, t5
  .balign 4
.Lxpqc_frodokem_sample_1:  // 94 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 8(a0)
  ld a2, 0(a0)
  ld a1, 16(a0)
  and s2, a3, a5
  xor a3, a3, s2
  and s3, a1, a5
  xor a1, a1, s3
  srli s4, a1, 1
  srli a3, a3, 1
  add a1, a3, t2
  add s5, a3, t0
  and s0, a2, a5
  add s6, s4, t2
  add s7, s4, t0
  add s8, a3, t4
  xor a2, a2, s0
  srli s1, a2, 1
  add a2, s1, t2
  add s9, s1, a7
  add s10, s1, t0
  add s11, s4, t4
  xpqc.xor3 s7, s6, s7, s11
  ld s11, 24(a0)
  add ra, s1, t4
  xpqc.xor3 s10, a2, s10, ra
  add ra, s1, t3
  xpqc.xor3 s5, a1, s5, s8
  and s8, s11, a5
  xor s11, s11, s8
  srli s11, s11, 1
  add s1, s1, t1
  xor s9, s9, s10
  xpqc.xor3 s1, s9, s1, ra
  add s9, s11, t4
  add ra, s11, t2
  srli s1, s1, 1
  xpqc.choose s10, a6, s10, s1
  add s1, s11, t0
  xpqc.xor3 s9, ra, s1, s9
  add s1, s11, a7
  srli s10, s10, 1
  xor s1, s1, s9
  xpqc.choose a2, a6, a2, s10
  add s10, s11, t3
  add s11, s11, t1
  xpqc.xor3 s1, s1, s11, s10
  add s10, s4, a7
  add s11, s4, t1
  add s4, s4, t3
  xor s10, s10, s7
  xpqc.xor3 s4, s10, s11, s4
  add s10, a3, t1
  add s11, a3, a7
  add a3, a3, t3
  xor s11, s11, s5
  xpqc.xor3 a3, s11, s10, a3
  srli s1, s1, 1
  xpqc.choose s9, a6, s9, s1
  srli s10, a3, 1
  srli s4, s4, 1
  xpqc.choose a3, a6, s5, s10
  srli s9, s9, 1
  xpqc.choose s1, a6, s7, s4
  srli s4, a3, 1
  xpqc.choose a3, a6, a1, s4
  srli a1, s1, 1
  xpqc.choose s1, a6, s6, a1
  xpqc.choose s4, a6, ra, s9
  srli a2, a2, 13
  xpqc.choose a1, t5, a2, a6
  srli s5, s4, 13
  srli s1, s1, 13
  xpqc.choose a2, t5, s1, a6
  srli a3, a3, 13
  xpqc.choose s1, t5, a3, a6
  xpqc.choose s4, t5, s5, a6
  mul s5, s0, t6
  mul s6, s8, t6
  mul s7, s3, t6
  mul s9, s2, t6
  sub s4, s4, s8
  xpqc.xor3 a3, s4, s6, a6
  sub a2, a2, s3
  xpqc.xor3 s3, a2, s7, a6
  sub a1, a1, s0
  xpqc.xor3 a2, a1, s5, a6
  sub s1, s1, s2
  xpqc.xor3 a1, s1, s9, a6
  sd a2, 0(a0)
  sd s3, 16(a0)
  sd a3, 24(a0)
  sd a1, 8(a0)
  addi a0, a0, 32
  bne a0, a4, .Lxpqc_frodokem_sample_1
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
.Lxpqc_frodokem_sample_2:
  li a5, 0x1000100010001
  slli a6, a5, 15
  lhu a4, 0(a2)
  li a3, 32767
  lhu s0, 2(a2)
  xor s1, a4, a3
  lhu a4, 4(a2)
  xor t0, s0, a3
  lhu s0, 6(a2)
  xor t1, a4, a3
  lhu a4, 8(a2)
  xor t2, s0, a3
  lhu s0, 10(a2)
  xor t3, a4, a3
  lhu a4, 12(a2)
  xor t4, s0, a3
  lhu s0, 14(a2)
  xor t5, a4, a3
  lhu a4, 16(a2)
  xor t6, s0, a3
  lhu s0, 18(a2)
  xor s2, a4, a3
  lhu a4, 20(a2)
  xor s5, s0, a3
  lhu a2, 22(a2)
  xor s0, a4, a3
  li s6, 15
  xor s7, a2, a3
  li s3, 65535
  srli a1, a1, 4
  slli a7, a1, 5
  add s4, a0, a7
  mul a7, s1, a5
  mul t0, t0, a5
  mul t1, t1, a5
  mul t2, t2, a5
  mul t3, t3, a5
  mul t4, t4, a5
  mul t5, t5, a5
  mul t6, t6, a5
  mul a4, s2, a5
  mul a3, s5, a5
  mul a2, s0, a5
  mul a1, s7, a5
  mul s2, a5, s6
  .balign 4
.Lxpqc_frodokem_sample_3:  // 138 instructions, 17 stall cycles in the model (CVA6)
  ld s0, 0(a0)
  and s1, s0, a5
  xor s0, s0, s1
  srli s5, s0, 1
  add s6, s5, a1
  add s7, s5, t6
  add s8, s5, t2
  xpqc.xor3 s0, s7, s8, s6
  add s6, s5, a3
  add s8, s5, t0
  add s9, s5, t4
  xor s8, s8, s0
  xpqc.xor3 s6, s8, s9, s6
  add s8, s5, a7
  add s9, s5, t1
  xpqc.xor3 s10, s6, s8, s9
  ld s8, 8(a0)
  add s9, s5, t5
  add s11, s5, t3
  add ra, s5, a4
  add s5, s5, a2
  xpqc.xor3 s9, s10, s11, s9
  and s10, s8, a5
  xor s8, s8, s10
  srli s11, s8, 1
  add s8, s11, t6
  xpqc.xor3 s5, s9, ra, s5
  add s9, s11, t2
  add ra, s11, t0
  srli s5, s5, 1
  xpqc.choose s6, a6, s6, s5
  add s5, s11, a1
  xpqc.xor3 s9, s8, s9, s5
  add s5, s11, a3
  srli s6, s6, 1
  xor ra, ra, s9
  xpqc.choose s0, a6, s0, s6
  add s6, s11, t4
  xpqc.xor3 s5, ra, s6, s5
  add ra, s11, a7
  add s6, s11, t1
  xpqc.xor3 s6, s5, ra, s6
  ld ra, 16(a0)
  srli s0, s0, 1
  xpqc.choose s7, a6, s7, s0
  add s0, s11, t3
  srli s7, s7, 12
  xpqc.choose s7, s2, s7, a6
  sub s7, s7, s1
  mul s1, s1, s3
  xpqc.xor3 s7, s7, s1, a6
  add s1, s11, t5
  xpqc.xor3 s6, s6, s0, s1
  and s0, ra, a5
  xor ra, ra, s0
  srli s1, ra, 1
  add ra, s1, t2
  sd s7, 0(a0)
  add s7, s11, a4
  add s11, s11, a2
  xpqc.xor3 s6, s6, s7, s11
  add s7, s1, t6
  add s11, s1, a1
  xpqc.xor3 ra, s7, ra, s11
  add s11, s1, t0
  srli s6, s6, 1
  xor s11, s11, ra
  xpqc.choose s5, a6, s5, s6
  add s6, s1, a3
  srli s5, s5, 1
  xpqc.choose s9, a6, s9, s5
  add s5, s1, t4
  xpqc.xor3 s6, s11, s5, s6
  add s11, s1, a7
  add s5, s1, t1
  xpqc.xor3 s5, s6, s11, s5
  ld s11, 24(a0)
  srli s9, s9, 1
  xpqc.choose s8, a6, s8, s9
  add s9, s1, t5
  srli s8, s8, 12
  xpqc.choose s8, s2, s8, a6
  sub s8, s8, s10
  mul s10, s10, s3
  xpqc.xor3 s8, s8, s10, a6
  add s10, s1, t3
  xpqc.xor3 s5, s5, s10, s9
  and s9, s11, a5
  xor s11, s11, s9
  srli s10, s11, 1
  add s11, s10, a1
  sd s8, 8(a0)
  add s8, s1, a2
  add s1, s1, a4
  xpqc.xor3 s5, s5, s1, s8
  add s8, s10, t6
  add s1, s10, t2
  xpqc.xor3 s11, s8, s1, s11
  add s1, s10, t4
  srli s5, s5, 1
  xpqc.choose s6, a6, s6, s5
  add s5, s10, t0
  xor s5, s5, s11
  srli s6, s6, 1
  xpqc.choose ra, a6, ra, s6
  add s6, s10, a3
  xpqc.xor3 s5, s5, s1, s6
  add s1, s10, t1
  add s6, s10, a7
  xpqc.xor3 s6, s5, s6, s1
  add s1, s10, t5
  srli ra, ra, 1
  xpqc.choose s7, a6, s7, ra
  add ra, s10, t3
  xpqc.xor3 s6, s6, ra, s1
  add s1, s10, a4
  add s10, s10, a2
  xpqc.xor3 ra, s6, s1, s10
  srli s7, s7, 12
  xpqc.choose s1, s2, s7, a6
  srli s6, ra, 1
  xpqc.choose s5, a6, s5, s6
  mul s7, s0, s3
  mul s6, s9, s3
  srli s5, s5, 1
  xpqc.choose s10, a6, s11, s5
  sub s1, s1, s0
  xpqc.xor3 s0, s1, s7, a6
  srli s5, s10, 1
  xpqc.choose s1, a6, s8, s5
  sd s0, 16(a0)
  srli s0, s1, 12
  xpqc.choose s1, s2, s0, a6
  sub s0, s1, s9
  xpqc.xor3 s1, s0, s6, a6
  sd s1, 24(a0)
  addi a0, a0, 32
  bne a0, s4, .Lxpqc_frodokem_sample_3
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
xpqc_end_function xpqc_frodokem_sample
