// Generated from src/xpqc/codegen/kernels/frodokem_shake.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_frodokem_shake_rows
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 640
  bne a3, a6, .Lxpqc_frodokem_shake_rows_3
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_1:
  ld a5, 0(a0)
  ld a4, 8(a0)
  li a6, 31
  slli a3, a5, 16
  or t0, a2, a3
  xpqc.funnel t1, a5, a4, 48
  xpqc.funnel a6, a4, a6, 48
  li t2, 168
  xpqc.sponge.start t2
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.pad a6, zero
  addi a6, a1, 1176
  .balign 4
.Lxpqc_frodokem_shake_rows_2:  // 44 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sd a5, 0(a1)
  xpqc.sponge.squeeze a5
  sd a4, 8(a1)
  xpqc.sponge.squeeze a4
  sd a3, 16(a1)
  xpqc.sponge.squeeze a3
  sd a5, 24(a1)
  xpqc.sponge.squeeze a5
  sd a4, 32(a1)
  xpqc.sponge.squeeze a4
  sd a3, 40(a1)
  xpqc.sponge.squeeze a3
  sd a5, 48(a1)
  xpqc.sponge.squeeze a5
  sd a4, 56(a1)
  xpqc.sponge.squeeze a4
  sd a3, 64(a1)
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  sd a5, 72(a1)
  sd a4, 80(a1)
  sd a3, 88(a1)
  sd t0, 96(a1)
  sd t1, 104(a1)
  sd t2, 112(a1)
  sd t3, 120(a1)
  sd t4, 128(a1)
  sd t5, 136(a1)
  sd t6, 144(a1)
  sd s0, 152(a1)
  sd s1, 160(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_2
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sd a5, 0(a1)
  xpqc.sponge.squeeze a5
  sd a4, 8(a1)
  xpqc.sponge.squeeze a4
  sd a3, 16(a1)
  xpqc.sponge.squeeze a3
  sd a5, 24(a1)
  xpqc.sponge.squeeze a5
  sd a4, 32(a1)
  xpqc.sponge.squeeze a4
  sd a3, 40(a1)
  xpqc.sponge.squeeze a3
  sd a5, 48(a1)
  xpqc.sponge.squeeze a5
  sd a4, 56(a1)
  xpqc.sponge.squeeze a4
  sd a3, 64(a1)
  xpqc.sponge.squeeze a3
  sd a5, 72(a1)
  xpqc.sponge.squeeze a5
  sd a4, 80(a1)
  sd a3, 88(a1)
  sd a5, 96(a1)
  addi a1, a1, 104
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_frodokem_shake_rows_3:
  li a6, 976
  bne a3, a6, .Lxpqc_frodokem_shake_rows_6
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_4:
  ld a5, 0(a0)
  ld a4, 8(a0)
  li a6, 31
  slli a3, a5, 16
  or s0, a2, a3
  xpqc.funnel t0, a5, a4, 48
  xpqc.funnel a6, a4, a6, 48
  li t1, 168
  xpqc.sponge.start t1
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.pad a6, zero
  addi a6, a1, 1848
  .balign 4
.Lxpqc_frodokem_shake_rows_5:  // 44 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sd a5, 0(a1)
  xpqc.sponge.squeeze a5
  sd a4, 8(a1)
  xpqc.sponge.squeeze a4
  sd a3, 16(a1)
  xpqc.sponge.squeeze a3
  sd a5, 24(a1)
  xpqc.sponge.squeeze a5
  sd a4, 32(a1)
  xpqc.sponge.squeeze a4
  sd a3, 40(a1)
  xpqc.sponge.squeeze a3
  sd a5, 48(a1)
  xpqc.sponge.squeeze a5
  sd a4, 56(a1)
  xpqc.sponge.squeeze a4
  sd a3, 64(a1)
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  sd a5, 72(a1)
  sd a4, 80(a1)
  sd a3, 88(a1)
  sd s0, 96(a1)
  sd s1, 104(a1)
  sd t0, 112(a1)
  sd t1, 120(a1)
  sd t2, 128(a1)
  sd t3, 136(a1)
  sd t4, 144(a1)
  sd t5, 152(a1)
  sd t6, 160(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_5
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sd a5, 0(a1)
  xpqc.sponge.squeeze a5
  sd a4, 8(a1)
  xpqc.sponge.squeeze a4
  sd a3, 16(a1)
  xpqc.sponge.squeeze a3
  sd a5, 24(a1)
  xpqc.sponge.squeeze a5
  sd a4, 32(a1)
  xpqc.sponge.squeeze a4
  sd a3, 40(a1)
  xpqc.sponge.squeeze a3
  sd a5, 48(a1)
  xpqc.sponge.squeeze a5
  sd a4, 56(a1)
  xpqc.sponge.squeeze a4
  sd a3, 64(a1)
  xpqc.sponge.squeeze a3
  sd a5, 72(a1)
  xpqc.sponge.squeeze a5
  sd a4, 80(a1)
  sd a3, 88(a1)
  sd a5, 96(a1)
  addi a1, a1, 104
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_4
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_frodokem_shake_rows_6:
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_7:
  ld a5, 0(a0)
  ld a4, 8(a0)
  li a6, 31
  slli a3, a5, 16
  or s0, a2, a3
  xpqc.funnel t0, a5, a4, 48
  xpqc.funnel a6, a4, a6, 48
  li t1, 168
  xpqc.sponge.start t1
  xpqc.sponge.absorb s0, zero
  xpqc.sponge.absorb t0, zero
  xpqc.sponge.pad a6, zero
  li a6, 2688
  add a6, a6, a1
  .balign 4
.Lxpqc_frodokem_shake_rows_8:  // 44 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sd a5, 0(a1)
  xpqc.sponge.squeeze a5
  sd a4, 8(a1)
  xpqc.sponge.squeeze a4
  sd a3, 16(a1)
  xpqc.sponge.squeeze a3
  sd a5, 24(a1)
  xpqc.sponge.squeeze a5
  sd a4, 32(a1)
  xpqc.sponge.squeeze a4
  sd a3, 40(a1)
  xpqc.sponge.squeeze a3
  sd a5, 48(a1)
  xpqc.sponge.squeeze a5
  sd a4, 56(a1)
  xpqc.sponge.squeeze a4
  sd a3, 64(a1)
  xpqc.sponge.squeeze a3
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  sd a5, 72(a1)
  sd a4, 80(a1)
  sd a3, 88(a1)
  sd s0, 96(a1)
  sd s1, 104(a1)
  sd t0, 112(a1)
  sd t1, 120(a1)
  sd t2, 128(a1)
  sd t3, 136(a1)
  sd t4, 144(a1)
  sd t5, 152(a1)
  sd t6, 160(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_8
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_7
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_shake_rows
