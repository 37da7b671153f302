// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_encode
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  addi a6, a0, 384
  .balign 4
.Lxpqc_mlkem_encode_1:  // 71 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 32(a1)
  ld a7, 40(a1)
  ld t0, 48(a1)
  ld t1, 64(a1)
  ld t2, 72(a1)
  ld t3, 80(a1)
  ld t4, 96(a1)
  ld t5, 104(a1)
  ld t6, 24(a1)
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
  slli a5, a5, 16
  slli a2, a2, 16
  slli t1, t1, 16
  slli t4, t4, 16
  xpqc.funnel a5, a5, a4, 16
  slli a4, a4, 16
  xpqc.funnel s0, a4, a3, 32
  slli a3, a3, 16
  xpqc.funnel a4, a3, t6, 48
  ld t6, 112(a1)
  xpqc.funnel a3, a2, a7, 16
  slli a7, a7, 16
  xpqc.kem.pack12 a2, t6, zero, 0
  xpqc.funnel t6, a7, t0, 32
  slli t0, t0, 16
  xpqc.funnel a7, t1, t2, 16
  slli t2, t2, 16
  xpqc.funnel t1, t2, t3, 32
  slli t3, t3, 16
  xpqc.funnel t2, t4, t5, 16
  slli t5, t5, 16
  xpqc.funnel t4, t5, a2, 32
  slli a2, a2, 16
  sd a5, 0(a0)
  ld a5, 56(a1)
  sd s0, 8(a0)
  ld s0, 88(a1)
  xpqc.kem.pack12 t5, a5, zero, 0
  sd a4, 16(a0)
  ld a5, 120(a1)
  xpqc.kem.pack12 a4, s0, zero, 0
  xpqc.funnel s0, t0, t5, 48
  xpqc.kem.pack12 t0, a5, zero, 0
  xpqc.funnel a5, t3, a4, 48
  sd a3, 24(a0)
  xpqc.funnel a4, a2, t0, 48
  sd t6, 32(a0)
  sd s0, 40(a0)
  sd a7, 48(a0)
  sd t1, 56(a0)
  sd a5, 64(a0)
  sd t2, 72(a0)
  sd t4, 80(a0)
  sd a4, 88(a0)
  addi a0, a0, 96
  addi a1, a1, 128
  bne a0, a6, .Lxpqc_mlkem_encode_1
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_encode

xpqc_begin_function xpqc_mlkem_encode_sum
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  li a6, 0x54900000549
  addi a7, a0, 384
  .balign 4
.Lxpqc_mlkem_encode_sum_1:  // 104 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a2)
  ld a4, 0(a1)
  ld a3, 8(a2)
  ld t0, 8(a1)
  ld t1, 16(a2)
  ld t2, 16(a1)
  ld t3, 32(a2)
  ld t4, 32(a1)
  ld t5, 40(a2)
  ld t6, 40(a1)
  xpqc.kem.mac.lo a5, a5, a6, a4
  ld a4, 48(a2)
  xpqc.kem.mac.lo t0, a3, a6, t0
  ld a3, 48(a1)
  xpqc.kem.mac.lo t1, t1, a6, t2
  ld t2, 64(a2)
  xpqc.kem.mac.lo t3, t3, a6, t4
  ld t4, 64(a1)
  xpqc.kem.mac.lo t5, t5, a6, t6
  ld t6, 72(a2)
  xpqc.kem.mac.lo a4, a4, a6, a3
  ld a3, 72(a1)
  xpqc.kem.mac.lo t2, t2, a6, t4
  ld t4, 80(a2)
  xpqc.kem.mac.lo t6, t6, a6, a3
  ld a3, 80(a1)
  xpqc.kem.pack12 a5, a5, zero, 0
  xpqc.kem.pack12 t0, t0, zero, 0
  xpqc.kem.mac.lo t4, t4, a6, a3
  ld a3, 96(a2)
  xpqc.kem.pack12 t1, t1, zero, 0
  xpqc.kem.pack12 t3, t3, zero, 0
  xpqc.kem.pack12 t5, t5, zero, 0
  xpqc.kem.pack12 a4, a4, zero, 0
  xpqc.kem.pack12 t2, t2, zero, 0
  xpqc.kem.pack12 t6, t6, zero, 0
  xpqc.kem.pack12 t4, t4, zero, 0
  slli a5, a5, 16
  slli t3, t3, 16
  slli t2, t2, 16
  xpqc.funnel a5, a5, t0, 16
  slli t0, t0, 16
  xpqc.funnel s0, t0, t1, 32
  slli t1, t1, 16
  xpqc.funnel t0, t3, t5, 16
  slli t5, t5, 16
  xpqc.funnel t3, t5, a4, 32
  slli a4, a4, 16
  xpqc.funnel t2, t2, t6, 16
  slli t6, t6, 16
  xpqc.funnel t5, t6, t4, 32
  slli t4, t4, 16
  sd a5, 0(a0)
  ld a5, 24(a2)
  sd s0, 8(a0)
  ld s0, 24(a1)
  sd t0, 24(a0)
  ld t0, 96(a1)
  xpqc.kem.mac.lo t6, a5, a6, s0
  ld a5, 104(a2)
  xpqc.kem.mac.lo a3, a3, a6, t0
  ld s0, 104(a1)
  xpqc.kem.pack12 t0, t6, zero, 0
  xpqc.kem.pack12 t6, a3, zero, 0
  xpqc.kem.mac.lo a5, a5, a6, s0
  ld a3, 112(a2)
  slli s0, t6, 16
  xpqc.kem.pack12 t6, a5, zero, 0
  xpqc.funnel a5, t1, t0, 48
  ld t0, 112(a1)
  xpqc.funnel s0, s0, t6, 16
  slli t6, t6, 16
  xpqc.kem.mac.lo t1, a3, a6, t0
  ld a3, 56(a2)
  sd a5, 16(a0)
  ld a5, 56(a1)
  xpqc.kem.pack12 t0, t1, zero, 0
  sd t3, 32(a0)
  ld t1, 88(a2)
  xpqc.kem.mac.lo t3, a3, a6, a5
  ld a5, 88(a1)
  xpqc.funnel a3, t6, t0, 32
  xpqc.kem.pack12 t6, t3, zero, 0
  xpqc.kem.mac.lo t1, t1, a6, a5
  ld a5, 120(a2)
  slli t0, t0, 16
  xpqc.kem.pack12 t3, t1, zero, 0
  xpqc.funnel a4, a4, t6, 48
  ld t1, 120(a1)
  xpqc.funnel t4, t4, t3, 48
  sd a4, 40(a0)
  xpqc.kem.mac.lo t3, a5, a6, t1
  sd t2, 48(a0)
  sd t5, 56(a0)
  xpqc.kem.pack12 t1, t3, zero, 0
  sd t4, 64(a0)
  sd s0, 72(a0)
  xpqc.funnel a5, t0, t1, 48
  sd a3, 80(a0)
  addi a1, a1, 128
  sd a5, 88(a0)
  addi a0, a0, 96
  addi a2, a2, 128
  bne a0, a7, .Lxpqc_mlkem_encode_sum_1
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_encode_sum

