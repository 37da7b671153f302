// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_hqc_product_10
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
  addi s8, a3, 320
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw s0, 12(a1)
  lw s1, 16(a1)
  lw a6, 20(a1)
  lw a7, 24(a1)
  lw t0, 28(a1)
  lw t1, 32(a1)
  lw a1, 36(a1)
  sw zero, 320(s8)
  srli t2, a1, 31
  srli t3, a1, 30
  srli t4, a1, 29
  sw zero, 324(s8)
  sw t2, 332(s8)
  sw t2, 328(s8)
  xor t5, t2, t3
  sw t5, 344(s8)
  sw t5, 348(s8)
  xor t5, t5, t2
  sw t5, 340(s8)
  sw t5, 336(s8)
  xor t5, t5, t4
  sw t5, 368(s8)
  sw t5, 372(s8)
  xor t5, t5, t2
  sw t5, 380(s8)
  sw t5, 376(s8)
  xor t5, t5, t3
  sw t5, 360(s8)
  sw t5, 364(s8)
  xor t5, t5, t2
  sw t5, 356(s8)
  sw t5, 352(s8)
  slli t2, a1, 1
  srli t3, t1, 31
  xor t2, t2, t3
  slli t3, a1, 2
  srli t4, t1, 30
  xor t3, t3, t4
  slli t4, a1, 3
  srli t5, t1, 29
  xor t4, t4, t5
  sw zero, 256(s8)
  sw a1, 260(s8)
  xor t5, a1, t2
  sw t5, 268(s8)
  xor t5, t5, a1
  sw t5, 264(s8)
  xor t5, t5, t3
  sw t5, 280(s8)
  xor t5, t5, a1
  sw t5, 284(s8)
  xor t5, t5, t2
  sw t5, 276(s8)
  xor t5, t5, a1
  sw t5, 272(s8)
  xor t5, t5, t4
  sw t5, 304(s8)
  xor t5, t5, a1
  sw t5, 308(s8)
  xor t5, t5, t2
  sw t5, 316(s8)
  xor t5, t5, a1
  sw t5, 312(s8)
  xor t5, t5, t3
  sw t5, 296(s8)
  xor t5, t5, a1
  sw t5, 300(s8)
  xor t5, t5, t2
  sw t5, 292(s8)
  xor t5, t5, a1
  sw t5, 288(s8)
  slli a1, t1, 1
  srli t2, t0, 31
  xor a1, a1, t2
  slli t2, t1, 2
  srli t3, t0, 30
  xor t2, t2, t3
  slli t3, t1, 3
  srli t4, t0, 29
  xor t3, t3, t4
  sw zero, 192(s8)
  sw t1, 196(s8)
  xor t4, t1, a1
  sw t4, 204(s8)
  xor t4, t4, t1
  sw t4, 200(s8)
  xor t4, t4, t2
  sw t4, 216(s8)
  xor t4, t4, t1
  sw t4, 220(s8)
  xor t4, t4, a1
  sw t4, 212(s8)
  xor t4, t4, t1
  sw t4, 208(s8)
  xor t4, t4, t3
  sw t4, 240(s8)
  xor t4, t4, t1
  sw t4, 244(s8)
  xor t4, t4, a1
  sw t4, 252(s8)
  xor t4, t4, t1
  sw t4, 248(s8)
  xor t4, t4, t2
  sw t4, 232(s8)
  xor t4, t4, t1
  sw t4, 236(s8)
  xor a1, a1, t4
  sw a1, 228(s8)
  xor a1, a1, t1
  sw a1, 224(s8)
  slli a1, t0, 1
  srli t1, a7, 31
  xor a1, a1, t1
  slli t1, t0, 2
  srli t2, a7, 30
  xor t1, t1, t2
  slli t2, t0, 3
  srli t3, a7, 29
  xor t2, t2, t3
  sw zero, 128(s8)
  sw t0, 132(s8)
  xor t3, t0, a1
  sw t3, 140(s8)
  xor t3, t3, t0
  sw t3, 136(s8)
  xor t3, t3, t1
  sw t3, 152(s8)
  xor t3, t3, t0
  sw t3, 156(s8)
  xor t3, t3, a1
  sw t3, 148(s8)
  xor t3, t3, t0
  sw t3, 144(s8)
  xor t3, t3, t2
  sw t3, 176(s8)
  xor t3, t3, t0
  sw t3, 180(s8)
  xor t3, t3, a1
  sw t3, 188(s8)
  xor t3, t3, t0
  sw t3, 184(s8)
  xor t3, t3, t1
  sw t3, 168(s8)
  xor t3, t3, t0
  sw t3, 172(s8)
  xor a1, a1, t3
  sw a1, 164(s8)
  xor a1, a1, t0
  sw a1, 160(s8)
  slli a1, a7, 1
  srli t0, a6, 31
  xor a1, a1, t0
  slli t0, a7, 2
  srli t1, a6, 30
  xor t0, t0, t1
  slli t1, a7, 3
  srli t2, a6, 29
  xor t1, t1, t2
  sw zero, 64(s8)
  sw a7, 68(s8)
  xor t2, a7, a1
  sw t2, 76(s8)
  xor t2, t2, a7
  sw t2, 72(s8)
  xor t2, t2, t0
  sw t2, 88(s8)
  xor t2, t2, a7
  sw t2, 92(s8)
  xor t2, t2, a1
  sw t2, 84(s8)
  xor t2, t2, a7
  sw t2, 80(s8)
  xor t2, t2, t1
  sw t2, 112(s8)
  xor t2, t2, a7
  sw t2, 116(s8)
  xor t2, t2, a1
  sw t2, 124(s8)
  xor t2, t2, a7
  sw t2, 120(s8)
  xor t2, t2, t0
  sw t2, 104(s8)
  xor t2, t2, a7
  sw t2, 108(s8)
  xor a1, a1, t2
  sw a1, 100(s8)
  xor a1, a1, a7
  sw a1, 96(s8)
  slli a1, a6, 1
  srli a7, s1, 31
  xor a1, a1, a7
  slli a7, a6, 2
  srli t0, s1, 30
  xor a7, a7, t0
  slli t0, a6, 3
  srli t1, s1, 29
  xor t0, t0, t1
  sw zero, 0(s8)
  sw a6, 4(s8)
  xor t1, a6, a1
  sw t1, 12(s8)
  xor t1, t1, a6
  sw t1, 8(s8)
  xor t1, t1, a7
  sw t1, 24(s8)
  xor t1, t1, a6
  sw t1, 28(s8)
  xor t1, t1, a1
  sw t1, 20(s8)
  xor t1, t1, a6
  sw t1, 16(s8)
  xor t1, t1, t0
  sw t1, 48(s8)
  xor t1, t1, a6
  sw t1, 52(s8)
  xor t1, t1, a1
  sw t1, 60(s8)
  xor t1, t1, a6
  sw t1, 56(s8)
  xor t1, t1, a7
  sw t1, 40(s8)
  xor t1, t1, a6
  sw t1, 44(s8)
  xor a1, a1, t1
  sw a1, 36(s8)
  xor a1, a1, a6
  sw a1, 32(s8)
  slli a1, s1, 1
  srli a6, s0, 31
  xor a1, a1, a6
  slli a6, s1, 2
  srli a7, s0, 30
  xor a6, a6, a7
  slli a7, s1, 3
  srli t0, s0, 29
  xor a7, a7, t0
  sw zero, -64(s8)
  sw s1, -60(s8)
  xor t0, s1, a1
  sw t0, -52(s8)
  xor t0, t0, s1
  sw t0, -56(s8)
  xor t0, t0, a6
  sw t0, -40(s8)
  xor t0, t0, s1
  sw t0, -36(s8)
  xor t0, t0, a1
  sw t0, -44(s8)
  xor t0, t0, s1
  sw t0, -48(s8)
  xor t0, t0, a7
  sw t0, -16(s8)
  xor t0, t0, s1
  sw t0, -12(s8)
  xor t0, t0, a1
  sw t0, -4(s8)
  xor t0, t0, s1
  sw t0, -8(s8)
  xor t0, t0, a6
  sw t0, -24(s8)
  xor t0, t0, s1
  sw t0, -20(s8)
  xor a1, a1, t0
  sw a1, -28(s8)
  xor a1, a1, s1
  sw a1, -32(s8)
  slli a1, s0, 1
  srli s1, a3, 31
  xor a1, a1, s1
  slli s1, s0, 2
  srli a6, a3, 30
  xor s1, s1, a6
  slli a6, s0, 3
  srli a7, a3, 29
  xor a6, a6, a7
  sw zero, -128(s8)
  sw s0, -124(s8)
  xor a7, s0, a1
  sw a7, -116(s8)
  xor a7, a7, s0
  sw a7, -120(s8)
  xor a7, a7, s1
  sw a7, -104(s8)
  xor a7, a7, s0
  sw a7, -100(s8)
  xor a7, a7, a1
  sw a7, -108(s8)
  xor a7, a7, s0
  sw a7, -112(s8)
  xor a7, a7, a6
  sw a7, -80(s8)
  xor a7, a7, s0
  sw a7, -76(s8)
  xor a7, a7, a1
  sw a7, -68(s8)
  xor a7, a7, s0
  sw a7, -72(s8)
  xor s1, s1, a7
  sw s1, -88(s8)
  xor s1, s1, s0
  sw s1, -84(s8)
  xor s1, s1, a1
  sw s1, -92(s8)
  xor s1, s1, s0
  sw s1, -96(s8)
  slli a1, a3, 1
  srli s0, a4, 31
  xor a1, a1, s0
  slli s0, a3, 2
  srli s1, a4, 30
  xor s0, s0, s1
  slli s1, a3, 3
  srli a6, a4, 29
  xor s1, s1, a6
  sw zero, -192(s8)
  sw a3, -188(s8)
  xor a6, a3, a1
  sw a6, -180(s8)
  xor a6, a6, a3
  sw a6, -184(s8)
  xor a6, a6, s0
  sw a6, -168(s8)
  xor a6, a6, a3
  sw a6, -164(s8)
  xor a6, a6, a1
  sw a6, -172(s8)
  xor a6, a6, a3
  sw a6, -176(s8)
  xor s1, s1, a6
  sw s1, -144(s8)
  xor s1, s1, a3
  sw s1, -140(s8)
  xor s1, s1, a1
  sw s1, -132(s8)
  xor s1, s1, a3
  sw s1, -136(s8)
  xor s1, s1, s0
  sw s1, -152(s8)
  xor s1, s1, a3
  sw s1, -148(s8)
  xor s1, s1, a1
  sw s1, -156(s8)
  xor s1, s1, a3
  sw s1, -160(s8)
  slli a3, a4, 1
  srli a1, a5, 31
  xor a3, a3, a1
  slli a1, a4, 2
  srli s0, a5, 30
  xor a1, a1, s0
  slli s0, a4, 3
  srli s1, a5, 29
  xor s0, s0, s1
  sw zero, -256(s8)
  sw a4, -252(s8)
  xor s1, a4, a3
  sw s1, -244(s8)
  xor s1, s1, a4
  sw s1, -248(s8)
  xor s1, s1, a1
  sw s1, -232(s8)
  xor s1, s1, a4
  sw s1, -228(s8)
  xor s1, s1, a3
  sw s1, -236(s8)
  xor s1, s1, a4
  sw s1, -240(s8)
  xor s1, s1, s0
  sw s1, -208(s8)
  xor s1, s1, a4
  sw s1, -204(s8)
  xor s1, s1, a3
  sw s1, -196(s8)
  xor s1, s1, a4
  sw s1, -200(s8)
  xor s1, s1, a1
  sw s1, -216(s8)
  xor s1, s1, a4
  sw s1, -212(s8)
  xor s1, s1, a3
  sw s1, -220(s8)
  xor s1, s1, a4
  sw s1, -224(s8)
  slli a4, a5, 1
  slli a3, a5, 2
  slli a1, a5, 3
  sw zero, -320(s8)
  sw a5, -316(s8)
  xor s0, a5, a4
  sw s0, -308(s8)
  xor s0, s0, a5
  sw s0, -312(s8)
  xor s0, s0, a3
  sw s0, -296(s8)
  xor s0, s0, a5
  sw s0, -292(s8)
  xor s0, s0, a4
  sw s0, -300(s8)
  xor s0, s0, a5
  sw s0, -304(s8)
  xor s0, s0, a1
  sw s0, -272(s8)
  xor s0, s0, a5
  sw s0, -268(s8)
  xor s0, s0, a4
  sw s0, -260(s8)
  xor s0, s0, a5
  sw s0, -264(s8)
  xor s0, s0, a3
  sw s0, -280(s8)
  xor s0, s0, a5
  sw s0, -276(s8)
  xor s0, s0, a4
  sw s0, -284(s8)
  xor s0, s0, a5
  sw s0, -288(s8)
  li a6, 0
  li s7, 28
  mv a5, a6
  mv a4, a6
  mv a3, a6
  mv a1, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  mv t4, a6
  mv t5, a6
  mv t6, a6
  mv s0, a6
  mv s1, a6
  mv s2, a6
  mv s3, a6
  mv s4, a6
  mv s5, a6
  mv s6, a6
  .balign 4
.Lxpqc_hqc_product_10_1:
  lw s9, 0(a2)
  lw s10, 4(a2)
  srl s9, s9, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s11, -320(s9)
  lw ra, -256(s9)
  xor a5, a5, s11
  xor a4, a4, ra
  lw s11, -192(s9)
  lw ra, -128(s9)
  xor a3, a3, s11
  xor a1, a1, ra
  lw s11, -64(s9)
  lw ra, 0(s9)
  xor a6, a6, s11
  xor a7, a7, ra
  lw s11, 64(s9)
  lw ra, 128(s9)
  xor t0, t0, s11
  xor t1, t1, ra
  lw s11, 192(s9)
  lw ra, 256(s9)
  xor t2, t2, s11
  xor t3, t3, ra
  lw s9, 320(s9)
  srl s10, s10, s7
  xor t4, t4, s9
  andi s10, s10, 15
  slli s10, s10, 2
  add s9, s8, s10
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor a4, a4, s10
  xor a3, a3, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor a1, a1, s10
  xor a6, a6, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor a7, a7, s10
  xor t0, t0, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t1, t1, s10
  xor t2, t2, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor t3, t3, s10
  xor t4, t4, s11
  lw s9, 320(s9)
  lw s10, 8(a2)
  xor t5, t5, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor a3, a3, s10
  xor a1, a1, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor a6, a6, s10
  xor a7, a7, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t0, t0, s10
  xor t1, t1, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t2, t2, s10
  xor t3, t3, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor t4, t4, s10
  xor t5, t5, s11
  lw s9, 320(s9)
  lw s10, 12(a2)
  xor t6, t6, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor a1, a1, s10
  xor a6, a6, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor a7, a7, s10
  xor t0, t0, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t1, t1, s10
  xor t2, t2, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t3, t3, s10
  xor t4, t4, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor t5, t5, s10
  xor t6, t6, s11
  lw s9, 320(s9)
  lw s10, 16(a2)
  xor s0, s0, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor a6, a6, s10
  xor a7, a7, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t0, t0, s10
  xor t1, t1, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t2, t2, s10
  xor t3, t3, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t4, t4, s10
  xor t5, t5, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor t6, t6, s10
  xor s0, s0, s11
  lw s9, 320(s9)
  lw s10, 20(a2)
  xor s1, s1, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor a7, a7, s10
  xor t0, t0, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t1, t1, s10
  xor t2, t2, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t3, t3, s10
  xor t4, t4, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t5, t5, s10
  xor t6, t6, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor s0, s0, s10
  xor s1, s1, s11
  lw s9, 320(s9)
  lw s10, 24(a2)
  xor s2, s2, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor t0, t0, s10
  xor t1, t1, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t2, t2, s10
  xor t3, t3, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t4, t4, s10
  xor t5, t5, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor t6, t6, s10
  xor s0, s0, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor s1, s1, s10
  xor s2, s2, s11
  lw s9, 320(s9)
  lw s10, 28(a2)
  xor s3, s3, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor t1, t1, s10
  xor t2, t2, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t3, t3, s10
  xor t4, t4, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t5, t5, s10
  xor t6, t6, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor s0, s0, s10
  xor s1, s1, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor s2, s2, s10
  xor s3, s3, s11
  lw s9, 320(s9)
  lw s10, 32(a2)
  xor s4, s4, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor t2, t2, s10
  xor t3, t3, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t4, t4, s10
  xor t5, t5, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor t6, t6, s10
  xor s0, s0, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor s1, s1, s10
  xor s2, s2, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor s3, s3, s10
  xor s4, s4, s11
  lw s9, 320(s9)
  lw s10, 36(a2)
  xor s5, s5, s9
  srl s9, s10, s7
  andi s9, s9, 15
  slli s9, s9, 2
  add s9, s9, s8
  lw s10, -320(s9)
  lw s11, -256(s9)
  xor t3, t3, s10
  xor t4, t4, s11
  lw s10, -192(s9)
  lw s11, -128(s9)
  xor t5, t5, s10
  xor t6, t6, s11
  lw s10, -64(s9)
  lw s11, 0(s9)
  xor s0, s0, s10
  xor s1, s1, s11
  lw s10, 64(s9)
  lw s11, 128(s9)
  xor s2, s2, s10
  xor s3, s3, s11
  lw s10, 192(s9)
  lw s11, 256(s9)
  xor s4, s4, s10
  xor s5, s5, s11
  lw s9, 320(s9)
  xor s6, s6, s9
  beq s7, zero, .Lxpqc_hqc_product_10_2
  addi s7, s7, -4
  slli s6, s6, 4
  srli s9, s5, 28
  xor s6, s6, s9
  slli s5, s5, 4
  srli s9, s4, 28
  xor s5, s5, s9
  slli s4, s4, 4
  srli s9, s3, 28
  xor s4, s4, s9
  slli s3, s3, 4
  srli s9, s2, 28
  xor s3, s3, s9
  slli s2, s2, 4
  srli s9, s1, 28
  xor s2, s2, s9
  slli s1, s1, 4
  srli s9, s0, 28
  xor s1, s1, s9
  slli s0, s0, 4
  srli s9, t6, 28
  xor s0, s0, s9
  slli t6, t6, 4
  srli s9, t5, 28
  xor t6, t6, s9
  slli t5, t5, 4
  srli s9, t4, 28
  xor t5, t5, s9
  slli t4, t4, 4
  srli s9, t3, 28
  xor t4, t4, s9
  slli t3, t3, 4
  srli s9, t2, 28
  xor t3, t3, s9
  slli t2, t2, 4
  srli s9, t1, 28
  xor t2, t2, s9
  slli t1, t1, 4
  srli s9, t0, 28
  xor t1, t1, s9
  slli t0, t0, 4
  srli s9, a7, 28
  xor t0, t0, s9
  slli a7, a7, 4
  srli s9, a6, 28
  xor a7, a7, s9
  slli a6, a6, 4
  srli s9, a1, 28
  xor a6, a6, s9
  slli a1, a1, 4
  srli s9, a3, 28
  xor a1, a1, s9
  slli a3, a3, 4
  srli s9, a4, 28
  xor a3, a3, s9
  slli a4, a4, 4
  srli s9, a5, 28
  xor a4, a4, s9
  slli a5, a5, 4
  j .Lxpqc_hqc_product_10_1
.Lxpqc_hqc_product_10_2:
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw a1, 12(a0)
  sw a6, 16(a0)
  sw a7, 20(a0)
  sw t0, 24(a0)
  sw t1, 28(a0)
  sw t2, 32(a0)
  sw t3, 36(a0)
  sw t4, 40(a0)
  sw t5, 44(a0)
  sw t6, 48(a0)
  sw s0, 52(a0)
  sw s1, 56(a0)
  sw s2, 60(a0)
  sw s3, 64(a0)
  sw s4, 68(a0)
  sw s5, 72(a0)
  sw s6, 76(a0)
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
xpqc_end_function xpqc_hqc_product_10

// 40 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_10_40
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  .cfi_offset s5, -8
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 80
  addi a6, a4, 32
  .balign 4
