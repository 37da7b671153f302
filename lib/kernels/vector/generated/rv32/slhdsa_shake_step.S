// Generated from src/xpqc/codegen/kernels/slhdsa_steps.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_16
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s2, 0(sp)
  sw s3, 4(sp)
  .cfi_offset s2, -16
  .cfi_offset s3, -12
  .balign 4
.Lxpqc_slhdsa_shake_step_16_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 16
  mv t0, a4
  addi t1, a4, 8
  mv t2, a5
  addi t3, a5, 8
  addi t4, a5, 16
  addi t5, a5, 24
  slli t6, a3, 5
  vzext.vf4 v0, v1
  addi t6, t6, 24
  vmul.vx v5, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (t0), zero
  mv s2, a0
  addi s3, a0, 8
  vlse64.v v0, (t1), zero
  li t1, 31
  vlse64.v v12, (t2), zero
  li t2, 63
  vlse64.v v3, (t3), zero
  lla a7, xpqc_keccak_vector_constants
  vlse64.v v4, (t4), zero
  addi t0, a7, 192
  vlse64.v v15, (t5), zero
  vle8.v v11, (a1)
  vluxei32.v v7, (s2), v5
  vluxei32.v v2, (s3), v5
  vmv.v.x v8, t1
  vzext.vf8 v5, v11
  vmv.v.i v9, 0
  vmv.v.i v10, 0
  vmv.v.i v11, 0
  vsll.vx v5, v5, t6
  vmv.v.i v26, 0
  vmv.v.i v27, 0
  vmv.v.i v14, 0
  vadd.vv v5, v15, v5
  vmv.v.i v15, 0
  vmv.v.i v16, 1
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v16, t2
  vmv.v.i v20, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_16_2:  // 134 instructions, 70 stall cycles in the model (dual issue)
  vxor.vv v25, v3, v8
  vxor.vv v6, v12, v2
  vxor.vv v29, v0, v7
  vxor.vv v13, v4, v9
  vxor.vv v28, v25, v27
  vxor.vv v25, v6, v26
  vxor.vv v6, v1, v5
  vxor.vv v29, v29, v11
  vxor.vv v31, v28, v18
  vxor.vv v25, v25, v17
  vxor.vv v13, v13, v14
  vxor.vv v6, v6, v10
  vxor.vv v29, v29, v16
  vxor.vv v25, v25, v22
  vxor.vv v13, v13, v19
  vxor.vv v28, v6, v15
  vxor.vv v31, v31, v23
  vxor.vv v29, v29, v21
  vxor.vv v13, v13, v24
  vxor.vv v28, v28, v20
  vror.vi v30, v29, 63
  vxor.vv v6, v30, v13
  vror.vi v13, v13, 63
  vxor.vv v30, v10, v6
  vxor.vv v13, v13, v25
  vror.vi v25, v25, 63
  vxor.vv v20, v20, v6
  vxor.vv v15, v15, v6
  vxor.vv v18, v18, v13
  vxor.vv v25, v25, v28
  vror.vi v28, v28, 63
  vxor.vv v23, v23, v13
  vxor.vv v10, v27, v13
  vxor.vv v7, v7, v25
  vxor.vv v27, v28, v31
  vror.vi v28, v31, 63
  vxor.vv v21, v21, v25
  vror.vi v31, v7, 20
  vxor.vv v7, v19, v27
  vxor.vv v28, v28, v29
  vxor.vv v4, v4, v27
  vxor.vv v29, v0, v25
  vxor.vv v11, v11, v25
  vxor.vv v26, v26, v28
  vxor.vv v17, v17, v28
  vxor.vv v19, v12, v28
  vxor.vv v9, v9, v27
  vror.vi v12, v26, 21
  vxor.vv v2, v2, v28
  vxor.vv v0, v14, v27
  vxor.vv v16, v16, v25
  vxor.vv v26, v24, v27
  vxor.vv v5, v5, v6
  vxor.vv v22, v22, v28
  vxor.vv v3, v3, v13
  vxor.vv v8, v8, v13
  vror.vi v28, v11, 54
  vror.vi v11, v2, 58
  vror.vi v21, v21, 62
  vror.vi v14, v20, 46
  vror.vi v25, v19, 2
  vandn.vv v2, v12, v31
  vror.vi v19, v7, 56
  vror.vi v7, v18, 43
  vror.vi v10, v10, 39
  vror.vi v24, v9, 44
  vxor.vv v6, v1, v6
  vror.vi v18, v29, 63
  vror.vi v27, v15, 23
  vror.vi v13, v3, 36
  vror.vi v9, v22, 3
  vror.vi v29, v8, 9
  vror.vi v22, v4, 37
  vror.vi v1, v5, 28
  vror.vi v17, v17, 49
  vror.vi v30, v30, 61
  vror.vi v15, v16, 19
  vror.vi v16, v23, 8
  vror.vi v20, v0, 25
  vror.vi v8, v26, 50
  vandn.vv v23, v25, v21
  vandn.vv v0, v7, v12
  mv t1, a7
  vxor.vv v5, v6, v2
  vandn.vv v2, v9, v15
  addi a7, a7, 8
  vandn.vv v3, v6, v8
  vandn.vv v26, v8, v7
  vandn.vv v4, v31, v6
  vxor.vv v23, v27, v23
  vxor.vv v0, v31, v0
  vandn.vv v31, v13, v9
  vxor.vv v12, v12, v26
  vandn.vv v26, v24, v13
  vxor.vv v4, v8, v4
  vandn.vv v6, v15, v30
  vxor.vv v8, v15, v31
  vandn.vv v15, v14, v19
  vxor.vv v9, v9, v26
  vandn.vv v31, v19, v10
  vxor.vv v2, v30, v2
  vandn.vv v30, v30, v24
  vxor.vv v26, v10, v15
  vandn.vv v10, v10, v11
  vxor.vv v3, v7, v3
  vandn.vv v15, v28, v1
  vxor.vv v7, v24, v6
  vandn.vv v6, v11, v18
  vxor.vv v10, v18, v10
  vandn.vv v24, v18, v14
  vxor.vv v15, v22, v15
  vxor.vv v11, v11, v31
  vandn.vv v31, v27, v20
  vandn.vv v18, v21, v27
  vxor.vv v27, v19, v24
  vandn.vv v19, v1, v22
  vandn.vv v24, v22, v16
  vxor.vv v22, v20, v18
  vandn.vv v20, v20, v29
  vxor.vv v19, v16, v19
  vandn.vv v16, v16, v17
  vxor.vv v18, v17, v24
  vandn.vv v24, v17, v28
  vxor.vv v20, v25, v20
  vandn.vv v25, v29, v25
  vxor.vv v17, v28, v16
  vlse64.v v28, (t1), zero
  vxor.vv v16, v1, v24
  vxor.vv v24, v21, v25
  vxor.vv v21, v29, v31
  vxor.vv v1, v5, v28
  vxor.vv v5, v13, v30
  vxor.vv v14, v14, v6
  bne a7, t0, .Lxpqc_slhdsa_shake_step_16_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v2, (a1)
  li a7, 16
  mv t0, a0
  addi t1, a0, 8
  add a1, a1, a6
  sub a2, a2, a6
  vzext.vf4 v11, v2
  vmul.vx v2, v11, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v1, (t0), v2
  vsuxei32.v v0, (t1), v2
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_16_1
  .cfi_remember_state
  lw s2, 0(sp)
  lw s3, 4(sp)
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_16

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_16
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
  .cfi_offset ra, -48
  .cfi_offset s0, -44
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
  li t0, 36
  li t1, 37
  li t2, 39
  li t3, 41
  li t4, 43
  li t5, 44
  li t6, 45
  li s2, 46
  li s3, 49
  li s4, 50
  li s5, 54
  li s6, 55
  li s7, 56
  li s8, 58
  li s9, 61
  li s10, 62
  li s11, 63
  .balign 4
