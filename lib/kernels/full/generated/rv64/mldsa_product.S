// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_matrix_product
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -24
  .cfi_offset s2, -16
  mv a5, a1
  mv a4, a3
  andi a4, a4, 255
  srli a6, a3, 8
  andi a6, a6, 255
  srli a7, a3, 16
  andi t0, a7, 255
  srli a3, a3, 24
  andi a3, a3, 255
  slli a4, a4, 8
  or a4, a4, t0
  beq a6, zero, .Lxpqc_mldsa_matrix_product_7
  .balign 4
.Lxpqc_mldsa_matrix_product_1:
  add t0, a4, a3
  .balign 4
.Lxpqc_mldsa_matrix_product_2:
  li a7, 168
  xpqc.sponge.start a7
  ld a7, 0(a2)
  ld t1, 8(a2)
  ld t2, 16(a2)
  xpqc.sponge.absorb a7, zero
  xpqc.sponge.absorb t1, zero
  xpqc.sponge.absorb t2, zero
  ld a7, 24(a2)
  li t1, 0x1f0000
  or t2, a4, t1
  xpqc.sponge.absorb a7, zero
  xpqc.sponge.pad t2, zero
  bne a5, a1, .Lxpqc_mldsa_matrix_product_4
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_matrix_product_3:  // 259 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  ld t5, 0(a5)
  ld t6, 8(a5)
  ld s0, 16(a5)
  ld s1, 24(a5)
  xpqc.sponge.dsa s2
  xpqc.dsa.mac t1, t5, t1, zero
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t2, t6, t2, zero
  xpqc.sponge.dsa t6
  xpqc.dsa.mac s0, s0, t3, zero
  xpqc.sponge.dsa t3
  xpqc.dsa.mac s1, s1, t4, zero
  ld t4, 32(a5)
  sd t1, 0(a0)
  ld t1, 40(a5)
  xpqc.dsa.mac s2, t4, s2, zero
  ld t4, 48(a5)
  xpqc.dsa.mac t5, t1, t5, zero
  ld t1, 56(a5)
  xpqc.dsa.mac t6, t4, t6, zero
  xpqc.sponge.dsa t4
  xpqc.dsa.mac t3, t1, t3, zero
  xpqc.sponge.dsa t1
  sd t2, 8(a0)
  xpqc.sponge.dsa t2
  sd s0, 16(a0)
  xpqc.sponge.dsa s0
  sd s1, 24(a0)
  ld s1, 64(a5)
  sd s2, 32(a0)
  ld s2, 72(a5)
  xpqc.dsa.mac t4, s1, t4, zero
  ld s1, 80(a5)
  xpqc.dsa.mac t1, s2, t1, zero
  ld s2, 88(a5)
  xpqc.dsa.mac t2, s1, t2, zero
  xpqc.sponge.dsa s1
  xpqc.dsa.mac s0, s2, s0, zero
  xpqc.sponge.dsa s2
  sd t5, 40(a0)
  xpqc.sponge.dsa t5
  sd t6, 48(a0)
  xpqc.sponge.dsa t6
  sd t3, 56(a0)
  ld t3, 96(a5)
  sd t4, 64(a0)
  ld t4, 104(a5)
  xpqc.dsa.mac s1, t3, s1, zero
  ld t3, 112(a5)
  xpqc.dsa.mac s2, t4, s2, zero
  ld t4, 120(a5)
  xpqc.dsa.mac t5, t3, t5, zero
  xpqc.sponge.dsa t3
  xpqc.dsa.mac t6, t4, t6, zero
  xpqc.sponge.dsa t4
  sd t1, 72(a0)
  xpqc.sponge.dsa t1
  sd t2, 80(a0)
  xpqc.sponge.dsa t2
  sd s0, 88(a0)
  ld s0, 128(a5)
  sd s1, 96(a0)
  ld s1, 136(a5)
  xpqc.dsa.mac t3, s0, t3, zero
  ld s0, 144(a5)
  xpqc.dsa.mac t4, s1, t4, zero
  ld s1, 152(a5)
  xpqc.dsa.mac t1, s0, t1, zero
  xpqc.sponge.dsa s0
  xpqc.dsa.mac t2, s1, t2, zero
  xpqc.sponge.dsa s1
  sd s2, 104(a0)
  xpqc.sponge.dsa s2
  sd t5, 112(a0)
  xpqc.sponge.dsa t5
  sd t6, 120(a0)
  ld t6, 160(a5)
  sd t3, 128(a0)
  ld t3, 168(a5)
  xpqc.dsa.mac s0, t6, s0, zero
  ld t6, 176(a5)
  xpqc.dsa.mac s1, t3, s1, zero
  ld t3, 184(a5)
  xpqc.dsa.mac s2, t6, s2, zero
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t5, t3, t5, zero
  xpqc.sponge.dsa t3
  sd t4, 136(a0)
  xpqc.sponge.dsa t4
  sd t1, 144(a0)
  xpqc.sponge.dsa t1
  sd t2, 152(a0)
  ld t2, 192(a5)
  sd s0, 160(a0)
  ld s0, 200(a5)
  xpqc.dsa.mac t6, t2, t6, zero
  ld t2, 208(a5)
  xpqc.dsa.mac t3, s0, t3, zero
  ld s0, 216(a5)
  xpqc.dsa.mac t4, t2, t4, zero
  xpqc.sponge.dsa t2
  xpqc.dsa.mac t1, s0, t1, zero
  xpqc.sponge.dsa s0
  sd s1, 168(a0)
  xpqc.sponge.dsa s1
  sd s2, 176(a0)
  xpqc.sponge.dsa s2
  sd t5, 184(a0)
  ld t5, 224(a5)
  sd t6, 192(a0)
  ld t6, 232(a5)
  xpqc.dsa.mac t2, t5, t2, zero
  ld t5, 240(a5)
  xpqc.dsa.mac s0, t6, s0, zero
  ld t6, 248(a5)
  xpqc.dsa.mac s1, t5, s1, zero
  xpqc.sponge.dsa t5
  xpqc.dsa.mac s2, t6, s2, zero
  xpqc.sponge.dsa t6
  sd t3, 200(a0)
  xpqc.sponge.dsa t3
  sd t4, 208(a0)
  xpqc.sponge.dsa t4
  sd t1, 216(a0)
  ld t1, 256(a5)
  sd t2, 224(a0)
  ld t2, 264(a5)
  xpqc.dsa.mac t5, t1, t5, zero
  ld t1, 272(a5)
  xpqc.dsa.mac t6, t2, t6, zero
  ld t2, 280(a5)
  xpqc.dsa.mac t3, t1, t3, zero
  xpqc.sponge.dsa t1
  xpqc.dsa.mac t4, t2, t4, zero
  xpqc.sponge.dsa t2
  sd s0, 232(a0)
  xpqc.sponge.dsa s0
  sd s1, 240(a0)
  xpqc.sponge.dsa s1
  sd s2, 248(a0)
  ld s2, 288(a5)
  sd t5, 256(a0)
  ld t5, 296(a5)
  xpqc.dsa.mac t1, s2, t1, zero
  ld s2, 304(a5)
  xpqc.dsa.mac t2, t5, t2, zero
  ld t5, 312(a5)
  xpqc.dsa.mac s0, s2, s0, zero
  xpqc.sponge.dsa s2
  xpqc.dsa.mac s1, t5, s1, zero
  xpqc.sponge.dsa t5
  sd t6, 264(a0)
  xpqc.sponge.dsa t6
  sd t3, 272(a0)
  xpqc.sponge.dsa t3
  sd t4, 280(a0)
  ld t4, 320(a5)
  sd t1, 288(a0)
  ld t1, 328(a5)
  xpqc.dsa.mac s2, t4, s2, zero
  ld t4, 336(a5)
  xpqc.dsa.mac t5, t1, t5, zero
  ld t1, 344(a5)
  xpqc.dsa.mac t6, t4, t6, zero
  xpqc.sponge.dsa t4
  xpqc.dsa.mac t3, t1, t3, zero
  xpqc.sponge.dsa t1
  sd t2, 296(a0)
  xpqc.sponge.dsa t2
  sd s0, 304(a0)
  xpqc.sponge.dsa s0
  sd s1, 312(a0)
  ld s1, 352(a5)
  sd s2, 320(a0)
  ld s2, 360(a5)
  xpqc.dsa.mac t4, s1, t4, zero
  ld s1, 368(a5)
  xpqc.dsa.mac t1, s2, t1, zero
  ld s2, 376(a5)
  xpqc.dsa.mac t2, s1, t2, zero
  xpqc.sponge.dsa s1
  xpqc.dsa.mac s0, s2, s0, zero
  xpqc.sponge.dsa s2
  sd t5, 328(a0)
  xpqc.sponge.dsa t5
  sd t6, 336(a0)
  xpqc.sponge.dsa t6
  sd t3, 344(a0)
  ld t3, 384(a5)
  sd t4, 352(a0)
  ld t4, 392(a5)
  xpqc.dsa.mac s1, t3, s1, zero
  ld t3, 400(a5)
  xpqc.dsa.mac s2, t4, s2, zero
  ld t4, 408(a5)
  xpqc.dsa.mac t5, t3, t5, zero
  xpqc.sponge.dsa t3
  xpqc.dsa.mac t6, t4, t6, zero
  xpqc.sponge.dsa t4
  sd t1, 360(a0)
  xpqc.sponge.dsa t1
  sd t2, 368(a0)
  xpqc.sponge.dsa t2
  sd s0, 376(a0)
  ld s0, 416(a5)
  sd s1, 384(a0)
  ld s1, 424(a5)
  xpqc.dsa.mac t3, s0, t3, zero
  ld s0, 432(a5)
  xpqc.dsa.mac t4, s1, t4, zero
  ld s1, 440(a5)
  xpqc.dsa.mac t1, s0, t1, zero
  xpqc.sponge.dsa s0
  xpqc.dsa.mac t2, s1, t2, zero
  xpqc.sponge.dsa s1
  sd s2, 392(a0)
  xpqc.sponge.dsa s2
  sd t5, 400(a0)
  xpqc.sponge.dsa t5
  sd t6, 408(a0)
  ld t6, 448(a5)
  sd t3, 416(a0)
  ld t3, 456(a5)
  xpqc.dsa.mac s0, t6, s0, zero
  ld t6, 464(a5)
  xpqc.dsa.mac s1, t3, s1, zero
  ld t3, 472(a5)
  xpqc.dsa.mac s2, t6, s2, zero
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t5, t3, t5, zero
  xpqc.sponge.dsa t3
  sd t4, 424(a0)
  xpqc.sponge.dsa t4
  sd t1, 432(a0)
  xpqc.sponge.dsa t1
  sd t2, 440(a0)
  ld t2, 480(a5)
  sd s0, 448(a0)
  ld s0, 488(a5)
  xpqc.dsa.mac t6, t2, t6, zero
  ld t2, 496(a5)
  xpqc.dsa.mac t3, s0, t3, zero
  ld s0, 504(a5)
  xpqc.dsa.mac t4, t2, t4, zero
  sd s1, 456(a0)
  xpqc.dsa.mac s1, s0, t1, zero
  sd s2, 464(a0)
  sd t5, 472(a0)
  sd t6, 480(a0)
  sd t3, 488(a0)
  sd t4, 496(a0)
  sd s1, 504(a0)
  addi a5, a5, 512
  addi a0, a0, 512
  bne a5, a7, .Lxpqc_mldsa_matrix_product_3
  j .Lxpqc_mldsa_matrix_product_6
