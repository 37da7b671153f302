// Generated from src/xpqc/codegen/kernels/frodokem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_frodokem_add_as_tile
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 8(sp)
  sd s0, 16(sp)
  sd s1, 24(sp)
  sd s2, 32(sp)
  sd s3, 40(sp)
  sd s4, 48(sp)
  sd s5, 56(sp)
  sd s6, 64(sp)
  sd s7, 72(sp)
  sd s8, 80(sp)
  sd s9, 88(sp)
  sd s10, 96(sp)
  sd s11, 104(sp)
  .cfi_offset ra, -104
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
  sd a0, 0(sp)
  mv a5, a1
  mv a6, a5
  slli a7, a3, 1
  add a4, a6, a7
  slli a7, a3, 1
  add t0, a4, a7
  slli a7, a3, 1
  add a1, t0, a7
  slli a3, a3, 1
  add s6, a5, a3
  lw a5, 0(a0)
  lw a3, 4(a0)
  lw s0, 8(a0)
  lw s1, 12(a0)
  lw t1, 16(a0)
  lw t2, 20(a0)
  lw t3, 24(a0)
  lw t4, 28(a0)
  lw t5, 32(a0)
  lw t6, 36(a0)
  lw s2, 40(a0)
  lw s3, 44(a0)
  lw s4, 48(a0)
  lw s5, 52(a0)
  lw a7, 56(a0)
  lw a0, 60(a0)
  xpqc.pack32.lo a5, a5, zero
  xpqc.pack32.lo a3, a3, zero
  xpqc.pack32.lo s0, s0, zero
  xpqc.pack32.lo s1, s1, zero
  xpqc.pack32.lo t1, t1, zero
  xpqc.pack32.lo t2, t2, zero
  xpqc.pack32.lo t3, t3, zero
  xpqc.pack32.lo t4, t4, zero
  xpqc.pack32.lo t5, t5, zero
  xpqc.pack32.lo t6, t6, zero
  xpqc.pack32.lo s2, s2, zero
  xpqc.pack32.lo s3, s3, zero
  xpqc.pack32.lo s4, s4, zero
  xpqc.pack32.lo s5, s5, zero
  xpqc.pack32.lo a7, a7, zero
  xpqc.pack32.lo a0, a0, zero
  .balign 4
.Lxpqc_frodokem_add_as_tile_1:  // 102 instructions, 0 stall cycles in the model (CVA6)
  ld s7, 0(a2)
  ld s8, 0(a6)
  ld s9, 0(a4)
  ld s10, 0(t0)
  ld s11, 0(a1)
  ld ra, 8(a2)
  xpqc.frodo.dot a5, s7, s8, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s4, s7, s11, s4
  ld s7, 16(a2)
  xpqc.frodo.dot a3, ra, s8, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s5, ra, s11, s5
  ld ra, 24(a2)
  xpqc.frodo.dot s0, s7, s8, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s2, s7, s10, s2
  xpqc.frodo.dot a7, s7, s11, a7
  ld s7, 32(a2)
  xpqc.frodo.dot s1, ra, s8, s1
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s3
  xpqc.frodo.dot a0, ra, s11, a0
  ld s3, 8(a6)
  ld s9, 8(a4)
  ld s10, 8(t0)
  ld s11, 8(a1)
  ld ra, 40(a2)
  xpqc.frodo.dot a5, s7, s3, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s4, s7, s11, s4
  ld s7, 48(a2)
  xpqc.frodo.dot a3, ra, s3, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s5, ra, s11, s5
  ld ra, 56(a2)
  xpqc.frodo.dot s0, s7, s3, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s2, s7, s10, s2
  xpqc.frodo.dot a7, s7, s11, a7
  ld s7, 64(a2)
  xpqc.frodo.dot s1, ra, s3, s1
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  ld s3, 16(a6)
  ld s9, 16(a4)
  ld s10, 16(t0)
  ld s11, 16(a1)
  ld ra, 72(a2)
  xpqc.frodo.dot a5, s7, s3, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s4, s7, s11, s4
  ld s7, 80(a2)
  xpqc.frodo.dot a3, ra, s3, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s5, ra, s11, s5
  ld ra, 88(a2)
  xpqc.frodo.dot s0, s7, s3, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s2, s7, s10, s2
  xpqc.frodo.dot a7, s7, s11, a7
  ld s7, 96(a2)
  xpqc.frodo.dot s1, ra, s3, s1
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  ld s3, 24(a6)
  ld s9, 24(a4)
  ld s10, 24(t0)
  ld s11, 24(a1)
  ld ra, 104(a2)
  xpqc.frodo.dot a5, s7, s3, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s4, s7, s11, s4
  ld s7, 112(a2)
  xpqc.frodo.dot a3, ra, s3, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s5, ra, s11, s5
  ld ra, 120(a2)
  xpqc.frodo.dot s0, s7, s3, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s2, s7, s10, s2
  xpqc.frodo.dot a7, s7, s11, a7
  xpqc.frodo.dot s1, ra, s3, s1
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s3, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  addi a6, a6, 32
  addi a4, a4, 32
  addi t0, t0, 32
  addi a1, a1, 32
  addi a2, a2, 128
  bne a6, s6, .Lxpqc_frodokem_add_as_tile_1
  srli a6, a5, 32
  li s6, 0x1000001
  xpqc.frodo.dot a6, s6, a6, a5
  ld a4, 0(sp)
  sw a6, 0(a4)
  srli a6, a3, 32
  xpqc.frodo.dot t0, s6, a6, a3
  srli a5, s0, 32
  xpqc.frodo.dot a2, s6, a5, s0
  srli a1, s1, 32
  xpqc.frodo.dot a5, s6, a1, s1
  srli s1, t1, 32
  xpqc.frodo.dot a1, s6, s1, t1
  srli a6, t2, 32
  xpqc.frodo.dot s1, s6, a6, t2
  srli s0, t3, 32
  xpqc.frodo.dot a6, s6, s0, t3
  srli a3, t4, 32
  xpqc.frodo.dot s0, s6, a3, t4
  srli t1, t5, 32
  xpqc.frodo.dot a3, s6, t1, t5
  srli t2, t6, 32
  xpqc.frodo.dot t1, s6, t2, t6
  srli t3, s2, 32
  xpqc.frodo.dot s2, s6, t3, s2
  srli t2, s3, 32
  xpqc.frodo.dot s3, s6, t2, s3
  srli t3, s4, 32
  xpqc.frodo.dot t2, s6, t3, s4
  srli t4, s5, 32
  xpqc.frodo.dot t3, s6, t4, s5
  srli t5, a7, 32
  xpqc.frodo.dot t4, s6, t5, a7
  srli t6, a0, 32
  xpqc.frodo.dot t5, s6, t6, a0
  sw t0, 4(a4)
  sw a2, 8(a4)
  sw a5, 12(a4)
  sw a1, 16(a4)
  sw s1, 20(a4)
  sw a6, 24(a4)
  sw s0, 28(a4)
  sw a3, 32(a4)
  sw t1, 36(a4)
  sw s2, 40(a4)
  sw s3, 44(a4)
  sw t2, 48(a4)
  sw t3, 52(a4)
  sw t4, 56(a4)
  sw t5, 60(a4)
  .cfi_remember_state
  ld ra, 8(sp)
  ld s0, 16(sp)
  ld s1, 24(sp)
  ld s2, 32(sp)
  ld s3, 40(sp)
  ld s4, 48(sp)
  ld s5, 56(sp)
  ld s6, 64(sp)
  ld s7, 72(sp)
  ld s8, 80(sp)
  ld s9, 88(sp)
  ld s10, 96(sp)
  ld s11, 104(sp)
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
xpqc_end_function xpqc_frodokem_add_as_tile

