// Generated from src/xpqc/codegen/kernels/keccak_lanes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_keccak_xor_lanes
  li a5, 65535
  li a4, 0xff00ff
  li a3, 0xf0f0f0f
  li a6, 0x33333333
  li a7, 0x55555555
  andi t0, a1, 3
  bne t0, zero, .Lxpqc_keccak_xor_lanes_4
  slli t0, a2, 3
  add t1, a0, t0
  andi t0, a2, 1
  beq t0, zero, .Lxpqc_keccak_xor_lanes_1
  lw a2, 0(a1)
  lw t0, 4(a1)
  srli t2, a2, 16
  xor t2, t2, t0
  and t2, t2, a5
  slli t3, t2, 16
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 8
  xor t2, t2, t0
  and t2, t2, a4
  slli t3, t2, 8
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 4
  xor t2, t2, t0
  and t2, t2, a3
  slli t3, t2, 4
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 2
  xor t2, t2, t0
  and t2, t2, a6
  slli t3, t2, 2
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 1
  xor t2, t2, t0
  and t2, t2, a7
  slli t3, t2, 1
  xor a2, a2, t3
  xor t0, t0, t2
  lw t2, 0(a0)
  lw t3, 4(a0)
  xor t2, t2, a2
  sw t2, 0(a0)
  xor t3, t3, t0
  sw t3, 4(a0)
  addi a0, a0, 8
  addi a1, a1, 8
  beq a0, t1, .Lxpqc_keccak_xor_lanes_3
.Lxpqc_keccak_xor_lanes_1:
  .balign 4
.Lxpqc_keccak_xor_lanes_2:  // 79 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a1)
  lw t0, 4(a1)
  srli t2, a2, 16
  xor t2, t2, t0
  and t2, t2, a5
  slli t3, t2, 16
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 8
  xor t2, t2, t0
  and t2, t2, a4
  slli t3, t2, 8
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 4
  xor t2, t2, t0
  and t2, t2, a3
  slli t3, t2, 4
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 2
  xor t2, t2, t0
  and t2, t2, a6
  slli t3, t2, 2
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 1
  xor t2, t2, t0
  and t2, t2, a7
  slli t3, t2, 1
  xor a2, a2, t3
  xor t0, t0, t2
  lw t2, 0(a0)
  lw t3, 4(a0)
  xor t2, t2, a2
  sw t2, 0(a0)
  xor t3, t3, t0
  sw t3, 4(a0)
  lw a2, 8(a1)
  lw t0, 12(a1)
  srli t2, a2, 16
  xor t2, t2, t0
  and t2, t2, a5
  slli t3, t2, 16
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 8
  xor t2, t2, t0
  and t2, t2, a4
  slli t3, t2, 8
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 4
  xor t2, t2, t0
  and t2, t2, a3
  slli t3, t2, 4
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 2
  xor t2, t2, t0
  and t2, t2, a6
  slli t3, t2, 2
  xor a2, a2, t3
  xor t0, t0, t2
  srli t2, a2, 1
  xor t2, t2, t0
  and t2, t2, a7
  slli t3, t2, 1
  xor a2, a2, t3
  xor t0, t0, t2
  lw t2, 8(a0)
  lw t3, 12(a0)
  xor t2, t2, a2
  sw t2, 8(a0)
  xor t3, t3, t0
  sw t3, 12(a0)
  addi a0, a0, 16
  addi a1, a1, 16
  bne a0, t1, .Lxpqc_keccak_xor_lanes_2
.Lxpqc_keccak_xor_lanes_3:
  ret
.Lxpqc_keccak_xor_lanes_4:
  sub a1, a1, t0
  slli t0, t0, 3
  neg t1, t0
  lw t2, 0(a1)
  slli t3, a2, 3
  srl a2, t2, t0
  add t2, a0, t3
  .balign 4
