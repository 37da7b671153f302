// Generated from src/xpqc/codegen/kernels/mldsa_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_ntt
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
  mv a5, a0
  mv a4, a1
  li a6, 0x7fe001
  lla a2, xpqc_mldsa_ntt_from_layer_7
  mv a3, a5
  addi t3, a4, 64
  ld a7, 0(a2)
  ld t0, 8(a2)
  ld t1, 16(a2)
  ld t2, 24(a2)
  .balign 4
.Lxpqc_mldsa_ntt_1:  // 192 instructions, 10 stall cycles in the model (CVA6)
  li t4, 0x7fe001
  lw a1, 704(a4)
  lw a0, 832(a4)
  li t5, 0x47ee009
  lw t6, 896(a4)
  add a1, a1, t4
  add a0, a0, t4
  lw s0, 576(a4)
  add t6, t6, t4
  lw s1, 640(a4)
  lw s2, 192(a4)
  lw s3, 448(a4)
  lw s4, 768(a4)
  lw s5, 320(a4)
  lw s6, 384(a4)
  add s3, s3, t5
  add s0, s0, t4
  add s1, s1, t4
  add s2, s2, t5
  add s4, s4, t4
  add s5, s5, t5
  add s6, s6, t5
  lw s7, 960(a4)
  lw s8, 512(a4)
  lw s9, 64(a4)
  lw s10, 128(a4)
  add s7, s7, t4
  lw s11, 256(a4)
  add s8, s8, t4
  add s9, s9, t5
  add s10, s10, t5
  add s11, s11, t5
  lw t4, 0(a4)
  mul s7, s7, a7
  mul a1, a1, a7
  mul a0, a0, a7
  mulhu s7, s7, a6
  mul t6, t6, a7
  mulhu a1, a1, a6
  mulhu a0, a0, a6
  mulhu t6, t6, a6
  mul s0, s0, a7
  mul s1, s1, a7
  mul s4, s4, a7
  mulhu s0, s0, a6
  mulhu s1, s1, a6
  mulhu s4, s4, a6
  mul s8, s8, a7
  sub ra, s3, s7
  add s3, s3, s7
  sub s7, s2, a1
  add s2, s2, a1
  sub a1, s5, a0
  add s5, s5, a0
  sub a0, s6, t6
  add s6, s6, t6
  sub t6, s9, s0
  add s9, s9, s0
  sub s0, s10, s1
  add s10, s10, s1
  ld s1, 32(a2)
  add t4, t4, t5
  mul t5, s3, t0
  mul s3, ra, t1
  mul s5, s5, t0
  mulhu t5, t5, a6
  mulhu s3, s3, a6
  mul s6, s6, t0
  mul ra, a1, t1
  mul a1, a0, t1
  mulhu a0, s5, a6
  mulhu s5, s6, a6
  mulhu s6, ra, a6
  mulhu a1, a1, a6
  mulhu s8, s8, a6
  sub ra, t4, s8
  add t4, t4, s8
  sub s8, s11, s4
  add s11, s11, s4
  mul s4, s8, t1
  mul s8, s11, t0
  mulhu s11, s4, a6
  mulhu s4, s8, a6
  sub s8, t4, s4
  add t4, t4, s4
  sub s4, s9, a0
  add s9, s9, a0
  sub a0, s10, s5
  add s10, s10, s5
  sub s5, s2, t5
  add s2, s2, t5
  sub t5, ra, s11
  add ra, ra, s11
  sub s11, t6, s6
  add t6, t6, s6
  sub s6, s0, a1
  add s0, s0, a1
  sub a1, s7, s3
  add s7, s7, s3
  mul s2, s2, t2
  mul s3, s5, s1
  mul s5, s10, t2
  mulhu s2, s2, a6
  mulhu s3, s3, a6
  mul s10, a0, s1
  mulhu a0, s5, a6
  ld s1, 40(a2)
  sub s5, t4, a0
  add t4, t4, a0
  sub a0, s9, s2
  add s9, s9, s2
  mul s2, s7, s1
  mul s7, s0, s1
  mulhu s0, s10, a6
  mulhu s1, s2, a6
  mulhu s2, s7, a6
  ld s7, 48(a2)
  sub s10, s8, s0
  add s8, s8, s0
  sub s0, s4, s3
  add s4, s4, s3
  sub s3, ra, s2
  add ra, ra, s2
  sub s2, t6, s1
  add t6, t6, s1
  mul a1, a1, s7
  mul s6, s6, s7
  ld s1, 56(a2)
  mulhu a1, a1, a6
  mulhu s6, s6, a6
  mul s7, s9, s1
  ld s1, 64(a2)
  sub s9, t5, s6
  add t5, t5, s6
  sub s6, s11, a1
  add s11, s11, a1
  mul a1, a0, s1
  mulhu a0, s7, a6
  ld s1, 72(a2)
  sub s7, t4, a0
  add t4, t4, a0
  ld a0, 80(a2)
  sw t4, 0(a3)
  ld t4, 88(a2)
  sw s7, 64(a3)
  addi a4, a4, 4
  mul s4, s4, s1
  mul s7, s0, a0
  mul t4, t6, t4
  mulhu a1, a1, a6
  mulhu a0, s4, a6
  mulhu s0, s7, a6
  mulhu s1, t4, a6
  ld t4, 96(a2)
  ld t6, 104(a2)
  ld s4, 112(a2)
  sub s7, s5, a1
  add s5, s5, a1
  sub a1, s8, a0
  add s8, s8, a0
  sub a0, s10, s0
  add s10, s10, s0
  sub s0, ra, s1
  add ra, ra, s1
  sw s5, 128(a3)
  sw s7, 192(a3)
  sw s8, 256(a3)
  sw a1, 320(a3)
  sw s10, 384(a3)
  sw a0, 448(a3)
  sw ra, 512(a3)
  sw s0, 576(a3)
  mul t4, s2, t4
  mul t6, s11, t6
  mul s2, s6, s4
  mulhu a1, t4, a6
  mulhu a0, t6, a6
  mulhu s0, s2, a6
  sub s1, s3, a1
  add s3, s3, a1
  sub a1, t5, a0
  add t5, t5, a0
  sub a0, s9, s0
  add s9, s9, s0
  sw s3, 640(a3)
  sw s1, 704(a3)
  sw t5, 768(a3)
  sw a1, 832(a3)
  sw s9, 896(a3)
  sw a0, 960(a3)
  addi a3, a3, 4
  bne a4, t3, .Lxpqc_mldsa_ntt_1
  lla a4, xpqc_mldsa_ntt_from_layer_3
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_ntt_2:  // 178 instructions, 4 stall cycles in the model (CVA6)
  ld a3, 0(a4)
  lw a2, 60(a5)
  lw a1, 44(a5)
  lw a0, 52(a5)
  lw s0, 56(a5)
  lw s1, 28(a5)
  ld t0, 8(a4)
  lw t1, 36(a5)
  lw t2, 40(a5)
  lw t3, 12(a5)
  lw t4, 48(a5)
  lw t5, 20(a5)
  lw t6, 24(a5)
  lw s2, 32(a5)
  lw s3, 4(a5)
  lw s4, 8(a5)
  lw s5, 16(a5)
  lw s6, 0(a5)
  mul s7, a2, a3
  mul s8, a1, a3
  mul s9, a0, a3
  mulhu a2, s7, a6
  mul s7, s0, a3
  mulhu a1, s8, a6
  mulhu a0, s9, a6
  mulhu s0, s7, a6
  mul t1, t1, a3
  mul t2, t2, a3
  mul t4, t4, a3
  mulhu t1, t1, a6
  mulhu t2, t2, a6
  mulhu t4, t4, a6
  mul s2, s2, a3
  ld a3, 16(a4)
  sub s7, s1, a2
  add s1, s1, a2
  sub a2, t3, a1
  add t3, t3, a1
  sub a1, t5, a0
  add t5, t5, a0
  sub a0, t6, s0
  add t6, t6, s0
  ld s0, 24(a4)
  sub s8, s3, t1
  add s3, s3, t1
  ld t1, 32(a4)
  sub s9, s4, t2
  add s4, s4, t2
  sub t2, s5, t4
  add s5, s5, t4
  mul t4, s1, t0
  mul s7, s7, a3
  mul t5, t5, t0
  mulhu s1, t4, a6
  mulhu t4, s7, a6
  mul t6, t6, t0
  mul s7, a1, a3
  mul s10, a0, a3
  mulhu a1, t5, a6
  mulhu a0, t6, a6
  mulhu t5, s7, a6
  mulhu t6, s10, a6
  mul t0, s5, t0
  mul t2, t2, a3
  mulhu a3, s2, a6
  mulhu t0, t0, a6
  mulhu t2, t2, a6
  ld s2, 40(a4)
  ld s5, 48(a4)
  sub s7, t3, s1
  add t3, t3, s1
  sub s1, a2, t4
  add a2, a2, t4
  sub t4, s3, a1
  add s3, s3, a1
  sub a1, s4, a0
  add s4, s4, a0
  sub a0, s8, t5
  add s8, s8, t5
  sub t5, s9, t6
  add s9, s9, t6
  ld t6, 56(a4)
  ld s10, 64(a4)
  sub s11, s6, a3
  add s6, s6, a3
  sub a3, s11, t2
  sub ra, s6, t0
  add s6, s6, t0
  ld t0, 72(a4)
  add s11, s11, t2
  mul t2, t3, s0
  mul t3, s7, t1
  mul s7, a2, s2
  mul a2, s1, s5
  mulhu s1, t2, a6
  mulhu t2, t3, a6
  mulhu t3, s7, a6
  mulhu a2, a2, a6
  mul s4, s4, s0
  mul t1, a1, t1
  mul s2, s9, s2
  mul t5, t5, s5
  mulhu a1, s4, a6
  mulhu s0, t1, a6
  mulhu t1, s2, a6
  mulhu t5, t5, a6
  ld s2, 80(a4)
  ld s4, 88(a4)
  ld s5, 96(a4)
  sub s7, s3, s1
  add s3, s3, s1
  sub s1, t4, t2
  add t4, t4, t2
  sub t2, s8, t3
  add s8, s8, t3
  ld t3, 104(a4)
  sub s9, s6, a1
  add s6, s6, a1
  sub a1, ra, s0
  add ra, ra, s0
  sub s0, s11, t1
  add s11, s11, t1
  sub t1, a3, t5
  add a3, a3, t5
  sub t5, a0, a2
  add a0, a0, a2
  ld a2, 112(a4)
  mul t6, s3, t6
  mul s3, s7, s10
  mul t0, t4, t0
  mul t4, s1, s2
  mul s2, s8, s4
  mul t2, t2, s5
  mul t3, a0, t3
  mul t5, t5, a2
  mulhu a2, t6, a6
  mulhu a0, s3, a6
  mulhu s1, t0, a6
  mulhu t0, t4, a6
  mulhu t4, s2, a6
  mulhu t2, t2, a6
  mulhu t3, t3, a6
  mulhu t5, t5, a6
  sub t6, s6, a2
  add s6, s6, a2
  sub a2, s9, a0
  add s9, s9, a0
  sub a0, ra, s1
  add ra, ra, s1
  sub s1, a1, t0
  add a1, a1, t0
  sub t0, s11, t4
  add s11, s11, t4
  sub t4, s0, t2
  add s0, s0, t2
  sub t2, a3, t3
  add a3, a3, t3
  sub t3, t1, t5
  add t1, t1, t5
  sw s6, 0(a5)
  sw t6, 4(a5)
  sw s9, 8(a5)
  sw a2, 12(a5)
  sw ra, 16(a5)
  sw a0, 20(a5)
  sw a1, 24(a5)
  sw s1, 28(a5)
  sw s11, 32(a5)
  sw t0, 36(a5)
  sw s0, 40(a5)
  sw t4, 44(a5)
  sw a3, 48(a5)
  sw t2, 52(a5)
  sw t1, 56(a5)
  sw t3, 60(a5)
  addi a5, a5, 64
  addi a4, a4, 120
  bne a5, a7, .Lxpqc_mldsa_ntt_2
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
xpqc_end_function xpqc_mldsa_ntt

