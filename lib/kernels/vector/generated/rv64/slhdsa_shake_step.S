// Generated from src/xpqc/codegen/kernels/slhdsa_steps.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_16
  .balign 4
.Lxpqc_slhdsa_shake_step_16_1:
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 16
  ld t0, 0(a4)
  slli t1, a3, 5
  ld t2, 8(a4)
  addi t1, t1, 24
  ld t3, 0(a5)
  mv t4, a0
  addi t5, a0, 8
  vzext.vf4 v0, v1
  ld t6, 8(a5)
  vmul.vx v5, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v3, t0
  ld a6, 16(a5)
  vmv.v.x v0, t2
  ld t0, 24(a5)
  vmv.v.x v28, t3
  li t2, 31
  vmv.v.x v23, t6
  li t3, 63
  vmv.v.x v2, a6
  lla a6, xpqc_keccak_vector_constants
  vmv.v.x v4, t0
  addi t0, a6, 192
  vle8.v v14, (a1)
  vluxei32.v v6, (t4), v5
  vluxei32.v v7, (t5), v5
  vmv.v.x v8, t2
  vzext.vf8 v5, v14
  vmv.v.i v9, 0
  vmv.v.i v10, 0
  vmv.v.i v11, 0
  vsll.vx v5, v5, t1
  vmv.v.i v12, 0
  vmv.v.i v14, 0
  vmv.v.i v29, 0
  vadd.vv v5, v4, v5
  vmv.v.i v4, 0
  vmv.v.i v16, 1
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v16, t3
  vmv.v.i v20, 0
  vmv.v.i v30, 0
  vmv.v.i v22, 0
  vmv.v.i v1, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_16_2:  // 133 instructions, 69 stall cycles in the model (dual issue)
  vxor.vv v26, v28, v7
  vxor.vv v15, v23, v8
  vxor.vv v21, v2, v9
  vxor.vv v27, v0, v6
  vxor.vv v13, v3, v5
  vxor.vv v15, v15, v14
  vxor.vv v26, v26, v12
  vxor.vv v27, v27, v11
  vxor.vv v13, v13, v10
  vxor.vv v15, v15, v18
  vxor.vv v21, v21, v29
  vxor.vv v26, v26, v17
  vxor.vv v27, v27, v16
  vxor.vv v25, v15, v1
  vxor.vv v15, v21, v19
  vxor.vv v21, v26, v22
  vxor.vv v26, v13, v4
  vxor.vv v13, v27, v30
  vxor.vv v27, v15, v24
  vxor.vv v26, v26, v20
  vror.vi v15, v13, 63
  vxor.vv v15, v15, v27
  vror.vi v27, v27, 63
  vxor.vv v20, v20, v15
  vxor.vv v27, v27, v21
  vror.vi v21, v21, 63
  vxor.vv v10, v10, v15
  vxor.vv v5, v5, v15
  vxor.vv v8, v8, v27
  vxor.vv v21, v21, v26
  vror.vi v26, v26, 63
  vxor.vv v1, v1, v27
  vxor.vv v31, v4, v15
  vxor.vv v6, v6, v21
  vxor.vv v26, v26, v25
  vror.vi v4, v25, 63
  vxor.vv v25, v0, v21
  vror.vi v0, v6, 20
  vxor.vv v6, v16, v21
  vxor.vv v16, v4, v13
  vxor.vv v13, v29, v26
  vxor.vv v9, v9, v26
  vxor.vv v2, v2, v26
  vxor.vv v12, v12, v16
  vxor.vv v22, v22, v16
  vxor.vv v7, v7, v16
  vxor.vv v4, v28, v16
  vror.vi v28, v12, 21
  vxor.vv v11, v11, v21
  vxor.vv v21, v30, v21
  vxor.vv v30, v19, v26
  vxor.vv v19, v17, v16
  vxor.vv v24, v24, v26
  vxor.vv v23, v23, v27
  vxor.vv v14, v14, v27
  vxor.vv v18, v18, v27
  vror.vi v27, v10, 61
  vror.vi v10, v25, 63
  vror.vi v25, v6, 19
  vror.vi v26, v30, 56
  vror.vi v29, v22, 3
  vror.vi v12, v14, 39
  vror.vi v14, v31, 23
  vror.vi v22, v11, 54
  vror.vi v31, v1, 8
  vror.vi v30, v13, 25
  vxor.vv v3, v3, v15
  vror.vi v6, v24, 50
  vror.vi v15, v19, 49
  vror.vi v11, v20, 46
  vror.vi v9, v9, 44
  vror.vi v20, v5, 28
  vror.vi v21, v21, 62
  vror.vi v24, v18, 43
  vror.vi v7, v7, 58
  vandn.vv v13, v28, v0
  vror.vi v18, v23, 36
  vror.vi v19, v2, 37
  vror.vi v4, v4, 2
  vror.vi v16, v8, 9
  vandn.vv v5, v9, v18
  vxor.vv v8, v3, v13
  ld t1, 0(a6)
  vandn.vv v23, v3, v6
  addi a6, a6, 8
  vandn.vv v17, v31, v15
  vandn.vv v13, v6, v24
  vandn.vv v2, v0, v3
  vandn.vv v1, v24, v28
  vxor.vv v17, v22, v17
  vxor.vx v3, v8, t1
  vxor.vv v2, v6, v2
  vandn.vv v6, v25, v27
  vxor.vv v23, v24, v23
  vandn.vv v8, v18, v29
  vxor.vv v28, v28, v13
  vandn.vv v13, v29, v25
  vxor.vv v6, v9, v6
  vandn.vv v24, v27, v9
  vxor.vv v0, v0, v1
  vandn.vv v1, v26, v12
  vxor.vv v9, v29, v5
  vandn.vv v29, v7, v10
  vxor.vv v5, v18, v24
  vandn.vv v18, v12, v7
  vxor.vv v8, v25, v8
  vandn.vv v25, v10, v11
  vxor.vv v29, v11, v29
  vandn.vv v24, v11, v26
  vxor.vv v11, v7, v1
  vandn.vv v1, v4, v21
  vxor.vv v10, v10, v18
  vandn.vv v7, v16, v4
  vxor.vv v12, v12, v24
  vandn.vv v18, v19, v31
  vxor.vv v1, v14, v1
  vxor.vv v24, v21, v7
  vandn.vv v7, v21, v14
  vandn.vv v14, v14, v30
  vxor.vv v18, v15, v18
  vandn.vv v15, v15, v22
  vandn.vv v21, v22, v20
  vxor.vv v22, v30, v7
  vandn.vv v7, v30, v16
  vxor.vv v30, v16, v14
  vandn.vv v14, v20, v19
  vxor.vv v16, v20, v15
  vxor.vv v20, v4, v7
  vxor.vv v4, v19, v21
  vxor.vv v19, v31, v14
  vxor.vv v14, v26, v25
  vxor.vv v7, v27, v13
  bne a6, t0, .Lxpqc_slhdsa_shake_step_16_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v2, (a1)
  li a6, 16
  mv t0, a0
  addi t1, a0, 8
  add a1, a1, a7
  sub a2, a2, a7
  vzext.vf4 v1, v2
  vmul.vx v2, v1, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v3, (t0), v2
  vsuxei32.v v0, (t1), v2
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_16_1
  ret
