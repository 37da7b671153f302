// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_hqc_product_12
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s2, 0(sp)
  sd s3, 8(sp)
  sd s4, 16(sp)
  .cfi_offset s2, -32
  .cfi_offset s3, -24
  .cfi_offset s4, -16
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  ld t1, 0(a2)
  ld t2, 8(a2)
  ld t3, 16(a2)
  xpqc.clmul.lo t4, a5, t1, zero
  xpqc.clmul.lo t5, a4, t1, zero
  xpqc.clmul.lo t6, a3, t1, zero
  xpqc.clmul.lo s2, a6, t1, zero
  xpqc.clmul.lo s3, a7, t1, zero
  xpqc.clmul.lo s4, t0, t1, zero
  sd t4, 0(a0)
  xpqc.clmul.hi t4, a5, t1, t5
  xpqc.clmul.hi t5, a4, t1, t6
  xpqc.clmul.hi t6, a3, t1, s2
  xpqc.clmul.hi s2, a6, t1, s3
  xpqc.clmul.hi s3, a7, t1, s4
  xpqc.clmul.hi t1, t0, t1, zero
  xpqc.clmul.lo t4, a5, t2, t4
  xpqc.clmul.lo t5, a4, t2, t5
  xpqc.clmul.lo t6, a3, t2, t6
  xpqc.clmul.lo s2, a6, t2, s2
  xpqc.clmul.lo s3, a7, t2, s3
  xpqc.clmul.lo t1, t0, t2, t1
  sd t4, 8(a0)
  xpqc.clmul.hi t4, a5, t2, t5
  xpqc.clmul.hi t5, a4, t2, t6
  xpqc.clmul.hi t6, a3, t2, s2
  xpqc.clmul.hi s2, a6, t2, s3
  xpqc.clmul.hi t1, a7, t2, t1
  xpqc.clmul.hi t2, t0, t2, zero
  xpqc.clmul.lo t4, a5, t3, t4
  xpqc.clmul.lo t5, a4, t3, t5
  xpqc.clmul.lo t6, a3, t3, t6
  xpqc.clmul.lo s2, a6, t3, s2
  xpqc.clmul.lo t1, a7, t3, t1
  xpqc.clmul.lo t2, t0, t3, t2
  sd t4, 16(a0)
  xpqc.clmul.hi t4, a5, t3, t5
  xpqc.clmul.hi t5, a4, t3, t6
  xpqc.clmul.hi t6, a3, t3, s2
  xpqc.clmul.hi t1, a6, t3, t1
  xpqc.clmul.hi t2, a7, t3, t2
  xpqc.clmul.hi t3, t0, t3, zero
  ld s2, 24(a2)
  ld s3, 32(a2)
  ld s4, 40(a2)
  xpqc.clmul.lo t4, a5, s2, t4
  xpqc.clmul.lo t5, a4, s2, t5
  xpqc.clmul.lo t6, a3, s2, t6
  xpqc.clmul.lo t1, a6, s2, t1
  xpqc.clmul.lo t2, a7, s2, t2
  xpqc.clmul.lo t3, t0, s2, t3
  sd t4, 24(a0)
  xpqc.clmul.hi t4, a5, s2, t5
  xpqc.clmul.hi t5, a4, s2, t6
  xpqc.clmul.hi t1, a3, s2, t1
  xpqc.clmul.hi t2, a6, s2, t2
  xpqc.clmul.hi t3, a7, s2, t3
  xpqc.clmul.hi t6, t0, s2, zero
  xpqc.clmul.lo t4, a5, s3, t4
  xpqc.clmul.lo t5, a4, s3, t5
  xpqc.clmul.lo t1, a3, s3, t1
  xpqc.clmul.lo t2, a6, s3, t2
  xpqc.clmul.lo t3, a7, s3, t3
  xpqc.clmul.lo t6, t0, s3, t6
  sd t4, 32(a0)
  xpqc.clmul.hi t4, a5, s3, t5
  xpqc.clmul.hi t1, a4, s3, t1
  xpqc.clmul.hi t2, a3, s3, t2
  xpqc.clmul.hi t3, a6, s3, t3
  xpqc.clmul.hi t5, a7, s3, t6
  xpqc.clmul.hi t6, t0, s3, zero
  xpqc.clmul.lo t4, a5, s4, t4
  xpqc.clmul.lo t1, a4, s4, t1
  xpqc.clmul.lo t2, a3, s4, t2
  xpqc.clmul.lo t3, a6, s4, t3
  xpqc.clmul.lo t5, a7, s4, t5
  xpqc.clmul.lo t6, t0, s4, t6
  sd t4, 40(a0)
  xpqc.clmul.hi t1, a5, s4, t1
  xpqc.clmul.hi t2, a4, s4, t2
  xpqc.clmul.hi t3, a3, s4, t3
  xpqc.clmul.hi a6, a6, s4, t5
  xpqc.clmul.hi a7, a7, s4, t6
  xpqc.clmul.hi t0, t0, s4, zero
  ld a5, 48(a1)
  ld a4, 56(a1)
  ld a3, 64(a1)
  ld t4, 72(a1)
  ld t5, 80(a1)
  ld t6, 88(a1)
  ld s2, 48(a2)
  ld s3, 56(a2)
  ld s4, 64(a2)
  xpqc.clmul.lo t1, a5, s2, t1
  xpqc.clmul.lo t2, a4, s2, t2
  xpqc.clmul.lo t3, a3, s2, t3
  xpqc.clmul.lo a6, t4, s2, a6
  xpqc.clmul.lo a7, t5, s2, a7
  xpqc.clmul.lo t0, t6, s2, t0
  sd t1, 96(a0)
  xpqc.clmul.hi t1, a5, s2, t2
  xpqc.clmul.hi t2, a4, s2, t3
  xpqc.clmul.hi a6, a3, s2, a6
  xpqc.clmul.hi a7, t4, s2, a7
  xpqc.clmul.hi t0, t5, s2, t0
  xpqc.clmul.hi t3, t6, s2, zero
  xpqc.clmul.lo t1, a5, s3, t1
  xpqc.clmul.lo t2, a4, s3, t2
  xpqc.clmul.lo a6, a3, s3, a6
  xpqc.clmul.lo a7, t4, s3, a7
  xpqc.clmul.lo t0, t5, s3, t0
  xpqc.clmul.lo t3, t6, s3, t3
  sd t1, 104(a0)
  xpqc.clmul.hi t1, a5, s3, t2
  xpqc.clmul.hi a6, a4, s3, a6
  xpqc.clmul.hi a7, a3, s3, a7
  xpqc.clmul.hi t0, t4, s3, t0
  xpqc.clmul.hi t2, t5, s3, t3
  xpqc.clmul.hi t3, t6, s3, zero
  xpqc.clmul.lo t1, a5, s4, t1
  xpqc.clmul.lo a6, a4, s4, a6
  xpqc.clmul.lo a7, a3, s4, a7
  xpqc.clmul.lo t0, t4, s4, t0
  xpqc.clmul.lo t2, t5, s4, t2
  xpqc.clmul.lo t3, t6, s4, t3
  sd t1, 112(a0)
  xpqc.clmul.hi a6, a5, s4, a6
  xpqc.clmul.hi a7, a4, s4, a7
  xpqc.clmul.hi t0, a3, s4, t0
  xpqc.clmul.hi t1, t4, s4, t2
  xpqc.clmul.hi t2, t5, s4, t3
  xpqc.clmul.hi t3, t6, s4, zero
  ld s2, 72(a2)
  ld s3, 80(a2)
  ld s4, 88(a2)
  xpqc.clmul.lo a6, a5, s2, a6
  xpqc.clmul.lo a7, a4, s2, a7
  xpqc.clmul.lo t0, a3, s2, t0
  xpqc.clmul.lo t1, t4, s2, t1
  xpqc.clmul.lo t2, t5, s2, t2
  xpqc.clmul.lo t3, t6, s2, t3
  sd a6, 120(a0)
  xpqc.clmul.hi a6, a5, s2, a7
  xpqc.clmul.hi a7, a4, s2, t0
  xpqc.clmul.hi t0, a3, s2, t1
  xpqc.clmul.hi t1, t4, s2, t2
  xpqc.clmul.hi t2, t5, s2, t3
  xpqc.clmul.hi t3, t6, s2, zero
  xpqc.clmul.lo a6, a5, s3, a6
  xpqc.clmul.lo a7, a4, s3, a7
  xpqc.clmul.lo t0, a3, s3, t0
  xpqc.clmul.lo t1, t4, s3, t1
  xpqc.clmul.lo t2, t5, s3, t2
  xpqc.clmul.lo t3, t6, s3, t3
  sd a6, 128(a0)
  xpqc.clmul.hi a6, a5, s3, a7
  xpqc.clmul.hi a7, a4, s3, t0
  xpqc.clmul.hi t0, a3, s3, t1
  xpqc.clmul.hi t1, t4, s3, t2
  xpqc.clmul.hi t2, t5, s3, t3
  xpqc.clmul.hi t3, t6, s3, zero
  xpqc.clmul.lo a6, a5, s4, a6
  xpqc.clmul.lo a7, a4, s4, a7
  xpqc.clmul.lo t0, a3, s4, t0
  xpqc.clmul.lo t1, t4, s4, t1
  xpqc.clmul.lo t2, t5, s4, t2
  xpqc.clmul.lo t3, t6, s4, t3
  sd a6, 136(a0)
  xpqc.clmul.hi a6, a5, s4, a7
  xpqc.clmul.hi a7, a4, s4, t0
  xpqc.clmul.hi t0, a3, s4, t1
  xpqc.clmul.hi t1, t4, s4, t2
  xpqc.clmul.hi t2, t5, s4, t3
  xpqc.clmul.hi t3, t6, s4, zero
  sd a6, 144(a0)
  sd a7, 152(a0)
  sd t0, 160(a0)
  sd t1, 168(a0)
  sd t2, 176(a0)
  sd t3, 184(a0)
  ld a6, 0(a1)
  ld a7, 8(a1)
  ld t0, 16(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  xor a3, a3, t0
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld a1, 40(a1)
  xor t4, t4, a6
  xor t5, t5, a7
  xor t6, t6, a1
  ld a1, 96(a0)
  ld a6, 0(a0)
  ld a7, 104(a0)
  ld t0, 8(a0)
  xor a1, a1, a6
  ld a6, 112(a0)
  xor a7, a7, t0
  ld t0, 16(a0)
  ld t1, 120(a0)
  ld t2, 24(a0)
  xor a6, a6, t0
  ld t0, 128(a0)
  xor t1, t1, t2
  ld t2, 32(a0)
  ld t3, 136(a0)
  ld s2, 40(a0)
  xor t0, t0, t2
  ld t2, 0(a2)
  xor t3, t3, s2
  ld s2, 48(a2)
  ld s3, 96(a0)
  ld s4, 144(a0)
  xor t2, t2, s2
  xpqc.clmul.lo a1, a5, t2, a1
  xpqc.clmul.lo a7, a4, t2, a7
  xpqc.clmul.lo a6, a3, t2, a6
  xpqc.clmul.lo t1, t4, t2, t1
  xpqc.clmul.lo t0, t5, t2, t0
  xpqc.clmul.lo t3, t6, t2, t3
  sd a1, 48(a0)
  xor s3, s3, s4
  xpqc.clmul.hi a7, a5, t2, a7
  xpqc.clmul.hi a6, a4, t2, a6
  xpqc.clmul.hi t1, a3, t2, t1
  xpqc.clmul.hi t0, t4, t2, t0
  xpqc.clmul.hi t3, t5, t2, t3
  xpqc.clmul.hi t2, t6, t2, s3
  ld a1, 8(a2)
  ld s2, 56(a2)
  ld s3, 104(a0)
  ld s4, 152(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t1, a3, a1, t1
  xpqc.clmul.lo t0, t4, a1, t0
  xpqc.clmul.lo t3, t5, a1, t3
  xpqc.clmul.lo t2, t6, a1, t2
  sd a7, 56(a0)
  xor s3, s3, s4
  xpqc.clmul.hi a6, a5, a1, a6
  xpqc.clmul.hi a7, a4, a1, t1
  xpqc.clmul.hi t0, a3, a1, t0
  xpqc.clmul.hi t1, t4, a1, t3
  xpqc.clmul.hi t2, t5, a1, t2
  xpqc.clmul.hi t3, t6, a1, s3
  ld a1, 16(a2)
  ld s2, 64(a2)
  ld s3, 112(a0)
  ld s4, 160(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sd a6, 64(a0)
  xor s3, s3, s4
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  ld a1, 24(a2)
  ld s2, 72(a2)
  ld s3, 120(a0)
  ld s4, 168(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sd a6, 72(a0)
  xor s3, s3, s4
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  ld a1, 32(a2)
  ld s2, 80(a2)
  ld s3, 128(a0)
  ld s4, 176(a0)
  xor a1, a1, s2
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, t4, a1, t1
  xpqc.clmul.lo t2, t5, a1, t2
  xpqc.clmul.lo t3, t6, a1, t3
  sd a6, 80(a0)
  xor s3, s3, s4
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, t4, a1, t2
  xpqc.clmul.hi t2, t5, a1, t3
  xpqc.clmul.hi t3, t6, a1, s3
  ld a1, 40(a2)
  ld a2, 88(a2)
  ld s2, 136(a0)
  ld s3, 184(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, a5, a1, a6
  xpqc.clmul.lo a6, a4, a1, a7
  xpqc.clmul.lo a7, a3, a1, t0
  xpqc.clmul.lo t0, t4, a1, t1
  xpqc.clmul.lo t1, t5, a1, t2
  xpqc.clmul.lo t2, t6, a1, t3
  sd a2, 88(a0)
  xor s2, s2, s3
  xpqc.clmul.hi a5, a5, a1, a6
  xpqc.clmul.hi a4, a4, a1, a7
  xpqc.clmul.hi a3, a3, a1, t0
  xpqc.clmul.hi a2, t4, a1, t1
  xpqc.clmul.hi a6, t5, a1, t2
  xpqc.clmul.hi a1, t6, a1, s2
  sd a5, 96(a0)
  sd a4, 104(a0)
  sd a3, 112(a0)
  sd a2, 120(a0)
  sd a6, 128(a0)
  sd a1, 136(a0)
  .cfi_remember_state
  ld s2, 0(sp)
  ld s3, 8(sp)
  ld s4, 16(sp)
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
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
.Lxpqc_hqc_product_12_48_2:  // 159 instructions, 0 stall cycles in the model (CVA6)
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
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 t1, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a4, a1, t3, a0
  xpqc.xor3 a7, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t2, t5, s0, t6
  xpqc.xor3 t3, s4, s1, t6
  xor t1, t1, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t5, t1
  xpqc.xor3 a4, a3, t2, a2
  xpqc.xor3 a1, a7, t3, t1
  xpqc.xor3 a2, t0, s4, a2
  sd a3, 96(s2)
  sd a5, 192(s2)
  sd a4, 288(s2)
  sd a1, 384(s2)
  sd a2, 480(s2)
  sd a7, 576(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 104(s2)
  sd a5, 200(s2)
  sd a4, 296(s2)
  sd a1, 392(s2)
  sd a2, 488(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 112(s2)
  sd a5, 208(s2)
  sd a4, 304(s2)
  sd a1, 400(s2)
  sd a2, 496(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 120(s2)
  sd a5, 216(s2)
  sd a4, 312(s2)
  sd a1, 408(s2)
  sd a2, 504(s2)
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
  xor a2, a2, a1
  sd a2, 0(a3)
  xor a0, a0, a7
  sd a0, 384(a3)
  ld a2, 8(a5)
  ld a1, 392(a5)
  ld a0, 8(a4)
  ld a7, 392(a4)
  xor a2, a2, a1
  sd a2, 8(a3)
  xor a0, a0, a7
  sd a0, 392(a3)
  ld a2, 16(a5)
  ld a1, 400(a5)
  ld a0, 16(a4)
  ld a7, 400(a4)
  xor a2, a2, a1
  sd a2, 16(a3)
  xor a0, a0, a7
  sd a0, 400(a3)
  ld a2, 24(a5)
  ld a1, 408(a5)
  ld a0, 24(a4)
  ld a7, 408(a4)
  xor a2, a2, a1
  sd a2, 24(a3)
  xor a0, a0, a7
  sd a0, 408(a3)
  ld a2, 32(a5)
  ld a1, 416(a5)
  ld a0, 32(a4)
  ld a7, 416(a4)
  xor a2, a2, a1
  sd a2, 32(a3)
  xor a0, a0, a7
  sd a0, 416(a3)
  ld a2, 40(a5)
  ld a1, 424(a5)
  ld a0, 40(a4)
  ld a7, 424(a4)
  xor a2, a2, a1
  sd a2, 40(a3)
  xor a0, a0, a7
  sd a0, 424(a3)
  ld a2, 48(a5)
  ld a1, 432(a5)
  ld a0, 48(a4)
  ld a7, 432(a4)
  xor a2, a2, a1
  sd a2, 48(a3)
  xor a0, a0, a7
  sd a0, 432(a3)
  ld a2, 56(a5)
  ld a1, 440(a5)
  ld a0, 56(a4)
  ld a7, 440(a4)
  xor a2, a2, a1
  sd a2, 56(a3)
  xor a0, a0, a7
  sd a0, 440(a3)
  addi a5, a5, 64
  addi a4, a4, 64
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
.Lxpqc_hqc_product_12_48_96_2:  // 91 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 384(s2)
  ld a3, 768(s2)
  ld a2, 1152(s2)
  ld a1, 0(s5)
  ld a0, 384(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 8(s2)
  sd a5, 384(s2)
  sd a3, 768(s2)
  ld a5, 392(s2)
  ld a3, 776(s2)
  ld a2, 1160(s2)
  ld a1, 8(s5)
  ld a0, 392(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 16(s2)
  sd a4, 392(s2)
  sd a3, 776(s2)
  ld a4, 400(s2)
  ld a3, 784(s2)
  ld a2, 1168(s2)
  ld a1, 16(s5)
  ld a0, 400(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 24(s2)
  sd a5, 400(s2)
  sd a3, 784(s2)
  ld a5, 408(s2)
  ld a3, 792(s2)
  ld a2, 1176(s2)
  ld a1, 24(s5)
  ld a0, 408(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 32(s2)
  sd a4, 408(s2)
  sd a3, 792(s2)
  ld a4, 416(s2)
  ld a3, 800(s2)
  ld a2, 1184(s2)
  ld a1, 32(s5)
  ld a0, 416(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 40(s2)
  sd a5, 416(s2)
  sd a3, 800(s2)
  ld a5, 424(s2)
  ld a3, 808(s2)
  ld a2, 1192(s2)
  ld a1, 40(s5)
  ld a0, 424(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 48(s2)
  sd a4, 424(s2)
  sd a3, 808(s2)
  ld a4, 432(s2)
  ld a3, 816(s2)
  ld a2, 1200(s2)
  ld a1, 48(s5)
  ld a0, 432(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 56(s2)
  sd a5, 432(s2)
  sd a3, 816(s2)
  ld a5, 440(s2)
  ld a3, 824(s2)
  ld a2, 1208(s2)
  ld a1, 56(s5)
  ld a0, 440(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  addi s5, s5, 64
  sd a4, 440(s2)
  sd a3, 824(s2)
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
  add a5, s3, a6
  li a6, 6464
  add a4, s3, a6
  li a6, 0
  addi t4, a3, 720
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  .balign 4
.Lxpqc_hqc_1_product_1:  // 53 instructions, 0 stall cycles in the model (CVA6)
  ld a1, 0(a3)
  ld a0, 744(a3)
  ld t5, 1488(a3)
  ld t6, 0(a2)
  ld s0, 744(a2)
  ld s1, 1488(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, t5
  xpqc.xor3 a7, a7, t3, t6
  xpqc.xor3 t3, a0, t5, a6
  xpqc.xor3 s4, t6, s0, s1
  xpqc.xor3 s5, s0, s1, a7
  sd a1, -1856(a5)
  sd t1, -320(a5)
  sd a6, 1216(a5)
  sd t3, -320(a4)
  sd t5, 1216(a4)
  sd t6, -1088(a5)
  sd s4, 448(a5)
  sd a7, 1984(a5)
  sd s5, 448(a4)
  sd s1, 1984(a4)
  ld a1, 8(a3)
  ld a6, 752(a3)
  ld t1, 1496(a3)
  ld t3, 8(a2)
  ld a7, 752(a2)
  ld t6, 1496(a2)
  xpqc.xor3 a0, a0, t0, a1
  xpqc.xor3 t0, a1, a6, t1
  xpqc.xor3 s0, s0, t2, t3
  xpqc.xor3 t2, a6, t1, a0
  xpqc.xor3 s4, t3, a7, t6
  xpqc.xor3 s5, a7, t6, s0
  sd a1, -1848(a5)
  sd t0, -312(a5)
  sd a0, 1224(a5)
  sd t2, -312(a4)
  sd t1, 1224(a4)
  sd t3, -1080(a5)
  sd s4, 456(a5)
  sd s0, 1992(a5)
  sd s5, 456(a4)
  sd t6, 1992(a4)
  addi a3, a3, 16
  addi a2, a2, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv t0, t1
  mv t1, t5
  mv t2, t6
  mv t3, s1
  bne a3, t4, .Lxpqc_hqc_1_product_1
  ld a1, 0(a3)
  ld a0, 744(a3)
  ld s0, 1488(a3)
  ld s1, 0(a2)
  ld t4, 744(a2)
  ld t5, 1488(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, s0
  xpqc.xor3 a7, a7, t3, s1
  xpqc.xor3 t3, a0, s0, a6
  xpqc.xor3 t6, s1, t4, t5
  xpqc.xor3 s4, t4, t5, a7
  sd a1, -1856(a5)
  sd t1, -320(a5)
  sd a6, 1216(a5)
  sd t3, -320(a4)
  sd s0, 1216(a4)
  sd s1, -1088(a5)
  sd t6, 448(a5)
  sd a7, 1984(a5)
  sd s4, 448(a4)
  sd t5, 1984(a4)
  ld a1, 8(a3)
  ld s1, 752(a3)
  ld a6, 8(a2)
  ld a7, 752(a2)
  xpqc.xor3 a0, a0, t0, a1
  xor t0, a1, s1
  xpqc.xor3 t1, t4, t2, a6
  xor t2, s1, a0
  xor t3, a6, a7
  xor t4, a7, t1
  sd a1, -1848(a5)
  sd t0, -312(a5)
  sd a0, 1224(a5)
  sd t2, -312(a4)
  sd zero, 1224(a4)
  sd a6, -1080(a5)
  sd t3, 456(a5)
  sd t1, 1992(a5)
  sd t4, 456(a4)
  sd zero, 1992(a4)
  ld a1, 16(a3)
  ld a3, 760(a3)
  ld a0, 16(a2)
  ld a2, 760(a2)
  xpqc.xor3 s0, s1, s0, a1
  xor s1, a1, a3
  xpqc.xor3 a6, a7, t5, a0
  xor a7, a3, s0
  xor t0, a0, a2
  xor t1, a2, a6
  sd a1, -1840(a5)
  sd s1, -304(a5)
  sd s0, 1232(a5)
  sd a7, -304(a4)
  sd zero, 1232(a4)
  sd a0, -1072(a5)
  sd t0, 464(a5)
  sd a6, 2000(a5)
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
  add a2, s3, a6
  li a6, 9216
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  addi a0, s3, 1536
  li a6, 3072
  add a1, s3, a6
  li a6, 3840
  add a2, s3, a6
  li a6, 9216
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  li a6, 3072
  add a0, s3, a6
  li a6, 4608
  add a1, s3, a6
  li a6, 5376
  add a2, s3, a6
  li a6, 9216
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  li a6, 4608
  add a0, s3, a6
  li a6, 6144
  add a1, s3, a6
  li a6, 6912
  add a2, s3, a6
  li a6, 9216
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  li a6, 6144
  add a0, s3, a6
  li a6, 7680
  add a1, s3, a6
  li a6, 8448
  add a2, s3, a6
  li a6, 9216
  add a3, s3, a6
  call xpqc_hqc_product_12_48_96
  addi a4, s3, 1112
  li a6, 4608
  add a3, s3, a6
  addi a5, s2, 1008
  ld a2, -1112(a4)
  ld a1, 424(a4)
  ld a0, 1960(a4)
  ld s0, 0(a3)
  xor a1, a1, a2
  xor s1, a2, a0
  xpqc.xor3 a7, a0, s0, a1
  li t0, 0
  addi t4, a4, 736
  xor a6, s1, a7
  mv t1, t0
  mv t2, t0
  mv t5, t0
  .balign 4
.Lxpqc_hqc_1_product_2:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld a0, -1104(a4)
  ld s0, 432(a4)
  ld s1, 1968(a4)
  ld t3, 8(a3)
  ld t6, 1536(a3)
  xor s0, s0, a0
  xor s2, s1, t3
  xpqc.xor3 t3, s2, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t6
  sd a2, -1008(a5)
  xpqc.xor3 a2, a6, a0, s1
  sd t3, 1224(a5)
  sd t6, 1968(a5)
  xpqc.xor3 a1, a1, a2, t3
  sd a2, -264(a5)
  ld a2, -1096(a4)
  sd a1, 480(a5)
  ld s1, 440(a4)
  ld a6, 1976(a4)
  ld t0, 16(a3)
  ld t5, 1544(a3)
  xor s1, s1, a2
  xor s2, a6, t0
  xpqc.xor3 s3, s2, t3, s1
  xpqc.xor3 a7, t2, a7, a1
  xor s0, s0, t5
  sd a0, -1000(a5)
  xpqc.xor3 a1, a7, a2, a6
  sd s3, 1232(a5)
  sd t5, 1976(a5)
  xpqc.xor3 a0, s0, a1, s3
  sd a1, -256(a5)
  ld s0, -1088(a4)
  sd a0, 488(a5)
  ld a1, 448(a4)
  ld a6, 1984(a4)
  ld a7, 24(a3)
  ld t2, 1552(a3)
  xor s2, s0, a1
  xor a1, a6, a7
  xpqc.xor3 t0, a1, s3, s2
  xpqc.xor3 a7, t1, t3, a0
  xor s1, s1, t2
  sd a2, -992(a5)
  xpqc.xor3 a2, a7, s0, a6
  sd t0, 1240(a5)
  sd t2, 1984(a5)
  xpqc.xor3 a0, s1, a2, t0
  sd a2, -248(a5)
  ld a2, -1080(a4)
  sd a0, 496(a5)
  ld a1, 456(a4)
  ld s1, 1992(a4)
  ld a6, 32(a3)
  ld t1, 1560(a3)
  xor a1, a1, a2
  xor a7, s1, a6
  xpqc.xor3 a7, a7, t0, a1
  xpqc.xor3 a6, t6, s3, a0
  xor s2, s2, t1
  sd s0, -984(a5)
  xpqc.xor3 a0, a6, a2, s1
  sd a7, 1248(a5)
  sd t1, 1992(a5)
  xpqc.xor3 a6, s2, a0, a7
  sd a0, -240(a5)
  addi a4, a4, 32
  sd a6, 504(a5)
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t4, .Lxpqc_hqc_1_product_2
  ld a0, -1104(a4)
  ld s0, 432(a4)
  ld s1, 1968(a4)
  ld t4, 8(a3)
  ld t3, 1536(a3)
  xor s0, s0, a0
  xor t6, s1, t4
  xpqc.xor3 s2, t6, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t3
  sd a2, -1008(a5)
  xpqc.xor3 a2, a6, a0, s1
  sd s2, 1224(a5)
  sd t3, 1968(a5)
  xpqc.xor3 a6, a1, a2, s2
  sd a2, -264(a5)
  addi t4, a4, 704
  sd a6, 480(a5)
  mv a2, a0
  mv a1, s0
  mv t0, s2
  .balign 4
.Lxpqc_hqc_1_product_3:  // 104 instructions, 0 stall cycles in the model (CVA6)
  ld a0, -1096(a4)
  ld s0, 440(a4)
  ld s1, 1976(a4)
  ld t5, 16(a3)
  ld t6, 1544(a3)
  ld s2, -1000(a5)
  ld s3, -256(a5)
  ld s4, 488(a5)
  ld s5, 1232(a5)
  xor s0, s0, a0
  xor t5, t5, s1
  xpqc.xor3 s6, t5, t0, s0
  xpqc.xor3 a6, t2, a7, a6
  xor a1, a1, t6
  xor s2, s2, a2
  xpqc.xor3 a2, a6, a0, s1
  xor s5, s5, s6
  sd s2, -1000(a5)
  xpqc.xor3 a1, a1, a2, s6
  xor s3, s3, a2
  sd s3, -256(a5)
  xor s4, s4, a1
  sd s4, 488(a5)
  sd s5, 1232(a5)
  sd t6, 1976(a5)
  ld a2, -1088(a4)
  ld s1, 448(a4)
  ld a6, 1984(a4)
  ld a7, 24(a3)
  ld t2, 1552(a3)
  ld t5, -992(a5)
  ld s2, -248(a5)
  ld s3, 496(a5)
  ld s4, 1240(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s5, a7, s6, s1
  xpqc.xor3 a7, t1, t0, a1
  xor s0, s0, t2
  xor t5, t5, a0
  xpqc.xor3 a1, a7, a2, a6
  xor s4, s4, s5
  sd t5, -992(a5)
  xpqc.xor3 a0, s0, a1, s5
  xor s2, s2, a1
  sd s2, -248(a5)
  xor s3, s3, a0
  sd s3, 496(a5)
  sd s4, 1240(a5)
  sd t2, 1984(a5)
  ld s0, -1080(a4)
  ld a1, 456(a4)
  ld a6, 1992(a4)
  ld a7, 32(a3)
  ld t1, 1560(a3)
  ld t0, -984(a5)
  ld t5, -240(a5)
  ld s2, 504(a5)
  ld s3, 1248(a5)
  xor s4, s0, a1
  xor a1, a6, a7
  xpqc.xor3 a7, a1, s5, s4
  xpqc.xor3 t3, t3, s6, a0
  xor s1, s1, t1
  xor t0, t0, a2
  xpqc.xor3 a2, t3, s0, a6
  xor s3, s3, a7
  sd t0, -984(a5)
  xpqc.xor3 a0, s1, a2, a7
  xor t5, t5, a2
  sd t5, -240(a5)
  xor s2, s2, a0
  sd s2, 504(a5)
  sd s3, 1248(a5)
  sd t1, 1992(a5)
  ld a2, -1072(a4)
  ld a1, 464(a4)
  ld s1, 2000(a4)
  ld a6, 40(a3)
  ld t3, 1568(a3)
  ld t5, -976(a5)
  ld s2, -232(a5)
  ld s3, 512(a5)
  ld s6, 1256(a5)
  xor a1, a1, a2
  xor a6, a6, s1
  xpqc.xor3 t0, a6, a7, a1
  xpqc.xor3 a6, t6, s5, a0
  xor s4, s4, t3
  xor t5, t5, s0
  xpqc.xor3 a0, a6, a2, s1
  xor s6, s6, t0
  sd t5, -976(a5)
  xpqc.xor3 a6, s4, a0, t0
  xor s2, s2, a0
  sd s2, -232(a5)
  xor s3, s3, a6
  sd s3, 512(a5)
  sd s6, 1256(a5)
  sd t3, 2000(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t4, .Lxpqc_hqc_1_product_3
  ld a0, -1096(a4)
  ld s0, 440(a4)
  ld s1, 1976(a4)
  ld t4, 16(a3)
  ld t5, 1544(a3)
  ld t6, -1000(a5)
  ld s2, -256(a5)
  ld s3, 488(a5)
  ld s4, 1232(a5)
  xor s0, s0, a0
  xor t4, t4, s1
  xpqc.xor3 s5, t4, t0, s0
  xpqc.xor3 a6, t2, a7, a6
  xor a1, a1, t5
  xor t6, t6, a2
  xpqc.xor3 a2, a6, a0, s1
  xor s4, s4, s5
  sd t6, -1000(a5)
  xpqc.xor3 a1, a1, a2, s5
  xor s2, s2, a2
  sd s2, -256(a5)
  xor s3, s3, a1
  sd s3, 488(a5)
  sd s4, 1232(a5)
  sd t5, 1976(a5)
  ld a2, -1088(a4)
  ld s1, 448(a4)
  ld a6, 1984(a4)
  ld a7, 24(a3)
  ld t2, 1552(a3)
  ld t4, -992(a5)
  ld t6, -248(a5)
  ld s2, 496(a5)
  ld s3, 1240(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s4, a7, s5, s1
  xpqc.xor3 a7, t1, t0, a1
  xor s0, s0, t2
  xor t4, t4, a0
  xpqc.xor3 a1, a7, a2, a6
  xor s3, s3, s4
  sd t4, -992(a5)
  xpqc.xor3 a0, s0, a1, s4
  xor t6, t6, a1
  sd t6, -248(a5)
  xor s2, s2, a0
  sd s2, 496(a5)
  sd s3, 1240(a5)
  ld a1, -1080(a4)
  ld s0, 456(a4)
  ld a6, 1992(a4)
  ld a7, 32(a3)
  ld t0, 1560(a3)
  ld t1, -984(a5)
  ld t4, -240(a5)
  ld t6, 504(a5)
  ld s2, 1248(a5)
  xor s0, s0, a1
  xor a7, a7, a6
  xpqc.xor3 s3, a7, s4, s0
  xpqc.xor3 a7, t3, s5, a0
  xor s1, s1, t0
  xor t1, t1, a2
  xpqc.xor3 a2, a7, a1, a6
  xor s2, s2, s3
  sd t1, -984(a5)
  xpqc.xor3 a0, s1, a2, s3
  xor t4, t4, a2
  sd t4, -240(a5)
  xor t6, t6, a0
  sd t6, 504(a5)
  sd s2, 1248(a5)
  ld a2, -1072(a4)
  ld s1, 464(a4)
  ld a6, 2000(a4)
  ld a7, 40(a3)
  ld t0, 1568(a3)
  ld t1, -976(a5)
  ld t3, -232(a5)
  ld t4, 512(a5)
  ld t6, 1256(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s2, a7, s3, s1
  xpqc.xor3 a7, t5, s4, a0
  xor s0, s0, t0
  xor t1, t1, a1
  xpqc.xor3 a1, a7, a2, a6
  xor t6, t6, s2
  sd t1, -976(a5)
  xpqc.xor3 a0, s0, a1, s2
  xor t3, t3, a1
  sd t3, -232(a5)
  xor t4, t4, a0
  sd t4, 512(a5)
  sd t6, 1256(a5)
  ld a1, -1064(a4)
  ld s0, 472(a4)
  ld a4, 2008(a4)
  ld a6, 48(a3)
  ld a3, 1576(a3)
  ld a7, -968(a5)
  ld t0, -224(a5)
  ld t1, 520(a5)
  ld t3, 1264(a5)
  xor s0, s0, a1
  xor a6, a6, a4
  xpqc.xor3 t4, a6, s2, s0
  xpqc.xor3 a6, t2, s3, a0
  xor s1, s1, a3
  xor a7, a7, a2
  xpqc.xor3 a4, a6, a1, a4
  xor t3, t3, t4
  sd a7, -968(a5)
  xpqc.xor3 a3, s1, a4, t4
  xor t0, t0, a4
  sd t0, -224(a5)
  xor t1, t1, a3
  sd t1, 520(a5)
  sd t3, 1264(a5)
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
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sd s0, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  sd s6, 40(sp)
  sd s7, 48(sp)
  sd s8, 56(sp)
  sd s9, 64(sp)
  .cfi_offset s0, -80
  .cfi_offset s2, -72
  .cfi_offset s3, -64
  .cfi_offset s4, -56
  .cfi_offset s5, -48
  .cfi_offset s6, -40
  .cfi_offset s7, -32
  .cfi_offset s8, -24
  .cfi_offset s9, -16
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  ld t1, 48(a1)
  ld t2, 56(a1)
  ld t3, 64(a1)
  ld t4, 0(a2)
  ld t5, 8(a2)
  ld t6, 16(a2)
  xpqc.clmul.lo s0, a5, t4, zero
  xpqc.clmul.lo s2, a4, t4, zero
  xpqc.clmul.lo s3, a3, t4, zero
  xpqc.clmul.lo s4, a6, t4, zero
  xpqc.clmul.lo s5, a7, t4, zero
  xpqc.clmul.lo s6, t0, t4, zero
  xpqc.clmul.lo s7, t1, t4, zero
  xpqc.clmul.lo s8, t2, t4, zero
  xpqc.clmul.lo s9, t3, t4, zero
  sd s0, 0(a0)
  xpqc.clmul.hi s2, a5, t4, s2
  xpqc.clmul.hi s3, a4, t4, s3
  xpqc.clmul.hi s4, a3, t4, s4
  xpqc.clmul.hi s5, a6, t4, s5
  xpqc.clmul.hi s6, a7, t4, s6
  xpqc.clmul.hi s7, t0, t4, s7
  xpqc.clmul.hi s8, t1, t4, s8
  xpqc.clmul.hi s9, t2, t4, s9
  xpqc.clmul.hi t4, t3, t4, zero
  xpqc.clmul.lo s0, a5, t5, s2
  xpqc.clmul.lo s2, a4, t5, s3
  xpqc.clmul.lo s3, a3, t5, s4
  xpqc.clmul.lo s4, a6, t5, s5
  xpqc.clmul.lo s5, a7, t5, s6
  xpqc.clmul.lo s6, t0, t5, s7
  xpqc.clmul.lo s7, t1, t5, s8
  xpqc.clmul.lo s8, t2, t5, s9
  xpqc.clmul.lo t4, t3, t5, t4
  sd s0, 8(a0)
  xpqc.clmul.hi s2, a5, t5, s2
  xpqc.clmul.hi s3, a4, t5, s3
  xpqc.clmul.hi s4, a3, t5, s4
  xpqc.clmul.hi s5, a6, t5, s5
  xpqc.clmul.hi s6, a7, t5, s6
  xpqc.clmul.hi s7, t0, t5, s7
  xpqc.clmul.hi s8, t1, t5, s8
  xpqc.clmul.hi t4, t2, t5, t4
  xpqc.clmul.hi t5, t3, t5, zero
  xpqc.clmul.lo s0, a5, t6, s2
  xpqc.clmul.lo s2, a4, t6, s3
  xpqc.clmul.lo s3, a3, t6, s4
  xpqc.clmul.lo s4, a6, t6, s5
  xpqc.clmul.lo s5, a7, t6, s6
  xpqc.clmul.lo s6, t0, t6, s7
  xpqc.clmul.lo s7, t1, t6, s8
  xpqc.clmul.lo t4, t2, t6, t4
  xpqc.clmul.lo t5, t3, t6, t5
  sd s0, 16(a0)
  xpqc.clmul.hi s2, a5, t6, s2
  xpqc.clmul.hi s3, a4, t6, s3
  xpqc.clmul.hi s4, a3, t6, s4
  xpqc.clmul.hi s5, a6, t6, s5
  xpqc.clmul.hi s6, a7, t6, s6
  xpqc.clmul.hi s7, t0, t6, s7
  xpqc.clmul.hi t4, t1, t6, t4
  xpqc.clmul.hi t5, t2, t6, t5
  xpqc.clmul.hi t6, t3, t6, zero
  ld s0, 24(a2)
  ld s8, 32(a2)
  ld s9, 40(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo s6, a7, s0, s6
  xpqc.clmul.lo s7, t0, s0, s7
  xpqc.clmul.lo t4, t1, s0, t4
  xpqc.clmul.lo t5, t2, s0, t5
  xpqc.clmul.lo t6, t3, s0, t6
  sd s2, 24(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi s5, a6, s0, s6
  xpqc.clmul.hi s6, a7, s0, s7
  xpqc.clmul.hi t4, t0, s0, t4
  xpqc.clmul.hi t5, t1, s0, t5
  xpqc.clmul.hi t6, t2, s0, t6
  xpqc.clmul.hi s7, t3, s0, zero
  xpqc.clmul.lo s0, a5, s8, s2
  xpqc.clmul.lo s2, a4, s8, s3
  xpqc.clmul.lo s3, a3, s8, s4
  xpqc.clmul.lo s4, a6, s8, s5
  xpqc.clmul.lo s5, a7, s8, s6
  xpqc.clmul.lo t4, t0, s8, t4
  xpqc.clmul.lo t5, t1, s8, t5
  xpqc.clmul.lo t6, t2, s8, t6
  xpqc.clmul.lo s6, t3, s8, s7
  sd s0, 32(a0)
  xpqc.clmul.hi s2, a5, s8, s2
  xpqc.clmul.hi s3, a4, s8, s3
  xpqc.clmul.hi s4, a3, s8, s4
  xpqc.clmul.hi s5, a6, s8, s5
  xpqc.clmul.hi t4, a7, s8, t4
  xpqc.clmul.hi t5, t0, s8, t5
  xpqc.clmul.hi t6, t1, s8, t6
  xpqc.clmul.hi s6, t2, s8, s6
  xpqc.clmul.hi s7, t3, s8, zero
  xpqc.clmul.lo s0, a5, s9, s2
  xpqc.clmul.lo s2, a4, s9, s3
  xpqc.clmul.lo s3, a3, s9, s4
  xpqc.clmul.lo s4, a6, s9, s5
  xpqc.clmul.lo t4, a7, s9, t4
  xpqc.clmul.lo t5, t0, s9, t5
  xpqc.clmul.lo t6, t1, s9, t6
  xpqc.clmul.lo s5, t2, s9, s6
  xpqc.clmul.lo s6, t3, s9, s7
  sd s0, 40(a0)
  xpqc.clmul.hi s2, a5, s9, s2
  xpqc.clmul.hi s3, a4, s9, s3
  xpqc.clmul.hi s4, a3, s9, s4
  xpqc.clmul.hi t4, a6, s9, t4
  xpqc.clmul.hi t5, a7, s9, t5
  xpqc.clmul.hi t6, t0, s9, t6
  xpqc.clmul.hi s5, t1, s9, s5
  xpqc.clmul.hi s6, t2, s9, s6
  xpqc.clmul.hi s7, t3, s9, zero
  ld s0, 48(a2)
  ld s8, 56(a2)
  ld s9, 64(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo t4, a6, s0, t4
  xpqc.clmul.lo t5, a7, s0, t5
  xpqc.clmul.lo t6, t0, s0, t6
  xpqc.clmul.lo s5, t1, s0, s5
  xpqc.clmul.lo s6, t2, s0, s6
  xpqc.clmul.lo s7, t3, s0, s7
  sd s2, 48(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi t4, a3, s0, t4
  xpqc.clmul.hi t5, a6, s0, t5
  xpqc.clmul.hi t6, a7, s0, t6
  xpqc.clmul.hi s4, t0, s0, s5
  xpqc.clmul.hi s5, t1, s0, s6
  xpqc.clmul.hi s6, t2, s0, s7
  xpqc.clmul.hi s7, t3, s0, zero
  xpqc.clmul.lo s0, a5, s8, s2
  xpqc.clmul.lo s2, a4, s8, s3
  xpqc.clmul.lo t4, a3, s8, t4
  xpqc.clmul.lo t5, a6, s8, t5
  xpqc.clmul.lo t6, a7, s8, t6
  xpqc.clmul.lo s3, t0, s8, s4
  xpqc.clmul.lo s4, t1, s8, s5
  xpqc.clmul.lo s5, t2, s8, s6
  xpqc.clmul.lo s6, t3, s8, s7
  sd s0, 56(a0)
  xpqc.clmul.hi s2, a5, s8, s2
  xpqc.clmul.hi t4, a4, s8, t4
  xpqc.clmul.hi t5, a3, s8, t5
  xpqc.clmul.hi t6, a6, s8, t6
  xpqc.clmul.hi s3, a7, s8, s3
  xpqc.clmul.hi s4, t0, s8, s4
  xpqc.clmul.hi s5, t1, s8, s5
  xpqc.clmul.hi s6, t2, s8, s6
  xpqc.clmul.hi s7, t3, s8, zero
  xpqc.clmul.lo s0, a5, s9, s2
  xpqc.clmul.lo t4, a4, s9, t4
  xpqc.clmul.lo t5, a3, s9, t5
  xpqc.clmul.lo t6, a6, s9, t6
  xpqc.clmul.lo s2, a7, s9, s3
  xpqc.clmul.lo s3, t0, s9, s4
  xpqc.clmul.lo s4, t1, s9, s5
  xpqc.clmul.lo s5, t2, s9, s6
  xpqc.clmul.lo s6, t3, s9, s7
  sd s0, 64(a0)
  xpqc.clmul.hi t4, a5, s9, t4
  xpqc.clmul.hi t5, a4, s9, t5
  xpqc.clmul.hi t6, a3, s9, t6
  xpqc.clmul.hi a6, a6, s9, s2
  xpqc.clmul.hi a7, a7, s9, s3
  xpqc.clmul.hi t0, t0, s9, s4
  xpqc.clmul.hi t1, t1, s9, s5
  xpqc.clmul.hi t2, t2, s9, s6
  xpqc.clmul.hi t3, t3, s9, zero
  ld a5, 72(a1)
  ld a4, 80(a1)
  ld a3, 88(a1)
  ld s0, 96(a1)
  ld s2, 104(a1)
  ld s3, 112(a1)
  ld s4, 120(a1)
  ld s5, 128(a1)
  ld s6, 136(a1)
  ld s7, 72(a2)
  ld s8, 80(a2)
  ld s9, 88(a2)
  xpqc.clmul.lo t4, a5, s7, t4
  xpqc.clmul.lo t5, a4, s7, t5
  xpqc.clmul.lo t6, a3, s7, t6
  xpqc.clmul.lo a6, s0, s7, a6
  xpqc.clmul.lo a7, s2, s7, a7
  xpqc.clmul.lo t0, s3, s7, t0
  xpqc.clmul.lo t1, s4, s7, t1
  xpqc.clmul.lo t2, s5, s7, t2
  xpqc.clmul.lo t3, s6, s7, t3
  sd t4, 144(a0)
  xpqc.clmul.hi t4, a5, s7, t5
  xpqc.clmul.hi t5, a4, s7, t6
  xpqc.clmul.hi a6, a3, s7, a6
  xpqc.clmul.hi a7, s0, s7, a7
  xpqc.clmul.hi t0, s2, s7, t0
  xpqc.clmul.hi t1, s3, s7, t1
  xpqc.clmul.hi t2, s4, s7, t2
  xpqc.clmul.hi t3, s5, s7, t3
  xpqc.clmul.hi t6, s6, s7, zero
  xpqc.clmul.lo t4, a5, s8, t4
  xpqc.clmul.lo t5, a4, s8, t5
  xpqc.clmul.lo a6, a3, s8, a6
  xpqc.clmul.lo a7, s0, s8, a7
  xpqc.clmul.lo t0, s2, s8, t0
  xpqc.clmul.lo t1, s3, s8, t1
  xpqc.clmul.lo t2, s4, s8, t2
  xpqc.clmul.lo t3, s5, s8, t3
  xpqc.clmul.lo t6, s6, s8, t6
  sd t4, 152(a0)
  xpqc.clmul.hi t4, a5, s8, t5
  xpqc.clmul.hi a6, a4, s8, a6
  xpqc.clmul.hi a7, a3, s8, a7
  xpqc.clmul.hi t0, s0, s8, t0
  xpqc.clmul.hi t1, s2, s8, t1
  xpqc.clmul.hi t2, s3, s8, t2
  xpqc.clmul.hi t3, s4, s8, t3
  xpqc.clmul.hi t5, s5, s8, t6
  xpqc.clmul.hi t6, s6, s8, zero
  xpqc.clmul.lo t4, a5, s9, t4
  xpqc.clmul.lo a6, a4, s9, a6
  xpqc.clmul.lo a7, a3, s9, a7
  xpqc.clmul.lo t0, s0, s9, t0
  xpqc.clmul.lo t1, s2, s9, t1
  xpqc.clmul.lo t2, s3, s9, t2
  xpqc.clmul.lo t3, s4, s9, t3
  xpqc.clmul.lo t5, s5, s9, t5
  xpqc.clmul.lo t6, s6, s9, t6
  sd t4, 160(a0)
  xpqc.clmul.hi a6, a5, s9, a6
  xpqc.clmul.hi a7, a4, s9, a7
  xpqc.clmul.hi t0, a3, s9, t0
  xpqc.clmul.hi t1, s0, s9, t1
  xpqc.clmul.hi t2, s2, s9, t2
  xpqc.clmul.hi t3, s3, s9, t3
  xpqc.clmul.hi t4, s4, s9, t5
  xpqc.clmul.hi t5, s5, s9, t6
  xpqc.clmul.hi t6, s6, s9, zero
  ld s7, 96(a2)
  ld s8, 104(a2)
  ld s9, 112(a2)
  xpqc.clmul.lo a6, a5, s7, a6
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo t0, a3, s7, t0
  xpqc.clmul.lo t1, s0, s7, t1
  xpqc.clmul.lo t2, s2, s7, t2
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t4, s4, s7, t4
  xpqc.clmul.lo t5, s5, s7, t5
  xpqc.clmul.lo t6, s6, s7, t6
  sd a6, 168(a0)
  xpqc.clmul.hi a6, a5, s7, a7
  xpqc.clmul.hi a7, a4, s7, t0
  xpqc.clmul.hi t0, a3, s7, t1
  xpqc.clmul.hi t1, s0, s7, t2
  xpqc.clmul.hi t2, s2, s7, t3
  xpqc.clmul.hi t3, s3, s7, t4
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, t6
  xpqc.clmul.hi t6, s6, s7, zero
  xpqc.clmul.lo a6, a5, s8, a6
  xpqc.clmul.lo a7, a4, s8, a7
  xpqc.clmul.lo t0, a3, s8, t0
  xpqc.clmul.lo t1, s0, s8, t1
  xpqc.clmul.lo t2, s2, s8, t2
  xpqc.clmul.lo t3, s3, s8, t3
  xpqc.clmul.lo t4, s4, s8, t4
  xpqc.clmul.lo t5, s5, s8, t5
  xpqc.clmul.lo t6, s6, s8, t6
  sd a6, 176(a0)
  xpqc.clmul.hi a6, a5, s8, a7
  xpqc.clmul.hi a7, a4, s8, t0
  xpqc.clmul.hi t0, a3, s8, t1
  xpqc.clmul.hi t1, s0, s8, t2
  xpqc.clmul.hi t2, s2, s8, t3
  xpqc.clmul.hi t3, s3, s8, t4
  xpqc.clmul.hi t4, s4, s8, t5
  xpqc.clmul.hi t5, s5, s8, t6
  xpqc.clmul.hi t6, s6, s8, zero
  xpqc.clmul.lo a6, a5, s9, a6
  xpqc.clmul.lo a7, a4, s9, a7
  xpqc.clmul.lo t0, a3, s9, t0
  xpqc.clmul.lo t1, s0, s9, t1
  xpqc.clmul.lo t2, s2, s9, t2
  xpqc.clmul.lo t3, s3, s9, t3
  xpqc.clmul.lo t4, s4, s9, t4
  xpqc.clmul.lo t5, s5, s9, t5
  xpqc.clmul.lo t6, s6, s9, t6
  sd a6, 184(a0)
  xpqc.clmul.hi a6, a5, s9, a7
  xpqc.clmul.hi a7, a4, s9, t0
  xpqc.clmul.hi t0, a3, s9, t1
  xpqc.clmul.hi t1, s0, s9, t2
  xpqc.clmul.hi t2, s2, s9, t3
  xpqc.clmul.hi t3, s3, s9, t4
  xpqc.clmul.hi t4, s4, s9, t5
  xpqc.clmul.hi t5, s5, s9, t6
  xpqc.clmul.hi t6, s6, s9, zero
  ld s7, 120(a2)
  ld s8, 128(a2)
  ld s9, 136(a2)
  xpqc.clmul.lo a6, a5, s7, a6
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo t0, a3, s7, t0
  xpqc.clmul.lo t1, s0, s7, t1
  xpqc.clmul.lo t2, s2, s7, t2
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t4, s4, s7, t4
  xpqc.clmul.lo t5, s5, s7, t5
  xpqc.clmul.lo t6, s6, s7, t6
  sd a6, 192(a0)
  xpqc.clmul.hi a6, a5, s7, a7
  xpqc.clmul.hi a7, a4, s7, t0
  xpqc.clmul.hi t0, a3, s7, t1
  xpqc.clmul.hi t1, s0, s7, t2
  xpqc.clmul.hi t2, s2, s7, t3
  xpqc.clmul.hi t3, s3, s7, t4
  xpqc.clmul.hi t4, s4, s7, t5
  xpqc.clmul.hi t5, s5, s7, t6
  xpqc.clmul.hi t6, s6, s7, zero
  xpqc.clmul.lo a6, a5, s8, a6
  xpqc.clmul.lo a7, a4, s8, a7
  xpqc.clmul.lo t0, a3, s8, t0
  xpqc.clmul.lo t1, s0, s8, t1
  xpqc.clmul.lo t2, s2, s8, t2
  xpqc.clmul.lo t3, s3, s8, t3
  xpqc.clmul.lo t4, s4, s8, t4
  xpqc.clmul.lo t5, s5, s8, t5
  xpqc.clmul.lo t6, s6, s8, t6
  sd a6, 200(a0)
  xpqc.clmul.hi a6, a5, s8, a7
  xpqc.clmul.hi a7, a4, s8, t0
  xpqc.clmul.hi t0, a3, s8, t1
  xpqc.clmul.hi t1, s0, s8, t2
  xpqc.clmul.hi t2, s2, s8, t3
  xpqc.clmul.hi t3, s3, s8, t4
  xpqc.clmul.hi t4, s4, s8, t5
  xpqc.clmul.hi t5, s5, s8, t6
  xpqc.clmul.hi t6, s6, s8, zero
  xpqc.clmul.lo a6, a5, s9, a6
  xpqc.clmul.lo a7, a4, s9, a7
  xpqc.clmul.lo t0, a3, s9, t0
  xpqc.clmul.lo t1, s0, s9, t1
  xpqc.clmul.lo t2, s2, s9, t2
  xpqc.clmul.lo t3, s3, s9, t3
  xpqc.clmul.lo t4, s4, s9, t4
  xpqc.clmul.lo t5, s5, s9, t5
  xpqc.clmul.lo t6, s6, s9, t6
  sd a6, 208(a0)
  xpqc.clmul.hi a6, a5, s9, a7
  xpqc.clmul.hi a7, a4, s9, t0
  xpqc.clmul.hi t0, a3, s9, t1
  xpqc.clmul.hi t1, s0, s9, t2
  xpqc.clmul.hi t2, s2, s9, t3
  xpqc.clmul.hi t3, s3, s9, t4
  xpqc.clmul.hi t4, s4, s9, t5
  xpqc.clmul.hi t5, s5, s9, t6
  xpqc.clmul.hi t6, s6, s9, zero
  sd a6, 216(a0)
  sd a7, 224(a0)
  sd t0, 232(a0)
  sd t1, 240(a0)
  sd t2, 248(a0)
  sd t3, 256(a0)
  sd t4, 264(a0)
  sd t5, 272(a0)
  sd t6, 280(a0)
  ld a6, 0(a1)
  ld a7, 8(a1)
  ld t0, 16(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  xor a3, a3, t0
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  xor s0, s0, a6
  xor s2, s2, a7
  xor s3, s3, t0
  ld a6, 48(a1)
  ld a7, 56(a1)
  ld a1, 64(a1)
  xor s4, s4, a6
  xor s5, s5, a7
  xor s6, s6, a1
  ld a1, 144(a0)
  ld a6, 0(a0)
  ld a7, 152(a0)
  ld t0, 8(a0)
  xor a1, a1, a6
  ld a6, 160(a0)
  xor a7, a7, t0
  ld t0, 16(a0)
  ld t1, 168(a0)
  ld t2, 24(a0)
  xor a6, a6, t0
  ld t0, 176(a0)
  xor t1, t1, t2
  ld t2, 32(a0)
  ld t3, 184(a0)
  ld t4, 40(a0)
  xor t0, t0, t2
  ld t2, 192(a0)
  xor t3, t3, t4
  ld t4, 48(a0)
  ld t5, 200(a0)
  ld t6, 56(a0)
  xor t2, t2, t4
  ld t4, 208(a0)
  xor t5, t5, t6
  ld t6, 64(a0)
  ld s7, 0(a2)
  ld s8, 72(a2)
  xor t4, t4, t6
  ld t6, 144(a0)
  xor s7, s7, s8
  xpqc.clmul.lo a1, a5, s7, a1
  xpqc.clmul.lo a7, a4, s7, a7
  xpqc.clmul.lo a6, a3, s7, a6
  xpqc.clmul.lo t1, s0, s7, t1
  xpqc.clmul.lo t0, s2, s7, t0
  xpqc.clmul.lo t3, s3, s7, t3
  xpqc.clmul.lo t2, s4, s7, t2
  xpqc.clmul.lo t5, s5, s7, t5
  xpqc.clmul.lo t4, s6, s7, t4
  sd a1, 72(a0)
  ld a1, 216(a0)
  xpqc.clmul.hi a7, a5, s7, a7
  xpqc.clmul.hi a6, a4, s7, a6
  xor t6, t6, a1
  xpqc.clmul.hi t1, a3, s7, t1
  xpqc.clmul.hi t0, s0, s7, t0
  xpqc.clmul.hi t3, s2, s7, t3
  xpqc.clmul.hi t2, s3, s7, t2
  xpqc.clmul.hi t5, s4, s7, t5
  xpqc.clmul.hi t4, s5, s7, t4
  xpqc.clmul.hi t6, s6, s7, t6
  ld a1, 8(a2)
  ld s7, 80(a2)
  ld s8, 152(a0)
  ld s9, 224(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a7, a5, a1, a7
  xpqc.clmul.lo a6, a4, a1, a6
  xpqc.clmul.lo t1, a3, a1, t1
  xpqc.clmul.lo t0, s0, a1, t0
  xpqc.clmul.lo t3, s2, a1, t3
  xpqc.clmul.lo t2, s3, a1, t2
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t4, s5, a1, t4
  xpqc.clmul.lo t6, s6, a1, t6
  sd a7, 80(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a6
  xpqc.clmul.hi a7, a4, a1, t1
  xpqc.clmul.hi t0, a3, a1, t0
  xpqc.clmul.hi t1, s0, a1, t3
  xpqc.clmul.hi t2, s2, a1, t2
  xpqc.clmul.hi t3, s3, a1, t5
  xpqc.clmul.hi t4, s4, a1, t4
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 16(a2)
  ld s7, 88(a2)
  ld s8, 160(a0)
  ld s9, 232(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 88(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 24(a2)
  ld s7, 96(a2)
  ld s8, 168(a0)
  ld s9, 240(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 96(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 32(a2)
  ld s7, 104(a2)
  ld s8, 176(a0)
  ld s9, 248(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 104(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 40(a2)
  ld s7, 112(a2)
  ld s8, 184(a0)
  ld s9, 256(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 112(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 48(a2)
  ld s7, 120(a2)
  ld s8, 192(a0)
  ld s9, 264(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 120(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 56(a2)
  ld s7, 128(a2)
  ld s8, 200(a0)
  ld s9, 272(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, a5, a1, a6
  xpqc.clmul.lo a7, a4, a1, a7
  xpqc.clmul.lo t0, a3, a1, t0
  xpqc.clmul.lo t1, s0, a1, t1
  xpqc.clmul.lo t2, s2, a1, t2
  xpqc.clmul.lo t3, s3, a1, t3
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo t5, s5, a1, t5
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 128(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, a5, a1, a7
  xpqc.clmul.hi a7, a4, a1, t0
  xpqc.clmul.hi t0, a3, a1, t1
  xpqc.clmul.hi t1, s0, a1, t2
  xpqc.clmul.hi t2, s2, a1, t3
  xpqc.clmul.hi t3, s3, a1, t4
  xpqc.clmul.hi t4, s4, a1, t5
  xpqc.clmul.hi t5, s5, a1, t6
  xpqc.clmul.hi t6, s6, a1, s8
  ld a1, 64(a2)
  ld a2, 136(a2)
  ld s7, 208(a0)
  ld s8, 280(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, a5, a1, a6
  xpqc.clmul.lo a6, a4, a1, a7
  xpqc.clmul.lo a7, a3, a1, t0
  xpqc.clmul.lo t0, s0, a1, t1
  xpqc.clmul.lo t1, s2, a1, t2
  xpqc.clmul.lo t2, s3, a1, t3
  xpqc.clmul.lo t3, s4, a1, t4
  xpqc.clmul.lo t4, s5, a1, t5
  xpqc.clmul.lo t5, s6, a1, t6
  sd a2, 136(a0)
  xor s7, s7, s8
  xpqc.clmul.hi a5, a5, a1, a6
  xpqc.clmul.hi a4, a4, a1, a7
  xpqc.clmul.hi a3, a3, a1, t0
  xpqc.clmul.hi a2, s0, a1, t1
  xpqc.clmul.hi s0, s2, a1, t2
  xpqc.clmul.hi a6, s3, a1, t3
  xpqc.clmul.hi a7, s4, a1, t4
  xpqc.clmul.hi t0, s5, a1, t5
  xpqc.clmul.hi a1, s6, a1, s7
  sd a5, 144(a0)
  sd a4, 152(a0)
  sd a3, 160(a0)
  sd a2, 168(a0)
  sd s0, 176(a0)
  sd a6, 184(a0)
  sd a7, 192(a0)
  sd t0, 200(a0)
  sd a1, 208(a0)
  .cfi_remember_state
  ld s0, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  ld s6, 40(sp)
  ld s7, 48(sp)
  ld s8, 56(sp)
  ld s9, 64(sp)
  .cfi_restore s0
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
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
.Lxpqc_hqc_product_18_72_2:  // 159 instructions, 0 stall cycles in the model (CVA6)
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
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 t1, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a4, a1, t3, a0
  xpqc.xor3 a7, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t2, t5, s0, t6
  xpqc.xor3 t3, s4, s1, t6
  xor t1, t1, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t5, t1
  xpqc.xor3 a4, a3, t2, a2
  xpqc.xor3 a1, a7, t3, t1
  xpqc.xor3 a2, t0, s4, a2
  sd a3, 144(s2)
  sd a5, 288(s2)
  sd a4, 432(s2)
  sd a1, 576(s2)
  sd a2, 720(s2)
  sd a7, 864(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 152(s2)
  sd a5, 296(s2)
  sd a4, 440(s2)
  sd a1, 584(s2)
  sd a2, 728(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 160(s2)
  sd a5, 304(s2)
  sd a4, 448(s2)
  sd a1, 592(s2)
  sd a2, 736(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 168(s2)
  sd a5, 312(s2)
  sd a4, 456(s2)
  sd a1, 600(s2)
  sd a2, 744(s2)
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
  xpqc.xor3 a3, a5, a6, a4
  xpqc.xor3 a6, a2, a7, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t0, a0
  xpqc.xor3 s0, s1, t1, a0
  xor t3, t3, t4
  xpqc.xor3 a7, t2, t6, t3
  xpqc.xor3 t0, t5, s3, t3
  xor a6, a6, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t2, a6
  xpqc.xor3 a4, a3, a7, a2
  xpqc.xor3 a1, s0, t0, a6
  xpqc.xor3 a2, s1, t5, a2
  sd a3, 144(s2)
  sd a5, 288(s2)
  sd a4, 432(s2)
  sd a1, 576(s2)
  sd a2, 720(s2)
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
  xpqc.xor3 a3, a5, a6, a4
  xpqc.xor3 a6, a2, a7, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t0, a0
  xpqc.xor3 s0, s1, t1, a0
  xor t3, t3, t4
  xpqc.xor3 a7, t2, t6, t3
  xpqc.xor3 t0, t5, s3, t3
  xor a6, a6, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t2, a6
  xpqc.xor3 a4, a3, a7, a2
  xpqc.xor3 a1, s0, t0, a6
  xpqc.xor3 a2, s1, t5, a2
  sd a3, 152(s2)
  sd a5, 296(s2)
  sd a4, 440(s2)
  sd a1, 584(s2)
  sd a2, 728(s2)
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
  xor a2, a2, a1
  sd a2, 0(a3)
  xor a0, a0, a7
  sd a0, 576(a3)
  ld a2, 8(a5)
  ld a1, 584(a5)
  ld a0, 8(a4)
  ld a7, 584(a4)
  xor a2, a2, a1
  sd a2, 8(a3)
  xor a0, a0, a7
  sd a0, 584(a3)
  ld a2, 16(a5)
  ld a1, 592(a5)
  ld a0, 16(a4)
  ld a7, 592(a4)
  xor a2, a2, a1
  sd a2, 16(a3)
  xor a0, a0, a7
  sd a0, 592(a3)
  ld a2, 24(a5)
  ld a1, 600(a5)
  ld a0, 24(a4)
  ld a7, 600(a4)
  xor a2, a2, a1
  sd a2, 24(a3)
  xor a0, a0, a7
  sd a0, 600(a3)
  ld a2, 32(a5)
  ld a1, 608(a5)
  ld a0, 32(a4)
  ld a7, 608(a4)
  xor a2, a2, a1
  sd a2, 32(a3)
  xor a0, a0, a7
  sd a0, 608(a3)
  ld a2, 40(a5)
  ld a1, 616(a5)
  ld a0, 40(a4)
  ld a7, 616(a4)
  xor a2, a2, a1
  sd a2, 40(a3)
  xor a0, a0, a7
  sd a0, 616(a3)
  ld a2, 48(a5)
  ld a1, 624(a5)
  ld a0, 48(a4)
  ld a7, 624(a4)
  xor a2, a2, a1
  sd a2, 48(a3)
  xor a0, a0, a7
  sd a0, 624(a3)
  ld a2, 56(a5)
  ld a1, 632(a5)
  ld a0, 56(a4)
  ld a7, 632(a4)
  xor a2, a2, a1
  sd a2, 56(a3)
  xor a0, a0, a7
  sd a0, 632(a3)
  addi a5, a5, 64
  addi a4, a4, 64
  addi a3, a3, 64
  bne a5, a6, .Lxpqc_hqc_product_18_72_144_1
  mv a0, s5
  addi a1, s5, 1152
  addi a2, s5, 1728
  li a6, 2304
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  mv a0, s2
  mv a1, s3
  mv a2, s4
  li a6, 2304
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  addi a0, s2, 1152
  addi a1, s3, 576
  addi a2, s4, 576
  li a6, 2304
  add a3, s5, a6
  call xpqc_hqc_product_18_72
  addi a6, s2, 576
  .balign 4
.Lxpqc_hqc_product_18_72_144_2:  // 91 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 576(s2)
  ld a3, 1152(s2)
  ld a2, 1728(s2)
  ld a1, 0(s5)
  ld a0, 576(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 8(s2)
  sd a5, 576(s2)
  sd a3, 1152(s2)
  ld a5, 584(s2)
  ld a3, 1160(s2)
  ld a2, 1736(s2)
  ld a1, 8(s5)
  ld a0, 584(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 16(s2)
  sd a4, 584(s2)
  sd a3, 1160(s2)
  ld a4, 592(s2)
  ld a3, 1168(s2)
  ld a2, 1744(s2)
  ld a1, 16(s5)
  ld a0, 592(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 24(s2)
  sd a5, 592(s2)
  sd a3, 1168(s2)
  ld a5, 600(s2)
  ld a3, 1176(s2)
  ld a2, 1752(s2)
  ld a1, 24(s5)
  ld a0, 600(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 32(s2)
  sd a4, 600(s2)
  sd a3, 1176(s2)
  ld a4, 608(s2)
  ld a3, 1184(s2)
  ld a2, 1760(s2)
  ld a1, 32(s5)
  ld a0, 608(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 40(s2)
  sd a5, 608(s2)
  sd a3, 1184(s2)
  ld a5, 616(s2)
  ld a3, 1192(s2)
  ld a2, 1768(s2)
  ld a1, 40(s5)
  ld a0, 616(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  ld a5, 48(s2)
  sd a4, 616(s2)
  sd a3, 1192(s2)
  ld a4, 624(s2)
  ld a3, 1200(s2)
  ld a2, 1776(s2)
  ld a1, 48(s5)
  ld a0, 624(s5)
  xor a4, a4, a3
  xpqc.xor3 a5, a5, a1, a4
  xpqc.xor3 a3, a2, a0, a4
  ld a4, 56(s2)
  sd a5, 624(s2)
  sd a3, 1200(s2)
  ld a5, 632(s2)
  ld a3, 1208(s2)
  ld a2, 1784(s2)
  ld a1, 56(s5)
  ld a0, 632(s5)
  xor a5, a5, a3
  xpqc.xor3 a4, a4, a1, a5
  xpqc.xor3 a3, a2, a0, a5
  addi s5, s5, 64
  sd a4, 632(s2)
  sd a3, 1208(s2)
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
  li s3, 2624
  add a4, a2, s3
  li s5, 7232
  add a3, a2, s5
  li s1, 11840
  add s4, a2, s1
  li s11, 16128
  add a1, a2, s11
  li s5, 0
  addi s3, a5, 1104
  mv a7, s5
  mv t0, s5
  mv ra, s5
  mv s1, s5
  mv t3, s5
  mv t2, s5
  mv s0, s5
  mv a0, s5
  mv s7, s5
  mv t6, s5
  mv s9, s5
  .balign 4
.Lxpqc_hqc_3_product_1:  // 58 instructions, 0 stall cycles in the model (CVA6)
  ld s6, -1400(a5)
  ld s11, -272(a5)
  ld t4, 856(a5)
  ld a6, 1984(a5)
  xor s10, t0, s11
  xor t0, a7, t4
  xor a2, ra, s6
  xpqc.xor3 s2, s1, t4, a6
  xor s1, s0, s11
  xor s8, s5, t4
  xpqc.xor3 t5, t3, s11, s2
  xor ra, a0, a6
  xpqc.xor3 s0, s7, s11, s6
  xpqc.xor3 s7, t2, s6, t5
  xor a0, s6, s11
  xpqc.xor3 s11, t6, t4, s0
  xpqc.xor3 t3, a0, t4, a6
  sd s6, -320(a4)
  xpqc.xor3 t2, s9, a6, s11
  sd t3, 1984(a4)
  sd a2, -320(a3)
  sd s7, 1984(a3)
  sd ra, -320(s4)
  sd t2, 1984(s4)
  sd a6, 0(a1)
  ld s7, -1392(a5)
  ld t4, -264(a5)
  ld a2, 864(a5)
  ld a7, 1992(a5)
  xor ra, t0, t4
  xor t0, a6, a2
  xor s10, s10, s7
  xpqc.xor3 t3, a6, a2, a7
  xor s5, s6, t4
  xor a0, s1, a2
  xpqc.xor3 t2, s2, t4, t3
  xor s1, s8, a7
  xpqc.xor3 t6, s6, t4, s7
  xpqc.xor3 t1, t5, s7, t2
  xor s8, s7, t4
  xpqc.xor3 s9, s0, a2, t6
  xpqc.xor3 s2, s8, a2, a7
  sd s7, -312(a4)
  xpqc.xor3 s0, s11, a7, s9
  sd s2, 1992(a4)
  sd s10, -312(a3)
  sd t1, 1992(a3)
  sd s1, -312(s4)
  sd s0, 1992(s4)
  sd a7, 8(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi s4, s4, 16
  addi a1, a1, 16
  mv s1, a7
  mv s0, s7
  bne a5, s3, .Lxpqc_hqc_3_product_1
  ld s10, -1400(a5)
  ld s2, -272(a5)
  ld s8, 856(a5)
  xor t1, ra, s10
  xor a6, t0, s2
  xor a7, a7, s8
  xor t5, s1, s8
  xpqc.xor3 s1, t3, s2, t5
  xor s3, s0, s2
  xor s6, s5, s8
  xpqc.xor3 a2, t2, s10, s1
  xpqc.xor3 t4, s7, s2, s10
  xpqc.xor3 s5, s10, s2, s8
  sd s10, -320(a4)
  xpqc.xor3 t2, t6, s8, t4
  sd s5, 1984(a4)
  sd t1, -320(a3)
  xor s5, s9, t2
  sd a2, 1984(a3)
  sd a0, -320(s4)
  sd s5, 1984(s4)
  sd zero, 0(a1)
  ld a0, -1392(a5)
  ld a2, -264(a5)
  ld s8, 864(a5)
  xor s11, a6, a0
  xor s7, a7, a2
  xpqc.xor3 t6, t5, a2, s8
  xor s5, s10, a2
  xor s3, s3, s8
  xpqc.xor3 ra, s1, a0, t6
  xpqc.xor3 s1, s10, a2, a0
  xpqc.xor3 t5, a0, a2, s8
  sd a0, -312(a4)
  xpqc.xor3 s9, t4, s8, s1
  sd t5, 1992(a4)
  sd s11, -312(a3)
  xor a6, t2, s9
  sd ra, 1992(a3)
  sd s6, -312(s4)
  sd a6, 1992(s4)
  sd zero, 8(a1)
  ld t3, -1384(a5)
  ld t5, -256(a5)
  ld a5, 872(a5)
  xor a6, s7, t3
  xor t2, s8, t5
  xpqc.xor3 s2, s8, t5, a5
  xor s11, a0, t5
  xor a2, s5, a5
  xpqc.xor3 s8, t6, t3, s2
  xpqc.xor3 s5, a0, t5, t3
  xpqc.xor3 s10, t3, t5, a5
  sd t3, -304(a4)
  xpqc.xor3 s1, s1, a5, s5
  sd s10, 2000(a4)
  sd a6, -304(a3)
  xor s6, s9, s1
  sd s8, 2000(a3)
  sd s3, -304(s4)
  sd s6, 2000(s4)
  sd zero, 16(a1)
  xor s2, s2, a5
  xor s8, s5, t3
  xor s0, s1, s8
  sd zero, -296(a4)
  sd zero, 2008(a4)
  sd t2, -296(a3)
  sd s2, 2008(a3)
  sd a2, -296(s4)
  sd s0, 2008(s4)
  sd zero, 24(a1)
  xor t2, s8, t3
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd a5, -288(a3)
  sd a5, 2016(a3)
  sd s11, -288(s4)
  sd t2, 2016(s4)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd t3, -280(s4)
  sd t3, 2024(s4)
  sd zero, 40(a1)
  ld a5, 0(sp)
  li s3, 3776
  ld t2, 8(sp)
  addi a5, a5, 1400
  li s8, 8384
  add a4, t2, s3
  add a3, t2, s8
  li t5, 12992
  add a2, t2, t5
  li s3, 17280
  add a1, t2, s3
  li t2, 0
  addi s3, a5, 1104
  mv s4, t2
  mv s2, t2
  mv t6, t2
  mv s0, t2
  mv s5, t2
  mv a0, t2
  mv ra, t2
  mv t5, t2
  mv a6, t2
  mv t1, t2
  mv s9, t2
  .balign 4
.Lxpqc_hqc_3_product_2:  // 58 instructions, 0 stall cycles in the model (CVA6)
  ld a7, -1400(a5)
  ld s8, -272(a5)
  ld s10, 856(a5)
  ld t3, 1984(a5)
  xor t0, s2, s8
  xor s7, s4, s10
  xor s2, t6, a7
  xpqc.xor3 t4, s0, s10, t3
  xor s1, ra, s8
  xor s0, t5, s10
  xpqc.xor3 s6, s5, s8, t4
  xor s4, a6, t3
  xpqc.xor3 t1, t1, s8, a7
  xpqc.xor3 t5, a0, a7, s6
  xor s11, a7, s8
  xpqc.xor3 s8, s9, s10, t1
  xpqc.xor3 s5, s11, s10, t3
  sd a7, -320(a4)
  xpqc.xor3 t2, t2, t3, s8
  sd s5, 1984(a4)
  sd s2, -320(a3)
  sd t5, 1984(a3)
  sd s4, -320(a2)
  sd t2, 1984(a2)
  sd t3, 0(a1)
  ld ra, -1392(a5)
  ld t2, -264(a5)
  ld s10, 864(a5)
  ld s4, 1992(a5)
  xor t6, s7, t2
  xor s2, t3, s10
  xor s7, t0, ra
  xpqc.xor3 s5, t3, s10, s4
  xor t5, a7, t2
  xor a6, s1, s10
  xpqc.xor3 a0, t4, t2, s5
  xor s1, s0, s4
  xpqc.xor3 s9, a7, t2, ra
  xpqc.xor3 s11, s6, ra, a0
  xor t0, ra, t2
  xpqc.xor3 t2, t1, s10, s9
  xpqc.xor3 t4, t0, s10, s4
  sd ra, -312(a4)
  xpqc.xor3 s8, s8, s4, t2
  sd t4, 1992(a4)
  sd s7, -312(a3)
  sd s11, 1992(a3)
  sd s1, -312(a2)
  sd s8, 1992(a2)
  sd s4, 8(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv s0, s4
  mv t1, ra
  bne a5, s3, .Lxpqc_hqc_3_product_2
  ld t0, -1400(a5)
  ld s3, -272(a5)
  ld s11, 856(a5)
  xor s7, t6, t0
  xor t4, s2, s3
  xor s8, s4, s11
  xor a7, s0, s11
  xpqc.xor3 s10, s5, s3, a7
  xor s1, ra, s3
  xor t3, t5, s11
  xpqc.xor3 s5, a0, t0, s10
  xpqc.xor3 s0, t1, s3, t0
  xpqc.xor3 t1, t0, s3, s11
  sd t0, -320(a4)
  xpqc.xor3 ra, s9, s11, s0
  sd t1, 1984(a4)
  sd s7, -320(a3)
  xor s4, t2, ra
  sd s5, 1984(a3)
  sd a6, -320(a2)
  sd s4, 1984(a2)
  sd zero, 0(a1)
  ld t5, -1392(a5)
  ld t2, -264(a5)
  ld s9, 864(a5)
  xor s3, t4, t5
  xor s8, s8, t2
  xpqc.xor3 s7, a7, t2, s9
  xor t4, t0, t2
  xor s5, s1, s9
  xpqc.xor3 s4, s10, t5, s7
  xpqc.xor3 s2, t0, t2, t5
  xpqc.xor3 t6, t5, t2, s9
  sd t5, -312(a4)
  xpqc.xor3 s11, s0, s9, s2
  sd t6, 1992(a4)
  sd s3, -312(a3)
  xor t2, ra, s11
  sd s4, 1992(a3)
  sd t3, -312(a2)
  sd t2, 1992(a2)
  sd zero, 8(a1)
  ld s1, -1384(a5)
  ld s3, -256(a5)
  ld t2, 872(a5)
  xor s4, s8, s1
  xor a5, s9, s3
  xpqc.xor3 s8, s9, s3, t2
  xor s0, t5, s3
  xor s9, t4, t2
  xpqc.xor3 s7, s7, s1, s8
  xpqc.xor3 t6, t5, s3, s1
  xpqc.xor3 t5, s1, s3, t2
  sd s1, -304(a4)
  xpqc.xor3 s3, s2, t2, t6
  sd t5, 2000(a4)
  sd s4, -304(a3)
  xor s10, s11, s3
  sd s7, 2000(a3)
  sd s5, -304(a2)
  sd s10, 2000(a2)
  sd zero, 16(a1)
  xor t5, s8, t2
  xor s5, t6, s1
  xor ra, s3, s5
  sd zero, -296(a4)
  sd zero, 2008(a4)
  sd a5, -296(a3)
  sd t5, 2008(a3)
  sd s9, -296(a2)
  sd ra, 2008(a2)
  sd zero, 24(a1)
  xor t5, s5, s1
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd t2, -288(a3)
  sd t2, 2016(a3)
  sd s0, -288(a2)
  sd t5, 2016(a2)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd s1, -280(a2)
  sd s1, 2024(a2)
  sd zero, 40(a1)
  ld s10, 8(sp)
  mv a0, s10
  li s3, 2304
  li a3, 3456
  add a1, s10, s3
  add a2, s10, a3
  li a3, 18432
  add a3, a3, s10
  call xpqc_hqc_product_18_72_144
  li t5, 2304
  ld s8, 8(sp)
  li t2, 4608
  li a5, 5760
  add a0, s8, t5
  add a1, s8, t2
  add a2, s8, a5
  li a4, 18432
  add a3, s8, a4
  call xpqc_hqc_product_18_72_144
  li a3, 4608
  ld s8, 8(sp)
  li s9, 6912
  li a4, 8064
  add a0, s8, a3
  add a1, s8, s9
  add a2, s8, a4
  li s3, 18432
  add a3, s8, s3
  call xpqc_hqc_product_18_72_144
  li s3, 6912
  ld a4, 8(sp)
  li s1, 9216
  li s8, 10368
  add a0, a4, s3
  add a1, a4, s1
  add a2, a4, s8
  li a3, 18432
  add a3, a3, a4
  call xpqc_hqc_product_18_72_144
  li s10, 9216
  ld s3, 8(sp)
  li a2, 11520
  li s8, 12672
  add a0, s3, s10
  add a1, s3, a2
  add a2, s3, s8
  li s7, 18432
  add a3, s3, s7
  call xpqc_hqc_product_18_72_144
  li s8, 11520
  ld a5, 8(sp)
  li a3, 13824
  li s3, 14976
  add a0, a5, s8
  add a1, a5, a3
  add a2, a5, s3
  li s3, 18432
  add a3, a5, s3
  call xpqc_hqc_product_18_72_144
  li a3, 13824
  ld a4, 8(sp)
  li a5, 16128
  li s8, 17280
  add a0, a4, a3
  add a1, a4, a5
  add a2, a4, s8
  li a5, 18432
  add a3, a4, a5
  call xpqc_hqc_product_18_72_144
  ld t2, 8(sp)
  li s10, 4928
  li a2, 9536
  addi a4, t2, 304
  add a3, t2, s10
  add a5, t2, a2
  li s10, 13816
  add a2, t2, s10
  ld s3, 1984(a3)
  ld s4, 1984(a5)
  ld t3, -304(a4)
  ld t5, -320(a3)
  xor s10, s3, s4
  ld s6, 1992(a3)
  ld t2, -320(a5)
  ld s3, 1992(a5)
  ld s8, 8(a2)
  xor t2, t2, t5
  xpqc.xor3 a6, s10, s6, s3
  xor a1, t3, s8
  xor s8, t2, a1
  xor t4, s10, s8
  xor t6, s10, a6
  li s4, 0
  li t1, 2240
  add s2, a4, t1
  mv s3, s4
  mv s0, s4
  mv t3, a1
  mv s8, s4
  mv t5, s4
  .balign 4
.Lxpqc_hqc_3_product_3:  // 89 instructions, 7 stall cycles in the model (CVA6)
  ld s5, -296(a4)
  ld ra, 16(a2)
  ld a0, -312(a3)
  ld s10, -312(a5)
  ld a7, 2000(a3)
  ld t1, 2000(a5)
  xor s6, s5, ra
  xpqc.xor3 s5, s3, s0, s6
  xpqc.xor3 s8, s8, a0, s10
  xor s10, t3, a6
  xpqc.xor3 s0, s10, a7, t1
  ld a6, 2000(a4)
  xor s9, s8, s5
  xpqc.xor3 s10, t6, t5, s9
  xpqc.xor3 ra, t6, t5, s0
  xor s7, a6, a1
  xor a0, s5, s0
  xpqc.xor3 t3, s7, s10, ra
  sd t3, 2000(a4)
  sd s10, -320(a5)
  sd ra, 1984(a5)
  ld a7, -288(a4)
  ld s5, 24(a2)
  ld s7, -304(a3)
  ld a6, -304(a5)
  ld s9, 2008(a3)
  ld t5, 2008(a5)
  xor a7, a7, s5
  xpqc.xor3 s11, a1, s4, a7
  xpqc.xor3 t6, t2, s7, a6
  xpqc.xor3 s5, a0, s9, t5
  ld s4, 2008(a4)
  xor t5, t6, s11
  xpqc.xor3 t0, ra, t4, t5
  xpqc.xor3 s7, ra, t4, s5
  xor t2, s4, s6
  xor s1, s11, s5
  xpqc.xor3 t2, t2, t0, s7
  sd t2, 2008(a4)
  sd t0, -312(a5)
  sd s7, 1992(a5)
  ld s9, -280(a4)
  ld s4, 32(a2)
  ld s0, -296(a3)
  ld a0, -296(a5)
  ld t5, 2016(a3)
  ld t2, 2016(a5)
  xor s4, s4, s9
  xpqc.xor3 s3, s6, s3, s4
  xpqc.xor3 s8, s8, s0, a0
  xpqc.xor3 a6, s1, t5, t2
  ld a0, 2016(a4)
  xor t5, s8, s3
  xpqc.xor3 t5, s7, s10, t5
  xpqc.xor3 s11, s7, s10, a6
  xor t2, a0, a7
  xor s1, s3, a6
  xpqc.xor3 s10, t2, t5, s11
  sd s10, 2016(a4)
  sd t5, -304(a5)
  sd s11, 2000(a5)
  ld a0, -272(a4)
  ld s3, 40(a2)
  ld t2, -288(a3)
  ld s0, -288(a5)
  ld s7, 2024(a3)
  ld ra, 2024(a5)
  xor s10, a0, s3
  xpqc.xor3 t3, a7, a1, s10
  xpqc.xor3 t2, t6, t2, s0
  xpqc.xor3 a6, s1, s7, ra
  ld s5, 2024(a4)
  xor s3, t2, t3
  xpqc.xor3 t4, s11, t0, s3
  xpqc.xor3 t6, s11, t0, a6
  xor a1, s5, s4
  addi a3, a3, 32
  xpqc.xor3 t0, a1, t4, t6
  addi a2, a2, 32
  sd t0, 2024(a4)
  sd t4, -296(a5)
  sd t6, 2008(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  mv a1, s10
  mv s3, s4
  mv s4, a7
  mv s0, s6
  bne a4, s2, .Lxpqc_hqc_3_product_3
  ld a7, -296(a4)
  ld s11, 16(a2)
  ld s10, -312(a3)
  ld s2, -312(a5)
  ld a0, 2000(a3)
  ld t0, 2000(a5)
  xor s6, a7, s11
  xpqc.xor3 s7, s3, s0, s6
  xpqc.xor3 s3, s8, s10, s2
  xor s10, t3, a6
  xpqc.xor3 s5, s10, a0, t0
  ld s10, 2000(a4)
  xor s3, s3, s7
  xpqc.xor3 s8, t6, t5, s3
  xpqc.xor3 s2, t6, t5, s5
  xor s3, s10, a1
  xor s7, s7, s5
  xpqc.xor3 t5, s3, s8, s2
  ld s3, 8(sp)
  li t6, 9536
  sd t5, 2000(a4)
  sd s8, -320(a5)
  sd s2, 1984(a5)
  ld t0, -288(a4)
  ld a2, 24(a2)
  ld ra, -304(a3)
  ld s5, -304(a5)
  ld s10, 2008(a3)
  ld a3, 2008(a5)
  xor s8, t0, a2
  xpqc.xor3 s8, a1, s4, s8
  xpqc.xor3 t3, t2, ra, s5
  xpqc.xor3 t0, s7, s10, a3
  ld a3, 2008(a4)
  xor a6, t3, s8
  xpqc.xor3 t2, s2, t4, a6
  xpqc.xor3 s10, s2, t4, t0
  xor a3, a3, s6
  li a2, 13824
  xpqc.xor3 t0, a3, t2, s10
  add a3, s3, t6
  add a2, a2, s3
  sd t0, 2008(a4)
  sd t2, -312(a5)
  sd s10, 1992(a5)
  ld ra, 0(a2)
  ld s1, 8(a2)
  ld t5, -312(a3)
  ld s4, -320(a3)
  ld s9, 1992(a3)
  xpqc.xor3 t6, ra, t5, s1
  addi a4, s3, 320
  li t2, 4928
  ld s5, 1984(a3)
  add a5, s3, t2
  ld s10, 1984(a4)
  xor t2, s4, ra
  ld s7, 1984(a5)
  ld s11, -320(a4)
  ld s8, 1992(a4)
  xpqc.xor3 s0, t2, s9, t6
  xor s3, s5, t2
  xor t1, s10, s3
  xpqc.xor3 t3, s7, s11, t1
  ld t2, 1992(a5)
  xpqc.xor3 a6, s3, s8, s0
  ld a1, -312(a4)
  ld s3, -320(a5)
  xor t0, t1, a6
  xor s7, t3, t2
  xpqc.xor3 t2, s7, a1, t0
  xor s3, s3, s11
  li a7, 0
  sd s10, 16(sp)
  li s11, 2240
  xor s10, ra, t5
  xor t5, s4, s9
  xor s2, s5, s8
  xor s5, t3, s3
  xor s7, t3, t2
  sd a7, 24(sp)
  add s8, a4, s11
  mv t4, a7
  mv s4, a7
  mv s11, s1
  .balign 4
.Lxpqc_hqc_3_product_4:  // 109 instructions, 0 stall cycles in the model (CVA6)
  ld ra, 16(a2)
  ld s9, -304(a3)
  ld a0, 2000(a3)
  ld t3, 2000(a4)
  xpqc.xor3 s6, s11, s9, ra
  ld s11, 2000(a5)
  xor a1, a1, t4
  xpqc.xor3 t6, t6, a0, s6
  ld t4, -312(a5)
  xpqc.xor3 s11, t1, t2, s11
  xpqc.xor3 t1, s0, t3, t6
  ld t2, -304(a4)
  xpqc.xor3 s4, a1, s4, t4
  xor t4, a6, t1
  xpqc.xor3 s0, s11, t2, t4
  xpqc.xor3 s11, s7, a7, s4
  ld a1, 2008(a5)
  xpqc.xor3 s7, s7, a7, s0
  sd s11, -320(a5)
  ld a6, -304(a5)
  sd s7, 1984(a5)
  ld a7, 24(a2)
  xpqc.xor3 a1, t0, s0, a1
  ld t0, -296(a3)
  ld s0, 2008(a3)
  sd s2, 32(sp)
  xpqc.xor3 s2, ra, t0, a7
  xor s9, s9, s1
  ld s1, 2008(a4)
  xpqc.xor3 s6, s6, s0, s2
  xor a0, a0, s10
  ld s10, 24(sp)
  xpqc.xor3 t6, t6, s1, s6
  xor t0, t0, ra
  ld ra, -296(a4)
  xor t1, t1, t6
  xor t2, t2, s10
  xpqc.xor3 s3, t2, s3, a6
  xpqc.xor3 s10, a1, ra, t1
  ld t2, 2016(a5)
  xpqc.xor3 a1, s7, s5, s3
  xpqc.xor3 s7, s7, s5, s10
  ld s5, -296(a5)
  sd a1, -312(a5)
  sd s7, 1992(a5)
  ld a6, 32(a2)
  xpqc.xor3 s10, t4, s10, t2
  ld t4, -288(a3)
  ld t2, 2016(a3)
  xor s9, s9, s0
  xpqc.xor3 s0, a7, t4, a6
  xor a0, a0, s1
  ld s1, 2016(a4)
  xpqc.xor3 s2, s2, t2, s0
  xor t4, t4, a7
  ld a7, 16(sp)
  xpqc.xor3 s6, s6, s1, s2
  xor t0, t0, t2
  ld t2, -288(a4)
  xor t6, t6, s6
  xor a7, a7, ra
  xpqc.xor3 s4, a7, s4, s5
  xpqc.xor3 s5, s10, t2, t6
  ld ra, 2024(a5)
  xpqc.xor3 a7, s7, s11, s4
  xpqc.xor3 s10, s7, s11, s5
  ld s7, -288(a5)
  sd a7, -304(a5)
  sd s10, 2000(a5)
  ld s11, 40(a2)
  xpqc.xor3 s5, t1, s5, ra
  ld t1, -280(a3)
  ld ra, 2024(a3)
  xor s9, s9, s1
  xpqc.xor3 s1, a6, t1, s11
  sd s8, 40(sp)
  ld s8, 2024(a4)
  xpqc.xor3 s0, s0, ra, s1
  xor t3, t3, t5
  ld t5, 32(sp)
  xpqc.xor3 s2, s2, s8, s0
  sd a0, 24(sp)
  ld a0, -280(a4)
  xor s6, s6, s2
  xor t2, t2, t5
  xpqc.xor3 s3, t2, s3, s7
  xpqc.xor3 t2, s5, a0, s6
  sd s9, 16(sp)
  xpqc.xor3 s5, s10, a1, s3
  xpqc.xor3 s7, s10, a1, t2
  xor s10, a6, t1
  xor t5, t4, ra
  xor t1, t0, s8
  sd s5, -296(a5)
  sd s7, 2008(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s8, 40(sp)
  mv a1, a0
  mv t4, t3
  mv a6, s2
  mv s2, t1
  mv t0, s6
  mv t1, t6
  mv t6, s1
  mv s1, s11
  bne a4, s8, .Lxpqc_hqc_3_product_4
  ld a4, -312(a5)
  ld t5, 2000(a5)
  xor s10, t6, s11
  xor s0, s0, s10
  xor t6, a6, s0
  xor a2, a1, t4
  xpqc.xor3 s8, a2, s4, a4
  xor a6, t1, t2
  xpqc.xor3 t2, a6, t5, t6
  xpqc.xor3 s4, s7, a7, s8
  ld a3, -304(a5)
  xpqc.xor3 s7, s7, a7, t2
  sd s4, -320(a5)
  ld s1, 2008(a5)
  sd s7, 1984(a5)
  xor t5, s10, s11
  xor a4, s0, t5
  ld s8, 24(sp)
  xor s10, t0, t2
  xpqc.xor3 t6, s10, s1, a4
  xpqc.xor3 s3, s8, s3, a3
  ld s10, 8(sp)
  xpqc.xor3 a4, s7, s5, t6
  xpqc.xor3 a3, s7, s5, s3
  addi s3, s10, 1408
  sd a4, 1992(a5)
  sd a3, -312(a5)
  li t2, 6016
  add a4, s10, t2
  li s8, 10624
  add a3, s10, s8
  li s8, 13824
  add a0, s10, s8
  ld a5, 0(sp)
  li s4, 5872
  addi a6, s3, 1072
  addi a2, a5, 1360
  add a1, a5, s4
  mv a5, s3
  .balign 4
.Lxpqc_hqc_3_product_5:  // 65 instructions, 0 stall cycles in the model (CVA6)
  ld ra, -1408(a5)
  ld s10, -280(a5)
  ld s6, 896(a5)
  ld t2, 2024(a5)
  ld s5, -1408(a4)
  ld s3, -280(a4)
  ld t1, 896(a4)
  ld s7, 2024(a4)
  ld t4, -1408(a3)
  ld t5, -280(a3)
  ld s11, 896(a3)
  ld s4, 2024(a3)
  ld t6, 0(a0)
  ld s9, 1128(a0)
  xor s10, s10, s5
  xor s8, t1, s3
  xor t0, s6, s7
  xpqc.xor3 t1, s11, t1, t2
  xor a7, t4, s5
  xpqc.xor3 s5, a7, s4, s7
  xpqc.xor3 t2, t6, t5, s3
  sd ra, -1360(a2)
  sd s10, -232(a2)
  sd s8, 896(a2)
  sd t0, 2024(a2)
  sd t1, -1360(a1)
  sd s5, -232(a1)
  sd t2, 896(a1)
  sd s9, 2024(a1)
  ld a7, -1400(a5)
  ld s0, -272(a5)
  ld s3, 904(a5)
  ld t4, 2032(a5)
  ld s10, -1400(a4)
  ld t5, -272(a4)
  ld t2, 904(a4)
  ld s1, 2032(a4)
  ld s7, -1400(a3)
  ld s11, -272(a3)
  ld t0, 904(a3)
  ld t6, 2032(a3)
  ld s4, 8(a0)
  ld s5, 1136(a0)
  xor s0, s0, s10
  xor s9, t2, t5
  xor ra, s3, s1
  xpqc.xor3 s8, t0, t2, t4
  xor s6, s7, s10
  xpqc.xor3 s2, s6, t6, s1
  xpqc.xor3 t2, s4, s11, t5
  sd a7, -1352(a2)
  sd s0, -224(a2)
  sd s9, 904(a2)
  sd ra, 2032(a2)
  sd s8, -1352(a1)
  sd s2, -224(a1)
  sd t2, 904(a1)
  sd s5, 2032(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a0, a0, 16
  addi a2, a2, 16
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_5
  ld s2, -1408(a5)
  ld s11, -280(a5)
  ld t2, 896(a5)
  ld s10, 2024(a5)
  ld s5, -1408(a4)
  ld s9, -280(a4)
  ld a6, 896(a4)
  ld s6, 2024(a4)
  ld s3, -1408(a3)
  ld t4, -280(a3)
  ld s7, 896(a3)
  ld a7, 2024(a3)
  ld s4, 0(a0)
  ld t3, 1128(a0)
  xor t5, s5, s11
  xor t1, a6, s9
  xor s1, t2, s6
  xpqc.xor3 s8, s7, a6, s10
  xor s5, s5, s3
  xpqc.xor3 a7, s5, a7, s6
  xpqc.xor3 s5, s4, t4, s9
  sd s2, -1360(a2)
  sd t5, -232(a2)
  sd t1, 896(a2)
  sd s1, 2024(a2)
  sd s8, -1360(a1)
  sd a7, -232(a1)
  sd s5, 896(a1)
  sd t3, 2024(a1)
  addi a6, a5, 48
  .balign 4
.Lxpqc_hqc_3_product_6:  // 61 instructions, 0 stall cycles in the model (CVA6)
  ld s3, -1400(a5)
  ld ra, -272(a5)
  ld s11, 904(a5)
  ld s2, 2032(a5)
  ld s1, -1400(a4)
  ld s7, -272(a4)
  ld t5, 904(a4)
  ld t6, 2032(a4)
  ld s8, -1400(a3)
  ld s5, -272(a3)
  ld t3, 904(a3)
  ld t2, 2032(a3)
  ld a7, 8(a0)
  xor s10, s1, ra
  xor t4, t5, s7
  xor s9, s11, t6
  xpqc.xor3 s0, t3, t5, s2
  xor t5, s8, s1
  xpqc.xor3 t5, t5, t2, t6
  xpqc.xor3 a7, a7, s5, s7
  sd s3, -1352(a2)
  sd s10, -224(a2)
  sd t4, 904(a2)
  sd s9, 2032(a2)
  sd s0, -1352(a1)
  sd t5, -224(a1)
  sd a7, 904(a1)
  ld s4, -1392(a5)
  ld s8, -264(a5)
  ld s3, 912(a5)
  ld s0, 2040(a5)
  ld t6, -1392(a4)
  ld t0, -264(a4)
  ld t2, 912(a4)
  ld s7, 2040(a4)
  ld t3, -1392(a3)
  ld s10, -264(a3)
  ld s11, 912(a3)
  ld s6, 2040(a3)
  ld s5, 16(a0)
  xor ra, t6, s8
  xor t4, t2, t0
  xor s3, s3, s7
  xpqc.xor3 s8, s11, t2, s0
  xor t5, t3, t6
  xpqc.xor3 t5, t5, s6, s7
  xpqc.xor3 s7, s5, s10, t0
  sd s4, -1344(a2)
  sd ra, -216(a2)
  sd t4, 912(a2)
  sd s3, 2040(a2)
  sd s8, -1344(a1)
  sd t5, -216(a1)
  sd s7, 912(a1)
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
  addi sp, sp, -96
  .cfi_def_cfa_offset 96
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  sd s9, 72(sp)
  sd s10, 80(sp)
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
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a6, 24(a1)
  ld a7, 32(a1)
  ld t0, 40(a1)
  ld t1, 48(a1)
  ld t2, 56(a1)
  ld t3, 64(a1)
  ld t4, 72(a1)
  ld t5, 0(a2)
  ld t6, 8(a2)
  ld s0, 16(a2)
  xpqc.clmul.lo s1, a5, t5, zero
  xpqc.clmul.lo s2, a4, t5, zero
  xpqc.clmul.lo s3, a3, t5, zero
  xpqc.clmul.lo s4, a6, t5, zero
  xpqc.clmul.lo s5, a7, t5, zero
  xpqc.clmul.lo s6, t0, t5, zero
  xpqc.clmul.lo s7, t1, t5, zero
  xpqc.clmul.lo s8, t2, t5, zero
  xpqc.clmul.lo s9, t3, t5, zero
  xpqc.clmul.lo s10, t4, t5, zero
  sd s1, 0(a0)
  xpqc.clmul.hi s2, a5, t5, s2
  xpqc.clmul.hi s3, a4, t5, s3
  xpqc.clmul.hi s4, a3, t5, s4
  xpqc.clmul.hi s5, a6, t5, s5
  xpqc.clmul.hi s6, a7, t5, s6
  xpqc.clmul.hi s7, t0, t5, s7
  xpqc.clmul.hi s8, t1, t5, s8
  xpqc.clmul.hi s9, t2, t5, s9
  xpqc.clmul.hi s10, t3, t5, s10
  xpqc.clmul.hi t5, t4, t5, zero
  xpqc.clmul.lo s1, a5, t6, s2
  xpqc.clmul.lo s2, a4, t6, s3
  xpqc.clmul.lo s3, a3, t6, s4
  xpqc.clmul.lo s4, a6, t6, s5
  xpqc.clmul.lo s5, a7, t6, s6
  xpqc.clmul.lo s6, t0, t6, s7
  xpqc.clmul.lo s7, t1, t6, s8
  xpqc.clmul.lo s8, t2, t6, s9
  xpqc.clmul.lo s9, t3, t6, s10
  xpqc.clmul.lo t5, t4, t6, t5
  sd s1, 8(a0)
  xpqc.clmul.hi s2, a5, t6, s2
  xpqc.clmul.hi s3, a4, t6, s3
  xpqc.clmul.hi s4, a3, t6, s4
  xpqc.clmul.hi s5, a6, t6, s5
  xpqc.clmul.hi s6, a7, t6, s6
  xpqc.clmul.hi s7, t0, t6, s7
  xpqc.clmul.hi s8, t1, t6, s8
  xpqc.clmul.hi s9, t2, t6, s9
  xpqc.clmul.hi t5, t3, t6, t5
  xpqc.clmul.hi t6, t4, t6, zero
  xpqc.clmul.lo s1, a5, s0, s2
  xpqc.clmul.lo s2, a4, s0, s3
  xpqc.clmul.lo s3, a3, s0, s4
  xpqc.clmul.lo s4, a6, s0, s5
  xpqc.clmul.lo s5, a7, s0, s6
  xpqc.clmul.lo s6, t0, s0, s7
  xpqc.clmul.lo s7, t1, s0, s8
  xpqc.clmul.lo s8, t2, s0, s9
  xpqc.clmul.lo t5, t3, s0, t5
  xpqc.clmul.lo t6, t4, s0, t6
  sd s1, 16(a0)
  xpqc.clmul.hi s2, a5, s0, s2
  xpqc.clmul.hi s3, a4, s0, s3
  xpqc.clmul.hi s4, a3, s0, s4
  xpqc.clmul.hi s5, a6, s0, s5
  xpqc.clmul.hi s6, a7, s0, s6
  xpqc.clmul.hi s7, t0, s0, s7
  xpqc.clmul.hi s8, t1, s0, s8
  xpqc.clmul.hi t5, t2, s0, t5
  xpqc.clmul.hi t6, t3, s0, t6
  xpqc.clmul.hi s9, t4, s0, zero
  ld s0, 24(a2)
  ld s1, 32(a2)
  ld s10, 40(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo s6, a7, s0, s6
  xpqc.clmul.lo s7, t0, s0, s7
  xpqc.clmul.lo s8, t1, s0, s8
  xpqc.clmul.lo t5, t2, s0, t5
  xpqc.clmul.lo t6, t3, s0, t6
  xpqc.clmul.lo s9, t4, s0, s9
  sd s2, 24(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi s5, a6, s0, s6
  xpqc.clmul.hi s6, a7, s0, s7
  xpqc.clmul.hi s7, t0, s0, s8
  xpqc.clmul.hi t5, t1, s0, t5
  xpqc.clmul.hi t6, t2, s0, t6
  xpqc.clmul.hi s8, t3, s0, s9
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s1, s2
  xpqc.clmul.lo s2, a4, s1, s3
  xpqc.clmul.lo s3, a3, s1, s4
  xpqc.clmul.lo s4, a6, s1, s5
  xpqc.clmul.lo s5, a7, s1, s6
  xpqc.clmul.lo s6, t0, s1, s7
  xpqc.clmul.lo t5, t1, s1, t5
  xpqc.clmul.lo t6, t2, s1, t6
  xpqc.clmul.lo s7, t3, s1, s8
  xpqc.clmul.lo s8, t4, s1, s9
  sd s0, 32(a0)
  xpqc.clmul.hi s2, a5, s1, s2
  xpqc.clmul.hi s3, a4, s1, s3
  xpqc.clmul.hi s4, a3, s1, s4
  xpqc.clmul.hi s5, a6, s1, s5
  xpqc.clmul.hi s6, a7, s1, s6
  xpqc.clmul.hi t5, t0, s1, t5
  xpqc.clmul.hi t6, t1, s1, t6
  xpqc.clmul.hi s7, t2, s1, s7
  xpqc.clmul.hi s8, t3, s1, s8
  xpqc.clmul.hi s9, t4, s1, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo s2, a4, s10, s3
  xpqc.clmul.lo s3, a3, s10, s4
  xpqc.clmul.lo s4, a6, s10, s5
  xpqc.clmul.lo s5, a7, s10, s6
  xpqc.clmul.lo t5, t0, s10, t5
  xpqc.clmul.lo t6, t1, s10, t6
  xpqc.clmul.lo s6, t2, s10, s7
  xpqc.clmul.lo s7, t3, s10, s8
  xpqc.clmul.lo s8, t4, s10, s9
  sd s0, 40(a0)
  xpqc.clmul.hi s2, a5, s10, s2
  xpqc.clmul.hi s3, a4, s10, s3
  xpqc.clmul.hi s4, a3, s10, s4
  xpqc.clmul.hi s5, a6, s10, s5
  xpqc.clmul.hi t5, a7, s10, t5
  xpqc.clmul.hi t6, t0, s10, t6
  xpqc.clmul.hi s6, t1, s10, s6
  xpqc.clmul.hi s7, t2, s10, s7
  xpqc.clmul.hi s8, t3, s10, s8
  xpqc.clmul.hi s9, t4, s10, zero
  ld s0, 48(a2)
  ld s1, 56(a2)
  ld s10, 64(a2)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo s3, a4, s0, s3
  xpqc.clmul.lo s4, a3, s0, s4
  xpqc.clmul.lo s5, a6, s0, s5
  xpqc.clmul.lo t5, a7, s0, t5
  xpqc.clmul.lo t6, t0, s0, t6
  xpqc.clmul.lo s6, t1, s0, s6
  xpqc.clmul.lo s7, t2, s0, s7
  xpqc.clmul.lo s8, t3, s0, s8
  xpqc.clmul.lo s9, t4, s0, s9
  sd s2, 48(a0)
  xpqc.clmul.hi s2, a5, s0, s3
  xpqc.clmul.hi s3, a4, s0, s4
  xpqc.clmul.hi s4, a3, s0, s5
  xpqc.clmul.hi t5, a6, s0, t5
  xpqc.clmul.hi t6, a7, s0, t6
  xpqc.clmul.hi s5, t0, s0, s6
  xpqc.clmul.hi s6, t1, s0, s7
  xpqc.clmul.hi s7, t2, s0, s8
  xpqc.clmul.hi s8, t3, s0, s9
  xpqc.clmul.hi s9, t4, s0, zero
  xpqc.clmul.lo s0, a5, s1, s2
  xpqc.clmul.lo s2, a4, s1, s3
  xpqc.clmul.lo s3, a3, s1, s4
  xpqc.clmul.lo t5, a6, s1, t5
  xpqc.clmul.lo t6, a7, s1, t6
  xpqc.clmul.lo s4, t0, s1, s5
  xpqc.clmul.lo s5, t1, s1, s6
  xpqc.clmul.lo s6, t2, s1, s7
  xpqc.clmul.lo s7, t3, s1, s8
  xpqc.clmul.lo s8, t4, s1, s9
  sd s0, 56(a0)
  xpqc.clmul.hi s2, a5, s1, s2
  xpqc.clmul.hi s3, a4, s1, s3
  xpqc.clmul.hi t5, a3, s1, t5
  xpqc.clmul.hi t6, a6, s1, t6
  xpqc.clmul.hi s4, a7, s1, s4
  xpqc.clmul.hi s5, t0, s1, s5
  xpqc.clmul.hi s6, t1, s1, s6
  xpqc.clmul.hi s7, t2, s1, s7
  xpqc.clmul.hi s8, t3, s1, s8
  xpqc.clmul.hi s9, t4, s1, zero
  xpqc.clmul.lo s0, a5, s10, s2
  xpqc.clmul.lo s2, a4, s10, s3
  xpqc.clmul.lo t5, a3, s10, t5
  xpqc.clmul.lo t6, a6, s10, t6
  xpqc.clmul.lo s3, a7, s10, s4
  xpqc.clmul.lo s4, t0, s10, s5
  xpqc.clmul.lo s5, t1, s10, s6
  xpqc.clmul.lo s6, t2, s10, s7
  xpqc.clmul.lo s7, t3, s10, s8
  xpqc.clmul.lo s8, t4, s10, s9
  sd s0, 64(a0)
  xpqc.clmul.hi s2, a5, s10, s2
  xpqc.clmul.hi t5, a4, s10, t5
  xpqc.clmul.hi t6, a3, s10, t6
  xpqc.clmul.hi s3, a6, s10, s3
  xpqc.clmul.hi s4, a7, s10, s4
  xpqc.clmul.hi s5, t0, s10, s5
  xpqc.clmul.hi s6, t1, s10, s6
  xpqc.clmul.hi s7, t2, s10, s7
  xpqc.clmul.hi s8, t3, s10, s8
  xpqc.clmul.hi s9, t4, s10, zero
  ld s0, 72(a2)
  ld s1, 80(a1)
  ld s10, 88(a1)
  xpqc.clmul.lo s2, a5, s0, s2
  xpqc.clmul.lo t5, a4, s0, t5
  xpqc.clmul.lo t6, a3, s0, t6
  xpqc.clmul.lo s3, a6, s0, s3
  xpqc.clmul.lo s4, a7, s0, s4
  xpqc.clmul.lo s5, t0, s0, s5
  xpqc.clmul.lo s6, t1, s0, s6
  xpqc.clmul.lo s7, t2, s0, s7
  xpqc.clmul.lo s8, t3, s0, s8
  xpqc.clmul.lo s9, t4, s0, s9
  sd s2, 72(a0)
  xpqc.clmul.hi t5, a5, s0, t5
  xpqc.clmul.hi t6, a4, s0, t6
  xpqc.clmul.hi s2, a3, s0, s3
  xpqc.clmul.hi a6, a6, s0, s4
  xpqc.clmul.hi a7, a7, s0, s5
  xpqc.clmul.hi t0, t0, s0, s6
  xpqc.clmul.hi t1, t1, s0, s7
  xpqc.clmul.hi t2, t2, s0, s8
  xpqc.clmul.hi t3, t3, s0, s9
  xpqc.clmul.hi t4, t4, s0, zero
  ld a5, 96(a1)
  ld a4, 104(a1)
  ld a3, 112(a1)
  ld s0, 120(a1)
  ld s3, 128(a1)
  ld s4, 136(a1)
  ld s5, 144(a1)
  ld s6, 152(a1)
  ld s7, 80(a2)
  ld s8, 88(a2)
  ld s9, 96(a2)
  xpqc.clmul.lo t5, s1, s7, t5
  xpqc.clmul.lo t6, s10, s7, t6
  xpqc.clmul.lo s2, a5, s7, s2
  xpqc.clmul.lo a6, a4, s7, a6
  xpqc.clmul.lo a7, a3, s7, a7
  xpqc.clmul.lo t0, s0, s7, t0
  xpqc.clmul.lo t1, s3, s7, t1
  xpqc.clmul.lo t2, s4, s7, t2
  xpqc.clmul.lo t3, s5, s7, t3
  xpqc.clmul.lo t4, s6, s7, t4
  sd t5, 160(a0)
  xpqc.clmul.hi t5, s1, s7, t6
  xpqc.clmul.hi t6, s10, s7, s2
  xpqc.clmul.hi a6, a5, s7, a6
  xpqc.clmul.hi a7, a4, s7, a7
  xpqc.clmul.hi t0, a3, s7, t0
  xpqc.clmul.hi t1, s0, s7, t1
  xpqc.clmul.hi t2, s3, s7, t2
  xpqc.clmul.hi t3, s4, s7, t3
  xpqc.clmul.hi t4, s5, s7, t4
  xpqc.clmul.hi s2, s6, s7, zero
  xpqc.clmul.lo t5, s1, s8, t5
  xpqc.clmul.lo t6, s10, s8, t6
  xpqc.clmul.lo a6, a5, s8, a6
  xpqc.clmul.lo a7, a4, s8, a7
  xpqc.clmul.lo t0, a3, s8, t0
  xpqc.clmul.lo t1, s0, s8, t1
  xpqc.clmul.lo t2, s3, s8, t2
  xpqc.clmul.lo t3, s4, s8, t3
  xpqc.clmul.lo t4, s5, s8, t4
  xpqc.clmul.lo s2, s6, s8, s2
  sd t5, 168(a0)
  xpqc.clmul.hi t5, s1, s8, t6
  xpqc.clmul.hi a6, s10, s8, a6
  xpqc.clmul.hi a7, a5, s8, a7
  xpqc.clmul.hi t0, a4, s8, t0
  xpqc.clmul.hi t1, a3, s8, t1
  xpqc.clmul.hi t2, s0, s8, t2
  xpqc.clmul.hi t3, s3, s8, t3
  xpqc.clmul.hi t4, s4, s8, t4
  xpqc.clmul.hi t6, s5, s8, s2
  xpqc.clmul.hi s2, s6, s8, zero
  xpqc.clmul.lo t5, s1, s9, t5
  xpqc.clmul.lo a6, s10, s9, a6
  xpqc.clmul.lo a7, a5, s9, a7
  xpqc.clmul.lo t0, a4, s9, t0
  xpqc.clmul.lo t1, a3, s9, t1
  xpqc.clmul.lo t2, s0, s9, t2
  xpqc.clmul.lo t3, s3, s9, t3
  xpqc.clmul.lo t4, s4, s9, t4
  xpqc.clmul.lo t6, s5, s9, t6
  xpqc.clmul.lo s2, s6, s9, s2
  sd t5, 176(a0)
  xpqc.clmul.hi a6, s1, s9, a6
  xpqc.clmul.hi a7, s10, s9, a7
  xpqc.clmul.hi t0, a5, s9, t0
  xpqc.clmul.hi t1, a4, s9, t1
  xpqc.clmul.hi t2, a3, s9, t2
  xpqc.clmul.hi t3, s0, s9, t3
  xpqc.clmul.hi t4, s3, s9, t4
  xpqc.clmul.hi t5, s4, s9, t6
  xpqc.clmul.hi t6, s5, s9, s2
  xpqc.clmul.hi s2, s6, s9, zero
  ld s7, 104(a2)
  ld s8, 112(a2)
  ld s9, 120(a2)
  xpqc.clmul.lo a6, s1, s7, a6
  xpqc.clmul.lo a7, s10, s7, a7
  xpqc.clmul.lo t0, a5, s7, t0
  xpqc.clmul.lo t1, a4, s7, t1
  xpqc.clmul.lo t2, a3, s7, t2
  xpqc.clmul.lo t3, s0, s7, t3
  xpqc.clmul.lo t4, s3, s7, t4
  xpqc.clmul.lo t5, s4, s7, t5
  xpqc.clmul.lo t6, s5, s7, t6
  xpqc.clmul.lo s2, s6, s7, s2
  sd a6, 184(a0)
  xpqc.clmul.hi a6, s1, s7, a7
  xpqc.clmul.hi a7, s10, s7, t0
  xpqc.clmul.hi t0, a5, s7, t1
  xpqc.clmul.hi t1, a4, s7, t2
  xpqc.clmul.hi t2, a3, s7, t3
  xpqc.clmul.hi t3, s0, s7, t4
  xpqc.clmul.hi t4, s3, s7, t5
  xpqc.clmul.hi t5, s4, s7, t6
  xpqc.clmul.hi t6, s5, s7, s2
  xpqc.clmul.hi s2, s6, s7, zero
  xpqc.clmul.lo a6, s1, s8, a6
  xpqc.clmul.lo a7, s10, s8, a7
  xpqc.clmul.lo t0, a5, s8, t0
  xpqc.clmul.lo t1, a4, s8, t1
  xpqc.clmul.lo t2, a3, s8, t2
  xpqc.clmul.lo t3, s0, s8, t3
  xpqc.clmul.lo t4, s3, s8, t4
  xpqc.clmul.lo t5, s4, s8, t5
  xpqc.clmul.lo t6, s5, s8, t6
  xpqc.clmul.lo s2, s6, s8, s2
  sd a6, 192(a0)
  xpqc.clmul.hi a6, s1, s8, a7
  xpqc.clmul.hi a7, s10, s8, t0
  xpqc.clmul.hi t0, a5, s8, t1
  xpqc.clmul.hi t1, a4, s8, t2
  xpqc.clmul.hi t2, a3, s8, t3
  xpqc.clmul.hi t3, s0, s8, t4
  xpqc.clmul.hi t4, s3, s8, t5
  xpqc.clmul.hi t5, s4, s8, t6
  xpqc.clmul.hi t6, s5, s8, s2
  xpqc.clmul.hi s2, s6, s8, zero
  xpqc.clmul.lo a6, s1, s9, a6
  xpqc.clmul.lo a7, s10, s9, a7
  xpqc.clmul.lo t0, a5, s9, t0
  xpqc.clmul.lo t1, a4, s9, t1
  xpqc.clmul.lo t2, a3, s9, t2
  xpqc.clmul.lo t3, s0, s9, t3
  xpqc.clmul.lo t4, s3, s9, t4
  xpqc.clmul.lo t5, s4, s9, t5
  xpqc.clmul.lo t6, s5, s9, t6
  xpqc.clmul.lo s2, s6, s9, s2
  sd a6, 200(a0)
  xpqc.clmul.hi a6, s1, s9, a7
  xpqc.clmul.hi a7, s10, s9, t0
  xpqc.clmul.hi t0, a5, s9, t1
  xpqc.clmul.hi t1, a4, s9, t2
  xpqc.clmul.hi t2, a3, s9, t3
  xpqc.clmul.hi t3, s0, s9, t4
  xpqc.clmul.hi t4, s3, s9, t5
  xpqc.clmul.hi t5, s4, s9, t6
  xpqc.clmul.hi t6, s5, s9, s2
  xpqc.clmul.hi s2, s6, s9, zero
  ld s7, 128(a2)
  ld s8, 136(a2)
  ld s9, 144(a2)
  xpqc.clmul.lo a6, s1, s7, a6
  xpqc.clmul.lo a7, s10, s7, a7
  xpqc.clmul.lo t0, a5, s7, t0
  xpqc.clmul.lo t1, a4, s7, t1
  xpqc.clmul.lo t2, a3, s7, t2
  xpqc.clmul.lo t3, s0, s7, t3
  xpqc.clmul.lo t4, s3, s7, t4
  xpqc.clmul.lo t5, s4, s7, t5
  xpqc.clmul.lo t6, s5, s7, t6
  xpqc.clmul.lo s2, s6, s7, s2
  sd a6, 208(a0)
  xpqc.clmul.hi a6, s1, s7, a7
  xpqc.clmul.hi a7, s10, s7, t0
  xpqc.clmul.hi t0, a5, s7, t1
  xpqc.clmul.hi t1, a4, s7, t2
  xpqc.clmul.hi t2, a3, s7, t3
  xpqc.clmul.hi t3, s0, s7, t4
  xpqc.clmul.hi t4, s3, s7, t5
  xpqc.clmul.hi t5, s4, s7, t6
  xpqc.clmul.hi t6, s5, s7, s2
  xpqc.clmul.hi s2, s6, s7, zero
  xpqc.clmul.lo a6, s1, s8, a6
  xpqc.clmul.lo a7, s10, s8, a7
  xpqc.clmul.lo t0, a5, s8, t0
  xpqc.clmul.lo t1, a4, s8, t1
  xpqc.clmul.lo t2, a3, s8, t2
  xpqc.clmul.lo t3, s0, s8, t3
  xpqc.clmul.lo t4, s3, s8, t4
  xpqc.clmul.lo t5, s4, s8, t5
  xpqc.clmul.lo t6, s5, s8, t6
  xpqc.clmul.lo s2, s6, s8, s2
  sd a6, 216(a0)
  xpqc.clmul.hi a6, s1, s8, a7
  xpqc.clmul.hi a7, s10, s8, t0
  xpqc.clmul.hi t0, a5, s8, t1
  xpqc.clmul.hi t1, a4, s8, t2
  xpqc.clmul.hi t2, a3, s8, t3
  xpqc.clmul.hi t3, s0, s8, t4
  xpqc.clmul.hi t4, s3, s8, t5
  xpqc.clmul.hi t5, s4, s8, t6
  xpqc.clmul.hi t6, s5, s8, s2
  xpqc.clmul.hi s2, s6, s8, zero
  xpqc.clmul.lo a6, s1, s9, a6
  xpqc.clmul.lo a7, s10, s9, a7
  xpqc.clmul.lo t0, a5, s9, t0
  xpqc.clmul.lo t1, a4, s9, t1
  xpqc.clmul.lo t2, a3, s9, t2
  xpqc.clmul.lo t3, s0, s9, t3
  xpqc.clmul.lo t4, s3, s9, t4
  xpqc.clmul.lo t5, s4, s9, t5
  xpqc.clmul.lo t6, s5, s9, t6
  xpqc.clmul.lo s2, s6, s9, s2
  sd a6, 224(a0)
  xpqc.clmul.hi a6, s1, s9, a7
  xpqc.clmul.hi a7, s10, s9, t0
  xpqc.clmul.hi t0, a5, s9, t1
  xpqc.clmul.hi t1, a4, s9, t2
  xpqc.clmul.hi t2, a3, s9, t3
  xpqc.clmul.hi t3, s0, s9, t4
  xpqc.clmul.hi t4, s3, s9, t5
  xpqc.clmul.hi t5, s4, s9, t6
  xpqc.clmul.hi t6, s5, s9, s2
  xpqc.clmul.hi s2, s6, s9, zero
  ld s7, 152(a2)
  ld s8, 0(a1)
  ld s9, 8(a1)
  xpqc.clmul.lo a6, s1, s7, a6
  xpqc.clmul.lo a7, s10, s7, a7
  xpqc.clmul.lo t0, a5, s7, t0
  xpqc.clmul.lo t1, a4, s7, t1
  xpqc.clmul.lo t2, a3, s7, t2
  xpqc.clmul.lo t3, s0, s7, t3
  xpqc.clmul.lo t4, s3, s7, t4
  xpqc.clmul.lo t5, s4, s7, t5
  xpqc.clmul.lo t6, s5, s7, t6
  xpqc.clmul.lo s2, s6, s7, s2
  sd a6, 232(a0)
  xpqc.clmul.hi a6, s1, s7, a7
  xpqc.clmul.hi a7, s10, s7, t0
  xpqc.clmul.hi t0, a5, s7, t1
  xpqc.clmul.hi t1, a4, s7, t2
  xpqc.clmul.hi t2, a3, s7, t3
  xpqc.clmul.hi t3, s0, s7, t4
  xpqc.clmul.hi t4, s3, s7, t5
  xpqc.clmul.hi t5, s4, s7, t6
  xpqc.clmul.hi t6, s5, s7, s2
  xpqc.clmul.hi s2, s6, s7, zero
  sd a6, 240(a0)
  sd a7, 248(a0)
  sd t0, 256(a0)
  sd t1, 264(a0)
  sd t2, 272(a0)
  sd t3, 280(a0)
  sd t4, 288(a0)
  sd t5, 296(a0)
  sd t6, 304(a0)
  sd s2, 312(a0)
  xor s1, s1, s8
  xor s10, s10, s9
  ld a6, 16(a1)
  ld a7, 24(a1)
  ld t0, 32(a1)
  xor a5, a5, a6
  xor a4, a4, a7
  xor a3, a3, t0
  ld a6, 40(a1)
  ld a7, 48(a1)
  ld t0, 56(a1)
  xor s0, s0, a6
  xor s3, s3, a7
  xor s4, s4, t0
  ld a6, 64(a1)
  ld a1, 72(a1)
  ld a7, 160(a0)
  xor s5, s5, a6
  xor s6, s6, a1
  ld a1, 0(a0)
  ld a6, 168(a0)
  ld t0, 8(a0)
  xor a7, a7, a1
  ld a1, 176(a0)
  xor a6, a6, t0
  ld t0, 16(a0)
  ld t1, 184(a0)
  ld t2, 24(a0)
  xor a1, a1, t0
  ld t0, 192(a0)
  xor t1, t1, t2
  ld t2, 32(a0)
  ld t3, 200(a0)
  ld t4, 40(a0)
  xor t0, t0, t2
  ld t2, 208(a0)
  xor t3, t3, t4
  ld t4, 48(a0)
  ld t5, 216(a0)
  ld t6, 56(a0)
  xor t2, t2, t4
  ld t4, 224(a0)
  xor t5, t5, t6
  ld t6, 64(a0)
  ld s2, 232(a0)
  ld s7, 72(a0)
  xor t4, t4, t6
  ld t6, 0(a2)
  xor s2, s2, s7
  ld s7, 80(a2)
  ld s8, 160(a0)
  ld s9, 240(a0)
  xor t6, t6, s7
  xpqc.clmul.lo a7, s1, t6, a7
  xpqc.clmul.lo a6, s10, t6, a6
  xpqc.clmul.lo s7, a5, t6, a1
  xpqc.clmul.lo t1, a4, t6, t1
  xpqc.clmul.lo t0, a3, t6, t0
  xpqc.clmul.lo t3, s0, t6, t3
  xpqc.clmul.lo t2, s3, t6, t2
  xpqc.clmul.lo t5, s4, t6, t5
  xpqc.clmul.lo t4, s5, t6, t4
  xpqc.clmul.lo s2, s6, t6, s2
  sd a7, 80(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, t6, a6
  xpqc.clmul.hi a7, s10, t6, s7
  xpqc.clmul.hi t1, a5, t6, t1
  xpqc.clmul.hi t0, a4, t6, t0
  xpqc.clmul.hi t3, a3, t6, t3
  xpqc.clmul.hi t2, s0, t6, t2
  xpqc.clmul.hi t5, s3, t6, t5
  xpqc.clmul.hi t4, s4, t6, t4
  xpqc.clmul.hi s2, s5, t6, s2
  xpqc.clmul.hi t6, s6, t6, s8
  ld a1, 8(a2)
  ld s7, 88(a2)
  ld s8, 168(a0)
  ld s9, 248(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t1, a5, a1, t1
  xpqc.clmul.lo t0, a4, a1, t0
  xpqc.clmul.lo t3, a3, a1, t3
  xpqc.clmul.lo t2, s0, a1, t2
  xpqc.clmul.lo t5, s3, a1, t5
  xpqc.clmul.lo t4, s4, a1, t4
  xpqc.clmul.lo s2, s5, a1, s2
  xpqc.clmul.lo t6, s6, a1, t6
  sd a6, 88(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t1
  xpqc.clmul.hi t0, a5, a1, t0
  xpqc.clmul.hi t1, a4, a1, t3
  xpqc.clmul.hi t2, a3, a1, t2
  xpqc.clmul.hi t3, s0, a1, t5
  xpqc.clmul.hi t4, s3, a1, t4
  xpqc.clmul.hi t5, s4, a1, s2
  xpqc.clmul.hi t6, s5, a1, t6
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 16(a2)
  ld s7, 96(a2)
  ld s8, 176(a0)
  ld s9, 256(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 96(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 24(a2)
  ld s7, 104(a2)
  ld s8, 184(a0)
  ld s9, 264(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 104(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 32(a2)
  ld s7, 112(a2)
  ld s8, 192(a0)
  ld s9, 272(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 112(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 40(a2)
  ld s7, 120(a2)
  ld s8, 200(a0)
  ld s9, 280(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 120(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 48(a2)
  ld s7, 128(a2)
  ld s8, 208(a0)
  ld s9, 288(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 128(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 56(a2)
  ld s7, 136(a2)
  ld s8, 216(a0)
  ld s9, 296(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 136(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 64(a2)
  ld s7, 144(a2)
  ld s8, 224(a0)
  ld s9, 304(a0)
  xor a1, a1, s7
  xpqc.clmul.lo a6, s1, a1, a6
  xpqc.clmul.lo a7, s10, a1, a7
  xpqc.clmul.lo t0, a5, a1, t0
  xpqc.clmul.lo t1, a4, a1, t1
  xpqc.clmul.lo t2, a3, a1, t2
  xpqc.clmul.lo t3, s0, a1, t3
  xpqc.clmul.lo t4, s3, a1, t4
  xpqc.clmul.lo t5, s4, a1, t5
  xpqc.clmul.lo t6, s5, a1, t6
  xpqc.clmul.lo s2, s6, a1, s2
  sd a6, 144(a0)
  xor s8, s8, s9
  xpqc.clmul.hi a6, s1, a1, a7
  xpqc.clmul.hi a7, s10, a1, t0
  xpqc.clmul.hi t0, a5, a1, t1
  xpqc.clmul.hi t1, a4, a1, t2
  xpqc.clmul.hi t2, a3, a1, t3
  xpqc.clmul.hi t3, s0, a1, t4
  xpqc.clmul.hi t4, s3, a1, t5
  xpqc.clmul.hi t5, s4, a1, t6
  xpqc.clmul.hi t6, s5, a1, s2
  xpqc.clmul.hi s2, s6, a1, s8
  ld a1, 72(a2)
  ld a2, 152(a2)
  ld s7, 232(a0)
  ld s8, 312(a0)
  xor a1, a1, a2
  xpqc.clmul.lo a2, s1, a1, a6
  xpqc.clmul.lo a6, s10, a1, a7
  xpqc.clmul.lo a7, a5, a1, t0
  xpqc.clmul.lo t0, a4, a1, t1
  xpqc.clmul.lo t1, a3, a1, t2
  xpqc.clmul.lo t2, s0, a1, t3
  xpqc.clmul.lo t3, s3, a1, t4
  xpqc.clmul.lo t4, s4, a1, t5
  xpqc.clmul.lo t5, s5, a1, t6
  xpqc.clmul.lo t6, s6, a1, s2
  sd a2, 152(a0)
  xor s7, s7, s8
  xpqc.clmul.hi a2, s1, a1, a6
  xpqc.clmul.hi s1, s10, a1, a7
  xpqc.clmul.hi a5, a5, a1, t0
  xpqc.clmul.hi a4, a4, a1, t1
  xpqc.clmul.hi a3, a3, a1, t2
  xpqc.clmul.hi s0, s0, a1, t3
  xpqc.clmul.hi a6, s3, a1, t4
  xpqc.clmul.hi a7, s4, a1, t5
  xpqc.clmul.hi t0, s5, a1, t6
  xpqc.clmul.hi a1, s6, a1, s7
  sd a2, 160(a0)
  sd s1, 168(a0)
  sd a5, 176(a0)
  sd a4, 184(a0)
  sd a3, 192(a0)
  sd s0, 200(a0)
  sd a6, 208(a0)
  sd a7, 216(a0)
  sd t0, 224(a0)
  sd a1, 232(a0)
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  ld s4, 32(sp)
  ld s5, 40(sp)
  ld s6, 48(sp)
  ld s7, 56(sp)
  ld s8, 64(sp)
  ld s9, 72(sp)
  ld s10, 80(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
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
.Lxpqc_hqc_product_20_80_2:  // 159 instructions, 0 stall cycles in the model (CVA6)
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
  xpqc.xor3 a3, a5, t1, a4
  xpqc.xor3 t1, a2, t2, a4
  xor a0, a0, a7
  xpqc.xor3 a4, a1, t3, a0
  xpqc.xor3 a7, t0, t4, a0
  xor t6, t6, s3
  xpqc.xor3 t2, t5, s0, t6
  xpqc.xor3 t3, s4, s1, t6
  xor t1, t1, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t5, t1
  xpqc.xor3 a4, a3, t2, a2
  xpqc.xor3 a1, a7, t3, t1
  xpqc.xor3 a2, t0, s4, a2
  sd a3, 160(s2)
  sd a5, 320(s2)
  sd a4, 480(s2)
  sd a1, 640(s2)
  sd a2, 800(s2)
  sd a7, 960(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 168(s2)
  sd a5, 328(s2)
  sd a4, 488(s2)
  sd a1, 648(s2)
  sd a2, 808(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 176(s2)
  sd a5, 336(s2)
  sd a4, 496(s2)
  sd a1, 656(s2)
  sd a2, 816(s2)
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
  xpqc.xor3 a3, a5, a7, a4
  xpqc.xor3 a7, a2, t0, a4
  xor a0, a0, s0
  xpqc.xor3 a4, a1, t1, a0
  xpqc.xor3 s0, s1, t2, a0
  xor t4, t4, t5
  xpqc.xor3 t0, t3, s3, t4
  xpqc.xor3 t1, t6, s4, t4
  xor a7, a7, a1
  xor a2, a2, a4
  xpqc.xor3 a5, a5, t3, a7
  xpqc.xor3 a4, a3, t0, a2
  xpqc.xor3 a1, s0, t1, a7
  xpqc.xor3 a2, s1, t6, a2
  sd a3, 184(s2)
  sd a5, 344(s2)
  sd a4, 504(s2)
  sd a1, 664(s2)
  sd a2, 824(s2)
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
  add a5, s3, a6
  li a6, 5760
  add a4, s3, a6
  li a6, 0
  addi t4, a3, 592
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  .balign 4
.Lxpqc_hqc_product_20_80_229_1:  // 53 instructions, 0 stall cycles in the model (CVA6)
  ld a1, 0(a3)
  ld a0, 616(a3)
  ld t5, 1232(a3)
  ld t6, 0(a2)
  ld s0, 616(a2)
  ld s1, 1232(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, t5
  xpqc.xor3 a7, a7, t3, t6
  xpqc.xor3 t3, a0, t5, a6
  xpqc.xor3 s4, t6, s0, s1
  xpqc.xor3 s5, s0, s1, a7
  sd a1, -1856(a5)
  sd t1, -576(a5)
  sd a6, 704(a5)
  sd t3, 1984(a5)
  sd t5, 640(a4)
  sd t6, -1216(a5)
  sd s4, 64(a5)
  sd a7, 1344(a5)
  sd s5, 0(a4)
  sd s1, 1280(a4)
  ld a1, 8(a3)
  ld a6, 624(a3)
  ld t1, 1240(a3)
  ld t3, 8(a2)
  ld a7, 624(a2)
  ld t6, 1240(a2)
  xpqc.xor3 a0, a0, t0, a1
  xpqc.xor3 t0, a1, a6, t1
  xpqc.xor3 s0, s0, t2, t3
  xpqc.xor3 t2, a6, t1, a0
  xpqc.xor3 s4, t3, a7, t6
  xpqc.xor3 s5, a7, t6, s0
  sd a1, -1848(a5)
  sd t0, -568(a5)
  sd a0, 712(a5)
  sd t2, 1992(a5)
  sd t1, 648(a4)
  sd t3, -1208(a5)
  sd s4, 72(a5)
  sd s0, 1352(a5)
  sd s5, 8(a4)
  sd t6, 1288(a4)
  addi a3, a3, 16
  addi a2, a2, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv t0, t1
  mv t1, t5
  mv t2, t6
  mv t3, s1
  bne a3, t4, .Lxpqc_hqc_product_20_80_229_1
  ld a1, 0(a3)
  ld a0, 616(a3)
  ld s0, 1232(a3)
  ld s1, 0(a2)
  ld t4, 616(a2)
  ld t5, 1232(a2)
  xpqc.xor3 a6, a6, t1, a1
  xpqc.xor3 t1, a1, a0, s0
  xpqc.xor3 a7, a7, t3, s1
  xpqc.xor3 t3, a0, s0, a6
  xpqc.xor3 t6, s1, t4, t5
  xpqc.xor3 s4, t4, t5, a7
  sd a1, -1856(a5)
  sd t1, -576(a5)
  sd a6, 704(a5)
  sd t3, 1984(a5)
  sd s0, 640(a4)
  sd s1, -1216(a5)
  sd t6, 64(a5)
  sd a7, 1344(a5)
  sd s4, 0(a4)
  sd t5, 1280(a4)
  ld a1, 8(a3)
  ld s1, 624(a3)
  ld a6, 8(a2)
  ld a7, 624(a2)
  xpqc.xor3 a0, a0, t0, a1
  xor t0, a1, s1
  xpqc.xor3 t1, t4, t2, a6
  xor t2, s1, a0
  xor t3, a6, a7
  xor t4, a7, t1
  sd a1, -1848(a5)
  sd t0, -568(a5)
  sd a0, 712(a5)
  sd t2, 1992(a5)
  sd zero, 648(a4)
  sd a6, -1208(a5)
  sd t3, 72(a5)
  sd t1, 1352(a5)
  sd t4, 8(a4)
  sd zero, 1288(a4)
  ld a1, 16(a3)
  ld a3, 632(a3)
  ld a0, 16(a2)
  ld a2, 632(a2)
  xpqc.xor3 s0, s1, s0, a1
  xor s1, a1, a3
  xpqc.xor3 a6, a7, t5, a0
  xor a7, a3, s0
  xor t0, a0, a2
  xor t1, a2, a6
  sd a1, -1840(a5)
  sd s1, -560(a5)
  sd s0, 720(a5)
  sd a7, 2000(a5)
  sd zero, 656(a4)
  sd a0, -1200(a5)
  sd t0, 80(a5)
  sd a6, 1360(a5)
  sd t1, 16(a4)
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
  li a6, 7680
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  addi a0, s3, 1280
  li a6, 2560
  add a1, s3, a6
  li a6, 3200
  add a2, s3, a6
  li a6, 7680
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  li a6, 2560
  add a0, s3, a6
  li a6, 3840
  add a1, s3, a6
  li a6, 4480
  add a2, s3, a6
  li a6, 7680
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  li a6, 3840
  add a0, s3, a6
  li a6, 5120
  add a1, s3, a6
  li a6, 5760
  add a2, s3, a6
  li a6, 7680
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  li a6, 5120
  add a0, s3, a6
  li a6, 6400
  add a1, s3, a6
  li a6, 7040
  add a2, s3, a6
  li a6, 7680
  add a3, s3, a6
  call xpqc_hqc_product_20_80
  addi a4, s3, 1880
  li a6, 5112
  add a3, s3, a6
  addi a5, s2, 496
  ld a2, -1880(a4)
  ld a1, -600(a4)
  ld a0, 680(a4)
  ld s0, 1960(a4)
  xor a1, a1, a2
  xor s1, a2, a0
  xpqc.xor3 a7, a0, s0, a1
  li t0, 0
  addi t4, a4, 608
  xor a6, s1, a7
  mv t1, t0
  mv t2, t0
  mv t5, t0
  .balign 4
.Lxpqc_hqc_product_20_80_229_2:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld a0, -1872(a4)
  ld s0, -592(a4)
  ld s1, 688(a4)
  ld t3, 1968(a4)
  ld t6, 8(a3)
  xor s0, s0, a0
  xor s2, s1, t3
  xpqc.xor3 t3, s2, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t6
  sd a2, -496(a5)
  xpqc.xor3 a2, a6, a0, s1
  sd t3, 1352(a5)
  sd t6, 1968(a5)
  xpqc.xor3 a1, a1, a2, t3
  sd a2, 120(a5)
  ld a2, -1864(a4)
  sd a1, 736(a5)
  ld s1, -584(a4)
  ld a6, 696(a4)
  ld t0, 1976(a4)
  ld t5, 16(a3)
  xor s1, s1, a2
  xor s2, a6, t0
  xpqc.xor3 s3, s2, t3, s1
  xpqc.xor3 a7, t2, a7, a1
  xor s0, s0, t5
  sd a0, -488(a5)
  xpqc.xor3 a1, a7, a2, a6
  sd s3, 1360(a5)
  sd t5, 1976(a5)
  xpqc.xor3 a0, s0, a1, s3
  sd a1, 128(a5)
  ld s0, -1856(a4)
  sd a0, 744(a5)
  ld a1, -576(a4)
  ld a6, 704(a4)
  ld a7, 1984(a4)
  ld t2, 24(a3)
  xor s2, s0, a1
  xor a1, a6, a7
  xpqc.xor3 t0, a1, s3, s2
  xpqc.xor3 a7, t1, t3, a0
  xor s1, s1, t2
  sd a2, -480(a5)
  xpqc.xor3 a2, a7, s0, a6
  sd t0, 1368(a5)
  sd t2, 1984(a5)
  xpqc.xor3 a0, s1, a2, t0
  sd a2, 136(a5)
  ld a2, -1848(a4)
  sd a0, 752(a5)
  ld a1, -568(a4)
  ld s1, 712(a4)
  ld a6, 1992(a4)
  ld t1, 32(a3)
  xor a1, a1, a2
  xor a7, s1, a6
  xpqc.xor3 a7, a7, t0, a1
  xpqc.xor3 a6, t6, s3, a0
  xor s2, s2, t1
  sd s0, -472(a5)
  xpqc.xor3 a0, a6, a2, s1
  sd a7, 1376(a5)
  sd t1, 1992(a5)
  xpqc.xor3 a6, s2, a0, a7
  sd a0, 144(a5)
  addi a4, a4, 32
  sd a6, 760(a5)
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t4, .Lxpqc_hqc_product_20_80_229_2
  ld a0, -1872(a4)
  ld s0, -592(a4)
  ld s1, 688(a4)
  ld t4, 1968(a4)
  ld t3, 8(a3)
  xor s0, s0, a0
  xor t6, s1, t4
  xpqc.xor3 s2, t6, a7, s0
  xpqc.xor3 a6, t5, t0, a6
  xor a1, a1, t3
  sd a2, -496(a5)
  xpqc.xor3 a2, a6, a0, s1
  sd s2, 1352(a5)
  sd t3, 1968(a5)
  xpqc.xor3 a6, a1, a2, s2
  sd a2, 120(a5)
  addi t4, a4, 576
  sd a6, 736(a5)
  mv a2, a0
  mv a1, s0
  mv t0, s2
  .balign 4
.Lxpqc_hqc_product_20_80_229_3:  // 104 instructions, 0 stall cycles in the model (CVA6)
  ld a0, -1864(a4)
  ld s0, -584(a4)
  ld s1, 696(a4)
  ld t5, 1976(a4)
  ld t6, 16(a3)
  ld s2, -488(a5)
  ld s3, 128(a5)
  ld s4, 744(a5)
  ld s5, 1360(a5)
  xor s0, s0, a0
  xor t5, t5, s1
  xpqc.xor3 s6, t5, t0, s0
  xpqc.xor3 a6, t2, a7, a6
  xor a1, a1, t6
  xor s2, s2, a2
  xpqc.xor3 a2, a6, a0, s1
  xor s5, s5, s6
  sd s2, -488(a5)
  xpqc.xor3 a1, a1, a2, s6
  xor s3, s3, a2
  sd s3, 128(a5)
  xor s4, s4, a1
  sd s4, 744(a5)
  sd s5, 1360(a5)
  sd t6, 1976(a5)
  ld a2, -1856(a4)
  ld s1, -576(a4)
  ld a6, 704(a4)
  ld a7, 1984(a4)
  ld t2, 24(a3)
  ld t5, -480(a5)
  ld s2, 136(a5)
  ld s3, 752(a5)
  ld s4, 1368(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s5, a7, s6, s1
  xpqc.xor3 a7, t1, t0, a1
  xor s0, s0, t2
  xor t5, t5, a0
  xpqc.xor3 a1, a7, a2, a6
  xor s4, s4, s5
  sd t5, -480(a5)
  xpqc.xor3 a0, s0, a1, s5
  xor s2, s2, a1
  sd s2, 136(a5)
  xor s3, s3, a0
  sd s3, 752(a5)
  sd s4, 1368(a5)
  sd t2, 1984(a5)
  ld s0, -1848(a4)
  ld a1, -568(a4)
  ld a6, 712(a4)
  ld a7, 1992(a4)
  ld t1, 32(a3)
  ld t0, -472(a5)
  ld t5, 144(a5)
  ld s2, 760(a5)
  ld s3, 1376(a5)
  xor s4, s0, a1
  xor a1, a6, a7
  xpqc.xor3 a7, a1, s5, s4
  xpqc.xor3 t3, t3, s6, a0
  xor s1, s1, t1
  xor t0, t0, a2
  xpqc.xor3 a2, t3, s0, a6
  xor s3, s3, a7
  sd t0, -472(a5)
  xpqc.xor3 a0, s1, a2, a7
  xor t5, t5, a2
  sd t5, 144(a5)
  xor s2, s2, a0
  sd s2, 760(a5)
  sd s3, 1376(a5)
  sd t1, 1992(a5)
  ld a2, -1840(a4)
  ld a1, -560(a4)
  ld s1, 720(a4)
  ld a6, 2000(a4)
  ld t3, 40(a3)
  ld t5, -464(a5)
  ld s2, 152(a5)
  ld s3, 768(a5)
  ld s6, 1384(a5)
  xor a1, a1, a2
  xor a6, a6, s1
  xpqc.xor3 t0, a6, a7, a1
  xpqc.xor3 a6, t6, s5, a0
  xor s4, s4, t3
  xor t5, t5, s0
  xpqc.xor3 a0, a6, a2, s1
  xor s6, s6, t0
  sd t5, -464(a5)
  xpqc.xor3 a6, s4, a0, t0
  xor s2, s2, a0
  sd s2, 152(a5)
  xor s3, s3, a6
  sd s3, 768(a5)
  sd s6, 1384(a5)
  sd t3, 2000(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t4, .Lxpqc_hqc_product_20_80_229_3
  ld a0, -1864(a4)
  ld s0, -584(a4)
  ld s1, 696(a4)
  ld t4, 1976(a4)
  ld t5, 16(a3)
  ld t6, -488(a5)
  ld s2, 128(a5)
  ld s3, 744(a5)
  ld s4, 1360(a5)
  xor s0, s0, a0
  xor t4, t4, s1
  xpqc.xor3 s5, t4, t0, s0
  xpqc.xor3 a6, t2, a7, a6
  xor a1, a1, t5
  xor t6, t6, a2
  xpqc.xor3 a2, a6, a0, s1
  xor s4, s4, s5
  sd t6, -488(a5)
  xpqc.xor3 a1, a1, a2, s5
  xor s2, s2, a2
  sd s2, 128(a5)
  xor s3, s3, a1
  sd s3, 744(a5)
  sd s4, 1360(a5)
  sd t5, 1976(a5)
  ld a2, -1856(a4)
  ld s1, -576(a4)
  ld a6, 704(a4)
  ld a7, 1984(a4)
  ld t2, 24(a3)
  ld t4, -480(a5)
  ld t6, 136(a5)
  ld s2, 752(a5)
  ld s3, 1368(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s4, a7, s5, s1
  xpqc.xor3 a7, t1, t0, a1
  xor s0, s0, t2
  xor t4, t4, a0
  xpqc.xor3 a1, a7, a2, a6
  xor s3, s3, s4
  sd t4, -480(a5)
  xpqc.xor3 a0, s0, a1, s4
  xor t6, t6, a1
  sd t6, 136(a5)
  xor s2, s2, a0
  sd s2, 752(a5)
  sd s3, 1368(a5)
  ld a1, -1848(a4)
  ld s0, -568(a4)
  ld a6, 712(a4)
  ld a7, 1992(a4)
  ld t0, 32(a3)
  ld t1, -472(a5)
  ld t4, 144(a5)
  ld t6, 760(a5)
  ld s2, 1376(a5)
  xor s0, s0, a1
  xor a7, a7, a6
  xpqc.xor3 s3, a7, s4, s0
  xpqc.xor3 a7, t3, s5, a0
  xor s1, s1, t0
  xor t1, t1, a2
  xpqc.xor3 a2, a7, a1, a6
  xor s2, s2, s3
  sd t1, -472(a5)
  xpqc.xor3 a0, s1, a2, s3
  xor t4, t4, a2
  sd t4, 144(a5)
  xor t6, t6, a0
  sd t6, 760(a5)
  sd s2, 1376(a5)
  ld a2, -1840(a4)
  ld s1, -560(a4)
  ld a6, 720(a4)
  ld a7, 2000(a4)
  ld t0, 40(a3)
  ld t1, -464(a5)
  ld t3, 152(a5)
  ld t4, 768(a5)
  ld t6, 1384(a5)
  xor s1, s1, a2
  xor a7, a7, a6
  xpqc.xor3 s2, a7, s3, s1
  xpqc.xor3 a7, t5, s4, a0
  xor s0, s0, t0
  xor t1, t1, a1
  xpqc.xor3 a1, a7, a2, a6
  xor t6, t6, s2
  sd t1, -464(a5)
  xpqc.xor3 a0, s0, a1, s2
  xor t3, t3, a1
  sd t3, 152(a5)
  xor t4, t4, a0
  sd t4, 768(a5)
  sd t6, 1384(a5)
  ld a1, -1832(a4)
  ld s0, -552(a4)
  ld a6, 728(a4)
  ld a4, 2008(a4)
  ld a3, 48(a3)
  ld a7, -456(a5)
  ld t0, 160(a5)
  ld t1, 776(a5)
  ld t3, 1392(a5)
  xor s0, s0, a1
  xor a4, a4, a6
  xpqc.xor3 t4, a4, s2, s0
  xpqc.xor3 t2, t2, s3, a0
  xor s1, s1, a3
  xor a7, a7, a2
  xpqc.xor3 a4, t2, a1, a6
  xor t3, t3, t4
  sd a7, -456(a5)
  xpqc.xor3 a3, s1, a4, t4
  xor t0, t0, a4
  sd t0, 160(a5)
  xor t1, t1, a3
  sd t1, 776(a5)
  sd t3, 1392(a5)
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
  add a0, a1, s2
  li s9, 5352
  add a4, a2, s9
  li s10, 12680
  add a3, a2, s10
  li s5, 20008
  add t3, a2, s5
  li s3, 25648
  add a1, a2, s3
  li a2, 0
  addi s5, a5, 1776
  mv ra, a2
  mv s9, a2
  mv s7, a2
  mv s8, a2
  mv s10, a2
  mv t2, a2
  mv t1, a2
  mv s11, a2
  mv t6, a2
  mv s4, a2
  mv t0, a2
  .balign 4
.Lxpqc_hqc_5_product_1:  // 59 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1640(a5)
  ld a7, 168(a5)
  ld t5, 1976(a5)
  ld s6, 0(a0)
  xor s1, s9, a7
  xor s9, ra, t5
  xor a2, a2, s0
  xpqc.xor3 a6, s7, t5, s6
  xor t4, t2, a7
  xor s7, t1, t5
  xpqc.xor3 s3, s8, a7, a6
  xor s11, s11, s6
  xpqc.xor3 t2, t6, a7, s0
  xpqc.xor3 s10, s10, s0, s3
  xor a7, a7, s0
  xpqc.xor3 s2, s4, t5, t2
  xpqc.xor3 s4, a7, t5, s6
  sd s0, -1688(a4)
  xpqc.xor3 t1, t0, s6, s2
  sd s4, 1976(a4)
  sd a2, -1688(a3)
  sd s10, 1976(a3)
  sd s11, -1688(t3)
  sd t1, 1976(t3)
  sd s6, 0(a1)
  ld t6, -1632(a5)
  ld t0, 176(a5)
  ld a7, 1984(a5)
  ld ra, 8(a0)
  xor a2, s9, t0
  xor s9, s6, a7
  xor t5, s1, t6
  xpqc.xor3 s8, s6, a7, ra
  xor t1, s0, t0
  xor s11, t4, a7
  xpqc.xor3 s10, a6, t0, s8
  xor t4, s7, ra
  xpqc.xor3 s4, s0, t0, t6
  xpqc.xor3 s3, s3, t6, s10
  xor s0, t6, t0
  xpqc.xor3 t0, t2, a7, s4
  xpqc.xor3 s1, s0, a7, ra
  sd t6, -1680(a4)
  xpqc.xor3 t2, s2, ra, t0
  sd s1, 1984(a4)
  sd t5, -1680(a3)
  sd s3, 1984(a3)
  sd t4, -1680(t3)
  sd t2, 1984(t3)
  sd ra, 8(a1)
  addi a5, a5, 16
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi t3, t3, 16
  addi a1, a1, 16
  mv s7, ra
  mv t2, t6
  bne a5, s5, .Lxpqc_hqc_5_product_1
  ld s2, -1640(a5)
  ld s5, 168(a5)
  ld s1, 1976(a5)
  ld t5, 0(a0)
  xor s6, s9, s5
  xor a7, ra, s1
  xor s3, a2, s2
  xpqc.xor3 s7, s7, s1, t5
  xor t2, t2, s5
  xor a2, t1, s1
  xpqc.xor3 ra, s8, s5, s7
  xor s0, s11, t5
  xpqc.xor3 t6, t6, s5, s2
  xpqc.xor3 t1, s10, s2, ra
  xor t4, s2, s5
  xpqc.xor3 s8, s4, s1, t6
  xpqc.xor3 s9, t4, s1, t5
  sd s2, -1688(a4)
  xpqc.xor3 t0, t0, t5, s8
  sd s9, 1976(a4)
  sd s3, -1688(a3)
  sd t1, 1976(a3)
  sd s0, -1688(t3)
  sd t0, 1976(t3)
  sd t5, 0(a1)
  ld s9, -1632(a5)
  ld s11, 176(a5)
  ld s1, 1984(a5)
  xor t4, s6, s9
  xor t1, a7, s11
  xor s10, t5, s1
  xor t5, t5, s1
  xpqc.xor3 s6, s7, s11, t5
  xor s5, s2, s11
  xor a6, t2, s1
  xpqc.xor3 a7, ra, s9, s6
  xpqc.xor3 ra, s2, s11, s9
  xpqc.xor3 s7, s9, s11, s1
  sd s9, -1680(a4)
  xpqc.xor3 s1, t6, s1, ra
  sd s7, 1984(a4)
  sd t4, -1680(a3)
  xor t2, s8, s1
  sd a7, 1984(a3)
  sd a2, -1680(t3)
  sd t2, 1984(t3)
  sd zero, 8(a1)
  ld s0, -1624(a5)
  ld a7, 184(a5)
  ld t6, 1992(a5)
  xor s3, t1, s0
  xor t2, s10, a7
  xpqc.xor3 a2, t5, a7, t6
  xor t1, s9, a7
  xor s10, s5, t6
  xpqc.xor3 s2, s6, s0, a2
  xpqc.xor3 s8, s9, a7, s0
  xpqc.xor3 s4, s0, a7, t6
  sd s0, -1672(a4)
  xpqc.xor3 s9, ra, t6, s8
  sd s4, 1992(a4)
  sd s3, -1672(a3)
  xor ra, s1, s9
  sd s2, 1992(a3)
  sd a6, -1672(t3)
  sd ra, 1992(t3)
  sd zero, 16(a1)
  ld t0, -1616(a5)
  ld s5, 192(a5)
  ld s2, 2000(a5)
  xor a7, t2, t0
  xor s6, t6, s5
  xpqc.xor3 t5, t6, s5, s2
  xor a6, s0, s5
  xor t1, t1, s2
  xpqc.xor3 ra, a2, t0, t5
  xpqc.xor3 a0, s0, s5, t0
  xpqc.xor3 s3, t0, s5, s2
  sd t0, -1664(a4)
  xpqc.xor3 s5, s8, s2, a0
  sd s3, 2000(a4)
  sd a7, -1664(a3)
  xor a5, s9, s5
  sd ra, 2000(a3)
  sd s10, -1664(t3)
  sd a5, 2000(t3)
  sd zero, 24(a1)
  xor a2, t5, s2
  xor s1, a0, t0
  xor a5, s5, s1
  sd zero, -1656(a4)
  sd zero, 2008(a4)
  sd s6, -1656(a3)
  sd a2, 2008(a3)
  sd t1, -1656(t3)
  sd a5, 2008(t3)
  sd zero, 32(a1)
  xor t5, s1, t0
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd s2, -1648(a3)
  sd s2, 2016(a3)
  sd a6, -1648(t3)
  sd t5, 2016(t3)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd t0, -1640(t3)
  sd t0, 2024(t3)
  sd zero, 48(a1)
  ld a3, 0(sp)
  li t5, 5424
  li s3, 7184
  addi a5, a3, 1640
  add a0, a3, t5
  ld s9, 8(sp)
  li a3, 14512
  li s10, 21840
  add a4, s9, s3
  add a3, a3, s9
  add a2, s9, s10
  li s2, 27480
  add a1, s9, s2
  li t0, 0
  addi s5, a5, 1776
  mv t4, t0
  mv t1, t0
  mv t2, t0
  mv s0, t0
  mv a7, t0
  mv s2, t0
  mv t6, t0
  mv t5, t0
  mv t3, t0
  mv s9, t0
  mv s4, t0
  .balign 4
.Lxpqc_hqc_5_product_2:  // 59 instructions, 0 stall cycles in the model (CVA6)
  ld ra, -1640(a5)
  ld s1, 168(a5)
  ld s10, 1976(a5)
  ld s11, 0(a0)
  xor s7, t1, s1
  xor t1, t4, s10
  xor t4, t2, ra
  xpqc.xor3 s8, s0, s10, s11
  xor s3, t6, s1
  xor s0, t0, s10
  xpqc.xor3 a6, a7, s1, s8
  xor a7, t5, s11
  xpqc.xor3 s6, t3, s1, ra
  xpqc.xor3 t5, s2, ra, a6
  xor t6, ra, s1
  xpqc.xor3 s1, s9, s10, s6
  xpqc.xor3 t0, t6, s10, s11
  sd ra, -1688(a4)
  xpqc.xor3 s9, s4, s11, s1
  sd t0, 1976(a4)
  sd t4, -1688(a3)
  sd t5, 1976(a3)
  sd a7, -1688(a2)
  sd s9, 1976(a2)
  sd s11, 0(a1)
  ld t3, -1632(a5)
  ld t6, 176(a5)
  ld s10, 1984(a5)
  ld t4, 8(a0)
  xor t2, t1, t6
  xor t1, s11, s10
  xor s7, s7, t3
  xpqc.xor3 a7, s11, s10, t4
  xor t0, ra, t6
  xor t5, s3, s10
  xpqc.xor3 s2, s8, t6, a7
  xor s0, s0, t4
  xpqc.xor3 s9, ra, t6, t3
  xpqc.xor3 a6, a6, t3, s2
  xor ra, t3, t6
  xpqc.xor3 s4, s6, s10, s9
  xpqc.xor3 s3, ra, s10, t4
  sd t3, -1680(a4)
  xpqc.xor3 s6, s1, t4, s4
  sd s3, 1984(a4)
  sd s7, -1680(a3)
  sd a6, 1984(a3)
  sd s0, -1680(a2)
  sd s6, 1984(a2)
  sd t4, 8(a1)
  addi a5, a5, 16
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv s0, t4
  mv t6, t3
  bne a5, s5, .Lxpqc_hqc_5_product_2
  ld ra, -1640(a5)
  ld s3, 168(a5)
  ld s6, 1976(a5)
  ld s5, 0(a0)
  xor a6, t1, s3
  xor t1, t4, s6
  xor s1, t2, ra
  xpqc.xor3 s10, s0, s6, s5
  xor a0, t6, s3
  xor t6, t0, s6
  xpqc.xor3 a7, a7, s3, s10
  xor s11, t5, s5
  xpqc.xor3 t5, t3, s3, ra
  xpqc.xor3 t2, s2, ra, a7
  xor s2, ra, s3
  xpqc.xor3 s3, s9, s6, t5
  xpqc.xor3 s6, s2, s6, s5
  sd ra, -1688(a4)
  xpqc.xor3 t0, s4, s5, s3
  sd s6, 1976(a4)
  sd s1, -1688(a3)
  sd t2, 1976(a3)
  sd s11, -1688(a2)
  sd t0, 1976(a2)
  sd s5, 0(a1)
  ld s6, -1632(a5)
  ld s2, 176(a5)
  ld s9, 1984(a5)
  xor s8, a6, s6
  xor s1, t1, s2
  xor t0, s5, s9
  xor s11, s5, s9
  xpqc.xor3 s5, s10, s2, s11
  xor t1, ra, s2
  xor t3, a0, s9
  xpqc.xor3 s10, a7, s6, s5
  xpqc.xor3 a6, ra, s2, s6
  xpqc.xor3 s2, s6, s2, s9
  sd s6, -1680(a4)
  xpqc.xor3 a7, t5, s9, a6
  sd s2, 1984(a4)
  sd s8, -1680(a3)
  xor t5, s3, a7
  sd s10, 1984(a3)
  sd t6, -1680(a2)
  sd t5, 1984(a2)
  sd zero, 8(a1)
  ld t6, -1624(a5)
  ld s7, 184(a5)
  ld s0, 1992(a5)
  xor a0, s1, t6
  xor s8, t0, s7
  xpqc.xor3 s2, s11, s7, s0
  xor ra, s6, s7
  xor s3, t1, s0
  xpqc.xor3 t1, s5, t6, s2
  xpqc.xor3 s9, s6, s7, t6
  xpqc.xor3 t5, t6, s7, s0
  sd t6, -1672(a4)
  xpqc.xor3 s1, a6, s0, s9
  sd t5, 1992(a4)
  sd a0, -1672(a3)
  xor a6, a7, s1
  sd t1, 1992(a3)
  sd t3, -1672(a2)
  sd a6, 1992(a2)
  sd zero, 16(a1)
  ld t5, -1616(a5)
  ld s7, 192(a5)
  ld t3, 2000(a5)
  xor s5, s8, t5
  xor a5, s0, s7
  xpqc.xor3 s6, s0, s7, t3
  xor a7, t6, s7
  xor t0, ra, t3
  xpqc.xor3 t1, s2, t5, s6
  xpqc.xor3 s2, t6, s7, t5
  xpqc.xor3 a6, t5, s7, t3
  sd t5, -1664(a4)
  xpqc.xor3 s10, s9, t3, s2
  sd a6, 2000(a4)
  sd s5, -1664(a3)
  xor s7, s1, s10
  sd t1, 2000(a3)
  sd s3, -1664(a2)
  sd s7, 2000(a2)
  sd zero, 24(a1)
  xor s7, s6, t3
  xor s5, s2, t5
  xor s10, s10, s5
  sd zero, -1656(a4)
  sd zero, 2008(a4)
  sd a5, -1656(a3)
  sd s7, 2008(a3)
  sd t0, -1656(a2)
  sd s10, 2008(a2)
  sd zero, 32(a1)
  xor t1, s5, t5
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd t3, -1648(a3)
  sd t3, 2016(a3)
  sd a7, -1648(a2)
  sd t1, 2016(a2)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd t5, -1640(a2)
  sd t5, 2024(a2)
  sd zero, 48(a1)
  ld a3, 8(sp)
  mv a0, a3
  li a2, 3664
  li t1, 5496
  add a1, a3, a2
  add a2, a3, t1
  li a5, 29312
  add a3, a3, a5
  call xpqc_hqc_product_20_80_229
  li t5, 3664
  ld s2, 8(sp)
  li a3, 7328
  li t1, 9160
  add a0, s2, t5
  add a1, s2, a3
  add a2, s2, t1
  li a3, 29312
  add a3, a3, s2
  call xpqc_hqc_product_20_80_229
  li a5, 7328
  ld a4, 8(sp)
  li a2, 10992
  li t1, 12824
  add a0, a4, a5
  add a1, a4, a2
  add a2, a4, t1
  li s10, 29312
  add a3, a4, s10
  call xpqc_hqc_product_20_80_229
  li a3, 10992
  ld a5, 8(sp)
  li s2, 14656
  li t3, 16488
  add a0, a5, a3
  add a1, a5, s2
  add a2, a5, t3
  li t1, 29312
  add a3, a5, t1
  call xpqc_hqc_product_20_80_229
  li t5, 14656
  ld a4, 8(sp)
  li s9, 18320
  li a6, 20152
  add a0, a4, t5
  add a1, a4, s9
  add a2, a4, a6
  li s8, 29312
  add a3, a4, s8
  call xpqc_hqc_product_20_80_229
  li a3, 18320
  ld s2, 8(sp)
  li s5, 21984
  li a5, 23816
  add a0, s2, a3
  add a1, s2, s5
  add a2, s2, a5
  li t0, 29312
  add a3, s2, t0
  call xpqc_hqc_product_20_80_229
  li a2, 21984
  ld s5, 8(sp)
  li a3, 25648
  li s2, 27480
  add a0, s5, a2
  add a1, s5, a3
  add a2, s5, s2
  li a5, 29312
  add a3, s5, a5
  call xpqc_hqc_product_20_80_229
  ld s10, 8(sp)
  li t1, 8992
  li a5, 16320
  addi a4, s10, 1648
  add a3, s10, t1
  add a5, a5, s10
  li s2, 21976
  add a2, s10, s2
  ld s5, 2000(a3)
  ld s0, 2000(a5)
  ld s2, -1648(a4)
  ld s3, -1664(a3)
  xor a7, s5, s0
  ld s5, 2008(a3)
  ld s10, -1664(a5)
  ld t3, 2008(a5)
  ld t6, 8(a2)
  xor t2, s3, s10
  xpqc.xor3 a6, a7, s5, t3
  xor t5, s2, t6
  xor s2, t2, t5
  xor t4, a7, s2
  xor t6, a7, a6
  li s5, 0
  li s9, 3616
  add s2, a4, s9
  mv a1, t5
  mv t0, s5
  mv s3, s5
  mv ra, s5
  mv a7, s5
  .balign 4
.Lxpqc_hqc_5_product_3:  // 89 instructions, 7 stall cycles in the model (CVA6)
  ld s10, -1640(a4)
  ld s6, 16(a2)
  ld t1, -1656(a3)
  ld a0, -1656(a5)
  ld s11, 2016(a3)
  ld s9, 2016(a5)
  xor s4, s10, s6
  xpqc.xor3 s7, t0, ra, s4
  xpqc.xor3 ra, a7, t1, a0
  xor t1, t5, a6
  xpqc.xor3 t5, t1, s11, s9
  ld t1, 2016(a4)
  xor s11, ra, s7
  xpqc.xor3 s8, t6, s5, s11
  xpqc.xor3 a6, t6, s5, t5
  xor s6, t1, a1
  xor s5, s7, t5
  xpqc.xor3 s10, s6, s8, a6
  sd s10, 2016(a4)
  sd s8, -1664(a5)
  sd a6, 2000(a5)
  ld a7, -1632(a4)
  ld s1, 24(a2)
  ld s11, -1648(a3)
  ld s0, -1648(a5)
  ld t5, 2024(a3)
  ld t1, 2024(a5)
  xor s6, a7, s1
  xpqc.xor3 a7, a1, s3, s6
  xpqc.xor3 s11, t2, s11, s0
  xpqc.xor3 s1, s5, t5, t1
  ld s9, 2024(a4)
  xor t5, s11, a7
  xpqc.xor3 t3, a6, t4, t5
  xpqc.xor3 s10, a6, t4, s1
  xor t4, s9, s4
  xor s3, a7, s1
  xpqc.xor3 s5, t4, t3, s10
  sd s5, 2024(a4)
  sd t3, -1656(a5)
  sd s10, 2008(a5)
  ld a0, -1624(a4)
  ld s1, 32(a2)
  ld t1, -1640(a3)
  ld s5, -1640(a5)
  ld t6, 2032(a3)
  ld s0, 2032(a5)
  xor s9, a0, s1
  xpqc.xor3 t5, s4, t0, s9
  xpqc.xor3 a7, ra, t1, s5
  xpqc.xor3 a6, s3, t6, s0
  ld t4, 2032(a4)
  xor s5, a7, t5
  xpqc.xor3 s5, s10, s8, s5
  xpqc.xor3 a0, s10, s8, a6
  xor s0, t4, s6
  xor ra, t5, a6
  xpqc.xor3 s0, s0, s5, a0
  sd s0, 2032(a4)
  sd s5, -1648(a5)
  sd a0, 2016(a5)
  ld s10, -1616(a4)
  ld t5, 40(a2)
  ld t1, -1632(a3)
  ld t0, -1632(a5)
  ld s0, 2040(a3)
  ld s7, 2040(a5)
  xor s3, s10, t5
  xpqc.xor3 t5, s6, a1, s3
  xpqc.xor3 t2, s11, t1, t0
  xpqc.xor3 a6, ra, s0, s7
  ld s11, 2040(a4)
  xor t0, t2, t5
  xpqc.xor3 t4, a0, t3, t0
  xpqc.xor3 t6, a0, t3, a6
  xor t1, s11, s9
  addi a3, a3, 32
  xpqc.xor3 t0, t1, t4, t6
  addi a2, a2, 32
  sd t0, 2040(a4)
  sd t4, -1640(a5)
  sd t6, 2024(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  mv a1, s3
  mv t0, s9
  mv s3, s6
  mv ra, s4
  bne a4, s2, .Lxpqc_hqc_5_product_3
  ld t5, 8(sp)
  li s2, 16352
  li s5, 21984
  add a3, t5, s2
  add a2, t5, s5
  ld t1, 0(a2)
  ld a0, 8(a2)
  ld s6, -1688(a3)
  ld s5, -1696(a3)
  ld s3, 1976(a3)
  xpqc.xor3 s10, t1, s6, a0
  addi a4, t5, 1696
  li a5, 9024
  ld s4, 1968(a3)
  add a5, a5, t5
  ld t3, 1968(a4)
  xor s2, s5, t1
  ld a7, 1968(a5)
  ld s9, -1696(a4)
  ld s11, 1976(a4)
  xpqc.xor3 s8, s2, s3, s10
  xor t5, s4, s2
  xor t4, t3, t5
  xpqc.xor3 s0, a7, s9, t4
  ld t0, 1976(a5)
  xpqc.xor3 a6, t5, s11, s8
  ld a1, -1688(a4)
  xor s2, s0, t0
  sd t3, 16(sp)
  ld t5, -1696(a5)
  xor t3, t1, s6
  xor s7, t4, a6
  xpqc.xor3 s2, s2, a1, s7
  xor t5, t5, s9
  li a7, 0
  xor t1, s5, s3
  li ra, 3584
  xor t2, s4, s11
  xor s3, s0, t5
  xor s5, s0, s2
  sd a7, 24(sp)
  add s9, a4, ra
  mv s4, a7
  mv t0, a7
  mv ra, a0
  .balign 4
.Lxpqc_hqc_5_product_4:  // 109 instructions, 0 stall cycles in the model (CVA6)
  ld s0, 16(a2)
  ld t6, -1680(a3)
  ld s1, 1984(a3)
  ld s6, 1984(a4)
  xpqc.xor3 s11, a0, t6, s0
  ld a0, 1984(a5)
  xor s4, s4, a1
  xpqc.xor3 a1, s10, s1, s11
  ld s10, -1688(a5)
  xpqc.xor3 s2, t4, s2, a0
  xpqc.xor3 t4, s8, s6, a1
  ld s8, -1680(a4)
  xpqc.xor3 t0, s4, t0, s10
  xor s4, a6, t4
  xpqc.xor3 s10, s2, s8, s4
  xpqc.xor3 a6, s5, a7, t0
  ld s2, 1992(a5)
  xpqc.xor3 a7, s5, a7, s10
  sd a6, -1696(a5)
  ld s5, -1680(a5)
  sd a7, 1968(a5)
  ld a0, 24(a2)
  xpqc.xor3 s2, s7, s10, s2
  ld s7, -1672(a3)
  ld s10, 1992(a3)
  sd t2, 32(sp)
  xpqc.xor3 t2, s0, s7, a0
  xor t6, t6, ra
  ld ra, 1992(a4)
  xpqc.xor3 s11, s11, s10, t2
  xor s1, s1, t3
  ld t3, 24(sp)
  xpqc.xor3 a1, a1, ra, s11
  xor s0, s0, s7
  ld s7, -1672(a4)
  xor t4, t4, a1
  xor t3, t3, s8
  xpqc.xor3 t5, t3, t5, s5
  xpqc.xor3 s5, s2, s7, t4
  ld s2, 2000(a5)
  xpqc.xor3 s8, a7, s3, t5
  xpqc.xor3 s3, a7, s3, s5
  ld a7, -1672(a5)
  sd s8, -1688(a5)
  sd s3, 1976(a5)
  ld t3, 32(a2)
  xpqc.xor3 s2, s4, s5, s2
  ld s4, -1664(a3)
  ld s5, 2000(a3)
  xor s10, s10, t6
  xpqc.xor3 t6, a0, s4, t3
  xor ra, ra, s1
  ld s1, 2000(a4)
  xpqc.xor3 t2, t2, s5, t6
  xor s4, s4, a0
  ld a0, 16(sp)
  xpqc.xor3 s11, s11, s1, t2
  xor s0, s0, s5
  ld s5, -1664(a4)
  xor a1, a1, s11
  xor s7, s7, a0
  xpqc.xor3 t0, s7, t0, a7
  xpqc.xor3 s7, s2, s5, a1
  ld s2, 2008(a5)
  xpqc.xor3 a7, s3, a6, t0
  xpqc.xor3 a6, s3, a6, s7
  ld s3, -1664(a5)
  sd a7, -1680(a5)
  sd a6, 1984(a5)
  ld a0, 40(a2)
  xpqc.xor3 s2, t4, s7, s2
  ld t4, -1656(a3)
  ld s7, 2008(a3)
  xor s1, s1, s10
  xpqc.xor3 s10, t3, t4, a0
  sd s9, 40(sp)
  ld s9, 2008(a4)
  xpqc.xor3 t6, t6, s7, s10
  xor s6, s6, t1
  ld t1, 32(sp)
  xpqc.xor3 t2, t2, s9, t6
  sd ra, 24(sp)
  ld ra, -1656(a4)
  xor s11, s11, t2
  xor s5, s5, t1
  xpqc.xor3 t5, s5, t5, s3
  xpqc.xor3 s2, s2, ra, s11
  sd s1, 16(sp)
  xpqc.xor3 s3, a6, s8, t5
  xpqc.xor3 s5, a6, s8, s2
  xor t3, t3, t4
  xor t1, s4, s7
  xor s4, s0, s9
  sd s3, -1672(a5)
  sd s5, 1992(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s9, 40(sp)
  mv a6, t2
  mv t2, s4
  mv s4, s6
  mv s7, s11
  mv t4, a1
  mv a1, ra
  mv ra, a0
  mv s8, t6
  bne a4, s9, .Lxpqc_hqc_5_product_4
  ld t1, -1688(a5)
  ld t3, 1984(a5)
  ld s0, -1680(a4)
  ld s11, 16(a2)
  ld s9, -1680(a3)
  ld s1, 1984(a3)
  ld ra, 1984(a4)
  xpqc.xor3 s9, a0, s9, s11
  xor t6, a1, s4
  xpqc.xor3 t6, t6, t0, t1
  xpqc.xor3 t1, s10, s1, s9
  xpqc.xor3 s1, t4, s2, t3
  xpqc.xor3 a0, s5, a7, t6
  xpqc.xor3 s10, s8, ra, t1
  ld s8, -1680(a5)
  sd a0, -1696(a5)
  xor t0, a6, s10
  xpqc.xor3 ra, s1, s0, t0
  ld s2, 1992(a5)
  ld a1, 24(sp)
  xpqc.xor3 a7, s5, a7, ra
  xpqc.xor3 ra, s7, ra, s2
  xor a6, s0, a1
  sd a7, 1968(a5)
  ld s5, -1672(a4)
  ld a1, 24(a2)
  ld s2, -1672(a3)
  ld a3, 1992(a3)
  ld a4, 1992(a4)
  xpqc.xor3 s1, s11, s2, a1
  xpqc.xor3 s6, a6, t5, s8
  ld t5, -1672(a5)
  xpqc.xor3 s2, s9, a3, s1
  xpqc.xor3 a3, a7, s3, s6
  ld s4, 2000(a5)
  xpqc.xor3 a2, t1, a4, s2
  sd a3, -1688(a5)
  xor t4, s1, a1
  xor s1, s10, a2
  xpqc.xor3 s7, ra, s5, s1
  xor s0, s2, t4
  xor ra, a2, s0
  xpqc.xor3 t3, a7, s3, s7
  ld a4, 16(sp)
  xor t1, t0, s7
  sd t3, 1976(a5)
  xor s5, s5, a4
  xpqc.xor3 a2, s5, t6, t5
  xpqc.xor3 s7, t1, s4, ra
  ld s2, -1664(a5)
  xpqc.xor3 ra, t3, a0, a2
  xpqc.xor3 t5, t3, a0, s7
  ld s3, 2008(a5)
  sd ra, -1680(a5)
  sd t5, 1984(a5)
  xor s5, t4, a1
  xor s4, s0, s5
  xpqc.xor3 s0, t2, s6, s2
  xor s9, s1, s7
  xpqc.xor3 s5, s9, s3, s4
  xpqc.xor3 a4, t5, a3, s0
  ld s0, 8(sp)
  xpqc.xor3 a3, t5, a3, s5
  sd a4, -1672(a5)
  addi s2, s0, 1632
  sd a3, 1992(a5)
  li s3, 7104
  add a4, s0, s3
  li a2, 12624
  add a3, s0, a2
  li a5, 18096
  add a2, s0, a5
  li s9, 21984
  add a6, s0, s9
  ld s6, 0(sp)
  li a5, 7008
  li t5, 10848
  addi a1, s6, 1584
  add a0, s6, a5
  add a7, s6, t5
  addi t0, s2, 1760
  mv a5, s2
  .balign 4
.Lxpqc_hqc_5_product_5:  // 67 instructions, 0 stall cycles in the model (CVA6)
  ld s6, -1632(a5)
  ld s4, 176(a5)
  ld s10, 2032(a5)
  ld s2, -1632(a4)
  ld t1, 224(a4)
  ld s7, 2032(a4)
  ld s11, -1632(a3)
  ld s1, 176(a3)
  ld s9, 2032(a3)
  ld ra, -1632(a2)
  ld s3, 224(a2)
  ld s0, 2032(a2)
  ld t4, 0(a6)
  ld s5, 1808(a6)
  xor t2, t1, s4
  xor t5, s11, s7
  xor s8, s10, s1
  xpqc.xor3 s11, s3, s11, s2
  xor s2, s9, t1
  xpqc.xor3 s0, s2, s0, s1
  xpqc.xor3 s4, t4, ra, s7
  sd s6, -1584(a1)
  sd t2, 224(a1)
  sd t5, 2032(a1)
  sd s8, -1584(a0)
  sd s11, 224(a0)
  sd s0, 2032(a0)
  sd s4, 0(a7)
  sd s5, 1808(a7)
  ld t5, -1624(a5)
  ld s0, 184(a5)
  ld s1, 2040(a5)
  ld s5, -1624(a4)
  ld t3, 232(a4)
  ld s11, 2040(a4)
  ld s9, -1624(a3)
  ld s6, 184(a3)
  ld s2, 2040(a3)
  ld s10, -1624(a2)
  ld t4, 232(a2)
  ld t6, 2040(a2)
  ld ra, 8(a6)
  ld t1, 1816(a6)
  xor s3, t3, s0
  xor s0, s9, s11
  xor s1, s1, s6
  xpqc.xor3 s9, t4, s9, s5
  xor t4, s2, t3
  xpqc.xor3 t3, t4, t6, s6
  xpqc.xor3 s4, ra, s10, s11
  sd t5, -1576(a1)
  sd s3, 232(a1)
  sd s0, 2040(a1)
  sd s1, -1576(a0)
  sd s9, 232(a0)
  sd t3, 2040(a0)
  sd s4, 8(a7)
  sd t1, 1816(a7)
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
.Lxpqc_hqc_5_product_6:  // 63 instructions, 0 stall cycles in the model (CVA6)
  ld s4, -1632(a5)
  ld s0, 176(a5)
  ld t3, 2032(a5)
  ld s5, -1632(a4)
  ld s2, 224(a4)
  ld s9, 2032(a4)
  ld ra, -1632(a3)
  ld s1, 176(a3)
  ld t1, 2032(a3)
  ld t5, -1632(a2)
  ld s3, 224(a2)
  ld s8, 2032(a2)
  ld t2, 0(a6)
  xor s0, s0, s2
  xor s10, ra, s9
  xor t3, t3, s1
  xpqc.xor3 s6, s3, ra, s5
  xor s5, t1, s2
  xpqc.xor3 s2, s5, s8, s1
  xpqc.xor3 t5, t2, t5, s9
  sd s4, -1584(a1)
  sd s0, 224(a1)
  sd s10, 2032(a1)
  sd t3, -1584(a0)
  sd s6, 224(a0)
  sd s2, 2032(a0)
  sd t5, 0(a7)
  ld t4, -1624(a5)
  ld s9, 184(a5)
  ld t5, 2040(a5)
  ld s11, -1624(a4)
  ld s3, 232(a4)
  ld s10, 2040(a4)
  ld t2, -1624(a3)
  ld s7, 184(a3)
  ld s5, 2040(a3)
  ld s1, -1624(a2)
  ld s2, 232(a2)
  ld ra, 2040(a2)
  ld t1, 8(a6)
  xor t3, s3, s9
  xor s4, t2, s10
  xor t5, t5, s7
  xpqc.xor3 s11, s2, t2, s11
  xor t6, s5, s3
  xpqc.xor3 s2, t6, ra, s7
  xpqc.xor3 s5, t1, s1, s10
  sd t4, -1576(a1)
  sd t3, 232(a1)
  sd s4, 2040(a1)
  sd t5, -1576(a0)
  sd s11, 232(a0)
  sd s2, 2040(a0)
  sd s5, 8(a7)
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
