// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_compare4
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
  li a5, 0
  li a6, 0xf0000000f
  li a7, 255
  li t0, 0x9d7e00009d7e
  addi t1, a0, 128
  .balign 4
.Lxpqc_mlkem_compare4_1:  // 127 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 32(a1)
  ld t2, 40(a1)
  xpqc.kem.scale a4, a4, t0
  xpqc.kem.scale a3, a3, t0
  ld t3, 16(a1)
  xpqc.kem.scale a2, a2, t0
  xpqc.kem.scale t2, t2, t0
  ld t4, 48(a1)
  srli t5, a4, 12
  xpqc.choose a4, a6, a4, t5
  srli t6, a3, 12
  xpqc.kem.scale t3, t3, t0
  ld t5, 24(a1)
  ld s0, 64(a1)
  srli s1, a2, 12
  xpqc.choose a3, a6, a3, t6
  xpqc.kem.scale t6, s0, t0
  xpqc.choose a2, a6, a2, s1
  srli s0, t2, 12
  xpqc.kem.scale s1, t4, t0
  ld t4, 72(a1)
  ld s2, 56(a1)
  srli s3, t6, 12
  xpqc.kem.scale s4, t4, t0
  xpqc.choose s0, a6, t2, s0
  xpqc.choose t2, a6, t6, s3
  srli t4, s4, 12
  ld t6, 80(a1)
  srli s3, a4, 24
  srli s5, t3, 12
  xpqc.kem.scale s6, t6, t0
  xpqc.kem.scale t5, t5, t0
  xpqc.choose t4, a6, s4, t4
  xpqc.choose t6, a7, a4, s3
  ld a4, 88(a1)
  srli s3, a3, 24
  xpqc.choose t3, a6, t3, s5
  srli s4, a2, 24
  srli s5, s1, 12
  xpqc.kem.scale s2, s2, t0
  xpqc.choose s3, a7, a3, s3
  xpqc.choose s4, a7, a2, s4
  srli a3, s0, 24
  xpqc.choose a2, a6, s1, s5
  ld s1, 96(a1)
  srli s5, t2, 24
  srli s7, s6, 12
  xpqc.kem.scale s8, s1, t0
  xpqc.kem.scale a4, a4, t0
  srli s1, t5, 12
  srli s9, s8, 12
  ld s10, 104(a1)
  xpqc.choose s8, a6, s8, s9
  xpqc.choose s9, a7, s0, a3
  xpqc.kem.scale a3, s10, t0
  xpqc.choose t2, a7, t2, s5
  srli s0, t4, 24
  srli s5, a3, 12
  ld s10, 112(a1)
  xpqc.choose a3, a6, a3, s5
  xpqc.choose s5, a6, s6, s7
  xpqc.kem.scale s6, s10, t0
  srli s7, s8, 24
  slli t6, t6, 48
  srli s10, s6, 12
  ld s11, 120(a1)
  srli ra, t3, 24
  xpqc.choose s1, a6, t5, s1
  xpqc.kem.scale t5, s11, t0
  srli s11, s2, 12
  xpqc.choose t4, a7, t4, s0
  xpqc.choose s7, a7, s8, s7
  srli s0, a3, 24
  xpqc.choose s6, a6, s6, s10
  xpqc.funnel t6, t6, s3, 16
  xpqc.choose t3, a7, t3, ra
  slli s4, s4, 48
  srli s3, a2, 24
  xpqc.choose s2, a6, s2, s11
  srli s8, a4, 12
  xpqc.choose s10, a7, a3, s0
  xpqc.funnel s4, s4, s9, 16
  xpqc.choose s3, a7, a2, s3
  slli t2, t2, 48
  srli a3, s5, 24
  xpqc.choose a4, a6, a4, s8
  srli a2, t5, 12
  srli s0, s1, 24
  xpqc.funnel t2, t2, t4, 16
  xpqc.choose t4, a7, s5, a3
  slli s7, s7, 48
  srli a3, s6, 24
  xpqc.choose a2, a6, t5, a2
  xpqc.funnel t3, t6, t3, 16
  xpqc.choose t5, a7, s1, s0
  srli s0, s2, 24
  xpqc.funnel t6, s7, s10, 16
  xpqc.choose s5, a7, s6, a3
  xpqc.funnel s3, s4, s3, 16
  xpqc.choose s2, a7, s2, s0
  srli a3, a4, 24
  xpqc.funnel t2, t2, t4, 16
  xpqc.choose t4, a7, a4, a3
  srli a4, a2, 24
  xpqc.funnel a3, t3, t5, 16
  ld s0, 0(a0)
  xpqc.funnel t3, t6, s5, 16
  xpqc.choose t5, a7, a2, a4
  xpqc.funnel a4, s3, s2, 16
  ld a2, 8(a0)
  xpqc.funnel s1, t2, t4, 16
  ld t2, 16(a0)
  xor a3, a3, s0
  xpqc.funnel s0, t3, t5, 16
  ld t3, 24(a0)
  or a5, a5, a3
  xor a4, a4, a2
  or a3, a5, a4
  xor s1, s1, t2
  or a3, a3, s1
  xor s0, s0, t3
  or a5, a3, s0
  addi a0, a0, 32
  addi a1, a1, 128
  bne a0, t1, .Lxpqc_mlkem_compare4_1
  snez a6, a5
  neg a0, a6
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
xpqc_end_function xpqc_mlkem_compare4