xpqc_begin_function xpqc_frodokem_add_as
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv a6, a0
  mv a7, a2
  mv t0, a1
  mv t1, a3
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a0, a6
  mv a1, t0
  mv a2, a7
  mv a3, t1
  call xpqc_frodokem_add_as_tile
  addi a0, s2, 64
  li a6, 8
  mul a7, s5, a6
  add a1, s3, a7
  mv a2, s4
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_as

xpqc_begin_function xpqc_frodokem_add_sa
  xpqc_push_shadow_stack
  addi sp, sp, -144
  .cfi_def_cfa_offset 144
  sd ra, 40(sp)
  sd s0, 48(sp)
  sd s1, 56(sp)
  sd s2, 64(sp)
  sd s3, 72(sp)
  sd s4, 80(sp)
  sd s5, 88(sp)
  sd s6, 96(sp)
  sd s7, 104(sp)
  sd s8, 112(sp)
  sd s9, 120(sp)
  sd s10, 128(sp)
  sd s11, 136(sp)
  .cfi_offset ra, -104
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
  mv a5, a0
  slli a3, a3, 3
  add a3, a3, a2
  li a6, 640
  bne a4, a6, .Lxpqc_frodokem_add_sa_2
  lw a4, 0(a3)
  lw a2, 4(a3)
  lw a0, 32(a3)
  xpqc.pack32.lo a6, a4, a4
  xpqc.pack32.lo a7, a2, a2
  xpqc.pack32.lo t0, a0, a0
  lw a4, 36(a3)
  lw a2, 8(a3)
  lw a0, 12(a3)
  xpqc.pack32.lo t1, a4, a4
  xpqc.pack32.lo t2, a2, a2
  xpqc.pack32.lo t3, a0, a0
  lw a4, 40(a3)
  lw a2, 44(a3)
  lw a0, 16(a3)
  xpqc.pack32.lo t4, a4, a4
  xpqc.pack32.lo t5, a2, a2
  xpqc.pack32.lo t6, a0, a0
  lw a4, 20(a3)
  lw a0, 48(a3)
  lw s2, 52(a3)
  xpqc.pack32.lo a2, a4, a4
  xpqc.pack32.lo s7, a0, a0
  xpqc.pack32.lo a0, s2, s2
  lw a4, 24(a3)
  lw s3, 28(a3)
  lw s4, 56(a3)
  xpqc.pack32.lo s2, a4, a4
  xpqc.pack32.lo s3, s3, s3
  xpqc.pack32.lo s4, s4, s4
  lw a3, 60(a3)
  li s5, 2048
  add s0, a1, s5
  xpqc.pack32.lo s5, a3, a3
  li s6, 7168
  add a3, a1, s6
  li s8, 10240
  add s6, a5, s8
  .balign 4
