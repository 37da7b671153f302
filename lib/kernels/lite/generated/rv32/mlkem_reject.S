// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_reject
  addi a6, a2, 168
  .balign 4
.Lxpqc_mlkem_reject_1:
  lw a5, 0(a2)
  lw a4, 4(a2)
  lw a3, 8(a2)
  lw a7, 12(a2)
  lw t0, 16(a2)
  lw t1, 20(a2)
  xpqc.kem.accept t2, a5, a0
  sh a5, 0(a0)
  srli a0, a5, 12
  xpqc.kem.accept t3, a0, t2
  sh a0, 0(t2)
  xpqc.funnel t2, a5, a4, 24
  srli a5, a4, 4
  xpqc.kem.accept t4, t2, t3
  sh t2, 0(t3)
  xpqc.kem.accept t2, a5, t4
  sh a5, 0(t4)
  srli a5, a4, 16
  xpqc.kem.accept t3, a5, t2
  sh a5, 0(t2)
  xpqc.funnel t2, a4, a3, 28
  srli a5, a3, 8
  xpqc.kem.accept t4, t2, t3
  sh t2, 0(t3)
  xpqc.kem.accept t2, a5, t4
  sh a5, 0(t4)
  srli a3, a3, 20
  xpqc.kem.accept t3, a3, t2
  sh a3, 0(t2)
  xpqc.kem.accept t2, a7, t3
  sh a7, 0(t3)
  srli a5, a7, 12
  xpqc.kem.accept t3, a5, t2
  sh a5, 0(t2)
  xpqc.funnel a7, a7, t0, 24
  srli a5, t0, 4
  xpqc.kem.accept t2, a7, t3
  sh a7, 0(t3)
  xpqc.kem.accept a7, a5, t2
  sh a5, 0(t2)
  srli a5, t0, 16
  xpqc.kem.accept t2, a5, a7
  sh a5, 0(a7)
  xpqc.funnel a7, t0, t1, 28
  srli a5, t1, 8
  xpqc.kem.accept t0, a7, t2
  sh a7, 0(t2)
  xpqc.kem.accept a7, a5, t0
  sh a5, 0(t0)
  srli t1, t1, 20
  xpqc.kem.accept a0, t1, a7
  sh t1, 0(a7)
  addi a2, a2, 24
  bgeu a0, a1, .Lxpqc_mlkem_reject_2
  bne a2, a6, .Lxpqc_mlkem_reject_1
.Lxpqc_mlkem_reject_2:
  ret
xpqc_end_function xpqc_mlkem_reject
