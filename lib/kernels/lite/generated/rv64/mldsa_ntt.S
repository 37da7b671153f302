// Generated from src/xpqc/codegen/kernels/mldsa_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_ntt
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
  sd s11, 88(sp)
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
  mv a5, a0
  mv a4, a1
  lla a2, xpqc_mldsa_ntt_from_layer_7
  ld a6, 0(a2)
  ld a7, 8(a2)
  ld t0, 16(a2)
  ld t1, 24(a2)
  ld t2, 32(a2)
  mv a3, a5
  addi t3, a4, 128
  .balign 4
.Lxpqc_mldsa_ntt_1:  // 85 instructions, 0 stall cycles in the model (CVA6)
  ld a1, 0(a4)
  ld a0, 512(a4)
  ld t4, 8(a4)
  ld t5, 520(a4)
  xpqc.dsa.mac t6, a0, a6, a1
  xpqc.dsa.msc a1, a0, a6, a1
  xpqc.dsa.mac a0, t5, a6, t4
  xpqc.dsa.msc t4, t5, a6, t4
  ld t5, 128(a4)
  ld s0, 640(a4)
  ld s1, 136(a4)
  ld s2, 648(a4)
  xpqc.dsa.mac s3, s0, a6, t5
  xpqc.dsa.msc t5, s0, a6, t5
  xpqc.dsa.mac s0, s2, a6, s1
  xpqc.dsa.msc s2, s2, a6, s1
  ld s1, 256(a4)
  ld s4, 768(a4)
  ld s5, 264(a4)
  ld s6, 776(a4)
  xpqc.dsa.mac s7, s4, a6, s1
  xpqc.dsa.msc s4, s4, a6, s1
  xpqc.dsa.mac s1, s6, a6, s5
  xpqc.dsa.msc s5, s6, a6, s5
  ld s6, 384(a4)
  ld s8, 896(a4)
  ld s9, 392(a4)
  ld s10, 904(a4)
  xpqc.dsa.mac s11, s8, a6, s6
  xpqc.dsa.msc s6, s8, a6, s6
  xpqc.dsa.mac s8, s10, a6, s9
  xpqc.dsa.msc s9, s10, a6, s9
  xpqc.dsa.mac s10, s7, a7, t6
  xpqc.dsa.msc t6, s7, a7, t6
  xpqc.dsa.mac s7, s1, a7, a0
  xpqc.dsa.msc a0, s1, a7, a0
  xpqc.dsa.mac s1, s11, a7, s3
  xpqc.dsa.msc s3, s11, a7, s3
  xpqc.dsa.mac s11, s8, a7, s0
  xpqc.dsa.msc s8, s8, a7, s0
  xpqc.dsa.mac s0, s4, t0, a1
  xpqc.dsa.msc s4, s4, t0, a1
  xpqc.dsa.mac a1, s5, t0, t4
  xpqc.dsa.msc t4, s5, t0, t4
  xpqc.dsa.mac s5, s6, t0, t5
  xpqc.dsa.msc t5, s6, t0, t5
  xpqc.dsa.mac s6, s9, t0, s2
  xpqc.dsa.msc s2, s9, t0, s2
  xpqc.dsa.mac s9, s1, t1, s10
  xpqc.dsa.msc s1, s1, t1, s10
  xpqc.dsa.mac s10, s11, t1, s7
  sd s9, 0(a3)
  sd s1, 128(a3)
  xpqc.dsa.msc s1, s11, t1, s7
  sd s10, 8(a3)
  xpqc.dsa.mac s7, s3, t2, t6
  sd s1, 136(a3)
  xpqc.dsa.msc s1, s3, t2, t6
  sd s7, 256(a3)
  xpqc.dsa.mac t6, s8, t2, a0
  sd s1, 384(a3)
  xpqc.dsa.msc a0, s8, t2, a0
  sd t6, 264(a3)
  ld s1, 40(a2)
  sd a0, 392(a3)
  ld a0, 48(a2)
  xpqc.dsa.mac t6, s5, s1, s0
  xpqc.dsa.msc s0, s5, s1, s0
  xpqc.dsa.mac s3, s6, s1, a1
  sd t6, 512(a3)
  sd s0, 640(a3)
  xpqc.dsa.msc a1, s6, s1, a1
  sd s3, 520(a3)
  xpqc.dsa.mac s0, t5, a0, s4
  sd a1, 648(a3)
  xpqc.dsa.msc a1, t5, a0, s4
  sd s0, 768(a3)
  xpqc.dsa.mac s0, s2, a0, t4
  sd a1, 896(a3)
  xpqc.dsa.msc a1, s2, a0, t4
  sd s0, 776(a3)
  addi a4, a4, 16
  sd a1, 904(a3)
  addi a3, a3, 16
  bne a4, t3, .Lxpqc_mldsa_ntt_1
  lla a4, xpqc_mldsa_ntt_from_layer_4
  addi a6, a5, 1024
  .balign 4
