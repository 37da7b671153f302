// Generated from src/xpqc/codegen/kernels/mlkem_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_ntt
  li t0, 3329
  lla a6, xpqc_mlkem_ntt_from_layer_7
  lh t1, 0(a6)
  mv a7, a0
  vsetivli t3, 16, e16, m1, ta, ma
  lh t2, 2(a6)
  slli t5, t3, 1
  lh t3, 4(a6)
  addi t6, a7, 32
  lh t4, 6(a6)
  .balign 4
.Lxpqc_mlkem_ntt_1:  // 252 instructions, 69 stall cycles in the model (dual issue)
  addi a5, a7, 352
  addi a4, a7, 288
  vle16.v v1, (a5)
  addi a5, a7, 320
  addi a3, a7, 96
  addi a2, a7, 416
  vle16.v v0, (a2)
  addi a2, a7, 384
  vle16.v v2, (a4)
  addi a4, a7, 160
  vmulh.vx v3, v1, t2
  mv a1, a7
  vmul.vx v1, v1, t1
  vmulh.vx v4, v0, t2
  vmul.vx v5, v0, t1
  vle16.v v0, (a5)
  addi a5, a7, 448
  vle16.v v6, (a5)
  addi a5, a7, 192
  vle16.v v7, (a3)
  addi a3, a7, 256
  vnmsac.vx v1, t0, v3
  vle16.v v3, (a2)
  addi a2, a7, 480
  vle16.v v8, (a2)
  addi a2, a7, 224
  vle16.v v9, (a2)
  addi a2, a7, 32
  vmulh.vx v10, v6, t2
  vmul.vx v6, v6, t1
  vmulh.vx v11, v8, t2
  vmul.vx v8, v8, t1
  vle16.v v12, (a4)
  addi a4, a7, 64
  vnmsac.vx v5, t0, v4
  vle16.v v4, (a5)
  addi a5, a7, 128
  vnmsac.vx v8, t0, v11
  vnmsac.vx v6, t0, v10
  vmulh.vx v13, v2, t2
  vmul.vx v2, v2, t1
  vsub.vv v10, v9, v8
  vadd.vv v11, v9, v8
  vmulh.vx v8, v0, t2
  vmul.vx v9, v0, t1
  vsub.vv v0, v7, v1
  vmulh.vx v14, v11, t4
  vmul.vx v11, v11, t3
  vadd.vv v1, v7, v1
  vmulh.vx v7, v3, t2
  vmul.vx v3, v3, t1
  vsub.vv v15, v12, v5
  vadd.vv v5, v12, v5
  vsub.vv v12, v4, v6
  vadd.vv v4, v4, v6
  vnmsac.vx v11, t0, v14
  vle16.v v6, (a3)
  lh a3, 10(a6)
  vle16.v v14, (a2)
  lh a2, 8(a6)
  vnmsac.vx v2, t0, v13
  vle16.v v13, (a4)
  vnmsac.vx v9, t0, v8
  vle16.v v8, (a5)
  vnmsac.vx v3, t0, v7
  vmulh.vx v7, v5, t4
  vmul.vx v5, v5, t3
  vmulh.vx v16, v4, t4
  vmulh.vx v17, v10, a3
  vmul.vx v10, v10, a2
  vmul.vx v4, v4, t3
  vsub.vv v18, v1, v11
  lh a5, 14(a6)
  vadd.vv v1, v1, v11
  lh a4, 12(a6)
  vnmsac.vx v10, t0, v17
  vmulh.vx v11, v15, a3
  vmul.vx v15, v15, a2
  vmulh.vx v17, v12, a3
  vmul.vx v12, v12, a2
  vsub.vv v19, v0, v10
  vadd.vv v10, v0, v10
  vmulh.vx v0, v6, t2
  vmul.vx v6, v6, t1
  vsub.vv v20, v14, v2
  vadd.vv v2, v14, v2
  vsub.vv v14, v13, v9
  vadd.vv v9, v13, v9
  vsub.vv v13, v8, v3
  vadd.vv v3, v8, v3
  vnmsac.vx v5, t0, v7
  vnmsac.vx v4, t0, v16
  vnmsac.vx v15, t0, v11
  vnmsac.vx v12, t0, v17
  vmulh.vx v7, v1, a5
  vmul.vx v1, v1, a4
  vle16.v v8, (a1)
  lh a1, 18(a6)
  vnmsac.vx v6, t0, v0
  vmulh.vx v11, v3, t4
  vmulh.vx v21, v18, a1
  vmul.vx v3, v3, t3
  vsub.vv v0, v2, v5
  vadd.vv v2, v2, v5
  vsub.vv v5, v9, v4
  vadd.vv v4, v9, v4
  vmulh.vx v9, v13, a3
  lh a3, 16(a6)
  vmul.vx v13, v13, a2
  lh a2, 22(a6)
  vsub.vv v16, v20, v15
  vmul.vx v17, v18, a3
  vmulh.vx v18, v10, a2
  vadd.vv v15, v20, v15
  vsub.vv v20, v14, v12
  vadd.vv v12, v14, v12
  vnmsac.vx v1, t0, v7
  vnmsac.vx v17, t0, v21
  vsub.vv v7, v8, v6
  vadd.vv v6, v8, v6
  vnmsac.vx v3, t0, v11
  vnmsac.vx v13, t0, v9
  vmulh.vx v11, v4, a5
  lh a5, 20(a6)
  vmul.vx v4, v4, a4
  lh a4, 26(a6)
  vsub.vv v14, v2, v1
  vmul.vx v10, v10, a5
  vmulh.vx v21, v19, a4
  vadd.vv v1, v2, v1
  vmulh.vx v2, v5, a1
  lh a1, 24(a6)
  vnmsac.vx v10, t0, v18
  vmul.vx v5, v5, a3
  lh a3, 30(a6)
  vmul.vx v8, v19, a1
  vsub.vv v9, v0, v17
  vadd.vv v17, v0, v17
  vmulh.vx v0, v12, a2
  lh a2, 28(a6)
  vnmsac.vx v8, t0, v21
  vmul.vx v12, v12, a5
  lh a5, 34(a6)
  vsub.vv v21, v15, v10
  vadd.vv v10, v15, v10
  vmulh.vx v15, v20, a4
  lh a4, 32(a6)
  vmul.vx v20, v20, a1
  lh a1, 38(a6)
  vsub.vv v18, v16, v8
  vadd.vv v8, v16, v8
  vsub.vv v16, v6, v3
  vadd.vv v3, v6, v3
  vsub.vv v6, v7, v13
  vadd.vv v7, v7, v13
  vnmsac.vx v4, t0, v11
  vnmsac.vx v5, t0, v2
  vnmsac.vx v12, t0, v0
  vnmsac.vx v20, t0, v15
  vmulh.vx v2, v1, a3
  lh a3, 36(a6)
  vmul.vx v11, v1, a2
  mv a2, a7
  vmulh.vx v13, v14, a5
  lh a5, 42(a6)
  vmul.vx v19, v14, a4
  lh a4, 40(a6)
  vmulh.vx v1, v17, a1
  lh a1, 46(a6)
  vmul.vx v17, v17, a3
  lh a3, 44(a6)
  vmulh.vx v0, v9, a5
  lh a5, 50(a6)
  vmul.vx v9, v9, a4
  lh a4, 48(a6)
  vmulh.vx v14, v10, a1
  addi a1, a7, 32
  vmul.vx v10, v10, a3
  addi a3, a7, 64
  vmulh.vx v15, v21, a5
  addi a5, a7, 96
  vmul.vx v21, v21, a4
  lh a4, 54(a6)
  vsub.vv v22, v3, v4
  vadd.vv v3, v3, v4
  vmulh.vx v4, v8, a4
  lh a4, 52(a6)
  vsub.vv v23, v16, v5
  vadd.vv v5, v16, v5
  vmul.vx v8, v8, a4
  addi a4, a7, 128
  vsub.vv v16, v7, v12
  vadd.vv v7, v7, v12
  vsub.vv v12, v6, v20
  vadd.vv v6, v6, v20
  vnmsac.vx v11, t0, v2
  vnmsac.vx v19, t0, v13
  vnmsac.vx v17, t0, v1
  vnmsac.vx v9, t0, v0
  vnmsac.vx v10, t0, v14
  vnmsac.vx v21, t0, v15
  vnmsac.vx v8, t0, v4
  vsub.vv v2, v3, v11
  vadd.vv v3, v3, v11
  vsub.vv v4, v22, v19
  vadd.vv v11, v22, v19
  vsub.vv v13, v5, v17
  vadd.vv v5, v5, v17
  vsub.vv v17, v23, v9
  vadd.vv v9, v23, v9
  vsub.vv v19, v7, v10
  vadd.vv v7, v7, v10
  vsub.vv v10, v16, v21
  vadd.vv v16, v16, v21
  vsub.vv v1, v6, v8
  vadd.vv v6, v6, v8
  vse16.v v3, (a2)
  lh a2, 58(a6)
  vse16.v v2, (a1)
  lh a1, 56(a6)
  vse16.v v11, (a3)
  addi a3, a7, 160
  vmulh.vx v8, v18, a2
  addi a2, a7, 192
  vmul.vx v11, v18, a1
  addi a1, a7, 224
  vse16.v v4, (a5)
  addi a5, a7, 256
  vse16.v v5, (a4)
  addi a4, a7, 288
  vse16.v v13, (a3)
  addi a3, a7, 320
  vnmsac.vx v11, t0, v8
  vse16.v v9, (a2)
  addi a2, a7, 352
  vse16.v v17, (a1)
  addi a1, a7, 384
  vse16.v v7, (a5)
  addi a5, a7, 416
  vsub.vv v7, v12, v11
  vadd.vv v11, v12, v11
  vse16.v v19, (a4)
  addi a4, a7, 448
  vse16.v v16, (a3)
  addi a3, a7, 480
  vse16.v v10, (a2)
  add a7, a7, t5
  vse16.v v6, (a1)
  vse16.v v1, (a5)
  vse16.v v11, (a4)
  vse16.v v7, (a3)
  bne a7, t6, .Lxpqc_mlkem_ntt_1
  lla a6, xpqc_mlkem_ntt_from_layer_3
  vsetivli t1, 16, e16, m1, ta, ma
  slli a7, t1, 5
  slli t1, t1, 1
  addi t2, a0, 512
  .balign 4
