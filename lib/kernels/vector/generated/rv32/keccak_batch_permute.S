// Generated from src/xpqc/codegen/kernels/keccak_vector.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_vector_permute
  .balign 4
.Lxpqc_keccak_vector_permute_1:
  vsetvli a5, a1, e64, m1, ta, ma
  mv a6, a0
  li a7, 200
  vlse64.v v1, (a6), a7
  addi a6, a0, 8
  vlse64.v v0, (a6), a7
  addi a6, a0, 16
  vlse64.v v7, (a6), a7
  addi a6, a0, 24
  vlse64.v v12, (a6), a7
  addi a6, a0, 32
  vlse64.v v13, (a6), a7
  addi a6, a0, 40
  vlse64.v v5, (a6), a7
  addi a6, a0, 48
  vlse64.v v29, (a6), a7
  addi a6, a0, 56
  vlse64.v v2, (a6), a7
  addi a6, a0, 64
  vlse64.v v8, (a6), a7
  addi a6, a0, 72
  vlse64.v v9, (a6), a7
  addi a6, a0, 80
  vlse64.v v10, (a6), a7
  addi a6, a0, 88
  vlse64.v v11, (a6), a7
  addi a6, a0, 96
  vlse64.v v3, (a6), a7
  addi a6, a0, 104
  vlse64.v v26, (a6), a7
  addi a6, a0, 112
  vlse64.v v14, (a6), a7
  addi a6, a0, 120
  vlse64.v v15, (a6), a7
  addi a6, a0, 128
  vlse64.v v16, (a6), a7
  addi a6, a0, 136
  vlse64.v v17, (a6), a7
  addi a6, a0, 144
  vlse64.v v18, (a6), a7
  addi a6, a0, 152
  vlse64.v v19, (a6), a7
  addi a6, a0, 160
  vlse64.v v4, (a6), a7
  addi a6, a0, 168
  vlse64.v v21, (a6), a7
  addi a6, a0, 176
  vlse64.v v22, (a6), a7
  addi a6, a0, 184
  vlse64.v v23, (a6), a7
  addi a6, a0, 192
  vlse64.v v24, (a6), a7
  lla a6, xpqc_keccak_vector_constants
  addi a7, a6, 192
  .balign 4
