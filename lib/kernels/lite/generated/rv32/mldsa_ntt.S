// Generated from src/xpqc/codegen/kernels/mldsa_ntt.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_ntt
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s1, 8(sp)
  sw s2, 12(sp)
  sw s3, 16(sp)
  sw s4, 20(sp)
  sw s5, 24(sp)
  sw s6, 28(sp)
  sw s7, 32(sp)
  sw s8, 36(sp)
  sw s9, 40(sp)
  sw s10, 44(sp)
  sw s11, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  mv a5, a0
  mv a4, a1
  lla a2, xpqc_mldsa_ntt_from_layer_7
  lw a6, 0(a2)
  lw a7, 4(a2)
  lw t0, 8(a2)
  lw t1, 12(a2)
  lw t2, 16(a2)
  mv a3, a5
  addi t3, a4, 64
  .balign 4
.Lxpqc_mldsa_ntt_1:  // 109 instructions, 1 stall cycles in the model (CV32E40X)
  lw a1, 0(a4)
  lw a0, 512(a4)
  lw t4, 64(a4)
  lw t5, 576(a4)
  lw t6, 128(a4)
  lw s0, 640(a4)
  lw s1, 192(a4)
  lw s2, 704(a4)
  lw s3, 256(a4)
  lw s4, 768(a4)
  lw s5, 320(a4)
  lw s6, 832(a4)
  lw s7, 384(a4)
  lw s8, 896(a4)
  lw s9, 448(a4)
  lw s10, 960(a4)
  xpqc.dsa.mac s11, a0, a6, a1
  xpqc.dsa.msc a1, a0, a6, a1
  xpqc.dsa.mac a0, t5, a6, t4
  xpqc.dsa.msc t4, t5, a6, t4
  xpqc.dsa.mac t5, s0, a6, t6
  xpqc.dsa.msc t6, s0, a6, t6
  xpqc.dsa.mac s0, s2, a6, s1
  xpqc.dsa.msc s2, s2, a6, s1
  xpqc.dsa.mac s1, s4, a6, s3
  xpqc.dsa.msc s3, s4, a6, s3
  xpqc.dsa.mac s4, s6, a6, s5
  xpqc.dsa.msc s5, s6, a6, s5
  xpqc.dsa.mac s6, s8, a6, s7
  xpqc.dsa.msc s7, s8, a6, s7
  xpqc.dsa.mac s8, s10, a6, s9
  xpqc.dsa.msc s9, s10, a6, s9
  xpqc.dsa.mac s10, s1, a7, s11
  xpqc.dsa.msc s11, s1, a7, s11
  xpqc.dsa.mac s1, s4, a7, a0
  xpqc.dsa.msc s4, s4, a7, a0
  xpqc.dsa.mac a0, s6, a7, t5
  xpqc.dsa.msc t5, s6, a7, t5
  xpqc.dsa.mac s6, s8, a7, s0
  xpqc.dsa.msc s8, s8, a7, s0
  xpqc.dsa.mac s0, s3, t0, a1
  xpqc.dsa.msc s3, s3, t0, a1
  xpqc.dsa.mac a1, s5, t0, t4
  xpqc.dsa.msc t4, s5, t0, t4
  xpqc.dsa.mac s5, s7, t0, t6
  xpqc.dsa.msc t6, s7, t0, t6
  xpqc.dsa.mac s7, s9, t0, s2
  xpqc.dsa.msc s2, s9, t0, s2
  lw s9, 20(a2)
  xpqc.dsa.mac ra, a0, t1, s10
  xpqc.dsa.msc s10, a0, t1, s10
  xpqc.dsa.mac a0, s6, t1, s1
  xpqc.dsa.msc s6, s6, t1, s1
  xpqc.dsa.mac s1, t5, t2, s11
  xpqc.dsa.msc t5, t5, t2, s11
  xpqc.dsa.mac s11, s8, t2, s4
  xpqc.dsa.msc s4, s8, t2, s4
  xpqc.dsa.mac s8, s5, s9, s0
  xpqc.dsa.msc s5, s5, s9, s0
  xpqc.dsa.mac s0, s7, s9, a1
  xpqc.dsa.msc s7, s7, s9, a1
  lw a1, 24(a2)
  addi a4, a4, 4
  xpqc.dsa.mac s9, t6, a1, s3
  xpqc.dsa.msc t6, t6, a1, s3
  xpqc.dsa.mac s3, s2, a1, t4
  xpqc.dsa.msc t4, s2, a1, t4
  lw a1, 28(a2)
  xpqc.dsa.mac s2, a0, a1, ra
  xpqc.dsa.msc a1, a0, a1, ra
  lw a0, 32(a2)
  lw ra, 36(a2)
  sw s2, 0(a3)
  lw s2, 40(a2)
  sw a1, 64(a3)
  xpqc.dsa.mac a1, s6, a0, s10
  xpqc.dsa.msc a0, s6, a0, s10
  lw s6, 44(a2)
  lw s10, 48(a2)
  sw a1, 128(a3)
  lw a1, 52(a2)
  sw a0, 192(a3)
  xpqc.dsa.mac a0, s11, ra, s1
  xpqc.dsa.msc s1, s11, ra, s1
  lw s11, 56(a2)
  xpqc.dsa.mac ra, s4, s2, t5
  xpqc.dsa.msc t5, s4, s2, t5
  xpqc.dsa.mac s2, s0, s6, s8
  xpqc.dsa.msc s0, s0, s6, s8
  xpqc.dsa.mac s4, s7, s10, s5
  xpqc.dsa.msc s5, s7, s10, s5
  xpqc.dsa.mac s6, s3, a1, s9
  xpqc.dsa.msc a1, s3, a1, s9
  xpqc.dsa.mac s3, t4, s11, t6
  xpqc.dsa.msc t4, t4, s11, t6
  sw a0, 256(a3)
  sw s1, 320(a3)
  sw ra, 384(a3)
  sw t5, 448(a3)
  sw s2, 512(a3)
  sw s0, 576(a3)
  sw s4, 640(a3)
  sw s5, 704(a3)
  sw s6, 768(a3)
  sw a1, 832(a3)
  sw s3, 896(a3)
  sw t4, 960(a3)
  addi a3, a3, 4
  bne a4, t3, .Lxpqc_mldsa_ntt_1
  lla a4, xpqc_mldsa_ntt_from_layer_3
  addi a6, a5, 1024
  .balign 4
