// Generated from src/xpqc/codegen/kernels/mldsa_round.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_pack_t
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
  li a5, 0x7fe001
  li a6, 0x400000
  li a4, 8191
  li a7, 4095
  addi t0, a2, 1024
  .balign 4
.Lxpqc_mldsa_pack_t_1:  // 1143 instructions, 17 stall cycles in the model (CVA6)
  lw t1, 4(a2)
  lw t2, 4(a3)
  lw t3, 0(a2)
  lw t4, 0(a3)
  lw t5, 8(a2)
  lw t6, 8(a3)
  add t1, t1, t2
  lw t2, 12(a2)
  lw s0, 12(a3)
  add t3, t3, t4
  add t4, t1, a6
  add t5, t5, t6
  add t6, t3, a6
  srai t4, t4, 23
  add s1, t5, a6
  add t2, t2, s0
  srai t6, t6, 23
  lw s0, 16(a2)
  lw s2, 16(a3)
  srai s1, s1, 23
  add s3, t2, a6
  mul t4, t4, a5
  mul t6, t6, a5
  mul s1, s1, a5
  add s0, s0, s2
  srai s3, s3, 23
  add s2, s0, a6
  sub t1, t1, t4
  srai s2, s2, 23
  sub t3, t3, t6
  srai t4, t1, 31
  sub t5, t5, s1
  srai s1, t3, 31
  and t4, t4, a5
  srai t6, t5, 31
  and s1, s1, a5
  add t1, t1, t4
  lw t4, 20(a2)
  lw s4, 20(a3)
  and t6, t6, a5
  add t3, t3, s1
  add t1, t1, a7
  add t4, t4, s4
  add t5, t5, t6
  add s1, t4, a6
  add t3, t3, a7
  srai s1, s1, 23
  srli t6, t1, 13
  add t5, t5, a7
  srli s4, t3, 13
  slli t6, t6, 10
  and t1, t1, a4
  srli s5, t5, 13
  and t3, t3, a4
  lw s6, 24(a2)
  lw s7, 24(a3)
  or s4, s4, t6
  slli t1, t1, 13
  slli s5, s5, 20
  add s6, s6, s7
  and t5, t5, a4
  add t6, s6, a6
  or t3, t3, t1
  srai t6, t6, 23
  or s4, s4, s5
  slli t5, t5, 26
  mul t1, s2, a5
  mul s1, s1, a5
  mul t6, t6, a5
  mul s2, s3, a5
  sub s0, s0, t1
  sub t4, t4, s1
  sub s6, s6, t6
  lw s1, 28(a2)
  lw t1, 28(a3)
  srai t6, s0, 31
  srai s3, t4, 31
  srai s5, s6, 31
  add s1, s1, t1
  sub t2, t2, s2
  add t1, s1, a6
  and t6, t6, a5
  srai t1, t1, 23
  and s3, s3, a5
  and s5, s5, a5
  srai s2, t2, 31
  add s0, s0, t6
  add t4, t4, s3
  add s6, s6, s5
  and s2, s2, a5
  lw t6, 32(a2)
  lw s3, 32(a3)
  add s0, s0, a7
  add t4, t4, a7
  add s6, s6, a7
  add t6, t6, s3
  add t2, t2, s2
  add s2, t6, a6
  and s3, s0, a4
  srai s2, s2, 23
  and s5, t4, a4
  srli s7, s6, 13
  add t2, t2, a7
  srli s8, s3, 12
  slli s5, s5, 1
  srli s9, s7, 4
  and s6, s6, a4
  lw s10, 36(a2)
  lw s11, 36(a3)
  srli ra, t2, 13
  or s8, s8, s5
  slli s6, s6, 14
  add s10, s10, s11
  slli ra, ra, 30
  add s5, s10, a6
  and t2, t2, a4
  srai s5, s5, 23
  srli s0, s0, 13
  or s8, s8, s6
  or t3, t3, t5
  or s4, s4, ra
  slli t2, t2, 39
  slli s0, s0, 40
  srli t4, t4, 13
  or t3, t3, t2
  or s4, s4, s0
  slli s3, s3, 52
  lw s0, 40(a2)
  lw t2, 40(a3)
  slli t4, t4, 50
  or t3, t3, s3
  or s4, s4, t4
  add s0, s0, t2
  slli s7, s7, 60
  add t2, s0, a6
  xori t3, t3, -1
  srai t2, t2, 23
  or s4, s4, s7
  sd t3, 0(a1)
  sd s4, 0(a0)
  mul t1, t1, a5
  mul t3, s5, a5
  mul t2, t2, a5
  mul t4, s2, a5
  lw t5, 44(a2)
  lw s2, 44(a3)
  sub s1, s1, t1
  sub s10, s10, t3
  sub s0, s0, t2
  add t5, t5, s2
  srai t1, s1, 31
  add t2, t5, a6
  sub t6, t6, t4
  srai t2, t2, 23
  srai t3, s10, 31
  srai t4, s0, 31
  and t1, t1, a5
  srai s2, t6, 31
  and t3, t3, a5
  and t4, t4, a5
  add s1, s1, t1
  lw t1, 48(a2)
  lw s3, 48(a3)
  and s2, s2, a5
  add s10, s10, t3
  add s0, s0, t4
  add t1, t1, s3
  add s1, s1, a7
  add t3, t1, a6
  add t6, t6, s2
  srai t3, t3, 23
  add s10, s10, a7
  add s0, s0, a7
  srli t4, s1, 13
  add t6, t6, a7
  and s2, s10, a4
  and s3, s0, a4
  slli t4, t4, 6
  srli s4, t6, 13
  srli s5, s2, 11
  lw s6, 52(a2)
  lw s7, 52(a3)
  slli s3, s3, 2
  or s9, s9, t4
  and s1, s1, a4
  add s6, s6, s7
  slli s4, s4, 16
  add t4, s6, a6
  srli s10, s10, 13
  srai t4, t4, 23
  or s5, s5, s3
  slli s1, s1, 27
  or s9, s9, s4
  and t6, t6, a4
  slli s10, s10, 26
  srli s0, s0, 13
  or s8, s8, s1
  lw s1, 56(a2)
  lw s3, 56(a3)
  slli t6, t6, 40
  or s9, s9, s10
  slli s0, s0, 36
  add s1, s1, s3
  or s8, s8, t6
  add t6, s1, a6
  slli s2, s2, 53
  srai t6, t6, 23
  or s9, s9, s0
  or s8, s8, s2
  mul s0, t3, a5
  mul t3, t4, a5
  mul t4, t6, a5
  mul t2, t2, a5
  sub t1, t1, s0
  sub s6, s6, t3
  srai s0, t1, 31
  srai t3, s6, 31
  lw t6, 60(a2)
  lw s2, 60(a3)
  sub s1, s1, t4
  sub t5, t5, t2
  and s0, s0, a5
  add t6, t6, s2
  and t3, t3, a5
  add t2, t6, a6
  srai t4, s1, 31
  srai t2, t2, 23
  srai s2, t5, 31
  add t1, t1, s0
  add s6, s6, t3
  and t4, t4, a5
  and s2, s2, a5
  add t1, t1, a7
  add s6, s6, a7
  lw s0, 64(a2)
  lw t3, 64(a3)
  add s1, s1, t4
  add t5, t5, s2
  srli t4, t1, 13
  add s0, s0, t3
  srli t3, s6, 13
  add s2, s0, a6
  add s1, s1, a7
  srai s2, s2, 23
  add t5, t5, a7
  srli s3, t4, 8
  slli t3, t3, 2
  srli s4, s1, 13
  and s1, s1, a4
  and s7, t5, a4
  or s3, s3, t3
  lw t3, 68(a2)
  lw s10, 68(a3)
  slli s4, s4, 12
  srli s11, s1, 10
  slli s7, s7, 15
  add t3, t3, s10
  and t1, t1, a4
  add s10, t3, a6
  or s3, s3, s4
  srai s10, s10, 23
  or s5, s5, s7
  slli t1, t1, 28
  and s6, s6, a4
  srli t5, t5, 13
  or s5, s5, t1
  slli s6, s6, 41
  slli t5, t5, 46
  lw t1, 72(a2)
  lw s4, 72(a3)
  or s5, s5, s6
  slli s1, s1, 54
  or s9, s9, t5
  add t1, t1, s4
  slli t4, t4, 56
  add t5, t1, a6
  or s5, s5, s1
  srai t5, t5, 23
  xori s1, s8, -1
  or s9, s9, t4
  xori t4, s5, -1
  sd s1, 8(a1)
  sd s9, 8(a0)
  sd t4, 16(a1)
  mul s1, t2, a5
  mul t2, s2, a5
  mul t4, s10, a5
  mul t5, t5, a5
  lw s2, 76(a2)
  lw s4, 76(a3)
  sub t6, t6, s1
  sub s0, s0, t2
  srai s1, t6, 31
  add s2, s2, s4
  and s1, s1, a5
  add t2, s2, a6
  srai s4, s0, 31
  srai t2, t2, 23
  sub t3, t3, t4
  add t6, t6, s1
  and s4, s4, a5
  srai s1, t3, 31
  sub t1, t1, t5
  add t6, t6, a7
  add s0, s0, s4
  and s1, s1, a5
  srai t4, t1, 31
  lw t5, 80(a2)
  lw s4, 80(a3)
  and s5, t6, a4
  add s0, s0, a7
  add t3, t3, s1
  add t5, t5, s4
  and t4, t4, a5
  add s1, t5, a6
  srli t6, t6, 13
  srai s1, s1, 23
  slli s5, s5, 3
  and s4, s0, a4
  add t3, t3, a7
  add t1, t1, t4
  slli t6, t6, 22
  or s11, s11, s5
  srli s0, s0, 13
  lw t4, 84(a2)
  lw s5, 84(a3)
  slli s4, s4, 16
  and s6, t3, a4
  add t1, t1, a7
  add t4, t4, s5
  or s3, s3, t6
  add t6, t4, a6
  slli s0, s0, 32
  srai t6, t6, 23
  or s11, s11, s4
  srli t3, t3, 13
  slli s6, s6, 29
  and s4, t1, a4
  or s3, s3, s0
  slli t3, t3, 42
  or s11, s11, s6
  lw s0, 88(a2)
  lw s5, 88(a3)
  srli t1, t1, 13
  slli s4, s4, 42
  or s3, s3, t3
  add s0, s0, s5
  slli t1, t1, 52
  add t3, s0, a6
  or s11, s11, s4
  srai t3, t3, 23
  or s3, s3, t1
  mul t1, t2, a5
  mul s1, s1, a5
  mul t2, t6, a5
  mul t3, t3, a5
  sub s2, s2, t1
  sub t5, t5, s1
  lw s1, 92(a2)
  lw t1, 92(a3)
  srai t6, s2, 31
  srai s4, t5, 31
  sub t4, t4, t2
  add s1, s1, t1
  and t6, t6, a5
  add t1, s1, a6
  and s4, s4, a5
  srai t1, t1, 23
  srai t2, t4, 31
  sub s0, s0, t3
  add s2, s2, t6
  add t5, t5, s4
  and t2, t2, a5
  srai t3, s0, 31
  add s2, s2, a7
  lw t6, 96(a2)
  lw s4, 96(a3)
  add t5, t5, a7
  add t4, t4, t2
  and t3, t3, a5
  add t6, t6, s4
  srli t2, s2, 13
  add s4, t6, a6
  and s2, s2, a4
  srai s4, s4, 23
  srli s5, t5, 13
  and t5, t5, a4
  add t4, t4, a7
  add s0, s0, t3
  srli t3, t2, 2
  srli s6, s2, 9
  slli s5, s5, 8
  slli t5, t5, 4
  srli s7, t4, 13
  and t4, t4, a4
  lw s8, 100(a2)
  lw s9, 100(a3)
  add s0, s0, a7
  or t3, t3, s5
  or s6, s6, t5
  add s8, s8, s9
  slli s7, s7, 18
  add t5, s8, a6
  slli t4, t4, 17
  srai t5, t5, 23
  srli s5, s0, 13
  and s0, s0, a4
  or t3, t3, s7
  or s6, s6, t4
  slli s5, s5, 28
  slli s0, s0, 30
  or t3, t3, s5
  or s6, s6, s0
  slli s2, s2, 55
  lw s0, 104(a2)
  lw t4, 104(a3)
  slli t2, t2, 62
  or s11, s11, s2
  or s3, s3, t2
  add s0, s0, t4
  xori t2, s11, -1
  add t4, s0, a6
  sd s3, 16(a0)
  srai t4, t4, 23
  sd t2, 24(a1)
  mul t2, s4, a5
  mul t5, t5, a5
  mul t4, t4, a5
  mul t1, t1, a5
  sub t6, t6, t2
  sub s8, s8, t5
  lw t2, 108(a2)
  lw t5, 108(a3)
  sub s0, s0, t4
  srai t4, t6, 31
  srai s2, s8, 31
  add t2, t2, t5
  srai t5, s0, 31
  add s3, t2, a6
  and t4, t4, a5
  srai s3, s3, 23
  and s2, s2, a5
  and t5, t5, a5
  sub s1, s1, t1
  add t6, t6, t4
  add s8, s8, s2
  add s0, s0, t5
  srai t1, s1, 31
  lw t4, 112(a2)
  lw t5, 112(a3)
  add t6, t6, a7
  add s8, s8, a7
  add s0, s0, a7
  add t4, t4, t5
  and t1, t1, a5
  add t5, t4, a6
  and s2, t6, a4
  srai t5, t5, 23
  srli s4, s8, 13
  and s8, s8, a4
  srli s5, s0, 13
  add s1, s1, t1
  srli t1, s2, 8
  srli s7, s4, 6
  slli s8, s8, 5
  lw s9, 116(a2)
  lw s10, 116(a3)
  slli s5, s5, 4
  and s0, s0, a4
  add s1, s1, a7
  add s9, s9, s10
  or t1, t1, s8
  add s8, s9, a6
  or s7, s7, s5
  srai s8, s8, 23
  slli s0, s0, 18
  srli s5, s1, 13
  and s1, s1, a4
  or t1, t1, s0
  slli s5, s5, 38
  slli s1, s1, 43
  srli t6, t6, 13
  or t3, t3, s5
  or s6, s6, s1
  slli t6, t6, 48
  lw s0, 120(a2)
  lw s1, 120(a3)
  slli s2, s2, 56
  or t3, t3, t6
  or s6, s6, s2
  add s0, s0, s1
  slli s4, s4, 58
  add s1, s0, a6
  xori t6, s6, -1
  srai s1, s1, 23
  or t3, t3, s4
  sd t6, 32(a1)
  sd t3, 24(a0)
  mul t3, s8, a5
  mul s1, s1, a5
  mul t6, s3, a5
  mul t5, t5, a5
  lw s2, 124(a2)
  lw s3, 124(a3)
  sub s9, s9, t3
  sub s0, s0, s1
  sub t2, t2, t6
  add s2, s2, s3
  srai s1, s9, 31
  add t3, s2, a6
  srai t6, s0, 31
  srai t3, t3, 23
  srai s3, t2, 31
  sub t4, t4, t5
  and s1, s1, a5
  and t6, t6, a5
  and s3, s3, a5
  srai t5, t4, 31
  add s9, s9, s1
  add s0, s0, t6
  lw s1, 128(a2)
  lw t6, 128(a3)
  add t2, t2, s3
  and t5, t5, a5
  add s9, s9, a7
  add s1, s1, t6
  add s0, s0, a7
  add t6, s1, a6
  add t2, t2, a7
  srai t6, t6, 23
  add t4, t4, t5
  and t5, s9, a4
  and s3, s0, a4
  srli s4, t2, 13
  add t4, t4, a7
  lw s5, 132(a2)
  lw s6, 132(a3)
  srli s8, t5, 7
  slli s3, s3, 6
  slli s4, s4, 14
  add s5, s5, s6
  and t2, t2, a4
  add s6, s5, a6
  srli s10, t4, 13
  srai s6, s6, 23
  or s8, s8, s3
  or s7, s7, s4
  slli t2, t2, 31
  slli s10, s10, 24
  and t4, t4, a4
  srli s9, s9, 13
  or t1, t1, t2
  lw t2, 136(a2)
  lw s3, 136(a3)
  or s7, s7, s10
  slli t4, t4, 44
  slli s9, s9, 34
  add t2, t2, s3
  srli s0, s0, 13
  add s3, t2, a6
  or t1, t1, t4
  srai s3, s3, 23
  or s7, s7, s9
  slli t5, t5, 57
  slli s0, s0, 44
  or t1, t1, t5
  or s7, s7, s0
  xori s0, t1, -1
  mul t1, s6, a5
  mul t4, s3, a5
  mul t3, t3, a5
  mul t5, t6, a5
  lw t6, 140(a2)
  lw s3, 140(a3)
  sub s5, s5, t1
  sub t2, t2, t4
  sub s2, s2, t3
  add t6, t6, s3
  sub s1, s1, t5
  add t1, t6, a6
  srai t3, s5, 31
  srai t1, t1, 23
  srai t4, t2, 31
  srai t5, s2, 31
  srai s3, s1, 31
  and t3, t3, a5
  and t4, t4, a5
  and t5, t5, a5
  and s3, s3, a5
  lw s4, 144(a2)
  lw s6, 144(a3)
  add s5, s5, t3
  add t2, t2, t4
  add s2, s2, t5
  add s4, s4, s6
  add s1, s1, s3
  add t3, s4, a6
  add s5, s5, a7
  srai t3, t3, 23
  add t2, t2, a7
  add s2, s2, a7
  add s1, s1, a7
  srli t4, s5, 13
  and t5, t2, a4
  and s3, s2, a4
  srli s6, s1, 13
  lw s9, 148(a2)
  lw s10, 148(a3)
  slli t4, t4, 10
  srli t2, t2, 13
  srli s11, t5, 6
  add s9, s9, s10
  slli s3, s3, 19
  add s10, s9, a6
  and s1, s1, a4
  srai s10, s10, 23
  or s6, s6, t4
  slli t2, t2, 20
  or s8, s8, s3
  slli s1, s1, 32
  and s5, s5, a4
  or s6, s6, t2
  or s8, s8, s1
  lw s1, 152(a2)
  lw t2, 152(a3)
  slli s5, s5, 45
  srli s2, s2, 13
  or s8, s8, s5
  add s1, s1, t2
  slli t5, t5, 58
  add t2, s1, a6
  slli s2, s2, 54
  srai t2, t2, 23
  or s8, s8, t5
  or s7, s7, s2
  xori t4, s8, -1
  sd s0, 40(a1)
  sd s7, 32(a0)
  sd t4, 48(a1)
  mul s0, t1, a5
  mul t1, t2, a5
  mul t2, t3, a5
  mul t3, s10, a5
  lw t4, 156(a2)
  lw t5, 156(a3)
  sub t6, t6, s0
  sub s1, s1, t1
  srai s0, t6, 31
  add t4, t4, t5
  sub s4, s4, t2
  add t1, t4, a6
  srai t2, s1, 31
  srai t1, t1, 23
  and s0, s0, a5
  srai t5, s4, 31
  sub s9, s9, t3
  and t2, t2, a5
  add t6, t6, s0
  and t5, t5, a5
  srai s0, s9, 31
  add s1, s1, t2
  add t6, t6, a7
  lw t2, 160(a2)
  lw t3, 160(a3)
  add s4, s4, t5
  and s0, s0, a5
  add s1, s1, a7
  add t2, t2, t3
  and t3, t6, a4
  add t5, t2, a6
  add s4, s4, a7
  srai t5, t5, 23
  add s9, s9, s0
  srli s0, s1, 13
  slli t3, t3, 7
  and s2, s4, a4
  add s9, s9, a7
  srli s3, s0, 4
  srli t6, t6, 13
  lw s5, 164(a2)
  lw s7, 164(a3)
  or s11, s11, t3
  slli s2, s2, 20
  and t3, s9, a4
  add s5, s5, s7
  slli t6, t6, 30
  add s7, s5, a6
  srli s4, s4, 13
  srai s7, s7, 23
  or s11, s11, s2
  slli t3, t3, 33
  and s1, s1, a4
  or s6, s6, t6
  slli s4, s4, 40
  srli s9, s9, 13
  or s11, s11, t3
  lw t3, 168(a2)
  lw t6, 168(a3)
  slli s1, s1, 46
  or s6, s6, s4
  slli s9, s9, 50
  add t3, t3, t6
  or s11, s11, s1
  add s1, t3, a6
  or s6, s6, s9
  srai s1, s1, 23
  slli s0, s0, 60
  mul t1, t1, a5
  mul t5, t5, a5
  mul t6, s7, a5
  mul s1, s1, a5
  sub t4, t4, t1
  sub t2, t2, t5
  lw t1, 172(a2)
  lw t5, 172(a3)
  srai s2, t4, 31
  srai s4, t2, 31
  sub s5, s5, t6
  add t1, t1, t5
  and s2, s2, a5
  add t5, t1, a6
  and s4, s4, a5
  srai t5, t5, 23
  srai t6, s5, 31
  sub t3, t3, s1
  add t4, t4, s2
  add t2, t2, s4
  and t6, t6, a5
  srai s1, t3, 31
  add t4, t4, a7
  lw s2, 176(a2)
  lw s4, 176(a3)
  add t2, t2, a7
  add s5, s5, t6
  and s1, s1, a5
  add s2, s2, s4
  srli t6, t4, 13
  add s4, s2, a6
  and t4, t4, a4
  srai s4, s4, 23
  and s7, t2, a4
  add s5, s5, a7
  add t3, t3, s1
  slli t6, t6, 6
  srli s1, t4, 5
  srli t2, t2, 13
  slli s7, s7, 8
  and s8, s5, a4
  add t3, t3, a7
  or s3, s3, t6
  slli t2, t2, 16
  or s1, s1, s7
  lw t6, 180(a2)
  lw s7, 180(a3)
  srli s5, s5, 13
  slli s8, s8, 21
  and s9, t3, a4
  add t6, t6, s7
  or s3, s3, t2
  add t2, t6, a6
  slli s5, s5, 26
  srai t2, t2, 23
  or s1, s1, s8
  srli t3, t3, 13
  slli s9, s9, 34
  or s3, s3, s5
  slli t3, t3, 36
  or s1, s1, s9
  slli t4, t4, 59
  lw s5, 184(a2)
  lw s7, 184(a3)
  or s3, s3, t3
  or s11, s11, t4
  or s6, s6, s0
  add s5, s5, s7
  xori s0, s11, -1
  add t3, s5, a6
  sd s6, 40(a0)
  srai t3, t3, 23
  sd s0, 56(a1)
  mul s0, s4, a5
  mul t2, t2, a5
  mul t3, t3, a5
  mul t4, t5, a5
  sub s2, s2, s0
  sub t6, t6, t2
  lw s0, 188(a2)
  lw t2, 188(a3)
  srai t5, s2, 31
  srai s4, t6, 31
  sub s5, s5, t3
  add s0, s0, t2
  and t5, t5, a5
  add t2, s0, a6
  and s4, s4, a5
  srai t2, t2, 23
  srai t3, s5, 31
  add s2, s2, t5
  add t6, t6, s4
  and t3, t3, a5
  sub t1, t1, t4
  add s2, s2, a7
  add t6, t6, a7
  lw t4, 192(a2)
  lw t5, 192(a3)
  add s5, s5, t3
  srai t3, t1, 31
  srli s4, s2, 13
  add t4, t4, t5
  srli t5, t6, 13
  add s6, t4, a6
  add s5, s5, a7
  srai s6, s6, 23
  and t3, t3, a5
  srli s7, s4, 8
  and s2, s2, a4
  slli t5, t5, 2
  and t6, t6, a4
  srli s8, s5, 13
  add t1, t1, t3
  lw t3, 196(a2)
  lw s9, 196(a3)
  srli s10, s2, 4
  or s7, s7, t5
  slli t6, t6, 9
  add t3, t3, s9
  slli s8, s8, 12
  add t5, t3, a6
  and s5, s5, a4
  srai t5, t5, 23
  add t1, t1, a7
  or s10, s10, t6
  or s7, s7, s8
  slli s5, s5, 22
  and t6, t1, a4
  or s10, s10, s5
  srli t1, t1, 13
  slli t6, t6, 47
  slli t1, t1, 46
  or s1, s1, t6
  lw t6, 200(a2)
  lw s5, 200(a3)
  slli s2, s2, 60
  or s3, s3, t1
  slli s4, s4, 56
  add t6, t6, s5
  or s1, s1, s2
  add t1, t6, a6
  or s3, s3, s4
  srai t1, t1, 23
  xori s1, s1, -1
  sd s3, 48(a0)
  sd s1, 64(a1)
  mul s1, t5, a5
  mul t1, t1, a5
  mul t2, t2, a5
  mul t5, s6, a5
  lw s2, 204(a2)
  lw s3, 204(a3)
  sub t3, t3, s1
  sub t6, t6, t1
  sub s0, s0, t2
  add s2, s2, s3
  srai s1, t3, 31
  add t1, s2, a6
  srai t2, t6, 31
  srai t1, t1, 23
  srai s3, s0, 31
  sub t4, t4, t5
  and s1, s1, a5
  and t2, t2, a5
  and s3, s3, a5
  srai t5, t4, 31
  add t3, t3, s1
  add t6, t6, t2
  add s0, s0, s3
  lw s1, 208(a2)
  lw t2, 208(a3)
  and t5, t5, a5
  add t3, t3, a7
  add t6, t6, a7
  add s1, s1, t2
  add s0, s0, a7
  add t2, s1, a6
  add t4, t4, t5
  srai t2, t2, 23
  and t5, t3, a4
  and s3, t6, a4
  srli s4, s0, 13
  add t4, t4, a7
  srli s5, t5, 3
  slli s3, s3, 10
  slli s4, s4, 22
  lw s6, 212(a2)
  lw s8, 212(a3)
  and s0, s0, a4
  srli s9, t4, 13
  or s5, s5, s3
  add s6, s6, s8
  or s7, s7, s4
  add s3, s6, a6
  slli s0, s0, 35
  srai s3, s3, 23
  slli s9, s9, 32
  and t4, t4, a4
  srli t3, t3, 13
  or s10, s10, s0
  or s7, s7, s9
  slli t4, t4, 48
  slli t3, t3, 42
  lw s0, 216(a2)
  lw s4, 216(a3)
  srli t6, t6, 13
  or s10, s10, t4
  or s7, s7, t3
  add s0, s0, s4
  slli t5, t5, 61
  add t3, s0, a6
  slli t6, t6, 52
  srai t3, t3, 23
  or s10, s10, t5
  or s7, s7, t6
  xori t4, s10, -1
  mul t1, t1, a5
  mul t2, t2, a5
  mul t3, t3, a5
  mul t5, s3, a5
  sub s2, s2, t1
  sub s1, s1, t2
  sub s0, s0, t3
  lw t1, 220(a2)
  lw t2, 220(a3)
  srai t3, s2, 31
  srai t6, s1, 31
  sub s6, s6, t5
  add t1, t1, t2
  srai t2, s0, 31
  add t5, t1, a6
  and t3, t3, a5
  srai t5, t5, 23
  and t6, t6, a5
  srai s3, s6, 31
  and t2, t2, a5
  add s2, s2, t3
  add s1, s1, t6
  and s3, s3, a5
  add s0, s0, t2
  lw t2, 224(a2)
  lw t3, 224(a3)
  add s2, s2, a7
  add s1, s1, a7
  add s6, s6, s3
  add t2, t2, t3
  add s0, s0, a7
  add t3, t2, a6
  srli t6, s2, 13
  srai t3, t3, 23
  srli s3, s1, 13
  add s6, s6, a7
  and s4, s0, a4
  srli s8, t6, 2
  and s2, s2, a4
  slli s3, s3, 8
  srli s9, s6, 13
  lw s10, 228(a2)
  lw s11, 228(a3)
  srli ra, s4, 2
  slli s2, s2, 23
  or s8, s8, s3
  add s10, s10, s11
  and s1, s1, a4
  add s3, s10, a6
  slli s9, s9, 18
  srai s3, s3, 23
  srli s0, s0, 13
  or s5, s5, s2
  slli s1, s1, 36
  or s8, s8, s9
  and s6, s6, a4
  slli s0, s0, 28
  or s5, s5, s1
  slli s6, s6, 49
  or s8, s8, s0
  lw s0, 232(a2)
  lw s1, 232(a3)
  or s5, s5, s6
  slli s4, s4, 62
  slli t6, t6, 62
  add s0, s0, s1
  or s5, s5, s4
  add s1, s0, a6
  or s7, s7, t6
  srai s1, s1, 23
  xori t6, s5, -1
  sd t4, 72(a1)
  sd s7, 56(a0)
  sd t6, 80(a1)
  mul t4, t5, a5
  mul t5, s3, a5
  mul s1, s1, a5
  mul t3, t3, a5
  lw t6, 236(a2)
  lw s2, 236(a3)
  sub t1, t1, t4
  sub s10, s10, t5
  sub s0, s0, s1
  add t6, t6, s2
  srai s1, t1, 31
  add t4, t6, a6
  sub t2, t2, t3
  srai t4, t4, 23
  srai t3, s10, 31
  srai t5, s0, 31
  and s1, s1, a5
  srai s2, t2, 31
  and t3, t3, a5
  and t5, t5, a5
  add t1, t1, s1
  and s2, s2, a5
  add s10, s10, t3
  lw s1, 240(a2)
  lw t3, 240(a3)
  add s0, s0, t5
  add t1, t1, a7
  add t2, t2, s2
  add s1, s1, t3
  add s10, s10, a7
  add t3, s1, a6
  add s0, s0, a7
  srai t3, t3, 23
  and t5, t1, a4
  add t2, t2, a7
  srli s2, s10, 13
  srli s3, s0, 13
  slli t5, t5, 11
  and s4, t2, a4
  srli s5, s2, 6
  lw s6, 244(a2)
  lw s7, 244(a3)
  slli s3, s3, 4
  or ra, ra, t5
  slli s4, s4, 24
  add s6, s6, s7
  and s10, s10, a4
  add t5, s6, a6
  or s5, s5, s3
  srai t5, t5, 23
  srli t1, t1, 13
  or ra, ra, s4
  slli s10, s10, 37
  and s0, s0, a4
  slli t1, t1, 38
  srli t2, t2, 13
  or ra, ra, s10
  lw s3, 248(a2)
  lw s4, 248(a3)
  slli s0, s0, 50
  or s8, s8, t1
  slli t2, t2, 48
  add s3, s3, s4
  or ra, ra, s0
  add s0, s3, a6
  or s8, s8, t2
  srai s0, s0, 23
  slli s2, s2, 58
  mul t1, t4, a5
  mul t2, t3, a5
  mul t3, t5, a5
  mul s0, s0, a5
  sub t6, t6, t1
  sub s1, s1, t2
  lw t1, 252(a2)
  lw t2, 252(a3)
  srai t4, t6, 31
  srai t5, s1, 31
  sub s6, s6, t3
  add t1, t1, t2
  and t4, t4, a5
  add t2, t1, a6
  and t5, t5, a5
  srai t2, t2, 23
  srai t3, s6, 31
  sub s3, s3, s0
  add t6, t6, t4
  add s1, s1, t5
  and t3, t3, a5
  srai s0, s3, 31
  add t6, t6, a7
  add s1, s1, a7
  add s6, s6, t3
  and s0, s0, a5
  srli t3, t6, 13
  and t6, t6, a4
  and t4, s1, a4
  add s6, s6, a7
  add s3, s3, s0
  slli t3, t3, 14
  srli s0, t6, 1
  srli s1, s1, 13
  slli t4, t4, 12
  and t5, s6, a4
  add s3, s3, a7
  or s5, s5, t3
  slli s1, s1, 24
  or s0, s0, t4
  srli s6, s6, 13
  slli t5, t5, 25
  and t3, s3, a4
  or s5, s5, s1
  slli s6, s6, 34
  or s0, s0, t5
  srli s3, s3, 13
  slli t3, t3, 38
  slli t6, t6, 63
  or s5, s5, s6
  slli s3, s3, 44
  or s0, s0, t3
  or ra, ra, t6
  or s5, s5, s3
  or s8, s8, s2
  xori s1, ra, -1
  sd s8, 64(a0)
  sd s1, 88(a1)
  addi a2, a2, 256
  addi a3, a3, 256
  mul s1, t2, a5
  sub t1, t1, s1
  srai s1, t1, 31
  and t2, s1, a5
  add t1, t1, t2
  add s1, t1, a7
  and t1, s1, a4
  srli s1, s1, 13
  slli t1, t1, 51
  slli s1, s1, 54
  or s0, s0, t1
  or s5, s5, s1
  xori s0, s0, -1
  sd s5, 72(a0)
  sd s0, 96(a1)
  addi a0, a0, 80
  addi a1, a1, 104
  bne a2, t0, .Lxpqc_mldsa_pack_t_1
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
xpqc_end_function xpqc_mldsa_pack_t

