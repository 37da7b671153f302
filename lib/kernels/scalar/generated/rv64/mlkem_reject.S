// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_reject
  addi t1, a2, 168
  li t0, 3329
  li a5, 4095
  .balign 4
.Lxpqc_mlkem_reject_1:
  ld a4, 0(a2)
  ld a3, 8(a2)
  ld a6, 16(a2)
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_2
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_2:
  srli a7, a4, 12
  and a7, a7, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_3
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_3:
  srli a7, a4, 24
  and a7, a7, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_4
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_4:
  srli a7, a4, 36
  and a7, a7, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_5
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_5:
  srli a7, a4, 48
  and a7, a7, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_6
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_6:
  srli a4, a4, 60
  slli a7, a3, 4
  or a4, a4, a7
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_7
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_7:
  srli a4, a3, 8
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_8
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_8:
  srli a4, a3, 20
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_9
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_9:
  srli a4, a3, 32
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_10
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_10:
  srli a4, a3, 44
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_11
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_11:
  srli a3, a3, 56
  slli a4, a6, 8
  or a3, a3, a4
  and a7, a3, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_12
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_12:
  srli a4, a6, 4
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_13
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_13:
  srli a4, a6, 16
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_14
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_14:
  srli a4, a6, 28
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_15
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_15:
  srli a4, a6, 40
  and a7, a4, a5
  bgeu a7, t0, .Lxpqc_mlkem_reject_16
  sh a7, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_16:
  srli a6, a6, 52
  bgeu a6, t0, .Lxpqc_mlkem_reject_17
  sh a6, 0(a0)
  addi a0, a0, 2
.Lxpqc_mlkem_reject_17:
  addi a2, a2, 24
  bgeu a0, a1, .Lxpqc_mlkem_reject_18
  bne a2, t1, .Lxpqc_mlkem_reject_1
.Lxpqc_mlkem_reject_18:
  ret
xpqc_end_function xpqc_mlkem_reject
