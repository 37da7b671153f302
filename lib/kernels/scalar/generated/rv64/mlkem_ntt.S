// Generated from src/xpqc/codegen/kernels/mlkem_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_ntt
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
  li a7, 3329
  lla a5, xpqc_mlkem_ntt_from_layer_7
  mv a6, a0
  addi t4, a6, 32
  ld t0, 0(a5)
  ld t1, 8(a5)
  ld t2, 16(a5)
  ld t3, 24(a5)
  .balign 4
.Lxpqc_mlkem_ntt_1:  // 182 instructions, 6 stall cycles in the model (CVA6)
  li t5, 23303
  lhu t6, 352(a6)
  lhu a4, 416(a6)
  lhu a3, 224(a6)
  lhu a2, 480(a6)
  lhu a1, 448(a6)
  lhu s2, 96(a6)
  add a3, a3, t5
  lhu s3, 160(a6)
  lhu s4, 192(a6)
  lhu s5, 288(a6)
  lhu s6, 320(a6)
  lhu s7, 384(a6)
  add s2, s2, t5
  add s3, s3, t5
  add s4, s4, t5
  lhu s8, 32(a6)
  lhu s9, 64(a6)
  lhu s10, 128(a6)
  lhu s11, 256(a6)
  add s8, s8, t5
  add s9, s9, t5
  add s10, s10, t5
  lhu ra, 0(a6)
  mul a2, a2, t0
  mul t6, t6, t0
  mul a4, a4, t0
  mulhu a2, a2, a7
  mul a1, a1, t0
  mulhu t6, t6, a7
  mulhu a4, a4, a7
  mulhu a1, a1, a7
  mul s5, s5, t0
  mul s6, s6, t0
  mul s7, s7, t0
  mulhu s5, s5, a7
  mulhu s6, s6, a7
  mulhu s7, s7, a7
  mul s11, s11, t0
  sub s0, a3, a2
  add a3, a3, a2
  sub a2, s2, t6
  add s2, s2, t6
  sub t6, s3, a4
  add s3, s3, a4
  sub a4, s4, a1
  add s4, s4, a1
  sub a1, s8, s5
  add s8, s8, s5
  sub s5, s9, s6
  ld s1, 32(a5)
  add s9, s9, s6
  sub s6, s10, s7
  add s10, s10, s7
  add ra, ra, t5
  mul t5, a3, t1
  mul s7, s0, t2
  mul s3, s3, t1
  mulhu a3, t5, a7
  mulhu s0, s7, a7
  mul t5, s4, t1
  mul t6, t6, t2
  mul s4, a4, t2
  mulhu a4, s3, a7
  mulhu t5, t5, a7
  mulhu t6, t6, a7
  mulhu s3, s4, a7
  mul s4, s10, t1
  mul s6, s6, t2
  mulhu s7, s11, a7
  mulhu s4, s4, a7
  mulhu s6, s6, a7
  ld s10, 40(a5)
  sub s11, ra, s7
  add ra, ra, s7
  sub s7, ra, s4
  add ra, ra, s4
  sub s4, s8, a4
  add s8, s8, a4
  sub a4, s9, t5
  add s9, s9, t5
  sub t5, s2, a3
  add s2, s2, a3
  sub a3, s11, s6
  add s11, s11, s6
  sub s6, a1, t6
  add a1, a1, t6
  sub t6, s5, s3
  add s5, s5, s3
  sub s3, a2, s0
  add a2, a2, s0
  mul s2, s2, t3
  mul t5, t5, s1
  mul a2, a2, s10
  mulhu s0, s2, a7
  mulhu t5, t5, a7
  mulhu a2, a2, a7
  mul s2, s9, t3
  mul s9, a4, s1
  mul s5, s5, s10
  mulhu a4, s2, a7
  mulhu s1, s9, a7
  mulhu s2, s5, a7
  ld s5, 48(a5)
  ld s9, 56(a5)
  sub s10, ra, a4
  add ra, ra, a4
  sub a4, s8, s0
  add s8, s8, s0
  sub s0, s7, s1
  add s7, s7, s1
  sub s1, s4, t5
  add s4, s4, t5
  sub t5, s11, s2
  add s11, s11, s2
  sub s2, a1, a2
  add a1, a1, a2
  mul s3, s3, s5
  mul t6, t6, s5
  mul s5, s8, s9
  mulhu a2, s3, a7
  mulhu t6, t6, a7
  mulhu s3, s5, a7
  ld s5, 64(a5)
  ld s8, 72(a5)
  sub s9, a3, t6
  add a3, a3, t6
  sub t6, s6, a2
  add s6, s6, a2
  sub a2, ra, s3
  add ra, ra, s3
  ld s3, 80(a5)
  sh ra, 0(a6)
  ld ra, 88(a5)
  sh a2, 32(a6)
  ld a2, 96(a5)
  mul s5, a4, s5
  mul s4, s4, s8
  mul s3, s1, s3
  mul s8, a1, ra
  mul s2, s2, a2
  mulhu a4, s5, a7
  mulhu a2, s4, a7
  mulhu a1, s3, a7
  mulhu s1, s8, a7
  mulhu s2, s2, a7
  ld s3, 104(a5)
  ld s4, 112(a5)
  sub s5, s10, a4
  add s10, s10, a4
  sub a4, s7, a2
  add s7, s7, a2
  sub a2, s0, a1
  add s0, s0, a1
  sub a1, s11, s1
  add s11, s11, s1
  sub s1, t5, s2
  add t5, t5, s2
  sh s10, 64(a6)
  sh s5, 96(a6)
  sh s7, 128(a6)
  sh a4, 160(a6)
  sh s0, 192(a6)
  sh a2, 224(a6)
  sh s11, 256(a6)
  sh a1, 288(a6)
  sh t5, 320(a6)
  sh s1, 352(a6)
  mul t5, s6, s3
  mul t6, t6, s4
  mulhu a4, t5, a7
  mulhu a2, t6, a7
  sub a1, a3, a4
  add a3, a3, a4
  sub a4, s9, a2
  add s9, s9, a2
  sh a3, 384(a6)
  sh a1, 416(a6)
  sh s9, 448(a6)
  sh a4, 480(a6)
  addi a6, a6, 2
  bne a6, t4, .Lxpqc_mlkem_ntt_1
  lla a5, xpqc_mlkem_ntt_from_layer_3
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_ntt_2:  // 138 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  lhu t0, 28(a0)
  lhu t1, 30(a0)
  lhu t2, 20(a0)
  lhu t3, 22(a0)
  lhu t4, 24(a0)
  lhu t5, 26(a0)
  lhu a3, 12(a0)
  lhu a2, 14(a0)
  ld a1, 8(a5)
  lhu t6, 16(a0)
  lhu s2, 18(a0)
  lhu s0, 4(a0)
  lhu s1, 6(a0)
  lhu s3, 8(a0)
  lhu s4, 10(a0)
  lhu s5, 0(a0)
  lhu s6, 2(a0)
  mul t0, t0, a4
  mul t1, t1, a4
  mul t2, t2, a4
  mulhu t0, t0, a7
  mulhu t1, t1, a7
  mul t3, t3, a4
  mul t4, t4, a4
  mul t5, t5, a4
  mulhu t2, t2, a7
  mulhu t3, t3, a7
  mulhu t4, t4, a7
  mulhu t5, t5, a7
  mul t6, t6, a4
  mul s2, s2, a4
  ld a4, 16(a5)
  sub s7, a3, t0
  add a3, a3, t0
  sub t0, a2, t1
  add a2, a2, t1
  sub t1, s0, t2
  add s0, s0, t2
  sub t2, s1, t3
  add s1, s1, t3
  sub t3, s3, t4
  add s3, s3, t4
  sub t4, s4, t5
  add s4, s4, t5
  ld t5, 24(a5)
  mul s8, a3, a1
  mul s9, a2, a1
  mul s7, s7, a4
  mul t0, t0, a4
  mulhu a3, s8, a7
  mulhu a2, s9, a7
  mulhu s7, s7, a7
  mulhu t0, t0, a7
  mul s3, s3, a1
  mul s4, s4, a1
  mul t3, t3, a4
  mul t4, t4, a4
  mulhu a4, t6, a7
  mulhu a1, s2, a7
  mulhu t6, s3, a7
  mulhu s2, s4, a7
  mulhu t3, t3, a7
  mulhu t4, t4, a7
  ld s3, 32(a5)
  ld s4, 40(a5)
  sub s8, s0, a3
  add s0, s0, a3
  sub a3, s1, a2
  add s1, s1, a2
  sub a2, t1, s7
  add t1, t1, s7
  sub s7, t2, t0
  add t2, t2, t0
  sub t0, s5, a4
  ld s9, 48(a5)
  add s5, s5, a4
  sub a4, s6, a1
  add s6, s6, a1
  sub a1, s5, t6
  add s5, s5, t6
  sub t6, s6, s2
  add s6, s6, s2
  sub s2, t0, t3
  add t0, t0, t3
  sub t3, a4, t4
  add a4, a4, t4
  mul t4, s0, t5
  mul t5, s1, t5
  mul s8, s8, s3
  mul s3, a3, s3
  mul t1, t1, s4
  mul t2, t2, s4
  mul s4, a2, s9
  mul s7, s7, s9
  mulhu a3, t4, a7
  mulhu a2, t5, a7
  mulhu s0, s8, a7
  mulhu s1, s3, a7
  mulhu t1, t1, a7
  mulhu t2, t2, a7
  mulhu t4, s4, a7
  mulhu t5, s7, a7
  sub s3, s5, a3
  add s5, s5, a3
  sub a3, s6, a2
  add s6, s6, a2
  sub a2, a1, s0
  add a1, a1, s0
  sub s0, t6, s1
  add t6, t6, s1
  sub s1, t0, t1
  add t0, t0, t1
  sub t1, a4, t2
  add a4, a4, t2
  sub t2, s2, t4
  add s2, s2, t4
  sub t4, t3, t5
  add t3, t3, t5
  sh s5, 0(a0)
  sh s3, 4(a0)
  sh s6, 2(a0)
  sh a3, 6(a0)
  sh a1, 8(a0)
  sh a2, 12(a0)
  sh t6, 10(a0)
  sh s0, 14(a0)
  sh t0, 16(a0)
  sh s1, 20(a0)
  sh a4, 18(a0)
  sh t1, 22(a0)
  sh s2, 24(a0)
  sh t2, 28(a0)
  sh t3, 26(a0)
  sh t4, 30(a0)
  addi a0, a0, 32
  addi a5, a5, 56
  bne a0, a6, .Lxpqc_mlkem_ntt_2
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
xpqc_end_function xpqc_mlkem_ntt

