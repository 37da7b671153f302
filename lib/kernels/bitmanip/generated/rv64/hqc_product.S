// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_hqc_product_12
  xpqc_push_shadow_stack
  addi sp, sp, -176
  .cfi_def_cfa_offset 176
  sd ra, 72(sp)
  sd s0, 80(sp)
  sd s1, 88(sp)
  sd s2, 96(sp)
  sd s3, 104(sp)
  sd s4, 112(sp)
  sd s5, 120(sp)
  sd s6, 128(sp)
  sd s7, 136(sp)
  sd s8, 144(sp)
  sd s9, 152(sp)
  sd s10, 160(sp)
  sd s11, 168(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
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
  sd a1, 0(sp)
  sd a2, 8(sp)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  ld t1, 0(a2)
  ld t2, 8(a2)
  ld t3, 16(a2)
  ld t4, 24(a2)
  ld t5, 32(a2)
  ld t6, 40(a2)
  clmul s0, a5, t1
  clmulh s1, a5, t1
  clmul s2, a5, t2
  clmulh s3, a5, t2
  clmul s4, a5, t3
  clmulh s5, a5, t3
  clmul s6, a4, t1
  clmulh s7, a4, t1
  clmul s8, a4, t2
  clmulh s9, a4, t2
  clmul s10, a4, t3
  clmulh s11, a4, t3
  clmul ra, a3, t1
  xor s1, s1, s2
  xor s3, s3, s4
  xor s1, s1, s6
  xor s3, s3, s7
  xor s5, s5, s9
  xor s3, s3, s8
  xor s5, s5, s10
  xor s3, s3, ra
  xor a5, a5, a6
  xor a4, a4, a7
  xor s2, a3, t0
  xor s4, t1, t4
  xor s6, t2, t5
  xor s7, t3, t6
  clmulh t1, a3, t1
  clmul s8, a3, t2
  clmulh t2, a3, t2
  clmul s9, a3, t3
  clmulh a3, a3, t3
  clmul t3, a6, t4
  clmulh s10, a6, t4
  clmul ra, a6, t5
  xor s5, s5, t1
  xor s11, s11, t2
  xor s5, s5, s8
  xor s11, s11, s9
  xor s10, s10, ra
  clmulh t1, a6, t5
  clmul t2, a6, t6
  clmulh a6, a6, t6
  clmul s8, a7, t4
  clmulh s9, a7, t4
  clmul ra, a7, t5
  xor t1, t1, t2
  xor s10, s10, s8
  xor t1, t1, s9
  clmulh t2, a7, t5
  clmul s8, a7, t6
  clmulh a7, a7, t6
  clmul s9, t0, t4
  clmulh t4, t0, t4
  xor t1, t1, ra
  xor a6, a6, t2
  xor t1, t1, s9
  xor a6, a6, s8
  xor s5, s5, t3
  xor a6, a6, t4
  xor s11, s11, s10
  xor a3, a3, t1
  clmul t1, t0, t5
  clmulh t2, t0, t5
  clmul t3, t0, t6
  clmulh t0, t0, t6
  clmul t4, a5, s4
  clmulh t5, a5, s4
  clmul t6, a5, s6
  clmulh s8, a5, s6
  clmul s9, a5, s7
  clmulh a5, a5, s7
  clmul s10, a4, s4
  clmulh ra, a4, s4
  xor a6, a6, t1
  xor a7, a7, t2
  sd a6, 16(sp)
  xor a7, a7, t3
  sd t0, 32(sp)
  sd a7, 24(sp)
  xor t5, t5, t6
  xor s8, s8, s9
  xor t5, t5, s10
  xor s8, s8, ra
  xor t1, s0, t4
  xor t2, s1, t5
  xor t1, t1, s5
  xor t2, t2, s11
  sd s0, 0(a0)
  sd s1, 8(a0)
  sd s3, 16(a0)
  sd t1, 24(a0)
  sd t2, 32(a0)
  ld s0, 48(a1)
  ld s1, 56(a1)
  ld t1, 64(a1)
  ld t2, 72(a1)
  ld t3, 80(a1)
  ld a1, 88(a1)
  sd t1, 40(sp)
  sd t2, 48(sp)
  sd t3, 56(sp)
  sd a1, 64(sp)
  ld t4, 48(a2)
  ld t5, 56(a2)
  ld t6, 64(a2)
  ld s9, 72(a2)
  ld s10, 80(a2)
  ld a2, 88(a2)
  clmul ra, a4, s6
  xor s8, s8, ra
  clmulh ra, a4, s6
  xor a5, a5, ra
  clmul ra, a4, s7
  clmulh a4, a4, s7
  xor a5, a5, ra
  clmul ra, s2, s4
  clmulh s4, s2, s4
  xor s8, s8, ra
  xor a5, a5, s4
  xor s3, s3, s8
  clmul s4, s2, s6
  clmulh s6, s2, s6
  clmul s8, s2, s7
  clmulh s2, s2, s7
  clmul s7, s0, t4
  clmulh ra, s0, t4
  xor a5, a5, s4
  xor a4, a4, s6
  xor s3, s3, a3
  xor a4, a4, s8
  xor a6, a6, a5
  xor a7, a7, a4
  xor a6, a6, s5
  xor a7, a7, s11
  xor t0, t0, s2
  sd s3, 40(a0)
  xor t0, t0, a3
  clmul a5, s0, t5
  clmulh a4, s0, t5
  clmul a3, s0, t6
  clmulh s2, s0, t6
  clmul s3, s1, t4
  clmulh s4, s1, t4
  clmul s5, s1, t5
  clmulh s6, s1, t5
  clmul s8, s1, t6
  clmulh s11, s1, t6
  xor ra, ra, a5
  xor a4, a4, a3
  xor a5, ra, s3
  xor a4, a4, s4
  xor s2, s2, s6
  xor a4, a4, s5
  xor s2, s2, s8
  xor a3, s0, t2
  xor s3, s1, t3
  xor s4, t1, a1
  xor s5, t4, s9
  xor s6, t5, s10
  xor s8, t6, a2
  clmul ra, t1, t4
  clmulh t4, t1, t4
  xor a4, a4, ra
  xor s2, s2, t4
  clmul t4, t1, t5
  clmulh t5, t1, t5
  clmul ra, t1, t6
  clmulh t1, t1, t6
  clmul t6, t2, s9
  xor s2, s2, t4
  xor s11, s11, t5
  clmulh t4, t2, s9
  clmul t5, t2, s10
  xor s11, s11, ra
  xor t4, t4, t5
  clmulh t5, t2, s10
  clmul ra, t2, a2
  clmulh t2, t2, a2
  xor t5, t5, ra
  clmul ra, t3, s9
  xor t4, t4, ra
  clmulh ra, t3, s9
  xor t5, t5, ra
  clmul ra, t3, s10
  xor s2, s2, t6
  xor t5, t5, ra
  xor s11, s11, t4
  clmulh t4, t3, s10
  clmul t6, t3, a2
  clmulh t3, t3, a2
  clmul ra, a1, s9
  clmulh s9, a1, s9
  xor t2, t2, t4
  xor t5, t5, ra
  xor t2, t2, t6
  xor t1, t1, t5
  xor t2, t2, s9
  clmul t4, a1, s10
  clmulh t5, a1, s10
  clmul t6, a1, a2
  clmulh a2, a1, a2
  clmul a1, a3, s5
  clmulh s9, a3, s5
  clmul s10, a3, s6
  clmulh ra, a3, s6
  xor t2, t2, t4
  xor t3, t3, t5
  xor s9, s9, s10
  xor t3, t3, t6
  xor a1, a1, s7
  xor s7, s7, a6
  xor a1, a1, s2
  sd s7, 96(a0)
  xor a6, a5, a7
  xor a7, a4, t0
  sd a6, 104(a0)
  sd a7, 112(a0)
  ld a6, 16(sp)
  ld a7, 24(sp)
  ld t0, 32(sp)
  sd t2, 168(a0)
  xor a1, a1, a6
  sd t3, 176(a0)
  sd a1, 120(a0)
  sd a2, 184(a0)
  ld a1, 0(sp)
  ld a6, 40(sp)
  clmul t4, a3, s8
  clmulh a3, a3, s8
  clmul t5, s3, s5
  clmulh t6, s3, s5
  clmul s7, s3, s6
  clmulh s10, s3, s6
  xor ra, ra, t4
  xor s9, s9, t5
  xor ra, ra, t6
  xor a3, a3, s10
  xor ra, ra, s7
  xor a5, a5, s9
  ld t4, 0(a1)
  xor a5, a5, s11
  ld t5, 8(a1)
  xor a7, a7, a5
  xor s0, s0, t4
  sd a7, 128(a0)
  xor s1, s1, t5
  ld a5, 16(a1)
  ld a7, 24(a1)
  ld t4, 48(sp)
  ld t5, 32(a1)
  xor a6, a6, a5
  ld a5, 56(sp)
  xor t4, t4, a7
  ld a1, 40(a1)
  ld a7, 64(sp)
  xor a5, a5, t5
  ld t5, 8(sp)
  clmul t6, s3, s8
  clmulh s3, s3, s8
  clmul s7, s4, s5
  clmulh s5, s4, s5
  clmul s9, s4, s6
  clmulh s6, s4, s6
  clmul s10, s4, s8
  clmulh s4, s4, s8
  xor a3, a3, t6
  xor ra, ra, s7
  xor a3, a3, s5
  xor s3, s3, s6
  xor a3, a3, s9
  xor s3, s3, s10
  xor a4, a4, ra
  xor t2, t2, a3
  xor a4, a4, t1
  xor t2, t2, s2
  xor t3, t3, s3
  xor a2, a2, s4
  xor t3, t3, s11
  xor a2, a2, t1
  xor a4, a4, t0
  sd t2, 144(a0)
  sd a4, 136(a0)
  sd t3, 152(a0)
  sd a2, 160(a0)
  xor a7, a7, a1
  ld a4, 0(t5)
  ld a3, 48(t5)
  ld a2, 8(t5)
  ld a1, 56(t5)
  ld t0, 16(t5)
  xor a4, a4, a3
  ld a3, 64(t5)
  xor a2, a2, a1
  ld a1, 24(t5)
  ld t1, 72(t5)
  xor t0, t0, a3
  ld a3, 32(t5)
  ld t2, 80(t5)
  xor a1, a1, t1
  ld t1, 40(t5)
  ld t3, 88(t5)
  xor a3, a3, t2
  clmul t2, s0, a4
  clmulh t5, s0, a4
  clmul t6, s0, a2
  clmulh s2, s0, a2
  clmul s3, s0, t0
  clmulh s4, s0, t0
  clmul s5, s1, a4
  clmulh s6, s1, a4
  clmul s7, s1, a2
  clmulh s8, s1, a2
  clmul s9, s1, t0
  clmulh s10, s1, t0
  clmul s11, a6, a4
  clmulh ra, a6, a4
  xor t1, t1, t3
  xor t5, t5, t6
  xor s2, s2, s3
  xor t5, t5, s5
  xor s2, s2, s6
  xor s4, s4, s8
  xor s2, s2, s7
  xor s4, s4, s9
  xor s2, s2, s11
  xor s4, s4, ra
  xor s0, s0, t4
  xor s1, s1, a5
  xor t3, a6, a7
  xor a4, a4, a1
  xor t6, a2, a3
  xor s3, t0, t1
  clmul s5, a6, a2
  clmulh a2, a6, a2
  clmul s6, a6, t0
  clmulh a6, a6, t0
  clmul t0, t4, a1
  clmulh s7, t4, a1
  clmul s8, t4, a3
  clmulh s9, t4, a3
  clmul s11, t4, t1
  clmulh t4, t4, t1
  clmul ra, a5, a1
  xor s4, s4, s5
  xor s10, s10, a2
  xor s7, s7, s8
  xor s10, s10, s6
  xor s9, s9, s11
  xor s7, s7, ra
  clmulh a2, a5, a1
  clmul s5, a5, a3
  clmulh s6, a5, a3
  clmul s8, a5, t1
  clmulh a5, a5, t1
  clmul s11, a7, a1
  clmulh a1, a7, a1
  clmul ra, a7, a3
  clmulh a3, a7, a3
  xor s9, s9, a2
  xor t4, t4, s6
  xor s9, s9, s5
  xor t4, t4, s8
  xor s9, s9, s11
  xor t4, t4, a1
  xor a5, a5, a3
  xor a3, t4, ra
  xor a2, s4, t0
  xor a1, s10, s7
  xor a6, a6, s9
  ld t0, 96(a0)
  ld t4, 0(a0)
  clmul s4, a7, t1
  clmulh a7, a7, t1
  clmul t1, s0, a4
  clmulh s5, s0, a4
  clmul s6, s0, t6
  clmulh s7, s0, t6
  clmul s8, s0, s3
  clmulh s0, s0, s3
  clmul s9, s1, a4
  clmulh s10, s1, a4
  clmul s11, s1, t6
  clmulh ra, s1, t6
  xor a5, a5, s4
  xor s5, s5, s6
  xor s7, s7, s8
  xor s5, s5, s9
  xor s7, s7, s10
  xor s0, s0, ra
  xor s7, s7, s11
  xor t1, t1, t2
  xor s4, t5, s5
  xor t1, t1, a2
  xor s4, s4, a1
  xor t0, t0, t4
  ld t4, 104(a0)
  xor t2, t2, t0
  ld t0, 8(a0)
  sd t2, 48(a0)
  ld t2, 112(a0)
  ld s5, 16(a0)
  xor t4, t4, t0
  ld t0, 120(a0)
  xor t5, t5, t4
  xor t2, t2, s5
  sd t5, 56(a0)
  xor t2, t2, s2
  ld t4, 24(a0)
  sd t2, 64(a0)
  ld t2, 128(a0)
  ld t5, 32(a0)
  xor t0, t0, t4
  ld t4, 136(a0)
  xor t1, t1, t0
  xor t2, t2, t5
  sd t1, 72(a0)
  xor s4, s4, t2
  ld t0, 40(a0)
  sd s4, 80(a0)
  ld t1, 96(a0)
  ld t2, 144(a0)
  xor t4, t4, t0
  ld t0, 104(a0)
  ld t5, 152(a0)
  xor t1, t1, t2
  ld t2, 112(a0)
  ld s4, 160(a0)
  xor t0, t0, t5
  ld t5, 120(a0)
  ld s5, 168(a0)
  xor t2, t2, s4
  ld s4, 128(a0)
  ld s6, 176(a0)
  xor t5, t5, s5
  ld s5, 136(a0)
  xor s8, a3, t5
  xor s4, s4, s6
  sd s8, 120(a0)
  xor t5, a5, s4
  ld s4, 184(a0)
  sd t5, 128(a0)
  clmul t5, s1, s3
  clmulh s1, s1, s3
  clmul s6, t3, a4
  clmulh a4, t3, a4
  clmul s8, t3, t6
  clmulh t6, t3, t6
  clmul s9, t3, s3
  clmulh t3, t3, s3
  xor s0, s0, t5
  xor s7, s7, s6
  xor s0, s0, a4
  xor s1, s1, t6
  xor s0, s0, s8
  xor s1, s1, s9
  xor s2, s2, s7
  xor a3, a3, s0
  xor s2, s2, a6
  xor a3, a3, a2
  xor a5, a5, s1
  xor a4, a7, t3
  xor a5, a5, a1
  xor a4, a4, a6
  xor s2, s2, t4
  xor a3, a3, t1
  sd s2, 88(a0)
  sd a3, 96(a0)
  xor a5, a5, t0
  xor a4, a4, t2
  sd a5, 104(a0)
  sd a4, 112(a0)
  xor s5, s5, s4
  xor a7, a7, s5
  sd a7, 136(a0)
  .cfi_remember_state
  ld ra, 72(sp)
  ld s0, 80(sp)
  ld s1, 88(sp)
  ld s2, 96(sp)
  ld s3, 104(sp)
  ld s4, 112(sp)
  ld s5, 120(sp)
  ld s6, 128(sp)
  ld s7, 136(sp)
  ld s8, 144(sp)
  ld s9, 152(sp)
  ld s10, 160(sp)
  ld s11, 168(sp)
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
  addi sp, sp, 176
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_12

// 48 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_12_48
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 192
  addi a6, a4, 96
  .balign 4
.Lxpqc_hqc_product_12_48_1:  // 116 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a4)
  ld a1, 96(a4)
  ld a0, 192(a4)
  ld a7, 288(a4)
  ld t0, 0(a3)
  ld t1, 96(a3)
  ld t2, 192(a3)
  ld t3, 288(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 0(a5)
  sd a0, 192(a5)
  sd t4, 384(a5)
  sd t5, 576(a5)
  sd a1, 768(a5)
  sd t0, 96(a5)
  sd t2, 288(a5)
  sd a7, 480(a5)
  sd t6, 672(a5)
  sd t1, 864(a5)
  ld a2, 8(a4)
  ld a1, 104(a4)
  ld a0, 200(a4)
  ld a7, 296(a4)
  ld t0, 8(a3)
  ld t1, 104(a3)
  ld t2, 200(a3)
  ld t3, 296(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 8(a5)
  sd a0, 200(a5)
  sd t4, 392(a5)
  sd t5, 584(a5)
  sd a1, 776(a5)
  sd t0, 104(a5)
  sd t2, 296(a5)
  sd a7, 488(a5)
  sd t6, 680(a5)
  sd t1, 872(a5)
  ld a2, 16(a4)
  ld a1, 112(a4)
  ld a0, 208(a4)
  ld a7, 304(a4)
  ld t0, 16(a3)
  ld t1, 112(a3)
  ld t2, 208(a3)
  ld t3, 304(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 16(a5)
  sd a0, 208(a5)
  sd t4, 400(a5)
  sd t5, 592(a5)
  sd a1, 784(a5)
  sd t0, 112(a5)
  sd t2, 304(a5)
  sd a7, 496(a5)
  sd t6, 688(a5)
  sd t1, 880(a5)
  ld a2, 24(a4)
  ld a1, 120(a4)
  ld a0, 216(a4)
  ld a7, 312(a4)
  ld t0, 24(a3)
  ld t1, 120(a3)
  ld t2, 216(a3)
  ld t3, 312(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 24(a5)
  sd a0, 216(a5)
  sd t4, 408(a5)
  sd t5, 600(a5)
  sd a1, 792(a5)
  sd t0, 120(a5)
  sd t2, 312(a5)
  sd a7, 504(a5)
  sd t6, 696(a5)
  sd t1, 888(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, a6, .Lxpqc_hqc_product_12_48_1
  mv a0, s5
  addi a1, s5, 192
  addi a2, s5, 288
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s5, 192
  addi a1, s5, 384
  addi a2, s5, 480
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s5, 384
  addi a1, s5, 576
  addi a2, s5, 672
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s5, 576
  addi a1, s5, 768
  addi a2, s5, 864
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s5, 768
  addi a1, s5, 960
  addi a2, s5, 1056
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s2, 192
  addi a1, s3, 96
  addi a2, s4, 96
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s2, 384
  addi a1, s3, 192
  addi a2, s4, 192
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a0, s2, 576
  addi a1, s3, 288
  addi a2, s4, 288
  addi a3, s5, 1152
  call xpqc_hqc_product_12
  addi a6, s2, 96
  .balign 4
.Lxpqc_hqc_product_12_48_2:  // 199 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 96(s2)
  ld a3, 192(s2)
  ld a2, 288(s2)
  ld a1, 384(s2)
  ld a0, 480(s2)
  ld a7, 576(s2)
  ld t0, 672(s2)
  ld t1, 0(s5)
  ld t2, 96(s5)
  ld t3, 192(s5)
  ld t4, 288(s5)
  ld t5, 384(s5)
  ld t6, 480(s5)
  ld s3, 576(s5)
  ld s4, 672(s5)
  ld s0, 768(s5)
  ld s1, 864(s5)
  xor a4, a4, a3
  xor a3, a5, t1
  xor t1, a2, t2
  xor a3, a3, a4
  xor t1, t1, a4
  xor a0, a0, a7
  xor a4, a1, t3
  xor a7, t0, t4
  xor a4, a4, a0
  xor a0, a0, a7
  xor t6, t6, s3
  xor s0, s0, t5
  xor s1, s1, s4
  xor s0, s0, t6
  xor s1, s1, t6
  xor a1, a1, t1
  xor a2, a2, a4
  xor a5, a5, t5
  xor a4, a3, s0
  xor a5, a5, a1
  xor a4, a4, a2
  xor s0, a0, s1
  xor t0, t0, s4
  xor s0, s0, a1
  xor t0, t0, a2
  sd a3, 96(s2)
  sd a5, 192(s2)
  sd a4, 288(s2)
  sd s0, 384(s2)
  sd t0, 480(s2)
  sd a0, 576(s2)
  ld a5, 8(s2)
  ld a4, 104(s2)
  ld a3, 200(s2)
  ld a2, 296(s2)
  ld a1, 392(s2)
  ld a0, 488(s2)
  ld s0, 584(s2)
  ld s1, 680(s2)
  ld a7, 8(s5)
  ld t0, 104(s5)
  ld t1, 200(s5)
  ld t2, 296(s5)
  ld t3, 392(s5)
  ld t4, 488(s5)
  ld t5, 584(s5)
  ld t6, 680(s5)
  ld s3, 776(s5)
  ld s4, 872(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 104(s2)
  sd a5, 200(s2)
  sd a4, 296(s2)
  sd a0, 392(s2)
  sd s1, 488(s2)
  sd s0, 584(s2)
  ld a5, 16(s2)
  ld a4, 112(s2)
  ld a3, 208(s2)
  ld a2, 304(s2)
  ld a1, 400(s2)
  ld a0, 496(s2)
  ld s0, 592(s2)
  ld s1, 688(s2)
  ld a7, 16(s5)
  ld t0, 112(s5)
  ld t1, 208(s5)
  ld t2, 304(s5)
  ld t3, 400(s5)
  ld t4, 496(s5)
  ld t5, 592(s5)
  ld t6, 688(s5)
  ld s3, 784(s5)
  ld s4, 880(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 112(s2)
  sd a5, 208(s2)
  sd a4, 304(s2)
  sd a0, 400(s2)
  sd s1, 496(s2)
  sd s0, 592(s2)
  ld a5, 24(s2)
  ld a4, 120(s2)
  ld a3, 216(s2)
  ld a2, 312(s2)
  ld a1, 408(s2)
  ld a0, 504(s2)
  ld s0, 600(s2)
  ld s1, 696(s2)
  ld a7, 24(s5)
  ld t0, 120(s5)
  ld t1, 216(s5)
  ld t2, 312(s5)
  ld t3, 408(s5)
  ld t4, 504(s5)
  ld t5, 600(s5)
  ld t6, 696(s5)
  ld s3, 792(s5)
  ld s4, 888(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 120(s2)
  sd a5, 216(s2)
  sd a4, 312(s2)
  sd a0, 408(s2)
  sd s1, 504(s2)
  sd s0, 600(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_12_48_2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_12_48

// 96 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_12_48_96
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a5, s3
  mv a4, s4
  addi a3, s5, 768
  addi a6, a5, 384
  .balign 4
.Lxpqc_hqc_product_12_48_96_1:  // 68 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a5)
  ld a1, 384(a5)
  ld a0, 0(a4)
  ld a7, 384(a4)
  ld t0, 8(a5)
  xor a2, a2, a1
  ld a1, 392(a5)
  xor a0, a0, a7
  sd a2, 0(a3)
  sd a0, 384(a3)
  ld a2, 8(a4)
  ld a0, 392(a4)
  xor t0, t0, a1
  ld a1, 16(a5)
  sd t0, 8(a3)
  xor a2, a2, a0
  ld a0, 400(a5)
  sd a2, 392(a3)
  ld a2, 16(a4)
  ld a7, 400(a4)
  xor a1, a1, a0
  ld a0, 24(a5)
  sd a1, 16(a3)
  xor a2, a2, a7
  ld a1, 408(a5)
  sd a2, 400(a3)
  ld a2, 24(a4)
  ld a7, 408(a4)
  xor a0, a0, a1
  ld a1, 32(a5)
  sd a0, 24(a3)
  xor a2, a2, a7
  ld a0, 416(a5)
  sd a2, 408(a3)
  ld a2, 32(a4)
  ld a7, 416(a4)
  xor a1, a1, a0
  ld a0, 40(a5)
  sd a1, 32(a3)
  xor a2, a2, a7
  ld a1, 424(a5)
  sd a2, 416(a3)
  ld a2, 40(a4)
  ld a7, 424(a4)
  xor a0, a0, a1
  ld a1, 48(a5)
  sd a0, 40(a3)
  xor a2, a2, a7
  ld a0, 432(a5)
  sd a2, 424(a3)
  ld a2, 48(a4)
  ld a7, 432(a4)
  xor a1, a1, a0
  ld a0, 56(a5)
  sd a1, 48(a3)
  xor a2, a2, a7
  ld a1, 440(a5)
  sd a2, 432(a3)
  ld a2, 56(a4)
  ld a7, 440(a4)
  xor a0, a0, a1
  addi a5, a5, 64
  sd a0, 56(a3)
  xor a2, a2, a7
  addi a4, a4, 64
  sd a2, 440(a3)
  addi a3, a3, 64
  bne a5, a6, .Lxpqc_hqc_product_12_48_96_1
  mv a0, s5
  addi a1, s5, 768
  addi a2, s5, 1152
  addi a3, s5, 1536
  call xpqc_hqc_product_12_48
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1536
  call xpqc_hqc_product_12_48
  addi a0, s2, 768
  addi a1, s3, 384
  addi a2, s4, 384
  addi a3, s5, 1536
  call xpqc_hqc_product_12_48
  addi a6, s2, 384
  .balign 4
.Lxpqc_hqc_product_12_48_96_2:  // 107 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 384(s2)
  ld a3, 768(s2)
  ld a2, 1152(s2)
  ld a1, 0(s5)
  ld a0, 384(s5)
  xor a4, a4, a3
  ld a3, 8(s2)
  xor a5, a5, a1
  xor a2, a2, a0
  xor a1, a5, a4
  xor a2, a2, a4
  sd a1, 384(s2)
  sd a2, 768(s2)
  ld a5, 392(s2)
  ld a4, 776(s2)
  ld a2, 1160(s2)
  ld a1, 8(s5)
  ld a0, 392(s5)
  xor a5, a5, a4
  ld a4, 16(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 392(s2)
  sd a2, 776(s2)
  ld a5, 400(s2)
  ld a3, 784(s2)
  ld a2, 1168(s2)
  ld a1, 16(s5)
  ld a0, 400(s5)
  xor a5, a5, a3
  ld a3, 24(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 400(s2)
  sd a2, 784(s2)
  ld a5, 408(s2)
  ld a4, 792(s2)
  ld a2, 1176(s2)
  ld a1, 24(s5)
  ld a0, 408(s5)
  xor a5, a5, a4
  ld a4, 32(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 408(s2)
  sd a2, 792(s2)
  ld a5, 416(s2)
  ld a3, 800(s2)
  ld a2, 1184(s2)
  ld a1, 32(s5)
  ld a0, 416(s5)
  xor a5, a5, a3
  ld a3, 40(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 416(s2)
  sd a2, 800(s2)
  ld a5, 424(s2)
  ld a4, 808(s2)
  ld a2, 1192(s2)
  ld a1, 40(s5)
  ld a0, 424(s5)
  xor a5, a5, a4
  ld a4, 48(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 424(s2)
  sd a2, 808(s2)
  ld a5, 432(s2)
  ld a3, 816(s2)
  ld a2, 1200(s2)
  ld a1, 48(s5)
  ld a0, 432(s5)
  xor a5, a5, a3
  ld a3, 56(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 432(s2)
  sd a2, 816(s2)
  ld a5, 440(s2)
  ld a4, 824(s2)
  ld a2, 1208(s2)
  ld a1, 56(s5)
  ld a0, 440(s5)
  xor a5, a5, a4
  addi s5, s5, 64
  xor a3, a3, a1
  xor a2, a2, a0
  xor a3, a3, a5
  xor a2, a2, a5
  sd a3, 440(s2)
  sd a2, 824(s2)
  addi s2, s2, 64
  bne s2, a6, .Lxpqc_hqc_product_12_48_96_2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_12_48_96

// 277 words, by Toom-3.
xpqc_begin_function xpqc_hqc_1_product
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  .cfi_offset s6, -8
  mv s2, a0
  mv a3, a1
  mv s3, a2
  mv a2, s2
  li a6, 3392
  li a7, 6464
  add a5, s3, a6
  add a4, s3, a7
  li a6, 0
  addi t2, a3, 720
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_1_product_1:  // 61 instructions, 0 stall cycles in the model (CVA6)
  ld t3, 0(a3)
  ld t4, 744(a3)
  ld t5, 1488(a3)
  ld t6, 0(a2)
  ld s0, 744(a2)
  ld s1, 1488(a2)
  xor a1, a1, a7
  xor a7, t4, t5
  xor s4, a1, t3
  xor a1, t3, a7
  xor a7, a7, s4
  xor a0, a0, t1
  xor t1, s0, s1
  xor a0, a0, t6
  xor s5, t6, t1
  xor t1, t1, a0
  sd t3, -1856(a5)
  sd a1, -320(a5)
  sd s4, 1216(a5)
  sd a7, -320(a4)
  sd t5, 1216(a4)
  sd t6, -1088(a5)
  sd s5, 448(a5)
  sd a0, 1984(a5)
  sd t1, 448(a4)
  sd s1, 1984(a4)
  ld a7, 8(a3)
  ld a1, 752(a3)
  ld t1, 1496(a3)
  ld t3, 8(a2)
  ld a0, 752(a2)
  ld t6, 1496(a2)
  xor t4, t4, a6
  xor a6, a1, t1
  xor s4, t4, a7
  xor t4, a7, a6
  xor a6, a6, s4
  xor s0, s0, t0
  xor t0, a0, t6
  xor s0, s0, t3
  xor s5, t3, t0
  xor t0, t0, s0
  sd a7, -1848(a5)
  sd t4, -312(a5)
  sd s4, 1224(a5)
  sd a6, -312(a4)
  sd t1, 1224(a4)
  sd t3, -1080(a5)
  sd s5, 456(a5)
  sd s0, 1992(a5)
  sd t0, 456(a4)
  sd t6, 1992(a4)
  addi a3, a3, 16
  addi a2, a2, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv a6, t1
  mv a7, t5
  mv t0, t6
  mv t1, s1
  bne a3, t2, .Lxpqc_hqc_1_product_1
  ld s0, 0(a3)
  ld s1, 744(a3)
  ld t2, 1488(a3)
  ld t3, 0(a2)
  ld t4, 744(a2)
  ld t5, 1488(a2)
  xor a1, a1, a7
  xor a7, s1, t2
  xor t6, a1, s0
  xor a1, s0, a7
  xor a7, a7, t6
  xor a0, a0, t1
  xor t1, t4, t5
  xor a0, a0, t3
  xor s4, t3, t1
  xor t1, t1, a0
  sd s0, -1856(a5)
  sd a1, -320(a5)
  sd t6, 1216(a5)
  sd a7, -320(a4)
  sd t2, 1216(a4)
  sd t3, -1088(a5)
  sd s4, 448(a5)
  sd a0, 1984(a5)
  sd t1, 448(a4)
  sd t5, 1984(a4)
  ld a1, 8(a3)
  ld a0, 752(a3)
  ld s0, 8(a2)
  ld a7, 752(a2)
  xor s1, s1, a6
  xor a6, a1, a0
  xor t1, s1, a1
  xor t4, t4, t0
  xor s1, a0, t1
  xor t4, t4, s0
  xor t0, s0, a7
  xor t3, a7, t4
  sd a1, -1848(a5)
  sd a6, -312(a5)
  sd t1, 1224(a5)
  sd s1, -312(a4)
  sd zero, 1224(a4)
  sd s0, -1080(a5)
  sd t0, 456(a5)
  sd t4, 1992(a5)
  sd t3, 456(a4)
  sd zero, 1992(a4)
  ld a1, 16(a3)
  ld a3, 760(a3)
  ld s0, 16(a2)
  ld a2, 760(a2)
  xor a0, a0, t2
  xor s1, a1, a3
  xor a6, a0, a1
  xor a7, a7, t5
  xor a0, a3, a6
  xor a7, a7, s0
  xor t0, s0, a2
  xor t1, a2, a7
  sd a1, -1840(a5)
  sd s1, -304(a5)
  sd a6, 1232(a5)
  sd a0, -304(a4)
  sd zero, 1232(a4)
  sd s0, -1072(a5)
  sd t0, 464(a5)
  sd a7, 2000(a5)
  sd t1, 464(a4)
  sd zero, 2000(a4)
  sd zero, -1832(a5)
  sd zero, -296(a5)
  sd a3, 1240(a5)
  sd a3, -296(a4)
  sd zero, 1240(a4)
  sd zero, -1064(a5)
  sd zero, 472(a5)
  sd a2, 2008(a5)
  sd a2, 472(a4)
  sd zero, 2008(a4)
  sd zero, -1824(a5)
  sd zero, -288(a5)
  sd zero, 1248(a5)
  sd zero, -288(a4)
  sd zero, 1248(a4)
  sd zero, -1056(a5)
  sd zero, 480(a5)
  sd zero, 2016(a5)
  sd zero, 480(a4)
  sd zero, 2016(a4)
  sd zero, -1816(a5)
  sd zero, -280(a5)
  sd zero, 1256(a5)
  sd zero, -280(a4)
  sd zero, 1256(a4)
  sd zero, -1048(a5)
  sd zero, 488(a5)
  sd zero, 2024(a5)
  sd zero, 488(a4)
  sd zero, 2024(a4)
  mv a0, s3
  addi a1, s3, 1536
  li a6, 2304
  li a7, 9216
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_12_48_96
  li a6, 3072
  li a7, 3840
  li t0, 9216
  addi a0, s3, 1536
  add a1, s3, a6
  add a2, s3, a7
  add a3, s3, t0
  call xpqc_hqc_product_12_48_96
  li a6, 3072
  li a7, 4608
  add a0, s3, a6
  add a1, s3, a7
  li a6, 5376
  li a7, 9216
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_12_48_96
  li a6, 4608
  li a7, 6144
  add a0, s3, a6
  add a1, s3, a7
  li a6, 6912
  li a7, 9216
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_12_48_96
  li a6, 6144
  li a7, 7680
  add a0, s3, a6
  add a1, s3, a7
  li a6, 8448
  li a7, 9216
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_12_48_96
  li a6, 4608
  addi a4, s3, 1112
  add a3, s3, a6
  ld a0, -1112(a4)
  ld a2, 424(a4)
  ld a1, 1960(a4)
  ld s0, 0(a3)
  addi a5, s2, 1008
  xor a6, a0, a2
  xor a2, a0, a1
  xor a1, a1, s0
  li a7, 0
  xor a1, a1, a6
  addi t3, a4, 736
  xor a2, a2, a1
  mv t1, a7
  mv t2, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_1_product_2:  // 88 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1104(a4)
  ld s1, 432(a4)
  ld t4, 1968(a4)
  ld t5, 8(a3)
  ld t6, 1536(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t4, t5
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t4
  xor a6, a6, t6
  sd a0, -1008(a5)
  xor a6, a6, t0
  sd t0, -264(a5)
  xor a0, a6, a2
  sd a2, 1224(a5)
  sd a0, 480(a5)
  sd t6, 1968(a5)
  ld a6, -1096(a4)
  ld a7, 440(a4)
  ld t4, 1976(a4)
  ld t5, 16(a3)
  ld t0, 1544(a3)
  xor s2, a6, a7
  xor t2, t2, a1
  xor a1, t4, t5
  xor t2, t2, a0
  xor a1, a1, a2
  xor t2, t2, a6
  xor a1, a1, s2
  xor a0, t2, t4
  xor s1, s1, t0
  sd s0, -1000(a5)
  xor s1, s1, a0
  sd a0, -256(a5)
  xor s1, s1, a1
  sd a1, 1232(a5)
  sd s1, 488(a5)
  sd t0, 1976(a5)
  ld s0, -1088(a4)
  ld a0, 448(a4)
  ld t4, 1984(a4)
  ld a7, 24(a3)
  ld t2, 1552(a3)
  xor t5, s0, a0
  xor t1, t1, a2
  xor a2, t4, a7
  xor t1, t1, s1
  xor a2, a2, a1
  xor t1, t1, s0
  xor a7, a2, t5
  xor a2, t1, t4
  xor s2, s2, t2
  sd a6, -992(a5)
  xor s2, s2, a2
  sd a2, -248(a5)
  xor a2, s2, a7
  sd a7, 1240(a5)
  sd a2, 496(a5)
  sd t2, 1984(a5)
  ld a0, -1080(a4)
  ld s1, 456(a4)
  ld t4, 1992(a4)
  ld s2, 32(a3)
  ld t1, 1560(a3)
  xor a6, a0, s1
  xor t6, t6, a1
  xor a1, t4, s2
  xor t6, t6, a2
  xor a1, a1, a7
  xor t6, t6, a0
  xor a1, a1, a6
  xor a2, t6, t4
  xor t5, t5, t1
  sd s0, -984(a5)
  xor t5, t5, a2
  sd a2, -240(a5)
  xor a2, t5, a1
  sd a1, 1248(a5)
  sd a2, 504(a5)
  sd t1, 1992(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_1_product_2
  ld s0, -1104(a4)
  ld s1, 432(a4)
  ld t3, 1968(a4)
  ld t4, 8(a3)
  ld t5, 1536(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t3, t4
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t3
  xor a6, a6, t5
  sd a0, -1008(a5)
  xor a6, a6, t0
  sd t0, -264(a5)
  xor a7, a6, a2
  sd a2, 1224(a5)
  sd a7, 480(a5)
  sd t5, 1968(a5)
  addi t3, a4, 704
  mv a0, s0
  mv a6, s1
  mv t0, t5
  .balign 4
.Lxpqc_hqc_1_product_3:  // 120 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1096(a4)
  ld s1, 440(a4)
  ld t4, 1976(a4)
  ld t5, 16(a3)
  ld t6, 1544(a3)
  ld s2, -1000(a5)
  ld s3, -256(a5)
  ld s4, 488(a5)
  ld s5, 1232(a5)
  xor s1, s1, s0
  xor t5, t5, t4
  xor t2, t2, a1
  xor t5, t5, a2
  xor t2, t2, a7
  xor a1, t5, s1
  xor t2, t2, s0
  xor a6, a6, t6
  xor t2, t2, t4
  xor s2, s2, a0
  xor a6, a6, t2
  xor s3, s3, t2
  xor a0, a6, a1
  xor s5, s5, a1
  xor s4, s4, a0
  sd s2, -1000(a5)
  sd s3, -256(a5)
  sd s4, 488(a5)
  sd s5, 1232(a5)
  sd t6, 1976(a5)
  ld a6, -1088(a4)
  ld a7, 448(a4)
  ld t4, 1984(a4)
  ld t5, 24(a3)
  ld t2, 1552(a3)
  ld s2, -992(a5)
  ld s3, -248(a5)
  ld s4, 496(a5)
  ld s5, 1240(a5)
  xor a7, a7, a6
  xor t5, t5, t4
  xor t1, t1, a2
  xor t5, t5, a1
  xor t1, t1, a0
  xor a2, t5, a7
  xor t1, t1, a6
  xor s1, s1, t2
  xor a0, t1, t4
  xor s2, s2, s0
  xor s1, s1, a0
  xor s3, s3, a0
  xor s1, s1, a2
  xor s5, s5, a2
  xor s4, s4, s1
  sd s2, -992(a5)
  sd s3, -248(a5)
  sd s4, 496(a5)
  sd s5, 1240(a5)
  sd t2, 1984(a5)
  ld s0, -1080(a4)
  ld a0, 456(a4)
  ld t4, 1992(a4)
  ld t5, 32(a3)
  ld t1, 1560(a3)
  ld s2, -984(a5)
  ld s3, -240(a5)
  ld s4, 504(a5)
  ld s5, 1248(a5)
  xor s6, s0, a0
  xor a0, t4, t5
  xor t0, t0, a1
  xor a0, a0, a2
  xor t0, t0, s1
  xor a1, a0, s6
  xor t0, t0, s0
  xor a7, a7, t1
  xor a0, t0, t4
  xor s2, s2, a6
  xor a7, a7, a0
  xor s3, s3, a0
  xor s1, a7, a1
  xor s5, s5, a1
  xor s4, s4, s1
  sd s2, -984(a5)
  sd s3, -240(a5)
  sd s4, 504(a5)
  sd s5, 1248(a5)
  sd t1, 1992(a5)
  ld a0, -1072(a4)
  ld a6, 464(a4)
  ld a7, 2000(a4)
  ld t4, 40(a3)
  ld t0, 1568(a3)
  ld t5, -976(a5)
  ld s2, -232(a5)
  ld s3, 512(a5)
  ld s4, 1256(a5)
  xor a6, a6, a0
  xor t4, t4, a7
  xor t6, t6, a2
  xor t4, t4, a1
  xor t6, t6, s1
  xor a2, t4, a6
  xor t6, t6, a0
  xor s6, s6, t0
  xor s1, t6, a7
  xor t5, t5, s0
  xor s6, s6, s1
  xor s2, s2, s1
  xor a7, s6, a2
  xor s4, s4, a2
  xor s3, s3, a7
  sd t5, -976(a5)
  sd s2, -232(a5)
  sd s3, 512(a5)
  sd s4, 1256(a5)
  sd t0, 2000(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_1_product_3
  ld s0, -1096(a4)
  ld s1, 440(a4)
  ld t3, 1976(a4)
  ld t4, 16(a3)
  ld t5, 1544(a3)
  ld t6, -1000(a5)
  ld s2, -256(a5)
  ld s3, 488(a5)
  ld s4, 1232(a5)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t2, t2, a1
  xor t4, t4, a2
  xor t2, t2, a7
  xor a1, t4, s1
  xor t2, t2, s0
  xor a6, a6, t5
  xor t2, t2, t3
  xor t6, t6, a0
  xor a6, a6, t2
  xor s2, s2, t2
  xor a0, a6, a1
  xor s4, s4, a1
  xor s3, s3, a0
  sd t6, -1000(a5)
  sd s2, -256(a5)
  sd s3, 488(a5)
  sd s4, 1232(a5)
  sd t5, 1976(a5)
  ld a6, -1088(a4)
  ld a7, 448(a4)
  ld t2, 1984(a4)
  ld t3, 24(a3)
  ld t4, 1552(a3)
  ld t6, -992(a5)
  ld s2, -248(a5)
  ld s3, 496(a5)
  ld s4, 1240(a5)
  xor a7, a7, a6
  xor t3, t3, t2
  xor t1, t1, a2
  xor t3, t3, a1
  xor t1, t1, a0
  xor a2, t3, a7
  xor t1, t1, a6
  xor s1, s1, t4
  xor a0, t1, t2
  xor t6, t6, s0
  xor s1, s1, a0
  xor s2, s2, a0
  xor s1, s1, a2
  xor s4, s4, a2
  xor s3, s3, s1
  sd t6, -992(a5)
  sd s2, -248(a5)
  sd s3, 496(a5)
  sd s4, 1240(a5)
  ld a0, -1080(a4)
  ld s0, 456(a4)
  ld t1, 1992(a4)
  ld t2, 32(a3)
  ld t3, 1560(a3)
  ld t6, -984(a5)
  ld s2, -240(a5)
  ld s3, 504(a5)
  ld s4, 1248(a5)
  xor s0, s0, a0
  xor t2, t2, t1
  xor t0, t0, a1
  xor t2, t2, a2
  xor t0, t0, s1
  xor a1, t2, s0
  xor t0, t0, a0
  xor a7, a7, t3
  xor s1, t0, t1
  xor t6, t6, a6
  xor a7, a7, s1
  xor s2, s2, s1
  xor s1, a7, a1
  xor s4, s4, a1
  xor s3, s3, s1
  sd t6, -984(a5)
  sd s2, -240(a5)
  sd s3, 504(a5)
  sd s4, 1248(a5)
  ld a6, -1072(a4)
  ld a7, 464(a4)
  ld t0, 2000(a4)
  ld t1, 40(a3)
  ld t2, 1568(a3)
  ld t3, -976(a5)
  ld t6, -232(a5)
  ld s2, 512(a5)
  ld s3, 1256(a5)
  xor a7, a7, a6
  xor t1, t1, t0
  xor t5, t5, a2
  xor t1, t1, a1
  xor t5, t5, s1
  xor a2, t1, a7
  xor t5, t5, a6
  xor s0, s0, t2
  xor s1, t5, t0
  xor t3, t3, a0
  xor s0, s0, s1
  xor t6, t6, s1
  xor s0, s0, a2
  xor s3, s3, a2
  xor s2, s2, s0
  sd t3, -976(a5)
  sd t6, -232(a5)
  sd s2, 512(a5)
  sd s3, 1256(a5)
  ld a0, -1064(a4)
  ld s1, 472(a4)
  ld a4, 2008(a4)
  ld t0, 48(a3)
  ld a3, 1576(a3)
  ld t1, -968(a5)
  ld t2, -224(a5)
  ld t3, 520(a5)
  ld t5, 1264(a5)
  xor s1, s1, a0
  xor t0, t0, a4
  xor t4, t4, a1
  xor t0, t0, a2
  xor t4, t4, s0
  xor a2, t0, s1
  xor t4, t4, a0
  xor a7, a7, a3
  xor a4, a4, t4
  xor t1, t1, a6
  xor a7, a7, a4
  xor t2, t2, a4
  xor a7, a7, a2
  xor t5, t5, a2
  xor t3, t3, a7
  sd t1, -968(a5)
  sd t2, -224(a5)
  sd t3, 520(a5)
  sd t5, 1264(a5)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_1_product

xpqc_begin_function xpqc_hqc_product_18
  xpqc_push_shadow_stack
  addi sp, sp, -384
  .cfi_def_cfa_offset 384
  sd ra, 280(sp)
  sd s0, 288(sp)
  sd s1, 296(sp)
  sd s2, 304(sp)
  sd s3, 312(sp)
  sd s4, 320(sp)
  sd s5, 328(sp)
  sd s6, 336(sp)
  sd s7, 344(sp)
  sd s8, 352(sp)
  sd s9, 360(sp)
  sd s10, 368(sp)
  sd s11, 376(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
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
  sd a0, 0(sp)
  sd a1, 8(sp)
  sd a2, 16(sp)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a0, 24(a1)
  sd a5, 24(sp)
  sd a4, 32(sp)
  ld a6, 32(a1)
  sd a0, 40(sp)
  ld a7, 40(a1)
  ld t0, 48(a1)
  sd a6, 48(sp)
  ld t1, 56(a1)
  ld a1, 64(a1)
  ld t2, 0(a2)
  ld t3, 8(a2)
  ld t4, 16(a2)
  ld t5, 24(a2)
  sd t2, 56(sp)
  sd t3, 64(sp)
  ld t6, 32(a2)
  sd t5, 72(sp)
  ld s0, 40(a2)
  ld s1, 48(a2)
  sd t6, 80(sp)
  ld s2, 56(a2)
  ld a2, 64(a2)
  xor s3, a5, a0
  xor s4, a4, a6
  xor s5, t2, t5
  xor s6, t3, t6
  clmul s7, a5, t2
  clmulh s8, a5, t2
  clmul s9, a5, t3
  clmulh s10, a5, t3
  clmul s11, a5, t4
  clmulh a5, a5, t4
  clmul ra, a4, t2
  sd s7, 88(sp)
  xor s8, s8, s9
  xor s10, s10, s11
  xor s8, s8, ra
  clmulh s9, a4, t2
  clmul s11, a4, t3
  clmulh ra, a4, t3
  sd s8, 96(sp)
  xor s10, s10, s9
  xor a5, a5, ra
  xor s10, s10, s11
  clmul s9, a4, t4
  clmulh a4, a4, t4
  clmul s11, a3, t2
  clmulh t2, a3, t2
  clmul ra, a3, t3
  clmulh t3, a3, t3
  xor a5, a5, s9
  xor s10, s10, s11
  xor a5, a5, t2
  sd s10, 104(sp)
  xor a5, a5, ra
  xor a4, a4, t3
  clmul t2, a3, t4
  clmulh t3, a3, t4
  clmul s9, a0, t5
  clmulh s11, a0, t5
  clmul ra, a0, t6
  clmulh a0, a0, t6
  xor a4, a4, t2
  xor s11, s11, ra
  xor a5, a5, s9
  clmul t2, a6, t5
  clmulh t5, a6, t5
  clmul s9, a6, t6
  clmulh a6, a6, t6
  clmul t6, s3, s5
  clmulh ra, s3, s5
  xor s11, s11, t2
  xor a0, a0, t5
  sd a6, 112(sp)
  xor a0, a0, s9
  xor a4, a4, s11
  xor a0, a0, t3
  xor s7, s7, t6
  clmul t2, s3, s6
  clmulh t3, s3, s6
  clmul t5, s3, t4
  clmulh t6, s3, t4
  clmul s3, s4, s5
  clmulh s9, s4, s5
  clmul s11, s4, s6
  xor ra, ra, t2
  xor t3, t3, t5
  xor ra, ra, s3
  xor t3, t3, s9
  xor s7, s7, a5
  xor t3, t3, s11
  sd s7, 120(sp)
  xor s8, s8, ra
  clmulh t2, s4, s6
  clmul t5, s4, t4
  clmulh s3, s4, t4
  clmul s4, a3, s5
  clmulh s5, a3, s5
  clmul s7, a3, s6
  clmulh s6, a3, s6
  clmul s9, a3, t4
  clmulh s11, a3, t4
  clmul ra, a7, s0
  xor t6, t6, t2
  xor t3, t3, s4
  xor t6, t6, t5
  xor s3, s3, s6
  xor t6, t6, s5
  xor s3, s3, s9
  xor t6, t6, s7
  xor s8, s8, a4
  xor s10, s10, t3
  sd s8, 128(sp)
  xor s10, s10, a0
  xor a6, a6, t6
  xor s3, s3, a4
  xor a6, a6, a5
  xor s11, s11, a0
  xor a5, a7, t1
  sd s11, 136(sp)
  xor a4, t0, a1
  xor a0, s0, s2
  xor t2, s1, a2
  clmulh t3, a7, s0
  clmul t5, a7, s1
  clmulh t6, a7, s1
  clmul s4, t0, s0
  clmulh s5, t0, s0
  clmul s6, t0, s1
  clmulh s7, t0, s1
  clmul s8, t1, s2
  clmulh s9, t1, s2
  clmul s11, t1, a2
  xor t3, t3, t5
  xor t6, t6, s5
  xor t3, t3, s4
  xor t6, t6, s6
  xor s9, s9, s11
  xor t6, t6, s8
  ld t5, 24(sp)
  xor a3, a3, t1
  ld s4, 32(sp)
  xor t4, t4, s2
  xor t5, t5, a7
  ld a7, 40(sp)
  xor s4, s4, t0
  ld t0, 56(sp)
  ld s5, 64(sp)
  xor a7, a7, a1
  ld s6, 72(sp)
  xor t0, t0, s0
  xor s5, s5, s1
  clmulh s0, t1, a2
  clmul s1, a1, s2
  clmulh t1, a1, s2
  clmul s2, a1, a2
  clmulh a1, a1, a2
  clmul s8, a5, a0
  clmulh s11, a5, a0
  xor s9, s9, s1
  xor s0, s0, t1
  sd a1, 152(sp)
  xor s0, s0, s2
  xor s1, s7, s9
  sd s0, 144(sp)
  xor t1, ra, s8
  xor s6, s6, a2
  xor t1, t1, t6
  clmul a2, a5, t2
  clmulh a5, a5, t2
  clmul s2, a4, a0
  clmulh a0, a4, a0
  clmul s7, a4, t2
  clmulh a4, a4, t2
  clmul t2, t5, t0
  clmulh s8, t5, t0
  clmul s9, t5, s5
  xor s11, s11, a2
  xor a5, a5, a0
  xor s11, s11, s2
  xor a5, a5, s7
  xor a2, t3, s11
  xor s0, s0, a5
  xor a2, a2, s1
  xor s0, s0, t6
  xor a1, a1, a4
  xor s8, s8, s9
  xor a1, a1, s1
  ld a5, 80(sp)
  sd a1, 160(sp)
  ld a4, 48(sp)
  xor a1, t5, a7
  xor a0, t0, s6
  xor s1, s5, a5
  xor t6, s4, a4
  clmulh s2, t5, s5
  clmul s7, t5, t4
  clmulh t5, t5, t4
  clmul s9, s4, t0
  clmulh s11, s4, t0
  xor s2, s2, s7
  xor s8, s8, s9
  xor s2, s2, s11
  clmul s7, s4, s5
  clmulh s9, s4, s5
  clmul s11, s4, t4
  clmulh s4, s4, t4
  xor s2, s2, s7
  xor t5, t5, s9
  clmul s7, a3, t0
  clmulh t0, a3, t0
  clmul s9, a3, s5
  clmulh s5, a3, s5
  xor t5, t5, s11
  xor s2, s2, s7
  xor t5, t5, t0
  xor s4, s4, s5
  xor t5, t5, s9
  clmul t0, a3, t4
  clmulh s5, a3, t4
  clmul s7, a7, s6
  clmulh s9, a7, s6
  clmul s11, a7, a5
  clmulh a7, a7, a5
  xor s4, s4, t0
  xor s9, s9, s11
  xor t5, t5, s7
  clmul t0, a4, s6
  clmulh s6, a4, s6
  clmul s7, a4, a5
  clmulh a5, a4, a5
  clmul a4, a1, a0
  clmulh s11, a1, a0
  xor s9, s9, t0
  xor a7, a7, s6
  xor s4, s4, s9
  xor a7, a7, s7
  xor a4, a4, t2
  xor s5, s5, a7
  xor a4, a4, t5
  xor s10, s10, ra
  xor a6, a6, t3
  xor s3, s3, t1
  ld a7, 136(sp)
  ld t0, 112(sp)
  ld t1, 88(sp)
  ld t3, 96(sp)
  xor a2, a2, a7
  xor s0, s0, t0
  xor a7, t1, t2
  xor t0, t3, s8
  xor a7, a7, s10
  xor t0, t0, a6
  ld t2, 104(sp)
  ld s6, 120(sp)
  ld s7, 128(sp)
  clmul s9, a1, s1
  clmulh ra, a1, s1
  xor s11, s11, s9
  xor a4, a4, s6
  clmul s9, a1, t4
  clmulh a1, a1, t4
  xor ra, ra, s9
  xor a4, a4, a2
  clmul s9, t6, a0
  xor s11, s11, s9
  clmulh s9, t6, a0
  xor s8, s8, s11
  xor ra, ra, s9
  xor s8, s8, s4
  xor s9, t2, s2
  xor s8, s8, s7
  xor s9, s9, s3
  xor s8, s8, s0
  xor s0, s0, a5
  sd s8, 24(sp)
  ld s8, 160(sp)
  sd s0, 64(sp)
  ld s0, 144(sp)
  clmul s11, t6, s1
  xor ra, ra, s11
  clmulh s11, t6, s1
  xor a1, a1, s11
  clmul s11, t6, t4
  clmulh t6, t6, t4
  xor a1, a1, s11
  clmul s11, a3, a0
  clmulh a0, a3, a0
  xor ra, ra, s11
  xor a1, a1, a0
  xor s2, s2, ra
  ld a0, 152(sp)
  xor s2, s2, s5
  ld s11, 0(sp)
  xor s8, s8, s2
  ld s2, 8(sp)
  xor s10, s10, s8
  sd t1, 0(s11)
  sd s10, 32(sp)
  sd t3, 8(s11)
  sd t2, 16(s11)
  sd s6, 24(s11)
  sd s7, 32(s11)
  sd a7, 40(s11)
  sd t0, 48(s11)
  sd s9, 56(s11)
  sd a4, 64(s11)
  ld a4, 72(s2)
  ld a7, 80(s2)
  ld t0, 88(s2)
  ld t1, 96(s2)
  sd a4, 72(sp)
  sd a7, 80(sp)
  sd t0, 88(sp)
  sd t1, 96(sp)
  ld t2, 104(s2)
  ld t3, 112(s2)
  ld s6, 120(s2)
  ld s7, 128(s2)
  sd t2, 104(sp)
  sd t3, 112(sp)
  sd s6, 120(sp)
  sd s7, 128(sp)
  ld s2, 136(s2)
  ld s8, 16(sp)
  clmul s9, a3, s1
  clmulh s1, a3, s1
  clmul s10, a3, t4
  clmulh a3, a3, t4
  xor a1, a1, s9
  xor t6, t6, s1
  xor a5, a5, a1
  xor t6, t6, s10
  xor a5, a5, t5
  xor t6, t6, s4
  xor a3, a3, s5
  xor s0, s0, a5
  xor a0, a0, t6
  xor s0, s0, a6
  xor a0, a0, s3
  sd s0, 40(sp)
  sd a0, 48(sp)
  xor a3, a3, a2
  sd s2, 136(sp)
  sd a3, 56(sp)
  ld a5, 72(s8)
  ld a3, 80(s8)
  ld a2, 88(s8)
  ld a1, 96(s8)
  sd a5, 168(sp)
  sd a3, 176(sp)
  ld a0, 104(s8)
  sd a1, 184(sp)
  ld s0, 112(s8)
  ld s1, 120(s8)
  sd a0, 192(sp)
  ld a6, 128(s8)
  ld t4, 136(s8)
  xor t5, a4, t1
  xor t6, a7, t2
  xor s3, a5, a1
  xor s4, a3, a0
  clmul s5, a4, a5
  clmulh s8, a4, a5
  clmul s9, a4, a3
  clmulh s10, a4, a3
  clmul s11, a4, a2
  clmulh a4, a4, a2
  clmul ra, a7, a5
  sd s5, 200(sp)
  xor s8, s8, s9
  xor s10, s10, s11
  xor s8, s8, ra
  clmulh s9, a7, a5
  clmul s11, a7, a3
  clmulh ra, a7, a3
  sd s8, 208(sp)
  xor s10, s10, s9
  xor a4, a4, ra
  xor s10, s10, s11
  clmul s9, a7, a2
  clmulh a7, a7, a2
  clmul s11, t0, a5
  clmulh a5, t0, a5
  clmul ra, t0, a3
  clmulh a3, t0, a3
  xor a4, a4, s9
  xor s10, s10, s11
  xor a4, a4, a5
  sd s10, 216(sp)
  xor a4, a4, ra
  xor a7, a7, a3
  clmul a5, t0, a2
  clmulh a3, t0, a2
  clmul s9, t1, a1
  clmulh s11, t1, a1
  clmul ra, t1, a0
  clmulh t1, t1, a0
  xor a7, a7, a5
  xor s11, s11, ra
  xor a4, a4, s9
  clmul a5, t2, a1
  clmulh a1, t2, a1
  clmul s9, t2, a0
  clmulh a0, t2, a0
  clmul t2, t5, s3
  clmulh ra, t5, s3
  xor s11, s11, a5
  xor t1, t1, a1
  sd a0, 224(sp)
  xor t1, t1, s9
  xor a5, a7, s11
  xor a3, a3, t1
  xor s5, s5, t2
  clmul a1, t5, s4
  clmulh a7, t5, s4
  clmul t1, t5, a2
  clmulh t2, t5, a2
  clmul t5, t6, s3
  clmulh s9, t6, s3
  clmul s11, t6, s4
  xor ra, ra, a1
  xor a7, a7, t1
  xor ra, ra, t5
  xor a7, a7, s9
  xor s5, s5, a4
  xor a7, a7, s11
  sd s5, 232(sp)
  xor s8, s8, ra
  clmulh a1, t6, s4
  clmul t1, t6, a2
  clmulh t5, t6, a2
  clmul t6, t0, s3
  clmulh s3, t0, s3
  clmul s5, t0, s4
  clmulh s4, t0, s4
  clmul s9, t0, a2
  clmulh s11, t0, a2
  clmul ra, t3, s0
  xor t2, t2, a1
  xor a7, a7, t6
  xor t2, t2, t1
  xor t5, t5, s4
  xor t2, t2, s3
  xor t5, t5, s9
  xor t2, t2, s5
  xor s8, s8, a5
  xor s10, s10, a7
  sd s8, 240(sp)
  xor s10, s10, a3
  xor a0, a0, t2
  xor t5, t5, a5
  xor a0, a0, a4
  xor s11, s11, a3
  xor a5, t3, s7
  sd s11, 248(sp)
  xor a4, s6, s2
  xor a3, s0, a6
  xor a1, s1, t4
  clmulh a7, t3, s0
  clmul t1, t3, s1
  clmulh t2, t3, s1
  clmul t6, s6, s0
  clmulh s3, s6, s0
  clmul s4, s6, s1
  clmulh s5, s6, s1
  clmul s8, s7, a6
  clmulh s9, s7, a6
  clmul s11, s7, t4
  xor a7, a7, t1
  xor t2, t2, s3
  xor a7, a7, t6
  xor t2, t2, s4
  xor s9, s9, s11
  xor t2, t2, s8
  ld t1, 72(sp)
  xor t0, t0, s7
  ld t6, 80(sp)
  xor a2, a2, a6
  xor t1, t1, t3
  ld t3, 96(sp)
  xor t6, t6, s6
  ld s3, 168(sp)
  ld s4, 176(sp)
  xor t3, t3, s2
  ld s6, 184(sp)
  xor s3, s3, s0
  xor s4, s4, s1
  clmulh s0, s7, t4
  clmul s1, s2, a6
  clmulh a6, s2, a6
  clmul s7, s2, t4
  clmulh s2, s2, t4
  clmul s8, a5, a3
  clmulh s11, a5, a3
  xor s9, s9, s1
  xor s0, s0, a6
  sd s2, 264(sp)
  xor s0, s0, s7
  xor s1, s5, s9
  sd s0, 256(sp)
  xor a6, ra, s8
  xor s6, s6, t4
  xor a6, a6, t2
  clmul t4, a5, a1
  clmulh a5, a5, a1
  clmul s5, a4, a3
  clmulh a3, a4, a3
  clmul s7, a4, a1
  clmulh a4, a4, a1
  clmul a1, t1, s3
  clmulh s8, t1, s3
  clmul s9, t1, s4
  xor s11, s11, t4
  xor a5, a5, a3
  xor s11, s11, s5
  xor a5, a5, s7
  xor a3, a7, s11
  xor s0, s0, a5
  xor a3, a3, s1
  xor s0, s0, t2
  xor s2, s2, a4
  xor s8, s8, s9
  xor s2, s2, s1
  ld a5, 192(sp)
  sd s2, 272(sp)
  ld a4, 104(sp)
  xor s1, t1, t3
  xor t2, s3, s6
  xor t4, s4, a5
  xor s2, t6, a4
  clmulh s5, t1, s4
  clmul s7, t1, a2
  clmulh t1, t1, a2
  clmul s9, t6, s3
  clmulh s11, t6, s3
  xor s5, s5, s7
  xor s8, s8, s9
  xor s5, s5, s11
  clmul s7, t6, s4
  clmulh s9, t6, s4
  clmul s11, t6, a2
  clmulh t6, t6, a2
  xor s5, s5, s7
  xor t1, t1, s9
  clmul s7, t0, s3
  clmulh s3, t0, s3
  clmul s9, t0, s4
  clmulh s4, t0, s4
  xor t1, t1, s11
  xor s5, s5, s7
  xor t1, t1, s3
  xor t6, t6, s4
  xor t1, t1, s9
  clmul s3, t0, a2
  clmulh s4, t0, a2
  clmul s7, t3, s6
  clmulh s9, t3, s6
  clmul s11, t3, a5
  clmulh t3, t3, a5
  xor t6, t6, s3
  xor s9, s9, s11
  xor t1, t1, s7
  clmul s3, a4, s6
  clmulh s6, a4, s6
  clmul s7, a4, a5
  clmulh a5, a4, a5
  clmul a4, s1, t2
  clmulh s11, s1, t2
  xor s9, s9, s3
  xor t3, t3, s6
  xor t6, t6, s9
  xor t3, t3, s7
  xor a4, a4, a1
  xor s4, s4, t3
  xor a4, a4, t1
  xor s10, s10, ra
  xor a0, a0, a7
  xor t5, t5, a6
  ld a6, 248(sp)
  ld a7, 224(sp)
  ld t3, 200(sp)
  ld s3, 208(sp)
  xor a3, a3, a6
  xor s0, s0, a7
  xor a1, a1, t3
  xor a6, s3, s8
  xor a1, a1, s10
  xor a6, a6, a0
  ld a7, 216(sp)
  ld s6, 232(sp)
  ld s7, 240(sp)
  clmul s9, s1, t4
  clmulh ra, s1, t4
  xor s11, s11, s9
  xor a4, a4, s6
  clmul s9, s1, a2
  clmulh s1, s1, a2
  xor ra, ra, s9
  xor a4, a4, a3
  clmul s9, s2, t2
  xor s11, s11, s9
  clmulh s9, s2, t2
  xor s8, s8, s11
  xor ra, ra, s9
  xor s8, s8, t6
  xor s9, a7, s5
  xor s8, s8, s7
  xor s9, s9, t5
  xor s8, s8, s0
  xor s0, s0, a5
  clmul s11, s2, t4
  xor ra, ra, s11
  clmulh s11, s2, t4
  xor s1, s1, s11
  clmul s11, s2, a2
  clmulh s2, s2, a2
  xor s1, s1, s11
  clmul s11, t0, t2
  clmulh t2, t0, t2
  xor ra, ra, s11
  xor s1, s1, t2
  xor s5, s5, ra
  ld t2, 272(sp)
  xor s5, s5, s4
  ld s11, 256(sp)
  clmul ra, t0, t4
  clmulh t4, t0, t4
  xor s1, s1, ra
  xor s2, s2, t4
  xor a5, a5, s1
  xor s1, t2, s5
  xor a5, a5, t1
  xor s1, s1, s10
  xor a5, a5, s11
  ld t1, 264(sp)
  xor a5, a5, a0
  ld a0, 24(sp)
  ld t4, 0(sp)
  ld s5, 32(sp)
  ld s10, 40(sp)
  xor t3, t3, a0
  ld a0, 48(sp)
  sd t3, 144(t4)
  xor s3, s3, s5
  xor a7, a7, s10
  sd s3, 152(t4)
  sd a7, 160(t4)
  xor s6, s6, a0
  ld a0, 56(sp)
  sd s6, 168(t4)
  ld a7, 64(sp)
  ld t3, 160(sp)
  xor s7, s7, a0
  ld a0, 144(sp)
  sd s7, 176(t4)
  xor a1, a1, a7
  xor a6, a6, t3
  sd a1, 184(t4)
  sd a6, 192(t4)
  xor s9, s9, a0
  ld a1, 152(sp)
  sd s9, 200(t4)
  sd s8, 216(t4)
  sd s1, 224(t4)
  xor a4, a4, a1
  sd a5, 232(t4)
  sd a4, 208(t4)
  sd s0, 256(t4)
  sd t2, 264(t4)
  sd s11, 272(t4)
  sd t1, 280(t4)
  ld a5, 8(sp)
  ld a4, 72(sp)
  ld a1, 80(sp)
  ld a0, 88(sp)
  ld s0, 0(a5)
  ld s1, 8(a5)
  ld a6, 16(a5)
  ld a7, 24(a5)
  xor a4, a4, s0
  xor a1, a1, s1
  sd a4, 8(sp)
  sd a1, 24(sp)
  xor a0, a0, a6
  ld s0, 96(sp)
  ld s1, 32(a5)
  ld a6, 104(sp)
  ld t2, 40(a5)
  xor s0, s0, a7
  ld a7, 112(sp)
  sd s0, 32(sp)
  xor a6, a6, s1
  ld s1, 48(a5)
  sd a6, 40(sp)
  xor a7, a7, t2
  ld t2, 120(sp)
  ld t3, 56(a5)
  ld s3, 128(sp)
  ld a5, 64(a5)
  xor s1, s1, t2
  ld t2, 136(sp)
  xor s3, s3, t3
  ld t3, 16(sp)
  clmul s5, t0, a2
  clmulh a2, t0, a2
  xor s2, s2, s5
  xor a2, a2, s4
  xor s2, s2, t6
  xor a2, a2, a3
  xor t1, t1, s2
  sd a2, 248(t4)
  xor t1, t1, t5
  xor a5, a5, t2
  sd t1, 240(t4)
  ld a3, 0(t3)
  ld a2, 72(t3)
  ld t0, 8(t3)
  ld t1, 80(t3)
  ld t2, 16(t3)
  xor a3, a3, a2
  ld a2, 88(t3)
  sd a3, 16(sp)
  xor t0, t0, t1
  ld t1, 24(t3)
  sd t0, 48(sp)
  xor t2, t2, a2
  ld a2, 96(t3)
  ld t4, 32(t3)
  ld t5, 104(t3)
  ld t6, 40(t3)
  xor t1, t1, a2
  ld a2, 112(t3)
  sd t1, 56(sp)
  xor t4, t4, t5
  ld t5, 48(t3)
  sd t4, 64(sp)
  xor a2, a2, t6
  ld t6, 120(t3)
  ld s2, 56(t3)
  ld s4, 128(t3)
  ld s5, 64(t3)
  xor t5, t5, t6
  ld t3, 136(t3)
  xor s2, s2, s4
  xor t6, a4, s0
  xor s4, a1, a6
  xor s5, s5, t3
  xor t3, a3, t1
  xor s6, t0, t4
  clmul s7, a4, a3
  clmulh s8, a4, a3
  clmul s9, a4, t0
  clmulh s10, a4, t0
  clmul s11, a4, t2
  clmulh a4, a4, t2
  clmul ra, a1, a3
  sd s7, 72(sp)
  xor s8, s8, s9
  xor s10, s10, s11
  xor s8, s8, ra
  clmulh s9, a1, a3
  clmul s11, a1, t0
  clmulh ra, a1, t0
  sd s8, 80(sp)
  xor s10, s10, s9
  xor a4, a4, ra
  xor s10, s10, s11
  clmul s9, a1, t2
  clmulh a1, a1, t2
  clmul s11, a0, a3
  clmulh a3, a0, a3
  clmul ra, a0, t0
  clmulh t0, a0, t0
  xor a4, a4, s9
  xor s10, s10, s11
  xor a4, a4, a3
  sd s10, 88(sp)
  xor a4, a4, ra
  xor a1, a1, t0
  clmul a3, a0, t2
  clmulh t0, a0, t2
  clmul s9, s0, t1
  clmulh s11, s0, t1
  clmul ra, s0, t4
  clmulh s0, s0, t4
  xor a1, a1, a3
  xor s11, s11, ra
  xor a4, a4, s9
  clmul a3, a6, t1
  clmulh t1, a6, t1
  clmul s9, a6, t4
  clmulh a6, a6, t4
  clmul t4, t6, t3
  clmulh ra, t6, t3
  xor s11, s11, a3
  xor s0, s0, t1
  sd a6, 96(sp)
  xor s0, s0, s9
  xor a1, a1, s11
  xor a3, t0, s0
  xor s7, s7, t4
  clmul s0, t6, s6
  clmulh t0, t6, s6
  clmul t1, t6, t2
  clmulh t4, t6, t2
  clmul t6, s4, t3
  clmulh s9, s4, t3
  clmul s11, s4, s6
  xor ra, ra, s0
  xor t0, t0, t1
  xor ra, ra, t6
  xor t0, t0, s9
  xor s7, s7, a4
  xor t0, t0, s11
  sd s7, 104(sp)
  xor s8, s8, ra
  clmulh s0, s4, s6
  clmul t1, s4, t2
  clmulh t6, s4, t2
  clmul s4, a0, t3
  clmulh t3, a0, t3
  clmul s7, a0, s6
  clmulh s6, a0, s6
  clmul s9, a0, t2
  clmulh s11, a0, t2
  clmul ra, a7, a2
  xor t4, t4, s0
  xor t0, t0, s4
  xor t4, t4, t1
  xor t6, t6, s6
  xor t4, t4, t3
  xor t6, t6, s9
  xor t4, t4, s7
  xor s8, s8, a1
  xor s10, s10, t0
  sd s8, 112(sp)
  xor s10, s10, a3
  xor a6, a6, t4
  xor t6, t6, a1
  xor a6, a6, a4
  xor s11, s11, a3
  xor a4, a7, s3
  sd s11, 120(sp)
  xor a3, s1, a5
  xor a1, a2, s2
  xor s0, t5, s5
  clmulh t0, a7, a2
  clmul t1, a7, t5
  clmulh t3, a7, t5
  clmul t4, s1, a2
  clmulh s4, s1, a2
  clmul s6, s1, t5
  clmulh s7, s1, t5
  clmul s8, s3, s2
  clmulh s9, s3, s2
  clmul s11, s3, s5
  xor t0, t0, t1
  xor t3, t3, s4
  xor t0, t0, t4
  xor t3, t3, s6
  xor s9, s9, s11
  xor t3, t3, s8
  ld t1, 8(sp)
  xor a0, a0, s3
  ld t4, 24(sp)
  xor t2, t2, s2
  xor t1, t1, a7
  ld a7, 32(sp)
  xor t4, t4, s1
  ld s1, 16(sp)
  ld s4, 48(sp)
  xor a7, a7, a5
  ld s6, 56(sp)
  xor s1, s1, a2
  xor s4, s4, t5
  clmulh a2, s3, s5
  clmul t5, a5, s2
  clmulh s2, a5, s2
  clmul s3, a5, s5
  clmulh a5, a5, s5
  clmul s8, a4, a1
  clmulh s11, a4, a1
  xor s9, s9, t5
  xor a2, a2, s2
  sd a5, 136(sp)
  xor a2, a2, s3
  xor s7, s7, s9
  sd a2, 128(sp)
  xor t5, ra, s8
  xor s6, s6, s5
  xor t5, t5, t3
  clmul s2, a4, s0
  clmulh a4, a4, s0
  clmul s3, a3, a1
  clmulh a1, a3, a1
  clmul s5, a3, s0
  clmulh a3, a3, s0
  clmul s0, t1, s1
  clmulh s8, t1, s1
  clmul s9, t1, s4
  xor s11, s11, s2
  xor a4, a4, a1
  xor s11, s11, s3
  xor a4, a4, s5
  xor a1, t0, s11
  xor a2, a2, a4
  xor a1, a1, s7
  xor a2, a2, t3
  xor a5, a5, a3
  xor s8, s8, s9
  xor a5, a5, s7
  ld a4, 64(sp)
  sd a5, 144(sp)
  ld a5, 40(sp)
  xor a3, t1, a7
  xor t3, s1, s6
  xor s2, s4, a4
  xor s3, t4, a5
  clmulh s5, t1, s4
  clmul s7, t1, t2
  clmulh t1, t1, t2
  clmul s9, t4, s1
  clmulh s11, t4, s1
  xor s5, s5, s7
  xor s8, s8, s9
  xor s5, s5, s11
  clmul s7, t4, s4
  clmulh s9, t4, s4
  clmul s11, t4, t2
  clmulh t4, t4, t2
  xor s5, s5, s7
  xor t1, t1, s9
  clmul s7, a0, s1
  clmulh s1, a0, s1
  clmul s9, a0, s4
  clmulh s4, a0, s4
  xor t1, t1, s11
  xor s5, s5, s7
  xor t1, t1, s1
  xor t4, t4, s4
  xor t1, t1, s9
  clmul s1, a0, t2
  clmulh s4, a0, t2
  clmul s7, a7, s6
  clmulh s9, a7, s6
  clmul s11, a7, a4
  clmulh a7, a7, a4
  xor t4, t4, s1
  xor s9, s9, s11
  xor s1, t1, s7
  clmul t1, a5, s6
  clmulh s6, a5, s6
  clmul s7, a5, a4
  clmulh a5, a5, a4
  clmul a4, a3, t3
  clmulh s11, a3, t3
  xor s9, s9, t1
  xor a7, a7, s6
  xor t4, t4, s9
  xor a7, a7, s7
  xor a4, a4, s0
  xor s4, s4, a7
  xor a4, a4, s1
  xor s10, s10, ra
  xor a6, a6, t0
  xor t6, t6, t5
  ld a7, 120(sp)
  ld t0, 96(sp)
  ld t1, 72(sp)
  ld t5, 80(sp)
  xor a1, a1, a7
  xor a2, a2, t0
  xor s0, s0, t1
  xor a7, t5, s8
  xor s0, s0, s10
  xor a7, a7, a6
  ld t0, 88(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  clmul s9, a3, s2
  clmulh ra, a3, s2
  xor s11, s11, s9
  xor a4, a4, s6
  clmul s9, a3, t2
  clmulh a3, a3, t2
  xor ra, ra, s9
  xor a4, a4, a1
  clmul s9, s3, t3
  xor s11, s11, s9
  clmulh s9, s3, t3
  xor s8, s8, s11
  xor ra, ra, s9
  xor s8, s8, t4
  xor s9, t0, s5
  xor s8, s8, s7
  xor s9, s9, t6
  xor s8, s8, a2
  xor a2, a2, a5
  clmul s11, s3, s2
  xor ra, ra, s11
  clmulh s11, s3, s2
  xor a3, a3, s11
  clmul s11, s3, t2
  clmulh s3, s3, t2
  xor a3, a3, s11
  clmul s11, a0, t3
  clmulh t3, a0, t3
  xor ra, ra, s11
  xor a3, a3, t3
  xor s5, s5, ra
  ld t3, 144(sp)
  xor s5, s5, s4
  ld s11, 128(sp)
  clmul ra, a0, s2
  clmulh s2, a0, s2
  xor a3, a3, ra
  xor s3, s3, s2
  xor a5, a5, a3
  xor a3, t3, s5
  xor a5, a5, s1
  xor a3, a3, s10
  xor a5, a5, s11
  ld s1, 136(sp)
  xor a5, a5, a6
  ld a6, 0(sp)
  clmul s2, a0, t2
  clmulh a0, a0, t2
  xor s3, s3, s2
  xor a0, a0, s4
  xor s3, s3, t4
  xor a0, a0, a1
  xor a1, s1, s3
  ld t2, 144(a6)
  xor a1, a1, t6
  ld t4, 0(a6)
  ld t6, 152(a6)
  ld s2, 8(a6)
  ld s3, 160(a6)
  xor t2, t2, t4
  ld t4, 16(a6)
  xor t1, t1, t2
  xor t6, t6, s2
  sd t1, 72(a6)
  xor t5, t5, t6
  xor s3, s3, t4
  sd t5, 80(a6)
  xor t0, t0, s3
  ld t1, 168(a6)
  sd t0, 88(a6)
  ld t0, 24(a6)
  ld t2, 176(a6)
  ld t4, 32(a6)
  ld t5, 184(a6)
  xor t1, t1, t0
  ld t0, 40(a6)
  xor s6, s6, t1
  xor t2, t2, t4
  sd s6, 96(a6)
  xor s7, s7, t2
  xor t5, t5, t0
  sd s7, 104(a6)
  xor s0, s0, t5
  ld t0, 192(a6)
  sd s0, 112(a6)
  ld s0, 48(a6)
  ld t1, 200(a6)
  ld t2, 56(a6)
  ld t4, 208(a6)
  xor t0, t0, s0
  ld s0, 64(a6)
  xor a7, a7, t0
  xor t1, t1, t2
  sd a7, 120(a6)
  xor s9, s9, t1
  xor t4, t4, s0
  sd s9, 128(a6)
  xor a4, a4, t4
  ld s0, 144(a6)
  sd a4, 136(a6)
  ld a4, 216(a6)
  ld a7, 152(a6)
  ld t0, 224(a6)
  ld t1, 160(a6)
  xor s0, s0, a4
  ld a4, 232(a6)
  xor s8, s8, s0
  xor a7, a7, t0
  sd s8, 144(a6)
  xor a3, a3, a7
  xor t1, t1, a4
  sd a3, 152(a6)
  xor a5, a5, t1
  ld a4, 168(a6)
  sd a5, 160(a6)
  ld a5, 240(a6)
  ld a3, 176(a6)
  ld s0, 248(a6)
  ld a7, 184(a6)
  xor a4, a4, a5
  ld a5, 256(a6)
  xor a1, a1, a4
  xor a3, a3, s0
  sd a1, 168(a6)
  xor a0, a0, a3
  xor a7, a7, a5
  sd a0, 176(a6)
  xor a2, a2, a7
  ld a5, 192(a6)
  sd a2, 184(a6)
  ld a4, 264(a6)
  ld a3, 200(a6)
  ld a2, 272(a6)
  ld a1, 208(a6)
  xor a5, a5, a4
  ld a4, 280(a6)
  xor t3, t3, a5
  xor a3, a3, a2
  sd t3, 192(a6)
  xor s11, s11, a3
  xor a1, a1, a4
  sd s11, 200(a6)
  xor s1, s1, a1
  sd s1, 208(a6)
  .cfi_remember_state
  ld ra, 280(sp)
  ld s0, 288(sp)
  ld s1, 296(sp)
  ld s2, 304(sp)
  ld s3, 312(sp)
  ld s4, 320(sp)
  ld s5, 328(sp)
  ld s6, 336(sp)
  ld s7, 344(sp)
  ld s8, 352(sp)
  ld s9, 360(sp)
  ld s10, 368(sp)
  ld s11, 376(sp)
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
  addi sp, sp, 384
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_18

// 72 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_18_72
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 288
  addi a6, a4, 128
  .balign 4
.Lxpqc_hqc_product_18_72_1:  // 116 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a4)
  ld a1, 144(a4)
  ld a0, 288(a4)
  ld a7, 432(a4)
  ld t0, 0(a3)
  ld t1, 144(a3)
  ld t2, 288(a3)
  ld t3, 432(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 0(a5)
  sd a0, 288(a5)
  sd t4, 576(a5)
  sd t5, 864(a5)
  sd a1, 1152(a5)
  sd t0, 144(a5)
  sd t2, 432(a5)
  sd a7, 720(a5)
  sd t6, 1008(a5)
  sd t1, 1296(a5)
  ld a2, 8(a4)
  ld a1, 152(a4)
  ld a0, 296(a4)
  ld a7, 440(a4)
  ld t0, 8(a3)
  ld t1, 152(a3)
  ld t2, 296(a3)
  ld t3, 440(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 8(a5)
  sd a0, 296(a5)
  sd t4, 584(a5)
  sd t5, 872(a5)
  sd a1, 1160(a5)
  sd t0, 152(a5)
  sd t2, 440(a5)
  sd a7, 728(a5)
  sd t6, 1016(a5)
  sd t1, 1304(a5)
  ld a2, 16(a4)
  ld a1, 160(a4)
  ld a0, 304(a4)
  ld a7, 448(a4)
  ld t0, 16(a3)
  ld t1, 160(a3)
  ld t2, 304(a3)
  ld t3, 448(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 16(a5)
  sd a0, 304(a5)
  sd t4, 592(a5)
  sd t5, 880(a5)
  sd a1, 1168(a5)
  sd t0, 160(a5)
  sd t2, 448(a5)
  sd a7, 736(a5)
  sd t6, 1024(a5)
  sd t1, 1312(a5)
  ld a2, 24(a4)
  ld a1, 168(a4)
  ld a0, 312(a4)
  ld a7, 456(a4)
  ld t0, 24(a3)
  ld t1, 168(a3)
  ld t2, 312(a3)
  ld t3, 456(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 24(a5)
  sd a0, 312(a5)
  sd t4, 600(a5)
  sd t5, 888(a5)
  sd a1, 1176(a5)
  sd t0, 168(a5)
  sd t2, 456(a5)
  sd a7, 744(a5)
  sd t6, 1032(a5)
  sd t1, 1320(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, a6, .Lxpqc_hqc_product_18_72_1
  ld a2, 0(a4)
  ld a1, 144(a4)
  ld a0, 288(a4)
  ld a6, 432(a4)
  ld a7, 0(a3)
  ld t0, 144(a3)
  ld t1, 288(a3)
  ld t2, 432(a3)
  xor t3, a2, a0
  xor t4, a1, a6
  xor a2, a2, a1
  xor a0, a0, a6
  xor a1, t3, t4
  xor a6, a7, t1
  xor t5, t0, t2
  xor a7, a7, t0
  xor t1, t1, t2
  xor t0, a6, t5
  sd a2, 0(a5)
  sd a0, 288(a5)
  sd t3, 576(a5)
  sd t4, 864(a5)
  sd a1, 1152(a5)
  sd a7, 144(a5)
  sd t1, 432(a5)
  sd a6, 720(a5)
  sd t5, 1008(a5)
  sd t0, 1296(a5)
  ld a2, 8(a4)
  ld a1, 152(a4)
  ld a0, 296(a4)
  ld a4, 440(a4)
  ld a6, 8(a3)
  ld a7, 152(a3)
  ld t0, 296(a3)
  ld a3, 440(a3)
  xor t1, a2, a0
  xor t2, a1, a4
  xor a2, a2, a1
  xor a0, a0, a4
  xor a4, t1, t2
  xor a1, a6, t0
  xor t3, a7, a3
  xor a6, a6, a7
  xor t0, t0, a3
  xor a3, a1, t3
  sd a2, 8(a5)
  sd a0, 296(a5)
  sd t1, 584(a5)
  sd t2, 872(a5)
  sd a4, 1160(a5)
  sd a6, 152(a5)
  sd t0, 440(a5)
  sd a1, 728(a5)
  sd t3, 1016(a5)
  sd a3, 1304(a5)
  mv a0, s5
  addi a1, s5, 288
  addi a2, s5, 432
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s5, 288
  addi a1, s5, 576
  addi a2, s5, 720
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s5, 576
  addi a1, s5, 864
  addi a2, s5, 1008
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s5, 864
  addi a1, s5, 1152
  addi a2, s5, 1296
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s5, 1152
  addi a1, s5, 1440
  addi a2, s5, 1584
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s2, 288
  addi a1, s3, 144
  addi a2, s4, 144
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s2, 576
  addi a1, s3, 288
  addi a2, s4, 288
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a0, s2, 864
  addi a1, s3, 432
  addi a2, s4, 432
  addi a3, s5, 1728
  call xpqc_hqc_product_18
  addi a6, s2, 128
  .balign 4
.Lxpqc_hqc_product_18_72_2:  // 199 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 144(s2)
  ld a3, 288(s2)
  ld a2, 432(s2)
  ld a1, 576(s2)
  ld a0, 720(s2)
  ld a7, 864(s2)
  ld t0, 1008(s2)
  ld t1, 0(s5)
  ld t2, 144(s5)
  ld t3, 288(s5)
  ld t4, 432(s5)
  ld t5, 576(s5)
  ld t6, 720(s5)
  ld s3, 864(s5)
  ld s4, 1008(s5)
  ld s0, 1152(s5)
  ld s1, 1296(s5)
  xor a4, a4, a3
  xor a3, a5, t1
  xor t1, a2, t2
  xor a3, a3, a4
  xor t1, t1, a4
  xor a0, a0, a7
  xor a4, a1, t3
  xor a7, t0, t4
  xor a4, a4, a0
  xor a0, a0, a7
  xor t6, t6, s3
  xor s0, s0, t5
  xor s1, s1, s4
  xor s0, s0, t6
  xor s1, s1, t6
  xor a1, a1, t1
  xor a2, a2, a4
  xor a5, a5, t5
  xor a4, a3, s0
  xor a5, a5, a1
  xor a4, a4, a2
  xor s0, a0, s1
  xor t0, t0, s4
  xor s0, s0, a1
  xor t0, t0, a2
  sd a3, 144(s2)
  sd a5, 288(s2)
  sd a4, 432(s2)
  sd s0, 576(s2)
  sd t0, 720(s2)
  sd a0, 864(s2)
  ld a5, 8(s2)
  ld a4, 152(s2)
  ld a3, 296(s2)
  ld a2, 440(s2)
  ld a1, 584(s2)
  ld a0, 728(s2)
  ld s0, 872(s2)
  ld s1, 1016(s2)
  ld a7, 8(s5)
  ld t0, 152(s5)
  ld t1, 296(s5)
  ld t2, 440(s5)
  ld t3, 584(s5)
  ld t4, 728(s5)
  ld t5, 872(s5)
  ld t6, 1016(s5)
  ld s3, 1160(s5)
  ld s4, 1304(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 152(s2)
  sd a5, 296(s2)
  sd a4, 440(s2)
  sd a0, 584(s2)
  sd s1, 728(s2)
  sd s0, 872(s2)
  ld a5, 16(s2)
  ld a4, 160(s2)
  ld a3, 304(s2)
  ld a2, 448(s2)
  ld a1, 592(s2)
  ld a0, 736(s2)
  ld s0, 880(s2)
  ld s1, 1024(s2)
  ld a7, 16(s5)
  ld t0, 160(s5)
  ld t1, 304(s5)
  ld t2, 448(s5)
  ld t3, 592(s5)
  ld t4, 736(s5)
  ld t5, 880(s5)
  ld t6, 1024(s5)
  ld s3, 1168(s5)
  ld s4, 1312(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 160(s2)
  sd a5, 304(s2)
  sd a4, 448(s2)
  sd a0, 592(s2)
  sd s1, 736(s2)
  sd s0, 880(s2)
  ld a5, 24(s2)
  ld a4, 168(s2)
  ld a3, 312(s2)
  ld a2, 456(s2)
  ld a1, 600(s2)
  ld a0, 744(s2)
  ld s0, 888(s2)
  ld s1, 1032(s2)
  ld a7, 24(s5)
  ld t0, 168(s5)
  ld t1, 312(s5)
  ld t2, 456(s5)
  ld t3, 600(s5)
  ld t4, 744(s5)
  ld t5, 888(s5)
  ld t6, 1032(s5)
  ld s3, 1176(s5)
  ld s4, 1320(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 168(s2)
  sd a5, 312(s2)
  sd a4, 456(s2)
  sd a0, 600(s2)
  sd s1, 744(s2)
  sd s0, 888(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_18_72_2
  ld a5, 0(s2)
  ld a4, 144(s2)
  ld a3, 288(s2)
  ld a2, 432(s2)
  ld a1, 576(s2)
  ld a0, 720(s2)
  ld s0, 864(s2)
  ld s1, 1008(s2)
  ld a6, 0(s5)
  ld a7, 144(s5)
  ld t0, 288(s5)
  ld t1, 432(s5)
  ld t2, 576(s5)
  ld t3, 720(s5)
  ld t4, 864(s5)
  ld t5, 1008(s5)
  ld t6, 1152(s5)
  ld s3, 1296(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a6, a2, a7
  xor a3, a3, a4
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor s0, s1, t1
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor t0, t5, s3
  xor a7, a7, a0
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a4, a3, a7
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t0
  xor s1, s1, t5
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 144(s2)
  sd a5, 288(s2)
  sd a4, 432(s2)
  sd a0, 576(s2)
  sd s1, 720(s2)
  sd s0, 864(s2)
  ld a5, 8(s2)
  ld a4, 152(s2)
  ld a3, 296(s2)
  ld a2, 440(s2)
  ld a1, 584(s2)
  ld a0, 728(s2)
  ld s0, 872(s2)
  ld s1, 1016(s2)
  ld a6, 8(s5)
  ld a7, 152(s5)
  ld t0, 296(s5)
  ld t1, 440(s5)
  ld t2, 584(s5)
  ld t3, 728(s5)
  ld t4, 872(s5)
  ld t5, 1016(s5)
  ld t6, 1160(s5)
  ld s3, 1304(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a6, a2, a7
  xor a3, a3, a4
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor s0, s1, t1
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor t0, t5, s3
  xor a7, a7, a0
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a4, a3, a7
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t0
  xor s1, s1, t5
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 152(s2)
  sd a5, 296(s2)
  sd a4, 440(s2)
  sd a0, 584(s2)
  sd s1, 728(s2)
  sd s0, 872(s2)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_18_72

// 144 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_18_72_144
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a5, s3
  mv a4, s4
  addi a3, s5, 1152
  addi a6, a5, 576
  .balign 4
.Lxpqc_hqc_product_18_72_144_1:  // 68 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a5)
  ld a1, 576(a5)
  ld a0, 0(a4)
  ld a7, 576(a4)
  ld t0, 8(a5)
  xor a2, a2, a1
  ld a1, 584(a5)
  xor a0, a0, a7
  sd a2, 0(a3)
  sd a0, 576(a3)
  ld a2, 8(a4)
  ld a0, 584(a4)
  xor t0, t0, a1
  ld a1, 16(a5)
  sd t0, 8(a3)
  xor a2, a2, a0
  ld a0, 592(a5)
  sd a2, 584(a3)
  ld a2, 16(a4)
  ld a7, 592(a4)
  xor a1, a1, a0
  ld a0, 24(a5)
  sd a1, 16(a3)
  xor a2, a2, a7
  ld a1, 600(a5)
  sd a2, 592(a3)
  ld a2, 24(a4)
  ld a7, 600(a4)
  xor a0, a0, a1
  ld a1, 32(a5)
  sd a0, 24(a3)
  xor a2, a2, a7
  ld a0, 608(a5)
  sd a2, 600(a3)
  ld a2, 32(a4)
  ld a7, 608(a4)
  xor a1, a1, a0
  ld a0, 40(a5)
  sd a1, 32(a3)
  xor a2, a2, a7
  ld a1, 616(a5)
  sd a2, 608(a3)
  ld a2, 40(a4)
  ld a7, 616(a4)
  xor a0, a0, a1
  ld a1, 48(a5)
  sd a0, 40(a3)
  xor a2, a2, a7
  ld a0, 624(a5)
  sd a2, 616(a3)
  ld a2, 48(a4)
  ld a7, 624(a4)
  xor a1, a1, a0
  ld a0, 56(a5)
  sd a1, 48(a3)
  xor a2, a2, a7
  ld a1, 632(a5)
  sd a2, 624(a3)
  ld a2, 56(a4)
  ld a7, 632(a4)
  xor a0, a0, a1
  addi a5, a5, 64
  sd a0, 56(a3)
  xor a2, a2, a7
  addi a4, a4, 64
  sd a2, 632(a3)
  addi a3, a3, 64
  bne a5, a6, .Lxpqc_hqc_product_18_72_144_1
  li a6, 2304
  mv a0, s5
  addi a1, s5, 1152
  addi a2, s5, 1728
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  mv a0, s2
  mv a1, s3
  mv a2, s4
  li a6, 2304
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  li a6, 2304
  addi a0, s2, 1152
  addi a1, s3, 576
  addi a2, s4, 576
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  addi a6, s2, 576
  .balign 4
.Lxpqc_hqc_product_18_72_144_2:  // 107 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 576(s2)
  ld a3, 1152(s2)
  ld a2, 1728(s2)
  ld a1, 0(s5)
  ld a0, 576(s5)
  xor a4, a4, a3
  ld a3, 8(s2)
  xor a5, a5, a1
  xor a2, a2, a0
  xor a1, a5, a4
  xor a2, a2, a4
  sd a1, 576(s2)
  sd a2, 1152(s2)
  ld a5, 584(s2)
  ld a4, 1160(s2)
  ld a2, 1736(s2)
  ld a1, 8(s5)
  ld a0, 584(s5)
  xor a5, a5, a4
  ld a4, 16(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 584(s2)
  sd a2, 1160(s2)
  ld a5, 592(s2)
  ld a3, 1168(s2)
  ld a2, 1744(s2)
  ld a1, 16(s5)
  ld a0, 592(s5)
  xor a5, a5, a3
  ld a3, 24(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 592(s2)
  sd a2, 1168(s2)
  ld a5, 600(s2)
  ld a4, 1176(s2)
  ld a2, 1752(s2)
  ld a1, 24(s5)
  ld a0, 600(s5)
  xor a5, a5, a4
  ld a4, 32(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 600(s2)
  sd a2, 1176(s2)
  ld a5, 608(s2)
  ld a3, 1184(s2)
  ld a2, 1760(s2)
  ld a1, 32(s5)
  ld a0, 608(s5)
  xor a5, a5, a3
  ld a3, 40(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 608(s2)
  sd a2, 1184(s2)
  ld a5, 616(s2)
  ld a4, 1192(s2)
  ld a2, 1768(s2)
  ld a1, 40(s5)
  ld a0, 616(s5)
  xor a5, a5, a4
  ld a4, 48(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 616(s2)
  sd a2, 1192(s2)
  ld a5, 624(s2)
  ld a3, 1200(s2)
  ld a2, 1776(s2)
  ld a1, 48(s5)
  ld a0, 624(s5)
  xor a5, a5, a3
  ld a3, 56(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 624(s2)
  sd a2, 1200(s2)
  ld a5, 632(s2)
  ld a4, 1208(s2)
  ld a2, 1784(s2)
  ld a1, 56(s5)
  ld a0, 632(s5)
  xor a5, a5, a4
  addi s5, s5, 64
  xor a3, a3, a1
  xor a2, a2, a0
  xor a3, a3, a5
  xor a2, a2, a5
  sd a3, 632(s2)
  sd a2, 1208(s2)
  addi s2, s2, 64
  bne s2, a6, .Lxpqc_hqc_product_18_72_144_2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_18_72_144

// 561 words, by Toom-4.
xpqc_begin_function xpqc_hqc_3_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a0, 0(sp)
  sd a2, 8(sp)
  addi a5, a1, 1400
  li t6, 2624
  li a3, 7232
  add a4, a2, t6
  add a3, a3, a2
  li t2, 11840
  li t6, 16128
  add s3, a2, t2
  add a1, a2, t6
  li ra, 0
  addi s2, a5, 1104
  mv s6, ra
  mv s10, ra
  mv t0, ra
  mv t1, ra
  mv t2, ra
  mv s4, ra
  mv s11, ra
  mv s9, ra
  mv t5, ra
  mv t4, ra
  mv s1, ra
  .balign 4
.Lxpqc_hqc_3_product_1:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld s7, -1400(a5)
  ld a0, -272(a5)
  ld s0, 856(a5)
  ld t3, 1984(a5)
  xor ra, ra, s7
  xor s10, s10, a0
  xor a7, s6, s0
  xor t6, t0, s0
  xor t1, t1, a0
  xor t6, t6, t3
  xor t2, t2, s7
  xor a6, t1, t6
  xor a2, s4, a0
  xor t0, t2, a6
  xor s8, s11, s0
  xor s9, s9, t3
  xor s4, t5, a0
  xor s5, t4, s0
  xor t4, s4, s7
  xor s11, s1, t3
  xor s5, s5, t4
  xor s1, s7, a0
  xor s11, s11, s5
  xor t1, s1, s0
  sd s7, -320(a4)
  xor t2, t1, t3
  ld s4, -1392(a5)
  sd t2, 1984(a4)
  sd ra, -320(a3)
  sd t0, 1984(a3)
  sd s9, -320(s3)
  sd s11, 1984(s3)
  sd t3, 0(a1)
  ld a0, -264(a5)
  ld s0, 864(a5)
  ld t0, 1992(a5)
  xor s6, s10, s4
  xor ra, a7, a0
  xor s10, t3, s0
  xor t1, t3, s0
  xor t5, t6, a0
  xor t1, t1, t0
  xor t3, a6, s4
  xor t2, t5, t1
  xor s11, s7, a0
  xor t3, t3, t2
  xor s9, a2, s0
  xor t5, s8, t0
  xor s8, s7, a0
  xor a7, t4, s0
  xor t4, s8, s4
  xor s5, s5, t0
  xor s1, a7, t4
  xor s7, s4, a0
  xor s8, s5, s1
  xor s0, s0, s7
  sd s4, -312(a4)
  xor a0, s0, t0
  addi a5, a5, 16
  sd a0, 1992(a4)
  sd s6, -312(a3)
  sd t3, 1992(a3)
  sd t5, -312(s3)
  sd s8, 1992(s3)
  sd t0, 8(a1)
  addi a4, a4, 16
  addi a3, a3, 16
  addi s3, s3, 16
  addi a1, a1, 16
  mv s6, t0
  mv t5, s4
  bne a5, s2, .Lxpqc_hqc_3_product_1
  ld s7, -1400(a5)
  ld s2, -272(a5)
  ld t3, 856(a5)
  ld s8, -1392(a5)
  xor ra, ra, s7
  xor a7, s10, s2
  xor t6, s6, t3
  xor a2, t0, t3
  xor t1, t1, s2
  xor t2, t2, s7
  xor s6, t1, a2
  xor a0, s4, s2
  xor t2, t2, s6
  xor s11, s11, t3
  xor s10, t5, s2
  xor s0, t4, t3
  xor t0, s10, s7
  xor a6, s7, s2
  xor s10, s0, t0
  xor t3, t3, a6
  xor s1, s1, s10
  sd s7, -320(a4)
  sd t3, 1984(a4)
  sd ra, -320(a3)
  sd t2, 1984(a3)
  sd s9, -320(s3)
  sd s1, 1984(s3)
  sd zero, 0(a1)
  ld s1, -264(a5)
  ld s0, 864(a5)
  xor t1, a7, s8
  xor s5, s6, s8
  xor t6, t6, s1
  xor s2, a2, s1
  xor s6, s7, s1
  xor a6, s2, s0
  xor t2, a0, s0
  xor a0, s5, a6
  xor ra, s7, s1
  xor s4, t0, s0
  xor s9, ra, s8
  xor a7, s8, s1
  xor t0, s4, s9
  xor s5, a7, s0
  xor a7, s10, t0
  sd s8, -312(a4)
  sd s5, 1992(a4)
  sd t1, -312(a3)
  sd a0, 1992(a3)
  sd s11, -312(s3)
  sd a7, 1992(s3)
  sd zero, 8(a1)
  ld t5, -1384(a5)
  ld s1, -256(a5)
  ld s7, 872(a5)
  ld a7, 0(sp)
  xor s4, t6, t5
  xor ra, s0, s1
  xor s5, s0, s1
  xor t4, a6, t5
  xor a5, s5, s7
  xor s0, s8, s1
  xor s10, t4, a5
  xor a2, s6, s7
  xor t1, s8, s1
  xor s9, s9, s7
  xor t1, t1, t5
  xor s5, t5, s1
  xor s2, s9, t1
  xor s8, s5, s7
  xor s5, t0, s2
  sd t5, -304(a4)
  sd s8, 2000(a4)
  sd s4, -304(a3)
  sd s10, 2000(a3)
  sd t2, -304(s3)
  sd s5, 2000(s3)
  sd zero, 16(a1)
  xor s4, a5, s7
  xor t1, t1, t5
  sd zero, -296(a4)
  xor s9, s2, t1
  sd zero, 2008(a4)
  sd ra, -296(a3)
  sd s4, 2008(a3)
  sd a2, -296(s3)
  sd s9, 2008(s3)
  sd zero, 24(a1)
  xor t4, t1, t5
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd s7, -288(a3)
  sd s7, 2016(a3)
  sd s0, -288(s3)
  sd t4, 2016(s3)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd t5, -280(s3)
  sd t5, 2024(s3)
  sd zero, 40(a1)
  addi a5, a7, 1400
  li s2, 3776
  ld s1, 8(sp)
  li s5, 8384
  li t0, 12992
  li t2, 17280
  add a4, s1, s2
  add a3, s1, s5
  add a2, s1, t0
  add a1, s1, t2
  li t2, 0
  addi s2, a5, 1104
  mv s4, t2
  mv t4, t2
  mv s6, t2
  mv ra, t2
  mv s11, t2
  mv t0, t2
  mv s9, t2
  mv t3, t2
  mv s10, t2
  mv t5, t2
  mv t6, t2
  .balign 4
.Lxpqc_hqc_3_product_2:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld a7, -1400(a5)
  ld s5, -272(a5)
  ld s8, 856(a5)
  ld a6, 1984(a5)
  xor s6, s6, a7
  xor t4, t4, s5
  xor s0, s4, s8
  xor s1, ra, s8
  xor s11, s11, s5
  xor ra, s1, a6
  xor t0, t0, a7
  xor t1, s11, ra
  xor s3, s9, s5
  xor s11, t0, t1
  xor a0, t2, s8
  xor t0, t3, a6
  xor s7, s10, s5
  xor t5, t5, s8
  xor s10, s7, a7
  xor t6, t6, a6
  xor s1, t5, s10
  xor t2, a7, s5
  xor t6, t6, s1
  xor t3, t2, s8
  sd a7, -320(a4)
  xor t2, t3, a6
  ld s9, -1392(a5)
  sd t2, 1984(a4)
  sd s6, -320(a3)
  sd s11, 1984(a3)
  sd t0, -320(a2)
  sd t6, 1984(a2)
  sd a6, 0(a1)
  ld s7, -264(a5)
  ld s5, 864(a5)
  ld s4, 1992(a5)
  xor s8, t4, s9
  xor s6, s0, s7
  xor t4, a6, s5
  xor s0, a6, s5
  xor ra, ra, s7
  xor s11, s0, s4
  xor t1, t1, s9
  xor t0, ra, s11
  xor t2, a7, s7
  xor t1, t1, t0
  xor t3, s3, s5
  xor ra, a0, s4
  xor a0, a7, s7
  xor a7, s10, s5
  xor t5, a0, s9
  xor s1, s1, s4
  xor t6, a7, t5
  xor s10, s9, s7
  xor s1, s1, t6
  xor s10, s10, s5
  sd s9, -312(a4)
  xor s10, s10, s4
  addi a5, a5, 16
  sd s10, 1992(a4)
  sd s8, -312(a3)
  sd t1, 1992(a3)
  sd ra, -312(a2)
  sd s1, 1992(a2)
  sd s4, 8(a1)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv ra, s4
  mv s10, s9
  bne a5, s2, .Lxpqc_hqc_3_product_2
  ld a7, -1400(a5)
  ld s8, -272(a5)
  ld s3, 856(a5)
  ld s2, -264(a5)
  ld s5, -1392(a5)
  xor s1, s10, s8
  ld a0, -256(a5)
  xor a6, ra, s3
  xor s10, s11, s8
  xor ra, s1, a7
  xor t1, s4, s3
  xor s10, s10, a6
  xor s7, a6, s2
  xor t5, t5, s3
  xor s1, t4, s8
  xor t0, t0, a7
  xor s4, s9, s8
  xor s11, t5, ra
  xor t4, a7, s8
  xor s8, t1, s2
  xor a6, s6, a7
  xor s6, t0, s10
  xor s10, s10, s5
  xor t2, t2, s3
  xor t5, t6, s11
  xor t0, t4, s3
  ld s9, 864(a5)
  xor t4, s1, s5
  sd a7, -320(a4)
  sd t0, 1984(a4)
  xor t0, a7, s2
  xor t6, s7, s9
  xor s7, t0, s5
  xor t1, ra, s9
  xor t0, a7, s2
  xor t1, t1, s7
  xor s2, s2, s5
  xor s10, s10, t6
  xor ra, s4, s9
  xor s1, s11, t1
  xor s2, s2, s9
  sd a6, -320(a3)
  ld a6, -1384(a5)
  ld s4, 872(a5)
  sd s6, 1984(a3)
  xor a5, s5, a0
  xor s11, t6, a6
  xor a5, a5, a6
  xor a7, s7, s4
  xor t6, s8, a6
  xor s8, a7, a5
  xor a5, a5, a6
  xor t0, t0, s4
  xor t1, t1, s8
  xor a7, s8, a5
  xor s6, a5, a6
  sd t3, -320(a2)
  xor a5, s9, a0
  xor s3, s9, a0
  xor s9, a5, s4
  sd t5, 1984(a2)
  xor s0, a6, a0
  xor t5, s11, s9
  xor s8, s5, a0
  xor a5, s0, s4
  xor s7, s9, s4
  sd zero, 0(a1)
  sd s5, -312(a4)
  ld s11, 8(sp)
  sd s2, 1992(a4)
  li s2, 2304
  sd t4, -312(a3)
  li s5, 3456
  sd s10, 1992(a3)
  li t4, 18432
  sd t2, -312(a2)
  sd s1, 1992(a2)
  sd zero, 8(a1)
  sd a6, -304(a4)
  sd a5, 2000(a4)
  sd t6, -304(a3)
  sd t5, 2000(a3)
  sd ra, -304(a2)
  sd t1, 2000(a2)
  sd zero, 16(a1)
  sd zero, -296(a4)
  sd zero, 2008(a4)
  sd s3, -296(a3)
  sd s7, 2008(a3)
  sd t0, -296(a2)
  sd a7, 2008(a2)
  sd zero, 24(a1)
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd s4, -288(a3)
  sd s4, 2016(a3)
  sd s8, -288(a2)
  sd s6, 2016(a2)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd a6, -280(a2)
  sd a6, 2024(a2)
  sd zero, 40(a1)
  mv a0, s11
  add a1, s11, s2
  add a2, s11, s5
  add a3, s11, t4
  call xpqc_hqc_product_18_72_144
  li t1, 2304
  ld a5, 8(sp)
  li a7, 4608
  li s5, 5760
  li t2, 18432
  add a0, a5, t1
  add a1, a5, a7
  add a2, a5, s5
  add a3, a5, t2
  call xpqc_hqc_product_18_72_144
  li t1, 4608
  ld a7, 8(sp)
  li t0, 6912
  li t4, 8064
  li t2, 18432
  add a0, a7, t1
  add a1, a7, t0
  add a2, a7, t4
  add a3, a7, t2
  call xpqc_hqc_product_18_72_144
  li s1, 6912
  ld a5, 8(sp)
  li s3, 9216
  li s2, 10368
  li t2, 18432
  add a0, a5, s1
  add a1, a5, s3
  add a2, a5, s2
  add a3, a5, t2
  call xpqc_hqc_product_18_72_144
  li a5, 9216
  ld t6, 8(sp)
  li s1, 11520
  li s2, 12672
  li t2, 18432
  add a0, t6, a5
  add a1, t6, s1
  add a2, t6, s2
  add a3, t6, t2
  call xpqc_hqc_product_18_72_144
  li ra, 11520
  ld s7, 8(sp)
  li a5, 13824
  li s4, 14976
  li t2, 18432
  add a0, s7, ra
  add a1, s7, a5
  add a2, s7, s4
  add a3, s7, t2
  call xpqc_hqc_product_18_72_144
  li a3, 13824
  ld a7, 8(sp)
  li t2, 16128
  li t0, 17280
  li t1, 18432
  add a0, a7, a3
  add a1, a7, t2
  add a2, a7, t0
  add a3, a7, t1
  call xpqc_hqc_product_18_72_144
  ld a7, 8(sp)
  li s2, 4928
  li t2, 9536
  li t1, 13816
  add a3, a7, s2
  add a5, a7, t2
  addi a4, a7, 304
  add a2, a7, t1
  ld s7, 1984(a3)
  ld s3, 1984(a5)
  ld t1, -304(a4)
  ld s1, -320(a3)
  ld t0, 1992(a3)
  ld s0, -320(a5)
  ld a0, 8(a2)
  xor ra, s7, s3
  ld t2, 1992(a5)
  xor a7, s1, s0
  xor a1, t1, a0
  xor t0, t0, ra
  xor a0, a7, a1
  xor t1, t0, t2
  li s5, 2240
  xor t2, ra, a0
  xor t4, ra, t1
  li t0, 0
  add t5, a4, s5
  mv s8, t0
  mv a6, t0
  mv t6, t0
  mv s0, a1
  mv t3, t0
  .balign 4
.Lxpqc_hqc_3_product_3:  // 105 instructions, 0 stall cycles in the model (CVA6)
  ld s4, -296(a4)
  ld s3, -312(a3)
  ld s2, 16(a2)
  ld s5, -312(a5)
  ld s10, 2000(a3)
  xor ra, s8, t6
  xor t6, s4, s2
  xor s4, t0, s3
  ld s6, 2000(a4)
  ld a0, 2000(a5)
  xor s11, ra, t6
  xor s3, s4, s5
  xor s0, s0, t1
  xor s5, s3, s11
  xor t1, s0, s10
  xor s9, t4, t3
  xor a0, a0, t1
  xor s1, s9, s5
  xor s2, s6, a1
  xor t3, s9, a0
  xor t1, s2, s1
  xor s0, a1, a6
  xor s5, t1, t3
  xor t4, s11, a0
  sd s5, 2000(a4)
  sd s1, -320(a5)
  sd t3, 1984(a5)
  ld a6, -288(a4)
  ld s5, -304(a3)
  ld t1, 24(a2)
  ld s2, -304(a5)
  ld a0, 2008(a3)
  xor s7, a7, s5
  xor a6, a6, t1
  ld a7, 2008(a4)
  ld t0, 2008(a5)
  xor t1, s0, a6
  xor s10, s7, s2
  xor s2, t4, a0
  xor ra, s10, t1
  xor t4, t3, t2
  xor t2, s2, t0
  xor s2, t4, ra
  xor s0, a7, t6
  xor t4, t4, t2
  xor s5, s0, s2
  xor a7, t6, s8
  xor s8, s5, t4
  xor s6, t1, t2
  sd s8, 2008(a4)
  sd s2, -312(a5)
  sd t4, 1992(a5)
  ld s9, -280(a4)
  ld t2, -296(a3)
  ld a0, 32(a2)
  ld s5, -296(a5)
  ld t1, 2016(a3)
  xor t0, s3, t2
  xor s8, s9, a0
  ld a0, 2016(a4)
  ld s9, 2016(a5)
  xor s7, a7, s8
  xor t0, t0, s5
  xor s5, s6, t1
  xor t2, t0, s7
  xor t4, t4, s1
  xor t1, s5, s9
  xor t3, t4, t2
  xor ra, a0, a6
  xor s3, t4, t1
  xor s9, ra, t3
  xor s0, a6, a1
  xor a7, s9, s3
  xor ra, s7, t1
  sd a7, 2016(a4)
  sd t3, -304(a5)
  sd s3, 2000(a5)
  ld t1, -272(a4)
  ld s5, -288(a3)
  ld s11, 40(a2)
  ld s4, -288(a5)
  ld s7, 2024(a3)
  xor a7, s10, s5
  xor a1, t1, s11
  ld t4, 2024(a4)
  ld s5, 2024(a5)
  xor s0, s0, a1
  xor a7, a7, s4
  xor t2, ra, s7
  xor s1, a7, s0
  xor s3, s3, s2
  xor t1, t2, s5
  xor t2, s3, s1
  xor s7, t4, s8
  xor t4, s3, t1
  xor s5, s7, t2
  addi a3, a3, 32
  xor s3, s5, t4
  addi a2, a2, 32
  sd s3, 2024(a4)
  sd t2, -296(a5)
  sd t4, 2008(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_3_product_3
  ld t5, -296(a4)
  ld s4, -312(a3)
  ld s2, 16(a2)
  ld s3, -312(a5)
  ld s11, 2000(a3)
  xor s1, s8, t6
  xor s7, t5, s2
  xor t0, t0, s4
  ld s9, 2000(a4)
  ld s2, 2000(a5)
  xor s4, s1, s7
  xor s5, t0, s3
  xor ra, s0, t1
  xor t0, s5, s4
  xor ra, ra, s11
  xor t4, t4, t3
  xor s2, s2, ra
  xor t1, t4, t0
  xor s9, s9, a1
  xor s3, t4, s2
  xor s11, s9, t1
  xor t6, a1, a6
  xor s9, s11, s3
  xor s11, s4, s2
  sd s9, 2000(a4)
  sd t1, -320(a5)
  sd s3, 1984(a5)
  ld s2, -288(a4)
  ld s1, -304(a3)
  ld ra, 24(a2)
  ld s5, -304(a5)
  ld a3, 2008(a3)
  xor a7, a7, s1
  xor ra, ra, s2
  ld s1, 2008(a4)
  ld s10, 2008(a5)
  xor t1, t6, ra
  xor a7, a7, s5
  xor a3, a3, s11
  xor s2, a7, t1
  xor s3, s3, t2
  xor s5, a3, s10
  xor s4, s3, s2
  xor s1, s1, s7
  ld t0, 8(sp)
  xor s5, s5, s3
  xor a1, s1, s4
  li a7, 9536
  li a0, 13824
  xor t1, a1, s5
  add a3, t0, a7
  add a2, t0, a0
  sd t1, 2008(a4)
  sd s4, -312(a5)
  sd s5, 1992(a5)
  li a0, 4928
  ld s7, 0(a2)
  ld t1, -320(a3)
  addi a4, t0, 320
  add a5, t0, a0
  ld s10, 1984(a3)
  ld s1, -312(a3)
  ld t2, 1984(a5)
  ld s9, -320(a4)
  ld s8, 1984(a4)
  xor a1, t1, s7
  ld s11, 8(a2)
  ld s5, 1992(a3)
  xor t5, s10, a1
  ld t3, 1992(a4)
  xor a0, s7, s1
  xor a7, s8, t5
  xor ra, t2, s9
  ld t0, 1992(a5)
  xor t6, a0, s11
  xor s4, a1, s5
  xor a1, ra, a7
  ld a0, -312(a4)
  xor s2, s4, t6
  xor t4, t5, t3
  ld t5, -320(a5)
  xor s4, t4, s2
  xor t0, t0, a1
  xor a6, a7, s4
  xor t2, t0, a0
  xor t0, s9, t5
  xor t2, t2, a6
  li t4, 0
  sd s8, 16(sp)
  li s6, 2240
  xor s1, s1, s7
  xor s5, s5, t1
  xor ra, s10, t3
  xor t3, a1, t0
  xor t5, a1, t2
  sd t4, 24(sp)
  add s7, a4, s6
  mv s6, t4
  mv t1, t4
  mv a1, s11
  mv s3, s2
  .balign 4
.Lxpqc_hqc_3_product_4:  // 130 instructions, 0 stall cycles in the model (CVA6)
  sd ra, 32(sp)
  sd s7, 40(sp)
  ld s2, -312(a5)
  ld s9, 2000(a5)
  ld s7, -304(a4)
  ld s10, 16(a2)
  ld s0, -304(a3)
  ld s8, 2000(a3)
  ld ra, 2000(a4)
  xor a0, a0, s6
  xor a1, a1, s0
  xor s1, s1, s8
  xor s6, s5, ra
  xor s11, s11, s0
  xor t6, t6, s8
  xor s8, s11, s10
  xor s3, s3, ra
  xor s0, t6, s8
  xor t1, t1, a0
  xor s3, s3, s0
  xor s11, t1, s2
  xor s5, s4, s3
  xor s2, a7, t2
  xor a0, t5, t4
  xor a7, s2, s9
  xor t4, a0, s11
  xor s9, a7, s7
  sd t4, -320(a5)
  xor t2, s9, s5
  ld s4, -304(a5)
  xor s9, a0, t2
  ld t5, 2008(a5)
  sd s9, 1984(a5)
  ld s2, -296(a4)
  ld t6, 24(a2)
  ld t1, -296(a3)
  ld a0, 2008(a3)
  ld a7, 2008(a4)
  xor ra, a6, t2
  xor t2, s10, t1
  xor a6, a1, a0
  xor s1, s1, a7
  xor s10, s10, t1
  xor t1, s8, a0
  xor s8, s10, t6
  xor s0, s0, a7
  xor a1, t1, s8
  ld s10, 24(sp)
  xor a0, s0, a1
  sd s1, 24(sp)
  xor s1, s3, a0
  xor s3, s7, s10
  xor ra, ra, t5
  xor s7, s3, t0
  xor a7, ra, s2
  xor s7, s7, s4
  xor s4, a7, s1
  xor t1, s9, t3
  ld s0, -296(a5)
  xor s9, t1, s7
  xor s10, t1, s4
  sd s9, -312(a5)
  sd s10, 1992(a5)
  ld t1, 2016(a5)
  ld t5, -288(a4)
  ld t3, 32(a2)
  ld s3, -288(a3)
  ld t0, 2016(a3)
  ld a7, 2016(a4)
  xor s5, s5, s4
  xor s4, t6, s3
  xor ra, t2, t0
  xor t2, a6, a7
  xor t6, t6, s3
  xor t0, t0, s8
  xor t6, t6, t3
  xor a6, a1, a7
  xor t0, t0, t6
  ld s3, 16(sp)
  xor a6, a6, t0
  sd t2, 16(sp)
  xor a7, a0, a6
  xor t2, s2, s3
  xor a1, s5, t1
  xor s5, t2, s11
  xor s8, a1, t5
  xor t1, s5, s0
  xor s8, s8, a7
  xor s0, s10, t4
  ld s10, -288(a5)
  xor t4, s0, t1
  xor a1, s0, s8
  sd t4, -304(a5)
  sd a1, 2000(a5)
  ld t2, 2024(a5)
  ld a0, -280(a4)
  ld s11, 40(a2)
  ld s3, -280(a3)
  ld s0, 2024(a3)
  ld s2, 2024(a4)
  xor s8, s8, s1
  xor s1, t3, s3
  xor s5, s4, s0
  xor ra, ra, s2
  xor t3, t3, s3
  xor s3, t6, s0
  xor t6, t3, s11
  xor s0, t0, s2
  xor s3, s3, t6
  ld t0, 32(sp)
  xor s4, s0, s3
  xor s2, s8, t2
  xor a6, a6, s4
  xor t0, t0, t5
  xor s8, s2, a0
  xor t0, t0, s7
  xor t2, s8, a6
  xor t0, t0, s10
  xor s9, s9, a1
  addi a4, a4, 32
  xor t3, s9, t0
  xor t5, s9, t2
  sd t3, -296(a5)
  sd t5, 2008(a5)
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv a1, s11
  bne a4, s7, .Lxpqc_hqc_3_product_4
  ld a4, 2000(a5)
  xor a3, t6, s11
  xor s5, a7, t2
  xor s1, s3, a3
  xor a7, s5, a4
  xor a2, s4, s1
  ld a4, 2008(a5)
  xor a2, a2, a7
  ld s2, 24(sp)
  ld t2, -312(a5)
  xor s0, a0, s6
  xor s5, t5, t4
  ld t4, -304(a5)
  xor a3, a3, s11
  xor s8, a6, a2
  xor s3, s0, t1
  xor t6, s5, a2
  xor a7, s1, a3
  xor s2, s2, t0
  xor s0, s8, a4
  ld ra, 8(sp)
  xor s8, s3, t2
  xor a4, s2, t4
  xor s7, s0, a7
  xor a7, t6, t3
  ld s4, 0(sp)
  xor s2, s5, s8
  xor a3, a7, a4
  xor a4, a7, s7
  addi s1, ra, 1408
  li s9, 6016
  li t2, 10624
  li t4, 13824
  li t0, 5872
  sd s2, -320(a5)
  sd t6, 1984(a5)
  sd a3, -312(a5)
  sd a4, 1992(a5)
  add a4, ra, s9
  add a3, ra, t2
  add a0, ra, t4
  addi a2, s4, 1360
  add a1, s4, t0
  addi a6, s1, 1072
  mv a5, s1
  .balign 4
.Lxpqc_hqc_3_product_5:  // 71 instructions, 0 stall cycles in the model (CVA6)
  ld s3, -1408(a5)
  ld ra, -280(a5)
  ld t0, 896(a5)
  ld s1, 2024(a5)
  ld s7, -1408(a4)
  ld s5, -280(a4)
  ld t2, 896(a4)
  ld a7, 2024(a4)
  ld s9, -1408(a3)
  ld s8, -280(a3)
  ld t4, 896(a3)
  ld s0, 2024(a3)
  ld s2, 0(a0)
  ld t1, 1128(a0)
  xor s4, s7, ra
  xor s10, t2, s5
  xor t0, t0, a7
  xor t2, t2, t4
  xor s7, s7, s9
  xor t2, t2, s1
  xor t3, s7, s0
  xor t5, s2, s8
  xor a7, a7, t3
  xor t5, t5, s5
  sd s3, -1360(a2)
  sd s4, -232(a2)
  sd s10, 896(a2)
  sd t0, 2024(a2)
  sd t2, -1360(a1)
  sd a7, -232(a1)
  sd t5, 896(a1)
  sd t1, 2024(a1)
  ld s3, -1400(a5)
  ld s1, -272(a5)
  ld s7, 904(a5)
  ld t2, 2032(a5)
  ld s4, -1400(a4)
  ld ra, -272(a4)
  ld a7, 904(a4)
  ld t1, 2032(a4)
  ld s2, -1400(a3)
  ld t0, -272(a3)
  ld s5, 904(a3)
  ld t3, 2032(a3)
  ld s6, 8(a0)
  ld t5, 1136(a0)
  xor s1, s1, s4
  xor t4, a7, ra
  xor t6, s7, t1
  xor s0, s5, a7
  xor a7, s2, s4
  xor t2, t2, s0
  xor s9, a7, t3
  xor s4, s6, t0
  xor t1, t1, s9
  xor s4, s4, ra
  sd s3, -1352(a2)
  sd s1, -224(a2)
  sd t4, 904(a2)
  sd t6, 2032(a2)
  sd t2, -1352(a1)
  sd t1, -224(a1)
  sd s4, 904(a1)
  sd t5, 2032(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a0, a0, 16
  addi a2, a2, 16
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_5
  ld t6, -1408(a5)
  ld s3, -280(a5)
  ld t5, 896(a5)
  ld s0, 2024(a5)
  ld t1, -1408(a4)
  ld s2, -280(a4)
  ld s4, 896(a4)
  ld s8, 2024(a4)
  ld ra, -1408(a3)
  ld s11, -280(a3)
  ld s10, 896(a3)
  ld s9, 2024(a3)
  ld t2, 0(a0)
  ld t4, 1128(a0)
  xor s3, s3, t1
  xor s5, s4, s2
  xor t5, t5, s8
  xor t0, s10, s4
  xor ra, ra, t1
  xor s4, t0, s0
  xor a7, ra, s9
  xor s11, s11, t2
  xor t3, a7, s8
  xor s8, s11, s2
  sd t6, -1360(a2)
  sd s3, -232(a2)
  sd s5, 896(a2)
  sd t5, 2024(a2)
  sd s4, -1360(a1)
  sd t3, -232(a1)
  sd s8, 896(a1)
  sd t4, 2024(a1)
  addi a6, a5, 48
  .balign 4
.Lxpqc_hqc_3_product_6:  // 67 instructions, 0 stall cycles in the model (CVA6)
  ld s11, -1400(a5)
  ld s4, -272(a5)
  ld t2, 904(a5)
  ld s8, 2032(a5)
  ld t6, -1400(a4)
  ld s10, -272(a4)
  ld t3, 904(a4)
  ld s9, 2032(a4)
  ld s5, -1400(a3)
  ld t1, -272(a3)
  ld s1, 904(a3)
  ld ra, 2032(a3)
  ld a7, 8(a0)
  xor t4, t6, s4
  xor t0, t3, s10
  xor s0, t2, s9
  xor t2, s1, t3
  xor s2, s5, t6
  xor s4, t2, s8
  xor s8, s2, ra
  xor s1, a7, t1
  xor t2, s8, s9
  xor t1, s1, s10
  sd s11, -1352(a2)
  sd t4, -224(a2)
  sd t0, 904(a2)
  sd s0, 2032(a2)
  sd s4, -1352(a1)
  sd t2, -224(a1)
  sd t1, 904(a1)
  ld t0, -1392(a5)
  ld s10, -264(a5)
  ld s7, 912(a5)
  ld s6, 2040(a5)
  ld t1, -1392(a4)
  ld a7, -264(a4)
  ld s11, 912(a4)
  ld s1, 2040(a4)
  ld s0, -1392(a3)
  ld t6, -264(a3)
  ld t4, 912(a3)
  ld s4, 2040(a3)
  ld s3, 16(a0)
  xor s5, t1, s10
  xor t5, s11, a7
  xor s2, s7, s1
  xor t4, t4, s11
  xor s8, s0, t1
  xor t2, t4, s6
  xor ra, s8, s4
  xor s7, s3, t6
  xor s3, ra, s1
  xor s4, s7, a7
  sd t0, -1344(a2)
  sd s5, -216(a2)
  sd t5, 912(a2)
  sd s2, 2040(a2)
  sd t2, -1344(a1)
  sd s3, -216(a1)
  sd s4, 912(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a0, a0, 16
  addi a2, a2, 16
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
  addi sp, sp, 160
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_3_product

xpqc_begin_function xpqc_hqc_product_20
  xpqc_push_shadow_stack
  addi sp, sp, -432
  .cfi_def_cfa_offset 432
  sd ra, 320(sp)
  sd s0, 328(sp)
  sd s1, 336(sp)
  sd s2, 344(sp)
  sd s3, 352(sp)
  sd s4, 360(sp)
  sd s5, 368(sp)
  sd s6, 376(sp)
  sd s7, 384(sp)
  sd s8, 392(sp)
  sd s9, 400(sp)
  sd s10, 408(sp)
  sd s11, 416(sp)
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
  sd a0, 0(sp)
  sd a1, 8(sp)
  sd a2, 16(sp)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a0, 24(a1)
  sd a5, 24(sp)
  sd a4, 32(sp)
  ld a6, 32(a1)
  sd a0, 40(sp)
  ld a7, 40(a1)
  ld t0, 48(a1)
  sd a6, 48(sp)
  ld t1, 56(a1)
  ld t2, 64(a1)
  ld a1, 72(a1)
  ld t3, 0(a2)
  ld t4, 8(a2)
  ld t5, 16(a2)
  sd a1, 56(sp)
  sd t3, 64(sp)
  sd t4, 72(sp)
  ld a1, 24(a2)
  ld t6, 32(a2)
  ld s0, 40(a2)
  ld s1, 48(a2)
  sd a1, 80(sp)
  sd t6, 88(sp)
  ld s2, 56(a2)
  ld s3, 64(a2)
  ld a2, 72(a2)
  xor s4, a5, a0
  xor s5, a4, a6
  xor s6, t3, a1
  sd a2, 96(sp)
  xor a2, t4, t6
  clmul s7, a5, t3
  clmulh s8, a5, t3
  clmul s9, a5, t4
  clmulh s10, a5, t4
  clmul s11, a5, t5
  clmulh a5, a5, t5
  clmul ra, a4, t3
  sd s7, 104(sp)
  xor s8, s8, s9
  xor s10, s10, s11
  xor s8, s8, ra
  clmulh s9, a4, t3
  clmul s11, a4, t4
  clmulh ra, a4, t4
  sd s8, 112(sp)
  xor s10, s10, s9
  xor a5, a5, ra
  xor s10, s10, s11
  clmul s9, a4, t5
  clmulh a4, a4, t5
  clmul s11, a3, t3
  clmulh t3, a3, t3
  clmul ra, a3, t4
  clmulh t4, a3, t4
  xor a5, a5, s9
  xor s10, s10, s11
  xor a5, a5, t3
  sd s10, 120(sp)
  xor a5, a5, ra
  xor a4, a4, t4
  clmul t3, a3, t5
  clmulh t4, a3, t5
  clmul s9, a0, a1
  clmulh s11, a0, a1
  clmul ra, a0, t6
  clmulh a0, a0, t6
  xor a4, a4, t3
  xor s11, s11, ra
  xor a5, a5, s9
  clmul t3, a6, a1
  clmulh a1, a6, a1
  clmul s9, a6, t6
  clmulh a6, a6, t6
  clmul t6, s4, s6
  clmulh ra, s4, s6
  xor s11, s11, t3
  xor a0, a0, a1
  sd a6, 128(sp)
  xor a0, a0, s9
  xor a4, a4, s11
  xor a1, t4, a0
  xor s7, s7, t6
  clmul a0, s4, a2
  clmulh t3, s4, a2
  clmul t4, s4, t5
  clmulh t6, s4, t5
  clmul s4, s5, s6
  clmulh s9, s5, s6
  clmul s11, s5, a2
  xor ra, ra, a0
  xor t3, t3, t4
  xor ra, ra, s4
  xor t3, t3, s9
  xor s7, s7, a5
  xor t3, t3, s11
  sd s7, 136(sp)
  xor s8, s8, ra
  clmulh a0, s5, a2
  clmul t4, s5, t5
  clmulh s4, s5, t5
  clmul s5, a3, s6
  clmulh s6, a3, s6
  clmul s7, a3, a2
  clmulh a2, a3, a2
  clmul s9, a3, t5
  clmulh s11, a3, t5
  clmul ra, a7, s0
  xor t6, t6, a0
  xor t3, t3, s5
  xor t6, t6, t4
  xor s4, s4, a2
  xor t6, t6, s6
  xor s4, s4, s9
  xor t6, t6, s7
  xor s8, s8, a4
  xor s10, s10, t3
  sd s8, 144(sp)
  xor s10, s10, a1
  xor a6, a6, t6
  sd s10, 152(sp)
  xor a6, a6, a5
  xor s4, s4, a4
  sd a6, 160(sp)
  sd s4, 168(sp)
  xor s11, s11, a1
  ld a5, 96(sp)
  sd s11, 176(sp)
  ld a4, 56(sp)
  xor a2, a7, t2
  xor a1, s0, s3
  xor a0, s1, a5
  xor a6, t0, a4
  clmulh t3, a7, s0
  clmul t4, a7, s1
  clmulh t6, a7, s1
  clmul s4, a7, s2
  clmulh s5, a7, s2
  clmul s6, t0, s0
  clmulh s7, t0, s0
  clmul s8, t0, s1
  clmulh s9, t0, s1
  clmul s10, t0, s2
  clmulh s11, t0, s2
  xor t3, t3, t4
  xor t6, t6, s4
  xor t3, t3, s6
  xor t6, t6, s7
  xor s5, s5, s9
  xor t6, t6, s8
  xor s5, s5, s10
  clmul t4, t1, s0
  clmulh s4, t1, s0
  clmul s6, t1, s1
  clmulh s7, t1, s1
  clmul s8, t1, s2
  clmulh s9, t1, s2
  clmul s10, t2, s3
  xor t6, t6, t4
  xor s5, s5, s4
  xor s11, s11, s7
  xor s5, s5, s6
  xor s11, s11, s8
  xor s5, s5, s10
  clmulh t4, t2, s3
  clmul s4, t2, a5
  clmulh s6, t2, a5
  clmul s7, a4, s3
  clmulh s8, a4, s3
  clmul s10, a4, a5
  clmulh a5, a4, a5
  clmul a4, a2, a1
  xor t4, t4, s4
  xor s6, s6, s8
  xor t4, t4, s7
  xor s6, s6, s10
  sd a5, 184(sp)
  xor s11, s11, t4
  xor s9, s9, s6
  xor a4, a4, ra
  ld t4, 24(sp)
  xor a4, a4, s5
  ld s4, 32(sp)
  xor a3, a3, t1
  xor t4, t4, a7
  ld a7, 40(sp)
  xor s4, s4, t0
  ld t0, 48(sp)
  ld s6, 56(sp)
  xor a7, a7, t2
  ld t2, 64(sp)
  xor t5, t5, s2
  xor t0, t0, s6
  ld s6, 72(sp)
  xor t2, t2, s0
  ld s0, 80(sp)
  clmulh s7, a2, a1
  clmul s8, a2, a0
  clmulh s10, a2, a0
  xor s7, s7, s8
  xor s6, s6, s1
  xor s0, s0, s3
  ld s1, 88(sp)
  ld s3, 96(sp)
  clmul s8, a2, s2
  clmulh a2, a2, s2
  xor s10, s10, s8
  xor s1, s1, s3
  clmul s3, a6, a1
  clmulh s8, a6, a1
  xor s7, s7, s3
  xor s10, s10, s8
  xor s3, t3, s7
  clmul s7, a6, a0
  clmulh s8, a6, a0
  xor s10, s10, s7
  xor a2, a2, s8
  xor s3, s3, s11
  clmul s7, a6, s2
  clmulh a6, a6, s2
  clmul s8, t1, a1
  clmulh a1, t1, a1
  xor a2, a2, s7
  xor s10, s10, s8
  xor a2, a2, a1
  xor a1, t6, s10
  clmul s7, t1, a0
  clmulh a0, t1, a0
  clmul s8, t1, s2
  clmulh t1, t1, s2
  clmul s2, t4, t2
  clmulh s10, t4, t2
  xor a2, a2, s7
  xor a6, a6, a0
  xor a1, a1, s9
  xor a6, a6, s8
  sd a1, 192(sp)
  xor a5, a5, a2
  xor a6, a6, s11
  xor a5, a5, s5
  sd a6, 208(sp)
  sd a5, 200(sp)
  xor t1, t1, s9
  xor a2, t4, a7
  sd t1, 216(sp)
  xor a0, s4, t0
  xor t1, t2, s0
  xor s5, s6, s1
  clmul s7, t4, s6
  clmulh s8, t4, s6
  clmul s9, t4, t5
  clmulh t4, t4, t5
  clmul s11, s4, t2
  xor s10, s10, s7
  xor s8, s8, s9
  xor s10, s10, s11
  clmulh s7, s4, t2
  clmul s9, s4, s6
  clmulh s11, s4, s6
  xor s8, s8, s7
  xor t4, t4, s11
  xor s8, s8, s9
  clmul s7, s4, t5
  clmulh s4, s4, t5
  clmul s9, a3, t2
  clmulh t2, a3, t2
  clmul s11, a3, s6
  clmulh s6, a3, s6
  xor t4, t4, s7
  xor s8, s8, s9
  xor t4, t4, t2
  xor s4, s4, s6
  xor t4, t4, s11
  clmul t2, a3, t5
  clmulh s6, a3, t5
  clmul s7, a7, s0
  clmulh s9, a7, s0
  clmul s11, a7, s1
  clmulh a7, a7, s1
  xor s4, s4, t2
  xor s9, s9, s11
  xor t4, t4, s7
  clmul t2, t0, s0
  clmulh s0, t0, s0
  clmul s7, t0, s1
  clmulh s1, t0, s1
  clmul t0, a2, t1
  clmulh s11, a2, t1
  xor s9, s9, t2
  xor a7, a7, s0
  xor s0, s4, s9
  xor a7, a7, s7
  xor t0, t0, s2
  xor s6, s6, a7
  xor t0, t0, t4
  ld a7, 152(sp)
  ld t2, 160(sp)
  ld s4, 168(sp)
  clmul s7, a2, s5
  clmulh s9, a2, s5
  xor s11, s11, s7
  xor a7, a7, ra
  xor t2, t2, t3
  xor s4, s4, t6
  ld t3, 176(sp)
  ld t6, 128(sp)
  ld s7, 104(sp)
  clmul ra, a2, t5
  clmulh a2, a2, t5
  xor s9, s9, ra
  xor a4, a4, t3
  xor t6, t6, s3
  xor t3, s7, s2
  ld s2, 112(sp)
  xor t3, t3, a7
  ld s3, 120(sp)
  clmul ra, a0, t1
  xor s11, s11, ra
  clmulh ra, a0, t1
  xor s11, s11, s10
  xor s9, s9, ra
  xor s11, s11, s0
  xor s10, s10, s2
  clmul ra, a0, s5
  xor s10, s10, t2
  xor s9, s9, ra
  clmulh ra, a0, s5
  xor a2, a2, ra
  clmul ra, a0, t5
  clmulh a0, a0, t5
  xor a2, a2, ra
  clmul ra, a3, t1
  clmulh t1, a3, t1
  xor s9, s9, ra
  xor a2, a2, t1
  xor t1, s8, s9
  xor s8, s8, s3
  xor t1, t1, s6
  xor s8, s8, s4
  ld s9, 136(sp)
  xor a1, a1, t1
  ld t1, 144(sp)
  xor a7, a7, a1
  xor a1, s9, t0
  sd a7, 24(sp)
  xor a1, a1, a4
  xor a7, t1, s11
  ld t0, 216(sp)
  xor a7, a7, t6
  ld s11, 184(sp)
  clmul ra, a3, s5
  clmulh s5, a3, s5
  xor a2, a2, ra
  xor a0, a0, s5
  xor a2, a2, s1
  xor s11, s11, s1
  xor a2, a2, t4
  xor s11, s11, t6
  xor a5, a5, a2
  sd s11, 56(sp)
  xor a5, a5, t2
  ld a2, 0(sp)
  sd a5, 32(sp)
  ld a5, 8(sp)
  ld s1, 16(sp)
  sd s7, 0(a2)
  sd s2, 8(a2)
  sd s3, 16(a2)
  sd s9, 24(a2)
  sd t1, 32(a2)
  sd t3, 40(a2)
  sd s10, 48(a2)
  sd s8, 56(a2)
  sd a1, 64(a2)
  sd a7, 72(a2)
  ld a2, 80(a5)
  ld a1, 88(a5)
  ld a7, 96(a5)
  ld t1, 104(a5)
  sd a2, 64(sp)
  sd a1, 72(sp)
  sd a7, 80(sp)
  sd t1, 88(sp)
  ld t2, 112(a5)
  ld t3, 120(a5)
  ld t4, 128(a5)
  ld t6, 136(a5)
  sd t2, 96(sp)
  sd t3, 104(sp)
  sd t4, 112(sp)
  sd t6, 120(sp)
  ld s2, 144(a5)
  ld a5, 152(a5)
  ld s3, 80(s1)
  ld s5, 88(s1)
  sd s2, 128(sp)
  sd a5, 136(sp)
  sd s3, 144(sp)
  sd s5, 152(sp)
  ld a5, 96(s1)
  ld s7, 104(s1)
  ld s8, 112(s1)
  ld s9, 120(s1)
  ld s10, 128(s1)
  sd s7, 160(sp)
  sd s8, 168(sp)
  ld s11, 136(s1)
  clmul ra, a3, t5
  clmulh a3, a3, t5
  clmul t5, a2, s3
  xor a0, a0, ra
  xor a3, a3, s6
  xor a0, a0, s0
  xor t0, t0, a3
  xor a6, a6, a0
  xor t0, t0, a4
  xor a6, a6, s4
  sd t0, 48(sp)
  sd a6, 40(sp)
  ld a4, 144(s1)
  ld a3, 152(s1)
  sd t5, 224(sp)
  xor a0, a2, t1
  xor s0, a1, t2
  sd a3, 176(sp)
  xor a3, s3, s7
  xor s1, s5, s8
  clmulh a6, a2, s3
  clmul t0, a2, s5
  clmulh s4, a2, s5
  clmul s6, a2, a5
  clmulh a2, a2, a5
  clmul ra, a1, s3
  xor a6, a6, t0
  xor s4, s4, s6
  xor a6, a6, ra
  clmulh t0, a1, s3
  clmul s6, a1, s5
  clmulh ra, a1, s5
  sd a6, 232(sp)
  xor s4, s4, t0
  xor a2, a2, ra
  xor s4, s4, s6
  clmul t0, a1, a5
  clmulh a1, a1, a5
  clmul s6, a7, s3
  clmulh s3, a7, s3
  clmul ra, a7, s5
  clmulh s5, a7, s5
  xor a2, a2, t0
  xor s4, s4, s6
  xor a2, a2, s3
  sd s4, 240(sp)
  xor a2, a2, ra
  xor a1, a1, s5
  clmul t0, a7, a5
  clmulh s3, a7, a5
  clmul s5, t1, s7
  clmulh s6, t1, s7
  clmul ra, t1, s8
  clmulh t1, t1, s8
  xor a1, a1, t0
  xor s6, s6, ra
  xor a2, a2, s5
  clmul t0, t2, s7
  clmulh s5, t2, s7
  clmul s7, t2, s8
  clmulh t2, t2, s8
  clmul s8, a0, a3
  clmulh ra, a0, a3
  xor s6, s6, t0
  xor t1, t1, s5
  sd t2, 248(sp)
  xor t1, t1, s7
  xor a1, a1, s6
  xor s3, s3, t1
  xor t5, t5, s8
  clmul t0, a0, s1
  clmulh t1, a0, s1
  clmul s5, a0, a5
  clmulh a0, a0, a5
  clmul s6, s0, a3
  clmulh s7, s0, a3
  clmul s8, s0, s1
  xor ra, ra, t0
  xor t1, t1, s5
  xor ra, ra, s6
  xor t1, t1, s7
  xor t5, t5, a2
  xor t1, t1, s8
  sd t5, 256(sp)
  xor a6, a6, ra
  clmulh t0, s0, s1
  clmul t5, s0, a5
  clmulh s0, s0, a5
  clmul s5, a7, a3
  clmulh a3, a7, a3
  clmul s6, a7, s1
  clmulh s1, a7, s1
  clmul s7, a7, a5
  clmulh s8, a7, a5
  clmul ra, t3, s9
  xor a0, a0, t0
  xor t1, t1, s5
  xor a0, a0, t5
  xor s0, s0, s1
  xor a0, a0, a3
  xor s0, s0, s7
  xor a0, a0, s6
  xor a6, a6, a1
  xor s4, s4, t1
  sd a6, 264(sp)
  xor s4, s4, s3
  xor t2, t2, a0
  sd s4, 272(sp)
  xor t2, t2, a2
  xor s0, s0, a1
  sd t2, 280(sp)
  sd s0, 288(sp)
  xor s8, s8, s3
  ld a3, 176(sp)
  sd s8, 296(sp)
  ld a2, 136(sp)
  xor a1, t3, s2
  xor a0, s9, a4
  xor s0, s10, a3
  xor s1, t4, a2
  clmulh a6, t3, s9
  clmul t0, t3, s10
  clmulh t1, t3, s10
  clmul t2, t3, s11
  clmulh t5, t3, s11
  clmul s3, t4, s9
  clmulh s4, t4, s9
  clmul s5, t4, s10
  clmulh s6, t4, s10
  clmul s7, t4, s11
  clmulh s8, t4, s11
  xor a6, a6, t0
  xor t1, t1, t2
  xor a6, a6, s3
  xor t1, t1, s4
  xor t5, t5, s6
  xor t1, t1, s5
  xor t5, t5, s7
  clmul t0, t6, s9
  clmulh t2, t6, s9
  clmul s3, t6, s10
  clmulh s4, t6, s10
  clmul s5, t6, s11
  clmulh s6, t6, s11
  clmul s7, s2, a4
  xor t1, t1, t0
  xor t5, t5, t2
  xor s8, s8, s4
  xor t5, t5, s3
  xor s8, s8, s5
  xor t5, t5, s7
  clmulh t0, s2, a4
  clmul t2, s2, a3
  clmulh s3, s2, a3
  clmul s4, a2, a4
  clmulh s5, a2, a4
  clmul s7, a2, a3
  clmulh a3, a2, a3
  clmul a2, a1, a0
  xor t0, t0, t2
  xor s3, s3, s5
  xor t0, t0, s4
  xor s3, s3, s7
  sd a3, 304(sp)
  xor s8, s8, t0
  xor s6, s6, s3
  xor a2, a2, ra
  ld t0, 64(sp)
  xor a2, a2, t5
  ld t2, 72(sp)
  xor a7, a7, t6
  xor t0, t0, t3
  ld t3, 88(sp)
  xor t2, t2, t4
  ld t4, 96(sp)
  ld s3, 136(sp)
  xor t3, t3, s2
  ld s2, 144(sp)
  xor a5, a5, s11
  xor t4, t4, s3
  ld s3, 152(sp)
  xor s2, s2, s9
  ld s4, 160(sp)
  clmulh s5, a1, a0
  clmul s7, a1, s0
  clmulh s9, a1, s0
  xor s5, s5, s7
  xor s3, s3, s10
  xor s4, s4, a4
  ld a4, 168(sp)
  ld s7, 176(sp)
  clmul s10, a1, s11
  clmulh a1, a1, s11
  xor s9, s9, s10
  xor a4, a4, s7
  clmul s7, s1, a0
  clmulh s10, s1, a0
  xor s5, s5, s7
  xor s9, s9, s10
  xor s5, s5, a6
  clmul s7, s1, s0
  clmulh s10, s1, s0
  xor s9, s9, s7
  xor a1, a1, s10
  xor s5, s5, s8
  clmul s7, s1, s11
  clmulh s1, s1, s11
  clmul s10, t6, a0
  clmulh a0, t6, a0
  xor a1, a1, s7
  xor s9, s9, s10
  xor a1, a1, a0
  xor a0, t1, s9
  clmul s7, t6, s0
  clmulh s0, t6, s0
  clmul s9, t6, s11
  clmulh t6, t6, s11
  clmul s10, t0, s2
  clmulh s11, t0, s2
  xor a1, a1, s7
  xor s1, s1, s0
  xor a0, a0, s6
  xor s1, s1, s9
  xor a3, a3, a1
  xor s1, s1, s8
  xor a3, a3, t5
  xor t6, t6, s6
  xor a1, t0, t3
  sd t6, 312(sp)
  xor s0, t2, t4
  xor t5, s2, s4
  xor t6, s3, a4
  clmul s6, t0, s3
  clmulh s7, t0, s3
  clmul s8, t0, a5
  clmulh t0, t0, a5
  clmul s9, t2, s2
  xor s11, s11, s6
  xor s7, s7, s8
  xor s11, s11, s9
  clmulh s6, t2, s2
  clmul s8, t2, s3
  clmulh s9, t2, s3
  xor s7, s7, s6
  xor t0, t0, s9
  xor s7, s7, s8
  clmul s6, t2, a5
  clmulh t2, t2, a5
  clmul s8, a7, s2
  clmulh s2, a7, s2
  clmul s9, a7, s3
  clmulh s3, a7, s3
  xor t0, t0, s6
  xor s7, s7, s8
  xor t0, t0, s2
  xor t2, t2, s3
  xor t0, t0, s9
  clmul s2, a7, a5
  clmulh s3, a7, a5
  clmul s6, t3, s4
  clmulh s8, t3, s4
  clmul s9, t3, a4
  clmulh t3, t3, a4
  xor t2, t2, s2
  xor s8, s8, s9
  xor t0, t0, s6
  clmul s2, t4, s4
  clmulh s4, t4, s4
  clmul s6, t4, a4
  clmulh a4, t4, a4
  clmul t4, a1, t5
  clmulh s9, a1, t5
  xor s8, s8, s2
  xor t3, t3, s4
  xor t2, t2, s8
  xor t3, t3, s6
  xor t4, t4, s10
  xor s3, s3, t3
  xor t4, t4, t0
  ld t3, 272(sp)
  ld s2, 280(sp)
  ld s4, 288(sp)
  clmul s6, a1, t6
  clmulh s8, a1, t6
  xor s9, s9, s6
  xor t3, t3, ra
  xor s2, s2, a6
  xor s4, s4, t1
  ld a6, 296(sp)
  ld t1, 248(sp)
  ld s6, 224(sp)
  clmul ra, a1, a5
  clmulh a1, a1, a5
  xor s8, s8, ra
  xor a2, a2, a6
  xor t1, t1, s5
  xor a6, s6, s10
  ld s5, 232(sp)
  xor a6, a6, t3
  ld s10, 240(sp)
  clmul ra, s0, t5
  xor s9, s9, ra
  clmulh ra, s0, t5
  xor s9, s9, s11
  xor s8, s8, ra
  xor s9, s9, t2
  xor s11, s11, s5
  clmul ra, s0, t6
  xor s11, s11, s2
  xor s8, s8, ra
  clmulh ra, s0, t6
  xor a1, a1, ra
  clmul ra, s0, a5
  clmulh s0, s0, a5
  xor a1, a1, ra
  clmul ra, a7, t5
  clmulh t5, a7, t5
  xor s8, s8, ra
  xor a1, a1, t5
  xor t5, s7, s8
  xor s7, s7, s10
  xor t5, t5, s3
  xor s7, s7, s4
  ld s8, 256(sp)
  xor t5, t5, a0
  clmul ra, a7, t6
  clmulh t6, a7, t6
  xor a1, a1, ra
  xor s0, s0, t6
  xor a1, a1, a4
  xor t4, t4, s8
  xor a1, a1, t0
  xor t4, t4, a2
  ld t0, 264(sp)
  xor t5, t5, t3
  xor a1, a1, a3
  ld t3, 312(sp)
  xor t6, t0, s9
  xor a1, a1, s2
  xor s2, t6, t1
  ld t6, 304(sp)
  ld s9, 24(sp)
  clmul ra, a7, a5
  clmulh a5, a7, a5
  xor s0, s0, ra
  xor a5, a5, s3
  xor s0, s0, t2
  xor a5, a5, t3
  xor s0, s0, s1
  xor a5, a5, a2
  xor s0, s0, s4
  xor a4, a4, t6
  xor s6, s6, s9
  xor a4, a4, t1
  ld a2, 0(sp)
  ld a7, 32(sp)
  ld t1, 40(sp)
  ld t2, 48(sp)
  sd s6, 160(a2)
  xor s5, s5, a7
  xor s10, s10, t1
  sd s5, 168(a2)
  sd s10, 176(a2)
  xor s8, s8, t2
  ld a7, 56(sp)
  sd s8, 184(a2)
  ld t1, 192(sp)
  ld t2, 200(sp)
  xor t0, t0, a7
  ld a7, 208(sp)
  sd t0, 192(a2)
  xor a6, a6, t1
  xor s11, s11, t2
  sd a6, 200(a2)
  sd s11, 208(a2)
  xor s7, s7, a7
  ld a6, 216(sp)
  sd s7, 216(a2)
  ld a7, 184(sp)
  sd t5, 240(a2)
  xor t4, t4, a6
  sd a1, 248(a2)
  sd t4, 224(a2)
  xor s2, s2, a7
  sd s0, 256(a2)
  sd s2, 232(a2)
  sd a5, 264(a2)
  sd a4, 272(a2)
  sd a0, 280(a2)
  sd a3, 288(a2)
  sd s1, 296(a2)
  sd t3, 304(a2)
  sd t6, 312(a2)
  ld a5, 8(sp)
  ld a4, 64(sp)
  ld a3, 72(sp)
  ld a2, 80(sp)
  ld a1, 0(a5)
  ld a0, 8(a5)
  ld s0, 16(a5)
  ld s1, 24(a5)
  xor a4, a4, a1
  xor a3, a3, a0
  sd a4, 8(sp)
  sd a3, 24(sp)
  xor a2, a2, s0
  ld a1, 88(sp)
  ld a0, 32(a5)
  ld s0, 96(sp)
  ld a6, 40(a5)
  xor a1, a1, s1
  ld s1, 104(sp)
  sd a1, 32(sp)
  xor s0, s0, a0
  ld a0, 48(a5)
  sd s0, 40(sp)
  xor s1, s1, a6
  ld a6, 112(sp)
  ld a7, 56(a5)
  ld t0, 120(sp)
  ld t1, 64(a5)
  xor a0, a0, a6
  ld a6, 128(sp)
  xor t0, t0, a7
  ld a5, 72(a5)
  ld a7, 136(sp)
  xor a6, a6, t1
  ld t1, 16(sp)
  xor a5, a5, a7
  sd a5, 48(sp)
  ld a7, 0(t1)
  ld a5, 80(t1)
  ld t2, 8(t1)
  ld t3, 88(t1)
  ld t4, 16(t1)
  xor a7, a7, a5
  ld a5, 96(t1)
  sd a7, 16(sp)
  xor t2, t2, t3
  ld t3, 24(t1)
  sd t2, 56(sp)
  xor t4, t4, a5
  ld a5, 104(t1)
  ld t5, 32(t1)
  ld t6, 112(t1)
  ld s2, 40(t1)
  xor t3, t3, a5
  ld a5, 120(t1)
  sd t3, 64(sp)
  xor t5, t5, t6
  ld t6, 48(t1)
  sd t5, 72(sp)
  xor a5, a5, s2
  ld s2, 128(t1)
  ld s3, 56(t1)
  ld s4, 136(t1)
  ld s5, 64(t1)
  xor t6, t6, s2
  ld s2, 144(t1)
  xor s3, s3, s4
  ld s4, 72(t1)
  ld t1, 152(t1)
  xor s5, s5, s2
  clmul s2, a4, a7
  clmulh s6, a4, a7
  clmul s7, a4, t2
  clmulh s8, a4, t2
  clmul s9, a4, t4
  clmulh s10, a4, t4
  clmul s11, a3, a7
  clmulh ra, a3, a7
  xor s4, s4, t1
  sd s2, 88(sp)
  sd s4, 80(sp)
  xor s6, s6, s7
  xor s8, s8, s9
  xor s6, s6, s11
  xor s8, s8, ra
  sd s6, 96(sp)
  xor a4, a4, a1
  xor t1, a3, s0
  xor s4, a7, t3
  xor s7, t2, t5
  clmul s9, a3, t2
  clmulh s11, a3, t2
  clmul ra, a3, t4
  clmulh a3, a3, t4
  xor s8, s8, s9
  xor s10, s10, s11
  clmul s9, a2, a7
  clmulh a7, a2, a7
  clmul s11, a2, t2
  clmulh t2, a2, t2
  xor s10, s10, ra
  xor s8, s8, s9
  xor s10, s10, a7
  sd s8, 104(sp)
  xor s10, s10, s11
  xor a3, a3, t2
  clmul a7, a2, t4
  clmulh t2, a2, t4
  clmul s9, a1, t3
  clmulh s11, a1, t3
  clmul ra, a1, t5
  clmulh a1, a1, t5
  xor a3, a3, a7
  xor s11, s11, ra
  xor s10, s10, s9
  clmul a7, s0, t3
  clmulh t3, s0, t3
  clmul s9, s0, t5
  clmulh s0, s0, t5
  clmul t5, a4, s4
  clmulh ra, a4, s4
  xor s11, s11, a7
  xor a1, a1, t3
  sd s0, 112(sp)
  xor a1, a1, s9
  xor a3, a3, s11
  xor a1, a1, t2
  xor s2, s2, t5
  clmul a7, a4, s7
  clmulh t2, a4, s7
  clmul t3, a4, t4
  clmulh a4, a4, t4
  clmul t5, t1, s4
  clmulh s9, t1, s4
  clmul s11, t1, s7
  xor ra, ra, a7
  xor t2, t2, t3
  xor ra, ra, t5
  xor t2, t2, s9
  xor s2, s2, s10
  xor t2, t2, s11
  sd s2, 120(sp)
  xor s6, s6, ra
  clmulh a7, t1, s7
  clmul t3, t1, t4
  clmulh t1, t1, t4
  clmul t5, a2, s4
  clmulh s2, a2, s4
  clmul s4, a2, s7
  clmulh s7, a2, s7
  clmul s9, a2, t4
  clmulh s11, a2, t4
  clmul ra, s1, a5
  xor a4, a4, a7
  xor t2, t2, t5
  xor a4, a4, t3
  xor t1, t1, s7
  xor a4, a4, s2
  xor t1, t1, s9
  xor a4, a4, s4
  xor s6, s6, a3
  xor s8, s8, t2
  sd s6, 128(sp)
  xor s8, s8, a1
  xor s0, s0, a4
  sd s8, 136(sp)
  xor s0, s0, s10
  xor t1, t1, a3
  sd s0, 144(sp)
  sd t1, 152(sp)
  xor s11, s11, a1
  ld a4, 80(sp)
  sd s11, 160(sp)
  ld a3, 48(sp)
  xor a1, s1, a6
  xor s0, a5, s5
  xor a7, t6, a4
  xor t1, a0, a3
  clmulh t2, s1, a5
  clmul t3, s1, t6
  clmulh t5, s1, t6
  clmul s2, s1, s3
  clmulh s4, s1, s3
  clmul s6, a0, a5
  clmulh s7, a0, a5
  clmul s8, a0, t6
  clmulh s9, a0, t6
  clmul s10, a0, s3
  clmulh s11, a0, s3
  xor t2, t2, t3
  xor t5, t5, s2
  xor t2, t2, s6
  xor t5, t5, s7
  xor s4, s4, s9
  xor t5, t5, s8
  xor s4, s4, s10
  clmul t3, t0, a5
  clmulh s2, t0, a5
  clmul s6, t0, t6
  clmulh s7, t0, t6
  clmul s8, t0, s3
  clmulh s9, t0, s3
  clmul s10, a6, s5
  xor t5, t5, t3
  xor s4, s4, s2
  xor s11, s11, s7
  xor s4, s4, s6
  xor s11, s11, s8
  xor s4, s4, s10
  clmulh t3, a6, s5
  clmul s2, a6, a4
  clmulh s6, a6, a4
  clmul s7, a3, s5
  clmulh s8, a3, s5
  clmul s10, a3, a4
  clmulh a4, a3, a4
  clmul a3, a1, s0
  xor t3, t3, s2
  xor s6, s6, s8
  xor t3, t3, s7
  xor s6, s6, s10
  sd a4, 168(sp)
  xor s11, s11, t3
  xor s9, s9, s6
  xor a3, a3, ra
  ld t3, 8(sp)
  xor a3, a3, s4
  ld s2, 24(sp)
  xor a2, a2, t0
  xor t3, t3, s1
  ld s1, 32(sp)
  xor s2, s2, a0
  ld a0, 40(sp)
  ld s6, 48(sp)
  xor s1, s1, a6
  ld a6, 16(sp)
  xor t4, t4, s3
  xor a0, a0, s6
  ld s6, 56(sp)
  xor a6, a6, a5
  ld a5, 64(sp)
  clmulh s7, a1, s0
  clmul s8, a1, a7
  clmulh s10, a1, a7
  xor s7, s7, s8
  xor s6, s6, t6
  xor a5, a5, s5
  ld t6, 72(sp)
  ld s5, 80(sp)
  clmul s8, a1, s3
  clmulh a1, a1, s3
  xor s10, s10, s8
  xor t6, t6, s5
  clmul s5, t1, s0
  clmulh s8, t1, s0
  xor s7, s7, s5
  xor s10, s10, s8
  xor s5, t2, s7
  clmul s7, t1, a7
  clmulh s8, t1, a7
  xor s10, s10, s7
  xor a1, a1, s8
  xor s5, s5, s11
  clmul s7, t1, s3
  clmulh t1, t1, s3
  clmul s8, t0, s0
  clmulh s0, t0, s0
  xor a1, a1, s7
  xor s10, s10, s8
  xor a1, a1, s0
  xor s0, t5, s10
  clmul s7, t0, a7
  clmulh a7, t0, a7
  clmul s8, t0, s3
  clmulh t0, t0, s3
  clmul s3, t3, a6
  clmulh s10, t3, a6
  xor a1, a1, s7
  xor t1, t1, a7
  xor s0, s0, s9
  xor t1, t1, s8
  xor a4, a4, a1
  xor a1, t1, s11
  xor a4, a4, s4
  xor t0, t0, s9
  xor a7, t3, s1
  sd t0, 176(sp)
  xor t0, s2, a0
  xor t1, a6, a5
  xor s4, s6, t6
  clmul s7, t3, s6
  clmulh s8, t3, s6
  clmul s9, t3, t4
  clmulh t3, t3, t4
  clmul s11, s2, a6
  xor s10, s10, s7
  xor s8, s8, s9
  xor s10, s10, s11
  clmulh s7, s2, a6
  clmul s9, s2, s6
  clmulh s11, s2, s6
  xor s8, s8, s7
  xor t3, t3, s11
  xor s8, s8, s9
  clmul s7, s2, t4
  clmulh s2, s2, t4
  clmul s9, a2, a6
  clmulh a6, a2, a6
  clmul s11, a2, s6
  clmulh s6, a2, s6
  xor t3, t3, s7
  xor s8, s8, s9
  xor t3, t3, a6
  xor s2, s2, s6
  xor t3, t3, s11
  clmul a6, a2, t4
  clmulh s6, a2, t4
  clmul s7, s1, a5
  clmulh s9, s1, a5
  clmul s11, s1, t6
  clmulh s1, s1, t6
  xor s2, s2, a6
  xor s9, s9, s11
  xor t3, t3, s7
  clmul a6, a0, a5
  clmulh a5, a0, a5
  clmul s7, a0, t6
  clmulh a0, a0, t6
  clmul t6, a7, t1
  clmulh s11, a7, t1
  xor s9, s9, a6
  xor s1, s1, a5
  xor a5, s2, s9
  xor s1, s1, s7
  xor a6, s3, t6
  xor s1, s1, s6
  xor a6, a6, t3
  ld t6, 136(sp)
  ld s2, 144(sp)
  ld s6, 152(sp)
  clmul s7, a7, s4
  clmulh s9, a7, s4
  xor s11, s11, s7
  xor t6, t6, ra
  xor s2, s2, t2
  xor s6, s6, t5
  ld t2, 160(sp)
  ld t5, 112(sp)
  ld s7, 88(sp)
  clmul ra, a7, t4
  clmulh a7, a7, t4
  xor s9, s9, ra
  xor a3, a3, t2
  xor t5, t5, s5
  xor t2, s7, s3
  ld s3, 96(sp)
  xor t2, t2, t6
  ld s5, 104(sp)
  clmul ra, t0, t1
  xor s11, s11, ra
  clmulh ra, t0, t1
  xor s11, s11, s10
  xor s9, s9, ra
  xor s11, s11, a5
  xor s10, s10, s3
  clmul ra, t0, s4
  xor s10, s10, s2
  xor s9, s9, ra
  clmulh ra, t0, s4
  xor a7, a7, ra
  clmul ra, t0, t4
  clmulh t0, t0, t4
  xor a7, a7, ra
  clmul ra, a2, t1
  clmulh t1, a2, t1
  xor s9, s9, ra
  xor a7, a7, t1
  xor t1, s8, s9
  xor s8, s8, s5
  xor t1, t1, s1
  xor s8, s8, s6
  ld s9, 120(sp)
  xor t1, t1, s0
  clmul ra, a2, s4
  clmulh s4, a2, s4
  xor a7, a7, ra
  xor t0, t0, s4
  xor a7, a7, a0
  xor a6, a6, s9
  xor a7, a7, t3
  xor a6, a6, a3
  ld t3, 128(sp)
  xor t1, t1, t6
  xor a7, a7, a4
  ld t6, 176(sp)
  xor s4, t3, s11
  xor a7, a7, s2
  xor s2, s4, t5
  ld s4, 168(sp)
  ld s11, 0(sp)
  clmul ra, a2, t4
  clmulh a2, a2, t4
  xor t0, t0, ra
  xor a2, a2, s1
  xor t0, t0, a5
  xor a5, t6, a2
  xor a2, a1, t0
  xor a5, a5, a3
  xor a2, a2, s6
  xor a3, s4, a0
  ld a0, 160(s11)
  xor a3, a3, t5
  ld s1, 0(s11)
  ld t0, 168(s11)
  ld t4, 8(s11)
  ld t5, 176(s11)
  xor a0, a0, s1
  ld s1, 16(s11)
  xor s7, s7, a0
  xor t0, t0, t4
  sd s7, 80(s11)
  xor s3, s3, t0
  xor t5, t5, s1
  sd s3, 88(s11)
  xor s5, s5, t5
  ld a0, 184(s11)
  sd s5, 96(s11)
  ld s1, 24(s11)
  ld t0, 192(s11)
  ld t4, 32(s11)
  ld t5, 200(s11)
  xor a0, a0, s1
  ld s1, 40(s11)
  xor s9, s9, a0
  xor t0, t0, t4
  sd s9, 104(s11)
  xor t3, t3, t0
  xor t5, t5, s1
  sd t3, 112(s11)
  xor t2, t2, t5
  ld a0, 208(s11)
  sd t2, 120(s11)
  ld s1, 48(s11)
  ld t0, 216(s11)
  ld t2, 56(s11)
  ld t3, 224(s11)
  xor a0, a0, s1
  ld s1, 64(s11)
  xor s10, s10, a0
  xor t0, t0, t2
  sd s10, 128(s11)
  xor s8, s8, t0
  xor t3, t3, s1
  sd s8, 136(s11)
  xor a6, a6, t3
  ld a0, 232(s11)
  sd a6, 144(s11)
  ld s1, 72(s11)
  ld a6, 160(s11)
  ld t0, 240(s11)
  ld t2, 168(s11)
  xor a0, a0, s1
  ld s1, 248(s11)
  xor s2, s2, a0
  xor a6, a6, t0
  sd s2, 152(s11)
  xor t1, t1, a6
  xor t2, t2, s1
  sd t1, 160(s11)
  xor a7, a7, t2
  ld a0, 176(s11)
  sd a7, 168(s11)
  ld s1, 256(s11)
  ld a6, 184(s11)
  ld a7, 264(s11)
  ld t0, 192(s11)
  xor a0, a0, s1
  ld s1, 272(s11)
  xor a2, a2, a0
  xor a6, a6, a7
  sd a2, 176(s11)
  xor a5, a5, a6
  xor t0, t0, s1
  sd a5, 184(s11)
  xor a3, a3, t0
  ld a5, 200(s11)
  sd a3, 192(s11)
  ld a3, 280(s11)
  ld a2, 208(s11)
  ld a0, 288(s11)
  ld s1, 216(s11)
  xor a5, a5, a3
  ld a3, 296(s11)
  xor s0, s0, a5
  xor a2, a2, a0
  sd s0, 200(s11)
  xor a4, a4, a2
  xor s1, s1, a3
  sd a4, 208(s11)
  xor a1, a1, s1
  ld a5, 224(s11)
  sd a1, 216(s11)
  ld a4, 304(s11)
  ld a3, 232(s11)
  ld a2, 312(s11)
  xor a5, a5, a4
  xor t6, t6, a5
  xor a3, a3, a2
  sd t6, 224(s11)
  xor s4, s4, a3
  sd s4, 232(s11)
  .cfi_remember_state
  ld ra, 320(sp)
  ld s0, 328(sp)
  ld s1, 336(sp)
  ld s2, 344(sp)
  ld s3, 352(sp)
  ld s4, 360(sp)
  ld s5, 368(sp)
  ld s6, 376(sp)
  ld s7, 384(sp)
  ld s8, 392(sp)
  ld s9, 400(sp)
  ld s10, 408(sp)
  ld s11, 416(sp)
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
  addi sp, sp, 432
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_20

// 80 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_20_80
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 320
  addi a6, a4, 160
  .balign 4
.Lxpqc_hqc_product_20_80_1:  // 116 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a4)
  ld a1, 160(a4)
  ld a0, 320(a4)
  ld a7, 480(a4)
  ld t0, 0(a3)
  ld t1, 160(a3)
  ld t2, 320(a3)
  ld t3, 480(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 0(a5)
  sd a0, 320(a5)
  sd t4, 640(a5)
  sd t5, 960(a5)
  sd a1, 1280(a5)
  sd t0, 160(a5)
  sd t2, 480(a5)
  sd a7, 800(a5)
  sd t6, 1120(a5)
  sd t1, 1440(a5)
  ld a2, 8(a4)
  ld a1, 168(a4)
  ld a0, 328(a4)
  ld a7, 488(a4)
  ld t0, 8(a3)
  ld t1, 168(a3)
  ld t2, 328(a3)
  ld t3, 488(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 8(a5)
  sd a0, 328(a5)
  sd t4, 648(a5)
  sd t5, 968(a5)
  sd a1, 1288(a5)
  sd t0, 168(a5)
  sd t2, 488(a5)
  sd a7, 808(a5)
  sd t6, 1128(a5)
  sd t1, 1448(a5)
  ld a2, 16(a4)
  ld a1, 176(a4)
  ld a0, 336(a4)
  ld a7, 496(a4)
  ld t0, 16(a3)
  ld t1, 176(a3)
  ld t2, 336(a3)
  ld t3, 496(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 16(a5)
  sd a0, 336(a5)
  sd t4, 656(a5)
  sd t5, 976(a5)
  sd a1, 1296(a5)
  sd t0, 176(a5)
  sd t2, 496(a5)
  sd a7, 816(a5)
  sd t6, 1136(a5)
  sd t1, 1456(a5)
  ld a2, 24(a4)
  ld a1, 184(a4)
  ld a0, 344(a4)
  ld a7, 504(a4)
  ld t0, 24(a3)
  ld t1, 184(a3)
  ld t2, 344(a3)
  ld t3, 504(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 24(a5)
  sd a0, 344(a5)
  sd t4, 664(a5)
  sd t5, 984(a5)
  sd a1, 1304(a5)
  sd t0, 184(a5)
  sd t2, 504(a5)
  sd a7, 824(a5)
  sd t6, 1144(a5)
  sd t1, 1464(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, a6, .Lxpqc_hqc_product_20_80_1
  mv a0, s5
  addi a1, s5, 320
  addi a2, s5, 480
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s5, 320
  addi a1, s5, 640
  addi a2, s5, 800
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s5, 640
  addi a1, s5, 960
  addi a2, s5, 1120
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s5, 960
  addi a1, s5, 1280
  addi a2, s5, 1440
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s5, 1280
  addi a1, s5, 1600
  addi a2, s5, 1760
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s2, 320
  addi a1, s3, 160
  addi a2, s4, 160
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s2, 640
  addi a1, s3, 320
  addi a2, s4, 320
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a0, s2, 960
  addi a1, s3, 480
  addi a2, s4, 480
  addi a3, s5, 1920
  call xpqc_hqc_product_20
  addi a6, s2, 160
  .balign 4
.Lxpqc_hqc_product_20_80_2:  // 199 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 160(s2)
  ld a3, 320(s2)
  ld a2, 480(s2)
  ld a1, 640(s2)
  ld a0, 800(s2)
  ld a7, 960(s2)
  ld t0, 1120(s2)
  ld t1, 0(s5)
  ld t2, 160(s5)
  ld t3, 320(s5)
  ld t4, 480(s5)
  ld t5, 640(s5)
  ld t6, 800(s5)
  ld s3, 960(s5)
  ld s4, 1120(s5)
  ld s0, 1280(s5)
  ld s1, 1440(s5)
  xor a4, a4, a3
  xor a3, a5, t1
  xor t1, a2, t2
  xor a3, a3, a4
  xor t1, t1, a4
  xor a0, a0, a7
  xor a4, a1, t3
  xor a7, t0, t4
  xor a4, a4, a0
  xor a0, a0, a7
  xor t6, t6, s3
  xor s0, s0, t5
  xor s1, s1, s4
  xor s0, s0, t6
  xor s1, s1, t6
  xor a1, a1, t1
  xor a2, a2, a4
  xor a5, a5, t5
  xor a4, a3, s0
  xor a5, a5, a1
  xor a4, a4, a2
  xor s0, a0, s1
  xor t0, t0, s4
  xor s0, s0, a1
  xor t0, t0, a2
  sd a3, 160(s2)
  sd a5, 320(s2)
  sd a4, 480(s2)
  sd s0, 640(s2)
  sd t0, 800(s2)
  sd a0, 960(s2)
  ld a5, 8(s2)
  ld a4, 168(s2)
  ld a3, 328(s2)
  ld a2, 488(s2)
  ld a1, 648(s2)
  ld a0, 808(s2)
  ld s0, 968(s2)
  ld s1, 1128(s2)
  ld a7, 8(s5)
  ld t0, 168(s5)
  ld t1, 328(s5)
  ld t2, 488(s5)
  ld t3, 648(s5)
  ld t4, 808(s5)
  ld t5, 968(s5)
  ld t6, 1128(s5)
  ld s3, 1288(s5)
  ld s4, 1448(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 168(s2)
  sd a5, 328(s2)
  sd a4, 488(s2)
  sd a0, 648(s2)
  sd s1, 808(s2)
  sd s0, 968(s2)
  ld a5, 16(s2)
  ld a4, 176(s2)
  ld a3, 336(s2)
  ld a2, 496(s2)
  ld a1, 656(s2)
  ld a0, 816(s2)
  ld s0, 976(s2)
  ld s1, 1136(s2)
  ld a7, 16(s5)
  ld t0, 176(s5)
  ld t1, 336(s5)
  ld t2, 496(s5)
  ld t3, 656(s5)
  ld t4, 816(s5)
  ld t5, 976(s5)
  ld t6, 1136(s5)
  ld s3, 1296(s5)
  ld s4, 1456(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 176(s2)
  sd a5, 336(s2)
  sd a4, 496(s2)
  sd a0, 656(s2)
  sd s1, 816(s2)
  sd s0, 976(s2)
  ld a5, 24(s2)
  ld a4, 184(s2)
  ld a3, 344(s2)
  ld a2, 504(s2)
  ld a1, 664(s2)
  ld a0, 824(s2)
  ld s0, 984(s2)
  ld s1, 1144(s2)
  ld a7, 24(s5)
  ld t0, 184(s5)
  ld t1, 344(s5)
  ld t2, 504(s5)
  ld t3, 664(s5)
  ld t4, 824(s5)
  ld t5, 984(s5)
  ld t6, 1144(s5)
  ld s3, 1304(s5)
  ld s4, 1464(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 184(s2)
  sd a5, 344(s2)
  sd a4, 504(s2)
  sd a0, 664(s2)
  sd s1, 824(s2)
  sd s0, 984(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_20_80_2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_20_80

// 229 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_20_80_229
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  .cfi_offset s6, -8
  mv s2, a0
  mv s3, a3
  mv a3, a1
  li a6, 3136
  li a7, 5760
  add a5, s3, a6
  add a4, s3, a7
  li a6, 0
  addi t2, a3, 592
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_20_80_229_1:  // 61 instructions, 0 stall cycles in the model (CVA6)
  ld t3, 0(a3)
  ld t4, 616(a3)
  ld t5, 1232(a3)
  ld t6, 0(a2)
  ld s0, 616(a2)
  ld s1, 1232(a2)
  xor a1, a1, a7
  xor a7, t4, t5
  xor s4, a1, t3
  xor a1, t3, a7
  xor a7, a7, s4
  xor a0, a0, t1
  xor t1, s0, s1
  xor a0, a0, t6
  xor s5, t6, t1
  xor t1, t1, a0
  sd t3, -1856(a5)
  sd a1, -576(a5)
  sd s4, 704(a5)
  sd a7, 1984(a5)
  sd t5, 640(a4)
  sd t6, -1216(a5)
  sd s5, 64(a5)
  sd a0, 1344(a5)
  sd t1, 0(a4)
  sd s1, 1280(a4)
  ld a7, 8(a3)
  ld a1, 624(a3)
  ld t1, 1240(a3)
  ld t3, 8(a2)
  ld a0, 624(a2)
  ld t6, 1240(a2)
  xor t4, t4, a6
  xor a6, a1, t1
  xor s4, t4, a7
  xor t4, a7, a6
  xor a6, a6, s4
  xor s0, s0, t0
  xor t0, a0, t6
  xor s0, s0, t3
  xor s5, t3, t0
  xor t0, t0, s0
  sd a7, -1848(a5)
  sd t4, -568(a5)
  sd s4, 712(a5)
  sd a6, 1992(a5)
  sd t1, 648(a4)
  sd t3, -1208(a5)
  sd s5, 72(a5)
  sd s0, 1352(a5)
  sd t0, 8(a4)
  sd t6, 1288(a4)
  addi a3, a3, 16
  addi a2, a2, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv a6, t1
  mv a7, t5
  mv t0, t6
  mv t1, s1
  bne a3, t2, .Lxpqc_hqc_product_20_80_229_1
  ld s0, 616(a3)
  ld s1, 1232(a3)
  ld t2, 616(a2)
  ld t3, 1232(a2)
  ld t4, 0(a3)
  ld t5, 0(a2)
  xor a1, a1, a7
  xor a0, a0, t1
  xor a6, a6, s0
  ld a7, 624(a3)
  xor t0, t0, t2
  ld t1, 624(a2)
  xor a1, a1, t4
  xor s0, s0, s1
  xor a0, a0, t5
  xor t2, t2, t3
  xor t6, t4, s0
  xor s0, s0, a1
  xor s4, t5, t2
  xor t2, t2, a0
  sd t4, -1856(a5)
  ld t4, 8(a3)
  sd t6, -576(a5)
  ld t6, 8(a2)
  sd a1, 704(a5)
  ld a1, 16(a3)
  ld a3, 632(a3)
  xor a6, a6, t4
  xor t0, t0, t6
  sd s0, 1984(a5)
  ld s0, 16(a2)
  ld a2, 632(a2)
  sd s1, 640(a4)
  xor s1, s1, a7
  sd t5, -1216(a5)
  xor t5, t1, t3
  xor s1, s1, a1
  xor t5, t5, s0
  sd s4, 64(a5)
  xor s4, t4, a7
  xor a7, a7, a6
  sd a0, 1344(a5)
  xor a0, t6, t1
  xor t1, t1, t0
  sd t2, 0(a4)
  xor t2, a1, a3
  sd t3, 1280(a4)
  xor t3, a3, s1
  sd t4, -1848(a5)
  xor t4, s0, a2
  sd s4, -568(a5)
  xor s4, a2, t5
  sd a6, 712(a5)
  sd a7, 1992(a5)
  sd zero, 648(a4)
  sd t6, -1208(a5)
  li a6, 7680
  sd a0, 72(a5)
  sd t0, 1352(a5)
  sd t1, 8(a4)
  sd zero, 1288(a4)
  sd a1, -1840(a5)
  sd t2, -560(a5)
  sd s1, 720(a5)
  sd t3, 2000(a5)
  sd zero, 656(a4)
  sd s0, -1200(a5)
  sd t4, 80(a5)
  sd t5, 1360(a5)
  sd s4, 16(a4)
  sd zero, 1296(a4)
  sd zero, -1832(a5)
  sd zero, -552(a5)
  sd a3, 728(a5)
  sd a3, 2008(a5)
  sd zero, 664(a4)
  sd zero, -1192(a5)
  sd zero, 88(a5)
  sd a2, 1368(a5)
  sd a2, 24(a4)
  sd zero, 1304(a4)
  sd zero, -1824(a5)
  sd zero, -544(a5)
  sd zero, 736(a5)
  sd zero, 2016(a5)
  sd zero, 672(a4)
  sd zero, -1184(a5)
  sd zero, 96(a5)
  sd zero, 1376(a5)
  sd zero, 32(a4)
  sd zero, 1312(a4)
  sd zero, -1816(a5)
  sd zero, -536(a5)
  sd zero, 744(a5)
  sd zero, 2024(a5)
  sd zero, 680(a4)
  sd zero, -1176(a5)
  sd zero, 104(a5)
  sd zero, 1384(a5)
  sd zero, 40(a4)
  sd zero, 1320(a4)
  mv a0, s3
  addi a1, s3, 1280
  addi a2, s3, 1920
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  li a6, 2560
  li a7, 3200
  li t0, 7680
  addi a0, s3, 1280
  add a1, s3, a6
  add a2, s3, a7
  add a3, s3, t0
  call xpqc_hqc_product_20_80
  li a6, 2560
  li a7, 3840
  add a0, s3, a6
  add a1, s3, a7
  li a6, 4480
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_20_80
  li a6, 3840
  li a7, 5120
  add a0, s3, a6
  add a1, s3, a7
  li a6, 5760
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_20_80
  li a6, 5120
  li a7, 6400
  add a0, s3, a6
  add a1, s3, a7
  li a6, 7040
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_20_80
  addi a4, s3, 1880
  li a6, 5112
  ld a0, -1880(a4)
  ld a5, -600(a4)
  ld a2, 680(a4)
  ld a1, 1960(a4)
  add a3, s3, a6
  xor a6, a0, a5
  xor s0, a0, a2
  xor a2, a2, a1
  addi a5, s2, 496
  xor a1, a2, a6
  li a7, 0
  xor a2, s0, a1
  addi t3, a4, 608
  mv t1, a7
  mv t2, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_product_20_80_229_2:  // 88 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1872(a4)
  ld s1, -592(a4)
  ld t4, 688(a4)
  ld t5, 1968(a4)
  ld t6, 8(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t4, t5
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t4
  xor a6, a6, t6
  sd a0, -496(a5)
  xor a6, a6, t0
  sd t0, 120(a5)
  xor a0, a6, a2
  sd a2, 1352(a5)
  sd a0, 736(a5)
  sd t6, 1968(a5)
  ld a6, -1864(a4)
  ld a7, -584(a4)
  ld t4, 696(a4)
  ld t5, 1976(a4)
  ld t0, 16(a3)
  xor s2, a6, a7
  xor t2, t2, a1
  xor a1, t4, t5
  xor t2, t2, a0
  xor a1, a1, a2
  xor t2, t2, a6
  xor a1, a1, s2
  xor a0, t2, t4
  xor s1, s1, t0
  sd s0, -488(a5)
  xor s1, s1, a0
  sd a0, 128(a5)
  xor s1, s1, a1
  sd a1, 1360(a5)
  sd s1, 744(a5)
  sd t0, 1976(a5)
  ld s0, -1856(a4)
  ld a0, -576(a4)
  ld t4, 704(a4)
  ld a7, 1984(a4)
  ld t2, 24(a3)
  xor t5, s0, a0
  xor t1, t1, a2
  xor a2, t4, a7
  xor t1, t1, s1
  xor a2, a2, a1
  xor t1, t1, s0
  xor a7, a2, t5
  xor a2, t1, t4
  xor s2, s2, t2
  sd a6, -480(a5)
  xor s2, s2, a2
  sd a2, 136(a5)
  xor a2, s2, a7
  sd a7, 1368(a5)
  sd a2, 752(a5)
  sd t2, 1984(a5)
  ld a0, -1848(a4)
  ld s1, -568(a4)
  ld t4, 712(a4)
  ld s2, 1992(a4)
  ld t1, 32(a3)
  xor a6, a0, s1
  xor t6, t6, a1
  xor a1, t4, s2
  xor t6, t6, a2
  xor a1, a1, a7
  xor t6, t6, a0
  xor a1, a1, a6
  xor a2, t6, t4
  xor t5, t5, t1
  sd s0, -472(a5)
  xor t5, t5, a2
  sd a2, 144(a5)
  xor a2, t5, a1
  sd a1, 1376(a5)
  sd a2, 760(a5)
  sd t1, 1992(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_20_80_229_2
  ld s0, -1872(a4)
  ld s1, -592(a4)
  ld t3, 688(a4)
  ld t4, 1968(a4)
  ld t5, 8(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t3, t4
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t3
  xor a6, a6, t5
  sd a0, -496(a5)
  xor a6, a6, t0
  sd t0, 120(a5)
  xor a7, a6, a2
  sd a2, 1352(a5)
  sd a7, 736(a5)
  sd t5, 1968(a5)
  addi t3, a4, 576
  mv a0, s0
  mv a6, s1
  mv t0, t5
  .balign 4
.Lxpqc_hqc_product_20_80_229_3:  // 120 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1864(a4)
  ld s1, -584(a4)
  ld t4, 696(a4)
  ld t5, 1976(a4)
  ld t6, 16(a3)
  ld s2, -488(a5)
  ld s3, 128(a5)
  ld s4, 744(a5)
  ld s5, 1360(a5)
  xor s1, s1, s0
  xor t5, t5, t4
  xor t2, t2, a1
  xor t5, t5, a2
  xor t2, t2, a7
  xor a1, t5, s1
  xor t2, t2, s0
  xor a6, a6, t6
  xor t2, t2, t4
  xor s2, s2, a0
  xor a6, a6, t2
  xor s3, s3, t2
  xor a0, a6, a1
  xor s5, s5, a1
  xor s4, s4, a0
  sd s2, -488(a5)
  sd s3, 128(a5)
  sd s4, 744(a5)
  sd s5, 1360(a5)
  sd t6, 1976(a5)
  ld a6, -1856(a4)
  ld a7, -576(a4)
  ld t4, 704(a4)
  ld t5, 1984(a4)
  ld t2, 24(a3)
  ld s2, -480(a5)
  ld s3, 136(a5)
  ld s4, 752(a5)
  ld s5, 1368(a5)
  xor a7, a7, a6
  xor t5, t5, t4
  xor t1, t1, a2
  xor t5, t5, a1
  xor t1, t1, a0
  xor a2, t5, a7
  xor t1, t1, a6
  xor s1, s1, t2
  xor a0, t1, t4
  xor s2, s2, s0
  xor s1, s1, a0
  xor s3, s3, a0
  xor s1, s1, a2
  xor s5, s5, a2
  xor s4, s4, s1
  sd s2, -480(a5)
  sd s3, 136(a5)
  sd s4, 752(a5)
  sd s5, 1368(a5)
  sd t2, 1984(a5)
  ld s0, -1848(a4)
  ld a0, -568(a4)
  ld t4, 712(a4)
  ld t5, 1992(a4)
  ld t1, 32(a3)
  ld s2, -472(a5)
  ld s3, 144(a5)
  ld s4, 760(a5)
  ld s5, 1376(a5)
  xor s6, s0, a0
  xor a0, t4, t5
  xor t0, t0, a1
  xor a0, a0, a2
  xor t0, t0, s1
  xor a1, a0, s6
  xor t0, t0, s0
  xor a7, a7, t1
  xor a0, t0, t4
  xor s2, s2, a6
  xor a7, a7, a0
  xor s3, s3, a0
  xor s1, a7, a1
  xor s5, s5, a1
  xor s4, s4, s1
  sd s2, -472(a5)
  sd s3, 144(a5)
  sd s4, 760(a5)
  sd s5, 1376(a5)
  sd t1, 1992(a5)
  ld a0, -1840(a4)
  ld a6, -560(a4)
  ld a7, 720(a4)
  ld t4, 2000(a4)
  ld t0, 40(a3)
  ld t5, -464(a5)
  ld s2, 152(a5)
  ld s3, 768(a5)
  ld s4, 1384(a5)
  xor a6, a6, a0
  xor t4, t4, a7
  xor t6, t6, a2
  xor t4, t4, a1
  xor t6, t6, s1
  xor a2, t4, a6
  xor t6, t6, a0
  xor s6, s6, t0
  xor s1, t6, a7
  xor t5, t5, s0
  xor s6, s6, s1
  xor s2, s2, s1
  xor a7, s6, a2
  xor s4, s4, a2
  xor s3, s3, a7
  sd t5, -464(a5)
  sd s2, 152(a5)
  sd s3, 768(a5)
  sd s4, 1384(a5)
  sd t0, 2000(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_20_80_229_3
  ld s0, -1864(a4)
  ld s1, -584(a4)
  ld t3, 696(a4)
  ld t4, 1976(a4)
  ld t5, 16(a3)
  ld t6, -488(a5)
  ld s2, 128(a5)
  ld s3, 744(a5)
  ld s4, 1360(a5)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t2, t2, a1
  xor t4, t4, a2
  xor t2, t2, a7
  xor a1, t4, s1
  xor t2, t2, s0
  xor a6, a6, t5
  xor t2, t2, t3
  xor t6, t6, a0
  xor a6, a6, t2
  xor s2, s2, t2
  xor a0, a6, a1
  xor s4, s4, a1
  xor s3, s3, a0
  sd t6, -488(a5)
  sd s2, 128(a5)
  sd s3, 744(a5)
  sd s4, 1360(a5)
  sd t5, 1976(a5)
  ld a6, -1856(a4)
  ld a7, -576(a4)
  ld t2, 704(a4)
  ld t3, 1984(a4)
  ld t4, 24(a3)
  ld t6, -480(a5)
  ld s2, 136(a5)
  ld s3, 752(a5)
  ld s4, 1368(a5)
  xor a7, a7, a6
  xor t3, t3, t2
  xor t1, t1, a2
  xor t3, t3, a1
  xor t1, t1, a0
  xor a2, t3, a7
  xor t1, t1, a6
  xor s1, s1, t4
  xor a0, t1, t2
  xor t6, t6, s0
  xor s1, s1, a0
  xor s2, s2, a0
  xor s1, s1, a2
  xor s4, s4, a2
  xor s3, s3, s1
  sd t6, -480(a5)
  sd s2, 136(a5)
  sd s3, 752(a5)
  sd s4, 1368(a5)
  ld a0, -1848(a4)
  ld s0, -568(a4)
  ld t1, 712(a4)
  ld t2, 1992(a4)
  ld t3, 32(a3)
  ld t6, -472(a5)
  ld s2, 144(a5)
  ld s3, 760(a5)
  ld s4, 1376(a5)
  xor s0, s0, a0
  xor t2, t2, t1
  xor t0, t0, a1
  xor t2, t2, a2
  xor t0, t0, s1
  xor a1, t2, s0
  xor t0, t0, a0
  xor a7, a7, t3
  xor s1, t0, t1
  xor t6, t6, a6
  xor a7, a7, s1
  xor s2, s2, s1
  xor s1, a7, a1
  xor s4, s4, a1
  xor s3, s3, s1
  sd t6, -472(a5)
  sd s2, 144(a5)
  sd s3, 760(a5)
  sd s4, 1376(a5)
  ld a6, -1840(a4)
  ld a7, -560(a4)
  ld t0, 720(a4)
  ld t1, 2000(a4)
  ld t2, 40(a3)
  ld t3, -464(a5)
  ld t6, 152(a5)
  ld s2, 768(a5)
  ld s3, 1384(a5)
  xor a7, a7, a6
  xor t1, t1, t0
  xor t5, t5, a2
  xor t1, t1, a1
  xor t5, t5, s1
  xor a2, t1, a7
  xor t5, t5, a6
  xor s0, s0, t2
  xor s1, t5, t0
  xor t3, t3, a0
  xor s0, s0, s1
  xor t6, t6, s1
  xor s0, s0, a2
  xor s3, s3, a2
  xor s2, s2, s0
  sd t3, -464(a5)
  sd t6, 152(a5)
  sd s2, 768(a5)
  sd s3, 1384(a5)
  ld a0, -1832(a4)
  ld s1, -552(a4)
  ld t0, 728(a4)
  ld a4, 2008(a4)
  ld a3, 48(a3)
  ld t1, -456(a5)
  ld t2, 160(a5)
  ld t3, 776(a5)
  ld t5, 1392(a5)
  xor s1, s1, a0
  xor a4, a4, t0
  xor t4, t4, a1
  xor a4, a4, a2
  xor t4, t4, s0
  xor a4, a4, s1
  xor t4, t4, a0
  xor a7, a7, a3
  xor a3, t4, t0
  xor t1, t1, a6
  xor a7, a7, a3
  xor t2, t2, a3
  xor a7, a7, a4
  xor t5, t5, a4
  xor t3, t3, a7
  sd t1, -456(a5)
  sd t2, 160(a5)
  sd t3, 776(a5)
  sd t5, 1392(a5)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_20_80_229

// 901 words, by Toom-4.
xpqc_begin_function xpqc_hqc_5_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a0, 0(sp)
  sd a2, 8(sp)
  addi a5, a1, 1640
  li s2, 5424
  li a4, 5352
  add a0, a1, s2
  add a4, a4, a2
  li t1, 12680
  li s11, 20008
  add a3, a2, t1
  add s4, a2, s11
  li s3, 25648
  li a6, 0
  add a1, a2, s3
  addi s3, a5, 1776
  mv t0, a6
  mv s7, a6
  mv s8, a6
  mv t5, a6
  mv s5, a6
  mv ra, a6
  mv s1, a6
  mv t4, a6
  mv t6, a6
  mv a2, a6
  mv s2, a6
  .balign 4
.Lxpqc_hqc_5_product_1:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld t2, -1640(a5)
  ld t3, 168(a5)
  ld s11, 1976(a5)
  ld s0, 0(a0)
  xor s6, s8, t2
  xor s7, s7, t3
  xor s8, t0, s11
  xor t1, t5, s11
  xor s5, s5, t3
  xor t0, t1, s0
  xor ra, ra, t2
  xor a7, s5, t0
  xor s9, s1, t3
  xor s5, ra, a7
  xor t1, t4, s11
  xor t4, t6, s0
  xor ra, a2, t3
  xor t6, a6, s11
  xor a6, ra, t2
  xor s2, s2, s0
  xor s10, t6, a6
  xor t6, t2, t3
  xor s2, s2, s10
  xor s11, s11, t6
  sd t2, -1688(a4)
  xor a2, s11, s0
  ld s1, -1632(a5)
  sd a2, 1976(a4)
  sd s6, -1688(a3)
  sd s5, 1976(a3)
  sd t4, -1688(s4)
  sd s2, 1976(s4)
  sd s0, 0(a1)
  ld t3, 176(a5)
  ld a2, 1984(a5)
  ld t5, 8(a0)
  xor s11, s7, s1
  xor s8, s8, t3
  xor s7, s0, a2
  xor s2, s0, a2
  xor t0, t0, t3
  xor s5, s2, t5
  xor a7, a7, s1
  xor ra, t0, s5
  xor t4, t2, t3
  xor s0, a7, ra
  xor t6, s9, a2
  xor t1, t1, t5
  xor t2, t2, t3
  xor t0, a6, a2
  xor a6, t2, s1
  xor a7, s10, t5
  xor s2, t0, a6
  xor s6, s1, t3
  xor a7, a7, s2
  xor t2, s6, a2
  sd s1, -1680(a4)
  xor a2, t2, t5
  addi a5, a5, 16
  sd a2, 1984(a4)
  sd s11, -1680(a3)
  sd s0, 1984(a3)
  sd t1, -1680(s4)
  sd a7, 1984(s4)
  sd t5, 8(a1)
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi s4, s4, 16
  addi a1, a1, 16
  mv t0, t5
  mv a2, s1
  bne a5, s3, .Lxpqc_hqc_5_product_1
  ld a7, -1640(a5)
  ld s10, 168(a5)
  ld t3, 1976(a5)
  ld t1, 0(a0)
  xor s6, s8, a7
  xor t2, s7, s10
  xor s3, t0, t3
  xor s7, t5, t3
  xor t5, s5, s10
  xor a0, s7, t1
  xor ra, ra, a7
  xor s5, t5, a0
  xor t0, s1, s10
  xor s1, ra, s5
  xor s7, t4, t3
  xor t4, t6, t1
  xor t5, a2, s10
  xor t6, a6, t3
  xor s11, t5, a7
  xor a2, s2, t1
  xor s2, t6, s11
  xor ra, a7, s10
  xor a6, a2, s2
  xor t6, ra, t3
  sd a7, -1688(a4)
  xor s9, t6, t1
  ld t6, -1632(a5)
  sd s9, 1976(a4)
  sd s6, -1688(a3)
  sd s1, 1976(a3)
  sd t4, -1688(s4)
  sd a6, 1976(s4)
  sd t1, 0(a1)
  ld s6, 176(a5)
  ld s9, 1984(a5)
  xor a6, t2, t6
  xor s0, s5, t6
  xor t5, s3, s6
  xor t4, t1, s9
  xor t1, t1, s9
  xor ra, a0, s6
  xor s5, a7, s6
  xor a0, ra, t1
  xor t3, t0, s9
  xor s0, s0, a0
  xor s10, a7, s6
  xor s8, s11, s9
  xor a2, s10, t6
  xor t2, t6, s6
  xor s3, s8, a2
  xor t2, t2, s9
  xor s11, s2, s3
  sd t6, -1680(a4)
  sd t2, 1984(a4)
  sd a6, -1680(a3)
  sd s0, 1984(a3)
  sd s7, -1680(s4)
  sd s11, 1984(s4)
  sd zero, 8(a1)
  ld s6, -1624(a5)
  ld s10, 184(a5)
  ld t2, 1992(a5)
  ld a7, -1616(a5)
  xor ra, t5, s6
  xor s1, t4, s10
  xor t0, t1, s10
  xor s11, a0, s6
  xor a0, t0, t2
  xor s9, t6, s10
  xor s11, s11, a0
  xor s5, s5, t2
  xor s0, t6, s10
  xor t5, a2, t2
  xor s0, s0, s6
  xor s10, s10, s6
  xor a2, t5, s0
  xor t6, s10, t2
  xor s7, s3, a2
  sd s6, -1672(a4)
  sd t6, 1992(a4)
  sd ra, -1672(a3)
  sd s11, 1992(a3)
  sd t3, -1672(s4)
  sd s7, 1992(s4)
  sd zero, 16(a1)
  ld s2, 192(a5)
  ld t3, 2000(a5)
  xor s10, s1, a7
  xor a0, a0, a7
  xor a5, t2, s2
  xor s3, t2, s2
  xor t2, s6, s2
  xor s7, s3, t3
  xor s8, s9, t3
  xor a0, a0, s7
  xor t6, s6, s2
  xor a6, s0, t3
  xor t6, t6, a7
  xor s1, a7, s2
  xor s0, a6, t6
  xor s2, s1, t3
  xor s3, a2, s0
  sd a7, -1664(a4)
  sd s2, 2000(a4)
  sd s10, -1664(a3)
  sd a0, 2000(a3)
  sd s5, -1664(s4)
  sd s3, 2000(s4)
  sd zero, 24(a1)
  xor ra, s7, t3
  xor a0, t6, a7
  sd zero, -1656(a4)
  xor s5, s0, a0
  sd zero, 2008(a4)
  sd a5, -1656(a3)
  sd ra, 2008(a3)
  sd s8, -1656(s4)
  sd s5, 2008(s4)
  sd zero, 32(a1)
  xor t5, a0, a7
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd t3, -1648(a3)
  sd t3, 2016(a3)
  sd t2, -1648(s4)
  sd t5, 2016(s4)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd a7, -1640(s4)
  sd a7, 2024(s4)
  sd zero, 48(a1)
  ld s6, 0(sp)
  li t6, 5424
  li s3, 7184
  ld t3, 8(sp)
  addi a5, s6, 1640
  add a0, s6, t6
  li t2, 14512
  add a4, t3, s3
  add a3, t3, t2
  li t6, 21840
  li a1, 27480
  add a2, t3, t6
  add a1, a1, t3
  li t2, 0
  addi s3, a5, 1776
  mv s5, t2
  mv a7, t2
  mv s0, t2
  mv t4, t2
  mv t0, t2
  mv s9, t2
  mv s6, t2
  mv s7, t2
  mv s10, t2
  mv t3, t2
  mv s2, t2
  .balign 4
.Lxpqc_hqc_5_product_2:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld t5, -1640(a5)
  ld s1, 168(a5)
  ld t1, 1976(a5)
  ld s11, 0(a0)
  xor s0, s0, t5
  xor a7, a7, s1
  xor s4, s5, t1
  xor s8, t4, t1
  xor a6, t0, s1
  xor t0, s8, s11
  xor s9, s9, t5
  xor t6, a6, t0
  xor s8, t2, s1
  xor s9, s9, t6
  xor t4, s6, t1
  xor s6, s7, s11
  xor t2, s10, s1
  xor ra, t3, t1
  xor t3, t2, t5
  xor s2, s2, s11
  xor s10, ra, t3
  xor a6, t5, s1
  xor ra, s2, s10
  xor s2, a6, t1
  sd t5, -1688(a4)
  xor s2, s2, s11
  ld t2, -1632(a5)
  sd s2, 1976(a4)
  sd s0, -1688(a3)
  sd s9, 1976(a3)
  sd s6, -1688(a2)
  sd ra, 1976(a2)
  sd s11, 0(a1)
  ld ra, 176(a5)
  ld s1, 1984(a5)
  ld s5, 8(a0)
  xor t1, a7, t2
  xor s0, s4, ra
  xor a7, s11, s1
  xor s11, s11, s1
  xor s6, t0, ra
  xor t0, s11, s5
  xor t6, t6, t2
  xor s9, s6, t0
  xor s6, t5, ra
  xor t6, t6, s9
  xor s7, s8, s1
  xor t4, t4, s5
  xor a6, t5, ra
  xor s4, t3, s1
  xor t3, a6, t2
  xor s11, s10, s5
  xor s2, s4, t3
  xor ra, ra, t2
  xor a6, s11, s2
  xor ra, ra, s1
  sd t2, -1680(a4)
  xor ra, ra, s5
  addi a5, a5, 16
  sd ra, 1984(a4)
  sd t1, -1680(a3)
  sd t6, 1984(a3)
  sd t4, -1680(a2)
  sd a6, 1984(a2)
  sd s5, 8(a1)
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv t4, s5
  mv s10, t2
  bne a5, s3, .Lxpqc_hqc_5_product_2
  ld s3, -1640(a5)
  ld t6, 168(a5)
  ld s8, 1976(a5)
  ld s4, 0(a0)
  xor t5, s0, s3
  xor a0, a7, t6
  xor t1, s5, s8
  xor s5, t4, s8
  xor t4, t0, t6
  xor s1, s5, s4
  xor s9, s9, s3
  xor s5, t4, s1
  xor t0, t2, t6
  xor a7, s9, s5
  xor a6, s6, s8
  xor ra, s7, s4
  xor s7, s10, t6
  xor s11, t3, s8
  xor s0, s7, s3
  xor s2, s2, s4
  xor t3, s11, s0
  xor s7, s3, t6
  xor s2, s2, t3
  xor t6, s7, s8
  sd s3, -1688(a4)
  xor s11, t6, s4
  ld t4, -1632(a5)
  sd s11, 1976(a4)
  sd t5, -1688(a3)
  sd a7, 1976(a3)
  sd ra, -1688(a2)
  sd s2, 1976(a2)
  sd s4, 0(a1)
  ld s9, 176(a5)
  ld s8, 1984(a5)
  xor t6, a0, t4
  xor s11, s5, t4
  xor s6, t1, s9
  xor a0, s4, s8
  xor t2, s4, s8
  xor t1, s1, s9
  xor a7, s3, s9
  xor ra, t1, t2
  xor s5, t0, s8
  xor t1, s11, ra
  xor s3, s3, s9
  xor s0, s0, s8
  xor s3, s3, t4
  xor t5, t4, s9
  xor s10, s0, s3
  xor s11, t5, s8
  xor t5, t3, s10
  sd t4, -1680(a4)
  sd s11, 1984(a4)
  sd t6, -1680(a3)
  sd t1, 1984(a3)
  sd a6, -1680(a2)
  sd t5, 1984(a2)
  sd zero, 8(a1)
  ld s2, -1624(a5)
  ld s8, 184(a5)
  ld t6, 1992(a5)
  ld t0, -1616(a5)
  xor s0, s6, s2
  xor a0, a0, s8
  xor t2, t2, s8
  xor ra, ra, s2
  xor t1, t2, t6
  xor t5, t4, s8
  xor t3, ra, t1
  xor s11, a7, t6
  xor s6, t4, s8
  xor s3, s3, t6
  xor a6, s6, s2
  xor ra, s2, s8
  xor s4, s3, a6
  xor s9, ra, t6
  xor s3, s10, s4
  sd s2, -1672(a4)
  sd s9, 1992(a4)
  sd s0, -1672(a3)
  sd t3, 1992(a3)
  sd s5, -1672(a2)
  sd s3, 1992(a2)
  sd zero, 16(a1)
  ld s8, 192(a5)
  ld ra, 2000(a5)
  xor a0, a0, t0
  xor a7, t1, t0
  xor s10, t6, s8
  xor s6, t6, s8
  xor s5, s2, s8
  xor t4, s6, ra
  xor t3, t5, ra
  xor t5, a7, t4
  xor t1, s2, s8
  xor s3, a6, ra
  xor s9, t1, t0
  xor s0, t0, s8
  xor s6, s3, s9
  xor a6, s0, ra
  xor s3, s4, s6
  sd t0, -1664(a4)
  sd a6, 2000(a4)
  sd a0, -1664(a3)
  sd t5, 2000(a3)
  sd s11, -1664(a2)
  sd s3, 2000(a2)
  sd zero, 24(a1)
  xor t5, t4, ra
  xor a5, s9, t0
  sd zero, -1656(a4)
  xor a0, s6, a5
  sd zero, 2008(a4)
  sd s10, -1656(a3)
  sd t5, 2008(a3)
  sd t3, -1656(a2)
  sd a0, 2008(a2)
  sd zero, 32(a1)
  xor a0, a5, t0
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd ra, -1648(a3)
  sd ra, 2016(a3)
  sd s5, -1648(a2)
  sd a0, 2016(a2)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd t0, -1640(a2)
  sd t0, 2024(a2)
  sd zero, 48(a1)
  ld a4, 8(sp)
  mv a0, a4
  li ra, 3664
  li t1, 5496
  li a5, 29312
  add a1, a4, ra
  add a2, a4, t1
  add a3, a4, a5
  call xpqc_hqc_product_20_80_229
  li a1, 3664
  ld a3, 8(sp)
  li s7, 7328
  li t1, 9160
  li t3, 29312
  add a0, a3, a1
  add a1, a3, s7
  add a2, a3, t1
  add a3, a3, t3
  call xpqc_hqc_product_20_80_229
  li a5, 7328
  ld s0, 8(sp)
  li s9, 10992
  li t6, 12824
  li a4, 29312
  add a0, s0, a5
  add a1, s0, s9
  add a2, s0, t6
  add a3, s0, a4
  call xpqc_hqc_product_20_80_229
  li s6, 10992
  ld t1, 8(sp)
  li a3, 14656
  li s3, 16488
  li s2, 29312
  add a0, t1, s6
  add a1, t1, a3
  add a2, t1, s3
  add a3, t1, s2
  call xpqc_hqc_product_20_80_229
  li s6, 14656
  ld s3, 8(sp)
  li s8, 18320
  li a7, 20152
  li s9, 29312
  add a0, s3, s6
  add a1, s3, s8
  add a2, s3, a7
  add a3, s3, s9
  call xpqc_hqc_product_20_80_229
  li a1, 18320
  ld s5, 8(sp)
  li t3, 21984
  li t1, 23816
  li s0, 29312
  add a0, s5, a1
  add a1, s5, t3
  add a2, s5, t1
  add a3, s5, s0
  call xpqc_hqc_product_20_80_229
  li t5, 21984
  ld t4, 8(sp)
  li a3, 25648
  li s10, 27480
  li a5, 29312
  add a0, t4, t5
  add a1, t4, a3
  add a2, t4, s10
  add a3, t4, a5
  call xpqc_hqc_product_20_80_229
  ld a6, 8(sp)
  li s1, 8992
  li s3, 16320
  li t1, 21976
  add a3, a6, s1
  add a5, a6, s3
  addi a4, a6, 1648
  add a2, a6, t1
  ld t4, 2000(a3)
  ld a0, 2000(a5)
  ld s0, -1648(a4)
  ld s3, -1664(a3)
  ld s5, 2008(a3)
  ld a1, -1664(a5)
  ld t1, 8(a2)
  xor a0, a0, t4
  ld a6, 2008(a5)
  xor a7, s3, a1
  xor a1, s0, t1
  xor t1, a0, s5
  xor s3, a7, a1
  xor t1, t1, a6
  li a6, 3616
  xor t2, a0, s3
  xor t4, a0, t1
  li s1, 0
  add t5, a4, a6
  mv t0, s1
  mv s4, s1
  mv s10, s1
  mv a6, a1
  mv t3, s1
  .balign 4
.Lxpqc_hqc_5_product_3:  // 105 instructions, 0 stall cycles in the model (CVA6)
  ld s9, -1640(a4)
  ld s2, -1656(a3)
  ld t6, 16(a2)
  ld ra, -1656(a5)
  ld s11, 2016(a3)
  xor s6, t0, s10
  xor s10, s9, t6
  xor s2, s2, s1
  ld s0, 2016(a4)
  ld s7, 2016(a5)
  xor s3, s6, s10
  xor t6, s2, ra
  xor ra, a6, t1
  xor s5, t6, s3
  xor t1, ra, s11
  xor s2, t4, t3
  xor s9, t1, s7
  xor s5, s5, s2
  xor a0, s0, a1
  xor s6, s2, s9
  xor s0, a0, s5
  xor a0, a1, s4
  xor s2, s0, s6
  xor t1, s3, s9
  sd s2, 2016(a4)
  sd s5, -1664(a5)
  sd s6, 2000(a5)
  ld s4, -1632(a4)
  ld t4, -1648(a3)
  ld ra, 24(a2)
  ld s2, -1648(a5)
  ld s3, 2024(a3)
  xor s9, a7, t4
  xor s4, s4, ra
  ld ra, 2024(a4)
  ld s0, 2024(a5)
  xor t3, a0, s4
  xor s9, s9, s2
  xor t1, t1, s3
  xor t4, s9, t3
  xor s11, s6, t2
  xor t1, t1, s0
  xor t2, s11, t4
  xor a6, ra, s10
  xor s3, s11, t1
  xor a0, a6, t2
  xor s2, s10, t0
  xor s0, a0, s3
  xor s7, t3, t1
  sd s0, 2024(a4)
  sd t2, -1656(a5)
  sd s3, 2008(a5)
  ld s6, -1624(a4)
  ld t3, -1640(a3)
  ld t0, 32(a2)
  ld s1, -1640(a5)
  ld a6, 2032(a3)
  xor ra, t6, t3
  xor t0, t0, s6
  ld t1, 2032(a4)
  ld t3, 2032(a5)
  xor t6, s2, t0
  xor s1, s1, ra
  xor a6, a6, s7
  xor a7, s1, t6
  xor s3, s3, s5
  xor s2, a6, t3
  xor t3, s3, a7
  xor s7, t1, s4
  xor ra, s3, s2
  xor a7, s7, t3
  xor t1, s4, a1
  xor t4, a7, ra
  xor s2, s2, t6
  sd t4, 2032(a4)
  sd t3, -1648(a5)
  sd ra, 2016(a5)
  ld a1, -1616(a4)
  ld s0, -1632(a3)
  ld a0, 40(a2)
  ld t6, -1632(a5)
  ld s6, 2040(a3)
  xor s0, s0, s9
  xor a1, a1, a0
  ld s9, 2040(a4)
  ld s3, 2040(a5)
  xor a6, t1, a1
  xor a7, s0, t6
  xor s5, s2, s6
  xor s2, a7, a6
  xor a0, ra, t2
  xor t1, s5, s3
  xor t2, a0, s2
  xor s9, s9, t0
  xor t4, a0, t1
  xor s7, s9, t2
  addi a3, a3, 32
  xor s5, s7, t4
  addi a2, a2, 32
  sd s5, 2040(a4)
  sd t2, -1640(a5)
  sd t4, 2024(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_5_product_3
  ld s2, 8(sp)
  li a1, 16352
  li s0, 21984
  li s3, 9024
  add a3, s2, a1
  add a2, s2, s0
  ld t1, -1696(a3)
  ld s9, 0(a2)
  addi a4, s2, 1696
  add a5, s2, s3
  ld s2, 1968(a3)
  ld s11, -1688(a3)
  ld a1, 1968(a5)
  ld a0, -1696(a4)
  ld s10, 1968(a4)
  xor s3, t1, s9
  ld s4, 8(a2)
  ld a7, 1976(a3)
  xor s5, s2, s3
  ld t3, 1976(a4)
  xor t6, s9, s11
  xor a6, s10, s5
  xor a1, a1, a0
  ld s8, 1976(a5)
  xor t6, t6, s4
  xor s3, s3, a7
  xor t4, a1, a6
  ld a1, -1688(a4)
  xor s6, s3, t6
  xor t0, s5, t3
  xor s5, t4, s8
  xor s0, t0, s6
  xor s8, s5, a1
  sd s10, 16(sp)
  ld s3, -1696(a5)
  xor s5, s9, s11
  xor s11, a6, s0
  xor s1, t1, a7
  xor a7, a0, s3
  xor t1, s8, s11
  li t0, 0
  li s7, 3584
  xor ra, s2, t3
  xor t2, t4, a7
  xor t4, t4, t1
  sd t0, 24(sp)
  add s7, s7, a4
  mv a0, t0
  mv t3, t0
  mv s8, s4
  .balign 4
.Lxpqc_hqc_5_product_4:  // 130 instructions, 0 stall cycles in the model (CVA6)
  sd ra, 32(sp)
  sd s7, 40(sp)
  ld s3, -1688(a5)
  ld s7, 1984(a5)
  ld s10, -1680(a4)
  ld t5, 16(a2)
  ld s2, -1680(a3)
  ld s9, 1984(a3)
  ld ra, 1984(a4)
  xor a1, a1, a0
  xor s8, s8, s2
  xor s5, s5, s9
  xor a0, s1, ra
  xor s1, s4, s2
  xor s9, s9, t6
  xor s2, s1, t5
  xor t6, s6, ra
  xor s4, s9, s2
  xor a1, a1, t0
  xor s9, t6, s4
  xor a1, a1, s3
  xor s1, s0, s9
  xor t0, a6, t1
  xor a6, t4, t3
  xor t1, t0, s7
  xor s6, a6, a1
  xor t4, t1, s10
  sd s6, -1696(a5)
  xor t3, t4, s1
  ld t0, -1680(a5)
  xor s0, a6, t3
  ld t1, 1992(a5)
  sd s0, 1968(a5)
  ld t4, -1672(a4)
  ld t6, 24(a2)
  ld a6, -1672(a3)
  ld ra, 1992(a3)
  ld s7, 1992(a4)
  xor s11, s11, t3
  xor t3, t5, a6
  xor s3, s8, ra
  xor s5, s5, s7
  xor a6, a6, t5
  xor s8, s2, ra
  xor s2, a6, t6
  xor t5, s4, s7
  xor s8, s8, s2
  ld a6, 24(sp)
  xor t5, t5, s8
  sd s5, 24(sp)
  xor s5, s9, t5
  xor s4, s10, a6
  xor s11, s11, t1
  xor s9, s4, a7
  xor s11, s11, t4
  xor s7, s9, t0
  xor s9, s11, s5
  xor a7, s0, t2
  ld s4, -1672(a5)
  xor t2, a7, s7
  xor a7, a7, s9
  sd t2, -1688(a5)
  sd a7, 1976(a5)
  ld t0, 2000(a5)
  ld s10, -1664(a4)
  ld s0, 32(a2)
  ld t1, -1664(a3)
  ld a6, 2000(a3)
  ld s11, 2000(a4)
  xor s9, s9, s1
  xor s1, t6, t1
  xor ra, t3, a6
  xor s3, s3, s11
  xor t6, t6, t1
  xor s2, s2, a6
  xor t6, t6, s0
  xor t1, s8, s11
  xor s2, s2, t6
  ld t3, 16(sp)
  xor s11, t1, s2
  sd s3, 16(sp)
  xor a6, t5, s11
  xor s3, t4, t3
  xor t5, s9, t0
  xor t3, s3, a1
  xor a1, t5, s10
  xor t0, t3, s4
  xor t1, a1, a6
  xor a1, a7, s6
  ld s3, -1664(a5)
  xor t3, a1, t0
  xor s4, a1, t1
  sd t3, -1680(a5)
  sd s4, 1984(a5)
  ld a7, 2008(a5)
  ld a1, -1656(a4)
  ld s8, 40(a2)
  ld t4, -1656(a3)
  ld s6, 2008(a3)
  ld s9, 2008(a4)
  xor t5, s5, t1
  xor s5, s0, t4
  xor s1, s1, s6
  xor ra, ra, s9
  xor t1, s0, t4
  xor t4, t6, s6
  xor t6, t1, s8
  xor s0, s2, s9
  xor s6, t4, t6
  ld s2, 32(sp)
  xor s0, s0, s6
  xor a7, a7, t5
  xor s11, s11, s0
  xor s2, s2, s10
  xor a7, a7, a1
  xor s2, s2, s7
  xor t1, a7, s11
  xor a7, s2, s3
  xor t4, s4, t2
  addi a4, a4, 32
  xor t2, t4, a7
  xor t4, t4, t1
  sd t2, -1672(a5)
  sd t4, 1992(a5)
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv s4, s8
  bne a4, s7, .Lxpqc_hqc_5_product_4
  ld s2, -1688(a5)
  ld s5, 1984(a5)
  ld s8, -1680(a4)
  ld s10, 16(a2)
  ld s1, -1680(a3)
  ld s3, 1984(a3)
  ld s7, 1984(a4)
  xor a1, a1, a0
  xor s9, s4, s1
  xor t6, t6, s3
  xor t5, s9, s10
  xor s6, s6, s7
  xor t6, t6, t5
  xor a1, a1, t0
  xor s4, s6, t6
  xor a1, a1, s2
  xor t0, s0, s4
  xor t1, t1, a6
  xor s2, t4, t3
  xor t3, t1, s5
  xor a6, s2, a1
  xor s3, t3, s8
  sd a6, -1696(a5)
  xor t1, s3, t0
  ld s5, -1680(a5)
  xor s3, s2, t1
  ld s6, 1992(a5)
  sd s3, 1968(a5)
  ld t3, -1672(a4)
  ld s7, 24(a2)
  ld a2, -1672(a3)
  ld s0, 1992(a3)
  ld a4, 1992(a4)
  ld a3, 24(sp)
  xor s1, s10, a2
  xor a0, t5, s0
  xor s2, s1, s7
  xor t6, t6, a4
  xor s9, a0, s2
  xor a2, s8, a3
  xor s8, t6, s9
  xor a4, a2, a7
  xor a0, s4, s8
  xor s1, a4, s5
  xor a4, s11, t1
  xor t5, s3, t2
  xor a3, a4, s6
  xor a7, t5, s1
  xor s11, a3, t3
  sd a7, -1688(a5)
  xor s6, s11, a0
  ld t6, -1672(a5)
  xor s5, t5, s6
  ld t1, 2000(a5)
  sd s5, 1976(a5)
  xor t5, s2, s7
  ld a3, 16(sp)
  xor a4, s9, t5
  xor s10, t0, s6
  xor s9, s8, a4
  xor s3, t3, a3
  xor a3, s10, t1
  xor s3, s3, a1
  xor t1, a3, s9
  xor t6, t6, s3
  xor a3, s5, a6
  ld a1, -1664(a5)
  xor s0, a3, t6
  xor s3, a3, t1
  sd s0, -1680(a5)
  sd s3, 1984(a5)
  ld a3, 2008(a5)
  xor s10, t5, s7
  xor s11, ra, s1
  xor a2, a4, s10
  xor a4, s11, a1
  xor s2, a0, t1
  xor s3, s3, a7
  xor s2, s2, a3
  xor a3, s3, a4
  xor s2, s2, a2
  sd a3, -1672(a5)
  xor a4, s3, s2
  ld t3, 8(sp)
  sd a4, 1992(a5)
  li a0, 7104
  li a6, 12624
  addi a5, t3, 1632
  add a4, t3, a0
  add a3, t3, a6
  li s7, 18096
  li s9, 21984
  add a2, t3, s7
  add a6, t3, s9
  ld s2, 0(sp)
  li s11, 7008
  li s3, 10848
  addi t0, a5, 1760
  addi a1, s2, 1584
  add a0, s2, s11
  add a7, s2, s3
  .balign 4
.Lxpqc_hqc_5_product_5:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld ra, -1632(a5)
  ld s3, 176(a5)
  ld s0, 2032(a5)
  ld s1, -1632(a4)
  ld t6, 224(a4)
  ld s6, 2032(a4)
  ld s9, -1632(a3)
  ld s5, 176(a3)
  ld s2, 2032(a3)
  ld t1, -1632(a2)
  ld s8, 224(a2)
  ld s4, 2032(a2)
  ld s11, 0(a6)
  ld s7, 1808(a6)
  xor s3, s3, t6
  xor t3, s9, s6
  xor s0, s0, s5
  xor s9, s9, s8
  xor s2, s2, t6
  xor s8, s9, s1
  xor s2, s2, s4
  xor t1, t1, s11
  xor s2, s2, s5
  xor s9, t1, s6
  sd ra, -1584(a1)
  sd s3, 224(a1)
  sd t3, 2032(a1)
  sd s0, -1584(a0)
  sd s8, 224(a0)
  sd s2, 2032(a0)
  sd s9, 0(a7)
  sd s7, 1808(a7)
  ld s1, -1624(a5)
  ld s8, 184(a5)
  ld t5, 2040(a5)
  ld t6, -1624(a4)
  ld t1, 232(a4)
  ld s2, 2040(a4)
  ld ra, -1624(a3)
  ld s0, 184(a3)
  ld s11, 2040(a3)
  ld s3, -1624(a2)
  ld s6, 232(a2)
  ld s5, 2040(a2)
  ld t2, 8(a6)
  ld s9, 1816(a6)
  xor t3, t1, s8
  xor t4, ra, s2
  xor t5, t5, s0
  xor s6, s6, ra
  xor ra, s11, t1
  xor s11, s6, t6
  xor s6, ra, s5
  xor s5, t2, s3
  xor s0, s0, s6
  xor s2, s2, s5
  sd s1, -1576(a1)
  sd t3, 232(a1)
  sd t4, 2040(a1)
  sd t5, -1576(a0)
  sd s11, 232(a0)
  sd s0, 2040(a0)
  sd s2, 8(a7)
  sd s9, 1816(a7)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a6, a6, 16
  addi a1, a1, 16
  addi a0, a0, 16
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_5
  addi t0, a5, 48
  .balign 4
.Lxpqc_hqc_5_product_6:  // 69 instructions, 0 stall cycles in the model (CVA6)
  ld t1, -1632(a5)
  ld s5, 176(a5)
  ld t6, 2032(a5)
  ld t4, -1632(a4)
  ld s3, 224(a4)
  ld s0, 2032(a4)
  ld s4, -1632(a3)
  ld t3, 176(a3)
  ld s7, 2032(a3)
  ld s9, -1632(a2)
  ld s1, 224(a2)
  ld s6, 2032(a2)
  ld s2, 0(a6)
  xor s5, s5, s3
  xor t5, s4, s0
  xor t6, t6, t3
  xor s8, s1, s4
  xor s7, s7, s3
  xor s8, s8, t4
  xor s6, s6, s7
  xor s2, s2, s9
  xor ra, s6, t3
  xor s1, s2, s0
  sd t1, -1584(a1)
  sd s5, 224(a1)
  sd t5, 2032(a1)
  sd t6, -1584(a0)
  sd s8, 224(a0)
  sd ra, 2032(a0)
  sd s1, 0(a7)
  ld s3, -1624(a5)
  ld s0, 184(a5)
  ld s5, 2040(a5)
  ld s1, -1624(a4)
  ld s7, 232(a4)
  ld s8, 2040(a4)
  ld s2, -1624(a3)
  ld s9, 184(a3)
  ld s11, 2040(a3)
  ld t6, -1624(a2)
  ld t1, 232(a2)
  ld ra, 2040(a2)
  ld t5, 8(a6)
  xor t4, s7, s0
  xor s0, s2, s8
  xor s10, s5, s9
  xor t1, t1, s2
  xor t3, s11, s7
  xor t1, t1, s1
  xor s6, t3, ra
  xor ra, t5, t6
  xor s4, s6, s9
  xor ra, ra, s8
  sd s3, -1576(a1)
  sd t4, 232(a1)
  sd s0, 2040(a1)
  sd s10, -1576(a0)
  sd t1, 232(a0)
  sd s4, 2040(a0)
  sd ra, 8(a7)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a6, a6, 16
  addi a1, a1, 16
  addi a0, a0, 16
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
  addi sp, sp, 160
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_5_product