xpqc_end_function xpqc_slhdsa_shake_step_16

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_16
  xpqc_push_shadow_stack
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
  .cfi_offset ra, -96
  .cfi_offset s0, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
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
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 16
  ld ra, 0(a4)
  vzext.vf4 v0, v1
  vmul.vx v2, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v1, ra
  ld a6, 8(a4)
  ld ra, 0(a5)
  vle8.v v3, (a1)
  vmv.v.i v9, 0
  vmv.v.x v8, a6
  ld a6, 8(a5)
  vmv.v.x v12, ra
  ld ra, 16(a5)
  vzext.vf8 v13, v3
  vmv.v.x v3, a6
  ld a6, 24(a5)
  vmv.v.x v4, ra
  slli ra, a3, 5
  addi ra, ra, 24
  vmv.v.i v10, 0
  vmv.v.x v5, a6
  mv a6, a0
  vsll.vx v11, v13, ra
  addi ra, a0, 8
  vluxei32.v v6, (a6), v2
  li a6, 31
  vluxei32.v v7, (ra), v2
  li ra, 63
  vmv.v.x v17, a6
  lla a6, xpqc_keccak_vector_constants
  vadd.vv v5, v5, v11
  vmv.v.i v11, 0
  vmv.v.i v20, 0
  vmv.v.i v13, 0
  vmv.v.i v14, 0
  vmv.v.i v15, 0
  vmv.v.i v2, 1
  vmv.v.i v25, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v2, ra
  addi ra, a6, 192
  vmv.v.i v26, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v0, v8, -1
  vxor.vi v2, v12, -1
  vxor.vi v8, v17, -1
  vxor.vi v12, v20, -1
  vxor.vi v17, v25, -1
  vxor.vi v20, v26, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_16_2:  // 196 instructions, 118 stall cycles in the model (dual issue)
  vxor.vv v25, v1, v5
  vxor.vv v26, v0, v6
  vxor.vv v27, v2, v7
  vxor.vv v28, v3, v8
  vxor.vv v25, v25, v10
  vxor.vv v26, v26, v11
  vxor.vv v27, v27, v12
  vxor.vv v28, v28, v13
  vxor.vv v25, v25, v15
  vxor.vv v26, v26, v16
  vxor.vv v27, v27, v17
  vxor.vv v28, v28, v18
  vxor.vv v25, v25, v20
  vxor.vv v26, v26, v21
  vxor.vv v27, v27, v22
  vxor.vv v28, v28, v23
  vxor.vv v29, v4, v9
  vsll.vi v30, v26, 1
  vsrl.vx v31, v26, s11
  vxor.vv v29, v29, v14
  vor.vv v30, v30, v31
  vsll.vi v31, v27, 1
  vxor.vv v29, v29, v19
  vxor.vv v29, v29, v24
  vxor.vv v30, v30, v29
  vxor.vv v1, v1, v30
  vxor.vv v5, v5, v30
  vxor.vv v10, v10, v30
  vxor.vv v15, v15, v30
  vxor.vv v20, v20, v30
  vsrl.vx v30, v27, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v28, 1
  vxor.vv v30, v30, v25
  vxor.vv v0, v0, v30
  vxor.vv v6, v6, v30
  vxor.vv v11, v11, v30
  vxor.vv v16, v16, v30
  vxor.vv v21, v21, v30
  vsrl.vx v30, v28, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v29, 1
  vsrl.vx v29, v29, s11
  vxor.vv v26, v30, v26
  vsll.vi v30, v25, 1
  vor.vv v29, v31, v29
  vsrl.vx v25, v25, s11
  vxor.vv v2, v2, v26
  vxor.vv v7, v7, v26
  vxor.vv v12, v12, v26
  vxor.vv v17, v17, v26
  vxor.vv v22, v22, v26
  vxor.vv v29, v29, v27
  vor.vv v25, v30, v25
  vsll.vx v26, v6, t5
  vsrl.vi v6, v6, 20
  vxor.vv v3, v3, v29
  vxor.vv v8, v8, v29
  vxor.vv v13, v13, v29
  vxor.vv v18, v18, v29
  vxor.vv v23, v23, v29
  vxor.vv v25, v25, v28
  vor.vv v6, v26, v6
  vsll.vx v26, v22, s9
  vsrl.vi v22, v22, 3
  vxor.vv v4, v4, v25
  vxor.vv v9, v9, v25
  vxor.vv v14, v14, v25
  vxor.vv v19, v19, v25
  vxor.vv v27, v24, v25
  vsll.vi v24, v9, 20
  vsrl.vx v9, v9, t5
  vor.vv v22, v26, v22
  vsll.vx v25, v14, t2
  vsrl.vi v14, v14, 25
  vor.vv v9, v24, v9
  vsll.vi v24, v20, 18
  vsrl.vx v20, v20, s2
  vor.vv v25, v25, v14
  vsll.vx v14, v2, s10
  vsrl.vi v2, v2, 2
  vor.vv v20, v24, v20
  vsll.vx v24, v12, t4
  vsrl.vi v12, v12, 21
  vor.vv v26, v14, v2
  vsll.vi v2, v13, 25
  vsrl.vx v13, v13, t2
  vor.vv v12, v24, v12
  vsll.vi v14, v19, 8
  vsrl.vx v19, v19, s7
  vor.vv v24, v2, v13
  vsll.vx v2, v23, s7
  vsrl.vi v13, v23, 8
  vor.vv v14, v14, v19
  vsll.vx v19, v15, t3
  vsrl.vi v15, v15, 23
  vor.vv v23, v2, v13
  vsll.vi v2, v4, 27
  vsrl.vx v4, v4, t1
  vor.vv v28, v19, v15
  vsll.vi v13, v27, 14
  vsrl.vx v15, v27, s4
  vor.vv v19, v2, v4
  vsll.vi v2, v21, 2
  vsrl.vx v4, v21, s10
  vor.vv v13, v13, v15
  vsll.vx v15, v8, s6
  vsrl.vi v8, v8, 9
  vor.vv v27, v2, v4
  vsll.vx v2, v16, t6
  vsrl.vi v4, v16, 19
  vor.vv v21, v15, v8
  vsll.vx v8, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v15, v2, v4
  vsll.vi v2, v3, 28
  vsrl.vx v3, v3, t0
  vor.vv v16, v8, v5
  vsll.vi v8, v18, 21
  vsrl.vx v18, v18, t4
  vor.vv v29, v2, v3
  vsll.vi v2, v17, 15
  vsrl.vx v3, v17, s3
  vor.vv v8, v8, v18
  vsll.vi v17, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v18, v2, v3
  vsll.vi v2, v7, 6
  vsrl.vx v3, v7, s8
  vor.vv v17, v17, v11
  vsll.vi v7, v10, 3
  vsrl.vx v4, v10, s9
  vor.vv v11, v2, v3
  vsll.vi v5, v0, 1
  vsrl.vx v10, v0, s11
  vor.vv v7, v7, v4
  vor.vv v4, v6, v12
  vxor.vi v0, v12, -1
  vor.vv v10, v5, v10
  vand.vv v5, v8, v13
  vor.vv v3, v13, v1
  vor.vv v0, v0, v8
  vand.vv v30, v1, v6
  vxor.vv v1, v1, v4
  vxor.vv v2, v12, v5
  ld s0, 0(a6)
  vxor.vv v0, v6, v0
  addi a6, a6, 8
  vxor.vv v3, v8, v3
  vxor.vv v4, v13, v30
  vor.vv v5, v9, v7
  vand.vv v6, v7, v15
  vxor.vi v8, v22, -1
  vor.vv v12, v22, v29
  vand.vv v13, v29, v9
  vxor.vv v5, v29, v5
  vor.vv v29, v15, v8
  vxor.vv v6, v9, v6
  vxor.vv v8, v15, v12
  vxor.vv v9, v22, v13
  vxor.vv v7, v7, v29
  vor.vv v15, v11, v24
  vand.vv v22, v24, v14
  vxor.vi v14, v14, -1
  vor.vv v29, v20, v10
  vand.vv v12, v10, v11
  vxor.vv v10, v10, v15
  vand.vv v15, v14, v20
  vxor.vv v11, v11, v22
  vxor.vv v13, v14, v29
  vxor.vv v14, v20, v12
  vxor.vv v12, v24, v15
  vand.vv v15, v16, v17
  vor.vv v20, v17, v18
  vxor.vi v18, v18, -1
  vand.vv v22, v23, v19
  vor.vv v24, v19, v16
  vxor.vv v15, v19, v15
  vor.vv v29, v18, v23
  vxor.vv v16, v16, v20
  vxor.vv v18, v18, v22
  vxor.vv v19, v23, v24
  vxor.vv v17, v17, v29
  vxor.vi v20, v21, -1
  vor.vv v24, v25, v28
  vand.vv v29, v28, v27
  vor.vv v23, v27, v26
  vand.vv v30, v20, v25
  vand.vv v31, v26, v21
  vxor.vv v21, v20, v24
  vxor.vv v22, v25, v29
  vxor.vv v20, v26, v30
  vxor.vv v23, v28, v23
  vxor.vv v24, v27, v31
  vxor.vx v1, v1, s0
  bne a6, ra, .Lxpqc_slhdsa_shake_step_16_2
  vxor.vi v0, v0, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v2, (a1)
  li a6, 16
  add a1, a1, a7
  sub a2, a2, a7
  mv a7, a0
  vzext.vf4 v3, v2
  vmul.vx v2, v3, a6
  vsetvli zero, zero, e64, m1, ta, ma
  addi a6, a0, 8
  vsuxei32.v v1, (a7), v2
  vsuxei32.v v0, (a6), v2
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_16_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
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
  sd s2, 0(sp)
  .cfi_offset s2, -16
  .balign 4