.Lxpqc_mlkem_ntt_2:  // 192 instructions, 74 stall cycles in the model (dual issue)
  li t3, 32
  addi t4, a6, 32
  addi t5, a0, 24
  vle16.v v1, (t4)
  mv t4, a6
  vle16.v v0, (t4)
  addi t4, a0, 16
  vlsseg4e16.v v2, (t5), t3
  addi t5, a0, 8
  mv t6, a0
  vmulh.vv v6, v4, v1
  vmul.vv v7, v4, v0
  vmulh.vv v8, v5, v1
  addi a5, a6, 96
  vlsseg4e16.v v9, (t4), t3
  vnmsac.vx v7, t0, v6
  addi t4, a6, 64
  vmul.vv v6, v5, v0
  vmulh.vv v13, v11, v1
  vmul.vv v14, v11, v0
  vmulh.vv v15, v12, v1
  vnmsac.vx v6, t0, v8
  vmul.vv v8, v12, v0
  vmulh.vv v16, v2, v1
  vmulh.vv v17, v3, v1
  vlsseg4e16.v v18, (t6), t3
  vnmsac.vx v14, t0, v13
  vmul.vv v13, v2, v0
  vmul.vv v2, v3, v0
  vle16.v v3, (a5)
  vle16.v v4, (t4)
  vnmsac.vx v8, t0, v15
  vnmsac.vx v13, t0, v16
  vnmsac.vx v2, t0, v17
  vlsseg4e16.v v22, (t5), t3
  vmulh.vv v5, v9, v1
  addi t4, a6, 160
  vmul.vv v15, v9, v0
  addi t5, a6, 128
  vmulh.vv v1, v10, v1
  vmul.vv v9, v10, v0
  vsub.vv v12, v24, v7
  vadd.vv v7, v24, v7
  vsub.vv v0, v25, v6
  vadd.vv v6, v25, v6
  vsub.vv v10, v20, v14
  vadd.vv v11, v20, v14
  vsub.vv v14, v21, v8
  vadd.vv v8, v21, v8
  vnmsac.vx v15, t0, v5
  vnmsac.vx v9, t0, v1
  vsub.vv v1, v18, v15
  vadd.vv v5, v18, v15
  vsub.vv v15, v19, v9
  vadd.vv v9, v19, v9
  vle16.v v16, (t4)
  vle16.v v17, (t5)
  vsub.vv v18, v22, v13
  vadd.vv v13, v22, v13
  vsub.vv v19, v23, v2
  vadd.vv v2, v23, v2
  vmulh.vv v20, v7, v3
  addi t4, a6, 224
  vmul.vv v7, v7, v4
  addi t5, a6, 192
  vmulh.vv v21, v6, v3
  vmul.vv v6, v6, v4
  vmulh.vv v22, v12, v16
  vmul.vv v12, v12, v17
  mv t6, a0
  vnmsac.vx v7, t0, v20
  addi a5, a0, 4
  vmulh.vv v20, v0, v16
  vmul.vv v23, v0, v17
  vnmsac.vx v6, t0, v21
  vnmsac.vx v12, t0, v22
  vmulh.vv v21, v13, v3
  vnmsac.vx v23, t0, v20
  addi a4, a0, 2
  vmul.vv v13, v13, v4
  addi a3, a0, 6
  addi a2, a6, 288
  vmulh.vv v3, v2, v3
  vmul.vv v2, v2, v4
  addi a1, a6, 256
  vsub.vv v4, v11, v7
  vadd.vv v7, v11, v7
  vsub.vv v11, v8, v6
  vadd.vv v6, v8, v6
  vmulh.vv v8, v18, v16
  vmul.vv v18, v18, v17
  vmulh.vv v16, v19, v16
  vmul.vv v17, v19, v17
  vsub.vv v19, v10, v12
  vadd.vv v10, v10, v12
  vsub.vv v12, v14, v23
  vadd.vv v14, v14, v23
  vle16.v v20, (t4)
  addi t4, a0, 8
  vle16.v v0, (t5)
  addi t5, a0, 12
  vle16.v v22, (a2)
  addi a2, a6, 352
  vle16.v v23, (a1)
  addi a1, a0, 10
  vnmsac.vx v13, t0, v21
  vnmsac.vx v2, t0, v3
  vle16.v v3, (a2)
  addi a2, a6, 320
  vnmsac.vx v18, t0, v8
  vle16.v v8, (a2)
  addi a2, a0, 14
  vnmsac.vx v17, t0, v16
  vmulh.vv v16, v7, v20
  vmul.vv v7, v7, v0
  vmulh.vv v20, v6, v20
  vmul.vv v6, v6, v0
  vmulh.vv v21, v4, v22
  vmul.vv v4, v4, v23
  vmulh.vv v22, v11, v22
  vmul.vv v11, v11, v23
  vmulh.vv v23, v10, v3
  vmul.vv v10, v10, v8
  vmulh.vv v3, v14, v3
  vmul.vv v8, v14, v8
  vsub.vv v14, v5, v13
  vadd.vv v5, v5, v13
  vsub.vv v13, v9, v2
  vadd.vv v2, v9, v2
  vsub.vv v9, v1, v18
  vadd.vv v18, v1, v18
  vsub.vv v1, v15, v17
  vadd.vv v15, v15, v17
  vnmsac.vx v7, t0, v16
  vnmsac.vx v6, t0, v20
  vnmsac.vx v4, t0, v21
  vnmsac.vx v11, t0, v22
  vnmsac.vx v10, t0, v23
  vnmsac.vx v8, t0, v3
  vsub.vv v3, v5, v7
  vadd.vv v5, v5, v7
  vsub.vv v7, v2, v6
  vadd.vv v2, v2, v6
  vsub.vv v6, v14, v4
  vadd.vv v4, v14, v4
  vsub.vv v14, v13, v11
  vadd.vv v11, v13, v11
  vsub.vv v13, v18, v10
  vadd.vv v10, v18, v10
  vsub.vv v18, v15, v8
  vadd.vv v8, v15, v8
  vsse16.v v5, (t6), t3
  addi t6, a6, 416
  vle16.v v5, (t6)
  addi t6, a6, 384
  vle16.v v15, (t6)
  addi t6, a0, 16
  vsse16.v v3, (a5), t3
  addi a5, a0, 20
  vsse16.v v2, (a4), t3
  addi a4, a0, 18
  vmulh.vv v0, v19, v5
  add a6, a6, t1
  vmul.vv v19, v19, v15
  vmulh.vv v5, v12, v5
  vmul.vv v12, v12, v15
  vsse16.v v7, (a3), t3
  addi a3, a0, 22
  vnmsac.vx v19, t0, v0
  vsse16.v v4, (t4), t3
  addi t4, a0, 24
  vnmsac.vx v12, t0, v5
  vsse16.v v6, (t5), t3
  addi t5, a0, 28
  vsub.vv v15, v9, v19
  vadd.vv v9, v9, v19
  vsub.vv v19, v1, v12
  vadd.vv v12, v1, v12
  vsse16.v v11, (a1), t3
  addi a1, a0, 26
  vsse16.v v14, (a2), t3
  addi a2, a0, 30
  vsse16.v v10, (t6), t3
  add a0, a0, a7
  vsse16.v v13, (a5), t3
  vsse16.v v8, (a4), t3
  vsse16.v v18, (a3), t3
  vsse16.v v9, (t4), t3
  vsse16.v v15, (t5), t3
  vsse16.v v12, (a1), t3
  vsse16.v v19, (a2), t3
  bne a0, t2, .Lxpqc_mlkem_ntt_2
  ret
