// Generated from src/xpqc/codegen/kernels/keccak_unit.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_keccak_unit_absorb
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  .cfi_offset s0, -16
  andi a6, a0, 3
  sub a5, a0, a6
  add a7, a5, a1
  bne a6, zero, .Lxpqc_keccak_unit_absorb_7
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_2
  .balign 4
.Lxpqc_keccak_unit_absorb_1:  // 53 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw t0, 20(a5)
  lw t1, 24(a5)
  lw t2, 28(a5)
  lw t3, 32(a5)
  lw t4, 36(a5)
  lw t5, 40(a5)
  lw t6, 44(a5)
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  lw a4, 48(a5)
  lw a3, 52(a5)
  lw a2, 56(a5)
  lw a1, 60(a5)
  lw a0, 64(a5)
  lw t0, 68(a5)
  lw t1, 72(a5)
  lw t2, 76(a5)
  lw t3, 80(a5)
  lw t4, 84(a5)
  lw t5, 88(a5)
  lw t6, 92(a5)
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  lw a4, 96(a5)
  lw a3, 100(a5)
  lw a2, 104(a5)
  lw a1, 108(a5)
  lw a0, 112(a5)
  lw t0, 116(a5)
  lw t1, 120(a5)
  lw t2, 124(a5)
  lw t3, 128(a5)
  lw t4, 132(a5)
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_1
.Lxpqc_keccak_unit_absorb_2:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_4
  .balign 4
.Lxpqc_keccak_unit_absorb_3:  // 14 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw t0, 20(a5)
  lw t1, 24(a5)
  lw t2, 28(a5)
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, t0
  xpqc.sponge.absorb t1, t2
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_3
.Lxpqc_keccak_unit_absorb_4:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_6
  .balign 4
.Lxpqc_keccak_unit_absorb_5:  // 5 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  addi a5, a5, 8
  xpqc.sponge.absorb a4, a3
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_5
.Lxpqc_keccak_unit_absorb_6:
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_7:
  li t0, 1
  bne a6, t0, .Lxpqc_keccak_unit_absorb_14
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_9
  .balign 4
.Lxpqc_keccak_unit_absorb_8:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw t0, 20(a5)
  lw t1, 24(a5)
  lw t2, 28(a5)
  lw t3, 32(a5)
  lw t4, 36(a5)
  lw t5, 40(a5)
  lw t6, 44(a5)
  lw s0, 48(a5)
  xpqc.funnel a4, a4, a3, 8
  xpqc.funnel a3, a3, a2, 8
  xpqc.funnel a2, a2, a1, 8
  xpqc.funnel a1, a1, a0, 8
  xpqc.funnel a0, a0, t0, 8
  xpqc.funnel t0, t0, t1, 8
  xpqc.funnel t1, t1, t2, 8
  xpqc.funnel t2, t2, t3, 8
  xpqc.funnel t3, t3, t4, 8
  xpqc.funnel t4, t4, t5, 8
  xpqc.funnel t5, t5, t6, 8
  xpqc.funnel t6, t6, s0, 8
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  lw a4, 52(a5)
  lw a3, 56(a5)
  lw a2, 60(a5)
  lw a1, 64(a5)
  lw a0, 68(a5)
  lw t0, 72(a5)
  lw t1, 76(a5)
  lw t2, 80(a5)
  lw t3, 84(a5)
  lw t4, 88(a5)
  lw t5, 92(a5)
  lw t6, 96(a5)
  xpqc.funnel s0, s0, a4, 8
  xpqc.funnel a4, a4, a3, 8
  xpqc.funnel a3, a3, a2, 8
  xpqc.funnel a2, a2, a1, 8
  xpqc.funnel a1, a1, a0, 8
  xpqc.funnel a0, a0, t0, 8
  xpqc.funnel t0, t0, t1, 8
  xpqc.funnel t1, t1, t2, 8
  xpqc.funnel t2, t2, t3, 8
  xpqc.funnel t3, t3, t4, 8
  xpqc.funnel t4, t4, t5, 8
  xpqc.funnel t5, t5, t6, 8
  xpqc.sponge.absorb s0, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, a0
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.absorb t2, t3
  xpqc.sponge.absorb t4, t5
  lw a4, 100(a5)
  lw a3, 104(a5)
  lw a2, 108(a5)
  lw a1, 112(a5)
  lw a0, 116(a5)
  lw s0, 120(a5)
  lw t0, 124(a5)
  lw t1, 128(a5)
  lw t2, 132(a5)
  lw t3, 136(a5)
  xpqc.funnel t4, t6, a4, 8
  xpqc.funnel t5, a4, a3, 8
  xpqc.funnel t6, a3, a2, 8
  xpqc.funnel a4, a2, a1, 8
  xpqc.funnel a3, a1, a0, 8
  xpqc.funnel a2, a0, s0, 8
  xpqc.funnel a1, s0, t0, 8
  xpqc.funnel t0, t0, t1, 8
  xpqc.funnel t1, t1, t2, 8
  xpqc.funnel t2, t2, t3, 8
  xpqc.sponge.absorb t4, t5
  xpqc.sponge.absorb t6, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, t0
  xpqc.sponge.absorb t1, t2
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_8
.Lxpqc_keccak_unit_absorb_9:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_11
  .balign 4