.Lxpqc_frodokem_add_sa_1:  // 272 instructions, 0 stall cycles in the model (CVA6)
  sd s0, 0(sp)
  sd a3, 8(sp)
  sd s6, 16(sp)
  ld s6, -2048(s0)
  ld a1, -768(s0)
  ld s8, 512(s0)
  ld a4, 1792(s0)
  xpqc.pack16.lo s9, s6, a1
  xpqc.pack16.hi s6, s6, a1
  xpqc.pack16.lo a1, s8, a4
  xpqc.pack16.hi s8, s8, a4
  ld a4, -2048(a3)
  ld s0, -768(a3)
  ld s1, 512(a3)
  ld a3, 1792(a3)
  xpqc.pack16.lo s10, a4, s0
  xpqc.pack16.hi a4, a4, s0
  xpqc.pack16.lo s0, s1, a3
  xpqc.pack16.hi a3, s1, a3
  ld s1, 0(a5)
  ld s11, 8(a5)
  ld ra, 16(a5)
  xpqc.frodo.dot s1, a6, s9, s1
  xpqc.frodo.dot s11, a6, s6, s11
  xpqc.frodo.dot ra, t2, s9, ra
  xpqc.frodo.dot s1, a7, a1, s1
  xpqc.frodo.dot s11, a7, s8, s11
  xpqc.frodo.dot ra, t3, a1, ra
  xpqc.frodo.dot s1, t0, s10, s1
  xpqc.frodo.dot s11, t0, a4, s11
  xpqc.frodo.dot ra, t4, s10, ra
  xpqc.frodo.dot s1, t1, s0, s1
  xpqc.frodo.dot s11, t1, a3, s11
  xpqc.frodo.dot ra, t5, s0, ra
  sd s1, 0(a5)
  sd s11, 8(a5)
  sd ra, 16(a5)
  ld s1, 24(a5)
  ld s11, 32(a5)
  ld ra, 40(a5)
  xpqc.frodo.dot s1, t2, s6, s1
  xpqc.frodo.dot s11, t6, s9, s11
  xpqc.frodo.dot ra, t6, s6, ra
  xpqc.frodo.dot s1, t3, s8, s1
  xpqc.frodo.dot s11, a2, a1, s11
  xpqc.frodo.dot ra, a2, s8, ra
  xpqc.frodo.dot s1, t4, a4, s1
  xpqc.frodo.dot s11, s7, s10, s11
  xpqc.frodo.dot ra, s7, a4, ra
  xpqc.frodo.dot s1, t5, a3, s1
  xpqc.frodo.dot s11, a0, s0, s11
  xpqc.frodo.dot ra, a0, a3, ra
  sd s1, 24(a5)
  sd s11, 32(a5)
  sd ra, 40(a5)
  ld s1, 48(a5)
  ld s11, 56(a5)
  ld ra, 0(sp)
  xpqc.frodo.dot s9, s2, s9, s1
  xpqc.frodo.dot s6, s2, s6, s11
  ld s1, -2040(ra)
  xpqc.frodo.dot a1, s3, a1, s9
  xpqc.frodo.dot s8, s3, s8, s6
  ld s6, -760(ra)
  xpqc.frodo.dot s9, s4, s10, a1
  xpqc.frodo.dot a1, s4, a4, s8
  xpqc.pack16.lo s8, s1, s6
  xpqc.frodo.dot a4, s5, s0, s9
  xpqc.frodo.dot a3, s5, a3, a1
  xpqc.pack16.hi s6, s1, s6
  sd a4, 48(a5)
  sd a3, 56(a5)
  ld a4, 520(ra)
  ld a3, 1800(ra)
  ld s0, 8(sp)
  ld s1, 64(a5)
  xpqc.pack16.lo a1, a4, a3
  xpqc.pack16.hi s9, a4, a3
  ld a4, -2040(s0)
  ld a3, -760(s0)
  ld s10, 520(s0)
  ld s0, 1800(s0)
  xpqc.pack16.lo s11, a4, a3
  xpqc.pack16.hi ra, a4, a3
  xpqc.pack16.lo a4, s10, s0
  xpqc.pack16.hi s10, s10, s0
  ld a3, 72(a5)
  ld s0, 80(a5)
  xpqc.frodo.dot s1, a6, s8, s1
  xpqc.frodo.dot a3, a6, s6, a3
  xpqc.frodo.dot s0, t2, s8, s0
  xpqc.frodo.dot s1, a7, a1, s1
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t3, a1, s0
  xpqc.frodo.dot s1, t0, s11, s1
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t4, s11, s0
  xpqc.frodo.dot s1, t1, a4, s1
  xpqc.frodo.dot a3, t1, s10, a3
  xpqc.frodo.dot s0, t5, a4, s0
  sd s1, 64(a5)
  sd a3, 72(a5)
  sd s0, 80(a5)
  ld a3, 88(a5)
  ld s0, 96(a5)
  ld s1, 104(a5)
  xpqc.frodo.dot a3, t2, s6, a3
  xpqc.frodo.dot s0, t6, s8, s0
  xpqc.frodo.dot s1, t6, s6, s1
  xpqc.frodo.dot a3, t3, s9, a3
  xpqc.frodo.dot s0, a2, a1, s0
  xpqc.frodo.dot s1, a2, s9, s1
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot s0, s7, s11, s0
  xpqc.frodo.dot s1, s7, ra, s1
  xpqc.frodo.dot a3, t5, s10, a3
  xpqc.frodo.dot s0, a0, a4, s0
  xpqc.frodo.dot s1, a0, s10, s1
  sd a3, 88(a5)
  sd s0, 96(a5)
  sd s1, 104(a5)
  ld a3, 112(a5)
  ld s0, 120(a5)
  ld s1, 0(sp)
  xpqc.frodo.dot s8, s2, s8, a3
  xpqc.frodo.dot s6, s2, s6, s0
  ld a3, -2032(s1)
  xpqc.frodo.dot a1, s3, a1, s8
  xpqc.frodo.dot s8, s3, s9, s6
  ld s0, -752(s1)
  xpqc.frodo.dot s6, s4, s11, a1
  xpqc.frodo.dot a1, s4, ra, s8
  xpqc.pack16.lo s8, a3, s0
  xpqc.frodo.dot a4, s5, a4, s6
  xpqc.frodo.dot s6, s5, s10, a1
  xpqc.pack16.hi a1, a3, s0
  sd a4, 112(a5)
  sd s6, 120(a5)
  ld a4, 528(s1)
  ld a3, 1808(s1)
  ld s0, 8(sp)
  ld s1, 128(a5)
  xpqc.pack16.lo s6, a4, a3
  xpqc.pack16.hi s9, a4, a3
  ld a4, -2032(s0)
  ld a3, -752(s0)
  ld s10, 528(s0)
  ld s0, 1808(s0)
  xpqc.pack16.lo s11, a4, a3
  xpqc.pack16.hi ra, a4, a3
  xpqc.pack16.lo a4, s10, s0
  xpqc.pack16.hi s10, s10, s0
  ld a3, 136(a5)
  ld s0, 144(a5)
  xpqc.frodo.dot s1, a6, s8, s1
  xpqc.frodo.dot a3, a6, a1, a3
  xpqc.frodo.dot s0, t2, s8, s0
  xpqc.frodo.dot s1, a7, s6, s1
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t3, s6, s0
  xpqc.frodo.dot s1, t0, s11, s1
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t4, s11, s0
  xpqc.frodo.dot s1, t1, a4, s1
  xpqc.frodo.dot a3, t1, s10, a3
  xpqc.frodo.dot s0, t5, a4, s0
  sd s1, 128(a5)
  sd a3, 136(a5)
  sd s0, 144(a5)
  ld a3, 152(a5)
  ld s0, 160(a5)
  ld s1, 168(a5)
  xpqc.frodo.dot a3, t2, a1, a3
  xpqc.frodo.dot s0, t6, s8, s0
  xpqc.frodo.dot s1, t6, a1, s1
  xpqc.frodo.dot a3, t3, s9, a3
  xpqc.frodo.dot s0, a2, s6, s0
  xpqc.frodo.dot s1, a2, s9, s1
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot s0, s7, s11, s0
  xpqc.frodo.dot s1, s7, ra, s1
  xpqc.frodo.dot a3, t5, s10, a3
  xpqc.frodo.dot s0, a0, a4, s0
  xpqc.frodo.dot s1, a0, s10, s1
  sd a3, 152(a5)
  sd s0, 160(a5)
  sd s1, 168(a5)
  ld a3, 176(a5)
  ld s0, 184(a5)
  ld s1, 0(sp)
  xpqc.frodo.dot s8, s2, s8, a3
  xpqc.frodo.dot a1, s2, a1, s0
  ld a3, -2024(s1)
  xpqc.frodo.dot s6, s3, s6, s8
  xpqc.frodo.dot s8, s3, s9, a1
  ld s0, -744(s1)
  xpqc.frodo.dot a1, s4, s11, s6
  xpqc.frodo.dot s6, s4, ra, s8
  xpqc.pack16.lo s8, a3, s0
  xpqc.frodo.dot a4, s5, a4, a1
  xpqc.frodo.dot a1, s5, s10, s6
  xpqc.pack16.hi s6, a3, s0
  sd a4, 176(a5)
  sd a1, 184(a5)
  ld a4, 536(s1)
  ld a3, 1816(s1)
  ld s0, 8(sp)
  ld s1, 192(a5)
  xpqc.pack16.lo a1, a4, a3
  xpqc.pack16.hi s9, a4, a3
  ld a4, -2024(s0)
  ld a3, -744(s0)
  ld s10, 536(s0)
  ld s0, 1816(s0)
  xpqc.pack16.lo s11, a4, a3
  xpqc.pack16.hi ra, a4, a3
  xpqc.pack16.lo a4, s10, s0
  xpqc.pack16.hi s10, s10, s0
  ld a3, 200(a5)
  ld s0, 208(a5)
  xpqc.frodo.dot s1, a6, s8, s1
  xpqc.frodo.dot a3, a6, s6, a3
  xpqc.frodo.dot s0, t2, s8, s0
  xpqc.frodo.dot s1, a7, a1, s1
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t3, a1, s0
  xpqc.frodo.dot s1, t0, s11, s1
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t4, s11, s0
  xpqc.frodo.dot s1, t1, a4, s1
  xpqc.frodo.dot a3, t1, s10, a3
  xpqc.frodo.dot s0, t5, a4, s0
  sd s1, 192(a5)
  sd a3, 200(a5)
  sd s0, 208(a5)
  ld a3, 216(a5)
  ld s0, 224(a5)
  ld s1, 232(a5)
  xpqc.frodo.dot a3, t2, s6, a3
  xpqc.frodo.dot s0, t6, s8, s0
  xpqc.frodo.dot s1, t6, s6, s1
  xpqc.frodo.dot a3, t3, s9, a3
  xpqc.frodo.dot s0, a2, a1, s0
  xpqc.frodo.dot s1, a2, s9, s1
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot s0, s7, s11, s0
  xpqc.frodo.dot s1, s7, ra, s1
  xpqc.frodo.dot a3, t5, s10, a3
  xpqc.frodo.dot s0, a0, a4, s0
  xpqc.frodo.dot s1, a0, s10, s1
  sd a3, 216(a5)
  sd s0, 224(a5)
  sd s1, 232(a5)
  ld a3, 240(a5)
  ld s0, 248(a5)
  ld s1, 0(sp)
  xpqc.frodo.dot s8, s2, s8, a3
  xpqc.frodo.dot s6, s2, s6, s0
  addi s0, s1, 32
  xpqc.frodo.dot a1, s3, a1, s8
  xpqc.frodo.dot s8, s3, s9, s6
  ld s6, 8(sp)
  xpqc.frodo.dot s9, s4, s11, a1
  xpqc.frodo.dot a1, s4, ra, s8
  addi a3, s6, 32
  xpqc.frodo.dot a4, s5, a4, s9
  xpqc.frodo.dot s1, s5, s10, a1
  ld s6, 16(sp)
  sd a4, 240(a5)
  sd s1, 248(a5)
  addi a5, a5, 256
  bne a5, s6, .Lxpqc_frodokem_add_sa_1
  .cfi_remember_state
  ld ra, 40(sp)
  ld s0, 48(sp)
  ld s1, 56(sp)
  ld s2, 64(sp)
  ld s3, 72(sp)
  ld s4, 80(sp)
  ld s5, 88(sp)
  ld s6, 96(sp)
  ld s7, 104(sp)
  ld s8, 112(sp)
  ld s9, 120(sp)
  ld s10, 128(sp)
  ld s11, 136(sp)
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
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_2:
  li a6, 976
  bne a4, a6, .Lxpqc_frodokem_add_sa_4
  lw a4, 0(a3)
  lw a2, 4(a3)
  lw a0, 32(a3)
  xpqc.pack32.lo a6, a4, a4
  xpqc.pack32.lo a7, a2, a2
  xpqc.pack32.lo t0, a0, a0
  lw a4, 36(a3)
  lw a2, 8(a3)
  lw a0, 12(a3)
  xpqc.pack32.lo t1, a4, a4
  xpqc.pack32.lo t2, a2, a2
  xpqc.pack32.lo t3, a0, a0
  lw a4, 40(a3)
  lw a2, 44(a3)
  lw a0, 16(a3)
  xpqc.pack32.lo t4, a4, a4
  xpqc.pack32.lo t5, a2, a2
  xpqc.pack32.lo t6, a0, a0
  lw a4, 20(a3)
  lw a2, 48(a3)
  lw a0, 52(a3)
  xpqc.pack32.lo s2, a4, a4
  xpqc.pack32.lo s3, a2, a2
  xpqc.pack32.lo s4, a0, a0
  lw a4, 24(a3)
  lw a2, 28(a3)
  lw a0, 56(a3)
  xpqc.pack32.lo s5, a4, a4
  xpqc.pack32.lo s6, a2, a2
  xpqc.pack32.lo s8, a0, a0
  lw a3, 60(a3)
  li s7, 2048
  add s0, a1, s7
  xpqc.pack32.lo a0, a3, a3
  li s7, 7904
  add a3, a1, s7
  li s9, 13760
  add a2, a1, s9
  li s7, 15616
  add s7, s7, a5
  .balign 4
