// Generated from src/xpqc/codegen/kernels/mlkem_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_ntt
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
  li a7, 3329
  lla a5, xpqc_mlkem_ntt_from_layer_7
  lw t0, 0(a5)
  lw t1, 4(a5)
  lw t2, 8(a5)
  lw t3, 12(a5)
  mv a6, a0
  addi t4, a6, 32
  .balign 4
.Lxpqc_mlkem_ntt_1:  // 254 instructions, 0 stall cycles in the model (CV32E40X)
  lhu t5, 352(a6)
  li t6, 26632
  mul a4, t5, t0
  srli a4, a4, 12
  lhu t5, 288(a6)
  lhu a3, 416(a6)
  lhu a2, 320(a6)
  mul a3, a3, t0
  srli a3, a3, 12
  lhu a1, 96(a6)
  addi a4, a4, 1
  lhu s2, 384(a6)
  lhu s3, 160(a6)
  addi a3, a3, 1
  lhu s4, 192(a6)
  lhu s5, 448(a6)
  mul a4, a4, a7
  mul s5, s5, t0
  srli s5, s5, 12
  addi s5, s5, 1
  mul a3, a3, a7
  mul s5, s5, a7
  mul t5, t5, t0
  mul a2, a2, t0
  lhu s6, 224(a6)
  lhu s7, 480(a6)
  add s6, s6, t6
  mul s7, s7, t0
  srli s7, s7, 12
  addi s7, s7, 1
  mul s7, s7, a7
  srli s7, s7, 20
  add a1, a1, t6
  srli a4, a4, 20
  mul s2, s2, t0
  add s3, s3, t6
  srli a3, a3, 20
  add s4, s4, t6
  sub s0, s6, s7
  add s6, s6, s7
  srli s5, s5, 20
  srli t5, t5, 12
  srli a2, a2, 12
  sub s7, a1, a4
  add a1, a1, a4
  srli s2, s2, 12
  sub a4, s3, a3
  add s3, s3, a3
  sub a3, s4, s5
  add s4, s4, s5
  lhu s5, 256(a6)
  lhu s8, 32(a6)
  mul s6, s6, t1
  srli s6, s6, 12
  mul s6, s6, a7
  srli s6, s6, 20
  addi t5, t5, 1
  lhu s9, 64(a6)
  addi a2, a2, 1
  lhu s10, 128(a6)
  addi s2, s2, 1
  mul s3, s3, t1
  mul s4, s4, t1
  mul t5, t5, a7
  mul a4, a4, t2
  mul a2, a2, a7
  mul s2, s2, a7
  srli s3, s3, 12
  srli s4, s4, 12
  srli a4, a4, 12
  mul a3, a3, t2
  srli a3, a3, 12
  mul s5, s5, t0
  add s8, s8, t6
  srli t5, t5, 20
  add s9, s9, t6
  mul s0, s0, t2
  srli s0, s0, 12
  mul s0, s0, a7
  srli s0, s0, 20
  srli a2, a2, 20
  add s10, s10, t6
  sub s1, a1, s6
  add a1, a1, s6
  sub s6, s7, s0
  add s7, s7, s0
  srli s2, s2, 20
  mul s0, s3, a7
  mul a1, a1, t3
  mul s3, s4, a7
  mul a4, a4, a7
  mul a3, a3, a7
  srli a1, a1, 12
  srli s5, s5, 12
  lw s4, 16(a5)
  srli s0, s0, 20
  srli s3, s3, 20
  srli a4, a4, 20
  srli a3, a3, 20
  mul a1, a1, a7
  lhu s11, 0(a6)
  mul s1, s1, s4
  srli s1, s1, 12
  mul s1, s1, a7
  addi s5, s5, 1
  srli a1, a1, 20
  srli s1, s1, 20
  mul s5, s5, a7
  add s11, s11, t6
  srli s5, s5, 20
  sub t6, s11, s5
  add s11, s11, s5
  sub s5, s8, t5
  add s8, s8, t5
  sub t5, s9, a2
  add s9, s9, a2
  sub a2, s10, s2
  add s10, s10, s2
  mul s2, s10, t1
  mul a2, a2, t2
  srli s2, s2, 12
  srli a2, a2, 12
  mul s2, s2, a7
  mul a2, a2, a7
  srli s2, s2, 20
  srli a2, a2, 20
  sub s10, s11, s2
  add s11, s11, s2
  sub s2, s8, s0
  add s8, s8, s0
  sub s0, s9, s3
  add s9, s9, s3
  mul s3, s9, t3
  mul s0, s0, s4
  lw s4, 20(a5)
  srli s3, s3, 12
  mul s7, s7, s4
  srli s7, s7, 12
  mul s7, s7, a7
  srli s7, s7, 20
  srli s0, s0, 12
  mul s3, s3, a7
  mul s0, s0, a7
  sub s9, t6, a2
  add t6, t6, a2
  sub a2, s5, a4
  add s5, s5, a4
  sub a4, t5, a3
  add t5, t5, a3
  mul a3, t5, s4
  lw t5, 24(a5)
  srli a3, a3, 12
  mul s4, s6, t5
  srli s4, s4, 12
  mul s4, s4, a7
  srli s4, s4, 20
  mul a4, a4, t5
  lw t5, 28(a5)
  srli a4, a4, 12
  mul a3, a3, a7
  mul a4, a4, a7
  srli s3, s3, 20
  srli s0, s0, 20
  srli a3, a3, 20
  srli a4, a4, 20
  sub s6, s11, s3
  add s11, s11, s3
  sub s3, s8, a1
  add s8, s8, a1
  mul a1, s8, t5
  lw t5, 32(a5)
  srli a1, a1, 12
  mul t5, s3, t5
  lw s3, 36(a5)
  srli t5, t5, 12
  mul a1, a1, a7
  mul t5, t5, a7
  sub s8, s10, s0
  add s10, s10, s0
  sub s0, s2, s1
  add s2, s2, s1
  mul s1, s2, s3
  lw s2, 40(a5)
  srli s1, s1, 12
  mul s0, s0, s2
  lw s2, 44(a5)
  srli s0, s0, 12
  mul s1, s1, a7
  mul s0, s0, a7
  sub s3, t6, a3
  add t6, t6, a3
  sub a3, s5, s7
  add s5, s5, s7
  mul s2, s5, s2
  lw s5, 48(a5)
  srli s2, s2, 12
  mul a3, a3, s5
  lw s5, 52(a5)
  srli a3, a3, 12
  mul s2, s2, a7
  mul a3, a3, a7
  sub s7, s9, a4
  add s9, s9, a4
  sub a4, a2, s4
  add a2, a2, s4
  mul a2, a2, s5
  lw s4, 56(a5)
  srli a2, a2, 12
  mul a4, a4, s4
  srli a4, a4, 12
  mul a2, a2, a7
  mul a4, a4, a7
  srli a1, a1, 20
  srli t5, t5, 20
  srli s1, s1, 20
  srli s0, s0, 20
  srli s2, s2, 20
  srli a3, a3, 20
  srli a2, a2, 20
  srli a4, a4, 20
  sub s4, s11, a1
  add s11, s11, a1
  sub a1, s6, t5
  add s6, s6, t5
  sub t5, s10, s1
  add s10, s10, s1
  sub s1, s8, s0
  add s8, s8, s0
  sub s0, t6, s2
  add t6, t6, s2
  sub s2, s3, a3
  add s3, s3, a3
  sub a3, s9, a2
  add s9, s9, a2
  sub a2, s7, a4
  add s7, s7, a4
  sh s11, 0(a6)
  sh s4, 32(a6)
  sh s6, 64(a6)
  sh a1, 96(a6)
  sh s10, 128(a6)
  sh t5, 160(a6)
  sh s8, 192(a6)
  sh s1, 224(a6)
  sh t6, 256(a6)
  sh s0, 288(a6)
  sh s3, 320(a6)
  sh s2, 352(a6)
  sh s9, 384(a6)
  sh a3, 416(a6)
  sh s7, 448(a6)
  sh a2, 480(a6)
  addi a6, a6, 2
  bne a6, t4, .Lxpqc_mlkem_ntt_1
  lla a5, xpqc_mlkem_ntt_from_layer_3
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_ntt_2:  // 186 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lhu t0, 20(a0)
  lhu t1, 22(a0)
  lhu t2, 28(a0)
  lhu t3, 24(a0)
  mul a3, t2, a4
  srli a3, a3, 12
  lhu t2, 26(a0)
  lhu a2, 12(a0)
  mul a3, a3, a7
  lhu a1, 14(a0)
  lhu t4, 30(a0)
  srli a3, a3, 20
  mul s0, t4, a4
  srli s0, s0, 12
  mul s0, s0, a7
  srli s0, s0, 20
  mul s1, t0, a4
  lw t0, 4(a5)
  mul t1, t1, a4
  mul t3, t3, a4
  mul t2, t2, a4
  srli s1, s1, 12
  srli t1, t1, 12
  srli t3, t3, 12
  srli t2, t2, 12
  lhu t4, 16(a0)
  lhu t5, 18(a0)
  lhu t6, 4(a0)
  mul s1, s1, a7
  lhu s2, 6(a0)
  mul t1, t1, a7
  lhu s3, 8(a0)
  mul t3, t3, a7
  lhu s4, 10(a0)
  mul t2, t2, a7
  srli s1, s1, 20
  srli t1, t1, 20
  srli t3, t3, 20
  srli t2, t2, 20
  mul t4, t4, a4
  mul a4, t5, a4
  srli t4, t4, 12
  srli a4, a4, 12
  lhu t5, 0(a0)
  mul t4, t4, a7
  lhu s5, 2(a0)
  mul a4, a4, a7
  srli t4, t4, 20
  srli a4, a4, 20
  sub s6, t5, t4
  add t5, t5, t4
  sub t4, s5, a4
  add s5, s5, a4
  sub a4, t6, s1
  add t6, t6, s1
  sub s1, s2, t1
  add s2, s2, t1
  sub t1, s3, t3
  add s3, s3, t3
  sub t3, s4, t2
  add s4, s4, t2
  sub t2, a2, a3
  add a2, a2, a3
  sub a3, a1, s0
  add a1, a1, s0
  mul a2, a2, t0
  mul a1, a1, t0
  srli a2, a2, 12
  srli a1, a1, 12
  mul a2, a2, a7
  mul a1, a1, a7
  srli a2, a2, 20
  srli a1, a1, 20
  mul s0, s3, t0
  mul t0, s4, t0
  lw s3, 8(a5)
  srli s0, s0, 12
  mul t2, t2, s3
  mul a3, a3, s3
  srli t2, t2, 12
  srli a3, a3, 12
  mul t2, t2, a7
  mul a3, a3, a7
  srli t2, t2, 20
  srli a3, a3, 20
  mul t1, t1, s3
  mul t3, t3, s3
  lw s3, 12(a5)
  srli t0, t0, 12
  srli t1, t1, 12
  srli t3, t3, 12
  mul s0, s0, a7
  mul t0, t0, a7
  mul t1, t1, a7
  mul t3, t3, a7
  srli s0, s0, 20
  srli t0, t0, 20
  srli t1, t1, 20
  srli t3, t3, 20
  sub s4, t5, s0
  add t5, t5, s0
  sub s0, s5, t0
  add s5, s5, t0
  sub t0, t6, a2
  add t6, t6, a2
  sub a2, s2, a1
  add s2, s2, a1
  mul a1, t6, s3
  mul t6, s2, s3
  lw s2, 16(a5)
  srli a1, a1, 12
  mul t0, t0, s2
  mul a2, a2, s2
  lw s2, 20(a5)
  srli t6, t6, 12
  srli t0, t0, 12
  srli a2, a2, 12
  mul a1, a1, a7
  mul t6, t6, a7
  mul t0, t0, a7
  mul a2, a2, a7
  sub s3, s6, t1
  add s6, s6, t1
  sub t1, t4, t3
  add t4, t4, t3
  sub t3, a4, t2
  add a4, a4, t2
  sub t2, s1, a3
  add s1, s1, a3
  mul a4, a4, s2
  mul a3, s1, s2
  lw s1, 24(a5)
  srli a4, a4, 12
  mul t3, t3, s1
  mul s1, t2, s1
  srli a3, a3, 12
  srli t3, t3, 12
  srli s1, s1, 12
  mul a4, a4, a7
  mul a3, a3, a7
  mul t2, t3, a7
  mul s1, s1, a7
  srli a1, a1, 20
  srli t6, t6, 20
  srli t0, t0, 20
  srli a2, a2, 20
  srli a4, a4, 20
  srli a3, a3, 20
  srli t2, t2, 20
  srli s1, s1, 20
  sub t3, t5, a1
  add t5, t5, a1
  sub a1, s5, t6
  add s5, s5, t6
  sub t6, s4, t0
  add s4, s4, t0
  sub t0, s0, a2
  add s0, s0, a2
  sub a2, s6, a4
  add s6, s6, a4
  sub a4, t4, a3
  add t4, t4, a3
  sub a3, s3, t2
  add s3, s3, t2
  sub t2, t1, s1
  add t1, t1, s1
  sh t5, 0(a0)
  sh t3, 4(a0)
  sh s5, 2(a0)
  sh a1, 6(a0)
  sh s4, 8(a0)
  sh t6, 12(a0)
  sh s0, 10(a0)
  sh t0, 14(a0)
  sh s6, 16(a0)
  sh a2, 20(a0)
  sh t4, 18(a0)
  sh a4, 22(a0)
  sh s3, 24(a0)
  sh a3, 28(a0)
  sh t1, 26(a0)
  sh t2, 30(a0)
  addi a0, a0, 32
  addi a5, a5, 28
  bne a0, a6, .Lxpqc_mlkem_ntt_2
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
xpqc_end_function xpqc_mlkem_ntt

