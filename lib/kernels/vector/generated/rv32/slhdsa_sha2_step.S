// Generated from src/xpqc/codegen/kernels/slhdsa_steps.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

#if defined(__riscv_zvbb)

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_slhdsa_sha2_step
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  .cfi_offset s5, -12
  .cfi_offset s6, -8
  .cfi_offset s7, -4
  .balign 4
.Lxpqc_slhdsa_sha2_step_1:
  vsetvli a7, a2, e32, m1, ta, ma
  vle8.v v1, (a1)
  vmv.v.i v5, 0
  mv t0, a0
  addi t1, a0, 4
  vmv.v.i v6, 0
  addi t2, a0, 8
  vmv.v.i v7, 0
  addi t3, a0, 12
  vzext.vf4 v10, v1
  li t4, -0x80000000
  vmv.v.i v8, 0
  li a6, 16
  vmv.v.x v4, t4
  vmul.vx v9, v10, a5
  vluxei32.v v11, (t0), v9
  vluxei32.v v2, (t1), v9
  vluxei32.v v3, (t2), v9
  vluxei32.v v12, (t3), v9
  vrev8.v v1, v11
  vrev8.v v0, v2
  vrev8.v v2, v3
  vrev8.v v3, v12
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_2
  addi a6, a0, 16
  addi t0, a0, 20
  vluxei32.v v11, (a6), v9
  li t1, -0x80000000
  vluxei32.v v5, (t0), v9
  li a6, 24
  vmv.v.x v6, t1
  vrev8.v v4, v11
  vrev8.v v5, v5
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_2
  addi a6, a0, 24
  addi t0, a0, 28
  vluxei32.v v11, (a6), v9
  li a6, -0x80000000
  vluxei32.v v7, (t0), v9
  vmv.v.x v8, a6
  vrev8.v v6, v11
  vrev8.v v7, v7
.Lxpqc_slhdsa_sha2_step_2:
  vsll.vi v9, v10, 16
  neg a6, a3
  lw t0, 52(a4)
  vsrl.vi v10, v1, 16
  vsrl.vi v11, v4, 16
  addi t1, a3, -1
  vsll.vi v12, v3, 16
  lw t2, 8(a4)
  vand.vx v13, v9, a6
  lw t3, 32(a4)
  vand.vx v22, v9, t1
  lw t1, 24(a4)
  vsll.vi v1, v1, 16
  lw t4, 28(a4)
  vsll.vi v15, v0, 16
  lw t5, 16(a4)
  vadd.vx v9, v13, t0
  lw t6, 48(a4)
  vsll.vi v14, v4, 16
  lw s0, 40(a4)
  vsrl.vi v16, v7, 16
  lw s1, 92(a4)
  vsrl.vi v24, v2, 16
  lw s2, 44(a4)
  vsll.vi v17, v5, 16
  lw s3, 36(a4)
  vsrl.vi v8, v8, 16
  lw s4, 4(a4)
  vsrl.vi v3, v3, 16
  lla a6, xpqc_sha256_round_constants
  vsll.vi v25, v6, 16
  lw s5, 0(a4)
  vsrl.vi v19, v0, 16
  lw s6, 20(a4)
  vsrl.vi v18, v5, 16
  lw s7, 12(a4)
  vsll.vi v2, v2, 16
  lla t0, xpqc_sha256_round_constants + 192
  vsrl.vi v6, v6, 16
  vsll.vi v7, v7, 16
  vmv.v.x v0, s4
  vmv.v.x v4, t5
  vmv.v.x v23, s1
  vor.vv v21, v7, v8
  vor.vv v13, v9, v10
  vor.vv v18, v14, v18
  vmv.v.x v10, s0
  vor.vv v14, v1, v19
  vor.vv v19, v17, v6
  vor.vv v20, v25, v16
  vor.vv v16, v2, v3
  vmv.v.x v1, s5
  vmv.v.x v5, s6
  vmv.v.x v6, t1
  vmv.v.x v7, t4
  vmv.v.x v9, s3
  vor.vv v17, v12, v11
  vmv.v.x v11, s2
  vor.vv v15, v15, v24
  vmv.v.x v2, t2
  vmv.v.x v8, t3
  vmv.v.x v3, s7
  vadd.vx v12, v22, t6
  vmv.v.i v22, 0
  .balign 4