xpqc_begin_function xpqc_mlkem_compare5
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
  .cfi_offset s0, -96
  .cfi_offset s1, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
  li a5, 0
  li a6, 0x1f0000001f
  li a7, 1023
  li t0, 0x13afc00013afc
  addi t1, a0, 160
  .balign 4
.Lxpqc_mlkem_compare5_1:  // 134 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 24(a1)
  ld t2, 32(a1)
  ld t3, 48(a1)
  xpqc.kem.scale a4, a4, t0
  xpqc.kem.scale a3, a3, t0
  ld t4, 16(a1)
  xpqc.kem.scale a2, a2, t0
  xpqc.kem.scale t2, t2, t0
  ld t5, 56(a1)
  ld t6, 40(a1)
  xpqc.kem.scale t3, t3, t0
  srli s0, a4, 11
  xpqc.kem.scale t5, t5, t0
  xpqc.choose a4, a6, a4, s0
  srli s0, a3, 11
  ld s1, 64(a1)
  xpqc.kem.scale t4, t4, t0
  srli s2, a2, 11
  xpqc.choose a3, a6, a3, s0
  xpqc.choose a2, a6, a2, s2
  srli s0, t2, 11
  xpqc.kem.scale t6, t6, t0
  ld s2, 72(a1)
  srli s3, t3, 11
  xpqc.choose s0, a6, t2, s0
  xpqc.kem.scale t2, s2, t0
  xpqc.choose t3, a6, t3, s3
  srli s2, t5, 11
  xpqc.kem.scale s1, s1, t0
  srli s3, t2, 11
  srli s4, a4, 22
  srli s5, t4, 11
  xpqc.choose t5, a6, t5, s2
  ld s2, 80(a1)
  xpqc.choose t2, a6, t2, s3
  xpqc.choose s3, a7, a4, s4
  xpqc.kem.scale a4, s2, t0
  srli s2, a3, 22
  xpqc.choose t4, a6, t4, s5
  srli s4, a4, 11
  ld s5, 88(a1)
  srli s6, a2, 22
  srli s7, t6, 11
  xpqc.kem.scale s8, s5, t0
  xpqc.choose a4, a6, a4, s4
  xpqc.choose s2, a7, a3, s2
  xpqc.choose s4, a7, a2, s6
  ld a3, 96(a1)
  srli a2, s0, 22
  xpqc.choose t6, a6, t6, s7
  xpqc.kem.scale s5, a3, t0
  srli a3, t3, 22
  srli s6, s1, 11
  srli s7, s5, 11
  xpqc.choose s5, a6, s5, s7
  xpqc.choose s7, a7, s0, a2
  xpqc.choose t3, a7, t3, a3
  srli a3, t5, 22
  ld a2, 104(a1)
  xpqc.choose s0, a6, s1, s6
  srli s1, t2, 22
  xpqc.kem.scale s6, a2, t0
  srli a2, s8, 11
  slli s3, s3, 44
  srli s9, s6, 11
  ld s10, 112(a1)
  xpqc.choose s6, a6, s6, s9
  srli s9, t4, 22
  xpqc.kem.scale s11, s10, t0
  xpqc.choose t5, a7, t5, a3
  xpqc.choose t2, a7, t2, s1
  srli a3, a4, 22
  ld s1, 120(a1)
  xpqc.choose a2, a6, s8, a2
  srli s8, s5, 22
  srli s10, s11, 11
  xpqc.kem.scale s1, s1, t0
  xpqc.funnel s2, s3, s2, 20
  xpqc.choose t4, a7, t4, s9
  slli s3, s4, 44
  srli s9, t6, 22
  xpqc.choose a4, a7, a4, a3
  xpqc.choose s5, a7, s5, s8
  srli a3, s6, 22
  xpqc.choose s8, a6, s11, s10
  xpqc.funnel s3, s3, s7, 20
  xpqc.choose t6, a7, t6, s9
  slli s7, t3, 44
  srli s9, s0, 22
  xpqc.choose s6, a7, s6, a3
  xpqc.funnel t5, s7, t5, 20
  xpqc.choose s7, a7, s0, s9
  slli s9, t2, 44
  srli a3, a2, 22
  srli s0, s1, 11
  xpqc.funnel t4, s2, t4, 20
  xpqc.funnel s2, s9, a4, 20
  xpqc.choose s9, a7, a2, a3
  slli s10, s5, 44
  srli a4, s8, 22
  xpqc.choose a3, a6, s1, s0
  xpqc.funnel t6, s3, t6, 20
  xpqc.funnel s3, s10, s6, 20
  xpqc.choose s6, a7, s8, a4
  xpqc.funnel t5, t5, s7, 20
  xpqc.funnel a4, t4, s4, 4
  ld a2, 0(a0)
  xpqc.funnel t4, s2, s9, 20
  srli s0, a3, 22
  xpqc.funnel s1, t6, t3, 8
  ld t3, 8(a0)
  xpqc.funnel t6, s3, s6, 20
  xpqc.choose s2, a7, a3, s0
  xpqc.funnel a3, t5, t2, 12
  ld s0, 16(a0)
  xor a4, a4, a2
  xpqc.funnel a2, t4, s5, 16
  ld t2, 24(a0)
  or a5, a5, a4
  xor s1, s1, t3
  xpqc.funnel a4, t6, s2, 20
  ld t3, 32(a0)
  or a5, a5, s1
  xor a3, a3, s0
  or s0, a5, a3
  xor a2, a2, t2
  or s0, s0, a2
  xor a4, a4, t3
  or a5, s0, a4
  addi a0, a0, 40
  addi a1, a1, 128
  bne a0, t1, .Lxpqc_mlkem_compare5_1
  snez a6, a5
  neg a0, a6
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compare5

