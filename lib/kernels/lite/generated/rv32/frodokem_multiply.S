// Generated from src/xpqc/codegen/kernels/frodokem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_frodokem_add_as_tile
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 4(sp)
  sw s0, 8(sp)
  sw s1, 12(sp)
  sw s2, 16(sp)
  sw s3, 20(sp)
  sw s4, 24(sp)
  sw s5, 28(sp)
  sw s6, 32(sp)
  sw s7, 36(sp)
  sw s8, 40(sp)
  sw s9, 44(sp)
  sw s10, 48(sp)
  sw s11, 52(sp)
  .cfi_offset ra, -60
  .cfi_offset s0, -56
  .cfi_offset s1, -52
  .cfi_offset s2, -48
  .cfi_offset s3, -44
  .cfi_offset s4, -40
  .cfi_offset s5, -36
  .cfi_offset s6, -32
  .cfi_offset s7, -28
  .cfi_offset s8, -24
  .cfi_offset s9, -20
  .cfi_offset s10, -16
  .cfi_offset s11, -12
  sw a0, 0(sp)
  mv a5, a1
  mv a6, a5
  slli a7, a3, 1
  add a4, a6, a7
  slli a7, a3, 1
  add a7, a7, a4
  slli t0, a3, 1
  add a1, a7, t0
  slli a3, a3, 1
  add s6, a5, a3
  lw a5, 0(a0)
  lw a3, 4(a0)
  lw s0, 8(a0)
  lw t0, 12(a0)
  lw t1, 16(a0)
  lw t2, 20(a0)
  lw t3, 24(a0)
  lw t4, 28(a0)
  lw t5, 32(a0)
  lw t6, 36(a0)
  lw s1, 40(a0)
  lw s2, 44(a0)
  lw s3, 48(a0)
  lw s4, 52(a0)
  lw s5, 56(a0)
  lw a0, 60(a0)
  .balign 4