.Lxpqc_keccak_vector_permute_2:  // 134 instructions, 70 stall cycles in the model (dual issue)
  vxor.vv v25, v12, v8
  vxor.vv v28, v7, v2
  vxor.vv v31, v0, v29
  vxor.vv v27, v13, v9
  vxor.vv v30, v25, v26
  vxor.vv v28, v28, v3
  vxor.vv v20, v1, v5
  vxor.vv v31, v31, v11
  vxor.vv v6, v30, v18
  vxor.vv v25, v28, v17
  vxor.vv v30, v27, v14
  vxor.vv v20, v20, v10
  vxor.vv v28, v31, v16
  vxor.vv v31, v25, v22
  vxor.vv v30, v30, v19
  vxor.vv v25, v20, v15
  vxor.vv v27, v6, v23
  vxor.vv v28, v28, v21
  vxor.vv v6, v30, v24
  vxor.vv v20, v25, v4
  vror.vi v25, v28, 63
  vxor.vv v30, v25, v6
  vror.vi v6, v6, 63
  vxor.vv v25, v10, v30
  vxor.vv v6, v6, v31
  vror.vi v31, v31, 63
  vxor.vv v10, v4, v30
  vxor.vv v15, v15, v30
  vxor.vv v18, v18, v6
  vxor.vv v31, v31, v20
  vror.vi v20, v20, 63
  vxor.vv v23, v23, v6
  vxor.vv v26, v26, v6
  vxor.vv v29, v29, v31
  vxor.vv v20, v20, v27
  vror.vi v4, v27, 63
  vxor.vv v21, v21, v31
  vror.vi v27, v29, 20
  vxor.vv v19, v19, v20
  vxor.vv v29, v4, v28
  vxor.vv v4, v13, v20
  vxor.vv v0, v0, v31
  vxor.vv v11, v11, v31
  vxor.vv v13, v3, v29
  vxor.vv v17, v17, v29
  vxor.vv v3, v7, v29
  vxor.vv v9, v9, v20
  vror.vi v7, v13, 21
  vxor.vv v28, v2, v29
  vxor.vv v2, v14, v20
  vxor.vv v16, v16, v31
  vxor.vv v24, v24, v20
  vxor.vv v13, v5, v30
  vxor.vv v22, v22, v29
  vxor.vv v5, v12, v6
  vxor.vv v8, v8, v6
  vror.vi v20, v11, 54
  vror.vi v28, v28, 58
  vror.vi v6, v21, 62
  vror.vi v31, v10, 46
  vror.vi v21, v3, 2
  vandn.vv v14, v7, v27
  vror.vi v19, v19, 56
  vror.vi v12, v18, 43
  vror.vi v10, v26, 39
  vror.vi v29, v9, 44
  vxor.vv v9, v1, v30
  vror.vi v18, v0, 63
  vror.vi v26, v15, 23
  vror.vi v30, v5, 36
  vror.vi v11, v22, 3
  vror.vi v1, v8, 9
  vror.vi v22, v4, 37
  vror.vi v5, v13, 28
  vror.vi v17, v17, 49
  vror.vi v15, v25, 61
  vror.vi v8, v16, 19
  vror.vi v16, v23, 8
  vror.vi v4, v2, 25
  vror.vi v24, v24, 50
  vandn.vv v23, v21, v6
  vandn.vv v0, v12, v7
  mv t0, a6
  vxor.vv v25, v9, v14
  vandn.vv v2, v11, v8
  addi a6, a6, 8
  vandn.vv v14, v9, v24
  vandn.vv v3, v24, v12
  vandn.vv v13, v27, v9
  vxor.vv v23, v26, v23
  vxor.vv v0, v27, v0
  vandn.vv v27, v30, v11
  vxor.vv v7, v7, v3
  vandn.vv v9, v29, v30
  vxor.vv v13, v24, v13
  vandn.vv v24, v8, v15
  vxor.vv v8, v8, v27
  vandn.vv v3, v31, v19
  vxor.vv v9, v11, v9
  vandn.vv v11, v19, v10
  vxor.vv v2, v15, v2
  vandn.vv v27, v15, v29
  vxor.vv v3, v10, v3
  vandn.vv v10, v10, v28
  vxor.vv v12, v12, v14
  vandn.vv v15, v20, v5
  vxor.vv v29, v29, v24
  vandn.vv v14, v28, v18
  vxor.vv v10, v18, v10
  vandn.vv v24, v18, v31
  vxor.vv v15, v22, v15
  vxor.vv v11, v28, v11
  vandn.vv v28, v26, v4
  vandn.vv v18, v6, v26
  vxor.vv v26, v19, v24
  vandn.vv v19, v5, v22
  vandn.vv v24, v22, v16
  vxor.vv v22, v4, v18
  vandn.vv v4, v4, v1
  vxor.vv v19, v16, v19
  vandn.vv v16, v16, v17
  vxor.vv v18, v17, v24
  vandn.vv v24, v17, v20
  vxor.vv v4, v21, v4
  vandn.vv v21, v1, v21
  vxor.vv v17, v20, v16
  vlse64.v v20, (t0), zero
  vxor.vv v16, v5, v24
  vxor.vv v24, v6, v21
  vxor.vv v21, v1, v28
  vxor.vv v1, v25, v20
  vxor.vv v5, v30, v27
  vxor.vv v14, v31, v14
  bne a6, a7, .Lxpqc_keccak_vector_permute_2
  mv a6, a0
  li a7, 200
  addi t0, a0, 8
  vsse64.v v1, (a6), a7
  addi a6, a0, 16
  vsse64.v v0, (t0), a7
  addi t0, a0, 24
  vsse64.v v7, (a6), a7
  addi a6, a0, 32
  vsse64.v v12, (t0), a7
  addi t0, a0, 40
  vsse64.v v13, (a6), a7
  addi a6, a0, 48
  vsse64.v v5, (t0), a7
  addi t0, a0, 56
  vsse64.v v29, (a6), a7
  addi a6, a0, 64
  vsse64.v v2, (t0), a7
  addi t0, a0, 72
  vsse64.v v8, (a6), a7
  addi a6, a0, 80
  vsse64.v v9, (t0), a7
  addi t0, a0, 88
  vsse64.v v10, (a6), a7
  addi a6, a0, 96
  vsse64.v v11, (t0), a7
  addi t0, a0, 104
  vsse64.v v3, (a6), a7
  addi a6, a0, 112
  vsse64.v v26, (t0), a7
  addi t0, a0, 120
  vsse64.v v14, (a6), a7
  addi a6, a0, 128
  vsse64.v v15, (t0), a7
  addi t0, a0, 136
  vsse64.v v16, (a6), a7
  addi a6, a0, 144
  vsse64.v v17, (t0), a7
  addi t0, a0, 152
  vsse64.v v18, (a6), a7
  addi a6, a0, 160
  vsse64.v v19, (t0), a7
  addi t0, a0, 168
  vsse64.v v4, (a6), a7
  addi a6, a0, 176
  vsse64.v v21, (t0), a7
  addi t0, a0, 184
  vsse64.v v22, (a6), a7
  addi a6, a0, 192
  vsse64.v v23, (t0), a7
  mul t0, a5, a7
  vsse64.v v24, (a6), a7
  sub a1, a1, a5
  add a0, a0, t0
  bltu zero, a1, .Lxpqc_keccak_vector_permute_1
  ret