.Lxpqc_slhdsa_shake_step_16_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 16
  mv ra, a4
  vzext.vf4 v0, v1
  vmul.vx v10, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (ra), zero
  addi a7, a4, 8
  vlse64.v v4, (a7), zero
  mv a7, a5
  addi ra, a5, 8
  vlse64.v v20, (a7), zero
  addi a7, a5, 16
  vlse64.v v3, (ra), zero
  addi ra, a5, 24
  vlse64.v v0, (a7), zero
  slli a7, a3, 5
  vlse64.v v5, (ra), zero
  addi a7, a7, 24
  vle8.v v11, (a1)
  mv ra, a0
  vluxei32.v v14, (ra), v10
  addi ra, a0, 8
  vluxei32.v v7, (ra), v10
  li ra, 31
  vmv.v.x v29, ra
  li ra, 63
  vzext.vf8 v12, v11
  vmv.v.i v9, 0
  vmv.v.i v10, 0
  vmv.v.i v11, 0
  vsll.vx v12, v12, a7
  lla a7, xpqc_keccak_vector_constants
  vmv.v.i v13, 0
  vmv.v.i v16, 0
  vmv.v.i v6, 0
  vadd.vv v5, v5, v12
  vmv.v.i v15, 0
  vmv.v.i v12, 1
  vmv.v.i v8, 0
  vmv.v.i v28, 0
  vmv.v.i v19, 0
  vsll.vx v25, v12, ra
  addi ra, a7, 192
  vmv.v.i v27, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v4, v4, -1
  vxor.vi v12, v20, -1
  vxor.vi v29, v29, -1
  vxor.vi v13, v13, -1
  vxor.vi v8, v8, -1
  vxor.vi v20, v27, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_16_2:  // 199 instructions, 119 stall cycles in the model (dual issue)
  vxor.vv v2, v1, v5
  vxor.vv v18, v12, v7
  vxor.vv v27, v3, v29
  vxor.vv v26, v0, v9
  vxor.vv v31, v2, v10
  vxor.vv v17, v4, v14
  vxor.vv v18, v18, v13
  vxor.vv v27, v27, v16
  vxor.vv v2, v26, v6
  vxor.vv v30, v31, v15
  vxor.vv v31, v17, v11
  vxor.vv v17, v18, v8
  vxor.vv v26, v27, v28
  vxor.vv v27, v2, v19
  vxor.vv v30, v30, v20
  vxor.vv v31, v31, v25
  vxor.vv v2, v17, v22
  vxor.vv v17, v26, v23
  vxor.vv v26, v27, v24
  vxor.vv v27, v31, v21
  vsll.vi v18, v27, 1
  vsrl.vx v31, v27, s11
  vor.vv v18, v18, v31
  vsll.vi v31, v2, 1
  vxor.vv v18, v18, v26
  vxor.vv v5, v5, v18
  vxor.vv v10, v10, v18
  vxor.vv v15, v15, v18
  vxor.vv v20, v20, v18
  vxor.vv v1, v1, v18
  vsrl.vx v18, v2, s11
  vor.vv v31, v31, v18
  vsll.vi v18, v17, 1
  vxor.vv v31, v31, v30
  vxor.vv v14, v14, v31
  vxor.vv v4, v4, v31
  vxor.vv v11, v11, v31
  vxor.vv v25, v25, v31
  vxor.vv v21, v21, v31
  vsrl.vx v31, v17, s11
  vor.vv v31, v18, v31
  vsll.vi v18, v26, 1
  vsrl.vx v26, v26, s11
  vxor.vv v27, v31, v27
  vsll.vi v31, v30, 1
  vsrl.vx v30, v30, s11
  vor.vv v26, v18, v26
  vxor.vv v18, v13, v27
  vxor.vv v8, v8, v27
  vor.vv v30, v31, v30
  vxor.vv v26, v26, v2
  vxor.vv v22, v22, v27
  vxor.vv v13, v12, v27
  vxor.vv v17, v30, v17
  vxor.vv v29, v29, v26
  vxor.vv v7, v7, v27
  vxor.vv v3, v3, v26
  vxor.vv v31, v19, v17
  vxor.vv v27, v16, v26
  vxor.vv v28, v28, v26
  vxor.vv v19, v23, v26
  vxor.vv v0, v0, v17
  vxor.vv v30, v9, v17
  vxor.vv v9, v6, v17
  vxor.vv v16, v24, v17
  vsll.vx v23, v14, t5
  vsrl.vi v14, v14, 20
  vsll.vx v24, v22, s9
  vsrl.vi v6, v22, 3
  vsll.vx v17, v18, t4
  vsrl.vi v12, v18, 21
  vsll.vi v2, v31, 8
  vsrl.vx v26, v31, s7
  vsll.vx v18, v29, s6
  vsrl.vi v29, v29, 9
  vsll.vi v31, v8, 15
  vsrl.vx v8, v8, s3
  vor.vv v22, v23, v14
  vsll.vi v14, v30, 20
  vsrl.vx v30, v30, t5
  vor.vv v6, v24, v6
  vsll.vx v23, v9, t2
  vsrl.vi v9, v9, 25
  vsll.vi v24, v20, 18
  vsrl.vx v20, v20, s2
  vor.vv v12, v17, v12
  vsll.vx v17, v13, s10
  vsrl.vi v13, v13, 2
  vor.vv v2, v2, v26
  vsll.vi v26, v27, 25
  vsrl.vx v27, v27, t2
  vor.vv v18, v18, v29
  vsll.vx v29, v19, s7
  vsrl.vi v19, v19, 8
  vor.vv v31, v31, v8
  vsll.vx v8, v15, t3
  vsrl.vi v15, v15, 23
  vor.vv v14, v14, v30
  vsll.vi v30, v0, 27
  vsrl.vx v0, v0, t1
  vor.vv v23, v23, v9
  vsll.vi v9, v16, 14
  vsrl.vx v16, v16, s4
  vor.vv v20, v24, v20
  vsll.vi v24, v21, 2
  vsrl.vx v21, v21, s10
  vor.vv v17, v17, v13
  vsll.vx v13, v25, t6
  vsrl.vi v25, v25, 19
  vor.vv v26, v26, v27
  vsll.vx v27, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v19, v29, v19
  vsll.vi v29, v3, 28
  vsrl.vx v3, v3, t0
  vor.vv v15, v8, v15
  vsll.vi v8, v28, 21
  vsrl.vx v28, v28, t4
  vor.vv v30, v30, v0
  vsll.vi v0, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v9, v9, v16
  vsll.vi v16, v7, 6
  vsrl.vx v7, v7, s8
  vor.vv v24, v24, v21
  vsll.vi v21, v10, 3
  vsrl.vx v10, v10, s9
  vor.vv v25, v13, v25
  vsll.vi v13, v4, 1
  vsrl.vx v4, v4, s11
  vor.vv v27, v27, v5
  vor.vv v5, v29, v3
  vor.vv v3, v8, v28
  vor.vv v8, v0, v11
  vor.vv v11, v16, v7
  vor.vv v7, v21, v10
  vor.vv v21, v13, v4
  vor.vv v28, v22, v12
  vxor.vi v4, v12, -1
  vxor.vi v13, v6, -1
  vxor.vi v16, v2, -1
  vand.vv v10, v3, v9
  vor.vv v4, v4, v3
  vor.vv v29, v9, v1
  vand.vv v0, v1, v22
  mv s0, a7
  vxor.vv v1, v1, v28
  vxor.vi v28, v31, -1
  addi a7, a7, 8
  vor.vv v13, v25, v13
  vand.vv v2, v26, v2
  vor.vv v31, v8, v31
  vxor.vv v4, v22, v4
  vor.vv v22, v14, v7
  vxor.vv v12, v12, v10
  vand.vv v10, v7, v25
  vxor.vv v3, v3, v29
  vor.vv v29, v6, v5
  vxor.vv v0, v9, v0
  vand.vv v9, v5, v14
  vxor.vv v5, v5, v22
  vxor.vi v22, v18, -1
  vand.vv v18, v17, v18
  vxor.vv v14, v14, v10
  vor.vv v10, v11, v26
  vxor.vv v7, v7, v13
  vand.vv v13, v16, v20
  vxor.vv v29, v25, v29
  vor.vv v25, v20, v21
  vxor.vv v9, v6, v9
  vand.vv v6, v21, v11
  vxor.vv v10, v21, v10
  vand.vv v21, v27, v8
  vxor.vv v11, v11, v2
  vor.vv v2, v28, v19
  vxor.vv v13, v26, v13
  vand.vv v26, v19, v30
  vxor.vv v16, v16, v25
  vor.vv v25, v30, v27
  vxor.vv v6, v20, v6
  vand.vv v20, v22, v23
  vxor.vv v30, v30, v21
  vor.vv v21, v23, v15
  vxor.vv v31, v27, v31
  vand.vv v27, v15, v24
  vxor.vv v8, v8, v2
  vor.vv v2, v24, v17
  vxor.vv v28, v28, v26
  vlse64.v v26, (s0), zero
  vxor.vv v19, v19, v25
  vxor.vv v20, v17, v20
  vxor.vv v21, v22, v21
  vxor.vv v22, v23, v27
  vxor.vv v23, v15, v2
  vxor.vv v24, v24, v18
  vxor.vv v1, v1, v26
  vmv1r.v v15, v30
  vmv1r.v v25, v31
  bne a7, ra, .Lxpqc_slhdsa_shake_step_16_2
  vxor.vi v0, v4, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v28, (a1)
  li a7, 16
  add a1, a1, a6
  sub a2, a2, a6
  mv a6, a0
  vzext.vf4 v3, v28
  vmul.vx v12, v3, a7
  vsetvli zero, zero, e64, m1, ta, ma
  addi a7, a0, 8
  vsuxei32.v v1, (a6), v12
  vsuxei32.v v0, (a7), v12
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_16_1
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
  .cfi_restore ra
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
  .cfi_restore s11
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_16