.Lxpqc_mldsa_ntt_2:  // 170 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a5)
  ld a2, 64(a5)
  ld a1, 0(a4)
  ld a0, 8(a5)
  ld s0, 72(a5)
  ld s1, 16(a5)
  ld a7, 80(a5)
  ld t0, 24(a5)
  ld t1, 88(a5)
  ld t2, 32(a5)
  ld t3, 96(a5)
  ld t4, 40(a5)
  ld t5, 104(a5)
  ld t6, 48(a5)
  ld s2, 112(a5)
  ld s3, 56(a5)
  ld s4, 120(a5)
  xpqc.dsa.mac s5, a2, a1, a3
  xpqc.dsa.msc s6, a2, a1, a3
  xpqc.dsa.mac s7, s0, a1, a0
  xpqc.dsa.msc s8, s0, a1, a0
  xpqc.dsa.mac s9, a7, a1, s1
  xpqc.dsa.msc a7, a7, a1, s1
  xpqc.dsa.mac s10, t1, a1, t0
  xpqc.dsa.msc t0, t1, a1, t0
  xpqc.dsa.mac t1, t3, a1, t2
  xpqc.dsa.msc t2, t3, a1, t2
  xpqc.dsa.mac t3, t5, a1, t4
  xpqc.dsa.msc t4, t5, a1, t4
  xpqc.dsa.mac t5, s2, a1, t6
  xpqc.dsa.msc t6, s2, a1, t6
  xpqc.dsa.mac s2, s4, a1, s3
  xpqc.dsa.msc s3, s4, a1, s3
  ld a3, 8(a4)
  ld a2, 16(a4)
  ld a1, 24(a4)
  xpqc.dsa.mac s4, t1, a3, s5
  xpqc.dsa.msc t1, t1, a3, s5
  xpqc.dsa.mac s5, t3, a3, s7
  xpqc.dsa.msc t3, t3, a3, s7
  xpqc.dsa.mac s7, t5, a3, s9
  xpqc.dsa.msc t5, t5, a3, s9
  xpqc.dsa.mac s9, s2, a3, s10
  xpqc.dsa.msc s2, s2, a3, s10
  xpqc.dsa.mac s10, t2, a2, s6
  xpqc.dsa.msc t2, t2, a2, s6
  xpqc.dsa.mac s6, t4, a2, s8
  xpqc.dsa.msc t4, t4, a2, s8
  xpqc.dsa.mac s8, t6, a2, a7
  xpqc.dsa.msc a7, t6, a2, a7
  xpqc.dsa.mac t6, s3, a2, t0
  xpqc.dsa.msc t0, s3, a2, t0
  ld a3, 32(a4)
  ld a2, 40(a4)
  ld a0, 48(a4)
  xpqc.dsa.mac s3, s7, a1, s4
  xpqc.dsa.msc s4, s7, a1, s4
  xpqc.dsa.mac s7, s9, a1, s5
  xpqc.dsa.msc s5, s9, a1, s5
  xpqc.dsa.mac s9, t5, a3, t1
  xpqc.dsa.msc t1, t5, a3, t1
  xpqc.dsa.mac t5, s2, a3, t3
  xpqc.dsa.msc t3, s2, a3, t3
  xpqc.dsa.mac s2, s8, a2, s10
  xpqc.dsa.msc s8, s8, a2, s10
  xpqc.dsa.mac s10, t6, a2, s6
  xpqc.dsa.msc t6, t6, a2, s6
  xpqc.dsa.mac s6, a7, a0, t2
  xpqc.dsa.msc a7, a7, a0, t2
  xpqc.dsa.mac t2, t0, a0, t4
  xpqc.dsa.msc t0, t0, a0, t4
  ld a3, 56(a4)
  ld a2, 64(a4)
  ld a1, 72(a4)
  ld a0, 80(a4)
  xpqc.dsa.mac t4, s7, a3, s3
  xpqc.dsa.msc s3, s7, a3, s3
  ld a3, 88(a4)
  xpqc.dsa.mac s7, s5, a2, s4
  xpqc.dsa.msc s4, s5, a2, s4
  ld a2, 96(a4)
  xpqc.dsa.mac s5, t5, a1, s9
  xpqc.dsa.msc t5, t5, a1, s9
  ld a1, 104(a4)
  xpqc.dsa.mac s9, t3, a0, t1
  xpqc.dsa.msc t1, t3, a0, t1
  ld a0, 112(a4)
  xpqc.dsa.mac t3, s10, a3, s2
  xpqc.dsa.msc s2, s10, a3, s2
  xpqc.dsa.mac s10, t6, a2, s8
  xpqc.dsa.msc t6, t6, a2, s8
  xpqc.dsa.mac s8, t2, a1, s6
  xpqc.dsa.msc t2, t2, a1, s6
  xpqc.dsa.mac s6, t0, a0, a7
  xpqc.dsa.msc a7, t0, a0, a7
  xpqc.pack32.lo t0, t4, s3
  xpqc.pack32.hi t4, t4, s3
  ld a3, 120(a4)
  xpqc.pack32.lo s3, s7, s4
  xpqc.pack32.hi s4, s7, s4
  ld a2, 128(a4)
  xpqc.pack32.lo s7, s5, t5
  xpqc.pack32.hi t5, s5, t5
  ld a1, 136(a4)
  xpqc.pack32.lo s5, s9, t1
  xpqc.pack32.hi t1, s9, t1
  ld a0, 144(a4)
  xpqc.dsa.mac s9, t4, a3, t0
  xpqc.dsa.msc t0, t4, a3, t0
  xpqc.pack32.lo t4, t3, s2
  xpqc.pack32.hi t3, t3, s2
  ld a3, 152(a4)
  xpqc.pack32.lo s0, s9, t0
  xpqc.pack32.hi s1, s9, t0
  xpqc.pack32.lo t0, s10, t6
  xpqc.pack32.hi t6, s10, t6
  ld s2, 160(a4)
  sd s0, 0(a5)
  xpqc.pack32.lo s9, s8, t2
  xpqc.pack32.hi t2, s8, t2
  ld s0, 168(a4)
  sd s1, 8(a5)
  xpqc.dsa.mac s8, s4, a2, s3
  xpqc.dsa.msc s3, s4, a2, s3
  xpqc.pack32.lo s4, s6, a7
  xpqc.pack32.hi a7, s6, a7
  ld a2, 176(a4)
  xpqc.pack32.lo s1, s8, s3
  xpqc.pack32.hi s3, s8, s3
  xpqc.dsa.mac s6, t5, a1, s7
  xpqc.dsa.msc t5, t5, a1, s7
  xpqc.dsa.mac s7, t1, a0, s5
  xpqc.dsa.msc t1, t1, a0, s5
  xpqc.dsa.mac s5, t3, a3, t4
  xpqc.dsa.msc t3, t3, a3, t4
  xpqc.dsa.mac t4, t6, s2, t0
  xpqc.dsa.msc t0, t6, s2, t0
  xpqc.dsa.mac t6, t2, s0, s9
  xpqc.dsa.msc t2, t2, s0, s9
  xpqc.dsa.mac s2, a7, a2, s4
  xpqc.dsa.msc a7, a7, a2, s4
  xpqc.pack32.lo a3, s6, t5
  xpqc.pack32.hi a2, s6, t5
  xpqc.pack32.lo a1, s7, t1
  xpqc.pack32.hi a0, s7, t1
  xpqc.pack32.lo s0, s5, t3
  xpqc.pack32.hi t1, s5, t3
  xpqc.pack32.lo t3, t4, t0
  xpqc.pack32.hi t0, t4, t0
  xpqc.pack32.lo t4, t6, t2
  xpqc.pack32.hi t2, t6, t2
  xpqc.pack32.lo t5, s2, a7
  xpqc.pack32.hi a7, s2, a7
  sd s1, 16(a5)
  sd s3, 24(a5)
  sd a3, 32(a5)
  sd a2, 40(a5)
  sd a1, 48(a5)
  sd a0, 56(a5)
  sd s0, 64(a5)
  sd t1, 72(a5)
  sd t3, 80(a5)
  sd t0, 88(a5)
  sd t4, 96(a5)
  sd t2, 104(a5)
  sd t5, 112(a5)
  sd a7, 120(a5)
  addi a5, a5, 128
  addi a4, a4, 184
  bne a5, a6, .Lxpqc_mldsa_ntt_2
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
  ld s11, 88(sp)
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
  addi sp, sp, 96
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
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
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_0
  ld a6, 0(a4)
  ld a7, 8(a4)
  ld t0, 16(a4)
  ld t1, 24(a4)
  ld t2, 32(a4)
  mv a5, a0
  addi t3, a5, 1024
  .balign 4
