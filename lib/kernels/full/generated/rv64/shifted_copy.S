// Generated from src/xpqc/codegen/kernels/shifted_copy.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_shifted_copy
  slli t0, a2, 3
  add a7, a1, t0
  li a6, 1
  bne a4, a6, .Lxpqc_shifted_copy_7
  slli a3, a3, 56
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_2
  .balign 4
.Lxpqc_shifted_copy_1:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld t4, 0(a1)
  ld a2, 8(a1)
  ld t6, 16(a1)
  ld t0, 24(a1)
  ld a5, 32(a1)
  ld t1, 40(a1)
  ld t5, 48(a1)
  ld t2, 56(a1)
  xpqc.funnel a4, a3, t4, 56
  xpqc.funnel t3, t4, a2, 56
  xpqc.funnel a2, a2, t6, 56
  xpqc.funnel t4, t6, t0, 56
  xpqc.funnel t6, t0, a5, 56
  xpqc.funnel a3, a5, t1, 56
  xpqc.funnel t1, t1, t5, 56
  xpqc.funnel t5, t5, t2, 56
  sd a4, 0(a0)
  sd t3, 8(a0)
  sd a2, 16(a0)
  sd t4, 24(a0)
  sd t6, 32(a0)
  sd a3, 40(a0)
  sd t1, 48(a0)
  sd t5, 56(a0)
  ld t5, 64(a1)
  ld a3, 72(a1)
  ld a5, 80(a1)
  ld t1, 88(a1)
  ld t3, 96(a1)
  ld t4, 104(a1)
  ld t6, 112(a1)
  ld t0, 120(a1)
  xpqc.funnel t2, t2, t5, 56
  xpqc.funnel a4, t5, a3, 56
  xpqc.funnel a2, a3, a5, 56
  xpqc.funnel a5, a5, t1, 56
  xpqc.funnel a3, t1, t3, 56
  xpqc.funnel t3, t3, t4, 56
  xpqc.funnel t1, t4, t6, 56
  xpqc.funnel t4, t6, t0, 56
  sd t2, 64(a0)
  sd a4, 72(a0)
  sd a2, 80(a0)
  sd a5, 88(a0)
  sd a3, 96(a0)
  sd t3, 104(a0)
  sd t1, 112(a0)
  sd t4, 120(a0)
  ld t5, 128(a1)
  ld t1, 136(a1)
  ld t3, 144(a1)
  ld t6, 152(a1)
  ld a2, 160(a1)
  ld t4, 168(a1)
  ld a4, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t0, t0, t5, 56
  xpqc.funnel a5, t5, t1, 56
  xpqc.funnel t2, t1, t3, 56
  xpqc.funnel t1, t3, t6, 56
  xpqc.funnel t5, t6, a2, 56
  xpqc.funnel t6, a2, t4, 56
  xpqc.funnel t3, t4, a4, 56
  xpqc.funnel a2, a4, a3, 56
  sd t0, 128(a0)
  sd a5, 136(a0)
  sd t2, 144(a0)
  sd t1, 152(a0)
  sd t5, 160(a0)
  sd t6, 168(a0)
  sd t3, 176(a0)
  sd a2, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_1
.Lxpqc_shifted_copy_2:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_4
  .balign 4
.Lxpqc_shifted_copy_3:  // 16 instructions, 0 stall cycles in the model (CVA6)
  mv t2, a3
  ld a2, 0(a1)
  ld t3, 8(a1)
  ld t5, 16(a1)
  ld a3, 24(a1)
  xpqc.funnel t4, t2, a2, 56
  xpqc.funnel a5, a2, t3, 56
  xpqc.funnel t6, t3, t5, 56
  xpqc.funnel a4, t5, a3, 56
  sd t4, 0(a0)
  sd a5, 8(a0)
  sd t6, 16(a0)
  sd a4, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bgeu a6, a1, .Lxpqc_shifted_copy_3
.Lxpqc_shifted_copy_4:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_6
  .balign 4
.Lxpqc_shifted_copy_5:  // 7 instructions, 3 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  addi a1, a1, 8
  xpqc.funnel t3, a3, a5, 56
  sd t3, 0(a0)
  addi a0, a0, 8
  mv a3, a5
  bgeu a6, a1, .Lxpqc_shifted_copy_5
.Lxpqc_shifted_copy_6:
  ret