xpqc_begin_function xpqc_mlkem_decode
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_decode_1:  // 47 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  ld t1, 48(a1)
  ld t2, 56(a1)
  ld t3, 64(a1)
  ld t4, 72(a1)
  ld t5, 80(a1)
  xpqc.kem.unpack12 t6, a5, zero, 0
  xpqc.kem.unpack12 a5, a5, a4, 48
  xpqc.kem.unpack12 a4, a4, a3, 32
  xpqc.kem.unpack12 a3, a3, zero, 16
  sd t6, 0(a0)
  ld t6, 88(a1)
  sd a5, 8(a0)
  xpqc.kem.unpack12 a5, a2, zero, 0
  xpqc.kem.unpack12 a2, a2, a7, 48
  xpqc.kem.unpack12 a7, a7, t0, 32
  xpqc.kem.unpack12 t0, t0, zero, 16
  sd a4, 16(a0)
  xpqc.kem.unpack12 a4, t1, zero, 0
  xpqc.kem.unpack12 t1, t1, t2, 48
  xpqc.kem.unpack12 t2, t2, t3, 32
  xpqc.kem.unpack12 t3, t3, zero, 16
  sd a3, 24(a0)
  xpqc.kem.unpack12 a3, t4, zero, 0
  xpqc.kem.unpack12 t4, t4, t5, 48
  xpqc.kem.unpack12 t5, t5, t6, 32
  xpqc.kem.unpack12 t6, t6, zero, 16
  sd a5, 32(a0)
  sd a2, 40(a0)
  sd a7, 48(a0)
  sd t0, 56(a0)
  sd a4, 64(a0)
  sd t1, 72(a0)
  sd t2, 80(a0)
  sd t3, 88(a0)
  sd a3, 96(a0)
  sd t4, 104(a0)
  sd t5, 112(a0)
  sd t6, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 96
  bne a0, a6, .Lxpqc_mlkem_decode_1
  ret
xpqc_end_function xpqc_mlkem_decode

xpqc_begin_function xpqc_mlkem_compress1
  li a6, 0x100000001
  li a7, 3
  li t0, 0x13b0000013b0
  addi t1, a0, 32
  .balign 4
.Lxpqc_mlkem_compress1_1:  // 116 instructions, 3 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  xpqc.kem.scale a2, a5, t0
  xpqc.kem.scale a5, a4, t0
  xpqc.kem.scale a4, a3, t0
  srli a3, a2, 15
  xpqc.choose a2, a6, a2, a3
  srli t2, a5, 15
  ld a3, 24(a1)
  xpqc.choose a5, a6, a5, t2
  srli t2, a2, 30
  srli t3, a4, 15
  xpqc.kem.scale a3, a3, t0
  ld t4, 32(a1)
  xpqc.choose t2, a7, a2, t2
  srli a2, a5, 30
  xpqc.choose a4, a6, a4, t3
  xpqc.choose t3, a7, a5, a2
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 40(a1)
  slli t2, t2, 60
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  ld t4, 48(a1)
  srli t5, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t5
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 56(a1)
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  ld t4, 64(a1)
  srli t5, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t5
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 72(a1)
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  ld t4, 80(a1)
  srli t5, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t5
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 88(a1)
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  ld t4, 96(a1)
  srli t5, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t5
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 104(a1)
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  ld t4, 112(a1)
  srli t5, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t5
  srli a5, a3, 15
  xpqc.kem.scale a2, t4, t0
  ld t4, 120(a1)
  srli t5, a4, 30
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, t5
  srli a4, a2, 15
  xpqc.kem.scale a3, t4, t0
  srli t4, a5, 30
  xpqc.choose a4, a6, a2, a4
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a5, t4
  srli a5, a3, 15
  srli a2, a4, 30
  xpqc.choose a3, a6, a3, a5
  xpqc.funnel t2, t2, t3, 4
  xpqc.choose t3, a7, a4, a2
  srli a5, a3, 30
  xpqc.choose t4, a7, a3, a5
  xpqc.funnel t2, t2, t3, 4
  addi a1, a1, 128
  xpqc.funnel a5, t2, t4, 4
  sd a5, 0(a0)
  addi a0, a0, 8
  bne a0, t1, .Lxpqc_mlkem_compress1_1
  ret