.Lxpqc_keccak_unit_absorb_10:  // 23 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw s0, 20(a5)
  lw t0, 24(a5)
  lw t1, 28(a5)
  lw t2, 32(a5)
  xpqc.funnel t3, a4, a3, 8
  xpqc.funnel t4, a3, a2, 8
  xpqc.funnel t5, a2, a1, 8
  xpqc.funnel t6, a1, a0, 8
  xpqc.funnel a4, a0, s0, 8
  xpqc.funnel a3, s0, t0, 8
  xpqc.funnel t0, t0, t1, 8
  xpqc.funnel t1, t1, t2, 8
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb t0, t1
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_10
.Lxpqc_keccak_unit_absorb_11:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_13
  .balign 4
.Lxpqc_keccak_unit_absorb_12:  // 8 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  xpqc.funnel a7, a4, a3, 8
  xpqc.funnel t0, a3, a2, 8
  addi a5, a5, 8
  xpqc.sponge.absorb a7, t0
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_12
.Lxpqc_keccak_unit_absorb_13:
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_14:
  li t0, 2
  bne a6, t0, .Lxpqc_keccak_unit_absorb_21
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_16
  .balign 4
.Lxpqc_keccak_unit_absorb_15:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw s0, 20(a5)
  lw t0, 24(a5)
  lw t1, 28(a5)
  lw t2, 32(a5)
  lw t3, 36(a5)
  lw t4, 40(a5)
  lw t5, 44(a5)
  lw t6, 48(a5)
  xpqc.funnel a4, a4, a3, 16
  xpqc.funnel a3, a3, a2, 16
  xpqc.funnel a2, a2, a1, 16
  xpqc.funnel a1, a1, a0, 16
  xpqc.funnel a0, a0, s0, 16
  xpqc.funnel s0, s0, t0, 16
  xpqc.funnel t0, t0, t1, 16
  xpqc.funnel t1, t1, t2, 16
  xpqc.funnel t2, t2, t3, 16
  xpqc.funnel t3, t3, t4, 16
  xpqc.funnel t4, t4, t5, 16
  xpqc.funnel t5, t5, t6, 16
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, s0
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.absorb t2, t3
  xpqc.sponge.absorb t4, t5
  lw a4, 52(a5)
  lw a3, 56(a5)
  lw a2, 60(a5)
  lw a1, 64(a5)
  lw a0, 68(a5)
  lw s0, 72(a5)
  lw t0, 76(a5)
  lw t1, 80(a5)
  lw t2, 84(a5)
  lw t3, 88(a5)
  lw t4, 92(a5)
  lw t5, 96(a5)
  xpqc.funnel t6, t6, a4, 16
  xpqc.funnel a4, a4, a3, 16
  xpqc.funnel a3, a3, a2, 16
  xpqc.funnel a2, a2, a1, 16
  xpqc.funnel a1, a1, a0, 16
  xpqc.funnel a0, a0, s0, 16
  xpqc.funnel s0, s0, t0, 16
  xpqc.funnel t0, t0, t1, 16
  xpqc.funnel t1, t1, t2, 16
  xpqc.funnel t2, t2, t3, 16
  xpqc.funnel t3, t3, t4, 16
  xpqc.funnel t4, t4, t5, 16
  xpqc.sponge.absorb t6, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, a0
  xpqc.sponge.absorb s0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  lw a4, 100(a5)
  lw a3, 104(a5)
  lw a2, 108(a5)
  lw a1, 112(a5)
  lw a0, 116(a5)
  lw s0, 120(a5)
  lw t0, 124(a5)
  lw t1, 128(a5)
  lw t2, 132(a5)
  lw t3, 136(a5)
  xpqc.funnel t4, t5, a4, 16
  xpqc.funnel t5, a4, a3, 16
  xpqc.funnel t6, a3, a2, 16
  xpqc.funnel a4, a2, a1, 16
  xpqc.funnel a3, a1, a0, 16
  xpqc.funnel a2, a0, s0, 16
  xpqc.funnel a1, s0, t0, 16
  xpqc.funnel t0, t0, t1, 16
  xpqc.funnel t1, t1, t2, 16
  xpqc.funnel t2, t2, t3, 16
  xpqc.sponge.absorb t4, t5
  xpqc.sponge.absorb t6, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, t0
  xpqc.sponge.absorb t1, t2
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_15
.Lxpqc_keccak_unit_absorb_16:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_18
  .balign 4