.Lxpqc_mldsa_ntt_2:  // 114 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 32(a5)
  lw a1, 0(a4)
  lw a0, 4(a5)
  xpqc.dsa.mac a7, a2, a1, a3
  xpqc.dsa.msc t0, a2, a1, a3
  lw a3, 36(a5)
  lw a2, 8(a5)
  xpqc.dsa.mac t1, a3, a1, a0
  xpqc.dsa.msc t2, a3, a1, a0
  lw a3, 40(a5)
  lw a0, 12(a5)
  xpqc.dsa.mac t3, a3, a1, a2
  xpqc.dsa.msc t4, a3, a1, a2
  lw a3, 44(a5)
  lw a2, 16(a5)
  xpqc.dsa.mac t5, a3, a1, a0
  xpqc.dsa.msc t6, a3, a1, a0
  lw a3, 48(a5)
  lw a0, 20(a5)
  xpqc.dsa.mac s2, a3, a1, a2
  xpqc.dsa.msc s3, a3, a1, a2
  lw a3, 52(a5)
  lw a2, 24(a5)
  xpqc.dsa.mac s4, a3, a1, a0
  xpqc.dsa.msc s5, a3, a1, a0
  lw a3, 56(a5)
  lw a0, 28(a5)
  xpqc.dsa.mac s6, a3, a1, a2
  xpqc.dsa.msc s7, a3, a1, a2
  lw a3, 60(a5)
  lw a2, 4(a4)
  xpqc.dsa.mac s8, a3, a1, a0
  xpqc.dsa.msc s9, a3, a1, a0
  xpqc.dsa.mac s10, s2, a2, a7
  xpqc.dsa.msc a7, s2, a2, a7
  xpqc.dsa.mac s2, s4, a2, t1
  xpqc.dsa.msc t1, s4, a2, t1
  xpqc.dsa.mac s4, s6, a2, t3
  xpqc.dsa.msc t3, s6, a2, t3
  xpqc.dsa.mac s6, s8, a2, t5
  xpqc.dsa.msc t5, s8, a2, t5
  lw a3, 8(a4)
  lw a2, 12(a4)
  xpqc.dsa.mac s8, s3, a3, t0
  xpqc.dsa.msc t0, s3, a3, t0
  xpqc.dsa.mac s3, s5, a3, t2
  xpqc.dsa.msc t2, s5, a3, t2
  xpqc.dsa.mac s5, s7, a3, t4
  xpqc.dsa.msc t4, s7, a3, t4
  xpqc.dsa.mac s7, s9, a3, t6
  xpqc.dsa.msc t6, s9, a3, t6
  xpqc.dsa.mac s9, s4, a2, s10
  xpqc.dsa.msc s4, s4, a2, s10
  xpqc.dsa.mac s10, s6, a2, s2
  xpqc.dsa.msc s2, s6, a2, s2
  lw a3, 16(a4)
  lw a2, 20(a4)
  xpqc.dsa.mac s6, t3, a3, a7
  xpqc.dsa.msc a7, t3, a3, a7
  xpqc.dsa.mac t3, t5, a3, t1
  xpqc.dsa.msc t1, t5, a3, t1
  xpqc.dsa.mac t5, s5, a2, s8
  xpqc.dsa.msc s5, s5, a2, s8
  xpqc.dsa.mac s8, s7, a2, s3
  xpqc.dsa.msc s3, s7, a2, s3
  lw a3, 24(a4)
  lw a2, 28(a4)
  xpqc.dsa.mac s7, t4, a3, t0
  xpqc.dsa.msc t0, t4, a3, t0
  xpqc.dsa.mac t4, t6, a3, t2
  xpqc.dsa.msc t2, t6, a3, t2
  xpqc.dsa.mac a3, s10, a2, s9
  xpqc.dsa.msc a2, s10, a2, s9
  sw a3, 0(a5)
  sw a2, 4(a5)
  lw a3, 32(a4)
  lw a2, 36(a4)
  xpqc.dsa.mac a1, s2, a3, s4
  xpqc.dsa.msc a3, s2, a3, s4
  sw a1, 8(a5)
  sw a3, 12(a5)
  xpqc.dsa.mac a3, t3, a2, s6
  xpqc.dsa.msc a2, t3, a2, s6
  sw a3, 16(a5)
  sw a2, 20(a5)
  lw a3, 40(a4)
  lw a2, 44(a4)
  xpqc.dsa.mac a1, t1, a3, a7
  xpqc.dsa.msc a3, t1, a3, a7
  sw a1, 24(a5)
  sw a3, 28(a5)
  xpqc.dsa.mac a3, s8, a2, t5
  xpqc.dsa.msc a2, s8, a2, t5
  sw a3, 32(a5)
  sw a2, 36(a5)
  lw a3, 48(a4)
  lw a2, 52(a4)
  xpqc.dsa.mac a1, s3, a3, s5
  xpqc.dsa.msc a3, s3, a3, s5
  sw a1, 40(a5)
  sw a3, 44(a5)
  xpqc.dsa.mac a3, t4, a2, s7
  xpqc.dsa.msc a2, t4, a2, s7
  sw a3, 48(a5)
  sw a2, 52(a5)
  lw a3, 56(a4)
  addi a4, a4, 60
  xpqc.dsa.mac a2, t2, a3, t0
  xpqc.dsa.msc a3, t2, a3, t0
  sw a2, 56(a5)
  sw a3, 60(a5)
  addi a5, a5, 64
  bne a5, a6, .Lxpqc_mldsa_ntt_2
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s1, 8(sp)
  lw s2, 12(sp)
  lw s3, 16(sp)
  lw s4, 20(sp)
  lw s5, 24(sp)
  lw s6, 28(sp)
  lw s7, 32(sp)
  lw s8, 36(sp)
  lw s9, 40(sp)
  lw s10, 44(sp)
  lw s11, 48(sp)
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
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_ntt