xpqc_begin_function xpqc_mldsa_add_product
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
  li a6, 0x7fe001
  li a7, 0x400000
  slli t0, a2, 9
  li a5, 54
  add a7, a7, t0
  neg a4, a2
  addi t1, a3, -1
  andi a4, a4, 10
  slli a3, a3, 1
  sub t0, a5, a4
  addi t2, a3, -1
  li a5, 1
  addi t3, a0, 1024
  .balign 4
.Lxpqc_mldsa_add_product_1:  // 107 instructions, 2 stall cycles in the model (CVA6)
  lw a4, 0(a1)
  lw a3, 4(a1)
  lw a2, 8(a1)
  lw t4, 12(a1)
  add a4, a4, a7
  add a3, a3, a7
  srai t5, a4, 23
  srai t6, a3, 23
  add a2, a2, a7
  lw s0, 16(a1)
  srai s1, a2, 23
  add t4, t4, a7
  lw s2, 0(a0)
  srai s3, t4, 23
  add s0, s0, a7
  lw s4, 4(a0)
  srai s5, s0, 23
  lw s6, 8(a0)
  lw s7, 12(a0)
  lw s8, 20(a1)
  lw s9, 16(a0)
  lw s10, 20(a0)
  mul t5, t5, a6
  mul t6, t6, a6
  mul s1, s1, a6
  mul s3, s3, a6
  mul s5, s5, a6
  sub a4, a4, t5
  sub a3, a3, t6
  sll a4, a4, t0
  add s8, s8, a7
  srai a4, a4, 54
  lw t5, 24(a1)
  sll a3, a3, t0
  sub a2, a2, s1
  srai s1, s8, 23
  add t5, t5, a7
  add s2, s2, a4
  srai a3, a3, 54
  sll a4, a2, t0
  sub t4, t4, s3
  srai a2, t5, 23
  add t6, s2, t1
  add s4, s4, a3
  srai a4, a4, 54
  lw a3, 28(a1)
  sll t4, t4, t0
  sub s0, s0, s5
  sltu t6, t6, t2
  add a3, a3, a7
  add s3, s4, t1
  srai s5, a3, 23
  add s6, s6, a4
  srai t4, t4, 54
  sll a4, s0, t0
  and a5, a5, t6
  sltu s0, s3, t2
  add t6, s6, t1
  add s7, s7, t4
  srai a4, a4, 54
  and a5, a5, s0
  sltu s0, t6, t2
  add t4, s7, t1
  add s9, s9, a4
  lw a4, 24(a0)
  and a5, a5, s0
  sltu s0, t4, t2
  add t4, s9, t1
  lw t6, 28(a0)
  and a5, a5, s0
  sltu s0, t4, t2
  sw s2, 0(a0)
  and a5, a5, s0
  sw s4, 4(a0)
  sw s6, 8(a0)
  sw s7, 12(a0)
  sw s9, 16(a0)
  addi a1, a1, 32
  mul s0, s1, a6
  mul a2, a2, a6
  mul s1, s5, a6
  sub s8, s8, s0
  sub t5, t5, a2
  sll a2, s8, t0
  sll s0, t5, t0
  srai a2, a2, 54
  sub a3, a3, s1
  add s10, s10, a2
  srai s0, s0, 54
  sll a3, a3, t0
  add t4, s10, t1
  add a4, a4, s0
  srai a3, a3, 54
  sltu a2, t4, t2
  add t4, a4, t1
  add t6, t6, a3
  and a5, a5, a2
  sltu a3, t4, t2
  add t4, t6, t1
  and a5, a5, a3
  sltu a3, t4, t2
  sw s10, 20(a0)
  sw a4, 24(a0)
  sw t6, 28(a0)
  and a5, a5, a3
  addi a0, a0, 32
  bne a0, t3, .Lxpqc_mldsa_add_product_1
  mv a0, a5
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_add_product