#endif

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_24
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s2, 0(sp)
  .cfi_offset s2, -16
  .balign 4
.Lxpqc_slhdsa_shake_step_24_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 24
  mv t0, a4
  addi t1, a4, 8
  addi t2, a4, 16
  mv t3, a5
  addi t4, a5, 8
  addi t5, a5, 16
  addi t6, a5, 24
  vzext.vf4 v0, v1
  vmul.vx v16, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (t0), zero
  slli a7, a3, 5
  vlse64.v v0, (t1), zero
  addi t1, a7, 24
  vlse64.v v12, (t2), zero
  mv t2, a0
  addi s2, a0, 8
  vlse64.v v4, (t3), zero
  addi t3, a0, 16
  vlse64.v v7, (t4), zero
  li t4, 31
  vlse64.v v5, (t5), zero
  li t5, 63
  vlse64.v v19, (t6), zero
  lla a7, xpqc_keccak_vector_constants
  vle8.v v17, (a1)
  addi t0, a7, 192
  vluxei32.v v2, (t2), v16
  vluxei32.v v8, (s2), v16
  vluxei32.v v9, (t3), v16
  vzext.vf8 v16, v17
  vmv.v.x v10, t4
  vmv.v.i v11, 0
  vmv.v.i v27, 0
  vsll.vx v16, v16, t1
  vmv.v.i v31, 0
  vmv.v.i v28, 0
  vmv.v.i v15, 0
  vadd.vv v29, v19, v16
  vmv.v.i v16, 1
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v16, t5
  vmv.v.i v20, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_24_2:  // 134 instructions, 70 stall cycles in the model (dual issue)
  vxor.vv v14, v4, v8
  vxor.vv v26, v12, v2
  vxor.vv v6, v0, v29
  vxor.vv v30, v7, v9
  vxor.vv v14, v14, v31
  vxor.vv v26, v26, v27
  vxor.vv v25, v1, v5
  vxor.vv v6, v6, v11
  vxor.vv v14, v14, v18
  vxor.vv v26, v26, v17
  vxor.vv v30, v30, v28
  vxor.vv v25, v25, v10
  vxor.vv v6, v6, v16
  vxor.vv v26, v26, v22
  vxor.vv v30, v30, v19
  vxor.vv v25, v25, v15
  vxor.vv v14, v14, v23
  vxor.vv v6, v6, v21
  vxor.vv v3, v30, v24
  vxor.vv v25, v25, v20
  vror.vi v13, v6, 63
  vxor.vv v13, v13, v3
  vror.vi v3, v3, 63
  vxor.vv v30, v10, v13
  vxor.vv v3, v3, v26
  vror.vi v26, v26, 63
  vxor.vv v20, v20, v13
  vxor.vv v15, v15, v13
  vxor.vv v18, v18, v3
  vxor.vv v26, v26, v25
  vror.vi v25, v25, 63
  vxor.vv v23, v23, v3
  vxor.vv v10, v31, v3
  vxor.vv v29, v29, v26
  vxor.vv v25, v25, v14
  vror.vi v31, v14, 63
  vxor.vv v21, v21, v26
  vror.vi v14, v29, 20
  vxor.vv v19, v19, v25
  vxor.vv v6, v31, v6
  vxor.vv v7, v7, v25
  vxor.vv v31, v0, v26
  vxor.vv v11, v11, v26
  vxor.vv v0, v27, v6
  vxor.vv v17, v17, v6
  vxor.vv v12, v12, v6
  vxor.vv v27, v9, v25
  vror.vi v9, v0, 21
  vxor.vv v2, v2, v6
  vxor.vv v0, v28, v25
  vxor.vv v16, v16, v26
  vxor.vv v29, v24, v25
  vxor.vv v5, v5, v13
  vxor.vv v22, v22, v6
  vxor.vv v4, v4, v3
  vxor.vv v8, v8, v3
  vror.vi v3, v11, 54
  vror.vi v11, v2, 58
  vror.vi v21, v21, 62
  vror.vi v6, v20, 46
  vror.vi v25, v12, 2
  vandn.vv v2, v9, v14
  vror.vi v19, v19, 56
  vror.vi v26, v18, 43
  vror.vi v10, v10, 39
  vror.vi v24, v27, 44
  vxor.vv v12, v1, v13
  vror.vi v18, v31, 63
  vror.vi v31, v15, 23
  vror.vi v28, v4, 36
  vror.vi v4, v22, 3
  vror.vi v13, v8, 9
  vror.vi v22, v7, 37
  vror.vi v1, v5, 28
  vror.vi v17, v17, 49
  vror.vi v30, v30, 61
  vror.vi v27, v16, 19
  vror.vi v16, v23, 8
  vror.vi v20, v0, 25
  vror.vi v29, v29, 50
  vandn.vv v23, v25, v21
  vandn.vv v0, v26, v9
  mv t1, a7
  vxor.vv v5, v12, v2
  vandn.vv v2, v4, v27
  addi a7, a7, 8
  vandn.vv v15, v12, v29
  vandn.vv v8, v29, v26
  vandn.vv v7, v14, v12
  vxor.vv v23, v31, v23
  vxor.vv v0, v14, v0
  vandn.vv v14, v28, v4
  vxor.vv v12, v9, v8
  vandn.vv v9, v24, v28
  vxor.vv v7, v29, v7
  vandn.vv v29, v27, v30
  vxor.vv v8, v27, v14
  vandn.vv v27, v6, v19
  vxor.vv v9, v4, v9
  vandn.vv v14, v19, v10
  vxor.vv v2, v30, v2
  vandn.vv v30, v30, v24
  vxor.vv v27, v10, v27
  vandn.vv v10, v10, v11
  vxor.vv v4, v26, v15
  vandn.vv v15, v3, v1
  vxor.vv v29, v24, v29
  vandn.vv v26, v11, v18
  vxor.vv v10, v18, v10
  vandn.vv v24, v18, v6
  vxor.vv v15, v22, v15
  vxor.vv v11, v11, v14
  vandn.vv v14, v31, v20
  vandn.vv v18, v21, v31
  vxor.vv v31, v19, v24
  vandn.vv v19, v1, v22
  vandn.vv v24, v22, v16
  vxor.vv v22, v20, v18
  vandn.vv v20, v20, v13
  vxor.vv v19, v16, v19
  vandn.vv v16, v16, v17
  vxor.vv v18, v17, v24
  vandn.vv v24, v17, v3
  vxor.vv v20, v25, v20
  vandn.vv v25, v13, v25
  vxor.vv v17, v3, v16
  vlse64.v v3, (t1), zero
  vxor.vv v16, v1, v24
  vxor.vv v24, v21, v25
  vxor.vv v21, v13, v14
  vxor.vv v1, v5, v3
  vxor.vv v5, v28, v30
  vxor.vv v28, v6, v26
  bne a7, t0, .Lxpqc_slhdsa_shake_step_24_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v8, (a1)
  li a7, 24
  mv t0, a0
  addi t1, a0, 8
  addi t2, a0, 16
  add a1, a1, a6
  sub a2, a2, a6
  vzext.vf4 v9, v8
  vmul.vx v4, v9, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v1, (t0), v4
  vsuxei32.v v0, (t1), v4
  vsuxei32.v v12, (t2), v4
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_24_1
  .cfi_remember_state
  lw s2, 0(sp)
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_24

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_24
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
  .cfi_offset ra, -48
  .cfi_offset s0, -44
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
  li t0, 36
  li t1, 37
  li t2, 39
  li t3, 41
  li t4, 43
  li t5, 44
  li t6, 45
  li s2, 46
  li s3, 49
  li s4, 50
  li s5, 54
  li s6, 55
  li s7, 56
  li s8, 58
  li s9, 61
  li s10, 62
  li s11, 63
  .balign 4