xpqc_begin_function xpqc_mlkem_ntt_noise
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
  li a6, 687
  li a7, 749
  li t0, 1432
  li t1, 1600
  li t2, 630
  li t3, 40
  li t4, 848
  li a4, 0xd010d010d010d01
  li t5, 0x7509750975097509
  mv a5, a0
  addi t6, a5, 64
  .balign 4
.Lxpqc_mlkem_ntt_noise_1:  // 75 instructions, 3 stall cycles in the model (CVA6)
  ld a3, 0(a5)
  ld a2, 64(a5)
  ld a1, 128(a5)
  ld s0, 192(a5)
  ld s1, 256(a5)
  ld s2, 320(a5)
  ld s3, 384(a5)
  ld s4, 448(a5)
  add a3, a3, t5
  sub a2, a2, a4
  sub a1, a1, a4
  sub s0, s0, a4
  sub s1, s1, a4
  sub s2, s2, a4
  sub s3, s3, a4
  sub s4, s4, a4
  mul s1, s1, t1
  mul s5, a1, a7
  mul s6, s3, t3
  mul a1, a1, t3
  mul s3, s3, a7
  mul s7, a2, a6
  mul s8, s0, t0
  mul s9, s2, t2
  mul s10, s4, t4
  mul s11, a2, t2
  sub ra, a3, s1
  add a3, a3, s1
  add s5, s5, s6
  add a1, a1, s3
  sub s1, ra, s5
  add ra, ra, s5
  sub s3, a3, a1
  add a3, a3, a1
  add s7, s7, s8
  mul a1, s0, t4
  mul s5, s2, a6
  mul s6, s4, t0
  mul s8, a2, t0
  mul a2, a2, t4
  sub s7, s7, s9
  sub s11, s11, a1
  sub s7, s7, s10
  add s11, s11, s5
  sub a1, s1, s7
  add s1, s1, s7
  sub s11, s11, s6
  mul s5, s0, a6
  mul s6, s2, t4
  mul s7, s4, t2
  mul s9, s0, t2
  mul s0, s2, t0
  mul s2, s4, a6
  add s4, ra, s11
  sub ra, ra, s11
  sub s8, s8, s5
  add a2, a2, s9
  add s8, s8, s6
  sub a2, a2, s0
  sub s8, s8, s7
  sub a2, a2, s2
  sub s0, s3, s8
  add s3, s3, s8
  add s2, a3, a2
  sub a3, a3, a2
  sd a1, 0(a5)
  sd s1, 64(a5)
  sd s4, 128(a5)
  sd ra, 192(a5)
  sd s0, 256(a5)
  sd s3, 320(a5)
  sd s2, 384(a5)
  sd a3, 448(a5)
  addi a5, a5, 8
  bne a5, t6, .Lxpqc_mlkem_ntt_noise_1
  li a6, 3329
  lla a5, xpqc_mlkem_ntt_noise_from_layer_4
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_ntt_noise_2:  // 353 instructions, 8 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  lhu t0, 60(a0)
  lhu t1, 44(a0)
  lhu t2, 52(a0)
  lhu t3, 56(a0)
  lhu a3, 28(a0)
  ld a2, 8(a5)
  lhu t4, 36(a0)
  lhu t5, 40(a0)
  lhu a1, 12(a0)
  lhu t6, 48(a0)
  lhu s0, 20(a0)
  lhu s1, 24(a0)
  lhu s2, 32(a0)
  lhu s3, 4(a0)
  lhu s4, 8(a0)
  lhu s5, 16(a0)
  lhu s6, 0(a0)
  mul t0, t0, a4
  mul t1, t1, a4
  mul t2, t2, a4
  mulhu t0, t0, a6
  mul t3, t3, a4
  mulhu t1, t1, a6
  mulhu t2, t2, a6
  mulhu t3, t3, a6
  mul t4, t4, a4
  mul t5, t5, a4
  mul t6, t6, a4
  mulhu t4, t4, a6
  mulhu t5, t5, a6
  mulhu t6, t6, a6
  mul s2, s2, a4
  ld a4, 16(a5)
  sub s7, a3, t0
  add a3, a3, t0
  sub t0, a1, t1
  add a1, a1, t1
  sub t1, s0, t2
  add s0, s0, t2
  sub t2, s1, t3
  add s1, s1, t3
  ld t3, 24(a5)
  sub s8, s3, t4
  add s3, s3, t4
  ld t4, 32(a5)
  sub s9, s4, t5
  add s4, s4, t5
  sub t5, s5, t6
  add s5, s5, t6
  mul t6, a3, a2
  mul s7, s7, a4
  mul s10, s0, a2
  mulhu a3, t6, a6
  mulhu s0, s7, a6
  mul t6, s1, a2
  mul t1, t1, a4
  mul t2, t2, a4
  mulhu s1, s10, a6
  mulhu t6, t6, a6
  mulhu t1, t1, a6
  mulhu t2, t2, a6
  mul s5, s5, a2
  mul t5, t5, a4
  mulhu a4, s2, a6
  mulhu a2, s5, a6
  mulhu t5, t5, a6
  ld s2, 40(a5)
  ld s5, 48(a5)
  sub s7, a1, a3
  add a1, a1, a3
  sub a3, t0, s0
  add t0, t0, s0
  sub s0, s3, s1
  add s3, s3, s1
  sub s1, s4, t6
  add s4, s4, t6
  sub t6, s8, t1
  add s8, s8, t1
  sub t1, s9, t2
  add s9, s9, t2
  ld t2, 56(a5)
  ld s10, 64(a5)
  sub s11, s6, a4
  add s6, s6, a4
  sub a4, s11, t5
  sub ra, s6, a2
  add s6, s6, a2
  ld a2, 72(a5)
  add s11, s11, t5
  mul t5, a1, t3
  mul s7, s7, t4
  mul t0, t0, s2
  mul a3, a3, s5
  mulhu a1, t5, a6
  mulhu t5, s7, a6
  mulhu t0, t0, a6
  mulhu a3, a3, a6
  mul t3, s4, t3
  mul t4, s1, t4
  mul s2, s9, s2
  mul t1, t1, s5
  mulhu s1, t3, a6
  mulhu t3, t4, a6
  mulhu t4, s2, a6
  mulhu t1, t1, a6
  ld s2, 80(a5)
  ld s4, 88(a5)
  ld s5, 96(a5)
  sub s7, s3, a1
  add s3, s3, a1
  sub a1, s0, t5
  add s0, s0, t5
  sub t5, s8, t0
  add s8, s8, t0
  ld t0, 104(a5)
  sub s9, s6, s1
  add s6, s6, s1
  sub s1, ra, t3
  add ra, ra, t3
  sub t3, s11, t4
  add s11, s11, t4
  sub t4, a4, t1
  add a4, a4, t1
  sub t1, t6, a3
  add t6, t6, a3
  ld a3, 112(a5)
  mul t2, s3, t2
  mul s3, s7, s10
  mul s7, s0, a2
  mul s2, a1, s2
  mul s4, s8, s4
  mul t5, t5, s5
  mul t0, t6, t0
  mul t1, t1, a3
  mulhu a3, t2, a6
  mulhu a2, s3, a6
  mulhu a1, s7, a6
  mulhu s0, s2, a6
  mulhu t2, s4, a6
  mulhu t5, t5, a6
  mulhu t0, t0, a6
  mulhu t1, t1, a6
  ld t6, 0(a5)
  lhu s2, 38(a0)
  lhu s3, 42(a0)
  lhu s4, 34(a0)
  lhu s5, 14(a0)
  lhu s7, 46(a0)
  lhu s8, 6(a0)
  sub s10, s6, a3
  add s6, s6, a3
  lhu a3, 10(a0)
  sh s6, 0(a0)
  lhu s6, 50(a0)
  sh s10, 4(a0)
  sub s10, s9, a2
  add s9, s9, a2
  lhu a2, 18(a0)
  sh s9, 8(a0)
  lhu s9, 54(a0)
  sh s10, 12(a0)
  sub s10, ra, a1
  add ra, ra, a1
  lhu a1, 22(a0)
  sh ra, 16(a0)
  lhu ra, 58(a0)
  sh s10, 20(a0)
  sub s10, s1, s0
  add s1, s1, s0
  lhu s0, 26(a0)
  sh s1, 24(a0)
  lhu s1, 62(a0)
  sh s10, 28(a0)
  sub s10, s11, t2
  add s11, s11, t2
  lhu t2, 30(a0)
  sh s11, 32(a0)
  ld s11, 8(a5)
  sh s10, 36(a0)
  sub s10, t3, t5
  add t3, t3, t5
  lhu t5, 2(a0)
  sh t3, 40(a0)
  sub t3, a4, t0
  add a4, a4, t0
  sub t0, t4, t1
  add t4, t4, t1
  sh s10, 44(a0)
  sh a4, 48(a0)
  sh t3, 52(a0)
  sh t4, 56(a0)
  sh t0, 60(a0)
  mul t0, s1, t6
  mul t1, s7, t6
  mul t3, s9, t6
  mulhu a4, t0, a6
  mul t0, ra, t6
  mulhu s1, t1, a6
  mulhu t1, t3, a6
  mulhu t0, t0, a6
  mul t3, s2, t6
  mul t4, s3, t6
  mul s2, s6, t6
  mulhu t3, t3, a6
  mulhu t4, t4, a6
  mulhu s2, s2, a6
  mul t6, s4, t6
  ld s3, 16(a5)
  sub s4, t2, a4
  add t2, t2, a4
  sub a4, s5, s1
  add s5, s5, s1
  sub s1, a1, t1
  add a1, a1, t1
  sub t1, s0, t0
  add s0, s0, t0
  ld t0, 24(a5)
  sub s6, s8, t3
  add s8, s8, t3
  ld t3, 32(a5)
  sub s7, a3, t4
  add a3, a3, t4
  sub t4, a2, s2
  add a2, a2, s2
  mul t2, t2, s11
  mul s2, s4, s3
  mul s4, a1, s11
  mulhu a1, t2, a6
  mulhu t2, s2, a6
  mul s2, s0, s11
  mul s9, s1, s3
  mul t1, t1, s3
  mulhu s0, s4, a6
  mulhu s1, s2, a6
  mulhu s2, s9, a6
  mulhu t1, t1, a6
  mul s4, a2, s11
  mul t4, t4, s3
  mulhu a2, t6, a6
  mulhu t6, s4, a6
  mulhu t4, t4, a6
  ld s3, 40(a5)
  ld s4, 48(a5)
  sub s9, s5, a1
  add s5, s5, a1
  sub a1, a4, t2
  add a4, a4, t2
  sub t2, s8, s0
  add s8, s8, s0
  sub s0, a3, s1
  add a3, a3, s1
  sub s1, s6, s2
  add s6, s6, s2
  sub s2, s7, t1
  add s7, s7, t1
  ld t1, 56(a5)
  ld s10, 64(a5)
  sub s11, t5, a2
  add t5, t5, a2
  sub a2, s11, t4
  sub ra, t5, t6
  add t5, t5, t6
  ld t6, 72(a5)
  add s11, s11, t4
  mul t4, s5, t0
  mul s5, s9, t3
  mul s9, a4, s3
  mul a4, a1, s4
  mulhu a1, t4, a6
  mulhu t4, s5, a6
  mulhu s5, s9, a6
  mulhu a4, a4, a6
  mul t0, a3, t0
  mul t3, s0, t3
  mul s3, s7, s3
  mul s2, s2, s4
  mulhu a3, t0, a6
  mulhu s0, t3, a6
  mulhu t0, s3, a6
  mulhu t3, s2, a6
  ld s2, 80(a5)
  ld s3, 88(a5)
  ld s4, 96(a5)
  sub s7, s8, a1
  add s8, s8, a1
  sub a1, t2, t4
  add t2, t2, t4
  sub t4, s6, s5
  add s6, s6, s5
  ld s5, 104(a5)
  sub s9, t5, a3
  add t5, t5, a3
  sub a3, ra, s0
  add ra, ra, s0
  sub s0, s11, t0
  add s11, s11, t0
  sub t0, a2, t3
  add a2, a2, t3
  sub t3, s1, a4
  add s1, s1, a4
  ld a4, 112(a5)
  mul t1, s8, t1
  mul s7, s7, s10
  mul t2, t2, t6
  mul t6, a1, s2
  mul s2, s6, s3
  mul t4, t4, s4
  mul s3, s1, s5
  mul t3, t3, a4
  mulhu a4, t1, a6
  mulhu a1, s7, a6
  mulhu s1, t2, a6
  mulhu t1, t6, a6
  mulhu t2, s2, a6
  mulhu t4, t4, a6
  mulhu t6, s3, a6
  mulhu t3, t3, a6
  sub s2, t5, a4
  add t5, t5, a4
  sub a4, s9, a1
  add s9, s9, a1
  sub a1, ra, s1
  add ra, ra, s1
  sub s1, a3, t1
  add a3, a3, t1
  sub t1, s11, t2
  add s11, s11, t2
  sub t2, s0, t4
  add s0, s0, t4
  sub t4, a2, t6
  add a2, a2, t6
  sub t6, t0, t3
  add t0, t0, t3
  sh t5, 2(a0)
  sh s2, 6(a0)
  sh s9, 10(a0)
  sh a4, 14(a0)
  sh ra, 18(a0)
  sh a1, 22(a0)
  sh a3, 26(a0)
  sh s1, 30(a0)
  sh s11, 34(a0)
  sh t1, 38(a0)
  sh s0, 42(a0)
  sh t2, 46(a0)
  sh a2, 50(a0)
  sh t4, 54(a0)
  sh t0, 58(a0)
  sh t6, 62(a0)
  addi a0, a0, 64
  addi a5, a5, 120
  bne a0, a7, .Lxpqc_mlkem_ntt_noise_2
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
xpqc_end_function xpqc_mlkem_ntt_noise