.Lxpqc_mldsa_inverse_ntt_1:  // 141 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 0(a5)
  ld a2, 8(a5)
  ld a1, 16(a5)
  ld t4, 24(a5)
  ld t5, 32(a5)
  ld t6, 40(a5)
  ld s0, 48(a5)
  ld s1, 56(a5)
  ld s2, 64(a5)
  ld s3, 72(a5)
  ld s4, 80(a5)
  ld s5, 88(a5)
  ld s6, 96(a5)
  ld s7, 104(a5)
  ld s8, 112(a5)
  ld s9, 120(a5)
  xpqc.funnel s10, a3, a3, 32
  xpqc.funnel s11, a2, a2, 32
  xpqc.funnel ra, a1, a1, 32
  xpqc.dsa.mac a3, s10, a6, a3
  xpqc.funnel s10, t4, t4, 32
  xpqc.dsa.mac s11, s11, a6, a2
  xpqc.funnel a2, t5, t5, 32
  xpqc.dsa.mac ra, ra, a6, a1
  xpqc.funnel a1, t6, t6, 32
  xpqc.dsa.mac t4, s10, a6, t4
  xpqc.funnel s10, s0, s0, 32
  xpqc.dsa.mac t5, a2, a6, t5
  xpqc.funnel a2, s1, s1, 32
  xpqc.dsa.mac t6, a1, a6, t6
  xpqc.funnel a1, s2, s2, 32
  xpqc.dsa.mac s10, s10, a6, s0
  xpqc.funnel s0, s3, s3, 32
  xpqc.dsa.mac a2, a2, a6, s1
  xpqc.funnel s1, s4, s4, 32
  xpqc.dsa.mac s2, a1, a6, s2
  xpqc.funnel a1, s5, s5, 32
  xpqc.dsa.mac s3, s0, a6, s3
  xpqc.funnel s0, s6, s6, 32
  xpqc.dsa.mac s4, s1, a6, s4
  xpqc.funnel s1, s7, s7, 32
  xpqc.dsa.mac s5, a1, a6, s5
  xpqc.funnel a1, s8, s8, 32
  xpqc.dsa.mac s6, s0, a6, s6
  xpqc.funnel s0, s9, s9, 32
  xpqc.dsa.mac s7, s1, a6, s7
  xpqc.dsa.mac s8, a1, a6, s8
  xpqc.dsa.mac s9, s0, a6, s9
  xpqc.dsa.mac a1, s11, a7, a3
  xpqc.dsa.msc s11, s11, a7, a3
  xpqc.dsa.mac a3, t4, a7, ra
  xpqc.dsa.msc t4, t4, a7, ra
  xpqc.dsa.mac ra, t6, a7, t5
  xpqc.dsa.msc t5, t6, a7, t5
  xpqc.dsa.mac t6, a2, a7, s10
  xpqc.dsa.msc s10, a2, a7, s10
  xpqc.dsa.mac a2, s3, a7, s2
  xpqc.dsa.msc s2, s3, a7, s2
  xpqc.dsa.mac s3, s5, a7, s4
  xpqc.dsa.msc s4, s5, a7, s4
  xpqc.dsa.mac s5, s7, a7, s6
  xpqc.dsa.msc s6, s7, a7, s6
  xpqc.dsa.mac s7, s9, a7, s8
  xpqc.dsa.msc s8, s9, a7, s8
  xpqc.dsa.mac s9, a3, t0, a1
  xpqc.dsa.msc a3, a3, t0, a1
  xpqc.dsa.mac a1, t6, t0, ra
  xpqc.dsa.msc t6, t6, t0, ra
  xpqc.dsa.mac ra, s3, t0, a2
  xpqc.dsa.msc s3, s3, t0, a2
  xpqc.dsa.mac a2, s7, t0, s5
  xpqc.dsa.msc s5, s7, t0, s5
  xpqc.dsa.mac s7, t4, t1, s11
  xpqc.dsa.msc t4, t4, t1, s11
  xpqc.dsa.mac s11, s10, t1, t5
  xpqc.dsa.msc t5, s10, t1, t5
  xpqc.dsa.mac s10, s4, t1, s2
  xpqc.dsa.msc s2, s4, t1, s2
  xpqc.dsa.mac s4, s8, t1, s6
  xpqc.dsa.msc s6, s8, t1, s6
  ld s0, 40(a4)
  ld s1, 48(a4)
  xpqc.dsa.mac s8, a1, t2, s9
  xpqc.dsa.msc s9, a1, t2, s9
  xpqc.dsa.mac a1, a2, t2, ra
  xpqc.dsa.msc ra, a2, t2, ra
  xpqc.dsa.mac a2, s11, s0, s7
  xpqc.dsa.msc s7, s11, s0, s7
  xpqc.dsa.mac s11, s4, s0, s10
  xpqc.dsa.msc s4, s4, s0, s10
  ld s0, 56(a4)
  xpqc.dsa.mac s10, t6, s1, a3
  xpqc.dsa.msc t6, t6, s1, a3
  xpqc.dsa.mac a3, s5, s1, s3
  xpqc.dsa.msc s3, s5, s1, s3
  xpqc.dsa.mac s5, t5, s0, t4
  xpqc.dsa.msc t4, t5, s0, t4
  xpqc.dsa.mac t5, s6, s0, s2
  xpqc.dsa.msc s2, s6, s0, s2
  ld s0, 64(a4)
  ld s1, 72(a4)
  xpqc.dsa.mac s6, a1, s0, s8
  xpqc.dsa.msc a1, a1, s0, s8
  ld s0, 80(a4)
  ld s8, 88(a4)
  sd s6, 0(a5)
  ld s6, 96(a4)
  sd a1, 64(a5)
  xpqc.dsa.mac a1, s11, s1, a2
  xpqc.dsa.msc a2, s11, s1, a2
  ld s1, 104(a4)
  ld s11, 112(a4)
  sd a1, 8(a5)
  ld a1, 120(a4)
  sd a2, 72(a5)
  xpqc.dsa.mac a2, a3, s0, s10
  xpqc.dsa.msc a3, a3, s0, s10
  xpqc.dsa.mac s0, t5, s8, s5
  xpqc.dsa.msc t5, t5, s8, s5
  xpqc.dsa.mac s5, ra, s6, s9
  xpqc.dsa.msc s6, ra, s6, s9
  xpqc.dsa.mac s8, s4, s1, s7
  xpqc.dsa.msc s1, s4, s1, s7
  xpqc.dsa.mac s4, s3, s11, t6
  xpqc.dsa.msc t6, s3, s11, t6
  xpqc.dsa.mac s3, s2, a1, t4
  xpqc.dsa.msc a1, s2, a1, t4
  sd a2, 16(a5)
  sd a3, 80(a5)
  sd s0, 24(a5)
  sd t5, 88(a5)
  sd s5, 32(a5)
  sd s6, 96(a5)
  sd s8, 40(a5)
  sd s1, 104(a5)
  sd s4, 48(a5)
  sd t6, 112(a5)
  sd s3, 56(a5)
  sd a1, 120(a5)
  addi a5, a5, 128
  bne a5, t3, .Lxpqc_mldsa_inverse_ntt_1
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_5
  mv a5, a0
  addi a6, a5, 128
  .balign 4
