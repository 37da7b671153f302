// Generated from src/xpqc/codegen/kernels/mldsa_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_multiply
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_1:  // 132 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 0(a2)
  ld a3, 8(a1)
  ld a7, 8(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 16(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 16(a2)
  ld t0, 24(a1)
  ld t1, 24(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 0(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 8(a0)
  sd a4, 16(a0)
  sd a5, 24(a0)
  ld a5, 32(a1)
  ld a4, 32(a2)
  ld a3, 40(a1)
  ld a7, 40(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 48(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 48(a2)
  ld t0, 56(a1)
  ld t1, 56(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 32(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 40(a0)
  sd a4, 48(a0)
  sd a5, 56(a0)
  ld a5, 64(a1)
  ld a4, 64(a2)
  ld a3, 72(a1)
  ld a7, 72(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 80(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 80(a2)
  ld t0, 88(a1)
  ld t1, 88(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 64(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 72(a0)
  sd a4, 80(a0)
  sd a5, 88(a0)
  ld a5, 96(a1)
  ld a4, 96(a2)
  ld a3, 104(a1)
  ld a7, 104(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 112(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 112(a2)
  ld t0, 120(a1)
  ld t1, 120(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 96(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 104(a0)
  sd a4, 112(a0)
  sd a5, 120(a0)
  ld a5, 128(a1)
  ld a4, 128(a2)
  ld a3, 136(a1)
  ld a7, 136(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 144(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 144(a2)
  ld t0, 152(a1)
  ld t1, 152(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 128(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 136(a0)
  sd a4, 144(a0)
  sd a5, 152(a0)
  ld a5, 160(a1)
  ld a4, 160(a2)
  ld a3, 168(a1)
  ld a7, 168(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 176(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 176(a2)
  ld t0, 184(a1)
  ld t1, 184(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 160(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 168(a0)
  sd a4, 176(a0)
  sd a5, 184(a0)
  ld a5, 192(a1)
  ld a4, 192(a2)
  ld a3, 200(a1)
  ld a7, 200(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 208(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 208(a2)
  ld t0, 216(a1)
  ld t1, 216(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 192(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 200(a0)
  sd a4, 208(a0)
  sd a5, 216(a0)
  ld a5, 224(a1)
  ld a4, 224(a2)
  ld a3, 232(a1)
  ld a7, 232(a2)
  xpqc.dsa.mac a5, a5, a4, zero
  ld a4, 240(a1)
  xpqc.dsa.mac a3, a3, a7, zero
  ld a7, 240(a2)
  ld t0, 248(a1)
  ld t1, 248(a2)
  xpqc.dsa.mac a4, a4, a7, zero
  sd a5, 224(a0)
  xpqc.dsa.mac a5, t0, t1, zero
  sd a3, 232(a0)
  sd a4, 240(a0)
  sd a5, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 256
  addi a2, a2, 256
  bne a0, a6, .Lxpqc_mldsa_multiply_1
  ret
xpqc_end_function xpqc_mldsa_multiply

xpqc_begin_function xpqc_mldsa_multiply_add
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_add_1:  // 84 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a0)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld a7, 8(a0)
  ld t0, 8(a1)
  xpqc.dsa.mac a5, a4, a3, a5
  ld a4, 8(a2)
  ld a3, 16(a0)
  ld t1, 16(a1)
  xpqc.dsa.mac a7, t0, a4, a7
  ld a4, 16(a2)
  ld t0, 24(a0)
  ld t2, 24(a1)
  xpqc.dsa.mac a3, t1, a4, a3
  ld a4, 24(a2)
  sd a5, 0(a0)
  sd a7, 8(a0)
  xpqc.dsa.mac a5, t2, a4, t0
  sd a3, 16(a0)
  ld a4, 32(a0)
  sd a5, 24(a0)
  ld a5, 32(a1)
  ld a3, 32(a2)
  ld a7, 40(a0)
  ld t0, 40(a1)
  xpqc.dsa.mac a5, a5, a3, a4
  ld a4, 40(a2)
  ld a3, 48(a0)
  ld t1, 48(a1)
  xpqc.dsa.mac a7, t0, a4, a7
  ld a4, 48(a2)
  ld t0, 56(a0)
  ld t2, 56(a1)
  xpqc.dsa.mac a3, t1, a4, a3
  ld a4, 56(a2)
  sd a5, 32(a0)
  sd a7, 40(a0)
  xpqc.dsa.mac a5, t2, a4, t0
  sd a3, 48(a0)
  ld a4, 64(a0)
  sd a5, 56(a0)
  ld a5, 64(a1)
  ld a3, 64(a2)
  ld a7, 72(a0)
  ld t0, 72(a1)
  xpqc.dsa.mac a5, a5, a3, a4
  ld a4, 72(a2)
  ld a3, 80(a0)
  ld t1, 80(a1)
  xpqc.dsa.mac a7, t0, a4, a7
  ld a4, 80(a2)
  ld t0, 88(a0)
  ld t2, 88(a1)
  xpqc.dsa.mac a3, t1, a4, a3
  ld a4, 88(a2)
  sd a5, 64(a0)
  sd a7, 72(a0)
  xpqc.dsa.mac a5, t2, a4, t0
  sd a3, 80(a0)
  ld a4, 96(a0)
  sd a5, 88(a0)
  ld a5, 96(a1)
  ld a3, 96(a2)
  ld a7, 104(a0)
  ld t0, 104(a1)
  xpqc.dsa.mac a5, a5, a3, a4
  ld a4, 104(a2)
  ld a3, 112(a0)
  ld t1, 112(a1)
  xpqc.dsa.mac a7, t0, a4, a7
  ld a4, 112(a2)
  ld t0, 120(a0)
  ld t2, 120(a1)
  xpqc.dsa.mac a3, t1, a4, a3
  ld a4, 120(a2)
  sd a5, 96(a0)
  sd a7, 104(a0)
  xpqc.dsa.mac a5, t2, a4, t0
  sd a3, 112(a0)
  addi a1, a1, 128
  sd a5, 120(a0)
  addi a0, a0, 128
  addi a2, a2, 128
  bne a0, a6, .Lxpqc_mldsa_multiply_add_1
  ret
xpqc_end_function xpqc_mldsa_multiply_add

xpqc_begin_function xpqc_mldsa_multiply_matrix_44
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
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
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_44_1:  // 86 instructions, 0 stall cycles in the model (CVA6)
  add a3, a4, a6
  add a2, a3, a6
  ld a1, -2048(a5)
  ld a0, -2040(a5)
  ld t0, -2048(a4)
  ld t1, -2040(a4)
  ld t2, -2048(a3)
  ld t3, -2040(a3)
  ld t4, -2048(a2)
  ld t5, -2040(a2)
  ld t6, -1024(a5)
  ld s0, -1016(a5)
  xpqc.dsa.mac t0, a1, t0, zero
  ld s1, -1024(a4)
  xpqc.dsa.mac t1, a0, t1, zero
  ld s2, -1016(a4)
  xpqc.dsa.mac t2, a1, t2, zero
  add s3, a2, a6
  ld s4, -2048(s3)
  ld s5, -1024(a3)
  xpqc.dsa.mac t3, a0, t3, zero
  ld s6, -1016(a3)
  xpqc.dsa.mac t4, a1, t4, zero
  ld s7, -1024(a2)
  xpqc.dsa.mac t5, a0, t5, zero
  ld s8, -1016(a2)
  xpqc.dsa.mac s4, a1, s4, zero
  ld a1, -2040(s3)
  ld s9, 0(a5)
  ld s10, 8(a5)
  xpqc.dsa.mac a0, a0, a1, zero
  ld a1, -1024(s3)
  xpqc.dsa.mac t0, t6, s1, t0
  ld s1, 0(a4)
  xpqc.dsa.mac t1, s0, s2, t1
  ld s2, -1016(s3)
  xpqc.dsa.mac t2, t6, s5, t2
  ld s5, 8(a4)
  xpqc.dsa.mac t3, s0, s6, t3
  ld s6, 0(a3)
  xpqc.dsa.mac t4, t6, s7, t4
  ld s7, 8(a3)
  xpqc.dsa.mac t5, s0, s8, t5
  ld s8, 0(a2)
  xpqc.dsa.mac t6, t6, a1, s4
  ld a1, 8(a2)
  ld s4, 0(s3)
  xpqc.dsa.mac s2, s0, s2, a0
  ld a0, 8(s3)
  ld s0, 1024(a5)
  ld s11, 1032(a5)
  xpqc.dsa.mac t0, s9, s1, t0
  ld s1, 1024(a4)
  xpqc.dsa.mac t1, s10, s5, t1
  ld s5, 1032(a4)
  xpqc.dsa.mac t2, s9, s6, t2
  ld s6, 1024(a3)
  xpqc.dsa.mac t3, s10, s7, t3
  ld a3, 1032(a3)
  xpqc.dsa.mac t4, s9, s8, t4
  ld s7, 1024(a2)
  xpqc.dsa.mac t5, s10, a1, t5
  ld a2, 1032(a2)
  xpqc.dsa.mac t6, s9, s4, t6
  ld a1, 1024(s3)
  xpqc.dsa.mac s2, s10, a0, s2
  ld a0, 1032(s3)
  xpqc.dsa.mac s1, s0, s1, t0
  xpqc.dsa.mac t0, s11, s5, t1
  xpqc.dsa.mac t1, s0, s6, t2
  xpqc.dsa.mac a3, s11, a3, t3
  xpqc.dsa.mac t2, s0, s7, t4
  xpqc.dsa.mac a2, s11, a2, t5
  xpqc.dsa.mac a1, s0, a1, t6
  xpqc.dsa.mac a0, s11, a0, s2
  sd s1, -2048(a5)
  sd t0, -2040(a5)
  sd t1, -1024(a5)
  sd a3, -1016(a5)
  sd t2, 0(a5)
  sd a2, 8(a5)
  sd a1, 1024(a5)
  sd a0, 1032(a5)
  addi a5, a5, 16
  addi a4, a4, 16
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_44_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_44

xpqc_begin_function xpqc_mldsa_multiply_matrix_65
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  .cfi_offset s0, -64
  .cfi_offset s1, -56
  .cfi_offset s2, -48
  .cfi_offset s3, -40
  .cfi_offset s4, -32
  .cfi_offset s5, -24
  .cfi_offset s6, -16
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_65_1:  // 153 instructions, 3 stall cycles in the model (CVA6)
  ld a3, -2048(a5)
  ld a2, -1024(a5)
  ld a1, 0(a5)
  ld a0, 1024(a5)
  add t0, a5, a6
  ld t1, -2048(t0)
  ld t2, -2040(a5)
  ld t3, -1016(a5)
  ld t4, 8(a5)
  ld t5, 1032(a5)
  ld t6, -2040(t0)
  ld s0, -2048(a4)
  ld s1, -1024(a4)
  ld s2, 0(a4)
  xpqc.dsa.mac s3, a3, s0, zero
  ld s0, 1024(a4)
  add s4, a4, a6
  xpqc.dsa.mac s1, a2, s1, s3
  ld s3, -2048(s4)
  ld s5, -2040(a4)
  xpqc.dsa.mac s2, a1, s2, s1
  ld s1, -1016(a4)
  xpqc.dsa.mac s6, t2, s5, zero
  xpqc.dsa.mac s5, a0, s0, s2
  ld s0, 8(a4)
  xpqc.dsa.mac s2, t3, s1, s6
  xpqc.dsa.mac s1, t1, s3, s5
  ld s3, 1032(a4)
  xpqc.dsa.mac s5, t4, s0, s2
  sd s1, -2048(a5)
  ld s0, -2040(s4)
  xpqc.dsa.mac s2, t5, s3, s5
  ld s1, -1024(s4)
  ld s3, 0(s4)
  xpqc.dsa.mac s0, t6, s0, s2
  xpqc.dsa.mac s2, a3, s1, zero
  ld s1, 1024(s4)
  sd s0, -2040(a5)
  xpqc.dsa.mac s3, a2, s3, s2
  add s0, s4, a6
  ld s2, -2048(s0)
  xpqc.dsa.mac s5, a1, s1, s3
  ld s1, -1024(s0)
  ld s3, -1016(s4)
  xpqc.dsa.mac s2, a0, s2, s5
  ld s5, 8(s4)
  xpqc.dsa.mac s6, t2, s3, zero
  xpqc.dsa.mac s1, t1, s1, s2
  ld s2, 1032(s4)
  xpqc.dsa.mac s3, t3, s5, s6
  sd s1, -1024(a5)
  ld s1, -2040(s0)
  xpqc.dsa.mac s2, t4, s2, s3
  ld s3, -1016(s0)
  ld s4, 0(s0)
  xpqc.dsa.mac s5, t5, s1, s2
  ld s1, 1024(s0)
  xpqc.dsa.mac s2, a3, s4, zero
  xpqc.dsa.mac s3, t6, s3, s5
  add s4, s0, a6
  xpqc.dsa.mac s5, a2, s1, s2
  sd s3, -1016(a5)
  ld s1, -2048(s4)
  ld s2, -1024(s4)
  ld s3, 0(s4)
  xpqc.dsa.mac s5, a1, s1, s5
  ld s1, 8(s0)
  ld s0, 1032(s0)
  xpqc.dsa.mac s2, a0, s2, s5
  xpqc.dsa.mac s5, t2, s1, zero
  ld s1, -2040(s4)
  xpqc.dsa.mac s3, t1, s3, s2
  xpqc.dsa.mac s2, t3, s0, s5
  ld s0, -1016(s4)
  sd s3, 0(a5)
  xpqc.dsa.mac s3, t4, s1, s2
  ld s1, 8(s4)
  ld s2, 1024(s4)
  xpqc.dsa.mac s5, t5, s0, s3
  add s0, s4, a6
  xpqc.dsa.mac s3, a3, s2, zero
  xpqc.dsa.mac s1, t6, s1, s5
  ld s2, -2048(s0)
  ld s5, -1024(s0)
  sd s1, 8(a5)
  xpqc.dsa.mac s3, a2, s2, s3
  ld s1, 0(s0)
  ld s2, 1024(s0)
  xpqc.dsa.mac s5, a1, s5, s3
  ld s3, 1032(s4)
  ld s4, -2040(s0)
  xpqc.dsa.mac s6, a0, s1, s5
  xpqc.dsa.mac s5, t2, s3, zero
  ld s1, -1016(s0)
  xpqc.dsa.mac s2, t1, s2, s6
  xpqc.dsa.mac s3, t3, s4, s5
  ld s4, 8(s0)
  sd s2, 1024(a5)
  xpqc.dsa.mac s2, t4, s1, s3
  ld s1, 1032(s0)
  add s0, s0, a6
  xpqc.dsa.mac s3, t5, s4, s2
  ld s2, -2048(s0)
  ld s4, -1024(s0)
  xpqc.dsa.mac s1, t6, s1, s3
  xpqc.dsa.mac s3, a3, s2, zero
  ld s2, 0(s0)
  sd s1, 1032(a5)
  xpqc.dsa.mac s4, a2, s4, s3
  ld s1, 1024(s0)
  add s3, s0, a6
  xpqc.dsa.mac s2, a1, s2, s4
  ld s4, -2048(s3)
  ld s5, -2040(s0)
  xpqc.dsa.mac s6, a0, s1, s2
  ld s1, -1016(s0)
  xpqc.dsa.mac s2, t2, s5, zero
  xpqc.dsa.mac s4, t1, s4, s6
  ld s5, 8(s0)
  xpqc.dsa.mac s6, t3, s1, s2
  sd s4, -2048(t0)
  ld s0, 1032(s0)
  xpqc.dsa.mac s2, t4, s5, s6
  ld s1, -2040(s3)
  ld s4, -1024(s3)
  xpqc.dsa.mac s5, t5, s0, s2
  ld s0, 0(s3)
  xpqc.dsa.mac s2, a3, s4, zero
  xpqc.dsa.mac a3, t6, s1, s5
  ld s1, 1024(s3)
  xpqc.dsa.mac s4, a2, s0, s2
  sd a3, -2040(t0)
  add a3, s3, a6
  xpqc.dsa.mac s2, a1, s1, s4
  ld a2, -2048(a3)
  ld a1, -1024(a3)
  ld s0, -1016(s3)
  xpqc.dsa.mac s2, a0, a2, s2
  ld a2, 8(s3)
  xpqc.dsa.mac t2, t2, s0, zero
  xpqc.dsa.mac a1, t1, a1, s2
  ld a0, 1032(s3)
  xpqc.dsa.mac t1, t3, a2, t2
  sd a1, -1024(t0)
  ld a2, -2040(a3)
  xpqc.dsa.mac t2, t4, a0, t1
  ld a3, -1016(a3)
  addi a5, a5, 16
  xpqc.dsa.mac t1, t5, a2, t2
  addi a4, a4, 16
  xpqc.dsa.mac a3, t6, a3, t1
  sd a3, -1016(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_65_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_65

xpqc_begin_function xpqc_mldsa_multiply_matrix_87
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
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
  li a6, 2048
  add a5, a0, a6
  add a4, a1, a6
  li a6, 4096
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_87_1:  // 271 instructions, 4 stall cycles in the model (CVA6)
  ld a3, -2048(a5)
  ld a2, -1024(a5)
  ld a1, 0(a5)
  ld a0, 1024(a5)
  add t0, a5, a6
  ld t1, -2048(t0)
  ld t2, -1024(t0)
  ld t3, 0(t0)
  ld t4, -2040(a5)
  ld t5, -1016(a5)
  ld t6, 8(a5)
  ld s0, 1032(a5)
  ld s1, -2040(t0)
  ld s2, -1016(t0)
  ld s3, 8(t0)
  ld s4, -2048(a4)
  ld s5, -1024(a4)
  ld s6, 0(a4)
  xpqc.dsa.mac s7, a3, s4, zero
  ld s4, 1024(a4)
  add s8, a4, a6
  xpqc.dsa.mac s5, a2, s5, s7
  ld s7, -2048(s8)
  ld s9, -1024(s8)
  xpqc.dsa.mac s6, a1, s6, s5
  ld s5, 0(s8)
  ld s10, -2040(a4)
  xpqc.dsa.mac s4, a0, s4, s6
  ld s6, -1016(a4)
  xpqc.dsa.mac s11, t4, s10, zero
  xpqc.dsa.mac s7, t1, s7, s4
  ld s4, 8(a4)
  xpqc.dsa.mac s6, t5, s6, s11
  xpqc.dsa.mac s9, t2, s9, s7
  ld s7, 1032(a4)
  xpqc.dsa.mac s4, t6, s4, s6
  xpqc.dsa.mac s5, t3, s5, s9
  ld s6, -2040(s8)
  xpqc.dsa.mac s7, s0, s7, s4
  sd s5, -2048(a5)
  ld s4, -1016(s8)
  xpqc.dsa.mac s5, s1, s6, s7
  ld s6, 8(s8)
  ld s7, 1024(s8)
  xpqc.dsa.mac s4, s2, s4, s5
  add s5, s8, a6
  xpqc.dsa.mac s9, a3, s7, zero
  xpqc.dsa.mac s6, s3, s6, s4
  ld s4, -2048(s5)
  ld s7, -1024(s5)
  sd s6, -2040(a5)
  xpqc.dsa.mac s6, a2, s4, s9
  ld s4, 0(s5)
  ld s9, 1024(s5)
  xpqc.dsa.mac s7, a1, s7, s6
  add s6, s5, a6
  ld s10, -2048(s6)
  xpqc.dsa.mac s4, a0, s4, s7
  ld s7, -1024(s6)
  ld s8, 1032(s8)
  xpqc.dsa.mac s9, t1, s9, s4
  ld s4, -2040(s5)
  xpqc.dsa.mac s11, t4, s8, zero
  xpqc.dsa.mac s8, t2, s10, s9
  ld s9, -1016(s5)
  xpqc.dsa.mac s4, t5, s4, s11
  xpqc.dsa.mac s7, t3, s7, s8
  ld s8, 8(s5)
  xpqc.dsa.mac s9, t6, s9, s4
  sd s7, -1024(a5)
  ld s4, 1032(s5)
  xpqc.dsa.mac s5, s0, s8, s9
  ld s7, -2040(s6)
  ld s8, -1016(s6)
  xpqc.dsa.mac s4, s1, s4, s5
  ld s5, 0(s6)
  ld s9, 1024(s6)
  xpqc.dsa.mac s7, s2, s7, s4
  xpqc.dsa.mac s4, a3, s5, zero
  add s5, s6, a6
  xpqc.dsa.mac s8, s3, s8, s7
  xpqc.dsa.mac s7, a2, s9, s4
  ld s4, -2048(s5)
  sd s8, -1016(a5)
  ld s8, -1024(s5)
  xpqc.dsa.mac s7, a1, s4, s7
  ld s4, 0(s5)
  ld s9, 1024(s5)
  xpqc.dsa.mac s8, a0, s8, s7
  add s7, s5, a6
  ld s10, -2048(s7)
  xpqc.dsa.mac s4, t1, s4, s8
  ld s8, 8(s6)
  ld s6, 1032(s6)
  xpqc.dsa.mac s9, t2, s9, s4
  xpqc.dsa.mac s4, t4, s8, zero
  ld s8, -2040(s5)
  xpqc.dsa.mac s10, t3, s10, s9
  xpqc.dsa.mac s6, t5, s6, s4
  ld s4, -1016(s5)
  sd s10, 0(a5)
  xpqc.dsa.mac s8, t6, s8, s6
  ld s6, 8(s5)
  ld s5, 1032(s5)
  xpqc.dsa.mac s4, s0, s4, s8
  ld s8, -2040(s7)
  ld s9, -1024(s7)
  xpqc.dsa.mac s6, s1, s6, s4
  ld s4, 0(s7)
  xpqc.dsa.mac s10, a3, s9, zero
  xpqc.dsa.mac s5, s2, s5, s6
  ld s6, 1024(s7)
  xpqc.dsa.mac s4, a2, s4, s10
  xpqc.dsa.mac s8, s3, s8, s5
  add s5, s7, a6
  xpqc.dsa.mac s6, a1, s6, s4
  sd s8, 8(a5)
  ld s4, -2048(s5)
  ld s8, -1024(s5)
  ld s9, 0(s5)
  xpqc.dsa.mac s6, a0, s4, s6
  ld s4, 1024(s5)
  ld s10, -1016(s7)
  xpqc.dsa.mac s8, t1, s8, s6
  ld s6, 8(s7)
  xpqc.dsa.mac s11, t4, s10, zero
  xpqc.dsa.mac s9, t2, s9, s8
  ld s7, 1032(s7)
  xpqc.dsa.mac s6, t5, s6, s11
  xpqc.dsa.mac s4, t3, s4, s9
  ld s8, -2040(s5)
  xpqc.dsa.mac s7, t6, s7, s6
  sd s4, 1024(a5)
  ld s4, -1016(s5)
  xpqc.dsa.mac s6, s0, s8, s7
  ld s7, 8(s5)
  ld s8, 1032(s5)
  xpqc.dsa.mac s4, s1, s4, s6
  add s5, s5, a6
  ld s6, -2048(s5)
  xpqc.dsa.mac s7, s2, s7, s4
  ld s4, -1024(s5)
  xpqc.dsa.mac s9, a3, s6, zero
  xpqc.dsa.mac s6, s3, s8, s7
  ld s7, 0(s5)
  xpqc.dsa.mac s4, a2, s4, s9
  sd s6, 1032(a5)
  ld s6, 1024(s5)
  xpqc.dsa.mac s7, a1, s7, s4
  add s4, s5, a6
  ld s8, -2048(s4)
  xpqc.dsa.mac s6, a0, s6, s7
  ld s7, -1024(s4)
  ld s9, 0(s4)
  xpqc.dsa.mac s8, t1, s8, s6
  ld s6, -2040(s5)
  ld s10, -1016(s5)
  xpqc.dsa.mac s7, t2, s7, s8
  xpqc.dsa.mac s8, t4, s6, zero
  ld s6, 8(s5)
  xpqc.dsa.mac s9, t3, s9, s7
  xpqc.dsa.mac s7, t5, s10, s8
  ld s5, 1032(s5)
  sd s9, -2048(t0)
  xpqc.dsa.mac s6, t6, s6, s7
  ld s7, -2040(s4)
  ld s8, -1016(s4)
  xpqc.dsa.mac s5, s0, s5, s6
  ld s6, 8(s4)
  ld s9, 1024(s4)
  xpqc.dsa.mac s7, s1, s7, s5
  add s5, s4, a6
  xpqc.dsa.mac s10, a3, s9, zero
  xpqc.dsa.mac s8, s2, s8, s7
  ld s7, -2048(s5)
  ld s9, -1024(s5)
  xpqc.dsa.mac s6, s3, s6, s8
  xpqc.dsa.mac s8, a2, s7, s10
  ld s7, 0(s5)
  sd s6, -2040(t0)
  xpqc.dsa.mac s6, a1, s9, s8
  ld s8, 1024(s5)
  add s9, s5, a6
  xpqc.dsa.mac s7, a0, s7, s6
  ld s6, -2048(s9)
  ld s10, -1024(s9)
  xpqc.dsa.mac s8, t1, s8, s7
  ld s4, 1032(s4)
  ld s7, -2040(s5)
  xpqc.dsa.mac s6, t2, s6, s8
  xpqc.dsa.mac s8, t4, s4, zero
  ld s4, -1016(s5)
  xpqc.dsa.mac s10, t3, s10, s6
  xpqc.dsa.mac s6, t5, s7, s8
  ld s7, 8(s5)
  sd s10, -1024(t0)
  xpqc.dsa.mac s4, t6, s4, s6
  ld s5, 1032(s5)
  ld s6, -2040(s9)
  xpqc.dsa.mac s7, s0, s7, s4
  ld s4, -1016(s9)
  ld s8, 0(s9)
  xpqc.dsa.mac s5, s1, s5, s7
  ld s7, 1024(s9)
  xpqc.dsa.mac s10, a3, s8, zero
  xpqc.dsa.mac s6, s2, s6, s5
  add s5, s9, a6
  xpqc.dsa.mac s7, a2, s7, s10
  xpqc.dsa.mac s4, s3, s4, s6
  ld s6, -2048(s5)
  ld s8, -1024(s5)
  sd s4, -1016(t0)
  xpqc.dsa.mac s4, a1, s6, s7
  ld s6, 0(s5)
  ld s7, 1024(s5)
  xpqc.dsa.mac s8, a0, s8, s4
  add s4, s5, a6
  ld s10, -2048(s4)
  xpqc.dsa.mac s6, t1, s6, s8
  ld s8, 8(s9)
  ld s9, 1032(s9)
  xpqc.dsa.mac s7, t2, s7, s6
  xpqc.dsa.mac s6, t4, s8, zero
  ld s8, -2040(s5)
  xpqc.dsa.mac s10, t3, s10, s7
  xpqc.dsa.mac s7, t5, s9, s6
  ld s6, -1016(s5)
  sd s10, 0(t0)
  xpqc.dsa.mac s8, t6, s8, s7
  ld s7, 8(s5)
  ld s5, 1032(s5)
  xpqc.dsa.mac s6, s0, s6, s8
  ld s8, -2040(s4)
  ld s9, -1024(s4)
  xpqc.dsa.mac s7, s1, s7, s6
  ld s6, 0(s4)
  xpqc.dsa.mac s10, a3, s9, zero
  xpqc.dsa.mac s5, s2, s5, s7
  ld a3, 1024(s4)
  xpqc.dsa.mac s6, a2, s6, s10
  xpqc.dsa.mac a2, s3, s8, s5
  add s5, s4, a6
  xpqc.dsa.mac s7, a1, a3, s6
  sd a2, 8(t0)
  ld a3, -2048(s5)
  ld a2, -1024(s5)
  ld a1, 0(s5)
  xpqc.dsa.mac s6, a0, a3, s7
  ld a3, 1024(s5)
  ld a0, -1016(s4)
  xpqc.dsa.mac t1, t1, a2, s6
  ld a2, 8(s4)
  xpqc.dsa.mac t4, t4, a0, zero
  xpqc.dsa.mac t2, t2, a1, t1
  ld a1, 1032(s4)
  xpqc.dsa.mac t1, t5, a2, t4
  xpqc.dsa.mac a3, t3, a3, t2
  ld a2, -2040(s5)
  xpqc.dsa.mac t2, t6, a1, t1
  sd a3, 1024(t0)
  ld a3, -1016(s5)
  xpqc.dsa.mac t1, s0, a2, t2
  ld a2, 8(s5)
  ld a1, 1032(s5)
  xpqc.dsa.mac t2, s1, a3, t1
  addi a5, a5, 16
  addi a4, a4, 16
  xpqc.dsa.mac t1, s2, a2, t2
  xpqc.dsa.mac a3, s3, a1, t1
  sd a3, 1032(t0)
  bne a5, a7, .Lxpqc_mldsa_multiply_matrix_87_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_multiply_matrix_87
