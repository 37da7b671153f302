// Generated from src/xpqc/codegen/kernels/mldsa_round.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_pack_t
  li a6, 65528
  li a7, 4095
  addi t0, a2, 1024
  .balign 4
.Lxpqc_mldsa_pack_t_1:  // 285 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a2)
  lw a4, 0(a3)
  lw t1, 4(a2)
  xpqc.dsa.mac t2, a4, a6, a5
  lw a5, 4(a3)
  add t2, t2, a7
  srli a4, t2, 13
  slli a4, a4, 22
  slli t2, t2, 19
  xpqc.dsa.mac t1, a5, a6, t1
  lw a5, 8(a2)
  add t1, t1, a7
  srli t3, t1, 13
  xpqc.funnel t3, a4, t3, 10
  xpqc.funnel t1, t2, t1, 13
  lw a4, 8(a3)
  lw t2, 12(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 12(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 10
  xpqc.funnel t1, t1, t4, 6
  slli t4, t4, 19
  xori a4, t1, -1
  sw a4, 0(a1)
  xpqc.dsa.mac t1, a5, a6, t2
  lw a5, 16(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel t2, t3, a4, 2
  slli a4, a4, 22
  sw t2, 0(a0)
  xpqc.funnel t1, t4, t1, 13
  lw t2, 16(a3)
  lw t3, 20(a2)
  xpqc.dsa.mac t2, t2, a6, a5
  lw a5, 20(a3)
  add t2, t2, a7
  srli t4, t2, 13
  xpqc.funnel t4, a4, t4, 10
  xpqc.funnel t1, t1, t2, 12
  slli t2, t2, 19
  xori a4, t1, -1
  sw a4, 4(a1)
  xpqc.dsa.mac t1, a5, a6, t3
  lw a5, 24(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel t3, t4, a4, 10
  xpqc.funnel t1, t2, t1, 13
  lw a4, 24(a3)
  lw t2, 28(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 28(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 4
  slli a4, a4, 22
  sw t3, 4(a0)
  xpqc.funnel t1, t1, t4, 13
  xpqc.dsa.mac t2, a5, a6, t2
  lw a5, 32(a2)
  add t2, t2, a7
  srli t3, t2, 13
  xpqc.funnel t3, a4, t3, 10
  xpqc.funnel t1, t1, t2, 5
  slli t2, t2, 19
  xori a4, t1, -1
  sw a4, 8(a1)
  lw a4, 32(a3)
  lw t1, 36(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 36(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 10
  xpqc.funnel t2, t2, t4, 13
  xpqc.dsa.mac t1, a5, a6, t1
  lw a5, 40(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel t3, t3, a4, 6
  slli a4, a4, 22
  sw t3, 8(a0)
  xpqc.funnel t2, t2, t1, 11
  slli t1, t1, 19
  xori t2, t2, -1
  sw t2, 12(a1)
  lw t2, 40(a3)
  lw t3, 44(a2)
  xpqc.dsa.mac t2, t2, a6, a5
  lw a5, 44(a3)
  add t2, t2, a7
  srli t4, t2, 13
  xpqc.funnel t4, a4, t4, 10
  xpqc.funnel t1, t1, t2, 13
  xpqc.dsa.mac t2, a5, a6, t3
  lw a5, 48(a2)
  add t2, t2, a7
  srli a4, t2, 13
  xpqc.funnel t3, t4, a4, 10
  xpqc.funnel t1, t1, t2, 13
  lw a4, 48(a3)
  lw t2, 52(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 52(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 8
  slli a4, a4, 22
  sw t3, 12(a0)
  xpqc.funnel t1, t1, t4, 4
  slli t4, t4, 19
  xori t1, t1, -1
  sw t1, 16(a1)
  xpqc.dsa.mac t1, a5, a6, t2
  lw a5, 56(a2)
  add t1, t1, a7
  srli t2, t1, 13
  xpqc.funnel t2, a4, t2, 10
  xpqc.funnel t1, t4, t1, 13
  lw a4, 56(a3)
  lw t3, 60(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 60(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t2, t2, a4, 10
  xpqc.funnel t1, t1, t4, 10
  slli t4, t4, 19
  xori a4, t1, -1
  sw a4, 20(a1)
  xpqc.dsa.mac t1, a5, a6, t3
  lw a5, 64(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel a4, t2, a4, 10
  xpqc.funnel t1, t4, t1, 13
  sw a4, 16(a0)
  lw a4, 64(a3)
  lw t2, 68(a2)
  xpqc.dsa.mac t3, a4, a6, a5
  lw a5, 68(a3)
  add t3, t3, a7
  srli a4, t3, 13
  slli a4, a4, 22
  xpqc.funnel t1, t1, t3, 13
  xpqc.dsa.mac t2, a5, a6, t2
  lw a5, 72(a2)
  add t2, t2, a7
  srli t3, t2, 13
  xpqc.funnel t3, a4, t3, 10
  xpqc.funnel t1, t1, t2, 3
  slli t2, t2, 19
  xori a4, t1, -1
  sw a4, 24(a1)
  lw a4, 72(a3)
  lw t1, 76(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 76(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 10
  xpqc.funnel t2, t2, t4, 13
  xpqc.dsa.mac t1, a5, a6, t1
  lw a5, 80(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel t3, t3, a4, 2
  slli a4, a4, 22
  sw t3, 20(a0)
  xpqc.funnel t2, t2, t1, 9
  slli t1, t1, 19
  xori t2, t2, -1
  sw t2, 28(a1)
  lw t2, 80(a3)
  lw t3, 84(a2)
  xpqc.dsa.mac t2, t2, a6, a5
  lw a5, 84(a3)
  add t2, t2, a7
  srli t4, t2, 13
  xpqc.funnel t4, a4, t4, 10
  xpqc.funnel t1, t1, t2, 13
  xpqc.dsa.mac t2, a5, a6, t3
  lw a5, 88(a2)
  add t2, t2, a7
  srli a4, t2, 13
  xpqc.funnel t3, t4, a4, 10
  xpqc.funnel t1, t1, t2, 13
  lw a4, 88(a3)
  lw t2, 92(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 92(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 4
  slli a4, a4, 22
  sw t3, 24(a0)
  xpqc.funnel t1, t1, t4, 2
  slli t4, t4, 19
  xori t1, t1, -1
  sw t1, 32(a1)
  xpqc.dsa.mac t1, a5, a6, t2
  lw a5, 96(a2)
  add t1, t1, a7
  srli t2, t1, 13
  xpqc.funnel t2, a4, t2, 10
  xpqc.funnel t1, t4, t1, 13
  lw a4, 96(a3)
  lw t3, 100(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 100(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t2, t2, a4, 10
  xpqc.funnel t1, t1, t4, 8
  slli t4, t4, 19
  xori a4, t1, -1
  sw a4, 36(a1)
  xpqc.dsa.mac t1, a5, a6, t3
  lw a5, 104(a2)
  add t1, t1, a7
  srli a4, t1, 13
  xpqc.funnel t2, t2, a4, 6
  slli a4, a4, 22
  sw t2, 28(a0)
  xpqc.funnel t1, t4, t1, 13
  lw t2, 104(a3)
  lw t3, 108(a2)
  xpqc.dsa.mac t2, t2, a6, a5
  lw a5, 108(a3)
  add t2, t2, a7
  srli t4, t2, 13
  xpqc.funnel t4, a4, t4, 10
  xpqc.funnel t1, t1, t2, 13
  xpqc.dsa.mac t2, a5, a6, t3
  lw a5, 112(a2)
  add t2, t2, a7
  srli a4, t2, 13
  xpqc.funnel t3, t4, a4, 10
  xpqc.funnel t1, t1, t2, 1
  slli t2, t2, 19
  xori a4, t1, -1
  sw a4, 40(a1)
  lw a4, 112(a3)
  lw t1, 116(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 116(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 8
  slli a4, a4, 22
  sw t3, 32(a0)
  xpqc.funnel t2, t2, t4, 13
  xpqc.dsa.mac t1, a5, a6, t1
  lw a5, 120(a2)
  add t1, t1, a7
  srli t3, t1, 13
  xpqc.funnel t3, a4, t3, 10
  xpqc.funnel t2, t2, t1, 7
  slli t1, t1, 19
  xori a4, t2, -1
  sw a4, 44(a1)
  lw a4, 120(a3)
  lw t2, 124(a2)
  xpqc.dsa.mac t4, a4, a6, a5
  lw a5, 124(a3)
  add t4, t4, a7
  srli a4, t4, 13
  xpqc.funnel t3, t3, a4, 10
  xpqc.funnel t1, t1, t4, 13
  xpqc.dsa.mac t2, a5, a6, t2
  addi a2, a2, 128
  add t2, t2, a7
  srli a5, t2, 13
  xpqc.funnel a5, t3, a5, 10
  xpqc.funnel t1, t1, t2, 13
  sw a5, 36(a0)
  xori a5, t1, -1
  sw a5, 48(a1)
  addi a3, a3, 128
  addi a0, a0, 40
  addi a1, a1, 52
  bne a2, t0, .Lxpqc_mldsa_pack_t_1
  ret
xpqc_end_function xpqc_mldsa_pack_t

xpqc_begin_function xpqc_mldsa_add_product
  li a6, 65528
  li a7, 0x100000
  slli t0, a2, 9
  add a7, a7, t0
  li a5, 14
  neg a4, a2
  andi a4, a4, 10
  sub t0, a5, a4
  li a5, 0xffc000
  li t1, 4096
  addi t2, a3, -1
  slli a3, a3, 1
  addi a3, a3, -1
  li a4, 0x800000
  sub t3, a4, a3
  li a4, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_add_product_1:  // 323 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a0)
  lw a2, 0(a1)
  lw t5, 4(a0)
  xpqc.dsa.mac t6, a2, a6, a7
  lw a2, 4(a1)
  sll t6, t6, t0
  and t6, t6, a5
  xpqc.dsa.mac a3, t6, t1, a3
  xpqc.dsa.mac t6, a2, a6, a7
  sw a3, 0(a0)
  xpqc.dsa.mac a3, a3, a6, t2
  sll a2, t6, t0
  add a3, a3, t3
  or a4, a4, a3
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, t5
  lw a2, 8(a0)
  sw a3, 4(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 8(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 12(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 12(a1)
  sw a2, 8(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 16(a0)
  sw a3, 12(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 16(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 20(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 20(a1)
  sw a2, 16(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 24(a0)
  sw a3, 20(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 24(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 28(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 28(a1)
  sw a2, 24(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 32(a0)
  sw a3, 28(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 32(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 36(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 36(a1)
  sw a2, 32(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 40(a0)
  sw a3, 36(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 40(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 44(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 44(a1)
  sw a2, 40(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 48(a0)
  sw a3, 44(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 48(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 52(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 52(a1)
  sw a2, 48(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 56(a0)
  sw a3, 52(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 56(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 60(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 60(a1)
  sw a2, 56(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 64(a0)
  sw a3, 60(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 64(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 68(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 68(a1)
  sw a2, 64(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 72(a0)
  sw a3, 68(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 72(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 76(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 76(a1)
  sw a2, 72(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 80(a0)
  sw a3, 76(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 80(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 84(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 84(a1)
  sw a2, 80(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 88(a0)
  sw a3, 84(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 88(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 92(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 92(a1)
  sw a2, 88(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 96(a0)
  sw a3, 92(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 96(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 100(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 100(a1)
  sw a2, 96(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 104(a0)
  sw a3, 100(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 104(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 108(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 108(a1)
  sw a2, 104(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 112(a0)
  sw a3, 108(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 112(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 116(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 116(a1)
  sw a2, 112(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  lw a2, 120(a0)
  sw a3, 116(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  lw a3, 120(a1)
  add t5, t5, t3
  or a4, a4, t5
  xpqc.dsa.mac t5, a3, a6, a7
  lw a3, 124(a0)
  sll t5, t5, t0
  and t5, t5, a5
  xpqc.dsa.mac a2, t5, t1, a2
  lw t5, 124(a1)
  sw a2, 120(a0)
  xpqc.dsa.mac t6, a2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  add t6, t6, t3
  or a4, a4, t6
  sll a2, t5, t0
  and a2, a2, a5
  xpqc.dsa.mac a3, a2, t1, a3
  addi a1, a1, 128
  sw a3, 124(a0)
  xpqc.dsa.mac t5, a3, a6, t2
  addi a0, a0, 128
  add t5, t5, t3
  or a4, a4, t5
  bne a0, t4, .Lxpqc_mldsa_add_product_1
  li a5, 0x800000
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_add_product

xpqc_begin_function xpqc_mldsa_pack_high_bits_88
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -44
  .cfi_offset s2, -40
  .cfi_offset s3, -36
  .cfi_offset s4, -32
  .cfi_offset s5, -28
  .cfi_offset s6, -24
  .cfi_offset s7, -20
  .cfi_offset s8, -16
  .cfi_offset s9, -12
  .cfi_offset s10, -8
  .cfi_offset s11, -4
  li a6, 0x581605
  li a7, 44
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_88_1:  // 109 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 20(a1)
  lw a3, 40(a1)
  lw a2, 4(a1)
  lw t1, 24(a1)
  lw t2, 44(a1)
  lw t3, 64(a1)
  xpqc.dsa.round t4, a5, a6, a7
  xpqc.dsa.round t5, a4, a6, a7
  lw a5, 68(a1)
  xpqc.dsa.round t6, a3, a6, a7
  xpqc.dsa.round t3, t3, a6, a7
  xpqc.dsa.round a4, a2, a6, a7
  lw a3, 8(a1)
  xpqc.dsa.round t1, t1, a6, a7
  lw a2, 28(a1)
  xpqc.dsa.round t2, t2, a6, a7
  lw s0, 48(a1)
  xpqc.dsa.round a5, a5, a6, a7
  lw s1, 72(a1)
  slli t4, t4, 26
  lw s2, 84(a1)
  slli s3, t5, 26
  xpqc.dsa.round s2, s2, a6, a7
  slli s4, t6, 26
  slli t3, t3, 26
  lw s5, 88(a1)
  slli s6, s2, 26
  xpqc.dsa.round s5, s5, a6, a7
  lw s7, 92(a1)
  xpqc.funnel t4, t4, a4, 6
  xpqc.dsa.round a4, a3, a6, a7
  lw a3, 12(a1)
  xpqc.funnel t1, s3, t1, 6
  xpqc.dsa.round s3, a2, a6, a7
  lw a2, 32(a1)
  xpqc.funnel t2, s4, t2, 6
  xpqc.dsa.round s4, s0, a6, a7
  lw s0, 104(a1)
  lw s8, 52(a1)
  xpqc.dsa.round s0, s0, a6, a7
  xpqc.funnel t3, t3, a5, 6
  slli a5, s0, 26
  lw s9, 108(a1)
  xpqc.dsa.round s1, s1, a6, a7
  xpqc.dsa.round s9, s9, a6, a7
  lw s10, 112(a1)
  lw s11, 76(a1)
  xpqc.funnel s5, s6, s5, 6
  xpqc.dsa.round s6, s7, a6, a7
  lw s7, 96(a1)
  xpqc.funnel s9, a5, s9, 6
  xpqc.dsa.round s10, s10, a6, a7
  lw a5, 116(a1)
  xpqc.funnel t4, t4, a4, 6
  xpqc.dsa.round a4, a3, a6, a7
  lw a3, 16(a1)
  xpqc.funnel t1, t1, s3, 6
  xpqc.dsa.round s3, a2, a6, a7
  lw a2, 36(a1)
  xpqc.funnel t2, t2, s4, 6
  xpqc.dsa.round s4, s8, a6, a7
  lw s8, 56(a1)
  xpqc.funnel t3, t3, s1, 6
  xpqc.dsa.round s11, s11, a6, a7
  lw s1, 80(a1)
  xpqc.funnel s5, s5, s6, 6
  xpqc.dsa.round s6, s7, a6, a7
  lw s7, 100(a1)
  xpqc.funnel s9, s9, s10, 6
  xpqc.dsa.round s10, a5, a6, a7
  lw a5, 120(a1)
  xpqc.funnel t4, t4, a4, 6
  xpqc.dsa.round a4, a3, a6, a7
  xpqc.funnel t1, t1, s3, 6
  xpqc.dsa.round s3, a2, a6, a7
  xpqc.funnel t2, t2, s4, 6
  xpqc.dsa.round s4, s8, a6, a7
  lw a3, 60(a1)
  xpqc.funnel t3, t3, s11, 6
  xpqc.dsa.round s8, s1, a6, a7
  xpqc.funnel s5, s5, s6, 6
  xpqc.dsa.round s6, s7, a6, a7
  xpqc.funnel s7, s9, s10, 6
  xpqc.dsa.round s9, a5, a6, a7
  lw a5, 124(a1)
  xpqc.funnel t4, t4, a4, 6
  xpqc.funnel t1, t1, s3, 6
  xpqc.funnel t2, t2, s4, 6
  xpqc.dsa.round s3, a3, a6, a7
  xpqc.funnel t3, t3, s8, 6
  xpqc.funnel s4, s5, s6, 6
  xpqc.funnel s5, s7, s9, 6
  xpqc.dsa.round s6, a5, a6, a7
  xpqc.funnel a5, t4, t5, 2
  xpqc.funnel a4, t1, t6, 4
  xpqc.funnel a3, t2, s3, 6
  xpqc.funnel a2, t3, s2, 2
  xpqc.funnel s0, s4, s0, 4
  xpqc.funnel s1, s5, s6, 6
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a2, 12(a0)
  sw s0, 16(a0)
  sw s1, 20(a0)
  addi a1, a1, 128
  addi a0, a0, 24
  bne a1, t0, .Lxpqc_mldsa_pack_high_bits_88_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_high_bits_88

xpqc_begin_function xpqc_mldsa_find_phases_88
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  .cfi_offset s0, -16
  li a6, 65528
  li a7, 44
  mul a7, a2, a7
  addi a3, a7, 1
  li a7, 0x2bfea0
  li a5, 0x404800
  sub t0, a5, a3
  li t1, 0x80200
  li a5, 1023
  li a4, 0xffc00
  li t2, 0x2c0000
  li a2, 0x7fdfd6
  slli a3, a3, 1
  sub a2, a2, a3
  li a3, 0x800000
  sub t3, a3, a2
  li a3, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_88_1:  // 259 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a0)
  lw t5, 1024(a0)
  lw t6, 0(a1)
  xpqc.dsa.mac a2, a2, a7, t0
  xpqc.dsa.mac t6, t6, a6, t1
  xpqc.dsa.mac t5, t5, a7, t0
  and s0, t6, a5
  xpqc.dsa.msc a2, s0, a7, a2
  and t6, t6, a4
  sw a2, 0(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, t6, t2, t5
  lw s0, 4(a0)
  sw a2, 1024(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1028(a0)
  lw t5, 4(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 4(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 8(a0)
  sw a2, 1028(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1032(a0)
  lw t5, 8(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 8(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 12(a0)
  sw a2, 1032(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1036(a0)
  lw t5, 12(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 12(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 16(a0)
  sw a2, 1036(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1040(a0)
  lw t5, 16(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 16(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 20(a0)
  sw a2, 1040(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1044(a0)
  lw t5, 20(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 20(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 24(a0)
  sw a2, 1044(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1048(a0)
  lw t5, 24(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 24(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 28(a0)
  sw a2, 1048(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1052(a0)
  lw t5, 28(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 28(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 32(a0)
  sw a2, 1052(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1056(a0)
  lw t5, 32(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 32(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 36(a0)
  sw a2, 1056(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1060(a0)
  lw t5, 36(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 36(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 40(a0)
  sw a2, 1060(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1064(a0)
  lw t5, 40(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 40(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 44(a0)
  sw a2, 1064(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1068(a0)
  lw t5, 44(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 44(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 48(a0)
  sw a2, 1068(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1072(a0)
  lw t5, 48(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 48(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 52(a0)
  sw a2, 1072(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1076(a0)
  lw t5, 52(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 52(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 56(a0)
  sw a2, 1076(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1080(a0)
  lw t5, 56(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 56(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 60(a0)
  sw a2, 1080(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1084(a0)
  lw t5, 60(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 60(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  addi a1, a1, 64
  sw a2, 1084(a0)
  add a2, a2, t3
  or a3, a3, a2
  addi a0, a0, 64
  bne a0, t4, .Lxpqc_mldsa_find_phases_88_1
  li a5, 0x800000
  and a3, a3, a5
  seqz a0, a3
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_88

xpqc_begin_function xpqc_mldsa_make_hints_88
  li a6, 65528
  li a7, 44
  mul a7, a3, a7
  addi a7, a7, 1
  li t0, 0x2bfea0
  li a4, 0x800000
  li a5, 0
  li t2, 0x17400
  addi t1, t2, -1
  slli t2, t2, 1
  addi t2, t2, -1
  sub t2, a4, t2
  addi t3, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_88_1:  // 78 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a2)
  lw a3, 0(a1)
  xpqc.dsa.mac t4, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t4, t4, t2
  xor a3, a3, a4
  slli a3, a3, 31
  or a5, a5, t4
  lw a4, 4(a2)
  lw t4, 4(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add t4, t4, a7
  xpqc.dsa.mac a4, a4, t0, t4
  add t5, t5, t2
  xor t4, t4, a4
  xpqc.funnel t4, a3, t4, 1
  or a5, a5, t5
  lw a4, 8(a2)
  lw a3, 8(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel t4, t4, a3, 1
  or a5, a5, t5
  lw a4, 12(a2)
  lw a3, 12(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel t4, t4, a3, 1
  or a5, a5, t5
  lw a4, 16(a2)
  lw a3, 16(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel t4, t4, a3, 1
  or a5, a5, t5
  lw a4, 20(a2)
  lw a3, 20(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel t4, t4, a3, 1
  or a5, a5, t5
  lw a4, 24(a2)
  lw a3, 24(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel t4, t4, a3, 1
  or a5, a5, t5
  lw a4, 28(a2)
  lw a3, 28(a1)
  xpqc.dsa.mac t5, a4, a6, t1
  add a3, a3, a7
  xpqc.dsa.mac a4, a4, t0, a3
  add t5, t5, t2
  xor a3, a3, a4
  xpqc.funnel a4, t4, a3, 1
  or a5, a5, t5
  srli a4, a4, 24
  sb a4, 0(a0)
  addi a1, a1, 32
  addi a2, a2, 32
  addi a0, a0, 1
  bne a1, t3, .Lxpqc_mldsa_make_hints_88_1
  li a4, 0x800000
  and a5, a5, a4
  seqz a0, a5
  ret
xpqc_end_function xpqc_mldsa_make_hints_88

xpqc_begin_function xpqc_mldsa_pack_high_bits_32
  li a6, 0x200802
  li a7, 16
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_32_1:  // 103 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 32(a1)
  lw a3, 4(a1)
  lw a2, 64(a1)
  lw t1, 36(a1)
  xpqc.dsa.round t2, a5, a6, a7
  lw a5, 68(a1)
  xpqc.dsa.round t3, a4, a6, a7
  xpqc.dsa.round t4, a2, a6, a7
  xpqc.dsa.round t5, a3, a6, a7
  lw a4, 8(a1)
  xpqc.dsa.round t1, t1, a6, a7
  lw a3, 40(a1)
  xpqc.dsa.round t6, a5, a6, a7
  lw a5, 72(a1)
  slli t2, t2, 28
  slli t3, t3, 28
  slli t4, t4, 28
  xpqc.funnel t2, t2, t5, 4
  xpqc.dsa.round t5, a4, a6, a7
  lw a4, 12(a1)
  xpqc.funnel t1, t3, t1, 4
  xpqc.dsa.round t3, a3, a6, a7
  lw a3, 44(a1)
  xpqc.funnel t4, t4, t6, 4
  xpqc.dsa.round t6, a5, a6, a7
  lw a5, 76(a1)
  xpqc.funnel t2, t2, t5, 4
  lw a2, 96(a1)
  xpqc.dsa.round t5, a4, a6, a7
  xpqc.dsa.round a4, a2, a6, a7
  lw a2, 100(a1)
  slli a4, a4, 28
  xpqc.dsa.round a2, a2, a6, a7
  xpqc.funnel t1, t1, t3, 4
  lw t3, 104(a1)
  xpqc.funnel a4, a4, a2, 4
  xpqc.dsa.round t3, t3, a6, a7
  lw a2, 108(a1)
  xpqc.dsa.round a3, a3, a6, a7
  xpqc.funnel t4, t4, t6, 4
  lw t6, 16(a1)
  xpqc.dsa.round a5, a5, a6, a7
  xpqc.funnel t3, a4, t3, 4
  lw a4, 48(a1)
  xpqc.dsa.round a2, a2, a6, a7
  xpqc.funnel t2, t2, t5, 4
  lw t5, 80(a1)
  xpqc.dsa.round t6, t6, a6, a7
  xpqc.funnel t1, t1, a3, 4
  lw a3, 112(a1)
  xpqc.dsa.round a4, a4, a6, a7
  xpqc.funnel t4, t4, a5, 4
  lw a5, 20(a1)
  xpqc.dsa.round t5, t5, a6, a7
  xpqc.funnel t3, t3, a2, 4
  lw a2, 52(a1)
  xpqc.dsa.round a3, a3, a6, a7
  xpqc.funnel t2, t2, t6, 4
  lw t6, 84(a1)
  xpqc.dsa.round a5, a5, a6, a7
  xpqc.funnel t1, t1, a4, 4
  lw a4, 116(a1)
  xpqc.dsa.round a2, a2, a6, a7
  xpqc.funnel t4, t4, t5, 4
  lw t5, 24(a1)
  xpqc.dsa.round t6, t6, a6, a7
  xpqc.funnel t3, t3, a3, 4
  lw a3, 56(a1)
  xpqc.dsa.round a4, a4, a6, a7
  xpqc.funnel t2, t2, a5, 4
  lw a5, 88(a1)
  xpqc.dsa.round t5, t5, a6, a7
  xpqc.funnel t1, t1, a2, 4
  lw a2, 120(a1)
  xpqc.dsa.round a3, a3, a6, a7
  xpqc.funnel t4, t4, t6, 4
  lw t6, 28(a1)
  xpqc.dsa.round a5, a5, a6, a7
  xpqc.funnel t3, t3, a4, 4
  lw a4, 60(a1)
  xpqc.dsa.round a2, a2, a6, a7
  xpqc.funnel t2, t2, t5, 4
  lw t5, 92(a1)
  xpqc.dsa.round t6, t6, a6, a7
  xpqc.funnel t1, t1, a3, 4
  lw a3, 124(a1)
  xpqc.dsa.round a4, a4, a6, a7
  xpqc.funnel t4, t4, a5, 4
  xpqc.dsa.round t5, t5, a6, a7
  xpqc.funnel t3, t3, a2, 4
  xpqc.dsa.round a5, a3, a6, a7
  xpqc.funnel a3, t2, t6, 4
  xpqc.funnel a4, t1, a4, 4
  xpqc.funnel a2, t4, t5, 4
  xpqc.funnel a5, t3, a5, 4
  sw a3, 0(a0)
  sw a4, 4(a0)
  sw a2, 8(a0)
  sw a5, 12(a0)
  addi a1, a1, 128
  addi a0, a0, 16
  bne a1, t0, .Lxpqc_mldsa_pack_high_bits_32_1
  ret
xpqc_end_function xpqc_mldsa_pack_high_bits_32

xpqc_begin_function xpqc_mldsa_find_phases_32
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  .cfi_offset s0, -16
  li a6, 65528
  li a7, 16
  mul a7, a2, a7
  addi a3, a7, 1
  li a7, 0xfff80
  li a5, 0x401000
  sub t0, a5, a3
  li t1, 0x80200
  li a5, 1023
  li a4, 0xffc00
  li t2, 0x100000
  li a2, 0x7fdff2
  slli a3, a3, 1
  sub a2, a2, a3
  li a3, 0x800000
  sub t3, a3, a2
  li a3, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_32_1:  // 259 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a0)
  lw t5, 1024(a0)
  lw t6, 0(a1)
  xpqc.dsa.mac a2, a2, a7, t0
  xpqc.dsa.mac t6, t6, a6, t1
  xpqc.dsa.mac t5, t5, a7, t0
  and s0, t6, a5
  xpqc.dsa.msc a2, s0, a7, a2
  and t6, t6, a4
  sw a2, 0(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, t6, t2, t5
  lw s0, 4(a0)
  sw a2, 1024(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1028(a0)
  lw t5, 4(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 4(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 8(a0)
  sw a2, 1028(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1032(a0)
  lw t5, 8(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 8(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 12(a0)
  sw a2, 1032(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1036(a0)
  lw t5, 12(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 12(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 16(a0)
  sw a2, 1036(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1040(a0)
  lw t5, 16(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 16(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 20(a0)
  sw a2, 1040(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1044(a0)
  lw t5, 20(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 20(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 24(a0)
  sw a2, 1044(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1048(a0)
  lw t5, 24(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 24(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 28(a0)
  sw a2, 1048(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1052(a0)
  lw t5, 28(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 28(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 32(a0)
  sw a2, 1052(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1056(a0)
  lw t5, 32(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 32(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 36(a0)
  sw a2, 1056(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1060(a0)
  lw t5, 36(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 36(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 40(a0)
  sw a2, 1060(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1064(a0)
  lw t5, 40(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 40(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 44(a0)
  sw a2, 1064(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1068(a0)
  lw t5, 44(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 44(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 48(a0)
  sw a2, 1068(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1072(a0)
  lw t5, 48(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 48(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 52(a0)
  sw a2, 1072(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1076(a0)
  lw t5, 52(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 52(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 56(a0)
  sw a2, 1076(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1080(a0)
  lw t5, 56(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 56(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  lw s0, 60(a0)
  sw a2, 1080(a0)
  add a2, a2, t3
  or a3, a3, a2
  lw a2, 1084(a0)
  lw t5, 60(a1)
  xpqc.dsa.mac t6, s0, a7, t0
  xpqc.dsa.mac s0, t5, a6, t1
  xpqc.dsa.mac t5, a2, a7, t0
  and a2, s0, a5
  xpqc.dsa.msc a2, a2, a7, t6
  and s0, s0, a4
  sw a2, 60(a0)
  add a2, a2, t3
  or a3, a3, a2
  xpqc.dsa.msc a2, s0, t2, t5
  addi a1, a1, 64
  sw a2, 1084(a0)
  add a2, a2, t3
  or a3, a3, a2
  addi a0, a0, 64
  bne a0, t4, .Lxpqc_mldsa_find_phases_32_1
  li a5, 0x800000
  and a3, a3, a5
  seqz a0, a3
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_32

xpqc_begin_function xpqc_mldsa_make_hints_32
  li a6, 16
  mul a6, a3, a6
  addi a6, a6, 1
  li a7, 0xfff80
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_32_1:  // 54 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a2)
  lw a4, 0(a1)
  lw a3, 4(a2)
  add a4, a4, a6
  xpqc.dsa.mac a5, a5, a7, a4
  lw t1, 4(a1)
  xor a4, a4, a5
  slli a4, a4, 31
  add t1, t1, a6
  xpqc.dsa.mac a5, a3, a7, t1
  lw a3, 8(a2)
  xor t1, t1, a5
  xpqc.funnel t1, a4, t1, 1
  lw a5, 8(a1)
  lw a4, 12(a2)
  add a5, a5, a6
  xpqc.dsa.mac a3, a3, a7, a5
  lw t2, 12(a1)
  xor a5, a5, a3
  xpqc.funnel t1, t1, a5, 1
  add t2, t2, a6
  xpqc.dsa.mac a5, a4, a7, t2
  lw a4, 16(a2)
  xor t2, t2, a5
  xpqc.funnel t1, t1, t2, 1
  lw a5, 16(a1)
  lw a3, 20(a2)
  add a5, a5, a6
  xpqc.dsa.mac a4, a4, a7, a5
  lw t2, 20(a1)
  xor a5, a5, a4
  xpqc.funnel t1, t1, a5, 1
  add t2, t2, a6
  xpqc.dsa.mac a5, a3, a7, t2
  lw a4, 24(a2)
  xor t2, t2, a5
  xpqc.funnel t1, t1, t2, 1
  lw a5, 24(a1)
  lw a3, 28(a2)
  add a5, a5, a6
  xpqc.dsa.mac a4, a4, a7, a5
  lw t2, 28(a1)
  xor a5, a5, a4
  xpqc.funnel t1, t1, a5, 1
  add t2, t2, a6
  xpqc.dsa.mac a5, a3, a7, t2
  addi a1, a1, 32
  xor t2, t2, a5
  xpqc.funnel a5, t1, t2, 1
  addi a2, a2, 32
  srli a5, a5, 24
  sb a5, 0(a0)
  addi a0, a0, 1
  bne a1, t0, .Lxpqc_mldsa_make_hints_32_1
  li a0, 1
  ret
xpqc_end_function xpqc_mldsa_make_hints_32
