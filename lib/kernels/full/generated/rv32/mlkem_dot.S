// Generated from src/xpqc/codegen/kernels/mlkem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

.hidden xpqc_mlkem_gammas
xpqc_begin_function xpqc_mlkem_dot
  lla a5, xpqc_mlkem_gammas
  li a7, 0x8ed0000
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_1:  // 189 instructions, 1 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t0, 512(a1)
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
  lw a4, 516(a1)
  lw t2, 516(a2)
  lw t3, 8(a1)
  xpqc.kem.mac.lo t1, t2, a4, t1
  xpqc.kem.mac.hi t0, t2, a4, t0
  lw a4, 8(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t2, a4, t3, zero
  xpqc.kem.msc.hi a3, a3, t0, t1
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 4(a0)
  lw a4, 520(a1)
  lw a3, 520(a2)
  lw t1, 4(a5)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 12(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 12(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 8(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 524(a1)
  lw a3, 524(a2)
  lw t3, 16(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 16(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 12(a0)
  lw a4, 528(a1)
  lw a3, 528(a2)
  lw t1, 8(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 20(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 20(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 16(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 532(a1)
  lw a3, 532(a2)
  lw t3, 24(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 24(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 20(a0)
  lw a4, 536(a1)
  lw a3, 536(a2)
  lw t1, 12(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 28(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 28(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 24(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 540(a1)
  lw a3, 540(a2)
  lw t3, 32(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 32(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 28(a0)
  lw a4, 544(a1)
  lw a3, 544(a2)
  lw t1, 16(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 36(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 36(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 32(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 548(a1)
  lw a3, 548(a2)
  lw t3, 40(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 40(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 36(a0)
  lw a4, 552(a1)
  lw a3, 552(a2)
  lw t1, 20(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 44(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 44(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 40(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 556(a1)
  lw a3, 556(a2)
  lw t3, 48(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 48(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 44(a0)
  lw a4, 560(a1)
  lw a3, 560(a2)
  lw t1, 24(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 52(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 52(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 48(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 564(a1)
  lw a3, 564(a2)
  lw t3, 56(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 56(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 52(a0)
  lw a4, 568(a1)
  lw a3, 568(a2)
  lw t1, 28(a5)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 60(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 60(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 56(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 572(a1)
  lw a3, 572(a2)
  addi a1, a1, 64
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  addi a2, a2, 64
  xpqc.kem.mac.lo t2, a7, t0, t2
  addi a5, a5, 32
  xpqc.kem.msc.hi a4, t1, t0, t2
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mlkem_dot_1
  ret
.Lxpqc_mlkem_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_3:  // 253 instructions, 1 stall cycles in the model (CV32E40X)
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
  lw t2, 0(a5)
  xpqc.kem.mac.lo t1, a4, a3, t1
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 4(a1)
  xpqc.kem.mac.lo t1, a7, t0, t1
  lw a3, 4(a2)
  xpqc.kem.mac.hi t0, t2, t0, t1
  xpqc.kem.mac.lo t1, a3, a4, zero
  sw t0, 0(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 516(a1)
  lw a3, 516(a2)
  lw t3, 1028(a1)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1028(a2)
  lw a3, 8(a1)
  xpqc.kem.mac.lo t1, a4, t3, t1
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 8(a2)
  xpqc.kem.mac.lo t1, a7, t0, t1
  xpqc.kem.mac.lo t3, a4, a3, zero
  xpqc.kem.msc.hi t0, t2, t0, t1
  xpqc.kem.mac.hi t1, a4, a3, zero
  sw t0, 4(a0)
  lw a4, 520(a1)
  lw a3, 520(a2)
  lw t0, 1032(a1)
  xpqc.kem.mac.lo t2, a3, a4, t3
  xpqc.kem.mac.hi t1, a3, a4, t1
  lw a4, 1032(a2)
  lw a3, 4(a5)
  xpqc.kem.mac.lo t2, a4, t0, t2
  xpqc.kem.mac.hi t0, a4, t0, t1
  lw a4, 12(a1)
  xpqc.kem.mac.lo t1, a7, t0, t2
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
  lw t1, 1040(a1)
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
  lw t3, 1044(a1)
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
  lw t1, 1048(a1)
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
  lw t3, 1052(a1)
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
  lw t1, 1056(a1)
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
  lw t3, 1060(a1)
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
  lw t1, 1064(a1)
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
  lw t3, 1068(a1)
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
  lw t1, 1072(a1)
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
  lw t3, 1076(a1)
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
  lw t1, 1080(a1)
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
  lw t3, 1084(a1)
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
  bne a0, a6, .Lxpqc_mlkem_dot_3
  ret
.Lxpqc_mlkem_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_5:  // 317 instructions, 1 stall cycles in the model (CV32E40X)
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
  lw t2, 1536(a1)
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
  lw t2, 1540(a1)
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
  lw a3, 1544(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1544(a2)
  lw t1, 4(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 12(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 12(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 8(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 524(a1)
  lw a3, 524(a2)
  lw t3, 1036(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1036(a2)
  lw a3, 1548(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1548(a2)
  lw t3, 16(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 16(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 12(a0)
  lw a4, 528(a1)
  lw a3, 528(a2)
  lw t1, 1040(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1040(a2)
  lw a3, 1552(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1552(a2)
  lw t1, 8(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 20(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 20(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 16(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 532(a1)
  lw a3, 532(a2)
  lw t3, 1044(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1044(a2)
  lw a3, 1556(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1556(a2)
  lw t3, 24(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 24(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 20(a0)
  lw a4, 536(a1)
  lw a3, 536(a2)
  lw t1, 1048(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1048(a2)
  lw a3, 1560(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1560(a2)
  lw t1, 12(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 28(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 28(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 24(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 540(a1)
  lw a3, 540(a2)
  lw t3, 1052(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1052(a2)
  lw a3, 1564(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1564(a2)
  lw t3, 32(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 32(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 28(a0)
  lw a4, 544(a1)
  lw a3, 544(a2)
  lw t1, 1056(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1056(a2)
  lw a3, 1568(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1568(a2)
  lw t1, 16(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 36(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 36(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 32(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 548(a1)
  lw a3, 548(a2)
  lw t3, 1060(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1060(a2)
  lw a3, 1572(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1572(a2)
  lw t3, 40(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 40(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 36(a0)
  lw a4, 552(a1)
  lw a3, 552(a2)
  lw t1, 1064(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1064(a2)
  lw a3, 1576(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1576(a2)
  lw t1, 20(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 44(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 44(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 40(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 556(a1)
  lw a3, 556(a2)
  lw t3, 1068(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1068(a2)
  lw a3, 1580(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1580(a2)
  lw t3, 48(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 48(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 44(a0)
  lw a4, 560(a1)
  lw a3, 560(a2)
  lw t1, 1072(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1072(a2)
  lw a3, 1584(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1584(a2)
  lw t1, 24(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 52(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 52(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 48(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 564(a1)
  lw a3, 564(a2)
  lw t3, 1076(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1076(a2)
  lw a3, 1588(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1588(a2)
  lw t3, 56(a1)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 56(a2)
  xpqc.kem.mac.lo t2, a7, t0, t2
  xpqc.kem.mac.lo t4, a4, t3, zero
  xpqc.kem.msc.hi a3, t1, t0, t2
  xpqc.kem.mac.hi t0, a4, t3, zero
  sw a3, 52(a0)
  lw a4, 568(a1)
  lw a3, 568(a2)
  lw t1, 1080(a1)
  xpqc.kem.mac.lo t2, a3, a4, t4
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1080(a2)
  lw a3, 1592(a1)
  xpqc.kem.mac.lo t2, a4, t1, t2
  xpqc.kem.mac.hi t0, a4, t1, t0
  lw a4, 1592(a2)
  lw t1, 28(a5)
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 60(a1)
  xpqc.kem.mac.lo t2, a7, t0, t2
  lw a3, 60(a2)
  xpqc.kem.mac.hi t0, t1, t0, t2
  xpqc.kem.mac.lo t2, a3, a4, zero
  sw t0, 56(a0)
  xpqc.kem.mac.hi t0, a3, a4, zero
  lw a4, 572(a1)
  lw a3, 572(a2)
  lw t3, 1084(a1)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1084(a2)
  lw a3, 1596(a1)
  xpqc.kem.mac.lo t2, a4, t3, t2
  xpqc.kem.mac.hi t0, a4, t3, t0
  lw a4, 1596(a2)
  addi a1, a1, 64
  xpqc.kem.mac.lo t2, a4, a3, t2
  xpqc.kem.mac.hi t0, a4, a3, t0
  addi a2, a2, 64
  xpqc.kem.mac.lo t2, a7, t0, t2
  addi a5, a5, 32
  xpqc.kem.msc.hi a4, t1, t0, t2
  sw a4, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mlkem_dot_5
  ret
xpqc_end_function xpqc_mlkem_dot

.section .rodata.xpqc_mlkem_gammas, "a", @progbits
.balign 8
.globl xpqc_mlkem_gammas
.type xpqc_mlkem_gammas, @object
xpqc_mlkem_gammas:
  .word 0x000008b2, 0x000001ae, 0x0000022b, 0x0000034b, 0x0000081e, 0x00000367, 0x0000060e
  .word 0x00000069, 0x000001a6, 0x0000024b, 0x000000b1, 0x00000c16, 0x00000bde, 0x00000b35
  .word 0x00000626, 0x00000675, 0x00000c0b, 0x0000030a, 0x00000487, 0x00000c6e, 0x000009f8
  .word 0x000005cb, 0x00000aa7, 0x0000045f, 0x000006cb, 0x00000284, 0x00000999, 0x0000015d
  .word 0x000001a2, 0x00000149, 0x00000c65, 0x00000cb6, 0x00000331, 0x00000449, 0x0000025b
  .word 0x00000262, 0x0000052a, 0x000007fc, 0x00000748, 0x00000180, 0x00000842, 0x00000c79
  .word 0x000004c2, 0x000007ca, 0x00000997, 0x000000dc, 0x0000085e, 0x00000686, 0x00000860
  .word 0x00000707, 0x00000803, 0x0000031a, 0x0000071b, 0x000009ab, 0x0000099b, 0x000001de
  .word 0x00000c95, 0x00000bcd, 0x000003e4, 0x000003df, 0x000003be, 0x0000074d, 0x000005f2
  .word 0x0000065c
.size xpqc_mlkem_gammas, . - xpqc_mlkem_gammas
