// Generated from src/xpqc/codegen/kernels/mldsa_round.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_pack_t
  li a5, 0x7fe001
  li a6, 0x400000
  li a4, 8191
  li a7, 4095
  addi t0, a2, 1024
  .balign 4
.Lxpqc_mldsa_pack_t_1:  // 599 instructions, 0 stall cycles in the model (CV32E40X)
  lw t1, 0(a2)
  lw t2, 0(a3)
  lw t3, 4(a2)
  add t1, t1, t2
  add t2, t1, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t1, t1, t2
  srai t2, t1, 31
  and t2, t2, a5
  add t1, t1, t2
  add t1, t1, a7
  srli t2, t1, 13
  and t1, t1, a4
  lw t4, 4(a3)
  lw t5, 8(a2)
  add t3, t3, t4
  add t4, t3, a6
  srai t4, t4, 23
  mul t4, t4, a5
  sub t3, t3, t4
  srai t4, t3, 31
  and t4, t4, a5
  add t3, t3, t4
  add t3, t3, a7
  srli t4, t3, 13
  slli t4, t4, 10
  or t2, t2, t4
  and t3, t3, a4
  slli t3, t3, 13
  or t1, t1, t3
  lw t3, 8(a3)
  lw t4, 12(a2)
  add t5, t5, t3
  add t3, t5, a6
  srai t3, t3, 23
  mul t3, t3, a5
  sub t5, t5, t3
  srai t3, t5, 31
  and t3, t3, a5
  add t5, t5, t3
  add t5, t5, a7
  srli t3, t5, 13
  slli t3, t3, 20
  or t2, t2, t3
  and t5, t5, a4
  slli t3, t5, 26
  or t1, t1, t3
  xori t1, t1, -1
  sw t1, 0(a1)
  srli t5, t5, 6
  lw t1, 12(a3)
  lw t3, 16(a2)
  add t4, t4, t1
  add t1, t4, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t4, t4, t1
  srai t1, t4, 31
  and t1, t1, a5
  add t4, t4, t1
  add t4, t4, a7
  srli t1, t4, 13
  slli t6, t1, 30
  or t2, t2, t6
  sw t2, 0(a0)
  srli t1, t1, 2
  and t4, t4, a4
  slli t4, t4, 7
  or t5, t5, t4
  lw t2, 16(a3)
  lw t4, 20(a2)
  add t3, t3, t2
  add t2, t3, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t3, t3, t2
  srai t2, t3, 31
  and t2, t2, a5
  add t3, t3, t2
  add t3, t3, a7
  srli t2, t3, 13
  slli t2, t2, 8
  or t1, t1, t2
  and t3, t3, a4
  slli t2, t3, 20
  or t5, t5, t2
  xori t2, t5, -1
  sw t2, 4(a1)
  srli t3, t3, 12
  lw t2, 20(a3)
  lw t5, 24(a2)
  add t4, t4, t2
  add t2, t4, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t4, t4, t2
  srai t2, t4, 31
  and t2, t2, a5
  add t4, t4, t2
  add t4, t4, a7
  srli t2, t4, 13
  slli t2, t2, 18
  or t1, t1, t2
  and t4, t4, a4
  slli t4, t4, 1
  or t3, t3, t4
  lw t2, 24(a3)
  lw t4, 28(a2)
  add t5, t5, t2
  add t2, t5, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t5, t5, t2
  srai t2, t5, 31
  and t2, t2, a5
  add t5, t5, t2
  add t5, t5, a7
  srli t2, t5, 13
  slli t6, t2, 28
  or t1, t1, t6
  sw t1, 4(a0)
  srli t2, t2, 4
  and t5, t5, a4
  slli t5, t5, 14
  or t3, t3, t5
  lw t1, 28(a3)
  lw t5, 32(a2)
  add t4, t4, t1
  add t1, t4, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t4, t4, t1
  srai t1, t4, 31
  and t1, t1, a5
  add t4, t4, t1
  add t4, t4, a7
  srli t1, t4, 13
  slli t1, t1, 6
  or t2, t2, t1
  and t4, t4, a4
  slli t1, t4, 27
  or t3, t3, t1
  xori t1, t3, -1
  sw t1, 8(a1)
  srli t4, t4, 5
  lw t1, 32(a3)
  lw t3, 36(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  slli t1, t1, 16
  or t2, t2, t1
  and t5, t5, a4
  slli t5, t5, 8
  or t4, t4, t5
  lw t1, 36(a3)
  lw t5, 40(a2)
  add t3, t3, t1
  add t1, t3, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t3, t3, t1
  srai t1, t3, 31
  and t1, t1, a5
  add t3, t3, t1
  add t3, t3, a7
  srli t1, t3, 13
  slli t6, t1, 26
  or t2, t2, t6
  sw t2, 8(a0)
  srli t1, t1, 6
  and t3, t3, a4
  slli t2, t3, 21
  or t4, t4, t2
  xori t2, t4, -1
  sw t2, 12(a1)
  srli t3, t3, 11
  lw t2, 40(a3)
  lw t4, 44(a2)
  add t5, t5, t2
  add t2, t5, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t5, t5, t2
  srai t2, t5, 31
  and t2, t2, a5
  add t5, t5, t2
  add t5, t5, a7
  srli t2, t5, 13
  slli t2, t2, 4
  or t1, t1, t2
  and t5, t5, a4
  slli t5, t5, 2
  or t3, t3, t5
  lw t2, 44(a3)
  lw t5, 48(a2)
  add t4, t4, t2
  add t2, t4, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t4, t4, t2
  srai t2, t4, 31
  and t2, t2, a5
  add t4, t4, t2
  add t4, t4, a7
  srli t2, t4, 13
  slli t2, t2, 14
  or t1, t1, t2
  and t4, t4, a4
  slli t4, t4, 15
  or t3, t3, t4
  lw t2, 48(a3)
  lw t4, 52(a2)
  add t5, t5, t2
  add t2, t5, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t5, t5, t2
  srai t2, t5, 31
  and t2, t2, a5
  add t5, t5, t2
  add t5, t5, a7
  srli t2, t5, 13
  slli t6, t2, 24
  or t1, t1, t6
  sw t1, 12(a0)
  srli t2, t2, 8
  and t5, t5, a4
  slli t1, t5, 28
  or t3, t3, t1
  xori t1, t3, -1
  sw t1, 16(a1)
  srli t5, t5, 4
  lw t1, 52(a3)
  lw t3, 56(a2)
  add t4, t4, t1
  add t1, t4, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t4, t4, t1
  srai t1, t4, 31
  and t1, t1, a5
  add t4, t4, t1
  add t4, t4, a7
  srli t1, t4, 13
  slli t1, t1, 2
  or t2, t2, t1
  and t4, t4, a4
  slli t4, t4, 9
  or t5, t5, t4
  lw t1, 56(a3)
  lw t4, 60(a2)
  add t3, t3, t1
  add t1, t3, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t3, t3, t1
  srai t1, t3, 31
  and t1, t1, a5
  add t3, t3, t1
  add t3, t3, a7
  srli t1, t3, 13
  slli t1, t1, 12
  or t2, t2, t1
  and t3, t3, a4
  slli t1, t3, 22
  or t5, t5, t1
  xori t1, t5, -1
  sw t1, 20(a1)
  srli t3, t3, 10
  lw t1, 60(a3)
  lw t5, 64(a2)
  add t4, t4, t1
  add t1, t4, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t4, t4, t1
  srai t1, t4, 31
  and t1, t1, a5
  add t4, t4, t1
  add t4, t4, a7
  srli t1, t4, 13
  slli t1, t1, 22
  or t2, t2, t1
  sw t2, 16(a0)
  and t4, t4, a4
  slli t4, t4, 3
  or t3, t3, t4
  lw t1, 64(a3)
  lw t2, 68(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  and t5, t5, a4
  slli t5, t5, 16
  or t3, t3, t5
  lw t4, 68(a3)
  lw t5, 72(a2)
  add t2, t2, t4
  add t4, t2, a6
  srai t4, t4, 23
  mul t4, t4, a5
  sub t2, t2, t4
  srai t4, t2, 31
  and t4, t4, a5
  add t2, t2, t4
  add t2, t2, a7
  srli t4, t2, 13
  slli t4, t4, 10
  or t1, t1, t4
  and t2, t2, a4
  slli t4, t2, 29
  or t3, t3, t4
  xori t3, t3, -1
  sw t3, 24(a1)
  srli t2, t2, 3
  lw t3, 72(a3)
  lw t4, 76(a2)
  add t5, t5, t3
  add t3, t5, a6
  srai t3, t3, 23
  mul t3, t3, a5
  sub t5, t5, t3
  srai t3, t5, 31
  and t3, t3, a5
  add t5, t5, t3
  add t5, t5, a7
  srli t3, t5, 13
  slli t3, t3, 20
  or t1, t1, t3
  and t5, t5, a4
  slli t5, t5, 10
  or t2, t2, t5
  lw t3, 76(a3)
  lw t5, 80(a2)
  add t4, t4, t3
  add t3, t4, a6
  srai t3, t3, 23
  mul t3, t3, a5
  sub t4, t4, t3
  srai t3, t4, 31
  and t3, t3, a5
  add t4, t4, t3
  add t4, t4, a7
  srli t3, t4, 13
  slli t6, t3, 30
  or t1, t1, t6
  sw t1, 20(a0)
  srli t3, t3, 2
  and t4, t4, a4
  slli t1, t4, 23
  or t2, t2, t1
  xori t1, t2, -1
  sw t1, 28(a1)
  srli t4, t4, 9
  lw t1, 80(a3)
  lw t2, 84(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  slli t1, t1, 8
  or t3, t3, t1
  and t5, t5, a4
  slli t5, t5, 4
  or t4, t4, t5
  lw t1, 84(a3)
  lw t5, 88(a2)
  add t2, t2, t1
  add t1, t2, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t2, t2, t1
  srai t1, t2, 31
  and t1, t1, a5
  add t2, t2, t1
  add t2, t2, a7
  srli t1, t2, 13
  slli t1, t1, 18
  or t3, t3, t1
  and t2, t2, a4
  slli t2, t2, 17
  or t4, t4, t2
  lw t1, 88(a3)
  lw t2, 92(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  slli t6, t1, 28
  or t3, t3, t6
  sw t3, 24(a0)
  srli t1, t1, 4
  and t5, t5, a4
  slli t3, t5, 30
  or t4, t4, t3
  xori t3, t4, -1
  sw t3, 32(a1)
  srli t5, t5, 2
  lw t3, 92(a3)
  lw t4, 96(a2)
  add t2, t2, t3
  add t3, t2, a6
  srai t3, t3, 23
  mul t3, t3, a5
  sub t2, t2, t3
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  add t2, t2, a7
  srli t3, t2, 13
  slli t3, t3, 6
  or t1, t1, t3
  and t2, t2, a4
  slli t2, t2, 11
  or t5, t5, t2
  lw t2, 96(a3)
  lw t3, 100(a2)
  add t4, t4, t2
  add t2, t4, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t4, t4, t2
  srai t2, t4, 31
  and t2, t2, a5
  add t4, t4, t2
  add t4, t4, a7
  srli t2, t4, 13
  slli t2, t2, 16
  or t1, t1, t2
  and t4, t4, a4
  slli t2, t4, 24
  or t5, t5, t2
  xori t2, t5, -1
  sw t2, 36(a1)
  srli t4, t4, 8
  lw t2, 100(a3)
  lw t5, 104(a2)
  add t3, t3, t2
  add t2, t3, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t3, t3, t2
  srai t2, t3, 31
  and t2, t2, a5
  add t3, t3, t2
  add t3, t3, a7
  srli t2, t3, 13
  slli t6, t2, 26
  or t1, t1, t6
  sw t1, 28(a0)
  srli t2, t2, 6
  and t3, t3, a4
  slli t3, t3, 5
  or t4, t4, t3
  lw t1, 104(a3)
  lw t3, 108(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  slli t1, t1, 4
  or t2, t2, t1
  and t5, t5, a4
  slli t5, t5, 18
  or t4, t4, t5
  lw t1, 108(a3)
  lw t5, 112(a2)
  add t3, t3, t1
  add t1, t3, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t3, t3, t1
  srai t1, t3, 31
  and t1, t1, a5
  add t3, t3, t1
  add t3, t3, a7
  srli t1, t3, 13
  slli t1, t1, 14
  or t2, t2, t1
  and t3, t3, a4
  slli t1, t3, 31
  or t4, t4, t1
  xori t1, t4, -1
  sw t1, 40(a1)
  srli t3, t3, 1
  lw t1, 112(a3)
  lw t4, 116(a2)
  add t5, t5, t1
  add t1, t5, a6
  srai t1, t1, 23
  mul t1, t1, a5
  sub t5, t5, t1
  srai t1, t5, 31
  and t1, t1, a5
  add t5, t5, t1
  add t5, t5, a7
  srli t1, t5, 13
  slli t6, t1, 24
  or t2, t2, t6
  sw t2, 32(a0)
  srli t1, t1, 8
  and t5, t5, a4
  slli t5, t5, 12
  or t3, t3, t5
  lw t2, 116(a3)
  lw t5, 120(a2)
  add t4, t4, t2
  add t2, t4, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t4, t4, t2
  srai t2, t4, 31
  and t2, t2, a5
  add t4, t4, t2
  add t4, t4, a7
  srli t2, t4, 13
  slli t2, t2, 2
  or t1, t1, t2
  and t4, t4, a4
  slli t2, t4, 25
  or t3, t3, t2
  xori t2, t3, -1
  sw t2, 44(a1)
  srli t4, t4, 7
  lw t2, 120(a3)
  lw t3, 124(a2)
  add t5, t5, t2
  add t2, t5, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t5, t5, t2
  srai t2, t5, 31
  and t2, t2, a5
  add t5, t5, t2
  add t5, t5, a7
  srli t2, t5, 13
  slli t2, t2, 12
  or t1, t1, t2
  and t5, t5, a4
  slli t5, t5, 6
  or t4, t4, t5
  lw t2, 124(a3)
  addi a2, a2, 128
  add t3, t3, t2
  add t2, t3, a6
  srai t2, t2, 23
  mul t2, t2, a5
  sub t3, t3, t2
  srai t2, t3, 31
  and t2, t2, a5
  add t3, t3, t2
  add t3, t3, a7
  srli t2, t3, 13
  slli t2, t2, 22
  or t1, t1, t2
  sw t1, 36(a0)
  and t3, t3, a4
  slli t3, t3, 19
  or t4, t4, t3
  xori t1, t4, -1
  sw t1, 48(a1)
  addi a3, a3, 128
  addi a0, a0, 40
  addi a1, a1, 52
  bne a2, t0, .Lxpqc_mldsa_pack_t_1
  ret
xpqc_end_function xpqc_mldsa_pack_t

xpqc_begin_function xpqc_mldsa_add_product
  li a6, 0x7fe001
  li a7, 0x400000
  slli t0, a2, 9
  add a7, a7, t0
  li a5, 22
  neg a4, a2
  andi a4, a4, 10
  sub t0, a5, a4
  addi t1, a3, -1
  slli a3, a3, 1
  addi t2, a3, -1
  li a5, 1
  addi t3, a0, 1024
  .balign 4
.Lxpqc_mldsa_add_product_1:  // 107 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a0)
  lw a3, 0(a1)
  lw a2, 4(a0)
  add a3, a3, a7
  srai t4, a3, 23
  mul t4, t4, a6
  sub a3, a3, t4
  sll a3, a3, t0
  srai a3, a3, 22
  add a4, a4, a3
  sw a4, 0(a0)
  add a4, a4, t1
  sltu a4, a4, t2
  and a5, a5, a4
  lw a4, 4(a1)
  lw a3, 8(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a2, a2, a4
  sw a2, 4(a0)
  add a2, a2, t1
  sltu a4, a2, t2
  and a5, a5, a4
  lw a4, 8(a1)
  lw a2, 12(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a3, a3, a4
  sw a3, 8(a0)
  add a3, a3, t1
  sltu a4, a3, t2
  and a5, a5, a4
  lw a4, 12(a1)
  lw a3, 16(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a2, a2, a4
  sw a2, 12(a0)
  add a2, a2, t1
  sltu a4, a2, t2
  and a5, a5, a4
  lw a4, 16(a1)
  lw a2, 20(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a3, a3, a4
  sw a3, 16(a0)
  add a3, a3, t1
  sltu a4, a3, t2
  and a5, a5, a4
  lw a4, 20(a1)
  lw a3, 24(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a2, a2, a4
  sw a2, 20(a0)
  add a2, a2, t1
  sltu a4, a2, t2
  and a5, a5, a4
  lw a4, 24(a1)
  lw a2, 28(a0)
  add a4, a4, a7
  srai t4, a4, 23
  mul t4, t4, a6
  sub a4, a4, t4
  sll a4, a4, t0
  srai a4, a4, 22
  add a3, a3, a4
  sw a3, 24(a0)
  add a3, a3, t1
  sltu a4, a3, t2
  and a5, a5, a4
  lw a4, 28(a1)
  addi a1, a1, 32
  add a4, a4, a7
  srai a3, a4, 23
  mul a3, a3, a6
  sub a4, a4, a3
  sll a4, a4, t0
  srai a4, a4, 22
  add a2, a2, a4
  sw a2, 28(a0)
  add a2, a2, t1
  sltu a4, a2, t2
  and a5, a5, a4
  addi a0, a0, 32
  bne a0, t3, .Lxpqc_mldsa_add_product_1
  mv a0, a5
  ret
xpqc_end_function xpqc_mldsa_add_product

xpqc_begin_function xpqc_mldsa_pack_high_bits_88
  li a5, 0x7fe001
  li a6, 11275
  li a7, 0x800000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_88_1:  // 457 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 6
  or t1, t1, t2
  lw a4, 8(a1)
  lw a3, 12(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 12
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 18
  or t1, t1, t2
  lw a4, 16(a1)
  lw a3, 20(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli a4, t2, 30
  or t1, t1, a4
  sw t1, 0(a0)
  srli t2, t2, 2
  lw a4, 24(a1)
  lw a3, 28(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 4
  or t2, t2, t1
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t1, a3, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 10
  or t2, t2, t1
  lw a4, 32(a1)
  lw a3, 36(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 16
  or t2, t2, t1
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t1, a3, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 22
  or t2, t2, t1
  lw a4, 40(a1)
  lw a3, 44(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli a4, t1, 28
  or t2, t2, a4
  sw t2, 4(a0)
  srli t1, t1, 4
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 2
  or t1, t1, t2
  lw a4, 48(a1)
  lw a3, 52(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 14
  or t1, t1, t2
  lw a4, 56(a1)
  lw a3, 60(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 20
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 26
  or t1, t1, t2
  sw t1, 8(a0)
  lw a4, 64(a1)
  lw a3, 68(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 6
  or t1, t1, t2
  lw a4, 72(a1)
  lw a3, 76(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 12
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 18
  or t1, t1, t2
  lw a4, 80(a1)
  lw a3, 84(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli a4, t2, 30
  or t1, t1, a4
  sw t1, 12(a0)
  srli t2, t2, 2
  lw a4, 88(a1)
  lw a3, 92(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 4
  or t2, t2, t1
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t1, a3, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 10
  or t2, t2, t1
  lw a4, 96(a1)
  lw a3, 100(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 16
  or t2, t2, t1
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t1, a3, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli t1, t1, 22
  or t2, t2, t1
  lw a4, 104(a1)
  lw a3, 108(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  addi a4, t1, -44
  srai a4, a4, 31
  and t1, t1, a4
  slli a4, t1, 28
  or t2, t2, a4
  sw t2, 16(a0)
  srli t1, t1, 4
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 2
  or t1, t1, t2
  lw a4, 112(a1)
  lw a3, 116(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 14
  or t1, t1, t2
  lw a4, 120(a1)
  lw a3, 124(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 20
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  addi a4, t2, -44
  srai a4, a4, 31
  and t2, t2, a4
  slli t2, t2, 26
  or t1, t1, t2
  sw t1, 20(a0)
  addi a1, a1, 128
  addi a0, a0, 24
  bne a1, t0, .Lxpqc_mldsa_pack_high_bits_88_1
  ret
xpqc_end_function xpqc_mldsa_pack_high_bits_88

xpqc_begin_function xpqc_mldsa_find_phases_88
  li a6, 0x7fe001
  li a5, 0x400000
  li a7, 44
  li a4, 0
  addi a2, a2, 1
  mul a3, a2, a7
  sub a5, a5, a3
  slli a3, a3, 1
  addi t0, a3, -43
  li t1, 0x480200
  li t2, 0x804800
  li t3, 0x830800
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_88_1:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 0(a0)
  add a3, a3, t1
  srai t5, a3, 23
  mul t5, t5, a6
  sub a3, a3, t5
  lw t5, 1024(a0)
  andi t6, a3, 1023
  srli a3, a3, 10
  sub a2, a2, t6
  mul t6, a2, a7
  sub t5, t5, a3
  lw a3, 4(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 4(a0)
  sw a2, 0(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1028(a0)
  sw a2, 1024(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  lw a3, 8(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 8(a0)
  sw a2, 4(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1032(a0)
  sw a2, 1028(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  lw a3, 12(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 12(a0)
  sw a2, 8(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1036(a0)
  sw a2, 1032(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  add t6, t6, t2
  mul t5, t5, a7
  srai a3, t6, 23
  add t5, t5, t3
  mul a3, a3, a6
  srai a2, t5, 23
  sub a3, t6, a3
  mul a2, a2, a6
  sub t6, a3, a5
  sub a2, t5, a2
  sltu t5, t6, t0
  sub t6, a2, a5
  or a4, a4, t5
  sltu t5, t6, t0
  sw a3, 12(a0)
  sw a2, 1036(a0)
  or a4, a4, t5
  addi a0, a0, 16
  addi a1, a1, 16
  bne a0, t4, .Lxpqc_mldsa_find_phases_88_1
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_find_phases_88

xpqc_begin_function xpqc_mldsa_make_hints_88
  mv a6, a0
  li a5, 0x7fe001
  li a4, 0x400000
  li a7, 44
  li t0, 0x7fe000
  li t2, 0x17400
  addi t1, t2, -1
  slli t2, t2, 1
  addi t2, t2, -1
  li a0, 1
  addi t3, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_88_1:  // 147 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a2)
  lw t4, 0(a1)
  add t5, a3, a4
  srai t5, t5, 23
  mul t5, t5, a5
  sub a3, a3, t5
  sub t4, t4, a4
  srai t5, t4, 31
  and t5, t5, a5
  add t4, t4, t5
  mul t5, a3, a7
  add t4, t4, t5
  sltu t4, t0, t4
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 4(a2)
  lw t5, 4(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 1
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 8(a2)
  lw t5, 8(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 2
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 12(a2)
  lw t5, 12(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 3
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 16(a2)
  lw t5, 16(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 4
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 20(a2)
  lw t5, 20(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 5
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 24(a2)
  lw t5, 24(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 6
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  lw a3, 28(a2)
  lw t5, 28(a1)
  add t6, a3, a4
  srai t6, t6, 23
  mul t6, t6, a5
  sub a3, a3, t6
  sub t5, t5, a4
  srai t6, t5, 31
  and t6, t6, a5
  add t5, t5, t6
  mul t6, a3, a7
  add t5, t5, t6
  sltu t5, t0, t5
  slli t5, t5, 7
  or t4, t4, t5
  add a3, a3, t1
  sltu a3, a3, t2
  and a0, a0, a3
  sb t4, 0(a6)
  addi a1, a1, 32
  addi a2, a2, 32
  addi a6, a6, 1
  bne a1, t3, .Lxpqc_mldsa_make_hints_88_1
  ret
xpqc_end_function xpqc_mldsa_make_hints_88

xpqc_begin_function xpqc_mldsa_pack_high_bits_32
  li a5, 0x7fe001
  li a6, 4100
  li a7, 0x800000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_32_1:  // 383 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  andi t1, t1, 15
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 4
  or t1, t1, t2
  lw a4, 8(a1)
  lw a3, 12(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 12
  or t1, t1, t2
  lw a4, 16(a1)
  lw a3, 20(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 16
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 20
  or t1, t1, t2
  lw a4, 24(a1)
  lw a3, 28(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 28
  or t1, t1, t2
  sw t1, 0(a0)
  lw a4, 32(a1)
  lw a3, 36(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  andi t1, t1, 15
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 4
  or t1, t1, t2
  lw a4, 40(a1)
  lw a3, 44(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 12
  or t1, t1, t2
  lw a4, 48(a1)
  lw a3, 52(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 16
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 20
  or t1, t1, t2
  lw a4, 56(a1)
  lw a3, 60(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 28
  or t1, t1, t2
  sw t1, 4(a0)
  lw a4, 64(a1)
  lw a3, 68(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  andi t1, t1, 15
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 4
  or t1, t1, t2
  lw a4, 72(a1)
  lw a3, 76(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 12
  or t1, t1, t2
  lw a4, 80(a1)
  lw a3, 84(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 16
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 20
  or t1, t1, t2
  lw a4, 88(a1)
  lw a3, 92(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 28
  or t1, t1, t2
  sw t1, 8(a0)
  lw a4, 96(a1)
  lw a3, 100(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t1, a4, a6
  add t1, t1, a7
  srli t1, t1, 24
  andi t1, t1, 15
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 4
  or t1, t1, t2
  lw a4, 104(a1)
  lw a3, 108(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 8
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 12
  or t1, t1, t2
  lw a4, 112(a1)
  lw a3, 116(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 16
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 20
  or t1, t1, t2
  lw a4, 120(a1)
  lw a3, 124(a1)
  srai a2, a4, 31
  and a2, a2, a5
  add a4, a4, a2
  addi a4, a4, 127
  srli a4, a4, 7
  mul t2, a4, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 24
  or t1, t1, t2
  srai a4, a3, 31
  and a4, a4, a5
  add a3, a3, a4
  addi a3, a3, 127
  srli a3, a3, 7
  mul t2, a3, a6
  add t2, t2, a7
  srli t2, t2, 24
  andi t2, t2, 15
  slli t2, t2, 28
  or t1, t1, t2
  sw t1, 12(a0)
  addi a1, a1, 128
  addi a0, a0, 16
  bne a1, t0, .Lxpqc_mldsa_pack_high_bits_32_1
  ret
xpqc_end_function xpqc_mldsa_pack_high_bits_32

xpqc_begin_function xpqc_mldsa_find_phases_32
  li a6, 0x7fe001
  li a5, 0x400000
  li a7, 16
  li a4, 0
  addi a2, a2, 1
  mul a3, a2, a7
  sub a5, a5, a3
  slli a3, a3, 1
  addi t0, a3, -15
  li t1, 0x480200
  li t2, 0x801000
  li t3, 0x811000
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_32_1:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 0(a0)
  add a3, a3, t1
  srai t5, a3, 23
  mul t5, t5, a6
  sub a3, a3, t5
  lw t5, 1024(a0)
  andi t6, a3, 1023
  srli a3, a3, 10
  sub a2, a2, t6
  mul t6, a2, a7
  sub t5, t5, a3
  lw a3, 4(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 4(a0)
  sw a2, 0(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1028(a0)
  sw a2, 1024(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  lw a3, 8(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 8(a0)
  sw a2, 4(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1032(a0)
  sw a2, 1028(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  lw a3, 12(a1)
  add t6, t6, t2
  add a3, a3, t1
  mul t5, t5, a7
  srai a2, t6, 23
  add t5, t5, t3
  mul a2, a2, a6
  sub a2, t6, a2
  srai t6, a3, 23
  mul t6, t6, a6
  sub a3, a3, t6
  lw t6, 12(a0)
  sw a2, 8(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  srai a2, t5, 23
  mul a2, a2, a6
  sub a2, t5, a2
  lw t5, 1036(a0)
  sw a2, 1032(a0)
  sub a2, a2, a5
  sltu a2, a2, t0
  or a4, a4, a2
  andi a2, a3, 1023
  srli a3, a3, 10
  sub t6, t6, a2
  mul t6, t6, a7
  sub t5, t5, a3
  add t6, t6, t2
  mul t5, t5, a7
  srai a3, t6, 23
  add t5, t5, t3
  mul a3, a3, a6
  srai a2, t5, 23
  sub a3, t6, a3
  mul a2, a2, a6
  sub t6, a3, a5
  sub a2, t5, a2
  sltu t5, t6, t0
  sub t6, a2, a5
  or a4, a4, t5
  sltu t5, t6, t0
  sw a3, 12(a0)
  sw a2, 1036(a0)
  or a4, a4, t5
  addi a0, a0, 16
  addi a1, a1, 16
  bne a0, t4, .Lxpqc_mldsa_find_phases_32_1
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_find_phases_32

xpqc_begin_function xpqc_mldsa_make_hints_32
  li a5, 0x7fe001
  li a4, 0x400000
  li a6, 16
  li a7, 0x7fe000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_32_1:  // 123 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a2)
  lw t1, 0(a1)
  add t2, a3, a4
  srai t2, t2, 23
  mul t2, t2, a5
  sub a3, a3, t2
  sub t1, t1, a4
  srai t2, t1, 31
  and t2, t2, a5
  add t1, t1, t2
  mul t2, a3, a6
  add t1, t1, t2
  sltu a3, a7, t1
  lw t1, 4(a2)
  lw t2, 4(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 1
  or a3, a3, t1
  lw t1, 8(a2)
  lw t2, 8(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 2
  or a3, a3, t1
  lw t1, 12(a2)
  lw t2, 12(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 3
  or a3, a3, t1
  lw t1, 16(a2)
  lw t2, 16(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 4
  or a3, a3, t1
  lw t1, 20(a2)
  lw t2, 20(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 5
  or a3, a3, t1
  lw t1, 24(a2)
  lw t2, 24(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 6
  or a3, a3, t1
  lw t1, 28(a2)
  lw t2, 28(a1)
  add t3, t1, a4
  srai t3, t3, 23
  mul t3, t3, a5
  sub t1, t1, t3
  sub t2, t2, a4
  srai t3, t2, 31
  and t3, t3, a5
  add t2, t2, t3
  mul t1, t1, a6
  add t2, t2, t1
  sltu t1, a7, t2
  slli t1, t1, 7
  or a3, a3, t1
  sb a3, 0(a0)
  addi a1, a1, 32
  addi a2, a2, 32
  addi a0, a0, 1
  bne a1, t0, .Lxpqc_mldsa_make_hints_32_1
  li a0, 1
  ret
xpqc_end_function xpqc_mldsa_make_hints_32