.Lxpqc_keccak_xor_lanes_5:  // 47 instructions, 0 stall cycles in the model (CV32E40X)
  lw t3, 4(a1)
  lw t4, 8(a1)
  sll t5, t3, t1
  or t5, t5, a2
  srl a2, t3, t0
  sll t3, t4, t1
  or t3, t3, a2
  srl a2, t4, t0
  srli t4, t5, 16
  xor t4, t4, t3
  and t4, t4, a5
  slli t6, t4, 16
  xor t5, t5, t6
  xor t3, t3, t4
  srli t4, t5, 8
  xor t4, t4, t3
  and t4, t4, a4
  slli t6, t4, 8
  xor t5, t5, t6
  xor t3, t3, t4
  srli t4, t5, 4
  xor t4, t4, t3
  and t4, t4, a3
  slli t6, t4, 4
  xor t5, t5, t6
  xor t3, t3, t4
  srli t4, t5, 2
  xor t4, t4, t3
  and t4, t4, a6
  slli t6, t4, 2
  xor t5, t5, t6
  xor t3, t3, t4
  srli t4, t5, 1
  xor t4, t4, t3
  and t4, t4, a7
  slli t6, t4, 1
  xor t5, t5, t6
  xor t3, t3, t4
  lw t4, 0(a0)
  lw t6, 4(a0)
  xor t4, t4, t5
  sw t4, 0(a0)
  xor t6, t6, t3
  sw t6, 4(a0)
  addi a0, a0, 8
  addi a1, a1, 8
  bne a0, t2, .Lxpqc_keccak_xor_lanes_5
  ret
xpqc_end_function xpqc_keccak_xor_lanes

xpqc_begin_function xpqc_keccak_read_lanes
  andi a6, a0, 3
  bne a6, zero, .Lxpqc_keccak_read_lanes_4
  slli a6, a2, 3
  add a7, a1, a6
  andi a6, a2, 1
  beq a6, zero, .Lxpqc_keccak_read_lanes_1
  lw a5, 0(a1)
  lw a4, 4(a1)
  clmul a3, a5, a5
  clmul a6, a4, a4
  slli a6, a6, 1
  or a3, a3, a6
  clmulh a5, a5, a5
  clmulr a4, a4, a4
  or a5, a5, a4
  sw a3, 0(a0)
  sw a5, 4(a0)
  addi a1, a1, 8
  addi a0, a0, 8
  beq a1, a7, .Lxpqc_keccak_read_lanes_3
.Lxpqc_keccak_read_lanes_1:
  .balign 4
.Lxpqc_keccak_read_lanes_2:  // 25 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  clmul a3, a5, a5
  clmul a6, a4, a4
  slli a6, a6, 1
  or a3, a3, a6
  clmulh a5, a5, a5
  clmulr a4, a4, a4
  or a5, a5, a4
  sw a3, 0(a0)
  sw a5, 4(a0)
  lw a5, 8(a1)
  lw a4, 12(a1)
  clmul a3, a5, a5
  clmul a6, a4, a4
  slli a6, a6, 1
  or a3, a3, a6
  clmulh a5, a5, a5
  clmulr a4, a4, a4
  or a5, a5, a4
  sw a3, 8(a0)
  sw a5, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
  bne a1, a7, .Lxpqc_keccak_read_lanes_2
.Lxpqc_keccak_read_lanes_3:
  ret
.Lxpqc_keccak_read_lanes_4:
  slli a2, a2, 3
  add a6, a1, a2
  .balign 4
.Lxpqc_keccak_read_lanes_5:  // 26 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  clmul a3, a5, a5
  clmul a7, a4, a4
  slli a7, a7, 1
  or a3, a3, a7
  clmulh a5, a5, a5
  clmulr a4, a4, a4
  or a5, a5, a4
  sb a3, 0(a0)
  srli a4, a3, 8
  sb a4, 1(a0)
  srli a4, a3, 16
  sb a4, 2(a0)
  srli a3, a3, 24
  sb a3, 3(a0)
  sb a5, 4(a0)
  srli a4, a5, 8
  sb a4, 5(a0)
  srli a4, a5, 16
  sb a4, 6(a0)
  srli a5, a5, 24
  sb a5, 7(a0)
  addi a1, a1, 8
  addi a0, a0, 8
  bne a1, a6, .Lxpqc_keccak_read_lanes_5
  ret
xpqc_end_function xpqc_keccak_read_lanes
