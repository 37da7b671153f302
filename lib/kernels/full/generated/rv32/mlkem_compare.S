// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_compare4
  li a5, 0
  li a6, 15
  li a7, 40318
  addi t0, a0, 128
  .balign 4
.Lxpqc_mlkem_compare4_1:  // 95 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  xpqc.kem.scale a4, a4, a7
  xpqc.kem.scale a3, a3, a7
  srli a2, a4, 12
  xpqc.choose t1, a6, a4, a2
  srli a4, a3, 12
  slli t1, t1, 24
  xpqc.choose t2, a6, a3, a4
  lw a4, 8(a1)
  xpqc.funnel t1, t1, t2, 8
  xpqc.kem.scale a4, a4, a7
  lw a3, 12(a1)
  srli a2, a4, 12
  xpqc.choose t2, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t1, t2, 8
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 0(a0)
  xpqc.funnel a3, t1, t2, 8
  lw a2, 16(a1)
  xor a3, a3, a4
  or a5, a5, a3
  xpqc.kem.scale a4, a2, a7
  lw a3, 20(a1)
  srli a2, a4, 12
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  slli t1, t1, 24
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 24(a1)
  xpqc.funnel t1, t1, t2, 8
  xpqc.kem.scale a4, a4, a7
  lw a3, 28(a1)
  srli a2, a4, 12
  xpqc.choose t2, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t1, t2, 8
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 4(a0)
  xpqc.funnel a3, t1, t2, 8
  lw a2, 32(a1)
  xor a3, a3, a4
  or a5, a5, a3
  xpqc.kem.scale a4, a2, a7
  lw a3, 36(a1)
  srli a2, a4, 12
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  slli t1, t1, 24
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 40(a1)
  xpqc.funnel t1, t1, t2, 8
  xpqc.kem.scale a4, a4, a7
  lw a3, 44(a1)
  srli a2, a4, 12
  xpqc.choose t2, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t1, t2, 8
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 8(a0)
  xpqc.funnel a3, t1, t2, 8
  lw a2, 48(a1)
  xor a3, a3, a4
  or a5, a5, a3
  xpqc.kem.scale a4, a2, a7
  lw a3, 52(a1)
  srli a2, a4, 12
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  slli t1, t1, 24
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 56(a1)
  xpqc.funnel t1, t1, t2, 8
  xpqc.kem.scale a4, a4, a7
  lw a3, 60(a1)
  srli a2, a4, 12
  xpqc.choose t2, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t1, t2, 8
  srli a3, a4, 12
  xpqc.choose t2, a6, a4, a3
  lw a4, 12(a0)
  xpqc.funnel a3, t1, t2, 8
  addi a0, a0, 16
  xor a3, a3, a4
  or a5, a5, a3
  addi a1, a1, 64
  bne a0, t0, .Lxpqc_mlkem_compare4_1
  snez a6, a5
  neg a0, a6
  ret
xpqc_end_function xpqc_mlkem_compare4

xpqc_begin_function xpqc_mlkem_compare5
  li a5, 0
  li a6, 31
  li a7, 0x13afc
  addi t0, a0, 160
  .balign 4