xpqc_begin_function xpqc_mldsa_inverse_ntt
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
  sw s10, 40(sp)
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
  .cfi_offset s10, -8
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_0
  lw a6, 0(a4)
  lw a7, 4(a4)
  lw t0, 8(a4)
  lw t1, 12(a4)
  lw t2, 16(a4)
  mv a5, a0
  addi t3, a5, 1024
  .balign 4
.Lxpqc_mldsa_inverse_ntt_1:  // 101 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 4(a5)
  lw a1, 8(a5)
  lw t4, 12(a5)
  lw t5, 16(a5)
  lw t6, 20(a5)
  lw s0, 24(a5)
  lw s1, 28(a5)
  lw s2, 32(a5)
  lw s3, 36(a5)
  lw s4, 40(a5)
  lw s5, 44(a5)
  lw s6, 48(a5)
  lw s7, 52(a5)
  lw s8, 56(a5)
  lw s9, 60(a5)
  xpqc.dsa.mac s10, a2, a6, a3
  xpqc.dsa.msc a3, a2, a6, a3
  xpqc.dsa.mac a2, t4, a6, a1
  xpqc.dsa.msc t4, t4, a6, a1
  xpqc.dsa.mac a1, t6, a6, t5
  xpqc.dsa.msc t5, t6, a6, t5
  xpqc.dsa.mac t6, s1, a6, s0
  xpqc.dsa.msc s0, s1, a6, s0
  xpqc.dsa.mac s1, s3, a6, s2
  xpqc.dsa.msc s2, s3, a6, s2
  xpqc.dsa.mac s3, s5, a6, s4
  xpqc.dsa.msc s4, s5, a6, s4
  xpqc.dsa.mac s5, s7, a6, s6
  xpqc.dsa.msc s6, s7, a6, s6
  xpqc.dsa.mac s7, s9, a6, s8
  xpqc.dsa.msc s8, s9, a6, s8
  xpqc.dsa.mac s9, a2, a6, s10
  xpqc.dsa.msc s10, a2, a6, s10
  xpqc.dsa.mac a2, t6, a6, a1
  xpqc.dsa.msc t6, t6, a6, a1
  xpqc.dsa.mac a1, s3, a6, s1
  xpqc.dsa.msc s3, s3, a6, s1
  xpqc.dsa.mac s1, s7, a6, s5
  xpqc.dsa.msc s5, s7, a6, s5
  xpqc.dsa.mac s7, t4, a7, a3
  xpqc.dsa.msc t4, t4, a7, a3
  xpqc.dsa.mac a3, s0, a7, t5
  xpqc.dsa.msc t5, s0, a7, t5
  xpqc.dsa.mac s0, s4, a7, s2
  xpqc.dsa.msc s2, s4, a7, s2
  xpqc.dsa.mac s4, s8, a7, s6
  xpqc.dsa.msc s6, s8, a7, s6
  xpqc.dsa.mac s8, a2, a6, s9
  xpqc.dsa.msc s9, a2, a6, s9
  xpqc.dsa.mac a2, s1, a6, a1
  xpqc.dsa.msc a1, s1, a6, a1
  xpqc.dsa.mac s1, a3, t0, s7
  xpqc.dsa.msc s7, a3, t0, s7
  xpqc.dsa.mac a3, s4, t0, s0
  xpqc.dsa.msc s4, s4, t0, s0
  xpqc.dsa.mac s0, t6, a7, s10
  xpqc.dsa.msc t6, t6, a7, s10
  xpqc.dsa.mac s10, s5, a7, s3
  xpqc.dsa.msc s3, s5, a7, s3
  xpqc.dsa.mac s5, t5, t1, t4
  xpqc.dsa.msc t4, t5, t1, t4
  xpqc.dsa.mac t5, s6, t1, s2
  xpqc.dsa.msc s2, s6, t1, s2
  xpqc.dsa.mac s6, a2, a6, s8
  xpqc.dsa.msc a2, a2, a6, s8
  lw s8, 20(a4)
  sw s6, 0(a5)
  lw s6, 24(a4)
  sw a2, 32(a5)
  xpqc.dsa.mac a2, a3, t2, s1
  xpqc.dsa.msc a3, a3, t2, s1
  lw s1, 28(a4)
  sw a2, 4(a5)
  xpqc.dsa.mac a2, s10, t0, s0
  xpqc.dsa.msc s0, s10, t0, s0
  xpqc.dsa.mac s10, t5, s8, s5
  xpqc.dsa.msc t5, t5, s8, s5
  xpqc.dsa.mac s5, a1, a7, s9
  xpqc.dsa.msc a1, a1, a7, s9
  xpqc.dsa.mac s8, s4, s6, s7
  xpqc.dsa.msc s4, s4, s6, s7
  xpqc.dsa.mac s6, s3, t1, t6
  xpqc.dsa.msc t6, s3, t1, t6
  xpqc.dsa.mac s3, s2, s1, t4
  xpqc.dsa.msc s1, s2, s1, t4
  sw a3, 36(a5)
  sw a2, 8(a5)
  sw s0, 40(a5)
  sw s10, 12(a5)
  sw t5, 44(a5)
  sw s5, 16(a5)
  sw a1, 48(a5)
  sw s8, 20(a5)
  sw s4, 52(a5)
  sw s6, 24(a5)
  sw t6, 56(a5)
  sw s3, 28(a5)
  sw s1, 60(a5)
  addi a5, a5, 64
  bne a5, t3, .Lxpqc_mldsa_inverse_ntt_1
  lla a4, xpqc_mldsa_inverse_ntt_from_layer_4
  mv a5, a0
  addi a6, a5, 64
  .balign 4
