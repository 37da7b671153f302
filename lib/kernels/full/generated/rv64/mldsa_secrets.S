// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_sample_secrets_2
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  sd s3, 8(sp)
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0xfff80000fff8
  li a7, 0x700000007
  li t0, 63
  li t1, 0x200000002
  add t3, a4, a2
  .balign 4
.Lxpqc_mldsa_sample_secrets_2_1:
  li t2, 136
  xpqc.sponge.start t2
  ld a5, 0(a3)
  ld a2, 8(a3)
  ld t2, 16(a3)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb t2, zero
  ld a5, 24(a3)
  ld a2, 32(a3)
  ld t2, 40(a3)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb t2, zero
  ld a5, 48(a3)
  ld a2, 56(a3)
  li t2, 0x1f0000
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  or a5, a4, t2
  xpqc.sponge.pad a5, zero
  slti zero, zero, 1
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_secrets_2_2:  // 232 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  xpqc.sponge.eta2 t4
  srli t5, a5, 13
  xpqc.choose t6, a7, a5, t5
  xpqc.pack16.lo s2, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, t6, 26
  xpqc.choose t6, t0, t6, a5
  xpqc.pack32.lo s3, s2, t5
  xpqc.pack32.hi t5, s2, t5
  slli s2, t6, 52
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc t6, t5, a6, t1
  srli t5, a2, 13
  sd a5, 0(a0)
  sd t6, 8(a0)
  xpqc.choose a5, a7, a2, t5
  xpqc.pack16.lo t5, a2, zero
  xpqc.pack16.hi t6, a2, zero
  srli a2, a5, 26
  xpqc.choose s3, t0, a5, a2
  xpqc.pack32.lo a5, t5, t6
  xpqc.pack32.hi t5, t5, t6
  xpqc.funnel t6, s2, s3, 12
  xpqc.dsa.msc a2, a5, a6, t1
  xpqc.dsa.msc a5, t5, a6, t1
  srli t5, t4, 13
  sd a2, 16(a0)
  sd a5, 24(a0)
  xpqc.choose a5, a7, t4, t5
  xpqc.pack16.lo t5, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a2, a5, 26
  xpqc.choose s2, t0, a5, a2
  xpqc.pack32.lo s3, t5, t4
  xpqc.pack32.hi t4, t5, t4
  xpqc.funnel t5, t6, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 32(a0)
  sd a2, 40(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 48(a0)
  sd a2, 56(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 64(a0)
  sd a2, 72(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 4
  slli s2, s2, 52
  xpqc.dsa.msc a2, s3, a6, t1
  sd a5, 0(a1)
  xpqc.dsa.msc a5, t4, a6, t1
  sd a2, 80(a0)
  xpqc.sponge.eta2 a2
  sd a5, 88(a0)
  xpqc.sponge.eta2 a5
  srli t4, a2, 13
  xpqc.choose t5, a7, a2, t4
  xpqc.pack16.lo t6, a2, zero
  xpqc.pack16.hi t4, a2, zero
  srli a2, t5, 26
  xpqc.choose t5, t0, t5, a2
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t6, s2, t5, 12
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  srli t4, a5, 13
  sd a2, 96(a0)
  sd t5, 104(a0)
  xpqc.choose a2, a7, a5, t4
  xpqc.pack16.lo t4, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t4, t5
  xpqc.pack32.hi t4, t4, t5
  xpqc.funnel t5, t6, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 112(a0)
  sd a2, 120(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 128(a0)
  sd a2, 136(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 144(a0)
  sd a2, 152(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 8
  slli s2, s2, 52
  xpqc.dsa.msc a2, s3, a6, t1
  sd a5, 8(a1)
  xpqc.dsa.msc a5, t4, a6, t1
  sd a2, 160(a0)
  xpqc.sponge.eta2 a2
  sd a5, 168(a0)
  xpqc.sponge.eta2 a5
  srli t4, a2, 13
  xpqc.choose t5, a7, a2, t4
  xpqc.pack16.lo t6, a2, zero
  xpqc.pack16.hi t4, a2, zero
  srli a2, t5, 26
  xpqc.choose t5, t0, t5, a2
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t6, s2, t5, 12
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  srli t4, a5, 13
  sd a2, 176(a0)
  sd t5, 184(a0)
  xpqc.choose a2, a7, a5, t4
  xpqc.pack16.lo t4, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t4, t5
  xpqc.pack32.hi t4, t4, t5
  xpqc.funnel t5, t6, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 192(a0)
  sd a2, 200(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 208(a0)
  sd a2, 216(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel t5, t5, s2, 12
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta2 t4
  sd a5, 224(a0)
  sd a2, 232(a0)
  srli a5, t4, 13
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 26
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 12
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  sd a5, 16(a1)
  sd a2, 240(a0)
  sd t5, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 24
  bne a0, t2, .Lxpqc_mldsa_sample_secrets_2_2
  addi a4, a4, 1
  bne a4, t3, .Lxpqc_mldsa_sample_secrets_2_1
  .cfi_remember_state
  ld s2, 0(sp)
  ld s3, 8(sp)
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_sample_secrets_2

xpqc_begin_function xpqc_mldsa_sample_secrets_4
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  sd s3, 8(sp)
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0xfff80000fff8
  li a7, 0xf0000000f
  li t0, 255
  li t1, 0x400000004
  add t3, a4, a2
  .balign 4
.Lxpqc_mldsa_sample_secrets_4_1:
  li t2, 136
  xpqc.sponge.start t2
  ld a5, 0(a3)
  ld a2, 8(a3)
  ld t2, 16(a3)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb t2, zero
  ld a5, 24(a3)
  ld a2, 32(a3)
  ld t2, 40(a3)
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb t2, zero
  ld a5, 48(a3)
  ld a2, 56(a3)
  li t2, 0x1f0000
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a2, zero
  or a5, a4, t2
  xpqc.sponge.pad a5, zero
  slti zero, zero, 1
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_secrets_4_2:  // 231 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  xpqc.sponge.eta4 t4
  srli t5, a5, 12
  xpqc.choose t6, a7, a5, t5
  xpqc.pack16.lo s2, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, t6, 24
  xpqc.choose t6, t0, t6, a5
  xpqc.pack32.lo s3, s2, t5
  xpqc.pack32.hi t5, s2, t5
  slli s2, t6, 48
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc t6, t5, a6, t1
  srli t5, a2, 12
  sd a5, 0(a0)
  sd t6, 8(a0)
  xpqc.choose a5, a7, a2, t5
  xpqc.pack16.lo t5, a2, zero
  xpqc.pack16.hi t6, a2, zero
  srli a2, a5, 24
  xpqc.choose s3, t0, a5, a2
  xpqc.pack32.lo a5, t5, t6
  xpqc.pack32.hi t5, t5, t6
  xpqc.funnel t6, s2, s3, 16
  xpqc.dsa.msc a2, a5, a6, t1
  xpqc.dsa.msc a5, t5, a6, t1
  srli t5, t4, 12
  sd a2, 16(a0)
  sd a5, 24(a0)
  xpqc.choose a5, a7, t4, t5
  xpqc.pack16.lo t5, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a2, a5, 24
  xpqc.choose s2, t0, a5, a2
  xpqc.pack32.lo s3, t5, t4
  xpqc.pack32.hi t4, t5, t4
  xpqc.funnel t5, t6, s2, 16
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta4 t4
  sd a5, 32(a0)
  sd a2, 40(a0)
  srli a5, t4, 12
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 24
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 16
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  sd a5, 0(a1)
  sd a2, 48(a0)
  sd t5, 56(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  xpqc.sponge.eta4 t4
  srli t5, a5, 12
  xpqc.choose t6, a7, a5, t5
  xpqc.pack16.lo s2, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, t6, 24
  xpqc.choose t6, t0, t6, a5
  xpqc.pack32.lo s3, s2, t5
  xpqc.pack32.hi t5, s2, t5
  slli s2, t6, 48
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc t6, t5, a6, t1
  srli t5, a2, 12
  sd a5, 64(a0)
  sd t6, 72(a0)
  xpqc.choose a5, a7, a2, t5
  xpqc.pack16.lo t5, a2, zero
  xpqc.pack16.hi t6, a2, zero
  srli a2, a5, 24
  xpqc.choose s3, t0, a5, a2
  xpqc.pack32.lo a5, t5, t6
  xpqc.pack32.hi t5, t5, t6
  xpqc.funnel t6, s2, s3, 16
  xpqc.dsa.msc a2, a5, a6, t1
  xpqc.dsa.msc a5, t5, a6, t1
  srli t5, t4, 12
  sd a2, 80(a0)
  sd a5, 88(a0)
  xpqc.choose a5, a7, t4, t5
  xpqc.pack16.lo t5, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a2, a5, 24
  xpqc.choose s2, t0, a5, a2
  xpqc.pack32.lo s3, t5, t4
  xpqc.pack32.hi t4, t5, t4
  xpqc.funnel t5, t6, s2, 16
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta4 t4
  sd a5, 96(a0)
  sd a2, 104(a0)
  srli a5, t4, 12
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 24
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 16
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  sd a5, 8(a1)
  sd a2, 112(a0)
  sd t5, 120(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  xpqc.sponge.eta4 t4
  srli t5, a5, 12
  xpqc.choose t6, a7, a5, t5
  xpqc.pack16.lo s2, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, t6, 24
  xpqc.choose t6, t0, t6, a5
  xpqc.pack32.lo s3, s2, t5
  xpqc.pack32.hi t5, s2, t5
  slli s2, t6, 48
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc t6, t5, a6, t1
  srli t5, a2, 12
  sd a5, 128(a0)
  sd t6, 136(a0)
  xpqc.choose a5, a7, a2, t5
  xpqc.pack16.lo t5, a2, zero
  xpqc.pack16.hi t6, a2, zero
  srli a2, a5, 24
  xpqc.choose s3, t0, a5, a2
  xpqc.pack32.lo a5, t5, t6
  xpqc.pack32.hi t5, t5, t6
  xpqc.funnel t6, s2, s3, 16
  xpqc.dsa.msc a2, a5, a6, t1
  xpqc.dsa.msc a5, t5, a6, t1
  srli t5, t4, 12
  sd a2, 144(a0)
  sd a5, 152(a0)
  xpqc.choose a5, a7, t4, t5
  xpqc.pack16.lo t5, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a2, a5, 24
  xpqc.choose s2, t0, a5, a2
  xpqc.pack32.lo s3, t5, t4
  xpqc.pack32.hi t4, t5, t4
  xpqc.funnel t5, t6, s2, 16
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta4 t4
  sd a5, 160(a0)
  sd a2, 168(a0)
  srli a5, t4, 12
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 24
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 16
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  sd a5, 16(a1)
  sd a2, 176(a0)
  sd t5, 184(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  xpqc.sponge.eta4 t4
  srli t5, a5, 12
  xpqc.choose t6, a7, a5, t5
  xpqc.pack16.lo s2, a5, zero
  xpqc.pack16.hi t5, a5, zero
  srli a5, t6, 24
  xpqc.choose t6, t0, t6, a5
  xpqc.pack32.lo s3, s2, t5
  xpqc.pack32.hi t5, s2, t5
  slli s2, t6, 48
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc t6, t5, a6, t1
  srli t5, a2, 12
  sd a5, 192(a0)
  sd t6, 200(a0)
  xpqc.choose a5, a7, a2, t5
  xpqc.pack16.lo t5, a2, zero
  xpqc.pack16.hi t6, a2, zero
  srli a2, a5, 24
  xpqc.choose s3, t0, a5, a2
  xpqc.pack32.lo a5, t5, t6
  xpqc.pack32.hi t5, t5, t6
  xpqc.funnel t6, s2, s3, 16
  xpqc.dsa.msc a2, a5, a6, t1
  xpqc.dsa.msc a5, t5, a6, t1
  srli t5, t4, 12
  sd a2, 208(a0)
  sd a5, 216(a0)
  xpqc.choose a5, a7, t4, t5
  xpqc.pack16.lo t5, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a2, a5, 24
  xpqc.choose s2, t0, a5, a2
  xpqc.pack32.lo s3, t5, t4
  xpqc.pack32.hi t4, t5, t4
  xpqc.funnel t5, t6, s2, 16
  xpqc.dsa.msc a5, s3, a6, t1
  xpqc.dsa.msc a2, t4, a6, t1
  xpqc.sponge.eta4 t4
  sd a5, 224(a0)
  sd a2, 232(a0)
  srli a5, t4, 12
  xpqc.choose a2, a7, t4, a5
  xpqc.pack16.lo t6, t4, zero
  xpqc.pack16.hi t4, t4, zero
  srli a5, a2, 24
  xpqc.choose s2, t0, a2, a5
  xpqc.pack32.lo s3, t6, t4
  xpqc.pack32.hi t4, t6, t4
  xpqc.funnel a5, t5, s2, 16
  xpqc.dsa.msc a2, s3, a6, t1
  xpqc.dsa.msc t5, t4, a6, t1
  sd a5, 24(a1)
  sd a2, 240(a0)
  sd t5, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 32
  bne a0, t2, .Lxpqc_mldsa_sample_secrets_4_2
  addi a4, a4, 1
  bne a4, t3, .Lxpqc_mldsa_sample_secrets_4_1
  .cfi_remember_state
  ld s2, 0(sp)
  ld s3, 8(sp)
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_sample_secrets_4
