// Generated from src/xpqc/codegen/kernels/mldsa_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_ntt
  mv a6, a1
  li t0, 0x7fe001
  lla a5, xpqc_mldsa_ntt_from_layer_7
  lw t1, 0(a5)
  mv a7, a0
  vsetivli t3, 16, e32, m1, ta, ma
  lw t2, 4(a5)
  slli t5, t3, 2
  lw t3, 8(a5)
  addi t6, a6, 64
  lw t4, 12(a5)
  .balign 4
.Lxpqc_mldsa_ntt_1:  // 253 instructions, 67 stall cycles in the model (dual issue)
  addi a4, a6, 704
  addi a3, a6, 576
  vle32.v v1, (a4)
  addi a4, a6, 640
  addi a2, a6, 192
  vle32.v v0, (a3)
  addi a3, a6, 832
  vle32.v v2, (a4)
  vle32.v v3, (a3)
  addi a4, a6, 768
  vmulh.vx v4, v1, t2
  addi a3, a6, 320
  vmul.vx v1, v1, t1
  mv a1, a6
  vle32.v v5, (a2)
  addi a2, a6, 896
  vle32.v v6, (a2)
  addi a2, a6, 384
  vmulh.vx v7, v3, t2
  vmul.vx v3, v3, t1
  vnmsac.vx v1, t0, v4
  vmulh.vx v4, v6, t2
  vmul.vx v6, v6, t1
  vle32.v v8, (a4)
  addi a4, a6, 960
  vle32.v v9, (a4)
  addi a4, a6, 448
  vle32.v v10, (a4)
  addi a4, a6, 512
  vle32.v v11, (a3)
  addi a3, a6, 64
  vnmsac.vx v3, t0, v7
  vmulh.vx v7, v9, t2
  vmul.vx v9, v9, t1
  vle32.v v12, (a2)
  addi a2, a6, 128
  vnmsac.vx v6, t0, v4
  vmulh.vx v4, v0, t2
  vnmsac.vx v9, t0, v7
  vmul.vx v7, v0, t1
  vmulh.vx v13, v2, t2
  vmul.vx v2, v2, t1
  vsub.vv v0, v10, v9
  vadd.vv v9, v10, v9
  vsub.vv v10, v5, v1
  vadd.vv v1, v5, v1
  vmulh.vx v5, v8, t2
  vmulh.vx v14, v9, t4
  vmul.vx v9, v9, t3
  vmul.vx v8, v8, t1
  vsub.vv v15, v11, v3
  vadd.vv v3, v11, v3
  vsub.vv v11, v12, v6
  vadd.vv v6, v12, v6
  vnmsac.vx v9, t0, v14
  vle32.v v12, (a4)
  lw a4, 20(a5)
  vle32.v v14, (a3)
  lw a3, 16(a5)
  vnmsac.vx v7, t0, v4
  vle32.v v4, (a2)
  addi a2, a6, 256
  vnmsac.vx v2, t0, v13
  vle32.v v13, (a2)
  vnmsac.vx v8, t0, v5
  vmulh.vx v5, v3, t4
  vmul.vx v3, v3, t3
  vmulh.vx v16, v6, t4
  vmulh.vx v17, v0, a4
  vmul.vx v0, v0, a3
  vmul.vx v6, v6, t3
  vsub.vv v18, v1, v9
  lw a2, 28(a5)
  vadd.vv v1, v1, v9
  vnmsac.vx v0, t0, v17
  vmulh.vx v9, v15, a4
  vmul.vx v15, v15, a3
  vmulh.vx v17, v11, a4
  vmul.vx v11, v11, a3
  vsub.vv v19, v10, v0
  vadd.vv v10, v10, v0
  vmulh.vx v0, v12, t2
  vmul.vx v12, v12, t1
  vsub.vv v20, v14, v7
  vadd.vv v7, v14, v7
  vsub.vv v14, v4, v2
  vadd.vv v2, v4, v2
  vsub.vv v4, v13, v8
  vadd.vv v8, v13, v8
  vnmsac.vx v3, t0, v5
  vnmsac.vx v6, t0, v16
  vnmsac.vx v15, t0, v9
  vnmsac.vx v11, t0, v17
  vmulh.vx v5, v1, a2
  vle32.v v9, (a1)
  lw a1, 24(a5)
  vnmsac.vx v12, t0, v0
  vmulh.vx v13, v8, t4
  vmul.vx v21, v1, a1
  vmul.vx v8, v8, t3
  vsub.vv v1, v7, v3
  vadd.vv v3, v7, v3
  vsub.vv v7, v2, v6
  vadd.vv v2, v2, v6
  vmulh.vx v6, v4, a4
  lw a4, 36(a5)
  vmul.vx v4, v4, a3
  lw a3, 32(a5)
  vsub.vv v0, v20, v15
  vmulh.vx v16, v18, a4
  vmul.vx v17, v18, a3
  vadd.vv v15, v20, v15
  vsub.vv v18, v14, v11
  vadd.vv v11, v14, v11
  vnmsac.vx v21, t0, v5
  vnmsac.vx v17, t0, v16
  vsub.vv v5, v9, v12
  vadd.vv v9, v9, v12
  vnmsac.vx v8, t0, v13
  vnmsac.vx v4, t0, v6
  vmulh.vx v6, v2, a2
  lw a2, 44(a5)
  vmul.vx v2, v2, a1
  lw a1, 40(a5)
  vsub.vv v14, v3, v21
  vmulh.vx v16, v10, a2
  vmul.vx v10, v10, a1
  vadd.vv v3, v3, v21
  vmulh.vx v12, v7, a4
  lw a4, 52(a5)
  vmul.vx v7, v7, a3
  lw a3, 48(a5)
  vnmsac.vx v10, t0, v16
  vmulh.vx v13, v19, a4
  vmul.vx v16, v19, a3
  vsub.vv v19, v1, v17
  vadd.vv v1, v1, v17
  vmulh.vx v17, v11, a2
  lw a2, 60(a5)
  vnmsac.vx v16, t0, v13
  vmul.vx v11, v11, a1
  lw a1, 56(a5)
  vsub.vv v13, v15, v10
  vadd.vv v10, v15, v10
  vmulh.vx v15, v18, a4
  lw a4, 68(a5)
  vmul.vx v18, v18, a3
  lw a3, 64(a5)
  vsub.vv v20, v0, v16
  vadd.vv v16, v0, v16
  vsub.vv v21, v9, v8
  vadd.vv v0, v9, v8
  vsub.vv v8, v5, v4
  vadd.vv v9, v5, v4
  vnmsac.vx v2, t0, v6
  vnmsac.vx v7, t0, v12
  vnmsac.vx v11, t0, v17
  vnmsac.vx v18, t0, v15
  vmulh.vx v6, v3, a2
  lw a2, 76(a5)
  vmul.vx v3, v3, a1
  mv a1, a7
  vmulh.vx v12, v14, a4
  lw a4, 72(a5)
  vmul.vx v17, v14, a3
  lw a3, 84(a5)
  vmulh.vx v4, v1, a2
  lw a2, 80(a5)
  vmul.vx v1, v1, a4
  lw a4, 92(a5)
  vmulh.vx v5, v19, a3
  lw a3, 88(a5)
  vmul.vx v19, v19, a2
  lw a2, 100(a5)
  vmulh.vx v14, v10, a4
  lw a4, 96(a5)
  vmul.vx v10, v10, a3
  addi a3, a7, 64
  vmulh.vx v15, v13, a2
  addi a2, a7, 128
  vmul.vx v13, v13, a4
  lw a4, 108(a5)
  vsub.vv v22, v0, v2
  vadd.vv v2, v0, v2
  vmulh.vx v23, v16, a4
  lw a4, 104(a5)
  vsub.vv v0, v21, v7
  vadd.vv v7, v21, v7
  vmul.vx v16, v16, a4
  addi a4, a7, 192
  vsub.vv v21, v9, v11
  vadd.vv v9, v9, v11
  vsub.vv v11, v8, v18
  vadd.vv v8, v8, v18
  vnmsac.vx v3, t0, v6
  vnmsac.vx v17, t0, v12
  vnmsac.vx v1, t0, v4
  vnmsac.vx v19, t0, v5
  vnmsac.vx v10, t0, v14
  vnmsac.vx v13, t0, v15
  vnmsac.vx v16, t0, v23
  vsub.vv v6, v2, v3
  vadd.vv v12, v2, v3
  vsub.vv v18, v22, v17
  add a6, a6, t5
  vadd.vv v17, v22, v17
  vsub.vv v2, v7, v1
  vadd.vv v1, v7, v1
  vsub.vv v3, v0, v19
  vadd.vv v7, v0, v19
  vsub.vv v19, v9, v10
  vadd.vv v9, v9, v10
  vsub.vv v10, v21, v13
  vadd.vv v13, v21, v13
  vsub.vv v21, v8, v16
  vadd.vv v8, v8, v16
  vse32.v v12, (a1)
  lw a1, 116(a5)
  vse32.v v6, (a3)
  lw a3, 112(a5)
  vse32.v v17, (a2)
  addi a2, a7, 256
  vmulh.vx v6, v20, a1
  addi a1, a7, 320
  vmul.vx v12, v20, a3
  addi a3, a7, 384
  vse32.v v18, (a4)
  addi a4, a7, 448
  vse32.v v1, (a2)
  addi a2, a7, 512
  vse32.v v2, (a1)
  addi a1, a7, 576
  vnmsac.vx v12, t0, v6
  vse32.v v7, (a3)
  addi a3, a7, 640
  vse32.v v3, (a4)
  addi a4, a7, 704
  vse32.v v9, (a2)
  addi a2, a7, 768
  vsub.vv v9, v11, v12
  vadd.vv v11, v11, v12
  vse32.v v19, (a1)
  addi a1, a7, 832
  vse32.v v13, (a3)
  addi a3, a7, 896
  vse32.v v10, (a4)
  addi a4, a7, 960
  vse32.v v8, (a2)
  add a7, a7, t5
  vse32.v v21, (a1)
  vse32.v v11, (a3)
  vse32.v v9, (a4)
  bne a6, t6, .Lxpqc_mldsa_ntt_1
  lla a6, xpqc_mldsa_ntt_from_layer_3
  vsetivli t1, 16, e32, m1, ta, ma
  slli a7, t1, 6
  slli t1, t1, 2
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_ntt_2:  // 264 instructions, 96 stall cycles in the model (dual issue)
  li t3, 64
  addi t4, a6, 64
  addi t5, a0, 48
  vle32.v v1, (t4)
  mv t4, a6
  vle32.v v0, (t4)
  addi t4, a0, 32
  vlsseg4e32.v v2, (t5), t3
  addi t5, a0, 16
  mv t6, a0
  vmulh.vv v6, v5, v1
  vmul.vv v7, v5, v0
  vlsseg4e32.v v8, (t4), t3
  addi t4, a6, 192
  vnmsac.vx v7, t0, v6
  vmulh.vv v6, v11, v1
  addi a5, a6, 128
  vmul.vv v12, v11, v0
  vmulh.vv v13, v3, v1
  vmul.vv v14, v3, v0
  vlsseg4e32.v v15, (t6), t3
  vnmsac.vx v12, t0, v6
  vmulh.vv v6, v4, v1
  vnmsac.vx v14, t0, v13
  vmul.vv v13, v4, v0
  vmulh.vv v19, v9, v1
  vmul.vv v20, v9, v0
  vmulh.vv v21, v10, v1
  vnmsac.vx v13, t0, v6
  vle32.v v6, (t4)
  vmul.vv v22, v10, v0
  vmulh.vv v23, v2, v1
  vmul.vv v2, v2, v0
  vle32.v v3, (a5)
  vsub.vv v4, v18, v12
  addi t4, a6, 320
  vle32.v v5, (t4)
  vadd.vv v12, v18, v12
  addi t4, a6, 256
  vnmsac.vx v20, t0, v19
  vle32.v v19, (t4)
  vnmsac.vx v22, t0, v21
  vnmsac.vx v2, t0, v23
  vmulh.vv v1, v8, v1
  vmul.vv v21, v8, v0
  vlsseg4e32.v v8, (t5), t3
  vsub.vv v23, v16, v20
  vadd.vv v20, v16, v20
  vsub.vv v0, v17, v22
  vadd.vv v22, v17, v22
  vnmsac.vx v21, t0, v1
  vsub.vv v1, v15, v21
  vadd.vv v15, v15, v21
  vsub.vv v18, v11, v7
  vadd.vv v7, v11, v7
  vsub.vv v21, v9, v14
  vadd.vv v14, v9, v14
  vsub.vv v16, v10, v13
  vadd.vv v13, v10, v13
  vsub.vv v17, v8, v2
  vadd.vv v2, v8, v2
  vmulh.vv v8, v7, v6
  addi t4, a6, 448
  vmul.vv v7, v7, v3
  addi t5, a6, 384
  vmulh.vv v9, v18, v5
  vmul.vv v18, v18, v19
  vmulh.vv v10, v14, v6
  vnmsac.vx v7, t0, v8
  vmul.vv v8, v14, v3
  vnmsac.vx v18, t0, v9
  vmulh.vv v9, v13, v6
  vmul.vv v11, v13, v3
  vsub.vv v13, v12, v7
  addi t6, a6, 576
  vadd.vv v7, v12, v7
  vmulh.vv v12, v21, v5
  addi a5, a6, 512
  vmul.vv v14, v21, v19
  vmulh.vv v21, v16, v5
  vmul.vv v16, v16, v19
  vnmsac.vx v8, t0, v10
  vsub.vv v10, v4, v18
  vadd.vv v4, v4, v18
  vle32.v v18, (t4)
  vnmsac.vx v11, t0, v9
  vle32.v v9, (t5)
  vnmsac.vx v14, t0, v12
  addi t4, a6, 704
  vle32.v v12, (t6)
  vnmsac.vx v16, t0, v21
  addi t5, a6, 640
  vle32.v v21, (a5)
  vmulh.vv v6, v2, v6
  vmul.vv v2, v2, v3
  vle32.v v3, (t4)
  vmulh.vv v5, v17, v5
  vmul.vv v17, v17, v19
  vle32.v v19, (t5)
  vnmsac.vx v2, t0, v6
  vnmsac.vx v17, t0, v5
  vmulh.vv v5, v7, v18
  addi t4, a6, 832
  vmul.vv v6, v7, v9
  addi t5, a6, 768
  vsub.vv v7, v15, v2
  vadd.vv v2, v15, v2
  vsub.vv v15, v20, v8
  vadd.vv v8, v20, v8
  vsub.vv v20, v22, v11
  vadd.vv v11, v22, v11
  vnmsac.vx v6, t0, v5
  vle32.v v5, (t4)
  vsub.vv v22, v1, v17
  vmulh.vv v18, v11, v18
  vmul.vv v9, v11, v9
  addi t4, a6, 960
  vle32.v v11, (t5)
  vadd.vv v1, v1, v17
  addi t5, a6, 896
  vsub.vv v17, v23, v14
  vadd.vv v14, v23, v14
  vsub.vv v23, v0, v16
  vadd.vv v16, v0, v16
  vmulh.vv v0, v13, v12
  vmul.vv v13, v13, v21
  mv t6, a0
  addi a5, a0, 4
  vmulh.vv v12, v20, v12
  addi a4, a6, 1088
  vmul.vv v20, v20, v21
  addi a3, a6, 1024
  vmulh.vv v21, v4, v3
  vmul.vv v4, v4, v19
  vnmsac.vx v13, t0, v0
  vmulh.vv v0, v10, v5
  vmul.vv v10, v10, v11
  addi a2, a0, 8
  vnmsac.vx v4, t0, v21
  addi a1, a0, 12
  vsub.vv v21, v8, v6
  vadd.vv v6, v8, v6
  vnmsac.vx v10, t0, v0
  vsub.vv v8, v15, v13
  vadd.vv v13, v15, v13
  vmulh.vv v3, v16, v3
  vmul.vv v15, v16, v19
  vsub.vv v16, v14, v4
  vadd.vv v4, v14, v4
  vmulh.vv v5, v23, v5
  vmul.vv v11, v23, v11
  vsub.vv v14, v17, v10
  vadd.vv v10, v17, v10
  vle32.v v17, (t4)
  addi t4, a6, 1216
  vle32.v v19, (t5)
  addi t5, a6, 1152
  vle32.v v23, (a4)
  addi a4, a6, 1344
  vle32.v v0, (a3)
  addi a3, a6, 1280
  vnmsac.vx v9, t0, v18
  vnmsac.vx v20, t0, v12
  vle32.v v12, (t4)
  addi t4, a0, 16
  vnmsac.vx v15, t0, v3
  vle32.v v3, (t5)
  addi t5, a6, 1472
  vnmsac.vx v11, t0, v5
  vle32.v v5, (a4)
  addi a4, a6, 1408
  vmulh.vv v17, v6, v17
  vmul.vv v6, v6, v19
  vle32.v v18, (a3)
  addi a3, a0, 20
  vmulh.vv v19, v21, v23
  vmul.vv v21, v21, v0
  vle32.v v23, (t5)
  addi t5, a6, 1600
  vmulh.vv v12, v13, v12
  vmul.vv v3, v13, v3
  vle32.v v13, (a4)
  addi a4, a6, 1536
  vmulh.vv v5, v8, v5
  vmul.vv v8, v8, v18
  vle32.v v18, (t5)
  addi t5, a0, 24
  vmulh.vv v23, v4, v23
  vmul.vv v4, v4, v13
  vle32.v v13, (a4)
  addi a4, a6, 1728
  vmulh.vv v18, v16, v18
  vsub.vv v0, v2, v9
  vadd.vv v2, v2, v9
  vmul.vv v9, v16, v13
  vle32.v v13, (a4)
  addi a4, a6, 1664
  vsub.vv v16, v7, v20
  vadd.vv v7, v7, v20
  vsub.vv v20, v1, v15
  vmulh.vv v13, v10, v13
  vadd.vv v1, v1, v15
  vsub.vv v15, v22, v11
  vadd.vv v11, v22, v11
  vle32.v v22, (a4)
  addi a4, a6, 1856
  vnmsac.vx v6, t0, v17
  vnmsac.vx v21, t0, v19
  vle32.v v17, (a4)
  addi a4, a6, 1792
  vmul.vv v10, v10, v22
  vle32.v v19, (a4)
  addi a4, a0, 28
  vnmsac.vx v3, t0, v12
  vmulh.vv v12, v14, v17
  vnmsac.vx v8, t0, v5
  add a6, a6, t1
  vmul.vv v5, v14, v19
  vnmsac.vx v4, t0, v23
  vnmsac.vx v9, t0, v18
  vnmsac.vx v10, t0, v13
  vnmsac.vx v5, t0, v12
  vsub.vv v14, v2, v6
  vadd.vv v2, v2, v6
  vsub.vv v6, v0, v21
  vadd.vv v17, v0, v21
  vsub.vv v21, v7, v3
  vadd.vv v3, v7, v3
  vsub.vv v7, v16, v8
  vadd.vv v8, v16, v8
  vsub.vv v16, v1, v4
  vadd.vv v4, v1, v4
  vsub.vv v1, v20, v9
  vadd.vv v9, v20, v9
  vsub.vv v20, v11, v10
  vadd.vv v0, v11, v10
  vsub.vv v10, v15, v5
  vadd.vv v5, v15, v5
  vsse32.v v2, (t6), t3
  addi t6, a0, 32
  vsse32.v v14, (a5), t3
  addi a5, a0, 36
  vsse32.v v17, (a2), t3
  addi a2, a0, 40
  vsse32.v v6, (a1), t3
  addi a1, a0, 44
  vsse32.v v3, (t4), t3
  addi t4, a0, 48
  vsse32.v v21, (a3), t3
  addi a3, a0, 52
  vsse32.v v8, (t5), t3
  addi t5, a0, 56
  vsse32.v v7, (a4), t3
  addi a4, a0, 60
  vsse32.v v4, (t6), t3
  add a0, a0, a7
  vsse32.v v16, (a5), t3
  vsse32.v v9, (a2), t3
  vsse32.v v1, (a1), t3
  vsse32.v v0, (t4), t3
  vsse32.v v20, (a3), t3
  vsse32.v v5, (t5), t3
  vsse32.v v10, (a4), t3
  bne a0, t2, .Lxpqc_mldsa_ntt_2
  ret
