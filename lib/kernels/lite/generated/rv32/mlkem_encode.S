// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_encode
  addi a6, a0, 384
  .balign 4
.Lxpqc_mlkem_encode_1:  // 71 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a2, 16(a1)
  lw a7, 20(a1)
  lw t0, 24(a1)
  lw t1, 32(a1)
  lw t2, 36(a1)
  lw t3, 40(a1)
  lw t4, 48(a1)
  lw t5, 52(a1)
  lw t6, 12(a1)
  xpqc.kem.pack12 a5, a5, zero, 0
  xpqc.kem.pack12 a4, a4, zero, 0
  xpqc.kem.pack12 a3, a3, zero, 0
  xpqc.kem.pack12 a2, a2, zero, 0
  xpqc.kem.pack12 a7, a7, zero, 0
  xpqc.kem.pack12 t0, t0, zero, 0
  xpqc.kem.pack12 t1, t1, zero, 0
  xpqc.kem.pack12 t2, t2, zero, 0
  xpqc.kem.pack12 t3, t3, zero, 0
  xpqc.kem.pack12 t4, t4, zero, 0
  xpqc.kem.pack12 t5, t5, zero, 0
  xpqc.kem.pack12 t6, t6, zero, 0
  slli a5, a5, 8
  slli a2, a2, 8
  slli t1, t1, 8
  slli t4, t4, 8
  xpqc.funnel a5, a5, a4, 8
  slli a4, a4, 8
  xpqc.funnel a4, a4, a3, 16
  slli a3, a3, 8
  xpqc.funnel a3, a3, t6, 24
  lw t6, 56(a1)
  xpqc.funnel a2, a2, a7, 8
  xpqc.kem.pack12 t6, t6, zero, 0
  slli a7, a7, 8
  xpqc.funnel a7, a7, t0, 16
  slli t0, t0, 8
  xpqc.funnel t1, t1, t2, 8
  slli t2, t2, 8
  xpqc.funnel t2, t2, t3, 16
  slli t3, t3, 8
  xpqc.funnel t4, t4, t5, 8
  slli t5, t5, 8
  xpqc.funnel t5, t5, t6, 16
  slli t6, t6, 8
  sw a5, 0(a0)
  lw a5, 28(a1)
  sw a4, 4(a0)
  lw a4, 44(a1)
  xpqc.kem.pack12 a5, a5, zero, 0
  xpqc.kem.pack12 a4, a4, zero, 0
  xpqc.funnel a5, t0, a5, 24
  lw t0, 60(a1)
  xpqc.funnel a4, t3, a4, 24
  xpqc.kem.pack12 t0, t0, zero, 0
  sw a3, 8(a0)
  xpqc.funnel a3, t6, t0, 24
  sw a2, 12(a0)
  sw a7, 16(a0)
  sw a5, 20(a0)
  sw t1, 24(a0)
  sw t2, 28(a0)
  sw a4, 32(a0)
  sw t4, 36(a0)
  sw t5, 40(a0)
  sw a3, 44(a0)
  addi a0, a0, 48
  addi a1, a1, 64
  bne a0, a6, .Lxpqc_mlkem_encode_1
  ret
xpqc_end_function xpqc_mlkem_encode

xpqc_begin_function xpqc_mlkem_encode_sum
  li a6, 1353
  addi a7, a0, 384
  .balign 4
