// Generated from src/xpqc/codegen/kernels/keccak_vector.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

#if defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_vector_permute
  li a6, 1
  beq a1, a6, .Lxpqc_keccak_vector_permute_3
  .balign 4
.Lxpqc_keccak_vector_permute_1:
  vsetvli a4, a1, e64, m1, ta, ma
  mv a6, a0
  li a7, 200
  vlse64.v v3, (a6), a7
  addi a6, a0, 8
  vlse64.v v0, (a6), a7
  addi a6, a0, 16
  vlse64.v v25, (a6), a7
  addi a6, a0, 24
  vlse64.v v23, (a6), a7
  addi a6, a0, 32
  vlse64.v v2, (a6), a7
  addi a6, a0, 40
  vlse64.v v5, (a6), a7
  addi a6, a0, 48
  vlse64.v v6, (a6), a7
  addi a6, a0, 56
  vlse64.v v7, (a6), a7
  addi a6, a0, 64
  vlse64.v v27, (a6), a7
  addi a6, a0, 72
  vlse64.v v9, (a6), a7
  addi a6, a0, 80
  vlse64.v v10, (a6), a7
  addi a6, a0, 88
  vlse64.v v11, (a6), a7
  addi a6, a0, 96
  vlse64.v v12, (a6), a7
  addi a6, a0, 104
  vlse64.v v14, (a6), a7
  addi a6, a0, 112
  vlse64.v v19, (a6), a7
  addi a6, a0, 120
  vlse64.v v15, (a6), a7
  addi a6, a0, 128
  vlse64.v v16, (a6), a7
  addi a6, a0, 136
  vlse64.v v17, (a6), a7
  addi a6, a0, 144
  vlse64.v v18, (a6), a7
  addi a6, a0, 152
  vlse64.v v13, (a6), a7
  addi a6, a0, 160
  vlse64.v v20, (a6), a7
  addi a6, a0, 168
  vlse64.v v21, (a6), a7
  addi a6, a0, 176
  vlse64.v v22, (a6), a7
  addi a6, a0, 184
  vlse64.v v1, (a6), a7
  addi a6, a0, 192
  vlse64.v v24, (a6), a7
  lla a5, xpqc_keccak_vector_constants
  addi a6, a5, 192
  .balign 4
