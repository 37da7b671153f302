// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_squeeze_entry
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  xpqc.sponge.kem a3
  xpqc.sponge.kem a2
  xpqc.sponge.kem a1
  xpqc.sponge.kem a6
  xpqc.sponge.kem a7
  xpqc.sponge.kem t0
  xpqc.sponge.kem t1
  xpqc.sponge.kem t2
  xpqc.sponge.kem t3
  xpqc.sponge.kem t4
  xpqc.sponge.kem t5
  xpqc.sponge.kem t6
  sd a5, 0(a0)
  xpqc.sponge.kem a5
  sd a4, 8(a0)
  xpqc.sponge.kem a4
  sd a3, 16(a0)
  xpqc.sponge.kem a3
  sd a2, 24(a0)
  xpqc.sponge.kem a2
  sd a1, 32(a0)
  xpqc.sponge.kem a1
  sd a6, 40(a0)
  xpqc.sponge.kem a6
  sd a7, 48(a0)
  xpqc.sponge.kem a7
  sd t0, 56(a0)
  xpqc.sponge.kem t0
  sd t1, 64(a0)
  xpqc.sponge.kem t1
  sd t2, 72(a0)
  xpqc.sponge.kem t2
  sd t3, 80(a0)
  xpqc.sponge.kem t3
  sd t4, 88(a0)
  xpqc.sponge.kem t4
  sd t5, 96(a0)
  xpqc.sponge.kem t5
  sd t6, 104(a0)
  xpqc.sponge.kem t6
  sd a5, 112(a0)
  xpqc.sponge.kem a5
  sd a4, 120(a0)
  xpqc.sponge.kem a4
  sd a3, 128(a0)
  xpqc.sponge.kem a3
  sd a2, 136(a0)
  xpqc.sponge.kem a2
  sd a1, 144(a0)
  xpqc.sponge.kem a1
  sd a6, 152(a0)
  xpqc.sponge.kem a6
  sd a7, 160(a0)
  xpqc.sponge.kem a7
  sd t0, 168(a0)
  xpqc.sponge.kem t0
  sd t1, 176(a0)
  xpqc.sponge.kem t1
  sd t2, 184(a0)
  xpqc.sponge.kem t2
  sd t3, 192(a0)
  xpqc.sponge.kem t3
  sd t4, 200(a0)
  xpqc.sponge.kem t4
  sd t5, 208(a0)
  xpqc.sponge.kem t5
  sd t6, 216(a0)
  xpqc.sponge.kem t6
  sd a5, 224(a0)
  xpqc.sponge.kem a5
  sd a4, 232(a0)
  xpqc.sponge.kem a4
  sd a3, 240(a0)
  xpqc.sponge.kem a3
  sd a2, 248(a0)
  xpqc.sponge.kem a2
  sd a1, 256(a0)
  xpqc.sponge.kem a1
  sd a6, 264(a0)
  xpqc.sponge.kem a6
  sd a7, 272(a0)
  xpqc.sponge.kem a7
  sd t0, 280(a0)
  xpqc.sponge.kem t0
  sd t1, 288(a0)
  xpqc.sponge.kem t1
  sd t2, 296(a0)
  xpqc.sponge.kem t2
  sd t3, 304(a0)
  xpqc.sponge.kem t3
  sd t4, 312(a0)
  xpqc.sponge.kem t4
  sd t5, 320(a0)
  xpqc.sponge.kem t5
  sd t6, 328(a0)
  xpqc.sponge.kem t6
  sd a5, 336(a0)
  xpqc.sponge.kem a5
  sd a4, 344(a0)
  xpqc.sponge.kem a4
  sd a3, 352(a0)
  xpqc.sponge.kem a3
  sd a2, 360(a0)
  xpqc.sponge.kem a2
  sd a1, 368(a0)
  xpqc.sponge.kem a1
  sd a6, 376(a0)
  xpqc.sponge.kem a6
  sd a7, 384(a0)
  xpqc.sponge.kem a7
  sd t0, 392(a0)
  xpqc.sponge.kem t0
  sd t1, 400(a0)
  sd t2, 408(a0)
  sd t3, 416(a0)
  sd t4, 424(a0)
  sd t5, 432(a0)
  sd t6, 440(a0)
  sd a5, 448(a0)
  sd a4, 456(a0)
  sd a3, 464(a0)
  sd a2, 472(a0)
  sd a1, 480(a0)
  sd a6, 488(a0)
  sd a7, 496(a0)
  sd t0, 504(a0)
  ret
xpqc_end_function xpqc_mlkem_squeeze_entry

