// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_binomial2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_binomial2_1:  // 39 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 24(a1)
  xpqc.kem.cbd2 a7, a5, zero, 0
  xpqc.kem.cbd2 t0, a5, zero, 16
  xpqc.kem.cbd2 t1, a5, zero, 32
  xpqc.kem.cbd2 a5, a5, zero, 48
  xpqc.kem.cbd2 t2, a4, zero, 0
  xpqc.kem.cbd2 t3, a4, zero, 16
  xpqc.kem.cbd2 t4, a4, zero, 32
  xpqc.kem.cbd2 a4, a4, zero, 48
  xpqc.kem.cbd2 t5, a3, zero, 0
  xpqc.kem.cbd2 t6, a3, zero, 16
  sd a7, 0(a0)
  xpqc.kem.cbd2 a7, a3, zero, 32
  xpqc.kem.cbd2 a3, a3, zero, 48
  sd t0, 8(a0)
  xpqc.kem.cbd2 t0, a2, zero, 0
  sd t1, 16(a0)
  xpqc.kem.cbd2 t1, a2, zero, 16
  sd a5, 24(a0)
  xpqc.kem.cbd2 a5, a2, zero, 32
  xpqc.kem.cbd2 a2, a2, zero, 48
  sd t2, 32(a0)
  sd t3, 40(a0)
  sd t4, 48(a0)
  sd a4, 56(a0)
  sd t5, 64(a0)
  sd t6, 72(a0)
  sd a7, 80(a0)
  sd a3, 88(a0)
  sd t0, 96(a0)
  sd t1, 104(a0)
  sd a5, 112(a0)
  sd a2, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 32
  bne a0, a6, .Lxpqc_mlkem_binomial2_1
  ret
xpqc_end_function xpqc_mlkem_binomial2

xpqc_begin_function xpqc_mlkem_binomial3
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_binomial3_1:  // 41 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  xpqc.kem.cbd3 t1, a5, zero, 0
  xpqc.kem.cbd3 t2, a5, zero, 24
  xpqc.kem.cbd3 a5, a5, a4, 48
  xpqc.kem.cbd3 t3, a4, zero, 8
  xpqc.kem.cbd3 t4, a4, zero, 32
  xpqc.kem.cbd3 a4, a4, a3, 56
  xpqc.kem.cbd3 t5, a3, zero, 16
  xpqc.kem.cbd3 a3, a3, zero, 40
  xpqc.kem.cbd3 t6, a2, zero, 0
  sd t1, 0(a0)
  xpqc.kem.cbd3 t1, a2, zero, 24
  xpqc.kem.cbd3 a2, a2, a7, 48
  sd t2, 8(a0)
  xpqc.kem.cbd3 t2, a7, zero, 8
  sd a5, 16(a0)
  xpqc.kem.cbd3 a5, a7, zero, 32
  xpqc.kem.cbd3 a7, a7, t0, 56
  sd t3, 24(a0)
  xpqc.kem.cbd3 t3, t0, zero, 16
  xpqc.kem.cbd3 t0, t0, zero, 40
  sd t4, 32(a0)
  sd a4, 40(a0)
  sd t5, 48(a0)
  sd a3, 56(a0)
  sd t6, 64(a0)
  sd t1, 72(a0)
  sd a2, 80(a0)
  sd t2, 88(a0)
  sd a5, 96(a0)
  sd a7, 104(a0)
  sd t3, 112(a0)
  sd t0, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 48
  bne a0, a6, .Lxpqc_mlkem_binomial3_1
  ret
xpqc_end_function xpqc_mlkem_binomial3