xpqc_begin_function xpqc_mldsa_inverse_ntt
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
  li a6, 0x7fe001
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_0
  mv a5, a0
  addi t3, a5, 1024
  ld a7, 0(a4)
  ld t0, 8(a4)
  ld t1, 16(a4)
  ld t2, 24(a4)
  .balign 4
.Lxpqc_mldsa_inverse_ntt_1:  // 159 instructions, 4 stall cycles in the model (CVA6)
  lw a3, 56(a5)
  li t4, 0xb7d2017
  lw a2, 60(a5)
  lw a1, 24(a5)
  add a3, a3, t4
  lw t5, 40(a5)
  lw t6, 48(a5)
  sub s0, a3, a2
  add a3, a3, a2
  lw a2, 28(a5)
  lw s1, 44(a5)
  lw s2, 52(a5)
  add a1, a1, t4
  add t5, t5, t4
  add t6, t6, t4
  lw s3, 8(a5)
  lw s4, 16(a5)
  sub s5, a1, a2
  add a1, a1, a2
  lw a2, 32(a5)
  sub s6, t5, s1
  add t5, t5, s1
  sub s1, t6, s2
  add t6, t6, s2
  lw s2, 12(a5)
  lw s7, 20(a5)
  lw s8, 36(a5)
  add s3, s3, t4
  add s4, s4, t4
  add a2, a2, t4
  lw s9, 0(a5)
  sub s10, s3, s2
  add s3, s3, s2
  sub s2, s4, s7
  add s4, s4, s7
  sub s7, a2, s8
  add a2, a2, s8
  lw s8, 4(a5)
  add s9, s9, t4
  mul t4, a3, a7
  mul a3, s0, t0
  mul a1, a1, a7
  mulhu s0, t4, a6
  mulhu a3, a3, a6
  mul t4, t5, a7
  mul t5, s5, t0
  mul s5, s6, t0
  mulhu a1, a1, a6
  mulhu t4, t4, a6
  mulhu t5, t5, a6
  mulhu s5, s5, a6
  mul s3, s3, a7
  mul s6, s10, t0
  sub s10, t6, s0
  add t6, t6, s0
  sub s0, s1, a3
  add s1, s1, a3
  sub a3, s4, a1
  add s4, s4, a1
  sub a1, a2, t4
  add a2, a2, t4
  sub t4, s2, t5
  add s2, s2, t5
  sub t5, s7, s5
  add s7, s7, s5
  ld s5, 32(a4)
  sub s11, s9, s8
  add s9, s9, s8
  mul t6, t6, a7
  mul s8, s1, t1
  mul s10, s10, t0
  mul s0, s0, t2
  mulhu s1, t6, a6
  mulhu t6, s8, a6
  mulhu s8, s10, a6
  mulhu s0, s0, a6
  mul s4, s4, a7
  mul s2, s2, t1
  mul s10, a3, t0
  mul t4, t4, t2
  mulhu a3, s3, a6
  mulhu s3, s6, a6
  mulhu s4, s4, a6
  mulhu s2, s2, a6
  mulhu s6, s10, a6
  mulhu t4, t4, a6
  ld s10, 40(a4)
  sub ra, s9, a3
  add s9, s9, a3
  sub a3, s11, s3
  add s11, s11, s3
  sub s3, s9, s4
  add s9, s9, s4
  sub s4, a2, s1
  add a2, a2, s1
  sub s1, s11, s2
  add s11, s11, s2
  sub s2, s7, t6
  add s7, s7, t6
  sub t6, ra, s6
  add ra, ra, s6
  sub s6, a1, s8
  add a1, a1, s8
  sub s8, a3, t4
  add a3, a3, t4
  sub t4, t5, s0
  add t5, t5, s0
  mul a2, a2, a7
  mul s5, s7, s5
  mul s7, a1, t1
  mul t5, t5, s10
  mul s4, s4, t0
  mul s6, s6, t2
  mulhu a2, a2, a6
  mulhu a1, s5, a6
  mulhu s0, s7, a6
  mulhu t5, t5, a6
  mulhu s4, s4, a6
  mulhu s5, s6, a6
  ld s6, 48(a4)
  ld s7, 56(a4)
  sub s10, s9, a2
  add s9, s9, a2
  sub a2, s11, a1
  add s11, s11, a1
  sub a1, ra, s0
  add ra, ra, s0
  sub s0, a3, t5
  add a3, a3, t5
  sub t5, s3, s4
  add s3, s3, s4
  sub s4, t6, s5
  add t6, t6, s5
  sw s9, 0(a5)
  sw s10, 32(a5)
  sw s11, 4(a5)
  sw a2, 36(a5)
  sw ra, 8(a5)
  sw a1, 40(a5)
  sw a3, 12(a5)
  sw s0, 44(a5)
  sw s3, 16(a5)
  sw t5, 48(a5)
  sw t6, 24(a5)
  sw s4, 56(a5)
  mul t5, s2, s6
  mul t4, t4, s7
  mulhu a3, t5, a6
  mulhu a2, t4, a6
  sub a1, s1, a3
  add s1, s1, a3
  sub a3, s8, a2
  add s8, s8, a2
  sw s1, 20(a5)
  sw a1, 52(a5)
  sw s8, 28(a5)
  sw a3, 60(a5)
  addi a5, a5, 64
  bne a5, t3, .Lxpqc_mldsa_inverse_ntt_1
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_4
  mv a5, a0
  addi a7, a5, 64
  .balign 4
