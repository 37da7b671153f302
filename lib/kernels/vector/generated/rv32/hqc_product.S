// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#ifdef __riscv_zbc
#include "bitmanip/generated/rv32/hqc_product.S"
#else
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_hqc_product_26
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  .cfi_offset s5, -12
  vsetvli a6, zero, e8, m1, ta, ma
  li t3, 128
  sltiu a7, a6, 32
  sltiu t0, a6, 64
  add a7, a7, t0
  sltiu a6, a6, 128
  add a7, a7, a6
  addi t1, a3, 8
  ori t2, a7, 192
  addi t4, t1, 128
  vsetvl zero, t3, t2
  vmv.v.i v8, 0
  li t5, 104
  sw zero, -8(t1)
  sw zero, -4(t1)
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
.Lxpqc_hqc_product_26_1:  // 13 instructions, 43 stall cycles in the model (dual issue)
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
  bne a6, t0, .Lxpqc_hqc_product_26_1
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
.Lxpqc_hqc_product_26_2:  // 53 instructions, 117 stall cycles in the model (dual issue)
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
  bne a6, a3, .Lxpqc_hqc_product_26_2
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
.Lxpqc_hqc_product_26_3:  // 53 instructions, 117 stall cycles in the model (dual issue)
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
  bne a2, a6, .Lxpqc_hqc_product_26_3
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_26

// 52 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_26_52
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s2, 4(sp)
  sw s3, 8(sp)
  sw s4, 12(sp)
  sw s5, 16(sp)
  .cfi_offset ra, -32
  .cfi_offset s2, -28
  .cfi_offset s3, -24
  .cfi_offset s4, -20
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a5, s3
  mv a4, s4
  addi a6, s5, 208
  addi a7, a5, 96
  .balign 4
.Lxpqc_hqc_product_26_52_1:  // 68 instructions, 15 stall cycles in the model (dual issue)
  lw a3, 0(a5)
  lw a2, 104(a5)
  lw a1, 0(a4)
  lw a0, 104(a4)
  lw t0, 4(a5)
  xor a3, a3, a2
  lw a2, 108(a5)
  lw t1, 4(a4)
  xor a1, a1, a0
  lw a0, 108(a4)
  lw t2, 8(a5)
  xor t0, t0, a2
  lw a2, 112(a5)
  xor t1, t1, a0
  lw a0, 8(a4)
  sw a3, 0(a6)
  lw a3, 112(a4)
  xor t2, t2, a2
  lw a2, 12(a5)
  sw a1, 104(a6)
  lw a1, 116(a5)
  xor a0, a0, a3
  lw a3, 12(a4)
  sw t0, 4(a6)
  lw t0, 116(a4)
  xor a2, a2, a1
  lw a1, 16(a5)
  sw t1, 108(a6)
  lw t1, 120(a5)
  xor a3, a3, t0
  lw t0, 16(a4)
  sw t2, 8(a6)
  lw t2, 120(a4)
  xor a1, a1, t1
  lw t1, 20(a5)
  sw a0, 112(a6)
  lw a0, 124(a5)
  xor t0, t0, t2
  lw t2, 20(a4)
  sw a2, 12(a6)
  lw a2, 124(a4)
  xor t1, t1, a0
  lw a0, 24(a5)
  sw a3, 116(a6)
  lw a3, 128(a5)
  xor t2, t2, a2
  lw a2, 24(a4)
  sw a1, 16(a6)
  lw a1, 128(a4)
  xor a0, a0, a3
  lw a3, 28(a5)
  sw t0, 120(a6)
  lw t0, 132(a5)
  xor a2, a2, a1
  lw a1, 28(a4)
  addi a5, a5, 32
  sw t1, 20(a6)
  lw t1, 132(a4)
  xor a3, a3, t0
  sw t2, 124(a6)
  addi a4, a4, 32
  sw a0, 24(a6)
  xor a1, a1, t1
  sw a2, 128(a6)
  sw a3, 28(a6)
  sw a1, 132(a6)
  addi a6, a6, 32
  bne a5, a7, .Lxpqc_hqc_product_26_52_1
  lw a7, 0(a5)
  mv a0, s5
  addi a1, s5, 208
  lw t0, 104(a5)
  addi a2, s5, 312
  lw t1, 0(a4)
  addi a3, s5, 416
  lw t2, 104(a4)
  xor a7, a7, t0
  lw t0, 4(a5)
  lw a5, 108(a5)
  xor t1, t1, t2
  lw t2, 4(a4)
  lw a4, 108(a4)
  xor t0, t0, a5
  sw a7, 0(a6)
  sw t1, 104(a6)
  xor t2, t2, a4
  sw t0, 4(a6)
  sw t2, 108(a6)
  call xpqc_hqc_product_26
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 416
  call xpqc_hqc_product_26
  addi a0, s2, 208
  addi a1, s3, 104
  addi a2, s4, 104
  addi a3, s5, 416
  call xpqc_hqc_product_26
  addi a6, s2, 96
  .balign 4