.Lxpqc_slhdsa_shake_step_24_1:
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 24
  ld t0, 0(a4)
  slli t1, a3, 5
  ld t2, 8(a4)
  addi t1, t1, 24
  ld t3, 16(a4)
  mv t4, a0
  addi t5, a0, 8
  vzext.vf4 v0, v1
  ld t6, 0(a5)
  vmul.vx v6, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v3, t0
  ld a6, 8(a5)
  vmv.v.x v0, t2
  ld t0, 16(a5)
  vmv.v.x v12, t3
  ld t2, 24(a5)
  vmv.v.x v23, t6
  addi t3, a0, 16
  vmv.v.x v2, a6
  li t6, 31
  vmv.v.x v5, t0
  li s2, 63
  vmv.v.x v16, t2
  lla a6, xpqc_keccak_vector_constants
  vle8.v v17, (a1)
  addi t0, a6, 192
  vluxei32.v v7, (t4), v6
  vluxei32.v v8, (t5), v6
  vluxei32.v v9, (t3), v6
  vzext.vf8 v6, v17
  vmv.v.x v10, t6
  vmv.v.i v11, 0
  vmv.v.i v29, 0
  vsll.vx v6, v6, t1
  vmv.v.i v14, 0
  vmv.v.i v13, 0
  vmv.v.i v15, 0
  vadd.vv v6, v16, v6
  vmv.v.i v16, 1
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vmv.v.i v4, 0
  vsll.vx v16, v16, s2
  vmv.v.i v20, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v1, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_24_2:  // 133 instructions, 69 stall cycles in the model (dual issue)
  vxor.vv v28, v12, v7
  vxor.vv v26, v23, v8
  vxor.vv v25, v2, v9
  vxor.vv v19, v0, v6
  vxor.vv v27, v3, v5
  vxor.vv v26, v26, v14
  vxor.vv v31, v28, v29
  vxor.vv v28, v19, v11
  vxor.vv v19, v27, v10
  vxor.vv v30, v26, v18
  vxor.vv v26, v25, v13
  vxor.vv v27, v31, v17
  vxor.vv v28, v28, v16
  vxor.vv v30, v30, v1
  vxor.vv v25, v26, v4
  vxor.vv v27, v27, v22
  vxor.vv v19, v19, v15
  vxor.vv v28, v28, v21
  vxor.vv v25, v25, v24
  vxor.vv v19, v19, v20
  vror.vi v26, v28, 63
  vxor.vv v26, v26, v25
  vror.vi v25, v25, 63
  vxor.vv v20, v20, v26
  vxor.vv v25, v25, v27
  vror.vi v31, v27, 63
  vxor.vv v10, v10, v26
  vxor.vv v27, v5, v26
  vxor.vv v5, v8, v25
  vxor.vv v31, v31, v19
  vror.vi v8, v19, 63
  vxor.vv v1, v1, v25
  vxor.vv v19, v15, v26
  vxor.vv v6, v6, v31
  vxor.vv v8, v8, v30
  vror.vi v15, v30, 63
  vxor.vv v30, v0, v31
  vror.vi v0, v6, 20
  vxor.vv v6, v16, v31
  vxor.vv v16, v15, v28
  vxor.vv v28, v13, v8
  vxor.vv v9, v9, v8
  vxor.vv v2, v2, v8
  vxor.vv v29, v29, v16
  vxor.vv v22, v22, v16
  vxor.vv v13, v7, v16
  vxor.vv v15, v12, v16
  vror.vi v12, v29, 21
  vxor.vv v11, v11, v31
  vxor.vv v31, v21, v31
  vxor.vv v29, v4, v8
  vxor.vv v21, v17, v16
  vxor.vv v4, v24, v8
  vxor.vv v23, v23, v25
  vxor.vv v14, v14, v25
  vxor.vv v18, v18, v25
  vror.vi v25, v10, 61
  vror.vi v10, v30, 63
  vror.vi v8, v6, 19
  vror.vi v7, v29, 56
  vror.vi v24, v22, 3
  vror.vi v29, v14, 39
  vror.vi v19, v19, 23
  vror.vi v22, v11, 54
  vror.vi v30, v1, 8
  vror.vi v28, v28, 25
  vxor.vv v3, v3, v26
  vror.vi v6, v4, 50
  vror.vi v26, v21, 49
  vror.vi v11, v20, 46
  vror.vi v9, v9, 44
  vror.vi v20, v27, 28
  vror.vi v21, v31, 62
  vror.vi v31, v18, 43
  vror.vi v27, v13, 58
  vandn.vv v13, v12, v0
  vror.vi v18, v23, 36
  vror.vi v4, v2, 37
  vror.vi v15, v15, 2
  vror.vi v16, v5, 9
  vandn.vv v14, v9, v18
  vxor.vv v13, v3, v13
  ld t1, 0(a6)
  vandn.vv v23, v3, v6
  addi a6, a6, 8
  vandn.vv v17, v30, v26
  vandn.vv v5, v6, v31
  vandn.vv v2, v0, v3
  vandn.vv v1, v31, v12
  vxor.vv v17, v22, v17
  vxor.vx v3, v13, t1
  vxor.vv v2, v6, v2
  vandn.vv v6, v8, v25
  vxor.vv v23, v31, v23
  vandn.vv v13, v18, v24
  vxor.vv v12, v12, v5
  vandn.vv v31, v24, v8
  vxor.vv v6, v9, v6
  vandn.vv v5, v25, v9
  vxor.vv v0, v0, v1
  vandn.vv v1, v7, v29
  vxor.vv v9, v24, v14
  vandn.vv v24, v27, v10
  vxor.vv v5, v18, v5
  vandn.vv v18, v29, v27
  vxor.vv v8, v8, v13
  vandn.vv v14, v10, v11
  vxor.vv v13, v11, v24
  vandn.vv v24, v11, v7
  vxor.vv v11, v27, v1
  vandn.vv v1, v15, v21
  vxor.vv v10, v10, v18
  vandn.vv v27, v16, v15
  vxor.vv v29, v29, v24
  vandn.vv v18, v4, v30
  vxor.vv v1, v19, v1
  vxor.vv v24, v21, v27
  vandn.vv v27, v21, v19
  vandn.vv v21, v19, v28
  vxor.vv v18, v26, v18
  vandn.vv v26, v26, v22
  vandn.vv v19, v22, v20
  vxor.vv v22, v28, v27
  vandn.vv v27, v28, v16
  vxor.vv v21, v16, v21
  vandn.vv v28, v20, v4
  vxor.vv v16, v20, v26
  vxor.vv v20, v15, v27
  vxor.vv v15, v4, v19
  vxor.vv v4, v30, v28
  vxor.vv v14, v7, v14
  vxor.vv v7, v25, v31
  bne a6, t0, .Lxpqc_slhdsa_shake_step_24_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 24
  mv t0, a0
  addi t1, a0, 8
  addi t2, a0, 16
  add a1, a1, a7
  sub a2, a2, a7
  vzext.vf4 v2, v1
  vmul.vx v1, v2, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v3, (t0), v1
  vsuxei32.v v0, (t1), v1
  vsuxei32.v v12, (t2), v1
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_24_1
  .cfi_remember_state
  ld s2, 0(sp)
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
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
  .cfi_offset ra, -96
  .cfi_offset s0, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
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
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 24
  ld ra, 0(a4)
  vzext.vf4 v0, v1
  vmul.vx v2, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v1, ra
  ld a6, 8(a4)
  ld ra, 16(a4)
  vle8.v v3, (a1)
  vmv.v.i v11, 0
  vmv.v.x v0, a6
  ld a6, 0(a5)
  vmv.v.x v8, ra
  ld ra, 8(a5)
  vzext.vf8 v9, v3
  vmv.v.x v3, a6
  ld a6, 16(a5)
  vmv.v.x v4, ra
  ld ra, 24(a5)
  vmv.v.i v12, 0
  vmv.v.x v5, a6
  slli a6, a3, 5
  vmv.v.x v10, ra
  addi a6, a6, 24
  vsll.vx v13, v9, a6
  mv a6, a0
  addi ra, a0, 8
  vluxei32.v v7, (a6), v2
  addi a6, a0, 16
  vluxei32.v v17, (ra), v2
  li ra, 31
  vluxei32.v v9, (a6), v2
  li s0, 63
  vadd.vv v6, v10, v13
  vmv.v.x v10, ra
  lla a6, xpqc_keccak_vector_constants
  vmv.v.i v13, 0
  vmv.v.i v14, 0
  vmv.v.i v15, 0
  vmv.v.i v2, 1
  vmv.v.i v20, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v2, s0
  addi ra, a6, 192
  vmv.v.i v25, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v0, v0, -1
  vxor.vi v2, v8, -1
  vxor.vi v8, v17, -1
  vxor.vi v12, v12, -1
  vxor.vi v17, v20, -1
  vxor.vi v20, v25, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_24_2:  // 196 instructions, 118 stall cycles in the model (dual issue)
  vxor.vv v25, v1, v5
  vxor.vv v26, v0, v6
  vxor.vv v27, v2, v7
  vxor.vv v28, v3, v8
  vxor.vv v25, v25, v10
  vxor.vv v26, v26, v11
  vxor.vv v27, v27, v12
  vxor.vv v28, v28, v13
  vxor.vv v25, v25, v15
  vxor.vv v26, v26, v16
  vxor.vv v27, v27, v17
  vxor.vv v28, v28, v18
  vxor.vv v25, v25, v20
  vxor.vv v26, v26, v21
  vxor.vv v27, v27, v22
  vxor.vv v28, v28, v23
  vxor.vv v29, v4, v9
  vsll.vi v30, v26, 1
  vsrl.vx v31, v26, s11
  vxor.vv v29, v29, v14
  vor.vv v30, v30, v31
  vsll.vi v31, v27, 1
  vxor.vv v29, v29, v19
  vxor.vv v29, v29, v24
  vxor.vv v30, v30, v29
  vxor.vv v1, v1, v30
  vxor.vv v5, v5, v30
  vxor.vv v10, v10, v30
  vxor.vv v15, v15, v30
  vxor.vv v20, v20, v30
  vsrl.vx v30, v27, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v28, 1
  vxor.vv v30, v30, v25
  vxor.vv v0, v0, v30
  vxor.vv v6, v6, v30
  vxor.vv v11, v11, v30
  vxor.vv v16, v16, v30
  vxor.vv v21, v21, v30
  vsrl.vx v30, v28, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v29, 1
  vsrl.vx v29, v29, s11
  vxor.vv v26, v30, v26
  vsll.vi v30, v25, 1
  vor.vv v29, v31, v29
  vsrl.vx v25, v25, s11
  vxor.vv v2, v2, v26
  vxor.vv v7, v7, v26
  vxor.vv v12, v12, v26
  vxor.vv v17, v17, v26
  vxor.vv v22, v22, v26
  vxor.vv v29, v29, v27
  vor.vv v25, v30, v25
  vsll.vx v26, v6, t5
  vsrl.vi v6, v6, 20
  vxor.vv v3, v3, v29
  vxor.vv v8, v8, v29
  vxor.vv v13, v13, v29
  vxor.vv v18, v18, v29
  vxor.vv v23, v23, v29
  vxor.vv v25, v25, v28
  vor.vv v6, v26, v6
  vsll.vx v26, v22, s9
  vsrl.vi v22, v22, 3
  vxor.vv v4, v4, v25
  vxor.vv v9, v9, v25
  vxor.vv v14, v14, v25
  vxor.vv v19, v19, v25
  vxor.vv v27, v24, v25
  vsll.vi v24, v9, 20
  vsrl.vx v9, v9, t5
  vor.vv v22, v26, v22
  vsll.vx v25, v14, t2
  vsrl.vi v14, v14, 25
  vor.vv v9, v24, v9
  vsll.vi v24, v20, 18
  vsrl.vx v20, v20, s2
  vor.vv v25, v25, v14
  vsll.vx v14, v2, s10
  vsrl.vi v2, v2, 2
  vor.vv v20, v24, v20
  vsll.vx v24, v12, t4
  vsrl.vi v12, v12, 21
  vor.vv v26, v14, v2
  vsll.vi v2, v13, 25
  vsrl.vx v13, v13, t2
  vor.vv v12, v24, v12
  vsll.vi v14, v19, 8
  vsrl.vx v19, v19, s7
  vor.vv v24, v2, v13
  vsll.vx v2, v23, s7
  vsrl.vi v13, v23, 8
  vor.vv v14, v14, v19
  vsll.vx v19, v15, t3
  vsrl.vi v15, v15, 23
  vor.vv v23, v2, v13
  vsll.vi v2, v4, 27
  vsrl.vx v4, v4, t1
  vor.vv v28, v19, v15
  vsll.vi v13, v27, 14
  vsrl.vx v15, v27, s4
  vor.vv v19, v2, v4
  vsll.vi v2, v21, 2
  vsrl.vx v4, v21, s10
  vor.vv v13, v13, v15
  vsll.vx v15, v8, s6
  vsrl.vi v8, v8, 9
  vor.vv v27, v2, v4
  vsll.vx v2, v16, t6
  vsrl.vi v4, v16, 19
  vor.vv v21, v15, v8
  vsll.vx v8, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v15, v2, v4
  vsll.vi v2, v3, 28
  vsrl.vx v3, v3, t0
  vor.vv v16, v8, v5
  vsll.vi v8, v18, 21
  vsrl.vx v18, v18, t4
  vor.vv v29, v2, v3
  vsll.vi v2, v17, 15
  vsrl.vx v3, v17, s3
  vor.vv v8, v8, v18
  vsll.vi v17, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v18, v2, v3
  vsll.vi v2, v7, 6
  vsrl.vx v3, v7, s8
  vor.vv v17, v17, v11
  vsll.vi v7, v10, 3
  vsrl.vx v4, v10, s9
  vor.vv v11, v2, v3
  vsll.vi v5, v0, 1
  vsrl.vx v10, v0, s11
  vor.vv v7, v7, v4
  vor.vv v4, v6, v12
  vxor.vi v0, v12, -1
  vor.vv v10, v5, v10
  vand.vv v5, v8, v13
  vor.vv v3, v13, v1
  vor.vv v0, v0, v8
  vand.vv v30, v1, v6
  vxor.vv v1, v1, v4
  vxor.vv v2, v12, v5
  ld s0, 0(a6)
  vxor.vv v0, v6, v0
  addi a6, a6, 8
  vxor.vv v3, v8, v3
  vxor.vv v4, v13, v30
  vor.vv v5, v9, v7
  vand.vv v6, v7, v15
  vxor.vi v8, v22, -1
  vor.vv v12, v22, v29
  vand.vv v13, v29, v9
  vxor.vv v5, v29, v5
  vor.vv v29, v15, v8
  vxor.vv v6, v9, v6
  vxor.vv v8, v15, v12
  vxor.vv v9, v22, v13
  vxor.vv v7, v7, v29
  vor.vv v15, v11, v24
  vand.vv v22, v24, v14
  vxor.vi v14, v14, -1
  vor.vv v29, v20, v10
  vand.vv v12, v10, v11
  vxor.vv v10, v10, v15
  vand.vv v15, v14, v20
  vxor.vv v11, v11, v22
  vxor.vv v13, v14, v29
  vxor.vv v14, v20, v12
  vxor.vv v12, v24, v15
  vand.vv v15, v16, v17
  vor.vv v20, v17, v18
  vxor.vi v18, v18, -1
  vand.vv v22, v23, v19
  vor.vv v24, v19, v16
  vxor.vv v15, v19, v15
  vor.vv v29, v18, v23
  vxor.vv v16, v16, v20
  vxor.vv v18, v18, v22
  vxor.vv v19, v23, v24
  vxor.vv v17, v17, v29
  vxor.vi v20, v21, -1
  vor.vv v24, v25, v28
  vand.vv v29, v28, v27
  vor.vv v23, v27, v26
  vand.vv v30, v20, v25
  vand.vv v31, v26, v21
  vxor.vv v21, v20, v24
  vxor.vv v22, v25, v29
  vxor.vv v20, v26, v30
  vxor.vv v23, v28, v23
  vxor.vv v24, v27, v31
  vxor.vx v1, v1, s0
  bne a6, ra, .Lxpqc_slhdsa_shake_step_24_2
  vxor.vi v3, v0, -1
  li a6, 24
  vxor.vi v2, v2, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v0, (a1)
  add a1, a1, a7
  sub a2, a2, a7
  mv a7, a0
  vzext.vf4 v4, v0
  vmul.vx v0, v4, a6
  vsetvli zero, zero, e64, m1, ta, ma
  addi a6, a0, 8
  vsuxei32.v v1, (a7), v0
  addi a7, a0, 16
  vsuxei32.v v3, (a6), v0
  vsuxei32.v v2, (a7), v0
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_24_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_24