.Lxpqc_shifted_copy_7:
  li a6, 2
  bne a4, a6, .Lxpqc_shifted_copy_14
  slli a3, a3, 48
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_9
  .balign 4
.Lxpqc_shifted_copy_8:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld t1, 0(a1)
  ld t2, 8(a1)
  ld t0, 16(a1)
  ld t5, 24(a1)
  ld a2, 32(a1)
  ld t4, 40(a1)
  ld t3, 48(a1)
  ld a5, 56(a1)
  xpqc.funnel a4, a3, t1, 48
  xpqc.funnel t1, t1, t2, 48
  xpqc.funnel t6, t2, t0, 48
  xpqc.funnel t2, t0, t5, 48
  xpqc.funnel a3, t5, a2, 48
  xpqc.funnel a2, a2, t4, 48
  xpqc.funnel t0, t4, t3, 48
  xpqc.funnel t5, t3, a5, 48
  sd a4, 0(a0)
  sd t1, 8(a0)
  sd t6, 16(a0)
  sd t2, 24(a0)
  sd a3, 32(a0)
  sd a2, 40(a0)
  sd t0, 48(a0)
  sd t5, 56(a0)
  ld t3, 64(a1)
  ld t4, 72(a1)
  ld t5, 80(a1)
  ld t6, 88(a1)
  ld t1, 96(a1)
  ld t0, 104(a1)
  ld a4, 112(a1)
  ld a2, 120(a1)
  xpqc.funnel t2, a5, t3, 48
  xpqc.funnel a3, t3, t4, 48
  xpqc.funnel a5, t4, t5, 48
  xpqc.funnel t3, t5, t6, 48
  xpqc.funnel t5, t6, t1, 48
  xpqc.funnel t6, t1, t0, 48
  xpqc.funnel t4, t0, a4, 48
  xpqc.funnel t0, a4, a2, 48
  sd t2, 64(a0)
  sd a3, 72(a0)
  sd a5, 80(a0)
  sd t3, 88(a0)
  sd t5, 96(a0)
  sd t6, 104(a0)
  sd t4, 112(a0)
  sd t0, 120(a0)
  ld a5, 128(a1)
  ld t2, 136(a1)
  ld t3, 144(a1)
  ld t1, 152(a1)
  ld a4, 160(a1)
  ld t5, 168(a1)
  ld t6, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t0, a2, a5, 48
  xpqc.funnel a5, a5, t2, 48
  xpqc.funnel a2, t2, t3, 48
  xpqc.funnel t4, t3, t1, 48
  xpqc.funnel t1, t1, a4, 48
  xpqc.funnel t2, a4, t5, 48
  xpqc.funnel a4, t5, t6, 48
  xpqc.funnel t3, t6, a3, 48
  sd t0, 128(a0)
  sd a5, 136(a0)
  sd a2, 144(a0)
  sd t4, 152(a0)
  sd t1, 160(a0)
  sd t2, 168(a0)
  sd a4, 176(a0)
  sd t3, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_8
.Lxpqc_shifted_copy_9:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_11
  .balign 4
.Lxpqc_shifted_copy_10:  // 16 instructions, 0 stall cycles in the model (CVA6)
  mv a2, a3
  ld a5, 0(a1)
  ld t0, 8(a1)
  ld t3, 16(a1)
  ld a3, 24(a1)
  xpqc.funnel t4, a2, a5, 48
  xpqc.funnel a4, a5, t0, 48
  xpqc.funnel t5, t0, t3, 48
  xpqc.funnel t0, t3, a3, 48
  sd t4, 0(a0)
  sd a4, 8(a0)
  sd t5, 16(a0)
  sd t0, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bgeu a6, a1, .Lxpqc_shifted_copy_10
.Lxpqc_shifted_copy_11:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_13
  .balign 4
.Lxpqc_shifted_copy_12:  // 7 instructions, 3 stall cycles in the model (CVA6)
  mv t1, a3
  ld a3, 0(a1)
  addi a1, a1, 8
  xpqc.funnel a2, t1, a3, 48
  sd a2, 0(a0)
  addi a0, a0, 8
  bgeu a6, a1, .Lxpqc_shifted_copy_12
.Lxpqc_shifted_copy_13:
  ret