xpqc_begin_function xpqc_mlkem_inverse_ntt_add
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
  li a7, 3329
  lla a5, xpqc_mlkem_inverse_ntt_add_from_layer_1
  mv a6, a0
  addi t4, a6, 512
  ld t0, 0(a5)
  ld t1, 8(a5)
  ld t2, 16(a5)
  ld t3, 24(a5)
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_1:  // 123 instructions, 2 stall cycles in the model (CVA6)
  lhu t5, 24(a6)
  lhu t6, 26(a6)
  li a5, 23303
  lhu a4, 28(a6)
  lhu a3, 30(a6)
  add t5, t5, a5
  add t6, t6, a5
  lhu a2, 8(a6)
  lhu s2, 10(a6)
  lhu s3, 16(a6)
  lhu s4, 18(a6)
  sub s0, t5, a4
  add t5, t5, a4
  sub a4, t6, a3
  add t6, t6, a3
  lhu a3, 12(a6)
  lhu s1, 14(a6)
  lhu s5, 20(a6)
  lhu s6, 22(a6)
  add a2, a2, a5
  add s2, s2, a5
  add s3, s3, a5
  add s4, s4, a5
  lhu s7, 0(a6)
  lhu s8, 2(a6)
  sub s9, a2, a3
  add a2, a2, a3
  sub a3, s2, s1
  add s2, s2, s1
  sub s1, s3, s5
  add s3, s3, s5
  sub s5, s4, s6
  add s4, s4, s6
  lhu s6, 4(a6)
  lhu s10, 6(a6)
  add s7, s7, a5
  add s8, s8, a5
  sub a5, s7, s6
  add s7, s7, s6
  sub s6, s8, s10
  add s8, s8, s10
  mul t5, t5, t0
  mul t6, t6, t0
  mul s10, s0, t1
  mul a4, a4, t1
  mulhu s0, t5, a7
  mulhu t5, t6, a7
  mulhu t6, s10, a7
  mulhu a4, a4, a7
  mul s10, a2, t0
  mul s2, s2, t0
  mul s9, s9, t1
  mul a3, a3, t1
  mulhu a2, s10, a7
  mulhu s2, s2, a7
  mulhu s9, s9, a7
  mulhu a3, a3, a7
  sub s10, s3, s0
  add s3, s3, s0
  sub s0, s4, t5
  add s4, s4, t5
  sub t5, s1, t6
  add s1, s1, t6
  sub t6, s5, a4
  add s5, s5, a4
  sub a4, s7, a2
  add s7, s7, a2
  sub a2, s8, s2
  add s8, s8, s2
  sub s2, a5, s9
  add a5, a5, s9
  sub s9, s6, a3
  add s6, s6, a3
  mul s3, s3, t0
  mul s4, s4, t0
  mul a3, s1, t2
  mul s5, s5, t2
  mul s10, s10, t1
  mul s0, s0, t1
  mul t5, t5, t3
  mul t6, t6, t3
  mulhu s1, s3, a7
  mulhu s3, s4, a7
  mulhu a3, a3, a7
  mulhu s4, s5, a7
  mulhu s5, s10, a7
  mulhu s0, s0, a7
  mulhu t5, t5, a7
  mulhu t6, t6, a7
  sub s10, s7, s1
  add s7, s7, s1
  sub s1, s8, s3
  add s8, s8, s3
  sub s3, a5, a3
  add a5, a5, a3
  sub a3, s6, s4
  add s6, s6, s4
  sub s4, a4, s5
  add a4, a4, s5
  sub s5, a2, s0
  add a2, a2, s0
  sub s0, s2, t5
  add s2, s2, t5
  sub t5, s9, t6
  add s9, s9, t6
  sh s7, 0(a6)
  sh s10, 16(a6)
  sh s8, 2(a6)
  sh s1, 18(a6)
  sh a5, 4(a6)
  sh s3, 20(a6)
  sh s6, 6(a6)
  sh a3, 22(a6)
  sh a4, 8(a6)
  sh s4, 24(a6)
  sh a2, 10(a6)
  sh s5, 26(a6)
  sh s2, 12(a6)
  sh s0, 28(a6)
  sh s9, 14(a6)
  sh t5, 30(a6)
  addi a6, a6, 32
  bne a6, t4, .Lxpqc_mlkem_inverse_ntt_add_1
  lla a5, xpqc_mlkem_inverse_ntt_add_from_layer_4
  addi a6, a0, 32
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_2:  // 259 instructions, 12 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  lhu t0, 480(a0)
  lhu t1, 224(a0)
  lhu t2, 352(a0)
  lhu t3, 416(a0)
  lhu a3, 448(a0)
  ld a2, 8(a5)
  lhu t4, 96(a0)
  lhu t5, 160(a0)
  lhu s0, 192(a0)
  lhu t6, 288(a0)
  lhu s1, 320(a0)
  lhu s2, 384(a0)
  lhu s3, 32(a0)
  lhu s4, 64(a0)
  lhu s5, 128(a0)
  lhu s6, 256(a0)
  lhu s7, 0(a0)
  mul t0, t0, a4
  mul t1, t1, a4
  mul t2, t2, a4
  mulhu t0, t0, a7
  mul t3, t3, a4
  mulhu t1, t1, a7
  mulhu t2, t2, a7
  mulhu t3, t3, a7
  mul t4, t4, a4
  mul t5, t5, a4
  mul t6, t6, a4
  mulhu t4, t4, a7
  mulhu t5, t5, a7
  mulhu t6, t6, a7
  mul s3, s3, a4
  ld a4, 16(a5)
  sub s8, a3, t0
  add a3, a3, t0
  sub t0, s0, t1
  add s0, s0, t1
  sub t1, s1, t2
  add s1, s1, t2
  sub t2, s2, t3
  add s2, s2, t3
  ld t3, 24(a5)
  sub s9, s4, t4
  add s4, s4, t4
  ld t4, 32(a5)
  sub s10, s5, t5
  add s5, s5, t5
  sub t5, s6, t6
  add s6, s6, t6
  mul t6, a3, a2
  mul s8, s8, a4
  mul a3, s0, a2
  mulhu s0, t6, a7
  mulhu t6, s8, a7
  mul s8, s1, a2
  mul t0, t0, a4
  mul t1, t1, a4
  mulhu a3, a3, a7
  mulhu s1, s8, a7
  mulhu t0, t0, a7
  mulhu t1, t1, a7
  mul s4, s4, a2
  mul s8, s9, a4
  mulhu a4, s3, a7
  mulhu a2, s4, a7
  mulhu s3, s8, a7
  ld s4, 40(a5)
  ld s8, 48(a5)
  sub s9, s2, s0
  add s2, s2, s0
  sub s0, t2, t6
  add t2, t2, t6
  sub t6, s5, a3
  add s5, s5, a3
  sub a3, s6, s1
  add s6, s6, s1
  sub s1, s10, t0
  add s10, s10, t0
  sub t0, t5, t1
  add t5, t5, t1
  ld t1, 56(a5)
  sub s11, s7, a4
  add s7, s7, a4
  sub a4, s11, s3
  sub ra, s7, a2
  add s7, s7, a2
  add s11, s11, s3
  ld a2, 64(a5)
  mul s2, s2, t3
  mul t2, t2, t4
  mul s3, s9, s4
  mul s9, s0, s8
  mulhu s0, s2, a7
  mulhu t2, t2, a7
  mulhu s2, s3, a7
  mulhu s3, s9, a7
  mul t3, s5, t3
  mul t4, s10, t4
  mul t6, t6, s4
  mul s4, s1, s8
  mulhu s1, t3, a7
  mulhu t3, t4, a7
  mulhu t4, t6, a7
  mulhu t6, s4, a7
  ld s4, 80(a5)
  ld s5, 104(a5)
  sub s8, s6, s0
  add s6, s6, s0
  sub s0, t5, t2
  add t5, t5, t2
  sub t2, a3, s2
  add a3, a3, s2
  sub s2, t0, s3
  add t0, t0, s3
  sub s3, s7, s1
  add s7, s7, s1
  sub s1, s11, t3
  add s11, s11, t3
  sub t3, ra, t4
  add ra, ra, t4
  sub t4, a4, t6
  add a4, a4, t6
  ld t6, 128(a5)
  ld s9, 72(a5)
  ld s10, 88(a5)
  mul t1, s6, t1
  mul t5, t5, s4
  mul s4, a3, s5
  mul t0, t0, t6
  mulhu a3, t1, a7
  mulhu t1, t5, a7
  mulhu t5, s4, a7
  mulhu t0, t0, a7
  ld t6, 96(a5)
  ld s4, 112(a5)
  ld s5, 120(a5)
  sub s6, s7, a3
  add s7, s7, a3
  lhu a3, 0(a1)
  mul s7, s7, a2
  mul s6, s6, s9
  ld a2, 152(a5)
  ld s9, 136(a5)
  mulhu s7, s7, a7
  mulhu s6, s6, a7
  mul s8, s8, a2
  ld a2, 144(a5)
  add s7, s7, a3
  ld a3, 160(a5)
  sh s7, 0(a0)
  lhu s7, 256(a1)
  mulhu s8, s8, a7
  add s6, s6, s7
  ld s7, 168(a5)
  sh s6, 256(a0)
  sub s6, s11, t1
  add s11, s11, t1
  lhu t1, 32(a1)
  mul s10, s11, s10
  mul t6, s6, t6
  ld s6, 176(a5)
  sub s11, ra, t5
  add ra, ra, t5
  ld t5, 184(a5)
  mul s6, s0, s6
  mul s4, ra, s4
  mul s5, s11, s5
  mulhu s0, s6, a7
  mulhu s6, s10, a7
  mulhu t6, t6, a7
  mulhu s4, s4, a7
  mulhu s5, s5, a7
  ld s10, 192(a5)
  ld s11, 200(a5)
  sub ra, a4, t0
  add a4, a4, t0
  sub t0, s3, s8
  add s3, s3, s8
  sub s8, s1, s0
  add s1, s1, s0
  ld s0, 208(a5)
  add s6, s6, t1
  lhu t1, 288(a1)
  sh s6, 32(a0)
  lhu s6, 64(a1)
  mul t2, t2, s11
  mul s9, a4, s9
  mul s11, ra, a2
  mulhu a4, t2, a7
  mul t2, s3, a3
  mul t0, t0, s7
  mul t5, s1, t5
  mul s3, s8, s10
  mulhu s7, s9, a7
  mulhu s8, s11, a7
  mulhu t2, t2, a7
  mulhu t0, t0, a7
  mulhu t5, t5, a7
  mulhu s3, s3, a7
  ld a3, 224(a5)
  ld a2, 216(a5)
  ld s1, 232(a5)
  ld s9, 240(a5)
  sub s10, t3, a4
  add t3, t3, a4
  lhu s11, 320(a1)
  lhu ra, 96(a1)
  lhu a4, 352(a1)
  add t6, t6, t1
  lhu t1, 128(a1)
  add s4, s4, s6
  lhu s6, 384(a1)
  add s5, s5, s11
  lhu s11, 160(a1)
  add s7, s7, ra
  lhu ra, 416(a1)
  add s8, s8, a4
  lhu a4, 192(a1)
  add t2, t2, t1
  lhu t1, 448(a1)
  add t0, t0, s6
  lhu s6, 224(a1)
  add t5, t5, s11
  lhu s11, 480(a1)
  add s3, s3, ra
  sh t6, 288(a0)
  sh s4, 64(a0)
  sh s5, 320(a0)
  sh s7, 96(a0)
  sh s8, 352(a0)
  sh t2, 128(a0)
  sh t0, 384(a0)
  sh t5, 160(a0)
  sh s3, 416(a0)
  addi a1, a1, 2
  addi a5, a5, 248
  mul t0, s2, a3
  mul t2, t3, s0
  mul t3, s10, a2
  mulhu a3, t0, a7
  mulhu t0, t2, a7
  mulhu t2, t3, a7
  sub a2, t4, a3
  add t4, t4, a3
  add t0, t0, a4
  add t2, t2, t1
  sh t0, 192(a0)
  sh t2, 448(a0)
  mul t0, t4, s1
  mul t1, a2, s9
  mulhu t2, t0, a7
  mulhu t0, t1, a7
  add t2, t2, s6
  add t0, t0, s11
  sh t2, 224(a0)
  sh t0, 480(a0)
  addi a0, a0, 2
  bne a0, a6, .Lxpqc_mlkem_inverse_ntt_add_2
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
xpqc_end_function xpqc_mlkem_inverse_ntt_add