.Lxpqc_frodokem_add_as_tile_1:  // 198 instructions, 0 stall cycles in the model (CV32E40X)
  lw s7, 0(a2)
  lw s8, 0(a6)
  lw s9, 0(a4)
  lw s10, 0(a7)
  lw s11, 0(a1)
  lw ra, 4(a2)
  xpqc.frodo.dot a5, s7, s8, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 8(a2)
  xpqc.frodo.dot a3, ra, s8, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 12(a2)
  xpqc.frodo.dot s0, s7, s8, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 16(a2)
  xpqc.frodo.dot t0, ra, s8, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s2
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 4(a6)
  lw s9, 4(a4)
  lw s10, 4(a7)
  lw s11, 4(a1)
  lw ra, 20(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 24(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 28(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 32(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 8(a6)
  lw s9, 8(a4)
  lw s10, 8(a7)
  lw s11, 8(a1)
  lw ra, 36(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 40(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 44(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 48(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 12(a6)
  lw s9, 12(a4)
  lw s10, 12(a7)
  lw s11, 12(a1)
  lw ra, 52(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 56(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 60(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 64(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 16(a6)
  lw s9, 16(a4)
  lw s10, 16(a7)
  lw s11, 16(a1)
  lw ra, 68(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 72(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 76(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 80(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 20(a6)
  lw s9, 20(a4)
  lw s10, 20(a7)
  lw s11, 20(a1)
  lw ra, 84(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 88(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 92(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 96(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 24(a6)
  lw s9, 24(a4)
  lw s10, 24(a7)
  lw s11, 24(a1)
  lw ra, 100(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 104(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 108(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  lw s7, 112(a2)
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s8, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  lw s2, 28(a6)
  lw s9, 28(a4)
  lw s10, 28(a7)
  lw s11, 28(a1)
  lw ra, 116(a2)
  xpqc.frodo.dot a5, s7, s2, a5
  xpqc.frodo.dot t1, s7, s9, t1
  xpqc.frodo.dot t5, s7, s10, t5
  xpqc.frodo.dot s3, s7, s11, s3
  lw s7, 120(a2)
  xpqc.frodo.dot a3, ra, s2, a3
  xpqc.frodo.dot t2, ra, s9, t2
  xpqc.frodo.dot t6, ra, s10, t6
  xpqc.frodo.dot s4, ra, s11, s4
  lw ra, 124(a2)
  xpqc.frodo.dot s0, s7, s2, s0
  xpqc.frodo.dot t3, s7, s9, t3
  xpqc.frodo.dot s1, s7, s10, s1
  xpqc.frodo.dot s5, s7, s11, s5
  xpqc.frodo.dot t0, ra, s2, t0
  xpqc.frodo.dot t4, ra, s9, t4
  xpqc.frodo.dot s2, ra, s10, s8
  xpqc.frodo.dot a0, ra, s11, a0
  addi a6, a6, 32
  addi a4, a4, 32
  addi a7, a7, 32
  addi a1, a1, 32
  addi a2, a2, 128
  bne a6, s6, .Lxpqc_frodokem_add_as_tile_1
  lw a6, 0(sp)
  sw a5, 0(a6)
  sw a3, 4(a6)
  sw s0, 8(a6)
  sw t0, 12(a6)
  sw t1, 16(a6)
  sw t2, 20(a6)
  sw t3, 24(a6)
  sw t4, 28(a6)
  sw t5, 32(a6)
  sw t6, 36(a6)
  sw s1, 40(a6)
  sw s2, 44(a6)
  sw s3, 48(a6)
  sw s4, 52(a6)
  sw s5, 56(a6)
  sw a0, 60(a6)
  .cfi_remember_state
  lw ra, 4(sp)
  lw s0, 8(sp)
  lw s1, 12(sp)
  lw s2, 16(sp)
  lw s3, 20(sp)
  lw s4, 24(sp)
  lw s5, 28(sp)
  lw s6, 32(sp)
  lw s7, 36(sp)
  lw s8, 40(sp)
  lw s9, 44(sp)
  lw s10, 48(sp)
  lw s11, 52(sp)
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
xpqc_end_function xpqc_frodokem_add_as_tile

xpqc_begin_function xpqc_frodokem_add_as
  xpqc_push_shadow_stack
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sw ra, 0(sp)
  sw s2, 4(sp)
  sw s3, 8(sp)
  sw s4, 12(sp)
  sw s5, 16(sp)
  .cfi_offset ra, -32
  .cfi_offset s2, -28
  .cfi_offset s3, -24
  .cfi_offset s4, -20
  .cfi_offset s5, -16
  mv a6, a0
  mv a7, a2
  mv t0, a1
  mv t1, a3
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a0, a6
  mv a1, t0
  mv a2, a7
  mv a3, t1
  call xpqc_frodokem_add_as_tile
  addi a0, s2, 64
  li a6, 8
  mul a6, s5, a6
  add a1, s3, a6
  mv a2, s4
  mv a3, s5
  call xpqc_frodokem_add_as_tile
  .cfi_remember_state
  lw ra, 0(sp)
  lw s2, 4(sp)
  lw s3, 8(sp)
  lw s4, 12(sp)
  lw s5, 16(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_as

xpqc_begin_function xpqc_frodokem_add_sa
  xpqc_push_shadow_stack
  addi sp, sp, -80
  .cfi_def_cfa_offset 80
  sw ra, 16(sp)
  sw s0, 20(sp)
  sw s1, 24(sp)
  sw s2, 28(sp)
  sw s3, 32(sp)
  sw s4, 36(sp)
  sw s5, 40(sp)
  sw s6, 44(sp)
  sw s7, 48(sp)
  sw s8, 52(sp)
  sw s9, 56(sp)
  sw s10, 60(sp)
  sw s11, 64(sp)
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
  slli a3, a3, 3
  add a3, a3, a2
  li a6, 640
  bne a4, a6, .Lxpqc_frodokem_add_sa_2
  lw a6, 0(a3)
  lw a7, 16(a3)
  lw t0, 32(a3)
  lw t1, 48(a3)
  lw t2, 4(a3)
  lw t3, 20(a3)
  lw t4, 36(a3)
  lw t5, 52(a3)
  lw t6, 8(a3)
  lw a2, 24(a3)
  lw s7, 40(a3)
  lw a0, 56(a3)
  lw s2, 12(a3)
  lw s3, 28(a3)
  lw s4, 44(a3)
  lw s5, 60(a3)
  li s6, 2048
  add a4, a1, s6
  li s6, 7168
  add a3, a1, s6
  li s6, 10240
  add s6, s6, a5
  .balign 4
.Lxpqc_frodokem_add_sa_1:  // 267 instructions, 0 stall cycles in the model (CV32E40X)
  sw a3, 0(sp)
  sw s6, 4(sp)
  lw s6, -2048(a4)
  lw a1, -768(a4)
  lw s8, 512(a4)
  xpqc.pack16.lo s9, s6, a1
  xpqc.pack16.hi s6, s6, a1
  lw a1, 1792(a4)
  lw s0, -2048(a3)
  xpqc.pack16.lo s10, s8, a1
  xpqc.pack16.hi a1, s8, a1
  lw s8, -768(a3)
  lw s1, 512(a3)
  xpqc.pack16.lo s11, s0, s8
  xpqc.pack16.hi s8, s0, s8
  lw a3, 1792(a3)
  lw s0, 0(a5)
  xpqc.pack16.lo ra, s1, a3
  xpqc.pack16.hi a3, s1, a3
  lw s1, 4(a5)
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot s1, a6, s6, s1
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot s1, a7, a1, s1
  xpqc.frodo.dot s0, t0, s11, s0
  xpqc.frodo.dot s1, t0, s8, s1
  xpqc.frodo.dot s0, t1, ra, s0
  xpqc.frodo.dot s1, t1, a3, s1
  sw s0, 0(a5)
  sw s1, 4(a5)
  lw s0, 8(a5)
  lw s1, 12(a5)
  xpqc.frodo.dot s0, t2, s9, s0
  xpqc.frodo.dot s1, t2, s6, s1
  xpqc.frodo.dot s0, t3, s10, s0
  xpqc.frodo.dot s1, t3, a1, s1
  xpqc.frodo.dot s0, t4, s11, s0
  xpqc.frodo.dot s1, t4, s8, s1
  xpqc.frodo.dot s0, t5, ra, s0
  xpqc.frodo.dot s1, t5, a3, s1
  sw s0, 8(a5)
  sw s1, 12(a5)
  lw s0, 16(a5)
  lw s1, 20(a5)
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot s1, t6, s6, s1
  xpqc.frodo.dot s0, a2, s10, s0
  xpqc.frodo.dot s1, a2, a1, s1
  xpqc.frodo.dot s0, s7, s11, s0
  xpqc.frodo.dot s1, s7, s8, s1
  xpqc.frodo.dot s0, a0, ra, s0
  xpqc.frodo.dot s1, a0, a3, s1
  sw s0, 16(a5)
  sw s1, 20(a5)
  lw s0, 24(a5)
  lw s1, 28(a5)
  xpqc.frodo.dot s9, s2, s9, s0
  xpqc.frodo.dot s6, s2, s6, s1
  xpqc.frodo.dot s9, s3, s10, s9
  xpqc.frodo.dot s6, s3, a1, s6
  xpqc.frodo.dot a1, s4, s11, s9
  xpqc.frodo.dot s6, s4, s8, s6
  xpqc.frodo.dot s0, s5, ra, a1
  xpqc.frodo.dot a3, s5, a3, s6
  sw s0, 24(a5)
  sw a3, 28(a5)
  lw a3, -2044(a4)
  lw s0, -764(a4)
  lw s1, 516(a4)
  xpqc.pack16.lo s6, a3, s0
  xpqc.pack16.hi a1, a3, s0
  lw a3, 1796(a4)
  lw s0, 0(sp)
  xpqc.pack16.lo s8, s1, a3
  xpqc.pack16.hi s9, s1, a3
  lw a3, -2044(s0)
  lw s1, -764(s0)
  lw s10, 516(s0)
  xpqc.pack16.lo s11, a3, s1
  xpqc.pack16.hi ra, a3, s1
  lw a3, 1796(s0)
  lw s0, 32(a5)
  xpqc.pack16.lo s1, s10, a3
  xpqc.pack16.hi s10, s10, a3
  lw a3, 36(a5)
  xpqc.frodo.dot s0, a6, s6, s0
  xpqc.frodo.dot a3, a6, a1, a3
  xpqc.frodo.dot s0, a7, s8, s0
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t0, s11, s0
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t1, s10, a3
  sw s0, 32(a5)
  sw a3, 36(a5)
  lw a3, 40(a5)
  lw s0, 44(a5)
  xpqc.frodo.dot a3, t2, s6, a3
  xpqc.frodo.dot s0, t2, a1, s0
  xpqc.frodo.dot a3, t3, s8, a3
  xpqc.frodo.dot s0, t3, s9, s0
  xpqc.frodo.dot a3, t4, s11, a3
  xpqc.frodo.dot s0, t4, ra, s0
  xpqc.frodo.dot a3, t5, s1, a3
  xpqc.frodo.dot s0, t5, s10, s0
  sw a3, 40(a5)
  sw s0, 44(a5)
  lw a3, 48(a5)
  lw s0, 52(a5)
  xpqc.frodo.dot a3, t6, s6, a3
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, a2, s8, a3
  xpqc.frodo.dot s0, a2, s9, s0
  xpqc.frodo.dot a3, s7, s11, a3
  xpqc.frodo.dot s0, s7, ra, s0
  xpqc.frodo.dot a3, a0, s1, a3
  xpqc.frodo.dot s0, a0, s10, s0
  sw a3, 48(a5)
  sw s0, 52(a5)
  lw a3, 56(a5)
  lw s0, 60(a5)
  xpqc.frodo.dot s6, s2, s6, a3
  xpqc.frodo.dot a1, s2, a1, s0
  xpqc.frodo.dot s6, s3, s8, s6
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot s6, s4, s11, s6
  xpqc.frodo.dot a1, s4, ra, a1
  xpqc.frodo.dot a3, s5, s1, s6
  xpqc.frodo.dot s0, s5, s10, a1
  sw a3, 56(a5)
  sw s0, 60(a5)
  lw a3, -2040(a4)
  lw s0, -760(a4)
  lw s1, 520(a4)
  xpqc.pack16.lo s6, a3, s0
  xpqc.pack16.hi a1, a3, s0
  lw a3, 1800(a4)
  lw s0, 0(sp)
  xpqc.pack16.lo s8, s1, a3
  xpqc.pack16.hi s9, s1, a3
  lw a3, -2040(s0)
  lw s1, -760(s0)
  lw s10, 520(s0)
  xpqc.pack16.lo s11, a3, s1
  xpqc.pack16.hi ra, a3, s1
  lw a3, 1800(s0)
  lw s0, 64(a5)
  xpqc.pack16.lo s1, s10, a3
  xpqc.pack16.hi s10, s10, a3
  lw a3, 68(a5)
  xpqc.frodo.dot s0, a6, s6, s0
  xpqc.frodo.dot a3, a6, a1, a3
  xpqc.frodo.dot s0, a7, s8, s0
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t0, s11, s0
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t1, s10, a3
  sw s0, 64(a5)
  sw a3, 68(a5)
  lw a3, 72(a5)
  lw s0, 76(a5)
  xpqc.frodo.dot a3, t2, s6, a3
  xpqc.frodo.dot s0, t2, a1, s0
  xpqc.frodo.dot a3, t3, s8, a3
  xpqc.frodo.dot s0, t3, s9, s0
  xpqc.frodo.dot a3, t4, s11, a3
  xpqc.frodo.dot s0, t4, ra, s0
  xpqc.frodo.dot a3, t5, s1, a3
  xpqc.frodo.dot s0, t5, s10, s0
  sw a3, 72(a5)
  sw s0, 76(a5)
  lw a3, 80(a5)
  lw s0, 84(a5)
  xpqc.frodo.dot a3, t6, s6, a3
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, a2, s8, a3
  xpqc.frodo.dot s0, a2, s9, s0
  xpqc.frodo.dot a3, s7, s11, a3
  xpqc.frodo.dot s0, s7, ra, s0
  xpqc.frodo.dot a3, a0, s1, a3
  xpqc.frodo.dot s0, a0, s10, s0
  sw a3, 80(a5)
  sw s0, 84(a5)
  lw a3, 88(a5)
  lw s0, 92(a5)
  xpqc.frodo.dot s6, s2, s6, a3
  xpqc.frodo.dot a1, s2, a1, s0
  xpqc.frodo.dot s6, s3, s8, s6
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot s6, s4, s11, s6
  xpqc.frodo.dot a1, s4, ra, a1
  xpqc.frodo.dot a3, s5, s1, s6
  xpqc.frodo.dot s0, s5, s10, a1
  sw a3, 88(a5)
  sw s0, 92(a5)
  lw a3, -2036(a4)
  lw s0, -756(a4)
  lw s1, 524(a4)
  xpqc.pack16.lo s6, a3, s0
  xpqc.pack16.hi a1, a3, s0
  lw a3, 1804(a4)
  lw s0, 0(sp)
  xpqc.pack16.lo s8, s1, a3
  xpqc.pack16.hi s9, s1, a3
  lw a3, -2036(s0)
  lw s1, -756(s0)
  lw s10, 524(s0)
  xpqc.pack16.lo s11, a3, s1
  xpqc.pack16.hi ra, a3, s1
  lw a3, 1804(s0)
  lw s0, 96(a5)
  xpqc.pack16.lo s1, s10, a3
  xpqc.pack16.hi s10, s10, a3
  lw a3, 100(a5)
  xpqc.frodo.dot s0, a6, s6, s0
  xpqc.frodo.dot a3, a6, a1, a3
  xpqc.frodo.dot s0, a7, s8, s0
  xpqc.frodo.dot a3, a7, s9, a3
  xpqc.frodo.dot s0, t0, s11, s0
  xpqc.frodo.dot a3, t0, ra, a3
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a3, t1, s10, a3
  sw s0, 96(a5)
  sw a3, 100(a5)
  lw a3, 104(a5)
  lw s0, 108(a5)
  xpqc.frodo.dot a3, t2, s6, a3
  xpqc.frodo.dot s0, t2, a1, s0
  xpqc.frodo.dot a3, t3, s8, a3
  xpqc.frodo.dot s0, t3, s9, s0
  xpqc.frodo.dot a3, t4, s11, a3
  xpqc.frodo.dot s0, t4, ra, s0
  xpqc.frodo.dot a3, t5, s1, a3
  xpqc.frodo.dot s0, t5, s10, s0
  sw a3, 104(a5)
  sw s0, 108(a5)
  lw a3, 112(a5)
  lw s0, 116(a5)
  xpqc.frodo.dot a3, t6, s6, a3
  xpqc.frodo.dot s0, t6, a1, s0
  xpqc.frodo.dot a3, a2, s8, a3
  xpqc.frodo.dot s0, a2, s9, s0
  xpqc.frodo.dot a3, s7, s11, a3
  xpqc.frodo.dot s0, s7, ra, s0
  xpqc.frodo.dot a3, a0, s1, a3
  xpqc.frodo.dot s0, a0, s10, s0
  sw a3, 112(a5)
  sw s0, 116(a5)
  lw a3, 120(a5)
  lw s0, 124(a5)
  xpqc.frodo.dot s6, s2, s6, a3
  xpqc.frodo.dot a1, s2, a1, s0
  xpqc.frodo.dot s6, s3, s8, s6
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot s6, s4, s11, s6
  xpqc.frodo.dot a1, s4, ra, a1
  xpqc.frodo.dot a3, s5, s1, s6
  xpqc.frodo.dot s0, s5, s10, a1
  sw a3, 120(a5)
  sw s0, 124(a5)
  addi a5, a5, 128
  addi a4, a4, 16
  lw a1, 0(sp)
  lw s6, 4(sp)
  addi a3, a1, 16
  bne a5, s6, .Lxpqc_frodokem_add_sa_1
  .cfi_remember_state
  lw ra, 16(sp)
  lw s0, 20(sp)
  lw s1, 24(sp)
  lw s2, 28(sp)
  lw s3, 32(sp)
  lw s4, 36(sp)
  lw s5, 40(sp)
  lw s6, 44(sp)
  lw s7, 48(sp)
  lw s8, 52(sp)
  lw s9, 56(sp)
  lw s10, 60(sp)
  lw s11, 64(sp)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_2:
  li a6, 976
  bne a4, a6, .Lxpqc_frodokem_add_sa_4
  lw a6, 0(a3)
  lw a7, 16(a3)
  lw t0, 32(a3)
  lw t1, 48(a3)
  lw t2, 4(a3)
  lw t3, 20(a3)
  lw t4, 36(a3)
  lw t5, 52(a3)
  lw t6, 8(a3)
  lw s2, 24(a3)
  lw s3, 40(a3)
  lw s4, 56(a3)
  lw s5, 12(a3)
  lw s6, 28(a3)
  lw s0, 44(a3)
  lw a0, 60(a3)
  li s7, 2048
  add a4, a1, s7
  li s7, 7904
  add a3, a1, s7
  li s7, 13760
  add a2, a1, s7
  li s7, 15616
  add s7, s7, a5
  .balign 4
.Lxpqc_frodokem_add_sa_3:  // 273 instructions, 0 stall cycles in the model (CV32E40X)
  sw a3, 0(sp)
  sw a2, 4(sp)
  sw s7, 8(sp)
  lw a1, -2048(a4)
  lw s1, -96(a4)
  lw s7, 1856(a4)
  xpqc.pack16.lo s8, a1, s1
  xpqc.pack16.hi s9, a1, s1
  lw a1, -2048(a3)
  lw s1, -96(a3)
  xpqc.pack16.lo s10, s7, a1
  xpqc.pack16.hi s7, s7, a1
  lw a3, 1856(a3)
  lw a1, -2048(a2)
  xpqc.pack16.lo s11, s1, a3
  xpqc.pack16.hi ra, s1, a3
  lw a3, -96(a2)
  lw a2, 0(a5)
  xpqc.pack16.lo s1, a1, a3
  xpqc.pack16.hi a3, a1, a3
  lw a1, 4(a5)
  xpqc.frodo.dot a2, a6, s8, a2
  xpqc.frodo.dot a1, a6, s9, a1
  xpqc.frodo.dot a2, a7, s10, a2
  xpqc.frodo.dot a1, a7, s7, a1
  xpqc.frodo.dot a2, t0, s11, a2
  xpqc.frodo.dot a1, t0, ra, a1
  xpqc.frodo.dot a2, t1, s1, a2
  xpqc.frodo.dot a1, t1, a3, a1
  sw a2, 0(a5)
  sw a1, 4(a5)
  lw a2, 8(a5)
  lw a1, 12(a5)
  xpqc.frodo.dot a2, t2, s8, a2
  xpqc.frodo.dot a1, t2, s9, a1
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t3, s7, a1
  xpqc.frodo.dot a2, t4, s11, a2
  xpqc.frodo.dot a1, t4, ra, a1
  xpqc.frodo.dot a2, t5, s1, a2
  xpqc.frodo.dot a1, t5, a3, a1
  sw a2, 8(a5)
  sw a1, 12(a5)
  lw a2, 16(a5)
  lw a1, 20(a5)
  xpqc.frodo.dot a2, t6, s8, a2
  xpqc.frodo.dot a1, t6, s9, a1
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot a1, s2, s7, a1
  xpqc.frodo.dot a2, s3, s11, a2
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot a1, s4, a3, a1
  sw a2, 16(a5)
  sw a1, 20(a5)
  lw a2, 24(a5)
  lw a1, 28(a5)
  xpqc.frodo.dot s8, s5, s8, a2
  xpqc.frodo.dot s9, s5, s9, a1
  xpqc.frodo.dot s8, s6, s10, s8
  xpqc.frodo.dot s7, s6, s7, s9
  xpqc.frodo.dot s8, s0, s11, s8
  xpqc.frodo.dot s7, s0, ra, s7
  xpqc.frodo.dot a2, a0, s1, s8
  xpqc.frodo.dot a3, a0, a3, s7
  sw a2, 24(a5)
  sw a3, 28(a5)
  lw a3, -2044(a4)
  lw a2, -92(a4)
  lw a1, 1860(a4)
  xpqc.pack16.lo s7, a3, a2
  xpqc.pack16.hi s8, a3, a2
  lw a3, 0(sp)
  lw a2, 4(sp)
  lw s1, -2044(a3)
  lw s9, -92(a3)
  xpqc.pack16.lo s10, a1, s1
  xpqc.pack16.hi s11, a1, s1
  lw a3, 1860(a3)
  lw a1, -2044(a2)
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  lw a3, -92(a2)
  lw a2, 32(a5)
  xpqc.pack16.lo s1, a1, a3
  xpqc.pack16.hi a3, a1, a3
  lw a1, 36(a5)
  xpqc.frodo.dot a2, a6, s7, a2
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot a2, a7, s10, a2
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot a2, t0, ra, a2
  xpqc.frodo.dot a1, t0, s9, a1
  xpqc.frodo.dot a2, t1, s1, a2
  xpqc.frodo.dot a1, t1, a3, a1
  sw a2, 32(a5)
  sw a1, 36(a5)
  lw a2, 40(a5)
  lw a1, 44(a5)
  xpqc.frodo.dot a2, t2, s7, a2
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t3, s11, a1
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot a1, t4, s9, a1
  xpqc.frodo.dot a2, t5, s1, a2
  xpqc.frodo.dot a1, t5, a3, a1
  sw a2, 40(a5)
  sw a1, 44(a5)
  lw a2, 48(a5)
  lw a1, 52(a5)
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot a1, s2, s11, a1
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot a1, s4, a3, a1
  sw a2, 48(a5)
  sw a1, 52(a5)
  lw a2, 56(a5)
  lw a1, 60(a5)
  xpqc.frodo.dot s7, s5, s7, a2
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s7, s6, s10, s7
  xpqc.frodo.dot s8, s6, s11, s8
  xpqc.frodo.dot s7, s0, ra, s7
  xpqc.frodo.dot s8, s0, s9, s8
  xpqc.frodo.dot a2, a0, s1, s7
  xpqc.frodo.dot a3, a0, a3, s8
  sw a2, 56(a5)
  sw a3, 60(a5)
  lw a3, -2040(a4)
  lw a2, -88(a4)
  lw a1, 1864(a4)
  xpqc.pack16.lo s7, a3, a2
  xpqc.pack16.hi s8, a3, a2
  lw a3, 0(sp)
  lw a2, 4(sp)
  lw s1, -2040(a3)
  lw s9, -88(a3)
  xpqc.pack16.lo s10, a1, s1
  xpqc.pack16.hi s11, a1, s1
  lw a3, 1864(a3)
  lw a1, -2040(a2)
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  lw a3, -88(a2)
  lw a2, 64(a5)
  xpqc.pack16.lo s1, a1, a3
  xpqc.pack16.hi a3, a1, a3
  lw a1, 68(a5)
  xpqc.frodo.dot a2, a6, s7, a2
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot a2, a7, s10, a2
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot a2, t0, ra, a2
  xpqc.frodo.dot a1, t0, s9, a1
  xpqc.frodo.dot a2, t1, s1, a2
  xpqc.frodo.dot a1, t1, a3, a1
  sw a2, 64(a5)
  sw a1, 68(a5)
  lw a2, 72(a5)
  lw a1, 76(a5)
  xpqc.frodo.dot a2, t2, s7, a2
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t3, s11, a1
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot a1, t4, s9, a1
  xpqc.frodo.dot a2, t5, s1, a2
  xpqc.frodo.dot a1, t5, a3, a1
  sw a2, 72(a5)
  sw a1, 76(a5)
  lw a2, 80(a5)
  lw a1, 84(a5)
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot a1, s2, s11, a1
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot a1, s4, a3, a1
  sw a2, 80(a5)
  sw a1, 84(a5)
  lw a2, 88(a5)
  lw a1, 92(a5)
  xpqc.frodo.dot s7, s5, s7, a2
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s7, s6, s10, s7
  xpqc.frodo.dot s8, s6, s11, s8
  xpqc.frodo.dot s7, s0, ra, s7
  xpqc.frodo.dot s8, s0, s9, s8
  xpqc.frodo.dot a2, a0, s1, s7
  xpqc.frodo.dot a3, a0, a3, s8
  sw a2, 88(a5)
  sw a3, 92(a5)
  lw a3, -2036(a4)
  lw a2, -84(a4)
  lw a1, 1868(a4)
  xpqc.pack16.lo s7, a3, a2
  xpqc.pack16.hi s8, a3, a2
  lw a3, 0(sp)
  lw a2, 4(sp)
  lw s1, -2036(a3)
  lw s9, -84(a3)
  xpqc.pack16.lo s10, a1, s1
  xpqc.pack16.hi s11, a1, s1
  lw a3, 1868(a3)
  lw a1, -2036(a2)
  xpqc.pack16.lo ra, s9, a3
  xpqc.pack16.hi s9, s9, a3
  lw a3, -84(a2)
  lw a2, 96(a5)
  xpqc.pack16.lo s1, a1, a3
  xpqc.pack16.hi a3, a1, a3
  lw a1, 100(a5)
  xpqc.frodo.dot a2, a6, s7, a2
  xpqc.frodo.dot a1, a6, s8, a1
  xpqc.frodo.dot a2, a7, s10, a2
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot a2, t0, ra, a2
  xpqc.frodo.dot a1, t0, s9, a1
  xpqc.frodo.dot a2, t1, s1, a2
  xpqc.frodo.dot a1, t1, a3, a1
  sw a2, 96(a5)
  sw a1, 100(a5)
  lw a2, 104(a5)
  lw a1, 108(a5)
  xpqc.frodo.dot a2, t2, s7, a2
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot a2, t3, s10, a2
  xpqc.frodo.dot a1, t3, s11, a1
  xpqc.frodo.dot a2, t4, ra, a2
  xpqc.frodo.dot a1, t4, s9, a1
  xpqc.frodo.dot a2, t5, s1, a2
  xpqc.frodo.dot a1, t5, a3, a1
  sw a2, 104(a5)
  sw a1, 108(a5)
  lw a2, 112(a5)
  lw a1, 116(a5)
  xpqc.frodo.dot a2, t6, s7, a2
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot a2, s2, s10, a2
  xpqc.frodo.dot a1, s2, s11, a1
  xpqc.frodo.dot a2, s3, ra, a2
  xpqc.frodo.dot a1, s3, s9, a1
  xpqc.frodo.dot a2, s4, s1, a2
  xpqc.frodo.dot a1, s4, a3, a1
  sw a2, 112(a5)
  sw a1, 116(a5)
  lw a2, 120(a5)
  lw a1, 124(a5)
  xpqc.frodo.dot s7, s5, s7, a2
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s7, s6, s10, s7
  xpqc.frodo.dot s8, s6, s11, s8
  xpqc.frodo.dot s7, s0, ra, s7
  xpqc.frodo.dot s8, s0, s9, s8
  xpqc.frodo.dot a2, a0, s1, s7
  xpqc.frodo.dot a3, a0, a3, s8
  sw a2, 120(a5)
  sw a3, 124(a5)
  addi a5, a5, 128
  addi a4, a4, 16
  lw s7, 0(sp)
  lw s8, 4(sp)
  addi a3, s7, 16
  addi a2, s8, 16
  lw s7, 8(sp)
  bne a5, s7, .Lxpqc_frodokem_add_sa_3
  .cfi_remember_state
  lw ra, 16(sp)
  lw s0, 20(sp)
  lw s1, 24(sp)
  lw s2, 28(sp)
  lw s3, 32(sp)
  lw s4, 36(sp)
  lw s5, 40(sp)
  lw s6, 44(sp)
  lw s7, 48(sp)
  lw s8, 52(sp)
  lw s9, 56(sp)
  lw s10, 60(sp)
  lw s11, 64(sp)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
.Lxpqc_frodokem_add_sa_4:
  lw a6, 0(a3)
  lw a7, 16(a3)
  lw t0, 32(a3)
  lw t1, 48(a3)
  lw t2, 4(a3)
  lw t3, 20(a3)
  lw t4, 36(a3)
  lw t5, 52(a3)
  lw t6, 8(a3)
  lw s2, 24(a3)
  lw s3, 40(a3)
  lw s4, 56(a3)
  lw s5, 12(a3)
  lw s6, 28(a3)
  lw s7, 44(a3)
  lw a0, 60(a3)
  li s8, 2048
  add a4, a1, s8
  li s8, 7424
  add a3, a1, s8
  li s8, 12800
  add a2, a1, s8
  li s8, 18176
  add a1, a1, s8
  li s8, 21504
  add s8, s8, a5
  .balign 4
.Lxpqc_frodokem_add_sa_5:  // 279 instructions, 0 stall cycles in the model (CV32E40X)
  sw a3, 0(sp)
  sw a2, 4(sp)
  sw a1, 8(sp)
  sw s8, 12(sp)
  lw s0, -2048(a4)
  lw s1, 640(a4)
  lw s8, -2048(a3)
  xpqc.pack16.lo s9, s0, s1
  xpqc.pack16.hi s10, s0, s1
  lw a3, 640(a3)
  lw s0, -2048(a2)
  xpqc.pack16.lo s11, s8, a3
  xpqc.pack16.hi s8, s8, a3
  lw a3, 640(a2)
  lw a2, -2048(a1)
  xpqc.pack16.lo ra, s0, a3
  xpqc.pack16.hi a3, s0, a3
  lw a1, 640(a1)
  lw s0, 0(a5)
  xpqc.pack16.lo s1, a2, a1
  xpqc.pack16.hi a2, a2, a1
  lw a1, 4(a5)
  xpqc.frodo.dot s0, a6, s9, s0
  xpqc.frodo.dot a1, a6, s10, a1
  xpqc.frodo.dot s0, a7, s11, s0
  xpqc.frodo.dot a1, a7, s8, a1
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a1, t0, a3, a1
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a1, t1, a2, a1
  sw s0, 0(a5)
  sw a1, 4(a5)
  lw a1, 8(a5)
  lw s0, 12(a5)
  xpqc.frodo.dot a1, t2, s9, a1
  xpqc.frodo.dot s0, t2, s10, s0
  xpqc.frodo.dot a1, t3, s11, a1
  xpqc.frodo.dot s0, t3, s8, s0
  xpqc.frodo.dot a1, t4, ra, a1
  xpqc.frodo.dot s0, t4, a3, s0
  xpqc.frodo.dot a1, t5, s1, a1
  xpqc.frodo.dot s0, t5, a2, s0
  sw a1, 8(a5)
  sw s0, 12(a5)
  lw a1, 16(a5)
  lw s0, 20(a5)
  xpqc.frodo.dot a1, t6, s9, a1
  xpqc.frodo.dot s0, t6, s10, s0
  xpqc.frodo.dot a1, s2, s11, a1
  xpqc.frodo.dot s0, s2, s8, s0
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a3, s0
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a2, s0
  sw a1, 16(a5)
  sw s0, 20(a5)
  lw a1, 24(a5)
  lw s0, 28(a5)
  xpqc.frodo.dot s9, s5, s9, a1
  xpqc.frodo.dot s10, s5, s10, s0
  xpqc.frodo.dot s9, s6, s11, s9
  xpqc.frodo.dot s8, s6, s8, s10
  xpqc.frodo.dot s9, s7, ra, s9
  xpqc.frodo.dot s8, s7, a3, s8
  xpqc.frodo.dot a3, a0, s1, s9
  xpqc.frodo.dot a2, a0, a2, s8
  sw a3, 24(a5)
  sw a2, 28(a5)
  lw a3, -2044(a4)
  lw a2, 644(a4)
  lw a1, 0(sp)
  xpqc.pack16.lo s8, a3, a2
  xpqc.pack16.hi s9, a3, a2
  lw a3, -2044(a1)
  lw a2, 644(a1)
  lw a1, 4(sp)
  xpqc.pack16.lo s10, a3, a2
  xpqc.pack16.hi s11, a3, a2
  lw a3, -2044(a1)
  lw a2, 644(a1)
  lw a1, 8(sp)
  xpqc.pack16.lo ra, a3, a2
  xpqc.pack16.hi a3, a3, a2
  lw a2, -2044(a1)
  lw a1, 644(a1)
  lw s0, 32(a5)
  xpqc.pack16.lo s1, a2, a1
  xpqc.pack16.hi a2, a2, a1
  lw a1, 36(a5)
  xpqc.frodo.dot s0, a6, s8, s0
  xpqc.frodo.dot a1, a6, s9, a1
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a1, t0, a3, a1
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a1, t1, a2, a1
  sw s0, 32(a5)
  sw a1, 36(a5)
  lw a1, 40(a5)
  lw s0, 44(a5)
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot s0, t2, s9, s0
  xpqc.frodo.dot a1, t3, s10, a1
  xpqc.frodo.dot s0, t3, s11, s0
  xpqc.frodo.dot a1, t4, ra, a1
  xpqc.frodo.dot s0, t4, a3, s0
  xpqc.frodo.dot a1, t5, s1, a1
  xpqc.frodo.dot s0, t5, a2, s0
  sw a1, 40(a5)
  sw s0, 44(a5)
  lw a1, 48(a5)
  lw s0, 52(a5)
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a3, s0
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a2, s0
  sw a1, 48(a5)
  sw s0, 52(a5)
  lw a1, 56(a5)
  lw s0, 60(a5)
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s9, s5, s9, s0
  xpqc.frodo.dot s8, s6, s10, s8
  xpqc.frodo.dot s9, s6, s11, s9
  xpqc.frodo.dot s8, s7, ra, s8
  xpqc.frodo.dot s9, s7, a3, s9
  xpqc.frodo.dot a3, a0, s1, s8
  xpqc.frodo.dot a2, a0, a2, s9
  sw a3, 56(a5)
  sw a2, 60(a5)
  lw a3, -2040(a4)
  lw a2, 648(a4)
  lw a1, 0(sp)
  xpqc.pack16.lo s8, a3, a2
  xpqc.pack16.hi s9, a3, a2
  lw a3, -2040(a1)
  lw a2, 648(a1)
  lw a1, 4(sp)
  xpqc.pack16.lo s10, a3, a2
  xpqc.pack16.hi s11, a3, a2
  lw a3, -2040(a1)
  lw a2, 648(a1)
  lw a1, 8(sp)
  xpqc.pack16.lo ra, a3, a2
  xpqc.pack16.hi a3, a3, a2
  lw a2, -2040(a1)
  lw a1, 648(a1)
  lw s0, 64(a5)
  xpqc.pack16.lo s1, a2, a1
  xpqc.pack16.hi a2, a2, a1
  lw a1, 68(a5)
  xpqc.frodo.dot s0, a6, s8, s0
  xpqc.frodo.dot a1, a6, s9, a1
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a1, t0, a3, a1
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a1, t1, a2, a1
  sw s0, 64(a5)
  sw a1, 68(a5)
  lw a1, 72(a5)
  lw s0, 76(a5)
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot s0, t2, s9, s0
  xpqc.frodo.dot a1, t3, s10, a1
  xpqc.frodo.dot s0, t3, s11, s0
  xpqc.frodo.dot a1, t4, ra, a1
  xpqc.frodo.dot s0, t4, a3, s0
  xpqc.frodo.dot a1, t5, s1, a1
  xpqc.frodo.dot s0, t5, a2, s0
  sw a1, 72(a5)
  sw s0, 76(a5)
  lw a1, 80(a5)
  lw s0, 84(a5)
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a3, s0
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a2, s0
  sw a1, 80(a5)
  sw s0, 84(a5)
  lw a1, 88(a5)
  lw s0, 92(a5)
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s9, s5, s9, s0
  xpqc.frodo.dot s8, s6, s10, s8
  xpqc.frodo.dot s9, s6, s11, s9
  xpqc.frodo.dot s8, s7, ra, s8
  xpqc.frodo.dot s9, s7, a3, s9
  xpqc.frodo.dot a3, a0, s1, s8
  xpqc.frodo.dot a2, a0, a2, s9
  sw a3, 88(a5)
  sw a2, 92(a5)
  lw a3, -2036(a4)
  lw a2, 652(a4)
  lw a1, 0(sp)
  xpqc.pack16.lo s8, a3, a2
  xpqc.pack16.hi s9, a3, a2
  lw a3, -2036(a1)
  lw a2, 652(a1)
  lw a1, 4(sp)
  xpqc.pack16.lo s10, a3, a2
  xpqc.pack16.hi s11, a3, a2
  lw a3, -2036(a1)
  lw a2, 652(a1)
  lw a1, 8(sp)
  xpqc.pack16.lo ra, a3, a2
  xpqc.pack16.hi a3, a3, a2
  lw a2, -2036(a1)
  lw a1, 652(a1)
  lw s0, 96(a5)
  xpqc.pack16.lo s1, a2, a1
  xpqc.pack16.hi a2, a2, a1
  lw a1, 100(a5)
  xpqc.frodo.dot s0, a6, s8, s0
  xpqc.frodo.dot a1, a6, s9, a1
  xpqc.frodo.dot s0, a7, s10, s0
  xpqc.frodo.dot a1, a7, s11, a1
  xpqc.frodo.dot s0, t0, ra, s0
  xpqc.frodo.dot a1, t0, a3, a1
  xpqc.frodo.dot s0, t1, s1, s0
  xpqc.frodo.dot a1, t1, a2, a1
  sw s0, 96(a5)
  sw a1, 100(a5)
  lw a1, 104(a5)
  lw s0, 108(a5)
  xpqc.frodo.dot a1, t2, s8, a1
  xpqc.frodo.dot s0, t2, s9, s0
  xpqc.frodo.dot a1, t3, s10, a1
  xpqc.frodo.dot s0, t3, s11, s0
  xpqc.frodo.dot a1, t4, ra, a1
  xpqc.frodo.dot s0, t4, a3, s0
  xpqc.frodo.dot a1, t5, s1, a1
  xpqc.frodo.dot s0, t5, a2, s0
  sw a1, 104(a5)
  sw s0, 108(a5)
  lw a1, 112(a5)
  lw s0, 116(a5)
  xpqc.frodo.dot a1, t6, s8, a1
  xpqc.frodo.dot s0, t6, s9, s0
  xpqc.frodo.dot a1, s2, s10, a1
  xpqc.frodo.dot s0, s2, s11, s0
  xpqc.frodo.dot a1, s3, ra, a1
  xpqc.frodo.dot s0, s3, a3, s0
  xpqc.frodo.dot a1, s4, s1, a1
  xpqc.frodo.dot s0, s4, a2, s0
  sw a1, 112(a5)
  sw s0, 116(a5)
  lw a1, 120(a5)
  lw s0, 124(a5)
  xpqc.frodo.dot s8, s5, s8, a1
  xpqc.frodo.dot s9, s5, s9, s0
  xpqc.frodo.dot s8, s6, s10, s8
  xpqc.frodo.dot s9, s6, s11, s9
  xpqc.frodo.dot s8, s7, ra, s8
  xpqc.frodo.dot s9, s7, a3, s9
  xpqc.frodo.dot a3, a0, s1, s8
  xpqc.frodo.dot a2, a0, a2, s9
  sw a3, 120(a5)
  sw a2, 124(a5)
  addi a5, a5, 128
  addi a4, a4, 16
  lw s8, 0(sp)
  lw s9, 4(sp)
  addi a3, s8, 16
  addi a2, s9, 16
  lw s9, 8(sp)
  lw s8, 12(sp)
  addi a1, s9, 16
  bne a5, s8, .Lxpqc_frodokem_add_sa_5
  .cfi_remember_state
  lw ra, 16(sp)
  lw s0, 20(sp)
  lw s1, 24(sp)
  lw s2, 28(sp)
  lw s3, 32(sp)
  lw s4, 36(sp)
  lw s5, 40(sp)
  lw s6, 44(sp)
  lw s7, 48(sp)
  lw s8, 52(sp)
  lw s9, 56(sp)
  lw s10, 60(sp)
  lw s11, 64(sp)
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
  addi sp, sp, 80
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_frodokem_add_sa