.Lxpqc_shifted_copy_14:
  li a6, 3
  bne a4, a6, .Lxpqc_shifted_copy_21
  slli a3, a3, 40
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_16
  .balign 4
.Lxpqc_shifted_copy_15:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld t6, 0(a1)
  ld t3, 8(a1)
  ld t1, 16(a1)
  ld t5, 24(a1)
  ld a5, 32(a1)
  ld a4, 40(a1)
  ld a2, 48(a1)
  ld t2, 56(a1)
  xpqc.funnel t0, a3, t6, 40
  xpqc.funnel t6, t6, t3, 40
  xpqc.funnel a3, t3, t1, 40
  xpqc.funnel t1, t1, t5, 40
  xpqc.funnel t5, t5, a5, 40
  xpqc.funnel t4, a5, a4, 40
  xpqc.funnel t3, a4, a2, 40
  xpqc.funnel a4, a2, t2, 40
  sd t0, 0(a0)
  sd t6, 8(a0)
  sd a3, 16(a0)
  sd t1, 24(a0)
  sd t5, 32(a0)
  sd t4, 40(a0)
  sd t3, 48(a0)
  sd a4, 56(a0)
  ld t3, 64(a1)
  ld t5, 72(a1)
  ld t1, 80(a1)
  ld t4, 88(a1)
  ld a5, 96(a1)
  ld t6, 104(a1)
  ld a3, 112(a1)
  ld a4, 120(a1)
  xpqc.funnel t2, t2, t3, 40
  xpqc.funnel a2, t3, t5, 40
  xpqc.funnel t0, t5, t1, 40
  xpqc.funnel t5, t1, t4, 40
  xpqc.funnel t4, t4, a5, 40
  xpqc.funnel a5, a5, t6, 40
  xpqc.funnel t3, t6, a3, 40
  xpqc.funnel t1, a3, a4, 40
  sd t2, 64(a0)
  sd a2, 72(a0)
  sd t0, 80(a0)
  sd t5, 88(a0)
  sd t4, 96(a0)
  sd a5, 104(a0)
  sd t3, 112(a0)
  sd t1, 120(a0)
  ld t4, 128(a1)
  ld a2, 136(a1)
  ld t2, 144(a1)
  ld t5, 152(a1)
  ld t3, 160(a1)
  ld t1, 168(a1)
  ld t6, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t0, a4, t4, 40
  xpqc.funnel t4, t4, a2, 40
  xpqc.funnel a5, a2, t2, 40
  xpqc.funnel a4, t2, t5, 40
  xpqc.funnel t5, t5, t3, 40
  xpqc.funnel a2, t3, t1, 40
  xpqc.funnel t1, t1, t6, 40
  xpqc.funnel t6, t6, a3, 40
  sd t0, 128(a0)
  sd t4, 136(a0)
  sd a5, 144(a0)
  sd a4, 152(a0)
  sd t5, 160(a0)
  sd a2, 168(a0)
  sd t1, 176(a0)
  sd t6, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_15
.Lxpqc_shifted_copy_16:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_18
  .balign 4
.Lxpqc_shifted_copy_17:  // 16 instructions, 0 stall cycles in the model (CVA6)
  mv a4, a3
  ld t0, 0(a1)
  ld t3, 8(a1)
  ld a2, 16(a1)
  ld a3, 24(a1)
  xpqc.funnel t5, a4, t0, 40
  xpqc.funnel t6, t0, t3, 40
  xpqc.funnel a5, t3, a2, 40
  xpqc.funnel t4, a2, a3, 40
  sd t5, 0(a0)
  sd t6, 8(a0)
  sd a5, 16(a0)
  sd t4, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bgeu a6, a1, .Lxpqc_shifted_copy_17
.Lxpqc_shifted_copy_18:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_20
  .balign 4
.Lxpqc_shifted_copy_19:  // 7 instructions, 3 stall cycles in the model (CVA6)
  ld t6, 0(a1)
  addi a1, a1, 8
  xpqc.funnel a7, a3, t6, 40
  sd a7, 0(a0)
  addi a0, a0, 8
  mv a3, t6
  bgeu a6, a1, .Lxpqc_shifted_copy_19
.Lxpqc_shifted_copy_20:
  ret
.Lxpqc_shifted_copy_21:
  li a6, 4
  bne a4, a6, .Lxpqc_shifted_copy_28
  slli a3, a3, 32
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_23
  .balign 4