xpqc_end_function xpqc_mldsa_ntt

xpqc_begin_function xpqc_mldsa_inverse_ntt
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
  li a7, 0x7fe001
  lla a5, xpqc_mldsa_inverse_ntt_from_layer_0
  lw t0, 0(a5)
  mv a6, a0
  vsetivli t2, 16, e32, m1, ta, ma
  lw t1, 4(a5)
  slli t4, t2, 6
  lw t2, 8(a5)
  addi t5, a6, 1024
  lw t3, 12(a5)
  .balign 4
.Lxpqc_mldsa_inverse_ntt_1:  // 168 instructions, 65 stall cycles in the model (dual issue)
  li t6, 64
  addi a4, a6, 48
  vlsseg4e32.v v1, (a4), t6
  addi a4, a6, 16
  addi a3, a6, 32
  mv a2, a6
  vsub.vv v5, v3, v4
  vlsseg4e32.v v6, (a4), t6
  vlsseg4e32.v v10, (a3), t6
  vmulh.vx v0, v5, t1
  vmul.vx v5, v5, t0
  vsub.vv v14, v8, v9
  vsub.vv v15, v12, v13
  vsub.vv v16, v1, v2
  vnmsac.vx v5, a7, v0
  vadd.vv v17, v1, v2
  vadd.vv v4, v3, v4
  vlsseg4e32.v v0, (a2), t6
  vsub.vv v18, v17, v4
  vmulh.vx v19, v14, t1
  vmul.vx v14, v14, t0
  vmulh.vx v20, v15, t1
  vmul.vx v15, v15, t0
  vsub.vv v21, v2, v3
  vnmsac.vx v14, a7, v19
  vsub.vv v19, v16, v5
  vadd.vv v5, v16, v5
  vsub.vv v16, v6, v7
  vnmsac.vx v15, a7, v20
  vadd.vv v20, v6, v7
  vadd.vv v6, v8, v9
  vsub.vv v7, v10, v11
  vadd.vv v8, v10, v11
  vadd.vv v9, v12, v13
  vmulh.vx v10, v5, t3
  lw a4, 20(a5)
  vmul.vx v5, v5, t2
  lw a3, 16(a5)
  vmulh.vx v11, v18, t1
  vmul.vx v18, v18, t0
  vsub.vv v12, v20, v6
  vmulh.vx v13, v19, a4
  vmul.vx v19, v19, a3
  vadd.vv v4, v17, v4
  vsub.vv v17, v8, v9
  vadd.vv v8, v8, v9
  vmulh.vx v9, v21, t1
  vmul.vx v21, v21, t0
  mv a2, a6
  addi a1, a6, 32
  vnmsac.vx v5, a7, v10
  vsub.vv v10, v16, v14
  vadd.vv v14, v16, v14
  vsub.vv v16, v7, v15
  vadd.vv v7, v7, v15
  vnmsac.vx v18, a7, v11
  vnmsac.vx v19, a7, v13
  vsub.vv v11, v0, v1
  vadd.vv v13, v0, v1
  vadd.vv v15, v2, v3
  vnmsac.vx v21, a7, v9
  vsub.vv v9, v8, v4
  vmulh.vx v1, v14, t3
  vmul.vx v14, v14, t2
  vsub.vv v0, v7, v5
  vadd.vv v5, v7, v5
  vmulh.vx v7, v12, t1
  vmul.vx v12, v12, t0
  vsub.vv v2, v17, v18
  vadd.vv v3, v17, v18
  vmulh.vx v17, v10, a4
  vmul.vx v10, v10, a3
  vsub.vv v18, v16, v19
  vadd.vv v16, v16, v19
  vsub.vv v19, v13, v15
  vadd.vv v13, v13, v15
  vadd.vv v6, v20, v6
  vsub.vv v15, v11, v21
  vadd.vv v11, v11, v21
  vnmsac.vx v14, a7, v1
  vnmsac.vx v12, a7, v7
  vnmsac.vx v10, a7, v17
  vmulh.vx v1, v3, t3
  vmul.vx v3, v3, t2
  vmulh.vx v7, v9, t1
  vmul.vx v9, v9, t0
  vsub.vv v17, v13, v6
  vadd.vv v6, v13, v6
  vadd.vv v4, v8, v4
  vsub.vv v8, v11, v14
  vadd.vv v11, v11, v14
  vsub.vv v13, v19, v12
  vadd.vv v12, v19, v12
  vsub.vv v14, v15, v10
  vadd.vv v10, v15, v10
  vnmsac.vx v3, a7, v1
  vnmsac.vx v9, a7, v7
  vsub.vv v1, v6, v4
  vadd.vv v4, v6, v4
  vsub.vv v15, v12, v3
  vadd.vv v3, v12, v3
  vsub.vv v12, v17, v9
  vmulh.vx v19, v2, a4
  lw a4, 28(a5)
  vmul.vx v2, v2, a3
  lw a3, 24(a5)
  vadd.vv v9, v17, v9
  vmulh.vx v17, v5, a4
  lw a4, 36(a5)
  vmul.vx v5, v5, a3
  lw a3, 32(a5)
  vnmsac.vx v2, a7, v19
  vmulh.vx v19, v16, a4
  lw a4, 44(a5)
  vmul.vx v16, v16, a3
  lw a3, 40(a5)
  vnmsac.vx v5, a7, v17
  vmulh.vx v17, v0, a4
  lw a4, 52(a5)
  vmul.vx v0, v0, a3
  lw a3, 48(a5)
  vnmsac.vx v16, a7, v19
  vmulh.vx v19, v18, a4
  addi a4, a6, 4
  vmul.vx v18, v18, a3
  addi a3, a6, 36
  vnmsac.vx v0, a7, v17
  vsub.vv v17, v11, v5
  vadd.vv v5, v11, v5
  vnmsac.vx v18, a7, v19
  vsub.vv v11, v10, v16
  vadd.vv v10, v10, v16
  vsub.vv v16, v8, v0
  vadd.vv v8, v8, v0
  vsub.vv v19, v13, v2
  vadd.vv v2, v13, v2
  vsub.vv v13, v14, v18
  vadd.vv v14, v14, v18
  vsse32.v v4, (a2), t6
  addi a2, a6, 8
  vsse32.v v1, (a1), t6
  addi a1, a6, 40
  vsse32.v v5, (a4), t6
  addi a4, a6, 12
  vsse32.v v17, (a3), t6
  addi a3, a6, 44
  vsse32.v v3, (a2), t6
  addi a2, a6, 16
  vsse32.v v15, (a1), t6
  addi a1, a6, 48
  vsse32.v v10, (a4), t6
  addi a4, a6, 20
  vsse32.v v11, (a3), t6
  addi a3, a6, 52
  vsse32.v v9, (a2), t6
  addi a2, a6, 24
  vsse32.v v12, (a1), t6
  addi a1, a6, 56
  vsse32.v v8, (a4), t6
  addi a4, a6, 28
  vsse32.v v16, (a3), t6
  addi a3, a6, 60
  vsse32.v v2, (a2), t6
  add a6, a6, t4
  vsse32.v v19, (a1), t6
  vsse32.v v14, (a4), t6
  vsse32.v v13, (a3), t6
  bne a6, t5, .Lxpqc_mldsa_inverse_ntt_1
  lla a6, xpqc_mldsa_inverse_ntt_from_layer_4
  vsetivli t0, 16, e32, m1, ta, ma
  slli t0, t0, 2
  addi t1, a0, 64
  .balign 4