xpqc_end_function xpqc_keccak_vector_permute

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_vector_permute
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s2, 0(sp)
  sw s3, 4(sp)
  sw s4, 8(sp)
  sw s5, 12(sp)
  sw s6, 16(sp)
  sw s7, 20(sp)
  sw s8, 24(sp)
  sw s9, 28(sp)
  sw s10, 32(sp)
  sw s11, 36(sp)
  .cfi_offset s2, -48
  .cfi_offset s3, -44
  .cfi_offset s4, -40
  .cfi_offset s5, -36
  .cfi_offset s6, -32
  .cfi_offset s7, -28
  .cfi_offset s8, -24
  .cfi_offset s9, -20
  .cfi_offset s10, -16
  .cfi_offset s11, -12
  li a7, 36
  li t0, 37
  li t1, 39
  li t2, 41
  li t3, 43
  li t4, 44
  li t5, 45
  li t6, 46
  li a4, 49
  li a3, 50
  li a2, 54
  li s2, 55
  li s3, 56
  li s4, 58
  li s5, 61
  li s6, 62
  li s7, 63
  .balign 4
.Lxpqc_keccak_vector_permute_1:
  vsetvli a5, a1, e64, m1, ta, ma
  mv a6, a0
  li s8, 200
  vlse64.v v1, (a6), s8
  addi a6, a0, 8
  vlse64.v v4, (a6), s8
  addi a6, a0, 16
  vlse64.v v12, (a6), s8
  addi a6, a0, 24
  vlse64.v v3, (a6), s8
  addi a6, a0, 32
  vlse64.v v0, (a6), s8
  addi a6, a0, 40
  vlse64.v v5, (a6), s8
  addi a6, a0, 48
  vlse64.v v26, (a6), s8
  addi a6, a0, 56
  vlse64.v v7, (a6), s8
  addi a6, a0, 64
  vlse64.v v6, (a6), s8
  addi a6, a0, 72
  vlse64.v v14, (a6), s8
  addi a6, a0, 80
  vlse64.v v10, (a6), s8
  addi a6, a0, 88
  vlse64.v v11, (a6), s8
  addi a6, a0, 96
  vlse64.v v31, (a6), s8
  addi a6, a0, 104
  vlse64.v v16, (a6), s8
  addi a6, a0, 112
  vlse64.v v9, (a6), s8
  addi a6, a0, 120
  vlse64.v v15, (a6), s8
  addi a6, a0, 128
  vlse64.v v28, (a6), s8
  addi a6, a0, 136
  vlse64.v v20, (a6), s8
  addi a6, a0, 144
  vlse64.v v25, (a6), s8
  addi a6, a0, 152
  vlse64.v v19, (a6), s8
  addi a6, a0, 160
  vlse64.v v27, (a6), s8
  addi a6, a0, 168
  vlse64.v v21, (a6), s8
  addi a6, a0, 176
  vlse64.v v22, (a6), s8
  addi a6, a0, 184
  vlse64.v v23, (a6), s8
  addi a6, a0, 192
  vlse64.v v24, (a6), s8
  lla a6, xpqc_keccak_vector_constants
  vxor.vi v4, v4, -1
  addi s8, a6, 192
  vxor.vi v12, v12, -1
  vxor.vi v29, v6, -1
  vxor.vi v31, v31, -1
  vxor.vi v6, v20, -1
  vxor.vi v20, v27, -1
  .balign 4
