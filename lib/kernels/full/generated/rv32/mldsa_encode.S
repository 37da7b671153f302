// Generated from src/xpqc/codegen/kernels/mldsa_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_pack_secret_2
  li a6, 65528
  li a7, 2
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_2_1:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 40(a1)
  lw a4, 44(a1)
  lw a3, 0(a1)
  xpqc.dsa.msc t1, a5, a6, a7
  lw a5, 4(a1)
  xpqc.dsa.msc t2, a4, a6, a7
  lw a4, 48(a1)
  xpqc.dsa.msc t3, a3, a6, a7
  slli t4, t1, 29
  xpqc.dsa.msc t5, a5, a6, a7
  lw a5, 8(a1)
  xpqc.funnel t2, t4, t2, 3
  xpqc.dsa.msc t4, a4, a6, a7
  lw a4, 52(a1)
  slli t3, t3, 29
  xpqc.funnel t3, t3, t5, 3
  xpqc.dsa.msc t5, a5, a6, a7
  lw a5, 12(a1)
  lw a3, 84(a1)
  xpqc.funnel t2, t2, t4, 3
  xpqc.dsa.msc t4, a3, a6, a7
  xpqc.dsa.msc t6, a4, a6, a7
  slli a4, t4, 29
  lw a3, 88(a1)
  lw a2, 56(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t3, t3, t5, 3
  lw t5, 92(a1)
  xpqc.funnel a4, a4, a3, 3
  xpqc.dsa.msc t5, t5, a6, a7
  lw a3, 96(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t2, t2, t6, 3
  lw t6, 16(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t5, a4, t5, 3
  lw a4, 60(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t3, t3, a5, 3
  lw a5, 100(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t2, t2, a2, 3
  lw a2, 20(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t5, t5, a3, 3
  lw a3, 64(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t3, t3, t6, 3
  lw t6, 104(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t2, t2, a4, 3
  lw a4, 24(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t5, t5, a5, 3
  lw a5, 68(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t3, t3, a2, 3
  lw a2, 108(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a3, 3
  lw a3, 28(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t5, t5, t6, 3
  lw t6, 72(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t3, t3, a4, 3
  lw a4, 112(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t2, t2, a5, 3
  lw a5, 32(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t5, t5, a2, 3
  lw a2, 76(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t3, t3, a3, 3
  lw a3, 116(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t2, t2, t6, 3
  lw t6, 36(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t5, t5, a4, 3
  lw a4, 80(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t3, t3, a5, 3
  lw a5, 120(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t2, t2, a2, 3
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t5, t5, a3, 3
  xpqc.dsa.msc a5, a5, a6, a7
  lw a3, 124(a1)
  xpqc.funnel t3, t3, t6, 3
  xpqc.funnel t2, t2, a4, 3
  xpqc.funnel t5, t5, a5, 3
  xpqc.dsa.msc t6, a3, a6, a7
  xpqc.funnel a5, t3, t1, 2
  xpqc.funnel a4, t2, t4, 1
  xpqc.funnel a3, t5, t6, 3
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  addi a1, a1, 128
  addi a0, a0, 12
  bne a1, t0, .Lxpqc_mldsa_pack_secret_2_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_2

xpqc_begin_function xpqc_mldsa_unpack_pair_2
  li a6, 65528
  li a7, 2050
  li t0, 11275
  li a5, 0
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_2_1:  // 326 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  andi t2, a4, 7
  andi t3, a3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 0(a0)
  or a5, a5, t2
  srli t2, a4, 3
  andi t2, t2, 7
  srli t3, a3, 3
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 4(a0)
  or a5, a5, t2
  srli t2, a4, 6
  andi t2, t2, 7
  srli t3, a3, 6
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 8(a0)
  or a5, a5, t2
  srli t2, a4, 9
  andi t2, t2, 7
  srli t3, a3, 9
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 12(a0)
  or a5, a5, t2
  srli t2, a4, 12
  andi t2, t2, 7
  srli t3, a3, 12
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 16(a0)
  or a5, a5, t2
  srli t2, a4, 15
  andi t2, t2, 7
  srli t3, a3, 15
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 20(a0)
  or a5, a5, t2
  srli t2, a4, 18
  andi t2, t2, 7
  srli t3, a3, 18
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 24(a0)
  or a5, a5, t2
  srli t2, a4, 21
  andi t2, t2, 7
  srli t3, a3, 21
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 28(a0)
  or a5, a5, t2
  srli t2, a4, 24
  andi t2, t2, 7
  srli t3, a3, 24
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 32(a0)
  or a5, a5, t2
  srli t2, a4, 27
  andi t2, t2, 7
  srli t3, a3, 27
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 36(a0)
  or a5, a5, t2
  lw t2, 4(a1)
  lw t3, 4(a2)
  xpqc.funnel a4, a4, t2, 30
  xpqc.funnel a3, a3, t3, 30
  andi a4, a4, 7
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 40(a0)
  or a5, a5, a4
  srli a4, t2, 1
  andi a4, a4, 7
  srli a3, t3, 1
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 44(a0)
  or a5, a5, a4
  srli a4, t2, 4
  andi a4, a4, 7
  srli a3, t3, 4
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 48(a0)
  or a5, a5, a4
  srli a4, t2, 7
  andi a4, a4, 7
  srli a3, t3, 7
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 52(a0)
  or a5, a5, a4
  srli a4, t2, 10
  andi a4, a4, 7
  srli a3, t3, 10
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 56(a0)
  or a5, a5, a4
  srli a4, t2, 13
  andi a4, a4, 7
  srli a3, t3, 13
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 60(a0)
  or a5, a5, a4
  srli a4, t2, 16
  andi a4, a4, 7
  srli a3, t3, 16
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 64(a0)
  or a5, a5, a4
  srli a4, t2, 19
  andi a4, a4, 7
  srli a3, t3, 19
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 68(a0)
  or a5, a5, a4
  srli a4, t2, 22
  andi a4, a4, 7
  srli a3, t3, 22
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 72(a0)
  or a5, a5, a4
  srli a4, t2, 25
  andi a4, a4, 7
  srli a3, t3, 25
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 76(a0)
  or a5, a5, a4
  srli a4, t2, 28
  andi a4, a4, 7
  srli a3, t3, 28
  andi a3, a3, 7
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 80(a0)
  or a5, a5, a4
  lw a4, 8(a1)
  lw a3, 8(a2)
  xpqc.funnel t2, t2, a4, 31
  xpqc.funnel t3, t3, a3, 31
  andi t2, t2, 7
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 84(a0)
  or a5, a5, t2
  srli t2, a4, 2
  andi t2, t2, 7
  srli t3, a3, 2
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 88(a0)
  or a5, a5, t2
  srli t2, a4, 5
  andi t2, t2, 7
  srli t3, a3, 5
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 92(a0)
  or a5, a5, t2
  srli t2, a4, 8
  andi t2, t2, 7
  srli t3, a3, 8
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 96(a0)
  or a5, a5, t2
  srli t2, a4, 11
  andi t2, t2, 7
  srli t3, a3, 11
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 100(a0)
  or a5, a5, t2
  srli t2, a4, 14
  andi t2, t2, 7
  srli t3, a3, 14
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 104(a0)
  or a5, a5, t2
  srli t2, a4, 17
  andi t2, t2, 7
  srli t3, a3, 17
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 108(a0)
  or a5, a5, t2
  srli t2, a4, 20
  andi t2, t2, 7
  srli t3, a3, 20
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 112(a0)
  or a5, a5, t2
  srli t2, a4, 23
  andi t2, t2, 7
  srli t3, a3, 23
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 116(a0)
  or a5, a5, t2
  srli t2, a4, 26
  andi t2, t2, 7
  srli t3, a3, 26
  andi t3, t3, 7
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 120(a0)
  or a5, a5, t2
  srli a4, a4, 29
  srli a3, a3, 29
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 124(a0)
  or a5, a5, a4
  addi a0, a0, 128
  addi a1, a1, 12
  addi a2, a2, 12
  bne a0, t1, .Lxpqc_mldsa_unpack_pair_2_1
  li a4, 16400
  and a5, a5, a4
  seqz a0, a5
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_2

xpqc_begin_function xpqc_mldsa_pack_secret_4
  li a6, 65528
  li a7, 4
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_4_1:  // 103 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 32(a1)
  lw a3, 4(a1)
  lw a2, 64(a1)
  lw t1, 36(a1)
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 68(a1)
  xpqc.dsa.msc t3, a4, a6, a7
  xpqc.dsa.msc t4, a2, a6, a7
  xpqc.dsa.msc t5, a3, a6, a7
  lw a4, 8(a1)
  xpqc.dsa.msc t1, t1, a6, a7
  lw a3, 40(a1)
  xpqc.dsa.msc t6, a5, a6, a7
  lw a5, 72(a1)
  slli t2, t2, 28
  slli t3, t3, 28
  slli t4, t4, 28
  xpqc.funnel t2, t2, t5, 4
  xpqc.dsa.msc t5, a4, a6, a7
  lw a4, 12(a1)
  xpqc.funnel t1, t3, t1, 4
  xpqc.dsa.msc t3, a3, a6, a7
  lw a3, 44(a1)
  xpqc.funnel t4, t4, t6, 4
  xpqc.dsa.msc t6, a5, a6, a7
  lw a5, 76(a1)
  xpqc.funnel t2, t2, t5, 4
  lw a2, 96(a1)
  xpqc.dsa.msc t5, a4, a6, a7
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 100(a1)
  slli a4, a4, 28
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t1, t1, t3, 4
  lw t3, 104(a1)
  xpqc.funnel a4, a4, a2, 4
  xpqc.dsa.msc t3, t3, a6, a7
  lw a2, 108(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t4, t4, t6, 4
  lw t6, 16(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t3, a4, t3, 4
  lw a4, 48(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t2, t2, t5, 4
  lw t5, 80(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t1, t1, a3, 4
  lw a3, 112(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t4, t4, a5, 4
  lw a5, 20(a1)
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.funnel t3, t3, a2, 4
  lw a2, 52(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t2, t2, t6, 4
  lw t6, 84(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t1, t1, a4, 4
  lw a4, 116(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t4, t4, t5, 4
  lw t5, 24(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t3, t3, a3, 4
  lw a3, 56(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a5, 4
  lw a5, 88(a1)
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.funnel t1, t1, a2, 4
  lw a2, 120(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.funnel t4, t4, t6, 4
  lw t6, 28(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.funnel t3, t3, a4, 4
  lw a4, 60(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel t2, t2, t5, 4
  lw t5, 92(a1)
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.funnel t1, t1, a3, 4
  lw a3, 124(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t4, t4, a5, 4
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.funnel t3, t3, a2, 4
  xpqc.dsa.msc a5, a3, a6, a7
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
  bne a1, t0, .Lxpqc_mldsa_pack_secret_4_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_4

xpqc_begin_function xpqc_mldsa_unpack_pair_4
  li a6, 65528
  li a7, 4100
  li t0, 7175
  li a5, 0
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_4_1:  // 82 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  andi t2, a4, 15
  andi t3, a3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 0(a0)
  or a5, a5, t2
  srli t2, a4, 4
  andi t2, t2, 15
  srli t3, a3, 4
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 4(a0)
  or a5, a5, t2
  srli t2, a4, 8
  andi t2, t2, 15
  srli t3, a3, 8
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 8(a0)
  or a5, a5, t2
  srli t2, a4, 12
  andi t2, t2, 15
  srli t3, a3, 12
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 12(a0)
  or a5, a5, t2
  srli t2, a4, 16
  andi t2, t2, 15
  srli t3, a3, 16
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 16(a0)
  or a5, a5, t2
  srli t2, a4, 20
  andi t2, t2, 15
  srli t3, a3, 20
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 20(a0)
  or a5, a5, t2
  srli t2, a4, 24
  andi t2, t2, 15
  srli t3, a3, 24
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 24(a0)
  or a5, a5, t2
  srli a4, a4, 28
  srli a3, a3, 28
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 28(a0)
  or a5, a5, a4
  addi a0, a0, 32
  addi a1, a1, 4
  addi a2, a2, 4
  bne a0, t1, .Lxpqc_mldsa_unpack_pair_4_1
  li a4, 16400
  and a5, a5, a4
  seqz a0, a5
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_4

xpqc_begin_function xpqc_mldsa_pack_z_17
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
  li a6, 65528
  li a7, 0x20000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_17_1:  // 133 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 4(a1)
  lw a4, 12(a1)
  lw a3, 20(a1)
  lw a2, 32(a1)
  lw t1, 40(a1)
  lw t2, 48(a1)
  lw t3, 8(a1)
  lw t4, 16(a1)
  lw t5, 24(a1)
  lw t6, 36(a1)
  lw s0, 44(a1)
  lw s1, 52(a1)
  lw s2, 0(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a3, a6, a7
  lw s3, 28(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.dsa.msc t1, t1, a6, a7
  xpqc.dsa.msc t2, t2, a6, a7
  lw s4, 56(a1)
  lw s5, 68(a1)
  lw s6, 64(a1)
  xpqc.dsa.msc s5, s5, a6, a7
  xpqc.dsa.msc t3, t3, a6, a7
  xpqc.dsa.msc t4, t4, a6, a7
  lw s7, 72(a1)
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.dsa.msc t6, t6, a6, a7
  lw s8, 76(a1)
  xpqc.dsa.msc s0, s0, a6, a7
  xpqc.dsa.msc s8, s8, a6, a7
  xpqc.dsa.msc s1, s1, a6, a7
  lw s9, 60(a1)
  lw s10, 80(a1)
  xpqc.dsa.msc s7, s7, a6, a7
  xpqc.dsa.msc s10, s10, a6, a7
  lw s11, 84(a1)
  xpqc.dsa.msc s2, s2, a6, a7
  xpqc.dsa.msc s11, s11, a6, a7
  slli ra, a5, 14
  xpqc.dsa.msc s3, s3, a6, a7
  xpqc.dsa.msc s4, s4, a6, a7
  xpqc.dsa.msc s6, s6, a6, a7
  xpqc.funnel t3, ra, t3, 18
  lw ra, 88(a1)
  xpqc.dsa.msc s9, s9, a6, a7
  xpqc.dsa.msc ra, ra, a6, a7
  slli s2, s2, 14
  slli s6, s6, 14
  xpqc.funnel a5, s2, a5, 14
  lw s2, 96(a1)
  xpqc.funnel t3, t3, a4, 10
  xpqc.dsa.msc s2, s2, a6, a7
  slli a4, a4, 14
  xpqc.funnel t4, a4, t4, 18
  lw a4, 100(a1)
  xpqc.funnel t4, t4, a3, 6
  xpqc.dsa.msc a4, a4, a6, a7
  slli a3, a3, 14
  xpqc.funnel t5, a3, t5, 18
  lw a3, 104(a1)
  xpqc.funnel t5, t5, s3, 2
  xpqc.dsa.msc a3, a3, a6, a7
  slli s3, s3, 14
  xpqc.funnel s3, s3, a2, 16
  slli a2, a2, 14
  xpqc.funnel t6, a2, t6, 18
  lw a2, 112(a1)
  xpqc.funnel t6, t6, t1, 12
  xpqc.dsa.msc a2, a2, a6, a7
  slli t1, t1, 14
  xpqc.funnel t1, t1, s0, 18
  lw s0, 108(a1)
  xpqc.funnel t1, t1, t2, 8
  xpqc.dsa.msc s0, s0, a6, a7
  slli t2, t2, 14
  xpqc.funnel t2, t2, s1, 18
  lw s1, 116(a1)
  xpqc.funnel t2, t2, s4, 4
  xpqc.dsa.msc s1, s1, a6, a7
  slli s4, s4, 14
  xpqc.funnel s4, s4, s9, 18
  lw s9, 92(a1)
  xpqc.funnel s6, s6, s5, 14
  slli s5, s5, 14
  xpqc.dsa.msc s9, s9, a6, a7
  xpqc.funnel s5, s5, s7, 18
  lw s7, 120(a1)
  xpqc.funnel s5, s5, s8, 10
  slli s8, s8, 14
  xpqc.dsa.msc s7, s7, a6, a7
  xpqc.funnel s8, s8, s10, 18
  lw s10, 124(a1)
  xpqc.funnel s8, s8, s11, 6
  slli s11, s11, 14
  xpqc.funnel s11, s11, ra, 18
  slli ra, s2, 14
  xpqc.funnel ra, ra, a4, 18
  slli a4, a3, 14
  xpqc.funnel a4, a4, s0, 18
  slli s0, a2, 14
  xpqc.funnel s0, s0, s1, 18
  xpqc.dsa.msc s10, s10, a6, a7
  slli s1, s9, 14
  xpqc.funnel s9, s11, s9, 2
  slli s11, s7, 14
  xpqc.funnel s1, s1, s2, 16
  xpqc.funnel a3, ra, a3, 12
  xpqc.funnel a4, a4, a2, 8
  xpqc.funnel a2, s0, s7, 4
  xpqc.funnel s0, s11, s10, 18
  sw a5, 0(a0)
  sw t3, 4(a0)
  sw t4, 8(a0)
  sw t5, 12(a0)
  sw s3, 16(a0)
  sw t6, 20(a0)
  sw t1, 24(a0)
  sw t2, 28(a0)
  sw s4, 32(a0)
  sw s6, 36(a0)
  sw s5, 40(a0)
  sw s8, 44(a0)
  sw s9, 48(a0)
  sw s1, 52(a0)
  sw a3, 56(a0)
  sw a4, 60(a0)
  sw a2, 64(a0)
  sw s0, 68(a0)
  addi a1, a1, 128
  addi a0, a0, 72
  bne a1, t0, .Lxpqc_mldsa_pack_z_17_1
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
xpqc_end_function xpqc_mldsa_pack_z_17

xpqc_begin_function xpqc_mldsa_unpack_mask_17
  li a6, 65528
  li a5, 0x3ffff
  li a7, 0x20000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_17_1:  // 145 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 18
  sw a2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 4
  sw a4, 4(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 8(a0)
  xpqc.funnel a4, a3, a2, 22
  srli a3, a2, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 12(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 12(a1)
  sw a4, 16(a0)
  xpqc.funnel a4, a2, a3, 26
  srli a2, a3, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 20(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 24(a0)
  xpqc.funnel a4, a3, a2, 30
  lw a3, 20(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 28(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 2
  sw a4, 32(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 24(a1)
  sw a4, 36(a0)
  xpqc.funnel a4, a3, a2, 20
  srli a3, a2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 40(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 28(a1)
  sw a4, 44(a0)
  xpqc.funnel a4, a2, a3, 24
  srli a2, a3, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 48(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 32(a1)
  sw a4, 52(a0)
  xpqc.funnel a4, a3, a2, 28
  srli a2, a2, 14
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 56(a0)
  sw a3, 60(a0)
  lw a4, 36(a1)
  lw a3, 40(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 18
  sw a2, 64(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 4
  sw a4, 68(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 44(a1)
  sw a4, 72(a0)
  xpqc.funnel a4, a3, a2, 22
  srli a3, a2, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 76(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 48(a1)
  sw a4, 80(a0)
  xpqc.funnel a4, a2, a3, 26
  srli a2, a3, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 84(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 52(a1)
  sw a4, 88(a0)
  xpqc.funnel a4, a3, a2, 30
  lw a3, 56(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 92(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 2
  sw a4, 96(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 60(a1)
  sw a4, 100(a0)
  xpqc.funnel a4, a3, a2, 20
  srli a3, a2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 104(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 64(a1)
  sw a4, 108(a0)
  xpqc.funnel a4, a2, a3, 24
  srli a2, a3, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 112(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 68(a1)
  sw a4, 116(a0)
  xpqc.funnel a4, a3, a2, 28
  srli a2, a2, 14
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 120(a0)
  sw a3, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 72
  bne a0, t0, .Lxpqc_mldsa_unpack_mask_17_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_17

xpqc_begin_function xpqc_mldsa_unpack_z_17
  li a6, 65528
  addi a7, a2, -1
  slli a2, a2, 1
  addi a2, a2, -1
  li a5, 0x800000
  sub t0, a5, a2
  li a4, 0
  li a5, 0x3ffff
  li t1, 0x20000
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_17_1:  // 241 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 4(a1)
  and t3, a3, a5
  xpqc.dsa.msc t3, t3, a6, t1
  xpqc.funnel a3, a3, a2, 18
  sw t3, 0(a0)
  xpqc.dsa.mac t3, t3, a6, a7
  and a3, a3, a5
  add t3, t3, t0
  or a4, a4, t3
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 4
  sw a3, 4(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 8(a1)
  sw a3, 8(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 22
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 8
  sw a3, 12(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 12(a1)
  sw a3, 16(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 26
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 12
  sw a3, 20(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 16(a1)
  sw a3, 24(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 30
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw a2, 20(a1)
  sw a3, 28(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 2
  sw a3, 32(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 24(a1)
  sw a3, 36(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 20
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 6
  sw a3, 40(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 28(a1)
  sw a3, 44(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 10
  sw a3, 48(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 32(a1)
  sw a3, 52(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, t3, 14
  sw a3, 56(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.dsa.msc a3, t3, a6, t1
  add t4, t4, t0
  or a4, a4, t4
  sw a3, 60(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  lw a3, 36(a1)
  add t3, t3, t0
  or a4, a4, t3
  and a2, a3, a5
  xpqc.dsa.msc a2, a2, a6, t1
  lw t3, 40(a1)
  sw a2, 64(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  xpqc.funnel a3, a3, t3, 18
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 4
  sw a3, 68(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 44(a1)
  sw a3, 72(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 22
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 8
  sw a3, 76(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 48(a1)
  sw a3, 80(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 26
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 12
  sw a3, 84(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 52(a1)
  sw a3, 88(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 30
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw t3, 56(a1)
  sw a3, 92(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 2
  sw a3, 96(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 60(a1)
  sw a3, 100(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 20
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 6
  sw a3, 104(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 64(a1)
  sw a3, 108(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 10
  sw a3, 112(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 68(a1)
  sw a3, 116(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, a2, 14
  sw a3, 120(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  xpqc.dsa.msc a3, a2, a6, t1
  add t3, t3, t0
  or a4, a4, t3
  sw a3, 124(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  addi a0, a0, 128
  add t3, t3, t0
  or a4, a4, t3
  addi a1, a1, 72
  bne a0, t2, .Lxpqc_mldsa_unpack_z_17_1
  li a5, 0x800000
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_z_17

xpqc_begin_function xpqc_mldsa_pack_z_19
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -12
  .cfi_offset s2, -8
  li a6, 65528
  li a7, 0x80000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_19_1:  // 135 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 4(a1)
  lw a4, 16(a1)
  lw a3, 36(a1)
  lw a2, 48(a1)
  lw t1, 8(a1)
  lw t2, 20(a1)
  lw t3, 40(a1)
  lw t4, 52(a1)
  lw t5, 0(a1)
  xpqc.dsa.msc t6, a5, a6, a7
  lw a5, 12(a1)
  xpqc.dsa.msc a4, a4, a6, a7
  lw s0, 24(a1)
  lw s1, 32(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  lw s2, 44(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.dsa.msc t1, t1, a6, a7
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.dsa.msc t3, t3, a6, a7
  xpqc.dsa.msc t4, t4, a6, a7
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.dsa.msc s0, s0, a6, a7
  xpqc.dsa.msc s1, s1, a6, a7
  xpqc.dsa.msc s2, s2, a6, a7
  slli t5, t5, 12
  slli s1, s1, 12
  xpqc.funnel t5, t5, t6, 12
  slli t6, t6, 12
  xpqc.funnel t1, t6, t1, 20
  lw t6, 68(a1)
  xpqc.funnel t1, t1, a5, 4
  xpqc.dsa.msc t6, t6, a6, a7
  slli a5, a5, 12
  xpqc.funnel a5, a5, a4, 16
  slli a4, a4, 12
  xpqc.funnel t2, a4, t2, 20
  lw a4, 80(a1)
  xpqc.funnel t2, t2, s0, 8
  xpqc.dsa.msc a4, a4, a6, a7
  slli s0, s0, 12
  xpqc.funnel s1, s1, a3, 12
  slli a3, a3, 12
  xpqc.funnel t3, a3, t3, 20
  lw a3, 72(a1)
  xpqc.funnel t3, t3, s2, 4
  xpqc.dsa.msc a3, a3, a6, a7
  slli s2, s2, 12
  xpqc.funnel s2, s2, a2, 16
  slli a2, a2, 12
  xpqc.funnel t4, a2, t4, 20
  lw a2, 84(a1)
  sw t5, 0(a0)
  lw t5, 56(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.dsa.msc t5, t5, a6, a7
  sw t1, 4(a0)
  lw t1, 100(a1)
  xpqc.funnel t4, t4, t5, 8
  xpqc.dsa.msc t1, t1, a6, a7
  slli t5, t5, 12
  sw a5, 8(a0)
  lw a5, 104(a1)
  sw t2, 12(a0)
  lw t2, 28(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.dsa.msc t2, t2, a6, a7
  sw s1, 20(a0)
  lw s1, 112(a1)
  xpqc.funnel s0, s0, t2, 20
  lw t2, 64(a1)
  xpqc.dsa.msc s1, s1, a6, a7
  xpqc.dsa.msc t2, t2, a6, a7
  sw s0, 16(a0)
  lw s0, 116(a1)
  slli t2, t2, 12
  xpqc.dsa.msc s0, s0, a6, a7
  xpqc.funnel t2, t2, t6, 12
  slli t6, t6, 12
  xpqc.funnel t6, t6, a3, 20
  lw a3, 76(a1)
  sw t3, 24(a0)
  lw t3, 88(a1)
  xpqc.dsa.msc a3, a3, a6, a7
  xpqc.dsa.msc t3, t3, a6, a7
  xpqc.funnel t6, t6, a3, 4
  slli a3, a3, 12
  xpqc.funnel a3, a3, a4, 16
  slli a4, a4, 12
  xpqc.funnel a4, a4, a2, 20
  lw a2, 96(a1)
  xpqc.funnel a4, a4, t3, 8
  xpqc.dsa.msc a2, a2, a6, a7
  slli t3, t3, 12
  slli a2, a2, 12
  xpqc.funnel a2, a2, t1, 12
  slli t1, t1, 12
  xpqc.funnel t1, t1, a5, 20
  lw a5, 108(a1)
  sw s2, 28(a0)
  lw s2, 120(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.dsa.msc s2, s2, a6, a7
  xpqc.funnel t1, t1, a5, 4
  slli a5, a5, 12
  xpqc.funnel a5, a5, s1, 16
  slli s1, s1, 12
  xpqc.funnel s0, s1, s0, 20
  lw s1, 60(a1)
  xpqc.funnel s0, s0, s2, 8
  xpqc.dsa.msc s1, s1, a6, a7
  slli s2, s2, 12
  xpqc.funnel s1, t5, s1, 20
  lw t5, 92(a1)
  sw t4, 32(a0)
  lw t4, 124(a1)
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.dsa.msc t4, t4, a6, a7
  xpqc.funnel t3, t3, t5, 20
  xpqc.funnel t4, s2, t4, 20
  sw s1, 36(a0)
  sw t2, 40(a0)
  sw t6, 44(a0)
  sw a3, 48(a0)
  sw a4, 52(a0)
  sw t3, 56(a0)
  sw a2, 60(a0)
  sw t1, 64(a0)
  sw a5, 68(a0)
  sw s0, 72(a0)
  sw t4, 76(a0)
  addi a1, a1, 128
  addi a0, a0, 80
  bne a1, t0, .Lxpqc_mldsa_pack_z_19_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_z_19

xpqc_begin_function xpqc_mldsa_unpack_mask_19
  li a6, 65528
  li a5, 0xfffff
  li a7, 0x80000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_19_1:  // 143 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 20
  sw a2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 8
  sw a4, 4(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 8(a0)
  xpqc.funnel a4, a3, a2, 28
  lw a3, 12(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 12(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 4
  sw a4, 16(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 20(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a2, a2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 24(a0)
  sw a3, 28(a0)
  lw a4, 20(a1)
  lw a3, 24(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 20
  sw a2, 32(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 8
  sw a4, 36(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 28(a1)
  sw a4, 40(a0)
  xpqc.funnel a4, a3, a2, 28
  lw a3, 32(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 44(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 4
  sw a4, 48(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 36(a1)
  sw a4, 52(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a2, a2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 56(a0)
  sw a3, 60(a0)
  lw a4, 40(a1)
  lw a3, 44(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 20
  sw a2, 64(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 8
  sw a4, 68(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 48(a1)
  sw a4, 72(a0)
  xpqc.funnel a4, a3, a2, 28
  lw a3, 52(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 76(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 4
  sw a4, 80(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 56(a1)
  sw a4, 84(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a2, a2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 88(a0)
  sw a3, 92(a0)
  lw a4, 60(a1)
  lw a3, 64(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 20
  sw a2, 96(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 8
  sw a4, 100(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 68(a1)
  sw a4, 104(a0)
  xpqc.funnel a4, a3, a2, 28
  lw a3, 72(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 108(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 4
  sw a4, 112(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 76(a1)
  sw a4, 116(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a2, a2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 120(a0)
  sw a3, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 80
  bne a0, t0, .Lxpqc_mldsa_unpack_mask_19_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_19

xpqc_begin_function xpqc_mldsa_unpack_z_19
  li a6, 65528
  addi a7, a2, -1
  slli a2, a2, 1
  addi a2, a2, -1
  li a5, 0x800000
  sub t0, a5, a2
  li a4, 0
  li a5, 0xfffff
  li t1, 0x80000
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_19_1:  // 239 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 4(a1)
  and t3, a3, a5
  xpqc.dsa.msc t3, t3, a6, t1
  xpqc.funnel a3, a3, a2, 20
  sw t3, 0(a0)
  xpqc.dsa.mac t3, t3, a6, a7
  and a3, a3, a5
  add t3, t3, t0
  or a4, a4, t3
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 8
  sw a3, 4(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 8(a1)
  sw a3, 8(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw a2, 12(a1)
  sw a3, 12(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, a2, 4
  sw a3, 16(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and t3, t3, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, t3, a6, t1
  lw t3, 16(a1)
  sw a3, 20(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli t3, t3, 12
  sw a3, 24(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.dsa.msc a3, t3, a6, t1
  add t4, t4, t0
  or a4, a4, t4
  sw a3, 28(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  lw a3, 20(a1)
  add t3, t3, t0
  or a4, a4, t3
  and a2, a3, a5
  xpqc.dsa.msc a2, a2, a6, t1
  lw t3, 24(a1)
  sw a2, 32(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  xpqc.funnel a3, a3, t3, 20
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 8
  sw a3, 36(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 28(a1)
  sw a3, 40(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw t3, 32(a1)
  sw a3, 44(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 4
  sw a3, 48(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 36(a1)
  sw a3, 52(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, a2, 12
  sw a3, 56(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  xpqc.dsa.msc a3, a2, a6, t1
  add t3, t3, t0
  or a4, a4, t3
  sw a3, 60(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  lw a3, 40(a1)
  add t3, t3, t0
  or a4, a4, t3
  and a2, a3, a5
  xpqc.dsa.msc a2, a2, a6, t1
  lw t3, 44(a1)
  sw a2, 64(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  xpqc.funnel a3, a3, t3, 20
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 8
  sw a3, 68(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 48(a1)
  sw a3, 72(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw t3, 52(a1)
  sw a3, 76(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 4
  sw a3, 80(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 56(a1)
  sw a3, 84(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, a2, 12
  sw a3, 88(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  xpqc.dsa.msc a3, a2, a6, t1
  add t3, t3, t0
  or a4, a4, t3
  sw a3, 92(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  lw a3, 60(a1)
  add t3, t3, t0
  or a4, a4, t3
  and a2, a3, a5
  xpqc.dsa.msc a2, a2, a6, t1
  lw t3, 64(a1)
  sw a2, 96(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  xpqc.funnel a3, a3, t3, 20
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 8
  sw a3, 100(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 68(a1)
  sw a3, 104(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 28
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  lw t3, 72(a1)
  sw a3, 108(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, a2, t3, 16
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, t3, 4
  sw a3, 112(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  and a2, a2, a5
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.msc a3, a2, a6, t1
  lw a2, 76(a1)
  sw a3, 116(a0)
  xpqc.dsa.mac t4, a3, a6, a7
  xpqc.funnel a3, t3, a2, 24
  add t4, t4, t0
  or a4, a4, t4
  and a3, a3, a5
  xpqc.dsa.msc a3, a3, a6, t1
  srli a2, a2, 12
  sw a3, 120(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  xpqc.dsa.msc a3, a2, a6, t1
  add t3, t3, t0
  or a4, a4, t3
  sw a3, 124(a0)
  xpqc.dsa.mac t3, a3, a6, a7
  addi a0, a0, 128
  add t3, t3, t0
  or a4, a4, t3
  addi a1, a1, 80
  bne a0, t2, .Lxpqc_mldsa_unpack_z_19_1
  li a5, 0x800000
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_z_19

xpqc_begin_function xpqc_mldsa_unpack_t0
  li a6, 65528
  li a5, 8191
  li a7, 4096
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t0_1:  // 142 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  srli t1, a4, 13
  sw a2, 0(a0)
  and t1, t1, a5
  xpqc.dsa.msc a2, t1, a6, a7
  xpqc.funnel a4, a4, a3, 26
  sw a2, 4(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 7
  sw a4, 8(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 12(a0)
  xpqc.funnel a4, a3, a2, 20
  srli a3, a2, 1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 16(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 14
  sw a4, 20(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 12(a1)
  sw a4, 24(a0)
  xpqc.funnel a4, a2, a3, 27
  srli a2, a3, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 28(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 32(a0)
  xpqc.funnel a4, a3, a2, 21
  srli a3, a2, 2
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 36(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 15
  sw a4, 40(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 20(a1)
  sw a4, 44(a0)
  xpqc.funnel a4, a2, a3, 28
  srli a2, a3, 9
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 48(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 24(a1)
  sw a4, 52(a0)
  xpqc.funnel a4, a3, a2, 22
  srli a3, a2, 3
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 56(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 16
  sw a4, 60(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 28(a1)
  sw a4, 64(a0)
  xpqc.funnel a4, a2, a3, 29
  srli a2, a3, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 68(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 32(a1)
  sw a4, 72(a0)
  xpqc.funnel a4, a3, a2, 23
  srli a3, a2, 4
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 76(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 17
  sw a4, 80(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 36(a1)
  sw a4, 84(a0)
  xpqc.funnel a4, a2, a3, 30
  srli a2, a3, 11
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 88(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 40(a1)
  sw a4, 92(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a3, a2, 5
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 96(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 18
  sw a4, 100(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 44(a1)
  sw a4, 104(a0)
  xpqc.funnel a4, a2, a3, 31
  srli a2, a3, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 108(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 48(a1)
  sw a4, 112(a0)
  xpqc.funnel a4, a3, a2, 25
  srli a3, a2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 116(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a2, a2, 19
  sw a4, 120(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  addi a1, a1, 52
  sw a4, 124(a0)
  addi a0, a0, 128
  bne a0, t0, .Lxpqc_mldsa_unpack_t0_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t0

xpqc_begin_function xpqc_mldsa_unpack_t1
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t1_1:  // 105 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  andi a3, a5, 1023
  sw a3, 0(a0)
  srli a3, a5, 10
  andi a3, a3, 1023
  sw a3, 4(a0)
  srli a3, a5, 20
  andi a3, a3, 1023
  sw a3, 8(a0)
  xpqc.funnel a5, a5, a4, 30
  srli a3, a4, 8
  andi a5, a5, 1023
  sw a5, 12(a0)
  andi a3, a3, 1023
  sw a3, 16(a0)
  srli a5, a4, 18
  andi a5, a5, 1023
  sw a5, 20(a0)
  lw a5, 8(a1)
  lw a3, 12(a1)
  xpqc.funnel a4, a4, a5, 28
  srli a2, a5, 6
  andi a4, a4, 1023
  sw a4, 24(a0)
  andi a2, a2, 1023
  sw a2, 28(a0)
  srli a4, a5, 16
  andi a4, a4, 1023
  sw a4, 32(a0)
  xpqc.funnel a5, a5, a3, 26
  srli a4, a3, 4
  andi a5, a5, 1023
  sw a5, 36(a0)
  andi a4, a4, 1023
  sw a4, 40(a0)
  srli a5, a3, 14
  andi a5, a5, 1023
  sw a5, 44(a0)
  lw a5, 16(a1)
  lw a4, 20(a1)
  xpqc.funnel a3, a3, a5, 24
  srli a2, a5, 2
  andi a3, a3, 1023
  sw a3, 48(a0)
  andi a2, a2, 1023
  sw a2, 52(a0)
  srli a3, a5, 12
  andi a3, a3, 1023
  sw a3, 56(a0)
  srli a5, a5, 22
  sw a5, 60(a0)
  andi a5, a4, 1023
  sw a5, 64(a0)
  srli a5, a4, 10
  andi a5, a5, 1023
  sw a5, 68(a0)
  srli a5, a4, 20
  andi a5, a5, 1023
  sw a5, 72(a0)
  lw a5, 24(a1)
  lw a3, 28(a1)
  xpqc.funnel a4, a4, a5, 30
  srli a2, a5, 8
  andi a4, a4, 1023
  sw a4, 76(a0)
  andi a2, a2, 1023
  sw a2, 80(a0)
  srli a4, a5, 18
  andi a4, a4, 1023
  sw a4, 84(a0)
  xpqc.funnel a5, a5, a3, 28
  srli a4, a3, 6
  andi a5, a5, 1023
  sw a5, 88(a0)
  andi a4, a4, 1023
  sw a4, 92(a0)
  srli a5, a3, 16
  andi a5, a5, 1023
  sw a5, 96(a0)
  lw a5, 32(a1)
  lw a4, 36(a1)
  xpqc.funnel a3, a3, a5, 26
  srli a2, a5, 4
  andi a3, a3, 1023
  sw a3, 100(a0)
  andi a2, a2, 1023
  sw a2, 104(a0)
  srli a3, a5, 14
  andi a3, a3, 1023
  sw a3, 108(a0)
  xpqc.funnel a5, a5, a4, 24
  srli a3, a4, 2
  andi a5, a5, 1023
  sw a5, 112(a0)
  andi a3, a3, 1023
  sw a3, 116(a0)
  srli a5, a4, 12
  andi a5, a5, 1023
  sw a5, 120(a0)
  srli a4, a4, 22
  sw a4, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 40
  bne a0, a6, .Lxpqc_mldsa_unpack_t1_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t1