.Lxpqc_mlkem_compare5_1:  // 102 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  xpqc.kem.scale a4, a4, a7
  xpqc.kem.scale a3, a3, a7
  srli a2, a4, 11
  xpqc.choose t1, a6, a4, a2
  srli a4, a3, 11
  slli t1, t1, 22
  xpqc.choose t2, a6, a3, a4
  lw a4, 8(a1)
  xpqc.funnel t1, t1, t2, 10
  xpqc.kem.scale a4, a4, a7
  lw a3, 12(a1)
  srli a2, a4, 11
  xpqc.choose t2, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t1, t2, 10
  srli a3, a4, 11
  xpqc.choose t2, a6, a4, a3
  lw a4, 0(a0)
  xpqc.funnel a3, t1, t2, 2
  slli t2, t2, 22
  xor a3, a3, a4
  or a5, a5, a3
  lw a4, 16(a1)
  lw a3, 20(a1)
  xpqc.kem.scale a4, a4, a7
  xpqc.kem.scale a3, a3, a7
  srli a2, a4, 11
  xpqc.choose t1, a6, a4, a2
  srli a4, a3, 11
  xpqc.funnel t1, t2, t1, 10
  xpqc.choose t2, a6, a3, a4
  lw a4, 24(a1)
  xpqc.funnel t1, t1, t2, 10
  xpqc.kem.scale a4, a4, a7
  lw a3, 4(a0)
  srli a2, a4, 11
  xpqc.choose t2, a6, a4, a2
  lw a4, 28(a1)
  xpqc.funnel a2, t1, t2, 4
  slli t2, t2, 22
  xor a2, a2, a3
  or a5, a5, a2
  xpqc.kem.scale a4, a4, a7
  lw a3, 32(a1)
  srli a2, a4, 11
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t2, t1, 10
  srli a3, a4, 11
  xpqc.choose t2, a6, a4, a3
  lw a4, 36(a1)
  xpqc.funnel t1, t1, t2, 10
  xpqc.kem.scale a4, a4, a7
  lw a3, 8(a0)
  srli a2, a4, 11
  xpqc.choose t2, a6, a4, a2
  lw a4, 40(a1)
  xpqc.funnel a2, t1, t2, 6
  slli t2, t2, 22
  xor a2, a2, a3
  or a5, a5, a2
  xpqc.kem.scale a4, a4, a7
  lw a3, 44(a1)
  srli a2, a4, 11
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t2, t1, 10
  srli a3, a4, 11
  xpqc.choose t2, a6, a4, a3
  lw a4, 48(a1)
  xpqc.funnel t1, t1, t2, 10
  xpqc.kem.scale a4, a4, a7
  lw a3, 12(a0)
  srli a2, a4, 11
  xpqc.choose t2, a6, a4, a2
  lw a4, 52(a1)
  xpqc.funnel a2, t1, t2, 8
  slli t2, t2, 22
  xor a2, a2, a3
  or a5, a5, a2
  xpqc.kem.scale a4, a4, a7
  lw a3, 56(a1)
  srli a2, a4, 11
  xpqc.choose t1, a6, a4, a2
  xpqc.kem.scale a4, a3, a7
  xpqc.funnel t1, t2, t1, 10
  srli a3, a4, 11
  xpqc.choose t2, a6, a4, a3
  lw a4, 60(a1)
  xpqc.funnel t1, t1, t2, 10
  xpqc.kem.scale a4, a4, a7
  lw a3, 16(a0)
  srli a2, a4, 11
  xpqc.choose t2, a6, a4, a2
  addi a0, a0, 20
  xpqc.funnel a4, t1, t2, 10
  addi a1, a1, 64
  xor a4, a4, a3
  or a5, a5, a4
  bne a0, t0, .Lxpqc_mlkem_compare5_1
  snez a6, a5
  neg a0, a6
  ret
xpqc_end_function xpqc_mlkem_compare5

xpqc_begin_function xpqc_mlkem_compare10
  li a5, 0
  li a6, 0x275f6f
  addi a7, a0, 320
  .balign 4
.Lxpqc_mlkem_compare10_1:  // 105 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  xpqc.kem.scale t0, a4, a6
  xpqc.kem.scale t1, a3, a6
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.pack10 t1, t1, zero, 0
  slli t0, t0, 12
  xpqc.funnel a4, t0, t1, 12
  lw a3, 0(a0)
  slli t1, t1, 12
  xor a4, a4, a3
  or a5, a5, a4
  lw a4, 8(a1)
  lw a3, 12(a1)
  xpqc.kem.scale t0, a4, a6
  xpqc.kem.scale t2, a3, a6
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.pack10 t2, t2, zero, 0
  xpqc.funnel t0, t1, t0, 20
  lw a4, 4(a0)
  xpqc.funnel a3, t0, t2, 4
  slli t2, t2, 12
  xor a3, a3, a4
  or a5, a5, a3
  lw a4, 16(a1)
  lw a3, 8(a0)
  xpqc.kem.scale t0, a4, a6
  lw a4, 20(a1)
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.scale t1, a4, a6
  xpqc.funnel a4, t2, t0, 16
  slli t0, t0, 12
  xor a4, a4, a3
  or a5, a5, a4
  xpqc.kem.pack10 t1, t1, zero, 0
  lw a4, 24(a1)
  xpqc.funnel t0, t0, t1, 20
  xpqc.kem.scale t1, a4, a6
  lw a4, 12(a0)
  xpqc.kem.pack10 t1, t1, zero, 0
  lw a3, 28(a1)
  xpqc.funnel a2, t0, t1, 8
  slli t1, t1, 12
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t0, a3, a6
  lw a4, 16(a0)
  xpqc.kem.pack10 t0, t0, zero, 0
  lw a3, 32(a1)
  xpqc.funnel a2, t1, t0, 20
  xpqc.kem.scale t0, a3, a6
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.pack10 t0, t0, zero, 0
  lw a4, 36(a1)
  slli t0, t0, 12
  xpqc.kem.scale t1, a4, a6
  lw a4, 20(a0)
  xpqc.kem.pack10 t1, t1, zero, 0
  lw a3, 40(a1)
  xpqc.funnel a2, t0, t1, 12
  slli t1, t1, 12
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t0, a3, a6
  lw a4, 44(a1)
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel t0, t1, t0, 20
  xpqc.kem.pack10 t1, t2, zero, 0
  lw a4, 24(a0)
  xpqc.funnel a3, t0, t1, 4
  slli t1, t1, 12
  xor a3, a3, a4
  or a5, a5, a3
  lw a4, 48(a1)
  lw a3, 28(a0)
  xpqc.kem.scale t0, a4, a6
  lw a4, 52(a1)
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel a4, t1, t0, 16
  slli t0, t0, 12
  xor a4, a4, a3
  or a5, a5, a4
  xpqc.kem.pack10 t1, t2, zero, 0
  lw a4, 56(a1)
  xpqc.funnel t0, t0, t1, 20
  xpqc.kem.scale t1, a4, a6
  lw a4, 32(a0)
  xpqc.kem.pack10 t1, t1, zero, 0
  lw a3, 60(a1)
  xpqc.funnel a2, t0, t1, 8
  slli t1, t1, 12
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t0, a3, a6
  lw a4, 36(a0)
  xpqc.kem.pack10 t0, t0, zero, 0
  addi a0, a0, 40
  xpqc.funnel a3, t1, t0, 20
  addi a1, a1, 64
  xor a3, a3, a4
  or a5, a5, a3
  bne a0, a7, .Lxpqc_mlkem_compare10_1
  snez a6, a5
  neg a0, a6
  ret