xpqc_begin_function xpqc_mlkem_compare10
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  .cfi_offset s2, -16
  li a5, 0
  li a6, 0x275f6f00275f6f
  addi a7, a0, 320
  .balign 4
.Lxpqc_mlkem_compare10_1:  // 105 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 0(a1)
  ld t0, 32(a1)
  xpqc.kem.scale t1, a4, a6
  ld a4, 40(a1)
  xpqc.kem.scale t2, a3, a6
  ld a3, 24(a1)
  xpqc.kem.scale t3, a2, a6
  xpqc.kem.scale t0, t0, a6
  ld a2, 72(a1)
  xpqc.kem.pack10 t1, t1, zero, 0
  xpqc.kem.scale t4, a4, a6
  ld a4, 48(a1)
  xpqc.kem.pack10 t2, t2, zero, 0
  xpqc.kem.scale t5, a3, a6
  ld a3, 80(a1)
  xpqc.kem.pack10 t3, t3, zero, 0
  xpqc.kem.pack10 t0, t0, zero, 0
  xpqc.kem.scale t6, a2, a6
  slli a2, t1, 24
  xpqc.kem.pack10 t4, t4, zero, 0
  xpqc.kem.scale a4, a4, a6
  xpqc.kem.scale a3, a3, a6
  xpqc.funnel t2, a2, t2, 40
  ld a2, 56(a1)
  xpqc.kem.pack10 t5, t5, zero, 0
  slli t3, t3, 24
  xpqc.kem.scale s2, a2, a6
  xpqc.kem.pack10 t6, t6, zero, 0
  xpqc.funnel a2, t3, t1, 24
  ld t1, 0(a0)
  xpqc.kem.pack10 t3, a4, zero, 0
  xpqc.kem.pack10 a4, a3, zero, 0
  xpqc.funnel a3, t2, t5, 8
  slli t5, t5, 24
  xpqc.kem.pack10 t2, s2, zero, 0
  xpqc.funnel s2, t5, t0, 32
  slli t0, t0, 24
  xpqc.funnel t4, t0, t4, 40
  ld t5, 64(a1)
  xor a2, a2, t1
  ld t0, 96(a1)
  xpqc.kem.scale t1, t5, a6
  xpqc.funnel t4, t4, t3, 16
  xpqc.kem.scale t5, t0, a6
  xpqc.kem.pack10 t0, t1, zero, 0
  slli t3, t3, 24
  xpqc.kem.pack10 t1, t5, zero, 0
  or a5, a5, a2
  ld a2, 8(a0)
  xpqc.funnel t2, t3, t2, 40
  ld t3, 104(a1)
  xor a3, a3, a2
  ld a2, 88(a1)
  xpqc.kem.scale t5, t3, a6
  slli t0, t0, 24
  xpqc.kem.scale t3, a2, a6
  xpqc.kem.pack10 a2, t5, zero, 0
  or a5, a5, a3
  ld a3, 16(a0)
  xpqc.kem.pack10 t3, t3, zero, 0
  xpqc.funnel t0, t0, t6, 24
  slli t6, t6, 24
  xpqc.funnel t5, t6, a4, 40
  ld a4, 112(a1)
  xor s2, s2, a3
  ld a3, 120(a1)
  xpqc.kem.scale t6, a4, a6
  or a5, a5, s2
  ld a4, 24(a0)
  xpqc.kem.scale s2, a3, a6
  xpqc.kem.pack10 t6, t6, zero, 0
  xor t4, t4, a4
  ld a4, 32(a0)
  xpqc.funnel a3, t5, t3, 8
  slli t3, t3, 24
  xpqc.kem.pack10 t5, s2, zero, 0
  or a5, a5, t4
  slli t4, t1, 24
  xpqc.funnel s2, t4, a2, 40
  ld a2, 40(a0)
  xor t2, t2, a4
  ld a4, 48(a0)
  xpqc.funnel t1, t3, t1, 32
  ld t3, 56(a0)
  or a5, a5, t2
  xor t0, t0, a2
  xpqc.funnel a2, s2, t6, 16
  ld t2, 64(a0)
  slli t6, t6, 24
  or a5, a5, t0
  xor a3, a3, a4
  xpqc.funnel a4, t6, t5, 40
  ld t0, 72(a0)
  or a5, a5, a3
  xor t1, t1, t3
  or a3, a5, t1
  xor a2, a2, t2
  or a3, a3, a2
  xor a4, a4, t0
  or a5, a3, a4
  addi a0, a0, 80
  addi a1, a1, 128
  bne a0, a7, .Lxpqc_mlkem_compare10_1
  snez a6, a5
  neg a0, a6
  .cfi_remember_state
  ld s2, 0(sp)
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compare10

