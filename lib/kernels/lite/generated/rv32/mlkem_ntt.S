// Generated from src/xpqc/codegen/kernels/mlkem_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mlkem_ntt
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -44
  .cfi_offset s2, -40
  .cfi_offset s3, -36
  .cfi_offset s4, -32
  .cfi_offset s5, -28
  .cfi_offset s6, -24
  .cfi_offset s7, -20
  .cfi_offset s8, -16
  lla a5, xpqc_mlkem_ntt_from_layer_7
  lw a6, 0(a5)
  lw a7, 4(a5)
  lw t0, 8(a5)
  lw t1, 12(a5)
  mv a5, a0
  addi t2, a5, 64
  .balign 4
.Lxpqc_mlkem_ntt_1:  // 82 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a5)
  lw a3, 256(a5)
  lw a2, 4(a5)
  lw a1, 260(a5)
  lw t3, 64(a5)
  lw t4, 320(a5)
  lw t5, 68(a5)
  lw t6, 324(a5)
  lw s0, 128(a5)
  lw s1, 384(a5)
  lw s2, 132(a5)
  lw s3, 388(a5)
  lw s4, 192(a5)
  lw s5, 448(a5)
  lw s6, 196(a5)
  lw s7, 452(a5)
  xpqc.kem.mac.lo s8, a3, a6, a4
  xpqc.kem.msc.lo a4, a3, a6, a4
  xpqc.kem.mac.lo a3, a1, a6, a2
  xpqc.kem.msc.lo a2, a1, a6, a2
  xpqc.kem.mac.lo a1, t4, a6, t3
  xpqc.kem.msc.lo t3, t4, a6, t3
  xpqc.kem.mac.lo t4, t6, a6, t5
  xpqc.kem.msc.lo t5, t6, a6, t5
  xpqc.kem.mac.lo t6, s1, a6, s0
  xpqc.kem.msc.lo s0, s1, a6, s0
  xpqc.kem.mac.lo s1, s3, a6, s2
  xpqc.kem.msc.lo s2, s3, a6, s2
  xpqc.kem.mac.lo s3, s5, a6, s4
  xpqc.kem.msc.lo s4, s5, a6, s4
  xpqc.kem.mac.lo s5, s7, a6, s6
  xpqc.kem.msc.lo s6, s7, a6, s6
  xpqc.kem.mac.hi s7, t6, a6, s8
  xpqc.kem.msc.hi t6, t6, a6, s8
  xpqc.kem.mac.hi s8, s1, a6, a3
  xpqc.kem.msc.hi a3, s1, a6, a3
  xpqc.kem.mac.hi s1, s3, a6, a1
  xpqc.kem.msc.hi s3, s3, a6, a1
  xpqc.kem.mac.hi a1, s5, a6, t4
  xpqc.kem.msc.hi t4, s5, a6, t4
  xpqc.kem.mac.lo s5, s0, a7, a4
  xpqc.kem.msc.lo a4, s0, a7, a4
  xpqc.kem.mac.lo s0, s2, a7, a2
  xpqc.kem.msc.lo s2, s2, a7, a2
  xpqc.kem.mac.lo a2, s4, a7, t3
  xpqc.kem.msc.lo t3, s4, a7, t3
  xpqc.kem.mac.lo s4, s6, a7, t5
  xpqc.kem.msc.lo t5, s6, a7, t5
  xpqc.kem.mac.hi s6, s1, a7, s7
  xpqc.kem.msc.hi s1, s1, a7, s7
  xpqc.kem.mac.hi s7, a1, a7, s8
  xpqc.kem.msc.hi a1, a1, a7, s8
  xpqc.kem.mac.lo s8, s3, t0, t6
  xpqc.kem.msc.lo t6, s3, t0, t6
  xpqc.kem.mac.lo s3, t4, t0, a3
  xpqc.kem.msc.lo a3, t4, t0, a3
  xpqc.kem.mac.hi t4, a2, t0, s5
  xpqc.kem.msc.hi a2, a2, t0, s5
  xpqc.kem.mac.hi s5, s4, t0, s0
  xpqc.kem.msc.hi s0, s4, t0, s0
  xpqc.kem.mac.lo s4, t3, t1, a4
  xpqc.kem.msc.lo a4, t3, t1, a4
  xpqc.kem.mac.lo t3, t5, t1, s2
  xpqc.kem.msc.lo t5, t5, t1, s2
  sw s6, 0(a5)
  sw s1, 64(a5)
  sw s7, 4(a5)
  sw a1, 68(a5)
  sw s8, 128(a5)
  sw t6, 192(a5)
  sw s3, 132(a5)
  sw a3, 196(a5)
  sw t4, 256(a5)
  sw a2, 320(a5)
  sw s5, 260(a5)
  sw s0, 324(a5)
  sw s4, 384(a5)
  sw a4, 448(a5)
  sw t3, 388(a5)
  sw t5, 452(a5)
  addi a5, a5, 8
  bne a5, t2, .Lxpqc_mlkem_ntt_1
  lla a4, xpqc_mlkem_ntt_from_layer_4
  mv a5, a0
  addi a6, a5, 512
  .balign 4
