// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_reject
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
  addi a6, a2, 168
  .balign 4
.Lxpqc_mlkem_reject_1:
  ld a5, 0(a2)
  ld a4, 8(a2)
  ld a3, 16(a2)
  xpqc.kem.accept a7, a5, a0
  srli t0, a5, 12
  srli t1, a5, 24
  xpqc.kem.accept t2, t0, a7
  srli t3, a5, 36
  srli t4, a5, 48
  xpqc.kem.accept t5, t1, t2
  xpqc.funnel t6, a5, a4, 60
  srli s0, a4, 8
  xpqc.kem.accept s2, t3, t5
  srli s1, a4, 20
  srli s3, a4, 32
  xpqc.kem.accept s4, t4, s2
  srli s5, a4, 44
  xpqc.funnel a4, a4, a3, 56
  xpqc.kem.accept s6, t6, s4
  srli s7, a3, 4
  srli s8, a3, 16
  xpqc.kem.accept s9, s0, s6
  srli s10, a3, 28
  srli s11, a3, 40
  xpqc.kem.accept ra, s1, s9
  srli a3, a3, 52
  sh a5, 0(a0)
  xpqc.kem.accept a5, s3, ra
  sh t0, 0(a7)
  sh t1, 0(t2)
  xpqc.kem.accept a7, s5, a5
  sh t3, 0(t5)
  sh t4, 0(s2)
  xpqc.kem.accept t0, a4, a7
  sh t6, 0(s4)
  sh s0, 0(s6)
  xpqc.kem.accept t1, s7, t0
  sh s1, 0(s9)
  sh s3, 0(ra)
  xpqc.kem.accept t2, s8, t1
  sh s5, 0(a5)
  sh a4, 0(a7)
  xpqc.kem.accept a7, s10, t2
  sh s7, 0(t0)
  sh s8, 0(t1)
  xpqc.kem.accept t0, s11, a7
  sh s10, 0(t2)
  sh s11, 0(a7)
  xpqc.kem.accept a0, a3, t0
  sh a3, 0(t0)
  addi a2, a2, 24
  bgeu a0, a1, .Lxpqc_mlkem_reject_2
  bne a2, a6, .Lxpqc_mlkem_reject_1
.Lxpqc_mlkem_reject_2:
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
xpqc_end_function xpqc_mlkem_reject