.Lxpqc_slhdsa_shake_step_24_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 24
  mv ra, a4
  vzext.vf4 v0, v1
  vmul.vx v24, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (ra), zero
  addi a7, a4, 8
  vlse64.v v13, (a7), zero
  addi a7, a4, 16
  vlse64.v v6, (a7), zero
  mv a7, a5
  addi ra, a5, 8
  vlse64.v v3, (a7), zero
  addi a7, a5, 16
  vlse64.v v0, (ra), zero
  addi ra, a5, 24
  vlse64.v v5, (a7), zero
  slli a7, a3, 5
  vlse64.v v15, (ra), zero
  addi a7, a7, 24
  vle8.v v10, (a1)
  mv ra, a0
  vluxei32.v v7, (ra), v24
  addi ra, a0, 8
  vluxei32.v v29, (ra), v24
  addi ra, a0, 16
  vluxei32.v v14, (ra), v24
  li ra, 31
  vzext.vf8 v30, v10
  vmv.v.x v10, ra
  li ra, 63
  vmv.v.i v11, 0
  vmv.v.i v17, 0
  vsll.vx v4, v30, a7
  lla a7, xpqc_keccak_vector_constants
  vmv.v.i v12, 0
  vmv.v.i v9, 0
  vmv.v.i v18, 0
  vadd.vv v20, v15, v4
  vmv.v.i v4, 1
  vmv.v.i v27, 0
  vmv.v.i v15, 0
  vmv.v.i v25, 0
  vsll.vx v16, v4, ra
  addi ra, a7, 192
  vmv.v.i v19, 0
  vmv.v.i v28, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v4, v13, -1
  vxor.vi v31, v6, -1
  vxor.vi v29, v29, -1
  vxor.vi v13, v17, -1
  vxor.vi v30, v27, -1
  vxor.vi v6, v19, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_24_2:  // 199 instructions, 119 stall cycles in the model (dual issue)
  vxor.vv v27, v1, v5
  vxor.vv v8, v31, v7
  vxor.vv v19, v3, v29
  vxor.vv v17, v0, v14
  vxor.vv v27, v27, v10
  vxor.vv v21, v4, v20
  vxor.vv v26, v8, v13
  vxor.vv v8, v19, v12
  vxor.vv v19, v17, v9
  vxor.vv v17, v27, v18
  vxor.vv v21, v21, v11
  vxor.vv v27, v26, v30
  vxor.vv v8, v8, v15
  vxor.vv v19, v19, v25
  vxor.vv v17, v17, v6
  vxor.vv v21, v21, v16
  vxor.vv v27, v27, v22
  vxor.vv v26, v8, v23
  vxor.vv v19, v19, v24
  vxor.vv v8, v21, v28
  vsll.vi v2, v8, 1
  vsrl.vx v21, v8, s11
  vor.vv v2, v2, v21
  vsll.vi v21, v27, 1
  vxor.vv v2, v2, v19
  vxor.vv v5, v5, v2
  vxor.vv v10, v10, v2
  vxor.vv v18, v18, v2
  vxor.vv v6, v6, v2
  vxor.vv v1, v1, v2
  vsrl.vx v2, v27, s11
  vor.vv v2, v21, v2
  vsll.vi v21, v26, 1
  vxor.vv v2, v2, v17
  vxor.vv v20, v20, v2
  vxor.vv v4, v4, v2
  vxor.vv v11, v11, v2
  vxor.vv v16, v16, v2
  vxor.vv v2, v28, v2
  vsrl.vx v28, v26, s11
  vor.vv v28, v21, v28
  vsll.vi v21, v19, 1
  vsrl.vx v19, v19, s11
  vxor.vv v28, v28, v8
  vsll.vi v8, v17, 1
  vsrl.vx v17, v17, s11
  vor.vv v19, v21, v19
  vxor.vv v13, v13, v28
  vxor.vv v30, v30, v28
  vor.vv v17, v8, v17
  vxor.vv v8, v19, v27
  vxor.vv v22, v22, v28
  vxor.vv v21, v31, v28
  vxor.vv v31, v17, v26
  vxor.vv v19, v29, v8
  vxor.vv v7, v7, v28
  vxor.vv v29, v3, v8
  vxor.vv v3, v25, v31
  vxor.vv v17, v12, v8
  vxor.vv v15, v15, v8
  vxor.vv v23, v23, v8
  vxor.vv v27, v0, v31
  vxor.vv v0, v14, v31
  vxor.vv v14, v9, v31
  vxor.vv v25, v24, v31
  vsll.vx v9, v20, t5
  vsrl.vi v28, v20, 20
  vsll.vx v20, v22, s9
  vsrl.vi v22, v22, 3
  vsll.vx v31, v13, t4
  vsrl.vi v12, v13, 21
  vsll.vi v8, v3, 8
  vsrl.vx v13, v3, s7
  vsll.vx v3, v19, s6
  vsrl.vi v24, v19, 9
  vsll.vi v19, v30, 15
  vsrl.vx v30, v30, s3
  vor.vv v28, v9, v28
  vsll.vi v26, v0, 20
  vsrl.vx v0, v0, t5
  vor.vv v9, v20, v22
  vsll.vx v22, v14, t2
  vsrl.vi v14, v14, 25
  vsll.vi v20, v6, 18
  vsrl.vx v6, v6, s2
  vor.vv v31, v31, v12
  vsll.vx v12, v21, s10
  vsrl.vi v21, v21, 2
  vor.vv v8, v8, v13
  vsll.vi v13, v17, 25
  vsrl.vx v17, v17, t2
  vor.vv v24, v3, v24
  vsll.vx v3, v23, s7
  vsrl.vi v23, v23, 8
  vor.vv v19, v19, v30
  vsll.vx v30, v18, t3
  vsrl.vi v18, v18, 23
  vor.vv v26, v26, v0
  vsll.vi v0, v27, 27
  vsrl.vx v27, v27, t1
  vor.vv v22, v22, v14
  vsll.vi v14, v25, 14
  vsrl.vx v25, v25, s4
  vor.vv v6, v20, v6
  vsll.vi v20, v2, 2
  vsrl.vx v2, v2, s10
  vor.vv v21, v12, v21
  vsll.vx v12, v16, t6
  vsrl.vi v16, v16, 19
  vor.vv v13, v13, v17
  vsll.vx v17, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v23, v3, v23
  vsll.vi v3, v29, 28
  vsrl.vx v29, v29, t0
  vor.vv v18, v30, v18
  vsll.vi v30, v15, 21
  vsrl.vx v15, v15, t4
  vor.vv v27, v0, v27
  vsll.vi v0, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v14, v14, v25
  vsll.vi v25, v7, 6
  vsrl.vx v7, v7, s8
  vor.vv v2, v20, v2
  vsll.vi v20, v10, 3
  vsrl.vx v10, v10, s9
  vor.vv v12, v12, v16
  vsll.vi v16, v4, 1
  vsrl.vx v4, v4, s11
  vor.vv v17, v17, v5
  vor.vv v5, v3, v29
  vor.vv v3, v30, v15
  vor.vv v30, v0, v11
  vor.vv v11, v25, v7
  vor.vv v7, v20, v10
  vor.vv v10, v16, v4
  vor.vv v16, v28, v31
  vxor.vi v4, v31, -1
  vxor.vi v15, v9, -1
  vxor.vi v25, v8, -1
  vand.vv v20, v3, v14
  vor.vv v4, v4, v3
  vor.vv v29, v14, v1
  vand.vv v0, v1, v28
  mv s0, a7
  vxor.vv v1, v1, v16
  vxor.vi v16, v19, -1
  addi a7, a7, 8
  vor.vv v15, v12, v15
  vand.vv v8, v13, v8
  vor.vv v19, v30, v19
  vxor.vv v4, v28, v4
  vor.vv v28, v26, v7
  vxor.vv v31, v31, v20
  vand.vv v20, v7, v12
  vxor.vv v3, v3, v29
  vor.vv v29, v9, v5
  vxor.vv v0, v14, v0
  vand.vv v14, v5, v26
  vxor.vv v5, v5, v28
  vxor.vi v28, v24, -1
  vand.vv v24, v21, v24
  vxor.vv v20, v26, v20
  vor.vv v26, v11, v13
  vxor.vv v7, v7, v15
  vand.vv v15, v25, v6
  vxor.vv v29, v12, v29
  vor.vv v12, v6, v10
  vxor.vv v14, v9, v14
  vand.vv v9, v10, v11
  vxor.vv v10, v10, v26
  vand.vv v26, v17, v30
  vxor.vv v11, v11, v8
  vor.vv v8, v16, v23
  vxor.vv v13, v13, v15
  vand.vv v15, v23, v27
  vxor.vv v12, v25, v12
  vor.vv v25, v27, v17
  vxor.vv v9, v6, v9
  vand.vv v6, v28, v22
  vxor.vv v27, v27, v26
  vor.vv v26, v22, v18
  vxor.vv v19, v17, v19
  vand.vv v17, v18, v2
  vxor.vv v30, v30, v8
  vor.vv v8, v2, v21
  vxor.vv v15, v16, v15
  vlse64.v v16, (s0), zero
  vxor.vv v25, v23, v25
  vxor.vv v6, v21, v6
  vxor.vv v28, v28, v26
  vxor.vv v22, v22, v17
  vxor.vv v23, v18, v8
  vxor.vv v24, v2, v24
  vxor.vv v1, v1, v16
  vmv1r.v v18, v27
  vmv1r.v v16, v19
  bne a7, ra, .Lxpqc_slhdsa_shake_step_24_2
  vxor.vi v3, v4, -1
  li a7, 24
  vxor.vi v14, v31, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v0, (a1)
  add a1, a1, a6
  sub a2, a2, a6
  mv a6, a0
  vzext.vf4 v4, v0
  vmul.vx v0, v4, a7
  vsetvli zero, zero, e64, m1, ta, ma
  addi a7, a0, 8
  vsuxei32.v v1, (a6), v0
  addi a6, a0, 16
  vsuxei32.v v3, (a7), v0
  vsuxei32.v v14, (a6), v0
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_24_1
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
  .cfi_restore ra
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
  .cfi_restore s11
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_24