.Lxpqc_mldsa_inverse_ntt_2:  // 450 instructions, 95 stall cycles in the model (dual issue)
  addi t2, a6, 64
  mv t3, a6
  vle32.v v1, (t3)
  vle32.v v0, (t2)
  addi t2, a0, 448
  vle32.v v2, (t2)
  addi t2, a0, 192
  vle32.v v3, (t2)
  addi t2, a0, 384
  addi t3, a0, 704
  addi t4, a0, 640
  vle32.v v4, (t3)
  addi t3, a0, 320
  vmulh.vv v5, v2, v0
  addi t5, a0, 576
  vmul.vv v2, v2, v1
  addi t6, a0, 768
  vle32.v v6, (t4)
  addi t4, a0, 832
  vle32.v v7, (t4)
  addi t4, a0, 128
  vmulh.vv v8, v4, v0
  addi a5, a0, 256
  vmul.vv v4, v4, v1
  addi a4, a0, 64
  addi a3, a0, 896
  vle32.v v9, (t3)
  addi t3, a0, 960
  vle32.v v10, (a3)
  vle32.v v11, (t3)
  addi t3, a0, 512
  vmulh.vv v12, v7, v0
  mv a3, a0
  vmul.vv v7, v7, v1
  addi a2, a6, 192
  vle32.v v13, (a2)
  vmulh.vv v14, v11, v0
  addi a2, a6, 128
  vmul.vv v11, v11, v1
  vle32.v v15, (a2)
  vle32.v v16, (t5)
  vnmsac.vx v4, a7, v8
  vnmsac.vx v11, a7, v14
  vnmsac.vx v2, a7, v5
  vle32.v v5, (t6)
  vnmsac.vx v7, a7, v12
  vsub.vv v8, v10, v11
  vadd.vv v12, v10, v11
  vle32.v v14, (t2)
  vmul.vv v17, v16, v1
  vmul.vv v10, v9, v1
  vsub.vv v11, v6, v4
  vmulh.vv v9, v9, v0
  vmulh.vv v18, v12, v13
  vmul.vv v12, v12, v15
  vmul.vv v19, v3, v1
  vsub.vv v20, v14, v2
  addi t2, a6, 320
  vle32.v v21, (t2)
  vmulh.vv v3, v3, v0
  addi t2, a6, 256
  vle32.v v22, (t2)
  vadd.vv v23, v5, v7
  vsub.vv v5, v5, v7
  vadd.vv v4, v6, v4
  vadd.vv v2, v14, v2
  vmulh.vv v14, v16, v0
  vnmsac.vx v12, a7, v18
  vmul.vv v16, v20, v22
  vmulh.vv v18, v2, v13
  vmul.vv v2, v2, v15
  vle32.v v6, (t3)
  vnmsac.vx v10, a7, v9
  vmul.vv v7, v4, v15
  vnmsac.vx v19, a7, v3
  vadd.vv v3, v23, v12
  vmulh.vv v9, v8, v21
  vmul.vv v8, v8, v22
  vmulh.vv v4, v4, v13
  vnmsac.vx v17, a7, v14
  vmulh.vv v14, v20, v21
  addi t2, a6, 448
  vnmsac.vx v8, a7, v9
  vle32.v v9, (a4)
  addi t3, a6, 384
  vle32.v v20, (t4)
  vmul.vv v24, v11, v22
  vsub.vv v25, v5, v8
  vle32.v v26, (t3)
  vadd.vv v5, v5, v8
  vsub.vv v8, v23, v12
  vmulh.vv v11, v11, v21
  vle32.v v12, (a5)
  vle32.v v23, (t2)
  vmul.vv v27, v3, v26
  addi t2, a6, 576
  vle32.v v28, (t2)
  vnmsac.vx v24, a7, v11
  addi t2, a6, 512
  vle32.v v11, (t2)
  vmulh.vv v29, v9, v0
  vnmsac.vx v7, a7, v4
  vsub.vv v4, v20, v19
  vadd.vv v19, v20, v19
  vadd.vv v20, v12, v10
  vmulh.vv v3, v3, v23
  vmul.vv v9, v9, v1
  vmulh.vv v1, v5, v28
  vsub.vv v10, v12, v10
  vadd.vv v12, v6, v17
  addi t2, a6, 704
  vmul.vv v5, v5, v11
  addi t3, a6, 640
  vnmsac.vx v2, a7, v18
  vle32.v v18, (t3)
  vsub.vv v6, v6, v17
  vle32.v v17, (t2)
  vnmsac.vx v16, a7, v14
  vmulh.vv v14, v4, v21
  vmulh.vv v13, v19, v13
  vmulh.vv v21, v8, v17
  vmul.vv v8, v8, v18
  vle32.v v0, (a3)
  vnmsac.vx v27, a7, v3
  addi t2, a6, 832
  vle32.v v3, (t2)
  vnmsac.vx v8, a7, v21
  addi t2, a6, 768
  vle32.v v21, (t2)
  vmul.vv v15, v19, v15
  vsub.vv v19, v10, v16
  vnmsac.vx v9, a7, v29
  vadd.vv v10, v10, v16
  vmulh.vv v16, v25, v3
  vmul.vv v25, v25, v21
  vmul.vv v4, v4, v22
  vsub.vv v22, v20, v2
  addi t2, a6, 960
  vadd.vv v2, v20, v2
  vadd.vv v20, v6, v24
  addi t3, a6, 896
  vnmsac.vx v25, a7, v16
  vadd.vv v16, v12, v7
  vsub.vv v7, v12, v7
  vsub.vv v6, v6, v24
  vnmsac.vx v5, a7, v1
  vsub.vv v1, v16, v27
  li t4, 0x406fe081
  vadd.vv v12, v0, v9
  addi t5, a6, 1088
  vmulh.vv v3, v19, v3
  vsub.vv v24, v20, v5
  addi t6, a6, 1024
  vnmsac.vx v4, a7, v14
  vnmsac.vx v15, a7, v13
  vmul.vv v13, v19, v21
  mv a5, a0
  vle32.v v14, (t2)
  li t2, 0x40efc082
  vadd.vv v19, v6, v25
  addi a4, a6, 1216
  vle32.v v21, (t3)
  vmulh.vv v28, v10, v28
  addi t3, a6, 1152
  vmul.vv v29, v10, v11
  vmul.vv v26, v2, v26
  addi a3, a0, 512
  vadd.vv v16, v16, v27
  addi a2, a6, 1344
  vle32.v v27, (a2)
  vadd.vv v5, v20, v5
  addi a2, a6, 1280
  vmul.vv v18, v22, v18
  vsub.vv v9, v0, v9
  vmulh.vv v17, v22, v17
  vadd.vv v20, v7, v8
  vsub.vv v6, v6, v25
  vle32.v v22, (a2)
  addi a2, a6, 1472
  vmulh.vv v2, v2, v23
  vsub.vv v7, v7, v8
  addi a1, a6, 1408
  vnmsac.vx v18, a7, v17
  vmulh.vv v8, v5, v27
  vnmsac.vx v26, a7, v2
  vmulh.vv v2, v16, v14
  addi s2, a0, 64
  vadd.vv v14, v12, v15
  li s3, 0x416fa083
  vsub.vv v17, v9, v4
  addi s4, a6, 1600
  vmul.vv v5, v5, v22
  addi s5, a6, 1536
  vnmsac.vx v29, a7, v28
  vsub.vv v12, v12, v15
  vnmsac.vx v13, a7, v3
  vadd.vv v3, v9, v4
  addi s6, a0, 576
  vmul.vv v4, v16, v21
  addi s7, a6, 1728
  vle32.v v9, (s7)
  addi s7, a6, 1664
  vle32.v v15, (s7)
  vsub.vv v16, v14, v26
  vnmsac.vx v4, a7, v2
  vmulh.vv v2, v20, v9
  vmul.vv v9, v20, v15
  vsub.vv v15, v17, v13
  addi s7, a6, 1856
  vsub.vv v25, v12, v18
  vadd.vv v12, v12, v18
  addi s8, a6, 1792
  vnmsac.vx v9, a7, v2
  vadd.vv v2, v17, v13
  vadd.vv v13, v3, v29
  vnmsac.vx v5, a7, v8
  addi s9, a0, 128
  vsub.vv v3, v3, v29
  vadd.vv v8, v14, v26
  addi s10, a6, 1984
  vadd.vv v14, v12, v9
  vsub.vv v17, v13, v5
  addi s11, a6, 1920
  vsub.vv v9, v12, v9
  vsub.vv v12, v8, v4
  vadd.vv v4, v8, v4
  vadd.vv v5, v13, v5
  addi ra, a0, 640
  vle32.v v8, (a1)
  li a1, 2112
  add a1, a1, a6
  vadd.vx v13, v17, s3
  vle32.v v17, (a1)
  li a1, 2048
  add a1, a1, a6
  vadd.vx v4, v4, t4
  vle32.v v18, (a1)
  vadd.vx v9, v9, s3
  vmulh.vv v17, v19, v17
  vle32.v v0, (a2)
  vmul.vv v10, v19, v18
  li t4, 2240
  add t4, t4, a6
  vle32.v v11, (s5)
  vadd.vx v12, v12, t2
  li s5, 2176
  add s5, s5, a6
  vle32.v v18, (s11)
  vnmsac.vx v10, a7, v17
  vle32.v v17, (s5)
  vle32.v v19, (s8)
  addi s5, a0, 192
  vle32.v v20, (t6)
  li t6, 0x41ef8084
  vadd.vv v21, v2, v10
  li s8, 2368
  vsub.vv v2, v2, v10
  add s8, s8, a6
  vle32.v v10, (s4)
  li s4, 2304
  add s4, s4, a6
  vle32.v v22, (t4)
  vadd.vx v21, v21, s3
  vadd.vx v2, v2, t6
  vle32.v v23, (s10)
  addi t4, a0, 704
  vle32.v v26, (t3)
  li t3, 2496
  add t3, t3, a6
  vadd.vx v14, v14, t2
  vle32.v v27, (t3)
  li t3, 2432
  add t3, t3, a6
  vle32.v v28, (s8)
  vle32.v v29, (t5)
  vadd.vx v5, v5, t2
  vmulh.vv v27, v1, v27
  vmulhu.vv v22, v21, v22
  vmul.vv v26, v12, v26
  li t5, 2624
  add t5, t5, a6
  vmul.vv v8, v5, v8
  vmulhu.vv v29, v4, v29
  li s8, 2560
  add s8, s8, a6
  vmul.vv v4, v4, v20
  vle32.v v20, (t3)
  addi t3, a0, 256
  vmulhu.vv v5, v5, v0
  vle32.v v0, (t5)
  li t5, 2752
  add t5, t5, a6
  vmulhu.vv v10, v13, v10
  vmul.vv v1, v1, v20
  li s10, 2688
  vle32.v v20, (t5)
  add t5, a6, s10
  vmulhu.vv v23, v9, v23
  vmul.vv v17, v21, v17
  addi s10, a0, 768
  li s11, 2880
  vnmsac.vx v1, a7, v27
  add s11, s11, a6
  vle32.v v21, (s7)
  li s7, 2816
  vle32.v v27, (s11)
  add s7, s7, a6
  vmul.vv v19, v14, v19
  vmul.vv v9, v9, v18
  vle32.v v18, (s7)
  vmulh.vv v27, v24, v27
  li s7, 3008
  add s7, s7, a6
  vmulhu.vv v14, v14, v21
  vsub.vv v21, v16, v1
  li s11, 2944
  vmul.vv v18, v24, v18
  add s11, s11, a6
  vadd.vv v1, v16, v1
  vle32.v v16, (s11)
  addi s11, a0, 320
  vadd.vx v21, v21, s3
  vnmsac.vx v18, a7, v27
  li a2, 3136
  add a2, a2, a6
  vadd.vx v1, v1, t2
  vle32.v v24, (a2)
  li t2, 3072
  add t2, t2, a6
  vle32.v v27, (s7)
  vmulhu.vv v28, v2, v28
  vmulhu.vv v0, v1, v0
  vmulhu.vv v20, v21, v20
  addi s7, a0, 832
  vmul.vv v11, v13, v11
  li a2, 3264
  add a2, a2, a6
  vsub.vv v13, v3, v18
  vadd.vv v3, v3, v18
  li a1, 3200
  add a1, a1, a6
  vle32.v v18, (a2)
  vnmsac.vx v9, a7, v23
  vle32.v v23, (a1)
  vadd.vx v3, v3, s3
  vmulh.vv v18, v7, v18
  vadd.vx v13, v13, t6
  li a2, 3392
  vmul.vv v7, v7, v23
  add a2, a2, a6
  vle32.v v23, (a2)
  li a2, 3328
  add a2, a2, a6
  vmul.vv v16, v3, v16
  vmulhu.vv v3, v3, v27
  addi a1, a0, 384
  vnmsac.vx v7, a7, v18
  vle32.v v18, (a2)
  li a2, 3520
  add a2, a2, a6
  vle32.v v27, (s8)
  vmulhu.vv v24, v13, v24
  li s8, 3456
  add s8, s8, a6
  vnmsac.vx v17, a7, v22
  vsub.vv v22, v25, v7
  vadd.vv v7, v25, v7
  vle32.v v25, (s4)
  addi s4, a0, 896
  vmul.vv v1, v1, v27
  li s0, 3648
  add s0, s0, a6
  vadd.vx v22, v22, t6
  vle32.v v27, (s0)
  li s0, 3584
  add s0, s0, a6
  vadd.vx v7, v7, s3
  vmul.vv v2, v2, v25
  vle32.v v25, (s0)
  vmulh.vv v27, v6, v27
  vmulhu.vv v23, v7, v23
  li s3, 3776
  add s3, s3, a6
  vmul.vv v7, v7, v18
  vmul.vv v6, v6, v25
  li s0, 3712
  vle32.v v18, (s3)
  add s3, a6, s0
  vle32.v v25, (s3)
  addi s3, a0, 448
  vnmsac.vx v1, a7, v0
  li s0, 0x426f6085
  vnmsac.vx v6, a7, v27
  li s1, 3904
  add s1, s1, a6
  vle32.v v27, (s8)
  vle32.v v0, (s1)
  li s8, 3840
  add s8, s8, a6
  vnmsac.vx v8, a7, v5
  vadd.vv v5, v15, v6
  vsub.vv v6, v15, v6
  vle32.v v15, (s8)
  addi s8, a0, 960
  vmul.vv v27, v22, v27
  add a0, a0, t0
  vadd.vx v5, v5, t6
  add a6, a6, t0
  vadd.vx v6, v6, s0
  vnmsac.vx v2, a7, v28
  vle32.v v28, (a2)
  vmul.vv v25, v5, v25
  vmulhu.vv v5, v5, v18
  vle32.v v18, (a4)
  vmulhu.vv v22, v22, v28
  vle32.v v28, (t2)
  vmulhu.vv v0, v6, v0
  vmulhu.vv v12, v12, v18
  vle32.v v18, (t5)
  vmul.vv v13, v13, v28
  vmul.vv v6, v6, v15
  vnmsac.vx v27, a7, v22
  vmul.vv v15, v21, v18
  vnmsac.vx v26, a7, v12
  vnmsac.vx v25, a7, v5
  vnmsac.vx v6, a7, v0
  vnmsac.vx v7, a7, v23
  vnmsac.vx v11, a7, v10
  vnmsac.vx v13, a7, v24
  vnmsac.vx v4, a7, v29
  vnmsac.vx v15, a7, v20
  vnmsac.vx v19, a7, v14
  vnmsac.vx v16, a7, v3
  vse32.v v4, (a5)
  vse32.v v26, (a3)
  vse32.v v8, (s2)
  vse32.v v11, (s6)
  vse32.v v19, (s9)
  vse32.v v9, (ra)
  vse32.v v17, (s5)
  vse32.v v2, (t4)
  vse32.v v1, (t3)
  vse32.v v15, (s10)
  vse32.v v16, (s11)
  vse32.v v13, (s7)
  vse32.v v7, (a1)
  vse32.v v27, (s4)
  vse32.v v25, (s3)
  vse32.v v6, (s8)
  bne a0, t1, .Lxpqc_mldsa_inverse_ntt_2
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
xpqc_end_function xpqc_mldsa_inverse_ntt

