// Generated from src/xpqc/codegen/kernels/frodokem_aes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_aes_rows
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 28(sp)
  sw s0, 32(sp)
  sw s1, 36(sp)
  sw s2, 40(sp)
  sw s3, 44(sp)
  sw s4, 48(sp)
  sw s5, 52(sp)
  sw s6, 56(sp)
  sw s7, 60(sp)
  sw s8, 64(sp)
  sw s9, 68(sp)
  sw s10, 72(sp)
  sw s11, 76(sp)
  .cfi_offset ra, -52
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
  slli a6, a3, 1
  addi t0, a2, 8
  .balign 4
.Lxpqc_frodokem_aes_rows_1:
  lw a5, 8(a0)
  lw a4, 12(a0)
  lw a3, 16(a0)
  lw a7, 0(a0)
  addi t1, a2, 1
  addi t2, a2, 2
  addi t3, a2, 3
  lw t4, 4(a0)
  xpqc.aes.round.hi t5, a5, a4, a3
  mv a5, a2
  xor a5, a5, a7
  xor a4, a7, t1
  xor a3, a7, t2
  xor a7, a7, t3
  xpqc.aes.round.lo t1, a5, t4, t5
  xpqc.aes.round.lo t2, a4, t4, t5
  xpqc.aes.round.lo t3, a3, t4, t5
  xpqc.aes.round.lo a7, a7, t4, t5
  sw t1, 0(sp)
  sw t2, 4(sp)
  sw t3, 8(sp)
  sw a7, 12(sp)
  mv a5, a2
  add a7, a1, a6
  .balign 4
