// Generated from src/xpqc/codegen/kernels/mldsa_sponge.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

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
  lw a3, 0(a1)
  lw a2, 4(a1)
  lw a7, 8(a1)
  xpqc.sponge.absorb a3, a2
  lw a3, 12(a1)
  lw a2, 16(a1)
  xpqc.sponge.absorb a7, a3
  lw a3, 20(a1)
  lw a7, 24(a1)
  xpqc.sponge.absorb a2, a3
  lw a3, 28(a1)
  li a2, 0x1f0000
  xpqc.sponge.absorb a7, a3
  or a3, a5, a2
  xpqc.sponge.pad a3, zero
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_expand_matrix_3:  // 130 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 0(a0)
  sw a2, 4(a0)
  sw t1, 8(a0)
  sw t2, 12(a0)
  sw t3, 16(a0)
  sw t4, 20(a0)
  sw t5, 24(a0)
  sw t6, 28(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 32(a0)
  sw a2, 36(a0)
  sw t1, 40(a0)
  sw t2, 44(a0)
  sw t3, 48(a0)
  sw t4, 52(a0)
  sw t5, 56(a0)
  sw t6, 60(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 64(a0)
  sw a2, 68(a0)
  sw t1, 72(a0)
  sw t2, 76(a0)
  sw t3, 80(a0)
  sw t4, 84(a0)
  sw t5, 88(a0)
  sw t6, 92(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 96(a0)
  sw a2, 100(a0)
  sw t1, 104(a0)
  sw t2, 108(a0)
  sw t3, 112(a0)
  sw t4, 116(a0)
  sw t5, 120(a0)
  sw t6, 124(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 128(a0)
  sw a2, 132(a0)
  sw t1, 136(a0)
  sw t2, 140(a0)
  sw t3, 144(a0)
  sw t4, 148(a0)
  sw t5, 152(a0)
  sw t6, 156(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 160(a0)
  sw a2, 164(a0)
  sw t1, 168(a0)
  sw t2, 172(a0)
  sw t3, 176(a0)
  sw t4, 180(a0)
  sw t5, 184(a0)
  sw t6, 188(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 192(a0)
  sw a2, 196(a0)
  sw t1, 200(a0)
  sw t2, 204(a0)
  sw t3, 208(a0)
  sw t4, 212(a0)
  sw t5, 216(a0)
  sw t6, 220(a0)
  xpqc.sponge.dsa a3
  xpqc.sponge.dsa a2
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  sw a3, 224(a0)
  sw a2, 228(a0)
  sw t1, 232(a0)
  sw t2, 236(a0)
  sw t3, 240(a0)
  sw t4, 244(a0)
  sw t5, 248(a0)
  sw t6, 252(a0)
  addi a0, a0, 256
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
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  mv a5, a1
  mv a4, a3
  andi a4, a4, 255
  srli a6, a3, 8
  andi a6, a6, 255
  srli a7, a3, 16
  andi a7, a7, 255
  srli a3, a3, 24
  andi a3, a3, 255
  slli a4, a4, 8
  or a4, a4, a7
  beq a6, zero, .Lxpqc_mldsa_add_matrix_product_4
  .balign 4
.Lxpqc_mldsa_add_matrix_product_1:
  add t0, a4, a3
  .balign 4
.Lxpqc_mldsa_add_matrix_product_2:
  li a7, 168
  xpqc.sponge.start a7
  lw a7, 0(a2)
  lw t1, 4(a2)
  lw t2, 8(a2)
  xpqc.sponge.absorb a7, t1
  lw a7, 12(a2)
  lw t1, 16(a2)
  xpqc.sponge.absorb t2, a7
  lw a7, 20(a2)
  lw t2, 24(a2)
  xpqc.sponge.absorb t1, a7
  lw a7, 28(a2)
  li t1, 0x1f0000
  xpqc.sponge.absorb t2, a7
  or a7, a4, t1
  xpqc.sponge.pad a7, zero
  addi a7, a5, 1024
  .balign 4
.Lxpqc_mldsa_add_matrix_product_3:  // 323 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.dsa t1
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 0(a5)
  lw s1, 0(a0)
  lw s4, 4(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 4(a0)
  sw s0, 0(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 8(a5)
  sw s0, 4(a0)
  lw s0, 8(a0)
  lw t1, 12(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 12(a0)
  sw s0, 8(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 16(a5)
  sw s0, 12(a0)
  lw s0, 16(a0)
  lw t1, 20(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 20(a0)
  sw s0, 16(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 24(a5)
  sw s0, 20(a0)
  lw s0, 24(a0)
  lw t1, 28(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 28(a0)
  sw s0, 24(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 28(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 32(a5)
  lw s1, 32(a0)
  lw s4, 36(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 36(a0)
  sw s0, 32(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 40(a5)
  sw s0, 36(a0)
  lw s0, 40(a0)
  lw t1, 44(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 44(a0)
  sw s0, 40(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 48(a5)
  sw s0, 44(a0)
  lw s0, 48(a0)
  lw t1, 52(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 52(a0)
  sw s0, 48(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 56(a5)
  sw s0, 52(a0)
  lw s0, 56(a0)
  lw t1, 60(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 60(a0)
  sw s0, 56(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 60(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 64(a5)
  lw s1, 64(a0)
  lw s4, 68(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 68(a0)
  sw s0, 64(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 72(a5)
  sw s0, 68(a0)
  lw s0, 72(a0)
  lw t1, 76(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 76(a0)
  sw s0, 72(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 80(a5)
  sw s0, 76(a0)
  lw s0, 80(a0)
  lw t1, 84(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 84(a0)
  sw s0, 80(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 88(a5)
  sw s0, 84(a0)
  lw s0, 88(a0)
  lw t1, 92(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 92(a0)
  sw s0, 88(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 92(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 96(a5)
  lw s1, 96(a0)
  lw s4, 100(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 100(a0)
  sw s0, 96(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 104(a5)
  sw s0, 100(a0)
  lw s0, 104(a0)
  lw t1, 108(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 108(a0)
  sw s0, 104(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 112(a5)
  sw s0, 108(a0)
  lw s0, 112(a0)
  lw t1, 116(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 116(a0)
  sw s0, 112(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 120(a5)
  sw s0, 116(a0)
  lw s0, 120(a0)
  lw t1, 124(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 124(a0)
  sw s0, 120(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 124(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 128(a5)
  lw s1, 128(a0)
  lw s4, 132(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 132(a0)
  sw s0, 128(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 136(a5)
  sw s0, 132(a0)
  lw s0, 136(a0)
  lw t1, 140(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 140(a0)
  sw s0, 136(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 144(a5)
  sw s0, 140(a0)
  lw s0, 144(a0)
  lw t1, 148(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 148(a0)
  sw s0, 144(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 152(a5)
  sw s0, 148(a0)
  lw s0, 152(a0)
  lw t1, 156(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 156(a0)
  sw s0, 152(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 156(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 160(a5)
  lw s1, 160(a0)
  lw s4, 164(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 164(a0)
  sw s0, 160(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 168(a5)
  sw s0, 164(a0)
  lw s0, 168(a0)
  lw t1, 172(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 172(a0)
  sw s0, 168(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 176(a5)
  sw s0, 172(a0)
  lw s0, 176(a0)
  lw t1, 180(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 180(a0)
  sw s0, 176(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 184(a5)
  sw s0, 180(a0)
  lw s0, 184(a0)
  lw t1, 188(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 188(a0)
  sw s0, 184(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 188(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 192(a5)
  lw s1, 192(a0)
  lw s4, 196(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 196(a0)
  sw s0, 192(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 200(a5)
  sw s0, 196(a0)
  lw s0, 200(a0)
  lw t1, 204(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 204(a0)
  sw s0, 200(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 208(a5)
  sw s0, 204(a0)
  lw s0, 208(a0)
  lw t1, 212(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 212(a0)
  sw s0, 208(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 216(a5)
  sw s0, 212(a0)
  lw s0, 216(a0)
  lw t1, 220(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 220(a0)
  sw s0, 216(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  xpqc.sponge.dsa t1
  sw s0, 220(a0)
  xpqc.sponge.dsa t2
  xpqc.sponge.dsa t3
  xpqc.sponge.dsa t4
  xpqc.sponge.dsa t5
  xpqc.sponge.dsa t6
  xpqc.sponge.dsa s2
  xpqc.sponge.dsa s3
  lw s0, 224(a5)
  lw s1, 224(a0)
  lw s4, 228(a5)
  xpqc.dsa.mac s0, s0, t1, s1
  lw s1, 228(a0)
  sw s0, 224(a0)
  xpqc.dsa.mac s0, s4, t2, s1
  lw s1, 232(a5)
  sw s0, 228(a0)
  lw s0, 232(a0)
  lw t1, 236(a5)
  xpqc.dsa.mac s0, s1, t3, s0
  lw s1, 236(a0)
  sw s0, 232(a0)
  xpqc.dsa.mac s0, t1, t4, s1
  lw s1, 240(a5)
  sw s0, 236(a0)
  lw s0, 240(a0)
  lw t1, 244(a5)
  xpqc.dsa.mac s0, s1, t5, s0
  lw s1, 244(a0)
  sw s0, 240(a0)
  xpqc.dsa.mac s0, t1, t6, s1
  lw s1, 248(a5)
  sw s0, 244(a0)
  lw s0, 248(a0)
  lw t1, 252(a5)
  xpqc.dsa.mac s0, s1, s2, s0
  lw s1, 252(a0)
  sw s0, 248(a0)
  xpqc.dsa.mac s0, t1, s3, s1
  addi a5, a5, 256
  sw s0, 252(a0)
  addi a0, a0, 256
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
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_add_matrix_product