.Lxpqc_slhdsa_sha2_step_3:
  vxor.vv v24, v5, v6
  lw s0, 0(a6)
  vadd.vv v7, v7, v8
  lw s1, 4(a6)
  vror.vi v25, v4, 6
  lw t1, 8(a6)
  vror.vi v26, v4, 11
  vand.vv v24, v24, v4
  vxor.vv v27, v0, v2
  vadd.vx v7, v7, s0
  vxor.vv v25, v25, v26
  vxor.vv v24, v24, v6
  vror.vi v26, v4, 25
  vxor.vv v28, v1, v0
  vror.vi v29, v1, 2
  vadd.vv v7, v7, v24
  vxor.vv v26, v25, v26
  vand.vv v27, v27, v28
  vror.vi v24, v1, 13
  vror.vi v25, v1, 22
  vadd.vv v7, v7, v26
  vxor.vv v26, v27, v0
  vxor.vv v24, v29, v24
  vxor.vv v27, v4, v5
  vadd.vv v3, v7, v3
  vadd.vv v7, v7, v26
  vxor.vv v26, v24, v25
  lw s0, 12(a6)
  vadd.vv v6, v6, v9
  vand.vv v27, v27, v3
  vror.vi v29, v3, 6
  vadd.vv v7, v7, v26
  vror.vi v26, v3, 11
  vadd.vx v6, v6, s1
  vxor.vv v27, v27, v5
  vror.vi v24, v3, 25
  vxor.vv v25, v29, v26
  vxor.vv v26, v7, v1
  vadd.vv v6, v6, v27
  vror.vi v27, v7, 2
  vxor.vv v29, v25, v24
  vand.vv v28, v28, v26
  vror.vi v24, v7, 13
  vror.vi v25, v7, 22
  vadd.vv v6, v6, v29
  vxor.vv v28, v28, v1
  vxor.vv v24, v27, v24
  vxor.vv v27, v3, v4
  vadd.vv v2, v6, v2
  vadd.vv v6, v6, v28
  vxor.vv v24, v24, v25
  lw s1, 16(a6)
  vadd.vv v5, v5, v10
  vand.vv v25, v27, v2
  vror.vi v27, v2, 6
  vadd.vv v6, v6, v24
  vror.vi v24, v2, 11
  vadd.vx v5, v5, t1
  vxor.vv v25, v25, v4
  vror.vi v28, v2, 25
  vxor.vv v24, v27, v24
  vxor.vv v27, v6, v7
  vadd.vv v5, v5, v25
  vror.vi v25, v6, 2
  vxor.vv v24, v24, v28
  vand.vv v26, v26, v27
  vror.vi v28, v6, 13
  vror.vi v29, v6, 22
  vadd.vv v5, v5, v24
  vxor.vv v24, v26, v7
  vxor.vv v25, v25, v28
  vxor.vv v26, v2, v3
  vadd.vv v28, v5, v0
  vadd.vv v5, v5, v24
  vxor.vv v29, v25, v29
  lw t1, 20(a6)
  vadd.vv v4, v4, v11
  vand.vv v26, v26, v28
  vror.vi v0, v28, 6
  vadd.vv v5, v5, v29
  vror.vi v29, v28, 11
  vadd.vx v4, v4, s0
  vxor.vv v26, v26, v3
  vror.vi v24, v28, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v5, v6
  vadd.vv v4, v4, v26
  vror.vi v26, v5, 2
  vxor.vv v0, v25, v24
  vand.vv v27, v27, v29
  vror.vi v24, v5, 13
  vror.vi v25, v5, 22
  vadd.vv v4, v4, v0
  vxor.vv v27, v27, v6
  vxor.vv v24, v26, v24
  vxor.vv v26, v28, v2
  vadd.vv v1, v4, v1
  vadd.vv v4, v4, v27
  vxor.vv v27, v24, v25
  lw s0, 24(a6)
  vadd.vv v3, v3, v12
  vand.vv v26, v26, v1
  vror.vi v0, v1, 6
  vadd.vv v4, v4, v27
  vror.vi v27, v1, 11
  vadd.vx v3, v3, s1
  vxor.vv v26, v26, v2
  vror.vi v24, v1, 25
  vxor.vv v25, v0, v27
  vxor.vv v27, v4, v5
  vadd.vv v3, v3, v26
  vror.vi v26, v4, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v27
  vror.vi v24, v4, 13
  vror.vi v25, v4, 22
  vadd.vv v3, v3, v0
  vxor.vv v29, v29, v5
  vxor.vv v24, v26, v24
  vxor.vv v26, v1, v28
  vadd.vv v7, v3, v7
  vadd.vv v3, v3, v29
  vxor.vv v29, v24, v25
  lw s1, 28(a6)
  vadd.vv v2, v2, v13
  vand.vv v26, v26, v7
  vror.vi v0, v7, 6
  vadd.vv v3, v3, v29
  vror.vi v29, v7, 11
  vadd.vx v2, v2, t1
  vxor.vv v26, v26, v28
  vror.vi v24, v7, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v3, v4
  vadd.vv v2, v2, v26
  vror.vi v26, v3, 2
  vxor.vv v0, v25, v24
  vand.vv v27, v27, v29
  vror.vi v24, v3, 13
  vror.vi v25, v3, 22
  vadd.vv v2, v2, v0
  vxor.vv v27, v27, v4
  vxor.vv v24, v26, v24
  vxor.vv v26, v7, v1
  vadd.vv v6, v2, v6
  vadd.vv v2, v2, v27
  vxor.vv v27, v24, v25
  lw t1, 32(a6)
  vadd.vv v28, v28, v14
  vand.vv v26, v26, v6
  vror.vi v0, v6, 6
  vadd.vv v2, v2, v27
  vror.vi v27, v6, 11
  vadd.vx v28, v28, s0
  vxor.vv v26, v26, v1
  vror.vi v24, v6, 25
  vxor.vv v25, v0, v27
  vxor.vv v27, v2, v3
  vadd.vv v26, v28, v26
  vror.vi v28, v2, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v27
  vror.vi v24, v2, 13
  vror.vi v25, v2, 22
  vadd.vv v26, v26, v0
  vxor.vv v29, v29, v3
  vxor.vv v24, v28, v24
  vxor.vv v28, v6, v7
  vadd.vv v5, v26, v5
  vadd.vv v26, v26, v29
  vxor.vv v29, v24, v25
  lw s0, 36(a6)
  vadd.vv v1, v1, v15
  vand.vv v28, v28, v5
  vror.vi v0, v5, 6
  vadd.vv v26, v26, v29
  vror.vi v29, v5, 11
  vadd.vx v1, v1, s1
  vxor.vv v28, v28, v7
  vror.vi v24, v5, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v26, v2
  vadd.vv v28, v1, v28
  vror.vi v1, v26, 2
  vxor.vv v0, v25, v24
  vand.vv v27, v27, v29
  vror.vi v24, v26, 13
  vror.vi v25, v26, 22
  vadd.vv v28, v28, v0
  vxor.vv v27, v27, v2
  vxor.vv v24, v1, v24
  vxor.vv v1, v5, v6
  vadd.vv v4, v28, v4
  vadd.vv v27, v28, v27
  vxor.vv v28, v24, v25
  lw s1, 40(a6)
  vadd.vv v7, v7, v16
  vand.vv v1, v1, v4
  vror.vi v0, v4, 6
  vadd.vv v27, v27, v28
  vror.vi v28, v4, 11
  vadd.vx v7, v7, t1
  vxor.vv v1, v1, v6
  vror.vi v24, v4, 25
  vxor.vv v25, v0, v28
  vxor.vv v28, v27, v26
  vadd.vv v7, v7, v1
  vror.vi v1, v27, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v28
  vror.vi v24, v27, 13
  vror.vi v25, v27, 22
  vadd.vv v7, v7, v0
  vxor.vv v29, v29, v26
  vxor.vv v24, v1, v24
  vxor.vv v1, v4, v5
  vadd.vv v3, v7, v3
  vadd.vv v7, v7, v29
  vxor.vv v29, v24, v25
  lw t1, 44(a6)
  vadd.vv v6, v6, v17
  vand.vv v1, v1, v3
  vror.vi v0, v3, 6
  vadd.vv v7, v7, v29
  vror.vi v29, v3, 11
  vadd.vx v6, v6, s0
  vxor.vv v1, v1, v5
  vror.vi v24, v3, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v7, v27
  vadd.vv v6, v6, v1
  vror.vi v1, v7, 2
  vxor.vv v0, v25, v24
  vand.vv v28, v28, v29
  vror.vi v24, v7, 13
  vror.vi v25, v7, 22
  vadd.vv v6, v6, v0
  vxor.vv v28, v28, v27
  vxor.vv v24, v1, v24
  vxor.vv v1, v3, v4
  vadd.vv v2, v6, v2
  vadd.vv v6, v6, v28
  vxor.vv v28, v24, v25
  lw s0, 48(a6)
  vadd.vv v5, v5, v18
  vand.vv v1, v1, v2
  vror.vi v0, v2, 6
  vadd.vv v6, v6, v28
  vror.vi v28, v2, 11
  vadd.vx v5, v5, s1
  vxor.vv v1, v1, v4
  vror.vi v24, v2, 25
  vxor.vv v25, v0, v28
  vxor.vv v28, v6, v7
  vadd.vv v5, v5, v1
  vror.vi v1, v6, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v28
  vror.vi v24, v6, 13
  vror.vi v25, v6, 22
  vadd.vv v5, v5, v0
  vxor.vv v29, v29, v7
  vxor.vv v24, v1, v24
  vxor.vv v1, v2, v3
  vadd.vv v26, v5, v26
  vadd.vv v5, v5, v29
  vxor.vv v29, v24, v25
  lw s1, 52(a6)
  vadd.vv v4, v4, v19
  vand.vv v1, v1, v26
  vror.vi v0, v26, 6
  vadd.vv v5, v5, v29
  vror.vi v29, v26, 11
  vadd.vx v4, v4, t1
  vxor.vv v1, v1, v3
  vror.vi v24, v26, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v5, v6
  vadd.vv v4, v4, v1
  vror.vi v1, v5, 2
  vxor.vv v0, v25, v24
  vand.vv v28, v28, v29
  vror.vi v24, v5, 13
  vror.vi v25, v5, 22
  vadd.vv v4, v4, v0
  vxor.vv v28, v28, v6
  vxor.vv v24, v1, v24
  vxor.vv v1, v26, v2
  vadd.vv v27, v4, v27
  vadd.vv v4, v4, v28
  vxor.vv v28, v24, v25
  lw t1, 56(a6)
  vadd.vv v3, v3, v20
  vand.vv v1, v1, v27
  vror.vi v0, v27, 6
  vadd.vv v4, v4, v28
  vror.vi v28, v27, 11
  vadd.vx v3, v3, s0
  vxor.vv v1, v1, v2
  vror.vi v24, v27, 25
  vxor.vv v25, v0, v28
  vxor.vv v28, v4, v5
  vadd.vv v3, v3, v1
  vror.vi v1, v4, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v28
  vror.vi v24, v4, 13
  vror.vi v25, v4, 22
  vadd.vv v3, v3, v0
  vxor.vv v29, v29, v5
  vxor.vv v24, v1, v24
  vxor.vv v1, v27, v26
  vadd.vv v7, v3, v7
  vadd.vv v3, v3, v29
  vxor.vv v29, v24, v25
  lw s0, 60(a6)
  vadd.vv v2, v2, v21
  vand.vv v1, v1, v7
  vror.vi v0, v7, 6
  vadd.vv v3, v3, v29
  vror.vi v29, v7, 11
  vadd.vx v2, v2, s1
  vxor.vv v1, v1, v26
  vror.vi v24, v7, 25
  vxor.vv v25, v0, v29
  vxor.vv v29, v3, v4
  vadd.vv v2, v2, v1
  vror.vi v1, v3, 2
  vxor.vv v0, v25, v24
  vand.vv v28, v28, v29
  vror.vi v24, v3, 13
  vror.vi v25, v3, 22
  vadd.vv v2, v2, v0
  vxor.vv v28, v28, v4
  vxor.vv v24, v1, v24
  vxor.vv v1, v7, v27
  vadd.vv v6, v2, v6
  vadd.vv v2, v2, v28
  vxor.vv v28, v24, v25
  vadd.vv v26, v26, v22
  vand.vv v1, v1, v6
  vror.vi v0, v6, 6
  vadd.vv v2, v2, v28
  vror.vi v28, v6, 11
  vadd.vx v26, v26, t1
  vxor.vv v1, v1, v27
  vror.vi v24, v6, 25
  vxor.vv v25, v0, v28
  vxor.vv v28, v2, v3
  vadd.vv v26, v26, v1
  vror.vi v1, v2, 2
  vxor.vv v0, v25, v24
  vand.vv v29, v29, v28
  vror.vi v24, v2, 13
  vror.vi v25, v2, 22
  vadd.vv v26, v26, v0
  vxor.vv v29, v29, v3
  vxor.vv v24, v1, v24
  vxor.vv v1, v6, v7
  vadd.vv v5, v26, v5
  vadd.vv v26, v26, v29
  vxor.vv v29, v24, v25
  vadd.vv v27, v27, v23
  vand.vv v1, v1, v5
  vror.vi v24, v5, 6
  vadd.vv v0, v26, v29
  vror.vi v25, v5, 11
  vadd.vx v29, v27, s0
  vxor.vv v1, v1, v7
  vror.vi v26, v5, 25
  vxor.vv v27, v24, v25
  vxor.vv v24, v0, v2
  vadd.vv v1, v29, v1
  vror.vi v25, v0, 2
  vxor.vv v29, v27, v26
  vand.vv v24, v28, v24
  vror.vi v28, v0, 13
  vror.vi v26, v0, 22
  vadd.vv v1, v1, v29
  vxor.vv v24, v24, v2
  vxor.vv v25, v25, v28
  vadd.vv v4, v1, v4
  vadd.vv v1, v1, v24
  vxor.vv v24, v25, v26
  vadd.vv v1, v1, v24
  beq a6, t0, .Lxpqc_slhdsa_sha2_step_4
  vror.vi v24, v9, 7
  addi a6, a6, 64
  vror.vi v25, v9, 18
  vror.vi v26, v10, 7
  vror.vi v27, v10, 18
  vsrl.vi v28, v9, 3
  vxor.vv v29, v24, v25
  vror.vi v24, v22, 17
  vror.vi v25, v22, 19
  vxor.vv v26, v26, v27
  vsrl.vi v27, v10, 3
  vadd.vv v8, v8, v17
  vxor.vv v28, v29, v28
  vror.vi v29, v23, 17
  vxor.vv v24, v24, v25
  vror.vi v25, v23, 19
  vadd.vv v9, v9, v18
  vxor.vv v26, v26, v27
  vsrl.vi v27, v22, 10
  vxor.vv v25, v29, v25
  vsrl.vi v29, v23, 10
  vadd.vv v8, v8, v28
  vxor.vv v24, v24, v27
  vadd.vv v9, v9, v26
  vxor.vv v25, v25, v29
  vror.vi v26, v11, 7
  vadd.vv v8, v8, v24
  vror.vi v24, v11, 18
  vadd.vv v9, v9, v25
  vror.vi v25, v12, 7
  vror.vi v27, v12, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v11, 3
  vror.vi v28, v8, 17
  vror.vi v29, v8, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v12, 3
  vadd.vv v10, v10, v19
  vxor.vv v24, v24, v26
  vror.vi v26, v9, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v9, 19
  vadd.vv v11, v11, v20
  vxor.vv v25, v25, v27
  vsrl.vi v27, v8, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v9, 10
  vadd.vv v10, v10, v24
  vxor.vv v24, v28, v27
  vadd.vv v11, v11, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v13, 7
  vadd.vv v10, v10, v24
  vror.vi v24, v13, 18
  vadd.vv v11, v11, v25
  vror.vi v25, v14, 7
  vror.vi v27, v14, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v13, 3
  vror.vi v28, v10, 17
  vror.vi v29, v10, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v14, 3
  vadd.vv v12, v12, v21
  vxor.vv v24, v24, v26
  vror.vi v26, v11, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v11, 19
  vadd.vv v13, v13, v22
  vxor.vv v25, v25, v27
  vsrl.vi v27, v10, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v11, 10
  vadd.vv v12, v12, v24
  vxor.vv v24, v28, v27
  vadd.vv v13, v13, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v15, 7
  vadd.vv v12, v12, v24
  vror.vi v24, v15, 18
  vadd.vv v13, v13, v25
  vror.vi v25, v16, 7
  vror.vi v27, v16, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v15, 3
  vror.vi v28, v12, 17
  vror.vi v29, v12, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v16, 3
  vadd.vv v14, v14, v23
  vxor.vv v24, v24, v26
  vror.vi v26, v13, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v13, 19
  vadd.vv v15, v15, v8
  vxor.vv v25, v25, v27
  vsrl.vi v27, v12, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v13, 10
  vadd.vv v14, v14, v24
  vxor.vv v24, v28, v27
  vadd.vv v15, v15, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v17, 7
  vadd.vv v14, v14, v24
  vror.vi v24, v17, 18
  vadd.vv v15, v15, v25
  vror.vi v25, v18, 7
  vror.vi v27, v18, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v17, 3
  vror.vi v28, v14, 17
  vror.vi v29, v14, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v18, 3
  vadd.vv v16, v16, v9
  vxor.vv v24, v24, v26
  vror.vi v26, v15, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v15, 19
  vadd.vv v17, v17, v10
  vxor.vv v25, v25, v27
  vsrl.vi v27, v14, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v15, 10
  vadd.vv v16, v16, v24
  vxor.vv v24, v28, v27
  vadd.vv v17, v17, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v19, 7
  vadd.vv v16, v16, v24
  vror.vi v24, v19, 18
  vadd.vv v17, v17, v25
  vror.vi v25, v20, 7
  vror.vi v27, v20, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v19, 3
  vror.vi v28, v16, 17
  vror.vi v29, v16, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v20, 3
  vadd.vv v18, v18, v11
  vxor.vv v24, v24, v26
  vror.vi v26, v17, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v17, 19
  vadd.vv v19, v19, v12
  vxor.vv v25, v25, v27
  vsrl.vi v27, v16, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v17, 10
  vadd.vv v18, v18, v24
  vxor.vv v24, v28, v27
  vadd.vv v19, v19, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v21, 7
  vadd.vv v18, v18, v24
  vror.vi v24, v21, 18
  vadd.vv v19, v19, v25
  vror.vi v25, v22, 7
  vror.vi v27, v22, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v21, 3
  vror.vi v28, v18, 17
  vror.vi v29, v18, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v22, 3
  vadd.vv v20, v20, v13
  vxor.vv v24, v24, v26
  vror.vi v26, v19, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v19, 19
  vadd.vv v21, v21, v14
  vxor.vv v25, v25, v27
  vsrl.vi v27, v18, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v19, 10
  vadd.vv v20, v20, v24
  vxor.vv v24, v28, v27
  vadd.vv v21, v21, v25
  vxor.vv v25, v26, v29
  vror.vi v26, v23, 7
  vadd.vv v20, v20, v24
  vror.vi v24, v23, 18
  vadd.vv v21, v21, v25
  vror.vi v25, v8, 7
  vror.vi v27, v8, 18
  vxor.vv v24, v26, v24
  vsrl.vi v26, v23, 3
  vror.vi v28, v20, 17
  vror.vi v29, v20, 19
  vxor.vv v25, v25, v27
  vsrl.vi v27, v8, 3
  vadd.vv v22, v22, v15
  vxor.vv v24, v24, v26
  vror.vi v26, v21, 17
  vxor.vv v28, v28, v29
  vror.vi v29, v21, 19
  vadd.vv v23, v23, v16
  vxor.vv v25, v25, v27
  vsrl.vi v27, v20, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v21, 10
  vadd.vv v22, v22, v24
  vxor.vv v24, v28, v27
  vadd.vv v23, v23, v25
  vxor.vv v25, v26, v29
  vadd.vv v22, v22, v24
  vadd.vv v23, v23, v25
  j .Lxpqc_slhdsa_sha2_step_3
