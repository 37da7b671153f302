// Generated from src/xpqc/codegen/kernels/mlkem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

.hidden xpqc_mlkem_gammas
xpqc_begin_function xpqc_mlkem_dot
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
  lla a5, xpqc_mlkem_gammas
  li a7, 0x8ed000008ed0000
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_1:  // 101 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld t0, 8(a1)
  ld t1, 8(a2)
  ld t2, 16(a1)
  ld t3, 16(a2)
  ld t4, 24(a1)
  ld t5, 24(a2)
  ld t6, 32(a1)
  ld s0, 32(a2)
  xpqc.kem.mac.lo s2, a3, a4, zero
  xpqc.kem.mac.hi a4, a3, a4, zero
  ld a3, 512(a1)
  ld s1, 40(a1)
  ld s3, 40(a2)
  ld s4, 512(a2)
  xpqc.kem.mac.lo s5, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  ld t1, 520(a1)
  ld s6, 520(a2)
  xpqc.kem.mac.lo s7, t3, t2, zero
  xpqc.kem.mac.hi t2, t3, t2, zero
  ld t3, 528(a1)
  ld s8, 528(a2)
  xpqc.kem.mac.lo s9, t5, t4, zero
  ld s10, 48(a1)
  ld s11, 48(a2)
  xpqc.kem.mac.hi t4, t5, t4, zero
  ld t5, 536(a1)
  ld ra, 536(a2)
  xpqc.kem.mac.lo s2, s4, a3, s2
  xpqc.kem.mac.hi s4, s4, a3, a4
  xpqc.kem.mac.lo a4, s0, t6, zero
  xpqc.kem.mac.hi t6, s0, t6, zero
  ld a3, 544(a1)
  xpqc.kem.mac.lo s5, s6, t1, s5
  xpqc.kem.mac.hi t0, s6, t1, t0
  ld s0, 56(a1)
  ld t1, 56(a2)
  xpqc.kem.mac.lo s6, s8, t3, s7
  xpqc.kem.mac.hi t2, s8, t3, t2
  ld t3, 544(a2)
  xpqc.kem.mac.lo s7, s3, s1, zero
  xpqc.kem.mac.hi s3, s3, s1, zero
  ld s1, 552(a1)
  xpqc.kem.mac.lo s8, ra, t5, s9
  xpqc.kem.mac.hi t4, ra, t5, t4
  ld t5, 552(a2)
  xpqc.kem.mac.lo s9, s11, s10, zero
  xpqc.kem.mac.hi s10, s11, s10, zero
  ld s11, 560(a1)
  xpqc.kem.mac.lo ra, t3, a3, a4
  xpqc.kem.mac.hi t3, t3, a3, t6
  ld a4, 560(a2)
  xpqc.kem.mac.lo t6, t1, s0, zero
  xpqc.kem.mac.hi t1, t1, s0, zero
  ld a3, 568(a1)
  xpqc.kem.mac.lo s7, t5, s1, s7
  xpqc.kem.mac.hi t5, t5, s1, s3
  ld s0, 568(a2)
  xpqc.kem.mac.lo s3, a4, s11, s9
  xpqc.kem.mac.hi s9, a4, s11, s10
  xpqc.kem.mac.lo t6, s0, a3, t6
  xpqc.kem.mac.hi t1, s0, a3, t1
  ld a4, 0(a5)
  xpqc.kem.mac.lo s2, a7, s4, s2
  ld a3, 8(a5)
  xpqc.kem.mac.lo s5, a7, t0, s5
  ld s0, 16(a5)
  xpqc.kem.mac.lo s6, a7, t2, s6
  ld s1, 24(a5)
  xpqc.kem.mac.lo s8, a7, t4, s8
  ld s10, 32(a5)
  xpqc.kem.mac.lo s11, a7, t3, ra
  ld ra, 40(a5)
  xpqc.kem.mac.lo s7, a7, t5, s7
  xpqc.kem.mac.lo s3, a7, s9, s3
  xpqc.kem.mac.lo t6, a7, t1, t6
  xpqc.kem.mac.hi a4, a4, s4, s2
  ld s2, 48(a5)
  ld s4, 56(a5)
  xpqc.kem.mac.hi a3, a3, t0, s5
  xpqc.kem.mac.hi s0, s0, t2, s6
  xpqc.kem.mac.hi s1, s1, t4, s8
  xpqc.kem.mac.hi t0, s10, t3, s11
  xpqc.kem.mac.hi t2, ra, t5, s7
  xpqc.kem.mac.hi t3, s2, s9, s3
  xpqc.kem.mac.hi t1, s4, t1, t6
  sd a4, 0(a0)
  sd a3, 8(a0)
  sd s0, 16(a0)
  sd s1, 24(a0)
  sd t0, 32(a0)
  sd t2, 40(a0)
  sd t3, 48(a0)
  sd t1, 56(a0)
  addi a0, a0, 64
  addi a1, a1, 64
  addi a2, a2, 64
  addi a5, a5, 64
  bne a0, a6, .Lxpqc_mlkem_dot_1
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
.Lxpqc_mlkem_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_3:  // 133 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld s0, 8(a1)
  ld s1, 8(a2)
  ld t0, 16(a1)
  ld t1, 16(a2)
  ld t2, 24(a1)
  ld t3, 24(a2)
  xpqc.kem.mac.lo t4, a3, a4, zero
  xpqc.kem.mac.hi t5, a3, a4, zero
  ld a4, 512(a1)
  ld a3, 512(a2)
  xpqc.kem.mac.lo t6, s1, s0, zero
  xpqc.kem.mac.hi s2, s1, s0, zero
  ld s0, 520(a1)
  ld s1, 520(a2)
  xpqc.kem.mac.lo s3, t1, t0, zero
  ld s4, 32(a1)
  ld s5, 32(a2)
  xpqc.kem.mac.hi t0, t1, t0, zero
  ld t1, 528(a1)
  ld s6, 528(a2)
  xpqc.kem.mac.lo s7, t3, t2, zero
  xpqc.kem.mac.hi t2, t3, t2, zero
  ld t3, 536(a1)
  ld s8, 536(a2)
  xpqc.kem.mac.lo s9, s5, s4, zero
  xpqc.kem.mac.hi s4, s5, s4, zero
  ld s5, 544(a1)
  ld s10, 544(a2)
  xpqc.kem.mac.lo t4, a3, a4, t4
  xpqc.kem.mac.hi t5, a3, a4, t5
  ld a4, 1024(a1)
  ld a3, 40(a1)
  ld s11, 40(a2)
  ld ra, 1024(a2)
  xpqc.kem.mac.lo t6, s1, s0, t6
  xpqc.kem.mac.hi s2, s1, s0, s2
  xpqc.kem.mac.lo s0, s11, a3, zero
  xpqc.kem.mac.hi s11, s11, a3, zero
  ld a3, 552(a1)
  ld s1, 552(a2)
  xpqc.kem.mac.lo s3, s6, t1, s3
  xpqc.kem.mac.hi t0, s6, t1, t0
  ld t1, 1032(a1)
  ld s6, 1032(a2)
  xpqc.kem.mac.lo s7, s8, t3, s7
  xpqc.kem.mac.hi t2, s8, t3, t2
  ld t3, 1040(a1)
  ld s8, 48(a1)
  xpqc.kem.mac.lo s9, s10, s5, s9
  xpqc.kem.mac.hi s4, s10, s5, s4
  ld s5, 48(a2)
  ld s10, 560(a1)
  xpqc.kem.mac.lo s0, s1, a3, s0
  xpqc.kem.mac.hi s11, s1, a3, s11
  xpqc.kem.mac.lo a3, s5, s8, zero
  xpqc.kem.mac.hi s5, s5, s8, zero
  ld s1, 560(a2)
  ld s8, 1040(a2)
  xpqc.kem.mac.lo t4, ra, a4, t4
  xpqc.kem.mac.lo a3, s1, s10, a3
  xpqc.kem.mac.hi s5, s1, s10, s5
  ld s1, 1048(a1)
  ld s10, 1048(a2)
  xpqc.kem.mac.hi t5, ra, a4, t5
  ld a4, 56(a1)
  xpqc.kem.mac.lo t6, s6, t1, t6
  xpqc.kem.mac.hi t1, s6, t1, s2
  ld s2, 56(a2)
  ld s6, 568(a1)
  xpqc.kem.mac.lo s3, s8, t3, s3
  xpqc.kem.mac.hi t0, s8, t3, t0
  xpqc.kem.mac.lo t3, s2, a4, zero
  xpqc.kem.mac.hi s2, s2, a4, zero
  ld a4, 568(a2)
  ld s8, 1056(a1)
  xpqc.kem.mac.lo s7, s10, s1, s7
  xpqc.kem.mac.lo t3, a4, s6, t3
  xpqc.kem.mac.hi s2, a4, s6, s2
  ld a4, 1056(a2)
  ld s6, 1064(a1)
  xpqc.kem.mac.hi t2, s10, s1, t2
  ld s1, 1064(a2)
  ld s10, 1072(a1)
  xpqc.kem.mac.lo s9, a4, s8, s9
  xpqc.kem.mac.hi s4, a4, s8, s4
  ld a4, 1072(a2)
  ld s8, 1080(a1)
  xpqc.kem.mac.lo ra, s1, s6, s0
  xpqc.kem.mac.hi s6, s1, s6, s11
  ld s0, 1080(a2)
  xpqc.kem.mac.lo s11, a4, s10, a3
  xpqc.kem.mac.hi s5, a4, s10, s5
  xpqc.kem.mac.lo t3, s0, s8, t3
  xpqc.kem.mac.hi s2, s0, s8, s2
  ld a4, 0(a5)
  xpqc.kem.mac.lo t4, a7, t5, t4
  ld a3, 8(a5)
  xpqc.kem.mac.lo t6, a7, t1, t6
  ld s0, 16(a5)
  xpqc.kem.mac.lo s3, a7, t0, s3
  ld s1, 24(a5)
  xpqc.kem.mac.lo s7, a7, t2, s7
  ld s8, 32(a5)
  xpqc.kem.mac.lo s9, a7, s4, s9
  ld s10, 40(a5)
  xpqc.kem.mac.lo ra, a7, s6, ra
  xpqc.kem.mac.lo s11, a7, s5, s11
  xpqc.kem.mac.lo t3, a7, s2, t3
  xpqc.kem.mac.hi a4, a4, t5, t4
  ld t4, 48(a5)
  ld t5, 56(a5)
  xpqc.kem.mac.hi a3, a3, t1, t6
  xpqc.kem.mac.hi s0, s0, t0, s3
  xpqc.kem.mac.hi s1, s1, t2, s7
  xpqc.kem.mac.hi t0, s8, s4, s9
  xpqc.kem.mac.hi t1, s10, s6, ra
  xpqc.kem.mac.hi t2, t4, s5, s11
  xpqc.kem.mac.hi t3, t5, s2, t3
  sd a4, 0(a0)
  sd a3, 8(a0)
  sd s0, 16(a0)
  sd s1, 24(a0)
  sd t0, 32(a0)
  sd t1, 40(a0)
  sd t2, 48(a0)
  sd t3, 56(a0)
  addi a0, a0, 64
  addi a1, a1, 64
  addi a2, a2, 64
  addi a5, a5, 64
  bne a0, a6, .Lxpqc_mlkem_dot_3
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
.Lxpqc_mlkem_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_5:  // 165 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld s0, 8(a1)
  ld s1, 8(a2)
  ld t0, 16(a1)
  ld t1, 16(a2)
  xpqc.kem.mac.lo t2, a3, a4, zero
  xpqc.kem.mac.hi t3, a3, a4, zero
  ld a4, 512(a1)
  ld a3, 512(a2)
  xpqc.kem.mac.lo t4, s1, s0, zero
  xpqc.kem.mac.hi t5, s1, s0, zero
  ld s0, 520(a1)
  ld s1, 24(a1)
  ld t6, 24(a2)
  ld s2, 520(a2)
  xpqc.kem.mac.lo s3, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  ld t1, 528(a1)
  ld s4, 528(a2)
  xpqc.kem.mac.lo s5, t6, s1, zero
  xpqc.kem.mac.hi t6, t6, s1, zero
  ld s1, 536(a1)
  ld s6, 536(a2)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t3, a3, a4, t3
  ld a4, 1024(a1)
  ld a3, 1024(a2)
  xpqc.kem.mac.lo t4, s2, s0, t4
  xpqc.kem.mac.hi t5, s2, s0, t5
  ld s0, 1032(a1)
  ld s2, 1032(a2)
  xpqc.kem.mac.lo s3, s4, t1, s3
  ld s7, 32(a1)
  ld s8, 32(a2)
  xpqc.kem.mac.hi t0, s4, t1, t0
  ld t1, 1040(a1)
  xpqc.kem.mac.lo s4, s8, s7, zero
  xpqc.kem.mac.hi s7, s8, s7, zero
  ld s8, 544(a1)
  ld s9, 544(a2)
  ld s10, 1040(a2)
  xpqc.kem.mac.lo s5, s6, s1, s5
  xpqc.kem.mac.hi t6, s6, s1, t6
  ld s1, 1048(a1)
  ld s6, 1048(a2)
  xpqc.kem.mac.lo s4, s9, s8, s4
  xpqc.kem.mac.hi s7, s9, s8, s7
  ld s8, 1056(a1)
  ld s9, 1056(a2)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t3, a3, a4, t3
  ld a4, 1536(a1)
  ld a3, 40(a1)
  ld s11, 40(a2)
  ld ra, 1536(a2)
  xpqc.kem.mac.lo t4, s2, s0, t4
  xpqc.kem.mac.hi t5, s2, s0, t5
  xpqc.kem.mac.lo s2, s11, a3, zero
  xpqc.kem.mac.hi s11, s11, a3, zero
  ld a3, 552(a1)
  ld s0, 552(a2)
  xpqc.kem.mac.lo s3, s10, t1, s3
  xpqc.kem.mac.hi t0, s10, t1, t0
  xpqc.kem.mac.lo t1, s0, a3, s2
  xpqc.kem.mac.hi s2, s0, a3, s11
  ld a3, 1064(a1)
  ld s0, 1064(a2)
  ld s10, 1544(a1)
  ld s11, 1544(a2)
  xpqc.kem.mac.lo s5, s6, s1, s5
  xpqc.kem.mac.hi t6, s6, s1, t6
  ld s1, 1552(a1)
  ld s6, 48(a1)
  xpqc.kem.mac.lo s4, s9, s8, s4
  xpqc.kem.mac.hi s7, s9, s8, s7
  ld s8, 48(a2)
  ld s9, 560(a1)
  xpqc.kem.mac.lo t1, s0, a3, t1
  xpqc.kem.mac.hi s2, s0, a3, s2
  xpqc.kem.mac.lo a3, s8, s6, zero
  xpqc.kem.mac.hi s6, s8, s6, zero
  ld s0, 560(a2)
  ld s8, 1072(a1)
  xpqc.kem.mac.lo t2, ra, a4, t2
  xpqc.kem.mac.lo a3, s0, s9, a3
  xpqc.kem.mac.hi s6, s0, s9, s6
  ld s0, 1072(a2)
  ld s9, 1552(a2)
  xpqc.kem.mac.hi t3, ra, a4, t3
  ld a4, 1560(a1)
  xpqc.kem.mac.lo ra, s0, s8, a3
  xpqc.kem.mac.hi s6, s0, s8, s6
  ld a3, 56(a1)
  ld s0, 56(a2)
  xpqc.kem.mac.lo t4, s11, s10, t4
  xpqc.kem.mac.hi t5, s11, s10, t5
  xpqc.kem.mac.lo s8, s0, a3, zero
  xpqc.kem.mac.hi s10, s0, a3, zero
  ld a3, 568(a1)
  ld s0, 568(a2)
  xpqc.kem.mac.lo s3, s9, s1, s3
  xpqc.kem.mac.hi t0, s9, s1, t0
  xpqc.kem.mac.lo s8, s0, a3, s8
  xpqc.kem.mac.hi s9, s0, a3, s10
  ld a3, 1080(a1)
  ld s0, 1080(a2)
  ld s1, 1560(a2)
  ld s10, 1568(a1)
  xpqc.kem.mac.lo s8, s0, a3, s8
  xpqc.kem.mac.hi s9, s0, a3, s9
  ld a3, 1568(a2)
  ld s0, 1576(a1)
  xpqc.kem.mac.lo s5, s1, a4, s5
  xpqc.kem.mac.hi t6, s1, a4, t6
  ld a4, 1576(a2)
  ld s1, 1584(a1)
  xpqc.kem.mac.lo s4, a3, s10, s4
  xpqc.kem.mac.hi s7, a3, s10, s7
  ld a3, 1584(a2)
  ld s10, 1592(a1)
  xpqc.kem.mac.lo t1, a4, s0, t1
  xpqc.kem.mac.hi s2, a4, s0, s2
  ld a4, 1592(a2)
  xpqc.kem.mac.lo s11, a3, s1, ra
  xpqc.kem.mac.hi s6, a3, s1, s6
  xpqc.kem.mac.lo s8, a4, s10, s8
  xpqc.kem.mac.hi s9, a4, s10, s9
  ld a4, 0(a5)
  xpqc.kem.mac.lo t2, a7, t3, t2
  ld a3, 8(a5)
  xpqc.kem.mac.lo t4, a7, t5, t4
  ld s0, 16(a5)
  xpqc.kem.mac.lo s3, a7, t0, s3
  ld s1, 24(a5)
  xpqc.kem.mac.lo s5, a7, t6, s5
  ld s10, 32(a5)
  xpqc.kem.mac.lo s4, a7, s7, s4
  ld ra, 40(a5)
  xpqc.kem.mac.lo t1, a7, s2, t1
  xpqc.kem.mac.lo s11, a7, s6, s11
  xpqc.kem.mac.lo s8, a7, s9, s8
  xpqc.kem.mac.hi a4, a4, t3, t2
  ld t2, 48(a5)
  ld t3, 56(a5)
  xpqc.kem.mac.hi a3, a3, t5, t4
  xpqc.kem.mac.hi s0, s0, t0, s3
  xpqc.kem.mac.hi s1, s1, t6, s5
  xpqc.kem.mac.hi t0, s10, s7, s4
  xpqc.kem.mac.hi t1, ra, s2, t1
  xpqc.kem.mac.hi t2, t2, s6, s11
  xpqc.kem.mac.hi t3, t3, s9, s8
  sd a4, 0(a0)
  sd a3, 8(a0)
  sd s0, 16(a0)
  sd s1, 24(a0)
  sd t0, 32(a0)
  sd t1, 40(a0)
  sd t2, 48(a0)
  sd t3, 56(a0)
  addi a0, a0, 64
  addi a1, a1, 64
  addi a2, a2, 64
  addi a5, a5, 64
  bne a0, a6, .Lxpqc_mlkem_dot_5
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
xpqc_end_function xpqc_mlkem_dot