.section .rodata.xpqc_mlkem_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_7, @object
xpqc_mlkem_ntt_from_layer_7:
  .dword 0x84f5c5b5b6f1ed64, 0xc666e46495cd179c, 0xfcec8b57be2c72bd, 0xcb2b72cfc8a1cc2c
  .dword 0x30726d5a0cc3f0ee, 0x91e11611fe9da51b, 0x41360f88a6b8193a, 0x51aaf2d9a07d8032
  .dword 0x93922fd4ef9ecc67, 0x0ed7794570cff002, 0x3d4a0dfeec63f850, 0xd63e49fa4f34fbed
  .dword 0xfab1a390f4d9791f, 0x2bc18ea641faecb3, 0x864470e39fb8a308
.size xpqc_mlkem_ntt_from_layer_7, . - xpqc_mlkem_ntt_from_layer_7

.section .rodata.xpqc_mlkem_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_3, @object
xpqc_mlkem_ntt_from_layer_3:
  .dword 0x16c32c104d83e22a, 0x16395e0c75320fd8, 0x19743223871cfdc6, 0x014eab2de8c6b5a4
  .dword 0xd45221112610c3a3, 0x2cd52aadf29e9158, 0xcbb540d3a0f39e7e, 0xbc2c9a1b87ba7b81
  .dword 0xfa27d58d1c87a6cc, 0x87094e0db02d8659, 0x7de29fcc52be8ee2, 0x379942fad902ffc5
  .dword 0xaff27731e877f6c6, 0x549708131239accc, 0x66f8144d35234c0e, 0x5c0c9c917ea77cf7
  .dword 0xb12d72a86932fc14, 0x6c5a2073a8558345, 0xccb52d23e98b92ce, 0xfc4f0d9c7dcef015
  .dword 0x11eaededb2a37d46, 0x71811d73e364a97d, 0xaf19ea506ff76320, 0x9e07894435d47981
  .dword 0x3a22e99f4284bab7, 0xa5cbdca042710b00, 0xe7da790a61a9b7df, 0xea8b7f1d9b42d37a
  .dword 0xea3cc03ffb141226, 0x31fc27ae2dadb790, 0x9807ff628244bfa3, 0x82f5ed1525c204c5
  .dword 0x7ef63bd403623386, 0xd679592087580cec, 0x8992f4b219af414a, 0x044e701ec28e9293
  .dword 0xc13fe7645abdf164, 0x3099ccc8dcdb5198, 0x8e08c43fac553486, 0x4935720aeb77bbb7
  .dword 0x7059d1b4cab55484, 0xcea1560d12afcb18, 0xac4184ce6646e6db, 0xdc5183936ad06620
  .dword 0x0289a6a46981baf2, 0x483585baa2dfc767, 0xb17c31860961bd68, 0xbb67bcf177459830
  .dword 0xb7a31ad68d08d7f0, 0x6681f600c4dd2a11, 0x658209b07c4535c1, 0x934370f74f700b13
  .dword 0x385e2024e977e316, 0xb3b7194cd2b4b706, 0x149bf400ec3c98e1, 0x314afa3b85448494
  .dword 0x6da8cba1911c38e8, 0xb254be6781e2510e, 0x6e59f91439856be5, 0x79cf3ed3c8530d4e
  .dword 0xb0b7545bf8ecda17, 0x9ca52e5ee5021389, 0xf79e2ee8b305ebdb, 0xa1074e350f9c5670
  .dword 0x3e0eeb28fcd8dba1, 0x22c23fd3b4a355e6, 0x1cd665a9691f4c5d, 0xc4049d2efc62bd54
  .dword 0xa0b88f576f6d951c, 0x7e801d87931c1189, 0x2924384a706d816d, 0x6e95083a71a87ce3
  .dword 0xdc8c92b9a2f3771f, 0x51bea29108893087, 0x1887f58aa690b9cb, 0xd53e5daa069d079d
  .dword 0x3a369956aa906b0c, 0xdda02ec153971bc3, 0x75f6ed01760a9cb9, 0xb8b6b6de3dac7c94
  .dword 0xa169bcca17d6c818, 0x2b2410eb019d6a0c, 0xbda2a4b8409891ce, 0xc77a806c4670bc41
  .dword 0xb805896b95434998, 0xcb8de164d0dc3dd4, 0xc93f49e69f7d93e1, 0xd7a0a4dfa00761e5
  .dword 0x53f98a57d1dc2a25, 0x1efd9db8ca6695a6, 0x4ee63d0efed8b441, 0xdd651f9b1b740ac5
  .dword 0x71e38c08eb9f1b26, 0x31d4c83f5d9656e6, 0x57e58be18c304b0e, 0xa555be53d22ae902
  .dword 0xd565bd18d6b46847, 0x442224c2187445d4, 0x97ccf03c4a21aea4, 0xbe40227380f61475
  .dword 0xef28ae19fe002760, 0x846bf7b1dea01b12, 0x5d33e8509756d1f0, 0x901c4c97a590cd7b
  .dword 0x4f214c3536fbc540, 0x3f228730ad7c8045, 0x5e5b340fb00626ea, 0x45fa9df3d98ccdc9
  .dword 0xa24249ab90575bbe, 0xe1b38fb9de029d57, 0x440e750ab068957f, 0xa5a47d317259aa56
