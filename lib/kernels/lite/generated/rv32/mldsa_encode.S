// Generated from src/xpqc/codegen/kernels/mldsa_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 32

xpqc_begin_function xpqc_mldsa_pack_secret_2
  li a6, 65528
  li a7, 2
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_2_1:  // 33 instructions, 1 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.dsa.msc t1, a5, a6, a7
  xpqc.dsa.msc t2, a4, a6, a7
  slli t1, t1, 29
  xpqc.funnel t1, t1, t2, 3
  lw a5, 8(a1)
  lw a4, 12(a1)
  xpqc.dsa.msc t2, a5, a6, a7
  xpqc.dsa.msc t3, a4, a6, a7
  xpqc.funnel t1, t1, t2, 3
  lw a5, 16(a1)
  xpqc.funnel t1, t1, t3, 3
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 20(a1)
  xpqc.funnel t1, t1, t2, 3
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 24(a1)
  xpqc.funnel t1, t1, t2, 3
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 28(a1)
  xpqc.funnel t1, t1, t2, 3
  xpqc.dsa.msc t2, a5, a6, a7
  addi a1, a1, 32
  xpqc.funnel a5, t1, t2, 3
  srli a5, a5, 8
  sb a5, 0(a0)
  srli a4, a5, 8
  sb a4, 1(a0)
  srli a5, a5, 16
  sb a5, 2(a0)
  addi a0, a0, 3
  bne a1, t0, .Lxpqc_mldsa_pack_secret_2_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_2

xpqc_begin_function xpqc_mldsa_unpack_pair_2
  li a6, 65528
  li a7, 2050
  li t0, 11275
  li a5, 0
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_2_1:  // 96 instructions, 0 stall cycles in the model (CV32E40X)
  lbu a4, 0(a1)
  lbu t2, 1(a1)
  lbu t3, 2(a1)
  slli t2, t2, 8
  or a4, a4, t2
  slli t3, t3, 16
  or a4, a4, t3
  andi a3, a4, 7
  lbu t2, 0(a2)
  lbu t3, 1(a2)
  lbu t4, 2(a2)
  slli t3, t3, 8
  or t2, t2, t3
  slli t4, t4, 16
  or t2, t2, t4
  andi t3, t2, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 0(a0)
  or a5, a5, a3
  srli a3, a4, 3
  andi a3, a3, 7
  srli t3, t2, 3
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 4(a0)
  or a5, a5, a3
  srli a3, a4, 6
  andi a3, a3, 7
  srli t3, t2, 6
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 8(a0)
  or a5, a5, a3
  srli a3, a4, 9
  andi a3, a3, 7
  srli t3, t2, 9
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 12(a0)
  or a5, a5, a3
  srli a3, a4, 12
  andi a3, a3, 7
  srli t3, t2, 12
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 16(a0)
  or a5, a5, a3
  srli a3, a4, 15
  andi a3, a3, 7
  srli t3, t2, 15
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 20(a0)
  or a5, a5, a3
  srli a3, a4, 18
  andi a3, a3, 7
  srli t3, t2, 18
  andi t3, t3, 7
  slli t3, t3, 10
  or a3, a3, t3
  xpqc.dsa.msc t3, a3, a6, a7
  add a3, a3, t0
  sw t3, 24(a0)
  or a5, a5, a3
  srli a4, a4, 21
  andi a4, a4, 7
  srli t2, t2, 21
  andi t2, t2, 7
  slli t2, t2, 10
  or a4, a4, t2
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 28(a0)
  or a5, a5, a4
  addi a0, a0, 32
  addi a1, a1, 3
  addi a2, a2, 3
  bne a0, t1, .Lxpqc_mldsa_unpack_pair_2_1
  li a4, 16400
  and a5, a5, a4
  seqz a0, a5
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_2

