// Generated from src/xpqc/codegen/kernels/mldsa_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_multiply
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
  li a6, 0x7fe001
  li a7, 0x3802001
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_1:  // 260 instructions, 4 stall cycles in the model (CVA6)
  lw a5, 0(a1)
  lw a4, 0(a2)
  lw a3, 4(a1)
  lw t1, 4(a2)
  lw t2, 8(a1)
  lw t3, 8(a2)
  lw t4, 12(a1)
  lw t5, 12(a2)
  lw t6, 16(a1)
  lw s0, 16(a2)
  lw s1, 20(a1)
  lw s2, 20(a2)
  lw s3, 24(a1)
  lw s4, 24(a2)
  lw s5, 28(a1)
  lw s6, 28(a2)
  mul a5, a5, a4
  mul a4, a3, t1
  mul a3, t2, t3
  mul t1, t4, t5
  mul s0, t6, s0
  mul s1, s1, s2
  mul t2, s3, s4
  mul t3, s5, s6
  mulw t4, a5, a7
  mulw t5, a4, a7
  mulw t6, a3, a7
  mulw s2, t1, a7
  mulw s3, s0, a7
  mulw s4, s1, a7
  mulw s5, t2, a7
  mulw s6, t3, a7
  mul t4, t4, a6
  mul t5, t5, a6
  mul t6, t6, a6
  mul s2, s2, a6
  mul s3, s3, a6
  mul s4, s4, a6
  mul s5, s5, a6
  mul s6, s6, a6
  lw s7, 32(a1)
  lw s8, 32(a2)
  lw s9, 36(a1)
  lw s10, 36(a2)
  lw s11, 40(a1)
  lw ra, 40(a2)
  sub a5, a5, t4
  lw t4, 44(a1)
  sub a4, a4, t5
  lw t5, 44(a2)
  sub a3, a3, t6
  lw t6, 48(a1)
  sub t1, t1, s2
  lw s2, 48(a2)
  sub s0, s0, s3
  sub s1, s1, s4
  lw s3, 52(a1)
  lw s4, 52(a2)
  sub t2, t2, s5
  sub t3, t3, s6
  srai a5, a5, 32
  srai a4, a4, 32
  srai a3, a3, 32
  lw s5, 56(a1)
  lw s6, 56(a2)
  srai t1, t1, 32
  srai s0, s0, 32
  srai s1, s1, 32
  srai t2, t2, 32
  srai t3, t3, 32
  sw a5, 0(a0)
  lw a5, 60(a1)
  sw a4, 4(a0)
  lw a4, 60(a2)
  sw a3, 8(a0)
  sw t1, 12(a0)
  sw s0, 16(a0)
  sw s1, 20(a0)
  sw t2, 24(a0)
  sw t3, 28(a0)
  mul a3, s7, s8
  mul s0, s9, s10
  mul s1, s11, ra
  mul t1, t4, t5
  mul t2, t6, s2
  mul t3, s3, s4
  mul t4, s5, s6
  mul a5, a5, a4
  mulw t5, a3, a7
  mulw t6, s0, a7
  mulw s2, s1, a7
  mulw s3, t1, a7
  mulw s4, t2, a7
  mulw s5, t3, a7
  mulw s6, t4, a7
  mulw s7, a5, a7
  mul a4, t5, a6
  mul t5, t6, a6
  mul t6, s2, a6
  mul s2, s3, a6
  mul s3, s4, a6
  mul s4, s5, a6
  mul s5, s6, a6
  mul s6, s7, a6
  lw s7, 64(a1)
  lw s8, 64(a2)
  lw s9, 68(a1)
  lw s10, 68(a2)
  lw s11, 72(a1)
  lw ra, 72(a2)
  sub a3, a3, a4
  lw a4, 76(a1)
  sub s0, s0, t5
  lw t5, 76(a2)
  sub s1, s1, t6
  lw t6, 80(a1)
  sub t1, t1, s2
  lw s2, 80(a2)
  sub t2, t2, s3
  sub t3, t3, s4
  lw s3, 84(a1)
  lw s4, 84(a2)
  sub t4, t4, s5
  sub a5, a5, s6
  srai a3, a3, 32
  srai s0, s0, 32
  srai s1, s1, 32
  lw s5, 88(a1)
  lw s6, 88(a2)
  srai t1, t1, 32
  srai t2, t2, 32
  srai t3, t3, 32
  srai t4, t4, 32
  srai a5, a5, 32
  sw a3, 32(a0)
  lw a3, 92(a1)
  sw s0, 36(a0)
  lw s0, 92(a2)
  sw s1, 40(a0)
  sw t1, 44(a0)
  sw t2, 48(a0)
  sw t3, 52(a0)
  sw t4, 56(a0)
  sw a5, 60(a0)
  mul a5, s7, s8
  mul s1, s9, s10
  mul t1, s11, ra
  mul a4, a4, t5
  mul t2, t6, s2
  mul t3, s3, s4
  mul t4, s5, s6
  mul a3, a3, s0
  mulw t5, a5, a7
  mulw t6, s1, a7
  mulw s2, t1, a7
  mulw s3, a4, a7
  mulw s4, t2, a7
  mulw s5, t3, a7
  mulw s6, t4, a7
  mulw s7, a3, a7
  mul s0, t5, a6
  mul t5, t6, a6
  mul t6, s2, a6
  mul s2, s3, a6
  mul s3, s4, a6
  mul s4, s5, a6
  mul s5, s6, a6
  mul s6, s7, a6
  lw s7, 96(a1)
  lw s8, 96(a2)
  lw s9, 100(a1)
  lw s10, 100(a2)
  lw s11, 104(a1)
  lw ra, 104(a2)
  sub a5, a5, s0
  lw s0, 108(a1)
  sub s1, s1, t5
  lw t5, 108(a2)
  sub t1, t1, t6
  lw t6, 112(a1)
  sub a4, a4, s2
  lw s2, 112(a2)
  sub t2, t2, s3
  sub t3, t3, s4
  lw s3, 116(a1)
  lw s4, 116(a2)
  sub t4, t4, s5
  sub a3, a3, s6
  srai a5, a5, 32
  srai s1, s1, 32
  srai t1, t1, 32
  lw s5, 120(a1)
  lw s6, 120(a2)
  srai a4, a4, 32
  srai t2, t2, 32
  srai t3, t3, 32
  srai t4, t4, 32
  srai a3, a3, 32
  sw a5, 64(a0)
  lw a5, 124(a1)
  sw s1, 68(a0)
  lw s1, 124(a2)
  sw t1, 72(a0)
  sw a4, 76(a0)
  sw t2, 80(a0)
  sw t3, 84(a0)
  sw t4, 88(a0)
  sw a3, 92(a0)
  mul a4, s7, s8
  mul a3, s9, s10
  mul t1, s11, ra
  mul s0, s0, t5
  mul t2, t6, s2
  mul t3, s3, s4
  mul t4, s5, s6
  mul a5, a5, s1
  mulw t5, a4, a7
  mulw t6, a3, a7
  mulw s2, t1, a7
  mulw s3, s0, a7
  mulw s4, t2, a7
  mulw s5, t3, a7
  mulw s6, t4, a7
  mulw s7, a5, a7
  mul s1, t5, a6
  mul t5, t6, a6
  mul t6, s2, a6
  mul s2, s3, a6
  mul s3, s4, a6
  mul s4, s5, a6
  mul s5, s6, a6
  mul s6, s7, a6
  sub a4, a4, s1
  sub a3, a3, t5
  sub t1, t1, t6
  sub s0, s0, s2
  sub t2, t2, s3
  sub t3, t3, s4
  sub t4, t4, s5
  sub a5, a5, s6
  srai a4, a4, 32
  srai a3, a3, 32
  srai t1, t1, 32
  srai s0, s0, 32
  srai t2, t2, 32
  srai t3, t3, 32
  srai t4, t4, 32
  srai a5, a5, 32
  sw a4, 96(a0)
  sw a3, 100(a0)
  sw t1, 104(a0)
  sw s0, 108(a0)
  sw t2, 112(a0)
  sw t3, 116(a0)
  sw t4, 120(a0)
  sw a5, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 128
  addi a2, a2, 128
  bne a0, t0, .Lxpqc_mldsa_multiply_1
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
xpqc_end_function xpqc_mldsa_multiply

