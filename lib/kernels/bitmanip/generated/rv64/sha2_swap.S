// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_sha2_swap_bytes
  andi a5, a1, 3
  bne a5, zero, .Lxpqc_sha2_swap_bytes_5
  andi a6, a2, 2
  beq a6, zero, .Lxpqc_sha2_swap_bytes_1
  lw a5, 0(a1)
  lw a4, 4(a1)
  addi a1, a1, 8
  rev8 a3, a5
  rev8 a5, a4
  srli a3, a3, 32
  srli a5, a5, 32
  sw a3, 0(a0)
  sw a5, 4(a0)
  addi a0, a0, 8
.Lxpqc_sha2_swap_bytes_1:
  andi a6, a2, 4
  beq a6, zero, .Lxpqc_sha2_swap_bytes_2
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  rev8 a5, a5
  rev8 a4, a4
  srli a7, a5, 32
  srli a4, a4, 32
  sw a7, 0(a0)
  sw a4, 4(a0)
  rev8 a5, a3
  rev8 a4, a6
  srli a5, a5, 32
  srli a4, a4, 32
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
.Lxpqc_sha2_swap_bytes_3:  // 35 instructions, 0 stall cycles in the model (CVA6)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a2, 12(a1)
  lw a7, 16(a1)
  lw t0, 20(a1)
  lw t1, 24(a1)
  lw t2, 28(a1)
  rev8 a5, a5
  rev8 a4, a4
  srli t3, a5, 32
  srli a4, a4, 32
  sw t3, 0(a0)
  sw a4, 4(a0)
  rev8 a5, a3
  rev8 a4, a2
  srli a5, a5, 32
  srli a4, a4, 32
  sw a5, 8(a0)
  sw a4, 12(a0)
  rev8 a5, a7
  rev8 a4, t0
  srli a5, a5, 32
  srli a4, a4, 32
  sw a5, 16(a0)
  sw a4, 20(a0)
  rev8 a5, t1
  rev8 a4, t2
  srli a5, a5, 32
  srli a4, a4, 32
  sw a5, 24(a0)
  sw a4, 28(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bne a1, a6, .Lxpqc_sha2_swap_bytes_3
.Lxpqc_sha2_swap_bytes_4:
  ret
.Lxpqc_sha2_swap_bytes_5:
  slli a7, a5, 3
  sub a1, a1, a5
  neg a5, a7
  andi a6, a2, 2
  andi t0, a5, 31
  beq a6, zero, .Lxpqc_sha2_swap_bytes_6
  lwu a6, 0(a1)
  lwu t1, 4(a1)
  lwu t2, 8(a1)
  addi a1, a1, 8
  srl a5, a6, a7
  sll a4, t1, t0
  srl a3, t1, a7
  sll a6, t2, t0
  or a5, a5, a4
  or a3, a3, a6
  rev8 a5, a5
  rev8 a4, a3
  srli a5, a5, 32
  srli a4, a4, 32
  sw a5, 0(a0)
  sw a4, 4(a0)
  addi a0, a0, 8
.Lxpqc_sha2_swap_bytes_6:
  andi a6, a2, 4
  beq a6, zero, .Lxpqc_sha2_swap_bytes_7
  lwu a6, 0(a1)
  lwu t1, 4(a1)
  lwu t2, 8(a1)
  lwu t3, 12(a1)
  lwu t4, 16(a1)
  srl a5, a6, a7
  sll a4, t1, t0
  srl a3, t1, a7
  or a5, a5, a4
  sll a4, t2, t0
  srl a6, t2, a7
  or a3, a3, a4
  sll a4, t3, t0
  srl t1, t3, a7
  or a6, a6, a4
  sll a4, t4, t0
  rev8 a5, a5
  or t1, t1, a4
  srli a5, a5, 32
  rev8 a4, a3
  sw a5, 0(a0)
  srli a4, a4, 32
  rev8 a5, a6
  sw a4, 4(a0)
  srli a5, a5, 32
  rev8 a4, t1
  sw a5, 8(a0)
  srli a4, a4, 32
  addi a1, a1, 16
  sw a4, 12(a0)
  addi a0, a0, 16
.Lxpqc_sha2_swap_bytes_7:
  srli a6, a2, 3
  beq a6, zero, .Lxpqc_sha2_swap_bytes_9
  slli a6, a6, 5
  add a6, a6, a1
  .balign 4
.Lxpqc_sha2_swap_bytes_8:  // 60 instructions, 0 stall cycles in the model (CVA6)
  lwu t1, 0(a1)
  lwu t2, 4(a1)
  lwu t3, 8(a1)
  lwu t4, 12(a1)
  lwu t5, 16(a1)
  lwu t6, 20(a1)
  lwu a5, 24(a1)
  lwu a4, 28(a1)
  lwu a3, 32(a1)
  srl a2, t1, a7
  sll t1, t2, t0
  srl t2, t2, a7
  or a2, a2, t1
  sll t1, t3, t0
  srl t3, t3, a7
  or t2, t2, t1
  sll t1, t4, t0
  srl t4, t4, a7
  or t3, t3, t1
  sll t1, t5, t0
  srl t5, t5, a7
  or t4, t4, t1
  sll t1, t6, t0
  srl t6, t6, a7
  or t5, t5, t1
  sll t1, a5, t0
  srl a5, a5, a7
  or t6, t6, t1
  sll t1, a4, t0
  srl a4, a4, a7
  or a5, a5, t1
  sll a3, a3, t0
  rev8 a2, a2
  or a4, a4, a3
  srli a2, a2, 32
  rev8 a3, t2
  sw a2, 0(a0)
  srli a3, a3, 32
  rev8 a2, t3
  sw a3, 4(a0)
  srli a2, a2, 32
  rev8 a3, t4
  sw a2, 8(a0)
  srli a3, a3, 32
  rev8 a2, t5
  sw a3, 12(a0)
  srli a2, a2, 32
  rev8 a3, t6
  sw a2, 16(a0)
  srli a3, a3, 32
  rev8 a5, a5
  sw a3, 20(a0)
  srli a5, a5, 32
  rev8 a4, a4
  sw a5, 24(a0)
  srli a4, a4, 32
  addi a1, a1, 32
  sw a4, 28(a0)
  addi a0, a0, 32
  bne a1, a6, .Lxpqc_sha2_swap_bytes_8
.Lxpqc_sha2_swap_bytes_9:
  ret
xpqc_end_function xpqc_sha2_swap_bytes
