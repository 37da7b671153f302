// Generated from src/xpqc/codegen/kernels/frodokem_vector.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_add_as
  addi t4, a0, 128
  .balign 4
.Lxpqc_frodokem_add_as_1:
  mv a6, a0
  mv a7, a2
  addi t3, a6, 16
  .balign 4
.Lxpqc_frodokem_add_as_2:
  vsetvli t0, zero, e16, m2, ta, ma
  vmv.v.i v2, 0
  mv a5, a3
  mv t0, a1
  mv t1, a7
  slli t2, a3, 1
  vmv.v.i v0, 0
  vmv.v.i v4, 0
  vmv.v.i v6, 0
  vmv.v.i v8, 0
  vmv.v.i v10, 0
  vmv.v.i v12, 0
  vmv.v.i v14, 0
  .balign 4
.Lxpqc_frodokem_add_as_3:  // 26 instructions, 16 stall cycles in the model (dual issue)
  vsetvli a4, a5, e16, m2, tu, ma
  vle8.v v16, (t1)
  add t5, t1, a3
  vle16.v v18, (t0)
  add t6, t0, t2
  sub a5, a5, a4
  vle8.v v17, (t5)
  add t5, t6, t2
  vsext.vf2 v20, v16
  add t1, t1, a4
  slli a4, a4, 1
  vle16.v v22, (t6)
  add t6, t5, t2
  add t0, t0, a4
  vsext.vf2 v24, v17
  vmacc.vv v2, v20, v18
  vmacc.vv v0, v24, v18
  vmacc.vv v4, v20, v22
  vmacc.vv v6, v24, v22
  vle16.v v22, (t5)
  vle16.v v26, (t6)
  vmacc.vv v8, v20, v22
  vmacc.vv v10, v24, v22
  vmacc.vv v12, v20, v26
  vmacc.vv v14, v24, v26
  bne a5, zero, .Lxpqc_frodokem_add_as_3
  lhu t0, 0(a6)
  vsetvli t1, zero, e16, m2, ta, ma
  lhu t1, 2(a6)
  li t2, 2
  lhu t5, 16(a6)
  mul t2, a3, t2
  lhu t6, 18(a6)
  vmv.s.x v16, t0
  lhu t0, 32(a6)
  vmv.s.x v17, t1
  lhu t1, 34(a6)
  vmv.s.x v18, t5
  lhu t5, 48(a6)
  vmv.s.x v19, t6
  lhu t6, 50(a6)
  vmv.s.x v20, t0
  vmv.s.x v21, t1
  add a7, a7, t2
  vmv.s.x v22, t5
  vmv.s.x v23, t6
  vredsum.vs v24, v2, v16
  vredsum.vs v16, v0, v17
  vredsum.vs v17, v4, v18
  vredsum.vs v18, v6, v19
  vredsum.vs v19, v8, v20
  vredsum.vs v20, v10, v21
  vredsum.vs v21, v12, v22
  vredsum.vs v22, v14, v23
  vmv.x.s t0, v24
  vmv.x.s t1, v16
  vmv.x.s t2, v17
  vmv.x.s t5, v18
  vmv.x.s t6, v19
  sh t0, 0(a6)
  vmv.x.s t0, v20
  sh t1, 2(a6)
  vmv.x.s t1, v21
  sh t2, 16(a6)
  vmv.x.s t2, v22
  sh t5, 18(a6)
  sh t6, 32(a6)
  sh t0, 34(a6)
  sh t1, 48(a6)
  sh t2, 50(a6)
  addi a6, a6, 4
  bne a6, t3, .Lxpqc_frodokem_add_as_2
  li a6, 8
  addi a0, a0, 64
  mul a6, a3, a6
  add a1, a1, a6
  bne a0, t4, .Lxpqc_frodokem_add_as_1
  ret
xpqc_end_function xpqc_frodokem_add_as

xpqc_begin_function xpqc_frodokem_add_sa
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  sw s9, 40(sp)
  sw s10, 44(sp)
  sw s11, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  add a6, a2, a3
  slli t2, a4, 1
  li a7, 4
  .balign 4
.Lxpqc_frodokem_add_sa_1:
  lb t3, 0(a6)
  lb t4, 1(a6)
  lb t5, 2(a6)
  lb t6, 3(a6)
  lb a3, 4(a6)
  lb a2, 5(a6)
  lb s2, 6(a6)
  lb s3, 7(a6)
  add t0, a6, a4
  lb s4, 0(t0)
  lb s5, 1(t0)
  lb s6, 2(t0)
  lb s7, 3(t0)
  lb s8, 4(t0)
  lb s9, 5(t0)
  lb s10, 6(t0)
  lb s11, 7(t0)
  mv a5, a4
  mv t0, a1
  mv t1, a0
  .balign 4
.Lxpqc_frodokem_add_sa_2:  // 42 instructions, 85 stall cycles in the model (dual issue)
  vsetvli s0, a5, e16, m4, ta, ma
  vle16.v v4, (t0)
  add ra, t1, t2
  add s1, t0, t2
  vle16.v v0, (t1)
  sub a5, a5, s0
  slli s0, s0, 1
  add t0, t0, s0
  vle16.v v8, (ra)
  vmacc.vx v8, s4, v4
  vle16.v v12, (s1)
  add s1, s1, t2
  vmacc.vx v0, t3, v4
  vmacc.vx v8, s5, v12
  vmacc.vx v0, t4, v12
  vle16.v v4, (s1)
  add s1, s1, t2
  vle16.v v12, (s1)
  add s1, s1, t2
  vmacc.vx v8, s6, v4
  vmacc.vx v0, t5, v4
  vmacc.vx v8, s7, v12
  vmacc.vx v0, t6, v12
  vle16.v v4, (s1)
  add s1, s1, t2
  vle16.v v12, (s1)
  add s1, s1, t2
  vmacc.vx v8, s8, v4
  vmacc.vx v0, a3, v4
  vmacc.vx v0, a2, v12
  vle16.v v4, (s1)
  add s1, s1, t2
  vmacc.vx v8, s9, v12
  vmacc.vx v8, s10, v4
  vmacc.vx v0, s2, v4
  vle16.v v4, (s1)
  vmacc.vx v0, s3, v4
  vmacc.vx v8, s11, v4
  vse16.v v0, (t1)
  add t1, t1, s0
  vse16.v v8, (ra)
  bne a5, zero, .Lxpqc_frodokem_add_sa_2
  add a6, a6, t2
  slli t0, t2, 1
  add a0, a0, t0
  addi a7, a7, -1
  bne a7, zero, .Lxpqc_frodokem_add_sa_1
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
  lw s8, 36(sp)
  lw s9, 40(sp)
  lw s10, 44(sp)
  lw s11, 48(sp)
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
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_sa