xpqc_begin_function xpqc_mldsa_pack_high_bits_88
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset s0, -80
  .cfi_offset s1, -72
  .cfi_offset s2, -64
  .cfi_offset s3, -56
  .cfi_offset s4, -48
  .cfi_offset s5, -40
  .cfi_offset s6, -32
  .cfi_offset s7, -24
  .cfi_offset s8, -16
  .cfi_offset s9, -8
  li a6, 44
  li a7, 0x200801c0601
  li t0, 0x2e8ba2e8ba2e8ba
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_88_1:  // 198 instructions, 6 stall cycles in the model (CVA6)
  lw a5, 4(a1)
  lw a4, 0(a1)
  lw a3, 8(a1)
  lw a2, 12(a1)
  lw t2, 16(a1)
  lw t3, 20(a1)
  lw t4, 24(a1)
  lw t5, 28(a1)
  lw t6, 32(a1)
  lw s0, 36(a1)
  mul a5, a5, a7
  mul a4, a4, a7
  mul a3, a3, a7
  mul a2, a2, a7
  mul t2, t2, a7
  mul t3, t3, a7
  mul t4, t4, a7
  mul t5, t5, a7
  mul t6, t6, a7
  mul s0, s0, a7
  lw s1, 40(a1)
  lw s2, 44(a1)
  add a5, a5, t0
  add a4, a4, t0
  add a3, a3, t0
  lw s3, 48(a1)
  add a2, a2, t0
  add t2, t2, t0
  add t3, t3, t0
  add t4, t4, t0
  add t5, t5, t0
  lw s4, 52(a1)
  add t6, t6, t0
  add s0, s0, t0
  mul s1, s1, a7
  mul s2, s2, a7
  mul s3, s3, a7
  mul s4, s4, a7
  mulhu a5, a5, a6
  mulhu a4, a4, a6
  mulhu a3, a3, a6
  mulhu a2, a2, a6
  mulhu t2, t2, a6
  mulhu t3, t3, a6
  mulhu t4, t4, a6
  mulhu t5, t5, a6
  mulhu t6, t6, a6
  mulhu s0, s0, a6
  lw s5, 56(a1)
  add s1, s1, t0
  add s2, s2, t0
  lw s6, 60(a1)
  add s3, s3, t0
  lw s7, 64(a1)
  add s4, s4, t0
  lw s8, 68(a1)
  slli a5, a5, 6
  slli a3, a3, 12
  or a4, a4, a5
  slli a2, a2, 18
  or a4, a4, a3
  lw a5, 72(a1)
  or a4, a4, a2
  slli t2, t2, 24
  slli t3, t3, 30
  or a4, a4, t2
  slli t4, t4, 36
  lw a3, 76(a1)
  or a4, a4, t3
  slli t5, t5, 42
  or a2, a4, t4
  slli t6, t6, 48
  or a2, a2, t5
  lw a4, 80(a1)
  or a2, a2, t6
  slli s0, s0, 54
  mulhu s1, s1, a6
  mulhu t2, s2, a6
  mul t3, s5, a7
  mulhu t4, s3, a6
  mul t5, s6, a7
  mulhu t6, s4, a6
  mul s2, s7, a7
  mul s3, s8, a7
  mul s4, a5, a7
  mul s5, a3, a7
  mul s6, a4, a7
  lw a5, 84(a1)
  lw a4, 88(a1)
  srli a3, s1, 4
  slli t2, t2, 2
  add t3, t3, t0
  or a3, a3, t2
  lw t2, 92(a1)
  slli t4, t4, 8
  add t5, t5, t0
  or a3, a3, t4
  slli t6, t6, 14
  add s2, s2, t0
  lw t4, 96(a1)
  or a3, a3, t6
  add s3, s3, t0
  add s4, s4, t0
  add s5, s5, t0
  add s6, s6, t0
  lw t6, 100(a1)
  or a2, a2, s0
  slli s1, s1, 60
  mul s7, a5, a7
  mul s8, a4, a7
  mul t2, t2, a7
  mul t4, t4, a7
  mul t6, t6, a7
  mulhu t3, t3, a6
  mulhu t5, t5, a6
  mulhu s2, s2, a6
  mulhu s3, s3, a6
  mulhu s4, s4, a6
  mulhu s5, s5, a6
  mulhu s6, s6, a6
  add s7, s7, t0
  add s8, s8, t0
  lw a5, 104(a1)
  add t2, t2, t0
  lw a4, 108(a1)
  add t4, t4, t0
  lw s0, 112(a1)
  add t6, t6, t0
  slli t3, t3, 20
  lw s9, 116(a1)
  or a3, a3, t3
  slli t5, t5, 26
  slli s2, s2, 32
  or a3, a3, t5
  slli s3, s3, 38
  lw t3, 120(a1)
  or a3, a3, s2
  slli s4, s4, 44
  or t5, a3, s3
  slli s5, s5, 50
  or t5, t5, s4
  lw a3, 124(a1)
  or t5, t5, s5
  slli s6, s6, 56
  or a2, a2, s1
  or t5, t5, s6
  sd a2, 0(a0)
  mulhu a2, s7, a6
  mulhu s2, s8, a6
  mulhu t2, t2, a6
  mul s3, a5, a7
  mulhu t4, t4, a6
  mul s4, a4, a7
  mulhu t6, t6, a6
  mul s5, s0, a7
  mul s6, s9, a7
  mul t3, t3, a7
  mul s7, a3, a7
  srli a5, a2, 2
  slli s2, s2, 4
  slli t2, t2, 10
  or a5, a5, s2
  add s3, s3, t0
  or a5, a5, t2
  slli t4, t4, 16
  add s4, s4, t0
  or a5, a5, t4
  slli t6, t6, 22
  add s5, s5, t0
  or a5, a5, t6
  add s6, s6, t0
  add t3, t3, t0
  add s7, s7, t0
  slli a2, a2, 62
  addi a1, a1, 128
  or t5, t5, a2
  mulhu t2, s3, a6
  mulhu t4, s4, a6
  mulhu t6, s5, a6
  mulhu s2, s6, a6
  mulhu t3, t3, a6
  mulhu s3, s7, a6
  slli t2, t2, 28
  slli t4, t4, 34
  or a5, a5, t2
  slli t6, t6, 40
  or a5, a5, t4
  slli s2, s2, 46
  or a5, a5, t6
  slli t3, t3, 52
  or a5, a5, s2
  slli s3, s3, 58
  or a5, a5, t3
  sd t5, 8(a0)
  or a5, a5, s3
  sd a5, 16(a0)
  addi a0, a0, 24
  bne a1, t1, .Lxpqc_mldsa_pack_high_bits_88_1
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_high_bits_88