.Lxpqc_mldsa_inverse_ntt_2:  // 146 instructions, 0 stall cycles in the model (CV32E40X)
  lw a3, 0(a5)
  lw a2, 64(a5)
  lw a1, 0(a4)
  lw a0, 128(a5)
  xpqc.dsa.mac a7, a2, a1, a3
  xpqc.dsa.msc t0, a2, a1, a3
  lw a3, 192(a5)
  lw a2, 256(a5)
  xpqc.dsa.mac t1, a3, a1, a0
  xpqc.dsa.msc t2, a3, a1, a0
  lw a3, 320(a5)
  lw a0, 384(a5)
  xpqc.dsa.mac t3, a3, a1, a2
  xpqc.dsa.msc t4, a3, a1, a2
  lw a3, 448(a5)
  lw a2, 512(a5)
  xpqc.dsa.mac t5, a3, a1, a0
  xpqc.dsa.msc t6, a3, a1, a0
  lw a3, 576(a5)
  lw a0, 640(a5)
  xpqc.dsa.mac s2, a3, a1, a2
  xpqc.dsa.msc s3, a3, a1, a2
  lw a3, 704(a5)
  lw a2, 768(a5)
  xpqc.dsa.mac s4, a3, a1, a0
  xpqc.dsa.msc s5, a3, a1, a0
  lw a3, 832(a5)
  lw a0, 896(a5)
  xpqc.dsa.mac s6, a3, a1, a2
  xpqc.dsa.msc s7, a3, a1, a2
  lw a3, 960(a5)
  lw a2, 4(a4)
  xpqc.dsa.mac s8, a3, a1, a0
  xpqc.dsa.msc s9, a3, a1, a0
  xpqc.dsa.mac s10, t1, a2, a7
  xpqc.dsa.msc a7, t1, a2, a7
  xpqc.dsa.mac t1, t5, a2, t3
  xpqc.dsa.msc t3, t5, a2, t3
  xpqc.dsa.mac t5, s4, a2, s2
  xpqc.dsa.msc s2, s4, a2, s2
  xpqc.dsa.mac s4, s8, a2, s6
  xpqc.dsa.msc s6, s8, a2, s6
  lw a3, 8(a4)
  lw a2, 12(a4)
  xpqc.dsa.mac s8, t2, a3, t0
  xpqc.dsa.msc t0, t2, a3, t0
  xpqc.dsa.mac t2, t6, a3, t4
  xpqc.dsa.msc t4, t6, a3, t4
  xpqc.dsa.mac t6, s5, a3, s3
  xpqc.dsa.msc s3, s5, a3, s3
  xpqc.dsa.mac s5, s9, a3, s7
  xpqc.dsa.msc s7, s9, a3, s7
  xpqc.dsa.mac s9, t1, a2, s10
  xpqc.dsa.msc t1, t1, a2, s10
  xpqc.dsa.mac s10, s4, a2, t5
  xpqc.dsa.msc t5, s4, a2, t5
  lw a3, 16(a4)
  lw a2, 20(a4)
  xpqc.dsa.mac s4, t2, a3, s8
  xpqc.dsa.msc t2, t2, a3, s8
  xpqc.dsa.mac s8, s5, a3, t6
  xpqc.dsa.msc t6, s5, a3, t6
  xpqc.dsa.mac s5, t3, a2, a7
  xpqc.dsa.msc a7, t3, a2, a7
  xpqc.dsa.mac t3, s6, a2, s2
  xpqc.dsa.msc s2, s6, a2, s2
  lw a3, 24(a4)
  lw a2, 28(a4)
  xpqc.dsa.mac s6, t4, a3, t0
  xpqc.dsa.msc t0, t4, a3, t0
  xpqc.dsa.mac t4, s7, a3, s3
  xpqc.dsa.msc s3, s7, a3, s3
  xpqc.dsa.mac s7, s10, a2, s9
  xpqc.dsa.msc s9, s10, a2, s9
  lw a3, 32(a4)
  lw a2, 36(a4)
  xpqc.dsa.mac a3, s7, a3, zero
  xpqc.dsa.mac a2, s9, a2, zero
  sw a3, 0(a5)
  sw a2, 512(a5)
  lw a3, 40(a4)
  lw a2, 44(a4)
  xpqc.dsa.mac s7, s8, a3, s4
  xpqc.dsa.msc s4, s8, a3, s4
  xpqc.dsa.mac a3, s7, a2, zero
  lw a2, 48(a4)
  sw a3, 64(a5)
  xpqc.dsa.mac a3, s4, a2, zero
  lw a2, 52(a4)
  sw a3, 576(a5)
  xpqc.dsa.mac s4, t3, a2, s5
  xpqc.dsa.msc t3, t3, a2, s5
  lw a3, 56(a4)
  lw a2, 60(a4)
  xpqc.dsa.mac a3, s4, a3, zero
  xpqc.dsa.mac a2, t3, a2, zero
  sw a3, 128(a5)
  sw a2, 640(a5)
  lw a3, 64(a4)
  lw a2, 68(a4)
  xpqc.dsa.mac t3, t4, a3, s6
  xpqc.dsa.msc t4, t4, a3, s6
  xpqc.dsa.mac a3, t3, a2, zero
  lw a2, 72(a4)
  sw a3, 192(a5)
  xpqc.dsa.mac a3, t4, a2, zero
  lw a2, 76(a4)
  sw a3, 704(a5)
  xpqc.dsa.mac t3, t5, a2, t1
  xpqc.dsa.msc t1, t5, a2, t1
  lw a3, 80(a4)
  lw a2, 84(a4)
  xpqc.dsa.mac a3, t3, a3, zero
  xpqc.dsa.mac a2, t1, a2, zero
  sw a3, 256(a5)
  sw a2, 768(a5)
  lw a3, 88(a4)
  lw a2, 92(a4)
  xpqc.dsa.mac t1, t6, a3, t2
  xpqc.dsa.msc t2, t6, a3, t2
  xpqc.dsa.mac a3, t1, a2, zero
  lw a2, 96(a4)
  sw a3, 320(a5)
  xpqc.dsa.mac a3, t2, a2, zero
  lw a2, 100(a4)
  sw a3, 832(a5)
  xpqc.dsa.mac t1, s2, a2, a7
  xpqc.dsa.msc a7, s2, a2, a7
  lw a3, 104(a4)
  lw a2, 108(a4)
  xpqc.dsa.mac a3, t1, a3, zero
  xpqc.dsa.mac a2, a7, a2, zero
  sw a3, 384(a5)
  sw a2, 896(a5)
  lw a3, 112(a4)
  lw a2, 116(a4)
  xpqc.dsa.mac a7, s3, a3, t0
  xpqc.dsa.msc t0, s3, a3, t0
  xpqc.dsa.mac a3, a7, a2, zero
  lw a2, 120(a4)
  sw a3, 448(a5)
  xpqc.dsa.mac a3, t0, a2, zero
  addi a4, a4, 124
  sw a3, 960(a5)
  addi a5, a5, 4
  bne a5, a6, .Lxpqc_mldsa_inverse_ntt_2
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
  lw s10, 40(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_inverse_ntt

.section .rodata.xpqc_mldsa_ntt_from_layer_7, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_7, @object
xpqc_mldsa_ntt_from_layer_7:
  .word 0x0011fd14, 0x007b41c5, 0x0079c1d5, 0x0077f07a, 0x004fbc85, 0x002fbe85, 0x00380e79
  .word 0x002a64f9, 0x002a8525, 0x0025e093, 0x00017fd2, 0x0016b8ea, 0x006d346d, 0x006ea26a
  .word 0x00329715
.size xpqc_mldsa_ntt_from_layer_7, . - xpqc_mldsa_ntt_from_layer_7

.section .rodata.xpqc_mldsa_ntt_from_layer_3, "a", @progbits
.balign 8
.type xpqc_mldsa_ntt_from_layer_3, @object
xpqc_mldsa_ntt_from_layer_3:
  .word 0x0050925a, 0x003298aa, 0x003ff5d9, 0x0035029c, 0x007d8333, 0x00610708, 0x004d32e1
  .word 0x005a692b, 0x004cbcfe, 0x00587764, 0x0010e508, 0x001b2cfe, 0x000a8678, 0x00415a2f
  .word 0x003b1791, 0x00203682, 0x0066a254, 0x0076b9fc, 0x004595da, 0x0024cb28, 0x00726858
  .word 0x00099cbf, 0x00160acc, 0x00727817, 0x001fac94, 0x0046c4ee, 0x003f1923, 0x0007188c
  .word 0x0053a1ee, 0x00432c18, 0x0037b017, 0x00797c15, 0x00271ac1, 0x0015adbe, 0x001c6f5e
  .word 0x001affc2, 0x0013bdf4, 0x004425fa, 0x004c5e79, 0x00342a84, 0x004c1efe, 0x0079ffbf
  .word 0x006b828b, 0x0077df5d, 0x0007de1c, 0x0070bedf, 0x00574f20, 0x0022e67b, 0x007f1d4b
  .word 0x0023364b, 0x003f1244, 0x006becc0, 0x003dc881, 0x00133c6c, 0x00785e03, 0x0074a6bf
  .word 0x00052566, 0x0053caf4, 0x005bba17, 0x007b0588, 0x005fc677, 0x0074f6d7, 0x0007443a
  .word 0x001cc944, 0x0075a67b, 0x00107f19, 0x0042953b, 0x004e0165, 0x0067f785, 0x007d4bb6
  .word 0x004ae841, 0x0032c54c, 0x00093181, 0x00724d74, 0x0037fe65, 0x003fabab, 0x0054c52b
  .word 0x007d317a, 0x00393c5f, 0x00690412, 0x0025dd6a, 0x006d4d51, 0x00369ffc, 0x004e90c7
  .word 0x000b5ee9, 0x001e45b6, 0x0048e585, 0x00782e27, 0x005e8042, 0x0074446a, 0x003093e6
  .word 0x0000d810, 0x0065d42a, 0x007bb80b, 0x00599e85, 0x0009fc19, 0x0011aba8, 0x004f0615
  .word 0x00044b53, 0x005e8963, 0x005f0f6f, 0x006d2dc3, 0x00027195, 0x006a59ae, 0x0033b2db
  .word 0x00097cce, 0x00487d5b, 0x0045cd96, 0x0045d730, 0x00583c58, 0x003a6296, 0x003b99b2
  .word 0x0003ada3, 0x004a3905, 0x00033479, 0x0021a035, 0x0037d678, 0x0072339c, 0x007aab4b
  .word 0x00237f36, 0x005369b8, 0x000596c9, 0x005386ac, 0x002d2870, 0x0020082c, 0x00520a91
  .word 0x0070a117, 0x00599b66, 0x004e6183, 0x000f6096, 0x0025a297, 0x00763e11, 0x003222f0
  .word 0x00307c78, 0x0062b764, 0x003107ec, 0x0044c4f9, 0x004d033e, 0x000002b4, 0x0003bbdb
  .word 0x00781936, 0x004cde9e, 0x0017d8e5, 0x00673929, 0x000f9600, 0x00517ac6, 0x00494fc5
  .word 0x005b05b1, 0x00501044, 0x004108f9, 0x0011a614, 0x0002d591, 0x005168d9, 0x006b01b0
  .word 0x0003fe7a, 0x007048e6, 0x007f19a8, 0x004f711a, 0x006a79f7, 0x0012914f, 0x0061dd73
  .word 0x00506377, 0x0050b9a3, 0x000a08d3, 0x0031a9cf, 0x004f23f3, 0x00478c52, 0x0068c7cf
  .word 0x002887d6, 0x0041e2a0, 0x003e1ee3, 0x006f93a1, 0x00033cb3, 0x0047f7f1, 0x007046a9
  .word 0x001eb076, 0x003623f3, 0x004c51df, 0x00311206, 0x000590b1, 0x001665c1, 0x0030258f
  .word 0x004c0d6f, 0x00280192, 0x006f0b21, 0x007ca1dc, 0x00138a00, 0x00074485, 0x000ed395
  .word 0x0056d685, 0x00001077, 0x00128294, 0x0017be70, 0x00325c58, 0x006403d1, 0x003befd1
  .word 0x0014353e, 0x005ad662, 0x00595673, 0x003fe52c, 0x007632cd, 0x005c3adf, 0x0075c876
  .word 0x00605134, 0x002388f3, 0x0030689a, 0x004f863b, 0x0019b619, 0x004bdd18, 0x00490380
  .word 0x007ed549, 0x0018e815, 0x001f5bf1, 0x003640f9, 0x003f8f44, 0x0077b066, 0x007b8921
  .word 0x00373e9e, 0x00216f07, 0x0045d4d0, 0x006d58f5, 0x0059f4b3, 0x0075a6e1, 0x002c5771
  .word 0x002d1c17, 0x0075f398, 0x00586876, 0x00254bbd, 0x003b38bb, 0x0047011f, 0x00510e02
  .word 0x004ed6e0, 0x005fc62a, 0x0028e53d, 0x0063e40e, 0x00419c5c, 0x006cd558, 0x0030497a
  .word 0x0013c75b, 0x00645fa8
.size xpqc_mldsa_ntt_from_layer_3, . - xpqc_mldsa_ntt_from_layer_3

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_0, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_0, @object
xpqc_mldsa_inverse_ntt_from_layer_0:
  .word 0x0000fff8, 0x006de2ed, 0x00061e2c, 0x00049e3c, 0x0047d188, 0x0030237c, 0x0050217c
  .word 0x0007ef87
.size xpqc_mldsa_inverse_ntt_from_layer_0, . - xpqc_mldsa_inverse_ntt_from_layer_0

.section .rodata.xpqc_mldsa_inverse_ntt_from_layer_4, "a", @progbits
.balign 8
.type xpqc_mldsa_inverse_ntt_from_layer_4, @object
xpqc_mldsa_inverse_ntt_from_layer_4:
  .word 0x0000fff8, 0x0000fff8, 0x006de2ed, 0x0000fff8, 0x00061e2c, 0x006de2ed, 0x00049e3c
  .word 0x0000fff8, 0x006017ff, 0x002ef00d, 0x0047d188, 0x0009d51e, 0x001d55f1, 0x00061e2c
  .word 0x000140e4, 0x0022fe54, 0x0030237c, 0x0037cc02, 0x004b0f51, 0x006de2ed, 0x004f6f03
  .word 0x000f3b05, 0x0050217c, 0x007f8a7f, 0x001a15f5, 0x00049e3c, 0x001dfe84, 0x000d4074
  .word 0x0007ef87, 0x005d747f, 0x002db37d, 0x004d48ec, 0x0009ec69, 0x00010ab8, 0x005a9444
  .word 0x00608410, 0x0027778b, 0x0066f7ec, 0x00310921, 0x006a43c7, 0x00483e63, 0x000456e0
  .word 0x007de93c, 0x005ac315, 0x0038dee2, 0x00652d67, 0x004dffe9, 0x004050bd, 0x003b0ba3
  .word 0x005bcf33, 0x002ed1ff, 0x0043e2ad, 0x0032c785, 0x00082f9b, 0x003b4e23, 0x002b905a
  .word 0x0044a746, 0x001dc77c, 0x007cbef2, 0x00499f08, 0x006d8bbc, 0x003d3a64, 0x0047d188
  .word 0x004d48ec, 0x00113d97, 0x0009ec69, 0x0043f030, 0x00010ab8, 0x00697a40, 0x005a9444
  .word 0x0017d755, 0x00582913, 0x0025099f, 0x0034e290, 0x007f3284, 0x00608410, 0x0057bd41
  .word 0x001d5e73, 0x0033d292, 0x00719c78, 0x0052c609, 0x0027778b, 0x00733898, 0x004e3a3d
  .word 0x006baac3, 0x005cbfaa, 0x0049eb67, 0x0066f7ec, 0x0052bcfa, 0x004f1275, 0x004fba72
  .word 0x00587938, 0x002da05d, 0x007e602f, 0x00766333, 0x004f4c1b, 0x003a126b, 0x001a0bd7
  .word 0x003762a6, 0x007f07f1, 0x0044464f, 0x0020fc41, 0x000dd650, 0x006e3459, 0x0055bdff
  .word 0x0056f3a3, 0x0027a3a9, 0x00046d45, 0x0066b9ab, 0x0026417c, 0x001fb93a, 0x0055d509
  .word 0x00457d6b, 0x00435282, 0x003d3f24, 0x0075e3e8, 0x0039d392, 0x002e4a49, 0x003a08d1
  .word 0x0022b25d, 0x00457d75, 0x000427f6, 0x0067a264, 0x001498cf, 0x00061e2c, 0x0047d188
  .word 0x0050217c, 0x004d48ec, 0x0012ab94, 0x00113d97, 0x00692717, 0x0009ec69, 0x00380aa9
  .word 0x002c23f5, 0x0030bc0e, 0x00652711, 0x001bfcf2, 0x0043f030, 0x000db769, 0x004e41d3
  .word 0x004ed815, 0x0073c8b5, 0x0047e6b2, 0x00010ab8, 0x00591b1f, 0x003e6773, 0x006e39ed
  .word 0x00214bea, 0x0065b6b3, 0x00697a40, 0x0025e104, 0x0013e18d, 0x002c7649, 0x0036fcdd
  .word 0x0043ecc2, 0x0012ab94, 0x0030bc0e, 0x006e39ed, 0x00171832, 0x002e7728, 0x003853af
  .word 0x007d0a70, 0x00104c60, 0x002a0c91, 0x004b28f3, 0x0000c659, 0x000f4db2, 0x0028f05b
  .word 0x003dfd61, 0x0070b5c2, 0x007ca317, 0x007be187, 0x00410fb0, 0x002e94b0, 0x0041c11e
  .word 0x00216328, 0x0004318c, 0x000f971b, 0x0028a66f, 0x002ee3bd, 0x0057582b, 0x00344050
  .word 0x007679ed, 0x0014de51, 0x0012b4a5, 0x00157c28, 0x0030237c, 0x007e602f, 0x0059ff6e
  .word 0x00766333, 0x00403456, 0x004f4c1b, 0x0020198a, 0x003a126b, 0x00113d45, 0x0038938a
  .word 0x0002ae87, 0x0056ab46, 0x00722f38, 0x001a0bd7, 0x00306d81, 0x001daff5, 0x00789bc7
  .word 0x00701530, 0x0019441a, 0x003762a6, 0x00504294, 0x00596f46, 0x002b1ad6, 0x001ce8f3
  .word 0x003b0a56, 0x007f07f1, 0x0039cda8, 0x0000deb8, 0x000ae92a, 0x0053ae20, 0x00206684
  .word 0x00555adc, 0x000f2122, 0x00482fea, 0x005cf986, 0x0058c540, 0x002890e1, 0x000663ec
  .word 0x0013f341, 0x003f7923, 0x0055be89, 0x006c220d, 0x00301f01, 0x00125feb, 0x005ca9b6
  .word 0x0043a620, 0x007b83e2, 0x006370a3, 0x00584191, 0x003a01bd, 0x0040cdbd, 0x00529f00
  .word 0x00416936, 0x0064e03f, 0x0039dcec, 0x006970f3, 0x0000c2b6, 0x000f5a0a, 0x0025eec0
  .word 0x006a3243, 0x002cc38d, 0x006301b9, 0x006de2ed, 0x00061e2c, 0x00049e3c, 0x0047d188
  .word 0x0030237c, 0x0050217c, 0x0007ef87, 0x004d48ec, 0x00129089, 0x006ad7a9, 0x007e602f
  .word 0x00490bfa, 0x00496501, 0x0012ab94, 0x007e99bf, 0x00060d54, 0x00555adc, 0x002c66d9
  .word 0x00679df1, 0x00113d97, 0x003efff7, 0x0011535b, 0x0059ff6e, 0x001a5ddd, 0x00487ef4
  .word 0x00692717, 0x003d48a2, 0x0023fbf5, 0x00557b08, 0x003a61f5, 0x0073e535, 0x00113d97
  .word 0x0043f030, 0x00697a40, 0x0025099f, 0x0033d292, 0x006baac3, 0x004fba72, 0x0023a522
  .word 0x006c68af, 0x00323f81, 0x006c5601, 0x002240e7, 0x00389348, 0x003ffad5, 0x0024c3a6
  .word 0x00233c8f, 0x0010d4e0, 0x00138084, 0x00027762, 0x0009ad34, 0x00602de5, 0x007c3cd2
  .word 0x00033e25, 0x007c3e24, 0x0029543a, 0x0026898e, 0x0049a34b, 0x0045af30, 0x0057de6f
  .word 0x005516bb, 0x0025da33, 0x0050217c, 0x0012ab94, 0x00692717, 0x0030bc0e, 0x004ed815
  .word 0x006e39ed, 0x002c7649, 0x00171832, 0x004fdd7d, 0x00477174, 0x0032dcc3, 0x0018878f
  .word 0x007461bb, 0x002e7728, 0x002a79cc, 0x00068328, 0x002c5955, 0x006a25eb, 0x001f70f9
  .word 0x003853af, 0x000eef99, 0x00174490, 0x003b1b08, 0x00573de7, 0x002d4016, 0x007d0a70
  .word 0x00189ffc, 0x0026d8e4, 0x007a4938, 0x0040c082, 0x000da99e, 0x0059ff6e, 0x00403456
  .word 0x0020198a, 0x0002ae87, 0x00789bc7, 0x002b1ad6, 0x000ae92a, 0x001292b0, 0x007a030d
  .word 0x0062f4c0, 0x003d4ac6, 0x00614064, 0x00497351, 0x0016dbef, 0x005b926b, 0x007a7b0f
  .word 0x000a3986, 0x000357d8, 0x0040cb59, 0x005a0297, 0x001b8262, 0x007667bf, 0x006f60e8
  .word 0x0048699f, 0x007f7691, 0x0046a3a2, 0x0041f524, 0x0063f56e, 0x006316bd, 0x005da08d
  .word 0x005970a8, 0x00049e3c, 0x0030237c, 0x0007ef87, 0x007e602f, 0x00555adc, 0x0059ff6e
  .word 0x00557b08, 0x00766333, 0x004b0ef9, 0x0006c47c, 0x000f2122, 0x0025d77a, 0x001dbb28
  .word 0x00403456, 0x004b0a87, 0x007c26d4, 0x005fa97f, 0x003bf6be, 0x007715e1, 0x004f4c1b
  .word 0x006d6f6e, 0x0067a6c3, 0x00482fea, 0x00589925, 0x00154cd4, 0x0020198a, 0x00521a31
  .word 0x001388a1, 0x002f4da7, 0x0018202f, 0x0034352b, 0x00692717, 0x004ed815, 0x002c7649
  .word 0x0032dcc3, 0x002c5955, 0x003b1b08, 0x007a4938, 0x00330163, 0x0004c8ca, 0x004e2123
  .word 0x000f3eea, 0x0022f681, 0x0018e445, 0x007c2426, 0x005b4c7a, 0x00667cd0, 0x005fd7d5
  .word 0x00790d61, 0x0043fb24, 0x0007c6cb, 0x002258e4, 0x000c2b11, 0x002dd570, 0x0012117c
  .word 0x0063f2de, 0x007fdd4d, 0x000c3a98, 0x000ddef7, 0x0052b791, 0x000153a9, 0x0038ed8f
  .word 0x0007ef87, 0x00555adc, 0x00557b08, 0x000f2122, 0x005fa97f, 0x00482fea, 0x002f4da7
  .word 0x005cf986, 0x007b803f, 0x004fd911, 0x00092605, 0x00650cfa, 0x001e9428, 0x0058c540
  .word 0x006d9e18, 0x00723835, 0x003fea28, 0x00382a32, 0x0043a8fb, 0x002890e1, 0x0015f9f9
  .word 0x001ad9e9, 0x00193dad, 0x000cc6a3, 0x0072cd3b, 0x000663ec, 0x001263b4, 0x00556d9a
  .word 0x004d4757, 0x00154d15, 0x0001c87f, 0x00557b08, 0x005fa97f, 0x002f4da7, 0x00092605
  .word 0x003fea28, 0x00193dad, 0x004d4757, 0x00764342, 0x006519e8, 0x0013bdb7, 0x0032ad20
  .word 0x00177933, 0x005b6b55, 0x005b14d9, 0x007376b6, 0x007c5da5, 0x00025cce, 0x0077274b
  .word 0x0065246d, 0x000d77a9, 0x0035d8d3, 0x004cf948, 0x001ed8f9, 0x00173449, 0x0054f99f
  .word 0x003a4a27, 0x0012d4a6, 0x00405083, 0x004add65, 0x003a2682, 0x0056f3ff
.size xpqc_mldsa_inverse_ntt_from_layer_4, . - xpqc_mldsa_inverse_ntt_from_layer_4
