// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#ifdef __riscv_zbc
#include "bitmanip/generated/rv64/hqc_product.S"
#else
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_hqc_product_13
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -40
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  .cfi_offset s5, -8
  addi t1, a3, 8
  vsetvli a6, zero, e8, m1, ta, ma
  sltiu a7, a6, 32
  sltiu t0, a6, 64
  add a7, a7, t0
  sltiu a6, a6, 128
  add a7, a7, a6
  sd zero, -8(t1)
  ori t2, a7, 192
  li t3, 128
  vsetvl zero, t3, t2
  vmv.v.i v8, 0
  addi t4, t1, 128
  li t5, 104
  addi t6, t1, 128
  addi a5, t1, 128
  addi a6, t1, 128
  addi a7, t1, 256
  addi t0, a6, 896
  vse8.v v8, (t1)
  vse8.v v8, (t4)
  vsetvl zero, t5, t2
  vle8.v v8, (a1)
  vse8.v v8, (t6)
  vsetvl zero, t3, t2
  vle8.v v8, (a5)
  .balign 4
.Lxpqc_hqc_product_13_1:  // 13 instructions, 43 stall cycles in the model (dual issue)
  vle8.v v0, (a6)
  addi t3, a6, -1
  addi t4, a7, 128
  addi a6, a6, 128
  vsll.vi v0, v0, 1
  vle8.v v16, (t3)
  vsrl.vi v16, v16, 7
  vor.vv v0, v0, v16
  vse8.v v0, (a7)
  addi a7, a7, 256
  vxor.vv v0, v0, v8
  vse8.v v0, (t4)
  bne a6, t0, .Lxpqc_hqc_product_13_1
  li a6, 104
  addi a7, a0, 104
  vsetvl zero, a6, t2
  vmv.v.i v8, 0
  li a1, 112
  addi t0, t1, -1
  addi t3, t1, -2
  addi t4, t1, -3
  addi t5, t1, -4
  addi t6, t1, -5
  addi a5, t1, -6
  addi a4, t1, -7
  mv a6, a2
  addi a3, a6, 104
  vse8.v v8, (a0)
  vse8.v v8, (a7)
  vsetvl zero, a1, t2
  mv a7, a0
  .balign 4
.Lxpqc_hqc_product_13_2:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a1, 0(a6)
  lbu s0, 1(a6)
  lbu s1, 2(a6)
  andi a1, a1, 240
  lbu s2, 3(a6)
  andi s0, s0, 240
  slli a1, a1, 3
  slli s0, s0, 3
  add a1, a1, t1
  add s0, s0, t0
  vle8.v v8, (a1)
  andi s1, s1, 240
  andi s2, s2, 240
  slli s1, s1, 3
  slli s2, s2, 3
  add a1, t3, s1
  lbu s1, 4(a6)
  add s2, s2, t4
  lbu s3, 5(a6)
  lbu s4, 6(a6)
  andi s1, s1, 240
  lbu s5, 7(a6)
  slli s1, s1, 3
  andi s3, s3, 240
  vle8.v v0, (s0)
  add s0, t5, s1
  slli s3, s3, 3
  andi s4, s4, 240
  add s3, s3, t6
  slli s4, s4, 3
  add s4, s4, a5
  andi s5, s5, 240
  slli s5, s5, 3
  addi a6, a6, 8
  add s5, s5, a4
  vxor.vv v8, v8, v0
  vle8.v v0, (a1)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s0)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vse8.v v8, (a7)
  addi a7, a7, 8
  bne a6, a3, .Lxpqc_hqc_product_13_2
  li a6, 104
  addi a7, a0, 104
  vsetvl zero, a6, t2
  vle8.v v8, (a7)
  addi a7, a0, 103
  addi s2, a0, 104
  li s3, 112
  addi a6, a2, 104
  vsll.vi v8, v8, 4
  vle8.v v0, (a7)
  vsrl.vi v0, v0, 4
  vor.vv v8, v8, v0
  vse8.v v8, (s2)
  vle8.v v8, (a0)
  vslide1up.vx v0, v8, zero
  vsrl.vi v0, v0, 4
  vsll.vi v8, v8, 4
  vor.vv v8, v0, v8
  vse8.v v8, (a0)
  vsetvl zero, s3, t2
  .balign 4
.Lxpqc_hqc_product_13_3:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a3, 0(a2)
  lbu a1, 1(a2)
  lbu s0, 2(a2)
  andi a3, a3, 15
  lbu s1, 3(a2)
  andi a1, a1, 15
  slli a3, a3, 7
  slli a1, a1, 7
  add a7, t1, a3
  add t2, t0, a1
  vle8.v v8, (a7)
  andi s0, s0, 15
  andi s1, s1, 15
  slli s0, s0, 7
  slli s1, s1, 7
  add a7, t3, s0
  lbu a3, 4(a2)
  add s2, t4, s1
  lbu a1, 5(a2)
  lbu s0, 6(a2)
  andi a3, a3, 15
  lbu s1, 7(a2)
  slli a3, a3, 7
  andi a1, a1, 15
  vle8.v v0, (t2)
  add t2, t5, a3
  slli a1, a1, 7
  andi s0, s0, 15
  add s3, t6, a1
  slli s0, s0, 7
  add s4, a5, s0
  andi s1, s1, 15
  slli s1, s1, 7
  addi a2, a2, 8
  add s5, a4, s1
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (t2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a0)
  vxor.vv v8, v8, v0
  vse8.v v8, (a0)
  addi a0, a0, 8
  bne a2, a6, .Lxpqc_hqc_product_13_3
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_13

// 26 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_13_26
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s3, a1
  mv s4, a2
  mv a5, s3
  mv a4, s4
  ld a2, 0(a5)
  mv s5, a3
  addi a6, s5, 208
  ld a3, 104(a5)
  mv s2, a0
  ld a1, 0(a4)
  ld a0, 104(a4)
  ld a7, 8(a5)
  xor a2, a2, a3
  ld a3, 112(a5)
  ld t0, 8(a4)
  xor a1, a1, a0
  ld a0, 112(a4)
  ld t1, 16(a5)
  xor a7, a7, a3
  ld a3, 120(a5)
  ld t2, 16(a4)
  xor t0, t0, a0
  ld a0, 120(a4)
  xor t1, t1, a3
  ld a3, 24(a5)
  sd a2, 0(a6)
  ld a2, 128(a5)
  xor t2, t2, a0
  ld a0, 24(a4)
  sd a1, 104(a6)
  ld a1, 128(a4)
  xor a3, a3, a2
  ld a2, 32(a5)
  sd a7, 8(a6)
  ld a7, 136(a5)
  xor a0, a0, a1
  ld a1, 32(a4)
  sd t0, 112(a6)
  ld t0, 136(a4)
  xor a2, a2, a7
  ld a7, 40(a5)
  sd t1, 16(a6)
  ld t1, 144(a5)
  xor a1, a1, t0
  ld t0, 40(a4)
  sd t2, 120(a6)
  ld t2, 144(a4)
  xor a7, a7, t1
  ld t1, 48(a5)
  sd a3, 24(a6)
  ld a3, 152(a5)
  xor t0, t0, t2
  ld t2, 48(a4)
  sd a0, 128(a6)
  ld a0, 152(a4)
  xor t1, t1, a3
  ld a3, 56(a5)
  sd a2, 32(a6)
  ld a2, 160(a5)
  xor t2, t2, a0
  ld t3, 56(a4)
  sd a1, 136(a6)
  ld a1, 160(a4)
  xor t4, a3, a2
  ld a3, 64(a5)
  sd a7, 40(a6)
  mv a0, s5
  xor t3, t3, a1
  ld a7, 168(a5)
  sd t0, 144(a6)
  addi a1, s5, 208
  sd t1, 48(a6)
  addi a2, s5, 312
  xor a7, a7, a3
  ld t0, 64(a4)
  sd t2, 152(a6)
  addi a3, s5, 416
  sd t4, 56(a6)
  ld t1, 168(a4)
  sd t3, 160(a6)
  ld t2, 72(a5)
  xor t0, t0, t1
  ld t1, 176(a5)
  sd a7, 64(a6)
  ld a7, 72(a4)
  xor t2, t2, t1
  ld t1, 176(a4)
  sd t0, 168(a6)
  ld t0, 80(a5)
  xor a7, a7, t1
  ld t1, 184(a5)
  sd t2, 72(a6)
  ld t2, 80(a4)
  xor t0, t0, t1
  ld t1, 184(a4)
  sd a7, 176(a6)
  ld a7, 88(a5)
  xor t2, t2, t1
  ld t1, 192(a5)
  sd t0, 80(a6)
  ld t0, 88(a4)
  xor a7, a7, t1
  ld t1, 192(a4)
  sd t2, 184(a6)
  ld t2, 96(a5)
  ld a5, 200(a5)
  xor t0, t0, t1
  ld t1, 96(a4)
  ld a4, 200(a4)
  xor t2, t2, a5
  sd a7, 88(a6)
  sd t0, 192(a6)
  xor t1, t1, a4
  sd t2, 96(a6)
  sd t1, 200(a6)
  call xpqc_hqc_product_13
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 416
  call xpqc_hqc_product_13
  addi a0, s2, 208
  addi a1, s3, 104
  addi a2, s4, 104
  addi a3, s5, 416
  call xpqc_hqc_product_13
  ld a5, 0(s2)
  ld a4, 104(s2)
  ld a3, 208(s2)
  ld a2, 312(s2)
  ld a1, 0(s5)
  ld a0, 104(s5)
  xor a4, a4, a3
  ld a3, 8(s2)
  ld a6, 112(s2)
  xor a5, a5, a1
  ld a1, 216(s2)
  xor a2, a2, a0
  ld a0, 320(s2)
  xor a5, a5, a4
  ld a7, 8(s5)
  xor a2, a2, a4
  ld a4, 112(s5)
  xor a1, a1, a6
  ld a6, 16(s2)
  ld t0, 120(s2)
  xor a3, a3, a7
  ld a7, 224(s2)
  xor a0, a0, a4
  ld a4, 328(s2)
  xor a3, a3, a1
  ld t1, 16(s5)
  xor a0, a0, a1
  ld a1, 120(s5)
  xor t0, t0, a7
  ld a7, 24(s2)
  ld t2, 128(s2)
  xor a6, a6, t1
  ld t1, 232(s2)
  xor a4, a4, a1
  ld a1, 336(s2)
  xor a6, a6, t0
  ld t3, 24(s5)
  xor a4, a4, t0
  ld t0, 128(s5)
  xor t2, t2, t1
  ld t1, 32(s2)
  ld t4, 136(s2)
  xor a7, a7, t3
  ld t3, 240(s2)
  xor a1, a1, t0
  ld t0, 344(s2)
  xor a7, a7, t2
  xor a1, a1, t2
  ld t2, 32(s5)
  xor t4, t4, t3
  ld t3, 136(s5)
  sd a5, 104(s2)
  ld a5, 40(s2)
  xor t1, t1, t2
  ld t2, 144(s2)
  xor t0, t0, t3
  ld t3, 248(s2)
  xor t1, t1, t4
  xor t0, t0, t4
  ld t4, 352(s2)
  sd a2, 208(s2)
  ld a2, 40(s5)
  xor t2, t2, t3
  ld t3, 144(s5)
  sd a3, 112(s2)
  ld a3, 48(s2)
  xor a5, a5, a2
  ld a2, 152(s2)
  xor t4, t4, t3
  ld t3, 256(s2)
  xor a5, a5, t2
  xor t4, t4, t2
  ld t2, 360(s2)
  sd a0, 216(s2)
  ld a0, 48(s5)
  xor a2, a2, t3
  ld t3, 152(s5)
  sd a6, 120(s2)
  ld a6, 56(s2)
  xor a3, a3, a0
  ld a0, 160(s2)
  xor t2, t2, t3
  ld t3, 264(s2)
  xor a3, a3, a2
  xor t2, t2, a2
  ld a2, 368(s2)
  sd a4, 224(s2)
  ld a4, 56(s5)
  xor a0, a0, t3
  ld t3, 160(s5)
  sd a7, 128(s2)
  ld a7, 64(s2)
  xor a6, a6, a4
  ld a4, 168(s2)
  xor a2, a2, t3
  ld t3, 272(s2)
  xor a6, a6, a0
  xor a2, a2, a0
  ld a0, 376(s2)
  sd a1, 232(s2)
  ld a1, 64(s5)
  xor a4, a4, t3
  ld t3, 168(s5)
  sd t1, 136(s2)
  ld t1, 72(s2)
  xor a7, a7, a1
  ld a1, 176(s2)
  xor a0, a0, t3
  ld t3, 280(s2)
  xor a7, a7, a4
  xor a0, a0, a4
  ld a4, 384(s2)
  sd t0, 240(s2)
  ld t0, 72(s5)
  xor a1, a1, t3
  ld t3, 176(s5)
  sd a5, 144(s2)
  ld a5, 80(s2)
  xor t1, t1, t0
  ld t0, 184(s2)
  xor a4, a4, t3
  ld t3, 288(s2)
  xor t1, t1, a1
  xor a4, a4, a1
  ld a1, 392(s2)
  sd t4, 248(s2)
  ld t4, 80(s5)
  xor t0, t0, t3
  ld t3, 184(s5)
  sd a3, 152(s2)
  ld a3, 88(s2)
  xor a5, a5, t4
  ld t4, 192(s2)
  xor a1, a1, t3
  ld t3, 296(s2)
  xor a5, a5, t0
  xor a1, a1, t0
  ld t0, 400(s2)
  sd t2, 256(s2)
  ld t2, 88(s5)
  xor t4, t4, t3
  ld t3, 192(s5)
  sd a6, 160(s2)
  ld a6, 96(s2)
  xor a3, a3, t2
  ld t2, 200(s2)
  xor t0, t0, t3
  ld t3, 304(s2)
  xor a3, a3, t4
  xor t0, t0, t4
  ld t4, 408(s2)
  sd a2, 264(s2)
  ld a2, 96(s5)
  xor t2, t2, t3
  ld t3, 200(s5)
  sd a7, 168(s2)
  xor a6, a6, a2
  sd a0, 272(s2)
  xor t4, t4, t3
  xor a6, a6, t2
  xor t4, t4, t2
  sd t1, 176(s2)
  sd a4, 280(s2)
  sd a5, 184(s2)
  sd a1, 288(s2)
  sd a3, 192(s2)
  sd t0, 296(s2)
  sd a6, 200(s2)
  sd t4, 304(s2)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_13_26