.Lxpqc_slhdsa_sha2_step_4:
  vle8.v v8, (a1)
  lw s0, 0(a4)
  lw s1, 4(a4)
  addi t0, a0, 4
  lw t1, 8(a4)
  addi t2, a0, 8
  lw t3, 12(a4)
  vadd.vx v9, v1, s0
  vzext.vf4 v1, v8
  addi t4, a0, 12
  vadd.vx v8, v0, s1
  mv t5, a0
  li a6, 16
  vadd.vx v2, v2, t1
  vadd.vx v3, v3, t3
  vmul.vx v1, v1, a5
  vrev8.v v9, v9
  vrev8.v v8, v8
  vrev8.v v2, v2
  vrev8.v v3, v3
  vsuxei32.v v9, (t5), v1
  vsuxei32.v v8, (t0), v1
  vsuxei32.v v2, (t2), v1
  vsuxei32.v v3, (t4), v1
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_5
  lw s0, 16(a4)
  addi t0, a0, 16
  lw s1, 20(a4)
  addi t1, a0, 20
  li a6, 24
  vadd.vx v4, v4, s0
  vadd.vx v5, v5, s1
  vrev8.v v4, v4
  vrev8.v v5, v5
  vsuxei32.v v4, (t0), v1
  vsuxei32.v v5, (t1), v1
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_5
  lw s0, 24(a4)
  addi a6, a0, 24
  lw s1, 28(a4)
  addi t0, a0, 28
  vadd.vx v6, v6, s0
  vadd.vx v7, v7, s1
  vrev8.v v6, v6
  vrev8.v v7, v7
  vsuxei32.v v6, (a6), v1
  vsuxei32.v v7, (t0), v1