.section .rodata.xpqc_mldsa_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_7, @object
xpqc_mldsa_ntt_from_layer_7:
  .word 0xffc97e01, 0x92e0bb09, 0x00397567, 0x73078efe, 0x00396569, 0x72e78afd, 0xffcf262a
  .word 0x9e33e1bc, 0xffd3ff72, 0xa7e8dee8, 0xffd00032, 0x9fe85ed8, 0xffcf266a, 0x9e3461dc
  .word 0xfff6d1ad, 0xed9ec1d5, 0x00360dd5, 0x6c36b6d5, 0x0028edb0, 0x51efdb53, 0x00207fe4
  .word 0x41100b81, 0x00397283, 0x7301c58b, 0xfff0a949, 0xe14ae4f7, 0x00088192, 0x110765b7
  .word 0xffed5dc7, 0xdab23ad9
.size xpqc_mldsa_ntt_from_layer_7, . - xpqc_mldsa_ntt_from_layer_7

.section .rodata.xpqc_mldsa_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_3, @object
xpqc_mldsa_ntt_from_layer_3:
  .word 0xffcc9293, 0xffc200b3, 0x0028a3d2, 0xffe67289, 0xffca38a6, 0xfff96033, 0x000a52ee
  .word 0xffeb9d80, 0xffcebf1c, 0x001a2877, 0x002571df, 0x001649ee, 0xfff631bc, 0xffc94bb6
  .word 0x002af697, 0x0022d8d5, 0x990b69a8, 0x83e25f90, 0x515bfa5c, 0xccd84878, 0x94566270
  .word 0xf2bd1560, 0x14ab0698, 0xd730cc85, 0x9d65922a, 0x345e0519, 0x4af67b09, 0x2c9f0368
  .word 0xec5e8fcb, 0x927c0bde, 0x5602adff, 0x45c31a3b, 0x0036f72a, 0x0029d13f, 0xffd0885e
  .word 0x003887f7, 0x000603a4, 0x0010b72c, 0x001f9d15, 0x003177f4, 0x00341c1d, 0xfff38680
  .word 0x003952f6, 0xffe5cd04, 0xffd3ca5e, 0x00087f38, 0x002c83da, 0x00330e2b, 0x6e09d599
  .word 0x53b76b33, 0xa0f8fafd, 0x712c382c, 0x0c0a4a7b, 0x2176b56a, 0x3f49fc00, 0x6308a964
  .word 0x68524dc3, 0xe706c1e2, 0x72c29bc1, 0xcb8ceba4, 0xa77e9c58, 0x1102b08a, 0x591dfacc
  .word 0x6635e2ac, 0x0030911e, 0xffc94672, 0x002010a2, 0x0011b2c3, 0x000e2bed, 0xffca7f34
  .word 0xffc2acd3, 0x0020e612, 0x001ad873, 0xffc9753e, 0xffe27649, 0xffc3ba1b, 0x0030b622
  .word 0x003b0e6d, 0x001c496e, 0x001c5b70, 0x613a89e0, 0x9271813b, 0x40314fd4, 0x236e6151
  .word 0x1c5ef184, 0x94e3a1bf, 0x853af5b3, 0x41dc9aa3, 0x35be552a, 0x92cf30a7, 0xc4ddc9e9
  .word 0x87560c74, 0x6184a466, 0x763a67ad, 0x38a103d0, 0x38c510d3, 0x002ee3f1, 0x003fd54c
  .word 0x002648b4, 0x002ae59b, 0x00175102, 0xfff75e9d, 0xffc06ce7, 0x001a7e79, 0xffd8a4cb
  .word 0x0035225e, 0xffebe4d2, 0x003b8820, 0x0014b2a0, 0xffcb166f, 0x0005528c, 0xffc5bb7d
  .word 0x5ddf591b, 0x7fca89a3, 0x4ca4908b, 0x55e0ad80, 0x2eadaf0e, 0xeeb8e85d, 0x80b9fd7e
  .word 0x350a3423, 0xb135e417, 0x6a5f5300, 0xd7bf9436, 0x772e0a94, 0x296f9b94, 0x9612636d
  .word 0x0aa7c1db, 0x8b59d15e, 0x00137eb9, 0xffced2e9, 0x001ef256, 0xffd2789b, 0x00075d59
  .word 0x000296d8, 0xffcac581, 0x0003978f, 0x001b4827, 0xffc02c7d, 0x00258ecb, 0xffed485b
  .word 0xffd5a535, 0x00234a86, 0xfffaff58, 0xffe2ab33, 0x2707337f, 0x9d8d3612, 0x3df4288e
  .word 0xa4da6d52, 0x0ebe617b, 0x052efbb5, 0x95705eed, 0x0730ea2c, 0x369df510, 0x80390942
  .word 0x4b306182, 0xda875821, 0xab3537f8, 0x46a6b520, 0xf5fc2f20, 0xc547b864, 0xffd7c92f
  .word 0xffd05ee0, 0x001d90a2, 0xffef11f4, 0x001187ba, 0x002592ec, 0x001e54e6, 0xffce6816
  .word 0xffdb83cf, 0xffec29d0, 0x002e534c, 0x002ca4f8, 0x0028f186, 0xfff60825, 0x000f6e17
  .word 0xffdddeca, 0xaf7e3e31, 0xa0a5ea39, 0x3b300f8e, 0xde1b6f20, 0x231839c8, 0x4b38a593
  .word 0x3cb8f9c5, 0x9cb75a9d, 0xb6f55be9, 0xd849b2bc, 0x5cbdc6b8, 0x5960475f, 0x51f7893e
  .word 0xec0b4cfb, 0x1ee3e6bc, 0xbbac7fa9, 0x003ac6ef, 0xfffbd174, 0xffc5c6d3, 0x003f7288
  .word 0xffd2cca8, 0xffcd1f11, 0xffcf36c0, 0x0031b859, 0xffdd9879, 0xffdbf531, 0x00097a6c
  .word 0x00337caa, 0xffd5995c, 0xfff8fe65, 0xffdc13d9, 0x001a9e7b, 0x75ab47e7, 0xf7a0d045
  .word 0x8b70830a, 0x7f04d036, 0xa582b161, 0x9a24abf7, 0x9e551609, 0x6389939e, 0xbb1fba78
  .word 0xb7d858a6, 0x12f99640, 0x671317f8, 0xab1d800a, 0xf1f9486e, 0xb815b7fe, 0x354a4827
  .word 0x000006d9, 0x00120a23, 0xffff935c, 0xffe6495f, 0xffc0bba8, 0x00392db2, 0x002dbfcb
  .word 0xfff9000c, 0xffe73ac6, 0xffe97687, 0xffd1b572, 0x003cbd37, 0x003cf42f, 0x002f6316
  .word 0xffdea884, 0xfffb6063, 0x000db56d, 0x241d4d0b, 0xff2681a2, 0xcc85dfdf, 0x8157a6e7
  .word 0x7278011b, 0x5b967ae8, 0xf1fc9742, 0xce6926ad, 0xd2e1c6cc, 0xa353b9a8, 0x7998d342
  .word 0x7a06dec4, 0x5edde2bb, 0xbd40589c, 0xf6be75b0, 0xffe277c4, 0x000154a8, 0x000c8d0d
  .word 0xffcbf578, 0xffe4f3d4, 0x00230923, 0x00022a0b, 0xffe2ac36, 0x00201fc6, 0x001e6d3e
  .word 0xfffad60c, 0x00273333, 0xffffd199, 0xffef2a10, 0x002faa32, 0x0035e1dd, 0xc4e0c0a6
  .word 0x02a9fa79, 0x192061e6, 0x97d0e50a, 0xc9da1ef4, 0x4623ce67, 0x04552b42, 0xc549bee5
  .word 0x404f9f67, 0x3ce9b5f4, 0xf5a98275, 0x4e7a03e4, 0xffa31ac7, 0xde4bb330, 0x5f6c3e51
  .word 0x6bdeb0d4, 0xffd76b3b, 0x0009b7ff, 0x000f66d5, 0x0028de06, 0x0021762a, 0x0012eb67
  .word 0xfffea32b, 0x003da604, 0xffdbc4fe, 0x002603bd, 0x002867ba, 0xffe75956, 0xffeb166b
  .word 0x0007c0f1, 0x0023fc65, 0xffc35aab, 0xaec2272c, 0x1374db10, 0x1ed55f1a, 0x51d07f7c
  .word 0x42fd12bf, 0x25e045c6, 0xfd45a76f, 0x7b6ae1c2, 0xb777da88, 0x4c1a8008, 0x50e3ac49
  .word 0xcea655f8, 0xd6225eeb, 0x0f85c352, 0x480acc23, 0x8696fcb2, 0xffe9c8ee, 0xffc37e86
  .word 0xffda8d7f, 0xffc67d8c, 0xffe5a590, 0xffc56df1, 0x0026587a, 0xffcb053b, 0xffe0f771
  .word 0xffeabdf9, 0x002decd4, 0x001a4b5d, 0x002e1669, 0xfff78d0a, 0xffde8941, 0xffc66add
  .word 0xd386be08, 0x86dec4a3, 0xb50840a6, 0x8cde507a, 0xcb3defe5, 0x8abe928f, 0x4cc42470
  .word 0x95eff2d1, 0xc1df5a53, 0xd5714ea9, 0x5bf0a371, 0x34a3e28f, 0x5c43e240, 0xef15d998
  .word 0xbd01c2f7, 0x8cb8e921, 0x00289838, 0xffc39ff7, 0xffe1cb97, 0xffc9d0e2, 0x00246e39
  .word 0x0030c31c, 0xffeb5374, 0x001f1d68, 0x0008f201, 0x0007c017, 0xffd8218b, 0x00196926
  .word 0x003352d6, 0x000d1ff0, 0xffd200ec, 0x001cfe14, 0x5144c08e, 0x8721b760, 0xc388107d
  .word 0x9386a683, 0x48eead19, 0x619e9ee4, 0xd69c8f77, 0x3e4a621c, 0x11e87bfb, 0x0f840ee5
  .word 0xb02f2268, 0x32df035b, 0x66bf5b09, 0x1a467168, 0xa3ead36d, 0x3a0aaa36, 0xffe4d5fd
  .word 0xffdcf5b3, 0x00185d96, 0x0009b434, 0xffc8e39a, 0x00285424, 0x00095b76, 0xffe350ba
  .word 0xffee0023, 0xffeddfd3, 0x003f4cf5, 0x001ef206, 0x00034760, 0x00345824, 0xffe5cdb2
  .word 0xfff411cd, 0xc99e6205, 0xb9d9dd04, 0x30c75d76, 0x136d432a, 0x91ab9fc5, 0x50bc767c
  .word 0x12bb9ac1, 0xc6931939, 0xdbf74419, 0xdbb693ee, 0x7eb99768, 0x3df38866, 0x0690640c
  .word 0x68ca79cd, 0xcb8e47fb, 0xe81da198, 0xffff18f4, 0xffcde04d, 0xffc39f30, 0xfffc2db2
  .word 0xfffbe758, 0x0013232e, 0xffec01cb, 0xfff381b7, 0x00080e6d, 0xfff4f0bc, 0x000b7009
  .word 0x0011c14e, 0x00085260, 0x000223d4, 0x002ca5e6, 0x0010170e, 0xfe317461, 0x9ba784aa
  .word 0x872028fc, 0xf8597a6e, 0xf7cca339, 0x264fefaf, 0xd7f994b5, 0xe6fd2d7d, 0x1020e218
  .word 0xe9dbef28, 0x16e5cb45, 0x238b7e99, 0x10a8ea19, 0x0448ba26, 0x596223d6, 0x2036294a
  .word 0x002a4e78, 0xffc748ae, 0xffc6a297, 0xffda88af, 0xffcf7858, 0xffffcf7f, 0xffde261d
  .word 0xffdec06b, 0xffd6238d, 0xffe401e2, 0xffc29e22, 0xffcc96c7, 0xfff43e77, 0xffe8e558
  .word 0xfffa01fd, 0xfff4d6d6, 0x54b21bde, 0x8e74fa22, 0x8d287904, 0xb4fe9e3e, 0x9ed866dc
  .word 0xff9ee5ba, 0xbc3b495a, 0xbd703292, 0xac322731, 0xc7f5c1e1, 0x851d8c59, 0x9913d3c3
  .word 0xe8770bf2, 0xd1bf2025, 0xf400fa57, 0xe9a81632
