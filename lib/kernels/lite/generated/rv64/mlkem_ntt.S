// Generated from src/xpqc/codegen/kernels/mlkem_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_ntt
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  sd s4, 32(sp)
  sd s5, 40(sp)
  sd s6, 48(sp)
  sd s7, 56(sp)
  sd s8, 64(sp)
  .cfi_offset s0, -80
  .cfi_offset s1, -72
  .cfi_offset s2, -64
  .cfi_offset s3, -56
  .cfi_offset s4, -48
  .cfi_offset s5, -40
  .cfi_offset s6, -32
  .cfi_offset s7, -24
  .cfi_offset s8, -16
  lla a5, xpqc_mlkem_ntt_from_layer_7
  ld a6, 0(a5)
  ld a7, 8(a5)
  mv a5, a0
  addi t0, a5, 128
  .balign 4
.Lxpqc_mlkem_ntt_1:  // 66 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a5)
  ld a3, 256(a5)
  ld a2, 8(a5)
  ld a1, 264(a5)
  ld t1, 16(a5)
  ld t2, 272(a5)
  ld t3, 24(a5)
  ld t4, 280(a5)
  ld t5, 128(a5)
  ld t6, 384(a5)
  ld s0, 136(a5)
  ld s1, 392(a5)
  ld s2, 144(a5)
  ld s3, 400(a5)
  ld s4, 152(a5)
  ld s5, 408(a5)
  xpqc.kem.mac.lo s6, a3, a6, a4
  xpqc.kem.msc.lo a4, a3, a6, a4
  xpqc.kem.mac.lo a3, a1, a6, a2
  xpqc.kem.msc.lo a2, a1, a6, a2
  xpqc.kem.mac.lo a1, t2, a6, t1
  xpqc.kem.msc.lo t1, t2, a6, t1
  xpqc.kem.mac.lo t2, t4, a6, t3
  xpqc.kem.msc.lo t3, t4, a6, t3
  xpqc.kem.mac.lo t4, t6, a6, t5
  xpqc.kem.msc.lo t5, t6, a6, t5
  xpqc.kem.mac.lo t6, s1, a6, s0
  xpqc.kem.msc.lo s0, s1, a6, s0
  xpqc.kem.mac.lo s1, s3, a6, s2
  xpqc.kem.msc.lo s2, s3, a6, s2
  xpqc.kem.mac.lo s3, s5, a6, s4
  xpqc.kem.msc.lo s4, s5, a6, s4
  xpqc.kem.mac.hi s5, t4, a6, s6
  xpqc.kem.msc.hi t4, t4, a6, s6
  xpqc.kem.mac.hi s6, t6, a6, a3
  xpqc.kem.msc.hi a3, t6, a6, a3
  xpqc.kem.mac.hi t6, s1, a6, a1
  xpqc.kem.msc.hi a1, s1, a6, a1
  xpqc.kem.mac.hi s1, s3, a6, t2
  xpqc.kem.msc.hi t2, s3, a6, t2
  xpqc.kem.mac.lo s3, t5, a7, a4
  xpqc.kem.msc.lo a4, t5, a7, a4
  xpqc.kem.mac.lo t5, s0, a7, a2
  xpqc.kem.msc.lo a2, s0, a7, a2
  xpqc.kem.mac.lo s0, s2, a7, t1
  xpqc.kem.msc.lo t1, s2, a7, t1
  xpqc.kem.mac.lo s2, s4, a7, t3
  xpqc.kem.msc.lo t3, s4, a7, t3
  sd s5, 0(a5)
  sd t4, 128(a5)
  sd s6, 8(a5)
  sd a3, 136(a5)
  sd t6, 16(a5)
  sd a1, 144(a5)
  sd s1, 24(a5)
  sd t2, 152(a5)
  sd s3, 256(a5)
  sd a4, 384(a5)
  sd t5, 264(a5)
  sd a2, 392(a5)
  sd s0, 272(a5)
  sd t1, 400(a5)
  sd s2, 280(a5)
  sd t3, 408(a5)
  addi a5, a5, 32
  bne a5, t0, .Lxpqc_mlkem_ntt_1
  lla a4, xpqc_mlkem_ntt_from_layer_5
  mv a5, a0
  addi a6, a5, 512
  .balign 4