.Lxpqc_keccak_vector_permute_2:  // 133 instructions, 69 stall cycles in the model (dual issue)
  vxor.vv v4, v25, v7
  vxor.vv v28, v23, v27
  vxor.vv v29, v2, v9
  vxor.vv v8, v0, v6
  vxor.vv v26, v3, v5
  vxor.vv v28, v28, v14
  vxor.vv v4, v4, v12
  vxor.vv v8, v8, v11
  vxor.vv v26, v26, v10
  vxor.vv v28, v28, v18
  vxor.vv v29, v29, v19
  vxor.vv v4, v4, v17
  vxor.vv v8, v8, v16
  vxor.vv v28, v28, v1
  vxor.vv v29, v29, v13
  vxor.vv v4, v4, v22
  vxor.vv v26, v26, v15
  vxor.vv v30, v8, v21
  vxor.vv v8, v29, v24
  vxor.vv v26, v26, v20
  vror.vi v29, v30, 63
  vxor.vv v29, v29, v8
  vror.vi v8, v8, 63
  vxor.vv v20, v20, v29
  vxor.vv v8, v8, v4
  vror.vi v4, v4, 63
  vxor.vv v10, v10, v29
  vxor.vv v31, v5, v29
  vxor.vv v5, v27, v8
  vxor.vv v27, v4, v26
  vror.vi v26, v26, 63
  vxor.vv v1, v1, v8
  vxor.vv v15, v15, v29
  vxor.vv v4, v6, v27
  vxor.vv v26, v26, v28
  vror.vi v28, v28, 63
  vxor.vv v6, v0, v27
  vror.vi v0, v4, 20
  vxor.vv v4, v16, v27
  vxor.vv v16, v28, v30
  vxor.vv v28, v19, v26
  vxor.vv v9, v9, v26
  vxor.vv v2, v2, v26
  vxor.vv v12, v12, v16
  vxor.vv v22, v22, v16
  vxor.vv v7, v7, v16
  vxor.vv v30, v25, v16
  vror.vi v25, v12, 21
  vxor.vv v11, v11, v27
  vxor.vv v21, v21, v27
  vxor.vv v19, v13, v26
  vxor.vv v27, v17, v16
  vxor.vv v24, v24, v26
  vxor.vv v23, v23, v8
  vxor.vv v13, v14, v8
  vxor.vv v18, v18, v8
  vror.vi v26, v10, 61
  vror.vi v10, v6, 63
  vror.vi v8, v4, 19
  vror.vi v4, v19, 56
  vror.vi v19, v22, 3
  vror.vi v12, v13, 39
  vror.vi v15, v15, 23
  vror.vi v22, v11, 54
  vror.vi v14, v1, 8
  vror.vi v13, v28, 25
  vxor.vv v28, v3, v29
  vror.vi v6, v24, 50
  vror.vi v29, v27, 49
  vror.vi v11, v20, 46
  vror.vi v9, v9, 44
  vror.vi v20, v31, 28
  vror.vi v21, v21, 62
  vror.vi v27, v18, 43
  vror.vi v7, v7, 58
  vandn.vv v3, v25, v0
  vror.vi v18, v23, 36
  vror.vi v31, v2, 37
  vror.vi v30, v30, 2
  vror.vi v16, v5, 9
  vandn.vv v5, v9, v18
  vxor.vv v3, v28, v3
  ld a3, 0(a5)
  vandn.vv v23, v28, v6
  addi a5, a5, 8
  vandn.vv v17, v14, v29
  vandn.vv v24, v6, v27
  vandn.vv v2, v0, v28
  vandn.vv v1, v27, v25
  vxor.vv v17, v22, v17
  vxor.vx v3, v3, a3
  vxor.vv v2, v6, v2
  vandn.vv v6, v8, v26
  vxor.vv v23, v27, v23
  vandn.vv v27, v18, v19
  vxor.vv v25, v25, v24
  vandn.vv v28, v19, v8
  vxor.vv v6, v9, v6
  vandn.vv v24, v26, v9
  vxor.vv v0, v0, v1
  vandn.vv v1, v4, v12
  vxor.vv v9, v19, v5
  vandn.vv v19, v7, v10
  vxor.vv v5, v18, v24
  vandn.vv v18, v12, v7
  vxor.vv v27, v8, v27
  vandn.vv v8, v10, v11
  vxor.vv v19, v11, v19
  vandn.vv v24, v11, v4
  vxor.vv v11, v7, v1
  vandn.vv v1, v30, v21
  vxor.vv v10, v10, v18
  vandn.vv v7, v16, v30
  vxor.vv v12, v12, v24
  vandn.vv v18, v31, v14
  vxor.vv v1, v15, v1
  vxor.vv v24, v21, v7
  vandn.vv v7, v21, v15
  vandn.vv v21, v15, v13
  vxor.vv v18, v29, v18
  vandn.vv v29, v29, v22
  vandn.vv v15, v22, v20
  vxor.vv v22, v13, v7
  vandn.vv v7, v13, v16
  vxor.vv v21, v16, v21
  vandn.vv v13, v20, v31
  vxor.vv v16, v20, v29
  vxor.vv v20, v30, v7
  vxor.vv v15, v31, v15
  vxor.vv v13, v14, v13
  vxor.vv v14, v4, v8
  vxor.vv v7, v26, v28
  bne a5, a6, .Lxpqc_keccak_vector_permute_2
  mv a6, a0
  li a7, 200
  addi t0, a0, 8
  vsse64.v v3, (a6), a7
  addi a6, a0, 16
  vsse64.v v0, (t0), a7
  addi t0, a0, 24
  vsse64.v v25, (a6), a7
  addi a6, a0, 32
  vsse64.v v23, (t0), a7
  addi t0, a0, 40
  vsse64.v v2, (a6), a7
  addi a6, a0, 48
  vsse64.v v5, (t0), a7
  addi t0, a0, 56
  vsse64.v v6, (a6), a7
  addi a6, a0, 64
  vsse64.v v7, (t0), a7
  addi t0, a0, 72
  vsse64.v v27, (a6), a7
  addi a6, a0, 80
  vsse64.v v9, (t0), a7
  addi t0, a0, 88
  vsse64.v v10, (a6), a7
  addi a6, a0, 96
  vsse64.v v11, (t0), a7
  addi t0, a0, 104
  vsse64.v v12, (a6), a7
  addi a6, a0, 112
  vsse64.v v14, (t0), a7
  addi t0, a0, 120
  vsse64.v v19, (a6), a7
  addi a6, a0, 128
  vsse64.v v15, (t0), a7
  addi t0, a0, 136
  vsse64.v v16, (a6), a7
  addi a6, a0, 144
  vsse64.v v17, (t0), a7
  addi t0, a0, 152
  vsse64.v v18, (a6), a7
  addi a6, a0, 160
  vsse64.v v13, (t0), a7
  addi t0, a0, 168
  vsse64.v v20, (a6), a7
  addi a6, a0, 176
  vsse64.v v21, (t0), a7
  addi t0, a0, 184
  vsse64.v v22, (a6), a7
  addi a6, a0, 192
  vsse64.v v1, (t0), a7
  mul t0, a4, a7
  vsse64.v v24, (a6), a7
  sub a1, a1, a4
  li a6, 1
  add a0, a0, t0
  bltu a6, a1, .Lxpqc_keccak_vector_permute_1
  beq a1, zero, .Lxpqc_keccak_vector_permute_4