xpqc_begin_function xpqc_mlkem_ntt_noise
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
  li a6, 687
  li a7, 749
  li t0, 1432
  li t1, 1600
  li t2, 630
  li t3, 40
  li t4, 848
  li a4, 0xd010d01
  li t5, 0x75097509
  mv a5, a0
  addi t6, a5, 64
  .balign 4
.Lxpqc_mlkem_ntt_noise_1:  // 75 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 64(a5)
  lw a1, 128(a5)
  lw s0, 192(a5)
  lw s1, 256(a5)
  lw s2, 320(a5)
  lw s3, 384(a5)
  lw s4, 448(a5)
  add a3, a3, t5
  sub a2, a2, a4
  sub a1, a1, a4
  sub s0, s0, a4
  sub s1, s1, a4
  sub s2, s2, a4
  sub s3, s3, a4
  sub s4, s4, a4
  mul s1, s1, t1
  sub s5, a3, s1
  add a3, a3, s1
  mul s1, a1, a7
  mul s6, s3, t3
  add s1, s1, s6
  sub s6, s5, s1
  add s5, s5, s1
  mul a1, a1, t3
  mul s3, s3, a7
  add a1, a1, s3
  sub s1, a3, a1
  add a3, a3, a1
  mul s3, a2, a6
  mul a1, s0, t0
  mul s7, s2, t2
  mul s8, s4, t4
  add s3, s3, a1
  sub s3, s3, s7
  sub s3, s3, s8
  sub a1, s6, s3
  add s6, s6, s3
  mul s3, a2, t2
  mul s7, s0, t4
  mul s8, s2, a6
  mul s9, s4, t0
  sub s3, s3, s7
  add s3, s3, s8
  sub s3, s3, s9
  add s7, s5, s3
  sub s5, s5, s3
  mul s3, a2, t0
  mul s8, s0, a6
  mul s9, s2, t4
  mul s10, s4, t2
  sub s3, s3, s8
  add s3, s3, s9
  sub s3, s3, s10
  sub s8, s1, s3
  add s1, s1, s3
  mul s3, a2, t4
  mul s9, s0, t2
  mul a2, s2, t0
  mul s0, s4, a6
  add s3, s3, s9
  sub s3, s3, a2
  sub s3, s3, s0
  add a2, a3, s3
  sub a3, a3, s3
  sw a1, 0(a5)
  sw s6, 64(a5)
  sw s7, 128(a5)
  sw s5, 192(a5)
  sw s8, 256(a5)
  sw s1, 320(a5)
  sw a2, 384(a5)
  sw a3, 448(a5)
  addi a5, a5, 4
  bne a5, t6, .Lxpqc_mlkem_ntt_noise_1
  li a6, 3329
  lla a5, xpqc_mlkem_ntt_noise_from_layer_4
  addi a7, a0, 512
  .balign 4