.size xpqc_mldsa_ntt_from_layer_3, . - xpqc_mldsa_ntt_from_layer_3

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_0, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_0, @object
xpqc_mldsa_inverse_ntt_from_layer_0:
  .word 0x003681ff, 0x6d1f44f7, 0xffc69a97, 0x8d187503, 0xffc68a99, 0x8cf87102, 0x0030d996
  .word 0x61cb9e24, 0x002c008e, 0x58172118, 0x002fffce, 0x6017a128, 0x0030d9d6, 0x61cc1e44
.size xpqc_mldsa_inverse_ntt_from_layer_0, . - xpqc_mldsa_inverse_ntt_from_layer_0

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_4, @object
xpqc_mldsa_inverse_ntt_from_layer_4:
  .word 0x00000001, 0x0012a239, 0x0030d996, 0xffdf801c, 0xffc69a97, 0x000f56b7, 0x002c008e
  .word 0xffc9f22b, 0x003681ff, 0xfff77e6e, 0x002fffce, 0xffd71250, 0xffc68a99, 0xffc68d7d
  .word 0x0030d9d6, 0x00092e53, 0x00000201, 0x254dc527, 0x61cb9e24, 0xbeeff47f, 0x8d187503
  .word 0x1eb51b09, 0x58172118, 0x93c9492b, 0x6d1f44f7, 0xeef89a49, 0x6017a128, 0xae1024ad
  .word 0x8cf87102, 0x8cfe3a75, 0x61cc1e44, 0x12613e2b, 0x00000001, 0xffdd272b, 0x0012a239
  .word 0x00146280, 0x0030d996, 0xffe9b612, 0xffdf801c, 0x00198d77, 0xffc69a97, 0x0036b44a
  .word 0x000f56b7, 0x00069fcd, 0x002c008e, 0xffe5d789, 0xffc9f22b, 0x003dff4d, 0x00000201
  .word 0xba3ce5c5, 0x254dc527, 0x28cf337b, 0x61cb9e24, 0xd360fc98, 0xbeeff47f, 0x3327b788
  .word 0x8d187503, 0x6d83f422, 0x1eb51b09, 0x0d42eaa0, 0x58172118, 0xcba1fae7, 0x93c9492b
  .word 0x7c1da070, 0x003681ff, 0xffd50969, 0xfff77e6e, 0xfff5ad12, 0x002fffce, 0xffda8e21
  .word 0xffd71250, 0xffd75c2e, 0xffc68a99, 0x0009ce44, 0xffc68d7d, 0x0035c75a, 0x0030d9d6
  .word 0x003140e4, 0x00092e53, 0x00336d6d, 0x6d1f44f7, 0xa9fd5201, 0xeef89a49, 0xeb54f968
  .word 0x6017a128, 0xb50984f7, 0xae1024ad, 0xaea405a4, 0x8cf87102, 0x13a17035, 0x8cfe3a75
  .word 0x6ba99d90, 0x61cc1e44, 0x629a6dd6, 0x12613e2b, 0x66f49658, 0x00000001, 0xffe3a490
  .word 0xffdd272b, 0xffdf19ee, 0x0012a239, 0x003c45e5, 0x00146280, 0xffee4d3d, 0x0030d996
  .word 0xffc4f193, 0xffe9b612, 0x003580cc, 0xffdf801c, 0x00368ac2, 0x00198d77, 0x0036b98e
  .word 0x00000201, 0xc73aef2d, 0xba3ce5c5, 0xbe23655d, 0x254dc527, 0x78a9f38c, 0x28cf337b
  .word 0xdc919eaf, 0x61cb9e24, 0x89c59853, 0xd360fc98, 0x6b1c5e41, 0xbeeff47f, 0x6d30cf59
  .word 0x3327b788, 0x6d8e7ec5, 0xffc69a97, 0xffe3b692, 0x0036b44a, 0x003d532d, 0x000f56b7
  .word 0x001d89b7, 0x00069fcd, 0xffdfef5e, 0x002c008e, 0xffcf49de, 0xffe5d789, 0xfff1d413
  .word 0xffc9f22b, 0xffe5278d, 0x003dff4d, 0xffcf6ee2, 0x8d187503, 0xc75efc30, 0x6d83f422
  .word 0x7ac50a4d, 0x1eb51b09, 0x3b223617, 0x0d42eaa0, 0xbfceb02c, 0x58172118, 0x9e7b5b9a
  .word 0xcba1fae7, 0xe3a10e7c, 0x93c9492b, 0xca41aad6, 0x7c1da070, 0x9ec57620, 0x003681ff
  .word 0xffccf1d5, 0xffd50969, 0xffce880c, 0xfff77e6e, 0x001a32fc, 0xfff5ad12, 0xffc77809
  .word 0x002fffce, 0xfff780c8, 0xffda8e21, 0xffef48d4, 0xffd71250, 0x000c7980, 0xffd75c2e
  .word 0xffd62ec1, 0x6d1f44f7, 0x99ca1d54, 0xa9fd5201, 0x9cf7569c, 0xeef89a49, 0x3473145c
  .word 0xeb54f968, 0x8ed3c7d4, 0x6017a128, 0xeefd4f76, 0xb50984f7, 0xde894a96, 0xae1024ad
  .word 0x18f93e1e, 0xaea405a4, 0xac4894cd, 0xffc68a99, 0xffd37c26, 0x0009ce44, 0xffe062eb
  .word 0xffc68d7d, 0xffc6ad0a, 0x0035c75a, 0x002f77a2, 0x0030d9d6, 0x002c35a2, 0x003140e4
  .word 0xfff9fc5c, 0x00092e53, 0xffcbe3e3, 0x00336d6d, 0xffc908d6, 0x8cf87102, 0xa6e20534
  .word 0x13a17035, 0xc0b60400, 0x8cfe3a75, 0x8d3d643f, 0x6ba99d90, 0x5f070503, 0x61cc1e44
  .word 0x588163a8, 0x629a6dd6, 0xf3f5b585, 0x12613e2b, 0x97adb23d, 0x66f49658, 0x91f62a67
  .word 0x00000001, 0xffe56185, 0xffe3a490, 0xffce47a7, 0xffdd272b, 0xffcc8356, 0xffdf19ee
  .word 0xffc08d78, 0x0012a239, 0x0007019b, 0x003c45e5, 0x0032e0ef, 0x00146280, 0x00240acf
  .word 0xffee4d3d, 0x00042e8c, 0x00000201, 0xcab5b7d9, 0xc73aef2d, 0x9c766c62, 0xba3ce5c5
  .word 0x98ece808, 0xbe23655d, 0x80fb2fca, 0x254dc527, 0x0e06b792, 0x78a9f38c, 0x65db5409
  .word 0x28cf337b, 0x4827a75a, 0xdc919eaf, 0x085f2fbb, 0x00003ffe, 0x0066c817, 0x006c2a49
  .word 0x00371033, 0x0016a511, 0x001e93d4, 0x00310994, 0x00611e9f, 0x0062631b, 0x006d9f21
  .word 0x00041318, 0x0022dee6, 0x002e7c9b, 0x000fb5c2, 0x0064e4d1, 0x006f14fb, 0x00801c07
  .word 0xcdc39d4c, 0xd88ab2fc, 0x6e3bf421, 0x2d557704, 0x3d36f543, 0x622bb229, 0xc26dd7f2
  .word 0xc4f77253, 0xdb751d91, 0x082839ff, 0x45cf3f45, 0x5d107965, 0x1f73609a, 0xc9fc1f74
  .word 0xde618ca7, 0x007b60bc, 0x005af62a, 0x002bac80, 0x00413d2e, 0x0029d5e3, 0x0033ab7f
  .word 0x0031575b, 0x0048f97b, 0x000042ae, 0x006ce8bb, 0x00506048, 0x00284ff0, 0x004dc8aa
  .word 0x006bdbf0, 0x00701b70, 0x002b0785, 0xf6ff35e0, 0xb619d90b, 0x576edb08, 0x829b01bc
  .word 0x53c0b586, 0x6770d968, 0x62c76715, 0x92177abb, 0x00857d5f, 0xda07f64a, 0xa0e8c8f1
  .word 0x50b40c62, 0x9bb840d9, 0xd7edd9c7, 0xe06ef9fe, 0x56249279, 0x0030d996, 0x0023ec27
  .word 0xffc4f193, 0x0030c940, 0xffe9b612, 0xfff68594, 0x003580cc, 0x003a392d, 0xffdf801c
  .word 0x002a66a4, 0x00368ac2, 0x002d3358, 0x00198d77, 0x00226787, 0x0036b98e, 0xffc53911
  .word 0x61cb9e24, 0x47ea4802, 0x89c59853, 0x61aae9f7, 0xd360fc98, 0xed0669c0, 0x6b1c5e41
  .word 0x748f7cf6, 0xbeeff47f, 0x54e27ff6, 0x6d30cf59, 0x5a7d4e9f, 0x3327b788, 0x44e04588
  .word 0x6d8e7ec5, 0x8a54b819, 0x0013523b, 0x0054a0fb, 0x0048d949, 0x0052fb4a, 0x0045b60d
  .word 0x00537d8d, 0x0004a4ac, 0x007de87a, 0x003d90cd, 0x0006f70c, 0x002cb859, 0x0011f867
  .word 0x00572e62, 0x00673228, 0x005d80d1, 0x0011321c, 0x26ae213b, 0xa96c4fc2, 0x91d7069e
  .word 0xa6201abb, 0x8b8efca9, 0xa724e1eb, 0x094baad9, 0xfc0ff606, 0x7b406924, 0x0df1944a
  .word 0x59871312, 0x23f9cc2c, 0xae8864bd, 0xce97f460, 0xbb306ca5, 0x226cd2f0, 0x00244766
  .word 0x0014e224, 0x00026b4d, 0x00255995, 0x002e0cec, 0x005d65cc, 0x003678a6, 0x00020029
  .word 0x0033cb07, 0x007348eb, 0x0021e9b3, 0x00634ca4, 0x006a0c39, 0x0073c0e3, 0x006345eb
  .word 0x004f9175, 0x48a0f3ac, 0x29cebb5c, 0x04d7cfeb, 0x4ac5dae2, 0x5c30e381, 0xbafa5520
  .word 0x6d0c8e4a, 0x0401524d, 0x67aff92f, 0xe6cb8715, 0x43e45e90, 0xc6caf931, 0xd44d83b9
  .word 0xe7bbb31e, 0xc6bd83d4, 0x9f4abb71, 0xffc69a97, 0x001d54cd, 0xffe3b692, 0xfffc6871
  .word 0x0036b44a, 0x0012b7a5, 0x003d532d, 0x002d8765, 0x000f56b7, 0xffdcb57a, 0x001d89b7
  .word 0xfffd6928, 0x00069fcd, 0x003fd383, 0xffdfef5e, 0x00312d17, 0x8d187503, 0x3ab8479c
  .word 0xc75efc30, 0xf8cf15d4, 0x6d83f422, 0x2578a7df, 0x7ac50a4d, 0x5b2592ae, 0x1eb51b09
  .word 0xb9594ae0, 0x3b223617, 0xfad1044b, 0x0d42eaa0, 0x7fc6f6be, 0xbfceb02c, 0x6272c9ee
  .word 0x0011f462, 0x006f78ea, 0x000115b8, 0x00178ff3, 0x00293a68, 0x003843e3, 0x007b7517
  .word 0x0042be51, 0x004c1f04, 0x0033d5da, 0x00601997, 0x00385e93, 0x0020a3a2, 0x002b914f
  .word 0x007af084, 0x002e3ec5, 0x23f1c029, 0xdf299ca9, 0x022bfafb, 0x2f2bb08e, 0x528971b8
  .word 0x70a3ee1b, 0xf727f610, 0x859e0877, 0x98641fd8, 0x67c5a49a, 0xc0634551, 0x70d95b76
  .word 0x41579964, 0x57386b6d, 0xf61e8db8, 0x5c94ae73, 0x0014085f, 0x0026f6fd, 0x002203e7
  .word 0x001f2ae2, 0x003ae2b1, 0x0003e656, 0x001d78fa, 0x0041d080, 0x007b767c, 0x005705c4
  .word 0x0023ddc7, 0x001d2046, 0x004ab6b6, 0x007bfa81, 0x00393010, 0x0077f4dc, 0x281ac461
  .word 0x4e0179c3, 0x4418d3ad, 0x3e655cdb, 0x75e2d9cb, 0x07ce9f99, 0x3b00b3b7, 0x83c1ef75
  .word 0xf72ac0c2, 0xae371469, 0x47cd80d1, 0x3a4f1f54, 0x9592cf89, 0xf8330cd3, 0x727cbe4b
  .word 0xf025bf90, 0x002c008e, 0x000500a8, 0xffcf49de, 0x00353a7f, 0xffe5d789, 0xffda7135
  .word 0xfff1d413, 0xffe10daa, 0xffc9f22b, 0x002a5acb, 0xffe5278d, 0xfff8a2a7, 0x003dff4d
  .word 0xffe4b7d9, 0xffcf6ee2, 0xffec8147, 0x58172118, 0x0a03d0e0, 0x9e7b5b9a, 0x6a8fa113
  .word 0xcba1fae7, 0xb4cf9e7e, 0xe3a10e7c, 0xc20bd772, 0x93c9492b, 0x54cac808, 0xca41aad6
  .word 0xf1419e85, 0x7c1da070, 0xc9620af0, 0x9ec57620, 0xd8f8cc81, 0x003f900c, 0x0004a1c3
  .word 0x007afd81, 0x00482425, 0x002caf31, 0x004770a4, 0x004f42b2, 0x002ce841, 0x0043b849
  .word 0x005fe3e3, 0x0043bfbb, 0x000d3df0, 0x00623182, 0x00567f5b, 0x000cab48, 0x007ba6bf
  .word 0x7f3fe6fc, 0x0945d764, 0xf6388e38, 0x906c63f9, 0x5974be7d, 0x8f050824, 0x9ead0e07
  .word 0x59e6fb0b, 0x8792758f, 0xbff7c271, 0x87a15d49, 0x1a82806c, 0xc4942781, 0xad29ff26
  .word 0x195ce708, 0xf78b5ee9, 0x00566fdc, 0x006e6acd, 0x0060b78a, 0x004845a8, 0x000ec6c2
  .word 0x005b43ad, 0x001bd83a, 0x0072d560, 0x0051fbfb, 0x000a425f, 0x000b755c, 0x00209d13
  .word 0x0066376c, 0x003c17db, 0x00679e3f, 0x0069c228, 0xad0af965, 0xdd0cdb7d, 0xc19f7a5c
  .word 0x90af7abe, 0x1d94e900, 0xb6b505d5, 0x37be632a, 0xe5e43743, 0xa420fcf7, 0x1489e04f
  .word 0x16f073f0, 0x414a781c, 0xcca1fee7, 0x784dc882, 0xcf705878, 0xd3b93ca8, 0x003681ff
  .word 0x00222136, 0xffccf1d5, 0x003197ea, 0xffd50969, 0xffd35b08, 0xffce880c, 0x0010ee0c
  .word 0xfff77e6e, 0x0009f7db, 0x001a32fc, 0xffda6d14, 0xfff5ad12, 0x0013d630, 0xffc77809
  .word 0x002fa120, 0x6d1f44f7, 0x44538057, 0x99ca1d54, 0x6348a563, 0xa9fd5201, 0xa69fb8a1
  .word 0x9cf7569c, 0x21e490e0, 0xeef89a49, 0x13f4b305, 0x3473145c, 0xb4c75a6d, 0xeb54f968
  .word 0x27b64d44, 0x8ed3c7d4, 0x5f5a15c7, 0x0001878b, 0x0033dda2, 0x004e27b9, 0x0063531a
  .word 0x00182104, 0x004cd389, 0x0069d0eb, 0x006aed44, 0x0010fc0c, 0x00198a7a, 0x006f6759
  .word 0x0041dc77, 0x00267af6, 0x00093694, 0x00571a6e, 0x007e19de, 0x030fd9f1, 0x67d5387f
  .word 0x9c768e6b, 0xc6d7e86d, 0x304e1b27, 0x99cd842e, 0xd3d6ca0b, 0xd6100a57, 0x220097e2
  .word 0x3321bc09, 0xdf0671df, 0x83d9e372, 0x4d092db2, 0x1271c44d, 0xae6072c0, 0xfc72d6bd
  .word 0x0001278f, 0x0064aaab, 0x005119d2, 0x0071ea63, 0x0019bdfb, 0x00525f04, 0x006e6a35
  .word 0x003ea6a7, 0x001a5e90, 0x004c0672, 0x0035ce0b, 0x000dbe9f, 0x007fa9fd, 0x000da40f
  .word 0x004020ae, 0x005021b8, 0x024fb1e8, 0xc987b65b, 0xa25c39ca, 0xe40dc7aa, 0x3388d7cf
  .word 0xa4e74087, 0xdd0bab31, 0x7d6ca830, 0x34ca522b, 0x9832ef8c, 0x6bb702ea, 0x1b841ed1
  .word 0xff93dcf9, 0x1b4ef186, 0x8061735d, 0xa06b89a2, 0x002fffce, 0xfff091e9, 0xfff780c8
  .word 0xffe1ab1a, 0xffda8e21, 0xffd1acb4, 0xffef48d4, 0xffe26f5e, 0xffd71250, 0xffd70e7a
  .word 0x000c7980, 0xffee7846, 0xffd75c2e, 0x00247c31, 0xffd62ec1, 0x002836d1, 0x6017a128
  .word 0xe11c1944, 0xeefd4f76, 0xc347063b, 0xb50984f7, 0xa3423948, 0xde894a96, 0xc4cff072
  .word 0xae1024ad, 0xae0876c2, 0x18f93e1e, 0xdce7c638, 0xaea405a4, 0x490aa417, 0xac4894cd
  .word 0x5081c1cf, 0x0004aae5, 0x00028e48, 0x006fe6b6, 0x001f5b9b, 0x000b9dca, 0x004bb998
  .word 0x0025aefc, 0x0045075e, 0x004ffd16, 0x0079f065, 0x005ef90a, 0x001daba0, 0x00163150
  .word 0x00735745, 0x0076ad37, 0x007d3e63, 0x09581ff6, 0x051dd76c, 0xe0056b9b, 0x3ec6e73d
  .word 0x1741642b, 0x97991517, 0x4b70d39f, 0x8a31473e, 0xa022334d, 0xf41dcf8c, 0xbe219aeb
  .word 0x3b661910, 0x2c6dbb16, 0xe6e84243, 0xed95d19a, 0xfabb72e8, 0x003a41c6, 0x00496ad4
  .word 0x00499264, 0x00449c90, 0x001f429c, 0x004bcf23, 0x005198e9, 0x00416811, 0x0047f663
  .word 0x007b3f5c, 0x007fdf54, 0x00732eae, 0x000198fb, 0x0002687c, 0x002e8a8a, 0x003924c1
  .word 0x74a0b344, 0x92fa6574, 0x93499940, 0x895b75cb, 0x3e94dcbb, 0x97c435de, 0xa35aa764
  .word 0x82f0dd32, 0x9010c913, 0xf6bc652c, 0xfffea5aa, 0xe696fff3, 0x0332c2ab, 0x04d22c82
  .word 0x5d2c5e5e, 0x72661aa2, 0xffc68a99, 0x003a4483, 0xffd37c26, 0xffe58187, 0x0009ce44
  .word 0xffc477e0, 0xffe062eb, 0xffd51a65, 0xffc68d7d, 0x0034e991, 0xffc6ad0a, 0x0008a163
  .word 0x0035c75a, 0xffcadda2, 0x002f77a2, 0xffc02ab4, 0x8cf87102, 0x74a62ea2, 0xa6e20534
  .word 0xcaf5cbdd, 0x13a17035, 0x88d1f56c, 0xc0b60400, 0xaa1f5280, 0x8cfe3a75, 0x69ed9c93
  .word 0x8d3d643f, 0x114717a3, 0x6ba99d90, 0x95a0ad00, 0x5f070503, 0x8035765d, 0x000c08df
  .word 0x0015beb1, 0x006ffc30, 0x000d69bf, 0x004ce4a5, 0x000dfa04, 0x0009905f, 0x007b10e6
  .word 0x00739e06, 0x0067cbb4, 0x003ef062, 0x004c43cf, 0x003e1ef2, 0x000629b6, 0x0038d429
  .word 0x004349fb, 0x1817c3c1, 0x2b8843ba, 0xe0306a5b, 0x1ada3458, 0x99efc4be, 0x1bfb068a
  .word 0x1325873c, 0xf65f61ec, 0xe775e7ab, 0xcfcb5937, 0x7e004315, 0x98adc841, 0x7c5cfa46
  .word 0x0c568188, 0x71c4c24e, 0x86b5a25c, 0x0021f3e2, 0x0027fe76, 0x001267c2, 0x005efc98
  .word 0x0053de9d, 0x005f18d4, 0x0040f9fe, 0x001085e0, 0x006b0593, 0x00227de3, 0x00651f95
  .word 0x00723802, 0x0042aa4b, 0x001a01c7, 0x003a8491, 0x007a5d4e, 0x43f8c1a9, 0x5010ef9c
  .word 0x24d8b9e5, 0xbe28b8b2, 0xa7e7327d, 0xbe613ed3, 0x8214801c, 0x211404c0, 0xd640b481
  .word 0x450d08b9, 0xca71c4dd, 0xe4a92c82, 0x8575f272, 0x341091bd, 0x75266ab1, 0xf4f7d80d
  .word 0x0030d9d6, 0xfffaad74, 0x002c35a2, 0x003f9319, 0x003140e4, 0x00141b2e, 0xfff9fc5c
  .word 0xffd9b74c, 0x00092e53, 0xffeb4d60, 0xffcbe3e3, 0xffe8aefe, 0x00336d6d, 0x00275b35
  .word 0xffc908d6, 0xffd11c0f, 0x61cc1e44, 0xf5583e25, 0x588163a8, 0x7f460282, 0x629a6dd6
  .word 0x28406bca, 0xf3f5b585, 0xb35b6f75, 0x12613e2b, 0xd690646c, 0x97adb23d, 0xd15250f2
  .word 0x66f49658, 0x4eca1be9, 0x91f62a67, 0xa220a6e5, 0x001556b7, 0x00578c3f, 0x00043538
  .word 0x005ed52c, 0x006afe56, 0x00454983, 0x00427e62, 0x000ce062, 0x0037e260, 0x001c431b
  .word 0x0077ddf6, 0x0005fa1f, 0x000ffa8a, 0x004c4fa0, 0x00408734, 0x002cc0c1, 0x2ab81bb2
  .word 0xaf444db5, 0x086c8b12, 0xbdd9ccf8, 0xd63236e2, 0x8ab5b258, 0x851e0a79, 0x19c7359a
  .word 0x6fe0b74f, 0x38945aa6, 0xeff7e81b, 0x0bf73bb7, 0x1ffd1305, 0x98c5702b, 0x812eb2ab
  .word 0x5997e747, 0x00155ec2, 0x00322059, 0x0035ef9c, 0x000c367b, 0x001e924e, 0x002c13ba
  .word 0x0078adb0, 0x002ee682, 0x002bcb6a, 0x001e26df, 0x007495e5, 0x000c77a7, 0x003349d6
  .word 0x00298927, 0x00729f5a, 0x00494db6, 0x2ac835b8, 0x6459c7aa, 0x6bfa35b6, 0x18731294
  .word 0x3d33e880, 0x583d82b1, 0xf197c40e, 0x5de47c64, 0x57acbe81, 0x3c5cd4bd, 0xe96621b6
  .word 0x18f58b31, 0x66ad5689, 0x53271720, 0xe578103a, 0x92c01ae2
.size xpqc_mldsa_inverse_ntt_from_layer_4, . - xpqc_mldsa_inverse_ntt_from_layer_4