xpqc_end_function xpqc_mlkem_compress1

xpqc_begin_function xpqc_mlkem_compress4
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  li a6, 0xf0000000f
  li a7, 255
  li t0, 0x9d7e00009d7e
  addi t1, a0, 128
  .balign 4
.Lxpqc_mlkem_compress4_1:  // 119 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 32(a1)
  ld a3, 8(a1)
  ld a2, 40(a1)
  xpqc.kem.scale a5, a5, t0
  xpqc.kem.scale a4, a4, t0
  xpqc.kem.scale a3, a3, t0
  ld t2, 16(a1)
  xpqc.kem.scale a2, a2, t0
  ld t3, 48(a1)
  srli t4, a5, 12
  ld t5, 64(a1)
  srli t6, a4, 12
  xpqc.choose a5, a6, a5, t4
  xpqc.kem.scale t4, t5, t0
  srli t5, a3, 12
  xpqc.kem.scale t2, t2, t0
  srli s0, t4, 12
  ld s1, 72(a1)
  ld s2, 24(a1)
  xpqc.choose a4, a6, a4, t6
  xpqc.kem.scale t6, s1, t0
  srli s1, a2, 12
  xpqc.kem.scale t3, t3, t0
  ld s3, 56(a1)
  ld s4, 80(a1)
  xpqc.choose s0, a6, t4, s0
  srli t4, t6, 12
  xpqc.kem.scale s5, s4, t0
  xpqc.choose a3, a6, a3, t5
  xpqc.choose a2, a6, a2, s1
  xpqc.choose s1, a6, t6, t4
  ld t4, 88(a1)
  srli t5, a5, 24
  srli t6, t2, 12
  xpqc.kem.scale s2, s2, t0
  srli s4, a4, 24
  srli s6, t3, 12
  xpqc.kem.scale s3, s3, t0
  srli s7, s0, 24
  ld s8, 96(a1)
  srli s9, s5, 12
  xpqc.kem.scale t4, t4, t0
  xpqc.kem.scale s10, s8, t0
  xpqc.choose t5, a7, a5, t5
  srli a5, a3, 24
  srli s8, s10, 12
  ld s11, 104(a1)
  xpqc.choose s8, a6, s10, s8
  xpqc.choose t2, a6, t2, t6
  xpqc.kem.scale t6, s11, t0
  srli s10, s8, 24
  xpqc.choose s4, a7, a4, s4
  srli a4, t6, 12
  ld s11, 112(a1)
  xpqc.choose t6, a6, t6, a4
  srli a4, a2, 24
  xpqc.kem.scale ra, s11, t0
  xpqc.choose t3, a6, t3, s6
  xpqc.choose s6, a7, s0, s7
  srli s0, ra, 12
  ld s7, 120(a1)
  srli s11, s1, 24
  xpqc.choose s5, a6, s5, s9
  xpqc.kem.scale s9, s7, t0
  xpqc.choose s7, a7, s8, s10
  srli s8, t6, 24
  xpqc.choose s0, a6, ra, s0
  xpqc.choose s10, a7, a3, a5
  xpqc.choose ra, a7, a2, a4
  xpqc.choose s11, a7, s1, s11
  xpqc.choose t6, a7, t6, s8
  srli a5, s2, 12
  srli a4, s3, 12
  srli a3, t4, 12
  srli a2, s9, 12
  slli t5, t5, 48
  srli s1, t2, 24
  xpqc.choose a5, a6, s2, a5
  slli s4, s4, 48
  srli s2, t3, 24
  xpqc.choose a4, a6, s3, a4
  slli s6, s6, 48
  srli s3, s5, 24
  xpqc.choose a3, a6, t4, a3
  slli s7, s7, 48
  srli t4, s0, 24
  xpqc.choose a2, a6, s9, a2
  xpqc.funnel t5, t5, s10, 16
  xpqc.choose t2, a7, t2, s1
  xpqc.funnel s4, s4, ra, 16
  xpqc.choose t3, a7, t3, s2
  xpqc.funnel s2, s6, s11, 16
  xpqc.choose s3, a7, s5, s3
  xpqc.funnel t6, s7, t6, 16
  xpqc.choose t4, a7, s0, t4
  srli s0, a5, 24
  srli s1, a4, 24
  srli s5, a3, 24
  srli s6, a2, 24
  xpqc.funnel t2, t5, t2, 16
  xpqc.choose t5, a7, a5, s0
  xpqc.funnel t3, s4, t3, 16
  xpqc.choose s4, a7, a4, s1
  xpqc.funnel s2, s2, s3, 16
  xpqc.choose s3, a7, a3, s5
  xpqc.funnel t4, t6, t4, 16
  xpqc.choose t6, a7, a2, s6
  xpqc.funnel a5, t2, t5, 16
  xpqc.funnel a4, t3, s4, 16
  xpqc.funnel a3, s2, s3, 16
  xpqc.funnel a2, t4, t6, 16
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a2, 24(a0)
  addi a0, a0, 32
  addi a1, a1, 128
  bne a0, t1, .Lxpqc_mlkem_compress4_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  .cfi_restore s10
  .cfi_restore s11
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compress4

xpqc_begin_function xpqc_mlkem_compress5
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  li a6, 0x1f0000001f
  li a7, 1023
  li t0, 0x13afc00013afc
  addi t1, a0, 160
  .balign 4
