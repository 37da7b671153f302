// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_binomial2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_binomial2_1:  // 39 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.cbd2 a3, a5, zero, 0
  xpqc.kem.cbd2 a2, a5, zero, 8
  sw a3, 0(a0)
  sw a2, 4(a0)
  xpqc.kem.cbd2 a3, a5, zero, 16
  xpqc.kem.cbd2 a5, a5, zero, 24
  sw a3, 8(a0)
  sw a5, 12(a0)
  xpqc.kem.cbd2 a5, a4, zero, 0
  xpqc.kem.cbd2 a3, a4, zero, 8
  sw a5, 16(a0)
  sw a3, 20(a0)
  xpqc.kem.cbd2 a5, a4, zero, 16
  xpqc.kem.cbd2 a4, a4, zero, 24
  sw a5, 24(a0)
  sw a4, 28(a0)
  lw a5, 8(a1)
  lw a4, 12(a1)
  xpqc.kem.cbd2 a3, a5, zero, 0
  xpqc.kem.cbd2 a2, a5, zero, 8
  sw a3, 32(a0)
  sw a2, 36(a0)
  xpqc.kem.cbd2 a3, a5, zero, 16
  xpqc.kem.cbd2 a5, a5, zero, 24
  sw a3, 40(a0)
  sw a5, 44(a0)
  xpqc.kem.cbd2 a5, a4, zero, 0
  xpqc.kem.cbd2 a3, a4, zero, 8
  sw a5, 48(a0)
  sw a3, 52(a0)
  xpqc.kem.cbd2 a5, a4, zero, 16
  xpqc.kem.cbd2 a4, a4, zero, 24
  sw a5, 56(a0)
  sw a4, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 16
  bne a0, a6, .Lxpqc_mlkem_binomial2_1
  ret
xpqc_end_function xpqc_mlkem_binomial2

xpqc_begin_function xpqc_mlkem_binomial3
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_binomial3_1:  // 41 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.kem.cbd3 a3, a5, zero, 0
  xpqc.kem.cbd3 a2, a5, zero, 12
  sw a3, 0(a0)
  sw a2, 4(a0)
  xpqc.kem.cbd3 a5, a5, a4, 24
  xpqc.kem.cbd3 a3, a4, zero, 4
  sw a5, 8(a0)
  sw a3, 12(a0)
  xpqc.kem.cbd3 a5, a4, zero, 16
  lw a3, 8(a1)
  sw a5, 16(a0)
  xpqc.kem.cbd3 a5, a4, a3, 28
  xpqc.kem.cbd3 a4, a3, zero, 8
  sw a5, 20(a0)
  sw a4, 24(a0)
  xpqc.kem.cbd3 a5, a3, zero, 20
  lw a4, 12(a1)
  sw a5, 28(a0)
  xpqc.kem.cbd3 a5, a4, zero, 0
  xpqc.kem.cbd3 a3, a4, zero, 12
  sw a5, 32(a0)
  sw a3, 36(a0)
  lw a5, 16(a1)
  lw a3, 20(a1)
  xpqc.kem.cbd3 a4, a4, a5, 24
  xpqc.kem.cbd3 a2, a5, zero, 4
  sw a4, 40(a0)
  sw a2, 44(a0)
  xpqc.kem.cbd3 a4, a5, zero, 16
  xpqc.kem.cbd3 a5, a5, a3, 28
  sw a4, 48(a0)
  sw a5, 52(a0)
  xpqc.kem.cbd3 a5, a3, zero, 8
  xpqc.kem.cbd3 a4, a3, zero, 20
  sw a5, 56(a0)
  sw a4, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 24
  bne a0, a6, .Lxpqc_mlkem_binomial3_1
  ret
xpqc_end_function xpqc_mlkem_binomial3