.Lxpqc_keccak_vector_permute_3:
  tail xpqc_keccak_permute
.Lxpqc_keccak_vector_permute_4:
  ret
xpqc_end_function xpqc_keccak_vector_permute

#endif

#if !defined(__riscv_zvbb)

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_vector_permute
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  li a6, 1
  beq a1, a6, .Lxpqc_keccak_vector_permute_3
  li a6, 36
  li a7, 37
  li t0, 39
  li t1, 41
  li t2, 43
  li t3, 44
  li t4, 45
  li t5, 46
  li t6, 49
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
  vsetvli a4, a1, e64, m1, ta, ma
  mv s8, a0
  li a5, 200
  vlse64.v v1, (s8), a5
  addi s8, a0, 8
  vlse64.v v0, (s8), a5
  addi s8, a0, 16
  vlse64.v v2, (s8), a5
  addi s8, a0, 24
  vlse64.v v3, (s8), a5
  addi s8, a0, 32
  vlse64.v v4, (s8), a5
  addi s8, a0, 40
  vlse64.v v5, (s8), a5
  addi s8, a0, 48
  vlse64.v v6, (s8), a5
  addi s8, a0, 56
  vlse64.v v7, (s8), a5
  addi s8, a0, 64
  vlse64.v v8, (s8), a5
  addi s8, a0, 72
  vlse64.v v9, (s8), a5
  addi s8, a0, 80
  vlse64.v v10, (s8), a5
  addi s8, a0, 88
  vlse64.v v11, (s8), a5
  addi s8, a0, 96
  vlse64.v v12, (s8), a5
  addi s8, a0, 104
  vlse64.v v13, (s8), a5
  addi s8, a0, 112
  vlse64.v v14, (s8), a5
  addi s8, a0, 120
  vlse64.v v15, (s8), a5
  addi s8, a0, 128
  vlse64.v v16, (s8), a5
  addi s8, a0, 136
  vlse64.v v17, (s8), a5
  addi s8, a0, 144
  vlse64.v v18, (s8), a5
  addi s8, a0, 152
  vlse64.v v19, (s8), a5
  addi s8, a0, 160
  vlse64.v v20, (s8), a5
  addi s8, a0, 168
  vlse64.v v21, (s8), a5
  addi s8, a0, 176
  vlse64.v v22, (s8), a5
  addi s8, a0, 184
  vlse64.v v23, (s8), a5
  addi s8, a0, 192
  vlse64.v v24, (s8), a5
  lla a5, xpqc_keccak_vector_constants
  vxor.vi v0, v0, -1
  addi s8, a5, 192
  vxor.vi v2, v2, -1
  vxor.vi v8, v8, -1
  vxor.vi v12, v12, -1
  vxor.vi v17, v17, -1
  vxor.vi v20, v20, -1
  .balign 4
