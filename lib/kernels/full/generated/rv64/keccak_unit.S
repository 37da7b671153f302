// Generated from src/xpqc/codegen/kernels/keccak_unit.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_keccak_unit_absorb
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  andi a6, a0, 7
  sub a5, a0, a6
  add a7, a5, a1
  bne a6, zero, .Lxpqc_keccak_unit_absorb_7
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_2
  .balign 4
.Lxpqc_keccak_unit_absorb_1:  // 36 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld t0, 40(a5)
  ld t1, 48(a5)
  ld t2, 56(a5)
  ld t3, 64(a5)
  ld t4, 72(a5)
  ld t5, 80(a5)
  ld t6, 88(a5)
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  xpqc.sponge.absorb t6, zero
  ld a4, 96(a5)
  ld a3, 104(a5)
  ld a2, 112(a5)
  ld a1, 120(a5)
  ld a0, 128(a5)
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_1
.Lxpqc_keccak_unit_absorb_2:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_4
  .balign 4
.Lxpqc_keccak_unit_absorb_3:  // 10 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_3
.Lxpqc_keccak_unit_absorb_4:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_6
  .balign 4
.Lxpqc_keccak_unit_absorb_5:  // 4 instructions, 1 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  addi a5, a5, 8
  xpqc.sponge.absorb a4, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_5
.Lxpqc_keccak_unit_absorb_6:
  .cfi_remember_state
  ld s0, 0(sp)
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
.Lxpqc_keccak_unit_absorb_8:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld t0, 40(a5)
  ld t1, 48(a5)
  ld t2, 56(a5)
  ld t3, 64(a5)
  ld t4, 72(a5)
  ld t5, 80(a5)
  ld t6, 88(a5)
  ld s0, 96(a5)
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
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  xpqc.sponge.absorb t6, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, s0, a4, 8
  xpqc.funnel t1, a4, a3, 8
  xpqc.funnel t2, a3, a2, 8
  xpqc.funnel t3, a2, a1, 8
  xpqc.funnel t4, a1, a0, 8
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_8
.Lxpqc_keccak_unit_absorb_9:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_11
  .balign 4
.Lxpqc_keccak_unit_absorb_10:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 8
  xpqc.funnel t1, a3, a2, 8
  xpqc.funnel t2, a2, a1, 8
  xpqc.funnel t3, a1, a0, 8
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_10
.Lxpqc_keccak_unit_absorb_11:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_13
  .balign 4
.Lxpqc_keccak_unit_absorb_12:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 8
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_12
.Lxpqc_keccak_unit_absorb_13:
  .cfi_remember_state
  ld s0, 0(sp)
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
.Lxpqc_keccak_unit_absorb_15:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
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
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 16
  xpqc.funnel t1, a4, a3, 16
  xpqc.funnel t2, a3, a2, 16
  xpqc.funnel t3, a2, a1, 16
  xpqc.funnel t4, a1, a0, 16
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_15
.Lxpqc_keccak_unit_absorb_16:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_18
  .balign 4
.Lxpqc_keccak_unit_absorb_17:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 16
  xpqc.funnel t1, a3, a2, 16
  xpqc.funnel t2, a2, a1, 16
  xpqc.funnel t3, a1, a0, 16
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_17
.Lxpqc_keccak_unit_absorb_18:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_20
  .balign 4
.Lxpqc_keccak_unit_absorb_19:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 16
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_19
.Lxpqc_keccak_unit_absorb_20:
  .cfi_remember_state
  ld s0, 0(sp)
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
.Lxpqc_keccak_unit_absorb_22:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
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
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 24
  xpqc.funnel t1, a4, a3, 24
  xpqc.funnel t2, a3, a2, 24
  xpqc.funnel t3, a2, a1, 24
  xpqc.funnel t4, a1, a0, 24
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_22
.Lxpqc_keccak_unit_absorb_23:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_25
  .balign 4
.Lxpqc_keccak_unit_absorb_24:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 24
  xpqc.funnel t1, a3, a2, 24
  xpqc.funnel t2, a2, a1, 24
  xpqc.funnel t3, a1, a0, 24
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_24
.Lxpqc_keccak_unit_absorb_25:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_27
  .balign 4