xpqc_begin_function xpqc_mldsa_pack_secret_4
  li a6, 65528
  li a7, 4
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_4_1:  // 28 instructions, 1 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  xpqc.dsa.msc t1, a5, a6, a7
  xpqc.dsa.msc t2, a4, a6, a7
  slli t1, t1, 28
  xpqc.funnel t1, t1, t2, 4
  lw a5, 8(a1)
  lw a4, 12(a1)
  xpqc.dsa.msc t2, a5, a6, a7
  xpqc.dsa.msc t3, a4, a6, a7
  xpqc.funnel t1, t1, t2, 4
  lw a5, 16(a1)
  xpqc.funnel t1, t1, t3, 4
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 20(a1)
  xpqc.funnel t1, t1, t2, 4
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 24(a1)
  xpqc.funnel t1, t1, t2, 4
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 28(a1)
  xpqc.funnel t1, t1, t2, 4
  xpqc.dsa.msc t2, a5, a6, a7
  addi a1, a1, 32
  xpqc.funnel a5, t1, t2, 4
  sw a5, 0(a0)
  addi a0, a0, 4
  bne a1, t0, .Lxpqc_mldsa_pack_secret_4_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_4

xpqc_begin_function xpqc_mldsa_unpack_pair_4
  li a6, 65528
  li a7, 4100
  li t0, 7175
  li a5, 0
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_4_1:  // 82 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 0(a2)
  andi t2, a4, 15
  andi t3, a3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 0(a0)
  or a5, a5, t2
  srli t2, a4, 4
  andi t2, t2, 15
  srli t3, a3, 4
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 4(a0)
  or a5, a5, t2
  srli t2, a4, 8
  andi t2, t2, 15
  srli t3, a3, 8
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 8(a0)
  or a5, a5, t2
  srli t2, a4, 12
  andi t2, t2, 15
  srli t3, a3, 12
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 12(a0)
  or a5, a5, t2
  srli t2, a4, 16
  andi t2, t2, 15
  srli t3, a3, 16
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 16(a0)
  or a5, a5, t2
  srli t2, a4, 20
  andi t2, t2, 15
  srli t3, a3, 20
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 20(a0)
  or a5, a5, t2
  srli t2, a4, 24
  andi t2, t2, 15
  srli t3, a3, 24
  andi t3, t3, 15
  slli t3, t3, 10
  or t2, t2, t3
  xpqc.dsa.msc t3, t2, a6, a7
  add t2, t2, t0
  sw t3, 24(a0)
  or a5, a5, t2
  srli a4, a4, 28
  srli a3, a3, 28
  slli a3, a3, 10
  or a4, a4, a3
  xpqc.dsa.msc a3, a4, a6, a7
  add a4, a4, t0
  sw a3, 28(a0)
  or a5, a5, a4
  addi a0, a0, 32
  addi a1, a1, 4
  addi a2, a2, 4
  bne a0, t1, .Lxpqc_mldsa_unpack_pair_4_1
  li a4, 16400
  and a5, a5, a4
  seqz a0, a5
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_4

xpqc_begin_function xpqc_mldsa_pack_z_17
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
  sw s11, 44(sp)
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
  .cfi_offset s11, -4
  li a6, 65528
  li a7, 0x20000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_17_1:  // 68 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 4(a1)
  lw a4, 12(a1)
  lw a3, 20(a1)
  lw a2, 32(a1)
  lw t1, 40(a1)
  lw t2, 48(a1)
  lw t3, 8(a1)
  lw t4, 16(a1)
  lw t5, 24(a1)
  lw t6, 36(a1)
  lw s0, 44(a1)
  lw s1, 52(a1)
  lw s2, 0(a1)
  xpqc.dsa.msc a5, a5, a6, a7
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a3, a6, a7
  lw s3, 28(a1)
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.dsa.msc t1, t1, a6, a7
  xpqc.dsa.msc t2, t2, a6, a7
  lw s4, 56(a1)
  xpqc.dsa.msc t3, t3, a6, a7
  xpqc.dsa.msc t4, t4, a6, a7
  xpqc.dsa.msc t5, t5, a6, a7
  xpqc.dsa.msc t6, t6, a6, a7
  xpqc.dsa.msc s0, s0, a6, a7
  xpqc.dsa.msc s1, s1, a6, a7
  lw s5, 60(a1)
  xpqc.dsa.msc s2, s2, a6, a7
  slli s6, a5, 14
  slli s7, a4, 14
  slli s8, a3, 14
  xpqc.dsa.msc s3, s3, a6, a7
  slli s9, a2, 14
  slli s10, t1, 14
  slli s11, t2, 14
  xpqc.dsa.msc s4, s4, a6, a7
  xpqc.funnel t3, s6, t3, 18
  xpqc.funnel t4, s7, t4, 18
  xpqc.funnel t5, s8, t5, 18
  xpqc.funnel t6, s9, t6, 18
  xpqc.funnel s6, s10, s0, 18
  xpqc.funnel s7, s11, s1, 18
  xpqc.dsa.msc s5, s5, a6, a7
  slli s2, s2, 14
  slli s8, s3, 14
  slli s9, s4, 14
  xpqc.funnel a5, s2, a5, 14
  xpqc.funnel a4, t3, a4, 10
  xpqc.funnel a3, t4, a3, 6
  xpqc.funnel s0, t5, s3, 2
  xpqc.funnel a2, s8, a2, 16
  xpqc.funnel s1, t6, t1, 12
  xpqc.funnel t1, s6, t2, 8
  xpqc.funnel t2, s7, s4, 4
  xpqc.funnel t3, s9, s5, 18
  sw a5, 0(a0)
  sw a4, 4(a0)
  sw a3, 8(a0)
  sw s0, 12(a0)
  sw a2, 16(a0)
  sw s1, 20(a0)
  sw t1, 24(a0)
  sw t2, 28(a0)
  sw t3, 32(a0)
  addi a1, a1, 64
  addi a0, a0, 36
  bne a1, t0, .Lxpqc_mldsa_pack_z_17_1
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
  lw s11, 44(sp)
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
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_z_17