.Lxpqc_mlkem_ntt_noise_2:  // 481 instructions, 0 stall cycles in the model (CV32E40X)
  lhu a4, 0(a0)
  lhu t0, 32(a0)
  lw a3, 0(a5)
  lhu a2, 4(a0)
  mul a1, t0, a3
  srli a1, a1, 12
  mul a1, a1, a6
  srli a1, a1, 20
  sub s0, a4, a1
  add a4, a4, a1
  lhu t0, 36(a0)
  lhu a1, 8(a0)
  mul s1, t0, a3
  srli s1, s1, 12
  mul s1, s1, a6
  srli s1, s1, 20
  sub t0, a2, s1
  add a2, a2, s1
  lhu t1, 40(a0)
  lhu s1, 12(a0)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t2, a1, t1
  add a1, a1, t1
  lhu t1, 44(a0)
  lhu t3, 16(a0)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t4, s1, t1
  add s1, s1, t1
  lhu t1, 48(a0)
  lhu t5, 20(a0)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t6, t3, t1
  add t3, t3, t1
  lhu t1, 52(a0)
  lhu s2, 24(a0)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub s3, t5, t1
  add t5, t5, t1
  lhu t1, 56(a0)
  lhu s4, 28(a0)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub s5, s2, t1
  add s2, s2, t1
  lhu t1, 60(a0)
  lw s6, 4(a5)
  mul a3, t1, a3
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t1, s4, a3
  add s4, s4, a3
  mul a3, t3, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t3, a4, a3
  add a4, a4, a3
  mul a3, t5, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t5, a2, a3
  add a2, a2, a3
  mul a3, s2, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub s2, a1, a3
  add a1, a1, a3
  mul a3, s4, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub s4, s1, a3
  add s1, s1, a3
  lw a3, 8(a5)
  lw s6, 12(a5)
  mul t6, t6, a3
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s7, s0, t6
  add s0, s0, t6
  mul t6, s3, a3
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s3, t0, t6
  add t0, t0, t6
  mul t6, s5, a3
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s5, t2, t6
  add t2, t2, t6
  mul a3, t1, a3
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t1, t4, a3
  add t4, t4, a3
  mul a3, a1, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub a1, a4, a3
  add a4, a4, a3
  mul a3, s1, s6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub s1, a2, a3
  add a2, a2, a3
  lw a3, 16(a5)
  lw t6, 20(a5)
  mul s2, s2, a3
  srli s2, s2, 12
  mul s2, s2, a6
  srli s2, s2, 20
  sub s6, t3, s2
  add t3, t3, s2
  mul a3, s4, a3
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub s2, t5, a3
  add t5, t5, a3
  mul a3, t2, t6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t2, s0, a3
  add s0, s0, a3
  mul a3, t4, t6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t4, t0, a3
  add t0, t0, a3
  lw a3, 24(a5)
  lw t6, 28(a5)
  mul s4, s5, a3
  srli s4, s4, 12
  mul s4, s4, a6
  srli s4, s4, 20
  sub s5, s7, s4
  add s7, s7, s4
  mul a3, t1, a3
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub t1, s3, a3
  add s3, s3, a3
  mul a3, a2, t6
  srli a3, a3, 12
  mul a3, a3, a6
  srli a3, a3, 20
  sub a2, a4, a3
  add a4, a4, a3
  sh a4, 0(a0)
  sh a2, 4(a0)
  lw a4, 32(a5)
  lw a3, 36(a5)
  mul a4, s1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, a1, a4
  add a1, a1, a4
  sh a1, 8(a0)
  sh a2, 12(a0)
  mul a4, t5, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, t3, a4
  add t3, t3, a4
  sh t3, 16(a0)
  sh a3, 20(a0)
  lw a4, 40(a5)
  lw a3, 44(a5)
  mul a4, s2, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, s6, a4
  add s6, s6, a4
  sh s6, 24(a0)
  sh a2, 28(a0)
  mul a4, t0, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, s0, a4
  add s0, s0, a4
  sh s0, 32(a0)
  sh a3, 36(a0)
  lw a4, 48(a5)
  lw a3, 52(a5)
  mul a4, t4, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, t2, a4
  add t2, t2, a4
  sh t2, 40(a0)
  sh a2, 44(a0)
  mul a4, s3, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, s7, a4
  add s7, s7, a4
  sh s7, 48(a0)
  sh a3, 52(a0)
  lw a4, 56(a5)
  lhu a3, 2(a0)
  mul a4, t1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, s5, a4
  add s5, s5, a4
  sh s5, 56(a0)
  sh a2, 60(a0)
  lhu t0, 34(a0)
  lw a4, 0(a5)
  lhu a2, 6(a0)
  mul a1, t0, a4
  srli a1, a1, 12
  mul a1, a1, a6
  srli a1, a1, 20
  sub s0, a3, a1
  add a3, a3, a1
  lhu t0, 38(a0)
  lhu a1, 10(a0)
  mul s1, t0, a4
  srli s1, s1, 12
  mul s1, s1, a6
  srli s1, s1, 20
  sub t0, a2, s1
  add a2, a2, s1
  lhu t1, 42(a0)
  lhu s1, 14(a0)
  mul t1, t1, a4
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t2, a1, t1
  add a1, a1, t1
  lhu t1, 46(a0)
  lhu t3, 18(a0)
  mul t1, t1, a4
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t4, s1, t1
  add s1, s1, t1
  lhu t1, 50(a0)
  lhu t5, 22(a0)
  mul t1, t1, a4
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub t6, t3, t1
  add t3, t3, t1
  lhu t1, 54(a0)
  lhu s2, 26(a0)
  mul t1, t1, a4
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub s3, t5, t1
  add t5, t5, t1
  lhu t1, 58(a0)
  lhu s4, 30(a0)
  mul t1, t1, a4
  srli t1, t1, 12
  mul t1, t1, a6
  srli t1, t1, 20
  sub s5, s2, t1
  add s2, s2, t1
  lhu t1, 62(a0)
  lw s6, 4(a5)
  mul a4, t1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t1, s4, a4
  add s4, s4, a4
  mul a4, t3, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t3, a3, a4
  add a3, a3, a4
  mul a4, t5, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t5, a2, a4
  add a2, a2, a4
  mul a4, s2, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub s2, a1, a4
  add a1, a1, a4
  mul a4, s4, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub s4, s1, a4
  add s1, s1, a4
  lw a4, 8(a5)
  lw s6, 12(a5)
  mul t6, t6, a4
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s7, s0, t6
  add s0, s0, t6
  mul t6, s3, a4
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s3, t0, t6
  add t0, t0, t6
  mul t6, s5, a4
  srli t6, t6, 12
  mul t6, t6, a6
  srli t6, t6, 20
  sub s5, t2, t6
  add t2, t2, t6
  mul a4, t1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t1, t4, a4
  add t4, t4, a4
  mul a4, a1, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a1, a3, a4
  add a3, a3, a4
  mul a4, s1, s6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub s1, a2, a4
  add a2, a2, a4
  lw a4, 16(a5)
  lw t6, 20(a5)
  mul s2, s2, a4
  srli s2, s2, 12
  mul s2, s2, a6
  srli s2, s2, 20
  sub s6, t3, s2
  add t3, t3, s2
  mul a4, s4, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub s2, t5, a4
  add t5, t5, a4
  mul a4, t2, t6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t2, s0, a4
  add s0, s0, a4
  mul a4, t4, t6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t4, t0, a4
  add t0, t0, a4
  lw a4, 24(a5)
  lw t6, 28(a5)
  mul s4, s5, a4
  srli s4, s4, 12
  mul s4, s4, a6
  srli s4, s4, 20
  sub s5, s7, s4
  add s7, s7, s4
  mul a4, t1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub t1, s3, a4
  add s3, s3, a4
  mul a4, a2, t6
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, a3, a4
  add a3, a3, a4
  sh a3, 2(a0)
  sh a2, 6(a0)
  lw a4, 32(a5)
  lw a3, 36(a5)
  mul a4, s1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, a1, a4
  add a1, a1, a4
  sh a1, 10(a0)
  sh a2, 14(a0)
  mul a4, t5, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, t3, a4
  add t3, t3, a4
  sh t3, 18(a0)
  sh a3, 22(a0)
  lw a4, 40(a5)
  lw a3, 44(a5)
  mul a4, s2, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, s6, a4
  add s6, s6, a4
  sh s6, 26(a0)
  sh a2, 30(a0)
  mul a4, t0, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, s0, a4
  add s0, s0, a4
  sh s0, 34(a0)
  sh a3, 38(a0)
  lw a4, 48(a5)
  lw a3, 52(a5)
  mul a4, t4, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a2, t2, a4
  add t2, t2, a4
  sh t2, 42(a0)
  sh a2, 46(a0)
  mul a4, s3, a3
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, s7, a4
  add s7, s7, a4
  sh s7, 50(a0)
  sh a3, 54(a0)
  lw a4, 56(a5)
  addi a5, a5, 60
  mul a4, t1, a4
  srli a4, a4, 12
  mul a4, a4, a6
  srli a4, a4, 20
  sub a3, s5, a4
  add s5, s5, a4
  sh s5, 58(a0)
  sh a3, 62(a0)
  addi a0, a0, 64
  bne a0, a7, .Lxpqc_mlkem_ntt_noise_2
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_ntt_noise

