// Generated from src/xpqc/codegen/kernels/keccak_lanes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_keccak_xor_lanes
  andi a5, a1, 3
  bne a5, zero, .Lxpqc_keccak_xor_lanes_4
  slli a6, a2, 3
  add a7, a0, a6
  andi a6, a2, 1
  beq a6, zero, .Lxpqc_keccak_xor_lanes_1
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 0(a0)
  xpqc.unzip.even a2, a5, a4
  xpqc.unzip.odd a5, a5, a4
  xor a3, a3, a2
  sw a3, 0(a0)
  lw a4, 4(a0)
  addi a1, a1, 8
  xor a4, a4, a5
  sw a4, 4(a0)
  addi a0, a0, 8
  beq a0, a7, .Lxpqc_keccak_xor_lanes_3
.Lxpqc_keccak_xor_lanes_1:
  .balign 4
.Lxpqc_keccak_xor_lanes_2:  // 23 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 0(a0)
  xpqc.unzip.even a2, a5, a4
  xpqc.unzip.odd a5, a5, a4
  xor a3, a3, a2
  sw a3, 0(a0)
  lw a4, 4(a0)
  lw a3, 8(a1)
  xor a4, a4, a5
  sw a4, 4(a0)
  lw a5, 12(a1)
  lw a4, 8(a0)
  xpqc.unzip.even a2, a3, a5
  xpqc.unzip.odd a5, a3, a5
  xor a4, a4, a2
  sw a4, 8(a0)
  lw a4, 12(a0)
  addi a1, a1, 16
  xor a4, a4, a5
  sw a4, 12(a0)
  addi a0, a0, 16
  bne a0, a7, .Lxpqc_keccak_xor_lanes_2
.Lxpqc_keccak_xor_lanes_3:
  ret
.Lxpqc_keccak_xor_lanes_4:
  sub a1, a1, a5
  slli a6, a5, 3
  neg a7, a6
  lw a5, 0(a1)
  slli a2, a2, 3
  srl a5, a5, a6
  add t0, a0, a2
  .balign 4
.Lxpqc_keccak_xor_lanes_5:  // 19 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 4(a1)
  lw a3, 8(a1)
  sll a2, a4, a7
  or a2, a2, a5
  srl a5, a4, a6
  sll a4, a3, a7
  or a4, a4, a5
  srl a5, a3, a6
  xpqc.unzip.even a3, a2, a4
  xpqc.unzip.odd a4, a2, a4
  lw a2, 0(a0)
  lw t1, 4(a0)
  xor a2, a2, a3
  sw a2, 0(a0)
  xor t1, t1, a4
  sw t1, 4(a0)
  addi a0, a0, 8
  addi a1, a1, 8
  bne a0, t0, .Lxpqc_keccak_xor_lanes_5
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
  addi a1, a1, 8
  xpqc.zip.lo a3, a5, a4
  xpqc.zip.hi a5, a5, a4
  sw a3, 0(a0)
  sw a5, 4(a0)
  addi a0, a0, 8
  beq a1, a7, .Lxpqc_keccak_read_lanes_3
.Lxpqc_keccak_read_lanes_1:
  .balign 4
.Lxpqc_keccak_read_lanes_2:  // 15 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  xpqc.zip.lo a2, a5, a4
  xpqc.zip.hi a5, a5, a4
  sw a2, 0(a0)
  sw a5, 4(a0)
  lw a5, 12(a1)
  addi a1, a1, 16
  xpqc.zip.lo a4, a3, a5
  xpqc.zip.hi a5, a3, a5
  sw a4, 8(a0)
  sw a5, 12(a0)
  addi a0, a0, 16
  bne a1, a7, .Lxpqc_keccak_read_lanes_2
.Lxpqc_keccak_read_lanes_3:
  ret
.Lxpqc_keccak_read_lanes_4:
  slli a2, a2, 3
  add a6, a1, a2
  .balign 4
.Lxpqc_keccak_read_lanes_5:  // 21 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  addi a1, a1, 8
  xpqc.zip.lo a3, a5, a4
  xpqc.zip.hi a5, a5, a4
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
  addi a0, a0, 8
  bne a1, a6, .Lxpqc_keccak_read_lanes_5
  ret
xpqc_end_function xpqc_keccak_read_lanes