.Lxpqc_keccak_vector_permute_2:  // 196 instructions, 118 stall cycles in the model (dual issue)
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
  vsrl.vx v31, v26, s7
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
  vsrl.vx v30, v27, s7
  vor.vv v30, v31, v30
  vsll.vi v31, v28, 1
  vxor.vv v30, v30, v25
  vxor.vv v0, v0, v30
  vxor.vv v6, v6, v30
  vxor.vv v11, v11, v30
  vxor.vv v16, v16, v30
  vxor.vv v21, v21, v30
  vsrl.vx v30, v28, s7
  vor.vv v30, v31, v30
  vsll.vi v31, v29, 1
  vsrl.vx v29, v29, s7
  vxor.vv v26, v30, v26
  vsll.vi v30, v25, 1
  vor.vv v29, v31, v29
  vsrl.vx v25, v25, s7
  vxor.vv v2, v2, v26
  vxor.vv v7, v7, v26
  vxor.vv v12, v12, v26
  vxor.vv v17, v17, v26
  vxor.vv v22, v22, v26
  vxor.vv v29, v29, v27
  vor.vv v25, v30, v25
  vsll.vx v26, v6, t3
  vsrl.vi v6, v6, 20
  vxor.vv v3, v3, v29
  vxor.vv v8, v8, v29
  vxor.vv v13, v13, v29
  vxor.vv v18, v18, v29
  vxor.vv v23, v23, v29
  vxor.vv v25, v25, v28
  vor.vv v6, v26, v6
  vsll.vx v26, v22, s5
  vsrl.vi v22, v22, 3
  vxor.vv v4, v4, v25
  vxor.vv v9, v9, v25
  vxor.vv v14, v14, v25
  vxor.vv v19, v19, v25
  vxor.vv v27, v24, v25
  vsll.vi v24, v9, 20
  vsrl.vx v9, v9, t3
  vor.vv v22, v26, v22
  vsll.vx v25, v14, t0
  vsrl.vi v14, v14, 25
  vor.vv v9, v24, v9
  vsll.vi v24, v20, 18
  vsrl.vx v20, v20, t5
  vor.vv v25, v25, v14
  vsll.vx v14, v2, s6
  vsrl.vi v2, v2, 2
  vor.vv v20, v24, v20
  vsll.vx v24, v12, t2
  vsrl.vi v12, v12, 21
  vor.vv v26, v14, v2
  vsll.vi v2, v13, 25
  vsrl.vx v13, v13, t0
  vor.vv v12, v24, v12
  vsll.vi v14, v19, 8
  vsrl.vx v19, v19, s3
  vor.vv v24, v2, v13
  vsll.vx v2, v23, s3
  vsrl.vi v13, v23, 8
  vor.vv v14, v14, v19
  vsll.vx v19, v15, t1
  vsrl.vi v15, v15, 23
  vor.vv v23, v2, v13
  vsll.vi v2, v4, 27
  vsrl.vx v4, v4, a7
  vor.vv v28, v19, v15
  vsll.vi v13, v27, 14
  vsrl.vx v15, v27, a3
  vor.vv v19, v2, v4
  vsll.vi v2, v21, 2
  vsrl.vx v4, v21, s6
  vor.vv v13, v13, v15
  vsll.vx v15, v8, s2
  vsrl.vi v8, v8, 9
  vor.vv v27, v2, v4
  vsll.vx v2, v16, t4
  vsrl.vi v4, v16, 19
  vor.vv v21, v15, v8
  vsll.vx v8, v5, a6
  vsrl.vi v5, v5, 28
  vor.vv v15, v2, v4
  vsll.vi v2, v3, 28
  vsrl.vx v3, v3, a6
  vor.vv v16, v8, v5
  vsll.vi v8, v18, 21
  vsrl.vx v18, v18, t2
  vor.vv v29, v2, v3
  vsll.vi v2, v17, 15
  vsrl.vx v3, v17, t6
  vor.vv v8, v8, v18
  vsll.vi v17, v11, 10
  vsrl.vx v11, v11, a2
  vor.vv v18, v2, v3
  vsll.vi v2, v7, 6
  vsrl.vx v3, v7, s4
  vor.vv v17, v17, v11
  vsll.vi v7, v10, 3
  vsrl.vx v4, v10, s5
  vor.vv v11, v2, v3
  vsll.vi v5, v0, 1
  vsrl.vx v10, v0, s7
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
  ld s0, 0(a5)
  vxor.vv v0, v6, v0
  addi a5, a5, 8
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
  bne a5, s8, .Lxpqc_keccak_vector_permute_2
  vxor.vi v25, v0, -1
  mv s8, a0
  li a5, 200
  vxor.vi v2, v2, -1
  addi s0, a0, 8
  vxor.vi v8, v8, -1
  addi s9, a0, 16
  vxor.vi v12, v12, -1
  addi s10, a0, 24
  vxor.vi v17, v17, -1
  addi s11, a0, 32
  vxor.vi v20, v20, -1
  addi ra, a0, 40
  vsse64.v v1, (s8), a5
  addi s8, a0, 48
  vsse64.v v25, (s0), a5
  addi s0, a0, 56
  vsse64.v v2, (s9), a5
  addi s9, a0, 64
  vsse64.v v3, (s10), a5
  addi s10, a0, 72
  vsse64.v v4, (s11), a5
  addi s11, a0, 80
  vsse64.v v5, (ra), a5
  addi ra, a0, 88
  vsse64.v v6, (s8), a5
  addi s8, a0, 96
  vsse64.v v7, (s0), a5
  addi s0, a0, 104
  vsse64.v v8, (s9), a5
  addi s9, a0, 112
  vsse64.v v9, (s10), a5
  addi s10, a0, 120
  vsse64.v v10, (s11), a5
  addi s11, a0, 128
  vsse64.v v11, (ra), a5
  addi ra, a0, 136
  vsse64.v v12, (s8), a5
  addi s8, a0, 144
  vsse64.v v13, (s0), a5
  addi s0, a0, 152
  vsse64.v v14, (s9), a5
  addi s9, a0, 160
  vsse64.v v15, (s10), a5
  addi s10, a0, 168
  vsse64.v v16, (s11), a5
  addi s11, a0, 176
  vsse64.v v17, (ra), a5
  addi ra, a0, 184
  vsse64.v v18, (s8), a5
  addi s1, a0, 192
  vsse64.v v19, (s0), a5
  mul s0, a4, a5
  vsse64.v v20, (s9), a5
  sub a1, a1, a4
  vsse64.v v21, (s10), a5
  li s8, 1
  vsse64.v v22, (s11), a5
  add a0, a0, s0
  vsse64.v v23, (ra), a5
  vsse64.v v24, (s1), a5
  bltu s8, a1, .Lxpqc_keccak_vector_permute_1
  beq a1, zero, .Lxpqc_keccak_vector_permute_4
.Lxpqc_keccak_vector_permute_3:
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  tail xpqc_keccak_permute
  .cfi_restore_state
.Lxpqc_keccak_vector_permute_4:
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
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