.Lxpqc_mldsa_inverse_ntt_2:  // 129 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a5)
  ld a2, 128(a5)
  ld a1, 0(a4)
  ld a0, 256(a5)
  ld s0, 384(a5)
  ld s1, 512(a5)
  ld a7, 640(a5)
  ld t0, 768(a5)
  ld t1, 896(a5)
  ld t2, 8(a5)
  ld t3, 136(a5)
  ld t4, 8(a4)
  ld t5, 264(a5)
  ld t6, 392(a5)
  ld s2, 520(a5)
  ld s3, 648(a5)
  ld s4, 776(a5)
  ld s5, 904(a5)
  xpqc.dsa.mac s6, a2, a1, a3
  xpqc.dsa.msc s7, a2, a1, a3
  xpqc.dsa.mac s8, s0, a1, a0
  xpqc.dsa.msc s9, s0, a1, a0
  xpqc.dsa.mac s10, a7, a1, s1
  xpqc.dsa.msc a7, a7, a1, s1
  xpqc.dsa.mac s11, t1, a1, t0
  xpqc.dsa.msc t0, t1, a1, t0
  xpqc.dsa.mac t1, t3, t4, t2
  xpqc.dsa.msc t2, t3, t4, t2
  xpqc.dsa.mac t3, t6, t4, t5
  xpqc.dsa.msc t5, t6, t4, t5
  xpqc.dsa.mac t6, s3, t4, s2
  xpqc.dsa.msc s2, s3, t4, s2
  xpqc.dsa.mac s3, s5, t4, s4
  xpqc.dsa.msc t4, s5, t4, s4
  ld a3, 16(a4)
  ld a2, 24(a4)
  ld a1, 32(a4)
  ld a0, 40(a4)
  xpqc.dsa.mac s4, s8, a3, s6
  xpqc.dsa.msc s5, s8, a3, s6
  xpqc.dsa.mac s6, s11, a3, s10
  xpqc.dsa.msc s8, s11, a3, s10
  xpqc.dsa.mac s10, t3, a2, t1
  xpqc.dsa.msc t1, t3, a2, t1
  xpqc.dsa.mac t3, s3, a2, t6
  xpqc.dsa.msc t6, s3, a2, t6
  xpqc.dsa.mac s3, s9, a1, s7
  xpqc.dsa.msc s7, s9, a1, s7
  xpqc.dsa.mac s9, t0, a1, a7
  xpqc.dsa.msc a7, t0, a1, a7
  xpqc.dsa.mac t0, t5, a0, t2
  xpqc.dsa.msc t2, t5, a0, t2
  xpqc.dsa.mac t5, t4, a0, s2
  xpqc.dsa.msc t4, t4, a0, s2
  ld a3, 48(a4)
  ld a2, 72(a4)
  ld a1, 96(a4)
  ld a0, 120(a4)
  ld s0, 144(a4)
  ld s1, 168(a4)
  xpqc.dsa.mac s2, s6, a3, s4
  ld s11, 192(a4)
  xpqc.dsa.msc s4, s6, a3, s4
  ld a3, 56(a4)
  ld s6, 64(a4)
  xpqc.dsa.mac ra, t3, a2, s10
  xpqc.dsa.msc t3, t3, a2, s10
  ld a2, 80(a4)
  ld s10, 88(a4)
  xpqc.dsa.mac a3, s2, a3, zero
  ld s2, 216(a4)
  xpqc.dsa.mac s4, s4, s6, zero
  xpqc.dsa.mac s6, s9, a1, s3
  xpqc.dsa.msc s3, s9, a1, s3
  ld a1, 104(a4)
  ld s9, 112(a4)
  xpqc.dsa.mac a2, ra, a2, zero
  xpqc.dsa.mac ra, t5, a0, t0
  xpqc.dsa.msc t0, t5, a0, t0
  ld a0, 128(a4)
  ld t5, 136(a4)
  xpqc.dsa.mac t3, t3, s10, zero
  xpqc.dsa.mac s10, s8, s0, s5
  xpqc.dsa.msc s5, s8, s0, s5
  ld s0, 152(a4)
  ld s8, 160(a4)
  xpqc.dsa.mac a1, s6, a1, zero
  xpqc.dsa.mac s6, t6, s1, t1
  xpqc.dsa.msc t1, t6, s1, t1
  ld s1, 176(a4)
  ld t6, 184(a4)
  xpqc.dsa.mac s3, s3, s9, zero
  xpqc.dsa.mac s9, a7, s11, s7
  xpqc.dsa.msc a7, a7, s11, s7
  ld s7, 200(a4)
  ld s11, 208(a4)
  xpqc.dsa.mac a0, ra, a0, zero
  xpqc.dsa.mac ra, t4, s2, t2
  xpqc.dsa.msc t2, t4, s2, t2
  ld t4, 224(a4)
  ld s2, 232(a4)
  xpqc.dsa.mac t0, t0, t5, zero
  xpqc.dsa.mac s0, s10, s0, zero
  xpqc.dsa.mac t5, s5, s8, zero
  xpqc.dsa.mac s1, s6, s1, zero
  xpqc.dsa.mac t1, t1, t6, zero
  xpqc.dsa.mac t6, s9, s7, zero
  xpqc.dsa.mac a7, a7, s11, zero
  xpqc.dsa.mac t4, ra, t4, zero
  xpqc.dsa.mac t2, t2, s2, zero
  sd a3, 0(a5)
  sd s4, 512(a5)
  sd a2, 8(a5)
  sd t3, 520(a5)
  sd a1, 128(a5)
  sd s3, 640(a5)
  sd a0, 136(a5)
  sd t0, 648(a5)
  sd s0, 256(a5)
  sd t5, 768(a5)
  sd s1, 264(a5)
  sd t1, 776(a5)
  sd t6, 384(a5)
  sd a7, 896(a5)
  sd t4, 392(a5)
  sd t2, 904(a5)
  addi a5, a5, 16
  addi a4, a4, 240
  bne a5, a6, .Lxpqc_mldsa_inverse_ntt_2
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
  .dword 0x0011fd140011fd14, 0x007b41c5007b41c5, 0x0079c1d50079c1d5, 0x0077f07a0077f07a
  .dword 0x004fbc85004fbc85, 0x002fbe85002fbe85, 0x00380e7900380e79