// 73 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_13_26_73
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset ra, -80
  .cfi_offset s0, -72
  .cfi_offset s1, -64
  .cfi_offset s2, -56
  .cfi_offset s3, -48
  .cfi_offset s4, -40
  .cfi_offset s5, -32
  .cfi_offset s6, -24
  .cfi_offset s7, -16
  .cfi_offset s8, -8
  mv s2, a0
  mv a4, a1
  mv s3, a3
  addi a5, s3, 416
  li a6, 0
  addi t1, a4, 176
  mv a3, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_13_26_73_1:  // 57 instructions, 6 stall cycles in the model (dual issue)
  ld t2, 200(a2)
  xor t3, a1, t0
  ld t4, 408(a4)
  xor t5, a3, a6
  ld a3, 208(a4)
  ld t6, 8(a2)
  xor a1, t2, a7
  ld s0, 200(a4)
  ld s1, 8(a4)
  xor s4, a3, t4
  ld t0, 400(a2)
  xor s5, a1, t6
  ld a6, 400(a4)
  xor a1, s0, a0
  ld a7, 408(a2)
  xor a0, a1, s1
  ld s6, 0(a4)
  xor s7, s4, a0
  ld s8, 0(a2)
  addi a4, a4, 16
  ld a1, 208(a2)
  xor s0, s0, a6
  sd s6, 0(a5)
  xor s4, s4, s1
  xor t3, t3, s8
  sd s7, 1256(a5)
  xor s7, s6, s0
  xor t5, t5, s6
  sd t5, 832(a5)
  xor t2, t2, t0
  xor s6, t2, t3
  sd s5, 1048(a5)
  xor t2, t2, s8
  sd s6, 1456(a5)
  sd t2, 624(a5)
  xor t2, a1, a7
  xor s6, t6, t2
  sd a7, 1880(a5)
  addi a2, a2, 16
  sd s8, 208(a5)
  sd a6, 1664(a5)
  xor s0, s0, t5
  sd s7, 416(a5)
  xor t2, t2, s5
  sd t2, 1464(a5)
  sd t4, 1672(a5)
  sd s0, 1248(a5)
  sd s1, 8(a5)
  sd t0, 1872(a5)
  sd t3, 1040(a5)
  sd t6, 216(a5)
  sd s6, 632(a5)
  sd s4, 424(a5)
  sd a0, 840(a5)
  addi a5, a5, 16
  mv a0, t4
  bne a4, t1, .Lxpqc_hqc_product_13_26_73_1
  ld s0, 200(a4)
  xor a3, a3, a6
  ld s1, 400(a4)
  xor a1, a1, t0
  ld a6, 200(a2)
  ld t0, 400(a2)
  xor a0, a0, s0
  ld t1, 208(a4)
  xor s0, s0, s1
  ld t2, 0(a4)
  xor a7, a7, a6
  ld t3, 208(a2)
  xor a6, a6, t0
  ld t4, 0(a2)
  xor a3, a3, t2
  xor t5, t2, s0
  xor s0, s0, a3
  sd t2, 0(a5)
  ld t2, 8(a4)
  xor a1, a1, t4
  xor t6, t4, a6
  xor a6, a6, a1
  sd t5, 416(a5)
  xor t5, t1, s1
  xor a0, a0, t2
  sd a3, 832(a5)
  ld s4, 8(a2)
  sd s0, 1248(a5)
  xor s0, t3, t0
  sd s1, 1664(a5)
  xor s1, t2, t1
  xor a7, a7, s4
  xor t1, t1, a0
  sd t4, 208(a5)
  xor t4, s4, t3
  xor t3, t3, a7
  sd t6, 624(a5)
  ld t6, 16(a4)
  ld a4, 216(a4)
  sd a1, 1040(a5)
  li s5, 2496
  xor t5, t5, t6
  sd a6, 1456(a5)
  ld a6, 16(a2)
  add a3, s3, s5
  ld s5, 216(a2)
  sd t0, 1872(a5)
  xor t0, t6, a4
  xor s0, s0, a6
  sd t2, 8(a5)
  xor t2, a4, t5
  sd s1, 424(a5)
  xor s1, a6, s5
  sd a0, 840(a5)
  xor s6, s5, s0
  sd t1, 1256(a5)
  sd zero, 1672(a5)
  mv a0, s3
  sd s4, 216(a5)
  addi a1, s3, 416
  sd t4, 632(a5)
  addi a2, s3, 624
  sd a7, 1048(a5)
  sd t3, 1464(a5)
  sd zero, 1880(a5)
  sd t6, 16(a5)
  sd t0, 432(a5)
  sd t5, 848(a5)
  sd t2, 1264(a5)
  sd zero, 1680(a5)
  sd a6, 224(a5)
  sd s1, 640(a5)
  sd s0, 1056(a5)
  sd s6, 1472(a5)
  sd zero, 1888(a5)
  sd zero, 24(a5)
  sd zero, 440(a5)
  sd a4, 856(a5)
  sd a4, 1272(a5)
  sd zero, 1688(a5)
  sd zero, 232(a5)
  sd zero, 648(a5)
  sd s5, 1064(a5)
  sd s5, 1480(a5)
  sd zero, 1896(a5)
  call xpqc_hqc_product_13_26
  addi a0, s3, 416
  addi a1, s3, 832
  addi a2, s3, 1040
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_13_26
  addi a0, s3, 832
  addi a1, s3, 1248
  addi a2, s3, 1456
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_13_26
  addi a0, s3, 1248
  addi a1, s3, 1664
  addi a2, s3, 1872
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_13_26
  addi a0, s3, 1664
  li a6, 2080
  add a1, s3, a6
  li a6, 2288
  add a2, s3, a6
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_13_26
  addi a5, s2, -8
  ld a4, 0(s3)
  ld a3, 416(s3)
  li a6, 0
  ld a1, 832(s3)
  addi t1, s3, 192
  ld a0, 1248(s3)
  xor a2, a4, a3
  xor s0, a4, a1
  xor a1, a1, a0
  xor a3, a1, a2
  xor a1, s0, a3
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_13_26_73_2:  // 87 instructions, 4 stall cycles in the model (dual issue)
  ld s0, 8(s3)
  xor a6, a6, a0
  ld a0, 840(s3)
  xor a6, a6, a1
  ld a1, 1256(s3)
  xor t0, t0, a3
  ld s1, 424(s3)
  xor a6, a6, s0
  ld t2, 1664(s3)
  xor t3, a6, a0
  xor a0, a0, a1
  ld a1, 16(s3)
  xor s1, s1, s0
  xor a0, a0, a3
  xor a2, a2, t2
  xor a0, a0, s1
  xor a2, a2, t3
  ld a3, 848(s3)
  ld a6, 1264(s3)
  xor a2, a2, a0
  ld t4, 432(s3)
  xor t0, t0, a2
  xor t0, t0, a1
  xor a7, a7, a0
  xor t5, a3, a6
  xor a3, a3, t0
  ld a6, 1672(s3)
  xor t4, t4, a1
  xor t5, t5, a0
  sd a4, 8(a5)
  xor t5, t5, t4
  ld t6, 24(s3)
  xor s1, s1, a6
  sd t3, 208(a5)
  xor s1, s1, a3
  ld a4, 856(s3)
  xor s1, s1, t5
  sd a2, 408(a5)
  ld a2, 1272(s3)
  xor a7, a7, s1
  xor a7, a7, t6
  sd a0, 608(a5)
  ld a0, 440(s3)
  xor t3, a7, a4
  xor a4, a4, a2
  ld t0, 1680(s3)
  xor a4, a4, t5
  sd t2, 808(a5)
  xor s2, t6, a0
  xor t2, t2, t5
  xor t4, t4, t0
  xor a0, a4, s2
  xor t4, t4, t3
  sd s0, 16(a5)
  ld a4, 32(s3)
  xor s0, t4, a0
  xor t2, t2, s0
  sd a3, 216(a5)
  ld a3, 864(s3)
  xor t2, t2, a4
  sd s1, 416(a5)
  ld a2, 1280(s3)
  xor s1, t2, a3
  sd t5, 616(a5)
  ld t2, 448(s3)
  xor a3, a3, a2
  ld a7, 1688(s3)
  xor a3, a3, a0
  sd a6, 816(a5)
  xor a2, a4, t2
  sd a1, 24(a5)
  xor s2, s2, a7
  xor a3, a3, a2
  xor s2, s2, s1
  sd t3, 224(a5)
  xor a1, s2, a3
  sd s0, 424(a5)
  sd a0, 624(a5)
  addi s3, s3, 32
  sd t0, 824(a5)
  sd t6, 32(a5)
  sd s1, 232(a5)
  sd a1, 432(a5)
  sd a3, 632(a5)
  sd a7, 832(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_13_26_73_2
  ld s0, 8(s3)
  xor a6, a6, a0
  ld a0, 424(s3)
  xor a6, a6, a1
  ld s1, 840(s3)
  addi t1, s3, 160
  ld t2, 1256(s3)
  xor t3, a6, s0
  ld a6, 1664(s3)
  xor a1, s0, a0
  xor a0, t3, s1
  sd a4, 8(a5)
  xor s1, s1, t2
  sd a0, 208(a5)
  xor s1, s1, a3
  xor a2, a2, a6
  xor a4, s1, a1
  xor a2, a2, a0
  xor a0, a2, a4
  sd a4, 608(a5)
  sd a0, 408(a5)
  sd a6, 808(a5)
  .balign 4
.Lxpqc_hqc_product_13_26_73_3:  // 119 instructions, 6 stall cycles in the model (dual issue)
  ld a2, 16(s3)
  xor t0, t0, a3
  ld a3, 848(s3)
  xor t0, t0, a0
  ld a0, 1264(s3)
  xor a7, a7, a4
  ld s1, 432(s3)
  xor t0, t0, a2
  ld t2, 1672(s3)
  xor t3, t0, a3
  xor a3, a3, a0
  ld t4, 24(s3)
  xor a0, a2, s1
  xor a3, a3, a4
  xor a1, a1, t2
  xor a4, a3, a0
  xor a1, a1, t3
  ld a3, 856(s3)
  ld s1, 1272(s3)
  xor a1, a1, a4
  ld t5, 440(s3)
  xor a7, a7, a1
  ld t0, 1680(s3)
  xor a7, a7, t4
  xor s1, s1, a3
  xor t6, a7, a3
  xor a3, t4, t5
  xor s1, s1, a4
  xor a0, a0, t0
  xor s1, s1, a3
  xor a0, a0, t6
  ld t5, 32(s3)
  ld a7, 864(s3)
  xor s2, a0, s1
  ld a0, 1280(s3)
  xor a6, a6, a4
  ld s4, 16(a5)
  xor a6, a6, s2
  xor a6, a6, t5
  ld s5, 216(a5)
  xor a0, a0, a7
  xor s6, a6, a7
  ld a6, 448(s3)
  xor a0, a0, s1
  xor s4, s4, s0
  ld a7, 1688(s3)
  ld s7, 416(a5)
  xor s5, s5, t3
  xor t3, t5, a6
  ld s0, 40(s3)
  xor a6, a3, a7
  xor a3, a0, t3
  xor a6, a6, s6
  ld a0, 616(a5)
  xor s8, a6, a3
  xor s7, s7, a1
  ld a1, 872(s3)
  xor a0, a0, a4
  ld a4, 1288(s3)
  sd s4, 16(a5)
  xor a6, t2, s1
  xor a6, a6, s8
  sd s5, 216(a5)
  xor a4, a4, a1
  xor a6, a6, s0
  ld s4, 24(a5)
  xor a4, a4, a3
  xor s5, a6, a1
  ld a1, 456(s3)
  sd s7, 416(a5)
  ld s7, 224(a5)
  xor s4, s4, a2
  ld a6, 1696(s3)
  xor a1, a1, s0
  xor a4, a4, a1
  sd a0, 616(a5)
  ld a2, 424(a5)
  xor s7, s7, t6
  ld t6, 624(a5)
  xor t3, t3, a6
  xor t3, t3, s5
  sd t2, 816(a5)
  ld t2, 32(a5)
  xor a0, t3, a4
  xor a2, a2, s2
  ld t3, 232(a5)
  xor t6, t6, s1
  ld s1, 432(a5)
  xor t2, t2, t4
  ld t4, 632(a5)
  xor t3, t3, s6
  ld s2, 40(a5)
  xor s1, s1, s8
  ld s6, 240(a5)
  xor t4, t4, a3
  sd s4, 24(a5)
  ld s4, 440(a5)
  xor s2, s2, t5
  ld t5, 640(a5)
  xor s6, s6, s5
  sd s7, 224(a5)
  addi s3, s3, 32
  xor s4, s4, a0
  sd a2, 424(a5)
  xor t5, t5, a4
  sd t6, 624(a5)
  sd t0, 824(a5)
  sd t2, 32(a5)
  sd t3, 232(a5)
  sd s1, 432(a5)
  sd t4, 632(a5)
  sd a7, 832(a5)
  sd s2, 40(a5)
  sd s6, 240(a5)
  sd s4, 440(a5)
  sd t5, 640(a5)
  sd a6, 840(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_13_26_73_3
  ld a2, 16(s3)
  xor t0, t0, a3
  ld a3, 848(s3)
  xor t0, t0, a0
  ld a0, 1264(s3)
  xor a7, a7, a4
  ld s1, 432(s3)
  xor t0, t0, a2
  ld t1, 1672(s3)
  xor t0, t0, a3
  xor a3, a3, a0
  ld a0, 24(s3)
  xor s1, s1, a2
  xor a3, a3, a4
  xor a1, a1, t1
  xor a3, a3, s1
  xor a1, a1, t0
  ld a4, 856(s3)
  ld t2, 1272(s3)
  xor a1, a1, a3
  ld t3, 440(s3)
  xor a7, a7, a1
  xor a7, a7, a0
  xor a6, a6, a3
  xor t2, t2, a4
  xor a4, a4, a7
  ld a7, 1680(s3)
  xor t3, t3, a0
  xor t2, t2, a3
  ld t4, 16(a5)
  xor t2, t2, t3
  ld t5, 216(a5)
  xor s1, s1, a7
  ld t6, 416(a5)
  xor s1, s1, a4
  ld s2, 616(a5)
  xor s1, s1, t2
  xor t4, t4, s0
  ld s0, 32(s3)
  xor a6, a6, s1
  xor t5, t5, t0
  ld t0, 864(s3)
  xor t6, t6, a1
  ld a1, 1280(s3)
  xor a6, a6, s0
  xor s2, s2, a3
  ld a3, 448(s3)
  xor a6, a6, t0
  xor t0, t0, a1
  ld a1, 1688(s3)
  xor t0, t0, t2
  sd t4, 16(a5)
  xor a3, a3, s0
  xor t4, t1, t2
  xor t3, t3, a1
  xor a1, t0, a3
  xor t3, t3, a6
  ld t0, 40(s3)
  xor t3, t3, a1
  sd t5, 216(a5)
  xor t4, t4, t3
  ld t5, 24(a5)
  xor t4, t4, t0
  sd t6, 416(a5)
  ld t6, 224(a5)
  xor t5, t5, a2
  ld a2, 872(s3)
  sd s2, 616(a5)
  ld s2, 424(a5)
  xor t6, t6, a4
  ld a4, 1288(s3)
  xor t4, t4, a2
  sd t1, 816(a5)
  ld t1, 624(a5)
  xor s2, s2, s1
  ld s1, 456(s3)
  xor a2, a2, a4
  ld a4, 1696(s3)
  xor a2, a2, a1
  xor a7, a7, a1
  xor t1, t1, t2
  xor s1, s1, t0
  ld t2, 48(s3)
  xor a3, a3, a4
  xor a2, a2, s1
  xor a3, a3, t4
  ld a4, 880(s3)
  xor a3, a3, a2
  sd t5, 24(a5)
  xor a7, a7, a3
  ld t5, 32(a5)
  xor a7, a7, t2
  sd t6, 224(a5)
  ld t6, 232(a5)
  xor a7, a7, a4
  xor t5, t5, a0
  ld a0, 1296(s3)
  sd s2, 424(a5)
  ld s2, 432(a5)
  xor t6, t6, a6
  ld a6, 464(s3)
  xor a4, a4, a0
  ld a0, 1704(s3)
  xor a4, a4, a2
  ld s3, 632(a5)
  xor s2, s2, t3
  ld t3, 40(a5)
  xor t2, t2, a6
  ld a6, 240(a5)
  xor s1, s1, a0
  ld a0, 440(a5)
  xor a4, a4, t2
  ld t2, 640(a5)
  xor s1, s1, a7
  xor s1, s1, a4
  xor s3, s3, a1
  ld a1, 48(a5)
  xor t3, t3, s0
  ld s0, 248(a5)
  xor a6, a6, t4
  ld t4, 448(a5)
  xor a0, a0, a3
  ld a3, 648(a5)
  xor t2, t2, a2
  xor a1, a1, t0
  xor a2, s0, a7
  xor t4, t4, s1
  sd t1, 624(a5)
  xor a3, a3, a4
  sd t5, 32(a5)
  sd t6, 232(a5)
  sd s2, 432(a5)
  sd s3, 632(a5)
  sd t3, 40(a5)
  sd a6, 240(a5)
  sd a0, 440(a5)
  sd t2, 640(a5)
  sd a1, 48(a5)
  sd a2, 248(a5)
  sd t4, 448(a5)
  sd a3, 648(a5)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_13_26_73

// 277 words, by Toom-4.
xpqc_begin_function xpqc_hqc_1_product
  xpqc_push_shadow_stack
  addi sp, sp, -144
  .cfi_def_cfa_offset 144
  sd ra, 32(sp)
  sd s0, 40(sp)
  sd s1, 48(sp)
  sd s2, 56(sp)
  sd s3, 64(sp)
  sd s4, 72(sp)
  sd s5, 80(sp)
  sd s6, 88(sp)
  sd s7, 96(sp)
  sd s8, 104(sp)
  sd s9, 112(sp)
  sd s10, 120(sp)
  sd s11, 128(sp)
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
  sd a0, 0(sp)
  mv a3, a1
  sd a2, 8(sp)
  li s2, 2696
  add a5, a2, s2
  li s7, 6200
  add a4, a2, s7
  li t0, 0
  addi s2, a3, 528
  mv a1, t0
  mv t2, t0
  mv ra, t0
  mv s6, t0
  mv a7, t0
  mv s10, t0
  mv s8, t0
  mv t4, t0
  mv s5, t0
  mv s0, t0
  mv s9, t0
  .balign 4
.Lxpqc_hqc_1_product_1:  // 70 instructions, 4 stall cycles in the model (dual issue)
  ld a0, 560(a3)
  ld t1, 1120(a3)
  ld s4, 0(a3)
  ld a6, 1680(a3)
  xor t3, s5, a0
  xor t5, s6, t1
  xor s3, a7, a0
  xor t3, t3, s4
  xor s5, s0, t1
  xor t6, t5, a6
  xor t5, s5, t3
  xor s6, s3, t6
  xor s7, t2, a0
  xor t2, t0, s4
  xor a2, s8, t1
  xor s1, s9, a6
  xor s11, a1, t1
  xor t0, ra, s4
  xor t2, t2, s6
  xor a1, s10, a0
  xor s8, s4, a0
  xor ra, s8, t1
  ld s9, 568(a3)
  xor a0, t4, a6
  xor s0, s1, t5
  xor s3, ra, a6
  sd s4, -1528(a5)
  xor s10, t6, s9
  sd s3, -360(a5)
  ld t1, 1128(a3)
  xor ra, s11, s9
  sd t0, 808(a5)
  xor s11, s4, s9
  sd t2, 1976(a5)
  xor s8, s4, s9
  ld s5, 8(a3)
  xor a7, t3, t1
  sd a0, -360(a4)
  xor s3, a6, t1
  sd s0, 808(a4)
  xor t2, a6, t1
  xor s0, s11, s5
  xor t0, s5, s9
  xor t6, s6, s5
  xor s9, a7, s0
  xor t3, t0, t1
  xor s1, s7, s5
  sd a6, 1976(a4)
  xor t4, a1, t1
  ld a1, 1688(a3)
  addi a3, a3, 16
  sd s5, -1520(a5)
  sd s1, 816(a5)
  xor a7, s3, a1
  xor s1, t5, a1
  xor t0, s10, a7
  xor a0, a2, a1
  xor t5, t6, t0
  xor s10, s1, s9
  xor t3, t3, a1
  sd t5, 1984(a5)
  sd t3, -352(a5)
  addi a5, a5, 16
  sd a0, -352(a4)
  sd s10, 816(a4)
  sd a1, 1984(a4)
  addi a4, a4, 16
  mv s6, a1
  mv s10, s5
  bne a3, s2, .Lxpqc_hqc_1_product_1
  ld a2, 1120(a3)
  ld t3, 0(a3)
  ld t1, 560(a3)
  ld s1, 1680(a3)
  xor s7, s6, a2
  ld a0, 8(a3)
  xor s3, a1, a2
  ld s11, 568(a3)
  xor a6, s5, t1
  ld t6, 1128(a3)
  xor s7, s7, s1
  xor s2, a7, t1
  xor s4, a6, t3
  xor a7, s2, s7
  xor s6, s7, s11
  xor a6, s0, a2
  xor s7, t2, t1
  xor t0, t0, t3
  xor s5, s10, t1
  xor s2, t3, t1
  xor t1, a6, s4
  xor s10, s4, t6
  xor s0, s9, s1
  xor s2, s2, a2
  xor t2, s3, s11
  xor s3, ra, t3
  xor a6, t0, a7
  xor s4, a7, a0
  xor a1, s8, a2
  ld a2, 576(a3)
  xor a7, t4, s1
  xor s0, s0, t1
  xor t5, s2, s1
  xor t0, s7, a0
  xor s8, s5, t6
  sd t3, -1528(a5)
  sd t5, -360(a5)
  xor s2, s1, t6
  xor s9, s6, s2
  xor t5, s2, a2
  xor t4, s4, s9
  sd s3, 808(a5)
  ld s5, 16(a3)
  sd a6, 1976(a5)
  xor s4, t3, s11
  xor a6, s4, a0
  xor s2, t3, s11
  xor t3, s10, a6
  xor s6, a0, s11
  xor s9, s9, s5
  xor s3, t1, t3
  xor t1, s6, t6
  xor t6, t6, s1
  xor s6, t6, a2
  xor s7, t2, s5
  sd a7, -360(a4)
  xor t2, a0, a2
  xor s10, t2, s5
  sd s0, 808(a4)
  ld s0, 584(a3)
  sd s1, 1976(a4)
  xor t6, a0, a2
  xor s1, s5, a2
  sd a0, -1520(a5)
  ld a7, 1136(a3)
  sd t1, -352(a5)
  xor s4, s5, s0
  sd t0, 816(a5)
  xor t2, s5, s0
  xor s11, t5, a7
  xor t5, a6, a7
  xor a0, t5, s10
  xor t0, s9, s11
  xor ra, s2, a7
  xor t3, t3, a0
  xor a2, s1, a7
  sd t4, 1984(a5)
  ld s9, 24(a3)
  ld s2, 1144(a3)
  sd a1, -352(a4)
  xor t1, a7, s0
  xor s1, s4, s9
  xor a1, s11, s9
  xor a3, s10, s2
  xor s4, t1, s2
  xor t1, a3, s1
  xor a3, s1, s9
  xor s10, a7, s0
  xor a6, s9, s0
  xor s0, s6, s9
  xor a1, a1, s4
  xor t4, t6, s2
  xor s11, a0, t1
  xor t5, a6, s2
  xor a7, s4, s2
  xor a0, t1, a3
  xor s6, a3, s9
  sd s3, 816(a4)
  li t1, 3280
  sd zero, 1984(a4)
  sd s5, -1512(a5)
  li s5, 6784
  sd a2, -344(a5)
  li s3, 0
  sd s7, 824(a5)
  ld a3, 0(sp)
  sd t0, 1992(a5)
  ld t0, 8(sp)
  sd s8, -344(a4)
  addi s7, a3, 528
  sd t3, 824(a4)
  sd zero, 1992(a4)
  add t3, t0, t1
  sd s9, -1504(a5)
  add s4, t0, s5
  sd t5, -336(a5)
  sd s0, 832(a5)
  sd a1, 2000(a5)
  sd ra, -336(a4)
  sd s11, 832(a4)
  sd zero, 2000(a4)
  sd zero, -1496(a5)
  sd zero, -328(a5)
  sd s10, 840(a5)
  sd a7, 2008(a5)
  sd t4, -328(a4)
  sd a0, 840(a4)
  sd zero, 2008(a4)
  sd zero, -1488(a5)
  sd zero, -320(a5)
  sd s2, 848(a5)
  sd s2, 2016(a5)
  sd t2, -320(a4)
  sd s6, 848(a4)
  sd zero, 2016(a4)
  sd zero, -1480(a5)
  sd zero, -312(a5)
  sd zero, 856(a5)
  sd zero, 2024(a5)
  sd s9, -312(a4)
  sd s9, 856(a4)
  sd zero, 2024(a4)
  mv s1, s3
  mv s10, s3
  mv a5, s3
  mv t4, s3
  mv a0, s3
  mv a7, s3
  mv t2, s3
  mv t0, s3
  mv s5, s3
  mv t5, s3
  mv s9, s3
  .balign 4
.Lxpqc_hqc_1_product_2:  // 70 instructions, 4 stall cycles in the model (dual issue)
  ld t6, 560(a3)
  ld a1, 1120(a3)
  ld s0, 0(a3)
  ld a2, 1680(a3)
  xor s2, s3, t6
  xor a4, t4, a1
  xor s3, a0, t6
  xor a0, s2, s0
  xor t5, t5, a1
  xor t1, a4, a2
  xor a6, t5, a0
  xor s2, s3, t1
  xor s8, s10, t6
  xor a7, a7, s0
  xor t4, t0, a1
  xor s10, s9, a2
  xor s11, s1, a1
  xor s9, a5, s0
  xor s6, a7, s2
  xor t2, t2, t6
  xor t6, t6, s0
  xor t0, t6, a1
  ld t6, 568(a3)
  xor a4, s5, a2
  xor t5, s10, a6
  xor a5, t0, a2
  sd s0, -1528(t3)
  xor a1, t1, t6
  sd a5, -360(t3)
  ld a7, 1128(a3)
  xor a5, s11, t6
  sd s9, 808(t3)
  xor s9, s0, t6
  sd s6, 1976(t3)
  xor t0, s0, t6
  ld s3, 8(a3)
  xor t1, a0, a7
  sd a4, -360(s4)
  xor ra, a2, a7
  sd t5, 808(s4)
  xor s10, a2, a7
  xor t5, s9, s3
  xor t6, t6, s3
  xor s0, s2, s3
  xor s9, t1, t5
  xor t1, t6, a7
  xor s8, s8, s3
  sd a2, 1976(s4)
  xor s5, t2, a7
  ld s1, 1688(a3)
  addi a3, a3, 16
  sd s3, -1520(t3)
  sd s8, 816(t3)
  xor a0, ra, s1
  xor s8, a6, s1
  xor a7, a1, a0
  xor a6, t4, s1
  xor a1, s0, a7
  xor s2, s8, s9
  xor t4, t1, s1
  sd a1, 1984(t3)
  sd t4, -352(t3)
  addi t3, t3, 16
  sd a6, -352(s4)
  sd s2, 816(s4)
  sd s1, 1984(s4)
  addi s4, s4, 16
  mv t4, s1
  mv t2, s3
  bne a3, s7, .Lxpqc_hqc_1_product_2
  ld a1, 1120(a3)
  ld s8, 0(a3)
  ld a4, 560(a3)
  ld s7, 1680(a3)
  xor a6, t4, a1
  ld t4, 8(a3)
  xor t1, s1, a1
  ld s2, 568(a3)
  xor s6, s3, a4
  ld s1, 1128(a3)
  xor ra, a6, s7
  xor a2, a0, a4
  xor a6, s6, s8
  xor s6, a2, ra
  xor a0, ra, s2
  xor s11, t5, a1
  xor t6, s10, a4
  xor a2, a7, s8
  xor t2, t2, a4
  xor a7, s8, a4
  xor s3, s11, a6
  xor a4, a6, s1
  xor a6, s9, s7
  xor s10, a7, a1
  xor s11, t1, s2
  xor a5, a5, s8
  xor a2, a2, s6
  xor a7, s6, t4
  xor t1, t0, a1
  ld t0, 576(a3)
  xor s6, s5, s7
  xor s5, a6, s3
  xor a6, s10, s7
  xor s9, t6, t4
  xor t6, t2, s1
  sd s8, -1528(t3)
  sd a6, -360(t3)
  xor s0, s7, s1
  xor a1, a0, s0
  xor t2, s0, t0
  xor t5, a7, a1
  sd a5, 808(t3)
  ld a0, 16(a3)
  sd a2, 1976(t3)
  xor s10, s8, s2
  xor a7, s10, t4
  xor ra, s8, s2
  xor s10, a4, a7
  xor s8, t4, s2
  xor a1, a1, a0
  xor s2, s3, s10
  xor a6, s8, s1
  xor a2, s7, s1
  xor a5, a2, t0
  xor s8, s11, a0
  sd s6, -360(s4)
  xor s0, t4, t0
  xor s6, s0, a0
  sd s5, 808(s4)
  ld s0, 584(a3)
  sd s7, 1976(s4)
  xor s5, t4, t0
  xor t0, t0, a0
  sd t4, -1520(t3)
  ld s11, 1136(a3)
  sd a6, -352(t3)
  xor a4, a0, s0
  sd s9, 816(t3)
  xor s7, a0, s0
  xor s3, t2, s11
  xor s1, a7, s11
  xor s9, s1, s6
  xor a1, a1, s3
  xor a7, ra, s11
  xor t2, s10, s9
  xor s10, t0, s11
  sd t5, 1984(t3)
  ld t5, 24(a3)
  ld s1, 1144(a3)
  sd t1, -352(s4)
  xor a3, s11, s0
  xor a6, a4, t5
  xor ra, s3, t5
  xor a2, s6, s1
  xor a3, a3, s1
  xor a4, a2, a6
  xor a2, a6, t5
  xor s6, s11, s0
  xor a6, t5, s0
  xor a5, a5, t5
  xor t1, ra, a3
  xor s5, s5, s1
  xor s0, s9, a4
  xor t0, a6, s1
  xor ra, a3, s1
  xor a4, a4, a2
  xor s9, a2, t5
  sd s2, 816(s4)
  li a6, 9344
  sd zero, 1984(s4)
  sd a0, -1512(t3)
  ld s2, 8(sp)
  sd s10, -344(t3)
  mv a0, s2
  sd s8, 824(t3)
  sd a1, 1992(t3)
  addi a1, s2, 1168
  sd t6, -344(s4)
  addi a2, s2, 1752
  sd t2, 824(s4)
  add a3, s2, a6
  sd zero, 1992(s4)
  sd t5, -1504(t3)
  sd t0, -336(t3)
  sd a5, 832(t3)
  sd t1, 2000(t3)
  sd a7, -336(s4)
  sd s0, 832(s4)
  sd zero, 2000(s4)
  sd zero, -1496(t3)
  sd zero, -328(t3)
  sd s6, 840(t3)
  sd ra, 2008(t3)
  sd s5, -328(s4)
  sd a4, 840(s4)
  sd zero, 2008(s4)
  sd zero, -1488(t3)
  sd zero, -320(t3)
  sd s1, 848(t3)
  sd s1, 2016(t3)
  sd s7, -320(s4)
  sd s9, 848(s4)
  sd zero, 2016(s4)
  sd zero, -1480(t3)
  sd zero, -312(t3)
  sd zero, 856(t3)
  sd zero, 2024(t3)
  sd t5, -312(s4)
  sd t5, 856(s4)
  sd zero, 2024(s4)
  call xpqc_hqc_product_13_26_73
  ld t4, 8(sp)
  li t0, 2336
  li s11, 2920
  li t5, 9344
  addi a0, t4, 1168
  add a1, t4, t0
  add a2, t4, s11
  add a3, t4, t5
  call xpqc_hqc_product_13_26_73
  li t2, 2336
  ld t6, 8(sp)
  li t0, 3504
  li s2, 4088
  li ra, 9344
  add a0, t6, t2
  add a1, t6, t0
  add a2, t6, s2
  add a3, t6, ra
  call xpqc_hqc_product_13_26_73
  li t5, 3504
  ld s4, 8(sp)
  li t0, 4672
  li s3, 5256
  li a3, 9344
  add a0, s4, t5
  add a1, s4, t0
  add a2, s4, s3
  add a3, a3, s4
  call xpqc_hqc_product_13_26_73
  li a1, 4672
  ld s5, 8(sp)
  li a3, 5840
  li t6, 6424
  li s6, 9344
  add a0, s5, a1
  add a1, s5, a3
  add a2, s5, t6
  add a3, s5, s6
  call xpqc_hqc_product_13_26_73
  li a1, 5840
  ld a4, 8(sp)
  li t2, 7008
  li s5, 7592
  li s2, 9344
  add a0, a4, a1
  add a1, a4, t2
  add a2, a4, s5
  add a3, a4, s2
  call xpqc_hqc_product_13_26_73
  li s0, 7008
  ld s10, 8(sp)
  li t0, 8176
  li t6, 8760
  li ra, 9344
  add a0, s10, s0
  add a1, s10, t0
  add a2, s10, t6
  add a3, s10, ra
  call xpqc_hqc_product_13_26_73
  ld a4, 8(sp)
  li t0, 5000
  li a6, 0
  addi a5, a4, 1504
  add a4, a4, t0
  ld a3, 2000(a5)
  addi t3, a5, 1120
  ld t5, 840(a4)
  ld s4, -1504(a5)
  ld t6, 832(a5)
  xor a1, a3, t5
  ld a3, 2008(a5)
  ld s1, -328(a4)
  ld s10, 848(a4)
  ld t0, 2008(a4)
  xor a3, a3, a1
  xor s1, s1, t6
  xor a7, a3, s10
  xor a3, s4, t0
  xor t2, a1, a7
  xor s0, s1, a3
  xor t0, a1, s0
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv s0, a3
  mv t1, a6
  .balign 4
.Lxpqc_hqc_1_product_3:  // 103 instructions, 9 stall cycles in the model (dual issue)
  ld s9, -1496(a5)
  xor s8, a2, a0
  ld ra, 840(a5)
  xor s11, s0, a7
  ld s7, 2016(a4)
  xor s2, t2, t1
  ld t6, -320(a4)
  xor t5, a3, a1
  ld a7, 2016(a5)
  xor ra, ra, a6
  ld a6, -336(a5)
  xor a0, s9, s7
  ld s0, 856(a4)
  xor s6, s8, a0
  xor s9, ra, t6
  xor t6, s11, a7
  xor t2, s9, s6
  xor s4, a6, a3
  xor s3, t6, s0
  xor s11, s2, t2
  xor t1, s2, s3
  xor s2, s4, s11
  xor s7, s2, t1
  xor s4, s6, s3
  sd s7, -336(a5)
  xor s6, t1, t0
  sd s11, -328(a4)
  xor a7, a0, a2
  sd t1, 840(a4)
  ld t2, -1488(a5)
  ld t6, 848(a5)
  ld t0, 2024(a4)
  ld s2, -312(a4)
  ld s7, 2024(a5)
  xor s5, s1, t6
  ld t1, -328(a5)
  xor a1, t2, t0
  ld s10, 864(a4)
  xor ra, t5, a1
  xor t4, s5, s2
  xor s4, s4, s7
  xor s7, t4, ra
  xor a6, t1, a0
  xor s2, s4, s10
  xor s5, s6, s7
  xor s1, s6, s2
  xor t0, a6, s5
  xor t0, t0, s1
  xor s2, s2, ra
  sd t0, -328(a5)
  xor t0, s1, s11
  sd s5, -320(a4)
  xor t5, a1, a3
  sd s1, 848(a4)
  ld s10, -1480(a5)
  ld ra, 856(a5)
  ld s6, 2032(a4)
  ld a3, -304(a4)
  ld s4, 2032(a5)
  xor t6, s9, ra
  ld s1, -320(a5)
  xor a2, s10, s6
  ld s7, 872(a4)
  xor s3, a7, a2
  xor a6, t6, a3
  xor s0, s2, s4
  xor a3, a6, s3
  xor s6, s1, a1
  xor s2, s0, s7
  xor t1, t0, a3
  xor s1, t0, s2
  xor t0, s6, t1
  xor s10, t0, s1
  xor s6, s3, s2
  sd s10, -320(a5)
  xor s5, s5, s1
  sd t1, -312(a4)
  sd s1, 856(a4)
  ld a3, -1472(a5)
  ld a7, 864(a5)
  ld t2, 2040(a4)
  ld s3, -296(a4)
  ld t6, 2040(a5)
  xor s2, t4, a7
  ld s7, -312(a5)
  xor a3, a3, t2
  ld s9, 880(a4)
  xor s0, t5, a3
  xor s1, s2, s3
  xor t0, s6, t6
  xor t4, s1, s0
  xor t5, s7, a2
  xor a7, t0, s9
  xor t0, s5, t4
  xor t2, s5, a7
  xor s7, t5, t0
  xor s2, s7, t2
  sd s2, -312(a5)
  addi a5, a5, 32
  sd t0, -304(a4)
  sd t2, 864(a4)
  addi a4, a4, 32
  bne a5, t3, .Lxpqc_hqc_1_product_3
  ld a4, 8(sp)
  li t0, 5040
  addi a6, a4, 1536
  add a4, a4, t0
  ld a3, 1968(a6)
  ld s5, -1536(a6)
  ld s9, 1968(a4)
  ld s4, -368(a4)
  ld t3, 800(a4)
  xor s2, a3, s5
  ld a2, -368(a6)
  xor a7, s4, s9
  ld t2, 800(a6)
  xor a1, t3, a7
  ld t6, 1976(a6)
  xor t0, a2, a1
  ld a3, -1528(a6)
  xor s0, s2, t0
  ld s8, 1976(a4)
  ld a0, -360(a4)
  xor s10, s5, t2
  ld t5, 808(a4)
  xor s7, s0, t6
  ld t1, -360(a6)
  xor a5, s7, a3
  xor s5, s9, a0
  xor s2, s9, a0
  xor s6, s4, t5
  xor ra, s2, s8
  xor s3, t3, t1
  xor s2, a7, t5
  xor t5, s2, ra
  xor s2, a1, t1
  xor s11, s2, t5
  xor a7, s0, s10
  xor a1, t0, s11
  li t2, 0
  xor s2, a5, a1
  addi s7, a6, 1088
  xor t6, s0, s2
  mv s1, t2
  mv s9, t2
  mv s0, s11
  mv a0, t2
  mv t1, s8
  .balign 4
.Lxpqc_hqc_1_product_4:  // 126 instructions, 0 stall cycles in the model (dual issue)
  ld s11, -352(a4)
  xor a5, t0, s2
  ld s2, 1984(a4)
  xor a3, a3, s9
  ld s4, 816(a4)
  xor a3, a3, t2
  ld s9, -352(a6)
  xor t4, t1, s11
  ld t2, 1984(a6)
  xor t1, t4, s2
  ld t3, -1520(a6)
  xor t0, ra, s4
  ld t4, 808(a6)
  xor t0, t0, t1
  xor t5, t5, s9
  xor t2, t2, a5
  xor ra, t5, t0
  xor t2, t2, t3
  xor a5, s0, ra
  xor a3, a3, t4
  xor t4, t2, a5
  xor t2, t6, a0
  xor a0, t2, a3
  xor t6, t2, t4
  sd a0, 800(a6)
  xor t2, a1, t4
  sd t6, 1968(a6)
  xor t5, t3, s1
  ld t4, -344(a4)
  xor s10, s10, t5
  ld t3, 1992(a4)
  xor t6, t6, a7
  ld a7, 824(a4)
  xor s11, s11, s8
  ld s1, -344(a6)
  xor a1, s2, t4
  ld t5, 1992(a6)
  xor s0, a1, t3
  ld s8, -1512(a6)
  xor a1, t1, a7
  ld t1, 816(a6)
  xor a1, a1, s0
  xor t0, t0, s1
  xor t2, t2, t5
  xor t0, t0, a1
  xor t2, t2, s8
  xor ra, ra, t0
  xor s10, s10, t1
  xor t2, t2, ra
  xor t1, t6, s10
  xor t6, t6, t2
  sd t1, 808(a6)
  sd t6, 1976(a6)
  xor t2, t2, a5
  ld a5, -336(a4)
  xor t5, s8, a2
  ld a2, 2000(a4)
  xor s8, t5, a3
  ld a3, 832(a4)
  xor t6, t6, a0
  ld a0, -336(a6)
  xor t5, t3, a5
  xor t5, t5, a2
  sd s3, 16(sp)
  ld s3, 2000(a6)
  xor s0, s0, a3
  xor s0, s0, t5
  xor a1, a1, a0
  xor a1, a1, s0
  xor t4, t4, s2
  ld s2, -1504(a6)
  xor s3, s3, t2
  ld t2, 824(a6)
  xor t0, t0, a1
  xor s5, s5, s4
  ld s4, -328(a6)
  xor s3, s3, s2
  xor s11, s11, a7
  xor t2, t2, s8
  xor a7, s3, t0
  xor s8, t6, t2
  xor t6, t6, a7
  sd s8, 816(a6)
  xor s0, s0, s4
  sd t6, 1984(a6)
  xor a7, a7, ra
  ld s3, -328(a4)
  xor t6, t6, t1
  ld t1, 2008(a4)
  xor a5, a5, t3
  ld t3, 840(a4)
  xor t4, t4, a3
  ld a3, 2008(a6)
  xor ra, a2, s3
  xor ra, ra, t1
  sd s7, 24(sp)
  ld s7, 16(sp)
  xor t5, t5, t3
  xor t5, t5, ra
  xor a7, a7, a3
  ld a3, -1496(a6)
  xor s0, s0, t5
  xor s2, s2, s7
  ld s7, 832(a6)
  xor a1, a1, s0
  xor s2, s2, s10
  xor a7, a7, a3
  xor s9, s9, s6
  xor s10, s2, s7
  xor s2, a7, a1
  xor a7, t6, s10
  xor t6, t6, s2
  xor s1, s1, s5
  xor s11, s11, a0
  xor s5, a2, s3
  xor s6, a5, t3
  xor s3, t4, s4
  sd a7, 824(a6)
  sd t6, 1992(a6)
  addi a6, a6, 32
  addi a4, a4, 32
  ld s7, 24(sp)
  mv a2, s11
  mv a0, s8
  mv s8, t1
  bne a6, s7, .Lxpqc_hqc_1_product_4
  ld t4, -352(a4)
  xor s2, s2, t0
  ld t0, 1984(a4)
  xor a3, a3, s9
  ld s7, 816(a4)
  xor s11, a3, t2
  ld s9, -352(a6)
  xor a3, t1, t4
  ld a5, 1984(a6)
  xor s5, a3, t0
  ld t2, -1520(a6)
  xor a3, ra, s7
  ld s6, 808(a6)
  xor a3, a3, s5
  xor s4, t5, s9
  xor s2, s2, a5
  xor s9, s4, a3
  xor s2, s2, t2
  xor ra, s0, s9
  xor s7, s11, s6
  xor s11, s2, ra
  xor t1, t6, a0
  xor s2, t1, s7
  xor t6, t1, s11
  sd s2, 800(a6)
  xor s4, a1, s11
  sd t6, 1968(a6)
  xor s6, t2, s1
  ld a0, -344(a4)
  xor a5, t6, a7
  ld s11, 1992(a4)
  xor s6, s6, s10
  ld s8, 824(a4)
  ld s0, -344(a6)
  xor s10, t0, a0
  ld t6, 1992(a6)
  xor s10, s10, s11
  ld a4, -1512(a6)
  xor t3, s5, s8
  xor s1, t3, s10
  xor s5, a3, s0
  xor a3, s5, s1
  xor t2, s4, t6
  xor a1, s9, a3
  xor s4, t2, a4
  ld t2, 2000(a6)
  xor t5, s4, a1
  xor s0, s10, s11
  ld t0, 816(a6)
  xor s5, s1, s0
  xor s4, ra, t5
  xor s10, a3, s5
  xor a3, s4, t2
  ld a7, 2008(a6)
  xor t1, a5, t5
  ld t6, 824(a6)
  xor s9, a3, s10
  ld a0, 832(a6)
  xor t4, s6, t0
  xor ra, a4, a2
  xor s4, t1, s2
  xor s11, s11, s0
  xor s10, a1, s9
  ld a4, 8(sp)
  xor s0, a5, t4
  xor t3, ra, s7
  xor s6, s4, s9
  xor a1, s5, s11
  xor s9, s3, t4
  xor s11, s10, a7
  ld s7, 0(sp)
  xor a3, t3, t6
  xor t2, s9, a0
  xor s11, s11, a1
  xor s2, s6, s0
  xor t4, s4, a3
  xor s4, s2, t2
  xor a7, s2, s11
  addi a5, a4, 2032
  li t6, 5536
  sd s0, 808(a6)
  sd t1, 1976(a6)
  add a3, a4, t6
  sd t4, 816(a6)
  addi a4, s7, 1888
  sd s6, 1984(a6)
  addi t4, a5, 512
  sd s4, 824(a6)
  sd a7, 1992(a6)
  .balign 4
.Lxpqc_hqc_1_product_5:  // 68 instructions, 11 stall cycles in the model (dual issue)
  ld t0, 312(a5)
  ld ra, 864(a3)
  ld t5, 304(a3)
  ld s7, 1472(a3)
  ld t1, -296(a3)
  ld s3, -304(a3)
  ld t3, 1480(a3)
  ld s6, 1472(a5)
  ld s0, -856(a5)
  xor a7, s7, s3
  ld s4, -856(a3)
  xor s9, t3, t1
  ld s1, 2040(a5)
  xor s7, t5, s6
  ld s5, 304(a5)
  ld t2, 2032(a3)
  xor t1, s4, t0
  ld s2, -1464(a5)
  xor s8, s0, s1
  ld a0, 864(a5)
  ld a6, -864(a3)
  ld a1, -1472(a5)
  xor t0, t0, s2
  ld s11, 2032(a5)
  xor t6, a7, a0
  xor s10, a6, s5
  ld a2, 1480(a5)
  ld a7, 872(a3)
  xor ra, ra, s10
  ld s4, 312(a3)
  xor t3, s5, a1
  ld a6, -864(a5)
  xor t5, ra, s11
  ld a1, -296(a5)
  xor s3, t1, a7
  ld s2, -2024(a5)
  xor s10, s4, a2
  ld t1, -304(a5)
  xor ra, s3, s1
  ld a7, -2032(a5)
  xor s5, s6, a0
  ld s4, 872(a5)
  addi a5, a5, 16
  ld s1, 2040(a3)
  xor s3, a6, s11
  sd s3, -208(a4)
  xor a6, s7, t1
  xor t1, a2, s4
  sd s2, -1880(a4)
  sd s8, -200(a4)
  xor s0, s9, s4
  sd a6, 352(a4)
  xor s2, s10, a1
  sd s1, 2040(a4)
  addi a3, a3, 16
  sd t5, 912(a4)
  sd s5, -768(a4)
  sd t2, 2032(a4)
  sd a7, -1888(a4)
  sd t3, -1328(a4)
  sd s0, 1480(a4)
  sd s2, 360(a4)
  sd ra, 920(a4)
  sd t6, 1472(a4)
  sd t0, -1320(a4)
  sd t1, -760(a4)
  addi a4, a4, 16
  bne a5, t4, .Lxpqc_hqc_1_product_5
  addi a6, a5, 48
  .balign 4
.Lxpqc_hqc_1_product_6:  // 64 instructions, 9 stall cycles in the model (dual issue)
  ld s2, -856(a3)
  ld s4, 304(a3)
  ld s5, 1480(a3)
  ld a2, 312(a5)
  ld t5, 1472(a5)
  ld a1, 304(a5)
  ld s9, -864(a3)
  xor t0, s2, a2
  ld ra, 1480(a5)
  xor s11, s4, t5
  ld s3, -296(a3)
  ld t6, -1464(a5)
  xor s9, s9, a1
  ld s0, -304(a3)
  ld s4, -296(a5)
  xor t2, s5, s3
  ld t1, -1472(a5)
  xor s2, a2, t6
  ld t6, 864(a3)
  ld s5, 872(a3)
  ld t4, -2032(a5)
  xor a7, a1, t1
  ld a1, 1472(a3)
  xor t6, t6, s9
  xor s6, t0, s5
  ld s9, -864(a5)
  ld t0, 864(a5)
  ld s5, 2040(a5)
  xor s0, s0, a1
  ld s1, 2032(a5)
  ld a1, -856(a5)
  xor t1, s0, t0
  ld t3, -304(a5)
  xor s10, s6, s5
  ld a0, 312(a3)
  xor t5, t5, t0
  ld s6, -2024(a5)
  xor a1, a1, s5
  xor s7, s11, t3
  ld s0, 872(a5)
  sd t1, 1472(a4)
  addi a5, a5, 16
  sd s10, 920(a4)
  xor a0, a0, ra
  xor a0, a0, s4
  sd t4, -1888(a4)
  sd s7, 352(a4)
  xor s4, ra, s0
  sd s4, -760(a4)
  xor t1, t6, s1
  sd t1, 912(a4)
  addi a3, a3, 16
  sd a0, 360(a4)
  xor s3, s9, s1
  sd s2, -1320(a4)
  xor s1, t2, s0
  sd s1, 1480(a4)
  sd a7, -1328(a4)
  sd s3, -208(a4)
  sd s6, -1880(a4)
  sd a1, -200(a4)
  sd t5, -768(a4)
  addi a4, a4, 16
  bne a5, a6, .Lxpqc_hqc_1_product_6
  .cfi_remember_state
  ld ra, 32(sp)
  ld s0, 40(sp)
  ld s1, 48(sp)
  ld s2, 56(sp)
  ld s3, 64(sp)
  ld s4, 72(sp)
  ld s5, 80(sp)
  ld s6, 88(sp)
  ld s7, 96(sp)
  ld s8, 104(sp)
  ld s9, 112(sp)
  ld s10, 120(sp)
  ld s11, 128(sp)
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
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_1_product

xpqc_begin_function xpqc_hqc_product_15
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -40
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  .cfi_offset s5, -8
  addi t1, a3, 8
  vsetvli a6, zero, e8, m1, ta, ma
  sltiu a7, a6, 32
  sltiu t0, a6, 64
  add a7, a7, t0
  sltiu a6, a6, 128
  add a7, a7, a6
  sd zero, -8(t1)
  ori t2, a7, 192
  li t3, 128
  vsetvl zero, t3, t2
  vmv.v.i v8, 0
  addi t4, t1, 128
  li t5, 120
  addi t6, t1, 128
  addi a5, t1, 128
  addi a6, t1, 128
  addi a7, t1, 256
  addi t0, a6, 896
  vse8.v v8, (t1)
  vse8.v v8, (t4)
  vsetvl zero, t5, t2
  vle8.v v8, (a1)
  vse8.v v8, (t6)
  vsetvl zero, t3, t2
  vle8.v v8, (a5)
  .balign 4
.Lxpqc_hqc_product_15_1:  // 13 instructions, 43 stall cycles in the model (dual issue)
  vle8.v v0, (a6)
  addi t3, a6, -1
  addi t4, a7, 128
  addi a6, a6, 128
  vsll.vi v0, v0, 1
  vle8.v v16, (t3)
  vsrl.vi v16, v16, 7
  vor.vv v0, v0, v16
  vse8.v v0, (a7)
  addi a7, a7, 256
  vxor.vv v0, v0, v8
  vse8.v v0, (t4)
  bne a6, t0, .Lxpqc_hqc_product_15_1
  li a6, 120
  addi a7, a0, 120
  vsetvl zero, a6, t2
  vmv.v.i v8, 0
  li a1, 128
  addi t0, t1, -1
  addi t3, t1, -2
  addi t4, t1, -3
  addi t5, t1, -4
  addi t6, t1, -5
  addi a5, t1, -6
  addi a4, t1, -7
  mv a6, a2
  addi a3, a6, 120
  vse8.v v8, (a0)
  vse8.v v8, (a7)
  vsetvl zero, a1, t2
  mv a7, a0
  .balign 4
.Lxpqc_hqc_product_15_2:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a1, 0(a6)
  lbu s0, 1(a6)
  lbu s1, 2(a6)
  andi a1, a1, 240
  lbu s2, 3(a6)
  andi s0, s0, 240
  slli a1, a1, 3
  slli s0, s0, 3
  add a1, a1, t1
  add s0, s0, t0
  vle8.v v8, (a1)
  andi s1, s1, 240
  andi s2, s2, 240
  slli s1, s1, 3
  slli s2, s2, 3
  add a1, t3, s1
  lbu s1, 4(a6)
  add s2, s2, t4
  lbu s3, 5(a6)
  lbu s4, 6(a6)
  andi s1, s1, 240
  lbu s5, 7(a6)
  slli s1, s1, 3
  andi s3, s3, 240
  vle8.v v0, (s0)
  add s0, t5, s1
  slli s3, s3, 3
  andi s4, s4, 240
  add s3, s3, t6
  slli s4, s4, 3
  add s4, s4, a5
  andi s5, s5, 240
  slli s5, s5, 3
  addi a6, a6, 8
  add s5, s5, a4
  vxor.vv v8, v8, v0
  vle8.v v0, (a1)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s0)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vse8.v v8, (a7)
  addi a7, a7, 8
  bne a6, a3, .Lxpqc_hqc_product_15_2
  li a6, 120
  addi a7, a0, 120
  vsetvl zero, a6, t2
  vle8.v v8, (a7)
  addi a7, a0, 119
  addi s2, a0, 120
  li s3, 128
  addi a6, a2, 120
  vsll.vi v8, v8, 4
  vle8.v v0, (a7)
  vsrl.vi v0, v0, 4
  vor.vv v8, v8, v0
  vse8.v v8, (s2)
  vle8.v v8, (a0)
  vslide1up.vx v0, v8, zero
  vsrl.vi v0, v0, 4
  vsll.vi v8, v8, 4
  vor.vv v8, v0, v8
  vse8.v v8, (a0)
  vsetvl zero, s3, t2
  .balign 4
.Lxpqc_hqc_product_15_3:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a3, 0(a2)
  lbu a1, 1(a2)
  lbu s0, 2(a2)
  andi a3, a3, 15
  lbu s1, 3(a2)
  andi a1, a1, 15
  slli a3, a3, 7
  slli a1, a1, 7
  add a7, t1, a3
  add t2, t0, a1
  vle8.v v8, (a7)
  andi s0, s0, 15
  andi s1, s1, 15
  slli s0, s0, 7
  slli s1, s1, 7
  add a7, t3, s0
  lbu a3, 4(a2)
  add s2, t4, s1
  lbu a1, 5(a2)
  lbu s0, 6(a2)
  andi a3, a3, 15
  lbu s1, 7(a2)
  slli a3, a3, 7
  andi a1, a1, 15
  vle8.v v0, (t2)
  add t2, t5, a3
  slli a1, a1, 7
  andi s0, s0, 15
  add s3, t6, a1
  slli s0, s0, 7
  add s4, a5, s0
  andi s1, s1, 15
  slli s1, s1, 7
  addi a2, a2, 8
  add s5, a4, s1
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (t2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a0)
  vxor.vv v8, v8, v0
  vse8.v v8, (a0)
  addi a0, a0, 8
  bne a2, a6, .Lxpqc_hqc_product_15_3
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_15

// 39 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_15_39
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset ra, -80
  .cfi_offset s0, -72
  .cfi_offset s1, -64
  .cfi_offset s2, -56
  .cfi_offset s3, -48
  .cfi_offset s4, -40
  .cfi_offset s5, -32
  .cfi_offset s6, -24
  .cfi_offset s7, -16
  .cfi_offset s8, -8
  mv s2, a0
  mv a4, a1
  mv a6, a2
  mv s3, a3
  addi a5, s3, 240
  li a7, 0
  addi t1, a4, 80
  mv a3, a7
  mv a2, a7
  mv a1, a7
  mv a0, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_product_15_39_1:  // 57 instructions, 6 stall cycles in the model (dual issue)
  ld t2, 112(a6)
  xor t3, a2, t0
  ld t4, 232(a4)
  xor t5, a3, a0
  ld a3, 120(a4)
  ld t6, 8(a6)
  xor a2, t2, a7
  ld s0, 112(a4)
  ld s1, 8(a4)
  xor s4, a3, t4
  ld t0, 224(a6)
  xor s5, a2, t6
  ld a0, 224(a4)
  xor a2, s0, a1
  ld a7, 232(a6)
  xor a1, a2, s1
  ld s6, 0(a4)
  xor s7, s4, a1
  ld s8, 0(a6)
  addi a4, a4, 16
  ld a2, 120(a6)
  xor s0, s0, a0
  sd s6, 0(a5)
  xor s4, s4, s1
  xor t3, t3, s8
  sd s7, 728(a5)
  xor s7, s6, s0
  xor t5, t5, s6
  sd t5, 480(a5)
  xor t2, t2, t0
  xor s6, t2, t3
  sd s5, 608(a5)
  xor t2, t2, s8
  sd s6, 840(a5)
  sd t2, 360(a5)
  xor t2, a2, a7
  xor s6, t6, t2
  sd a7, 1088(a5)
  addi a6, a6, 16
  sd s8, 120(a5)
  sd a0, 960(a5)
  xor s0, s0, t5
  sd s7, 240(a5)
  xor t2, t2, s5
  sd t2, 848(a5)
  sd t4, 968(a5)
  sd s0, 720(a5)
  sd s1, 8(a5)
  sd t0, 1080(a5)
  sd t3, 600(a5)
  sd t6, 128(a5)
  sd s6, 368(a5)
  sd s4, 248(a5)
  sd a1, 488(a5)
  addi a5, a5, 16
  mv a1, t4
  bne a4, t1, .Lxpqc_hqc_product_15_39_1
  ld s0, 112(a4)
  xor a3, a3, a0
  ld a0, 224(a4)
  xor a2, a2, t0
  ld s1, 112(a6)
  ld t0, 224(a6)
  xor a1, a1, s0
  ld t1, 120(a4)
  xor s0, s0, a0
  ld t2, 0(a4)
  xor a7, a7, s1
  ld t3, 120(a6)
  xor s1, s1, t0
  ld t4, 0(a6)
  xor a3, a3, t2
  xor t5, t2, s0
  xor s0, s0, a3
  sd t2, 0(a5)
  ld t2, 8(a4)
  xor a2, a2, t4
  xor t6, t4, s1
  xor s1, s1, a2
  sd t5, 240(a5)
  xor t5, t1, a0
  xor a1, a1, t2
  sd a3, 480(a5)
  ld a3, 8(a6)
  sd s0, 720(a5)
  xor s0, t3, t0
  sd a0, 960(a5)
  xor a0, t2, t1
  xor a7, a7, a3
  xor t1, t1, a1
  sd t4, 120(a5)
  xor t4, a3, t3
  xor t3, t3, a7
  sd t6, 360(a5)
  ld t6, 16(a4)
  sd a2, 600(a5)
  ld a2, 128(a4)
  xor t5, t5, t6
  sd s1, 840(a5)
  ld s1, 16(a6)
  sd t0, 1080(a5)
  xor t0, t6, a2
  sd t2, 8(a5)
  xor t2, a2, t5
  xor s0, s0, s1
  sd a0, 248(a5)
  ld s4, 128(a6)
  sd a1, 488(a5)
  ld s5, 24(a4)
  ld a4, 136(a4)
  sd t1, 728(a5)
  xor t1, s1, s4
  xor s6, a2, s5
  sd zero, 968(a5)
  sd a3, 128(a5)
  xor s7, s4, s0
  sd t4, 368(a5)
  xor t4, s5, a4
  sd a7, 608(a5)
  xor a7, a4, s6
  sd t3, 848(a5)
  mv a0, s3
  sd zero, 1088(a5)
  sd t6, 16(a5)
  addi a1, s3, 240
  sd t0, 256(a5)
  addi a2, s3, 360
  sd t5, 496(a5)
  addi a3, s3, 1440
  sd t2, 736(a5)
  ld t0, 24(a6)
  ld a6, 136(a6)
  sd zero, 976(a5)
  xor s4, s4, t0
  sd s1, 136(a5)
  xor s1, t0, a6
  sd t1, 376(a5)
  xor t1, a6, s4
  sd s0, 616(a5)
  sd s7, 856(a5)
  sd zero, 1096(a5)
  sd s5, 24(a5)
  sd t4, 264(a5)
  sd s6, 504(a5)
  sd a7, 744(a5)
  sd zero, 984(a5)
  sd t0, 144(a5)
  sd s1, 384(a5)
  sd s4, 624(a5)
  sd t1, 864(a5)
  sd zero, 1104(a5)
  sd zero, 32(a5)
  sd zero, 272(a5)
  sd a4, 512(a5)
  sd a4, 752(a5)
  sd zero, 992(a5)
  sd zero, 152(a5)
  sd zero, 392(a5)
  sd a6, 632(a5)
  sd a6, 872(a5)
  sd zero, 1112(a5)
  call xpqc_hqc_product_15
  addi a0, s3, 240
  addi a1, s3, 480
  addi a2, s3, 600
  addi a3, s3, 1440
  call xpqc_hqc_product_15
  addi a0, s3, 480
  addi a1, s3, 720
  addi a2, s3, 840
  addi a3, s3, 1440
  call xpqc_hqc_product_15
  addi a0, s3, 720
  addi a1, s3, 960
  addi a2, s3, 1080
  addi a3, s3, 1440
  call xpqc_hqc_product_15
  addi a0, s3, 960
  addi a1, s3, 1200
  addi a2, s3, 1320
  addi a3, s3, 1440
  call xpqc_hqc_product_15
  addi a5, s2, -8
  ld a3, 0(s3)
  ld a4, 240(s3)
  li a6, 0
  ld a1, 480(s3)
  addi t1, s3, 96
  ld a0, 720(s3)
  xor a2, a3, a4
  xor s0, a3, a1
  xor a1, a1, a0
  xor a4, a1, a2
  xor a1, s0, a4
  mv a0, a6
  mv t0, a6
  mv a7, a6
  .balign 4
.Lxpqc_hqc_product_15_39_2:  // 87 instructions, 4 stall cycles in the model (dual issue)
  ld s0, 8(s3)
  xor a7, a7, a0
  ld a0, 488(s3)
  xor a7, a7, a1
  ld a1, 728(s3)
  xor a6, a6, a4
  ld s1, 248(s3)
  xor a7, a7, s0
  ld t2, 960(s3)
  xor t3, a7, a0
  xor a0, a0, a1
  ld a1, 16(s3)
  xor s1, s1, s0
  xor a0, a0, a4
  xor a2, a2, t2
  xor a0, a0, s1
  xor a2, a2, t3
  ld a4, 496(s3)
  ld a7, 736(s3)
  xor a2, a2, a0
  ld t4, 256(s3)
  xor a6, a6, a2
  xor a6, a6, a1
  xor t0, t0, a0
  xor t5, a4, a7
  xor a4, a4, a6
  ld a7, 968(s3)
  xor t4, t4, a1
  xor t5, t5, a0
  sd a3, 8(a5)
  xor t5, t5, t4
  ld t6, 24(s3)
  xor s1, s1, a7
  sd t3, 120(a5)
  xor s1, s1, a4
  ld a3, 504(s3)
  xor s1, s1, t5
  sd a2, 232(a5)
  ld a2, 744(s3)
  xor t0, t0, s1
  xor t0, t0, t6
  sd a0, 344(a5)
  ld a0, 264(s3)
  xor t3, t0, a3
  xor a3, a3, a2
  ld a6, 976(s3)
  xor a3, a3, t5
  sd t2, 456(a5)
  xor s2, t6, a0
  xor t2, t2, t5
  xor t4, t4, a6
  xor a0, a3, s2
  xor t4, t4, t3
  sd s0, 16(a5)
  ld a3, 32(s3)
  xor s0, t4, a0
  xor t2, t2, s0
  sd a4, 128(a5)
  ld a4, 512(s3)
  xor t2, t2, a3
  sd s1, 240(a5)
  ld a2, 752(s3)
  xor s1, t2, a4
  sd t5, 352(a5)
  ld t2, 272(s3)
  xor a4, a4, a2
  ld t0, 984(s3)
  xor a4, a4, a0
  sd a7, 464(a5)
  xor a2, a3, t2
  sd a1, 24(a5)
  xor s2, s2, t0
  xor a4, a4, a2
  xor s2, s2, s1
  sd t3, 136(a5)
  xor a1, s2, a4
  sd s0, 248(a5)
  sd a0, 360(a5)
  addi s3, s3, 32
  sd a6, 472(a5)
  sd t6, 32(a5)
  sd s1, 144(a5)
  sd a1, 256(a5)
  sd a4, 368(a5)
  sd t0, 480(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_15_39_2
  ld s0, 8(s3)
  xor a7, a7, a0
  ld a0, 248(s3)
  xor a7, a7, a1
  ld a1, 488(s3)
  xor a6, a6, a4
  ld s1, 728(s3)
  xor t1, a7, s0
  ld a7, 960(s3)
  xor t2, s0, a0
  xor t1, t1, a1
  sd a3, 8(a5)
  xor a1, a1, s1
  sd t1, 120(a5)
  xor a1, a1, a4
  xor a2, a2, a7
  xor a0, a1, t2
  xor a2, a2, t1
  xor a2, a2, a0
  sd a0, 344(a5)
  sd a2, 232(a5)
  xor a6, a6, a2
  sd a7, 456(a5)
  addi t1, s3, 64
  ld a3, 16(s3)
  ld a4, 256(s3)
  ld a1, 496(s3)
  ld s1, 736(s3)
  xor t3, a6, a3
  ld a6, 968(s3)
  xor a2, a3, a4
  xor t3, t3, a1
  sd s0, 16(a5)
  xor a1, a1, s1
  sd t3, 128(a5)
  xor a1, a1, a0
  xor t2, t2, a6
  xor a4, a1, a2
  xor t2, t2, t3
  xor a1, t2, a4
  sd a4, 352(a5)
  sd a1, 240(a5)
  sd a6, 464(a5)
  .balign 4
.Lxpqc_hqc_product_15_39_3:  // 119 instructions, 6 stall cycles in the model (dual issue)
  ld s0, 24(s3)
  xor t0, t0, a0
  ld a0, 504(s3)
  xor t0, t0, a1
  ld a1, 744(s3)
  xor a7, a7, a4
  ld s1, 264(s3)
  xor t0, t0, s0
  ld t2, 976(s3)
  xor t3, t0, a0
  xor a0, a0, a1
  ld t4, 32(s3)
  xor a1, s0, s1
  xor a0, a0, a4
  xor a2, a2, t2
  xor a4, a0, a1
  xor a2, a2, t3
  ld a0, 512(s3)
  ld s1, 752(s3)
  xor a2, a2, a4
  ld t5, 272(s3)
  xor a7, a7, a2
  ld t0, 984(s3)
  xor a7, a7, t4
  xor s1, s1, a0
  xor t6, a7, a0
  xor a0, t4, t5
  xor s1, s1, a4
  xor a1, a1, t0
  xor s1, s1, a0
  xor a1, a1, t6
  ld t5, 40(s3)
  ld a7, 520(s3)
  xor s2, a1, s1
  ld a1, 760(s3)
  xor a6, a6, a4
  ld s4, 24(a5)
  xor a6, a6, s2
  xor a6, a6, t5
  ld s5, 136(a5)
  xor a1, a1, a7
  xor s6, a6, a7
  ld a6, 280(s3)
  xor a1, a1, s1
  xor s4, s4, a3
  ld a7, 992(s3)
  ld s7, 248(a5)
  xor s5, s5, t3
  xor t3, t5, a6
  ld a3, 48(s3)
  xor a6, a0, a7
  xor a0, a1, t3
  xor a6, a6, s6
  ld a1, 360(a5)
  xor s8, a6, a0
  xor s7, s7, a2
  ld a2, 528(s3)
  xor a1, a1, a4
  ld a4, 768(s3)
  sd s4, 24(a5)
  xor a6, t2, s1
  xor a6, a6, s8
  sd s5, 136(a5)
  xor a4, a4, a2
  xor a6, a6, a3
  ld s4, 32(a5)
  xor a4, a4, a0
  xor s5, a6, a2
  ld a2, 288(s3)
  sd s7, 248(a5)
  ld s7, 144(a5)
  xor s4, s4, s0
  ld a6, 1000(s3)
  xor a2, a2, a3
  xor a4, a4, a2
  sd a1, 360(a5)
  ld s0, 256(a5)
  xor s7, s7, t6
  ld t6, 368(a5)
  xor t3, t3, a6
  xor t3, t3, s5
  sd t2, 472(a5)
  ld t2, 40(a5)
  xor a1, t3, a4
  xor s0, s0, s2
  ld t3, 152(a5)
  xor t6, t6, s1
  ld s1, 264(a5)
  xor t2, t2, t4
  ld t4, 376(a5)
  xor t3, t3, s6
  ld s2, 48(a5)
  xor s1, s1, s8
  ld s6, 160(a5)
  xor t4, t4, a0
  sd s4, 32(a5)
  ld s4, 272(a5)
  xor s2, s2, t5
  ld t5, 384(a5)
  xor s6, s6, s5
  sd s7, 144(a5)
  addi s3, s3, 32
  xor s4, s4, a1
  sd s0, 256(a5)
  xor t5, t5, a4
  sd t6, 368(a5)
  sd t0, 480(a5)
  sd t2, 40(a5)
  sd t3, 152(a5)
  sd s1, 264(a5)
  sd t4, 376(a5)
  sd a7, 488(a5)
  sd s2, 48(a5)
  sd s6, 160(a5)
  sd s4, 272(a5)
  sd t5, 384(a5)
  sd a6, 496(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_15_39_3
  ld s0, 24(s3)
  xor t0, t0, a0
  ld a0, 504(s3)
  xor t0, t0, a1
  ld a1, 744(s3)
  xor a7, a7, a4
  ld s1, 264(s3)
  xor t0, t0, s0
  ld t1, 976(s3)
  xor t0, t0, a0
  xor a0, a0, a1
  ld a1, 32(s3)
  xor s1, s1, s0
  xor a0, a0, a4
  xor a2, a2, t1
  xor a0, a0, s1
  xor a2, a2, t0
  ld a4, 512(s3)
  ld t2, 752(s3)
  xor a2, a2, a0
  ld t3, 272(s3)
  xor a7, a7, a2
  xor a7, a7, a1
  xor a6, a6, a0
  xor t2, t2, a4
  xor a4, a4, a7
  ld a7, 984(s3)
  xor t3, t3, a1
  xor t2, t2, a0
  ld t4, 24(a5)
  xor t2, t2, t3
  ld t5, 136(a5)
  xor s1, s1, a7
  ld t6, 248(a5)
  xor s1, s1, a4
  ld s2, 360(a5)
  xor s1, s1, t2
  xor t4, t4, a3
  ld a3, 40(s3)
  xor a6, a6, s1
  xor t5, t5, t0
  ld t0, 520(s3)
  xor t6, t6, a2
  ld a2, 760(s3)
  xor a6, a6, a3
  xor s2, s2, a0
  ld a0, 280(s3)
  xor a6, a6, t0
  xor t0, t0, a2
  ld a2, 992(s3)
  xor t0, t0, t2
  xor t1, t1, t2
  xor a0, a0, a3
  sd t4, 24(a5)
  xor t3, t3, a2
  xor t0, t0, a0
  xor t3, t3, a6
  ld t4, 32(a5)
  xor t3, t3, t0
  sd t5, 136(a5)
  xor t1, t1, t3
  ld t5, 144(a5)
  xor t4, t4, s0
  ld s0, 48(s3)
  sd t6, 248(a5)
  ld t6, 256(a5)
  xor t5, t5, a4
  ld a4, 528(s3)
  xor t1, t1, s0
  sd s2, 360(a5)
  ld s2, 368(a5)
  xor t6, t6, s1
  ld s1, 768(s3)
  xor t1, t1, a4
  sd t4, 32(a5)
  ld t4, 288(s3)
  xor s2, s2, t2
  xor a4, a4, s1
  ld s1, 1000(s3)
  xor a4, a4, t0
  xor a7, a7, t0
  xor t2, s0, t4
  ld t4, 40(a5)
  xor a0, a0, s1
  xor a4, a4, t2
  xor a0, a0, t1
  ld s1, 56(s3)
  xor a0, a0, a4
  xor t4, t4, a1
  ld a1, 536(s3)
  xor a7, a7, a0
  xor a7, a7, s1
  sd t5, 144(a5)
  ld t5, 152(a5)
  xor a7, a7, a1
  sd t6, 256(a5)
  ld t6, 264(a5)
  xor t5, t5, a6
  ld a6, 776(s3)
  sd s2, 368(a5)
  ld s2, 376(a5)
  xor t6, t6, t3
  ld t3, 296(s3)
  xor a1, a1, a6
  ld a6, 1008(s3)
  xor a1, a1, a4
  xor a2, a2, a4
  xor s2, s2, t0
  xor t0, s1, t3
  ld t3, 64(s3)
  xor t2, t2, a6
  xor a1, a1, t0
  xor t2, t2, a7
  ld a6, 544(s3)
  xor t2, t2, a1
  sd t4, 40(a5)
  xor a2, a2, t2
  ld t4, 48(a5)
  xor a2, a2, t3
  sd t5, 152(a5)
  ld t5, 160(a5)
  xor a2, a2, a6
  xor t4, t4, a3
  ld a3, 784(s3)
  sd t6, 264(a5)
  ld t6, 272(a5)
  xor t5, t5, t1
  ld t1, 304(s3)
  xor a6, a6, a3
  ld a3, 1016(s3)
  xor a6, a6, a1
  ld s3, 384(a5)
  xor t6, t6, a0
  ld a0, 56(a5)
  xor t3, t3, t1
  ld t1, 168(a5)
  xor t0, t0, a3
  ld a3, 280(a5)
  xor a6, a6, t3
  ld t3, 392(a5)
  xor t0, t0, a2
  xor t0, t0, a6
  xor s3, s3, a4
  ld a4, 64(a5)
  xor a0, a0, s0
  ld s0, 176(a5)
  xor t1, t1, a7
  ld a7, 288(a5)
  xor a3, a3, t2
  ld t2, 400(a5)
  xor t3, t3, a1
  xor a4, a4, s1
  xor s0, s0, a2
  xor a7, a7, t0
  sd s2, 376(a5)
  xor t2, t2, a6
  sd t4, 48(a5)
  sd t5, 160(a5)
  sd t6, 272(a5)
  sd s3, 384(a5)
  sd a0, 56(a5)
  sd t1, 168(a5)
  sd a3, 280(a5)
  sd t3, 392(a5)
  sd a4, 64(a5)
  sd s0, 176(a5)
  sd a7, 288(a5)
  sd t2, 400(a5)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_15_39

// 144 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_15_39_144
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 24(sp)
  sd s0, 32(sp)
  sd s1, 40(sp)
  sd s2, 48(sp)
  sd s3, 56(sp)
  sd s4, 64(sp)
  sd s5, 72(sp)
  sd s6, 80(sp)
  sd s7, 88(sp)
  sd s8, 96(sp)
  sd s9, 104(sp)
  sd s10, 112(sp)
  sd s11, 120(sp)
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
  sd a0, 0(sp)
  mv a4, a1
  sd a3, 8(sp)
  li a6, 2360
  add a5, a3, a6
  li a6, 0
  addi s2, a4, 288
  mv s11, a6
  mv t4, a6
  mv s4, a6
  mv s1, a6
  mv s5, a6
  mv t2, a6
  mv s7, a6
  mv s6, a6
  mv t1, a6
  mv t5, a6
  mv a7, a6
  .balign 4
.Lxpqc_hqc_product_15_39_144_1:  // 70 instructions, 2 stall cycles in the model (dual issue)
  ld s9, 576(a4)
  ld t3, 288(a4)
  ld s10, 864(a4)
  ld ra, 0(a4)
  xor s4, s4, s9
  ld t0, 584(a4)
  xor a3, t1, t3
  ld t1, 8(a4)
  xor a0, s4, s10
  ld s0, 296(a4)
  xor a3, a3, ra
  ld s4, 872(a4)
  xor s3, s5, ra
  xor a1, a7, s10
  xor s8, s1, t3
  xor a7, ra, s0
  xor t6, t4, t3
  xor t4, t5, s9
  xor s1, s10, t0
  xor s1, s1, s4
  xor s5, a0, s0
  xor t5, a7, t1
  xor s6, s6, s10
  xor a7, s11, s9
  xor t4, t4, a3
  xor s11, t4, s4
  sd s6, 760(a5)
  sd t1, -1728(a5)
  xor s6, s7, s9
  xor s5, s5, s1
  xor s7, ra, s0
  xor t6, t6, t1
  xor a3, a3, t0
  xor a3, a3, t5
  sd ra, -1736(a5)
  xor s11, s11, a3
  xor a0, a0, s8
  xor s8, a0, t1
  xor a0, a0, s3
  xor s3, t1, s0
  sd s11, 1392(a5)
  xor s3, s3, t0
  xor s11, ra, t3
  xor s3, s3, s4
  xor s11, s11, s9
  sd s3, -1104(a5)
  addi a4, a4, 16
  xor s11, s11, s10
  xor s3, s8, s5
  sd s3, 144(a5)
  xor s3, s6, s4
  sd s11, -1112(a5)
  xor s11, t2, t3
  sd t6, -480(a5)
  xor s6, s11, t0
  sd s10, 2008(a5)
  xor t3, a1, t4
  sd s3, 768(a5)
  xor a6, a6, ra
  sd a6, -488(a5)
  xor a6, a7, s0
  sd t3, 1384(a5)
  xor t4, s10, t0
  sd s4, 2016(a5)
  sd a0, 136(a5)
  addi a5, a5, 16
  mv s11, s4
  mv t2, t1
  mv a7, a3
  bne a4, s2, .Lxpqc_hqc_product_15_39_144_1
  ld s2, 8(sp)
  xor a4, s1, s4
  xor s10, t5, t1
  xor a1, s5, a4
  xor s1, a7, s10
  xor ra, a4, s4
  xor s9, s10, t1
  sd zero, -1736(a5)
  sd zero, -1112(a5)
  mv a4, a2
  sd a6, -488(a5)
  li a6, 2672
  sd a1, 136(a5)
  add a3, s2, a6
  sd s6, 760(a5)
  li a6, 0
  sd s1, 1384(a5)
  addi s2, a4, 288
  sd zero, 2008(a5)
  sd zero, -1728(a5)
  sd zero, -1104(a5)
  sd t4, -480(a5)
  sd ra, 144(a5)
  sd s7, 768(a5)
  sd s9, 1392(a5)
  sd zero, 2016(a5)
  sd zero, -1720(a5)
  sd zero, -1096(a5)
  sd s11, -472(a5)
  sd s4, 152(a5)
  sd t2, 776(a5)
  sd t1, 1400(a5)
  sd zero, 2024(a5)
  mv s9, a3
  mv t3, a6
  mv t2, a6
  mv a2, a6
  mv a5, a6
  mv a3, a6
  mv t5, a6
  mv s7, a6
  mv s0, a6
  mv t0, a6
  mv a0, a6
  mv s10, a6
  .balign 4
.Lxpqc_hqc_product_15_39_144_2:  // 70 instructions, 2 stall cycles in the model (dual issue)
  ld s11, 576(a4)
  ld s4, 288(a4)
  ld ra, 864(a4)
  ld t1, 0(a4)
  xor a5, a5, s11
  ld s3, 584(a4)
  xor s1, t0, s4
  ld t0, 8(a4)
  xor t6, a5, ra
  ld a1, 296(a4)
  xor s1, s1, t1
  ld a5, 872(a4)
  xor s6, t5, t1
  xor s10, s10, ra
  xor s5, a3, s4
  xor s8, t1, a1
  xor t2, t2, s4
  xor t4, a0, s11
  xor a3, ra, s3
  xor a3, a3, a5
  xor t5, t6, a1
  xor a0, s8, t0
  xor a6, a6, ra
  xor t3, t3, s11
  xor s8, t4, s1
  xor t4, s8, a5
  sd a6, 760(s9)
  sd t0, -1728(s9)
  xor a7, s0, s11
  xor t5, t5, a3
  xor s0, t1, a1
  xor t2, t2, t0
  xor a6, t0, a1
  xor a6, a6, s3
  xor s1, s1, s3
  xor s1, s1, a0
  xor a6, a6, a5
  xor t4, t4, s1
  sd a6, -1104(s9)
  sd t1, -1736(s9)
  xor s5, s5, t6
  xor a6, s5, t0
  xor s5, s5, s6
  xor t6, t1, s4
  sd t4, 1392(s9)
  xor t4, t6, s11
  addi a4, a4, 16
  xor t4, t4, ra
  xor t6, a6, t5
  sd t6, 144(s9)
  xor s11, a7, a5
  sd t4, -1112(s9)
  xor t6, s7, s4
  sd t2, -480(s9)
  xor a6, t6, s3
  sd ra, 2008(s9)
  xor s8, s8, s10
  sd s11, 768(s9)
  xor s7, a2, t1
  sd s7, -488(s9)
  xor a2, t3, a1
  sd s8, 1384(s9)
  xor t2, ra, s3
  sd a5, 2016(s9)
  sd s5, 136(s9)
  addi s9, s9, 16
  mv t3, a5
  mv s7, t0
  mv s10, s1
  bne a4, s2, .Lxpqc_hqc_product_15_39_144_2
  ld s8, 8(sp)
  xor a3, a3, a5
  xor a4, a0, t0
  xor a7, t5, a3
  xor ra, s10, a4
  xor s3, a3, a5
  xor a4, a4, t0
  li a0, 4992
  sd zero, -1736(s9)
  add a3, s8, a0
  sd zero, -1112(s9)
  sd a2, -488(s9)
  mv a0, s8
  sd a7, 136(s9)
  addi a1, s8, 624
  sd a6, 760(s9)
  addi a2, s8, 936
  sd ra, 1384(s9)
  sd zero, 2008(s9)
  sd zero, -1728(s9)
  sd zero, -1104(s9)
  sd t2, -480(s9)
  sd s3, 144(s9)
  sd s0, 768(s9)
  sd a4, 1392(s9)
  sd zero, 2016(s9)
  sd zero, -1720(s9)
  sd zero, -1096(s9)
  sd t3, -472(s9)
  sd a5, 152(s9)
  sd s7, 776(s9)
  sd t0, 1400(s9)
  sd zero, 2024(s9)
  call xpqc_hqc_product_15_39
  ld a6, 8(sp)
  addi a0, a6, 624
  addi a1, a6, 1248
  addi a2, a6, 1560
  li t3, 4992
  add a3, a6, t3
  call xpqc_hqc_product_15_39
  ld a6, 8(sp)
  li t0, 2184
  li s11, 4992
  addi a0, a6, 1248
  addi a1, a6, 1872
  add a2, a6, t0
  add a3, a6, s11
  call xpqc_hqc_product_15_39
  ld a6, 8(sp)
  li a7, 2496
  li a2, 2808
  li a4, 4992
  addi a0, a6, 1872
  add a1, a6, a7
  add a2, a2, a6
  add a3, a6, a4
  call xpqc_hqc_product_15_39
  li a6, 2496
  ld s3, 8(sp)
  li a5, 3120
  li t6, 3432
  li ra, 4992
  add a0, s3, a6
  add a1, s3, a5
  add a2, s3, t6
  add a3, s3, ra
  call xpqc_hqc_product_15_39
  li a6, 3120
  ld t1, 8(sp)
  li ra, 3744
  li s6, 4056
  li s2, 4992
  add a0, t1, a6
  add a1, t1, ra
  add a2, t1, s6
  add a3, t1, s2
  call xpqc_hqc_product_15_39
  li a6, 3744
  ld s6, 8(sp)
  li s2, 4368
  li t6, 4680
  li s11, 4992
  add a0, s6, a6
  add a1, s6, s2
  add a2, s6, t6
  add a3, s6, s11
  call xpqc_hqc_product_15_39
  ld a6, 8(sp)
  li s1, 0
  addi a5, a6, 1736
  ld a4, 136(a5)
  addi t2, a5, 576
  ld a3, 1384(a5)
  ld s8, -1736(a5)
  ld a2, -488(a5)
  xor a3, a3, a4
  ld a4, 144(a5)
  ld a0, 760(a5)
  ld t0, 1392(a5)
  ld a7, 2008(a5)
  xor a4, a4, a3
  xor s0, a2, a0
  xor a6, a4, t0
  xor a4, s8, a7
  xor t1, a3, a6
  xor s6, s0, a4
  xor a7, a3, s6
  mv a3, s1
  mv a2, s1
  mv a1, a4
  mv a0, s1
  mv t0, s1
  .balign 4
.Lxpqc_hqc_product_15_39_144_3:  // 102 instructions, 2 stall cycles in the model (dual issue)
  ld s5, -1728(a5)
  xor s6, a3, s1
  ld t6, -1112(a5)
  xor a1, a1, a6
  ld a6, -480(a5)
  xor s10, t1, t0
  ld t0, 152(a5)
  xor s2, a4, a2
  ld a2, 768(a5)
  xor s7, t6, a4
  ld s9, 1400(a5)
  xor a0, a0, a6
  ld a6, 2016(a5)
  xor a1, a1, t0
  xor a0, a0, a2
  ld a2, -1720(a5)
  xor s11, a1, s9
  ld t0, -1104(a5)
  xor s1, s5, a6
  xor s5, s10, s11
  xor a6, s6, s1
  sd s5, 1384(a5)
  xor a1, a0, a6
  ld s6, -472(a5)
  xor s4, s10, a1
  ld t3, 160(a5)
  xor s7, s7, s4
  sd s4, 760(a5)
  xor t6, s7, s5
  ld a1, 776(a5)
  sd t6, -1112(a5)
  xor t4, s0, s6
  ld s7, 1408(a5)
  xor a6, a6, s11
  ld t6, 2024(a5)
  xor s8, t4, a1
  xor a1, a6, t3
  xor s9, s5, a7
  xor t4, a1, s7
  xor a6, t0, s1
  xor a2, a2, t6
  xor a1, s9, t4
  xor t6, s2, a2
  sd a1, 1392(a5)
  xor s6, s8, t6
  ld a7, -1712(a5)
  xor s6, s6, s9
  ld s2, -1096(a5)
  xor t0, a6, s6
  sd s6, 768(a5)
  xor ra, t0, a1
  ld a6, -464(a5)
  sd ra, -1104(a5)
  xor s10, s1, a3
  ld a3, 168(a5)
  xor t6, t6, t4
  ld t4, 784(a5)
  xor a0, a0, a6
  ld a6, 1416(a5)
  xor s5, a1, s4
  ld a1, 2032(a5)
  xor t6, t6, a3
  xor a0, a0, t4
  xor t4, s2, a2
  xor t6, t6, a6
  ld s4, -1704(a5)
  xor a3, a7, a1
  xor a1, s5, t6
  xor a6, s10, a3
  sd a1, 1400(a5)
  xor t0, a0, a6
  ld a7, -1088(a5)
  xor t0, t0, s5
  ld s2, -456(a5)
  xor t4, t4, t0
  sd t0, 776(a5)
  xor t4, t4, a1
  ld s9, 176(a5)
  sd t4, -1096(a5)
  xor t4, a2, a4
  ld a4, 792(a5)
  xor s5, s8, s2
  ld s2, 1424(a5)
  xor t3, a6, t6
  ld t5, 2040(a5)
  xor a6, t3, s9
  xor s0, s5, a4
  xor s6, s6, a1
  xor a6, a6, s2
  xor t6, a7, a3
  xor a4, s4, t5
  xor t1, s6, a6
  xor a1, t4, a4
  sd t1, 1408(a5)
  xor s8, s0, a1
  xor a7, s6, s8
  xor t6, t6, a7
  sd a7, 784(a5)
  xor s10, t6, t1
  sd s10, -1088(a5)
  addi a5, a5, 32
  bne a5, t2, .Lxpqc_hqc_product_15_39_144_3
  ld a6, 8(sp)
  addi a5, a6, 1776
  ld a4, 96(a5)
  ld a3, -1776(a5)
  ld ra, 1968(a5)
  ld a0, 720(a5)
  ld a6, 1344(a5)
  xor t2, a4, a3
  ld a2, -1152(a5)
  xor s2, a0, ra
  ld t5, -528(a5)
  xor a1, a6, s2
  ld s10, 104(a5)
  xor t0, a2, a1
  ld a4, -1768(a5)
  xor t6, t2, t0
  ld s0, 1976(a5)
  ld t4, 728(a5)
  xor t1, a3, t5
  ld s6, 1352(a5)
  xor a3, t6, s10
  ld s8, -1144(a5)
  xor t5, a3, a4
  xor s4, ra, t4
  xor s7, ra, t4
  xor s5, a0, s6
  xor s1, s7, s0
  xor a3, a6, s8
  xor a7, s2, s6
  xor s2, a7, s1
  xor a0, a1, s8
  xor a6, a0, s2
  xor t4, t6, t1
  xor a7, t0, a6
  li t2, 0
  xor t3, t5, a7
  addi s6, a5, 544
  xor t6, t6, t3
  mv t5, t2
  mv a0, t2
  mv a1, t2
  mv s3, s0
  .balign 4
.Lxpqc_hqc_product_15_39_144_4:  // 121 instructions, 0 stall cycles in the model (dual issue)
  sd s6, 16(sp)
  xor a4, a4, t5
  ld t5, -520(a5)
  xor a4, a4, a0
  ld a0, 112(a5)
  xor t0, t0, t3
  ld s7, -1760(a5)
  xor t3, t6, a1
  ld a1, 1984(a5)
  xor a4, a4, t5
  ld t5, 736(a5)
  xor t6, t0, a0
  ld a0, 1360(a5)
  xor t0, t6, s7
  ld s6, -1136(a5)
  xor t6, t3, a4
  xor s10, s3, t5
  xor s9, s0, t5
  xor s4, s4, a0
  xor ra, s9, a1
  xor t5, s5, s6
  xor s1, s1, a0
  xor s1, s1, ra
  xor s2, s2, s6
  xor s3, s2, s1
  sd t6, -528(a5)
  xor a0, a6, s3
  ld s2, -512(a5)
  xor a6, t0, a0
  ld s6, 120(a5)
  xor s5, t3, a6
  ld s8, -1752(a5)
  sd s5, 96(a5)
  xor s7, s7, t2
  ld t0, 1992(a5)
  xor s7, s7, t1
  ld t2, 744(a5)
  xor t1, s7, s2
  ld s2, 1368(a5)
  xor a7, a7, a6
  ld s0, -1128(a5)
  xor t3, a7, s6
  xor s11, a1, t2
  xor a1, a1, t2
  xor s9, s10, s2
  xor s7, a1, t0
  xor t2, s4, s0
  xor s4, ra, s2
  xor a6, s4, s7
  xor ra, s1, s0
  xor ra, ra, a6
  xor a7, t3, s8
  xor t3, s3, ra
  xor s2, s5, t4
  xor a7, a7, t3
  xor t4, s2, t1
  xor s5, s2, a7
  sd t4, -520(a5)
  sd s5, 104(a5)
  xor s0, s8, a2
  ld a2, -504(a5)
  xor s0, s0, a4
  ld a4, 128(a5)
  xor s6, a0, a7
  ld a7, -1744(a5)
  xor s2, s5, t6
  ld s5, 2000(a5)
  xor a0, s0, a2
  ld a2, 752(a5)
  xor s0, s6, a4
  ld a4, 1376(a5)
  xor s4, s0, a7
  ld s1, -1120(a5)
  xor a1, s2, a0
  xor t6, t0, a2
  xor s6, t0, a2
  xor s11, s11, a4
  xor s10, s6, s5
  xor a2, s9, s1
  xor s6, s7, a4
  xor s6, s6, s10
  xor a6, a6, s1
  xor s8, a6, s6
  sd a1, -512(a5)
  xor t0, ra, s8
  ld ra, -496(a5)
  xor a6, s4, t0
  ld s4, 136(a5)
  xor s0, s2, a6
  ld a4, -1736(a5)
  sd s0, 112(a5)
  xor a7, a7, a3
  ld s3, 2008(a5)
  xor s7, a7, t1
  ld a3, 760(a5)
  xor t1, s7, ra
  ld s7, 1384(a5)
  xor s2, t3, a6
  ld a6, -1112(a5)
  xor a7, s2, s4
  xor s4, s5, a3
  xor t3, s5, a3
  xor s5, t6, s7
  xor s1, t3, s3
  xor a3, s11, a6
  xor t6, s10, s7
  xor s2, t6, s1
  xor s9, s6, a6
  xor a6, s9, s2
  xor s11, a7, a4
  xor a7, s8, a6
  xor t6, s0, t4
  xor t3, s11, a7
  xor t4, t6, t1
  xor t6, t6, t3
  sd t4, -504(a5)
  sd t6, 120(a5)
  addi a5, a5, 32
  ld s6, 16(sp)
  mv s0, s3
  bne a5, s6, .Lxpqc_hqc_product_15_39_144_4
  ld s7, -520(a5)
  xor a4, a4, t5
  ld t5, 112(a5)
  xor a4, a4, a0
  ld s3, -1760(a5)
  xor t0, t0, t3
  ld a0, 1984(a5)
  xor t3, a4, s7
  ld s7, 736(a5)
  xor s8, t0, t5
  ld t5, 1360(a5)
  xor t0, s8, s3
  ld a4, -1136(a5)
  xor s5, t6, a1
  xor s4, s0, s7
  xor s11, s5, t3
  xor s4, s4, a0
  xor s1, s1, t5
  xor t6, s1, s4
  xor s2, s2, a4
  xor s6, s2, t6
  sd s11, -528(a5)
  xor s8, a6, s6
  ld s2, -512(a5)
  xor t0, t0, s8
  ld a4, 120(a5)
  xor a1, s5, t0
  ld t5, -1752(a5)
  sd a1, 96(a5)
  xor t2, t2, s3
  ld s5, 1992(a5)
  xor t2, t2, t1
  ld t1, 744(a5)
  xor s2, s2, t2
  ld t2, 1368(a5)
  xor a7, a7, t0
  ld s1, -1128(a5)
  xor ra, a7, a4
  xor a6, a0, t1
  xor t1, ra, t5
  xor a6, a6, s5
  xor a7, s4, t2
  xor s4, a7, a6
  xor t6, t6, s1
  xor a0, t6, s4
  xor s7, a1, t4
  xor s1, s6, a0
  xor s3, s7, s2
  xor a7, t1, s1
  sd s3, -520(a5)
  xor t4, s7, a7
  ld t1, -504(a5)
  sd t4, 104(a5)
  xor a6, a6, s5
  ld t2, 128(a5)
  xor a4, s4, a6
  xor t6, a0, a4
  xor s7, t5, a2
  xor t3, t3, s7
  xor s7, s8, a7
  xor t3, t3, t1
  xor ra, s7, t2
  xor s4, ra, t6
  xor t2, t4, s11
  xor a1, t2, t3
  xor s10, t2, s4
  sd a1, -512(a5)
  xor t2, a6, s5
  sd s10, 112(a5)
  xor t3, a4, t2
  ld a7, -496(a5)
  xor a3, a3, s2
  ld a1, 136(a5)
  xor s1, s1, s4
  xor a0, s10, s3
  ld a6, 8(sp)
  xor s9, a3, a7
  ld a4, 0(sp)
  xor s4, s1, a1
  xor a3, a0, s9
  xor s4, s4, t3
  sd a3, -504(a5)
  xor a2, a0, s4
  addi a7, a6, 2000
  sd a2, 120(a5)
  addi a6, a7, 288
  .balign 4
.Lxpqc_hqc_product_15_39_144_5:  // 67 instructions, 11 stall cycles in the model (dual issue)
  ld a5, 504(a7)
  ld s7, 1744(a7)
  ld t4, 1408(a7)
  ld s9, 1128(a7)
  ld t6, 1120(a7)
  ld s11, 496(a7)
  ld t2, -128(a7)
  ld s6, -1080(a7)
  ld t3, -744(a7)
  ld a3, -456(a7)
  xor s5, t6, t2
  ld a1, -752(a7)
  ld s1, 160(a7)
  xor t1, a5, t3
  ld t5, -1368(a7)
  ld s8, 2032(a7)
  xor s11, s11, a1
  ld s2, 792(a7)
  xor s11, s11, t4
  ld t6, -1376(a7)
  xor s11, s11, s1
  ld a0, -1704(a7)
  ld t0, 2040(a7)
  ld a2, 1752(a7)
  xor t4, t6, s1
  ld a5, -1712(a7)
  xor t3, t3, a0
  ld a0, -120(a7)
  ld ra, -1992(a7)
  xor s1, a2, s2
  ld s2, 1416(a7)
  xor s4, a1, a5
  ld a2, -2000(a7)
  xor s9, s9, a0
  ld t6, 784(a7)
  xor s9, s9, s6
  ld a1, -1088(a7)
  xor s6, t1, s2
  ld s2, 168(a7)
  xor s10, a0, a3
  xor t1, s7, t6
  ld t6, -464(a7)
  sd t3, 296(a4)
  xor a0, s5, a1
  xor s5, t5, s2
  sd a0, 1152(a4)
  xor t2, t2, t6
  sd s9, 1160(a4)
  sd a2, 0(a4)
  xor s6, s6, s2
  sd s11, 1440(a4)
  xor s2, t1, t6
  addi a7, a7, 16
  sd s2, 1728(a4)
  sd t4, 864(a4)
  xor t5, s1, a3
  sd s4, 288(a4)
  sd t2, 576(a4)
  sd ra, 8(a4)
  sd t0, 2024(a4)
  sd s6, 1448(a4)
  sd t5, 1736(a4)
  sd s8, 2016(a4)
  sd s10, 584(a4)
  sd s5, 872(a4)
  addi a4, a4, 16
  bne a7, a6, .Lxpqc_hqc_product_15_39_144_5
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_15_39_144

// 561 words, by Toom-4.
xpqc_begin_function xpqc_hqc_3_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a0, 0(sp)
  addi a5, a1, 1400
  sd a2, 8(sp)
  li s4, 2624
  add a4, a2, s4
  li s2, 7232
  add a3, a2, s2
  li s4, 11840
  add s8, a2, s4
  li t0, 16128
  add a1, a2, t0
  li s3, 0
  addi s2, a5, 1104
  mv t6, s3
  mv s0, s3
  mv s11, s3
  mv t3, s3
  mv s4, s3
  mv s10, s3
  mv t1, s3
  mv s7, s3
  mv s6, s3
  mv s1, s3
  mv ra, s3
  .balign 4
.Lxpqc_hqc_3_product_1:  // 75 instructions, 2 stall cycles in the model (dual issue)
  ld s9, 856(a5)
  ld t5, -272(a5)
  ld t2, -264(a5)
  ld t4, 864(a5)
  xor a6, t3, s9
  ld t3, 1992(a5)
  xor a2, s6, t5
  ld t0, -1400(a5)
  xor s5, s4, t5
  ld a7, 1984(a5)
  xor a0, s1, s9
  ld s6, -1392(a5)
  xor s0, s0, t5
  xor s1, t0, t2
  xor s10, s10, t0
  xor s4, a7, t4
  xor a6, a6, a7
  xor s4, s4, t3
  xor s1, s1, s6
  xor a2, a2, t0
  xor ra, ra, a7
  xor a0, a0, a2
  xor a2, a2, t4
  xor s0, s0, s6
  xor s5, s5, a6
  xor a6, a6, t2
  xor t1, t1, s9
  xor a6, a6, s4
  xor s3, s3, t5
  xor t5, t5, t0
  sd t0, -320(a4)
  xor t5, t5, s9
  xor s11, s11, t0
  addi a5, a5, 16
  xor t1, t1, t3
  xor s10, s10, s5
  xor s5, s5, s6
  xor s5, s5, a6
  xor t5, t5, a7
  xor a2, a2, s1
  sd t5, 1984(a4)
  xor t5, s6, t2
  sd s11, -320(a3)
  xor t5, t5, t4
  sd s10, 1984(a3)
  xor s10, t5, t3
  xor s11, a0, t3
  xor t5, s11, a2
  xor ra, ra, a0
  sd ra, 1984(s8)
  xor ra, s7, a7
  xor s7, s3, t4
  sd ra, -320(s8)
  sd a7, 0(a1)
  xor t6, t6, s9
  xor s11, t6, t2
  sd s6, -312(a4)
  sd s10, 1992(a4)
  addi a4, a4, 16
  sd s0, -312(a3)
  xor s3, t0, t2
  xor s0, a7, t4
  sd s5, 1992(a3)
  sd t5, 1992(s8)
  addi a3, a3, 16
  sd t1, -312(s8)
  addi s8, s8, 16
  sd t3, 8(a1)
  addi a1, a1, 16
  mv t6, t3
  mv s10, a6
  mv t1, s3
  mv s3, s6
  mv ra, a2
  bne a5, s2, .Lxpqc_hqc_3_product_1
  ld s5, -1400(a5)
  ld t5, -272(a5)
  ld a2, 856(a5)
  ld s9, -264(a5)
  xor t2, s10, s5
  ld s10, -1392(a5)
  xor a0, s6, t5
  ld a6, -256(a5)
  xor a7, t3, a2
  xor t0, s4, t5
  xor a0, a0, s5
  xor t3, t6, a2
  xor t6, t0, a7
  xor a7, a7, s9
  xor s1, s1, a2
  xor s2, s0, t5
  xor s0, s3, t5
  xor t4, s1, a0
  xor t0, s5, t5
  xor s3, t3, s9
  xor s11, s11, s5
  xor s1, t2, t6
  xor t6, t6, s10
  xor t3, t1, a2
  xor t5, ra, t4
  xor s6, t0, a2
  ld t2, 864(a5)
  xor t0, s2, s10
  sd s5, -320(a4)
  sd s6, 1984(a4)
  xor s4, s5, s9
  xor a2, s4, s10
  xor t1, a7, t2
  xor a0, a0, t2
  xor s2, s5, s9
  xor s6, a0, a2
  xor ra, s10, s9
  xor s4, t6, t1
  xor a0, s0, t2
  xor a7, t4, s6
  xor ra, ra, t2
  sd s11, -320(a3)
  xor t6, s10, a6
  sd s1, 1984(a3)
  xor s9, t2, a6
  xor t4, t2, a6
  sd s7, -320(s8)
  ld s1, -1384(a5)
  ld s5, 872(a5)
  sd t5, 1984(s8)
  xor s11, s10, a6
  xor s0, t6, s1
  xor s7, t1, s1
  xor a5, a2, s5
  xor t1, s9, s5
  xor s9, a5, s0
  xor t2, s1, a6
  xor s0, s0, s1
  xor t6, s3, s1
  xor s3, s7, t1
  xor s7, s2, s5
  xor s6, s6, s9
  xor t5, t2, s5
  xor a2, t1, s5
  xor s9, s9, s0
  xor t2, s0, s1
  sd zero, 0(a1)
  sd s10, -312(a4)
  li s0, 3776
  sd ra, 1992(a4)
  li a5, 8384
  sd t0, -312(a3)
  li s10, 12992
  sd s4, 1992(a3)
  li s4, 17280
  sd t3, -312(s8)
  li ra, 0
  sd a7, 1992(s8)
  ld a6, 0(sp)
  sd zero, 8(a1)
  sd s1, -304(a4)
  addi t3, a6, 1400
  sd t5, 2000(a4)
  ld t0, 8(sp)
  sd t6, -304(a3)
  addi s2, t3, 1104
  sd s3, 2000(a3)
  sd a0, -304(s8)
  add t5, t0, s0
  sd s6, 2000(s8)
  add a6, t0, a5
  sd zero, 16(a1)
  add a7, t0, s10
  sd zero, -296(a4)
  add t0, t0, s4
  sd zero, 2008(a4)
  sd t4, -296(a3)
  sd a2, 2008(a3)
  sd s7, -296(s8)
  sd s9, 2008(s8)
  sd zero, 24(a1)
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd s5, -288(a3)
  sd s5, 2016(a3)
  sd s11, -288(s8)
  sd t2, 2016(s8)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd s1, -280(s8)
  sd s1, 2024(s8)
  sd zero, 40(a1)
  mv s7, ra
  mv t6, ra
  mv s6, ra
  mv a0, ra
  mv a3, ra
  mv s11, ra
  mv s10, ra
  mv s1, ra
  mv s4, ra
  mv t2, ra
  mv s5, ra
  .balign 4
.Lxpqc_hqc_3_product_2:  // 75 instructions, 2 stall cycles in the model (dual issue)
  ld s0, 856(t3)
  ld s3, -272(t3)
  ld a5, -264(t3)
  ld s8, 864(t3)
  xor a2, a0, s0
  ld a0, 1992(t3)
  xor t1, ra, s3
  ld s9, -1400(t3)
  xor a1, a3, s3
  ld a4, 1984(t3)
  xor t4, t2, s0
  ld ra, -1392(t3)
  xor t6, t6, s3
  xor t2, s9, a5
  xor s11, s11, s9
  xor a3, a4, s8
  xor a2, a2, a4
  xor a3, a3, a0
  xor t2, t2, ra
  xor t1, t1, s9
  xor s5, s5, a4
  xor t4, t4, t1
  xor t1, t1, s8
  xor t6, t6, ra
  xor a1, a1, a2
  xor a2, a2, a5
  xor s1, s1, s0
  xor a2, a2, a3
  xor s10, s10, s3
  xor s3, s3, s9
  sd s9, -320(t5)
  xor s3, s3, s0
  xor s6, s6, s9
  addi t3, t3, 16
  xor s1, s1, a0
  xor s11, s11, a1
  xor a1, a1, ra
  xor a1, a1, a2
  xor s3, s3, a4
  xor t1, t1, t2
  sd s3, 1984(t5)
  xor s3, ra, a5
  sd s6, -320(a6)
  xor s3, s3, s8
  sd s11, 1984(a6)
  xor s11, s3, a0
  xor s6, t4, a0
  xor s3, s6, t1
  xor s6, s5, t4
  sd s6, 1984(a7)
  xor s6, s4, a4
  xor s4, s10, s8
  sd s6, -320(a7)
  sd a4, 0(t0)
  xor t4, s7, s0
  xor s6, t4, a5
  sd ra, -312(t5)
  sd s11, 1992(t5)
  addi t5, t5, 16
  sd t6, -312(a6)
  xor s0, s9, a5
  xor t6, a4, s8
  sd a1, 1992(a6)
  sd s3, 1992(a7)
  addi a6, a6, 16
  sd s1, -312(a7)
  addi a7, a7, 16
  sd a0, 8(t0)
  addi t0, t0, 16
  mv s7, a0
  mv s11, a2
  mv s10, ra
  mv s1, s0
  mv s5, t1
  bne t3, s2, .Lxpqc_hqc_3_product_2
  ld s0, -1400(t3)
  ld a4, -272(t3)
  ld s2, 856(t3)
  ld a1, -264(t3)
  xor s11, s11, s0
  ld t4, -1392(t3)
  xor a2, ra, a4
  ld a5, -256(t3)
  xor t1, a0, s2
  xor a3, a3, a4
  xor s8, a2, s0
  xor s7, s7, s2
  xor a3, a3, t1
  xor ra, t1, a1
  xor s9, t2, s2
  xor a2, t6, a4
  xor t6, s10, a4
  xor s3, s9, s8
  xor a0, s0, a4
  xor s10, s7, a1
  xor a4, s6, s0
  xor s6, s11, a3
  xor s9, a3, t4
  xor s1, s1, s2
  xor s7, s5, s3
  xor t1, a0, s2
  ld t2, 864(t3)
  xor a2, a2, t4
  sd s0, -320(t5)
  sd t1, 1984(t5)
  xor a3, s0, a1
  xor a0, a3, t4
  xor t1, ra, t2
  xor s2, s8, t2
  xor s8, s0, a1
  xor ra, s2, a0
  xor a3, t4, a1
  xor a1, s9, t1
  xor s5, t6, t2
  xor s11, s3, ra
  xor a3, a3, t2
  sd a4, -320(a6)
  xor s2, t4, a5
  sd s6, 1984(a6)
  xor t6, t2, a5
  xor a4, t2, a5
  sd s4, -320(a7)
  ld s3, -1384(t3)
  ld s9, 872(t3)
  sd s7, 1984(a7)
  xor s0, t4, a5
  xor s2, s2, s3
  xor t2, t1, s3
  xor t3, a0, s9
  xor s7, t6, s9
  xor a0, t3, s2
  xor t3, s3, a5
  xor s4, s2, s3
  xor t6, s10, s3
  xor a5, t2, s7
  xor s2, s8, s9
  xor ra, ra, a0
  xor t1, t3, s9
  xor s6, s7, s9
  xor t3, a0, s4
  xor t2, s4, s3
  sd zero, 0(t0)
  sd t4, -312(t5)
  li s8, 2304
  sd a3, 1992(t5)
  li s4, 3456
  sd a2, -312(a6)
  li s7, 18432
  sd a1, 1992(a6)
  ld a3, 8(sp)
  sd s1, -312(a7)
  mv a0, a3
  sd s11, 1992(a7)
  sd zero, 8(t0)
  add a1, a3, s8
  sd s3, -304(t5)
  add a2, a3, s4
  sd t1, 2000(t5)
  add a3, a3, s7
  sd t6, -304(a6)
  sd a5, 2000(a6)
  sd s5, -304(a7)
  sd ra, 2000(a7)
  sd zero, 16(t0)
  sd zero, -296(t5)
  sd zero, 2008(t5)
  sd a4, -296(a6)
  sd s6, 2008(a6)
  sd s2, -296(a7)
  sd t3, 2008(a7)
  sd zero, 24(t0)
  sd zero, -288(t5)
  sd zero, 2016(t5)
  sd s9, -288(a6)
  sd s9, 2016(a6)
  sd s0, -288(a7)
  sd t2, 2016(a7)
  sd zero, 32(t0)
  sd zero, -280(t5)
  sd zero, 2024(t5)
  sd zero, -280(a6)
  sd zero, 2024(a6)
  sd s3, -280(a7)
  sd s3, 2024(a7)
  sd zero, 40(t0)
  call xpqc_hqc_product_15_39_144
  li s6, 2304
  ld s3, 8(sp)
  li a7, 4608
  li s2, 5760
  li t0, 18432
  add a0, s3, s6
  add a1, s3, a7
  add a2, s3, s2
  add a3, s3, t0
  call xpqc_hqc_product_15_39_144
  li t0, 4608
  ld s2, 8(sp)
  li s3, 6912
  li s8, 8064
  li a4, 18432
  add a0, s2, t0
  add a1, s2, s3
  add a2, s2, s8
  add a3, s2, a4
  call xpqc_hqc_product_15_39_144
  li a5, 6912
  ld s8, 8(sp)
  li s2, 9216
  li t6, 10368
  li s0, 18432
  add a0, s8, a5
  add a1, s8, s2
  add a2, s8, t6
  add a3, s8, s0
  call xpqc_hqc_product_15_39_144
  li s7, 9216
  ld s2, 8(sp)
  li t3, 11520
  li ra, 12672
  li s3, 18432
  add a0, s2, s7
  add a1, s2, t3
  add a2, s2, ra
  add a3, s2, s3
  call xpqc_hqc_product_15_39_144
  li s11, 11520
  ld a3, 8(sp)
  li s2, 13824
  li a2, 14976
  li s8, 18432
  add a0, a3, s11
  add a1, a3, s2
  add a2, a2, a3
  add a3, a3, s8
  call xpqc_hqc_product_15_39_144
  li a4, 13824
  ld s2, 8(sp)
  li t3, 16128
  li s8, 17280
  li s11, 18432
  add a0, s2, a4
  add a1, s2, t3
  add a2, s2, s8
  add a3, s2, s11
  call xpqc_hqc_product_15_39_144
  ld s2, 8(sp)
  li t0, 4928
  li t5, 9536
  li s4, 13816
  li a6, 0
  li a1, 2240
  addi a4, s2, 304
  add a3, s2, t0
  add a5, s2, t5
  add a2, s2, s4
  ld t6, 1984(a3)
  add t5, a4, a1
  ld s8, 1984(a5)
  ld s11, -304(a4)
  ld t3, -320(a3)
  xor s10, t6, s8
  ld t1, 1992(a3)
  ld t2, -320(a5)
  ld a1, 1992(a5)
  ld s2, 8(a2)
  xor a0, s10, t1
  xor a7, t3, t2
  xor t1, a0, a1
  xor s1, s11, s2
  xor t4, s10, t1
  xor s2, a7, s1
  xor t2, s10, s2
  mv s0, s1
  mv t6, a6
  mv a0, a6
  mv a1, a6
  mv t3, a6
  .balign 4
.Lxpqc_hqc_3_product_3:  // 105 instructions, 8 stall cycles in the model (dual issue)
  ld s11, -296(a4)
  xor t0, a6, a0
  ld s9, -312(a3)
  xor s6, s1, t1
  ld s2, 16(a2)
  xor s4, t4, t3
  ld s10, -312(a5)
  xor t3, s0, t6
  ld t6, 2000(a3)
  xor a1, a1, s9
  ld s9, 2000(a4)
  xor a0, s11, s2
  ld s8, 2000(a5)
  xor s1, t0, a0
  xor a1, a1, s10
  xor t0, s6, t6
  xor s3, a1, s1
  xor t4, s9, s0
  xor s2, t0, s8
  xor s8, s4, s3
  xor s6, s4, s2
  xor s3, t4, s8
  xor t1, s3, s6
  xor s1, s1, s2
  sd t1, 2000(a4)
  xor s11, s6, t2
  sd s8, -320(a5)
  xor t0, a0, a6
  sd s6, 1984(a5)
  ld s3, -288(a4)
  ld t6, -304(a3)
  ld s4, 24(a2)
  ld s10, -304(a5)
  ld s2, 2008(a3)
  xor a6, a7, t6
  ld t4, 2008(a4)
  xor t6, s3, s4
  ld a7, 2008(a5)
  xor s9, t3, t6
  xor s3, a6, s10
  xor s6, s1, s2
  xor s1, s3, s9
  xor s2, t4, a0
  xor s6, s6, a7
  xor s10, s11, s1
  xor t3, s11, s6
  xor a7, s2, s10
  xor s11, a7, t3
  xor t2, s9, s6
  sd s11, 2008(a4)
  xor s4, t3, s8
  sd s10, -312(a5)
  xor s6, t6, s0
  sd t3, 1992(a5)
  ld s8, -280(a4)
  ld s9, -296(a3)
  ld s2, 32(a2)
  ld s0, -296(a5)
  ld t4, 2016(a3)
  xor t3, a1, s9
  ld ra, 2016(a4)
  xor a6, s8, s2
  ld a7, 2016(a5)
  xor s1, t0, a6
  xor a1, t3, s0
  xor t1, t2, t4
  xor s2, a1, s1
  xor t0, ra, t6
  xor s11, t1, a7
  xor t3, s4, s2
  xor s7, s4, s11
  xor s4, t0, t3
  xor t2, s4, s7
  xor s8, s1, s11
  sd t2, 2016(a4)
  xor s2, s7, s10
  sd t3, -304(a5)
  sd s7, 2000(a5)
  ld s1, -272(a4)
  ld t0, -288(a3)
  ld a7, 40(a2)
  addi a2, a2, 32
  ld s11, -288(a5)
  ld ra, 2024(a3)
  xor s3, s3, t0
  ld s4, 2024(a4)
  xor s0, s1, a7
  ld t2, 2024(a5)
  xor s1, s6, s0
  xor a7, s3, s11
  xor t0, s8, ra
  xor s11, a7, s1
  xor s10, s4, a6
  xor t1, t0, t2
  xor t2, s2, s11
  xor t4, s2, t1
  xor s7, s10, t2
  xor s10, s7, t4
  addi a3, a3, 32
  sd s10, 2024(a4)
  addi a4, a4, 32
  sd t2, -296(a5)
  sd t4, 2008(a5)
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_3_product_3
  ld s4, -296(a4)
  xor ra, a6, a0
  ld s7, -312(a3)
  xor s1, s1, t1
  ld t0, 16(a2)
  xor t3, t3, t4
  ld s2, -312(a5)
  xor t4, s0, t6
  ld a0, 2000(a3)
  xor s11, a1, s7
  ld s10, 2000(a4)
  xor s6, s4, t0
  ld s4, 2000(a5)
  xor t1, ra, s6
  xor s2, s2, s11
  xor s11, s1, a0
  xor ra, s2, t1
  xor a0, s10, s0
  xor s4, s4, s11
  xor t6, t3, ra
  xor s1, t3, s4
  xor s2, a0, t6
  xor t0, s2, s1
  xor ra, t1, s4
  sd t0, 2000(a4)
  xor a1, s1, t2
  sd t6, -320(a5)
  li s10, 9536
  sd s1, 1984(a5)
  li a0, 13824
  ld t6, -288(a4)
  li t5, 4928
  ld s2, -304(a3)
  ld a2, 24(a2)
  ld a6, -304(a5)
  ld s9, 2008(a3)
  xor s3, a7, s2
  ld t0, 2008(a4)
  xor s2, t6, a2
  ld t6, 2008(a5)
  xor a3, t4, s2
  xor s0, s3, a6
  xor s7, ra, s9
  xor a6, s0, a3
  ld s2, 8(sp)
  xor t4, s7, t6
  xor s8, a1, a6
  xor a3, t0, s6
  xor t3, a1, t4
  xor a7, a3, s8
  add a3, s2, s10
  xor t0, a7, t3
  add a2, s2, a0
  sd t0, 2008(a4)
  addi a4, s2, 320
  sd s8, -312(a5)
  add a7, s2, t5
  sd t3, 1992(a5)
  li s0, 0
  ld s6, 0(a2)
  li s2, 2240
  ld a5, -320(a3)
  add s7, a4, s2
  ld s5, 1984(a3)
  ld a6, -312(a3)
  ld s3, 1984(a7)
  xor s8, a5, s6
  ld s11, -320(a4)
  xor s2, s5, s8
  ld ra, 1984(a4)
  xor t2, s6, a6
  ld s9, 8(a2)
  xor s4, s6, a6
  ld s1, 1992(a3)
  xor s10, s3, s11
  ld t3, 1992(a4)
  xor a1, ra, s2
  ld t0, 1992(a7)
  xor t6, t2, s9
  ld a0, -312(a4)
  xor t4, s8, s1
  xor a6, s10, a1
  ld t5, -320(a7)
  xor t2, t4, t6
  xor s2, s2, t3
  xor s8, s2, t2
  xor s2, a6, t0
  xor s2, s2, a0
  xor t0, s11, t5
  xor t1, a1, s8
  sd ra, 16(sp)
  xor s2, s2, t1
  xor s1, s1, a5
  xor s6, s5, t3
  xor t3, a6, t0
  xor t5, a6, s2
  sd s0, 24(sp)
  mv a5, t1
  mv s11, s0
  mv ra, s0
  mv s5, s9
  .balign 4
.Lxpqc_hqc_3_product_4:  // 130 instructions, 0 stall cycles in the model (dual issue)
  ld s3, -304(a3)
  xor s2, s2, a1
  ld t4, 16(a2)
  xor s0, s0, a0
  ld a0, 2000(a3)
  xor t1, s0, s11
  ld s0, 2000(a4)
  xor s10, s5, s3
  ld a6, 2000(a7)
  xor s11, s10, t4
  ld s10, -304(a4)
  xor a1, t6, a0
  ld t6, -312(a7)
  xor a1, a1, s11
  xor t2, t2, s0
  xor s2, s2, a6
  xor s5, t2, a1
  xor s2, s2, s10
  xor t2, s8, s5
  xor t6, t6, t1
  xor a6, s2, t2
  xor ra, ra, t5
  xor t5, ra, t6
  xor ra, ra, a6
  sd t5, -320(a7)
  xor s2, a5, a6
  sd ra, 1984(a7)
  xor t3, t3, ra
  ld ra, -296(a3)
  xor s3, s3, s9
  ld a6, 24(a2)
  xor s4, s4, a0
  ld a0, 2008(a3)
  xor s0, s0, s1
  ld s1, 2008(a4)
  xor t1, t4, ra
  ld s9, 2008(a7)
  xor s8, t1, a6
  ld t1, 24(sp)
  xor a5, s11, a0
  ld s11, -296(a4)
  xor a5, a5, s8
  xor a1, a1, s1
  xor s2, s2, s9
  ld s9, -304(a7)
  xor a1, a1, a5
  xor s10, s10, t1
  xor s5, s5, a1
  xor t0, t0, s10
  xor s2, s2, s11
  xor t0, t0, s9
  xor s2, s2, s5
  xor s9, t3, t0
  xor t1, t3, s2
  sd s9, -312(a7)
  xor t3, t2, s2
  sd t1, 1992(a7)
  xor t5, t5, t1
  ld t1, -288(a3)
  xor s2, t4, ra
  ld s10, 32(a2)
  xor a0, a0, s3
  ld t4, 2016(a3)
  xor s4, s4, s1
  ld s1, 2016(a4)
  xor t2, a6, t1
  ld s3, 2016(a7)
  xor t2, t2, s10
  ld ra, 16(sp)
  xor s8, s8, t4
  xor s8, s8, t2
  xor a5, a5, s1
  xor a5, a5, s8
  xor s3, s3, t3
  ld t3, -288(a4)
  xor s11, s11, ra
  ld ra, -296(a7)
  xor a1, a1, a5
  xor s11, s11, t6
  sd s6, 32(sp)
  xor t6, s3, t3
  ld s3, 2024(a7)
  xor s11, s11, ra
  xor s6, t6, a1
  xor ra, t5, s11
  xor t5, t5, s6
  sd ra, -304(a7)
  xor s6, s6, s5
  sd t5, 2000(a7)
  xor s6, s6, s3
  ld s3, -280(a3)
  xor t5, t5, s9
  ld s5, 40(a2)
  xor a6, a6, t1
  ld t1, 2024(a3)
  xor t4, t4, s2
  ld s9, 2024(a4)
  xor t6, s10, s3
  ld s2, 32(sp)
  xor t6, t6, s5
  xor t2, t2, t1
  xor s1, s1, a0
  ld a0, -280(a4)
  xor t2, t2, t6
  xor s8, s8, s9
  xor s2, s2, t3
  ld t3, -288(a7)
  xor s8, s8, t2
  xor a5, a5, s8
  xor t0, t0, s2
  xor s2, s6, a0
  sd s7, 40(sp)
  xor t0, t0, t3
  xor s2, s2, a5
  xor t3, t5, t0
  xor t5, t5, s2
  sd s4, 24(sp)
  xor s4, s10, s3
  sd s1, 16(sp)
  xor s1, a6, t1
  xor s6, t4, s9
  sd t3, -296(a7)
  sd t5, 2008(a7)
  addi a4, a4, 32
  addi a7, a7, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv s9, s5
  bne a4, s7, .Lxpqc_hqc_3_product_4
  ld a3, 2000(a7)
  xor s6, t6, s5
  xor s3, t2, s6
  xor t1, a1, s2
  xor t4, s8, s3
  ld a1, 2008(a7)
  xor s4, t1, a3
  ld t2, 24(sp)
  ld t6, -312(a7)
  xor s2, s4, t4
  ld s4, -304(a7)
  xor a0, a0, s0
  xor a3, t5, ra
  xor a4, s6, s5
  xor s6, a5, s2
  ld a2, 8(sp)
  xor s1, a0, s11
  xor ra, a3, s2
  xor t5, s3, a4
  xor s7, t2, t0
  xor t4, s6, a1
  ld t0, 0(sp)
  xor s2, s1, t6
  xor s7, s7, s4
  xor s11, t4, t5
  xor a6, ra, t3
  xor a1, a3, s2
  xor t1, a6, s7
  xor s2, a6, s11
  addi a5, a2, 1408
  li s5, 6016
  li s4, 10624
  li a0, 13824
  li s3, 5872
  sd a1, -320(a7)
  add a4, a2, s5
  sd ra, 1984(a7)
  add a3, a2, s4
  sd t1, -312(a7)
  add a0, a0, a2
  sd s2, 1992(a7)
  addi a2, t0, 1360
  add a1, t0, s3
  addi a6, a5, 1072
  .balign 4
.Lxpqc_hqc_3_product_5:  // 71 instructions, 10 stall cycles in the model (dual issue)
  ld s3, -1408(a4)
  ld a7, -1408(a3)
  ld t2, -1400(a4)
  ld s6, -1400(a3)
  ld t0, 896(a4)
  xor t3, a7, s3
  ld s4, -280(a3)
  ld s11, 896(a3)
  xor t5, s6, t2
  ld s0, 2024(a3)
  ld s2, 0(a0)
  ld s9, 904(a4)
  xor s8, s11, t0
  ld s1, -272(a3)
  xor s10, t3, s0
  ld t3, 904(a3)
  xor s4, s4, s2
  ld t6, 2032(a3)
  ld s2, -280(a5)
  addi a3, a3, 16
  ld a7, 896(a5)
  xor t3, t3, s9
  ld s7, 2024(a5)
  xor t5, t5, t6
  ld s11, 8(a0)
  xor t4, s3, s2
  ld t6, -280(a4)
  ld s0, 2024(a4)
  xor s8, s8, s7
  ld s5, -272(a5)
  xor s7, s11, s1
  ld ra, 904(a5)
  xor s2, t0, t6
  ld s6, 2032(a5)
  xor s11, a7, s0
  ld t0, -1408(a5)
  xor s3, s10, s0
  ld a7, -272(a4)
  xor t1, s4, t6
  ld s1, 2032(a4)
  xor s4, t2, s5
  ld s0, 1128(a0)
  xor s6, s6, t3
  ld t6, -1400(a5)
  xor s5, s9, a7
  ld t2, 1136(a0)
  xor t3, ra, s1
  xor ra, t5, s1
  xor s7, s7, a7
  sd t0, -1360(a2)
  addi a5, a5, 16
  sd t4, -232(a2)
  addi a4, a4, 16
  sd s2, 896(a2)
  addi a0, a0, 16
  sd s11, 2024(a2)
  sd s8, -1360(a1)
  sd s3, -232(a1)
  sd t1, 896(a1)
  sd s0, 2024(a1)
  sd t6, -1352(a2)
  sd s4, -224(a2)
  sd s5, 904(a2)
  sd t3, 2032(a2)
  addi a2, a2, 16
  sd s6, -1352(a1)
  sd ra, -224(a1)
  sd s7, 904(a1)
  sd t2, 2032(a1)
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_5
  ld t5, -1408(a4)
  ld s2, -1408(a3)
  ld s5, 896(a4)
  ld t4, -280(a3)
  ld s8, 896(a3)
  xor t1, s2, t5
  ld s10, 2024(a3)
  addi a6, a5, 48
  ld t3, 0(a0)
  ld a7, -280(a5)
  xor t2, s8, s5
  ld s1, 896(a5)
  xor s2, t1, s10
  ld t0, 2024(a5)
  xor s11, t3, t4
  ld t1, -280(a4)
  xor t6, t5, a7
  ld s10, 2024(a4)
  ld a7, -1408(a5)
  xor s9, t2, t0
  ld t0, 1128(a0)
  xor s5, s5, t1
  xor ra, s1, s10
  xor s8, s2, s10
  xor s2, s11, t1
  sd a7, -1360(a2)
  sd t6, -232(a2)
  sd s5, 896(a2)
  sd ra, 2024(a2)
  sd s9, -1360(a1)
  sd s8, -232(a1)
  sd s2, 896(a1)
  sd t0, 2024(a1)
  .balign 4
.Lxpqc_hqc_3_product_6:  // 67 instructions, 9 stall cycles in the model (dual issue)
  ld s10, -1400(a4)
  ld s11, -1400(a3)
  ld ra, 904(a4)
  ld s8, -272(a3)
  ld t5, 904(a3)
  xor s1, s11, s10
  ld t3, -1392(a4)
  ld t1, 2032(a3)
  ld s2, 8(a0)
  xor a7, t5, ra
  ld s4, -272(a5)
  ld s3, 904(a5)
  xor t5, s1, t1
  ld t0, -1392(a3)
  xor s9, s2, s8
  ld s1, 912(a4)
  xor s4, s4, s10
  ld s7, -264(a3)
  ld s10, 2032(a5)
  xor s6, t0, t3
  ld s11, -272(a4)
  ld t1, 2032(a4)
  ld t2, -1400(a5)
  xor s0, a7, s10
  ld s8, 912(a3)
  xor t0, ra, s11
  xor s10, s3, t1
  xor s2, t5, t1
  ld s3, 2040(a3)
  xor s9, s9, s11
  ld t4, 16(a0)
  xor s5, s8, s1
  sd t2, -1352(a2)
  addi a3, a3, 16
  ld t5, -264(a5)
  xor t2, s6, s3
  ld a7, 912(a5)
  xor t6, t4, s7
  ld s8, 2040(a5)
  addi a0, a0, 16
  xor s3, t3, t5
  ld s11, -264(a4)
  sd s4, -224(a2)
  ld s7, 2040(a4)
  xor t1, s5, s8
  ld s8, -1392(a5)
  xor t3, s1, s11
  xor s11, s11, t6
  sd t0, 904(a2)
  xor s4, a7, s7
  xor t2, t2, s7
  sd s10, 2032(a2)
  addi a5, a5, 16
  sd s0, -1352(a1)
  addi a4, a4, 16
  sd s2, -224(a1)
  sd s9, 904(a1)
  sd s8, -1344(a2)
  sd s3, -216(a2)
  sd t3, 912(a2)
  sd s4, 2040(a2)
  addi a2, a2, 16
  sd t1, -1344(a1)
  sd t2, -216(a1)
  sd s11, 912(a1)
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
xpqc_end_function xpqc_hqc_3_product

xpqc_begin_function xpqc_hqc_product_14
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -40
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  .cfi_offset s5, -8
  addi t1, a3, 8
  vsetvli a6, zero, e8, m1, ta, ma
  sltiu a7, a6, 32
  sltiu t0, a6, 64
  add a7, a7, t0
  sltiu a6, a6, 128
  add a7, a7, a6
  sd zero, -8(t1)
  ori t2, a7, 192
  li t3, 128
  vsetvl zero, t3, t2
  vmv.v.i v8, 0
  addi t4, t1, 128
  li t5, 112
  addi t6, t1, 128
  addi a5, t1, 128
  addi a6, t1, 128
  addi a7, t1, 256
  addi t0, a6, 896
  vse8.v v8, (t1)
  vse8.v v8, (t4)
  vsetvl zero, t5, t2
  vle8.v v8, (a1)
  vse8.v v8, (t6)
  vsetvl zero, t3, t2
  vle8.v v8, (a5)
  .balign 4
.Lxpqc_hqc_product_14_1:  // 13 instructions, 43 stall cycles in the model (dual issue)
  vle8.v v0, (a6)
  addi t3, a6, -1
  addi t4, a7, 128
  addi a6, a6, 128
  vsll.vi v0, v0, 1
  vle8.v v16, (t3)
  vsrl.vi v16, v16, 7
  vor.vv v0, v0, v16
  vse8.v v0, (a7)
  addi a7, a7, 256
  vxor.vv v0, v0, v8
  vse8.v v0, (t4)
  bne a6, t0, .Lxpqc_hqc_product_14_1
  li a6, 112
  addi a7, a0, 112
  vsetvl zero, a6, t2
  vmv.v.i v8, 0
  li a1, 120
  addi t0, t1, -1
  addi t3, t1, -2
  addi t4, t1, -3
  addi t5, t1, -4
  addi t6, t1, -5
  addi a5, t1, -6
  addi a4, t1, -7
  mv a6, a2
  addi a3, a6, 112
  vse8.v v8, (a0)
  vse8.v v8, (a7)
  vsetvl zero, a1, t2
  mv a7, a0
  .balign 4
.Lxpqc_hqc_product_14_2:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a1, 0(a6)
  lbu s0, 1(a6)
  lbu s1, 2(a6)
  andi a1, a1, 240
  lbu s2, 3(a6)
  andi s0, s0, 240
  slli a1, a1, 3
  slli s0, s0, 3
  add a1, a1, t1
  add s0, s0, t0
  vle8.v v8, (a1)
  andi s1, s1, 240
  andi s2, s2, 240
  slli s1, s1, 3
  slli s2, s2, 3
  add a1, t3, s1
  lbu s1, 4(a6)
  add s2, s2, t4
  lbu s3, 5(a6)
  lbu s4, 6(a6)
  andi s1, s1, 240
  lbu s5, 7(a6)
  slli s1, s1, 3
  andi s3, s3, 240
  vle8.v v0, (s0)
  add s0, t5, s1
  slli s3, s3, 3
  andi s4, s4, 240
  add s3, s3, t6
  slli s4, s4, 3
  add s4, s4, a5
  andi s5, s5, 240
  slli s5, s5, 3
  addi a6, a6, 8
  add s5, s5, a4
  vxor.vv v8, v8, v0
  vle8.v v0, (a1)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s0)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vse8.v v8, (a7)
  addi a7, a7, 8
  bne a6, a3, .Lxpqc_hqc_product_14_2
  li a6, 112
  addi a7, a0, 112
  vsetvl zero, a6, t2
  vle8.v v8, (a7)
  addi a7, a0, 111
  addi s2, a0, 112
  li s3, 120
  addi a6, a2, 112
  vsll.vi v8, v8, 4
  vle8.v v0, (a7)
  vsrl.vi v0, v0, 4
  vor.vv v8, v8, v0
  vse8.v v8, (s2)
  vle8.v v8, (a0)
  vslide1up.vx v0, v8, zero
  vsrl.vi v0, v0, 4
  vsll.vi v8, v8, 4
  vor.vv v8, v0, v8
  vse8.v v8, (a0)
  vsetvl zero, s3, t2
  .balign 4
.Lxpqc_hqc_product_14_3:  // 53 instructions, 117 stall cycles in the model (dual issue)
  lbu a3, 0(a2)
  lbu a1, 1(a2)
  lbu s0, 2(a2)
  andi a3, a3, 15
  lbu s1, 3(a2)
  andi a1, a1, 15
  slli a3, a3, 7
  slli a1, a1, 7
  add a7, t1, a3
  add t2, t0, a1
  vle8.v v8, (a7)
  andi s0, s0, 15
  andi s1, s1, 15
  slli s0, s0, 7
  slli s1, s1, 7
  add a7, t3, s0
  lbu a3, 4(a2)
  add s2, t4, s1
  lbu a1, 5(a2)
  lbu s0, 6(a2)
  andi a3, a3, 15
  lbu s1, 7(a2)
  slli a3, a3, 7
  andi a1, a1, 15
  vle8.v v0, (t2)
  add t2, t5, a3
  slli a1, a1, 7
  andi s0, s0, 15
  add s3, t6, a1
  slli s0, s0, 7
  add s4, a5, s0
  andi s1, s1, 15
  slli s1, s1, 7
  addi a2, a2, 8
  add s5, a4, s1
  vxor.vv v8, v8, v0
  vle8.v v0, (a7)
  vxor.vv v8, v8, v0
  vle8.v v0, (s2)
  vxor.vv v8, v8, v0
  vle8.v v0, (t2)
  vxor.vv v8, v8, v0
  vle8.v v0, (s3)
  vxor.vv v8, v8, v0
  vle8.v v0, (s4)
  vxor.vv v8, v8, v0
  vle8.v v0, (s5)
  vxor.vv v8, v8, v0
  vle8.v v0, (a0)
  vxor.vv v8, v8, v0
  vse8.v v8, (a0)
  addi a0, a0, 8
  bne a2, a6, .Lxpqc_hqc_product_14_3
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_14

// 28 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_14_28
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s3, a1
  mv s4, a2
  mv a5, s3
  mv a4, s4
  ld a2, 0(a5)
  mv s5, a3
  addi a6, s5, 224
  ld a3, 112(a5)
  mv s2, a0
  ld a1, 0(a4)
  ld a0, 112(a4)
  ld a7, 8(a5)
  xor a2, a2, a3
  ld a3, 120(a5)
  ld t0, 8(a4)
  xor a1, a1, a0
  ld a0, 120(a4)
  ld t1, 16(a5)
  xor a7, a7, a3
  ld a3, 128(a5)
  ld t2, 16(a4)
  xor t0, t0, a0
  ld a0, 128(a4)
  xor t1, t1, a3
  ld a3, 24(a5)
  sd a2, 0(a6)
  ld a2, 136(a5)
  xor t2, t2, a0
  ld a0, 24(a4)
  sd a1, 112(a6)
  ld a1, 136(a4)
  xor a3, a3, a2
  ld a2, 32(a5)
  sd a7, 8(a6)
  ld a7, 144(a5)
  xor a0, a0, a1
  ld a1, 32(a4)
  sd t0, 120(a6)
  ld t0, 144(a4)
  xor a2, a2, a7
  ld a7, 40(a5)
  sd t1, 16(a6)
  ld t1, 152(a5)
  xor a1, a1, t0
  ld t0, 40(a4)
  sd t2, 128(a6)
  ld t2, 152(a4)
  xor a7, a7, t1
  ld t1, 48(a5)
  sd a3, 24(a6)
  ld a3, 160(a5)
  xor t0, t0, t2
  ld t2, 48(a4)
  sd a0, 136(a6)
  ld a0, 160(a4)
  xor t1, t1, a3
  ld a3, 56(a5)
  sd a2, 32(a6)
  ld a2, 168(a5)
  xor t2, t2, a0
  ld a0, 56(a4)
  sd a1, 144(a6)
  ld a1, 168(a4)
  xor a3, a3, a2
  ld a2, 64(a5)
  sd a7, 40(a6)
  ld a7, 176(a5)
  xor t3, a0, a1
  ld a1, 64(a4)
  sd t0, 152(a6)
  ld t0, 176(a4)
  xor a7, a7, a2
  ld t4, 72(a5)
  sd t1, 48(a6)
  mv a0, s5
  xor t0, t0, a1
  ld t1, 184(a5)
  sd t2, 160(a6)
  addi a1, s5, 224
  sd a3, 56(a6)
  addi a2, s5, 336
  xor t4, t4, t1
  ld t1, 72(a4)
  sd t3, 168(a6)
  addi a3, s5, 448
  sd a7, 64(a6)
  ld a7, 184(a4)
  sd t0, 176(a6)
  ld t0, 80(a5)
  xor t1, t1, a7
  ld a7, 192(a5)
  sd t4, 72(a6)
  ld t2, 80(a4)
  xor t0, t0, a7
  ld a7, 192(a4)
  sd t1, 184(a6)
  ld t1, 88(a5)
  xor t2, t2, a7
  ld a7, 200(a5)
  sd t0, 80(a6)
  ld t0, 88(a4)
  xor t1, t1, a7
  ld a7, 200(a4)
  sd t2, 192(a6)
  ld t2, 96(a5)
  xor t0, t0, a7
  ld a7, 208(a5)
  sd t1, 88(a6)
  ld t1, 96(a4)
  xor t2, t2, a7
  ld a7, 208(a4)
  sd t0, 200(a6)
  ld t0, 104(a5)
  ld a5, 216(a5)
  xor t1, t1, a7
  ld a7, 104(a4)
  ld a4, 216(a4)
  xor t0, t0, a5
  sd t2, 96(a6)
  sd t1, 208(a6)
  xor a7, a7, a4
  sd t0, 104(a6)
  sd a7, 216(a6)
  call xpqc_hqc_product_14
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 448
  call xpqc_hqc_product_14
  addi a0, s2, 224
  addi a1, s3, 112
  addi a2, s4, 112
  addi a3, s5, 448
  call xpqc_hqc_product_14
  ld a5, 0(s2)
  ld a4, 112(s2)
  ld a3, 224(s2)
  ld a2, 336(s2)
  ld a1, 0(s5)
  ld a0, 112(s5)
  xor a4, a4, a3
  ld a3, 8(s2)
  ld a6, 120(s2)
  xor a5, a5, a1
  ld a1, 232(s2)
  xor a2, a2, a0
  ld a0, 344(s2)
  xor a5, a5, a4
  ld a7, 8(s5)
  xor a2, a2, a4
  ld a4, 120(s5)
  xor a1, a1, a6
  ld a6, 16(s2)
  ld t0, 128(s2)
  xor a3, a3, a7
  ld a7, 240(s2)
  xor a0, a0, a4
  ld a4, 352(s2)
  xor a3, a3, a1
  ld t1, 16(s5)
  xor a0, a0, a1
  ld a1, 128(s5)
  xor t0, t0, a7
  ld a7, 24(s2)
  ld t2, 136(s2)
  xor a6, a6, t1
  ld t1, 248(s2)
  xor a4, a4, a1
  ld a1, 360(s2)
  xor a6, a6, t0
  ld t3, 24(s5)
  xor a4, a4, t0
  ld t0, 136(s5)
  xor t2, t2, t1
  ld t1, 32(s2)
  ld t4, 144(s2)
  xor a7, a7, t3
  ld t3, 256(s2)
  xor a1, a1, t0
  ld t0, 368(s2)
  xor a7, a7, t2
  xor a1, a1, t2
  ld t2, 32(s5)
  xor t4, t4, t3
  ld t3, 144(s5)
  sd a5, 112(s2)
  ld a5, 40(s2)
  xor t1, t1, t2
  ld t2, 152(s2)
  xor t0, t0, t3
  ld t3, 264(s2)
  xor t1, t1, t4
  xor t0, t0, t4
  ld t4, 376(s2)
  sd a2, 224(s2)
  ld a2, 40(s5)
  xor t2, t2, t3
  ld t3, 152(s5)
  sd a3, 120(s2)
  ld a3, 48(s2)
  xor a5, a5, a2
  ld a2, 160(s2)
  xor t4, t4, t3
  ld t3, 272(s2)
  xor a5, a5, t2
  xor t4, t4, t2
  ld t2, 384(s2)
  sd a0, 232(s2)
  ld a0, 48(s5)
  xor a2, a2, t3
  ld t3, 160(s5)
  sd a6, 128(s2)
  ld a6, 56(s2)
  xor a3, a3, a0
  ld a0, 168(s2)
  xor t2, t2, t3
  ld t3, 280(s2)
  xor a3, a3, a2
  xor t2, t2, a2
  ld a2, 392(s2)
  sd a4, 240(s2)
  ld a4, 56(s5)
  xor a0, a0, t3
  ld t3, 168(s5)
  sd a7, 136(s2)
  ld a7, 64(s2)
  xor a6, a6, a4
  ld a4, 176(s2)
  xor a2, a2, t3
  ld t3, 288(s2)
  xor a6, a6, a0
  xor a2, a2, a0
  ld a0, 400(s2)
  sd a1, 248(s2)
  ld a1, 64(s5)
  xor a4, a4, t3
  ld t3, 176(s5)
  sd t1, 144(s2)
  ld t1, 72(s2)
  xor a7, a7, a1
  ld a1, 184(s2)
  xor a0, a0, t3
  ld t3, 296(s2)
  xor a7, a7, a4
  xor a0, a0, a4
  ld a4, 408(s2)
  sd t0, 256(s2)
  ld t0, 72(s5)
  xor a1, a1, t3
  ld t3, 184(s5)
  sd a5, 152(s2)
  ld a5, 80(s2)
  xor t1, t1, t0
  ld t0, 192(s2)
  xor a4, a4, t3
  ld t3, 304(s2)
  xor t1, t1, a1
  xor a4, a4, a1
  ld a1, 416(s2)
  sd t4, 264(s2)
  ld t4, 80(s5)
  xor t0, t0, t3
  ld t3, 192(s5)
  sd a3, 160(s2)
  ld a3, 88(s2)
  xor a5, a5, t4
  ld t4, 200(s2)
  xor a1, a1, t3
  ld t3, 312(s2)
  xor a5, a5, t0
  xor a1, a1, t0
  ld t0, 424(s2)
  sd t2, 272(s2)
  ld t2, 88(s5)
  xor t4, t4, t3
  ld t3, 200(s5)
  sd a6, 168(s2)
  ld a6, 96(s2)
  xor a3, a3, t2
  ld t2, 208(s2)
  xor t0, t0, t3
  ld t3, 320(s2)
  xor a3, a3, t4
  xor t0, t0, t4
  ld t4, 432(s2)
  sd a2, 280(s2)
  ld a2, 96(s5)
  xor t2, t2, t3
  ld t3, 208(s5)
  sd a7, 176(s2)
  ld a7, 104(s2)
  xor a6, a6, a2
  ld a2, 216(s2)
  xor t4, t4, t3
  ld t3, 328(s2)
  xor a6, a6, t2
  xor t4, t4, t2
  ld t2, 440(s2)
  sd a0, 288(s2)
  ld a0, 104(s5)
  xor a2, a2, t3
  ld t3, 216(s5)
  sd t1, 184(s2)
  xor a7, a7, a0
  sd a4, 296(s2)
  xor t2, t2, t3
  xor a7, a7, a2
  xor t2, t2, a2
  sd a5, 192(s2)
  sd a1, 304(s2)
  sd a3, 200(s2)
  sd t0, 312(s2)
  sd a6, 208(s2)
  sd t4, 320(s2)
  sd a7, 216(s2)
  sd t2, 328(s2)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_14_28

// 78 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_14_28_78
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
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
  .cfi_offset ra, -80
  .cfi_offset s0, -72
  .cfi_offset s1, -64
  .cfi_offset s2, -56
  .cfi_offset s3, -48
  .cfi_offset s4, -40
  .cfi_offset s5, -32
  .cfi_offset s6, -24
  .cfi_offset s7, -16
  .cfi_offset s8, -8
  mv s2, a0
  mv a4, a1
  mv a6, a2
  mv s3, a3
  addi a5, s3, 464
  li a7, 0
  addi t1, a4, 192
  mv a3, a7
  mv a2, a7
  mv a1, a7
  mv a0, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_product_14_28_78_1:  // 57 instructions, 6 stall cycles in the model (dual issue)
  ld t2, 216(a6)
  xor t3, a2, t0
  ld t4, 440(a4)
  xor t5, a3, a0
  ld a3, 224(a4)
  ld t6, 8(a6)
  xor a2, t2, a7
  ld s0, 216(a4)
  ld s1, 8(a4)
  xor s4, a3, t4
  ld t0, 432(a6)
  xor s5, a2, t6
  ld a0, 432(a4)
  xor a2, s0, a1
  ld a7, 440(a6)
  xor a1, a2, s1
  ld s6, 0(a4)
  xor s7, s4, a1
  ld s8, 0(a6)
  addi a4, a4, 16
  ld a2, 224(a6)
  xor s0, s0, a0
  sd s6, -16(a5)
  xor s4, s4, s1
  xor t3, t3, s8
  sd s7, 1336(a5)
  xor s7, s6, s0
  xor t5, t5, s6
  sd t5, 880(a5)
  xor t2, t2, t0
  xor s6, t2, t3
  sd s5, 1112(a5)
  xor t2, t2, s8
  sd s6, 1552(a5)
  sd t2, 656(a5)
  xor t2, a2, a7
  xor s6, t6, t2
  sd a7, 2008(a5)
  addi a6, a6, 16
  sd s8, 208(a5)
  sd a0, 1776(a5)
  xor s0, s0, t5
  sd s7, 432(a5)
  xor t2, t2, s5
  sd t2, 1560(a5)
  sd t4, 1784(a5)
  sd s0, 1328(a5)
  sd s1, -8(a5)
  sd t0, 2000(a5)
  sd t3, 1104(a5)
  sd t6, 216(a5)
  sd s6, 664(a5)
  sd s4, 440(a5)
  sd a1, 888(a5)
  addi a5, a5, 16
  mv a1, t4
  bne a4, t1, .Lxpqc_hqc_product_14_28_78_1
  ld s0, 216(a4)
  xor a3, a3, a0
  ld a0, 216(a6)
  xor a2, a2, t0
  ld s1, 0(a4)
  ld t0, 0(a6)
  xor a1, a1, s0
  ld t1, 8(a4)
  xor a7, a7, a0
  ld t2, 224(a4)
  xor a3, a3, s1
  xor a2, a2, t0
  xor t3, s1, s0
  xor t4, a1, t1
  xor s0, s0, a3
  xor a1, t0, a0
  xor t5, a0, a2
  sd s1, -16(a5)
  xor s1, t1, t2
  sd t3, 432(a5)
  xor t3, t2, t4
  sd a3, 880(a5)
  ld t6, 8(a6)
  sd s0, 1328(a5)
  ld s0, 224(a6)
  xor a7, a7, t6
  sd zero, 1776(a5)
  sd t0, 208(a5)
  mv a0, s3
  sd a1, 656(a5)
  xor t0, t6, s0
  sd a2, 1104(a5)
  xor s4, s0, a7
  sd t5, 1552(a5)
  li t5, 2688
  sd zero, 2000(a5)
  add a3, s3, t5
  sd t1, -8(a5)
  addi a1, s3, 448
  sd s1, 440(a5)
  addi a2, s3, 672
  sd t4, 888(a5)
  ld s1, 16(a4)
  ld a4, 232(a4)
  sd t3, 1336(a5)
  ld t1, 16(a6)
  xor t2, t2, s1
  ld a6, 232(a6)
  sd zero, 1784(a5)
  xor s0, s0, t1
  sd t6, 216(a5)
  xor t3, s1, a4
  sd t0, 664(a5)
  xor t0, a4, t2
  sd a7, 1112(a5)
  xor a7, t1, a6
  sd s4, 1560(a5)
  xor t4, a6, s0
  sd zero, 2008(a5)
  sd s1, 0(a5)
  sd t3, 448(a5)
  sd t2, 896(a5)
  sd t0, 1344(a5)
  sd zero, 1792(a5)
  sd t1, 224(a5)
  sd a7, 672(a5)
  sd s0, 1120(a5)
  sd t4, 1568(a5)
  sd zero, 2016(a5)
  sd zero, 8(a5)
  sd zero, 456(a5)
  sd a4, 904(a5)
  sd a4, 1352(a5)
  sd zero, 1800(a5)
  sd zero, 232(a5)
  sd zero, 680(a5)
  sd a6, 1128(a5)
  sd a6, 1576(a5)
  sd zero, 2024(a5)
  call xpqc_hqc_product_14_28
  addi a0, s3, 448
  addi a1, s3, 896
  addi a2, s3, 1120
  li a6, 2688
  add a3, s3, a6
  call xpqc_hqc_product_14_28
  addi a0, s3, 896
  addi a1, s3, 1344
  addi a2, s3, 1568
  li a6, 2688
  add a3, s3, a6
  call xpqc_hqc_product_14_28
  addi a0, s3, 1344
  addi a1, s3, 1792
  addi a2, s3, 2016
  li a6, 2688
  add a3, s3, a6
  call xpqc_hqc_product_14_28
  addi a0, s3, 1792
  li a6, 2240
  add a1, s3, a6
  li a6, 2464
  add a2, s3, a6
  li a6, 2688
  add a3, s3, a6
  call xpqc_hqc_product_14_28
  addi a5, s2, -8
  ld a3, 0(s3)
  ld a4, 448(s3)
  li a6, 0
  ld a1, 896(s3)
  addi t1, s3, 192
  ld a0, 1344(s3)
  xor a2, a3, a4
  xor s0, a3, a1
  xor a1, a1, a0
  xor a4, a1, a2
  xor a1, s0, a4
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_14_28_78_2:  // 87 instructions, 4 stall cycles in the model (dual issue)
  ld s0, 8(s3)
  xor t0, t0, a0
  ld a0, 904(s3)
  xor t0, t0, a1
  ld a1, 1352(s3)
  xor a7, a7, a4
  ld s1, 456(s3)
  xor t0, t0, s0
  ld t2, 1792(s3)
  xor t3, t0, a0
  xor a0, a0, a1
  ld a1, 16(s3)
  xor s1, s1, s0
  xor a0, a0, a4
  xor a2, a2, t2
  xor a0, a0, s1
  xor a2, a2, t3
  ld a4, 912(s3)
  ld t0, 1360(s3)
  xor a2, a2, a0
  ld t4, 464(s3)
  xor a7, a7, a2
  xor a7, a7, a1
  xor a6, a6, a0
  xor t5, a4, t0
  xor a4, a4, a7
  ld t0, 1800(s3)
  xor t4, t4, a1
  xor t5, t5, a0
  sd a3, 8(a5)
  xor t5, t5, t4
  ld t6, 24(s3)
  xor s1, s1, t0
  sd t3, 224(a5)
  xor s1, s1, a4
  ld a3, 920(s3)
  xor s1, s1, t5
  sd a2, 440(a5)
  ld a2, 1368(s3)
  xor a6, a6, s1
  xor a6, a6, t6
  sd a0, 656(a5)
  ld a0, 472(s3)
  xor t3, a6, a3
  xor a3, a3, a2
  ld a7, 1808(s3)
  xor a3, a3, t5
  sd t2, 872(a5)
  xor s2, t6, a0
  xor t2, t2, t5
  xor t4, t4, a7
  xor a0, a3, s2
  xor t4, t4, t3
  sd s0, 16(a5)
  ld a3, 32(s3)
  xor s0, t4, a0
  xor t2, t2, s0
  sd a4, 232(a5)
  ld a4, 928(s3)
  xor t2, t2, a3
  sd s1, 448(a5)
  ld a2, 1376(s3)
  xor s1, t2, a4
  sd t5, 664(a5)
  ld t2, 480(s3)
  xor a4, a4, a2
  ld a6, 1816(s3)
  xor a4, a4, a0
  sd t0, 880(a5)
  xor a2, a3, t2
  sd a1, 24(a5)
  xor s2, s2, a6
  xor a4, a4, a2
  xor s2, s2, s1
  sd t3, 240(a5)
  xor a1, s2, a4
  sd s0, 456(a5)
  sd a0, 672(a5)
  addi s3, s3, 32
  sd a7, 888(a5)
  sd t6, 32(a5)
  sd s1, 248(a5)
  sd a1, 464(a5)
  sd a4, 680(a5)
  sd a6, 896(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_14_28_78_2
  ld s0, 8(s3)
  xor t0, t0, a0
  ld a0, 904(s3)
  xor t0, t0, a1
  ld a1, 1352(s3)
  xor a7, a7, a4
  ld s1, 456(s3)
  xor t1, t0, s0
  ld t0, 1792(s3)
  xor t1, t1, a0
  xor a0, a0, a1
  ld t2, 16(s3)
  xor a1, s0, s1
  xor a0, a0, a4
  xor a2, a2, t0
  xor a4, a0, a1
  xor a2, a2, t1
  ld a0, 912(s3)
  ld s1, 1360(s3)
  xor a2, a2, a4
  ld t3, 464(s3)
  xor a7, a7, a2
  xor a7, a7, t2
  xor a6, a6, a4
  xor s1, s1, a0
  xor t4, a7, a0
  ld a7, 1800(s3)
  xor t3, t3, t2
  xor s1, s1, a4
  sd a3, 8(a5)
  xor a0, s1, t3
  ld a3, 24(s3)
  xor a1, a1, a7
  sd t1, 224(a5)
  xor a1, a1, t4
  ld s1, 920(s3)
  xor t1, a1, a0
  sd a2, 440(a5)
  ld a2, 1368(s3)
  xor a6, a6, t1
  xor a6, a6, a3
  sd a4, 656(a5)
  ld a4, 472(s3)
  xor t5, a6, s1
  xor s1, s1, a2
  ld a6, 1808(s3)
  xor s1, s1, a0
  sd t0, 872(a5)
  xor a2, a3, a4
  sd s0, 16(a5)
  xor t3, t3, a6
  xor a4, s1, a2
  xor t3, t3, t5
  sd t4, 232(a5)
  xor a1, t3, a4
  sd t1, 448(a5)
  sd a0, 664(a5)
  addi t1, s3, 160
  sd a7, 880(a5)
  sd t2, 24(a5)
  sd t5, 240(a5)
  sd a1, 456(a5)
  sd a4, 672(a5)
  sd a6, 888(a5)
  .balign 4
.Lxpqc_hqc_product_14_28_78_3:  // 119 instructions, 6 stall cycles in the model (dual issue)
  ld s0, 32(s3)
  xor t0, t0, a0
  ld a0, 928(s3)
  xor t0, t0, a1
  ld a1, 1376(s3)
  xor a7, a7, a4
  ld s1, 480(s3)
  xor t0, t0, s0
  ld t2, 1816(s3)
  xor t3, t0, a0
  xor a0, a0, a1
  ld t4, 40(s3)
  xor a1, s0, s1
  xor a0, a0, a4
  xor a2, a2, t2
  xor a4, a0, a1
  xor a2, a2, t3
  ld a0, 936(s3)
  ld s1, 1384(s3)
  xor a2, a2, a4
  ld t5, 488(s3)
  xor a7, a7, a2
  ld t0, 1824(s3)
  xor a7, a7, t4
  xor s1, s1, a0
  xor t6, a7, a0
  xor a0, t4, t5
  xor s1, s1, a4
  xor a1, a1, t0
  xor s1, s1, a0
  xor a1, a1, t6
  ld t5, 48(s3)
  ld a7, 944(s3)
  xor s2, a1, s1
  ld a1, 1392(s3)
  xor a6, a6, a4
  ld s4, 32(a5)
  xor a6, a6, s2
  xor a6, a6, t5
  ld s5, 248(a5)
  xor a1, a1, a7
  xor s6, a6, a7
  ld a6, 496(s3)
  xor a1, a1, s1
  xor s4, s4, a3
  ld a7, 1832(s3)
  ld s7, 464(a5)
  xor s5, s5, t3
  xor t3, t5, a6
  ld a3, 56(s3)
  xor a6, a0, a7
  xor a0, a1, t3
  xor a6, a6, s6
  ld a1, 680(a5)
  xor s8, a6, a0
  xor s7, s7, a2
  ld a2, 952(s3)
  xor a1, a1, a4
  ld a4, 1400(s3)
  sd s4, 32(a5)
  xor a6, t2, s1
  xor a6, a6, s8
  sd s5, 248(a5)
  xor a4, a4, a2
  xor a6, a6, a3
  ld s4, 40(a5)
  xor a4, a4, a0
  xor s5, a6, a2
  ld a2, 504(s3)
  sd s7, 464(a5)
  ld s7, 256(a5)
  xor s4, s4, s0
  ld a6, 1840(s3)
  xor a2, a2, a3
  xor a4, a4, a2
  sd a1, 680(a5)
  ld s0, 472(a5)
  xor s7, s7, t6
  ld t6, 688(a5)
  xor t3, t3, a6
  xor t3, t3, s5
  sd t2, 896(a5)
  ld t2, 48(a5)
  xor a1, t3, a4
  xor s0, s0, s2
  ld t3, 264(a5)
  xor t6, t6, s1
  ld s1, 480(a5)
  xor t2, t2, t4
  ld t4, 696(a5)
  xor t3, t3, s6
  ld s2, 56(a5)
  xor s1, s1, s8
  ld s6, 272(a5)
  xor t4, t4, a0
  sd s4, 40(a5)
  ld s4, 488(a5)
  xor s2, s2, t5
  ld t5, 704(a5)
  xor s6, s6, s5
  sd s7, 256(a5)
  addi s3, s3, 32
  xor s4, s4, a1
  sd s0, 472(a5)
  xor t5, t5, a4
  sd t6, 688(a5)
  sd t0, 904(a5)
  sd t2, 48(a5)
  sd t3, 264(a5)
  sd s1, 480(a5)
  sd t4, 696(a5)
  sd a7, 912(a5)
  sd s2, 56(a5)
  sd s6, 272(a5)
  sd s4, 488(a5)
  sd t5, 704(a5)
  sd a6, 920(a5)
  addi a5, a5, 32
  bne s3, t1, .Lxpqc_hqc_product_14_28_78_3
  ld s0, 32(s3)
  xor t0, t0, a0
  ld a0, 928(s3)
  xor t0, t0, a1
  ld a1, 1376(s3)
  xor a7, a7, a4
  ld s1, 480(s3)
  xor t0, t0, s0
  ld t1, 1816(s3)
  xor t0, t0, a0
  xor a0, a0, a1
  ld a1, 40(s3)
  xor s1, s1, s0
  xor a0, a0, a4
  xor a2, a2, t1
  xor a0, a0, s1
  xor a2, a2, t0
  ld a4, 936(s3)
  ld t2, 1384(s3)
  xor a2, a2, a0
  ld t3, 488(s3)
  xor a7, a7, a2
  xor a7, a7, a1
  xor a6, a6, a0
  xor t2, t2, a4
  xor a4, a4, a7
  ld a7, 1824(s3)
  xor t3, t3, a1
  xor t2, t2, a0
  ld t4, 32(a5)
  xor t2, t2, t3
  ld t5, 248(a5)
  xor s1, s1, a7
  ld t6, 464(a5)
  xor s1, s1, a4
  ld s2, 680(a5)
  xor s1, s1, t2
  xor t4, t4, a3
  ld a3, 48(s3)
  xor a6, a6, s1
  xor t5, t5, t0
  ld t0, 944(s3)
  xor t6, t6, a2
  ld a2, 1392(s3)
  xor a6, a6, a3
  xor s2, s2, a0
  ld a0, 496(s3)
  xor a6, a6, t0
  xor t0, t0, a2
  ld a2, 1832(s3)
  xor t0, t0, t2
  sd t4, 32(a5)
  xor a0, a0, a3
  xor t4, t1, t2
  xor t3, t3, a2
  xor t0, t0, a0
  xor t3, t3, a6
  sd t5, 248(a5)
  xor t3, t3, t0
  ld t5, 40(a5)
  xor t4, t4, t3
  sd t6, 464(a5)
  ld t6, 256(a5)
  xor t5, t5, s0
  ld s0, 56(s3)
  sd s2, 680(a5)
  ld s2, 472(a5)
  xor t6, t6, a4
  ld a4, 952(s3)
  xor t4, t4, s0
  sd t1, 896(a5)
  ld t1, 688(a5)
  xor s2, s2, s1
  ld s1, 1400(s3)
  xor t4, t4, a4
  sd t5, 40(a5)
  ld t5, 504(s3)
  xor t1, t1, t2
  xor a4, a4, s1
  ld s1, 1840(s3)
  xor a4, a4, t0
  xor a7, a7, t0
  xor t2, s0, t5
  ld t5, 48(a5)
  xor a0, a0, s1
  xor a4, a4, t2
  xor a0, a0, t4
  sd t6, 256(a5)
  xor a0, a0, a4
  ld t6, 264(a5)
  xor a7, a7, a0
  xor t5, t5, a1
  ld a1, 64(s3)
  xor t6, t6, a6
  ld a6, 960(s3)
  sd s2, 472(a5)
  xor a7, a7, a1
  ld s2, 480(a5)
  xor a7, a7, a6
  sd t1, 688(a5)
  ld t1, 696(a5)
  xor s2, s2, t3
  ld t3, 1408(s3)
  sd t5, 48(a5)
  ld t5, 512(s3)
  xor t1, t1, t0
  xor a6, a6, t3
  ld t0, 1848(s3)
  xor a6, a6, a4
  xor a2, a2, a4
  xor t3, a1, t5
  ld t5, 56(a5)
  xor t2, t2, t0
  xor a6, a6, t3
  xor t2, t2, a7
  ld t0, 72(s3)
  xor t2, t2, a6
  xor t5, t5, a3
  ld a3, 968(s3)
  xor a2, a2, t2
  xor a2, a2, t0
  sd t6, 264(a5)
  ld t6, 272(a5)
  xor a2, a2, a3
  sd s2, 480(a5)
  ld s2, 488(a5)
  xor t6, t6, t4
  ld t4, 1416(s3)
  sd t1, 696(a5)
  ld t1, 704(a5)
  xor s2, s2, a0
  ld a0, 520(s3)
  xor a3, a3, t4
  ld t4, 1856(s3)
  xor a3, a3, a6
  xor s1, s1, a6
  xor t1, t1, a4
  xor a4, t0, a0
  ld a0, 80(s3)
  xor t3, t3, t4
  xor a3, a3, a4
  xor t3, t3, a2
  ld t4, 976(s3)
  xor t3, t3, a3
  sd t5, 56(a5)
  xor s1, s1, t3
  ld t5, 64(a5)
  xor s1, s1, a0
  sd t6, 272(a5)
  ld t6, 280(a5)
  xor s1, s1, t4
  xor t5, t5, s0
  ld s0, 1424(s3)
  sd s2, 488(a5)
  ld s2, 496(a5)
  xor t6, t6, a7
  ld a7, 528(s3)
  xor t4, t4, s0
  ld s0, 1864(s3)
  xor t4, t4, a3
  ld s3, 712(a5)
  xor s2, s2, t2
  ld t2, 72(a5)
  xor a0, a0, a7
  ld a7, 288(a5)
  xor a4, a4, s0
  ld s0, 504(a5)
  xor a0, a0, t4
  ld t4, 720(a5)
  xor a4, a4, s1
  xor a4, a4, a0
  xor s3, s3, a6
  ld a6, 80(a5)
  xor t2, t2, a1
  ld a1, 296(a5)
  xor a7, a7, a2
  ld a2, 512(a5)
  xor s0, s0, t3
  ld t3, 728(a5)
  xor t4, t4, a3
  xor a6, a6, t0
  xor a1, a1, s1
  xor a2, a2, a4
  sd t1, 704(a5)
  xor t3, t3, a0
  sd t5, 64(a5)
  sd t6, 280(a5)
  sd s2, 496(a5)
  sd s3, 712(a5)
  sd t2, 72(a5)
  sd a7, 288(a5)
  sd s0, 504(a5)
  sd t4, 720(a5)
  sd a6, 80(a5)
  sd a1, 296(a5)
  sd a2, 512(a5)
  sd t3, 728(a5)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_14_28_78

// 229 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_14_28_78_229
  xpqc_push_shadow_stack
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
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
  .cfi_offset ra, -96
  .cfi_offset s0, -88
  .cfi_offset s1, -80
  .cfi_offset s2, -72
  .cfi_offset s3, -64
  .cfi_offset s4, -56
  .cfi_offset s5, -48
  .cfi_offset s6, -40
  .cfi_offset s7, -32
  .cfi_offset s8, -24
  .cfi_offset s9, -16
  mv s2, a0
  mv s3, a3
  mv a3, a1
  li a6, 2992
  add a5, s3, a6
  li a6, 5616
  add a4, s3, a6
  li a6, 0
  addi t2, a3, 592
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_14_28_78_229_1:  // 57 instructions, 7 stall cycles in the model (dual issue)
  ld t3, 616(a3)
  xor a1, a1, a7
  ld t4, 616(a2)
  xor a0, a0, t1
  ld t5, 0(a3)
  ld a7, 1232(a3)
  xor t6, t3, a6
  ld s0, 0(a2)
  xor t0, t0, t4
  ld t1, 1232(a2)
  xor s1, a1, t5
  ld s4, 8(a3)
  xor t3, t3, a7
  ld a1, 624(a3)
  xor s5, a0, s0
  ld a6, 1240(a3)
  xor t4, t4, t1
  ld s6, 8(a2)
  xor t6, t6, s4
  ld a0, 624(a2)
  xor s7, t5, t3
  xor t3, t3, s1
  xor s8, s0, t4
  xor s9, t0, s6
  xor t4, t4, s5
  sd t5, -1744(a5)
  xor t0, a1, a6
  sd s7, -496(a5)
  xor t5, s4, t0
  xor s7, t0, t6
  sd s1, 752(a5)
  ld t0, 1240(a2)
  addi a3, a3, 16
  sd t3, 2000(a5)
  addi a2, a2, 16
  sd a7, 624(a4)
  xor s1, a0, t0
  sd s0, -1120(a5)
  xor s0, s6, s1
  xor s1, s1, s9
  sd s8, 128(a5)
  sd s5, 1376(a5)
  sd t4, 0(a4)
  sd t1, 1248(a4)
  sd s4, -1736(a5)
  sd t5, -488(a5)
  sd t6, 760(a5)
  sd s7, 2008(a5)
  sd a6, 632(a4)
  sd s6, -1112(a5)
  sd s0, 136(a5)
  sd s9, 1384(a5)
  addi a5, a5, 16
  sd s1, 8(a4)
  sd t0, 1256(a4)
  addi a4, a4, 16
  bne a3, t2, .Lxpqc_hqc_product_14_28_78_229_1
  ld s0, 616(a3)
  xor a1, a1, a7
  ld s1, 1232(a3)
  xor a0, a0, t1
  ld a7, 616(a2)
  ld t1, 1232(a2)
  xor a6, a6, s0
  ld t2, 624(a3)
  xor s0, s0, s1
  ld t3, 0(a3)
  xor t0, t0, a7
  ld t4, 624(a2)
  xor a7, a7, t1
  ld t5, 0(a2)
  xor a1, a1, t3
  xor t6, t3, s0
  xor s0, s0, a1
  sd t3, -1744(a5)
  ld t3, 8(a3)
  xor a0, a0, t5
  xor s4, t5, a7
  xor a7, a7, a0
  sd t6, -496(a5)
  xor t6, t2, s1
  xor a6, a6, t3
  sd a1, 752(a5)
  ld a1, 8(a2)
  sd s0, 2000(a5)
  xor s0, t4, t1
  sd s1, 624(a4)
  xor s1, t3, t2
  xor t0, t0, a1
  xor t2, t2, a6
  sd t5, -1120(a5)
  xor t5, a1, t4
  xor t4, t4, t0
  sd s4, 128(a5)
  ld s4, 16(a3)
  ld s5, 632(a3)
  sd a0, 1376(a5)
  li s6, 7488
  xor t6, t6, s4
  sd a7, 0(a4)
  ld a7, 16(a2)
  add a3, s3, s6
  ld s6, 632(a2)
  sd t1, 1248(a4)
  xor t1, s4, s5
  xor s0, s0, a7
  sd t3, -1736(a5)
  xor t3, s5, t6
  sd s1, -488(a5)
  xor s1, a7, s6
  sd a6, 760(a5)
  xor a6, s6, s0
  sd t2, 2008(a5)
  sd zero, 632(a4)
  mv a0, s3
  sd a1, -1112(a5)
  addi a1, s3, 1248
  sd t5, 136(a5)
  addi a2, s3, 1872
  sd t0, 1384(a5)
  sd t4, 8(a4)
  sd zero, 1256(a4)
  sd s4, -1728(a5)
  sd t1, -480(a5)
  sd t6, 768(a5)
  sd t3, 2016(a5)
  sd zero, 640(a4)
  sd a7, -1104(a5)
  sd s1, 144(a5)
  sd s0, 1392(a5)
  sd a6, 16(a4)
  sd zero, 1264(a4)
  sd zero, -1720(a5)
  sd zero, -472(a5)
  sd s5, 776(a5)
  sd s5, 2024(a5)
  sd zero, 648(a4)
  sd zero, -1096(a5)
  sd zero, 152(a5)
  sd s6, 1400(a5)
  sd s6, 24(a4)
  sd zero, 1272(a4)
  call xpqc_hqc_product_14_28_78
  addi a0, s3, 1248
  li a6, 2496
  add a1, s3, a6
  li a6, 3120
  add a2, s3, a6
  li a6, 7488
  add a3, s3, a6
  call xpqc_hqc_product_14_28_78
  li a6, 2496
  add a0, s3, a6
  li a6, 3744
  add a1, s3, a6
  li a6, 4368
  add a2, s3, a6
  li a6, 7488
  add a3, s3, a6
  call xpqc_hqc_product_14_28_78
  li a6, 3744
  add a0, s3, a6
  li a6, 4992
  add a1, s3, a6
  li a6, 5616
  add a2, s3, a6
  li a6, 7488
  add a3, s3, a6
  call xpqc_hqc_product_14_28_78
  li a6, 4992
  add a0, s3, a6
  li a6, 6240
  add a1, s3, a6
  li a6, 6864
  add a2, s3, a6
  li a6, 7488
  add a3, s3, a6
  call xpqc_hqc_product_14_28_78
  addi a4, s3, 1784
  li a6, 4984
  ld a2, -1784(a4)
  add a3, s3, a6
  ld a1, -536(a4)
  addi a5, s2, 496
  ld s0, 712(a4)
  li a7, 0
  ld s1, 1960(a4)
  addi t3, a4, 608
  xor a0, a2, a1
  xor a6, a2, s0
  xor s0, s0, s1
  xor a1, s0, a0
  xor a6, a6, a1
  mv t1, a7
  mv t2, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_product_14_28_78_229_2:  // 88 instructions, 4 stall cycles in the model (dual issue)
  ld s0, -1776(a4)
  xor t0, t0, a7
  ld s1, 720(a4)
  xor t0, t0, a6
  ld a6, 1968(a4)
  xor t2, t2, a1
  ld a7, -528(a4)
  xor t0, t0, s0
  ld t4, 8(a3)
  xor t5, t0, s1
  xor s1, s1, a6
  ld a6, -1768(a4)
  xor a7, a7, s0
  xor s1, s1, a1
  xor a0, a0, t4
  xor s1, s1, a7
  xor a0, a0, t5
  ld a1, 728(a4)
  ld t0, 1976(a4)
  xor a0, a0, s1
  ld t6, -520(a4)
  xor t2, t2, a0
  xor t2, t2, a6
  xor t1, t1, s1
  xor s2, a1, t0
  xor a1, a1, t2
  ld t0, 16(a3)
  xor t6, t6, a6
  xor s2, s2, s1
  sd a2, -496(a5)
  xor s2, s2, t6
  ld s3, -1760(a4)
  xor a7, a7, t0
  sd t5, 120(a5)
  xor a7, a7, a1
  ld a2, 736(a4)
  xor t5, a7, s2
  sd a0, 736(a5)
  ld a0, 1984(a4)
  xor t1, t1, t5
  xor t1, t1, s3
  sd s1, 1352(a5)
  ld s1, -512(a4)
  xor s4, t1, a2
  xor a2, a2, a0
  ld t2, 24(a3)
  xor a2, a2, s2
  sd t4, 1968(a5)
  xor s1, s1, s3
  xor t4, t4, s2
  xor t6, t6, t2
  xor a7, a2, s1
  xor t6, t6, s4
  sd s0, -488(a5)
  ld a2, -1752(a4)
  xor s0, t6, a7
  xor t4, t4, s0
  sd a1, 128(a5)
  ld a1, 744(a4)
  xor t4, t4, a2
  sd t5, 744(a5)
  ld a0, 1992(a4)
  xor t4, t4, a1
  sd s2, 1360(a5)
  ld t5, -504(a4)
  addi a4, a4, 32
  xor a1, a1, a0
  ld t1, 32(a3)
  xor a1, a1, a7
  sd t0, 1976(a5)
  xor a0, a2, t5
  sd a6, -480(a5)
  xor s1, s1, t1
  xor a1, a1, a0
  xor s1, s1, t4
  sd s4, 136(a5)
  xor a6, s1, a1
  sd s0, 752(a5)
  sd a7, 1368(a5)
  addi a3, a3, 32
  sd t2, 1984(a5)
  sd s3, -472(a5)
  sd t4, 144(a5)
  sd a6, 760(a5)
  sd a1, 1376(a5)
  sd t1, 1992(a5)
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_14_28_78_229_2
  ld s0, -1776(a4)
  xor t0, t0, a7
  ld s1, -528(a4)
  xor t0, t0, a6
  ld a7, 720(a4)
  addi t3, a4, 576
  ld t4, 1968(a4)
  xor t5, t0, s0
  ld t0, 8(a3)
  xor a6, s0, s1
  xor s1, t5, a7
  sd a2, -496(a5)
  xor a7, a7, t4
  sd s1, 120(a5)
  xor a7, a7, a1
  xor a0, a0, t0
  xor a2, a7, a6
  xor a0, a0, s1
  xor a7, a0, a2
  sd a2, 1352(a5)
  sd a7, 736(a5)
  sd t0, 1968(a5)
  .balign 4
.Lxpqc_hqc_product_14_28_78_229_3:  // 120 instructions, 6 stall cycles in the model (dual issue)
  ld a0, -1768(a4)
  xor t2, t2, a1
  ld a1, 728(a4)
  xor t2, t2, a7
  ld s1, 1976(a4)
  xor t1, t1, a2
  ld a7, -520(a4)
  xor t2, t2, a0
  ld t4, 16(a3)
  xor t5, t2, a1
  xor a1, a1, s1
  ld s1, -1760(a4)
  xor a7, a7, a0
  xor a1, a1, a2
  xor a6, a6, t4
  xor a2, a1, a7
  xor a6, a6, t5
  ld a1, 736(a4)
  ld t6, 1984(a4)
  xor a6, a6, a2
  ld s2, -512(a4)
  xor t1, t1, a6
  ld t2, 24(a3)
  xor t1, t1, s1
  xor t6, t6, a1
  xor s3, t1, a1
  xor a1, s1, s2
  xor t6, t6, a2
  xor a7, a7, t2
  xor t6, t6, a1
  xor a7, a7, s3
  ld s2, -1752(a4)
  ld t1, 744(a4)
  xor s4, a7, t6
  ld a7, 1992(a4)
  xor t0, t0, a2
  ld s5, -488(a5)
  xor t0, t0, s4
  xor t0, t0, s2
  ld s6, 128(a5)
  xor a7, a7, t1
  xor s7, t0, t1
  ld t0, -504(a4)
  xor a7, a7, t6
  xor s5, s5, s0
  ld t1, 32(a3)
  ld s8, 744(a5)
  xor s6, s6, t5
  xor t5, s2, t0
  ld s0, -1744(a4)
  xor t0, a1, t1
  xor a1, a7, t5
  xor t0, t0, s7
  ld a7, 1360(a5)
  xor s9, t0, a1
  xor s8, s8, a6
  ld a6, 752(a4)
  xor a7, a7, a2
  ld a2, 2000(a4)
  sd s5, -488(a5)
  xor t0, t4, t6
  xor t0, t0, s9
  sd s6, 128(a5)
  xor a2, a2, a6
  xor t0, t0, s0
  ld s5, -480(a5)
  xor a2, a2, a1
  xor s6, t0, a6
  ld a6, -496(a4)
  sd s8, 744(a5)
  addi a4, a4, 32
  ld s8, 136(a5)
  xor s5, s5, a0
  ld t0, 40(a3)
  xor a6, a6, s0
  xor a2, a2, a6
  sd a7, 1360(a5)
  ld a0, 752(a5)
  xor s8, s8, s3
  ld s3, 1368(a5)
  xor t5, t5, t0
  xor t5, t5, s6
  sd t4, 1976(a5)
  ld t4, -472(a5)
  xor a7, t5, a2
  xor a0, a0, s4
  ld t5, 144(a5)
  xor s3, s3, t6
  ld t6, 760(a5)
  xor t4, t4, s1
  ld s1, 1376(a5)
  xor t5, t5, s7
  ld s4, -464(a5)
  xor t6, t6, s9
  ld s7, 152(a5)
  xor s1, s1, a1
  sd s5, -480(a5)
  ld s5, 768(a5)
  xor s4, s4, s2
  ld s2, 1384(a5)
  xor s7, s7, s6
  sd s8, 136(a5)
  addi a3, a3, 32
  xor s5, s5, a7
  sd a0, 752(a5)
  xor s2, s2, a2
  sd s3, 1368(a5)
  sd t2, 1984(a5)
  sd t4, -472(a5)
  sd t5, 144(a5)
  sd t6, 760(a5)
  sd s1, 1376(a5)
  sd t1, 1992(a5)
  sd s4, -464(a5)
  sd s7, 152(a5)
  sd s5, 768(a5)
  sd s2, 1384(a5)
  sd t0, 2000(a5)
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_14_28_78_229_3
  ld a0, -1768(a4)
  xor t2, t2, a1
  ld a1, 728(a4)
  xor t2, t2, a7
  ld s1, 1976(a4)
  xor t1, t1, a2
  ld a7, -520(a4)
  xor t2, t2, a0
  ld t3, 16(a3)
  xor t2, t2, a1
  xor a1, a1, s1
  ld s1, -1760(a4)
  xor a7, a7, a0
  xor a1, a1, a2
  xor a6, a6, t3
  xor a1, a1, a7
  xor a6, a6, t2
  ld a2, 736(a4)
  ld t4, 1984(a4)
  xor a6, a6, a1
  ld t5, -512(a4)
  xor t1, t1, a6
  xor t1, t1, s1
  xor t0, t0, a1
  xor t4, t4, a2
  xor a2, a2, t1
  ld t1, 24(a3)
  xor t5, t5, s1
  xor t4, t4, a1
  ld t6, -488(a5)
  xor t4, t4, t5
  ld s2, 128(a5)
  xor a7, a7, t1
  ld s3, 744(a5)
  xor a7, a7, a2
  ld s4, 1360(a5)
  xor a7, a7, t4
  xor t6, t6, s0
  ld s0, -1752(a4)
  xor t0, t0, a7
  xor s2, s2, t2
  ld t2, 744(a4)
  xor s3, s3, a6
  ld a6, 1992(a4)
  xor t0, t0, s0
  xor s4, s4, a1
  ld a1, -504(a4)
  xor t0, t0, t2
  xor t2, t2, a6
  ld a6, 32(a3)
  xor t2, t2, t4
  sd t6, -488(a5)
  xor a1, a1, s0
  xor t6, t3, t4
  xor t5, t5, a6
  xor t2, t2, a1
  xor t5, t5, t0
  ld a6, -1744(a4)
  xor t5, t5, t2
  sd s2, 128(a5)
  xor t6, t6, t5
  ld s2, -480(a5)
  xor t6, t6, a6
  sd s3, 744(a5)
  ld s3, 136(a5)
  xor s2, s2, a0
  ld a0, 752(a4)
  sd s4, 1360(a5)
  ld s4, 752(a5)
  xor s3, s3, a2
  ld a2, 2000(a4)
  xor t6, t6, a0
  sd t3, 1976(a5)
  ld t3, 1368(a5)
  xor s4, s4, a7
  ld a7, -496(a4)
  xor a0, a0, a2
  ld a2, 40(a3)
  xor a0, a0, t2
  ld a3, 48(a3)
  xor t1, t1, t2
  xor a7, a7, a6
  xor t3, t3, t4
  xor a1, a1, a2
  xor a0, a0, a7
  xor a1, a1, t6
  ld a2, -1736(a4)
  ld t4, 760(a4)
  xor a1, a1, a0
  xor t1, t1, a1
  xor a7, a7, a3
  ld a3, 2008(a4)
  xor t1, t1, a2
  ld a4, -488(a4)
  xor t1, t1, t4
  xor a7, a7, t1
  sd s2, -480(a5)
  xor t4, t4, a3
  ld a3, -472(a5)
  ld s2, 144(a5)
  xor a2, a2, a4
  ld a4, 760(a5)
  xor t4, t4, a0
  xor a2, a2, t4
  ld t4, 1376(a5)
  xor a7, a7, a2
  xor a3, a3, s1
  ld s1, -464(a5)
  xor s2, s2, t0
  ld t0, 152(a5)
  xor a4, a4, t5
  ld t5, 768(a5)
  xor t4, t4, t2
  ld t2, 1384(a5)
  xor s1, s1, s0
  ld s0, -456(a5)
  xor t0, t0, t6
  ld t6, 160(a5)
  xor t5, t5, a1
  ld a1, 776(a5)
  xor t2, t2, a0
  ld a0, 1392(a5)
  xor s0, s0, a6
  xor t6, t6, t1
  sd s3, 136(a5)
  xor a1, a1, a7
  sd s4, 752(a5)
  xor a0, a0, a2
  sd t3, 1368(a5)
  sd a3, -472(a5)
  sd s2, 144(a5)
  sd a4, 760(a5)
  sd t4, 1376(a5)
  sd s1, -464(a5)
  sd t0, 152(a5)
  sd t5, 768(a5)
  sd t2, 1384(a5)
  sd s0, -456(a5)
  sd t6, 160(a5)
  sd a1, 776(a5)
  sd a0, 1392(a5)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_14_28_78_229

// 901 words, by Toom-4.
xpqc_begin_function xpqc_hqc_5_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a0, 0(sp)
  addi a5, a1, 1640
  sd a2, 8(sp)
  li t4, 5424
  add a0, a1, t4
  li a4, 5352
  add a4, a4, a2
  li s10, 12680
  add a3, a2, s10
  li s2, 20008
  add s4, a2, s2
  li t4, 25648
  add a1, a2, t4
  li a2, 0
  addi s3, a5, 1776
  mv s8, a2
  mv t6, a2
  mv a7, a2
  mv s1, a2
  mv s6, a2
  mv s5, a2
  mv t2, a2
  mv s11, a2
  mv t5, a2
  mv s0, a2
  mv s2, a2
  .balign 4
.Lxpqc_hqc_5_product_1:  // 75 instructions, 2 stall cycles in the model (dual issue)
  ld t0, 168(a5)
  ld s7, 1976(a5)
  ld ra, -1640(a5)
  ld t4, 0(a0)
  xor t1, s0, t0
  ld a6, 176(a5)
  xor s9, s1, s7
  ld s10, 1984(a5)
  xor t3, s6, t0
  ld s0, -1632(a5)
  xor s6, s9, t4
  xor t1, t1, ra
  xor s2, s2, s7
  xor t3, t3, s6
  xor s9, s2, t1
  xor s2, s6, a6
  xor t1, t1, s10
  xor t6, t6, t0
  xor s1, s5, ra
  xor s6, s11, s7
  xor a2, a2, t4
  xor s5, s8, s7
  xor a7, a7, ra
  xor s1, s1, t3
  xor t3, t3, s0
  xor t2, t2, t0
  xor t0, t0, ra
  xor t0, t0, s7
  ld s8, 8(a0)
  xor s11, t5, t4
  xor t5, a2, s9
  xor t0, t0, t4
  xor s7, t6, s0
  xor t6, s9, s8
  xor s9, s6, s8
  sd ra, -1688(a4)
  xor s5, s5, a6
  sd t0, 1976(a4)
  xor t0, t4, s10
  xor s6, t0, s8
  sd a7, -1688(a3)
  xor a7, ra, a6
  xor t0, s2, s6
  xor s2, a7, s0
  xor t3, t3, t0
  xor a2, t1, s2
  sd s1, 1976(a3)
  xor a7, s0, a6
  xor s1, t6, a2
  xor t1, a7, s10
  sd s11, -1688(s4)
  xor t1, t1, s8
  sd t5, 1976(s4)
  sd t4, 0(a1)
  xor t6, t4, s10
  xor s11, ra, a6
  xor t5, t2, s10
  sd s0, -1680(a4)
  addi a5, a5, 16
  sd t1, 1984(a4)
  addi a0, a0, 16
  sd s7, -1680(a3)
  addi a4, a4, 16
  sd t3, 1984(a3)
  addi a3, a3, 16
  sd s9, -1680(s4)
  sd s1, 1984(s4)
  addi s4, s4, 16
  sd s8, 8(a1)
  addi a1, a1, 16
  mv a7, s5
  mv s1, s8
  mv s5, t0
  mv t2, s0
  bne a5, s3, .Lxpqc_hqc_5_product_1
  ld t4, 1976(a5)
  ld t1, -1640(a5)
  ld ra, 168(a5)
  ld s7, 0(a0)
  xor a0, s1, t4
  ld s9, -1632(a5)
  xor s10, s8, t4
  ld s8, 176(a5)
  xor s3, s0, ra
  ld t3, 1984(a5)
  xor s0, a0, s7
  xor a0, s6, ra
  xor t0, s3, t1
  xor a6, a0, s0
  xor s1, s0, s8
  xor s2, s2, t4
  xor s3, t6, ra
  xor s6, s5, t1
  xor t2, t2, ra
  xor s0, t1, ra
  xor s2, s2, t0
  xor t6, t0, t3
  xor s5, a2, s7
  xor s0, s0, t4
  xor a2, s10, s8
  xor s10, a7, t1
  xor a7, s6, a6
  xor ra, a6, s9
  xor t4, t4, s11
  ld t0, 184(a5)
  xor s6, t5, s7
  xor s11, s5, s2
  xor a6, s0, s7
  xor s3, s3, s9
  xor s0, t2, t3
  sd t1, -1688(a4)
  sd a6, 1976(a4)
  xor a6, s7, t3
  xor s5, s1, a6
  xor t2, a6, t0
  xor s1, ra, s5
  sd s10, -1688(a3)
  ld t5, -1624(a5)
  sd a7, 1976(a3)
  xor a0, t1, s8
  xor a7, a0, s9
  xor a0, t1, s8
  xor a6, t6, a7
  xor s8, s8, s9
  xor s5, s5, t5
  xor s2, s2, a6
  xor ra, s8, t3
  xor s8, s7, t3
  xor t1, s8, t0
  xor t6, a2, t5
  sd s6, -1688(s4)
  xor t3, s9, t0
  xor s8, t3, t5
  sd s11, 1976(s4)
  ld s10, 192(a5)
  sd s7, 0(a1)
  xor s11, s9, t0
  xor a2, t5, t0
  sd s9, -1680(a4)
  ld t3, 1992(a5)
  sd ra, 1984(a4)
  xor s7, t5, s10
  sd s3, -1680(a3)
  xor s9, t5, s10
  xor ra, t2, t3
  xor t2, a7, t3
  xor s3, t2, s8
  xor s6, s5, ra
  xor t0, a0, t3
  xor a7, a6, s3
  xor t2, a2, t3
  sd s1, 1984(a3)
  ld a0, -1616(a5)
  ld a6, 2000(a5)
  sd t4, -1680(s4)
  xor a5, t3, s10
  xor s1, s7, a0
  xor s5, ra, a0
  xor a2, s8, a6
  xor ra, a5, a6
  xor t4, a2, s1
  xor a2, s1, a0
  xor s1, t3, s10
  xor a5, a0, s10
  xor t3, t1, a0
  xor s7, s5, ra
  xor s5, s11, a6
  xor s10, s3, t4
  xor a5, a5, a6
  xor s11, ra, a6
  xor s8, t4, a2
  xor t1, a2, a0
  sd s2, 1984(s4)
  li t4, 5424
  sd zero, 8(a1)
  sd t5, -1672(a4)
  li t5, 7184
  sd t2, 1992(a4)
  li s2, 14512
  sd t6, -1672(a3)
  li t6, 21840
  sd s6, 1992(a3)
  li s6, 27480
  sd s0, -1672(s4)
  li s0, 0
  sd a7, 1992(s4)
  ld s3, 0(sp)
  sd zero, 16(a1)
  sd a0, -1664(a4)
  sd a5, 2000(a4)
  addi a5, s3, 1640
  sd t3, -1664(a3)
  add t3, s3, t4
  ld t2, 8(sp)
  addi s3, a5, 1776
  sd s7, 2000(a3)
  sd t0, -1664(s4)
  sd s10, 2000(s4)
  add t4, t2, t5
  sd zero, 24(a1)
  add t5, t2, s2
  sd zero, -1656(a4)
  add a7, t2, t6
  sd zero, 2008(a4)
  add t0, t2, s6
  sd s1, -1656(a3)
  sd s11, 2008(a3)
  sd s5, -1656(s4)
  sd s8, 2008(s4)
  sd zero, 32(a1)
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd a6, -1648(a3)
  sd a6, 2016(a3)
  sd s9, -1648(s4)
  sd t1, 2016(s4)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd a0, -1640(s4)
  sd a0, 2024(s4)
  sd zero, 48(a1)
  mv a2, s0
  mv t2, s0
  mv a6, s0
  mv s10, s0
  mv s1, s0
  mv a0, s0
  mv a1, s0
  mv t6, s0
  mv s6, s0
  mv s7, s0
  mv a4, s0
  .balign 4
.Lxpqc_hqc_5_product_2:  // 74 instructions, 2 stall cycles in the model (dual issue)
  ld a3, 168(a5)
  ld t1, 1976(a5)
  ld ra, -1640(a5)
  ld s11, 0(t3)
  xor s8, s7, a3
  ld s4, 176(a5)
  xor s5, s10, t1
  ld s9, 1984(a5)
  xor s1, s1, a3
  ld s7, -1632(a5)
  xor s2, s5, s11
  xor s8, s8, ra
  xor s0, s0, t1
  xor s10, s1, s2
  xor s1, s0, s8
  xor s2, s2, s4
  xor s8, s8, s9
  xor t2, t2, a3
  xor s0, a0, ra
  xor s5, t6, t1
  xor a4, a4, s11
  xor a2, a2, t1
  xor a0, a6, ra
  xor a6, s0, s10
  xor t6, s10, s7
  xor a1, a1, a3
  xor s10, ra, a3
  xor s0, s10, t1
  ld s10, 8(t3)
  xor t1, s6, s11
  xor s6, a4, s1
  xor a4, s0, s11
  xor a3, t2, s7
  xor t2, s1, s10
  xor s5, s5, s10
  sd ra, -1688(t4)
  xor a2, a2, s4
  sd a4, 1976(t4)
  xor s0, s11, s9
  xor s1, s0, s10
  sd a0, -1688(t5)
  xor a4, ra, s4
  xor a0, s2, s1
  xor s0, a4, s7
  xor s2, t6, a0
  xor a4, s8, s0
  sd a6, 1976(t5)
  xor a6, s7, s4
  xor s8, t2, a4
  xor t2, a6, s9
  sd t1, -1688(a7)
  xor a6, t2, s10
  sd s6, 1976(a7)
  sd s11, 0(t0)
  xor t2, s11, s9
  xor t6, ra, s4
  xor s6, a1, s9
  sd s7, -1680(t4)
  addi a5, a5, 16
  sd a6, 1984(t4)
  addi t3, t3, 16
  sd a3, -1680(t5)
  addi t4, t4, 16
  sd s2, 1984(t5)
  addi t5, t5, 16
  sd s5, -1680(a7)
  sd s8, 1984(a7)
  addi a7, a7, 16
  sd s10, 8(t0)
  addi t0, t0, 16
  mv a6, a2
  mv a2, s10
  mv a1, s7
  bne a5, s3, .Lxpqc_hqc_5_product_2
  ld s5, 1976(a5)
  ld a3, -1640(a5)
  ld s8, 168(a5)
  ld s9, 0(t3)
  xor s3, s10, s5
  ld t3, -1632(a5)
  xor a2, a2, s5
  ld s4, 176(a5)
  xor ra, s7, s8
  ld s11, 1984(a5)
  xor s7, s3, s9
  xor s3, s1, s8
  xor s10, ra, a3
  xor t1, s3, s7
  xor s1, s7, s4
  xor s2, s0, s5
  xor s3, t2, s8
  xor s7, a0, a3
  xor t2, a1, s8
  xor s8, s8, a3
  xor s2, s2, s10
  xor s10, s10, s11
  xor s0, a4, s9
  xor ra, s8, s5
  xor a2, a2, s4
  xor a6, a6, a3
  xor s8, s7, t1
  xor a0, t1, t3
  xor t1, t6, s5
  ld a4, 184(a5)
  xor s7, s6, s9
  xor s5, s0, s2
  xor ra, ra, s9
  xor t6, s3, t3
  xor s6, t2, s11
  sd a3, -1688(t4)
  sd ra, 1976(t4)
  xor s0, s9, s11
  xor s1, s1, s0
  xor t2, s0, a4
  xor s3, a0, s1
  sd a6, -1688(t5)
  ld a0, -1624(a5)
  sd s8, 1976(t5)
  xor s0, a3, s4
  xor ra, s0, t3
  xor a6, a3, s4
  xor a3, s10, ra
  xor s4, s4, t3
  xor s0, s1, a0
  xor a1, s2, a3
  xor s4, s4, s11
  xor s2, s9, s11
  xor s11, s2, a4
  xor s1, a2, a0
  sd s7, -1688(a7)
  xor s7, t3, a4
  xor s2, s7, a0
  sd s5, 1976(a7)
  ld s10, 192(a5)
  sd s9, 0(t0)
  xor s9, t3, a4
  xor s5, a0, a4
  sd t3, -1680(t4)
  ld a4, 1992(a5)
  sd s4, 1984(t4)
  xor s4, a0, s10
  sd t6, -1680(t5)
  xor s7, a0, s10
  xor t3, t2, a4
  xor t6, ra, a4
  xor a2, t6, s2
  xor s0, s0, t3
  xor t2, a6, a4
  xor a6, a3, a2
  xor ra, s5, a4
  sd s3, 1984(t5)
  ld t6, -1616(a5)
  ld a5, 2000(a5)
  sd t1, -1680(a7)
  xor s5, a4, s10
  xor s3, s4, t6
  xor t3, t3, t6
  xor s4, s2, a5
  xor s5, s5, a5
  xor s2, s4, s3
  xor s3, s3, t6
  xor s4, a4, s10
  xor a3, t6, s10
  xor s11, s11, t6
  xor a4, t3, s5
  xor s9, s9, a5
  xor t3, a2, s2
  xor s10, a3, a5
  xor s5, s5, a5
  xor t1, s2, s3
  xor s8, s3, t6
  sd a1, 1984(a7)
  li s3, 3664
  sd zero, 8(t0)
  sd a0, -1672(t4)
  li a2, 5496
  sd ra, 1992(t4)
  li a3, 29312
  sd s1, -1672(t5)
  ld s1, 8(sp)
  sd s0, 1992(t5)
  mv a0, s1
  sd s6, -1672(a7)
  sd a6, 1992(a7)
  add a1, s1, s3
  sd zero, 16(t0)
  add a2, a2, s1
  sd t6, -1664(t4)
  add a3, a3, s1
  sd s10, 2000(t4)
  sd s11, -1664(t5)
  sd a4, 2000(t5)
  sd t2, -1664(a7)
  sd t3, 2000(a7)
  sd zero, 24(t0)
  sd zero, -1656(t4)
  sd zero, 2008(t4)
  sd s4, -1656(t5)
  sd s5, 2008(t5)
  sd s9, -1656(a7)
  sd t1, 2008(a7)
  sd zero, 32(t0)
  sd zero, -1648(t4)
  sd zero, 2016(t4)
  sd a5, -1648(t5)
  sd a5, 2016(t5)
  sd s7, -1648(a7)
  sd s8, 2016(a7)
  sd zero, 40(t0)
  sd zero, -1640(t4)
  sd zero, 2024(t4)
  sd zero, -1640(t5)
  sd zero, 2024(t5)
  sd t6, -1640(a7)
  sd t6, 2024(a7)
  sd zero, 48(t0)
  call xpqc_hqc_product_14_28_78_229
  li t6, 3664
  ld a4, 8(sp)
  li a5, 7328
  li s2, 9160
  li s3, 29312
  add a0, a4, t6
  add a1, a4, a5
  add a2, a4, s2
  add a3, a4, s3
  call xpqc_hqc_product_14_28_78_229
  li s3, 7328
  ld t2, 8(sp)
  li s4, 10992
  li a5, 12824
  li t3, 29312
  add a0, t2, s3
  add a1, t2, s4
  add a2, t2, a5
  add a3, t2, t3
  call xpqc_hqc_product_14_28_78_229
  li a4, 10992
  ld a5, 8(sp)
  li t2, 14656
  li a3, 16488
  li s3, 29312
  add a0, a5, a4
  add a1, a5, t2
  add a2, a5, a3
  add a3, a5, s3
  call xpqc_hqc_product_14_28_78_229
  li a5, 14656
  ld a4, 8(sp)
  li s10, 18320
  li s3, 20152
  li s9, 29312
  add a0, a4, a5
  add a1, a4, s10
  add a2, a4, s3
  add a3, a4, s9
  call xpqc_hqc_product_14_28_78_229
  li a3, 18320
  ld a6, 8(sp)
  li a4, 21984
  li s3, 23816
  li a5, 29312
  add a0, a6, a3
  add a1, a6, a4
  add a2, a6, s3
  add a3, a6, a5
  call xpqc_hqc_product_14_28_78_229
  li a5, 21984
  ld t0, 8(sp)
  li a2, 25648
  li a3, 27480
  li s4, 29312
  add a0, t0, a5
  add a1, t0, a2
  add a2, t0, a3
  add a3, t0, s4
  call xpqc_hqc_product_14_28_78_229
  ld t1, 8(sp)
  li t4, 8992
  li s2, 16320
  li t2, 21976
  li a0, 0
  li s3, 3616
  addi a4, t1, 1648
  add a3, t1, t4
  add a5, t1, s2
  add a2, t1, t2
  ld s7, 2000(a3)
  add t5, a4, s3
  ld s10, 2000(a5)
  ld s4, -1648(a4)
  ld a6, -1664(a3)
  xor s2, s7, s10
  ld s3, 2008(a3)
  ld s1, -1664(a5)
  ld s10, 2008(a5)
  ld s9, 8(a2)
  xor s3, s3, s2
  xor a7, a6, s1
  xor t1, s3, s10
  xor a1, s4, s9
  xor t4, s2, t1
  xor t2, a7, a1
  xor t2, t2, s2
  mv t0, a0
  mv s1, a0
  mv s0, a1
  mv a6, a0
  mv t3, a0
  .balign 4
.Lxpqc_hqc_5_product_3:  // 105 instructions, 8 stall cycles in the model (dual issue)
  ld s4, -1640(a4)
  xor ra, a0, s1
  ld s10, -1656(a3)
  xor t1, t1, s0
  ld s8, 16(a2)
  xor s0, t4, t3
  ld s9, -1656(a5)
  xor t3, a1, t0
  ld t6, 2016(a3)
  xor s3, a6, s10
  ld s5, 2016(a4)
  xor s1, s4, s8
  ld t0, 2016(a5)
  xor t4, ra, s1
  xor s10, s3, s9
  xor s7, t1, t6
  xor s8, s10, t4
  xor ra, s5, a1
  xor s7, s7, t0
  xor s11, s0, s8
  xor s3, s0, s7
  xor s4, ra, s11
  xor s4, s4, s3
  xor t4, t4, s7
  sd s4, 2016(a4)
  xor s0, s3, t2
  sd s11, -1664(a5)
  xor t2, s1, a0
  sd s3, 2000(a5)
  ld s7, -1632(a4)
  ld a0, -1648(a3)
  ld s2, 24(a2)
  ld ra, -1648(a5)
  ld s3, 2024(a3)
  xor a6, a7, a0
  ld a0, 2024(a4)
  xor t0, s7, s2
  ld s4, 2024(a5)
  xor a7, t3, t0
  xor ra, ra, a6
  xor s9, t4, s3
  xor t6, ra, a7
  xor s8, a0, s1
  xor s9, s9, s4
  xor s4, s0, t6
  xor s7, s0, s9
  xor t6, s8, s4
  xor t3, t6, s7
  xor a7, a7, s9
  sd t3, 2024(a4)
  xor s9, s7, s11
  sd s4, -1656(a5)
  xor s0, t0, a1
  sd s7, 2008(a5)
  ld s7, -1624(a4)
  ld s6, -1640(a3)
  ld s3, 32(a2)
  ld s11, -1640(a5)
  ld t3, 2032(a3)
  xor t6, s10, s6
  ld s10, 2032(a4)
  xor a0, s7, s3
  ld a1, 2032(a5)
  xor t4, t2, a0
  xor a6, t6, s11
  xor s8, a7, t3
  xor t1, a6, t4
  xor s11, s10, t0
  xor s3, s8, a1
  xor t3, s9, t1
  xor s9, s9, s3
  xor s7, s11, t3
  xor s6, s7, s9
  xor s3, s3, t4
  sd s6, 2032(a4)
  xor t6, s9, s4
  sd t3, -1648(a5)
  sd s9, 2016(a5)
  ld s10, -1616(a4)
  ld s9, -1632(a3)
  ld t1, 40(a2)
  addi a2, a2, 32
  ld s4, -1632(a5)
  ld t2, 2040(a3)
  xor s7, ra, s9
  ld ra, 2040(a4)
  xor a1, s10, t1
  ld s9, 2040(a5)
  xor s0, s0, a1
  xor a7, s7, s4
  xor s4, s3, t2
  xor s3, a7, s0
  xor s2, ra, a0
  xor t1, s4, s9
  xor t2, t6, s3
  xor t4, t6, t1
  xor s4, s2, t2
  xor s9, s4, t4
  addi a3, a3, 32
  sd s9, 2040(a4)
  addi a4, a4, 32
  sd t2, -1640(a5)
  sd t4, 2024(a5)
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_5_product_3
  ld t6, 8(sp)
  li s3, 16352
  li t2, 21984
  li a1, 9024
  add a3, t6, s3
  add a2, t6, t2
  ld s3, 0(a2)
  addi a4, t6, 1696
  ld s4, -1696(a3)
  add a5, t6, a1
  ld s7, 1968(a3)
  ld s11, -1688(a3)
  ld a0, 1968(a5)
  xor t2, s4, s3
  ld t5, -1696(a4)
  xor a7, s7, t2
  ld t0, 1968(a4)
  xor s8, s3, s11
  ld a6, 8(a2)
  xor s5, s3, s11
  ld ra, 1976(a3)
  xor t1, a0, t5
  ld s1, 1976(a4)
  xor s11, t0, a7
  ld t4, 1976(a5)
  xor t6, s8, a6
  ld t3, -1688(a4)
  xor a0, t2, ra
  xor s10, t1, s11
  ld t2, -1696(a5)
  xor a0, a0, t6
  xor s3, a7, s1
  xor s9, s3, a0
  xor s8, s10, t4
  xor t4, s8, t3
  xor a7, t5, t2
  xor t1, s11, s9
  sd t0, 16(sp)
  xor s2, t4, t1
  li t0, 0
  xor s0, s4, ra
  li s4, 3584
  xor s3, s7, s1
  xor t2, s10, a7
  xor t4, s10, s2
  sd t0, 24(sp)
  add s7, a4, s4
  mv s6, t0
  mv t5, t1
  mv a1, t0
  mv s1, a6
  .balign 4
.Lxpqc_hqc_5_product_4:  // 130 instructions, 0 stall cycles in the model (dual issue)
  ld s10, -1680(a3)
  xor s4, s11, s2
  ld s8, 16(a2)
  xor s2, t3, s6
  ld s6, 1984(a3)
  xor t1, s2, t0
  ld t3, 1984(a4)
  xor s11, a6, s10
  ld ra, 1984(a5)
  xor t0, s11, s8
  ld s2, -1680(a4)
  xor a6, t6, s6
  ld t6, -1688(a5)
  xor s11, a6, t0
  xor a0, a0, t3
  xor ra, ra, s4
  xor a0, a0, s11
  xor ra, ra, s2
  xor a6, s9, a0
  xor t1, t1, t6
  xor s9, ra, a6
  xor s4, t4, a1
  xor t4, s4, t1
  xor a1, s4, s9
  sd t4, -1696(a5)
  xor s4, t5, s9
  sd a1, 1968(a5)
  xor a1, a1, t2
  ld ra, -1672(a3)
  xor s10, s10, s1
  ld t6, 24(a2)
  xor t2, s5, s6
  ld s1, 1992(a3)
  xor s6, s0, t3
  ld s0, 1992(a4)
  xor t5, s8, ra
  ld s5, 1992(a5)
  xor s9, t5, t6
  ld t3, 24(sp)
  xor t5, t0, s1
  ld t0, -1672(a4)
  xor t5, t5, s9
  xor s11, s11, s0
  xor s4, s4, s5
  ld s5, -1680(a5)
  xor s11, s11, t5
  xor t3, t3, s2
  xor s2, a0, s11
  xor a0, t3, a7
  xor t3, s4, t0
  xor a7, a0, s5
  xor t3, t3, s2
  xor s5, a1, a7
  xor s4, a1, t3
  sd s5, -1688(a5)
  xor a1, a6, t3
  sd s4, 1976(a5)
  xor a6, s4, t4
  ld s4, -1664(a3)
  xor ra, ra, s8
  ld s8, 32(a2)
  xor t3, s10, s1
  ld s10, 2000(a3)
  xor s1, t2, s0
  ld s0, 2000(a4)
  xor a0, t6, s4
  ld t2, 2000(a5)
  xor a0, a0, s8
  ld t4, 16(sp)
  xor s9, s9, s10
  xor s9, s9, a0
  xor t5, t5, s0
  xor t5, t5, s9
  xor a1, a1, t2
  ld t2, -1664(a4)
  xor t4, t4, t0
  ld t0, -1672(a5)
  xor s11, s11, t5
  xor t4, t4, t1
  sd s3, 32(sp)
  xor a1, a1, t2
  ld t1, 2008(a5)
  xor t0, t0, t4
  xor s3, a1, s11
  xor a1, a6, t0
  xor t4, a6, s3
  sd a1, -1680(a5)
  xor s3, s3, s2
  sd t4, 1984(a5)
  xor s2, s3, t1
  ld t1, -1656(a3)
  xor s5, s5, t4
  ld a6, 40(a2)
  xor s4, s4, t6
  ld s3, 2008(a3)
  xor ra, ra, s10
  ld s10, 2008(a4)
  xor t6, s8, t1
  ld t4, 32(sp)
  xor t6, t6, a6
  xor a0, a0, s3
  xor s0, s0, t3
  ld t3, -1656(a4)
  xor a0, a0, t6
  xor s9, s9, s10
  xor t4, t4, t2
  ld t2, -1664(a5)
  xor s9, s9, a0
  xor t5, t5, s9
  xor t4, t4, a7
  xor s2, s2, t3
  sd s7, 40(sp)
  xor a7, t4, t2
  xor s2, s2, t5
  xor t2, s5, a7
  xor t4, s5, s2
  sd s1, 24(sp)
  xor s5, s8, t1
  sd s0, 16(sp)
  xor s0, s4, s3
  xor s3, ra, s10
  sd t2, -1672(a5)
  sd t4, 1992(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv s1, a6
  bne a4, s7, .Lxpqc_hqc_5_product_4
  ld s10, -1688(a5)
  xor s7, t3, s6
  ld s4, 1984(a5)
  xor s5, s7, t0
  ld s6, -1680(a4)
  xor t1, s11, s2
  ld s11, 16(a2)
  xor t3, s5, s10
  ld ra, -1680(a3)
  xor s10, t1, s4
  ld s0, 1984(a3)
  xor s2, s10, s6
  ld s4, 1984(a4)
  xor s10, t4, a1
  xor ra, ra, a6
  xor a1, s10, t3
  xor s7, ra, s11
  xor s1, t6, s0
  xor t1, s1, s7
  xor a0, a0, s4
  xor s0, a0, t1
  sd a1, -1696(a5)
  xor s9, s9, s0
  ld a0, -1680(a5)
  xor t4, s2, s9
  ld t0, 1992(a5)
  xor s8, s10, t4
  ld t6, 24(sp)
  sd s8, 1968(a5)
  xor ra, t5, t4
  ld s4, -1672(a4)
  xor s5, ra, t0
  ld a6, 24(a2)
  xor t4, s6, t6
  ld t0, -1672(a3)
  xor s10, t4, a7
  ld a2, 1992(a3)
  xor s2, s10, a0
  ld t4, 1992(a4)
  xor s10, s5, s4
  xor ra, s11, t0
  xor s11, s8, t2
  xor a0, ra, a6
  xor s8, s7, a2
  xor t6, s8, a0
  xor s6, t1, t4
  xor s8, s6, t6
  xor ra, s11, s2
  xor a2, s0, s8
  sd ra, -1688(a5)
  xor t4, s10, a2
  ld a4, -1672(a5)
  xor s5, s11, t4
  ld s10, 2000(a5)
  sd s5, 1976(a5)
  xor s7, a0, a6
  xor t5, t6, s7
  ld s6, 16(sp)
  xor a3, s8, t5
  xor t0, s9, t4
  xor a0, t0, s10
  xor s10, s5, a1
  xor s4, s4, s6
  xor a1, a0, a3
  xor t2, s4, t3
  xor s0, s10, a1
  xor s1, t2, a4
  sd s0, 1984(a5)
  xor a0, s10, s1
  ld t4, -1664(a5)
  sd a0, -1680(a5)
  xor a3, s7, a6
  ld s11, 2008(a5)
  xor a7, t5, a3
  xor s3, s3, s2
  xor t3, a2, a1
  xor a0, s3, t4
  xor s7, s0, ra
  xor s3, t3, s11
  xor t0, s7, a0
  xor s10, s3, a7
  sd t0, -1672(a5)
  xor a4, s7, s10
  ld s10, 8(sp)
  sd a4, 1992(a5)
  li a6, 7104
  li a3, 12624
  li s11, 18096
  addi a5, s10, 1632
  add a4, s10, a6
  add a3, a3, s10
  add a2, s10, s11
  li a1, 21984
  ld t3, 0(sp)
  add a6, s10, a1
  li s4, 7008
  li t2, 10848
  addi t0, a5, 1760
  addi a1, t3, 1584
  add a0, t3, s4
  add a7, t3, t2
  .balign 4
.Lxpqc_hqc_5_product_5:  // 73 instructions, 9 stall cycles in the model (dual issue)
  ld t4, 224(a4)
  ld s8, 2032(a3)
  ld s2, 232(a4)
  ld s0, 2040(a3)
  ld t5, -1632(a3)
  xor s3, s8, t4
  ld ra, -1632(a2)
  ld s7, 224(a2)
  xor s9, s0, s2
  ld s6, 2032(a2)
  ld s10, 0(a6)
  ld t1, -1624(a3)
  xor s5, s7, t5
  ld t2, -1624(a2)
  xor s7, s3, s6
  ld s11, 232(a2)
  xor s6, s10, ra
  ld s4, 2040(a2)
  ld t6, 176(a5)
  ld s3, 2032(a5)
  xor ra, s11, t1
  ld s10, -1632(a4)
  xor s8, s9, s4
  ld s9, 8(a6)
  xor s11, t4, t6
  ld s0, 2032(a4)
  addi a2, a2, 16
  ld t3, 176(a3)
  xor s5, s5, s10
  ld t4, 184(a5)
  xor s10, s9, t2
  ld s9, 2040(a5)
  xor t6, t5, s0
  ld s4, -1624(a4)
  xor t5, s3, t3
  ld t2, -1632(a5)
  xor s3, s7, t3
  ld s1, 2040(a4)
  xor s0, s0, s6
  ld s6, 184(a3)
  xor t4, t4, s2
  ld s2, 1808(a6)
  xor s7, ra, s4
  ld s4, -1624(a5)
  xor t3, t1, s1
  ld ra, 1816(a6)
  xor t1, s9, s6
  xor s6, s6, s8
  xor s8, s10, s1
  sd t2, -1584(a1)
  addi a5, a5, 16
  sd s11, 224(a1)
  addi a4, a4, 16
  sd t6, 2032(a1)
  addi a3, a3, 16
  sd t5, -1584(a0)
  addi a6, a6, 16
  sd s5, 224(a0)
  sd s3, 2032(a0)
  sd s0, 0(a7)
  sd s2, 1808(a7)
  sd s4, -1576(a1)
  sd t4, 232(a1)
  sd t3, 2040(a1)
  addi a1, a1, 16
  sd t1, -1576(a0)
  sd s7, 232(a0)
  sd s6, 2040(a0)
  addi a0, a0, 16
  sd s8, 8(a7)
  sd ra, 1816(a7)
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_5
  addi t0, a5, 48
  .balign 4
.Lxpqc_hqc_5_product_6:  // 69 instructions, 8 stall cycles in the model (dual issue)
  ld t4, 224(a4)
  ld s10, 2032(a3)
  ld t6, -1632(a3)
  ld s2, -1632(a2)
  ld t5, 224(a2)
  xor s4, s10, t4
  ld ra, 232(a4)
  ld s10, 2032(a2)
  ld s0, 0(a6)
  xor t1, t5, t6
  ld s5, 176(a5)
  ld s3, 2032(a5)
  xor t5, s4, s10
  ld s6, 2040(a3)
  xor t3, s0, s2
  ld s7, -1624(a3)
  xor s2, t4, s5
  ld s1, -1624(a2)
  ld s10, -1632(a4)
  xor s0, s6, ra
  ld s11, 2032(a4)
  ld t2, 176(a3)
  ld s4, -1632(a5)
  xor s10, s10, t1
  ld s9, 232(a2)
  xor s8, t6, s11
  xor s6, s3, t2
  xor s5, t5, t2
  ld t1, 2040(a2)
  xor t4, t3, s11
  ld t6, 8(a6)
  xor t5, s9, s7
  sd s4, -1584(a1)
  addi a2, a2, 16
  ld s11, 184(a5)
  xor t1, t1, s0
  ld s4, 2040(a5)
  xor t6, t6, s1
  ld t3, -1624(a4)
  addi a6, a6, 16
  xor s11, s11, ra
  ld s0, 2040(a4)
  sd s2, 224(a1)
  addi a4, a4, 16
  ld s3, 184(a3)
  xor s2, t5, t3
  ld s1, -1624(a5)
  xor t5, s7, s0
  xor t3, t6, s0
  sd s8, 2032(a1)
  xor ra, s4, s3
  xor s4, t1, s3
  sd s6, -1584(a0)
  addi a5, a5, 16
  sd s10, 224(a0)
  addi a3, a3, 16
  sd s5, 2032(a0)
  sd t4, 0(a7)
  sd s1, -1576(a1)
  sd s11, 232(a1)
  sd t5, 2040(a1)
  addi a1, a1, 16
  sd ra, -1576(a0)
  sd s2, 232(a0)
  sd s4, 2040(a0)
  addi a0, a0, 16
  sd t3, 8(a7)
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
xpqc_end_function xpqc_hqc_5_product
#endif