xpqc_begin_function xpqc_mldsa_find_phases_88
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset s0, -80
  .cfi_offset s1, -72
  .cfi_offset s2, -64
  .cfi_offset s3, -56
  .cfi_offset s4, -48
  .cfi_offset s5, -40
  .cfi_offset s6, -32
  .cfi_offset s7, -24
  .cfi_offset s8, -16
  .cfi_offset s9, -8
  li a6, 0x7fe001
  li a5, 0x400000
  li a7, 44
  li a4, 0
  addi a2, a2, 1
  li t1, 0x480200
  mul a3, a2, a7
  li t2, 0x804800
  sub a5, a5, a3
  slli a3, a3, 1
  li t3, 0x830800
  addi t0, a3, -43
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_88_1:  // 119 instructions, 5 stall cycles in the model (CVA6)
  lw a3, 0(a1)
  lw a2, 4(a1)
  lw t5, 0(a0)
  lw t6, 1024(a0)
  add a3, a3, t1
  add a2, a2, t1
  srai s0, a3, 23
  srai s1, a2, 23
  lw s2, 4(a0)
  lw s3, 1028(a0)
  mul s0, s0, a6
  mul s1, s1, a6
  sub a3, a3, s0
  lw s0, 8(a1)
  andi s4, a3, 1023
  srli a3, a3, 10
  sub t5, t5, s4
  add s0, s0, t1
  sub a2, a2, s1
  srai s1, s0, 23
  sub t6, t6, a3
  andi a3, a2, 1023
  srli a2, a2, 10
  sub s2, s2, a3
  lw a3, 8(a0)
  sub s3, s3, a2
  lw a2, 1032(a0)
  mul s1, s1, a6
  mul t5, t5, a7
  mul t6, t6, a7
  mul s2, s2, a7
  mul s3, s3, a7
  sub s0, s0, s1
  add t5, t5, t2
  andi s1, s0, 1023
  srai s4, t5, 23
  add t6, t6, t3
  srli s0, s0, 10
  sub a3, a3, s1
  srai s1, t6, 23
  lw s5, 12(a0)
  add s2, s2, t2
  lw s6, 12(a1)
  sub a2, a2, s0
  lw s0, 1036(a0)
  srai s7, s2, 23
  add s6, s6, t1
  add s3, s3, t3
  srai s8, s6, 23
  srai s9, s3, 23
  mul s8, s8, a6
  mul s4, s4, a6
  mul a3, a3, a7
  mul s1, s1, a6
  mul a2, a2, a7
  mul s7, s7, a6
  mul s9, s9, a6
  sub s6, s6, s8
  sub t5, t5, s4
  andi s4, s6, 1023
  srli s6, s6, 10
  sub s5, s5, s4
  add a3, a3, t2
  sub s4, t5, a5
  sub s1, t6, s1
  sub s0, s0, s6
  srai t6, a3, 23
  add a2, a2, t3
  sltu s4, s4, t0
  sub s6, s1, a5
  sub s2, s2, s7
  srai s7, a2, 23
  or a4, a4, s4
  sltu s4, s6, t0
  sub s6, s2, a5
  sub s3, s3, s9
  or a4, a4, s4
  sltu s4, s6, t0
  sub s6, s3, a5
  or a4, a4, s4
  sltu s4, s6, t0
  sw t5, 0(a0)
  or a4, a4, s4
  sw s1, 1024(a0)
  sw s2, 4(a0)
  sw s3, 1028(a0)
  addi a1, a1, 16
  mul t5, s5, a7
  mul s2, s0, a7
  mul s0, t6, a6
  mul s1, s7, a6
  add t5, t5, t2
  add s2, s2, t3
  srai t6, t5, 23
  sub a3, a3, s0
  srai s0, s2, 23
  sub s3, a3, a5
  sub a2, a2, s1
  sltu s1, s3, t0
  sub s3, a2, a5
  or a4, a4, s1
  sltu s1, s3, t0
  sw a3, 8(a0)
  or a4, a4, s1
  sw a2, 1032(a0)
  mul a3, t6, a6
  mul a2, s0, a6
  sub a3, t5, a3
  sub a2, s2, a2
  sub s0, a3, a5
  sub s1, a2, a5
  sltu s0, s0, t0
  sltu s1, s1, t0
  or a4, a4, s0
  sw a3, 12(a0)
  sw a2, 1036(a0)
  or a4, a4, s1
  addi a0, a0, 16
  bne a0, t4, .Lxpqc_mldsa_find_phases_88_1
  seqz a0, a4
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_88