.Lxpqc_keccak_unit_absorb_17:  // 23 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw s0, 20(a5)
  lw t0, 24(a5)
  lw t1, 28(a5)
  lw t2, 32(a5)
  xpqc.funnel t3, a4, a3, 16
  xpqc.funnel t4, a3, a2, 16
  xpqc.funnel t5, a2, a1, 16
  xpqc.funnel t6, a1, a0, 16
  xpqc.funnel a4, a0, s0, 16
  xpqc.funnel a3, s0, t0, 16
  xpqc.funnel t0, t0, t1, 16
  xpqc.funnel t1, t1, t2, 16
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb t0, t1
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_17
.Lxpqc_keccak_unit_absorb_18:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_20
  .balign 4
.Lxpqc_keccak_unit_absorb_19:  // 8 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  xpqc.funnel a7, a4, a3, 16
  xpqc.funnel t0, a3, a2, 16
  addi a5, a5, 8
  xpqc.sponge.absorb a7, t0
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_19
.Lxpqc_keccak_unit_absorb_20:
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_21:
  li t0, 3
  bne a6, t0, .Lxpqc_keccak_unit_absorb_28
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_23
  .balign 4
.Lxpqc_keccak_unit_absorb_22:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw s0, 20(a5)
  lw t0, 24(a5)
  lw t1, 28(a5)
  lw t2, 32(a5)
  lw t3, 36(a5)
  lw t4, 40(a5)
  lw t5, 44(a5)
  lw t6, 48(a5)
  xpqc.funnel a4, a4, a3, 24
  xpqc.funnel a3, a3, a2, 24
  xpqc.funnel a2, a2, a1, 24
  xpqc.funnel a1, a1, a0, 24
  xpqc.funnel a0, a0, s0, 24
  xpqc.funnel s0, s0, t0, 24
  xpqc.funnel t0, t0, t1, 24
  xpqc.funnel t1, t1, t2, 24
  xpqc.funnel t2, t2, t3, 24
  xpqc.funnel t3, t3, t4, 24
  xpqc.funnel t4, t4, t5, 24
  xpqc.funnel t5, t5, t6, 24
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb a2, a1
  xpqc.sponge.absorb a0, s0
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.absorb t2, t3
  xpqc.sponge.absorb t4, t5
  lw a4, 52(a5)
  lw a3, 56(a5)
  lw a2, 60(a5)
  lw a1, 64(a5)
  lw a0, 68(a5)
  lw s0, 72(a5)
  lw t0, 76(a5)
  lw t1, 80(a5)
  lw t2, 84(a5)
  lw t3, 88(a5)
  lw t4, 92(a5)
  lw t5, 96(a5)
  xpqc.funnel t6, t6, a4, 24
  xpqc.funnel a4, a4, a3, 24
  xpqc.funnel a3, a3, a2, 24
  xpqc.funnel a2, a2, a1, 24
  xpqc.funnel a1, a1, a0, 24
  xpqc.funnel a0, a0, s0, 24
  xpqc.funnel s0, s0, t0, 24
  xpqc.funnel t0, t0, t1, 24
  xpqc.funnel t1, t1, t2, 24
  xpqc.funnel t2, t2, t3, 24
  xpqc.funnel t3, t3, t4, 24
  xpqc.funnel t4, t4, t5, 24
  xpqc.sponge.absorb t6, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, a0
  xpqc.sponge.absorb s0, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, t4
  lw a4, 100(a5)
  lw a3, 104(a5)
  lw a2, 108(a5)
  lw a1, 112(a5)
  lw a0, 116(a5)
  lw s0, 120(a5)
  lw t0, 124(a5)
  lw t1, 128(a5)
  lw t2, 132(a5)
  lw t3, 136(a5)
  xpqc.funnel t4, t5, a4, 24
  xpqc.funnel t5, a4, a3, 24
  xpqc.funnel t6, a3, a2, 24
  xpqc.funnel a4, a2, a1, 24
  xpqc.funnel a3, a1, a0, 24
  xpqc.funnel a2, a0, s0, 24
  xpqc.funnel a1, s0, t0, 24
  xpqc.funnel t0, t0, t1, 24
  xpqc.funnel t1, t1, t2, 24
  xpqc.funnel t2, t2, t3, 24
  xpqc.sponge.absorb t4, t5
  xpqc.sponge.absorb t6, a4
  xpqc.sponge.absorb a3, a2
  xpqc.sponge.absorb a1, t0
  xpqc.sponge.absorb t1, t2
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_22
.Lxpqc_keccak_unit_absorb_23:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_25
  .balign 4