.Lxpqc_shifted_copy_22:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t3, 8(a1)
  ld t6, 16(a1)
  ld t1, 24(a1)
  ld a4, 32(a1)
  ld t2, 40(a1)
  ld t5, 48(a1)
  ld t0, 56(a1)
  xpqc.funnel a3, a3, a2, 32
  xpqc.funnel a2, a2, t3, 32
  xpqc.funnel t4, t3, t6, 32
  xpqc.funnel t3, t6, t1, 32
  xpqc.funnel a5, t1, a4, 32
  xpqc.funnel t6, a4, t2, 32
  xpqc.funnel t1, t2, t5, 32
  xpqc.funnel t5, t5, t0, 32
  sd a3, 0(a0)
  sd a2, 8(a0)
  sd t4, 16(a0)
  sd t3, 24(a0)
  sd a5, 32(a0)
  sd t6, 40(a0)
  sd t1, 48(a0)
  sd t5, 56(a0)
  ld t4, 64(a1)
  ld a5, 72(a1)
  ld t3, 80(a1)
  ld t1, 88(a1)
  ld a3, 96(a1)
  ld t5, 104(a1)
  ld t2, 112(a1)
  ld t6, 120(a1)
  xpqc.funnel a4, t0, t4, 32
  xpqc.funnel t0, t4, a5, 32
  xpqc.funnel t4, a5, t3, 32
  xpqc.funnel a2, t3, t1, 32
  xpqc.funnel t3, t1, a3, 32
  xpqc.funnel a5, a3, t5, 32
  xpqc.funnel t5, t5, t2, 32
  xpqc.funnel t1, t2, t6, 32
  sd a4, 64(a0)
  sd t0, 72(a0)
  sd t4, 80(a0)
  sd a2, 88(a0)
  sd t3, 96(a0)
  sd a5, 104(a0)
  sd t5, 112(a0)
  sd t1, 120(a0)
  ld a4, 128(a1)
  ld t3, 136(a1)
  ld t1, 144(a1)
  ld a5, 152(a1)
  ld t5, 160(a1)
  ld t4, 168(a1)
  ld a2, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t2, t6, a4, 32
  xpqc.funnel t6, a4, t3, 32
  xpqc.funnel a4, t3, t1, 32
  xpqc.funnel t0, t1, a5, 32
  xpqc.funnel a5, a5, t5, 32
  xpqc.funnel t3, t5, t4, 32
  xpqc.funnel t4, t4, a2, 32
  xpqc.funnel a2, a2, a3, 32
  sd t2, 128(a0)
  sd t6, 136(a0)
  sd a4, 144(a0)
  sd t0, 152(a0)
  sd a5, 160(a0)
  sd t3, 168(a0)
  sd t4, 176(a0)
  sd a2, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_22
.Lxpqc_shifted_copy_23:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_25
  .balign 4
.Lxpqc_shifted_copy_24:  // 16 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t4, 8(a1)
  ld t3, 16(a1)
  ld t1, 24(a1)
  xpqc.funnel a3, a3, a2, 32
  xpqc.funnel t6, a2, t4, 32
  xpqc.funnel a2, t4, t3, 32
  xpqc.funnel a4, t3, t1, 32
  sd a3, 0(a0)
  sd t6, 8(a0)
  sd a2, 16(a0)
  sd a4, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  mv a3, t1
  bgeu a6, a1, .Lxpqc_shifted_copy_24
.Lxpqc_shifted_copy_25:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_27
  .balign 4
.Lxpqc_shifted_copy_26:  // 7 instructions, 3 stall cycles in the model (CVA6)
  ld t0, 0(a1)
  addi a1, a1, 8
  xpqc.funnel t1, a3, t0, 32
  sd t1, 0(a0)
  addi a0, a0, 8
  mv a3, t0
  bgeu a6, a1, .Lxpqc_shifted_copy_26
.Lxpqc_shifted_copy_27:
  ret
.Lxpqc_shifted_copy_28:
  li a6, 5
  bne a4, a6, .Lxpqc_shifted_copy_35
  slli a3, a3, 24
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_30
  .balign 4