.Lxpqc_keccak_vector_permute_2:  // 199 instructions, 119 stall cycles in the model (dual issue)
  vxor.vv v27, v1, v5
  vxor.vv v8, v12, v7
  vxor.vv v18, v3, v29
  vxor.vv v13, v0, v14
  vxor.vv v17, v27, v10
  vxor.vv v27, v4, v26
  vxor.vv v2, v8, v31
  vxor.vv v18, v18, v16
  vxor.vv v30, v13, v9
  vxor.vv v8, v17, v15
  vxor.vv v13, v27, v11
  vxor.vv v17, v2, v6
  vxor.vv v27, v18, v25
  vxor.vv v2, v30, v19
  vxor.vv v30, v8, v20
  vxor.vv v13, v13, v28
  vxor.vv v17, v17, v22
  vxor.vv v8, v27, v23
  vxor.vv v2, v2, v24
  vxor.vv v27, v13, v21
  vsll.vi v18, v27, 1
  vsrl.vx v13, v27, s7
  vor.vv v18, v18, v13
  vsll.vi v13, v17, 1
  vxor.vv v18, v18, v2
  vxor.vv v5, v5, v18
  vxor.vv v10, v10, v18
  vxor.vv v15, v15, v18
  vxor.vv v20, v20, v18
  vxor.vv v1, v1, v18
  vsrl.vx v18, v17, s7
  vor.vv v18, v13, v18
  vsll.vi v13, v8, 1
  vxor.vv v18, v18, v30
  vxor.vv v26, v26, v18
  vxor.vv v4, v4, v18
  vxor.vv v11, v11, v18
  vxor.vv v28, v28, v18
  vxor.vv v18, v21, v18
  vsrl.vx v21, v8, s7
  vor.vv v21, v13, v21
  vsll.vi v13, v2, 1
  vsrl.vx v2, v2, s7
  vxor.vv v27, v21, v27
  vsll.vi v21, v30, 1
  vsrl.vx v30, v30, s7
  vor.vv v2, v13, v2
  vxor.vv v13, v31, v27
  vxor.vv v6, v6, v27
  vor.vv v31, v21, v30
  vxor.vv v17, v2, v17
  vxor.vv v30, v22, v27
  vxor.vv v22, v12, v27
  vxor.vv v21, v31, v8
  vxor.vv v8, v29, v17
  vxor.vv v7, v7, v27
  vxor.vv v3, v3, v17
  vxor.vv v29, v19, v21
  vxor.vv v31, v16, v17
  vxor.vv v16, v25, v17
  vxor.vv v23, v23, v17
  vxor.vv v0, v0, v21
  vxor.vv v17, v14, v21
  vxor.vv v27, v9, v21
  vxor.vv v24, v24, v21
  vsll.vx v9, v26, t4
  vsrl.vi v21, v26, 20
  vsll.vx v14, v30, s5
  vsrl.vi v25, v30, 3
  vsll.vx v19, v13, t3
  vsrl.vi v12, v13, 21
  vsll.vi v13, v29, 8
  vsrl.vx v30, v29, s3
  vsll.vx v2, v8, s2
  vsrl.vi v29, v8, 9
  vsll.vi v8, v6, 15
  vsrl.vx v6, v6, a4
  vor.vv v21, v9, v21
  vsll.vi v26, v17, 20
  vsrl.vx v17, v17, t4
  vor.vv v9, v14, v25
  vsll.vx v14, v27, t1
  vsrl.vi v27, v27, 25
  vsll.vi v25, v20, 18
  vsrl.vx v20, v20, t6
  vor.vv v12, v19, v12
  vsll.vx v19, v22, s6
  vsrl.vi v22, v22, 2
  vor.vv v30, v13, v30
  vsll.vi v13, v31, 25
  vsrl.vx v31, v31, t1
  vor.vv v2, v2, v29
  vsll.vx v29, v23, s3
  vsrl.vi v23, v23, 8
  vor.vv v8, v8, v6
  vsll.vx v6, v15, t2
  vsrl.vi v15, v15, 23
  vor.vv v26, v26, v17
  vsll.vi v17, v0, 27
  vsrl.vx v0, v0, t0
  vor.vv v27, v14, v27
  vsll.vi v14, v24, 14
  vsrl.vx v24, v24, a3
  vor.vv v20, v25, v20
  vsll.vi v25, v18, 2
  vsrl.vx v18, v18, s6
  vor.vv v22, v19, v22
  vsll.vx v19, v28, t5
  vsrl.vi v28, v28, 19
  vor.vv v31, v13, v31
  vsll.vx v13, v5, a7
  vsrl.vi v5, v5, 28
  vor.vv v23, v29, v23
  vsll.vi v29, v3, 28
  vsrl.vx v3, v3, a7
  vor.vv v15, v6, v15
  vsll.vi v6, v16, 21
  vsrl.vx v16, v16, t3
  vor.vv v17, v17, v0
  vsll.vi v0, v11, 10
  vsrl.vx v11, v11, a2
  vor.vv v14, v14, v24
  vsll.vi v24, v7, 6
  vsrl.vx v7, v7, s4
  vor.vv v18, v25, v18
  vsll.vi v25, v10, 3
  vsrl.vx v10, v10, s5
  vor.vv v19, v19, v28
  vsll.vi v28, v4, 1
  vsrl.vx v4, v4, s7
  vor.vv v13, v13, v5
  vor.vv v5, v29, v3
  vor.vv v3, v6, v16
  vor.vv v6, v0, v11
  vor.vv v11, v24, v7
  vor.vv v7, v25, v10
  vor.vv v10, v28, v4
  vor.vv v28, v21, v12
  vxor.vi v4, v12, -1
  vxor.vi v25, v9, -1
  vxor.vi v16, v30, -1
  vand.vv v24, v3, v14
  vor.vv v4, v4, v3
  vor.vv v29, v14, v1
  vand.vv v0, v1, v21
  mv s9, a6
  vxor.vv v28, v1, v28
  vxor.vi v1, v8, -1
  addi a6, a6, 8
  vor.vv v25, v19, v25
  vand.vv v30, v31, v30
  vor.vv v8, v6, v8
  vxor.vv v4, v21, v4
  vor.vv v21, v26, v7
  vxor.vv v12, v12, v24
  vand.vv v24, v7, v19
  vxor.vv v3, v3, v29
  vor.vv v29, v9, v5
  vxor.vv v0, v14, v0
  vand.vv v14, v5, v26
  vxor.vv v5, v5, v21
  vxor.vi v21, v2, -1
  vand.vv v2, v22, v2
  vxor.vv v26, v26, v24
  vor.vv v24, v11, v31
  vxor.vv v7, v7, v25
  vand.vv v25, v16, v20
  vxor.vv v29, v19, v29
  vor.vv v19, v20, v10
  vxor.vv v14, v9, v14
  vand.vv v9, v10, v11
  vxor.vv v10, v10, v24
  vand.vv v24, v13, v6
  vxor.vv v11, v11, v30
  vor.vv v30, v1, v23
  vxor.vv v31, v31, v25
  vand.vv v25, v23, v17
  vxor.vv v16, v16, v19
  vor.vv v19, v17, v13
  vxor.vv v9, v20, v9
  vand.vv v20, v21, v27
  vxor.vv v17, v17, v24
  vor.vv v24, v27, v15
  vxor.vv v13, v13, v8
  vand.vv v8, v15, v18
  vxor.vv v6, v6, v30
  vor.vv v30, v18, v22
  vxor.vv v25, v1, v25
  vlse64.v v1, (s9), zero
  vxor.vv v19, v23, v19
  vxor.vv v20, v22, v20
  vxor.vv v21, v21, v24
  vxor.vv v22, v27, v8
  vxor.vv v23, v15, v30
  vxor.vv v24, v18, v2
  vxor.vv v1, v28, v1
  vmv1r.v v15, v17
  vmv1r.v v28, v13
  bne a6, s8, .Lxpqc_keccak_vector_permute_2
  vxor.vi v18, v4, -1
  li a6, 200
  vxor.vi v12, v12, -1
  addi s8, a0, 8
  vxor.vi v29, v29, -1
  addi s9, a0, 16
  vxor.vi v4, v31, -1
  addi s10, a0, 24
  vxor.vi v31, v6, -1
  mv s11, a0
  vxor.vi v20, v20, -1
  vsse64.v v1, (s11), a6
  mul s11, a5, a6
  vsse64.v v18, (s8), a6
  addi s8, a0, 32
  vsse64.v v12, (s9), a6
  addi s9, a0, 40
  vsse64.v v3, (s10), a6
  addi s10, a0, 48
  vsse64.v v0, (s8), a6
  addi s8, a0, 56
  vsse64.v v5, (s9), a6
  addi s9, a0, 64
  vsse64.v v26, (s10), a6
  addi s10, a0, 72
  vsse64.v v7, (s8), a6
  addi s8, a0, 80
  vsse64.v v29, (s9), a6
  addi s9, a0, 88
  vsse64.v v14, (s10), a6
  addi s10, a0, 96
  vsse64.v v10, (s8), a6
  addi s8, a0, 104
  vsse64.v v11, (s9), a6
  addi s9, a0, 112
  vsse64.v v4, (s10), a6
  addi s10, a0, 120
  vsse64.v v16, (s8), a6
  addi s8, a0, 128
  vsse64.v v9, (s9), a6
  addi s9, a0, 136
  vsse64.v v15, (s10), a6
  addi s10, a0, 144
  vsse64.v v28, (s8), a6
  addi s8, a0, 152
  vsse64.v v31, (s9), a6
  addi s9, a0, 160
  vsse64.v v25, (s10), a6
  addi s10, a0, 168
  vsse64.v v19, (s8), a6
  addi s8, a0, 176
  vsse64.v v20, (s9), a6
  addi s9, a0, 184
  vsse64.v v21, (s10), a6
  addi s10, a0, 192
  vsse64.v v22, (s8), a6
  add a0, a0, s11
  vsse64.v v23, (s9), a6
  sub a1, a1, a5
  vsse64.v v24, (s10), a6
  bltu zero, a1, .Lxpqc_keccak_vector_permute_1
  .cfi_remember_state
  lw s2, 0(sp)
  lw s3, 4(sp)
  lw s4, 8(sp)
  lw s5, 12(sp)
  lw s6, 16(sp)
  lw s7, 20(sp)
  lw s8, 24(sp)
  lw s9, 28(sp)
  lw s10, 32(sp)
  lw s11, 36(sp)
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
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_vector_permute

#endif

.section .rodata.xpqc_keccak_vector_constants, "a", @progbits
.balign 8
.globl xpqc_keccak_vector_constants
.type xpqc_keccak_vector_constants, @object
xpqc_keccak_vector_constants:
  .dword 0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000
  .dword 0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009
  .dword 0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a
  .dword 0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003
  .dword 0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a
  .dword 0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008
.size xpqc_keccak_vector_constants, . - xpqc_keccak_vector_constants