.Lxpqc_hqc_product_10_40_1:  // 116 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 40(a4)
  lw a0, 80(a4)
  lw a7, 120(a4)
  lw t0, 0(a3)
  lw t1, 40(a3)
  lw t2, 80(a3)
  lw t3, 120(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sw a2, 0(a5)
  sw a0, 80(a5)
  sw t4, 160(a5)
  sw t5, 240(a5)
  sw a1, 320(a5)
  sw t0, 40(a5)
  sw t2, 120(a5)
  sw a7, 200(a5)
  sw t6, 280(a5)
  sw t1, 360(a5)
  lw a2, 4(a4)
  lw a1, 44(a4)
  lw a0, 84(a4)
  lw a7, 124(a4)
  lw t0, 4(a3)
  lw t1, 44(a3)
  lw t2, 84(a3)
  lw t3, 124(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sw a2, 4(a5)
  sw a0, 84(a5)
  sw t4, 164(a5)
  sw t5, 244(a5)
  sw a1, 324(a5)
  sw t0, 44(a5)
  sw t2, 124(a5)
  sw a7, 204(a5)
  sw t6, 284(a5)
  sw t1, 364(a5)
  lw a2, 8(a4)
  lw a1, 48(a4)
  lw a0, 88(a4)
  lw a7, 128(a4)
  lw t0, 8(a3)
  lw t1, 48(a3)
  lw t2, 88(a3)
  lw t3, 128(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sw a2, 8(a5)
  sw a0, 88(a5)
  sw t4, 168(a5)
  sw t5, 248(a5)
  sw a1, 328(a5)
  sw t0, 48(a5)
  sw t2, 128(a5)
  sw a7, 208(a5)
  sw t6, 288(a5)
  sw t1, 368(a5)
  lw a2, 12(a4)
  lw a1, 52(a4)
  lw a0, 92(a4)
  lw a7, 132(a4)
  lw t0, 12(a3)
  lw t1, 52(a3)
  lw t2, 92(a3)
  lw t3, 132(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sw a2, 12(a5)
  sw a0, 92(a5)
  sw t4, 172(a5)
  sw t5, 252(a5)
  sw a1, 332(a5)
  sw t0, 52(a5)
  sw t2, 132(a5)
  sw a7, 212(a5)
  sw t6, 292(a5)
  sw t1, 372(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_10_40_1
  lw a2, 0(a4)
  lw a1, 40(a4)
  lw a0, 80(a4)
  lw a6, 120(a4)
  lw a7, 0(a3)
  lw t0, 40(a3)
  lw t1, 80(a3)
  lw t2, 120(a3)
  xor t3, a2, a0
  xor t4, a1, a6
  xor a2, a2, a1
  xor a0, a0, a6
  xor a1, t3, t4
  xor a6, a7, t1
  xor t5, t0, t2
  xor a7, a7, t0
  xor t1, t1, t2
  xor t0, a6, t5
  sw a2, 0(a5)
  sw a0, 80(a5)
  sw t3, 160(a5)
  sw t4, 240(a5)
  sw a1, 320(a5)
  sw a7, 40(a5)
  sw t1, 120(a5)
  sw a6, 200(a5)
  sw t5, 280(a5)
  sw t0, 360(a5)
  lw a2, 4(a4)
  lw a1, 44(a4)
  lw a0, 84(a4)
  lw a4, 124(a4)
  lw a6, 4(a3)
  lw a7, 44(a3)
  lw t0, 84(a3)
  lw a3, 124(a3)
  xor t1, a2, a0
  xor t2, a1, a4
  xor a2, a2, a1
  xor a0, a0, a4
  xor a4, t1, t2
  xor a1, a6, t0
  xor t3, a7, a3
  xor a6, a6, a7
  xor t0, t0, a3
  xor a3, a1, t3
  sw a2, 4(a5)
  sw a0, 84(a5)
  sw t1, 164(a5)
  sw t2, 244(a5)
  sw a4, 324(a5)
  sw a6, 44(a5)
  sw t0, 124(a5)
  sw a1, 204(a5)
  sw t3, 284(a5)
  sw a3, 364(a5)
  mv a0, s5
  addi a1, s5, 80
  addi a2, s5, 120
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s5, 80
  addi a1, s5, 160
  addi a2, s5, 200
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s5, 160
  addi a1, s5, 240
  addi a2, s5, 280
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s5, 240
  addi a1, s5, 320
  addi a2, s5, 360
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s5, 320
  addi a1, s5, 400
  addi a2, s5, 440
  addi a3, s5, 480
  call xpqc_hqc_product_10
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s2, 80
  addi a1, s3, 40
  addi a2, s4, 40
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s2, 160
  addi a1, s3, 80
  addi a2, s4, 80
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a0, s2, 240
  addi a1, s3, 120
  addi a2, s4, 120
  addi a3, s5, 480
  call xpqc_hqc_product_10
  addi a6, s2, 32
  .balign 4
.Lxpqc_hqc_product_10_40_2:  // 199 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 40(s2)
  lw a3, 80(s2)
  lw a2, 120(s2)
  lw a1, 160(s2)
  lw a0, 200(s2)
  lw a7, 240(s2)
  lw t0, 280(s2)
  lw t1, 0(s5)
  lw t2, 40(s5)
  lw t3, 80(s5)
  lw t4, 120(s5)
  lw t5, 160(s5)
  lw t6, 200(s5)
  lw s3, 240(s5)
  lw s4, 280(s5)
  lw s0, 320(s5)
  lw s1, 360(s5)
  xor a4, a4, a3
  xor a3, a5, t1
  xor a3, a3, a4
  xor t1, a2, t2
  xor t1, t1, a4
  xor a0, a0, a7
  xor a4, a1, t3
  xor a4, a4, a0
  xor a7, t0, t4
  xor a0, a0, a7
  xor t6, t6, s3
  xor s0, s0, t5
  xor s0, s0, t6
  xor s1, s1, s4
  xor s1, s1, t6
  xor a1, a1, t1
  xor a2, a2, a4
  xor a5, a5, t5
  xor a5, a5, a1
  xor a4, a3, s0
  xor a4, a4, a2
  xor s0, a0, s1
  xor s0, s0, a1
  xor t0, t0, s4
  xor t0, t0, a2
  sw a3, 40(s2)
  sw a5, 80(s2)
  sw a4, 120(s2)
  sw s0, 160(s2)
  sw t0, 200(s2)
  sw a0, 240(s2)
  lw a5, 4(s2)
  lw a4, 44(s2)
  lw a3, 84(s2)
  lw a2, 124(s2)
  lw a1, 164(s2)
  lw a0, 204(s2)
  lw s0, 244(s2)
  lw s1, 284(s2)
  lw a7, 4(s5)
  lw t0, 44(s5)
  lw t1, 84(s5)
  lw t2, 124(s5)
  lw t3, 164(s5)
  lw t4, 204(s5)
  lw t5, 244(s5)
  lw t6, 284(s5)
  lw s3, 324(s5)
  lw s4, 364(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a3, a3, a4
  xor a7, a2, t0
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor a4, a4, a0
  xor s0, s1, t2
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t0, t0, a0
  xor t1, t6, s4
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a5, a5, a1
  xor a4, a3, t0
  xor a4, a4, a2
  xor a0, s0, t1
  xor a0, a0, a1
  xor s1, s1, t6
  xor s1, s1, a2
  sw a3, 44(s2)
  sw a5, 84(s2)
  sw a4, 124(s2)
  sw a0, 164(s2)
  sw s1, 204(s2)
  sw s0, 244(s2)
  lw a5, 8(s2)
  lw a4, 48(s2)
  lw a3, 88(s2)
  lw a2, 128(s2)
  lw a1, 168(s2)
  lw a0, 208(s2)
  lw s0, 248(s2)
  lw s1, 288(s2)
  lw a7, 8(s5)
  lw t0, 48(s5)
  lw t1, 88(s5)
  lw t2, 128(s5)
  lw t3, 168(s5)
  lw t4, 208(s5)
  lw t5, 248(s5)
  lw t6, 288(s5)
  lw s3, 328(s5)
  lw s4, 368(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a3, a3, a4
  xor a7, a2, t0
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor a4, a4, a0
  xor s0, s1, t2
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t0, t0, a0
  xor t1, t6, s4
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a5, a5, a1
  xor a4, a3, t0
  xor a4, a4, a2
  xor a0, s0, t1
  xor a0, a0, a1
  xor s1, s1, t6
  xor s1, s1, a2
  sw a3, 48(s2)
  sw a5, 88(s2)
  sw a4, 128(s2)
  sw a0, 168(s2)
  sw s1, 208(s2)
  sw s0, 248(s2)
  lw a5, 12(s2)
  lw a4, 52(s2)
  lw a3, 92(s2)
  lw a2, 132(s2)
  lw a1, 172(s2)
  lw a0, 212(s2)
  lw s0, 252(s2)
  lw s1, 292(s2)
  lw a7, 12(s5)
  lw t0, 52(s5)
  lw t1, 92(s5)
  lw t2, 132(s5)
  lw t3, 172(s5)
  lw t4, 212(s5)
  lw t5, 252(s5)
  lw t6, 292(s5)
  lw s3, 332(s5)
  lw s4, 372(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a3, a3, a4
  xor a7, a2, t0
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor a4, a4, a0
  xor s0, s1, t2
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t0, t0, a0
  xor t1, t6, s4
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a5, a5, a1
  xor a4, a3, t0
  xor a4, a4, a2
  xor a0, s0, t1
  xor a0, a0, a1
  xor s1, s1, t6
  xor s1, s1, a2
  sw a3, 52(s2)
  sw a5, 92(s2)
  sw a4, 132(s2)
  sw a0, 172(s2)
  sw s1, 212(s2)
  sw s0, 252(s2)
  addi s2, s2, 16
  addi s5, s5, 16
  bne s2, a6, .Lxpqc_hqc_product_10_40_2
  lw a5, 0(s2)
  lw a4, 40(s2)
  lw a3, 80(s2)
  lw a2, 120(s2)
  lw a1, 160(s2)
  lw a0, 200(s2)
  lw s0, 240(s2)
  lw s1, 280(s2)
  lw a6, 0(s5)
  lw a7, 40(s5)
  lw t0, 80(s5)
  lw t1, 120(s5)
  lw t2, 160(s5)
  lw t3, 200(s5)
  lw t4, 240(s5)
  lw t5, 280(s5)
  lw t6, 320(s5)
  lw s3, 360(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a3, a3, a4
  xor a6, a2, a7
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor a4, a4, a0
  xor s0, s1, t1
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor a7, a7, a0
  xor t0, t5, s3
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a5, a5, a1
  xor a4, a3, a7
  xor a4, a4, a2
  xor a0, s0, t0
  xor a0, a0, a1
  xor s1, s1, t5
  xor s1, s1, a2
  sw a3, 40(s2)
  sw a5, 80(s2)
  sw a4, 120(s2)
  sw a0, 160(s2)
  sw s1, 200(s2)
  sw s0, 240(s2)
  lw a5, 4(s2)
  lw a4, 44(s2)
  lw a3, 84(s2)
  lw a2, 124(s2)
  lw a1, 164(s2)
  lw a0, 204(s2)
  lw s0, 244(s2)
  lw s1, 284(s2)
  lw a6, 4(s5)
  lw a7, 44(s5)
  lw t0, 84(s5)
  lw t1, 124(s5)
  lw t2, 164(s5)
  lw t3, 204(s5)
  lw t4, 244(s5)
  lw t5, 284(s5)
  lw t6, 324(s5)
  lw s3, 364(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a3, a3, a4
  xor a6, a2, a7
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor a4, a4, a0
  xor s0, s1, t1
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor a7, a7, a0
  xor t0, t5, s3
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a5, a5, a1
  xor a4, a3, a7
  xor a4, a4, a2
  xor a0, s0, t0
  xor a0, a0, a1
  xor s1, s1, t5
  xor s1, s1, a2
  sw a3, 44(s2)
  sw a5, 84(s2)
  sw a4, 124(s2)
  sw a0, 164(s2)
  sw s1, 204(s2)
  sw s0, 244(s2)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_40

// 142 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_10_40_142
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
  addi a5, a3, 320
  li s10, 0
  addi s2, a4, 136
  mv t0, s10
  mv s6, s10
  mv s5, s10
  mv a7, s10
  mv ra, s10
  mv t5, s10
  mv a6, s10
  mv s0, s10
  mv t4, s10
  mv s1, s10
  mv s4, s10
  .balign 4
.Lxpqc_hqc_product_10_40_142_1:  // 69 instructions, 0 stall cycles in the model (CV32E40X)
  lw s11, 0(a4)
  lw t2, 144(a4)
  lw s3, 288(a4)
  lw s8, 432(a4)
  xor t3, t0, s3
  xor t6, s6, t2
  xor s5, s5, s11
  xor a0, a7, s3
  xor s7, a0, s8
  xor s10, s10, t2
  xor a0, s10, s7
  xor a3, ra, s11
  xor s6, a3, a0
  xor a7, t5, t2
  xor a3, a6, s3
  xor s10, s0, s8
  xor s0, t4, t2
  xor s9, s0, s11
  xor t5, s1, s3
  xor t1, t5, s9
  xor s1, s4, s8
  xor s0, s1, t1
  xor t5, s11, t2
  xor t2, t5, s3
  xor ra, t2, s8
  sw s11, 0(a5)
  sw ra, 320(a5)
  sw s5, 640(a5)
  sw s6, 960(a5)
  sw s10, 1280(a5)
  sw s0, 1600(a5)
  sw s8, 1920(a5)
  lw t4, 4(a4)
  lw t2, 148(a4)
  lw t5, 292(a4)
  lw t0, 436(a4)
  xor s6, s8, t5
  xor s5, t3, t2
  xor t6, t6, t4
  xor s3, s8, t5
  xor s10, s3, t0
  xor t3, s7, t2
  xor ra, t3, s10
  xor s0, a0, t4
  xor s3, s0, ra
  xor a6, s11, t2
  xor s0, a7, t5
  xor s8, a3, t0
  xor a7, s11, t2
  xor s1, a7, t4
  xor a7, s9, t5
  xor s4, a7, s1
  xor a1, t1, t0
  xor a7, a1, s4
  xor t2, t2, t4
  xor a1, t2, t5
  xor s7, a1, t0
  sw t4, 4(a5)
  sw s7, 324(a5)
  sw t6, 644(a5)
  sw s3, 964(a5)
  sw s8, 1284(a5)
  sw a7, 1604(a5)
  sw t0, 1924(a5)
  addi a4, a4, 8
  addi a5, a5, 8
  mv a7, t0
  mv t5, t4
  bne a4, s2, .Lxpqc_hqc_product_10_40_142_1
  lw a0, 0(a4)
  lw s7, 144(a4)
  lw s9, 288(a4)
  xor s6, s6, s7
  xor t0, t0, s9
  xor s2, s5, a0
  xor t3, a7, s9
  xor a1, s10, s7
  xor t1, a1, t3
  xor s5, ra, a0
  xor s3, s5, t1
  xor t5, t5, s7
  xor a1, a6, s9
  xor a3, t4, s7
  xor t2, a3, a0
  xor s8, s1, s9
  xor s10, s8, t2
  xor t6, s4, s10
  xor a3, a0, s7
  xor s5, a3, s9
  sw a0, 0(a5)
  sw s5, 320(a5)
  sw s2, 640(a5)
  sw s3, 960(a5)
  sw s0, 1280(a5)
  sw t6, 1600(a5)
  sw zero, 1920(a5)
  lw a3, 4(a4)
  lw s11, 148(a4)
  lw s9, 292(a4)
  xor s0, t0, s11
  xor t4, s6, a3
  xor t3, t3, s11
  xor a6, t3, s9
  xor ra, t1, a3
  xor s5, ra, a6
  xor a7, a0, s11
  xor t0, t5, s9
  xor s6, a0, s11
  xor t1, s6, a3
  xor ra, t2, s9
  xor t2, ra, t1
  xor ra, s10, t2
  xor s3, a3, s11
  xor t5, s3, s9
  sw a3, 4(a5)
  sw t5, 324(a5)
  sw t4, 644(a5)
  sw s5, 964(a5)
  sw a1, 1284(a5)
  sw ra, 1604(a5)
  sw zero, 1924(a5)
  li a1, 0
  addi t5, a4, 16
  mv s8, a1
  mv t6, s9
  mv s1, a3
  .balign 4
.Lxpqc_hqc_product_10_40_142_2:  // 35 instructions, 0 stall cycles in the model (CV32E40X)
  xor s7, t6, a1
  xor t3, a6, s7
  xor a6, t1, a3
  xor s11, t2, a6
  sw zero, 8(a5)
  sw zero, 328(a5)
  sw s0, 648(a5)
  sw t3, 968(a5)
  sw t0, 1288(a5)
  sw s11, 1608(a5)
  sw zero, 1928(a5)
  xor t4, s7, a1
  xor s4, a6, a3
  sw zero, 12(a5)
  sw zero, 332(a5)
  sw s9, 652(a5)
  sw t4, 972(a5)
  sw a7, 1292(a5)
  sw s4, 1612(a5)
  sw zero, 1932(a5)
  mv s0, s8
  mv t0, s1
  mv t2, a3
  li s1, 0
  addi a4, a4, 8
  addi a5, a5, 8
  mv s8, s1
  mv s9, s1
  mv t6, s1
  mv a6, a1
  mv a1, s1
  mv a7, s1
  mv a3, s1
  mv t1, s1
  bne a4, t5, .Lxpqc_hqc_product_10_40_142_2
  mv a4, a2
  lw t4, 4(sp)
  li s11, 0
  addi a5, t4, 480
  addi t6, a4, 136
  mv s8, s11
  mv a3, s11
  mv t5, s11
  mv s2, s11
  mv s4, s11
  mv t2, s11
  mv a2, s11
  mv s0, s11
  mv s3, s11
  mv t4, s11
  mv s5, s11
  .balign 4
.Lxpqc_hqc_product_10_40_142_3:  // 69 instructions, 0 stall cycles in the model (CV32E40X)
  lw s9, 0(a4)
  lw ra, 144(a4)
  lw a0, 288(a4)
  lw s10, 432(a4)
  xor t0, s8, a0
  xor a1, a3, ra
  xor s8, t5, s9
  xor s1, s2, a0
  xor s7, s1, s10
  xor a6, s4, ra
  xor s2, a6, s7
  xor t2, t2, s9
  xor a3, t2, s2
  xor t3, s11, ra
  xor s1, a2, a0
  xor s4, s0, s10
  xor a2, s3, ra
  xor a6, a2, s9
  xor t4, t4, a0
  xor t1, t4, a6
  xor a2, s5, s10
  xor t4, a2, t1
  xor s3, s9, ra
  xor s3, s3, a0
  xor s11, s3, s10
  sw s9, 0(a5)
  sw s11, 320(a5)
  sw s8, 640(a5)
  sw a3, 960(a5)
  sw s4, 1280(a5)
  sw t4, 1600(a5)
  sw s10, 1920(a5)
  lw s11, 4(a4)
  lw s6, 148(a4)
  lw s3, 292(a4)
  lw s8, 436(a4)
  xor a3, s10, s3
  xor t5, t0, s6
  xor ra, a1, s11
  xor a7, s10, s3
  xor s4, a7, s8
  xor t0, s7, s6
  xor t2, t0, s4
  xor t4, s2, s11
  xor s7, t4, t2
  xor a2, s9, s6
  xor s0, t3, s3
  xor a0, s1, s8
  xor t4, s9, s6
  xor t4, t4, s11
  xor a6, a6, s3
  xor s5, a6, t4
  xor s2, t1, s8
  xor a6, s2, s5
  xor t1, s11, s6
  xor s10, t1, s3
  xor s3, s10, s8
  sw s11, 4(a5)
  sw s3, 324(a5)
  sw ra, 644(a5)
  sw s7, 964(a5)
  sw a0, 1284(a5)
  sw a6, 1604(a5)
  sw s8, 1924(a5)
  addi a4, a4, 8
  addi a5, a5, 8
  mv s2, s8
  mv s3, s11
  bne a4, t6, .Lxpqc_hqc_product_10_40_142_3
  lw ra, 0(a4)
  lw t0, 144(a4)
  lw a0, 288(a4)
  xor a3, a3, t0
  xor t1, s8, a0
  xor t3, t5, ra
  xor a1, s2, a0
  xor s8, s4, t0
  xor t5, s8, a1
  xor s6, t2, ra
  xor a7, s6, t5
  xor s9, s11, t0
  xor s11, a2, a0
  xor s7, s3, t0
  xor s6, s7, ra
  xor s1, t4, a0
  xor s10, s1, s6
  xor s3, s5, s10
  xor s4, ra, t0
  xor t4, s4, a0
  sw ra, 0(a5)
  sw t4, 320(a5)
  sw t3, 640(a5)
  sw a7, 960(a5)
  sw s0, 1280(a5)
  sw s3, 1600(a5)
  sw zero, 1920(a5)
  lw s2, 4(a4)
  lw s3, 148(a4)
  lw t6, 292(a4)
  xor a0, t1, s3
  xor t2, a3, s2
  xor t3, a1, s3
  xor s1, t3, t6
  xor a2, t5, s2
  xor a1, a2, s1
  xor a6, ra, s3
  xor a7, s9, t6
  xor ra, ra, s3
  xor t0, ra, s2
  xor s6, s6, t6
  xor t1, s6, t0
  xor ra, s10, t1
  xor t4, s2, s3
  xor a2, t4, t6
  sw s2, 4(a5)
  sw a2, 324(a5)
  sw t2, 644(a5)
  sw a1, 964(a5)
  sw s11, 1284(a5)
  sw ra, 1604(a5)
  sw zero, 1924(a5)
  li s0, 0
  addi t4, a4, 16
  mv s5, s0
  mv s8, t6
  mv t5, s2
  .balign 4
.Lxpqc_hqc_product_10_40_142_4:  // 35 instructions, 0 stall cycles in the model (CV32E40X)
  xor s6, t6, s0
  xor ra, s1, s6
  xor s11, t0, t5
  xor s4, t1, s11
  sw zero, 8(a5)
  sw zero, 328(a5)
  sw a0, 648(a5)
  sw ra, 968(a5)
  sw a7, 1288(a5)
  sw s4, 1608(a5)
  sw zero, 1928(a5)
  xor s6, s6, s0
  xor t2, s11, t5
  sw zero, 12(a5)
  sw zero, 332(a5)
  sw s8, 652(a5)
  sw s6, 972(a5)
  sw a6, 1292(a5)
  sw t2, 1612(a5)
  sw zero, 1932(a5)
  mv a0, s5
  mv t1, t5
  li t5, 0
  addi a4, a4, 8
  addi a5, a5, 8
  mv s5, t5
  mv s8, t5
  mv t6, t5
  mv s1, s0
  mv s0, t5
  mv a6, t5
  mv a7, s2
  mv s2, t5
  mv t0, t5
  bne a4, t4, .Lxpqc_hqc_product_10_40_142_4
  lw t4, 4(sp)
  mv a0, t4
  li s10, 2560
  addi a1, t4, 320
  addi a2, t4, 480
  add a3, t4, s10
  call xpqc_hqc_product_10_40
  lw a5, 4(sp)
  li a4, 2560
  addi a0, a5, 320
  addi a1, a5, 640
  addi a2, a5, 800
  add a3, a5, a4
  call xpqc_hqc_product_10_40
  lw a5, 4(sp)
  li s4, 2560
  addi a0, a5, 640
  addi a1, a5, 960
  addi a2, a5, 1120
  add a3, a5, s4
  call xpqc_hqc_product_10_40
  lw a5, 4(sp)
  li s8, 2560
  addi a0, a5, 960
  addi a1, a5, 1280
  addi a2, a5, 1440
  add a3, a5, s8
  call xpqc_hqc_product_10_40
  lw a5, 4(sp)
  li s6, 2560
  addi a0, a5, 1280
  addi a1, a5, 1600
  addi a2, a5, 1760
  add a3, a5, s6
  call xpqc_hqc_product_10_40
  lw a4, 4(sp)
  li s8, 2080
  addi a0, a4, 1600
  addi a1, a4, 1920
  add a2, a4, s8
  li s3, 2560
  add a3, a4, s3
  call xpqc_hqc_product_10_40
  lw t4, 4(sp)
  li a5, 2240
  addi a0, t4, 1920
  add a1, t4, a5
  li s6, 2400
  add a2, t4, s6
  li s6, 2560
  add a3, t4, s6
  call xpqc_hqc_product_10_40
  lw a5, 4(sp)
  li t3, 0
  addi a5, a5, -4
  lw a4, 964(a5)
  lw s8, 1604(a5)
  lw a2, 4(a5)
  xor ra, a4, s8
  lw s3, 644(a5)
  lw s6, 968(a5)
  lw a4, 1284(a5)
  lw a0, 1608(a5)
  lw t4, 1924(a5)
  xor s0, s3, a4
  xor a4, a2, t4
  xor s3, ra, s6
  xor a6, s3, a0
  xor t4, s0, a4
  xor a7, ra, t4
  xor t1, ra, a6
  addi t2, a5, 288
  mv a1, t3
  mv s2, t3
  mv s8, a4
  mv ra, t3
  mv a2, t3
  .balign 4
.Lxpqc_hqc_product_10_40_142_5:  // 102 instructions, 0 stall cycles in the model (CV32E40X)
  lw t4, 8(a5)
  lw a0, 324(a5)
  lw s1, 648(a5)
  lw s3, 972(a5)
  lw s6, 1288(a5)
  lw s9, 1612(a5)
  lw t5, 1928(a5)
  xor s11, t3, s2
  xor s2, t4, t5
  xor t6, s11, s2
  xor s11, ra, s1
  xor ra, s11, s6
  xor a3, s8, a6
  xor t4, a3, s3
  xor s3, t4, s9
  xor s6, ra, t6
  xor t4, t1, a2
  xor s4, t4, s6
  xor a3, t4, s3
  xor s7, a0, a4
  xor s6, s7, s4
  xor s6, s6, a3
  sw s6, 324(a5)
  sw s4, 1284(a5)
  sw a3, 1604(a5)
  lw a2, 12(a5)
  lw s7, 328(a5)
  lw s1, 652(a5)
  lw a6, 976(a5)
  lw s6, 1292(a5)
  lw t4, 1616(a5)
  lw s8, 1932(a5)
  xor s10, a4, a1
  xor a1, a2, s8
  xor a2, s10, a1
  xor s10, s0, s1
  xor s0, s10, s6
  xor s5, t6, s3
  xor a6, a6, s5
  xor t1, a6, t4
  xor t5, s0, a2
  xor s1, a3, a7
  xor s5, s1, t5
  xor s3, s1, t1
  xor t0, s7, s2
  xor a7, t0, s5
  xor a0, a7, s3
  sw a0, 328(a5)
  sw s5, 1288(a5)
  sw s3, 1608(a5)
  lw t5, 16(a5)
  lw a0, 332(a5)
  lw s7, 656(a5)
  lw s10, 980(a5)
  lw a3, 1296(a5)
  lw s1, 1620(a5)
  lw a7, 1936(a5)
  xor t4, s2, t3
  xor t3, t5, a7
  xor t6, t4, t3
  xor a7, ra, s7
  xor ra, a7, a3
  xor s6, a2, t1
  xor s10, s10, s6
  xor t0, s10, s1
  xor a3, ra, t6
  xor a7, s3, s4
  xor a2, a7, a3
  xor s4, a7, t0
  xor s3, a0, a1
  xor s3, s3, a2
  xor t5, s3, s4
  sw t5, 332(a5)
  sw a2, 1292(a5)
  sw s4, 1612(a5)
  lw s6, 20(a5)
  lw s3, 336(a5)
  lw t4, 660(a5)
  lw s11, 984(a5)
  lw a7, 1300(a5)
  lw s1, 1624(a5)
  lw s8, 1940(a5)
  xor a3, a1, a4
  xor a4, s6, s8
  xor s8, a3, a4
  xor s10, s0, t4
  xor s0, s10, a7
  xor t0, t0, t6
  xor s10, t0, s11
  xor a6, s10, s1
  xor s6, s0, s8
  xor s10, s4, s5
  xor a7, s10, s6
  xor t1, s10, a6
  xor a0, s3, t3
  xor t4, a0, a7
  xor a0, t4, t1
  sw a0, 336(a5)
  sw a7, 1296(a5)
  sw t1, 1616(a5)
  addi a5, a5, 16
  bne a5, t2, .Lxpqc_hqc_product_10_40_142_5
  lw a5, 4(sp)
  lw a4, 960(a5)
  lw t4, 0(a5)
  lw s10, 1920(a5)
  lw t1, 1280(a5)
  lw t3, 1600(a5)
  lw a2, 320(a5)
  xor t2, t1, s10
  xor s11, t3, t2
  xor t0, a2, s11
  xor a4, a4, t4
  xor s0, a4, t0
  lw s3, 640(a5)
  lw a0, 964(a5)
  lw a4, 4(a5)
  lw s9, 1924(a5)
  lw ra, 1284(a5)
  lw s8, 1604(a5)
  lw a7, 324(a5)
  xor s4, s10, ra
  xor s5, t1, s8
  xor a3, t3, a7
  xor s10, s10, ra
  xor s1, s10, s9
  xor s10, t2, s8
  xor s2, s10, s1
  xor s11, s11, a7
  xor a6, s11, s2
  xor a7, t0, a6
  xor t1, t4, s3
  xor t4, s0, a0
  xor s6, t4, a4
  xor t3, s6, a7
  xor t4, s0, t1
  xor a0, s0, t3
  li s11, 0
  addi s6, a5, 272
  mv s8, s11
  mv s0, s11
  mv t5, s11
  mv s3, s9
  .balign 4
.Lxpqc_hqc_product_10_40_142_6:  // 127 instructions, 0 stall cycles in the model (CV32E40X)
  sw s6, 8(sp)
  lw s10, 644(a5)
  lw t6, 968(a5)
  lw ra, 8(a5)
  lw t2, 1928(a5)
  lw s7, 1288(a5)
  lw s6, 1608(a5)
  lw a1, 328(a5)
  xor s3, s3, s7
  xor s4, s4, s6
  xor s5, s5, a1
  xor s9, s9, s7
  xor s7, s9, t2
  xor s6, s6, s1
  xor s1, s6, s7
  xor s6, s2, a1
  xor s6, s6, s1
  xor a6, a6, s6
  xor a4, a4, s11
  xor a4, a4, s0
  xor a1, a4, s10
  xor s10, t0, t3
  xor s0, s10, t6
  xor s11, s0, ra
  xor s9, s11, a6
  xor s2, a0, t5
  xor a4, s2, a1
  xor a0, s2, s9
  sw a4, 640(a5)
  sw a0, 960(a5)
  lw s11, 648(a5)
  lw t5, 972(a5)
  lw s0, 12(a5)
  lw s2, 1932(a5)
  lw t3, 1292(a5)
  lw s10, 1612(a5)
  lw t0, 332(a5)
  xor t6, t2, t3
  xor s3, s3, s10
  xor s4, s4, t0
  xor t2, t2, t3
  xor t2, t2, s2
  xor s7, s7, s10
  xor s10, s7, t2
  xor s7, s1, t0
  xor t0, s7, s10
  xor s6, s6, t0
  xor ra, ra, s8
  xor s7, ra, t1
  xor t3, s7, s11
  xor t1, a7, s9
  xor s1, t1, t5
  xor s1, s1, s0
  xor s11, s1, s6
  xor t4, t4, a0
  xor s7, t4, t3
  xor s9, t4, s11
  sw s7, 644(a5)
  sw s9, 964(a5)
  lw a0, 652(a5)
  lw ra, 976(a5)
  lw t4, 16(a5)
  lw s1, 1936(a5)
  lw t1, 1296(a5)
  lw a7, 1616(a5)
  lw t5, 336(a5)
  xor s8, s2, t1
  xor t6, t6, a7
  xor s3, s3, t5
  xor t1, t1, s2
  xor s2, t1, s1
  xor t2, t2, a7
  xor t1, t2, s2
  xor t5, t5, s10
  xor t2, t5, t1
  xor t0, t0, t2
  xor s10, s0, a2
  xor s10, s10, a1
  xor s0, s10, a0
  xor a0, a6, s11
  xor a1, a0, ra
  xor a7, a1, t4
  xor s10, a7, t0
  xor a4, a4, s9
  xor t5, a4, s0
  xor ra, a4, s10
  sw t5, 648(a5)
  sw ra, 968(a5)
  lw a0, 656(a5)
  lw a2, 980(a5)
  lw a4, 20(a5)
  lw s9, 1940(a5)
  lw s11, 1300(a5)
  lw a6, 1620(a5)
  lw a7, 340(a5)
  xor a1, s1, s11
  xor s8, s8, a6
  xor t6, t6, a7
  xor s11, s11, s1
  xor s1, s11, s9
  xor s11, s2, a6
  xor s2, s11, s1
  xor s11, t1, a7
  xor a6, s11, s2
  xor a7, t2, a6
  xor a3, a3, t4
  xor t4, a3, t3
  xor t1, t4, a0
  xor s11, s6, s10
  xor t4, s11, a2
  xor s6, t4, a4
  xor t3, s6, a7
  xor s6, ra, s7
  xor t4, s6, t1
  xor a0, s6, t3
  sw t4, 652(a5)
  sw a0, 972(a5)
  addi a5, a5, 16
  lw s6, 8(sp)
  mv a3, t6
  mv a2, s3
  mv s11, s5
  mv s3, s9
  mv s5, s8
  mv s8, s4
  mv s4, a1
  bne a5, s6, .Lxpqc_hqc_product_10_40_142_6
  lw s10, 644(a5)
  lw s5, 968(a5)
  lw s3, 8(a5)
  lw t2, 1928(a5)
  lw s7, 1288(a5)
  lw ra, 1608(a5)
  lw s4, 328(a5)
  xor s6, s9, s7
  xor s6, s6, t2
  xor t6, s1, ra
  xor s9, t6, s6
  xor a1, s2, s4
  xor ra, a1, s9
  xor s2, a6, ra
  xor a4, a4, s11
  xor a4, a4, s0
  xor a6, a4, s10
  xor t3, t3, t0
  xor a4, t3, s5
  xor a4, a4, s3
  xor s5, a4, s2
  xor t3, a0, t5
  xor a0, t3, a6
  xor t3, t3, s5
  sw a0, 640(a5)
  sw t3, 960(a5)
  lw a4, 648(a5)
  lw s7, 972(a5)
  lw t5, 12(a5)
  lw s11, 1932(a5)
  lw s10, 1292(a5)
  lw s0, 1612(a5)
  lw s1, 332(a5)
  xor t2, t2, s10
  xor t6, t2, s11
  xor t0, s6, s0
  xor s0, t0, t6
  xor s6, s9, s1
  xor s1, s6, s0
  xor s6, ra, s1
  xor t2, s3, s8
  xor s8, t2, t1
  xor s4, s8, a4
  xor a4, a7, s5
  xor a4, a4, s7
  xor ra, a4, t5
  xor s7, ra, s6
  xor a1, t3, t4
  xor s9, a1, s4
  xor a4, a1, s7
  sw s9, 644(a5)
  sw a4, 964(a5)
  lw a1, 652(a5)
  lw t4, 976(a5)
  xor s3, t6, s11
  xor s0, s0, s3
  xor s1, s1, s0
  xor a2, a2, t5
  xor t2, a2, a6
  xor s10, t2, a1
  xor a1, s2, s7
  xor ra, a1, t4
  xor t5, ra, s1
  xor t0, a4, a0
  xor a4, t0, s10
  xor t4, t0, t5
  sw a4, 648(a5)
  sw t4, 968(a5)
  lw a2, 656(a5)
  lw a4, 980(a5)
  xor s8, s3, s11
  xor s1, s0, s8
  xor a1, a3, s4
  xor a3, a1, a2
  xor t3, s6, t5
  xor t2, t3, a4
  xor a2, t2, s1
  xor t2, t4, s9
  xor a4, t2, a3
  xor s0, t2, a2
  sw a4, 652(a5)
  sw s0, 972(a5)
  lw s6, 4(sp)
  lw a4, 0(sp)
  addi a5, s6, 24
  addi a6, a5, 128
  .balign 4
.Lxpqc_hqc_product_10_40_142_7:  // 67 instructions, 0 stall cycles in the model (CV32E40X)
  lw ra, -24(a5)
  lw s9, 120(a5)
  lw s4, 296(a5)
  lw s3, 440(a5)
  lw s10, 616(a5)
  lw t0, 760(a5)
  lw t4, 936(a5)
  lw s2, 1080(a5)
  lw s0, 1256(a5)
  lw s11, 1400(a5)
  lw s7, 1576(a5)
  lw a2, 1720(a5)
  lw t6, 1896(a5)
  lw a0, 2040(a5)
  xor t2, s10, s9
  xor a3, t4, t0
  xor a1, s4, s2
  xor t4, t4, s7
  xor s4, t4, s3
  xor s9, s0, s10
  xor s6, s9, a2
  xor t5, s6, s2
  xor t1, t6, s11
  xor s7, t1, t0
  sw ra, 0(a4)
  sw t2, 144(a4)
  sw a3, 288(a4)
  sw a1, 432(a4)
  sw s4, 576(a4)
  sw t5, 720(a4)
  sw s7, 864(a4)
  sw a0, 1008(a4)
  lw s9, -20(a5)
  lw s6, 124(a5)
  lw s2, 300(a5)
  lw a1, 444(a5)
  lw t1, 620(a5)
  lw a3, 764(a5)
  lw t6, 940(a5)
  lw t4, 1084(a5)
  lw t2, 1260(a5)
  lw s1, 1404(a5)
  lw s0, 1580(a5)
  lw a2, 1724(a5)
  lw t5, 1900(a5)
  lw t0, 2044(a5)
  xor a7, t1, s6
  xor s6, t6, a3
  xor a0, s2, t4
  xor s10, s0, t6
  xor ra, s10, a1
  xor s10, t2, t1
  xor t6, s10, a2
  xor s3, t6, t4
  xor s7, t5, s1
  xor s10, s7, a3
  sw s9, 4(a4)
  sw a7, 148(a4)
  sw s6, 292(a4)
  sw a0, 436(a4)
  sw ra, 580(a4)
  sw s3, 724(a4)
  sw s10, 868(a4)
  sw t0, 1012(a4)
  addi a5, a5, 8
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_product_10_40_142_7
  addi a6, a5, 16
  .balign 4
.Lxpqc_hqc_product_10_40_142_8:  // 63 instructions, 0 stall cycles in the model (CV32E40X)
  lw ra, -24(a5)
  lw s11, 120(a5)
  lw a2, 296(a5)
  lw t3, 440(a5)
  lw s6, 616(a5)
  lw s10, 760(a5)
  lw s4, 936(a5)
  lw a3, 1080(a5)
  lw t4, 1256(a5)
  lw s9, 1400(a5)
  lw s8, 1576(a5)
  lw s2, 1720(a5)
  lw t6, 1896(a5)
  xor t2, s6, s11
  xor s5, s4, s10
  xor t1, a2, a3
  xor a2, s8, s4
  xor a2, a2, t3
  xor t3, t4, s6
  xor s3, t3, s2
  xor s11, s3, a3
  xor s6, t6, s9
  xor s2, s6, s10
  sw ra, 0(a4)
  sw t2, 144(a4)
  sw s5, 288(a4)
  sw t1, 432(a4)
  sw a2, 576(a4)
  sw s11, 720(a4)
  sw s2, 864(a4)
  lw s9, -20(a5)
  lw s6, 124(a5)
  lw s7, 300(a5)
  lw s4, 444(a5)
  lw s1, 620(a5)
  lw t2, 764(a5)
  lw t5, 940(a5)
  lw s8, 1084(a5)
  lw t0, 1260(a5)
  lw ra, 1404(a5)
  lw a3, 1580(a5)
  lw s2, 1724(a5)
  lw a0, 1900(a5)
  xor t4, s1, s6
  xor t6, t5, t2
  xor s5, s7, s8
  xor t3, a3, t5
  xor s3, t3, s4
  xor a2, t0, s1
  xor s6, a2, s2
  xor a1, s6, s8
  xor t3, a0, ra
  xor s1, t3, t2
  sw s9, 4(a4)
  sw t4, 148(a4)
  sw t6, 292(a4)
  sw s5, 436(a4)
  sw s3, 580(a4)
  sw a1, 724(a4)
  sw s1, 868(a4)
  addi a5, a5, 8
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_product_10_40_142_8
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
xpqc_end_function xpqc_hqc_product_10_40_142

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
  li s2, 2528
  add a5, a2, s2
  li s2, 5936
  add a4, a2, s2
  li s7, 0
  addi s2, a3, 544
  mv ra, s7
  mv s0, s7
  mv a0, s7
  mv a7, s7
  mv s3, s7
  mv s4, s7
  mv a6, s7
  mv t1, s7
  mv s10, s7
  mv t5, s7
  mv t6, s7
  .balign 4
.Lxpqc_hqc_1_product_1:  // 70 instructions, 0 stall cycles in the model (CV32E40X)
  lw t4, 0(a3)
  lw t2, 556(a3)
  lw t0, 1112(a3)
  lw a2, 1668(a3)
  xor a1, ra, t0
  xor s8, s0, t2
  xor s7, s7, t4
  xor s1, a0, t0
  xor s5, s1, a2
  xor s1, a7, t2
  xor a0, s1, s5
  xor s3, s3, t4
  xor ra, s3, a0
  xor s1, s4, t2
  xor s11, a6, t0
  xor s3, t1, a2
  xor s0, s10, t2
  xor t3, s0, t4
  xor t5, t5, t0
  xor s6, t5, t3
  xor t6, t6, a2
  xor s0, t6, s6
  xor t6, t4, t2
  xor t6, t6, t0
  xor a7, t6, a2
  sw t4, -1392(a5)
  sw a7, -256(a5)
  sw s7, 880(a5)
  sw ra, 2016(a5)
  sw s3, -256(a4)
  sw s0, 880(a4)
  sw a2, 2016(a4)
  lw s10, 4(a3)
  lw t0, 560(a3)
  lw s9, 1116(a3)
  lw ra, 1672(a3)
  xor s0, a2, s9
  xor s7, a1, t0
  xor t2, s8, s10
  xor t6, a2, s9
  xor a7, t6, ra
  xor a1, s5, t0
  xor s3, a1, a7
  xor t1, a0, s10
  xor a2, t1, s3
  xor a6, t4, t0
  xor t1, s1, s9
  xor a1, s11, ra
  xor t4, t4, t0
  xor t5, t4, s10
  xor s4, t3, s9
  xor t6, s4, t5
  xor t4, s6, ra
  xor t4, t4, t6
  xor t0, t0, s10
  xor s4, t0, s9
  xor s6, s4, ra
  sw s10, -1388(a5)
  sw s6, -252(a5)
  sw t2, 884(a5)
  sw a2, 2020(a5)
  sw a1, -252(a4)
  sw t4, 884(a4)
  sw ra, 2020(a4)
  addi a3, a3, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv a0, ra
  mv s4, s10
  bne a3, s2, .Lxpqc_hqc_1_product_1
  lw s6, 0(a3)
  lw s2, 556(a3)
  lw s1, 1112(a3)
  xor s0, s0, s2
  xor t3, ra, s1
  xor t2, s7, s6
  xor a0, a0, s1
  xor a1, a7, s2
  xor ra, a1, a0
  xor s3, s3, s6
  xor s3, s3, ra
  xor a7, s4, s2
  xor s4, a6, s1
  xor a1, s10, s2
  xor t4, a1, s6
  xor t5, t5, s1
  xor a1, t5, t4
  xor t6, t6, a1
  xor s11, s6, s2
  xor s2, s11, s1
  sw s6, -1392(a5)
  sw s2, -256(a5)
  sw t2, 880(a5)
  sw s3, 2016(a5)
  sw t1, -256(a4)
  sw t6, 880(a4)
  sw zero, 2016(a4)
  lw s7, 4(a3)
  lw s3, 560(a3)
  lw s10, 1116(a3)
  xor s8, t3, s3
  xor s9, s0, s7
  xor s5, a0, s3
  xor t2, s5, s10
  xor ra, ra, s7
  xor t6, ra, t2
  xor s11, s6, s3
  xor t5, a7, s10
  xor s0, s6, s3
  xor a7, s0, s7
  xor s0, t4, s10
  xor a0, s0, a7
  xor a6, a1, a0
  xor s3, s3, s7
  xor s1, s3, s10
  sw s7, -1388(a5)
  sw s1, -252(a5)
  sw s9, 884(a5)
  sw t6, 2020(a5)
  sw s4, -252(a4)
  sw a6, 884(a4)
  sw zero, 2020(a4)
  lw s6, 8(a3)
  lw s5, 564(a3)
  lw t0, 1120(a3)
  xor s9, s10, s5
  xor ra, s8, s6
  xor s0, s10, s5
  xor s0, s0, t0
  xor t1, t2, s6
  xor t6, t1, s0
  xor t4, s7, s5
  xor a3, s11, t0
  xor t2, s7, s5
  xor s10, t2, s6
  xor s3, a7, t0
  xor t3, s3, s10
  xor a6, a0, t3
  xor s5, s5, s6
  xor a7, s5, t0
  sw s6, -1384(a5)
  sw a7, -248(a5)
  sw ra, 888(a5)
  sw t6, 2024(a5)
  sw t5, -248(a4)
  sw a6, 888(a4)
  sw zero, 2024(a4)
  xor s0, s0, t0
  xor s3, s10, s6
  xor t2, t3, s3
  sw zero, -1380(a5)
  sw zero, -244(a5)
  sw s9, 892(a5)
  sw s0, 2028(a5)
  sw a3, -244(a4)
  sw t2, 892(a4)
  sw zero, 2028(a4)
  xor t2, s3, s6
  sw zero, -1376(a5)
  sw zero, -240(a5)
  sw t0, 896(a5)
  sw t0, 2032(a5)
  sw t4, -240(a4)
  sw t2, 896(a4)
  sw zero, 2032(a4)
  sw zero, -1372(a5)
  sw zero, -236(a5)
  sw zero, 900(a5)
  sw zero, 2036(a5)
  sw s6, -236(a4)
  sw s6, 900(a4)
  sw zero, 2036(a4)
  lw a3, 0(sp)
  li t6, 3096
  lw s11, 4(sp)
  li t0, 6504
  add a5, s11, t6
  add a4, s11, t0
  li t2, 0
  addi s2, a3, 544
  mv s7, t2
  mv a1, t2
  mv t4, t2
  mv s1, t2
  mv a7, t2
  mv t3, t2
  mv s6, t2
  mv s9, t2
  mv t1, t2
  mv t5, t2
  mv s4, t2
  .balign 4
.Lxpqc_hqc_1_product_2:  // 70 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a3)
  lw ra, 556(a3)
  lw s10, 1112(a3)
  lw s3, 1668(a3)
  xor s0, s7, s10
  xor t0, a1, ra
  xor a6, t4, a2
  xor s11, s1, s10
  xor s8, s11, s3
  xor t6, a7, ra
  xor s1, t6, s8
  xor t3, t3, a2
  xor t4, t3, s1
  xor a0, s6, ra
  xor s5, t2, s10
  xor a1, s9, s3
  xor t3, t1, ra
  xor s6, t3, a2
  xor t5, t5, s10
  xor s11, t5, s6
  xor s9, s4, s3
  xor t3, s9, s11
  xor s7, a2, ra
  xor s9, s7, s10
  xor t5, s9, s3
  sw a2, -1392(a5)
  sw t5, -256(a5)
  sw a6, 880(a5)
  sw t4, 2016(a5)
  sw a1, -256(a4)
  sw t3, 880(a4)
  sw s3, 2016(a4)
  lw t1, 4(a3)
  lw ra, 560(a3)
  lw t6, 1116(a3)
  lw s7, 1672(a3)
  xor a1, s3, t6
  xor t4, s0, ra
  xor s0, t0, t1
  xor t0, s3, t6
  xor a7, t0, s7
  xor t5, s8, ra
  xor t3, t5, a7
  xor t2, s1, t1
  xor s8, t2, t3
  xor t2, a2, ra
  xor s9, a0, t6
  xor s10, s5, s7
  xor t5, a2, ra
  xor t5, t5, t1
  xor t0, s6, t6
  xor s4, t0, t5
  xor a0, s11, s7
  xor s1, a0, s4
  xor a2, t1, ra
  xor a6, a2, t6
  xor ra, a6, s7
  sw t1, -1388(a5)
  sw ra, -252(a5)
  sw s0, 884(a5)
  sw s8, 2020(a5)
  sw s10, -252(a4)
  sw s1, 884(a4)
  sw s7, 2020(a4)
  addi a3, a3, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv s1, s7
  mv s6, t1
  bne a3, s2, .Lxpqc_hqc_1_product_2
  lw s3, 0(a3)
  lw t0, 556(a3)
  lw s10, 1112(a3)
  xor s0, a1, t0
  xor t6, s7, s10
  xor s11, t4, s3
  xor a0, s1, s10
  xor s2, a7, t0
  xor ra, s2, a0
  xor s7, t3, s3
  xor s5, s7, ra
  xor a6, s6, t0
  xor a2, t2, s10
  xor t3, t1, t0
  xor s2, t3, s3
  xor t5, t5, s10
  xor t5, t5, s2
  xor a7, s4, t5
  xor a1, s3, t0
  xor t2, a1, s10
  sw s3, -1392(a5)
  sw t2, -256(a5)
  sw s11, 880(a5)
  sw s5, 2016(a5)
  sw s9, -256(a4)
  sw a7, 880(a4)
  sw zero, 2016(a4)
  lw t3, 4(a3)
  lw t0, 560(a3)
  lw s4, 1116(a3)
  xor t2, t6, t0
  xor s8, s0, t3
  xor s11, a0, t0
  xor t4, s11, s4
  xor t6, ra, t3
  xor s9, t6, t4
  xor a1, s3, t0
  xor s5, a6, s4
  xor s0, s3, t0
  xor a0, s0, t3
  xor t6, s2, s4
  xor s11, t6, a0
  xor s0, t5, s11
  xor a6, t3, t0
  xor s2, a6, s4
  sw t3, -1388(a5)
  sw s2, -252(a5)
  sw s8, 884(a5)
  sw s9, 2020(a5)
  sw a2, -252(a4)
  sw s0, 884(a4)
  sw zero, 2020(a4)
  lw a7, 8(a3)
  lw s9, 564(a3)
  lw s6, 1120(a3)
  xor s8, s4, s9
  xor s0, t2, a7
  xor s7, s4, s9
  xor t2, s7, s6
  xor s2, t4, a7
  xor a6, s2, t2
  xor a3, t3, s9
  xor s2, a1, s6
  xor t1, t3, s9
  xor a1, t1, a7
  xor ra, a0, s6
  xor ra, ra, a1
  xor t6, s11, ra
  xor a2, a7, s9
  xor t5, a2, s6
  sw a7, -1384(a5)
  sw t5, -248(a5)
  sw s0, 888(a5)
  sw a6, 2024(a5)
  sw s5, -248(a4)
  sw t6, 888(a4)
  sw zero, 2024(a4)
  xor s1, t2, s6
  xor t3, a1, a7
  xor t1, ra, t3
  sw zero, -1380(a5)
  sw zero, -244(a5)
  sw s8, 892(a5)
  sw s1, 2028(a5)
  sw s2, -244(a4)
  sw t1, 892(a4)
  sw zero, 2028(a4)
  xor t3, t3, a7
  sw zero, -1376(a5)
  sw zero, -240(a5)
  sw s6, 896(a5)
  sw s6, 2032(a5)
  sw a3, -240(a4)
  sw t3, 896(a4)
  sw zero, 2032(a4)
  sw zero, -1372(a5)
  sw zero, -236(a5)
  sw zero, 900(a5)
  sw zero, 2036(a5)
  sw a7, -236(a4)
  sw a7, 900(a4)
  sw zero, 2036(a4)
  lw s9, 4(sp)
  mv a0, s9
  li a4, 9088
  addi a1, s9, 1136
  addi a2, s9, 1704
  add a3, s9, a4
  call xpqc_hqc_product_10_40_142
  lw s8, 4(sp)
  li t0, 2272
  addi a0, s8, 1136
  add a1, s8, t0
  li a4, 2840
  add a2, s8, a4
  li a4, 9088
  add a3, s8, a4
  call xpqc_hqc_product_10_40_142
  li a2, 2272
  lw t5, 4(sp)
  li t0, 3408
  add a0, t5, a2
  add a1, t5, t0
  li t0, 3976
  add a2, t5, t0
  li s0, 9088
  add a3, t5, s0
  call xpqc_hqc_product_10_40_142
  li a4, 3408
  lw s2, 4(sp)
  li t0, 4544
  add a0, s2, a4
  add a1, s2, t0
  li a4, 5112
  add a2, s2, a4
  li s0, 9088
  add a3, s2, s0
  call xpqc_hqc_product_10_40_142
  li ra, 4544
  lw s0, 4(sp)
  li t0, 5680
  add a0, s0, ra
  add a1, s0, t0
  li s2, 6248
  add a2, s0, s2
  li s11, 9088
  add a3, s0, s11
  call xpqc_hqc_product_10_40_142
  li s9, 5680
  lw a3, 4(sp)
  li t0, 6816
  add a0, a3, s9
  add a1, a3, t0
  li t6, 7384
  add a2, a3, t6
  li a4, 9088
  add a3, a3, a4
  call xpqc_hqc_product_10_40_142
  li a4, 6816
  lw s9, 4(sp)
  li t0, 7952
  add a0, s9, a4
  add a1, s9, t0
  li a4, 8520
  add a2, s9, a4
  li t6, 9088
  add a3, s9, t6
  call xpqc_hqc_product_10_40_142
  lw a2, 4(sp)
  li s2, 4796
  addi a5, a2, 1392
  add a4, a2, s2
  lw s8, 2016(a5)
  lw t0, 884(a4)
  lw s3, -1392(a5)
  xor s0, s8, t0
  lw ra, 880(a5)
  lw s8, 2020(a5)
  lw t1, -252(a4)
  lw s10, 888(a4)
  lw s2, 2020(a4)
  xor a7, ra, t1
  xor a3, s3, s2
  xor s7, s0, s8
  xor t1, s7, s10
  xor s1, a7, a3
  xor t2, s0, s1
  xor t4, s0, t1
  li t0, 0
  addi t5, a5, 1104
  mv s3, t0
  mv s6, t0
  mv s1, a3
  mv s10, t0
  mv a1, t0
  .balign 4
.Lxpqc_hqc_1_product_3:  // 103 instructions, 0 stall cycles in the model (CV32E40X)
  lw s9, -1388(a5)
  lw s2, -256(a5)
  lw t6, 884(a5)
  lw t3, 2024(a5)
  lw s0, -248(a4)
  lw ra, 892(a4)
  lw a2, 2024(a4)
  xor s7, t0, s6
  xor s6, s9, a2
  xor s9, s7, s6
  xor s10, s10, t6
  xor t6, s10, s0
  xor t1, t1, s1
  xor t3, t3, t1
  xor t3, t3, ra
  xor a6, t6, s9
  xor a1, a1, t4
  xor a2, a1, a6
  xor s7, a1, t3
  xor a6, s2, a3
  xor s2, a6, a2
  xor s8, s2, s7
  sw s8, -256(a5)
  sw a2, -252(a4)
  sw s7, 884(a4)
  lw s1, -1384(a5)
  lw a1, -252(a5)
  lw a6, 888(a5)
  lw s0, 2028(a5)
  lw t1, -244(a4)
  lw a0, 896(a4)
  lw s11, 2028(a4)
  xor ra, a3, s3
  xor s3, s1, s11
  xor s1, ra, s3
  xor s10, a7, a6
  xor s5, s10, t1
  xor t3, t3, s9
  xor s10, t3, s0
  xor a6, s10, a0
  xor t4, s5, s1
  xor s10, s7, t2
  xor ra, s10, t4
  xor s4, s10, a6
  xor s10, a1, s6
  xor s0, s10, ra
  xor t3, s0, s4
  sw t3, -252(a5)
  sw ra, -248(a4)
  sw s4, 888(a4)
  lw t3, -1380(a5)
  lw s11, -248(a5)
  lw t1, 892(a5)
  lw a7, 2032(a5)
  lw s8, -240(a4)
  lw s9, 900(a4)
  lw t2, 2032(a4)
  xor a0, s6, t0
  xor t0, t3, t2
  xor s2, a0, t0
  xor t6, t6, t1
  xor s10, t6, s8
  xor t1, s1, a6
  xor a1, t1, a7
  xor s9, s9, a1
  xor a1, s10, s2
  xor s0, s4, a2
  xor a1, a1, s0
  xor t3, s0, s9
  xor a7, s11, s3
  xor s8, a7, a1
  xor s11, s8, t3
  sw s11, -248(a5)
  sw a1, -244(a4)
  sw t3, 892(a4)
  lw a6, -1376(a5)
  lw s11, -244(a5)
  lw a7, 896(a5)
  lw t1, 2036(a5)
  lw s4, -236(a4)
  lw s8, 904(a4)
  lw t6, 2036(a4)
  xor a2, s3, a3
  xor a3, a6, t6
  xor s1, a2, a3
  xor t2, s5, a7
  xor a7, t2, s4
  xor s9, s9, s2
  xor t2, s9, t1
  xor t1, t2, s8
  xor s2, a7, s1
  xor t3, t3, ra
  xor t2, t3, s2
  xor t4, t3, t1
  xor t3, s11, t0
  xor t3, t3, t2
  xor t6, t3, t4
  sw t6, -244(a5)
  sw t2, -240(a4)
  sw t4, 896(a4)
  addi a5, a5, 16
  addi a4, a4, 16
  bne a5, t5, .Lxpqc_hqc_1_product_3
  lw s0, -1388(a5)
  lw s2, -256(a5)
  lw s9, 884(a5)
  lw t6, 2024(a5)
  lw t3, -248(a4)
  lw t5, 892(a4)
  lw a2, 2024(a4)
  xor t0, t0, s6
  xor s11, s0, a2
  xor s7, t0, s11
  xor t0, s10, s9
  xor a6, t0, t3
  xor s0, s1, t1
  xor s10, s0, t6
  xor t5, t5, s10
  xor s0, a6, s7
  xor ra, t4, a1
  xor t3, ra, s0
  xor a6, ra, t5
  xor s2, s2, a3
  xor s2, s2, t3
  xor s2, s2, a6
  sw s2, -256(a5)
  sw t3, -252(a4)
  sw a6, 884(a4)
  lw s9, -1384(a5)
  lw s2, -252(a5)
  lw t6, 888(a5)
  lw s6, 2028(a5)
  lw s0, -244(a4)
  lw t0, 896(a4)
  lw s1, 2028(a4)
  xor t4, a3, s3
  xor t3, s9, s1
  xor s8, t4, t3
  xor t3, a7, t6
  xor a2, t3, s0
  xor a7, s7, t5
  xor s9, a7, s6
  xor t0, t0, s9
  xor s3, a2, s8
  xor a2, a6, t2
  xor s7, a2, s3
  xor t2, a2, t0
  xor ra, s2, s11
  xor s0, ra, s7
  xor s2, s0, t2
  sw s2, -252(a5)
  sw s7, -248(a4)
  sw t2, 888(a4)
  lw t6, 4(sp)
  li a2, 4800
  addi a5, t6, 1392
  add a4, t6, a2
  lw a1, 2016(a5)
  lw s9, -1392(a5)
  lw t5, 2016(a4)
  lw s0, -256(a4)
  lw t3, 880(a4)
  lw s2, -256(a5)
  xor t1, s0, t5
  xor s3, t3, t1
  xor t0, s2, s3
  xor s10, a1, s9
  xor t6, s10, t0
  lw a1, 880(a5)
  lw s7, 2020(a5)
  lw a2, -1388(a5)
  lw a3, 2020(a4)
  lw t2, -252(a4)
  lw t4, 884(a4)
  lw s8, -252(a5)
  xor s4, t5, t2
  xor s5, s0, t4
  xor ra, t3, s8
  xor t2, t2, t5
  xor s0, t2, a3
  xor t2, t1, t4
  xor s1, t2, s0
  xor s8, s8, s3
  xor a6, s8, s1
  xor s10, t0, a6
  xor t1, s9, a1
  xor a1, t6, s7
  xor s7, a1, a2
  xor t3, s7, s10
  xor t4, t6, t1
  xor t6, t6, t3
  li t5, 0
  addi s7, a5, 1104
  mv t2, t5
  mv s3, t5
  mv s8, t5
  mv a0, a3
  .balign 4
.Lxpqc_hqc_1_product_4:  // 129 instructions, 0 stall cycles in the model (CV32E40X)
  sw ra, 8(sp)
  sw s7, 12(sp)
  lw s11, 884(a5)
  lw a1, 2024(a5)
  lw s6, -1384(a5)
  lw a7, 2024(a4)
  lw s7, -248(a4)
  lw s9, 888(a4)
  lw ra, -248(a5)
  xor a3, a3, s7
  xor s4, s4, s9
  xor s5, s5, ra
  xor s7, s7, a0
  xor s7, s7, a7
  xor s0, s0, s9
  xor a0, s0, s7
  xor s1, s1, ra
  xor s9, s1, a0
  xor a6, a6, s9
  xor ra, a2, t5
  xor a2, ra, s3
  xor s3, a2, s11
  xor t0, t0, t3
  xor t0, t0, a1
  xor t0, t0, s6
  xor t0, t0, a6
  xor t6, t6, s8
  xor s1, t6, s3
  xor s0, t6, t0
  sw s1, 880(a5)
  sw s0, 2016(a5)
  lw a2, 888(a5)
  lw a1, 2028(a5)
  lw t5, -1380(a5)
  lw t6, 2028(a4)
  lw s11, -244(a4)
  lw s8, 892(a4)
  lw t3, -244(a5)
  xor ra, a7, s11
  xor a3, a3, s8
  xor s4, s4, t3
  xor a7, a7, s11
  xor a7, a7, t6
  xor s11, s7, s8
  xor s8, s11, a7
  xor a0, a0, t3
  xor a0, a0, s8
  xor s7, s9, a0
  xor t3, s6, t2
  xor t1, t1, t3
  xor s11, t1, a2
  xor t2, s10, t0
  xor t2, t2, a1
  xor t2, t2, t5
  xor s6, t2, s7
  xor s9, s0, t4
  xor t4, s9, s11
  xor s9, s9, s6
  sw t4, 884(a5)
  sw s9, 2020(a5)
  lw t1, 892(a5)
  lw a2, 2032(a5)
  lw t3, -1376(a5)
  lw t2, 2032(a4)
  lw t0, -240(a4)
  lw s0, 896(a4)
  lw s10, -240(a5)
  xor a1, t6, t0
  xor ra, ra, s0
  xor a3, a3, s10
  xor t6, t6, t0
  xor t6, t6, t2
  xor a7, a7, s0
  xor a7, a7, t6
  xor t0, s8, s10
  xor s10, t0, a7
  xor t0, a0, s10
  xor s8, t5, s2
  xor s8, s8, s3
  xor s3, s8, t1
  xor a6, a6, s6
  xor a6, a6, a2
  xor s0, a6, t3
  xor t5, s0, t0
  xor s1, s1, s9
  xor s8, s1, s3
  xor s2, s1, t5
  sw s8, 888(a5)
  sw s2, 2024(a5)
  lw t1, 896(a5)
  lw s9, 2036(a5)
  lw a2, -1372(a5)
  lw a0, 2036(a4)
  lw s0, -236(a4)
  lw s1, 900(a4)
  lw a6, -236(a5)
  xor s6, t2, s0
  xor a1, a1, s1
  xor ra, ra, a6
  xor t2, t2, s0
  xor s0, t2, a0
  xor t6, t6, s1
  xor s1, t6, s0
  xor t6, a7, a6
  xor a6, t6, s1
  xor s10, s10, a6
  lw t2, 8(sp)
  xor s7, s7, t5
  xor t6, t3, t2
  xor t6, t6, s11
  xor t1, t1, t6
  xor s7, s7, s9
  xor t5, s7, a2
  xor t3, t5, s10
  xor s9, s2, t4
  xor t4, s9, t1
  xor t6, s9, t3
  sw t4, 892(a5)
  sw t6, 2028(a5)
  addi a5, a5, 16
  addi a4, a4, 16
  lw s7, 12(sp)
  mv s2, a3
  mv t2, s4
  mv t5, s5
  mv a3, a0
  mv s4, s6
  mv s5, a1
  bne a5, s7, .Lxpqc_hqc_1_product_4
  lw s11, 884(a5)
  lw s2, 2024(a5)
  xor a1, s0, a0
  xor s9, s1, a1
  xor s4, a6, s9
  xor s0, a2, t5
  xor a2, s0, s3
  xor a4, a2, s11
  xor t0, t0, t3
  xor t0, t0, s2
  xor t0, t0, s4
  xor s0, t6, s8
  xor t5, s0, a4
  xor a2, s0, t0
  sw t5, 880(a5)
  sw a2, 2016(a5)
  lw t5, 888(a5)
  lw s0, 2028(a5)
  xor a4, a1, a0
  xor t6, s9, a4
  xor a1, t2, t1
  xor a1, a1, t5
  xor s2, s10, t0
  xor a4, s2, s0
  xor ra, a4, t6
  xor t6, a2, t4
  xor a4, t6, a1
  xor s2, t6, ra
  sw a4, 884(a5)
  sw s2, 2020(a5)
  lw t5, 4(sp)
  li a6, 5336
  addi a5, t5, 1928
  add a3, t5, a6
  lw t6, 0(sp)
  addi a6, a5, 528
  addi a4, t6, 1856
  .balign 4
.Lxpqc_hqc_1_product_5:  // 68 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, -1928(a5)
  lw ra, -1372(a5)
  lw t0, -792(a5)
  lw t6, -236(a5)
  lw t3, 344(a5)
  lw s8, 900(a5)
  lw s5, 1480(a5)
  lw s9, 2036(a5)
  lw s3, -792(a3)
  lw s0, -236(a3)
  lw t1, 344(a3)
  lw s11, 900(a3)
  lw a1, 1480(a3)
  lw a2, 2036(a3)
  xor s2, t3, ra
  xor t5, s5, s8
  xor t2, t0, s9
  xor t0, t1, s5
  xor t6, t6, t0
  xor t3, t3, s3
  xor ra, t3, s11
  xor s5, ra, s9
  xor s0, s0, a1
  xor s11, s0, s8
  sw a0, -1856(a4)
  sw s2, -1300(a4)
  sw t5, -744(a4)
  sw t2, -188(a4)
  sw t6, 368(a4)
  sw s5, 924(a4)
  sw s11, 1480(a4)
  sw a2, 2036(a4)
  lw s4, -1924(a5)
  lw t6, -1368(a5)
  lw s2, -788(a5)
  lw s0, -232(a5)
  lw s10, 348(a5)
  lw s1, 904(a5)
  lw t5, 1484(a5)
  lw s7, 2040(a5)
  lw s9, -788(a3)
  lw t0, -232(a3)
  lw a0, 348(a3)
  lw a1, 904(a3)
  lw s3, 1484(a3)
  lw a2, 2040(a3)
  xor t3, s10, t6
  xor t2, t5, s1
  xor t1, s2, s7
  xor s2, a0, t5
  xor s2, s2, s0
  xor t5, s9, s10
  xor ra, t5, a1
  xor s6, ra, s7
  xor t5, s3, t0
  xor t6, t5, s1
  sw s4, -1852(a4)
  sw t3, -1296(a4)
  sw t2, -740(a4)
  sw t1, -184(a4)
  sw s2, 372(a4)
  sw s6, 928(a4)
  sw t6, 1484(a4)
  sw a2, 2040(a4)
  addi a5, a5, 8
  addi a3, a3, 8
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_1_product_5
  lw s9, -1928(a5)
  lw s8, -1372(a5)
  lw s0, -792(a5)
  lw s7, -236(a5)
  lw a1, 344(a5)
  lw t6, 900(a5)
  lw t5, 1480(a5)
  lw s2, 2036(a5)
  lw t0, -792(a3)
  lw t1, -236(a3)
  lw ra, 344(a3)
  lw t2, 900(a3)
  lw t4, 1480(a3)
  lw a7, 2036(a3)
  xor s11, a1, s8
  xor s1, t5, t6
  xor a6, s0, s2
  xor s0, ra, t5
  xor t5, s0, s7
  xor s10, t0, a1
  xor t0, s10, t2
  xor t0, t0, s2
  xor s3, t4, t1
  xor s10, s3, t6
  sw s9, -1856(a4)
  sw s11, -1300(a4)
  sw s1, -744(a4)
  sw a6, -188(a4)
  sw t5, 368(a4)
  sw t0, 924(a4)
  sw s10, 1480(a4)
  sw a7, 2036(a4)
  addi a6, a5, 24
  .balign 4
.Lxpqc_hqc_1_product_6:  // 64 instructions, 0 stall cycles in the model (CV32E40X)
  lw t4, -1924(a5)
  lw t2, -1368(a5)
  lw s0, -788(a5)
  lw t3, -232(a5)
  lw t6, 348(a5)
  lw a2, 904(a5)
  lw a7, 1484(a5)
  lw t1, 2040(a5)
  lw s9, -788(a3)
  lw s6, -232(a3)
  lw a1, 348(a3)
  lw t5, 904(a3)
  lw a0, 1484(a3)
  xor ra, t6, t2
  xor t2, a7, a2
  xor t0, s0, t1
  xor s0, a1, a7
  xor s8, s0, t3
  xor s10, s9, t6
  xor s2, s10, t5
  xor a1, s2, t1
  xor t6, a0, s6
  xor t6, t6, a2
  sw t4, -1852(a4)
  sw ra, -1296(a4)
  sw t2, -740(a4)
  sw t0, -184(a4)
  sw s8, 372(a4)
  sw a1, 928(a4)
  sw t6, 1484(a4)
  lw t6, -1920(a5)
  lw s2, -1364(a5)
  lw t1, -784(a5)
  lw a2, -228(a5)
  lw ra, 352(a5)
  lw s10, 908(a5)
  lw s7, 1488(a5)
  lw t0, 2044(a5)
  lw s3, -784(a3)
  lw s8, -228(a3)
  lw s1, 352(a3)
  lw t5, 908(a3)
  lw a0, 1488(a3)
  xor a7, ra, s2
  xor t3, s7, s10
  xor t1, t1, t0
  xor t2, s1, s7
  xor s0, t2, a2
  xor a2, s3, ra
  xor s3, a2, t5
  xor s2, s3, t0
  xor t2, a0, s8
  xor a2, t2, s10
  sw t6, -1848(a4)
  sw a7, -1292(a4)
  sw t3, -736(a4)
  sw t1, -180(a4)
  sw s0, 376(a4)
  sw s2, 932(a4)
  sw a2, 1488(a4)
  addi a5, a5, 8
  addi a3, a3, 8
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

// 26 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_26
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  mv s2, a0
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 80
  li a6, 0
  addi t1, a4, 32
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_26_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 36(a4)
  lw t4, 72(a4)
  lw t5, 0(a3)
  lw t6, 36(a3)
  lw s0, 72(a3)
  xor a2, a2, a6
  xor a2, a2, t2
  xor a6, t3, t4
  xor s1, t2, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t5
  xor t0, t6, s0
  xor s4, t5, t0
  xor t0, t0, a1
  sw t2, 0(a5)
  sw s1, 80(a5)
  sw a2, 160(a5)
  sw a6, 240(a5)
  sw t4, 320(a5)
  sw t5, 40(a5)
  sw s4, 120(a5)
  sw a1, 200(a5)
  sw t0, 280(a5)
  sw s0, 360(a5)
  lw s1, 4(a4)
  lw a2, 40(a4)
  lw a6, 76(a4)
  lw t0, 4(a3)
  lw a1, 40(a3)
  lw t2, 76(a3)
  xor t3, t3, a0
  xor a0, t3, s1
  xor t3, a2, a6
  xor t5, s1, t3
  xor t3, t3, a0
  xor t6, t6, a7
  xor t6, t6, t0
  xor a7, a1, t2
  xor s4, t0, a7
  xor a7, a7, t6
  sw s1, 4(a5)
  sw t5, 84(a5)
  sw a0, 164(a5)
  sw t3, 244(a5)
  sw a6, 324(a5)
  sw t0, 44(a5)
  sw s4, 124(a5)
  sw t6, 204(a5)
  sw a7, 284(a5)
  sw t2, 364(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_10_26_1
  lw s0, 0(a4)
  lw a4, 36(a4)
  lw s1, 0(a3)
  lw a3, 36(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s0, a4
  xor t1, a4, a2
  xor a1, a1, t0
  xor a1, a1, s1
  xor t0, s1, a3
  xor t2, a3, a1
  sw s0, 0(a5)
  sw a6, 80(a5)
  sw a2, 160(a5)
  sw t1, 240(a5)
  sw zero, 320(a5)
  sw s1, 40(a5)
  sw t0, 120(a5)
  sw a1, 200(a5)
  sw t2, 280(a5)
  sw zero, 360(a5)
  xor a4, a4, a0
  xor a3, a3, a7
  sw zero, 4(a5)
  sw zero, 84(a5)
  sw a4, 164(a5)
  sw a4, 244(a5)
  sw zero, 324(a5)
  sw zero, 44(a5)
  sw zero, 124(a5)
  sw a3, 204(a5)
  sw a3, 284(a5)
  sw zero, 364(a5)
  mv a0, s3
  addi a1, s3, 80
  addi a2, s3, 120
  addi a3, s3, 480
  call xpqc_hqc_product_10
  addi a0, s3, 80
  addi a1, s3, 160
  addi a2, s3, 200
  addi a3, s3, 480
  call xpqc_hqc_product_10
  addi a0, s3, 160
  addi a1, s3, 240
  addi a2, s3, 280
  addi a3, s3, 480
  call xpqc_hqc_product_10
  addi a0, s3, 240
  addi a1, s3, 320
  addi a2, s3, 360
  addi a3, s3, 480
  call xpqc_hqc_product_10
  addi a0, s3, 320
  addi a1, s3, 400
  addi a2, s3, 440
  addi a3, s3, 480
  call xpqc_hqc_product_10
  addi a5, s2, -4
  lw a3, 0(s3)
  lw a4, 80(s3)
  lw a1, 160(s3)
  lw a0, 240(s3)
  xor a2, a3, a4
  xor a4, a1, a0
  xor a4, a4, a2
  xor a1, a1, a3
  xor a1, a1, a4
  li a6, 0
  addi t1, s3, 32
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_26_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 4(s3)
  lw s1, 84(s3)
  lw t2, 164(s3)
  lw t3, 244(s3)
  lw t4, 320(s3)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t2
  xor a2, a2, t4
  xor a2, a2, a1
  xor a2, a2, t3
  sw a3, 4(a5)
  sw a1, 40(a5)
  sw a2, 76(a5)
  sw t3, 112(a5)
  sw t4, 148(a5)
  lw a3, 8(s3)
  lw a1, 88(s3)
  lw a0, 168(s3)
  lw t2, 248(s3)
  lw t0, 324(s3)
  xor a1, a1, a3
  xor t2, t2, a0
  xor t2, t2, t3
  xor t2, t2, a1
  xor a7, a7, a4
  xor a7, a7, a2
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, t2
  sw s0, 8(a5)
  sw a4, 44(a5)
  sw s1, 80(a5)
  sw t2, 116(a5)
  sw t0, 152(a5)
  lw s0, 12(s3)
  lw a4, 92(s3)
  lw a2, 172(s3)
  lw a0, 252(s3)
  lw a7, 328(s3)
  xor t5, s0, a4
  xor a4, a2, a0
  xor a4, a4, t2
  xor a0, a4, t5
  xor a6, a6, t3
  xor a6, a6, s1
  xor a6, a6, s0
  xor a4, a6, a2
  xor a1, a1, a7
  xor a1, a1, a4
  xor a1, a1, a0
  sw a3, 12(a5)
  sw a4, 48(a5)
  sw a1, 84(a5)
  sw a0, 120(a5)
  sw a7, 156(a5)
  lw a3, 16(s3)
  lw a4, 96(s3)
  lw s1, 176(s3)
  lw t3, 256(s3)
  lw a6, 332(s3)
  xor a2, a3, a4
  xor a4, s1, t3
  xor a4, a4, a0
  xor a4, a4, a2
  xor t4, t4, t2
  xor t4, t4, a1
  xor t4, t4, a3
  xor s1, s1, t4
  xor t5, t5, a6
  xor t5, t5, s1
  xor a1, t5, a4
  sw s0, 16(a5)
  sw s1, 52(a5)
  sw a1, 88(a5)
  sw a4, 124(a5)
  sw a6, 160(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_26_2
  lw s0, 4(s3)
  lw s1, 84(s3)
  lw t1, 164(s3)
  lw t2, 244(s3)
  lw t3, 320(s3)
  xor s1, s1, s0
  xor t2, t2, t1
  xor t2, t2, a4
  xor t2, t2, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t1
  xor a2, a2, t3
  xor a2, a2, a1
  xor a2, a2, t2
  sw a3, 4(a5)
  sw a1, 40(a5)
  sw a2, 76(a5)
  sw t2, 112(a5)
  sw t3, 148(a5)
  lw a3, 8(s3)
  lw a1, 88(s3)
  lw a0, 168(s3)
  lw t0, 248(s3)
  lw t1, 324(s3)
  lw t4, 8(a5)
  lw t5, 44(a5)
  lw t6, 80(a5)
  lw s2, 116(a5)
  xor a1, a1, a3
  xor t0, t0, a0
  xor t0, t0, t2
  xor t0, t0, a1
  xor a7, a7, a4
  xor a7, a7, a2
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t1
  xor s1, s1, a4
  xor s1, s1, t0
  xor t4, t4, s0
  xor t5, t5, a4
  xor t6, t6, s1
  xor s2, s2, t0
  sw t4, 8(a5)
  sw t5, 44(a5)
  sw t6, 80(a5)
  sw s2, 116(a5)
  sw t1, 152(a5)
  lw a4, 12(s3)
  lw a2, 92(s3)
  lw a0, 172(s3)
  lw s0, 252(s3)
  lw a7, 328(s3)
  lw t4, 12(a5)
  lw t5, 48(a5)
  lw t6, 84(a5)
  lw s2, 120(a5)
  xor a2, a2, a4
  xor s0, s0, a0
  xor s0, s0, t0
  xor s0, s0, a2
  xor a6, a6, t2
  xor a6, a6, s1
  xor a6, a6, a4
  xor a0, a0, a6
  xor a1, a1, a7
  xor a1, a1, a0
  xor a1, a1, s0
  xor t4, t4, a3
  xor t5, t5, a0
  xor t6, t6, a1
  xor s2, s2, s0
  sw t4, 12(a5)
  sw t5, 48(a5)
  sw t6, 84(a5)
  sw s2, 120(a5)
  sw a7, 156(a5)
  lw a3, 16(s3)
  lw a0, 96(s3)
  lw s1, 176(s3)
  lw a6, 256(s3)
  lw t2, 332(s3)
  lw t4, 16(a5)
  lw t5, 52(a5)
  lw t6, 88(a5)
  lw s2, 124(a5)
  xor a0, a0, a3
  xor a6, a6, s1
  xor a6, a6, s0
  xor a6, a6, a0
  xor t3, t3, t0
  xor t3, t3, a1
  xor t3, t3, a3
  xor a1, t3, s1
  xor a2, a2, t2
  xor a2, a2, a1
  xor a2, a2, a6
  xor t4, t4, a4
  xor t5, t5, a1
  xor t6, t6, a2
  xor s2, s2, a6
  sw t4, 16(a5)
  sw t5, 52(a5)
  sw t6, 88(a5)
  sw s2, 124(a5)
  sw t2, 160(a5)
  lw a4, 20(s3)
  lw a1, 100(s3)
  lw s1, 180(s3)
  lw t0, 260(s3)
  lw t3, 336(s3)
  lw t4, 20(a5)
  lw t5, 56(a5)
  lw t6, 92(a5)
  lw s2, 128(a5)
  xor a1, a1, a4
  xor t0, t0, s1
  xor t0, t0, a6
  xor t0, t0, a1
  xor t1, t1, s0
  xor t1, t1, a2
  xor t1, t1, a4
  xor a2, t1, s1
  xor a0, a0, t3
  xor a0, a0, a2
  xor a0, a0, t0
  xor t4, t4, a3
  xor t5, t5, a2
  xor t6, t6, a0
  xor s2, s2, t0
  sw t4, 20(a5)
  sw t5, 56(a5)
  sw t6, 92(a5)
  sw s2, 128(a5)
  sw t3, 164(a5)
  lw a3, 24(s3)
  lw a2, 104(s3)
  lw s0, 184(s3)
  lw s1, 264(s3)
  lw t1, 340(s3)
  lw t4, 24(a5)
  lw t5, 60(a5)
  lw t6, 96(a5)
  lw s2, 132(a5)
  xor a2, a2, a3
  xor s1, s1, s0
  xor s1, s1, t0
  xor s1, s1, a2
  xor a7, a7, a6
  xor a7, a7, a0
  xor a7, a7, a3
  xor a0, a7, s0
  xor a1, a1, t1
  xor a1, a1, a0
  xor a1, a1, s1
  xor t4, t4, a4
  xor t5, t5, a0
  xor t6, t6, a1
  xor s2, s2, s1
  sw t4, 24(a5)
  sw t5, 60(a5)
  sw t6, 96(a5)
  sw s2, 132(a5)
  sw t1, 168(a5)
  lw a4, 28(s3)
  lw a0, 108(s3)
  lw s0, 188(s3)
  lw a6, 268(s3)
  lw a7, 344(s3)
  lw t4, 28(a5)
  lw t5, 64(a5)
  lw t6, 100(a5)
  lw s2, 136(a5)
  xor a0, a0, a4
  xor a6, a6, s0
  xor a6, a6, s1
  xor a6, a6, a0
  xor t2, t2, t0
  xor t2, t2, a1
  xor t2, t2, a4
  xor a1, t2, s0
  xor a2, a2, a7
  xor a2, a2, a1
  xor a2, a2, a6
  xor t4, t4, a3
  xor t5, t5, a1
  xor t6, t6, a2
  xor s2, s2, a6
  sw t4, 28(a5)
  sw t5, 64(a5)
  sw t6, 100(a5)
  sw s2, 136(a5)
  sw a7, 172(a5)
  lw a3, 32(s3)
  lw a1, 112(s3)
  lw s0, 192(s3)
  lw t0, 272(s3)
  lw t2, 348(s3)
  lw t4, 32(a5)
  lw t5, 68(a5)
  lw t6, 104(a5)
  lw s2, 140(a5)
  xor a1, a1, a3
  xor t0, t0, s0
  xor t0, t0, a6
  xor t0, t0, a1
  xor t3, t3, s1
  xor t3, t3, a2
  xor t3, t3, a3
  xor a2, t3, s0
  xor a0, a0, t2
  xor a0, a0, a2
  xor a0, a0, t0
  xor t4, t4, a4
  xor t5, t5, a2
  xor t6, t6, a0
  xor s2, s2, t0
  sw t4, 32(a5)
  sw t5, 68(a5)
  sw t6, 104(a5)
  sw s2, 140(a5)
  sw t2, 176(a5)
  lw a4, 36(s3)
  lw a2, 116(s3)
  lw s0, 196(s3)
  lw s1, 276(s3)
  lw t2, 352(s3)
  lw t3, 36(a5)
  lw t4, 72(a5)
  lw t5, 108(a5)
  lw t6, 144(a5)
  xor a2, a2, a4
  xor s1, s1, s0
  xor s1, s1, t0
  xor s1, s1, a2
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, a4
  xor a0, t1, s0
  xor a1, a1, t2
  xor a1, a1, a0
  xor a1, a1, s1
  xor t3, t3, a3
  xor t4, t4, a0
  xor t5, t5, a1
  xor t6, t6, s1
  sw t3, 36(a5)
  sw t4, 72(a5)
  sw t5, 108(a5)
  sw t6, 144(a5)
  lw a3, 40(s3)
  lw a0, 120(s3)
  lw s0, 200(s3)
  lw a6, 280(s3)
  lw t1, 356(s3)
  lw t2, 40(a5)
  lw t3, 76(a5)
  lw t4, 112(a5)
  lw t5, 148(a5)
  xor a0, a0, a3
  xor a6, a6, s0
  xor a6, a6, s1
  xor a0, a0, a6
  xor a7, a7, t0
  xor a7, a7, a1
  xor a7, a7, a3
  xor a3, a7, s0
  xor a2, a2, t1
  xor a2, a2, a3
  xor a2, a2, a0
  xor t2, t2, a4
  xor t3, t3, a3
  xor t4, t4, a2
  xor t5, t5, a0
  sw t2, 40(a5)
  sw t3, 76(a5)
  sw t4, 112(a5)
  sw t5, 148(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_26

// 74 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_26_74
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  .cfi_offset s5, -8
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
.Lxpqc_hqc_product_10_26_74_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 100(a4)
  lw t4, 200(a4)
  lw t5, 0(a3)
  lw t6, 100(a3)
  lw s0, 200(a3)
  xor a2, a2, a6
  xor a2, a2, t2
  xor a6, t3, t4
  xor s1, t2, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t5
  xor t0, t6, s0
  xor s4, t5, t0
  xor t0, t0, a1
  sw t2, 0(a5)
  sw s1, 208(a5)
  sw a2, 416(a5)
  sw a6, 624(a5)
  sw t4, 832(a5)
  sw t5, 104(a5)
  sw s4, 312(a5)
  sw a1, 520(a5)
  sw t0, 728(a5)
  sw s0, 936(a5)
  lw s1, 4(a4)
  lw a2, 104(a4)
  lw a6, 204(a4)
  lw t0, 4(a3)
  lw a1, 104(a3)
  lw t2, 204(a3)
  xor t3, t3, a0
  xor a0, t3, s1
  xor t3, a2, a6
  xor t5, s1, t3
  xor t3, t3, a0
  xor t6, t6, a7
  xor t6, t6, t0
  xor a7, a1, t2
  xor s4, t0, a7
  xor a7, a7, t6
  sw s1, 4(a5)
  sw t5, 212(a5)
  sw a0, 420(a5)
  sw t3, 628(a5)
  sw a6, 836(a5)
  sw t0, 108(a5)
  sw s4, 316(a5)
  sw t6, 524(a5)
  sw a7, 732(a5)
  sw t2, 940(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_10_26_74_1
  lw s0, 0(a4)
  lw a4, 100(a4)
  lw s1, 0(a3)
  lw a3, 100(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s0, a4
  xor t1, a4, a2
  xor a1, a1, t0
  xor a1, a1, s1
  xor t0, s1, a3
  xor t2, a3, a1
  sw s0, 0(a5)
  sw a6, 208(a5)
  sw a2, 416(a5)
  sw t1, 624(a5)
  sw zero, 832(a5)
  sw s1, 104(a5)
  sw t0, 312(a5)
  sw a1, 520(a5)
  sw t2, 728(a5)
  sw zero, 936(a5)
  xor a4, a4, a0
  xor a3, a3, a7
  sw zero, 4(a5)
  sw zero, 212(a5)
  sw a4, 420(a5)
  sw a4, 628(a5)
  sw zero, 836(a5)
  sw zero, 108(a5)
  sw zero, 316(a5)
  sw a3, 524(a5)
  sw a3, 732(a5)
  sw zero, 940(a5)
  mv a0, s3
  addi a1, s3, 208
  addi a2, s3, 312
  addi a3, s3, 1248
  call xpqc_hqc_product_10_26
  addi a0, s3, 208
  addi a1, s3, 416
  addi a2, s3, 520
  addi a3, s3, 1248
  call xpqc_hqc_product_10_26
  addi a0, s3, 416
  addi a1, s3, 624
  addi a2, s3, 728
  addi a3, s3, 1248
  call xpqc_hqc_product_10_26
  addi a0, s3, 624
  addi a1, s3, 832
  addi a2, s3, 936
  addi a3, s3, 1248
  call xpqc_hqc_product_10_26
  addi a0, s3, 832
  addi a1, s3, 1040
  addi a2, s3, 1144
  addi a3, s3, 1248
  call xpqc_hqc_product_10_26
  addi a5, s2, -4
  lw a2, 0(s3)
  lw a4, 208(s3)
  lw a0, 416(s3)
  lw a3, 624(s3)
  xor a1, a2, a4
  xor a4, a0, a3
  xor a3, a4, a1
  xor a4, a2, a0
  xor a0, a4, a3
  li a6, 0
  addi t2, s3, 96
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_10_26_74_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 4(s3)
  lw s0, 212(s3)
  lw s1, 420(s3)
  lw t3, 628(s3)
  lw t4, 832(s3)
  xor s0, s0, a4
  xor t3, t3, s1
  xor t3, t3, a3
  xor t3, t3, s0
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, a4
  xor a0, t1, s1
  xor a1, a1, t4
  xor a1, a1, a0
  xor a1, a1, t3
  sw a2, 4(a5)
  sw a0, 104(a5)
  sw a1, 204(a5)
  sw t3, 304(a5)
  sw t4, 404(a5)
  lw a2, 8(s3)
  lw a0, 216(s3)
  lw s1, 424(s3)
  lw a6, 632(s3)
  lw t1, 836(s3)
  xor a0, a0, a2
  xor a6, a6, s1
  xor a6, a6, t3
  xor t5, a6, a0
  xor t0, t0, a3
  xor t0, t0, a1
  xor t0, t0, a2
  xor a3, t0, s1
  xor s0, s0, t1
  xor s0, s0, a3
  xor s0, s0, t5
  sw a4, 8(a5)
  sw a3, 108(a5)
  sw s0, 208(a5)
  sw t5, 308(a5)
  sw t1, 408(a5)
  lw a4, 12(s3)
  lw a3, 220(s3)
  lw a1, 428(s3)
  lw s1, 636(s3)
  lw t0, 840(s3)
  xor t6, a4, a3
  xor a3, a1, s1
  xor a3, a3, t5
  xor a6, a3, t6
  xor a7, a7, t3
  xor a7, a7, s0
  xor a7, a7, a4
  xor a3, a7, a1
  xor a0, a0, t0
  xor a0, a0, a3
  xor a0, a0, a6
  sw a2, 12(a5)
  sw a3, 112(a5)
  sw a0, 212(a5)
  sw a6, 312(a5)
  sw t0, 412(a5)
  lw a2, 16(s3)
  lw a3, 224(s3)
  lw s0, 432(s3)
  lw s1, 640(s3)
  lw a7, 844(s3)
  xor a1, a2, a3
  xor a3, s0, s1
  xor a3, a3, a6
  xor a3, a3, a1
  xor t4, t4, t5
  xor t4, t4, a0
  xor t4, t4, a2
  xor s0, s0, t4
  xor t6, t6, a7
  xor t6, t6, s0
  xor a0, t6, a3
  sw a4, 16(a5)
  sw s0, 116(a5)
  sw a0, 216(a5)
  sw a3, 316(a5)
  sw a7, 416(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t2, .Lxpqc_hqc_product_10_26_74_2
  lw s0, 4(s3)
  lw a4, 212(s3)
  lw s1, 420(s3)
  lw t2, 628(s3)
  lw t3, 832(s3)
  xor t4, s0, a4
  xor a4, s1, t2
  xor a4, a4, a3
  xor a4, a4, t4
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, s0
  xor s1, s1, t1
  xor a1, a1, t3
  xor a1, a1, s1
  xor a0, a1, a4
  sw a2, 4(a5)
  sw s1, 104(a5)
  sw a0, 204(a5)
  sw a4, 304(a5)
  sw t3, 404(a5)
  addi t1, s3, 80
  mv a6, t3
  .balign 4
.Lxpqc_hqc_product_10_26_74_3:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 8(s3)
  lw s1, 216(s3)
  lw t2, 424(s3)
  lw t3, 632(s3)
  lw a1, 836(s3)
  lw t5, 8(a5)
  lw t6, 108(a5)
  lw s2, 208(a5)
  lw s4, 308(a5)
  xor s1, s1, a2
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a3
  xor t0, t0, a0
  xor t0, t0, a2
  xor a3, t0, t2
  xor t4, t4, a1
  xor t4, t4, a3
  xor t4, t4, t3
  xor t5, t5, s0
  xor t6, t6, a3
  xor s2, s2, t4
  xor s4, s4, t3
  sw t5, 8(a5)
  sw t6, 108(a5)
  sw s2, 208(a5)
  sw s4, 308(a5)
  sw a1, 408(a5)
  lw s0, 12(s3)
  lw a3, 220(s3)
  lw a0, 428(s3)
  lw t2, 636(s3)
  lw t0, 840(s3)
  lw t5, 12(a5)
  lw t6, 112(a5)
  lw s2, 212(a5)
  lw s4, 312(a5)
  xor s5, s0, a3
  xor a3, a0, t2
  xor a3, a3, t3
  xor t2, a3, s5
  xor a7, a7, a4
  xor a7, a7, t4
  xor a7, a7, s0
  xor a4, a7, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, t2
  xor t5, t5, a2
  xor t6, t6, a4
  xor s2, s2, s1
  xor s4, s4, t2
  sw t5, 12(a5)
  sw t6, 112(a5)
  sw s2, 212(a5)
  sw s4, 312(a5)
  sw t0, 412(a5)
  lw a2, 16(s3)
  lw a4, 224(s3)
  lw t4, 432(s3)
  lw a3, 640(s3)
  lw a7, 844(s3)
  lw a0, 16(a5)
  lw t5, 116(a5)
  lw t6, 216(a5)
  lw s2, 316(a5)
  xor s4, a2, a4
  xor a4, t4, a3
  xor a4, a4, t2
  xor a3, a4, s4
  xor a6, a6, t3
  xor a6, a6, s1
  xor a6, a6, a2
  xor a4, a6, t4
  xor s5, s5, a7
  xor s5, s5, a4
  xor s1, s5, a3
  xor a0, a0, s0
  xor t5, t5, a4
  xor t6, t6, s1
  xor s2, s2, a3
  sw a0, 16(a5)
  sw t5, 116(a5)
  sw t6, 216(a5)
  sw s2, 316(a5)
  sw a7, 416(a5)
  lw s0, 20(s3)
  lw a4, 228(s3)
  lw a0, 436(s3)
  lw t3, 644(s3)
  lw a6, 848(s3)
  lw t5, 20(a5)
  lw t6, 120(a5)
  lw s2, 220(a5)
  lw s5, 320(a5)
  xor t4, s0, a4
  xor a4, a0, t3
  xor a4, a4, a3
  xor a4, a4, t4
  xor a1, a1, t2
  xor a1, a1, s1
  xor a1, a1, s0
  xor s1, a1, a0
  xor s4, s4, a6
  xor s4, s4, s1
  xor a0, s4, a4
  xor t5, t5, a2
  xor t6, t6, s1
  xor s2, s2, a0
  xor s5, s5, a4
  sw t5, 20(a5)
  sw t6, 120(a5)
  sw s2, 220(a5)
  sw s5, 320(a5)
  sw a6, 420(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_26_74_3
  lw a2, 8(s3)
  lw s1, 216(s3)
  lw t1, 424(s3)
  lw t2, 632(s3)
  lw t3, 836(s3)
  lw a1, 8(a5)
  lw t5, 108(a5)
  lw t6, 208(a5)
  lw s2, 308(a5)
  xor s1, s1, a2
  xor t2, t2, t1
  xor t2, t2, a4
  xor t2, t2, s1
  xor t0, t0, a3
  xor t0, t0, a0
  xor t0, t0, a2
  xor a3, t0, t1
  xor t4, t4, t3
  xor t4, t4, a3
  xor t4, t4, t2
  xor a1, a1, s0
  xor t5, t5, a3
  xor t6, t6, t4
  xor s2, s2, t2
  sw a1, 8(a5)
  sw t5, 108(a5)
  sw t6, 208(a5)
  sw s2, 308(a5)
  sw t3, 408(a5)
  lw a3, 12(s3)
  lw s0, 220(s3)
  lw a0, 428(s3)
  lw t0, 636(s3)
  lw t1, 840(s3)
  lw a1, 12(a5)
  lw t5, 112(a5)
  lw t6, 212(a5)
  lw s2, 312(a5)
  xor s0, s0, a3
  xor t0, t0, a0
  xor t0, t0, t2
  xor t0, t0, s0
  xor a7, a7, a4
  xor a7, a7, t4
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t1
  xor s1, s1, a4
  xor s1, s1, t0
  xor t4, a1, a2
  xor t5, t5, a4
  xor t6, t6, s1
  xor s2, s2, t0
  sw t4, 12(a5)
  sw t5, 112(a5)
  sw t6, 212(a5)
  sw s2, 312(a5)
  sw t1, 412(a5)
  lw a4, 16(s3)
  lw a1, 224(s3)
  lw a0, 432(s3)
  lw a2, 640(s3)
  lw a7, 844(s3)
  lw t4, 16(a5)
  lw t5, 116(a5)
  lw t6, 216(a5)
  lw s2, 316(a5)
  xor a1, a1, a4
  xor a2, a2, a0
  xor a2, a2, t0
  xor a2, a2, a1
  xor a6, a6, t2
  xor a6, a6, s1
  xor a6, a6, a4
  xor a0, a0, a6
  xor s0, s0, a7
  xor s0, s0, a0
  xor s0, s0, a2
  xor t4, t4, a3
  xor t5, t5, a0
  xor t6, t6, s0
  xor s2, s2, a2
  sw t4, 16(a5)
  sw t5, 116(a5)
  sw t6, 216(a5)
  sw s2, 316(a5)
  sw a7, 416(a5)
  lw a3, 20(s3)
  lw a0, 228(s3)
  lw s1, 436(s3)
  lw a6, 644(s3)
  lw a7, 848(s3)
  lw t2, 20(a5)
  lw t4, 120(a5)
  lw t5, 220(a5)
  lw t6, 320(a5)
  xor a0, a0, a3
  xor a6, a6, s1
  xor a6, a6, a2
  xor a6, a6, a0
  xor t3, t3, t0
  xor t3, t3, s0
  xor t3, t3, a3
  xor s0, t3, s1
  xor a1, a1, a7
  xor a1, a1, s0
  xor a1, a1, a6
  xor t2, t2, a4
  xor t4, t4, s0
  xor t5, t5, a1
  xor t6, t6, a6
  sw t2, 20(a5)
  sw t4, 120(a5)
  sw t5, 220(a5)
  sw t6, 320(a5)
  lw a4, 24(s3)
  lw s0, 232(s3)
  lw s1, 440(s3)
  lw a7, 648(s3)
  lw t0, 852(s3)
  lw t2, 24(a5)
  lw t3, 124(a5)
  lw t4, 224(a5)
  lw t5, 324(a5)
  xor s0, s0, a4
  xor a7, a7, s1
  xor a7, a7, a6
  xor s0, s0, a7
  xor t1, t1, a2
  xor t1, t1, a1
  xor t1, t1, a4
  xor a4, t1, s1
  xor a0, a0, t0
  xor a0, a0, a4
  xor a0, a0, s0
  xor t2, t2, a3
  xor t3, t3, a4
  xor t4, t4, a0
  xor t5, t5, s0
  sw t2, 24(a5)
  sw t3, 124(a5)
  sw t4, 224(a5)
  sw t5, 324(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_26_74

// 284 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_10_26_74_284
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
  sw a3, 4(sp)
  mv a4, a1
  li t5, 2120
  add a5, a3, t5
  li a1, 0
  addi s2, a4, 280
  mv s6, a1
  mv a3, a1
  mv t0, a1
  mv t6, a1
  mv s0, a1
  mv t1, a1
  mv s3, a1
  mv t3, a1
  mv ra, a1
  mv t5, a1
  mv s9, a1
  .balign 4
.Lxpqc_hqc_product_10_26_74_284_1:  // 69 instructions, 0 stall cycles in the model (CV32E40X)
  lw s11, 0(a4)
  lw a7, 284(a4)
  lw a6, 568(a4)
  lw s4, 852(a4)
  xor s10, s6, a6
  xor t2, a1, a7
  xor s8, a3, s11
  xor a0, t0, a6
  xor t4, a0, s4
  xor s1, t6, a7
  xor s7, s1, t4
  xor s0, s0, s11
  xor s0, s0, s7
  xor s1, t1, a7
  xor a0, s3, a6
  xor t3, t3, s4
  xor t1, ra, a7
  xor s6, t1, s11
  xor t5, t5, a6
  xor ra, t5, s6
  xor s9, s9, s4
  xor s9, s9, ra
  xor t5, s11, a7
  xor t6, t5, a6
  xor t5, t6, s4
  sw s11, -1528(a5)
  sw t5, -936(a5)
  sw s8, -344(a5)
  sw s0, 248(a5)
  sw t3, 840(a5)
  sw s9, 1432(a5)
  sw s4, 2024(a5)
  lw t1, 4(a4)
  lw s8, 288(a4)
  lw a7, 572(a4)
  lw t0, 856(a4)
  xor a1, s4, a7
  xor a3, s10, s8
  xor s10, t2, t1
  xor a6, s4, a7
  xor t6, a6, t0
  xor t2, t4, s8
  xor s0, t2, t6
  xor s7, s7, t1
  xor a6, s7, s0
  xor s3, s11, s8
  xor t3, s1, a7
  xor a0, a0, t0
  xor s1, s11, s8
  xor t5, s1, t1
  xor s4, s6, a7
  xor s9, s4, t5
  xor s6, ra, t0
  xor s7, s6, s9
  xor s1, t1, s8
  xor a7, a7, s1
  xor s5, a7, t0
  sw t1, -1524(a5)
  sw s5, -932(a5)
  sw s10, -340(a5)
  sw a6, 252(a5)
  sw a0, 844(a5)
  sw s7, 1436(a5)
  sw t0, 2028(a5)
  addi a4, a4, 8
  addi a5, a5, 8
  mv s6, t0
  mv ra, t1
  bne a4, s2, .Lxpqc_hqc_product_10_26_74_284_1
  lw s2, 0(a4)
  lw s10, 284(a4)
  lw a6, 568(a4)
  lw t2, 852(a4)
  xor a7, s6, a6
  xor t4, a1, s10
  xor s8, a3, s2
  xor s1, t0, a6
  xor a1, s1, t2
  xor t6, t6, s10
  xor t6, t6, a1
  xor s6, s0, s2
  xor a4, s6, t6
  xor s11, t1, s10
  xor a3, s3, a6
  xor a0, t3, t2
  xor t3, ra, s10
  xor s6, t3, s2
  xor t5, t5, a6
  xor t5, t5, s6
  xor ra, s9, t2
  xor s1, ra, t5
  xor s0, s2, s10
  xor s7, s0, a6
  xor s7, s7, t2
  sw s2, -1528(a5)
  sw s7, -936(a5)
  sw s8, -344(a5)
  sw a4, 248(a5)
  sw a0, 840(a5)
  sw s1, 1432(a5)
  sw t2, 2024(a5)
  xor s1, a1, t2
  xor s0, t6, s1
  xor a1, s6, s2
  xor t5, t5, a1
  sw zero, -1524(a5)
  sw zero, -932(a5)
  sw t4, -340(a5)
  sw s0, 252(a5)
  sw a3, 844(a5)
  sw t5, 1436(a5)
  sw zero, 2028(a5)
  xor a0, s1, t2
  xor s1, a1, s2
  sw zero, -1520(a5)
  sw zero, -928(a5)
  sw a7, -336(a5)
  sw a0, 256(a5)
  sw s11, 848(a5)
  sw s1, 1440(a5)
  sw zero, 2032(a5)
  sw zero, -1516(a5)
  sw zero, -924(a5)
  sw t2, -332(a5)
  sw t2, 260(a5)
  sw s2, 852(a5)
  sw s2, 1444(a5)
  sw zero, 2036(a5)
  mv a4, a2
  li a0, 2416
  lw a5, 4(sp)
  li t5, 0
  add a5, a5, a0
  addi t6, a4, 280
  mv a6, t5
  mv s0, t5
  mv t3, t5
  mv s8, t5
  mv s1, t5
  mv s7, t5
  mv ra, t5
  mv a3, t5
  mv t2, t5
  mv s11, t5
  mv s6, t5
  .balign 4
.Lxpqc_hqc_product_10_26_74_284_2:  // 69 instructions, 0 stall cycles in the model (CV32E40X)
  lw s10, 0(a4)
  lw a1, 284(a4)
  lw a2, 568(a4)
  lw s2, 852(a4)
  xor t1, a6, a2
  xor t4, s0, a1
  xor t0, t3, s10
  xor s9, s8, a2
  xor s5, s9, s2
  xor s1, s1, a1
  xor s9, s1, s5
  xor t3, s7, s10
  xor s7, t3, s9
  xor a7, ra, a1
  xor s3, a3, a2
  xor t2, t2, s2
  xor a6, s11, a1
  xor ra, a6, s10
  xor s6, s6, a2
  xor s8, s6, ra
  xor t5, t5, s2
  xor t5, t5, s8
  xor s1, s10, a1
  xor a3, s1, a2
  xor a1, a3, s2
  sw s10, -1528(a5)
  sw a1, -936(a5)
  sw t0, -344(a5)
  sw s7, 248(a5)
  sw t2, 840(a5)
  sw t5, 1432(a5)
  sw s2, 2024(a5)
  lw s11, 4(a4)
  lw s4, 288(a4)
  lw a0, 572(a4)
  lw a6, 856(a4)
  xor s0, s2, a0
  xor t3, t1, s4
  xor a2, t4, s11
  xor s6, s2, a0
  xor s1, s6, a6
  xor s6, s5, s4
  xor s7, s6, s1
  xor a3, s9, s11
  xor s2, a3, s7
  xor a3, s10, s4
  xor t2, a7, a0
  xor t0, s3, a6
  xor s5, s10, s4
  xor s6, s5, s11
  xor s9, ra, a0
  xor t5, s9, s6
  xor s5, s8, a6
  xor a1, s5, t5
  xor t1, s11, s4
  xor ra, t1, a0
  xor a7, ra, a6
  sw s11, -1524(a5)
  sw a7, -932(a5)
  sw a2, -340(a5)
  sw s2, 252(a5)
  sw t0, 844(a5)
  sw a1, 1436(a5)
  sw a6, 2028(a5)
  addi a4, a4, 8
  addi a5, a5, 8
  mv s8, a6
  mv ra, s11
  bne a4, t6, .Lxpqc_hqc_product_10_26_74_284_2
  lw t4, 0(a4)
  lw s4, 284(a4)
  lw a2, 568(a4)
  lw s10, 852(a4)
  xor a4, a6, a2
  xor a0, s0, s4
  xor s2, t3, t4
  xor s8, s8, a2
  xor a1, s8, s10
  xor s1, s1, s4
  xor s9, s1, a1
  xor s1, s7, t4
  xor s7, s1, s9
  xor s5, ra, s4
  xor t1, a3, a2
  xor a3, t2, s10
  xor t6, s11, s4
  xor s11, t6, t4
  xor s8, s6, a2
  xor s8, s8, s11
  xor t5, t5, s10
  xor t5, t5, s8
  xor t2, t4, s4
  xor t3, t2, a2
  xor t3, t3, s10
  sw t4, -1528(a5)
  sw t3, -936(a5)
  sw s2, -344(a5)
  sw s7, 248(a5)
  sw a3, 840(a5)
  sw t5, 1432(a5)
  sw s10, 2024(a5)
  xor t5, a1, s10
  xor s6, s9, t5
  xor s11, s11, t4
  xor t0, s8, s11
  sw zero, -1524(a5)
  sw zero, -932(a5)
  sw a0, -340(a5)
  sw s6, 252(a5)
  sw t1, 844(a5)
  sw t0, 1436(a5)
  sw zero, 2028(a5)
  xor s6, t5, s10
  xor t2, s11, t4
  sw zero, -1520(a5)
  sw zero, -928(a5)
  sw a4, -336(a5)
  sw s6, 256(a5)
  sw s5, 848(a5)
  sw t2, 1440(a5)
  sw zero, 2032(a5)
  sw zero, -1516(a5)
  sw zero, -924(a5)
  sw s10, -332(a5)
  sw s10, 260(a5)
  sw t4, 852(a5)
  sw t4, 1444(a5)
  sw zero, 2036(a5)
  lw s6, 4(sp)
  mv a0, s6
  li s9, 4736
  addi a1, s6, 592
  addi a2, s6, 888
  add a3, s6, s9
  call xpqc_hqc_product_10_26_74
  lw t3, 4(sp)
  li s6, 4736
  addi a0, t3, 592
  addi a1, t3, 1184
  addi a2, t3, 1480
  add a3, t3, s6
  call xpqc_hqc_product_10_26_74
  lw a5, 4(sp)
  li t5, 2072
  addi a0, a5, 1184
  addi a1, a5, 1776
  add a2, a5, t5
  li t6, 4736
  add a3, a5, t6
  call xpqc_hqc_product_10_26_74
  lw t5, 4(sp)
  li s7, 2368
  addi a0, t5, 1776
  add a1, t5, s7
  li s6, 2664
  add a2, t5, s6
  li t6, 4736
  add a3, t5, t6
  call xpqc_hqc_product_10_26_74
  li a2, 2368
  lw s7, 4(sp)
  li t0, 2960
  add a0, s7, a2
  add a1, s7, t0
  li t3, 3256
  add a2, s7, t3
  li t5, 4736
  add a3, s7, t5
  call xpqc_hqc_product_10_26_74
  li s7, 2960
  lw t5, 4(sp)
  li s5, 3552
  add a0, t5, s7
  add a1, t5, s5
  li s0, 3848
  add a2, t5, s0
  li s0, 4736
  add a3, t5, s0
  call xpqc_hqc_product_10_26_74
  li t0, 3552
  lw a7, 4(sp)
  li a5, 4144
  add a0, a7, t0
  add a1, a7, a5
  li s1, 4440
  add a2, a7, s1
  li a3, 4736
  add a3, a3, a7
  call xpqc_hqc_product_10_26_74
  lw s6, 4(sp)
  li a7, 0
  addi a5, s6, 1532
  lw s1, 244(a5)
  lw t5, 1428(a5)
  lw a0, -1532(a5)
  xor a1, s1, t5
  lw t6, -348(a5)
  lw ra, 248(a5)
  lw s0, 836(a5)
  lw t1, 1432(a5)
  lw s1, 2020(a5)
  xor a6, t6, s0
  xor a4, a0, s1
  xor t4, a1, ra
  xor t0, t4, t1
  xor s0, a6, a4
  xor t1, a1, s0
  xor t3, a1, t0
  addi t4, a5, 560
  mv s1, a7
  mv a1, a7
  mv s0, a4
  mv a3, a7
  mv s3, a7
  .balign 4
.Lxpqc_hqc_product_10_26_74_284_3:  // 102 instructions, 0 stall cycles in the model (CV32E40X)
  lw s8, -1528(a5)
  lw s4, -940(a5)
  lw a2, -344(a5)
  lw t5, 252(a5)
  lw s11, 840(a5)
  lw t6, 1436(a5)
  lw s10, 2024(a5)
  xor s6, s1, a1
  xor a1, s8, s10
  xor t2, s6, a1
  xor a3, a3, a2
  xor s7, a3, s11
  xor t0, t0, s0
  xor a2, t0, t5
  xor t0, a2, t6
  xor s10, s7, t2
  xor t3, t3, s3
  xor s11, t3, s10
  xor s6, t3, t0
  xor s2, s4, a4
  xor a0, s2, s11
  xor s4, a0, s6
  sw s4, -940(a5)
  sw s11, 836(a5)
  sw s6, 1428(a5)
  lw s0, -1524(a5)
  lw s10, -936(a5)
  lw a3, -340(a5)
  lw t5, 256(a5)
  lw a2, 844(a5)
  lw s3, 1440(a5)
  lw t3, 2028(a5)
  xor a0, a4, a7
  xor a7, s0, t3
  xor s4, a0, a7
  xor s2, a6, a3
  xor s8, s2, a2
  xor a2, t2, t0
  xor a3, a2, t5
  xor a0, a3, s3
  xor a6, s8, s4
  xor s6, s6, t1
  xor ra, s6, a6
  xor t1, s6, a0
  xor t0, s10, a1
  xor t0, t0, ra
  xor t0, t0, t1
  sw t0, -936(a5)
  sw ra, 840(a5)
  sw t1, 1432(a5)
  lw a2, -1520(a5)
  lw t0, -932(a5)
  lw t3, -336(a5)
  lw s9, 260(a5)
  lw t5, 848(a5)
  lw t2, 1444(a5)
  lw s10, 2032(a5)
  xor a6, a1, s1
  xor s1, a2, s10
  xor a2, a6, s1
  xor s2, s7, t3
  xor a3, s2, t5
  xor a0, a0, s4
  xor s2, a0, s9
  xor a0, s2, t2
  xor s0, a3, a2
  xor s9, t1, s11
  xor s3, s9, s0
  xor t2, s9, a0
  xor t1, t0, a7
  xor t3, t1, s3
  xor a6, t3, t2
  sw a6, -932(a5)
  sw s3, 844(a5)
  sw t2, 1436(a5)
  lw s4, -1516(a5)
  lw t6, -928(a5)
  lw t5, -332(a5)
  lw s7, 264(a5)
  lw a6, 852(a5)
  lw s6, 1448(a5)
  lw t3, 2036(a5)
  xor t0, a7, a4
  xor a4, s4, t3
  xor s0, t0, a4
  xor s9, s8, t5
  xor a6, a6, s9
  xor t0, a2, a0
  xor t0, t0, s7
  xor t0, t0, s6
  xor s5, a6, s0
  xor s9, t2, ra
  xor t1, s9, s5
  xor t3, s9, t0
  xor t5, t6, s1
  xor t5, t5, t1
  xor t5, t5, t3
  sw t5, -928(a5)
  sw t1, 848(a5)
  sw t3, 1440(a5)
  addi a5, a5, 16
  bne a5, t4, .Lxpqc_hqc_product_10_26_74_284_3
  lw s8, -1528(a5)
  lw t4, -940(a5)
  lw s2, -344(a5)
  lw t6, 252(a5)
  lw s9, 840(a5)
  lw t5, 1436(a5)
  lw s6, 2024(a5)
  xor a0, s1, a1
  xor s8, s8, s6
  xor a0, a0, s8
  xor a2, a3, s2
  xor t2, a2, s9
  xor s1, s0, t0
  xor s10, s1, t6
  xor t6, s10, t5
  xor s11, t2, a0
  xor s0, t3, s3
  xor s7, s0, s11
  xor t2, s0, t6
  xor a1, t4, a4
  xor t5, a1, s7
  xor a1, t5, t2
  sw a1, -940(a5)
  sw s7, 836(a5)
  sw t2, 1428(a5)
  lw t5, -1524(a5)
  lw s6, -936(a5)
  lw a2, -340(a5)
  lw t3, 256(a5)
  lw s10, 844(a5)
  lw s2, 1440(a5)
  lw a1, 2028(a5)
  xor s0, a4, a7
  xor s4, t5, a1
  xor t5, s0, s4
  xor s1, a6, a2
  xor t0, s1, s10
  xor a6, a0, t6
  xor t4, a6, t3
  xor t6, t4, s2
  xor s1, t0, t5
  xor s2, t2, t1
  xor s0, s2, s1
  xor t6, t6, s2
  xor s1, s6, s8
  xor s1, s1, s0
  xor s1, s1, t6
  sw s1, -936(a5)
  sw s0, 840(a5)
  sw t6, 1432(a5)
  lw s6, 4(sp)
  li t1, 0
  addi a5, s6, 1536
  lw t3, 240(a5)
  lw s7, -1536(a5)
  lw t4, 2016(a5)
  lw s6, 832(a5)
  lw t5, 1424(a5)
  lw s2, -944(a5)
  xor a0, s6, t4
  xor a1, t5, a0
  xor a7, s2, a1
  xor t0, t3, s7
  xor a2, t0, a7
  lw t2, -352(a5)
  lw t3, 244(a5)
  lw a3, -1532(a5)
  lw a4, 2020(a5)
  lw s0, 836(a5)
  lw t0, 1428(a5)
  lw s8, -940(a5)
  xor s4, t4, s0
  xor s5, s6, t0
  xor s1, t5, s8
  xor t5, t4, s0
  xor t6, t5, a4
  xor t0, t0, a0
  xor s0, t0, t6
  xor a1, a1, s8
  xor a0, a1, s0
  xor a6, a7, a0
  xor t0, s7, t2
  xor s7, a2, t3
  xor t4, s7, a3
  xor t2, t4, a6
  xor t3, a2, t0
  xor t5, a2, t2
  addi s6, a5, 560
  mv s3, t1
  mv a2, t1
  mv t4, t1
  mv s8, a4
  .balign 4
.Lxpqc_hqc_product_10_26_74_284_4:  // 127 instructions, 0 stall cycles in the model (CV32E40X)
  sw s6, 8(sp)
  lw a1, -348(a5)
  lw s6, 248(a5)
  lw s11, -1528(a5)
  lw s10, 2024(a5)
  lw ra, 840(a5)
  lw s9, 1432(a5)
  lw s7, -936(a5)
  xor a4, a4, ra
  xor s4, s4, s9
  xor s5, s5, s7
  xor ra, ra, s8
  xor s8, ra, s10
  xor t6, t6, s9
  xor t6, t6, s8
  xor s9, s0, s7
  xor ra, s9, t6
  xor a0, a0, ra
  xor a3, a3, a2
  xor a3, a3, t1
  xor a3, a3, a1
  xor a1, a7, t2
  xor t1, a1, s6
  xor s9, t1, s11
  xor t1, s9, a0
  xor t5, t5, t4
  xor s6, t5, a3
  xor t2, t5, t1
  sw s6, -352(a5)
  sw t2, 240(a5)
  lw a7, -344(a5)
  lw s9, 252(a5)
  lw t4, -1524(a5)
  lw s0, 2028(a5)
  lw a2, 844(a5)
  lw a1, 1436(a5)
  lw t5, -932(a5)
  xor s7, s10, a2
  xor a4, a4, a1
  xor s4, s4, t5
  xor s10, s10, a2
  xor a2, s10, s0
  xor s10, s8, a1
  xor s8, s10, a2
  xor t6, t6, t5
  xor s10, t6, s8
  xor ra, ra, s10
  xor s3, s3, s11
  xor t0, t0, s3
  xor t5, t0, a7
  xor t0, a6, t1
  xor t6, t0, s9
  xor s11, t6, t4
  xor s9, s11, ra
  xor t1, t2, t3
  xor t3, t1, t5
  xor t0, t1, s9
  sw t3, -348(a5)
  sw t0, 244(a5)
  lw s11, -340(a5)
  lw t2, 256(a5)
  lw s3, -1520(a5)
  lw t6, 2032(a5)
  lw a7, 848(a5)
  lw t1, 1440(a5)
  lw a6, -928(a5)
  xor a1, s0, a7
  xor s7, s7, t1
  xor a4, a4, a6
  xor s0, s0, a7
  xor s0, s0, t6
  xor a2, a2, t1
  xor a2, a2, s0
  xor s8, s8, a6
  xor a6, s8, a2
  xor a7, s10, a6
  xor s10, t4, s2
  xor t1, s10, a3
  xor t1, t1, s11
  xor a0, a0, s9
  xor s10, a0, t2
  xor t4, s10, s3
  xor s11, t4, a7
  xor a3, t0, s6
  xor t4, a3, t1
  xor s2, a3, s11
  sw t4, -344(a5)
  sw s2, 248(a5)
  lw t0, -336(a5)
  lw t2, 260(a5)
  lw a3, -1516(a5)
  lw s8, 2036(a5)
  lw a0, 852(a5)
  lw s9, 1444(a5)
  lw s6, -924(a5)
  xor s10, t6, a0
  xor a1, a1, s9
  xor s7, s7, s6
  xor t6, t6, a0
  xor t6, t6, s8
  xor a0, s0, s9
  xor s0, a0, t6
  xor a2, a2, s6
  xor a0, a2, s0
  xor a6, a6, a0
  xor s9, s3, s1
  xor s9, s9, t5
  xor t0, t0, s9
  xor s1, ra, s11
  xor s6, s1, t2
  xor ra, s6, a3
  xor t2, ra, a6
  xor a2, s2, t3
  xor t3, a2, t0
  xor t5, a2, t2
  sw t3, -340(a5)
  sw t5, 252(a5)
  addi a5, a5, 16
  lw s6, 8(sp)
  mv s1, s7
  mv s2, a4
  mv s3, s4
  mv a2, s5
  mv a4, s8
  mv s4, s10
  mv s5, a1
  bne a5, s6, .Lxpqc_hqc_product_10_26_74_284_4
  lw s1, -348(a5)
  lw ra, 248(a5)
  xor t6, t6, s8
  xor s9, s0, t6
  xor s6, a0, s9
  xor a2, a2, a3
  xor s0, a2, t1
  xor a3, s0, s1
  xor s10, a7, t2
  xor a4, s10, ra
  xor a0, a4, s6
  xor s2, t5, t4
  xor s1, s2, a3
  xor t2, s2, a0
  sw s1, -352(a5)
  sw t2, 240(a5)
  lw t5, -344(a5)
  lw s1, 252(a5)
  xor s6, t6, s8
  xor a1, s9, s6
  xor s0, s3, t0
  xor t0, s0, t5
  xor t5, a6, a0
  xor t5, t5, s1
  xor a1, a1, t5
  xor t6, t2, t3
  xor s1, t6, t0
  xor s0, t6, a1
  sw s1, -348(a5)
  sw s0, 244(a5)
  lw t3, 4(sp)
  lw a4, 0(sp)
  addi a5, t3, 1800
  addi a6, a5, 280
  .balign 4
.Lxpqc_hqc_product_10_26_74_284_5:  // 67 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, -1800(a5)
  lw a7, -1516(a5)
  lw a2, -1208(a5)
  lw a0, -924(a5)
  lw t2, -616(a5)
  lw s0, -332(a5)
  lw t4, -24(a5)
  lw s4, 260(a5)
  lw s10, 568(a5)
  lw t3, 852(a5)
  lw t6, 1160(a5)
  lw t1, 1444(a5)
  lw s1, 1752(a5)
  lw s9, 2036(a5)
  xor a3, t2, a7
  xor s7, t4, s0
  xor ra, a2, s4
  xor t6, t6, t4
  xor t6, t6, a0
  xor t5, s10, t2
  xor a2, t5, t1
  xor s8, a2, s4
  xor s2, s1, t3
  xor t2, s2, s0
  sw a1, 0(a4)
  sw a3, 284(a4)
  sw s7, 568(a4)
  sw ra, 852(a4)
  sw t6, 1136(a4)
  sw s8, 1420(a4)
  sw t2, 1704(a4)
  sw s9, 1988(a4)
  lw t6, -1796(a5)
  lw s8, -1512(a5)
  lw a7, -1204(a5)
  lw s1, -920(a5)
  lw t3, -612(a5)
  lw a2, -328(a5)
  lw t0, -20(a5)
  lw a0, 264(a5)
  lw s7, 572(a5)
  lw t2, 856(a5)
  lw a3, 1164(a5)
  lw s6, 1448(a5)
  lw ra, 1756(a5)
  lw s11, 2040(a5)
  xor t5, t3, s8
  xor s0, t0, a2
  xor s9, a7, a0
  xor t4, a3, t0
  xor a7, t4, s1
  xor a1, s7, t3
  xor t3, a1, s6
  xor t0, t3, a0
  xor t4, ra, t2
  xor t3, t4, a2
  sw t6, 4(a4)
  sw t5, 288(a4)
  sw s0, 572(a4)
  sw s9, 856(a4)
  sw a7, 1140(a4)
  sw t0, 1424(a4)
  sw t3, 1708(a4)
  sw s11, 1992(a4)
  addi a5, a5, 8
  addi a4, a4, 8
  bne a5, a6, .Lxpqc_hqc_product_10_26_74_284_5
  lw s5, -1800(a5)
  lw t5, -1516(a5)
  lw s7, -1208(a5)
  lw s9, -924(a5)
  lw t6, -616(a5)
  lw t3, -332(a5)
  lw a0, -24(a5)
  lw s6, 260(a5)
  lw t2, 568(a5)
  lw s8, 852(a5)
  lw a7, 1160(a5)
  lw s2, 1444(a5)
  lw s0, 1752(a5)
  lw a5, 2036(a5)
  xor s1, t6, t5
  xor t0, a0, t3
  xor t1, s7, s6
  xor a7, a7, a0
  xor t5, a7, s9
  xor t6, t6, t2
  xor a1, t6, s2
  xor ra, a1, s6
  xor s9, s0, s8
  xor t6, s9, t3
  sw s5, 0(a4)
  sw s1, 284(a4)
  sw t0, 568(a4)
  sw t1, 852(a4)
  sw t5, 1136(a4)
  sw ra, 1420(a4)
  sw t6, 1704(a4)
  sw a5, 1988(a4)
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
xpqc_end_function xpqc_hqc_product_10_26_74_284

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
  sw a2, 4(sp)
  addi a5, a1, 1356
  li a6, 2528
  add a4, a2, a6
  li a6, 7072
  add a3, a2, a6
  li a6, 11616
  add s3, a2, a6
  li a6, 15904
  add a1, a2, a6
  li a6, 0
  addi s2, a5, 1112
  mv a0, a6
  mv s11, a6
  mv t6, a6
  mv s9, a6
  mv s6, a6
  mv t1, a6
  mv t0, a6
  mv s7, a6
  mv s1, a6
  mv t5, a6
  mv s0, a6
  .balign 4
.Lxpqc_hqc_3_product_1:  // 73 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, -1356(a5)
  lw t3, -232(a5)
  lw a7, 892(a5)
  lw t4, 2016(a5)
  xor ra, a0, a7
  xor s5, a6, t3
  xor s11, s11, t2
  xor a0, t6, a7
  xor s8, a0, t4
  xor a6, s9, t3
  xor a0, a6, s8
  xor s9, s6, t2
  xor a6, s9, a0
  xor s4, t1, t3
  xor t1, t0, a7
  xor s7, s7, t4
  xor a2, s1, t3
  xor s10, a2, t2
  xor t6, t5, a7
  xor t5, t6, s10
  xor s9, s0, t4
  xor s6, s9, t5
  xor s0, t2, t3
  xor a7, a7, s0
  xor s0, a7, t4
  sw t2, -256(a4)
  sw s0, 2016(a4)
  sw s11, -256(a3)
  sw a6, 2016(a3)
  sw s7, -256(s3)
  sw s6, 2016(s3)
  sw t4, 0(a1)
  lw s1, -1352(a5)
  lw a7, -228(a5)
  lw a2, 896(a5)
  lw t6, 2020(a5)
  xor a6, t4, a2
  xor s11, ra, a7
  xor t3, s5, s1
  xor ra, t4, a2
  xor s9, ra, t6
  xor s7, s8, a7
  xor s6, s7, s9
  xor ra, a0, s1
  xor ra, ra, s6
  xor t0, t2, a7
  xor s7, s4, a2
  xor s4, t1, t6
  xor t1, t2, a7
  xor t2, t1, s1
  xor s8, s10, a2
  xor s0, s8, t2
  xor a0, t5, t6
  xor t5, a0, s0
  xor a7, a7, s1
  xor t1, a7, a2
  xor s5, t1, t6
  sw s1, -252(a4)
  sw s5, 2020(a4)
  sw t3, -252(a3)
  sw ra, 2020(a3)
  sw s4, -252(s3)
  sw t5, 2020(s3)
  sw t6, 4(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi s3, s3, 8
  addi a1, a1, 8
  mv a0, t6
  mv t1, s1
  mv t5, t2
  bne a5, s2, .Lxpqc_hqc_3_product_1
  lw a2, -1356(a5)
  lw t2, -232(a5)
  lw t3, 892(a5)
  xor a7, a6, t2
  xor s8, a0, t3
  xor ra, s11, a2
  xor a6, t6, t3
  xor t6, s9, t2
  xor s11, t6, a6
  xor s2, s6, a2
  xor t4, s2, s11
  xor a0, t1, t2
  xor s10, t0, t3
  xor s2, s1, t2
  xor s2, s2, a2
  xor t0, t5, t3
  xor s9, t0, s2
  xor t0, s0, s9
  xor t5, a2, t2
  xor t6, t5, t3
  sw a2, -256(a4)
  sw t6, 2016(a4)
  sw ra, -256(a3)
  sw t4, 2016(a3)
  sw s7, -256(s3)
  sw t0, 2016(s3)
  sw zero, 0(a1)
  lw ra, -1352(a5)
  lw s5, -228(a5)
  lw t5, 896(a5)
  xor t6, s8, s5
  xor s0, a7, ra
  xor s7, a6, s5
  xor t0, s7, t5
  xor s4, s11, ra
  xor s8, s4, t0
  xor t4, a2, s5
  xor s11, a0, t5
  xor a0, a2, s5
  xor a7, a0, ra
  xor a6, s2, t5
  xor t2, a6, a7
  xor s1, s9, t2
  xor s5, s5, ra
  xor s5, s5, t5
  sw ra, -252(a4)
  sw s5, 2020(a4)
  sw s0, -252(a3)
  sw s8, 2020(a3)
  sw s10, -252(s3)
  sw s1, 2020(s3)
  sw zero, 4(a1)
  lw s7, -1348(a5)
  lw s0, -224(a5)
  lw a2, 900(a5)
  xor a5, t5, s0
  xor s9, t6, s7
  xor s5, t5, s0
  xor t5, s5, a2
  xor s1, t0, s7
  xor s8, s1, t5
  xor s2, ra, s0
  xor a0, t4, a2
  xor t1, ra, s0
  xor s4, t1, s7
  xor t4, a7, a2
  xor t6, t4, s4
  xor t4, t2, t6
  xor a7, s7, s0
  xor s0, a7, a2
  sw s7, -248(a4)
  sw s0, 2024(a4)
  sw s9, -248(a3)
  sw s8, 2024(a3)
  sw s11, -248(s3)
  sw t4, 2024(s3)
  sw zero, 8(a1)
  xor ra, t5, a2
  xor a6, s4, s7
  xor a7, t6, a6
  sw zero, -244(a4)
  sw zero, 2028(a4)
  sw a5, -244(a3)
  sw ra, 2028(a3)
  sw a0, -244(s3)
  sw a7, 2028(s3)
  sw zero, 12(a1)
  xor t3, a6, s7
  sw zero, -240(a4)
  sw zero, 2032(a4)
  sw a2, -240(a3)
  sw a2, 2032(a3)
  sw s2, -240(s3)
  sw t3, 2032(s3)
  sw zero, 16(a1)
  sw zero, -236(a4)
  sw zero, 2036(a4)
  sw zero, -236(a3)
  sw zero, 2036(a3)
  sw s7, -236(s3)
  sw s7, 2036(s3)
  sw zero, 20(a1)
  lw s9, 0(sp)
  li t5, 3664
  addi a5, s9, 1356
  lw s2, 4(sp)
  li t4, 8208
  add a4, s2, t5
  add a3, s2, t4
  li a7, 12752
  add a2, s2, a7
  li a6, 17040
  add a1, s2, a6
  li a6, 0
  addi s2, a5, 1112
  mv t2, a6
  mv s7, a6
  mv s11, a6
  mv s8, a6
  mv ra, a6
  mv t1, a6
  mv s5, a6
  mv s6, a6
  mv s4, a6
  mv s0, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_3_product_2:  // 72 instructions, 0 stall cycles in the model (CV32E40X)
  lw s1, -1356(a5)
  lw s9, -232(a5)
  lw t6, 892(a5)
  lw a7, 2016(a5)
  xor s10, t2, t6
  xor s3, s7, s9
  xor s7, a6, s1
  xor a6, s11, t6
  xor t4, a6, a7
  xor a6, s8, s9
  xor t5, a6, t4
  xor ra, ra, s1
  xor ra, ra, t5
  xor t3, t1, s9
  xor t2, s5, t6
  xor s8, s6, a7
  xor s11, s4, s9
  xor s4, s11, s1
  xor a0, s0, t6
  xor a0, a0, s4
  xor s0, t0, a7
  xor a6, s0, a0
  xor s6, s1, s9
  xor s6, s6, t6
  xor s9, s6, a7
  sw s1, -256(a4)
  sw s9, 2016(a4)
  sw s7, -256(a3)
  sw ra, 2016(a3)
  sw s8, -256(a2)
  sw a6, 2016(a2)
  sw a7, 0(a1)
  lw t1, -1352(a5)
  lw t6, -228(a5)
  lw s9, 896(a5)
  lw s11, 2020(a5)
  xor s7, a7, s9
  xor a6, s10, t6
  xor s3, s3, t1
  xor t0, a7, s9
  xor s8, t0, s11
  xor a7, t4, t6
  xor ra, a7, s8
  xor a7, t5, t1
  xor t4, a7, ra
  xor s5, s1, t6
  xor s6, t3, s9
  xor s10, t2, s11
  xor s0, s1, t6
  xor s0, s0, t1
  xor a7, s4, s9
  xor t0, a7, s0
  xor a7, a0, s11
  xor t5, a7, t0
  xor s4, t1, t6
  xor s4, s4, s9
  xor s4, s4, s11
  sw t1, -252(a4)
  sw s4, 2020(a4)
  sw s3, -252(a3)
  sw t4, 2020(a3)
  sw s10, -252(a2)
  sw t5, 2020(a2)
  sw s11, 4(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a2, a2, 8
  addi a1, a1, 8
  mv t2, s11
  mv s4, t1
  bne a5, s2, .Lxpqc_hqc_3_product_2
  lw a0, -1356(a5)
  lw s2, -232(a5)
  lw s10, 892(a5)
  xor s1, s7, s2
  xor s3, t2, s10
  xor t2, a6, a0
  xor s7, s11, s10
  xor t4, s8, s2
  xor t4, t4, s7
  xor a7, ra, a0
  xor a7, a7, t4
  xor s11, t1, s2
  xor s8, s5, s10
  xor t6, s4, s2
  xor s4, t6, a0
  xor t6, s0, s10
  xor t1, t6, s4
  xor t0, t0, t1
  xor s2, s2, a0
  xor t3, s2, s10
  sw a0, -256(a4)
  sw t3, 2016(a4)
  sw t2, -256(a3)
  sw a7, 2016(a3)
  sw s6, -256(a2)
  sw t0, 2016(a2)
  sw zero, 0(a1)
  lw t2, -1352(a5)
  lw s0, -228(a5)
  lw a6, 896(a5)
  xor t5, s3, s0
  xor s5, s1, t2
  xor s10, s7, s0
  xor s7, s10, a6
  xor t4, t4, t2
  xor t0, t4, s7
  xor t3, a0, s0
  xor s11, s11, a6
  xor s1, a0, s0
  xor t4, s1, t2
  xor s6, s4, a6
  xor t6, s6, t4
  xor s4, t1, t6
  xor a7, t2, s0
  xor s9, a7, a6
  sw t2, -252(a4)
  sw s9, 2020(a4)
  sw s5, -252(a3)
  sw t0, 2020(a3)
  sw s8, -252(a2)
  sw s4, 2020(a2)
  sw zero, 4(a1)
  lw s6, -1348(a5)
  lw s10, -224(a5)
  lw t0, 900(a5)
  xor s2, a6, s10
  xor a0, t5, s6
  xor a7, a6, s10
  xor s0, a7, t0
  xor a5, s7, s6
  xor a5, a5, s0
  xor s4, t2, s10
  xor a6, t3, t0
  xor a7, t2, s10
  xor s8, a7, s6
  xor s1, t4, t0
  xor s1, s1, s8
  xor a7, t6, s1
  xor t3, s6, s10
  xor s7, t3, t0
  sw s6, -248(a4)
  sw s7, 2024(a4)
  sw a0, -248(a3)
  sw a5, 2024(a3)
  sw s11, -248(a2)
  sw a7, 2024(a2)
  sw zero, 8(a1)
  xor t5, s0, t0
  xor t4, s8, s6
  xor s11, s1, t4
  sw zero, -244(a4)
  sw zero, 2028(a4)
  sw s2, -244(a3)
  sw t5, 2028(a3)
  sw a6, -244(a2)
  sw s11, 2028(a2)
  sw zero, 12(a1)
  xor a7, t4, s6
  sw zero, -240(a4)
  sw zero, 2032(a4)
  sw t0, -240(a3)
  sw t0, 2032(a3)
  sw s4, -240(a2)
  sw a7, 2032(a2)
  sw zero, 16(a1)
  sw zero, -236(a4)
  sw zero, 2036(a4)
  sw zero, -236(a3)
  sw zero, 2036(a3)
  sw s6, -236(a2)
  sw s6, 2036(a2)
  sw zero, 20(a1)
  lw a6, 4(sp)
  mv a0, a6
  li s1, 2272
  add a1, a6, s1
  li s7, 3408
  add a2, a6, s7
  li t0, 18176
  add a3, a6, t0
  call xpqc_hqc_product_10_26_74_284
  li s11, 2272
  lw t0, 4(sp)
  li a7, 4544
  add a0, t0, s11
  add a1, t0, a7
  li a6, 5680
  add a2, t0, a6
  li a6, 18176
  add a3, t0, a6
  call xpqc_hqc_product_10_26_74_284
  li s11, 4544
  lw a5, 4(sp)
  li t0, 6816
  add a0, a5, s11
  add a1, a5, t0
  li a6, 7952
  add a2, a5, a6
  li a6, 18176
  add a3, a5, a6
  call xpqc_hqc_product_10_26_74_284
  li a5, 6816
  lw s7, 4(sp)
  li a6, 9088
  add a0, s7, a5
  add a1, s7, a6
  li a6, 10224
  add a2, s7, a6
  li a6, 18176
  add a3, s7, a6
  call xpqc_hqc_product_10_26_74_284
  li a6, 9088
  lw t4, 4(sp)
  li a3, 11360
  add a0, t4, a6
  add a1, t4, a3
  li a4, 12496
  add a2, t4, a4
  li a6, 18176
  add a3, t4, a6
  call xpqc_hqc_product_10_26_74_284
  li a7, 11360
  lw a6, 4(sp)
  li ra, 13632
  add a0, a6, a7
  add a1, a6, ra
  li t4, 14768
  add a2, a6, t4
  li t3, 18176
  add a3, a6, t3
  call xpqc_hqc_product_10_26_74_284
  li a6, 13632
  lw a7, 4(sp)
  li a3, 15904
  add a0, a7, a6
  add a1, a7, a3
  li a6, 17040
  add a2, a7, a6
  li a6, 18176
  add a3, a7, a6
  call xpqc_hqc_product_10_26_74_284
  lw a6, 4(sp)
  li t2, 4800
  addi a4, a6, 248
  add a3, a6, t2
  li s2, 9344
  add a5, a6, s2
  li s11, 13628
  add a2, a6, s11
  lw a1, 2016(a3)
  lw a0, 2016(a5)
  lw s8, -248(a4)
  xor t4, a1, a0
  lw s1, -256(a3)
  lw s7, 2020(a3)
  lw a6, -256(a5)
  lw ra, 2020(a5)
  lw s11, 4(a2)
  xor a7, s1, a6
  xor a1, s8, s11
  xor s1, t4, s7
  xor t1, s1, ra
  xor t6, a7, a1
  xor t2, t4, t6
  xor t4, t4, t1
  li t0, 0
  li a6, 2240
  add t5, a4, a6
  mv s11, t0
  mv s8, t0
  mv s9, a1
  mv s6, t0
  mv s10, t0
  .balign 4
.Lxpqc_hqc_3_product_3:  // 105 instructions, 0 stall cycles in the model (CV32E40X)
  lw s4, -244(a4)
  lw s5, 2024(a4)
  lw ra, -252(a3)
  lw a6, 2024(a3)
  lw t3, -252(a5)
  lw s3, 2024(a5)
  lw a0, 8(a2)
  xor s1, s11, t0
  xor t0, s4, a0
  xor a0, s1, t0
  xor s6, s6, ra
  xor s6, s6, t3
  xor s9, s9, t1
  xor a6, a6, s9
  xor t3, a6, s3
  xor a6, s6, a0
  xor t6, t4, s10
  xor s2, t6, a6
  xor s0, t6, t3
  xor t6, s5, a1
  xor s3, t6, s2
  xor t1, s3, s0
  sw t1, 2024(a4)
  sw s2, -256(a5)
  sw s0, 2016(a5)
  lw a6, -240(a4)
  lw s3, 2028(a4)
  lw s7, -248(a3)
  lw s1, 2028(a3)
  lw t4, -248(a5)
  lw t1, 2028(a5)
  lw s10, 12(a2)
  xor s9, a1, s8
  xor s8, a6, s10
  xor s10, s9, s8
  xor a7, a7, s7
  xor s7, a7, t4
  xor a7, a0, t3
  xor t4, a7, s1
  xor s1, t4, t1
  xor t4, s7, s10
  xor a6, s0, t2
  xor a0, a6, t4
  xor s5, a6, s1
  xor a6, s3, t0
  xor s9, a6, a0
  xor s3, s9, s5
  sw s3, 2028(a4)
  sw a0, -252(a5)
  sw s5, 2020(a5)
  lw t1, -236(a4)
  lw a7, 2032(a4)
  lw s9, -244(a3)
  lw t6, 2032(a3)
  lw t2, -244(a5)
  lw s3, 2032(a5)
  lw s4, 16(a2)
  xor t3, t0, s11
  xor s11, t1, s4
  xor a6, t3, s11
  xor ra, s6, s9
  xor s6, ra, t2
  xor ra, s10, s1
  xor s10, ra, t6
  xor ra, s10, s3
  xor t1, s6, a6
  xor t3, s5, s2
  xor s10, t3, t1
  xor s4, t3, ra
  xor t3, a7, s8
  xor t3, t3, s10
  xor t1, t3, s4
  sw t1, 2032(a4)
  sw s10, -248(a5)
  sw s4, 2024(a5)
  lw s0, -232(a4)
  lw s1, 2036(a4)
  lw t3, -240(a3)
  lw s3, 2036(a3)
  lw s2, -240(a5)
  lw t2, 2036(a5)
  lw s5, 20(a2)
  xor a7, s8, a1
  xor a1, s0, s5
  xor s9, a7, a1
  xor a7, s7, t3
  xor a7, a7, s2
  xor t1, a6, ra
  xor s3, s3, t1
  xor t1, s3, t2
  xor s3, a7, s9
  xor t4, s4, a0
  xor t2, t4, s3
  xor t4, t4, t1
  xor s2, s1, s11
  xor ra, s2, t2
  xor s4, ra, t4
  sw s4, 2036(a4)
  sw t2, -244(a5)
  sw t4, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  addi a2, a2, 16
  bne a4, t5, .Lxpqc_hqc_3_product_3
  lw a6, -244(a4)
  lw s1, 2024(a4)
  lw s2, -252(a3)
  lw a0, 2024(a3)
  lw t6, -252(a5)
  lw s4, 2024(a5)
  lw s3, 8(a2)
  xor s11, s11, t0
  xor t3, a6, s3
  xor ra, s11, t3
  xor s7, s6, s2
  xor s6, s7, t6
  xor t0, s9, t1
  xor s2, t0, a0
  xor t1, s2, s4
  xor t0, s6, ra
  xor s9, t4, s10
  xor s4, s9, t0
  xor t6, s9, t1
  xor s11, s1, a1
  xor t0, s11, s4
  xor t0, t0, t6
  sw t0, 2024(a4)
  sw s4, -256(a5)
  sw t6, 2016(a5)
  lw a6, -240(a4)
  lw t0, 2028(a4)
  lw s6, -248(a3)
  lw a3, 2028(a3)
  lw s1, -248(a5)
  lw s0, 2028(a5)
  lw a2, 12(a2)
  xor a1, a1, s8
  xor a6, a6, a2
  xor s9, a1, a6
  xor a7, a7, s6
  xor a6, a7, s1
  xor a7, ra, t1
  xor a7, a7, a3
  xor a7, a7, s0
  xor a0, a6, s9
  xor a3, t6, t2
  xor a1, a3, a0
  xor a3, a3, a7
  xor s11, t0, t3
  xor s8, s11, a1
  xor a6, s8, a3
  sw a6, 2028(a4)
  sw a1, -252(a5)
  sw a3, 2020(a5)
  lw a6, 4(sp)
  li s2, 4800
  addi a4, a6, 256
  add a5, a6, s2
  li a7, 9344
  add a3, a6, a7
  li s7, 13632
  add a2, a6, s7
  lw s2, 2016(a5)
  lw s11, -256(a4)
  lw s6, 0(a2)
  lw a6, -256(a3)
  lw s1, 2016(a3)
  lw t6, 2016(a4)
  xor s7, a6, s6
  sw t6, 8(sp)
  xor t2, s1, s7
  xor a7, t6, t2
  xor t6, s2, s11
  xor a1, t6, a7
  lw t4, -256(a5)
  lw t1, 2020(a5)
  lw a0, -252(a4)
  lw s0, 4(a2)
  lw s2, -252(a3)
  lw t0, 2020(a3)
  lw s8, 2020(a4)
  xor s4, s6, s2
  xor s5, a6, t0
  xor ra, s1, s8
  xor t3, s6, s2
  xor t6, t3, s0
  xor s7, s7, t0
  xor s3, s7, t6
  xor t0, t2, s8
  xor s1, t0, s3
  xor a6, a7, s1
  xor t0, s11, t4
  xor s2, a1, t1
  xor s7, s2, a0
  xor t2, s7, a6
  xor t3, a1, t0
  xor t5, a1, t2
  li t1, 0
  sw t1, 12(sp)
  li t4, 2240
  add s7, a4, t4
  mv s2, t1
  mv t4, t1
  mv s8, s0
  mv s6, s3
  .balign 4
.Lxpqc_hqc_3_product_4:  // 132 instructions, 0 stall cycles in the model (CV32E40X)
  sw ra, 16(sp)
  sw s7, 20(sp)
  lw s11, -252(a5)
  lw s7, 2024(a5)
  lw s10, -248(a4)
  lw a1, 8(a2)
  lw s9, -248(a3)
  lw s3, 2024(a3)
  lw ra, 2024(a4)
  xor s0, s0, s9
  xor s4, s4, s3
  xor s5, s5, ra
  xor s8, s8, s9
  xor s8, s8, a1
  xor s9, t6, s3
  xor s3, s9, s8
  xor s6, s6, ra
  xor t6, s6, s3
  xor s6, s1, t6
  xor a0, a0, s2
  xor s1, a0, t1
  xor a0, s1, s11
  xor a7, a7, t2
  xor s11, a7, s7
  xor ra, s11, s10
  xor s1, ra, s6
  xor a7, t5, t4
  xor s7, a7, a0
  xor a7, a7, s1
  sw s7, -256(a5)
  sw a7, 2016(a5)
  lw s2, -248(a5)
  lw s11, 2028(a5)
  lw t5, -244(a4)
  lw s9, 12(a2)
  lw t2, -244(a3)
  lw t1, 2028(a3)
  lw t4, 2028(a4)
  xor ra, a1, t2
  xor s0, s0, t1
  xor s4, s4, t4
  xor a1, a1, t2
  xor a1, a1, s9
  xor t2, s8, t1
  xor t1, t2, a1
  xor t4, t4, s3
  xor t4, t4, t1
  xor s8, t6, t4
  lw t6, 12(sp)
  sw s4, 12(sp)
  xor s10, s10, t6
  xor t0, t0, s10
  xor t0, t0, s2
  xor a6, a6, s1
  xor a6, a6, s11
  xor a6, a6, t5
  xor a6, a6, s8
  xor a7, a7, t3
  xor s2, a7, t0
  xor s10, a7, a6
  sw s2, -252(a5)
  sw s10, 2020(a5)
  lw t3, -244(a5)
  lw t2, 2032(a5)
  lw s11, -240(a4)
  lw t6, 16(a2)
  lw s1, -240(a3)
  lw s4, 2032(a3)
  lw a7, 2032(a4)
  xor s3, s9, s1
  xor ra, ra, s4
  xor s0, s0, a7
  xor s1, s1, s9
  xor s1, s1, t6
  xor s9, a1, s4
  xor s9, s9, s1
  xor a1, t1, a7
  xor a1, a1, s9
  xor a7, t4, a1
  lw s4, 8(sp)
  sw s0, 8(sp)
  xor t4, t5, s4
  xor t4, t4, a0
  xor t1, t4, t3
  xor s4, s6, a6
  xor s6, s4, t2
  xor s0, s6, s11
  xor t5, s0, a7
  xor a0, s10, s7
  xor t4, a0, t1
  xor s10, a0, t5
  sw t4, -248(a5)
  sw s10, 2024(a5)
  lw t3, -240(a5)
  lw t2, 2036(a5)
  lw a0, -236(a4)
  lw s0, 20(a2)
  lw s6, -236(a3)
  lw s7, 2036(a3)
  lw a6, 2036(a4)
  xor s4, t6, s6
  xor s3, s3, s7
  xor ra, ra, a6
  xor t6, t6, s6
  xor t6, t6, s0
  xor s6, s1, s7
  xor s6, s6, t6
  xor s7, s9, a6
  xor s1, s7, s6
  xor a6, a1, s1
  lw s7, 16(sp)
  xor s9, s8, t5
  xor s7, s7, s11
  xor a1, s7, t0
  xor t0, a1, t3
  xor s7, s9, t2
  xor s7, s7, a0
  xor t2, s7, a6
  xor s9, s10, s2
  xor t3, s9, t0
  xor t5, s9, t2
  sw t3, -244(a5)
  sw t5, 2028(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s7, 20(sp)
  mv s2, s5
  mv s5, s3
  mv s8, s0
  bne a4, s7, .Lxpqc_hqc_3_product_4
  lw a3, -252(a5)
  lw a1, 2024(a5)
  xor a4, t6, s8
  xor s6, s6, a4
  xor s1, s1, s6
  xor s2, s2, a0
  xor a2, s2, t1
  xor a0, a2, a3
  xor a7, a7, t2
  xor s7, a7, a1
  xor a7, s7, s1
  xor a3, t5, t4
  xor s2, a3, a0
  xor s7, a3, a7
  sw s2, -256(a5)
  sw s7, 2016(a5)
  lw s11, -248(a5)
  lw a2, 2028(a5)
  xor a3, a4, s8
  xor s2, s6, a3
  lw a3, 12(sp)
  xor a6, a6, a7
  xor a3, a3, t0
  xor a3, a3, s11
  xor a6, a6, a2
  xor a6, a6, s2
  xor t6, s7, t3
  xor a4, t6, a3
  xor a3, t6, a6
  sw a4, -252(a5)
  sw a3, 2020(a5)
  lw a6, 4(sp)
  li a7, 5904
  addi a5, a6, 1360
  add a4, a6, a7
  li a7, 10448
  add a3, a6, a7
  li a7, 13632
  add a0, a6, a7
  lw s3, 0(sp)
  li a6, 5832
  addi a2, s3, 1336
  add a1, s3, a6
  addi a6, a5, 1096
  .balign 4
.Lxpqc_hqc_3_product_5:  // 71 instructions, 0 stall cycles in the model (CV32E40X)
  lw s9, -1360(a5)
  lw s8, -236(a5)
  lw t2, 912(a5)
  lw s0, 2036(a5)
  lw ra, -1360(a4)
  lw s2, -236(a4)
  lw s1, 912(a4)
  lw s6, 2036(a4)
  lw a7, -1360(a3)
  lw t4, -236(a3)
  lw s3, 912(a3)
  lw s11, 2036(a3)
  lw s7, 0(a0)
  lw t3, 1124(a0)
  xor t5, ra, s8
  xor s5, s1, s2
  xor t0, t2, s6
  xor s8, s3, s1
  xor t6, s8, s0
  xor a7, a7, ra
  xor ra, a7, s11
  xor s11, ra, s6
  xor s8, s7, t4
  xor s6, s8, s2
  sw s9, -1336(a2)
  sw t5, -212(a2)
  sw s5, 912(a2)
  sw t0, 2036(a2)
  sw t6, -1336(a1)
  sw s11, -212(a1)
  sw s6, 912(a1)
  sw t3, 2036(a1)
  lw t4, -1356(a5)
  lw t5, -232(a5)
  lw s11, 916(a5)
  lw s7, 2040(a5)
  lw s4, -1356(a4)
  lw t6, -232(a4)
  lw t2, 916(a4)
  lw t1, 2040(a4)
  lw s3, -1356(a3)
  lw s9, -232(a3)
  lw s1, 916(a3)
  lw s8, 2040(a3)
  lw s2, 4(a0)
  lw t3, 1128(a0)
  xor t0, s4, t5
  xor s0, t2, t6
  xor s11, s11, t1
  xor s10, s1, t2
  xor t2, s10, s7
  xor s4, s4, s3
  xor s7, s4, s8
  xor a7, s7, t1
  xor s9, s9, s2
  xor t1, s9, t6
  sw t4, -1332(a2)
  sw t0, -208(a2)
  sw s0, 916(a2)
  sw s11, 2040(a2)
  sw t2, -1332(a1)
  sw a7, -208(a1)
  sw t1, 916(a1)
  sw t3, 2040(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a0, a0, 8
  addi a2, a2, 8
  addi a1, a1, 8
  bne a5, a6, .Lxpqc_hqc_3_product_5
  lw s3, -1360(a5)
  lw s8, -236(a5)
  lw s4, 912(a5)
  lw t3, 2036(a5)
  lw a6, -1360(a4)
  lw t6, -236(a4)
  lw ra, 912(a4)
  lw s10, 2036(a4)
  lw t0, -1360(a3)
  lw s7, -236(a3)
  lw s2, 912(a3)
  lw s1, 2036(a3)
  lw s11, 0(a0)
  lw t1, 1124(a0)
  xor a7, a6, s8
  xor s8, ra, t6
  xor s6, s4, s10
  xor s4, s2, ra
  xor t3, t3, s4
  xor t4, t0, a6
  xor s1, s1, t4
  xor s2, s1, s10
  xor s7, s7, s11
  xor t4, s7, t6
  sw s3, -1336(a2)
  sw a7, -212(a2)
  sw s8, 912(a2)
  sw s6, 2036(a2)
  sw t3, -1336(a1)
  sw s2, -212(a1)
  sw t4, 912(a1)
  sw t1, 2036(a1)
  addi a6, a5, 24
  .balign 4
.Lxpqc_hqc_3_product_6:  // 67 instructions, 0 stall cycles in the model (CV32E40X)
  lw s4, -1356(a5)
  lw ra, -232(a5)
  lw s5, 916(a5)
  lw t2, 2040(a5)
  lw s9, -1356(a4)
  lw t4, -232(a4)
  lw a7, 916(a4)
  lw t5, 2040(a4)
  lw s2, -1356(a3)
  lw s8, -232(a3)
  lw s3, 916(a3)
  lw s0, 2040(a3)
  lw s1, 4(a0)
  xor s11, s9, ra
  xor t3, a7, t4
  xor s5, s5, t5
  xor s3, s3, a7
  xor s7, s3, t2
  xor s2, s2, s9
  xor s2, s2, s0
  xor s2, s2, t5
  xor s0, s1, s8
  xor t0, s0, t4
  sw s4, -1332(a2)
  sw s11, -208(a2)
  sw t3, 916(a2)
  sw s5, 2040(a2)
  sw s7, -1332(a1)
  sw s2, -208(a1)
  sw t0, 916(a1)
  lw s1, -1352(a5)
  lw s5, -228(a5)
  lw s0, 920(a5)
  lw t6, 2044(a5)
  lw s4, -1352(a4)
  lw t4, -228(a4)
  lw s11, 920(a4)
  lw s3, 2044(a4)
  lw a7, -1352(a3)
  lw s10, -228(a3)
  lw s2, 920(a3)
  lw t0, 2044(a3)
  lw s9, 8(a0)
  xor s8, s4, s5
  xor t1, s11, t4
  xor t5, s0, s3
  xor s2, s2, s11
  xor s11, s2, t6
  xor s2, a7, s4
  xor a7, s2, t0
  xor s0, a7, s3
  xor a7, s9, s10
  xor s2, a7, t4
  sw s1, -1328(a2)
  sw s8, -204(a2)
  sw t1, 920(a2)
  sw t5, 2044(a2)
  sw s11, -1328(a1)
  sw s0, -204(a1)
  sw s2, 920(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a0, a0, 8
  addi a2, a2, 8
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

// 20 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_10_20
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
  addi a3, s5, 80
  lw a2, 0(a5)
  lw a1, 40(a5)
  lw a0, 0(a4)
  lw a6, 40(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 0(a3)
  sw a0, 40(a3)
  lw a2, 4(a5)
  lw a1, 44(a5)
  lw a0, 4(a4)
  lw a6, 44(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 4(a3)
  sw a0, 44(a3)
  lw a2, 8(a5)
  lw a1, 48(a5)
  lw a0, 8(a4)
  lw a6, 48(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 8(a3)
  sw a0, 48(a3)
  lw a2, 12(a5)
  lw a1, 52(a5)
  lw a0, 12(a4)
  lw a6, 52(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 12(a3)
  sw a0, 52(a3)
  lw a2, 16(a5)
  lw a1, 56(a5)
  lw a0, 16(a4)
  lw a6, 56(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 16(a3)
  sw a0, 56(a3)
  lw a2, 20(a5)
  lw a1, 60(a5)
  lw a0, 20(a4)
  lw a6, 60(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 20(a3)
  sw a0, 60(a3)
  lw a2, 24(a5)
  lw a1, 64(a5)
  lw a0, 24(a4)
  lw a6, 64(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 24(a3)
  sw a0, 64(a3)
  lw a2, 28(a5)
  lw a1, 68(a5)
  lw a0, 28(a4)
  lw a6, 68(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 28(a3)
  sw a0, 68(a3)
  lw a2, 32(a5)
  lw a1, 72(a5)
  lw a0, 32(a4)
  lw a6, 72(a4)
  xor a2, a2, a1
  xor a0, a0, a6
  sw a2, 32(a3)
  sw a0, 72(a3)
  lw a2, 36(a5)
  lw a5, 76(a5)
  lw a1, 36(a4)
  lw a4, 76(a4)
  xor a2, a2, a5
  xor a1, a1, a4
  sw a2, 36(a3)
  sw a1, 76(a3)
  mv a0, s5
  addi a1, s5, 80
  addi a2, s5, 120
  addi a3, s5, 160
  call xpqc_hqc_product_10
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 160
  call xpqc_hqc_product_10
  addi a0, s2, 80
  addi a1, s3, 40
  addi a2, s4, 40
  addi a3, s5, 160
  call xpqc_hqc_product_10
  lw a5, 0(s2)
  lw a4, 40(s2)
  lw a3, 80(s2)
  lw a2, 120(s2)
  lw a1, 0(s5)
  lw a0, 40(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 40(s2)
  sw a2, 80(s2)
  lw a5, 4(s2)
  lw a4, 44(s2)
  lw a3, 84(s2)
  lw a2, 124(s2)
  lw a1, 4(s5)
  lw a0, 44(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 44(s2)
  sw a2, 84(s2)
  lw a5, 8(s2)
  lw a4, 48(s2)
  lw a3, 88(s2)
  lw a2, 128(s2)
  lw a1, 8(s5)
  lw a0, 48(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 48(s2)
  sw a2, 88(s2)
  lw a5, 12(s2)
  lw a4, 52(s2)
  lw a3, 92(s2)
  lw a2, 132(s2)
  lw a1, 12(s5)
  lw a0, 52(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 52(s2)
  sw a2, 92(s2)
  lw a5, 16(s2)
  lw a4, 56(s2)
  lw a3, 96(s2)
  lw a2, 136(s2)
  lw a1, 16(s5)
  lw a0, 56(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 56(s2)
  sw a2, 96(s2)
  lw a5, 20(s2)
  lw a4, 60(s2)
  lw a3, 100(s2)
  lw a2, 140(s2)
  lw a1, 20(s5)
  lw a0, 60(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 60(s2)
  sw a2, 100(s2)
  lw a5, 24(s2)
  lw a4, 64(s2)
  lw a3, 104(s2)
  lw a2, 144(s2)
  lw a1, 24(s5)
  lw a0, 64(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 64(s2)
  sw a2, 104(s2)
  lw a5, 28(s2)
  lw a4, 68(s2)
  lw a3, 108(s2)
  lw a2, 148(s2)
  lw a1, 28(s5)
  lw a0, 68(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 68(s2)
  sw a2, 108(s2)
  lw a5, 32(s2)
  lw a4, 72(s2)
  lw a3, 112(s2)
  lw a2, 152(s2)
  lw a1, 32(s5)
  lw a0, 72(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 72(s2)
  sw a2, 112(s2)
  lw a5, 36(s2)
  lw a4, 76(s2)
  lw a3, 116(s2)
  lw a2, 156(s2)
  lw a1, 36(s5)
  lw a0, 76(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 76(s2)
  sw a2, 116(s2)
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
xpqc_end_function xpqc_hqc_product_10_20

// 53 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_20_53
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  .cfi_offset s5, -8
  mv s2, a0
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 160
  li a6, 0
  addi t1, a4, 64
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_20_53_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 72(a4)
  lw t4, 144(a4)
  lw t5, 0(a3)
  lw t6, 72(a3)
  lw s0, 144(a3)
  xor a2, a2, a6
  xor a2, a2, t2
  xor a6, t3, t4
  xor s1, t2, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t5
  xor t0, t6, s0
  xor s4, t5, t0
  xor t0, t0, a1
  sw t2, 0(a5)
  sw s1, 160(a5)
  sw a2, 320(a5)
  sw a6, 480(a5)
  sw t4, 640(a5)
  sw t5, 80(a5)
  sw s4, 240(a5)
  sw a1, 400(a5)
  sw t0, 560(a5)
  sw s0, 720(a5)
  lw s1, 4(a4)
  lw a2, 76(a4)
  lw a6, 148(a4)
  lw t0, 4(a3)
  lw a1, 76(a3)
  lw t2, 148(a3)
  xor t3, t3, a0
  xor a0, t3, s1
  xor t3, a2, a6
  xor t5, s1, t3
  xor t3, t3, a0
  xor t6, t6, a7
  xor t6, t6, t0
  xor a7, a1, t2
  xor s4, t0, a7
  xor a7, a7, t6
  sw s1, 4(a5)
  sw t5, 164(a5)
  sw a0, 324(a5)
  sw t3, 484(a5)
  sw a6, 644(a5)
  sw t0, 84(a5)
  sw s4, 244(a5)
  sw t6, 404(a5)
  sw a7, 564(a5)
  sw t2, 724(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_10_20_53_1
  lw s0, 0(a4)
  lw s1, 72(a4)
  lw t1, 144(a4)
  lw t2, 0(a3)
  lw t3, 72(a3)
  lw t4, 144(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s1, t1
  xor t5, s0, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t2
  xor t0, t3, t4
  xor t6, t2, t0
  xor t0, t0, a1
  sw s0, 0(a5)
  sw t5, 160(a5)
  sw a2, 320(a5)
  sw a6, 480(a5)
  sw t1, 640(a5)
  sw t2, 80(a5)
  sw t6, 240(a5)
  sw a1, 400(a5)
  sw t0, 560(a5)
  sw t4, 720(a5)
  lw a2, 4(a4)
  lw a4, 76(a4)
  lw a1, 4(a3)
  lw a3, 76(a3)
  xor s1, s1, a0
  xor s1, s1, a2
  xor a0, a2, a4
  xor s0, a4, s1
  xor t3, t3, a7
  xor t3, t3, a1
  xor a6, a1, a3
  xor a7, a3, t3
  sw a2, 4(a5)
  sw a0, 164(a5)
  sw s1, 324(a5)
  sw s0, 484(a5)
  sw zero, 644(a5)
  sw a1, 84(a5)
  sw a6, 244(a5)
  sw t3, 404(a5)
  sw a7, 564(a5)
  sw zero, 724(a5)
  xor a4, a4, t1
  xor a3, a3, t4
  sw zero, 8(a5)
  sw zero, 168(a5)
  sw a4, 328(a5)
  sw a4, 488(a5)
  sw zero, 648(a5)
  sw zero, 88(a5)
  sw zero, 248(a5)
  sw a3, 408(a5)
  sw a3, 568(a5)
  sw zero, 728(a5)
  sw zero, 12(a5)
  sw zero, 172(a5)
  sw zero, 332(a5)
  sw zero, 492(a5)
  sw zero, 652(a5)
  sw zero, 92(a5)
  sw zero, 252(a5)
  sw zero, 412(a5)
  sw zero, 572(a5)
  sw zero, 732(a5)
  mv a0, s3
  addi a1, s3, 160
  addi a2, s3, 240
  addi a3, s3, 960
  call xpqc_hqc_product_10_20
  addi a0, s3, 160
  addi a1, s3, 320
  addi a2, s3, 400
  addi a3, s3, 960
  call xpqc_hqc_product_10_20
  addi a0, s3, 320
  addi a1, s3, 480
  addi a2, s3, 560
  addi a3, s3, 960
  call xpqc_hqc_product_10_20
  addi a0, s3, 480
  addi a1, s3, 640
  addi a2, s3, 720
  addi a3, s3, 960
  call xpqc_hqc_product_10_20
  addi a0, s3, 640
  addi a1, s3, 800
  addi a2, s3, 880
  addi a3, s3, 960
  call xpqc_hqc_product_10_20
  addi a5, s2, -4
  lw a3, 0(s3)
  lw a4, 160(s3)
  lw a1, 320(s3)
  lw a0, 480(s3)
  xor a2, a3, a4
  xor a4, a1, a0
  xor a4, a4, a2
  xor a1, a1, a3
  xor a1, a1, a4
  li a6, 0
  addi t1, s3, 64
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_20_53_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 4(s3)
  lw s1, 164(s3)
  lw t2, 324(s3)
  lw t3, 484(s3)
  lw t4, 640(s3)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t2
  xor a2, a2, t4
  xor a2, a2, a1
  xor a2, a2, t3
  sw a3, 4(a5)
  sw a1, 76(a5)
  sw a2, 148(a5)
  sw t3, 220(a5)
  sw t4, 292(a5)
  lw a3, 8(s3)
  lw a1, 168(s3)
  lw a0, 328(s3)
  lw t2, 488(s3)
  lw t0, 644(s3)
  xor a1, a1, a3
  xor t2, t2, a0
  xor t2, t2, t3
  xor t2, t2, a1
  xor a6, a6, a4
  xor a6, a6, a2
  xor a6, a6, a3
  xor a4, a6, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, t2
  sw s0, 8(a5)
  sw a4, 80(a5)
  sw s1, 152(a5)
  sw t2, 224(a5)
  sw t0, 296(a5)
  lw s0, 12(s3)
  lw a4, 172(s3)
  lw a2, 332(s3)
  lw a0, 492(s3)
  lw a6, 648(s3)
  xor t5, s0, a4
  xor a4, a2, a0
  xor a4, a4, t2
  xor a0, a4, t5
  xor a7, a7, t3
  xor a7, a7, s1
  xor a7, a7, s0
  xor a4, a7, a2
  xor a1, a1, a6
  xor a1, a1, a4
  xor a1, a1, a0
  sw a3, 12(a5)
  sw a4, 84(a5)
  sw a1, 156(a5)
  sw a0, 228(a5)
  sw a6, 300(a5)
  lw a3, 16(s3)
  lw a4, 176(s3)
  lw s1, 336(s3)
  lw t3, 496(s3)
  lw a7, 652(s3)
  xor a2, a3, a4
  xor a4, s1, t3
  xor a4, a4, a0
  xor a4, a4, a2
  xor t4, t4, t2
  xor t4, t4, a1
  xor t4, t4, a3
  xor s1, s1, t4
  xor t5, t5, a7
  xor t5, t5, s1
  xor a1, t5, a4
  sw s0, 16(a5)
  sw s1, 88(a5)
  sw a1, 160(a5)
  sw a4, 232(a5)
  sw a7, 304(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_20_53_2
  lw s0, 4(s3)
  lw s1, 164(s3)
  lw t1, 324(s3)
  lw t2, 484(s3)
  lw t3, 640(s3)
  xor s1, s1, s0
  xor t2, t2, t1
  xor t2, t2, a4
  xor t2, t2, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t1
  xor a2, a2, t3
  xor a2, a2, a1
  xor a0, a2, t2
  sw a3, 4(a5)
  sw a1, 76(a5)
  sw a0, 148(a5)
  sw t2, 220(a5)
  sw t3, 292(a5)
  lw a3, 8(s3)
  lw a2, 168(s3)
  lw a1, 328(s3)
  lw t0, 488(s3)
  lw t4, 644(s3)
  xor a2, a2, a3
  xor t0, t0, a1
  xor t0, t0, t2
  xor t5, t0, a2
  xor a6, a6, a4
  xor a6, a6, a0
  xor a6, a6, a3
  xor a4, a6, a1
  xor s1, s1, t4
  xor s1, s1, a4
  xor a1, s1, t5
  sw s0, 8(a5)
  sw a4, 80(a5)
  sw a1, 152(a5)
  sw t5, 224(a5)
  sw t4, 296(a5)
  addi t1, s3, 64
  mv a4, t5
  mv a0, t2
  .balign 4
.Lxpqc_hqc_product_10_20_53_3:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 12(s3)
  lw s1, 172(s3)
  lw t2, 332(s3)
  lw a6, 492(s3)
  lw t0, 648(s3)
  lw t5, 12(a5)
  lw t6, 84(a5)
  lw s2, 156(a5)
  lw s4, 228(a5)
  xor s1, s1, s0
  xor a6, a6, t2
  xor a6, a6, a4
  xor a6, a6, s1
  xor a7, a7, a0
  xor a7, a7, a1
  xor a7, a7, s0
  xor a1, a7, t2
  xor a2, a2, t0
  xor a2, a2, a1
  xor a2, a2, a6
  xor t5, t5, a3
  xor t6, t6, a1
  xor s2, s2, a2
  xor s4, s4, a6
  sw t5, 12(a5)
  sw t6, 84(a5)
  sw s2, 156(a5)
  sw s4, 228(a5)
  sw t0, 300(a5)
  lw a3, 16(s3)
  lw a1, 176(s3)
  lw a0, 336(s3)
  lw t2, 496(s3)
  lw a7, 652(s3)
  lw t5, 16(a5)
  lw t6, 88(a5)
  lw s2, 160(a5)
  lw s4, 232(a5)
  xor a1, a1, a3
  xor t2, t2, a0
  xor t2, t2, a6
  xor t2, t2, a1
  xor t3, t3, a4
  xor t3, t3, a2
  xor t3, t3, a3
  xor a4, t3, a0
  xor s1, s1, a7
  xor s1, s1, a4
  xor s1, s1, t2
  xor t5, t5, s0
  xor t6, t6, a4
  xor s2, s2, s1
  xor s4, s4, t2
  sw t5, 16(a5)
  sw t6, 88(a5)
  sw s2, 160(a5)
  sw s4, 232(a5)
  sw a7, 304(a5)
  lw s0, 20(s3)
  lw a4, 180(s3)
  lw a2, 340(s3)
  lw a0, 500(s3)
  lw t3, 656(s3)
  lw t5, 20(a5)
  lw t6, 92(a5)
  lw s2, 164(a5)
  lw s4, 236(a5)
  xor s5, s0, a4
  xor a4, a2, a0
  xor a4, a4, t2
  xor a0, a4, s5
  xor t4, t4, a6
  xor t4, t4, s1
  xor t4, t4, s0
  xor a4, t4, a2
  xor a1, a1, t3
  xor a1, a1, a4
  xor a1, a1, a0
  xor t5, t5, a3
  xor t6, t6, a4
  xor s2, s2, a1
  xor s4, s4, a0
  sw t5, 20(a5)
  sw t6, 92(a5)
  sw s2, 164(a5)
  sw s4, 236(a5)
  sw t3, 308(a5)
  lw a3, 24(s3)
  lw a4, 184(s3)
  lw s1, 344(s3)
  lw a6, 504(s3)
  lw t4, 660(s3)
  lw t5, 24(a5)
  lw t6, 96(a5)
  lw s2, 168(a5)
  lw s4, 240(a5)
  xor a2, a3, a4
  xor a4, s1, a6
  xor a4, a4, a0
  xor a4, a4, a2
  xor t0, t0, t2
  xor t0, t0, a1
  xor t0, t0, a3
  xor s1, s1, t0
  xor s5, s5, t4
  xor s5, s5, s1
  xor a1, s5, a4
  xor t5, t5, s0
  xor t6, t6, s1
  xor s2, s2, a1
  xor s4, s4, a4
  sw t5, 24(a5)
  sw t6, 96(a5)
  sw s2, 168(a5)
  sw s4, 240(a5)
  sw t4, 312(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_20_53_3
  lw s0, 12(s3)
  lw s1, 172(s3)
  lw t0, 332(s3)
  lw t1, 492(s3)
  lw t2, 648(s3)
  lw a6, 12(a5)
  lw t4, 84(a5)
  lw t5, 156(a5)
  lw t6, 228(a5)
  xor s1, s1, s0
  xor t1, t1, t0
  xor t1, t1, a4
  xor t1, t1, s1
  xor a7, a7, a0
  xor a7, a7, a1
  xor a7, a7, s0
  xor a1, a7, t0
  xor a2, a2, t2
  xor a2, a2, a1
  xor a2, a2, t1
  xor a6, a6, a3
  xor t4, t4, a1
  xor t5, t5, a2
  xor t6, t6, t1
  sw a6, 12(a5)
  sw t4, 84(a5)
  sw t5, 156(a5)
  sw t6, 228(a5)
  lw a3, 16(s3)
  lw a1, 176(s3)
  lw a0, 336(s3)
  lw a7, 496(s3)
  lw t0, 652(s3)
  lw t2, 16(a5)
  lw a6, 88(a5)
  lw t4, 160(a5)
  lw t5, 232(a5)
  xor a1, a1, a3
  xor a7, a7, a0
  xor a7, a7, t1
  xor a1, a1, a7
  xor t3, t3, a4
  xor t3, t3, a2
  xor t3, t3, a3
  xor a4, t3, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, a1
  xor t2, t2, s0
  xor t3, a6, a4
  xor t4, t4, s1
  xor t5, t5, a1
  sw t2, 16(a5)
  sw t3, 88(a5)
  sw t4, 160(a5)
  sw t5, 232(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_20_53

// 153 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_20_53_153
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  .cfi_offset s5, -8
  mv s2, a0
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 424
  li a6, 0
  addi t1, a4, 192
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 208(a4)
  lw t4, 416(a4)
  lw t5, 0(a3)
  lw t6, 208(a3)
  lw s0, 416(a3)
  xor a2, a2, a6
  xor a2, a2, t2
  xor a6, t3, t4
  xor s1, t2, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t5
  xor t0, t6, s0
  xor s4, t5, t0
  xor t0, t0, a1
  sw t2, 0(a5)
  sw s1, 424(a5)
  sw a2, 848(a5)
  sw a6, 1272(a5)
  sw t4, 1696(a5)
  sw t5, 212(a5)
  sw s4, 636(a5)
  sw a1, 1060(a5)
  sw t0, 1484(a5)
  sw s0, 1908(a5)
  lw s1, 4(a4)
  lw a2, 212(a4)
  lw a6, 420(a4)
  lw t0, 4(a3)
  lw a1, 212(a3)
  lw t2, 420(a3)
  xor t3, t3, a0
  xor a0, t3, s1
  xor t3, a2, a6
  xor t5, s1, t3
  xor t3, t3, a0
  xor t6, t6, a7
  xor t6, t6, t0
  xor a7, a1, t2
  xor s4, t0, a7
  xor a7, a7, t6
  sw s1, 4(a5)
  sw t5, 428(a5)
  sw a0, 852(a5)
  sw t3, 1276(a5)
  sw a6, 1700(a5)
  sw t0, 216(a5)
  sw s4, 640(a5)
  sw t6, 1064(a5)
  sw a7, 1488(a5)
  sw t2, 1912(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_10_20_53_153_1
  lw s0, 0(a4)
  lw s1, 208(a4)
  lw t1, 416(a4)
  lw t2, 0(a3)
  lw t3, 208(a3)
  lw t4, 416(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s1, t1
  xor t5, s0, a6
  xor a6, a6, a2
  xor a1, a1, t0
  xor a1, a1, t2
  xor t0, t3, t4
  xor t6, t2, t0
  xor t0, t0, a1
  sw s0, 0(a5)
  sw t5, 424(a5)
  sw a2, 848(a5)
  sw a6, 1272(a5)
  sw t1, 1696(a5)
  sw t2, 212(a5)
  sw t6, 636(a5)
  sw a1, 1060(a5)
  sw t0, 1484(a5)
  sw t4, 1908(a5)
  lw a2, 4(a4)
  lw a1, 212(a4)
  lw s0, 4(a3)
  lw a6, 212(a3)
  xor s1, s1, a0
  xor s1, s1, a2
  xor a0, a2, a1
  xor t0, a1, s1
  xor t3, t3, a7
  xor t3, t3, s0
  xor a7, s0, a6
  xor t2, a6, t3
  sw a2, 4(a5)
  sw a0, 428(a5)
  sw s1, 852(a5)
  sw t0, 1276(a5)
  sw zero, 1700(a5)
  sw s0, 216(a5)
  sw a7, 640(a5)
  sw t3, 1064(a5)
  sw t2, 1488(a5)
  sw zero, 1912(a5)
  lw a2, 8(a4)
  lw a0, 216(a4)
  lw s0, 8(a3)
  lw s1, 216(a3)
  xor a1, a1, t1
  xor a1, a1, a2
  xor a7, a2, a0
  xor t0, a0, a1
  xor a6, a6, t4
  xor a6, a6, s0
  xor t1, s0, s1
  xor t2, s1, a6
  sw a2, 8(a5)
  sw a7, 432(a5)
  sw a1, 856(a5)
  sw t0, 1280(a5)
  sw zero, 1704(a5)
  sw s0, 220(a5)
  sw t1, 644(a5)
  sw a6, 1068(a5)
  sw t2, 1492(a5)
  sw zero, 1916(a5)
  lw a2, 12(a4)
  lw a4, 220(a4)
  lw a1, 12(a3)
  lw a3, 220(a3)
  xor a0, a0, a2
  xor s0, a2, a4
  xor a6, a4, a0
  xor s1, s1, a1
  xor a7, a1, a3
  xor t0, a3, s1
  sw a2, 12(a5)
  sw s0, 436(a5)
  sw a0, 860(a5)
  sw a6, 1284(a5)
  sw zero, 1708(a5)
  sw a1, 224(a5)
  sw a7, 648(a5)
  sw s1, 1072(a5)
  sw t0, 1496(a5)
  sw zero, 1920(a5)
  sw zero, 16(a5)
  sw zero, 440(a5)
  sw a4, 864(a5)
  sw a4, 1288(a5)
  sw zero, 1712(a5)
  sw zero, 228(a5)
  sw zero, 652(a5)
  sw a3, 1076(a5)
  sw a3, 1500(a5)
  sw zero, 1924(a5)
  mv a0, s3
  addi a1, s3, 424
  addi a2, s3, 636
  li a6, 2544
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53
  addi a0, s3, 424
  addi a1, s3, 848
  addi a2, s3, 1060
  li a6, 2544
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53
  addi a0, s3, 848
  addi a1, s3, 1272
  addi a2, s3, 1484
  li a6, 2544
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53
  addi a0, s3, 1272
  addi a1, s3, 1696
  addi a2, s3, 1908
  li a6, 2544
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53
  addi a0, s3, 1696
  li a6, 2120
  add a1, s3, a6
  li a6, 2332
  add a2, s3, a6
  li a6, 2544
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53
  addi a5, s2, -4
  lw a3, 0(s3)
  lw a4, 424(s3)
  lw a1, 848(s3)
  lw a0, 1272(s3)
  xor a2, a3, a4
  xor a4, a1, a0
  xor a4, a4, a2
  xor a1, a1, a3
  xor a1, a1, a4
  li a6, 0
  addi t1, s3, 208
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 4(s3)
  lw s1, 428(s3)
  lw t2, 852(s3)
  lw t3, 1276(s3)
  lw t4, 1696(s3)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t2
  xor a2, a2, t4
  xor a2, a2, a1
  xor a2, a2, t3
  sw a3, 4(a5)
  sw a1, 212(a5)
  sw a2, 420(a5)
  sw t3, 628(a5)
  sw t4, 836(a5)
  lw a3, 8(s3)
  lw a1, 432(s3)
  lw a0, 856(s3)
  lw t2, 1280(s3)
  lw t0, 1700(s3)
  xor a1, a1, a3
  xor t2, t2, a0
  xor t2, t2, t3
  xor t2, t2, a1
  xor a7, a7, a4
  xor a7, a7, a2
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, t2
  sw s0, 8(a5)
  sw a4, 216(a5)
  sw s1, 424(a5)
  sw t2, 632(a5)
  sw t0, 840(a5)
  lw s0, 12(s3)
  lw a4, 436(s3)
  lw a2, 860(s3)
  lw a0, 1284(s3)
  lw a7, 1704(s3)
  xor t5, s0, a4
  xor a4, a2, a0
  xor a4, a4, t2
  xor a0, a4, t5
  xor a6, a6, t3
  xor a6, a6, s1
  xor a6, a6, s0
  xor a4, a6, a2
  xor a1, a1, a7
  xor a1, a1, a4
  xor a1, a1, a0
  sw a3, 12(a5)
  sw a4, 220(a5)
  sw a1, 428(a5)
  sw a0, 636(a5)
  sw a7, 844(a5)
  lw a3, 16(s3)
  lw a4, 440(s3)
  lw s1, 864(s3)
  lw t3, 1288(s3)
  lw a6, 1708(s3)
  xor a2, a3, a4
  xor a4, s1, t3
  xor a4, a4, a0
  xor a4, a4, a2
  xor t4, t4, t2
  xor t4, t4, a1
  xor t4, t4, a3
  xor s1, s1, t4
  xor t5, t5, a6
  xor t5, t5, s1
  xor a1, t5, a4
  sw s0, 16(a5)
  sw s1, 224(a5)
  sw a1, 432(a5)
  sw a4, 640(a5)
  sw a6, 848(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_20_53_153_2
  addi t1, s3, 176
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_3:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, 4(s3)
  lw s1, 428(s3)
  lw t2, 852(s3)
  lw t3, 1276(s3)
  lw t4, 1696(s3)
  lw t5, 4(a5)
  lw t6, 212(a5)
  lw s2, 420(a5)
  lw s4, 628(a5)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t2
  xor a2, a2, t4
  xor a2, a2, a1
  xor a2, a2, t3
  xor t5, t5, a3
  xor t6, t6, a1
  xor s2, s2, a2
  xor s4, s4, t3
  sw t5, 4(a5)
  sw t6, 212(a5)
  sw s2, 420(a5)
  sw s4, 628(a5)
  sw t4, 836(a5)
  lw a3, 8(s3)
  lw a1, 432(s3)
  lw a0, 856(s3)
  lw t2, 1280(s3)
  lw t0, 1700(s3)
  lw t5, 8(a5)
  lw t6, 216(a5)
  lw s2, 424(a5)
  lw s4, 632(a5)
  xor a1, a1, a3
  xor t2, t2, a0
  xor t2, t2, t3
  xor t2, t2, a1
  xor a7, a7, a4
  xor a7, a7, a2
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t0
  xor s1, s1, a4
  xor s1, s1, t2
  xor t5, t5, s0
  xor t6, t6, a4
  xor s2, s2, s1
  xor s4, s4, t2
  sw t5, 8(a5)
  sw t6, 216(a5)
  sw s2, 424(a5)
  sw s4, 632(a5)
  sw t0, 840(a5)
  lw s0, 12(s3)
  lw a4, 436(s3)
  lw a2, 860(s3)
  lw a0, 1284(s3)
  lw a7, 1704(s3)
  lw t5, 12(a5)
  lw t6, 220(a5)
  lw s2, 428(a5)
  lw s4, 636(a5)
  xor s5, s0, a4
  xor a4, a2, a0
  xor a4, a4, t2
  xor a0, a4, s5
  xor a6, a6, t3
  xor a6, a6, s1
  xor a6, a6, s0
  xor a4, a6, a2
  xor a1, a1, a7
  xor a1, a1, a4
  xor a1, a1, a0
  xor t5, t5, a3
  xor t6, t6, a4
  xor s2, s2, a1
  xor s4, s4, a0
  sw t5, 12(a5)
  sw t6, 220(a5)
  sw s2, 428(a5)
  sw s4, 636(a5)
  sw a7, 844(a5)
  lw a3, 16(s3)
  lw a4, 440(s3)
  lw s1, 864(s3)
  lw t3, 1288(s3)
  lw a6, 1708(s3)
  lw t5, 16(a5)
  lw t6, 224(a5)
  lw s2, 432(a5)
  lw s4, 640(a5)
  xor a2, a3, a4
  xor a4, s1, t3
  xor a4, a4, a0
  xor a4, a4, a2
  xor t4, t4, t2
  xor t4, t4, a1
  xor t4, t4, a3
  xor s1, s1, t4
  xor s5, s5, a6
  xor s5, s5, s1
  xor a1, s5, a4
  xor t5, t5, s0
  xor t6, t6, s1
  xor s2, s2, a1
  xor s4, s4, a4
  sw t5, 16(a5)
  sw t6, 224(a5)
  sw s2, 432(a5)
  sw s4, 640(a5)
  sw a6, 848(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_10_20_53_153_3
  lw s0, 4(s3)
  lw s1, 428(s3)
  lw t1, 852(s3)
  lw t2, 1276(s3)
  lw t3, 1696(s3)
  lw t4, 4(a5)
  lw t5, 212(a5)
  lw t6, 420(a5)
  lw s2, 628(a5)
  xor s1, s1, s0
  xor t2, t2, t1
  xor t2, t2, a4
  xor t2, t2, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s0
  xor a1, t0, t1
  xor a2, a2, t3
  xor a2, a2, a1
  xor a2, a2, t2
  xor t4, t4, a3
  xor t5, t5, a1
  xor t6, t6, a2
  xor s2, s2, t2
  sw t4, 4(a5)
  sw t5, 212(a5)
  sw t6, 420(a5)
  sw s2, 628(a5)
  sw t3, 836(a5)
  lw a3, 8(s3)
  lw a1, 432(s3)
  lw a0, 856(s3)
  lw t0, 1280(s3)
  lw t1, 1700(s3)
  lw t4, 8(a5)
  lw t5, 216(a5)
  lw t6, 424(a5)
  lw s2, 632(a5)
  xor a1, a1, a3
  xor t0, t0, a0
  xor t0, t0, t2
  xor t0, t0, a1
  xor a7, a7, a4
  xor a7, a7, a2
  xor a7, a7, a3
  xor a4, a7, a0
  xor s1, s1, t1
  xor s1, s1, a4
  xor s1, s1, t0
  xor t4, t4, s0
  xor t5, t5, a4
  xor t6, t6, s1
  xor s2, s2, t0
  sw t4, 8(a5)
  sw t5, 216(a5)
  sw t6, 424(a5)
  sw s2, 632(a5)
  sw t1, 840(a5)
  lw a4, 12(s3)
  lw a2, 436(s3)
  lw a0, 860(s3)
  lw s0, 1284(s3)
  lw a7, 1704(s3)
  lw t4, 12(a5)
  lw t5, 220(a5)
  lw t6, 428(a5)
  lw s2, 636(a5)
  xor a2, a2, a4
  xor s0, s0, a0
  xor s0, s0, t0
  xor s0, s0, a2
  xor a6, a6, t2
  xor a6, a6, s1
  xor a6, a6, a4
  xor a0, a0, a6
  xor a1, a1, a7
  xor a1, a1, a0
  xor a1, a1, s0
  xor t4, t4, a3
  xor t5, t5, a0
  xor t6, t6, a1
  xor s2, s2, s0
  sw t4, 12(a5)
  sw t5, 220(a5)
  sw t6, 428(a5)
  sw s2, 636(a5)
  lw a3, 16(s3)
  lw a0, 440(s3)
  lw s1, 864(s3)
  lw a6, 1288(s3)
  lw t2, 1708(s3)
  lw t4, 16(a5)
  lw t5, 224(a5)
  lw t6, 432(a5)
  lw s2, 640(a5)
  xor a0, a0, a3
  xor a6, a6, s1
  xor a6, a6, s0
  xor a6, a6, a0
  xor t3, t3, t0
  xor t3, t3, a1
  xor t3, t3, a3
  xor a1, t3, s1
  xor a2, a2, t2
  xor a2, a2, a1
  xor a2, a2, a6
  xor t4, t4, a4
  xor t5, t5, a1
  xor t6, t6, a2
  xor s2, s2, a6
  sw t4, 16(a5)
  sw t5, 224(a5)
  sw t6, 432(a5)
  sw s2, 640(a5)
  lw a4, 20(s3)
  lw a1, 444(s3)
  lw s1, 868(s3)
  lw t0, 1292(s3)
  lw t3, 1712(s3)
  lw t4, 20(a5)
  lw t5, 228(a5)
  lw t6, 436(a5)
  lw s2, 644(a5)
  xor a1, a1, a4
  xor t0, t0, s1
  xor t0, t0, a6
  xor t0, t0, a1
  xor t1, t1, s0
  xor t1, t1, a2
  xor t1, t1, a4
  xor a2, t1, s1
  xor a0, a0, t3
  xor a0, a0, a2
  xor a0, a0, t0
  xor t4, t4, a3
  xor t5, t5, a2
  xor t6, t6, a0
  xor s2, s2, t0
  sw t4, 20(a5)
  sw t5, 228(a5)
  sw t6, 436(a5)
  sw s2, 644(a5)
  lw a3, 24(s3)
  lw a2, 448(s3)
  lw s0, 872(s3)
  lw s1, 1296(s3)
  lw t1, 1716(s3)
  lw t4, 24(a5)
  lw t5, 232(a5)
  lw t6, 440(a5)
  lw s2, 648(a5)
  xor a2, a2, a3
  xor s1, s1, s0
  xor s1, s1, t0
  xor s1, s1, a2
  xor a7, a7, a6
  xor a7, a7, a0
  xor a7, a7, a3
  xor a0, a7, s0
  xor a1, a1, t1
  xor a1, a1, a0
  xor a1, a1, s1
  xor t4, t4, a4
  xor t5, t5, a0
  xor t6, t6, a1
  xor s2, s2, s1
  sw t4, 24(a5)
  sw t5, 232(a5)
  sw t6, 440(a5)
  sw s2, 648(a5)
  lw a4, 28(s3)
  lw a0, 452(s3)
  lw s0, 876(s3)
  lw a6, 1300(s3)
  lw a7, 1720(s3)
  lw t1, 28(a5)
  lw t4, 236(a5)
  lw t5, 444(a5)
  lw t6, 652(a5)
  xor a0, a0, a4
  xor a6, a6, s0
  xor a6, a6, s1
  xor a6, a6, a0
  xor t2, t2, t0
  xor t2, t2, a1
  xor t2, t2, a4
  xor a1, t2, s0
  xor a2, a2, a7
  xor a2, a2, a1
  xor a2, a2, a6
  xor t1, t1, a3
  xor t4, t4, a1
  xor t5, t5, a2
  xor t6, t6, a6
  sw t1, 28(a5)
  sw t4, 236(a5)
  sw t5, 444(a5)
  sw t6, 652(a5)
  lw a3, 32(s3)
  lw a1, 456(s3)
  lw s0, 880(s3)
  lw a7, 1304(s3)
  lw t0, 1724(s3)
  lw t1, 32(a5)
  lw t2, 240(a5)
  lw t4, 448(a5)
  lw t5, 656(a5)
  xor a1, a1, a3
  xor a7, a7, s0
  xor a7, a7, a6
  xor a1, a1, a7
  xor t3, t3, s1
  xor t3, t3, a2
  xor t3, t3, a3
  xor a3, t3, s0
  xor a0, a0, t0
  xor a0, a0, a3
  xor a0, a0, a1
  xor t1, t1, a4
  xor t2, t2, a3
  xor t4, t4, a0
  xor t5, t5, a1
  sw t1, 32(a5)
  sw t2, 240(a5)
  sw t4, 448(a5)
  sw t5, 656(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_20_53_153

// 454 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_20_53_153_454
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  .cfi_offset ra, -32
  .cfi_offset s0, -28
  .cfi_offset s1, -24
  .cfi_offset s2, -20
  .cfi_offset s3, -16
  .cfi_offset s4, -12
  .cfi_offset s5, -8
  .cfi_offset s6, -4
  mv s2, a0
  mv s3, a3
  mv a3, a1
  li a6, 2868
  add a5, s3, a6
  li a6, 5508
  add a4, s3, a6
  li a6, 0
  addi t2, a3, 600
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_454_1:  // 61 instructions, 0 stall cycles in the model (CV32E40X)
  lw t3, 0(a3)
  lw t4, 608(a3)
  lw t5, 1216(a3)
  lw t6, 0(a2)
  lw s0, 608(a2)
  lw s1, 1216(a2)
  xor a1, a1, a7
  xor a1, a1, t3
  xor a7, t4, t5
  xor s4, t3, a7
  xor a7, a7, a1
  xor a0, a0, t1
  xor a0, a0, t6
  xor t1, s0, s1
  xor s5, t6, t1
  xor t1, t1, a0
  sw t3, -1644(a5)
  sw s4, -420(a5)
  sw a1, 804(a5)
  sw a7, 2028(a5)
  sw t5, 612(a4)
  sw t6, -1032(a5)
  sw s5, 192(a5)
  sw a0, 1416(a5)
  sw t1, 0(a4)
  sw s1, 1224(a4)
  lw a7, 4(a3)
  lw a1, 612(a3)
  lw t1, 1220(a3)
  lw t3, 4(a2)
  lw a0, 612(a2)
  lw t6, 1220(a2)
  xor t4, t4, a6
  xor t4, t4, a7
  xor a6, a1, t1
  xor s4, a7, a6
  xor a6, a6, t4
  xor s0, s0, t0
  xor s0, s0, t3
  xor t0, a0, t6
  xor s5, t3, t0
  xor t0, t0, s0
  sw a7, -1640(a5)
  sw s4, -416(a5)
  sw t4, 808(a5)
  sw a6, 2032(a5)
  sw t1, 616(a4)
  sw t3, -1028(a5)
  sw s5, 196(a5)
  sw s0, 1420(a5)
  sw t0, 4(a4)
  sw t6, 1228(a4)
  addi a3, a3, 8
  addi a2, a2, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv a6, t1
  mv a7, t5
  mv t0, t6
  mv t1, s1
  bne a3, t2, .Lxpqc_hqc_product_10_20_53_153_454_1
  lw s0, 0(a3)
  lw s1, 608(a3)
  lw t2, 0(a2)
  lw t3, 608(a2)
  xor a1, a1, a7
  xor a1, a1, s0
  xor a7, s0, s1
  xor t4, s1, a1
  xor a0, a0, t1
  xor a0, a0, t2
  xor t1, t2, t3
  xor t5, t3, a0
  sw s0, -1644(a5)
  sw a7, -420(a5)
  sw a1, 804(a5)
  sw t4, 2028(a5)
  sw zero, 612(a4)
  sw t2, -1032(a5)
  sw t1, 192(a5)
  sw a0, 1416(a5)
  sw t5, 0(a4)
  sw zero, 1224(a4)
  lw a1, 4(a3)
  lw a3, 612(a3)
  lw a0, 4(a2)
  lw a2, 612(a2)
  xor s1, s1, a6
  xor s1, s1, a1
  xor s0, a1, a3
  xor a6, a3, s1
  xor t3, t3, t0
  xor t3, t3, a0
  xor a7, a0, a2
  xor t0, a2, t3
  sw a1, -1640(a5)
  sw s0, -416(a5)
  sw s1, 808(a5)
  sw a6, 2032(a5)
  sw zero, 616(a4)
  sw a0, -1028(a5)
  sw a7, 196(a5)
  sw t3, 1420(a5)
  sw t0, 4(a4)
  sw zero, 1228(a4)
  sw zero, -1636(a5)
  sw zero, -412(a5)
  sw a3, 812(a5)
  sw a3, 2036(a5)
  sw zero, 620(a4)
  sw zero, -1024(a5)
  sw zero, 200(a5)
  sw a2, 1424(a5)
  sw a2, 8(a4)
  sw zero, 1232(a4)
  mv a0, s3
  addi a1, s3, 1224
  addi a2, s3, 1836
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53_153
  addi a0, s3, 1224
  li a6, 2448
  add a1, s3, a6
  li a6, 3060
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53_153
  li a6, 2448
  add a0, s3, a6
  li a6, 3672
  add a1, s3, a6
  li a6, 4284
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53_153
  li a6, 3672
  add a0, s3, a6
  li a6, 4896
  add a1, s3, a6
  li a6, 5508
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53_153
  li a6, 4896
  add a0, s3, a6
  li a6, 6120
  add a1, s3, a6
  li a6, 6732
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_10_20_53_153
  addi a4, s3, 1660
  li a6, 4892
  add a3, s3, a6
  addi a5, s2, 416
  lw a1, -1660(a4)
  lw a2, -436(a4)
  lw s0, 788(a4)
  lw s1, 2012(a4)
  xor a0, a1, a2
  xor a2, s0, s1
  xor a2, a2, a0
  xor s0, s0, a1
  xor a6, s0, a2
  li a7, 0
  addi t3, a4, 608
  mv t0, a7
  mv t1, a7
  mv t2, a7
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_454_2:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -1656(a4)
  lw s1, -432(a4)
  lw t4, 792(a4)
  lw t5, 2016(a4)
  lw t6, 4(a3)
  xor s1, s1, s0
  xor t5, t5, t4
  xor t5, t5, a2
  xor t5, t5, s1
  xor t2, t2, a7
  xor t2, t2, a6
  xor t2, t2, s0
  xor t2, t2, t4
  xor a0, a0, t6
  xor a0, a0, t2
  xor a0, a0, t5
  sw a1, -416(a5)
  sw t2, 192(a5)
  sw a0, 800(a5)
  sw t5, 1408(a5)
  sw t6, 2016(a5)
  lw a1, -1652(a4)
  lw a6, -428(a4)
  lw a7, 796(a4)
  lw t4, 2020(a4)
  lw t2, 8(a3)
  xor a6, a6, a1
  xor t4, t4, a7
  xor t4, t4, t5
  xor t4, t4, a6
  xor t1, t1, a2
  xor t1, t1, a0
  xor t1, t1, a1
  xor a2, t1, a7
  xor s1, s1, t2
  xor s1, s1, a2
  xor s1, s1, t4
  sw s0, -412(a5)
  sw a2, 196(a5)
  sw s1, 804(a5)
  sw t4, 1412(a5)
  sw t2, 2020(a5)
  lw s0, -1648(a4)
  lw a2, -424(a4)
  lw a0, 800(a4)
  lw a7, 2024(a4)
  lw t1, 12(a3)
  xor s2, s0, a2
  xor a2, a0, a7
  xor a2, a2, t4
  xor a7, a2, s2
  xor t0, t0, t5
  xor t0, t0, s1
  xor t0, t0, s0
  xor a2, t0, a0
  xor a6, a6, t1
  xor a6, a6, a2
  xor s1, a6, a7
  sw a1, -408(a5)
  sw a2, 200(a5)
  sw s1, 808(a5)
  sw a7, 1416(a5)
  sw t1, 2024(a5)
  lw a1, -1644(a4)
  lw a2, -420(a4)
  lw a6, 804(a4)
  lw t5, 2028(a4)
  lw t0, 16(a3)
  xor a0, a1, a2
  xor a2, a6, t5
  xor a2, a2, a7
  xor a2, a2, a0
  xor t6, t6, t4
  xor t6, t6, s1
  xor t6, t6, a1
  xor s1, t6, a6
  xor s2, s2, t0
  xor s2, s2, s1
  xor a6, s2, a2
  sw s0, -404(a5)
  sw s1, 204(a5)
  sw a6, 812(a5)
  sw a2, 1420(a5)
  sw t0, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t3, .Lxpqc_hqc_product_10_20_53_153_454_2
  addi t3, a4, 592
  .balign 4
.Lxpqc_hqc_product_10_20_53_153_454_3:  // 120 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -1656(a4)
  lw s1, -432(a4)
  lw t4, 792(a4)
  lw t5, 2016(a4)
  lw t6, 4(a3)
  lw s2, -416(a5)
  lw s3, 192(a5)
  lw s4, 800(a5)
  lw s5, 1408(a5)
  xor s1, s1, s0
  xor t5, t5, t4
  xor t5, t5, a2
  xor t5, t5, s1
  xor t2, t2, a7
  xor t2, t2, a6
  xor t2, t2, s0
  xor t2, t2, t4
  xor a0, a0, t6
  xor a0, a0, t2
  xor a0, a0, t5
  xor s2, s2, a1
  xor s3, s3, t2
  xor s4, s4, a0
  xor s5, s5, t5
  sw s2, -416(a5)
  sw s3, 192(a5)
  sw s4, 800(a5)
  sw s5, 1408(a5)
  sw t6, 2016(a5)
  lw a1, -1652(a4)
  lw a6, -428(a4)
  lw a7, 796(a4)
  lw t4, 2020(a4)
  lw t2, 8(a3)
  lw s2, -412(a5)
  lw s3, 196(a5)
  lw s4, 804(a5)
  lw s5, 1412(a5)
  xor a6, a6, a1
  xor t4, t4, a7
  xor t4, t4, t5
  xor t4, t4, a6
  xor t1, t1, a2
  xor t1, t1, a0
  xor t1, t1, a1
  xor a2, t1, a7
  xor s1, s1, t2
  xor s1, s1, a2
  xor s1, s1, t4
  xor s2, s2, s0
  xor s3, s3, a2
  xor s4, s4, s1
  xor s5, s5, t4
  sw s2, -412(a5)
  sw s3, 196(a5)
  sw s4, 804(a5)
  sw s5, 1412(a5)
  sw t2, 2020(a5)
  lw s0, -1648(a4)
  lw a2, -424(a4)
  lw a0, 800(a4)
  lw a7, 2024(a4)
  lw t1, 12(a3)
  lw s2, -408(a5)
  lw s3, 200(a5)
  lw s4, 808(a5)
  lw s5, 1416(a5)
  xor s6, s0, a2
  xor a2, a0, a7
  xor a2, a2, t4
  xor a7, a2, s6
  xor t0, t0, t5
  xor t0, t0, s1
  xor t0, t0, s0
  xor a2, t0, a0
  xor a6, a6, t1
  xor a6, a6, a2
  xor s1, a6, a7
  xor s2, s2, a1
  xor s3, s3, a2
  xor s4, s4, s1
  xor s5, s5, a7
  sw s2, -408(a5)
  sw s3, 200(a5)
  sw s4, 808(a5)
  sw s5, 1416(a5)
  sw t1, 2024(a5)
  lw a1, -1644(a4)
  lw a2, -420(a4)
  lw a6, 804(a4)
  lw t5, 2028(a4)
  lw t0, 16(a3)
  lw s2, -404(a5)
  lw s3, 204(a5)
  lw s4, 812(a5)
  lw s5, 1420(a5)
  xor a0, a1, a2
  xor a2, a6, t5
  xor a2, a2, a7
  xor a2, a2, a0
  xor t6, t6, t4
  xor t6, t6, s1
  xor t6, t6, a1
  xor s1, t6, a6
  xor s6, s6, t0
  xor s6, s6, s1
  xor a6, s6, a2
  xor s2, s2, s0
  xor s3, s3, s1
  xor s4, s4, a6
  xor s5, s5, a2
  sw s2, -404(a5)
  sw s3, 204(a5)
  sw s4, 812(a5)
  sw s5, 1420(a5)
  sw t0, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t3, .Lxpqc_hqc_product_10_20_53_153_454_3
  lw s0, -1656(a4)
  lw s1, -432(a4)
  lw t3, 792(a4)
  lw t4, 2016(a4)
  lw t5, 4(a3)
  lw t6, -416(a5)
  lw s2, 192(a5)
  lw s3, 800(a5)
  lw s4, 1408(a5)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t4, t4, a2
  xor t4, t4, s1
  xor t2, t2, a7
  xor t2, t2, a6
  xor t2, t2, s0
  xor t2, t2, t3
  xor a0, a0, t5
  xor a0, a0, t2
  xor a0, a0, t4
  xor t6, t6, a1
  xor s2, s2, t2
  xor s3, s3, a0
  xor s4, s4, t4
  sw t6, -416(a5)
  sw s2, 192(a5)
  sw s3, 800(a5)
  sw s4, 1408(a5)
  lw a1, -1652(a4)
  lw a6, -428(a4)
  lw a7, 796(a4)
  lw t2, 2020(a4)
  lw t3, 8(a3)
  lw t6, -412(a5)
  lw s2, 196(a5)
  lw s3, 804(a5)
  lw s4, 1412(a5)
  xor a6, a6, a1
  xor t2, t2, a7
  xor t2, t2, t4
  xor t2, t2, a6
  xor t1, t1, a2
  xor t1, t1, a0
  xor t1, t1, a1
  xor a2, t1, a7
  xor s1, s1, t3
  xor s1, s1, a2
  xor s1, s1, t2
  xor t6, t6, s0
  xor s2, s2, a2
  xor s3, s3, s1
  xor s4, s4, t2
  sw t6, -412(a5)
  sw s2, 196(a5)
  sw s3, 804(a5)
  sw s4, 1412(a5)
  lw a2, -1648(a4)
  lw a0, -424(a4)
  lw s0, 800(a4)
  lw a7, 2024(a4)
  lw t1, 12(a3)
  lw t3, -408(a5)
  lw t6, 200(a5)
  lw s2, 808(a5)
  lw s3, 1416(a5)
  xor a0, a0, a2
  xor a7, a7, s0
  xor a7, a7, t2
  xor a7, a7, a0
  xor t0, t0, t4
  xor t0, t0, s1
  xor t0, t0, a2
  xor s0, s0, t0
  xor a6, a6, t1
  xor a6, a6, s0
  xor s1, a6, a7
  xor t3, t3, a1
  xor t6, t6, s0
  xor s2, s2, s1
  xor s3, s3, a7
  sw t3, -408(a5)
  sw t6, 200(a5)
  sw s2, 808(a5)
  sw s3, 1416(a5)
  lw a1, -1644(a4)
  lw s0, -420(a4)
  lw a6, 804(a4)
  lw a4, 2028(a4)
  lw a3, 16(a3)
  lw t0, -404(a5)
  lw t1, 204(a5)
  lw t3, 812(a5)
  lw t4, 1420(a5)
  xor s0, s0, a1
  xor a4, a4, a6
  xor a4, a4, a7
  xor a4, a4, s0
  xor t5, t5, t2
  xor t5, t5, s1
  xor t5, t5, a1
  xor a1, t5, a6
  xor a0, a0, a3
  xor a0, a0, a1
  xor a0, a0, a4
  xor t0, t0, a2
  xor t1, t1, a1
  xor t3, t3, a0
  xor t4, t4, a4
  sw t0, -404(a5)
  sw t1, 204(a5)
  sw t3, 812(a5)
  sw t4, 1420(a5)
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_20_53_153_454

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
  sw a2, 4(sp)
  addi s4, a1, 1592
  li a3, 5412
  add a0, a1, a3
  li a3, 5248
  add a5, a2, a3
  li t0, 12512
  add a4, a2, t0
  li s7, 19776
  add a3, a2, s7
  li a7, 25424
  add a1, a2, a7
  li t2, 0
  addi s3, s4, 1792
  mv t0, t2
  mv a6, t2
  mv s6, t2
  mv s7, t2
  mv t6, t2
  mv s2, t2
  mv s8, t2
  mv a2, t2
  mv s9, t2
  mv s10, t2
  mv ra, t2
  .balign 4
.Lxpqc_hqc_5_product_1:  // 74 instructions, 0 stall cycles in the model (CV32E40X)
  lw t1, -1592(s4)
  lw a7, 212(s4)
  lw s1, 2016(s4)
  lw t3, 0(a0)
  xor s5, t0, s1
  xor s0, a6, a7
  xor s6, s6, t1
  xor t0, s7, s1
  xor t4, t0, t3
  xor s7, t6, a7
  xor s11, s7, t4
  xor t2, t2, t1
  xor t2, t2, s11
  xor t5, s2, a7
  xor t0, s8, s1
  xor a2, a2, t3
  xor t6, s9, a7
  xor s9, t6, t1
  xor s7, s10, s1
  xor s10, s7, s9
  xor s8, ra, t3
  xor s2, s8, s10
  xor t6, t1, a7
  xor a7, t6, s1
  xor ra, a7, t3
  sw t1, -1616(a5)
  sw ra, 2016(a5)
  sw s6, -1616(a4)
  sw t2, 2016(a4)
  sw a2, -1616(a3)
  sw s2, 2016(a3)
  sw t3, 0(a1)
  lw s2, -1588(s4)
  lw a7, 216(s4)
  lw s1, 2020(s4)
  lw s7, 4(a0)
  xor a6, t3, s1
  xor s6, s5, a7
  xor s0, s0, s2
  xor t2, t3, s1
  xor t6, t2, s7
  xor a2, t4, a7
  xor t2, a2, t6
  xor t3, s11, s2
  xor t3, t3, t2
  xor s8, t1, a7
  xor a2, t5, s1
  xor s11, t0, s7
  xor t0, t1, a7
  xor t1, t0, s2
  xor t0, s9, s1
  xor ra, t0, t1
  xor s10, s10, s7
  xor s10, s10, ra
  xor s9, s2, a7
  xor a7, s9, s1
  xor s1, a7, s7
  sw s2, -1612(a5)
  sw s1, 2020(a5)
  sw s0, -1612(a4)
  sw t3, 2020(a4)
  sw s11, -1612(a3)
  sw s10, 2020(a3)
  sw s7, 4(a1)
  addi s4, s4, 8
  addi a0, a0, 8
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a1, a1, 8
  mv t0, s7
  mv s9, s2
  mv s10, t1
  bne s4, s3, .Lxpqc_hqc_5_product_1
  lw t1, -1592(s4)
  lw t3, 212(s4)
  lw s3, 2016(s4)
  lw t5, 0(a0)
  xor s11, t0, s3
  xor t4, a6, t3
  xor s6, s6, t1
  xor a0, s7, s3
  xor s1, a0, t5
  xor a7, t6, t3
  xor t0, a7, s1
  xor a7, t2, t1
  xor a7, a7, t0
  xor t6, s2, t3
  xor a0, s8, s3
  xor t2, a2, t5
  xor a2, s9, t3
  xor a6, a2, t1
  xor s5, s10, s3
  xor s0, s5, a6
  xor a2, ra, t5
  xor s10, a2, s0
  xor s5, t1, t3
  xor s5, s5, s3
  xor ra, s5, t5
  sw t1, -1616(a5)
  sw ra, 2016(a5)
  sw s6, -1616(a4)
  sw a7, 2016(a4)
  sw t2, -1616(a3)
  sw s10, 2016(a3)
  sw t5, 0(a1)
  lw t2, -1588(s4)
  lw a2, 216(s4)
  lw s6, 2020(s4)
  xor s8, s11, a2
  xor s5, t5, s6
  xor a7, t4, t2
  xor s7, t5, s6
  xor t4, s1, a2
  xor t3, t4, s7
  xor ra, t0, t2
  xor s2, ra, t3
  xor t4, t1, a2
  xor t5, t6, s6
  xor s3, t1, a2
  xor ra, s3, t2
  xor a6, a6, s6
  xor a6, a6, ra
  xor s10, s0, a6
  xor s9, t2, a2
  xor t6, s9, s6
  sw t2, -1612(a5)
  sw t6, 2020(a5)
  sw a7, -1612(a4)
  sw s2, 2020(a4)
  sw a0, -1612(a3)
  sw s10, 2020(a3)
  sw zero, 4(a1)
  lw a2, -1584(s4)
  lw s9, 220(s4)
  lw t1, 2024(s4)
  xor s1, s5, s9
  xor s10, s8, a2
  xor s5, s7, s9
  xor s0, s5, t1
  xor a0, t3, a2
  xor a0, a0, s0
  xor s4, t2, s9
  xor t3, t4, t1
  xor s7, t2, s9
  xor s8, s7, a2
  xor s11, ra, t1
  xor t6, s11, s8
  xor a6, a6, t6
  xor s7, a2, s9
  xor a7, s7, t1
  sw a2, -1608(a5)
  sw a7, 2024(a5)
  sw s10, -1608(a4)
  sw a0, 2024(a4)
  sw t5, -1608(a3)
  sw a6, 2024(a3)
  sw zero, 8(a1)
  xor t5, s0, t1
  xor s8, s8, a2
  xor a7, t6, s8
  sw zero, -1604(a5)
  sw zero, 2028(a5)
  sw s1, -1604(a4)
  sw t5, 2028(a4)
  sw t3, -1604(a3)
  sw a7, 2028(a3)
  sw zero, 12(a1)
  xor ra, s8, a2
  sw zero, -1600(a5)
  sw zero, 2032(a5)
  sw t1, -1600(a4)
  sw t1, 2032(a4)
  sw s4, -1600(a3)
  sw ra, 2032(a3)
  sw zero, 16(a1)
  sw zero, -1596(a5)
  sw zero, 2036(a5)
  sw zero, -1596(a4)
  sw zero, 2036(a4)
  sw a2, -1596(a3)
  sw a2, 2036(a3)
  sw zero, 20(a1)
  lw t3, 0(sp)
  li a5, 5412
  addi a2, t3, 1592
  add a0, t3, a5
  li s10, 7064
  lw s8, 4(sp)
  li a3, 14328
  add a5, s8, s10
  add a4, s8, a3
  li t2, 21592
  add a3, s8, t2
  li a7, 27240
  add a1, s8, a7
  li s0, 0
  addi s3, a2, 1792
  mv t0, s0
  mv a6, s0
  mv t2, s0
  mv s11, s0
  mv a7, s0
  mv s4, s0
  mv s7, s0
  mv s1, s0
  mv t5, s0
  mv s5, s0
  mv s10, s0
  .balign 4
.Lxpqc_hqc_5_product_2:  // 74 instructions, 0 stall cycles in the model (CV32E40X)
  lw ra, -1592(a2)
  lw t6, 212(a2)
  lw s2, 2016(a2)
  lw s8, 0(a0)
  xor t1, t0, s2
  xor s6, s0, t6
  xor t0, a6, ra
  xor a6, t2, s2
  xor t2, a6, s8
  xor s11, s11, t6
  xor s9, s11, t2
  xor a7, a7, ra
  xor a7, a7, s9
  xor t3, s4, t6
  xor t4, s7, s2
  xor s11, s1, s8
  xor a6, t5, t6
  xor s4, a6, ra
  xor a6, s5, s2
  xor s7, a6, s4
  xor s10, s10, s8
  xor s10, s10, s7
  xor s0, ra, t6
  xor s5, s0, s2
  xor s0, s5, s8
  sw ra, -1616(a5)
  sw s0, 2016(a5)
  sw t0, -1616(a4)
  sw a7, 2016(a4)
  sw s11, -1616(a3)
  sw s10, 2016(a3)
  sw s8, 0(a1)
  lw t5, -1588(a2)
  lw t6, 216(a2)
  lw s2, 2020(a2)
  lw t0, 4(a0)
  xor s0, s8, s2
  xor a6, t1, t6
  xor t1, s6, t5
  xor s8, s8, s2
  xor s11, s8, t0
  xor a7, t2, t6
  xor a7, a7, s11
  xor s6, s9, t5
  xor t2, s6, a7
  xor s8, ra, t6
  xor s1, t3, s2
  xor s6, t4, t0
  xor t3, ra, t6
  xor s5, t3, t5
  xor ra, s4, s2
  xor s10, ra, s5
  xor ra, s7, t0
  xor s9, ra, s10
  xor t3, t5, t6
  xor t6, t3, s2
  xor s2, t6, t0
  sw t5, -1612(a5)
  sw s2, 2020(a5)
  sw t1, -1612(a4)
  sw t2, 2020(a4)
  sw s6, -1612(a3)
  sw s9, 2020(a3)
  sw t0, 4(a1)
  addi a2, a2, 8
  addi a0, a0, 8
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a1, a1, 8
  mv t2, t0
  mv s4, t5
  mv s7, s8
  bne a2, s3, .Lxpqc_hqc_5_product_2
  lw t3, -1592(a2)
  lw t1, 212(a2)
  lw s6, 2016(a2)
  lw ra, 0(a0)
  xor a0, t0, s6
  xor s9, s0, t1
  xor t6, a6, t3
  xor s2, t2, s6
  xor s3, s2, ra
  xor s2, s11, t1
  xor s2, s2, s3
  xor a6, a7, t3
  xor s8, a6, s2
  xor a7, s4, t1
  xor s11, s7, s6
  xor s7, s1, ra
  xor t2, t5, t1
  xor s4, t2, t3
  xor s1, s5, s6
  xor t0, s1, s4
  xor s10, s10, ra
  xor a6, s10, t0
  xor s5, t3, t1
  xor s10, s5, s6
  xor t2, s10, ra
  sw t3, -1616(a5)
  sw t2, 2016(a5)
  sw t6, -1616(a4)
  sw s8, 2016(a4)
  sw s7, -1616(a3)
  sw a6, 2016(a3)
  sw ra, 0(a1)
  lw s1, -1588(a2)
  lw t6, 216(a2)
  lw t1, 2020(a2)
  xor s0, a0, t6
  xor t5, ra, t1
  xor s10, s9, s1
  xor t4, ra, t1
  xor ra, s3, t6
  xor t2, ra, t4
  xor s6, s2, s1
  xor s8, s6, t2
  xor s3, t3, t6
  xor s6, a7, t1
  xor a7, t3, t6
  xor s9, a7, s1
  xor a7, s4, t1
  xor a7, a7, s9
  xor a6, t0, a7
  xor t3, s1, t6
  xor t6, t3, t1
  sw s1, -1612(a5)
  sw t6, 2020(a5)
  sw s10, -1612(a4)
  sw s8, 2020(a4)
  sw s11, -1612(a3)
  sw a6, 2020(a3)
  sw zero, 4(a1)
  lw s4, -1584(a2)
  lw t0, 220(a2)
  lw s8, 2024(a2)
  xor t3, t5, t0
  xor s2, s0, s4
  xor a2, t4, t0
  xor s11, a2, s8
  xor t6, t2, s4
  xor a0, t6, s11
  xor t6, s1, t0
  xor t1, s3, s8
  xor t5, s1, t0
  xor s3, t5, s4
  xor s7, s9, s8
  xor ra, s7, s3
  xor t4, a7, ra
  xor s7, s4, t0
  xor a7, s7, s8
  sw s4, -1608(a5)
  sw a7, 2024(a5)
  sw s2, -1608(a4)
  sw a0, 2024(a4)
  sw s6, -1608(a3)
  sw t4, 2024(a3)
  sw zero, 8(a1)
  xor a0, s11, s8
  xor s3, s3, s4
  xor t2, ra, s3
  sw zero, -1604(a5)
  sw zero, 2028(a5)
  sw t3, -1604(a4)
  sw a0, 2028(a4)
  sw t1, -1604(a3)
  sw t2, 2028(a3)
  sw zero, 12(a1)
  xor s6, s3, s4
  sw zero, -1600(a5)
  sw zero, 2032(a5)
  sw s8, -1600(a4)
  sw s8, 2032(a4)
  sw t6, -1600(a3)
  sw s6, 2032(a3)
  sw zero, 16(a1)
  sw zero, -1596(a5)
  sw zero, 2036(a5)
  sw zero, -1596(a4)
  sw zero, 2036(a4)
  sw s4, -1596(a3)
  sw s4, 2036(a3)
  sw zero, 20(a1)
  lw a3, 4(sp)
  mv a0, a3
  li s4, 3632
  add a1, a3, s4
  li s10, 5448
  add a2, a3, s10
  li s2, 29056
  add a3, a3, s2
  call xpqc_hqc_product_10_20_53_153_454
  li a0, 3632
  lw s11, 4(sp)
  li a5, 7264
  add a0, a0, s11
  add a1, s11, a5
  li a7, 9080
  add a2, s11, a7
  li a3, 29056
  add a3, a3, s11
  call xpqc_hqc_product_10_20_53_153_454
  li a2, 7264
  lw s6, 4(sp)
  li t5, 10896
  add a0, s6, a2
  add a1, s6, t5
  li t0, 12712
  add a2, s6, t0
  li s2, 29056
  add a3, s6, s2
  call xpqc_hqc_product_10_20_53_153_454
  li s0, 10896
  lw ra, 4(sp)
  li a7, 14528
  add a0, ra, s0
  add a1, ra, a7
  li t3, 16344
  add a2, ra, t3
  li s6, 29056
  add a3, ra, s6
  call xpqc_hqc_product_10_20_53_153_454
  li a3, 14528
  lw a4, 4(sp)
  li a7, 18160
  add a0, a4, a3
  add a1, a4, a7
  li a3, 19976
  add a2, a4, a3
  li a3, 29056
  add a3, a3, a4
  call xpqc_hqc_product_10_20_53_153_454
  li a6, 18160
  lw a4, 4(sp)
  li t0, 21792
  add a0, a4, a6
  add a1, a4, t0
  li s1, 23608
  add a2, a4, s1
  li a7, 29056
  add a3, a4, a7
  call xpqc_hqc_product_10_20_53_153_454
  li a7, 21792
  lw a3, 4(sp)
  li a2, 25424
  add a0, a3, a7
  add a1, a3, a2
  li t5, 27240
  add a2, a3, t5
  li ra, 29056
  add a3, a3, ra
  call xpqc_hqc_product_10_20_53_153_454
  lw a0, 4(sp)
  li s10, 8880
  addi a4, a0, 1608
  add a3, a0, s10
  li s4, 16144
  add a5, a0, s4
  li ra, 21788
  add a2, a0, ra
  lw a7, 2016(a3)
  lw a0, 2016(a5)
  lw s2, -1608(a4)
  xor t3, a7, a0
  lw a1, -1616(a3)
  lw t6, 2020(a3)
  lw s1, -1616(a5)
  lw a0, 2020(a5)
  lw s10, 4(a2)
  xor a7, a1, s1
  xor a1, s2, s10
  xor t2, t3, t6
  xor t1, t2, a0
  xor a6, a7, a1
  xor t2, t3, a6
  xor t4, t3, t1
  li t3, 0
  li t5, 3600
  add t5, t5, a4
  mv s3, t3
  mv s2, t3
  mv s4, t3
  mv s11, a1
  mv t6, t3
  .balign 4
.Lxpqc_hqc_5_product_3:  // 105 instructions, 0 stall cycles in the model (CV32E40X)
  lw ra, -1604(a4)
  lw a0, 2024(a4)
  lw t0, -1612(a3)
  lw s0, 2024(a3)
  lw s10, -1612(a5)
  lw a6, 2024(a5)
  lw s6, 8(a2)
  xor s8, s3, s4
  xor s4, ra, s6
  xor s6, s8, s4
  xor t6, t6, t0
  xor s7, t6, s10
  xor ra, s11, t1
  xor ra, ra, s0
  xor t0, ra, a6
  xor t6, s7, s6
  xor s8, t4, t3
  xor t3, s8, t6
  xor s10, s8, t0
  xor t6, a0, a1
  xor s11, t6, t3
  xor a0, s11, s10
  sw a0, 2024(a4)
  sw t3, -1616(a5)
  sw s10, 2016(a5)
  lw t6, -1600(a4)
  lw s1, 2028(a4)
  lw t4, -1608(a3)
  lw s0, 2028(a3)
  lw ra, -1608(a5)
  lw s11, 2028(a5)
  lw s8, 12(a2)
  xor a6, a1, s2
  xor s2, t6, s8
  xor s8, a6, s2
  xor a7, a7, t4
  xor a7, a7, ra
  xor a6, s6, t0
  xor t4, a6, s0
  xor s6, t4, s11
  xor a6, a7, s8
  xor t4, s10, t2
  xor s9, t4, a6
  xor s0, t4, s6
  xor a6, s1, s4
  xor s11, a6, s9
  xor s1, s11, s0
  sw s1, 2028(a4)
  sw s9, -1612(a5)
  sw s0, 2020(a5)
  lw a6, -1596(a4)
  lw a0, 2032(a4)
  lw t0, -1604(a3)
  lw t4, 2032(a3)
  lw t6, -1604(a5)
  lw t1, 2032(a5)
  lw ra, 16(a2)
  xor s5, s4, s3
  xor s3, a6, ra
  xor s10, s5, s3
  xor t0, t0, s7
  xor t6, t6, t0
  xor s11, s8, s6
  xor s8, s11, t4
  xor t4, s8, t1
  xor s11, t6, s10
  xor t1, s0, t3
  xor t3, t1, s11
  xor s7, t1, t4
  xor s8, a0, s2
  xor a0, s8, t3
  xor s6, a0, s7
  sw s6, 2032(a4)
  sw t3, -1608(a5)
  sw s7, 2024(a5)
  lw t1, -1592(a4)
  lw s1, 2036(a4)
  lw t2, -1600(a3)
  lw t0, 2036(a3)
  lw ra, -1600(a5)
  lw s6, 2036(a5)
  lw a0, 20(a2)
  xor s11, s2, a1
  xor a1, t1, a0
  xor s11, s11, a1
  xor t2, t2, a7
  xor a7, t2, ra
  xor s8, s10, t4
  xor t0, t0, s8
  xor t1, t0, s6
  xor a0, a7, s11
  xor s0, s7, s9
  xor t2, s0, a0
  xor t4, s0, t1
  xor a0, s1, s3
  xor s7, a0, t2
  xor s7, s7, t4
  sw s7, 2036(a4)
  sw t2, -1604(a5)
  sw t4, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  addi a2, a2, 16
  bne a4, t5, .Lxpqc_hqc_5_product_3
  lw ra, -1604(a4)
  lw s10, 2024(a4)
  lw s8, -1612(a3)
  lw s0, 2024(a3)
  lw t5, -1612(a5)
  lw a6, 2024(a5)
  lw a0, 8(a2)
  xor s1, s3, s4
  xor a0, a0, ra
  xor s4, s1, a0
  xor s1, t6, s8
  xor s8, s1, t5
  xor s7, s11, t1
  xor s7, s7, s0
  xor t0, s7, a6
  xor s11, s8, s4
  xor t1, t4, t3
  xor s1, t1, s11
  xor s11, t1, t0
  xor s10, s10, a1
  xor s10, s10, s1
  xor s8, s10, s11
  sw s8, 2024(a4)
  sw s1, -1616(a5)
  sw s11, 2016(a5)
  lw t1, -1600(a4)
  lw t6, 2028(a4)
  lw ra, -1608(a3)
  lw s0, 2028(a3)
  lw a6, -1608(a5)
  lw a3, 2028(a5)
  lw a2, 12(a2)
  xor a1, a1, s2
  xor s1, t1, a2
  xor s7, a1, s1
  xor a2, a7, ra
  xor a7, a2, a6
  xor t0, t0, s4
  xor t0, t0, s0
  xor a1, t0, a3
  xor a7, a7, s7
  xor a3, s11, t2
  xor a7, a7, a3
  xor a3, a3, a1
  xor s11, t6, a0
  xor ra, s11, a7
  xor a0, ra, a3
  sw a0, 2028(a4)
  sw a7, -1612(a5)
  sw a3, 2020(a5)
  lw t1, 4(sp)
  li a0, 8880
  addi a4, t1, 1616
  add a5, t1, a0
  li a2, 16144
  add a3, t1, a2
  li s1, 21792
  add a2, t1, s1
  lw s1, 2016(a5)
  lw t2, -1616(a4)
  lw s0, 0(a2)
  lw s11, -1616(a3)
  lw t3, 2016(a3)
  lw a0, 2016(a4)
  xor s6, s11, s0
  sw a0, 8(sp)
  xor t5, t3, s6
  xor a7, a0, t5
  xor a0, s1, t2
  xor t6, a0, a7
  lw t1, -1616(a5)
  lw a1, 2020(a5)
  lw a0, -1612(a4)
  lw s3, 4(a2)
  lw s10, -1612(a3)
  lw a6, 2020(a3)
  lw s7, 2020(a4)
  xor s4, s0, s10
  xor s5, s11, a6
  xor ra, t3, s7
  xor s1, s0, s10
  xor s11, s1, s3
  xor t4, s6, a6
  xor s2, t4, s11
  xor t0, t5, s7
  xor s1, t0, s2
  xor a6, a7, s1
  xor t0, t2, t1
  xor t1, t6, a1
  xor s7, t1, a0
  xor t2, s7, a6
  xor t3, t6, t0
  xor t5, t6, t2
  li t1, 0
  sw t1, 12(sp)
  li s0, 3600
  add s7, a4, s0
  mv t6, t1
  mv t4, t1
  mv s10, s3
  .balign 4
.Lxpqc_hqc_5_product_4:  // 132 instructions, 0 stall cycles in the model (CV32E40X)
  sw ra, 16(sp)
  sw s7, 20(sp)
  lw s0, -1612(a5)
  lw s8, 2024(a5)
  lw s6, -1608(a4)
  lw a1, 8(a2)
  lw ra, -1608(a3)
  lw s7, 2024(a3)
  lw s9, 2024(a4)
  xor s10, s10, ra
  xor s4, s4, s7
  xor s5, s5, s9
  xor s3, s3, ra
  xor s3, s3, a1
  xor ra, s11, s7
  xor s11, ra, s3
  xor s2, s2, s9
  xor s7, s2, s11
  xor s2, s1, s7
  xor a0, a0, t6
  xor a0, a0, t4
  xor t4, a0, s0
  xor a7, a7, t2
  xor a7, a7, s8
  xor a7, a7, s6
  xor s8, a7, s2
  xor a0, t5, t1
  xor t1, a0, t4
  xor t5, a0, s8
  sw t1, -1616(a5)
  sw t5, 2016(a5)
  lw t2, -1608(a5)
  lw a0, 2028(a5)
  lw t6, -1604(a4)
  lw a7, 12(a2)
  lw s1, -1604(a3)
  lw s9, 2028(a3)
  lw s0, 2028(a4)
  xor ra, a1, s1
  xor s10, s10, s9
  xor s4, s4, s0
  xor a1, a1, s1
  xor s1, a1, a7
  xor s9, s9, s3
  xor a1, s9, s1
  xor s3, s11, s0
  xor s3, s3, a1
  xor s0, s7, s3
  lw s11, 12(sp)
  sw s4, 12(sp)
  xor s4, s6, s11
  xor s4, s4, t0
  xor t2, t2, s4
  xor a6, a6, s8
  xor a6, a6, a0
  xor s4, a6, t6
  xor s4, s4, s0
  xor s6, t5, t3
  xor t3, s6, t2
  xor s7, s6, s4
  sw t3, -1612(a5)
  sw s7, 2020(a5)
  lw s6, -1604(a5)
  lw a6, 2032(a5)
  lw t5, -1600(a4)
  lw s11, 16(a2)
  lw s8, -1600(a3)
  lw a0, 2032(a3)
  lw t0, 2032(a4)
  xor s9, a7, s8
  xor ra, ra, a0
  xor s10, s10, t0
  xor s8, s8, a7
  xor s8, s8, s11
  xor s1, s1, a0
  xor s1, s1, s8
  xor a1, a1, t0
  xor a1, a1, s1
  xor a7, s3, a1
  lw a0, 8(sp)
  sw s10, 8(sp)
  xor t6, t6, a0
  xor a0, t6, t4
  xor t4, a0, s6
  xor s6, s2, s4
  xor s2, s6, a6
  xor s10, s2, t5
  xor s6, s10, a7
  xor a0, s7, t1
  xor t1, a0, t4
  xor s7, a0, s6
  sw t1, -1608(a5)
  sw s7, 2024(a5)
  lw s10, -1600(a5)
  lw t6, 2036(a5)
  lw a0, -1596(a4)
  lw s3, 20(a2)
  lw s2, -1596(a3)
  lw a6, 2036(a3)
  lw t0, 2036(a4)
  xor s4, s11, s2
  xor s9, s9, a6
  xor ra, ra, t0
  xor s11, s11, s2
  xor s11, s11, s3
  xor s2, s8, a6
  xor s2, s2, s11
  xor s8, s1, t0
  xor s1, s8, s2
  xor a6, a1, s1
  lw s8, 16(sp)
  xor s0, s0, s6
  xor t5, t5, s8
  xor t2, t2, t5
  xor t0, t2, s10
  xor s8, s0, t6
  xor s0, s8, a0
  xor t2, s0, a6
  xor s10, s7, t3
  xor t3, s10, t0
  xor t5, s10, t2
  sw t3, -1604(a5)
  sw t5, 2028(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s7, 20(sp)
  mv t6, s5
  mv s10, s3
  mv s5, s9
  bne a4, s7, .Lxpqc_hqc_5_product_4
  lw a4, -1612(a5)
  lw s7, 2024(a5)
  xor a3, s11, s3
  xor s8, s2, a3
  xor s2, s1, s8
  xor a0, a0, t6
  xor a0, a0, t4
  xor a0, a0, a4
  xor a7, a7, t2
  xor ra, a7, s7
  xor t4, ra, s2
  xor s7, t5, t1
  xor a0, a0, s7
  xor s7, s7, t4
  sw a0, -1616(a5)
  sw s7, 2016(a5)
  lw a0, -1608(a5)
  lw a7, 2028(a5)
  xor a4, a3, s3
  xor t6, s8, a4
  lw s4, 12(sp)
  xor a4, a6, t4
  xor ra, s4, t0
  xor a3, ra, a0
  xor a4, a4, a7
  xor s10, a4, t6
  xor s3, s7, t3
  xor a4, s3, a3
  xor a3, s3, s10
  sw a4, -1612(a5)
  sw a3, 2020(a5)
  lw ra, 4(sp)
  li s5, 7032
  addi a5, ra, 1596
  add a4, ra, s5
  li a3, 12492
  add a3, a3, ra
  li a7, 17928
  add a2, ra, a7
  li a1, 21792
  add a6, ra, a1
  lw t0, 0(sp)
  li t1, 6984
  addi a1, t0, 1572
  add a0, t0, t1
  li ra, 10824
  add a7, t0, ra
  addi t0, a5, 1784
  .balign 4
.Lxpqc_hqc_5_product_5:  // 73 instructions, 0 stall cycles in the model (CV32E40X)
  lw s1, -1596(a5)
  lw s11, 208(a5)
  lw t1, 2036(a5)
  lw s9, -1596(a4)
  lw s7, 232(a4)
  lw s10, 2036(a4)
  lw s4, -1596(a3)
  lw s0, 208(a3)
  lw s6, 2036(a3)
  lw ra, -1596(a2)
  lw s8, 232(a2)
  lw t6, 2036(a2)
  lw t2, 0(a6)
  lw s3, 1804(a6)
  xor t3, s7, s11
  xor t5, s4, s10
  xor t1, t1, s0
  xor s2, s8, s4
  xor s2, s2, s9
  xor s8, s6, s7
  xor s7, s8, t6
  xor t6, s7, s0
  xor s11, t2, ra
  xor t2, s11, s10
  sw s1, -1572(a1)
  sw t3, 232(a1)
  sw t5, 2036(a1)
  sw t1, -1572(a0)
  sw s2, 232(a0)
  sw t6, 2036(a0)
  sw t2, 0(a7)
  sw s3, 1804(a7)
  lw s6, -1592(a5)
  lw t1, 212(a5)
  lw t4, 2040(a5)
  lw s1, -1592(a4)
  lw s2, 236(a4)
  lw t3, 2040(a4)
  lw s11, -1592(a3)
  lw s5, 212(a3)
  lw s8, 2040(a3)
  lw s10, -1592(a2)
  lw t2, 236(a2)
  lw s3, 2040(a2)
  lw t5, 4(a6)
  lw s4, 1808(a6)
  xor ra, s2, t1
  xor s0, s11, t3
  xor t4, t4, s5
  xor t6, t2, s11
  xor t2, t6, s1
  xor s11, s8, s2
  xor s2, s11, s3
  xor t6, s2, s5
  xor s7, t5, s10
  xor s11, s7, t3
  sw s6, -1568(a1)
  sw ra, 236(a1)
  sw s0, 2040(a1)
  sw t4, -1568(a0)
  sw t2, 236(a0)
  sw t6, 2040(a0)
  sw s11, 4(a7)
  sw s4, 1808(a7)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a2, a2, 8
  addi a6, a6, 8
  addi a1, a1, 8
  addi a0, a0, 8
  addi a7, a7, 8
  bne a5, t0, .Lxpqc_hqc_5_product_5
  lw t0, -1596(a5)
  lw t5, 208(a5)
  lw s5, 2036(a5)
  lw s4, -1596(a4)
  lw s0, 232(a4)
  lw t2, 2036(a4)
  lw s1, -1596(a3)
  lw t3, 208(a3)
  lw s11, 2036(a3)
  lw s10, -1596(a2)
  lw t4, 232(a2)
  lw s2, 2036(a2)
  lw s7, 0(a6)
  lw t6, 1804(a6)
  xor t5, t5, s0
  xor t1, s1, t2
  xor s5, s5, t3
  xor s8, t4, s1
  xor s1, s8, s4
  xor s8, s11, s0
  xor s0, s8, s2
  xor s2, s0, t3
  xor s7, s7, s10
  xor ra, s7, t2
  sw t0, -1572(a1)
  sw t5, 232(a1)
  sw t1, 2036(a1)
  sw s5, -1572(a0)
  sw s1, 232(a0)
  sw s2, 2036(a0)
  sw ra, 0(a7)
  sw t6, 1804(a7)
  addi t0, a5, 16
  .balign 4
.Lxpqc_hqc_5_product_6:  // 69 instructions, 0 stall cycles in the model (CV32E40X)
  lw s8, -1592(a5)
  lw s10, 212(a5)
  lw s1, 2040(a5)
  lw t2, -1592(a4)
  lw s3, 236(a4)
  lw s6, 2040(a4)
  lw t6, -1592(a3)
  lw s11, 212(a3)
  lw s4, 2040(a3)
  lw s2, -1592(a2)
  lw t3, 236(a2)
  lw s0, 2040(a2)
  lw t1, 4(a6)
  xor s10, s10, s3
  xor s5, t6, s6
  xor s7, s1, s11
  xor ra, t3, t6
  xor s1, ra, t2
  xor t4, s4, s3
  xor t5, t4, s0
  xor s4, t5, s11
  xor s0, t1, s2
  xor ra, s0, s6
  sw s8, -1568(a1)
  sw s10, 236(a1)
  sw s5, 2040(a1)
  sw s7, -1568(a0)
  sw s1, 236(a0)
  sw s4, 2040(a0)
  sw ra, 4(a7)
  lw s9, -1588(a5)
  lw t4, 216(a5)
  lw t5, 2044(a5)
  lw s2, -1588(a4)
  lw ra, 240(a4)
  lw s1, 2044(a4)
  lw s10, -1588(a3)
  lw t1, 216(a3)
  lw s8, 2044(a3)
  lw t3, -1588(a2)
  lw s11, 240(a2)
  lw s3, 2044(a2)
  lw s4, 8(a6)
  xor s7, ra, t4
  xor t2, s10, s1
  xor t5, t5, t1
  xor s10, s10, s11
  xor s0, s10, s2
  xor s5, s8, ra
  xor s11, s5, s3
  xor s8, s11, t1
  xor ra, s4, t3
  xor ra, ra, s1
  sw s9, -1564(a1)
  sw s7, 240(a1)
  sw t2, 2044(a1)
  sw t5, -1564(a0)
  sw s0, 240(a0)
  sw s8, 2044(a0)
  sw ra, 8(a7)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a2, a2, 8
  addi a6, a6, 8
  addi a1, a1, 8
  addi a0, a0, 8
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