.Lxpqc_keccak_unit_absorb_24:  // 23 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  lw a0, 16(a5)
  lw s0, 20(a5)
  lw t0, 24(a5)
  lw t1, 28(a5)
  lw t2, 32(a5)
  xpqc.funnel t3, a4, a3, 24
  xpqc.funnel t4, a3, a2, 24
  xpqc.funnel t5, a2, a1, 24
  xpqc.funnel t6, a1, a0, 24
  xpqc.funnel a4, a0, s0, 24
  xpqc.funnel a3, s0, t0, 24
  xpqc.funnel t0, t0, t1, 24
  xpqc.funnel t1, t1, t2, 24
  xpqc.sponge.absorb t3, t4
  xpqc.sponge.absorb t5, t6
  xpqc.sponge.absorb a4, a3
  xpqc.sponge.absorb t0, t1
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_24
.Lxpqc_keccak_unit_absorb_25:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_27
  .balign 4
.Lxpqc_keccak_unit_absorb_26:  // 8 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 4(a5)
  lw a2, 8(a5)
  xpqc.funnel a7, a4, a3, 24
  xpqc.funnel t0, a3, a2, 24
  addi a5, a5, 8
  xpqc.sponge.absorb a7, t0
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_26
.Lxpqc_keccak_unit_absorb_27:
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_28:
  .cfi_remember_state
  lw s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_unit_absorb

xpqc_begin_function xpqc_keccak_unit_squeeze
  add a7, a0, a1
  addi a6, a7, -96
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_2
  .balign 4
.Lxpqc_keccak_unit_squeeze_1:  // 50 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a2, 12(a0)
  sw a1, 16(a0)
  sw t0, 20(a0)
  sw t1, 24(a0)
  sw t2, 28(a0)
  sw t3, 32(a0)
  sw t4, 36(a0)
  sw t5, 40(a0)
  sw t6, 44(a0)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  sw a5, 48(a0)
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a2, 60(a0)
  sw a1, 64(a0)
  sw t0, 68(a0)
  sw t1, 72(a0)
  sw t2, 76(a0)
  sw t3, 80(a0)
  sw t4, 84(a0)
  sw t5, 88(a0)
  sw t6, 92(a0)
  addi a0, a0, 96
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_1
.Lxpqc_keccak_unit_squeeze_2:
  addi a6, a7, -16
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_4
  .balign 4
.Lxpqc_keccak_unit_squeeze_3:  // 10 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a2, 12(a0)
  addi a0, a0, 16
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_3
.Lxpqc_keccak_unit_squeeze_4:
  addi a6, a7, -4
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_6
  .balign 4
.Lxpqc_keccak_unit_squeeze_5:  // 4 instructions, 1 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  sw a5, 0(a0)
  addi a0, a0, 4
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_5
.Lxpqc_keccak_unit_squeeze_6:
  ret
xpqc_end_function xpqc_keccak_unit_squeeze

