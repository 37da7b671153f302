// Generated from src/xpqc/codegen/kernels/mldsa_round.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_pack_t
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
  li a7, 1023
  li t0, 8191
  li t1, 0xfff00000fff
  addi t2, a2, 1024
  .balign 4
.Lxpqc_mldsa_pack_t_1:  // 413 instructions, 1 stall cycles in the model (CVA6)
  ld a5, 0(a2)
  ld a4, 0(a3)
  ld t3, 24(a2)
  ld t4, 24(a3)
  ld t5, 32(a2)
  ld t6, 32(a3)
  ld s0, 8(a2)
  ld s1, 8(a3)
  xpqc.dsa.mac a5, a4, a6, a5
  ld a4, 16(a2)
  ld s2, 16(a3)
  xpqc.dsa.mac t3, t4, a6, t3
  xpqc.dsa.mac t4, t6, a6, t5
  xpqc.dsa.mac t5, s1, a6, s0
  add a5, a5, t1
  xpqc.dsa.mac t6, s2, a6, a4
  ld a4, 40(a2)
  ld s0, 40(a3)
  add t3, t3, t1
  add t4, t4, t1
  xpqc.dsa.mac s2, s0, a6, a4
  srli a4, a5, 13
  add t5, t5, t1
  srli s0, t3, 13
  srli s1, t4, 19
  add s2, s2, t1
  srli s3, a4, 22
  ld s4, 48(a2)
  ld s5, 48(a3)
  srli s6, t5, 13
  srli s7, s0, 22
  xpqc.dsa.mac s4, s5, a6, s4
  srli s5, t4, 13
  xpqc.choose t4, t0, t4, s1
  add s1, s4, t1
  srli s4, s1, 13
  srli s8, s2, 19
  srli s9, s4, 22
  xpqc.choose s3, a7, a4, s3
  srli a4, s6, 22
  ld s10, 56(a2)
  ld s11, 56(a3)
  add t6, t6, t1
  xpqc.choose s7, a7, s0, s7
  xpqc.dsa.mac s10, s11, a6, s10
  srli s0, s5, 22
  xpqc.choose s8, t0, s2, s8
  add s11, s10, t1
  srli s10, s11, 13
  xpqc.choose s4, a7, s4, s9
  srli s9, s10, 22
  srli ra, a5, 19
  xpqc.choose s6, a7, s6, a4
  srli a4, t6, 19
  xpqc.choose s5, a7, s5, s0
  ld s0, 64(a2)
  xpqc.choose s9, a7, s10, s9
  ld s10, 64(a3)
  xpqc.choose ra, t0, a5, ra
  srli a5, s11, 19
  xpqc.dsa.mac s0, s10, a6, s0
  srli s10, t5, 19
  xpqc.choose a4, t0, t6, a4
  add s0, s0, t1
  srli t6, t6, 13
  srli s2, s2, 13
  xpqc.choose s11, t0, s11, a5
  ld a5, 72(a2)
  slli s3, s3, 44
  xpqc.choose t5, t0, t5, s10
  ld s10, 72(a3)
  xpqc.funnel s3, s3, s6, 20
  srli s6, t3, 19
  xpqc.dsa.mac a5, s10, a6, a5
  slli s10, t4, 38
  xpqc.choose t3, t0, t3, s6
  add s6, a5, t1
  srli a5, s6, 13
  xpqc.funnel s8, s10, s8, 26
  srli s10, s6, 19
  xpqc.choose s6, t0, s6, s10
  ld s10, 80(a2)
  slli ra, ra, 38
  xpqc.funnel t5, ra, t5, 26
  srli ra, t6, 22
  xpqc.choose t6, a7, t6, ra
  ld ra, 80(a3)
  xpqc.funnel t5, t5, a4, 12
  slli a4, a4, 38
  xpqc.dsa.mac s10, ra, a6, s10
  srli ra, a5, 22
  xpqc.choose a5, a7, a5, ra
  ld ra, 88(a2)
  add s10, s10, t1
  xpqc.funnel t3, a4, t3, 26
  ld a4, 88(a3)
  xpqc.funnel t6, s3, t6, 20
  srli s3, s10, 13
  xpqc.dsa.mac ra, a4, a6, ra
  srli a4, s10, 19
  xpqc.choose s10, t0, s10, a4
  srli a4, s3, 22
  xpqc.choose s3, a7, s3, a4
  ld a4, 96(a2)
  add ra, ra, t1
  xpqc.funnel t3, t3, t4, 24
  ld t4, 96(a3)
  xpqc.funnel t6, t6, s7, 4
  slli s7, s7, 44
  xpqc.dsa.mac a4, t4, a6, a4
  srli t4, s1, 19
  xpqc.choose s1, t0, s1, t4
  add a4, a4, t1
  srli t4, a4, 13
  xpqc.funnel s5, s7, s5, 20
  srli s7, t4, 22
  xpqc.choose t4, a7, t4, s7
  srli s7, a4, 19
  xpqc.choose a4, t0, a4, s7
  ld s7, 104(a2)
  xpqc.funnel s8, s8, s1, 26
  ld s1, 104(a3)
  xori t5, t5, -1
  xpqc.funnel s8, s8, s11, 10
  xpqc.dsa.mac s7, s1, a6, s7
  srli s1, s0, 13
  slli s11, s11, 38
  add s7, s7, t1
  xori t3, t3, -1
  xori s8, s8, -1
  sd t5, 0(a1)
  ld t5, 112(a2)
  sd t6, 0(a0)
  ld t6, 112(a3)
  sd t3, 8(a1)
  srli t3, s2, 22
  xpqc.dsa.mac t5, t6, a6, t5
  srli t6, s7, 13
  xpqc.choose t3, a7, s2, t3
  add s2, t5, t1
  srli t5, s2, 19
  xpqc.choose t5, t0, s2, t5
  srli s2, s2, 13
  xpqc.funnel t3, s5, t3, 20
  ld s5, 120(a2)
  sd s8, 16(a1)
  ld s8, 120(a3)
  xpqc.funnel t3, t3, s4, 8
  slli s4, s4, 44
  xpqc.dsa.mac s5, s8, a6, s5
  srli s8, t6, 22
  xpqc.choose t6, a7, t6, s8
  add s5, s5, t1
  srli s8, s5, 19
  xpqc.choose s8, t0, s5, s8
  xpqc.funnel s4, s4, s9, 20
  ld s9, 128(a2)
  srli s5, s5, 13
  sd t3, 8(a0)
  srli t3, s1, 22
  xpqc.choose s1, a7, s1, t3
  ld t3, 128(a3)
  xpqc.funnel s4, s4, s1, 20
  xpqc.dsa.mac s9, t3, a6, s9
  srli s1, s0, 19
  slli t3, s6, 38
  add s9, s9, t1
  xpqc.choose s0, t0, s0, s1
  ld s1, 136(a2)
  xpqc.funnel t3, t3, s10, 26
  ld s10, 136(a3)
  xpqc.funnel s11, s11, s0, 26
  srli s0, s9, 13
  xpqc.dsa.mac s1, s10, a6, s1
  srli s10, s0, 22
  xpqc.choose s0, a7, s0, s10
  add s1, s1, t1
  srli s10, s1, 13
  slli s0, s0, 44
  xpqc.funnel s6, s11, s6, 22
  srli s11, s10, 22
  xpqc.choose s10, a7, s10, s11
  ld s11, 144(a2)
  xpqc.funnel s4, s4, a5, 12
  slli a5, a5, 44
  xpqc.funnel s3, a5, s3, 20
  ld a5, 144(a3)
  xpqc.funnel s10, s0, s10, 20
  srli s0, s1, 19
  xpqc.dsa.mac s11, a5, a6, s11
  srli a5, ra, 13
  xpqc.choose s0, t0, s1, s0
  ld s1, 152(a2)
  add s11, s11, t1
  xori s6, s6, -1
  sd s4, 16(a0)
  ld s4, 152(a3)
  sd s6, 24(a1)
  srli s6, a5, 22
  xpqc.dsa.mac s1, s4, a6, s1
  srli s4, ra, 19
  xpqc.choose ra, t0, ra, s4
  add s1, s1, t1
  srli s4, s1, 13
  xpqc.choose s6, a7, a5, s6
  srli a5, s1, 19
  xpqc.choose s1, t0, s1, a5
  srli a5, s4, 22
  xpqc.choose s4, a7, s4, a5
  ld a5, 160(a2)
  xpqc.funnel t3, t3, ra, 26
  ld ra, 160(a3)
  xpqc.funnel s3, s3, s6, 20
  srli s6, s7, 19
  xpqc.dsa.mac a5, ra, a6, a5
  slli ra, t5, 38
  xpqc.choose s6, t0, s7, s6
  add s7, a5, t1
  srli a5, s7, 13
  xpqc.funnel s8, ra, s8, 26
  ld ra, 168(a2)
  xpqc.funnel t3, t3, a4, 8
  slli a4, a4, 38
  xpqc.funnel s6, a4, s6, 26
  ld a4, 168(a3)
  xpqc.funnel s3, s3, t4, 16
  slli t4, t4, 44
  xpqc.dsa.mac ra, a4, a6, ra
  srli a4, s7, 19
  xpqc.choose s7, t0, s7, a4
  ld a4, 176(a2)
  add ra, ra, t1
  xpqc.funnel t4, t4, t6, 20
  ld t6, 176(a3)
  xpqc.funnel t5, s6, t5, 20
  srli s6, a5, 22
  xpqc.dsa.mac a4, t6, a6, a4
  xpqc.choose t6, a7, a5, s6
  srli a5, s9, 19
  add s6, a4, t1
  srli a4, s6, 13
  xpqc.choose s9, t0, s9, a5
  srli a5, a4, 22
  xpqc.choose a4, a7, a4, a5
  srli a5, s6, 19
  xpqc.choose s6, t0, s6, a5
  ld a5, 184(a2)
  xpqc.funnel s8, s8, s9, 26
  ld s9, 184(a3)
  xori t3, t3, -1
  xpqc.funnel s8, s8, s0, 6
  xpqc.dsa.mac a5, s9, a6, a5
  srli s9, s11, 13
  slli s0, s0, 38
  add a5, a5, t1
  xori t5, t5, -1
  xori s8, s8, -1
  sd s3, 24(a0)
  ld s3, 192(a2)
  sd t3, 32(a1)
  srli t3, s2, 22
  xpqc.choose s2, a7, s2, t3
  ld t3, 192(a3)
  sd t5, 40(a1)
  srli t5, a5, 13
  xpqc.dsa.mac s3, t3, a6, s3
  srli t3, t5, 22
  xpqc.choose t5, a7, t5, t3
  add s3, s3, t1
  srli t3, s3, 19
  xpqc.choose t3, t0, s3, t3
  srli s3, s3, 13
  xpqc.funnel t4, t4, s2, 20
  srli s2, s5, 22
  xpqc.choose s5, a7, s5, s2
  ld s2, 200(a2)
  sd s8, 48(a1)
  ld s8, 200(a3)
  xpqc.funnel t4, t4, s5, 20
  srli s5, s11, 19
  xpqc.dsa.mac s2, s8, a6, s2
  slli s8, s1, 38
  xpqc.choose s5, t0, s11, s5
  add s11, s2, t1
  ld s2, 208(a2)
  xpqc.funnel s7, s8, s7, 26
  ld s8, 208(a3)
  xpqc.funnel s5, s0, s5, 26
  srli s0, s11, 13
  xpqc.dsa.mac s2, s8, a6, s2
  srli s8, s0, 22
  xpqc.choose s0, a7, s0, s8
  add s2, s2, t1
  srli s8, s11, 19
  xpqc.choose s11, t0, s11, s8
  ld s8, 216(a2)
  xpqc.funnel s5, s5, s1, 18
  ld s1, 216(a3)
  sd t4, 32(a0)
  srli t4, s9, 22
  xpqc.dsa.mac s8, s1, a6, s8
  srli s1, s2, 13
  xpqc.choose t4, a7, s9, t4
  srli s9, s1, 22
  add s8, s8, t1
  xpqc.choose s1, a7, s1, s9
  srli s9, s8, 19
  xpqc.choose s9, t0, s8, s9
  srli s8, s8, 13
  xpqc.funnel t4, s10, t4, 20
  ld s10, 224(a2)
  xori s5, s5, -1
  xpqc.funnel t4, t4, s4, 4
  slli s4, s4, 44
  xpqc.funnel t6, s4, t6, 20
  ld s4, 224(a3)
  sd t4, 40(a0)
  srli t4, ra, 13
  xpqc.dsa.mac s10, s4, a6, s10
  srli s4, ra, 19
  xpqc.choose ra, t0, ra, s4
  add s10, s10, t1
  ld s4, 232(a2)
  xpqc.funnel s7, s7, ra, 26
  ld ra, 232(a3)
  sd s5, 56(a1)
  srli s5, t4, 22
  xpqc.dsa.mac s4, ra, a6, s4
  srli ra, s10, 13
  xpqc.choose t4, a7, t4, s5
  add s5, s4, t1
  srli s4, ra, 22
  xpqc.choose ra, a7, ra, s4
  srli s4, s5, 13
  xpqc.funnel t4, t6, t4, 20
  srli t6, s4, 22
  xpqc.choose s4, a7, s4, t6
  ld t6, 240(a2)
  xpqc.funnel s7, s7, s6, 4
  slli s6, s6, 38
  xpqc.funnel t4, t4, a4, 8
  slli a4, a4, 44
  xpqc.funnel t5, a4, t5, 20
  ld a4, 240(a3)
  xori s7, s7, -1
  sd t4, 48(a0)
  xpqc.dsa.mac t4, a4, a6, t6
  ld a4, 248(a2)
  ld t6, 248(a3)
  add t4, t4, t1
  sd s7, 64(a1)
  xpqc.dsa.mac s7, t6, a6, a4
  srli a4, s5, 19
  srli t6, a5, 19
  xpqc.choose s5, t0, s5, a4
  slli a4, t3, 38
  xpqc.choose t6, t0, a5, t6
  srli a5, s2, 19
  xpqc.funnel s11, a4, s11, 26
  srli a4, s10, 19
  xpqc.choose s2, t0, s2, a5
  srli a5, t4, 13
  xpqc.choose s10, t0, s10, a4
  srli a4, t4, 19
  xpqc.choose t4, t0, t4, a4
  srli a4, s3, 22
  xpqc.choose s3, a7, s3, a4
  slli a4, s0, 44
  xpqc.funnel s1, a4, s1, 20
  srli a4, s8, 22
  xpqc.choose s8, a7, s8, a4
  slli a4, ra, 44
  xpqc.funnel s4, a4, s4, 20
  srli a4, a5, 22
  xpqc.choose a5, a7, a5, a4
  add s7, s7, t1
  slli a4, s9, 38
  xpqc.funnel t6, s6, t6, 26
  slli s6, s5, 38
  xpqc.funnel s2, s11, s2, 26
  srli s11, s7, 13
  xpqc.funnel s10, a4, s10, 26
  srli a4, s7, 19
  xpqc.funnel t4, s6, t4, 26
  srli s6, s11, 22
  xpqc.choose s7, t0, s7, a4
  xpqc.funnel t5, t5, s3, 20
  xpqc.funnel s3, s1, s8, 20
  xpqc.funnel s4, s4, a5, 20
  xpqc.choose s6, a7, s11, s6
  xpqc.funnel t3, t6, t3, 16
  xpqc.funnel t6, s2, s9, 2
  xpqc.funnel s2, s10, s5, 14
  xpqc.funnel t4, t4, s7, 26
  xpqc.funnel a5, t5, s0, 12
  xpqc.funnel a4, s3, ra, 16
  xpqc.funnel s0, s4, s6, 20
  xori s1, t3, -1
  xori t3, t6, -1
  xori t5, s2, -1
  xori t4, t4, -1
  sd s1, 72(a1)
  sd a5, 56(a0)
  sd t3, 80(a1)
  sd a4, 64(a0)
  sd t5, 88(a1)
  sd s0, 72(a0)
  sd t4, 96(a1)
  addi a2, a2, 256
  addi a3, a3, 256
  addi a0, a0, 80
  addi a1, a1, 104
  bne a2, t2, .Lxpqc_mldsa_pack_t_1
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
xpqc_end_function xpqc_mldsa_pack_t

