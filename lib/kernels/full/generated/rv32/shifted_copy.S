// Generated from src/xpqc/codegen/kernels/shifted_copy.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_shifted_copy
  slli a6, a2, 2
  add a7, a1, a6
  li a6, 1
  bne a4, a6, .Lxpqc_shifted_copy_7
  slli a3, a3, 24
  addi a6, a7, -96
  bltu a6, a1, .Lxpqc_shifted_copy_2
  .balign 4
.Lxpqc_shifted_copy_1:  // 75 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a1)
  lw t6, 4(a1)
  lw t1, 8(a1)
  lw a2, 12(a1)
  lw a5, 16(a1)
  lw t5, 20(a1)
  lw t3, 24(a1)
  lw t4, 28(a1)
  xpqc.funnel t0, a3, t2, 24
  xpqc.funnel a4, t2, t6, 24
  sw t0, 0(a0)
  sw a4, 4(a0)
  xpqc.funnel t2, t6, t1, 24
  xpqc.funnel t0, t1, a2, 24
  sw t2, 8(a0)
  sw t0, 12(a0)
  xpqc.funnel t2, a2, a5, 24
  xpqc.funnel t0, a5, t5, 24
  sw t2, 16(a0)
  sw t0, 20(a0)
  xpqc.funnel t0, t5, t3, 24
  xpqc.funnel t5, t3, t4, 24
  sw t0, 24(a0)
  sw t5, 28(a0)
  lw t5, 32(a1)
  lw t2, 36(a1)
  lw t0, 40(a1)
  lw t1, 44(a1)
  lw a4, 48(a1)
  lw a5, 52(a1)
  lw a2, 56(a1)
  lw t3, 60(a1)
  xpqc.funnel t4, t4, t5, 24
  xpqc.funnel t5, t5, t2, 24
  sw t4, 32(a0)
  sw t5, 36(a0)
  xpqc.funnel t6, t2, t0, 24
  xpqc.funnel t4, t0, t1, 24
  sw t6, 40(a0)
  sw t4, 44(a0)
  xpqc.funnel t2, t1, a4, 24
  xpqc.funnel t6, a4, a5, 24
  sw t2, 48(a0)
  sw t6, 52(a0)
  xpqc.funnel t1, a5, a2, 24
  xpqc.funnel a5, a2, t3, 24
  sw t1, 56(a0)
  sw a5, 60(a0)
  lw t0, 64(a1)
  lw t6, 68(a1)
  lw t4, 72(a1)
  lw a5, 76(a1)
  lw a2, 80(a1)
  lw t1, 84(a1)
  lw a4, 88(a1)
  lw a3, 92(a1)
  xpqc.funnel t3, t3, t0, 24
  xpqc.funnel t0, t0, t6, 24
  sw t3, 64(a0)
  sw t0, 68(a0)
  xpqc.funnel t2, t6, t4, 24
  xpqc.funnel t0, t4, a5, 24
  sw t2, 72(a0)
  sw t0, 76(a0)
  xpqc.funnel t2, a5, a2, 24
  xpqc.funnel t4, a2, t1, 24
  sw t2, 80(a0)
  sw t4, 84(a0)
  xpqc.funnel t4, t1, a4, 24
  xpqc.funnel t1, a4, a3, 24
  sw t4, 88(a0)
  sw t1, 92(a0)
  addi a1, a1, 96
  addi a0, a0, 96
  bgeu a6, a1, .Lxpqc_shifted_copy_1
.Lxpqc_shifted_copy_2:
  addi a6, a7, -16
  bltu a6, a1, .Lxpqc_shifted_copy_4
  .balign 4
.Lxpqc_shifted_copy_3:  // 16 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw t1, 8(a1)
  lw t6, 12(a1)
  xpqc.funnel t5, a3, a5, 24
  xpqc.funnel t4, a5, a4, 24
  sw t5, 0(a0)
  sw t4, 4(a0)
  xpqc.funnel t0, a4, t1, 24
  xpqc.funnel t4, t1, t6, 24
  sw t0, 8(a0)
  sw t4, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
  mv a3, t6
  bgeu a6, a1, .Lxpqc_shifted_copy_3
.Lxpqc_shifted_copy_4:
  addi a6, a7, -4
  bltu a6, a1, .Lxpqc_shifted_copy_6
  .balign 4
.Lxpqc_shifted_copy_5:  // 7 instructions, 1 stall cycles in the model (CV32E40X)
  mv t4, a3
  lw a3, 0(a1)
  addi a1, a1, 4
  xpqc.funnel t0, t4, a3, 24
  sw t0, 0(a0)
  addi a0, a0, 4
  bgeu a6, a1, .Lxpqc_shifted_copy_5
.Lxpqc_shifted_copy_6:
  ret
