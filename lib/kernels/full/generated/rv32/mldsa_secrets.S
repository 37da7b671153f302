// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_sample_secrets_2
  li a6, 65528
  li a7, 7
  li t0, 2
  add t2, a4, a2
  .balign 4
.Lxpqc_mldsa_sample_secrets_2_1:
  li t1, 136
  xpqc.sponge.start t1
  lw a5, 0(a3)
  lw a2, 4(a3)
  lw t1, 8(a3)
  xpqc.sponge.absorb a5, a2
  lw a5, 12(a3)
  lw a2, 16(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 20(a3)
  lw t1, 24(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 28(a3)
  lw a2, 32(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 36(a3)
  lw t1, 40(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 44(a3)
  lw a2, 48(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 52(a3)
  lw t1, 56(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 60(a3)
  li a2, 0x1f0000
  xpqc.sponge.absorb t1, a5
  or a5, a4, a2
  xpqc.sponge.pad a5, zero
  slti zero, zero, 1
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_secrets_2_2:  // 168 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t3, a5, 13
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t4, a5, zero
  slli t3, t3, 26
  xpqc.pack16.hi t5, a5, zero
  xpqc.dsa.msc a5, t4, a6, t0
  xpqc.dsa.msc t4, t5, a6, t0
  sw a5, 0(a0)
  sw t4, 4(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 8(a0)
  sw a2, 12(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 16(a0)
  sw t4, 20(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 24(a0)
  sw a2, 28(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 32(a0)
  sw t4, 36(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 2
  slli t4, t4, 26
  sw a5, 0(a1)
  xpqc.pack16.hi t3, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 40(a0)
  sw a2, 44(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t3, a5, 13
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t4, t3, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 48(a0)
  sw t4, 52(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 56(a0)
  sw a2, 60(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 64(a0)
  sw t4, 68(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 72(a0)
  sw a2, 76(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 4
  slli t4, t4, 26
  sw t3, 4(a1)
  xpqc.pack16.hi t3, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  sw a5, 80(a0)
  sw t3, 84(a0)
  srli a5, a2, 13
  xpqc.choose t3, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t4, t3, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 88(a0)
  sw a2, 92(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 96(a0)
  sw t4, 100(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 104(a0)
  sw a2, 108(a0)
  xpqc.sponge.eta2 a5
  xpqc.sponge.eta2 a2
  srli t4, a5, 13
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 6
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 112(a0)
  sw t4, 116(a0)
  srli a5, a2, 13
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 6
  xpqc.pack16.hi t3, a2, zero
  sw a5, 8(a1)
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 120(a0)
  sw a2, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 12
  bne a0, t1, .Lxpqc_mldsa_sample_secrets_2_2
  addi a4, a4, 1
  bne a4, t2, .Lxpqc_mldsa_sample_secrets_2_1
  ret
xpqc_end_function xpqc_mldsa_sample_secrets_2

xpqc_begin_function xpqc_mldsa_sample_secrets_4
  li a6, 65528
  li a7, 15
  li t0, 4
  add t2, a4, a2
  .balign 4
.Lxpqc_mldsa_sample_secrets_4_1:
  li t1, 136
  xpqc.sponge.start t1
  lw a5, 0(a3)
  lw a2, 4(a3)
  lw t1, 8(a3)
  xpqc.sponge.absorb a5, a2
  lw a5, 12(a3)
  lw a2, 16(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 20(a3)
  lw t1, 24(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 28(a3)
  lw a2, 32(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 36(a3)
  lw t1, 40(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 44(a3)
  lw a2, 48(a3)
  xpqc.sponge.absorb t1, a5
  lw a5, 52(a3)
  lw t1, 56(a3)
  xpqc.sponge.absorb a2, a5
  lw a5, 60(a3)
  li a2, 0x1f0000
  xpqc.sponge.absorb t1, a5
  or a5, a4, a2
  xpqc.sponge.pad a5, zero
  slti zero, zero, 1
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_secrets_4_2:  // 167 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t3, a5, 12
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t4, a5, zero
  slli t3, t3, 24
  xpqc.pack16.hi t5, a5, zero
  xpqc.dsa.msc a5, t4, a6, t0
  xpqc.dsa.msc t4, t5, a6, t0
  sw a5, 0(a0)
  sw t4, 4(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 8(a0)
  sw a2, 12(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t4, a5, 12
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 16(a0)
  sw t4, 20(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 8
  xpqc.pack16.hi t3, a2, zero
  sw a5, 0(a1)
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 24(a0)
  sw a2, 28(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t3, a5, 12
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t4, a5, zero
  slli t3, t3, 24
  xpqc.pack16.hi t5, a5, zero
  xpqc.dsa.msc a5, t4, a6, t0
  xpqc.dsa.msc t4, t5, a6, t0
  sw a5, 32(a0)
  sw t4, 36(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 40(a0)
  sw a2, 44(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t4, a5, 12
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 48(a0)
  sw t4, 52(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 8
  xpqc.pack16.hi t3, a2, zero
  sw a5, 4(a1)
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 56(a0)
  sw a2, 60(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t3, a5, 12
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t4, a5, zero
  slli t3, t3, 24
  xpqc.pack16.hi t5, a5, zero
  xpqc.dsa.msc a5, t4, a6, t0
  xpqc.dsa.msc t4, t5, a6, t0
  sw a5, 64(a0)
  sw t4, 68(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 72(a0)
  sw a2, 76(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t4, a5, 12
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 80(a0)
  sw t4, 84(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 8
  xpqc.pack16.hi t3, a2, zero
  sw a5, 8(a1)
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 88(a0)
  sw a2, 92(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t3, a5, 12
  xpqc.choose t3, a7, a5, t3
  xpqc.pack16.lo t4, a5, zero
  slli t3, t3, 24
  xpqc.pack16.hi t5, a5, zero
  xpqc.dsa.msc a5, t4, a6, t0
  xpqc.dsa.msc t4, t5, a6, t0
  sw a5, 96(a0)
  sw t4, 100(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a2, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t4, a6, t0
  sw a5, 104(a0)
  sw a2, 108(a0)
  xpqc.sponge.eta4 a5
  xpqc.sponge.eta4 a2
  srli t4, a5, 12
  xpqc.choose t4, a7, a5, t4
  xpqc.pack16.lo t5, a5, zero
  xpqc.funnel t3, t3, t4, 8
  xpqc.pack16.hi t4, a5, zero
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  sw a5, 112(a0)
  sw t4, 116(a0)
  srli a5, a2, 12
  xpqc.choose t4, a7, a2, a5
  xpqc.pack16.lo t5, a2, zero
  xpqc.funnel a5, t3, t4, 8
  xpqc.pack16.hi t3, a2, zero
  sw a5, 12(a1)
  xpqc.dsa.msc a5, t5, a6, t0
  xpqc.dsa.msc a2, t3, a6, t0
  sw a5, 120(a0)
  sw a2, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 16
  bne a0, t1, .Lxpqc_mldsa_sample_secrets_4_2
  addi a4, a4, 1
  bne a4, t2, .Lxpqc_mldsa_sample_secrets_4_1
  ret
xpqc_end_function xpqc_mldsa_sample_secrets_4
