// Generated from src/xpqc/codegen/kernels/keccak_lanes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_keccak_xor_lanes
  andi a5, a1, 7
  bne a5, zero, .Lxpqc_keccak_xor_lanes_4
  slli a7, a2, 3
  andi a6, a2, 1
  add a7, a7, a0
  beq a6, zero, .Lxpqc_keccak_xor_lanes_1
  ld a5, 0(a1)
  ld a4, 0(a0)
  addi a1, a1, 8
  xor a5, a5, a4
  sd a5, 0(a0)
  addi a0, a0, 8
  beq a0, a7, .Lxpqc_keccak_xor_lanes_3
.Lxpqc_keccak_xor_lanes_1:
  .balign 4
.Lxpqc_keccak_xor_lanes_2:  // 11 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 0(a0)
  ld a3, 8(a1)
  ld a2, 8(a0)
  addi a1, a1, 16
  xor a4, a4, a5
  xor a5, a2, a3
  sd a4, 0(a0)
  sd a5, 8(a0)
  addi a0, a0, 16
  bne a0, a7, .Lxpqc_keccak_xor_lanes_2
.Lxpqc_keccak_xor_lanes_3:
  ret
.Lxpqc_keccak_xor_lanes_4:
  sub a1, a1, a5
  slli a6, a5, 3
  ld a5, 0(a1)
  slli a2, a2, 3
  neg a7, a6
  add t0, a0, a2
  srl a5, a5, a6
  .balign 4
.Lxpqc_keccak_xor_lanes_5:  // 10 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 8(a1)
  ld a3, 0(a0)
  addi a1, a1, 8
  sll a2, a4, a7
  or t1, a5, a2
  srl a5, a4, a6
  xor a3, a3, t1
  sd a3, 0(a0)
  addi a0, a0, 8
  bne a0, t0, .Lxpqc_keccak_xor_lanes_5
  ret
xpqc_end_function xpqc_keccak_xor_lanes

xpqc_begin_function xpqc_keccak_read_lanes
  andi a6, a0, 7
  bne a6, zero, .Lxpqc_keccak_read_lanes_4
  slli a7, a2, 3
  andi a6, a2, 1
  add a7, a7, a1
  beq a6, zero, .Lxpqc_keccak_read_lanes_1
  ld a5, 0(a1)
  addi a1, a1, 8
  sd a5, 0(a0)
  addi a0, a0, 8
  beq a1, a7, .Lxpqc_keccak_read_lanes_3
.Lxpqc_keccak_read_lanes_1:
  .balign 4
.Lxpqc_keccak_read_lanes_2:  // 7 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  addi a1, a1, 16
  sd a5, 0(a0)
  sd a4, 8(a0)
  addi a0, a0, 16
  bne a1, a7, .Lxpqc_keccak_read_lanes_2
.Lxpqc_keccak_read_lanes_3:
  ret
.Lxpqc_keccak_read_lanes_4:
  slli a2, a2, 3
  add a6, a1, a2
  .balign 4
.Lxpqc_keccak_read_lanes_5:  // 19 instructions, 1 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  addi a1, a1, 8
  srli a4, a5, 8
  srli a3, a5, 16
  srli a2, a5, 24
  srli a7, a5, 32
  srli t0, a5, 40
  srli t1, a5, 48
  srli t2, a5, 56
  sb a5, 0(a0)
  sb a4, 1(a0)
  sb a3, 2(a0)
  sb a2, 3(a0)
  sb a7, 4(a0)
  sb t0, 5(a0)
  sb t1, 6(a0)
  sb t2, 7(a0)
  addi a0, a0, 8
  bne a1, a6, .Lxpqc_keccak_read_lanes_5
  ret
xpqc_end_function xpqc_keccak_read_lanes