.Lxpqc_mlkem_ntt_2:  // 159 instructions, 0 stall cycles in the model (CVA6)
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
  xpqc.kem.mac.lo s5, a2, a1, a3
  xpqc.kem.msc.lo s6, a2, a1, a3
  xpqc.kem.mac.lo a3, s0, a1, a0
  xpqc.kem.msc.lo a2, s0, a1, a0
  xpqc.kem.mac.lo a0, a7, a1, s1
  xpqc.kem.msc.lo a7, a7, a1, s1
  xpqc.kem.mac.lo s0, t1, a1, t0
  xpqc.kem.msc.lo t0, t1, a1, t0
  xpqc.kem.mac.lo t1, t3, a1, t2
  xpqc.kem.msc.lo t2, t3, a1, t2
  xpqc.kem.mac.lo t3, t5, a1, t4
  xpqc.kem.msc.lo t4, t5, a1, t4
  xpqc.kem.mac.lo t5, s2, a1, t6
  xpqc.kem.msc.lo t6, s2, a1, t6
  xpqc.kem.mac.lo s2, s4, a1, s3
  xpqc.kem.msc.lo s3, s4, a1, s3
  ld s1, 8(a4)
  xpqc.kem.mac.hi s4, t1, a1, s5
  xpqc.kem.msc.hi t1, t1, a1, s5
  xpqc.kem.mac.hi s5, t3, a1, a3
  xpqc.kem.msc.hi t3, t3, a1, a3
  xpqc.kem.mac.hi a3, t5, a1, a0
  xpqc.kem.msc.hi t5, t5, a1, a0
  xpqc.kem.mac.hi a0, s2, a1, s0
  xpqc.kem.msc.hi s2, s2, a1, s0
  xpqc.kem.mac.lo a1, t2, s1, s6
  xpqc.kem.msc.lo t2, t2, s1, s6
  xpqc.kem.mac.lo s6, t4, s1, a2
  xpqc.kem.msc.lo t4, t4, s1, a2
  xpqc.kem.mac.lo a2, t6, s1, a7
  xpqc.kem.msc.lo a7, t6, s1, a7
  xpqc.kem.mac.lo t6, s3, s1, t0
  xpqc.kem.msc.lo t0, s3, s1, t0
  ld s0, 16(a4)
  ld s3, 24(a4)
  xpqc.kem.mac.hi s7, a3, s1, s4
  xpqc.kem.msc.hi s4, a3, s1, s4
  xpqc.kem.mac.hi a3, a0, s1, s5
  xpqc.kem.msc.hi s5, a0, s1, s5
  xpqc.kem.mac.lo a0, t5, s0, t1
  xpqc.kem.msc.lo t1, t5, s0, t1
  xpqc.kem.mac.lo t5, s2, s0, t3
  xpqc.kem.msc.lo t3, s2, s0, t3
  xpqc.kem.mac.hi s2, a2, s0, a1
  xpqc.kem.msc.hi a2, a2, s0, a1
  xpqc.kem.mac.hi a1, t6, s0, s6
  xpqc.kem.msc.hi t6, t6, s0, s6
  xpqc.kem.mac.lo s6, a7, s3, t2
  xpqc.kem.msc.lo a7, a7, s3, t2
  xpqc.kem.mac.lo t2, t0, s3, t4
  xpqc.kem.msc.lo t0, t0, s3, t4
  ld s0, 32(a4)
  ld s1, 40(a4)
  ld t4, 48(a4)
  xpqc.kem.mac.hi s8, a3, s3, s7
  xpqc.kem.msc.hi s3, a3, s3, s7
  ld a3, 56(a4)
  xpqc.kem.mac.lo s7, s5, s0, s4
  xpqc.kem.msc.lo s4, s5, s0, s4
  xpqc.kem.mac.hi s5, t5, s0, a0
  xpqc.kem.msc.hi t5, t5, s0, a0
  xpqc.kem.mac.lo a0, t3, s1, t1
  xpqc.kem.msc.lo t1, t3, s1, t1
  xpqc.kem.mac.hi t3, a1, s1, s2
  xpqc.kem.msc.hi s2, a1, s1, s2
  xpqc.kem.mac.lo a1, t6, t4, a2
  xpqc.kem.msc.lo t6, t6, t4, a2
  xpqc.kem.mac.hi a2, t2, t4, s6
  xpqc.kem.msc.hi t2, t2, t4, s6
  xpqc.kem.mac.lo t4, t0, a3, a7
  xpqc.kem.msc.lo a7, t0, a3, a7
  xpqc.pack32.lo t0, s8, s3
  xpqc.pack32.hi s3, s8, s3
  xpqc.pack32.lo s6, s7, s4
  xpqc.pack32.hi s4, s7, s4
  ld s0, 64(a4)
  xpqc.pack32.lo s7, s5, t5
  xpqc.pack32.hi t5, s5, t5
  xpqc.pack32.lo s5, a0, t1
  xpqc.pack32.hi t1, a0, t1
  ld a0, 72(a4)
  xpqc.pack32.lo s8, t3, s2
  xpqc.pack32.hi t3, t3, s2
  xpqc.pack32.lo s2, a1, t6
  xpqc.pack32.hi t6, a1, t6
  ld a1, 80(a4)
  xpqc.kem.mac.hi s1, s3, a3, t0
  xpqc.kem.msc.hi t0, s3, a3, t0
  xpqc.pack32.lo s3, a2, t2
  xpqc.pack32.hi t2, a2, t2
  xpqc.pack32.lo a3, t4, a7
  xpqc.pack32.hi a7, t4, a7
  ld a2, 88(a4)
  xpqc.pack32.lo t4, s1, t0
  xpqc.pack32.hi s1, s1, t0
  xpqc.kem.mac.lo t0, s4, s0, s6
  xpqc.kem.msc.lo s4, s4, s0, s6
  xpqc.kem.mac.hi s6, t5, s0, s7
  xpqc.kem.msc.hi t5, t5, s0, s7
  xpqc.kem.mac.lo s7, t1, a0, s5
  xpqc.kem.msc.lo t1, t1, a0, s5
  xpqc.kem.mac.hi s5, t3, a0, s8
  xpqc.kem.msc.hi t3, t3, a0, s8
  xpqc.kem.mac.lo s8, t6, a1, s2
  xpqc.kem.msc.lo t6, t6, a1, s2
  xpqc.kem.mac.hi s2, t2, a1, s3
  xpqc.kem.msc.hi t2, t2, a1, s3
  xpqc.kem.mac.lo s3, a7, a2, a3
  xpqc.kem.msc.lo a7, a7, a2, a3
  xpqc.pack32.lo a3, t0, s4
  xpqc.pack32.hi a2, t0, s4
  xpqc.pack32.lo a1, s6, t5
  xpqc.pack32.hi a0, s6, t5
  xpqc.pack32.lo s0, s7, t1
  xpqc.pack32.hi t0, s7, t1
  xpqc.pack32.lo t1, s5, t3
  xpqc.pack32.hi t3, s5, t3
  xpqc.pack32.lo t5, s8, t6
  xpqc.pack32.hi t6, s8, t6
  xpqc.pack32.lo s4, s2, t2
  xpqc.pack32.hi t2, s2, t2
  xpqc.pack32.lo s2, s3, a7
  xpqc.pack32.hi a7, s3, a7
  sd t4, 0(a5)
  sd s1, 8(a5)
  sd a3, 16(a5)
  sd a2, 24(a5)
  sd a1, 32(a5)
  sd a0, 40(a5)
  sd s0, 48(a5)
  sd t0, 56(a5)
  sd t1, 64(a5)
  sd t3, 72(a5)
  sd t5, 80(a5)
  sd t6, 88(a5)
  sd s4, 96(a5)
  sd t2, 104(a5)
  sd s2, 112(a5)
  sd a7, 120(a5)
  addi a5, a5, 128
  addi a4, a4, 96
  bne a5, a6, .Lxpqc_mlkem_ntt_2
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
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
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
  mv a4, a1
  lla a3, xpqc_mlkem_inverse_ntt_add_from_layer_1
  ld a6, 0(a3)
  ld a7, 8(a3)
  ld t0, 16(a3)
  ld t1, 24(a3)
  mv a5, a0
  addi t2, a5, 512
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_1:  // 134 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 56(a5)
  ld a1, 112(a5)
  ld t3, 88(a5)
  ld t4, 0(a5)
  ld t5, 48(a5)
  ld t6, 16(a5)
  ld s0, 8(a5)
  ld s1, 40(a5)
  ld s2, 96(a5)
  ld s3, 80(a5)
  ld s4, 64(a5)
  ld s5, 104(a5)
  ld s6, 24(a5)
  ld s7, 32(a5)
  ld s8, 120(a5)
  ld s9, 72(a5)
  xpqc.funnel s10, s2, s2, 32
  xpqc.funnel s11, t4, t4, 32
  xpqc.funnel ra, s0, s0, 32
  xpqc.kem.mac.lo s2, s10, a6, s2
  xpqc.funnel s10, s8, s8, 32
  xpqc.kem.mac.lo t4, s11, a6, t4
  xpqc.funnel s11, s6, s6, 32
  xpqc.kem.mac.lo s8, s10, a6, s8
  xpqc.funnel s10, t3, t3, 32
  xpqc.kem.mac.lo s6, s11, a6, s6
  xpqc.funnel s11, s7, s7, 32
  xpqc.kem.mac.lo ra, ra, a6, s0
  xpqc.funnel s0, t6, t6, 32
  xpqc.kem.mac.lo s7, s11, a6, s7
  xpqc.funnel s11, a2, a2, 32
  xpqc.kem.mac.lo t6, s0, a6, t6
  xpqc.funnel s0, s1, s1, 32
  xpqc.kem.mac.lo a2, s11, a6, a2
  xpqc.funnel s11, s9, s9, 32
  xpqc.kem.mac.lo s1, s0, a6, s1
  xpqc.funnel s0, t5, t5, 32
  xpqc.kem.mac.lo s9, s11, a6, s9
  xpqc.funnel s11, s5, s5, 32
  xpqc.kem.mac.lo t5, s0, a6, t5
  xpqc.funnel s0, s4, s4, 32
  xpqc.kem.mac.lo s5, s11, a6, s5
  xpqc.funnel s11, a1, a1, 32
  xpqc.kem.mac.lo s4, s0, a6, s4
  xpqc.funnel s0, s3, s3, 32
  xpqc.kem.mac.lo a1, s11, a6, a1
  xpqc.kem.msc.hi s11, ra, a6, t4
  xpqc.kem.mac.lo s3, s0, a6, s3
  xpqc.kem.mac.hi s0, s8, a6, a1
  xpqc.kem.mac.lo t3, s10, a6, t3
  xpqc.kem.msc.hi s10, a2, a6, t5
  xpqc.kem.msc.hi s8, s8, a6, a1
  xpqc.kem.mac.hi a1, s5, a6, s2
  xpqc.kem.msc.hi s2, s5, a6, s2
  xpqc.kem.mac.hi s5, s6, a6, t6
  xpqc.kem.mac.hi t5, a2, a6, t5
  xpqc.kem.mac.hi a2, t3, a6, s3
  xpqc.kem.msc.hi t3, t3, a6, s3
  xpqc.kem.msc.hi s3, s9, a6, s4
  xpqc.kem.msc.hi t6, s6, a6, t6
  xpqc.kem.msc.hi s6, s1, a6, s7
  xpqc.kem.mac.hi t4, ra, a6, t4
  xpqc.kem.mac.hi ra, s8, a7, s2
  xpqc.kem.mac.hi s4, s9, a6, s4
  xpqc.kem.msc.hi s9, t3, a7, s3
  xpqc.kem.msc.hi s2, s8, a7, s2
  xpqc.kem.mac.hi s7, s1, a6, s7
  xpqc.kem.mac.hi t3, t3, a7, s3
  xpqc.kem.msc.hi s3, t6, a7, s11
  xpqc.kem.mac.hi t6, t6, a7, s11
  xpqc.kem.mac.lo s8, t5, a7, s7
  xpqc.kem.mac.lo s11, s5, a7, t4
  xpqc.kem.mac.lo s1, a2, a7, s4
  xpqc.kem.msc.lo t4, s5, a7, t4
  xpqc.kem.mac.hi s5, s10, a7, s6
  xpqc.kem.msc.lo t5, t5, a7, s7
  xpqc.kem.msc.lo s4, a2, a7, s4
  xpqc.kem.mac.hi s7, s2, t1, s9
  xpqc.kem.mac.lo a2, s0, a7, a1
  xpqc.kem.msc.lo a1, s0, a7, a1
  ld s0, 56(a3)
  xpqc.kem.msc.hi s2, s2, t1, s9
  xpqc.kem.mac.lo s9, a1, t1, s4
  xpqc.kem.msc.hi s6, s10, a7, s6
  xpqc.kem.msc.lo s10, s8, t0, s11
  xpqc.kem.mac.lo s8, s8, t0, s11
  xpqc.kem.msc.lo s4, a1, t1, s4
  xpqc.kem.mac.lo s11, t5, t1, t4
  xpqc.kem.msc.lo t4, t5, t1, t4
  xpqc.kem.msc.hi t5, ra, t0, t3
  xpqc.kem.mac.hi t3, ra, t0, t3
  ld a1, 32(a3)
  xpqc.kem.mac.lo ra, a2, t0, s1
  xpqc.kem.msc.lo a2, a2, t0, s1
  xpqc.kem.mac.hi s1, s5, t0, t6
  xpqc.kem.msc.hi t6, s5, t0, t6
  xpqc.kem.msc.hi s5, s6, t1, s3
  xpqc.kem.mac.hi s3, s6, t1, s3
  xpqc.kem.msc.lo s6, ra, a1, s8
  xpqc.kem.mac.lo s8, ra, a1, s8
  ld ra, 48(a3)
  sd s6, 64(a5)
  ld s6, 40(a3)
  sd s8, 0(a5)
  xpqc.kem.mac.hi s8, t3, a1, s1
  xpqc.kem.msc.hi a1, t3, a1, s1
  xpqc.kem.mac.lo s1, s9, s6, s11
  xpqc.kem.msc.hi t3, s7, s6, s3
  xpqc.kem.msc.lo s9, s9, s6, s11
  xpqc.kem.msc.lo s11, a2, ra, s10
  xpqc.kem.mac.lo a2, a2, ra, s10
  xpqc.kem.mac.hi s10, t5, ra, t6
  xpqc.kem.msc.hi t5, t5, ra, t6
  xpqc.kem.msc.hi t6, s2, s0, s5
  xpqc.kem.mac.hi s3, s7, s6, s3
  xpqc.kem.mac.hi s2, s2, s0, s5
  sd t6, 120(a5)
  sd s1, 16(a5)
  sd s2, 56(a5)
  xpqc.kem.mac.lo s1, s4, s0, t4
  xpqc.kem.msc.lo s0, s4, s0, t4
  sd s8, 8(a5)
  sd s1, 48(a5)
  sd s11, 96(a5)
  sd t3, 88(a5)
  sd s10, 40(a5)
  sd t5, 104(a5)
  sd s0, 112(a5)
  sd a1, 72(a5)
  sd s9, 80(a5)
  sd s3, 24(a5)
  sd a2, 32(a5)
  addi a5, a5, 128
  bne a5, t2, .Lxpqc_mlkem_inverse_ntt_add_1
  lla a3, xpqc_mlkem_inverse_ntt_add_from_layer_6
  mv a5, a0
  addi a6, a5, 128
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_2:  // 114 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a5)
  ld a1, 128(a5)
  ld a0, 0(a3)
  ld s0, 256(a5)
  ld s1, 384(a5)
  xpqc.kem.mac.lo a7, a1, a0, a2
  xpqc.kem.msc.lo t0, a1, a0, a2
  xpqc.kem.mac.lo t1, s1, a0, s0
  xpqc.kem.msc.lo t2, s1, a0, s0
  ld a2, 8(a5)
  ld a1, 136(a5)
  ld s0, 264(a5)
  ld s1, 392(a5)
  xpqc.kem.mac.hi t3, a1, a0, a2
  xpqc.kem.msc.hi t4, a1, a0, a2
  xpqc.kem.mac.hi t5, s1, a0, s0
  xpqc.kem.msc.hi t6, s1, a0, s0
  ld a2, 16(a5)
  ld a1, 144(a5)
  ld a0, 8(a3)
  ld s0, 272(a5)
  ld s1, 400(a5)
  xpqc.kem.mac.lo s2, a1, a0, a2
  xpqc.kem.msc.lo s3, a1, a0, a2
  xpqc.kem.mac.lo s4, s1, a0, s0
  xpqc.kem.msc.lo s5, s1, a0, s0
  ld a2, 24(a5)
  ld a1, 152(a5)
  ld s0, 280(a5)
  ld s1, 408(a5)
  xpqc.kem.mac.hi s6, a1, a0, a2
  xpqc.kem.msc.hi s7, a1, a0, a2
  xpqc.kem.mac.hi s8, s1, a0, s0
  xpqc.kem.msc.hi s9, s1, a0, s0
  ld a2, 16(a3)
  ld a1, 0(a4)
  ld a0, 256(a4)
  xpqc.kem.mac.lo s10, t1, a2, a7
  xpqc.kem.msc.lo a7, t1, a2, a7
  ld s0, 24(a3)
  xpqc.kem.mac.hi a2, s10, a2, a1
  ld a1, 8(a4)
  xpqc.kem.mac.lo a0, a7, s0, a0
  sd a2, 0(a5)
  xpqc.kem.mac.hi a7, t5, s0, t3
  sd a0, 256(a5)
  xpqc.kem.msc.hi t1, t5, s0, t3
  ld a2, 32(a3)
  ld a0, 264(a4)
  ld s0, 40(a3)
  xpqc.kem.mac.lo a1, a7, a2, a1
  xpqc.kem.mac.hi a2, t1, a2, a0
  xpqc.kem.mac.lo a7, s4, s0, s2
  sd a1, 8(a5)
  sd a2, 264(a5)
  xpqc.kem.msc.lo t1, s4, s0, s2
  ld a2, 16(a4)
  ld a1, 272(a4)
  ld a0, 48(a3)
  xpqc.kem.mac.hi s0, a7, s0, a2
  ld a2, 24(a4)
  xpqc.kem.mac.lo a1, t1, a0, a1
  sd s0, 16(a5)
  xpqc.kem.mac.hi a7, s8, a0, s6
  sd a1, 272(a5)
  xpqc.kem.msc.hi t1, s8, a0, s6
  ld a1, 56(a3)
  ld a0, 280(a4)
  ld s0, 64(a3)
  xpqc.kem.mac.lo a2, a7, a1, a2
  xpqc.kem.mac.hi a1, t1, a1, a0
  xpqc.kem.mac.lo a7, t2, s0, t0
  sd a2, 24(a5)
  sd a1, 280(a5)
  xpqc.kem.msc.lo t0, t2, s0, t0
  ld a2, 128(a4)
  ld a1, 384(a4)
  ld a0, 72(a3)
  xpqc.kem.mac.hi s0, a7, s0, a2
  ld a2, 136(a4)
  xpqc.kem.mac.lo a1, t0, a0, a1
  sd s0, 128(a5)
  xpqc.kem.mac.hi a7, t6, a0, t4
  sd a1, 384(a5)
  xpqc.kem.msc.hi t0, t6, a0, t4
  ld a1, 80(a3)
  ld a0, 392(a4)
  ld s0, 88(a3)
  xpqc.kem.mac.lo a2, a7, a1, a2
  xpqc.kem.mac.hi a1, t0, a1, a0
  xpqc.kem.mac.lo a7, s5, s0, s3
  sd a2, 136(a5)
  sd a1, 392(a5)
  xpqc.kem.msc.lo t0, s5, s0, s3
  ld a2, 144(a4)
  ld a1, 400(a4)
  ld a0, 96(a3)
  xpqc.kem.mac.hi s0, a7, s0, a2
  ld a2, 152(a4)
  xpqc.kem.mac.lo a1, t0, a0, a1
  sd s0, 144(a5)
  xpqc.kem.mac.hi a7, s9, a0, s7
  sd a1, 400(a5)
  xpqc.kem.msc.hi t0, s9, a0, s7
  ld a1, 104(a3)
  ld a0, 408(a4)
  addi a4, a4, 32
  xpqc.kem.mac.lo a2, a7, a1, a2
  xpqc.kem.mac.hi a1, t0, a1, a0
  addi a3, a3, 112
  sd a2, 152(a5)
  sd a1, 408(a5)
  addi a5, a5, 32
  bne a5, a6, .Lxpqc_mlkem_inverse_ntt_add_2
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
  .dword 0x0b9a0a0b0b9a0a0b, 0x0000071400000714