.Lxpqc_shifted_copy_7:
  li a6, 2
  bne a4, a6, .Lxpqc_shifted_copy_14
  slli a3, a3, 16
  addi a6, a7, -96
  bltu a6, a1, .Lxpqc_shifted_copy_9
  .balign 4
.Lxpqc_shifted_copy_8:  // 75 instructions, 0 stall cycles in the model (CV32E40X)
  lw t0, 0(a1)
  lw t3, 4(a1)
  lw a5, 8(a1)
  lw a4, 12(a1)
  lw t2, 16(a1)
  lw t5, 20(a1)
  lw t6, 24(a1)
  lw t4, 28(a1)
  xpqc.funnel a2, a3, t0, 16
  xpqc.funnel t0, t0, t3, 16
  sw a2, 0(a0)
  sw t0, 4(a0)
  xpqc.funnel t0, t3, a5, 16
  xpqc.funnel a2, a5, a4, 16
  sw t0, 8(a0)
  sw a2, 12(a0)
  xpqc.funnel a2, a4, t2, 16
  xpqc.funnel t1, t2, t5, 16
  sw a2, 16(a0)
  sw t1, 20(a0)
  xpqc.funnel a5, t5, t6, 16
  xpqc.funnel t5, t6, t4, 16
  sw a5, 24(a0)
  sw t5, 28(a0)
  lw t1, 32(a1)
  lw t5, 36(a1)
  lw a4, 40(a1)
  lw t6, 44(a1)
  lw a5, 48(a1)
  lw t0, 52(a1)
  lw t2, 56(a1)
  lw t3, 60(a1)
  xpqc.funnel a3, t4, t1, 16
  xpqc.funnel t4, t1, t5, 16
  sw a3, 32(a0)
  sw t4, 36(a0)
  xpqc.funnel t5, t5, a4, 16
  xpqc.funnel a4, a4, t6, 16
  sw t5, 40(a0)
  sw a4, 44(a0)
  xpqc.funnel t4, t6, a5, 16
  xpqc.funnel a4, a5, t0, 16
  sw t4, 48(a0)
  sw a4, 52(a0)
  xpqc.funnel t4, t0, t2, 16
  xpqc.funnel t2, t2, t3, 16
  sw t4, 56(a0)
  sw t2, 60(a0)
  lw t6, 64(a1)
  lw t0, 68(a1)
  lw a4, 72(a1)
  lw a2, 76(a1)
  lw t4, 80(a1)
  lw a5, 84(a1)
  lw t2, 88(a1)
  lw a3, 92(a1)
  xpqc.funnel t5, t3, t6, 16
  xpqc.funnel t6, t6, t0, 16
  sw t5, 64(a0)
  sw t6, 68(a0)
  xpqc.funnel t0, t0, a4, 16
  xpqc.funnel t6, a4, a2, 16
  sw t0, 72(a0)
  sw t6, 76(a0)
  xpqc.funnel a4, a2, t4, 16
  xpqc.funnel t5, t4, a5, 16
  sw a4, 80(a0)
  sw t5, 84(a0)
  xpqc.funnel a5, a5, t2, 16
  xpqc.funnel t4, t2, a3, 16
  sw a5, 88(a0)
  sw t4, 92(a0)
  addi a1, a1, 96
  addi a0, a0, 96
  bgeu a6, a1, .Lxpqc_shifted_copy_8
.Lxpqc_shifted_copy_9:
  addi a6, a7, -16
  bltu a6, a1, .Lxpqc_shifted_copy_11
  .balign 4
.Lxpqc_shifted_copy_10:  // 16 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a1)
  lw t2, 4(a1)
  lw t1, 8(a1)
  lw a4, 12(a1)
  xpqc.funnel a5, a3, a2, 16
  xpqc.funnel t6, a2, t2, 16
  sw a5, 0(a0)
  sw t6, 4(a0)
  xpqc.funnel t5, t2, t1, 16
  xpqc.funnel a5, t1, a4, 16
  sw t5, 8(a0)
  sw a5, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
  mv a3, a4
  bgeu a6, a1, .Lxpqc_shifted_copy_10
.Lxpqc_shifted_copy_11:
  addi a6, a7, -4
  bltu a6, a1, .Lxpqc_shifted_copy_13
  .balign 4
.Lxpqc_shifted_copy_12:  // 7 instructions, 1 stall cycles in the model (CV32E40X)
  mv t2, a3
  lw a3, 0(a1)
  addi a1, a1, 4
  xpqc.funnel a4, t2, a3, 16
  sw a4, 0(a0)
  addi a0, a0, 4
  bgeu a6, a1, .Lxpqc_shifted_copy_12
.Lxpqc_shifted_copy_13:
  ret
