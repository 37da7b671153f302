// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_expand_matrix
  mv a5, a2
  andi a5, a5, 255
  srli a4, a2, 8
  andi a6, a4, 255
  srli a4, a2, 16
  andi a3, a4, 255
  srli a2, a2, 24
  andi a4, a2, 255
  slli a5, a5, 8
  or a5, a5, a3
  beq a6, zero, .Lxpqc_mldsa_expand_matrix_4
  .balign 4
.Lxpqc_mldsa_expand_matrix_1:
  add t0, a5, a4
  .balign 4
.Lxpqc_mldsa_expand_matrix_2:
  li a7, 168
  xpqc.sponge.start a7
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld a7, 16(a1)
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.absorb a2, zero
  xpqc.sponge.absorb a7, zero
  ld a3, 24(a1)
  li a2, 0x1f0000
  or a7, a5, a2
  xpqc.sponge.absorb a3, zero
  xpqc.sponge.pad a7, zero
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_expand_matrix_3:  // 130 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 0(a0)
  sd a2, 8(a0)
  sd t1, 16(a0)
  sd t2, 24(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 32(a0)
  sd a2, 40(a0)
  sd t1, 48(a0)
  sd t2, 56(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 64(a0)
  sd a2, 72(a0)
  sd t1, 80(a0)
  sd t2, 88(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 96(a0)
  sd a2, 104(a0)
  sd t1, 112(a0)
  sd t2, 120(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 128(a0)
  sd a2, 136(a0)
  sd t1, 144(a0)
  sd t2, 152(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 160(a0)
  sd a2, 168(a0)
  sd t1, 176(a0)
  sd t2, 184(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 192(a0)
  sd a2, 200(a0)
  sd t1, 208(a0)
  sd t2, 216(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 224(a0)
  sd a2, 232(a0)
  sd t1, 240(a0)
  sd t2, 248(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 256(a0)
  sd a2, 264(a0)
  sd t1, 272(a0)
  sd t2, 280(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 288(a0)
  sd a2, 296(a0)
  sd t1, 304(a0)
  sd t2, 312(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 320(a0)
  sd a2, 328(a0)
  sd t1, 336(a0)
  sd t2, 344(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 352(a0)
  sd a2, 360(a0)
  sd t1, 368(a0)
  sd t2, 376(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 384(a0)
  sd a2, 392(a0)
  sd t1, 400(a0)
  sd t2, 408(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 416(a0)
  sd a2, 424(a0)
  sd t1, 432(a0)
  sd t2, 440(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 448(a0)
  sd a2, 456(a0)
  sd t1, 464(a0)
  sd t2, 472(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  sd a3, 480(a0)
  sd a2, 488(a0)
  sd t1, 496(a0)
  sd t2, 504(a0)
  addi a0, a0, 512
  bne a0, a7, .Lxpqc_mldsa_expand_matrix_3
  addi a5, a5, 1
  bne a5, t0, .Lxpqc_mldsa_expand_matrix_2
  addi a5, a5, 256
  sub a5, a5, a4
  addi a6, a6, -1
  bne a6, zero, .Lxpqc_mldsa_expand_matrix_1
.Lxpqc_mldsa_expand_matrix_4:
  ret
xpqc_end_function xpqc_mldsa_expand_matrix

xpqc_begin_function xpqc_mldsa_add_matrix_product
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
  beq a6, zero, .Lxpqc_mldsa_add_matrix_product_4
  .balign 4
.Lxpqc_mldsa_add_matrix_product_1:
  add t0, a4, a3
  .balign 4
.Lxpqc_mldsa_add_matrix_product_2:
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
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_add_matrix_product_3:  // 323 instructions, 0 stall cycles in the model (CVA6)
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  ld t5, 0(a5)
  ld t6, 0(a0)
  ld s0, 8(a5)
  ld s1, 8(a0)
  ld s2, 16(a5)
  xpqc.dsa.mac t1, t5, t1, t6
  ld t5, 16(a0)
  ld t6, 24(a5)
  xpqc.dsa.mac s0, s0, t2, s1
  ld s1, 24(a0)
  xpqc.sponge.dsa t2
  xpqc.dsa.mac t3, s2, t3, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  xpqc.dsa.mac s1, t6, t4, s1
  xpqc.sponge.dsa t4
  ld t6, 32(a5)
  sd t1, 0(a0)
  ld t1, 32(a0)
  sd s0, 8(a0)
  ld s0, 40(a5)
  xpqc.dsa.mac t2, t6, t2, t1
  ld t1, 40(a0)
  ld t6, 48(a5)
  sd t3, 16(a0)
  ld t3, 48(a0)
  xpqc.dsa.mac s0, s0, t5, t1
  ld t1, 56(a5)
  ld t5, 56(a0)
  xpqc.dsa.mac t3, t6, s2, t3
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.dsa.mac t1, t1, t4, t5
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  sd s1, 24(a0)
  ld s1, 64(a5)
  sd t2, 32(a0)
  ld t2, 64(a0)
  sd s0, 40(a0)
  ld s0, 72(a5)
  xpqc.dsa.mac s1, s1, t6, t2
  ld t2, 72(a0)
  ld t6, 80(a5)
  sd t3, 48(a0)
  ld t3, 80(a0)
  xpqc.dsa.mac s0, s0, s2, t2
  ld t2, 88(a5)
  ld s2, 88(a0)
  xpqc.dsa.mac t3, t6, t4, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t2, t2, t5, s2
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t1, 56(a0)
  ld t1, 96(a5)
  sd s1, 64(a0)
  ld s1, 96(a0)
  sd s0, 72(a0)
  ld s0, 104(a5)
  xpqc.dsa.mac t1, t1, t4, s1
  ld s1, 104(a0)
  ld t4, 112(a5)
  sd t3, 80(a0)
  ld t3, 112(a0)
  xpqc.dsa.mac s0, s0, t6, s1
  ld s1, 120(a5)
  ld t6, 120(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac s1, s1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t2, 88(a0)
  ld t2, 128(a5)
  sd t1, 96(a0)
  ld t1, 128(a0)
  sd s0, 104(a0)
  ld s0, 136(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 136(a0)
  ld t4, 144(a5)
  sd t3, 112(a0)
  ld t3, 144(a0)
  xpqc.dsa.mac s0, s0, t5, t1
  ld t1, 152(a5)
  ld t5, 152(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t1, t1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd s1, 120(a0)
  ld s1, 160(a5)
  sd t2, 128(a0)
  ld t2, 160(a0)
  sd s0, 136(a0)
  ld s0, 168(a5)
  xpqc.dsa.mac s1, s1, t4, t2
  ld t2, 168(a0)
  ld t4, 176(a5)
  sd t3, 144(a0)
  ld t3, 176(a0)
  xpqc.dsa.mac s0, s0, t6, t2
  ld t2, 184(a5)
  ld t6, 184(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t2, t2, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t1, 152(a0)
  ld t1, 192(a5)
  sd s1, 160(a0)
  ld s1, 192(a0)
  sd s0, 168(a0)
  ld s0, 200(a5)
  xpqc.dsa.mac t1, t1, t4, s1
  ld s1, 200(a0)
  ld t4, 208(a5)
  sd t3, 176(a0)
  ld t3, 208(a0)
  xpqc.dsa.mac s0, s0, t5, s1
  ld s1, 216(a5)
  ld t5, 216(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac s1, s1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t2, 184(a0)
  ld t2, 224(a5)
  sd t1, 192(a0)
  ld t1, 224(a0)
  sd s0, 200(a0)
  ld s0, 232(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 232(a0)
  ld t4, 240(a5)
  sd t3, 208(a0)
  ld t3, 240(a0)
  xpqc.dsa.mac s0, s0, t6, t1
  ld t1, 248(a5)
  ld t6, 248(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t1, t1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd s1, 216(a0)
  ld s1, 256(a5)
  sd t2, 224(a0)
  ld t2, 256(a0)
  sd s0, 232(a0)
  ld s0, 264(a5)
  xpqc.dsa.mac s1, s1, t4, t2
  ld t2, 264(a0)
  ld t4, 272(a5)
  sd t3, 240(a0)
  ld t3, 272(a0)
  xpqc.dsa.mac s0, s0, t5, t2
  ld t2, 280(a5)
  ld t5, 280(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t2, t2, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t1, 248(a0)
  ld t1, 288(a5)
  sd s1, 256(a0)
  ld s1, 288(a0)
  sd s0, 264(a0)
  ld s0, 296(a5)
  xpqc.dsa.mac t1, t1, t4, s1
  ld s1, 296(a0)
  ld t4, 304(a5)
  sd t3, 272(a0)
  ld t3, 304(a0)
  xpqc.dsa.mac s0, s0, t6, s1
  ld s1, 312(a5)
  ld t6, 312(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac s1, s1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t2, 280(a0)
  ld t2, 320(a5)
  sd t1, 288(a0)
  ld t1, 320(a0)
  sd s0, 296(a0)
  ld s0, 328(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 328(a0)
  ld t4, 336(a5)
  sd t3, 304(a0)
  ld t3, 336(a0)
  xpqc.dsa.mac s0, s0, t5, t1
  ld t1, 344(a5)
  ld t5, 344(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t1, t1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd s1, 312(a0)
  ld s1, 352(a5)
  sd t2, 320(a0)
  ld t2, 352(a0)
  sd s0, 328(a0)
  ld s0, 360(a5)
  xpqc.dsa.mac s1, s1, t4, t2
  ld t2, 360(a0)
  ld t4, 368(a5)
  sd t3, 336(a0)
  ld t3, 368(a0)
  xpqc.dsa.mac s0, s0, t6, t2
  ld t2, 376(a5)
  ld t6, 376(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t2, t2, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd t1, 344(a0)
  ld t1, 384(a5)
  sd s1, 352(a0)
  ld s1, 384(a0)
  sd s0, 360(a0)
  ld s0, 392(a5)
  xpqc.dsa.mac t1, t1, t4, s1
  ld s1, 392(a0)
  ld t4, 400(a5)
  sd t3, 368(a0)
  ld t3, 400(a0)
  xpqc.dsa.mac s0, s0, t5, s1
  ld s1, 408(a5)
  ld t5, 408(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac s1, s1, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t2, 376(a0)
  ld t2, 416(a5)
  sd t1, 384(a0)
  ld t1, 416(a0)
  sd s0, 392(a0)
  ld s0, 424(a5)
  xpqc.dsa.mac t2, t2, t4, t1
  ld t1, 424(a0)
  ld t4, 432(a5)
  sd t3, 400(a0)
  ld t3, 432(a0)
  xpqc.dsa.mac s0, s0, t6, t1
  ld t1, 440(a5)
  ld t6, 440(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.dsa.mac t1, t1, s2, t6
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  sd s1, 408(a0)
  ld s1, 448(a5)
  sd t2, 416(a0)
  ld t2, 448(a0)
  sd s0, 424(a0)
  ld s0, 456(a5)
  xpqc.dsa.mac s1, s1, t4, t2
  ld t2, 456(a0)
  ld t4, 464(a5)
  sd t3, 432(a0)
  ld t3, 464(a0)
  xpqc.dsa.mac s0, s0, t5, t2
  ld t2, 472(a5)
  ld t5, 472(a0)
  xpqc.dsa.mac t3, t4, t6, t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t6
  xpqc.dsa.mac t2, t2, s2, t5
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa s2
  sd t1, 440(a0)
  ld t1, 480(a5)
  sd s1, 448(a0)
  ld s1, 480(a0)
  sd s0, 456(a0)
  ld s0, 488(a5)
  xpqc.dsa.mac t1, t1, t4, s1
  ld s1, 488(a0)
  ld t4, 496(a5)
  sd t3, 464(a0)
  ld t3, 496(a0)
  xpqc.dsa.mac s0, s0, t6, s1
  ld s1, 504(a5)
  ld t6, 504(a0)
  xpqc.dsa.mac t3, t4, t5, t3
  sd t2, 472(a0)
  xpqc.dsa.mac s1, s1, s2, t6
  sd t1, 480(a0)
  sd s0, 488(a0)
  sd t3, 496(a0)
  sd s1, 504(a0)
  addi a5, a5, 512
  addi a0, a0, 512
  bne a5, a7, .Lxpqc_mldsa_add_matrix_product_3
  addi a0, a0, -1024
  addi a4, a4, 1
  bne a4, t0, .Lxpqc_mldsa_add_matrix_product_2
  addi a4, a4, 256
  sub a4, a4, a3
  addi a0, a0, 1024
  mv a5, a1
  addi a6, a6, -1
  bne a6, zero, .Lxpqc_mldsa_add_matrix_product_1
.Lxpqc_mldsa_add_matrix_product_4:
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
xpqc_end_function xpqc_mldsa_add_matrix_product