.Lxpqc_slhdsa_sha2_step_5:
  add a1, a1, a7
  sub a2, a2, a7
  bltu zero, a2, .Lxpqc_slhdsa_sha2_step_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  .cfi_restore s0
  .cfi_restore s1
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
xpqc_end_function xpqc_slhdsa_sha2_step

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_slhdsa_sha2_step
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  .cfi_offset s5, -12
  .cfi_offset s6, -8
  .cfi_offset s7, -4
  .balign 4
.Lxpqc_slhdsa_sha2_step_1:
  vsetvli a7, a2, e32, m1, ta, ma
  vle8.v v1, (a1)
  addi t0, a0, 4
  addi t1, a0, 8
  addi t2, a0, 12
  mv t3, a0
  li t4, 0xff00ff
  li t5, -0x80000000
  vmv.v.i v5, 0
  vzext.vf4 v10, v1
  li a6, 16
  vmv.v.i v6, 0
  vmv.v.i v7, 0
  vmv.v.i v8, 0
  vmul.vx v9, v10, a5
  vmv.v.x v4, t5
  vluxei32.v v11, (t3), v9
  vluxei32.v v1, (t0), v9
  vluxei32.v v0, (t1), v9
  vluxei32.v v2, (t2), v9
  vand.vx v3, v11, t4
  vsrl.vi v11, v11, 8
  vand.vx v12, v1, t4
  vsrl.vi v1, v1, 8
  vand.vx v13, v0, t4
  vsrl.vi v0, v0, 8
  vand.vx v14, v2, t4
  vsrl.vi v2, v2, 8
  vsll.vi v3, v3, 8
  vand.vx v11, v11, t4
  vsll.vi v12, v12, 8
  vand.vx v1, v1, t4
  vsll.vi v13, v13, 8
  vand.vx v15, v0, t4
  vsll.vi v14, v14, 8
  vand.vx v2, v2, t4
  vor.vv v3, v3, v11
  vor.vv v11, v12, v1
  vor.vv v15, v13, v15
  vor.vv v2, v14, v2
  vsll.vi v14, v3, 16
  vsrl.vi v3, v3, 16
  vsll.vi v12, v11, 16
  vsrl.vi v11, v11, 16
  vsll.vi v13, v15, 16
  vsrl.vi v15, v15, 16
  vsll.vi v16, v2, 16
  vsrl.vi v17, v2, 16
  vor.vv v1, v14, v3
  vor.vv v0, v12, v11
  vor.vv v2, v13, v15
  vor.vv v3, v16, v17
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_2
  addi a6, a0, 16
  li t0, 0xff00ff
  vluxei32.v v11, (a6), v9
  addi a6, a0, 20
  vluxei32.v v4, (a6), v9
  li a6, -0x80000000
  vmv.v.x v6, a6
  li a6, 24
  vand.vx v5, v11, t0
  vsrl.vi v11, v11, 8
  vand.vx v12, v4, t0
  vsrl.vi v4, v4, 8
  vsll.vi v5, v5, 8
  vand.vx v11, v11, t0
  vsll.vi v12, v12, 8
  vand.vx v4, v4, t0
  vor.vv v5, v5, v11
  vor.vv v4, v12, v4
  vsll.vi v11, v5, 16
  vsrl.vi v5, v5, 16
  vsll.vi v12, v4, 16
  vsrl.vi v13, v4, 16
  vor.vv v4, v11, v5
  vor.vv v5, v12, v13
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_2
  addi a6, a0, 24
  li t0, 0xff00ff
  vluxei32.v v11, (a6), v9
  addi a6, a0, 28
  vluxei32.v v6, (a6), v9
  li a6, -0x80000000
  vmv.v.x v8, a6
  vand.vx v7, v11, t0
  vsrl.vi v9, v11, 8
  vand.vx v11, v6, t0
  vsrl.vi v6, v6, 8
  vsll.vi v7, v7, 8
  vand.vx v9, v9, t0
  vsll.vi v11, v11, 8
  vand.vx v6, v6, t0
  vor.vv v7, v7, v9
  vor.vv v6, v11, v6
  vsll.vi v9, v7, 16
  vsrl.vi v7, v7, 16
  vsll.vi v11, v6, 16
  vsrl.vi v12, v6, 16
  vor.vv v6, v9, v7
  vor.vv v7, v11, v12
.Lxpqc_slhdsa_sha2_step_2:
  vsll.vi v9, v10, 16
  neg a6, a3
  lw t0, 52(a4)
  vsrl.vi v10, v1, 16
  vsrl.vi v11, v4, 16
  addi t1, a3, -1
  vsll.vi v12, v3, 16
  lw t2, 8(a4)
  vand.vx v13, v9, a6
  lw t3, 32(a4)
  vand.vx v22, v9, t1
  lw t1, 24(a4)
  vsll.vi v1, v1, 16
  lw t4, 28(a4)
  vsll.vi v15, v0, 16
  lw t5, 16(a4)
  vadd.vx v9, v13, t0
  lw t6, 48(a4)
  vsll.vi v14, v4, 16
  lw s0, 40(a4)
  vsrl.vi v16, v7, 16
  lw s1, 92(a4)
  vsrl.vi v24, v2, 16
  lw s2, 44(a4)
  vsll.vi v17, v5, 16
  lw s3, 36(a4)
  vsrl.vi v8, v8, 16
  lw s4, 4(a4)
  vsrl.vi v3, v3, 16
  lla a6, xpqc_sha256_round_constants
  vsll.vi v25, v6, 16
  lw s5, 0(a4)
  vsrl.vi v19, v0, 16
  lw s6, 20(a4)
  vsrl.vi v18, v5, 16
  lw s7, 12(a4)
  vsll.vi v2, v2, 16
  lla t0, xpqc_sha256_round_constants + 192
  vsrl.vi v6, v6, 16
  vsll.vi v7, v7, 16
  vmv.v.x v0, s4
  vmv.v.x v4, t5
  vmv.v.x v23, s1
  vor.vv v21, v7, v8
  vor.vv v13, v9, v10
  vor.vv v18, v14, v18
  vmv.v.x v10, s0
  vor.vv v14, v1, v19
  vor.vv v19, v17, v6
  vor.vv v20, v25, v16
  vor.vv v16, v2, v3
  vmv.v.x v1, s5
  vmv.v.x v5, s6
  vmv.v.x v6, t1
  vmv.v.x v7, t4
  vmv.v.x v9, s3
  vor.vv v17, v12, v11
  vmv.v.x v11, s2
  vor.vv v15, v15, v24
  vmv.v.x v2, t2
  vmv.v.x v8, t3
  vmv.v.x v3, s7
  vadd.vx v12, v22, t6
  vmv.v.i v22, 0
  .balign 4
