// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_sample_masks_17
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
  add t2, a3, a1
  .balign 4
.Lxpqc_mldsa_sample_masks_17_1:
  li a6, 136
  xpqc.sponge.start a6
  ld a5, 0(a2)
  ld a4, 8(a2)
  ld a1, 16(a2)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a1, zero
  ld a5, 24(a2)
  ld a4, 32(a2)
  ld a1, 40(a2)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a1, zero
  ld a5, 48(a2)
  ld a4, 56(a2)
  li a1, 0x1f0000
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  or a5, a3, a1
  xpqc.sponge.pad a5, zero
  li a6, 0xfff80000fff8
  li a7, 0x3ffff
  li a5, 0x3ffff0003ffff
  li t0, 0x2000000020000
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_masks_17_2:  // 210 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.funnel t6, a4, a1, 22
  xpqc.sponge.squeeze s0
  xpqc.funnel s2, a1, t3, 30
  xpqc.funnel s3, t3, t4, 52
  xpqc.funnel s4, t4, t5, 60
  xpqc.funnel s5, t5, s0, 18
  slli s6, a4, 14
  srli s1, a4, 36
  srli s7, a1, 8
  slli s8, a1, 6
  srli a1, a1, 44
  srli s9, t3, 16
  srli t3, t3, 2
  slli s10, t4, 26
  xpqc.sponge.squeeze s11
  srli ra, t4, 24
  srli t4, t4, 10
  xpqc.choose a4, a7, a4, s6
  xpqc.funnel s6, s0, s11, 26
  xpqc.choose s1, a7, s1, t6
  slli t6, t5, 18
  srli t5, t5, 32
  xpqc.choose s7, a7, s7, s8
  srli s8, s0, 4
  xpqc.choose a1, a7, a1, s2
  slli s2, s0, 10
  srli s0, s0, 40
  xpqc.choose t3, a7, s9, t3
  xpqc.sponge.squeeze s9
  xpqc.choose s3, a7, s3, s10
  srli s10, s11, 12
  xpqc.choose t4, a7, ra, t4
  xpqc.funnel ra, s11, s9, 48
  slli s11, s11, 2
  xpqc.choose t6, a7, s4, t6
  slli s4, s9, 30
  xpqc.choose t5, a7, t5, s5
  srli s5, s9, 20
  xpqc.choose s2, a7, s8, s2
  xpqc.sponge.squeeze s8
  xpqc.choose s0, a7, s0, s6
  srli s6, s9, 6
  xpqc.funnel s9, s9, s8, 56
  xpqc.choose s10, a7, s10, s11
  slli s11, s8, 22
  xpqc.choose s4, a7, ra, s4
  srli ra, s8, 28
  srli s8, s8, 14
  xpqc.choose s5, a7, s5, s6
  xpqc.choose s6, a7, s9, s11
  xpqc.choose s8, a7, ra, s8
  and a4, a4, a5
  xpqc.sponge.squeeze s9
  and s1, s1, a5
  and s7, s7, a5
  slli s11, s9, 14
  xpqc.choose ra, a7, s9, s11
  and a1, a1, a5
  srli s11, s9, 36
  and t3, t3, a5
  and s3, s3, a5
  and t4, t4, a5
  and t6, t6, a5
  and t5, t5, a5
  and s2, s2, a5
  and s0, s0, a5
  and s10, s10, a5
  and s4, s4, a5
  and s5, s5, a5
  and s6, s6, a5
  and s8, s8, a5
  and ra, ra, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc s7, s7, a6, t0
  xpqc.dsa.msc a1, a1, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc s10, s10, a6, t0
  xpqc.dsa.msc s4, s4, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc s8, s8, a6, t0
  xpqc.dsa.msc ra, ra, a6, t0
  sd a4, 0(a0)
  xpqc.sponge.squeeze a4
  sd s1, 8(a0)
  xpqc.sponge.squeeze s1
  xpqc.funnel s9, s9, a4, 22
  sd s7, 16(a0)
  xpqc.sponge.squeeze s7
  xpqc.choose s11, a7, s11, s9
  xpqc.sponge.squeeze s9
  sd a1, 24(a0)
  xpqc.funnel a1, a4, s1, 30
  and s11, s11, a5
  xpqc.dsa.msc s11, s11, a6, t0
  sd t3, 32(a0)
  xpqc.funnel t3, s1, s7, 52
  sd s3, 40(a0)
  xpqc.sponge.squeeze s3
  sd t4, 48(a0)
  xpqc.funnel t4, s7, s9, 60
  sd t6, 56(a0)
  xpqc.funnel t6, s9, s3, 18
  sd t5, 64(a0)
  srli t5, a4, 8
  sd s2, 72(a0)
  slli s2, a4, 6
  srli a4, a4, 44
  xpqc.choose t5, a7, t5, s2
  srli s2, s1, 16
  srli s1, s1, 2
  xpqc.choose a4, a7, a4, a1
  xpqc.sponge.squeeze a1
  xpqc.choose s1, a7, s2, s1
  slli s2, s7, 26
  xpqc.choose t3, a7, t3, s2
  xpqc.funnel s2, s3, a1, 26
  and t5, t5, a5
  and a4, a4, a5
  and s1, s1, a5
  and t3, t3, a5
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  sd s0, 80(a0)
  xpqc.sponge.squeeze s0
  sd s10, 88(a0)
  srli s10, s7, 24
  srli s7, s7, 10
  xpqc.choose s10, a7, s10, s7
  xpqc.funnel s7, a1, s0, 48
  sd s4, 96(a0)
  slli s4, s9, 18
  srli s9, s9, 32
  xpqc.choose t4, a7, t4, s4
  xpqc.sponge.squeeze s4
  xpqc.choose t6, a7, s9, t6
  srli s9, s3, 4
  and s10, s10, a5
  and t4, t4, a5
  and t6, t6, a5
  xpqc.dsa.msc s10, s10, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  sd s5, 104(a0)
  xpqc.funnel s5, s0, s4, 56
  sd s6, 112(a0)
  slli s6, s3, 10
  srli s3, s3, 40
  xpqc.choose s6, a7, s9, s6
  srli s9, a1, 12
  slli a1, a1, 2
  xpqc.choose s2, a7, s3, s2
  slli s3, s0, 30
  xpqc.choose a1, a7, s9, a1
  srli s9, s0, 20
  srli s0, s0, 6
  xpqc.choose s3, a7, s7, s3
  slli s7, s4, 22
  xpqc.choose s0, a7, s9, s0
  srli s9, s4, 28
  srli s4, s4, 14
  xpqc.choose s5, a7, s5, s7
  xpqc.choose s4, a7, s9, s4
  and s6, s6, a5
  and s2, s2, a5
  and a1, a1, a5
  and s3, s3, a5
  and s0, s0, a5
  and s5, s5, a5
  and s4, s4, a5
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc a1, a1, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.dsa.msc s4, s4, a6, t0
  sd s8, 120(a0)
  sd ra, 128(a0)
  sd s11, 136(a0)
  sd t5, 144(a0)
  sd a4, 152(a0)
  sd s1, 160(a0)
  sd t3, 168(a0)
  sd s10, 176(a0)
  sd t4, 184(a0)
  sd t6, 192(a0)
  sd s6, 200(a0)
  sd s2, 208(a0)
  sd a1, 216(a0)
  sd s3, 224(a0)
  sd s0, 232(a0)
  sd s5, 240(a0)
  sd s4, 248(a0)
  addi a0, a0, 256
  bne a0, t1, .Lxpqc_mldsa_sample_masks_17_2
  addi a3, a3, 1
  bne a3, t2, .Lxpqc_mldsa_sample_masks_17_1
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
xpqc_end_function xpqc_mldsa_sample_masks_17