.hidden xpqc_mlkem_gammas
xpqc_begin_function xpqc_mlkem_squeeze_dot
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
  lla a5, xpqc_mlkem_gammas
  li a7, 0x8ed000008ed0000
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_squeeze_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_1:  // 197 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  xpqc.sponge.kem t0
  ld t1, 512(a2)
  xpqc.kem.mac.lo t2, a3, a4, zero
  xpqc.kem.mac.hi t3, a3, a4, zero
  ld a4, 0(a5)
  xpqc.kem.mac.lo t4, t1, t0, t2
  xpqc.kem.mac.hi t0, t1, t0, t3
  ld a3, 8(a1)
  ld t1, 8(a2)
  xpqc.kem.mac.lo t2, a7, t0, t4
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t1, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t2
  xpqc.kem.mac.hi t0, t1, a3, zero
  ld a3, 520(a2)
  sd a4, 0(a0)
  ld a4, 8(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 16(a1)
  ld t2, 16(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 528(a2)
  sd a4, 8(a0)
  ld a4, 16(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 24(a1)
  ld t2, 24(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 536(a2)
  sd a4, 16(a0)
  ld a4, 24(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 32(a1)
  ld t2, 32(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 544(a2)
  sd a4, 24(a0)
  ld a4, 32(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 40(a1)
  ld t2, 40(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 552(a2)
  sd a4, 32(a0)
  ld a4, 40(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 48(a1)
  ld t2, 48(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 560(a2)
  sd a4, 40(a0)
  ld a4, 48(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 56(a1)
  ld t2, 56(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 568(a2)
  sd a4, 48(a0)
  ld a4, 56(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 64(a1)
  ld t2, 64(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 576(a2)
  sd a4, 56(a0)
  ld a4, 64(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 72(a1)
  ld t2, 72(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 584(a2)
  sd a4, 64(a0)
  ld a4, 72(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 80(a1)
  ld t2, 80(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 592(a2)
  sd a4, 72(a0)
  ld a4, 80(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 88(a1)
  ld t2, 88(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 600(a2)
  sd a4, 80(a0)
  ld a4, 88(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 96(a1)
  ld t2, 96(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 608(a2)
  sd a4, 88(a0)
  ld a4, 96(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 104(a1)
  ld t2, 104(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 616(a2)
  sd a4, 96(a0)
  ld a4, 104(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 112(a1)
  ld t2, 112(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 624(a2)
  sd a4, 104(a0)
  ld a4, 112(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  ld a3, 120(a1)
  ld t2, 120(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t4, t2, a3, zero
  xpqc.kem.mac.hi a4, a4, t0, t1
  xpqc.kem.mac.hi t0, t2, a3, zero
  ld a3, 632(a2)
  sd a4, 112(a0)
  ld a4, 120(a5)
  xpqc.kem.mac.lo t1, a3, t3, t4
  xpqc.kem.mac.hi t0, a3, t3, t0
  addi a1, a1, 128
  addi a2, a2, 128
  xpqc.kem.mac.lo t1, a7, t0, t1
  addi a5, a5, 128
  xpqc.kem.mac.hi a4, a4, t0, t1
  sd a4, 120(a0)
  addi a0, a0, 128
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_1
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
.Lxpqc_mlkem_squeeze_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_squeeze_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_3:  // 261 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld t0, 8(a1)
  ld t1, 8(a2)
  ld t2, 16(a1)
  ld t3, 16(a2)
  ld t4, 24(a1)
  ld t5, 24(a2)
  xpqc.kem.mac.lo t6, a3, a4, zero
  xpqc.kem.mac.hi a4, a3, a4, zero
  ld a3, 512(a1)
  ld s0, 512(a2)
  xpqc.kem.mac.lo s2, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  ld t1, 520(a1)
  ld s1, 520(a2)
  xpqc.kem.mac.lo s3, t3, t2, zero
  ld s4, 32(a1)
  ld s5, 32(a2)
  xpqc.kem.mac.hi t2, t3, t2, zero
  ld t3, 528(a1)
  ld s6, 528(a2)
  xpqc.kem.mac.lo s7, t5, t4, zero
  xpqc.kem.mac.hi t4, t5, t4, zero
  ld t5, 536(a1)
  ld s8, 536(a2)
  xpqc.kem.mac.lo s9, s5, s4, zero
  xpqc.kem.mac.hi s4, s5, s4, zero
  ld s5, 544(a1)
  ld s10, 544(a2)
  xpqc.kem.mac.lo t6, s0, a3, t6
  xpqc.kem.mac.hi a4, s0, a3, a4
  xpqc.sponge.kem a3
  ld s0, 40(a1)
  ld s11, 40(a2)
  ld ra, 1024(a2)
  xpqc.kem.mac.lo s2, s1, t1, s2
  xpqc.kem.mac.hi t0, s1, t1, t0
  xpqc.kem.mac.lo t1, s11, s0, zero
  xpqc.kem.mac.hi s11, s11, s0, zero
  ld s0, 552(a1)
  ld s1, 552(a2)
  xpqc.kem.mac.lo s3, s6, t3, s3
  xpqc.kem.mac.hi t2, s6, t3, t2
  xpqc.sponge.kem t3
  ld s6, 1032(a2)
  xpqc.kem.mac.lo s7, s8, t5, s7
  xpqc.kem.mac.hi t4, s8, t5, t4
  xpqc.sponge.kem t5
  ld s8, 48(a1)
  xpqc.kem.mac.lo s9, s10, s5, s9
  xpqc.kem.mac.hi s4, s10, s5, s4
  ld s5, 48(a2)
  ld s10, 560(a1)
  xpqc.kem.mac.lo t1, s1, s0, t1
  xpqc.kem.mac.hi s11, s1, s0, s11
  xpqc.kem.mac.lo s0, s5, s8, zero
  xpqc.kem.mac.hi s5, s5, s8, zero
  ld s1, 560(a2)
  ld s8, 1040(a2)
  xpqc.kem.mac.lo t6, ra, a3, t6
  xpqc.kem.mac.lo s0, s1, s10, s0
  xpqc.kem.mac.hi s5, s1, s10, s5
  xpqc.sponge.kem s10
  ld s1, 1048(a2)
  xpqc.kem.mac.hi ra, ra, a3, a4
  ld a4, 56(a1)
  xpqc.kem.mac.lo s2, s6, t3, s2
  xpqc.kem.mac.hi t0, s6, t3, t0
  ld a3, 56(a2)
  ld t3, 568(a1)
  xpqc.kem.mac.lo s3, s8, t5, s3
  xpqc.kem.mac.hi t2, s8, t5, t2
  xpqc.kem.mac.lo t5, a3, a4, zero
  xpqc.kem.mac.hi s6, a3, a4, zero
  ld a4, 568(a2)
  xpqc.sponge.kem s8
  xpqc.kem.mac.lo s7, s1, s10, s7
  xpqc.kem.mac.lo t5, a4, t3, t5
  xpqc.kem.mac.hi t3, a4, t3, s6
  ld a4, 1056(a2)
  ld a3, 64(a1)
  xpqc.kem.mac.hi t4, s1, s10, t4
  ld s1, 64(a2)
  xpqc.sponge.kem s6
  xpqc.kem.mac.lo s9, a4, s8, s9
  xpqc.kem.mac.hi s4, a4, s8, s4
  xpqc.kem.mac.lo s8, s1, a3, zero
  xpqc.kem.mac.hi s10, s1, a3, zero
  ld a4, 576(a1)
  ld a3, 576(a2)
  ld s1, 0(a5)
  xpqc.kem.mac.lo t6, a7, ra, t6
  xpqc.kem.mac.lo s8, a3, a4, s8
  xpqc.kem.mac.hi s10, a3, a4, s10
  ld a4, 1064(a2)
  xpqc.sponge.kem a3
  xpqc.kem.mac.lo s2, a7, t0, s2
  xpqc.kem.mac.lo t1, a4, s6, t1
  xpqc.kem.mac.hi s6, a4, s6, s11
  ld a4, 72(a1)
  ld s11, 72(a2)
  xpqc.kem.mac.lo s3, a7, t2, s3
  xpqc.kem.mac.lo s7, a7, t4, s7
  xpqc.kem.mac.lo s9, a7, s4, s9
  xpqc.kem.mac.lo t1, a7, s6, t1
  xpqc.kem.mac.hi s1, s1, ra, t6
  xpqc.kem.mac.lo t6, s11, a4, zero
  xpqc.kem.mac.hi s11, s11, a4, zero
  ld a4, 584(a1)
  ld ra, 584(a2)
  sd s1, 0(a0)
  ld s1, 8(a5)
  xpqc.kem.mac.lo t6, ra, a4, t6
  xpqc.kem.mac.hi s11, ra, a4, s11
  ld a4, 80(a1)
  ld ra, 80(a2)
  xpqc.kem.mac.hi s1, s1, t0, s2
  ld t0, 592(a1)
  xpqc.kem.mac.lo s2, ra, a4, zero
  xpqc.kem.mac.hi ra, ra, a4, zero
  ld a4, 592(a2)
  sd s1, 8(a0)
  ld s1, 16(a5)
  xpqc.kem.mac.lo s2, a4, t0, s2
  xpqc.kem.mac.hi t0, a4, t0, ra
  ld a4, 1072(a2)
  xpqc.sponge.kem ra
  xpqc.kem.mac.hi s1, s1, t2, s3
  ld t2, 88(a1)
  ld s3, 88(a2)
  xpqc.kem.mac.lo s0, a4, a3, s0
  xpqc.kem.mac.hi s5, a4, a3, s5
  xpqc.kem.mac.lo a4, s3, t2, zero
  xpqc.kem.mac.hi t2, s3, t2, zero
  ld a3, 600(a1)
  ld s3, 600(a2)
  xpqc.kem.mac.lo s0, a7, s5, s0
  sd s1, 16(a0)
  xpqc.kem.mac.lo a4, s3, a3, a4
  xpqc.kem.mac.hi t2, s3, a3, t2
  ld a3, 1080(a2)
  xpqc.sponge.kem s3
  ld s1, 24(a5)
  xpqc.kem.mac.lo t5, a3, ra, t5
  xpqc.kem.mac.hi t3, a3, ra, t3
  ld a3, 96(a1)
  ld ra, 96(a2)
  xpqc.kem.mac.lo t5, a7, t3, t5
  xpqc.kem.mac.hi s1, s1, t4, s7
  xpqc.kem.mac.lo t4, ra, a3, zero
  xpqc.kem.mac.hi s7, ra, a3, zero
  ld a3, 608(a1)
  ld ra, 608(a2)
  sd s1, 24(a0)
  ld s1, 32(a5)
  xpqc.kem.mac.lo t4, ra, a3, t4
  xpqc.kem.mac.hi s7, ra, a3, s7
  ld a3, 1088(a2)
  xpqc.sponge.kem ra
  xpqc.kem.mac.hi s1, s1, s4, s9
  ld s4, 104(a1)
  ld s9, 104(a2)
  xpqc.kem.mac.lo s8, a3, s3, s8
  xpqc.kem.mac.hi s3, a3, s3, s10
  xpqc.kem.mac.lo s10, s9, s4, zero
  xpqc.kem.mac.hi s4, s9, s4, zero
  ld a3, 616(a1)
  ld s9, 616(a2)
  xpqc.kem.mac.lo s8, a7, s3, s8
  sd s1, 32(a0)
  xpqc.kem.mac.lo s10, s9, a3, s10
  xpqc.kem.mac.hi s4, s9, a3, s4
  ld a3, 1096(a2)
  xpqc.sponge.kem s9
  ld s1, 40(a5)
  xpqc.kem.mac.lo t6, a3, ra, t6
  xpqc.kem.mac.hi s11, a3, ra, s11
  ld a3, 112(a1)
  ld ra, 112(a2)
  xpqc.kem.mac.lo t6, a7, s11, t6
  xpqc.kem.mac.hi s1, s1, s6, t1
  xpqc.kem.mac.lo t1, ra, a3, zero
  xpqc.kem.mac.hi s6, ra, a3, zero
  ld a3, 624(a1)
  ld ra, 624(a2)
  sd s1, 40(a0)
  ld s1, 48(a5)
  xpqc.kem.mac.lo t1, ra, a3, t1
  xpqc.kem.mac.hi s6, ra, a3, s6
  ld a3, 1104(a2)
  xpqc.sponge.kem ra
  xpqc.kem.mac.hi s0, s1, s5, s0
  ld s1, 120(a1)
  ld s5, 120(a2)
  xpqc.kem.mac.lo s2, a3, s9, s2
  xpqc.kem.mac.hi t0, a3, s9, t0
  xpqc.kem.mac.lo s9, s5, s1, zero
  xpqc.kem.mac.hi s5, s5, s1, zero
  ld a3, 632(a1)
  ld s1, 632(a2)
  xpqc.kem.mac.lo s2, a7, t0, s2
  sd s0, 48(a0)
  xpqc.kem.mac.lo s9, s1, a3, s9
  xpqc.kem.mac.hi s5, s1, a3, s5
  ld a3, 1112(a2)
  xpqc.sponge.kem s0
  ld s1, 56(a5)
  xpqc.kem.mac.lo a4, a3, ra, a4
  xpqc.kem.mac.hi t2, a3, ra, t2
  ld a3, 1120(a2)
  xpqc.sponge.kem ra
  xpqc.kem.mac.lo a4, a7, t2, a4
  xpqc.kem.mac.lo t4, a3, s0, t4
  xpqc.kem.mac.hi s7, a3, s0, s7
  ld a3, 1128(a2)
  xpqc.sponge.kem s0
  xpqc.kem.mac.lo t4, a7, s7, t4
  xpqc.kem.mac.lo s10, a3, ra, s10
  xpqc.kem.mac.hi s4, a3, ra, s4
  ld a3, 1136(a2)
  xpqc.sponge.kem ra
  xpqc.kem.mac.lo s10, a7, s4, s10
  xpqc.kem.mac.lo t1, a3, s0, t1
  xpqc.kem.mac.hi s6, a3, s0, s6
  ld a3, 1144(a2)
  ld s0, 64(a5)
  xpqc.kem.mac.lo t1, a7, s6, t1
  xpqc.kem.mac.lo s9, a3, ra, s9
  xpqc.kem.mac.hi s5, a3, ra, s5
  ld a3, 72(a5)
  ld ra, 80(a5)
  xpqc.kem.mac.lo s9, a7, s5, s9
  xpqc.kem.mac.hi s1, s1, t3, t5
  ld t3, 88(a5)
  ld t5, 96(a5)
  xpqc.kem.mac.hi s0, s0, s3, s8
  ld s3, 104(a5)
  ld s8, 112(a5)
  xpqc.kem.mac.hi a3, a3, s11, t6
  ld t6, 120(a5)
  xpqc.kem.mac.hi t0, ra, t0, s2
  xpqc.kem.mac.hi a4, t3, t2, a4
  xpqc.kem.mac.hi t2, t5, s7, t4
  xpqc.kem.mac.hi t3, s3, s4, s10
  xpqc.kem.mac.hi t1, s8, s6, t1
  xpqc.kem.mac.hi t4, t6, s5, s9
  sd s1, 56(a0)
  sd s0, 64(a0)
  sd a3, 72(a0)
  sd t0, 80(a0)
  sd a4, 88(a0)
  sd t2, 96(a0)
  sd t3, 104(a0)
  sd t1, 112(a0)
  sd t4, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 128
  addi a2, a2, 128
  addi a5, a5, 128
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_3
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
.Lxpqc_mlkem_squeeze_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_5:  // 325 instructions, 3 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld s0, 512(a1)
  ld s1, 512(a2)
  xpqc.kem.mac.lo t0, a3, a4, zero
  xpqc.kem.mac.hi t1, a3, a4, zero
  ld a4, 1024(a1)
  xpqc.kem.mac.lo t2, s1, s0, t0
  xpqc.kem.mac.hi t0, s1, s0, t1
  ld a3, 1024(a2)
  xpqc.sponge.kem t1
  ld s0, 1536(a2)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 0(a5)
  xpqc.kem.mac.lo t3, s0, t1, t2
  xpqc.kem.mac.hi t1, s0, t1, t0
  ld a3, 8(a1)
  ld s0, 8(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 520(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 520(a2)
  sd a4, 0(a0)
  ld a4, 1032(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1032(a2)
  xpqc.sponge.kem t2
  ld s0, 1544(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 8(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 16(a1)
  ld s0, 16(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 528(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 528(a2)
  sd a4, 8(a0)
  ld a4, 1040(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1040(a2)
  xpqc.sponge.kem t2
  ld s0, 1552(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 16(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 24(a1)
  ld s0, 24(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 536(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 536(a2)
  sd a4, 16(a0)
  ld a4, 1048(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1048(a2)
  xpqc.sponge.kem t2
  ld s0, 1560(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 24(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 32(a1)
  ld s0, 32(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 544(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 544(a2)
  sd a4, 24(a0)
  ld a4, 1056(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1056(a2)
  xpqc.sponge.kem t2
  ld s0, 1568(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 32(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 40(a1)
  ld s0, 40(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 552(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 552(a2)
  sd a4, 32(a0)
  ld a4, 1064(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1064(a2)
  xpqc.sponge.kem t2
  ld s0, 1576(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 40(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 48(a1)
  ld s0, 48(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 560(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 560(a2)
  sd a4, 40(a0)
  ld a4, 1072(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1072(a2)
  xpqc.sponge.kem t2
  ld s0, 1584(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 48(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 56(a1)
  ld s0, 56(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 568(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 568(a2)
  sd a4, 48(a0)
  ld a4, 1080(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1080(a2)
  xpqc.sponge.kem t2
  ld s0, 1592(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 56(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 64(a1)
  ld s0, 64(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 576(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 576(a2)
  sd a4, 56(a0)
  ld a4, 1088(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1088(a2)
  xpqc.sponge.kem t2
  ld s0, 1600(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 64(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 72(a1)
  ld s0, 72(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 584(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 584(a2)
  sd a4, 64(a0)
  ld a4, 1096(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1096(a2)
  xpqc.sponge.kem t2
  ld s0, 1608(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 72(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 80(a1)
  ld s0, 80(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 592(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 592(a2)
  sd a4, 72(a0)
  ld a4, 1104(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1104(a2)
  xpqc.sponge.kem t2
  ld s0, 1616(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 80(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 88(a1)
  ld s0, 88(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 600(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 600(a2)
  sd a4, 80(a0)
  ld a4, 1112(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1112(a2)
  xpqc.sponge.kem t2
  ld s0, 1624(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 88(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 96(a1)
  ld s0, 96(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 608(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 608(a2)
  sd a4, 88(a0)
  ld a4, 1120(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1120(a2)
  xpqc.sponge.kem t2
  ld s0, 1632(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 96(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 104(a1)
  ld s0, 104(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 616(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 616(a2)
  sd a4, 96(a0)
  ld a4, 1128(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1128(a2)
  xpqc.sponge.kem t2
  ld s0, 1640(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 104(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 112(a1)
  ld s0, 112(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 624(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 624(a2)
  sd a4, 104(a0)
  ld a4, 1136(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1136(a2)
  xpqc.sponge.kem t2
  ld s0, 1648(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 112(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  ld a3, 120(a1)
  ld s0, 120(a2)
  xpqc.kem.mac.lo t0, a7, t1, t3
  ld s1, 632(a1)
  xpqc.kem.mac.lo t2, s0, a3, zero
  xpqc.kem.mac.hi a4, a4, t1, t0
  xpqc.kem.mac.hi t0, s0, a3, zero
  ld a3, 632(a2)
  sd a4, 112(a0)
  ld a4, 1144(a1)
  xpqc.kem.mac.lo t1, a3, s1, t2
  xpqc.kem.mac.hi t0, a3, s1, t0
  ld a3, 1144(a2)
  xpqc.sponge.kem t2
  ld s0, 1656(a2)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  ld a4, 120(a5)
  xpqc.kem.mac.lo t3, s0, t2, t1
  xpqc.kem.mac.hi t1, s0, t2, t0
  addi a1, a1, 128
  addi a2, a2, 128
  xpqc.kem.mac.lo t0, a7, t1, t3
  addi a5, a5, 128
  xpqc.kem.mac.hi a4, a4, t1, t0
  sd a4, 120(a0)
  addi a0, a0, 128
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_5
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
xpqc_end_function xpqc_mlkem_squeeze_dot

xpqc_begin_function xpqc_mlkem_squeeze_binomial2
  xpqc.sponge.squeeze a6
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.kem.cbd2 a5, a6, zero, 0
  xpqc.kem.cbd2 a4, a6, zero, 16
  xpqc.sponge.squeeze t4
  xpqc.kem.cbd2 a3, a6, zero, 32
  xpqc.kem.cbd2 a2, a6, zero, 48
  xpqc.kem.cbd2 a1, a7, zero, 0
  xpqc.kem.cbd2 a6, a7, zero, 16
  xpqc.kem.cbd2 t5, a7, zero, 32
  xpqc.kem.cbd2 a7, a7, zero, 48
  xpqc.kem.cbd2 t6, t0, zero, 0
  sd a5, 0(a0)
  xpqc.sponge.squeeze a5
  sd a4, 8(a0)
  xpqc.kem.cbd2 a4, t0, zero, 16
  sd a3, 16(a0)
  xpqc.kem.cbd2 a3, t0, zero, 32
  xpqc.kem.cbd2 t0, t0, zero, 48
  sd a2, 24(a0)
  xpqc.kem.cbd2 a2, t1, zero, 0
  sd a1, 32(a0)
  xpqc.sponge.squeeze a1
  sd a6, 40(a0)
  xpqc.kem.cbd2 a6, t1, zero, 16
  sd t5, 48(a0)
  xpqc.kem.cbd2 t5, t1, zero, 32
  xpqc.kem.cbd2 t1, t1, zero, 48
  sd a7, 56(a0)
  xpqc.kem.cbd2 a7, t2, zero, 0
  sd t6, 64(a0)
  xpqc.sponge.squeeze t6
  sd a4, 72(a0)
  xpqc.kem.cbd2 a4, t2, zero, 16
  sd a3, 80(a0)
  xpqc.kem.cbd2 a3, t2, zero, 32
  xpqc.kem.cbd2 t2, t2, zero, 48
  sd t0, 88(a0)
  xpqc.kem.cbd2 t0, t3, zero, 0
  sd a2, 96(a0)
  xpqc.sponge.squeeze a2
  sd a6, 104(a0)
  xpqc.kem.cbd2 a6, t3, zero, 16
  sd t5, 112(a0)
  xpqc.kem.cbd2 t5, t3, zero, 32
  xpqc.kem.cbd2 t3, t3, zero, 48
  sd t1, 120(a0)
  xpqc.kem.cbd2 t1, t4, zero, 0
  sd a7, 128(a0)
  xpqc.sponge.squeeze a7
  sd a4, 136(a0)
  xpqc.kem.cbd2 a4, t4, zero, 16
  sd a3, 144(a0)
  xpqc.kem.cbd2 a3, t4, zero, 32
  xpqc.kem.cbd2 t4, t4, zero, 48
  sd t2, 152(a0)
  xpqc.kem.cbd2 t2, a5, zero, 0
  sd t0, 160(a0)
  xpqc.sponge.squeeze t0
  sd a6, 168(a0)
  xpqc.kem.cbd2 a6, a5, zero, 16
  sd t5, 176(a0)
  xpqc.kem.cbd2 t5, a5, zero, 32
  xpqc.kem.cbd2 a5, a5, zero, 48
  sd t3, 184(a0)
  xpqc.kem.cbd2 t3, a1, zero, 0
  sd t1, 192(a0)
  xpqc.sponge.squeeze t1
  sd a4, 200(a0)
  xpqc.kem.cbd2 a4, a1, zero, 16
  sd a3, 208(a0)
  xpqc.kem.cbd2 a3, a1, zero, 32
  xpqc.kem.cbd2 a1, a1, zero, 48
  sd t4, 216(a0)
  xpqc.kem.cbd2 t4, t6, zero, 0
  sd t2, 224(a0)
  xpqc.sponge.squeeze t2
  sd a6, 232(a0)
  xpqc.kem.cbd2 a6, t6, zero, 16
  sd t5, 240(a0)
  xpqc.kem.cbd2 t5, t6, zero, 32
  xpqc.kem.cbd2 t6, t6, zero, 48
  sd a5, 248(a0)
  xpqc.kem.cbd2 a5, a2, zero, 0
  sd t3, 256(a0)
  xpqc.sponge.squeeze t3
  sd a4, 264(a0)
  xpqc.kem.cbd2 a4, a2, zero, 16
  sd a3, 272(a0)
  xpqc.kem.cbd2 a3, a2, zero, 32
  xpqc.kem.cbd2 a2, a2, zero, 48
  sd a1, 280(a0)
  xpqc.kem.cbd2 a1, a7, zero, 0
  sd t4, 288(a0)
  xpqc.kem.cbd2 t4, a7, zero, 16
  sd a6, 296(a0)
  xpqc.kem.cbd2 a6, a7, zero, 32
  xpqc.kem.cbd2 a7, a7, zero, 48
  sd t5, 304(a0)
  xpqc.kem.cbd2 t5, t0, zero, 0
  sd t6, 312(a0)
  xpqc.kem.cbd2 t6, t0, zero, 16
  sd a5, 320(a0)
  xpqc.kem.cbd2 a5, t0, zero, 32
  xpqc.kem.cbd2 t0, t0, zero, 48
  sd a4, 328(a0)
  xpqc.kem.cbd2 a4, t1, zero, 0
  sd a3, 336(a0)
  xpqc.kem.cbd2 a3, t1, zero, 16
  sd a2, 344(a0)
  xpqc.kem.cbd2 a2, t1, zero, 32
  xpqc.kem.cbd2 t1, t1, zero, 48
  sd a1, 352(a0)
  xpqc.kem.cbd2 a1, t2, zero, 0
  sd t4, 360(a0)
  xpqc.kem.cbd2 t4, t2, zero, 16
  sd a6, 368(a0)
  xpqc.kem.cbd2 a6, t2, zero, 32
  xpqc.kem.cbd2 t2, t2, zero, 48
  sd a7, 376(a0)
  xpqc.kem.cbd2 a7, t3, zero, 0
  sd t5, 384(a0)
  xpqc.kem.cbd2 t5, t3, zero, 16
  sd t6, 392(a0)
  xpqc.kem.cbd2 t6, t3, zero, 32
  xpqc.kem.cbd2 t3, t3, zero, 48
  sd a5, 400(a0)
  sd t0, 408(a0)
  sd a4, 416(a0)
  sd a3, 424(a0)
  sd a2, 432(a0)
  sd t1, 440(a0)
  sd a1, 448(a0)
  sd t4, 456(a0)
  sd a6, 464(a0)
  sd t2, 472(a0)
  sd a7, 480(a0)
  sd t5, 488(a0)
  sd t6, 496(a0)
  sd t3, 504(a0)
  ret
xpqc_end_function xpqc_mlkem_squeeze_binomial2

xpqc_begin_function xpqc_mlkem_squeeze_binomial3
  xpqc.sponge.squeeze a6
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.sponge.squeeze t2
  xpqc.sponge.squeeze t3
  xpqc.sponge.squeeze t4
  xpqc.sponge.squeeze t5
  xpqc.sponge.squeeze t6
  xpqc.kem.cbd3 a5, a6, zero, 0
  xpqc.kem.cbd3 a4, a6, zero, 24
  xpqc.sponge.squeeze a3
  xpqc.kem.cbd3 a2, a6, a7, 48
  xpqc.kem.cbd3 a1, a7, zero, 8
  xpqc.kem.cbd3 a6, a7, zero, 32
  xpqc.kem.cbd3 a7, a7, t0, 56
  sd a5, 0(a0)
  xpqc.sponge.squeeze a5
  sd a4, 8(a0)
  xpqc.kem.cbd3 a4, t0, zero, 16
  xpqc.kem.cbd3 t0, t0, zero, 40
  sd a2, 16(a0)
  xpqc.sponge.squeeze a2
  sd a1, 24(a0)
  xpqc.kem.cbd3 a1, t1, zero, 0
  sd a6, 32(a0)
  xpqc.kem.cbd3 a6, t1, zero, 24
  xpqc.kem.cbd3 t1, t1, t2, 48
  sd a7, 40(a0)
  xpqc.sponge.squeeze a7
  sd a4, 48(a0)
  xpqc.kem.cbd3 a4, t2, zero, 8
  sd t0, 56(a0)
  xpqc.kem.cbd3 t0, t2, zero, 32
  xpqc.kem.cbd3 t2, t2, t3, 56
  sd a1, 64(a0)
  xpqc.sponge.squeeze a1
  sd a6, 72(a0)
  xpqc.kem.cbd3 a6, t3, zero, 16
  xpqc.kem.cbd3 t3, t3, zero, 40
  sd t1, 80(a0)
  xpqc.sponge.squeeze t1
  sd a4, 88(a0)
  xpqc.kem.cbd3 a4, t4, zero, 0
  sd t0, 96(a0)
  xpqc.kem.cbd3 t0, t4, zero, 24
  xpqc.kem.cbd3 t4, t4, t5, 48
  sd t2, 104(a0)
  xpqc.sponge.squeeze t2
  sd a6, 112(a0)
  xpqc.kem.cbd3 a6, t5, zero, 8
  sd t3, 120(a0)
  xpqc.kem.cbd3 t3, t5, zero, 32
  xpqc.kem.cbd3 t5, t5, t6, 56
  sd a4, 128(a0)
  xpqc.sponge.squeeze a4
  sd t0, 136(a0)
  xpqc.kem.cbd3 t0, t6, zero, 16
  xpqc.kem.cbd3 t6, t6, zero, 40
  sd t4, 144(a0)
  xpqc.sponge.squeeze t4
  sd a6, 152(a0)
  xpqc.kem.cbd3 a6, a3, zero, 0
  sd t3, 160(a0)
  xpqc.kem.cbd3 t3, a3, zero, 24
  xpqc.kem.cbd3 a3, a3, a5, 48
  sd t5, 168(a0)
  xpqc.sponge.squeeze t5
  sd t0, 176(a0)
  xpqc.kem.cbd3 t0, a5, zero, 8
  sd t6, 184(a0)
  xpqc.kem.cbd3 t6, a5, zero, 32
  xpqc.kem.cbd3 a5, a5, a2, 56
  sd a6, 192(a0)
  xpqc.sponge.squeeze a6
  sd t3, 200(a0)
  xpqc.kem.cbd3 t3, a2, zero, 16
  xpqc.kem.cbd3 a2, a2, zero, 40
  sd a3, 208(a0)
  xpqc.sponge.squeeze a3
  sd t0, 216(a0)
  xpqc.kem.cbd3 t0, a7, zero, 0
  sd t6, 224(a0)
  xpqc.kem.cbd3 t6, a7, zero, 24
  xpqc.kem.cbd3 a7, a7, a1, 48
  sd a5, 232(a0)
  xpqc.sponge.squeeze a5
  sd t3, 240(a0)
  xpqc.kem.cbd3 t3, a1, zero, 8
  sd a2, 248(a0)
  xpqc.kem.cbd3 a2, a1, zero, 32
  xpqc.kem.cbd3 a1, a1, t1, 56
  sd t0, 256(a0)
  xpqc.sponge.squeeze t0
  sd t6, 264(a0)
  xpqc.kem.cbd3 t6, t1, zero, 16
  xpqc.kem.cbd3 t1, t1, zero, 40
  sd a7, 272(a0)
  xpqc.sponge.squeeze a7
  sd t3, 280(a0)
  xpqc.kem.cbd3 t3, t2, zero, 0
  sd a2, 288(a0)
  xpqc.kem.cbd3 a2, t2, zero, 24
  xpqc.kem.cbd3 t2, t2, a4, 48
  sd a1, 296(a0)
  xpqc.kem.cbd3 a1, a4, zero, 8
  sd t6, 304(a0)
  xpqc.kem.cbd3 t6, a4, zero, 32
  xpqc.kem.cbd3 a4, a4, t4, 56
  sd t1, 312(a0)
  xpqc.kem.cbd3 t1, t4, zero, 16
  xpqc.kem.cbd3 t4, t4, zero, 40
  sd t3, 320(a0)
  xpqc.kem.cbd3 t3, t5, zero, 0
  sd a2, 328(a0)
  xpqc.kem.cbd3 a2, t5, zero, 24
  xpqc.kem.cbd3 t5, t5, a6, 48
  sd t2, 336(a0)
  xpqc.kem.cbd3 t2, a6, zero, 8
  sd a1, 344(a0)
  xpqc.kem.cbd3 a1, a6, zero, 32
  xpqc.kem.cbd3 a6, a6, a3, 56
  sd t6, 352(a0)
  xpqc.kem.cbd3 t6, a3, zero, 16
  xpqc.kem.cbd3 a3, a3, zero, 40
  sd a4, 360(a0)
  xpqc.kem.cbd3 a4, a5, zero, 0
  sd t1, 368(a0)
  xpqc.kem.cbd3 t1, a5, zero, 24
  xpqc.kem.cbd3 a5, a5, t0, 48
  sd t4, 376(a0)
  xpqc.kem.cbd3 t4, t0, zero, 8
  sd t3, 384(a0)
  xpqc.kem.cbd3 t3, t0, zero, 32
  xpqc.kem.cbd3 t0, t0, a7, 56
  sd a2, 392(a0)
  xpqc.kem.cbd3 a2, a7, zero, 16
  xpqc.kem.cbd3 a7, a7, zero, 40
  sd t5, 400(a0)
  sd t2, 408(a0)
  sd a1, 416(a0)
  sd a6, 424(a0)
  sd t6, 432(a0)
  sd a3, 440(a0)
  sd a4, 448(a0)
  sd t1, 456(a0)
  sd a5, 464(a0)
  sd t4, 472(a0)
  sd t3, 480(a0)
  sd t0, 488(a0)
  sd a2, 496(a0)
  sd a7, 504(a0)
  ret
xpqc_end_function xpqc_mlkem_squeeze_binomial3