xpqc_end_function xpqc_mlkem_ntt

xpqc_begin_function xpqc_mlkem_ntt_noise
  tail xpqc_mlkem_ntt
xpqc_end_function xpqc_mlkem_ntt_noise

xpqc_begin_function xpqc_mlkem_inverse_ntt_add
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
  li t0, 3329
  lla a6, xpqc_mlkem_inverse_ntt_add_from_layer_1
  lh t1, 0(a6)
  mv a7, a0
  vsetivli t3, 16, e16, m1, ta, ma
  lh t2, 2(a6)
  slli t5, t3, 5
  lh t3, 4(a6)
  addi t6, a7, 512
  lh t4, 6(a6)
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_1:  // 176 instructions, 126 stall cycles in the model (dual issue)
  li a5, 32
  addi a4, a7, 24
  vlsseg4e16.v v1, (a4), a5
  li a4, 20
  addi a3, a7, 8
  addi a2, a7, 16
  mv s2, a7
  vmulh.vx v5, v1, a4
  vlsseg4e16.v v6, (a3), a5
  vlsseg4e16.v v10, (a2), a5
  vnmsac.vx v1, t0, v5
  vmulh.vx v5, v6, a4
  vmulh.vx v0, v3, a4
  vmulh.vx v14, v10, a4
  vlsseg4e16.v v15, (s2), a5
  vnmsac.vx v6, t0, v5
  vnmsac.vx v10, t0, v14
  vnmsac.vx v3, t0, v0
  vmulh.vx v5, v12, a4
  vmulh.vx v14, v15, a4
  vmulh.vx v19, v2, a4
  vmulh.vx v0, v8, a4
  vadd.vv v20, v1, v3
  vnmsac.vx v15, t0, v14
  vnmsac.vx v8, t0, v0
  vnmsac.vx v12, t0, v5
  vsub.vv v5, v1, v3
  vnmsac.vx v2, t0, v19
  vmulh.vx v14, v17, a4
  vmulh.vx v19, v4, a4
  vmulh.vx v21, v11, a4
  vmulh.vx v0, v7, a4
  vnmsac.vx v17, t0, v14
  vnmsac.vx v4, t0, v19
  vsub.vv v14, v6, v8
  vmulh.vx v19, v16, a4
  vsub.vv v22, v15, v17
  vadd.vv v23, v15, v17
  vnmsac.vx v16, t0, v19
  vmulh.vx v19, v18, a4
  vnmsac.vx v18, t0, v19
  vsub.vv v19, v16, v18
  vadd.vv v15, v16, v18
  vadd.vv v18, v10, v12
  vadd.vv v16, v6, v8
  vnmsac.vx v7, t0, v0
  vsub.vv v17, v10, v12
  vnmsac.vx v11, t0, v21
  vmulh.vx v21, v9, a4
  vadd.vv v0, v2, v4
  vsub.vv v1, v2, v4
  vmulh.vx v4, v13, a4
  vmul.vx v2, v20, t1
  vmulh.vx v3, v5, t4
  vmulh.vx v20, v20, t2
  vmul.vx v5, v5, t3
  vnmsac.vx v13, t0, v4
  vmulh.vx v4, v0, t2
  vnmsac.vx v9, t0, v21
  vmul.vx v21, v0, t1
  vadd.vv v0, v7, v9
  vnmsac.vx v2, t0, v20
  mv s2, a7
  vmul.vx v20, v1, t3
  addi a4, a7, 16
  vmulh.vx v1, v1, t4
  vnmsac.vx v21, t0, v4
  vadd.vv v4, v11, v13
  vnmsac.vx v5, t0, v3
  vnmsac.vx v20, t0, v1
  vsub.vv v1, v7, v9
  addi a3, a7, 2
  vsub.vv v3, v11, v13
  addi a2, a7, 18
  vmul.vx v6, v16, t1
  lh s3, 10(a6)
  vsub.vv v7, v18, v2
  lh s4, 8(a6)
  vmulh.vx v8, v1, t4
  vmulh.vx v9, v14, t4
  vsub.vv v10, v4, v21
  vmul.vx v11, v0, t1
  addi s5, a7, 4
  vmul.vx v1, v1, t3
  addi s6, a7, 20
  vadd.vv v2, v18, v2
  vmulh.vx v16, v16, t2
  vadd.vv v4, v4, v21
  vsub.vv v18, v3, v20
  vsub.vv v21, v17, v5
  addi s7, a7, 6
  vmulh.vx v0, v0, t2
  addi s8, a7, 22
  vadd.vv v5, v17, v5
  vadd.vv v3, v3, v20
  vmul.vx v14, v14, t3
  vmulh.vx v17, v7, t4
  vnmsac.vx v11, t0, v0
  vmulh.vx v20, v3, s3
  addi s9, a7, 8
  vnmsac.vx v14, t0, v9
  addi s10, a7, 24
  vmulh.vx v9, v2, t2
  vmul.vx v2, v2, t1
  vmulh.vx v0, v5, s3
  vnmsac.vx v6, t0, v16
  vmul.vx v16, v10, t3
  addi s3, a7, 10
  vmul.vx v12, v4, t1
  addi s11, a7, 26
  lh ra, 14(a6)
  vmulh.vx v10, v10, t4
  lh s0, 12(a6)
  vnmsac.vx v1, t0, v8
  vmul.vx v3, v3, s4
  vmulh.vx v8, v21, ra
  vmul.vx v5, v5, s4
  addi s4, a7, 12
  vmul.vx v7, v7, t3
  addi s1, a7, 28
  vmul.vx v13, v21, s0
  vmulh.vx v4, v4, t2
  vsub.vv v21, v23, v6
  vnmsac.vx v2, t0, v9
  vmul.vx v9, v18, s0
  addi s0, a7, 30
  vmulh.vx v18, v18, ra
  addi ra, a7, 14
  vnmsac.vx v13, t0, v8
  add a7, a7, t5
  vadd.vv v8, v15, v11
  vnmsac.vx v5, t0, v0
  vnmsac.vx v9, t0, v18
  vadd.vv v18, v22, v14
  vadd.vv v0, v19, v1
  vsub.vv v14, v22, v14
  vnmsac.vx v3, t0, v20
  vnmsac.vx v12, t0, v4
  vadd.vv v4, v23, v6
  vnmsac.vx v7, t0, v17
  vnmsac.vx v16, t0, v10
  vsub.vv v6, v15, v11
  vsub.vv v1, v19, v1
  vadd.vv v15, v8, v12
  vsub.vv v17, v14, v13
  vadd.vv v19, v21, v7
  vsub.vv v7, v21, v7
  vsub.vv v10, v1, v9
  vsub.vv v11, v4, v2
  vadd.vv v20, v18, v5
  vsub.vv v21, v0, v3
  vadd.vv v3, v0, v3
  vadd.vv v9, v1, v9
  vadd.vv v1, v6, v16
  vadd.vv v13, v14, v13
  vadd.vv v2, v4, v2
  vsub.vv v14, v18, v5
  vsub.vv v6, v6, v16
  vsub.vv v8, v8, v12
  vsse16.v v2, (s2), a5
  vsse16.v v11, (a4), a5
  vsse16.v v15, (a3), a5
  vsse16.v v8, (a2), a5
  vsse16.v v20, (s5), a5
  vsse16.v v14, (s6), a5
  vsse16.v v3, (s7), a5
  vsse16.v v21, (s8), a5
  vsse16.v v19, (s9), a5
  vsse16.v v7, (s10), a5
  vsse16.v v1, (s3), a5
  vsse16.v v6, (s11), a5
  vsse16.v v13, (s4), a5
  vsse16.v v17, (s1), a5
  vsse16.v v9, (ra), a5
  vsse16.v v10, (s0), a5
  bne a7, t6, .Lxpqc_mlkem_inverse_ntt_add_1
  lla a6, xpqc_mlkem_inverse_ntt_add_from_layer_4
  vsetivli a7, 16, e16, m1, ta, ma
  slli a7, a7, 1
  addi t1, a0, 32
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_2:  // 448 instructions, 113 stall cycles in the model (dual issue)
  addi t2, a6, 32
  mv t3, a6
  vle16.v v1, (t3)
  vle16.v v0, (t2)
  addi t2, a0, 224
  vle16.v v2, (t2)
  addi t2, a0, 96
  vle16.v v3, (t2)
  addi t2, a0, 192
  addi t3, a0, 352
  addi t4, a0, 320
  vle16.v v4, (t3)
  addi t3, a0, 160
  vmulh.vv v5, v2, v0
  addi t5, a0, 288
  vmul.vv v2, v2, v1
  addi t6, a0, 384
  vle16.v v6, (t4)
  addi t4, a0, 416
  vle16.v v7, (t4)
  addi t4, a0, 64
  vmulh.vv v8, v4, v0
  addi s2, a0, 128
  vmul.vv v4, v4, v1
  addi s3, a0, 32
  addi s4, a0, 448
  vle16.v v9, (t3)
  addi t3, a0, 480
  vle16.v v10, (s4)
  vle16.v v11, (t3)
  addi t3, a0, 256
  vmulh.vv v12, v7, v0
  mv s4, a0
  vmul.vv v7, v7, v1
  addi s5, a6, 96
  vle16.v v13, (s5)
  vmulh.vv v14, v11, v0
  addi s5, a6, 64
  vmul.vv v11, v11, v1
  vle16.v v15, (s5)
  vle16.v v16, (t5)
  vnmsac.vx v4, t0, v8
  vnmsac.vx v11, t0, v14
  vnmsac.vx v2, t0, v5
  vle16.v v5, (t6)
  vnmsac.vx v7, t0, v12
  vsub.vv v8, v10, v11
  vadd.vv v12, v10, v11
  vle16.v v14, (t2)
  vmul.vv v17, v16, v1
  vmul.vv v10, v9, v1
  vsub.vv v11, v6, v4
  vmulh.vv v9, v9, v0
  vmulh.vv v18, v12, v13
  vmul.vv v12, v12, v15
  vmul.vv v19, v3, v1
  vsub.vv v20, v14, v2
  addi t2, a6, 160
  vle16.v v21, (t2)
  vmulh.vv v3, v3, v0
  addi t2, a6, 128
  vle16.v v22, (t2)
  vadd.vv v23, v5, v7
  vsub.vv v5, v5, v7
  vadd.vv v4, v6, v4
  vadd.vv v2, v14, v2
  vmulh.vv v14, v16, v0
  vnmsac.vx v12, t0, v18
  vmul.vv v16, v20, v22
  vmulh.vv v18, v2, v13
  vmul.vv v2, v2, v15
  vle16.v v6, (t3)
  vnmsac.vx v10, t0, v9
  vmul.vv v7, v4, v15
  vnmsac.vx v19, t0, v3
  vadd.vv v3, v23, v12
  vmulh.vv v9, v8, v21
  vmul.vv v8, v8, v22
  vmulh.vv v4, v4, v13
  vnmsac.vx v17, t0, v14
  vmulh.vv v14, v20, v21
  addi t2, a6, 224
  vnmsac.vx v8, t0, v9
  vle16.v v9, (s3)
  addi t3, a6, 192
  vle16.v v20, (t4)
  vmul.vv v24, v11, v22
  vsub.vv v25, v5, v8
  vle16.v v26, (t3)
  vadd.vv v5, v5, v8
  vsub.vv v8, v23, v12
  vmulh.vv v11, v11, v21
  vle16.v v12, (s2)
  vle16.v v23, (t2)
  vmul.vv v27, v3, v26
  addi t2, a6, 288
  vle16.v v28, (t2)
  vnmsac.vx v24, t0, v11
  addi t2, a6, 256
  vle16.v v11, (t2)
  vmulh.vv v29, v9, v0
  vnmsac.vx v7, t0, v4
  vsub.vv v4, v20, v19
  vadd.vv v19, v20, v19
  vadd.vv v20, v12, v10
  vmulh.vv v3, v3, v23
  vmul.vv v9, v9, v1
  vmulh.vv v1, v5, v28
  vsub.vv v10, v12, v10
  vadd.vv v12, v6, v17
  addi t2, a6, 352
  vmul.vv v5, v5, v11
  addi t3, a6, 320
  vnmsac.vx v2, t0, v18
  vle16.v v18, (t3)
  vsub.vv v6, v6, v17
  vle16.v v17, (t2)
  vnmsac.vx v16, t0, v14
  vmulh.vv v14, v4, v21
  vmulh.vv v13, v19, v13
  vmulh.vv v21, v8, v17
  vmul.vv v8, v8, v18
  vle16.v v0, (s4)
  vnmsac.vx v27, t0, v3
  addi t2, a6, 416
  vle16.v v3, (t2)
  vnmsac.vx v8, t0, v21
  addi t2, a6, 384
  vle16.v v21, (t2)
  vmul.vv v15, v19, v15
  vsub.vv v19, v10, v16
  vnmsac.vx v9, t0, v29
  vadd.vv v10, v10, v16
  vmulh.vv v16, v25, v3
  vmul.vv v25, v25, v21
  vmul.vv v4, v4, v22
  vsub.vv v22, v20, v2
  addi t2, a6, 480
  vadd.vv v2, v20, v2
  vadd.vv v20, v6, v24
  addi t3, a6, 448
  vnmsac.vx v25, t0, v16
  vadd.vv v16, v12, v7
  vsub.vv v7, v12, v7
  vsub.vv v6, v6, v24
  vnmsac.vx v5, t0, v1
  vsub.vv v1, v16, v27
  mv t4, a1
  vadd.vv v12, v0, v9
  addi t5, a6, 544
  vmulh.vv v3, v19, v3
  vsub.vv v24, v20, v5
  addi t6, a6, 512
  vnmsac.vx v4, t0, v14
  vnmsac.vx v15, t0, v13
  vmul.vv v13, v19, v21
  vle16.v v14, (t2)
  mv t2, a0
  vadd.vv v19, v6, v25
  addi s2, a1, 256
  vle16.v v21, (t3)
  addi t3, a6, 608
  vmulh.vv v28, v10, v28
  vmul.vv v29, v10, v11
  addi s3, a6, 576
  vmul.vv v26, v2, v26
  vadd.vv v16, v16, v27
  vadd.vv v5, v20, v5
  addi s4, a0, 256
  vmul.vv v18, v22, v18
  addi s5, a6, 672
  vle16.v v20, (s5)
  addi s5, a6, 640
  vle16.v v27, (s5)
  vsub.vv v9, v0, v9
  vmulh.vv v17, v22, v17
  vadd.vv v22, v7, v8
  vsub.vv v6, v6, v25
  vmulh.vv v2, v2, v23
  addi s5, a1, 32
  vsub.vv v7, v7, v8
  addi s6, a6, 736
  vnmsac.vx v18, t0, v17
  vmulh.vv v8, v16, v14
  addi s7, a6, 704
  vnmsac.vx v26, t0, v2
  vadd.vv v2, v12, v15
  vsub.vv v14, v9, v4
  vnmsac.vx v29, t0, v28
  vsub.vv v12, v12, v15
  addi s8, a0, 32
  vnmsac.vx v13, t0, v3
  addi s9, a1, 288
  vadd.vv v3, v9, v4
  addi s10, a6, 800
  vmul.vv v4, v5, v27
  addi s11, a6, 768
  vmul.vv v9, v16, v21
  vmulh.vv v5, v5, v20
  vsub.vv v15, v2, v26
  vsub.vv v23, v14, v13
  addi ra, a0, 288
  vnmsac.vx v9, t0, v8
  addi a5, a6, 864
  vle16.v v8, (a5)
  vsub.vv v25, v12, v18
  addi a5, a6, 832
  vle16.v v27, (a5)
  vadd.vv v12, v12, v18
  vmulh.vv v8, v22, v8
  vadd.vv v13, v14, v13
  vmul.vv v14, v22, v27
  addi a5, a1, 64
  vadd.vv v18, v3, v29
  addi a4, a6, 928
  vsub.vv v3, v3, v29
  vnmsac.vx v4, t0, v5
  addi a3, a6, 896
  vnmsac.vx v14, t0, v8
  vadd.vv v2, v2, v26
  vle16.v v5, (s3)
  vle16.v v8, (s6)
  vle16.v v22, (a3)
  addi s3, a0, 64
  vsub.vv v0, v2, v9
  addi s6, a1, 320
  vadd.vv v2, v2, v9
  addi a3, a6, 992
  vle16.v v9, (s11)
  vle16.v v10, (s7)
  addi s7, a6, 960
  vle16.v v11, (t3)
  vle16.v v16, (s7)
  vle16.v v17, (a3)
  vsub.vv v20, v12, v14
  vle16.v v21, (t6)
  addi t3, a0, 320
  vle16.v v26, (a4)
  addi t6, a6, 1056
  vle16.v v27, (t6)
  vle16.v v28, (t5)
  addi t5, a6, 1024
  vadd.vv v12, v12, v14
  vle16.v v14, (t5)
  vmulh.vv v27, v19, v27
  vmulh.vv v11, v0, v11
  vmul.vv v22, v12, v22
  addi t5, a1, 96
  vmul.vv v14, v19, v14
  addi t6, a6, 1120
  vle16.v v19, (t6)
  addi t6, a6, 1088
  vmulh.vv v12, v12, v26
  vle16.v v26, (t6)
  vnmsac.vx v14, t0, v27
  vadd.vv v27, v18, v4
  vsub.vv v4, v18, v4
  addi t6, a0, 96
  vle16.v v18, (s10)
  addi s7, a1, 352
  vmulh.vv v28, v2, v28
  addi s10, a6, 1184
  vmulh.vv v8, v27, v8
  vmul.vv v9, v4, v9
  addi s11, a6, 1152
  vmul.vv v10, v27, v10
  vle16.v v27, (s11)
  vmul.vv v2, v2, v21
  addi s11, a0, 352
  addi a4, a6, 1248
  vadd.vv v21, v13, v14
  vsub.vv v13, v13, v14
  addi a3, a6, 1216
  vle16.v v14, (a3)
  vmulh.vv v17, v20, v17
  vmulh.vv v19, v21, v19
  vmul.vv v27, v13, v27
  vmul.vv v14, v1, v14
  addi a3, a1, 128
  addi a2, a6, 1312
  vmul.vv v21, v21, v26
  vle16.v v26, (a4)
  addi a4, a6, 1280
  vmulh.vv v4, v4, v18
  vle16.v v18, (a4)
  vmul.vv v5, v0, v5
  addi a4, a0, 128
  vmulh.vv v26, v1, v26
  addi s0, a1, 384
  vle16.v v29, (s10)
  addi s10, a6, 1376
  vle16.v v1, (a2)
  vmul.vv v16, v20, v16
  addi a2, a6, 1344
  vnmsac.vx v14, t0, v26
  vle16.v v20, (a2)
  vle16.v v26, (s10)
  vmulh.vv v13, v13, v29
  addi s10, a0, 384
  vadd.vv v29, v15, v14
  addi a2, a6, 1440
  vsub.vv v0, v15, v14
  vle16.v v14, (a2)
  addi a2, a6, 1408
  vle16.v v15, (t4)
  vmul.vv v18, v29, v18
  vmulh.vv v26, v0, v26
  vmulh.vv v14, v24, v14
  vmulh.vv v1, v29, v1
  addi t4, a1, 160
  vle16.v v29, (a2)
  addi a2, a6, 1504
  vmul.vv v20, v0, v20
  addi s1, a6, 1472
  vle16.v v0, (s1)
  vnmsac.vx v18, t0, v1
  vmul.vv v1, v24, v29
  vle16.v v24, (a2)
  addi a2, a0, 160
  vnmsac.vx v20, t0, v26
  addi s1, a1, 416
  vle16.v v26, (s1)
  addi s1, a6, 1568
  vnmsac.vx v1, t0, v14
  vle16.v v14, (s1)
  addi s1, a6, 1536
  vle16.v v29, (s1)
  vnmsac.vx v16, t0, v17
  vadd.vv v17, v3, v1
  vsub.vv v1, v3, v1
  vle16.v v3, (s6)
  addi s6, a0, 416
  vnmsac.vx v10, t0, v8
  addi s1, a6, 1632
  vle16.v v8, (s1)
  vmulh.vv v14, v1, v14
  addi s1, a6, 1600
  vmul.vv v0, v17, v0
  vmulh.vv v17, v17, v24
  vle16.v v24, (s1)
  vmulh.vv v8, v7, v8
  vmul.vv v1, v1, v29
  addi s1, a1, 192
  vle16.v v29, (a3)
  addi a3, a6, 1696
  vmul.vv v7, v7, v24
  vle16.v v24, (a3)
  addi a3, a6, 1664
  vnmsac.vx v1, t0, v14
  vle16.v v14, (a3)
  vnmsac.vx v7, t0, v8
  addi a3, a0, 192
  vnmsac.vx v9, t0, v4
  vle16.v v4, (s5)
  addi s5, a1, 448
  vle16.v v8, (s5)
  addi s5, a6, 1760
  vnmsac.vx v22, t0, v12
  vsub.vv v12, v25, v7
  vadd.vv v7, v25, v7
  vle16.v v25, (s5)
  addi s5, a6, 1728
  vnmsac.vx v27, t0, v13
  vle16.v v13, (s5)
  addi s5, a0, 448
  vmulh.vv v24, v7, v24
  vmulh.vv v25, v12, v25
  vmul.vv v7, v7, v14
  vmul.vv v14, v12, v13
  vle16.v v12, (t4)
  addi t4, a6, 1824
  vle16.v v13, (t4)
  addi t4, a6, 1792
  vnmsac.vx v7, t0, v24
  vle16.v v24, (t4)
  addi t4, a1, 224
  vnmsac.vx v14, t0, v25
  vmulh.vv v13, v6, v13
  vle16.v v25, (t4)
  addi t4, a6, 1856
  vmul.vv v6, v6, v24
  vle16.v v24, (t4)
  addi t4, a6, 1888
  vnmsac.vx v21, t0, v19
  vle16.v v19, (t4)
  addi t4, a0, 224
  vnmsac.vx v6, t0, v13
  vnmsac.vx v5, t0, v11
  vle16.v v11, (t5)
  addi t5, a6, 1952
  vle16.v v13, (t5)
  addi t5, a6, 1920
  vnmsac.vx v2, t0, v28
  vle16.v v28, (t5)
  addi t5, a1, 480
  vnmsac.vx v0, t0, v17
  vsub.vv v17, v23, v6
  vadd.vv v6, v23, v6
  vle16.v v23, (a5)
  addi a5, a0, 480
  vadd.vv v8, v14, v8
  add a6, a6, a7
  vmulh.vv v13, v17, v13
  add a0, a0, a7
  vmulh.vv v14, v6, v19
  add a1, a1, a7
  vmul.vv v17, v17, v28
  vmul.vv v6, v6, v24
  vle16.v v19, (t5)
  vle16.v v24, (s0)
  vnmsac.vx v17, t0, v13
  vnmsac.vx v6, t0, v14
  vle16.v v13, (s9)
  vle16.v v14, (s1)
  vle16.v v28, (s7)
  vadd.vv v4, v10, v4
  vle16.v v10, (s2)
  vadd.vv v6, v6, v25
  vadd.vv v17, v17, v19
  vadd.vv v2, v2, v15
  vadd.vv v15, v22, v23
  vadd.vv v19, v27, v28
  vadd.vv v12, v0, v12
  vadd.vv v20, v20, v24
  vadd.vv v7, v7, v14
  vadd.vv v11, v21, v11
  vadd.vv v5, v5, v10
  vadd.vv v10, v18, v29
  vadd.vv v3, v16, v3
  vadd.vv v14, v1, v26
  vadd.vv v9, v9, v13
  vse16.v v2, (t2)
  vse16.v v5, (s4)
  vse16.v v4, (s8)
  vse16.v v9, (ra)
  vse16.v v15, (s3)
  vse16.v v3, (t3)
  vse16.v v11, (t6)
  vse16.v v19, (s11)
  vse16.v v10, (a4)
  vse16.v v20, (s10)
  vse16.v v12, (a2)
  vse16.v v14, (s6)
  vse16.v v7, (a3)
  vse16.v v8, (s5)
  vse16.v v6, (t4)
  vse16.v v17, (a5)
  bne a0, t1, .Lxpqc_mlkem_inverse_ntt_add_2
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
xpqc_end_function xpqc_mlkem_inverse_ntt_add