.Lxpqc_mlkem_encode_sum_1:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a2)
  lw a4, 0(a1)
  lw a3, 4(a2)
  lw t0, 4(a1)
  lw t1, 8(a2)
  lw t2, 8(a1)
  lw t3, 16(a2)
  lw t4, 16(a1)
  lw t5, 20(a2)
  lw t6, 20(a1)
  xpqc.kem.mac.lo a5, a5, a6, a4
  lw a4, 24(a2)
  xpqc.kem.mac.lo t0, a3, a6, t0
  lw a3, 24(a1)
  xpqc.kem.mac.lo t1, t1, a6, t2
  lw t2, 32(a2)
  xpqc.kem.mac.lo t3, t3, a6, t4
  lw t4, 32(a1)
  xpqc.kem.mac.lo t5, t5, a6, t6
  lw t6, 36(a2)
  xpqc.kem.mac.lo a4, a4, a6, a3
  lw a3, 36(a1)
  xpqc.kem.mac.lo t2, t2, a6, t4
  lw t4, 40(a2)
  xpqc.kem.mac.lo t6, t6, a6, a3
  lw a3, 40(a1)
  xpqc.kem.pack12 a5, a5, zero, 0
  xpqc.kem.mac.lo t4, t4, a6, a3
  lw a3, 48(a2)
  xpqc.kem.pack12 t0, t0, zero, 0
  xpqc.kem.pack12 t1, t1, zero, 0
  xpqc.kem.pack12 t3, t3, zero, 0
  xpqc.kem.pack12 t5, t5, zero, 0
  xpqc.kem.pack12 a4, a4, zero, 0
  xpqc.kem.pack12 t2, t2, zero, 0
  xpqc.kem.pack12 t6, t6, zero, 0
  xpqc.kem.pack12 t4, t4, zero, 0
  slli a5, a5, 8
  slli t3, t3, 8
  slli t2, t2, 8
  xpqc.funnel a5, a5, t0, 8
  slli t0, t0, 8
  xpqc.funnel t0, t0, t1, 16
  slli t1, t1, 8
  xpqc.funnel t3, t3, t5, 8
  slli t5, t5, 8
  xpqc.funnel t5, t5, a4, 16
  slli a4, a4, 8
  xpqc.funnel t2, t2, t6, 8
  slli t6, t6, 8
  xpqc.funnel t6, t6, t4, 16
  slli t4, t4, 8
  sw a5, 0(a0)
  lw a5, 12(a2)
  sw t0, 4(a0)
  lw t0, 12(a1)
  sw t3, 12(a0)
  lw t3, 48(a1)
  xpqc.kem.mac.lo t0, a5, a6, t0
  lw a5, 52(a2)
  xpqc.kem.mac.lo t3, a3, a6, t3
  lw a3, 52(a1)
  xpqc.kem.pack12 t3, t3, zero, 0
  xpqc.kem.mac.lo a5, a5, a6, a3
  lw a3, 56(a2)
  xpqc.kem.pack12 a5, a5, zero, 0
  xpqc.kem.pack12 t0, t0, zero, 0
  slli t3, t3, 8
  xpqc.funnel t0, t1, t0, 24
  lw t1, 56(a1)
  xpqc.funnel t3, t3, a5, 8
  xpqc.kem.mac.lo t1, a3, a6, t1
  lw a3, 28(a2)
  xpqc.kem.pack12 t1, t1, zero, 0
  slli a5, a5, 8
  xpqc.funnel a5, a5, t1, 16
  slli t1, t1, 8
  sw t0, 8(a0)
  lw t0, 28(a1)
  sw t5, 16(a0)
  lw t5, 44(a2)
  xpqc.kem.mac.lo t0, a3, a6, t0
  lw a3, 44(a1)
  xpqc.kem.pack12 t0, t0, zero, 0
  xpqc.kem.mac.lo t5, t5, a6, a3
  lw a3, 60(a2)
  xpqc.kem.pack12 t5, t5, zero, 0
  xpqc.funnel a4, a4, t0, 24
  lw t0, 60(a1)
  xpqc.funnel t4, t4, t5, 24
  xpqc.kem.mac.lo t0, a3, a6, t0
  sw a4, 20(a0)
  xpqc.kem.pack12 t0, t0, zero, 0
  sw t2, 24(a0)
  xpqc.funnel a4, t1, t0, 24
  sw t6, 28(a0)
  sw t4, 32(a0)
  sw t3, 36(a0)
  sw a5, 40(a0)
  sw a4, 44(a0)
  addi a0, a0, 48
  addi a1, a1, 64
  addi a2, a2, 64
  bne a0, a7, .Lxpqc_mlkem_encode_sum_1
  ret
xpqc_end_function xpqc_mlkem_encode_sum

xpqc_begin_function xpqc_mlkem_decode
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_decode_1:  // 47 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.unpack12 a3, a5, zero, 0
  xpqc.kem.unpack12 a5, a5, a4, 24
  sw a3, 0(a0)
  sw a5, 4(a0)
  lw a5, 8(a1)
  lw a3, 12(a1)
  xpqc.kem.unpack12 a4, a4, a5, 16
  xpqc.kem.unpack12 a5, a5, zero, 8
  sw a4, 8(a0)
  sw a5, 12(a0)
  xpqc.kem.unpack12 a5, a3, zero, 0
  lw a4, 16(a1)
  sw a5, 16(a0)
  xpqc.kem.unpack12 a5, a3, a4, 24
  lw a3, 20(a1)
  sw a5, 20(a0)
  xpqc.kem.unpack12 a5, a4, a3, 16
  xpqc.kem.unpack12 a4, a3, zero, 8
  sw a5, 24(a0)
  sw a4, 28(a0)
  lw a5, 24(a1)
  lw a4, 28(a1)
  xpqc.kem.unpack12 a3, a5, zero, 0
  xpqc.kem.unpack12 a5, a5, a4, 24
  sw a3, 32(a0)
  sw a5, 36(a0)
  lw a5, 32(a1)
  lw a3, 36(a1)
  xpqc.kem.unpack12 a4, a4, a5, 16
  xpqc.kem.unpack12 a5, a5, zero, 8
  sw a4, 40(a0)
  sw a5, 44(a0)
  xpqc.kem.unpack12 a5, a3, zero, 0
  lw a4, 40(a1)
  sw a5, 48(a0)
  xpqc.kem.unpack12 a5, a3, a4, 24
  lw a3, 44(a1)
  sw a5, 52(a0)
  xpqc.kem.unpack12 a5, a4, a3, 16
  xpqc.kem.unpack12 a4, a3, zero, 8
  sw a5, 56(a0)
  sw a4, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 48
  bne a0, a6, .Lxpqc_mlkem_decode_1
  ret