.Lxpqc_mlkem_compress5_1:  // 124 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 24(a1)
  ld a3, 48(a1)
  ld a2, 8(a1)
  ld t2, 32(a1)
  xpqc.kem.scale a5, a5, t0
  ld t3, 56(a1)
  xpqc.kem.scale a4, a4, t0
  xpqc.kem.scale a3, a3, t0
  xpqc.kem.scale a2, a2, t0
  ld t4, 16(a1)
  xpqc.kem.scale t2, t2, t0
  ld t5, 40(a1)
  xpqc.kem.scale t3, t3, t0
  ld t6, 64(a1)
  srli s0, a5, 11
  srli s1, a4, 11
  srli s2, a3, 11
  xpqc.choose a5, a6, a5, s0
  srli s0, a2, 11
  ld s3, 72(a1)
  xpqc.kem.scale t4, t4, t0
  xpqc.choose a4, a6, a4, s1
  xpqc.kem.scale s1, s3, t0
  srli s3, t2, 11
  xpqc.kem.scale t5, t5, t0
  srli s4, s1, 11
  xpqc.choose a3, a6, a3, s2
  srli s2, t3, 11
  ld s5, 80(a1)
  xpqc.kem.scale t6, t6, t0
  xpqc.choose s1, a6, s1, s4
  xpqc.kem.scale s4, s5, t0
  xpqc.choose a2, a6, a2, s0
  xpqc.choose s0, a6, t2, s3
  srli t2, s4, 11
  ld s3, 88(a1)
  xpqc.choose t3, a6, t3, s2
  xpqc.choose t2, a6, s4, t2
  xpqc.kem.scale s2, s3, t0
  srli s3, a5, 22
  srli s4, t4, 11
  srli s5, a4, 22
  ld s6, 96(a1)
  srli s7, t5, 11
  srli s8, a3, 22
  xpqc.kem.scale s9, s6, t0
  srli s6, t6, 11
  srli s10, s1, 22
  srli s11, s9, 11
  xpqc.choose s9, a6, s9, s11
  srli s11, s2, 11
  ld ra, 104(a1)
  xpqc.choose s3, a7, a5, s3
  srli a5, a2, 22
  xpqc.kem.scale ra, ra, t0
  xpqc.choose t4, a6, t4, s4
  srli s4, s9, 22
  xpqc.choose s5, a7, a4, s5
  ld a4, 112(a1)
  xpqc.choose t5, a6, t5, s7
  srli s7, ra, 11
  xpqc.kem.scale a4, a4, t0
  xpqc.choose ra, a6, ra, s7
  srli s7, s0, 22
  xpqc.choose s8, a7, a3, s8
  ld a3, 120(a1)
  xpqc.choose t6, a6, t6, s6
  srli s6, a4, 11
  xpqc.kem.scale a3, a3, t0
  xpqc.choose s10, a7, s1, s10
  srli s1, t3, 22
  xpqc.choose s2, a6, s2, s11
  srli s11, t2, 22
  xpqc.choose s4, a7, s9, s4
  srli s9, ra, 22
  xpqc.choose a4, a6, a4, s6
  xpqc.choose s6, a7, a2, a5
  xpqc.choose s7, a7, s0, s7
  xpqc.choose t3, a7, t3, s1
  xpqc.choose t2, a7, t2, s11
  xpqc.choose s9, a7, ra, s9
  srli a5, a3, 11
  slli s3, s3, 44
  srli a2, t4, 22
  slli s11, s5, 44
  srli s0, t5, 22
  slli ra, s8, 44
  srli s1, t6, 22
  xpqc.choose a5, a6, a3, a5
  slli a3, s10, 44
  xpqc.funnel s3, s3, s6, 20
  srli s6, s2, 22
  xpqc.choose t4, a7, t4, a2
  slli a2, s4, 44
  xpqc.funnel s7, s11, s7, 20
  srli s11, a4, 22
  xpqc.choose t5, a7, t5, s0
  xpqc.funnel t3, ra, t3, 20
  xpqc.choose t6, a7, t6, s1
  xpqc.funnel t2, a3, t2, 20
  xpqc.choose s2, a7, s2, s6
  xpqc.funnel s6, a2, s9, 20
  xpqc.choose s9, a7, a4, s11
  srli a4, a5, 22
  xpqc.funnel t4, s3, t4, 20
  xpqc.funnel t5, s7, t5, 20
  xpqc.funnel t3, t3, t6, 20
  xpqc.funnel t2, t2, s2, 20
  xpqc.funnel t6, s6, s9, 20
  xpqc.choose s2, a7, a5, a4
  xpqc.funnel a5, t4, s5, 4
  xpqc.funnel a4, t5, s8, 8
  xpqc.funnel a3, t3, s10, 12
  xpqc.funnel a2, t2, s4, 16
  xpqc.funnel s0, t6, s2, 20
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a2, 24(a0)
  sd s0, 32(a0)
  addi a0, a0, 40
  addi a1, a1, 128
  bne a0, t1, .Lxpqc_mlkem_compress5_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  .cfi_restore s10
  .cfi_restore s11
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compress5

xpqc_begin_function xpqc_mlkem_compress10
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  sd s3, 8(sp)
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0x275f6f00275f6f
  addi a7, a0, 320
  .balign 4