.section .rodata.xpqc_mlkem_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_7, @object
xpqc_mlkem_ntt_from_layer_7:
  .half 0xf9c0, 0x84f6, 0xfd13, 0xc667, 0xffd8, 0xfced, 0xfd51, 0xcb2b, 0x0276, 0x3072, 0xfa68
  .half 0x91e1, 0x0350, 0x4136, 0x0426, 0x51ab, 0xfa7e, 0x9392, 0x00c1, 0x0ed7, 0x031d, 0x3d4a
  .half 0xfde1, 0xd63e, 0xffbb, 0xfab2, 0x0239, 0x2bc2, 0xf9d1, 0x8644
.size xpqc_mlkem_ntt_from_layer_7, . - xpqc_mlkem_ntt_from_layer_7

.section .rodata.xpqc_mlkem_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_3, @object
xpqc_mlkem_ntt_from_layer_3:
  .half 0x0128, 0xfc8e, 0x053b, 0x05c4, 0xfee5, 0x0038, 0xfbbf, 0x0535, 0x0592, 0xfb2d, 0x0217
  .half 0xfe41, 0xfc58, 0xfe3e, 0xfab5, 0x0335, 0x16c3, 0xbc2d, 0x66f8, 0x7181, 0xea3d, 0x044e
  .half 0xac42, 0x6682, 0x6da9, 0xa107, 0x2924, 0xdda0, 0xb806, 0xdd65, 0x97cd, 0x3f23, 0x0121
  .half 0xffb4, 0x04ad, 0xfbe4, 0x028a, 0xfcd0, 0xfe30, 0x0528, 0xfc0e, 0x0327, 0x059e, 0x05fe
  .half 0xfd56, 0x05c9, 0xfca9, 0x04cb, 0x1639, 0xfa28, 0x5c0d, 0xaf1a, 0x31fc, 0xc140, 0xdc52
  .half 0x6582, 0xb255, 0x3e0f, 0x6e95, 0x75f7, 0xcb8e, 0x71e4, 0xbe40, 0x5e5b, 0x014b, 0xf9db
  .half 0xfbff, 0xfb06, 0xfab8, 0x0278, 0x0021, 0xfa7a, 0x059b, 0x01c4, 0xfe33, 0xfc61, 0xfd38
  .half 0x0288, 0xff25, 0x038e, 0x1974, 0x8709, 0xb12d, 0x9e08, 0x9808, 0x309a, 0x028a, 0x9343
  .half 0x6e5a, 0x22c2, 0xdc8d, 0xb8b7, 0xc93f, 0x31d5, 0xef29, 0x45fb, 0x0011, 0x0665, 0x0581
  .half 0x02f4, 0xf9a6, 0xfa36, 0x03ab, 0x02dd, 0x0630, 0x0177, 0x0427, 0xfb32, 0xfdf3, 0x0477
  .half 0xf9b9, 0xfb3d, 0x014f, 0x7de3, 0x6c5a, 0x3a23, 0x82f6, 0x8e09, 0x4836, 0x385e, 0x79cf
  .half 0x1cd6, 0x51bf, 0xa16a, 0xd7a1, 0x57e6, 0x846c, 0xa242, 0xfdc8, 0x02d3, 0xfd65, 0xfb6b
  .half 0x0673, 0x03b8, 0xfc03, 0xfc20, 0xfbf9, 0xfcf4, 0x013f, 0x0231, 0x0444, 0xfb65, 0x04bc
  .half 0xfe76, 0xd452, 0x3799, 0xccb5, 0xa5cc, 0x7ef6, 0x4935, 0xb17c, 0xb3b7, 0xb0b7, 0xc405
  .half 0x1888, 0x2b24, 0x53fa, 0xa556, 0x5d34, 0xe1b4, 0x0247, 0xfbef, 0xffd0, 0xfec6, 0xfde4
  .half 0x05b5, 0xfc84, 0x010c, 0xfaf4, 0xfb29, 0xfdd4, 0xfca1, 0x0193, 0xfdd6, 0xfa51, 0x0375
  .half 0x2cd5, 0xaff2, 0xfc4f, 0xe7da, 0xd679, 0x705a, 0xbb68, 0x149c, 0x9ca5, 0xa0b9, 0xd53e
  .half 0xbda3, 0x1efe, 0xd566, 0x901c, 0x440e, 0xfd58, 0x044c, 0x00e9, 0xfee9, 0xf9fc, 0xfd7e
  .half 0xfc53, 0x0281, 0xff93, 0x066d, 0x02f5, 0xfd21, 0x0402, 0x0376, 0x0405, 0xfb69, 0xcbb5
  .half 0x5497, 0x11eb, 0xea8b, 0x8993, 0xcea1, 0xb7a3, 0x314b, 0xf79e, 0x7e80, 0x3a37, 0xc77b
  .half 0x4ee6, 0x4422, 0x4f21, 0xa5a4