xpqc_begin_function xpqc_mldsa_multiply_add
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
  li a6, 0x7fe001
  li a7, 0x3802001
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_multiply_add_1:  // 164 instructions, 3 stall cycles in the model (CVA6)
  lw a5, 0(a0)
  lw a4, 0(a1)
  lw a3, 0(a2)
  lw t1, 4(a0)
  lw t2, 4(a1)
  lw t3, 4(a2)
  lw t4, 8(a0)
  lw t5, 8(a1)
  lw t6, 8(a2)
  lw s0, 12(a0)
  lw s1, 12(a1)
  lw s2, 12(a2)
  lw s3, 16(a0)
  lw s4, 16(a1)
  lw s5, 16(a2)
  lw s6, 20(a0)
  lw s7, 20(a1)
  lw s8, 20(a2)
  lw s9, 24(a0)
  lw s10, 24(a1)
  lw s11, 24(a2)
  lw ra, 28(a0)
  mul a4, a4, a3
  mul a3, t2, t3
  mul t2, t5, t6
  mulw t3, a4, a7
  mulw t5, a3, a7
  mulw t6, t2, a7
  mul t3, t3, a6
  mul t5, t5, a6
  mul t6, t6, a6
  mul s1, s1, s2
  mul s2, s4, s5
  mul s4, s7, s8
  mulw s5, s1, a7
  mulw s7, s2, a7
  mulw s8, s4, a7
  mul s5, s5, a6
  mul s7, s7, a6
  mul s8, s8, a6
  mul s10, s10, s11
  sub a4, a4, t3
  sub a3, a3, t5
  srai a4, a4, 32
  srai a3, a3, 32
  add a5, a5, a4
  add t1, t1, a3
  sub t2, t2, t6
  sub s1, s1, s5
  srai t2, t2, 32
  srai s1, s1, 32
  add t4, t4, t2
  add s0, s0, s1
  sw a5, 0(a0)
  sw t1, 4(a0)
  sw t4, 8(a0)
  sw s0, 12(a0)
  sub s2, s2, s7
  sub s4, s4, s8
  srai s2, s2, 32
  srai s4, s4, 32
  add s3, s3, s2
  add s6, s6, s4
  lw a5, 28(a1)
  lw a4, 28(a2)
  sw s3, 16(a0)
  sw s6, 20(a0)
  lw a3, 32(a0)
  lw s0, 32(a1)
  lw s1, 32(a2)
  lw t1, 36(a0)
  lw t2, 36(a1)
  lw t3, 36(a2)
  lw t4, 40(a0)
  lw t5, 40(a1)
  lw t6, 40(a2)
  lw s2, 44(a0)
  lw s3, 44(a1)
  lw s4, 44(a2)
  lw s5, 48(a0)
  lw s6, 48(a1)
  lw s7, 48(a2)
  lw s8, 52(a0)
  mulw s11, s10, a7
  mul a5, a5, a4
  mul a4, s0, s1
  mul s0, s11, a6
  mulw s11, a5, a7
  mulw s1, a4, a7
  mul t2, t2, t3
  mul t3, s11, a6
  mul s1, s1, a6
  mulw s11, t2, a7
  mul t5, t5, t6
  mul t6, s3, s4
  mul s3, s11, a6
  mulw s4, t5, a7
  mulw s11, t6, a7
  mul s6, s6, s7
  mul s4, s4, a6
  mul s7, s11, a6
  mulw s11, s6, a7
  sub s10, s10, s0
  sub a5, a5, t3
  srai s10, s10, 32
  srai a5, a5, 32
  add s9, s9, s10
  add ra, ra, a5
  sw s9, 24(a0)
  sw ra, 28(a0)
  sub a4, a4, s1
  sub t2, t2, s3
  srai a4, a4, 32
  srai t2, t2, 32
  add a3, a3, a4
  add t1, t1, t2
  sub t5, t5, s4
  sub t6, t6, s7
  srai t5, t5, 32
  srai t6, t6, 32
  add t4, t4, t5
  add s2, s2, t6
  sw a3, 32(a0)
  sw t1, 36(a0)
  sw t4, 40(a0)
  sw s2, 44(a0)
  lw a5, 52(a1)
  lw a4, 52(a2)
  lw a3, 56(a0)
  lw s0, 56(a1)
  lw s1, 56(a2)
  lw t1, 60(a0)
  lw t2, 60(a1)
  lw t3, 60(a2)
  addi a1, a1, 64
  addi a2, a2, 64
  mul t4, s11, a6
  mul a5, a5, a4
  mul a4, s0, s1
  mul s0, t2, t3
  mulw t2, a5, a7
  mulw t3, a4, a7
  mulw t5, s0, a7
  mul s1, t2, a6
  mul t2, t3, a6
  mul t3, t5, a6
  sub s6, s6, t4
  sub a5, a5, s1
  srai s6, s6, 32
  srai a5, a5, 32
  add s5, s5, s6
  add s8, s8, a5
  sub a4, a4, t2
  sub s0, s0, t3
  srai a4, a4, 32
  srai s0, s0, 32
  add a3, a3, a4
  add t1, t1, s0
  sw s5, 48(a0)
  sw s8, 52(a0)
  sw a3, 56(a0)
  sw t1, 60(a0)
  addi a0, a0, 64
  bne a0, t0, .Lxpqc_mldsa_multiply_add_1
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
xpqc_end_function xpqc_mldsa_multiply_add