.Lxpqc_mldsa_inverse_ntt_2:  // 226 instructions, 8 stall cycles in the model (CVA6)
  ld a3, 0(a4)
  lw a2, 960(a5)
  lw a1, 448(a5)
  lw a0, 704(a5)
  lw s0, 832(a5)
  lw s1, 896(a5)
  ld t0, 8(a4)
  lw t1, 192(a5)
  lw t2, 320(a5)
  lw t3, 384(a5)
  lw t4, 576(a5)
  lw t5, 640(a5)
  lw t6, 768(a5)
  lw s2, 64(a5)
  lw s3, 128(a5)
  lw s4, 256(a5)
  lw s5, 512(a5)
  lw s6, 0(a5)
  mul s7, a2, a3
  mul s8, a1, a3
  mul s9, a0, a3
  mulhu a2, s7, a6
  mul s7, s0, a3
  mulhu a1, s8, a6
  mulhu a0, s9, a6
  mulhu s0, s7, a6
  mul t1, t1, a3
  mul t2, t2, a3
  mul t4, t4, a3
  mulhu t1, t1, a6
  mulhu t2, t2, a6
  mulhu t4, t4, a6
  mul s2, s2, a3
  ld a3, 16(a4)
  sub s7, s1, a2
  add s1, s1, a2
  sub a2, t3, a1
  add t3, t3, a1
  sub a1, t5, a0
  add t5, t5, a0
  sub a0, t6, s0
  add t6, t6, s0
  ld s0, 24(a4)
  sub s8, s3, t1
  add s3, s3, t1
  ld t1, 32(a4)
  sub s9, s4, t2
  add s4, s4, t2
  sub t2, s5, t4
  add s5, s5, t4
  mul t4, s1, t0
  mul s7, s7, a3
  mul t3, t3, t0
  mulhu s1, t4, a6
  mulhu t4, s7, a6
  mul t5, t5, t0
  mul s7, a2, a3
  mul s10, a1, a3
  mulhu a2, t3, a6
  mulhu a1, t5, a6
  mulhu t3, s7, a6
  mulhu t5, s10, a6
  mul t0, s3, t0
  mul s3, s8, a3
  mulhu a3, s2, a6
  mulhu t0, t0, a6
  mulhu s2, s3, a6
  ld s3, 40(a4)
  ld s7, 48(a4)
  sub s8, t6, s1
  add t6, t6, s1
  sub s1, a0, t4
  add a0, a0, t4
  sub t4, s4, a2
  add s4, s4, a2
  sub a2, s5, a1
  add s5, s5, a1
  sub a1, s9, t3
  add s9, s9, t3
  sub t3, t2, t5
  add t2, t2, t5
  ld t5, 56(a4)
  sub s10, s6, a3
  add s6, s6, a3
  sub a3, s10, s2
  ld s11, 80(a4)
  sub ra, s6, t0
  add s6, s6, t0
  add s10, s10, s2
  ld t0, 64(a4)
  mul t6, t6, s0
  mul s2, a0, t1
  mul s8, s8, s3
  mul a0, s1, s7
  mulhu s1, t6, a6
  mulhu t6, s2, a6
  mulhu s2, s8, a6
  mulhu a0, a0, a6
  mul s4, s4, s0
  mul t1, s9, t1
  mul t4, t4, s3
  mul s3, a1, s7
  mulhu a1, s4, a6
  mulhu s0, t1, a6
  mulhu t1, t4, a6
  mulhu t4, s3, a6
  ld s3, 104(a4)
  sub s4, s5, s1
  add s5, s5, s1
  sub s1, t2, t6
  add t2, t2, t6
  ld t6, 128(a4)
  sub s7, a2, s2
  add a2, a2, s2
  sub s2, t3, a0
  add t3, t3, a0
  sub a0, s6, a1
  add s6, s6, a1
  sub a1, s10, s0
  add s10, s10, s0
  sub s0, ra, t1
  add ra, ra, t1
  sub t1, a3, t4
  add a3, a3, t4
  ld t4, 152(a4)
  ld s8, 72(a4)
  ld s9, 88(a4)
  mul t5, s5, t5
  mul t2, t2, s11
  mul s3, a2, s3
  mul t3, t3, t6
  mul t4, s4, t4
  mulhu a2, t5, a6
  mulhu t2, t2, a6
  mulhu t5, s3, a6
  mulhu t3, t3, a6
  mulhu t4, t4, a6
  ld t6, 176(a4)
  ld s3, 96(a4)
  ld s4, 112(a4)
  ld s5, 120(a4)
  sub s11, s6, a2
  add s6, s6, a2
  ld a2, 136(a4)
  mul t6, s1, t6
  mul t0, s6, t0
  mul s6, s11, s8
  mulhu s1, t6, a6
  mulhu t0, t0, a6
  mulhu t6, s6, a6
  ld s6, 200(a4)
  ld s8, 144(a4)
  ld s11, 160(a4)
  sw t0, 0(a5)
  ld t0, 168(a4)
  sw t6, 512(a5)
  sub t6, s10, t2
  add s10, s10, t2
  ld t2, 184(a4)
  mul s6, s7, s6
  mul s7, s10, s9
  mul t6, t6, s3
  mulhu s3, s6, a6
  mulhu s6, s7, a6
  mulhu t6, t6, a6
  ld s7, 224(a4)
  ld s9, 192(a4)
  ld s10, 208(a4)
  sw s6, 64(a5)
  ld s6, 216(a4)
  sw t6, 576(a5)
  sub t6, ra, t5
  add ra, ra, t5
  ld t5, 232(a4)
  mul s2, s2, s7
  mul s4, ra, s4
  mul t6, t6, s5
  mulhu s2, s2, a6
  mulhu s4, s4, a6
  mulhu t6, t6, a6
  ld s5, 240(a4)
  sub s7, a3, t3
  add a3, a3, t3
  sub t3, a0, t4
  add a0, a0, t4
  sub t4, a1, s1
  add a1, a1, s1
  sub s1, s0, s3
  add s0, s0, s3
  sub s3, t1, s2
  add t1, t1, s2
  sw s4, 128(a5)
  sw t6, 640(a5)
  addi a4, a4, 248
  mul t6, a3, a2
  mul s2, s7, s8
  mul s4, a0, s11
  mul t0, t3, t0
  mul t2, a1, t2
  mul t3, t4, s9
  mul t4, s0, s10
  mul s6, s1, s6
  mul t1, t1, t5
  mul t5, s3, s5
  mulhu a3, t6, a6
  mulhu a2, s2, a6
  mulhu a1, s4, a6
  mulhu a0, t0, a6
  mulhu s0, t2, a6
  mulhu s1, t3, a6
  mulhu t0, t4, a6
  mulhu t2, s6, a6
  mulhu t1, t1, a6
  mulhu t3, t5, a6
  sw a3, 192(a5)
  sw a2, 704(a5)
  sw a1, 256(a5)
  sw a0, 768(a5)
  sw s0, 320(a5)
  sw s1, 832(a5)
  sw t0, 384(a5)
  sw t2, 896(a5)
  sw t1, 448(a5)
  sw t3, 960(a5)
  addi a5, a5, 4
  bne a5, a7, .Lxpqc_mldsa_inverse_ntt_2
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
xpqc_end_function xpqc_mldsa_inverse_ntt