xpqc_begin_function xpqc_mldsa_make_hints_88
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
  mv a6, a0
  li a5, 0x7fe001
  li a4, 0x400000
  li a7, 44
  li t0, 0x7fe000
  li t2, 0x17400
  li a0, 1
  addi t1, t2, -1
  slli t2, t2, 1
  addi t3, a1, 1024
  addi t2, t2, -1
  .balign 4
.Lxpqc_mldsa_make_hints_88_1:  // 147 instructions, 4 stall cycles in the model (CVA6)
  lw a3, 4(a2)
  lw t4, 0(a2)
  lw t5, 8(a2)
  lw t6, 4(a1)
  add s0, a3, a4
  lw s1, 12(a2)
  add s2, t4, a4
  lw s3, 0(a1)
  srai s0, s0, 23
  add s4, t5, a4
  lw s5, 8(a1)
  srai s2, s2, 23
  sub t6, t6, a4
  srai s4, s4, 23
  add s6, s1, a4
  lw s7, 12(a1)
  sub s3, s3, a4
  srai s8, t6, 31
  sub s5, s5, a4
  srai s6, s6, 23
  srai s9, s3, 31
  and s8, s8, a5
  srai s10, s5, 31
  lw s11, 16(a2)
  sub s7, s7, a4
  and s9, s9, a5
  add t6, t6, s8
  add s8, s11, a4
  lw ra, 16(a1)
  srai s8, s8, 23
  and s10, s10, a5
  add s3, s3, s9
  srai s9, s7, 31
  sub ra, ra, a4
  add s5, s5, s10
  and s9, s9, a5
  srai s10, ra, 31
  add s7, s7, s9
  and s10, s10, a5
  mul s0, s0, a5
  mul s2, s2, a5
  mul s4, s4, a5
  mul s6, s6, a5
  mul s8, s8, a5
  lw s9, 20(a2)
  sub a3, a3, s0
  lw s0, 20(a1)
  sub t4, t4, s2
  sub t5, t5, s4
  add s2, s9, a4
  sub s1, s1, s6
  srai s2, s2, 23
  sub s0, s0, a4
  sub s11, s11, s8
  add s4, t4, t1
  srai s6, s0, 31
  sltu s4, s4, t2
  add s8, a3, t1
  add ra, ra, s10
  lw s10, 24(a2)
  and s6, s6, a5
  and a0, a0, s4
  sltu s4, s8, t2
  add s8, s10, a4
  add s0, s0, s6
  lw s6, 24(a1)
  srai s8, s8, 23
  and a0, a0, s4
  add s4, t5, t1
  sub s6, s6, a4
  sltu s4, s4, t2
  mul a3, a3, a7
  mul t4, t4, a7
  mul t5, t5, a7
  mul s2, s2, a5
  mul s8, s8, a5
  add t6, t6, a3
  lw a3, 28(a2)
  add s3, s3, t4
  sltu t4, t0, t6
  add s5, s5, t5
  add t5, a3, a4
  lw t6, 28(a1)
  srai t5, t5, 23
  sub s9, s9, s2
  sltu s2, t0, s3
  slli t4, t4, 1
  sltu s3, t0, s5
  srai s5, s6, 31
  sub t6, t6, a4
  sub s10, s10, s8
  or s2, s2, t4
  slli s3, s3, 2
  and s5, s5, a5
  srai t4, t6, 31
  or s2, s2, s3
  add s3, s1, t1
  add s6, s6, s5
  and t4, t4, a5
  and a0, a0, s4
  sltu s3, s3, t2
  add s4, s11, t1
  add t6, t6, t4
  and a0, a0, s3
  sltu t4, s4, t2
  add s3, s9, t1
  and a0, a0, t4
  sltu t4, s3, t2
  add s3, s10, t1
  and a0, a0, t4
  sltu t4, s3, t2
  addi a1, a1, 32
  and a0, a0, t4
  addi a2, a2, 32
  mul t4, s1, a7
  mul s3, s11, a7
  mul s1, t5, a5
  mul t5, s9, a7
  mul s4, s10, a7
  add s7, s7, t4
  add ra, ra, s3
  sltu t4, t0, s7
  sub a3, a3, s1
  slli t4, t4, 3
  sltu s3, t0, ra
  add s0, s0, t5
  or s2, s2, t4
  slli s3, s3, 4
  sltu t4, t0, s0
  add s6, s6, s4
  or s2, s2, s3
  slli t4, t4, 5
  sltu t5, t0, s6
  or s2, s2, t4
  slli t5, t5, 6
  add t4, a3, t1
  or s2, s2, t5
  sltu s0, t4, t2
  mul t4, a3, a7
  and a0, a0, s0
  add t6, t6, t4
  sltu t4, t0, t6
  slli a3, t4, 7
  or s2, s2, a3
  sb s2, 0(a6)
  addi a6, a6, 1
  bne a1, t3, .Lxpqc_mldsa_make_hints_88_1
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
xpqc_end_function xpqc_mldsa_make_hints_88

