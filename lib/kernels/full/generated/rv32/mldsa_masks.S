// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_sample_masks_17
  add t1, a3, a1
  .balign 4
.Lxpqc_mldsa_sample_masks_17_1:
  li a6, 136
  xpqc.sponge.start a6
  lw a5, 0(a2)
  lw a4, 4(a2)
  lw a1, 8(a2)
  xpqc.sponge.absorb a5, a4
  lw a5, 12(a2)
  lw a4, 16(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 20(a2)
  lw a1, 24(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 28(a2)
  lw a4, 32(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 36(a2)
  lw a1, 40(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 44(a2)
  lw a4, 48(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 52(a2)
  lw a1, 56(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 60(a2)
  li a4, 0x1f0000
  xpqc.sponge.absorb a1, a5
  or a5, a3, a4
  xpqc.sponge.pad a5, zero
  li a6, 65528
  li a5, 0x3ffff
  li a7, 0x20000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_masks_17_2:  // 144 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 18
  sw t2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 4
  sw a4, 4(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 8(a0)
  xpqc.funnel a4, a1, t2, 22
  srli a1, t2, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a1, a1, a5
  sw a4, 12(a0)
  xpqc.dsa.msc a4, a1, a6, a7
  xpqc.sponge.squeeze a1
  sw a4, 16(a0)
  xpqc.funnel a4, t2, a1, 26
  srli t2, a1, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and t2, t2, a5
  sw a4, 20(a0)
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 24(a0)
  xpqc.funnel a4, a1, t2, 30
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 28(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 2
  sw a4, 32(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 36(a0)
  xpqc.funnel a4, a1, t2, 20
  srli a1, t2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a1, a1, a5
  sw a4, 40(a0)
  xpqc.dsa.msc a4, a1, a6, a7
  xpqc.sponge.squeeze a1
  sw a4, 44(a0)
  xpqc.funnel a4, t2, a1, 24
  srli t2, a1, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and t2, t2, a5
  sw a4, 48(a0)
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 52(a0)
  xpqc.funnel a4, a1, t2, 28
  srli t2, t2, 14
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 56(a0)
  sw a1, 60(a0)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 18
  sw t2, 64(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 4
  sw a4, 68(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 72(a0)
  xpqc.funnel a4, a1, t2, 22
  srli a1, t2, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a1, a1, a5
  sw a4, 76(a0)
  xpqc.dsa.msc a4, a1, a6, a7
  xpqc.sponge.squeeze a1
  sw a4, 80(a0)
  xpqc.funnel a4, t2, a1, 26
  srli t2, a1, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and t2, t2, a5
  sw a4, 84(a0)
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 88(a0)
  xpqc.funnel a4, a1, t2, 30
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 92(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 2
  sw a4, 96(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 100(a0)
  xpqc.funnel a4, a1, t2, 20
  srli a1, t2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a1, a1, a5
  sw a4, 104(a0)
  xpqc.dsa.msc a4, a1, a6, a7
  xpqc.sponge.squeeze a1
  sw a4, 108(a0)
  xpqc.funnel a4, t2, a1, 24
  srli t2, a1, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and t2, t2, a5
  sw a4, 112(a0)
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 116(a0)
  xpqc.funnel a4, a1, t2, 28
  srli t2, t2, 14
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 120(a0)
  sw a1, 124(a0)
  addi a0, a0, 128
  bne a0, t0, .Lxpqc_mldsa_sample_masks_17_2
  addi a3, a3, 1
  bne a3, t1, .Lxpqc_mldsa_sample_masks_17_1
  ret
xpqc_end_function xpqc_mldsa_sample_masks_17

xpqc_begin_function xpqc_mldsa_sample_masks_19
  add t1, a3, a1
  .balign 4
.Lxpqc_mldsa_sample_masks_19_1:
  li a6, 136
  xpqc.sponge.start a6
  lw a5, 0(a2)
  lw a4, 4(a2)
  lw a1, 8(a2)
  xpqc.sponge.absorb a5, a4
  lw a5, 12(a2)
  lw a4, 16(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 20(a2)
  lw a1, 24(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 28(a2)
  lw a4, 32(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 36(a2)
  lw a1, 40(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 44(a2)
  lw a4, 48(a2)
  xpqc.sponge.absorb a1, a5
  lw a5, 52(a2)
  lw a1, 56(a2)
  xpqc.sponge.absorb a4, a5
  lw a5, 60(a2)
  li a4, 0x1f0000
  xpqc.sponge.absorb a1, a5
  or a5, a3, a4
  xpqc.sponge.pad a5, zero
  li a6, 65528
  li a5, 0xfffff
  li a7, 0x80000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_sample_masks_19_2:  // 142 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 20
  sw t2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 8
  sw a4, 4(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 8(a0)
  xpqc.funnel a4, a1, t2, 28
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 12(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 4
  sw a4, 16(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 20(a0)
  xpqc.funnel a4, a1, t2, 24
  srli t2, t2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 24(a0)
  sw a1, 28(a0)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 20
  sw t2, 32(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 8
  sw a4, 36(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 40(a0)
  xpqc.funnel a4, a1, t2, 28
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 44(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 4
  sw a4, 48(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 52(a0)
  xpqc.funnel a4, a1, t2, 24
  srli t2, t2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 56(a0)
  sw a1, 60(a0)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 20
  sw t2, 64(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 8
  sw a4, 68(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 72(a0)
  xpqc.funnel a4, a1, t2, 28
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 76(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 4
  sw a4, 80(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 84(a0)
  xpqc.funnel a4, a1, t2, 24
  srli t2, t2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 88(a0)
  sw a1, 92(a0)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a1
  and t2, a4, a5
  xpqc.dsa.msc t2, t2, a6, a7
  xpqc.funnel a4, a4, a1, 20
  sw t2, 96(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli t2, a1, 8
  sw a4, 100(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 104(a0)
  xpqc.funnel a4, a1, t2, 28
  xpqc.sponge.squeeze a1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t2, t2, a1, 16
  sw a4, 108(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  srli t2, a1, 4
  sw a4, 112(a0)
  and t2, t2, a5
  xpqc.dsa.msc a4, t2, a6, a7
  xpqc.sponge.squeeze t2
  sw a4, 116(a0)
  xpqc.funnel a4, a1, t2, 24
  srli t2, t2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a1, t2, a6, a7
  sw a4, 120(a0)
  sw a1, 124(a0)
  addi a0, a0, 128
  bne a0, t0, .Lxpqc_mldsa_sample_masks_19_2
  addi a3, a3, 1
  bne a3, t1, .Lxpqc_mldsa_sample_masks_19_1
  ret
xpqc_end_function xpqc_mldsa_sample_masks_19
