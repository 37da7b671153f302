// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_sha2_swap_bytes
  andi a5, a1, 3
  bne a5, zero, .Lxpqc_sha2_swap_bytes_5
  andi a6, a2, 2
  beq a6, zero, .Lxpqc_sha2_swap_bytes_1
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  addi a1, a1, 8
  addi a0, a0, 8
.Lxpqc_sha2_swap_bytes_1:
  andi a6, a2, 4
  beq a6, zero, .Lxpqc_sha2_swap_bytes_2
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.bswap a5, a3
  xpqc.bswap a4, a6
  sw a5, 8(a0)
  sw a4, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
.Lxpqc_sha2_swap_bytes_2:
  srli a6, a2, 3
  beq a6, zero, .Lxpqc_sha2_swap_bytes_4
  slli a6, a6, 5
  add a6, a6, a1
  .balign 4
.Lxpqc_sha2_swap_bytes_3:  // 27 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a2, 12(a1)
  lw a7, 16(a1)
  lw t0, 20(a1)
  lw t1, 24(a1)
  lw t2, 28(a1)
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.bswap a5, a3
  xpqc.bswap a4, a2
  sw a5, 8(a0)
  sw a4, 12(a0)
  xpqc.bswap a5, a7
  xpqc.bswap a4, t0
  sw a5, 16(a0)
  sw a4, 20(a0)
  xpqc.bswap a5, t1
  xpqc.bswap a4, t2
  sw a5, 24(a0)
  sw a4, 28(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bne a1, a6, .Lxpqc_sha2_swap_bytes_3
.Lxpqc_sha2_swap_bytes_4:
  ret
.Lxpqc_sha2_swap_bytes_5:
  sub a1, a1, a5
  slli a7, a5, 3
  neg a5, a7
  andi t0, a5, 31
  andi a6, a2, 2
  beq a6, zero, .Lxpqc_sha2_swap_bytes_6
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  srl a5, a5, a7
  sll a6, a4, t0
  or a5, a5, a6
  srl a4, a4, a7
  sll a3, a3, t0
  or a4, a4, a3
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  addi a1, a1, 8
  addi a0, a0, 8
.Lxpqc_sha2_swap_bytes_6:
  andi a6, a2, 4
  beq a6, zero, .Lxpqc_sha2_swap_bytes_7
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  lw t1, 16(a1)
  srl a5, a5, a7
  sll t2, a4, t0
  or a5, a5, t2
  srl a4, a4, a7
  sll t2, a3, t0
  or a4, a4, t2
  srl a3, a3, a7
  sll t2, a6, t0
  or a3, a3, t2
  srl a6, a6, a7
  sll t1, t1, t0
  or a6, a6, t1
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.bswap a5, a3
  xpqc.bswap a4, a6
  sw a5, 8(a0)
  sw a4, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
.Lxpqc_sha2_swap_bytes_7:
  srli a6, a2, 3
  beq a6, zero, .Lxpqc_sha2_swap_bytes_9
  slli a6, a6, 5
  add a6, a6, a1
  .balign 4
.Lxpqc_sha2_swap_bytes_8:  // 52 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a2, 12(a1)
  lw t1, 16(a1)
  lw t2, 20(a1)
  lw t3, 24(a1)
  lw t4, 28(a1)
  lw t5, 32(a1)
  srl a5, a5, a7
  sll t6, a4, t0
  or a5, a5, t6
  srl a4, a4, a7
  sll t6, a3, t0
  or a4, a4, t6
  srl a3, a3, a7
  sll t6, a2, t0
  or a3, a3, t6
  srl a2, a2, a7
  sll t6, t1, t0
  or a2, a2, t6
  srl t1, t1, a7
  sll t6, t2, t0
  or t1, t1, t6
  srl t2, t2, a7
  sll t6, t3, t0
  or t2, t2, t6
  srl t3, t3, a7
  sll t6, t4, t0
  or t3, t3, t6
  srl t4, t4, a7
  sll t5, t5, t0
  or t4, t4, t5
  xpqc.bswap a5, a5
  xpqc.bswap a4, a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.bswap a5, a3
  xpqc.bswap a4, a2
  sw a5, 8(a0)
  sw a4, 12(a0)
  xpqc.bswap a5, t1
  xpqc.bswap a4, t2
  sw a5, 16(a0)
  sw a4, 20(a0)
  xpqc.bswap a5, t3
  xpqc.bswap a4, t4
  sw a5, 24(a0)
  sw a4, 28(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bne a1, a6, .Lxpqc_sha2_swap_bytes_8
.Lxpqc_sha2_swap_bytes_9:
  ret
xpqc_end_function xpqc_sha2_swap_bytes
