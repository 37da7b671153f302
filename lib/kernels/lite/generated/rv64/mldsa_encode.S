// Generated from src/xpqc/codegen/kernels/mldsa_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_pack_secret_2
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -24
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0xfff80000fff8
  li a7, 7
  li t0, 0x200000002
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_2_1:  // 168 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld a2, 80(a1)
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc t2, a2, a6, t0
  srli a2, a5, 29
  xpqc.choose t3, a7, a5, a2
  srli a5, t2, 29
  ld a2, 88(a1)
  xpqc.choose t2, a7, t2, a5
  srli a5, a4, 29
  xpqc.dsa.msc t4, a2, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  ld a2, 96(a1)
  srli t5, t4, 29
  xpqc.choose t4, a7, t4, t5
  xpqc.dsa.msc t6, a2, a6, t0
  ld a2, 24(a1)
  ld t5, 104(a1)
  slli s2, t2, 58
  srli s0, t6, 29
  xpqc.dsa.msc s1, t5, a6, t0
  xpqc.choose t5, a7, a4, a5
  ld a5, 112(a1)
  xpqc.funnel t4, s2, t4, 6
  xpqc.choose t6, a7, t6, s0
  slli t3, t3, 58
  srli a4, a3, 29
  xpqc.dsa.msc a2, a2, a6, t0
  ld s0, 32(a1)
  srli s2, s1, 29
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.funnel t3, t3, t5, 6
  ld t5, 120(a1)
  xpqc.choose a4, a7, a3, a4
  xpqc.funnel t4, t4, t6, 6
  xpqc.choose t6, a7, s1, s2
  srli a3, a2, 29
  xpqc.dsa.msc s0, s0, a6, t0
  ld s1, 40(a1)
  srli s2, a5, 29
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.funnel t3, t3, a4, 6
  ld a4, 128(a1)
  xpqc.choose a3, a7, a2, a3
  xpqc.funnel t4, t4, t6, 6
  xpqc.choose t6, a7, a5, s2
  srli a5, s0, 29
  xpqc.dsa.msc a2, s1, a6, t0
  ld s1, 48(a1)
  srli s2, t5, 29
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.funnel t3, t3, a3, 6
  ld a3, 136(a1)
  xpqc.choose a5, a7, s0, a5
  xpqc.funnel t4, t4, t6, 6
  xpqc.choose t5, a7, t5, s2
  srli s0, a2, 29
  ld t6, 168(a1)
  xpqc.dsa.msc s1, s1, a6, t0
  ld s2, 56(a1)
  xpqc.dsa.msc s3, t6, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.funnel t3, t3, a5, 6
  srli a5, s3, 29
  xpqc.choose t6, a7, s3, a5
  ld s3, 176(a1)
  xpqc.choose a5, a7, a2, s0
  slli a2, t6, 58
  xpqc.dsa.msc s0, s3, a6, t0
  xpqc.funnel t4, t4, t5, 6
  ld t5, 184(a1)
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.funnel t3, t3, a5, 6
  xpqc.dsa.msc a5, t5, a6, t0
  srli t5, s1, 29
  xpqc.choose s3, a7, s1, t5
  srli s1, s0, 29
  xpqc.choose t5, a7, s0, s1
  ld s0, 192(a1)
  xpqc.funnel t3, t3, s3, 6
  xpqc.funnel s3, a2, t5, 6
  srli a2, a5, 29
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.choose t5, a7, a5, a2
  ld a5, 200(a1)
  srli a2, s2, 29
  xpqc.funnel s3, s3, t5, 6
  srli s1, s0, 29
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.choose t5, a7, s0, s1
  ld s0, 208(a1)
  xpqc.choose s2, a7, s2, a2
  xpqc.funnel s3, s3, t5, 6
  srli a2, a5, 29
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.choose t5, a7, a5, a2
  ld a5, 216(a1)
  ld a2, 64(a1)
  xpqc.funnel s3, s3, t5, 6
  srli s1, a4, 29
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.choose t5, a7, a4, s1
  ld a4, 144(a1)
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.funnel t4, t4, t5, 6
  srli s1, s0, 29
  xpqc.choose t5, a7, s0, s1
  ld s0, 224(a1)
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.funnel s3, s3, t5, 6
  srli s1, a3, 29
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.choose t5, a7, a3, s1
  ld a3, 152(a1)
  xpqc.funnel t3, t3, s2, 6
  xpqc.funnel t4, t4, t5, 6
  srli s1, a5, 29
  xpqc.choose t5, a7, a5, s1
  ld a5, 232(a1)
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.funnel s2, s3, t5, 6
  ld s1, 72(a1)
  xpqc.dsa.msc a5, a5, a6, t0
  srli t5, a2, 29
  xpqc.dsa.msc s3, s1, a6, t0
  xpqc.choose a2, a7, a2, t5
  srli s1, a4, 29
  xpqc.choose t5, a7, a4, s1
  ld a4, 160(a1)
  xpqc.funnel t3, t3, a2, 6
  xpqc.funnel t4, t4, t5, 6
  srli a2, s0, 29
  xpqc.choose t5, a7, s0, a2
  ld s0, 240(a1)
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.funnel s2, s2, t5, 6
  srli a2, a3, 29
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.choose t5, a7, a3, a2
  srli a3, a5, 29
  xpqc.choose a5, a7, a5, a3
  ld a2, 248(a1)
  srli a3, s3, 29
  xpqc.choose s3, a7, s3, a3
  srli s1, a4, 29
  xpqc.dsa.msc a3, a2, a6, t0
  xpqc.funnel t4, t4, t5, 6
  srli a2, s0, 29
  xpqc.choose t5, a7, a4, s1
  xpqc.funnel s2, s2, a5, 6
  xpqc.choose a5, a7, s0, a2
  srli a4, a3, 29
  xpqc.funnel t3, t3, s3, 6
  xpqc.funnel t4, t4, t5, 6
  xpqc.funnel t5, s2, a5, 6
  xpqc.choose s2, a7, a3, a4
  xpqc.funnel a5, t3, t2, 4
  xpqc.funnel a4, t4, t6, 2
  xpqc.funnel a3, t5, s2, 6
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  addi a1, a1, 256
  addi a0, a0, 24
  bne a1, t1, .Lxpqc_mldsa_pack_secret_2_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_secret_2