.Lxpqc_frodokem_add_sa_3:  // 278 instructions, 0 stall cycles in the model (CVA6)
  sd s0, 0(sp)
  sd a3, 8(sp)
  sd a2, 16(sp)
  sd s7, 24(sp)
  ld a4, -2048(s0)
  ld s1, -96(s0)
  ld s0, 1856(s0)
  ld s7, -2048(a3)
  xpqc.pack16.lo a1, a4, s1
  xpqc.pack16.hi s9, a4, s1
  xpqc.pack16.lo s10, s0, s7
  xpqc.pack16.hi s7, s0, s7
  ld a4, -96(a3)
  ld a3, 1856(a3)
  ld s0, -2048(a2)
  ld a2, -96(a2)
  xpqc.pack16.lo s11, a4, a3
  xpqc.pack16.hi ra, a4, a3
  xpqc.pack16.lo a4, s0, a2
  xpqc.pack16.hi a3, s0, a2
  ld a2, 0(a5)
  ld s0, 8(a5)
  ld s1, 16(a5)
  xpqc.frodo.dot a2, a6, a1, a2
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot s1, t2, a1, s1
  xpqc.frodo.dot a2, a7, s10, a2
  xpqc.frodo.dot s0, a7, s7, s0
  xpqc.frodo.dot s1, t3, s10, s1
  xpqc.frodo.dot a2, t0, s11, a2
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot s1, t4, s11, s1
  xpqc.frodo.dot a2, t1, a4, a2
  xpqc.frodo.dot s0, t1, a3, s0
  xpqc.frodo.dot s1, t5, a4, s1
  sd a2, 0(a5)
  sd s0, 8(a5)
  sd s1, 16(a5)
  ld a2, 24(a5)
  ld s0, 32(a5)
  ld s1, 40(a5)
  xpqc.frodo.dot a2, t2, s9, a2
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot s1, t6, s9, s1
  xpqc.frodo.dot a2, t3, s7, a2
  xpqc.frodo.dot s0, s2, s10, s0
  xpqc.frodo.dot s1, s2, s7, s1
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot s0, s3, s11, s0
  xpqc.frodo.dot s1, s3, ra, s1
  xpqc.frodo.dot a2, t5, a3, a2
  xpqc.frodo.dot s0, s4, a4, s0
  xpqc.frodo.dot s1, s4, a3, s1
  sd a2, 24(a5)
  sd s0, 32(a5)
  sd s1, 40(a5)
  ld a2, 48(a5)
  ld s0, 56(a5)
  ld s1, 0(sp)
  xpqc.frodo.dot a1, s5, a1, a2
  xpqc.frodo.dot s9, s5, s9, s0
  ld a2, -2040(s1)
  xpqc.frodo.dot s10, s6, s10, a1
  xpqc.frodo.dot s7, s6, s7, s9
  ld s0, -88(s1)
  xpqc.frodo.dot a1, s8, s11, s10
  xpqc.frodo.dot s9, s8, ra, s7
  xpqc.pack16.lo s7, a2, s0
  xpqc.frodo.dot a4, a0, a4, a1
  xpqc.frodo.dot a3, a0, a3, s9
  xpqc.pack16.hi a1, a2, s0
  sd a4, 48(a5)
  sd a3, 56(a5)
  ld a4, 1864(s1)
  ld a3, 8(sp)
  ld a2, 16(sp)
  ld s0, 64(a5)
  ld s1, -2040(a3)
  ld s9, -88(a3)
  ld a3, 1864(a3)
  xpqc.pack16.lo s10, a4, s1
  xpqc.pack16.hi s11, a4, s1
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  ld a4, -2040(a2)
  ld a3, -88(a2)
  ld a2, 72(a5)
  xpqc.frodo.dot s0, a6, s7, s0
  xpqc.pack16.lo s1, a4, a3
  xpqc.pack16.hi a4, a4, a3
  ld a3, 80(a5)
  xpqc.frodo.dot a2, a6, a1, a2
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a3, t2, s7, a3
  xpqc.frodo.dot a2, a7, s11, a2
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a3, t3, s10, a3
  xpqc.frodo.dot a2, t0, s9, a2
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot a2, t1, a4, a2
  sd s0, 64(a5)
  xpqc.frodo.dot s0, t5, s1, a3
  sd a2, 72(a5)
  ld a3, 88(a5)
  sd s0, 80(a5)
  ld a2, 96(a5)
  ld s0, 104(a5)
  xpqc.frodo.dot a3, t2, a1, a3
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, t3, s11, a3
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a3, t4, s9, a3
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot s0, s3, s9, s0
  xpqc.frodo.dot a3, t5, a4, a3
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot s0, s4, a4, s0
  sd a3, 88(a5)
  sd a2, 96(a5)
  sd s0, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s7, s5, s7, a3
  xpqc.frodo.dot a1, s5, a1, a2
  ld a3, -2032(s0)
  xpqc.frodo.dot s10, s6, s10, s7
  xpqc.frodo.dot s7, s6, s11, a1
  ld a2, -80(s0)
  xpqc.frodo.dot a1, s8, ra, s10
  xpqc.frodo.dot s9, s8, s9, s7
  xpqc.pack16.lo s7, a3, a2
  xpqc.frodo.dot s1, a0, s1, a1
  xpqc.frodo.dot a4, a0, a4, s9
  xpqc.pack16.hi a1, a3, a2
  sd s1, 112(a5)
  sd a4, 120(a5)
  ld a4, 1872(s0)
  ld a3, 8(sp)
  ld a2, 16(sp)
  ld s0, 128(a5)
  ld s1, -2032(a3)
  ld s9, -80(a3)
  ld a3, 1872(a3)
  xpqc.pack16.lo s10, a4, s1
  xpqc.pack16.hi s11, a4, s1
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  ld a4, -2032(a2)
  ld a3, -80(a2)
  ld a2, 136(a5)
  xpqc.frodo.dot s0, a6, s7, s0
  xpqc.pack16.lo s1, a4, a3
  xpqc.pack16.hi a4, a4, a3
  ld a3, 144(a5)
  xpqc.frodo.dot a2, a6, a1, a2
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a3, t2, s7, a3
  xpqc.frodo.dot a2, a7, s11, a2
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a3, t3, s10, a3
  xpqc.frodo.dot a2, t0, s9, a2
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot a2, t1, a4, a2
  sd s0, 128(a5)
  xpqc.frodo.dot s0, t5, s1, a3
  sd a2, 136(a5)
  ld a3, 152(a5)
  sd s0, 144(a5)
  ld a2, 160(a5)
  ld s0, 168(a5)
  xpqc.frodo.dot a3, t2, a1, a3
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, t3, s11, a3
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a3, t4, s9, a3
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot s0, s3, s9, s0
  xpqc.frodo.dot a3, t5, a4, a3
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot s0, s4, a4, s0
  sd a3, 152(a5)
  sd a2, 160(a5)
  sd s0, 168(a5)
  ld a3, 176(a5)
  ld a2, 184(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s7, s5, s7, a3
  xpqc.frodo.dot a1, s5, a1, a2
  ld a3, -2024(s0)
  xpqc.frodo.dot s10, s6, s10, s7
  xpqc.frodo.dot s7, s6, s11, a1
  ld a2, -72(s0)
  xpqc.frodo.dot a1, s8, ra, s10
  xpqc.frodo.dot s9, s8, s9, s7
  xpqc.pack16.lo s7, a3, a2
  xpqc.frodo.dot s1, a0, s1, a1
  xpqc.frodo.dot a4, a0, a4, s9
  xpqc.pack16.hi a1, a3, a2
  sd s1, 176(a5)
  sd a4, 184(a5)
  ld a4, 1880(s0)
  ld a3, 8(sp)
  ld a2, 16(sp)
  ld s0, 192(a5)
  ld s1, -2024(a3)
  ld s9, -72(a3)
  ld a3, 1880(a3)
  xpqc.pack16.lo s10, a4, s1
  xpqc.pack16.hi s11, a4, s1
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  ld a4, -2024(a2)
  ld a3, -72(a2)
  ld a2, 200(a5)
  xpqc.frodo.dot s0, a6, s7, s0
  xpqc.pack16.lo s1, a4, a3
  xpqc.pack16.hi a4, a4, a3
  ld a3, 208(a5)
  xpqc.frodo.dot a2, a6, a1, a2
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a3, t2, s7, a3
  xpqc.frodo.dot a2, a7, s11, a2
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a3, t3, s10, a3
  xpqc.frodo.dot a2, t0, s9, a2
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t4, ra, a3
  xpqc.frodo.dot a2, t1, a4, a2
  sd s0, 192(a5)
  xpqc.frodo.dot s0, t5, s1, a3
  sd a2, 200(a5)
  ld a3, 216(a5)
  sd s0, 208(a5)
  ld a2, 224(a5)
  ld s0, 232(a5)
  xpqc.frodo.dot a3, t2, a1, a3
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, t3, s11, a3
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a3, t4, s9, a3
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot s0, s3, s9, s0
  xpqc.frodo.dot a3, t5, a4, a3
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot s0, s4, a4, s0
  sd a3, 216(a5)
  sd a2, 224(a5)
  sd s0, 232(a5)
  ld a3, 240(a5)
  ld a2, 248(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s7, s5, s7, a3
  xpqc.frodo.dot a1, s5, a1, a2
  addi s0, s0, 32
  xpqc.frodo.dot s10, s6, s10, s7
  xpqc.frodo.dot s7, s6, s11, a1
  ld a1, 8(sp)
  xpqc.frodo.dot s11, s8, ra, s10
  xpqc.frodo.dot s9, s8, s9, s7
  addi a3, a1, 32
  xpqc.frodo.dot a2, a0, s1, s11
  xpqc.frodo.dot a4, a0, a4, s9
  ld s7, 16(sp)
  sd a2, 240(a5)
  sd a4, 248(a5)
  addi a5, a5, 256
  addi a2, s7, 32
  ld s7, 24(sp)
  bne a5, s7, .Lxpqc_frodokem_add_sa_3
  .cfi_remember_state
  ld ra, 40(sp)
  ld s0, 48(sp)
  ld s1, 56(sp)
  ld s2, 64(sp)
  ld s3, 72(sp)
  ld s4, 80(sp)
  ld s5, 88(sp)
  ld s6, 96(sp)
  ld s7, 104(sp)
  ld s8, 112(sp)
  ld s9, 120(sp)
  ld s10, 128(sp)
  ld s11, 136(sp)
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
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_4:
  lw a4, 0(a3)
  lw a2, 4(a3)
  lw a0, 32(a3)
  xpqc.pack32.lo a6, a4, a4
  xpqc.pack32.lo a7, a2, a2
  xpqc.pack32.lo t0, a0, a0
  lw a4, 36(a3)
  lw a2, 8(a3)
  lw a0, 12(a3)
  xpqc.pack32.lo t1, a4, a4
  xpqc.pack32.lo t2, a2, a2
  xpqc.pack32.lo t3, a0, a0
  lw a4, 40(a3)
  lw a2, 44(a3)
  lw a0, 16(a3)
  xpqc.pack32.lo t4, a4, a4
  xpqc.pack32.lo t5, a2, a2
  xpqc.pack32.lo t6, a0, a0
  lw a4, 20(a3)
  lw a2, 48(a3)
  lw a0, 52(a3)
  xpqc.pack32.lo s2, a4, a4
  xpqc.pack32.lo s3, a2, a2
  xpqc.pack32.lo s4, a0, a0
  lw a4, 24(a3)
  lw a2, 28(a3)
  lw a0, 56(a3)
  xpqc.pack32.lo s5, a4, a4
  xpqc.pack32.lo s6, a2, a2
  xpqc.pack32.lo s7, a0, a0
  lw a3, 60(a3)
  li s8, 2048
  add a4, a1, s8
  xpqc.pack32.lo a0, a3, a3
  li s8, 7424
  add a3, a1, s8
  li s9, 12800
  add a2, a1, s9
  li s8, 18176
  add a1, a1, s8
  li s8, 21504
  add s8, s8, a5
  .balign 4
.Lxpqc_frodokem_add_sa_5:  // 284 instructions, 1 stall cycles in the model (CVA6)
  sd a4, 0(sp)
  sd a3, 8(sp)
  sd a2, 16(sp)
  sd a1, 24(sp)
  sd s8, 32(sp)
  ld s0, -2048(a4)
  ld a4, 640(a4)
  ld s1, -2048(a3)
  ld a3, 640(a3)
  xpqc.pack16.lo s8, s0, a4
  xpqc.pack16.hi s9, s0, a4
  xpqc.pack16.lo s10, s1, a3
  xpqc.pack16.hi s11, s1, a3
  ld a4, -2048(a2)
  ld a3, 640(a2)
  ld a2, -2048(a1)
  ld a1, 640(a1)
  xpqc.pack16.lo ra, a4, a3
  xpqc.pack16.hi a4, a4, a3
  xpqc.pack16.lo a3, a2, a1
  xpqc.pack16.hi a2, a2, a1
  ld a1, 0(a5)
  ld s0, 8(a5)
  ld s1, 16(a5)
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot s1, t2, s8, s1
  xpqc.frodo.dot a1, a7, s10, a1
  xpqc.frodo.dot s0, a7, s11, s0
  xpqc.frodo.dot s1, t3, s10, s1
  xpqc.frodo.dot a1, t0, ra, a1
  xpqc.frodo.dot s0, t0, a4, s0
  xpqc.frodo.dot s1, t4, ra, s1
  xpqc.frodo.dot a1, t1, a3, a1
  xpqc.frodo.dot s0, t1, a2, s0
  xpqc.frodo.dot s1, t5, a3, s1
  sd a1, 0(a5)
  sd s0, 8(a5)
  sd s1, 16(a5)
  ld a1, 24(a5)
  ld s0, 32(a5)
  ld s1, 40(a5)
  xpqc.frodo.dot a1, t2, s9, a1
  xpqc.frodo.dot s0, t6, s8, s0
  xpqc.frodo.dot s1, t6, s9, s1
  xpqc.frodo.dot a1, t3, s11, a1
  xpqc.frodo.dot s0, s2, s10, s0
  xpqc.frodo.dot s1, s2, s11, s1
  xpqc.frodo.dot a1, t4, a4, a1
  xpqc.frodo.dot s0, s3, ra, s0
  xpqc.frodo.dot s1, s3, a4, s1
  xpqc.frodo.dot a1, t5, a2, a1
  xpqc.frodo.dot s0, s4, a3, s0
  xpqc.frodo.dot s1, s4, a2, s1
  sd a1, 24(a5)
  sd s0, 32(a5)
  sd s1, 40(a5)
  ld a1, 48(a5)
  ld s0, 56(a5)
  ld s1, 0(sp)
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s9, s5, s9, s0
  ld a1, -2040(s1)
  xpqc.frodo.dot s10, s6, s10, s8
  xpqc.frodo.dot s8, s6, s11, s9
  ld s0, 648(s1)
  xpqc.frodo.dot s9, s7, ra, s10
  xpqc.frodo.dot s10, s7, a4, s8
  xpqc.pack16.lo s8, a1, s0
  xpqc.frodo.dot a4, a0, a3, s9
  xpqc.frodo.dot a3, a0, a2, s10
  xpqc.pack16.hi s9, a1, s0
  sd a4, 48(a5)
  sd a3, 56(a5)
  ld a4, 8(sp)
  ld a3, 16(sp)
  ld a2, 24(sp)
  ld a1, -2040(a4)
  ld a4, 648(a4)
  ld s0, -2040(a3)
  ld a3, 648(a3)
  xpqc.pack16.lo s10, a1, a4
  xpqc.pack16.hi s11, a1, a4
  xpqc.pack16.lo ra, s0, a3
  xpqc.pack16.hi a4, s0, a3
  ld a3, -2040(a2)
  ld a2, 648(a2)
  ld a1, 64(a5)
  ld s0, 72(a5)
  xpqc.pack16.lo s1, a3, a2
  xpqc.pack16.hi a3, a3, a2
  ld a2, 80(a5)
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot a2, t2, s8, a2
  xpqc.frodo.dot a1, a7, s10, a1
  xpqc.frodo.dot s0, a7, s11, s0
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t0, ra, a1
  xpqc.frodo.dot s0, t0, a4, s0
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot a1, t1, s1, a1
  xpqc.frodo.dot s0, t1, a3, s0
  xpqc.frodo.dot a2, t5, s1, a2
  sd a1, 64(a5)
  sd s0, 72(a5)
  sd a2, 80(a5)
  ld a2, 88(a5)
  ld a1, 96(a5)
  ld s0, 104(a5)
  xpqc.frodo.dot a2, t2, s9, a2
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a2, t3, s11, a2
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a2, t4, a4, a2
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a4, s0
  xpqc.frodo.dot a2, t5, a3, a2
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a3, s0
  sd a2, 88(a5)
  sd a1, 96(a5)
  sd s0, 104(a5)
  ld a2, 112(a5)
  ld a1, 120(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s8, s5, s8, a2
  xpqc.frodo.dot s9, s5, s9, a1
  ld a2, -2032(s0)
  xpqc.frodo.dot s10, s6, s10, s8
  xpqc.frodo.dot s8, s6, s11, s9
  ld a1, 656(s0)
  xpqc.frodo.dot s9, s7, ra, s10
  xpqc.frodo.dot s10, s7, a4, s8
  xpqc.pack16.lo s8, a2, a1
  xpqc.frodo.dot a4, a0, s1, s9
  xpqc.frodo.dot a3, a0, a3, s10
  xpqc.pack16.hi s9, a2, a1
  sd a4, 112(a5)
  sd a3, 120(a5)
  ld a4, 8(sp)
  ld a3, 16(sp)
  ld a2, 24(sp)
  ld a1, -2032(a4)
  ld a4, 656(a4)
  ld s0, -2032(a3)
  ld a3, 656(a3)
  xpqc.pack16.lo s10, a1, a4
  xpqc.pack16.hi s11, a1, a4
  xpqc.pack16.lo ra, s0, a3
  xpqc.pack16.hi a4, s0, a3
  ld a3, -2032(a2)
  ld a2, 656(a2)
  ld a1, 128(a5)
  ld s0, 136(a5)
  xpqc.pack16.lo s1, a3, a2
  xpqc.pack16.hi a3, a3, a2
  ld a2, 144(a5)
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot a2, t2, s8, a2
  xpqc.frodo.dot a1, a7, s10, a1
  xpqc.frodo.dot s0, a7, s11, s0
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t0, ra, a1
  xpqc.frodo.dot s0, t0, a4, s0
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot a1, t1, s1, a1
  xpqc.frodo.dot s0, t1, a3, s0
  xpqc.frodo.dot a2, t5, s1, a2
  sd a1, 128(a5)
  sd s0, 136(a5)
  sd a2, 144(a5)
  ld a2, 152(a5)
  ld a1, 160(a5)
  ld s0, 168(a5)
  xpqc.frodo.dot a2, t2, s9, a2
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a2, t3, s11, a2
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a2, t4, a4, a2
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a4, s0
  xpqc.frodo.dot a2, t5, a3, a2
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a3, s0
  sd a2, 152(a5)
  sd a1, 160(a5)
  sd s0, 168(a5)
  ld a2, 176(a5)
  ld a1, 184(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s8, s5, s8, a2
  xpqc.frodo.dot s9, s5, s9, a1
  ld a2, -2024(s0)
  xpqc.frodo.dot s10, s6, s10, s8
  xpqc.frodo.dot s8, s6, s11, s9
  ld a1, 664(s0)
  xpqc.frodo.dot s9, s7, ra, s10
  xpqc.frodo.dot s10, s7, a4, s8
  xpqc.pack16.lo s8, a2, a1
  xpqc.frodo.dot a4, a0, s1, s9
  xpqc.frodo.dot a3, a0, a3, s10
  xpqc.pack16.hi s9, a2, a1
  sd a4, 176(a5)
  sd a3, 184(a5)
  ld a4, 8(sp)
  ld a3, 16(sp)
  ld a2, 24(sp)
  ld a1, -2024(a4)
  ld a4, 664(a4)
  ld s0, -2024(a3)
  ld a3, 664(a3)
  xpqc.pack16.lo s10, a1, a4
  xpqc.pack16.hi s11, a1, a4
  xpqc.pack16.lo ra, s0, a3
  xpqc.pack16.hi a3, s0, a3
  ld a4, -2024(a2)
  ld a2, 664(a2)
  ld a1, 192(a5)
  ld s0, 200(a5)
  xpqc.pack16.lo s1, a4, a2
  xpqc.pack16.hi a2, a4, a2
  ld a4, 208(a5)
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot a4, t2, s8, a4
  xpqc.frodo.dot a1, a7, s10, a1
  xpqc.frodo.dot s0, a7, s11, s0
  xpqc.frodo.dot a4, t3, s10, a4
  xpqc.frodo.dot a1, t0, ra, a1
  xpqc.frodo.dot s0, t0, a3, s0
  xpqc.frodo.dot a4, t4, ra, a4
  xpqc.frodo.dot a1, t1, s1, a1
  xpqc.frodo.dot s0, t1, a2, s0
  xpqc.frodo.dot a4, t5, s1, a4
  sd a1, 192(a5)
  sd s0, 200(a5)
  sd a4, 208(a5)
  ld a4, 216(a5)
  ld a1, 224(a5)
  ld s0, 232(a5)
  xpqc.frodo.dot a4, t2, s9, a4
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a4, t3, s11, a4
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a4, t4, a3, a4
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a3, s0
  xpqc.frodo.dot a4, t5, a2, a4
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a2, s0
  sd a4, 216(a5)
  sd a1, 224(a5)
  sd s0, 232(a5)
  ld a4, 240(a5)
  ld a1, 248(a5)
  ld s0, 0(sp)
  xpqc.frodo.dot s8, s5, s8, a4
  xpqc.frodo.dot s9, s5, s9, a1
  addi a4, s0, 32
  xpqc.frodo.dot s10, s6, s10, s8
  xpqc.frodo.dot s8, s6, s11, s9
  ld s9, 8(sp)
  xpqc.frodo.dot s11, s7, ra, s10
  xpqc.frodo.dot s10, s7, a3, s8
  addi a3, s9, 32
  xpqc.frodo.dot a1, a0, s1, s11
  xpqc.frodo.dot a2, a0, a2, s10
  ld s8, 16(sp)
  sd a1, 240(a5)
  sd a2, 248(a5)
  addi a5, a5, 256
  addi a2, s8, 32
  ld s9, 24(sp)
  ld s8, 32(sp)
  addi a1, s9, 32
  bne a5, s8, .Lxpqc_frodokem_add_sa_5
  .cfi_remember_state
  ld ra, 40(sp)
  ld s0, 48(sp)
  ld s1, 56(sp)
  ld s2, 64(sp)
  ld s3, 72(sp)
  ld s4, 80(sp)
  ld s5, 88(sp)
  ld s6, 96(sp)
  ld s7, 104(sp)
  ld s8, 112(sp)
  ld s9, 120(sp)
  ld s10, 128(sp)
  ld s11, 136(sp)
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
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_sa