.size xpqc_mlkem_ntt_from_layer_3, . - xpqc_mlkem_ntt_from_layer_3

.section .rodata.xpqc_mlkem_ntt_noise_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_noise_from_layer_4, @object
xpqc_mlkem_ntt_noise_from_layer_4:
  .dword 0x51aaf2d9a07d8032, 0x16c32c104d83e22a, 0xbc2c9a1b87ba7b81, 0x16395e0c75320fd8
  .dword 0x19743223871cfdc6, 0xfa27d58d1c87a6cc, 0x87094e0db02d8659, 0x014eab2de8c6b5a4
  .dword 0xd45221112610c3a3, 0x2cd52aadf29e9158, 0xcbb540d3a0f39e7e, 0x7de29fcc52be8ee2
  .dword 0x379942fad902ffc5, 0xaff27731e877f6c6, 0x549708131239accc, 0x93922fd4ef9ecc67
  .dword 0x66f8144d35234c0e, 0x71811d73e364a97d, 0x5c0c9c917ea77cf7, 0xb12d72a86932fc14
  .dword 0xaf19ea506ff76320, 0x9e07894435d47981, 0x6c5a2073a8558345, 0xccb52d23e98b92ce
  .dword 0xfc4f0d9c7dcef015, 0x11eaededb2a37d46, 0x3a22e99f4284bab7, 0xa5cbdca042710b00
  .dword 0xe7da790a61a9b7df, 0xea8b7f1d9b42d37a, 0x0ed7794570cff002, 0xea3cc03ffb141226
  .dword 0x044e701ec28e9293, 0x31fc27ae2dadb790, 0x9807ff628244bfa3, 0xc13fe7645abdf164
  .dword 0x3099ccc8dcdb5198, 0x82f5ed1525c204c5, 0x7ef63bd403623386, 0xd679592087580cec
  .dword 0x8992f4b219af414a, 0x8e08c43fac553486, 0x4935720aeb77bbb7, 0x7059d1b4cab55484
  .dword 0xcea1560d12afcb18, 0x3d4a0dfeec63f850, 0xac4184ce6646e6db, 0x6681f600c4dd2a11
  .dword 0xdc5183936ad06620, 0x0289a6a46981baf2, 0x658209b07c4535c1, 0x934370f74f700b13
  .dword 0x483585baa2dfc767, 0xb17c31860961bd68, 0xbb67bcf177459830, 0xb7a31ad68d08d7f0
  .dword 0x385e2024e977e316, 0xb3b7194cd2b4b706, 0x149bf400ec3c98e1, 0x314afa3b85448494
  .dword 0xd63e49fa4f34fbed, 0x6da8cba1911c38e8, 0xa1074e350f9c5670, 0xb254be6781e2510e
  .dword 0x6e59f91439856be5, 0x3e0eeb28fcd8dba1, 0x22c23fd3b4a355e6, 0x79cf3ed3c8530d4e
  .dword 0xb0b7545bf8ecda17, 0x9ca52e5ee5021389, 0xf79e2ee8b305ebdb, 0x1cd665a9691f4c5d
  .dword 0xc4049d2efc62bd54, 0xa0b88f576f6d951c, 0x7e801d87931c1189, 0xfab1a390f4d9791f
  .dword 0x2924384a706d816d, 0xdda02ec153971bc3, 0x6e95083a71a87ce3, 0xdc8c92b9a2f3771f
  .dword 0x75f6ed01760a9cb9, 0xb8b6b6de3dac7c94, 0x51bea29108893087, 0x1887f58aa690b9cb
  .dword 0xd53e5daa069d079d, 0x3a369956aa906b0c, 0xa169bcca17d6c818, 0x2b2410eb019d6a0c
  .dword 0xbda2a4b8409891ce, 0xc77a806c4670bc41, 0x2bc18ea641faecb3, 0xb805896b95434998
  .dword 0xdd651f9b1b740ac5, 0xcb8de164d0dc3dd4, 0xc93f49e69f7d93e1, 0x71e38c08eb9f1b26
  .dword 0x31d4c83f5d9656e6, 0xd7a0a4dfa00761e5, 0x53f98a57d1dc2a25, 0x1efd9db8ca6695a6
  .dword 0x4ee63d0efed8b441, 0x57e58be18c304b0e, 0xa555be53d22ae902, 0xd565bd18d6b46847
  .dword 0x442224c2187445d4, 0x864470e39fb8a308, 0x97ccf03c4a21aea4, 0x3f228730ad7c8045
  .dword 0xbe40227380f61475, 0xef28ae19fe002760, 0x5e5b340fb00626ea, 0x45fa9df3d98ccdc9
  .dword 0x846bf7b1dea01b12, 0x5d33e8509756d1f0, 0x901c4c97a590cd7b, 0x4f214c3536fbc540
  .dword 0xa24249ab90575bbe, 0xe1b38fb9de029d57, 0x440e750ab068957f, 0xa5a47d317259aa56