xpqc_begin_function xpqc_mldsa_pack_high_bits_32
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -40
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  li a6, 0x200801c0601
  li a7, 0x800000000000000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_32_1:  // 193 instructions, 4 stall cycles in the model (CVA6)
  lw a5, 4(a1)
  lw a4, 0(a1)
  lw a3, 8(a1)
  lw a2, 12(a1)
  lw t1, 16(a1)
  lw t2, 20(a1)
  lw t3, 24(a1)
  lw t4, 28(a1)
  lw t5, 32(a1)
  lw t6, 36(a1)
  mul a5, a5, a6
  mul a4, a4, a6
  mul a3, a3, a6
  mul a2, a2, a6
  mul t1, t1, a6
  mul t2, t2, a6
  mul t3, t3, a6
  mul t4, t4, a6
  mul t5, t5, a6
  mul t6, t6, a6
  add a5, a5, a7
  add a4, a4, a7
  srli a5, a5, 60
  add a3, a3, a7
  srli a4, a4, 60
  slli a5, a5, 4
  srli a3, a3, 60
  add a2, a2, a7
  or a4, a4, a5
  slli a3, a3, 8
  srli a2, a2, 60
  add t1, t1, a7
  or a4, a4, a3
  slli a2, a2, 12
  srli t1, t1, 60
  add t2, t2, a7
  or a4, a4, a2
  slli t1, t1, 16
  srli t2, t2, 60
  add t3, t3, a7
  lw a5, 40(a1)
  or a4, a4, t1
  slli t2, t2, 20
  srli t3, t3, 60
  add t4, t4, a7
  lw a3, 44(a1)
  or a4, a4, t2
  slli t3, t3, 24
  lw a2, 64(a1)
  srli t4, t4, 60
  add t5, t5, a7
  lw t1, 48(a1)
  lw t2, 68(a1)
  or a4, a4, t3
  slli t4, t4, 28
  srli t5, t5, 60
  add t6, t6, a7
  lw t3, 52(a1)
  lw s0, 72(a1)
  or a4, a4, t4
  slli t5, t5, 32
  srli t6, t6, 60
  lw t4, 56(a1)
  or a4, a4, t5
  lw t5, 76(a1)
  slli t6, t6, 36
  lw s1, 60(a1)
  or a4, a4, t6
  mul t2, t2, a6
  mul t6, a2, a6
  mul a2, s0, a6
  mul t5, t5, a6
  mul a5, a5, a6
  mul a3, a3, a6
  mul t1, t1, a6
  mul t3, t3, a6
  mul t4, t4, a6
  mul s0, s1, a6
  lw s1, 80(a1)
  add t2, t2, a7
  lw s2, 84(a1)
  add t6, t6, a7
  srli t2, t2, 60
  add a2, a2, a7
  lw s3, 88(a1)
  srli t6, t6, 60
  slli t2, t2, 4
  srli a2, a2, 60
  add t5, t5, a7
  lw s4, 92(a1)
  or t6, t6, t2
  slli a2, a2, 8
  srli t5, t5, 60
  or t6, t6, a2
  lw a2, 96(a1)
  slli t5, t5, 12
  add a5, a5, a7
  or t6, t6, t5
  srli a5, a5, 60
  add a3, a3, a7
  lw t2, 100(a1)
  slli a5, a5, 40
  srli a3, a3, 60
  add t1, t1, a7
  or a4, a4, a5
  slli a3, a3, 44
  lw a5, 104(a1)
  srli t1, t1, 60
  add t3, t3, a7
  or a4, a4, a3
  slli t1, t1, 48
  srli t3, t3, 60
  lw a3, 108(a1)
  add t4, t4, a7
  or a4, a4, t1
  slli t3, t3, 52
  srli t4, t4, 60
  add s0, s0, a7
  lw t1, 112(a1)
  or a4, a4, t3
  slli t4, t4, 56
  srli s0, s0, 60
  or a4, a4, t4
  slli s0, s0, 60
  lw t3, 116(a1)
  or a4, a4, s0
  mul t4, s1, a6
  mul t5, s2, a6
  mul s2, s3, a6
  mul s3, s4, a6
  mul s4, a2, a6
  mul t2, t2, a6
  mul a5, a5, a6
  mul a3, a3, a6
  mul t1, t1, a6
  mul t3, t3, a6
  add t4, t4, a7
  add t5, t5, a7
  srli t4, t4, 60
  srli t5, t5, 60
  slli t4, t4, 16
  add s2, s2, a7
  or t6, t6, t4
  slli t5, t5, 20
  srli s2, s2, 60
  add s3, s3, a7
  or t6, t6, t5
  slli s2, s2, 24
  srli s3, s3, 60
  add s4, s4, a7
  or t6, t6, s2
  slli s3, s3, 28
  srli s4, s4, 60
  add t2, t2, a7
  or t6, t6, s3
  slli s4, s4, 32
  srli t2, t2, 60
  add a5, a5, a7
  lw a2, 120(a1)
  or t6, t6, s4
  slli t2, t2, 36
  srli a5, a5, 60
  add a3, a3, a7
  lw s0, 124(a1)
  or t6, t6, t2
  slli a5, a5, 40
  srli a3, a3, 60
  add t1, t1, a7
  or t6, t6, a5
  slli a3, a3, 44
  srli t1, t1, 60
  add t3, t3, a7
  or t6, t6, a3
  slli t1, t1, 48
  srli t3, t3, 60
  or t6, t6, t1
  slli t3, t3, 52
  sd a4, 0(a0)
  or t6, t6, t3
  addi a1, a1, 128
  mul t1, a2, a6
  mul t2, s0, a6
  add t1, t1, a7
  add t2, t2, a7
  srli t1, t1, 60
  srli t2, t2, 60
  slli t1, t1, 56
  slli t2, t2, 60
  or t6, t6, t1
  or a5, t6, t2
  sd a5, 8(a0)
  addi a0, a0, 16
  bne a1, t0, .Lxpqc_mldsa_pack_high_bits_32_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_high_bits_32

