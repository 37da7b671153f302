// Generated from src/xpqc/codegen/kernels/frodokem_aes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_frodokem_aes_rows
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 56(sp)
  sd s0, 64(sp)
  sd s1, 72(sp)
  sd s2, 80(sp)
  sd s3, 88(sp)
  sd s4, 96(sp)
  sd s5, 104(sp)
  sd s6, 112(sp)
  sd s7, 120(sp)
  sd s8, 128(sp)
  sd s9, 136(sp)
  sd s10, 144(sp)
  sd s11, 152(sp)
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
  slli a6, a3, 1
  addi t0, a2, 8
  .balign 4
.Lxpqc_frodokem_aes_rows_1:
  lw a5, 8(a0)
  lw a4, 12(a0)
  lw a3, 16(a0)
  lw a7, 0(a0)
  lw t1, 4(a0)
  xpqc.aes.round.hi t2, a5, a4, a3
  addi a5, a2, 1
  addi a4, a2, 2
  addi a3, a2, 3
  mv t3, a2
  xor t3, t3, a7
  xor a5, a5, a7
  xor a4, a4, a7
  xor a7, a7, a3
  xpqc.aes.round.lo t3, t3, t1, t2
  xpqc.aes.round.lo t4, a5, t1, t2
  xpqc.aes.round.lo t5, a4, t1, t2
  xpqc.aes.round.lo a7, a7, t1, t2
  sd t3, 0(sp)
  sd t4, 8(sp)
  sd t5, 16(sp)
  sd a7, 24(sp)
  mv a5, a2
  add a7, a1, a6
  .balign 4
