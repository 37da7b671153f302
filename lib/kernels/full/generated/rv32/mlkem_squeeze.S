// Generated from src/xpqc/codegen/kernels/mlkem_sample.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_squeeze_entry
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_entry_1:  // 130 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 8(a0)
  sw a4, 12(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 16(a0)
  sw a4, 20(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 24(a0)
  sw a4, 28(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 32(a0)
  sw a4, 36(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 40(a0)
  sw a4, 44(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 48(a0)
  sw a4, 52(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 56(a0)
  sw a4, 60(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 64(a0)
  sw a4, 68(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 72(a0)
  sw a4, 76(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 80(a0)
  sw a4, 84(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 88(a0)
  sw a4, 92(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 96(a0)
  sw a4, 100(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 104(a0)
  sw a4, 108(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 112(a0)
  sw a4, 116(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 120(a0)
  sw a4, 124(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 128(a0)
  sw a4, 132(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 136(a0)
  sw a4, 140(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 144(a0)
  sw a4, 148(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 152(a0)
  sw a4, 156(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 160(a0)
  sw a4, 164(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 168(a0)
  sw a4, 172(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 176(a0)
  sw a4, 180(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 184(a0)
  sw a4, 188(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 192(a0)
  sw a4, 196(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 200(a0)
  sw a4, 204(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 208(a0)
  sw a4, 212(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 216(a0)
  sw a4, 220(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 224(a0)
  sw a4, 228(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 232(a0)
  sw a4, 236(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 240(a0)
  sw a4, 244(a0)
  xpqc.sponge.kem a5
  xpqc.sponge.kem a4
  sw a5, 248(a0)
  sw a4, 252(a0)
  addi a0, a0, 256
  bne a0, a6, .Lxpqc_mlkem_squeeze_entry_1
  ret
xpqc_end_function xpqc_mlkem_squeeze_entry

.hidden xpqc_mlkem_gammas
xpqc_begin_function xpqc_mlkem_squeeze_dot
  lla a5, xpqc_mlkem_gammas
  li a7, 0x8ed0000
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_squeeze_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_1:  // 189 instructions, 1 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  xpqc.sponge.kem t0
  xpqc.kem.mac.lo t1, a3, a4, zero
  xpqc.kem.mac.hi t2, a3, a4, zero
  lw a4, 512(a2)
  lw a3, 0(a5)
  xpqc.kem.mac.lo t1, a4, t0, t1
  xpqc.kem.mac.hi t0, a4, t0, t2
  lw a4, 4(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 4(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 0(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 516(a2)
  lw t3, 8(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 8(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 4(a0)
  xpqc.sponge.kem t1
  lw a4, 520(a2)
  lw a3, 4(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 12(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 12(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 8(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 524(a2)
  lw t3, 16(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 16(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 12(a0)
  xpqc.sponge.kem t1
  lw a4, 528(a2)
  lw a3, 8(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 20(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 20(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 16(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 532(a2)
  lw t3, 24(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 24(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 20(a0)
  xpqc.sponge.kem t1
  lw a4, 536(a2)
  lw a3, 12(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 28(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 28(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 24(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 540(a2)
  lw t3, 32(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 32(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 28(a0)
  xpqc.sponge.kem t1
  lw a4, 544(a2)
  lw a3, 16(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 36(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 36(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 32(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 548(a2)
  lw t3, 40(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 40(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 36(a0)
  xpqc.sponge.kem t1
  lw a4, 552(a2)
  lw a3, 20(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 44(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 44(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 40(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 556(a2)
  lw t3, 48(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 48(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 44(a0)
  xpqc.sponge.kem t1
  lw a4, 560(a2)
  lw a3, 24(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 52(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 52(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 48(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 564(a2)
  lw t3, 56(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 56(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 52(a0)
  xpqc.sponge.kem t1
  lw a4, 568(a2)
  lw a3, 28(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 60(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 60(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 56(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  xpqc.sponge.kem t2
  lw a4, 572(a2)
  addi a1, a1, 64
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  addi a2, a2, 64
  xpqc.kem.mac.lo t1, a7, t0, t1
  addi a5, a5, 32
  xpqc.kem.msc.hi a4, a3, t0, t1
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_1
  ret
.Lxpqc_mlkem_squeeze_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_squeeze_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_3:  // 253 instructions, 1 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t0, 512(a1)
  xpqc.kem.mac.lo t1, a3, a4, zero
  xpqc.kem.mac.hi t2, a3, a4, zero
  lw a4, 512(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, a4, t0, t1
  xpqc.kem.mac.hi t0, a4, t0, t2
  lw a4, 1024(a2)
  lw a3, 0(a5)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 4(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 4(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 0(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 516(a1)
  lw t2, 516(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1028(a2)
  lw t2, 8(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 8(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 4(a0)
  lw a4, 520(a1)
  lw a3, 520(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1032(a2)
  lw a3, 4(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 12(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 12(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 8(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 524(a1)
  lw t2, 524(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1036(a2)
  lw t2, 16(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 16(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 12(a0)
  lw a4, 528(a1)
  lw a3, 528(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1040(a2)
  lw a3, 8(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 20(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 20(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 16(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 532(a1)
  lw t2, 532(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1044(a2)
  lw t2, 24(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 24(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 20(a0)
  lw a4, 536(a1)
  lw a3, 536(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1048(a2)
  lw a3, 12(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 28(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 28(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 24(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 540(a1)
  lw t2, 540(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1052(a2)
  lw t2, 32(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 32(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 28(a0)
  lw a4, 544(a1)
  lw a3, 544(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1056(a2)
  lw a3, 16(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 36(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 36(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 32(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 548(a1)
  lw t2, 548(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1060(a2)
  lw t2, 40(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 40(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 36(a0)
  lw a4, 552(a1)
  lw a3, 552(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1064(a2)
  lw a3, 20(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 44(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 44(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 40(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 556(a1)
  lw t2, 556(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1068(a2)
  lw t2, 48(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 48(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 44(a0)
  lw a4, 560(a1)
  lw a3, 560(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1072(a2)
  lw a3, 24(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 52(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 52(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 48(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 564(a1)
  lw t2, 564(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1076(a2)
  lw t2, 56(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 56(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, t2, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t2, zero
  sw a3, 52(a0)
  lw a4, 568(a1)
  lw a3, 568(a2)
  xpqc.sponge.kem t1
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1080(a2)
  lw a3, 28(a5)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 60(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
  lw t2, 60(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 56(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 572(a1)
  lw t2, 572(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1084(a2)
  addi a1, a1, 64
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  addi a2, a2, 64
  xpqc.kem.mac.lo t1, a7, t0, t1
  addi a5, a5, 32
  xpqc.kem.msc.hi a4, a3, t0, t1
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_3
  ret
.Lxpqc_mlkem_squeeze_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_dot_5:  // 317 instructions, 1 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t0, 512(a1)
  xpqc.kem.mac.lo t1, a3, a4, zero
  xpqc.kem.mac.hi t2, a3, a4, zero
  lw a4, 512(a2)
  lw a3, 1024(a1)
  xpqc.kem.mac.lo t1, a4, t0, t1
  xpqc.kem.mac.hi t0, a4, t0, t2
  lw a4, 1024(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, a3, t1
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 1536(a2)
  lw a3, 0(a5)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 4(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 4(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 0(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 516(a1)
  lw t2, 516(a2)
  lw t3, 1028(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1028(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1540(a2)
  lw t3, 8(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 8(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 4(a0)
  lw a4, 520(a1)
  lw a3, 520(a2)
  lw t1, 1032(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1032(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1544(a2)
  lw a3, 4(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 12(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 12(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 8(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 524(a1)
  lw t2, 524(a2)
  lw t3, 1036(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1036(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1548(a2)
  lw t3, 16(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 16(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 12(a0)
  lw a4, 528(a1)
  lw a3, 528(a2)
  lw t1, 1040(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1040(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1552(a2)
  lw a3, 8(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 20(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 20(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 16(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 532(a1)
  lw t2, 532(a2)
  lw t3, 1044(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1044(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1556(a2)
  lw t3, 24(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 24(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 20(a0)
  lw a4, 536(a1)
  lw a3, 536(a2)
  lw t1, 1048(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1048(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1560(a2)
  lw a3, 12(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 28(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 28(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 24(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 540(a1)
  lw t2, 540(a2)
  lw t3, 1052(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1052(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1564(a2)
  lw t3, 32(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 32(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 28(a0)
  lw a4, 544(a1)
  lw a3, 544(a2)
  lw t1, 1056(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1056(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1568(a2)
  lw a3, 16(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 36(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 36(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 32(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 548(a1)
  lw t2, 548(a2)
  lw t3, 1060(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1060(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1572(a2)
  lw t3, 40(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 40(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 36(a0)
  lw a4, 552(a1)
  lw a3, 552(a2)
  lw t1, 1064(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1064(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1576(a2)
  lw a3, 20(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 44(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 44(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 40(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 556(a1)
  lw t2, 556(a2)
  lw t3, 1068(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1068(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1580(a2)
  lw t3, 48(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 48(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 44(a0)
  lw a4, 560(a1)
  lw a3, 560(a2)
  lw t1, 1072(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1072(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1584(a2)
  lw a3, 24(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 52(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 52(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 48(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 564(a1)
  lw t2, 564(a2)
  lw t3, 1076(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1076(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1588(a2)
  lw t3, 56(a1)
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  lw a4, 56(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 52(a0)
  lw a4, 568(a1)
  lw a3, 568(a2)
  lw t1, 1080(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1080(a2)
  xpqc.sponge.kem t3
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1592(a2)
  lw a3, 28(a5)
  xpqc.kem.mac.lo t1, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 60(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw t2, 60(a2)
  xpqc.kem.mac.hi t0, a3, t0, t1
  xpqc.kem.mac.lo t1, t2, a4, zero
  sw t0, 56(a0)
  xpqc.kem.mac.hi t0, t2, a4, zero
  lw a4, 572(a1)
  lw t2, 572(a2)
  lw t3, 1084(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 1084(a2)
  xpqc.sponge.kem t2
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1596(a2)
  addi a1, a1, 64
  xpqc.kem.mac.lo t1, a4, t2, t1
  xpqc.kem.mac.hi t0, a4, t2, t0
  addi a2, a2, 64
  xpqc.kem.mac.lo t1, a7, t0, t1
  addi a5, a5, 32
  xpqc.kem.msc.hi a4, a3, t0, t1
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mlkem_squeeze_dot_5
  ret
xpqc_end_function xpqc_mlkem_squeeze_dot

xpqc_begin_function xpqc_mlkem_squeeze_binomial2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_binomial2_1:  // 146 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 8(a0)
  sw a4, 12(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 16(a0)
  sw a4, 20(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 24(a0)
  sw a4, 28(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 32(a0)
  sw a4, 36(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 40(a0)
  sw a4, 44(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 48(a0)
  sw a4, 52(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 56(a0)
  sw a4, 60(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 64(a0)
  sw a4, 68(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 72(a0)
  sw a4, 76(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 80(a0)
  sw a4, 84(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 88(a0)
  sw a4, 92(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 96(a0)
  sw a4, 100(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 104(a0)
  sw a4, 108(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 112(a0)
  sw a4, 116(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 120(a0)
  sw a4, 124(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 128(a0)
  sw a4, 132(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 136(a0)
  sw a4, 140(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 144(a0)
  sw a4, 148(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 152(a0)
  sw a4, 156(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 160(a0)
  sw a4, 164(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 168(a0)
  sw a4, 172(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 176(a0)
  sw a4, 180(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 184(a0)
  sw a4, 188(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 192(a0)
  sw a4, 196(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 200(a0)
  sw a4, 204(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 208(a0)
  sw a4, 212(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 216(a0)
  sw a4, 220(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd2 a5, a7, zero, 0
  xpqc.kem.cbd2 a4, a7, zero, 8
  sw a5, 224(a0)
  sw a4, 228(a0)
  xpqc.kem.cbd2 a5, a7, zero, 16
  xpqc.kem.cbd2 a4, a7, zero, 24
  sw a5, 232(a0)
  sw a4, 236(a0)
  xpqc.kem.cbd2 a5, t0, zero, 0
  xpqc.kem.cbd2 a4, t0, zero, 8
  sw a5, 240(a0)
  sw a4, 244(a0)
  xpqc.kem.cbd2 a5, t0, zero, 16
  xpqc.kem.cbd2 a4, t0, zero, 24
  sw a5, 248(a0)
  sw a4, 252(a0)
  addi a0, a0, 256
  bne a0, a6, .Lxpqc_mlkem_squeeze_binomial2_1
  ret
xpqc_end_function xpqc_mlkem_squeeze_binomial2

xpqc_begin_function xpqc_mlkem_squeeze_binomial3
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_squeeze_binomial3_1:  // 154 instructions, 0 stall cycles in the model (CV32E40X)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 0(a0)
  sw a4, 4(a0)
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 8(a0)
  sw a4, 12(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.sponge.squeeze a7
  sw a5, 16(a0)
  xpqc.kem.cbd3 a5, t0, a7, 28
  xpqc.kem.cbd3 a4, a7, zero, 8
  sw a5, 20(a0)
  sw a4, 24(a0)
  xpqc.kem.cbd3 a5, a7, zero, 20
  xpqc.sponge.squeeze a7
  sw a5, 28(a0)
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 32(a0)
  sw a4, 36(a0)
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 40(a0)
  sw a4, 44(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.kem.cbd3 a4, t0, t1, 28
  sw a5, 48(a0)
  sw a4, 52(a0)
  xpqc.kem.cbd3 a5, t1, zero, 8
  xpqc.kem.cbd3 a4, t1, zero, 20
  sw a5, 56(a0)
  sw a4, 60(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 64(a0)
  sw a4, 68(a0)
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 72(a0)
  sw a4, 76(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.sponge.squeeze a7
  sw a5, 80(a0)
  xpqc.kem.cbd3 a5, t0, a7, 28
  xpqc.kem.cbd3 a4, a7, zero, 8
  sw a5, 84(a0)
  sw a4, 88(a0)
  xpqc.kem.cbd3 a5, a7, zero, 20
  xpqc.sponge.squeeze a7
  sw a5, 92(a0)
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 96(a0)
  sw a4, 100(a0)
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 104(a0)
  sw a4, 108(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.kem.cbd3 a4, t0, t1, 28
  sw a5, 112(a0)
  sw a4, 116(a0)
  xpqc.kem.cbd3 a5, t1, zero, 8
  xpqc.kem.cbd3 a4, t1, zero, 20
  sw a5, 120(a0)
  sw a4, 124(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 128(a0)
  sw a4, 132(a0)
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 136(a0)
  sw a4, 140(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.sponge.squeeze a7
  sw a5, 144(a0)
  xpqc.kem.cbd3 a5, t0, a7, 28
  xpqc.kem.cbd3 a4, a7, zero, 8
  sw a5, 148(a0)
  sw a4, 152(a0)
  xpqc.kem.cbd3 a5, a7, zero, 20
  xpqc.sponge.squeeze a7
  sw a5, 156(a0)
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 160(a0)
  sw a4, 164(a0)
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 168(a0)
  sw a4, 172(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.kem.cbd3 a4, t0, t1, 28
  sw a5, 176(a0)
  sw a4, 180(a0)
  xpqc.kem.cbd3 a5, t1, zero, 8
  xpqc.kem.cbd3 a4, t1, zero, 20
  sw a5, 184(a0)
  sw a4, 188(a0)
  xpqc.sponge.squeeze a7
  xpqc.sponge.squeeze t0
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 192(a0)
  sw a4, 196(a0)
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 200(a0)
  sw a4, 204(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.sponge.squeeze a7
  sw a5, 208(a0)
  xpqc.kem.cbd3 a5, t0, a7, 28
  xpqc.kem.cbd3 a4, a7, zero, 8
  sw a5, 212(a0)
  sw a4, 216(a0)
  xpqc.kem.cbd3 a5, a7, zero, 20
  xpqc.sponge.squeeze a7
  sw a5, 220(a0)
  xpqc.kem.cbd3 a5, a7, zero, 0
  xpqc.kem.cbd3 a4, a7, zero, 12
  sw a5, 224(a0)
  sw a4, 228(a0)
  xpqc.sponge.squeeze t0
  xpqc.sponge.squeeze t1
  xpqc.kem.cbd3 a5, a7, t0, 24
  xpqc.kem.cbd3 a4, t0, zero, 4
  sw a5, 232(a0)
  sw a4, 236(a0)
  xpqc.kem.cbd3 a5, t0, zero, 16
  xpqc.kem.cbd3 a4, t0, t1, 28
  sw a5, 240(a0)
  sw a4, 244(a0)
  xpqc.kem.cbd3 a5, t1, zero, 8
  xpqc.kem.cbd3 a4, t1, zero, 20
  sw a5, 248(a0)
  sw a4, 252(a0)
  addi a0, a0, 256
  bne a0, a6, .Lxpqc_mlkem_squeeze_binomial3_1
  ret
xpqc_end_function xpqc_mlkem_squeeze_binomial3