.Lxpqc_mlkem_ntt_2:  // 107 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 32(a5)
  lw a1, 0(a4)
  lw a0, 4(a5)
  xpqc.kem.mac.lo a7, a2, a1, a3
  xpqc.kem.msc.lo t0, a2, a1, a3
  lw a3, 36(a5)
  lw a2, 8(a5)
  xpqc.kem.mac.lo t1, a3, a1, a0
  xpqc.kem.msc.lo t2, a3, a1, a0
  lw a3, 40(a5)
  lw a0, 12(a5)
  xpqc.kem.mac.lo t3, a3, a1, a2
  xpqc.kem.msc.lo t4, a3, a1, a2
  lw a3, 44(a5)
  lw a2, 16(a5)
  xpqc.kem.mac.lo t5, a3, a1, a0
  xpqc.kem.msc.lo t6, a3, a1, a0
  lw a3, 48(a5)
  lw a0, 20(a5)
  xpqc.kem.mac.lo s2, a3, a1, a2
  xpqc.kem.msc.lo s3, a3, a1, a2
  lw a3, 52(a5)
  lw a2, 24(a5)
  xpqc.kem.mac.lo s4, a3, a1, a0
  xpqc.kem.msc.lo s5, a3, a1, a0
  lw a3, 56(a5)
  lw a0, 28(a5)
  xpqc.kem.mac.lo s6, a3, a1, a2
  xpqc.kem.msc.lo s7, a3, a1, a2
  lw a3, 60(a5)
  xpqc.kem.mac.hi s8, s2, a1, a7
  xpqc.kem.mac.lo a2, a3, a1, a0
  xpqc.kem.msc.lo a3, a3, a1, a0
  xpqc.kem.msc.hi a7, s2, a1, a7
  xpqc.kem.mac.hi s2, s4, a1, t1
  xpqc.kem.msc.hi t1, s4, a1, t1
  xpqc.kem.mac.hi s4, s6, a1, t3
  xpqc.kem.msc.hi t3, s6, a1, t3
  xpqc.kem.mac.hi s6, a2, a1, t5
  xpqc.kem.msc.hi t5, a2, a1, t5
  lw a2, 4(a4)
  lw a1, 8(a4)
  xpqc.kem.mac.lo a0, s3, a2, t0
  xpqc.kem.msc.lo t0, s3, a2, t0
  xpqc.kem.mac.lo s3, s5, a2, t2
  xpqc.kem.msc.lo t2, s5, a2, t2
  xpqc.kem.mac.lo s5, s7, a2, t4
  xpqc.kem.msc.lo t4, s7, a2, t4
  xpqc.kem.mac.lo s7, a3, a2, t6
  xpqc.kem.msc.lo t6, a3, a2, t6
  xpqc.kem.mac.hi a3, s4, a2, s8
  xpqc.kem.msc.hi s4, s4, a2, s8
  xpqc.kem.mac.hi s8, s6, a2, s2
  xpqc.kem.msc.hi s2, s6, a2, s2
  xpqc.kem.mac.lo s6, t3, a1, a7
  xpqc.kem.msc.lo a7, t3, a1, a7
  xpqc.kem.mac.lo t3, t5, a1, t1
  xpqc.kem.msc.lo t1, t5, a1, t1
  xpqc.kem.mac.hi t5, s5, a1, a0
  xpqc.kem.msc.hi s5, s5, a1, a0
  xpqc.kem.mac.hi a2, s7, a1, s3
  xpqc.kem.msc.hi s3, s7, a1, s3
  lw a1, 12(a4)
  lw a0, 16(a4)
  xpqc.kem.mac.lo s7, t4, a1, t0
  xpqc.kem.msc.lo t0, t4, a1, t0
  xpqc.kem.mac.lo t4, t6, a1, t2
  xpqc.kem.msc.lo t2, t6, a1, t2
  xpqc.kem.mac.hi s0, s8, a1, a3
  xpqc.kem.msc.hi a3, s8, a1, a3
  sw s0, 0(a5)
  sw a3, 4(a5)
  xpqc.kem.mac.lo a3, s2, a0, s4
  xpqc.kem.msc.lo a1, s2, a0, s4
  sw a3, 8(a5)
  sw a1, 12(a5)
  xpqc.kem.mac.hi a3, t3, a0, s6
  xpqc.kem.msc.hi a1, t3, a0, s6
  sw a3, 16(a5)
  sw a1, 20(a5)
  lw a3, 20(a4)
  lw a1, 24(a4)
  xpqc.kem.mac.lo a0, t1, a3, a7
  xpqc.kem.msc.lo s0, t1, a3, a7
  sw a0, 24(a5)
  sw s0, 28(a5)
  xpqc.kem.mac.hi a0, a2, a3, t5
  xpqc.kem.msc.hi a3, a2, a3, t5
  sw a0, 32(a5)
  sw a3, 36(a5)
  xpqc.kem.mac.lo a3, s3, a1, s5
  xpqc.kem.msc.lo a2, s3, a1, s5
  sw a3, 40(a5)
  sw a2, 44(a5)
  xpqc.kem.mac.hi a3, t4, a1, s7
  xpqc.kem.msc.hi a2, t4, a1, s7
  sw a3, 48(a5)
  sw a2, 52(a5)
  lw a3, 28(a4)
  addi a4, a4, 32
  xpqc.kem.mac.lo a2, t2, a3, t0
  xpqc.kem.msc.lo a3, t2, a3, t0
  sw a2, 56(a5)
  sw a3, 60(a5)
  addi a5, a5, 64
  bne a5, a6, .Lxpqc_mlkem_ntt_2
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_ntt