.Lxpqc_slhdsa_sha2_step_3:
  vsrl.vi v24, v4, 6
  lw s0, 0(a6)
  vsll.vi v25, v4, 26
  lw s1, 4(a6)
  vsrl.vi v26, v4, 11
  vxor.vv v27, v5, v6
  vsll.vi v28, v4, 21
  vxor.vv v29, v24, v25
  vadd.vv v7, v7, v8
  vand.vv v27, v27, v4
  vsrl.vi v24, v4, 25
  vxor.vv v25, v29, v26
  vadd.vx v7, v7, s0
  vxor.vv v29, v27, v6
  vsll.vi v26, v4, 7
  vxor.vv v25, v25, v28
  vxor.vv v27, v4, v5
  vadd.vv v7, v7, v29
  vadd.vv v6, v6, v9
  vxor.vv v24, v25, v24
  vsrl.vi v25, v1, 2
  vsll.vi v28, v1, 30
  vadd.vx v6, v6, s1
  vxor.vv v24, v24, v26
  vsrl.vi v26, v1, 13
  vxor.vv v25, v25, v28
  vxor.vv v28, v0, v2
  lw s0, 8(a6)
  vadd.vv v7, v7, v24
  vxor.vv v24, v1, v0
  vxor.vv v25, v25, v26
  vsll.vi v26, v1, 19
  vadd.vv v3, v7, v3
  vadd.vv v29, v5, v10
  vand.vv v28, v28, v24
  vxor.vv v25, v25, v26
  vsrl.vi v26, v3, 6
  vand.vv v27, v27, v3
  vadd.vx v29, v29, s0
  vxor.vv v28, v28, v0
  vxor.vv v5, v27, v5
  vsll.vi v27, v3, 26
  vadd.vv v7, v7, v28
  vsrl.vi v28, v1, 22
  vadd.vv v5, v6, v5
  vxor.vv v6, v26, v27
  vsrl.vi v26, v3, 11
  vsll.vi v27, v3, 21
  vxor.vv v25, v25, v28
  vsll.vi v28, v1, 10
  vxor.vv v6, v6, v26
  vsrl.vi v26, v3, 25
  vxor.vv v25, v25, v28
  vxor.vv v6, v6, v27
  vsll.vi v27, v3, 7
  vxor.vv v28, v3, v4
  vadd.vv v7, v7, v25
  vxor.vv v6, v6, v26
  vsrl.vi v25, v7, 2
  vxor.vv v6, v6, v27
  vsll.vi v26, v7, 30
  vsrl.vi v27, v7, 13
  vadd.vv v5, v5, v6
  lw s0, 12(a6)
  vxor.vv v6, v25, v26
  vxor.vv v25, v7, v1
  vsll.vi v26, v7, 19
  vadd.vv v2, v5, v2
  vxor.vv v6, v6, v27
  vand.vv v24, v24, v25
  vsrl.vi v27, v7, 22
  vand.vv v28, v28, v2
  vxor.vv v6, v6, v26
  vsrl.vi v26, v2, 6
  vxor.vv v24, v24, v1
  vxor.vv v28, v28, v4
  vadd.vv v4, v4, v11
  vxor.vv v6, v6, v27
  vsll.vi v27, v2, 26
  vadd.vv v28, v29, v28
  vsrl.vi v29, v2, 11
  vadd.vx v4, v4, s0
  vxor.vv v26, v26, v27
  vsll.vi v27, v2, 21
  vadd.vv v5, v5, v24
  vsll.vi v24, v7, 10
  vxor.vv v26, v26, v29
  vsrl.vi v29, v2, 25
  vxor.vv v6, v6, v24
  vxor.vv v24, v26, v27
  vsll.vi v26, v2, 7
  vxor.vv v27, v2, v3
  vadd.vv v5, v5, v6
  vxor.vv v6, v24, v29
  vsrl.vi v24, v5, 2
  vxor.vv v6, v6, v26
  vsll.vi v26, v5, 30
  vsrl.vi v29, v5, 13
  vadd.vv v6, v28, v6
  lw s0, 16(a6)
  vxor.vv v24, v24, v26
  vxor.vv v26, v5, v7
  vsll.vi v28, v5, 19
  vadd.vv v0, v6, v0
  vxor.vv v24, v24, v29
  vand.vv v25, v25, v26
  vsrl.vi v29, v5, 22
  vand.vv v27, v27, v0
  vxor.vv v24, v24, v28
  vsrl.vi v28, v0, 6
  vxor.vv v25, v25, v7
  vxor.vv v27, v27, v3
  vxor.vv v24, v24, v29
  vsll.vi v29, v0, 26
  vadd.vv v3, v3, v12
  vadd.vv v4, v4, v27
  vsrl.vi v27, v0, 11
  vxor.vv v28, v28, v29
  vsll.vi v29, v0, 21
  vadd.vv v6, v6, v25
  vsll.vi v25, v5, 10
  vxor.vv v27, v28, v27
  vsrl.vi v28, v0, 25
  vadd.vx v3, v3, s0
  vxor.vv v24, v24, v25
  vxor.vv v25, v27, v29
  vsll.vi v27, v0, 7
  vxor.vv v29, v0, v2
  vadd.vv v6, v6, v24
  vxor.vv v28, v25, v28
  vsrl.vi v24, v6, 2
  vxor.vv v25, v28, v27
  vsll.vi v27, v6, 30
  vsrl.vi v28, v6, 13
  vadd.vv v4, v4, v25
  lw s0, 20(a6)
  vxor.vv v27, v24, v27
  vxor.vv v24, v6, v5
  vsll.vi v25, v6, 19
  vadd.vv v1, v4, v1
  vxor.vv v27, v27, v28
  vand.vv v26, v26, v24
  vsrl.vi v28, v6, 22
  vand.vv v29, v29, v1
  vxor.vv v25, v27, v25
  vsrl.vi v27, v1, 6
  vxor.vv v26, v26, v5
  vxor.vv v29, v29, v2
  vxor.vv v25, v25, v28
  vsll.vi v28, v1, 26
  vadd.vv v4, v4, v26
  vadd.vv v3, v3, v29
  vsrl.vi v26, v1, 11
  vxor.vv v27, v27, v28
  vsll.vi v28, v1, 21
  vsll.vi v29, v6, 10
  vadd.vv v2, v2, v13
  vxor.vv v26, v27, v26
  vsrl.vi v27, v1, 25
  vxor.vv v25, v25, v29
  vsll.vi v29, v1, 7
  vxor.vv v26, v26, v28
  vxor.vv v28, v1, v0
  vadd.vv v4, v4, v25
  vadd.vx v2, v2, s0
  vxor.vv v25, v26, v27
  vsrl.vi v26, v4, 2
  vsll.vi v27, v4, 30
  vxor.vv v25, v25, v29
  vsrl.vi v29, v4, 13
  vxor.vv v26, v26, v27
  lw s0, 24(a6)
  vadd.vv v3, v3, v25
  vxor.vv v25, v4, v6
  vsll.vi v27, v4, 19
  vxor.vv v26, v26, v29
  vadd.vv v7, v3, v7
  vand.vv v24, v24, v25
  vsrl.vi v29, v4, 22
  vxor.vv v26, v26, v27
  vsrl.vi v27, v7, 6
  vand.vv v28, v28, v7
  vxor.vv v24, v24, v6
  vxor.vv v26, v26, v29
  vsll.vi v29, v7, 26
  vxor.vv v28, v28, v0
  vadd.vv v3, v3, v24
  vsll.vi v24, v4, 10
  vxor.vv v27, v27, v29
  vsrl.vi v29, v7, 11
  vadd.vv v2, v2, v28
  vsll.vi v28, v7, 21
  vxor.vv v24, v26, v24
  vxor.vv v29, v27, v29
  vsrl.vi v26, v7, 25
  vsll.vi v27, v7, 7
  vadd.vv v3, v3, v24
  vxor.vv v24, v29, v28
  vxor.vv v28, v7, v1
  vadd.vv v29, v0, v14
  vsrl.vi v0, v3, 2
  vxor.vv v24, v24, v26
  vsll.vi v26, v3, 30
  vadd.vx v29, v29, s0
  vxor.vv v24, v24, v27
  vxor.vv v0, v0, v26
  vsrl.vi v26, v3, 13
  lw s0, 28(a6)
  vxor.vv v27, v3, v4
  vadd.vv v2, v2, v24
  vsll.vi v24, v3, 19
  vxor.vv v26, v0, v26
  vand.vv v25, v25, v27
  vadd.vv v5, v2, v5
  vsrl.vi v0, v3, 22
  vxor.vv v24, v26, v24
  vxor.vv v25, v25, v4
  vsrl.vi v26, v5, 6
  vand.vv v28, v28, v5
  vxor.vv v24, v24, v0
  vsll.vi v0, v5, 26
  vadd.vv v2, v2, v25
  vxor.vv v25, v28, v1
  vsll.vi v28, v3, 10
  vxor.vv v26, v26, v0
  vsrl.vi v0, v5, 11
  vadd.vv v25, v29, v25
  vsll.vi v29, v5, 21
  vxor.vv v24, v24, v28
  vxor.vv v26, v26, v0
  vsrl.vi v28, v5, 25
  vsll.vi v0, v5, 7
  vadd.vv v2, v2, v24
  vxor.vv v24, v26, v29
  vxor.vv v26, v5, v7
  vadd.vv v1, v1, v15
  vsrl.vi v29, v2, 2
  vxor.vv v24, v24, v28
  vsll.vi v28, v2, 30
  vadd.vx v1, v1, s0
  vxor.vv v24, v24, v0
  vxor.vv v0, v29, v28
  vsrl.vi v28, v2, 13
  lw s0, 32(a6)
  vxor.vv v29, v2, v3
  vadd.vv v24, v25, v24
  vsll.vi v25, v2, 19
  vxor.vv v28, v0, v28
  vand.vv v27, v27, v29
  vadd.vv v6, v24, v6
  vsrl.vi v0, v2, 22
  vxor.vv v25, v28, v25
  vxor.vv v27, v27, v3
  vsrl.vi v28, v6, 6
  vand.vv v26, v26, v6
  vxor.vv v25, v25, v0
  vsll.vi v0, v6, 26
  vadd.vv v24, v24, v27
  vxor.vv v26, v26, v7
  vsll.vi v27, v2, 10
  vxor.vv v28, v28, v0
  vsrl.vi v0, v6, 11
  vadd.vv v1, v1, v26
  vsll.vi v26, v6, 21
  vxor.vv v25, v25, v27
  vxor.vv v27, v28, v0
  vsrl.vi v28, v6, 25
  vsll.vi v0, v6, 7
  vadd.vv v24, v24, v25
  vxor.vv v25, v27, v26
  vxor.vv v26, v6, v5
  vadd.vv v7, v7, v16
  vsrl.vi v27, v24, 2
  vxor.vv v25, v25, v28
  vsll.vi v28, v24, 30
  vadd.vx v7, v7, s0
  vxor.vv v25, v25, v0
  vxor.vv v27, v27, v28
  vsrl.vi v28, v24, 13
  lw s0, 36(a6)
  vxor.vv v0, v24, v2
  vadd.vv v1, v1, v25
  vsll.vi v25, v24, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v29, v0
  vadd.vv v4, v1, v4
  vsrl.vi v29, v24, 22
  vxor.vv v25, v27, v25
  vxor.vv v27, v28, v2
  vsrl.vi v28, v4, 6
  vand.vv v26, v26, v4
  vxor.vv v25, v25, v29
  vsll.vi v29, v4, 26
  vadd.vv v1, v1, v27
  vxor.vv v26, v26, v5
  vsll.vi v27, v24, 10
  vxor.vv v28, v28, v29
  vsrl.vi v29, v4, 11
  vadd.vv v7, v7, v26
  vsll.vi v26, v4, 21
  vxor.vv v25, v25, v27
  vxor.vv v27, v28, v29
  vsrl.vi v28, v4, 25
  vsll.vi v29, v4, 7
  vadd.vv v1, v1, v25
  vxor.vv v25, v27, v26
  vxor.vv v26, v4, v6
  vadd.vv v5, v5, v17
  vsrl.vi v27, v1, 2
  vxor.vv v25, v25, v28
  vsll.vi v28, v1, 30
  vadd.vx v5, v5, s0
  vxor.vv v25, v25, v29
  vxor.vv v27, v27, v28
  vsrl.vi v28, v1, 13
  lw s0, 40(a6)
  vxor.vv v29, v1, v24
  vadd.vv v7, v7, v25
  vsll.vi v25, v1, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v0, v29
  vadd.vv v3, v7, v3
  vsrl.vi v0, v1, 22
  vxor.vv v25, v27, v25
  vxor.vv v27, v28, v24
  vsrl.vi v28, v3, 6
  vand.vv v26, v26, v3
  vxor.vv v25, v25, v0
  vsll.vi v0, v3, 26
  vadd.vv v7, v7, v27
  vxor.vv v26, v26, v6
  vsll.vi v27, v1, 10
  vxor.vv v28, v28, v0
  vsrl.vi v0, v3, 11
  vadd.vv v5, v5, v26
  vsll.vi v26, v3, 21
  vxor.vv v25, v25, v27
  vxor.vv v27, v28, v0
  vsrl.vi v28, v3, 25
  vsll.vi v0, v3, 7
  vadd.vv v7, v7, v25
  vxor.vv v25, v27, v26
  vxor.vv v26, v3, v4
  vadd.vv v6, v6, v18
  vsrl.vi v27, v7, 2
  vxor.vv v25, v25, v28
  vsll.vi v28, v7, 30
  vadd.vx v6, v6, s0
  vxor.vv v25, v25, v0
  vxor.vv v27, v27, v28
  vsrl.vi v28, v7, 13
  lw s0, 44(a6)
  vxor.vv v0, v7, v1
  vadd.vv v5, v5, v25
  vsll.vi v25, v7, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v29, v0
  vadd.vv v2, v5, v2
  vsrl.vi v29, v7, 22
  vxor.vv v25, v27, v25
  vxor.vv v27, v28, v1
  vsrl.vi v28, v2, 6
  vand.vv v26, v26, v2
  vxor.vv v25, v25, v29
  vsll.vi v29, v2, 26
  vadd.vv v5, v5, v27
  vsll.vi v27, v7, 10
  vxor.vv v26, v26, v4
  vxor.vv v28, v28, v29
  vsrl.vi v29, v2, 11
  vxor.vv v25, v25, v27
  vsll.vi v27, v2, 21
  vadd.vv v6, v6, v26
  vxor.vv v26, v28, v29
  vsrl.vi v28, v2, 25
  vsll.vi v29, v2, 7
  vadd.vv v5, v5, v25
  vxor.vv v25, v26, v27
  vxor.vv v26, v2, v3
  vadd.vv v4, v4, v19
  vsrl.vi v27, v5, 2
  vxor.vv v25, v25, v28
  vsll.vi v28, v5, 30
  vadd.vx v4, v4, s0
  vxor.vv v25, v25, v29
  vxor.vv v27, v27, v28
  vsrl.vi v28, v5, 13
  lw s0, 48(a6)
  vxor.vv v29, v5, v7
  vadd.vv v6, v6, v25
  vsll.vi v25, v5, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v0, v29
  vadd.vv v24, v6, v24
  vsrl.vi v0, v5, 22
  vxor.vv v25, v27, v25
  vxor.vv v27, v28, v7
  vsrl.vi v28, v24, 6
  vand.vv v26, v26, v24
  vxor.vv v25, v25, v0
  vsll.vi v0, v24, 26
  vadd.vv v6, v6, v27
  vsll.vi v27, v5, 10
  vxor.vv v26, v26, v3
  vxor.vv v28, v28, v0
  vsrl.vi v0, v24, 11
  vxor.vv v25, v25, v27
  vsll.vi v27, v24, 21
  vadd.vv v4, v4, v26
  vxor.vv v26, v28, v0
  vsrl.vi v28, v24, 25
  vsll.vi v0, v24, 7
  vadd.vv v25, v6, v25
  vxor.vv v6, v26, v27
  vxor.vv v26, v24, v2
  vadd.vv v3, v3, v20
  vsrl.vi v27, v25, 2
  vxor.vv v6, v6, v28
  vsll.vi v28, v25, 30
  vadd.vx v3, v3, s0
  vxor.vv v6, v6, v0
  vxor.vv v27, v27, v28
  vsrl.vi v28, v25, 13
  lw s0, 52(a6)
  vxor.vv v0, v25, v5
  vadd.vv v4, v4, v6
  vsll.vi v6, v25, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v29, v0
  vadd.vv v1, v4, v1
  vsrl.vi v29, v25, 22
  vxor.vv v6, v27, v6
  vxor.vv v27, v28, v5
  vsrl.vi v28, v1, 6
  vand.vv v26, v26, v1
  vxor.vv v6, v6, v29
  vsll.vi v29, v1, 26
  vadd.vv v4, v4, v27
  vsll.vi v27, v25, 10
  vxor.vv v26, v26, v2
  vxor.vv v28, v28, v29
  vsrl.vi v29, v1, 11
  vxor.vv v6, v6, v27
  vsll.vi v27, v1, 21
  vadd.vv v3, v3, v26
  vxor.vv v26, v28, v29
  vsrl.vi v28, v1, 25
  vadd.vv v4, v4, v6
  vsll.vi v6, v1, 7
  vxor.vv v29, v26, v27
  vxor.vv v26, v1, v24
  vsrl.vi v27, v4, 2
  vadd.vv v2, v2, v21
  vxor.vv v28, v29, v28
  vsll.vi v29, v4, 30
  vadd.vx v2, v2, s0
  vxor.vv v6, v28, v6
  vxor.vv v27, v27, v29
  vsrl.vi v28, v4, 13
  lw s0, 56(a6)
  vxor.vv v29, v4, v25
  vadd.vv v3, v3, v6
  vsll.vi v6, v4, 19
  vxor.vv v27, v27, v28
  vand.vv v28, v0, v29
  vadd.vv v7, v3, v7
  vsrl.vi v0, v4, 22
  vxor.vv v6, v27, v6
  vxor.vv v27, v28, v25
  vsrl.vi v28, v7, 6
  vand.vv v26, v26, v7
  vxor.vv v6, v6, v0
  vsll.vi v0, v7, 26
  vadd.vv v3, v3, v27
  vsll.vi v27, v4, 10
  vxor.vv v26, v26, v24
  vxor.vv v28, v28, v0
  vsrl.vi v0, v7, 11
  vxor.vv v6, v6, v27
  vsll.vi v27, v7, 21
  vadd.vv v2, v2, v26
  vxor.vv v26, v28, v0
  vadd.vv v3, v3, v6
  vsrl.vi v6, v7, 25
  vsll.vi v28, v7, 7
  vxor.vv v0, v26, v27
  vsrl.vi v26, v3, 2
  vsll.vi v27, v3, 30
  vadd.vv v24, v24, v22
  vxor.vv v6, v0, v6
  vsrl.vi v0, v3, 13
  vxor.vv v26, v26, v27
  vxor.vv v27, v3, v4
  vxor.vv v6, v6, v28
  vsll.vi v28, v3, 19
  lw s1, 60(a6)
  vxor.vv v26, v26, v0
  vand.vv v29, v29, v27
  vadd.vv v2, v2, v6
  vsrl.vi v0, v3, 22
  vxor.vv v26, v26, v28
  vxor.vv v28, v29, v4
  vadd.vv v6, v2, v5
  vsll.vi v5, v3, 10
  vxor.vv v26, v26, v0
  vadd.vv v2, v2, v28
  vsrl.vi v0, v6, 6
  vsll.vi v28, v6, 26
  vxor.vv v5, v26, v5
  vsrl.vi v26, v6, 11
  vxor.vv v29, v7, v1
  vxor.vv v28, v0, v28
  vadd.vv v2, v2, v5
  vsll.vi v5, v6, 21
  vand.vv v29, v29, v6
  vxor.vv v26, v28, v26
  vsrl.vi v28, v6, 25
  vsrl.vi v0, v2, 2
  vadd.vx v24, v24, s0
  vxor.vv v5, v26, v5
  vsll.vi v26, v2, 30
  vxor.vv v29, v29, v1
  vadd.vv v1, v1, v23
  vxor.vv v5, v5, v28
  vsll.vi v28, v6, 7
  vxor.vv v26, v0, v26
  vsrl.vi v0, v2, 13
  vadd.vv v24, v24, v29
  vxor.vv v5, v5, v28
  vxor.vv v28, v2, v3
  vxor.vv v26, v26, v0
  vsll.vi v29, v2, 19
  vadd.vv v24, v24, v5
  vand.vv v27, v27, v28
  vsrl.vi v0, v2, 22
  vxor.vv v26, v26, v29
  vadd.vv v5, v24, v25
  vxor.vv v25, v27, v3
  vsll.vi v27, v2, 10
  vxor.vv v26, v26, v0
  vsrl.vi v29, v5, 6
  vadd.vv v0, v24, v25
  vsll.vi v24, v5, 26
  vxor.vv v25, v26, v27
  vsrl.vi v26, v5, 11
  vxor.vv v27, v6, v7
  vxor.vv v24, v29, v24
  vadd.vv v0, v0, v25
  vsll.vi v25, v5, 21
  vand.vv v27, v27, v5
  vxor.vv v24, v24, v26
  vsrl.vi v26, v0, 2
  vsll.vi v29, v0, 30
  vadd.vx v1, v1, s1
  vxor.vv v24, v24, v25
  vsrl.vi v25, v5, 25
  vxor.vv v26, v26, v29
  vsrl.vi v29, v0, 13
  vxor.vv v27, v27, v7
  vxor.vv v24, v24, v25
  vsll.vi v25, v5, 7
  vxor.vv v26, v26, v29
  vxor.vv v29, v0, v2
  vadd.vv v1, v1, v27
  vsll.vi v27, v0, 19
  vxor.vv v24, v24, v25
  vand.vv v25, v28, v29
  vsrl.vi v28, v0, 22
  vxor.vv v29, v26, v27
  vadd.vv v1, v1, v24
  vxor.vv v24, v25, v2
  vsll.vi v25, v0, 10
  vxor.vv v26, v29, v28
  vadd.vv v4, v1, v4
  vadd.vv v1, v1, v24
  vxor.vv v24, v26, v25
  vadd.vv v1, v1, v24
  beq a6, t0, .Lxpqc_slhdsa_sha2_step_4
  vsrl.vi v24, v9, 7
  addi a6, a6, 64
  vsll.vi v25, v9, 25
  vsrl.vi v26, v10, 7
  vsll.vi v27, v10, 25
  vsrl.vi v28, v9, 18
  vxor.vv v29, v24, v25
  vsrl.vi v24, v22, 17
  vsll.vi v25, v22, 15
  vxor.vv v26, v26, v27
  vsrl.vi v27, v10, 18
  vxor.vv v28, v29, v28
  vsll.vi v29, v9, 14
  vxor.vv v24, v24, v25
  vsrl.vi v25, v23, 17
  vxor.vv v26, v26, v27
  vsll.vi v27, v23, 15
  vxor.vv v28, v28, v29
  vsrl.vi v29, v9, 3
  vadd.vv v8, v8, v17
  vxor.vv v25, v25, v27
  vsrl.vi v27, v22, 19
  vxor.vv v28, v28, v29
  vsll.vi v29, v10, 14
  vadd.vv v9, v9, v18
  vxor.vv v24, v24, v27
  vsrl.vi v27, v23, 19
  vxor.vv v26, v26, v29
  vsll.vi v29, v22, 13
  vadd.vv v8, v8, v28
  vsrl.vi v28, v10, 3
  vxor.vv v25, v25, v27
  vsll.vi v27, v23, 13
  vxor.vv v24, v24, v29
  vsrl.vi v29, v22, 10
  vxor.vv v26, v26, v28
  vxor.vv v25, v25, v27
  vsrl.vi v27, v23, 10
  vxor.vv v24, v24, v29
  vadd.vv v9, v9, v26
  vsrl.vi v26, v11, 7
  vxor.vv v25, v25, v27
  vadd.vv v8, v8, v24
  vsll.vi v24, v11, 25
  vsrl.vi v27, v12, 7
  vadd.vv v9, v9, v25
  vsll.vi v25, v12, 25
  vxor.vv v24, v26, v24
  vsrl.vi v26, v11, 18
  vsrl.vi v28, v8, 17
  vsll.vi v29, v8, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v12, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v11, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v9, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v9, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v11, 3
  vadd.vv v10, v10, v19
  vxor.vv v27, v29, v27
  vsrl.vi v29, v8, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v12, 14
  vadd.vv v11, v11, v20
  vxor.vv v28, v28, v29
  vsrl.vi v29, v9, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v8, 13
  vadd.vv v10, v10, v24
  vsrl.vi v24, v12, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v9, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v8, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v9, 10
  vxor.vv v26, v26, v28
  vadd.vv v11, v11, v24
  vsrl.vi v24, v13, 7
  vxor.vv v25, v25, v27
  vadd.vv v10, v10, v26
  vsll.vi v26, v13, 25
  vsrl.vi v27, v14, 7
  vadd.vv v11, v11, v25
  vsll.vi v25, v14, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v13, 18
  vsrl.vi v28, v10, 17
  vsll.vi v29, v10, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v14, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v13, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v11, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v11, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v13, 3
  vadd.vv v12, v12, v21
  vxor.vv v27, v29, v27
  vsrl.vi v29, v10, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v14, 14
  vadd.vv v13, v13, v22
  vxor.vv v28, v28, v29
  vsrl.vi v29, v11, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v10, 13
  vadd.vv v12, v12, v24
  vsrl.vi v24, v14, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v11, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v10, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v11, 10
  vxor.vv v26, v26, v28
  vadd.vv v13, v13, v24
  vsrl.vi v24, v15, 7
  vxor.vv v25, v25, v27
  vadd.vv v12, v12, v26
  vsll.vi v26, v15, 25
  vsrl.vi v27, v16, 7
  vadd.vv v13, v13, v25
  vsll.vi v25, v16, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v15, 18
  vsrl.vi v28, v12, 17
  vsll.vi v29, v12, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v16, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v15, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v13, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v13, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v15, 3
  vadd.vv v14, v14, v23
  vxor.vv v27, v29, v27
  vsrl.vi v29, v12, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v16, 14
  vadd.vv v15, v15, v8
  vxor.vv v28, v28, v29
  vsrl.vi v29, v13, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v12, 13
  vadd.vv v14, v14, v24
  vsrl.vi v24, v16, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v13, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v12, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v13, 10
  vxor.vv v26, v26, v28
  vadd.vv v15, v15, v24
  vsrl.vi v24, v17, 7
  vxor.vv v25, v25, v27
  vadd.vv v14, v14, v26
  vsll.vi v26, v17, 25
  vsrl.vi v27, v18, 7
  vadd.vv v15, v15, v25
  vsll.vi v25, v18, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v17, 18
  vsrl.vi v28, v14, 17
  vsll.vi v29, v14, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v18, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v17, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v15, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v15, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v17, 3
  vadd.vv v16, v16, v9
  vxor.vv v27, v29, v27
  vsrl.vi v29, v14, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v18, 14
  vadd.vv v17, v17, v10
  vxor.vv v28, v28, v29
  vsrl.vi v29, v15, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v14, 13
  vadd.vv v16, v16, v24
  vsrl.vi v24, v18, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v15, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v14, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v15, 10
  vxor.vv v26, v26, v28
  vadd.vv v17, v17, v24
  vsrl.vi v24, v19, 7
  vxor.vv v25, v25, v27
  vadd.vv v16, v16, v26
  vsll.vi v26, v19, 25
  vsrl.vi v27, v20, 7
  vadd.vv v17, v17, v25
  vsll.vi v25, v20, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v19, 18
  vsrl.vi v28, v16, 17
  vsll.vi v29, v16, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v20, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v19, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v17, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v17, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v19, 3
  vadd.vv v18, v18, v11
  vxor.vv v27, v29, v27
  vsrl.vi v29, v16, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v20, 14
  vadd.vv v19, v19, v12
  vxor.vv v28, v28, v29
  vsrl.vi v29, v17, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v16, 13
  vadd.vv v18, v18, v24
  vsrl.vi v24, v20, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v17, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v16, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v17, 10
  vxor.vv v26, v26, v28
  vadd.vv v19, v19, v24
  vsrl.vi v24, v21, 7
  vxor.vv v25, v25, v27
  vadd.vv v18, v18, v26
  vsll.vi v26, v21, 25
  vsrl.vi v27, v22, 7
  vadd.vv v19, v19, v25
  vsll.vi v25, v22, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v21, 18
  vsrl.vi v28, v18, 17
  vsll.vi v29, v18, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v22, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v21, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v19, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v19, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v21, 3
  vadd.vv v20, v20, v13
  vxor.vv v27, v29, v27
  vsrl.vi v29, v18, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v22, 14
  vadd.vv v21, v21, v14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v19, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v18, 13
  vadd.vv v20, v20, v24
  vsrl.vi v24, v22, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v19, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v18, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v19, 10
  vxor.vv v26, v26, v28
  vadd.vv v21, v21, v24
  vsrl.vi v24, v23, 7
  vxor.vv v25, v25, v27
  vadd.vv v20, v20, v26
  vsll.vi v26, v23, 25
  vsrl.vi v27, v8, 7
  vadd.vv v21, v21, v25
  vsll.vi v25, v8, 25
  vxor.vv v24, v24, v26
  vsrl.vi v26, v23, 18
  vsrl.vi v28, v20, 17
  vsll.vi v29, v20, 15
  vxor.vv v25, v27, v25
  vsrl.vi v27, v8, 18
  vxor.vv v24, v24, v26
  vsll.vi v26, v23, 14
  vxor.vv v28, v28, v29
  vsrl.vi v29, v21, 17
  vxor.vv v25, v25, v27
  vsll.vi v27, v21, 15
  vxor.vv v24, v24, v26
  vsrl.vi v26, v23, 3
  vadd.vv v22, v22, v15
  vxor.vv v27, v29, v27
  vsrl.vi v29, v20, 19
  vxor.vv v24, v24, v26
  vsll.vi v26, v8, 14
  vadd.vv v23, v23, v16
  vxor.vv v28, v28, v29
  vsrl.vi v29, v21, 19
  vxor.vv v25, v25, v26
  vsll.vi v26, v20, 13
  vadd.vv v22, v22, v24
  vsrl.vi v24, v8, 3
  vxor.vv v27, v27, v29
  vsll.vi v29, v21, 13
  vxor.vv v26, v28, v26
  vsrl.vi v28, v20, 10
  vxor.vv v24, v25, v24
  vxor.vv v25, v27, v29
  vsrl.vi v27, v21, 10
  vxor.vv v26, v26, v28
  vadd.vv v23, v23, v24
  vxor.vv v27, v25, v27
  vadd.vv v22, v22, v26
  vadd.vv v23, v23, v27
  j .Lxpqc_slhdsa_sha2_step_3