xpqc_end_function xpqc_mlkem_compare10

xpqc_begin_function xpqc_mlkem_compare11
  li a5, 0
  li a6, 0x4ebede
  addi a7, a0, 352
  .balign 4
.Lxpqc_mlkem_compare11_1:  // 110 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  xpqc.kem.scale t0, a4, a6
  xpqc.kem.scale t1, a3, a6
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.pack11 t1, t1, zero, 0
  slli t0, t0, 10
  xpqc.funnel a4, t0, t1, 10
  lw a3, 0(a0)
  slli t1, t1, 10
  xor a4, a4, a3
  or a5, a5, a4
  lw a4, 8(a1)
  lw a3, 4(a0)
  xpqc.kem.scale t0, a4, a6
  lw a4, 12(a1)
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel a4, t1, t0, 20
  slli t0, t0, 10
  xor a4, a4, a3
  or a5, a5, a4
  xpqc.kem.pack11 t1, t2, zero, 0
  lw a4, 16(a1)
  xpqc.funnel t0, t0, t1, 22
  xpqc.kem.scale t1, a4, a6
  lw a4, 8(a0)
  xpqc.kem.pack11 t1, t1, zero, 0
  lw a3, 20(a1)
  xpqc.funnel a2, t0, t1, 8
  slli t1, t1, 10
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t0, a3, a6
  lw a4, 12(a0)
  xpqc.kem.pack11 t0, t0, zero, 0
  lw a3, 24(a1)
  xpqc.funnel a2, t1, t0, 18
  slli t0, t0, 10
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t1, a3, a6
  lw a4, 28(a1)
  xpqc.kem.pack11 t1, t1, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel t0, t0, t1, 22
  xpqc.kem.pack11 t1, t2, zero, 0
  lw a4, 16(a0)
  xpqc.funnel a3, t0, t1, 6
  slli t1, t1, 10
  xor a3, a3, a4
  or a5, a5, a3
  lw a4, 32(a1)
  lw a3, 20(a0)
  xpqc.kem.scale t0, a4, a6
  lw a4, 36(a1)
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel a4, t1, t0, 16
  slli t0, t0, 10
  xor a4, a4, a3
  or a5, a5, a4
  xpqc.kem.pack11 t1, t2, zero, 0
  lw a4, 40(a1)
  xpqc.funnel t0, t0, t1, 22
  xpqc.kem.scale t1, a4, a6
  lw a4, 24(a0)
  xpqc.kem.pack11 t1, t1, zero, 0
  lw a3, 44(a1)
  xpqc.funnel a2, t0, t1, 4
  slli t1, t1, 10
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t0, a3, a6
  lw a4, 28(a0)
  xpqc.kem.pack11 t0, t0, zero, 0
  lw a3, 48(a1)
  xpqc.funnel a2, t1, t0, 14
  slli t0, t0, 10
  xor a2, a2, a4
  or a5, a5, a2
  xpqc.kem.scale t1, a3, a6
  lw a4, 52(a1)
  xpqc.kem.pack11 t1, t1, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel t0, t0, t1, 22
  xpqc.kem.pack11 t1, t2, zero, 0
  lw a4, 32(a0)
  xpqc.funnel a3, t0, t1, 2
  slli t1, t1, 10
  xor a3, a3, a4
  or a5, a5, a3
  lw a4, 56(a1)
  lw a3, 36(a0)
  xpqc.kem.scale t0, a4, a6
  lw a4, 60(a1)
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.scale t2, a4, a6
  xpqc.funnel a4, t1, t0, 12
  slli t0, t0, 10
  xor a4, a4, a3
  or a5, a5, a4
  xpqc.kem.pack11 t1, t2, zero, 0
  lw a4, 40(a0)
  xpqc.funnel a3, t0, t1, 22
  addi a0, a0, 44
  xor a3, a3, a4
  or a5, a5, a3
  addi a1, a1, 64
  bne a0, a7, .Lxpqc_mlkem_compare11_1
  snez a6, a5
  neg a0, a6
  ret
xpqc_end_function xpqc_mlkem_compare11