.size xpqc_mlkem_ntt_noise_from_layer_4, . - xpqc_mlkem_ntt_noise_from_layer_4

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_1, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_1, @object
xpqc_mlkem_inverse_ntt_add_from_layer_1:
  .dword 0x0013afb7680bb055, 0x7b0a3a4a490e129d, 0x031374a841d38d44, 0x39991b9b6a32e865
.size xpqc_mlkem_inverse_ntt_add_from_layer_1, . - xpqc_mlkem_inverse_ntt_add_from_layer_1

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_4, @object
xpqc_mlkem_inverse_ntt_add_from_layer_4:
  .dword 0x0013afb7680bb055, 0x0013afb7680bb055, 0x7b0a3a4a490e129d, 0x0013afb7680bb055
  .dword 0x031374a841d38d44, 0x7b0a3a4a490e129d, 0x39991b9b6a32e865, 0x0013afb7680bb055
  .dword 0x912fe89f5634721f, 0x6b6de3dac7c93f4a, 0xbec9f0775947e6c7, 0xc73f71460e4dab42
  .dword 0x4c83f5d9656e59fa, 0x031374a841d38d44, 0x114d70327245fa9e, 0x23fd3b4a355e5b35
  .dword 0xcf8d92a5f33c0f13, 0xfdd8c7f09eb8b6b7, 0x8ae19fe00275f6ee, 0x7b0a3a4a490e129d
  .dword 0xaf7c58e57831d4c9, 0xc92b9a2f3771e38d, 0x6e1ee9ee01625ae6, 0x21e9b2f23c22c240
  .dword 0xf49e69f7d93e0eec, 0x39991b9b6a32e865, 0xb41987e1daef28af, 0x9f91439856be4023
  .dword 0x34d48d30375e33d5, 0xa9df3d98ccdc8c93, 0xb340fb00626e9509, 0x0013afb7680bb055
  .dword 0x0013afb7680bb055, 0x7b0a3a4a490e129d, 0x0013afb7680bb055, 0x031374a841d38d44
  .dword 0x7b0a3a4a490e129d, 0x39991b9b6a32e865, 0x0013afb7680bb055, 0x912fe89f5634721f
  .dword 0x6b6de3dac7c93f4a, 0xbec9f0775947e6c7, 0xc73f71460e4dab42, 0x4c83f5d9656e59fa
  .dword 0x031374a841d38d44, 0x114d70327245fa9e, 0x23fd3b4a355e5b35, 0xcf8d92a5f33c0f13
  .dword 0xfdd8c7f09eb8b6b7, 0x8ae19fe00275f6ee, 0x7b0a3a4a490e129d, 0xaf7c58e57831d4c9
  .dword 0xc92b9a2f3771e38d, 0x6e1ee9ee01625ae6, 0x21e9b2f23c22c240, 0xf49e69f7d93e0eec
  .dword 0x39991b9b6a32e865, 0xb41987e1daef28af, 0x9f91439856be4023, 0x34d48d30375e33d5
  .dword 0xa9df3d98ccdc8c93, 0xb340fb00626e9509, 0xbec9f0775947e6c7, 0x79bb8f1c60475cf9
  .dword 0xd43e7159be05134e, 0xc0dd78cf52837fbc, 0x229ae064e48bf53c, 0x68330fc3b5de515d
  .dword 0x47fa76946abcb669, 0xba05620c26733238, 0x62e4b354aab7ca7b, 0x1560d12afcb17c32
  .dword 0xce2b37c0a269a91b, 0x8430e88ba67d0a13, 0x31ad68d08d7ef63c, 0x10d751e601ffd8a1
  .dword 0x6a6df78a7f314afb, 0x2f4b219af4149bf5, 0x36c0b61960826c20, 0x1dfdb16881cea157
  .dword 0x7194cd2b4b7059d2, 0xa1a4cbf04ff9d917, 0x73bc053aacb7a31b, 0x5720aeb77bbb67bd
  .dword 0x8e1c73f71460e4db, 0xa7a455d2038992f5, 0xc31860961bd6795a, 0x41bfdd8c7f09eb8c
  .dword 0xa12eada3dfb3b71a, 0x63bd403623385e21, 0x34721e9b2f23c22d, 0xafa3b85448493573
  .dword 0xbf400ec3c98e08c5, 0xbec9f0775947e6c7, 0x79bb8f1c60475cf9, 0xd43e7159be05134e
  .dword 0xc0dd78cf52837fbc, 0x229ae064e48bf53c, 0x68330fc3b5de515d, 0x47fa76946abcb669
  .dword 0xba05620c26733238, 0x62e4b354aab7ca7b, 0x1560d12afcb17c32, 0xce2b37c0a269a91b
  .dword 0x8430e88ba67d0a13, 0x31ad68d08d7ef63c, 0x10d751e601ffd8a1, 0x6a6df78a7f314afb
  .dword 0x2f4b219af4149bf5, 0x36c0b61960826c20, 0x1dfdb16881cea157, 0x7194cd2b4b7059d2
  .dword 0xa1a4cbf04ff9d917, 0x73bc053aacb7a31b, 0x5720aeb77bbb67bd, 0x8e1c73f71460e4db
  .dword 0xa7a455d2038992f5, 0xc31860961bd6795a, 0x41bfdd8c7f09eb8c, 0xa12eada3dfb3b71a
  .dword 0x63bd403623385e21, 0x34721e9b2f23c22d, 0xafa3b85448493573, 0xbf400ec3c98e08c5
  .dword 0x031374a841d38d44, 0xbec9f0775947e6c7, 0x6e1ee9ee01625ae6, 0x79bb8f1c60475cf9
  .dword 0x054e5c6f0b2686e2, 0xd43e7159be05134e, 0x29c1b605b0cb0414, 0xc0dd78cf52837fbc
  .dword 0xe7b3199b91925735, 0x1f600c4dd2a1074f, 0x225fd13eac68e43e, 0xbc7b58f927e93cd4
  .dword 0x02ec153971bc2c9b, 0x229ae064e48bf53c, 0x7ebb2cadcb3f2288, 0x11d73e364a97ccf1
  .dword 0x5ef8b1caf063a991, 0xa76946abcb6681f7, 0x51f9b1b740ac4185, 0x68330fc3b5de515d
  .dword 0x33fc004ebedda02f, 0xe701ec28e9292439, 0xd6dbc7b58f927e94, 0x7345e6ee3c71811e
  .dword 0x74e350f9c566f815, 0x47fa76946abcb669, 0xcd3efb27c1dd6520, 0xc9a1b87ba7b8058a
  .dword 0x9257345e6ee3c719, 0x28730ad7c8044e71, 0xcf03c4a21aea3cc1, 0x031374a841d38d44
  .dword 0xbec9f0775947e6c7, 0x6e1ee9ee01625ae6, 0x79bb8f1c60475cf9, 0x054e5c6f0b2686e2
  .dword 0xd43e7159be05134e, 0x29c1b605b0cb0414, 0xc0dd78cf52837fbc, 0xe7b3199b91925735
  .dword 0x1f600c4dd2a1074f, 0x225fd13eac68e43e, 0xbc7b58f927e93cd4, 0x02ec153971bc2c9b
  .dword 0x229ae064e48bf53c, 0x7ebb2cadcb3f2288, 0x11d73e364a97ccf1, 0x5ef8b1caf063a991
  .dword 0xa76946abcb6681f7, 0x51f9b1b740ac4185, 0x68330fc3b5de515d, 0x33fc004ebedda02f
  .dword 0xe701ec28e9292439, 0xd6dbc7b58f927e94, 0x7345e6ee3c71811e, 0x74e350f9c566f815
  .dword 0x47fa76946abcb669, 0xcd3efb27c1dd6520, 0xc9a1b87ba7b8058a, 0x9257345e6ee3c719
  .dword 0x28730ad7c8044e71, 0xcf03c4a21aea3cc1, 0xcf8d92a5f33c0f13, 0xc2b5f201139c07b1
  .dword 0xf12886ba8f300fff, 0x997e09ff3b22d5f0, 0xfbb18fe13d716d6e, 0x53be7b3199b91926
  .dword 0x15c33fc004ebeddb, 0x6cbc8f08b08ff4ee, 0x770a890926ae415e, 0x01d87931c11887f6
  .dword 0xcf6633372324ae69, 0x1a255f962f8630c2, 0x69956aa906b0b755, 0xfd76595b967e450f
  .dword 0xad1a11afdec77a81, 0xe2ee8b305ebda2a5, 0x67f8009d7dbb405e, 0x64335e82937e801e
  .dword 0x410eb019d6a0b890, 0x9a7df64f83baca40, 0x99a5696e0b3a369a, 0x49d2efc62bd53e5e
  .dword 0x3ec0189ba5420e9d, 0x15d6ef776cf79e2f, 0x7f58aa690b9ca52f, 0x23ae7c6c952f99e1
  .dword 0x0c12c37acf2b2411, 0x7545bf8ecda169bd, 0xce03d851d2524871, 0xa806c4670bc4049e
  .dword 0x2a4b8409891cd666, 0xcf8d92a5f33c0f13, 0xc2b5f201139c07b1, 0xf12886ba8f300fff
  .dword 0x997e09ff3b22d5f0, 0xfbb18fe13d716d6e, 0x53be7b3199b91926, 0x15c33fc004ebeddb
  .dword 0x6cbc8f08b08ff4ee, 0x770a890926ae415e, 0x01d87931c11887f6, 0xcf6633372324ae69
  .dword 0x1a255f962f8630c2, 0x69956aa906b0b755, 0xfd76595b967e450f, 0xad1a11afdec77a81
  .dword 0xe2ee8b305ebda2a5, 0x67f8009d7dbb405e, 0x64335e82937e801e, 0x410eb019d6a0b890
  .dword 0x9a7df64f83baca40, 0x99a5696e0b3a369a, 0x49d2efc62bd53e5e, 0x3ec0189ba5420e9d
  .dword 0x15d6ef776cf79e2f, 0x7f58aa690b9ca52f, 0x23ae7c6c952f99e1, 0x0c12c37acf2b2411
  .dword 0x7545bf8ecda169bd, 0xce03d851d2524871, 0xa806c4670bc4049e, 0x2a4b8409891cd666
  .dword 0x7b0a3a4a490e129d, 0x031374a841d38d44, 0x39991b9b6a32e865, 0xbec9f0775947e6c7
  .dword 0xcf8d92a5f33c0f13, 0x6e1ee9ee01625ae6, 0x34d48d30375e33d5, 0x79bb8f1c60475cf9
  .dword 0x615af90089ce03d9, 0x7894435d47980800, 0xc2b5f201139c07b1, 0x0189ba5420e9c6a2
  .dword 0x9ccc8dcdb5197433, 0x054e5c6f0b2686e2, 0x82a72e3785934371, 0x94e0db02d865820a
  .dword 0x6c6dd02b1061339a, 0xe7c6c952f99e078a, 0x9a6a46981baf19eb, 0xd43e7159be05134e
  .dword 0x3636e815883099cd, 0xd72a86932fc13fe8, 0xf12886ba8f300fff, 0x3d851d252487094f
  .dword 0x7ff628244bfa27d6, 0x29c1b605b0cb0414, 0x6a1f38acdf0289a7, 0x43223871cfdc5184
  .dword 0xae550d265f827fcf, 0x370f74f700b12d73, 0x209b07c4535c0c9d, 0x7b0a3a4a490e129d
  .dword 0x031374a841d38d44, 0x39991b9b6a32e865, 0xbec9f0775947e6c7, 0xcf8d92a5f33c0f13
  .dword 0x6e1ee9ee01625ae6, 0x34d48d30375e33d5, 0x79bb8f1c60475cf9, 0x615af90089ce03d9
  .dword 0x7894435d47980800, 0xc2b5f201139c07b1, 0x0189ba5420e9c6a2, 0x9ccc8dcdb5197433
  .dword 0x054e5c6f0b2686e2, 0x82a72e3785934371, 0x94e0db02d865820a, 0x6c6dd02b1061339a
  .dword 0xe7c6c952f99e078a, 0x9a6a46981baf19eb, 0xd43e7159be05134e, 0x3636e815883099cd
  .dword 0xd72a86932fc13fe8, 0xf12886ba8f300fff, 0x3d851d252487094f, 0x7ff628244bfa27d6
  .dword 0x29c1b605b0cb0414, 0x6a1f38acdf0289a7, 0x43223871cfdc5184, 0xae550d265f827fcf
  .dword 0x370f74f700b12d73, 0x209b07c4535c0c9d, 0x6e1ee9ee01625ae6, 0x054e5c6f0b2686e2
  .dword 0x29c1b605b0cb0414, 0x225fd13eac68e43e, 0x5ef8b1caf063a991, 0xd6dbc7b58f927e94
  .dword 0x9257345e6ee3c719, 0x47494921c253836d, 0xd88ce1788093a5e0, 0x708131239accb52e
  .dword 0xdd3dc02c4b5caa1b, 0x0f26382310feb155, 0xaededb2a37d45222, 0x23736d465d0c88e2
  .dword 0xad5520d616ea8b80, 0x540d3a0f39e7da7a, 0x91a606ebc67a941c, 0xd1660bd7b4549709
  .dword 0xbdca042710aff278, 0x8a0912fe89f56348, 0xd6033ad41711eaee, 0x942fad902ffc4f0e
  .dword 0xc1f114d703272460, 0x5df8c57aa7cbb541, 0x52d23e98b92cd52b, 0x916af7c58e57831e
  .dword 0x154d217394a5cbdd, 0x221112610c3a22ea, 0x4dab41987e1daef3, 0xb7f1d9b42d379943
  .dword 0xa790a61a9b7de2a0, 0x6e1ee9ee01625ae6, 0x054e5c6f0b2686e2, 0x29c1b605b0cb0414
  .dword 0x225fd13eac68e43e, 0x5ef8b1caf063a991, 0xd6dbc7b58f927e94, 0x9257345e6ee3c719
  .dword 0x47494921c253836d, 0xd88ce1788093a5e0, 0x708131239accb52e, 0xdd3dc02c4b5caa1b
  .dword 0x0f26382310feb155, 0xaededb2a37d45222, 0x23736d465d0c88e2, 0xad5520d616ea8b80
  .dword 0x540d3a0f39e7da7a, 0x91a606ebc67a941c, 0xd1660bd7b4549709, 0xbdca042710aff278
  .dword 0x8a0912fe89f56348, 0xd6033ad41711eaee, 0x942fad902ffc4f0e, 0xc1f114d703272460
  .dword 0x5df8c57aa7cbb541, 0x52d23e98b92cd52b, 0x916af7c58e57831e, 0x154d217394a5cbdd
  .dword 0x221112610c3a22ea, 0x4dab41987e1daef3, 0xb7f1d9b42d379943, 0xa790a61a9b7de2a0
  .dword 0x39991b9b6a32e865, 0xcf8d92a5f33c0f13, 0x34d48d30375e33d5, 0xc2b5f201139c07b1
  .dword 0x6c6dd02b1061339a, 0xf12886ba8f300fff, 0xae550d265f827fcf, 0x997e09ff3b22d5f0
  .dword 0xee9ee01625ae550e, 0x60f88a6b81939230, 0x8e7ee28c1c9b5684, 0x886ba8f300ffec51
  .dword 0xa0dfeec63f84f5c6, 0xfbb18fe13d716d6e, 0x91b9b6a32e864471, 0xc8b57be2c72bc18f
  .dword 0x43d365e478458480, 0x1b605b0cb0413610, 0x1a390f4d9791e117, 0x53be7b3199b91926
  .dword 0x48d30375e33d4a0e, 0x26d5a0cc3f0ed77a, 0x9907ebb2cadcb3f3, 0x50d265f827fcec8c
  .dword 0x22fd4ef9ecc666e5, 0x15c33fc004ebeddb, 0xc504897f44fab1a4, 0x5c5b5b6f1ed63e4a
  .dword 0xe93cd3efb27c1dd7, 0x470e39fb8a30726e, 0x18ea641faecb2b73, 0x39991b9b6a32e865
  .dword 0xcf8d92a5f33c0f13, 0x34d48d30375e33d5, 0xc2b5f201139c07b1, 0x6c6dd02b1061339a
  .dword 0xf12886ba8f300fff, 0xae550d265f827fcf, 0x997e09ff3b22d5f0, 0xee9ee01625ae550e
  .dword 0x60f88a6b81939230, 0x8e7ee28c1c9b5684, 0x886ba8f300ffec51, 0xa0dfeec63f84f5c6
  .dword 0xfbb18fe13d716d6e, 0x91b9b6a32e864471, 0xc8b57be2c72bc18f, 0x43d365e478458480
  .dword 0x1b605b0cb0413610, 0x1a390f4d9791e117, 0x53be7b3199b91926, 0x48d30375e33d4a0e
  .dword 0x26d5a0cc3f0ed77a, 0x9907ebb2cadcb3f3, 0x50d265f827fcec8c, 0x22fd4ef9ecc666e5
  .dword 0x15c33fc004ebeddb, 0xc504897f44fab1a4, 0x5c5b5b6f1ed63e4a, 0xe93cd3efb27c1dd7
  .dword 0x470e39fb8a30726e, 0x18ea641faecb2b73, 0x34d48d30375e33d5, 0x6c6dd02b1061339a
  .dword 0xae550d265f827fcf, 0x8e7ee28c1c9b5684, 0x43d365e478458480, 0x9907ebb2cadcb3f3
  .dword 0xe93cd3efb27c1dd7, 0x61f876bbca2b8680, 0x3b3685a6f3285f5c, 0x14c3536fbc53f98b
  .dword 0x78f6b1f24fd279a8, 0x2624735996a5a47e, 0x63d0efed8b440e76, 0x4ed28d5796cd03ed
  .dword 0xdb6546fa8a442225, 0x38fb9de029d565be, 0xe68bcddc78e3023b, 0xa741e73cfb4f214d
  .dword 0x5be53d22ae901c4d, 0x50e615af90089ce1, 0x4084e215fe4ee63e, 0x3e8509756d1efd9e
  .dword 0x05d82a72e3785935, 0xf5b205ff89e1b390, 0x98a57d1dc2a2424a, 0xa3f3636e8158830a
  .dword 0x47d317259aa555bf, 0xe750ab068957e58c, 0xe9c6a1f38acdf029, 0x224c2187445d33e9
  .dword 0x5bd18d6b46846bf8, 0x34d48d30375e33d5, 0x6c6dd02b1061339a, 0xae550d265f827fcf
  .dword 0x8e7ee28c1c9b5684, 0x43d365e478458480, 0x9907ebb2cadcb3f3, 0xe93cd3efb27c1dd7
  .dword 0x61f876bbca2b8680, 0x3b3685a6f3285f5c, 0x14c3536fbc53f98b, 0x78f6b1f24fd279a8
  .dword 0x2624735996a5a47e, 0x63d0efed8b440e76, 0x4ed28d5796cd03ed, 0xdb6546fa8a442225
  .dword 0x38fb9de029d565be, 0xe68bcddc78e3023b, 0xa741e73cfb4f214d, 0x5be53d22ae901c4d
  .dword 0x50e615af90089ce1, 0x4084e215fe4ee63e, 0x3e8509756d1efd9e, 0x05d82a72e3785935
  .dword 0xf5b205ff89e1b390, 0x98a57d1dc2a2424a, 0xa3f3636e8158830a, 0x47d317259aa555bf
  .dword 0xe750ab068957e58c, 0xe9c6a1f38acdf029, 0x224c2187445d33e9, 0x5bd18d6b46846bf8
.size xpqc_mlkem_inverse_ntt_add_from_layer_4, . - xpqc_mlkem_inverse_ntt_add_from_layer_4