xpqc_end_function xpqc_mlkem_decode

xpqc_begin_function xpqc_mlkem_compress1
  li a6, 1
  li a7, 5040
  addi t0, a0, 32
  .balign 4
.Lxpqc_mlkem_compress1_1:  // 84 instructions, 1 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.scale a5, a5, a7
  xpqc.kem.scale a4, a4, a7
  srli a3, a5, 15
  xpqc.choose t1, a6, a5, a3
  srli a5, a4, 15
  slli t1, t1, 30
  xpqc.choose t2, a6, a4, a5
  lw a5, 8(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 12(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 16(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 20(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 24(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 28(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 32(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 36(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 40(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 44(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 48(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 52(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  lw a5, 56(a1)
  xpqc.funnel t1, t1, t2, 2
  xpqc.kem.scale a5, a5, a7
  lw a4, 60(a1)
  srli a3, a5, 15
  xpqc.choose t2, a6, a5, a3
  xpqc.kem.scale a5, a4, a7
  xpqc.funnel t1, t1, t2, 2
  srli a4, a5, 15
  xpqc.choose t2, a6, a5, a4
  addi a1, a1, 64
  xpqc.funnel a5, t1, t2, 2
  sw a5, 0(a0)
  addi a0, a0, 4
  bne a0, t0, .Lxpqc_mlkem_compress1_1
  ret
xpqc_end_function xpqc_mlkem_compress1

xpqc_begin_function xpqc_mlkem_compress4
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -12
  .cfi_offset s2, -8
  li a6, 15
  li a7, 40318
  addi t0, a0, 128
  .balign 4
.Lxpqc_mlkem_compress4_1:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 16(a1)
  lw a3, 32(a1)
  lw a2, 4(a1)
  lw t1, 20(a1)
  lw t2, 36(a1)
  xpqc.kem.scale a5, a5, a7
  xpqc.kem.scale a4, a4, a7
  xpqc.kem.scale a3, a3, a7
  xpqc.kem.scale a2, a2, a7
  lw t3, 8(a1)
  xpqc.kem.scale t1, t1, a7
  lw t4, 24(a1)
  xpqc.kem.scale t2, t2, a7
  lw t5, 40(a1)
  srli t6, a5, 12
  lw s0, 48(a1)
  srli s1, a4, 12
  xpqc.kem.scale s0, s0, a7
  srli s2, a3, 12
  xpqc.choose t6, a6, a5, t6
  srli a5, a2, 12
  xpqc.kem.scale t3, t3, a7
  xpqc.choose a4, a6, a4, s1
  lw s1, 52(a1)
  xpqc.kem.scale t4, t4, a7
  xpqc.kem.scale s1, s1, a7
  xpqc.choose s2, a6, a3, s2
  lw a3, 56(a1)
  xpqc.kem.scale t5, t5, a7
  xpqc.kem.scale a3, a3, a7
  xpqc.choose a5, a6, a2, a5
  srli a2, s0, 12
  xpqc.choose a2, a6, s0, a2
  lw s0, 12(a1)
  slli t6, t6, 24
  xpqc.kem.scale s0, s0, a7
  slli a4, a4, 24
  slli s2, s2, 24
  slli a2, a2, 24
  xpqc.funnel t6, t6, a5, 8
  srli a5, t3, 12
  xpqc.choose t3, a6, t3, a5
  srli a5, t1, 12
  xpqc.choose t1, a6, t1, a5
  lw a5, 28(a1)
  xpqc.funnel t1, a4, t1, 8
  srli a4, t2, 12
  xpqc.choose t2, a6, t2, a4
  lw a4, 44(a1)
  xpqc.kem.scale a5, a5, a7
  xpqc.kem.scale a4, a4, a7
  xpqc.funnel t2, s2, t2, 8
  srli s2, s1, 12
  xpqc.choose s2, a6, s1, s2
  lw s1, 60(a1)
  xpqc.funnel s2, a2, s2, 8
  srli a2, t4, 12
  xpqc.kem.scale s1, s1, a7
  xpqc.choose t4, a6, t4, a2
  srli a2, t5, 12
  xpqc.choose t5, a6, t5, a2
  srli a2, a3, 12
  xpqc.choose a3, a6, a3, a2
  srli a2, s0, 12
  xpqc.funnel t3, t6, t3, 8
  srli t6, a5, 12
  xpqc.choose a2, a6, s0, a2
  srli s0, a4, 12
  xpqc.funnel t1, t1, t4, 8
  srli t4, s1, 12
  xpqc.choose t6, a6, a5, t6
  xpqc.funnel t2, t2, t5, 8
  xpqc.choose t5, a6, a4, s0
  xpqc.funnel s2, s2, a3, 8
  xpqc.choose t4, a6, s1, t4
  xpqc.funnel a5, t3, a2, 8
  xpqc.funnel a4, t1, t6, 8
  xpqc.funnel a3, t2, t5, 8
  xpqc.funnel a2, s2, t4, 8
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a2, 12(a0)
  addi a0, a0, 16
  addi a1, a1, 64
  bne a0, t0, .Lxpqc_mlkem_compress4_1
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
xpqc_end_function xpqc_mlkem_compress4

xpqc_begin_function xpqc_mlkem_compress5
  li a6, 31
  li a7, 0x13afc
  addi t0, a0, 160
  .balign 4
.Lxpqc_mlkem_compress5_1:  // 92 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 12(a1)
  lw a3, 24(a1)
  lw a2, 36(a1)
  lw t1, 4(a1)
  lw t2, 16(a1)
  lw t3, 28(a1)
  xpqc.kem.scale a5, a5, a7
  xpqc.kem.scale a4, a4, a7
  lw t4, 40(a1)
  xpqc.kem.scale a3, a3, a7
  xpqc.kem.scale a2, a2, a7
  xpqc.kem.scale t1, t1, a7
  lw t5, 8(a1)
  xpqc.kem.scale t2, t2, a7
  xpqc.kem.scale t3, t3, a7
  xpqc.kem.scale t4, t4, a7
  srli t6, a5, 11
  xpqc.choose t6, a6, a5, t6
  srli a5, t1, 11
  xpqc.kem.scale t5, t5, a7
  xpqc.choose t1, a6, t1, a5
  lw a5, 48(a1)
  slli t6, t6, 22
  xpqc.kem.scale a5, a5, a7
  xpqc.funnel t1, t6, t1, 10
  srli t6, t5, 11
  xpqc.choose t5, a6, t5, t6
  lw t6, 52(a1)
  xpqc.funnel t1, t1, t5, 10
  xpqc.kem.scale t5, t6, a7
  srli t6, a4, 11
  xpqc.choose t6, a6, a4, t6
  lw a4, 20(a1)
  xpqc.funnel t1, t1, t6, 2
  xpqc.kem.scale a4, a4, a7
  slli t6, t6, 22
  sw t1, 0(a0)
  srli t1, t2, 11
  xpqc.choose t1, a6, t2, t1
  lw t2, 32(a1)
  xpqc.funnel t1, t6, t1, 10
  xpqc.kem.scale t2, t2, a7
  srli t6, a4, 11
  xpqc.choose t6, a6, a4, t6
  lw a4, 44(a1)
  xpqc.funnel t1, t1, t6, 10
  srli t6, a3, 11
  xpqc.choose t6, a6, a3, t6
  lw a3, 56(a1)
  xpqc.kem.scale a4, a4, a7
  xpqc.kem.scale a3, a3, a7
  xpqc.funnel t1, t1, t6, 4
  slli t6, t6, 22
  sw t1, 4(a0)
  srli t1, t3, 11
  xpqc.choose t1, a6, t3, t1
  srli t3, a2, 11
  xpqc.choose t3, a6, a2, t3
  srli a2, a5, 11
  xpqc.choose a5, a6, a5, a2
  srli a2, t4, 11
  xpqc.choose t4, a6, t4, a2
  srli a2, t5, 11
  xpqc.choose t5, a6, t5, a2
  lw a2, 60(a1)
  xpqc.funnel t1, t6, t1, 10
  srli t6, t2, 11
  xpqc.kem.scale a2, a2, a7
  xpqc.choose t2, a6, t2, t6
  slli t6, t3, 22
  xpqc.funnel t4, t6, t4, 10
  srli t6, a4, 11
  xpqc.choose t6, a6, a4, t6
  slli a4, a5, 22
  xpqc.funnel t5, a4, t5, 10
  srli a4, a3, 11
  xpqc.choose a4, a6, a3, a4
  srli a3, a2, 11
  xpqc.funnel t1, t1, t2, 10
  xpqc.funnel t2, t4, t6, 10
  xpqc.funnel t4, t5, a4, 10
  xpqc.choose t5, a6, a2, a3
  xpqc.funnel a4, t1, t3, 6
  xpqc.funnel a5, t2, a5, 8
  xpqc.funnel a3, t4, t5, 10
  sw a4, 8(a0)
  sw a5, 12(a0)
  sw a3, 16(a0)
  addi a0, a0, 20
  addi a1, a1, 64
  bne a0, t0, .Lxpqc_mlkem_compress5_1
  ret
xpqc_end_function xpqc_mlkem_compress5

xpqc_begin_function xpqc_mlkem_compress10
  li a6, 0x275f6f
  addi a7, a0, 320
  .balign 4
.Lxpqc_mlkem_compress10_1:  // 85 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 4(a1)
  lw a4, 16(a1)
  lw a3, 36(a1)
  lw a2, 8(a1)
  lw t0, 20(a1)
  lw t1, 40(a1)
  lw t2, 0(a1)
  xpqc.kem.scale t3, a5, a6
  lw a5, 12(a1)
  xpqc.kem.scale t4, a4, a6
  lw a4, 24(a1)
  lw t5, 32(a1)
  xpqc.kem.scale t6, a3, a6
  lw a3, 44(a1)
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t0, t0, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.pack10 t3, t3, zero, 0
  xpqc.kem.scale a5, a5, a6
  xpqc.kem.pack10 t4, t4, zero, 0
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.scale t5, t5, a6
  xpqc.kem.pack10 t6, t6, zero, 0
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.pack10 a2, a2, zero, 0
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.pack10 t1, t1, zero, 0
  xpqc.kem.pack10 t2, t2, zero, 0
  xpqc.kem.pack10 a5, a5, zero, 0
  xpqc.kem.pack10 a4, a4, zero, 0
  xpqc.kem.pack10 t5, t5, zero, 0
  xpqc.kem.pack10 a3, a3, zero, 0
  slli t2, t2, 12
  slli t5, t5, 12
  xpqc.funnel t2, t2, t3, 12
  slli t3, t3, 12
  xpqc.funnel t3, t3, a2, 20
  lw a2, 48(a1)
  xpqc.funnel t3, t3, a5, 4
  xpqc.kem.scale a2, a2, a6
  slli a5, a5, 12
  xpqc.kem.pack10 a2, a2, zero, 0
  xpqc.funnel a5, a5, t4, 16
  slli t4, t4, 12
  xpqc.funnel t0, t4, t0, 20
  lw t4, 52(a1)
  xpqc.funnel t0, t0, a4, 8
  xpqc.kem.scale t4, t4, a6
  slli a4, a4, 12
  xpqc.kem.pack10 t4, t4, zero, 0
  xpqc.funnel t5, t5, t6, 12
  slli t6, t6, 12
  xpqc.funnel t1, t6, t1, 20
  lw t6, 56(a1)
  xpqc.funnel t1, t1, a3, 4
  xpqc.kem.scale t6, t6, a6
  slli a3, a3, 12
  xpqc.kem.pack10 t6, t6, zero, 0
  xpqc.funnel a3, a3, a2, 16
  slli a2, a2, 12
  xpqc.funnel t4, a2, t4, 20
  lw a2, 28(a1)
  xpqc.funnel t4, t4, t6, 8
  xpqc.kem.scale a2, a2, a6
  slli t6, t6, 12
  xpqc.kem.pack10 a2, a2, zero, 0
  sw t2, 0(a0)
  lw t2, 60(a1)
  xpqc.funnel a4, a4, a2, 20
  xpqc.kem.scale t2, t2, a6
  sw t3, 4(a0)
  xpqc.kem.pack10 t2, t2, zero, 0
  sw a5, 8(a0)
  xpqc.funnel a5, t6, t2, 20
  sw t0, 12(a0)
  sw a4, 16(a0)
  sw t5, 20(a0)
  sw t1, 24(a0)
  sw a3, 28(a0)
  sw t4, 32(a0)
  sw a5, 36(a0)
  addi a0, a0, 40
  addi a1, a1, 64
  bne a0, a7, .Lxpqc_mlkem_compress10_1
  ret
xpqc_end_function xpqc_mlkem_compress10

xpqc_begin_function xpqc_mlkem_compress11
  li a6, 0x4ebede
  addi a7, a0, 352
  .balign 4
.Lxpqc_mlkem_compress11_1:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 8(a1)
  lw a4, 20(a1)
  lw a3, 32(a1)
  lw a2, 12(a1)
  lw t0, 24(a1)
  lw t1, 36(a1)
  lw t2, 0(a1)
  lw t3, 4(a1)
  xpqc.kem.scale t4, a5, a6
  lw a5, 16(a1)
  xpqc.kem.scale t5, a4, a6
  lw a4, 44(a1)
  lw t6, 28(a1)
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t0, t0, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.scale t3, t3, a6
  xpqc.kem.pack11 t4, t4, zero, 0
  xpqc.kem.scale a5, a5, a6
  xpqc.kem.pack11 t5, t5, zero, 0
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.pack11 a3, a3, zero, 0
  xpqc.kem.pack11 a4, a4, zero, 0
  xpqc.kem.pack11 a2, a2, zero, 0
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.pack11 t1, t1, zero, 0
  xpqc.kem.pack11 t2, t2, zero, 0
  xpqc.kem.pack11 t3, t3, zero, 0
  xpqc.kem.pack11 a5, a5, zero, 0
  xpqc.kem.pack11 t6, t6, zero, 0
  slli t2, t2, 10
  xpqc.funnel t2, t2, t3, 10
  slli t3, t3, 10
  xpqc.funnel t3, t3, t4, 20
  slli t4, t4, 10
  xpqc.funnel t4, t4, a2, 22
  lw a2, 48(a1)
  xpqc.funnel t4, t4, a5, 8
  xpqc.kem.scale a2, a2, a6
  slli a5, a5, 10
  xpqc.kem.pack11 a2, a2, zero, 0
  xpqc.funnel a5, a5, t5, 18
  slli t5, t5, 10
  xpqc.funnel t0, t5, t0, 22
  lw t5, 40(a1)
  xpqc.funnel t0, t0, t6, 6
  xpqc.kem.scale t5, t5, a6
  slli t6, t6, 10
  xpqc.kem.pack11 t5, t5, zero, 0
  xpqc.funnel t6, t6, a3, 16
  slli a3, a3, 10
  xpqc.funnel t1, a3, t1, 22
  lw a3, 52(a1)
  xpqc.funnel t1, t1, t5, 4
  xpqc.kem.scale a3, a3, a6
  slli t5, t5, 10
  xpqc.kem.pack11 a3, a3, zero, 0
  xpqc.funnel t5, t5, a4, 14
  slli a4, a4, 10
  xpqc.funnel a4, a4, a2, 22
  lw a2, 56(a1)
  xpqc.funnel a4, a4, a3, 2
  xpqc.kem.scale a2, a2, a6
  slli a3, a3, 10
  xpqc.kem.pack11 a2, a2, zero, 0
  sw t2, 0(a0)
  lw t2, 60(a1)
  xpqc.funnel a3, a3, a2, 12
  xpqc.kem.scale t2, t2, a6
  slli a2, a2, 10
  xpqc.kem.pack11 t2, t2, zero, 0
  sw t3, 4(a0)
  xpqc.funnel a2, a2, t2, 22
  sw t4, 8(a0)
  sw a5, 12(a0)
  sw t0, 16(a0)
  sw t6, 20(a0)
  sw t1, 24(a0)
  sw t5, 28(a0)
  sw a4, 32(a0)
  sw a3, 36(a0)
  sw a2, 40(a0)
  addi a0, a0, 44
  addi a1, a1, 64
  bne a0, a7, .Lxpqc_mlkem_compress11_1
  ret
xpqc_end_function xpqc_mlkem_compress11

xpqc_begin_function xpqc_mlkem_decompress10
  li a6, 0x680800
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress10_1:  // 61 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.unpack10 t0, zero, a5, 30
  xpqc.kem.unpack10 t1, a5, a4, 18
  xpqc.kem.scale a5, t0, a6
  xpqc.kem.scale a3, t1, a6
  sw a5, 0(a0)
  sw a3, 4(a0)
  xpqc.kem.unpack10 t0, a4, zero, 6
  lw a5, 8(a1)
  xpqc.kem.scale a3, t0, a6
  xpqc.kem.unpack10 t0, a4, a5, 26
  sw a3, 8(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 12(a1)
  sw a4, 12(a0)
  xpqc.kem.unpack10 t0, a5, a3, 14
  xpqc.kem.unpack10 t1, a3, zero, 2
  xpqc.kem.scale a5, t0, a6
  xpqc.kem.scale a4, t1, a6
  sw a5, 16(a0)
  sw a4, 20(a0)
  lw a5, 16(a1)
  lw a4, 20(a1)
  xpqc.kem.unpack10 t0, a3, a5, 22
  xpqc.kem.unpack10 t1, a5, zero, 10
  xpqc.kem.scale a3, t0, a6
  xpqc.kem.scale a2, t1, a6
  sw a3, 24(a0)
  sw a2, 28(a0)
  xpqc.kem.unpack10 t0, a5, a4, 30
  lw a5, 24(a1)
  xpqc.kem.scale a3, t0, a6
  xpqc.kem.unpack10 t0, a4, a5, 18
  sw a3, 32(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack10 t0, a5, zero, 6
  sw a4, 36(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 28(a1)
  sw a4, 40(a0)
  xpqc.kem.unpack10 t0, a5, a3, 26
  lw a5, 32(a1)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack10 t0, a3, a5, 14
  sw a4, 44(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack10 t0, a5, zero, 2
  sw a4, 48(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 36(a1)
  sw a4, 52(a0)
  xpqc.kem.unpack10 t0, a5, a3, 22
  xpqc.kem.unpack10 t1, a3, zero, 10
  xpqc.kem.scale a5, t0, a6
  xpqc.kem.scale a4, t1, a6
  sw a5, 56(a0)
  sw a4, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 40
  bne a0, a7, .Lxpqc_mlkem_decompress10_1
  ret
xpqc_end_function xpqc_mlkem_decompress10

xpqc_begin_function xpqc_mlkem_decompress11
  li a6, 0x680800
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress11_1:  // 62 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.unpack11 t0, zero, a5, 31
  xpqc.kem.unpack11 t1, a5, a4, 21
  xpqc.kem.scale a5, t0, a6
  xpqc.kem.scale a3, t1, a6
  sw a5, 0(a0)
  sw a3, 4(a0)
  lw a5, 8(a1)
  lw a3, 12(a1)
  xpqc.kem.unpack11 t0, a4, a5, 11
  xpqc.kem.unpack11 t1, a5, zero, 1
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.scale a2, t1, a6
  sw a4, 8(a0)
  sw a2, 12(a0)
  xpqc.kem.unpack11 t0, a5, a3, 23
  lw a5, 16(a1)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a3, a5, 13
  sw a4, 16(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a5, zero, 3
  sw a4, 20(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 20(a1)
  sw a4, 24(a0)
  xpqc.kem.unpack11 t0, a5, a3, 25
  lw a5, 24(a1)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a3, a5, 15
  sw a4, 28(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a5, zero, 5
  sw a4, 32(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 28(a1)
  sw a4, 36(a0)
  xpqc.kem.unpack11 t0, a5, a3, 27
  lw a5, 32(a1)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a3, a5, 17
  sw a4, 40(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a5, zero, 7
  sw a4, 44(a0)
  xpqc.kem.scale a4, t0, a6
  lw a3, 36(a1)
  sw a4, 48(a0)
  xpqc.kem.unpack11 t0, a5, a3, 29
  lw a5, 40(a1)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a3, a5, 19
  sw a4, 52(a0)
  xpqc.kem.scale a4, t0, a6
  xpqc.kem.unpack11 t0, a5, zero, 9
  sw a4, 56(a0)
  xpqc.kem.scale a5, t0, a6
  addi a1, a1, 44
  sw a5, 60(a0)
  addi a0, a0, 64
  bne a0, a7, .Lxpqc_mlkem_decompress11_1
  ret
xpqc_end_function xpqc_mlkem_decompress11

xpqc_begin_function xpqc_mlkem_decompress_negated4
  li a6, 0x680800
  li a7, 1044
  li a5, 0xf000f00
  addi t0, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress_negated4_1:  // 99 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  slli t1, a4, 8
  slli t2, a4, 4
  srli a2, a4, 4
  xpqc.pack16.lo t3, t1, t2
  xpqc.pack16.lo t4, a4, a2
  xpqc.pack16.hi t1, t1, t2
  xpqc.pack16.hi a4, a4, a2
  and t3, t3, a5
  xpqc.kem.scale t2, t3, a6
  and t4, t4, a5
  xpqc.kem.mac.lo a2, t2, a7, zero
  xpqc.kem.scale t2, t4, a6
  sw a2, 0(a0)
  xpqc.kem.mac.lo a2, t2, a7, zero
  and t1, t1, a5
  sw a2, 4(a0)
  xpqc.kem.scale t1, t1, a6
  and a4, a4, a5
  xpqc.kem.mac.lo a2, t1, a7, zero
  xpqc.kem.scale t1, a4, a6
  sw a2, 8(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  slli t1, a3, 8
  sw a4, 12(a0)
  slli t2, a3, 4
  srli a4, a3, 4
  xpqc.pack16.lo a2, t1, t2
  xpqc.pack16.lo t3, a3, a4
  xpqc.pack16.hi t1, t1, t2
  xpqc.pack16.hi a4, a3, a4
  and a2, a2, a5
  xpqc.kem.scale t2, a2, a6
  and t3, t3, a5
  xpqc.kem.mac.lo a3, t2, a7, zero
  xpqc.kem.scale t2, t3, a6
  sw a3, 16(a0)
  xpqc.kem.mac.lo a3, t2, a7, zero
  and t1, t1, a5
  sw a3, 20(a0)
  xpqc.kem.scale t1, t1, a6
  and a4, a4, a5
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.scale t1, a4, a6
  sw a3, 24(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  lw a3, 8(a1)
  sw a4, 28(a0)
  slli t1, a3, 8
  slli t2, a3, 4
  srli a4, a3, 4
  xpqc.pack16.lo a2, t1, t2
  xpqc.pack16.lo t3, a3, a4
  xpqc.pack16.hi t1, t1, t2
  xpqc.pack16.hi a4, a3, a4
  and a2, a2, a5
  xpqc.kem.scale t2, a2, a6
  and t3, t3, a5
  xpqc.kem.mac.lo a3, t2, a7, zero
  xpqc.kem.scale t2, t3, a6
  sw a3, 32(a0)
  xpqc.kem.mac.lo a3, t2, a7, zero
  and t1, t1, a5
  sw a3, 36(a0)
  xpqc.kem.scale t1, t1, a6
  and a4, a4, a5
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.scale t1, a4, a6
  sw a3, 40(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  lw a3, 12(a1)
  sw a4, 44(a0)
  slli t1, a3, 8
  slli t2, a3, 4
  srli a4, a3, 4
  xpqc.pack16.lo a2, t1, t2
  xpqc.pack16.lo t3, a3, a4
  xpqc.pack16.hi t1, t1, t2
  xpqc.pack16.hi a4, a3, a4
  and a2, a2, a5
  xpqc.kem.scale t2, a2, a6
  and t3, t3, a5
  xpqc.kem.mac.lo a3, t2, a7, zero
  xpqc.kem.scale t2, t3, a6
  sw a3, 48(a0)
  xpqc.kem.mac.lo a3, t2, a7, zero
  and t1, t1, a5
  sw a3, 52(a0)
  xpqc.kem.scale t1, t1, a6
  and a4, a4, a5
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.scale t1, a4, a6
  sw a3, 56(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  addi a1, a1, 16
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, t0, .Lxpqc_mlkem_decompress_negated4_1
  ret
xpqc_end_function xpqc_mlkem_decompress_negated4

xpqc_begin_function xpqc_mlkem_decompress_negated5
  li a6, 0x680800
  li a7, 1044
  li a5, 0xf800f80
  addi t0, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress_negated5_1:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  xpqc.kem.unpack10 t1, zero, a4, 30
  xpqc.kem.unpack10 t2, a4, a3, 18
  slli t3, t1, 5
  xpqc.pack16.lo a4, t3, t1
  xpqc.pack16.hi a2, t3, t1
  and a4, a4, a5
  xpqc.kem.scale t1, a4, a6
  and a2, a2, a5
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.scale t1, a2, a6
  sw a4, 0(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  slli t1, t2, 5
  sw a4, 4(a0)
  xpqc.pack16.lo a4, t1, t2
  xpqc.pack16.hi a2, t1, t2
  and a4, a4, a5
  xpqc.kem.scale t1, a4, a6
  and a2, a2, a5
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.scale t1, a2, a6
  sw a4, 8(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.unpack10 t1, a3, zero, 6
  sw a4, 12(a0)
  slli t2, t1, 5
  xpqc.pack16.lo a4, t2, t1
  xpqc.pack16.hi a2, t2, t1
  and a4, a4, a5
  xpqc.kem.scale t1, a4, a6
  and a2, a2, a5
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.scale t1, a2, a6
  sw a4, 16(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  lw a2, 8(a1)
  sw a4, 20(a0)
  xpqc.kem.unpack10 t1, a3, a2, 26
  lw a4, 12(a1)
  slli t2, t1, 5
  xpqc.pack16.lo a3, t2, t1
  xpqc.pack16.hi t1, t2, t1
  and a3, a3, a5
  xpqc.kem.scale t2, a3, a6
  and t1, t1, a5
  xpqc.kem.mac.lo a3, t2, a7, zero
  xpqc.kem.scale t1, t1, a6
  sw a3, 24(a0)
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.unpack10 t1, a2, a4, 14
  sw a3, 28(a0)
  slli t2, t1, 5
  xpqc.pack16.lo a3, t2, t1
  xpqc.pack16.hi a2, t2, t1
  and a3, a3, a5
  xpqc.kem.scale t1, a3, a6
  and a2, a2, a5
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.scale t1, a2, a6
  sw a3, 32(a0)
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.unpack10 t1, a4, zero, 2
  sw a3, 36(a0)
  slli t2, t1, 5
  xpqc.pack16.lo a3, t2, t1
  xpqc.pack16.hi a2, t2, t1
  and a3, a3, a5
  xpqc.kem.scale t1, a3, a6
  and a2, a2, a5
  xpqc.kem.mac.lo a3, t1, a7, zero
  xpqc.kem.scale t1, a2, a6
  sw a3, 40(a0)
  xpqc.kem.mac.lo a3, t1, a7, zero
  lw a2, 16(a1)
  sw a3, 44(a0)
  xpqc.kem.unpack10 t1, a4, a2, 22
  xpqc.kem.unpack10 t2, a2, zero, 10
  slli t3, t1, 5
  xpqc.pack16.lo a4, t3, t1
  xpqc.pack16.hi a3, t3, t1
  and a4, a4, a5
  xpqc.kem.scale t1, a4, a6
  and a3, a3, a5
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.scale t1, a3, a6
  sw a4, 48(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  slli t1, t2, 5
  sw a4, 52(a0)
  xpqc.pack16.lo a4, t1, t2
  xpqc.pack16.hi a3, t1, t2
  and a4, a4, a5
  xpqc.kem.scale t1, a4, a6
  and a3, a3, a5
  xpqc.kem.mac.lo a4, t1, a7, zero
  xpqc.kem.scale t1, a3, a6
  sw a4, 56(a0)
  xpqc.kem.mac.lo a4, t1, a7, zero
  addi a1, a1, 20
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, t0, .Lxpqc_mlkem_decompress_negated5_1
  ret
xpqc_end_function xpqc_mlkem_decompress_negated5
