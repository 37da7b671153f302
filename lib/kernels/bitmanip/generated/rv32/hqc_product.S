// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_hqc_product_16
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sw ra, 104(sp)
  sw s0, 108(sp)
  sw s1, 112(sp)
  sw s2, 116(sp)
  sw s3, 120(sp)
  sw s4, 124(sp)
  sw s5, 128(sp)
  sw s6, 132(sp)
  sw s7, 136(sp)
  sw s8, 140(sp)
  sw s9, 144(sp)
  sw s10, 148(sp)
  sw s11, 152(sp)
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
  sw a1, 4(sp)
  sw a2, 8(sp)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a0, 12(a1)
  lw a6, 16(a1)
  lw a7, 20(a1)
  lw t0, 24(a1)
  lw a1, 28(a1)
  lw t1, 0(a2)
  lw t2, 4(a2)
  lw t3, 8(a2)
  sw t2, 12(sp)
  sw t3, 16(sp)
  lw t4, 12(a2)
  lw t5, 16(a2)
  sw t4, 20(sp)
  lw t6, 20(a2)
  lw s0, 24(a2)
  lw a2, 28(a2)
  clmul s1, a5, t1
  sw s1, 24(sp)
  clmulh s2, a5, t1
  clmul s3, a5, t2
  xor s2, s2, s3
  clmulh s3, a5, t2
  clmul s4, a4, t1
  xor s2, s2, s4
  sw s2, 28(sp)
  clmulh s4, a4, t1
  xor s3, s3, s4
  clmul s4, a4, t2
  xor s3, s3, s4
  clmulh s4, a4, t2
  clmul s5, a3, t3
  clmulh s6, a3, t3
  clmul s7, a3, t4
  xor s6, s6, s7
  clmulh s7, a3, t4
  clmul s8, a0, t3
  xor s6, s6, s8
  clmulh s8, a0, t3
  xor s7, s7, s8
  clmul s8, a0, t4
  xor s7, s7, s8
  sw s7, 32(sp)
  clmulh s8, a0, t4
  sw s8, 36(sp)
  xor s9, a5, a3
  xor s10, a4, a0
  xor t3, t3, t1
  xor t2, t2, t4
  clmul t4, s9, t3
  clmulh s11, s9, t3
  clmul ra, s9, t2
  xor s11, s11, ra
  clmulh s9, s9, t2
  clmul ra, s10, t3
  xor s11, s11, ra
  clmulh t3, s10, t3
  xor s9, s9, t3
  clmul t3, s10, t2
  xor s9, s9, t3
  clmulh t2, s10, t2
  xor s3, s3, s5
  xor s4, s4, s6
  xor s1, s1, t4
  xor s1, s1, s3
  sw s1, 40(sp)
  xor s2, s2, s11
  xor s2, s2, s4
  sw s2, 44(sp)
  xor s7, s7, s9
  xor s7, s7, s3
  sw s7, 48(sp)
  xor s8, s8, t2
  xor s8, s8, s4
  sw s8, 52(sp)
  clmul s1, a6, t5
  clmulh t2, a6, t5
  clmul t3, a6, t6
  xor t2, t2, t3
  clmulh t3, a6, t6
  clmul t4, a7, t5
  xor t2, t2, t4
  clmulh t4, a7, t5
  xor t3, t3, t4
  clmul t4, a7, t6
  xor t3, t3, t4
  clmulh t4, a7, t6
  clmul s2, t0, s0
  clmulh s3, t0, s0
  clmul s4, t0, a2
  xor s3, s3, s4
  clmulh s4, t0, a2
  clmul s5, a1, s0
  xor s3, s3, s5
  clmulh s5, a1, s0
  xor s4, s4, s5
  clmul s5, a1, a2
  xor s4, s4, s5
  sw s4, 56(sp)
  clmulh s5, a1, a2
  sw s5, 60(sp)
  xor s6, a6, t0
  xor s7, a7, a1
  xor s8, t5, s0
  xor s9, t6, a2
  clmul s10, s6, s8
  clmulh s11, s6, s8
  clmul ra, s6, s9
  xor s11, s11, ra
  clmulh s6, s6, s9
  clmul ra, s7, s8
  xor s11, s11, ra
  clmulh s8, s7, s8
  xor s6, s6, s8
  clmul s8, s7, s9
  xor s6, s6, s8
  clmulh s7, s7, s9
  xor t3, t3, s2
  xor t4, t4, s3
  xor s2, s1, s10
  xor s2, s2, t3
  xor s3, t2, s11
  xor s3, s3, t4
  xor s6, s6, s4
  xor s6, s6, t3
  sw s6, 64(sp)
  xor t3, s5, s7
  xor t3, t3, t4
  sw t3, 68(sp)
  xor a5, a5, a6
  xor a4, a4, a7
  xor a3, a3, t0
  xor a0, a0, a1
  xor t1, t1, t5
  lw a1, 12(sp)
  lw a6, 16(sp)
  xor a1, a1, t6
  xor a6, a6, s0
  lw s0, 20(sp)
  clmul a7, a5, t1
  xor s0, s0, a2
  clmulh a2, a5, t1
  clmul t0, a5, a1
  xor a2, a2, t0
  clmulh t0, a5, a1
  clmul t4, a4, t1
  xor a2, a2, t4
  clmulh t4, a4, t1
  xor t0, t0, t4
  clmul t4, a4, a1
  xor t0, t0, t4
  clmulh t4, a4, a1
  clmul t5, a3, a6
  clmulh t6, a3, a6
  clmul s7, a3, s0
  xor t6, t6, s7
  clmulh s7, a3, s0
  clmul s8, a0, a6
  xor t6, t6, s8
  clmulh s8, a0, a6
  xor s7, s7, s8
  clmul s8, a0, s0
  xor s7, s7, s8
  clmulh s8, a0, s0
  xor a5, a5, a3
  xor a4, a4, a0
  xor t1, t1, a6
  xor a1, a1, s0
  clmul a3, a5, t1
  clmulh a0, a5, t1
  clmul s0, a5, a1
  xor a0, a0, s0
  clmulh a5, a5, a1
  clmul s0, a4, t1
  xor a0, a0, s0
  clmulh s0, a4, t1
  xor a5, a5, s0
  clmul s0, a4, a1
  xor a5, a5, s0
  clmulh a4, a4, a1
  xor a1, t0, t5
  xor s0, t4, t6
  xor a3, a3, a7
  xor a3, a3, a1
  xor a0, a0, a2
  xor a0, a0, s0
  xor a5, a5, s7
  xor a5, a5, a1
  xor a4, a4, s8
  xor a4, a4, s0
  lw a1, 48(sp)
  lw s0, 52(sp)
  xor a1, a1, s1
  xor s0, s0, t2
  lw s1, 32(sp)
  lw a6, 36(sp)
  xor s1, s1, s2
  xor a6, a6, s3
  lw t0, 24(sp)
  lw t1, 28(sp)
  xor a7, a7, t0
  xor a7, a7, a1
  xor a2, a2, t1
  xor a2, a2, s0
  lw t2, 40(sp)
  lw t4, 44(sp)
  xor a3, a3, t2
  xor a3, a3, s1
  xor a0, a0, t4
  xor a0, a0, a6
  xor s6, s6, a5
  xor s6, s6, a1
  sw s6, 12(sp)
  xor t3, t3, a4
  xor t3, t3, s0
  sw t3, 16(sp)
  xor s4, s4, s7
  xor s4, s4, s1
  sw s4, 20(sp)
  xor s5, s5, s8
  xor s5, s5, a6
  sw s5, 24(sp)
  lw a5, 0(sp)
  lw a4, 4(sp)
  sw t0, 0(a5)
  sw t1, 4(a5)
  sw t2, 8(a5)
  sw t4, 12(a5)
  sw a7, 16(a5)
  sw a2, 20(a5)
  sw a3, 24(a5)
  sw a0, 28(a5)
  lw a5, 32(a4)
  lw a3, 36(a4)
  lw a2, 40(a4)
  lw a1, 44(a4)
  lw a0, 48(a4)
  lw s0, 52(a4)
  sw a0, 28(sp)
  sw s0, 32(sp)
  lw s1, 56(a4)
  lw a4, 60(a4)
  sw s1, 36(sp)
  sw a4, 40(sp)
  lw a6, 8(sp)
  xor a7, a5, a2
  lw t0, 32(a6)
  lw t1, 36(a6)
  lw t2, 40(a6)
  sw t1, 44(sp)
  sw t2, 48(sp)
  lw t3, 44(a6)
  lw t4, 48(a6)
  sw t3, 52(sp)
  lw t5, 52(a6)
  lw t6, 56(a6)
  lw a6, 60(a6)
  clmul s2, a5, t0
  sw s2, 72(sp)
  clmulh s3, a5, t0
  clmul s4, a5, t1
  xor s3, s3, s4
  clmulh s4, a5, t1
  clmul s5, a3, t0
  xor s3, s3, s5
  sw s3, 76(sp)
  clmulh s5, a3, t0
  xor s4, s4, s5
  clmul s5, a3, t1
  xor s4, s4, s5
  clmulh s5, a3, t1
  clmul s6, a2, t2
  clmulh s7, a2, t2
  clmul s8, a2, t3
  xor s7, s7, s8
  clmulh s8, a2, t3
  clmul s9, a1, t2
  xor s7, s7, s9
  clmulh s9, a1, t2
  xor s8, s8, s9
  clmul s9, a1, t3
  xor s8, s8, s9
  sw s8, 80(sp)
  clmulh s9, a1, t3
  sw s9, 84(sp)
  xor s10, a3, a1
  xor t2, t2, t0
  xor t1, t1, t3
  clmul t3, a7, t2
  clmulh s11, a7, t2
  clmul ra, a7, t1
  xor s11, s11, ra
  clmulh a7, a7, t1
  clmul ra, s10, t2
  xor s11, s11, ra
  clmulh t2, s10, t2
  xor a7, a7, t2
  clmul t2, s10, t1
  xor a7, a7, t2
  clmulh t1, s10, t1
  xor s4, s4, s6
  xor s5, s5, s7
  xor s2, s2, t3
  xor s2, s2, s4
  sw s2, 88(sp)
  xor s3, s3, s11
  xor s3, s3, s5
  sw s3, 92(sp)
  xor s8, s8, a7
  xor s8, s8, s4
  sw s8, 96(sp)
  xor s9, s9, t1
  xor s9, s9, s5
  sw s9, 100(sp)
  clmul a7, a0, t4
  clmulh t1, a0, t4
  clmul t2, a0, t5
  xor t1, t1, t2
  clmulh t2, a0, t5
  clmul t3, s0, t4
  xor t1, t1, t3
  clmulh t3, s0, t4
  xor t2, t2, t3
  clmul t3, s0, t5
  xor t2, t2, t3
  clmulh t3, s0, t5
  clmul s2, s1, t6
  clmulh s3, s1, t6
  clmul s4, s1, a6
  xor s3, s3, s4
  clmulh s4, s1, a6
  clmul s5, a4, t6
  xor s3, s3, s5
  clmulh s5, a4, t6
  xor s4, s4, s5
  clmul s5, a4, a6
  xor s4, s4, s5
  clmulh s5, a4, a6
  xor s6, a0, s1
  xor s7, s0, a4
  xor s8, t4, t6
  xor s9, t5, a6
  clmul s10, s6, s8
  clmulh s11, s6, s8
  clmul ra, s6, s9
  xor s11, s11, ra
  clmulh s6, s6, s9
  clmul ra, s7, s8
  xor s11, s11, ra
  clmulh s8, s7, s8
  xor s6, s6, s8
  clmul s8, s7, s9
  xor s6, s6, s8
  clmulh s7, s7, s9
  xor t2, t2, s2
  xor t3, t3, s3
  xor s2, a7, s10
  xor s2, s2, t2
  xor s3, t1, s11
  xor s3, s3, t3
  xor s6, s6, s4
  xor s6, s6, t2
  xor t2, s5, s7
  xor t2, t2, t3
  xor a0, a0, a5
  xor s0, s0, a3
  xor s1, s1, a2
  xor a4, a4, a1
  xor t0, t0, t4
  lw t3, 44(sp)
  lw t4, 48(sp)
  xor t3, t3, t5
  xor t4, t4, t6
  lw t5, 52(sp)
  clmul t6, a0, t0
  xor t5, t5, a6
  clmulh a6, a0, t0
  clmul s7, a0, t3
  xor a6, a6, s7
  clmulh s7, a0, t3
  clmul s8, s0, t0
  xor a6, a6, s8
  clmulh s8, s0, t0
  xor s7, s7, s8
  clmul s8, s0, t3
  xor s7, s7, s8
  clmulh s8, s0, t3
  clmul s9, s1, t4
  clmulh s10, s1, t4
  clmul s11, s1, t5
  xor s10, s10, s11
  clmulh s11, s1, t5
  clmul ra, a4, t4
  xor s10, s10, ra
  clmulh ra, a4, t4
  xor s11, s11, ra
  clmul ra, a4, t5
  xor s11, s11, ra
  clmulh ra, a4, t5
  xor a0, a0, s1
  xor s0, s0, a4
  xor t0, t0, t4
  xor t3, t3, t5
  clmul a4, a0, t0
  clmulh s1, a0, t0
  clmul t4, a0, t3
  xor s1, s1, t4
  clmulh a0, a0, t3
  clmul t4, s0, t0
  xor s1, s1, t4
  clmulh t0, s0, t0
  xor a0, a0, t0
  clmul t0, s0, t3
  xor a0, a0, t0
  clmulh s0, s0, t3
  xor s7, s7, s9
  xor s8, s8, s10
  xor a4, a4, t6
  xor a4, a4, s7
  xor s1, s1, a6
  xor s1, s1, s8
  xor a0, a0, s11
  xor a0, a0, s7
  xor s0, s0, ra
  xor s0, s0, s8
  lw t0, 96(sp)
  lw t3, 100(sp)
  xor t0, t0, a7
  xor t3, t3, t1
  lw a7, 80(sp)
  lw t1, 84(sp)
  xor a7, a7, s2
  xor t1, t1, s3
  lw t4, 72(sp)
  lw t5, 76(sp)
  xor t6, t6, t4
  xor t6, t6, t0
  xor a6, a6, t5
  xor a6, a6, t3
  lw s2, 88(sp)
  lw s3, 92(sp)
  xor a4, a4, s2
  xor a4, a4, a7
  xor s1, s1, s3
  xor s1, s1, t1
  xor a0, a0, s6
  xor a0, a0, t0
  xor s0, s0, t2
  xor s0, s0, t3
  xor t0, s4, s11
  xor t0, t0, a7
  xor a7, s5, ra
  xor a7, a7, t1
  lw t1, 12(sp)
  lw t3, 0(sp)
  xor t4, t4, t1
  sw t4, 64(t3)
  lw t1, 16(sp)
  lw t4, 20(sp)
  xor t5, t5, t1
  sw t5, 68(t3)
  xor s2, s2, t4
  sw s2, 72(t3)
  lw t1, 24(sp)
  lw t4, 64(sp)
  xor s3, s3, t1
  sw s3, 76(t3)
  xor t6, t6, t4
  sw t6, 80(t3)
  lw t1, 68(sp)
  lw t4, 56(sp)
  xor a6, a6, t1
  sw a6, 84(t3)
  xor a4, a4, t4
  sw a4, 88(t3)
  lw a4, 60(sp)
  sw a0, 96(t3)
  xor s1, s1, a4
  sw s1, 92(t3)
  sw s0, 100(t3)
  sw t0, 104(t3)
  sw a7, 108(t3)
  sw s6, 112(t3)
  sw t2, 116(t3)
  sw s4, 120(t3)
  sw s5, 124(t3)
  lw a4, 4(sp)
  lw a0, 28(sp)
  lw s0, 0(a4)
  lw s1, 4(a4)
  xor a5, a5, s0
  xor a3, a3, s1
  lw s0, 8(a4)
  lw s1, 12(a4)
  xor a2, a2, s0
  xor a1, a1, s1
  lw s0, 16(a4)
  lw s1, 20(a4)
  xor a0, a0, s0
  lw s0, 32(sp)
  lw a6, 24(a4)
  xor s0, s0, s1
  lw s1, 36(sp)
  lw a4, 28(a4)
  xor s1, s1, a6
  lw a6, 40(sp)
  lw a7, 8(sp)
  xor a4, a4, a6
  lw a6, 0(a7)
  lw t0, 32(a7)
  lw t1, 4(a7)
  xor a6, a6, t0
  lw t0, 36(a7)
  lw t2, 8(a7)
  xor t1, t1, t0
  sw t1, 4(sp)
  lw t0, 40(a7)
  lw t3, 12(a7)
  xor t2, t2, t0
  sw t2, 8(sp)
  lw t0, 44(a7)
  lw t4, 16(a7)
  xor t3, t3, t0
  sw t3, 12(sp)
  lw t0, 48(a7)
  lw t5, 20(a7)
  xor t4, t4, t0
  lw t0, 52(a7)
  lw t6, 24(a7)
  xor t5, t5, t0
  lw t0, 56(a7)
  lw s2, 28(a7)
  xor t6, t6, t0
  lw a7, 60(a7)
  clmul t0, a5, a6
  xor s2, s2, a7
  sw t0, 16(sp)
  clmulh a7, a5, a6
  clmul s3, a5, t1
  xor a7, a7, s3
  clmulh s3, a5, t1
  clmul s4, a3, a6
  xor a7, a7, s4
  sw a7, 20(sp)
  clmulh s4, a3, a6
  xor s3, s3, s4
  clmul s4, a3, t1
  xor s3, s3, s4
  clmulh s4, a3, t1
  clmul s5, a2, t2
  clmulh s6, a2, t2
  clmul s7, a2, t3
  xor s6, s6, s7
  clmulh s7, a2, t3
  clmul s8, a1, t2
  xor s6, s6, s8
  clmulh s8, a1, t2
  xor s7, s7, s8
  clmul s8, a1, t3
  xor s7, s7, s8
  sw s7, 24(sp)
  clmulh s8, a1, t3
  sw s8, 28(sp)
  xor s9, a5, a2
  xor s10, a3, a1
  xor t2, t2, a6
  xor t1, t1, t3
  clmul t3, s9, t2
  clmulh s11, s9, t2
  clmul ra, s9, t1
  xor s11, s11, ra
  clmulh s9, s9, t1
  clmul ra, s10, t2
  xor s11, s11, ra
  clmulh t2, s10, t2
  xor s9, s9, t2
  clmul t2, s10, t1
  xor s9, s9, t2
  clmulh t1, s10, t1
  xor s3, s3, s5
  xor s4, s4, s6
  xor t0, t0, t3
  xor t0, t0, s3
  sw t0, 32(sp)
  xor a7, a7, s11
  xor a7, a7, s4
  sw a7, 36(sp)
  xor s7, s7, s9
  xor s7, s7, s3
  sw s7, 40(sp)
  xor s8, s8, t1
  xor s8, s8, s4
  sw s8, 44(sp)
  clmul a7, a0, t4
  clmulh t0, a0, t4
  clmul t1, a0, t5
  xor t0, t0, t1
  clmulh t1, a0, t5
  clmul t2, s0, t4
  xor t0, t0, t2
  clmulh t2, s0, t4
  xor t1, t1, t2
  clmul t2, s0, t5
  xor t1, t1, t2
  clmulh t2, s0, t5
  clmul t3, s1, t6
  clmulh s3, s1, t6
  clmul s4, s1, s2
  xor s3, s3, s4
  clmulh s4, s1, s2
  clmul s5, a4, t6
  xor s3, s3, s5
  clmulh s5, a4, t6
  xor s4, s4, s5
  clmul s5, a4, s2
  xor s4, s4, s5
  clmulh s5, a4, s2
  xor s6, a0, s1
  xor s7, s0, a4
  xor s8, t4, t6
  xor s9, t5, s2
  clmul s10, s6, s8
  clmulh s11, s6, s8
  clmul ra, s6, s9
  xor s11, s11, ra
  clmulh s6, s6, s9
  clmul ra, s7, s8
  xor s11, s11, ra
  clmulh s8, s7, s8
  xor s6, s6, s8
  clmul s8, s7, s9
  xor s6, s6, s8
  clmulh s7, s7, s9
  xor t1, t1, t3
  xor t2, t2, s3
  xor t3, a7, s10
  xor t3, t3, t1
  xor s3, t0, s11
  xor s3, s3, t2
  xor s6, s6, s4
  xor s6, s6, t1
  xor t1, s5, s7
  xor t1, t1, t2
  xor a5, a5, a0
  xor a3, a3, s0
  xor a2, a2, s1
  xor a1, a1, a4
  xor a6, a6, t4
  lw a4, 4(sp)
  lw a0, 8(sp)
  xor a4, a4, t5
  xor a0, a0, t6
  lw s0, 12(sp)
  clmul s1, a5, a6
  xor s0, s0, s2
  clmulh t2, a5, a6
  clmul t4, a5, a4
  xor t2, t2, t4
  clmulh t4, a5, a4
  clmul t5, a3, a6
  xor t2, t2, t5
  clmulh t5, a3, a6
  xor t4, t4, t5
  clmul t5, a3, a4
  xor t4, t4, t5
  clmulh t5, a3, a4
  clmul t6, a2, a0
  clmulh s2, a2, a0
  clmul s7, a2, s0
  xor s2, s2, s7
  clmulh s7, a2, s0
  clmul s8, a1, a0
  xor s2, s2, s8
  clmulh s8, a1, a0
  xor s7, s7, s8
  clmul s8, a1, s0
  xor s7, s7, s8
  clmulh s8, a1, s0
  xor a5, a5, a2
  xor a3, a3, a1
  xor a6, a6, a0
  xor a4, a4, s0
  clmul a2, a5, a6
  clmulh a1, a5, a6
  clmul a0, a5, a4
  xor a1, a1, a0
  clmulh a5, a5, a4
  clmul a0, a3, a6
  xor a1, a1, a0
  clmulh a0, a3, a6
  xor a5, a5, a0
  clmul a0, a3, a4
  xor a5, a5, a0
  clmulh a4, a3, a4
  xor a3, t4, t6
  xor a0, t5, s2
  xor a2, a2, s1
  xor a2, a2, a3
  xor a1, a1, t2
  xor a1, a1, a0
  xor a5, a5, s7
  xor a5, a5, a3
  xor a4, a4, s8
  xor a4, a4, a0
  lw a3, 40(sp)
  lw a0, 44(sp)
  xor a3, a3, a7
  xor a0, a0, t0
  lw s0, 24(sp)
  lw a6, 28(sp)
  xor s0, s0, t3
  xor a6, a6, s3
  lw a7, 16(sp)
  lw t0, 20(sp)
  xor s1, s1, a7
  xor s1, s1, a3
  xor t2, t2, t0
  xor t2, t2, a0
  lw t3, 32(sp)
  lw t4, 36(sp)
  xor a2, a2, t3
  xor a2, a2, s0
  xor a1, a1, t4
  xor a1, a1, a6
  xor a5, a5, s6
  xor a5, a5, a3
  xor a4, a4, t1
  xor a4, a4, a0
  xor a3, s4, s7
  xor a3, a3, s0
  xor a0, s5, s8
  xor a0, a0, a6
  lw s0, 0(sp)
  lw a6, 64(s0)
  lw t5, 0(s0)
  lw t6, 68(s0)
  xor a6, a6, t5
  xor a7, a7, a6
  sw a7, 32(s0)
  lw a6, 4(s0)
  lw a7, 72(s0)
  xor t6, t6, a6
  xor t0, t0, t6
  sw t0, 36(s0)
  lw a6, 8(s0)
  lw t0, 76(s0)
  xor a7, a7, a6
  xor t3, t3, a7
  sw t3, 40(s0)
  lw a6, 12(s0)
  lw a7, 80(s0)
  xor t0, t0, a6
  xor t4, t4, t0
  sw t4, 44(s0)
  lw a6, 16(s0)
  lw t0, 84(s0)
  xor a7, a7, a6
  xor s1, s1, a7
  sw s1, 48(s0)
  lw s1, 20(s0)
  lw a6, 88(s0)
  xor t0, t0, s1
  xor t2, t2, t0
  sw t2, 52(s0)
  lw s1, 24(s0)
  lw a7, 92(s0)
  xor a6, a6, s1
  xor a2, a2, a6
  sw a2, 56(s0)
  lw a2, 28(s0)
  lw s1, 64(s0)
  xor a7, a7, a2
  xor a1, a1, a7
  sw a1, 60(s0)
  lw a2, 96(s0)
  lw a1, 68(s0)
  xor s1, s1, a2
  xor a5, a5, s1
  sw a5, 64(s0)
  lw a5, 100(s0)
  lw a2, 72(s0)
  xor a1, a1, a5
  xor a4, a4, a1
  sw a4, 68(s0)
  lw a5, 104(s0)
  lw a4, 76(s0)
  xor a2, a2, a5
  xor a3, a3, a2
  sw a3, 72(s0)
  lw a5, 108(s0)
  lw a3, 80(s0)
  xor a4, a4, a5
  xor a0, a0, a4
  sw a0, 76(s0)
  lw a5, 112(s0)
  lw a4, 84(s0)
  xor a3, a3, a5
  xor s6, s6, a3
  sw s6, 80(s0)
  lw a5, 116(s0)
  lw a3, 88(s0)
  xor a4, a4, a5
  xor t1, t1, a4
  sw t1, 84(s0)
  lw a5, 120(s0)
  lw a4, 92(s0)
  xor a3, a3, a5
  xor s4, s4, a3
  sw s4, 88(s0)
  lw a5, 124(s0)
  xor a4, a4, a5
  xor s5, s5, a4
  sw s5, 92(s0)
  .cfi_remember_state
  lw ra, 104(sp)
  lw s0, 108(sp)
  lw s1, 112(sp)
  lw s2, 116(sp)
  lw s3, 120(sp)
  lw s4, 124(sp)
  lw s5, 128(sp)
  lw s6, 132(sp)
  lw s7, 136(sp)
  lw s8, 140(sp)
  lw s9, 144(sp)
  lw s10, 148(sp)
  lw s11, 152(sp)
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
xpqc_end_function xpqc_hqc_product_16

