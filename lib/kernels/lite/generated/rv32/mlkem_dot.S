// Generated from src/xpqc/codegen/kernels/mlkem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

.hidden xpqc_mlkem_gammas
xpqc_begin_function xpqc_mlkem_dot
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -12
  .cfi_offset s2, -8
  lla a5, xpqc_mlkem_gammas
  li a7, 0x8ed0000
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_1:  // 51 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t0, 4(a1)
  lw t1, 4(a2)
  lw t2, 8(a1)
  lw t3, 8(a2)
  lw t4, 12(a1)
  lw t5, 12(a2)
  xpqc.kem.mac.lo t6, a3, a4, zero
  xpqc.kem.mac.hi a4, a3, a4, zero
  lw a3, 512(a1)
  lw s0, 512(a2)
  xpqc.kem.mac.lo s2, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  lw t1, 516(a1)
  lw s1, 516(a2)
  xpqc.kem.mac.lo t6, s0, a3, t6
  xpqc.kem.mac.hi a4, s0, a3, a4
  xpqc.kem.mac.lo a3, t3, t2, zero
  xpqc.kem.mac.hi t2, t3, t2, zero
  lw s0, 520(a1)
  xpqc.kem.mac.lo t3, s1, t1, s2
  xpqc.kem.mac.hi t0, s1, t1, t0
  lw s1, 520(a2)
  xpqc.kem.mac.lo t1, t5, t4, zero
  xpqc.kem.mac.hi t4, t5, t4, zero
  lw t5, 524(a1)
  xpqc.kem.mac.lo s2, s1, s0, a3
  xpqc.kem.mac.hi t2, s1, s0, t2
  lw a3, 524(a2)
  lw s0, 0(a5)
  xpqc.kem.mac.lo t1, a3, t5, t1
  xpqc.kem.mac.hi t4, a3, t5, t4
  xpqc.kem.mac.lo t5, a7, a4, t6
  xpqc.kem.mac.lo t3, a7, t0, t3
  lw a3, 4(a5)
  xpqc.kem.mac.lo t6, a7, t2, s2
  xpqc.kem.mac.lo t1, a7, t4, t1
  xpqc.kem.mac.hi a4, s0, a4, t5
  xpqc.kem.msc.hi s0, s0, t0, t3
  xpqc.kem.mac.hi s1, a3, t2, t6
  xpqc.kem.msc.hi a3, a3, t4, t1
  sw a4, 0(a0)
  sw s0, 4(a0)
  sw s1, 8(a0)
  sw a3, 12(a0)
  addi a0, a0, 16
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 8
  bne a0, a6, .Lxpqc_mlkem_dot_1
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_mlkem_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_3:  // 67 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw s0, 4(a1)
  lw s1, 4(a2)
  lw t0, 8(a1)
  lw t1, 8(a2)
  lw t2, 12(a1)
  lw t3, 12(a2)
  xpqc.kem.mac.lo t4, a3, a4, zero
  xpqc.kem.mac.hi t5, a3, a4, zero
  lw a4, 512(a1)
  lw a3, 512(a2)
  xpqc.kem.mac.lo t6, s1, s0, zero
  xpqc.kem.mac.hi s2, s1, s0, zero
  lw s0, 516(a1)
  lw s1, 516(a2)
  xpqc.kem.mac.lo t4, a3, a4, t4
  xpqc.kem.mac.hi t5, a3, a4, t5
  lw a4, 1024(a1)
  lw a3, 1024(a2)
  xpqc.kem.mac.lo t6, s1, s0, t6
  xpqc.kem.mac.hi s2, s1, s0, s2
  xpqc.kem.mac.lo s0, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  lw s1, 520(a1)
  lw t1, 520(a2)
  xpqc.kem.mac.lo t4, a3, a4, t4
  xpqc.kem.mac.lo s0, t1, s1, s0
  xpqc.kem.mac.hi t0, t1, s1, t0
  xpqc.kem.mac.lo t1, t3, t2, zero
  xpqc.kem.mac.hi t2, t3, t2, zero
  lw s1, 524(a1)
  lw t3, 524(a2)
  xpqc.kem.mac.hi t5, a3, a4, t5
  lw a4, 1028(a1)
  xpqc.kem.mac.lo t1, t3, s1, t1
  xpqc.kem.mac.hi t2, t3, s1, t2
  lw a3, 1028(a2)
  lw s1, 1032(a1)
  xpqc.kem.mac.lo t3, a3, a4, t6
  xpqc.kem.mac.hi t6, a3, a4, s2
  lw a4, 1032(a2)
  lw a3, 1036(a1)
  xpqc.kem.mac.lo s2, a4, s1, s0
  xpqc.kem.mac.hi t0, a4, s1, t0
  lw a4, 1036(a2)
  lw s0, 0(a5)
  xpqc.kem.mac.lo t1, a4, a3, t1
  xpqc.kem.mac.hi t2, a4, a3, t2
  xpqc.kem.mac.lo t4, a7, t5, t4
  xpqc.kem.mac.lo t3, a7, t6, t3
  lw a4, 4(a5)
  xpqc.kem.mac.lo s2, a7, t0, s2
  xpqc.kem.mac.lo t1, a7, t2, t1
  xpqc.kem.mac.hi a3, s0, t5, t4
  xpqc.kem.msc.hi s0, s0, t6, t3
  xpqc.kem.mac.hi s1, a4, t0, s2
  xpqc.kem.msc.hi a4, a4, t2, t1
  sw a3, 0(a0)
  sw s0, 4(a0)
  sw s1, 8(a0)
  sw a4, 12(a0)
  addi a0, a0, 16
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 8
  bne a0, a6, .Lxpqc_mlkem_dot_3
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
.Lxpqc_mlkem_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_5:  // 83 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw s0, 4(a1)
  lw s1, 4(a2)
  lw t0, 8(a1)
  lw t1, 8(a2)
  xpqc.kem.mac.lo t2, a3, a4, zero
  xpqc.kem.mac.hi t3, a3, a4, zero
  lw a4, 512(a1)
  lw a3, 512(a2)
  xpqc.kem.mac.lo t4, s1, s0, zero
  xpqc.kem.mac.hi t5, s1, s0, zero
  lw s0, 12(a1)
  lw s1, 12(a2)
  lw t6, 516(a1)
  lw s2, 516(a2)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.hi t3, a3, a4, t3
  lw a4, 1024(a1)
  lw a3, 1024(a2)
  xpqc.kem.mac.lo t4, s2, t6, t4
  xpqc.kem.mac.hi t5, s2, t6, t5
  xpqc.kem.mac.lo t6, t1, t0, zero
  xpqc.kem.mac.hi t0, t1, t0, zero
  lw t1, 520(a1)
  lw s2, 520(a2)
  xpqc.kem.mac.lo t2, a3, a4, t2
  xpqc.kem.mac.lo t6, s2, t1, t6
  xpqc.kem.mac.hi t0, s2, t1, t0
  xpqc.kem.mac.lo t1, s1, s0, zero
  xpqc.kem.mac.hi s2, s1, s0, zero
  lw s0, 524(a1)
  lw s1, 524(a2)
  xpqc.kem.mac.hi t3, a3, a4, t3
  xpqc.kem.mac.lo t1, s1, s0, t1
  xpqc.kem.mac.hi s2, s1, s0, s2
  lw a4, 1028(a1)
  lw a3, 1028(a2)
  lw s0, 1536(a1)
  lw s1, 1536(a2)
  xpqc.kem.mac.lo t4, a3, a4, t4
  xpqc.kem.mac.hi t5, a3, a4, t5
  lw a4, 1032(a1)
  lw a3, 1032(a2)
  xpqc.kem.mac.lo t2, s1, s0, t2
  xpqc.kem.mac.lo t6, a3, a4, t6
  xpqc.kem.mac.hi t0, a3, a4, t0
  lw a4, 1036(a1)
  lw a3, 1036(a2)
  xpqc.kem.mac.hi t3, s1, s0, t3
  lw s0, 1540(a1)
  xpqc.kem.mac.lo t1, a3, a4, t1
  xpqc.kem.mac.hi s2, a3, a4, s2
  lw a4, 1540(a2)
  lw a3, 1544(a1)
  xpqc.kem.mac.lo t4, a4, s0, t4
  xpqc.kem.mac.hi t5, a4, s0, t5
  lw a4, 1544(a2)
  lw s0, 1548(a1)
  xpqc.kem.mac.lo t6, a4, a3, t6
  xpqc.kem.mac.hi t0, a4, a3, t0
  lw a4, 1548(a2)
  lw a3, 0(a5)
  xpqc.kem.mac.lo t1, a4, s0, t1
  xpqc.kem.mac.hi s2, a4, s0, s2
  xpqc.kem.mac.lo t2, a7, t3, t2
  xpqc.kem.mac.lo t4, a7, t5, t4
  lw a4, 4(a5)
  xpqc.kem.mac.lo t6, a7, t0, t6
  xpqc.kem.mac.lo t1, a7, s2, t1
  xpqc.kem.mac.hi s0, a3, t3, t2
  xpqc.kem.msc.hi a3, a3, t5, t4
  xpqc.kem.mac.hi s1, a4, t0, t6
  xpqc.kem.msc.hi a4, a4, s2, t1
  sw s0, 0(a0)
  sw a3, 4(a0)
  sw s1, 8(a0)
  sw a4, 12(a0)
  addi a0, a0, 16
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 8
  bne a0, a6, .Lxpqc_mlkem_dot_5
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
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