.Lxpqc_hqc_product_26_52_2:  // 107 instructions, 12 stall cycles in the model (dual issue)
  lw a5, 0(s2)
  lw a4, 104(s2)
  lw a3, 208(s2)
  lw a2, 312(s2)
  lw a1, 0(s5)
  lw a0, 104(s5)
  xor a4, a4, a3
  lw a3, 4(s2)
  lw a7, 108(s2)
  xor a5, a5, a1
  lw a1, 212(s2)
  xor a2, a2, a0
  lw a0, 316(s2)
  xor a5, a5, a4
  lw t0, 4(s5)
  xor a2, a2, a4
  lw a4, 108(s5)
  xor a1, a1, a7
  lw a7, 8(s2)
  lw t1, 112(s2)
  xor a3, a3, t0
  lw t0, 216(s2)
  xor a0, a0, a4
  lw a4, 320(s2)
  xor a3, a3, a1
  lw t2, 8(s5)
  xor a0, a0, a1
  lw a1, 112(s5)
  xor t1, t1, t0
  lw t0, 12(s2)
  lw t3, 116(s2)
  xor a7, a7, t2
  lw t2, 220(s2)
  xor a4, a4, a1
  lw a1, 324(s2)
  xor a7, a7, t1
  lw t4, 12(s5)
  xor a4, a4, t1
  lw t1, 116(s5)
  xor t3, t3, t2
  lw t2, 16(s2)
  lw t5, 120(s2)
  xor t0, t0, t4
  lw t4, 224(s2)
  xor a1, a1, t1
  lw t1, 328(s2)
  xor t0, t0, t3
  lw t6, 16(s5)
  xor a1, a1, t3
  lw t3, 120(s5)
  xor t5, t5, t4
  lw t4, 20(s2)
  lw s3, 124(s2)
  xor t2, t2, t6
  lw t6, 228(s2)
  xor t1, t1, t3
  lw t3, 332(s2)
  xor t2, t2, t5
  xor t1, t1, t5
  lw t5, 20(s5)
  xor s3, s3, t6
  lw t6, 124(s5)
  sw a5, 104(s2)
  lw a5, 24(s2)
  xor t4, t4, t5
  lw t5, 128(s2)
  xor t3, t3, t6
  lw t6, 232(s2)
  xor t4, t4, s3
  xor t3, t3, s3
  lw s3, 336(s2)
  sw a2, 208(s2)
  lw a2, 24(s5)
  xor t5, t5, t6
  lw t6, 128(s5)
  sw a3, 108(s2)
  lw a3, 28(s2)
  xor a5, a5, a2
  lw a2, 132(s2)
  xor s3, s3, t6
  lw t6, 236(s2)
  xor a5, a5, t5
  xor s3, s3, t5
  lw t5, 340(s2)
  sw a0, 212(s2)
  lw a0, 28(s5)
  xor a2, a2, t6
  lw t6, 132(s5)
  addi s5, s5, 32
  sw a7, 112(s2)
  xor a3, a3, a0
  sw a4, 216(s2)
  xor t5, t5, t6
  xor a3, a3, a2
  xor t5, t5, a2
  sw t0, 116(s2)
  sw a1, 220(s2)
  sw t2, 120(s2)
  sw t1, 224(s2)
  sw t4, 124(s2)
  sw t3, 228(s2)
  sw a5, 128(s2)
  sw s3, 232(s2)
  sw a3, 132(s2)
  sw t5, 236(s2)
  addi s2, s2, 32
  bne s2, a6, .Lxpqc_hqc_product_26_52_2
  lw a5, 0(s2)
  lw a4, 104(s2)
  lw a3, 208(s2)
  lw a2, 312(s2)
  lw a1, 0(s5)
  lw a0, 104(s5)
  xor a4, a4, a3
  lw a3, 4(s2)
  lw a6, 108(s2)
  xor a5, a5, a1
  lw a1, 212(s2)
  xor a2, a2, a0
  lw a0, 316(s2)
  xor a5, a5, a4
  lw a7, 4(s5)
  xor a2, a2, a4
  lw a4, 108(s5)
  xor a1, a1, a6
  sw a5, 104(s2)
  xor a3, a3, a7
  sw a2, 208(s2)
  xor a0, a0, a4
  xor a3, a3, a1
  xor a0, a0, a1
  sw a3, 108(s2)
  sw a0, 212(s2)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s2, 4(sp)
  lw s3, 8(sp)
  lw s4, 12(sp)
  lw s5, 16(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_26_52

// 142 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_26_52_142
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  .cfi_offset ra, -48
  .cfi_offset s0, -44
  .cfi_offset s1, -40
  .cfi_offset s2, -36
  .cfi_offset s3, -32
  .cfi_offset s4, -28
  .cfi_offset s5, -24
  .cfi_offset s6, -20
  .cfi_offset s7, -16
  .cfi_offset s8, -12
  mv s2, a0
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 416
  li a6, 0
  addi t1, a4, 184
  mv t2, a6
  mv a1, a6
  mv t3, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_26_52_142_1:  // 57 instructions, 6 stall cycles in the model (dual issue)
  lw s5, 192(a3)
  xor t6, a1, t0
  lw t4, 388(a4)
  xor t5, t2, a6
  lw t2, 196(a4)
  lw a2, 4(a3)
  xor a1, s5, a7
  lw a0, 192(a4)
  lw s4, 4(a4)
  xor s6, t2, t4
  lw t0, 384(a3)
  xor s0, a1, a2
  lw a6, 384(a4)
  xor a1, a0, t3
  lw a7, 388(a3)
  xor t3, a1, s4
  lw s7, 0(a4)
  xor s1, s6, t3
  lw s8, 0(a3)
  addi a4, a4, 8
  lw a1, 196(a3)
  xor a0, a0, a6
  sw s7, 0(a5)
  xor s6, s6, s4
  xor t6, t6, s8
  sw s1, 1252(a5)
  xor s1, s7, a0
  xor t5, t5, s7
  sw t5, 832(a5)
  xor s5, s5, t0
  xor s7, s5, t6
  sw s0, 1044(a5)
  xor s5, s5, s8
  sw s7, 1456(a5)
  sw s5, 624(a5)
  xor s5, a1, a7
  xor s7, a2, s5
  sw a7, 1876(a5)
  addi a3, a3, 8
  sw s8, 208(a5)
  sw a6, 1664(a5)
  xor s8, a0, t5
  sw s1, 416(a5)
  xor s0, s0, s5
  sw s0, 1460(a5)
  sw t4, 1668(a5)
  sw s8, 1248(a5)
  sw s4, 4(a5)
  sw t0, 1872(a5)
  sw t6, 1040(a5)
  sw a2, 212(a5)
  sw s7, 628(a5)
  sw s6, 420(a5)
  sw t3, 836(a5)
  addi a5, a5, 8
  mv t3, t4
  bne a4, t1, .Lxpqc_hqc_product_26_52_142_1
  lw s0, 0(a4)
  xor a2, t2, a6
  lw s1, 192(a4)
  xor a1, a1, t0
  lw t6, 0(a3)
  lw a6, 192(a3)
  xor t2, a2, s0
  xor t0, s0, s1
  xor a2, s1, t2
  xor a1, a1, t6
  sw s0, 0(a5)
  xor s0, t6, a6
  xor t1, a6, a1
  sw t0, 416(a5)
  xor s1, s1, t3
  sw t2, 832(a5)
  xor t5, a6, a7
  sw a2, 1248(a5)
  li t4, 0
  sw zero, 1664(a5)
  addi t0, a4, 16
  sw t6, 208(a5)
  sw s0, 624(a5)
  sw a1, 1040(a5)
  sw t1, 1456(a5)
  sw zero, 1872(a5)
  lw a2, 4(a4)
  lw a1, 196(a4)
  lw s0, 4(a3)
  lw a0, 196(a3)
  xor a6, s1, a2
  xor t2, a2, a1
  xor s5, a1, a6
  xor s1, t5, s0
  sw a2, 4(a5)
  xor a2, s0, a0
  xor t1, a0, s1
  sw t2, 420(a5)
  sw a6, 836(a5)
  sw s5, 1252(a5)
  sw zero, 1668(a5)
  sw s0, 212(a5)
  sw a2, 628(a5)
  sw s1, 1044(a5)
  sw t1, 1460(a5)
  sw zero, 1876(a5)
  mv a6, t4
  mv a7, t4
  mv a2, t4
  .balign 4
.Lxpqc_hqc_product_26_52_142_2:  // 31 instructions, 8 stall cycles in the model (dual issue)
  sw zero, 424(a5)
  xor s0, a0, a2
  sw a7, 1468(a5)
  li a2, 0
  sw zero, 220(a5)
  xor a1, a1, a6
  sw a1, 840(a5)
  addi a4, a4, 8
  sw zero, 1672(a5)
  sw zero, 428(a5)
  sw zero, 632(a5)
  sw zero, 1880(a5)
  sw t4, 844(a5)
  sw zero, 8(a5)
  sw s0, 1048(a5)
  sw zero, 1676(a5)
  sw a1, 1256(a5)
  sw zero, 12(a5)
  sw a7, 1052(a5)
  sw zero, 216(a5)
  sw zero, 636(a5)
  sw zero, 1884(a5)
  sw s0, 1464(a5)
  sw t4, 1260(a5)
  addi a5, a5, 8
  mv a1, a2
  mv a0, a2
  mv t4, a2
  mv a6, a2
  mv a7, a2
  bne a4, t0, .Lxpqc_hqc_product_26_52_142_2
  mv a0, s3
  addi a1, s3, 416
  addi a2, s3, 624
  li s8, 2496
  add a3, s3, s8
  call xpqc_hqc_product_26_52
  addi a0, s3, 416
  addi a1, s3, 832
  addi a2, s3, 1040
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_26_52
  addi a0, s3, 832
  addi a1, s3, 1248
  addi a2, s3, 1456
  li s1, 2496
  add a3, s3, s1
  call xpqc_hqc_product_26_52
  addi a0, s3, 1248
  addi a1, s3, 1664
  addi a2, s3, 1872
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_26_52
  addi a0, s3, 1664
  li a6, 2080
  add a1, s3, a6
  li a6, 2288
  add a2, s3, a6
  li a6, 2496
  add a3, s3, a6
  call xpqc_hqc_product_26_52
  addi a5, s2, -4
  lw a3, 0(s3)
  lw a4, 416(s3)
  li a6, 0
  lw a1, 832(s3)
  addi t1, s3, 192
  lw t6, 1248(s3)
  xor a2, a3, a4
  xor s0, a3, a1
  xor a1, a1, t6
  xor a4, a1, a2
  xor a1, s0, a4
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_26_52_142_3:  // 87 instructions, 4 stall cycles in the model (dual issue)
  lw s0, 4(s3)
  xor t0, t0, a0
  lw s1, 836(s3)
  xor t0, t0, a1
  lw a1, 1252(s3)
  xor s6, a7, a4
  lw t3, 420(s3)
  xor t0, t0, s0
  lw t2, 1664(s3)
  xor a7, t0, s1
  xor s2, s1, a1
  lw a1, 8(s3)
  xor s1, s0, t3
  xor s5, s2, a4
  xor s4, a2, t2
  xor s5, s5, s1
  xor a2, s4, a7
  lw a4, 840(s3)
  lw t0, 1256(s3)
  xor a2, a2, s5
  lw s2, 424(s3)
  xor s4, s6, a2
  xor s8, s4, a1
  xor a6, a6, s5
  xor t6, a4, t0
  xor a4, a4, s8
  lw t0, 1668(s3)
  xor t5, a1, s2
  xor s8, t6, s5
  sw a3, 4(a5)
  xor s8, s8, t5
  lw t6, 12(s3)
  xor s1, s1, t0
  sw a7, 196(a5)
  xor s1, s1, a4
  lw a3, 844(s3)
  xor s1, s1, s8
  sw a2, 388(a5)
  lw a7, 1260(s3)
  xor a6, a6, s1
  xor a2, a6, t6
  sw s5, 580(a5)
  lw s5, 428(s3)
  xor t3, a2, a3
  xor a3, a3, a7
  lw a7, 1672(s3)
  xor a3, a3, s8
  sw t2, 772(a5)
  xor s2, t6, s5
  xor t2, t2, s8
  xor t5, t5, a7
  xor a0, a3, s2
  xor t5, t5, t3
  sw s0, 8(a5)
  lw a3, 16(s3)
  xor s0, t5, a0
  xor t2, t2, s0
  sw a4, 200(a5)
  lw a4, 848(s3)
  xor a2, t2, a3
  sw s1, 392(a5)
  lw t2, 1264(s3)
  xor s1, a2, a4
  sw s8, 584(a5)
  lw a2, 432(s3)
  xor a4, a4, t2
  lw a6, 1676(s3)
  xor a4, a4, a0
  sw t0, 776(a5)
  xor a2, a2, a3
  sw a1, 12(a5)
  xor s2, s2, a6
  xor a4, a4, a2
  xor s2, s2, s1
  sw t3, 204(a5)
  xor a1, s2, a4
  sw s0, 396(a5)
  sw a0, 588(a5)
  addi s3, s3, 16
  sw a7, 780(a5)
  sw t6, 16(a5)
  sw s1, 208(a5)
  sw a1, 400(a5)
  sw a4, 592(a5)
  sw a6, 784(a5)
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_26_52_142_3
  addi t1, s3, 176
  .balign 4
.Lxpqc_hqc_product_26_52_142_4:  // 119 instructions, 6 stall cycles in the model (dual issue)
  lw s0, 4(s3)
  xor t0, t0, a0
  lw s7, 836(s3)
  xor t0, t0, a1
  lw a1, 1252(s3)
  xor t6, a7, a4
  lw s1, 420(s3)
  xor t0, t0, s0
  lw t2, 1664(s3)
  xor t3, t0, s7
  xor a1, a1, s7
  lw t4, 8(s3)
  xor t5, s0, s1
  xor a1, a1, a4
  xor a4, a2, t2
  xor a1, a1, t5
  xor a2, a4, t3
  lw a4, 840(s3)
  lw s1, 1256(s3)
  xor a2, a2, a1
  lw a7, 424(s3)
  xor s7, t6, a2
  lw t0, 1668(s3)
  xor s5, s7, t4
  xor s1, s1, a4
  xor t6, s5, a4
  xor a0, t4, a7
  xor s1, s1, a1
  xor a7, t5, t0
  xor s6, s1, a0
  xor s2, a7, t6
  lw t5, 12(s3)
  lw s7, 844(s3)
  xor s4, s2, s6
  lw a4, 1260(s3)
  xor a6, a6, a1
  lw s1, 4(a5)
  xor a6, a6, s4
  xor a6, a6, t5
  lw s2, 196(a5)
  xor a4, a4, s7
  xor s5, a6, s7
  lw a6, 428(s3)
  xor a4, a4, s6
  xor s1, s1, a3
  lw a7, 1672(s3)
  lw s7, 388(a5)
  xor t3, t3, s2
  xor s2, t5, a6
  lw a3, 16(s3)
  xor a6, a0, a7
  xor a0, a4, s2
  xor a6, a6, s5
  lw a4, 580(a5)
  xor s8, a6, a0
  xor s7, s7, a2
  lw a6, 848(s3)
  xor a1, a1, a4
  lw a4, 1264(s3)
  sw s1, 4(a5)
  xor s1, t2, s6
  xor a2, s1, s8
  sw t3, 196(a5)
  xor a4, a4, a6
  xor a2, a2, a3
  lw s1, 8(a5)
  xor a4, a4, a0
  xor t3, a2, a6
  lw a2, 432(s3)
  sw s7, 388(a5)
  lw s7, 200(a5)
  xor s1, s1, s0
  lw a6, 1676(s3)
  xor a2, a2, a3
  xor a4, a4, a2
  sw a1, 580(a5)
  lw s0, 392(a5)
  xor s7, s7, t6
  lw t6, 584(a5)
  xor s2, s2, a6
  xor s2, s2, t3
  sw t2, 772(a5)
  lw t2, 12(a5)
  xor a1, s2, a4
  xor s0, s0, s4
  lw s2, 204(a5)
  xor t6, t6, s6
  lw s6, 396(a5)
  xor t2, t2, t4
  lw s4, 588(a5)
  xor s2, s2, s5
  lw s5, 16(a5)
  xor s8, s8, s6
  lw s6, 208(a5)
  xor s4, s4, a0
  sw s1, 8(a5)
  lw s1, 400(a5)
  xor s5, s5, t5
  lw t5, 592(a5)
  xor s6, s6, t3
  sw s7, 200(a5)
  addi s3, s3, 16
  xor s1, s1, a1
  sw s0, 392(a5)
  xor t5, t5, a4
  sw t6, 584(a5)
  sw t0, 776(a5)
  sw t2, 12(a5)
  sw s2, 204(a5)
  sw s8, 396(a5)
  sw s4, 588(a5)
  sw a7, 780(a5)
  sw s5, 16(a5)
  sw s6, 208(a5)
  sw s1, 400(a5)
  sw t5, 592(a5)
  sw a6, 784(a5)
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_26_52_142_4
  lw s6, 4(s3)
  xor t0, t0, a0
  lw s1, 836(s3)
  xor t0, t0, a1
  lw a1, 1252(s3)
  xor t3, a7, a4
  lw t1, 420(s3)
  xor t0, t0, s6
  lw a7, 1664(s3)
  xor s0, t0, s1
  xor s1, s1, a1
  lw t4, 8(s3)
  xor s2, s6, t1
  xor s1, s1, a4
  xor a2, a2, a7
  xor s1, s1, s2
  xor a2, a2, s0
  lw a4, 840(s3)
  lw t1, 1256(s3)
  xor a2, a2, s1
  lw t5, 424(s3)
  xor a1, t3, a2
  xor t3, a1, t4
  xor a6, a6, s1
  xor t1, t1, a4
  xor a1, t3, a4
  lw s4, 1668(s3)
  xor t5, t5, t4
  xor t1, t1, s1
  lw t6, 4(a5)
  xor t2, t1, t5
  lw a0, 196(a5)
  xor s2, s2, s4
  lw t1, 12(s3)
  xor s2, s2, a1
  lw a4, 388(a5)
  xor s7, s2, t2
  lw t3, 580(a5)
  xor a6, a6, s7
  xor s2, t6, a3
  lw s8, 844(s3)
  xor a6, a6, t1
  xor a0, a0, s0
  lw s0, 1260(s3)
  xor t0, a4, a2
  lw a4, 428(s3)
  xor a6, a6, s8
  xor s5, t3, s1
  lw s1, 1672(s3)
  xor a3, s8, s0
  xor a4, a4, t1
  xor a3, a3, t2
  xor a3, a3, a4
  lw s0, 16(s3)
  xor t5, t5, s1
  lw s1, 848(s3)
  xor t5, t5, a6
  xor t3, a7, t2
  xor t5, t5, a3
  sw s2, 4(a5)
  xor t3, t3, t5
  lw s2, 8(a5)
  xor t3, t3, s0
  sw a0, 196(a5)
  lw a0, 200(a5)
  xor t3, t3, s1
  xor s6, s6, s2
  lw t6, 1264(s3)
  sw t0, 388(a5)
  lw t0, 392(a5)
  xor s8, a0, a1
  lw a1, 432(s3)
  xor s1, s1, t6
  lw t6, 1676(s3)
  xor s1, s1, a3
  lw a2, 584(a5)
  xor t0, t0, s7
  lw s4, 12(a5)
  xor s0, s0, a1
  lw a1, 204(a5)
  xor a7, a4, t6
  lw s3, 396(a5)
  xor s1, s1, s0
  lw s0, 588(a5)
  xor a4, a7, t3
  xor a4, a4, s1
  xor t2, t2, a2
  lw a2, 16(a5)
  xor t6, s4, t4
  lw t4, 208(a5)
  xor a6, a6, a1
  lw a1, 400(a5)
  xor s2, s3, t5
  lw s3, 592(a5)
  xor s0, s0, a3
  xor a2, a2, t1
  xor t4, t4, t3
  xor a4, a4, a1
  sw s5, 580(a5)
  xor t3, s3, s1
  sw s6, 8(a5)
  sw s8, 200(a5)
  sw t0, 392(a5)
  sw t2, 584(a5)
  sw t6, 12(a5)
  sw a6, 204(a5)
  sw s2, 396(a5)
  sw s0, 588(a5)
  sw a2, 16(a5)
  sw t4, 208(a5)
  sw a4, 400(a5)
  sw t3, 592(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  lw s7, 32(sp)
  lw s8, 36(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_26_52_142

// 553 words, by Toom-4.
xpqc_begin_function xpqc_hqc_1_product
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 16(sp)
  sw s0, 20(sp)
  sw s1, 24(sp)
  sw s2, 28(sp)
  sw s3, 32(sp)
  sw s4, 36(sp)
  sw s5, 40(sp)
  sw s6, 44(sp)
  sw s7, 48(sp)
  sw s8, 52(sp)
  sw s9, 56(sp)
  sw s10, 60(sp)
  sw s11, 64(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  sw a0, 0(sp)
  mv a3, a1
  sw a2, 4(sp)
  li ra, 2528
  add a5, a2, ra
  li t6, 5936
  add a4, a2, t6
  li s0, 0
  addi s2, a3, 544
  mv a1, s0
  mv t0, s0
  mv s11, s0
  mv t2, s0
  mv s10, s0
  mv a7, s0
  mv a2, s0
  mv s9, s0
  mv t3, s0
  mv t5, s0
  mv ra, s0
  .balign 4
.Lxpqc_hqc_1_product_1:  // 70 instructions, 4 stall cycles in the model (dual issue)
  lw a0, 556(a3)
  lw s8, 1112(a3)
  lw t1, 0(a3)
  lw t4, 1668(a3)
  xor a6, t3, a0
  xor s1, t2, s8
  xor s0, s0, a0
  xor s6, a6, t1
  xor t2, t5, s8
  xor t5, s1, t4
  xor t6, t2, s6
  xor t2, s0, t5
  xor s5, t0, a0
  xor s10, s10, t1
  xor a6, a2, s8
  xor ra, ra, t4
  xor t0, a1, s8
  xor s0, s11, t1
  xor s1, s10, t2
  xor s7, a7, a0
  xor s11, t1, a0
  xor s11, s11, s8
  lw a0, 560(a3)
  xor t3, s9, t4
  xor s3, ra, t6
  xor s11, s11, t4
  sw t1, -1392(a5)
  xor s4, t5, a0
  sw s11, -256(a5)
  lw s8, 1116(a3)
  xor s11, t0, a0
  sw s0, 880(a5)
  xor s0, t1, a0
  sw s1, 2016(a5)
  xor a2, t1, a0
  lw a7, 4(a3)
  xor s6, s6, s8
  sw t3, -256(a4)
  xor s10, t4, s8
  sw s3, 880(a4)
  xor t0, t4, s8
  xor t5, s0, a7
  xor s3, a7, a0
  xor a0, t2, a7
  xor ra, s6, t5
  xor s3, s3, s8
  xor s6, s5, a7
  sw t4, 2016(a4)
  xor s9, s7, s8
  lw a1, 1672(a3)
  addi a3, a3, 8
  sw a7, -1388(a5)
  sw s6, 884(a5)
  xor s0, s10, a1
  xor t3, t6, a1
  xor s10, s4, s0
  xor a6, a6, a1
  xor s1, a0, s10
  xor s4, t3, ra
  xor t1, s3, a1
  sw s1, 2020(a5)
  sw t1, -252(a5)
  addi a5, a5, 8
  sw a6, -252(a4)
  sw s4, 884(a4)
  sw a1, 2020(a4)
  addi a4, a4, 8
  mv t2, a1
  mv t3, a7
  bne a3, s2, .Lxpqc_hqc_1_product_1
  lw s7, 0(a3)
  lw t4, 556(a3)
  lw s3, 1112(a3)
  lw s5, 560(a3)
  xor t1, s10, s7
  lw s4, 4(a3)
  xor s2, t3, t4
  lw s6, 564(a3)
  xor s1, t2, s3
  xor s10, s0, t4
  xor t2, s2, s7
  xor t6, a1, s3
  xor a6, s10, s1
  xor s0, s1, s5
  xor t5, t5, s3
  xor s8, t0, t4
  xor a0, a7, t4
  xor s2, t5, t2
  xor s10, s7, t4
  xor a7, t6, s5
  xor t6, s11, s7
  xor s11, t1, a6
  xor s1, a6, s4
  xor t3, a2, s3
  xor t5, ra, s2
  xor t1, s10, s3
  lw ra, 1116(a3)
  xor a6, s8, s4
  sw s7, -1392(a5)
  sw t1, -256(a5)
  xor t4, s7, s5
  xor t1, t4, s4
  xor t0, s0, ra
  xor a2, t2, ra
  xor s0, s7, s5
  xor t4, a2, t1
  xor s8, s4, s5
  xor a1, s1, t0
  xor a0, a0, ra
  xor s2, s2, t4
  xor s8, s8, ra
  sw t6, 880(a5)
  xor s5, s4, s6
  sw s11, 2016(a5)
  xor t6, ra, s6
  xor s11, ra, s6
  sw s9, -256(a4)
  lw t2, 8(a3)
  lw s10, 1120(a3)
  sw t5, 880(a4)
  xor a2, s4, s6
  xor s5, s5, t2
  xor ra, t0, t2
  xor s1, t1, s10
  xor t1, t6, s10
  xor a3, s1, s5
  xor t6, t2, s6
  xor t5, s5, t2
  xor s6, a7, t2
  xor s1, ra, t1
  xor s5, s0, s10
  xor s0, t4, a3
  xor t6, t6, s10
  xor t4, t1, s10
  xor t0, a3, t5
  xor s3, t5, t2
  sw zero, 2016(a4)
  sw s4, -1388(a5)
  li t5, 3096
  sw s8, -252(a5)
  li ra, 6504
  sw a6, 884(a5)
  li a7, 0
  sw a1, 2020(a5)
  lw a3, 0(sp)
  sw t3, -252(a4)
  lw s9, 4(sp)
  sw s2, 884(a4)
  addi s2, a3, 544
  sw zero, 2020(a4)
  sw t2, -1384(a5)
  add a1, s9, t5
  sw t6, -248(a5)
  add t6, s9, ra
  sw s6, 888(a5)
  sw s1, 2024(a5)
  sw a0, -248(a4)
  sw s0, 888(a4)
  sw zero, 2024(a4)
  sw zero, -1380(a5)
  sw zero, -244(a5)
  sw s11, 892(a5)
  sw t4, 2028(a5)
  sw s5, -244(a4)
  sw t0, 892(a4)
  sw zero, 2028(a4)
  sw zero, -1376(a5)
  sw zero, -240(a5)
  sw s10, 896(a5)
  sw s10, 2032(a5)
  sw a2, -240(a4)
  sw s3, 896(a4)
  sw zero, 2032(a4)
  sw zero, -1372(a5)
  sw zero, -236(a5)
  sw zero, 900(a5)
  sw zero, 2036(a5)
  sw t2, -236(a4)
  sw t2, 900(a4)
  sw zero, 2036(a4)
  mv a6, a1
  mv a2, a7
  mv s10, a7
  mv t1, a7
  mv t4, a7
  mv t2, a7
  mv s4, a7
  mv a0, a7
  mv s6, a7
  mv s7, a7
  mv a1, a7
  mv s5, a7
  .balign 4
.Lxpqc_hqc_1_product_2:  // 70 instructions, 4 stall cycles in the model (dual issue)
  lw ra, 556(a3)
  lw t0, 1112(a3)
  lw s9, 0(a3)
  lw t3, 1668(a3)
  xor s3, s7, ra
  xor s7, t1, t0
  xor s8, t4, ra
  xor t5, s3, s9
  xor a1, a1, t0
  xor a5, s7, t3
  xor s11, a1, t5
  xor s1, s8, a5
  xor s3, a7, ra
  xor t2, t2, s9
  xor s0, a0, t0
  xor a0, s5, t3
  xor a1, a2, t0
  xor s8, s10, s9
  xor a2, t2, s1
  xor t2, s4, ra
  xor s7, s9, ra
  xor ra, s7, t0
  lw s5, 560(a3)
  xor s6, s6, t3
  xor t0, a0, s11
  xor s10, ra, t3
  sw s9, -1392(a6)
  xor ra, a5, s5
  sw s10, -256(a6)
  lw t4, 1116(a3)
  xor s10, a1, s5
  sw s8, 880(a6)
  xor a1, s9, s5
  sw a2, 2016(a6)
  xor a0, s9, s5
  lw s7, 4(a3)
  xor s4, t5, t4
  sw s6, -256(t6)
  xor s9, t3, t4
  sw t0, 880(t6)
  xor a7, t3, t4
  xor a1, a1, s7
  xor t1, s7, s5
  xor t5, s1, s7
  xor s5, s4, a1
  xor t1, t1, t4
  xor a5, s3, s7
  sw t3, 2016(t6)
  xor s6, t2, t4
  lw a2, 1672(a3)
  addi a3, a3, 8
  sw s7, -1388(a6)
  sw a5, 884(a6)
  xor t4, s9, a2
  xor s8, s11, a2
  xor t2, ra, t4
  xor s4, s0, a2
  xor s9, t5, t2
  xor s1, s8, s5
  xor s8, t1, a2
  sw s9, 2020(a6)
  sw s8, -252(a6)
  addi a6, a6, 8
  sw s4, -252(t6)
  sw s1, 884(t6)
  sw a2, 2020(t6)
  addi t6, t6, 8
  mv t1, a2
  mv s4, s7
  bne a3, s2, .Lxpqc_hqc_1_product_2
  lw a4, 0(a3)
  lw t0, 556(a3)
  lw t5, 1112(a3)
  lw s8, 560(a3)
  xor t2, t2, a4
  lw a5, 4(a3)
  xor s0, s7, t0
  lw ra, 564(a3)
  xor s3, t1, t5
  xor s2, t4, t0
  xor t4, s0, a4
  xor s1, a2, t5
  xor s0, s2, s3
  xor s9, s3, s8
  xor s2, a1, t5
  xor t1, a7, t0
  xor s11, s4, t0
  xor t3, s2, t4
  xor a1, a4, t0
  xor s7, s1, s8
  xor s2, s10, a4
  xor s3, t2, s0
  xor a7, s0, a5
  xor s0, a0, t5
  xor s5, s5, t3
  xor s4, a1, t5
  lw t5, 1116(a3)
  xor s10, t1, a5
  sw a4, -1392(a6)
  sw s4, -256(a6)
  xor t1, a4, s8
  xor a2, t1, a5
  xor s4, s9, t5
  xor t4, t4, t5
  xor t1, a4, s8
  xor a0, t4, a2
  xor s8, s8, a5
  xor t4, a7, s4
  xor a4, s11, t5
  xor t2, t3, a0
  xor a1, s8, t5
  sw s2, 880(a6)
  xor s9, a5, ra
  sw s3, 2016(a6)
  xor a7, t5, ra
  xor s3, t5, ra
  sw s6, -256(t6)
  lw t5, 8(a3)
  lw s1, 1120(a3)
  sw s5, 880(t6)
  xor s2, a5, ra
  xor t0, s9, t5
  xor s9, s4, t5
  xor s5, a2, s1
  xor a3, a7, s1
  xor a2, s5, t0
  xor s4, t5, ra
  xor t0, t0, t5
  xor a7, s7, t5
  xor s11, s9, a3
  xor s7, t1, s1
  xor s8, a0, a2
  xor t3, s4, s1
  xor t1, a3, s1
  xor s9, a2, t0
  xor ra, t0, t5
  sw zero, 2016(t6)
  sw a5, -1388(a6)
  li a3, 9088
  sw a1, -252(a6)
  lw a5, 4(sp)
  sw s10, 884(a6)
  mv a0, a5
  sw t4, 2020(a6)
  sw s0, -252(t6)
  addi a1, a5, 1136
  sw t2, 884(t6)
  addi a2, a5, 1704
  sw zero, 2020(t6)
  add a3, a3, a5
  sw t5, -1384(a6)
  sw t3, -248(a6)
  sw a7, 888(a6)
  sw s11, 2024(a6)
  sw a4, -248(t6)
  sw s8, 888(t6)
  sw zero, 2024(t6)
  sw zero, -1380(a6)
  sw zero, -244(a6)
  sw s3, 892(a6)
  sw t1, 2028(a6)
  sw s7, -244(t6)
  sw s9, 892(t6)
  sw zero, 2028(t6)
  sw zero, -1376(a6)
  sw zero, -240(a6)
  sw s1, 896(a6)
  sw s1, 2032(a6)
  sw s2, -240(t6)
  sw ra, 896(t6)
  sw zero, 2032(t6)
  sw zero, -1372(a6)
  sw zero, -236(a6)
  sw zero, 900(a6)
  sw zero, 2036(a6)
  sw t5, -236(t6)
  sw t5, 900(t6)
  sw zero, 2036(t6)
  call xpqc_hqc_product_26_52_142
  lw s0, 4(sp)
  li t5, 2272
  li s8, 2840
  li t1, 9088
  addi a0, s0, 1136
  add a1, s0, t5
  add a2, s0, s8
  add a3, s0, t1
  call xpqc_hqc_product_26_52_142
  li s3, 2272
  lw a3, 4(sp)
  li a1, 3408
  li s2, 3976
  li s10, 9088
  add a0, a3, s3
  add a1, a1, a3
  add a2, a3, s2
  add a3, a3, s10
  call xpqc_hqc_product_26_52_142
  li s10, 3408
  lw t4, 4(sp)
  li s2, 4544
  li s0, 5112
  li ra, 9088
  add a0, t4, s10
  add a1, t4, s2
  add a2, t4, s0
  add a3, t4, ra
  call xpqc_hqc_product_26_52_142
  li s7, 4544
  lw s10, 4(sp)
  li ra, 5680
  li s2, 6248
  li s1, 9088
  add a0, s10, s7
  add a1, s10, ra
  add a2, s10, s2
  add a3, s10, s1
  call xpqc_hqc_product_26_52_142
  li a1, 5680
  lw a3, 4(sp)
  li s1, 6816
  li s0, 7384
  li s11, 9088
  add a0, a3, a1
  add a1, a3, s1
  add a2, a3, s0
  add a3, a3, s11
  call xpqc_hqc_product_26_52_142
  li s1, 6816
  lw t5, 4(sp)
  li s5, 7952
  li s2, 8520
  li a3, 9088
  add a0, t5, s1
  add a1, t5, s5
  add a2, t5, s2
  add a3, a3, t5
  call xpqc_hqc_product_26_52_142
  lw t5, 4(sp)
  li s2, 4796
  li a2, 0
  addi a5, t5, 1392
  add a4, t5, s2
  lw a3, 2016(a5)
  addi t5, a5, 1104
  lw ra, 884(a4)
  lw s2, -1392(a5)
  lw a0, 880(a5)
  xor s0, a3, ra
  lw s4, 2020(a5)
  lw a3, -252(a4)
  lw s5, 888(a4)
  lw s1, 2020(a4)
  xor a1, s0, s4
  xor a7, a0, a3
  xor t1, a1, s5
  xor a3, s2, s1
  xor t4, s0, t1
  xor s9, a7, a3
  xor t2, s0, s9
  mv a6, a2
  mv a1, a2
  mv a0, a3
  mv t0, a2
  mv t3, a2
  .balign 4
.Lxpqc_hqc_1_product_3:  // 103 instructions, 9 stall cycles in the model (dual issue)
  lw s11, -1388(a5)
  xor s4, a6, a2
  lw s8, 884(a5)
  xor t1, t1, a0
  lw s0, 2024(a4)
  xor t6, t4, t3
  lw t3, -248(a4)
  xor s7, a3, a1
  lw s10, 2024(a5)
  xor s1, t0, s8
  lw a0, -256(a5)
  xor a2, s11, s0
  lw s6, 892(a4)
  xor s4, s4, a2
  xor t4, s1, t3
  xor ra, t1, s10
  xor t1, t4, s4
  xor s8, a0, a3
  xor s6, s6, ra
  xor a0, t6, t1
  xor s1, t6, s6
  xor s2, s8, a0
  xor s10, s2, s1
  xor t3, s4, s6
  sw s10, -256(a5)
  xor s9, s1, t2
  sw a0, -252(a4)
  xor t2, a2, a6
  sw s1, 884(a4)
  lw a6, -1384(a5)
  lw a1, 888(a5)
  lw ra, 2028(a4)
  lw s8, -244(a4)
  lw t1, 2028(a5)
  xor s0, a7, a1
  lw s4, -252(a5)
  xor a1, a6, ra
  lw s6, 896(a4)
  xor s5, s7, a1
  xor ra, s0, s8
  xor t6, t3, t1
  xor s10, ra, s5
  xor s2, s4, a2
  xor s4, t6, s6
  xor s0, s9, s10
  xor s9, s9, s4
  xor t6, s2, s0
  xor s1, t6, s9
  xor t6, s5, s4
  sw s1, -252(a5)
  xor s5, s9, a0
  sw s0, -248(a4)
  xor a7, a1, a3
  sw s9, 888(a4)
  lw t1, -1380(a5)
  lw t3, 892(a5)
  lw s2, 2032(a4)
  lw a3, -240(a4)
  lw a0, 2032(a5)
  xor t0, t4, t3
  lw s7, -248(a5)
  xor a6, t1, s2
  lw s8, 900(a4)
  xor s1, t2, a6
  xor t0, t0, a3
  xor t6, t6, a0
  xor t4, t0, s1
  xor s10, s7, a1
  xor s8, s8, t6
  xor t3, s5, t4
  xor s5, s5, s8
  xor a3, s10, t3
  xor t6, a3, s5
  xor t2, s1, s8
  sw t6, -248(a5)
  xor s10, s5, s0
  sw t3, -244(a4)
  sw s5, 892(a4)
  lw a3, -1376(a5)
  lw s2, 896(a5)
  lw a0, 2036(a4)
  lw s5, -236(a4)
  lw s8, 2036(a5)
  xor ra, ra, s2
  lw s1, -244(a5)
  xor a3, a3, a0
  lw t1, 904(a4)
  xor a0, a7, a3
  xor a7, ra, s5
  xor s8, s8, t2
  xor s0, a7, a0
  xor s2, s1, a6
  xor t1, t1, s8
  xor t2, s10, s0
  xor t4, s10, t1
  xor ra, s2, t2
  xor s2, ra, t4
  sw s2, -244(a5)
  addi a5, a5, 16
  sw t2, -240(a4)
  sw t4, 896(a4)
  addi a4, a4, 16
  bne a5, t5, .Lxpqc_hqc_1_product_3
  lw t5, -1388(a5)
  xor s8, a6, a2
  lw a6, 884(a5)
  xor t6, a0, t1
  lw s2, 2024(a4)
  xor ra, t4, t3
  lw s5, -248(a4)
  xor a2, a3, a1
  lw a1, 2024(a5)
  xor a6, a6, t0
  lw s1, -256(a5)
  xor s4, t5, s2
  lw t4, 892(a4)
  xor s2, s8, s4
  xor a0, a6, s5
  xor s10, t6, a1
  xor t6, a0, s2
  xor a3, a3, s1
  xor t4, t4, s10
  xor s5, ra, t6
  xor t6, ra, t4
  xor ra, a3, s5
  xor s0, ra, t6
  xor s11, s2, t4
  sw s0, -256(a5)
  xor s2, t6, t2
  sw s5, -252(a4)
  li a3, 4800
  sw t6, 884(a4)
  lw s8, -1384(a5)
  lw t4, 888(a5)
  lw a1, 2028(a4)
  lw t6, -244(a4)
  lw ra, 2028(a5)
  xor t5, a7, t4
  lw t4, -252(a5)
  xor s0, s8, a1
  lw a7, 896(a4)
  xor s0, s0, a2
  xor s10, t5, t6
  xor t5, s11, ra
  xor s9, s10, s0
  lw ra, 4(sp)
  xor s1, t5, a7
  xor t5, s2, s9
  xor s0, t4, s4
  xor s11, s2, s1
  xor s1, s0, t5
  add s8, ra, a3
  xor a1, s1, s11
  addi a3, ra, 1392
  sw a1, -252(a5)
  li t0, 0
  sw t5, -248(a4)
  sw s11, 888(a4)
  lw s1, 2016(s8)
  lw s6, -256(s8)
  lw a5, 880(s8)
  lw t5, -252(s8)
  lw s10, 2016(a3)
  xor a4, s6, s1
  lw t2, -1392(a3)
  xor t1, a5, a4
  lw s2, -256(a3)
  xor a0, s1, t5
  lw s3, 2020(s8)
  xor s4, s1, t5
  lw a6, 884(s8)
  xor s10, s10, t2
  lw t4, -252(a3)
  xor t3, s2, t1
  lw t5, 2020(a3)
  xor s0, a0, s3
  lw a2, -1388(a3)
  xor a7, a4, a6
  xor a0, s10, t3
  lw a1, 880(a3)
  xor s1, a7, s0
  xor s5, t1, t4
  xor t1, s5, s1
  xor t6, a0, t5
  xor a7, t3, t1
  xor a4, t6, a2
  xor s10, t2, a1
  xor ra, a4, a7
  xor s5, s6, a6
  xor s6, a5, t4
  xor t4, a0, s10
  xor t6, a0, ra
  addi s7, a3, 1104
  mv a4, t0
  mv a5, t0
  mv t5, t4
  mv a6, t0
  mv s11, s3
  .balign 4
.Lxpqc_hqc_1_product_4:  // 125 instructions, 0 stall cycles in the model (dual issue)
  lw a1, -248(s8)
  xor ra, ra, t3
  lw a0, 2024(s8)
  xor a2, a2, a5
  lw s9, 888(s8)
  xor a2, a2, t0
  lw a5, -248(a3)
  xor s11, s11, a1
  lw t4, 2024(a3)
  xor s11, s11, a0
  lw t2, -1384(a3)
  xor s0, s0, s9
  lw t0, 884(a3)
  xor t3, s0, s11
  xor s1, s1, a5
  xor ra, ra, t4
  xor t4, s1, t3
  xor ra, ra, t2
  xor s0, t1, t4
  xor t0, t0, a2
  xor a2, ra, s0
  xor t6, t6, a6
  xor s1, t6, t0
  xor t6, t6, a2
  sw s1, 880(a3)
  xor a6, a7, a2
  sw t6, 2016(a3)
  xor a2, t2, a4
  lw ra, -244(s8)
  xor s10, s10, a2
  lw a4, 2028(s8)
  xor t6, t6, t5
  lw t2, 892(s8)
  xor a1, a1, s3
  lw s3, -244(a3)
  xor t1, a0, ra
  lw a2, 2028(a3)
  xor t1, t1, a4
  lw t5, -1380(a3)
  xor a7, s11, t2
  lw s11, 888(a3)
  xor a7, a7, t1
  xor t3, t3, s3
  xor a2, a2, a6
  xor t3, t3, a7
  xor a6, a2, t5
  xor a2, t4, t3
  xor s10, s10, s11
  xor a6, a6, a2
  xor s11, t6, s10
  xor t6, t6, a6
  sw s11, 884(a3)
  sw t6, 2020(a3)
  xor a6, a6, s0
  lw s0, -240(s8)
  xor t5, t5, s2
  lw t4, 2032(s8)
  xor t0, t0, t5
  lw t5, 896(s8)
  xor t6, t6, s1
  lw s2, -240(a3)
  xor s1, a4, s0
  xor s1, s1, t4
  sw s6, 8(sp)
  lw s6, 2032(a3)
  xor t1, t1, t5
  xor t1, t1, s1
  xor a7, a7, s2
  xor a7, a7, t1
  xor a0, a0, ra
  lw ra, -1376(a3)
  xor a6, a6, s6
  lw s6, 892(a3)
  xor t3, t3, a7
  xor s4, s4, s9
  lw s9, -236(a3)
  xor a6, a6, ra
  xor a1, a1, t2
  xor t0, t0, s6
  xor t2, a6, t3
  xor a6, t6, t0
  xor t6, t6, t2
  sw a6, 888(a3)
  xor t1, t1, s9
  sw t6, 2024(a3)
  xor a2, a2, t2
  lw t2, -236(s8)
  xor t6, t6, s11
  lw s11, 2036(s8)
  xor a4, a4, s0
  lw s6, 900(s8)
  xor a0, a0, t5
  lw t5, 2036(a3)
  xor s0, t4, t2
  xor s0, s0, s11
  sw s7, 12(sp)
  lw s7, 8(sp)
  xor s1, s1, s6
  xor s1, s1, s0
  xor t5, t5, a2
  lw a2, -1372(a3)
  xor t1, t1, s1
  xor ra, ra, s7
  lw s7, 896(a3)
  xor a7, a7, t1
  xor ra, ra, s10
  xor t5, t5, a2
  xor a5, a5, s5
  xor s10, ra, s7
  xor ra, t5, a7
  xor t5, t6, s10
  xor t6, t6, ra
  xor s3, s3, s4
  xor s2, s2, a1
  xor s4, t4, t2
  xor s5, a4, s6
  xor s6, a0, s9
  sw t5, 892(a3)
  sw t6, 2028(a3)
  addi a3, a3, 16
  addi s8, s8, 16
  lw s7, 12(sp)
  mv a4, s3
  mv s3, s11
  bne a3, s7, .Lxpqc_hqc_1_product_4
  lw s9, 2024(a3)
  xor a0, s0, s11
  xor s4, s1, a0
  xor s1, t3, ra
  xor t3, t1, s4
  lw a1, 2028(a3)
  xor s5, s1, s9
  lw s7, 884(a3)
  xor s2, s5, t3
  lw s0, 888(a3)
  xor s8, a2, a5
  xor t3, t6, a6
  xor ra, a0, s11
  xor t6, a7, s2
  lw s5, 4(sp)
  xor t1, s8, t0
  xor s8, t3, s2
  xor s1, s4, ra
  xor a6, a4, s10
  xor s2, t6, a1
  lw ra, 0(sp)
  xor s4, t1, s7
  xor t6, a6, s0
  xor a1, s2, s1
  xor s2, s8, t5
  xor s0, t3, s4
  xor t6, t6, s2
  xor t4, s2, a1
  addi a5, s5, 1928
  li s1, 5336
  sw s0, 880(a3)
  add a0, s5, s1
  sw s8, 2016(a3)
  addi a4, ra, 1856
  sw t6, 884(a3)
  addi a6, a5, 528
  sw t4, 2020(a3)
  .balign 4
.Lxpqc_hqc_1_product_5:  // 68 instructions, 11 stall cycles in the model (dual issue)
  lw a1, 348(a5)
  lw s4, 900(a0)
  lw t6, 344(a0)
  lw t2, 1480(a0)
  lw s11, -232(a0)
  lw t1, -236(a0)
  lw t4, 1484(a0)
  lw s1, 1480(a5)
  lw s5, -788(a5)
  xor t1, t1, t2
  lw a7, -788(a0)
  xor a3, t4, s11
  lw s8, 2040(a5)
  xor t3, t6, s1
  lw s11, 344(a5)
  lw s9, 2036(a0)
  xor ra, a7, a1
  lw s7, -1368(a5)
  xor s2, s5, s8
  lw s0, 900(a5)
  lw s6, -792(a0)
  lw t2, -1372(a5)
  xor a7, a1, s7
  lw s5, 2036(a5)
  xor t6, t1, s0
  xor s3, s6, s11
  lw t4, 1484(a5)
  lw t1, 904(a0)
  xor t5, s3, s4
  lw s10, 348(a0)
  xor a2, s11, t2
  lw s11, -792(a5)
  xor s7, t5, s5
  lw s3, -232(a5)
  xor ra, ra, t1
  lw t1, -1924(a5)
  xor s10, s10, t4
  lw t5, -236(a5)
  xor s8, s8, ra
  lw s4, -1928(a5)
  xor t2, s1, s0
  lw a1, 904(a5)
  addi a5, a5, 8
  lw s0, 2040(a0)
  xor s11, s11, s5
  sw s11, -188(a4)
  xor t0, t3, t5
  xor t4, t4, a1
  sw t1, -1852(a4)
  sw s2, -184(a4)
  xor s11, a3, a1
  sw t0, 368(a4)
  xor t5, s10, s3
  sw s0, 2040(a4)
  addi a0, a0, 8
  sw s7, 924(a4)
  sw t2, -744(a4)
  sw s9, 2036(a4)
  sw s4, -1856(a4)
  sw a2, -1300(a4)
  sw s11, 1484(a4)
  sw t5, 372(a4)
  sw s8, 928(a4)
  sw t6, 1480(a4)
  sw a7, -1296(a4)
  sw t4, -740(a4)
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_1_product_5
  lw s0, 344(a5)
  lw s7, -792(a0)
  lw a1, 1480(a5)
  lw s2, -236(a0)
  lw t6, 344(a0)
  xor s6, s7, s0
  lw a3, 900(a0)
  addi a6, a5, 24
  lw ra, 1480(a0)
  lw s1, -1372(a5)
  xor a7, t6, a1
  lw s5, -792(a5)
  xor a2, s6, a3
  lw s10, -236(a5)
  xor s2, s2, ra
  lw s4, 900(a5)
  xor s11, s0, s1
  lw t5, 2036(a5)
  lw s1, -1928(a5)
  xor s8, a7, s10
  lw a3, 2036(a0)
  xor t1, a1, s4
  xor t4, s5, t5
  xor s5, a2, t5
  xor a1, s2, s4
  sw s1, -1856(a4)
  sw s11, -1300(a4)
  sw t1, -744(a4)
  sw t4, -188(a4)
  sw s8, 368(a4)
  sw s5, 924(a4)
  sw a1, 1480(a4)
  sw a3, 2036(a4)
  .balign 4
.Lxpqc_hqc_1_product_6:  // 64 instructions, 9 stall cycles in the model (dual issue)
  lw s10, -784(a0)
  lw t5, 348(a0)
  lw s5, 1488(a0)
  lw t0, 352(a5)
  lw ra, 1484(a5)
  lw t2, 348(a5)
  lw a1, -788(a0)
  xor t6, s10, t0
  lw a2, 1488(a5)
  xor s2, t5, ra
  lw t4, -228(a0)
  lw s1, -1364(a5)
  xor t3, a1, t2
  lw s6, -232(a0)
  lw a3, -228(a5)
  xor s4, s5, t4
  lw a7, -1368(a5)
  xor t1, t0, s1
  lw s11, 904(a0)
  lw s0, 908(a0)
  lw a1, -1924(a5)
  xor t0, t2, a7
  lw t4, 1484(a0)
  xor s1, t3, s11
  xor s0, s0, t6
  lw s3, -788(a5)
  lw a7, 904(a5)
  lw s11, 2044(a5)
  xor t6, t4, s6
  lw s8, 2040(a5)
  lw s6, -784(a5)
  xor s9, t6, a7
  lw t6, -232(a5)
  xor t3, s0, s11
  lw s5, 352(a0)
  xor s0, ra, a7
  lw a7, -1920(a5)
  xor s10, s6, s11
  xor t2, s2, t6
  lw t6, 908(a5)
  sw s9, 1484(a4)
  addi a5, a5, 8
  sw t3, 932(a4)
  xor s7, s5, a2
  xor s2, s7, a3
  sw a1, -1852(a4)
  sw t2, 372(a4)
  xor t5, a2, t6
  sw t5, -736(a4)
  xor a1, s1, s8
  sw a1, 928(a4)
  addi a0, a0, 8
  sw s2, 376(a4)
  xor a3, s3, s8
  sw t1, -1292(a4)
  xor a1, s4, t6
  sw a1, 1488(a4)
  sw t0, -1296(a4)
  sw a3, -184(a4)
  sw a7, -1848(a4)
  sw s10, -180(a4)
  sw s0, -740(a4)
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_1_product_6
  .cfi_remember_state
  lw ra, 16(sp)
  lw s0, 20(sp)
  lw s1, 24(sp)
  lw s2, 28(sp)
  lw s3, 32(sp)
  lw s4, 36(sp)
  lw s5, 40(sp)
  lw s6, 44(sp)
  lw s7, 48(sp)
  lw s8, 52(sp)
  lw s9, 56(sp)
  lw s10, 60(sp)
  lw s11, 64(sp)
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
xpqc_end_function xpqc_hqc_1_product

// 74 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_26_74
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  .cfi_offset ra, -48
  .cfi_offset s0, -44
  .cfi_offset s1, -40
  .cfi_offset s2, -36
  .cfi_offset s3, -32
  .cfi_offset s4, -28
  .cfi_offset s5, -24
  .cfi_offset s6, -20
  .cfi_offset s7, -16
  .cfi_offset s8, -12
  mv s2, a0
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 208
  li a6, 0
  addi t1, a4, 96
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_26_74_1:  // 57 instructions, 6 stall cycles in the model (dual issue)
  lw t2, 100(a3)
  xor t3, a1, t0
  lw t4, 204(a4)
  xor t5, a2, a6
  lw a2, 104(a4)
  lw t6, 4(a3)
  xor a1, t2, a7
  lw s0, 100(a4)
  lw s1, 4(a4)
  xor s4, a2, t4
  lw t0, 200(a3)
  xor s5, a1, t6
  lw a6, 200(a4)
  xor a1, s0, a0
  lw a7, 204(a3)
  xor a0, a1, s1
  lw s6, 0(a4)
  xor s7, s4, a0
  lw s8, 0(a3)
  addi a4, a4, 8
  lw a1, 104(a3)
  xor s0, s0, a6
  sw s6, 0(a5)
  xor s4, s4, s1
  xor t3, t3, s8
  sw s7, 628(a5)
  xor s7, s6, s0
  xor t5, t5, s6
  sw t5, 416(a5)
  xor t2, t2, t0
  xor s6, t2, t3
  sw s5, 524(a5)
  xor t2, t2, s8
  sw s6, 728(a5)
  sw t2, 312(a5)
  xor t2, a1, a7
  xor s6, t6, t2
  sw a7, 940(a5)
  addi a3, a3, 8
  sw s8, 104(a5)
  sw a6, 832(a5)
  xor s0, s0, t5
  sw s7, 208(a5)
  xor t2, t2, s5
  sw t2, 732(a5)
  sw t4, 836(a5)
  sw s0, 624(a5)
  sw s1, 4(a5)
  sw t0, 936(a5)
  sw t3, 520(a5)
  sw t6, 108(a5)
  sw s6, 316(a5)
  sw s4, 212(a5)
  sw a0, 420(a5)
  addi a5, a5, 8
  mv a0, t4
  bne a4, t1, .Lxpqc_hqc_product_26_74_1
  lw s0, 0(a4)
  xor a2, a2, a6
  lw a4, 100(a4)
  xor a1, a1, t0
  lw s1, 0(a3)
  lw a3, 100(a3)
  xor a2, a2, s0
  xor a6, s0, a4
  xor t0, a4, a2
  xor t1, a1, s1
  sw s0, 0(a5)
  xor s0, s1, a3
  xor t2, a3, t1
  sw a6, 208(a5)
  xor a4, a4, a0
  sw a2, 416(a5)
  xor a6, a3, a7
  sw t0, 624(a5)
  mv a0, s3
  addi a1, s3, 208
  sw zero, 832(a5)
  addi a2, s3, 312
  sw s1, 104(a5)
  addi a3, s3, 1248
  sw s0, 312(a5)
  sw t1, 520(a5)
  sw t2, 728(a5)
  sw zero, 936(a5)
  sw zero, 4(a5)
  sw zero, 212(a5)
  sw a4, 420(a5)
  sw a4, 628(a5)
  sw zero, 836(a5)
  sw zero, 108(a5)
  sw zero, 316(a5)
  sw a6, 524(a5)
  sw a6, 732(a5)
  sw zero, 940(a5)
  call xpqc_hqc_product_26
  addi a0, s3, 208
  addi a1, s3, 416
  addi a2, s3, 520
  addi a3, s3, 1248
  call xpqc_hqc_product_26
  addi a0, s3, 416
  addi a1, s3, 624
  addi a2, s3, 728
  addi a3, s3, 1248
  call xpqc_hqc_product_26
  addi a0, s3, 624
  addi a1, s3, 832
  addi a2, s3, 936
  addi a3, s3, 1248
  call xpqc_hqc_product_26
  addi a0, s3, 832
  addi a1, s3, 1040
  addi a2, s3, 1144
  addi a3, s3, 1248
  call xpqc_hqc_product_26
  addi a5, s2, -4
  lw a4, 0(s3)
  lw a3, 208(s3)
  li a6, 0
  lw a1, 416(s3)
  addi t1, s3, 96
  lw a0, 624(s3)
  xor a2, a4, a3
  xor s0, a4, a1
  xor a1, a1, a0
  xor a3, a1, a2
  xor a1, s0, a3
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_26_74_2:  // 87 instructions, 4 stall cycles in the model (dual issue)
  lw s0, 4(s3)
  xor a6, a6, a0
  lw a0, 420(s3)
  xor a6, a6, a1
  lw a1, 628(s3)
  xor t0, t0, a3
  lw s1, 212(s3)
  xor a6, a6, s0
  lw t2, 832(s3)
  xor t3, a6, a0
  xor a0, a0, a1
  lw a1, 8(s3)
  xor s1, s1, s0
  xor a0, a0, a3
  xor a2, a2, t2
  xor a0, a0, s1
  xor a2, a2, t3
  lw a3, 424(s3)
  lw a6, 632(s3)
  xor a2, a2, a0
  lw t4, 216(s3)
  xor t0, t0, a2
  xor t0, t0, a1
  xor a7, a7, a0
  xor t5, a3, a6
  xor a3, a3, t0
  lw a6, 836(s3)
  xor t4, t4, a1
  xor t5, t5, a0
  sw a4, 4(a5)
  xor t5, t5, t4
  lw t6, 12(s3)
  xor s1, s1, a6
  sw t3, 104(a5)
  xor s1, s1, a3
  lw a4, 428(s3)
  xor s1, s1, t5
  sw a2, 204(a5)
  lw a2, 636(s3)
  xor a7, a7, s1
  xor a7, a7, t6
  sw a0, 304(a5)
  lw a0, 220(s3)
  xor t3, a7, a4
  xor a4, a4, a2
  lw t0, 840(s3)
  xor a4, a4, t5
  sw t2, 404(a5)
  xor s2, t6, a0
  xor t2, t2, t5
  xor t4, t4, t0
  xor a0, a4, s2
  xor t4, t4, t3
  sw s0, 8(a5)
  lw a4, 16(s3)
  xor s0, t4, a0
  xor t2, t2, s0
  sw a3, 108(a5)
  lw a3, 432(s3)
  xor t2, t2, a4
  sw s1, 208(a5)
  lw a2, 640(s3)
  xor s1, t2, a3
  sw t5, 308(a5)
  lw t2, 224(s3)
  xor a3, a3, a2
  lw a7, 844(s3)
  xor a3, a3, a0
  sw a6, 408(a5)
  xor a2, a4, t2
  sw a1, 12(a5)
  xor s2, s2, a7
  xor a3, a3, a2
  xor s2, s2, s1
  sw t3, 112(a5)
  xor a1, s2, a3
  sw s0, 212(a5)
  sw a0, 312(a5)
  addi s3, s3, 16
  sw t0, 412(a5)
  sw t6, 16(a5)
  sw s1, 116(a5)
  sw a1, 216(a5)
  sw a3, 316(a5)
  sw a7, 416(a5)
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_26_74_2
  lw s0, 4(s3)
  xor a6, a6, a0
  lw a0, 212(s3)
  xor a6, a6, a1
  lw s1, 420(s3)
  addi t1, s3, 80
  lw t2, 628(s3)
  xor t3, a6, s0
  lw a6, 832(s3)
  xor a1, s0, a0
  xor a0, t3, s1
  sw a4, 4(a5)
  xor s1, s1, t2
  sw a0, 104(a5)
  xor s1, s1, a3
  xor a2, a2, a6
  xor a4, s1, a1
  xor a2, a2, a0
  xor a0, a2, a4
  sw a4, 304(a5)
  sw a0, 204(a5)
  sw a6, 404(a5)
  .balign 4
.Lxpqc_hqc_product_26_74_3:  // 119 instructions, 6 stall cycles in the model (dual issue)
  lw a2, 8(s3)
  xor t0, t0, a3
  lw a3, 424(s3)
  xor t0, t0, a0
  lw a0, 632(s3)
  xor a7, a7, a4
  lw s1, 216(s3)
  xor t0, t0, a2
  lw t2, 836(s3)
  xor t3, t0, a3
  xor a3, a3, a0
  lw t4, 12(s3)
  xor a0, a2, s1
  xor a3, a3, a4
  xor a1, a1, t2
  xor a4, a3, a0
  xor a1, a1, t3
  lw a3, 428(s3)
  lw s1, 636(s3)
  xor a1, a1, a4
  lw t5, 220(s3)
  xor a7, a7, a1
  lw t0, 840(s3)
  xor a7, a7, t4
  xor s1, s1, a3
  xor t6, a7, a3
  xor a3, t4, t5
  xor s1, s1, a4
  xor a0, a0, t0
  xor s1, s1, a3
  xor a0, a0, t6
  lw t5, 16(s3)
  lw a7, 432(s3)
  xor s2, a0, s1
  lw a0, 640(s3)
  xor a6, a6, a4
  lw s4, 8(a5)
  xor a6, a6, s2
  xor a6, a6, t5
  lw s5, 108(a5)
  xor a0, a0, a7
  xor s6, a6, a7
  lw a6, 224(s3)
  xor a0, a0, s1
  xor s4, s4, s0
  lw a7, 844(s3)
  lw s7, 208(a5)
  xor s5, s5, t3
  xor t3, t5, a6
  lw s0, 20(s3)
  xor a6, a3, a7
  xor a3, a0, t3
  xor a6, a6, s6
  lw a0, 308(a5)
  xor s8, a6, a3
  xor s7, s7, a1
  lw a1, 436(s3)
  xor a0, a0, a4
  lw a4, 644(s3)
  sw s4, 8(a5)
  xor a6, t2, s1
  xor a6, a6, s8
  sw s5, 108(a5)
  xor a4, a4, a1
  xor a6, a6, s0
  lw s4, 12(a5)
  xor a4, a4, a3
  xor s5, a6, a1
  lw a1, 228(s3)
  sw s7, 208(a5)
  lw s7, 112(a5)
  xor s4, s4, a2
  lw a6, 848(s3)
  xor a1, a1, s0
  xor a4, a4, a1
  sw a0, 308(a5)
  lw a2, 212(a5)
  xor s7, s7, t6
  lw t6, 312(a5)
  xor t3, t3, a6
  xor t3, t3, s5
  sw t2, 408(a5)
  lw t2, 16(a5)
  xor a0, t3, a4
  xor a2, a2, s2
  lw t3, 116(a5)
  xor t6, t6, s1
  lw s1, 216(a5)
  xor t2, t2, t4
  lw t4, 316(a5)
  xor t3, t3, s6
  lw s2, 20(a5)
  xor s1, s1, s8
  lw s6, 120(a5)
  xor t4, t4, a3
  sw s4, 12(a5)
  lw s4, 220(a5)
  xor s2, s2, t5
  lw t5, 320(a5)
  xor s6, s6, s5
  sw s7, 112(a5)
  addi s3, s3, 16
  xor s4, s4, a0
  sw a2, 212(a5)
  xor t5, t5, a4
  sw t6, 312(a5)
  sw t0, 412(a5)
  sw t2, 16(a5)
  sw t3, 116(a5)
  sw s1, 216(a5)
  sw t4, 316(a5)
  sw a7, 416(a5)
  sw s2, 20(a5)
  sw s6, 120(a5)
  sw s4, 220(a5)
  sw t5, 320(a5)
  sw a6, 420(a5)
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_26_74_3
  lw a2, 8(s3)
  xor t0, t0, a3
  lw a3, 424(s3)
  xor t0, t0, a0
  lw a0, 632(s3)
  xor a7, a7, a4
  lw s1, 216(s3)
  xor t0, t0, a2
  lw t1, 836(s3)
  xor t0, t0, a3
  xor a3, a3, a0
  lw a0, 12(s3)
  xor s1, s1, a2
  xor a3, a3, a4
  xor a1, a1, t1
  xor a3, a3, s1
  xor a1, a1, t0
  lw a4, 428(s3)
  lw t2, 636(s3)
  xor a1, a1, a3
  lw t3, 220(s3)
  xor a7, a7, a1
  xor a7, a7, a0
  lw t4, 8(a5)
  xor t2, t2, a4
  xor a4, a4, a7
  lw a7, 840(s3)
  xor t3, t3, a0
  xor t2, t2, a3
  xor a6, a6, a3
  xor t2, t2, t3
  lw t5, 108(a5)
  xor s1, s1, a7
  lw t6, 208(a5)
  xor s1, s1, a4
  lw s2, 308(a5)
  xor s1, s1, t2
  xor t4, t4, s0
  lw s0, 16(s3)
  xor a6, a6, s1
  xor t5, t5, t0
  lw t0, 432(s3)
  xor t6, t6, a1
  lw a1, 640(s3)
  xor a6, a6, s0
  xor s2, s2, a3
  lw a3, 224(s3)
  xor a6, a6, t0
  xor t0, t0, a1
  lw a1, 844(s3)
  xor t0, t0, t2
  sw t4, 8(a5)
  xor a3, a3, s0
  xor t4, t1, t2
  xor t3, t3, a1
  xor t0, t0, a3
  xor t3, t3, a6
  sw t5, 108(a5)
  xor t3, t3, t0
  lw t5, 12(a5)
  xor t4, t4, t3
  sw t6, 208(a5)
  lw t6, 112(a5)
  xor t5, t5, a2
  lw a2, 20(s3)
  sw s2, 308(a5)
  lw s2, 212(a5)
  xor t6, t6, a4
  lw a4, 436(s3)
  xor t4, t4, a2
  sw t1, 408(a5)
  lw t1, 312(a5)
  xor s2, s2, s1
  lw s1, 644(s3)
  xor t4, t4, a4
  sw t5, 12(a5)
  lw t5, 228(s3)
  xor t1, t1, t2
  xor a4, a4, s1
  lw s1, 848(s3)
  xor a4, a4, t0
  xor t2, a7, t0
  xor t5, t5, a2
  sw t6, 112(a5)
  xor a3, a3, s1
  xor a4, a4, t5
  xor a3, a3, t4
  lw s1, 24(s3)
  xor a3, a3, a4
  lw t6, 16(a5)
  xor t2, t2, a3
  sw s2, 212(a5)
  xor t2, t2, s1
  lw s2, 116(a5)
  xor t6, t6, a0
  lw a0, 440(s3)
  sw t1, 312(a5)
  lw t1, 216(a5)
  xor s2, s2, a6
  lw a6, 648(s3)
  xor t2, t2, a0
  sw a7, 412(a5)
  lw a7, 316(a5)
  xor t1, t1, t3
  lw t3, 232(s3)
  xor a0, a0, a6
  lw a6, 852(s3)
  xor a0, a0, a4
  lw s3, 20(a5)
  xor a7, a7, t0
  lw t0, 120(a5)
  xor s1, s1, t3
  lw t3, 220(a5)
  xor t5, t5, a6
  lw a6, 320(a5)
  xor a0, a0, s1
  lw s1, 24(a5)
  xor t5, t5, t2
  xor t5, t5, a0
  xor s3, s3, s0
  lw s0, 124(a5)
  xor t0, t0, t4
  lw t4, 224(a5)
  xor t3, t3, a3
  lw a3, 324(a5)
  xor a6, a6, a4
  xor s1, s1, a2
  xor a2, s0, t2
  xor t4, t4, t5
  sw t6, 16(a5)
  xor a3, a3, a0
  sw s2, 116(a5)
  sw t1, 216(a5)
  sw a7, 316(a5)
  sw a1, 416(a5)
  sw s3, 20(a5)
  sw t0, 120(a5)
  sw t3, 220(a5)
  sw a6, 320(a5)
  sw s1, 24(a5)
  sw a2, 124(a5)
  sw t4, 224(a5)
  sw a3, 324(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  lw s7, 32(sp)
  lw s8, 36(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_26_74

// 284 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_26_74_284
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 12(sp)
  sw s0, 16(sp)
  sw s1, 20(sp)
  sw s2, 24(sp)
  sw s3, 28(sp)
  sw s4, 32(sp)
  sw s5, 36(sp)
  sw s6, 40(sp)
  sw s7, 44(sp)
  sw s8, 48(sp)
  sw s9, 52(sp)
  sw s10, 56(sp)
  sw s11, 60(sp)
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
  sw a0, 0(sp)
  mv a4, a1
  sw a3, 4(sp)
  li s10, 2120
  add a5, a3, s10
  li a6, 0
  addi s2, a4, 280
  mv s7, a6
  mv a0, a6
  mv a3, a6
  mv t1, a6
  mv ra, a6
  mv s4, a6
  mv t0, a6
  mv t5, a6
  mv s3, a6
  mv s11, a6
  mv a7, a6
  .balign 4
.Lxpqc_hqc_product_26_74_284_1:  // 70 instructions, 2 stall cycles in the model (dual issue)
  lw t4, 568(a4)
  lw s8, 284(a4)
  lw a1, 852(a4)
  lw t2, 0(a4)
  xor a3, a3, t4
  lw s9, 572(a4)
  xor s0, s3, s8
  lw s3, 4(a4)
  xor t3, a3, a1
  lw t6, 288(a4)
  xor s1, s0, t2
  lw a3, 856(a4)
  xor s6, ra, t2
  xor s10, a7, a1
  xor s0, t1, s8
  xor s5, t2, t6
  xor a7, a6, s8
  xor a6, s11, t4
  xor ra, a1, s9
  xor t1, ra, a3
  xor ra, t3, t6
  xor s11, s5, s3
  xor t5, t5, a1
  xor s5, s7, t4
  xor a6, a6, s1
  xor s7, a6, a3
  sw t5, 840(a5)
  sw s3, -1524(a5)
  xor t5, t0, t4
  xor ra, ra, t1
  xor t0, t2, t6
  xor a7, a7, s3
  xor s1, s1, s9
  xor s1, s1, s11
  sw t2, -1528(a5)
  xor s7, s7, s1
  xor t3, t3, s0
  xor s0, t3, s3
  xor s6, s6, t3
  xor t3, s3, t6
  sw s7, 1436(a5)
  xor t3, t3, s9
  xor s7, t2, s8
  xor t3, t3, a3
  xor s7, s7, t4
  sw t3, -932(a5)
  addi a4, a4, 8
  xor s7, s7, a1
  xor t4, s0, ra
  sw t4, 252(a5)
  xor t3, t5, a3
  sw s7, -936(a5)
  xor s8, s8, s4
  sw a7, -340(a5)
  xor t5, s8, s9
  sw a1, 2024(a5)
  xor s10, s10, a6
  sw t3, 844(a5)
  xor a0, a0, t2
  sw a0, -344(a5)
  xor a0, s5, t6
  sw s10, 1432(a5)
  xor a6, a1, s9
  sw a3, 2028(a5)
  sw s6, 248(a5)
  addi a5, a5, 8
  mv s7, a3
  mv s4, s3
  mv a7, s1
  bne a4, s2, .Lxpqc_hqc_product_26_74_284_1
  lw s2, 0(a4)
  lw s5, 284(a4)
  lw t4, 568(a4)
  lw s9, 852(a4)
  xor t2, a0, s2
  xor a1, a6, s5
  xor a6, t1, s5
  xor s6, s7, t4
  xor a3, a3, t4
  xor a4, a3, s9
  xor s0, ra, s2
  xor s10, a6, a4
  xor ra, s4, s5
  xor s0, s0, s10
  xor a0, t0, t4
  xor s7, t5, s9
  xor t5, s3, s5
  xor a3, t5, s2
  xor s11, s11, t4
  xor s3, s11, a3
  xor s4, a7, s9
  xor t0, s4, s3
  xor s5, s5, s2
  xor t4, t4, s5
  sw s2, -1528(a5)
  xor a7, t4, s9
  sw t2, -344(a5)
  sw a7, -936(a5)
  xor a6, a4, s9
  sw s0, 248(a5)
  xor s11, s10, a6
  sw s7, 840(a5)
  xor s8, a3, s2
  sw t0, 1432(a5)
  xor s5, s3, s8
  sw s9, 2024(a5)
  xor s10, a6, s9
  sw zero, -1524(a5)
  xor a3, s8, s2
  sw zero, -932(a5)
  mv a4, a2
  li s0, 2416
  sw a1, -340(a5)
  li s1, 0
  sw s11, 252(a5)
  addi t6, a4, 280
  sw a0, 844(a5)
  sw s5, 1436(a5)
  sw zero, 2028(a5)
  sw zero, -1520(a5)
  sw zero, -928(a5)
  sw s6, -336(a5)
  sw s10, 256(a5)
  sw ra, 848(a5)
  sw a3, 1440(a5)
  sw zero, 2032(a5)
  sw zero, -1516(a5)
  sw zero, -924(a5)
  sw s9, -332(a5)
  sw s9, 260(a5)
  sw s2, 852(a5)
  sw s2, 1444(a5)
  sw zero, 2036(a5)
  lw a6, 4(sp)
  add a5, a6, s0
  mv t4, s1
  mv t5, s1
  mv a6, s1
  mv t1, s1
  mv s3, s1
  mv s11, s1
  mv s9, s1
  mv s0, s1
  mv a3, s1
  mv s7, s1
  mv t0, s1
  .balign 4
.Lxpqc_hqc_product_26_74_284_2:  // 70 instructions, 2 stall cycles in the model (dual issue)
  lw s8, 568(a4)
  lw ra, 284(a4)
  lw s2, 852(a4)
  lw s4, 0(a4)
  xor t1, t1, s8
  lw a1, 572(a4)
  xor a2, a3, ra
  lw a3, 4(a4)
  xor s10, t1, s2
  lw t2, 288(a4)
  xor a0, a2, s4
  lw t1, 856(a4)
  xor a2, s11, s4
  xor s6, t0, s2
  xor a7, s3, ra
  xor s11, s4, t2
  xor t5, t5, ra
  xor s5, s7, s8
  xor s3, s2, a1
  xor s3, s3, t1
  xor t0, s10, t2
  xor s7, s11, a3
  xor s0, s0, s2
  xor t3, t4, s8
  xor t4, s5, a0
  xor s5, t4, t1
  sw s0, 840(a5)
  sw a3, -1524(a5)
  xor s0, s1, s8
  xor s11, t0, s3
  xor s1, s4, t2
  xor t5, t5, a3
  xor t0, a3, t2
  xor t0, t0, a1
  xor a0, a0, a1
  xor a0, a0, s7
  xor t0, t0, t1
  xor s5, s5, a0
  sw t0, -932(a5)
  sw s4, -1528(a5)
  xor a7, a7, s10
  xor s10, a7, a3
  xor a2, a2, a7
  xor t0, s4, ra
  sw s5, 1436(a5)
  xor a7, t0, s8
  addi a4, a4, 8
  xor s8, a7, s2
  xor s10, s10, s11
  sw s10, 252(a5)
  xor a7, s0, t1
  sw s8, -936(a5)
  xor s5, s9, ra
  sw t5, -340(a5)
  xor s0, s5, a1
  sw s2, 2024(a5)
  xor s8, s6, t4
  sw a7, 844(a5)
  xor a6, a6, s4
  sw a6, -344(a5)
  xor a6, t3, t2
  sw s8, 1432(a5)
  xor t5, s2, a1
  sw t1, 2028(a5)
  sw a2, 248(a5)
  addi a5, a5, 8
  mv t4, t1
  mv s9, a3
  mv t0, a0
  bne a4, t6, .Lxpqc_hqc_product_26_74_284_2
  lw a7, 284(a4)
  lw a2, 568(a4)
  lw s5, 0(a4)
  lw ra, 852(a4)
  xor a4, a3, a7
  xor t1, t1, a2
  xor s3, s3, a7
  xor a1, a4, s5
  xor s7, s7, a2
  xor t1, t1, ra
  xor s11, s11, s5
  xor s3, s3, t1
  xor s6, s7, a1
  xor s7, t0, ra
  xor a3, t1, ra
  xor a1, a1, s5
  xor t4, t4, a2
  xor t3, t5, a7
  xor t6, a6, s5
  xor t1, s11, s3
  xor s4, s9, a7
  xor a6, s5, a7
  xor t2, s1, a2
  xor s1, a6, a2
  lw t5, 4(sp)
  xor s0, s0, ra
  xor t0, s7, s6
  xor s1, s1, ra
  xor s3, s3, a3
  xor s6, s6, a1
  xor s11, a3, ra
  xor s9, a1, s5
  sw s5, -1528(a5)
  sw s1, -936(a5)
  li s2, 4736
  sw t6, -344(a5)
  mv a0, t5
  add a3, t5, s2
  sw t1, 248(a5)
  addi a1, t5, 592
  sw s0, 840(a5)
  addi a2, t5, 888
  sw t0, 1432(a5)
  sw ra, 2024(a5)
  sw zero, -1524(a5)
  sw zero, -932(a5)
  sw t3, -340(a5)
  sw s3, 252(a5)
  sw t2, 844(a5)
  sw s6, 1436(a5)
  sw zero, 2028(a5)
  sw zero, -1520(a5)
  sw zero, -928(a5)
  sw t4, -336(a5)
  sw s11, 256(a5)
  sw s4, 848(a5)
  sw s9, 1440(a5)
  sw zero, 2032(a5)
  sw zero, -1516(a5)
  sw zero, -924(a5)
  sw ra, -332(a5)
  sw ra, 260(a5)
  sw s5, 852(a5)
  sw s5, 1444(a5)
  sw zero, 2036(a5)
  call xpqc_hqc_product_26_74
  lw a6, 4(sp)
  addi a0, a6, 592
  addi a1, a6, 1184
  addi a2, a6, 1480
  li s9, 4736
  add a3, a6, s9
  call xpqc_hqc_product_26_74
  lw a6, 4(sp)
  li t3, 2072
  li s1, 4736
  addi a0, a6, 1184
  addi a1, a6, 1776
  add a2, a6, t3
  add a3, a6, s1
  call xpqc_hqc_product_26_74
  lw a6, 4(sp)
  li s0, 2368
  li t0, 2664
  li s7, 4736
  addi a0, a6, 1776
  add a1, a6, s0
  add a2, a6, t0
  add a3, a6, s7
  call xpqc_hqc_product_26_74
  li a6, 2368
  lw ra, 4(sp)
  li t0, 2960
  li t1, 3256
  li s8, 4736
  add a0, ra, a6
  add a1, ra, t0
  add a2, ra, t1
  add a3, ra, s8
  call xpqc_hqc_product_26_74
  li s7, 2960
  lw s4, 4(sp)
  li t0, 3552
  li t1, 3848
  li s2, 4736
  add a0, s4, s7
  add a1, s4, t0
  add a2, s4, t1
  add a3, s4, s2
  call xpqc_hqc_product_26_74
  li a6, 3552
  lw t3, 4(sp)
  li t0, 4144
  li a2, 4440
  li t2, 4736
  add a0, t3, a6
  add a1, t3, t0
  add a2, a2, t3
  add a3, t3, t2
  call xpqc_hqc_product_26_74
  lw a6, 4(sp)
  li a7, 0
  addi a5, a6, 1532
  lw t0, 244(a5)
  addi t4, a5, 560
  lw s6, 1428(a5)
  lw a2, -1532(a5)
  lw ra, -348(a5)
  xor a3, t0, s6
  lw s8, 248(a5)
  lw s4, 836(a5)
  lw s0, 1432(a5)
  lw s1, 2020(a5)
  xor t5, a3, s8
  xor a6, ra, s4
  xor t0, t5, s0
  xor a0, a2, s1
  xor t3, a3, t0
  xor a2, a6, a0
  xor t1, a3, a2
  mv t2, a0
  mv a3, a7
  mv a2, a7
  mv a1, a7
  mv a4, a7
  .balign 4
.Lxpqc_hqc_product_26_74_284_3:  // 102 instructions, 2 stall cycles in the model (dual issue)
  lw s7, -1528(a5)
  xor s4, a3, a1
  lw ra, -940(a5)
  xor s2, a0, t0
  lw t0, -344(a5)
  xor t3, t3, a4
  lw a0, 252(a5)
  xor s10, t2, a2
  lw a2, 840(a5)
  xor t5, ra, t2
  lw s0, 1436(a5)
  xor a7, a7, t0
  lw s6, 2024(a5)
  xor a0, a0, s2
  xor a7, a7, a2
  lw a2, -1524(a5)
  xor s9, a0, s0
  lw s0, -936(a5)
  xor a1, s7, s6
  xor s1, t3, s9
  xor ra, s4, a1
  sw s1, 1428(a5)
  xor t0, a7, ra
  lw s7, -340(a5)
  xor a4, t3, t0
  lw t3, 256(a5)
  xor s8, t5, a4
  sw a4, 836(a5)
  xor t5, s8, s1
  lw s2, 844(a5)
  sw t5, -940(a5)
  xor a6, a6, s7
  lw t5, 1440(a5)
  xor t0, ra, s9
  lw a0, 2028(a5)
  xor a6, a6, s2
  xor s6, t0, t3
  xor s1, s1, t1
  xor s6, s6, t5
  xor s0, s0, a1
  xor a2, a2, a0
  xor a0, s1, s6
  xor t0, s10, a2
  sw a0, 1432(a5)
  xor s7, a6, t0
  lw s8, -1520(a5)
  xor s1, s1, s7
  lw s7, -932(a5)
  xor s0, s0, s1
  sw s1, 840(a5)
  xor s5, s0, a0
  lw t6, -336(a5)
  sw s5, -936(a5)
  xor s0, a1, a3
  lw a3, 260(a5)
  xor s11, t0, s6
  lw s10, 848(a5)
  xor a7, a7, t6
  lw ra, 1444(a5)
  xor t0, a0, a4
  lw t5, 2032(a5)
  xor a3, a3, s11
  xor a7, a7, s10
  xor a0, s7, a2
  xor s11, a3, ra
  lw t1, -1516(a5)
  xor a3, s8, t5
  xor t6, t0, s11
  xor s9, s0, a3
  sw t6, 1436(a5)
  xor a4, a7, s9
  lw s10, -928(a5)
  xor a4, a4, t0
  lw t0, -332(a5)
  xor t3, a0, a4
  sw a4, 844(a5)
  xor a0, t3, t6
  lw s0, 264(a5)
  sw a0, -932(a5)
  xor s8, a2, t2
  lw t2, 852(a5)
  xor a6, a6, t0
  lw a0, 1448(a5)
  xor s4, s9, s11
  lw ra, 2036(a5)
  xor s5, s4, s0
  xor a6, a6, t2
  xor s0, t6, s1
  xor t0, s5, a0
  xor t6, s10, a3
  xor t2, t1, ra
  xor t3, s0, t0
  xor a0, s8, t2
  sw t3, 1440(a5)
  xor s1, a6, a0
  xor t1, s0, s1
  xor t6, t6, t1
  sw t1, 848(a5)
  xor t6, t6, t3
  sw t6, -928(a5)
  addi a5, a5, 16
  bne a5, t4, .Lxpqc_hqc_product_26_74_284_3
  lw t4, -1528(a5)
  xor a3, a3, a1
  lw s9, -940(a5)
  xor t6, a0, t0
  lw s10, -344(a5)
  xor t3, t3, a4
  lw t0, 252(a5)
  xor a2, a2, t2
  lw s8, 840(a5)
  xor a0, s9, t2
  lw t5, 1436(a5)
  xor t2, a7, s10
  lw s7, 2024(a5)
  xor t6, t6, t0
  xor s4, t2, s8
  lw s2, -1524(a5)
  xor t6, t6, t5
  lw ra, -936(a5)
  xor s0, t4, s7
  xor s8, t3, t6
  xor a3, a3, s0
  sw s8, 1428(a5)
  xor s4, s4, a3
  lw t2, -340(a5)
  xor t3, t3, s4
  lw s6, 256(a5)
  xor s5, a0, t3
  sw t3, 836(a5)
  xor s1, s5, s8
  lw s10, 844(a5)
  sw s1, -940(a5)
  xor a0, a6, t2
  lw s9, 1440(a5)
  xor a3, a3, t6
  lw s7, 2028(a5)
  xor t4, a0, s10
  xor s4, a3, s6
  xor s1, s8, t1
  xor s10, s4, s9
  xor s8, ra, s0
  xor t0, s2, s7
  xor s10, s10, s1
  xor t2, a2, t0
  sw s10, 1432(a5)
  xor a6, t4, t2
  lw s11, 4(sp)
  xor a7, s1, a6
  li t1, 0
  xor s1, s8, a7
  sw a7, 840(a5)
  xor t0, s1, s10
  addi a2, s11, 1536
  sw t0, -936(a5)
  lw s9, 240(a2)
  lw s5, -1536(a2)
  lw t5, 2016(a2)
  lw t3, 832(a2)
  lw s1, 1424(a2)
  xor ra, s9, s5
  lw s2, -944(a2)
  xor t2, t3, t5
  lw t0, -352(a2)
  xor a6, s1, t2
  lw s3, 244(a2)
  xor a7, s2, a6
  lw a3, -1532(a2)
  xor t4, ra, a7
  lw a4, 2020(a2)
  lw ra, 836(a2)
  xor t0, t0, s5
  lw a0, 1428(a2)
  xor a5, t4, s3
  lw s11, -940(a2)
  xor a1, a5, a3
  xor s4, t5, ra
  xor t5, t5, ra
  xor s5, t3, a0
  xor t6, t5, a4
  xor s1, s1, s11
  xor t3, t2, a0
  xor s0, t3, t6
  xor t2, a6, s11
  xor a0, t2, s0
  xor t3, t4, t0
  xor a6, a7, a0
  addi s6, a2, 560
  xor t2, a1, a6
  xor t5, t4, t2
  mv s9, t1
  mv s3, t1
  mv t4, t1
  mv a1, a4
  .balign 4
.Lxpqc_hqc_product_26_74_284_4:  // 121 instructions, 0 stall cycles in the model (dual issue)
  sw s6, 8(sp)
  xor s10, a3, s3
  lw s3, -348(a2)
  xor a3, s10, t1
  lw t1, 248(a2)
  xor s8, a7, t2
  lw s7, -1528(a2)
  xor a7, t5, t4
  lw t4, 2024(a2)
  xor a3, a3, s3
  lw s3, 840(a2)
  xor s8, s8, t1
  lw t1, 1432(a2)
  xor ra, s8, s7
  lw s10, -936(a2)
  xor a5, a7, a3
  xor s8, a4, s3
  xor s11, a1, s3
  xor t5, s4, t1
  xor t2, s11, t4
  xor s3, s5, s10
  xor t6, t6, t1
  xor t6, t6, t2
  xor s0, s0, s10
  xor s0, s0, t6
  sw a5, -352(a2)
  xor s4, a0, s0
  lw t1, -344(a2)
  xor s5, ra, s4
  lw a4, 252(a2)
  xor s6, a7, s5
  lw a1, -1524(a2)
  sw s6, 240(a2)
  xor s9, s9, s7
  lw a7, 2028(a2)
  xor s7, s9, t0
  lw s9, 844(a2)
  xor s11, s7, t1
  lw t0, 1436(a2)
  xor a6, a6, s5
  lw s7, -932(a2)
  xor a6, a6, a4
  xor ra, t4, s9
  xor t4, t4, s9
  xor s5, s8, t0
  xor a0, t4, a7
  xor s9, t5, s7
  xor s8, t2, t0
  xor a4, s8, a0
  xor s10, t6, s7
  xor t6, s10, a4
  xor a6, a6, a1
  xor s0, s0, t6
  xor s7, s6, t3
  xor a6, a6, s0
  xor s6, s7, s11
  xor t5, s7, a6
  sw s6, -348(a2)
  sw t5, 244(a2)
  xor a1, a1, s2
  lw s8, -340(a2)
  xor t4, a1, a3
  lw a3, 256(a2)
  xor s4, s4, a6
  lw a6, -1520(a2)
  xor a1, t5, a5
  lw a5, 2032(a2)
  xor t1, t4, s8
  lw s8, 848(a2)
  xor a3, a3, s4
  lw s4, 1440(a2)
  xor a3, a3, a6
  lw t0, -928(a2)
  xor t4, a1, t1
  xor s10, a7, s8
  xor s8, s8, a7
  xor s7, ra, s4
  xor t3, s8, a5
  xor s2, s5, t0
  xor s8, a0, s4
  xor s8, s8, t3
  xor s4, a4, t0
  xor t2, s4, s8
  sw t4, -344(a2)
  xor a7, t6, t2
  lw t0, -336(a2)
  xor a0, a3, a7
  lw t6, 260(a2)
  xor t5, a1, a0
  lw a3, -1516(a2)
  sw t5, 248(a2)
  xor a6, a6, s1
  lw a1, 2036(a2)
  xor a6, a6, s11
  lw s1, 852(a2)
  xor t0, t0, a6
  lw a6, 1444(a2)
  xor s0, s0, a0
  lw a0, -924(a2)
  xor s11, s0, t6
  xor s4, a5, s1
  xor a5, a5, s1
  xor s5, s10, a6
  xor t6, a5, a1
  xor s1, s7, a0
  xor a4, t3, a6
  xor s0, a4, t6
  xor s10, s8, a0
  xor a0, s10, s0
  xor s11, s11, a3
  xor a6, t2, a0
  xor t5, t5, s6
  xor t2, s11, a6
  xor t3, t5, t0
  xor t5, t5, t2
  sw t3, -340(a2)
  sw t5, 252(a2)
  addi a2, a2, 16
  lw s6, 8(sp)
  mv a4, a1
  bne a2, s6, .Lxpqc_hqc_product_26_74_284_4
  lw s10, -348(a2)
  xor t6, t6, a1
  lw s11, 248(a2)
  xor s8, s0, t6
  xor a0, a0, s8
  xor a3, a3, s3
  xor a3, a3, t1
  xor t2, t2, a7
  xor a3, a3, s10
  xor s4, t2, s11
  xor t2, s4, a0
  xor a0, t5, t4
  xor s3, a0, a3
  xor a0, a0, t2
  sw s3, -352(a2)
  xor s5, t6, a1
  sw a0, 240(a2)
  xor s0, s8, s5
  lw s4, -344(a2)
  xor a5, s9, t0
  lw t5, 252(a2)
  xor a6, a6, t2
  xor a0, a0, t3
  lw s9, 4(sp)
  xor a5, a5, s4
  lw a4, 0(sp)
  xor a6, a6, t5
  xor s2, a0, a5
  xor t6, a6, s0
  sw s2, -348(a2)
  xor a0, a0, t6
  addi a7, s9, 1800
  sw a0, 244(a2)
  addi a6, a7, 280
  .balign 4
.Lxpqc_hqc_product_26_74_284_5:  // 67 instructions, 11 stall cycles in the model (dual issue)
  lw a3, 572(a7)
  lw t3, 1752(a7)
  lw t2, 1444(a7)
  lw s1, 1164(a7)
  lw t0, 1160(a7)
  lw a1, 568(a7)
  lw s5, -24(a7)
  lw s0, -920(a7)
  lw a5, -612(a7)
  lw s2, -328(a7)
  xor s9, t0, s5
  lw s6, -616(a7)
  lw t6, 260(a7)
  xor t1, a3, a5
  lw a3, -1204(a7)
  lw a0, 2036(a7)
  xor s10, a1, s6
  lw t4, 856(a7)
  xor s8, s10, t2
  lw s11, -1208(a7)
  xor s3, s8, t6
  lw t5, -1512(a7)
  lw s4, 2040(a7)
  lw a1, 1756(a7)
  xor s11, s11, t6
  lw t6, -1516(a7)
  xor t0, a5, t5
  lw t5, -20(a7)
  lw a2, -1796(a7)
  xor s8, a1, t4
  lw t4, 1448(a7)
  xor t6, t6, s6
  lw s6, -1800(a7)
  xor s1, s1, t5
  lw a1, 852(a7)
  xor s1, s1, s0
  lw s0, -924(a7)
  xor s7, t1, t4
  lw t1, 264(a7)
  xor s10, t5, s2
  xor a5, t3, a1
  lw t4, -332(a7)
  sw t0, 288(a4)
  xor a1, s9, s0
  xor a3, a3, t1
  sw a1, 1136(a4)
  xor t3, s5, t4
  sw s1, 1140(a4)
  sw s6, 0(a4)
  xor t1, t1, s7
  sw s3, 1420(a4)
  xor t5, a5, t4
  addi a7, a7, 8
  sw t5, 1704(a4)
  sw s11, 852(a4)
  xor a5, s8, s2
  sw t6, 284(a4)
  sw t3, 568(a4)
  sw a2, 4(a4)
  sw s4, 1992(a4)
  sw t1, 1424(a4)
  sw a5, 1708(a4)
  sw a0, 1988(a4)
  sw s10, 572(a4)
  sw a3, 856(a4)
  addi a4, a4, 8
  bne a7, a6, .Lxpqc_hqc_product_26_74_284_5
  lw t6, -616(a7)
  lw s8, 568(a7)
  lw s4, -24(a7)
  lw s2, 852(a7)
  lw s1, 1160(a7)
  xor a2, s8, t6
  lw ra, 1444(a7)
  lw a6, 1752(a7)
  lw a5, -1516(a7)
  xor s1, s1, s4
  lw t0, -1208(a7)
  xor t4, a2, ra
  lw s6, -924(a7)
  xor a6, a6, s2
  lw a0, -332(a7)
  xor a3, t6, a5
  lw a5, 260(a7)
  lw t1, -1800(a7)
  xor s6, s6, s1
  lw s1, 2036(a7)
  xor t6, s4, a0
  xor t0, t0, a5
  xor a7, t4, a5
  xor a6, a6, a0
  sw t1, 0(a4)
  sw a3, 284(a4)
  sw t6, 568(a4)
  sw t0, 852(a4)
  sw s6, 1136(a4)
  sw a7, 1420(a4)
  sw a6, 1704(a4)
  sw s1, 1988(a4)
  .cfi_remember_state
  lw ra, 12(sp)
  lw s0, 16(sp)
  lw s1, 20(sp)
  lw s2, 24(sp)
  lw s3, 28(sp)
  lw s4, 32(sp)
  lw s5, 36(sp)
  lw s6, 40(sp)
  lw s7, 44(sp)
  lw s8, 48(sp)
  lw s9, 52(sp)
  lw s10, 56(sp)
  lw s11, 60(sp)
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
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_26_74_284

// 1121 words, by Toom-4.
xpqc_begin_function xpqc_hqc_3_product
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 24(sp)
  sw s0, 28(sp)
  sw s1, 32(sp)
  sw s2, 36(sp)
  sw s3, 40(sp)
  sw s4, 44(sp)
  sw s5, 48(sp)
  sw s6, 52(sp)
  sw s7, 56(sp)
  sw s8, 60(sp)
  sw s9, 64(sp)
  sw s10, 68(sp)
  sw s11, 72(sp)
  .cfi_offset ra, -56
  .cfi_offset s0, -52
  .cfi_offset s1, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  .cfi_offset s11, -8
  sw a0, 0(sp)
  addi a5, a1, 1356
  sw a2, 4(sp)
  li s4, 2528
  add a4, a2, s4
  li s2, 7072
  add a3, a2, s2
  li s4, 11616
  add s8, a2, s4
  li t0, 15904
  add a1, a2, t0
  li s3, 0
  addi s2, a5, 1112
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
  lw s9, 892(a5)
  lw t5, -232(a5)
  lw t2, -228(a5)
  lw t4, 896(a5)
  xor a6, t3, s9
  lw t3, 2020(a5)
  xor a2, s6, t5
  lw t0, -1356(a5)
  xor s5, s4, t5
  lw a7, 2016(a5)
  xor a0, s1, s9
  lw s6, -1352(a5)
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
  sw t0, -256(a4)
  xor t5, t5, s9
  xor s11, s11, t0
  addi a5, a5, 8
  xor t1, t1, t3
  xor s10, s10, s5
  xor s5, s5, s6
  xor s5, s5, a6
  xor t5, t5, a7
  xor a2, a2, s1
  sw t5, 2016(a4)
  xor t5, s6, t2
  sw s11, -256(a3)
  xor t5, t5, t4
  sw s10, 2016(a3)
  xor s10, t5, t3
  xor s11, a0, t3
  xor t5, s11, a2
  xor ra, ra, a0
  sw ra, 2016(s8)
  xor ra, s7, a7
  xor s7, s3, t4
  sw ra, -256(s8)
  sw a7, 0(a1)
  xor t6, t6, s9
  xor s11, t6, t2
  sw s6, -252(a4)
  sw s10, 2020(a4)
  addi a4, a4, 8
  sw s0, -252(a3)
  xor s3, t0, t2
  xor s0, a7, t4
  sw s5, 2020(a3)
  sw t5, 2020(s8)
  addi a3, a3, 8
  sw t1, -252(s8)
  addi s8, s8, 8
  sw t3, 4(a1)
  addi a1, a1, 8
  mv t6, t3
  mv s10, a6
  mv t1, s3
  mv s3, s6
  mv ra, a2
  bne a5, s2, .Lxpqc_hqc_3_product_1
  lw s5, -1356(a5)
  lw t5, -232(a5)
  lw a2, 892(a5)
  lw s9, -228(a5)
  xor t2, s10, s5
  lw s10, -1352(a5)
  xor a0, s6, t5
  lw a6, -224(a5)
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
  lw t2, 896(a5)
  xor t0, s2, s10
  sw s5, -256(a4)
  sw s6, 2016(a4)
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
  sw s11, -256(a3)
  xor t6, s10, a6
  sw s1, 2016(a3)
  xor s9, t2, a6
  xor t4, t2, a6
  sw s7, -256(s8)
  lw s1, -1348(a5)
  lw s5, 900(a5)
  sw t5, 2016(s8)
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
  sw zero, 0(a1)
  sw s10, -252(a4)
  li s0, 3664
  sw ra, 2020(a4)
  li a5, 8208
  sw t0, -252(a3)
  li s10, 12752
  sw s4, 2020(a3)
  li s4, 17040
  sw t3, -252(s8)
  li ra, 0
  sw a7, 2020(s8)
  lw a6, 0(sp)
  sw zero, 4(a1)
  sw s1, -248(a4)
  addi t3, a6, 1356
  sw t5, 2024(a4)
  lw t0, 4(sp)
  sw t6, -248(a3)
  addi s2, t3, 1112
  sw s3, 2024(a3)
  sw a0, -248(s8)
  add t5, t0, s0
  sw s6, 2024(s8)
  add a6, t0, a5
  sw zero, 8(a1)
  add a7, t0, s10
  sw zero, -244(a4)
  add t0, t0, s4
  sw zero, 2028(a4)
  sw t4, -244(a3)
  sw a2, 2028(a3)
  sw s7, -244(s8)
  sw s9, 2028(s8)
  sw zero, 12(a1)
  sw zero, -240(a4)
  sw zero, 2032(a4)
  sw s5, -240(a3)
  sw s5, 2032(a3)
  sw s11, -240(s8)
  sw t2, 2032(s8)
  sw zero, 16(a1)
  sw zero, -236(a4)
  sw zero, 2036(a4)
  sw zero, -236(a3)
  sw zero, 2036(a3)
  sw s1, -236(s8)
  sw s1, 2036(s8)
  sw zero, 20(a1)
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
  lw s0, 892(t3)
  lw s3, -232(t3)
  lw a5, -228(t3)
  lw s8, 896(t3)
  xor a2, a0, s0
  lw a0, 2020(t3)
  xor t1, ra, s3
  lw s9, -1356(t3)
  xor a1, a3, s3
  lw a4, 2016(t3)
  xor t4, t2, s0
  lw ra, -1352(t3)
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
  sw s9, -256(t5)
  xor s3, s3, s0
  xor s6, s6, s9
  addi t3, t3, 8
  xor s1, s1, a0
  xor s11, s11, a1
  xor a1, a1, ra
  xor a1, a1, a2
  xor s3, s3, a4
  xor t1, t1, t2
  sw s3, 2016(t5)
  xor s3, ra, a5
  sw s6, -256(a6)
  xor s3, s3, s8
  sw s11, 2016(a6)
  xor s11, s3, a0
  xor s6, t4, a0
  xor s3, s6, t1
  xor s6, s5, t4
  sw s6, 2016(a7)
  xor s6, s4, a4
  xor s4, s10, s8
  sw s6, -256(a7)
  sw a4, 0(t0)
  xor t4, s7, s0
  xor s6, t4, a5
  sw ra, -252(t5)
  sw s11, 2020(t5)
  addi t5, t5, 8
  sw t6, -252(a6)
  xor s0, s9, a5
  xor t6, a4, s8
  sw a1, 2020(a6)
  sw s3, 2020(a7)
  addi a6, a6, 8
  sw s1, -252(a7)
  addi a7, a7, 8
  sw a0, 4(t0)
  addi t0, t0, 8
  mv s7, a0
  mv s11, a2
  mv s10, ra
  mv s1, s0
  mv s5, t1
  bne t3, s2, .Lxpqc_hqc_3_product_2
  lw s0, -1356(t3)
  lw a4, -232(t3)
  lw s2, 892(t3)
  lw a1, -228(t3)
  xor s11, s11, s0
  lw t4, -1352(t3)
  xor a2, ra, a4
  lw a5, -224(t3)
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
  lw t2, 896(t3)
  xor a2, a2, t4
  sw s0, -256(t5)
  sw t1, 2016(t5)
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
  sw a4, -256(a6)
  xor s2, t4, a5
  sw s6, 2016(a6)
  xor t6, t2, a5
  xor a4, t2, a5
  sw s4, -256(a7)
  lw s3, -1348(t3)
  lw s9, 900(t3)
  sw s7, 2016(a7)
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
  sw zero, 0(t0)
  sw t4, -252(t5)
  li s8, 2272
  sw a3, 2020(t5)
  li s4, 3408
  sw a2, -252(a6)
  li s7, 18176
  sw a1, 2020(a6)
  lw a3, 4(sp)
  sw s1, -252(a7)
  mv a0, a3
  sw s11, 2020(a7)
  sw zero, 4(t0)
  add a1, a3, s8
  sw s3, -248(t5)
  add a2, a3, s4
  sw t1, 2024(t5)
  add a3, a3, s7
  sw t6, -248(a6)
  sw a5, 2024(a6)
  sw s5, -248(a7)
  sw ra, 2024(a7)
  sw zero, 8(t0)
  sw zero, -244(t5)
  sw zero, 2028(t5)
  sw a4, -244(a6)
  sw s6, 2028(a6)
  sw s2, -244(a7)
  sw t3, 2028(a7)
  sw zero, 12(t0)
  sw zero, -240(t5)
  sw zero, 2032(t5)
  sw s9, -240(a6)
  sw s9, 2032(a6)
  sw s0, -240(a7)
  sw t2, 2032(a7)
  sw zero, 16(t0)
  sw zero, -236(t5)
  sw zero, 2036(t5)
  sw zero, -236(a6)
  sw zero, 2036(a6)
  sw s3, -236(a7)
  sw s3, 2036(a7)
  sw zero, 20(t0)
  call xpqc_hqc_product_26_74_284
  li s6, 2272
  lw s3, 4(sp)
  li a7, 4544
  li s2, 5680
  li t0, 18176
  add a0, s3, s6
  add a1, s3, a7
  add a2, s3, s2
  add a3, s3, t0
  call xpqc_hqc_product_26_74_284
  li t0, 4544
  lw s2, 4(sp)
  li s3, 6816
  li s8, 7952
  li a4, 18176
  add a0, s2, t0
  add a1, s2, s3
  add a2, s2, s8
  add a3, s2, a4
  call xpqc_hqc_product_26_74_284
  li a5, 6816
  lw s8, 4(sp)
  li s2, 9088
  li t6, 10224
  li s0, 18176
  add a0, s8, a5
  add a1, s8, s2
  add a2, s8, t6
  add a3, s8, s0
  call xpqc_hqc_product_26_74_284
  li s7, 9088
  lw s2, 4(sp)
  li t3, 11360
  li ra, 12496
  li s3, 18176
  add a0, s2, s7
  add a1, s2, t3
  add a2, s2, ra
  add a3, s2, s3
  call xpqc_hqc_product_26_74_284
  li s11, 11360
  lw a3, 4(sp)
  li s2, 13632
  li a2, 14768
  li s8, 18176
  add a0, a3, s11
  add a1, a3, s2
  add a2, a2, a3
  add a3, a3, s8
  call xpqc_hqc_product_26_74_284
  li a4, 13632
  lw s2, 4(sp)
  li t3, 15904
  li s8, 17040
  li s11, 18176
  add a0, s2, a4
  add a1, s2, t3
  add a2, s2, s8
  add a3, s2, s11
  call xpqc_hqc_product_26_74_284
  lw s2, 4(sp)
  li t0, 4800
  li t5, 9344
  li s4, 13628
  li a6, 0
  li a1, 2240
  addi a4, s2, 248
  add a3, s2, t0
  add a5, s2, t5
  add a2, s2, s4
  lw t6, 2016(a3)
  add t5, a4, a1
  lw s8, 2016(a5)
  lw s11, -248(a4)
  lw t3, -256(a3)
  xor s10, t6, s8
  lw t1, 2020(a3)
  lw t2, -256(a5)
  lw a1, 2020(a5)
  lw s2, 4(a2)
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
  lw s11, -244(a4)
  xor t0, a6, a0
  lw s9, -252(a3)
  xor s6, s1, t1
  lw s2, 8(a2)
  xor s4, t4, t3
  lw s10, -252(a5)
  xor t3, s0, t6
  lw t6, 2024(a3)
  xor a1, a1, s9
  lw s9, 2024(a4)
  xor a0, s11, s2
  lw s8, 2024(a5)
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
  sw t1, 2024(a4)
  xor s11, s6, t2
  sw s8, -256(a5)
  xor t0, a0, a6
  sw s6, 2016(a5)
  lw s3, -240(a4)
  lw t6, -248(a3)
  lw s4, 12(a2)
  lw s10, -248(a5)
  lw s2, 2028(a3)
  xor a6, a7, t6
  lw t4, 2028(a4)
  xor t6, s3, s4
  lw a7, 2028(a5)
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
  sw s11, 2028(a4)
  xor s4, t3, s8
  sw s10, -252(a5)
  xor s6, t6, s0
  sw t3, 2020(a5)
  lw s8, -236(a4)
  lw s9, -244(a3)
  lw s2, 16(a2)
  lw s0, -244(a5)
  lw t4, 2032(a3)
  xor t3, a1, s9
  lw ra, 2032(a4)
  xor a6, s8, s2
  lw a7, 2032(a5)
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
  sw t2, 2032(a4)
  xor s2, s7, s10
  sw t3, -248(a5)
  sw s7, 2024(a5)
  lw s1, -232(a4)
  lw t0, -240(a3)
  lw a7, 20(a2)
  addi a2, a2, 16
  lw s11, -240(a5)
  lw ra, 2036(a3)
  xor s3, s3, t0
  lw s4, 2036(a4)
  xor s0, s1, a7
  lw t2, 2036(a5)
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
  addi a3, a3, 16
  sw s10, 2036(a4)
  addi a4, a4, 16
  sw t2, -244(a5)
  sw t4, 2028(a5)
  addi a5, a5, 16
  bne a4, t5, .Lxpqc_hqc_3_product_3
  lw s4, -244(a4)
  xor ra, a6, a0
  lw s7, -252(a3)
  xor s1, s1, t1
  lw t0, 8(a2)
  xor t3, t3, t4
  lw s2, -252(a5)
  xor t4, s0, t6
  lw a0, 2024(a3)
  xor s11, a1, s7
  lw s10, 2024(a4)
  xor s6, s4, t0
  lw s4, 2024(a5)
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
  sw t0, 2024(a4)
  xor a1, s1, t2
  sw t6, -256(a5)
  li s10, 9344
  sw s1, 2016(a5)
  li a0, 13632
  lw t6, -240(a4)
  li t5, 4800
  lw s2, -248(a3)
  lw a2, 12(a2)
  lw a6, -248(a5)
  lw s9, 2028(a3)
  xor s3, a7, s2
  lw t0, 2028(a4)
  xor s2, t6, a2
  lw t6, 2028(a5)
  xor a3, t4, s2
  xor s0, s3, a6
  xor s7, ra, s9
  xor a6, s0, a3
  lw s2, 4(sp)
  xor t4, s7, t6
  xor s8, a1, a6
  xor a3, t0, s6
  xor t3, a1, t4
  xor a7, a3, s8
  add a3, s2, s10
  xor t0, a7, t3
  add a2, s2, a0
  sw t0, 2028(a4)
  addi a4, s2, 256
  sw s8, -252(a5)
  add a7, s2, t5
  sw t3, 2020(a5)
  li s0, 0
  lw s6, 0(a2)
  li s2, 2240
  lw a5, -256(a3)
  add s7, a4, s2
  lw s5, 2016(a3)
  lw a6, -252(a3)
  lw s3, 2016(a7)
  xor s8, a5, s6
  lw s11, -256(a4)
  xor s2, s5, s8
  lw ra, 2016(a4)
  xor t2, s6, a6
  lw s9, 4(a2)
  xor s4, s6, a6
  lw s1, 2020(a3)
  xor s10, s3, s11
  lw t3, 2020(a4)
  xor a1, ra, s2
  lw t0, 2020(a7)
  xor t6, t2, s9
  lw a0, -252(a4)
  xor t4, s8, s1
  xor a6, s10, a1
  lw t5, -256(a7)
  xor t2, t4, t6
  xor s2, s2, t3
  xor s8, s2, t2
  xor s2, a6, t0
  xor s2, s2, a0
  xor t0, s11, t5
  xor t1, a1, s8
  sw ra, 8(sp)
  xor s2, s2, t1
  xor s1, s1, a5
  xor s6, s5, t3
  xor t3, a6, t0
  xor t5, a6, s2
  sw s0, 12(sp)
  mv a5, t1
  mv s11, s0
  mv ra, s0
  mv s5, s9
  .balign 4
.Lxpqc_hqc_3_product_4:  // 130 instructions, 0 stall cycles in the model (dual issue)
  lw s3, -248(a3)
  xor s2, s2, a1
  lw t4, 8(a2)
  xor s0, s0, a0
  lw a0, 2024(a3)
  xor t1, s0, s11
  lw s0, 2024(a4)
  xor s10, s5, s3
  lw a6, 2024(a7)
  xor s11, s10, t4
  lw s10, -248(a4)
  xor a1, t6, a0
  lw t6, -252(a7)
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
  sw t5, -256(a7)
  xor s2, a5, a6
  sw ra, 2016(a7)
  xor t3, t3, ra
  lw ra, -244(a3)
  xor s3, s3, s9
  lw a6, 12(a2)
  xor s4, s4, a0
  lw a0, 2028(a3)
  xor s0, s0, s1
  lw s1, 2028(a4)
  xor t1, t4, ra
  lw s9, 2028(a7)
  xor s8, t1, a6
  lw t1, 12(sp)
  xor a5, s11, a0
  lw s11, -244(a4)
  xor a5, a5, s8
  xor a1, a1, s1
  xor s2, s2, s9
  lw s9, -248(a7)
  xor a1, a1, a5
  xor s10, s10, t1
  xor s5, s5, a1
  xor t0, t0, s10
  xor s2, s2, s11
  xor t0, t0, s9
  xor s2, s2, s5
  xor s9, t3, t0
  xor t1, t3, s2
  sw s9, -252(a7)
  xor t3, t2, s2
  sw t1, 2020(a7)
  xor t5, t5, t1
  lw t1, -240(a3)
  xor s2, t4, ra
  lw s10, 16(a2)
  xor a0, a0, s3
  lw t4, 2032(a3)
  xor s4, s4, s1
  lw s1, 2032(a4)
  xor t2, a6, t1
  lw s3, 2032(a7)
  xor t2, t2, s10
  lw ra, 8(sp)
  xor s8, s8, t4
  xor s8, s8, t2
  xor a5, a5, s1
  xor a5, a5, s8
  xor s3, s3, t3
  lw t3, -240(a4)
  xor s11, s11, ra
  lw ra, -244(a7)
  xor a1, a1, a5
  xor s11, s11, t6
  sw s6, 16(sp)
  xor t6, s3, t3
  lw s3, 2036(a7)
  xor s11, s11, ra
  xor s6, t6, a1
  xor ra, t5, s11
  xor t5, t5, s6
  sw ra, -248(a7)
  xor s6, s6, s5
  sw t5, 2024(a7)
  xor s6, s6, s3
  lw s3, -236(a3)
  xor t5, t5, s9
  lw s5, 20(a2)
  xor a6, a6, t1
  lw t1, 2036(a3)
  xor t4, t4, s2
  lw s9, 2036(a4)
  xor t6, s10, s3
  lw s2, 16(sp)
  xor t6, t6, s5
  xor t2, t2, t1
  xor s1, s1, a0
  lw a0, -236(a4)
  xor t2, t2, t6
  xor s8, s8, s9
  xor s2, s2, t3
  lw t3, -240(a7)
  xor s8, s8, t2
  xor a5, a5, s8
  xor t0, t0, s2
  xor s2, s6, a0
  sw s7, 20(sp)
  xor t0, t0, t3
  xor s2, s2, a5
  xor t3, t5, t0
  xor t5, t5, s2
  sw s4, 12(sp)
  xor s4, s10, s3
  sw s1, 8(sp)
  xor s1, a6, t1
  xor s6, t4, s9
  sw t3, -244(a7)
  sw t5, 2028(a7)
  addi a4, a4, 16
  addi a7, a7, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s7, 20(sp)
  mv s9, s5
  bne a4, s7, .Lxpqc_hqc_3_product_4
  lw a3, 2024(a7)
  xor s6, t6, s5
  xor s3, t2, s6
  xor t1, a1, s2
  xor t4, s8, s3
  lw a1, 2028(a7)
  xor s4, t1, a3
  lw t2, 12(sp)
  lw t6, -252(a7)
  xor s2, s4, t4
  lw s4, -248(a7)
  xor a0, a0, s0
  xor a3, t5, ra
  xor a4, s6, s5
  xor s6, a5, s2
  lw a2, 4(sp)
  xor s1, a0, s11
  xor ra, a3, s2
  xor t5, s3, a4
  xor s7, t2, t0
  xor t4, s6, a1
  lw t0, 0(sp)
  xor s2, s1, t6
  xor s7, s7, s4
  xor s11, t4, t5
  xor a6, ra, t3
  xor a1, a3, s2
  xor t1, a6, s7
  xor s2, a6, s11
  addi a5, a2, 1360
  li s5, 5904
  li s4, 10448
  li a0, 13632
  li s3, 5832
  sw a1, -256(a7)
  add a4, a2, s5
  sw ra, 2016(a7)
  add a3, a2, s4
  sw t1, -252(a7)
  add a0, a0, a2
  sw s2, 2020(a7)
  addi a2, t0, 1336
  add a1, t0, s3
  addi a6, a5, 1096
  .balign 4
.Lxpqc_hqc_3_product_5:  // 71 instructions, 10 stall cycles in the model (dual issue)
  lw s3, -1360(a4)
  lw a7, -1360(a3)
  lw t2, -1356(a4)
  lw s6, -1356(a3)
  lw t0, 912(a4)
  xor t3, a7, s3
  lw s4, -236(a3)
  lw s11, 912(a3)
  xor t5, s6, t2
  lw s0, 2036(a3)
  lw s2, 0(a0)
  lw s9, 916(a4)
  xor s8, s11, t0
  lw s1, -232(a3)
  xor s10, t3, s0
  lw t3, 916(a3)
  xor s4, s4, s2
  lw t6, 2040(a3)
  lw s2, -236(a5)
  addi a3, a3, 8
  lw a7, 912(a5)
  xor t3, t3, s9
  lw s7, 2036(a5)
  xor t5, t5, t6
  lw s11, 4(a0)
  xor t4, s3, s2
  lw t6, -236(a4)
  lw s0, 2036(a4)
  xor s8, s8, s7
  lw s5, -232(a5)
  xor s7, s11, s1
  lw ra, 916(a5)
  xor s2, t0, t6
  lw s6, 2040(a5)
  xor s11, a7, s0
  lw t0, -1360(a5)
  xor s3, s10, s0
  lw a7, -232(a4)
  xor t1, s4, t6
  lw s1, 2040(a4)
  xor s4, t2, s5
  lw s0, 1124(a0)
  xor s6, s6, t3
  lw t6, -1356(a5)
  xor s5, s9, a7
  lw t2, 1128(a0)
  xor t3, ra, s1
  xor ra, t5, s1
  xor s7, s7, a7
  sw t0, -1336(a2)
  addi a5, a5, 8
  sw t4, -212(a2)
  addi a4, a4, 8
  sw s2, 912(a2)
  addi a0, a0, 8
  sw s11, 2036(a2)
  sw s8, -1336(a1)
  sw s3, -212(a1)
  sw t1, 912(a1)
  sw s0, 2036(a1)
  sw t6, -1332(a2)
  sw s4, -208(a2)
  sw s5, 916(a2)
  sw t3, 2040(a2)
  addi a2, a2, 8
  sw s6, -1332(a1)
  sw ra, -208(a1)
  sw s7, 916(a1)
  sw t2, 2040(a1)
  addi a1, a1, 8
  bne a5, a6, .Lxpqc_hqc_3_product_5
  lw t5, -1360(a4)
  lw s2, -1360(a3)
  lw s5, 912(a4)
  lw t4, -236(a3)
  lw s8, 912(a3)
  xor t1, s2, t5
  lw s10, 2036(a3)
  addi a6, a5, 24
  lw t3, 0(a0)
  lw a7, -236(a5)
  xor t2, s8, s5
  lw s1, 912(a5)
  xor s2, t1, s10
  lw t0, 2036(a5)
  xor s11, t3, t4
  lw t1, -236(a4)
  xor t6, t5, a7
  lw s10, 2036(a4)
  lw a7, -1360(a5)
  xor s9, t2, t0
  lw t0, 1124(a0)
  xor s5, s5, t1
  xor ra, s1, s10
  xor s8, s2, s10
  xor s2, s11, t1
  sw a7, -1336(a2)
  sw t6, -212(a2)
  sw s5, 912(a2)
  sw ra, 2036(a2)
  sw s9, -1336(a1)
  sw s8, -212(a1)
  sw s2, 912(a1)
  sw t0, 2036(a1)
  .balign 4
.Lxpqc_hqc_3_product_6:  // 67 instructions, 9 stall cycles in the model (dual issue)
  lw s10, -1356(a4)
  lw s11, -1356(a3)
  lw ra, 916(a4)
  lw s8, -232(a3)
  lw t5, 916(a3)
  xor s1, s11, s10
  lw t3, -1352(a4)
  lw t1, 2040(a3)
  lw s2, 4(a0)
  xor a7, t5, ra
  lw s4, -232(a5)
  lw s3, 916(a5)
  xor t5, s1, t1
  lw t0, -1352(a3)
  xor s9, s2, s8
  lw s1, 920(a4)
  xor s4, s4, s10
  lw s7, -228(a3)
  lw s10, 2040(a5)
  xor s6, t0, t3
  lw s11, -232(a4)
  lw t1, 2040(a4)
  lw t2, -1356(a5)
  xor s0, a7, s10
  lw s8, 920(a3)
  xor t0, ra, s11
  xor s10, s3, t1
  xor s2, t5, t1
  lw s3, 2044(a3)
  xor s9, s9, s11
  lw t4, 8(a0)
  xor s5, s8, s1
  sw t2, -1332(a2)
  addi a3, a3, 8
  lw t5, -228(a5)
  xor t2, s6, s3
  lw a7, 920(a5)
  xor t6, t4, s7
  lw s8, 2044(a5)
  addi a0, a0, 8
  xor s3, t3, t5
  lw s11, -228(a4)
  sw s4, -208(a2)
  lw s7, 2044(a4)
  xor t1, s5, s8
  lw s8, -1352(a5)
  xor t3, s1, s11
  xor s11, s11, t6
  sw t0, 916(a2)
  xor s4, a7, s7
  xor t2, t2, s7
  sw s10, 2040(a2)
  addi a5, a5, 8
  sw s0, -1332(a1)
  addi a4, a4, 8
  sw s2, -208(a1)
  sw s9, 916(a1)
  sw s8, -1328(a2)
  sw s3, -204(a2)
  sw t3, 920(a2)
  sw s4, 2044(a2)
  addi a2, a2, 8
  sw t1, -1328(a1)
  sw t2, -204(a1)
  sw s11, 920(a1)
  addi a1, a1, 8
  bne a5, a6, .Lxpqc_hqc_3_product_6
  .cfi_remember_state
  lw ra, 24(sp)
  lw s0, 28(sp)
  lw s1, 32(sp)
  lw s2, 36(sp)
  lw s3, 40(sp)
  lw s4, 44(sp)
  lw s5, 48(sp)
  lw s6, 52(sp)
  lw s7, 56(sp)
  lw s8, 60(sp)
  lw s9, 64(sp)
  lw s10, 68(sp)
  lw s11, 72(sp)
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
xpqc_end_function xpqc_hqc_3_product

xpqc_begin_function xpqc_hqc_product_30
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  .cfi_offset s5, -12
  vsetvli a6, zero, e8, m1, ta, ma
  li t3, 128
  sltiu a7, a6, 32
  sltiu t0, a6, 64
  add a7, a7, t0
  sltiu a6, a6, 128
  add a7, a7, a6
  addi t1, a3, 8
  ori t2, a7, 192
  addi t4, t1, 128
  vsetvl zero, t3, t2
  vmv.v.i v8, 0
  li t5, 120
  sw zero, -8(t1)
  sw zero, -4(t1)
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
.Lxpqc_hqc_product_30_1:  // 13 instructions, 43 stall cycles in the model (dual issue)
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
  bne a6, t0, .Lxpqc_hqc_product_30_1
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
.Lxpqc_hqc_product_30_2:  // 53 instructions, 117 stall cycles in the model (dual issue)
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
  bne a6, a3, .Lxpqc_hqc_product_30_2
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
.Lxpqc_hqc_product_30_3:  // 53 instructions, 117 stall cycles in the model (dual issue)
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
  bne a2, a6, .Lxpqc_hqc_product_30_3
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_30

// 120 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_30_120
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  sw s9, 40(sp)
  sw s10, 44(sp)
  sw s11, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 240
  addi a6, a4, 112
  .balign 4
.Lxpqc_hqc_product_30_120_1:  // 116 instructions, 18 stall cycles in the model (dual issue)
  lw a2, 360(a4)
  lw a1, 244(a4)
  lw a0, 120(a4)
  lw a7, 120(a3)
  lw t0, 124(a4)
  lw t1, 4(a4)
  xor t2, a0, a2
  lw t3, 0(a4)
  lw t4, 364(a4)
  lw t5, 364(a3)
  xor t6, t1, t0
  lw s0, 124(a3)
  xor a0, a0, t3
  lw s1, 8(a3)
  xor s6, a1, t4
  lw s7, 240(a3)
  xor t0, t0, t4
  lw t4, 368(a3)
  xor a1, a1, t1
  lw t1, 248(a3)
  lw s8, 240(a4)
  lw s9, 0(a3)
  lw s10, 360(a3)
  xor a2, a2, s8
  xor t3, t3, s8
  xor s8, s9, s7
  sw t3, 480(a5)
  lw s11, 128(a3)
  xor ra, a7, s10
  xor s7, s7, s10
  lw s10, 248(a4)
  sw s7, 360(a5)
  xor s7, s1, t1
  xor s1, s1, s11
  xor s11, s11, t4
  xor t1, t1, t4
  lw t4, 8(a4)
  sw ra, 840(a5)
  xor s9, s9, a7
  lw a7, 252(a4)
  xor ra, ra, s8
  sw s9, 120(a5)
  xor s9, s0, t5
  sw ra, 1080(a5)
  xor ra, a1, t0
  sw t2, 720(a5)
  xor t3, t3, t2
  lw t2, 132(a3)
  sw t3, 960(a5)
  xor t3, t4, s10
  sw s8, 600(a5)
  lw s8, 4(a3)
  sw a2, 240(a5)
  lw a2, 244(a3)
  sw a1, 484(a5)
  xor a1, s7, s11
  sw s9, 844(a5)
  xor s0, s0, s8
  xor s8, s8, a2
  sw ra, 964(a5)
  lw ra, 372(a3)
  xor s9, s9, s8
  xor a2, a2, t5
  lw t5, 132(a4)
  sw s6, 244(a5)
  lw s6, 12(a4)
  sw t0, 724(a5)
  xor t0, t2, ra
  sw t6, 4(a5)
  lw t6, 372(a4)
  sw s0, 124(a5)
  xor s0, s6, a7
  xor s6, s6, t5
  sw s8, 604(a5)
  lw s8, 12(a3)
  xor a7, a7, t6
  xor t5, t5, t6
  lw t6, 128(a4)
  sw s9, 1084(a5)
  xor s9, s0, t5
  xor t2, t2, s8
  sw a2, 364(a5)
  lw a2, 368(a4)
  addi a4, a4, 16
  xor t4, t4, t6
  sw s11, 848(a5)
  lw s11, 252(a3)
  addi a3, a3, 16
  xor t6, t6, a2
  sw t4, 8(a5)
  sw s0, 492(a5)
  xor s10, s10, a2
  xor a2, s8, s11
  sw s10, 248(a5)
  xor s0, a2, t0
  xor t4, t3, t6
  sw s0, 1092(a5)
  xor s11, s11, ra
  sw t4, 968(a5)
  sw a2, 612(a5)
  sw a1, 1088(a5)
  sw s7, 608(a5)
  sw s11, 372(a5)
  sw t5, 732(a5)
  sw s6, 12(a5)
  sw t2, 132(a5)
  sw t0, 852(a5)
  sw s9, 972(a5)
  sw t6, 728(a5)
  sw t3, 488(a5)
  sw s1, 128(a5)
  sw a7, 252(a5)
  sw a0, 0(a5)
  sw t1, 368(a5)
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_30_120_1
  lw a2, 0(a4)
  lw a1, 120(a4)
  lw a0, 240(a4)
  lw s0, 360(a4)
  lw s1, 0(a3)
  xor a6, a2, a1
  lw a7, 120(a3)
  xor a2, a2, a0
  lw t0, 240(a3)
  xor t1, a1, s0
  lw a1, 360(a3)
  xor a0, a0, s0
  xor s0, a2, t1
  xor t2, s1, a7
  xor s1, s1, t0
  sw a6, 0(a5)
  xor a7, a7, a1
  xor t0, t0, a1
  xor a6, s1, a7
  sw a0, 240(a5)
  sw a2, 480(a5)
  mv a0, s5
  addi a1, s5, 240
  sw t1, 720(a5)
  sw s0, 960(a5)
  sw t2, 120(a5)
  sw t0, 360(a5)
  sw s1, 600(a5)
  sw a7, 840(a5)
  sw a6, 1080(a5)
  lw a2, 4(a4)
  lw s0, 124(a4)
  lw s1, 244(a4)
  lw a4, 364(a4)
  lw a6, 4(a3)
  xor a7, a2, s0
  lw t0, 124(a3)
  xor a2, a2, s1
  lw t1, 244(a3)
  xor s0, s0, a4
  lw a3, 364(a3)
  xor s1, s1, a4
  xor a4, a2, s0
  xor t2, a6, t0
  xor a6, a6, t1
  sw a7, 4(a5)
  xor t0, t0, a3
  xor t1, t1, a3
  xor a7, a6, t0
  sw s1, 244(a5)
  sw a2, 484(a5)
  addi a2, s5, 360
  sw s0, 724(a5)
  addi a3, s5, 1440
  sw a4, 964(a5)
  sw t2, 124(a5)
  sw t1, 364(a5)
  sw a6, 604(a5)
  sw t0, 844(a5)
  sw a7, 1084(a5)
  call xpqc_hqc_product_30
  addi a0, s5, 240
  addi a1, s5, 480
  addi a2, s5, 600
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s5, 480
  addi a1, s5, 720
  addi a2, s5, 840
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s5, 720
  addi a1, s5, 960
  addi a2, s5, 1080
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s5, 960
  addi a1, s5, 1200
  addi a2, s5, 1320
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s2, 240
  addi a1, s3, 120
  addi a2, s4, 120
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s2, 480
  addi a1, s3, 240
  addi a2, s4, 240
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a0, s2, 720
  addi a1, s3, 360
  addi a2, s4, 360
  addi a3, s5, 1440
  call xpqc_hqc_product_30
  addi a6, s2, 112
  .balign 4
.Lxpqc_hqc_product_30_120_2:  // 199 instructions, 14 stall cycles in the model (dual issue)
  lw a5, 0(s2)
  lw a4, 120(s2)
  lw a3, 240(s2)
  lw a2, 360(s2)
  lw a1, 480(s2)
  lw a0, 600(s2)
  xor a4, a4, a3
  lw a3, 720(s2)
  lw s0, 840(s2)
  lw s1, 0(s5)
  lw a7, 120(s5)
  xor a0, a0, a3
  lw a3, 240(s5)
  lw t0, 360(s5)
  xor s1, s1, a5
  lw t1, 480(s5)
  xor a7, a7, a2
  lw t2, 600(s5)
  xor a3, a3, a1
  lw t3, 720(s5)
  xor t0, t0, s0
  lw t4, 840(s5)
  xor s1, s1, a4
  lw t5, 960(s5)
  xor a7, a7, a4
  lw a4, 1080(s5)
  xor t2, t2, t3
  lw t3, 4(s2)
  xor a3, a3, a0
  lw t6, 124(s2)
  xor t5, t5, t1
  lw s3, 244(s2)
  xor a4, a4, t4
  lw s4, 364(s2)
  xor a0, a0, t0
  lw t0, 484(s2)
  xor t5, t5, t2
  lw s6, 604(s2)
  xor t6, t6, s3
  lw s3, 724(s2)
  xor a4, a4, t2
  lw t2, 844(s2)
  xor a1, a1, a7
  lw a7, 4(s5)
  xor a2, a2, a3
  lw a3, 124(s5)
  xor s6, s6, s3
  lw s3, 244(s5)
  xor a5, a5, t1
  lw t1, 364(s5)
  xor a7, a7, t3
  lw s7, 484(s5)
  xor a3, a3, s4
  lw s8, 604(s5)
  xor s3, s3, t0
  xor t1, t1, t2
  xor a7, a7, t6
  xor a3, a3, t6
  lw t6, 724(s5)
  xor s3, s3, s6
  xor t1, t1, s6
  lw s6, 844(s5)
  xor t5, t5, s1
  xor s8, s8, t6
  lw t6, 964(s5)
  xor a4, a4, a0
  xor s0, s0, t4
  lw t4, 1084(s5)
  xor a3, a3, t0
  lw t0, 8(s2)
  xor t6, t6, s7
  xor t6, t6, s8
  xor s4, s4, s3
  lw s3, 128(s2)
  xor t4, t4, s6
  xor t4, t4, s8
  lw s8, 248(s2)
  xor t3, t3, s7
  lw s7, 368(s2)
  xor t6, t6, a7
  xor t4, t4, t1
  xor s3, s3, s8
  lw s8, 488(s2)
  xor t2, t2, s6
  lw s6, 608(s2)
  xor a5, a5, a1
  xor t5, t5, a2
  xor a4, a4, a1
  lw a1, 728(s2)
  xor s0, s0, a2
  lw a2, 848(s2)
  xor t3, t3, a3
  xor t6, t6, s4
  xor a1, a1, s6
  lw s6, 8(s5)
  xor t4, t4, a3
  lw a3, 128(s5)
  xor t2, t2, s4
  lw s4, 248(s5)
  xor s6, s6, t0
  sw s1, 120(s2)
  lw s1, 368(s5)
  xor a3, a3, s7
  xor s4, s4, s8
  xor s6, s6, s3
  xor a3, a3, s3
  lw s3, 488(s5)
  xor s1, s1, a2
  xor s4, s4, a1
  xor s1, s1, a1
  lw a1, 608(s5)
  xor a3, a3, s8
  lw s8, 728(s5)
  xor s7, s7, s4
  lw s4, 848(s5)
  xor t0, t0, s3
  sw a5, 240(s2)
  lw a5, 968(s5)
  xor a1, a1, s8
  lw s8, 1088(s5)
  xor a2, a2, s4
  xor t0, t0, a3
  xor a2, a2, s7
  xor s3, s3, a5
  lw a5, 12(s2)
  xor s4, s4, s8
  lw s8, 132(s2)
  xor s3, s3, a1
  xor s4, s4, a1
  lw a1, 252(s2)
  xor s3, s3, s6
  xor s4, s4, s1
  xor s3, s3, s7
  lw s7, 372(s2)
  xor s4, s4, a3
  lw a3, 492(s2)
  xor a1, a1, s8
  lw s8, 612(s2)
  sw t5, 360(s2)
  lw t5, 732(s2)
  sw a4, 480(s2)
  lw a4, 852(s2)
  xor s8, s8, t5
  lw t5, 12(s5)
  sw s0, 600(s2)
  lw s0, 132(s5)
  xor t5, t5, a5
  sw a0, 720(s2)
  lw a0, 252(s5)
  xor t5, t5, a1
  xor s0, s0, s7
  sw a7, 124(s2)
  lw a7, 372(s5)
  xor s0, s0, a1
  lw a1, 492(s5)
  xor a0, a0, a3
  xor a0, a0, s8
  xor s0, s0, a3
  lw a3, 612(s5)
  xor a7, a7, a4
  xor a7, a7, s8
  lw s8, 732(s5)
  xor a0, a0, s7
  lw s7, 852(s5)
  xor a5, a5, a1
  sw t3, 244(s2)
  lw t3, 972(s5)
  xor a3, a3, s8
  lw s8, 1092(s5)
  xor a4, a4, s7
  xor a5, a5, s0
  xor a4, a4, a0
  xor a1, a1, t3
  sw t6, 364(s2)
  xor s7, s7, s8
  xor a1, a1, a3
  xor s7, s7, a3
  xor a3, t5, a1
  xor a1, a7, s7
  xor a3, a3, a0
  xor a1, a1, s0
  sw t4, 484(s2)
  sw t2, 604(s2)
  addi s5, s5, 16
  sw t1, 724(s2)
  sw s6, 128(s2)
  sw t0, 248(s2)
  sw s3, 368(s2)
  sw s4, 488(s2)
  sw a2, 608(s2)
  sw s1, 728(s2)
  sw t5, 132(s2)
  sw a5, 252(s2)
  sw a3, 372(s2)
  sw a1, 492(s2)
  sw a4, 612(s2)
  sw a7, 732(s2)
  addi s2, s2, 16
  bne s2, a6, .Lxpqc_hqc_product_30_120_2
  lw a5, 0(s2)
  lw a4, 120(s2)
  lw a3, 240(s2)
  lw a2, 360(s2)
  lw a1, 480(s2)
  lw a0, 600(s2)
  xor a4, a4, a3
  lw a3, 720(s2)
  lw s0, 840(s2)
  lw s1, 0(s5)
  lw a6, 120(s5)
  xor a0, a0, a3
  lw a3, 240(s5)
  lw a7, 360(s5)
  xor s1, s1, a5
  lw t0, 480(s5)
  xor a6, a6, a2
  lw t1, 600(s5)
  xor a3, a3, a1
  lw t2, 720(s5)
  xor a7, a7, s0
  lw t3, 840(s5)
  xor s1, s1, a4
  lw t4, 960(s5)
  xor a6, a6, a4
  lw a4, 1080(s5)
  xor t1, t1, t2
  lw t2, 4(s2)
  xor a3, a3, a0
  lw t5, 124(s2)
  xor t4, t4, t0
  lw t6, 244(s2)
  xor a4, a4, t3
  lw s3, 364(s2)
  xor a0, a0, a7
  lw a7, 484(s2)
  xor t4, t4, t1
  xor t5, t5, t6
  lw t6, 604(s2)
  xor a4, a4, t1
  lw t1, 724(s2)
  xor a1, a1, a6
  lw a6, 844(s2)
  xor a2, a2, a3
  lw a3, 4(s5)
  xor t6, t6, t1
  lw t1, 124(s5)
  xor a5, a5, t0
  lw t0, 244(s5)
  xor a3, a3, t2
  xor t4, t4, s1
  xor t1, t1, s3
  xor a3, a3, t5
  xor t0, t0, a7
  xor t1, t1, t5
  lw t5, 364(s5)
  xor t0, t0, t6
  xor a4, a4, a0
  xor s0, s0, t3
  lw t3, 484(s5)
  xor t1, t1, a7
  lw a7, 604(s5)
  xor t5, t5, a6
  xor t5, t5, t6
  lw t6, 724(s5)
  xor s3, s3, t0
  lw t0, 844(s5)
  xor t2, t2, t3
  xor a5, a5, a1
  xor a7, a7, t6
  lw t6, 964(s5)
  lw s4, 1084(s5)
  xor a6, a6, t0
  xor t4, t4, a2
  xor a4, a4, a1
  xor t3, t3, t6
  xor s0, s0, a2
  xor t0, t0, s4
  xor t3, t3, a7
  xor t0, t0, a7
  xor a2, a3, t3
  xor a1, t5, t0
  xor t2, t2, t1
  xor a2, a2, s3
  xor a1, a1, t1
  xor a6, a6, s3
  sw s1, 120(s2)
  sw a5, 240(s2)
  sw t4, 360(s2)
  sw a4, 480(s2)
  sw s0, 600(s2)
  sw a0, 720(s2)
  sw a3, 124(s2)
  sw t2, 244(s2)
  sw a2, 364(s2)
  sw a1, 484(s2)
  sw a6, 604(s2)
  sw t5, 724(s2)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  lw s7, 32(sp)
  lw s8, 36(sp)
  lw s9, 40(sp)
  lw s10, 44(sp)
  lw s11, 48(sp)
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
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_30_120

// 454 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_30_120_454
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 16(sp)
  sw s0, 20(sp)
  sw s1, 24(sp)
  sw s2, 28(sp)
  sw s3, 32(sp)
  sw s4, 36(sp)
  sw s5, 40(sp)
  sw s6, 44(sp)
  sw s7, 48(sp)
  sw s8, 52(sp)
  sw s9, 56(sp)
  sw s10, 60(sp)
  sw s11, 64(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  sw a0, 0(sp)
  mv a4, a1
  sw a3, 4(sp)
  li s5, 2768
  add a5, a3, s5
  li s7, 5760
  add a3, a3, s7
  li t2, 0
  addi s3, a4, 448
  mv s5, t2
  mv s4, t2
  mv s7, t2
  mv a6, t2
  mv a7, t2
  mv s6, t2
  mv t0, t2
  mv a1, t2
  mv s11, t2
  mv ra, t2
  mv t4, t2
  .balign 4
.Lxpqc_hqc_product_30_120_454_1:  // 70 instructions, 4 stall cycles in the model (dual issue)
  lw t6, 456(a4)
  lw t5, 912(a4)
  lw s8, 0(a4)
  lw t1, 1368(a4)
  xor s0, ra, t6
  xor s10, a6, t5
  xor s9, a7, t6
  xor s1, s0, s8
  xor a6, t4, t5
  xor s10, s10, t1
  xor t3, a6, s1
  xor a7, s9, s10
  xor s0, s4, t6
  xor s4, s6, s8
  xor s2, a1, t5
  xor t2, t2, t1
  xor t4, s5, t5
  xor a1, s7, s8
  xor s6, s4, a7
  xor a0, t0, t6
  xor ra, s8, t6
  xor s7, ra, t5
  lw s5, 460(a4)
  xor s9, s11, t1
  xor s11, t2, t3
  xor ra, s7, t1
  sw s8, -1808(a5)
  xor s10, s10, s5
  sw ra, -848(a5)
  lw t5, 916(a4)
  xor s7, t4, s5
  sw a1, 112(a5)
  xor a6, s8, s5
  sw s6, 1072(a5)
  xor a1, s8, s5
  lw t0, 4(a4)
  xor t2, s1, t5
  sw s9, 2032(a5)
  xor s8, t1, t5
  sw s11, 0(a3)
  xor s4, t1, t5
  xor t4, a6, t0
  xor s9, t0, s5
  xor t6, a7, t0
  xor t2, t2, t4
  xor ra, s9, t5
  xor s6, s0, t0
  sw t1, 960(a3)
  xor s11, a0, t5
  lw a6, 1372(a4)
  addi a4, a4, 8
  sw t0, -1804(a5)
  sw s6, 116(a5)
  xor a7, s8, a6
  xor s9, t3, a6
  xor s6, s10, a7
  xor t5, s2, a6
  xor s1, t6, s6
  xor s8, s9, t2
  xor t6, ra, a6
  sw s1, 1076(a5)
  sw t6, -844(a5)
  sw t5, 2036(a5)
  addi a5, a5, 8
  sw s8, 4(a3)
  sw a6, 964(a3)
  addi a3, a3, 8
  mv s5, a6
  mv ra, t0
  bne a4, s3, .Lxpqc_hqc_product_30_120_454_1
  lw s2, 456(a4)
  lw t5, 0(a4)
  lw s8, 912(a4)
  xor ra, ra, s2
  xor t6, a7, s2
  xor t3, ra, t5
  xor a7, s4, s2
  xor a6, a6, s8
  xor s10, t4, s8
  xor s9, t6, a6
  xor s1, s6, t5
  xor a0, s10, t3
  xor s6, s5, s8
  xor s4, s7, t5
  xor t4, s1, s9
  xor t6, t0, s2
  xor ra, t5, s2
  xor s2, a1, s8
  xor s3, t2, a0
  xor s1, ra, s8
  lw s5, 460(a4)
  sw t5, -1808(a5)
  sw s1, -848(a5)
  li s7, 0
  xor s8, a6, s5
  sw s4, 112(a5)
  lw s0, 4(a4)
  xor s1, s6, s5
  sw t4, 1072(a5)
  xor t4, t5, s5
  sw s11, 2032(a5)
  xor t0, t5, s5
  lw a1, 916(a4)
  xor t1, t4, s0
  xor s10, s9, s0
  xor t5, s0, s5
  xor a6, a7, s0
  sw s3, 0(a3)
  xor s11, t3, a1
  xor a7, s8, a1
  xor t3, s11, t1
  xor s8, s10, a7
  xor s3, a0, t3
  xor t4, t5, a1
  sw zero, 960(a3)
  xor s9, t6, a1
  sw s0, -1804(a5)
  addi t6, a4, 24
  sw t4, -844(a5)
  sw a6, 116(a5)
  sw s8, 1076(a5)
  sw s2, 2036(a5)
  sw s3, 4(a3)
  sw zero, 964(a3)
  mv a6, s7
  mv t5, a1
  mv s3, s0
  .balign 4
.Lxpqc_hqc_product_30_120_454_2:  // 36 instructions, 3 stall cycles in the model (dual issue)
  xor s4, a1, s7
  xor a0, t1, s0
  xor s5, a7, s4
  sw s9, 2040(a5)
  xor s8, s4, s7
  sw zero, -1800(a5)
  sw s5, 1080(a5)
  xor s11, a0, s0
  sw zero, -840(a5)
  addi a4, a4, 8
  sw s1, 120(a5)
  mv s1, a6
  xor s4, t3, a0
  sw s4, 8(a3)
  li a1, 0
  sw zero, 968(a3)
  mv s9, s3
  sw t0, 2044(a5)
  sw zero, -1796(a5)
  sw s8, 1084(a5)
  sw t5, 124(a5)
  sw zero, -836(a5)
  addi a5, a5, 8
  sw s11, 12(a3)
  sw zero, 972(a3)
  addi a3, a3, 8
  mv a6, a1
  mv t5, a1
  mv a7, s7
  mv s7, a1
  mv s3, a1
  mv t0, a1
  mv t1, a1
  mv t3, s0
  mv s0, a1
  bne a4, t6, .Lxpqc_hqc_product_30_120_454_2
  mv a4, a2
  li a5, 3248
  lw t6, 4(sp)
  li s7, 6240
  li a2, 0
  addi s2, a4, 448
  add a5, a5, t6
  add a3, t6, s7
  mv s5, a2
  mv t2, a2
  mv t3, a2
  mv s10, a2
  mv s8, a2
  mv s6, a2
  mv a7, a2
  mv s3, a2
  mv t6, a2
  mv t0, a2
  mv s7, a2
  .balign 4
.Lxpqc_hqc_product_30_120_454_3:  // 70 instructions, 4 stall cycles in the model (dual issue)
  lw s1, 456(a4)
  lw ra, 912(a4)
  lw t1, 0(a4)
  lw s9, 1368(a4)
  xor s11, t6, s1
  xor t6, s10, ra
  xor t4, s8, s1
  xor s4, s11, t1
  xor s8, t0, ra
  xor a6, t6, s9
  xor s10, s8, s4
  xor t5, t4, a6
  xor s0, t2, s1
  xor a1, s6, t1
  xor t6, a2, ra
  xor t0, s7, s9
  xor t4, s5, ra
  xor a2, t3, t1
  xor s6, a1, t5
  xor s8, a7, s1
  xor s11, t1, s1
  xor t3, s11, ra
  lw a1, 460(a4)
  xor s1, s3, s9
  xor s11, t0, s10
  xor s3, t3, s9
  sw t1, -1808(a5)
  xor a6, a6, a1
  sw s3, -848(a5)
  lw a0, 916(a4)
  xor t3, t4, a1
  sw a2, 112(a5)
  xor t4, t1, a1
  sw s6, 1072(a5)
  xor a2, t1, a1
  lw a7, 4(a4)
  xor s7, s4, a0
  sw s1, 2032(a5)
  xor s4, s9, a0
  sw s11, 0(a3)
  xor t2, s9, a0
  xor t0, t4, a7
  xor s1, a7, a1
  xor t5, t5, a7
  xor s7, s7, t0
  xor a1, s1, a0
  xor t4, s0, a7
  sw s9, 960(a3)
  xor s3, s8, a0
  lw s5, 1372(a4)
  addi a4, a4, 8
  sw a7, -1804(a5)
  sw t4, 116(a5)
  xor s8, s4, s5
  xor t4, s10, s5
  xor s6, a6, s8
  xor s10, t6, s5
  xor s1, t5, s6
  xor t6, t4, s7
  xor ra, a1, s5
  sw s1, 1076(a5)
  sw ra, -844(a5)
  sw s10, 2036(a5)
  addi a5, a5, 8
  sw t6, 4(a3)
  sw s5, 964(a3)
  addi a3, a3, 8
  mv s10, s5
  mv t6, a7
  bne a4, s2, .Lxpqc_hqc_product_30_120_454_3
  lw t1, 456(a4)
  lw s11, 0(a4)
  lw s9, 912(a4)
  xor s2, t6, t1
  xor s0, s8, t1
  xor s8, s2, s11
  xor s4, t2, t1
  xor t4, s10, s9
  xor a1, t0, s9
  xor t2, s0, t4
  xor s1, s6, s11
  xor t6, a1, s8
  xor s6, s5, s9
  xor s2, t3, s11
  xor ra, s1, t2
  xor a1, a7, t1
  xor s0, s11, t1
  xor a2, a2, s9
  xor t3, s7, t6
  xor t5, s0, s9
  lw t0, 460(a4)
  sw s11, -1808(a5)
  sw t5, -848(a5)
  li s7, 0
  xor t5, t4, t0
  sw s2, 112(a5)
  lw s10, 4(a4)
  xor s0, s6, t0
  sw ra, 1072(a5)
  xor s1, s11, t0
  sw s3, 2032(a5)
  xor a7, s11, t0
  lw s3, 916(a4)
  xor t1, s1, s10
  xor s6, t2, s10
  xor s2, s10, t0
  xor a0, s4, s10
  sw t3, 0(a3)
  xor s11, s8, s3
  xor a6, t5, s3
  xor t2, s11, t1
  xor s11, s6, a6
  xor s5, t6, t2
  xor s8, s2, s3
  sw zero, 960(a3)
  xor t0, a1, s3
  sw s10, -1804(a5)
  addi t5, a4, 24
  sw s8, -844(a5)
  sw a0, 116(a5)
  sw s11, 1076(a5)
  sw a2, 2036(a5)
  sw s5, 4(a3)
  sw zero, 964(a3)
  mv s8, s7
  mv a0, s3
  mv t4, s10
  .balign 4
.Lxpqc_hqc_product_30_120_454_4:  // 36 instructions, 3 stall cycles in the model (dual issue)
  xor s2, a0, s7
  xor a1, t1, t4
  xor s1, a6, s2
  sw t0, 2040(a5)
  xor s6, s2, s7
  sw zero, -1800(a5)
  sw s1, 1080(a5)
  xor t6, a1, t4
  sw zero, -840(a5)
  addi a4, a4, 8
  sw s0, 120(a5)
  mv s0, s8
  xor ra, t2, a1
  mv t2, t4
  sw ra, 8(a3)
  li t4, 0
  sw zero, 968(a3)
  mv t0, s10
  mv a6, s7
  sw a7, 2044(a5)
  sw zero, -1796(a5)
  sw s6, 1084(a5)
  sw s3, 124(a5)
  sw zero, -836(a5)
  addi a5, a5, 8
  sw t6, 12(a3)
  sw zero, 972(a3)
  addi a3, a3, 8
  mv s8, t4
  mv s3, t4
  mv s7, t4
  mv a0, t4
  mv s10, t4
  mv a7, t4
  mv t1, t4
  bne a4, t5, .Lxpqc_hqc_product_30_120_454_4
  lw a3, 4(sp)
  mv a0, a3
  li a4, 7680
  addi a1, a3, 960
  addi a2, a3, 1440
  add a3, a3, a4
  call xpqc_hqc_product_30_120
  lw s4, 4(sp)
  li a5, 2400
  li s6, 7680
  addi a0, s4, 960
  addi a1, s4, 1920
  add a2, s4, a5
  add a3, s4, s6
  call xpqc_hqc_product_30_120
  lw a4, 4(sp)
  li s5, 2880
  li s6, 3360
  li a5, 7680
  addi a0, a4, 1920
  add a1, a4, s5
  add a2, a4, s6
  add a3, a4, a5
  call xpqc_hqc_product_30_120
  li a4, 2880
  lw s5, 4(sp)
  li a5, 3840
  li a3, 4320
  li s8, 7680
  add a0, s5, a4
  add a1, s5, a5
  add a2, s5, a3
  add a3, s5, s8
  call xpqc_hqc_product_30_120
  li a2, 3840
  lw s2, 4(sp)
  li a5, 4800
  li a4, 5280
  li t4, 7680
  add a0, s2, a2
  add a1, s2, a5
  add a2, s2, a4
  add a3, s2, t4
  call xpqc_hqc_product_30_120
  li t0, 4800
  lw s4, 4(sp)
  li t4, 5760
  li a4, 6240
  li a5, 7680
  add a0, s4, t0
  add a1, s4, t4
  add a2, s4, a4
  add a3, s4, a5
  call xpqc_hqc_product_30_120
  li a3, 5760
  lw a5, 4(sp)
  li a4, 6720
  li s0, 7200
  li s6, 7680
  add a0, a5, a3
  add a1, a5, a4
  add a2, a5, s0
  add a3, a5, s6
  call xpqc_hqc_product_30_120
  lw a3, 4(sp)
  li a4, 4792
  li t5, 0
  addi a5, a3, 1812
  add a4, a4, a3
  lw t4, 1068(a5)
  addi t3, a5, 912
  lw ra, 8(a4)
  lw t2, -1812(a5)
  lw s2, 108(a5)
  xor ra, ra, t4
  lw s1, 1072(a5)
  lw t6, 2028(a5)
  lw a3, 12(a4)
  lw s5, 968(a4)
  xor s7, ra, s1
  xor s1, s2, t6
  xor a7, s7, a3
  xor a3, t2, s5
  xor t2, ra, a7
  xor s6, s1, a3
  xor t0, ra, s6
  mv a2, t5
  mv a0, t5
  mv s0, a3
  mv a6, t5
  mv t1, t5
  .balign 4
.Lxpqc_hqc_product_30_120_454_5:  // 103 instructions, 5 stall cycles in the model (dual issue)
  lw s2, -1808(a5)
  xor t4, a2, a0
  lw s10, 112(a5)
  xor s6, s0, a7
  lw ra, 972(a4)
  xor s9, t2, t1
  lw s11, 2032(a5)
  xor s5, a3, t5
  lw t5, 1076(a5)
  xor s0, a6, s10
  lw s4, -852(a5)
  xor a0, s2, ra
  lw a1, 16(a4)
  xor ra, t4, a0
  xor a6, s0, s11
  xor s8, s6, t5
  xor s0, a6, ra
  xor s3, s4, a3
  xor s11, s8, a1
  xor t1, s9, s0
  xor s6, s9, s11
  xor t4, s3, t1
  xor t4, t4, s6
  sw t1, 2028(a5)
  sw t4, -852(a5)
  xor s11, s11, ra
  sw s6, 8(a4)
  xor s0, s6, t0
  lw s8, -1804(a5)
  xor a1, a0, a2
  lw t4, 116(a5)
  lw s6, 976(a4)
  lw s7, 2036(a5)
  lw t2, 1080(a5)
  xor ra, s1, t4
  lw t6, -848(a5)
  xor t5, s8, s6
  lw s2, 20(a4)
  xor s3, s5, t5
  xor t4, ra, s7
  xor s1, s11, t2
  xor s9, t4, s3
  xor s8, t6, a0
  xor s5, s1, s2
  xor s7, s0, s9
  xor s11, s0, s5
  xor s2, s8, s7
  xor s1, s2, s11
  sw s7, 2032(a5)
  sw s1, -848(a5)
  xor a7, s3, s5
  sw s11, 12(a4)
  xor s4, s11, t1
  lw s10, -1800(a5)
  xor s1, t5, a3
  lw s8, 120(a5)
  lw a2, 980(a4)
  lw s11, 2040(a5)
  lw s5, 1084(a5)
  xor t6, a6, s8
  lw t0, -844(a5)
  xor a2, a2, s10
  lw t2, 24(a4)
  xor s8, a1, a2
  xor a6, t6, s11
  xor a3, a7, s5
  xor s6, a6, s8
  xor s11, t0, t5
  xor t6, a3, t2
  xor t1, s4, s6
  xor a3, s4, t6
  xor s5, s11, t1
  xor s6, s5, a3
  sw t1, 2036(a5)
  sw s6, -844(a5)
  xor a1, s8, t6
  sw a3, 16(a4)
  xor s11, a3, s7
  lw s7, -1796(a5)
  lw t0, 124(a5)
  lw a3, 984(a4)
  lw s4, 2044(a5)
  lw a7, 1088(a5)
  xor s2, t4, t0
  lw s5, -840(a5)
  xor a3, a3, s7
  lw s6, 28(a4)
  xor s0, s1, a3
  xor s1, s2, s4
  xor s9, a1, a7
  xor s4, s1, s0
  xor s8, s5, a2
  xor a7, s9, s6
  xor t0, s11, s4
  xor t2, s11, a7
  xor s8, s8, t0
  xor t4, s8, t2
  sw t0, 2040(a5)
  sw t4, -840(a5)
  addi a5, a5, 16
  sw t2, 20(a4)
  addi a4, a4, 16
  bne a5, t3, .Lxpqc_hqc_product_30_120_454_5
  lw a3, 4(sp)
  li a4, 4800
  addi a5, a3, 1832
  add a4, a4, a3
  lw a3, 1048(a5)
  lw s5, -1832(a5)
  lw a7, 960(a4)
  lw s10, 2008(a5)
  lw s1, 0(a4)
  xor a1, a3, s5
  lw a2, -872(a5)
  xor ra, s10, a7
  lw t4, 88(a5)
  xor a6, s1, ra
  lw t3, 1052(a5)
  xor t0, a2, a6
  lw a3, -1828(a5)
  xor s4, a1, t0
  lw s2, 964(a4)
  lw s6, 2012(a5)
  xor t1, s5, t4
  lw t4, 4(a4)
  xor s7, s4, t3
  lw t5, -868(a5)
  xor t2, s7, a3
  xor s5, a7, s6
  xor t6, a7, s6
  xor s6, s10, t4
  xor a1, t6, s2
  xor s9, s1, t5
  xor s10, ra, t4
  xor t4, s10, a1
  xor ra, a6, t5
  xor a6, ra, t4
  xor s10, s4, t1
  xor a7, t0, a6
  li t5, 0
  xor s11, t2, a7
  addi s7, a5, 896
  xor t6, s4, s11
  mv s0, t5
  mv s3, t5
  mv ra, t5
  mv s4, s2
  .balign 4
.Lxpqc_hqc_product_30_120_454_6:  // 128 instructions, 0 stall cycles in the model (dual issue)
  lw t2, 2016(a5)
  xor s8, t0, s11
  lw t3, 968(a4)
  xor a3, a3, s3
  lw s1, 8(a4)
  xor a3, a3, t5
  lw s3, -864(a5)
  xor t0, s4, t2
  lw s11, 1056(a5)
  xor a0, t0, t3
  lw t5, -1824(a5)
  xor t0, a1, s1
  lw a1, 92(a5)
  xor t0, t0, a0
  xor t4, t4, s3
  xor s8, s8, s11
  xor s4, t4, t0
  xor s11, s8, t5
  xor t4, a6, s4
  xor a3, a3, a1
  xor a6, s11, t4
  xor s11, t6, ra
  xor t6, s11, a3
  xor ra, s11, a6
  lw s11, 2020(a5)
  xor a1, a7, a6
  sw t6, 88(a5)
  xor s8, t5, s0
  sw ra, 1048(a5)
  xor t1, t1, s8
  lw s8, 972(a4)
  xor a6, t3, s11
  lw t5, 12(a4)
  xor a7, ra, s10
  lw s0, -860(a5)
  xor t2, t2, s2
  lw s2, 1060(a5)
  xor a6, a6, s8
  lw ra, -1820(a5)
  xor a0, a0, t5
  lw s10, 96(a5)
  xor a0, a0, a6
  xor t0, t0, s0
  xor a1, a1, s2
  xor t0, t0, a0
  xor a1, a1, ra
  xor s2, s4, t0
  xor s10, s10, t1
  xor a1, a1, s2
  xor s4, a7, s10
  xor a7, a7, a1
  lw t1, 2024(a5)
  sw s4, 92(a5)
  xor a1, a1, t4
  sw a7, 1052(a5)
  xor ra, ra, a2
  lw a2, 976(a4)
  xor t4, s8, t1
  xor ra, ra, a3
  lw a3, 16(a4)
  xor t6, t6, a7
  lw a7, -856(a5)
  xor t4, t4, a2
  sw s9, 8(sp)
  lw s9, 1064(a5)
  xor a6, a6, a3
  xor a6, a6, t4
  xor a0, a0, a7
  xor a0, a0, a6
  xor t3, t3, s11
  lw s11, -1816(a5)
  xor a1, a1, s9
  lw s9, 100(a5)
  xor t0, t0, a0
  xor s1, s1, s5
  lw s5, 2028(a5)
  xor a1, a1, s11
  xor t2, t2, t5
  xor t5, ra, s9
  xor s9, a1, t0
  xor ra, t6, t5
  xor t6, t6, s9
  sw ra, 96(a5)
  xor a1, a2, s5
  sw t6, 1056(a5)
  xor s9, s9, s2
  lw s2, 980(a4)
  xor t6, t6, s4
  lw s4, 20(a4)
  xor s8, s8, t1
  lw t1, -852(a5)
  xor t3, t3, a3
  lw a3, 1068(a5)
  xor a1, a1, s2
  xor t4, t4, s4
  sw s7, 12(sp)
  lw s7, 8(sp)
  xor t4, t4, a1
  xor a6, a6, t1
  xor s9, s9, a3
  lw a3, -1812(a5)
  xor a6, a6, t4
  xor s11, s11, s7
  lw s7, 104(a5)
  xor a0, a0, a6
  xor s11, s11, s10
  xor s10, s9, a3
  xor s3, s3, s6
  xor s9, s11, s7
  xor s11, s10, a0
  xor s10, t6, s9
  xor t6, t6, s11
  xor s0, s0, s1
  xor t2, t2, a7
  xor s5, s5, a2
  xor s6, s8, s4
  xor s4, t3, t1
  sw s10, 100(a5)
  sw t6, 1060(a5)
  addi a5, a5, 16
  addi a4, a4, 16
  lw s7, 12(sp)
  mv a2, t2
  mv a7, a0
  mv t1, s9
  mv s9, s4
  mv s4, s2
  bne a5, s7, .Lxpqc_hqc_product_30_120_454_6
  lw s5, 2016(a5)
  xor s2, t0, s11
  lw s11, 968(a4)
  xor s8, a3, s3
  lw a0, 8(a4)
  xor t2, s8, t5
  lw s6, -864(a5)
  xor t5, s4, s5
  lw s1, 1056(a5)
  xor t0, t5, s11
  lw t3, -1824(a5)
  xor s5, a1, a0
  lw a0, 92(a5)
  xor s7, s5, t0
  xor t5, t4, s6
  xor s1, s1, s2
  xor s8, t5, s7
  xor s6, s1, t3
  xor a1, a6, s8
  xor s3, t2, a0
  xor t4, s6, a1
  xor s6, t6, ra
  xor a0, s6, s3
  xor t5, s6, t4
  lw t6, 2020(a5)
  xor t2, a7, t4
  sw a0, 88(a5)
  xor s6, t3, s0
  sw t5, 1048(a5)
  xor s5, t5, s10
  lw s10, 972(a4)
  xor s4, s11, t6
  lw a4, 12(a4)
  xor s2, s6, t1
  lw a6, -860(a5)
  lw t6, 1060(a5)
  xor a7, s4, s10
  lw t4, -1820(a5)
  xor s4, t0, a4
  xor s6, s4, a7
  xor a4, s7, a6
  xor a3, a4, s6
  xor s7, t2, t6
  xor a6, s8, a3
  xor t5, s7, t4
  lw a4, 1064(a5)
  xor t6, t5, a6
  xor ra, a7, s10
  lw t5, 96(a5)
  xor s11, s6, ra
  xor s6, a1, t6
  xor a7, a3, s11
  xor s7, s6, a4
  lw a3, 1068(a5)
  xor a4, s5, t6
  lw t6, 100(a5)
  xor s0, s7, a7
  lw a7, 104(a5)
  xor a1, s2, t5
  xor t1, t4, a2
  xor a2, a4, a0
  xor s2, ra, s10
  xor a6, a6, s0
  lw t4, 4(sp)
  xor s1, s5, a1
  xor s6, t1, s3
  xor s8, a2, s0
  xor a0, s11, s2
  xor s2, s9, a1
  xor t2, a6, a3
  lw ra, 0(sp)
  xor t6, t6, s6
  xor a3, s2, a7
  xor a6, t2, a0
  xor s10, s8, s1
  xor s11, a2, t6
  xor t6, s10, a3
  xor t3, s10, a6
  addi s0, t4, 1800
  li s2, 4296
  sw s1, 92(a5)
  sw a4, 1052(a5)
  add a3, t4, s2
  sw s11, 96(a5)
  addi a4, ra, 1152
  sw s8, 1056(a5)
  addi a6, s0, 440
  sw t6, 100(a5)
  sw t3, 1060(a5)
  .balign 4
.Lxpqc_hqc_product_30_120_454_7:  // 68 instructions, 11 stall cycles in the model (dual issue)
  lw t4, 124(s0)
  lw ra, 960(a3)
  lw t5, 504(a3)
  lw s7, 1464(a3)
  lw s1, 4(a3)
  lw t6, 0(a3)
  lw s10, 1468(a3)
  lw a1, 1080(s0)
  lw t3, -836(s0)
  xor a7, s7, t6
  lw s4, 2044(s0)
  xor a5, s10, s1
  lw t1, 1540(s0)
  xor t5, t5, a1
  lw t0, 120(s0)
  lw s7, 1920(a3)
  xor s10, s4, t4
  lw s9, -1340(s0)
  xor s1, t3, t1
  lw s5, 576(s0)
  lw t6, 2040(s0)
  lw a2, -1344(s0)
  xor t4, t4, s9
  lw s11, 1536(s0)
  xor t2, a7, s5
  xor s9, t6, t0
  lw s2, 1084(s0)
  lw s3, 964(a3)
  xor t6, s9, ra
  lw a0, 508(a3)
  xor a7, t0, a2
  lw t3, -840(s0)
  xor s4, t6, s11
  lw t0, -380(s0)
  xor a2, s10, s3
  lw s3, -1796(s0)
  xor t6, a0, s2
  lw s10, -384(s0)
  xor s6, a2, t1
  lw t1, -1800(s0)
  xor s5, s5, a1
  lw a2, 580(s0)
  addi s0, s0, 8
  lw ra, 1924(a3)
  xor s11, s11, t3
  sw s11, 216(a4)
  xor t3, t5, s10
  xor s2, s2, a2
  sw s3, -1148(a4)
  sw s1, 220(a4)
  xor s1, a5, a2
  sw t3, 672(a4)
  xor a0, t6, t0
  sw ra, 2044(a4)
  addi a3, a3, 8
  sw s4, 1128(a4)
  sw s5, -240(a4)
  sw s7, 2040(a4)
  sw t1, -1152(a4)
  sw a7, -696(a4)
  sw s1, 1588(a4)
  sw a0, 676(a4)
  sw s6, 1132(a4)
  sw t2, 1584(a4)
  sw t4, -692(a4)
  sw s2, -236(a4)
  addi a4, a4, 8
  bne s0, a6, .Lxpqc_hqc_product_30_120_454_7
  addi a6, s0, 16
  .balign 4
.Lxpqc_hqc_product_30_120_454_8:  // 64 instructions, 9 stall cycles in the model (dual issue)
  lw s11, 2044(s0)
  lw s5, 504(a3)
  lw a5, 1468(a3)
  lw t5, 124(s0)
  lw t0, 1080(s0)
  lw s2, 120(s0)
  lw a0, 2040(s0)
  xor a2, s11, t5
  lw s6, 1084(s0)
  xor s4, s5, t0
  lw a1, 4(a3)
  lw t3, -1340(s0)
  xor ra, a0, s2
  lw a0, 0(a3)
  lw s5, -380(s0)
  xor s11, a5, a1
  lw s10, -1344(s0)
  xor t6, t5, t3
  lw a5, 960(a3)
  lw t2, 964(a3)
  lw a1, -1800(s0)
  xor t1, s2, s10
  lw t5, 1464(a3)
  xor s10, ra, a5
  xor t3, a2, t2
  lw a5, -840(s0)
  lw t2, 576(s0)
  lw s3, 1540(s0)
  xor s7, t5, a0
  lw s2, 1536(s0)
  lw a0, -836(s0)
  xor s1, s7, t2
  lw ra, -384(s0)
  xor t4, t3, s3
  lw s9, 508(a3)
  xor a7, t0, t2
  lw t2, -1796(s0)
  xor s3, s3, a0
  xor a2, s4, ra
  lw t3, 580(s0)
  sw s1, 1584(a4)
  addi s0, s0, 8
  sw t4, 1132(a4)
  xor t5, s9, s6
  xor t4, t5, s5
  sw a1, -1152(a4)
  sw a2, 672(a4)
  xor s4, s6, t3
  sw s4, -236(a4)
  xor ra, s10, s2
  sw ra, 1128(a4)
  addi a3, a3, 8
  sw t4, 676(a4)
  xor t4, a5, s2
  sw t6, -692(a4)
  xor t3, t3, s11
  sw t3, 1588(a4)
  sw t1, -696(a4)
  sw t4, 216(a4)
  sw t2, -1148(a4)
  sw s3, 220(a4)
  sw a7, -240(a4)
  addi a4, a4, 8
  bne s0, a6, .Lxpqc_hqc_product_30_120_454_8
  .cfi_remember_state
  lw ra, 16(sp)
  lw s0, 20(sp)
  lw s1, 24(sp)
  lw s2, 28(sp)
  lw s3, 32(sp)
  lw s4, 36(sp)
  lw s5, 40(sp)
  lw s6, 44(sp)
  lw s7, 48(sp)
  lw s8, 52(sp)
  lw s9, 56(sp)
  lw s10, 60(sp)
  lw s11, 64(sp)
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
xpqc_end_function xpqc_hqc_product_30_120_454

// 1802 words, by Toom-4.
xpqc_begin_function xpqc_hqc_5_product
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 24(sp)
  sw s0, 28(sp)
  sw s1, 32(sp)
  sw s2, 36(sp)
  sw s3, 40(sp)
  sw s4, 44(sp)
  sw s5, 48(sp)
  sw s6, 52(sp)
  sw s7, 56(sp)
  sw s8, 60(sp)
  sw s9, 64(sp)
  sw s10, 68(sp)
  sw s11, 72(sp)
  .cfi_offset ra, -56
  .cfi_offset s0, -52
  .cfi_offset s1, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  .cfi_offset s11, -8
  sw a0, 0(sp)
  addi s4, a1, 1592
  sw a2, 4(sp)
  li a0, 5412
  add a0, a0, a1
  li s2, 5248
  add a5, a2, s2
  li a3, 12512
  add a4, a2, a3
  li t5, 19776
  add a3, a2, t5
  li t2, 25424
  add a1, a2, t2
  li a2, 0
  addi s3, s4, 1792
  mv a6, a2
  mv s0, a2
  mv a7, a2
  mv t3, a2
  mv t1, a2
  mv s8, a2
  mv s1, a2
  mv s5, a2
  mv t0, a2
  mv t6, a2
  mv t4, a2
  .balign 4
.Lxpqc_hqc_5_product_1:  // 75 instructions, 2 stall cycles in the model (dual issue)
  lw s7, 212(s4)
  lw s10, 2016(s4)
  lw s9, -1592(s4)
  lw t5, 0(a0)
  xor t2, t0, s7
  lw s6, 216(s4)
  xor s2, a7, s10
  lw s11, 2020(s4)
  xor t3, t3, s7
  lw t0, -1588(s4)
  xor ra, s2, t5
  xor s2, t2, s9
  xor t6, t6, s10
  xor a7, t3, ra
  xor t6, t6, s2
  xor t2, ra, s6
  xor s2, s2, s11
  xor ra, s0, s7
  xor t3, t1, s9
  xor t1, s1, s10
  xor s1, t4, t5
  xor t4, a6, s10
  xor a6, a2, s9
  xor s0, t3, a7
  xor a2, a7, t0
  xor s8, s8, s7
  xor a7, s9, s7
  xor s10, s10, a7
  lw a7, 4(a0)
  xor s5, s5, t5
  xor s1, s1, t6
  xor t3, s10, t5
  xor s10, ra, t0
  xor s7, t6, a7
  xor t1, t1, a7
  sw s9, -1616(a5)
  xor ra, t4, s6
  sw t3, 2016(a5)
  xor t6, t5, s11
  xor t3, t6, a7
  sw a6, -1616(a4)
  xor t6, s9, s6
  xor a6, t2, t3
  xor t6, t6, t0
  xor t2, a2, a6
  xor t4, s2, t6
  sw s0, 2016(a4)
  xor s0, t0, s6
  xor s7, s7, t4
  xor s0, s0, s11
  sw s5, -1616(a3)
  xor s2, s0, a7
  sw s1, 2016(a3)
  sw t5, 0(a1)
  xor s0, t5, s11
  xor s1, s9, s6
  xor s5, s8, s11
  sw t0, -1612(a5)
  addi s4, s4, 8
  sw s2, 2020(a5)
  addi a0, a0, 8
  sw s10, -1612(a4)
  addi a5, a5, 8
  sw t2, 2020(a4)
  addi a4, a4, 8
  sw t1, -1612(a3)
  sw s7, 2020(a3)
  addi a3, a3, 8
  sw a7, 4(a1)
  addi a1, a1, 8
  mv a2, ra
  mv t1, a6
  mv a6, a7
  mv s8, t0
  bne s4, s3, .Lxpqc_hqc_5_product_1
  lw s9, 2016(s4)
  lw t2, -1592(s4)
  lw s11, 212(s4)
  lw s2, 0(a0)
  xor s10, a7, s9
  lw s7, 216(s4)
  xor a6, a6, s9
  lw s6, -1588(s4)
  xor t0, t0, s11
  lw ra, 2020(s4)
  xor a7, s10, s2
  xor s10, t3, s11
  xor t3, t0, t2
  xor t0, s10, a7
  xor s10, a7, s7
  xor t6, t6, s9
  xor t5, s0, s11
  xor s0, t1, t2
  xor a7, s8, s11
  xor s11, s11, t2
  xor t1, t6, t3
  xor s3, t3, ra
  xor a0, t4, s2
  xor s8, s11, s9
  xor a6, a6, s7
  xor s11, a2, t2
  xor t6, s0, t0
  xor t3, t0, s6
  xor t4, s1, s9
  lw a2, 220(s4)
  xor s0, s5, s2
  xor s1, a0, t1
  xor a0, s8, s2
  xor t5, t5, s6
  xor a7, a7, ra
  sw t2, -1616(a5)
  sw a0, 2016(a5)
  xor a0, t2, s7
  xor a0, a0, s6
  xor t2, t2, s7
  xor s3, s3, a0
  xor s8, s6, s7
  xor t0, t1, s3
  xor s7, s8, ra
  sw s11, -1616(a4)
  xor s11, s2, ra
  xor t1, s10, s11
  xor s8, s11, a2
  xor s9, s2, ra
  xor s11, t3, t1
  xor s10, s9, a2
  sw t6, 2016(a4)
  lw s5, -1584(s4)
  lw s4, 2024(s4)
  sw s0, -1616(a3)
  xor ra, s6, a2
  xor ra, ra, s5
  xor s0, t1, s5
  xor s9, a0, s4
  xor s8, s8, s4
  xor t6, s9, ra
  xor t1, ra, s5
  xor a0, a6, s5
  xor s9, s0, s8
  xor t3, t2, s4
  xor s3, s3, t6
  xor t2, s8, s4
  xor s8, t6, t1
  xor s0, t1, s5
  sw s1, 2016(a3)
  lw s1, 0(sp)
  sw s2, 0(a1)
  xor s2, s5, a2
  xor ra, s6, a2
  xor t6, s2, s4
  sw s6, -1612(a5)
  addi t1, s1, 1592
  sw s7, 2020(a5)
  li a2, 5412
  sw t5, -1612(a4)
  li s2, 7064
  sw s11, 2020(a4)
  li a6, 14328
  sw t4, -1612(a3)
  li s6, 21592
  sw t0, 2020(a3)
  li t4, 27240
  sw zero, 4(a1)
  add a2, a2, s1
  lw s1, 4(sp)
  sw s5, -1608(a5)
  sw t6, 2024(a5)
  li s7, 0
  sw a0, -1608(a4)
  add t6, s1, s2
  sw s9, 2024(a4)
  add s2, s1, a6
  sw a7, -1608(a3)
  add a6, s1, s6
  sw s3, 2024(a3)
  add a7, s1, t4
  sw zero, 8(a1)
  addi s3, t1, 1792
  sw zero, -1604(a5)
  sw zero, 2028(a5)
  sw s10, -1604(a4)
  sw t2, 2028(a4)
  sw t3, -1604(a3)
  sw s8, 2028(a3)
  sw zero, 12(a1)
  sw zero, -1600(a5)
  sw zero, 2032(a5)
  sw s4, -1600(a4)
  sw s4, 2032(a4)
  sw ra, -1600(a3)
  sw s0, 2032(a3)
  sw zero, 16(a1)
  sw zero, -1596(a5)
  sw zero, 2036(a5)
  sw zero, -1596(a4)
  sw zero, 2036(a4)
  sw s5, -1596(a3)
  sw s5, 2036(a3)
  sw zero, 20(a1)
  mv t5, s7
  mv a5, s7
  mv t4, s7
  mv s6, s7
  mv a0, s7
  mv s4, s7
  mv a4, s7
  mv s1, s7
  mv s5, s7
  mv ra, s7
  mv s11, s7
  .balign 4
.Lxpqc_hqc_5_product_2:  // 75 instructions, 2 stall cycles in the model (dual issue)
  lw s0, 212(t1)
  lw t3, 2016(t1)
  lw t2, -1592(t1)
  lw a3, 0(a2)
  xor a1, s5, s0
  lw s10, 216(t1)
  xor s9, s6, t3
  lw t0, 2020(t1)
  xor s8, a0, s0
  lw s5, -1588(t1)
  xor s9, s9, a3
  xor a0, a1, t2
  xor a1, ra, t3
  xor s6, s8, s9
  xor s8, a1, a0
  xor ra, s9, s10
  xor s9, a0, t0
  xor a0, a5, s0
  xor a1, s7, t2
  xor a4, a4, t3
  xor s7, s11, a3
  xor s11, t5, t3
  xor a5, t4, t2
  xor t5, a1, s6
  xor a1, s6, s5
  xor s4, s4, s0
  xor s0, s0, t2
  xor t4, s0, t3
  lw s6, 4(a2)
  xor t3, s1, a3
  xor s1, s7, s8
  xor s0, t4, a3
  xor a0, a0, s5
  xor s8, s8, s6
  xor a4, a4, s6
  sw t2, -1616(t6)
  xor t4, s11, s10
  sw s0, 2016(t6)
  xor s7, a3, t0
  xor s0, s7, s6
  sw a5, -1616(s2)
  xor a5, t2, s10
  xor s7, ra, s0
  xor ra, a5, s5
  xor a1, a1, s7
  xor s11, s9, ra
  sw t5, 2016(s2)
  xor a5, s5, s10
  xor s9, s8, s11
  xor a5, a5, t0
  sw t3, -1616(a6)
  xor s8, a5, s6
  sw s1, 2016(a6)
  sw a3, 0(a7)
  xor a5, a3, t0
  xor t2, t2, s10
  xor s1, s4, t0
  sw s5, -1612(t6)
  addi t1, t1, 8
  sw s8, 2020(t6)
  addi a2, a2, 8
  sw a0, -1612(s2)
  addi t6, t6, 8
  sw a1, 2020(s2)
  addi s2, s2, 8
  sw a4, -1612(a6)
  sw s9, 2020(a6)
  addi a6, a6, 8
  sw s6, 4(a7)
  addi a7, a7, 8
  mv t5, s6
  mv a0, s0
  mv s4, s5
  mv a4, t2
  bne t1, s3, .Lxpqc_hqc_5_product_2
  lw t2, 2016(t1)
  lw a3, -1592(t1)
  lw s0, 212(t1)
  lw s8, 0(a2)
  xor t3, s6, t2
  lw s10, 216(t1)
  xor t0, t5, t2
  lw a1, -1588(t1)
  xor s6, s5, s0
  lw s5, 2020(t1)
  xor a2, t3, s8
  xor t5, a0, s0
  xor s6, s6, a3
  xor a0, t5, a2
  xor s9, a2, s10
  xor ra, ra, t2
  xor t3, a5, s0
  xor s7, s7, a3
  xor a5, s4, s0
  xor s4, a3, s0
  xor s3, ra, s6
  xor ra, s6, s5
  xor s0, s11, s8
  xor s4, s4, t2
  xor t0, t0, s10
  xor t4, t4, a3
  xor s7, s7, a0
  xor a2, a0, a1
  xor t5, a4, t2
  lw s11, 220(t1)
  xor s6, s1, s8
  xor s0, s0, s3
  xor t2, s4, s8
  xor a0, t3, a1
  xor s4, a5, s5
  sw a3, -1616(t6)
  sw t2, 2016(t6)
  xor s1, a3, s10
  xor t3, s1, a1
  xor s1, a3, s10
  xor a3, ra, t3
  xor s10, s10, a1
  xor a4, s3, a3
  xor ra, s10, s5
  sw t4, -1616(s2)
  xor a5, s8, s5
  xor s10, s9, a5
  xor t2, a5, s11
  xor s3, s8, s5
  xor a2, a2, s10
  xor s5, s3, s11
  sw s7, 2016(s2)
  lw s9, -1584(t1)
  lw s3, 2024(t1)
  sw s6, -1616(a6)
  xor t1, a1, s11
  xor t4, t1, s9
  xor s10, s10, s9
  xor t3, t3, s3
  xor s6, t2, s3
  xor t1, t3, t4
  xor t4, t4, s9
  xor t3, t0, s9
  xor t0, s10, s6
  xor a5, s1, s3
  xor s10, a3, t1
  xor s1, s6, s3
  xor s7, t1, t4
  xor t2, t4, s9
  sw s0, 2016(a6)
  lw s6, 4(sp)
  sw s8, 0(a7)
  xor s8, s9, s11
  xor t4, a1, s11
  xor s0, s8, s3
  sw a1, -1612(t6)
  li t1, 3632
  sw ra, 2020(t6)
  li ra, 5448
  sw a0, -1612(s2)
  li s11, 29056
  sw a2, 2020(s2)
  mv a0, s6
  add a1, s6, t1
  sw t5, -1612(a6)
  add a2, s6, ra
  sw a4, 2020(a6)
  add a3, s6, s11
  sw zero, 4(a7)
  sw s9, -1608(t6)
  sw s0, 2024(t6)
  sw t3, -1608(s2)
  sw t0, 2024(s2)
  sw s4, -1608(a6)
  sw s10, 2024(a6)
  sw zero, 8(a7)
  sw zero, -1604(t6)
  sw zero, 2028(t6)
  sw s5, -1604(s2)
  sw s1, 2028(s2)
  sw a5, -1604(a6)
  sw s7, 2028(a6)
  sw zero, 12(a7)
  sw zero, -1600(t6)
  sw zero, 2032(t6)
  sw s3, -1600(s2)
  sw s3, 2032(s2)
  sw t4, -1600(a6)
  sw t2, 2032(a6)
  sw zero, 16(a7)
  sw zero, -1596(t6)
  sw zero, 2036(t6)
  sw zero, -1596(s2)
  sw zero, 2036(s2)
  sw s9, -1596(a6)
  sw s9, 2036(a6)
  sw zero, 20(a7)
  call xpqc_hqc_product_30_120_454
  li a3, 3632
  lw a7, 4(sp)
  li t4, 7264
  li s7, 9080
  li s0, 29056
  add a0, a7, a3
  add a1, a7, t4
  add a2, a7, s7
  add a3, a7, s0
  call xpqc_hqc_product_30_120_454
  li t4, 7264
  lw t6, 4(sp)
  li s10, 10896
  li s11, 12712
  li s2, 29056
  add a0, t6, t4
  add a1, t6, s10
  add a2, t6, s11
  add a3, t6, s2
  call xpqc_hqc_product_30_120_454
  li t6, 10896
  lw s11, 4(sp)
  li a1, 14528
  li ra, 16344
  li s7, 29056
  add a0, s11, t6
  add a1, a1, s11
  add a2, s11, ra
  add a3, s11, s7
  call xpqc_hqc_product_30_120_454
  li t4, 14528
  lw s5, 4(sp)
  li a4, 18160
  li s3, 19976
  li t6, 29056
  add a0, s5, t4
  add a1, s5, a4
  add a2, s5, s3
  add a3, s5, t6
  call xpqc_hqc_product_30_120_454
  li a0, 18160
  lw s1, 4(sp)
  li ra, 21792
  li t6, 23608
  li s6, 29056
  add a0, a0, s1
  add a1, s1, ra
  add a2, s1, t6
  add a3, s1, s6
  call xpqc_hqc_product_30_120_454
  li s2, 21792
  lw t6, 4(sp)
  li a2, 25424
  li t3, 27240
  li ra, 29056
  add a0, t6, s2
  add a1, t6, a2
  add a2, t6, t3
  add a3, t6, ra
  call xpqc_hqc_product_30_120_454
  lw s9, 4(sp)
  li s4, 8880
  li s11, 16144
  li s10, 21788
  li a0, 0
  li a1, 3600
  addi a4, s9, 1608
  add a3, s9, s4
  add a5, s9, s11
  add a2, s9, s10
  lw t2, 2016(a3)
  add t5, a4, a1
  lw s8, 2016(a5)
  lw a1, -1608(a4)
  lw s3, -1616(a3)
  xor s6, t2, s8
  lw s1, 2020(a3)
  lw t1, -1616(a5)
  lw t4, 2020(a5)
  lw t2, 4(a2)
  xor s2, s6, s1
  xor a7, s3, t1
  xor t1, s2, t4
  xor a1, a1, t2
  xor t4, s6, t1
  xor s2, a7, a1
  xor t2, s6, s2
  mv s0, a0
  mv s1, a0
  mv a6, a1
  mv s11, a0
  mv t3, a0
  .balign 4
.Lxpqc_hqc_5_product_3:  // 105 instructions, 8 stall cycles in the model (dual issue)
  lw s7, -1604(a4)
  xor s2, a0, s1
  lw s1, -1612(a3)
  xor s10, a6, t1
  lw s4, 8(a2)
  xor a6, t4, t3
  lw s6, -1612(a5)
  xor t0, a1, s0
  lw s5, 2024(a3)
  xor ra, s11, s1
  lw t4, 2024(a4)
  xor s1, s7, s4
  lw s7, 2024(a5)
  xor s8, s2, s1
  xor s11, ra, s6
  xor s9, s10, s5
  xor s2, s11, s8
  xor ra, t4, a1
  xor s9, s9, s7
  xor s10, a6, s2
  xor t4, a6, s9
  xor t3, ra, s10
  xor s7, t3, t4
  xor s3, s8, s9
  sw s7, 2024(a4)
  xor t3, t4, t2
  sw s10, -1616(a5)
  xor t1, s1, a0
  sw t4, 2016(a5)
  lw t2, -1600(a4)
  lw s9, -1608(a3)
  lw s7, 12(a2)
  lw s2, -1608(a5)
  lw a0, 2028(a3)
  xor s8, a7, s9
  lw ra, 2028(a4)
  xor s0, t2, s7
  lw a7, 2028(a5)
  xor t6, t0, s0
  xor s9, s8, s2
  xor s5, s3, a0
  xor s3, s9, t6
  xor s7, ra, s1
  xor s2, s5, a7
  xor a7, t3, s3
  xor a0, t3, s2
  xor t4, s7, a7
  xor s7, t4, a0
  xor t0, t6, s2
  sw s7, 2028(a4)
  xor t4, a0, s10
  sw a7, -1612(a5)
  xor s7, s0, a1
  sw a0, 2020(a5)
  lw t6, -1596(a4)
  lw t2, -1604(a3)
  lw s5, 16(a2)
  lw ra, -1604(a5)
  lw a1, 2032(a3)
  xor s4, s11, t2
  lw s10, 2032(a4)
  xor a0, t6, s5
  lw s3, 2032(a5)
  xor t2, t1, a0
  xor s11, s4, ra
  xor a1, a1, t0
  xor t6, s11, t2
  xor s2, s10, s0
  xor ra, a1, s3
  xor t3, t4, t6
  xor s4, t4, ra
  xor s3, s2, t3
  xor t4, s3, s4
  xor t2, t2, ra
  sw t4, 2032(a4)
  xor ra, s4, a7
  sw t3, -1608(a5)
  sw s4, 2024(a5)
  lw s2, -1592(a4)
  lw s3, -1600(a3)
  lw a7, 20(a2)
  addi a2, a2, 16
  lw s5, -1600(a5)
  lw s4, 2036(a3)
  xor s3, s3, s9
  lw t4, 2036(a4)
  xor a1, s2, a7
  lw t6, 2036(a5)
  xor a6, s7, a1
  xor a7, s3, s5
  xor s7, t2, s4
  xor s5, a7, a6
  xor s3, t4, a0
  xor t1, s7, t6
  xor t2, ra, s5
  xor t4, ra, t1
  xor s7, s3, t2
  xor s3, s7, t4
  addi a3, a3, 16
  sw s3, 2036(a4)
  addi a4, a4, 16
  sw t2, -1604(a5)
  sw t4, 2028(a5)
  addi a5, a5, 16
  bne a4, t5, .Lxpqc_hqc_5_product_3
  lw s4, -1604(a4)
  xor s1, s1, a0
  lw s5, -1612(a3)
  xor t0, a6, t1
  lw t1, 8(a2)
  xor ra, t4, t3
  lw t3, -1612(a5)
  xor a0, a1, s0
  lw s3, 2024(a3)
  xor t4, s11, s5
  lw t5, 2024(a4)
  xor s9, s4, t1
  lw s7, 2024(a5)
  xor s8, s1, s9
  xor t6, t4, t3
  xor t0, t0, s3
  xor s0, t6, s8
  xor s1, t5, a1
  xor s10, t0, s7
  xor t6, ra, s0
  xor s3, ra, s10
  xor a1, s1, t6
  xor s11, a1, s3
  xor ra, s8, s10
  sw s11, 2024(a4)
  xor s5, s3, t2
  sw t6, -1616(a5)
  li s7, 16144
  sw s3, 2016(a5)
  li a6, 21792
  lw t6, -1600(a4)
  li s6, 8880
  lw s8, -1608(a3)
  lw t3, 12(a2)
  lw t4, -1608(a5)
  lw a3, 2028(a3)
  xor s3, a7, s8
  lw s4, 2028(a4)
  xor s2, t6, t3
  lw t5, 2028(a5)
  xor a7, a0, s2
  xor t2, s3, t4
  xor a2, ra, a3
  xor t2, t2, a7
  lw s1, 4(sp)
  xor t3, a2, t5
  xor t1, s5, t2
  xor s9, s9, s4
  xor s2, s5, t3
  xor s8, s9, t1
  add a3, s1, s7
  xor a0, s8, s2
  add a2, s1, a6
  sw a0, 2028(a4)
  addi a4, s1, 1616
  sw t1, -1612(a5)
  add t0, s1, s6
  sw s2, 2020(a5)
  li t6, 0
  lw t2, 0(a2)
  li s3, 3600
  lw s9, -1616(a3)
  add s7, a4, s3
  lw a0, 2016(a3)
  lw s2, -1612(a3)
  lw t4, 2016(t0)
  xor a5, s9, t2
  lw a1, -1616(a4)
  xor s1, a0, a5
  lw s6, 2016(a4)
  xor s11, t2, s2
  lw a6, 4(a2)
  xor s4, t2, s2
  lw ra, 2020(a3)
  xor s3, t4, a1
  lw t5, 2020(a4)
  xor a7, s6, s1
  lw s2, 2020(t0)
  xor s10, s11, a6
  lw t3, -1612(a4)
  xor a5, a5, ra
  xor s0, s3, a7
  lw s8, -1616(t0)
  xor t2, a5, s10
  xor t1, s1, t5
  xor s1, t1, t2
  xor s3, s0, s2
  xor a5, s3, t3
  xor t4, a1, s8
  xor a1, a7, s1
  sw s6, 8(sp)
  xor s2, a5, a1
  xor ra, ra, s9
  xor s6, a0, t5
  xor s11, s0, t4
  xor t5, s0, s2
  sw t6, 12(sp)
  mv s9, t6
  mv s0, t6
  mv s3, a6
  .balign 4
.Lxpqc_hqc_5_product_4:  // 130 instructions, 0 stall cycles in the model (dual issue)
  lw t1, -1608(a3)
  xor a0, a7, s2
  lw s5, 8(a2)
  xor t3, t3, s9
  lw s9, 2024(a3)
  xor s8, t3, t6
  lw s2, 2024(a4)
  xor t3, a6, t1
  lw a5, 2024(t0)
  xor t6, t3, s5
  lw t3, -1608(a4)
  xor a7, s10, s9
  lw a6, -1612(t0)
  xor a7, a7, t6
  xor t2, t2, s2
  xor a0, a0, a5
  xor s10, t2, a7
  xor a5, a0, t3
  xor a0, s1, s10
  xor a6, a6, s8
  xor a5, a5, a0
  xor s0, s0, t5
  xor t5, s0, a6
  xor s0, s0, a5
  sw t5, -1616(t0)
  xor s8, a1, a5
  sw s0, 2016(t0)
  xor s11, s11, s0
  lw t2, -1604(a3)
  xor a5, s3, t1
  lw s3, 12(a2)
  xor s0, s4, s9
  lw s4, 2028(a3)
  xor s9, ra, s2
  lw t1, 2028(a4)
  xor s2, s5, t2
  lw ra, 2028(t0)
  xor s1, s2, s3
  lw s2, 12(sp)
  xor a1, t6, s4
  lw t6, -1604(a4)
  xor a1, a1, s1
  xor a7, a7, t1
  xor ra, ra, s8
  lw s8, -1608(t0)
  xor a7, a7, a1
  xor t3, t3, s2
  xor s2, s10, a7
  xor t4, t4, t3
  xor s10, ra, t6
  xor t4, t4, s8
  xor s8, s10, s2
  xor s10, s11, t4
  xor ra, s11, s8
  sw s10, -1612(t0)
  xor s11, a0, s8
  sw ra, 2020(t0)
  xor t5, t5, ra
  lw a0, -1600(a3)
  xor s5, s5, t2
  lw ra, 16(a2)
  xor t3, a5, s4
  lw s8, 2032(a3)
  xor a5, s0, t1
  lw t1, 2032(a4)
  xor t2, s3, a0
  lw s4, 2032(t0)
  xor t2, t2, ra
  lw s0, 8(sp)
  xor s1, s1, s8
  xor s1, s1, t2
  xor a1, a1, t1
  xor a1, a1, s1
  xor s4, s4, s11
  lw s11, -1600(a4)
  xor s0, s0, t6
  lw t6, -1604(t0)
  xor a7, a7, a1
  xor a6, a6, s0
  sw s6, 16(sp)
  xor s0, s4, s11
  lw s4, 2036(t0)
  xor t6, t6, a6
  xor s6, s0, a7
  xor s0, t5, t6
  xor t5, t5, s6
  sw s0, -1608(t0)
  xor s2, s2, s6
  sw t5, 2024(t0)
  xor s2, s2, s4
  lw s4, -1596(a3)
  xor t5, t5, s10
  lw a6, 20(a2)
  xor s3, s3, a0
  lw s6, 2036(a3)
  xor s5, s5, s8
  lw s8, 2036(a4)
  xor s10, ra, s4
  lw a0, 16(sp)
  xor s10, s10, a6
  xor t2, t2, s6
  xor t1, t1, t3
  lw t3, -1596(a4)
  xor t2, t2, s10
  xor s1, s1, s8
  xor s11, s11, a0
  lw a0, -1600(t0)
  xor s1, s1, t2
  xor a1, a1, s1
  xor t4, t4, s11
  xor s11, s2, t3
  sw s7, 20(sp)
  xor t4, t4, a0
  xor s2, s11, a1
  xor s11, t5, t4
  xor t5, t5, s2
  sw a5, 12(sp)
  xor s4, s4, ra
  sw t1, 8(sp)
  xor ra, s3, s6
  xor s6, s5, s8
  sw s11, -1604(t0)
  sw t5, 2028(t0)
  addi a4, a4, 16
  addi t0, t0, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s7, 20(sp)
  mv s3, a6
  bne a4, s7, .Lxpqc_hqc_5_product_4
  lw t1, -1612(t0)
  xor s5, s10, a6
  lw a3, 2024(t0)
  xor s7, t2, s5
  xor a4, s1, s7
  xor s6, t3, s9
  xor t6, t6, s6
  xor s1, a7, s2
  xor a7, t6, t1
  xor t6, s1, a3
  xor s3, t6, a4
  xor s1, t5, s0
  xor s9, s1, a7
  xor a3, s1, s3
  sw s9, -1616(t0)
  xor s4, s5, a6
  sw a3, 2016(t0)
  xor t5, s7, s4
  lw a4, -1608(t0)
  xor s5, a1, s3
  lw t3, 2028(t0)
  xor a0, a3, s11
  lw t2, 12(sp)
  li ra, 7032
  lw a7, 4(sp)
  li s11, 12492
  xor s7, s5, t3
  li s2, 17928
  xor s3, t2, t4
  xor s7, s7, t5
  xor t3, s3, a4
  xor t4, a0, s7
  xor a0, a0, t3
  sw t4, 2020(t0)
  sw a0, -1612(t0)
  addi a5, a7, 1596
  add a4, a7, ra
  add a3, a7, s11
  add a2, a7, s2
  li s10, 21792
  add a6, a7, s10
  lw s7, 0(sp)
  li s10, 6984
  li a7, 10824
  addi t0, a5, 1784
  addi a1, s7, 1572
  add a0, s7, s10
  add a7, a7, s7
  .balign 4
.Lxpqc_hqc_5_product_5:  // 73 instructions, 9 stall cycles in the model (dual issue)
  lw s4, 232(a4)
  lw t2, 2036(a3)
  lw s0, 236(a4)
  lw t4, 2040(a3)
  lw s1, -1596(a3)
  xor s5, t2, s4
  lw t3, -1596(a2)
  lw s7, 232(a2)
  xor t4, t4, s0
  lw t6, 2036(a2)
  lw s11, 0(a6)
  lw s8, -1592(a3)
  xor s7, s7, s1
  lw s3, -1592(a2)
  xor s10, s5, t6
  lw s5, 236(a2)
  xor s2, s11, t3
  lw t6, 2040(a2)
  lw s11, 208(a5)
  lw s6, 2036(a5)
  xor ra, s5, s8
  lw s5, -1596(a4)
  xor t1, t4, t6
  lw t6, 4(a6)
  xor s9, s4, s11
  lw s11, 2036(a4)
  addi a2, a2, 8
  lw t4, 208(a3)
  xor s4, s7, s5
  lw s7, 212(a5)
  xor t6, t6, s3
  lw t3, 2040(a5)
  xor s1, s1, s11
  lw s5, -1592(a4)
  xor t5, s6, t4
  lw s3, -1596(a5)
  xor t4, t4, s10
  lw s10, 2040(a4)
  xor s2, s2, s11
  lw t2, 212(a3)
  xor s11, s0, s7
  lw s6, 1804(a6)
  xor ra, ra, s5
  lw s5, -1592(a5)
  xor s7, s8, s10
  lw s8, 1808(a6)
  xor s0, t3, t2
  xor t1, t1, t2
  xor t6, t6, s10
  sw s3, -1572(a1)
  addi a5, a5, 8
  sw s9, 232(a1)
  addi a4, a4, 8
  sw s1, 2036(a1)
  addi a3, a3, 8
  sw t5, -1572(a0)
  addi a6, a6, 8
  sw s4, 232(a0)
  sw t4, 2036(a0)
  sw s2, 0(a7)
  sw s6, 1804(a7)
  sw s5, -1568(a1)
  sw s11, 236(a1)
  sw s7, 2040(a1)
  addi a1, a1, 8
  sw s0, -1568(a0)
  sw ra, 236(a0)
  sw t1, 2040(a0)
  addi a0, a0, 8
  sw t6, 4(a7)
  sw s8, 1808(a7)
  addi a7, a7, 8
  bne a5, t0, .Lxpqc_hqc_5_product_5
  lw s2, 232(a4)
  lw s3, 2036(a3)
  lw ra, -1596(a3)
  lw s4, -1596(a2)
  lw s11, 232(a2)
  xor t2, s3, s2
  lw s5, 2036(a2)
  addi t0, a5, 16
  lw t4, 0(a6)
  lw s1, 208(a5)
  xor s10, s11, ra
  lw s3, 2036(a5)
  xor s9, t2, s5
  lw s7, -1596(a4)
  xor s5, t4, s4
  lw t6, 2036(a4)
  xor s8, s2, s1
  lw t5, 208(a3)
  lw s6, -1596(a5)
  xor s0, s10, s7
  lw s2, 1804(a6)
  xor s1, ra, t6
  xor t4, s3, t5
  xor s3, s9, t5
  xor s4, s5, t6
  sw s6, -1572(a1)
  sw s8, 232(a1)
  sw s1, 2036(a1)
  sw t4, -1572(a0)
  sw s0, 232(a0)
  sw s3, 2036(a0)
  sw s4, 0(a7)
  sw s2, 1804(a7)
  .balign 4
.Lxpqc_hqc_5_product_6:  // 69 instructions, 8 stall cycles in the model (dual issue)
  lw t2, 236(a4)
  lw s9, 2040(a3)
  lw s3, -1592(a3)
  lw s1, -1592(a2)
  lw t3, 236(a2)
  xor t6, s9, t2
  lw t5, 240(a4)
  lw ra, 2040(a2)
  lw s2, 4(a6)
  xor s0, t3, s3
  lw t3, 212(a5)
  lw s11, 2040(a5)
  xor s7, t6, ra
  lw ra, 2044(a3)
  xor s4, s2, s1
  lw t6, -1588(a3)
  xor s8, t2, t3
  lw s1, -1588(a2)
  lw s6, -1592(a4)
  xor t3, ra, t5
  lw s2, 2040(a4)
  lw s10, 212(a3)
  lw t4, -1592(a5)
  xor s0, s0, s6
  lw t1, 240(a2)
  xor s6, s3, s2
  xor s11, s11, s10
  xor s7, s7, s10
  lw ra, 2044(a2)
  xor t2, s4, s2
  lw s5, 8(a6)
  xor s3, t1, t6
  sw t4, -1568(a1)
  addi a2, a2, 8
  lw t1, 216(a5)
  xor t4, t3, ra
  lw t3, 2044(a5)
  xor s2, s5, s1
  lw s1, -1588(a4)
  addi a6, a6, 8
  xor ra, t5, t1
  lw s9, 2044(a4)
  sw s8, 236(a1)
  addi a4, a4, 8
  lw s10, 216(a3)
  xor s1, s1, s3
  lw s4, -1588(a5)
  xor t1, t6, s9
  xor s9, s9, s2
  sw s6, 2040(a1)
  xor s5, t3, s10
  xor s2, t4, s10
  sw s11, -1568(a0)
  addi a5, a5, 8
  sw s0, 236(a0)
  addi a3, a3, 8
  sw s7, 2040(a0)
  sw t2, 4(a7)
  sw s4, -1564(a1)
  sw ra, 240(a1)
  sw t1, 2044(a1)
  addi a1, a1, 8
  sw s5, -1564(a0)
  sw s1, 240(a0)
  sw s2, 2044(a0)
  addi a0, a0, 8
  sw s9, 8(a7)
  addi a7, a7, 8
  bne a5, t0, .Lxpqc_hqc_5_product_6
  .cfi_remember_state
  lw ra, 24(sp)
  lw s0, 28(sp)
  lw s1, 32(sp)
  lw s2, 36(sp)
  lw s3, 40(sp)
  lw s4, 44(sp)
  lw s5, 48(sp)
  lw s6, 52(sp)
  lw s7, 56(sp)
  lw s8, 60(sp)
  lw s9, 64(sp)
  lw s10, 68(sp)
  lw s11, 72(sp)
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
xpqc_end_function xpqc_hqc_5_product
#endif