#endif

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_32
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s2, 0(sp)
  .cfi_offset s2, -16
  .balign 4
.Lxpqc_slhdsa_shake_step_32_1:
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 32
  ld t0, 0(a4)
  slli t1, a3, 5
  ld t2, 8(a4)
  addi t1, t1, 24
  ld t3, 16(a4)
  mv t4, a0
  addi t5, a0, 8
  vzext.vf4 v0, v1
  ld t6, 24(a4)
  vmul.vx v7, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v3, t0
  ld a6, 0(a5)
  vmv.v.x v0, t2
  ld t0, 8(a5)
  vmv.v.x v12, t3
  ld t2, 16(a5)
  vmv.v.x v23, t6
  ld t3, 24(a5)
  vmv.v.x v2, a6
  addi t6, a0, 16
  vmv.v.x v30, t0
  addi s2, a0, 24
  vmv.v.x v6, t2
  li t2, 31
  vmv.v.x v19, t3
  li t3, 63
  vle8.v v17, (a1)
  lla a6, xpqc_keccak_vector_constants
  vluxei32.v v4, (t4), v7
  addi t0, a6, 192
  vluxei32.v v9, (t5), v7
  vluxei32.v v10, (t6), v7
  vzext.vf8 v24, v17
  vluxei32.v v11, (s2), v7
  vmv.v.x v29, t2
  vmv.v.i v14, 0
  vsll.vx v7, v24, t1
  vmv.v.i v28, 0
  vmv.v.i v15, 0
  vmv.v.i v16, 1
  vadd.vv v7, v19, v7
  vmv.v.i v17, 0
  vmv.v.i v18, 0
  vsll.vx v16, v16, t3
  vmv.v.i v13, 0
  vmv.v.i v20, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v1, 0
  vmv.v.i v24, 0
  .balign 4