.Lxpqc_shifted_copy_29:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld t5, 0(a1)
  ld t0, 8(a1)
  ld t2, 16(a1)
  ld a5, 24(a1)
  ld t1, 32(a1)
  ld a4, 40(a1)
  ld a2, 48(a1)
  ld t4, 56(a1)
  xpqc.funnel t6, a3, t5, 24
  xpqc.funnel t5, t5, t0, 24
  xpqc.funnel t0, t0, t2, 24
  xpqc.funnel t2, t2, a5, 24
  xpqc.funnel t3, a5, t1, 24
  xpqc.funnel t1, t1, a4, 24
  xpqc.funnel a4, a4, a2, 24
  xpqc.funnel a5, a2, t4, 24
  sd t6, 0(a0)
  sd t5, 8(a0)
  sd t0, 16(a0)
  sd t2, 24(a0)
  sd t3, 32(a0)
  sd t1, 40(a0)
  sd a4, 48(a0)
  sd a5, 56(a0)
  ld t0, 64(a1)
  ld t6, 72(a1)
  ld t5, 80(a1)
  ld a5, 88(a1)
  ld t2, 96(a1)
  ld a2, 104(a1)
  ld t1, 112(a1)
  ld a4, 120(a1)
  xpqc.funnel t4, t4, t0, 24
  xpqc.funnel t0, t0, t6, 24
  xpqc.funnel t6, t6, t5, 24
  xpqc.funnel t5, t5, a5, 24
  xpqc.funnel a5, a5, t2, 24
  xpqc.funnel a3, t2, a2, 24
  xpqc.funnel t2, a2, t1, 24
  xpqc.funnel t1, t1, a4, 24
  sd t4, 64(a0)
  sd t0, 72(a0)
  sd t6, 80(a0)
  sd t5, 88(a0)
  sd a5, 96(a0)
  sd a3, 104(a0)
  sd t2, 112(a0)
  sd t1, 120(a0)
  ld t4, 128(a1)
  ld t3, 136(a1)
  ld t2, 144(a1)
  ld a2, 152(a1)
  ld a5, 160(a1)
  ld t5, 168(a1)
  ld t1, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t0, a4, t4, 24
  xpqc.funnel t4, t4, t3, 24
  xpqc.funnel a4, t3, t2, 24
  xpqc.funnel t6, t2, a2, 24
  xpqc.funnel t3, a2, a5, 24
  xpqc.funnel a5, a5, t5, 24
  xpqc.funnel t5, t5, t1, 24
  xpqc.funnel t1, t1, a3, 24
  sd t0, 128(a0)
  sd t4, 136(a0)
  sd a4, 144(a0)
  sd t6, 152(a0)
  sd t3, 160(a0)
  sd a5, 168(a0)
  sd t5, 176(a0)
  sd t1, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_29
.Lxpqc_shifted_copy_30:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_32
  .balign 4
.Lxpqc_shifted_copy_31:  // 16 instructions, 0 stall cycles in the model (CVA6)
  ld t5, 0(a1)
  ld t3, 8(a1)
  ld t6, 16(a1)
  ld a2, 24(a1)
  xpqc.funnel t0, a3, t5, 24
  xpqc.funnel a4, t5, t3, 24
  xpqc.funnel t4, t3, t6, 24
  xpqc.funnel t6, t6, a2, 24
  sd t0, 0(a0)
  sd a4, 8(a0)
  sd t4, 16(a0)
  sd t6, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  mv a3, a2
  bgeu a6, a1, .Lxpqc_shifted_copy_31
.Lxpqc_shifted_copy_32:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_34
  .balign 4
.Lxpqc_shifted_copy_33:  // 7 instructions, 3 stall cycles in the model (CVA6)
  ld t1, 0(a1)
  addi a1, a1, 8
  xpqc.funnel t5, a3, t1, 24
  sd t5, 0(a0)
  addi a0, a0, 8
  mv a3, t1
  bgeu a6, a1, .Lxpqc_shifted_copy_33
.Lxpqc_shifted_copy_34:
  ret
.Lxpqc_shifted_copy_35:
  li a6, 6
  bne a4, a6, .Lxpqc_shifted_copy_42
  slli a3, a3, 16
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_37
  .balign 4