.section .rodata.xpqc_mldsa_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_7, @object
xpqc_mldsa_ntt_from_layer_7:
  .dword 0x92e0bb0900ca2087, 0x73078efdb04e1826, 0x72e78afcf0260fa4, 0x9e33e1bc073e5788
  .dword 0xa7e8dee7e83c3f40, 0x9fe85ed7e53b9f1e, 0x9e3461dc0e3fd7da, 0xed9ec1d537ca4823
  .dword 0x6c36b6d547e44e84, 0x51efdb52f5069bbd, 0x41100b80c01904c1, 0x7301c58b5f4cbc71
  .dword 0xe14ae4f6a7e00ab3, 0x110765b75f0c5457, 0xdab23ad951dec50e
.size xpqc_mldsa_ntt_from_layer_7, . - xpqc_mldsa_ntt_from_layer_7

.section .rodata.xpqc_mldsa_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_3, @object
xpqc_mldsa_ntt_from_layer_3:
  .dword 0x990b69a853417fba, 0x6e09d59952a977b9, 0x613a89e002ecfb39, 0x5ddf591a87efc6e2
  .dword 0x2707337ed14d55b3, 0xaf7e3e308fa788c3, 0x75ab47e6a318f8f9, 0x000db56d3fe51ec8
  .dword 0xc4e0c0a66818b95f, 0xaec2272c46c35849, 0xd386be0874a1175d, 0x5144c08d99e55e24
  .dword 0xc99e6205448d18be, 0xfe317460b5448fba, 0x54b21bdd932d101e, 0x83e25f901f48b1ee
  .dword 0x53b76b335e01198b, 0x9271813b6bd87f49, 0x7fca89a2d3a1a2c2, 0x9d8d36126a2e66c6
  .dword 0xa0a5ea39427c2c87, 0xf7a0d044cf935b38, 0x241d4d0b0827f3ed, 0x02a9fa794a5da4d5
  .dword 0x1374db0fda407068, 0x86dec4a36b518d8d, 0x8721b75f94765e6f, 0xb9d9dd038d294337
  .dword 0x9ba784a9db6d87ac, 0x8e74fa219e73599a, 0x515bfa5bdf030905, 0xa0f8fafccd3d55bb
  .dword 0x40314fd39244ea16, 0x4ca4908ad9954fa1, 0x3df4288e3b3db2f7, 0x3b300f8d8341b567
  .dword 0x8b708309e17248d0, 0xff2681a21b839cb1, 0x192061e638ca6628, 0x1ed55f1a1bc8bdf8
  .dword 0xb50840a61904f50c, 0xc388107d0f22ce96, 0x30c75d75ceb8c294, 0x872028fbfeadb370
  .dword 0x8d287903f009fa9f, 0xccd848786d8a71c2, 0x712c382bb27c47ad, 0x236e6151779b43e2
  .dword 0x55e0ad7f9e8ca3ec, 0xa4da6d519f8d4011, 0xde1b6f1f9106025f, 0x7f04d03603e08c1c
  .dword 0xcc85dfdeebfb40f9, 0x97d0e509a09e1444, 0x51d07f7c3e108ba7, 0x8cde507a61f7891f
  .dword 0x9386a6829357d0ce, 0x136d4329eff5a98b, 0xf8597a6de8854581, 0xb4fe9e3d92280ee0
  .dword 0x9456626fef36edde, 0x0c0a4a7a8a0d8e50, 0x1c5ef183a305ba29, 0x2eadaf0e683bf22d
  .dword 0x0ebe617ae1f5879e, 0x231839c8419cd6b3, 0xa582b16152f1f9d9, 0x8157a6e70a74cf1f
  .dword 0xc9da1ef408c44901, 0x42fd12beb587e48f, 0xcb3defe57d7f94eb, 0x48eead1969000d32
  .dword 0x91ab9fc499e6f089, 0xf7cca3393506cf4a, 0x9ed866dc0633d4e9, 0xf2bd155fddccb372
  .dword 0x2176b56a6d307744, 0x94e3a1bea8669c57, 0xeeb8e85ca5589cdd, 0x052efbb48f2c61fb
  .dword 0x4b38a592f371b687, 0x9a24abf6b45527e2, 0x7278011b56d37e32, 0x4623ce675237bf4c
  .dword 0x25e045c5b0e0acca, 0x8abe928f26a48ad6, 0x619e9ee47be12f55, 0x50bc767c261c8ed8
  .dword 0x264fefaf4bf39e50, 0xff9ee5ba30c0bbce, 0x14ab06985006d115, 0x3f49fc006c2307ea
  .dword 0x853af5b2f6d24ea7, 0x80b9fd7deb7fe423, 0x95705eecda78c47d, 0x3cb8f9c4ff4c4914
  .dword 0x9e551608d809f0cd, 0x5b967ae78ced6c42, 0x04552b4226330876, 0xfd45a76f508542b0
  .dword 0x4cc4246f939c07db, 0xd69c8f76a48a3545, 0x12bb9ac13918c3bf, 0xd7f994b53a251ed4
  .dword 0xbc3b4959dfe54592, 0xd730cc84bf96dc38, 0x6308a96447bf273b, 0x41dc9aa2ef869bc8
  .dword 0x350a3422f454cf4c, 0x0730ea2c2935f52b, 0x9cb75a9d3898ebca, 0x6389939dd44dd7ce
  .dword 0xf1fc9741d7474e25, 0xc549bee525cba89f, 0x7b6ae1c19aa32595, 0x95eff2d0d44f7234
  .dword 0x3e4a621bf2385632, 0xc693193928179395, 0xe6fd2d7d64fe44c8, 0xbd703291c40bdf70
  .dword 0x9d659229bf4b7f62, 0x68524dc2cc178048, 0x35be5529cdc91ead, 0xb135e41699de4a5f
  .dword 0x369df5100817e5ea, 0xb6f55be90f8c10e6, 0xbb1fba785ea2b7f1, 0xce6926acd8e8e087
  .dword 0x404f9f673a8fd581, 0xb777da87b2377e7c, 0xc1df5a52d600da8b, 0x11e87bfb2dd37e84
  .dword 0xdbf7441917bdbd40, 0x1020e218444ce2b1, 0xac322731680ba018, 0x345e05188a185502
  .dword 0xe706c1e26b1700eb, 0x92cf30a68b41834b, 0x6a5f5300015a5693, 0x80390941de651589
  .dword 0xd849b2bc1ba17025, 0xb7d858a678ecee4a, 0xd2e1c6cbef6e43b3, 0x3ce9b5f3a97e784c
  .dword 0x4c1a8007ccf32d32, 0xd5714ea8c7949396, 0x0f840ee4b10e7a3d, 0xdbb693ed8e3bb3d1
  .dword 0xe9dbef281226396b, 0xc7f5c1e08c9f66c1, 0x4af67b08d53f3e26, 0x72c29bc16b2345fc
  .dword 0xc4ddc9e8be9bd579, 0xd7bf94358e3b23ad, 0x4b306181ffbceb3c, 0x5cbdc6b8327f2f67
  .dword 0x12f9963f9cbaaf73, 0xa353b9a7c27d4fcf, 0xf5a982754a4da8d6, 0x50e3ac494afa2bf6
  .dword 0x5bf0a370faf7dc02, 0xb02f22683bca2211, 0x7eb9976866eae9ed, 0x16e5cb4505aae0ad
  .dword 0x851d8c58db1e15d0, 0x2c9f03679be028d3, 0xcb8ceba3cf1c7f82, 0x87560c74710357f4
  .dword 0x772e0a9448fd16b4, 0xda875820f98e2196, 0x5960475f17370f96, 0x671317f7d7c601d1
  .dword 0x7998d3419ec12d0e, 0x4e7a03e404f97654, 0xcea655f8316067b8, 0x34a3e28f5c11e5c2
  .dword 0x32df035b18bf79ad, 0x3df38866327bd290, 0x238b7e988f269888, 0x9913d3c2c90abd1e
  .dword 0xec5e8fcb35add50a, 0xa77e9c5818cd8330, 0x6184a466103b42b1, 0x296f9b9405ca4a88
  .dword 0xab3537f79374ee15, 0x51f7893e6085a4a9, 0xab1d8009c771c8e4, 0x7a06dec3a32b438b
  .dword 0xffa31ac76ba55a80, 0xd6225eeb761fb101, 0x5c43e240083d8f54, 0x66bf5b09439ad42e
  .dword 0x0690640be2307459, 0x10a8ea193478ebd3, 0xe8770bf20e6bb6d1, 0x927c0bddff681e09
  .dword 0x1102b08a1d263554, 0x763a67ad768e48a6, 0x9612636cb666c044, 0x46a6b51ffa946525
  .dword 0xec0b4cfb283015b6, 0xf1f9486e28f96207, 0x5edde2baf2f747ed, 0xde4bb33034a6c94a
  .dword 0x0f85c351c8eb9754, 0xef15d9983a5b6665, 0x1a467167cd107483, 0x68ca79ccde43f742
  .dword 0x0448ba25f809b67e, 0xd1bf20248ae26f87, 0x5602adff7a82a1b4, 0x591dfacc7728311e
  .dword 0x38a103cfb1e4d9d3, 0x0aa7c1db27461b39, 0xf5fc2f1fcf95a5cb, 0x1ee3e6bbe72c5347
  .dword 0xb815b7fdd405059a, 0xbd40589ba63856ca, 0x5f6c3e50bbb24b1c, 0x480acc22f324833b
  .dword 0xbd01c2f6ba289cb3, 0xa3ead36d059a8c98, 0xcb8e47fae2289461, 0x596223d63144a4c7
  .dword 0xf400fa5693b03ee9, 0x45c31a3b088dad5b, 0x6635e2ac3f4a7a20, 0x38c510d2aa88fceb
  .dword 0x8b59d15da3c63647, 0xc547b86389719553, 0xbbac7fa89124f81c, 0x354a4827754d0457
  .dword 0xf6be75afef10643b, 0x6bdeb0d477bc4623, 0x8696fcb1fe863d93, 0x8cb8e920d663572a
  .dword 0x3a0aaa367849a579, 0xe81da1982ac7818b, 0x20362949e626f5f2, 0xe9a816323c62b435