xpqc_begin_function xpqc_mlkem_ntt_noise
  tail xpqc_mlkem_ntt
xpqc_end_function xpqc_mlkem_ntt_noise

xpqc_begin_function xpqc_mlkem_inverse_ntt_add
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sw s0, 0(sp)
  sw s1, 4(sp)
  sw s2, 8(sp)
  sw s3, 12(sp)
  sw s4, 16(sp)
  sw s5, 20(sp)
  sw s6, 24(sp)
  sw s7, 28(sp)
  sw s8, 32(sp)
  sw s9, 36(sp)
  .cfi_offset s0, -48
  .cfi_offset s1, -44
  .cfi_offset s2, -40
  .cfi_offset s3, -36
  .cfi_offset s4, -32
  .cfi_offset s5, -28
  .cfi_offset s6, -24
  .cfi_offset s7, -20
  .cfi_offset s8, -16
  .cfi_offset s9, -12
  mv a4, a1
  lla a5, xpqc_mlkem_inverse_ntt_add_from_layer_1
  lw a6, 0(a5)
  lw a7, 4(a5)
  lw t0, 8(a5)
  lw t1, 12(a5)
  mv a5, a0
  addi t2, a5, 512
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_1:  // 98 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 4(a5)
  lw a1, 8(a5)
  lw t3, 12(a5)
  lw t4, 16(a5)
  lw t5, 20(a5)
  lw t6, 24(a5)
  lw s0, 28(a5)
  lw s1, 32(a5)
  lw s2, 36(a5)
  lw s3, 40(a5)
  lw s4, 44(a5)
  lw s5, 48(a5)
  lw s6, 52(a5)
  lw s7, 56(a5)
  lw s8, 60(a5)
  xpqc.kem.mac.lo s9, a2, a6, a3
  xpqc.kem.msc.lo a3, a2, a6, a3
  xpqc.kem.mac.lo a2, t3, a6, a1
  xpqc.kem.msc.lo t3, t3, a6, a1
  xpqc.kem.mac.lo a1, t5, a6, t4
  xpqc.kem.msc.lo t4, t5, a6, t4
  xpqc.kem.mac.lo t5, s0, a6, t6
  xpqc.kem.msc.lo t6, s0, a6, t6
  xpqc.kem.mac.lo s0, s2, a6, s1
  xpqc.kem.msc.lo s2, s2, a6, s1
  xpqc.kem.mac.lo s1, s4, a6, s3
  xpqc.kem.msc.lo s3, s4, a6, s3
  xpqc.kem.mac.lo s4, s6, a6, s5
  xpqc.kem.msc.lo s5, s6, a6, s5
  xpqc.kem.mac.lo s6, s8, a6, s7
  xpqc.kem.msc.lo s7, s8, a6, s7
  xpqc.kem.mac.lo s8, a2, a6, s9
  xpqc.kem.msc.lo s9, a2, a6, s9
  xpqc.kem.mac.lo a2, t5, a6, a1
  xpqc.kem.msc.lo t5, t5, a6, a1
  xpqc.kem.mac.lo a1, s1, a6, s0
  xpqc.kem.msc.lo s0, s1, a6, s0
  xpqc.kem.mac.lo s1, s6, a6, s4
  xpqc.kem.msc.lo s4, s6, a6, s4
  xpqc.kem.mac.hi s6, t3, a6, a3
  xpqc.kem.msc.hi t3, t3, a6, a3
  xpqc.kem.mac.hi a3, t6, a6, t4
  xpqc.kem.msc.hi t4, t6, a6, t4
  xpqc.kem.mac.hi t6, s3, a6, s2
  xpqc.kem.msc.hi s2, s3, a6, s2
  xpqc.kem.mac.hi s3, s7, a6, s5
  xpqc.kem.msc.hi s5, s7, a6, s5
  xpqc.kem.mac.lo s7, a2, a6, s8
  xpqc.kem.msc.lo s8, a2, a6, s8
  xpqc.kem.mac.lo a2, s1, a6, a1
  xpqc.kem.msc.lo a1, s1, a6, a1
  xpqc.kem.mac.lo s1, a3, a7, s6
  xpqc.kem.msc.lo s6, a3, a7, s6
  xpqc.kem.mac.lo a3, s3, a7, t6
  xpqc.kem.msc.lo t6, s3, a7, t6
  xpqc.kem.mac.hi s3, t5, a6, s9
  xpqc.kem.msc.hi t5, t5, a6, s9
  xpqc.kem.mac.hi s9, s4, a6, s0
  xpqc.kem.msc.hi s4, s4, a6, s0
  xpqc.kem.mac.hi s0, t4, a7, t3
  xpqc.kem.msc.hi t3, t4, a7, t3
  xpqc.kem.mac.hi t4, s5, a7, s2
  xpqc.kem.msc.hi s2, s5, a7, s2
  xpqc.kem.mac.lo s5, a2, a6, s7
  xpqc.kem.msc.lo a2, a2, a6, s7
  xpqc.kem.mac.lo s7, a3, t0, s1
  xpqc.kem.msc.lo a3, a3, t0, s1
  xpqc.kem.mac.lo s1, s9, a7, s3
  xpqc.kem.msc.lo s3, s9, a7, s3
  xpqc.kem.mac.hi s9, t4, t0, s0
  xpqc.kem.msc.hi s0, t4, t0, s0
  xpqc.kem.mac.hi t4, a1, a6, s8
  xpqc.kem.msc.hi a1, a1, a6, s8
  xpqc.kem.mac.lo s8, t6, t1, s6
  xpqc.kem.msc.lo t6, t6, t1, s6
  xpqc.kem.mac.hi s6, s4, a7, t5
  xpqc.kem.msc.hi t5, s4, a7, t5
  xpqc.kem.mac.hi s4, s2, t1, t3
  xpqc.kem.msc.hi t3, s2, t1, t3
  sw s5, 0(a5)
  sw a2, 32(a5)
  sw s7, 4(a5)
  sw a3, 36(a5)
  sw s1, 8(a5)
  sw s3, 40(a5)
  sw s9, 12(a5)
  sw s0, 44(a5)
  sw t4, 16(a5)
  sw a1, 48(a5)
  sw s8, 20(a5)
  sw t6, 52(a5)
  sw s6, 24(a5)
  sw t5, 56(a5)
  sw s4, 28(a5)
  sw t3, 60(a5)
  addi a5, a5, 64
  bne a5, t2, .Lxpqc_mlkem_inverse_ntt_add_1
  lla a3, xpqc_mlkem_inverse_ntt_add_from_layer_5
  mv a5, a0
  addi a6, a5, 64
  .balign 4
