// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_hqc_product_16
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s2, 0(sp)
  sw s3, 4(sp)
  sw s4, 8(sp)
  sw s5, 12(sp)
  sw s6, 16(sp)
  sw s7, 20(sp)
  .cfi_offset s2, -32
  .cfi_offset s3, -28
  .cfi_offset s4, -24
  .cfi_offset s5, -20
  .cfi_offset s6, -16
  .cfi_offset s7, -12
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  lw a7, 16(a1)
  lw t0, 20(a1)
  lw t1, 24(a1)
  lw t2, 28(a1)
  lw t3, 0(a2)
  lw t4, 4(a2)
  xpqc.clmul.lo t5, a5, t3, zero
  xpqc.clmul.lo t6, a4, t3, zero
  xpqc.clmul.lo s2, a3, t3, zero
  xpqc.clmul.lo s3, a6, t3, zero
  xpqc.clmul.lo s4, a7, t3, zero
  xpqc.clmul.lo s5, t0, t3, zero
  xpqc.clmul.lo s6, t1, t3, zero
  xpqc.clmul.lo s7, t2, t3, zero
  sw t5, 0(a0)
  xpqc.clmul.hi t5, a5, t3, t6
  xpqc.clmul.hi t6, a4, t3, s2
  xpqc.clmul.hi s2, a3, t3, s3
  xpqc.clmul.hi s3, a6, t3, s4
  xpqc.clmul.hi s4, a7, t3, s5
  xpqc.clmul.hi s5, t0, t3, s6
  xpqc.clmul.hi s6, t1, t3, s7
  xpqc.clmul.hi t3, t2, t3, zero
  xpqc.clmul.lo t5, a5, t4, t5
  xpqc.clmul.lo t6, a4, t4, t6
  xpqc.clmul.lo s2, a3, t4, s2
  xpqc.clmul.lo s3, a6, t4, s3
  xpqc.clmul.lo s4, a7, t4, s4
  xpqc.clmul.lo s5, t0, t4, s5
  xpqc.clmul.lo s6, t1, t4, s6
  xpqc.clmul.lo t3, t2, t4, t3
  sw t5, 4(a0)
  xpqc.clmul.hi t5, a5, t4, t6
  xpqc.clmul.hi t6, a4, t4, s2
  xpqc.clmul.hi s2, a3, t4, s3
  xpqc.clmul.hi s3, a6, t4, s4
  xpqc.clmul.hi s4, a7, t4, s5
  xpqc.clmul.hi s5, t0, t4, s6
  xpqc.clmul.hi t3, t1, t4, t3
  xpqc.clmul.hi t4, t2, t4, zero
  lw s6, 8(a2)
  lw s7, 12(a2)
  xpqc.clmul.lo t5, a5, s6, t5
  xpqc.clmul.lo t6, a4, s6, t6
  xpqc.clmul.lo s2, a3, s6, s2
  xpqc.clmul.lo s3, a6, s6, s3
  xpqc.clmul.lo s4, a7, s6, s4
  xpqc.clmul.lo s5, t0, s6, s5
  xpqc.clmul.lo t3, t1, s6, t3
  xpqc.clmul.lo t4, t2, s6, t4
  sw t5, 8(a0)
  xpqc.clmul.hi t5, a5, s6, t6
  xpqc.clmul.hi t6, a4, s6, s2
  xpqc.clmul.hi s2, a3, s6, s3
  xpqc.clmul.hi s3, a6, s6, s4
  xpqc.clmul.hi s4, a7, s6, s5
  xpqc.clmul.hi t3, t0, s6, t3
  xpqc.clmul.hi t4, t1, s6, t4
  xpqc.clmul.hi s5, t2, s6, zero
  xpqc.clmul.lo t5, a5, s7, t5
  xpqc.clmul.lo t6, a4, s7, t6
  xpqc.clmul.lo s2, a3, s7, s2
  xpqc.clmul.lo s3, a6, s7, s3
  xpqc.clmul.lo s4, a7, s7, s4
  xpqc.clmul.lo t3, t0, s7, t3
  xpqc.clmul.lo t4, t1, s7, t4
  xpqc.clmul.lo s5, t2, s7, s5
  sw t5, 12(a0)
  xpqc.clmul.hi t5, a5, s7, t6
  xpqc.clmul.hi t6, a4, s7, s2
  xpqc.clmul.hi s2, a3, s7, s3
  xpqc.clmul.hi s3, a6, s7, s4
  xpqc.clmul.hi t3, a7, s7, t3
  xpqc.clmul.hi t4, t0, s7, t4
  xpqc.clmul.hi s4, t1, s7, s5
  xpqc.clmul.hi s5, t2, s7, zero
  lw s6, 16(a2)
  lw s7, 20(a2)
  xpqc.clmul.lo t5, a5, s6, t5
  xpqc.clmul.lo t6, a4, s6, t6
  xpqc.clmul.lo s2, a3, s6, s2
  xpqc.clmul.lo s3, a6, s6, s3
  xpqc.clmul.lo t3, a7, s6, t3
  xpqc.clmul.lo t4, t0, s6, t4
  xpqc.clmul.lo s4, t1, s6, s4
  xpqc.clmul.lo s5, t2, s6, s5
  sw t5, 16(a0)
  xpqc.clmul.hi t5, a5, s6, t6
  xpqc.clmul.hi t6, a4, s6, s2
  xpqc.clmul.hi s2, a3, s6, s3
  xpqc.clmul.hi t3, a6, s6, t3
  xpqc.clmul.hi t4, a7, s6, t4
  xpqc.clmul.hi s3, t0, s6, s4
  xpqc.clmul.hi s4, t1, s6, s5
  xpqc.clmul.hi s5, t2, s6, zero
  xpqc.clmul.lo t5, a5, s7, t5
  xpqc.clmul.lo t6, a4, s7, t6
  xpqc.clmul.lo s2, a3, s7, s2
  xpqc.clmul.lo t3, a6, s7, t3
  xpqc.clmul.lo t4, a7, s7, t4
  xpqc.clmul.lo s3, t0, s7, s3
  xpqc.clmul.lo s4, t1, s7, s4
  xpqc.clmul.lo s5, t2, s7, s5
  sw t5, 20(a0)
  xpqc.clmul.hi t5, a5, s7, t6
  xpqc.clmul.hi t6, a4, s7, s2
  xpqc.clmul.hi t3, a3, s7, t3
  xpqc.clmul.hi t4, a6, s7, t4
  xpqc.clmul.hi s2, a7, s7, s3
  xpqc.clmul.hi s3, t0, s7, s4
  xpqc.clmul.hi s4, t1, s7, s5
  xpqc.clmul.hi s5, t2, s7, zero
  lw s6, 24(a2)
  lw s7, 28(a2)
  xpqc.clmul.lo t5, a5, s6, t5
  xpqc.clmul.lo t6, a4, s6, t6
  xpqc.clmul.lo t3, a3, s6, t3
  xpqc.clmul.lo t4, a6, s6, t4
  xpqc.clmul.lo s2, a7, s6, s2
  xpqc.clmul.lo s3, t0, s6, s3
  xpqc.clmul.lo s4, t1, s6, s4
  xpqc.clmul.lo s5, t2, s6, s5
  sw t5, 24(a0)
  xpqc.clmul.hi t5, a5, s6, t6
  xpqc.clmul.hi t3, a4, s6, t3
  xpqc.clmul.hi t4, a3, s6, t4
  xpqc.clmul.hi t6, a6, s6, s2
  xpqc.clmul.hi s2, a7, s6, s3
  xpqc.clmul.hi s3, t0, s6, s4
  xpqc.clmul.hi s4, t1, s6, s5
  xpqc.clmul.hi s5, t2, s6, zero
  xpqc.clmul.lo t5, a5, s7, t5
  xpqc.clmul.lo t3, a4, s7, t3
  xpqc.clmul.lo t4, a3, s7, t4
  xpqc.clmul.lo t6, a6, s7, t6
  xpqc.clmul.lo s2, a7, s7, s2
  xpqc.clmul.lo s3, t0, s7, s3
  xpqc.clmul.lo s4, t1, s7, s4
  xpqc.clmul.lo s5, t2, s7, s5
  sw t5, 28(a0)
  xpqc.clmul.hi t3, a5, s7, t3
  xpqc.clmul.hi t4, a4, s7, t4
  xpqc.clmul.hi t5, a3, s7, t6
  xpqc.clmul.hi a6, a6, s7, s2
  xpqc.clmul.hi a7, a7, s7, s3
  xpqc.clmul.hi t0, t0, s7, s4
  xpqc.clmul.hi t1, t1, s7, s5
  xpqc.clmul.hi t2, t2, s7, zero
  lw a5, 32(a1)
  lw a4, 36(a1)
  lw a3, 40(a1)
  lw t6, 44(a1)
  lw s2, 48(a1)
  lw s3, 52(a1)
  lw s4, 56(a1)
  lw s5, 60(a1)
  lw s6, 32(a2)
  lw s7, 36(a2)
  xpqc.clmul.lo t3, a5, s6, t3
  xpqc.clmul.lo t4, a4, s6, t4
  xpqc.clmul.lo t5, a3, s6, t5
  xpqc.clmul.lo a6, t6, s6, a6
  xpqc.clmul.lo a7, s2, s6, a7
  xpqc.clmul.lo t0, s3, s6, t0
  xpqc.clmul.lo t1, s4, s6, t1
  xpqc.clmul.lo t2, s5, s6, t2
  sw t3, 64(a0)
  xpqc.clmul.hi t3, a5, s6, t4
  xpqc.clmul.hi t4, a4, s6, t5
  xpqc.clmul.hi a6, a3, s6, a6
  xpqc.clmul.hi a7, t6, s6, a7
  xpqc.clmul.hi t0, s2, s6, t0
  xpqc.clmul.hi t1, s3, s6, t1
  xpqc.clmul.hi t2, s4, s6, t2
  xpqc.clmul.hi t5, s5, s6, zero
  xpqc.clmul.lo t3, a5, s7, t3
  xpqc.clmul.lo t4, a4, s7, t4
  xpqc.clmul.lo a6, a3, s7, a6
  xpqc.clmul.lo a7, t6, s7, a7
  xpqc.clmul.lo t0, s2, s7, t0
  xpqc.clmul.lo t1, s3, s7, t1
  xpqc.clmul.lo t2, s4, s7, t2
  xpqc.clmul.lo t5, s5, s7, t5
  sw t3, 68(a0)
  xpqc.clmul.hi t3, a5, s7, t4
  xpqc.clmul.hi a6, a4, s7, a6
  xpqc.clmul.hi a7, a3, s7, a7
  xpqc.clmul.hi t0, t6, s7, t0
  xpqc.clmul.hi t1, s2, s7, t1
  xpqc.clmul.hi t2, s3, s7, t2
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, zero
  lw s6, 40(a2)
  lw s7, 44(a2)
  xpqc.clmul.lo t3, a5, s6, t3
  xpqc.clmul.lo a6, a4, s6, a6
  xpqc.clmul.lo a7, a3, s6, a7
  xpqc.clmul.lo t0, t6, s6, t0
  xpqc.clmul.lo t1, s2, s6, t1
  xpqc.clmul.lo t2, s3, s6, t2
  xpqc.clmul.lo t4, s4, s6, t4
  xpqc.clmul.lo t5, s5, s6, t5
  sw t3, 72(a0)
  xpqc.clmul.hi a6, a5, s6, a6
  xpqc.clmul.hi a7, a4, s6, a7
  xpqc.clmul.hi t0, a3, s6, t0
  xpqc.clmul.hi t1, t6, s6, t1
  xpqc.clmul.hi t2, s2, s6, t2
  xpqc.clmul.hi t3, s3, s6, t4
  xpqc.clmul.hi t4, s4, s6, t5
  xpqc.clmul.hi t5, s5, s6, zero
  xpqc.clmul.lo a6, a5, s7, a6
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo t0, a3, s7, t0
  xpqc.clmul.lo t1, t6, s7, t1
  xpqc.clmul.lo t2, s2, s7, t2
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t4, s4, s7, t4
  xpqc.clmul.lo t5, s5, s7, t5
  sw a6, 76(a0)
  xpqc.clmul.hi a6, a5, s7, a7
  xpqc.clmul.hi a7, a4, s7, t0
  xpqc.clmul.hi t0, a3, s7, t1
  xpqc.clmul.hi t1, t6, s7, t2
  xpqc.clmul.hi t2, s2, s7, t3
  xpqc.clmul.hi t3, s3, s7, t4
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, zero
  lw s6, 48(a2)
  lw s7, 52(a2)
  xpqc.clmul.lo a6, a5, s6, a6
  xpqc.clmul.lo a7, a4, s6, a7
  xpqc.clmul.lo t0, a3, s6, t0
  xpqc.clmul.lo t1, t6, s6, t1
  xpqc.clmul.lo t2, s2, s6, t2
  xpqc.clmul.lo t3, s3, s6, t3
  xpqc.clmul.lo t4, s4, s6, t4
  xpqc.clmul.lo t5, s5, s6, t5
  sw a6, 80(a0)
  xpqc.clmul.hi a6, a5, s6, a7
  xpqc.clmul.hi a7, a4, s6, t0
  xpqc.clmul.hi t0, a3, s6, t1
  xpqc.clmul.hi t1, t6, s6, t2
  xpqc.clmul.hi t2, s2, s6, t3
  xpqc.clmul.hi t3, s3, s6, t4
  xpqc.clmul.hi t4, s4, s6, t5
  xpqc.clmul.hi t5, s5, s6, zero
  xpqc.clmul.lo a6, a5, s7, a6
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo t0, a3, s7, t0
  xpqc.clmul.lo t1, t6, s7, t1
  xpqc.clmul.lo t2, s2, s7, t2
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t4, s4, s7, t4
  xpqc.clmul.lo t5, s5, s7, t5
  sw a6, 84(a0)
  xpqc.clmul.hi a6, a5, s7, a7
  xpqc.clmul.hi a7, a4, s7, t0
  xpqc.clmul.hi t0, a3, s7, t1
  xpqc.clmul.hi t1, t6, s7, t2
  xpqc.clmul.hi t2, s2, s7, t3
  xpqc.clmul.hi t3, s3, s7, t4
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, zero
  lw s6, 56(a2)
  lw s7, 60(a2)
  xpqc.clmul.lo a6, a5, s6, a6
  xpqc.clmul.lo a7, a4, s6, a7
  xpqc.clmul.lo t0, a3, s6, t0
  xpqc.clmul.lo t1, t6, s6, t1
  xpqc.clmul.lo t2, s2, s6, t2
  xpqc.clmul.lo t3, s3, s6, t3
  xpqc.clmul.lo t4, s4, s6, t4
  xpqc.clmul.lo t5, s5, s6, t5
  sw a6, 88(a0)
  xpqc.clmul.hi a6, a5, s6, a7
  xpqc.clmul.hi a7, a4, s6, t0
  xpqc.clmul.hi t0, a3, s6, t1
  xpqc.clmul.hi t1, t6, s6, t2
  xpqc.clmul.hi t2, s2, s6, t3
  xpqc.clmul.hi t3, s3, s6, t4
  xpqc.clmul.hi t4, s4, s6, t5
  xpqc.clmul.hi t5, s5, s6, zero
  xpqc.clmul.lo a6, a5, s7, a6
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo t0, a3, s7, t0
  xpqc.clmul.lo t1, t6, s7, t1
  xpqc.clmul.lo t2, s2, s7, t2
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t4, s4, s7, t4
  xpqc.clmul.lo t5, s5, s7, t5
  sw a6, 92(a0)
  xpqc.clmul.hi a6, a5, s7, a7
  xpqc.clmul.hi a7, a4, s7, t0
  xpqc.clmul.hi t0, a3, s7, t1
  xpqc.clmul.hi t1, t6, s7, t2
  xpqc.clmul.hi t2, s2, s7, t3
  xpqc.clmul.hi t3, s3, s7, t4
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, zero
  sw a6, 96(a0)
  sw a7, 100(a0)
  sw t0, 104(a0)
  sw t1, 108(a0)
  sw t2, 112(a0)
  sw t3, 116(a0)
  sw t4, 120(a0)
  sw t5, 124(a0)
  lw a6, 0(a1)
  lw a7, 4(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  lw a6, 8(a1)
  lw a7, 12(a1)
  xor a3, a3, a6
  xor t6, t6, a7
  lw a6, 16(a1)
  lw a7, 20(a1)
  xor s2, s2, a6
  xor s3, s3, a7
  lw a6, 24(a1)
  lw a1, 28(a1)
  xor s4, s4, a6
  xor s5, s5, a1
  lw a1, 64(a0)
  lw a6, 0(a0)
  lw a7, 68(a0)
  xor a1, a1, a6
  lw a6, 4(a0)
  lw t0, 72(a0)
  xor a7, a7, a6
  lw a6, 8(a0)
  lw t1, 76(a0)
  xor t0, t0, a6
  lw a6, 12(a0)
  lw t2, 80(a0)
  xor t1, t1, a6
  lw a6, 16(a0)
  lw t3, 84(a0)
  xor t2, t2, a6
  lw a6, 20(a0)
  lw t4, 88(a0)
  xor t3, t3, a6
  lw a6, 24(a0)
  lw t5, 92(a0)
  xor t4, t4, a6
  lw a6, 28(a0)
  lw s6, 0(a2)
  xor t5, t5, a6
  lw a6, 32(a2)
  lw s7, 64(a0)
  xor s6, s6, a6
  xpqc.clmul.lo a1, a5, s6, a1
  xpqc.clmul.lo a6, a4, s6, a7
  xpqc.clmul.lo a7, a3, s6, t0
  xpqc.clmul.lo t0, t6, s6, t1
  xpqc.clmul.lo t1, s2, s6, t2
  xpqc.clmul.lo t2, s3, s6, t3
  xpqc.clmul.lo t3, s4, s6, t4
  xpqc.clmul.lo t4, s5, s6, t5
  sw a1, 32(a0)
  lw a1, 96(a0)
  xpqc.clmul.hi a6, a5, s6, a6
  xor s7, s7, a1
  xpqc.clmul.hi a7, a4, s6, a7
  xpqc.clmul.hi t0, a3, s6, t0
  xpqc.clmul.hi t1, t6, s6, t1
  xpqc.clmul.hi t2, s2, s6, t2
  xpqc.clmul.hi t3, s3, s6, t3
  xpqc.clmul.hi t4, s4, s6, t4
  xpqc.clmul.hi t5, s5, s6, s7
  lw a1, 4(a2)
  lw s6, 36(a2)
  lw s7, 68(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a6, 36(a0)
  lw a6, 100(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s7, s7, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 8(a2)
  lw s6, 40(a2)
  lw s7, 72(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a7, 40(a0)
  lw a7, 104(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s7, s7, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 12(a2)
  lw s6, 44(a2)
  lw s7, 76(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a6, 44(a0)
  lw a6, 108(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s7, s7, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 16(a2)
  lw s6, 48(a2)
  lw s7, 80(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a7, 48(a0)
  lw a7, 112(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s7, s7, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 20(a2)
  lw s6, 52(a2)
  lw s7, 84(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a6, 52(a0)
  lw a6, 116(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s7, s7, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 24(a2)
  lw s6, 56(a2)
  lw s7, 88(a0)
  xor a1, a1, s6
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t6, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  sw a7, 56(a0)
  lw a7, 120(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s7, s7, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t6, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, s7
  lw a1, 28(a2)
  lw a2, 60(a2)
  lw s6, 92(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, a5, a1, a6
  xpqc.clmul.lo a6, a4, a1, a7
  xpqc.clmul.lo a7, a3, a1, t0
  xpqc.clmul.lo t0, t6, a1, t1
  xpqc.clmul.lo t1, s2, a1, t2
  xpqc.clmul.lo t2, s3, a1, t3
  xpqc.clmul.lo t3, s4, a1, t4
  xpqc.clmul.lo t4, s5, a1, t5
  sw a2, 60(a0)
  lw a2, 124(a0)
  xpqc.clmul.hi a5, a5, a1, a6
  xor s6, s6, a2
  xpqc.clmul.hi a4, a4, a1, a7
  xpqc.clmul.hi a3, a3, a1, t0
  xpqc.clmul.hi a2, t6, a1, t1
  xpqc.clmul.hi a6, s2, a1, t2
  xpqc.clmul.hi a7, s3, a1, t3
  xpqc.clmul.hi t0, s4, a1, t4
  xpqc.clmul.hi a1, s5, a1, s6
  sw a5, 64(a0)
  sw a4, 68(a0)
  sw a3, 72(a0)
  sw a2, 76(a0)
  sw a6, 80(a0)
  sw a7, 84(a0)
  sw t0, 88(a0)
  sw a1, 92(a0)
  .cfi_remember_state
  lw s2, 0(sp)
  lw s3, 4(sp)
  lw s4, 8(sp)
  lw s5, 12(sp)
  lw s6, 16(sp)
  lw s7, 20(sp)
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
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
.Lxpqc_hqc_product_16_64_2:  // 159 instructions, 0 stall cycles in the model (CV32E40X)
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
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 a4, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a7, a1, t3, a0
  xpqc.xor3 a0, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t1, t5, s0, t6
  xpqc.xor3 t2, s4, s1, t6
  xor a4, a4, a1
  xor a2, a2, a7
  xpqc.xor3 a5, a5, t5, a4
  xpqc.xor3 a1, a3, t1, a2
  xpqc.xor3 a4, a0, t2, a4
  xpqc.xor3 a2, t0, s4, a2
  sw a3, 64(s2)
  sw a5, 128(s2)
  sw a1, 192(s2)
  sw a4, 256(s2)
  sw a2, 320(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 68(s2)
  sw a5, 132(s2)
  sw a1, 196(s2)
  sw a4, 260(s2)
  sw a2, 324(s2)
  sw a0, 388(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 72(s2)
  sw a5, 136(s2)
  sw a1, 200(s2)
  sw a4, 264(s2)
  sw a2, 328(s2)
  sw a0, 392(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 76(s2)
  sw a5, 140(s2)
  sw a1, 204(s2)
  sw a4, 268(s2)
  sw a2, 332(s2)
  sw a0, 396(s2)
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
  mv a4, a1
  mv s3, a3
  mv a3, a2
  addi a5, s3, 792
  li a6, 0
  addi t4, a4, 240
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  .balign 4
.Lxpqc_hqc_product_16_64_186_1:  // 52 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 252(a4)
  lw a0, 504(a4)
  lw t5, 0(a3)
  lw t6, 252(a3)
  lw s0, 504(a3)
  xpqc.xor3 a6, a6, t1, a2
  xpqc.xor3 t1, a2, a1, a0
  xpqc.xor3 s1, a1, a0, a6
  xpqc.xor3 a7, a7, t3, t5
  xpqc.xor3 t3, t5, t6, s0
  xpqc.xor3 s4, t6, s0, a7
  sw a2, -280(a5)
  sw t1, 232(a5)
  sw a6, 744(a5)
  sw s1, 1256(a5)
  sw a0, 1768(a5)
  sw t5, -24(a5)
  sw t3, 488(a5)
  sw a7, 1000(a5)
  sw s4, 1512(a5)
  sw s0, 2024(a5)
  lw a2, 4(a4)
  lw a6, 256(a4)
  lw s1, 508(a4)
  lw t1, 4(a3)
  lw a7, 256(a3)
  lw t3, 508(a3)
  xpqc.xor3 a1, a1, t0, a2
  xpqc.xor3 t0, a2, a6, s1
  xpqc.xor3 t5, a6, s1, a1
  xpqc.xor3 t2, t6, t2, t1
  xpqc.xor3 t6, t1, a7, t3
  xpqc.xor3 s4, a7, t3, t2
  sw a2, -276(a5)
  sw t0, 236(a5)
  sw a1, 748(a5)
  sw t5, 1260(a5)
  sw s1, 1772(a5)
  sw t1, -20(a5)
  sw t6, 492(a5)
  sw t2, 1004(a5)
  sw s4, 1516(a5)
  sw t3, 2028(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv t0, s1
  mv t1, a0
  mv t2, t3
  mv t3, s0
  bne a4, t4, .Lxpqc_hqc_product_16_64_186_1
  lw a2, 0(a4)
  lw a1, 252(a4)
  lw a0, 0(a3)
  lw s0, 252(a3)
  xpqc.xor3 s1, a6, t1, a2
  xor a6, a2, a1
  xor t1, a1, s1
  xpqc.xor3 a7, a7, t3, a0
  xor t3, a0, s0
  xor t4, s0, a7
  sw a2, -280(a5)
  sw a6, 232(a5)
  sw s1, 744(a5)
  sw t1, 1256(a5)
  sw zero, 1768(a5)
  sw a0, -24(a5)
  sw t3, 488(a5)
  sw a7, 1000(a5)
  sw t4, 1512(a5)
  sw zero, 2024(a5)
  lw a2, 4(a4)
  lw a0, 256(a4)
  lw s1, 4(a3)
  lw a6, 256(a3)
  xpqc.xor3 a1, a1, t0, a2
  xor a7, a2, a0
  xor t0, a0, a1
  xpqc.xor3 s0, s0, t2, s1
  xor t1, s1, a6
  xor t2, a6, s0
  sw a2, -276(a5)
  sw a7, 236(a5)
  sw a1, 748(a5)
  sw t0, 1260(a5)
  sw zero, 1772(a5)
  sw s1, -20(a5)
  sw t1, 492(a5)
  sw s0, 1004(a5)
  sw t2, 1516(a5)
  sw zero, 2028(a5)
  lw a2, 8(a4)
  lw a4, 260(a4)
  lw a1, 8(a3)
  lw a3, 260(a3)
  xor a0, a0, a2
  xor s0, a2, a4
  xor s1, a4, a0
  xor a6, a6, a1
  xor a7, a1, a3
  xor t0, a3, a6
  sw a2, -272(a5)
  sw s0, 240(a5)
  sw a0, 752(a5)
  sw s1, 1264(a5)
  sw zero, 1776(a5)
  sw a1, -16(a5)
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
  lw a3, -56(a4)
  lw a2, 456(a4)
  lw a1, 968(a4)
  lw a0, 1480(a4)
  xor a2, a2, a3
  xpqc.xor3 a7, a1, a0, a2
  xor a1, a1, a3
  xor a6, a1, a7
  li t0, 0
  addi t4, a4, 240
  mv t1, t0
  mv t2, t0
  mv t3, t0
  .balign 4
.Lxpqc_hqc_product_16_64_186_2:  // 71 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, -52(a4)
  lw a0, 460(a4)
  lw s0, 972(a4)
  lw s1, 1484(a4)
  lw t5, 1992(a4)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t3, t0, a6
  xor a2, a2, t5
  xpqc.xor3 s0, a6, a1, s0
  sw a3, 4(a5)
  xpqc.xor3 a3, a2, s0, s1
  sw s0, 256(a5)
  sw a3, 508(a5)
  sw s1, 760(a5)
  sw t5, 1012(a5)
  lw a2, -48(a4)
  lw s0, 464(a4)
  lw a6, 976(a4)
  lw t0, 1488(a4)
  lw t3, 1996(a4)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 t6, t0, s1, s0
  xpqc.xor3 a7, t2, a7, a3
  xor a0, a0, t3
  xpqc.xor3 a3, a7, a2, a6
  sw a1, 8(a5)
  xpqc.xor3 a1, a0, a3, t6
  sw a3, 260(a5)
  sw a1, 512(a5)
  sw t6, 764(a5)
  sw t3, 1016(a5)
  lw a0, -44(a4)
  lw a3, 468(a4)
  lw a6, 980(a4)
  lw a7, 1492(a4)
  lw t2, 2000(a4)
  xor s2, a0, a3
  xor a3, a6, a7
  xpqc.xor3 t0, a3, t6, s2
  xpqc.xor3 a7, t1, s1, a1
  xor s0, s0, t2
  xpqc.xor3 a3, a7, a0, a6
  sw a2, 12(a5)
  xpqc.xor3 a1, s0, a3, t0
  sw a3, 264(a5)
  sw a1, 516(a5)
  sw t0, 768(a5)
  sw t2, 1020(a5)
  lw a3, -40(a4)
  lw a2, 472(a4)
  lw s0, 984(a4)
  lw s1, 1496(a4)
  lw t1, 2004(a4)
  xor a2, a2, a3
  xor s1, s1, s0
  xpqc.xor3 a7, s1, t0, a2
  xpqc.xor3 a6, t5, t6, a1
  xor s2, s2, t1
  xpqc.xor3 a1, a6, a3, s0
  sw a0, 16(a5)
  xpqc.xor3 a6, s2, a1, a7
  sw a1, 268(a5)
  sw a6, 520(a5)
  sw a7, 772(a5)
  sw t1, 1024(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_16_64_186_2
  lw a1, -52(a4)
  lw a0, 460(a4)
  lw s0, 972(a4)
  lw s1, 1484(a4)
  lw t5, 1992(a4)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t3, t0, a6
  xor a2, a2, t5
  xpqc.xor3 s0, a6, a1, s0
  sw a3, 4(a5)
  xpqc.xor3 a3, a2, s0, s1
  sw s0, 256(a5)
  sw a3, 508(a5)
  sw s1, 760(a5)
  sw t5, 1012(a5)
  lw s0, -48(a4)
  lw a2, 464(a4)
  lw a6, 976(a4)
  lw t0, 1488(a4)
  lw t3, 1996(a4)
  xor t4, s0, a2
  xor a2, a6, t0
  xpqc.xor3 t0, a2, s1, t4
  xpqc.xor3 a7, t2, a7, a3
  xor a0, a0, t3
  xpqc.xor3 a3, a7, s0, a6
  sw a1, 8(a5)
  xpqc.xor3 a1, a0, a3, t0
  sw a3, 260(a5)
  sw a1, 512(a5)
  sw t0, 764(a5)
  sw t3, 1016(a5)
  lw a3, -44(a4)
  lw a2, 468(a4)
  lw a0, 980(a4)
  lw a6, 1492(a4)
  lw t2, 2000(a4)
  xor a2, a2, a3
  xor a6, a6, a0
  xpqc.xor3 a7, a6, t0, a2
  xpqc.xor3 a6, t1, s1, a1
  xor t4, t4, t2
  xpqc.xor3 a1, a6, a3, a0
  sw s0, 12(a5)
  xpqc.xor3 a6, t4, a1, a7
  sw a1, 264(a5)
  sw a6, 516(a5)
  sw a7, 768(a5)
  sw t2, 1020(a5)
  addi t4, a4, 224
  .balign 4
.Lxpqc_hqc_product_16_64_186_3:  // 103 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, -40(a4)
  lw a0, 472(a4)
  lw s0, 984(a4)
  lw s1, 1496(a4)
  lw t1, 2004(a4)
  lw t6, 16(a5)
  lw s2, 268(a5)
  lw s3, 520(a5)
  lw s4, 772(a5)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t5, t0, a6
  xor a2, a2, t1
  xpqc.xor3 s0, a6, a1, s0
  xor t6, t6, a3
  xpqc.xor3 a3, a2, s0, s1
  xor s2, s2, s0
  xor s3, s3, a3
  xor s4, s4, s1
  sw t6, 16(a5)
  sw s2, 268(a5)
  sw s3, 520(a5)
  sw s4, 772(a5)
  sw t1, 1024(a5)
  lw a2, -36(a4)
  lw s0, 476(a4)
  lw a6, 988(a4)
  lw t0, 1500(a4)
  lw t5, 2008(a4)
  lw t6, 20(a5)
  lw s2, 272(a5)
  lw s3, 524(a5)
  lw s4, 776(a5)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 s5, t0, s1, s0
  xpqc.xor3 a7, t3, a7, a3
  xor a0, a0, t5
  xpqc.xor3 a3, a7, a2, a6
  xor t6, t6, a1
  xpqc.xor3 a1, a0, a3, s5
  xor s2, s2, a3
  xor s3, s3, a1
  xor s4, s4, s5
  sw t6, 20(a5)
  sw s2, 272(a5)
  sw s3, 524(a5)
  sw s4, 776(a5)
  sw t5, 1028(a5)
  lw a0, -32(a4)
  lw a3, 480(a4)
  lw a6, 992(a4)
  lw a7, 1504(a4)
  lw t3, 2012(a4)
  lw t6, 24(a5)
  lw s2, 276(a5)
  lw s3, 528(a5)
  lw s4, 780(a5)
  xor s6, a0, a3
  xor a3, a6, a7
  xpqc.xor3 t0, a3, s5, s6
  xpqc.xor3 a7, t2, s1, a1
  xor s0, s0, t3
  xpqc.xor3 a3, a7, a0, a6
  xor t6, t6, a2
  xpqc.xor3 a1, s0, a3, t0
  xor s2, s2, a3
  xor s3, s3, a1
  xor s4, s4, t0
  sw t6, 24(a5)
  sw s2, 276(a5)
  sw s3, 528(a5)
  sw s4, 780(a5)
  sw t3, 1032(a5)
  lw a3, -28(a4)
  lw a2, 484(a4)
  lw s0, 996(a4)
  lw s1, 1508(a4)
  lw t2, 2016(a4)
  lw a6, 28(a5)
  lw t6, 280(a5)
  lw s2, 532(a5)
  lw s3, 784(a5)
  xor a2, a2, a3
  xor s1, s1, s0
  xpqc.xor3 a7, s1, t0, a2
  xpqc.xor3 t1, t1, s5, a1
  xor s6, s6, t2
  xpqc.xor3 a1, t1, a3, s0
  xor a0, a0, a6
  xpqc.xor3 a6, s6, a1, a7
  xor t6, t6, a1
  xor s2, s2, a6
  xor s3, s3, a7
  sw a0, 28(a5)
  sw t6, 280(a5)
  sw s2, 532(a5)
  sw s3, 784(a5)
  sw t2, 1036(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_16_64_186_3
  lw a1, -40(a4)
  lw a0, 472(a4)
  lw s0, 984(a4)
  lw s1, 1496(a4)
  lw t4, 2004(a4)
  lw t1, 16(a5)
  lw t6, 268(a5)
  lw s2, 520(a5)
  lw s3, 772(a5)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t5, t0, a6
  xor a2, a2, t4
  xpqc.xor3 s0, a6, a1, s0
  xor t5, t1, a3
  xpqc.xor3 a3, a2, s0, s1
  xor t6, t6, s0
  xor s2, s2, a3
  xor s3, s3, s1
  sw t5, 16(a5)
  sw t6, 268(a5)
  sw s2, 520(a5)
  sw s3, 772(a5)
  sw t4, 1024(a5)
  lw a2, -36(a4)
  lw s0, 476(a4)
  lw a6, 988(a4)
  lw t0, 1500(a4)
  lw t1, 2008(a4)
  lw t5, 20(a5)
  lw t6, 272(a5)
  lw s2, 524(a5)
  lw s3, 776(a5)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 t0, t0, s1, s0
  xpqc.xor3 a7, t3, a7, a3
  xor a0, a0, t1
  xpqc.xor3 a3, a7, a2, a6
  xor t5, t5, a1
  xpqc.xor3 a1, a0, a3, t0
  xor t6, t6, a3
  xor s2, s2, a1
  xor s3, s3, t0
  sw t5, 20(a5)
  sw t6, 272(a5)
  sw s2, 524(a5)
  sw s3, 776(a5)
  lw a3, -32(a4)
  lw a0, 480(a4)
  lw a6, 992(a4)
  lw a7, 1504(a4)
  lw t3, 2012(a4)
  lw t5, 24(a5)
  lw t6, 276(a5)
  lw s2, 528(a5)
  lw s3, 780(a5)
  xor a0, a0, a3
  xor a7, a7, a6
  xpqc.xor3 a7, a7, t0, a0
  xpqc.xor3 t2, t2, s1, a1
  xor s0, s0, t3
  xpqc.xor3 a1, t2, a3, a6
  xor t5, t5, a2
  xpqc.xor3 a2, s0, a1, a7
  xor t6, t6, a1
  xor s2, s2, a2
  xor s3, s3, a7
  sw t5, 24(a5)
  sw t6, 276(a5)
  sw s2, 528(a5)
  sw s3, 780(a5)
  lw a1, -28(a4)
  lw s0, 484(a4)
  lw s1, 996(a4)
  lw a6, 1508(a4)
  lw t2, 2016(a4)
  lw t5, 28(a5)
  lw t6, 280(a5)
  lw s2, 532(a5)
  lw s3, 784(a5)
  xor s0, s0, a1
  xor a6, a6, s1
  xpqc.xor3 a6, a6, a7, s0
  xpqc.xor3 t0, t4, t0, a2
  xor a0, a0, t2
  xpqc.xor3 a2, t0, a1, s1
  xor t5, t5, a3
  xpqc.xor3 a3, a0, a2, a6
  xor t6, t6, a2
  xor s2, s2, a3
  xor s3, s3, a6
  sw t5, 28(a5)
  sw t6, 280(a5)
  sw s2, 532(a5)
  sw s3, 784(a5)
  lw a2, -24(a4)
  lw a0, 488(a4)
  lw s1, 1000(a4)
  lw t0, 1512(a4)
  lw t4, 2020(a4)
  lw t5, 32(a5)
  lw t6, 284(a5)
  lw s2, 536(a5)
  lw s3, 788(a5)
  xor a0, a0, a2
  xor t0, t0, s1
  xpqc.xor3 t0, t0, a6, a0
  xpqc.xor3 a7, t1, a7, a3
  xor s0, s0, t4
  xpqc.xor3 a3, a7, a2, s1
  xor t5, t5, a1
  xpqc.xor3 a1, s0, a3, t0
  xor t6, t6, a3
  xor s2, s2, a1
  xor s3, s3, t0
  sw t5, 32(a5)
  sw t6, 284(a5)
  sw s2, 536(a5)
  sw s3, 788(a5)
  lw a3, -20(a4)
  lw s0, 492(a4)
  lw s1, 1004(a4)
  lw a7, 1516(a4)
  lw t1, 2024(a4)
  lw t4, 36(a5)
  lw t5, 288(a5)
  lw t6, 540(a5)
  lw s2, 792(a5)
  xor s0, s0, a3
  xor a7, a7, s1
  xpqc.xor3 a7, a7, t0, s0
  xpqc.xor3 a6, t3, a6, a1
  xor a0, a0, t1
  xpqc.xor3 a1, a6, a3, s1
  xor t4, t4, a2
  xpqc.xor3 a2, a0, a1, a7
  xor t5, t5, a1
  xor t6, t6, a2
  xor s2, s2, a7
  sw t4, 36(a5)
  sw t5, 288(a5)
  sw t6, 540(a5)
  sw s2, 792(a5)
  lw a1, -16(a4)
  lw a0, 496(a4)
  lw s1, 1008(a4)
  lw a6, 1520(a4)
  lw a4, 2028(a4)
  lw t1, 40(a5)
  lw t3, 292(a5)
  lw t4, 544(a5)
  lw t5, 796(a5)
  xor a0, a0, a1
  xor a6, a6, s1
  xpqc.xor3 a0, a6, a7, a0
  xpqc.xor3 a6, t2, t0, a2
  xor s0, s0, a4
  xpqc.xor3 a4, a6, a1, s1
  xor t2, t1, a3
  xpqc.xor3 a3, s0, a4, a0
  xor t3, t3, a4
  xor t4, t4, a3
  xor t5, t5, a0
  sw t2, 40(a5)
  sw t3, 292(a5)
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
  addi t4, a3, 728
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  .balign 4
.Lxpqc_hqc_1_product_1:  // 53 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, 0(a3)
  lw a0, 740(a3)
  lw t5, 1480(a3)
  lw t6, 0(a2)
  lw s0, 740(a2)
  lw s1, 1480(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, t5
  xpqc.xor3 s4, a0, t5, a6
  xpqc.xor3 a7, a7, t3, t6
  xpqc.xor3 t3, t6, s0, s1
  xpqc.xor3 s5, s0, s1, a7
  sw a1, -1696(a5)
  sw t1, -208(a5)
  sw a6, 1280(a5)
  sw s4, -208(a4)
  sw t5, 1280(a4)
  sw t6, -952(a5)
  sw t3, 536(a5)
  sw a7, 2024(a5)
  sw s5, 536(a4)
  sw s1, 2024(a4)
  lw a1, 4(a3)
  lw a6, 744(a3)
  lw t1, 1484(a3)
  lw t3, 4(a2)
  lw a7, 744(a2)
  lw t6, 1484(a2)
  xpqc.xor3 a0, a0, t0, a1
  xpqc.xor3 t0, a1, a6, t1
  xpqc.xor3 s4, a6, t1, a0
  xpqc.xor3 s0, s0, t2, t3
  xpqc.xor3 t2, t3, a7, t6
  xpqc.xor3 s5, a7, t6, s0
  sw a1, -1692(a5)
  sw t0, -204(a5)
  sw a0, 1284(a5)
  sw s4, -204(a4)
  sw t1, 1284(a4)
  sw t3, -948(a5)
  sw t2, 540(a5)
  sw s0, 2028(a5)
  sw s5, 540(a4)
  sw t6, 2028(a4)
  addi a3, a3, 8
  addi a2, a2, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv t0, t1
  mv t1, t5
  mv t2, t6
  mv t3, s1
  bne a3, t4, .Lxpqc_hqc_1_product_1
  lw a1, 0(a3)
  lw a0, 740(a3)
  lw s0, 1480(a3)
  lw s1, 0(a2)
  lw t4, 740(a2)
  lw t5, 1480(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, s0
  xpqc.xor3 t6, a0, s0, a6
  xpqc.xor3 a7, a7, t3, s1
  xpqc.xor3 t3, s1, t4, t5
  xpqc.xor3 s4, t4, t5, a7
  sw a1, -1696(a5)
  sw t1, -208(a5)
  sw a6, 1280(a5)
  sw t6, -208(a4)
  sw s0, 1280(a4)
  sw s1, -952(a5)
  sw t3, 536(a5)
  sw a7, 2024(a5)
  sw s4, 536(a4)
  sw t5, 2024(a4)
  lw a1, 4(a3)
  lw s1, 744(a3)
  lw a6, 4(a2)
  lw a7, 744(a2)
  xpqc.xor3 a0, a0, t0, a1
  xor t0, a1, s1
  xor t1, s1, a0
  xpqc.xor3 t2, t4, t2, a6
  xor t3, a6, a7
  xor t4, a7, t2
  sw a1, -1692(a5)
  sw t0, -204(a5)
  sw a0, 1284(a5)
  sw t1, -204(a4)
  sw zero, 1284(a4)
  sw a6, -948(a5)
  sw t3, 540(a5)
  sw t2, 2028(a5)
  sw t4, 540(a4)
  sw zero, 2028(a4)
  lw a1, 8(a3)
  lw a3, 748(a3)
  lw a0, 8(a2)
  lw a2, 748(a2)
  xpqc.xor3 s0, s1, s0, a1
  xor s1, a1, a3
  xor a6, a3, s0
  xpqc.xor3 a7, a7, t5, a0
  xor t0, a0, a2
  xor t1, a2, a7
  sw a1, -1688(a5)
  sw s1, -200(a5)
  sw s0, 1288(a5)
  sw a6, -200(a4)
  sw zero, 1288(a4)
  sw a0, -944(a5)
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
  lw a2, -972(a4)
  lw a1, 516(a4)
  lw a0, 2004(a4)
  lw s0, 0(a3)
  xor a1, a1, a2
  xpqc.xor3 a7, a0, s0, a1
  xor a0, a0, a2
  xor a6, a0, a7
  li t0, 0
  addi t4, a4, 736
  mv t1, t0
  mv t2, t0
  mv t5, t0
  .balign 4
.Lxpqc_hqc_1_product_2:  // 72 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, -968(a4)
  lw s0, 520(a4)
  lw s1, 2008(a4)
  lw t3, 4(a3)
  lw t6, 1488(a3)
  xor s0, s0, a0
  xor t3, t3, s1
  xpqc.xor3 t3, t3, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t6
  xpqc.xor3 s1, a6, a0, s1
  sw a2, -952(a5)
  xpqc.xor3 a2, a1, s1, t3
  sw s1, -212(a5)
  sw a2, 528(a5)
  sw t3, 1268(a5)
  sw t6, 2008(a5)
  lw a1, -964(a4)
  lw s1, 524(a4)
  lw a6, 2012(a4)
  lw t0, 8(a3)
  lw t5, 1492(a3)
  xor s1, s1, a1
  xor t0, t0, a6
  xpqc.xor3 s2, t0, t3, s1
  xpqc.xor3 a7, t2, a7, a2
  xor s0, s0, t5
  xpqc.xor3 a2, a7, a1, a6
  sw a0, -948(a5)
  xpqc.xor3 a0, s0, a2, s2
  sw a2, -208(a5)
  sw a0, 532(a5)
  sw s2, 1272(a5)
  sw t5, 2012(a5)
  lw s0, -960(a4)
  lw a2, 528(a4)
  lw a6, 2016(a4)
  lw a7, 12(a3)
  lw t2, 1496(a3)
  xor s3, s0, a2
  xor a2, a6, a7
  xpqc.xor3 t0, a2, s2, s3
  xpqc.xor3 a7, t1, t3, a0
  xor s1, s1, t2
  xpqc.xor3 a2, a7, s0, a6
  sw a1, -944(a5)
  xpqc.xor3 a0, s1, a2, t0
  sw a2, -204(a5)
  sw a0, 536(a5)
  sw t0, 1276(a5)
  sw t2, 2016(a5)
  lw a2, -956(a4)
  lw a1, 532(a4)
  lw s1, 2020(a4)
  lw a6, 16(a3)
  lw t1, 1500(a3)
  xor a1, a1, a2
  xor a6, a6, s1
  xpqc.xor3 a7, a6, t0, a1
  xpqc.xor3 a6, t6, s2, a0
  xor s3, s3, t1
  xpqc.xor3 a0, a6, a2, s1
  sw s0, -940(a5)
  xpqc.xor3 a6, s3, a0, a7
  sw a0, -200(a5)
  sw a6, 540(a5)
  sw a7, 1280(a5)
  sw t1, 2020(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_1_product_2
  lw a0, -968(a4)
  lw s0, 520(a4)
  lw s1, 2008(a4)
  lw t4, 4(a3)
  lw t3, 1488(a3)
  xor s0, s0, a0
  xor t4, t4, s1
  xpqc.xor3 t6, t4, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t3
  xpqc.xor3 s1, a6, a0, s1
  sw a2, -952(a5)
  xpqc.xor3 a6, a1, s1, t6
  sw s1, -212(a5)
  sw a6, 528(a5)
  sw t6, 1268(a5)
  sw t3, 2008(a5)
  addi t4, a4, 720
  mv a2, a0
  .balign 4
.Lxpqc_hqc_1_product_3:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, -964(a4)
  lw a1, 524(a4)
  lw s1, 2012(a4)
  lw t5, 8(a3)
  lw t0, 1492(a3)
  lw s2, -948(a5)
  lw s3, -208(a5)
  lw s4, 532(a5)
  lw s5, 1272(a5)
  xor a1, a1, a0
  xor t5, t5, s1
  xpqc.xor3 t5, t5, t6, a1
  xpqc.xor3 a6, t2, a7, a6
  xor s0, s0, t0
  xpqc.xor3 s1, a6, a0, s1
  xor s2, s2, a2
  xpqc.xor3 a2, s0, s1, t5
  xor s3, s3, s1
  xor s4, s4, a2
  xor s5, s5, t5
  sw s2, -948(a5)
  sw s3, -208(a5)
  sw s4, 532(a5)
  sw s5, 1272(a5)
  sw t0, 2012(a5)
  lw s0, -960(a4)
  lw s1, 528(a4)
  lw a6, 2016(a4)
  lw a7, 12(a3)
  lw t2, 1496(a3)
  lw s2, -944(a5)
  lw s3, -204(a5)
  lw s4, 536(a5)
  lw s5, 1276(a5)
  xor s1, s1, s0
  xor a7, a7, a6
  xpqc.xor3 s6, a7, t5, s1
  xpqc.xor3 a7, t1, t6, a2
  xor a1, a1, t2
  xpqc.xor3 a2, a7, s0, a6
  xor s2, s2, a0
  xpqc.xor3 a0, a1, a2, s6
  xor s3, s3, a2
  xor s4, s4, a0
  xor s5, s5, s6
  sw s2, -944(a5)
  sw s3, -204(a5)
  sw s4, 536(a5)
  sw s5, 1276(a5)
  sw t2, 2016(a5)
  lw a1, -956(a4)
  lw a2, 532(a4)
  lw a6, 2020(a4)
  lw a7, 16(a3)
  lw t1, 1500(a3)
  lw t6, -940(a5)
  lw s2, -200(a5)
  lw s3, 540(a5)
  lw s4, 1280(a5)
  xor s5, a1, a2
  xor a2, a6, a7
  xpqc.xor3 a7, a2, s6, s5
  xpqc.xor3 t3, t3, t5, a0
  xor s1, s1, t1
  xpqc.xor3 a2, t3, a1, a6
  xor t6, t6, s0
  xpqc.xor3 a0, s1, a2, a7
  xor s2, s2, a2
  xor s3, s3, a0
  xor s4, s4, a7
  sw t6, -940(a5)
  sw s2, -200(a5)
  sw s3, 540(a5)
  sw s4, 1280(a5)
  sw t1, 2020(a5)
  lw a2, -952(a4)
  lw s0, 536(a4)
  lw s1, 2024(a4)
  lw a6, 20(a3)
  lw t3, 1504(a3)
  lw t5, -936(a5)
  lw s2, -196(a5)
  lw s3, 544(a5)
  lw s4, 1284(a5)
  xor s0, s0, a2
  xor a6, a6, s1
  xpqc.xor3 t6, a6, a7, s0
  xpqc.xor3 a6, t0, s6, a0
  xor s5, s5, t3
  xpqc.xor3 a0, a6, a2, s1
  xor t5, t5, a1
  xpqc.xor3 a6, s5, a0, t6
  xor s2, s2, a0
  xor s3, s3, a6
  xor s4, s4, t6
  sw t5, -936(a5)
  sw s2, -196(a5)
  sw s3, 544(a5)
  sw s4, 1284(a5)
  sw t3, 2024(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_1_product_3
  lw a0, -964(a4)
  lw a1, 524(a4)
  lw s1, 2012(a4)
  lw t4, 8(a3)
  lw t5, 1492(a3)
  lw t0, -948(a5)
  lw s2, -208(a5)
  lw s3, 532(a5)
  lw s4, 1272(a5)
  xor a1, a1, a0
  xor t4, t4, s1
  xpqc.xor3 t4, t4, t6, a1
  xpqc.xor3 a6, t2, a7, a6
  xor s0, s0, t5
  xpqc.xor3 s1, a6, a0, s1
  xor t0, t0, a2
  xpqc.xor3 a2, s0, s1, t4
  xor s2, s2, s1
  xor s3, s3, a2
  xor s4, s4, t4
  sw t0, -948(a5)
  sw s2, -208(a5)
  sw s3, 532(a5)
  sw s4, 1272(a5)
  sw t5, 2012(a5)
  lw s0, -960(a4)
  lw s1, 528(a4)
  lw a6, 2016(a4)
  lw a7, 12(a3)
  lw t2, 1496(a3)
  lw t0, -944(a5)
  lw s2, -204(a5)
  lw s3, 536(a5)
  lw s4, 1276(a5)
  xor s1, s1, s0
  xor a7, a7, a6
  xpqc.xor3 a7, a7, t4, s1
  xpqc.xor3 t6, t1, t6, a2
  xor a1, a1, t2
  xpqc.xor3 a2, t6, s0, a6
  xor t6, t0, a0
  xpqc.xor3 a0, a1, a2, a7
  xor s2, s2, a2
  xor s3, s3, a0
  xor s4, s4, a7
  sw t6, -944(a5)
  sw s2, -204(a5)
  sw s3, 536(a5)
  sw s4, 1276(a5)
  lw a2, -956(a4)
  lw a1, 532(a4)
  lw a6, 2020(a4)
  lw t0, 16(a3)
  lw t1, 1500(a3)
  lw t6, -940(a5)
  lw s2, -200(a5)
  lw s3, 540(a5)
  lw s4, 1280(a5)
  xor a1, a1, a2
  xor t0, t0, a6
  xpqc.xor3 t0, t0, a7, a1
  xpqc.xor3 t3, t3, t4, a0
  xor s1, s1, t1
  xpqc.xor3 a0, t3, a2, a6
  xor t6, t6, s0
  xpqc.xor3 s0, s1, a0, t0
  xor s2, s2, a0
  xor s3, s3, s0
  xor s4, s4, t0
  sw t6, -940(a5)
  sw s2, -200(a5)
  sw s3, 540(a5)
  sw s4, 1280(a5)
  lw a0, -952(a4)
  lw s1, 536(a4)
  lw a6, 2024(a4)
  lw t1, 20(a3)
  lw t3, 1504(a3)
  lw t4, -936(a5)
  lw t6, -196(a5)
  lw s2, 544(a5)
  lw s3, 1284(a5)
  xor s1, s1, a0
  xor t1, t1, a6
  xpqc.xor3 t1, t1, t0, s1
  xpqc.xor3 a7, t5, a7, s0
  xor s0, a1, t3
  xpqc.xor3 a1, a7, a0, a6
  xor t4, t4, a2
  xpqc.xor3 a2, s0, a1, t1
  xor t6, t6, a1
  xor s2, s2, a2
  xor s3, s3, t1
  sw t4, -936(a5)
  sw t6, -196(a5)
  sw s2, 544(a5)
  sw s3, 1284(a5)
  lw a1, -948(a4)
  lw s0, 540(a4)
  lw a4, 2028(a4)
  lw a6, 24(a3)
  lw a3, 1508(a3)
  lw a7, -932(a5)
  lw t3, -192(a5)
  lw t4, 548(a5)
  lw t5, 1288(a5)
  xor s0, s0, a1
  xor a6, a6, a4
  xpqc.xor3 s0, a6, t1, s0
  xpqc.xor3 a6, t2, t0, a2
  xor s1, s1, a3
  xpqc.xor3 a4, a6, a1, a4
  xor a7, a7, a0
  xpqc.xor3 a3, s1, a4, s0
  xor t3, t3, a4
  xor t4, t4, a3
  xor t5, t5, s0
  sw a7, -932(a5)
  sw t3, -192(a5)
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
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s2, 0(sp)
  sw s3, 4(sp)
  .cfi_offset s2, -16
  .cfi_offset s3, -12
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  lw a7, 16(a1)
  lw t0, 20(a1)
  lw t1, 0(a2)
  lw t2, 4(a2)
  xpqc.clmul.lo t3, a5, t1, zero
  xpqc.clmul.lo t4, a4, t1, zero
  xpqc.clmul.lo t5, a3, t1, zero
  xpqc.clmul.lo t6, a6, t1, zero
  xpqc.clmul.lo s2, a7, t1, zero
  xpqc.clmul.lo s3, t0, t1, zero
  sw t3, 0(a0)
  xpqc.clmul.hi t3, a5, t1, t4
  xpqc.clmul.hi t4, a4, t1, t5
  xpqc.clmul.hi t5, a3, t1, t6
  xpqc.clmul.hi t6, a6, t1, s2
  xpqc.clmul.hi s2, a7, t1, s3
  xpqc.clmul.hi t1, t0, t1, zero
  xpqc.clmul.lo t3, a5, t2, t3
  xpqc.clmul.lo t4, a4, t2, t4
  xpqc.clmul.lo t5, a3, t2, t5
  xpqc.clmul.lo t6, a6, t2, t6
  xpqc.clmul.lo s2, a7, t2, s2
  xpqc.clmul.lo t1, t0, t2, t1
  sw t3, 4(a0)
  xpqc.clmul.hi t3, a5, t2, t4
  xpqc.clmul.hi t4, a4, t2, t5
  xpqc.clmul.hi t5, a3, t2, t6
  xpqc.clmul.hi t6, a6, t2, s2
  xpqc.clmul.hi t1, a7, t2, t1
  xpqc.clmul.hi t2, t0, t2, zero
  lw s2, 8(a2)
  lw s3, 12(a2)
  xpqc.clmul.lo t3, a5, s2, t3
  xpqc.clmul.lo t4, a4, s2, t4
  xpqc.clmul.lo t5, a3, s2, t5
  xpqc.clmul.lo t6, a6, s2, t6
  xpqc.clmul.lo t1, a7, s2, t1
  xpqc.clmul.lo t2, t0, s2, t2
  sw t3, 8(a0)
  xpqc.clmul.hi t3, a5, s2, t4
  xpqc.clmul.hi t4, a4, s2, t5
  xpqc.clmul.hi t5, a3, s2, t6
  xpqc.clmul.hi t1, a6, s2, t1
  xpqc.clmul.hi t2, a7, s2, t2
  xpqc.clmul.hi t6, t0, s2, zero
  xpqc.clmul.lo t3, a5, s3, t3
  xpqc.clmul.lo t4, a4, s3, t4
  xpqc.clmul.lo t5, a3, s3, t5
  xpqc.clmul.lo t1, a6, s3, t1
  xpqc.clmul.lo t2, a7, s3, t2
  xpqc.clmul.lo t6, t0, s3, t6
  sw t3, 12(a0)
  xpqc.clmul.hi t3, a5, s3, t4
  xpqc.clmul.hi t4, a4, s3, t5
  xpqc.clmul.hi t1, a3, s3, t1
  xpqc.clmul.hi t2, a6, s3, t2
  xpqc.clmul.hi t5, a7, s3, t6
  xpqc.clmul.hi t6, t0, s3, zero
  lw s2, 16(a2)
  lw s3, 20(a2)
  xpqc.clmul.lo t3, a5, s2, t3
  xpqc.clmul.lo t4, a4, s2, t4
  xpqc.clmul.lo t1, a3, s2, t1
  xpqc.clmul.lo t2, a6, s2, t2
  xpqc.clmul.lo t5, a7, s2, t5
  xpqc.clmul.lo t6, t0, s2, t6
  sw t3, 16(a0)
  xpqc.clmul.hi t3, a5, s2, t4
  xpqc.clmul.hi t1, a4, s2, t1
  xpqc.clmul.hi t2, a3, s2, t2
  xpqc.clmul.hi t4, a6, s2, t5
  xpqc.clmul.hi t5, a7, s2, t6
  xpqc.clmul.hi t6, t0, s2, zero
  xpqc.clmul.lo t3, a5, s3, t3
  xpqc.clmul.lo t1, a4, s3, t1
  xpqc.clmul.lo t2, a3, s3, t2
  xpqc.clmul.lo t4, a6, s3, t4
  xpqc.clmul.lo t5, a7, s3, t5
  xpqc.clmul.lo t6, t0, s3, t6
  sw t3, 20(a0)
  xpqc.clmul.hi t1, a5, s3, t1
  xpqc.clmul.hi t2, a4, s3, t2
  xpqc.clmul.hi t3, a3, s3, t4
  xpqc.clmul.hi a6, a6, s3, t5
  xpqc.clmul.hi a7, a7, s3, t6
  xpqc.clmul.hi t0, t0, s3, zero
  lw a5, 24(a1)
  lw a4, 28(a1)
  lw a3, 32(a1)
  lw t4, 36(a1)
  lw t5, 40(a1)
  lw t6, 44(a1)
  lw s2, 24(a2)
  lw s3, 28(a2)
  xpqc.clmul.lo t1, a5, s2, t1
  xpqc.clmul.lo t2, a4, s2, t2
  xpqc.clmul.lo t3, a3, s2, t3
  xpqc.clmul.lo a6, t4, s2, a6
  xpqc.clmul.lo a7, t5, s2, a7
  xpqc.clmul.lo t0, t6, s2, t0
  sw t1, 48(a0)
  xpqc.clmul.hi t1, a5, s2, t2
  xpqc.clmul.hi t2, a4, s2, t3
  xpqc.clmul.hi a6, a3, s2, a6
  xpqc.clmul.hi a7, t4, s2, a7
  xpqc.clmul.hi t0, t5, s2, t0
  xpqc.clmul.hi t3, t6, s2, zero
  xpqc.clmul.lo t1, a5, s3, t1
  xpqc.clmul.lo t2, a4, s3, t2
  xpqc.clmul.lo a6, a3, s3, a6
  xpqc.clmul.lo a7, t4, s3, a7
  xpqc.clmul.lo t0, t5, s3, t0
  xpqc.clmul.lo t3, t6, s3, t3
  sw t1, 52(a0)
  xpqc.clmul.hi t1, a5, s3, t2
  xpqc.clmul.hi a6, a4, s3, a6
  xpqc.clmul.hi a7, a3, s3, a7
  xpqc.clmul.hi t0, t4, s3, t0
  xpqc.clmul.hi t2, t5, s3, t3
  xpqc.clmul.hi t3, t6, s3, zero
  lw s2, 32(a2)
  lw s3, 36(a2)
  xpqc.clmul.lo t1, a5, s2, t1
  xpqc.clmul.lo a6, a4, s2, a6
  xpqc.clmul.lo a7, a3, s2, a7
  xpqc.clmul.lo t0, t4, s2, t0
  xpqc.clmul.lo t2, t5, s2, t2
  xpqc.clmul.lo t3, t6, s2, t3
  sw t1, 56(a0)
  xpqc.clmul.hi a6, a5, s2, a6
  xpqc.clmul.hi a7, a4, s2, a7
  xpqc.clmul.hi t0, a3, s2, t0
  xpqc.clmul.hi t1, t4, s2, t2
  xpqc.clmul.hi t2, t5, s2, t3
  xpqc.clmul.hi t3, t6, s2, zero
  xpqc.clmul.lo a6, a5, s3, a6
  xpqc.clmul.lo a7, a4, s3, a7
  xpqc.clmul.lo t0, a3, s3, t0
  xpqc.clmul.lo t1, t4, s3, t1
  xpqc.clmul.lo t2, t5, s3, t2
  xpqc.clmul.lo t3, t6, s3, t3
  sw a6, 60(a0)
  xpqc.clmul.hi a6, a5, s3, a7
  xpqc.clmul.hi a7, a4, s3, t0
  xpqc.clmul.hi t0, a3, s3, t1
  xpqc.clmul.hi t1, t4, s3, t2
  xpqc.clmul.hi t2, t5, s3, t3
  xpqc.clmul.hi t3, t6, s3, zero
  lw s2, 40(a2)
  lw s3, 44(a2)
  xpqc.clmul.lo a6, a5, s2, a6
  xpqc.clmul.lo a7, a4, s2, a7
  xpqc.clmul.lo t0, a3, s2, t0
  xpqc.clmul.lo t1, t4, s2, t1
  xpqc.clmul.lo t2, t5, s2, t2
  xpqc.clmul.lo t3, t6, s2, t3
  sw a6, 64(a0)
  xpqc.clmul.hi a6, a5, s2, a7
  xpqc.clmul.hi a7, a4, s2, t0
  xpqc.clmul.hi t0, a3, s2, t1
  xpqc.clmul.hi t1, t4, s2, t2
  xpqc.clmul.hi t2, t5, s2, t3
  xpqc.clmul.hi t3, t6, s2, zero
  xpqc.clmul.lo a6, a5, s3, a6
  xpqc.clmul.lo a7, a4, s3, a7
  xpqc.clmul.lo t0, a3, s3, t0
  xpqc.clmul.lo t1, t4, s3, t1
  xpqc.clmul.lo t2, t5, s3, t2
  xpqc.clmul.lo t3, t6, s3, t3
  sw a6, 68(a0)
  xpqc.clmul.hi a6, a5, s3, a7
  xpqc.clmul.hi a7, a4, s3, t0
  xpqc.clmul.hi t0, a3, s3, t1
  xpqc.clmul.hi t1, t4, s3, t2
  xpqc.clmul.hi t2, t5, s3, t3
  xpqc.clmul.hi t3, t6, s3, zero
  sw a6, 72(a0)
  sw a7, 76(a0)
  sw t0, 80(a0)
  sw t1, 84(a0)
  sw t2, 88(a0)
  sw t3, 92(a0)
  lw a6, 0(a1)
  lw a7, 4(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  lw a6, 8(a1)
  lw a7, 12(a1)
  xor a3, a3, a6
  xor t4, t4, a7
  lw a6, 16(a1)
  lw a1, 20(a1)
  xor t5, t5, a6
  xor t6, t6, a1
  lw a1, 48(a0)
  lw a6, 0(a0)
  lw a7, 52(a0)
  xor a1, a1, a6
  lw a6, 4(a0)
  lw t0, 56(a0)
  xor a7, a7, a6
  lw a6, 8(a0)
  lw t1, 60(a0)
  xor t0, t0, a6
  lw a6, 12(a0)
  lw t2, 64(a0)
  xor t1, t1, a6
  lw a6, 16(a0)
  lw t3, 68(a0)
  xor t2, t2, a6
  lw a6, 20(a0)
  lw s2, 0(a2)
  xor t3, t3, a6
  lw a6, 24(a2)
  lw s3, 48(a0)
  xor s2, s2, a6
  xpqc.clmul.lo a1, a5, s2, a1
  xpqc.clmul.lo a6, a4, s2, a7
  xpqc.clmul.lo a7, a3, s2, t0
  xpqc.clmul.lo t0, t4, s2, t1
  xpqc.clmul.lo t1, t5, s2, t2
  xpqc.clmul.lo t2, t6, s2, t3
  sw a1, 24(a0)
  lw a1, 72(a0)
  xpqc.clmul.hi a6, a5, s2, a6
  xor s3, s3, a1
  xpqc.clmul.hi a7, a4, s2, a7
  xpqc.clmul.hi t0, a3, s2, t0
  xpqc.clmul.hi t1, t4, s2, t1
  xpqc.clmul.hi t2, t5, s2, t2
  xpqc.clmul.hi t3, t6, s2, s3
  lw a1, 4(a2)
  lw s2, 28(a2)
  lw s3, 52(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sw a6, 28(a0)
  lw a6, 76(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s3, s3, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  lw a1, 8(a2)
  lw s2, 32(a2)
  lw s3, 56(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sw a7, 32(a0)
  lw a7, 80(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s3, s3, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  lw a1, 12(a2)
  lw s2, 36(a2)
  lw s3, 60(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sw a6, 36(a0)
  lw a6, 84(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s3, s3, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  lw a1, 16(a2)
  lw s2, 40(a2)
  lw s3, 64(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sw a7, 40(a0)
  lw a7, 88(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s3, s3, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  lw a1, 20(a2)
  lw a2, 44(a2)
  lw s2, 68(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, a5, a1, a6
  xpqc.clmul.lo a6, a4, a1, a7
  xpqc.clmul.lo a7, a3, a1, t0
  xpqc.clmul.lo t0, t4, a1, t1
  xpqc.clmul.lo t1, t5, a1, t2
  xpqc.clmul.lo t2, t6, a1, t3
  sw a2, 44(a0)
  lw a2, 92(a0)
  xpqc.clmul.hi a5, a5, a1, a6
  xor s2, s2, a2
  xpqc.clmul.hi a4, a4, a1, a7
  xpqc.clmul.hi a3, a3, a1, t0
  xpqc.clmul.hi a2, t4, a1, t1
  xpqc.clmul.hi a6, t5, a1, t2
  xpqc.clmul.hi a1, t6, a1, s2
  sw a5, 48(a0)
  sw a4, 52(a0)
  sw a3, 56(a0)
  sw a2, 60(a0)
  sw a6, 64(a0)
  sw a1, 68(a0)
  .cfi_remember_state
  lw s2, 0(sp)
  lw s3, 4(sp)
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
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
.Lxpqc_hqc_product_12_48_2:  // 159 instructions, 0 stall cycles in the model (CV32E40X)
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
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 a4, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a7, a1, t3, a0
  xpqc.xor3 a0, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t1, t5, s0, t6
  xpqc.xor3 t2, s4, s1, t6
  xor a4, a4, a1
  xor a2, a2, a7
  xpqc.xor3 a5, a5, t5, a4
  xpqc.xor3 a1, a3, t1, a2
  xpqc.xor3 a4, a0, t2, a4
  xpqc.xor3 a2, t0, s4, a2
  sw a3, 48(s2)
  sw a5, 96(s2)
  sw a1, 144(s2)
  sw a4, 192(s2)
  sw a2, 240(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 52(s2)
  sw a5, 100(s2)
  sw a1, 148(s2)
  sw a4, 196(s2)
  sw a2, 244(s2)
  sw a0, 292(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 56(s2)
  sw a5, 104(s2)
  sw a1, 152(s2)
  sw a4, 200(s2)
  sw a2, 248(s2)
  sw a0, 296(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 60(s2)
  sw a5, 108(s2)
  sw a1, 156(s2)
  sw a4, 204(s2)
  sw a2, 252(s2)
  sw a0, 300(s2)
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
.Lxpqc_hqc_product_12_48_96_2:  // 91 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 192(s2)
  lw a3, 384(s2)
  lw a2, 576(s2)
  lw a1, 0(s5)
  lw a0, 192(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 192(s2)
  sw a4, 384(s2)
  lw a5, 4(s2)
  lw a4, 196(s2)
  lw a3, 388(s2)
  lw a2, 580(s2)
  lw a1, 4(s5)
  lw a0, 196(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 196(s2)
  sw a4, 388(s2)
  lw a5, 8(s2)
  lw a4, 200(s2)
  lw a3, 392(s2)
  lw a2, 584(s2)
  lw a1, 8(s5)
  lw a0, 200(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 200(s2)
  sw a4, 392(s2)
  lw a5, 12(s2)
  lw a4, 204(s2)
  lw a3, 396(s2)
  lw a2, 588(s2)
  lw a1, 12(s5)
  lw a0, 204(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 204(s2)
  sw a4, 396(s2)
  lw a5, 16(s2)
  lw a4, 208(s2)
  lw a3, 400(s2)
  lw a2, 592(s2)
  lw a1, 16(s5)
  lw a0, 208(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 208(s2)
  sw a4, 400(s2)
  lw a5, 20(s2)
  lw a4, 212(s2)
  lw a3, 404(s2)
  lw a2, 596(s2)
  lw a1, 20(s5)
  lw a0, 212(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 212(s2)
  sw a4, 404(s2)
  lw a5, 24(s2)
  lw a4, 216(s2)
  lw a3, 408(s2)
  lw a2, 600(s2)
  lw a1, 24(s5)
  lw a0, 216(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 216(s2)
  sw a4, 408(s2)
  lw a5, 28(s2)
  lw a4, 220(s2)
  lw a3, 412(s2)
  lw a2, 604(s2)
  lw a1, 28(s5)
  lw a0, 220(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 220(s2)
  sw a4, 412(s2)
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
  mv a4, a1
  mv s3, a3
  mv a3, a2
  li a6, 2192
  add a5, s3, a6
  li a6, 0
  addi t2, a4, 376
  mv a7, a6
  mv a2, a6
  mv t0, a6
  mv a1, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_1:  // 52 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, 0(a4)
  lw t3, 380(a4)
  lw t4, 760(a4)
  lw t5, 0(a3)
  lw t6, 380(a3)
  lw s0, 760(a3)
  xpqc.xor3 a6, a6, t0, a0
  xpqc.xor3 t0, a0, t3, t4
  xpqc.xor3 s1, t3, t4, a6
  xpqc.xor3 a7, a7, t1, t5
  xpqc.xor3 t1, t5, t6, s0
  xpqc.xor3 s4, t6, s0, a7
  sw a0, -1424(a5)
  sw t0, -656(a5)
  sw a6, 112(a5)
  sw s1, 880(a5)
  sw t4, 1648(a5)
  sw t5, -1040(a5)
  sw t1, -272(a5)
  sw a7, 496(a5)
  sw s4, 1264(a5)
  sw s0, 2032(a5)
  lw a0, 4(a4)
  lw a6, 384(a4)
  lw s1, 764(a4)
  lw t0, 4(a3)
  lw a7, 384(a3)
  lw t1, 764(a3)
  xpqc.xor3 a2, t3, a2, a0
  xpqc.xor3 t3, a0, a6, s1
  xpqc.xor3 t5, a6, s1, a2
  xpqc.xor3 a1, t6, a1, t0
  xpqc.xor3 t6, t0, a7, t1
  xpqc.xor3 s4, a7, t1, a1
  sw a0, -1420(a5)
  sw t3, -652(a5)
  sw a2, 116(a5)
  sw t5, 884(a5)
  sw s1, 1652(a5)
  sw t0, -1036(a5)
  sw t6, -268(a5)
  sw a1, 500(a5)
  sw s4, 1268(a5)
  sw t1, 2036(a5)
  addi a4, a4, 8
  addi a3, a3, 8
  addi a5, a5, 8
  mv a2, s1
  mv t0, t4
  mv a1, t1
  mv t1, s0
  bne a4, t2, .Lxpqc_hqc_product_12_48_96_284_1
  lw a0, 0(a4)
  lw a4, 380(a4)
  lw s0, 0(a3)
  lw a3, 380(a3)
  xpqc.xor3 s1, a6, t0, a0
  xor a6, a0, a4
  xor t0, a4, s1
  xpqc.xor3 a7, a7, t1, s0
  xor t1, s0, a3
  xor t2, a3, a7
  sw a0, -1424(a5)
  sw a6, -656(a5)
  sw s1, 112(a5)
  sw t0, 880(a5)
  sw zero, 1648(a5)
  sw s0, -1040(a5)
  sw t1, -272(a5)
  sw a7, 496(a5)
  sw t2, 1264(a5)
  sw zero, 2032(a5)
  xor a4, a4, a2
  xor a3, a3, a1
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
  lw a3, -1064(a4)
  lw a2, -296(a4)
  lw a1, 472(a4)
  lw a0, 1240(a4)
  xor a2, a2, a3
  xpqc.xor3 a7, a1, a0, a2
  xor a1, a1, a3
  xor a6, a1, a7
  li t0, 0
  addi t4, a4, 368
  mv t1, t0
  mv t2, t0
  mv t3, t0
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_2:  // 71 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, -1060(a4)
  lw a0, -292(a4)
  lw s0, 476(a4)
  lw s1, 1244(a4)
  lw t5, 2008(a4)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t3, t0, a6
  xor a2, a2, t5
  xpqc.xor3 s0, a6, a1, s0
  sw a3, 4(a5)
  xpqc.xor3 a3, a2, s0, s1
  sw s0, 384(a5)
  sw a3, 764(a5)
  sw s1, 1144(a5)
  sw t5, 1524(a5)
  lw a2, -1056(a4)
  lw s0, -288(a4)
  lw a6, 480(a4)
  lw t0, 1248(a4)
  lw t3, 2012(a4)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 t6, t0, s1, s0
  xpqc.xor3 a7, t2, a7, a3
  xor a0, a0, t3
  xpqc.xor3 a3, a7, a2, a6
  sw a1, 8(a5)
  xpqc.xor3 a1, a0, a3, t6
  sw a3, 388(a5)
  sw a1, 768(a5)
  sw t6, 1148(a5)
  sw t3, 1528(a5)
  lw a0, -1052(a4)
  lw a3, -284(a4)
  lw a6, 484(a4)
  lw a7, 1252(a4)
  lw t2, 2016(a4)
  xor s2, a0, a3
  xor a3, a6, a7
  xpqc.xor3 t0, a3, t6, s2
  xpqc.xor3 a7, t1, s1, a1
  xor s0, s0, t2
  xpqc.xor3 a3, a7, a0, a6
  sw a2, 12(a5)
  xpqc.xor3 a1, s0, a3, t0
  sw a3, 392(a5)
  sw a1, 772(a5)
  sw t0, 1152(a5)
  sw t2, 1532(a5)
  lw a3, -1048(a4)
  lw a2, -280(a4)
  lw s0, 488(a4)
  lw s1, 1256(a4)
  lw t1, 2020(a4)
  xor a2, a2, a3
  xor s1, s1, s0
  xpqc.xor3 a7, s1, t0, a2
  xpqc.xor3 a6, t5, t6, a1
  xor s2, s2, t1
  xpqc.xor3 a1, a6, a3, s0
  sw a0, 16(a5)
  xpqc.xor3 a6, s2, a1, a7
  sw a1, 396(a5)
  sw a6, 776(a5)
  sw a7, 1156(a5)
  sw t1, 1536(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_12_48_96_284_2
  lw a1, -1060(a4)
  lw a0, -292(a4)
  lw s0, 476(a4)
  lw s1, 1244(a4)
  lw t5, 2008(a4)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t3, t0, a6
  xor a2, a2, t5
  xpqc.xor3 s0, a6, a1, s0
  sw a3, 4(a5)
  xpqc.xor3 a3, a2, s0, s1
  sw s0, 384(a5)
  sw a3, 764(a5)
  sw s1, 1144(a5)
  sw t5, 1524(a5)
  lw s0, -1056(a4)
  lw a2, -288(a4)
  lw a6, 480(a4)
  lw t0, 1248(a4)
  lw t3, 2012(a4)
  xor t4, s0, a2
  xor a2, a6, t0
  xpqc.xor3 t0, a2, s1, t4
  xpqc.xor3 a7, t2, a7, a3
  xor a0, a0, t3
  xpqc.xor3 a3, a7, s0, a6
  sw a1, 8(a5)
  xpqc.xor3 a1, a0, a3, t0
  sw a3, 388(a5)
  sw a1, 768(a5)
  sw t0, 1148(a5)
  sw t3, 1528(a5)
  lw a3, -1052(a4)
  lw a2, -284(a4)
  lw a0, 484(a4)
  lw a6, 1252(a4)
  lw t2, 2016(a4)
  xor a2, a2, a3
  xor a6, a6, a0
  xpqc.xor3 a7, a6, t0, a2
  xpqc.xor3 a6, t1, s1, a1
  xor t4, t4, t2
  xpqc.xor3 a1, a6, a3, a0
  sw s0, 12(a5)
  xpqc.xor3 a6, t4, a1, a7
  sw a1, 392(a5)
  sw a6, 772(a5)
  sw a7, 1152(a5)
  sw t2, 1532(a5)
  addi t4, a4, 368
  .balign 4
.Lxpqc_hqc_product_12_48_96_284_3:  // 103 instructions, 0 stall cycles in the model (CV32E40X)
  lw a1, -1048(a4)
  lw a0, -280(a4)
  lw s0, 488(a4)
  lw s1, 1256(a4)
  lw t1, 2020(a4)
  lw t6, 16(a5)
  lw s2, 396(a5)
  lw s3, 776(a5)
  lw s4, 1156(a5)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t5, t0, a6
  xor a2, a2, t1
  xpqc.xor3 s0, a6, a1, s0
  xor t6, t6, a3
  xpqc.xor3 a3, a2, s0, s1
  xor s2, s2, s0
  xor s3, s3, a3
  xor s4, s4, s1
  sw t6, 16(a5)
  sw s2, 396(a5)
  sw s3, 776(a5)
  sw s4, 1156(a5)
  sw t1, 1536(a5)
  lw a2, -1044(a4)
  lw s0, -276(a4)
  lw a6, 492(a4)
  lw t0, 1260(a4)
  lw t5, 2024(a4)
  lw t6, 20(a5)
  lw s2, 400(a5)
  lw s3, 780(a5)
  lw s4, 1160(a5)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 s5, t0, s1, s0
  xpqc.xor3 a7, t3, a7, a3
  xor a0, a0, t5
  xpqc.xor3 a3, a7, a2, a6
  xor t6, t6, a1
  xpqc.xor3 a1, a0, a3, s5
  xor s2, s2, a3
  xor s3, s3, a1
  xor s4, s4, s5
  sw t6, 20(a5)
  sw s2, 400(a5)
  sw s3, 780(a5)
  sw s4, 1160(a5)
  sw t5, 1540(a5)
  lw a0, -1040(a4)
  lw a3, -272(a4)
  lw a6, 496(a4)
  lw a7, 1264(a4)
  lw t3, 2028(a4)
  lw t6, 24(a5)
  lw s2, 404(a5)
  lw s3, 784(a5)
  lw s4, 1164(a5)
  xor s6, a0, a3
  xor a3, a6, a7
  xpqc.xor3 t0, a3, s5, s6
  xpqc.xor3 a7, t2, s1, a1
  xor s0, s0, t3
  xpqc.xor3 a3, a7, a0, a6
  xor t6, t6, a2
  xpqc.xor3 a1, s0, a3, t0
  xor s2, s2, a3
  xor s3, s3, a1
  xor s4, s4, t0
  sw t6, 24(a5)
  sw s2, 404(a5)
  sw s3, 784(a5)
  sw s4, 1164(a5)
  sw t3, 1544(a5)
  lw a3, -1036(a4)
  lw a2, -268(a4)
  lw s0, 500(a4)
  lw s1, 1268(a4)
  lw t2, 2032(a4)
  lw a6, 28(a5)
  lw t6, 408(a5)
  lw s2, 788(a5)
  lw s3, 1168(a5)
  xor a2, a2, a3
  xor s1, s1, s0
  xpqc.xor3 a7, s1, t0, a2
  xpqc.xor3 t1, t1, s5, a1
  xor s6, s6, t2
  xpqc.xor3 a1, t1, a3, s0
  xor a0, a0, a6
  xpqc.xor3 a6, s6, a1, a7
  xor t6, t6, a1
  xor s2, s2, a6
  xor s3, s3, a7
  sw a0, 28(a5)
  sw t6, 408(a5)
  sw s2, 788(a5)
  sw s3, 1168(a5)
  sw t2, 1548(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_12_48_96_284_3
  lw a1, -1048(a4)
  lw a0, -280(a4)
  lw s0, 488(a4)
  lw s1, 1256(a4)
  lw t4, 2020(a4)
  lw t1, 16(a5)
  lw t6, 396(a5)
  lw s2, 776(a5)
  lw s3, 1156(a5)
  xor a0, a0, a1
  xor s1, s1, s0
  xpqc.xor3 s1, s1, a7, a0
  xpqc.xor3 a6, t5, t0, a6
  xor a2, a2, t4
  xpqc.xor3 s0, a6, a1, s0
  xor t5, t1, a3
  xpqc.xor3 a3, a2, s0, s1
  xor t6, t6, s0
  xor s2, s2, a3
  xor s3, s3, s1
  sw t5, 16(a5)
  sw t6, 396(a5)
  sw s2, 776(a5)
  sw s3, 1156(a5)
  sw t4, 1536(a5)
  lw a2, -1044(a4)
  lw s0, -276(a4)
  lw a6, 492(a4)
  lw t0, 1260(a4)
  lw t1, 2024(a4)
  lw t4, 20(a5)
  lw t5, 400(a5)
  lw t6, 780(a5)
  lw s2, 1160(a5)
  xor s0, s0, a2
  xor t0, t0, a6
  xpqc.xor3 t0, t0, s1, s0
  xpqc.xor3 a7, t3, a7, a3
  xor a0, a0, t1
  xpqc.xor3 a3, a7, a2, a6
  xor t4, t4, a1
  xpqc.xor3 a1, a0, a3, t0
  xor t5, t5, a3
  xor t6, t6, a1
  xor s2, s2, t0
  sw t4, 20(a5)
  sw t5, 400(a5)
  sw t6, 780(a5)
  sw s2, 1160(a5)
  lw a3, -1040(a4)
  lw a0, -272(a4)
  lw a6, 496(a4)
  lw a7, 1264(a4)
  lw a4, 2028(a4)
  lw t1, 24(a5)
  lw t3, 404(a5)
  lw t4, 784(a5)
  lw t5, 1164(a5)
  xor a0, a0, a3
  xor a7, a7, a6
  xpqc.xor3 a0, a7, t0, a0
  xpqc.xor3 a7, t2, s1, a1
  xor s0, s0, a4
  xpqc.xor3 a4, a7, a3, a6
  xor t2, t1, a2
  xpqc.xor3 a3, s0, a4, a0
  xor t3, t3, a4
  xor t4, t4, a3
  xor t5, t5, a0
  sw t2, 24(a5)
  sw t3, 404(a5)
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
  li s0, 2528
  add a4, a2, s0
  li s3, 7072
  add a3, a2, s3
  li s10, 11616
  add t2, a2, s10
  li s4, 15904
  add a1, a2, s4
  li t0, 0
  addi s3, a5, 1112
  mv t1, t2
  mv t5, t0
  mv t3, t0
  mv a0, t0
  mv a2, t0
  mv ra, t0
  mv s7, t0
  mv a6, t0
  mv s5, t0
  mv s11, t0
  mv s2, t0
  mv a7, t0
  .balign 4
.Lxpqc_hqc_3_product_1:  // 58 instructions, 0 stall cycles in the model (CV32E40X)
  lw s8, -1356(a5)
  lw s6, -232(a5)
  lw s1, 892(a5)
  lw s10, 2016(a5)
  xor t4, t5, s1
  xor s4, t3, s6
  xor t3, a0, s8
  xpqc.xor3 t6, t0, s1, s10
  xor s0, s7, s6
  xpqc.xor3 t2, a2, s6, t6
  xor t5, a6, s1
  xpqc.xor3 t0, ra, s8, t2
  xor ra, s5, s10
  xpqc.xor3 s7, s11, s6, s8
  xor s5, s8, s6
  xpqc.xor3 s6, s2, s1, s7
  xpqc.xor3 s5, s5, s1, s10
  xpqc.xor3 a6, a7, s10, s6
  sw s8, -256(a4)
  sw s5, 2016(a4)
  sw t3, -256(a3)
  sw t0, 2016(a3)
  sw ra, -256(t1)
  sw a6, 2016(t1)
  sw s10, 0(a1)
  lw s11, -1352(a5)
  lw s9, -228(a5)
  lw s1, 896(a5)
  lw t0, 2020(a5)
  xor t3, s10, s1
  xor a0, t4, s9
  xor s4, s4, s11
  xpqc.xor3 a2, s10, s1, t0
  xor a6, s8, s9
  xpqc.xor3 ra, t6, s9, a2
  xor s5, s0, s1
  xpqc.xor3 t4, t2, s11, ra
  xor t2, t5, t0
  xpqc.xor3 s2, s8, s9, s11
  xor s8, s11, s9
  xpqc.xor3 a7, s7, s1, s2
  xpqc.xor3 s0, s8, s1, t0
  xpqc.xor3 s1, s6, t0, a7
  sw s11, -252(a4)
  sw s0, 2020(a4)
  sw s4, -252(a3)
  sw t4, 2020(a3)
  sw t2, -252(t1)
  sw s1, 2020(t1)
  sw t0, 4(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi t1, t1, 8
  addi a1, a1, 8
  mv t5, t0
  mv s7, s11
  bne a5, s3, .Lxpqc_hqc_3_product_1
  lw s0, -1356(a5)
  lw t2, -232(a5)
  lw s3, 892(a5)
  xor s8, t3, t2
  xor s1, t5, s3
  xor t6, a0, s0
  xor s10, t0, s3
  xpqc.xor3 s6, a2, t2, s10
  xor s7, s7, t2
  xpqc.xor3 t3, ra, s0, s6
  xor a6, a6, s3
  xpqc.xor3 a2, s11, t2, s0
  xpqc.xor3 t0, s0, t2, s3
  xpqc.xor3 ra, s2, s3, a2
  sw s0, -256(a4)
  xor t2, a7, ra
  sw t0, 2016(a4)
  sw t6, -256(a3)
  sw t3, 2016(a3)
  sw s5, -256(t1)
  sw t2, 2016(t1)
  sw zero, 0(a1)
  lw s3, -1352(a5)
  lw s9, -228(a5)
  lw s5, 896(a5)
  xor t2, s1, s9
  xor s1, s8, s3
  xpqc.xor3 t6, s10, s9, s5
  xor s8, s0, s9
  xpqc.xor3 s11, s6, s3, t6
  xor s2, s7, s5
  xpqc.xor3 s10, s0, s9, s3
  xpqc.xor3 s0, s3, s9, s5
  xpqc.xor3 t3, a2, s5, s10
  sw s3, -252(a4)
  xor a2, ra, t3
  sw s0, 2020(a4)
  sw s1, -252(a3)
  sw s11, 2020(a3)
  sw a6, -252(t1)
  sw a2, 2020(t1)
  sw zero, 4(a1)
  lw a6, -1348(a5)
  lw s4, -224(a5)
  lw a5, 900(a5)
  xor ra, s5, s4
  xor s1, t2, a6
  xpqc.xor3 a2, s5, s4, a5
  xor t4, s3, s4
  xpqc.xor3 s9, t6, a6, a2
  xor t2, s8, a5
  xpqc.xor3 s0, s3, s4, a6
  xpqc.xor3 s4, a6, s4, a5
  xpqc.xor3 s5, s10, a5, s0
  sw a6, -248(a4)
  xor s3, t3, s5
  sw s4, 2024(a4)
  sw s1, -248(a3)
  sw s9, 2024(a3)
  sw s2, -248(t1)
  sw s3, 2024(t1)
  sw zero, 8(a1)
  xor s4, a2, a5
  xor s2, s0, a6
  xor a2, s5, s2
  sw zero, -244(a4)
  sw zero, 2028(a4)
  sw ra, -244(a3)
  sw s4, 2028(a3)
  sw t2, -244(t1)
  sw a2, 2028(t1)
  sw zero, 12(a1)
  xor s0, s2, a6
  sw zero, -240(a4)
  sw zero, 2032(a4)
  sw a5, -240(a3)
  sw a5, 2032(a3)
  sw t4, -240(t1)
  sw s0, 2032(t1)
  sw zero, 16(a1)
  sw zero, -236(a4)
  sw zero, 2036(a4)
  sw zero, -236(a3)
  sw zero, 2036(a3)
  sw a6, -236(t1)
  sw a6, 2036(t1)
  sw zero, 20(a1)
  lw s3, 0(sp)
  li s9, 3664
  addi a5, s3, 1356
  lw s10, 4(sp)
  li t2, 8208
  add a4, s10, s9
  add a3, s10, t2
  li t3, 12752
  add a2, s10, t3
  li s3, 17040
  add a1, s10, s3
  li t3, 0
  addi s3, a5, 1112
  mv t2, t3
  mv a7, t3
  mv s6, t3
  mv t6, t3
  mv s7, t3
  mv s11, t3
  mv t0, t3
  mv t1, t3
  mv a6, t3
  mv s0, t3
  mv s10, t3
  .balign 4
.Lxpqc_hqc_3_product_2:  // 58 instructions, 0 stall cycles in the model (CV32E40X)
  lw s2, -1356(a5)
  lw s5, -232(a5)
  lw s9, 892(a5)
  lw ra, 2016(a5)
  xor s4, t2, s9
  xor a0, t3, s5
  xor a7, a7, s2
  xpqc.xor3 s1, s6, s9, ra
  xor t5, s11, s5
  xpqc.xor3 t2, t6, s5, s1
  xor t4, t0, s9
  xpqc.xor3 s7, s7, s2, t2
  xor s6, t1, ra
  xpqc.xor3 s8, a6, s5, s2
  xor t3, s2, s5
  xpqc.xor3 s5, s0, s9, s8
  xpqc.xor3 t1, t3, s9, ra
  xpqc.xor3 s0, s10, ra, s5
  sw s2, -256(a4)
  sw t1, 2016(a4)
  sw a7, -256(a3)
  sw s7, 2016(a3)
  sw s6, -256(a2)
  sw s0, 2016(a2)
  sw ra, 0(a1)
  lw s11, -1352(a5)
  lw s10, -228(a5)
  lw a6, 896(a5)
  lw s6, 2020(a5)
  xor t3, ra, a6
  xor a7, s4, s10
  xor s4, a0, s11
  xpqc.xor3 t6, ra, a6, s6
  xor t0, s2, s10
  xpqc.xor3 s7, s1, s10, t6
  xor t1, t5, a6
  xpqc.xor3 s1, t2, s11, s7
  xor a0, t4, s6
  xpqc.xor3 s0, s2, s10, s11
  xor t2, s11, s10
  xpqc.xor3 s10, s8, a6, s0
  xpqc.xor3 t2, t2, a6, s6
  xpqc.xor3 s5, s5, s6, s10
  sw s11, -252(a4)
  sw t2, 2020(a4)
  sw s4, -252(a3)
  sw s1, 2020(a3)
  sw a0, -252(a2)
  sw s5, 2020(a2)
  sw s6, 4(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a2, a2, 8
  addi a1, a1, 8
  mv t2, s6
  mv a6, s11
  bne a5, s3, .Lxpqc_hqc_3_product_2
  lw a0, -1356(a5)
  lw s3, -232(a5)
  lw s9, 892(a5)
  xor t5, t3, s3
  xor s2, t2, s9
  xor ra, a7, a0
  xor t2, s6, s9
  xpqc.xor3 a7, t6, s3, t2
  xor s6, s11, s3
  xpqc.xor3 s8, s7, a0, a7
  xor s4, t0, s9
  xpqc.xor3 t0, a6, s3, a0
  xpqc.xor3 s3, a0, s3, s9
  xpqc.xor3 t4, s0, s9, t0
  sw a0, -256(a4)
  xor t3, s10, t4
  sw s3, 2016(a4)
  sw ra, -256(a3)
  sw s8, 2016(a3)
  sw t1, -256(a2)
  sw t3, 2016(a2)
  sw zero, 0(a1)
  lw s11, -1352(a5)
  lw t3, -228(a5)
  lw s3, 896(a5)
  xor t1, s2, t3
  xor s10, t5, s11
  xpqc.xor3 t2, t2, t3, s3
  xor s1, a0, t3
  xpqc.xor3 s5, a7, s11, t2
  xor a6, s6, s3
  xpqc.xor3 s9, a0, t3, s11
  xpqc.xor3 s6, s11, t3, s3
  xpqc.xor3 s0, t0, s3, s9
  sw s11, -252(a4)
  xor s7, t4, s0
  sw s6, 2020(a4)
  sw s10, -252(a3)
  sw s5, 2020(a3)
  sw s4, -252(a2)
  sw s7, 2020(a2)
  sw zero, 4(a1)
  lw t6, -1348(a5)
  lw s7, -224(a5)
  lw a5, 900(a5)
  xor s4, s3, s7
  xor t4, t1, t6
  xpqc.xor3 a7, s3, s7, a5
  xor t5, s11, s7
  xpqc.xor3 ra, t2, t6, a7
  xor t3, s1, a5
  xpqc.xor3 t1, s11, s7, t6
  xpqc.xor3 s10, t6, s7, a5
  xpqc.xor3 s9, s9, a5, t1
  sw t6, -248(a4)
  xor t2, s0, s9
  sw s10, 2024(a4)
  sw t4, -248(a3)
  sw ra, 2024(a3)
  sw a6, -248(a2)
  sw t2, 2024(a2)
  sw zero, 8(a1)
  xor a7, a7, a5
  xor s3, t1, t6
  xor s9, s9, s3
  sw zero, -244(a4)
  sw zero, 2028(a4)
  sw s4, -244(a3)
  sw a7, 2028(a3)
  sw t3, -244(a2)
  sw s9, 2028(a2)
  sw zero, 12(a1)
  xor s4, s3, t6
  sw zero, -240(a4)
  sw zero, 2032(a4)
  sw a5, -240(a3)
  sw a5, 2032(a3)
  sw t5, -240(a2)
  sw s4, 2032(a2)
  sw zero, 16(a1)
  sw zero, -236(a4)
  sw zero, 2036(a4)
  sw zero, -236(a3)
  sw zero, 2036(a3)
  sw t6, -236(a2)
  sw t6, 2036(a2)
  sw zero, 20(a1)
  lw s2, 4(sp)
  mv a0, s2
  li s10, 2272
  add a1, s2, s10
  li t2, 3408
  add a2, s2, t2
  li s0, 18176
  add a3, s2, s0
  call xpqc_hqc_product_12_48_96_284
  li s10, 2272
  lw a7, 4(sp)
  li s0, 4544
  add a0, a7, s10
  add a1, a7, s0
  li s0, 5680
  add a2, a7, s0
  li t1, 18176
  add a3, a7, t1
  call xpqc_hqc_product_12_48_96_284
  li t3, 4544
  lw t1, 4(sp)
  li s10, 6816
  add a0, t1, t3
  add a1, t1, s10
  li a3, 7952
  add a2, t1, a3
  li a4, 18176
  add a3, t1, a4
  call xpqc_hqc_product_12_48_96_284
  li s0, 6816
  lw a4, 4(sp)
  li s4, 9088
  add a0, a4, s0
  add a1, a4, s4
  li t1, 10224
  add a2, a4, t1
  li s9, 18176
  add a3, a4, s9
  call xpqc_hqc_product_12_48_96_284
  li a3, 9088
  lw a5, 4(sp)
  li s10, 11360
  add a0, a5, a3
  add a1, a5, s10
  li s5, 12496
  add a2, a5, s5
  li s11, 18176
  add a3, a5, s11
  call xpqc_hqc_product_12_48_96_284
  li s0, 11360
  lw t3, 4(sp)
  li s3, 13632
  add a0, t3, s0
  add a1, t3, s3
  li t0, 14768
  add a2, t3, t0
  li a4, 18176
  add a3, t3, a4
  call xpqc_hqc_product_12_48_96_284
  li a2, 13632
  lw s11, 4(sp)
  li a4, 15904
  add a0, s11, a2
  add a1, s11, a4
  li a5, 17040
  add a2, s11, a5
  li s10, 18176
  add a3, s11, s10
  call xpqc_hqc_product_12_48_96_284
  lw s10, 4(sp)
  li s4, 4800
  addi a4, s10, 248
  add a3, s10, s4
  li s7, 9344
  add a5, s10, s7
  li s4, 13628
  add a2, s10, s4
  lw a1, 2016(a3)
  lw s0, 2016(a5)
  lw a0, -248(a4)
  xor s0, s0, a1
  lw s4, -256(a3)
  lw s9, 2020(a3)
  lw a1, -256(a5)
  lw t1, 2020(a5)
  lw s10, 4(a2)
  xor t2, s4, a1
  xor s10, s10, a0
  xpqc.xor3 a6, s0, s9, t1
  xor t1, t2, s10
  xor t4, s0, t1
  xor t6, s0, a6
  li a7, 0
  li s2, 2240
  add s2, s2, a4
  mv s1, s10
  mv s6, a7
  mv s7, a7
  mv s4, a7
  mv ra, a7
  .balign 4
.Lxpqc_hqc_3_product_3:  // 89 instructions, 0 stall cycles in the model (CV32E40X)
  lw s8, -244(a4)
  lw t1, 2024(a4)
  lw s3, -252(a3)
  lw s0, 2024(a3)
  lw a1, -252(a5)
  lw a0, 2024(a5)
  lw s9, 8(a2)
  xpqc.xor3 t5, a7, s3, a1
  xor s8, s8, s9
  xpqc.xor3 s11, s6, s4, s8
  xor s10, s10, a6
  xpqc.xor3 s3, s10, s0, a0
  xor s10, t5, s11
  xpqc.xor3 a6, t6, ra, s10
  xpqc.xor3 s0, t6, ra, s3
  xor t1, t1, s1
  xpqc.xor3 a7, t1, a6, s0
  xor ra, s11, s3
  sw a7, 2024(a4)
  sw a6, -256(a5)
  sw s0, 2016(a5)
  lw s9, -240(a4)
  lw t6, 2028(a4)
  lw s3, -248(a3)
  lw s11, 2028(a3)
  lw s4, -248(a5)
  lw a0, 2028(a5)
  lw t3, 12(a2)
  xpqc.xor3 t1, t2, s3, s4
  xor t0, s9, t3
  xpqc.xor3 t2, s1, s7, t0
  xpqc.xor3 s9, ra, s11, a0
  xor a7, t1, t2
  xpqc.xor3 a1, s0, t4, a7
  xpqc.xor3 s7, s0, t4, s9
  xor s3, t6, s8
  xpqc.xor3 s0, s3, a1, s7
  xor s11, t2, s9
  sw s0, 2028(a4)
  sw a1, -252(a5)
  sw s7, 2020(a5)
  lw s0, -236(a4)
  lw s5, 2032(a4)
  lw a0, -244(a3)
  lw s4, 2032(a3)
  lw s3, -244(a5)
  lw t3, 2032(a5)
  lw t2, 16(a2)
  xpqc.xor3 a7, t5, a0, s3
  xor s0, s0, t2
  xpqc.xor3 t5, s8, s6, s0
  xpqc.xor3 a0, s11, s4, t3
  xor t4, a7, t5
  xpqc.xor3 ra, s7, a6, t4
  xpqc.xor3 t6, s7, a6, a0
  xor a6, s5, t0
  xpqc.xor3 t3, a6, ra, t6
  xor s6, t5, a0
  sw t3, 2032(a4)
  sw ra, -248(a5)
  sw t6, 2024(a5)
  lw s10, -232(a4)
  lw s5, 2036(a4)
  lw a6, -240(a3)
  lw s7, 2036(a3)
  lw s9, -240(a5)
  lw a0, 2036(a5)
  lw t3, 20(a2)
  xpqc.xor3 t2, t1, a6, s9
  xor s9, s10, t3
  xpqc.xor3 s10, t0, s1, s9
  xpqc.xor3 a6, s6, s7, a0
  xor a0, t2, s10
  xpqc.xor3 t4, t6, a1, a0
  xpqc.xor3 t6, t6, a1, a6
  xor s6, s5, s0
  xpqc.xor3 a1, s6, t4, t6
  addi a3, a3, 16
  sw a1, 2036(a4)
  sw t4, -244(a5)
  sw t6, 2028(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  addi a2, a2, 16
  mv s1, s9
  mv s6, s0
  mv s7, t0
  mv s4, s8
  bne a4, s2, .Lxpqc_hqc_3_product_3
  lw a1, -244(a4)
  lw t0, 2024(a4)
  lw s3, -252(a3)
  lw a0, 2024(a3)
  lw s0, -252(a5)
  lw t1, 2024(a5)
  lw s5, 8(a2)
  xpqc.xor3 a7, a7, s3, s0
  xor s2, a1, s5
  xpqc.xor3 s3, s6, s4, s2
  xor s10, s10, a6
  xpqc.xor3 t1, s10, a0, t1
  xor a0, a7, s3
  xpqc.xor3 a6, t6, ra, a0
  xpqc.xor3 t3, t6, ra, t1
  xor s5, t0, s1
  xpqc.xor3 s0, s5, a6, t3
  xor a1, s3, t1
  sw s0, 2024(a4)
  sw a6, -256(a5)
  sw t3, 2016(a5)
  lw s3, -240(a4)
  lw s11, 2028(a4)
  lw t0, -248(a3)
  lw a3, 2028(a3)
  lw s5, -248(a5)
  lw t1, 2028(a5)
  lw a2, 12(a2)
  xpqc.xor3 a7, t2, t0, s5
  xor t2, s3, a2
  xpqc.xor3 a2, s1, s7, t2
  xpqc.xor3 s0, a1, a3, t1
  xor t1, a7, a2
  xpqc.xor3 a3, t3, t4, t1
  xpqc.xor3 a2, t3, t4, s0
  xor s11, s11, s2
  xpqc.xor3 s0, s11, a3, a2
  lw s6, 4(sp)
  sw s0, 2028(a4)
  sw a3, -252(a5)
  sw a2, 2020(a5)
  addi a4, s6, 256
  li a3, 4800
  add a5, s6, a3
  li t3, 9344
  add a3, s6, t3
  li a1, 13632
  add a2, s6, a1
  lw s0, 2016(a5)
  lw s8, -256(a4)
  lw s10, 0(a2)
  lw s5, -256(a3)
  lw t1, 2016(a3)
  lw s4, 2016(a4)
  xor s11, s5, s10
  sw s4, 8(sp)
  xor t2, t1, s11
  xor a0, s4, t2
  xpqc.xor3 t6, s0, s8, a0
  lw s3, -256(a5)
  lw s1, 2020(a5)
  lw s0, -252(a4)
  lw a7, 4(a2)
  lw a1, -252(a3)
  lw s6, 2020(a3)
  lw t3, 2020(a4)
  xor s2, s10, a1
  xor t5, s5, s6
  xor ra, t1, t3
  xpqc.xor3 a6, s10, a1, a7
  xor s3, s3, s8
  xpqc.xor3 t1, s11, s6, a6
  xor a1, t6, s1
  xpqc.xor3 t3, t2, t3, t1
  xor s5, t6, s3
  xor t0, a0, t3
  xpqc.xor3 t2, a1, s0, t0
  li s4, 0
  xor s7, t6, t2
  sw s4, 12(sp)
  li t6, 2240
  add s8, a4, t6
  mv a1, s4
  mv s1, a0
  mv a0, s4
  mv s10, a7
  .balign 4
.Lxpqc_hqc_3_product_4:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  sw ra, 16(sp)
  sw s8, 20(sp)
  lw t4, -252(a5)
  lw ra, 2024(a5)
  lw s9, -248(a4)
  lw s8, 8(a2)
  lw s6, -248(a3)
  lw s11, 2024(a3)
  lw t6, 2024(a4)
  xor a7, a7, s6
  xor s2, s2, s11
  xor t5, t5, t6
  xpqc.xor3 s6, s10, s6, s8
  xor s0, s0, a1
  xpqc.xor3 a1, a6, s11, s6
  xpqc.xor3 s4, s0, s4, t4
  xpqc.xor3 t1, t1, t6, a1
  xpqc.xor3 a6, s1, t2, ra
  xor t2, t3, t1
  xpqc.xor3 a6, a6, s9, t2
  xpqc.xor3 t3, s7, a0, s4
  xpqc.xor3 a0, s7, a0, a6
  sw t3, -256(a5)
  sw a0, 2016(a5)
  lw t4, -248(a5)
  lw s10, 2028(a5)
  lw s1, -244(a4)
  lw s0, 12(a2)
  lw s11, -244(a3)
  lw s7, 2028(a3)
  lw t6, 2028(a4)
  xor ra, s8, s11
  xor a7, a7, s7
  xor s2, s2, t6
  xpqc.xor3 s8, s8, s11, s0
  lw s11, 12(sp)
  xpqc.xor3 s6, s6, s7, s8
  xor s9, s9, s11
  xpqc.xor3 s7, a1, t6, s6
  sw s2, 12(sp)
  xor t6, t1, s7
  xpqc.xor3 s3, s9, s3, t4
  xpqc.xor3 s11, t0, a6, s10
  xpqc.xor3 s9, a0, s5, s3
  xpqc.xor3 s2, s11, s1, t6
  sw s9, -252(a5)
  xpqc.xor3 a6, a0, s5, s2
  lw t0, -244(a5)
  sw a6, 2020(a5)
  lw a1, 2032(a5)
  lw t4, -240(a4)
  lw s5, 16(a2)
  lw t1, -240(a3)
  lw s10, 2032(a3)
  lw a0, 2032(a4)
  xor s11, s0, t1
  xor ra, ra, s10
  xor a7, a7, a0
  xpqc.xor3 t1, s0, t1, s5
  lw s0, 8(sp)
  xpqc.xor3 s8, s8, s10, t1
  xor s0, s0, s1
  xpqc.xor3 s6, s6, a0, s8
  sw a7, 8(sp)
  xor s1, s7, s6
  xpqc.xor3 s4, s0, s4, t0
  xpqc.xor3 a1, t2, s2, a1
  xpqc.xor3 a0, a6, t3, s4
  xpqc.xor3 s7, a1, t4, s1
  sw a0, -248(a5)
  xpqc.xor3 s10, a6, t3, s7
  lw a1, -240(a5)
  sw s10, 2024(a5)
  lw t2, 2036(a5)
  lw s0, -236(a4)
  lw a7, 20(a2)
  lw a6, -236(a3)
  lw t3, 2036(a3)
  lw t0, 2036(a4)
  xor s2, s5, a6
  xor s11, s11, t3
  xor ra, ra, t0
  xpqc.xor3 a6, s5, a6, a7
  lw s5, 16(sp)
  xpqc.xor3 t1, t1, t3, a6
  xor s5, s5, t4
  xpqc.xor3 t3, s8, t0, t1
  xpqc.xor3 s3, s5, s3, a1
  xor t0, s6, t3
  xpqc.xor3 t2, t6, s7, t2
  xpqc.xor3 s5, s10, s9, s3
  xpqc.xor3 t2, t2, s0, t0
  sw s5, -244(a5)
  xpqc.xor3 s7, s10, s9, t2
  addi a4, a4, 16
  sw s7, 2028(a5)
  addi a5, a5, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s8, 20(sp)
  mv a1, t5
  mv t5, s11
  mv s10, a7
  bne a4, s8, .Lxpqc_hqc_3_product_4
  lw a4, -252(a5)
  lw a3, 2024(a5)
  xor a2, a6, s10
  xor t1, t1, a2
  xor t3, t3, t1
  xor s0, s0, a1
  xpqc.xor3 s6, s0, s4, a4
  xor s11, s1, t2
  xpqc.xor3 a4, s11, a3, t3
  xpqc.xor3 a3, s7, a0, s6
  xpqc.xor3 a1, s7, a0, a4
  sw a3, -256(a5)
  sw a1, 2016(a5)
  lw a3, -248(a5)
  lw t3, 2028(a5)
  xor a2, a2, s10
  xor s0, t1, a2
  lw t2, 12(sp)
  xor a0, t0, a4
  xpqc.xor3 a4, t2, s3, a3
  xpqc.xor3 t2, a0, t3, s0
  xpqc.xor3 a4, a1, s5, a4
  xpqc.xor3 a3, a1, s5, t2
  sw a4, -252(a5)
  sw a3, 2020(a5)
  lw s2, 4(sp)
  li t1, 5904
  addi a5, s2, 1360
  add a4, s2, t1
  li s0, 10448
  add a3, s2, s0
  li s11, 13632
  add a0, s2, s11
  lw s10, 0(sp)
  li s0, 5832
  addi a2, s10, 1336
  add a1, s10, s0
  addi a6, a5, 1096
  .balign 4
.Lxpqc_hqc_3_product_5:  // 65 instructions, 0 stall cycles in the model (CV32E40X)
  lw t1, -1360(a5)
  lw s11, -236(a5)
  lw s0, 912(a5)
  lw s3, 2036(a5)
  lw t6, -1360(a4)
  lw s10, -236(a4)
  lw t3, 912(a4)
  lw s8, 2036(a4)
  lw s7, -1360(a3)
  lw s1, -236(a3)
  lw s5, 912(a3)
  lw t2, 2036(a3)
  lw ra, 0(a0)
  lw a7, 1124(a0)
  xor t4, t6, s11
  xor t0, t3, s10
  xor s11, s0, s8
  xpqc.xor3 s3, s5, t3, s3
  xor s6, s7, t6
  xpqc.xor3 t2, s6, t2, s8
  xpqc.xor3 s1, ra, s1, s10
  sw t1, -1336(a2)
  sw t4, -212(a2)
  sw t0, 912(a2)
  sw s11, 2036(a2)
  sw s3, -1336(a1)
  sw t2, -212(a1)
  sw s1, 912(a1)
  sw a7, 2036(a1)
  lw s7, -1356(a5)
  lw s6, -232(a5)
  lw t0, 916(a5)
  lw s8, 2040(a5)
  lw s9, -1356(a4)
  lw s2, -232(a4)
  lw t3, 916(a4)
  lw s0, 2040(a4)
  lw t2, -1356(a3)
  lw s1, -232(a3)
  lw ra, 916(a3)
  lw t4, 2040(a3)
  lw s3, 4(a0)
  lw s10, 1128(a0)
  xor s5, s9, s6
  xor t1, t3, s2
  xor s4, t0, s0
  xpqc.xor3 s11, ra, t3, s8
  xor ra, t2, s9
  xpqc.xor3 t4, ra, t4, s0
  xpqc.xor3 t2, s3, s1, s2
  sw s7, -1332(a2)
  sw s5, -208(a2)
  sw t1, 916(a2)
  sw s4, 2040(a2)
  sw s11, -1332(a1)
  sw t4, -208(a1)
  sw t2, 916(a1)
  sw s10, 2040(a1)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a0, a0, 8
  addi a2, a2, 8
  addi a1, a1, 8
  bne a5, a6, .Lxpqc_hqc_3_product_5
  lw t2, -1360(a5)
  lw ra, -236(a5)
  lw t1, 912(a5)
  lw a6, 2036(a5)
  lw s3, -1360(a4)
  lw s5, -236(a4)
  lw a7, 912(a4)
  lw s10, 2036(a4)
  lw s1, -1360(a3)
  lw t3, -236(a3)
  lw s2, 912(a3)
  lw t0, 2036(a3)
  lw t6, 0(a0)
  lw s11, 1124(a0)
  xor s0, s3, ra
  xor s4, a7, s5
  xor s9, t1, s10
  xpqc.xor3 t1, s2, a7, a6
  xor a6, s1, s3
  xpqc.xor3 s8, a6, t0, s10
  xpqc.xor3 t5, t6, t3, s5
  sw t2, -1336(a2)
  sw s0, -212(a2)
  sw s4, 912(a2)
  sw s9, 2036(a2)
  sw t1, -1336(a1)
  sw s8, -212(a1)
  sw t5, 912(a1)
  sw s11, 2036(a1)
  addi a6, a5, 24
  .balign 4
.Lxpqc_hqc_3_product_6:  // 61 instructions, 0 stall cycles in the model (CV32E40X)
  lw s11, -1356(a5)
  lw s10, -232(a5)
  lw s3, 916(a5)
  lw s8, 2040(a5)
  lw s7, -1356(a4)
  lw t0, -232(a4)
  lw s0, 916(a4)
  lw a7, 2040(a4)
  lw s9, -1356(a3)
  lw s2, -232(a3)
  lw t3, 916(a3)
  lw s5, 2040(a3)
  lw t2, 4(a0)
  xor t1, s7, s10
  xor s1, s0, t0
  xor ra, s3, a7
  xpqc.xor3 s0, t3, s0, s8
  xor s6, s9, s7
  xpqc.xor3 t3, s6, s5, a7
  xpqc.xor3 t2, t2, s2, t0
  sw s11, -1332(a2)
  sw t1, -208(a2)
  sw s1, 916(a2)
  sw ra, 2040(a2)
  sw s0, -1332(a1)
  sw t3, -208(a1)
  sw t2, 916(a1)
  lw s2, -1352(a5)
  lw s4, -228(a5)
  lw s10, 920(a5)
  lw t2, 2044(a5)
  lw s5, -1352(a4)
  lw t4, -228(a4)
  lw s9, 920(a4)
  lw s6, 2044(a4)
  lw t0, -1352(a3)
  lw s8, -228(a3)
  lw s11, 920(a3)
  lw t1, 2044(a3)
  lw s0, 8(a0)
  xor t3, s5, s4
  xor s4, s9, t4
  xor s3, s10, s6
  xpqc.xor3 t6, s11, s9, t2
  xor ra, t0, s5
  xpqc.xor3 s9, ra, t1, s6
  xpqc.xor3 t2, s0, s8, t4
  sw s2, -1328(a2)
  sw t3, -204(a2)
  sw s4, 920(a2)
  sw s3, 2044(a2)
  sw t6, -1328(a1)
  sw s9, -204(a1)
  sw t2, 920(a1)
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

xpqc_begin_function xpqc_hqc_product_20
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s2, 4(sp)
  sw s3, 8(sp)
  sw s4, 12(sp)
  sw s5, 16(sp)
  sw s6, 20(sp)
  sw s7, 24(sp)
  sw s8, 28(sp)
  sw s9, 32(sp)
  sw s10, 36(sp)
  .cfi_offset s0, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  lw a5, 0(a1)
  lw a4, 4(a1)
  lw a3, 8(a1)
  lw a6, 12(a1)
  lw a7, 16(a1)
  lw t0, 20(a1)
  lw t1, 24(a1)
  lw t2, 28(a1)
  lw t3, 32(a1)
  lw t4, 36(a1)
  lw t5, 0(a2)
  lw t6, 4(a2)
  xpqc.clmul.lo s0, a5, t5, zero
  xpqc.clmul.lo s2, a4, t5, zero
  xpqc.clmul.lo s3, a3, t5, zero
  xpqc.clmul.lo s4, a6, t5, zero
  xpqc.clmul.lo s5, a7, t5, zero
  xpqc.clmul.lo s6, t0, t5, zero
  xpqc.clmul.lo s7, t1, t5, zero
  xpqc.clmul.lo s8, t2, t5, zero
  xpqc.clmul.lo s9, t3, t5, zero
  xpqc.clmul.lo s10, t4, t5, zero
  sw s0, 0(a0)
  xpqc.clmul.hi s2, a5, t5, s2
  xpqc.clmul.hi s3, a4, t5, s3
  xpqc.clmul.hi s4, a3, t5, s4
  xpqc.clmul.hi s5, a6, t5, s5
  xpqc.clmul.hi s6, a7, t5, s6
  xpqc.clmul.hi s7, t0, t5, s7
  xpqc.clmul.hi s8, t1, t5, s8
  xpqc.clmul.hi s9, t2, t5, s9
  xpqc.clmul.hi s10, t3, t5, s10
  xpqc.clmul.hi t5, t4, t5, zero
  xpqc.clmul.lo s0, a5, t6, s2
  xpqc.clmul.lo s2, a4, t6, s3
  xpqc.clmul.lo s3, a3, t6, s4
  xpqc.clmul.lo s4, a6, t6, s5
  xpqc.clmul.lo s5, a7, t6, s6
  xpqc.clmul.lo s6, t0, t6, s7
  xpqc.clmul.lo s7, t1, t6, s8
  xpqc.clmul.lo s8, t2, t6, s9
  xpqc.clmul.lo s9, t3, t6, s10
  xpqc.clmul.lo t5, t4, t6, t5
  sw s0, 4(a0)
  xpqc.clmul.hi s2, a5, t6, s2
  xpqc.clmul.hi s3, a4, t6, s3
  xpqc.clmul.hi s4, a3, t6, s4
  xpqc.clmul.hi s5, a6, t6, s5
  xpqc.clmul.hi s6, a7, t6, s6
  xpqc.clmul.hi s7, t0, t6, s7
  xpqc.clmul.hi s8, t1, t6, s8
  xpqc.clmul.hi s9, t2, t6, s9
  xpqc.clmul.hi t5, t3, t6, t5
  xpqc.clmul.hi t6, t4, t6, zero
  lw s0, 8(a2)
  lw s10, 12(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo s6, a7, s0, s6
  xpqc.clmul.lo s7, t0, s0, s7
  xpqc.clmul.lo s8, t1, s0, s8
  xpqc.clmul.lo s9, t2, s0, s9
  xpqc.clmul.lo t5, t3, s0, t5
  xpqc.clmul.lo t6, t4, s0, t6
  sw s2, 8(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi s5, a6, s0, s6
  xpqc.clmul.hi s6, a7, s0, s7
  xpqc.clmul.hi s7, t0, s0, s8
  xpqc.clmul.hi s8, t1, s0, s9
  xpqc.clmul.hi t5, t2, s0, t5
  xpqc.clmul.hi t6, t3, s0, t6
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo s2, a4, s10, s3
  xpqc.clmul.lo s3, a3, s10, s4
  xpqc.clmul.lo s4, a6, s10, s5
  xpqc.clmul.lo s5, a7, s10, s6
  xpqc.clmul.lo s6, t0, s10, s7
  xpqc.clmul.lo s7, t1, s10, s8
  xpqc.clmul.lo t5, t2, s10, t5
  xpqc.clmul.lo t6, t3, s10, t6
  xpqc.clmul.lo s8, t4, s10, s9
  sw s0, 12(a0)
  xpqc.clmul.hi s2, a5, s10, s2
  xpqc.clmul.hi s3, a4, s10, s3
  xpqc.clmul.hi s4, a3, s10, s4
  xpqc.clmul.hi s5, a6, s10, s5
  xpqc.clmul.hi s6, a7, s10, s6
  xpqc.clmul.hi s7, t0, s10, s7
  xpqc.clmul.hi t5, t1, s10, t5
  xpqc.clmul.hi t6, t2, s10, t6
  xpqc.clmul.hi s8, t3, s10, s8
  xpqc.clmul.hi s9, t4, s10, zero
  lw s0, 16(a2)
  lw s10, 20(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo s6, a7, s0, s6
  xpqc.clmul.lo s7, t0, s0, s7
  xpqc.clmul.lo t5, t1, s0, t5
  xpqc.clmul.lo t6, t2, s0, t6
  xpqc.clmul.lo s8, t3, s0, s8
  xpqc.clmul.lo s9, t4, s0, s9
  sw s2, 16(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi s5, a6, s0, s6
  xpqc.clmul.hi s6, a7, s0, s7
  xpqc.clmul.hi t5, t0, s0, t5
  xpqc.clmul.hi t6, t1, s0, t6
  xpqc.clmul.hi s7, t2, s0, s8
  xpqc.clmul.hi s8, t3, s0, s9
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo s2, a4, s10, s3
  xpqc.clmul.lo s3, a3, s10, s4
  xpqc.clmul.lo s4, a6, s10, s5
  xpqc.clmul.lo s5, a7, s10, s6
  xpqc.clmul.lo t5, t0, s10, t5
  xpqc.clmul.lo t6, t1, s10, t6
  xpqc.clmul.lo s6, t2, s10, s7
  xpqc.clmul.lo s7, t3, s10, s8
  xpqc.clmul.lo s8, t4, s10, s9
  sw s0, 20(a0)
  xpqc.clmul.hi s2, a5, s10, s2
  xpqc.clmul.hi s3, a4, s10, s3
  xpqc.clmul.hi s4, a3, s10, s4
  xpqc.clmul.hi s5, a6, s10, s5
  xpqc.clmul.hi t5, a7, s10, t5
  xpqc.clmul.hi t6, t0, s10, t6
  xpqc.clmul.hi s6, t1, s10, s6
  xpqc.clmul.hi s7, t2, s10, s7
  xpqc.clmul.hi s8, t3, s10, s8
  xpqc.clmul.hi s9, t4, s10, zero
  lw s0, 24(a2)
  lw s10, 28(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo t5, a7, s0, t5
  xpqc.clmul.lo t6, t0, s0, t6
  xpqc.clmul.lo s6, t1, s0, s6
  xpqc.clmul.lo s7, t2, s0, s7
  xpqc.clmul.lo s8, t3, s0, s8
  xpqc.clmul.lo s9, t4, s0, s9
  sw s2, 24(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi t5, a6, s0, t5
  xpqc.clmul.hi t6, a7, s0, t6
  xpqc.clmul.hi s5, t0, s0, s6
  xpqc.clmul.hi s6, t1, s0, s7
  xpqc.clmul.hi s7, t2, s0, s8
  xpqc.clmul.hi s8, t3, s0, s9
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo s2, a4, s10, s3
  xpqc.clmul.lo s3, a3, s10, s4
  xpqc.clmul.lo t5, a6, s10, t5
  xpqc.clmul.lo t6, a7, s10, t6
  xpqc.clmul.lo s4, t0, s10, s5
  xpqc.clmul.lo s5, t1, s10, s6
  xpqc.clmul.lo s6, t2, s10, s7
  xpqc.clmul.lo s7, t3, s10, s8
  xpqc.clmul.lo s8, t4, s10, s9
  sw s0, 28(a0)
  xpqc.clmul.hi s2, a5, s10, s2
  xpqc.clmul.hi s3, a4, s10, s3
  xpqc.clmul.hi t5, a3, s10, t5
  xpqc.clmul.hi t6, a6, s10, t6
  xpqc.clmul.hi s4, a7, s10, s4
  xpqc.clmul.hi s5, t0, s10, s5
  xpqc.clmul.hi s6, t1, s10, s6
  xpqc.clmul.hi s7, t2, s10, s7
  xpqc.clmul.hi s8, t3, s10, s8
  xpqc.clmul.hi s9, t4, s10, zero
  lw s0, 32(a2)
  lw s10, 36(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo t5, a3, s0, t5
  xpqc.clmul.lo t6, a6, s0, t6
  xpqc.clmul.lo s4, a7, s0, s4
  xpqc.clmul.lo s5, t0, s0, s5
  xpqc.clmul.lo s6, t1, s0, s6
  xpqc.clmul.lo s7, t2, s0, s7
  xpqc.clmul.lo s8, t3, s0, s8
  xpqc.clmul.lo s9, t4, s0, s9
  sw s2, 32(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi t5, a4, s0, t5
  xpqc.clmul.hi t6, a3, s0, t6
  xpqc.clmul.hi s3, a6, s0, s4
  xpqc.clmul.hi s4, a7, s0, s5
  xpqc.clmul.hi s5, t0, s0, s6
  xpqc.clmul.hi s6, t1, s0, s7
  xpqc.clmul.hi s7, t2, s0, s8
  xpqc.clmul.hi s8, t3, s0, s9
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo t5, a4, s10, t5
  xpqc.clmul.lo t6, a3, s10, t6
  xpqc.clmul.lo s2, a6, s10, s3
  xpqc.clmul.lo s3, a7, s10, s4
  xpqc.clmul.lo s4, t0, s10, s5
  xpqc.clmul.lo s5, t1, s10, s6
  xpqc.clmul.lo s6, t2, s10, s7
  xpqc.clmul.lo s7, t3, s10, s8
  xpqc.clmul.lo s8, t4, s10, s9
  sw s0, 36(a0)
  xpqc.clmul.hi t5, a5, s10, t5
  xpqc.clmul.hi t6, a4, s10, t6
  xpqc.clmul.hi s2, a3, s10, s2
  xpqc.clmul.hi a6, a6, s10, s3
  xpqc.clmul.hi a7, a7, s10, s4
  xpqc.clmul.hi t0, t0, s10, s5
  xpqc.clmul.hi t1, t1, s10, s6
  xpqc.clmul.hi t2, t2, s10, s7
  xpqc.clmul.hi t3, t3, s10, s8
  xpqc.clmul.hi t4, t4, s10, zero
  lw a5, 40(a1)
  lw a4, 44(a1)
  lw a3, 48(a1)
  lw s0, 52(a1)
  lw s3, 56(a1)
  lw s4, 60(a1)
  lw s5, 64(a1)
  lw s6, 68(a1)
  lw s7, 72(a1)
  lw s8, 76(a1)
  lw s9, 40(a2)
  lw s10, 44(a2)
  xpqc.clmul.lo t5, a5, s9, t5
  xpqc.clmul.lo t6, a4, s9, t6
  xpqc.clmul.lo s2, a3, s9, s2
  xpqc.clmul.lo a6, s0, s9, a6
  xpqc.clmul.lo a7, s3, s9, a7
  xpqc.clmul.lo t0, s4, s9, t0
  xpqc.clmul.lo t1, s5, s9, t1
  xpqc.clmul.lo t2, s6, s9, t2
  xpqc.clmul.lo t3, s7, s9, t3
  xpqc.clmul.lo t4, s8, s9, t4
  sw t5, 80(a0)
  xpqc.clmul.hi t5, a5, s9, t6
  xpqc.clmul.hi t6, a4, s9, s2
  xpqc.clmul.hi a6, a3, s9, a6
  xpqc.clmul.hi a7, s0, s9, a7
  xpqc.clmul.hi t0, s3, s9, t0
  xpqc.clmul.hi t1, s4, s9, t1
  xpqc.clmul.hi t2, s5, s9, t2
  xpqc.clmul.hi t3, s6, s9, t3
  xpqc.clmul.hi t4, s7, s9, t4
  xpqc.clmul.hi s2, s8, s9, zero
  xpqc.clmul.lo t5, a5, s10, t5
  xpqc.clmul.lo t6, a4, s10, t6
  xpqc.clmul.lo a6, a3, s10, a6
  xpqc.clmul.lo a7, s0, s10, a7
  xpqc.clmul.lo t0, s3, s10, t0
  xpqc.clmul.lo t1, s4, s10, t1
  xpqc.clmul.lo t2, s5, s10, t2
  xpqc.clmul.lo t3, s6, s10, t3
  xpqc.clmul.lo t4, s7, s10, t4
  xpqc.clmul.lo s2, s8, s10, s2
  sw t5, 84(a0)
  xpqc.clmul.hi t5, a5, s10, t6
  xpqc.clmul.hi a6, a4, s10, a6
  xpqc.clmul.hi a7, a3, s10, a7
  xpqc.clmul.hi t0, s0, s10, t0
  xpqc.clmul.hi t1, s3, s10, t1
  xpqc.clmul.hi t2, s4, s10, t2
  xpqc.clmul.hi t3, s5, s10, t3
  xpqc.clmul.hi t4, s6, s10, t4
  xpqc.clmul.hi t6, s7, s10, s2
  xpqc.clmul.hi s2, s8, s10, zero
  lw s9, 48(a2)
  lw s10, 52(a2)
  xpqc.clmul.lo t5, a5, s9, t5
  xpqc.clmul.lo a6, a4, s9, a6
  xpqc.clmul.lo a7, a3, s9, a7
  xpqc.clmul.lo t0, s0, s9, t0
  xpqc.clmul.lo t1, s3, s9, t1
  xpqc.clmul.lo t2, s4, s9, t2
  xpqc.clmul.lo t3, s5, s9, t3
  xpqc.clmul.lo t4, s6, s9, t4
  xpqc.clmul.lo t6, s7, s9, t6
  xpqc.clmul.lo s2, s8, s9, s2
  sw t5, 88(a0)
  xpqc.clmul.hi a6, a5, s9, a6
  xpqc.clmul.hi a7, a4, s9, a7
  xpqc.clmul.hi t0, a3, s9, t0
  xpqc.clmul.hi t1, s0, s9, t1
  xpqc.clmul.hi t2, s3, s9, t2
  xpqc.clmul.hi t3, s4, s9, t3
  xpqc.clmul.hi t4, s5, s9, t4
  xpqc.clmul.hi t5, s6, s9, t6
  xpqc.clmul.hi t6, s7, s9, s2
  xpqc.clmul.hi s2, s8, s9, zero
  xpqc.clmul.lo a6, a5, s10, a6
  xpqc.clmul.lo a7, a4, s10, a7
  xpqc.clmul.lo t0, a3, s10, t0
  xpqc.clmul.lo t1, s0, s10, t1
  xpqc.clmul.lo t2, s3, s10, t2
  xpqc.clmul.lo t3, s4, s10, t3
  xpqc.clmul.lo t4, s5, s10, t4
  xpqc.clmul.lo t5, s6, s10, t5
  xpqc.clmul.lo t6, s7, s10, t6
  xpqc.clmul.lo s2, s8, s10, s2
  sw a6, 92(a0)
  xpqc.clmul.hi a6, a5, s10, a7
  xpqc.clmul.hi a7, a4, s10, t0
  xpqc.clmul.hi t0, a3, s10, t1
  xpqc.clmul.hi t1, s0, s10, t2
  xpqc.clmul.hi t2, s3, s10, t3
  xpqc.clmul.hi t3, s4, s10, t4
  xpqc.clmul.hi t4, s5, s10, t5
  xpqc.clmul.hi t5, s6, s10, t6
  xpqc.clmul.hi t6, s7, s10, s2
  xpqc.clmul.hi s2, s8, s10, zero
  lw s9, 56(a2)
  lw s10, 60(a2)
  xpqc.clmul.lo a6, a5, s9, a6
  xpqc.clmul.lo a7, a4, s9, a7
  xpqc.clmul.lo t0, a3, s9, t0
  xpqc.clmul.lo t1, s0, s9, t1
  xpqc.clmul.lo t2, s3, s9, t2
  xpqc.clmul.lo t3, s4, s9, t3
  xpqc.clmul.lo t4, s5, s9, t4
  xpqc.clmul.lo t5, s6, s9, t5
  xpqc.clmul.lo t6, s7, s9, t6
  xpqc.clmul.lo s2, s8, s9, s2
  sw a6, 96(a0)
  xpqc.clmul.hi a6, a5, s9, a7
  xpqc.clmul.hi a7, a4, s9, t0
  xpqc.clmul.hi t0, a3, s9, t1
  xpqc.clmul.hi t1, s0, s9, t2
  xpqc.clmul.hi t2, s3, s9, t3
  xpqc.clmul.hi t3, s4, s9, t4
  xpqc.clmul.hi t4, s5, s9, t5
  xpqc.clmul.hi t5, s6, s9, t6
  xpqc.clmul.hi t6, s7, s9, s2
  xpqc.clmul.hi s2, s8, s9, zero
  xpqc.clmul.lo a6, a5, s10, a6
  xpqc.clmul.lo a7, a4, s10, a7
  xpqc.clmul.lo t0, a3, s10, t0
  xpqc.clmul.lo t1, s0, s10, t1
  xpqc.clmul.lo t2, s3, s10, t2
  xpqc.clmul.lo t3, s4, s10, t3
  xpqc.clmul.lo t4, s5, s10, t4
  xpqc.clmul.lo t5, s6, s10, t5
  xpqc.clmul.lo t6, s7, s10, t6
  xpqc.clmul.lo s2, s8, s10, s2
  sw a6, 100(a0)
  xpqc.clmul.hi a6, a5, s10, a7
  xpqc.clmul.hi a7, a4, s10, t0
  xpqc.clmul.hi t0, a3, s10, t1
  xpqc.clmul.hi t1, s0, s10, t2
  xpqc.clmul.hi t2, s3, s10, t3
  xpqc.clmul.hi t3, s4, s10, t4
  xpqc.clmul.hi t4, s5, s10, t5
  xpqc.clmul.hi t5, s6, s10, t6
  xpqc.clmul.hi t6, s7, s10, s2
  xpqc.clmul.hi s2, s8, s10, zero
  lw s9, 64(a2)
  lw s10, 68(a2)
  xpqc.clmul.lo a6, a5, s9, a6
  xpqc.clmul.lo a7, a4, s9, a7
  xpqc.clmul.lo t0, a3, s9, t0
  xpqc.clmul.lo t1, s0, s9, t1
  xpqc.clmul.lo t2, s3, s9, t2
  xpqc.clmul.lo t3, s4, s9, t3
  xpqc.clmul.lo t4, s5, s9, t4
  xpqc.clmul.lo t5, s6, s9, t5
  xpqc.clmul.lo t6, s7, s9, t6
  xpqc.clmul.lo s2, s8, s9, s2
  sw a6, 104(a0)
  xpqc.clmul.hi a6, a5, s9, a7
  xpqc.clmul.hi a7, a4, s9, t0
  xpqc.clmul.hi t0, a3, s9, t1
  xpqc.clmul.hi t1, s0, s9, t2
  xpqc.clmul.hi t2, s3, s9, t3
  xpqc.clmul.hi t3, s4, s9, t4
  xpqc.clmul.hi t4, s5, s9, t5
  xpqc.clmul.hi t5, s6, s9, t6
  xpqc.clmul.hi t6, s7, s9, s2
  xpqc.clmul.hi s2, s8, s9, zero
  xpqc.clmul.lo a6, a5, s10, a6
  xpqc.clmul.lo a7, a4, s10, a7
  xpqc.clmul.lo t0, a3, s10, t0
  xpqc.clmul.lo t1, s0, s10, t1
  xpqc.clmul.lo t2, s3, s10, t2
  xpqc.clmul.lo t3, s4, s10, t3
  xpqc.clmul.lo t4, s5, s10, t4
  xpqc.clmul.lo t5, s6, s10, t5
  xpqc.clmul.lo t6, s7, s10, t6
  xpqc.clmul.lo s2, s8, s10, s2
  sw a6, 108(a0)
  xpqc.clmul.hi a6, a5, s10, a7
  xpqc.clmul.hi a7, a4, s10, t0
  xpqc.clmul.hi t0, a3, s10, t1
  xpqc.clmul.hi t1, s0, s10, t2
  xpqc.clmul.hi t2, s3, s10, t3
  xpqc.clmul.hi t3, s4, s10, t4
  xpqc.clmul.hi t4, s5, s10, t5
  xpqc.clmul.hi t5, s6, s10, t6
  xpqc.clmul.hi t6, s7, s10, s2
  xpqc.clmul.hi s2, s8, s10, zero
  lw s9, 72(a2)
  lw s10, 76(a2)
  xpqc.clmul.lo a6, a5, s9, a6
  xpqc.clmul.lo a7, a4, s9, a7
  xpqc.clmul.lo t0, a3, s9, t0
  xpqc.clmul.lo t1, s0, s9, t1
  xpqc.clmul.lo t2, s3, s9, t2
  xpqc.clmul.lo t3, s4, s9, t3
  xpqc.clmul.lo t4, s5, s9, t4
  xpqc.clmul.lo t5, s6, s9, t5
  xpqc.clmul.lo t6, s7, s9, t6
  xpqc.clmul.lo s2, s8, s9, s2
  sw a6, 112(a0)
  xpqc.clmul.hi a6, a5, s9, a7
  xpqc.clmul.hi a7, a4, s9, t0
  xpqc.clmul.hi t0, a3, s9, t1
  xpqc.clmul.hi t1, s0, s9, t2
  xpqc.clmul.hi t2, s3, s9, t3
  xpqc.clmul.hi t3, s4, s9, t4
  xpqc.clmul.hi t4, s5, s9, t5
  xpqc.clmul.hi t5, s6, s9, t6
  xpqc.clmul.hi t6, s7, s9, s2
  xpqc.clmul.hi s2, s8, s9, zero
  xpqc.clmul.lo a6, a5, s10, a6
  xpqc.clmul.lo a7, a4, s10, a7
  xpqc.clmul.lo t0, a3, s10, t0
  xpqc.clmul.lo t1, s0, s10, t1
  xpqc.clmul.lo t2, s3, s10, t2
  xpqc.clmul.lo t3, s4, s10, t3
  xpqc.clmul.lo t4, s5, s10, t4
  xpqc.clmul.lo t5, s6, s10, t5
  xpqc.clmul.lo t6, s7, s10, t6
  xpqc.clmul.lo s2, s8, s10, s2
  sw a6, 116(a0)
  xpqc.clmul.hi a6, a5, s10, a7
  xpqc.clmul.hi a7, a4, s10, t0
  xpqc.clmul.hi t0, a3, s10, t1
  xpqc.clmul.hi t1, s0, s10, t2
  xpqc.clmul.hi t2, s3, s10, t3
  xpqc.clmul.hi t3, s4, s10, t4
  xpqc.clmul.hi t4, s5, s10, t5
  xpqc.clmul.hi t5, s6, s10, t6
  xpqc.clmul.hi t6, s7, s10, s2
  xpqc.clmul.hi s2, s8, s10, zero
  sw a6, 120(a0)
  sw a7, 124(a0)
  sw t0, 128(a0)
  sw t1, 132(a0)
  sw t2, 136(a0)
  sw t3, 140(a0)
  sw t4, 144(a0)
  sw t5, 148(a0)
  sw t6, 152(a0)
  sw s2, 156(a0)
  lw a6, 0(a1)
  lw a7, 4(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  lw a6, 8(a1)
  lw a7, 12(a1)
  xor a3, a3, a6
  xor s0, s0, a7
  lw a6, 16(a1)
  lw a7, 20(a1)
  xor s3, s3, a6
  xor s4, s4, a7
  lw a6, 24(a1)
  lw a7, 28(a1)
  xor s5, s5, a6
  xor s6, s6, a7
  lw a6, 32(a1)
  lw a1, 36(a1)
  xor s7, s7, a6
  xor s8, s8, a1
  lw a1, 80(a0)
  lw a6, 0(a0)
  lw a7, 84(a0)
  xor a1, a1, a6
  lw a6, 4(a0)
  lw t0, 88(a0)
  xor a7, a7, a6
  lw a6, 8(a0)
  lw t1, 92(a0)
  xor t0, t0, a6
  lw a6, 12(a0)
  lw t2, 96(a0)
  xor t1, t1, a6
  lw a6, 16(a0)
  lw t3, 100(a0)
  xor t2, t2, a6
  lw a6, 20(a0)
  lw t4, 104(a0)
  xor t3, t3, a6
  lw a6, 24(a0)
  lw t5, 108(a0)
  xor t4, t4, a6
  lw a6, 28(a0)
  lw t6, 112(a0)
  xor t5, t5, a6
  lw a6, 32(a0)
  lw s2, 116(a0)
  xor t6, t6, a6
  lw a6, 36(a0)
  lw s9, 0(a2)
  xor s2, s2, a6
  lw a6, 40(a2)
  lw s10, 80(a0)
  xor s9, s9, a6
  xpqc.clmul.lo a1, a5, s9, a1
  xpqc.clmul.lo a6, a4, s9, a7
  xpqc.clmul.lo a7, a3, s9, t0
  xpqc.clmul.lo t0, s0, s9, t1
  xpqc.clmul.lo t1, s3, s9, t2
  xpqc.clmul.lo t2, s4, s9, t3
  xpqc.clmul.lo t3, s5, s9, t4
  xpqc.clmul.lo t4, s6, s9, t5
  xpqc.clmul.lo t5, s7, s9, t6
  xpqc.clmul.lo t6, s8, s9, s2
  sw a1, 40(a0)
  lw a1, 120(a0)
  xpqc.clmul.hi a6, a5, s9, a6
  xor s10, s10, a1
  xpqc.clmul.hi a7, a4, s9, a7
  xpqc.clmul.hi t0, a3, s9, t0
  xpqc.clmul.hi t1, s0, s9, t1
  xpqc.clmul.hi t2, s3, s9, t2
  xpqc.clmul.hi t3, s4, s9, t3
  xpqc.clmul.hi t4, s5, s9, t4
  xpqc.clmul.hi t5, s6, s9, t5
  xpqc.clmul.hi t6, s7, s9, t6
  xpqc.clmul.hi s2, s8, s9, s10
  lw a1, 4(a2)
  lw s9, 44(a2)
  lw s10, 84(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a6, 44(a0)
  lw a6, 124(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s10, s10, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 8(a2)
  lw s9, 48(a2)
  lw s10, 88(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a7, 48(a0)
  lw a7, 128(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s10, s10, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 12(a2)
  lw s9, 52(a2)
  lw s10, 92(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a6, 52(a0)
  lw a6, 132(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s10, s10, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 16(a2)
  lw s9, 56(a2)
  lw s10, 96(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a7, 56(a0)
  lw a7, 136(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s10, s10, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 20(a2)
  lw s9, 60(a2)
  lw s10, 100(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a6, 60(a0)
  lw a6, 140(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s10, s10, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 24(a2)
  lw s9, 64(a2)
  lw s10, 104(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a7, 64(a0)
  lw a7, 144(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s10, s10, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 28(a2)
  lw s9, 68(a2)
  lw s10, 108(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a6, 68(a0)
  lw a6, 148(a0)
  xpqc.clmul.hi a7, a5, a1, a7
  xor s10, s10, a6
  xpqc.clmul.hi a6, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 32(a2)
  lw s9, 72(a2)
  lw s10, 112(a0)
  xor a1, a1, s9
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t3, s4, a1, t3
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t5, s6, a1, t5
  xpqc.clmul.lo t6, s7, a1, t6
  xpqc.clmul.lo s2, s8, a1, s2
  sw a7, 72(a0)
  lw a7, 152(a0)
  xpqc.clmul.hi a6, a5, a1, a6
  xor s10, s10, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s3, a1, t3
  xpqc.clmul.hi t3, s4, a1, t4
  xpqc.clmul.hi t4, s5, a1, t5
  xpqc.clmul.hi t5, s6, a1, t6
  xpqc.clmul.hi t6, s7, a1, s2
  xpqc.clmul.hi s2, s8, a1, s10
  lw a1, 36(a2)
  lw a2, 76(a2)
  lw s9, 116(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, a5, a1, a6
  xpqc.clmul.lo a6, a4, a1, a7
  xpqc.clmul.lo a7, a3, a1, t0
  xpqc.clmul.lo t0, s0, a1, t1
  xpqc.clmul.lo t1, s3, a1, t2
  xpqc.clmul.lo t2, s4, a1, t3
  xpqc.clmul.lo t3, s5, a1, t4
  xpqc.clmul.lo t4, s6, a1, t5
  xpqc.clmul.lo t5, s7, a1, t6
  xpqc.clmul.lo t6, s8, a1, s2
  sw a2, 76(a0)
  lw a2, 156(a0)
  xpqc.clmul.hi a5, a5, a1, a6
  xor s9, s9, a2
  xpqc.clmul.hi a4, a4, a1, a7
  xpqc.clmul.hi a3, a3, a1, t0
  xpqc.clmul.hi a2, s0, a1, t1
  xpqc.clmul.hi s0, s3, a1, t2
  xpqc.clmul.hi a6, s4, a1, t3
  xpqc.clmul.hi a7, s5, a1, t4
  xpqc.clmul.hi t0, s6, a1, t5
  xpqc.clmul.hi t1, s7, a1, t6
  xpqc.clmul.hi a1, s8, a1, s9
  sw a5, 80(a0)
  sw a4, 84(a0)
  sw a3, 88(a0)
  sw a2, 92(a0)
  sw s0, 96(a0)
  sw a6, 100(a0)
  sw a7, 104(a0)
  sw t0, 108(a0)
  sw t1, 112(a0)
  sw a1, 116(a0)
  .cfi_remember_state
  lw s0, 0(sp)
  lw s2, 4(sp)
  lw s3, 8(sp)
  lw s4, 12(sp)
  lw s5, 16(sp)
  lw s6, 20(sp)
  lw s7, 24(sp)
  lw s8, 28(sp)
  lw s9, 32(sp)
  lw s10, 36(sp)
  .cfi_restore s0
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
xpqc_end_function xpqc_hqc_product_20

// 80 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_20_80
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
  addi a5, s5, 160
  addi a6, a4, 80
  .balign 4
.Lxpqc_hqc_product_20_80_1:  // 116 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a4)
  lw a1, 80(a4)
  lw a0, 160(a4)
  lw a7, 240(a4)
  lw t0, 0(a3)
  lw t1, 80(a3)
  lw t2, 160(a3)
  lw t3, 240(a3)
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
  sw a0, 160(a5)
  sw t4, 320(a5)
  sw t5, 480(a5)
  sw a1, 640(a5)
  sw t0, 80(a5)
  sw t2, 240(a5)
  sw a7, 400(a5)
  sw t6, 560(a5)
  sw t1, 720(a5)
  lw a2, 4(a4)
  lw a1, 84(a4)
  lw a0, 164(a4)
  lw a7, 244(a4)
  lw t0, 4(a3)
  lw t1, 84(a3)
  lw t2, 164(a3)
  lw t3, 244(a3)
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
  sw a0, 164(a5)
  sw t4, 324(a5)
  sw t5, 484(a5)
  sw a1, 644(a5)
  sw t0, 84(a5)
  sw t2, 244(a5)
  sw a7, 404(a5)
  sw t6, 564(a5)
  sw t1, 724(a5)
  lw a2, 8(a4)
  lw a1, 88(a4)
  lw a0, 168(a4)
  lw a7, 248(a4)
  lw t0, 8(a3)
  lw t1, 88(a3)
  lw t2, 168(a3)
  lw t3, 248(a3)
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
  sw a0, 168(a5)
  sw t4, 328(a5)
  sw t5, 488(a5)
  sw a1, 648(a5)
  sw t0, 88(a5)
  sw t2, 248(a5)
  sw a7, 408(a5)
  sw t6, 568(a5)
  sw t1, 728(a5)
  lw a2, 12(a4)
  lw a1, 92(a4)
  lw a0, 172(a4)
  lw a7, 252(a4)
  lw t0, 12(a3)
  lw t1, 92(a3)
  lw t2, 172(a3)
  lw t3, 252(a3)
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
  sw a0, 172(a5)
  sw t4, 332(a5)
  sw t5, 492(a5)
  sw a1, 652(a5)
  sw t0, 92(a5)
  sw t2, 252(a5)
  sw a7, 412(a5)
  sw t6, 572(a5)
  sw t1, 732(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_product_20_80_1
  mv a0, s5
  addi a1, s5, 160
  addi a2, s5, 240
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s5, 160
  addi a1, s5, 320
  addi a2, s5, 400
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s5, 320
  addi a1, s5, 480
  addi a2, s5, 560
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s5, 480
  addi a1, s5, 640
  addi a2, s5, 720
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s5, 640
  addi a1, s5, 800
  addi a2, s5, 880
  addi a3, s5, 960
  call xpqc_hqc_product_20
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s2, 160
  addi a1, s3, 80
  addi a2, s4, 80
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s2, 320
  addi a1, s3, 160
  addi a2, s4, 160
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a0, s2, 480
  addi a1, s3, 240
  addi a2, s4, 240
  addi a3, s5, 960
  call xpqc_hqc_product_20
  addi a6, s2, 80
  .balign 4
.Lxpqc_hqc_product_20_80_2:  // 159 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 80(s2)
  lw a3, 160(s2)
  lw a2, 240(s2)
  lw a1, 320(s2)
  lw a0, 400(s2)
  lw a7, 480(s2)
  lw t0, 560(s2)
  lw t1, 0(s5)
  lw t2, 80(s5)
  lw t3, 160(s5)
  lw t4, 240(s5)
  lw t5, 320(s5)
  lw t6, 400(s5)
  lw s3, 480(s5)
  lw s4, 560(s5)
  lw s0, 640(s5)
  lw s1, 720(s5)
  xor a4, a4, a3
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 a4, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a7, a1, t3, a0
  xpqc.xor3 a0, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t1, t5, s0, t6
  xpqc.xor3 t2, s4, s1, t6
  xor a4, a4, a1
  xor a2, a2, a7
  xpqc.xor3 a5, a5, t5, a4
  xpqc.xor3 a1, a3, t1, a2
  xpqc.xor3 a4, a0, t2, a4
  xpqc.xor3 a2, t0, s4, a2
  sw a3, 80(s2)
  sw a5, 160(s2)
  sw a1, 240(s2)
  sw a4, 320(s2)
  sw a2, 400(s2)
  sw a0, 480(s2)
  lw a5, 4(s2)
  lw a4, 84(s2)
  lw a3, 164(s2)
  lw a2, 244(s2)
  lw a1, 324(s2)
  lw a0, 404(s2)
  lw s0, 484(s2)
  lw s1, 564(s2)
  lw a7, 4(s5)
  lw t0, 84(s5)
  lw t1, 164(s5)
  lw t2, 244(s5)
  lw t3, 324(s5)
  lw t4, 404(s5)
  lw t5, 484(s5)
  lw t6, 564(s5)
  lw s3, 644(s5)
  lw s4, 724(s5)
  xor a4, a4, a3
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 84(s2)
  sw a5, 164(s2)
  sw a1, 244(s2)
  sw a4, 324(s2)
  sw a2, 404(s2)
  sw a0, 484(s2)
  lw a5, 8(s2)
  lw a4, 88(s2)
  lw a3, 168(s2)
  lw a2, 248(s2)
  lw a1, 328(s2)
  lw a0, 408(s2)
  lw s0, 488(s2)
  lw s1, 568(s2)
  lw a7, 8(s5)
  lw t0, 88(s5)
  lw t1, 168(s5)
  lw t2, 248(s5)
  lw t3, 328(s5)
  lw t4, 408(s5)
  lw t5, 488(s5)
  lw t6, 568(s5)
  lw s3, 648(s5)
  lw s4, 728(s5)
  xor a4, a4, a3
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 88(s2)
  sw a5, 168(s2)
  sw a1, 248(s2)
  sw a4, 328(s2)
  sw a2, 408(s2)
  sw a0, 488(s2)
  lw a5, 12(s2)
  lw a4, 92(s2)
  lw a3, 172(s2)
  lw a2, 252(s2)
  lw a1, 332(s2)
  lw a0, 412(s2)
  lw s0, 492(s2)
  lw s1, 572(s2)
  lw a7, 12(s5)
  lw t0, 92(s5)
  lw t1, 172(s5)
  lw t2, 252(s5)
  lw t3, 332(s5)
  lw t4, 412(s5)
  lw t5, 492(s5)
  lw t6, 572(s5)
  lw s3, 652(s5)
  lw s4, 732(s5)
  xor a4, a4, a3
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a4, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 s0, a1, t1, a0
  xpqc.xor3 a0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 a7, t3, s3, t4
  xpqc.xor3 t0, t6, s4, t4
  xor a4, a4, a1
  xor a2, a2, s0
  xpqc.xor3 a5, a5, t3, a4
  xpqc.xor3 a1, a3, a7, a2
  xpqc.xor3 a4, a0, t0, a4
  xpqc.xor3 a2, s1, t6, a2
  sw a3, 92(s2)
  sw a5, 172(s2)
  sw a1, 252(s2)
  sw a4, 332(s2)
  sw a2, 412(s2)
  sw a0, 492(s2)
  addi s2, s2, 16
  addi s5, s5, 16
  bne s2, a6, .Lxpqc_hqc_product_20_80_2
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
xpqc_end_function xpqc_hqc_product_20_80

// 160 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_20_80_160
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
  addi a3, s5, 640
  addi a6, a5, 320
  .balign 4
.Lxpqc_hqc_product_20_80_160_1:  // 68 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a5)
  lw a1, 320(a5)
  lw a0, 0(a4)
  lw a7, 320(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 0(a3)
  sw a0, 320(a3)
  lw a2, 4(a5)
  lw a1, 324(a5)
  lw a0, 4(a4)
  lw a7, 324(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 4(a3)
  sw a0, 324(a3)
  lw a2, 8(a5)
  lw a1, 328(a5)
  lw a0, 8(a4)
  lw a7, 328(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 8(a3)
  sw a0, 328(a3)
  lw a2, 12(a5)
  lw a1, 332(a5)
  lw a0, 12(a4)
  lw a7, 332(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 12(a3)
  sw a0, 332(a3)
  lw a2, 16(a5)
  lw a1, 336(a5)
  lw a0, 16(a4)
  lw a7, 336(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 16(a3)
  sw a0, 336(a3)
  lw a2, 20(a5)
  lw a1, 340(a5)
  lw a0, 20(a4)
  lw a7, 340(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 20(a3)
  sw a0, 340(a3)
  lw a2, 24(a5)
  lw a1, 344(a5)
  lw a0, 24(a4)
  lw a7, 344(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 24(a3)
  sw a0, 344(a3)
  lw a2, 28(a5)
  lw a1, 348(a5)
  lw a0, 28(a4)
  lw a7, 348(a4)
  xor a2, a2, a1
  xor a0, a0, a7
  sw a2, 28(a3)
  sw a0, 348(a3)
  addi a5, a5, 32
  addi a4, a4, 32
  addi a3, a3, 32
  bne a5, a6, .Lxpqc_hqc_product_20_80_160_1
  mv a0, s5
  addi a1, s5, 640
  addi a2, s5, 960
  addi a3, s5, 1280
  call xpqc_hqc_product_20_80
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1280
  call xpqc_hqc_product_20_80
  addi a0, s2, 640
  addi a1, s3, 320
  addi a2, s4, 320
  addi a3, s5, 1280
  call xpqc_hqc_product_20_80
  addi a6, s2, 320
  .balign 4
.Lxpqc_hqc_product_20_80_160_2:  // 91 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(s2)
  lw a4, 320(s2)
  lw a3, 640(s2)
  lw a2, 960(s2)
  lw a1, 0(s5)
  lw a0, 320(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 320(s2)
  sw a4, 640(s2)
  lw a5, 4(s2)
  lw a4, 324(s2)
  lw a3, 644(s2)
  lw a2, 964(s2)
  lw a1, 4(s5)
  lw a0, 324(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 324(s2)
  sw a4, 644(s2)
  lw a5, 8(s2)
  lw a4, 328(s2)
  lw a3, 648(s2)
  lw a2, 968(s2)
  lw a1, 8(s5)
  lw a0, 328(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 328(s2)
  sw a4, 648(s2)
  lw a5, 12(s2)
  lw a4, 332(s2)
  lw a3, 652(s2)
  lw a2, 972(s2)
  lw a1, 12(s5)
  lw a0, 332(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 332(s2)
  sw a4, 652(s2)
  lw a5, 16(s2)
  lw a4, 336(s2)
  lw a3, 656(s2)
  lw a2, 976(s2)
  lw a1, 16(s5)
  lw a0, 336(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 336(s2)
  sw a4, 656(s2)
  lw a5, 20(s2)
  lw a4, 340(s2)
  lw a3, 660(s2)
  lw a2, 980(s2)
  lw a1, 20(s5)
  lw a0, 340(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 340(s2)
  sw a4, 660(s2)
  lw a5, 24(s2)
  lw a4, 344(s2)
  lw a3, 664(s2)
  lw a2, 984(s2)
  lw a1, 24(s5)
  lw a0, 344(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 344(s2)
  sw a4, 664(s2)
  lw a5, 28(s2)
  lw a4, 348(s2)
  lw a3, 668(s2)
  lw a2, 988(s2)
  lw a1, 28(s5)
  lw a0, 348(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a4, a2, a0, a4
  sw a5, 348(s2)
  sw a4, 668(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_20_80_160_2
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
xpqc_end_function xpqc_hqc_product_20_80_160

// 454 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_20_80_160_454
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
  .cfi_offset ra, -48
  .cfi_offset s0, -44
  .cfi_offset s1, -40
  .cfi_offset s2, -36
  .cfi_offset s3, -32
  .cfi_offset s4, -28
  .cfi_offset s5, -24
  .cfi_offset s6, -20
  .cfi_offset s7, -16
  mv s2, a0
  mv s3, a3
  mv a3, a1
  li s5, 3088
  add a5, s3, s5
  li t4, 5760
  add a4, s3, t4
  li t2, 0
  addi t4, a3, 600
  mv a6, t2
  mv t3, t2
  mv s4, t2
  mv t0, t2
  mv s1, t2
  .balign 4
.Lxpqc_hqc_product_20_80_160_454_1:  // 53 instructions, 0 stall cycles in the model (CV32E40X)
  lw t6, 0(a3)
  lw s0, 608(a3)
  lw a7, 1216(a3)
  lw a0, 0(a2)
  lw s5, 608(a2)
  lw s7, 1216(a2)
  xpqc.xor3 a1, a6, t0, t6
  xpqc.xor3 s6, t6, s0, a7
  xpqc.xor3 t0, s0, a7, a1
  xpqc.xor3 t3, t3, t2, a0
  xpqc.xor3 t5, a0, s5, s7
  xpqc.xor3 t2, s5, s7, t3
  sw t6, -1808(a5)
  sw s6, -528(a5)
  sw a1, 752(a5)
  sw t0, 2032(a5)
  sw a7, 640(a4)
  sw a0, -1168(a5)
  sw t5, 112(a5)
  sw t3, 1392(a5)
  sw t2, 0(a4)
  sw s7, 1280(a4)
  lw a0, 4(a3)
  lw a6, 612(a3)
  lw t6, 1220(a3)
  lw s6, 4(a2)
  lw t3, 612(a2)
  lw t0, 1220(a2)
  xpqc.xor3 s0, s0, s4, a0
  xpqc.xor3 s4, a0, a6, t6
  xpqc.xor3 a1, a6, t6, s0
  xpqc.xor3 t2, s5, s1, s6
  xpqc.xor3 t5, s6, t3, t0
  xpqc.xor3 t1, t3, t0, t2
  sw a0, -1804(a5)
  sw s4, -524(a5)
  sw s0, 756(a5)
  sw a1, 2036(a5)
  sw t6, 644(a4)
  sw s6, -1164(a5)
  sw t5, 116(a5)
  sw t2, 1396(a5)
  sw t1, 4(a4)
  sw t0, 1284(a4)
  addi a3, a3, 8
  addi a2, a2, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv s4, t6
  mv s1, t0
  mv t0, a7
  mv t2, s7
  bne a3, t4, .Lxpqc_hqc_product_20_80_160_454_1
  lw s5, 0(a3)
  lw s7, 608(a3)
  lw a1, 0(a2)
  lw s6, 608(a2)
  xpqc.xor3 t4, a6, t0, s5
  xor s0, s5, s7
  xor t0, s7, t4
  xpqc.xor3 t1, t3, t2, a1
  xor t2, a1, s6
  xor t5, s6, t1
  sw s5, -1808(a5)
  sw s0, -528(a5)
  sw t4, 752(a5)
  sw t0, 2032(a5)
  sw zero, 640(a4)
  sw a1, -1168(a5)
  sw t2, 112(a5)
  sw t1, 1392(a5)
  sw t5, 0(a4)
  sw zero, 1280(a4)
  lw s0, 4(a3)
  lw a0, 612(a3)
  lw t2, 4(a2)
  lw a6, 612(a2)
  xpqc.xor3 t1, s7, s4, s0
  xor t4, s0, a0
  xor t6, a0, t1
  xpqc.xor3 t5, s6, s1, t2
  xor t3, t2, a6
  xor s7, a6, t5
  sw s0, -1804(a5)
  sw t4, -524(a5)
  sw t1, 756(a5)
  sw t6, 2036(a5)
  sw zero, 644(a4)
  sw t2, -1164(a5)
  sw t3, 116(a5)
  sw t5, 1396(a5)
  sw s7, 4(a4)
  sw zero, 1284(a4)
  li a1, 0
  addi t1, a3, 32
  mv a7, a1
  mv a2, a1
  mv s4, a1
  .balign 4
.Lxpqc_hqc_product_20_80_160_454_2:  // 32 instructions, 0 stall cycles in the model (CV32E40X)
  xor s5, a0, a2
  xor s0, a6, s4
  sw zero, -1800(a5)
  sw zero, -520(a5)
  sw s5, 760(a5)
  sw s5, 2040(a5)
  sw zero, 648(a4)
  sw zero, -1160(a5)
  sw zero, 120(a5)
  sw s0, 1400(a5)
  sw s0, 8(a4)
  sw zero, 1288(a4)
  sw zero, -1796(a5)
  sw zero, -516(a5)
  sw a7, 764(a5)
  sw a7, 2044(a5)
  sw zero, 652(a4)
  sw zero, -1156(a5)
  sw zero, 124(a5)
  sw a1, 1404(a5)
  sw a1, 12(a4)
  sw zero, 1292(a4)
  li a2, 0
  addi a3, a3, 8
  addi a5, a5, 8
  addi a4, a4, 8
  mv a0, a2
  mv a6, a2
  mv a7, a2
  mv a1, a2
  mv s4, a2
  bne a3, t1, .Lxpqc_hqc_product_20_80_160_454_2
  mv a0, s3
  addi a1, s3, 1280
  addi a2, s3, 1920
  li s0, 7680
  add a3, s3, s0
  call xpqc_hqc_product_20_80_160
  addi a0, s3, 1280
  li t2, 2560
  add a1, s3, t2
  li a4, 3200
  add a2, s3, a4
  li s0, 7680
  add a3, s3, s0
  call xpqc_hqc_product_20_80_160
  li s1, 2560
  add a0, s3, s1
  li t4, 3840
  add a1, s3, t4
  li s5, 4480
  add a2, s3, s5
  li t6, 7680
  add a3, s3, t6
  call xpqc_hqc_product_20_80_160
  li s6, 3840
  add a0, s3, s6
  li s7, 5120
  add a1, s3, s7
  li s6, 5760
  add a2, s3, s6
  li t5, 7680
  add a3, s3, t5
  call xpqc_hqc_product_20_80_160
  li a4, 5120
  add a0, s3, a4
  li a4, 6400
  add a1, s3, a4
  li a4, 7040
  add a2, s3, a4
  li t4, 7680
  add a3, s3, t4
  call xpqc_hqc_product_20_80_160
  addi a4, s3, 1828
  li s1, 5116
  add a3, s3, s1
  addi a5, s2, 416
  lw a2, -1828(a4)
  lw s3, -548(a4)
  lw s0, 732(a4)
  lw s1, 2012(a4)
  xor a1, a2, s3
  xpqc.xor3 a7, s0, s1, a1
  xor s1, a2, s0
  xor a6, s1, a7
  li t2, 0
  addi t4, a4, 608
  mv t0, t2
  mv t1, t2
  mv t3, t2
  .balign 4
.Lxpqc_hqc_product_20_80_160_454_3:  // 72 instructions, 0 stall cycles in the model (CV32E40X)
  lw s5, -1824(a4)
  lw s0, -544(a4)
  lw s3, 736(a4)
  lw t5, 2016(a4)
  lw s4, 4(a3)
  xor s0, s0, s5
  xor t5, t5, s3
  xpqc.xor3 t5, t5, a7, s0
  xpqc.xor3 s6, t3, t0, a6
  xor s2, a1, s4
  xpqc.xor3 t3, s6, s5, s3
  sw a2, -416(a5)
  xpqc.xor3 s1, s2, t3, t5
  sw t3, 192(a5)
  sw s1, 800(a5)
  sw t5, 1408(a5)
  sw s4, 2016(a5)
  lw a0, -1820(a4)
  lw s6, -540(a4)
  lw s3, 740(a4)
  lw t6, 2020(a4)
  lw t3, 8(a3)
  xor s7, a0, s6
  xor s2, s3, t6
  xpqc.xor3 s2, s2, t5, s7
  xpqc.xor3 t6, t2, a7, s1
  xor s6, s0, t3
  xpqc.xor3 s0, t6, a0, s3
  sw s5, -412(a5)
  xpqc.xor3 s1, s6, s0, s2
  sw s0, 196(a5)
  sw s1, 804(a5)
  sw s2, 1412(a5)
  sw t3, 2020(a5)
  lw t6, -1816(a4)
  lw s3, -536(a4)
  lw a2, 744(a4)
  lw s6, 2024(a4)
  lw t2, 12(a3)
  xor s0, t6, s3
  xor a7, a2, s6
  xpqc.xor3 t0, a7, s2, s0
  xpqc.xor3 s6, t1, t5, s1
  xor s1, s7, t2
  xpqc.xor3 s7, s6, t6, a2
  sw a0, -408(a5)
  xpqc.xor3 a0, s1, s7, t0
  sw s7, 200(a5)
  sw a0, 808(a5)
  sw t0, 1416(a5)
  sw t2, 2024(a5)
  lw a2, -1812(a4)
  lw t5, -532(a4)
  lw s3, 748(a4)
  lw s1, 2028(a4)
  lw t1, 16(a3)
  xor a1, a2, t5
  xor s1, s1, s3
  xpqc.xor3 a7, s1, t0, a1
  xpqc.xor3 s2, s4, s2, a0
  xor t5, s0, t1
  xpqc.xor3 s2, s2, a2, s3
  sw t6, -404(a5)
  xpqc.xor3 a6, t5, s2, a7
  sw s2, 204(a5)
  sw a6, 812(a5)
  sw a7, 1420(a5)
  sw t1, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_20_80_160_454_3
  addi t4, a4, 592
  .balign 4
.Lxpqc_hqc_product_20_80_160_454_4:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  lw a0, -1824(a4)
  lw s1, -544(a4)
  lw t5, 736(a4)
  lw t6, 2016(a4)
  lw s4, 4(a3)
  lw s3, -416(a5)
  lw s6, 192(a5)
  lw s5, 800(a5)
  lw s2, 1408(a5)
  xor s0, a0, s1
  xor t6, t6, t5
  xpqc.xor3 s1, t6, a7, s0
  xpqc.xor3 s7, t3, t0, a6
  xor t6, a1, s4
  xpqc.xor3 t3, s7, a0, t5
  xor s3, s3, a2
  xpqc.xor3 t6, t6, t3, s1
  xor s6, s6, t3
  xor s5, s5, t6
  xor t5, s2, s1
  sw s3, -416(a5)
  sw s6, 192(a5)
  sw s5, 800(a5)
  sw t5, 1408(a5)
  sw s4, 2016(a5)
  lw t5, -1820(a4)
  lw s7, -540(a4)
  lw s2, 740(a4)
  lw a2, 2020(a4)
  lw t3, 8(a3)
  lw a1, -412(a5)
  lw s6, 196(a5)
  lw t0, 804(a5)
  lw s3, 1412(a5)
  xor s5, t5, s7
  xor a6, s2, a2
  xpqc.xor3 s7, a6, s1, s5
  xpqc.xor3 a7, t2, a7, t6
  xor s0, s0, t3
  xpqc.xor3 t2, a7, t5, s2
  xor a6, a1, a0
  xpqc.xor3 a1, s0, t2, s7
  xor s0, s6, t2
  xor s6, t0, a1
  xor t6, s3, s7
  sw a6, -412(a5)
  sw s0, 196(a5)
  sw s6, 804(a5)
  sw t6, 1412(a5)
  sw t3, 2020(a5)
  lw a6, -1816(a4)
  lw s3, -536(a4)
  lw t6, 744(a4)
  lw a2, 2024(a4)
  lw t2, 12(a3)
  lw s2, -408(a5)
  lw s0, 200(a5)
  lw a7, 808(a5)
  lw a0, 1416(a5)
  xor s6, a6, s3
  xor s3, t6, a2
  xpqc.xor3 t0, s3, s7, s6
  xpqc.xor3 s1, t1, s1, a1
  xor a2, s5, t2
  xpqc.xor3 s3, s1, a6, t6
  xor s5, s2, t5
  xpqc.xor3 t6, a2, s3, t0
  xor s1, s0, s3
  xor t5, a7, t6
  xor a1, a0, t0
  sw s5, -408(a5)
  sw s1, 200(a5)
  sw t5, 808(a5)
  sw a1, 1416(a5)
  sw t2, 2024(a5)
  lw a2, -1812(a4)
  lw a1, -532(a4)
  lw s0, 748(a4)
  lw a0, 2028(a4)
  lw t1, 16(a3)
  lw s1, -404(a5)
  lw s2, 204(a5)
  lw s3, 812(a5)
  lw t5, 1420(a5)
  xor a1, a1, a2
  xor s5, s0, a0
  xpqc.xor3 a7, s5, t0, a1
  xpqc.xor3 s5, s4, s7, t6
  xor t6, s6, t1
  xpqc.xor3 s5, s5, a2, s0
  xor s1, s1, a6
  xpqc.xor3 a6, t6, s5, a7
  xor s2, s2, s5
  xor s3, s3, a6
  xor s6, t5, a7
  sw s1, -404(a5)
  sw s2, 204(a5)
  sw s3, 812(a5)
  sw s6, 1420(a5)
  sw t1, 2028(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, t4, .Lxpqc_hqc_product_20_80_160_454_4
  lw s7, -1824(a4)
  lw a0, -544(a4)
  lw s1, 736(a4)
  lw t5, 2016(a4)
  lw s4, 4(a3)
  lw t4, -416(a5)
  lw s5, 192(a5)
  lw s3, 800(a5)
  lw s2, 1408(a5)
  xor s6, s7, a0
  xor s0, s1, t5
  xpqc.xor3 a0, s0, a7, s6
  xpqc.xor3 t5, t3, t0, a6
  xor s0, a1, s4
  xpqc.xor3 s1, t5, s7, s1
  xor t4, t4, a2
  xpqc.xor3 a2, s0, s1, a0
  xor t3, s5, s1
  xor s5, s3, a2
  xor t6, s2, a0
  sw t4, -416(a5)
  sw t3, 192(a5)
  sw s5, 800(a5)
  sw t6, 1408(a5)
  lw t4, -1820(a4)
  lw t5, -540(a4)
  lw s5, 740(a4)
  lw t3, 2020(a4)
  lw s3, 8(a3)
  lw t0, -412(a5)
  lw s2, 196(a5)
  lw s0, 804(a5)
  lw s1, 1412(a5)
  xor t6, t4, t5
  xor a1, s5, t3
  xpqc.xor3 a1, a1, a0, t6
  xpqc.xor3 t2, t2, a7, a2
  xor s3, s3, s6
  xpqc.xor3 t2, t2, t4, s5
  xor t5, t0, s7
  xpqc.xor3 s5, s3, t2, a1
  xor a6, s2, t2
  xor t2, s0, s5
  xor s7, s1, a1
  sw t5, -412(a5)
  sw a6, 196(a5)
  sw t2, 804(a5)
  sw s7, 1412(a5)
  lw s0, -1816(a4)
  lw t2, -536(a4)
  lw t3, 744(a4)
  lw t0, 2024(a4)
  lw a2, 12(a3)
  lw s1, -408(a5)
  lw s6, 200(a5)
  lw s7, 808(a5)
  lw s2, 1416(a5)
  xor t5, s0, t2
  xor s3, t3, t0
  xpqc.xor3 a7, s3, a1, t5
  xpqc.xor3 a0, t1, a0, s5
  xor t1, t6, a2
  xpqc.xor3 a0, a0, s0, t3
  xor t3, s1, t4
  xpqc.xor3 t4, t1, a0, a7
  xor a0, a0, s6
  xor t1, s7, t4
  xor s6, s2, a7
  sw t3, -408(a5)
  sw a0, 200(a5)
  sw t1, 808(a5)
  sw s6, 1416(a5)
  lw t6, -1812(a4)
  lw s6, -532(a4)
  lw t2, 748(a4)
  lw a4, 2028(a4)
  lw a3, 16(a3)
  lw s2, -404(a5)
  lw s5, 204(a5)
  lw t1, 812(a5)
  lw s3, 1420(a5)
  xor s7, t6, s6
  xor a4, a4, t2
  xpqc.xor3 a4, a4, a7, s7
  xpqc.xor3 t4, s4, a1, t4
  xor a7, t5, a3
  xpqc.xor3 s7, t4, t6, t2
  xor a3, s2, s0
  xpqc.xor3 t2, a7, s7, a4
  xor t3, s5, s7
  xor t2, t2, t1
  xor t4, s3, a4
  sw a3, -404(a5)
  sw t3, 204(a5)
  sw t2, 812(a5)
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
  lw s7, 32(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_20_80_160_454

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
  addi s10, a1, 1592
  li s5, 5412
  add a0, a1, s5
  li s8, 5248
  add a5, a2, s8
  li ra, 12512
  add a4, a2, ra
  li s4, 19776
  add a3, a2, s4
  li s5, 25424
  add a1, a2, s5
  li s8, 0
  addi s4, s10, 1792
  mv s0, s10
  mv t5, s8
  mv t1, s8
  mv a7, s8
  mv s9, s8
  mv s10, s8
  mv s2, s8
  mv t6, s8
  mv s3, s8
  mv s7, s8
  mv s1, s8
  mv t2, s8
  .balign 4
.Lxpqc_hqc_5_product_1:  // 59 instructions, 0 stall cycles in the model (CV32E40X)
  lw s6, -1592(s0)
  lw t4, 212(s0)
  lw t0, 2016(s0)
  lw a6, 0(a0)
  xor a2, t5, t0
  xor ra, t1, t4
  xor a7, a7, s6
  xpqc.xor3 s11, s9, t0, a6
  xor s5, s2, t4
  xpqc.xor3 t3, s10, t4, s11
  xor s2, t6, t0
  xpqc.xor3 s8, s8, s6, t3
  xor s10, s3, a6
  xpqc.xor3 t5, s7, t4, s6
  xor s3, s6, t4
  xpqc.xor3 t4, s1, t0, t5
  xpqc.xor3 t0, s3, t0, a6
  xpqc.xor3 s3, t2, a6, t4
  sw s6, -1616(a5)
  sw t0, 2016(a5)
  sw a7, -1616(a4)
  sw s8, 2016(a4)
  sw s10, -1616(a3)
  sw s3, 2016(a3)
  sw a6, 0(a1)
  lw s7, -1588(s0)
  lw t2, 216(s0)
  lw t0, 2020(s0)
  lw s9, 4(a0)
  xor t1, a6, t0
  xor a7, a2, t2
  xor a2, ra, s7
  xpqc.xor3 s10, a6, t0, s9
  xor t6, s6, t2
  xpqc.xor3 s8, s11, t2, s10
  xor s3, s5, t0
  xpqc.xor3 ra, t3, s7, s8
  xor s2, s2, s9
  xpqc.xor3 s1, s6, t2, s7
  xor s5, s7, t2
  xpqc.xor3 t2, t5, t0, s1
  xpqc.xor3 s5, s5, t0, s9
  xpqc.xor3 t3, t4, s9, t2
  sw s7, -1612(a5)
  sw s5, 2020(a5)
  sw a2, -1612(a4)
  sw ra, 2020(a4)
  sw s2, -1612(a3)
  sw t3, 2020(a3)
  sw s9, 4(a1)
  addi s0, s0, 8
  addi a0, a0, 8
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a1, a1, 8
  mv t5, s9
  mv s2, s7
  bne s0, s4, .Lxpqc_hqc_5_product_1
  lw s5, -1592(s0)
  lw s4, 212(s0)
  lw a2, 2016(s0)
  lw a6, 0(a0)
  xor ra, t5, a2
  xor t0, t1, s4
  xor t5, a7, s5
  xpqc.xor3 s6, s9, a2, a6
  xor t3, s2, s4
  xpqc.xor3 s9, s10, s4, s6
  xor t4, t6, a2
  xpqc.xor3 s11, s8, s5, s9
  xor s10, s3, a6
  xpqc.xor3 t1, s7, s4, s5
  xor a0, s5, s4
  xpqc.xor3 t6, s1, a2, t1
  xpqc.xor3 a0, a0, a2, a6
  xpqc.xor3 t2, t2, a6, t6
  sw s5, -1616(a5)
  sw a0, 2016(a5)
  sw t5, -1616(a4)
  sw s11, 2016(a4)
  sw s10, -1616(a3)
  sw t2, 2016(a3)
  sw a6, 0(a1)
  lw s11, -1588(s0)
  lw a2, 216(s0)
  lw s8, 2020(s0)
  xor s1, ra, a2
  xor t5, a6, s8
  xor ra, t0, s11
  xor a0, a6, s8
  xpqc.xor3 s4, s6, a2, a0
  xor s10, s5, a2
  xpqc.xor3 s3, s9, s11, s4
  xor t0, t3, s8
  xpqc.xor3 s9, s5, a2, s11
  xpqc.xor3 a2, s11, a2, s8
  xpqc.xor3 t3, t1, s8, s9
  sw s11, -1612(a5)
  xor s7, t6, t3
  sw a2, 2020(a5)
  sw ra, -1612(a4)
  sw s3, 2020(a4)
  sw t4, -1612(a3)
  sw s7, 2020(a3)
  sw zero, 4(a1)
  lw a7, -1584(s0)
  lw s3, 220(s0)
  lw s8, 2024(s0)
  xor s5, t5, s3
  xor s1, s1, a7
  xpqc.xor3 a0, a0, s3, s8
  xor s6, s11, s3
  xpqc.xor3 t2, s4, a7, a0
  xor s7, s10, s8
  xpqc.xor3 s2, s11, s3, a7
  xpqc.xor3 a6, a7, s3, s8
  xpqc.xor3 t1, s9, s8, s2
  sw a7, -1608(a5)
  xor s3, t3, t1
  sw a6, 2024(a5)
  sw s1, -1608(a4)
  sw t2, 2024(a4)
  sw t0, -1608(a3)
  sw s3, 2024(a3)
  sw zero, 8(a1)
  xor s10, a0, s8
  xor t2, s2, a7
  xor s1, t1, t2
  sw zero, -1604(a5)
  sw zero, 2028(a5)
  sw s5, -1604(a4)
  sw s10, 2028(a4)
  sw s7, -1604(a3)
  sw s1, 2028(a3)
  sw zero, 12(a1)
  xor s3, t2, a7
  sw zero, -1600(a5)
  sw zero, 2032(a5)
  sw s8, -1600(a4)
  sw s8, 2032(a4)
  sw s6, -1600(a3)
  sw s3, 2032(a3)
  sw zero, 16(a1)
  sw zero, -1596(a5)
  sw zero, 2036(a5)
  sw zero, -1596(a4)
  sw zero, 2036(a4)
  sw a7, -1596(a3)
  sw a7, 2036(a3)
  sw zero, 20(a1)
  lw s4, 0(sp)
  li a1, 5412
  addi a2, s4, 1592
  add a0, s4, a1
  li a3, 7064
  lw s4, 4(sp)
  li s10, 14328
  add a5, s4, a3
  add a4, s4, s10
  li s6, 21592
  add a3, s4, s6
  li a1, 27240
  add a1, a1, s4
  li a7, 0
  addi s4, a2, 1792
  mv s7, a7
  mv s2, a7
  mv s8, a7
  mv t0, a7
  mv s3, a7
  mv a6, a7
  mv t5, a7
  mv t1, a7
  mv t2, a7
  mv t3, a7
  mv s10, a7
  .balign 4
.Lxpqc_hqc_5_product_2:  // 59 instructions, 0 stall cycles in the model (CV32E40X)
  lw ra, -1592(a2)
  lw s6, 212(a2)
  lw t4, 2016(a2)
  lw s5, 0(a0)
  xor s0, s7, t4
  xor t6, s2, s6
  xor s2, s8, ra
  xpqc.xor3 t0, t0, t4, s5
  xor s11, t5, s6
  xpqc.xor3 s1, s3, s6, t0
  xor s9, t1, t4
  xpqc.xor3 t1, a6, ra, s1
  xor t2, t2, s5
  xpqc.xor3 a7, a7, s6, ra
  xor s3, ra, s6
  xpqc.xor3 s6, t3, t4, a7
  xpqc.xor3 s8, s3, t4, s5
  xpqc.xor3 s10, s10, s5, s6
  sw ra, -1616(a5)
  sw s8, 2016(a5)
  sw s2, -1616(a4)
  sw t1, 2016(a4)
  sw t2, -1616(a3)
  sw s10, 2016(a3)
  sw s5, 0(a1)
  lw t5, -1588(a2)
  lw s10, 216(a2)
  lw t4, 2020(a2)
  lw s7, 4(a0)
  xor s2, s5, t4
  xor s8, s0, s10
  xor s0, t6, t5
  xpqc.xor3 s3, s5, t4, s7
  xor t1, ra, s10
  xpqc.xor3 a6, t0, s10, s3
  xor t2, s11, t4
  xpqc.xor3 t0, s1, t5, a6
  xor s1, s9, s7
  xpqc.xor3 t3, ra, s10, t5
  xor ra, t5, s10
  xpqc.xor3 s10, a7, t4, t3
  xpqc.xor3 a7, ra, t4, s7
  xpqc.xor3 ra, s6, s7, s10
  sw t5, -1612(a5)
  sw a7, 2020(a5)
  sw s0, -1612(a4)
  sw t0, 2020(a4)
  sw s1, -1612(a3)
  sw ra, 2020(a3)
  sw s7, 4(a1)
  addi a2, a2, 8
  addi a0, a0, 8
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a1, a1, 8
  mv t0, s7
  mv a7, t5
  bne a2, s4, .Lxpqc_hqc_5_product_2
  lw ra, -1592(a2)
  lw s4, 212(a2)
  lw t4, 2016(a2)
  lw s9, 0(a0)
  xor s7, s7, t4
  xor s0, s2, s4
  xor s2, s8, ra
  xpqc.xor3 s8, t0, t4, s9
  xor t6, t5, s4
  xpqc.xor3 s11, s3, s4, s8
  xor s3, t1, t4
  xpqc.xor3 t1, a6, ra, s11
  xor t2, t2, s9
  xpqc.xor3 s5, a7, s4, ra
  xor s4, s4, ra
  xpqc.xor3 a6, t3, t4, s5
  xpqc.xor3 s4, s4, t4, s9
  xpqc.xor3 s10, s10, s9, a6
  sw ra, -1616(a5)
  sw s4, 2016(a5)
  sw s2, -1616(a4)
  sw t1, 2016(a4)
  sw t2, -1616(a3)
  sw s10, 2016(a3)
  sw s9, 0(a1)
  lw s1, -1588(a2)
  lw t2, 216(a2)
  lw s2, 2020(a2)
  xor s7, s7, t2
  xor t0, s9, s2
  xor s0, s0, s1
  xor s4, s9, s2
  xpqc.xor3 s6, s8, t2, s4
  xor s9, ra, t2
  xpqc.xor3 t1, s11, s1, s6
  xor s11, t6, s2
  xpqc.xor3 t6, ra, t2, s1
  xpqc.xor3 t2, s1, t2, s2
  xpqc.xor3 s10, s5, s2, t6
  sw s1, -1612(a5)
  xor s8, a6, s10
  sw t2, 2020(a5)
  sw s0, -1612(a4)
  sw t1, 2020(a4)
  sw s3, -1612(a3)
  sw s8, 2020(a3)
  sw zero, 4(a1)
  lw s5, -1584(a2)
  lw t2, 220(a2)
  lw a6, 2024(a2)
  xor a2, t0, t2
  xor ra, s7, s5
  xpqc.xor3 t0, s4, t2, a6
  xor t3, s1, t2
  xpqc.xor3 s4, s6, s5, t0
  xor s0, s9, a6
  xpqc.xor3 t1, s1, t2, s5
  xpqc.xor3 s3, s5, t2, a6
  xpqc.xor3 s8, t6, a6, t1
  sw s5, -1608(a5)
  xor s6, s10, s8
  sw s3, 2024(a5)
  sw ra, -1608(a4)
  sw s4, 2024(a4)
  sw s11, -1608(a3)
  sw s6, 2024(a3)
  sw zero, 8(a1)
  xor t4, t0, a6
  xor a0, t1, s5
  xor s10, s8, a0
  sw zero, -1604(a5)
  sw zero, 2028(a5)
  sw a2, -1604(a4)
  sw t4, 2028(a4)
  sw s0, -1604(a3)
  sw s10, 2028(a3)
  sw zero, 12(a1)
  xor s10, a0, s5
  sw zero, -1600(a5)
  sw zero, 2032(a5)
  sw a6, -1600(a4)
  sw a6, 2032(a4)
  sw t3, -1600(a3)
  sw s10, 2032(a3)
  sw zero, 16(a1)
  sw zero, -1596(a5)
  sw zero, 2036(a5)
  sw zero, -1596(a4)
  sw zero, 2036(a4)
  sw s5, -1596(a3)
  sw s5, 2036(a3)
  sw zero, 20(a1)
  lw a5, 4(sp)
  mv a0, a5
  li a3, 3632
  add a1, a5, a3
  li a3, 5448
  add a2, a5, a3
  li s3, 29056
  add a3, a5, s3
  call xpqc_hqc_product_20_80_160_454
  li a5, 3632
  lw s0, 4(sp)
  li t2, 7264
  add a0, s0, a5
  add a1, s0, t2
  li a4, 9080
  add a2, s0, a4
  li s7, 29056
  add a3, s0, s7
  call xpqc_hqc_product_20_80_160_454
  li s7, 7264
  lw t1, 4(sp)
  li t0, 10896
  add a0, t1, s7
  add a1, t1, t0
  li a3, 12712
  add a2, t1, a3
  li a3, 29056
  add a3, a3, t1
  call xpqc_hqc_product_20_80_160_454
  li s4, 10896
  lw s3, 4(sp)
  li t6, 14528
  add a0, s3, s4
  add a1, s3, t6
  li s5, 16344
  add a2, s3, s5
  li a4, 29056
  add a3, s3, a4
  call xpqc_hqc_product_20_80_160_454
  li t4, 14528
  lw s11, 4(sp)
  li a5, 18160
  add a0, s11, t4
  add a1, s11, a5
  li a4, 19976
  add a2, s11, a4
  li t1, 29056
  add a3, s11, t1
  call xpqc_hqc_product_20_80_160_454
  li s5, 18160
  lw s4, 4(sp)
  li t0, 21792
  add a0, s4, s5
  add a1, s4, t0
  li s10, 23608
  add a2, s4, s10
  li a5, 29056
  add a3, s4, a5
  call xpqc_hqc_product_20_80_160_454
  li a5, 21792
  lw t1, 4(sp)
  li t3, 25424
  add a0, t1, a5
  add a1, t1, t3
  li a4, 27240
  add a2, t1, a4
  li s10, 29056
  add a3, t1, s10
  call xpqc_hqc_product_20_80_160_454
  lw a6, 4(sp)
  li s4, 8880
  addi a4, a6, 1608
  add a3, a6, s4
  li a2, 16144
  add a5, a6, a2
  li s10, 21788
  add a2, a6, s10
  lw s3, 2016(a3)
  lw t6, 2016(a5)
  lw t1, -1608(a4)
  xor s10, s3, t6
  lw s5, -1616(a3)
  lw a0, 2020(a3)
  lw s2, -1616(a5)
  lw s4, 2020(a5)
  lw t4, 4(a2)
  xor t2, s5, s2
  xor a1, t1, t4
  xpqc.xor3 a6, s10, a0, s4
  xor s6, t2, a1
  xor t4, s10, s6
  xor t6, s10, a6
  li s1, 0
  li s2, 3600
  add s2, s2, a4
  mv a7, s1
  mv s3, s1
  mv t5, s1
  mv s7, a1
  mv s0, s1
  .balign 4
.Lxpqc_hqc_5_product_3:  // 89 instructions, 0 stall cycles in the model (CV32E40X)
  lw s10, -1604(a4)
  lw s5, 2024(a4)
  lw t1, -1612(a3)
  lw t0, 2024(a3)
  lw s8, -1612(a5)
  lw t3, 2024(a5)
  lw s9, 8(a2)
  xpqc.xor3 a0, s0, t1, s8
  xor s10, s10, s9
  xpqc.xor3 t1, a7, t5, s10
  xor s7, s7, a6
  xpqc.xor3 t5, s7, t0, t3
  xor s8, a0, t1
  xpqc.xor3 s4, t6, s1, s8
  xpqc.xor3 t0, t6, s1, t5
  xor s9, s5, a1
  xpqc.xor3 s8, s9, s4, t0
  xor s0, t1, t5
  sw s8, 2024(a4)
  sw s4, -1616(a5)
  sw t0, 2016(a5)
  lw s11, -1600(a4)
  lw s9, 2028(a4)
  lw t6, -1608(a3)
  lw s8, 2028(a3)
  lw a6, -1608(a5)
  lw t1, 2028(a5)
  lw t3, 12(a2)
  xpqc.xor3 ra, t2, t6, a6
  xor t3, t3, s11
  xpqc.xor3 s11, a1, s3, t3
  xpqc.xor3 s1, s0, s8, t1
  xor s6, ra, s11
  xpqc.xor3 s5, t0, t4, s6
  xpqc.xor3 t6, t0, t4, s1
  xor s0, s9, s10
  xpqc.xor3 a6, s0, s5, t6
  xor t1, s11, s1
  sw a6, 2028(a4)
  sw s5, -1612(a5)
  sw t6, 2020(a5)
  lw s7, -1596(a4)
  lw t2, 2032(a4)
  lw s6, -1604(a3)
  lw s8, 2032(a3)
  lw s0, -1604(a5)
  lw a6, 2032(a5)
  lw s11, 16(a2)
  xpqc.xor3 s0, a0, s6, s0
  xor t5, s7, s11
  xpqc.xor3 a7, s10, a7, t5
  xpqc.xor3 a6, t1, s8, a6
  xor s8, s0, a7
  xpqc.xor3 s1, t6, s4, s8
  xpqc.xor3 s6, t6, s4, a6
  xor a0, t2, t3
  xpqc.xor3 s4, a0, s1, s6
  xor a0, a7, a6
  sw s4, 2032(a4)
  sw s1, -1608(a5)
  sw s6, 2024(a5)
  lw s7, -1592(a4)
  lw t1, 2036(a4)
  lw t4, -1600(a3)
  lw s11, 2036(a3)
  lw s4, -1600(a5)
  lw s8, 2036(a5)
  lw a6, 20(a2)
  xpqc.xor3 t2, ra, t4, s4
  xor t0, s7, a6
  xpqc.xor3 s7, t3, a1, t0
  xpqc.xor3 a6, a0, s11, s8
  xor a1, t2, s7
  xpqc.xor3 t4, s6, s5, a1
  xpqc.xor3 t6, s6, s5, a6
  xor t1, t1, t5
  xpqc.xor3 a1, t1, t4, t6
  addi a3, a3, 16
  sw a1, 2036(a4)
  sw t4, -1604(a5)
  sw t6, 2028(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  addi a2, a2, 16
  mv a1, t0
  mv a7, t5
  mv s3, t3
  mv t5, s10
  bne a4, s2, .Lxpqc_hqc_5_product_3
  lw s8, -1604(a4)
  lw t1, 2024(a4)
  lw s11, -1612(a3)
  lw ra, 2024(a3)
  lw s10, -1612(a5)
  lw s6, 2024(a5)
  lw s9, 8(a2)
  xpqc.xor3 s5, s0, s11, s10
  xor s4, s8, s9
  xpqc.xor3 a0, a7, t5, s4
  xor t0, s7, a6
  xpqc.xor3 t0, t0, ra, s6
  xor t3, s5, a0
  xpqc.xor3 s6, t6, s1, t3
  xpqc.xor3 s11, t6, s1, t0
  xor s8, t1, a1
  xpqc.xor3 s0, s8, s6, s11
  xor s9, a0, t0
  sw s0, 2024(a4)
  sw s6, -1616(a5)
  sw s11, 2016(a5)
  lw s6, -1600(a4)
  lw s8, 2028(a4)
  lw s0, -1608(a3)
  lw a3, 2028(a3)
  lw a6, -1608(a5)
  lw s1, 2028(a5)
  lw a0, 12(a2)
  xpqc.xor3 t2, t2, s0, a6
  xor a0, a0, s6
  xpqc.xor3 t1, a1, s3, a0
  xpqc.xor3 a3, s9, a3, s1
  xor a1, t2, t1
  xpqc.xor3 t3, s11, t4, a1
  xpqc.xor3 a2, s11, t4, a3
  xor s1, s8, s4
  xpqc.xor3 a3, s1, t3, a2
  lw t1, 4(sp)
  sw a3, 2028(a4)
  sw t3, -1612(a5)
  sw a2, 2020(a5)
  addi a4, t1, 1616
  li s3, 8880
  add a5, t1, s3
  li a1, 16144
  add a3, t1, a1
  li a1, 21792
  add a2, t1, a1
  lw t4, 2016(a5)
  lw s3, -1616(a4)
  lw s8, 0(a2)
  lw s10, -1616(a3)
  lw s7, 2016(a3)
  lw t1, 2016(a4)
  xor s5, s10, s8
  sw t1, 8(sp)
  xor t3, s7, s5
  xor a1, t1, t3
  xpqc.xor3 s11, t4, s3, a1
  lw a0, -1616(a5)
  lw s4, 2020(a5)
  lw s0, -1612(a4)
  lw a7, 4(a2)
  lw s9, -1612(a3)
  lw s6, 2020(a3)
  lw t4, 2020(a4)
  xor s2, s8, s9
  xor t5, s10, s6
  xor ra, s7, t4
  xpqc.xor3 a6, s8, s9, a7
  xor s3, s3, a0
  xpqc.xor3 t1, s5, s6, a6
  xor a0, s11, s4
  xpqc.xor3 t3, t3, t4, t1
  xor s5, s11, s3
  xor t0, a1, t3
  xpqc.xor3 t2, a0, s0, t0
  li s4, 0
  xor s7, s11, t2
  sw s4, 12(sp)
  li s1, 3600
  add s8, a4, s1
  mv s11, s4
  mv s10, s4
  mv s9, a7
  .balign 4
.Lxpqc_hqc_5_product_4:  // 104 instructions, 0 stall cycles in the model (CV32E40X)
  sw ra, 16(sp)
  sw s8, 20(sp)
  lw t6, -1612(a5)
  lw ra, 2024(a5)
  lw a0, -1608(a4)
  lw s8, 8(a2)
  lw s6, -1608(a3)
  lw t4, 2024(a3)
  lw s1, 2024(a4)
  xor a7, a7, s6
  xor s2, s2, t4
  xor t5, t5, s1
  xpqc.xor3 s9, s9, s6, s8
  xor s0, s0, s11
  xpqc.xor3 a6, a6, t4, s9
  xpqc.xor3 s4, s0, s4, t6
  xpqc.xor3 t6, t1, s1, a6
  xpqc.xor3 a1, a1, t2, ra
  xor t2, t3, t6
  xpqc.xor3 s1, a1, a0, t2
  xpqc.xor3 s6, s7, s10, s4
  xpqc.xor3 s11, s7, s10, s1
  sw s6, -1616(a5)
  sw s11, 2016(a5)
  lw t1, -1608(a5)
  lw s0, 2028(a5)
  lw t4, -1604(a4)
  lw s10, 12(a2)
  lw t3, -1604(a3)
  lw a1, 2028(a3)
  lw s7, 2028(a4)
  xor ra, s8, t3
  xor a7, a7, a1
  xor s2, s2, s7
  xpqc.xor3 t3, s8, t3, s10
  lw s8, 12(sp)
  xpqc.xor3 a1, s9, a1, t3
  xor s8, s8, a0
  xpqc.xor3 a6, a6, s7, a1
  sw s2, 12(sp)
  xor s9, t6, a6
  xpqc.xor3 t6, s8, s3, t1
  xpqc.xor3 t0, t0, s1, s0
  xpqc.xor3 s8, s11, s5, t6
  xpqc.xor3 s2, t0, t4, s9
  sw s8, -1612(a5)
  xpqc.xor3 s1, s11, s5, s2
  lw s11, -1604(a5)
  sw s1, 2020(a5)
  lw s0, 2032(a5)
  lw s3, -1600(a4)
  lw s5, 16(a2)
  lw t1, -1600(a3)
  lw s7, 2032(a3)
  lw t0, 2032(a4)
  xor a0, s10, t1
  xor ra, ra, s7
  xor a7, a7, t0
  xpqc.xor3 t1, s10, t1, s5
  lw s10, 8(sp)
  xpqc.xor3 t3, t3, s7, t1
  xor s7, t4, s10
  xpqc.xor3 t4, a1, t0, t3
  sw a7, 8(sp)
  xor a1, a6, t4
  xpqc.xor3 s4, s7, s4, s11
  xpqc.xor3 s7, t2, s2, s0
  xpqc.xor3 s10, s1, s6, s4
  xpqc.xor3 s7, s7, s3, a1
  sw s10, -1608(a5)
  xpqc.xor3 s1, s1, s6, s7
  lw s11, -1600(a5)
  sw s1, 2024(a5)
  lw s6, 2036(a5)
  lw s0, -1596(a4)
  lw a7, 20(a2)
  lw a6, -1596(a3)
  lw t2, 2036(a3)
  lw t0, 2036(a4)
  xor s2, s5, a6
  xor a0, a0, t2
  xor ra, ra, t0
  xpqc.xor3 a6, s5, a6, a7
  lw s5, 16(sp)
  xpqc.xor3 t1, t1, t2, a6
  xor s5, s5, s3
  xpqc.xor3 t3, t3, t0, t1
  xpqc.xor3 s3, s5, t6, s11
  xor t0, t4, t3
  xpqc.xor3 t2, s9, s7, s6
  xpqc.xor3 s5, s1, s8, s3
  xpqc.xor3 t2, t2, s0, t0
  sw s5, -1604(a5)
  xpqc.xor3 s7, s1, s8, t2
  addi a4, a4, 16
  sw s7, 2028(a5)
  addi a5, a5, 16
  addi a3, a3, 16
  addi a2, a2, 16
  lw s8, 20(sp)
  mv s11, t5
  mv t5, a0
  mv s9, a7
  bne a4, s8, .Lxpqc_hqc_5_product_4
  lw a7, -1612(a5)
  lw a3, 2024(a5)
  xor a4, a6, s9
  xor t1, t1, a4
  xor t4, t3, t1
  xor a2, s0, s11
  xpqc.xor3 s8, a2, s4, a7
  xor a2, a1, t2
  xpqc.xor3 t6, a2, a3, t4
  xpqc.xor3 a3, s7, s10, s8
  xpqc.xor3 a2, s7, s10, t6
  sw a3, -1616(a5)
  sw a2, 2016(a5)
  lw a7, -1608(a5)
  lw s10, 2028(a5)
  xor s4, a4, s9
  xor a3, t1, s4
  lw s6, 12(sp)
  xor s4, t0, t6
  xpqc.xor3 a6, s6, s3, a7
  xpqc.xor3 t2, s4, s10, a3
  xpqc.xor3 a4, a2, s5, a6
  xpqc.xor3 a3, a2, s5, t2
  sw a4, -1612(a5)
  sw a3, 2020(a5)
  lw s6, 4(sp)
  li a3, 7032
  addi a5, s6, 1596
  add a4, s6, a3
  li t1, 12492
  add a3, s6, t1
  li s10, 17928
  add a2, s6, s10
  li s5, 21792
  add a6, s6, s5
  lw s2, 0(sp)
  li s3, 6984
  addi a1, s2, 1572
  add a0, s2, s3
  li s5, 10824
  add a7, s2, s5
  addi t0, a5, 1784
  .balign 4
.Lxpqc_hqc_5_product_5:  // 67 instructions, 0 stall cycles in the model (CV32E40X)
  lw s0, -1596(a5)
  lw t5, 208(a5)
  lw t3, 2036(a5)
  lw t2, -1596(a4)
  lw t1, 232(a4)
  lw s1, 2036(a4)
  lw s3, -1596(a3)
  lw s4, 208(a3)
  lw s9, 2036(a3)
  lw s10, -1596(a2)
  lw s5, 232(a2)
  lw t6, 2036(a2)
  lw s6, 0(a6)
  lw t4, 1804(a6)
  xor s2, t1, t5
  xor ra, s3, s1
  xor s8, t3, s4
  xpqc.xor3 s7, s5, s3, t2
  xor s9, s9, t1
  xpqc.xor3 s3, s9, t6, s4
  xpqc.xor3 s6, s6, s10, s1
  sw s0, -1572(a1)
  sw s2, 232(a1)
  sw ra, 2036(a1)
  sw s8, -1572(a0)
  sw s7, 232(a0)
  sw s3, 2036(a0)
  sw s6, 0(a7)
  sw t4, 1804(a7)
  lw s1, -1592(a5)
  lw s7, 212(a5)
  lw s3, 2040(a5)
  lw s4, -1592(a4)
  lw t1, 236(a4)
  lw s11, 2040(a4)
  lw t4, -1592(a3)
  lw s10, 212(a3)
  lw t5, 2040(a3)
  lw t3, -1592(a2)
  lw s8, 236(a2)
  lw s5, 2040(a2)
  lw s6, 4(a6)
  lw s2, 1808(a6)
  xor t2, t1, s7
  xor t6, t4, s11
  xor s3, s3, s10
  xpqc.xor3 s0, s8, t4, s4
  xor s8, t5, t1
  xpqc.xor3 ra, s8, s5, s10
  xpqc.xor3 t1, s6, t3, s11
  sw s1, -1568(a1)
  sw t2, 236(a1)
  sw t6, 2040(a1)
  sw s3, -1568(a0)
  sw s0, 236(a0)
  sw ra, 2040(a0)
  sw t1, 4(a7)
  sw s2, 1808(a7)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 8
  addi a2, a2, 8
  addi a6, a6, 8
  addi a1, a1, 8
  addi a0, a0, 8
  addi a7, a7, 8
  bne a5, t0, .Lxpqc_hqc_5_product_5
  lw t4, -1596(a5)
  lw s1, 208(a5)
  lw s4, 2036(a5)
  lw t2, -1596(a4)
  lw s8, 232(a4)
  lw t1, 2036(a4)
  lw t0, -1596(a3)
  lw ra, 208(a3)
  lw s3, 2036(a3)
  lw s0, -1596(a2)
  lw s7, 232(a2)
  lw s9, 2036(a2)
  lw s5, 0(a6)
  lw t6, 1804(a6)
  xor s1, s1, s8
  xor t3, t0, t1
  xor s11, s4, ra
  xpqc.xor3 t2, s7, t0, t2
  xor s3, s3, s8
  xpqc.xor3 s8, s3, s9, ra
  xpqc.xor3 s6, s5, s0, t1
  sw t4, -1572(a1)
  sw s1, 232(a1)
  sw t3, 2036(a1)
  sw s11, -1572(a0)
  sw t2, 232(a0)
  sw s8, 2036(a0)
  sw s6, 0(a7)
  sw t6, 1804(a7)
  addi t0, a5, 16
  .balign 4
.Lxpqc_hqc_5_product_6:  // 63 instructions, 0 stall cycles in the model (CV32E40X)
  lw s5, -1592(a5)
  lw s3, 212(a5)
  lw t1, 2040(a5)
  lw s6, -1592(a4)
  lw t4, 236(a4)
  lw s10, 2040(a4)
  lw ra, -1592(a3)
  lw t2, 212(a3)
  lw t3, 2040(a3)
  lw s7, -1592(a2)
  lw s4, 236(a2)
  lw s11, 2040(a2)
  lw t5, 4(a6)
  xor s1, t4, s3
  xor t6, ra, s10
  xor s8, t1, t2
  xpqc.xor3 s3, s4, ra, s6
  xor s4, t3, t4
  xpqc.xor3 s2, s4, s11, t2
  xpqc.xor3 t3, t5, s7, s10
  sw s5, -1568(a1)
  sw s1, 236(a1)
  sw t6, 2040(a1)
  sw s8, -1568(a0)
  sw s3, 236(a0)
  sw s2, 2040(a0)
  sw t3, 4(a7)
  lw t3, -1588(a5)
  lw s6, 216(a5)
  lw t1, 2044(a5)
  lw s7, -1588(a4)
  lw ra, 240(a4)
  lw s8, 2044(a4)
  lw s3, -1588(a3)
  lw s0, 216(a3)
  lw s11, 2044(a3)
  lw s1, -1588(a2)
  lw t2, 240(a2)
  lw s2, 2044(a2)
  lw s5, 8(a6)
  xor t6, ra, s6
  xor s9, s3, s8
  xor t1, t1, s0
  xpqc.xor3 s7, t2, s3, s7
  xor s6, s11, ra
  xpqc.xor3 s4, s6, s2, s0
  xpqc.xor3 s10, s5, s1, s8
  sw t3, -1564(a1)
  sw t6, 240(a1)
  sw s9, 2044(a1)
  sw t1, -1564(a0)
  sw s7, 240(a0)
  sw s4, 2044(a0)
  sw s10, 8(a7)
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