xpqc_begin_function xpqc_mldsa_multiply_matrix_44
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
  li a7, 2048
  li a6, 0x7fe001
  add a5, a0, a7
  add a4, a1, a7
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_44_1:  // 142 instructions, 5 stall cycles in the model (CVA6)
  add a3, a4, t0
  lw a2, -2048(a5)
  lw a1, -1024(a5)
  lw a0, -2044(a5)
  lw t2, -1020(a5)
  lw t3, -2048(a4)
  lw t4, -1024(a4)
  lw t5, -2044(a4)
  lw t6, -1020(a4)
  lw s0, -2048(a3)
  lw s1, -1024(a3)
  lw s2, -2044(a3)
  lw s3, -1020(a3)
  lw s4, 0(a5)
  lw s5, 4(a5)
  lw s6, 0(a4)
  lw s7, 4(a4)
  lw s8, 0(a3)
  lw s9, 4(a3)
  lw s10, 1024(a5)
  lw s11, 1028(a5)
  lw ra, 1024(a4)
  mul t3, a2, t3
  mul t4, a1, t4
  mul t5, a0, t5
  mul t6, t2, t6
  mul s0, a2, s0
  mul s1, a1, s1
  mul s2, a0, s2
  mul s3, t2, s3
  mul s6, s4, s6
  mul s7, s5, s7
  mul s8, s4, s8
  mul s9, s5, s9
  mul ra, s10, ra
  add t3, t3, t4
  add t4, a3, t0
  add t5, t5, t6
  lw t6, -2048(t4)
  add s0, s0, s1
  lw s1, -1024(t4)
  add s2, s2, s3
  lw s3, 0(t4)
  add t3, t3, s6
  lw s6, -2044(t4)
  add t5, t5, s7
  lw s7, -1020(t4)
  add s0, s0, s8
  lw s8, 4(t4)
  add s2, s2, s9
  lw s9, 1028(a4)
  add t3, t3, ra
  mul t6, a2, t6
  mul ra, a1, s1
  mul s6, a0, s6
  mul s7, t2, s7
  mul s3, s4, s3
  mul s8, s5, s8
  mul s9, s11, s9
  mulw s1, t3, a7
  add t6, t6, ra
  add ra, t4, t0
  add s6, s6, s7
  lw s7, -2048(ra)
  add t6, t6, s3
  lw s3, -1024(ra)
  add s6, s6, s8
  lw s8, 0(ra)
  add t5, t5, s9
  lw s9, 1024(a3)
  lw a3, 1028(a3)
  mul s7, a2, s7
  mul s3, a1, s3
  mul s4, s4, s8
  mul s8, s10, s9
  mul s9, s11, a3
  mulw a3, t5, a7
  mul a2, s1, a6
  lw a1, -2044(ra)
  lw s1, -1020(ra)
  add s7, s7, s3
  lw s3, 4(ra)
  add s4, s4, s7
  lw s7, 1024(t4)
  lw t4, 1028(t4)
  add s0, s0, s8
  lw s8, 1024(ra)
  lw ra, 1028(ra)
  add s2, s2, s9
  sub t3, t3, a2
  mul s9, a0, a1
  mul t2, t2, s1
  mul s3, s5, s3
  mul s5, s10, s7
  mul t4, s11, t4
  mul s7, s10, s8
  mul s8, s11, ra
  mulw s10, s0, a7
  mulw s11, s2, a7
  mul a3, a3, a6
  mul a2, s10, a6
  mul a1, s11, a6
  add s9, s9, t2
  add t6, t6, s5
  add s9, s9, s3
  add s6, s6, t4
  add s4, s4, s7
  add s9, s9, s8
  sub t5, t5, a3
  sub s0, s0, a2
  sub s2, s2, a1
  srai t3, t3, 32
  srai t5, t5, 32
  srai s0, s0, 32
  srai s2, s2, 32
  sw t3, -2048(a5)
  sw t5, -2044(a5)
  sw s0, -1024(a5)
  sw s2, -1020(a5)
  addi a4, a4, 8
  mulw t2, t6, a7
  mulw t3, s6, a7
  mulw t4, s4, a7
  mulw t5, s9, a7
  mul a3, t2, a6
  mul a2, t3, a6
  mul a1, t4, a6
  mul a0, t5, a6
  sub t6, t6, a3
  sub s6, s6, a2
  sub s4, s4, a1
  sub s9, s9, a0
  srai t6, t6, 32
  srai s6, s6, 32
  srai s4, s4, 32
  srai s9, s9, 32
  sw t6, 0(a5)
  sw s6, 4(a5)
  sw s4, 1024(a5)
  sw s9, 1028(a5)
  addi a5, a5, 8
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_44_1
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
xpqc_end_function xpqc_mldsa_multiply_matrix_44