.Lxpqc_slhdsa_sha2_step_4:
  lw s0, 0(a4)
  li t0, 0xff00ff
  lw s1, 4(a4)
  vle8.v v8, (a1)
  lw a6, 8(a4)
  addi t1, a0, 4
  lw t2, 12(a4)
  vadd.vx v1, v1, s0
  vadd.vx v9, v0, s1
  addi t3, a0, 8
  vadd.vx v2, v2, a6
  addi t4, a0, 12
  vadd.vx v3, v3, t2
  mv t2, a0
  li a6, 16
  vand.vx v0, v1, t0
  vsrl.vi v1, v1, 8
  vand.vx v10, v9, t0
  vsrl.vi v9, v9, 8
  vand.vx v11, v2, t0
  vsrl.vi v2, v2, 8
  vand.vx v12, v3, t0
  vsrl.vi v3, v3, 8
  vsll.vi v13, v0, 8
  vand.vx v1, v1, t0
  vsll.vi v10, v10, 8
  vand.vx v9, v9, t0
  vsll.vi v11, v11, 8
  vand.vx v2, v2, t0
  vsll.vi v12, v12, 8
  vand.vx v3, v3, t0
  vor.vv v13, v13, v1
  vor.vv v9, v10, v9
  vor.vv v2, v11, v2
  vor.vv v3, v12, v3
  vzext.vf4 v12, v8
  vsll.vi v8, v13, 16
  vsrl.vi v13, v13, 16
  vsll.vi v10, v9, 16
  vsrl.vi v9, v9, 16
  vsll.vi v11, v2, 16
  vsrl.vi v2, v2, 16
  vsll.vi v14, v3, 16
  vsrl.vi v3, v3, 16
  vmul.vx v1, v12, a5
  vor.vv v8, v8, v13
  vor.vv v9, v10, v9
  vor.vv v2, v11, v2
  vor.vv v3, v14, v3
  vsuxei32.v v8, (t2), v1
  vsuxei32.v v9, (t1), v1
  vsuxei32.v v2, (t3), v1
  vsuxei32.v v3, (t4), v1
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_5
  lw s0, 16(a4)
  li t0, 0xff00ff
  addi t1, a0, 16
  lw s1, 20(a4)
  addi t2, a0, 20
  li a6, 24
  vadd.vx v4, v4, s0
  vadd.vx v5, v5, s1
  vand.vx v0, v4, t0
  vsrl.vi v4, v4, 8
  vand.vx v2, v5, t0
  vsrl.vi v3, v5, 8
  vsll.vi v5, v0, 8
  vand.vx v4, v4, t0
  vsll.vi v2, v2, 8
  vand.vx v3, v3, t0
  vor.vv v0, v5, v4
  vor.vv v2, v2, v3
  vsll.vi v3, v0, 16
  vsrl.vi v0, v0, 16
  vsll.vi v4, v2, 16
  vsrl.vi v2, v2, 16
  vor.vv v3, v3, v0
  vor.vv v2, v4, v2
  vsuxei32.v v3, (t1), v1
  vsuxei32.v v2, (t2), v1
  beq a5, a6, .Lxpqc_slhdsa_sha2_step_5
  lw s0, 24(a4)
  li a6, 0xff00ff
  addi t0, a0, 24
  lw s1, 28(a4)
  addi t1, a0, 28
  vadd.vx v6, v6, s0
  vadd.vx v7, v7, s1
  vand.vx v0, v6, a6
  vsrl.vi v6, v6, 8
  vand.vx v2, v7, a6
  vsrl.vi v3, v7, 8
  vsll.vi v7, v0, 8
  vand.vx v6, v6, a6
  vsll.vi v2, v2, 8
  vand.vx v3, v3, a6
  vor.vv v0, v7, v6
  vor.vv v2, v2, v3
  vsll.vi v3, v0, 16
  vsrl.vi v0, v0, 16
  vsll.vi v4, v2, 16
  vsrl.vi v2, v2, 16
  vor.vv v3, v3, v0
  vor.vv v2, v4, v2
  vsuxei32.v v3, (t0), v1
  vsuxei32.v v2, (t1), v1
.Lxpqc_slhdsa_sha2_step_5:
  add a1, a1, a7
  sub a2, a2, a7
  bltu zero, a2, .Lxpqc_slhdsa_sha2_step_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  .cfi_restore s0
  .cfi_restore s1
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
xpqc_end_function xpqc_slhdsa_sha2_step

#endif