xpqc_begin_function xpqc_mldsa_find_phases_32
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset s0, -80
  .cfi_offset s1, -72
  .cfi_offset s2, -64
  .cfi_offset s3, -56
  .cfi_offset s4, -48
  .cfi_offset s5, -40
  .cfi_offset s6, -32
  .cfi_offset s7, -24
  .cfi_offset s8, -16
  .cfi_offset s9, -8
  li a6, 0x7fe001
  li a5, 0x400000
  li a7, 16
  li a4, 0
  addi a2, a2, 1
  li t1, 0x480200
  mul a3, a2, a7
  li t2, 0x801000
  sub a5, a5, a3
  slli a3, a3, 1
  li t3, 0x811000
  addi t0, a3, -15
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_32_1:  // 119 instructions, 5 stall cycles in the model (CVA6)
  lw a3, 0(a1)
  lw a2, 4(a1)
  lw t5, 0(a0)
  lw t6, 1024(a0)
  add a3, a3, t1
  add a2, a2, t1
  srai s0, a3, 23
  srai s1, a2, 23
  lw s2, 4(a0)
  lw s3, 1028(a0)
  mul s0, s0, a6
  mul s1, s1, a6
  sub a3, a3, s0
  lw s0, 8(a1)
  andi s4, a3, 1023
  srli a3, a3, 10
  sub t5, t5, s4
  add s0, s0, t1
  sub a2, a2, s1
  srai s1, s0, 23
  sub t6, t6, a3
  andi a3, a2, 1023
  srli a2, a2, 10
  sub s2, s2, a3
  lw a3, 8(a0)
  sub s3, s3, a2
  lw a2, 1032(a0)
  mul s1, s1, a6
  mul t5, t5, a7
  mul t6, t6, a7
  mul s2, s2, a7
  mul s3, s3, a7
  sub s0, s0, s1
  add t5, t5, t2
  andi s1, s0, 1023
  srai s4, t5, 23
  add t6, t6, t3
  srli s0, s0, 10
  sub a3, a3, s1
  srai s1, t6, 23
  lw s5, 12(a0)
  add s2, s2, t2
  lw s6, 12(a1)
  sub a2, a2, s0
  lw s0, 1036(a0)
  srai s7, s2, 23
  add s6, s6, t1
  add s3, s3, t3
  srai s8, s6, 23
  srai s9, s3, 23
  mul s8, s8, a6
  mul s4, s4, a6
  mul a3, a3, a7
  mul s1, s1, a6
  mul a2, a2, a7
  mul s7, s7, a6
  mul s9, s9, a6
  sub s6, s6, s8
  sub t5, t5, s4
  andi s4, s6, 1023
  srli s6, s6, 10
  sub s5, s5, s4
  add a3, a3, t2
  sub s4, t5, a5
  sub s1, t6, s1
  sub s0, s0, s6
  srai t6, a3, 23
  add a2, a2, t3
  sltu s4, s4, t0
  sub s6, s1, a5
  sub s2, s2, s7
  srai s7, a2, 23
  or a4, a4, s4
  sltu s4, s6, t0
  sub s6, s2, a5
  sub s3, s3, s9
  or a4, a4, s4
  sltu s4, s6, t0
  sub s6, s3, a5
  or a4, a4, s4
  sltu s4, s6, t0
  sw t5, 0(a0)
  or a4, a4, s4
  sw s1, 1024(a0)
  sw s2, 4(a0)
  sw s3, 1028(a0)
  addi a1, a1, 16
  mul t5, s5, a7
  mul s2, s0, a7
  mul s0, t6, a6
  mul s1, s7, a6
  add t5, t5, t2
  add s2, s2, t3
  srai t6, t5, 23
  sub a3, a3, s0
  srai s0, s2, 23
  sub s3, a3, a5
  sub a2, a2, s1
  sltu s1, s3, t0
  sub s3, a2, a5
  or a4, a4, s1
  sltu s1, s3, t0
  sw a3, 8(a0)
  or a4, a4, s1
  sw a2, 1032(a0)
  mul a3, t6, a6
  mul a2, s0, a6
  sub a3, t5, a3
  sub a2, s2, a2
  sub s0, a3, a5
  sub s1, a2, a5
  sltu s0, s0, t0
  sltu s1, s1, t0
  or a4, a4, s0
  sw a3, 12(a0)
  sw a2, 1036(a0)
  or a4, a4, s1
  addi a0, a0, 16
  bne a0, t4, .Lxpqc_mldsa_find_phases_32_1
  seqz a0, a4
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_32

