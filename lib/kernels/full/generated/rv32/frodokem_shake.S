// Generated from src/xpqc/codegen/kernels/frodokem_shake.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_shake_rows
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -44
  .cfi_offset s2, -40
  .cfi_offset s3, -36
  .cfi_offset s4, -32
  .cfi_offset s5, -28
  .cfi_offset s6, -24
  .cfi_offset s7, -20
  .cfi_offset s8, -16
  .cfi_offset s9, -12
  .cfi_offset s10, -8
  .cfi_offset s11, -4
  li a6, 640
  bne a3, a6, .Lxpqc_frodokem_shake_rows_3
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_1:
  lw a5, 0(a0)
  lw a4, 4(a0)
  lw a3, 8(a0)
  lw a6, 12(a0)
  slli t0, a5, 16
  or t0, t0, a2
  xpqc.funnel t1, a5, a4, 16
  xpqc.funnel t2, a4, a3, 16
  xpqc.funnel t3, a3, a6, 16
  li t4, 31
  xpqc.funnel a6, a6, t4, 16
  li t4, 168
  xpqc.sponge.start t4
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.absorb t2, t3
  xpqc.sponge.pad a6, zero
  addi a6, a1, 1176
  .balign 4
.Lxpqc_frodokem_shake_rows_2:  // 86 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sw a5, 0(a1)
  xpqc.sponge.squeeze a5
  sw a4, 4(a1)
  xpqc.sponge.squeeze a4
  sw a3, 8(a1)
  xpqc.sponge.squeeze a3
  sw a5, 12(a1)
  xpqc.sponge.squeeze a5
  sw a4, 16(a1)
  xpqc.sponge.squeeze a4
  sw a3, 20(a1)
  xpqc.sponge.squeeze a3
  sw a5, 24(a1)
  xpqc.sponge.squeeze a5
  sw a4, 28(a1)
  xpqc.sponge.squeeze a4
  sw a3, 32(a1)
  xpqc.sponge.squeeze a3
  sw a5, 36(a1)
  xpqc.sponge.squeeze a5
  sw a4, 40(a1)
  xpqc.sponge.squeeze a4
  sw a3, 44(a1)
  xpqc.sponge.squeeze a3
  sw a5, 48(a1)
  xpqc.sponge.squeeze a5
  sw a4, 52(a1)
  xpqc.sponge.squeeze a4
  sw a3, 56(a1)
  xpqc.sponge.squeeze a3
  sw a5, 60(a1)
  xpqc.sponge.squeeze a5
  sw a4, 64(a1)
  xpqc.sponge.squeeze a4
  sw a3, 68(a1)
  xpqc.sponge.squeeze a3
  sw a5, 72(a1)
  xpqc.sponge.squeeze a5
  sw a4, 76(a1)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  xpqc.sponge.squeeze s2
  xpqc.sponge.squeeze s3
  xpqc.sponge.squeeze s4
  xpqc.sponge.squeeze s5
  xpqc.sponge.squeeze s6
  xpqc.sponge.squeeze s7
  xpqc.sponge.squeeze s8
  xpqc.sponge.squeeze s9
  xpqc.sponge.squeeze s10
  xpqc.sponge.squeeze s11
  sw a3, 80(a1)
  sw a5, 84(a1)
  sw a4, 88(a1)
  sw t0, 92(a1)
  sw t1, 96(a1)
  sw t2, 100(a1)
  sw t3, 104(a1)
  sw t4, 108(a1)
  sw t5, 112(a1)
  sw t6, 116(a1)
  sw s0, 120(a1)
  sw s1, 124(a1)
  sw s2, 128(a1)
  sw s3, 132(a1)
  sw s4, 136(a1)
  sw s5, 140(a1)
  sw s6, 144(a1)
  sw s7, 148(a1)
  sw s8, 152(a1)
  sw s9, 156(a1)
  sw s10, 160(a1)
  sw s11, 164(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_2
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sw a5, 0(a1)
  xpqc.sponge.squeeze a5
  sw a4, 4(a1)
  xpqc.sponge.squeeze a4
  sw a3, 8(a1)
  xpqc.sponge.squeeze a3
  sw a5, 12(a1)
  xpqc.sponge.squeeze a5
  sw a4, 16(a1)
  xpqc.sponge.squeeze a4
  sw a3, 20(a1)
  xpqc.sponge.squeeze a3
  sw a5, 24(a1)
  xpqc.sponge.squeeze a5
  sw a4, 28(a1)
  xpqc.sponge.squeeze a4
  sw a3, 32(a1)
  xpqc.sponge.squeeze a3
  sw a5, 36(a1)
  xpqc.sponge.squeeze a5
  sw a4, 40(a1)
  xpqc.sponge.squeeze a4
  sw a3, 44(a1)
  xpqc.sponge.squeeze a3
  sw a5, 48(a1)
  xpqc.sponge.squeeze a5
  sw a4, 52(a1)
  xpqc.sponge.squeeze a4
  sw a3, 56(a1)
  xpqc.sponge.squeeze a3
  sw a5, 60(a1)
  xpqc.sponge.squeeze a5
  sw a4, 64(a1)
  xpqc.sponge.squeeze a4
  sw a3, 68(a1)
  xpqc.sponge.squeeze a3
  sw a5, 72(a1)
  xpqc.sponge.squeeze a5
  sw a4, 76(a1)
  xpqc.sponge.squeeze a4
  sw a3, 80(a1)
  xpqc.sponge.squeeze a3
  sw a5, 84(a1)
  xpqc.sponge.squeeze a5
  sw a4, 88(a1)
  xpqc.sponge.squeeze a4
  sw a3, 92(a1)
  sw a5, 96(a1)
  sw a4, 100(a1)
  addi a1, a1, 104
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_frodokem_shake_rows_3:
  li a6, 976
  bne a3, a6, .Lxpqc_frodokem_shake_rows_6
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_4:
  lw a5, 0(a0)
  lw a4, 4(a0)
  lw a3, 8(a0)
  lw s0, 12(a0)
  slli s1, a5, 16
  or s1, s1, a2
  xpqc.funnel a6, a5, a4, 16
  xpqc.funnel t0, a4, a3, 16
  xpqc.funnel t1, a3, s0, 16
  li t2, 31
  xpqc.funnel t2, s0, t2, 16
  li t3, 168
  xpqc.sponge.start t3
  xpqc.sponge.absorb s1, a6
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.pad t2, zero
  addi a6, a1, 1848
  .balign 4
.Lxpqc_frodokem_shake_rows_5:  // 86 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sw a5, 0(a1)
  xpqc.sponge.squeeze a5
  sw a4, 4(a1)
  xpqc.sponge.squeeze a4
  sw a3, 8(a1)
  xpqc.sponge.squeeze a3
  sw a5, 12(a1)
  xpqc.sponge.squeeze a5
  sw a4, 16(a1)
  xpqc.sponge.squeeze a4
  sw a3, 20(a1)
  xpqc.sponge.squeeze a3
  sw a5, 24(a1)
  xpqc.sponge.squeeze a5
  sw a4, 28(a1)
  xpqc.sponge.squeeze a4
  sw a3, 32(a1)
  xpqc.sponge.squeeze a3
  sw a5, 36(a1)
  xpqc.sponge.squeeze a5
  sw a4, 40(a1)
  xpqc.sponge.squeeze a4
  sw a3, 44(a1)
  xpqc.sponge.squeeze a3
  sw a5, 48(a1)
  xpqc.sponge.squeeze a5
  sw a4, 52(a1)
  xpqc.sponge.squeeze a4
  sw a3, 56(a1)
  xpqc.sponge.squeeze a3
  sw a5, 60(a1)
  xpqc.sponge.squeeze a5
  sw a4, 64(a1)
  xpqc.sponge.squeeze a4
  sw a3, 68(a1)
  xpqc.sponge.squeeze a3
  sw a5, 72(a1)
  xpqc.sponge.squeeze a5
  sw a4, 76(a1)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.sponge.squeeze s2
  xpqc.sponge.squeeze s3
  xpqc.sponge.squeeze s4
  xpqc.sponge.squeeze s5
  xpqc.sponge.squeeze s6
  xpqc.sponge.squeeze s7
  xpqc.sponge.squeeze s8
  xpqc.sponge.squeeze s9
  xpqc.sponge.squeeze s10
  xpqc.sponge.squeeze s11
  sw a3, 80(a1)
  sw a5, 84(a1)
  sw a4, 88(a1)
  sw s0, 92(a1)
  sw s1, 96(a1)
  sw t0, 100(a1)
  sw t1, 104(a1)
  sw t2, 108(a1)
  sw t3, 112(a1)
  sw t4, 116(a1)
  sw t5, 120(a1)
  sw t6, 124(a1)
  sw s2, 128(a1)
  sw s3, 132(a1)
  sw s4, 136(a1)
  sw s5, 140(a1)
  sw s6, 144(a1)
  sw s7, 148(a1)
  sw s8, 152(a1)
  sw s9, 156(a1)
  sw s10, 160(a1)
  sw s11, 164(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_5
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sw a5, 0(a1)
  xpqc.sponge.squeeze a5
  sw a4, 4(a1)
  xpqc.sponge.squeeze a4
  sw a3, 8(a1)
  xpqc.sponge.squeeze a3
  sw a5, 12(a1)
  xpqc.sponge.squeeze a5
  sw a4, 16(a1)
  xpqc.sponge.squeeze a4
  sw a3, 20(a1)
  xpqc.sponge.squeeze a3
  sw a5, 24(a1)
  xpqc.sponge.squeeze a5
  sw a4, 28(a1)
  xpqc.sponge.squeeze a4
  sw a3, 32(a1)
  xpqc.sponge.squeeze a3
  sw a5, 36(a1)
  xpqc.sponge.squeeze a5
  sw a4, 40(a1)
  xpqc.sponge.squeeze a4
  sw a3, 44(a1)
  xpqc.sponge.squeeze a3
  sw a5, 48(a1)
  xpqc.sponge.squeeze a5
  sw a4, 52(a1)
  xpqc.sponge.squeeze a4
  sw a3, 56(a1)
  xpqc.sponge.squeeze a3
  sw a5, 60(a1)
  xpqc.sponge.squeeze a5
  sw a4, 64(a1)
  xpqc.sponge.squeeze a4
  sw a3, 68(a1)
  xpqc.sponge.squeeze a3
  sw a5, 72(a1)
  xpqc.sponge.squeeze a5
  sw a4, 76(a1)
  xpqc.sponge.squeeze a4
  sw a3, 80(a1)
  xpqc.sponge.squeeze a3
  sw a5, 84(a1)
  xpqc.sponge.squeeze a5
  sw a4, 88(a1)
  xpqc.sponge.squeeze a4
  sw a3, 92(a1)
  sw a5, 96(a1)
  sw a4, 100(a1)
  addi a1, a1, 104
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_4
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_frodokem_shake_rows_6:
  addi a7, a2, 8
  .balign 4
.Lxpqc_frodokem_shake_rows_7:
  lw a5, 0(a0)
  lw a4, 4(a0)
  lw a3, 8(a0)
  lw s0, 12(a0)
  slli s1, a5, 16
  or s1, s1, a2
  xpqc.funnel a6, a5, a4, 16
  xpqc.funnel t0, a4, a3, 16
  xpqc.funnel t1, a3, s0, 16
  li t2, 31
  xpqc.funnel t2, s0, t2, 16
  li t3, 168
  xpqc.sponge.start t3
  xpqc.sponge.absorb s1, a6
  xpqc.sponge.absorb t0, t1
  xpqc.sponge.pad t2, zero
  li a6, 2688
  add a6, a6, a1
  .balign 4
.Lxpqc_frodokem_shake_rows_8:  // 86 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a5
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze a3
  sw a5, 0(a1)
  xpqc.sponge.squeeze a5
  sw a4, 4(a1)
  xpqc.sponge.squeeze a4
  sw a3, 8(a1)
  xpqc.sponge.squeeze a3
  sw a5, 12(a1)
  xpqc.sponge.squeeze a5
  sw a4, 16(a1)
  xpqc.sponge.squeeze a4
  sw a3, 20(a1)
  xpqc.sponge.squeeze a3
  sw a5, 24(a1)
  xpqc.sponge.squeeze a5
  sw a4, 28(a1)
  xpqc.sponge.squeeze a4
  sw a3, 32(a1)
  xpqc.sponge.squeeze a3
  sw a5, 36(a1)
  xpqc.sponge.squeeze a5
  sw a4, 40(a1)
  xpqc.sponge.squeeze a4
  sw a3, 44(a1)
  xpqc.sponge.squeeze a3
  sw a5, 48(a1)
  xpqc.sponge.squeeze a5
  sw a4, 52(a1)
  xpqc.sponge.squeeze a4
  sw a3, 56(a1)
  xpqc.sponge.squeeze a3
  sw a5, 60(a1)
  xpqc.sponge.squeeze a5
  sw a4, 64(a1)
  xpqc.sponge.squeeze a4
  sw a3, 68(a1)
  xpqc.sponge.squeeze a3
  sw a5, 72(a1)
  xpqc.sponge.squeeze a5
  sw a4, 76(a1)
  xpqc.sponge.squeeze a4
  xpqc.sponge.squeeze s0
  xpqc.sponge.squeeze s1
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.sponge.squeeze s2
  xpqc.sponge.squeeze s3
  xpqc.sponge.squeeze s4
  xpqc.sponge.squeeze s5
  xpqc.sponge.squeeze s6
  xpqc.sponge.squeeze s7
  xpqc.sponge.squeeze s8
  xpqc.sponge.squeeze s9
  xpqc.sponge.squeeze s10
  xpqc.sponge.squeeze s11
  sw a3, 80(a1)
  sw a5, 84(a1)
  sw a4, 88(a1)
  sw s0, 92(a1)
  sw s1, 96(a1)
  sw t0, 100(a1)
  sw t1, 104(a1)
  sw t2, 108(a1)
  sw t3, 112(a1)
  sw t4, 116(a1)
  sw t5, 120(a1)
  sw t6, 124(a1)
  sw s2, 128(a1)
  sw s3, 132(a1)
  sw s4, 136(a1)
  sw s5, 140(a1)
  sw s6, 144(a1)
  sw s7, 148(a1)
  sw s8, 152(a1)
  sw s9, 156(a1)
  sw s10, 160(a1)
  sw s11, 164(a1)
  addi a1, a1, 168
  bne a1, a6, .Lxpqc_frodokem_shake_rows_8
  addi a2, a2, 1
  bne a2, a7, .Lxpqc_frodokem_shake_rows_7
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_shake_rows
