// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_keccak_permute
  xpqc_push_shadow_stack
  addi sp, sp, -144
  .cfi_def_cfa_offset 144
  sd ra, 40(sp)
  sd s0, 48(sp)
  sd s1, 56(sp)
  sd s2, 64(sp)
  sd s3, 72(sp)
  sd s4, 80(sp)
  sd s5, 88(sp)
  sd s6, 96(sp)
  sd s7, 104(sp)
  sd s8, 112(sp)
  sd s9, 120(sp)
  sd s10, 128(sp)
  sd s11, 136(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
  sd a0, 0(sp)
  ld ra, 0(a0)
  ld a4, 40(a0)
  ld a3, 80(a0)
  ld a2, 120(a0)
  ld s0, 160(a0)
  ld s1, 8(a0)
  ld a1, 48(a0)
  ld s10, 88(a0)
  xori s3, s0, -1
  xori s4, s1, -1
  ld a6, 128(a0)
  ld t1, 168(a0)
  ld s0, 16(a0)
  ld t4, 56(a0)
  ld s1, 96(a0)
  ld t2, 136(a0)
  xori s5, s0, -1
  ld a7, 176(a0)
  xori s6, s1, -1
  xori s7, t2, -1
  ld t2, 24(a0)
  ld s0, 64(a0)
  ld t3, 104(a0)
  ld t0, 144(a0)
  ld s1, 184(a0)
  xori s8, s0, -1
  ld t5, 32(a0)
  ld t6, 72(a0)
  sd s1, 8(sp)
  ld s0, 112(a0)
  ld s1, 152(a0)
  ld s2, 192(a0)
  lla s9, xpqc_keccak_round_constants
  mv s11, s10
  xor t4, t4, a2
  xor a2, a2, t4
  xor t4, t4, a2
  .balign 4
.Lxpqc_keccak_permute_1:  // 406 instructions, 0 stall cycles in the model (CVA6)
  sd s9, 16(sp)
  xor s9, t5, t6
  xor s10, s4, a1
  xor s9, s9, s0
  xor s10, s10, s11
  xor s9, s9, s1
  xor s10, s10, a6
  xor s9, s9, s2
  xor a0, s10, t1
  srli a5, a0, 63
  slli s10, a0, 1
  or a5, a5, s10
  xor s10, ra, a4
  xor a5, a5, s9
  xor s10, s10, a3
  xor ra, ra, a5
  xor s10, s10, t4
  sd ra, 24(sp)
  xor s10, s10, s3
  xor ra, a4, a5
  xor a3, a3, a5
  srli a4, ra, 28
  slli ra, ra, 36
  xor t4, t4, a5
  or a4, a4, ra
  srli ra, a3, 61
  sd a4, 32(sp)
  slli a3, a3, 3
  srli a4, t4, 23
  or ra, ra, a3
  slli a3, t4, 41
  xor s3, s3, a5
  or a3, a3, a4
  srli a5, s3, 46
  slli s3, s3, 18
  xor t4, s5, a2
  or a5, a5, s3
  xor t4, t4, s6
  xor s3, t4, s7
  xor t4, s3, a7
  srli s3, t4, 63
  slli a4, t4, 1
  or s3, s3, a4
  xor a4, s10, s3
  xor s4, s4, a4
  xor a1, a1, a4
  srli s3, s4, 63
  slli s4, s4, 1
  xor s11, s11, a4
  or s3, s3, s4
  srli s4, a1, 20
  slli a1, a1, 44
  xor a6, a6, a4
  or a1, a1, s4
  srli s4, s11, 54
  slli s11, s11, 10
  xor t1, t1, a4
  or a4, s4, s11
  srli s4, a6, 19
  slli a6, a6, 45
  srli s11, t1, 62
  or s4, s4, a6
  slli t1, t1, 2
  srli a6, s9, 63
  or s11, s11, t1
  slli s9, s9, 1
  xor t1, t2, s8
  or a6, a6, s9
  xor t1, t1, t3
  xor a6, a6, t4
  xor t1, t1, t0
  ld t4, 8(sp)
  xor t2, t2, a6
  xor s8, s8, a6
  srli s9, t2, 36
  xor t1, t1, t4
  slli t2, t2, 28
  xor t3, t3, a6
  or s9, s9, t2
  srli t2, s8, 9
  slli s8, s8, 55
  xor t0, t0, a6
  or t2, t2, s8
  srli s8, t3, 39
  slli t3, t3, 25
  xor a6, a6, t4
  or s8, s8, t3
  srli t3, t0, 43
  slli t0, t0, 21
  srli t4, a6, 8
  or t3, t3, t0
  slli a6, a6, 56
  srli t0, t1, 63
  or t4, t4, a6
  slli a6, t1, 1
  or t0, t0, a6
  srli a6, s10, 63
  xor a0, a0, t0
  slli s10, s10, 1
  xor t0, s5, a0
  xor a2, a2, a0
  srli s5, t0, 2
  slli t0, t0, 62
  xor s6, s6, a0
  or s5, s5, t0
  srli t0, a2, 58
  slli a2, a2, 6
  xor s7, s7, a0
  or t0, t0, a2
  srli a2, s6, 21
  slli s6, s6, 43
  xor a7, a7, a0
  or a0, a2, s6
  srli s6, s7, 49
  slli s7, s7, 15
  srli a2, a7, 3
  or s6, s6, s7
  slli a7, a7, 61
  or a6, a6, s10
  or a7, a7, a2
  xor a2, t1, a6
  and a6, ra, s4
  xor t5, t5, a2
  xor t6, t6, a2
  srli t1, t5, 37
  slli t5, t5, 27
  srli s7, t6, 44
  or t1, t1, t5
  slli t6, t6, 20
  xor s0, s0, a2
  or s7, s7, t6
  srli t5, s0, 25
  slli s0, s0, 39
  xor s1, s1, a2
  or s0, s0, t5
  srli t5, s1, 56
  slli s1, s1, 8
  xor s2, s2, a2
  or t5, t5, s1
  srli s1, s2, 50
  slli s2, s2, 14
  or a2, s7, ra
  or s1, s1, s2
  xor a2, a2, s9
  xor a6, a6, s7
  xori t6, a7, -1
  or s2, a7, s9
  or t6, t6, s4
  xor s4, s4, s2
  xor ra, ra, t6
  and s9, s9, s7
  or t6, t0, s8
  xor a7, a7, s9
  xor t6, t6, s3
  and s2, s8, t5
  xori t5, t5, -1
  xor s2, s2, t0
  and s7, t5, a5
  or s9, a5, s3
  xor s8, s8, s7
  xor t5, t5, s9
  and s3, s3, t0
  xori t0, t2, -1
  xor a5, a5, s3
  and s3, t0, s0
  or s7, s0, a3
  xor s3, s3, s5
  xor s7, s7, t0
  and t0, a3, s11
  or s9, s11, s5
  xor s0, s0, t0
  xor t0, a3, s9
  and s5, s5, t2
  or t2, a1, a0
  xor s5, s5, s11
  ld s11, 24(sp)
  sd s5, 8(sp)
  ld a3, 16(sp)
  xori s9, a0, -1
  xor t2, t2, s11
  or s10, s9, t3
  ld a3, 0(a3)
  xor s9, a1, s10
  and s10, t3, s1
  and a1, a1, s11
  xor t2, t2, a3
  xor a0, a0, s10
  or s11, s11, s1
  xor s1, s1, a1
  xor a1, t3, s11
  ld t3, 32(sp)
  or s11, a4, s6
  xori s6, s6, -1
  and a3, t3, a4
  xor s10, t3, s11
  xor a3, a3, t1
  or s11, s6, t4
  or t3, t3, t1
  xor s11, s11, a4
  and t1, t1, t4
  xor a4, t4, t3
  xor s6, s6, t1
  xor t1, s1, a7
  xor t3, s9, a6
  xor t1, t1, a5
  xor t3, t3, s2
  xor t1, t1, a4
  xor t3, t3, s10
  xor t1, t1, s5
  xor t3, t3, s7
  srli t4, t3, 63
  slli s5, t3, 1
  or t4, t4, s5
  xor s5, t2, a2
  xor t4, t4, t1
  xor s5, s5, t6
  xor t2, t2, t4
  xor s5, s5, a3
  sd t2, 24(sp)
  xor s5, s5, s3
  xor a2, a2, t4
  xor t6, t6, t4
  srli t2, a2, 28
  slli a2, a2, 36
  xor a3, a3, t4
  or t2, t2, a2
  srli a2, t6, 61
  sd t2, 32(sp)
  slli t6, t6, 3
  srli t2, a3, 23
  or a2, a2, t6
  slli a3, a3, 41
  xor s3, s3, t4
  or t2, t2, a3
  srli t6, s3, 46
  slli s3, s3, 18
  xor a3, a0, ra
  or s3, s3, t6
  xor a3, a3, s8
  xor t6, a3, s11
  xor a3, t6, s0
  srli t6, a3, 63
  slli t4, a3, 1
  or t6, t6, t4
  xor t4, s5, t6
  xor s9, s9, t4
  xor a6, a6, t4
  srli t6, s9, 63
  slli s9, s9, 1
  xor s2, s2, t4
  or s9, s9, t6
  srli t6, a6, 20
  slli a6, a6, 44
  xor s10, s10, t4
  or a6, a6, t6
  srli t6, s2, 54
  slli s2, s2, 10
  xor t4, t4, s7
  or s7, t6, s2
  srli t6, s10, 19
  slli s10, s10, 45
  srli s2, t4, 62
  or t6, t6, s10
  slli t4, t4, 2
  srli s10, t1, 63
  or s2, s2, t4
  slli t1, t1, 1
  xor t4, a1, s4
  or s10, s10, t1
  xor t4, t4, t5
  xor a3, a3, s10
  xor t4, t4, s6
  xor s10, a1, a3
  xor a1, t4, t0
  srli t1, s10, 36
  slli s10, s10, 28
  xor s4, s4, a3
  or t1, t1, s10
  srli s10, s4, 9
  slli s4, s4, 55
  xor t5, t5, a3
  or t4, s10, s4
  srli s10, t5, 39
  slli t5, t5, 25
  xor s6, s6, a3
  or t5, t5, s10
  srli s10, s6, 43
  slli s6, s6, 21
  xor a3, a3, t0
  or t0, s10, s6
  srli s10, a3, 8
  slli a3, a3, 56
  srli s4, a1, 63
  or s10, s10, a3
  slli a3, a1, 1
  srli s6, s5, 63
  or s4, s4, a3
  slli s5, s5, 1
  xor a3, t3, s4
  or s6, s6, s5
  xor a0, a0, a3
  xor s5, ra, a3
  srli t3, a0, 2
  slli a0, a0, 62
  srli s4, s5, 58
  or ra, t3, a0
  slli s5, s5, 6
  xor s8, s8, a3
  or s4, s4, s5
  srli s5, s8, 21
  slli s8, s8, 43
  xor s11, s11, a3
  or s5, s5, s8
  srli a0, s11, 49
  slli s11, s11, 15
  xor s0, s0, a3
  or a0, a0, s11
  srli a3, s0, 3
  slli s0, s0, 61
  xor s11, a1, s6
  or a3, a3, s0
  xor s1, s1, s11
  xor a7, a7, s11
  srli s0, s1, 37
  slli s1, s1, 27
  srli t3, a7, 44
  or s1, s1, s0
  slli s8, a7, 20
  xor a7, a5, s11
  or s6, t3, s8
  srli s0, a7, 25
  slli a7, a7, 39
  xor a4, a4, s11
  or a7, a7, s0
  srli s0, a4, 56
  slli a4, a4, 8
  ld t3, 8(sp)
  or s0, s0, a4
  or a1, s6, a2
  and a5, a2, t6
  xor t3, t3, s11
  xor a4, t1, a1
  srli s11, t3, 50
  slli t3, t3, 14
  xor a1, s6, a5
  or a5, s11, t3
  xori t3, a3, -1
  or s11, a3, t1
  or t3, t3, t6
  xor s8, t6, s11
  xor a2, a2, t3
  and s11, t1, s6
  or t1, s4, t5
  xor t6, a3, s11
  xor a3, s9, t1
  and s11, t5, s0
  xori s0, s0, -1
  xor s11, s11, s4
  and t1, s0, s3
  or t3, s3, s9
  xor s6, t5, t1
  xor t3, t3, s0
  and s9, s9, s4
  xori t1, t4, -1
  xor s0, s3, s9
  and t5, t1, a7
  or s4, a7, t2
  xor s3, ra, t5
  xor t1, t1, s4
  and t5, t2, s2
  or s4, s2, ra
  xor a7, a7, t5
  xor t2, t2, s4
  and ra, ra, t4
  sd t2, 8(sp)
  xor s2, s2, ra
  or t2, a6, s5
  ld s9, 24(sp)
  ld t4, 16(sp)
  xori t5, s5, -1
  and s4, t0, a5
  xor t2, t2, s9
  ld ra, 8(t4)
  or t5, t5, t0
  xor s5, s5, s4
  xor s4, a6, t5
  xor ra, ra, t2
  or t2, a5, s9
  and s9, s9, a6
  xor t2, t2, t0
  xor t5, a5, s9
  ld a5, 32(sp)
  or a6, s7, a0
  xori t0, a0, -1
  addi s9, t4, 16
  and t4, a5, s7
  xor a6, a6, a5
  xor t4, t4, s1
  or a0, t0, s10
  or a5, a5, s1
  xor s7, s7, a0
  and a0, s10, s1
  xor s1, s10, a5
  xor t0, t0, a0
  ld s10, 0(s9)
  bne s10, zero, .Lxpqc_keccak_permute_1
  ld s9, 0(sp)
  xori a0, s3, -1
  xori s4, s4, -1
  xori s3, s5, -1
  sd ra, 0(s9)
  sd a4, 40(s9)
  sd a3, 80(s9)
  sd t4, 120(s9)
  sd a0, 160(s9)
  sd s4, 8(s9)
  sd a1, 48(s9)
  sd s11, 88(s9)
  sd a6, 128(s9)
  sd t1, 168(s9)
  sd s3, 16(s9)
  sd a2, 56(s9)
  xori a3, s6, -1
  xori a4, s7, -1
  sd a3, 96(s9)
  sd a4, 136(s9)
  sd a7, 176(s9)
  sd t2, 24(s9)
  xori a3, s8, -1
  sd t3, 104(s9)
  sd a3, 64(s9)
  sd t0, 144(s9)
  ld s10, 8(sp)
  sd t5, 32(s9)
  sd t6, 72(s9)
  sd s0, 112(s9)
  sd s10, 184(s9)
  sd s1, 152(s9)
  sd s2, 192(s9)
  .cfi_remember_state
  ld ra, 40(sp)
  ld s0, 48(sp)
  ld s1, 56(sp)
  ld s2, 64(sp)
  ld s3, 72(sp)
  ld s4, 80(sp)
  ld s5, 88(sp)
  ld s6, 96(sp)
  ld s7, 104(sp)
  ld s8, 112(sp)
  ld s9, 120(sp)
  ld s10, 128(sp)
  ld s11, 136(sp)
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
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_permute

.section .rodata.xpqc_keccak_round_constants, "a", @progbits
.balign 8
.type xpqc_keccak_round_constants, @object
xpqc_keccak_round_constants:
  .dword 0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000
  .dword 0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009
  .dword 0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a
  .dword 0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003
  .dword 0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a
  .dword 0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008
  .dword 0x0000000000000000
.size xpqc_keccak_round_constants, . - xpqc_keccak_round_constants