xpqc_begin_function xpqc_mldsa_multiply_matrix_65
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
  li a7, 2048
  li a6, 0x7fe001
  add a5, a0, a7
  add a4, a1, a7
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_65_1:  // 249 instructions, 14 stall cycles in the model (CVA6)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t2, a5, t0
  lw t3, -2044(a5)
  lw t4, -2048(t2)
  lw t5, -1020(a5)
  lw t6, 4(a5)
  lw s0, 1028(a5)
  lw s1, -2044(t2)
  lw s2, -2048(a4)
  lw s3, -1024(a4)
  lw s4, 0(a4)
  lw s5, 1024(a4)
  add s6, a4, t0
  lw s7, -2044(a4)
  lw s8, -2048(s6)
  lw s9, -1020(a4)
  lw s10, 4(a4)
  lw s11, 1028(a4)
  lw ra, -2044(s6)
  mul s2, a3, s2
  mul s3, a2, s3
  mul s4, a1, s4
  mul s5, a0, s5
  mul s8, t4, s8
  mul s7, t3, s7
  mul s9, t5, s9
  mul s10, t6, s10
  mul s11, s0, s11
  mul ra, s1, ra
  add s2, s2, s3
  add s7, s7, s9
  add s2, s2, s4
  add s7, s7, s10
  add s2, s2, s5
  add s7, s7, s11
  add s2, s2, s8
  add s7, s7, ra
  lw s3, -1024(s6)
  lw s4, 0(s6)
  lw s5, 1024(s6)
  add s8, s6, t0
  lw s9, -1020(s6)
  lw s10, -2048(s8)
  lw s11, -1024(s8)
  mulw ra, s2, a7
  mul s3, a3, s3
  mul s4, a2, s4
  mul ra, ra, a6
  mul s5, a1, s5
  mul s10, a0, s10
  mul s11, t4, s11
  mul s9, t3, s9
  sub s2, s2, ra
  add s3, s3, s4
  srai s2, s2, 32
  add s3, s3, s5
  sw s2, -2048(a5)
  add s3, s3, s10
  lw s2, 4(s6)
  add s3, s3, s11
  lw s4, 1028(s6)
  lw s5, -2044(s8)
  lw s6, -1020(s8)
  lw s10, 0(s8)
  lw s11, 1024(s8)
  mulw ra, s7, a7
  mul s2, t5, s2
  mul s4, t6, s4
  mul ra, ra, a6
  mul s5, s0, s5
  mul s6, s1, s6
  mul s10, a3, s10
  mul s11, a2, s11
  sub s7, s7, ra
  add s9, s9, s2
  srai s7, s7, 32
  add s9, s9, s4
  sw s7, -2044(a5)
  add s9, s9, s5
  add s10, s10, s11
  add s9, s9, s6
  add s2, s8, t0
  lw s4, 4(s8)
  lw s5, -2048(s2)
  lw s6, -1024(s2)
  lw s7, 0(s2)
  lw s8, 1028(s8)
  lw s11, -2044(s2)
  mulw ra, s3, a7
  mul s5, a1, s5
  mul s6, a0, s6
  mul ra, ra, a6
  mul s7, t4, s7
  mul s4, t3, s4
  mul s8, t5, s8
  mul s11, t6, s11
  sub s3, s3, ra
  add s10, s10, s5
  srai s3, s3, 32
  add s10, s10, s6
  sw s3, -1024(a5)
  add s10, s10, s7
  add s4, s4, s8
  lw s3, -1020(s2)
  add s4, s4, s11
  lw s5, 4(s2)
  lw s6, 1024(s2)
  add s7, s2, t0
  lw s2, 1028(s2)
  lw s8, -2048(s7)
  lw s11, -1024(s7)
  mulw ra, s9, a7
  mul s3, s0, s3
  mul s5, s1, s5
  mul ra, ra, a6
  mul s6, a3, s6
  mul s8, a2, s8
  mul s11, a1, s11
  mul s2, t3, s2
  sub s9, s9, ra
  add s4, s4, s3
  srai s9, s9, 32
  add s4, s4, s5
  sw s9, -1020(a5)
  add s6, s6, s8
  lw s3, 0(s7)
  add s6, s6, s11
  lw s5, 1024(s7)
  lw s8, -2044(s7)
  lw s9, -1020(s7)
  lw s11, 4(s7)
  mulw ra, s10, a7
  mul s3, a0, s3
  mul s5, t4, s5
  mul ra, ra, a6
  mul s8, t5, s8
  mul s9, t6, s9
  mul s11, s0, s11
  sub s10, s10, ra
  add s6, s6, s3
  srai s10, s10, 32
  add s6, s6, s5
  sw s10, 0(a5)
  add s2, s2, s8
  lw s3, 1028(s7)
  add s2, s2, s9
  add s7, s7, t0
  add s5, s2, s11
  lw s2, -2048(s7)
  lw s8, -1024(s7)
  lw s9, 0(s7)
  lw s10, 1024(s7)
  add s11, s7, t0
  mulw ra, s4, a7
  mul s3, s1, s3
  mul s2, a3, s2
  mul ra, ra, a6
  mul s8, a2, s8
  mul s9, a1, s9
  mul s10, a0, s10
  sub s4, s4, ra
  add s5, s5, s3
  srai s4, s4, 32
  add s2, s2, s8
  sw s4, 4(a5)
  add s2, s2, s9
  lw s3, -2048(s11)
  add s2, s2, s10
  lw s4, -2044(s7)
  lw s8, -1020(s7)
  lw s9, 4(s7)
  lw s7, 1028(s7)
  lw s10, -2044(s11)
  mulw ra, s6, a7
  mul s3, t4, s3
  mul s4, t3, s4
  mul ra, ra, a6
  mul s8, t5, s8
  mul s9, t6, s9
  mul s7, s0, s7
  mul s10, s1, s10
  sub s6, s6, ra
  add s2, s2, s3
  srai s6, s6, 32
  add s4, s4, s8
  sw s6, 1024(a5)
  add s4, s4, s9
  lw s3, -1024(s11)
  add s4, s4, s7
  lw s6, 0(s11)
  add s7, s4, s10
  lw s4, 1024(s11)
  add s8, s11, t0
  lw s9, -1020(s11)
  lw s10, -2048(s8)
  mulw ra, s5, a7
  mul s3, a3, s3
  mulw a3, s2, a7
  mul ra, ra, a6
  mul s6, a2, s6
  mul a3, a3, a6
  mulw a2, s7, a7
  mul s4, a1, s4
  mul s10, a0, s10
  mul a2, a2, a6
  mul t3, t3, s9
  sub s5, s5, ra
  sub s2, s2, a3
  srai s5, s5, 32
  srai s2, s2, 32
  sw s5, 1028(a5)
  sw s2, -2048(t2)
  sub s7, s7, a2
  add s3, s3, s6
  srai s7, s7, 32
  add s3, s3, s4
  sw s7, -2044(t2)
  add s3, s3, s10
  lw a3, -1024(s8)
  lw a2, 4(s11)
  lw a1, 1028(s11)
  lw a0, -2044(s8)
  lw s2, -1020(s8)
  addi a5, a5, 8
  addi a4, a4, 8
  mul t4, t4, a3
  mul t5, t5, a2
  mul t6, t6, a1
  mul s4, s0, a0
  mul s2, s1, s2
  add s3, s3, t4
  add t3, t3, t5
  mulw t4, s3, a7
  add t3, t3, t6
  mul a3, t4, a6
  add t3, t3, s4
  sub s3, s3, a3
  add t3, t3, s2
  srai s3, s3, 32
  mulw t4, t3, a7
  sw s3, -1024(t2)
  mul a3, t4, a6
  sub t3, t3, a3
  srai a3, t3, 32
  sw a3, -1020(t2)
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_65_1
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
xpqc_end_function xpqc_mldsa_multiply_matrix_65