.Lxpqc_mlkem_inverse_ntt_add_2:  // 131 instructions, 0 stall cycles in the model (CV32E40X)
  lw a2, 0(a5)
  lw a1, 64(a5)
  lw a0, 0(a3)
  lw s0, 128(a5)
  xpqc.kem.mac.lo a7, a1, a0, a2
  xpqc.kem.msc.lo t0, a1, a0, a2
  lw a2, 192(a5)
  lw a1, 256(a5)
  xpqc.kem.mac.lo t1, a2, a0, s0
  xpqc.kem.msc.lo t2, a2, a0, s0
  lw a2, 320(a5)
  lw s0, 384(a5)
  xpqc.kem.mac.lo t3, a2, a0, a1
  xpqc.kem.msc.lo t4, a2, a0, a1
  lw a2, 448(a5)
  lw a1, 4(a5)
  xpqc.kem.mac.lo t5, a2, a0, s0
  xpqc.kem.msc.lo t6, a2, a0, s0
  lw a2, 68(a5)
  lw s0, 132(a5)
  xpqc.kem.mac.hi s2, a2, a0, a1
  xpqc.kem.msc.hi s3, a2, a0, a1
  lw a2, 196(a5)
  lw a1, 260(a5)
  xpqc.kem.mac.hi s4, a2, a0, s0
  xpqc.kem.msc.hi s5, a2, a0, s0
  lw a2, 324(a5)
  lw s0, 388(a5)
  xpqc.kem.mac.hi s6, a2, a0, a1
  xpqc.kem.msc.hi s7, a2, a0, a1
  lw a2, 452(a5)
  lw a1, 4(a3)
  xpqc.kem.mac.hi s8, a2, a0, s0
  xpqc.kem.msc.hi s9, a2, a0, s0
  xpqc.kem.mac.lo a2, t1, a1, a7
  xpqc.kem.msc.lo a7, t1, a1, a7
  xpqc.kem.mac.lo t1, t5, a1, t3
  xpqc.kem.msc.lo t3, t5, a1, t3
  xpqc.kem.mac.hi t5, s4, a1, s2
  xpqc.kem.msc.hi s2, s4, a1, s2
  xpqc.kem.mac.hi s4, s8, a1, s6
  xpqc.kem.msc.hi s6, s8, a1, s6
  lw a1, 8(a3)
  lw a0, 12(a3)
  xpqc.kem.mac.lo s8, t2, a1, t0
  xpqc.kem.msc.lo t0, t2, a1, t0
  xpqc.kem.mac.lo t2, t6, a1, t4
  xpqc.kem.msc.lo t4, t6, a1, t4
  xpqc.kem.mac.hi t6, s5, a1, s3
  xpqc.kem.msc.hi s3, s5, a1, s3
  xpqc.kem.mac.hi s5, s9, a1, s7
  xpqc.kem.msc.hi s7, s9, a1, s7
  xpqc.kem.mac.lo s9, t1, a0, a2
  xpqc.kem.msc.lo t1, t1, a0, a2
  lw a2, 0(a4)
  lw a1, 256(a4)
  xpqc.kem.mac.hi a2, s9, a0, a2
  lw a0, 16(a3)
  sw a2, 0(a5)
  xpqc.kem.mac.lo a2, t1, a0, a1
  xpqc.kem.mac.hi t1, s4, a0, t5
  sw a2, 256(a5)
  xpqc.kem.msc.hi t5, s4, a0, t5
  lw a2, 4(a4)
  lw a1, 20(a3)
  lw a0, 260(a4)
  xpqc.kem.mac.lo a2, t1, a1, a2
  xpqc.kem.mac.hi a1, t5, a1, a0
  sw a2, 4(a5)
  sw a1, 260(a5)
  lw a2, 24(a3)
  lw a1, 64(a4)
  xpqc.kem.mac.lo t1, t2, a2, s8
  xpqc.kem.msc.lo t2, t2, a2, s8
  xpqc.kem.mac.hi a2, t1, a2, a1
  lw a1, 320(a4)
  sw a2, 64(a5)
  lw a2, 28(a3)
  lw a0, 68(a4)
  xpqc.kem.mac.lo a1, t2, a2, a1
  xpqc.kem.mac.hi t1, s5, a2, t6
  sw a1, 320(a5)
  xpqc.kem.msc.hi t2, s5, a2, t6
  lw a2, 32(a3)
  lw a1, 324(a4)
  xpqc.kem.mac.lo a0, t1, a2, a0
  xpqc.kem.mac.hi a2, t2, a2, a1
  sw a0, 68(a5)
  sw a2, 324(a5)
  lw a2, 36(a3)
  lw a1, 128(a4)
  xpqc.kem.mac.lo t1, t3, a2, a7
  xpqc.kem.msc.lo a7, t3, a2, a7
  xpqc.kem.mac.hi a2, t1, a2, a1
  lw a1, 384(a4)
  sw a2, 128(a5)
  lw a2, 40(a3)
  lw a0, 132(a4)
  xpqc.kem.mac.lo a1, a7, a2, a1
  xpqc.kem.mac.hi a7, s6, a2, s2
  sw a1, 384(a5)
  xpqc.kem.msc.hi t1, s6, a2, s2
  lw a2, 44(a3)
  lw a1, 388(a4)
  xpqc.kem.mac.lo a0, a7, a2, a0
  xpqc.kem.mac.hi a2, t1, a2, a1
  sw a0, 132(a5)
  sw a2, 388(a5)
  lw a2, 48(a3)
  lw a1, 192(a4)
  xpqc.kem.mac.lo a7, t4, a2, t0
  xpqc.kem.msc.lo t0, t4, a2, t0
  xpqc.kem.mac.hi a2, a7, a2, a1
  lw a1, 448(a4)
  sw a2, 192(a5)
  lw a2, 52(a3)
  lw a0, 196(a4)
  xpqc.kem.mac.lo a1, t0, a2, a1
  xpqc.kem.mac.hi a7, s7, a2, s3
  sw a1, 448(a5)
  xpqc.kem.msc.hi t0, s7, a2, s3
  lw a2, 56(a3)
  lw a1, 452(a4)
  xpqc.kem.mac.lo a0, a7, a2, a0
  xpqc.kem.mac.hi a2, t0, a2, a1
  sw a0, 196(a5)
  sw a2, 452(a5)
  addi a5, a5, 8
  addi a4, a4, 8
  addi a3, a3, 60
  bne a5, a6, .Lxpqc_mlkem_inverse_ntt_add_2
  .cfi_remember_state
  lw s0, 0(sp)
  lw s1, 4(sp)
  lw s2, 8(sp)
  lw s3, 12(sp)
  lw s4, 16(sp)
  lw s5, 20(sp)
  lw s6, 24(sp)
  lw s7, 28(sp)
  lw s8, 32(sp)
  lw s9, 36(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mlkem_inverse_ntt_add

.section .rodata.xpqc_mlkem_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_7, @object
xpqc_mlkem_ntt_from_layer_7:
  .word 0x0b9a0a0b, 0x05d50714, 0x011f058e, 0x000000ca
.size xpqc_mlkem_ntt_from_layer_7, . - xpqc_mlkem_ntt_from_layer_7

.section .rodata.xpqc_mlkem_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mlkem_ntt_from_layer_4, @object
xpqc_mlkem_ntt_from_layer_4:
  .word 0x023d0c56, 0x04c707d4, 0x0ad9028c, 0x08b203f7, 0x022b01ae, 0x081e034b, 0x060e0367
  .word 0x00000069, 0x0108026e, 0x07f4017f, 0x0be705d3, 0x01a606f9, 0x00b1024b, 0x0bde0c16
  .word 0x06260b35, 0x00000675, 0x09c40629, 0x020405b2, 0x0bc10cf9, 0x0c0b0a67, 0x0487030a
  .word 0x09f80c6e, 0x0aa705cb, 0x0000045f, 0x06bf00b6, 0x06af0c7f, 0x007e0877, 0x06cb05bd
  .word 0x09990284, 0x01a2015d, 0x0c650149, 0x00000cb6, 0x0a5803c2, 0x09ac03f9, 0x0bf20ca7
  .word 0x0331033e, 0x025b0449, 0x052a0262, 0x074807fc, 0x00000180, 0x02dc084f, 0x006b0260
  .word 0x0c0a0774, 0x0842094a, 0x04c20c79, 0x099707ca, 0x085e00dc, 0x00000686, 0x06fb073f
  .word 0x0b73019b, 0x071d03c1, 0x08600a2c, 0x08030707, 0x071b031a, 0x099b09ab, 0x000001de
  .word 0x0c3405bc, 0x01c006de, 0x02a508d8, 0x0c950806, 0x03e40bcd, 0x03be03df, 0x05f2074d
  .word 0x0000065c
.size xpqc_mlkem_ntt_from_layer_4, . - xpqc_mlkem_ntt_from_layer_4

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_1, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_1, @object
xpqc_mlkem_inverse_ntt_add_from_layer_1:
  .word 0x02f608ed, 0x016705ed, 0x07730c37, 0x072c0be2
.size xpqc_mlkem_inverse_ntt_add_from_layer_1, . - xpqc_mlkem_inverse_ntt_add_from_layer_1

.section .rodata.xpqc_mlkem_inverse_ntt_add_from_layer_5, "a", @progbits
.balign 8
.type xpqc_mlkem_inverse_ntt_add_from_layer_5, @object
xpqc_mlkem_inverse_ntt_add_from_layer_5:
  .word 0x074508ed, 0x062308ed, 0x00cd02f6, 0x05a108ed, 0x04fb078c, 0x0beb07fb, 0x0c2005ed
  .word 0x04290b2d, 0x0a9a0799, 0x041702f6, 0x0a5c02c9, 0x08940720, 0x03db0167, 0x0b4104e6
  .word 0x07f004d1, 0x0c4b0c37, 0x00820745, 0x064205c2, 0x013c0623, 0x07440b69, 0x0ce906f5
  .word 0x06910b66, 0x048a0c19, 0x017a0436, 0x0a5d00cd, 0x0c830145, 0x09410533, 0x02940606
  .word 0x065202c3, 0x070c0c64, 0x04b205ed, 0x0aa10c37, 0x0a250be2, 0x080f0745, 0x03b706e1
  .word 0x074a0201, 0x065e04b2, 0x058d0571, 0x08bc0433, 0x0a4005c2, 0x00f70213, 0x057a0222
  .word 0x079d093f, 0x0c960998, 0x0b460bec, 0x0a930773, 0x0b820c4b, 0x0bf906d8, 0x00e20082
  .word 0x06080814, 0x0bf309ff, 0x059a074f, 0x072e02cf, 0x0a1c01dc, 0x094e0642, 0x011a0b08
  .word 0x09d409ba, 0x02ff033d, 0x050d0850, 0x0141095b, 0x05c202f6, 0x0b6605ed, 0x06060167
  .word 0x02e20c37, 0x02d5091e, 0x0a7b064a, 0x001c0773, 0x094005f3, 0x073c0b7b, 0x0b480be2
  .word 0x05e40094, 0x0318047d, 0x0460072c, 0x018e03e6, 0x034a0415, 0x06d80be2, 0x074f04b2
  .word 0x033d093f, 0x036e0aa1, 0x029a0cdb, 0x07a40bad, 0x04800908, 0x000808d7, 0x09b307ea
  .word 0x07260a25, 0x01400711, 0x06890be5, 0x0af302a9, 0x0afd027d, 0x0adb0478, 0x093f0167
  .word 0x09080773, 0x02a9072c, 0x0ced0c4b, 0x09c3050a, 0x041f0c3c, 0x013b0a93, 0x005a0529
  .word 0x035d025e, 0x09e106d8, 0x010f0681, 0x08cc083b, 0x0a3500ab, 0x03550b59, 0x047e03a9
  .word 0x00ab072c, 0x052d0a93, 0x0ac400ab, 0x06130b82, 0x090a04d5, 0x07ef0b11, 0x0b9d052d
  .word 0x0a750bac, 0x08560482, 0x08e60bf9, 0x02280b3a, 0x05400086, 0x09650ac4, 0x083a0bbd
  .word 0x08570b43
.size xpqc_mlkem_inverse_ntt_add_from_layer_5, . - xpqc_mlkem_inverse_ntt_add_from_layer_5