xpqc_begin_function xpqc_mldsa_make_hints_32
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
  li a5, 0x7fe001
  li a4, 0x400000
  li a6, 16
  li a7, 0x7fe000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_32_1:  // 123 instructions, 3 stall cycles in the model (CVA6)
  lw a3, 4(a2)
  lw t1, 0(a2)
  lw t2, 8(a2)
  lw t3, 4(a1)
  add t4, a3, a4
  lw t5, 12(a2)
  add t6, t1, a4
  lw s0, 0(a1)
  srai t4, t4, 23
  add s1, t2, a4
  lw s2, 8(a1)
  lw s3, 16(a2)
  srai t6, t6, 23
  sub t3, t3, a4
  srai s1, s1, 23
  add s4, t5, a4
  lw s5, 12(a1)
  sub s0, s0, a4
  srai s6, t3, 31
  sub s2, s2, a4
  srai s4, s4, 23
  add s7, s3, a4
  lw s8, 16(a1)
  srai s9, s0, 31
  and s6, s6, a5
  srai s10, s2, 31
  lw s11, 20(a2)
  sub s5, s5, a4
  srai s7, s7, 23
  and s9, s9, a5
  add ra, s11, a4
  add t3, t3, s6
  lw s6, 20(a1)
  and s10, s10, a5
  sub s8, s8, a4
  srai ra, ra, 23
  add s0, s0, s9
  srai s9, s5, 31
  add s2, s2, s10
  and s9, s9, a5
  srai s10, s8, 31
  sub s6, s6, a4
  add s5, s5, s9
  lw s9, 24(a2)
  and s10, s10, a5
  mul t4, t4, a5
  mul t6, t6, a5
  mul s1, s1, a5
  mul s4, s4, a5
  mul s7, s7, a5
  mul ra, ra, a5
  sub a3, a3, t4
  sub t1, t1, t6
  sub t2, t2, s1
  add s1, s9, a4
  lw t4, 24(a1)
  lw t6, 28(a2)
  sub t5, t5, s4
  srai s1, s1, 23
  sub s3, s3, s7
  add s4, t6, a4
  lw s7, 28(a1)
  sub t4, t4, a4
  srai s4, s4, 23
  sub s11, s11, ra
  srai ra, s6, 31
  add s8, s8, s10
  and ra, ra, a5
  srai s10, t4, 31
  sub s7, s7, a4
  add s6, s6, ra
  and s10, s10, a5
  srai ra, s7, 31
  add t4, t4, s10
  and ra, ra, a5
  addi a1, a1, 32
  add s7, s7, ra
  addi a2, a2, 32
  mul s10, a3, a6
  mul t1, t1, a6
  mul t2, t2, a6
  mul t5, t5, a6
  mul a3, s1, a5
  mul s3, s3, a6
  mul s1, s4, a5
  mul s4, s11, a6
  add t3, t3, s10
  add s0, s0, t1
  sltu t1, a7, t3
  add s2, s2, t2
  sltu s0, a7, s0
  slli t1, t1, 1
  sltu t2, a7, s2
  add s5, s5, t5
  sub s9, s9, a3
  or s0, s0, t1
  slli t2, t2, 2
  sltu t1, a7, s5
  add s8, s8, s3
  sub t6, t6, s1
  or s0, s0, t2
  slli t1, t1, 3
  sltu t2, a7, s8
  add s6, s6, s4
  or s0, s0, t1
  slli t2, t2, 4
  sltu t1, a7, s6
  or s0, s0, t2
  slli t1, t1, 5
  mul t2, s9, a6
  mul t3, t6, a6
  add t4, t4, t2
  add s7, s7, t3
  sltu t2, a7, t4
  or s0, s0, t1
  slli t2, t2, 6
  sltu t1, a7, s7
  or s0, s0, t2
  slli t1, t1, 7
  or s0, s0, t1
  sb s0, 0(a0)
  addi a0, a0, 1
  bne a1, t0, .Lxpqc_mldsa_make_hints_32_1
  li a0, 1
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
xpqc_end_function xpqc_mldsa_make_hints_32