xpqc_begin_function xpqc_mldsa_unpack_mask_17
  li a6, 65528
  li a5, 0x3ffff
  li a7, 0x20000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_17_1:  // 74 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 18
  sw a2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 4
  sw a4, 4(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 8(a0)
  xpqc.funnel a4, a3, a2, 22
  srli a3, a2, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 12(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 12(a1)
  sw a4, 16(a0)
  xpqc.funnel a4, a2, a3, 26
  srli a2, a3, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 20(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 24(a0)
  xpqc.funnel a4, a3, a2, 30
  lw a3, 20(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 28(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 2
  sw a4, 32(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 24(a1)
  sw a4, 36(a0)
  xpqc.funnel a4, a3, a2, 20
  srli a3, a2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 40(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 28(a1)
  sw a4, 44(a0)
  xpqc.funnel a4, a2, a3, 24
  srli a2, a3, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 48(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 32(a1)
  sw a4, 52(a0)
  xpqc.funnel a4, a3, a2, 28
  srli a2, a2, 14
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 56(a0)
  sw a3, 60(a0)
  addi a0, a0, 64
  addi a1, a1, 36
  bne a0, t0, .Lxpqc_mldsa_unpack_mask_17_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_17

xpqc_begin_function xpqc_mldsa_unpack_z_17
  xpqc_push_shadow_stack
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s2, 8(sp)
  .cfi_offset ra, -16
  .cfi_offset s0, -12
  .cfi_offset s2, -8
  mv s2, a2
  mv a6, a0
  mv s0, a0
  mv a0, a6
  call xpqc_mldsa_unpack_mask_17
  li a6, 65528
  addi a7, s2, -1
  slli s2, s2, 1
  addi s2, s2, -1
  li a5, 0x800000
  sub t0, a5, s2
  li a5, 0
  addi t1, s0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_17_1:  // 18 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(s0)
  lw a3, 4(s0)
  xpqc.dsa.mac t2, a4, a6, a7
  xpqc.dsa.mac t3, a3, a6, a7
  add t2, t2, t0
  or a5, a5, t2
  add t3, t3, t0
  or a5, a5, t3
  lw a4, 8(s0)
  lw a3, 12(s0)
  xpqc.dsa.mac t2, a4, a6, a7
  xpqc.dsa.mac t3, a3, a6, a7
  add t2, t2, t0
  or a5, a5, t2
  add t3, t3, t0
  or a5, a5, t3
  addi s0, s0, 16
  bne s0, t1, .Lxpqc_mldsa_unpack_z_17_1
  li a4, 0x800000
  and a5, a5, a4
  seqz a0, a5
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s2, 8(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_z_17

xpqc_begin_function xpqc_mldsa_pack_z_19
  li a6, 65528
  li a7, 0x80000
  addi t0, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_19_1:  // 36 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 4(a1)
  lw a4, 16(a1)
  lw a3, 8(a1)
  lw a2, 20(a1)
  lw t1, 0(a1)
  xpqc.dsa.msc t2, a5, a6, a7
  lw a5, 12(a1)
  xpqc.dsa.msc t3, a4, a6, a7
  lw a4, 24(a1)
  xpqc.dsa.msc t4, a3, a6, a7
  xpqc.dsa.msc t5, a2, a6, a7
  lw a3, 28(a1)
  xpqc.dsa.msc t1, t1, a6, a7
  slli t6, t2, 12
  xpqc.dsa.msc a5, a5, a6, a7
  slli a2, t3, 12
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel t4, t6, t4, 20
  xpqc.funnel t5, a2, t5, 20
  xpqc.dsa.msc t6, a3, a6, a7
  slli t1, t1, 12
  slli a3, a5, 12
  slli a2, a4, 12
  xpqc.funnel t1, t1, t2, 12
  xpqc.funnel a5, t4, a5, 4
  xpqc.funnel a3, a3, t3, 16
  xpqc.funnel a4, t5, a4, 8
  xpqc.funnel a2, a2, t6, 20
  sw t1, 0(a0)
  sw a5, 4(a0)
  sw a3, 8(a0)
  sw a4, 12(a0)
  sw a2, 16(a0)
  addi a1, a1, 32
  addi a0, a0, 20
  bne a1, t0, .Lxpqc_mldsa_pack_z_19_1
  ret
xpqc_end_function xpqc_mldsa_pack_z_19

xpqc_begin_function xpqc_mldsa_unpack_mask_19
  li a6, 65528
  li a5, 0xfffff
  li a7, 0x80000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_19_1:  // 38 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  xpqc.funnel a4, a4, a3, 20
  sw a2, 0(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 8
  sw a4, 4(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 8(a0)
  xpqc.funnel a4, a3, a2, 28
  lw a3, 12(a1)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.funnel a2, a2, a3, 16
  sw a4, 12(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  srli a2, a3, 4
  sw a4, 16(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 20(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a2, a2, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  xpqc.dsa.msc a3, a2, a6, a7
  sw a4, 24(a0)
  sw a3, 28(a0)
  addi a0, a0, 32
  addi a1, a1, 20
  bne a0, t0, .Lxpqc_mldsa_unpack_mask_19_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_19

xpqc_begin_function xpqc_mldsa_unpack_z_19
  xpqc_push_shadow_stack
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sw ra, 0(sp)
  sw s0, 4(sp)
  sw s2, 8(sp)
  .cfi_offset ra, -16
  .cfi_offset s0, -12
  .cfi_offset s2, -8
  mv s2, a2
  mv a6, a0
  mv s0, a0
  mv a0, a6
  call xpqc_mldsa_unpack_mask_19
  li a6, 65528
  addi a7, s2, -1
  slli s2, s2, 1
  addi s2, s2, -1
  li a5, 0x800000
  sub t0, a5, s2
  li a5, 0
  addi t1, s0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_19_1:  // 18 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(s0)
  lw a3, 4(s0)
  xpqc.dsa.mac t2, a4, a6, a7
  xpqc.dsa.mac t3, a3, a6, a7
  add t2, t2, t0
  or a5, a5, t2
  add t3, t3, t0
  or a5, a5, t3
  lw a4, 8(s0)
  lw a3, 12(s0)
  xpqc.dsa.mac t2, a4, a6, a7
  xpqc.dsa.mac t3, a3, a6, a7
  add t2, t2, t0
  or a5, a5, t2
  add t3, t3, t0
  or a5, a5, t3
  addi s0, s0, 16
  bne s0, t1, .Lxpqc_mldsa_unpack_z_19_1
  li a4, 0x800000
  and a5, a5, a4
  seqz a0, a5
  .cfi_remember_state
  lw ra, 0(sp)
  lw s0, 4(sp)
  lw s2, 8(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s2
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_z_19

xpqc_begin_function xpqc_mldsa_unpack_t0
  li a6, 65528
  li a5, 8191
  li a7, 4096
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t0_1:  // 142 instructions, 0 stall cycles in the model (CV32E40X)
  lw a4, 0(a1)
  lw a3, 4(a1)
  and a2, a4, a5
  xpqc.dsa.msc a2, a2, a6, a7
  srli t1, a4, 13
  sw a2, 0(a0)
  and t1, t1, a5
  xpqc.dsa.msc a2, t1, a6, a7
  xpqc.funnel a4, a4, a3, 26
  sw a2, 4(a0)
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  srli a2, a3, 7
  sw a4, 8(a0)
  and a2, a2, a5
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 8(a1)
  sw a4, 12(a0)
  xpqc.funnel a4, a3, a2, 20
  srli a3, a2, 1
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 16(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 14
  sw a4, 20(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 12(a1)
  sw a4, 24(a0)
  xpqc.funnel a4, a2, a3, 27
  srli a2, a3, 8
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 28(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 16(a1)
  sw a4, 32(a0)
  xpqc.funnel a4, a3, a2, 21
  srli a3, a2, 2
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 36(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 15
  sw a4, 40(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 20(a1)
  sw a4, 44(a0)
  xpqc.funnel a4, a2, a3, 28
  srli a2, a3, 9
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 48(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 24(a1)
  sw a4, 52(a0)
  xpqc.funnel a4, a3, a2, 22
  srli a3, a2, 3
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 56(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 16
  sw a4, 60(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 28(a1)
  sw a4, 64(a0)
  xpqc.funnel a4, a2, a3, 29
  srli a2, a3, 10
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 68(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 32(a1)
  sw a4, 72(a0)
  xpqc.funnel a4, a3, a2, 23
  srli a3, a2, 4
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 76(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 17
  sw a4, 80(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 36(a1)
  sw a4, 84(a0)
  xpqc.funnel a4, a2, a3, 30
  srli a2, a3, 11
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 88(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 40(a1)
  sw a4, 92(a0)
  xpqc.funnel a4, a3, a2, 24
  srli a3, a2, 5
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 96(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a3, a2, 18
  sw a4, 100(a0)
  and a3, a3, a5
  xpqc.dsa.msc a4, a3, a6, a7
  lw a3, 44(a1)
  sw a4, 104(a0)
  xpqc.funnel a4, a2, a3, 31
  srli a2, a3, 12
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a2, a2, a5
  sw a4, 108(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  lw a2, 48(a1)
  sw a4, 112(a0)
  xpqc.funnel a4, a3, a2, 25
  srli a3, a2, 6
  and a4, a4, a5
  xpqc.dsa.msc a4, a4, a6, a7
  and a3, a3, a5
  sw a4, 116(a0)
  xpqc.dsa.msc a4, a3, a6, a7
  srli a2, a2, 19
  sw a4, 120(a0)
  xpqc.dsa.msc a4, a2, a6, a7
  addi a1, a1, 52
  sw a4, 124(a0)
  addi a0, a0, 128
  bne a0, t0, .Lxpqc_mldsa_unpack_t0_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t0

xpqc_begin_function xpqc_mldsa_unpack_t1
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t1_1:  // 54 instructions, 0 stall cycles in the model (CV32E40X)
  lw a5, 0(a1)
  lw a4, 4(a1)
  andi a3, a5, 1023
  sw a3, 0(a0)
  srli a3, a5, 10
  andi a3, a3, 1023
  sw a3, 4(a0)
  srli a3, a5, 20
  andi a3, a3, 1023
  sw a3, 8(a0)
  xpqc.funnel a5, a5, a4, 30
  srli a3, a4, 8
  andi a5, a5, 1023
  sw a5, 12(a0)
  andi a3, a3, 1023
  sw a3, 16(a0)
  srli a5, a4, 18
  andi a5, a5, 1023
  sw a5, 20(a0)
  lw a5, 8(a1)
  lw a3, 12(a1)
  xpqc.funnel a4, a4, a5, 28
  srli a2, a5, 6
  andi a4, a4, 1023
  sw a4, 24(a0)
  andi a2, a2, 1023
  sw a2, 28(a0)
  srli a4, a5, 16
  andi a4, a4, 1023
  sw a4, 32(a0)
  xpqc.funnel a5, a5, a3, 26
  srli a4, a3, 4
  andi a5, a5, 1023
  sw a5, 36(a0)
  andi a4, a4, 1023
  sw a4, 40(a0)
  srli a5, a3, 14
  andi a5, a5, 1023
  sw a5, 44(a0)
  lw a5, 16(a1)
  addi a1, a1, 20
  xpqc.funnel a4, a3, a5, 24
  srli a3, a5, 2
  andi a4, a4, 1023
  sw a4, 48(a0)
  andi a3, a3, 1023
  sw a3, 52(a0)
  srli a4, a5, 12
  andi a4, a4, 1023
  sw a4, 56(a0)
  srli a5, a5, 22
  sw a5, 60(a0)
  addi a0, a0, 64
  bne a0, a6, .Lxpqc_mldsa_unpack_t1_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t1