.Lxpqc_mlkem_compress10_1:  // 85 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 8(a1)
  ld a4, 32(a1)
  ld a3, 72(a1)
  ld a2, 16(a1)
  ld t0, 40(a1)
  ld t1, 80(a1)
  ld t2, 0(a1)
  xpqc.kem.scale t3, a5, a6
  ld a5, 24(a1)
  xpqc.kem.scale t4, a4, a6
  ld a4, 48(a1)
  ld t5, 64(a1)
  xpqc.kem.scale t6, a3, a6
  ld a3, 88(a1)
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
  slli t2, t2, 24
  slli s2, t5, 24
  xpqc.funnel t5, t2, t3, 24
  slli t3, t3, 24
  xpqc.funnel t2, t3, a2, 40
  ld a2, 96(a1)
  xpqc.funnel t3, s2, t6, 24
  slli t6, t6, 24
  xpqc.kem.scale s2, a2, a6
  xpqc.funnel t1, t6, t1, 40
  ld a2, 104(a1)
  xpqc.kem.pack10 t6, s2, zero, 0
  xpqc.funnel t2, t2, a5, 8
  xpqc.kem.scale s2, a2, a6
  slli a5, a5, 24
  xpqc.funnel a2, a5, t4, 32
  xpqc.kem.pack10 s3, s2, zero, 0
  slli t4, t4, 24
  xpqc.funnel t0, t4, t0, 40
  ld a5, 112(a1)
  xpqc.funnel t1, t1, a3, 8
  slli a3, a3, 24
  xpqc.kem.scale t4, a5, a6
  xpqc.funnel a5, t0, a4, 16
  slli a4, a4, 24
  xpqc.kem.pack10 t0, t4, zero, 0
  xpqc.funnel a3, a3, t6, 32
  slli t6, t6, 24
  xpqc.funnel t4, t6, s3, 40
  ld s2, 56(a1)
  sd t5, 0(a0)
  ld t5, 120(a1)
  xpqc.kem.scale t6, s2, a6
  xpqc.funnel t4, t4, t0, 16
  xpqc.kem.scale s2, t5, a6
  xpqc.kem.pack10 t5, t6, zero, 0
  slli t0, t0, 24
  xpqc.kem.pack10 t6, s2, zero, 0
  xpqc.funnel a4, a4, t5, 40
  sd t2, 8(a0)
  xpqc.funnel t0, t0, t6, 40
  sd a2, 16(a0)
  sd a5, 24(a0)
  sd a4, 32(a0)
  sd t3, 40(a0)
  sd t1, 48(a0)
  sd a3, 56(a0)
  sd t4, 64(a0)
  sd t0, 72(a0)
  addi a0, a0, 80
  addi a1, a1, 128
  bne a0, a7, .Lxpqc_mlkem_compress10_1
  .cfi_remember_state
  ld s2, 0(sp)
  ld s3, 8(sp)
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compress10

xpqc_begin_function xpqc_mlkem_compress11
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  .cfi_offset s2, -16
  li a6, 0x4ebede004ebede
  addi a7, a0, 352
  .balign 4
.Lxpqc_mlkem_compress11_1:  // 88 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 16(a1)
  ld a4, 40(a1)
  ld a3, 64(a1)
  ld a2, 24(a1)
  ld t0, 48(a1)
  ld t1, 72(a1)
  ld t2, 0(a1)
  ld t3, 8(a1)
  xpqc.kem.scale t4, a5, a6
  ld a5, 32(a1)
  xpqc.kem.scale t5, a4, a6
  ld a4, 88(a1)
  ld t6, 56(a1)
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.scale s2, a4, a6
  xpqc.kem.scale a4, a2, a6
  xpqc.kem.scale t0, t0, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.scale t3, t3, a6
  xpqc.kem.pack11 t4, t4, zero, 0
  xpqc.kem.scale a5, a5, a6
  xpqc.kem.pack11 t5, t5, zero, 0
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.pack11 a3, a3, zero, 0
  xpqc.kem.pack11 s2, s2, zero, 0
  xpqc.kem.pack11 a4, a4, zero, 0
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.pack11 t1, t1, zero, 0
  xpqc.kem.pack11 t2, t2, zero, 0
  xpqc.kem.pack11 t3, t3, zero, 0
  xpqc.kem.pack11 a5, a5, zero, 0
  xpqc.kem.pack11 t6, t6, zero, 0
  slli t2, t2, 20
  xpqc.funnel a2, t2, t3, 20
  slli t3, t3, 20
  xpqc.funnel t2, t3, t4, 40
  slli t4, t4, 20
  xpqc.funnel t3, t4, a4, 44
  ld a4, 96(a1)
  sd a2, 0(a0)
  ld a2, 80(a1)
  xpqc.kem.scale t4, a4, a6
  xpqc.funnel a4, t3, a5, 16
  xpqc.kem.scale t3, a2, a6
  xpqc.kem.pack11 a2, t4, zero, 0
  slli a5, a5, 20
  xpqc.kem.pack11 t4, t3, zero, 0
  xpqc.funnel t3, a5, t5, 36
  slli t5, t5, 20
  xpqc.funnel t0, t5, t0, 44
  ld a5, 104(a1)
  sd t2, 8(a0)
  ld t2, 112(a1)
  xpqc.kem.scale t5, a5, a6
  xpqc.funnel a5, t0, t6, 12
  xpqc.kem.scale t0, t2, a6
  xpqc.kem.pack11 t2, t5, zero, 0
  slli t6, t6, 20
  xpqc.kem.pack11 t5, t0, zero, 0
  xpqc.funnel t0, t6, a3, 32
  slli a3, a3, 20
  xpqc.funnel t1, a3, t1, 44
  ld t6, 120(a1)
  sd a4, 16(a0)
  slli a4, s2, 20
  xpqc.kem.scale a3, t6, a6
  xpqc.funnel t6, a4, a2, 44
  slli a4, t4, 20
  xpqc.kem.pack11 a2, a3, zero, 0
  xpqc.funnel a3, t1, t4, 8
  slli t1, t2, 20
  xpqc.funnel a4, a4, s2, 28
  slli t4, t5, 20
  xpqc.funnel t2, t6, t2, 4
  xpqc.funnel t1, t1, t5, 24
  xpqc.funnel a2, t4, a2, 44
  sd t3, 24(a0)
  sd a5, 32(a0)
  sd t0, 40(a0)
  sd a3, 48(a0)
  sd a4, 56(a0)
  sd t2, 64(a0)
  sd t1, 72(a0)
  sd a2, 80(a0)
  addi a0, a0, 88
  addi a1, a1, 128
  bne a0, a7, .Lxpqc_mlkem_compress11_1
  .cfi_remember_state
  ld s2, 0(sp)
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compress11