.Lxpqc_frodokem_aes_rows_2:  // 365 instructions, 0 stall cycles in the model (CVA6)
  sd a2, 32(sp)
  sd a7, 40(sp)
  sd t0, 48(sp)
  lw a4, 0(a0)
  lw a3, 4(a0)
  lw a2, 8(a0)
  lw a7, 12(a0)
  xor a4, a4, a5
  lw t0, 20(a0)
  lw t1, 24(a0)
  lw t2, 28(a0)
  xpqc.aes.round.hi t3, a7, a4, t0
  xpqc.aes.round.hi t0, a4, a3, t1
  xpqc.aes.round.hi t1, a3, a2, t2
  xpqc.aes.round.lo t2, a3, a2, t3
  xpqc.aes.round.lo t3, a2, a7, t0
  xpqc.aes.round.lo a7, a7, a4, t1
  lw a4, 32(a0)
  lw a3, 36(a0)
  lw a2, 40(a0)
  lw t0, 44(a0)
  xpqc.aes.round.hi t1, t3, a7, a4
  ld t4, 0(sp)
  xpqc.aes.round.hi t5, t2, t3, t0
  ld t0, 8(sp)
  xpqc.aes.round.hi t6, a7, t4, a3
  xpqc.aes.round.hi a4, t4, t2, a2
  xpqc.aes.round.lo s2, t4, t2, t1
  xpqc.aes.round.lo s3, t2, t3, t6
  xpqc.aes.round.lo t6, t3, a7, a4
  xpqc.aes.round.lo t4, a7, t4, t5
  xpqc.aes.round.hi a4, a7, t0, a3
  xpqc.aes.round.hi s4, t0, t2, a2
  xpqc.aes.round.lo s5, t0, t2, t1
  xpqc.aes.round.lo s6, t2, t3, a4
  xpqc.aes.round.lo a4, t3, a7, s4
  xpqc.aes.round.lo t0, a7, t0, t5
  ld s4, 16(sp)
  ld s7, 24(sp)
  lw s0, 48(a0)
  xpqc.aes.round.hi s8, a7, s4, a3
  xpqc.aes.round.hi s9, s4, t2, a2
  xpqc.aes.round.lo s10, s4, t2, t1
  xpqc.aes.round.lo s11, t2, t3, s8
  xpqc.aes.round.lo s8, t3, a7, s9
  xpqc.aes.round.lo s4, a7, s4, t5
  xpqc.aes.round.hi s9, a7, s7, a3
  xpqc.aes.round.hi a3, s7, t2, a2
  xpqc.aes.round.lo t1, s7, t2, t1
  xpqc.aes.round.lo t2, t2, t3, s9
  xpqc.aes.round.lo t3, t3, a7, a3
  xpqc.aes.round.lo a7, a7, s7, t5
  lw a3, 52(a0)
  lw a2, 56(a0)
  lw t5, 60(a0)
  xpqc.aes.round.hi s7, t6, t4, s0
  xpqc.aes.round.hi s9, t4, s2, a3
  xpqc.aes.round.hi ra, s2, s3, a2
  xpqc.aes.round.hi s1, s3, t6, t5
  xpqc.aes.round.lo s7, s2, s3, s7
  xpqc.aes.round.lo s3, s3, t6, s9
  xpqc.aes.round.lo t6, t6, t4, ra
  xpqc.aes.round.lo t4, t4, s2, s1
  xpqc.aes.round.hi s2, a4, t0, s0
  xpqc.aes.round.hi s9, t0, s5, a3
  xpqc.aes.round.hi ra, s5, s6, a2
  xpqc.aes.round.hi s1, s6, a4, t5
  xpqc.aes.round.lo s2, s5, s6, s2
  xpqc.aes.round.lo s6, s6, a4, s9
  xpqc.aes.round.lo s9, a4, t0, ra
  xpqc.aes.round.lo t0, t0, s5, s1
  xpqc.aes.round.hi s5, s8, s4, s0
  xpqc.aes.round.hi ra, s4, s10, a3
  xpqc.aes.round.hi a4, s10, s11, a2
  xpqc.aes.round.hi s1, s11, s8, t5
  xpqc.aes.round.lo s5, s10, s11, s5
  xpqc.aes.round.lo s11, s11, s8, ra
  xpqc.aes.round.lo s8, s8, s4, a4
  xpqc.aes.round.lo s4, s4, s10, s1
  xpqc.aes.round.hi s10, t3, a7, s0
  xpqc.aes.round.hi ra, a7, t1, a3
  xpqc.aes.round.hi a4, t1, t2, a2
  xpqc.aes.round.hi t5, t2, t3, t5
  xpqc.aes.round.lo s10, t1, t2, s10
  xpqc.aes.round.lo t2, t2, t3, ra
  xpqc.aes.round.lo t3, t3, a7, a4
  xpqc.aes.round.lo a7, a7, t1, t5
  lw a4, 64(a0)
  lw a3, 68(a0)
  lw a2, 72(a0)
  lw s0, 76(a0)
  xpqc.aes.round.hi t1, t6, t4, a4
  xpqc.aes.round.hi t5, t4, s7, a3
  xpqc.aes.round.hi ra, s7, s3, a2
  xpqc.aes.round.hi s1, s3, t6, s0
  xpqc.aes.round.lo t1, s7, s3, t1
  xpqc.aes.round.lo t5, s3, t6, t5
  xpqc.aes.round.lo t6, t6, t4, ra
  xpqc.aes.round.lo t4, t4, s7, s1
  xpqc.aes.round.hi s3, s9, t0, a4
  xpqc.aes.round.hi s7, t0, s2, a3
  xpqc.aes.round.hi ra, s2, s6, a2
  xpqc.aes.round.hi s1, s6, s9, s0
  xpqc.aes.round.lo s3, s2, s6, s3
  xpqc.aes.round.lo s6, s6, s9, s7
  xpqc.aes.round.lo s7, s9, t0, ra
  xpqc.aes.round.lo t0, t0, s2, s1
  xpqc.aes.round.hi s2, s8, s4, a4
  xpqc.aes.round.hi s9, s4, s5, a3
  xpqc.aes.round.hi ra, s5, s11, a2
  xpqc.aes.round.hi s1, s11, s8, s0
  xpqc.aes.round.lo s2, s5, s11, s2
  xpqc.aes.round.lo s9, s11, s8, s9
  xpqc.aes.round.lo s8, s8, s4, ra
  xpqc.aes.round.lo s4, s4, s5, s1
  xpqc.aes.round.hi s5, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s10, a3
  xpqc.aes.round.hi ra, s10, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s5, s10, t2, s5
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s10, a4
  lw a4, 80(a0)
  lw a3, 84(a0)
  lw a2, 88(a0)
  lw s0, 92(a0)
  xpqc.aes.round.hi s10, t6, t4, a4
  xpqc.aes.round.hi s11, t4, t1, a3
  xpqc.aes.round.hi ra, t1, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo s10, t1, t5, s10
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t4, ra
  xpqc.aes.round.lo t1, t4, t1, s1
  xpqc.aes.round.hi t4, s7, t0, a4
  xpqc.aes.round.hi s11, t0, s3, a3
  xpqc.aes.round.hi ra, s3, s6, a2
  xpqc.aes.round.hi s1, s6, s7, s0
  xpqc.aes.round.lo t4, s3, s6, t4
  xpqc.aes.round.lo s6, s6, s7, s11
  xpqc.aes.round.lo s7, s7, t0, ra
  xpqc.aes.round.lo t0, t0, s3, s1
  xpqc.aes.round.hi s3, s8, s4, a4
  xpqc.aes.round.hi s11, s4, s2, a3
  xpqc.aes.round.hi ra, s2, s9, a2
  xpqc.aes.round.hi s1, s9, s8, s0
  xpqc.aes.round.lo s3, s2, s9, s3
  xpqc.aes.round.lo s9, s9, s8, s11
  xpqc.aes.round.lo s8, s8, s4, ra
  xpqc.aes.round.lo s2, s4, s2, s1
  xpqc.aes.round.hi s4, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s5, a3
  xpqc.aes.round.hi ra, s5, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s4, s5, t2, s4
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s5, a4
  lw a4, 96(a0)
  lw a3, 100(a0)
  lw a2, 104(a0)
  lw s0, 108(a0)
  xpqc.aes.round.hi s5, t6, t1, a4
  xpqc.aes.round.hi s11, t1, s10, a3
  xpqc.aes.round.hi ra, s10, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo s5, s10, t5, s5
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t1, ra
  xpqc.aes.round.lo t1, t1, s10, s1
  xpqc.aes.round.hi s10, s7, t0, a4
  xpqc.aes.round.hi s11, t0, t4, a3
  xpqc.aes.round.hi ra, t4, s6, a2
  xpqc.aes.round.hi s1, s6, s7, s0
  xpqc.aes.round.lo s10, t4, s6, s10
  xpqc.aes.round.lo s6, s6, s7, s11
  xpqc.aes.round.lo s7, s7, t0, ra
  xpqc.aes.round.lo t0, t0, t4, s1
  xpqc.aes.round.hi t4, s8, s2, a4
  xpqc.aes.round.hi s11, s2, s3, a3
  xpqc.aes.round.hi ra, s3, s9, a2
  xpqc.aes.round.hi s1, s9, s8, s0
  xpqc.aes.round.lo t4, s3, s9, t4
  xpqc.aes.round.lo s9, s9, s8, s11
  xpqc.aes.round.lo s8, s8, s2, ra
  xpqc.aes.round.lo s2, s2, s3, s1
  xpqc.aes.round.hi s3, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s4, a3
  xpqc.aes.round.hi ra, s4, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s3, s4, t2, s3
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s4, a4
  lw a4, 112(a0)
  lw a3, 116(a0)
  lw a2, 120(a0)
  lw s0, 124(a0)
  xpqc.aes.round.hi s4, t6, t1, a4
  xpqc.aes.round.hi s11, t1, s5, a3
  xpqc.aes.round.hi ra, s5, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo s4, s5, t5, s4
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t1, ra
  xpqc.aes.round.lo t1, t1, s5, s1
  xpqc.aes.round.hi s5, s7, t0, a4
  xpqc.aes.round.hi s11, t0, s10, a3
  xpqc.aes.round.hi ra, s10, s6, a2
  xpqc.aes.round.hi s1, s6, s7, s0
  xpqc.aes.round.lo s5, s10, s6, s5
  xpqc.aes.round.lo s6, s6, s7, s11
  xpqc.aes.round.lo s7, s7, t0, ra
  xpqc.aes.round.lo t0, t0, s10, s1
  xpqc.aes.round.hi s10, s8, s2, a4
  xpqc.aes.round.hi s11, s2, t4, a3
  xpqc.aes.round.hi ra, t4, s9, a2
  xpqc.aes.round.hi s1, s9, s8, s0
  xpqc.aes.round.lo s10, t4, s9, s10
  xpqc.aes.round.lo s9, s9, s8, s11
  xpqc.aes.round.lo s8, s8, s2, ra
  xpqc.aes.round.lo t4, s2, t4, s1
  xpqc.aes.round.hi s2, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s3, a3
  xpqc.aes.round.hi ra, s3, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s2, s3, t2, s2
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s3, a4
  lw a4, 128(a0)
  lw a3, 132(a0)
  lw a2, 136(a0)
  lw s0, 140(a0)
  xpqc.aes.round.hi s3, t6, t1, a4
  xpqc.aes.round.hi s11, t1, s4, a3
  xpqc.aes.round.hi ra, s4, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo s3, s4, t5, s3
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t1, ra
  xpqc.aes.round.lo t1, t1, s4, s1
  xpqc.aes.round.hi s4, s7, t0, a4
  xpqc.aes.round.hi s11, t0, s5, a3
  xpqc.aes.round.hi ra, s5, s6, a2
  xpqc.aes.round.hi s1, s6, s7, s0
  xpqc.aes.round.lo s4, s5, s6, s4
  xpqc.aes.round.lo s6, s6, s7, s11
  xpqc.aes.round.lo s7, s7, t0, ra
  xpqc.aes.round.lo t0, t0, s5, s1
  xpqc.aes.round.hi s5, s8, t4, a4
  xpqc.aes.round.hi s11, t4, s10, a3
  xpqc.aes.round.hi ra, s10, s9, a2
  xpqc.aes.round.hi s1, s9, s8, s0
  xpqc.aes.round.lo s5, s10, s9, s5
  xpqc.aes.round.lo s9, s9, s8, s11
  xpqc.aes.round.lo s8, s8, t4, ra
  xpqc.aes.round.lo t4, t4, s10, s1
  xpqc.aes.round.hi s10, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s2, a3
  xpqc.aes.round.hi ra, s2, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s10, s2, t2, s10
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s2, a4
  lw a4, 144(a0)
  lw a3, 148(a0)
  lw a2, 152(a0)
  lw s0, 156(a0)
  xpqc.aes.round.hi s2, t6, t1, a4
  xpqc.aes.round.hi s11, t1, s3, a3
  xpqc.aes.round.hi ra, s3, t5, a2
  xpqc.aes.round.hi s1, t5, t6, s0
  xpqc.aes.round.lo s2, s3, t5, s2
  xpqc.aes.round.lo t5, t5, t6, s11
  xpqc.aes.round.lo t6, t6, t1, ra
  xpqc.aes.round.lo t1, t1, s3, s1
  xpqc.aes.round.hi s3, s7, t0, a4
  xpqc.aes.round.hi s11, t0, s4, a3
  xpqc.aes.round.hi ra, s4, s6, a2
  xpqc.aes.round.hi s1, s6, s7, s0
  xpqc.aes.round.lo s3, s4, s6, s3
  xpqc.aes.round.lo s6, s6, s7, s11
  xpqc.aes.round.lo s7, s7, t0, ra
  xpqc.aes.round.lo t0, t0, s4, s1
  xpqc.aes.round.hi s4, s8, t4, a4
  xpqc.aes.round.hi s11, t4, s5, a3
  xpqc.aes.round.hi ra, s5, s9, a2
  xpqc.aes.round.hi s1, s9, s8, s0
  xpqc.aes.round.lo s4, s5, s9, s4
  xpqc.aes.round.lo s9, s9, s8, s11
  xpqc.aes.round.lo s8, s8, t4, ra
  xpqc.aes.round.lo t4, t4, s5, s1
  xpqc.aes.round.hi s5, t3, a7, a4
  xpqc.aes.round.hi s11, a7, s10, a3
  xpqc.aes.round.hi ra, s10, t2, a2
  xpqc.aes.round.hi a4, t2, t3, s0
  xpqc.aes.round.lo s5, s10, t2, s5
  xpqc.aes.round.lo t2, t2, t3, s11
  xpqc.aes.round.lo t3, t3, a7, ra
  xpqc.aes.round.lo a7, a7, s10, a4
  lw a4, 160(a0)
  lw a3, 164(a0)
  lw a2, 168(a0)
  lw s0, 172(a0)
  xpqc.aes.last.hi s10, t6, t1, a4
  xpqc.aes.last.hi s11, t1, s2, a3
  xpqc.aes.last.hi ra, s2, t5, a2
  xpqc.aes.last.hi s1, t5, t6, s0
  xpqc.aes.last.lo s10, s2, t5, s10
  xpqc.aes.last.lo t5, t5, t6, s11
  xpqc.aes.last.lo t6, t6, t1, ra
  xpqc.aes.last.lo s1, t1, s2, s1
  xpqc.aes.last.hi t1, s7, t0, a4
  xpqc.aes.last.hi s2, t0, s3, a3
  xpqc.aes.last.hi s11, s3, s6, a2
  xpqc.aes.last.hi ra, s6, s7, s0
  xpqc.aes.last.lo t1, s3, s6, t1
  xpqc.aes.last.lo s2, s6, s7, s2
  xpqc.aes.last.lo s6, s7, t0, s11
  xpqc.aes.last.lo t0, t0, s3, ra
  xpqc.aes.last.hi s3, s8, t4, a4
  xpqc.aes.last.hi s7, t4, s4, a3
  xpqc.aes.last.hi s11, s4, s9, a2
  xpqc.aes.last.hi ra, s9, s8, s0
  xpqc.aes.last.lo s3, s4, s9, s3
  xpqc.aes.last.lo s7, s9, s8, s7
  xpqc.aes.last.lo s8, s8, t4, s11
  xpqc.aes.last.lo t4, t4, s4, ra
  xpqc.aes.last.hi s4, t3, a7, a4
  xpqc.aes.last.hi s9, a7, s5, a3
  xpqc.aes.last.hi s11, s5, t2, a2
  xpqc.aes.last.hi ra, t2, t3, s0
  xpqc.aes.last.lo a4, s5, t2, s4
  xpqc.aes.last.lo a3, t2, t3, s9
  xpqc.aes.last.lo a2, t3, a7, s11
  xpqc.aes.last.lo s0, a7, s5, ra
  sw s10, 0(a1)
  sw t5, 4(a1)
  sw t6, 8(a1)
  sw s1, 12(a1)
  add s1, a1, a6
  sw t1, 0(s1)
  sw s2, 4(s1)
  sw s6, 8(s1)
  sw t0, 12(s1)
  add s1, s1, a6
  sw s3, 0(s1)
  sw s7, 4(s1)
  sw s8, 8(s1)
  sw t4, 12(s1)
  add s1, s1, a6
  sw a4, 0(s1)
  sw a3, 4(s1)
  sw a2, 8(s1)
  sw s0, 12(s1)
  li a7, 0x80000
  add a5, a5, a7
  addi a1, a1, 16
  ld a2, 32(sp)
  ld a7, 40(sp)
  ld t0, 48(sp)
  bne a1, a7, .Lxpqc_frodokem_aes_rows_2
  li a7, 3
  mul t1, a6, a7
  add a1, a1, t1
  addi a2, a2, 4
  bne a2, t0, .Lxpqc_frodokem_aes_rows_1
  .cfi_remember_state
  ld ra, 56(sp)
  ld s0, 64(sp)
  ld s1, 72(sp)
  ld s2, 80(sp)
  ld s3, 88(sp)
  ld s4, 96(sp)
  ld s5, 104(sp)
  ld s6, 112(sp)
  ld s7, 120(sp)
  ld s8, 128(sp)
  ld s9, 136(sp)
  ld s10, 144(sp)
  ld s11, 152(sp)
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
  addi sp, sp, 160
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_aes_rows