.Lxpqc_keccak_unit_absorb_26:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 24
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_26
.Lxpqc_keccak_unit_absorb_27:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_28:
  li t0, 4
  bne a6, t0, .Lxpqc_keccak_unit_absorb_35
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_30
  .balign 4
.Lxpqc_keccak_unit_absorb_29:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
  xpqc.funnel a4, a4, a3, 32
  xpqc.funnel a3, a3, a2, 32
  xpqc.funnel a2, a2, a1, 32
  xpqc.funnel a1, a1, a0, 32
  xpqc.funnel a0, a0, s0, 32
  xpqc.funnel s0, s0, t0, 32
  xpqc.funnel t0, t0, t1, 32
  xpqc.funnel t1, t1, t2, 32
  xpqc.funnel t2, t2, t3, 32
  xpqc.funnel t3, t3, t4, 32
  xpqc.funnel t4, t4, t5, 32
  xpqc.funnel t5, t5, t6, 32
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 32
  xpqc.funnel t1, a4, a3, 32
  xpqc.funnel t2, a3, a2, 32
  xpqc.funnel t3, a2, a1, 32
  xpqc.funnel t4, a1, a0, 32
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_29
.Lxpqc_keccak_unit_absorb_30:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_32
  .balign 4
.Lxpqc_keccak_unit_absorb_31:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 32
  xpqc.funnel t1, a3, a2, 32
  xpqc.funnel t2, a2, a1, 32
  xpqc.funnel t3, a1, a0, 32
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_31
.Lxpqc_keccak_unit_absorb_32:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_34
  .balign 4
.Lxpqc_keccak_unit_absorb_33:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 32
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_33
.Lxpqc_keccak_unit_absorb_34:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_35:
  li t0, 5
  bne a6, t0, .Lxpqc_keccak_unit_absorb_42
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_37
  .balign 4
.Lxpqc_keccak_unit_absorb_36:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
  xpqc.funnel a4, a4, a3, 40
  xpqc.funnel a3, a3, a2, 40
  xpqc.funnel a2, a2, a1, 40
  xpqc.funnel a1, a1, a0, 40
  xpqc.funnel a0, a0, s0, 40
  xpqc.funnel s0, s0, t0, 40
  xpqc.funnel t0, t0, t1, 40
  xpqc.funnel t1, t1, t2, 40
  xpqc.funnel t2, t2, t3, 40
  xpqc.funnel t3, t3, t4, 40
  xpqc.funnel t4, t4, t5, 40
  xpqc.funnel t5, t5, t6, 40
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 40
  xpqc.funnel t1, a4, a3, 40
  xpqc.funnel t2, a3, a2, 40
  xpqc.funnel t3, a2, a1, 40
  xpqc.funnel t4, a1, a0, 40
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_36
.Lxpqc_keccak_unit_absorb_37:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_39
  .balign 4
.Lxpqc_keccak_unit_absorb_38:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 40
  xpqc.funnel t1, a3, a2, 40
  xpqc.funnel t2, a2, a1, 40
  xpqc.funnel t3, a1, a0, 40
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_38
.Lxpqc_keccak_unit_absorb_39:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_41
  .balign 4
.Lxpqc_keccak_unit_absorb_40:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 40
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_40
.Lxpqc_keccak_unit_absorb_41:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_42:
  li t0, 6
  bne a6, t0, .Lxpqc_keccak_unit_absorb_49
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_44
  .balign 4
.Lxpqc_keccak_unit_absorb_43:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
  xpqc.funnel a4, a4, a3, 48
  xpqc.funnel a3, a3, a2, 48
  xpqc.funnel a2, a2, a1, 48
  xpqc.funnel a1, a1, a0, 48
  xpqc.funnel a0, a0, s0, 48
  xpqc.funnel s0, s0, t0, 48
  xpqc.funnel t0, t0, t1, 48
  xpqc.funnel t1, t1, t2, 48
  xpqc.funnel t2, t2, t3, 48
  xpqc.funnel t3, t3, t4, 48
  xpqc.funnel t4, t4, t5, 48
  xpqc.funnel t5, t5, t6, 48
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 48
  xpqc.funnel t1, a4, a3, 48
  xpqc.funnel t2, a3, a2, 48
  xpqc.funnel t3, a2, a1, 48
  xpqc.funnel t4, a1, a0, 48
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_43
.Lxpqc_keccak_unit_absorb_44:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_46
  .balign 4