.section .rodata.xpqc_mlkem_gammas, "a", @progbits
.balign 8
.globl xpqc_mlkem_gammas
.type xpqc_mlkem_gammas, @object
xpqc_mlkem_gammas:
  .dword 0x0000044f000008b2, 0x00000b53000001ae, 0x00000ad60000022b, 0x000009b60000034b
  .dword 0x000004e30000081e, 0x0000099a00000367, 0x000006f30000060e, 0x00000c9800000069
  .dword 0x00000b5b000001a6, 0x00000ab60000024b, 0x00000c50000000b1, 0x000000eb00000c16
  .dword 0x0000012300000bde, 0x000001cc00000b35, 0x000006db00000626, 0x0000068c00000675
  .dword 0x000000f600000c0b, 0x000009f70000030a, 0x0000087a00000487, 0x0000009300000c6e
  .dword 0x00000309000009f8, 0x00000736000005cb, 0x0000025a00000aa7, 0x000008a20000045f
  .dword 0x00000636000006cb, 0x00000a7d00000284, 0x0000036800000999, 0x00000ba40000015d
  .dword 0x00000b5f000001a2, 0x00000bb800000149, 0x0000009c00000c65, 0x0000004b00000cb6
  .dword 0x000009d000000331, 0x000008b800000449, 0x00000aa60000025b, 0x00000a9f00000262
  .dword 0x000007d70000052a, 0x00000505000007fc, 0x000005b900000748, 0x00000b8100000180
  .dword 0x000004bf00000842, 0x0000008800000c79, 0x0000083f000004c2, 0x00000537000007ca
  .dword 0x0000036a00000997, 0x00000c25000000dc, 0x000004a30000085e, 0x0000067b00000686
  .dword 0x000004a100000860, 0x000005fa00000707, 0x000004fe00000803, 0x000009e70000031a
  .dword 0x000005e60000071b, 0x00000356000009ab, 0x000003660000099b, 0x00000b23000001de
  .dword 0x0000006c00000c95, 0x0000013400000bcd, 0x0000091d000003e4, 0x00000922000003df
  .dword 0x00000943000003be, 0x000005b40000074d, 0x0000070f000005f2, 0x000006a50000065c
.size xpqc_mlkem_gammas, . - xpqc_mlkem_gammas
