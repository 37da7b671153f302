// Generated from src/xpqc/codegen/kernels/mlkem_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_add_message
  li a6, 32769
  li a5, 0x10001
  li a7, 2807
  li a4, 0x40004
  li t0, 1534
  li a3, 0x100010
  li t1, 2048
  li a2, 0x400040
  li t2, 512
  addi t3, a0, 512
  .balign 4
.Lxpqc_mlkem_add_message_1:  // 75 instructions, 0 stall cycles in the model (CV32E40X)
  lbu t4, 0(a1)
  lw t5, 0(a0)
  mul t4, t4, a6
  and t6, t4, a5
  xpqc.kem.mac.lo t5, t6, a7, t5
  lw t6, 4(a0)
  sw t5, 0(a0)
  and t5, t4, a4
  xpqc.kem.mac.lo t5, t5, t0, t6
  lw t6, 8(a0)
  sw t5, 4(a0)
  and t5, t4, a3
  and t4, t4, a2
  xpqc.kem.mac.lo t5, t5, t1, t6
  lbu t6, 1(a1)
  sw t5, 8(a0)
  lw t5, 12(a0)
  mul t6, t6, a6
  xpqc.kem.mac.lo t4, t4, t2, t5
  lw t5, 16(a0)
  sw t4, 12(a0)
  and t4, t6, a5
  xpqc.kem.mac.lo t4, t4, a7, t5
  lw t5, 20(a0)
  sw t4, 16(a0)
  and t4, t6, a4
  xpqc.kem.mac.lo t4, t4, t0, t5
  lw t5, 24(a0)
  sw t4, 20(a0)
  and t4, t6, a3
  and t6, t6, a2
  xpqc.kem.mac.lo t4, t4, t1, t5
  lbu t5, 2(a1)
  sw t4, 24(a0)
  lw t4, 28(a0)
  mul t5, t5, a6
  xpqc.kem.mac.lo t4, t6, t2, t4
  lw t6, 32(a0)
  sw t4, 28(a0)
  and t4, t5, a5
  xpqc.kem.mac.lo t4, t4, a7, t6
  lw t6, 36(a0)
  sw t4, 32(a0)
  and t4, t5, a4
  xpqc.kem.mac.lo t4, t4, t0, t6
  lw t6, 40(a0)
  sw t4, 36(a0)
  and t4, t5, a3
  and t5, t5, a2
  xpqc.kem.mac.lo t4, t4, t1, t6
  lbu t6, 3(a1)
  sw t4, 40(a0)
  lw t4, 44(a0)
  mul t6, t6, a6
  xpqc.kem.mac.lo t4, t5, t2, t4
  lw t5, 48(a0)
  sw t4, 44(a0)
  and t4, t6, a5
  xpqc.kem.mac.lo t4, t4, a7, t5
  lw t5, 52(a0)
  sw t4, 48(a0)
  and t4, t6, a4
  xpqc.kem.mac.lo t4, t4, t0, t5
  lw t5, 56(a0)
  sw t4, 52(a0)
  and t4, t6, a3
  and t6, t6, a2
  xpqc.kem.mac.lo t4, t4, t1, t5
  lw t5, 60(a0)
  sw t4, 56(a0)
  xpqc.kem.mac.lo t4, t6, t2, t5
  addi a1, a1, 4
  sw t4, 60(a0)
  addi a0, a0, 64
  bne a0, t3, .Lxpqc_mlkem_add_message_1
  ret
xpqc_end_function xpqc_mlkem_add_message