#endif

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_32
  .balign 4
.Lxpqc_slhdsa_shake_step_32_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 32
  mv t0, a4
  addi t1, a4, 8
  addi t2, a4, 16
  addi t3, a4, 24
  mv t4, a5
  addi t5, a5, 8
  addi t6, a5, 16
  vzext.vf4 v0, v1
  vmul.vx v2, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (t0), zero
  addi a7, a5, 24
  vlse64.v v0, (t1), zero
  slli t0, a3, 5
  vlse64.v v7, (t2), zero
  addi t1, t0, 24
  vlse64.v v3, (t3), zero
  mv t0, a0
  addi t2, a0, 8
  vlse64.v v12, (t4), zero
  addi t3, a0, 16
  vlse64.v v5, (t5), zero
  addi t4, a0, 24
  vlse64.v v6, (t6), zero
  li t5, 31
  vlse64.v v16, (a7), zero
  li t6, 63
  vle8.v v17, (a1)
  lla a7, xpqc_keccak_vector_constants
  vluxei32.v v8, (t0), v2
  addi t0, a7, 192
  vluxei32.v v9, (t2), v2
  vluxei32.v v20, (t3), v2
  vzext.vf8 v13, v17
  vluxei32.v v11, (t4), v2
  vmv.v.x v4, t5
  vmv.v.i v26, 0
  vsll.vx v2, v13, t1
  vmv.v.i v29, 0
  vmv.v.i v15, 0
  vmv.v.i v19, 1
  vadd.vv v2, v16, v2
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vsll.vx v16, v19, t6
  vmv.v.i v19, 0
  vmv.v.i v31, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_32_2:  // 134 instructions, 70 stall cycles in the model (dual issue)
  vxor.vv v10, v3, v8
  vxor.vv v28, v7, v2
  vxor.vv v30, v0, v6
  vxor.vv v14, v12, v9
  vxor.vv v27, v10, v26
  vxor.vv v10, v28, v4
  vxor.vv v25, v1, v5
  vxor.vv v13, v30, v11
  vxor.vv v30, v27, v18
  vxor.vv v28, v10, v17
  vxor.vv v14, v14, v29
  vxor.vv v10, v25, v20
  vxor.vv v25, v13, v16
  vxor.vv v27, v28, v22
  vxor.vv v13, v14, v19
  vxor.vv v10, v10, v15
  vxor.vv v30, v30, v23
  vxor.vv v28, v25, v21
  vxor.vv v14, v13, v24
  vxor.vv v10, v10, v31
  vror.vi v13, v28, 63
  vxor.vv v13, v13, v14
  vror.vi v25, v14, 63
  vxor.vv v14, v20, v13
  vxor.vv v25, v25, v27
  vror.vi v27, v27, 63
  vxor.vv v20, v31, v13
  vxor.vv v15, v15, v13
  vxor.vv v18, v18, v25
  vxor.vv v27, v27, v10
  vror.vi v10, v10, 63
  vxor.vv v23, v23, v25
  vxor.vv v26, v26, v25
  vxor.vv v31, v6, v27
  vxor.vv v6, v10, v30
  vror.vi v30, v30, 63
  vxor.vv v21, v21, v27
  vror.vi v10, v31, 20
  vxor.vv v19, v19, v6
  vxor.vv v30, v30, v28
  vxor.vv v31, v12, v6
  vxor.vv v28, v0, v27
  vxor.vv v11, v11, v27
  vxor.vv v0, v4, v30
  vxor.vv v4, v17, v30
  vxor.vv v17, v7, v30
  vxor.vv v9, v9, v6
  vror.vi v7, v0, 21
  vxor.vv v2, v2, v30
  vxor.vv v0, v29, v6
  vxor.vv v16, v16, v27
  vxor.vv v24, v24, v6
  vxor.vv v5, v5, v13
  vxor.vv v22, v22, v30
  vxor.vv v30, v3, v25
  vxor.vv v8, v8, v25
  vror.vi v25, v11, 54
  vror.vi v11, v2, 58
  vror.vi v21, v21, 62
  vror.vi v29, v20, 46
  vror.vi v17, v17, 2
  vandn.vv v2, v7, v10
  vror.vi v19, v19, 56
  vror.vi v3, v18, 43
  vror.vi v20, v26, 39
  vror.vi v6, v9, 44
  vxor.vv v12, v1, v13
  vror.vi v18, v28, 63
  vror.vi v26, v15, 23
  vror.vi v13, v30, 36
  vror.vi v27, v22, 3
  vror.vi v30, v8, 9
  vror.vi v22, v31, 37
  vror.vi v1, v5, 28
  vror.vi v28, v4, 49
  vror.vi v4, v14, 61
  vror.vi v15, v16, 19
  vror.vi v16, v23, 8
  vror.vi v31, v0, 25
  vror.vi v24, v24, 50
  vandn.vv v23, v17, v21
  vandn.vv v0, v3, v7
  mv t1, a7
  vxor.vv v5, v12, v2
  vandn.vv v2, v27, v15
  addi a7, a7, 8
  vandn.vv v14, v12, v24
  vandn.vv v8, v24, v3
  vandn.vv v12, v10, v12
  vxor.vv v23, v26, v23
  vxor.vv v0, v10, v0
  vandn.vv v10, v13, v27
  vxor.vv v7, v7, v8
  vandn.vv v9, v6, v13
  vxor.vv v12, v24, v12
  vandn.vv v24, v15, v4
  vxor.vv v8, v15, v10
  vandn.vv v15, v29, v19
  vxor.vv v9, v27, v9
  vandn.vv v10, v19, v20
  vxor.vv v2, v4, v2
  vandn.vv v27, v4, v6
  vxor.vv v4, v20, v15
  vandn.vv v20, v20, v11
  vxor.vv v3, v3, v14
  vandn.vv v15, v25, v1
  vxor.vv v6, v6, v24
  vandn.vv v14, v11, v18
  vxor.vv v20, v18, v20
  vandn.vv v24, v18, v29
  vxor.vv v15, v22, v15
  vxor.vv v11, v11, v10
  vandn.vv v10, v26, v31
  vandn.vv v18, v21, v26
  vxor.vv v26, v19, v24
  vandn.vv v19, v1, v22
  vandn.vv v24, v22, v16
  vxor.vv v22, v31, v18
  vandn.vv v31, v31, v30
  vxor.vv v19, v16, v19
  vandn.vv v16, v16, v28
  vxor.vv v18, v28, v24
  vandn.vv v24, v28, v25
  vxor.vv v31, v17, v31
  vandn.vv v28, v30, v17
  vxor.vv v17, v25, v16
  vlse64.v v25, (t1), zero
  vxor.vv v16, v1, v24
  vxor.vv v24, v21, v28
  vxor.vv v21, v30, v10
  vxor.vv v1, v5, v25
  vxor.vv v5, v13, v27
  vxor.vv v29, v29, v14
  bne a7, t0, .Lxpqc_slhdsa_shake_step_32_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v24, (a1)
  li a7, 32
  mv t0, a0
  addi t1, a0, 8
  addi t2, a0, 16
  addi t3, a0, 24
  add a1, a1, a6
  sub a2, a2, a6
  vzext.vf4 v5, v24
  vmul.vx v17, v5, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v1, (t0), v17
  vsuxei32.v v0, (t1), v17
  vsuxei32.v v7, (t2), v17
  vsuxei32.v v3, (t3), v17
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_32_1
  ret