.Lxpqc_keccak_unit_absorb_45:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 48
  xpqc.funnel t1, a3, a2, 48
  xpqc.funnel t2, a2, a1, 48
  xpqc.funnel t3, a1, a0, 48
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_45
.Lxpqc_keccak_unit_absorb_46:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_48
  .balign 4
.Lxpqc_keccak_unit_absorb_47:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 48
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_47
.Lxpqc_keccak_unit_absorb_48:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_49:
  li t0, 7
  bne a6, t0, .Lxpqc_keccak_unit_absorb_56
  addi a6, a7, -136
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_51
  .balign 4
.Lxpqc_keccak_unit_absorb_50:  // 54 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  ld s0, 40(a5)
  ld t0, 48(a5)
  ld t1, 56(a5)
  ld t2, 64(a5)
  ld t3, 72(a5)
  ld t4, 80(a5)
  ld t5, 88(a5)
  ld t6, 96(a5)
  xpqc.funnel a4, a4, a3, 56
  xpqc.funnel a3, a3, a2, 56
  xpqc.funnel a2, a2, a1, 56
  xpqc.funnel a1, a1, a0, 56
  xpqc.funnel a0, a0, s0, 56
  xpqc.funnel s0, s0, t0, 56
  xpqc.funnel t0, t0, t1, 56
  xpqc.funnel t1, t1, t2, 56
  xpqc.funnel t2, t2, t3, 56
  xpqc.funnel t3, t3, t4, 56
  xpqc.funnel t4, t4, t5, 56
  xpqc.funnel t5, t5, t6, 56
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a1, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb t5, zero
  ld a4, 104(a5)
  ld a3, 112(a5)
  ld a2, 120(a5)
  ld a1, 128(a5)
  ld a0, 136(a5)
  xpqc.funnel t0, t6, a4, 56
  xpqc.funnel t1, a4, a3, 56
  xpqc.funnel t2, a3, a2, 56
  xpqc.funnel t3, a2, a1, 56
  xpqc.funnel t4, a1, a0, 56
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  addi a5, a5, 136
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_50
.Lxpqc_keccak_unit_absorb_51:
  addi a6, a7, -32
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_53
  .balign 4
.Lxpqc_keccak_unit_absorb_52:  // 15 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  ld a2, 16(a5)
  ld a1, 24(a5)
  ld a0, 32(a5)
  xpqc.funnel t0, a4, a3, 56
  xpqc.funnel t1, a3, a2, 56
  xpqc.funnel t2, a2, a1, 56
  xpqc.funnel t3, a1, a0, 56
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  addi a5, a5, 32
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_52
.Lxpqc_keccak_unit_absorb_53:
  addi a6, a7, -8
  bltu a6, a5, .Lxpqc_keccak_unit_absorb_55
  .balign 4
.Lxpqc_keccak_unit_absorb_54:  // 6 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 8(a5)
  addi a5, a5, 8
  xpqc.funnel a7, a4, a3, 56
  xpqc.sponge.absorb a7, zero
  bgeu a6, a5, .Lxpqc_keccak_unit_absorb_54
.Lxpqc_keccak_unit_absorb_55:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_keccak_unit_absorb_56:
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_unit_absorb

xpqc_begin_function xpqc_keccak_unit_squeeze
  add a7, a0, a1
  addi a6, a7, -192
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_2
  .balign 4
.Lxpqc_keccak_unit_squeeze_1:  // 50 instructions, 0 stall cycles in the model (CVA6)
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
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a2, 24(a0)
  sd a1, 32(a0)
  sd t0, 40(a0)
  sd t1, 48(a0)
  sd t2, 56(a0)
  sd t3, 64(a0)
  sd t4, 72(a0)
  sd t5, 80(a0)
  sd t6, 88(a0)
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
  sd a5, 96(a0)
  sd a4, 104(a0)
  sd a3, 112(a0)
  sd a2, 120(a0)
  sd a1, 128(a0)
  sd t0, 136(a0)
  sd t1, 144(a0)
  sd t2, 152(a0)
  sd t3, 160(a0)
  sd t4, 168(a0)
  sd t5, 176(a0)
  sd t6, 184(a0)
  addi a0, a0, 192
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_1
.Lxpqc_keccak_unit_squeeze_2:
  addi a6, a7, -32
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_4
  .balign 4