xpqc_begin_function xpqc_mldsa_sample_masks_19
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
  add t2, a3, a1
  .balign 4
.Lxpqc_mldsa_sample_masks_19_1:
  li a6, 136
  xpqc.sponge.start a6
  ld a5, 0(a2)
  ld a4, 8(a2)
  ld a1, 16(a2)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a1, zero
  ld a5, 24(a2)
  ld a4, 32(a2)
  ld a1, 40(a2)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a1, zero
  ld a5, 48(a2)
  ld a4, 56(a2)
  li a1, 0x1f0000
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  or a5, a3, a1
  xpqc.sponge.pad a5, zero
  li a6, 0xfff80000fff8
  li a7, 0xfffff
  li a5, 0xfffff000fffff
  li t0, 0x8000000080000
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_masks_19_2:  // 210 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.funnel s2, a4, a1, 28
  xpqc.funnel s3, a1, t3, 56
  xpqc.funnel s4, t3, t4, 20
  xpqc.funnel s5, t4, t5, 48
  slli s6, a4, 12
  srli s0, a4, 40
  xpqc.sponge.squeeze s1
  srli s7, a1, 16
  srli a1, a1, 4
  xpqc.funnel s8, t6, s1, 28
  slli s9, t3, 20
  srli t3, t3, 32
  srli s10, t4, 8
  slli t4, t4, 4
  slli s11, t5, 28
  srli ra, t5, 24
  srli t5, t5, 12
  xpqc.choose a4, a7, a4, s6
  xpqc.sponge.squeeze s6
  xpqc.choose s0, a7, s0, s2
  slli s2, t6, 12
  xpqc.choose a1, a7, s7, a1
  xpqc.funnel s7, s1, s6, 56
  xpqc.choose s3, a7, s3, s9
  srli s9, t6, 40
  xpqc.choose t3, a7, t3, s4
  xpqc.sponge.squeeze s4
  xpqc.choose t4, a7, s10, t4
  srli s10, s1, 16
  srli s1, s1, 4
  xpqc.choose s5, a7, s5, s11
  xpqc.funnel s11, s6, s4, 20
  xpqc.choose t5, a7, ra, t5
  slli ra, s6, 20
  srli s6, s6, 32
  xpqc.choose t6, a7, t6, s2
  srli s2, s4, 8
  xpqc.choose s8, a7, s9, s8
  xpqc.sponge.squeeze s9
  xpqc.choose s1, a7, s10, s1
  slli s10, s4, 4
  xpqc.funnel s4, s4, s9, 48
  xpqc.choose s7, a7, s7, ra
  slli ra, s9, 28
  xpqc.choose s6, a7, s6, s11
  srli s11, s9, 24
  srli s9, s9, 12
  xpqc.choose s2, a7, s2, s10
  xpqc.choose s4, a7, s4, ra
  xpqc.choose s9, a7, s11, s9
  and a4, a4, a5
  xpqc.sponge.squeeze s10
  and s0, s0, a5
  and a1, a1, a5
  slli s11, s10, 12
  xpqc.choose ra, a7, s10, s11
  and s3, s3, a5
  srli s11, s10, 40
  and t3, t3, a5
  and t4, t4, a5
  and s5, s5, a5
  and t5, t5, a5
  and t6, t6, a5
  and s8, s8, a5
  and s1, s1, a5
  and s7, s7, a5
  and s6, s6, a5
  and s2, s2, a5
  and s4, s4, a5
  and s9, s9, a5
  and ra, ra, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc a1, a1, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc s8, s8, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc s7, s7, a6, t0
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc s4, s4, a6, t0
  xpqc.dsa.msc s9, s9, a6, t0
  xpqc.dsa.msc ra, ra, a6, t0
  sd a4, 0(a0)
  xpqc.sponge.squeeze a4
  sd s0, 8(a0)
  xpqc.sponge.squeeze s0
  xpqc.funnel s10, s10, a4, 28
  sd a1, 16(a0)
  xpqc.sponge.squeeze a1
  xpqc.choose s11, a7, s11, s10
  xpqc.sponge.squeeze s10
  sd s3, 24(a0)
  xpqc.funnel s3, a4, s0, 56
  and s11, s11, a5
  xpqc.dsa.msc s11, s11, a6, t0
  sd t3, 32(a0)
  xpqc.funnel t3, s0, a1, 20
  sd t4, 40(a0)
  xpqc.sponge.squeeze t4
  sd s5, 48(a0)
  xpqc.funnel s5, a1, s10, 48
  sd t5, 56(a0)
  srli t5, a4, 16
  srli a4, a4, 4
  xpqc.choose t5, a7, t5, a4
  xpqc.sponge.squeeze a4
  sd t6, 64(a0)
  slli t6, s0, 20
  srli s0, s0, 32
  xpqc.choose t6, a7, s3, t6
  xpqc.funnel s3, t4, a4, 28
  xpqc.choose s0, a7, s0, t3
  srli t3, a1, 8
  slli a1, a1, 4
  xpqc.choose a1, a7, t3, a1
  slli t3, s10, 28
  xpqc.choose s5, a7, s5, t3
  xpqc.sponge.squeeze t3
  and t5, t5, a5
  and t6, t6, a5
  and s0, s0, a5
  and a1, a1, a5
  and s5, s5, a5
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc a1, a1, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  sd s8, 72(a0)
  xpqc.sponge.squeeze s8
  sd s1, 80(a0)
  xpqc.funnel s1, a4, t3, 56
  sd s7, 88(a0)
  xpqc.funnel s7, t3, s8, 20
  sd s6, 96(a0)
  srli s6, s10, 24
  srli s10, s10, 12
  xpqc.choose s6, a7, s6, s10
  xpqc.sponge.squeeze s10
  sd s2, 104(a0)
  slli s2, t4, 12
  xpqc.choose s2, a7, t4, s2
  srli t4, t4, 40
  xpqc.choose s3, a7, t4, s3
  xpqc.funnel t4, s8, s10, 48
  and s6, s6, a5
  and s2, s2, a5
  and s3, s3, a5
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  sd s4, 112(a0)
  srli s4, a4, 16
  srli a4, a4, 4
  xpqc.choose s4, a7, s4, a4
  slli a4, t3, 20
  srli t3, t3, 32
  xpqc.choose s1, a7, s1, a4
  srli a4, s8, 8
  slli s8, s8, 4
  xpqc.choose t3, a7, t3, s7
  slli s7, s10, 28
  xpqc.choose a4, a7, a4, s8
  srli s8, s10, 24
  srli s10, s10, 12
  xpqc.choose t4, a7, t4, s7
  xpqc.choose s7, a7, s8, s10
  and s4, s4, a5
  and s1, s1, a5
  and t3, t3, a5
  and a4, a4, a5
  and t4, t4, a5
  and s7, s7, a5
  xpqc.dsa.msc s4, s4, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc s7, s7, a6, t0
  sd s9, 120(a0)
  sd ra, 128(a0)
  sd s11, 136(a0)
  sd t5, 144(a0)
  sd t6, 152(a0)
  sd s0, 160(a0)
  sd a1, 168(a0)
  sd s5, 176(a0)
  sd s6, 184(a0)
  sd s2, 192(a0)
  sd s3, 200(a0)
  sd s4, 208(a0)
  sd s1, 216(a0)
  sd t3, 224(a0)
  sd a4, 232(a0)
  sd t4, 240(a0)
  sd s7, 248(a0)
  addi a0, a0, 256
  bne a0, t1, .Lxpqc_mldsa_sample_masks_19_2
  addi a3, a3, 1
  bne a3, t2, .Lxpqc_mldsa_sample_masks_19_1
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
xpqc_end_function xpqc_mldsa_sample_masks_19