.size xpqc_mlkem_ntt_from_layer_7, . - xpqc_mlkem_ntt_from_layer_7

.section .rodata.xpqc_mlkem_ntt_from_layer_5, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_5, @object
xpqc_mlkem_ntt_from_layer_5:
  .dword 0x0c5605d50c5605d5, 0x023d026e023d026e, 0x010807d4010807d4, 0x04c7017f04c7017f
  .dword 0x0ad9028c0ad9028c, 0x07f403f707f403f7, 0x0be705d30be705d3, 0x01ae06f908b206f9
  .dword 0x0367034b081e022b, 0x024b006901a6060e, 0x0b350c160bde00b1, 0x0000067500000626
  .dword 0x0629058e0629058e, 0x09c400b609c400b6, 0x06bf05b206bf05b2, 0x02040c7f02040c7f
  .dword 0x0bc10cf90bc10cf9, 0x06af0a6706af0a67, 0x007e0877007e0877, 0x030a05bd0c0b05bd
  .dword 0x05cb0c6e09f80487, 0x0284045f06cb0aa7, 0x0149015d01a20999, 0x00000cb600000c65
  .dword 0x03c2011f03c2011f, 0x0a58084f0a58084f, 0x02dc03f902dc03f9, 0x09ac026009ac0260
  .dword 0x0bf20ca70bf20ca7, 0x006b033e006b033e, 0x0c0a07740c0a0774, 0x0449094a0331094a
  .dword 0x07fc0262052a025b, 0x0c79018008420748, 0x00dc07ca099704c2, 0x000006860000085e
  .dword 0x073f00ca073f00ca, 0x06fb05bc06fb05bc, 0x0c34019b0c34019b, 0x0b7306de0b7306de
  .dword 0x071d03c1071d03c1, 0x01c00a2c01c00a2c, 0x02a508d802a508d8, 0x0707080608600806
  .dword 0x09ab031a071b0803, 0x0bcd01de0c95099b, 0x074d03df03be03e4, 0x0000065c000005f2