.Lxpqc_slhdsa_shake_step_32_2:  // 133 instructions, 69 stall cycles in the model (dual issue)
  vxor.vv v8, v12, v7
  vxor.vv v25, v23, v4
  vxor.vv v27, v2, v9
  vxor.vv v19, v0, v6
  vxor.vv v5, v3, v30
  vxor.vv v25, v25, v14
  vxor.vv v26, v8, v29
  vxor.vv v19, v19, v11
  vxor.vv v8, v5, v10
  vxor.vv v25, v25, v18
  vxor.vv v5, v27, v28
  vxor.vv v27, v26, v17
  vxor.vv v19, v19, v16
  vxor.vv v25, v25, v1
  vxor.vv v31, v5, v13
  vxor.vv v27, v27, v22
  vxor.vv v5, v8, v15
  vxor.vv v19, v19, v21
  vxor.vv v31, v31, v24
  vxor.vv v5, v5, v20
  vror.vi v8, v19, 63
  vxor.vv v8, v8, v31
  vror.vi v31, v31, 63
  vxor.vv v20, v20, v8
  vxor.vv v31, v31, v27
  vror.vi v27, v27, 63
  vxor.vv v10, v10, v8
  vxor.vv v26, v30, v8
  vxor.vv v30, v4, v31
  vxor.vv v27, v27, v5
  vror.vi v4, v5, 63
  vxor.vv v1, v1, v31
  vxor.vv v5, v15, v8
  vxor.vv v6, v6, v27
  vxor.vv v4, v4, v25
  vror.vi v15, v25, 63
  vxor.vv v25, v0, v27
  vror.vi v0, v6, 20
  vxor.vv v6, v16, v27
  vxor.vv v16, v15, v19
  vxor.vv v19, v28, v4
  vxor.vv v9, v9, v4
  vxor.vv v2, v2, v4
  vxor.vv v29, v29, v16
  vxor.vv v22, v22, v16
  vxor.vv v15, v7, v16
  vxor.vv v7, v12, v16
  vror.vi v12, v29, 21
  vxor.vv v11, v11, v27
  vxor.vv v21, v21, v27
  vxor.vv v13, v13, v4
  vxor.vv v27, v17, v16
  vxor.vv v24, v24, v4
  vxor.vv v23, v23, v31
  vxor.vv v14, v14, v31
  vxor.vv v18, v18, v31
  vror.vi v31, v10, 61
  vror.vi v10, v25, 63
  vror.vi v4, v6, 19
  vror.vi v25, v13, 56
  vror.vi v28, v22, 3
  vror.vi v29, v14, 39
  vror.vi v13, v5, 23
  vror.vi v22, v11, 54
  vror.vi v5, v1, 8
  vror.vi v16, v19, 25
  vxor.vv v3, v3, v8
  vror.vi v6, v24, 50
  vror.vi v8, v27, 49
  vror.vi v11, v20, 46
  vror.vi v9, v9, 44
  vror.vi v20, v26, 28
  vror.vi v19, v21, 62
  vror.vi v26, v18, 43
  vror.vi v15, v15, 58
  vandn.vv v14, v12, v0
  vror.vi v18, v23, 36
  vror.vi v27, v2, 37
  vror.vi v7, v7, 2
  vror.vi v21, v30, 9
  vandn.vv v30, v9, v18
  vxor.vv v14, v3, v14
  ld t1, 0(a6)
  vandn.vv v23, v3, v6
  addi a6, a6, 8
  vandn.vv v17, v5, v8
  vandn.vv v24, v6, v26
  vandn.vv v2, v0, v3
  vandn.vv v1, v26, v12
  vxor.vv v17, v22, v17
  vxor.vx v3, v14, t1
  vxor.vv v2, v6, v2
  vandn.vv v6, v4, v31
  vxor.vv v23, v26, v23
  vandn.vv v14, v18, v28
  vxor.vv v12, v12, v24
  vandn.vv v26, v28, v4
  vxor.vv v6, v9, v6
  vandn.vv v24, v31, v9
  vxor.vv v0, v0, v1
  vandn.vv v1, v25, v29
  vxor.vv v9, v28, v30
  vandn.vv v28, v15, v10
  vxor.vv v30, v18, v24
  vandn.vv v18, v29, v15
  vxor.vv v4, v4, v14
  vandn.vv v14, v10, v11
  vxor.vv v28, v11, v28
  vandn.vv v24, v11, v25
  vxor.vv v11, v15, v1
  vandn.vv v1, v7, v19
  vxor.vv v10, v10, v18
  vandn.vv v15, v21, v7
  vxor.vv v29, v29, v24
  vandn.vv v18, v27, v5
  vxor.vv v1, v13, v1
  vxor.vv v24, v19, v15
  vandn.vv v15, v19, v13
  vandn.vv v19, v13, v16
  vxor.vv v18, v8, v18
  vandn.vv v8, v8, v22
  vandn.vv v13, v22, v20
  vxor.vv v22, v16, v15
  vandn.vv v15, v16, v21
  vxor.vv v21, v21, v19
  vandn.vv v19, v20, v27
  vxor.vv v16, v20, v8
  vxor.vv v20, v7, v15
  vxor.vv v15, v27, v13
  vxor.vv v13, v5, v19
  vxor.vv v14, v25, v14
  vxor.vv v7, v31, v26
  bne a6, t0, .Lxpqc_slhdsa_shake_step_32_2
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v2, (a1)
  li a6, 32
  mv t0, a0
  addi t1, a0, 8
  addi t2, a0, 16
  addi t3, a0, 24
  add a1, a1, a7
  sub a2, a2, a7
  vzext.vf4 v17, v2
  vmul.vx v2, v17, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vsuxei32.v v3, (t0), v2
  vsuxei32.v v0, (t1), v2
  vsuxei32.v v12, (t2), v2
  vsuxei32.v v23, (t3), v2
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_32_1
  .cfi_remember_state
  ld s2, 0(sp)
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_32

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_slhdsa_shake_step_32
  xpqc_push_shadow_stack
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
  sd s11, 88(sp)
  .cfi_offset ra, -96
  .cfi_offset s0, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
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
  vsetvli a7, a2, e64, m1, ta, ma
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v1, (a1)
  li a6, 32
  ld ra, 0(a4)
  vzext.vf4 v0, v1
  vmul.vx v2, v0, a6
  vsetvli zero, zero, e64, m1, ta, ma
  vmv.v.x v1, ra
  ld a6, 8(a4)
  ld ra, 16(a4)
  vle8.v v3, (a1)
  vmv.v.i v13, 0
  vmv.v.x v12, a6
  ld a6, 24(a4)
  vmv.v.x v8, ra
  ld ra, 0(a5)
  vzext.vf8 v9, v3
  vmv.v.x v3, a6
  ld a6, 8(a5)
  vmv.v.x v4, ra
  ld ra, 16(a5)
  vmv.v.i v14, 0
  vmv.v.x v5, a6
  ld a6, 24(a5)
  vmv.v.x v6, ra
  slli ra, a3, 5
  addi ra, ra, 24
  vmv.v.i v15, 0
  vmv.v.x v7, a6
  mv a6, a0
  vsll.vx v0, v9, ra
  addi ra, a0, 8
  vluxei32.v v17, (a6), v2
  addi a6, a0, 16
  vluxei32.v v9, (ra), v2
  addi ra, a0, 24
  vluxei32.v v10, (a6), v2
  li a6, 31
  vadd.vv v7, v7, v0
  vluxei32.v v11, (ra), v2
  li ra, 63
  vmv.v.x v20, a6
  lla a6, xpqc_keccak_vector_constants
  vmv.v.i v2, 1
  vmv.v.i v25, 0
  vmv.v.i v18, 0
  vmv.v.i v19, 0
  vsll.vx v16, v2, ra
  addi ra, a6, 192
  vmv.v.i v26, 0
  vmv.v.i v21, 0
  vmv.v.i v22, 0
  vmv.v.i v23, 0
  vmv.v.i v24, 0
  vxor.vi v0, v12, -1
  vxor.vi v2, v8, -1
  vxor.vi v8, v17, -1
  vxor.vi v12, v20, -1
  vxor.vi v17, v25, -1
  vxor.vi v20, v26, -1
  .balign 4