xpqc_begin_function xpqc_mldsa_add_product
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
  li a7, 0x100000
  slli t0, a2, 9
  add a7, a7, t0
  xpqc.pack32.lo a7, a7, a7
  li a5, 14
  neg a4, a2
  andi a2, a4, 10
  sub t0, a5, a2
  li a5, 0xffc00000ffc000
  li t1, 0x100000001000
  addi t2, a3, -1
  xpqc.pack32.lo t2, t2, t2
  slli a3, a3, 1
  addi a4, a3, -1
  li a2, 0x800000
  sub a4, a2, a4
  xpqc.pack32.lo t3, a4, a4
  li a4, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_add_product_1:  // 323 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld t5, 16(a1)
  xpqc.dsa.mac t6, a3, a6, a7
  ld a3, 24(a1)
  xpqc.dsa.mac a2, a2, a6, a7
  ld s0, 32(a1)
  ld s1, 0(a0)
  xpqc.dsa.mac t5, t5, a6, a7
  ld s2, 40(a1)
  sll t6, t6, t0
  xpqc.dsa.mac a3, a3, a6, a7
  and s3, t6, a5
  sll a2, a2, t0
  xpqc.dsa.mac t6, s0, a6, a7
  xpqc.dsa.mac s0, s3, t1, s1
  ld s1, 8(a0)
  and a2, a2, a5
  sll t5, t5, t0
  xpqc.dsa.mac s2, s2, a6, a7
  xpqc.dsa.mac a2, a2, t1, s1
  ld s1, 48(a1)
  and t5, t5, a5
  sll a3, a3, t0
  xpqc.dsa.mac s3, s1, a6, a7
  and a3, a3, a5
  sll s1, t6, t0
  and t6, s1, a5
  sll s1, s2, t0
  and s2, s1, a5
  sll s1, s3, t0
  and s3, s1, a5
  sd s0, 0(a0)
  xpqc.dsa.mac s0, s0, a6, t2
  sd a2, 8(a0)
  xpqc.dsa.mac a2, a2, a6, t2
  add s1, s0, t3
  or a4, a4, s1
  ld s0, 16(a0)
  add a2, a2, t3
  or a4, a4, a2
  ld s1, 56(a1)
  xpqc.dsa.mac a2, t5, t1, s0
  ld s0, 24(a0)
  xpqc.dsa.mac t5, s1, a6, a7
  sd a2, 16(a0)
  xpqc.dsa.mac a3, a3, t1, s0
  ld s0, 64(a1)
  xpqc.dsa.mac a2, a2, a6, t2
  sll s1, t5, t0
  xpqc.dsa.mac t5, s0, a6, a7
  and s0, s1, a5
  add a2, a2, t3
  sll s1, t5, t0
  and t5, s1, a5
  or a4, a4, a2
  ld a2, 32(a0)
  sd a3, 24(a0)
  xpqc.dsa.mac a3, a3, a6, t2
  xpqc.dsa.mac s1, t6, t1, a2
  ld a2, 72(a1)
  add t6, a3, t3
  or a4, a4, t6
  ld a3, 40(a0)
  xpqc.dsa.mac t6, a2, a6, a7
  sd s1, 32(a0)
  xpqc.dsa.mac a2, s2, t1, a3
  ld a3, 80(a1)
  xpqc.dsa.mac s2, s1, a6, t2
  sll s1, t6, t0
  xpqc.dsa.mac t6, a3, a6, a7
  and a3, s1, a5
  add s2, s2, t3
  sll s1, t6, t0
  and t6, s1, a5
  or a4, a4, s2
  ld s1, 48(a0)
  sd a2, 40(a0)
  xpqc.dsa.mac s2, a2, a6, t2
  xpqc.dsa.mac a2, s3, t1, s1
  ld s1, 88(a1)
  add s3, s2, t3
  or a4, a4, s3
  ld s2, 56(a0)
  xpqc.dsa.mac s3, s1, a6, a7
  sd a2, 48(a0)
  xpqc.dsa.mac s0, s0, t1, s2
  ld s1, 96(a1)
  xpqc.dsa.mac s2, a2, a6, t2
  sll a2, s3, t0
  xpqc.dsa.mac s3, s1, a6, a7
  and s1, a2, a5
  add s2, s2, t3
  sll a2, s3, t0
  and s3, a2, a5
  or a4, a4, s2
  ld a2, 64(a0)
  sd s0, 56(a0)
  xpqc.dsa.mac s2, s0, a6, t2
  xpqc.dsa.mac s0, t5, t1, a2
  ld a2, 104(a1)
  add t5, s2, t3
  or a4, a4, t5
  ld s2, 72(a0)
  xpqc.dsa.mac t5, a2, a6, a7
  sd s0, 64(a0)
  xpqc.dsa.mac a3, a3, t1, s2
  ld a2, 112(a1)
  xpqc.dsa.mac s2, s0, a6, t2
  sll s0, t5, t0
  xpqc.dsa.mac t5, a2, a6, a7
  and a2, s0, a5
  add s2, s2, t3
  sll s0, t5, t0
  and t5, s0, a5
  or a4, a4, s2
  ld s0, 80(a0)
  sd a3, 72(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  xpqc.dsa.mac a3, t6, t1, s0
  ld s0, 120(a1)
  add t6, s2, t3
  or a4, a4, t6
  ld s2, 88(a0)
  xpqc.dsa.mac t6, s0, a6, a7
  sd a3, 80(a0)
  xpqc.dsa.mac s0, s1, t1, s2
  ld s1, 128(a1)
  xpqc.dsa.mac s2, a3, a6, t2
  sll a3, t6, t0
  xpqc.dsa.mac t6, s1, a6, a7
  and s1, a3, a5
  add s2, s2, t3
  sll a3, t6, t0
  and t6, a3, a5
  or a4, a4, s2
  ld a3, 96(a0)
  sd s0, 88(a0)
  xpqc.dsa.mac s2, s0, a6, t2
  xpqc.dsa.mac s0, s3, t1, a3
  ld a3, 136(a1)
  add s3, s2, t3
  or a4, a4, s3
  ld s2, 104(a0)
  xpqc.dsa.mac s3, a3, a6, a7
  sd s0, 96(a0)
  xpqc.dsa.mac a3, a2, t1, s2
  ld a2, 144(a1)
  xpqc.dsa.mac s2, s0, a6, t2
  sll s0, s3, t0
  xpqc.dsa.mac s3, a2, a6, a7
  and a2, s0, a5
  add s2, s2, t3
  sll s0, s3, t0
  and s3, s0, a5
  or a4, a4, s2
  ld s0, 112(a0)
  sd a3, 104(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  xpqc.dsa.mac a3, t5, t1, s0
  ld s0, 152(a1)
  add t5, s2, t3
  or a4, a4, t5
  ld s2, 120(a0)
  xpqc.dsa.mac t5, s0, a6, a7
  sd a3, 112(a0)
  xpqc.dsa.mac s0, s1, t1, s2
  ld s1, 160(a1)
  xpqc.dsa.mac s2, a3, a6, t2
  sll a3, t5, t0
  xpqc.dsa.mac t5, s1, a6, a7
  and s1, a3, a5
  add s2, s2, t3
  sll a3, t5, t0
  and t5, a3, a5
  or a4, a4, s2
  ld a3, 128(a0)
  sd s0, 120(a0)
  xpqc.dsa.mac s2, s0, a6, t2
  xpqc.dsa.mac s0, t6, t1, a3
  ld a3, 168(a1)
  add t6, s2, t3
  or a4, a4, t6
  ld s2, 136(a0)
  xpqc.dsa.mac t6, a3, a6, a7
  sd s0, 128(a0)
  xpqc.dsa.mac a3, a2, t1, s2
  ld a2, 176(a1)
  xpqc.dsa.mac s2, s0, a6, t2
  sll s0, t6, t0
  xpqc.dsa.mac t6, a2, a6, a7
  and a2, s0, a5
  add s2, s2, t3
  sll s0, t6, t0
  and t6, s0, a5
  or a4, a4, s2
  ld s0, 144(a0)
  sd a3, 136(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  xpqc.dsa.mac a3, s3, t1, s0
  ld s0, 184(a1)
  add s3, s2, t3
  or a4, a4, s3
  ld s2, 152(a0)
  xpqc.dsa.mac s3, s0, a6, a7
  sd a3, 144(a0)
  xpqc.dsa.mac s0, s1, t1, s2
  ld s1, 192(a1)
  xpqc.dsa.mac s2, a3, a6, t2
  sll a3, s3, t0
  xpqc.dsa.mac s3, s1, a6, a7
  and s1, a3, a5
  add s2, s2, t3
  sll a3, s3, t0
  and s3, a3, a5
  or a4, a4, s2
  ld a3, 160(a0)
  sd s0, 152(a0)
  xpqc.dsa.mac s2, s0, a6, t2
  xpqc.dsa.mac s0, t5, t1, a3
  ld a3, 200(a1)
  add t5, s2, t3
  or a4, a4, t5
  ld s2, 168(a0)
  xpqc.dsa.mac t5, a3, a6, a7
  sd s0, 160(a0)
  xpqc.dsa.mac a3, a2, t1, s2
  ld a2, 208(a1)
  xpqc.dsa.mac s2, s0, a6, t2
  sll s0, t5, t0
  xpqc.dsa.mac t5, a2, a6, a7
  and a2, s0, a5
  add s2, s2, t3
  sll s0, t5, t0
  and t5, s0, a5
  or a4, a4, s2
  ld s0, 176(a0)
  sd a3, 168(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  xpqc.dsa.mac a3, t6, t1, s0
  ld s0, 216(a1)
  add t6, s2, t3
  or a4, a4, t6
  ld s2, 184(a0)
  xpqc.dsa.mac t6, s0, a6, a7
  sd a3, 176(a0)
  xpqc.dsa.mac s0, s1, t1, s2
  ld s1, 224(a1)
  xpqc.dsa.mac s2, a3, a6, t2
  sll a3, t6, t0
  xpqc.dsa.mac t6, s1, a6, a7
  and s1, a3, a5
  add s2, s2, t3
  sll a3, t6, t0
  and t6, a3, a5
  or a4, a4, s2
  ld a3, 192(a0)
  sd s0, 184(a0)
  xpqc.dsa.mac s2, s0, a6, t2
  xpqc.dsa.mac s0, s3, t1, a3
  ld a3, 232(a1)
  add s3, s2, t3
  or a4, a4, s3
  ld s2, 200(a0)
  xpqc.dsa.mac s3, a3, a6, a7
  sd s0, 192(a0)
  xpqc.dsa.mac a3, a2, t1, s2
  ld a2, 240(a1)
  xpqc.dsa.mac s2, s0, a6, t2
  sll s0, s3, t0
  xpqc.dsa.mac s3, a2, a6, a7
  and a2, s0, a5
  add s2, s2, t3
  sll s0, s3, t0
  and s3, s0, a5
  or a4, a4, s2
  ld s0, 208(a0)
  sd a3, 200(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  xpqc.dsa.mac a3, t5, t1, s0
  ld s0, 248(a1)
  add t5, s2, t3
  or a4, a4, t5
  ld s2, 216(a0)
  xpqc.dsa.mac t5, s0, a6, a7
  sd a3, 208(a0)
  xpqc.dsa.mac s0, s1, t1, s2
  ld s1, 224(a0)
  xpqc.dsa.mac s2, a3, a6, t2
  sll a3, t5, t0
  xpqc.dsa.mac t5, t6, t1, s1
  ld s1, 232(a0)
  and a3, a3, a5
  add s2, s2, t3
  xpqc.dsa.mac a2, a2, t1, s1
  ld s1, 240(a0)
  or a4, a4, s2
  ld t6, 248(a0)
  xpqc.dsa.mac s2, s3, t1, s1
  xpqc.dsa.mac s3, s0, a6, t2
  xpqc.dsa.mac a3, a3, t1, t6
  xpqc.dsa.mac t6, t5, a6, t2
  add s1, s3, t3
  or a4, a4, s1
  xpqc.dsa.mac s3, a2, a6, t2
  add t6, t6, t3
  or a4, a4, t6
  xpqc.dsa.mac s1, s2, a6, t2
  add s3, s3, t3
  or a4, a4, s3
  xpqc.dsa.mac t6, a3, a6, t2
  add s1, s1, t3
  or a4, a4, s1
  add s3, t6, t3
  sd s0, 216(a0)
  sd t5, 224(a0)
  sd a2, 232(a0)
  sd s2, 240(a0)
  sd a3, 248(a0)
  or a4, a4, s3
  addi a0, a0, 256
  addi a1, a1, 256
  bne a0, t4, .Lxpqc_mldsa_add_product_1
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
xpqc_end_function xpqc_mldsa_add_product

xpqc_begin_function xpqc_mldsa_pack_high_bits_88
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
  li a6, 63
  li a7, 0x58160500581605
  li t0, 0x2c0000002c
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_88_1:  // 173 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 40(a1)
  ld a3, 8(a1)
  ld a2, 48(a1)
  xpqc.dsa.round a5, a5, a7, t0
  ld t2, 80(a1)
  xpqc.dsa.round a4, a4, a7, t0
  xpqc.dsa.round a3, a3, a7, t0
  xpqc.dsa.round t3, t2, a7, t0
  ld t2, 16(a1)
  xpqc.dsa.round a2, a2, a7, t0
  ld t4, 56(a1)
  ld t5, 88(a1)
  srli t6, a5, 26
  srli s0, a4, 26
  xpqc.dsa.round s1, t5, a7, t0
  srli t5, t3, 26
  ld s2, 96(a1)
  xpqc.choose t6, a6, a5, t6
  srli a5, a3, 26
  xpqc.dsa.round t2, t2, a7, t0
  ld s3, 24(a1)
  xpqc.choose a4, a6, a4, s0
  srli s0, a2, 26
  xpqc.dsa.round t4, t4, a7, t0
  ld s4, 64(a1)
  xpqc.choose t3, a6, t3, t5
  srli t5, s1, 26
  xpqc.dsa.round s2, s2, a7, t0
  ld s5, 104(a1)
  xpqc.choose a5, a6, a3, a5
  xpqc.choose a3, a6, a2, s0
  xpqc.choose t5, a6, s1, t5
  slli t6, t6, 52
  srli a2, t2, 26
  xpqc.dsa.round s0, s3, a7, t0
  ld s1, 32(a1)
  slli s3, a4, 52
  ld s6, 128(a1)
  srli s7, t4, 26
  xpqc.dsa.round s4, s4, a7, t0
  xpqc.dsa.round s8, s6, a7, t0
  ld s6, 72(a1)
  ld s9, 136(a1)
  srli s10, s8, 26
  xpqc.choose s8, a6, s8, s10
  xpqc.dsa.round s11, s9, a7, t0
  slli s9, t3, 52
  ld s10, 144(a1)
  srli ra, s11, 26
  xpqc.choose s11, a6, s11, ra
  xpqc.dsa.round s10, s10, a7, t0
  srli ra, s2, 26
  xpqc.dsa.round s5, s5, a7, t0
  slli s8, s8, 52
  xpqc.funnel t6, t6, a5, 12
  ld a5, 152(a1)
  xpqc.choose t2, a6, t2, a2
  ld a2, 112(a1)
  xpqc.dsa.round a5, a5, a7, t0
  xpqc.funnel s3, s3, a3, 12
  srli a3, s10, 26
  xpqc.choose t4, a6, t4, s7
  ld s7, 168(a1)
  xpqc.funnel t5, s9, t5, 12
  ld s9, 160(a1)
  xpqc.dsa.round s7, s7, a7, t0
  xpqc.choose s2, a6, s2, ra
  xpqc.funnel s8, s8, s11, 12
  srli s11, s7, 26
  ld ra, 176(a1)
  xpqc.choose s7, a6, s7, s11
  xpqc.choose s10, a6, s10, a3
  xpqc.dsa.round a3, ra, a7, t0
  slli s11, s7, 52
  ld ra, 184(a1)
  xpqc.dsa.round s1, s1, a7, t0
  xpqc.dsa.round s6, s6, a7, t0
  xpqc.dsa.round ra, ra, a7, t0
  xpqc.dsa.round a2, a2, a7, t0
  xpqc.dsa.round s9, s9, a7, t0
  xpqc.funnel t2, t6, t2, 12
  srli t6, s0, 26
  xpqc.choose s0, a6, s0, t6
  srli t6, a3, 26
  xpqc.choose a3, a6, a3, t6
  ld t6, 192(a1)
  xpqc.funnel t4, s3, t4, 12
  srli s3, ra, 26
  xpqc.dsa.round t6, t6, a7, t0
  xpqc.funnel s11, s11, a3, 12
  ld a3, 208(a1)
  xpqc.choose s3, a6, ra, s3
  ld ra, 200(a1)
  xpqc.dsa.round a3, a3, a7, t0
  xpqc.funnel t5, t5, s2, 12
  srli s2, s4, 26
  xpqc.dsa.round ra, ra, a7, t0
  xpqc.choose s4, a6, s4, s2
  ld s2, 216(a1)
  xpqc.funnel s8, s8, s10, 12
  srli s10, a3, 26
  xpqc.dsa.round s2, s2, a7, t0
  xpqc.choose a3, a6, a3, s10
  ld s10, 224(a1)
  xpqc.funnel s3, s11, s3, 12
  srli s11, s2, 26
  xpqc.dsa.round s10, s10, a7, t0
  xpqc.choose s2, a6, s2, s11
  ld s11, 232(a1)
  xpqc.funnel t2, t2, s0, 12
  srli s0, s1, 26
  xpqc.dsa.round s11, s11, a7, t0
  xpqc.choose s1, a6, s1, s0
  slli s0, a3, 52
  xpqc.funnel s2, s0, s2, 12
  srli s0, s10, 26
  xpqc.choose s10, a6, s10, s0
  ld s0, 240(a1)
  xpqc.funnel t4, t4, s4, 12
  srli s4, s5, 26
  xpqc.dsa.round s0, s0, a7, t0
  xpqc.choose s5, a6, s5, s4
  ld s4, 120(a1)
  xpqc.funnel s2, s2, s10, 12
  srli s10, a5, 26
  xpqc.choose a5, a6, a5, s10
  srli s10, t6, 26
  xpqc.choose t6, a6, t6, s10
  srli s10, s11, 26
  xpqc.choose s11, a6, s11, s10
  ld s10, 248(a1)
  xpqc.dsa.round s4, s4, a7, t0
  xpqc.funnel t5, t5, s5, 12
  srli s5, s6, 26
  xpqc.dsa.round s10, s10, a7, t0
  xpqc.choose s6, a6, s6, s5
  srli s5, a2, 26
  xpqc.choose a2, a6, a2, s5
  srli s5, s9, 26
  xpqc.funnel s8, s8, a5, 12
  srli a5, ra, 26
  xpqc.choose s5, a6, s9, s5
  srli s9, s0, 26
  xpqc.funnel t6, s3, t6, 12
  xpqc.choose s3, a6, ra, a5
  xpqc.funnel s2, s2, s11, 12
  xpqc.choose s9, a6, s0, s9
  srli a5, s4, 26
  srli s0, s10, 26
  xpqc.funnel t2, t2, s1, 12
  xpqc.funnel t4, t4, s6, 12
  xpqc.funnel t5, t5, a2, 12
  xpqc.choose s4, a6, s4, a5
  xpqc.funnel s5, s8, s5, 12
  xpqc.funnel t6, t6, s3, 12
  xpqc.funnel s2, s2, s9, 12
  xpqc.choose s3, a6, s10, s0
  xpqc.funnel a5, t2, a4, 4
  xpqc.funnel a4, t4, t3, 8
  xpqc.funnel a2, t5, s4, 12
  xpqc.funnel s0, s5, s7, 4
  xpqc.funnel a3, t6, a3, 8
  xpqc.funnel s1, s2, s3, 12
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a2, 16(a0)
  sd s0, 24(a0)
  sd a3, 32(a0)
  sd s1, 40(a0)
  addi a1, a1, 256
  addi a0, a0, 48
  bne a1, t1, .Lxpqc_mldsa_pack_high_bits_88_1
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
xpqc_end_function xpqc_mldsa_pack_high_bits_88

xpqc_begin_function xpqc_mldsa_find_phases_88
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 0xfff80000fff8
  li a7, 44
  mul t0, a2, a7
  addi a3, t0, 1
  li a7, 0x2bfea0002bfea0
  li a5, 0x404800
  sub a4, a5, a3
  xpqc.pack32.lo t0, a4, a4
  li t1, 0x8020000080200
  li a5, 0x3ff000003ff
  li a4, 0xffc00000ffc00
  li t2, 0x2c0000002c0000
  li a2, 0x7fdfd6
  slli a3, a3, 1
  sub a2, a2, a3
  li a3, 0x800000
  sub a2, a3, a2
  xpqc.pack32.lo t3, a2, a2
  li a3, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_88_1:  // 259 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t5, 0(a0)
  ld t6, 1024(a0)
  xpqc.dsa.mac s0, a2, a6, t1
  xpqc.dsa.mac a2, t5, a7, t0
  xpqc.dsa.mac t5, t6, a7, t0
  and t6, s0, a5
  xpqc.dsa.msc s1, t6, a7, a2
  ld a2, 8(a1)
  and s0, s0, a4
  xpqc.dsa.msc t5, s0, t2, t5
  ld t6, 8(a0)
  xpqc.dsa.mac a2, a2, a6, t1
  sd s1, 0(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1032(a0)
  sd t5, 1024(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 16(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 16(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 8(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1040(a0)
  sd s1, 1032(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 24(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 24(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 16(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1048(a0)
  sd s0, 1040(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 32(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 32(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 24(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1056(a0)
  sd t5, 1048(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 40(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 40(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 32(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1064(a0)
  sd s1, 1056(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 48(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 48(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 40(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1072(a0)
  sd s0, 1064(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 56(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 56(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 48(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1080(a0)
  sd t5, 1072(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 64(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 64(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 56(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1088(a0)
  sd s1, 1080(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 72(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 72(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 64(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1096(a0)
  sd s0, 1088(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 80(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 80(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 72(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1104(a0)
  sd t5, 1096(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 88(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 88(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 80(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1112(a0)
  sd s1, 1104(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 96(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 96(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 88(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1120(a0)
  sd s0, 1112(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 104(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 104(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 96(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1128(a0)
  sd t5, 1120(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 112(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 112(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 104(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1136(a0)
  sd s1, 1128(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 120(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 120(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 112(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1144(a0)
  sd s0, 1136(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, t5
  add t5, s1, t3
  or a3, a3, t5
  add a2, s0, t3
  sd s1, 120(a0)
  sd s0, 1144(a0)
  or a3, a3, a2
  addi a0, a0, 128
  addi a1, a1, 128
  bne a0, t4, .Lxpqc_mldsa_find_phases_88_1
  li a5, 0x80000000800000
  and a3, a3, a5
  seqz a0, a3
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_88

xpqc_begin_function xpqc_mldsa_make_hints_88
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
  li a7, 1
  li t0, 44
  mul t1, a3, t0
  addi t0, t1, 1
  xpqc.pack32.lo t0, t0, t0
  li t1, 0x2bfea0002bfea0
  li a4, 0x800000
  li a5, 0
  li t3, 0x17400
  addi t2, t3, -1
  xpqc.pack32.lo t2, t2, t2
  slli t3, t3, 1
  addi a3, t3, -1
  sub a4, a4, a3
  xpqc.pack32.lo t3, a4, a4
  addi t4, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_88_1:  // 94 instructions, 0 stall cycles in the model (CVA6)
  ld a4, 0(a1)
  ld a3, 0(a2)
  ld t5, 8(a1)
  ld t6, 8(a2)
  add a4, a4, t0
  xpqc.dsa.mac s0, a3, t1, a4
  add t5, t5, t0
  ld s1, 16(a1)
  xpqc.dsa.mac s2, t6, t1, t5
  xor a4, a4, s0
  add s0, s1, t0
  srli s1, a4, 31
  xor t5, t5, s2
  ld s2, 16(a2)
  xpqc.choose a4, a7, a4, s1
  ld s1, 24(a1)
  xpqc.dsa.mac a3, a3, a6, t2
  slli s3, a4, 62
  add a4, s1, t0
  xpqc.dsa.mac t6, t6, a6, t2
  add a3, a3, t3
  or a5, a5, a3
  srli s1, t5, 31
  xpqc.choose t5, a7, t5, s1
  xpqc.dsa.mac a3, s2, t1, s0
  xpqc.dsa.mac s2, s2, a6, t2
  xpqc.funnel s3, s3, t5, 2
  ld s1, 24(a2)
  xor s0, s0, a3
  ld a3, 32(a1)
  add t6, t6, t3
  or a5, a5, t6
  srli t5, s0, 31
  xpqc.choose t6, a7, s0, t5
  xpqc.dsa.mac s0, s1, t1, a4
  add a3, a3, t0
  xpqc.funnel t5, s3, t6, 2
  ld t6, 32(a2)
  xor a4, a4, s0
  ld s0, 40(a1)
  xpqc.dsa.mac s3, s1, a6, t2
  add s2, s2, t3
  add s1, s0, t0
  or a5, a5, s2
  srli s0, a4, 31
  xpqc.choose s2, a7, a4, s0
  xpqc.dsa.mac a4, t6, t1, a3
  xpqc.dsa.mac t6, t6, a6, t2
  xpqc.funnel t5, t5, s2, 2
  ld s0, 40(a2)
  xor a3, a3, a4
  ld a4, 48(a1)
  add s3, s3, t3
  or a5, a5, s3
  srli s2, a3, 31
  xpqc.choose s3, a7, a3, s2
  xpqc.dsa.mac a3, s0, t1, s1
  add a4, a4, t0
  xpqc.funnel t5, t5, s3, 2
  ld s2, 48(a2)
  xor s1, s1, a3
  ld a3, 56(a1)
  xpqc.dsa.mac s3, s0, a6, t2
  add t6, t6, t3
  add s0, a3, t0
  or a5, a5, t6
  srli a3, s1, 31
  xpqc.choose t6, a7, s1, a3
  xpqc.dsa.mac a3, s2, t1, a4
  xpqc.dsa.mac s2, s2, a6, t2
  xpqc.funnel t5, t5, t6, 2
  ld s1, 56(a2)
  xor a4, a4, a3
  srli a3, a4, 31
  xpqc.choose t6, a7, a4, a3
  xpqc.dsa.mac a4, s1, t1, s0
  xpqc.dsa.mac a3, s1, a6, t2
  xpqc.funnel t5, t5, t6, 2
  xor s0, s0, a4
  srli a4, s0, 31
  xpqc.choose t6, a7, s0, a4
  add s3, s3, t3
  or a5, a5, s3
  xpqc.funnel a4, t5, t6, 2
  add s2, s2, t3
  or a5, a5, s2
  add a3, a3, t3
  srli a4, a4, 48
  or a5, a5, a3
  sh a4, 0(a0)
  addi a1, a1, 64
  addi a2, a2, 64
  addi a0, a0, 2
  bne a1, t4, .Lxpqc_mldsa_make_hints_88_1
  li a4, 0x80000000800000
  and a5, a5, a4
  seqz a0, a5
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
xpqc_end_function xpqc_mldsa_make_hints_88

xpqc_begin_function xpqc_mldsa_pack_high_bits_32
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
  li a6, 15
  li a7, 0x20080200200802
  li t0, 0x1000000010
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_high_bits_32_1:  // 167 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 64(a1)
  ld a3, 8(a1)
  ld a2, 72(a1)
  xpqc.dsa.round a5, a5, a7, t0
  xpqc.dsa.round a4, a4, a7, t0
  xpqc.dsa.round a3, a3, a7, t0
  ld t2, 16(a1)
  xpqc.dsa.round a2, a2, a7, t0
  ld t3, 80(a1)
  srli t4, a5, 28
  srli t5, a4, 28
  xpqc.choose t6, a6, a5, t4
  srli a5, a3, 28
  xpqc.dsa.round t2, t2, a7, t0
  ld t4, 24(a1)
  xpqc.choose t5, a6, a4, t5
  srli a4, a2, 28
  xpqc.dsa.round t3, t3, a7, t0
  ld s0, 88(a1)
  xpqc.choose a5, a6, a3, a5
  xpqc.choose a4, a6, a2, a4
  slli t6, t6, 56
  srli a3, t2, 28
  xpqc.dsa.round a2, t4, a7, t0
  ld t4, 32(a1)
  slli t5, t5, 56
  srli s1, t3, 28
  xpqc.dsa.round s0, s0, a7, t0
  ld s2, 96(a1)
  xpqc.funnel t6, t6, a5, 8
  xpqc.choose t2, a6, t2, a3
  xpqc.funnel t5, t5, a4, 8
  xpqc.choose t3, a6, t3, s1
  srli a5, a2, 28
  ld a4, 128(a1)
  xpqc.dsa.round a3, t4, a7, t0
  ld s1, 40(a1)
  xpqc.dsa.round t4, a4, a7, t0
  srli a4, s0, 28
  ld s3, 136(a1)
  srli s4, t4, 28
  xpqc.choose t4, a6, t4, s4
  xpqc.dsa.round s5, s3, a7, t0
  xpqc.dsa.round s2, s2, a7, t0
  ld s3, 144(a1)
  srli s4, s5, 28
  xpqc.choose s5, a6, s5, s4
  xpqc.dsa.round s6, s3, a7, t0
  slli t4, t4, 56
  ld s3, 152(a1)
  srli s4, s6, 28
  xpqc.funnel t4, t4, s5, 8
  xpqc.dsa.round s5, s3, a7, t0
  xpqc.choose s3, a6, s6, s4
  ld s4, 160(a1)
  ld s6, 104(a1)
  srli s7, s5, 28
  xpqc.dsa.round s8, s4, a7, t0
  xpqc.funnel t2, t6, t2, 8
  ld t6, 168(a1)
  xpqc.choose s4, a6, a2, a5
  xpqc.funnel t3, t5, t3, 8
  xpqc.choose t5, a6, s0, a4
  xpqc.funnel t4, t4, s3, 8
  xpqc.choose s3, a6, s5, s7
  srli a5, a3, 28
  xpqc.dsa.round a4, s1, a7, t0
  ld a2, 48(a1)
  srli s0, s2, 28
  xpqc.dsa.round s1, s6, a7, t0
  ld s5, 112(a1)
  srli s6, s8, 28
  xpqc.dsa.round t6, t6, a7, t0
  ld s7, 176(a1)
  xpqc.funnel t2, t2, s4, 8
  ld s4, 192(a1)
  xpqc.choose a5, a6, a3, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.dsa.round a3, s4, a7, t0
  xpqc.choose t5, a6, s2, s0
  ld s0, 200(a1)
  srli s2, a3, 28
  xpqc.choose s4, a6, a3, s2
  xpqc.dsa.round a3, s0, a7, t0
  xpqc.funnel t4, t4, s3, 8
  ld s0, 208(a1)
  srli s2, a3, 28
  xpqc.choose s3, a6, a3, s2
  xpqc.dsa.round a3, s0, a7, t0
  slli s4, s4, 56
  ld s0, 216(a1)
  srli s2, a3, 28
  xpqc.funnel s3, s4, s3, 8
  xpqc.dsa.round s4, s0, a7, t0
  xpqc.choose s2, a6, a3, s2
  ld a3, 224(a1)
  srli s0, s4, 28
  xpqc.funnel s3, s3, s2, 8
  xpqc.dsa.round s2, a3, a7, t0
  xpqc.choose s4, a6, s4, s0
  ld a3, 232(a1)
  srli s0, s2, 28
  xpqc.choose s6, a6, s8, s6
  xpqc.dsa.round s8, a3, a7, t0
  xpqc.funnel s3, s3, s4, 8
  ld a3, 240(a1)
  xpqc.choose s2, a6, s2, s0
  srli s0, a4, 28
  xpqc.dsa.round a2, a2, a7, t0
  ld s4, 56(a1)
  srli s9, s1, 28
  xpqc.dsa.round s5, s5, a7, t0
  ld s10, 120(a1)
  srli s11, t6, 28
  xpqc.dsa.round s7, s7, a7, t0
  ld ra, 184(a1)
  xpqc.dsa.round a3, a3, a7, t0
  xpqc.funnel t2, t2, a5, 8
  srli a5, s8, 28
  xpqc.choose a4, a6, a4, s0
  ld s0, 248(a1)
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a6, s1, s9
  xpqc.funnel t4, t4, s6, 8
  xpqc.choose t6, a6, t6, s11
  xpqc.funnel s2, s3, s2, 8
  xpqc.choose s3, a6, s8, a5
  srli a5, a2, 28
  xpqc.dsa.round s1, s4, a7, t0
  srli s4, s5, 28
  xpqc.dsa.round s6, s10, a7, t0
  srli s8, s7, 28
  xpqc.dsa.round s9, ra, a7, t0
  srli s10, a3, 28
  xpqc.dsa.round s0, s0, a7, t0
  xpqc.funnel t2, t2, a4, 8
  xpqc.choose s11, a6, a2, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a6, s5, s4
  xpqc.funnel t4, t4, t6, 8
  xpqc.choose t6, a6, s7, s8
  xpqc.funnel s2, s2, s3, 8
  xpqc.choose s3, a6, a3, s10
  srli a5, s1, 28
  srli a4, s6, 28
  srli a3, s9, 28
  srli a2, s0, 28
  xpqc.funnel t2, t2, s11, 8
  xpqc.choose s4, a6, s1, a5
  xpqc.funnel t3, t3, t5, 8
  xpqc.choose t5, a6, s6, a4
  xpqc.funnel t4, t4, t6, 8
  xpqc.choose t6, a6, s9, a3
  xpqc.funnel s2, s2, s3, 8
  xpqc.choose s3, a6, s0, a2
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
  bne a1, t1, .Lxpqc_mldsa_pack_high_bits_32_1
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
xpqc_end_function xpqc_mldsa_pack_high_bits_32

xpqc_begin_function xpqc_mldsa_find_phases_32
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  sd s1, 8(sp)
  .cfi_offset s0, -16
  .cfi_offset s1, -8
  li a6, 0xfff80000fff8
  li a7, 16
  mul t0, a2, a7
  addi a3, t0, 1
  li a7, 0xfff80000fff80
  li a5, 0x401000
  sub a4, a5, a3
  xpqc.pack32.lo t0, a4, a4
  li t1, 0x8020000080200
  li a5, 0x3ff000003ff
  li a4, 0xffc00000ffc00
  li t2, 0x10000000100000
  li a2, 0x7fdff2
  slli a3, a3, 1
  sub a2, a2, a3
  li a3, 0x800000
  sub a2, a3, a2
  xpqc.pack32.lo t3, a2, a2
  li a3, 0
  addi t4, a0, 1024
  .balign 4
.Lxpqc_mldsa_find_phases_32_1:  // 259 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t5, 0(a0)
  ld t6, 1024(a0)
  xpqc.dsa.mac s0, a2, a6, t1
  xpqc.dsa.mac a2, t5, a7, t0
  xpqc.dsa.mac t5, t6, a7, t0
  and t6, s0, a5
  xpqc.dsa.msc s1, t6, a7, a2
  ld a2, 8(a1)
  and s0, s0, a4
  xpqc.dsa.msc t5, s0, t2, t5
  ld t6, 8(a0)
  xpqc.dsa.mac a2, a2, a6, t1
  sd s1, 0(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1032(a0)
  sd t5, 1024(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 16(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 16(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 8(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1040(a0)
  sd s1, 1032(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 24(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 24(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 16(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1048(a0)
  sd s0, 1040(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 32(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 32(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 24(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1056(a0)
  sd t5, 1048(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 40(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 40(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 32(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1064(a0)
  sd s1, 1056(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 48(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 48(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 40(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1072(a0)
  sd s0, 1064(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 56(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 56(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 48(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1080(a0)
  sd t5, 1072(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 64(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 64(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 56(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1088(a0)
  sd s1, 1080(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 72(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 72(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 64(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1096(a0)
  sd s0, 1088(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 80(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 80(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 72(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1104(a0)
  sd t5, 1096(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 88(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 88(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 80(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1112(a0)
  sd s1, 1104(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 96(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 96(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 88(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1120(a0)
  sd s0, 1112(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  ld s0, 104(a1)
  and a2, a2, a4
  xpqc.dsa.msc t5, a2, t2, t5
  ld t6, 104(a0)
  xpqc.dsa.mac a2, s0, a6, t1
  sd s1, 96(a0)
  xpqc.dsa.mac s0, t6, a7, t0
  add s1, s1, t3
  or a3, a3, s1
  ld t6, 1128(a0)
  sd t5, 1120(a0)
  add t5, t5, t3
  xpqc.dsa.mac s1, t6, a7, t0
  or a3, a3, t5
  and t5, a2, a5
  xpqc.dsa.msc s0, t5, a7, s0
  ld t5, 112(a1)
  and a2, a2, a4
  xpqc.dsa.msc s1, a2, t2, s1
  ld t6, 112(a0)
  xpqc.dsa.mac a2, t5, a6, t1
  sd s0, 104(a0)
  xpqc.dsa.mac t5, t6, a7, t0
  add s0, s0, t3
  or a3, a3, s0
  ld t6, 1136(a0)
  sd s1, 1128(a0)
  add s1, s1, t3
  xpqc.dsa.mac s0, t6, a7, t0
  or a3, a3, s1
  and s1, a2, a5
  xpqc.dsa.msc t5, s1, a7, t5
  ld s1, 120(a1)
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, s0
  ld t6, 120(a0)
  xpqc.dsa.mac a2, s1, a6, t1
  sd t5, 112(a0)
  xpqc.dsa.mac s1, t6, a7, t0
  add t5, t5, t3
  or a3, a3, t5
  ld t6, 1144(a0)
  sd s0, 1136(a0)
  add s0, s0, t3
  xpqc.dsa.mac t5, t6, a7, t0
  or a3, a3, s0
  and s0, a2, a5
  xpqc.dsa.msc s1, s0, a7, s1
  and a2, a2, a4
  xpqc.dsa.msc s0, a2, t2, t5
  add t5, s1, t3
  or a3, a3, t5
  add a2, s0, t3
  sd s1, 120(a0)
  sd s0, 1144(a0)
  or a3, a3, a2
  addi a0, a0, 128
  addi a1, a1, 128
  bne a0, t4, .Lxpqc_mldsa_find_phases_32_1
  li a5, 0x80000000800000
  and a3, a3, a5
  seqz a0, a3
  .cfi_remember_state
  ld s0, 0(sp)
  ld s1, 8(sp)
  .cfi_restore s0
  .cfi_restore s1
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_find_phases_32

xpqc_begin_function xpqc_mldsa_make_hints_32
  li a6, 1
  li a7, 16
  mul t0, a3, a7
  addi a7, t0, 1
  xpqc.pack32.lo a7, a7, a7
  li t0, 0xfff80000fff80
  addi t1, a1, 1024
  .balign 4
.Lxpqc_mldsa_make_hints_32_1:  // 70 instructions, 2 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 0(a2)
  ld a3, 8(a1)
  ld t2, 8(a2)
  add a5, a5, a7
  xpqc.dsa.mac a4, a4, t0, a5
  add a3, a3, a7
  ld t3, 16(a1)
  xpqc.dsa.mac t2, t2, t0, a3
  ld t4, 16(a2)
  xor a5, a5, a4
  add t3, t3, a7
  ld a4, 24(a1)
  srli t5, a5, 31
  xor a3, a3, t2
  xpqc.dsa.mac t2, t4, t0, t3
  ld t4, 24(a2)
  xpqc.choose t5, a6, a5, t5
  srli a5, a3, 31
  xpqc.choose t6, a6, a3, a5
  add a4, a4, a7
  ld a5, 32(a1)
  xor t3, t3, t2
  xpqc.dsa.mac a3, t4, t0, a4
  ld t2, 32(a2)
  slli t5, t5, 62
  srli t4, t3, 31
  xpqc.funnel t6, t5, t6, 2
  xpqc.choose t3, a6, t3, t4
  add a5, a5, a7
  ld t4, 40(a1)
  xor a4, a4, a3
  xpqc.dsa.mac a3, t2, t0, a5
  ld t2, 40(a2)
  srli t5, a4, 31
  xpqc.funnel t3, t6, t3, 2
  xpqc.choose t6, a6, a4, t5
  add t4, t4, a7
  ld a4, 48(a1)
  xor a5, a5, a3
  xpqc.dsa.mac a3, t2, t0, t4
  ld t2, 48(a2)
  srli t5, a5, 31
  xpqc.funnel t3, t3, t6, 2
  xpqc.choose t6, a6, a5, t5
  add a4, a4, a7
  ld a5, 56(a1)
  xor t4, t4, a3
  xpqc.dsa.mac a3, t2, t0, a4
  ld t2, 56(a2)
  srli t5, t4, 31
  xpqc.funnel t3, t3, t6, 2
  xpqc.choose t4, a6, t4, t5
  add a5, a5, a7
  xor a4, a4, a3
  xpqc.dsa.mac a3, t2, t0, a5
  srli t2, a4, 31
  xpqc.funnel t3, t3, t4, 2
  xpqc.choose t4, a6, a4, t2
  xor a5, a5, a3
  srli a4, a5, 31
  xpqc.funnel t2, t3, t4, 2
  xpqc.choose t3, a6, a5, a4
  addi a1, a1, 64
  addi a2, a2, 64
  xpqc.funnel a5, t2, t3, 2
  srli a4, a5, 48
  sh a4, 0(a0)
  addi a0, a0, 2
  bne a1, t1, .Lxpqc_mldsa_make_hints_32_1
  li a0, 1
  ret
xpqc_end_function xpqc_mldsa_make_hints_32