xpqc_begin_function xpqc_keccak_unit_save
  li a6, 255
  xpqc.sponge.control a6, a6
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a2, 12(a0)
  sw a1, 16(a0)
  sw a7, 20(a0)
  sw t0, 24(a0)
  sw t1, 28(a0)
  sw t2, 32(a0)
  sw t3, 36(a0)
  sw t4, 40(a0)
  sw t5, 44(a0)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  sw a5, 48(a0)
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a2, 60(a0)
  sw a1, 64(a0)
  sw a7, 68(a0)
  sw t0, 72(a0)
  sw t1, 76(a0)
  sw t2, 80(a0)
  sw t3, 84(a0)
  sw t4, 88(a0)
  sw t5, 92(a0)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  sw a5, 96(a0)
  sw a4, 100(a0)
  sw a3, 104(a0)
  sw a2, 108(a0)
  sw a1, 112(a0)
  sw a7, 116(a0)
  sw t0, 120(a0)
  sw t1, 124(a0)
  sw t2, 128(a0)
  sw t3, 132(a0)
  sw t4, 136(a0)
  sw t5, 140(a0)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  sw a5, 144(a0)
  sw a4, 148(a0)
  sw a3, 152(a0)
  sw a2, 156(a0)
  sw a1, 160(a0)
  sw a7, 164(a0)
  sw t0, 168(a0)
  sw t1, 172(a0)
  sw t2, 176(a0)
  sw t3, 180(a0)
  sw t4, 184(a0)
  sw t5, 188(a0)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  sw a5, 192(a0)
  sw a4, 196(a0)
  mv a0, a6
  ret
xpqc_end_function xpqc_keccak_unit_save

xpqc_begin_function xpqc_keccak_unit_restore
  lw a5, 0(a0)
  lw a4, 4(a0)
  lw a3, 8(a0)
  lw a2, 12(a0)
  lw a6, 16(a0)
  lw a7, 20(a0)
  lw t0, 24(a0)
  lw t1, 28(a0)
  lw t2, 32(a0)
  lw t3, 36(a0)
  lw t4, 40(a0)
  lw t5, 44(a0)
  li t6, 255
  xpqc.sponge.start t6
  lw t6, 48(a0)
  xpqc.sponge.absorb a5, a4
  lw a5, 52(a0)
  lw a4, 56(a0)
  xpqc.sponge.absorb a3, a2
  lw a3, 60(a0)
  lw a2, 64(a0)
  xpqc.sponge.absorb a6, a7
  lw a6, 68(a0)
  lw a7, 72(a0)
  xpqc.sponge.absorb t0, t1
  lw t0, 76(a0)
  lw t1, 80(a0)
  xpqc.sponge.absorb t2, t3
  lw t2, 84(a0)
  lw t3, 88(a0)
  xpqc.sponge.absorb t4, t5
  lw t4, 92(a0)
  lw t5, 96(a0)
  xpqc.sponge.absorb t6, a5
  lw a5, 100(a0)
  lw t6, 104(a0)
  xpqc.sponge.absorb a4, a3
  lw a4, 108(a0)
  lw a3, 112(a0)
  xpqc.sponge.absorb a2, a6
  lw a2, 116(a0)
  lw a6, 120(a0)
  xpqc.sponge.absorb a7, t0
  lw a7, 124(a0)
  lw t0, 128(a0)
  xpqc.sponge.absorb t1, t2
  lw t1, 132(a0)
  lw t2, 136(a0)
  xpqc.sponge.absorb t3, t4
  lw t3, 140(a0)
  lw t4, 144(a0)
  xpqc.sponge.absorb t5, a5
  lw a5, 148(a0)
  lw t5, 152(a0)
  xpqc.sponge.absorb t6, a4
  lw a4, 156(a0)
  lw t6, 160(a0)
  xpqc.sponge.absorb a3, a2
  lw a3, 164(a0)
  lw a2, 168(a0)
  xpqc.sponge.absorb a6, a7
  lw a6, 172(a0)
  lw a7, 176(a0)
  xpqc.sponge.absorb t0, t1
  lw t0, 180(a0)
  lw t1, 184(a0)
  xpqc.sponge.absorb t2, t3
  lw t2, 188(a0)
  lw t3, 192(a0)
  lw a0, 196(a0)
  xpqc.sponge.absorb t4, a5
  xpqc.sponge.absorb t5, a4
  xpqc.sponge.absorb t6, a3
  xpqc.sponge.absorb a2, a6
  xpqc.sponge.absorb a7, t0
  xpqc.sponge.absorb t1, t2
  xpqc.sponge.absorb t3, a0
  xpqc.sponge.control a6, a1
  ret
xpqc_end_function xpqc_keccak_unit_restore