.Lxpqc_keccak_unit_squeeze_3:  // 10 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a2, 24(a0)
  addi a0, a0, 32
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_3
.Lxpqc_keccak_unit_squeeze_4:
  addi a6, a7, -8
  bltu a6, a0, .Lxpqc_keccak_unit_squeeze_6
  .balign 4
.Lxpqc_keccak_unit_squeeze_5:  // 4 instructions, 2 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a5
  sd a5, 0(a0)
  addi a0, a0, 8
  bgeu a6, a0, .Lxpqc_keccak_unit_squeeze_5
.Lxpqc_keccak_unit_squeeze_6:
  ret
xpqc_end_function xpqc_keccak_unit_squeeze

xpqc_begin_function xpqc_keccak_unit_save
  li a6, 255
  xpqc.sponge.control a7, a6
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze a2
  xpqc.sponge.squeeze a1
  xpqc.sponge.squeeze a6
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  sd a5, 0(a0)
  xpqc.sponge.squeeze a5
  sd a4, 8(a0)
  xpqc.sponge.squeeze a4
  sd a3, 16(a0)
  xpqc.sponge.squeeze a3
  sd a2, 24(a0)
  xpqc.sponge.squeeze a2
  sd a1, 32(a0)
  xpqc.sponge.squeeze a1
  sd a6, 40(a0)
  xpqc.sponge.squeeze a6
  sd t0, 48(a0)
  xpqc.sponge.squeeze t0
  sd t1, 56(a0)
  xpqc.sponge.squeeze t1
  sd t2, 64(a0)
  xpqc.sponge.squeeze t2
  sd t3, 72(a0)
  xpqc.sponge.squeeze t3
  sd t4, 80(a0)
  xpqc.sponge.squeeze t4
  sd t5, 88(a0)
  xpqc.sponge.squeeze t5
  sd t6, 96(a0)
  sd a5, 104(a0)
  sd a4, 112(a0)
  sd a3, 120(a0)
  sd a2, 128(a0)
  sd a1, 136(a0)
  sd a6, 144(a0)
  sd t0, 152(a0)
  sd t1, 160(a0)
  sd t2, 168(a0)
  sd t3, 176(a0)
  sd t4, 184(a0)
  sd t5, 192(a0)
  mv a0, a7
  ret
xpqc_end_function xpqc_keccak_unit_save

xpqc_begin_function xpqc_keccak_unit_restore
  ld a5, 0(a0)
  ld a4, 8(a0)
  ld a3, 16(a0)
  ld a2, 24(a0)
  ld a6, 32(a0)
  ld a7, 40(a0)
  ld t0, 48(a0)
  ld t1, 56(a0)
  ld t2, 64(a0)
  ld t3, 72(a0)
  ld t4, 80(a0)
  ld t5, 88(a0)
  li t6, 255
  xpqc.sponge.start t6
  ld t6, 96(a0)
  xpqc.sponge.absorb a5, zero
  ld a5, 104(a0)
  xpqc.sponge.absorb a4, zero
  ld a4, 112(a0)
  xpqc.sponge.absorb a3, zero
  ld a3, 120(a0)
  xpqc.sponge.absorb a2, zero
  ld a2, 128(a0)
  xpqc.sponge.absorb a6, zero
  ld a6, 136(a0)
  xpqc.sponge.absorb a7, zero
  ld a7, 144(a0)
  xpqc.sponge.absorb t0, zero
  ld t0, 152(a0)
  xpqc.sponge.absorb t1, zero
  ld t1, 160(a0)
  xpqc.sponge.absorb t2, zero
  ld t2, 168(a0)
  xpqc.sponge.absorb t3, zero
  ld t3, 176(a0)
  xpqc.sponge.absorb t4, zero
  ld t4, 184(a0)
  ld a0, 192(a0)
  xpqc.sponge.absorb t5, zero
  xpqc.sponge.absorb t6, zero
  xpqc.sponge.absorb a5, zero
  xpqc.sponge.absorb a4, zero
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a6, zero
  xpqc.sponge.absorb a7, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  xpqc.sponge.absorb t3, zero
  xpqc.sponge.absorb t4, zero
  xpqc.sponge.absorb a0, zero
  xpqc.sponge.control a6, a1
  ret
xpqc_end_function xpqc_keccak_unit_restore