.size xpqc_mldsa_ntt_from_layer_3, . - xpqc_mldsa_ntt_from_layer_3

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_0, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_0, @object
xpqc_mldsa_inverse_ntt_from_layer_0:
  .dword 0x00000200801c0602, 0x6d1f44f6ff35df7a, 0x8d1875030fd9f05d, 0x8cf871024fb1e7db
  .dword 0x61cb9e23f1c02827, 0x5817211817c3c0c1, 0x6017a1281ac460e3, 0x61cc1e43f8c1a879
.size xpqc_mldsa_inverse_ntt_from_layer_0, . - xpqc_mldsa_inverse_ntt_from_layer_0

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_4, @object
xpqc_mldsa_inverse_ntt_from_layer_4:
  .dword 0x00000200801c0602, 0x00000200801c0602, 0x6d1f44f6ff35df7a, 0x00000200801c0602
  .dword 0x8d1875030fd9f05d, 0x6d1f44f6ff35df7a, 0x8cf871024fb1e7db, 0x00000200801c0602
  .dword 0x00801c060148460f, 0xf6ff35df79729db5, 0x61cb9e23f1c02827, 0x26ae213af27a28a6
  .dword 0x48a0f3aba902e969, 0x8d1875030fd9f05d, 0x23f1c02826895208, 0x281ac460e2afea36
  .dword 0x5817211817c3c0c1, 0x7f3fe6fb3f01c9f5, 0xad0af964431dfefa, 0x6d1f44f6ff35df7a
  .dword 0x030fd9f05c633816, 0x024fb1e7da92d501, 0x6017a1281ac460e3, 0x09581ff54d135a3d
  .dword 0x74a0b3438f7d5838, 0x8cf871024fb1e7db, 0x1817c3c0c0a8a8a9, 0x43f8c1a8789ad5c5
  .dword 0x61cc1e43f8c1a879, 0x2ab81bb17c27a6f2, 0x2ac835b7dd8bf342, 0x254dc526ae213af3
  .dword 0xba3ce5c4f77252a6, 0xa9fd5200857d5e4d, 0xc73aef2d55770316, 0xc75efc304e1b262e
  .dword 0x99ca1d53c0b585e1, 0xa6e2053388d7cee3, 0xcab5b7d88ab2fbaa, 0xcdc39d4bcbb8567f
  .dword 0xb619d90a0ed1a04b, 0x47ea48022bfafa67, 0xa96c4fc117a6676b, 0x29cebb5b39579f76
  .dword 0x3ab8479c768e6aae, 0xdf299ca8d6fc6d6e, 0x4e0179c26da7e51e, 0x0a03d0e0306a5a36
  .dword 0x0945d7634d248287, 0xdd0cdb7cc57a650f, 0x445380576edb07e5, 0x67d5387e752c4e2a
  .dword 0xc987b65a87351838, 0xe11c194418d3acba, 0x051dd76b9f38f700, 0x92fa6573680f1cf8
  .dword 0x74a62ea25c39c9ba, 0x2b8843b9ddf00847, 0x5010ef9bc5120cfa, 0xf5583e24d8b9e4c8
  .dword 0xaf444db4e49dbda7, 0x6459c7a936be5d2a, 0x61cb9e23f1c02827, 0x254dc526ae213af3
  .dword 0xeef89a48a0f3abaa, 0xba3ce5c4f77252a6, 0x6d83f4220097e1f8, 0xa9fd5200857d5e4d
  .dword 0x13a17034ca522af7, 0xc73aef2d55770316, 0xd88ab2fba98469c8, 0x576edb07e44300f8
  .dword 0x89c598528971b75b, 0x91d7069df9712056, 0x04d7cfea4af2e825, 0xc75efc304e1b262e
  .dword 0x022bfafa66a3b420, 0x4418d3acb9870850, 0x9e7b5b99efc4bd50, 0xf6388e371caabc76
  .dword 0xc19f7a5b57e141a1, 0x99ca1d53c0b585e1, 0x9c768e6aad8e8e49, 0xa25c39c9b9faeb47
  .dword 0xeefd4f75e2d9caad, 0xe0056b9adbdfc239, 0x9349993fbcbcafb3, 0xa6e2053388d7cee3
  .dword 0xe0306a5a35b8b9c3, 0x24d8b9e4c7be25fb, 0x588163a7e7327cd1, 0x086c8b11eb64b557
  .dword 0x6bfa35b578f2d1c3, 0xbeeff47f3fe6fb40, 0x28cf337b406923c9, 0xeb54f967aff92eec
  .dword 0xbe23655d10796439, 0x7ac50a4d092db15a, 0x9cf7569bb840d8c6, 0xc0b603ff93dcf817
  .dword 0x9c766c622bb22833, 0x6e3bf420903bcdd3, 0x829b01bb38cabc3e, 0x61aae9f727f60f34
  .dword 0xa6201aba6e6624ad, 0x4ac5dae12c956300, 0xf8cf15d3d6ca0ad6, 0x2f2bb08dcc11e8e3
  .dword 0x3e655cda6be1437a, 0x6a8fa11325873b84, 0x906c63f82541600e, 0x90af7abd505e9d07
  .dword 0x6348a562c7671437, 0xc6d7e86c6b49f9a8, 0xe40dc7a9cee4657c, 0xc347063b00b3b6ed
  .dword 0x3ec6e73c4141d7f4, 0x895b75cabbc35b60, 0xcaf5cbdd0bab30b5, 0x1ada3457616fad29
  .dword 0xbe28b8b1db055da2, 0x7f46028214801bde, 0xbdd9ccf78a48a315, 0x18731293beca8b26
  .dword 0x8d1875030fd9f05d, 0x61cb9e23f1c02827, 0x6017a1281ac460e3, 0x254dc526ae213af3
  .dword 0x1eb51b09581ff54e, 0xeef89a48a0f3abaa, 0x8cfe3a74a0b34390, 0xba3ce5c4f77252a6
  .dword 0x2d55770315d76fb1, 0x53c0b585e00cf77e, 0xd360fc98641fd72e, 0x8b8efca80c09b255
  .dword 0x5c30e3807e589529, 0x6d83f4220097e1f8, 0x528971b75af34e1e, 0x75e2d9caacf7a891
  .dword 0xcba1fae775e7aaff, 0x5974be7cb5b072b2, 0x1d94e8ff15f37eb4, 0xa9fd5200857d5e4d
  .dword 0x304e1b262d5508e8, 0x3388d7cee208e476, 0xb50984f72ac0c1db, 0x1741642a87d9a159
  .dword 0x3e94dcba04c7bde6, 0x13a17034ca522af7, 0x99efc4bd4fca77ff, 0xa7e7327cd0cf3a2d
  .dword 0x629a6dd640b4809f, 0xd63236e153e73726, 0x3d33e87fb81d07d2, 0x1eb51b09581ff54e
  .dword 0xd360fc98641fd72e, 0xb50984f72ac0c1db, 0x78a9f38b8efca80d, 0x3b22361741642a88
  .dword 0x3473145c30e3807f, 0x8d3d643e94dcba05, 0x98ece8082839fe30, 0x3d36f542e2ce2dc6
  .dword 0x6770d967782b3bdf, 0xed0669c06345508e, 0xa724e1ea30c85db6, 0xbafa551f532a8bfd
  .dword 0x2578a7df0671de6b, 0x70a3ee1a3eb37861, 0x07ce9f9848d30430, 0xb4cf9e7e004314c5
  .dword 0x8f050823feef73e0, 0xb6b505d40af715b0, 0xa69fb8a0e8c8f06b, 0x99cd842d7053ba0e
  .dword 0xa4e740865313b848, 0xa3423947cd80d09a, 0x97991516135aaa84, 0x97c435ddef100824
  .dword 0x88d1f56bb702e94d, 0x1bfb0689ac5e0429, 0xbe613ed2f23ee9d6, 0x28406bca71c4dc54
  .dword 0x8ab5b2572a65eb26, 0x583d82b03106e157, 0x5817211817c3c0c1, 0xbeeff47f3fe6fb40
  .dword 0xae1024ad0af96444, 0x28cf337b406923c9, 0x0d42eaa022334c8f, 0xeb54f967aff92eec
  .dword 0x6ba99d9010c91223, 0xbe23655d10796439, 0x622bb22832a859b2, 0x62c76714363f676e
  .dword 0x6b1c5e41579963aa, 0x094baad81eb1fc42, 0x6d0c8e497941bd7d, 0x7ac50a4d092db15a
  .dword 0xf727f60f33e0d9cf, 0x3b00b3b6ec53a712, 0xe3a10e7c5cfa45d8, 0x9ead0e06276dcf25
  .dword 0x37be63294d8d10aa, 0x9cf7569bb840d8c6, 0xd3d6ca0ad52132a3, 0xdd0bab30b4d6d44c
  .dword 0xde894a9592cf88bd, 0x4b70d39e05da3a83, 0xa35aa763237a1840, 0xc0b603ff93dcf817
  .dword 0x1325873b83d27d98, 0x8214801bddf74616, 0xf3f5b58575f271b1, 0x851e0a7862039021
  .dword 0xf197c40dd3ecdf91, 0x93c9492ab81bb17d, 0x3327b78792758e3f, 0xaea405a420fcf6fc
  .dword 0xdc919eae8864bc1f, 0xbfceb02c6dbb15eb, 0x8ed3c7d44d83b854, 0x5f07050332c2aa46
  .dword 0x80fb2fc9fc1f73e5, 0xc26dd7f1209843d0, 0x92177aba7faa759f, 0x748f7cf61e8db731
  .dword 0xfc0ff605616c5052, 0x0401524c907f86c1, 0x5b2592ae6072bff0, 0x859e0876e1a77c1c
  .dword 0x83c1ef7459376527, 0xc20bd771c4c24d0a, 0x59e6fb0af4c71bde, 0xe5e43742081380d1
  .dword 0x21e490e06ef9fda2, 0xd6100a567588b543, 0x7d6ca82f327c40ac, 0xc4cff0727cbe4a9a
  .dword 0x8a31473d6cccb855, 0x82f0dd316aa0453d, 0xaa1f528061735c15, 0xf65f61ebbc2b3355
  .dword 0x211404bf07b8700d, 0xb35b6f75266ab060, 0x19c73599d80acf04, 0x5de47c634fdb302d
  .dword 0x6d1f44f6ff35df7a, 0x8d1875030fd9f05d, 0x8cf871024fb1e7db, 0x61cb9e23f1c02827
  .dword 0x5817211817c3c0c1, 0x6017a1281ac460e3, 0x61cc1e43f8c1a879, 0x254dc526ae213af3
  .dword 0xc4f77252a5c4cbe8, 0x00857d5e4c986982, 0xbeeff47f3fe6fb40, 0x7b406923c81fc060
  .dword 0x67aff92eebc8944e, 0x1eb51b09581ff54e, 0x98641fd72d8bb493, 0xf72ac0c1daf53999
  .dword 0x93c9492ab81bb17d, 0x8792758e3ea48ca6, 0xa420fcf6fbc5034a, 0xeef89a48a0f3abaa
  .dword 0x220097e1f74e0f96, 0x34ca522af6193060, 0xae1024ad0af96444, 0xa022334c8ebd1629
  .dword 0x9010c91222f69961, 0x8cfe3a74a0b34390, 0xe775e7aafef0661c, 0xd640b4809ebeae6f
  .dword 0x12613e2ac835b7de, 0x6fe0b74e1215e957, 0x57acbe804694a49c, 0xeef89a48a0f3abaa
  .dword 0x6d83f4220097e1f8, 0x13a17034ca522af7, 0x89c598528971b75b, 0x9e7b5b99efc4bd50
  .dword 0xeefd4f75e2d9caad, 0x588163a7e7327cd1, 0x0e06b791d7069dfa, 0xdb751d9079e357e3
  .dword 0xda07f649827409fe, 0x54e27ff6388e371d, 0x0df194492f233670, 0xe6cb87142dfd56fa
  .dword 0xb9594ae0056b9adc, 0x67c5a4999b1d942f, 0xae371468ac022f34, 0x54cac8086c8b11ec
  .dword 0xbff7c270aca64839, 0x1489e04effff61d9, 0x13f4b304d7cfea4b, 0x3321bc08beb79c6a
  .dword 0x9832ef8b7d002911, 0xae0876c19f7a5b58, 0xf41dcf8ba74abb61, 0xf6bc652bd22a32e9
  .dword 0x69ed9c9349993fbd, 0xcfcb5936b6fb5167, 0x450d08b813f38cbc, 0xd690646bfa35b579
  .dword 0x38945aa580aadfb7, 0x3c5cd4bc7573e40f, 0x6017a1281ac460e3, 0x1eb51b09581ff54e
  .dword 0x8cfe3a74a0b34390, 0xd360fc98641fd72e, 0xcba1fae775e7aaff, 0xb50984f72ac0c1db
  .dword 0x629a6dd640b4809f, 0x78a9f38b8efca80d, 0x082839fe2f17c995, 0xa0e8c8f06a88c15c
  .dword 0x6d30cf5974be7cb6, 0x59871311b6476e70, 0x43e45e8fdb39aeb6, 0x3b22361741642a88
  .dword 0xc06345508d98c517, 0x47cd80d09924a7f8, 0xca41aad63236e154, 0x87a15d480f494232
  .dword 0x16f073ef1aded981, 0x3473145c30e3807f, 0xdf0671de6ab6f0e7, 0x6bb702e94c4d40b8
  .dword 0x18f93e1d94e8ff16, 0xbe219aea77680513, 0xfffea5a96d0ff123, 0x8d3d643e94dcba05
  .dword 0x7e004314c4ab0137, 0xca71c4dc538b2a24, 0x97adb23d33e87fb9, 0xeff7e81a16b57931
  .dword 0xe96621b5a124ddf6, 0xae1024ad0af96444, 0x0d42eaa022334c8f, 0x6ba99d9010c91223
  .dword 0x6b1c5e41579963aa, 0xe3a10e7c5cfa45d8, 0xde894a9592cf88bd, 0xf3f5b58575f271b1
  .dword 0x65db54094baad81f, 0x45cf3f44328e1b22, 0x50b40c61b0535174, 0x5a7d4e9ead0e0628
  .dword 0x23f9cc2b172d752f, 0xc6caf930b63b2d5f, 0xfad1044b70d39e06, 0x70d95b752a93ba9a
  .dword 0x3a4f1f53368efd53, 0xf1419e851e0a7863, 0x1a82806b15c49afc, 0x414a781b71ec442e
  .dword 0xb4c75a6d0c8e497a, 0x83d9e37128833e7f, 0x1b841ed0abed59ff, 0xdce7c637be63294e
  .dword 0x3b66190f77abcc04, 0xe696fff2ceb3c755, 0x114717a35aa76324, 0x98adc840b49ca5c1
  .dword 0xe4a92c81ce1a8305, 0xd15250f197c40dd4, 0x0bf73bb6ff48641b, 0x18f58b30e121e6b8
  .dword 0x8cf871024fb1e7db, 0x5817211817c3c0c1, 0x61cc1e43f8c1a879, 0xbeeff47f3fe6fb40
  .dword 0x93c9492ab81bb17d, 0xae1024ad0af96444, 0x12613e2ac835b7de, 0x28cf337b406923c9
  .dword 0x5d107964381b3e60, 0x9bb840d8c5afba64, 0x3327b78792758e3f, 0xae8864bc1e3e174a
  .dword 0xd44d83b8530d52af, 0x0d42eaa022334c8f, 0x41579963a9b7a697, 0x9592cf88bc90128c
  .dword 0x7c1da06fe0b74e13, 0xc4942780b7def64e, 0xcca1fee6759f9afc, 0xeb54f967aff92eec
  .dword 0x4d092db159fb1c14, 0xff93dcf8164ba2bd, 0xaea405a420fcf6fc, 0x2c6dbb15ea045542
  .dword 0x0332c2aa450bee72, 0x6ba99d9010c91223, 0x7c5cfa45d78154a7, 0x8575f271b0873e6f
  .dword 0x66f49657acbe8047, 0x1ffd1304c70bb961, 0x66ad56884764c8a4, 0x8cfe3a74a0b34390
  .dword 0xcba1fae775e7aaff, 0x629a6dd640b4809f, 0x6d30cf5974be7cb6, 0xca41aad63236e154
  .dword 0x18f93e1d94e8ff16, 0x97adb23d33e87fb9, 0x4827a759871311b7, 0x1f7360993f8eb12e
  .dword 0xd7edd9c695f1ef50, 0x44e04587a15d4810, 0xce97f45fe8114481, 0xe7bbb31d4fedc0d1
  .dword 0x7fc6f6be219aea78, 0x57386b6c6a43b81a, 0xf8330cd2ce9a00e4, 0xc9620aeff7e81a17
  .dword 0xad29ff25755f0cd9, 0x784dc88184d03103, 0x27b64d43e45e8fdc, 0x1271c44c2f834874
  .dword 0x1b4ef185c38dd7ef, 0x490aa416f073ef1b, 0xe6e84242c02b8562, 0x04d22c817c05fe88
  .dword 0x95a0acfffea5a96e, 0x0c568187b4ea2b21, 0x341091bc4df00365, 0x4eca1be96621b5a2
  .dword 0x98c5702a7fbf9ae8, 0x5327171f79b02d18, 0x61cc1e43f8c1a879, 0x93c9492ab81bb17d
  .dword 0x12613e2ac835b7de, 0x3327b78792758e3f, 0x7c1da06fe0b74e13, 0xaea405a420fcf6fc
  .dword 0x66f49657acbe8047, 0xdc919eae8864bc1f, 0xc9fc1f73e4ba46c9, 0xe06ef9fda17461d6
  .dword 0x6d8e7ec4942780b8, 0xbb306ca4c858cca3, 0xc6bd83d379d6cec1, 0xbfceb02c6dbb15eb
  .dword 0xf61e8db730b0bdcf, 0x727cbe4a9929b53b, 0x9ec5761ffd1304c8, 0x195ce70707f3eeec
  .dword 0xcf7058773d1e591d, 0x8ed3c7d44d83b854, 0xae6072bfef1645b4, 0x8061735c141e4f6c
  .dword 0xac4894cca1fee676, 0xed95d1993aab7869, 0x5d2c5e5d3e92ea3e, 0x5f07050332c2aa46
  .dword 0x71c4c24d09bdd562, 0x75266ab05f426fde, 0x91f62a66ad568848, 0x812eb2aa4d2df6e4
  .dword 0xe57810391e27178a, 0x12613e2ac835b7de, 0x7c1da06fe0b74e13, 0x66f49657acbe8047
  .dword 0x6d8e7ec4942780b8, 0x9ec5761ffd1304c8, 0xac4894cca1fee676, 0x91f62a66ad568848
  .dword 0x085f2fbb306ca4c9, 0xde618ca666805348, 0x5624927854f04b69, 0x8a54b8195ce70708
  .dword 0x226cd2efe252b4e9, 0x9f4abb70469ac625, 0x6272c9ed95d1993b, 0x5c94ae72733feb15
  .dword 0xf025bf8f9866fa8e, 0xd8f8cc812eb2aa4e, 0xf78b5ee8a36b097c, 0xd3b93ca7b7748db5
  .dword 0x5f5a15c6bd83d37a, 0xfc72d6bcc984e7a7, 0xa06b89a191511122, 0x5081c1cf7058773e
  .dword 0xfabb72e742eaec36, 0x72661aa1dc41ccbb, 0x8035765d2c5e5d3f, 0x86b5a25b2b862b34
  .dword 0xf4f7d80c1354bd09, 0xa220a6e57810391f, 0x5997e746a1d9e937, 0x92c01ae1381843a1
.size xpqc_mldsa_inverse_ntt_from_layer_4, . - xpqc_mldsa_inverse_ntt_from_layer_4