xpqc_end_function xpqc_slhdsa_shake_step_32

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_32
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  sw s10, 40(sp)
  sw s11, 44(sp)
  .cfi_offset ra, -48
  .cfi_offset s0, -44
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
  li t0, 36
  li t1, 37
  li t2, 39
  li t3, 41
  li t4, 43
  li t5, 44
  li t6, 45
  li s2, 46
  li s3, 49
  li s4, 50
  li s5, 54
  li s6, 55
  li s7, 56
  li s8, 58
  li s9, 61
  li s10, 62
  li s11, 63
  .balign 4
.Lxpqc_slhdsa_shake_step_32_1:
  vsetvli a6, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a7, 32
  mv ra, a4
  vzext.vf4 v0, v1
  vmul.vx v2, v0, a7
  vsetvli zero, zero, e64, m1, ta, ma
  vlse64.v v1, (ra), zero
  addi a7, a4, 8
  vlse64.v v4, (a7), zero
  addi a7, a4, 16
  vlse64.v v13, (a7), zero
  addi a7, a4, 24
  vlse64.v v3, (a7), zero
  mv a7, a5
  addi ra, a5, 8
  vlse64.v v0, (a7), zero
  addi a7, a5, 16
  vlse64.v v5, (ra), zero
  addi ra, a5, 24
  vlse64.v v31, (a7), zero
  slli a7, a3, 5
  vlse64.v v7, (ra), zero
  addi a7, a7, 24
  vle8.v v11, (a1)
  mv ra, a0
  vluxei32.v v26, (ra), v2
  addi ra, a0, 8
  vluxei32.v v18, (ra), v2
  addi ra, a0, 16
  vluxei32.v v10, (ra), v2
  addi ra, a0, 24
  vzext.vf8 v24, v11
  vluxei32.v v11, (ra), v2
  li ra, 31
  vmv.v.x v17, ra
  li ra, 63
  vmv.v.i v28, 0
  vsll.vx v9, v24, a7
  lla a7, xpqc_keccak_vector_constants
  vmv.v.i v20, 0
  vmv.v.i v15, 0
  vmv.v.i v27, 1
  vadd.vv v7, v7, v9
  vmv.v.i v30, 0
  vmv.v.i v9, 0
  vsll.vx v19, v27, ra
  addi ra, a7, 192
  vmv.v.i v16, 0
  vmv.v.i v6, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v4, v4, -1
  vxor.vi v2, v13, -1
  vxor.vi v29, v26, -1
  vxor.vi v13, v17, -1
  vxor.vi v17, v30, -1
  vxor.vi v27, v6, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_32_2:  // 199 instructions, 119 stall cycles in the model (dual issue)
  vxor.vv v30, v1, v5
  vxor.vv v6, v2, v7
  vxor.vv v25, v3, v29
  vxor.vv v12, v0, v18
  vxor.vv v14, v30, v10
  vxor.vv v30, v4, v31
  vxor.vv v26, v6, v13
  vxor.vv v8, v25, v28
  vxor.vv v12, v12, v20
  vxor.vv v14, v14, v15
  vxor.vv v6, v30, v11
  vxor.vv v25, v26, v17
  vxor.vv v8, v8, v9
  vxor.vv v12, v12, v16
  vxor.vv v14, v14, v27
  vxor.vv v30, v6, v19
  vxor.vv v26, v25, v22
  vxor.vv v8, v8, v23
  vxor.vv v6, v12, v24
  vxor.vv v25, v30, v21
  vsll.vi v30, v25, 1
  vsrl.vx v12, v25, s11
  vor.vv v30, v30, v12
  vsll.vi v12, v26, 1
  vxor.vv v30, v30, v6
  vxor.vv v5, v5, v30
  vxor.vv v10, v10, v30
  vxor.vv v15, v15, v30
  vxor.vv v27, v27, v30
  vxor.vv v1, v1, v30
  vsrl.vx v30, v26, s11
  vor.vv v12, v12, v30
  vsll.vi v30, v8, 1
  vxor.vv v12, v12, v14
  vxor.vv v31, v31, v12
  vxor.vv v4, v4, v12
  vxor.vv v11, v11, v12
  vxor.vv v19, v19, v12
  vxor.vv v12, v21, v12
  vsrl.vx v21, v8, s11
  vor.vv v30, v30, v21
  vsll.vi v21, v6, 1
  vsrl.vx v6, v6, s11
  vxor.vv v25, v30, v25
  vsll.vi v30, v14, 1
  vsrl.vx v14, v14, s11
  vor.vv v21, v21, v6
  vxor.vv v6, v13, v25
  vxor.vv v17, v17, v25
  vor.vv v13, v30, v14
  vxor.vv v30, v21, v26
  vxor.vv v26, v22, v25
  vxor.vv v14, v2, v25
  vxor.vv v21, v13, v8
  vxor.vv v22, v29, v30
  vxor.vv v7, v7, v25
  vxor.vv v3, v3, v30
  vxor.vv v29, v16, v21
  vxor.vv v25, v28, v30
  vxor.vv v9, v9, v30
  vxor.vv v23, v23, v30
  vxor.vv v16, v0, v21
  vxor.vv v0, v18, v21
  vxor.vv v30, v20, v21
  vxor.vv v8, v24, v21
  vsll.vx v21, v31, t5
  vsrl.vi v31, v31, 20
  vsll.vx v20, v26, s9
  vsrl.vi v18, v26, 3
  vsll.vx v28, v6, t4
  vsrl.vi v2, v6, 21
  vsll.vi v6, v29, 8
  vsrl.vx v13, v29, s7
  vsll.vx v24, v22, s6
  vsrl.vi v29, v22, 9
  vsll.vi v26, v17, 15
  vsrl.vx v17, v17, s3
  vor.vv v21, v21, v31
  vsll.vi v22, v0, 20
  vsrl.vx v31, v0, t5
  vor.vv v20, v20, v18
  vsll.vx v18, v30, t2
  vsrl.vi v30, v30, 25
  vsll.vi v0, v27, 18
  vsrl.vx v27, v27, s2
  vor.vv v2, v28, v2
  vsll.vx v28, v14, s10
  vsrl.vi v14, v14, 2
  vor.vv v6, v6, v13
  vsll.vi v13, v25, 25
  vsrl.vx v25, v25, t2
  vor.vv v24, v24, v29
  vsll.vx v29, v23, s7
  vsrl.vi v23, v23, 8
  vor.vv v26, v26, v17
  vsll.vx v17, v15, t3
  vsrl.vi v15, v15, 23
  vor.vv v31, v22, v31
  vsll.vi v22, v16, 27
  vsrl.vx v16, v16, t1
  vor.vv v30, v18, v30
  vsll.vi v18, v8, 14
  vsrl.vx v8, v8, s4
  vor.vv v27, v0, v27
  vsll.vi v0, v12, 2
  vsrl.vx v12, v12, s10
  vor.vv v14, v28, v14
  vsll.vx v28, v19, t6
  vsrl.vi v19, v19, 19
  vor.vv v13, v13, v25
  vsll.vx v25, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v23, v29, v23
  vsll.vi v29, v3, 28
  vsrl.vx v3, v3, t0
  vor.vv v15, v17, v15
  vsll.vi v17, v9, 21
  vsrl.vx v9, v9, t4
  vor.vv v22, v22, v16
  vsll.vi v16, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v18, v18, v8
  vsll.vi v8, v7, 6
  vsrl.vx v7, v7, s8
  vor.vv v12, v0, v12
  vsll.vi v0, v10, 3
  vsrl.vx v10, v10, s9
  vor.vv v28, v28, v19
  vsll.vi v19, v4, 1
  vsrl.vx v4, v4, s11
  vor.vv v25, v25, v5
  vor.vv v5, v29, v3
  vor.vv v3, v17, v9
  vor.vv v17, v16, v11
  vor.vv v11, v8, v7
  vor.vv v8, v0, v10
  vor.vv v10, v19, v4
  vor.vv v9, v21, v2
  vxor.vi v4, v2, -1
  vxor.vi v7, v20, -1
  vxor.vi v16, v6, -1
  vand.vv v19, v3, v18
  vor.vv v4, v4, v3
  vor.vv v29, v18, v1
  vand.vv v0, v1, v21
  mv s0, a7
  vxor.vv v1, v1, v9
  vxor.vi v9, v26, -1
  addi a7, a7, 8
  vor.vv v7, v28, v7
  vand.vv v6, v13, v6
  vor.vv v26, v17, v26
  vxor.vv v4, v21, v4
  vor.vv v21, v31, v8
  vxor.vv v2, v2, v19
  vand.vv v19, v8, v28
  vxor.vv v3, v3, v29
  vor.vv v29, v20, v5
  vxor.vv v0, v18, v0
  vand.vv v18, v5, v31
  vxor.vv v5, v5, v21
  vxor.vi v21, v24, -1
  vand.vv v24, v14, v24
  vxor.vv v31, v31, v19
  vor.vv v19, v11, v13
  vxor.vv v7, v8, v7
  vand.vv v8, v16, v27
  vxor.vv v29, v28, v29
  vor.vv v28, v27, v10
  vxor.vv v18, v20, v18
  vand.vv v20, v10, v11
  vxor.vv v10, v10, v19
  vand.vv v19, v25, v17
  vxor.vv v11, v11, v6
  vor.vv v6, v9, v23
  vxor.vv v13, v13, v8
  vand.vv v8, v23, v22
  vxor.vv v28, v16, v28
  vor.vv v16, v22, v25
  vxor.vv v20, v27, v20
  vand.vv v27, v21, v30
  vxor.vv v19, v22, v19
  vor.vv v22, v30, v15
  vxor.vv v25, v25, v26
  vand.vv v26, v15, v12
  vxor.vv v17, v17, v6
  vor.vv v6, v12, v14
  vxor.vv v9, v9, v8
  vlse64.v v8, (s0), zero
  vxor.vv v16, v23, v16
  vxor.vv v27, v14, v27
  vxor.vv v21, v21, v22
  vxor.vv v22, v30, v26
  vxor.vv v23, v15, v6
  vxor.vv v24, v12, v24
  vxor.vv v1, v1, v8
  vmv1r.v v15, v19
  vmv1r.v v19, v25
  bne a7, ra, .Lxpqc_slhdsa_shake_step_32_2
  vxor.vi v0, v4, -1
  li a7, 32
  vxor.vi v2, v2, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v4, (a1)
  add a1, a1, a6
  sub a2, a2, a6
  mv a6, a0
  vzext.vf4 v5, v4
  vmul.vx v4, v5, a7
  vsetvli zero, zero, e64, m1, ta, ma
  addi a7, a0, 8
  vsuxei32.v v1, (a6), v4
  addi a6, a0, 16
  vsuxei32.v v0, (a7), v4
  addi a7, a0, 24
  vsuxei32.v v2, (a6), v4
  vsuxei32.v v3, (a7), v4
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_32_1
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
  lw s10, 40(sp)
  lw s11, 44(sp)
  .cfi_restore ra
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
  .cfi_restore s11
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_32

#endif