xpqc_begin_function xpqc_mldsa_unpack_pair_2
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 0xfff80000fff8
  li a5, 0x700000007
  li a7, 7
  li t0, 0x80200000802
  li t1, 0x2c0b00002c0b
  li a4, 0
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_2_1:  // 456 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld t3, 0(a2)
  slli t4, a3, 29
  xpqc.choose t5, a7, a3, t4
  slli t4, t3, 29
  xpqc.choose t6, a7, t3, t4
  and s0, t5, a5
  srli t4, a3, 6
  and t5, t6, a5
  slli t6, t5, 10
  or s0, s0, t6
  xpqc.dsa.msc t5, s0, a6, t0
  add s0, s0, t1
  or a4, a4, s0
  sd t5, 0(a0)
  slli t5, a3, 23
  xpqc.choose s0, a7, t4, t5
  srli t4, t3, 6
  slli t5, t3, 23
  and t6, s0, a5
  xpqc.choose s0, a7, t4, t5
  srli t4, a3, 12
  slli t5, a3, 17
  and s1, s0, a5
  slli s0, s1, 10
  or t6, t6, s0
  xpqc.dsa.msc s0, t6, a6, t0
  add t6, t6, t1
  or a4, a4, t6
  sd s0, 8(a0)
  xpqc.choose s0, a7, t4, t5
  srli s1, t3, 12
  slli t4, t3, 17
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 18
  slli t4, a3, 11
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 16(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 18
  slli t4, t3, 11
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 24
  slli t4, a3, 5
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 24(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 24
  slli t4, t3, 5
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 30
  srli t4, a3, 1
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 32(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 30
  srli t4, t3, 1
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 36
  srli t4, a3, 7
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 40(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 36
  srli t4, t3, 7
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 42
  srli t4, a3, 13
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 48(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 42
  srli t4, t3, 13
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 48
  srli t4, a3, 19
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 56(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 48
  srli t4, t3, 19
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 54
  srli t4, a3, 25
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 64(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 54
  srli t4, t3, 25
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 60
  ld t4, 8(a1)
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 72(a0)
  xpqc.funnel t5, a3, t4, 31
  srli a3, t3, 60
  ld s0, 8(a2)
  xpqc.choose s1, a7, s1, t5
  srli t5, t4, 2
  xpqc.funnel t3, t3, s0, 31
  and t6, s1, a5
  slli s1, t4, 27
  xpqc.choose a3, a7, a3, t3
  xpqc.choose s1, a7, t5, s1
  srli t3, s0, 2
  and t5, a3, a5
  slli a3, t5, 10
  or t6, t6, a3
  xpqc.dsa.msc a3, t6, a6, t0
  add t6, t6, t1
  or a4, a4, t6
  sd a3, 80(a0)
  and s1, s1, a5
  slli t5, s0, 27
  xpqc.choose a3, a7, t3, t5
  srli t3, t4, 8
  slli t5, t4, 21
  and t6, a3, a5
  slli a3, t6, 10
  or s1, s1, a3
  xpqc.dsa.msc a3, s1, a6, t0
  add s1, s1, t1
  or a4, a4, s1
  sd a3, 88(a0)
  xpqc.choose a3, a7, t3, t5
  srli s1, s0, 8
  slli t3, s0, 21
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 14
  slli t3, t4, 15
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 96(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 14
  slli t3, s0, 15
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 20
  slli t3, t4, 9
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 104(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 20
  slli t3, s0, 9
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 26
  slli t3, t4, 3
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 112(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 26
  slli t3, s0, 3
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 32
  srli t3, t4, 3
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 120(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 32
  srli t3, s0, 3
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 38
  srli t3, t4, 9
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 128(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 38
  srli t3, s0, 9
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 44
  srli t3, t4, 15
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 136(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 44
  srli t3, s0, 15
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 50
  srli t3, t4, 21
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 144(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 50
  srli t3, s0, 21
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  srli s1, t4, 56
  srli t3, t4, 27
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 152(a0)
  xpqc.choose a3, a7, s1, t3
  srli s1, s0, 56
  srli t3, s0, 27
  and t5, a3, a5
  xpqc.choose a3, a7, s1, t3
  ld s1, 16(a1)
  ld t3, 16(a2)
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 160(a0)
  xpqc.funnel t4, t4, s1, 62
  slli t5, s1, 31
  xpqc.funnel t6, s0, t3, 62
  xpqc.choose a3, a7, t4, t5
  slli t4, t3, 31
  xpqc.choose s0, a7, t6, t4
  and t5, a3, a5
  srli a3, s1, 4
  and t4, s0, a5
  slli s0, t4, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 168(a0)
  slli t4, s1, 25
  xpqc.choose a3, a7, a3, t4
  srli s0, t3, 4
  slli t4, t3, 25
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 10
  slli t4, s1, 19
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 176(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 10
  slli t4, t3, 19
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 16
  slli t4, s1, 13
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 184(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 16
  slli t4, t3, 13
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 22
  slli t4, s1, 7
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 192(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 22
  slli t4, t3, 7
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 28
  slli t4, s1, 1
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 200(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 28
  slli t4, t3, 1
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 34
  srli t4, s1, 5
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 208(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 34
  srli t4, t3, 5
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 40
  srli t4, s1, 11
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 216(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 40
  srli t4, t3, 11
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 46
  srli t4, s1, 17
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 224(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 46
  srli t4, t3, 17
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 52
  srli t4, s1, 23
  and t6, a3, a5
  slli a3, t6, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 232(a0)
  xpqc.choose a3, a7, s0, t4
  srli s0, t3, 52
  srli t4, t3, 23
  and t5, a3, a5
  xpqc.choose a3, a7, s0, t4
  srli s0, s1, 58
  srli s1, s1, 29
  and t4, a3, a5
  slli a3, t4, 10
  or t5, t5, a3
  xpqc.dsa.msc a3, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd a3, 240(a0)
  xpqc.choose a3, a7, s0, s1
  srli s0, t3, 58
  srli t3, t3, 29
  and s1, a3, a5
  xpqc.choose a3, a7, s0, t3
  addi a1, a1, 24
  addi a2, a2, 24
  and s0, a3, a5
  slli a3, s0, 10
  or s1, s1, a3
  xpqc.dsa.msc a3, s1, a6, t0
  add s1, s1, t1
  or a4, a4, s1
  sd a3, 248(a0)
  addi a0, a0, 256
  bne a0, t2, .Lxpqc_mldsa_unpack_pair_2_1
  li a5, 0x401000004010
  and a4, a4, a5
  seqz a0, a4
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_pair_2

xpqc_begin_function xpqc_mldsa_pack_secret_4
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
  li a6, 0xfff80000fff8
  li a7, 15
  li t0, 0x400000004
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_4_1:  // 167 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 64(a1)
  ld a3, 8(a1)
  ld a2, 72(a1)
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  ld t2, 16(a1)
  xpqc.dsa.msc a2, a2, a6, t0
  ld t3, 80(a1)
  srli t4, a5, 28
  srli t5, a4, 28
  xpqc.choose t6, a7, a5, t4
  srli a5, a3, 28
  xpqc.dsa.msc t2, t2, a6, t0
  ld t4, 24(a1)
  xpqc.choose t5, a7, a4, t5
  srli a4, a2, 28
  xpqc.dsa.msc t3, t3, a6, t0
  ld s0, 88(a1)
  xpqc.choose a5, a7, a3, a5
  xpqc.choose a4, a7, a2, a4
  slli t6, t6, 56
  srli a3, t2, 28
  xpqc.dsa.msc a2, t4, a6, t0
  ld t4, 32(a1)
  slli t5, t5, 56
  srli s1, t3, 28
  xpqc.dsa.msc s0, s0, a6, t0
  ld s2, 96(a1)
  xpqc.funnel t6, t6, a5, 8
  xpqc.choose t2, a7, t2, a3
  xpqc.funnel t5, t5, a4, 8
  xpqc.choose t3, a7, t3, s1
  srli a5, a2, 28
  ld a4, 128(a1)
  xpqc.dsa.msc a3, t4, a6, t0
  ld s1, 40(a1)
  xpqc.dsa.msc t4, a4, a6, t0
  srli a4, s0, 28
  ld s3, 136(a1)
  srli s4, t4, 28
  xpqc.choose t4, a7, t4, s4
  xpqc.dsa.msc s5, s3, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  ld s3, 144(a1)
  srli s4, s5, 28
  xpqc.choose s5, a7, s5, s4
  xpqc.dsa.msc s6, s3, a6, t0
  slli t4, t4, 56
  ld s3, 152(a1)
  srli s4, s6, 28
  xpqc.funnel t4, t4, s5, 8
  xpqc.dsa.msc s5, s3, a6, t0
  xpqc.choose s3, a7, s6, s4
  ld s4, 160(a1)
  ld s6, 104(a1)
  srli s7, s5, 28
  xpqc.dsa.msc s8, s4, a6, t0
  xpqc.funnel t2, t6, t2, 8
  ld t6, 168(a1)
  xpqc.choose s4, a7, a2, a5
  xpqc.funnel t3, t5, t3, 8
  xpqc.choose t5, a7, s0, a4
  xpqc.funnel t4, t4, s3, 8
  xpqc.choose s3, a7, s5, s7
  srli a5, a3, 28
  xpqc.dsa.msc a4, s1, a6, t0
  ld a2, 48(a1)
  srli s0, s2, 28
  xpqc.dsa.msc s1, s6, a6, t0
  ld s5, 112(a1)
  srli s6, s8, 28
  xpqc.dsa.msc t6, t6, a6, t0
  ld s7, 176(a1)
  xpqc.funnel t2, t2, s4, 8
  ld s4, 192(a1)
  xpqc.choose a5, a7, a3, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.dsa.msc a3, s4, a6, t0
  xpqc.choose t5, a7, s2, s0
  ld s0, 200(a1)
  srli s2, a3, 28
  xpqc.choose s4, a7, a3, s2
  xpqc.dsa.msc a3, s0, a6, t0
  xpqc.funnel t4, t4, s3, 8
  ld s0, 208(a1)
  srli s2, a3, 28
  xpqc.choose s3, a7, a3, s2
  xpqc.dsa.msc a3, s0, a6, t0
  slli s4, s4, 56
  ld s0, 216(a1)
  srli s2, a3, 28
  xpqc.funnel s3, s4, s3, 8
  xpqc.dsa.msc s4, s0, a6, t0
  xpqc.choose s2, a7, a3, s2
  ld a3, 224(a1)
  srli s0, s4, 28
  xpqc.funnel s3, s3, s2, 8
  xpqc.dsa.msc s2, a3, a6, t0
  xpqc.choose s4, a7, s4, s0
  ld a3, 232(a1)
  srli s0, s2, 28
  xpqc.choose s6, a7, s8, s6
  xpqc.dsa.msc s8, a3, a6, t0
  xpqc.funnel s3, s3, s4, 8
  ld a3, 240(a1)
  xpqc.choose s2, a7, s2, s0
  srli s0, a4, 28
  xpqc.dsa.msc a2, a2, a6, t0
  ld s4, 56(a1)
  srli s9, s1, 28
  xpqc.dsa.msc s5, s5, a6, t0
  ld s10, 120(a1)
  srli s11, t6, 28
  xpqc.dsa.msc s7, s7, a6, t0
  ld ra, 184(a1)
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.funnel t2, t2, a5, 8
  srli a5, s8, 28
  xpqc.choose a4, a7, a4, s0
  ld s0, 248(a1)
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a7, s1, s9
  xpqc.funnel t4, t4, s6, 8
  xpqc.choose t6, a7, t6, s11
  xpqc.funnel s2, s3, s2, 8
  xpqc.choose s3, a7, s8, a5
  srli a5, a2, 28
  xpqc.dsa.msc s1, s4, a6, t0
  srli s4, s5, 28
  xpqc.dsa.msc s6, s10, a6, t0
  srli s8, s7, 28
  xpqc.dsa.msc s9, ra, a6, t0
  srli s10, a3, 28
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.funnel t2, t2, a4, 8
  xpqc.choose s11, a7, a2, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a7, s5, s4
  xpqc.funnel t4, t4, t6, 8
  xpqc.choose t6, a7, s7, s8
  xpqc.funnel s2, s2, s3, 8
  xpqc.choose s3, a7, a3, s10
  srli a5, s1, 28
  srli a4, s6, 28
  srli a3, s9, 28
  srli a2, s0, 28
  xpqc.funnel t2, t2, s11, 8
  xpqc.choose s4, a7, s1, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a7, s6, a4
  xpqc.funnel t4, t4, t6, 8
  xpqc.choose t6, a7, s9, a3
  xpqc.funnel s2, s2, s3, 8
  xpqc.choose s3, a7, s0, a2
  xpqc.funnel a5, t2, s4, 8
  xpqc.funnel a4, t3, t5, 8
  xpqc.funnel a3, t4, t6, 8
  xpqc.funnel a2, s2, s3, 8
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a2, 24(a0)
  addi a1, a1, 256
  addi a0, a0, 32
  bne a1, t1, .Lxpqc_mldsa_pack_secret_4_1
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
xpqc_end_function xpqc_mldsa_pack_secret_4

xpqc_begin_function xpqc_mldsa_unpack_pair_4
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 0xfff80000fff8
  li a5, 0xf0000000f
  li a7, 15
  li t0, 0x100400001004
  li t1, 0x1c0700001c07
  li a4, 0
  addi t2, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_4_1:  // 116 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld t3, 0(a2)
  slli t4, a3, 28
  xpqc.choose t5, a7, a3, t4
  slli t4, t3, 28
  xpqc.choose t6, a7, t3, t4
  and s0, t5, a5
  srli t4, a3, 8
  and t5, t6, a5
  slli t6, t5, 10
  or s0, s0, t6
  xpqc.dsa.msc t5, s0, a6, t0
  add s0, s0, t1
  or a4, a4, s0
  sd t5, 0(a0)
  slli t5, a3, 20
  xpqc.choose s0, a7, t4, t5
  srli t4, t3, 8
  slli t5, t3, 20
  and t6, s0, a5
  xpqc.choose s0, a7, t4, t5
  srli t4, a3, 16
  slli t5, a3, 12
  and s1, s0, a5
  slli s0, s1, 10
  or t6, t6, s0
  xpqc.dsa.msc s0, t6, a6, t0
  add t6, t6, t1
  or a4, a4, t6
  sd s0, 8(a0)
  xpqc.choose s0, a7, t4, t5
  srli s1, t3, 16
  slli t4, t3, 12
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 24
  slli t4, a3, 4
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 16(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 24
  slli t4, t3, 4
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 32
  srli t4, a3, 4
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 24(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 32
  srli t4, t3, 4
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 40
  srli t4, a3, 12
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 32(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 40
  srli t4, t3, 12
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 48
  srli t4, a3, 20
  and t6, s0, a5
  slli s0, t6, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 40(a0)
  xpqc.choose s0, a7, s1, t4
  srli s1, t3, 48
  srli t4, t3, 20
  and t5, s0, a5
  xpqc.choose s0, a7, s1, t4
  srli s1, a3, 56
  srli a3, a3, 28
  and t4, s0, a5
  slli s0, t4, 10
  or t5, t5, s0
  xpqc.dsa.msc s0, t5, a6, t0
  add t5, t5, t1
  or a4, a4, t5
  sd s0, 48(a0)
  xpqc.choose a3, a7, s1, a3
  srli s0, t3, 56
  srli t3, t3, 28
  and s1, a3, a5
  xpqc.choose a3, a7, s0, t3
  addi a1, a1, 8
  addi a2, a2, 8
  and s0, a3, a5
  slli a3, s0, 10
  or s1, s1, a3
  xpqc.dsa.msc a3, s1, a6, t0
  add s1, s1, t1
  or a4, a4, s1
  sd a3, 56(a0)
  addi a0, a0, 64
  bne a0, t2, .Lxpqc_mldsa_unpack_pair_4_1
  li a5, 0x401000004010
  and a4, a4, a5
  seqz a0, a4
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_pair_4

xpqc_begin_function xpqc_mldsa_pack_z_17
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
  li a6, 0xfff80000fff8
  li a7, 0x3ffff
  li t0, 0x2000000020000
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_17_1:  // 197 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 8(a1)
  ld a4, 24(a1)
  ld a3, 40(a1)
  ld a2, 64(a1)
  ld t2, 16(a1)
  ld t3, 32(a1)
  ld t4, 48(a1)
  ld t5, 0(a1)
  ld t6, 72(a1)
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  ld s0, 56(a1)
  ld s1, 80(a1)
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc s2, s1, a6, t0
  xpqc.dsa.msc s1, t3, a6, t0
  xpqc.dsa.msc t3, t4, a6, t0
  xpqc.dsa.msc t4, t6, a6, t0
  ld t6, 88(a1)
  xpqc.dsa.msc t5, t5, a6, t0
  srli s3, a5, 14
  xpqc.dsa.msc s4, t6, a6, t0
  srli t6, a4, 14
  ld s5, 96(a1)
  srli s6, a3, 14
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc s7, s5, a6, t0
  srli s5, a2, 14
  srli s8, s2, 14
  srli s9, s7, 14
  ld s10, 104(a1)
  xpqc.choose s3, a7, a5, s3
  srli a5, t2, 14
  xpqc.dsa.msc s11, s10, a6, t0
  xpqc.choose t6, a7, a4, t6
  ld a4, 112(a1)
  srli s10, s1, 14
  xpqc.choose s6, a7, a3, s6
  xpqc.dsa.msc a3, a4, a6, t0
  srli a4, t3, 14
  xpqc.choose s5, a7, a2, s5
  srli a2, t4, 14
  xpqc.choose s2, a7, s2, s8
  ld s8, 120(a1)
  xpqc.choose s7, a7, s7, s9
  srli s9, s4, 14
  xpqc.dsa.msc ra, s8, a6, t0
  xpqc.choose t2, a7, t2, a5
  ld a5, 128(a1)
  xpqc.choose s8, a7, s1, s10
  srli s1, s11, 14
  xpqc.dsa.msc s10, a5, a6, t0
  xpqc.choose t3, a7, t3, a4
  ld a5, 136(a1)
  xpqc.choose t4, a7, t4, a2
  xpqc.choose s4, a7, s4, s9
  xpqc.dsa.msc a4, a5, a6, t0
  xpqc.choose s9, a7, s11, s1
  srli a5, t5, 14
  srli a2, a4, 14
  ld s1, 144(a1)
  xpqc.choose s11, a7, a4, a2
  srli a4, s0, 14
  xpqc.dsa.msc a2, s1, a6, t0
  srli s1, a3, 14
  xpqc.choose t5, a7, t5, a5
  ld a5, 152(a1)
  xpqc.choose a4, a7, s0, a4
  srli s0, a2, 14
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.choose a2, a7, a2, s0
  srli s0, s10, 14
  xpqc.choose a3, a7, a3, s1
  ld s1, 160(a1)
  xpqc.choose s10, a7, s10, s0
  srli s0, a5, 14
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.choose a5, a7, a5, s0
  ld s0, 168(a1)
  slli t5, t5, 28
  slli s10, s10, 28
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.funnel t5, t5, s3, 28
  slli s3, s3, 28
  xpqc.funnel t2, s3, t2, 36
  ld s3, 176(a1)
  xpqc.funnel s10, s10, s11, 28
  slli s11, s11, 28
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.funnel a2, s11, a2, 36
  ld s11, 184(a1)
  xpqc.funnel t2, t2, t6, 20
  slli t6, t6, 28
  xpqc.dsa.msc s11, s11, a6, t0
  xpqc.funnel s8, t6, s8, 36
  srli t6, s0, 14
  xpqc.choose s0, a7, s0, t6
  ld t6, 192(a1)
  xpqc.funnel s8, s8, s6, 12
  slli s6, s6, 28
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.funnel t3, s6, t3, 36
  srli s6, s1, 14
  xpqc.choose s1, a7, s1, s6
  ld s6, 200(a1)
  xpqc.funnel t3, t3, a4, 4
  slli a4, a4, 28
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.funnel a4, a4, s5, 32
  slli s5, s5, 28
  xpqc.funnel t4, s5, t4, 36
  ld s5, 208(a1)
  xpqc.funnel a2, a2, a5, 20
  slli a5, a5, 28
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.funnel s1, a5, s1, 36
  ld a5, 216(a1)
  xpqc.funnel t4, t4, s2, 24
  slli s2, s2, 28
  xpqc.dsa.msc a5, a5, a6, t0
  xpqc.funnel s4, s2, s4, 36
  ld s2, 224(a1)
  xpqc.funnel s1, s1, s0, 12
  slli s0, s0, 28
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.funnel s4, s4, s7, 16
  slli s7, s7, 28
  xpqc.funnel s9, s7, s9, 36
  ld s7, 232(a1)
  sd t5, 0(a0)
  srli t5, t6, 14
  xpqc.dsa.msc s7, s7, a6, t0
  xpqc.choose t5, a7, t6, t5
  ld t6, 240(a1)
  xpqc.funnel s9, s9, a3, 8
  slli a3, a3, 28
  xpqc.dsa.msc t6, t6, a6, t0
  sd t2, 8(a0)
  srli t2, s5, 14
  xpqc.choose s5, a7, s5, t2
  ld t2, 248(a1)
  sd s8, 16(a0)
  srli s8, s2, 14
  xpqc.choose s2, a7, s2, s8
  srli s8, s3, 14
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.choose s3, a7, s3, s8
  srli s8, s6, 14
  xpqc.choose s6, a7, s6, s8
  srli s8, a5, 14
  xpqc.choose a5, a7, a5, s8
  srli s8, s7, 14
  xpqc.choose s7, a7, s7, s8
  srli s8, s11, 14
  xpqc.choose s11, a7, s11, s8
  srli s8, t6, 14
  xpqc.choose t6, a7, t6, s8
  srli s8, ra, 14
  xpqc.choose ra, a7, ra, s8
  slli s8, t5, 28
  xpqc.funnel s3, s0, s3, 36
  slli s0, s5, 28
  xpqc.funnel s6, s8, s6, 36
  slli s8, s2, 28
  xpqc.funnel a5, s0, a5, 36
  srli s0, t2, 14
  xpqc.funnel s7, s8, s7, 36
  xpqc.choose t2, a7, t2, s0
  slli s8, s11, 28
  slli s0, t6, 28
  xpqc.funnel a3, a3, ra, 36
  xpqc.funnel s3, s3, s11, 4
  xpqc.funnel t5, s8, t5, 32
  xpqc.funnel s5, s6, s5, 24
  xpqc.funnel a5, a5, s2, 16
  xpqc.funnel t6, s7, t6, 8
  xpqc.funnel s0, s0, t2, 36
  sd t3, 24(a0)
  sd a4, 32(a0)
  sd t4, 40(a0)
  sd s4, 48(a0)
  sd s9, 56(a0)
  sd a3, 64(a0)
  sd s10, 72(a0)
  sd a2, 80(a0)
  sd s1, 88(a0)
  sd s3, 96(a0)
  sd t5, 104(a0)
  sd s5, 112(a0)
  sd a5, 120(a0)
  sd t6, 128(a0)
  sd s0, 136(a0)
  addi a1, a1, 256
  addi a0, a0, 144
  bne a1, t1, .Lxpqc_mldsa_pack_z_17_1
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
xpqc_end_function xpqc_mldsa_pack_z_17

xpqc_begin_function xpqc_mldsa_unpack_mask_17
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
  li a6, 0xfff80000fff8
  li a7, 0x3ffff
  li a5, 0x3ffff0003ffff
  li t0, 0x2000000020000
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_17_1:  // 211 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 16(a1)
  ld t2, 24(a1)
  ld t3, 32(a1)
  xpqc.funnel t4, a4, a3, 22
  ld t5, 40(a1)
  xpqc.funnel t6, a3, a2, 30
  xpqc.funnel s2, a2, t2, 52
  xpqc.funnel s3, t2, t3, 60
  xpqc.funnel s4, t3, t5, 18
  slli s5, a4, 14
  srli s0, a4, 36
  srli s1, a3, 8
  slli s6, a3, 6
  srli a3, a3, 44
  srli s7, a2, 16
  srli a2, a2, 2
  slli s8, t2, 26
  ld s9, 48(a1)
  srli s10, t2, 24
  srli t2, t2, 10
  xpqc.funnel s11, t5, s9, 26
  slli ra, t3, 18
  srli t3, t3, 32
  xpqc.choose a4, a7, a4, s5
  srli s5, t5, 4
  xpqc.choose s0, a7, s0, t4
  slli t4, t5, 10
  srli t5, t5, 40
  xpqc.choose s1, a7, s1, s6
  ld s6, 56(a1)
  xpqc.choose a3, a7, a3, t6
  srli t6, s9, 12
  xpqc.choose a2, a7, s7, a2
  xpqc.funnel s7, s9, s6, 48
  slli s9, s9, 2
  xpqc.choose s2, a7, s2, s8
  slli s8, s6, 30
  xpqc.choose t2, a7, s10, t2
  srli s10, s6, 20
  xpqc.choose s3, a7, s3, ra
  srli ra, s6, 6
  xpqc.choose t3, a7, t3, s4
  ld s4, 64(a1)
  xpqc.choose t4, a7, s5, t4
  xpqc.choose t5, a7, t5, s11
  xpqc.funnel s5, s6, s4, 56
  slli s6, s4, 22
  xpqc.choose t6, a7, t6, s9
  xpqc.choose s7, a7, s7, s8
  srli s8, s4, 28
  srli s4, s4, 14
  xpqc.choose s9, a7, s10, ra
  xpqc.choose s5, a7, s5, s6
  xpqc.choose s4, a7, s8, s4
  and a4, a4, a5
  ld s6, 72(a1)
  and s0, s0, a5
  and s1, s1, a5
  slli s8, s6, 14
  xpqc.choose s10, a7, s6, s8
  and a3, a3, a5
  srli s8, s6, 36
  ld s11, 80(a1)
  and a2, a2, a5
  and s2, s2, a5
  xpqc.funnel s6, s6, s11, 22
  and t2, t2, a5
  and s3, s3, a5
  srli ra, s11, 8
  xpqc.choose s6, a7, s8, s6
  slli s8, s11, 6
  xpqc.choose ra, a7, ra, s8
  and t3, t3, a5
  and t4, t4, a5
  srli s8, s11, 44
  and t5, t5, a5
  and t6, t6, a5
  and s7, s7, a5
  and s9, s9, a5
  and s5, s5, a5
  and s4, s4, a5
  and s10, s10, a5
  and s6, s6, a5
  and ra, ra, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc s7, s7, a6, t0
  xpqc.dsa.msc s9, s9, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.dsa.msc s4, s4, a6, t0
  xpqc.dsa.msc s10, s10, a6, t0
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc ra, ra, a6, t0
  sd a4, 0(a0)
  ld a4, 88(a1)
  sd s0, 8(a0)
  ld s0, 96(a1)
  xpqc.funnel s11, s11, a4, 30
  sd s1, 16(a0)
  ld s1, 104(a1)
  xpqc.choose s8, a7, s8, s11
  ld s11, 112(a1)
  sd a3, 24(a0)
  xpqc.funnel a3, a4, s0, 52
  and s8, s8, a5
  xpqc.dsa.msc s8, s8, a6, t0
  sd a2, 32(a0)
  xpqc.funnel a2, s0, s1, 60
  sd s2, 40(a0)
  xpqc.funnel s2, s1, s11, 18
  sd t2, 48(a0)
  ld t2, 120(a1)
  sd s3, 56(a0)
  srli s3, a4, 16
  srli a4, a4, 2
  xpqc.choose s3, a7, s3, a4
  xpqc.funnel a4, s11, t2, 26
  sd t3, 64(a0)
  slli t3, s0, 26
  xpqc.choose a3, a7, a3, t3
  srli t3, s0, 24
  srli s0, s0, 10
  xpqc.choose s0, a7, t3, s0
  ld t3, 128(a1)
  and s3, s3, a5
  and a3, a3, a5
  and s0, s0, a5
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  sd t4, 72(a0)
  xpqc.funnel t4, t2, t3, 48
  sd t5, 80(a0)
  slli t5, s1, 18
  srli s1, s1, 32
  xpqc.choose a2, a7, a2, t5
  ld t5, 136(a1)
  xpqc.choose s1, a7, s1, s2
  srli s2, s11, 4
  and a2, a2, a5
  and s1, s1, a5
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  sd t6, 88(a0)
  xpqc.funnel t6, t3, t5, 56
  sd s7, 96(a0)
  slli s7, s11, 10
  srli s11, s11, 40
  xpqc.choose s2, a7, s2, s7
  srli s7, t2, 12
  slli t2, t2, 2
  xpqc.choose a4, a7, s11, a4
  slli s11, t3, 30
  xpqc.choose t2, a7, s7, t2
  srli s7, t3, 20
  srli t3, t3, 6
  xpqc.choose t4, a7, t4, s11
  slli s11, t5, 22
  xpqc.choose t3, a7, s7, t3
  srli s7, t5, 28
  srli t5, t5, 14
  xpqc.choose t6, a7, t6, s11
  xpqc.choose t5, a7, s7, t5
  and s2, s2, a5
  and a4, a4, a5
  and t2, t2, a5
  and t4, t4, a5
  and t3, t3, a5
  and t6, t6, a5
  and t5, t5, a5
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  sd s9, 104(a0)
  sd s5, 112(a0)
  sd s4, 120(a0)
  sd s10, 128(a0)
  sd s6, 136(a0)
  sd ra, 144(a0)
  sd s8, 152(a0)
  sd s3, 160(a0)
  sd a3, 168(a0)
  sd s0, 176(a0)
  sd a2, 184(a0)
  sd s1, 192(a0)
  sd s2, 200(a0)
  sd a4, 208(a0)
  sd t2, 216(a0)
  sd t4, 224(a0)
  sd t3, 232(a0)
  sd t6, 240(a0)
  sd t5, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 144
  bne a0, t1, .Lxpqc_mldsa_unpack_mask_17_1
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
xpqc_end_function xpqc_mldsa_unpack_mask_17

xpqc_begin_function xpqc_mldsa_unpack_z_17
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -24
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0xfff80000fff8
  addi a7, a2, -1
  xpqc.pack32.lo a7, a7, a7
  slli a2, a2, 1
  addi a5, a2, -1
  li a4, 0x800000
  sub a5, a4, a5
  xpqc.pack32.lo t0, a5, a5
  li a4, 0
  li t1, 0x3ffff
  li a5, 0x3ffff0003ffff
  li t2, 0x2000000020000
  addi t3, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_17_1:  // 307 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld t4, 16(a1)
  slli t5, a3, 14
  xpqc.funnel t6, a3, a2, 22
  ld s0, 24(a1)
  xpqc.choose t5, t1, a3, t5
  srli a3, a3, 36
  xpqc.funnel s2, a2, t4, 30
  xpqc.choose t6, t1, a3, t6
  srli a3, a2, 8
  slli s3, a2, 6
  xpqc.choose s1, t1, a3, s3
  srli a2, a2, 44
  xpqc.funnel s3, t4, s0, 52
  and t5, t5, a5
  xpqc.choose a3, t1, a2, s2
  srli a2, t4, 16
  srli t4, t4, 2
  xpqc.dsa.msc t5, t5, a6, t2
  and t6, t6, a5
  xpqc.choose a2, t1, a2, t4
  ld t4, 32(a1)
  xpqc.dsa.msc t6, t6, a6, t2
  and s1, s1, a5
  xpqc.dsa.msc s2, s1, a6, t2
  and a3, a3, a5
  xpqc.dsa.msc s1, a3, a6, t2
  and a2, a2, a5
  xpqc.dsa.msc a3, a2, a6, t2
  sd t5, 0(a0)
  xpqc.dsa.mac t5, t5, a6, a7
  sd t6, 8(a0)
  xpqc.dsa.mac t6, t6, a6, a7
  add a2, t5, t0
  or a4, a4, a2
  ld t5, 40(a1)
  add t6, t6, t0
  or a4, a4, t6
  slli a2, s0, 26
  xpqc.choose t6, t1, s3, a2
  xpqc.funnel s3, s0, t4, 60
  sd s2, 16(a0)
  and a2, t6, a5
  xpqc.dsa.mac t6, s2, a6, a7
  xpqc.dsa.msc a2, a2, a6, t2
  sd s1, 24(a0)
  xpqc.dsa.mac s2, s1, a6, a7
  add t6, t6, t0
  or a4, a4, t6
  ld s1, 48(a1)
  add s2, s2, t0
  or a4, a4, s2
  srli t6, s0, 24
  srli s0, s0, 10
  xpqc.choose t6, t1, t6, s0
  xpqc.funnel s2, t4, t5, 18
  sd a3, 32(a0)
  and s0, t6, a5
  xpqc.dsa.msc t6, s0, a6, t2
  xpqc.dsa.mac a3, a3, a6, a7
  sd a2, 40(a0)
  xpqc.dsa.mac a2, a2, a6, a7
  add s0, a3, t0
  or a4, a4, s0
  slli a3, t4, 18
  xpqc.choose s0, t1, s3, a3
  ld a3, 56(a1)
  srli t4, t4, 32
  xpqc.choose s2, t1, t4, s2
  xpqc.funnel s3, t5, s1, 26
  and s0, s0, a5
  xpqc.dsa.msc t4, s0, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc s0, s2, a6, t2
  add a2, a2, t0
  or a4, a4, a2
  srli s2, t5, 4
  sd t6, 48(a0)
  xpqc.dsa.mac t6, t6, a6, a7
  sd t4, 56(a0)
  xpqc.dsa.mac t4, t4, a6, a7
  add a2, t6, t0
  or a4, a4, a2
  slli t6, t5, 10
  xpqc.choose a2, t1, s2, t6
  ld t6, 64(a1)
  srli t5, t5, 40
  xpqc.choose s2, t1, t5, s3
  xpqc.funnel s3, s1, a3, 48
  and a2, a2, a5
  xpqc.dsa.msc t5, a2, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc a2, s2, a6, t2
  add t4, t4, t0
  or a4, a4, t4
  srli s2, s1, 12
  slli s1, s1, 2
  xpqc.choose t4, t1, s2, s1
  slli s2, a3, 30
  xpqc.choose s1, t1, s3, s2
  xpqc.funnel s3, a3, t6, 56
  and t4, t4, a5
  xpqc.dsa.msc s2, t4, a6, t2
  and s1, s1, a5
  xpqc.dsa.msc t4, s1, a6, t2
  sd s0, 64(a0)
  xpqc.dsa.mac s0, s0, a6, a7
  sd t5, 72(a0)
  xpqc.dsa.mac t5, t5, a6, a7
  add s1, s0, t0
  or a4, a4, s1
  ld s0, 72(a1)
  add t5, t5, t0
  or a4, a4, t5
  ld s1, 80(a1)
  sd a2, 80(a0)
  xpqc.dsa.mac t5, a2, a6, a7
  sd s2, 88(a0)
  xpqc.dsa.mac s2, s2, a6, a7
  add a2, t5, t0
  or a4, a4, a2
  srli t5, a3, 20
  srli a3, a3, 6
  xpqc.choose a2, t1, t5, a3
  slli t5, t6, 22
  xpqc.choose a3, t1, s3, t5
  srli s3, t6, 28
  srli t6, t6, 14
  xpqc.choose t5, t1, s3, t6
  xpqc.funnel t6, s0, s1, 22
  and a2, a2, a5
  xpqc.dsa.msc s3, a2, a6, t2
  and a3, a3, a5
  xpqc.dsa.msc a2, a3, a6, t2
  and t5, t5, a5
  xpqc.dsa.msc a3, t5, a6, t2
  add s2, s2, t0
  or a4, a4, s2
  ld t5, 88(a1)
  sd t4, 96(a0)
  xpqc.dsa.mac t4, t4, a6, a7
  sd s3, 104(a0)
  xpqc.dsa.mac s2, s3, a6, a7
  add s3, t4, t0
  or a4, a4, s3
  slli t4, s0, 14
  xpqc.choose s3, t1, s0, t4
  srli s0, s0, 36
  xpqc.choose t4, t1, s0, t6
  xpqc.funnel t6, s1, t5, 30
  and s3, s3, a5
  xpqc.dsa.msc s0, s3, a6, t2
  and t4, t4, a5
  xpqc.dsa.msc s3, t4, a6, t2
  add s2, s2, t0
  or a4, a4, s2
  ld t4, 96(a1)
  sd a2, 112(a0)
  xpqc.dsa.mac s2, a2, a6, a7
  sd a3, 120(a0)
  xpqc.dsa.mac a3, a3, a6, a7
  add a2, s2, t0
  or a4, a4, a2
  srli s2, s1, 8
  add a3, a3, t0
  or a4, a4, a3
  slli a3, s1, 6
  xpqc.choose a2, t1, s2, a3
  srli s1, s1, 44
  xpqc.funnel s2, t5, t4, 52
  xpqc.choose a3, t1, s1, t6
  ld s1, 104(a1)
  and a2, a2, a5
  xpqc.dsa.msc t6, a2, a6, t2
  and a3, a3, a5
  xpqc.dsa.msc a2, a3, a6, t2
  sd s0, 128(a0)
  xpqc.dsa.mac a3, s0, a6, a7
  sd s3, 136(a0)
  xpqc.dsa.mac s3, s3, a6, a7
  add s0, a3, t0
  or a4, a4, s0
  ld a3, 112(a1)
  add s3, s3, t0
  or a4, a4, s3
  srli s0, t5, 16
  srli t5, t5, 2
  xpqc.choose s0, t1, s0, t5
  slli t5, t4, 26
  xpqc.choose s2, t1, s2, t5
  xpqc.funnel s3, t4, s1, 60
  and s0, s0, a5
  xpqc.dsa.msc t5, s0, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc s0, s2, a6, t2
  sd t6, 144(a0)
  xpqc.dsa.mac t6, t6, a6, a7
  sd a2, 152(a0)
  xpqc.dsa.mac s2, a2, a6, a7
  add a2, t6, t0
  or a4, a4, a2
  ld t6, 120(a1)
  add s2, s2, t0
  or a4, a4, s2
  srli a2, t4, 24
  srli t4, t4, 10
  xpqc.choose a2, t1, a2, t4
  xpqc.funnel t4, s1, a3, 18
  sd t5, 160(a0)
  and s2, a2, a5
  xpqc.dsa.msc a2, s2, a6, t2
  xpqc.dsa.mac t5, t5, a6, a7
  sd s0, 168(a0)
  xpqc.dsa.mac s2, s0, a6, a7
  add s0, t5, t0
  or a4, a4, s0
  slli t5, s1, 18
  xpqc.choose s0, t1, s3, t5
  ld t5, 128(a1)
  srli s1, s1, 32
  xpqc.choose t4, t1, s1, t4
  xpqc.funnel s3, a3, t6, 26
  and s0, s0, a5
  xpqc.dsa.msc s1, s0, a6, t2
  and t4, t4, a5
  xpqc.dsa.msc s0, t4, a6, t2
  add s2, s2, t0
  or a4, a4, s2
  srli t4, a3, 4
  sd a2, 176(a0)
  xpqc.dsa.mac s2, a2, a6, a7
  sd s1, 184(a0)
  xpqc.dsa.mac a2, s1, a6, a7
  add s1, s2, t0
  or a4, a4, s1
  slli s2, a3, 10
  xpqc.choose s1, t1, t4, s2
  ld t4, 136(a1)
  srli a3, a3, 40
  xpqc.choose s2, t1, a3, s3
  xpqc.funnel s3, t6, t5, 48
  and s1, s1, a5
  xpqc.dsa.msc a3, s1, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc s1, s2, a6, t2
  add a2, a2, t0
  or a4, a4, a2
  srli s2, t6, 12
  slli t6, t6, 2
  xpqc.choose a2, t1, s2, t6
  slli t6, t5, 30
  xpqc.choose s2, t1, s3, t6
  xpqc.funnel s3, t5, t4, 56
  and a2, a2, a5
  xpqc.dsa.msc t6, a2, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc a2, s2, a6, t2
  sd s0, 192(a0)
  xpqc.dsa.mac s2, s0, a6, a7
  sd a3, 200(a0)
  xpqc.dsa.mac a3, a3, a6, a7
  add s0, s2, t0
  or a4, a4, s0
  srli s2, t5, 20
  srli t5, t5, 6
  xpqc.choose s0, t1, s2, t5
  slli t5, t4, 22
  xpqc.choose s2, t1, s3, t5
  srli s3, t4, 28
  srli t4, t4, 14
  xpqc.choose t5, t1, s3, t4
  and s0, s0, a5
  xpqc.dsa.mac t4, s1, a6, a7
  xpqc.dsa.msc s3, s0, a6, t2
  and s2, s2, a5
  xpqc.dsa.msc s0, s2, a6, t2
  and t5, t5, a5
  add a3, a3, t0
  xpqc.dsa.msc s2, t5, a6, t2
  or a4, a4, a3
  xpqc.dsa.mac t5, t6, a6, a7
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.mac a3, a2, a6, a7
  add t5, t5, t0
  or a4, a4, t5
  xpqc.dsa.mac t4, s3, a6, a7
  add a3, a3, t0
  or a4, a4, a3
  xpqc.dsa.mac t5, s0, a6, a7
  add t4, t4, t0
  or a4, a4, t4
  xpqc.dsa.mac a3, s2, a6, a7
  add t5, t5, t0
  or a4, a4, t5
  add t4, a3, t0
  sd s1, 208(a0)
  sd t6, 216(a0)
  sd a2, 224(a0)
  sd s3, 232(a0)
  sd s0, 240(a0)
  sd s2, 248(a0)
  or a4, a4, t4
  addi a0, a0, 256
  addi a1, a1, 144
  bne a0, t3, .Lxpqc_mldsa_unpack_z_17_1
  li a5, 0x80000000800000
  and a4, a4, a5
  seqz a0, a4
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_z_17

xpqc_begin_function xpqc_mldsa_pack_z_19
  li a6, 0xfff80000fff8
  li a7, 0xfffff
  li t0, 0x8000000080000
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_19_1:  // 199 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  xpqc.dsa.msc a2, a5, a6, t0
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.dsa.msc a4, a3, a6, t0
  srli a3, a2, 12
  xpqc.choose t2, a7, a2, a3
  srli a2, a5, 12
  xpqc.choose t3, a7, a5, a2
  slli t4, t2, 24
  srli a5, a4, 12
  xpqc.funnel a3, t4, t3, 24
  slli t3, t3, 24
  xpqc.choose t2, a7, a4, a5
  sd a3, 0(a0)
  ld a5, 24(a1)
  xpqc.funnel t3, t3, t2, 40
  ld a4, 32(a1)
  xpqc.dsa.msc a3, a5, a6, t0
  ld a5, 40(a1)
  xpqc.dsa.msc a2, a4, a6, t0
  srli a4, a3, 12
  xpqc.choose t2, a7, a3, a4
  srli a3, a2, 12
  xpqc.choose t4, a7, a2, a3
  xpqc.funnel a4, t3, t2, 8
  slli t2, t2, 24
  xpqc.funnel a3, t2, t4, 32
  sd a4, 8(a0)
  slli t4, t4, 24
  sd a3, 16(a0)
  xpqc.dsa.msc a5, a5, a6, t0
  ld a4, 48(a1)
  ld a3, 56(a1)
  srli a2, a5, 12
  xpqc.choose t2, a7, a5, a2
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.dsa.msc a4, a3, a6, t0
  xpqc.funnel t3, t4, t2, 40
  srli a3, a5, 12
  xpqc.choose t2, a7, a5, a3
  srli a5, a4, 12
  xpqc.choose t4, a7, a4, a5
  xpqc.funnel a4, t3, t2, 16
  slli t2, t2, 24
  xpqc.funnel a5, t2, t4, 40
  sd a4, 24(a0)
  ld a4, 64(a1)
  sd a5, 32(a0)
  ld a5, 72(a1)
  xpqc.dsa.msc a3, a4, a6, t0
  ld a4, 80(a1)
  xpqc.dsa.msc a2, a5, a6, t0
  srli a5, a3, 12
  xpqc.choose t2, a7, a3, a5
  srli a3, a2, 12
  xpqc.choose t3, a7, a2, a3
  slli t4, t2, 24
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.funnel a4, t4, t3, 24
  slli t3, t3, 24
  srli a3, a5, 12
  sd a4, 40(a0)
  xpqc.choose t2, a7, a5, a3
  ld a5, 88(a1)
  ld a4, 96(a1)
  xpqc.funnel t3, t3, t2, 40
  xpqc.dsa.msc a3, a5, a6, t0
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 104(a1)
  srli a2, a3, 12
  xpqc.choose t2, a7, a3, a2
  srli a3, a5, 12
  xpqc.choose t4, a7, a5, a3
  xpqc.funnel a5, t3, t2, 8
  slli t2, t2, 24
  xpqc.funnel a3, t2, t4, 32
  sd a5, 48(a0)
  slli t4, t4, 24
  sd a3, 56(a0)
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 112(a1)
  ld a3, 120(a1)
  srli a2, a5, 12
  xpqc.choose t2, a7, a5, a2
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.dsa.msc a4, a3, a6, t0
  xpqc.funnel t3, t4, t2, 40
  srli a3, a5, 12
  xpqc.choose t2, a7, a5, a3
  srli a5, a4, 12
  xpqc.choose t4, a7, a4, a5
  xpqc.funnel a4, t3, t2, 16
  slli t2, t2, 24
  xpqc.funnel a5, t2, t4, 40
  sd a4, 64(a0)
  ld a4, 128(a1)
  sd a5, 72(a0)
  ld a5, 136(a1)
  xpqc.dsa.msc a3, a4, a6, t0
  ld a4, 144(a1)
  xpqc.dsa.msc a2, a5, a6, t0
  srli a5, a3, 12
  xpqc.choose t2, a7, a3, a5
  srli a3, a2, 12
  xpqc.choose t3, a7, a2, a3
  slli t4, t2, 24
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.funnel a4, t4, t3, 24
  slli t3, t3, 24
  srli a3, a5, 12
  sd a4, 80(a0)
  xpqc.choose t2, a7, a5, a3
  ld a5, 152(a1)
  ld a4, 160(a1)
  xpqc.funnel t3, t3, t2, 40
  xpqc.dsa.msc a3, a5, a6, t0
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 168(a1)
  srli a2, a3, 12
  xpqc.choose t2, a7, a3, a2
  srli a3, a5, 12
  xpqc.choose t4, a7, a5, a3
  xpqc.funnel a5, t3, t2, 8
  slli t2, t2, 24
  xpqc.funnel a3, t2, t4, 32
  sd a5, 88(a0)
  slli t4, t4, 24
  sd a3, 96(a0)
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 176(a1)
  ld a3, 184(a1)
  srli a2, a5, 12
  xpqc.choose t2, a7, a5, a2
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.dsa.msc a4, a3, a6, t0
  xpqc.funnel t3, t4, t2, 40
  srli a3, a5, 12
  xpqc.choose t2, a7, a5, a3
  srli a5, a4, 12
  xpqc.choose t4, a7, a4, a5
  xpqc.funnel a4, t3, t2, 16
  slli t2, t2, 24
  xpqc.funnel a5, t2, t4, 40
  sd a4, 104(a0)
  ld a4, 192(a1)
  sd a5, 112(a0)
  ld a5, 200(a1)
  xpqc.dsa.msc a3, a4, a6, t0
  ld a4, 208(a1)
  xpqc.dsa.msc a2, a5, a6, t0
  srli a5, a3, 12
  xpqc.choose t2, a7, a3, a5
  srli a3, a2, 12
  xpqc.choose t3, a7, a2, a3
  slli t4, t2, 24
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.funnel a4, t4, t3, 24
  slli t3, t3, 24
  srli a3, a5, 12
  sd a4, 120(a0)
  xpqc.choose t2, a7, a5, a3
  ld a5, 216(a1)
  ld a4, 224(a1)
  xpqc.funnel t3, t3, t2, 40
  xpqc.dsa.msc a3, a5, a6, t0
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 232(a1)
  srli a2, a3, 12
  xpqc.choose t2, a7, a3, a2
  srli a3, a5, 12
  xpqc.choose t4, a7, a5, a3
  xpqc.funnel a5, t3, t2, 8
  slli t2, t2, 24
  xpqc.funnel a3, t2, t4, 32
  sd a5, 128(a0)
  slli t4, t4, 24
  sd a3, 136(a0)
  xpqc.dsa.msc a5, a4, a6, t0
  ld a4, 240(a1)
  ld a3, 248(a1)
  srli a2, a5, 12
  xpqc.choose t2, a7, a5, a2
  xpqc.dsa.msc a5, a4, a6, t0
  xpqc.dsa.msc a4, a3, a6, t0
  xpqc.funnel t3, t4, t2, 40
  srli a3, a5, 12
  xpqc.choose t2, a7, a5, a3
  srli a5, a4, 12
  xpqc.choose t4, a7, a4, a5
  xpqc.funnel a4, t3, t2, 16
  slli t2, t2, 24
  xpqc.funnel a5, t2, t4, 40
  sd a4, 144(a0)
  addi a1, a1, 256
  sd a5, 152(a0)
  addi a0, a0, 160
  bne a1, t1, .Lxpqc_mldsa_pack_z_19_1
  ret
xpqc_end_function xpqc_mldsa_pack_z_19

xpqc_begin_function xpqc_mldsa_unpack_mask_19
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
  li a6, 0xfff80000fff8
  li a7, 0xfffff
  li a5, 0xfffff000fffff
  li t0, 0x8000000080000
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_19_1:  // 211 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 16(a1)
  ld t2, 24(a1)
  ld t3, 32(a1)
  ld t4, 40(a1)
  xpqc.funnel t5, a4, a3, 28
  xpqc.funnel t6, a3, a2, 56
  xpqc.funnel s2, a2, t2, 20
  xpqc.funnel s3, t2, t3, 48
  slli s4, a4, 12
  srli s0, a4, 40
  ld s1, 48(a1)
  srli s5, a3, 16
  srli a3, a3, 4
  xpqc.funnel s6, t4, s1, 28
  slli s7, a2, 20
  srli a2, a2, 32
  srli s8, t2, 8
  slli t2, t2, 4
  slli s9, t3, 28
  srli s10, t3, 24
  srli t3, t3, 12
  slli s11, t4, 12
  ld ra, 56(a1)
  xpqc.choose a4, a7, a4, s4
  srli s4, t4, 40
  xpqc.choose s0, a7, s0, t5
  xpqc.funnel t5, s1, ra, 56
  xpqc.choose a3, a7, s5, a3
  srli s5, s1, 16
  srli s1, s1, 4
  xpqc.choose t6, a7, t6, s7
  ld s7, 64(a1)
  xpqc.choose a2, a7, a2, s2
  slli s2, ra, 20
  xpqc.choose t2, a7, s8, t2
  xpqc.funnel s8, ra, s7, 20
  srli ra, ra, 32
  xpqc.choose s3, a7, s3, s9
  srli s9, s7, 8
  xpqc.choose t3, a7, s10, t3
  slli s10, s7, 4
  xpqc.choose t4, a7, t4, s11
  ld s11, 72(a1)
  xpqc.choose s4, a7, s4, s6
  xpqc.choose s1, a7, s5, s1
  xpqc.funnel s5, s7, s11, 48
  slli s6, s11, 28
  xpqc.choose t5, a7, t5, s2
  xpqc.choose s2, a7, ra, s8
  srli s7, s11, 24
  srli s11, s11, 12
  xpqc.choose s8, a7, s9, s10
  xpqc.choose s5, a7, s5, s6
  xpqc.choose s6, a7, s7, s11
  and a4, a4, a5
  ld s7, 80(a1)
  and s0, s0, a5
  and a3, a3, a5
  slli s9, s7, 12
  xpqc.choose s10, a7, s7, s9
  and t6, t6, a5
  srli s9, s7, 40
  ld s11, 88(a1)
  and a2, a2, a5
  and t2, t2, a5
  xpqc.funnel s7, s7, s11, 28
  and s3, s3, a5
  and t3, t3, a5
  srli ra, s11, 16
  xpqc.choose s7, a7, s9, s7
  srli s9, s11, 4
  xpqc.choose ra, a7, ra, s9
  and t4, t4, a5
  and s4, s4, a5
  ld s9, 96(a1)
  and s1, s1, a5
  and t5, t5, a5
  xpqc.funnel s11, s11, s9, 56
  and s2, s2, a5
  and s8, s8, a5
  and s5, s5, a5
  and s6, s6, a5
  and s10, s10, a5
  and s7, s7, a5
  and ra, ra, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc s4, s4, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc s2, s2, a6, t0
  xpqc.dsa.msc s8, s8, a6, t0
  xpqc.dsa.msc s5, s5, a6, t0
  xpqc.dsa.msc s6, s6, a6, t0
  xpqc.dsa.msc s10, s10, a6, t0
  xpqc.dsa.msc s7, s7, a6, t0
  xpqc.dsa.msc ra, ra, a6, t0
  sd a4, 0(a0)
  ld a4, 104(a1)
  sd s0, 8(a0)
  ld s0, 112(a1)
  sd a3, 16(a0)
  ld a3, 120(a1)
  sd t6, 24(a0)
  xpqc.funnel t6, s9, a4, 20
  sd a2, 32(a0)
  xpqc.funnel a2, a4, s0, 48
  sd t2, 40(a0)
  ld t2, 128(a1)
  sd s3, 48(a0)
  slli s3, s9, 20
  srli s9, s9, 32
  xpqc.choose s3, a7, s11, s3
  xpqc.funnel s11, a3, t2, 28
  xpqc.choose t6, a7, s9, t6
  srli s9, a4, 8
  slli a4, a4, 4
  xpqc.choose a4, a7, s9, a4
  slli s9, s0, 28
  xpqc.choose a2, a7, a2, s9
  ld s9, 136(a1)
  and s3, s3, a5
  and t6, t6, a5
  and a4, a4, a5
  and a2, a2, a5
  xpqc.dsa.msc s3, s3, a6, t0
  xpqc.dsa.msc t6, t6, a6, t0
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc a2, a2, a6, t0
  sd t3, 56(a0)
  ld t3, 144(a1)
  sd t4, 64(a0)
  xpqc.funnel t4, t2, s9, 56
  sd s4, 72(a0)
  xpqc.funnel s4, s9, t3, 20
  sd s1, 80(a0)
  srli s1, s0, 24
  srli s0, s0, 12
  xpqc.choose s1, a7, s1, s0
  ld s0, 152(a1)
  sd t5, 88(a0)
  slli t5, a3, 12
  xpqc.choose t5, a7, a3, t5
  srli a3, a3, 40
  xpqc.choose s11, a7, a3, s11
  xpqc.funnel a3, t3, s0, 48
  and s1, s1, a5
  and t5, t5, a5
  and s11, s11, a5
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc t5, t5, a6, t0
  xpqc.dsa.msc s11, s11, a6, t0
  sd s2, 96(a0)
  srli s2, t2, 16
  srli t2, t2, 4
  xpqc.choose s2, a7, s2, t2
  slli t2, s9, 20
  srli s9, s9, 32
  xpqc.choose t4, a7, t4, t2
  srli t2, t3, 8
  slli t3, t3, 4
  xpqc.choose s4, a7, s9, s4
  slli s9, s0, 28
  xpqc.choose t2, a7, t2, t3
  srli t3, s0, 24
  srli s0, s0, 12
  xpqc.choose a3, a7, a3, s9
  xpqc.choose s0, a7, t3, s0
  and s2, s2, a5
  and t4, t4, a5
  and s4, s4, a5
  and t2, t2, a5
  and a3, a3, a5
  and s0, s0, a5
  xpqc.dsa.msc t3, s2, a6, t0
  xpqc.dsa.msc t4, t4, a6, t0
  xpqc.dsa.msc s2, s4, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  sd s8, 104(a0)
  sd s5, 112(a0)
  sd s6, 120(a0)
  sd s10, 128(a0)
  sd s7, 136(a0)
  sd ra, 144(a0)
  sd s3, 152(a0)
  sd t6, 160(a0)
  sd a4, 168(a0)
  sd a2, 176(a0)
  sd s1, 184(a0)
  sd t5, 192(a0)
  sd s11, 200(a0)
  sd t3, 208(a0)
  sd t4, 216(a0)
  sd s2, 224(a0)
  sd t2, 232(a0)
  sd a3, 240(a0)
  sd s0, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 160
  bne a0, t1, .Lxpqc_mldsa_unpack_mask_19_1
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
xpqc_end_function xpqc_mldsa_unpack_mask_19

xpqc_begin_function xpqc_mldsa_unpack_z_19
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 0xfff80000fff8
  addi a7, a2, -1
  xpqc.pack32.lo a7, a7, a7
  slli a2, a2, 1
  addi a5, a2, -1
  li a4, 0x800000
  sub a5, a4, a5
  xpqc.pack32.lo t0, a5, a5
  li a4, 0
  li t1, 0xfffff
  li a5, 0xfffff000fffff
  li t2, 0x8000000080000
  addi t3, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_19_1:  // 307 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld t4, 16(a1)
  slli t5, a3, 12
  xpqc.choose t6, t1, a3, t5
  srli s0, a3, 40
  xpqc.funnel t5, a3, a2, 28
  and a3, t6, a5
  xpqc.dsa.msc t6, a3, a6, t2
  xpqc.choose s0, t1, s0, t5
  srli a3, a2, 16
  sd t6, 0(a0)
  xpqc.dsa.mac t5, t6, a6, a7
  and s0, s0, a5
  xpqc.dsa.msc t6, s0, a6, t2
  add s1, t5, t0
  or a4, a4, s1
  sd t6, 8(a0)
  xpqc.dsa.mac t5, t6, a6, a7
  srli s0, a2, 4
  xpqc.choose a3, t1, a3, s0
  add s1, t5, t0
  or a4, a4, s1
  and s0, a3, a5
  xpqc.dsa.msc a3, s0, a6, t2
  xpqc.funnel t5, a2, t4, 56
  slli t6, t4, 20
  sd a3, 16(a0)
  xpqc.dsa.mac a3, a3, a6, a7
  xpqc.choose a2, t1, t5, t6
  srli s0, t4, 32
  add s1, a3, t0
  or a4, a4, s1
  and a2, a2, a5
  xpqc.dsa.msc a3, a2, a6, t2
  ld a2, 24(a1)
  ld s1, 32(a1)
  sd a3, 24(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  xpqc.funnel t4, t4, a2, 20
  srli a3, a2, 8
  add t6, t5, t0
  or a4, a4, t6
  xpqc.choose s0, t1, s0, t4
  slli t4, a2, 4
  xpqc.choose a3, t1, a3, t4
  and t5, s0, a5
  xpqc.dsa.msc s0, t5, a6, t2
  and t4, a3, a5
  xpqc.dsa.msc a3, t4, a6, t2
  sd s0, 32(a0)
  xpqc.dsa.mac t4, s0, a6, a7
  sd a3, 40(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  add a3, t4, t0
  or a4, a4, a3
  add s0, t5, t0
  or a4, a4, s0
  xpqc.funnel t4, a2, s1, 48
  slli t5, s1, 28
  srli a3, s1, 24
  xpqc.choose a2, t1, t4, t5
  srli s1, s1, 12
  xpqc.choose a3, t1, a3, s1
  and s0, a2, a5
  xpqc.dsa.msc a2, s0, a6, t2
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  sd a2, 48(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  sd a3, 56(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  add a3, t4, t0
  or a4, a4, a3
  add a2, t5, t0
  or a4, a4, a2
  ld a3, 40(a1)
  ld a2, 48(a1)
  ld s0, 56(a1)
  slli t4, a3, 12
  xpqc.choose s1, t1, a3, t4
  srli t5, a3, 40
  xpqc.funnel t4, a3, a2, 28
  and a3, s1, a5
  xpqc.dsa.msc s1, a3, a6, t2
  xpqc.choose t5, t1, t5, t4
  srli a3, a2, 16
  sd s1, 64(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  and t5, t5, a5
  xpqc.dsa.msc s1, t5, a6, t2
  add t6, t4, t0
  or a4, a4, t6
  sd s1, 72(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  srli s1, a2, 4
  xpqc.choose a3, t1, a3, s1
  add t5, t4, t0
  or a4, a4, t5
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  xpqc.funnel t4, a2, s0, 56
  slli t5, s0, 20
  sd a3, 80(a0)
  xpqc.dsa.mac t6, a3, a6, a7
  xpqc.choose a3, t1, t4, t5
  srli a2, s0, 32
  add s1, t6, t0
  or a4, a4, s1
  and a3, a3, a5
  xpqc.dsa.msc s1, a3, a6, t2
  ld a3, 64(a1)
  ld t4, 72(a1)
  sd s1, 88(a0)
  xpqc.dsa.mac t5, s1, a6, a7
  xpqc.funnel t6, s0, a3, 20
  srli s0, a3, 8
  add s1, t5, t0
  or a4, a4, s1
  xpqc.choose a2, t1, a2, t6
  slli t5, a3, 4
  xpqc.choose s0, t1, s0, t5
  and s1, a2, a5
  xpqc.dsa.msc a2, s1, a6, t2
  and t5, s0, a5
  xpqc.dsa.msc s0, t5, a6, t2
  sd a2, 96(a0)
  xpqc.dsa.mac t5, a2, a6, a7
  sd s0, 104(a0)
  xpqc.dsa.mac t6, s0, a6, a7
  add a2, t5, t0
  or a4, a4, a2
  add s0, t6, t0
  or a4, a4, s0
  xpqc.funnel t5, a3, t4, 48
  slli t6, t4, 28
  srli a3, t4, 24
  xpqc.choose a2, t1, t5, t6
  srli t4, t4, 12
  xpqc.choose a3, t1, a3, t4
  and s0, a2, a5
  xpqc.dsa.msc a2, s0, a6, t2
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  sd a2, 112(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  sd a3, 120(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  add a3, t4, t0
  or a4, a4, a3
  add a2, t5, t0
  or a4, a4, a2
  ld a3, 80(a1)
  ld a2, 88(a1)
  ld s0, 96(a1)
  slli t4, a3, 12
  xpqc.choose s1, t1, a3, t4
  srli t5, a3, 40
  xpqc.funnel t4, a3, a2, 28
  and a3, s1, a5
  xpqc.dsa.msc s1, a3, a6, t2
  xpqc.choose t5, t1, t5, t4
  srli a3, a2, 16
  sd s1, 128(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  and t5, t5, a5
  xpqc.dsa.msc s1, t5, a6, t2
  add t6, t4, t0
  or a4, a4, t6
  sd s1, 136(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  srli s1, a2, 4
  xpqc.choose a3, t1, a3, s1
  add t5, t4, t0
  or a4, a4, t5
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  xpqc.funnel t4, a2, s0, 56
  slli t5, s0, 20
  sd a3, 144(a0)
  xpqc.dsa.mac t6, a3, a6, a7
  xpqc.choose a3, t1, t4, t5
  srli a2, s0, 32
  add s1, t6, t0
  or a4, a4, s1
  and a3, a3, a5
  xpqc.dsa.msc s1, a3, a6, t2
  ld a3, 104(a1)
  ld t4, 112(a1)
  sd s1, 152(a0)
  xpqc.dsa.mac t5, s1, a6, a7
  xpqc.funnel t6, s0, a3, 20
  srli s0, a3, 8
  add s1, t5, t0
  or a4, a4, s1
  xpqc.choose a2, t1, a2, t6
  slli t5, a3, 4
  xpqc.choose s0, t1, s0, t5
  and s1, a2, a5
  xpqc.dsa.msc a2, s1, a6, t2
  and t5, s0, a5
  xpqc.dsa.msc s0, t5, a6, t2
  sd a2, 160(a0)
  xpqc.dsa.mac t5, a2, a6, a7
  sd s0, 168(a0)
  xpqc.dsa.mac t6, s0, a6, a7
  add a2, t5, t0
  or a4, a4, a2
  add s0, t6, t0
  or a4, a4, s0
  xpqc.funnel t5, a3, t4, 48
  slli t6, t4, 28
  srli a3, t4, 24
  xpqc.choose a2, t1, t5, t6
  srli t4, t4, 12
  xpqc.choose a3, t1, a3, t4
  and s0, a2, a5
  xpqc.dsa.msc a2, s0, a6, t2
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  sd a2, 176(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  sd a3, 184(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  add a3, t4, t0
  or a4, a4, a3
  add a2, t5, t0
  or a4, a4, a2
  ld a3, 120(a1)
  ld a2, 128(a1)
  ld s0, 136(a1)
  slli t4, a3, 12
  xpqc.choose s1, t1, a3, t4
  srli t5, a3, 40
  xpqc.funnel t4, a3, a2, 28
  and a3, s1, a5
  xpqc.dsa.msc s1, a3, a6, t2
  xpqc.choose t5, t1, t5, t4
  srli a3, a2, 16
  sd s1, 192(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  and t5, t5, a5
  xpqc.dsa.msc s1, t5, a6, t2
  add t6, t4, t0
  or a4, a4, t6
  sd s1, 200(a0)
  xpqc.dsa.mac t4, s1, a6, a7
  srli s1, a2, 4
  xpqc.choose a3, t1, a3, s1
  add t5, t4, t0
  or a4, a4, t5
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  xpqc.funnel t4, a2, s0, 56
  slli t5, s0, 20
  sd a3, 208(a0)
  xpqc.dsa.mac t6, a3, a6, a7
  xpqc.choose a3, t1, t4, t5
  srli a2, s0, 32
  add s1, t6, t0
  or a4, a4, s1
  and a3, a3, a5
  xpqc.dsa.msc s1, a3, a6, t2
  ld a3, 144(a1)
  ld t4, 152(a1)
  sd s1, 216(a0)
  xpqc.dsa.mac t5, s1, a6, a7
  xpqc.funnel t6, s0, a3, 20
  srli s0, a3, 8
  add s1, t5, t0
  or a4, a4, s1
  xpqc.choose a2, t1, a2, t6
  slli t5, a3, 4
  xpqc.choose s0, t1, s0, t5
  and s1, a2, a5
  xpqc.dsa.msc a2, s1, a6, t2
  and t5, s0, a5
  xpqc.dsa.msc s0, t5, a6, t2
  sd a2, 224(a0)
  xpqc.dsa.mac t5, a2, a6, a7
  sd s0, 232(a0)
  xpqc.dsa.mac t6, s0, a6, a7
  add a2, t5, t0
  or a4, a4, a2
  add s0, t6, t0
  or a4, a4, s0
  xpqc.funnel t5, a3, t4, 48
  slli t6, t4, 28
  srli a3, t4, 24
  xpqc.choose a2, t1, t5, t6
  srli t4, t4, 12
  xpqc.choose a3, t1, a3, t4
  and s0, a2, a5
  xpqc.dsa.msc a2, s0, a6, t2
  and s1, a3, a5
  xpqc.dsa.msc a3, s1, a6, t2
  sd a2, 240(a0)
  xpqc.dsa.mac t4, a2, a6, a7
  sd a3, 248(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  add a3, t4, t0
  or a4, a4, a3
  add a2, t5, t0
  or a4, a4, a2
  addi a0, a0, 256
  addi a1, a1, 160
  bne a0, t3, .Lxpqc_mldsa_unpack_z_19_1
  li a5, 0x80000000800000
  and a4, a4, a5
  seqz a0, a4
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_z_19

xpqc_begin_function xpqc_mldsa_unpack_t0
  addi sp, sp, -32
  .cfi_def_cfa_offset 32
  sd s0, 0(sp)
  sd s1, 8(sp)
  sd s2, 16(sp)
  sd s3, 24(sp)
  .cfi_offset s0, -32
  .cfi_offset s1, -24
  .cfi_offset s2, -16
  .cfi_offset s3, -8
  li a6, 0xfff80000fff8
  li a7, 8191
  li a5, 0x1fff00001fff
  li t0, 0x100000001000
  addi t1, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t0_1:  // 207 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 16(a1)
  ld t2, 24(a1)
  xpqc.funnel t3, a4, a3, 52
  xpqc.funnel t4, a3, a2, 21
  xpqc.funnel t5, a2, t2, 54
  slli t6, a4, 19
  srli s0, a4, 26
  srli s1, a4, 7
  slli s2, a3, 31
  xpqc.choose a4, a7, a4, t6
  ld t6, 32(a1)
  xpqc.choose s0, a7, s0, s1
  srli s1, a3, 14
  xpqc.choose t3, a7, t3, s2
  xpqc.funnel s2, t2, t6, 23
  and a4, a4, a5
  and s0, s0, a5
  and t3, t3, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  sd a4, 0(a0)
  slli a4, a3, 5
  srli a3, a3, 40
  xpqc.choose a4, a7, s1, a4
  srli s1, a2, 2
  xpqc.choose a3, a7, a3, t4
  ld t4, 40(a1)
  and a4, a4, a5
  and s3, a3, a5
  xpqc.dsa.msc a3, a4, a6, t0
  xpqc.dsa.msc a4, s3, a6, t0
  sd s0, 8(a0)
  xpqc.funnel s3, t6, t4, 56
  sd t3, 16(a0)
  slli t3, a2, 17
  xpqc.choose s0, a7, s1, t3
  srli s1, a2, 28
  srli a2, a2, 9
  xpqc.choose t3, a7, s1, a2
  slli a2, t2, 29
  xpqc.choose s1, a7, t5, a2
  ld t5, 48(a1)
  and s0, s0, a5
  and t3, t3, a5
  and s1, s1, a5
  xpqc.dsa.msc a2, s0, a6, t0
  xpqc.dsa.msc s0, t3, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  sd a3, 24(a0)
  xpqc.funnel t3, t4, t5, 25
  sd a4, 32(a0)
  srli a4, t2, 16
  sd a2, 40(a0)
  slli a3, t2, 3
  srli t2, t2, 42
  xpqc.choose a4, a7, a4, a3
  srli a3, t6, 4
  xpqc.choose a2, a7, t2, s2
  ld t2, 56(a1)
  and a4, a4, a5
  and s2, a2, a5
  xpqc.dsa.msc a2, a4, a6, t0
  xpqc.dsa.msc a4, s2, a6, t0
  sd s0, 48(a0)
  xpqc.funnel s2, t5, t2, 58
  sd s1, 56(a0)
  slli s0, t6, 15
  xpqc.choose a3, a7, a3, s0
  srli s0, t6, 30
  srli t6, t6, 11
  xpqc.choose s1, a7, s0, t6
  slli t6, t4, 27
  xpqc.choose s0, a7, s3, t6
  ld s3, 64(a1)
  and a3, a3, a5
  and s1, s1, a5
  and s0, s0, a5
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  sd a2, 64(a0)
  xpqc.funnel t6, t2, s3, 27
  sd a4, 72(a0)
  srli a4, t4, 18
  sd a3, 80(a0)
  slli a3, t4, 1
  srli t4, t4, 44
  xpqc.choose a4, a7, a4, a3
  srli a3, t5, 6
  xpqc.choose a2, a7, t4, t3
  ld t3, 72(a1)
  and a4, a4, a5
  and t4, a2, a5
  xpqc.dsa.msc a2, a4, a6, t0
  xpqc.dsa.msc a4, t4, a6, t0
  sd s1, 88(a0)
  xpqc.funnel t4, s3, t3, 60
  sd s0, 96(a0)
  slli s0, t5, 13
  xpqc.choose a3, a7, a3, s0
  srli s0, t5, 32
  srli t5, t5, 13
  xpqc.choose s1, a7, s0, t5
  slli t5, t2, 25
  xpqc.choose s0, a7, s2, t5
  ld s2, 80(a1)
  and a3, a3, a5
  and s1, s1, a5
  and s0, s0, a5
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  sd a2, 104(a0)
  xpqc.funnel t5, t3, s2, 29
  sd a4, 112(a0)
  srli a4, t2, 20
  sd a3, 120(a0)
  srli a3, t2, 1
  srli t2, t2, 46
  xpqc.choose a4, a7, a4, a3
  srli a3, s3, 8
  xpqc.choose a2, a7, t2, t6
  ld t2, 88(a1)
  and a4, a4, a5
  and t6, a2, a5
  xpqc.dsa.msc a2, a4, a6, t0
  xpqc.dsa.msc a4, t6, a6, t0
  sd s1, 128(a0)
  xpqc.funnel t6, s2, t2, 62
  sd s0, 136(a0)
  slli s0, s3, 11
  xpqc.choose a3, a7, a3, s0
  srli s0, s3, 34
  srli s3, s3, 15
  xpqc.choose s1, a7, s0, s3
  slli s3, t3, 23
  xpqc.choose s0, a7, t4, s3
  ld t4, 96(a1)
  and a3, a3, a5
  and s1, s1, a5
  and s0, s0, a5
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc s0, s0, a6, t0
  sd a2, 144(a0)
  xpqc.funnel s3, t2, t4, 31
  sd a4, 152(a0)
  srli a4, t3, 22
  sd a3, 160(a0)
  srli a3, t3, 3
  srli t3, t3, 48
  xpqc.choose a4, a7, a4, a3
  srli a3, s2, 10
  xpqc.choose a2, a7, t3, t5
  slli t3, s2, 9
  xpqc.choose a3, a7, a3, t3
  srli t5, s2, 36
  srli s2, s2, 17
  xpqc.choose t3, a7, t5, s2
  slli t5, t2, 21
  xpqc.choose t6, a7, t6, t5
  srli s2, t2, 24
  and a4, a4, a5
  and a2, a2, a5
  and a3, a3, a5
  and t3, t3, a5
  and t6, t6, a5
  xpqc.dsa.msc a4, a4, a6, t0
  xpqc.dsa.msc a2, a2, a6, t0
  xpqc.dsa.msc a3, a3, a6, t0
  xpqc.dsa.msc t3, t3, a6, t0
  xpqc.dsa.msc t5, t6, a6, t0
  sd s1, 168(a0)
  srli s1, t2, 5
  srli t2, t2, 50
  xpqc.choose s1, a7, s2, s1
  srli t6, t4, 12
  xpqc.choose t2, a7, t2, s3
  slli s2, t4, 7
  xpqc.choose t6, a7, t6, s2
  srli s3, t4, 38
  srli t4, t4, 19
  xpqc.choose s2, a7, s3, t4
  and s1, s1, a5
  and t2, t2, a5
  and t6, t6, a5
  and s2, s2, a5
  xpqc.dsa.msc s1, s1, a6, t0
  xpqc.dsa.msc t2, t2, a6, t0
  xpqc.dsa.msc t4, t6, a6, t0
  xpqc.dsa.msc t6, s2, a6, t0
  sd s0, 176(a0)
  sd a4, 184(a0)
  sd a2, 192(a0)
  sd a3, 200(a0)
  sd t3, 208(a0)
  sd t5, 216(a0)
  sd s1, 224(a0)
  sd t2, 232(a0)
  sd t4, 240(a0)
  sd t6, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 104
  bne a0, t1, .Lxpqc_mldsa_unpack_t0_1
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  ld s2, 16(sp)
  ld s3, 24(sp)
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  addi sp, sp, 32
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_t0

xpqc_begin_function xpqc_mldsa_unpack_t1
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  li a5, 0x3ff000003ff
  li a6, 1023
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t1_1:  // 171 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 8(a1)
  ld a2, 16(a1)
  ld t0, 24(a1)
  xpqc.funnel t1, a4, a3, 60
  xpqc.funnel t2, a3, a2, 56
  xpqc.funnel t3, a2, t0, 30
  slli t4, a4, 22
  srli t5, a4, 20
  slli t6, a4, 2
  xpqc.choose t4, a6, a4, t4
  xpqc.choose t5, a6, t5, t6
  srli t6, a4, 40
  srli a4, a4, 18
  xpqc.choose s0, a6, t6, a4
  slli t6, a3, 26
  xpqc.choose a4, a6, t1, t6
  ld t1, 32(a1)
  and t4, t4, a5
  and t5, t5, a5
  and s0, s0, a5
  and a4, a4, a5
  sd t4, 0(a0)
  xpqc.funnel t4, t0, t1, 26
  sd t5, 8(a0)
  srli t5, a3, 16
  sd s0, 16(a0)
  slli t6, a3, 6
  xpqc.choose s0, a6, t5, t6
  srli t5, a3, 36
  srli a3, a3, 14
  xpqc.choose t6, a6, t5, a3
  slli t5, a2, 30
  xpqc.choose a3, a6, t2, t5
  srli t2, a2, 12
  and s0, s0, a5
  and t6, t6, a5
  and a3, a3, a5
  sd a4, 24(a0)
  ld a4, 40(a1)
  sd s0, 32(a0)
  slli t5, a2, 10
  xpqc.choose s0, a6, t2, t5
  srli t2, a2, 32
  sd t6, 40(a0)
  srli t5, a2, 10
  srli a2, a2, 52
  xpqc.choose t2, a6, t2, t5
  srli t5, t0, 8
  xpqc.choose a2, a6, a2, t3
  slli t3, t0, 14
  xpqc.choose t5, a6, t5, t3
  ld t6, 48(a1)
  and s0, s0, a5
  and t2, t2, a5
  and a2, a2, a5
  and t5, t5, a5
  sd a3, 48(a0)
  xpqc.funnel t3, a4, t6, 60
  sd s0, 56(a0)
  srli a3, t0, 28
  sd t2, 64(a0)
  srli s0, t0, 6
  srli t0, t0, 48
  xpqc.choose a3, a6, a3, s0
  srli s0, t1, 4
  xpqc.choose t0, a6, t0, t4
  slli t2, t1, 18
  xpqc.choose s0, a6, s0, t2
  ld t4, 56(a1)
  and a3, a3, a5
  and t0, t0, a5
  and s0, s0, a5
  sd a2, 72(a0)
  xpqc.funnel t2, t6, t4, 56
  sd t5, 80(a0)
  srli a2, t1, 24
  sd a3, 88(a0)
  srli a3, t1, 2
  xpqc.choose a2, a6, a2, a3
  srli a3, t1, 44
  srli t1, t1, 22
  xpqc.choose t5, a6, a3, t1
  slli t1, a4, 22
  xpqc.choose a3, a6, a4, t1
  and a2, a2, a5
  and t5, t5, a5
  and t1, a3, a5
  sd t0, 96(a0)
  ld a3, 64(a1)
  sd s0, 104(a0)
  srli s0, a4, 20
  sd a2, 112(a0)
  xpqc.funnel t0, t4, a3, 30
  sd t5, 120(a0)
  slli t5, a4, 2
  xpqc.choose a2, a6, s0, t5
  srli s0, a4, 40
  srli a4, a4, 18
  xpqc.choose t5, a6, s0, a4
  slli a4, t6, 26
  xpqc.choose s0, a6, t3, a4
  ld t3, 72(a1)
  and a2, a2, a5
  and t5, t5, a5
  and s0, s0, a5
  sd t1, 128(a0)
  xpqc.funnel t1, a3, t3, 26
  sd a2, 136(a0)
  srli a4, t6, 16
  sd t5, 144(a0)
  slli t5, t6, 6
  xpqc.choose a4, a6, a4, t5
  srli a2, t6, 36
  srli t6, t6, 14
  xpqc.choose t5, a6, a2, t6
  slli t6, t4, 30
  xpqc.choose a2, a6, t2, t6
  srli t2, t4, 12
  and a4, a4, a5
  and t5, t5, a5
  and a2, a2, a5
  sd s0, 152(a0)
  slli t6, t4, 10
  xpqc.choose s0, a6, t2, t6
  srli t2, t4, 32
  sd a4, 160(a0)
  srli a4, t4, 10
  srli t4, t4, 52
  xpqc.choose a4, a6, t2, a4
  srli t2, a3, 8
  xpqc.choose t0, a6, t4, t0
  slli t4, a3, 14
  xpqc.choose t2, a6, t2, t4
  srli t6, a3, 28
  and s0, s0, a5
  and a4, a4, a5
  and t0, t0, a5
  and t2, t2, a5
  sd t5, 168(a0)
  srli t4, a3, 6
  srli a3, a3, 48
  xpqc.choose t4, a6, t6, t4
  srli t5, t3, 4
  xpqc.choose a3, a6, a3, t1
  slli t1, t3, 18
  xpqc.choose t5, a6, t5, t1
  srli t6, t3, 24
  and t4, t4, a5
  and a3, a3, a5
  and t5, t5, a5
  sd a2, 176(a0)
  srli a2, t3, 2
  xpqc.choose t1, a6, t6, a2
  srli a2, t3, 44
  srli t3, t3, 22
  xpqc.choose t6, a6, a2, t3
  and t1, t1, a5
  sd s0, 184(a0)
  and a2, t6, a5
  sd a4, 192(a0)
  sd t0, 200(a0)
  sd t2, 208(a0)
  sd t4, 216(a0)
  sd a3, 224(a0)
  sd t5, 232(a0)
  sd t1, 240(a0)
  sd a2, 248(a0)
  addi a0, a0, 256
  addi a1, a1, 80
  bne a0, a7, .Lxpqc_mldsa_unpack_t1_1
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_unpack_t1