xpqc_begin_function xpqc_mlkem_inverse_ntt_add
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
  li a7, 3329
  lla a5, xpqc_mlkem_inverse_ntt_add_from_layer_1
  lw t0, 0(a5)
  lw t1, 4(a5)
  lw t2, 8(a5)
  lw t3, 12(a5)
  mv a6, a0
  addi t4, a6, 512
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_1:  // 155 instructions, 0 stall cycles in the model (CV32E40X)
  lhu t5, 0(a6)
  lhu a5, 4(a6)
  li t6, 26632
  add t5, t5, t6
  sub a4, t5, a5
  add t5, t5, a5
  lhu a5, 2(a6)
  lhu a3, 6(a6)
  add a5, a5, t6
  sub a2, a5, a3
  add a5, a5, a3
  lhu a3, 8(a6)
  lhu s0, 12(a6)
  add a3, a3, t6
  sub s1, a3, s0
  add a3, a3, s0
  lhu s0, 10(a6)
  lhu s2, 14(a6)
  add s0, s0, t6
  sub s3, s0, s2
  add s0, s0, s2
  lhu s2, 16(a6)
  lhu s4, 20(a6)
  add s2, s2, t6
  sub s5, s2, s4
  add s2, s2, s4
  lhu s4, 18(a6)
  lhu s6, 22(a6)
  add s4, s4, t6
  sub s7, s4, s6
  add s4, s4, s6
  lhu s6, 24(a6)
  lhu s8, 28(a6)
  add s6, s6, t6
  sub s9, s6, s8
  add s6, s6, s8
  lhu s8, 26(a6)
  lhu s10, 30(a6)
  add s8, s8, t6
  sub t6, s8, s10
  add s8, s8, s10
  mul a3, a3, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s10, t5, a3
  add t5, t5, a3
  mul a3, s0, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s0, a5, a3
  add a5, a5, a3
  mul a3, s6, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s6, s2, a3
  add s2, s2, a3
  mul a3, s8, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s8, s4, a3
  add s4, s4, a3
  mul a3, s1, t1
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s1, a4, a3
  add a4, a4, a3
  mul a3, s3, t1
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s3, a2, a3
  add a2, a2, a3
  mul a3, s9, t1
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s9, s5, a3
  add s5, s5, a3
  mul a3, t6, t1
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t6, s7, a3
  add s7, s7, a3
  mul a3, s2, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s2, t5, a3
  add t5, t5, a3
  sh t5, 0(a6)
  sh s2, 16(a6)
  mul a3, s4, t0
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t5, a5, a3
  add a5, a5, a3
  sh a5, 2(a6)
  sh t5, 18(a6)
  mul a5, s5, t2
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a3, a4, a5
  add a4, a4, a5
  sh a4, 4(a6)
  sh a3, 20(a6)
  mul a5, s7, t2
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a4, a2, a5
  add a2, a2, a5
  sh a2, 6(a6)
  sh a4, 22(a6)
  mul a5, s6, t1
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a4, s10, a5
  add s10, s10, a5
  sh s10, 8(a6)
  sh a4, 24(a6)
  mul a5, s8, t1
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a4, s0, a5
  add s0, s0, a5
  sh s0, 10(a6)
  sh a4, 26(a6)
  mul a5, s9, t3
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a4, s1, a5
  add s1, s1, a5
  sh s1, 12(a6)
  sh a4, 28(a6)
  mul a5, t6, t3
  srli a5, a5, 12
  mul a5, a5, a7
  srli a5, a5, 20
  sub a4, s3, a5
  add s3, s3, a5
  sh s3, 14(a6)
  sh a4, 30(a6)
  addi a6, a6, 32
  bne a6, t4, .Lxpqc_mlkem_inverse_ntt_add_1
  lla a5, xpqc_mlkem_inverse_ntt_add_from_layer_4
  addi a6, a0, 32
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_2:  // 355 instructions, 0 stall cycles in the model (CV32E40X)
  lhu a4, 0(a0)
  lhu t0, 32(a0)
  lw a3, 0(a5)
  lhu a2, 64(a0)
  mul s0, t0, a3
  srli s0, s0, 12
  mul s0, s0, a7
  srli s0, s0, 20
  sub s1, a4, s0
  add a4, a4, s0
  lhu t0, 96(a0)
  lhu s0, 128(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub t1, a2, t0
  add a2, a2, t0
  lhu t0, 160(a0)
  lhu t2, 192(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub t3, s0, t0
  add s0, s0, t0
  lhu t0, 224(a0)
  lhu t4, 256(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub t5, t2, t0
  add t2, t2, t0
  lhu t0, 288(a0)
  lhu t6, 320(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub s2, t4, t0
  add t4, t4, t0
  lhu t0, 352(a0)
  lhu s3, 384(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub s4, t6, t0
  add t6, t6, t0
  lhu t0, 416(a0)
  lhu s5, 448(a0)
  mul t0, t0, a3
  srli t0, t0, 12
  mul t0, t0, a7
  srli t0, t0, 20
  sub s6, s3, t0
  add s3, s3, t0
  lhu t0, 480(a0)
  lw s7, 4(a5)
  mul a3, t0, a3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t0, s5, a3
  add s5, s5, a3
  mul a3, a2, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub a2, a4, a3
  add a4, a4, a3
  mul a3, t2, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t2, s0, a3
  add s0, s0, a3
  mul a3, t6, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t6, t4, a3
  add t4, t4, a3
  mul a3, s5, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s5, s3, a3
  add s3, s3, a3
  lw a3, 8(a5)
  lw s7, 12(a5)
  mul t1, t1, a3
  srli t1, t1, 12
  mul t1, t1, a7
  srli t1, t1, 20
  sub s8, s1, t1
  add s1, s1, t1
  mul t1, t5, a3
  srli t1, t1, 12
  mul t1, t1, a7
  srli t1, t1, 20
  sub t5, t3, t1
  add t3, t3, t1
  mul t1, s4, a3
  srli t1, t1, 12
  mul t1, t1, a7
  srli t1, t1, 20
  sub s4, s2, t1
  add s2, s2, t1
  mul a3, t0, a3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t0, s6, a3
  add s6, s6, a3
  mul a3, s0, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s0, a4, a3
  add a4, a4, a3
  mul a3, s3, s7
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t1, t4, a3
  add t4, t4, a3
  lw a3, 16(a5)
  lw s3, 20(a5)
  mul t3, t3, a3
  srli t3, t3, 12
  mul t3, t3, a7
  srli t3, t3, 20
  sub s7, s1, t3
  add s1, s1, t3
  mul a3, s6, a3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t3, s2, a3
  add s2, s2, a3
  mul a3, t2, s3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t2, a2, a3
  add a2, a2, a3
  mul a3, s5, s3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub s3, t6, a3
  add t6, t6, a3
  lw a3, 24(a5)
  lw s5, 28(a5)
  mul t5, t5, a3
  srli t5, t5, 12
  mul t5, t5, a7
  srli t5, t5, 20
  sub s6, s8, t5
  add s8, s8, t5
  mul a3, t0, a3
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t0, s4, a3
  add s4, s4, a3
  mul a3, t4, s5
  srli a3, a3, 12
  mul a3, a3, a7
  srli a3, a3, 20
  sub t4, a4, a3
  add a4, a4, a3
  lhu t5, 0(a1)
  lw a3, 32(a5)
  lhu s5, 256(a1)
  mul a4, a4, a3
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t5
  sh a4, 0(a0)
  lw a4, 36(a5)
  lw a3, 40(a5)
  mul a4, t4, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, s5
  sh a4, 256(a0)
  mul a4, s2, a3
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, s1, a4
  add s1, s1, a4
  lhu t4, 32(a1)
  lw a4, 44(a5)
  lhu t5, 288(a1)
  mul a4, s1, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t4
  sh a4, 32(a0)
  lw a4, 48(a5)
  lw s1, 52(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t5
  sh a4, 288(a0)
  mul a4, t6, s1
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, a2, a4
  add a2, a2, a4
  lhu t4, 64(a1)
  lw a4, 56(a5)
  lhu t5, 320(a1)
  mul a4, a2, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t4
  sh a4, 64(a0)
  lw a4, 60(a5)
  lw a2, 64(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t5
  sh a4, 320(a0)
  mul a4, s4, a2
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, s8, a4
  add s8, s8, a4
  lhu t4, 96(a1)
  lw a4, 68(a5)
  lhu t5, 352(a1)
  mul a4, s8, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t4
  sh a4, 96(a0)
  lw a4, 72(a5)
  lw a2, 76(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t5
  sh a4, 352(a0)
  mul a4, t1, a2
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, s0, a4
  add s0, s0, a4
  lhu t1, 128(a1)
  lw a4, 80(a5)
  lhu t4, 384(a1)
  mul a4, s0, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t1
  sh a4, 128(a0)
  lw a4, 84(a5)
  lw a2, 88(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t4
  sh a4, 384(a0)
  mul a4, t3, a2
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, s7, a4
  add s7, s7, a4
  lhu t1, 160(a1)
  lw a4, 92(a5)
  lhu t3, 416(a1)
  mul a4, s7, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t1
  sh a4, 160(a0)
  lw a4, 96(a5)
  lw a2, 100(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t3
  sh a4, 416(a0)
  mul a4, s3, a2
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, t2, a4
  add t2, t2, a4
  lhu t1, 192(a1)
  lw a4, 104(a5)
  lhu t3, 448(a1)
  mul a4, t2, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t1
  sh a4, 192(a0)
  lw a4, 108(a5)
  lw a2, 112(a5)
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t3
  sh a4, 448(a0)
  mul a4, t0, a2
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  sub a3, s6, a4
  add s6, s6, a4
  lhu t0, 224(a1)
  lw a4, 116(a5)
  lhu t1, 480(a1)
  mul a4, s6, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t0
  sh a4, 224(a0)
  lw a4, 120(a5)
  addi a1, a1, 2
  mul a4, a3, a4
  srli a4, a4, 12
  mul a4, a4, a7
  srli a4, a4, 20
  add a4, a4, t1
  sh a4, 480(a0)
  addi a0, a0, 2
  addi a5, a5, 124
  bne a0, a6, .Lxpqc_mlkem_inverse_ntt_add_2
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_inverse_ntt_add

.section .rodata.xpqc_mlkem_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_7, @object
xpqc_mlkem_ntt_from_layer_7:
  .word 0x84f5c5c9, 0xc666e478, 0xfcec8b6b, 0xcb2b72e3, 0x30726d6d, 0x91e11625, 0x41360f9c
  .word 0x51aaf2ed, 0x93922fe8, 0x0ed77959, 0x3d4a0e12, 0xd63e4a0d, 0xfab1a3a4, 0x2bc18eb9
  .word 0x864470f7
.size xpqc_mlkem_ntt_from_layer_7, . - xpqc_mlkem_ntt_from_layer_7

.section .rodata.xpqc_mlkem_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_3, @object
xpqc_mlkem_ntt_from_layer_3:
  .word 0x16c32c23, 0x16395e20, 0x19743237, 0x014eab41, 0xd4522124, 0x2cd52ac1, 0xcbb540e7
  .word 0xbc2c9a2f, 0xfa27d5a0, 0x87094e21, 0x7de29fe0, 0x3799430e, 0xaff27745, 0x54970826
  .word 0x66f81460, 0x5c0c9ca5, 0xb12d72bc, 0x6c5a2087, 0xccb52d37, 0xfc4f0db0, 0x11eaee01
  .word 0x71811d87, 0xaf19ea64, 0x9e078957, 0x3a22e9b2, 0xa5cbdcb3, 0xe7da791e, 0xea8b7f31
  .word 0xea3cc053, 0x31fc27c1, 0x9807ff76, 0x82f5ed28, 0x7ef63be7, 0xd6795934, 0x8992f4c5
  .word 0x044e7032, 0xc13fe778, 0x3099ccdc, 0x8e08c453, 0x4935721e, 0x7059d1c8, 0xcea15620
  .word 0xac4184e2, 0xdc5183a7, 0x0289a6b8, 0x483585ce, 0xb17c3199, 0xbb67bd05, 0xb7a31aea
  .word 0x6681f614, 0x658209c4, 0x9343710a, 0x385e2038, 0xb3b71960, 0x149bf414, 0x314afa4f
  .word 0x6da8cbb5, 0xb254be7b, 0x6e59f927, 0x79cf3ee7, 0xb0b7546f, 0x9ca52e72, 0xf79e2efc
  .word 0xa1074e48, 0x3e0eeb3c, 0x22c23fe7, 0x1cd665bd, 0xc4049d42, 0xa0b88f6b, 0x7e801d9b
  .word 0x2924385e, 0x6e95084e, 0xdc8c92cd, 0x51bea2a4, 0x1887f59e, 0xd53e5dbd, 0x3a36996a
  .word 0xdda02ed5, 0x75f6ed15, 0xb8b6b6f1, 0xa169bcdd, 0x2b2410fe, 0xbda2a4cb, 0xc77a807f
  .word 0xb805897f, 0xcb8de178, 0xc93f49fa, 0xd7a0a4f3, 0x53f98a6b, 0x1efd9dcc, 0x4ee63d22
  .word 0xdd651fae, 0x71e38c1c, 0x31d4c853, 0x57e58bf5, 0xa555be67, 0xd565bd2c, 0x442224d5
  .word 0x97ccf04f, 0xbe402287, 0xef28ae2d, 0x846bf7c5, 0x5d33e864, 0x901c4cab, 0x4f214c48
  .word 0x3f228744, 0x5e5b3423, 0x45fa9e07, 0xa24249bf, 0xe1b38fcd, 0x440e751e, 0xa5a47d45
.size xpqc_mlkem_ntt_from_layer_3, . - xpqc_mlkem_ntt_from_layer_3

.section .rodata.xpqc_mlkem_ntt_noise_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_noise_from_layer_4, @object
xpqc_mlkem_ntt_noise_from_layer_4:
  .word 0x51aaf2ed, 0x16c32c23, 0xbc2c9a2f, 0x16395e20, 0x19743237, 0xfa27d5a0, 0x87094e21
  .word 0x014eab41, 0xd4522124, 0x2cd52ac1, 0xcbb540e7, 0x7de29fe0, 0x3799430e, 0xaff27745
  .word 0x54970826, 0x93922fe8, 0x66f81460, 0x71811d87, 0x5c0c9ca5, 0xb12d72bc, 0xaf19ea64
  .word 0x9e078957, 0x6c5a2087, 0xccb52d37, 0xfc4f0db0, 0x11eaee01, 0x3a22e9b2, 0xa5cbdcb3
  .word 0xe7da791e, 0xea8b7f31, 0x0ed77959, 0xea3cc053, 0x044e7032, 0x31fc27c1, 0x9807ff76
  .word 0xc13fe778, 0x3099ccdc, 0x82f5ed28, 0x7ef63be7, 0xd6795934, 0x8992f4c5, 0x8e08c453
  .word 0x4935721e, 0x7059d1c8, 0xcea15620, 0x3d4a0e12, 0xac4184e2, 0x6681f614, 0xdc5183a7
  .word 0x0289a6b8, 0x658209c4, 0x9343710a, 0x483585ce, 0xb17c3199, 0xbb67bd05, 0xb7a31aea
  .word 0x385e2038, 0xb3b71960, 0x149bf414, 0x314afa4f, 0xd63e4a0d, 0x6da8cbb5, 0xa1074e48
  .word 0xb254be7b, 0x6e59f927, 0x3e0eeb3c, 0x22c23fe7, 0x79cf3ee7, 0xb0b7546f, 0x9ca52e72
  .word 0xf79e2efc, 0x1cd665bd, 0xc4049d42, 0xa0b88f6b, 0x7e801d9b, 0xfab1a3a4, 0x2924385e
  .word 0xdda02ed5, 0x6e95084e, 0xdc8c92cd, 0x75f6ed15, 0xb8b6b6f1, 0x51bea2a4, 0x1887f59e
  .word 0xd53e5dbd, 0x3a36996a, 0xa169bcdd, 0x2b2410fe, 0xbda2a4cb, 0xc77a807f, 0x2bc18eb9
  .word 0xb805897f, 0xdd651fae, 0xcb8de178, 0xc93f49fa, 0x71e38c1c, 0x31d4c853, 0xd7a0a4f3
  .word 0x53f98a6b, 0x1efd9dcc, 0x4ee63d22, 0x57e58bf5, 0xa555be67, 0xd565bd2c, 0x442224d5
  .word 0x864470f7, 0x97ccf04f, 0x3f228744, 0xbe402287, 0xef28ae2d, 0x5e5b3423, 0x45fa9e07
  .word 0x846bf7c5, 0x5d33e864, 0x901c4cab, 0x4f214c48, 0xa24249bf, 0xe1b38fcd, 0x440e751e
  .word 0xa5a47d45
.size xpqc_mlkem_ntt_noise_from_layer_4, . - xpqc_mlkem_ntt_noise_from_layer_4

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_1, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_1, @object
xpqc_mlkem_inverse_ntt_add_from_layer_1:
  .word 0x0013afcb, 0x7b0a3a5d, 0x031374bb, 0x39991baf
.size xpqc_mlkem_inverse_ntt_add_from_layer_1, . - xpqc_mlkem_inverse_ntt_add_from_layer_1

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_4, @object
xpqc_mlkem_inverse_ntt_add_from_layer_4:
  .word 0x0013afcb, 0x0013afcb, 0x7b0a3a5d, 0x0013afcb, 0x031374bb, 0x7b0a3a5d, 0x39991baf
  .word 0x0013afcb, 0x912fe8b3, 0x6b6de3ee, 0xbec9f08b, 0xc73f7159, 0x4c83f5ed, 0x031374bb
  .word 0x114d7046, 0x23fd3b5d, 0xcf8d92b9, 0xfdd8c804, 0x8ae19ff3, 0x7b0a3a5d, 0xaf7c58f9
  .word 0xc92b9a42, 0x6e1eea01, 0x21e9b305, 0xf49e6a0b, 0x39991baf, 0xb41987f5, 0x9f9143ac
  .word 0x34d48d43, 0xa9df3dac, 0xb340fb14, 0x0013afcb, 0x0013afcb, 0x7b0a3a5d, 0x0013afcb
  .word 0x031374bb, 0x7b0a3a5d, 0x39991baf, 0x0013afcb, 0x912fe8b3, 0x6b6de3ee, 0xbec9f08b
  .word 0xc73f7159, 0x4c83f5ed, 0x031374bb, 0x114d7046, 0x23fd3b5d, 0xcf8d92b9, 0xfdd8c804
  .word 0x8ae19ff3, 0x7b0a3a5d, 0xaf7c58f9, 0xc92b9a42, 0x6e1eea01, 0x21e9b305, 0xf49e6a0b
  .word 0x39991baf, 0xb41987f5, 0x9f9143ac, 0x34d48d43, 0xa9df3dac, 0xb340fb14, 0xbec9f08b
  .word 0x79bb8f30, 0xd43e716d, 0xc0dd78e3, 0x229ae078, 0x68330fd7, 0x47fa76a8, 0xba05621f
  .word 0x62e4b368, 0x1560d13e, 0xce2b37d4, 0x8430e89f, 0x31ad68e4, 0x10d751f9, 0x6a6df79e
  .word 0x2f4b21ae, 0x36c0b62d, 0x1dfdb17c, 0x7194cd3e, 0xa1a4cc03, 0x73bc054e, 0x5720aecb
  .word 0x8e1c740a, 0xa7a455e5, 0xc31860a9, 0x41bfdda0, 0xa12eadb7, 0x63bd4049, 0x34721eae
  .word 0xafa3b867, 0xbf400ed7, 0xbec9f08b, 0x79bb8f30, 0xd43e716d, 0xc0dd78e3, 0x229ae078
  .word 0x68330fd7, 0x47fa76a8, 0xba05621f, 0x62e4b368, 0x1560d13e, 0xce2b37d4, 0x8430e89f
  .word 0x31ad68e4, 0x10d751f9, 0x6a6df79e, 0x2f4b21ae, 0x36c0b62d, 0x1dfdb17c, 0x7194cd3e
  .word 0xa1a4cc03, 0x73bc054e, 0x5720aecb, 0x8e1c740a, 0xa7a455e5, 0xc31860a9, 0x41bfdda0
  .word 0xa12eadb7, 0x63bd4049, 0x34721eae, 0xafa3b867, 0xbf400ed7, 0x031374bb, 0xbec9f08b
  .word 0x6e1eea01, 0x79bb8f30, 0x054e5c82, 0xd43e716d, 0x29c1b619, 0xc0dd78e3, 0xe7b319af
  .word 0x1f600c61, 0x225fd152, 0xbc7b590c, 0x02ec154d, 0x229ae078, 0x7ebb2cc1, 0x11d73e49
  .word 0x5ef8b1de, 0xa76946bf, 0x51f9b1ca, 0x68330fd7, 0x33fc0062, 0xe701ec3c, 0xd6dbc7c9
  .word 0x7345e701, 0x74e3510d, 0x47fa76a8, 0xcd3efb3b, 0xc9a1b88f, 0x92573472, 0x28730aeb
  .word 0xcf03c4b5, 0x031374bb, 0xbec9f08b, 0x6e1eea01, 0x79bb8f30, 0x054e5c82, 0xd43e716d
  .word 0x29c1b619, 0xc0dd78e3, 0xe7b319af, 0x1f600c61, 0x225fd152, 0xbc7b590c, 0x02ec154d
  .word 0x229ae078, 0x7ebb2cc1, 0x11d73e49, 0x5ef8b1de, 0xa76946bf, 0x51f9b1ca, 0x68330fd7
  .word 0x33fc0062, 0xe701ec3c, 0xd6dbc7c9, 0x7345e701, 0x74e3510d, 0x47fa76a8, 0xcd3efb3b
  .word 0xc9a1b88f, 0x92573472, 0x28730aeb, 0xcf03c4b5, 0xcf8d92b9, 0xc2b5f214, 0xf12886ce
  .word 0x997e0a12, 0xfbb18ff4, 0x53be7b45, 0x15c33fd3, 0x6cbc8f1c, 0x770a891c, 0x01d87945
  .word 0xcf66334a, 0x1a255fa9, 0x69956abc, 0xfd76596f, 0xad1a11c3, 0xe2ee8b44, 0x67f800b1
  .word 0x64335e96, 0x410eb02d, 0x9a7df663, 0x99a56981, 0x49d2efd9, 0x3ec018af, 0x15d6ef8b
  .word 0x7f58aa7c, 0x23ae7c80, 0x0c12c38e, 0x7545bfa2, 0xce03d865, 0xa806c47a, 0x2a4b841d
  .word 0xcf8d92b9, 0xc2b5f214, 0xf12886ce, 0x997e0a12, 0xfbb18ff4, 0x53be7b45, 0x15c33fd3
  .word 0x6cbc8f1c, 0x770a891c, 0x01d87945, 0xcf66334a, 0x1a255fa9, 0x69956abc, 0xfd76596f
  .word 0xad1a11c3, 0xe2ee8b44, 0x67f800b1, 0x64335e96, 0x410eb02d, 0x9a7df663, 0x99a56981
  .word 0x49d2efd9, 0x3ec018af, 0x15d6ef8b, 0x7f58aa7c, 0x23ae7c80, 0x0c12c38e, 0x7545bfa2
  .word 0xce03d865, 0xa806c47a, 0x2a4b841d, 0x7b0a3a5d, 0x031374bb, 0x39991baf, 0xbec9f08b
  .word 0xcf8d92b9, 0x6e1eea01, 0x34d48d43, 0x79bb8f30, 0x615af914, 0x78944370, 0xc2b5f214
  .word 0x0189ba67, 0x9ccc8de1, 0x054e5c82, 0x82a72e4b, 0x94e0db16, 0x6c6dd03e, 0xe7c6c966
  .word 0x9a6a46ab, 0xd43e716d, 0x3636e829, 0xd72a86a6, 0xf12886ce, 0x3d851d38, 0x7ff62837
  .word 0x29c1b619, 0x6a1f38c0, 0x43223885, 0xae550d3a, 0x370f750a, 0x209b07d8, 0x7b0a3a5d
  .word 0x031374bb, 0x39991baf, 0xbec9f08b, 0xcf8d92b9, 0x6e1eea01, 0x34d48d43, 0x79bb8f30
  .word 0x615af914, 0x78944370, 0xc2b5f214, 0x0189ba67, 0x9ccc8de1, 0x054e5c82, 0x82a72e4b
  .word 0x94e0db16, 0x6c6dd03e, 0xe7c6c966, 0x9a6a46ab, 0xd43e716d, 0x3636e829, 0xd72a86a6
  .word 0xf12886ce, 0x3d851d38, 0x7ff62837, 0x29c1b619, 0x6a1f38c0, 0x43223885, 0xae550d3a
  .word 0x370f750a, 0x209b07d8, 0x6e1eea01, 0x054e5c82, 0x29c1b619, 0x225fd152, 0x5ef8b1de
  .word 0xd6dbc7c9, 0x92573472, 0x47494935, 0xd88ce18c, 0x70813137, 0xdd3dc03f, 0x0f263836
  .word 0xaededb3d, 0x23736d5a, 0xad5520e9, 0x540d3a22, 0x91a606ff, 0xd1660beb, 0xbdca043a
  .word 0x8a091312, 0xd6033ae7, 0x942fada3, 0xc1f114ea, 0x5df8c58e, 0x52d23eac, 0x916af7d9
  .word 0x154d2187, 0x22111274, 0x4dab41ac, 0xb7f1d9c7, 0xa790a62e, 0x6e1eea01, 0x054e5c82
  .word 0x29c1b619, 0x225fd152, 0x5ef8b1de, 0xd6dbc7c9, 0x92573472, 0x47494935, 0xd88ce18c
  .word 0x70813137, 0xdd3dc03f, 0x0f263836, 0xaededb3d, 0x23736d5a, 0xad5520e9, 0x540d3a22
  .word 0x91a606ff, 0xd1660beb, 0xbdca043a, 0x8a091312, 0xd6033ae7, 0x942fada3, 0xc1f114ea
  .word 0x5df8c58e, 0x52d23eac, 0x916af7d9, 0x154d2187, 0x22111274, 0x4dab41ac, 0xb7f1d9c7
  .word 0xa790a62e, 0x39991baf, 0xcf8d92b9, 0x34d48d43, 0xc2b5f214, 0x6c6dd03e, 0xf12886ce
  .word 0xae550d3a, 0x997e0a12, 0xee9ee029, 0x60f88a7f, 0x8e7ee29f, 0x886ba906, 0xa0dfeed9
  .word 0xfbb18ff4, 0x91b9b6b6, 0xc8b57bf6, 0x43d365f8, 0x1b605b20, 0x1a390f61, 0x53be7b45
  .word 0x48d30389, 0x26d5a0df, 0x9907ebc6, 0x50d2660b, 0x22fd4f0d, 0x15c33fd3, 0xc5048992
  .word 0x5c5b5b82, 0xe93cd403, 0x470e3a0f, 0x18ea6433, 0x39991baf, 0xcf8d92b9, 0x34d48d43
  .word 0xc2b5f214, 0x6c6dd03e, 0xf12886ce, 0xae550d3a, 0x997e0a12, 0xee9ee029, 0x60f88a7f
  .word 0x8e7ee29f, 0x886ba906, 0xa0dfeed9, 0xfbb18ff4, 0x91b9b6b6, 0xc8b57bf6, 0x43d365f8
  .word 0x1b605b20, 0x1a390f61, 0x53be7b45, 0x48d30389, 0x26d5a0df, 0x9907ebc6, 0x50d2660b
  .word 0x22fd4f0d, 0x15c33fd3, 0xc5048992, 0x5c5b5b82, 0xe93cd403, 0x470e3a0f, 0x18ea6433
  .word 0x34d48d43, 0x6c6dd03e, 0xae550d3a, 0x8e7ee29f, 0x43d365f8, 0x9907ebc6, 0xe93cd403
  .word 0x61f876cf, 0x3b3685ba, 0x14c35383, 0x78f6b205, 0x2624736d, 0x63d0f001, 0x4ed28d6b
  .word 0xdb65470e, 0x38fb9df3, 0xe68bcdf0, 0xa741e750, 0x5be53d36, 0x50e615c3, 0x4084e229
  .word 0x3e850989, 0x05d82a86, 0xf5b20613, 0x98a57d31, 0xa3f36382, 0x47d31739, 0xe750ab1a
  .word 0xe9c6a207, 0x224c219a, 0x5bd18d7e, 0x34d48d43, 0x6c6dd03e, 0xae550d3a, 0x8e7ee29f
  .word 0x43d365f8, 0x9907ebc6, 0xe93cd403, 0x61f876cf, 0x3b3685ba, 0x14c35383, 0x78f6b205
  .word 0x2624736d, 0x63d0f001, 0x4ed28d6b, 0xdb65470e, 0x38fb9df3, 0xe68bcdf0, 0xa741e750
  .word 0x5be53d36, 0x50e615c3, 0x4084e229, 0x3e850989, 0x05d82a86, 0xf5b20613, 0x98a57d31
  .word 0xa3f36382, 0x47d31739, 0xe750ab1a, 0xe9c6a207, 0x224c219a, 0x5bd18d7e
.size xpqc_mlkem_inverse_ntt_add_from_layer_4, . - xpqc_mlkem_inverse_ntt_add_from_layer_4