.Lxpqc_shifted_copy_36:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld t0, 8(a1)
  ld t4, 16(a1)
  ld t1, 24(a1)
  ld t5, 32(a1)
  ld t2, 40(a1)
  ld t6, 48(a1)
  ld a2, 56(a1)
  xpqc.funnel a4, a3, a5, 16
  xpqc.funnel t3, a5, t0, 16
  xpqc.funnel t0, t0, t4, 16
  xpqc.funnel t4, t4, t1, 16
  xpqc.funnel a5, t1, t5, 16
  xpqc.funnel t5, t5, t2, 16
  xpqc.funnel t1, t2, t6, 16
  xpqc.funnel t6, t6, a2, 16
  sd a4, 0(a0)
  sd t3, 8(a0)
  sd t0, 16(a0)
  sd t4, 24(a0)
  sd a5, 32(a0)
  sd t5, 40(a0)
  sd t1, 48(a0)
  sd t6, 56(a0)
  ld t5, 64(a1)
  ld t0, 72(a1)
  ld a5, 80(a1)
  ld t3, 88(a1)
  ld t4, 96(a1)
  ld a4, 104(a1)
  ld t2, 112(a1)
  ld t1, 120(a1)
  xpqc.funnel a2, a2, t5, 16
  xpqc.funnel t6, t5, t0, 16
  xpqc.funnel a3, t0, a5, 16
  xpqc.funnel t5, a5, t3, 16
  xpqc.funnel t0, t3, t4, 16
  xpqc.funnel a5, t4, a4, 16
  xpqc.funnel t4, a4, t2, 16
  xpqc.funnel t3, t2, t1, 16
  sd a2, 64(a0)
  sd t6, 72(a0)
  sd a3, 80(a0)
  sd t5, 88(a0)
  sd t0, 96(a0)
  sd a5, 104(a0)
  sd t4, 112(a0)
  sd t3, 120(a0)
  ld t0, 128(a1)
  ld t2, 136(a1)
  ld a2, 144(a1)
  ld t4, 152(a1)
  ld t6, 160(a1)
  ld a4, 168(a1)
  ld t3, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel a5, t1, t0, 16
  xpqc.funnel t5, t0, t2, 16
  xpqc.funnel t1, t2, a2, 16
  xpqc.funnel t2, a2, t4, 16
  xpqc.funnel t0, t4, t6, 16
  xpqc.funnel t6, t6, a4, 16
  xpqc.funnel t4, a4, t3, 16
  xpqc.funnel a2, t3, a3, 16
  sd a5, 128(a0)
  sd t5, 136(a0)
  sd t1, 144(a0)
  sd t2, 152(a0)
  sd t0, 160(a0)
  sd t6, 168(a0)
  sd t4, 176(a0)
  sd a2, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_36
.Lxpqc_shifted_copy_37:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_39
  .balign 4
.Lxpqc_shifted_copy_38:  // 16 instructions, 0 stall cycles in the model (CVA6)
  mv a4, a3
  ld t4, 0(a1)
  ld t3, 8(a1)
  ld t1, 16(a1)
  ld a3, 24(a1)
  xpqc.funnel a2, a4, t4, 16
  xpqc.funnel t0, t4, t3, 16
  xpqc.funnel a5, t3, t1, 16
  xpqc.funnel t3, t1, a3, 16
  sd a2, 0(a0)
  sd t0, 8(a0)
  sd a5, 16(a0)
  sd t3, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bgeu a6, a1, .Lxpqc_shifted_copy_38
.Lxpqc_shifted_copy_39:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_41
  .balign 4
.Lxpqc_shifted_copy_40:  // 7 instructions, 3 stall cycles in the model (CVA6)
  mv a2, a3
  ld a3, 0(a1)
  addi a1, a1, 8
  xpqc.funnel a4, a2, a3, 16
  sd a4, 0(a0)
  addi a0, a0, 8
  bgeu a6, a1, .Lxpqc_shifted_copy_40
.Lxpqc_shifted_copy_41:
  ret
.Lxpqc_shifted_copy_42:
  li a6, 7
  bne a4, a6, .Lxpqc_shifted_copy_49
  slli a3, a3, 8
  addi a6, a7, -192
  bltu a6, a1, .Lxpqc_shifted_copy_44
  .balign 4
