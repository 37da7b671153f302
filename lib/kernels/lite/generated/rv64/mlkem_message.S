// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_add_message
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
  li a6, 0x200040008001
  li a5, 0x1000100010001
  li a7, 0xaf700000af7
  li a4, 0x10001000100010
  li t0, 0x80000000800
  addi t1, a0, 512
  .balign 4
.Lxpqc_mlkem_add_message_1:  // 83 instructions, 2 stall cycles in the model (CVA6)
  lbu t2, 0(a1)
  lbu t3, 1(a1)
  lbu t4, 2(a1)
  lbu t5, 3(a1)
  lbu t6, 4(a1)
  lbu a3, 5(a1)
  mul a2, t2, a6
  mul t2, t3, a6
  mul t3, t4, a6
  mul t4, t5, a6
  mul t5, t6, a6
  mul a3, a3, a6
  ld t6, 0(a0)
  lbu s2, 6(a1)
  ld s0, 8(a0)
  ld s1, 16(a0)
  ld s3, 24(a0)
  ld s4, 32(a0)
  ld s5, 40(a0)
  ld s6, 48(a0)
  ld s7, 56(a0)
  ld s8, 64(a0)
  ld s9, 72(a0)
  lbu s10, 7(a1)
  ld s11, 80(a0)
  mul s2, s2, a6
  mul ra, s10, a6
  and s10, a2, a5
  and a2, a2, a4
  xpqc.kem.mac.lo t6, s10, a7, t6
  ld s10, 88(a0)
  xpqc.kem.mac.lo a2, a2, t0, s0
  ld s0, 96(a0)
  sd t6, 0(a0)
  ld t6, 104(a0)
  sd a2, 8(a0)
  and a2, t2, a5
  and t2, t2, a4
  xpqc.kem.mac.lo a2, a2, a7, s1
  ld s1, 112(a0)
  xpqc.kem.mac.lo t2, t2, t0, s3
  ld s3, 120(a0)
  sd a2, 16(a0)
  and a2, t3, a5
  and t3, t3, a4
  xpqc.kem.mac.lo a2, a2, a7, s4
  and s4, t4, a5
  and t4, t4, a4
  xpqc.kem.mac.lo t3, t3, t0, s5
  and s5, t5, a5
  and t5, t5, a4
  xpqc.kem.mac.lo s4, s4, a7, s6
  and s6, a3, a5
  and a3, a3, a4
  xpqc.kem.mac.lo t4, t4, t0, s7
  and s7, s2, a5
  and s2, s2, a4
  xpqc.kem.mac.lo s5, s5, a7, s8
  and s8, ra, a5
  and ra, ra, a4
  xpqc.kem.mac.lo t5, t5, t0, s9
  xpqc.kem.mac.lo s6, s6, a7, s11
  xpqc.kem.mac.lo a3, a3, t0, s10
  xpqc.kem.mac.lo s0, s7, a7, s0
  xpqc.kem.mac.lo t6, s2, t0, t6
  xpqc.kem.mac.lo s1, s8, a7, s1
  xpqc.kem.mac.lo s2, ra, t0, s3
  sd t2, 24(a0)
  sd a2, 32(a0)
  sd t3, 40(a0)
  sd s4, 48(a0)
  sd t4, 56(a0)
  sd s5, 64(a0)
  sd t5, 72(a0)
  sd s6, 80(a0)
  sd a3, 88(a0)
  sd s0, 96(a0)
  sd t6, 104(a0)
  sd s1, 112(a0)
  sd s2, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 8
  bne a0, t1, .Lxpqc_mlkem_add_message_1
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
xpqc_end_function xpqc_mlkem_add_message