.Lxpqc_shifted_copy_14:
  li a6, 3
  bne a4, a6, .Lxpqc_shifted_copy_21
  slli a3, a3, 8
  addi a6, a7, -96
  bltu a6, a1, .Lxpqc_shifted_copy_16
  .balign 4
.Lxpqc_shifted_copy_15:  // 75 instructions, 0 stall cycles in the model (CV32E40X)
  lw t0, 0(a1)
  lw t6, 4(a1)
  lw t1, 8(a1)
  lw a4, 12(a1)
  lw t5, 16(a1)
  lw t2, 20(a1)
  lw a2, 24(a1)
  lw t4, 28(a1)
  xpqc.funnel t3, a3, t0, 8
  xpqc.funnel a5, t0, t6, 8
  sw t3, 0(a0)
  sw a5, 4(a0)
  xpqc.funnel a5, t6, t1, 8
  xpqc.funnel t6, t1, a4, 8
  sw a5, 8(a0)
  sw t6, 12(a0)
  xpqc.funnel t6, a4, t5, 8
  xpqc.funnel t0, t5, t2, 8
  sw t6, 16(a0)
  sw t0, 20(a0)
  xpqc.funnel a5, t2, a2, 8
  xpqc.funnel a2, a2, t4, 8
  sw a5, 24(a0)
  sw a2, 28(a0)
  lw t6, 32(a1)
  lw t5, 36(a1)
  lw t1, 40(a1)
  lw a2, 44(a1)
  lw t2, 48(a1)
  lw a4, 52(a1)
  lw a5, 56(a1)
  lw t3, 60(a1)
  xpqc.funnel t0, t4, t6, 8
  xpqc.funnel t6, t6, t5, 8
  sw t0, 32(a0)
  sw t6, 36(a0)
  xpqc.funnel t0, t5, t1, 8
  xpqc.funnel t1, t1, a2, 8
  sw t0, 40(a0)
  sw t1, 44(a0)
  xpqc.funnel t0, a2, t2, 8
  xpqc.funnel t5, t2, a4, 8
  sw t0, 48(a0)
  sw t5, 52(a0)
  xpqc.funnel t0, a4, a5, 8
  xpqc.funnel t4, a5, t3, 8
  sw t0, 56(a0)
  sw t4, 60(a0)
  lw t0, 64(a1)
  lw t4, 68(a1)
  lw t6, 72(a1)
  lw t2, 76(a1)
  lw a2, 80(a1)
  lw a4, 84(a1)
  lw a5, 88(a1)
  lw a3, 92(a1)
  xpqc.funnel t3, t3, t0, 8
  xpqc.funnel t0, t0, t4, 8
  sw t3, 64(a0)
  sw t0, 68(a0)
  xpqc.funnel t5, t4, t6, 8
  xpqc.funnel t4, t6, t2, 8
  sw t5, 72(a0)
  sw t4, 76(a0)
  xpqc.funnel t0, t2, a2, 8
  xpqc.funnel t2, a2, a4, 8
  sw t0, 80(a0)
  sw t2, 84(a0)
  xpqc.funnel t2, a4, a5, 8
  xpqc.funnel a5, a5, a3, 8
  sw t2, 88(a0)
  sw a5, 92(a0)
  addi a1, a1, 96
  addi a0, a0, 96
  bgeu a6, a1, .Lxpqc_shifted_copy_15
.Lxpqc_shifted_copy_16:
  addi a6, a7, -16
  bltu a6, a1, .Lxpqc_shifted_copy_18
  .balign 4
.Lxpqc_shifted_copy_17:  // 16 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a1)
  lw t6, 4(a1)
  lw a5, 8(a1)
  lw t5, 12(a1)
  xpqc.funnel t0, a3, a2, 8
  xpqc.funnel t2, a2, t6, 8
  sw t0, 0(a0)
  sw t2, 4(a0)
  xpqc.funnel a4, t6, a5, 8
  xpqc.funnel t4, a5, t5, 8
  sw a4, 8(a0)
  sw t4, 12(a0)
  addi a1, a1, 16
  addi a0, a0, 16
  mv a3, t5
  bgeu a6, a1, .Lxpqc_shifted_copy_17
.Lxpqc_shifted_copy_18:
  addi a6, a7, -4
  bltu a6, a1, .Lxpqc_shifted_copy_20
  .balign 4
.Lxpqc_shifted_copy_19:  // 7 instructions, 1 stall cycles in the model (CV32E40X)
  mv a2, a3
  lw a3, 0(a1)
  addi a1, a1, 4
  xpqc.funnel t0, a2, a3, 8
  sw t0, 0(a0)
  addi a0, a0, 4
  bgeu a6, a1, .Lxpqc_shifted_copy_19
.Lxpqc_shifted_copy_20:
  ret
.Lxpqc_shifted_copy_21:
  ret
xpqc_end_function xpqc_shifted_copy