xpqc_begin_function xpqc_mlkem_decompress10
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  .cfi_offset s0, -32
  .cfi_offset s2, -24
  .cfi_offset s3, -16
  .cfi_offset s4, -8
  li a6, 0x68080000680800
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress10_1:  // 61 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 24(a1)
  ld t0, 32(a1)
  ld t1, 40(a1)
  ld t2, 48(a1)
  ld t3, 56(a1)
  ld t4, 64(a1)
  ld t5, 72(a1)
  xpqc.kem.unpack10 t6, zero, a5, 62
  xpqc.kem.unpack10 a5, a5, a4, 38
  xpqc.kem.unpack10 s2, a4, zero, 14
  xpqc.kem.unpack10 a4, a4, a3, 54
  xpqc.kem.unpack10 a3, a3, a2, 30
  xpqc.kem.unpack10 s3, a2, zero, 6
  xpqc.kem.unpack10 a2, a2, t0, 46
  xpqc.kem.unpack10 s4, t0, zero, 22
  xpqc.kem.unpack10 t0, t0, t1, 62
  xpqc.kem.unpack10 t1, t1, t2, 38
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.scale a5, a5, a6
  xpqc.kem.scale s2, s2, a6
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.scale s3, s3, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale s4, s4, a6
  xpqc.kem.scale t0, t0, a6
  xpqc.kem.scale t1, t1, a6
  sd t6, 0(a0)
  xpqc.kem.unpack10 t6, t2, zero, 14
  xpqc.kem.unpack10 t2, t2, t3, 54
  xpqc.kem.unpack10 t3, t3, t4, 30
  xpqc.kem.scale s0, t6, a6
  xpqc.kem.scale t6, t2, a6
  xpqc.kem.scale t2, t3, a6
  sd a5, 8(a0)
  xpqc.kem.unpack10 t3, t4, zero, 6
  xpqc.kem.unpack10 t4, t4, t5, 46
  xpqc.kem.unpack10 t5, t5, zero, 22
  xpqc.kem.scale a5, t3, a6
  xpqc.kem.scale t3, t4, a6
  xpqc.kem.scale t4, t5, a6
  sd s2, 16(a0)
  sd a4, 24(a0)
  sd a3, 32(a0)
  sd s3, 40(a0)
  sd a2, 48(a0)
  sd s4, 56(a0)
  sd t0, 64(a0)
  sd t1, 72(a0)
  sd s0, 80(a0)
  sd t6, 88(a0)
  sd t2, 96(a0)
  sd a5, 104(a0)
  sd t3, 112(a0)
  sd t4, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 80
  bne a0, a7, .Lxpqc_mlkem_decompress10_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  .cfi_restore s0
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_decompress10

xpqc_begin_function xpqc_mlkem_decompress11
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  li a6, 0x68080000680800
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress11_1:  // 62 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 24(a1)
  ld t0, 32(a1)
  ld t1, 40(a1)
  ld t2, 48(a1)
  ld t3, 56(a1)
  ld t4, 64(a1)
  ld t5, 72(a1)
  xpqc.kem.unpack11 t6, zero, a5, 63
  xpqc.kem.unpack11 a5, a5, a4, 43
  xpqc.kem.unpack11 a4, a4, a3, 23
  xpqc.kem.scale s0, t6, a6
  xpqc.kem.scale t6, a5, a6
  xpqc.kem.scale a5, a4, a6
  sd s0, 0(a0)
  ld a4, 80(a1)
  sd t6, 8(a0)
  xpqc.kem.unpack11 t6, a3, zero, 3
  xpqc.kem.unpack11 a3, a3, a2, 47
  xpqc.kem.unpack11 a2, a2, t0, 27
  xpqc.kem.scale s0, t6, a6
  xpqc.kem.scale t6, a3, a6
  xpqc.kem.scale a3, a2, a6
  sd a5, 16(a0)
  xpqc.kem.unpack11 a5, t0, zero, 7
  xpqc.kem.unpack11 t0, t0, t1, 51
  xpqc.kem.unpack11 t1, t1, t2, 31
  xpqc.kem.scale a2, a5, a6
  xpqc.kem.scale a5, t0, a6
  xpqc.kem.scale t0, t1, a6
  sd s0, 24(a0)
  xpqc.kem.unpack11 t1, t2, zero, 11
  xpqc.kem.unpack11 t2, t2, t3, 55
  xpqc.kem.unpack11 t3, t3, t4, 35
  xpqc.kem.scale s0, t1, a6
  xpqc.kem.scale t1, t2, a6
  xpqc.kem.scale t2, t3, a6
  sd t6, 32(a0)
  xpqc.kem.unpack11 t3, t4, zero, 15
  xpqc.kem.unpack11 t4, t4, t5, 59
  xpqc.kem.unpack11 t5, t5, a4, 39
  xpqc.kem.unpack11 t6, a4, zero, 19
  xpqc.kem.scale a4, t3, a6
  xpqc.kem.scale t3, t4, a6
  xpqc.kem.scale t4, t5, a6
  xpqc.kem.scale t5, t6, a6
  sd a3, 40(a0)
  sd a2, 48(a0)
  sd a5, 56(a0)
  sd t0, 64(a0)
  sd s0, 72(a0)
  sd t1, 80(a0)
  sd t2, 88(a0)
  sd a4, 96(a0)
  sd t3, 104(a0)
  sd t4, 112(a0)
  sd t5, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 88
  bne a0, a7, .Lxpqc_mlkem_decompress11_1
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_decompress11