.Lxpqc_shifted_copy_43:  // 75 instructions, 0 stall cycles in the model (CVA6)
  ld t5, 0(a1)
  ld a5, 8(a1)
  ld t1, 16(a1)
  ld t3, 24(a1)
  ld t4, 32(a1)
  ld t6, 40(a1)
  ld t2, 48(a1)
  ld a4, 56(a1)
  xpqc.funnel t0, a3, t5, 8
  xpqc.funnel t5, t5, a5, 8
  xpqc.funnel a5, a5, t1, 8
  xpqc.funnel a2, t1, t3, 8
  xpqc.funnel a3, t3, t4, 8
  xpqc.funnel t4, t4, t6, 8
  xpqc.funnel t3, t6, t2, 8
  xpqc.funnel t6, t2, a4, 8
  sd t0, 0(a0)
  sd t5, 8(a0)
  sd a5, 16(a0)
  sd a2, 24(a0)
  sd a3, 32(a0)
  sd t4, 40(a0)
  sd t3, 48(a0)
  sd t6, 56(a0)
  ld t5, 64(a1)
  ld t1, 72(a1)
  ld a5, 80(a1)
  ld t2, 88(a1)
  ld t4, 96(a1)
  ld t0, 104(a1)
  ld a2, 112(a1)
  ld t6, 120(a1)
  xpqc.funnel a4, a4, t5, 8
  xpqc.funnel t3, t5, t1, 8
  xpqc.funnel t1, t1, a5, 8
  xpqc.funnel a5, a5, t2, 8
  xpqc.funnel t5, t2, t4, 8
  xpqc.funnel t4, t4, t0, 8
  xpqc.funnel t0, t0, a2, 8
  xpqc.funnel a2, a2, t6, 8
  sd a4, 64(a0)
  sd t3, 72(a0)
  sd t1, 80(a0)
  sd a5, 88(a0)
  sd t5, 96(a0)
  sd t4, 104(a0)
  sd t0, 112(a0)
  sd a2, 120(a0)
  ld a2, 128(a1)
  ld t5, 136(a1)
  ld t1, 144(a1)
  ld t3, 152(a1)
  ld a5, 160(a1)
  ld t0, 168(a1)
  ld a4, 176(a1)
  ld a3, 184(a1)
  xpqc.funnel t2, t6, a2, 8
  xpqc.funnel a2, a2, t5, 8
  xpqc.funnel t5, t5, t1, 8
  xpqc.funnel t6, t1, t3, 8
  xpqc.funnel t4, t3, a5, 8
  xpqc.funnel t3, a5, t0, 8
  xpqc.funnel a5, t0, a4, 8
  xpqc.funnel t1, a4, a3, 8
  sd t2, 128(a0)
  sd a2, 136(a0)
  sd t5, 144(a0)
  sd t6, 152(a0)
  sd t4, 160(a0)
  sd t3, 168(a0)
  sd a5, 176(a0)
  sd t1, 184(a0)
  addi a1, a1, 192
  addi a0, a0, 192
  bgeu a6, a1, .Lxpqc_shifted_copy_43
.Lxpqc_shifted_copy_44:
  addi a6, a7, -32
  bltu a6, a1, .Lxpqc_shifted_copy_46
  .balign 4
.Lxpqc_shifted_copy_45:  // 16 instructions, 0 stall cycles in the model (CVA6)
  mv t0, a3
  ld t6, 0(a1)
  ld a2, 8(a1)
  ld a4, 16(a1)
  ld a3, 24(a1)
  xpqc.funnel a5, t0, t6, 8
  xpqc.funnel t3, t6, a2, 8
  xpqc.funnel t2, a2, a4, 8
  xpqc.funnel a4, a4, a3, 8
  sd a5, 0(a0)
  sd t3, 8(a0)
  sd t2, 16(a0)
  sd a4, 24(a0)
  addi a1, a1, 32
  addi a0, a0, 32
  bgeu a6, a1, .Lxpqc_shifted_copy_45
.Lxpqc_shifted_copy_46:
  addi a6, a7, -8
  bltu a6, a1, .Lxpqc_shifted_copy_48
  .balign 4
.Lxpqc_shifted_copy_47:  // 7 instructions, 3 stall cycles in the model (CVA6)
  mv t2, a3
  ld a3, 0(a1)
  addi a1, a1, 8
  xpqc.funnel t1, t2, a3, 8
  sd t1, 0(a0)
  addi a0, a0, 8
  bgeu a6, a1, .Lxpqc_shifted_copy_47
.Lxpqc_shifted_copy_48:
  ret
.Lxpqc_shifted_copy_49:
  ret
xpqc_end_function xpqc_shifted_copy
