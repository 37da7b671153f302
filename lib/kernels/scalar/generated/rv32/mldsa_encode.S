// Generated from src/xpqc/codegen/kernels/mldsa_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_pack_secret_2
  li a5, 2
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_2_1:  // 134 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a3, a3, 3
  or a4, a4, a3
  lw a3, 8(a1)
  lw a2, 12(a1)
  sub a3, a5, a3
  slli a3, a3, 6
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 9
  or a4, a4, a3
  lw a3, 16(a1)
  lw a2, 20(a1)
  sub a3, a5, a3
  slli a3, a3, 12
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 15
  or a4, a4, a3
  lw a3, 24(a1)
  lw a2, 28(a1)
  sub a3, a5, a3
  slli a3, a3, 18
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 21
  or a4, a4, a3
  lw a3, 32(a1)
  lw a2, 36(a1)
  sub a3, a5, a3
  slli a3, a3, 24
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 27
  or a4, a4, a3
  lw a3, 40(a1)
  lw a2, 44(a1)
  sub a3, a5, a3
  slli a7, a3, 30
  or a4, a4, a7
  sw a4, 0(a0)
  srli a3, a3, 2
  sub a4, a5, a2
  slli a4, a4, 1
  or a3, a3, a4
  lw a4, 48(a1)
  lw a2, 52(a1)
  sub a4, a5, a4
  slli a4, a4, 4
  or a3, a3, a4
  sub a4, a5, a2
  slli a4, a4, 7
  or a3, a3, a4
  lw a4, 56(a1)
  lw a2, 60(a1)
  sub a4, a5, a4
  slli a4, a4, 10
  or a3, a3, a4
  sub a4, a5, a2
  slli a4, a4, 13
  or a3, a3, a4
  lw a4, 64(a1)
  lw a2, 68(a1)
  sub a4, a5, a4
  slli a4, a4, 16
  or a3, a3, a4
  sub a4, a5, a2
  slli a4, a4, 19
  or a3, a3, a4
  lw a4, 72(a1)
  lw a2, 76(a1)
  sub a4, a5, a4
  slli a4, a4, 22
  or a3, a3, a4
  sub a4, a5, a2
  slli a4, a4, 25
  or a3, a3, a4
  lw a4, 80(a1)
  lw a2, 84(a1)
  sub a4, a5, a4
  slli a4, a4, 28
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 31
  or a3, a3, a2
  sw a3, 4(a0)
  srli a4, a4, 1
  lw a3, 88(a1)
  lw a2, 92(a1)
  sub a3, a5, a3
  slli a3, a3, 2
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 5
  or a4, a4, a3
  lw a3, 96(a1)
  lw a2, 100(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 11
  or a4, a4, a3
  lw a3, 104(a1)
  lw a2, 108(a1)
  sub a3, a5, a3
  slli a3, a3, 14
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 17
  or a4, a4, a3
  lw a3, 112(a1)
  lw a2, 116(a1)
  sub a3, a5, a3
  slli a3, a3, 20
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 23
  or a4, a4, a3
  lw a3, 120(a1)
  lw a2, 124(a1)
  sub a3, a5, a3
  slli a3, a3, 26
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 29
  or a4, a4, a3
  sw a4, 8(a0)
  addi a1, a1, 128
  addi a0, a0, 12
  bne a1, a6, .Lxpqc_mldsa_pack_secret_2_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_2

xpqc_begin_function xpqc_mldsa_unpack_pair_2
  li a5, 2050
  li a6, 11275
  li a4, 0
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_2_1:  // 334 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw t0, 0(a2)
  andi t1, a3, 7
  andi t2, t0, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 0(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 3
  andi t1, t1, 7
  srli t2, t0, 3
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 4(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 6
  andi t1, t1, 7
  srli t2, t0, 6
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 8(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 9
  andi t1, t1, 7
  srli t2, t0, 9
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 12(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 12
  andi t1, t1, 7
  srli t2, t0, 12
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 16(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 15
  andi t1, t1, 7
  srli t2, t0, 15
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 20(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 18
  andi t1, t1, 7
  srli t2, t0, 18
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 24(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 21
  andi t1, t1, 7
  srli t2, t0, 21
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 28(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 24
  andi t1, t1, 7
  srli t2, t0, 24
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 32(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 27
  andi t1, t1, 7
  srli t2, t0, 27
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 36(a0)
  add t1, t1, a6
  or a4, a4, t1
  lw t1, 4(a1)
  srli a3, a3, 30
  slli t2, t1, 2
  or a3, a3, t2
  andi a3, a3, 7
  lw t2, 4(a2)
  srli t0, t0, 30
  slli t3, t2, 2
  or t0, t0, t3
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 40(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 1
  andi a3, a3, 7
  srli t0, t2, 1
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 44(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 4
  andi a3, a3, 7
  srli t0, t2, 4
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 48(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 7
  andi a3, a3, 7
  srli t0, t2, 7
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 52(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 10
  andi a3, a3, 7
  srli t0, t2, 10
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 56(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 13
  andi a3, a3, 7
  srli t0, t2, 13
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 60(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 16
  andi a3, a3, 7
  srli t0, t2, 16
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 64(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 19
  andi a3, a3, 7
  srli t0, t2, 19
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 68(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 22
  andi a3, a3, 7
  srli t0, t2, 22
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 72(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 25
  andi a3, a3, 7
  srli t0, t2, 25
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 76(a0)
  add a3, a3, a6
  or a4, a4, a3
  srli a3, t1, 28
  andi a3, a3, 7
  srli t0, t2, 28
  andi t0, t0, 7
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 80(a0)
  add a3, a3, a6
  or a4, a4, a3
  lw a3, 8(a1)
  srli t1, t1, 31
  slli t0, a3, 1
  or t1, t1, t0
  andi t1, t1, 7
  lw t0, 8(a2)
  srli t2, t2, 31
  slli t3, t0, 1
  or t2, t2, t3
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 84(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 2
  andi t1, t1, 7
  srli t2, t0, 2
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 88(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 5
  andi t1, t1, 7
  srli t2, t0, 5
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 92(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 8
  andi t1, t1, 7
  srli t2, t0, 8
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 96(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 11
  andi t1, t1, 7
  srli t2, t0, 11
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 100(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 14
  andi t1, t1, 7
  srli t2, t0, 14
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 104(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 17
  andi t1, t1, 7
  srli t2, t0, 17
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 108(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 20
  andi t1, t1, 7
  srli t2, t0, 20
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 112(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 23
  andi t1, t1, 7
  srli t2, t0, 23
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 116(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 26
  andi t1, t1, 7
  srli t2, t0, 26
  andi t2, t2, 7
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 120(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli a3, a3, 29
  srli t0, t0, 29
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 124(a0)
  add a3, a3, a6
  or a4, a4, a3
  addi a0, a0, 128
  addi a1, a1, 12
  addi a2, a2, 12
  bne a0, a7, .Lxpqc_mldsa_unpack_pair_2_1
  li a5, 16400
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_2

xpqc_begin_function xpqc_mldsa_pack_secret_4
  li a5, 4
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_4_1:  // 127 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a3, a3, 4
  or a4, a4, a3
  lw a3, 8(a1)
  lw a2, 12(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  lw a3, 16(a1)
  lw a2, 20(a1)
  sub a3, a5, a3
  slli a3, a3, 16
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 20
  or a4, a4, a3
  lw a3, 24(a1)
  lw a2, 28(a1)
  sub a3, a5, a3
  slli a3, a3, 24
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 28
  or a4, a4, a3
  sw a4, 0(a0)
  lw a4, 32(a1)
  lw a3, 36(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a3, a3, 4
  or a4, a4, a3
  lw a3, 40(a1)
  lw a2, 44(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  lw a3, 48(a1)
  lw a2, 52(a1)
  sub a3, a5, a3
  slli a3, a3, 16
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 20
  or a4, a4, a3
  lw a3, 56(a1)
  lw a2, 60(a1)
  sub a3, a5, a3
  slli a3, a3, 24
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 28
  or a4, a4, a3
  sw a4, 4(a0)
  lw a4, 64(a1)
  lw a3, 68(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a3, a3, 4
  or a4, a4, a3
  lw a3, 72(a1)
  lw a2, 76(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  lw a3, 80(a1)
  lw a2, 84(a1)
  sub a3, a5, a3
  slli a3, a3, 16
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 20
  or a4, a4, a3
  lw a3, 88(a1)
  lw a2, 92(a1)
  sub a3, a5, a3
  slli a3, a3, 24
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 28
  or a4, a4, a3
  sw a4, 8(a0)
  lw a4, 96(a1)
  lw a3, 100(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a3, a3, 4
  or a4, a4, a3
  lw a3, 104(a1)
  lw a2, 108(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  lw a3, 112(a1)
  lw a2, 116(a1)
  sub a3, a5, a3
  slli a3, a3, 16
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 20
  or a4, a4, a3
  lw a3, 120(a1)
  lw a2, 124(a1)
  sub a3, a5, a3
  slli a3, a3, 24
  or a4, a4, a3
  sub a3, a5, a2
  slli a3, a3, 28
  or a4, a4, a3
  sw a4, 12(a0)
  addi a1, a1, 128
  addi a0, a0, 16
  bne a1, a6, .Lxpqc_mldsa_pack_secret_4_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_4

xpqc_begin_function xpqc_mldsa_unpack_pair_4
  li a5, 4100
  li a6, 7175
  li a4, 0
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_4_1:  // 82 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw t0, 0(a2)
  andi t1, a3, 15
  andi t2, t0, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 0(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 4
  andi t1, t1, 15
  srli t2, t0, 4
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 4(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 8
  andi t1, t1, 15
  srli t2, t0, 8
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 8(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 12
  andi t1, t1, 15
  srli t2, t0, 12
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 12(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 16
  andi t1, t1, 15
  srli t2, t0, 16
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 16(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 20
  andi t1, t1, 15
  srli t2, t0, 20
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 20(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli t1, a3, 24
  andi t1, t1, 15
  srli t2, t0, 24
  andi t2, t2, 15
  slli t2, t2, 10
  or t1, t1, t2
  sub t2, a5, t1
  sw t2, 24(a0)
  add t1, t1, a6
  or a4, a4, t1
  srli a3, a3, 28
  srli t0, t0, 28
  slli t0, t0, 10
  or a3, a3, t0
  sub t0, a5, a3
  sw t0, 28(a0)
  add a3, a3, a6
  or a4, a4, a3
  addi a0, a0, 32
  addi a1, a1, 4
  addi a2, a2, 4
  bne a0, a7, .Lxpqc_mldsa_unpack_pair_4_1
  li a5, 16400
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_4

xpqc_begin_function xpqc_mldsa_pack_z_17
  li a5, 0x20000
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_17_1:  // 161 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 18
  or a4, a4, a2
  sw a4, 0(a0)
  srli a3, a3, 14
  lw a4, 8(a1)
  lw a2, 12(a1)
  sub a4, a5, a4
  slli a4, a4, 4
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 22
  or a3, a3, a2
  sw a3, 4(a0)
  srli a4, a4, 10
  lw a3, 16(a1)
  lw a2, 20(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a2, a3, 26
  or a4, a4, a2
  sw a4, 8(a0)
  srli a3, a3, 6
  lw a4, 24(a1)
  lw a2, 28(a1)
  sub a4, a5, a4
  slli a4, a4, 12
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 30
  or a3, a3, a2
  sw a3, 12(a0)
  srli a4, a4, 2
  lw a3, 32(a1)
  lw a2, 36(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 16(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 2
  or a3, a3, a4
  lw a4, 40(a1)
  lw a2, 44(a1)
  sub a4, a5, a4
  slli a7, a4, 20
  or a3, a3, a7
  sw a3, 20(a0)
  srli a4, a4, 12
  sub a3, a5, a2
  slli a3, a3, 6
  or a4, a4, a3
  lw a3, 48(a1)
  lw a2, 52(a1)
  sub a3, a5, a3
  slli a7, a3, 24
  or a4, a4, a7
  sw a4, 24(a0)
  srli a3, a3, 8
  sub a4, a5, a2
  slli a4, a4, 10
  or a3, a3, a4
  lw a4, 56(a1)
  lw a2, 60(a1)
  sub a4, a5, a4
  slli a7, a4, 28
  or a3, a3, a7
  sw a3, 28(a0)
  srli a4, a4, 4
  sub a3, a5, a2
  slli a3, a3, 14
  or a4, a4, a3
  sw a4, 32(a0)
  lw a4, 64(a1)
  lw a3, 68(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 18
  or a4, a4, a2
  sw a4, 36(a0)
  srli a3, a3, 14
  lw a4, 72(a1)
  lw a2, 76(a1)
  sub a4, a5, a4
  slli a4, a4, 4
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 22
  or a3, a3, a2
  sw a3, 40(a0)
  srli a4, a4, 10
  lw a3, 80(a1)
  lw a2, 84(a1)
  sub a3, a5, a3
  slli a3, a3, 8
  or a4, a4, a3
  sub a3, a5, a2
  slli a2, a3, 26
  or a4, a4, a2
  sw a4, 44(a0)
  srli a3, a3, 6
  lw a4, 88(a1)
  lw a2, 92(a1)
  sub a4, a5, a4
  slli a4, a4, 12
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 30
  or a3, a3, a2
  sw a3, 48(a0)
  srli a4, a4, 2
  lw a3, 96(a1)
  lw a2, 100(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 52(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 2
  or a3, a3, a4
  lw a4, 104(a1)
  lw a2, 108(a1)
  sub a4, a5, a4
  slli a7, a4, 20
  or a3, a3, a7
  sw a3, 56(a0)
  srli a4, a4, 12
  sub a3, a5, a2
  slli a3, a3, 6
  or a4, a4, a3
  lw a3, 112(a1)
  lw a2, 116(a1)
  sub a3, a5, a3
  slli a7, a3, 24
  or a4, a4, a7
  sw a4, 60(a0)
  srli a3, a3, 8
  sub a4, a5, a2
  slli a4, a4, 10
  or a3, a3, a4
  lw a4, 120(a1)
  lw a2, 124(a1)
  sub a4, a5, a4
  slli a7, a4, 28
  or a3, a3, a7
  sw a3, 64(a0)
  srli a4, a4, 4
  sub a3, a5, a2
  slli a3, a3, 14
  or a4, a4, a3
  sw a4, 68(a0)
  addi a1, a1, 128
  addi a0, a0, 72
  bne a1, a6, .Lxpqc_mldsa_pack_z_17_1
  ret
xpqc_end_function xpqc_mldsa_pack_z_17

xpqc_begin_function xpqc_mldsa_unpack_mask_17
  li a4, 0x3ffff
  li a5, 0x20000
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_17_1:  // 177 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 4(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 0(a0)
  srli a3, a3, 18
  slli a7, a2, 14
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 4(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 8(a0)
  lw a3, 8(a1)
  srli a2, a2, 22
  slli a7, a3, 10
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 12(a0)
  srli a2, a3, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 16(a0)
  lw a2, 12(a1)
  srli a3, a3, 26
  slli a7, a2, 6
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 20(a0)
  srli a3, a2, 12
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 24(a0)
  lw a3, 16(a1)
  srli a2, a2, 30
  slli a7, a3, 2
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 28(a0)
  lw a2, 20(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 32(a0)
  srli a3, a2, 2
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 36(a0)
  lw a3, 24(a1)
  srli a2, a2, 20
  slli a7, a3, 12
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 40(a0)
  srli a2, a3, 6
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 44(a0)
  lw a2, 28(a1)
  srli a3, a3, 24
  slli a7, a2, 8
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 48(a0)
  srli a3, a2, 10
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 52(a0)
  lw a3, 32(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 56(a0)
  srli a3, a3, 14
  sub a3, a5, a3
  sw a3, 60(a0)
  lw a3, 36(a1)
  lw a2, 40(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 64(a0)
  srli a3, a3, 18
  slli a7, a2, 14
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 68(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 72(a0)
  lw a3, 44(a1)
  srli a2, a2, 22
  slli a7, a3, 10
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 76(a0)
  srli a2, a3, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 80(a0)
  lw a2, 48(a1)
  srli a3, a3, 26
  slli a7, a2, 6
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 84(a0)
  srli a3, a2, 12
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 88(a0)
  lw a3, 52(a1)
  srli a2, a2, 30
  slli a7, a3, 2
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 92(a0)
  lw a2, 56(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 96(a0)
  srli a3, a2, 2
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 100(a0)
  lw a3, 60(a1)
  srli a2, a2, 20
  slli a7, a3, 12
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 104(a0)
  srli a2, a3, 6
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 108(a0)
  lw a2, 64(a1)
  srli a3, a3, 24
  slli a7, a2, 8
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 112(a0)
  srli a3, a2, 10
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 116(a0)
  lw a3, 68(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 120(a0)
  srli a3, a3, 14
  sub a3, a5, a3
  sw a3, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 72
  bne a0, a6, .Lxpqc_mldsa_unpack_mask_17_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_17

xpqc_begin_function xpqc_mldsa_unpack_z_17
  addi a6, a2, -1
  slli a2, a2, 1
  addi a7, a2, -1
  li a3, 1
  li a4, 0x3ffff
  li a5, 0x20000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_17_1:  // 273 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a1)
  lw t1, 4(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 0(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 18
  slli t2, t1, 14
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 4(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 8(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 8(a1)
  srli t1, t1, 22
  slli t2, a2, 10
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 12(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli t1, a2, 8
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 16(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 12(a1)
  srli a2, a2, 26
  slli t2, t1, 6
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 20(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 12
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 24(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 16(a1)
  srli t1, t1, 30
  slli t2, a2, 2
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 28(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 20(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 32(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 36(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 24(a1)
  srli t1, t1, 20
  slli t2, a2, 12
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 40(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli t1, a2, 6
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 44(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 28(a1)
  srli a2, a2, 24
  slli t2, t1, 8
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 48(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 10
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 52(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 32(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 56(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 14
  sub a2, a5, a2
  sw a2, 60(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 36(a1)
  lw t1, 40(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 64(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 18
  slli t2, t1, 14
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 68(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 72(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 44(a1)
  srli t1, t1, 22
  slli t2, a2, 10
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 76(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli t1, a2, 8
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 80(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 48(a1)
  srli a2, a2, 26
  slli t2, t1, 6
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 84(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 12
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 88(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 52(a1)
  srli t1, t1, 30
  slli t2, a2, 2
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 92(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 56(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 96(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 100(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 60(a1)
  srli t1, t1, 20
  slli t2, a2, 12
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 104(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli t1, a2, 6
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 108(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 64(a1)
  srli a2, a2, 24
  slli t2, t1, 8
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 112(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 10
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 116(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 68(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 120(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 14
  sub a2, a5, a2
  sw a2, 124(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  addi a0, a0, 128
  addi a1, a1, 72
  bne a0, t0, .Lxpqc_mldsa_unpack_z_17_1
  mv a0, a3
  ret
xpqc_end_function xpqc_mldsa_unpack_z_17

xpqc_begin_function xpqc_mldsa_pack_z_19
  li a5, 0x80000
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_19_1:  // 159 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 20
  or a4, a4, a2
  sw a4, 0(a0)
  srli a3, a3, 12
  lw a4, 8(a1)
  lw a2, 12(a1)
  sub a4, a5, a4
  slli a4, a4, 8
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 28
  or a3, a3, a2
  sw a3, 4(a0)
  srli a4, a4, 4
  lw a3, 16(a1)
  lw a2, 20(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 8(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 4
  or a3, a3, a4
  lw a4, 24(a1)
  lw a2, 28(a1)
  sub a4, a5, a4
  slli a7, a4, 24
  or a3, a3, a7
  sw a3, 12(a0)
  srli a4, a4, 8
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  sw a4, 16(a0)
  lw a4, 32(a1)
  lw a3, 36(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 20
  or a4, a4, a2
  sw a4, 20(a0)
  srli a3, a3, 12
  lw a4, 40(a1)
  lw a2, 44(a1)
  sub a4, a5, a4
  slli a4, a4, 8
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 28
  or a3, a3, a2
  sw a3, 24(a0)
  srli a4, a4, 4
  lw a3, 48(a1)
  lw a2, 52(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 28(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 4
  or a3, a3, a4
  lw a4, 56(a1)
  lw a2, 60(a1)
  sub a4, a5, a4
  slli a7, a4, 24
  or a3, a3, a7
  sw a3, 32(a0)
  srli a4, a4, 8
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  sw a4, 36(a0)
  lw a4, 64(a1)
  lw a3, 68(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 20
  or a4, a4, a2
  sw a4, 40(a0)
  srli a3, a3, 12
  lw a4, 72(a1)
  lw a2, 76(a1)
  sub a4, a5, a4
  slli a4, a4, 8
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 28
  or a3, a3, a2
  sw a3, 44(a0)
  srli a4, a4, 4
  lw a3, 80(a1)
  lw a2, 84(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 48(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 4
  or a3, a3, a4
  lw a4, 88(a1)
  lw a2, 92(a1)
  sub a4, a5, a4
  slli a7, a4, 24
  or a3, a3, a7
  sw a3, 52(a0)
  srli a4, a4, 8
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  sw a4, 56(a0)
  lw a4, 96(a1)
  lw a3, 100(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli a2, a3, 20
  or a4, a4, a2
  sw a4, 60(a0)
  srli a3, a3, 12
  lw a4, 104(a1)
  lw a2, 108(a1)
  sub a4, a5, a4
  slli a4, a4, 8
  or a3, a3, a4
  sub a4, a5, a2
  slli a2, a4, 28
  or a3, a3, a2
  sw a3, 64(a0)
  srli a4, a4, 4
  lw a3, 112(a1)
  lw a2, 116(a1)
  sub a3, a5, a3
  slli a7, a3, 16
  or a4, a4, a7
  sw a4, 68(a0)
  srli a3, a3, 16
  sub a4, a5, a2
  slli a4, a4, 4
  or a3, a3, a4
  lw a4, 120(a1)
  lw a2, 124(a1)
  sub a4, a5, a4
  slli a7, a4, 24
  or a3, a3, a7
  sw a3, 72(a0)
  srli a4, a4, 8
  sub a3, a5, a2
  slli a3, a3, 12
  or a4, a4, a3
  sw a4, 76(a0)
  addi a1, a1, 128
  addi a0, a0, 80
  bne a1, a6, .Lxpqc_mldsa_pack_z_19_1
  ret
xpqc_end_function xpqc_mldsa_pack_z_19

xpqc_begin_function xpqc_mldsa_unpack_mask_19
  li a4, 0xfffff
  li a5, 0x80000
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_19_1:  // 175 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 4(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 0(a0)
  srli a3, a3, 20
  slli a7, a2, 12
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 4(a0)
  srli a3, a2, 8
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 8(a0)
  lw a3, 8(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 12(a0)
  lw a2, 12(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 16(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 20(a0)
  lw a3, 16(a1)
  srli a2, a2, 24
  slli a7, a3, 8
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 24(a0)
  srli a3, a3, 12
  sub a3, a5, a3
  sw a3, 28(a0)
  lw a3, 20(a1)
  lw a2, 24(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 32(a0)
  srli a3, a3, 20
  slli a7, a2, 12
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 36(a0)
  srli a3, a2, 8
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 40(a0)
  lw a3, 28(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 44(a0)
  lw a2, 32(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 48(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 52(a0)
  lw a3, 36(a1)
  srli a2, a2, 24
  slli a7, a3, 8
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 56(a0)
  srli a3, a3, 12
  sub a3, a5, a3
  sw a3, 60(a0)
  lw a3, 40(a1)
  lw a2, 44(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 64(a0)
  srli a3, a3, 20
  slli a7, a2, 12
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 68(a0)
  srli a3, a2, 8
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 72(a0)
  lw a3, 48(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 76(a0)
  lw a2, 52(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 80(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 84(a0)
  lw a3, 56(a1)
  srli a2, a2, 24
  slli a7, a3, 8
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 88(a0)
  srli a3, a3, 12
  sub a3, a5, a3
  sw a3, 92(a0)
  lw a3, 60(a1)
  lw a2, 64(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 96(a0)
  srli a3, a3, 20
  slli a7, a2, 12
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 100(a0)
  srli a3, a2, 8
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 104(a0)
  lw a3, 68(a1)
  srli a2, a2, 28
  slli a7, a3, 4
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 108(a0)
  lw a2, 72(a1)
  srli a3, a3, 16
  slli a7, a2, 16
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 112(a0)
  srli a3, a2, 4
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 116(a0)
  lw a3, 76(a1)
  srli a2, a2, 24
  slli a7, a3, 8
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 120(a0)
  srli a3, a3, 12
  sub a3, a5, a3
  sw a3, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 80
  bne a0, a6, .Lxpqc_mldsa_unpack_mask_19_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_19

xpqc_begin_function xpqc_mldsa_unpack_z_19
  addi a6, a2, -1
  slli a2, a2, 1
  addi a7, a2, -1
  li a3, 1
  li a4, 0xfffff
  li a5, 0x80000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_19_1:  // 271 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a1)
  lw t1, 4(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 0(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 20
  slli t2, t1, 12
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 4(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 8(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 8(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 12(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 12(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 16(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 20(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 16(a1)
  srli t1, t1, 24
  slli t2, a2, 8
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 24(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 12
  sub a2, a5, a2
  sw a2, 28(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 20(a1)
  lw t1, 24(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 32(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 20
  slli t2, t1, 12
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 36(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 40(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 28(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 44(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 32(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 48(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 52(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 36(a1)
  srli t1, t1, 24
  slli t2, a2, 8
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 56(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 12
  sub a2, a5, a2
  sw a2, 60(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 40(a1)
  lw t1, 44(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 64(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 20
  slli t2, t1, 12
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 68(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 72(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 48(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 76(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 52(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 80(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 84(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 56(a1)
  srli t1, t1, 24
  slli t2, a2, 8
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 88(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 12
  sub a2, a5, a2
  sw a2, 92(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 60(a1)
  lw t1, 64(a1)
  and t2, a2, a4
  sub t2, a5, t2
  sw t2, 96(a0)
  add t2, t2, a6
  sltu t2, t2, a7
  and a3, a3, t2
  srli a2, a2, 20
  slli t2, t1, 12
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 100(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 8
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 104(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 68(a1)
  srli t1, t1, 28
  slli t2, a2, 4
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 108(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  lw t1, 72(a1)
  srli a2, a2, 16
  slli t2, t1, 16
  or a2, a2, t2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 112(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  srli a2, t1, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 116(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  lw a2, 76(a1)
  srli t1, t1, 24
  slli t2, a2, 8
  or t1, t1, t2
  and t1, t1, a4
  sub t1, a5, t1
  sw t1, 120(a0)
  add t1, t1, a6
  sltu t1, t1, a7
  and a3, a3, t1
  srli a2, a2, 12
  sub a2, a5, a2
  sw a2, 124(a0)
  add a2, a2, a6
  sltu a2, a2, a7
  and a3, a3, a2
  addi a0, a0, 128
  addi a1, a1, 80
  bne a0, t0, .Lxpqc_mldsa_unpack_z_19_1
  mv a0, a3
  ret
xpqc_end_function xpqc_mldsa_unpack_z_19

xpqc_begin_function xpqc_mldsa_unpack_t0
  li a4, 8191
  li a5, 4096
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t0_1:  // 166 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a1)
  lw a2, 4(a1)
  and a7, a3, a4
  sub a7, a5, a7
  sw a7, 0(a0)
  srli a7, a3, 13
  and a7, a7, a4
  sub a7, a5, a7
  sw a7, 4(a0)
  srli a3, a3, 26
  slli a7, a2, 6
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 8(a0)
  srli a3, a2, 7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 12(a0)
  lw a3, 8(a1)
  srli a2, a2, 20
  slli a7, a3, 12
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 16(a0)
  srli a2, a3, 1
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 20(a0)
  srli a2, a3, 14
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 24(a0)
  lw a2, 12(a1)
  srli a3, a3, 27
  slli a7, a2, 5
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 28(a0)
  srli a3, a2, 8
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 32(a0)
  lw a3, 16(a1)
  srli a2, a2, 21
  slli a7, a3, 11
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 36(a0)
  srli a2, a3, 2
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 40(a0)
  srli a2, a3, 15
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 44(a0)
  lw a2, 20(a1)
  srli a3, a3, 28
  slli a7, a2, 4
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 48(a0)
  srli a3, a2, 9
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 52(a0)
  lw a3, 24(a1)
  srli a2, a2, 22
  slli a7, a3, 10
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 56(a0)
  srli a2, a3, 3
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 60(a0)
  srli a2, a3, 16
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 64(a0)
  lw a2, 28(a1)
  srli a3, a3, 29
  slli a7, a2, 3
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 68(a0)
  srli a3, a2, 10
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 72(a0)
  lw a3, 32(a1)
  srli a2, a2, 23
  slli a7, a3, 9
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 76(a0)
  srli a2, a3, 4
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 80(a0)
  srli a2, a3, 17
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 84(a0)
  lw a2, 36(a1)
  srli a3, a3, 30
  slli a7, a2, 2
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 88(a0)
  srli a3, a2, 11
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 92(a0)
  lw a3, 40(a1)
  srli a2, a2, 24
  slli a7, a3, 8
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 96(a0)
  srli a2, a3, 5
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 100(a0)
  srli a2, a3, 18
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 104(a0)
  lw a2, 44(a1)
  srli a3, a3, 31
  slli a7, a2, 1
  or a3, a3, a7
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 108(a0)
  srli a3, a2, 12
  and a3, a3, a4
  sub a3, a5, a3
  sw a3, 112(a0)
  lw a3, 48(a1)
  srli a2, a2, 25
  slli a7, a3, 7
  or a2, a2, a7
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 116(a0)
  srli a2, a3, 6
  and a2, a2, a4
  sub a2, a5, a2
  sw a2, 120(a0)
  srli a3, a3, 19
  sub a3, a5, a3
  sw a3, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 52
  bne a0, a6, .Lxpqc_mldsa_unpack_t0_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t0

xpqc_begin_function xpqc_mldsa_unpack_t1
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t1_1:  // 121 instructions, 0 stall cycles in the model (CV32E40X)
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
  srli a5, a5, 30
  slli a3, a4, 2
  or a5, a5, a3
  andi a5, a5, 1023
  sw a5, 12(a0)
  srli a5, a4, 8
  andi a5, a5, 1023
  sw a5, 16(a0)
  srli a5, a4, 18
  andi a5, a5, 1023
  sw a5, 20(a0)
  lw a5, 8(a1)
  srli a4, a4, 28
  slli a3, a5, 4
  or a4, a4, a3
  andi a4, a4, 1023
  sw a4, 24(a0)
  srli a4, a5, 6
  andi a4, a4, 1023
  sw a4, 28(a0)
  srli a4, a5, 16
  andi a4, a4, 1023
  sw a4, 32(a0)
  lw a4, 12(a1)
  srli a5, a5, 26
  slli a3, a4, 6
  or a5, a5, a3
  andi a5, a5, 1023
  sw a5, 36(a0)
  srli a5, a4, 4
  andi a5, a5, 1023
  sw a5, 40(a0)
  srli a5, a4, 14
  andi a5, a5, 1023
  sw a5, 44(a0)
  lw a5, 16(a1)
  srli a4, a4, 24
  slli a3, a5, 8
  or a4, a4, a3
  andi a4, a4, 1023
  sw a4, 48(a0)
  srli a4, a5, 2
  andi a4, a4, 1023
  sw a4, 52(a0)
  srli a4, a5, 12
  andi a4, a4, 1023
  sw a4, 56(a0)
  srli a5, a5, 22
  sw a5, 60(a0)
  lw a5, 20(a1)
  lw a4, 24(a1)
  andi a3, a5, 1023
  sw a3, 64(a0)
  srli a3, a5, 10
  andi a3, a3, 1023
  sw a3, 68(a0)
  srli a3, a5, 20
  andi a3, a3, 1023
  sw a3, 72(a0)
  srli a5, a5, 30
  slli a3, a4, 2
  or a5, a5, a3
  andi a5, a5, 1023
  sw a5, 76(a0)
  srli a5, a4, 8
  andi a5, a5, 1023
  sw a5, 80(a0)
  srli a5, a4, 18
  andi a5, a5, 1023
  sw a5, 84(a0)
  lw a5, 28(a1)
  srli a4, a4, 28
  slli a3, a5, 4
  or a4, a4, a3
  andi a4, a4, 1023
  sw a4, 88(a0)
  srli a4, a5, 6
  andi a4, a4, 1023
  sw a4, 92(a0)
  srli a4, a5, 16
  andi a4, a4, 1023
  sw a4, 96(a0)
  lw a4, 32(a1)
  srli a5, a5, 26
  slli a3, a4, 6
  or a5, a5, a3
  andi a5, a5, 1023
  sw a5, 100(a0)
  srli a5, a4, 4
  andi a5, a5, 1023
  sw a5, 104(a0)
  srli a5, a4, 14
  andi a5, a5, 1023
  sw a5, 108(a0)
  lw a5, 36(a1)
  srli a4, a4, 24
  slli a3, a5, 8
  or a4, a4, a3
  andi a4, a4, 1023
  sw a4, 112(a0)
  srli a4, a5, 2
  andi a4, a4, 1023
  sw a4, 116(a0)
  srli a4, a5, 12
  andi a4, a4, 1023
  sw a4, 120(a0)
  srli a5, a5, 22
  sw a5, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 40
  bne a0, a6, .Lxpqc_mldsa_unpack_t1_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t1