xpqc_begin_function xpqc_mlkem_decompress_negated4
  li a6, 0x68080000680800
  li a7, 0x41400000414
  li a5, 0xf000f000f000f00
  addi t0, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress_negated4_1:  // 115 instructions, 1 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  slli t1, a4, 8
  slli t2, a4, 4
  srli a2, a4, 4
  slli t3, a3, 8
  slli t4, a3, 4
  xpqc.pack16.lo t5, t1, t2
  xpqc.pack16.lo t6, a4, a2
  xpqc.pack16.hi t1, t1, t2
  xpqc.pack16.hi t2, a4, a2
  xpqc.pack32.lo a4, t5, t6
  xpqc.pack32.hi a2, t5, t6
  ld t5, 16(a1)
  xpqc.pack32.lo t6, t1, t2
  xpqc.pack32.hi t1, t1, t2
  srli t2, a3, 4
  and a4, a4, a5
  and t6, t6, a5
  and a2, a2, a5
  and t1, t1, a5
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.mac.lo a4, a4, a7, zero
  xpqc.kem.mac.lo t6, t6, a7, zero
  xpqc.kem.mac.lo a2, a2, a7, zero
  xpqc.kem.mac.lo t1, t1, a7, zero
  sd a4, 0(a0)
  slli a4, t5, 8
  sd t6, 8(a0)
  slli t6, t5, 4
  sd a2, 16(a0)
  xpqc.pack16.lo a2, t3, t4
  xpqc.pack16.hi t3, t3, t4
  xpqc.pack16.lo t4, a3, t2
  xpqc.pack16.hi t2, a3, t2
  sd t1, 24(a0)
  xpqc.pack32.lo a3, a2, t4
  xpqc.pack32.lo t1, t3, t2
  xpqc.pack32.hi a2, a2, t4
  ld t4, 24(a1)
  xpqc.pack32.hi t2, t3, t2
  srli t3, t5, 4
  and a3, a3, a5
  and t1, t1, a5
  and a2, a2, a5
  and t2, t2, a5
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.mac.lo a3, a3, a7, zero
  xpqc.kem.mac.lo t1, t1, a7, zero
  xpqc.kem.mac.lo a2, a2, a7, zero
  xpqc.kem.mac.lo t2, t2, a7, zero
  sd a3, 32(a0)
  slli a3, t4, 8
  sd t1, 40(a0)
  slli t1, t4, 4
  sd a2, 48(a0)
  xpqc.pack16.lo a2, a4, t6
  xpqc.pack16.hi t6, a4, t6
  xpqc.pack16.lo a4, t5, t3
  xpqc.pack16.hi t3, t5, t3
  sd t2, 56(a0)
  xpqc.pack32.lo t2, a2, a4
  xpqc.pack32.lo t5, t6, t3
  xpqc.pack32.hi a4, a2, a4
  srli a2, t4, 4
  xpqc.pack32.hi t3, t6, t3
  xpqc.pack16.lo t6, a3, t1
  xpqc.pack16.hi t1, a3, t1
  xpqc.pack16.lo a3, t4, a2
  xpqc.pack16.hi t4, t4, a2
  and t2, t2, a5
  xpqc.pack32.lo a2, t6, a3
  xpqc.pack32.hi a3, t6, a3
  xpqc.pack32.lo t6, t1, t4
  xpqc.pack32.hi t1, t1, t4
  and t5, t5, a5
  and a4, a4, a5
  and t3, t3, a5
  and a2, a2, a5
  and t6, t6, a5
  and a3, a3, a5
  and t1, t1, a5
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.scale t4, t5, a6
  xpqc.kem.scale t5, a4, a6
  xpqc.kem.scale t3, t3, a6
  xpqc.kem.scale a4, a2, a6
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.mac.lo a2, t2, a7, zero
  xpqc.kem.mac.lo t2, t4, a7, zero
  xpqc.kem.mac.lo t4, t5, a7, zero
  xpqc.kem.mac.lo t3, t3, a7, zero
  xpqc.kem.mac.lo a4, a4, a7, zero
  xpqc.kem.mac.lo t5, t6, a7, zero
  xpqc.kem.mac.lo a3, a3, a7, zero
  xpqc.kem.mac.lo t1, t1, a7, zero
  sd a2, 64(a0)
  sd t2, 72(a0)
  sd t4, 80(a0)
  sd t3, 88(a0)
  sd a4, 96(a0)
  sd t5, 104(a0)
  sd a3, 112(a0)
  sd t1, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 32
  bne a0, t0, .Lxpqc_mlkem_decompress_negated4_1
  ret
