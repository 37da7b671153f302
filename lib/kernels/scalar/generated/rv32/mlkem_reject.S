// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_reject
  addi t4, a2, 168
  li t3, 3329
  li a5, 4095
  .balign 4
.Lxpqc_mlkem_reject_1:
  lw a7, 0(a2)
  lw a4, 4(a2)
  lw t0, 8(a2)
  lw a3, 12(a2)
  lw a6, 16(a2)
  lw t1, 20(a2)
  and t2, a7, a5
  bgeu t2, t3, .Lxpqc_mlkem_reject_2
  sh t2, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_2:
  srli t2, a7, 12
  and t2, t2, a5
  bgeu t2, t3, .Lxpqc_mlkem_reject_3
  sh t2, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_3:
  srli a7, a7, 24
  slli t2, a4, 8
  or a7, a7, t2
  and a7, a7, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_4
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_4:
  srli a7, a4, 4
  and a7, a7, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_5
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_5:
  srli a7, a4, 16
  and a7, a7, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_6
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_6:
  srli a4, a4, 28
  slli a7, t0, 4
  or a4, a4, a7
  and a7, a4, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_7
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_7:
  srli a4, t0, 8
  and a7, a4, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_8
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_8:
  srli a7, t0, 20
  bgeu a7, t3, .Lxpqc_mlkem_reject_9
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_9:
  and a7, a3, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_10
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_10:
  srli a4, a3, 12
  and a7, a4, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_11
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_11:
  srli a3, a3, 24
  slli a4, a6, 8
  or a3, a3, a4
  and a7, a3, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_12
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_12:
  srli a4, a6, 4
  and a7, a4, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_13
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_13:
  srli a4, a6, 16
  and a7, a4, a5
  bgeu a7, t3, .Lxpqc_mlkem_reject_14
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_14:
  srli a6, a6, 28
  slli a4, t1, 4
  or a6, a6, a4
  and a6, a6, a5
  bgeu a6, t3, .Lxpqc_mlkem_reject_15
  sh a6, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_15:
  srli a4, t1, 8
  and a6, a4, a5
  bgeu a6, t3, .Lxpqc_mlkem_reject_16
  sh a6, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_16:
  srli a6, t1, 20
  bgeu a6, t3, .Lxpqc_mlkem_reject_17
  sh a6, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_17:
  addi a2, a2, 24
  bgeu a0, a1, .Lxpqc_mlkem_reject_18
  bne a2, t4, .Lxpqc_mlkem_reject_1
.Lxpqc_mlkem_reject_18:
  ret
xpqc_end_function xpqc_mlkem_reject