.size xpqc_mldsa_ntt_from_layer_7, . - xpqc_mldsa_ntt_from_layer_7

.section .rodata.xpqc_mldsa_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_4, @object
xpqc_mldsa_ntt_from_layer_4:
  .dword 0x002a64f9002a64f9, 0x0050925a0050925a, 0x0020368200203682, 0x003298aa003298aa
  .dword 0x003ff5d9003ff5d9, 0x0066a2540066a254, 0x0076b9fc0076b9fc, 0x0035029c0035029c
  .dword 0x007d8333007d8333, 0x0061070800610708, 0x004d32e1004d32e1, 0x004595da004595da
  .dword 0x0024cb280024cb28, 0x0072685800726858, 0x00099cbf00099cbf, 0x004cbcfe005a692b
  .dword 0x0010e50800587764, 0x000a8678001b2cfe, 0x003b179100415a2f, 0x0072781700160acc
  .dword 0x0046c4ee001fac94, 0x0007188c003f1923, 0x00432c180053a1ee, 0x002a8525002a8525
  .dword 0x0037b0170037b017, 0x0070bedf0070bedf, 0x00797c1500797c15, 0x00271ac100271ac1
  .dword 0x00574f2000574f20, 0x0022e67b0022e67b, 0x0015adbe0015adbe, 0x001c6f5e001c6f5e
  .dword 0x001affc2001affc2, 0x0013bdf40013bdf4, 0x007f1d4b007f1d4b, 0x0023364b0023364b
  .dword 0x003f1244003f1244, 0x006becc0006becc0, 0x004c5e79004425fa, 0x004c1efe00342a84
  .dword 0x006b828b0079ffbf, 0x0007de1c0077df5d, 0x00133c6c003dc881, 0x0074a6bf00785e03
  .dword 0x0053caf400052566, 0x007b0588005bba17, 0x0025e0930025e093, 0x005fc677005fc677
  .dword 0x003fabab003fabab, 0x0074f6d70074f6d7, 0x0007443a0007443a, 0x0054c52b0054c52b
  .dword 0x007d317a007d317a, 0x001cc944001cc944, 0x0075a67b0075a67b, 0x00107f1900107f19
  .dword 0x0042953b0042953b, 0x00393c5f00393c5f, 0x0069041200690412, 0x0025dd6a0025dd6a
  .dword 0x006d4d51006d4d51, 0x0067f785004e0165, 0x004ae841007d4bb6, 0x000931810032c54c
  .dword 0x0037fe6500724d74, 0x004e90c700369ffc, 0x001e45b6000b5ee9, 0x00782e270048e585
  .dword 0x0074446a005e8042, 0x00017fd200017fd2, 0x003093e6003093e6, 0x00097cce00097cce
  .dword 0x0000d8100000d810, 0x0065d42a0065d42a, 0x00487d5b00487d5b, 0x0045cd960045cd96
  .dword 0x007bb80b007bb80b, 0x00599e8500599e85, 0x0009fc190009fc19, 0x0011aba80011aba8
  .dword 0x0045d7300045d730, 0x00583c5800583c58, 0x003a6296003a6296, 0x003b99b2003b99b2
  .dword 0x00044b53004f0615, 0x005f0f6f005e8963, 0x00027195006d2dc3, 0x0033b2db006a59ae
  .dword 0x004a39050003ada3, 0x0021a03500033479, 0x0072339c0037d678, 0x00237f36007aab4b
  .dword 0x0016b8ea0016b8ea, 0x005369b8005369b8, 0x003107ec003107ec, 0x000596c9000596c9
  .dword 0x005386ac005386ac, 0x0044c4f90044c4f9, 0x004d033e004d033e, 0x002d2870002d2870
  .dword 0x0020082c0020082c, 0x00520a9100520a91, 0x0070a1170070a117, 0x000002b4000002b4
  .dword 0x0003bbdb0003bbdb, 0x0078193600781936, 0x004cde9e004cde9e, 0x004e618300599b66
  .dword 0x0025a297000f6096, 0x003222f000763e11, 0x0062b76400307c78, 0x006739290017d8e5
  .dword 0x00517ac6000f9600, 0x005b05b100494fc5, 0x004108f900501044, 0x006d346d006d346d
  .dword 0x0011a6140011a614, 0x004f23f3004f23f3, 0x0002d5910002d591, 0x005168d9005168d9
  .dword 0x00478c5200478c52, 0x0068c7cf0068c7cf, 0x006b01b0006b01b0, 0x0003fe7a0003fe7a
  .dword 0x007048e6007048e6, 0x007f19a8007f19a8, 0x002887d6002887d6, 0x0041e2a00041e2a0
  .dword 0x003e1ee3003e1ee3, 0x006f93a1006f93a1, 0x006a79f7004f711a, 0x0061dd730012914f
  .dword 0x0050b9a300506377, 0x0031a9cf000a08d3, 0x0047f7f100033cb3, 0x001eb076007046a9
  .dword 0x004c51df003623f3, 0x000590b100311206, 0x006ea26a006ea26a, 0x001665c1001665c1
  .dword 0x003befd1003befd1, 0x0030258f0030258f, 0x004c0d6f004c0d6f, 0x0014353e0014353e
  .dword 0x005ad662005ad662, 0x0028019200280192, 0x006f0b21006f0b21, 0x007ca1dc007ca1dc
  .dword 0x00138a0000138a00, 0x0059567300595673, 0x003fe52c003fe52c, 0x007632cd007632cd
  .dword 0x005c3adf005c3adf, 0x000ed39500074485, 0x000010770056d685, 0x0017be7000128294
  .dword 0x006403d100325c58, 0x006051340075c876, 0x0030689a002388f3, 0x0019b619004f863b
  .dword 0x00490380004bdd18, 0x0032971500329715, 0x007ed549007ed549, 0x0075f3980075f398
  .dword 0x0018e8150018e815, 0x001f5bf1001f5bf1, 0x0058687600586876, 0x00254bbd00254bbd
  .dword 0x003640f9003640f9, 0x003f8f44003f8f44, 0x0077b0660077b066, 0x007b8921007b8921
  .dword 0x003b38bb003b38bb, 0x0047011f0047011f, 0x00510e0200510e02, 0x004ed6e0004ed6e0
  .dword 0x00216f0700373e9e, 0x006d58f50045d4d0, 0x0075a6e10059f4b3, 0x002d1c17002c5771
  .dword 0x0028e53d005fc62a, 0x00419c5c0063e40e, 0x0030497a006cd558, 0x00645fa80013c75b
