// Generated from src/xpqc/codegen/kernels/frodokem_aes.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_aes_rows
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -28
  .cfi_offset s2, -24
  .cfi_offset s3, -20
  .cfi_offset s4, -16
  addi a6, a0, 176
  addi a7, a0, 1200
  li t0, 2224
  li t1, 3248
  add t0, t0, a0
  add t1, t1, a0
  addi t4, a2, 8
  .balign 4
.Lxpqc_frodokem_aes_rows_1:
  li a4, 0
  .balign 4
.Lxpqc_frodokem_aes_rows_2:
  sub a5, a3, a4
  lw t5, 0(a0)
  srli a5, a5, 3
  lw t2, 4(a0)
  vsetvli t3, a5, e32, m2, ta, ma
  vid.v v2
  lw t6, 8(a0)
  lw s0, 12(a0)
  vmv.v.x v0, t2
  mv a5, a0
  vsll.vi v2, v2, 3
  vmv.v.x v4, t6
  addi t2, a5, 144
  vadd.vx v2, v2, a4
  vmv.v.x v6, s0
  vsll.vi v2, v2, 16
  vor.vx v2, v2, a2
  vxor.vx v2, v2, t5
  .balign 4
.Lxpqc_frodokem_aes_rows_3:  // 71 instructions, 91 stall cycles in the model (dual issue)
  vsll.vi v8, v2, 2
  li t5, 1020
  lw s0, 16(a5)
  vsll.vi v10, v0, 2
  lw t6, 20(a5)
  lw s1, 24(a5)
  vsll.vi v12, v4, 2
  lw s2, 28(a5)
  vsll.vi v14, v6, 2
  vand.vx v8, v8, t5
  vsrl.vi v16, v0, 6
  vand.vx v10, v10, t5
  vsrl.vi v18, v4, 6
  vand.vx v12, v12, t5
  vsrl.vi v20, v6, 6
  vand.vx v14, v14, t5
  vsrl.vi v22, v2, 6
  vluxei32.v v24, (a6), v8
  vand.vx v8, v16, t5
  vsrl.vi v16, v4, 14
  vluxei32.v v26, (a6), v10
  vand.vx v10, v18, t5
  addi a5, a5, 16
  vluxei32.v v18, (a6), v12
  vand.vx v12, v20, t5
  vluxei32.v v20, (a6), v14
  vand.vx v14, v22, t5
  vxor.vx v22, v24, s0
  vluxei32.v v24, (a7), v8
  vsrl.vi v8, v6, 14
  vand.vx v16, v16, t5
  vsrl.vi v6, v6, 22
  vxor.vx v26, v26, t6
  vand.vx v8, v8, t5
  vxor.vx v18, v18, s1
  vxor.vx v20, v20, s2
  vsrl.vi v4, v4, 22
  vxor.vv v22, v24, v22
  vluxei32.v v24, (a7), v10
  vluxei32.v v10, (a7), v12
  vluxei32.v v12, (a7), v14
  vluxei32.v v14, (t0), v16
  vsrl.vi v16, v2, 14
  vsrl.vi v2, v2, 22
  vand.vx v16, v16, t5
  vand.vx v6, v6, t5
  vxor.vv v24, v24, v26
  vsrl.vi v26, v0, 14
  vsrl.vi v0, v0, 22
  vand.vx v26, v26, t5
  vand.vx v2, v2, t5
  vxor.vv v10, v10, v18
  vluxei32.v v18, (t0), v8
  vluxei32.v v8, (t0), v16
  vand.vx v16, v0, t5
  vxor.vv v12, v12, v20
  vluxei32.v v20, (t0), v26
  vand.vx v4, v4, t5
  vxor.vv v14, v14, v22
  vluxei32.v v22, (t1), v6
  vxor.vv v6, v18, v24
  vluxei32.v v18, (t1), v2
  vxor.vv v8, v8, v10
  vluxei32.v v10, (t1), v16
  vxor.vv v12, v20, v12
  vluxei32.v v16, (t1), v4
  vxor.vv v2, v22, v14
  vxor.vv v0, v18, v6
  vxor.vv v4, v10, v8
  vxor.vv v6, v16, v12
  bne a5, t2, .Lxpqc_frodokem_aes_rows_3
  vsll.vi v8, v2, 2
  li t2, 1020
  li t5, 255
  lw s0, 16(a5)
  vsll.vi v10, v0, 2
  li t6, 65280
  lw s1, 20(a5)
  li s2, 0xff0000
  vand.vx v8, v8, t2
  lw s3, 24(a5)
  li s4, -0x1000000
  lw a5, 28(a5)
  vsrl.vi v12, v0, 6
  vsrl.vi v14, v4, 14
  vand.vx v10, v10, t2
  vluxei32.v v16, (t1), v8
  vand.vx v8, v12, t2
  vluxei32.v v12, (t1), v10
  vand.vx v10, v14, t2
  vluxei32.v v14, (a6), v8
  vsll.vi v8, v4, 2
  vand.vx v16, v16, t5
  vand.vx v8, v8, t2
  vxor.vx v16, v16, s0
  vand.vx v12, v12, t5
  vand.vx v14, v14, t6
  vxor.vx v12, v12, s1
  vxor.vv v14, v14, v16
  vluxei32.v v16, (a7), v10
  vsrl.vi v10, v6, 22
  vand.vx v16, v16, s2
  vand.vx v10, v10, t2
  vxor.vv v14, v16, v14
  vluxei32.v v16, (t1), v8
  vluxei32.v v8, (t0), v10
  vsrl.vi v10, v4, 6
  vand.vx v16, v16, t5
  vand.vx v10, v10, t2
  vsrl.vi v4, v4, 22
  vand.vx v8, v8, s4
  vxor.vx v16, v16, s3
  vxor.vv v8, v8, v14
  vluxei32.v v14, (a6), v10
  vsrl.vi v10, v6, 14
  vand.vx v14, v14, t6
  vand.vx v10, v10, t2
  vxor.vv v18, v14, v12
  vluxei32.v v12, (a7), v10
  slli s3, t3, 4
  vsrl.vi v10, v2, 22
  slli t3, t3, 3
  add a4, a4, t3
  vand.vx v12, v12, s2
  vand.vx v10, v10, t2
  vand.vx v4, v4, t2
  vxor.vv v18, v12, v18
  vluxei32.v v12, (t0), v10
  vsrl.vi v10, v6, 6
  vsll.vi v6, v6, 2
  vand.vx v10, v10, t2
  vand.vx v6, v6, t2
  vand.vx v12, v12, s4
  vxor.vv v18, v12, v18
  vluxei32.v v12, (t1), v6
  vluxei32.v v6, (a6), v10
  vsrl.vi v10, v2, 14
  vsrl.vi v2, v2, 6
  vand.vx v10, v10, t2
  vand.vx v2, v2, t2
  vand.vx v12, v12, t5
  vand.vx v6, v6, t6
  vxor.vx v12, v12, a5
  vxor.vv v6, v6, v16
  vluxei32.v v14, (a6), v2
  vluxei32.v v2, (a7), v10
  vsrl.vi v10, v0, 14
  vsrl.vi v16, v0, 22
  vand.vx v10, v10, t2
  vand.vx v16, v16, t2
  vand.vx v2, v2, s2
  vand.vx v14, v14, t6
  vxor.vv v6, v2, v6
  vluxei32.v v2, (a7), v10
  vluxei32.v v10, (t0), v16
  vxor.vv v16, v14, v12
  vluxei32.v v0, (t0), v4
  vand.vx v2, v2, s2
  vand.vx v4, v10, s4
  vand.vx v10, v0, s4
  vxor.vv v0, v4, v6
  vxor.vv v2, v2, v16
  vmv2r.v v24, v8
  vmv2r.v v26, v18
  vxor.vv v2, v10, v2
  vmv2r.v v28, v0
  vmv2r.v v30, v2
  vsseg4e32.v v24, (a1)
  add a1, a1, s3
  bne a4, a3, .Lxpqc_frodokem_aes_rows_2
  addi a2, a2, 1
  bne a2, t4, .Lxpqc_frodokem_aes_rows_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_aes_rows