xpqc_begin_function xpqc_mldsa_multiply_matrix_87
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
  li a7, 2048
  li a6, 0x7fe001
  add a5, a0, a7
  add a4, a1, a7
  li a7, 0x3802001
  li t0, 4096
  addi t1, a5, 1024
  .balign 4
.Lxpqc_mldsa_multiply_matrix_87_1:  // 431 instructions, 35 stall cycles in the model (CVA6)
  lw a3, -2048(a5)
  lw a2, -1024(a5)
  lw a1, 0(a5)
  lw a0, 1024(a5)
  add t2, a5, t0
  lw t3, -2044(a5)
  lw t4, -2048(t2)
  lw t5, -1024(t2)
  lw t6, 0(t2)
  lw s0, -1020(a5)
  lw s1, 4(a5)
  lw s2, 1028(a5)
  lw s3, -2044(t2)
  lw s4, -1020(t2)
  lw s5, 4(t2)
  lw s6, -2048(a4)
  lw s7, -1024(a4)
  lw s8, 0(a4)
  lw s9, 1024(a4)
  add s10, a4, t0
  lw s11, -2044(a4)
  lw ra, -2048(s10)
  mul s6, a3, s6
  mul s7, a2, s7
  mul s8, a1, s8
  mul s9, a0, s9
  mul ra, t4, ra
  mul s11, t3, s11
  add s6, s6, s7
  lw s7, -1024(s10)
  add s6, s6, s8
  lw s8, 0(s10)
  add s9, s9, s6
  lw s6, -1020(a4)
  add ra, ra, s9
  lw s9, 4(a4)
  mul s7, t5, s7
  mul s8, t6, s8
  mul s6, s0, s6
  mul s9, s1, s9
  add ra, ra, s7
  add s11, s11, s6
  add ra, ra, s8
  add s11, s11, s9
  lw s6, 1028(a4)
  lw s7, -2044(s10)
  lw s8, -1020(s10)
  mulw s9, ra, a7
  mul s6, s2, s6
  mul s7, s3, s7
  mul s9, s9, a6
  mul s8, s4, s8
  sub ra, ra, s9
  add s11, s11, s6
  srai ra, ra, 32
  add s11, s11, s7
  sw ra, -2048(a5)
  add s11, s11, s8
  lw s6, 4(s10)
  lw s7, 1024(s10)
  add s8, s10, t0
  lw s9, 1028(s10)
  lw s10, -2048(s8)
  lw ra, -1024(s8)
  mul s6, s5, s6
  mul s7, a3, s7
  mul s10, a2, s10
  mul ra, a1, ra
  mul s9, t3, s9
  add s11, s11, s6
  add s7, s7, s10
  lw s6, 0(s8)
  add s7, s7, ra
  lw s10, 1024(s8)
  mulw ra, s11, a7
  mul s6, a0, s6
  mul ra, ra, a6
  mul s10, t4, s10
  sub s11, s11, ra
  add s7, s7, s6
  srai s11, s11, 32
  add s7, s7, s10
  sw s11, -2044(a5)
  add s6, s8, t0
  lw s10, -2044(s8)
  lw s11, -2048(s6)
  lw ra, -1024(s6)
  mul s10, s0, s10
  mul s11, t5, s11
  mul ra, t6, ra
  add s7, s7, s11
  add s9, s9, s10
  add s7, s7, ra
  lw s10, -1020(s8)
  lw s11, 4(s8)
  lw s8, 1028(s8)
  mulw ra, s7, a7
  mul s10, s1, s10
  mul s11, s2, s11
  mul ra, ra, a6
  mul s8, s3, s8
  sub s7, s7, ra
  add s9, s9, s10
  srai s7, s7, 32
  add s9, s9, s11
  sw s7, -1024(a5)
  add s9, s9, s8
  lw s7, -2044(s6)
  lw s8, -1020(s6)
  lw s10, 0(s6)
  lw s11, 1024(s6)
  add ra, s6, t0
  mul s7, s4, s7
  mul s8, s5, s8
  mul s10, a3, s10
  mul s11, a2, s11
  add s9, s9, s7
  add s10, s10, s11
  add s9, s9, s8
  lw s7, -2048(ra)
  lw s8, -1024(ra)
  mulw s11, s9, a7
  mul s7, a1, s7
  mul s11, s11, a6
  mul s8, a0, s8
  sub s9, s9, s11
  add s10, s10, s7
  srai s9, s9, 32
  add s10, s10, s8
  sw s9, -1020(a5)
  lw s7, 0(ra)
  lw s8, 1024(ra)
  add s9, ra, t0
  lw s11, 4(s6)
  lw s6, 1028(s6)
  mul s7, t4, s7
  mul s8, t5, s8
  mul s11, t3, s11
  mul s6, s0, s6
  add s10, s10, s7
  lw s7, -2048(s9)
  add s10, s10, s8
  add s11, s11, s6
  lw s6, -2044(ra)
  lw s8, -1020(ra)
  mul s7, t6, s7
  mul s6, s1, s6
  mul s8, s2, s8
  add s10, s10, s7
  add s11, s11, s6
  lw s6, 4(ra)
  add s11, s11, s8
  lw s7, 1028(ra)
  lw s8, -2044(s9)
  mulw ra, s10, a7
  mul s6, s3, s6
  mul s7, s4, s7
  mul ra, ra, a6
  mul s8, s5, s8
  sub s10, s10, ra
  add s11, s11, s6
  srai s10, s10, 32
  add s11, s11, s7
  sw s10, 0(a5)
  add s11, s11, s8
  lw s6, -1024(s9)
  lw s7, 0(s9)
  lw s8, 1024(s9)
  add s10, s9, t0
  mulw ra, s11, a7
  mul s6, a3, s6
  mul s7, a2, s7
  mul ra, ra, a6
  mul s8, a1, s8
  sub s11, s11, ra
  add s6, s6, s7
  srai s11, s11, 32
  add s6, s6, s8
  sw s11, 4(a5)
  lw s7, -2048(s10)
  lw s8, -1024(s10)
  lw s11, 0(s10)
  lw ra, 1024(s10)
  mul s7, a0, s7
  mul s8, t4, s8
  mul s11, t5, s11
  mul ra, t6, ra
  add s6, s6, s7
  lw s7, -1020(s9)
  add s6, s6, s8
  lw s8, 4(s9)
  add s11, s11, s6
  lw s6, 1028(s9)
  add s9, s11, ra
  lw s11, -2044(s10)
  mulw ra, s9, a7
  mul s7, t3, s7
  mul s8, s0, s8
  mul ra, ra, a6
  mul s6, s1, s6
  mul s11, s2, s11
  sub s9, s9, ra
  add s7, s7, s8
  srai s9, s9, 32
  add s7, s7, s6
  sw s9, 1024(a5)
  add s7, s7, s11
  lw s6, -1020(s10)
  lw s8, 4(s10)
  lw s9, 1028(s10)
  add s10, s10, t0
  mul s6, s3, s6
  mul s8, s4, s8
  mul s9, s5, s9
  add s7, s7, s6
  lw s6, -2048(s10)
  add s7, s7, s8
  lw s8, -1024(s10)
  add s9, s9, s7
  lw s7, 0(s10)
  lw s11, 1024(s10)
  mulw ra, s9, a7
  mul s6, a3, s6
  mul s8, a2, s8
  mul ra, ra, a6
  mul s7, a1, s7
  mul s11, a0, s11
  sub s9, s9, ra
  add s6, s6, s8
  srai s9, s9, 32
  add s6, s6, s7
  sw s9, 1028(a5)
  add s6, s6, s11
  add s7, s10, t0
  lw s8, -2044(s10)
  lw s9, -2048(s7)
  lw s11, -1024(s7)
  lw ra, 0(s7)
  mul s8, t3, s8
  mul s9, t4, s9
  mul s11, t5, s11
  mul ra, t6, ra
  add s6, s6, s9
  lw s9, -1020(s10)
  add s6, s6, s11
  lw s11, 4(s10)
  add ra, ra, s6
  lw s6, 1028(s10)
  mulw s10, ra, a7
  mul s9, s0, s9
  mul s11, s1, s11
  mul s10, s10, a6
  mul s6, s2, s6
  sub ra, ra, s10
  add s8, s8, s9
  srai ra, ra, 32
  add s8, s8, s11
  sw ra, -2048(t2)
  add s8, s8, s6
  lw s6, -2044(s7)
  lw s9, -1020(s7)
  lw s10, 4(s7)
  lw s11, 1024(s7)
  add ra, s7, t0
  lw s7, 1028(s7)
  mul s6, s3, s6
  mul s9, s4, s9
  mul s10, s5, s10
  mul s11, a3, s11
  mul s7, t3, s7
  add s8, s8, s6
  lw s6, -2048(ra)
  add s8, s8, s9
  lw s9, -1024(ra)
  add s10, s10, s8
  mul s6, a2, s6
  mulw s8, s10, a7
  mul s9, a1, s9
  add s11, s11, s6
  lw s6, 0(ra)
  add s11, s11, s9
  lw s9, 1024(ra)
  mul s8, s8, a6
  mul s6, a0, s6
  sub s10, s10, s8
  add s11, s11, s6
  srai s10, s10, 32
  add s6, ra, t0
  sw s10, -2044(t2)
  lw s8, -2048(s6)
  lw s10, -1024(s6)
  mul s9, t4, s9
  mul s8, t5, s8
  mul s10, t6, s10
  add s11, s11, s9
  lw s9, -2044(ra)
  add s11, s11, s8
  lw s8, -1020(ra)
  add s10, s10, s11
  mul s9, s0, s9
  mulw s11, s10, a7
  mul s8, s1, s8
  add s7, s7, s9
  lw s9, 4(ra)
  add s7, s7, s8
  lw s8, 1028(ra)
  lw ra, -2044(s6)
  mul s11, s11, a6
  mul s9, s2, s9
  mul s8, s3, s8
  mul ra, s4, ra
  sub s10, s10, s11
  add s7, s7, s9
  srai s10, s10, 32
  add s7, s7, s8
  sw s10, -1024(t2)
  add s7, s7, ra
  lw s8, -1020(s6)
  lw s9, 0(s6)
  lw s10, 1024(s6)
  add s11, s6, t0
  lw ra, 4(s6)
  lw s6, 1028(s6)
  mul s8, s5, s8
  mul s9, a3, s9
  mul s10, a2, s10
  mul ra, t3, ra
  mul s6, s0, s6
  add s7, s7, s8
  add s9, s9, s10
  lw s8, -2048(s11)
  add ra, ra, s6
  lw s6, -1024(s11)
  mulw s10, s7, a7
  mul s8, a1, s8
  mul s10, s10, a6
  mul s6, a0, s6
  sub s7, s7, s10
  add s9, s9, s8
  srai s7, s7, 32
  add s9, s9, s6
  sw s7, -1020(t2)
  lw s6, 0(s11)
  lw s7, 1024(s11)
  add s8, s11, t0
  lw s10, -2044(s11)
  mul s6, t4, s6
  mul s7, t5, s7
  add s9, s9, s6
  lw s6, -2048(s8)
  add s9, s9, s7
  lw s7, -1020(s11)
  mul s10, s1, s10
  mul s6, t6, s6
  add ra, ra, s10
  add s9, s9, s6
  lw s6, 4(s11)
  lw s10, 1028(s11)
  mulw s11, s9, a7
  mul s7, s2, s7
  mul s6, s3, s6
  mul s11, s11, a6
  mul s10, s4, s10
  sub s9, s9, s11
  add ra, ra, s7
  srai s9, s9, 32
  add ra, ra, s6
  sw s9, 0(t2)
  add ra, ra, s10
  lw s6, -2044(s8)
  lw s7, -1024(s8)
  lw s9, 0(s8)
  lw s10, 1024(s8)
  add s11, s8, t0
  mul s6, s5, s6
  mul s7, a3, s7
  mul s9, a2, s9
  mul s10, a1, s10
  add ra, ra, s6
  add s7, s7, s9
  lw a3, -2048(s11)
  add s7, s7, s10
  lw a2, -1024(s11)
  lw a1, 0(s11)
  lw s6, 1024(s11)
  lw s9, -1020(s8)
  addi a5, a5, 8
  addi a4, a4, 8
  mulw s10, ra, a7
  mul a3, a0, a3
  mul t4, t4, a2
  mul a2, s10, a6
  mul t5, t5, a1
  mul t6, t6, s6
  mul t3, t3, s9
  sub ra, ra, a2
  add s7, s7, a3
  srai ra, ra, 32
  add s7, s7, t4
  sw ra, 4(t2)
  add s7, s7, t5
  lw a3, 4(s8)
  add s7, s7, t6
  lw a2, 1028(s8)
  lw a1, -2044(s11)
  lw a0, -1020(s11)
  lw t4, 4(s11)
  lw t5, 1028(s11)
  mulw t6, s7, a7
  mul s6, s0, a3
  mul s8, s1, a2
  mul a3, t6, a6
  mul t6, s2, a1
  mul s2, s3, a0
  mul t4, s4, t4
  mul t5, s5, t5
  sub s7, s7, a3
  add t3, t3, s6
  srai s7, s7, 32
  add t3, t3, s8
  sw s7, 1024(t2)
  add t3, t3, t6
  add t6, t3, s2
  add t3, t6, t4
  add a3, t3, t5
  mulw t3, a3, a7
  mul a2, t3, a6
  sub a3, a3, a2
  srai a2, a3, 32
  sw a2, 1028(t2)
  bne a5, t1, .Lxpqc_mldsa_multiply_matrix_87_1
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
xpqc_end_function xpqc_mldsa_multiply_matrix_87