.Lxpqc_mldsa_matrix_product_4:
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_matrix_product_5:  // 323 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  ld s0, 0(a5)
  ld s1, 0(a0)
  ld t5, 8(a5)
  ld t6, 8(a0)
  ld s2, 16(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  ld s1, 16(a0)
  ld t1, 24(a5)
  xpqc.dsa.mac t2, t5, t2, t6
  ld t5, 24(a0)
  xpqc.sponge.dsa t6
  xpqc.dsa.mac s1, s2, t3, s1
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa s2
  xpqc.dsa.mac t1, t1, t4, t5
  xpqc.sponge.dsa t4
  ld t5, 32(a5)
  sd s0, 0(a0)
  ld s0, 32(a0)
  sd t2, 8(a0)
  ld t2, 40(a5)
  xpqc.dsa.mac t5, t5, t6, s0
  ld s0, 40(a0)
  ld t6, 48(a5)
  sd s1, 16(a0)
  ld s1, 48(a0)
  xpqc.dsa.mac s0, t2, t3, s0
  ld t2, 56(a5)
  ld t3, 56(a0)
  xpqc.dsa.mac s1, t6, s2, s1
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.dsa.mac t2, t2, t4, t3
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  sd t1, 24(a0)
  ld t1, 64(a5)
  sd t5, 32(a0)
  ld t5, 64(a0)
  sd s0, 40(a0)
  ld s0, 72(a5)
  xpqc.dsa.mac t1, t1, t6, t5
  ld t5, 72(a0)
  ld t6, 80(a5)
  sd s1, 48(a0)
  ld s1, 80(a0)
  xpqc.dsa.mac s0, s0, s2, t5
  ld t5, 88(a5)
  ld s2, 88(a0)
  xpqc.dsa.mac s1, t6, t3, s1
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t4, t5, t4, s2
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t2, 56(a0)
  ld t2, 96(a5)
  sd t1, 64(a0)
  ld t1, 96(a0)
  sd s0, 72(a0)
  ld s0, 104(a5)
  xpqc.dsa.mac t2, t2, t3, t1
  ld t1, 104(a0)
  ld t3, 112(a5)
  sd s1, 80(a0)
  ld s1, 112(a0)
  xpqc.dsa.mac s0, s0, t6, t1
  ld t1, 120(a5)
  ld t6, 120(a0)
  xpqc.dsa.mac s1, t3, t5, s1
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t1, t1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t4, 88(a0)
  ld t4, 128(a5)
  sd t2, 96(a0)
  ld t2, 128(a0)
  sd s0, 104(a0)
  ld s0, 136(a5)
  xpqc.dsa.mac t3, t4, t3, t2
  ld t2, 136(a0)
  ld t4, 144(a5)
  sd s1, 112(a0)
  ld s1, 144(a0)
  xpqc.dsa.mac s0, s0, t5, t2
  ld t2, 152(a5)
  ld t5, 152(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t2, t2, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t1, 120(a0)
  ld t1, 160(a5)
  sd t3, 128(a0)
  ld t3, 160(a0)
  sd s0, 136(a0)
  ld s0, 168(a5)
  xpqc.dsa.mac t1, t1, t4, t3
  ld t3, 168(a0)
  ld t4, 176(a5)
  sd s1, 144(a0)
  ld s1, 176(a0)
  xpqc.dsa.mac s0, s0, t6, t3
  ld t3, 184(a5)
  ld t6, 184(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t3, t3, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t2, 152(a0)
  ld t2, 192(a5)
  sd t1, 160(a0)
  ld t1, 192(a0)
  sd s0, 168(a0)
  ld s0, 200(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 200(a0)
  ld t4, 208(a5)
  sd s1, 176(a0)
  ld s1, 208(a0)
  xpqc.dsa.mac s0, s0, t5, t1
  ld t1, 216(a5)
  ld t5, 216(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t1, t1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t3, 184(a0)
  ld t3, 224(a5)
  sd t2, 192(a0)
  ld t2, 224(a0)
  sd s0, 200(a0)
  ld s0, 232(a5)
  xpqc.dsa.mac t3, t3, t4, t2
  ld t2, 232(a0)
  ld t4, 240(a5)
  sd s1, 208(a0)
  ld s1, 240(a0)
  xpqc.dsa.mac s0, s0, t6, t2
  ld t2, 248(a5)
  ld t6, 248(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t2, t2, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t1, 216(a0)
  ld t1, 256(a5)
  sd t3, 224(a0)
  ld t3, 256(a0)
  sd s0, 232(a0)
  ld s0, 264(a5)
  xpqc.dsa.mac t1, t1, t4, t3
  ld t3, 264(a0)
  ld t4, 272(a5)
  sd s1, 240(a0)
  ld s1, 272(a0)
  xpqc.dsa.mac s0, s0, t5, t3
  ld t3, 280(a5)
  ld t5, 280(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t3, t3, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t2, 248(a0)
  ld t2, 288(a5)
  sd t1, 256(a0)
  ld t1, 288(a0)
  sd s0, 264(a0)
  ld s0, 296(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 296(a0)
  ld t4, 304(a5)
  sd s1, 272(a0)
  ld s1, 304(a0)
  xpqc.dsa.mac s0, s0, t6, t1
  ld t1, 312(a5)
  ld t6, 312(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t1, t1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t3, 280(a0)
  ld t3, 320(a5)
  sd t2, 288(a0)
  ld t2, 320(a0)
  sd s0, 296(a0)
  ld s0, 328(a5)
  xpqc.dsa.mac t3, t3, t4, t2
  ld t2, 328(a0)
  ld t4, 336(a5)
  sd s1, 304(a0)
  ld s1, 336(a0)
  xpqc.dsa.mac s0, s0, t5, t2
  ld t2, 344(a5)
  ld t5, 344(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t2, t2, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t1, 312(a0)
  ld t1, 352(a5)
  sd t3, 320(a0)
  ld t3, 352(a0)
  sd s0, 328(a0)
  ld s0, 360(a5)
  xpqc.dsa.mac t1, t1, t4, t3
  ld t3, 360(a0)
  ld t4, 368(a5)
  sd s1, 336(a0)
  ld s1, 368(a0)
  xpqc.dsa.mac s0, s0, t6, t3
  ld t3, 376(a5)
  ld t6, 376(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t3, t3, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t2, 344(a0)
  ld t2, 384(a5)
  sd t1, 352(a0)
  ld t1, 384(a0)
  sd s0, 360(a0)
  ld s0, 392(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 392(a0)
  ld t4, 400(a5)
  sd s1, 368(a0)
  ld s1, 400(a0)
  xpqc.dsa.mac s0, s0, t5, t1
  ld t1, 408(a5)
  ld t5, 408(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t1, t1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t3, 376(a0)
  ld t3, 416(a5)
  sd t2, 384(a0)
  ld t2, 416(a0)
  sd s0, 392(a0)
  ld s0, 424(a5)
  xpqc.dsa.mac t3, t3, t4, t2
  ld t2, 424(a0)
  ld t4, 432(a5)
  sd s1, 400(a0)
  ld s1, 432(a0)
  xpqc.dsa.mac s0, s0, t6, t2
  ld t2, 440(a5)
  ld t6, 440(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t2, t2, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t1, 408(a0)
  ld t1, 448(a5)
  sd t3, 416(a0)
  ld t3, 448(a0)
  sd s0, 424(a0)
  ld s0, 456(a5)
  xpqc.dsa.mac t1, t1, t4, t3
  ld t3, 456(a0)
  ld t4, 464(a5)
  sd s1, 432(a0)
  ld s1, 464(a0)
  xpqc.dsa.mac s0, s0, t5, t3
  ld t3, 472(a5)
  ld t5, 472(a0)
  xpqc.dsa.mac s1, t4, t6, s1
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t3, t3, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t2, 440(a0)
  ld t2, 480(a5)
  sd t1, 448(a0)
  ld t1, 480(a0)
  sd s0, 456(a0)
  ld s0, 488(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 488(a0)
  ld t4, 496(a5)
  sd s1, 464(a0)
  ld s1, 496(a0)
  xpqc.dsa.mac s0, s0, t6, t1
  ld t1, 504(a5)
  ld t6, 504(a0)
  xpqc.dsa.mac s1, t4, t5, s1
  sd t3, 472(a0)
  xpqc.dsa.mac t1, t1, s2, t6
  sd t2, 480(a0)
  sd s0, 488(a0)
  sd s1, 496(a0)
  sd t1, 504(a0)
  addi a5, a5, 512
  addi a0, a0, 512
  bne a5, a7, .Lxpqc_mldsa_matrix_product_5
.Lxpqc_mldsa_matrix_product_6:
  addi a0, a0, -1024
  addi a4, a4, 1
  bne a4, t0, .Lxpqc_mldsa_matrix_product_2
  addi a4, a4, 256
  sub a4, a4, a3
  addi a0, a0, 1024
  mv a5, a1
  addi a6, a6, -1
  bne a6, zero, .Lxpqc_mldsa_matrix_product_1
.Lxpqc_mldsa_matrix_product_7:
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_matrix_product