.size xpqc_mlkem_ntt_from_layer_3, . - xpqc_mlkem_ntt_from_layer_3

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_1, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_1, @object
xpqc_mlkem_inverse_ntt_add_from_layer_1:
  .half 0x0001, 0x0014, 0x0640, 0x7b0a, 0x0028, 0x0313, 0x02ed, 0x3999
.size xpqc_mlkem_inverse_ntt_add_from_layer_1, . - xpqc_mlkem_inverse_ntt_add_from_layer_1

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_4, @object
xpqc_mlkem_inverse_ntt_add_from_layer_4:
  .half 0x0001, 0x0001, 0xfcb0, 0xfcb0, 0x0028, 0x0028, 0xfd8a, 0xfd8a, 0x0640, 0x0640, 0x0598
  .half 0x0598, 0x02ed, 0x02ed, 0x02af, 0x02af, 0x0014, 0x0014, 0xbeca, 0xbeca, 0x0313, 0x0313
  .half 0xcf8e, 0xcf8e, 0x7b0a, 0x7b0a, 0x6e1f, 0x6e1f, 0x3999, 0x3999, 0x34d5, 0x34d5, 0x0001
  .half 0x0001, 0x062f, 0x062f, 0xfcb0, 0xfcb0, 0xfce3, 0xfce3, 0x0028, 0x0028, 0x0045, 0x0045
  .half 0xfd8a, 0xfd8a, 0x0582, 0x0582, 0x0014, 0x0014, 0x79bc, 0x79bc, 0xbeca, 0xbeca, 0xc2b6
  .half 0xc2b6, 0x0313, 0x0313, 0x054e, 0x054e, 0xcf8e, 0xcf8e, 0x6c6e, 0x6c6e, 0x0640, 0x0640
  .half 0xfdc7, 0xfdc7, 0x0598, 0x0598, 0xff3f, 0xff3f, 0x02ed, 0x02ed, 0x021f, 0x021f, 0x02af
  .half 0x02af, 0xfbda, 0xfbda, 0x7b0a, 0x7b0a, 0xd43e, 0xd43e, 0x6e1f, 0x6e1f, 0xf129, 0xf129
  .half 0x3999, 0x3999, 0x29c2, 0x29c2, 0x34d5, 0x34d5, 0xae55, 0xae55, 0x0001, 0x0001, 0xfccb
  .half 0xfccb, 0x062f, 0x062f, 0xfacb, 0xfacb, 0xfcb0, 0xfcb0, 0x01bf, 0x01bf, 0xfce3, 0xfce3
  .half 0xfa3c, 0xfa3c, 0x0014, 0x0014, 0xc0dd, 0xc0dd, 0x79bc, 0x79bc, 0x997e, 0x997e, 0xbeca
  .half 0xbeca, 0x2260, 0x2260, 0xc2b6, 0xc2b6, 0x8e7f, 0x8e7f, 0x0028, 0x0028, 0x01c2, 0x01c2
  .half 0x0045, 0x0045, 0xffc8, 0xffc8, 0xfd8a, 0xfd8a, 0x04d3, 0x04d3, 0x0582, 0x0582, 0x0372
  .half 0x0372, 0x0313, 0x0313, 0x229b, 0x229b, 0x054e, 0x054e, 0xfbb2, 0xfbb2, 0xcf8e, 0xcf8e
  .half 0x5ef9, 0x5ef9, 0x6c6e, 0x6c6e, 0x43d3, 0x43d3, 0x0640, 0x0640, 0x054b, 0x054b, 0xfdc7
  .half 0xfdc7, 0x0441, 0x0441, 0x0598, 0x0598, 0xfde9, 0xfde9, 0xff3f, 0xff3f, 0xfac5, 0xfac5
  .half 0x7b0a, 0x7b0a, 0x6833, 0x6833, 0xd43e, 0xd43e, 0x53be, 0x53be, 0x6e1f, 0x6e1f, 0xd6dc
  .half 0xd6dc, 0xf129, 0xf129, 0x9908, 0x9908, 0x02ed, 0x02ed, 0x03a8, 0x03a8, 0x021f, 0x021f
  .half 0x011b, 0x011b, 0x02af, 0x02af, 0xfa6e, 0xfa6e, 0xfbda, 0xfbda, 0xfed8, 0xfed8, 0x3999
  .half 0x3999, 0x47fa, 0x47fa, 0x29c2, 0x29c2, 0x15c3, 0x15c3, 0x34d5, 0x34d5, 0x9257, 0x9257
  .half 0xae55, 0xae55, 0xe93d, 0xe93d, 0x0001, 0x0001, 0xfc72, 0xfc72, 0xfccb, 0xfccb, 0x0586
  .half 0x0586, 0x062f, 0x062f, 0x039f, 0x039f, 0xfacb, 0xfacb, 0x04fa, 0x04fa, 0x0014, 0x0014
  .half 0xba05, 0xba05, 0xc0dd, 0xc0dd, 0x6cbd, 0x6cbd, 0x79bc, 0x79bc, 0x4749, 0x4749, 0x997e
  .half 0x997e, 0x61f8, 0x61f8, 0x0200, 0x0200, 0xfc4b, 0xfc4b, 0x008c, 0x008c, 0x0563, 0x0563
  .half 0xfc7e, 0xfc7e, 0x008f, 0x008f, 0x0627, 0x0627, 0xfed5, 0xfed5, 0x275f, 0x275f, 0xb706
  .half 0xb706, 0x0ac4, 0x0ac4, 0x6a0c, 0x6a0c, 0xbaf2, 0xbaf2, 0x0aff, 0x0aff, 0x791e, 0x791e
  .half 0xe902, 0xe902, 0x010a, 0x010a, 0xfe88, 0xfe88, 0x03bd, 0x03bd, 0xfd29, 0xfd29, 0x0530
  .half 0x0530, 0xfc7b, 0xfc7b, 0xffcb, 0xffcb, 0x03d0, 0x03d0, 0x1475, 0x1475, 0xe316, 0xe316
  .half 0x4998, 0x4998, 0xc818, 0xc818, 0x6620, 0x6620, 0xbab7, 0xbab7, 0xfbed, 0xfbed, 0x4b0e
  .half 0x4b0e, 0xfcb0, 0xfcb0, 0xfd78, 0xfd78, 0x01bf, 0x01bf, 0xfd88, 0xfd88, 0xfce3, 0xfce3
  .half 0xfe3c, 0xfe3c, 0xfa3c, 0xfa3c, 0x0625, 0x0625, 0xbeca, 0xbeca, 0xce2b, 0xce2b, 0x2260
  .half 0x2260, 0xcf66, 0xcf66, 0xc2b6, 0xc2b6, 0xdd3e, 0xdd3e, 0x8e7f, 0x8e7f, 0x78f7, 0x78f7
  .half 0x060d, 0x060d, 0xfc88, 0xfc88, 0xfa71, 0xfa71, 0xfc9d, 0xfc9d, 0xffcd, 0xffcd, 0xfffd
  .half 0xfffd, 0xff3c, 0xff3c, 0xfda9, 0xfda9, 0x771e, 0x771e, 0xbbb6, 0xbbb6, 0x9292, 0x9292
  .half 0xbd54, 0xbd54, 0xfc14, 0xfc14, 0xffc5, 0xffc5, 0xf0ed, 0xf0ed, 0xd1f0, 0xd1f0, 0x0658
  .half 0x0658, 0x02ab, 0x02ab, 0x00ec, 0x00ec, 0x03e1, 0x03e1, 0x0659, 0x0659, 0xfa41, 0xfa41
  .half 0xfd5e, 0xfd5e, 0x0160, 0x0160, 0x7ce3, 0x7ce3, 0x3486, 0x3486, 0x1226, 0x1226, 0x4c5d
  .half 0x4c5d, 0x7cf6, 0x7cf6, 0x8ee1, 0x8ee1, 0xcc2b, 0xcc2b, 0x1b12, 0x1b12, 0x0028, 0x0028
  .half 0x00db, 0x00db, 0x01c2, 0x01c2, 0xffdf, 0xffdf, 0x0045, 0x0045, 0x01cd, 0x01cd, 0xffc8
  .half 0xffc8, 0x0401, 0x0401, 0x0313, 0x0313, 0x10d7, 0x10d7, 0x229b, 0x229b, 0xfd76, 0xfd76
  .half 0x054e, 0x054e, 0x2373, 0x2373, 0xfbb2, 0xfbb2, 0x4ed3, 0x4ed3, 0xfa82, 0xfa82, 0xfc9e
  .half 0xfc9e, 0x0464, 0x0464, 0xfc6f, 0xfc6f, 0xfcbb, 0xfcbb, 0xfa74, 0xfa74, 0xfd61, 0xfd61
  .half 0x0224, 0x0224, 0x93e1, 0x93e1, 0xbd68, 0xbd68, 0x5670, 0x5670, 0xb9ca, 0xb9ca, 0xbfa2
  .half 0xbfa2, 0x92cd, 0x92cd, 0xcc66, 0xcc66, 0x2a24, 0x2a24, 0x0324, 0x0324, 0xfd20, 0xfd20
  .half 0x02e4, 0x02e4, 0x0277, 0x0277, 0xfc52, 0xfc52, 0xf9aa, 0xf9aa, 0xf982, 0xf982, 0x04f9
  .half 0x04f9, 0x3dd4, 0x3dd4, 0xc767, 0xc767, 0x38e8, 0x38e8, 0x3086, 0x3086, 0xb78f, 0xb78f
  .half 0x8345, 0x8345, 0x8031, 0x8031, 0x61e5, 0x61e5, 0xfd8a, 0xfd8a, 0x02c8, 0x02c8, 0x04d3
  .half 0x04d3, 0x0548, 0x0548, 0x0582, 0x0582, 0xfa65, 0xfa65, 0x0372, 0x0372, 0xfeb5, 0xfeb5
  .half 0xcf8e, 0xcf8e, 0x36c1, 0x36c1, 0x5ef9, 0x5ef9, 0x67f8, 0x67f8, 0x6c6e, 0x6c6e, 0x91a6
  .half 0x91a6, 0x43d3, 0x43d3, 0xe68c, 0xe68c, 0x057b, 0x057b, 0x029e, 0x029e, 0x0646, 0x0646
  .half 0xfe13, 0xfe13, 0xffe3, 0xffe3, 0xfcef, 0xfcef, 0xff0e, 0xff0e, 0xfa97, 0xfa97, 0x6be4
  .half 0x6be4, 0x3386, 0x3386, 0x7b80, 0x7b80, 0xda17, 0xda17, 0xfdc5, 0xfdc5, 0xc3a2, 0xc3a2
  .half 0xed64, 0xed64, 0x957e, 0x957e, 0x041e, 0x041e, 0x003e, 0x003e, 0xfe7c, 0xfe7c, 0x00ad
  .half 0x00ad, 0x00ce, 0x00ce, 0xfc39, 0xfc39, 0xfbf4, 0xfbf4, 0x045a, 0x045a, 0x510d, 0x510d
  .half 0x04c5, 0x04c5, 0xe22a, 0xe22a, 0x0d4e, 0x0d4e, 0x0fd7, 0x0fd7, 0xb5a3, 0xb5a3, 0xb055
  .half 0xb055, 0x55ab, 0x55ab, 0x0640, 0x0640, 0xfb35, 0xfb35, 0x054b, 0x054b, 0xfad8, 0xfad8
  .half 0xfdc7, 0xfdc7, 0xfa02, 0xfa02, 0x0441, 0x0441, 0x041c, 0x041c, 0x7b0a, 0x7b0a, 0xa1a5
  .half 0xa1a5, 0x6833, 0x6833, 0x9a7e, 0x9a7e, 0xd43e, 0xd43e, 0x8a09, 0x8a09, 0x53be, 0x53be
  .half 0x50e6, 0x50e6, 0x01fa, 0x01fa, 0xfac3, 0xfac3, 0xfbde, 0xfbde, 0xfa67, 0xfa67, 0x02bb
  .half 0x02bb, 0xfc56, 0xfc56, 0xff05, 0xff05, 0x054c, 0x054c, 0x26e9, 0x26e9, 0x98e1, 0x98e1
  .half 0xaea4, 0xaea4, 0x91cd, 0x91cd, 0x35c1, 0x35c1, 0xb7de, 0xb7de, 0xecb3, 0xecb3, 0x6847
  .half 0x6847, 0x028d, 0x028d, 0x0645, 0x0645, 0x067d, 0x067d, 0x0371, 0x0371, 0xff70, 0xff70
  .half 0x0243, 0x0243, 0x04b9, 0x04b9, 0xfc74, 0xfc74, 0x3237, 0x3237, 0x7b6d, 0x7b6d, 0x7fbb
  .half 0x7fbb, 0x43c0, 0x43c0, 0xf4ed, 0xf4ed, 0x2c86, 0x2c86, 0x5cf9, 0x5cf9, 0xba2d, 0xba2d
  .half 0x0598, 0x0598, 0xfa37, 0xfa37, 0xfde9, 0xfde9, 0x0330, 0x0330, 0xff3f, 0xff3f, 0xfcd9
  .half 0xfcd9, 0xfac5, 0xfac5, 0x004c, 0x004c, 0x6e1f, 0x6e1f, 0x8e1c, 0x8e1c, 0xd6dc, 0xd6dc
  .half 0x3ec0, 0x3ec0, 0xf129, 0xf129, 0xc1f1, 0xc1f1, 0x9908, 0x9908, 0x05d8, 0x05d8, 0xfaf5
  .half 0xfaf5, 0x044b, 0x044b, 0xfeb9, 0xfeb9, 0xfa92, 0xfa92, 0x0509, 0x0509, 0xff88, 0xff88
  .half 0xfb62, 0xfb62, 0xfd6f, 0xfd6f, 0x9cb9, 0x9cb9, 0x5483, 0x5483, 0xe6db, 0xe6db, 0x951c
  .half 0x951c, 0x6320, 0x6320, 0xf6c6, 0xf6c6, 0xa51b, 0xa51b, 0xcd7a, 0xcd7a, 0xf9ac, 0xf9ac
  .half 0x02b0, 0x02b0, 0xfddd, 0xfddd, 0xff1c, 0xff1c, 0xf9d4, 0xf9d4, 0x043a, 0x043a, 0xfeb8
  .half 0xfeb8, 0x02fc, 0x02fc, 0x836c, 0x836c, 0x34e8, 0x34e8, 0xd5f0, 0xd5f0, 0xee78, 0xee78
  .half 0x8680, 0x8680, 0x5335, 0x5335, 0xe6c7, 0xe6c7, 0x3ac0, 0x3ac0, 0x02ed, 0x02ed, 0x0357
  .half 0x0357, 0x03a8, 0x03a8, 0x01d0, 0x01d0, 0x021f, 0x021f, 0xfa62, 0xfa62, 0x011b, 0x011b
  .half 0xfb53, 0xfb53, 0x3999, 0x3999, 0x41c0, 0x41c0, 0x47fa, 0x47fa, 0x23ae, 0x23ae, 0x29c2
  .half 0x29c2, 0x916b, 0x916b, 0x15c3, 0x15c3, 0xa3f3, 0xa3f3, 0x0161, 0x0161, 0xfaba, 0xfaba
  .half 0xf992, 0xf992, 0x0063, 0x0063, 0xff42, 0xff42, 0xff31, 0xff31, 0xff30, 0xff30, 0xfa99
  .half 0xfa99, 0x1b25, 0x1b25, 0x982f, 0x982f, 0x816c, 0x816c, 0x079d, 0x079d, 0xf164, 0xf164
  .half 0xf015, 0xf015, 0xf001, 0xf001, 0x95a6, 0x95a6, 0xfb96, 0xfb96, 0x0209, 0x0209, 0xfe97
  .half 0xfe97, 0xfa90, 0xfa90, 0xfbdb, 0xfbdb, 0xf9a3, 0xf9a3, 0x0064, 0x0064, 0x03d9, 0x03d9
  .half 0xa91a, 0xa91a, 0x2811, 0x2811, 0xe43d, 0xe43d, 0x94f5, 0x94f5, 0xae69, 0xae69, 0x82bb
  .half 0x82bb, 0x07b1, 0x07b1, 0x4bbf, 0x4bbf, 0x02af, 0x02af, 0x02aa, 0x02aa, 0xfa6e, 0xfa6e
  .half 0xfd76, 0xfd76, 0xfbda, 0xfbda, 0x03f2, 0x03f2, 0xfed8, 0xfed8, 0xfedf, 0xfedf, 0x34d5
  .half 0x34d5, 0x3472, 0x3472, 0x9257, 0x9257, 0xce04, 0xce04, 0xae55, 0xae55, 0x4dab, 0x4dab
  .half 0xe93d, 0xe93d, 0xe9c7, 0xe9c7, 0xfe27, 0xfe27, 0x00a8, 0x00a8, 0x03dd, 0x03dd, 0x00fe
  .half 0x00fe, 0xfb78, 0xfb78, 0xfa61, 0xfa61, 0x0133, 0x0133, 0x04a9, 0x04a9, 0xdba0, 0xdba0
  .half 0x0ceb, 0x0ceb, 0x4c0e, 0x4c0e, 0x1388, 0x1388, 0xa6cc, 0xa6cc, 0x9157, 0x9157, 0x179c
  .half 0x179c, 0x5bbe, 0x5bbe, 0xfba3, 0xfba3, 0xfcaf, 0xfcaf, 0x0465, 0x0465, 0x0106, 0x0106
  .half 0x062e, 0x062e, 0x04f4, 0x04f4, 0xfa2c, 0xfa2c, 0x0503, 0x0503, 0xaa1a, 0xaa1a, 0xbeb6
  .half 0xbeb6, 0x5683, 0x5683, 0x1426, 0x1426, 0x79a8, 0x79a8, 0x6182, 0x6182, 0x8d44, 0x8d44
  .half 0x62aa, 0x62aa
.size xpqc_mlkem_inverse_ntt_add_from_layer_4, . - xpqc_mlkem_inverse_ntt_add_from_layer_4