xpqc_end_function xpqc_mlkem_decompress_negated4

xpqc_begin_function xpqc_mlkem_decompress_negated5
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -24
  .cfi_offset s2, -16
  li a6, 0x68080000680800
  li a7, 0x41400000414
  li a5, 0xf800f800f800f80
  addi t0, a0, 512
  .balign 4
.Lxpqc_mlkem_decompress_negated5_1:  // 120 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 16(a1)
  xpqc.kem.unpack10 t1, zero, a4, 62
  xpqc.kem.unpack10 t2, a4, a3, 38
  xpqc.kem.unpack10 t3, a3, zero, 14
  xpqc.kem.unpack10 t4, a3, a2, 54
  slli t5, t1, 5
  slli t6, t2, 5
  slli a4, t3, 5
  slli a3, t4, 5
  xpqc.pack16.lo s2, t5, t1
  ld s0, 24(a1)
  xpqc.pack16.hi t1, t5, t1
  xpqc.pack16.lo t5, t6, t2
  xpqc.kem.unpack10 a2, a2, s0, 30
  xpqc.pack16.hi t2, t6, t2
  xpqc.pack16.lo t6, a4, t3
  xpqc.pack16.hi t3, a4, t3
  slli a4, a2, 5
  xpqc.pack32.lo s1, s2, t1
  xpqc.pack32.hi t1, s2, t1
  xpqc.pack16.lo s2, a3, t4
  xpqc.pack16.hi t4, a3, t4
  xpqc.pack16.lo a3, a4, a2
  xpqc.pack16.hi a4, a4, a2
  xpqc.pack32.lo a2, t5, t2
  xpqc.pack32.hi t2, t5, t2
  xpqc.kem.unpack10 t5, s0, zero, 6
  and s1, s1, a5
  and t1, t1, a5
  and a2, a2, a5
  and t2, t2, a5
  xpqc.kem.scale s1, s1, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.mac.lo s1, s1, a7, zero
  xpqc.kem.mac.lo t1, t1, a7, zero
  xpqc.kem.mac.lo a2, a2, a7, zero
  xpqc.kem.mac.lo t2, t2, a7, zero
  sd s1, 0(a0)
  ld s1, 32(a1)
  sd t1, 8(a0)
  slli t1, t5, 5
  xpqc.kem.unpack10 s0, s0, s1, 46
  sd a2, 16(a0)
  xpqc.pack16.lo a2, t1, t5
  xpqc.pack16.hi t1, t1, t5
  slli t5, s0, 5
  sd t2, 24(a0)
  xpqc.pack32.lo t2, t6, t3
  xpqc.pack32.hi t3, t6, t3
  xpqc.pack16.lo t6, t5, s0
  xpqc.pack16.hi t5, t5, s0
  xpqc.pack32.lo s0, s2, t4
  xpqc.kem.unpack10 s1, s1, zero, 22
  xpqc.pack32.hi t4, s2, t4
  xpqc.pack32.lo s2, a3, a4
  xpqc.pack32.hi a4, a3, a4
  slli a3, s1, 5
  and t2, t2, a5
  and t3, t3, a5
  and s0, s0, a5
  and t4, t4, a5
  and s2, s2, a5
  and a4, a4, a5
  xpqc.kem.scale t2, t2, a6
  xpqc.kem.scale t3, t3, a6
  xpqc.kem.scale s0, s0, a6
  xpqc.kem.scale t4, t4, a6
  xpqc.kem.scale s2, s2, a6
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.mac.lo t2, t2, a7, zero
  xpqc.kem.mac.lo t3, t3, a7, zero
  xpqc.kem.mac.lo s0, s0, a7, zero
  xpqc.kem.mac.lo t4, t4, a7, zero
  xpqc.kem.mac.lo s2, s2, a7, zero
  xpqc.kem.mac.lo a4, a4, a7, zero
  sd t2, 32(a0)
  xpqc.pack16.lo t2, a3, s1
  xpqc.pack16.hi a3, a3, s1
  xpqc.pack32.lo s1, a2, t1
  xpqc.pack32.hi a2, a2, t1
  xpqc.pack32.lo t1, t6, t5
  xpqc.pack32.hi t5, t6, t5
  xpqc.pack32.lo t6, t2, a3
  xpqc.pack32.hi a3, t2, a3
  and s1, s1, a5
  and a2, a2, a5
  and t1, t1, a5
  and t5, t5, a5
  and t6, t6, a5
  and a3, a3, a5
  xpqc.kem.scale t2, s1, a6
  xpqc.kem.scale a2, a2, a6
  xpqc.kem.scale t1, t1, a6
  xpqc.kem.scale t5, t5, a6
  xpqc.kem.scale t6, t6, a6
  xpqc.kem.scale a3, a3, a6
  xpqc.kem.mac.lo s1, t2, a7, zero
  xpqc.kem.mac.lo a2, a2, a7, zero
  xpqc.kem.mac.lo t1, t1, a7, zero
  xpqc.kem.mac.lo t2, t5, a7, zero
  xpqc.kem.mac.lo t5, t6, a7, zero
  xpqc.kem.mac.lo a3, a3, a7, zero
  sd t3, 40(a0)
  sd s0, 48(a0)
  sd t4, 56(a0)
  sd s2, 64(a0)
  sd a4, 72(a0)
  sd s1, 80(a0)
  sd a2, 88(a0)
  sd t1, 96(a0)
  sd t2, 104(a0)
  sd t5, 112(a0)
  sd a3, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 40
  bne a0, t0, .Lxpqc_mlkem_decompress_negated5_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_decompress_negated5