.Lxpqc_frodokem_aes_rows_2:  // 365 instructions, 0 stall cycles in the model (CV32E40X)
  sw a2, 16(sp)
  sw a7, 20(sp)
  sw t0, 24(sp)
  lw a4, 0(a0)
  lw a3, 4(a0)
  lw a2, 8(a0)
  lw a7, 12(a0)
  xor a4, a4, a5
  lw t0, 20(a0)
  lw t1, 24(a0)
  lw t2, 28(a0)
  xpqc.aes.round.hi t0, a7, a4, t0
  xpqc.aes.round.hi t1, a4, a3, t1
  xpqc.aes.round.hi t2, a3, a2, t2
  xpqc.aes.round.lo t0, a3, a2, t0
  xpqc.aes.round.lo t1, a2, a7, t1
  xpqc.aes.round.lo a7, a7, a4, t2
  lw a4, 32(a0)
  lw a3, 36(a0)
  lw a2, 40(a0)
  lw t2, 44(a0)
  xpqc.aes.round.hi t3, t1, a7, a4
  lw t4, 0(sp)
  xpqc.aes.round.hi t2, t0, t1, t2
  xpqc.aes.round.hi t5, a7, t4, a3
  xpqc.aes.round.hi t6, t4, t0, a2
  xpqc.aes.round.lo a4, t4, t0, t3
  xpqc.aes.round.lo t5, t0, t1, t5
  xpqc.aes.round.lo t6, t1, a7, t6
  xpqc.aes.round.lo t4, a7, t4, t2
  lw s2, 4(sp)
  lw s3, 8(sp)
  xpqc.aes.round.hi s4, a7, s2, a3
  xpqc.aes.round.hi s5, s2, t0, a2
  xpqc.aes.round.lo s6, s2, t0, t3
  xpqc.aes.round.lo s4, t0, t1, s4
  xpqc.aes.round.lo s5, t1, a7, s5
  xpqc.aes.round.lo s2, a7, s2, t2
  xpqc.aes.round.hi s7, a7, s3, a3
  xpqc.aes.round.hi s8, s3, t0, a2
  xpqc.aes.round.lo s9, s3, t0, t3
  xpqc.aes.round.lo s7, t0, t1, s7
  xpqc.aes.round.lo s8, t1, a7, s8
  xpqc.aes.round.lo s3, a7, s3, t2
  lw s10, 12(sp)
  lw s0, 48(a0)
  xpqc.aes.round.hi a3, a7, s10, a3
  xpqc.aes.round.hi a2, s10, t0, a2
  xpqc.aes.round.lo t3, s10, t0, t3
  xpqc.aes.round.lo t0, t0, t1, a3
  xpqc.aes.round.lo t1, t1, a7, a2
  xpqc.aes.round.lo a7, a7, s10, t2
  lw a3, 52(a0)
  lw a2, 56(a0)
  lw t2, 60(a0)
  xpqc.aes.round.hi s10, t6, t4, s0
  xpqc.aes.round.hi s11, t4, a4, a3
  xpqc.aes.round.hi ra, a4, t5, a2
  xpqc.aes.round.hi s1, t5, t6, t2
  xpqc.aes.round.lo s10, a4, t5, s10
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t4, ra
  xpqc.aes.round.lo t4, t4, a4, s1
  xpqc.aes.round.hi s11, s5, s2, s0
  xpqc.aes.round.hi ra, s2, s6, a3
  xpqc.aes.round.hi a4, s6, s4, a2
  xpqc.aes.round.hi s1, s4, s5, t2
  xpqc.aes.round.lo s11, s6, s4, s11
  xpqc.aes.round.lo s4, s4, s5, ra
  xpqc.aes.round.lo s5, s5, s2, a4
  xpqc.aes.round.lo s2, s2, s6, s1
  xpqc.aes.round.hi s6, s8, s3, s0
  xpqc.aes.round.hi ra, s3, s9, a3
  xpqc.aes.round.hi a4, s9, s7, a2
  xpqc.aes.round.hi s1, s7, s8, t2
  xpqc.aes.round.lo s6, s9, s7, s6
  xpqc.aes.round.lo s7, s7, s8, ra
  xpqc.aes.round.lo s8, s8, s3, a4
  xpqc.aes.round.lo s3, s3, s9, s1
  xpqc.aes.round.hi s9, t1, a7, s0
  xpqc.aes.round.hi ra, a7, t3, a3
  xpqc.aes.round.hi a4, t3, t0, a2
  xpqc.aes.round.hi t2, t0, t1, t2
  xpqc.aes.round.lo s9, t3, t0, s9
  xpqc.aes.round.lo t0, t0, t1, ra
  xpqc.aes.round.lo t1, t1, a7, a4
  xpqc.aes.round.lo a7, a7, t3, t2
  lw a4, 64(a0)
  lw a3, 68(a0)
  lw a2, 72(a0)
  lw s0, 76(a0)
  xpqc.aes.round.hi t2, t6, t4, a4
  xpqc.aes.round.hi t3, t4, s10, a3
  xpqc.aes.round.hi ra, s10, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo t2, s10, t5, t2
  xpqc.aes.round.lo t3, t5, t6, t3
  xpqc.aes.round.lo t5, t6, t4, ra
  xpqc.aes.round.lo t4, t4, s10, s1
  xpqc.aes.round.hi t6, s5, s2, a4
  xpqc.aes.round.hi s10, s2, s11, a3
  xpqc.aes.round.hi ra, s11, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo t6, s11, s4, t6
  xpqc.aes.round.lo s4, s4, s5, s10
  xpqc.aes.round.lo s5, s5, s2, ra
  xpqc.aes.round.lo s2, s2, s11, s1
  xpqc.aes.round.hi s10, s8, s3, a4
  xpqc.aes.round.hi s11, s3, s6, a3
  xpqc.aes.round.hi ra, s6, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo s10, s6, s7, s10
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, s3, ra
  xpqc.aes.round.lo s3, s3, s6, s1
  xpqc.aes.round.hi s6, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s9, a3
  xpqc.aes.round.hi ra, s9, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s6, s9, t0, s6
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s9, a4
  lw a4, 80(a0)
  lw a3, 84(a0)
  lw a2, 88(a0)
  lw s0, 92(a0)
  xpqc.aes.round.hi s9, t5, t4, a4
  xpqc.aes.round.hi s11, t4, t2, a3
  xpqc.aes.round.hi ra, t2, t3, a2
  xpqc.aes.round.hi s1, t3, t5, s0
  xpqc.aes.round.lo s9, t2, t3, s9
  xpqc.aes.round.lo t3, t3, t5, s11
  xpqc.aes.round.lo t5, t5, t4, ra
  xpqc.aes.round.lo t2, t4, t2, s1
  xpqc.aes.round.hi t4, s5, s2, a4
  xpqc.aes.round.hi s11, s2, t6, a3
  xpqc.aes.round.hi ra, t6, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo t4, t6, s4, t4
  xpqc.aes.round.lo s4, s4, s5, s11
  xpqc.aes.round.lo s5, s5, s2, ra
  xpqc.aes.round.lo t6, s2, t6, s1
  xpqc.aes.round.hi s2, s8, s3, a4
  xpqc.aes.round.hi s11, s3, s10, a3
  xpqc.aes.round.hi ra, s10, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo s2, s10, s7, s2
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, s3, ra
  xpqc.aes.round.lo s3, s3, s10, s1
  xpqc.aes.round.hi s10, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s6, a3
  xpqc.aes.round.hi ra, s6, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s10, s6, t0, s10
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s6, a4
  lw a4, 96(a0)
  lw a3, 100(a0)
  lw a2, 104(a0)
  lw s0, 108(a0)
  xpqc.aes.round.hi s6, t5, t2, a4
  xpqc.aes.round.hi s11, t2, s9, a3
  xpqc.aes.round.hi ra, s9, t3, a2
  xpqc.aes.round.hi s1, t3, t5, s0
  xpqc.aes.round.lo s6, s9, t3, s6
  xpqc.aes.round.lo t3, t3, t5, s11
  xpqc.aes.round.lo t5, t5, t2, ra
  xpqc.aes.round.lo t2, t2, s9, s1
  xpqc.aes.round.hi s9, s5, t6, a4
  xpqc.aes.round.hi s11, t6, t4, a3
  xpqc.aes.round.hi ra, t4, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo s9, t4, s4, s9
  xpqc.aes.round.lo s4, s4, s5, s11
  xpqc.aes.round.lo s5, s5, t6, ra
  xpqc.aes.round.lo t4, t6, t4, s1
  xpqc.aes.round.hi t6, s8, s3, a4
  xpqc.aes.round.hi s11, s3, s2, a3
  xpqc.aes.round.hi ra, s2, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo t6, s2, s7, t6
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, s3, ra
  xpqc.aes.round.lo s2, s3, s2, s1
  xpqc.aes.round.hi s3, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s10, a3
  xpqc.aes.round.hi ra, s10, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s3, s10, t0, s3
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s10, a4
  lw a4, 112(a0)
  lw a3, 116(a0)
  lw a2, 120(a0)
  lw s0, 124(a0)
  xpqc.aes.round.hi s10, t5, t2, a4
  xpqc.aes.round.hi s11, t2, s6, a3
  xpqc.aes.round.hi ra, s6, t3, a2
  xpqc.aes.round.hi s1, t3, t5, s0
  xpqc.aes.round.lo s10, s6, t3, s10
  xpqc.aes.round.lo t3, t3, t5, s11
  xpqc.aes.round.lo t5, t5, t2, ra
  xpqc.aes.round.lo t2, t2, s6, s1
  xpqc.aes.round.hi s6, s5, t4, a4
  xpqc.aes.round.hi s11, t4, s9, a3
  xpqc.aes.round.hi ra, s9, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo s6, s9, s4, s6
  xpqc.aes.round.lo s4, s4, s5, s11
  xpqc.aes.round.lo s5, s5, t4, ra
  xpqc.aes.round.lo t4, t4, s9, s1
  xpqc.aes.round.hi s9, s8, s2, a4
  xpqc.aes.round.hi s11, s2, t6, a3
  xpqc.aes.round.hi ra, t6, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo s9, t6, s7, s9
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, s2, ra
  xpqc.aes.round.lo t6, s2, t6, s1
  xpqc.aes.round.hi s2, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s3, a3
  xpqc.aes.round.hi ra, s3, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s2, s3, t0, s2
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s3, a4
  lw a4, 128(a0)
  lw a3, 132(a0)
  lw a2, 136(a0)
  lw s0, 140(a0)
  xpqc.aes.round.hi s3, t5, t2, a4
  xpqc.aes.round.hi s11, t2, s10, a3
  xpqc.aes.round.hi ra, s10, t3, a2
  xpqc.aes.round.hi s1, t3, t5, s0
  xpqc.aes.round.lo s3, s10, t3, s3
  xpqc.aes.round.lo t3, t3, t5, s11
  xpqc.aes.round.lo t5, t5, t2, ra
  xpqc.aes.round.lo t2, t2, s10, s1
  xpqc.aes.round.hi s10, s5, t4, a4
  xpqc.aes.round.hi s11, t4, s6, a3
  xpqc.aes.round.hi ra, s6, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo s10, s6, s4, s10
  xpqc.aes.round.lo s4, s4, s5, s11
  xpqc.aes.round.lo s5, s5, t4, ra
  xpqc.aes.round.lo t4, t4, s6, s1
  xpqc.aes.round.hi s6, s8, t6, a4
  xpqc.aes.round.hi s11, t6, s9, a3
  xpqc.aes.round.hi ra, s9, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo s6, s9, s7, s6
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, t6, ra
  xpqc.aes.round.lo t6, t6, s9, s1
  xpqc.aes.round.hi s9, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s2, a3
  xpqc.aes.round.hi ra, s2, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s9, s2, t0, s9
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s2, a4
  lw a4, 144(a0)
  lw a3, 148(a0)
  lw a2, 152(a0)
  lw s0, 156(a0)
  xpqc.aes.round.hi s2, t5, t2, a4
  xpqc.aes.round.hi s11, t2, s3, a3
  xpqc.aes.round.hi ra, s3, t3, a2
  xpqc.aes.round.hi s1, t3, t5, s0
  xpqc.aes.round.lo s2, s3, t3, s2
  xpqc.aes.round.lo t3, t3, t5, s11
  xpqc.aes.round.lo t5, t5, t2, ra
  xpqc.aes.round.lo t2, t2, s3, s1
  xpqc.aes.round.hi s3, s5, t4, a4
  xpqc.aes.round.hi s11, t4, s10, a3
  xpqc.aes.round.hi ra, s10, s4, a2
  xpqc.aes.round.hi s1, s4, s5, s0
  xpqc.aes.round.lo s3, s10, s4, s3
  xpqc.aes.round.lo s4, s4, s5, s11
  xpqc.aes.round.lo s5, s5, t4, ra
  xpqc.aes.round.lo t4, t4, s10, s1
  xpqc.aes.round.hi s10, s8, t6, a4
  xpqc.aes.round.hi s11, t6, s6, a3
  xpqc.aes.round.hi ra, s6, s7, a2
  xpqc.aes.round.hi s1, s7, s8, s0
  xpqc.aes.round.lo s10, s6, s7, s10
  xpqc.aes.round.lo s7, s7, s8, s11
  xpqc.aes.round.lo s8, s8, t6, ra
  xpqc.aes.round.lo t6, t6, s6, s1
  xpqc.aes.round.hi s6, t1, a7, a4
  xpqc.aes.round.hi s11, a7, s9, a3
  xpqc.aes.round.hi ra, s9, t0, a2
  xpqc.aes.round.hi a4, t0, t1, s0
  xpqc.aes.round.lo s6, s9, t0, s6
  xpqc.aes.round.lo t0, t0, t1, s11
  xpqc.aes.round.lo t1, t1, a7, ra
  xpqc.aes.round.lo a7, a7, s9, a4
  lw a4, 160(a0)
  lw a3, 164(a0)
  lw a2, 168(a0)
  lw s0, 172(a0)
  xpqc.aes.last.hi s9, t5, t2, a4
  xpqc.aes.last.hi s11, t2, s2, a3
  xpqc.aes.last.hi ra, s2, t3, a2
  xpqc.aes.last.hi s1, t3, t5, s0
  xpqc.aes.last.lo s9, s2, t3, s9
  xpqc.aes.last.lo t3, t3, t5, s11
  xpqc.aes.last.lo t5, t5, t2, ra
  xpqc.aes.last.lo s1, t2, s2, s1
  xpqc.aes.last.hi t2, s5, t4, a4
  xpqc.aes.last.hi s2, t4, s3, a3
  xpqc.aes.last.hi s11, s3, s4, a2
  xpqc.aes.last.hi ra, s4, s5, s0
  xpqc.aes.last.lo t2, s3, s4, t2
  xpqc.aes.last.lo s2, s4, s5, s2
  xpqc.aes.last.lo s4, s5, t4, s11
  xpqc.aes.last.lo t4, t4, s3, ra
  xpqc.aes.last.hi s3, s8, t6, a4
  xpqc.aes.last.hi s5, t6, s10, a3
  xpqc.aes.last.hi s11, s10, s7, a2
  xpqc.aes.last.hi ra, s7, s8, s0
  xpqc.aes.last.lo s3, s10, s7, s3
  xpqc.aes.last.lo s5, s7, s8, s5
  xpqc.aes.last.lo s7, s8, t6, s11
  xpqc.aes.last.lo t6, t6, s10, ra
  xpqc.aes.last.hi s8, t1, a7, a4
  xpqc.aes.last.hi s10, a7, s6, a3
  xpqc.aes.last.hi s11, s6, t0, a2
  xpqc.aes.last.hi ra, t0, t1, s0
  xpqc.aes.last.lo a4, s6, t0, s8
  xpqc.aes.last.lo a3, t0, t1, s10
  xpqc.aes.last.lo a2, t1, a7, s11
  xpqc.aes.last.lo s0, a7, s6, ra
  sw s9, 0(a1)
  sw t3, 4(a1)
  sw t5, 8(a1)
  sw s1, 12(a1)
  add s1, a1, a6
  sw t2, 0(s1)
  sw s2, 4(s1)
  sw s4, 8(s1)
  sw t4, 12(s1)
  add s1, s1, a6
  sw s3, 0(s1)
  sw s5, 4(s1)
  sw s7, 8(s1)
  sw t6, 12(s1)
  add s1, s1, a6
  sw a4, 0(s1)
  sw a3, 4(s1)
  sw a2, 8(s1)
  sw s0, 12(s1)
  li a7, 0x80000
  add a5, a5, a7
  addi a1, a1, 16
  lw a2, 16(sp)
  lw a7, 20(sp)
  lw t0, 24(sp)
  bne a1, a7, .Lxpqc_frodokem_aes_rows_2
  li a7, 3
  mul a7, a6, a7
  add a1, a1, a7
  addi a2, a2, 4
  bne a2, t0, .Lxpqc_frodokem_aes_rows_1
  .cfi_remember_state
  lw ra, 28(sp)
  lw s0, 32(sp)
  lw s1, 36(sp)
  lw s2, 40(sp)
  lw s3, 44(sp)
  lw s4, 48(sp)
  lw s5, 52(sp)
  lw s6, 56(sp)
  lw s7, 60(sp)
  lw s8, 64(sp)
  lw s9, 68(sp)
  lw s10, 72(sp)
  lw s11, 76(sp)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_aes_rows