// 64 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_16_64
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
  addi a5, s5, 128
  addi a6, a4, 64
  .balign 4
.Lxpqc_hqc_product_16_64_1:  // 116 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 64(a4)
  lw a0, 128(a4)
  lw a7, 192(a4)
  lw t0, 0(a3)
  lw t1, 64(a3)
  lw t2, 128(a3)
  lw t3, 192(a3)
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
  sw a0, 128(a5)
  sw t4, 256(a5)
  sw t5, 384(a5)
  sw a1, 512(a5)
  sw t0, 64(a5)
  sw t2, 192(a5)
  sw a7, 320(a5)
  sw t6, 448(a5)
  sw t1, 576(a5)
  lw a2, 4(a4)
  lw a1, 68(a4)
  lw a0, 132(a4)
  lw a7, 196(a4)
  lw t0, 4(a3)
  lw t1, 68(a3)
  lw t2, 132(a3)
  lw t3, 196(a3)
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
  sw a0, 132(a5)
  sw t4, 260(a5)
  sw t5, 388(a5)
  sw a1, 516(a5)
  sw t0, 68(a5)
  sw t2, 196(a5)
  sw a7, 324(a5)
  sw t6, 452(a5)
  sw t1, 580(a5)
  lw a2, 8(a4)
  lw a1, 72(a4)
  lw a0, 136(a4)
  lw a7, 200(a4)
  lw t0, 8(a3)
  lw t1, 72(a3)
  lw t2, 136(a3)
  lw t3, 200(a3)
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
  sw a0, 136(a5)
  sw t4, 264(a5)
  sw t5, 392(a5)
  sw a1, 520(a5)
  sw t0, 72(a5)
  sw t2, 200(a5)
  sw a7, 328(a5)
  sw t6, 456(a5)
  sw t1, 584(a5)
  lw a2, 12(a4)
  lw a1, 76(a4)
  lw a0, 140(a4)
  lw a7, 204(a4)
  lw t0, 12(a3)
  lw t1, 76(a3)
  lw t2, 140(a3)
  lw t3, 204(a3)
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
  sw a0, 140(a5)
  sw t4, 268(a5)
  sw t5, 396(a5)
  sw a1, 524(a5)
  sw t0, 76(a5)
  sw t2, 204(a5)
  sw a7, 332(a5)
  sw t6, 460(a5)
  sw t1, 588(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_16_64_1
  mv a0, s5
  addi a1, s5, 128
  addi a2, s5, 192
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s5, 128
  addi a1, s5, 256
  addi a2, s5, 320
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s5, 256
  addi a1, s5, 384
  addi a2, s5, 448
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s5, 384
  addi a1, s5, 512
  addi a2, s5, 576
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s5, 512
  addi a1, s5, 640
  addi a2, s5, 704
  addi a3, s5, 768
  call xpqc_hqc_product_16
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s2, 128
  addi a1, s3, 64
  addi a2, s4, 64
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s2, 256
  addi a1, s3, 128
  addi a2, s4, 128
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a0, s2, 384
  addi a1, s3, 192
  addi a2, s4, 192
  addi a3, s5, 768
  call xpqc_hqc_product_16
  addi a6, s2, 64
  .balign 4
.Lxpqc_hqc_product_16_64_2:  // 199 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 64(s2)
  lw a3, 128(s2)
  lw a2, 192(s2)
  lw a1, 256(s2)
  lw a0, 320(s2)
  lw a7, 384(s2)
  lw t0, 448(s2)
  lw t1, 0(s5)
  lw t2, 64(s5)
  lw t3, 128(s5)
  lw t4, 192(s5)
  lw t5, 256(s5)
  lw t6, 320(s5)
  lw s3, 384(s5)
  lw s4, 448(s5)
  lw s0, 512(s5)
  lw s1, 576(s5)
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
  sw a3, 64(s2)
  sw a5, 128(s2)
  sw a4, 192(s2)
  sw s0, 256(s2)
  sw t0, 320(s2)
  sw a0, 384(s2)
  lw a5, 4(s2)
  lw a4, 68(s2)
  lw a3, 132(s2)
  lw a2, 196(s2)
  lw a1, 260(s2)
  lw a0, 324(s2)
  lw s0, 388(s2)
  lw s1, 452(s2)
  lw a7, 4(s5)
  lw t0, 68(s5)
  lw t1, 132(s5)
  lw t2, 196(s5)
  lw t3, 260(s5)
  lw t4, 324(s5)
  lw t5, 388(s5)
  lw t6, 452(s5)
  lw s3, 516(s5)
  lw s4, 580(s5)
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
  sw a3, 68(s2)
  sw a5, 132(s2)
  sw a4, 196(s2)
  sw a0, 260(s2)
  sw s1, 324(s2)
  sw s0, 388(s2)
  lw a5, 8(s2)
  lw a4, 72(s2)
  lw a3, 136(s2)
  lw a2, 200(s2)
  lw a1, 264(s2)
  lw a0, 328(s2)
  lw s0, 392(s2)
  lw s1, 456(s2)
  lw a7, 8(s5)
  lw t0, 72(s5)
  lw t1, 136(s5)
  lw t2, 200(s5)
  lw t3, 264(s5)
  lw t4, 328(s5)
  lw t5, 392(s5)
  lw t6, 456(s5)
  lw s3, 520(s5)
  lw s4, 584(s5)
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
  sw a3, 72(s2)
  sw a5, 136(s2)
  sw a4, 200(s2)
  sw a0, 264(s2)
  sw s1, 328(s2)
  sw s0, 392(s2)
  lw a5, 12(s2)
  lw a4, 76(s2)
  lw a3, 140(s2)
  lw a2, 204(s2)
  lw a1, 268(s2)
  lw a0, 332(s2)
  lw s0, 396(s2)
  lw s1, 460(s2)
  lw a7, 12(s5)
  lw t0, 76(s5)
  lw t1, 140(s5)
  lw t2, 204(s5)
  lw t3, 268(s5)
  lw t4, 332(s5)
  lw t5, 396(s5)
  lw t6, 460(s5)
  lw s3, 524(s5)
  lw s4, 588(s5)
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
  sw a3, 76(s2)
  sw a5, 140(s2)
  sw a4, 204(s2)
  sw a0, 268(s2)
  sw s1, 332(s2)
  sw s0, 396(s2)
  addi s2, s2, 16
  addi s5, s5, 16
  bne s2, a6, .Lxpqc_hqc_product_16_64_2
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
xpqc_end_function xpqc_hqc_product_16_64

// 186 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_16_64_186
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
  addi a5, s3, 792
  li a6, 0
  addi t1, a4, 240
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_16_64_186_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 252(a4)
  lw t4, 504(a4)
  lw t5, 0(a3)
  lw t6, 252(a3)
  lw s0, 504(a3)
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
  sw t2, -280(a5)
  sw s1, 232(a5)
  sw a2, 744(a5)
  sw a6, 1256(a5)
  sw t4, 1768(a5)
  sw t5, -24(a5)
  sw s4, 488(a5)
  sw a1, 1000(a5)
  sw t0, 1512(a5)
  sw s0, 2024(a5)
  lw s1, 4(a4)
  lw a2, 256(a4)
  lw a6, 508(a4)
  lw t0, 4(a3)
  lw a1, 256(a3)
  lw t2, 508(a3)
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
  sw s1, -276(a5)
  sw t5, 236(a5)
  sw a0, 748(a5)
  sw t3, 1260(a5)
  sw a6, 1772(a5)
  sw t0, -20(a5)
  sw s4, 492(a5)
  sw t6, 1004(a5)
  sw a7, 1516(a5)
  sw t2, 2028(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_16_64_186_1
  lw s0, 0(a4)
  lw s1, 252(a4)
  lw t1, 0(a3)
  lw t2, 252(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s0, s1
  xor t3, s1, a2
  xor a1, a1, t0
  xor a1, a1, t1
  xor t0, t1, t2
  xor t4, t2, a1
  sw s0, -280(a5)
  sw a6, 232(a5)
  sw a2, 744(a5)
  sw t3, 1256(a5)
  sw zero, 1768(a5)
  sw t1, -24(a5)
  sw t0, 488(a5)
  sw a1, 1000(a5)
  sw t4, 1512(a5)
  sw zero, 2024(a5)
  lw a2, 4(a4)
  lw a1, 256(a4)
  lw s0, 4(a3)
  lw a6, 256(a3)
  xor s1, s1, a0
  xor s1, s1, a2
  xor a0, a2, a1
  xor t0, a1, s1
  xor t2, t2, a7
  xor t2, t2, s0
  xor a7, s0, a6
  xor t1, a6, t2
  sw a2, -276(a5)
  sw a0, 236(a5)
  sw s1, 748(a5)
  sw t0, 1260(a5)
  sw zero, 1772(a5)
  sw s0, -20(a5)
  sw a7, 492(a5)
  sw t2, 1004(a5)
  sw t1, 1516(a5)
  sw zero, 2028(a5)
  lw a2, 8(a4)
  lw a4, 260(a4)
  lw a0, 8(a3)
  lw a3, 260(a3)
  xor a1, a1, a2
  xor s0, a2, a4
  xor s1, a4, a1
  xor a6, a6, a0
  xor a7, a0, a3
  xor t0, a3, a6
  sw a2, -272(a5)
  sw s0, 240(a5)
  sw a1, 752(a5)
  sw s1, 1264(a5)
  sw zero, 1776(a5)
  sw a0, -16(a5)
  sw a7, 496(a5)
  sw a6, 1008(a5)
  sw t0, 1520(a5)
  sw zero, 2032(a5)
  sw zero, -268(a5)
  sw zero, 244(a5)
  sw a4, 756(a5)
  sw a4, 1268(a5)
  sw zero, 1780(a5)
  sw zero, -12(a5)
  sw zero, 500(a5)
  sw a3, 1012(a5)
  sw a3, 1524(a5)
  sw zero, 2036(a5)
  mv a0, s3
  addi a1, s3, 512
  addi a2, s3, 768
  li a6, 3072
  add a3, s3, a6
  call xpqc_hqc_product_16_64
  addi a0, s3, 512
  addi a1, s3, 1024
  addi a2, s3, 1280
  li a6, 3072
  add a3, s3, a6
  call xpqc_hqc_product_16_64
  addi a0, s3, 1024
  addi a1, s3, 1536
  addi a2, s3, 1792
  li a6, 3072
  add a3, s3, a6
  call xpqc_hqc_product_16_64
  addi a0, s3, 1536
  li a6, 2048
  add a1, s3, a6
  li a6, 2304
  add a2, s3, a6
  li a6, 3072
  add a3, s3, a6
  call xpqc_hqc_product_16_64
  li a6, 2048
  add a0, s3, a6
  li a6, 2560
  add a1, s3, a6
  li a6, 2816
  add a2, s3, a6
  li a6, 3072
  add a3, s3, a6
  call xpqc_hqc_product_16_64
  addi a4, s3, 56
  addi a5, s2, -4
  lw a2, -56(a4)
  lw a3, 456(a4)
  lw a0, 968(a4)
  lw s0, 1480(a4)
  xor a1, a2, a3
  xor a3, a0, s0
  xor a3, a3, a1
  xor a0, a0, a2
  xor a0, a0, a3
  li a6, 0
  addi t2, a4, 240
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_16_64_186_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -52(a4)
  lw s1, 460(a4)
  lw t3, 972(a4)
  lw t4, 1484(a4)
  lw t5, 1992(a4)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t4, t4, a3
  xor t4, t4, s1
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, s0
  xor a0, t1, t3
  xor a1, a1, t5
  xor a1, a1, a0
  xor a1, a1, t4
  sw a2, 4(a5)
  sw a0, 256(a5)
  sw a1, 508(a5)
  sw t4, 760(a5)
  sw t5, 1012(a5)
  lw a2, -48(a4)
  lw a0, 464(a4)
  lw a6, 976(a4)
  lw t3, 1488(a4)
  lw t1, 1996(a4)
  xor a0, a0, a2
  xor t3, t3, a6
  xor t3, t3, t4
  xor t3, t3, a0
  xor t0, t0, a3
  xor t0, t0, a1
  xor t0, t0, a2
  xor a3, t0, a6
  xor s1, s1, t1
  xor s1, s1, a3
  xor s1, s1, t3
  sw s0, 8(a5)
  sw a3, 260(a5)
  sw s1, 512(a5)
  sw t3, 764(a5)
  sw t1, 1016(a5)
  lw s0, -44(a4)
  lw a3, 468(a4)
  lw a1, 980(a4)
  lw a6, 1492(a4)
  lw t0, 2000(a4)
  xor t6, s0, a3
  xor a3, a1, a6
  xor a3, a3, t3
  xor a6, a3, t6
  xor a7, a7, t4
  xor a7, a7, s1
  xor a7, a7, s0
  xor a3, a7, a1
  xor a0, a0, t0
  xor a0, a0, a3
  xor a0, a0, a6
  sw a2, 12(a5)
  sw a3, 264(a5)
  sw a0, 516(a5)
  sw a6, 768(a5)
  sw t0, 1020(a5)
  lw a2, -40(a4)
  lw a3, 472(a4)
  lw s1, 984(a4)
  lw t4, 1496(a4)
  lw a7, 2004(a4)
  xor a1, a2, a3
  xor a3, s1, t4
  xor a3, a3, a6
  xor a3, a3, a1
  xor t5, t5, t3
  xor t5, t5, a0
  xor t5, t5, a2
  xor s1, s1, t5
  xor t6, t6, a7
  xor t6, t6, s1
  xor a0, t6, a3
  sw s0, 16(a5)
  sw s1, 268(a5)
  sw a0, 520(a5)
  sw a3, 772(a5)
  sw a7, 1024(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t2, .Lxpqc_hqc_product_16_64_186_2
  lw s0, -52(a4)
  lw s1, 460(a4)
  lw t2, 972(a4)
  lw t3, 1484(a4)
  lw t4, 1992(a4)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a3
  xor t3, t3, s1
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, s0
  xor a0, t1, t2
  xor a1, a1, t4
  xor a1, a1, a0
  xor a1, a1, t3
  sw a2, 4(a5)
  sw a0, 256(a5)
  sw a1, 508(a5)
  sw t3, 760(a5)
  sw t4, 1012(a5)
  lw t1, -48(a4)
  lw a2, 464(a4)
  lw a0, 976(a4)
  lw a6, 1488(a4)
  lw t5, 1996(a4)
  xor t2, t1, a2
  xor a2, a0, a6
  xor a2, a2, t3
  xor a6, a2, t2
  xor t0, t0, a3
  xor t0, t0, a1
  xor t0, t0, t1
  xor a3, t0, a0
  xor s1, s1, t5
  xor s1, s1, a3
  xor s1, s1, a6
  sw s0, 8(a5)
  sw a3, 260(a5)
  sw s1, 512(a5)
  sw a6, 764(a5)
  sw t5, 1016(a5)
  lw a2, -44(a4)
  lw a3, 468(a4)
  lw a0, 980(a4)
  lw s0, 1492(a4)
  lw t0, 2000(a4)
  xor a1, a2, a3
  xor a3, a0, s0
  xor a3, a3, a6
  xor a3, a3, a1
  xor a7, a7, t3
  xor a7, a7, s1
  xor a7, a7, a2
  xor s0, a7, a0
  xor t2, t2, t0
  xor t2, t2, s0
  xor a0, t2, a3
  sw t1, 12(a5)
  sw s0, 264(a5)
  sw a0, 516(a5)
  sw a3, 768(a5)
  sw t0, 1020(a5)
  addi t2, a4, 224
  .balign 4
.Lxpqc_hqc_product_16_64_186_3:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -40(a4)
  lw s1, 472(a4)
  lw t3, 984(a4)
  lw t1, 1496(a4)
  lw a7, 2004(a4)
  lw t6, 16(a5)
  lw s2, 268(a5)
  lw s3, 520(a5)
  lw s4, 772(a5)
  xor s1, s1, s0
  xor t1, t1, t3
  xor t1, t1, a3
  xor t1, t1, s1
  xor t4, t4, a6
  xor t4, t4, a0
  xor t4, t4, s0
  xor a0, t4, t3
  xor a1, a1, a7
  xor a1, a1, a0
  xor a1, a1, t1
  xor t6, t6, a2
  xor s2, s2, a0
  xor s3, s3, a1
  xor s4, s4, t1
  sw t6, 16(a5)
  sw s2, 268(a5)
  sw s3, 520(a5)
  sw s4, 772(a5)
  sw a7, 1024(a5)
  lw a2, -36(a4)
  lw a0, 476(a4)
  lw a6, 988(a4)
  lw t3, 1500(a4)
  lw t4, 2008(a4)
  lw t6, 20(a5)
  lw s2, 272(a5)
  lw s3, 524(a5)
  lw s4, 776(a5)
  xor a0, a0, a2
  xor t3, t3, a6
  xor t3, t3, t1
  xor t3, t3, a0
  xor t5, t5, a3
  xor t5, t5, a1
  xor t5, t5, a2
  xor a3, t5, a6
  xor s1, s1, t4
  xor s1, s1, a3
  xor s1, s1, t3
  xor t6, t6, s0
  xor s2, s2, a3
  xor s3, s3, s1
  xor s4, s4, t3
  sw t6, 20(a5)
  sw s2, 272(a5)
  sw s3, 524(a5)
  sw s4, 776(a5)
  sw t4, 1028(a5)
  lw s0, -32(a4)
  lw a3, 480(a4)
  lw a1, 992(a4)
  lw a6, 1504(a4)
  lw t5, 2012(a4)
  lw t6, 24(a5)
  lw s2, 276(a5)
  lw s3, 528(a5)
  lw s4, 780(a5)
  xor s5, s0, a3
  xor a3, a1, a6
  xor a3, a3, t3
  xor a6, a3, s5
  xor t0, t0, t1
  xor t0, t0, s1
  xor t0, t0, s0
  xor a3, t0, a1
  xor a0, a0, t5
  xor a0, a0, a3
  xor a0, a0, a6
  xor t6, t6, a2
  xor s2, s2, a3
  xor s3, s3, a0
  xor s4, s4, a6
  sw t6, 24(a5)
  sw s2, 276(a5)
  sw s3, 528(a5)
  sw s4, 780(a5)
  sw t5, 1032(a5)
  lw a2, -28(a4)
  lw a3, 484(a4)
  lw s1, 996(a4)
  lw t1, 1508(a4)
  lw t0, 2016(a4)
  lw t6, 28(a5)
  lw s2, 280(a5)
  lw s3, 532(a5)
  lw s4, 784(a5)
  xor a1, a2, a3
  xor a3, s1, t1
  xor a3, a3, a6
  xor a3, a3, a1
  xor a7, a7, t3
  xor a7, a7, a0
  xor a7, a7, a2
  xor s1, s1, a7
  xor s5, s5, t0
  xor s5, s5, s1
  xor a0, s5, a3
  xor t6, t6, s0
  xor s2, s2, s1
  xor s3, s3, a0
  xor s4, s4, a3
  sw t6, 28(a5)
  sw s2, 280(a5)
  sw s3, 532(a5)
  sw s4, 784(a5)
  sw t0, 1036(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t2, .Lxpqc_hqc_product_16_64_186_3
  lw s0, -40(a4)
  lw s1, 472(a4)
  lw t2, 984(a4)
  lw t3, 1496(a4)
  lw t1, 2004(a4)
  lw a7, 16(a5)
  lw t6, 268(a5)
  lw s2, 520(a5)
  lw s3, 772(a5)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a3
  xor t3, t3, s1
  xor t4, t4, a6
  xor t4, t4, a0
  xor t4, t4, s0
  xor a0, t4, t2
  xor a1, a1, t1
  xor a1, a1, a0
  xor a1, a1, t3
  xor a7, a7, a2
  xor t6, t6, a0
  xor s2, s2, a1
  xor s3, s3, t3
  sw a7, 16(a5)
  sw t6, 268(a5)
  sw s2, 520(a5)
  sw s3, 772(a5)
  sw t1, 1024(a5)
  lw a2, -36(a4)
  lw a0, 476(a4)
  lw a6, 988(a4)
  lw t4, 1500(a4)
  lw t2, 2008(a4)
  lw a7, 20(a5)
  lw t6, 272(a5)
  lw s2, 524(a5)
  lw s3, 776(a5)
  xor a0, a0, a2
  xor t4, t4, a6
  xor t4, t4, t3
  xor t4, t4, a0
  xor t5, t5, a3
  xor t5, t5, a1
  xor t5, t5, a2
  xor a3, t5, a6
  xor s1, s1, t2
  xor s1, s1, a3
  xor s1, s1, t4
  xor t5, a7, s0
  xor t6, t6, a3
  xor s2, s2, s1
  xor s3, s3, t4
  sw t5, 20(a5)
  sw t6, 272(a5)
  sw s2, 524(a5)
  sw s3, 776(a5)
  lw a3, -32(a4)
  lw a1, 480(a4)
  lw s0, 992(a4)
  lw a6, 1504(a4)
  lw a7, 2012(a4)
  lw t5, 24(a5)
  lw t6, 276(a5)
  lw s2, 528(a5)
  lw s3, 780(a5)
  xor a1, a1, a3
  xor a6, a6, s0
  xor a6, a6, t4
  xor a6, a6, a1
  xor t0, t0, t3
  xor t0, t0, s1
  xor t0, t0, a3
  xor s0, s0, t0
  xor a0, a0, a7
  xor a0, a0, s0
  xor a0, a0, a6
  xor t5, t5, a2
  xor t6, t6, s0
  xor s2, s2, a0
  xor s3, s3, a6
  sw t5, 24(a5)
  sw t6, 276(a5)
  sw s2, 528(a5)
  sw s3, 780(a5)
  lw a2, -28(a4)
  lw s0, 484(a4)
  lw s1, 996(a4)
  lw t0, 1508(a4)
  lw t3, 2016(a4)
  lw t5, 28(a5)
  lw t6, 280(a5)
  lw s2, 532(a5)
  lw s3, 784(a5)
  xor s0, s0, a2
  xor t0, t0, s1
  xor t0, t0, a6
  xor t0, t0, s0
  xor t4, t4, t1
  xor t4, t4, a0
  xor t4, t4, a2
  xor a0, t4, s1
  xor a1, a1, t3
  xor a1, a1, a0
  xor a1, a1, t0
  xor t5, t5, a3
  xor t6, t6, a0
  xor s2, s2, a1
  xor s3, s3, t0
  sw t5, 28(a5)
  sw t6, 280(a5)
  sw s2, 532(a5)
  sw s3, 784(a5)
  lw a3, -24(a4)
  lw a0, 488(a4)
  lw s1, 1000(a4)
  lw t1, 1512(a4)
  lw t4, 2020(a4)
  lw t5, 32(a5)
  lw t6, 284(a5)
  lw s2, 536(a5)
  lw s3, 788(a5)
  xor a0, a0, a3
  xor t1, t1, s1
  xor t1, t1, t0
  xor t1, t1, a0
  xor t2, t2, a6
  xor t2, t2, a1
  xor t2, t2, a3
  xor a1, t2, s1
  xor s0, s0, t4
  xor s0, s0, a1
  xor s0, s0, t1
  xor t5, t5, a2
  xor t6, t6, a1
  xor s2, s2, s0
  xor s3, s3, t1
  sw t5, 32(a5)
  sw t6, 284(a5)
  sw s2, 536(a5)
  sw s3, 788(a5)
  lw a2, -20(a4)
  lw a1, 492(a4)
  lw s1, 1004(a4)
  lw a6, 1516(a4)
  lw t2, 2024(a4)
  lw t4, 36(a5)
  lw t5, 288(a5)
  lw t6, 540(a5)
  lw s2, 792(a5)
  xor a1, a1, a2
  xor a6, a6, s1
  xor a6, a6, t1
  xor a6, a6, a1
  xor t0, t0, a7
  xor t0, t0, s0
  xor t0, t0, a2
  xor s0, t0, s1
  xor a0, a0, t2
  xor a0, a0, s0
  xor a0, a0, a6
  xor t4, t4, a3
  xor t5, t5, s0
  xor t6, t6, a0
  xor s2, s2, a6
  sw t4, 36(a5)
  sw t5, 288(a5)
  sw t6, 540(a5)
  sw s2, 792(a5)
  lw a3, -16(a4)
  lw s0, 496(a4)
  lw s1, 1008(a4)
  lw a7, 1520(a4)
  lw a4, 2028(a4)
  lw t0, 40(a5)
  lw t2, 292(a5)
  lw t4, 544(a5)
  lw t5, 796(a5)
  xor s0, s0, a3
  xor a7, a7, s1
  xor a7, a7, a6
  xor s0, s0, a7
  xor t3, t3, t1
  xor t3, t3, a0
  xor t3, t3, a3
  xor a3, t3, s1
  xor a1, a1, a4
  xor a1, a1, a3
  xor a1, a1, s0
  xor t0, t0, a2
  xor t2, t2, a3
  xor t4, t4, a1
  xor t5, t5, s0
  sw t0, 40(a5)
  sw t2, 292(a5)
  sw t4, 544(a5)
  sw t5, 796(a5)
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
xpqc_end_function xpqc_hqc_product_16_64_186

// 553 words, by Toom-3.
xpqc_begin_function xpqc_hqc_1_product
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
  mv a3, a1
  mv s3, a2
  mv a2, s2
  li a6, 3184
  add a5, s3, a6
  li a6, 6160
  add a4, s3, a6
  li a6, 0
  addi t2, a3, 728
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_1_product_1:  // 61 instructions, 0 stall cycles in the model (CV32E40X)
  lw t3, 0(a3)
  lw t4, 740(a3)
  lw t5, 1480(a3)
  lw t6, 0(a2)
  lw s0, 740(a2)
  lw s1, 1480(a2)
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
  sw t3, -1696(a5)
  sw s4, -208(a5)
  sw a1, 1280(a5)
  sw a7, -208(a4)
  sw t5, 1280(a4)
  sw t6, -952(a5)
  sw s5, 536(a5)
  sw a0, 2024(a5)
  sw t1, 536(a4)
  sw s1, 2024(a4)
  lw a7, 4(a3)
  lw a1, 744(a3)
  lw t1, 1484(a3)
  lw t3, 4(a2)
  lw a0, 744(a2)
  lw t6, 1484(a2)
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
  sw a7, -1692(a5)
  sw s4, -204(a5)
  sw t4, 1284(a5)
  sw a6, -204(a4)
  sw t1, 1284(a4)
  sw t3, -948(a5)
  sw s5, 540(a5)
  sw s0, 2028(a5)
  sw t0, 540(a4)
  sw t6, 2028(a4)
  addi a3, a3, 8
  addi a2, a2, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv a6, t1
  mv a7, t5
  mv t0, t6
  mv t1, s1
  bne a3, t2, .Lxpqc_hqc_1_product_1
  lw s0, 0(a3)
  lw s1, 740(a3)
  lw t2, 1480(a3)
  lw t3, 0(a2)
  lw t4, 740(a2)
  lw t5, 1480(a2)
  xor a1, a1, a7
  xor a1, a1, s0
  xor a7, s1, t2
  xor t6, s0, a7
  xor a7, a7, a1
  xor a0, a0, t1
  xor a0, a0, t3
  xor t1, t4, t5
  xor s4, t3, t1
  xor t1, t1, a0
  sw s0, -1696(a5)
  sw t6, -208(a5)
  sw a1, 1280(a5)
  sw a7, -208(a4)
  sw t2, 1280(a4)
  sw t3, -952(a5)
  sw s4, 536(a5)
  sw a0, 2024(a5)
  sw t1, 536(a4)
  sw t5, 2024(a4)
  lw a1, 4(a3)
  lw a0, 744(a3)
  lw s0, 4(a2)
  lw a7, 744(a2)
  xor s1, s1, a6
  xor s1, s1, a1
  xor a6, a1, a0
  xor t1, a0, s1
  xor t4, t4, t0
  xor t4, t4, s0
  xor t0, s0, a7
  xor t3, a7, t4
  sw a1, -1692(a5)
  sw a6, -204(a5)
  sw s1, 1284(a5)
  sw t1, -204(a4)
  sw zero, 1284(a4)
  sw s0, -948(a5)
  sw t0, 540(a5)
  sw t4, 2028(a5)
  sw t3, 540(a4)
  sw zero, 2028(a4)
  lw a1, 8(a3)
  lw a3, 748(a3)
  lw s0, 8(a2)
  lw a2, 748(a2)
  xor a0, a0, t2
  xor a0, a0, a1
  xor s1, a1, a3
  xor a6, a3, a0
  xor a7, a7, t5
  xor a7, a7, s0
  xor t0, s0, a2
  xor t1, a2, a7
  sw a1, -1688(a5)
  sw s1, -200(a5)
  sw a0, 1288(a5)
  sw a6, -200(a4)
  sw zero, 1288(a4)
  sw s0, -944(a5)
  sw t0, 544(a5)
  sw a7, 2032(a5)
  sw t1, 544(a4)
  sw zero, 2032(a4)
  sw zero, -1684(a5)
  sw zero, -196(a5)
  sw a3, 1292(a5)
  sw a3, -196(a4)
  sw zero, 1292(a4)
  sw zero, -940(a5)
  sw zero, 548(a5)
  sw a2, 2036(a5)
  sw a2, 548(a4)
  sw zero, 2036(a4)
  mv a0, s3
  addi a1, s3, 1488
  li a6, 2232
  add a2, s3, a6
  li a6, 8928
  add a3, s3, a6
  call xpqc_hqc_product_16_64_186
  addi a0, s3, 1488
  li a6, 2976
  add a1, s3, a6
  li a6, 3720
  add a2, s3, a6
  li a6, 8928
  add a3, s3, a6
  call xpqc_hqc_product_16_64_186
  li a6, 2976
  add a0, s3, a6
  li a6, 4464
  add a1, s3, a6
  li a6, 5208
  add a2, s3, a6
  li a6, 8928
  add a3, s3, a6
  call xpqc_hqc_product_16_64_186
  li a6, 4464
  add a0, s3, a6
  li a6, 5952
  add a1, s3, a6
  li a6, 6696
  add a2, s3, a6
  li a6, 8928
  add a3, s3, a6
  call xpqc_hqc_product_16_64_186
  li a6, 5952
  add a0, s3, a6
  li a6, 7440
  add a1, s3, a6
  li a6, 8184
  add a2, s3, a6
  li a6, 8928
  add a3, s3, a6
  call xpqc_hqc_product_16_64_186
  addi a4, s3, 972
  li a6, 4464
  add a3, s3, a6
  addi a5, s2, 952
  lw a0, -972(a4)
  lw a2, 516(a4)
  lw s0, 2004(a4)
  lw a1, 0(a3)
  xor a6, a0, a2
  xor a2, s0, a1
  xor a1, a2, a6
  xor a2, a0, s0
  xor a7, a2, a1
  li t0, 0
  addi t4, a4, 736
  mv t1, t0
  mv t2, t0
  mv t3, t0
  .balign 4
.Lxpqc_hqc_1_product_2:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, -968(a4)
  lw s0, 520(a4)
  lw s1, 2008(a4)
  lw t5, 4(a3)
  lw t6, 1488(a3)
  xor s0, s0, a2
  xor t5, t5, s1
  xor t5, t5, a1
  xor t5, t5, s0
  xor t3, t3, t0
  xor t3, t3, a7
  xor t3, t3, a2
  xor s1, s1, t3
  xor a6, a6, t6
  xor a6, a6, s1
  xor a6, a6, t5
  sw a0, -952(a5)
  sw s1, -212(a5)
  sw a6, 528(a5)
  sw t5, 1268(a5)
  sw t6, 2008(a5)
  lw a0, -964(a4)
  lw s1, 524(a4)
  lw a7, 2012(a4)
  lw t0, 8(a3)
  lw t3, 1492(a3)
  xor s1, s1, a0
  xor t0, t0, a7
  xor t0, t0, t5
  xor s2, t0, s1
  xor t2, t2, a1
  xor t2, t2, a6
  xor t2, t2, a0
  xor a1, t2, a7
  xor s0, s0, t3
  xor s0, s0, a1
  xor s0, s0, s2
  sw a2, -948(a5)
  sw a1, -208(a5)
  sw s0, 532(a5)
  sw s2, 1272(a5)
  sw t3, 2012(a5)
  lw a2, -960(a4)
  lw a1, 528(a4)
  lw a6, 2016(a4)
  lw a7, 12(a3)
  lw t2, 1496(a3)
  xor s3, a2, a1
  xor a1, a6, a7
  xor a1, a1, s2
  xor t0, a1, s3
  xor t1, t1, t5
  xor t1, t1, s0
  xor t1, t1, a2
  xor a1, t1, a6
  xor s1, s1, t2
  xor s1, s1, a1
  xor s1, s1, t0
  sw a0, -944(a5)
  sw a1, -204(a5)
  sw s1, 536(a5)
  sw t0, 1276(a5)
  sw t2, 2016(a5)
  lw a0, -956(a4)
  lw a1, 532(a4)
  lw s0, 2020(a4)
  lw a7, 16(a3)
  lw t1, 1500(a3)
  xor a6, a0, a1
  xor a1, s0, a7
  xor a1, a1, t0
  xor a1, a1, a6
  xor t6, t6, s2
  xor t6, t6, s1
  xor t6, t6, a0
  xor s0, s0, t6
  xor s3, s3, t1
  xor s3, s3, s0
  xor a7, s3, a1
  sw a2, -940(a5)
  sw s0, -200(a5)
  sw a7, 540(a5)
  sw a1, 1280(a5)
  sw t1, 2020(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_1_product_2
  lw s0, -968(a4)
  lw a2, 520(a4)
  lw s1, 2008(a4)
  lw t4, 4(a3)
  lw t5, 1488(a3)
  xor t6, s0, a2
  xor a2, s1, t4
  xor a2, a2, a1
  xor a2, a2, t6
  xor t3, t3, t0
  xor t3, t3, a7
  xor t3, t3, s0
  xor s1, s1, t3
  xor a6, a6, t5
  xor a6, a6, s1
  xor a7, a6, a2
  sw a0, -952(a5)
  sw s1, -212(a5)
  sw a7, 528(a5)
  sw a2, 1268(a5)
  sw t5, 2008(a5)
  addi t3, a4, 720
  mv t0, t5
  .balign 4
.Lxpqc_hqc_1_product_3:  // 120 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, -964(a4)
  lw s1, 524(a4)
  lw t4, 2012(a4)
  lw t5, 8(a3)
  lw a6, 1492(a3)
  lw s2, -948(a5)
  lw s3, -208(a5)
  lw s4, 532(a5)
  lw s5, 1272(a5)
  xor s1, s1, a0
  xor t5, t5, t4
  xor t5, t5, a2
  xor t5, t5, s1
  xor t2, t2, a1
  xor t2, t2, a7
  xor t2, t2, a0
  xor a1, t2, t4
  xor t6, t6, a6
  xor t6, t6, a1
  xor t6, t6, t5
  xor s2, s2, s0
  xor s3, s3, a1
  xor s4, s4, t6
  xor s5, s5, t5
  sw s2, -948(a5)
  sw s3, -208(a5)
  sw s4, 532(a5)
  sw s5, 1272(a5)
  sw a6, 2012(a5)
  lw s0, -960(a4)
  lw a1, 528(a4)
  lw a7, 2016(a4)
  lw t4, 12(a3)
  lw t2, 1496(a3)
  lw s2, -944(a5)
  lw s3, -204(a5)
  lw s4, 536(a5)
  lw s5, 1276(a5)
  xor s6, s0, a1
  xor a1, a7, t4
  xor a1, a1, t5
  xor t4, a1, s6
  xor t1, t1, a2
  xor t1, t1, t6
  xor t1, t1, s0
  xor a2, t1, a7
  xor s1, s1, t2
  xor s1, s1, a2
  xor s1, s1, t4
  xor s2, s2, a0
  xor s3, s3, a2
  xor s4, s4, s1
  xor s5, s5, t4
  sw s2, -944(a5)
  sw s3, -204(a5)
  sw s4, 536(a5)
  sw s5, 1276(a5)
  sw t2, 2016(a5)
  lw a0, -956(a4)
  lw a2, 532(a4)
  lw t6, 2020(a4)
  lw a1, 16(a3)
  lw t1, 1500(a3)
  lw a7, -940(a5)
  lw s2, -200(a5)
  lw s3, 540(a5)
  lw s4, 1280(a5)
  xor s5, a0, a2
  xor a2, t6, a1
  xor a2, a2, t4
  xor a1, a2, s5
  xor t0, t0, t5
  xor t0, t0, s1
  xor t0, t0, a0
  xor a2, t0, t6
  xor s6, s6, t1
  xor s6, s6, a2
  xor s1, s6, a1
  xor a7, a7, s0
  xor s2, s2, a2
  xor s3, s3, s1
  xor s4, s4, a1
  sw a7, -940(a5)
  sw s2, -200(a5)
  sw s3, 540(a5)
  sw s4, 1280(a5)
  sw t1, 2020(a5)
  lw s0, -952(a4)
  lw a2, 536(a4)
  lw a7, 2024(a4)
  lw t5, 20(a3)
  lw t0, 1504(a3)
  lw s2, -936(a5)
  lw s3, -196(a5)
  lw s4, 544(a5)
  lw s6, 1284(a5)
  xor t6, s0, a2
  xor a2, a7, t5
  xor a2, a2, a1
  xor a2, a2, t6
  xor a6, a6, t4
  xor a6, a6, s1
  xor a6, a6, s0
  xor s1, a6, a7
  xor s5, s5, t0
  xor s5, s5, s1
  xor a7, s5, a2
  xor s2, s2, a0
  xor s3, s3, s1
  xor s4, s4, a7
  xor s6, s6, a2
  sw s2, -936(a5)
  sw s3, -196(a5)
  sw s4, 544(a5)
  sw s6, 1284(a5)
  sw t0, 2024(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t3, .Lxpqc_hqc_1_product_3
  lw a0, -964(a4)
  lw s1, 524(a4)
  lw t3, 2012(a4)
  lw t4, 8(a3)
  lw t5, 1492(a3)
  lw a6, -948(a5)
  lw s2, -208(a5)
  lw s3, 532(a5)
  lw s4, 1272(a5)
  xor s1, s1, a0
  xor t4, t4, t3
  xor t4, t4, a2
  xor t4, t4, s1
  xor t2, t2, a1
  xor t2, t2, a7
  xor t2, t2, a0
  xor a1, t2, t3
  xor t6, t6, t5
  xor t6, t6, a1
  xor t6, t6, t4
  xor a6, a6, s0
  xor s2, s2, a1
  xor s3, s3, t6
  xor s4, s4, t4
  sw a6, -948(a5)
  sw s2, -208(a5)
  sw s3, 532(a5)
  sw s4, 1272(a5)
  sw t5, 2012(a5)
  lw a1, -960(a4)
  lw s0, 528(a4)
  lw a7, 2016(a4)
  lw t2, 12(a3)
  lw t3, 1496(a3)
  lw a6, -944(a5)
  lw s2, -204(a5)
  lw s3, 536(a5)
  lw s4, 1276(a5)
  xor s0, s0, a1
  xor t2, t2, a7
  xor t2, t2, t4
  xor t2, t2, s0
  xor t1, t1, a2
  xor t1, t1, t6
  xor t1, t1, a1
  xor a2, t1, a7
  xor s1, s1, t3
  xor s1, s1, a2
  xor s1, s1, t2
  xor t6, a6, a0
  xor s2, s2, a2
  xor s3, s3, s1
  xor s4, s4, t2
  sw t6, -944(a5)
  sw s2, -204(a5)
  sw s3, 536(a5)
  sw s4, 1276(a5)
  lw a2, -956(a4)
  lw a0, 532(a4)
  lw a6, 2020(a4)
  lw a7, 16(a3)
  lw t1, 1500(a3)
  lw t6, -940(a5)
  lw s2, -200(a5)
  lw s3, 540(a5)
  lw s4, 1280(a5)
  xor a0, a0, a2
  xor a7, a7, a6
  xor a7, a7, t2
  xor a7, a7, a0
  xor t0, t0, t4
  xor t0, t0, s1
  xor t0, t0, a2
  xor s1, t0, a6
  xor s0, s0, t1
  xor s0, s0, s1
  xor s0, s0, a7
  xor t6, t6, a1
  xor s2, s2, s1
  xor s3, s3, s0
  xor s4, s4, a7
  sw t6, -940(a5)
  sw s2, -200(a5)
  sw s3, 540(a5)
  sw s4, 1280(a5)
  lw a1, -952(a4)
  lw s1, 536(a4)
  lw a6, 2024(a4)
  lw t0, 20(a3)
  lw t1, 1504(a3)
  lw t4, -936(a5)
  lw t6, -196(a5)
  lw s2, 544(a5)
  lw s3, 1284(a5)
  xor s1, s1, a1
  xor t0, t0, a6
  xor t0, t0, a7
  xor t0, t0, s1
  xor t5, t5, t2
  xor t5, t5, s0
  xor t5, t5, a1
  xor s0, t5, a6
  xor a0, a0, t1
  xor a0, a0, s0
  xor a0, a0, t0
  xor t4, t4, a2
  xor t6, t6, s0
  xor s2, s2, a0
  xor s3, s3, t0
  sw t4, -936(a5)
  sw t6, -196(a5)
  sw s2, 544(a5)
  sw s3, 1284(a5)
  lw a2, -948(a4)
  lw s0, 540(a4)
  lw a4, 2028(a4)
  lw a6, 24(a3)
  lw a3, 1508(a3)
  lw t1, -932(a5)
  lw t2, -192(a5)
  lw t4, 548(a5)
  lw t5, 1288(a5)
  xor s0, s0, a2
  xor a6, a6, a4
  xor a6, a6, t0
  xor s0, s0, a6
  xor t3, t3, a7
  xor t3, t3, a0
  xor t3, t3, a2
  xor a4, a4, t3
  xor s1, s1, a3
  xor s1, s1, a4
  xor s1, s1, s0
  xor t1, t1, a1
  xor t2, t2, a4
  xor t4, t4, s1
  xor t5, t5, s0
  sw t1, -932(a5)
  sw t2, -192(a5)
  sw t4, 548(a5)
  sw t5, 1288(a5)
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
xpqc_end_function xpqc_hqc_1_product

xpqc_begin_function xpqc_hqc_product_12
  xpqc_push_shadow_stack
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sw ra, 36(sp)
  sw s0, 40(sp)
  sw s1, 44(sp)
  sw s2, 48(sp)
  sw s3, 52(sp)
  sw s4, 56(sp)
  sw s5, 60(sp)
  sw s6, 64(sp)
  sw s7, 68(sp)
  sw s8, 72(sp)
  sw s9, 76(sp)
  sw s10, 80(sp)
  sw s11, 84(sp)
  .cfi_offset ra, -60
  .cfi_offset s0, -56
  .cfi_offset s1, -52
  .cfi_offset s2, -48
  .cfi_offset s3, -44
  .cfi_offset s4, -40
  .cfi_offset s5, -36
  .cfi_offset s6, -32
  .cfi_offset s7, -28
  .cfi_offset s8, -24
  .cfi_offset s9, -20
  .cfi_offset s10, -16
  .cfi_offset s11, -12
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 12(a1)
  lw a6, 16(a1)
  lw a7, 4(a2)
  lw t0, 8(a2)
  lw t1, 16(a2)
  lw t2, 20(a2)
  sw a1, 0(sp)
  sw a2, 4(sp)
  lw t3, 8(a1)
  lw t4, 20(a1)
  lw t5, 0(a2)
  lw t6, 12(a2)
  clmulh s0, a5, t0
  clmulh s1, a4, a7
  clmulh s2, a3, t1
  clmul s3, a3, t2
  clmulh s4, a3, t2
  clmulh s5, a6, t1
  clmulh s6, a5, a7
  clmul s7, a5, t0
  xor s0, s0, s1
  clmul s1, a4, t0
  xor s2, s2, s3
  clmulh s3, a6, t6
  xor s4, s4, s5
  clmul s5, a6, t2
  xor s6, s6, s7
  clmulh s7, a4, t5
  xor s0, s0, s1
  xor s1, a5, a3
  xor s8, a4, a6
  xor s9, t3, t4
  xor s10, t5, t6
  xor s2, s2, s3
  xor s3, a7, t1
  xor s4, s4, s5
  xor s5, t0, t2
  clmulh s11, a5, t5
  clmul ra, a5, a7
  xor s6, s6, s7
  clmulh s7, s1, s3
  xor s11, s11, ra
  clmul ra, a4, t5
  clmul a5, a5, t5
  xor s11, s11, ra
  clmulh ra, a4, t0
  clmul a4, a4, a7
  xor s6, s6, a4
  clmulh a4, t3, t5
  xor s0, s0, a4
  clmulh a4, s1, s5
  clmul t5, t3, t5
  xor s6, s6, t5
  clmulh t5, t3, a7
  clmul a7, t3, a7
  xor ra, ra, t5
  clmulh t5, s8, s3
  xor a4, a4, t5
  clmul t5, s1, s5
  xor s7, s7, t5
  clmul t5, s8, s5
  xor a4, a4, t5
  clmulh t5, a3, t6
  xor s0, s0, a7
  clmul a7, t3, t0
  xor ra, ra, a7
  clmul a7, a3, t1
  xor t5, t5, a7
  clmul a7, a6, t1
  xor s2, s2, a7
  clmulh a7, a6, t2
  clmul a6, a6, t6
  clmulh t0, t3, t0
  clmulh t3, t4, t6
  xor s4, s4, t3
  clmulh t3, t4, t1
  clmul t1, t4, t1
  xor a7, a7, t3
  clmulh t3, s8, s10
  xor s7, s7, t3
  clmulh t3, s8, s5
  clmul a3, a3, t6
  clmul t6, t4, t6
  xor t5, t5, a6
  clmulh a6, s9, s10
  xor a4, a4, a6
  lw a6, 24(a1)
  xor s2, s2, t6
  lw t6, 28(a1)
  xor s4, s4, t1
  clmul t1, t4, t2
  xor a7, a7, t1
  clmulh t1, s1, s10
  clmulh t2, t4, t2
  clmul t4, s1, s3
  xor t1, t1, t4
  clmul t4, s8, s3
  clmul s8, s8, s10
  xor s7, s7, t4
  lw t4, 36(a1)
  sw s4, 8(sp)
  sw t4, 24(sp)
  sw a7, 12(sp)
  sw t2, 16(sp)
  clmul s1, s1, s10
  clmul s10, s9, s10
  xor t1, t1, s8
  lw s8, 28(a2)
  xor s7, s7, s10
  clmulh s10, s9, s3
  clmul s3, s9, s3
  xor t3, t3, s10
  lw s10, 32(a2)
  xor a4, a4, s3
  clmul s3, s9, s5
  xor t3, t3, s3
  lw s3, 40(a2)
  clmulh s5, s9, s5
  lw s9, 44(a2)
  xor s0, s0, a3
  lw a3, 40(a1)
  xor ra, ra, t5
  lw t5, 24(a2)
  lw a2, 36(a2)
  sw a3, 28(sp)
  xor t0, t0, s2
  lw s2, 32(a1)
  lw a1, 44(a1)
  sw s2, 20(sp)
  sw a1, 32(sp)
  xor s4, s4, a4
  clmulh a4, a6, s8
  xor a7, a7, t3
  clmul t3, a6, s10
  xor a4, a4, t3
  clmulh t3, a6, s10
  xor t2, t2, s5
  clmulh s5, t6, s8
  xor t3, t3, s5
  clmulh s5, t4, s3
  xor s1, s1, a5
  xor t1, t1, s11
  xor s7, s7, s6
  xor s4, s4, s0
  xor a7, a7, ra
  xor t2, t2, t0
  xor s1, s1, s0
  clmul s0, t4, s9
  xor s5, s5, s0
  clmulh s0, t6, t5
  xor a4, a4, s0
  clmul s0, t6, s10
  xor t3, t3, s0
  clmulh s0, t4, s9
  xor t1, t1, ra
  clmulh ra, a3, a2
  xor s5, s5, ra
  clmulh ra, a3, s3
  xor s0, s0, ra
  clmulh ra, a6, t5
  xor s7, s7, t0
  clmul t0, a6, s8
  xor ra, ra, t0
  xor t0, a6, t4
  sw a5, 0(a0)
  xor a5, s8, s3
  sw s11, 4(a0)
  xor s11, s10, s9
  sw s6, 8(a0)
  xor s6, t6, a3
  sw s1, 12(a0)
  clmul s1, t6, s8
  xor a4, a4, s1
  clmulh s1, t6, s10
  sw t1, 16(a0)
  clmul t1, t6, t5
  xor ra, ra, t1
  clmul t1, s2, t5
  xor a4, a4, t1
  xor t1, t5, a2
  sw s7, 20(a0)
  clmulh s7, s2, t5
  xor t3, t3, s7
  clmulh s7, s2, s8
  clmul s8, s2, s8
  xor s1, s1, s7
  clmulh s7, t4, a2
  clmul t5, a6, t5
  xor t3, t3, s8
  clmul s8, s2, s10
  xor s1, s1, s8
  clmul s8, t4, s3
  xor s7, s7, s8
  xor s8, s2, a1
  clmulh s2, s2, s10
  clmul s10, a3, a2
  clmul t4, t4, a2
  xor s7, s7, s10
  clmul s10, a3, s3
  xor s5, s5, s10
  clmul s10, a3, s9
  xor s0, s0, s10
  clmulh a3, a3, s9
  clmul s10, a1, a2
  clmulh a2, a1, a2
  xor s5, s5, s10
  clmulh s10, t0, a5
  xor s0, s0, a2
  clmulh a2, a1, s3
  clmul s3, a1, s3
  xor a3, a3, a2
  clmulh a2, t0, t1
  xor s0, s0, s3
  clmul s3, a1, s9
  xor a3, a3, s3
  clmul s3, t0, a5
  xor a2, a2, s3
  clmul s3, t0, s11
  xor s10, s10, s3
  clmulh s3, t0, s11
  clmul t0, t0, t1
  clmulh a1, a1, s9
  clmul s9, s6, t1
  xor a2, a2, s9
  clmulh s9, s6, t1
  xor s10, s10, s9
  clmul s9, s6, a5
  xor s10, s10, s9
  clmulh s9, s6, a5
  xor s3, s3, s9
  clmul s9, s6, s11
  xor s3, s3, s9
  clmulh s6, s6, s11
  clmul s9, s8, t1
  clmulh t1, s8, t1
  xor s10, s10, s9
  lw s9, 0(sp)
  xor s3, s3, t1
  clmulh t1, s8, a5
  clmul a5, s8, a5
  xor s6, s6, t1
  lw t1, 0(s9)
  xor s3, s3, a5
  xor a6, a6, t1
  lw a5, 4(s9)
  clmul t1, s8, s11
  xor t6, t6, a5
  lw a5, 12(s9)
  xor s6, s6, t1
  lw t1, 24(sp)
  clmulh s8, s8, s11
  lw s11, 4(sp)
  xor t1, t1, a5
  lw a5, 16(s9)
  xor t3, t3, t4
  lw t4, 28(sp)
  xor s1, s1, s7
  lw s7, 4(s11)
  xor t4, t4, a5
  lw a5, 28(s11)
  xor s2, s2, s5
  lw s5, 8(s11)
  xor s7, s7, a5
  lw a5, 32(s11)
  xor t0, t0, t5
  xor s5, s5, a5
  lw a5, 16(s11)
  xor a2, a2, ra
  xor s10, s10, a4
  xor t0, t0, t3
  xor a2, a2, s1
  xor s10, s10, s2
  xor s3, s3, s0
  xor s6, s6, a3
  xor s8, s8, a1
  xor s3, s3, t3
  lw t3, 40(s11)
  xor s6, s6, s1
  lw s1, 20(s11)
  xor a5, a5, t3
  lw t3, 44(s11)
  xor s8, s8, s2
  lw s2, 0(s11)
  xor s1, s1, t3
  lw t3, 24(s11)
  xor t5, t5, s4
  lw s4, 12(s11)
  lw s11, 36(s11)
  xor s2, s2, t3
  lw t3, 8(s9)
  lw s9, 20(s9)
  xor s4, s4, s11
  lw s11, 20(sp)
  xor ra, ra, a7
  lw a7, 32(sp)
  xor s11, s11, t3
  xor a7, a7, s9
  clmulh t3, a6, s7
  clmul s9, a6, s5
  xor t3, t3, s9
  clmulh s9, a6, s5
  xor a4, a4, t2
  clmulh t2, t6, s7
  xor s9, s9, t2
  clmulh t2, t1, a5
  sw t5, 48(a0)
  clmul t5, t1, s1
  xor t2, t2, t5
  clmulh t5, t1, s1
  sw ra, 52(a0)
  lw ra, 8(sp)
  sw a4, 56(a0)
  lw a4, 12(sp)
  xor t0, t0, ra
  clmulh ra, t4, a5
  xor t5, t5, ra
  lw ra, 16(sp)
  xor a2, a2, a4
  clmulh a4, t6, s2
  xor t3, t3, a4
  clmul a4, t6, s5
  xor s9, s9, a4
  clmulh a4, t4, s4
  xor t2, t2, a4
  clmul a4, t4, s1
  xor t5, t5, a4
  clmulh a4, a6, s2
  xor s10, s10, ra
  clmul ra, a6, s7
  xor a4, a4, ra
  xor ra, a6, t1
  sw t0, 60(a0)
  xor t0, t6, t4
  sw a2, 64(a0)
  xor a2, s7, a5
  sw s10, 68(a0)
  xor s10, s5, s1
  sw s3, 72(a0)
  xor s3, s2, s4
  sw s6, 76(a0)
  clmulh s6, ra, a2
  sw s8, 80(a0)
  clmul s8, ra, s10
  xor s6, s6, s8
  clmulh s8, ra, s10
  sw s0, 84(a0)
  xor s0, s11, a7
  sw a3, 88(a0)
  clmulh a3, t0, s3
  xor s6, s6, a3
  clmulh a3, t0, a2
  xor s8, s8, a3
  clmul a3, t0, s10
  xor s8, s8, a3
  clmul a3, t6, s7
  xor t3, t3, a3
  clmulh a3, t6, s5
  clmul t6, t6, s2
  sw a1, 92(a0)
  clmulh a1, s11, s2
  xor s9, s9, a1
  clmulh a1, s11, s7
  clmul s7, s11, s7
  xor a3, a3, a1
  clmulh a1, t1, s4
  clmul a6, a6, s2
  clmul s2, s11, s2
  xor a4, a4, t6
  clmul t6, t1, a5
  xor a1, a1, t6
  clmul t6, t4, a5
  xor t2, t2, t6
  clmulh t6, t4, s1
  clmul t4, t4, s4
  xor t3, t3, s2
  clmulh s2, a7, s4
  xor t5, t5, s2
  clmulh s2, a7, a5
  clmul a5, a7, a5
  xor t6, t6, s2
  clmulh s2, ra, s3
  xor s9, s9, s7
  clmul s7, s11, s5
  xor a3, a3, s7
  clmul s7, ra, a2
  xor s2, s2, s7
  clmul s7, t0, a2
  xor s6, s6, s7
  clmulh s7, t0, s10
  clmul t0, t0, s3
  clmulh s5, s11, s5
  clmulh s11, s0, s3
  xor s8, s8, s11
  clmulh s11, s0, a2
  clmul a2, s0, a2
  xor s7, s7, s11
  clmul s11, a7, s4
  clmul t1, t1, s4
  clmul s4, a7, s1
  xor a1, a1, t4
  clmul t4, s0, s3
  xor t2, t2, s11
  clmul s11, s0, s10
  xor a5, a5, t5
  xor t6, t6, s4
  clmulh s1, a7, s1
  clmul a7, ra, s3
  xor s2, s2, t0
  xor s6, s6, t4
  xor s8, s8, a2
  xor s7, s7, s11
  clmulh a2, s0, s10
  lw s0, 48(a0)
  lw t0, 0(a0)
  lw t4, 52(a0)
  lw t5, 4(a0)
  lw s3, 56(a0)
  lw s4, 8(a0)
  lw s10, 60(a0)
  lw s11, 12(a0)
  lw ra, 64(a0)
  xor s9, s9, t1
  lw t1, 16(a0)
  xor a3, a3, a1
  lw a1, 68(a0)
  xor s5, s5, t2
  lw t2, 20(a0)
  xor a7, a7, a6
  xor s2, s2, a4
  xor s6, s6, t3
  xor s8, s8, a5
  xor s7, s7, t6
  xor a2, a2, s1
  xor a7, a7, s9
  xor s2, s2, a3
  xor s6, s6, s5
  xor s8, s8, s9
  lw s9, 48(a0)
  xor s7, s7, a3
  lw a3, 72(a0)
  xor a2, a2, s5
  lw s5, 52(a0)
  xor s0, s0, t0
  lw t0, 76(a0)
  xor t4, t4, t5
  lw t5, 56(a0)
  xor s3, s3, s4
  lw s4, 80(a0)
  xor s10, s10, s11
  lw s11, 60(a0)
  xor ra, ra, t1
  lw t1, 84(a0)
  xor a1, a1, t2
  lw t2, 64(a0)
  xor s9, s9, a3
  lw a3, 88(a0)
  xor s5, s5, t0
  lw t0, 68(a0)
  xor t5, t5, s4
  lw s4, 92(a0)
  xor s11, s11, t1
  xor t2, t2, a3
  xor t0, t0, s4
  xor a6, a6, s0
  xor a4, a4, t4
  xor t3, t3, s3
  xor a7, a7, s10
  xor s2, s2, ra
  xor s6, s6, a1
  xor s8, s8, s9
  xor s7, s7, s5
  xor a2, a2, t5
  xor a5, a5, s11
  xor t6, t6, t2
  xor s1, s1, t0
  sw a6, 24(a0)
  sw a4, 28(a0)
  sw t3, 32(a0)
  sw a7, 36(a0)
  sw s2, 40(a0)
  sw s6, 44(a0)
  sw s8, 48(a0)
  sw s7, 52(a0)
  sw a2, 56(a0)
  sw a5, 60(a0)
  sw t6, 64(a0)
  sw s1, 68(a0)
  .cfi_remember_state
  lw ra, 36(sp)
  lw s0, 40(sp)
  lw s1, 44(sp)
  lw s2, 48(sp)
  lw s3, 52(sp)
  lw s4, 56(sp)
  lw s5, 60(sp)
  lw s6, 64(sp)
  lw s7, 68(sp)
  lw s8, 72(sp)
  lw s9, 76(sp)
  lw s10, 80(sp)
  lw s11, 84(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_12

// 48 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_12_48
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
  addi a5, s5, 96
  addi a6, a4, 48
  .balign 4
.Lxpqc_hqc_product_12_48_1:  // 116 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 48(a4)
  lw a0, 96(a4)
  lw a7, 144(a4)
  lw t0, 0(a3)
  lw t1, 48(a3)
  lw t2, 96(a3)
  lw t3, 144(a3)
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
  sw a0, 96(a5)
  sw t4, 192(a5)
  sw t5, 288(a5)
  sw a1, 384(a5)
  sw t0, 48(a5)
  sw t2, 144(a5)
  sw a7, 240(a5)
  sw t6, 336(a5)
  sw t1, 432(a5)
  lw a2, 4(a4)
  lw a1, 52(a4)
  lw a0, 100(a4)
  lw a7, 148(a4)
  lw t0, 4(a3)
  lw t1, 52(a3)
  lw t2, 100(a3)
  lw t3, 148(a3)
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
  sw a0, 100(a5)
  sw t4, 196(a5)
  sw t5, 292(a5)
  sw a1, 388(a5)
  sw t0, 52(a5)
  sw t2, 148(a5)
  sw a7, 244(a5)
  sw t6, 340(a5)
  sw t1, 436(a5)
  lw a2, 8(a4)
  lw a1, 56(a4)
  lw a0, 104(a4)
  lw a7, 152(a4)
  lw t0, 8(a3)
  lw t1, 56(a3)
  lw t2, 104(a3)
  lw t3, 152(a3)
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
  sw a0, 104(a5)
  sw t4, 200(a5)
  sw t5, 296(a5)
  sw a1, 392(a5)
  sw t0, 56(a5)
  sw t2, 152(a5)
  sw a7, 248(a5)
  sw t6, 344(a5)
  sw t1, 440(a5)
  lw a2, 12(a4)
  lw a1, 60(a4)
  lw a0, 108(a4)
  lw a7, 156(a4)
  lw t0, 12(a3)
  lw t1, 60(a3)
  lw t2, 108(a3)
  lw t3, 156(a3)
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
  sw a0, 108(a5)
  sw t4, 204(a5)
  sw t5, 300(a5)
  sw a1, 396(a5)
  sw t0, 60(a5)
  sw t2, 156(a5)
  sw a7, 252(a5)
  sw t6, 348(a5)
  sw t1, 444(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_12_48_1
  mv a0, s5
  addi a1, s5, 96
  addi a2, s5, 144
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s5, 96
  addi a1, s5, 192
  addi a2, s5, 240
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s5, 192
  addi a1, s5, 288
  addi a2, s5, 336
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s5, 288
  addi a1, s5, 384
  addi a2, s5, 432
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s5, 384
  addi a1, s5, 480
  addi a2, s5, 528
  addi a3, s5, 576
  call xpqc_hqc_product_12
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s2, 96
  addi a1, s3, 48
  addi a2, s4, 48
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s2, 192
  addi a1, s3, 96
  addi a2, s4, 96
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a0, s2, 288
  addi a1, s3, 144
  addi a2, s4, 144
  addi a3, s5, 576
  call xpqc_hqc_product_12
  addi a6, s2, 48
  .balign 4
.Lxpqc_hqc_product_12_48_2:  // 199 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 48(s2)
  lw a3, 96(s2)
  lw a2, 144(s2)
  lw a1, 192(s2)
  lw a0, 240(s2)
  lw a7, 288(s2)
  lw t0, 336(s2)
  lw t1, 0(s5)
  lw t2, 48(s5)
  lw t3, 96(s5)
  lw t4, 144(s5)
  lw t5, 192(s5)
  lw t6, 240(s5)
  lw s3, 288(s5)
  lw s4, 336(s5)
  lw s0, 384(s5)
  lw s1, 432(s5)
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
  sw a3, 48(s2)
  sw a5, 96(s2)
  sw a4, 144(s2)
  sw s0, 192(s2)
  sw t0, 240(s2)
  sw a0, 288(s2)
  lw a5, 4(s2)
  lw a4, 52(s2)
  lw a3, 100(s2)
  lw a2, 148(s2)
  lw a1, 196(s2)
  lw a0, 244(s2)
  lw s0, 292(s2)
  lw s1, 340(s2)
  lw a7, 4(s5)
  lw t0, 52(s5)
  lw t1, 100(s5)
  lw t2, 148(s5)
  lw t3, 196(s5)
  lw t4, 244(s5)
  lw t5, 292(s5)
  lw t6, 340(s5)
  lw s3, 388(s5)
  lw s4, 436(s5)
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
  sw a5, 100(s2)
  sw a4, 148(s2)
  sw a0, 196(s2)
  sw s1, 244(s2)
  sw s0, 292(s2)
  lw a5, 8(s2)
  lw a4, 56(s2)
  lw a3, 104(s2)
  lw a2, 152(s2)
  lw a1, 200(s2)
  lw a0, 248(s2)
  lw s0, 296(s2)
  lw s1, 344(s2)
  lw a7, 8(s5)
  lw t0, 56(s5)
  lw t1, 104(s5)
  lw t2, 152(s5)
  lw t3, 200(s5)
  lw t4, 248(s5)
  lw t5, 296(s5)
  lw t6, 344(s5)
  lw s3, 392(s5)
  lw s4, 440(s5)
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
  sw a3, 56(s2)
  sw a5, 104(s2)
  sw a4, 152(s2)
  sw a0, 200(s2)
  sw s1, 248(s2)
  sw s0, 296(s2)
  lw a5, 12(s2)
  lw a4, 60(s2)
  lw a3, 108(s2)
  lw a2, 156(s2)
  lw a1, 204(s2)
  lw a0, 252(s2)
  lw s0, 300(s2)
  lw s1, 348(s2)
  lw a7, 12(s5)
  lw t0, 60(s5)
  lw t1, 108(s5)
  lw t2, 156(s5)
  lw t3, 204(s5)
  lw t4, 252(s5)
  lw t5, 300(s5)
  lw t6, 348(s5)
  lw s3, 396(s5)
  lw s4, 444(s5)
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
  sw a3, 60(s2)
  sw a5, 108(s2)
  sw a4, 156(s2)
  sw a0, 204(s2)
  sw s1, 252(s2)
  sw s0, 300(s2)
  addi s2, s2, 16
  addi s5, s5, 16
  bne s2, a6, .Lxpqc_hqc_product_12_48_2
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
xpqc_end_function xpqc_hqc_product_12_48

// 96 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_12_48_96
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
  addi a3, s5, 384
  addi a6, a5, 192
  .balign 4
.Lxpqc_hqc_product_12_48_96_1:  // 68 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a5)
  lw a1, 192(a5)
  lw a0, 0(a4)
  lw a7, 192(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 0(a3)
  sw a0, 192(a3)
  lw a2, 4(a5)
  lw a1, 196(a5)
  lw a0, 4(a4)
  lw a7, 196(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 4(a3)
  sw a0, 196(a3)
  lw a2, 8(a5)
  lw a1, 200(a5)
  lw a0, 8(a4)
  lw a7, 200(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 8(a3)
  sw a0, 200(a3)
  lw a2, 12(a5)
  lw a1, 204(a5)
  lw a0, 12(a4)
  lw a7, 204(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 12(a3)
  sw a0, 204(a3)
  lw a2, 16(a5)
  lw a1, 208(a5)
  lw a0, 16(a4)
  lw a7, 208(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 16(a3)
  sw a0, 208(a3)
  lw a2, 20(a5)
  lw a1, 212(a5)
  lw a0, 20(a4)
  lw a7, 212(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 20(a3)
  sw a0, 212(a3)
  lw a2, 24(a5)
  lw a1, 216(a5)
  lw a0, 24(a4)
  lw a7, 216(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 24(a3)
  sw a0, 216(a3)
  lw a2, 28(a5)
  lw a1, 220(a5)
  lw a0, 28(a4)
  lw a7, 220(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 28(a3)
  sw a0, 220(a3)
  addi a5, a5, 32
  addi a4, a4, 32
  addi a3, a3, 32
  bne a5, a6, .Lxpqc_hqc_product_12_48_96_1
  mv a0, s5
  addi a1, s5, 384
  addi a2, s5, 576
  addi a3, s5, 768
  call xpqc_hqc_product_12_48
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 768
  call xpqc_hqc_product_12_48
  addi a0, s2, 384
  addi a1, s3, 192
  addi a2, s4, 192
  addi a3, s5, 768
  call xpqc_hqc_product_12_48
  addi a6, s2, 192
  .balign 4
.Lxpqc_hqc_product_12_48_96_2:  // 107 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 192(s2)
  lw a3, 384(s2)
  lw a2, 576(s2)
  lw a1, 0(s5)
  lw a0, 192(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 192(s2)
  sw a2, 384(s2)
  lw a5, 4(s2)
  lw a4, 196(s2)
  lw a3, 388(s2)
  lw a2, 580(s2)
  lw a1, 4(s5)
  lw a0, 196(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 196(s2)
  sw a2, 388(s2)
  lw a5, 8(s2)
  lw a4, 200(s2)
  lw a3, 392(s2)
  lw a2, 584(s2)
  lw a1, 8(s5)
  lw a0, 200(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 200(s2)
  sw a2, 392(s2)
  lw a5, 12(s2)
  lw a4, 204(s2)
  lw a3, 396(s2)
  lw a2, 588(s2)
  lw a1, 12(s5)
  lw a0, 204(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 204(s2)
  sw a2, 396(s2)
  lw a5, 16(s2)
  lw a4, 208(s2)
  lw a3, 400(s2)
  lw a2, 592(s2)
  lw a1, 16(s5)
  lw a0, 208(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 208(s2)
  sw a2, 400(s2)
  lw a5, 20(s2)
  lw a4, 212(s2)
  lw a3, 404(s2)
  lw a2, 596(s2)
  lw a1, 20(s5)
  lw a0, 212(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 212(s2)
  sw a2, 404(s2)
  lw a5, 24(s2)
  lw a4, 216(s2)
  lw a3, 408(s2)
  lw a2, 600(s2)
  lw a1, 24(s5)
  lw a0, 216(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 216(s2)
  sw a2, 408(s2)
  lw a5, 28(s2)
  lw a4, 220(s2)
  lw a3, 412(s2)
  lw a2, 604(s2)
  lw a1, 28(s5)
  lw a0, 220(s5)
  xor a4, a4, a3
  xor a5, a5, a1
  xor a5, a5, a4
  xor a2, a2, a0
  xor a2, a2, a4
  sw a5, 220(s2)
  sw a2, 412(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_12_48_96_2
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
xpqc_end_function xpqc_hqc_product_12_48_96

// 284 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_12_48_96_284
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
  li a6, 2192
  add a5, s3, a6
  li a6, 0
  addi t1, a4, 376
  mv a2, a6
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t2, 0(a4)
  lw t3, 380(a4)
  lw t4, 760(a4)
  lw t5, 0(a3)
  lw t6, 380(a3)
  lw s0, 760(a3)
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
  sw t2, -1424(a5)
  sw s1, -656(a5)
  sw a2, 112(a5)
  sw a6, 880(a5)
  sw t4, 1648(a5)
  sw t5, -1040(a5)
  sw s4, -272(a5)
  sw a1, 496(a5)
  sw t0, 1264(a5)
  sw s0, 2032(a5)
  lw s1, 4(a4)
  lw a2, 384(a4)
  lw a6, 764(a4)
  lw t0, 4(a3)
  lw a1, 384(a3)
  lw t2, 764(a3)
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
  sw s1, -1420(a5)
  sw t5, -652(a5)
  sw a0, 116(a5)
  sw t3, 884(a5)
  sw a6, 1652(a5)
  sw t0, -1036(a5)
  sw s4, -268(a5)
  sw t6, 500(a5)
  sw a7, 1268(a5)
  sw t2, 2036(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a0, a6
  mv a6, t4
  mv a7, t2
  mv t0, s0
  bne a4, t1, .Lxpqc_hqc_product_12_48_96_284_1
  lw s0, 0(a4)
  lw a4, 380(a4)
  lw s1, 0(a3)
  lw a3, 380(a3)
  xor a2, a2, a6
  xor a2, a2, s0
  xor a6, s0, a4
  xor t1, a4, a2
  xor a1, a1, t0
  xor a1, a1, s1
  xor t0, s1, a3
  xor t2, a3, a1
  sw s0, -1424(a5)
  sw a6, -656(a5)
  sw a2, 112(a5)
  sw t1, 880(a5)
  sw zero, 1648(a5)
  sw s1, -1040(a5)
  sw t0, -272(a5)
  sw a1, 496(a5)
  sw t2, 1264(a5)
  sw zero, 2032(a5)
  xor a4, a4, a0
  xor a3, a3, a7
  sw zero, -1420(a5)
  sw zero, -652(a5)
  sw a4, 116(a5)
  sw a4, 884(a5)
  sw zero, 1652(a5)
  sw zero, -1036(a5)
  sw zero, -268(a5)
  sw a3, 500(a5)
  sw a3, 1268(a5)
  sw zero, 2036(a5)
  mv a0, s3
  addi a1, s3, 768
  addi a2, s3, 1152
  li a6, 4608
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  addi a0, s3, 768
  addi a1, s3, 1536
  addi a2, s3, 1920
  li a6, 4608
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  addi a0, s3, 1536
  li a6, 2304
  add a1, s3, a6
  li a6, 2688
  add a2, s3, a6
  li a6, 4608
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  li a6, 2304
  add a0, s3, a6
  li a6, 3072
  add a1, s3, a6
  li a6, 3456
  add a2, s3, a6
  li a6, 4608
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  li a6, 3072
  add a0, s3, a6
  li a6, 3840
  add a1, s3, a6
  li a6, 4224
  add a2, s3, a6
  li a6, 4608
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  addi a4, s3, 1064
  addi a5, s2, -4
  lw a2, -1064(a4)
  lw a3, -296(a4)
  lw a0, 472(a4)
  lw s0, 1240(a4)
  xor a1, a2, a3
  xor a3, a0, s0
  xor a3, a3, a1
  xor a0, a0, a2
  xor a0, a0, a3
  li a6, 0
  addi t2, a4, 368
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_2:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -1060(a4)
  lw s1, -292(a4)
  lw t3, 476(a4)
  lw t4, 1244(a4)
  lw t5, 2008(a4)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t4, t4, a3
  xor t4, t4, s1
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, s0
  xor a0, t1, t3
  xor a1, a1, t5
  xor a1, a1, a0
  xor a1, a1, t4
  sw a2, 4(a5)
  sw a0, 384(a5)
  sw a1, 764(a5)
  sw t4, 1144(a5)
  sw t5, 1524(a5)
  lw a2, -1056(a4)
  lw a0, -288(a4)
  lw a6, 480(a4)
  lw t3, 1248(a4)
  lw t1, 2012(a4)
  xor a0, a0, a2
  xor t3, t3, a6
  xor t3, t3, t4
  xor t3, t3, a0
  xor t0, t0, a3
  xor t0, t0, a1
  xor t0, t0, a2
  xor a3, t0, a6
  xor s1, s1, t1
  xor s1, s1, a3
  xor s1, s1, t3
  sw s0, 8(a5)
  sw a3, 388(a5)
  sw s1, 768(a5)
  sw t3, 1148(a5)
  sw t1, 1528(a5)
  lw s0, -1052(a4)
  lw a3, -284(a4)
  lw a1, 484(a4)
  lw a6, 1252(a4)
  lw t0, 2016(a4)
  xor t6, s0, a3
  xor a3, a1, a6
  xor a3, a3, t3
  xor a6, a3, t6
  xor a7, a7, t4
  xor a7, a7, s1
  xor a7, a7, s0
  xor a3, a7, a1
  xor a0, a0, t0
  xor a0, a0, a3
  xor a0, a0, a6
  sw a2, 12(a5)
  sw a3, 392(a5)
  sw a0, 772(a5)
  sw a6, 1152(a5)
  sw t0, 1532(a5)
  lw a2, -1048(a4)
  lw a3, -280(a4)
  lw s1, 488(a4)
  lw t4, 1256(a4)
  lw a7, 2020(a4)
  xor a1, a2, a3
  xor a3, s1, t4
  xor a3, a3, a6
  xor a3, a3, a1
  xor t5, t5, t3
  xor t5, t5, a0
  xor t5, t5, a2
  xor s1, s1, t5
  xor t6, t6, a7
  xor t6, t6, s1
  xor a0, t6, a3
  sw s0, 16(a5)
  sw s1, 396(a5)
  sw a0, 776(a5)
  sw a3, 1156(a5)
  sw a7, 1536(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t2, .Lxpqc_hqc_product_12_48_96_284_2
  lw s0, -1060(a4)
  lw s1, -292(a4)
  lw t2, 476(a4)
  lw t3, 1244(a4)
  lw t4, 2008(a4)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a3
  xor t3, t3, s1
  xor t1, t1, a6
  xor t1, t1, a0
  xor t1, t1, s0
  xor a0, t1, t2
  xor a1, a1, t4
  xor a1, a1, a0
  xor a1, a1, t3
  sw a2, 4(a5)
  sw a0, 384(a5)
  sw a1, 764(a5)
  sw t3, 1144(a5)
  sw t4, 1524(a5)
  lw t1, -1056(a4)
  lw a2, -288(a4)
  lw a0, 480(a4)
  lw a6, 1248(a4)
  lw t5, 2012(a4)
  xor t2, t1, a2
  xor a2, a0, a6
  xor a2, a2, t3
  xor a6, a2, t2
  xor t0, t0, a3
  xor t0, t0, a1
  xor t0, t0, t1
  xor a3, t0, a0
  xor s1, s1, t5
  xor s1, s1, a3
  xor s1, s1, a6
  sw s0, 8(a5)
  sw a3, 388(a5)
  sw s1, 768(a5)
  sw a6, 1148(a5)
  sw t5, 1528(a5)
  lw a2, -1052(a4)
  lw a3, -284(a4)
  lw a0, 484(a4)
  lw s0, 1252(a4)
  lw t0, 2016(a4)
  xor a1, a2, a3
  xor a3, a0, s0
  xor a3, a3, a6
  xor a3, a3, a1
  xor a7, a7, t3
  xor a7, a7, s1
  xor a7, a7, a2
  xor s0, a7, a0
  xor t2, t2, t0
  xor t2, t2, s0
  xor a0, t2, a3
  sw t1, 12(a5)
  sw s0, 392(a5)
  sw a0, 772(a5)
  sw a3, 1152(a5)
  sw t0, 1532(a5)
  addi t2, a4, 368
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_3:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -1048(a4)
  lw s1, -280(a4)
  lw t3, 488(a4)
  lw t1, 1256(a4)
  lw a7, 2020(a4)
  lw t6, 16(a5)
  lw s2, 396(a5)
  lw s3, 776(a5)
  lw s4, 1156(a5)
  xor s1, s1, s0
  xor t1, t1, t3
  xor t1, t1, a3
  xor t1, t1, s1
  xor t4, t4, a6
  xor t4, t4, a0
  xor t4, t4, s0
  xor a0, t4, t3
  xor a1, a1, a7
  xor a1, a1, a0
  xor a1, a1, t1
  xor t6, t6, a2
  xor s2, s2, a0
  xor s3, s3, a1
  xor s4, s4, t1
  sw t6, 16(a5)
  sw s2, 396(a5)
  sw s3, 776(a5)
  sw s4, 1156(a5)
  sw a7, 1536(a5)
  lw a2, -1044(a4)
  lw a0, -276(a4)
  lw a6, 492(a4)
  lw t3, 1260(a4)
  lw t4, 2024(a4)
  lw t6, 20(a5)
  lw s2, 400(a5)
  lw s3, 780(a5)
  lw s4, 1160(a5)
  xor a0, a0, a2
  xor t3, t3, a6
  xor t3, t3, t1
  xor t3, t3, a0
  xor t5, t5, a3
  xor t5, t5, a1
  xor t5, t5, a2
  xor a3, t5, a6
  xor s1, s1, t4
  xor s1, s1, a3
  xor s1, s1, t3
  xor t6, t6, s0
  xor s2, s2, a3
  xor s3, s3, s1
  xor s4, s4, t3
  sw t6, 20(a5)
  sw s2, 400(a5)
  sw s3, 780(a5)
  sw s4, 1160(a5)
  sw t4, 1540(a5)
  lw s0, -1040(a4)
  lw a3, -272(a4)
  lw a1, 496(a4)
  lw a6, 1264(a4)
  lw t5, 2028(a4)
  lw t6, 24(a5)
  lw s2, 404(a5)
  lw s3, 784(a5)
  lw s4, 1164(a5)
  xor s5, s0, a3
  xor a3, a1, a6
  xor a3, a3, t3
  xor a6, a3, s5
  xor t0, t0, t1
  xor t0, t0, s1
  xor t0, t0, s0
  xor a3, t0, a1
  xor a0, a0, t5
  xor a0, a0, a3
  xor a0, a0, a6
  xor t6, t6, a2
  xor s2, s2, a3
  xor s3, s3, a0
  xor s4, s4, a6
  sw t6, 24(a5)
  sw s2, 404(a5)
  sw s3, 784(a5)
  sw s4, 1164(a5)
  sw t5, 1544(a5)
  lw a2, -1036(a4)
  lw a3, -268(a4)
  lw s1, 500(a4)
  lw t1, 1268(a4)
  lw t0, 2032(a4)
  lw t6, 28(a5)
  lw s2, 408(a5)
  lw s3, 788(a5)
  lw s4, 1168(a5)
  xor a1, a2, a3
  xor a3, s1, t1
  xor a3, a3, a6
  xor a3, a3, a1
  xor a7, a7, t3
  xor a7, a7, a0
  xor a7, a7, a2
  xor s1, s1, a7
  xor s5, s5, t0
  xor s5, s5, s1
  xor a0, s5, a3
  xor t6, t6, s0
  xor s2, s2, s1
  xor s3, s3, a0
  xor s4, s4, a3
  sw t6, 28(a5)
  sw s2, 408(a5)
  sw s3, 788(a5)
  sw s4, 1168(a5)
  sw t0, 1548(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t2, .Lxpqc_hqc_product_12_48_96_284_3
  lw s0, -1048(a4)
  lw s1, -280(a4)
  lw t2, 488(a4)
  lw t3, 1256(a4)
  lw t1, 2020(a4)
  lw a7, 16(a5)
  lw t6, 396(a5)
  lw s2, 776(a5)
  lw s3, 1156(a5)
  xor s1, s1, s0
  xor t3, t3, t2
  xor t3, t3, a3
  xor t3, t3, s1
  xor t4, t4, a6
  xor t4, t4, a0
  xor t4, t4, s0
  xor a0, t4, t2
  xor a1, a1, t1
  xor a1, a1, a0
  xor a1, a1, t3
  xor a7, a7, a2
  xor t6, t6, a0
  xor s2, s2, a1
  xor s3, s3, t3
  sw a7, 16(a5)
  sw t6, 396(a5)
  sw s2, 776(a5)
  sw s3, 1156(a5)
  sw t1, 1536(a5)
  lw a2, -1044(a4)
  lw a0, -276(a4)
  lw a6, 492(a4)
  lw t1, 1260(a4)
  lw t2, 2024(a4)
  lw t4, 20(a5)
  lw a7, 400(a5)
  lw t6, 780(a5)
  lw s2, 1160(a5)
  xor a0, a0, a2
  xor t1, t1, a6
  xor t1, t1, t3
  xor t1, t1, a0
  xor t5, t5, a3
  xor t5, t5, a1
  xor t5, t5, a2
  xor a3, t5, a6
  xor s1, s1, t2
  xor s1, s1, a3
  xor s1, s1, t1
  xor t4, t4, s0
  xor t5, a7, a3
  xor t6, t6, s1
  xor s2, s2, t1
  sw t4, 20(a5)
  sw t5, 400(a5)
  sw t6, 780(a5)
  sw s2, 1160(a5)
  lw a3, -1040(a4)
  lw a1, -272(a4)
  lw s0, 496(a4)
  lw a6, 1264(a4)
  lw a4, 2028(a4)
  lw a7, 24(a5)
  lw t2, 404(a5)
  lw t4, 784(a5)
  lw t5, 1164(a5)
  xor a1, a1, a3
  xor a6, a6, s0
  xor a6, a6, t1
  xor a1, a1, a6
  xor t0, t0, t3
  xor t0, t0, s1
  xor t0, t0, a3
  xor a3, t0, s0
  xor a0, a0, a4
  xor a0, a0, a3
  xor a0, a0, a1
  xor t0, a7, a2
  xor t2, t2, a3
  xor t4, t4, a0
  xor t5, t5, a1
  sw t0, 24(a5)
  sw t2, 404(a5)
  sw t4, 784(a5)
  sw t5, 1164(a5)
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
xpqc_end_function xpqc_hqc_product_12_48_96_284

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
  call xpqc_hqc_product_12_48_96_284
  li s11, 2272
  lw t0, 4(sp)
  li a7, 4544
  add a0, t0, s11
  add a1, t0, a7
  li a6, 5680
  add a2, t0, a6
  li a6, 18176
  add a3, t0, a6
  call xpqc_hqc_product_12_48_96_284
  li s11, 4544
  lw a5, 4(sp)
  li t0, 6816
  add a0, a5, s11
  add a1, a5, t0
  li a6, 7952
  add a2, a5, a6
  li a6, 18176
  add a3, a5, a6
  call xpqc_hqc_product_12_48_96_284
  li a5, 6816
  lw s7, 4(sp)
  li a6, 9088
  add a0, s7, a5
  add a1, s7, a6
  li a6, 10224
  add a2, s7, a6
  li a6, 18176
  add a3, s7, a6
  call xpqc_hqc_product_12_48_96_284
  li a6, 9088
  lw t4, 4(sp)
  li a3, 11360
  add a0, t4, a6
  add a1, t4, a3
  li a4, 12496
  add a2, t4, a4
  li a6, 18176
  add a3, t4, a6
  call xpqc_hqc_product_12_48_96_284
  li a7, 11360
  lw a6, 4(sp)
  li ra, 13632
  add a0, a6, a7
  add a1, a6, ra
  li t4, 14768
  add a2, a6, t4
  li t3, 18176
  add a3, a6, t3
  call xpqc_hqc_product_12_48_96_284
  li a6, 13632
  lw a7, 4(sp)
  li a3, 15904
  add a0, a7, a6
  add a1, a7, a3
  li a6, 17040
  add a2, a7, a6
  li a6, 18176
  add a3, a7, a6
  call xpqc_hqc_product_12_48_96_284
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

xpqc_begin_function xpqc_hqc_product_14
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sw ra, 76(sp)
  sw s0, 80(sp)
  sw s1, 84(sp)
  sw s2, 88(sp)
  sw s3, 92(sp)
  sw s4, 96(sp)
  sw s5, 100(sp)
  sw s6, 104(sp)
  sw s7, 108(sp)
  sw s8, 112(sp)
  sw s9, 116(sp)
  sw s10, 120(sp)
  sw s11, 124(sp)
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
  sw a1, 4(sp)
  sw a2, 8(sp)
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a0, 12(a1)
  lw a6, 16(a1)
  sw a0, 12(sp)
  lw a7, 20(a1)
  lw a1, 24(a1)
  lw t0, 0(a2)
  lw t1, 4(a2)
  lw t2, 8(a2)
  lw t3, 12(a2)
  lw t4, 16(a2)
  lw t5, 20(a2)
  lw a2, 24(a2)
  clmul t6, a5, t0
  clmulh s0, a5, t0
  clmul s1, a5, t1
  xor s0, s0, s1
  clmulh s1, a5, t1
  clmul s2, a4, t0
  xor s0, s0, s2
  clmulh s2, a4, t0
  xor s1, s1, s2
  clmul s2, a4, t1
  xor s1, s1, s2
  clmulh s2, a4, t1
  clmul s3, a3, t2
  clmulh s4, a3, t2
  clmul s5, a3, t3
  xor s4, s4, s5
  clmulh s5, a3, t3
  clmul s6, a0, t2
  xor s4, s4, s6
  clmulh s6, a0, t2
  xor s5, s5, s6
  clmul s6, a0, t3
  xor s5, s5, s6
  clmulh s6, a0, t3
  xor s7, a5, a3
  xor a0, a0, a4
  xor s8, t0, t2
  xor s9, t1, t3
  clmul s10, s7, s8
  clmulh s11, s7, s8
  clmul ra, s7, s9
  xor s11, s11, ra
  clmulh s7, s7, s9
  clmul ra, a0, s8
  xor s11, s11, ra
  clmulh s8, a0, s8
  xor s7, s7, s8
  clmul s8, a0, s9
  xor s7, s7, s8
  clmulh a0, a0, s9
  xor s1, s1, s3
  xor s2, s2, s4
  xor s3, t6, s10
  xor s3, s3, s1
  xor s4, s0, s11
  xor s4, s4, s2
  xor s7, s7, s5
  xor s7, s7, s1
  xor a0, a0, s6
  xor a0, a0, s2
  clmul s1, a6, t4
  clmulh s2, a6, t4
  clmul s8, a6, t5
  xor s2, s2, s8
  clmulh s8, a6, t5
  clmul s9, a6, a2
  xor s8, s8, s9
  clmulh s9, a6, a2
  clmul s10, a7, t4
  xor s2, s2, s10
  clmulh s10, a7, t4
  xor s8, s8, s10
  clmul s10, a7, t5
  xor s8, s8, s10
  clmulh s10, a7, t5
  xor s9, s9, s10
  clmul s10, a7, a2
  xor s9, s9, s10
  clmulh s10, a7, a2
  clmul s11, a1, t4
  xor s8, s8, s11
  clmulh s11, a1, t4
  xor s9, s9, s11
  clmul s11, a1, t5
  xor s9, s9, s11
  clmulh s11, a1, t5
  xor s10, s10, s11
  clmul s11, a1, a2
  xor s10, s10, s11
  sw s10, 16(sp)
  clmulh s10, a1, a2
  sw s10, 20(sp)
  xor a5, a5, a6
  xor a4, a4, a7
  xor a3, a3, a1
  xor t0, t0, t4
  xor t1, t1, t5
  xor t2, t2, a2
  clmul a2, a5, t0
  clmulh a1, a5, t0
  clmul a6, a5, t1
  xor a1, a1, a6
  clmulh a6, a5, t1
  clmul a7, a4, t0
  xor a1, a1, a7
  clmulh a7, a4, t0
  xor a6, a6, a7
  clmul a7, a4, t1
  xor a6, a6, a7
  clmulh a7, a4, t1
  clmul t4, a3, t2
  clmulh t5, a3, t2
  clmul s10, a3, t3
  xor t5, t5, s10
  clmulh s10, a3, t3
  lw s11, 12(sp)
  xor a5, a5, a3
  clmul a3, s11, t2
  xor t5, t5, a3
  clmulh a3, s11, t2
  xor s10, s10, a3
  clmul a3, s11, t3
  xor a3, a3, s10
  clmulh s10, s11, t3
  xor a4, a4, s11
  xor t0, t0, t2
  xor t1, t1, t3
  clmul t2, a5, t0
  clmulh t3, a5, t0
  clmul s11, a5, t1
  xor t3, t3, s11
  clmulh a5, a5, t1
  clmul s11, a4, t0
  xor t3, t3, s11
  clmulh t0, a4, t0
  xor a5, a5, t0
  clmul t0, a4, t1
  xor a5, a5, t0
  clmulh a4, a4, t1
  xor a6, a6, t4
  xor a7, a7, t5
  xor t0, a2, t2
  xor t0, t0, a6
  xor t1, a1, t3
  xor t1, t1, a7
  xor a5, a5, a3
  xor a5, a5, a6
  xor a4, a4, s10
  xor a4, a4, a7
  xor s1, s1, s7
  xor a0, a0, s2
  xor s5, s5, s8
  xor s6, s6, s9
  xor a2, a2, t6
  xor a2, a2, s1
  xor a1, a1, s0
  xor a1, a1, a0
  xor a6, s3, t0
  xor a6, a6, s5
  xor a7, s4, t1
  xor a7, a7, s6
  sw a7, 12(sp)
  lw a7, 16(sp)
  lw t0, 20(sp)
  xor a7, a7, a5
  xor a7, a7, s1
  sw a7, 24(sp)
  xor t0, t0, a4
  xor t0, t0, a0
  sw t0, 28(sp)
  xor a3, a3, s5
  sw a3, 32(sp)
  xor s10, s10, s6
  sw s10, 36(sp)
  lw a5, 0(sp)
  lw a4, 4(sp)
  sw t6, 0(a5)
  sw s0, 4(a5)
  sw s3, 8(a5)
  sw s4, 12(a5)
  sw a2, 16(a5)
  sw a1, 20(a5)
  sw a6, 24(a5)
  lw a5, 28(a4)
  lw a3, 32(a4)
  sw a5, 40(sp)
  sw a3, 44(sp)
  lw a2, 36(a4)
  lw a1, 40(a4)
  sw a2, 48(sp)
  sw a1, 52(sp)
  lw a0, 44(a4)
  lw s0, 48(a4)
  sw a0, 56(sp)
  sw s0, 60(sp)
  lw a4, 52(a4)
  lw s1, 8(sp)
  sw a4, 64(sp)
  lw a6, 28(s1)
  lw a7, 32(s1)
  lw t0, 36(s1)
  lw t1, 40(s1)
  lw t2, 44(s1)
  lw t3, 48(s1)
  lw s1, 52(s1)
  clmul t4, a5, a6
  clmulh t5, a5, a6
  clmul t6, a5, a7
  xor t5, t5, t6
  clmulh t6, a5, a7
  clmul s2, a3, a6
  xor t5, t5, s2
  clmulh s2, a3, a6
  xor t6, t6, s2
  clmul s2, a3, a7
  xor t6, t6, s2
  clmulh s2, a3, a7
  clmul s3, a2, t0
  clmulh s4, a2, t0
  clmul s5, a2, t1
  xor s4, s4, s5
  clmulh s5, a2, t1
  clmul s6, a1, t0
  xor s4, s4, s6
  clmulh s6, a1, t0
  xor s5, s5, s6
  clmul s6, a1, t1
  xor s5, s5, s6
  clmulh s6, a1, t1
  xor s7, a5, a2
  xor a1, a1, a3
  xor s8, a6, t0
  xor s9, a7, t1
  clmul s10, s7, s8
  clmulh s11, s7, s8
  clmul ra, s7, s9
  xor s11, s11, ra
  clmulh s7, s7, s9
  clmul ra, a1, s8
  xor s11, s11, ra
  clmulh s8, a1, s8
  xor s7, s7, s8
  clmul s8, a1, s9
  xor s7, s7, s8
  clmulh a1, a1, s9
  xor t6, t6, s3
  xor s2, s2, s4
  xor s3, t4, s10
  xor s3, s3, t6
  xor s4, t5, s11
  xor s4, s4, s2
  xor s7, s7, s5
  xor s7, s7, t6
  xor a1, a1, s6
  xor a1, a1, s2
  clmul t6, a0, t2
  clmulh s2, a0, t2
  clmul s8, a0, t3
  xor s2, s2, s8
  clmulh s8, a0, t3
  clmul s9, a0, s1
  xor s8, s8, s9
  clmulh s9, a0, s1
  clmul s10, s0, t2
  xor s2, s2, s10
  clmulh s10, s0, t2
  xor s8, s8, s10
  clmul s10, s0, t3
  xor s8, s8, s10
  clmulh s10, s0, t3
  xor s9, s9, s10
  clmul s10, s0, s1
  xor s9, s9, s10
  clmulh s10, s0, s1
  clmul s11, a4, t2
  xor s8, s8, s11
  clmulh s11, a4, t2
  xor s9, s9, s11
  clmul s11, a4, t3
  xor s9, s9, s11
  clmulh s11, a4, t3
  xor s10, s10, s11
  clmul s11, a4, s1
  xor s10, s10, s11
  sw s10, 68(sp)
  clmulh s10, a4, s1
  sw s10, 72(sp)
  xor a5, a5, a0
  xor a3, a3, s0
  xor a2, a2, a4
  xor a6, a6, t2
  xor a7, a7, t3
  xor t0, t0, s1
  clmul a4, a5, a6
  clmulh a0, a5, a6
  clmul s0, a5, a7
  xor a0, a0, s0
  clmulh s0, a5, a7
  clmul s1, a3, a6
  xor a0, a0, s1
  clmulh s1, a3, a6
  xor s0, s0, s1
  clmul s1, a3, a7
  xor s0, s0, s1
  clmulh s1, a3, a7
  clmul t2, a2, t0
  clmulh t3, a2, t0
  clmul s10, a2, t1
  xor t3, t3, s10
  clmulh s10, a2, t1
  lw s11, 52(sp)
  xor a5, a5, a2
  clmul a2, s11, t0
  xor t3, t3, a2
  clmulh a2, s11, t0
  xor s10, s10, a2
  clmul a2, s11, t1
  xor a2, a2, s10
  clmulh s10, s11, t1
  xor a3, a3, s11
  xor a6, a6, t0
  xor a7, a7, t1
  clmul t0, a5, a6
  clmulh t1, a5, a6
  clmul ra, a5, a7
  xor t1, t1, ra
  clmulh a5, a5, a7
  clmul ra, a3, a6
  xor t1, t1, ra
  clmulh a6, a3, a6
  xor a5, a5, a6
  clmul a6, a3, a7
  xor a5, a5, a6
  clmulh a3, a3, a7
  xor s0, s0, t2
  xor s1, s1, t3
  xor a6, a4, t0
  xor a6, a6, s0
  xor a7, a0, t1
  xor a7, a7, s1
  xor a5, a5, a2
  xor a5, a5, s0
  xor a3, a3, s10
  xor a3, a3, s1
  xor s0, s7, t6
  xor a1, a1, s2
  xor s1, s5, s8
  xor s6, s6, s9
  xor a4, a4, t4
  xor a4, a4, s0
  xor a0, a0, t5
  xor a0, a0, a1
  xor a6, a6, s3
  xor a6, a6, s1
  xor a7, a7, s4
  xor a7, a7, s6
  lw t0, 68(sp)
  lw t1, 72(sp)
  xor a5, a5, t0
  xor a5, a5, s0
  xor a3, a3, t1
  xor a3, a3, a1
  xor a2, a2, s1
  xor s10, s10, s6
  lw a1, 12(sp)
  lw s0, 0(sp)
  xor t4, t4, a1
  sw t4, 56(s0)
  lw a1, 24(sp)
  lw s1, 28(sp)
  xor t5, t5, a1
  sw t5, 60(s0)
  xor s3, s3, s1
  sw s3, 64(s0)
  lw a1, 32(sp)
  lw s1, 36(sp)
  xor s4, s4, a1
  sw s4, 68(s0)
  xor a4, a4, s1
  sw a4, 72(s0)
  lw a4, 16(sp)
  lw a1, 20(sp)
  xor a0, a0, a4
  sw a0, 76(s0)
  xor a6, a6, a1
  sw a6, 80(s0)
  sw a7, 84(s0)
  sw a5, 88(s0)
  sw a3, 92(s0)
  sw a2, 96(s0)
  sw s10, 100(s0)
  sw t0, 104(s0)
  sw t1, 108(s0)
  lw a5, 4(sp)
  lw a4, 40(sp)
  lw a3, 0(a5)
  lw a2, 4(a5)
  xor a4, a4, a3
  lw a3, 44(sp)
  lw a1, 8(a5)
  xor a3, a3, a2
  lw a2, 48(sp)
  lw a0, 12(a5)
  xor a2, a2, a1
  xor s11, s11, a0
  sw s11, 4(sp)
  lw a1, 16(a5)
  lw a0, 56(sp)
  lw s0, 20(a5)
  xor a0, a0, a1
  lw a1, 60(sp)
  lw a5, 24(a5)
  xor a1, a1, s0
  lw s0, 64(sp)
  lw s1, 8(sp)
  xor s0, s0, a5
  lw a5, 0(s1)
  lw a6, 28(s1)
  lw a7, 4(s1)
  xor a5, a5, a6
  lw a6, 32(s1)
  lw t0, 8(s1)
  xor a7, a7, a6
  lw a6, 36(s1)
  lw t1, 12(s1)
  xor t0, t0, a6
  lw a6, 40(s1)
  lw t2, 16(s1)
  xor t1, t1, a6
  lw a6, 44(s1)
  lw t3, 20(s1)
  xor t2, t2, a6
  lw a6, 48(s1)
  lw t4, 24(s1)
  xor t3, t3, a6
  lw s1, 52(s1)
  clmul a6, a4, a5
  xor t4, t4, s1
  clmulh s1, a4, a5
  clmul t5, a4, a7
  xor s1, s1, t5
  clmulh t5, a4, a7
  clmul t6, a3, a5
  xor s1, s1, t6
  clmulh t6, a3, a5
  xor t5, t5, t6
  clmul t6, a3, a7
  xor t5, t5, t6
  clmulh t6, a3, a7
  clmul s2, a2, t0
  clmulh s3, a2, t0
  clmul s4, a2, t1
  xor s3, s3, s4
  clmulh s4, a2, t1
  clmul s5, s11, t0
  xor s3, s3, s5
  clmulh s5, s11, t0
  xor s4, s4, s5
  clmul s5, s11, t1
  xor s4, s4, s5
  clmulh s5, s11, t1
  xor s6, a4, a2
  xor s7, a3, s11
  xor s8, a5, t0
  xor s9, a7, t1
  clmul s10, s6, s8
  clmulh s11, s6, s8
  clmul ra, s6, s9
  xor s11, s11, ra
  clmulh s6, s6, s9
  clmul ra, s7, s8
  xor s11, s11, ra
  clmulh s8, s7, s8
  xor s6, s6, s8
  clmul s8, s7, s9
  xor s6, s6, s8
  clmulh s7, s7, s9
  xor t5, t5, s2
  xor t6, t6, s3
  xor s2, a6, s10
  xor s2, s2, t5
  xor s3, s1, s11
  xor s3, s3, t6
  xor s6, s6, s4
  xor s6, s6, t5
  xor t5, s5, s7
  xor t5, t5, t6
  clmul t6, a0, t2
  clmulh s7, a0, t2
  clmul s8, a0, t3
  xor s7, s7, s8
  clmulh s8, a0, t3
  clmul s9, a0, t4
  xor s8, s8, s9
  clmulh s9, a0, t4
  clmul s10, a1, t2
  xor s7, s7, s10
  clmulh s10, a1, t2
  xor s8, s8, s10
  clmul s10, a1, t3
  xor s8, s8, s10
  clmulh s10, a1, t3
  xor s9, s9, s10
  clmul s10, a1, t4
  xor s9, s9, s10
  clmulh s10, a1, t4
  clmul s11, s0, t2
  xor s8, s8, s11
  clmulh s11, s0, t2
  xor s9, s9, s11
  clmul s11, s0, t3
  xor s9, s9, s11
  clmulh s11, s0, t3
  xor s10, s10, s11
  clmul s11, s0, t4
  xor s10, s10, s11
  sw s10, 8(sp)
  clmulh s10, s0, t4
  sw s10, 12(sp)
  xor a4, a4, a0
  xor a3, a3, a1
  xor a2, a2, s0
  xor a5, a5, t2
  xor a7, a7, t3
  xor t0, t0, t4
  clmul a1, a4, a5
  clmulh a0, a4, a5
  clmul s0, a4, a7
  xor a0, a0, s0
  clmulh s0, a4, a7
  clmul t2, a3, a5
  xor a0, a0, t2
  clmulh t2, a3, a5
  xor s0, s0, t2
  clmul t2, a3, a7
  xor s0, s0, t2
  clmulh t2, a3, a7
  clmul t3, a2, t0
  clmulh t4, a2, t0
  clmul s10, a2, t1
  xor t4, t4, s10
  clmulh s10, a2, t1
  lw s11, 4(sp)
  xor a4, a4, a2
  clmul a2, s11, t0
  xor t4, t4, a2
  clmulh a2, s11, t0
  xor s10, s10, a2
  clmul a2, s11, t1
  xor a2, a2, s10
  clmulh s10, s11, t1
  xor a3, a3, s11
  xor a5, a5, t0
  xor a7, a7, t1
  clmul t0, a4, a5
  clmulh t1, a4, a5
  clmul s11, a4, a7
  xor t1, t1, s11
  clmulh a4, a4, a7
  clmul s11, a3, a5
  xor t1, t1, s11
  clmulh a5, a3, a5
  xor a4, a4, a5
  clmul a5, a3, a7
  xor a4, a4, a5
  clmulh a5, a3, a7
  xor s0, s0, t3
  xor a3, t2, t4
  xor a7, a1, t0
  xor a7, a7, s0
  xor t0, a0, t1
  xor t0, t0, a3
  xor a4, a4, a2
  xor a4, a4, s0
  xor a5, a5, s10
  xor a5, a5, a3
  xor a3, s6, t6
  xor s0, t5, s7
  xor s4, s4, s8
  xor s5, s5, s9
  xor a1, a1, a6
  xor a1, a1, a3
  xor a0, a0, s1
  xor a0, a0, s0
  xor a7, a7, s2
  xor a7, a7, s4
  xor t0, t0, s3
  xor t0, t0, s5
  lw t1, 8(sp)
  lw t2, 12(sp)
  xor a4, a4, t1
  xor a4, a4, a3
  xor a5, a5, t2
  xor a5, a5, s0
  xor a2, a2, s4
  xor s10, s10, s5
  lw a3, 0(sp)
  lw s0, 56(a3)
  lw t3, 0(a3)
  lw t4, 60(a3)
  xor s0, s0, t3
  xor a6, a6, s0
  sw a6, 28(a3)
  lw s0, 4(a3)
  lw a6, 64(a3)
  xor t4, t4, s0
  xor s1, s1, t4
  sw s1, 32(a3)
  lw s0, 8(a3)
  lw s1, 68(a3)
  xor a6, a6, s0
  xor s2, s2, a6
  sw s2, 36(a3)
  lw s0, 12(a3)
  lw a6, 72(a3)
  xor s1, s1, s0
  xor s3, s3, s1
  sw s3, 40(a3)
  lw s0, 16(a3)
  lw s1, 76(a3)
  xor a6, a6, s0
  xor a1, a1, a6
  sw a1, 44(a3)
  lw a1, 20(a3)
  lw s0, 80(a3)
  xor s1, s1, a1
  xor a0, a0, s1
  sw a0, 48(a3)
  lw a1, 24(a3)
  lw a0, 56(a3)
  xor s0, s0, a1
  xor a7, a7, s0
  sw a7, 52(a3)
  lw a1, 84(a3)
  lw s0, 60(a3)
  xor a0, a0, a1
  xor t0, t0, a0
  sw t0, 56(a3)
  lw a1, 88(a3)
  lw a0, 64(a3)
  xor s0, s0, a1
  xor a4, a4, s0
  sw a4, 60(a3)
  lw a4, 92(a3)
  lw a1, 68(a3)
  xor a0, a0, a4
  xor a5, a5, a0
  sw a5, 64(a3)
  lw a5, 96(a3)
  lw a4, 72(a3)
  xor a1, a1, a5
  xor a2, a2, a1
  sw a2, 68(a3)
  lw a5, 100(a3)
  lw a2, 76(a3)
  xor a4, a4, a5
  xor s10, s10, a4
  sw s10, 72(a3)
  lw a5, 104(a3)
  lw a4, 80(a3)
  xor a2, a2, a5
  xor t1, t1, a2
  sw t1, 76(a3)
  lw a5, 108(a3)
  xor a4, a4, a5
  xor t2, t2, a4
  sw t2, 80(a3)
  .cfi_remember_state
  lw ra, 76(sp)
  lw s0, 80(sp)
  lw s1, 84(sp)
  lw s2, 88(sp)
  lw s3, 92(sp)
  lw s4, 96(sp)
  lw s5, 100(sp)
  lw s6, 104(sp)
  lw s7, 108(sp)
  lw s8, 112(sp)
  lw s9, 116(sp)
  lw s10, 120(sp)
  lw s11, 124(sp)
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
xpqc_end_function xpqc_hqc_product_14

// 56 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_14_56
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
  addi a5, s5, 112
  addi a6, a4, 48
  .balign 4
.Lxpqc_hqc_product_14_56_1:  // 116 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 56(a4)
  lw a0, 112(a4)
  lw a7, 168(a4)
  lw t0, 0(a3)
  lw t1, 56(a3)
  lw t2, 112(a3)
  lw t3, 168(a3)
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
  sw a0, 112(a5)
  sw t4, 224(a5)
  sw t5, 336(a5)
  sw a1, 448(a5)
  sw t0, 56(a5)
  sw t2, 168(a5)
  sw a7, 280(a5)
  sw t6, 392(a5)
  sw t1, 504(a5)
  lw a2, 4(a4)
  lw a1, 60(a4)
  lw a0, 116(a4)
  lw a7, 172(a4)
  lw t0, 4(a3)
  lw t1, 60(a3)
  lw t2, 116(a3)
  lw t3, 172(a3)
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
  sw a0, 116(a5)
  sw t4, 228(a5)
  sw t5, 340(a5)
  sw a1, 452(a5)
  sw t0, 60(a5)
  sw t2, 172(a5)
  sw a7, 284(a5)
  sw t6, 396(a5)
  sw t1, 508(a5)
  lw a2, 8(a4)
  lw a1, 64(a4)
  lw a0, 120(a4)
  lw a7, 176(a4)
  lw t0, 8(a3)
  lw t1, 64(a3)
  lw t2, 120(a3)
  lw t3, 176(a3)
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
  sw a0, 120(a5)
  sw t4, 232(a5)
  sw t5, 344(a5)
  sw a1, 456(a5)
  sw t0, 64(a5)
  sw t2, 176(a5)
  sw a7, 288(a5)
  sw t6, 400(a5)
  sw t1, 512(a5)
  lw a2, 12(a4)
  lw a1, 68(a4)
  lw a0, 124(a4)
  lw a7, 180(a4)
  lw t0, 12(a3)
  lw t1, 68(a3)
  lw t2, 124(a3)
  lw t3, 180(a3)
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
  sw a0, 124(a5)
  sw t4, 236(a5)
  sw t5, 348(a5)
  sw a1, 460(a5)
  sw t0, 68(a5)
  sw t2, 180(a5)
  sw a7, 292(a5)
  sw t6, 404(a5)
  sw t1, 516(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_14_56_1
  lw a2, 0(a4)
  lw a1, 56(a4)
  lw a0, 112(a4)
  lw a6, 168(a4)
  lw a7, 0(a3)
  lw t0, 56(a3)
  lw t1, 112(a3)
  lw t2, 168(a3)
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
  sw a0, 112(a5)
  sw t3, 224(a5)
  sw t4, 336(a5)
  sw a1, 448(a5)
  sw a7, 56(a5)
  sw t1, 168(a5)
  sw a6, 280(a5)
  sw t5, 392(a5)
  sw t0, 504(a5)
  lw a2, 4(a4)
  lw a1, 60(a4)
  lw a0, 116(a4)
  lw a4, 172(a4)
  lw a6, 4(a3)
  lw a7, 60(a3)
  lw t0, 116(a3)
  lw a3, 172(a3)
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
  sw a0, 116(a5)
  sw t1, 228(a5)
  sw t2, 340(a5)
  sw a4, 452(a5)
  sw a6, 60(a5)
  sw t0, 172(a5)
  sw a1, 284(a5)
  sw t3, 396(a5)
  sw a3, 508(a5)
  mv a0, s5
  addi a1, s5, 112
  addi a2, s5, 168
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s5, 112
  addi a1, s5, 224
  addi a2, s5, 280
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s5, 224
  addi a1, s5, 336
  addi a2, s5, 392
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s5, 336
  addi a1, s5, 448
  addi a2, s5, 504
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s5, 448
  addi a1, s5, 560
  addi a2, s5, 616
  addi a3, s5, 672
  call xpqc_hqc_product_14
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s2, 112
  addi a1, s3, 56
  addi a2, s4, 56
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s2, 224
  addi a1, s3, 112
  addi a2, s4, 112
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a0, s2, 336
  addi a1, s3, 168
  addi a2, s4, 168
  addi a3, s5, 672
  call xpqc_hqc_product_14
  addi a6, s2, 48
  .balign 4
.Lxpqc_hqc_product_14_56_2:  // 199 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 56(s2)
  lw a3, 112(s2)
  lw a2, 168(s2)
  lw a1, 224(s2)
  lw a0, 280(s2)
  lw a7, 336(s2)
  lw t0, 392(s2)
  lw t1, 0(s5)
  lw t2, 56(s5)
  lw t3, 112(s5)
  lw t4, 168(s5)
  lw t5, 224(s5)
  lw t6, 280(s5)
  lw s3, 336(s5)
  lw s4, 392(s5)
  lw s0, 448(s5)
  lw s1, 504(s5)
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
  sw a3, 56(s2)
  sw a5, 112(s2)
  sw a4, 168(s2)
  sw s0, 224(s2)
  sw t0, 280(s2)
  sw a0, 336(s2)
  lw a5, 4(s2)
  lw a4, 60(s2)
  lw a3, 116(s2)
  lw a2, 172(s2)
  lw a1, 228(s2)
  lw a0, 284(s2)
  lw s0, 340(s2)
  lw s1, 396(s2)
  lw a7, 4(s5)
  lw t0, 60(s5)
  lw t1, 116(s5)
  lw t2, 172(s5)
  lw t3, 228(s5)
  lw t4, 284(s5)
  lw t5, 340(s5)
  lw t6, 396(s5)
  lw s3, 452(s5)
  lw s4, 508(s5)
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
  sw a3, 60(s2)
  sw a5, 116(s2)
  sw a4, 172(s2)
  sw a0, 228(s2)
  sw s1, 284(s2)
  sw s0, 340(s2)
  lw a5, 8(s2)
  lw a4, 64(s2)
  lw a3, 120(s2)
  lw a2, 176(s2)
  lw a1, 232(s2)
  lw a0, 288(s2)
  lw s0, 344(s2)
  lw s1, 400(s2)
  lw a7, 8(s5)
  lw t0, 64(s5)
  lw t1, 120(s5)
  lw t2, 176(s5)
  lw t3, 232(s5)
  lw t4, 288(s5)
  lw t5, 344(s5)
  lw t6, 400(s5)
  lw s3, 456(s5)
  lw s4, 512(s5)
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
  sw a3, 64(s2)
  sw a5, 120(s2)
  sw a4, 176(s2)
  sw a0, 232(s2)
  sw s1, 288(s2)
  sw s0, 344(s2)
  lw a5, 12(s2)
  lw a4, 68(s2)
  lw a3, 124(s2)
  lw a2, 180(s2)
  lw a1, 236(s2)
  lw a0, 292(s2)
  lw s0, 348(s2)
  lw s1, 404(s2)
  lw a7, 12(s5)
  lw t0, 68(s5)
  lw t1, 124(s5)
  lw t2, 180(s5)
  lw t3, 236(s5)
  lw t4, 292(s5)
  lw t5, 348(s5)
  lw t6, 404(s5)
  lw s3, 460(s5)
  lw s4, 516(s5)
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
  sw a3, 68(s2)
  sw a5, 124(s2)
  sw a4, 180(s2)
  sw a0, 236(s2)
  sw s1, 292(s2)
  sw s0, 348(s2)
  addi s2, s2, 16
  addi s5, s5, 16
  bne s2, a6, .Lxpqc_hqc_product_14_56_2
  lw a5, 0(s2)
  lw a4, 56(s2)
  lw a3, 112(s2)
  lw a2, 168(s2)
  lw a1, 224(s2)
  lw a0, 280(s2)
  lw s0, 336(s2)
  lw s1, 392(s2)
  lw a6, 0(s5)
  lw a7, 56(s5)
  lw t0, 112(s5)
  lw t1, 168(s5)
  lw t2, 224(s5)
  lw t3, 280(s5)
  lw t4, 336(s5)
  lw t5, 392(s5)
  lw t6, 448(s5)
  lw s3, 504(s5)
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
  sw a3, 56(s2)
  sw a5, 112(s2)
  sw a4, 168(s2)
  sw a0, 224(s2)
  sw s1, 280(s2)
  sw s0, 336(s2)
  lw a5, 4(s2)
  lw a4, 60(s2)
  lw a3, 116(s2)
  lw a2, 172(s2)
  lw a1, 228(s2)
  lw a0, 284(s2)
  lw s0, 340(s2)
  lw s1, 396(s2)
  lw a6, 4(s5)
  lw a7, 60(s5)
  lw t0, 116(s5)
  lw t1, 172(s5)
  lw t2, 228(s5)
  lw t3, 284(s5)
  lw t4, 340(s5)
  lw t5, 396(s5)
  lw t6, 452(s5)
  lw s3, 508(s5)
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
  sw a3, 60(s2)
  sw a5, 116(s2)
  sw a4, 172(s2)
  sw a0, 228(s2)
  sw s1, 284(s2)
  sw s0, 340(s2)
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
xpqc_end_function xpqc_hqc_product_14_56

// 153 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_14_56_153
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
  addi a5, s3, 448
  li a2, 0
  addi t1, a4, 192
  mv a6, a2
  mv t6, a2
  mv t2, a2
  mv s0, a2
  mv s1, a2
  .balign 4
.Lxpqc_hqc_product_14_56_153_1:  // 60 instructions, 0 stall cycles in the model (CV32E40X)
  lw t3, 0(a4)
  lw a0, 208(a4)
  lw a1, 416(a4)
  lw s5, 0(a3)
  lw t4, 208(a3)
  lw s4, 416(a3)
  xor a6, a6, a2
  xor a7, a6, t3
  xor t5, a0, a1
  xor t0, t3, t5
  xor a6, t5, a7
  xor t6, t6, s1
  xor a2, t6, s5
  xor t6, t4, s4
  xor s1, s5, t6
  xor t6, t6, a2
  sw t3, 0(a5)
  sw t0, 448(a5)
  sw a7, 896(a5)
  sw a6, 1344(a5)
  sw a1, 1792(a5)
  sw s5, 224(a5)
  sw s1, 672(a5)
  sw a2, 1120(a5)
  sw t6, 1568(a5)
  sw s4, 2016(a5)
  lw t0, 4(a4)
  lw a6, 212(a4)
  lw a2, 420(a4)
  lw s1, 4(a3)
  lw t6, 212(a3)
  lw s5, 420(a3)
  xor t3, a0, t2
  xor t5, t3, t0
  xor a0, a6, a2
  xor t3, t0, a0
  xor t2, a0, t5
  xor t4, t4, s0
  xor t4, t4, s1
  xor a0, t6, s5
  xor a7, s1, a0
  xor s0, a0, t4
  sw t0, 4(a5)
  sw t3, 452(a5)
  sw t5, 900(a5)
  sw t2, 1348(a5)
  sw a2, 1796(a5)
  sw s1, 228(a5)
  sw a7, 676(a5)
  sw t4, 1124(a5)
  sw s0, 1572(a5)
  sw s5, 2020(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv t2, a2
  mv a2, a1
  mv s0, s5
  mv s1, s4
  bne a4, t1, .Lxpqc_hqc_product_14_56_153_1
  lw t3, 0(a4)
  lw t4, 208(a4)
  lw s4, 416(a4)
  lw t1, 0(a3)
  lw t5, 208(a3)
  lw a1, 416(a3)
  xor a6, a6, a2
  xor t0, a6, t3
  xor a7, t4, s4
  xor a0, t3, a7
  xor s5, a7, t0
  xor a6, t6, s1
  xor a7, a6, t1
  xor s1, t5, a1
  xor a6, t1, s1
  xor s1, s1, a7
  sw t3, 0(a5)
  sw a0, 448(a5)
  sw t0, 896(a5)
  sw s5, 1344(a5)
  sw s4, 1792(a5)
  sw t1, 224(a5)
  sw a6, 672(a5)
  sw a7, 1120(a5)
  sw s1, 1568(a5)
  sw a1, 2016(a5)
  lw a0, 4(a4)
  lw t0, 212(a4)
  lw a6, 4(a3)
  lw s1, 212(a3)
  xor a2, t4, t2
  xor t1, a2, a0
  xor t2, a0, t0
  xor a7, t0, t1
  xor t4, t5, s0
  xor t4, t4, a6
  xor t3, a6, s1
  xor s0, s1, t4
  sw a0, 4(a5)
  sw t2, 452(a5)
  sw t1, 900(a5)
  sw a7, 1348(a5)
  sw zero, 1796(a5)
  sw a6, 228(a5)
  sw t3, 676(a5)
  sw t4, 1124(a5)
  sw s0, 1572(a5)
  sw zero, 2020(a5)
  lw t2, 8(a4)
  lw s5, 216(a4)
  lw a2, 8(a3)
  lw t1, 216(a3)
  xor t5, t0, s4
  xor t3, t5, t2
  xor t0, t2, s5
  xor t4, s5, t3
  xor t5, s1, a1
  xor t6, t5, a2
  xor s4, a2, t1
  xor s0, t1, t6
  sw t2, 8(a5)
  sw t0, 456(a5)
  sw t3, 904(a5)
  sw t4, 1352(a5)
  sw zero, 1800(a5)
  sw a2, 232(a5)
  sw s4, 680(a5)
  sw t6, 1128(a5)
  sw s0, 1576(a5)
  sw zero, 2024(a5)
  lw t3, 12(a4)
  lw a1, 220(a4)
  lw t5, 12(a3)
  lw a0, 220(a3)
  xor s0, s5, t3
  xor a3, t3, a1
  xor t4, a1, s0
  xor s5, t1, t5
  xor t0, t5, a0
  xor t1, a0, s5
  sw t3, 12(a5)
  sw a3, 460(a5)
  sw s0, 908(a5)
  sw t4, 1356(a5)
  sw zero, 1804(a5)
  sw t5, 236(a5)
  sw t0, 684(a5)
  sw s5, 1132(a5)
  sw t1, 1580(a5)
  sw zero, 2028(a5)
  li t6, 0
  addi t0, a4, 16
  mv a7, t6
  mv a6, t6
  mv a2, t6
  .balign 4
.Lxpqc_hqc_product_14_56_153_2:  // 31 instructions, 0 stall cycles in the model (CV32E40X)
  xor t4, a1, a6
  xor s4, a0, a2
  sw zero, 16(a5)
  sw zero, 464(a5)
  sw t4, 912(a5)
  sw t4, 1360(a5)
  sw zero, 1808(a5)
  sw zero, 240(a5)
  sw zero, 688(a5)
  sw s4, 1136(a5)
  sw s4, 1584(a5)
  sw zero, 2032(a5)
  sw zero, 20(a5)
  sw zero, 468(a5)
  sw a7, 916(a5)
  sw a7, 1364(a5)
  sw zero, 1812(a5)
  sw zero, 244(a5)
  sw zero, 692(a5)
  sw t6, 1140(a5)
  sw t6, 1588(a5)
  sw zero, 2036(a5)
  li a7, 0
  addi a4, a4, 8
  addi a5, a5, 8
  mv a1, a7
  mv a0, a7
  mv a6, a7
  mv t6, a7
  mv a2, a7
  bne a4, t0, .Lxpqc_hqc_product_14_56_153_2
  mv a0, s3
  addi a1, s3, 448
  addi a2, s3, 672
  li t0, 2688
  add a3, s3, t0
  call xpqc_hqc_product_14_56
  addi a0, s3, 448
  addi a1, s3, 896
  addi a2, s3, 1120
  li a3, 2688
  add a3, a3, s3
  call xpqc_hqc_product_14_56
  addi a0, s3, 896
  addi a1, s3, 1344
  addi a2, s3, 1568
  li t3, 2688
  add a3, s3, t3
  call xpqc_hqc_product_14_56
  addi a0, s3, 1344
  addi a1, s3, 1792
  addi a2, s3, 2016
  li t4, 2688
  add a3, s3, t4
  call xpqc_hqc_product_14_56
  addi a0, s3, 1792
  li a4, 2240
  add a1, s3, a4
  li t2, 2464
  add a2, s3, t2
  li t0, 2688
  add a3, s3, t0
  call xpqc_hqc_product_14_56
  addi a5, s2, -4
  lw a3, 0(s3)
  lw a4, 448(s3)
  lw t1, 896(s3)
  lw t2, 1344(s3)
  xor a2, a3, a4
  xor a4, t1, t2
  xor a4, a4, a2
  xor t5, a3, t1
  xor a1, t5, a4
  li t0, 0
  addi t1, s3, 208
  mv a0, t0
  mv a6, t0
  mv a7, t0
  .balign 4
.Lxpqc_hqc_product_14_56_153_3:  // 87 instructions, 0 stall cycles in the model (CV32E40X)
  lw t4, 4(s3)
  lw s0, 452(s3)
  lw t2, 900(s3)
  lw t3, 1348(s3)
  lw s5, 1792(s3)
  xor s1, t4, s0
  xor t3, t3, t2
  xor t3, t3, a4
  xor t3, t3, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, t4
  xor t0, t0, t2
  xor s4, a2, s5
  xor t5, s4, t0
  xor t2, t5, t3
  sw a3, 4(a5)
  sw t0, 212(a5)
  sw t2, 420(a5)
  sw t3, 628(a5)
  sw s5, 836(a5)
  lw t6, 8(s3)
  lw s0, 456(s3)
  lw t5, 904(s3)
  lw s4, 1352(s3)
  lw t0, 1796(s3)
  xor a3, t6, s0
  xor s4, s4, t5
  xor a1, s4, t3
  xor s4, a1, a3
  xor a4, a4, a7
  xor a4, a4, t2
  xor s2, a4, t6
  xor a4, s2, t5
  xor s1, s1, t0
  xor s1, s1, a4
  xor s0, s1, s4
  sw t4, 8(a5)
  sw a4, 216(a5)
  sw s0, 424(a5)
  sw s4, 632(a5)
  sw t0, 840(a5)
  lw s2, 12(s3)
  lw a2, 460(s3)
  lw a4, 908(s3)
  lw s1, 1356(s3)
  lw a7, 1800(s3)
  xor t2, s2, a2
  xor t5, a4, s1
  xor a1, t5, s4
  xor a0, a1, t2
  xor t4, a6, t3
  xor t4, t4, s0
  xor t3, t4, s2
  xor a4, a4, t3
  xor s1, a3, a7
  xor t4, s1, a4
  xor t4, t4, a0
  sw t6, 12(a5)
  sw a4, 220(a5)
  sw t4, 428(a5)
  sw a0, 636(a5)
  sw a7, 844(a5)
  lw a3, 16(s3)
  lw a4, 464(s3)
  lw t5, 912(s3)
  lw t3, 1360(s3)
  lw a6, 1804(s3)
  xor a2, a3, a4
  xor a4, t5, t3
  xor a4, a4, a0
  xor a4, a4, a2
  xor s5, s5, s4
  xor t4, t4, s5
  xor s0, t4, a3
  xor s0, s0, t5
  xor t5, t2, a6
  xor t5, t5, s0
  xor a1, t5, a4
  sw s2, 16(a5)
  sw s0, 224(a5)
  sw a1, 432(a5)
  sw a4, 640(a5)
  sw a6, 848(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_14_56_153_3
  addi t1, s3, 176
  .balign 4
.Lxpqc_hqc_product_14_56_153_4:  // 119 instructions, 0 stall cycles in the model (CV32E40X)
  lw s4, 4(s3)
  lw s2, 452(s3)
  lw s1, 900(s3)
  lw s0, 1348(s3)
  lw t6, 1792(s3)
  lw t2, 4(a5)
  lw t5, 212(a5)
  lw t3, 420(a5)
  lw s5, 628(a5)
  xor t4, s4, s2
  xor s2, s1, s0
  xor s2, s2, a4
  xor s2, s2, t4
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, s4
  xor t0, t0, s1
  xor s0, a2, t6
  xor s0, s0, t0
  xor a2, s0, s2
  xor t2, t2, a3
  xor t5, t5, t0
  xor t3, t3, a2
  xor s1, s5, s2
  sw t2, 4(a5)
  sw t5, 212(a5)
  sw t3, 420(a5)
  sw s1, 628(a5)
  sw t6, 836(a5)
  lw a3, 8(s3)
  lw s1, 456(s3)
  lw t3, 904(s3)
  lw t5, 1352(s3)
  lw t0, 1796(s3)
  lw a1, 8(a5)
  lw s0, 216(a5)
  lw t2, 424(a5)
  lw a0, 632(a5)
  xor s1, s1, a3
  xor t5, t5, t3
  xor t5, t5, s2
  xor t5, t5, s1
  xor a4, a4, a7
  xor a2, a2, a4
  xor a2, a2, a3
  xor a4, a2, t3
  xor a2, t4, t0
  xor a2, a2, a4
  xor a2, a2, t5
  xor t4, a1, s4
  xor s0, s0, a4
  xor s4, t2, a2
  xor t3, a0, t5
  sw t4, 8(a5)
  sw s0, 216(a5)
  sw s4, 424(a5)
  sw t3, 632(a5)
  sw t0, 840(a5)
  lw s5, 12(s3)
  lw a4, 460(s3)
  lw a1, 908(s3)
  lw a0, 1356(s3)
  lw a7, 1800(s3)
  lw s0, 12(a5)
  lw s4, 220(a5)
  lw t3, 428(a5)
  lw t4, 636(a5)
  xor t2, s5, a4
  xor a4, a1, a0
  xor a4, a4, t5
  xor a0, a4, t2
  xor a4, a6, s2
  xor a6, a4, a2
  xor s2, a6, s5
  xor a4, s2, a1
  xor a2, s1, a7
  xor a2, a2, a4
  xor s1, a2, a0
  xor s2, s0, a3
  xor s4, s4, a4
  xor t3, t3, s1
  xor s0, t4, a0
  sw s2, 12(a5)
  sw s4, 220(a5)
  sw t3, 428(a5)
  sw s0, 636(a5)
  sw a7, 844(a5)
  lw a3, 16(s3)
  lw a4, 464(s3)
  lw a1, 912(s3)
  lw s2, 1360(s3)
  lw a6, 1804(s3)
  lw s4, 16(a5)
  lw t4, 224(a5)
  lw s0, 432(a5)
  lw t3, 640(a5)
  xor a2, a3, a4
  xor a4, a1, s2
  xor a4, a4, a0
  xor a4, a4, a2
  xor t6, t6, t5
  xor t6, t6, s1
  xor t6, t6, a3
  xor t6, t6, a1
  xor t2, t2, a6
  xor t2, t2, t6
  xor a1, t2, a4
  xor s1, s4, s5
  xor t5, t4, t6
  xor s2, s0, a1
  xor s0, t3, a4
  sw s1, 16(a5)
  sw t5, 224(a5)
  sw s2, 432(a5)
  sw s0, 640(a5)
  sw a6, 848(a5)
  addi s3, s3, 16
  addi a5, a5, 16
  bne s3, t1, .Lxpqc_hqc_product_14_56_153_4
  lw t6, 4(s3)
  lw s4, 452(s3)
  lw t1, 900(s3)
  lw s2, 1348(s3)
  lw t5, 1792(s3)
  lw s0, 4(a5)
  lw s5, 212(a5)
  lw t2, 420(a5)
  lw t3, 628(a5)
  xor s1, t6, s4
  xor s2, s2, t1
  xor s2, s2, a4
  xor s4, s2, s1
  xor t0, t0, a0
  xor t0, t0, a1
  xor t0, t0, t6
  xor t0, t0, t1
  xor a2, a2, t5
  xor t4, a2, t0
  xor t1, t4, s4
  xor s2, s0, a3
  xor s0, s5, t0
  xor t4, t2, t1
  xor t3, t3, s4
  sw s2, 4(a5)
  sw s0, 212(a5)
  sw t4, 420(a5)
  sw t3, 628(a5)
  sw t5, 836(a5)
  lw s2, 8(s3)
  lw t2, 456(s3)
  lw t0, 904(s3)
  lw s0, 1352(s3)
  lw a1, 1796(s3)
  lw t3, 8(a5)
  lw t4, 216(a5)
  lw a0, 424(a5)
  lw a3, 632(a5)
  xor s5, s2, t2
  xor t2, t0, s0
  xor t2, t2, s4
  xor t2, t2, s5
  xor a2, a7, a4
  xor t1, t1, a2
  xor a4, t1, s2
  xor a4, a4, t0
  xor s1, s1, a1
  xor s1, s1, a4
  xor t1, s1, t2
  xor t0, t3, t6
  xor t3, t4, a4
  xor a4, a0, t1
  xor a3, a3, t2
  sw t0, 8(a5)
  sw t3, 216(a5)
  sw a4, 424(a5)
  sw a3, 632(a5)
  sw a1, 840(a5)
  lw t6, 12(s3)
  lw t4, 460(s3)
  lw a3, 908(s3)
  lw a2, 1356(s3)
  lw s1, 1800(s3)
  lw a0, 12(a5)
  lw t0, 220(a5)
  lw a4, 428(a5)
  lw s0, 636(a5)
  xor a7, t6, t4
  xor t3, a3, a2
  xor t3, t3, t2
  xor a2, t3, a7
  xor s4, s4, a6
  xor s4, s4, t1
  xor s4, s4, t6
  xor t3, s4, a3
  xor t1, s5, s1
  xor t1, t1, t3
  xor s5, t1, a2
  xor a0, a0, s2
  xor t3, t3, t0
  xor s2, a4, s5
  xor s4, s0, a2
  sw a0, 12(a5)
  sw t3, 220(a5)
  sw s2, 428(a5)
  sw s4, 636(a5)
  lw a4, 16(s3)
  lw s4, 464(s3)
  lw a3, 912(s3)
  lw t1, 1360(s3)
  lw s0, 1804(s3)
  lw t4, 16(a5)
  lw t0, 224(a5)
  lw a6, 432(a5)
  lw t3, 640(a5)
  xor s4, s4, a4
  xor t1, t1, a3
  xor t1, t1, a2
  xor a0, t1, s4
  xor t5, t5, t2
  xor t5, t5, s5
  xor t5, t5, a4
  xor s2, t5, a3
  xor s5, a7, s0
  xor s5, s5, s2
  xor a7, s5, a0
  xor a3, t4, t6
  xor t1, t0, s2
  xor t0, a6, a7
  xor s5, t3, a0
  sw a3, 16(a5)
  sw t1, 224(a5)
  sw t0, 432(a5)
  sw s5, 640(a5)
  lw t6, 20(s3)
  lw t1, 468(s3)
  lw t3, 916(s3)
  lw a3, 1364(s3)
  lw a6, 1808(s3)
  lw t2, 20(a5)
  lw s2, 228(a5)
  lw t0, 436(a5)
  lw t5, 644(a5)
  xor t4, t6, t1
  xor a3, a3, t3
  xor a3, a3, a0
  xor a3, a3, t4
  xor a1, a1, a2
  xor a1, a1, a7
  xor a2, a1, t6
  xor t3, t3, a2
  xor s5, s4, a6
  xor s5, s5, t3
  xor t1, s5, a3
  xor s5, t2, a4
  xor a2, s2, t3
  xor t3, t0, t1
  xor a1, t5, a3
  sw s5, 20(a5)
  sw a2, 228(a5)
  sw t3, 436(a5)
  sw a1, 644(a5)
  lw s2, 24(s3)
  lw t3, 472(s3)
  lw a7, 920(s3)
  lw a2, 1368(s3)
  lw t2, 1812(s3)
  lw a4, 24(a5)
  lw t0, 232(a5)
  lw t5, 440(a5)
  lw s4, 648(a5)
  xor s5, s2, t3
  xor t3, a7, a2
  xor a2, t3, a3
  xor a2, a2, s5
  xor s1, s1, a0
  xor t1, t1, s1
  xor s1, t1, s2
  xor s1, s1, a7
  xor t2, t2, t4
  xor t2, t2, s1
  xor a7, t2, a2
  xor t3, a4, t6
  xor t2, t0, s1
  xor a0, t5, a7
  xor t0, s4, a2
  sw t3, 24(a5)
  sw t2, 232(a5)
  sw a0, 440(a5)
  sw t0, 648(a5)
  lw s1, 28(s3)
  lw t0, 476(s3)
  lw t2, 924(s3)
  lw a4, 1372(s3)
  lw t5, 1816(s3)
  lw a1, 28(a5)
  lw t1, 236(a5)
  lw a0, 444(a5)
  lw t3, 652(a5)
  xor s4, s1, t0
  xor a4, a4, t2
  xor t0, a4, a2
  xor a4, t0, s4
  xor t4, s0, a3
  xor t4, t4, a7
  xor t0, t4, s1
  xor s0, t0, t2
  xor a3, s5, t5
  xor t4, a3, s0
  xor t0, t4, a4
  xor t4, a1, s2
  xor a1, t1, s0
  xor t5, a0, t0
  xor t3, t3, a4
  sw t4, 28(a5)
  sw a1, 236(a5)
  sw t5, 444(a5)
  sw t3, 652(a5)
  lw t4, 32(s3)
  lw t5, 480(s3)
  lw a1, 928(s3)
  lw s5, 1376(s3)
  lw a0, 1820(s3)
  lw t6, 32(a5)
  lw t2, 240(a5)
  lw t3, 448(a5)
  lw s0, 656(a5)
  xor a3, t4, t5
  xor s5, s5, a1
  xor s5, s5, a4
  xor t1, s5, a3
  xor a2, a2, a6
  xor a3, a2, t0
  xor a4, a3, t4
  xor t0, a4, a1
  xor s2, s4, a0
  xor s2, s2, t0
  xor s2, s2, t1
  xor a4, t6, s1
  xor t2, t2, t0
  xor a3, t3, s2
  xor t5, s0, t1
  sw a4, 32(a5)
  sw t2, 240(a5)
  sw a3, 448(a5)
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
xpqc_end_function xpqc_hqc_product_14_56_153

// 454 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_14_56_153_454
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
.Lxpqc_hqc_product_14_56_153_454_1:  // 61 instructions, 0 stall cycles in the model (CV32E40X)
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
  bne a3, t2, .Lxpqc_hqc_product_14_56_153_454_1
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
  call xpqc_hqc_product_14_56_153
  addi a0, s3, 1224
  li a6, 2448
  add a1, s3, a6
  li a6, 3060
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_14_56_153
  li a6, 2448
  add a0, s3, a6
  li a6, 3672
  add a1, s3, a6
  li a6, 4284
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_14_56_153
  li a6, 3672
  add a0, s3, a6
  li a6, 4896
  add a1, s3, a6
  li a6, 5508
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_14_56_153
  li a6, 4896
  add a0, s3, a6
  li a6, 6120
  add a1, s3, a6
  li a6, 6732
  add a2, s3, a6
  li a6, 7344
  add a3, s3, a6
  call xpqc_hqc_product_14_56_153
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
.Lxpqc_hqc_product_14_56_153_454_2:  // 88 instructions, 0 stall cycles in the model (CV32E40X)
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
  bne a4, t3, .Lxpqc_hqc_product_14_56_153_454_2
  addi t3, a4, 592
  .balign 4
.Lxpqc_hqc_product_14_56_153_454_3:  // 120 instructions, 0 stall cycles in the model (CV32E40X)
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
  bne a4, t3, .Lxpqc_hqc_product_14_56_153_454_3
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
xpqc_end_function xpqc_hqc_product_14_56_153_454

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
  call xpqc_hqc_product_14_56_153_454
  li a0, 3632
  lw s11, 4(sp)
  li a5, 7264
  add a0, a0, s11
  add a1, s11, a5
  li a7, 9080
  add a2, s11, a7
  li a3, 29056
  add a3, a3, s11
  call xpqc_hqc_product_14_56_153_454
  li a2, 7264
  lw s6, 4(sp)
  li t5, 10896
  add a0, s6, a2
  add a1, s6, t5
  li t0, 12712
  add a2, s6, t0
  li s2, 29056
  add a3, s6, s2
  call xpqc_hqc_product_14_56_153_454
  li s0, 10896
  lw ra, 4(sp)
  li a7, 14528
  add a0, ra, s0
  add a1, ra, a7
  li t3, 16344
  add a2, ra, t3
  li s6, 29056
  add a3, ra, s6
  call xpqc_hqc_product_14_56_153_454
  li a3, 14528
  lw a4, 4(sp)
  li a7, 18160
  add a0, a4, a3
  add a1, a4, a7
  li a3, 19976
  add a2, a4, a3
  li a3, 29056
  add a3, a3, a4
  call xpqc_hqc_product_14_56_153_454
  li a6, 18160
  lw a4, 4(sp)
  li t0, 21792
  add a0, a4, a6
  add a1, a4, t0
  li s1, 23608
  add a2, a4, s1
  li a7, 29056
  add a3, a4, a7
  call xpqc_hqc_product_14_56_153_454
  li a7, 21792
  lw a3, 4(sp)
  li a2, 25424
  add a0, a3, a7
  add a1, a3, a2
  li t5, 27240
  add a2, a3, t5
  li ra, 29056
  add a3, a3, ra
  call xpqc_hqc_product_14_56_153_454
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