xpqc_begin_function xpqc_mlkem_compare11
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  li a5, 0
  li a6, 0x4ebede004ebede
  addi a7, a0, 352
  .balign 4
.Lxpqc_mlkem_compare11_1:  // 110 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 16(a1)
  ld a3, 0(a1)
  ld a2, 24(a1)
  ld t0, 8(a1)
  ld t1, 40(a1)
  xpqc.kem.scale t2, a4, a6
  ld a4, 48(a1)
  xpqc.kem.scale t3, a3, a6
  xpqc.kem.scale t4, a2, a6
  ld a3, 32(a1)
  ld a2, 64(a1)
  xpqc.kem.scale t0, t0, a6
  xpqc.kem.scale t1, t1, a6
  ld t5, 72(a1)
  xpqc.kem.pack11 t2, t2, zero, 0
  xpqc.kem.scale t6, a4, a6
  xpqc.kem.pack11 t3, t3, zero, 0
  xpqc.kem.pack11 t4, t4, zero, 0
  xpqc.kem.scale a4, a3, a6
  xpqc.kem.scale a3, a2, a6
  xpqc.kem.pack11 t0, t0, zero, 0
  xpqc.kem.pack11 t1, t1, zero, 0
  xpqc.kem.scale t5, t5, a6
  xpqc.kem.pack11 t6, t6, zero, 0
  slli t3, t3, 20
  xpqc.kem.pack11 a4, a4, zero, 0
  xpqc.kem.pack11 a3, a3, zero, 0
  xpqc.funnel a2, t3, t0, 20
  ld t3, 0(a0)
  slli t0, t0, 20
  xpqc.kem.pack11 t5, t5, zero, 0
  xpqc.funnel s0, t0, t2, 40
  slli t2, t2, 20
  xpqc.funnel t0, t2, t4, 44
  ld t4, 56(a1)
  xor a2, a2, t3
  ld t2, 88(a1)
  xpqc.kem.scale t3, t4, a6
  xpqc.funnel t0, t0, a4, 16
  xpqc.kem.scale t4, t2, a6
  xpqc.kem.pack11 t2, t3, zero, 0
  slli a4, a4, 20
  xpqc.kem.pack11 t3, t4, zero, 0
  xpqc.funnel t4, a4, t1, 36
  slli t1, t1, 20
  xpqc.funnel t6, t1, t6, 44
  ld a4, 96(a1)
  or a5, a5, a2
  ld a2, 8(a0)
  xpqc.kem.scale t1, a4, a6
  xpqc.funnel a4, t6, t2, 12
  xor s0, s0, a2
  ld a2, 80(a1)
  xpqc.kem.pack11 t1, t1, zero, 0
  slli t2, t2, 20
  xpqc.kem.scale t6, a2, a6
  or a5, a5, s0
  ld a2, 16(a0)
  xpqc.kem.pack11 s0, t6, zero, 0
  xpqc.funnel t2, t2, a3, 32
  slli a3, a3, 20
  xpqc.funnel t5, a3, t5, 44
  ld t6, 104(a1)
  xor t0, t0, a2
  ld a3, 112(a1)
  xpqc.kem.scale a2, t6, a6
  or a5, a5, t0
  ld t0, 24(a0)
  xpqc.kem.scale t6, a3, a6
  xpqc.kem.pack11 a3, a2, zero, 0
  xor t4, t4, t0
  ld a2, 120(a1)
  xpqc.funnel t0, t5, s0, 8
  slli s0, s0, 20
  xpqc.kem.scale t5, a2, a6
  xpqc.kem.pack11 t6, t6, zero, 0
  or a5, a5, t4
  ld a2, 32(a0)
  xpqc.funnel s0, s0, t3, 28
  slli t3, t3, 20
  xpqc.funnel t1, t3, t1, 44
  ld t4, 40(a0)
  xor a4, a4, a2
  ld a2, 48(a0)
  xpqc.kem.pack11 t3, t5, zero, 0
  or a5, a5, a4
  ld a4, 56(a0)
  xor t2, t2, t4
  xpqc.funnel t1, t1, a3, 4
  ld t4, 64(a0)
  slli a3, a3, 20
  or a5, a5, t2
  xor t0, t0, a2
  xpqc.funnel a3, a3, t6, 24
  ld a2, 72(a0)
  slli t6, t6, 20
  or a5, a5, t0
  xor s0, s0, a4
  xpqc.funnel a4, t6, t3, 44
  ld t0, 80(a0)
  or a5, a5, s0
  xor t1, t1, t4
  or s0, a5, t1
  xor a3, a3, a2
  or s0, s0, a3
  xor a4, a4, t0
  or a5, s0, a4
  addi a0, a0, 88
  addi a1, a1, 128
  bne a0, a7, .Lxpqc_mlkem_compare11_1
  snez a6, a5
  neg a0, a6
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_compare11