.size xpqc_mldsa_ntt_from_layer_4, . - xpqc_mldsa_ntt_from_layer_4

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_0, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_0, @object
xpqc_mldsa_inverse_ntt_from_layer_0:
  .dword 0x007ee0090000fff8, 0x006de2ed0000fff8, 0x00061e2c0000fff8, 0x00049e3c006de2ed
  .dword 0x0047d1880000fff8, 0x0030237c00061e2c, 0x0050217c006de2ed, 0x0007ef8700049e3c
  .dword 0x004d48ec0000fff8, 0x007e602f0047d188, 0x0012ab9400061e2c, 0x00555adc0030237c
  .dword 0x00113d97006de2ed, 0x0059ff6e0050217c, 0x0069271700049e3c, 0x00557b080007ef87
.size xpqc_mldsa_inverse_ntt_from_layer_0, . - xpqc_mldsa_inverse_ntt_from_layer_0

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_5, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_5, @object
xpqc_mldsa_inverse_ntt_from_layer_5:
  .dword 0x0009ec690000fff8, 0x00766333004d48ec, 0x005a94440000fff8, 0x003a126b0009ec69
  .dword 0x0027778b006de2ed, 0x003762a600010ab8, 0x003109210000fff8, 0x00159c3a006017ff
  .dword 0x0037a19e002ef00d, 0x0044464f005a9444, 0x005ee3c00017d755, 0x007209b100582913
  .dword 0x0038dee200061e2c, 0x001ab29a000140e4, 0x0031e0180022fe54, 0x0027a3a900608410
  .dword 0x007b72bc0057bd41, 0x00192656001d5e73, 0x002ed1ff006de2ed, 0x003bfd54004f6f03
  .dword 0x004d187c000f3b05, 0x00457d6b0027778b, 0x003c8d7f00733898, 0x0042a0dd004e3a3d
  .dword 0x0044a74600049e3c, 0x00621885001dfe84, 0x0003210f000d4074, 0x003a08d10066f7ec
  .dword 0x005d2da40052bcfa, 0x003a628c004f1275, 0x0030bc0e0047d188, 0x000f2122007e602f
  .dword 0x00171832004d48ec, 0x005cf98600766333, 0x003853af00113d97, 0x002890e1004f4c1b
  .dword 0x00104c600009ec69, 0x0055d37000380aa9, 0x0034b70e002c23f5, 0x0013f341003a126b
  .dword 0x004066de00113d45, 0x002a21780038938a, 0x003dfd610043f030, 0x000f2a3f000db769
  .dword 0x00033cea004e41d3, 0x005ca9b6001a0bd7, 0x003c39e100306d81, 0x00045c1f001daff5
  .dword 0x0041c11e00010ab8, 0x005e7cd900591b1f, 0x007bae75003e6773, 0x0040cdbd003762a6
  .dword 0x002d410100504294, 0x003e76cb00596f46, 0x0057582b00697a40, 0x004b9fb10025e104
  .dword 0x000966140013e18d, 0x0000c2b6007f07f1, 0x007085f70039cda8, 0x0059f1410000deb8
  .dword 0x0043f03000061e2c, 0x004034560012ab94, 0x0025099f0047d188, 0x0002ae870030bc0e
  .dword 0x006baac30050217c, 0x002b1ad6006e39ed, 0x0023a522004d48ec, 0x0013775200129089
  .dword 0x004da080006ad7a9, 0x001292b000171832, 0x0005dcf4004fdd7d, 0x001ceb4100477174
  .dword 0x003ffad50012ab94, 0x005b1c5b007e99bf, 0x005ca37200060d54, 0x0016dbef002e7728
  .dword 0x00244d96002a79cc, 0x000564f200068328, 0x0009ad3400113d97, 0x001fb21c003efff7
  .dword 0x0003a32f0011535b, 0x005a0297003853af, 0x00645d9f000eef99, 0x0009784200174490
  .dword 0x0026898e00692717, 0x00363cb6003d48a2, 0x003a30d10023fbf5, 0x0046a3a2007d0a70
  .dword 0x003deadd00189ffc, 0x001bea930026d8e4, 0x004ed8150030237c, 0x005fa97f00555adc
  .dword 0x0032dcc3007e602f, 0x00092605000f2122, 0x003b1b080059ff6e, 0x00193dad00482fea
  .dword 0x0033016300766333, 0x007b1737004b0ef9, 0x0031bede0006c47c, 0x00764342005cf986
  .dword 0x001ac619007b803f, 0x006c224a004fd911, 0x007c242600403456, 0x00249387004b0a87
  .dword 0x00196331007c26d4, 0x005b14d90058c540, 0x000c694b006d9e18, 0x0003825c00723835
  .dword 0x0007c6cb004f4c1b, 0x005d871d006d6f6e, 0x0073b4f00067a6c3, 0x000d77a9002890e1
  .dword 0x004a072e0015f9f9, 0x0032e6b9001ad9e9, 0x007fdd4d0020198a, 0x0073a56900521a31
  .dword 0x0072010a001388a1, 0x003a4a27000663ec, 0x006d0b5b001263b4, 0x003f8f7e00556d9a
  .dword 0x00010ab8006de2ed, 0x004f4c1b00113d97, 0x0060841000061e2c, 0x001a0bd70043f030
  .dword 0x0066f7ec00049e3c, 0x007f07f100697a40, 0x000456e00047d188, 0x0001f6c50009d51e
  .dword 0x00251cec001d55f1, 0x006e34590025099f, 0x002a22020034e290, 0x0028ec5e007f3284
  .dword 0x004050bd0030237c, 0x0044d45e0037cc02, 0x002410ce004b0f51, 0x0026417c0033d292
  .dword 0x006026c700719c78, 0x002a0af80052c609, 0x00082f9b0050217c, 0x004491de007f8a7f
  .dword 0x00544fa7001a15f5, 0x0075e3e8006baac3, 0x00460c6f005cbfaa, 0x005195b80049eb67
  .dword 0x00499f080007ef87, 0x00125445005d747f, 0x0042a59d002db37d, 0x000427f6004fba72
  .dword 0x00183d9d00587938, 0x006b4732002da05d, 0x006e39ed0050217c, 0x00482fea0059ff6e
  .dword 0x002e77280012ab94, 0x0058c54000403456, 0x007d0a7000692717, 0x000663ec0020198a
  .dword 0x0000c6590030bc0e, 0x0070924f00652711, 0x0056efa6001bfcf2, 0x006c220d0002ae87
  .dword 0x004fc1000056ab46, 0x006d801600722f38, 0x007be187004ed815, 0x003ed0510073c8b5
  .dword 0x00514b510047e6b2, 0x006370a300789bc7, 0x00279e7000701530, 0x0045de440019441a
  .dword 0x000f971b006e39ed, 0x0057399200214bea, 0x0050fc440065b6b3, 0x0064e03f002b1ad6
  .dword 0x00460315001ce8f3, 0x00166f0e003b0a56, 0x0014de51002c7649, 0x006d2b5c0036fcdd
  .dword 0x006a63d90043ecc2, 0x006a3243000ae92a, 0x00531c740053ae20, 0x001cde4800206684
  .dword 0x00697a4000049e3c, 0x0020198a00692717, 0x0033d2920030237c, 0x00789bc7004ed815
  .dword 0x004fba720007ef87, 0x000ae92a002c7649, 0x006c5601007e602f, 0x005d9f1a00490bfa
  .dword 0x00474cb900496501, 0x003d4ac60032dcc3, 0x001e9f9d0018878f, 0x00366cb0007461bb
  .dword 0x0010d4e000555adc, 0x006c5f7d002c66d9, 0x007d689f00679df1, 0x000a3986002c5955
  .dword 0x007c8829006a25eb, 0x003f14a8001f70f9, 0x00033e250059ff6e, 0x0003a1dd001a5ddd
  .dword 0x00568bc700487ef4, 0x006f60e8003b1b08, 0x0037766200573de7, 0x00006970002d4016
  .dword 0x0057de6f00557b08, 0x002ac946003a61f5, 0x005a05ce0073e535, 0x006316bd007a4938
  .dword 0x00223f740040c082, 0x00266f59000da99e, 0x002c76490007ef87, 0x002f4da700557b08
  .dword 0x002c595500555adc, 0x003fea28005fa97f, 0x007a493800557b08, 0x004d4757002f4da7
  .dword 0x000f3eea000f2122, 0x005ce9800025d77a, 0x0066fbbc001dbb28, 0x0032ad2000092605
  .dword 0x006866ce00650cfa, 0x002474ac001e9428, 0x005fd7d5005fa97f, 0x0006d2a0003bf6be
  .dword 0x003be4dd007715e1, 0x00025cce003fea28, 0x0008b8b600382a32, 0x001abb940043a8fb
  .dword 0x002dd57000482fea, 0x006dce8500589925, 0x001bed2300154cd4, 0x001ed8f900193dad
  .dword 0x0068abb8000cc6a3, 0x002ae6620072cd3b, 0x0052b791002f4da7, 0x007e8c580018202f
  .dword 0x0046f2720034352b, 0x004add65004d4757, 0x0045b97f00154d15, 0x0028ec020001c87f
.size xpqc_mldsa_inverse_ntt_from_layer_5, . - xpqc_mldsa_inverse_ntt_from_layer_5