.size xpqc_mlkem_ntt_from_layer_5, . - xpqc_mlkem_ntt_from_layer_5

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_1, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_1, @object
xpqc_mlkem_inverse_ntt_add_from_layer_1:
  .dword 0x02f6041408ed08ed, 0x016705ed02f608ed, 0x07730c3705ed08ed, 0x072c0be2016702f6
  .dword 0x0c4b07450c3708ed, 0x0a9304b2077305ed, 0x06d805c20be202f6, 0x00ab093f072c0167
.size xpqc_mlkem_inverse_ntt_add_from_layer_1, . - xpqc_mlkem_inverse_ntt_add_from_layer_1

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_6, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_6, @object
xpqc_mlkem_inverse_ntt_add_from_layer_6:
  .dword 0x00820623074508ed, 0x0b820aa10c4b0c37, 0x050604fb05a108ed, 0x074401160623078c
  .dword 0x0018060c0b69013c, 0x0b0003b7080f0745, 0x060805b7008206e1, 0x010e0302081400e2
  .dword 0x05e10a5c041702f6, 0x0c83046d00cd02c9, 0x03c007ce01450a5d, 0x0adf00f70a4005c2
  .dword 0x011a078706420213, 0x032d03470b08094e, 0x074f0b6604b205ed, 0x052d09080a930773
  .dword 0x06b702d502e20c37, 0x029a02860aa1091e, 0x055d01540cdb036e, 0x00c509c30ced0c4b
  .dword 0x090a08e20b82050a, 0x051201f004d50613, 0x088405e40b480be2, 0x014009e90a250094
  .dword 0x0678011c07110726, 0x04c6010f09e106d8, 0x022804350bf90681, 0x07c10c7b0b3a08e6
  .dword 0x064200cd05c202f6, 0x0bf90a2506d80be2, 0x056804290c2005ed, 0x048a02670b660b2d
  .dword 0x0b8708cb0c190691, 0x08ce058d065e04b2, 0x072e0445074f0571, 0x02e50b2502cf059a
  .dword 0x08300b4103db0167, 0x06520511060604e6, 0x05f5009d02c30294, 0x01150c96079d093f
  .dword 0x050d01bb033d0998, 0x0bc003a6085002ff, 0x033d0606093f0167, 0x0ac402a900ab072c
  .dword 0x01860940001c0773, 0x000805c5090805f3, 0x034e051708d70480, 0x0aa3005a013b0a93
  .dword 0x0a7509a4052d0529, 0x04ab087f0bac0b9d, 0x08ec018e0460072c, 0x0afd09b702a903e6
  .dword 0x02260889027d0af3, 0x095803550a3500ab, 0x083a08830ac40b59, 0x04aa01be0bbd0965
.size xpqc_mlkem_inverse_ntt_add_from_layer_6, . - xpqc_mlkem_inverse_ntt_add_from_layer_6