.Lxpqc_slhdsa_shake_step_32_2:  // 196 instructions, 118 stall cycles in the model (dual issue)
  vxor.vv v25, v1, v5
  vxor.vv v26, v0, v6
  vxor.vv v27, v2, v7
  vxor.vv v28, v3, v8
  vxor.vv v25, v25, v10
  vxor.vv v26, v26, v11
  vxor.vv v27, v27, v12
  vxor.vv v28, v28, v13
  vxor.vv v25, v25, v15
  vxor.vv v26, v26, v16
  vxor.vv v27, v27, v17
  vxor.vv v28, v28, v18
  vxor.vv v25, v25, v20
  vxor.vv v26, v26, v21
  vxor.vv v27, v27, v22
  vxor.vv v28, v28, v23
  vxor.vv v29, v4, v9
  vsll.vi v30, v26, 1
  vsrl.vx v31, v26, s11
  vxor.vv v29, v29, v14
  vor.vv v30, v30, v31
  vsll.vi v31, v27, 1
  vxor.vv v29, v29, v19
  vxor.vv v29, v29, v24
  vxor.vv v30, v30, v29
  vxor.vv v1, v1, v30
  vxor.vv v5, v5, v30
  vxor.vv v10, v10, v30
  vxor.vv v15, v15, v30
  vxor.vv v20, v20, v30
  vsrl.vx v30, v27, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v28, 1
  vxor.vv v30, v30, v25
  vxor.vv v0, v0, v30
  vxor.vv v6, v6, v30
  vxor.vv v11, v11, v30
  vxor.vv v16, v16, v30
  vxor.vv v21, v21, v30
  vsrl.vx v30, v28, s11
  vor.vv v30, v31, v30
  vsll.vi v31, v29, 1
  vsrl.vx v29, v29, s11
  vxor.vv v26, v30, v26
  vsll.vi v30, v25, 1
  vor.vv v29, v31, v29
  vsrl.vx v25, v25, s11
  vxor.vv v2, v2, v26
  vxor.vv v7, v7, v26
  vxor.vv v12, v12, v26
  vxor.vv v17, v17, v26
  vxor.vv v22, v22, v26
  vxor.vv v29, v29, v27
  vor.vv v25, v30, v25
  vsll.vx v26, v6, t5
  vsrl.vi v6, v6, 20
  vxor.vv v3, v3, v29
  vxor.vv v8, v8, v29
  vxor.vv v13, v13, v29
  vxor.vv v18, v18, v29
  vxor.vv v23, v23, v29
  vxor.vv v25, v25, v28
  vor.vv v6, v26, v6
  vsll.vx v26, v22, s9
  vsrl.vi v22, v22, 3
  vxor.vv v4, v4, v25
  vxor.vv v9, v9, v25
  vxor.vv v14, v14, v25
  vxor.vv v19, v19, v25
  vxor.vv v27, v24, v25
  vsll.vi v24, v9, 20
  vsrl.vx v9, v9, t5
  vor.vv v22, v26, v22
  vsll.vx v25, v14, t2
  vsrl.vi v14, v14, 25
  vor.vv v9, v24, v9
  vsll.vi v24, v20, 18
  vsrl.vx v20, v20, s2
  vor.vv v25, v25, v14
  vsll.vx v14, v2, s10
  vsrl.vi v2, v2, 2
  vor.vv v20, v24, v20
  vsll.vx v24, v12, t4
  vsrl.vi v12, v12, 21
  vor.vv v26, v14, v2
  vsll.vi v2, v13, 25
  vsrl.vx v13, v13, t2
  vor.vv v12, v24, v12
  vsll.vi v14, v19, 8
  vsrl.vx v19, v19, s7
  vor.vv v24, v2, v13
  vsll.vx v2, v23, s7
  vsrl.vi v13, v23, 8
  vor.vv v14, v14, v19
  vsll.vx v19, v15, t3
  vsrl.vi v15, v15, 23
  vor.vv v23, v2, v13
  vsll.vi v2, v4, 27
  vsrl.vx v4, v4, t1
  vor.vv v28, v19, v15
  vsll.vi v13, v27, 14
  vsrl.vx v15, v27, s4
  vor.vv v19, v2, v4
  vsll.vi v2, v21, 2
  vsrl.vx v4, v21, s10
  vor.vv v13, v13, v15
  vsll.vx v15, v8, s6
  vsrl.vi v8, v8, 9
  vor.vv v27, v2, v4
  vsll.vx v2, v16, t6
  vsrl.vi v4, v16, 19
  vor.vv v21, v15, v8
  vsll.vx v8, v5, t0
  vsrl.vi v5, v5, 28
  vor.vv v15, v2, v4
  vsll.vi v2, v3, 28
  vsrl.vx v3, v3, t0
  vor.vv v16, v8, v5
  vsll.vi v8, v18, 21
  vsrl.vx v18, v18, t4
  vor.vv v29, v2, v3
  vsll.vi v2, v17, 15
  vsrl.vx v3, v17, s3
  vor.vv v8, v8, v18
  vsll.vi v17, v11, 10
  vsrl.vx v11, v11, s5
  vor.vv v18, v2, v3
  vsll.vi v2, v7, 6
  vsrl.vx v3, v7, s8
  vor.vv v17, v17, v11
  vsll.vi v7, v10, 3
  vsrl.vx v4, v10, s9
  vor.vv v11, v2, v3
  vsll.vi v5, v0, 1
  vsrl.vx v10, v0, s11
  vor.vv v7, v7, v4
  vor.vv v4, v6, v12
  vxor.vi v0, v12, -1
  vor.vv v10, v5, v10
  vand.vv v5, v8, v13
  vor.vv v3, v13, v1
  vor.vv v0, v0, v8
  vand.vv v30, v1, v6
  vxor.vv v1, v1, v4
  vxor.vv v2, v12, v5
  ld s0, 0(a6)
  vxor.vv v0, v6, v0
  addi a6, a6, 8
  vxor.vv v3, v8, v3
  vxor.vv v4, v13, v30
  vor.vv v5, v9, v7
  vand.vv v6, v7, v15
  vxor.vi v8, v22, -1
  vor.vv v12, v22, v29
  vand.vv v13, v29, v9
  vxor.vv v5, v29, v5
  vor.vv v29, v15, v8
  vxor.vv v6, v9, v6
  vxor.vv v8, v15, v12
  vxor.vv v9, v22, v13
  vxor.vv v7, v7, v29
  vor.vv v15, v11, v24
  vand.vv v22, v24, v14
  vxor.vi v14, v14, -1
  vor.vv v29, v20, v10
  vand.vv v12, v10, v11
  vxor.vv v10, v10, v15
  vand.vv v15, v14, v20
  vxor.vv v11, v11, v22
  vxor.vv v13, v14, v29
  vxor.vv v14, v20, v12
  vxor.vv v12, v24, v15
  vand.vv v15, v16, v17
  vor.vv v20, v17, v18
  vxor.vi v18, v18, -1
  vand.vv v22, v23, v19
  vor.vv v24, v19, v16
  vxor.vv v15, v19, v15
  vor.vv v29, v18, v23
  vxor.vv v16, v16, v20
  vxor.vv v18, v18, v22
  vxor.vv v19, v23, v24
  vxor.vv v17, v17, v29
  vxor.vi v20, v21, -1
  vor.vv v24, v25, v28
  vand.vv v29, v28, v27
  vor.vv v23, v27, v26
  vand.vv v30, v20, v25
  vand.vv v31, v26, v21
  vxor.vv v21, v20, v24
  vxor.vv v22, v25, v29
  vxor.vv v20, v26, v30
  vxor.vv v23, v28, v23
  vxor.vv v24, v27, v31
  vxor.vx v1, v1, s0
  bne a6, ra, .Lxpqc_slhdsa_shake_step_32_2
  vxor.vi v0, v0, -1
  li a6, 32
  vxor.vi v2, v2, -1
  vsetvli zero, zero, e32, mf2, ta, ma
  vle8.v v4, (a1)
  add a1, a1, a7
  sub a2, a2, a7
  mv a7, a0
  vzext.vf4 v5, v4
  vmul.vx v4, v5, a6
  vsetvli zero, zero, e64, m1, ta, ma
  addi a6, a0, 8
  vsuxei32.v v1, (a7), v4
  addi a7, a0, 16
  vsuxei32.v v0, (a6), v4
  addi a6, a0, 24
  vsuxei32.v v2, (a7), v4
  vsuxei32.v v3, (a6), v4
  bltu zero, a2, .Lxpqc_slhdsa_shake_step_32_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_slhdsa_shake_step_32

#endif
