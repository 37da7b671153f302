// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_sha256_compress
  xpqc_push_shadow_stack
  addi sp, sp, -144
  .cfi_def_cfa_offset 144
  sd ra, 32(sp)
  sd s0, 40(sp)
  sd s1, 48(sp)
  sd s2, 56(sp)
  sd s3, 64(sp)
  sd s4, 72(sp)
  sd s5, 80(sp)
  sd s6, 88(sp)
  sd s7, 96(sp)
  sd s8, 104(sp)
  sd s9, 112(sp)
  sd s10, 120(sp)
  sd s11, 128(sp)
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
  sd a0, 0(sp)
  sd a1, 8(sp)
  lw a3, 0(a1)
  lw a5, 4(a1)
  lw s0, 8(a1)
  lw a7, 12(a1)
  lw a4, 16(a1)
  lw a0, 20(a1)
  lw t0, 24(a1)
  lw a1, 28(a1)
  lw t1, 0(a2)
  lw t2, 4(a2)
  lw t3, 8(a2)
  lw t4, 12(a2)
  lw t5, 16(a2)
  lw t6, 20(a2)
  lw s2, 24(a2)
  lw s3, 28(a2)
  lw s4, 32(a2)
  lw s5, 36(a2)
  lw s6, 40(a2)
  lw s7, 44(a2)
  lw s8, 48(a2)
  lw s9, 52(a2)
  lw s10, 56(a2)
  lw s11, 60(a2)
  lla a2, xpqc_sha256_round_constants
  lla ra, xpqc_sha256_round_constants + 192
  .balign 4
.Lxpqc_sha256_compress_1:
  slli a6, a4, 32
  lw s1, 0(a2)
  add a1, a1, t1
  sd t1, 16(sp)
  srli t1, a6, 32
  add a1, a1, s1
  xor s1, a0, t0
  or a6, a6, t1
  and s1, s1, a4
  srli t1, a6, 6
  xor s1, s1, t0
  add t0, t0, t2
  add a1, a1, s1
  srli s1, a6, 11
  srli a6, a6, 25
  xor t1, t1, s1
  slli s1, a3, 32
  xor t1, t1, a6
  srli a6, s1, 32
  add a1, a1, t1
  xor t1, a5, s0
  add a7, a7, a1
  or s1, s1, a6
  xor a6, a3, a5
  sd ra, 24(sp)
  and t1, t1, a6
  srli ra, s1, 2
  xor t1, t1, a5
  add a1, a1, t1
  srli t1, s1, 13
  srli s1, s1, 22
  xor ra, ra, t1
  slli t1, a7, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a1, a1, ra
  lw ra, 4(a2)
  or s1, s1, t1
  xor t1, a4, a0
  and t1, t1, a7
  add t0, t0, ra
  srli ra, s1, 6
  xor t1, t1, a0
  add a0, a0, t3
  add t0, t0, t1
  srli t1, s1, 11
  srli s1, s1, 25
  xor ra, ra, t1
  slli t1, a1, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add t0, t0, ra
  xor ra, a1, a3
  add s0, s0, t0
  or s1, s1, t1
  and a6, a6, ra
  srli t1, s1, 2
  xor a6, a6, a3
  add t0, t0, a6
  srli a6, s1, 13
  srli s1, s1, 22
  xor t1, t1, a6
  slli a6, s0, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add t0, t0, t1
  lw t1, 8(a2)
  or a6, a6, s1
  xor s1, a7, a4
  and s1, s1, s0
  add a0, a0, t1
  srli t1, a6, 6
  xor s1, s1, a4
  add a4, a4, t4
  add a0, a0, s1
  srli s1, a6, 11
  srli a6, a6, 25
  xor t1, t1, s1
  slli s1, t0, 32
  xor t1, t1, a6
  srli a6, s1, 32
  add a0, a0, t1
  xor t1, t0, a1
  add a5, a5, a0
  or s1, s1, a6
  and ra, ra, t1
  srli a6, s1, 2
  xor ra, ra, a1
  add a0, a0, ra
  srli ra, s1, 13
  srli s1, s1, 22
  xor a6, a6, ra
  slli ra, a5, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a0, a0, a6
  lw a6, 12(a2)
  or s1, s1, ra
  xor ra, s0, a7
  and ra, ra, a5
  add a4, a4, a6
  srli a6, s1, 6
  xor ra, ra, a7
  add a7, a7, t5
  add a4, a4, ra
  srli ra, s1, 11
  srli s1, s1, 25
  xor a6, a6, ra
  slli ra, a0, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a4, a4, a6
  xor a6, a0, t0
  add a3, a3, a4
  or s1, s1, ra
  and t1, t1, a6
  srli ra, s1, 2
  xor t1, t1, t0
  add a4, a4, t1
  srli t1, s1, 13
  srli s1, s1, 22
  xor ra, ra, t1
  slli t1, a3, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a4, a4, ra
  lw ra, 16(a2)
  or s1, s1, t1
  xor t1, a5, s0
  and t1, t1, a3
  add a7, a7, ra
  srli ra, s1, 6
  xor t1, t1, s0
  add s0, s0, t6
  add a7, a7, t1
  srli t1, s1, 11
  srli s1, s1, 25
  xor ra, ra, t1
  slli t1, a4, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a7, a7, ra
  xor ra, a4, a0
  add a1, a1, a7
  or s1, s1, t1
  and a6, a6, ra
  srli t1, s1, 2
  xor a6, a6, a0
  add a7, a7, a6
  srli a6, s1, 13
  srli s1, s1, 22
  xor t1, t1, a6
  slli a6, a1, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a7, a7, t1
  lw t1, 20(a2)
  or a6, a6, s1
  xor s1, a3, a5
  and s1, s1, a1
  add s0, s0, t1
  srli t1, a6, 6
  xor s1, s1, a5
  add a5, a5, s2
  add s0, s0, s1
  srli s1, a6, 11
  srli a6, a6, 25
  xor t1, t1, s1
  slli s1, a7, 32
  xor t1, t1, a6
  srli a6, s1, 32
  add s0, s0, t1
  xor t1, a7, a4
  add t0, t0, s0
  or s1, s1, a6
  and ra, ra, t1
  srli a6, s1, 2
  xor ra, ra, a4
  add s0, s0, ra
  srli ra, s1, 13
  srli s1, s1, 22
  xor a6, a6, ra
  slli ra, t0, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add s0, s0, a6
  lw a6, 24(a2)
  or s1, s1, ra
  xor ra, a1, a3
  and ra, ra, t0
  add a5, a5, a6
  srli a6, s1, 6
  xor ra, ra, a3
  add a3, a3, s3
  add a5, a5, ra
  srli ra, s1, 11
  srli s1, s1, 25
  xor a6, a6, ra
  slli ra, s0, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a5, a5, a6
  xor a6, s0, a7
  add a0, a0, a5
  or s1, s1, ra
  and t1, t1, a6
  srli ra, s1, 2
  xor t1, t1, a7
  add a5, a5, t1
  srli t1, s1, 13
  srli s1, s1, 22
  xor ra, ra, t1
  slli t1, a0, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a5, a5, ra
  lw ra, 28(a2)
  or s1, s1, t1
  xor t1, t0, a1
  and t1, t1, a0
  add a3, a3, ra
  srli ra, s1, 6
  xor t1, t1, a1
  add a1, a1, s4
  add a3, a3, t1
  srli t1, s1, 11
  srli s1, s1, 25
  xor ra, ra, t1
  slli t1, a5, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a3, a3, ra
  xor ra, a5, s0
  add a4, a4, a3
  or s1, s1, t1
  and a6, a6, ra
  srli t1, s1, 2
  xor a6, a6, s0
  add a3, a3, a6
  srli a6, s1, 13
  srli s1, s1, 22
  xor t1, t1, a6
  slli a6, a4, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a3, a3, t1
  lw t1, 32(a2)
  or s1, s1, a6
  xor a6, a0, t0
  and a6, a6, a4
  add a1, a1, t1
  srli t1, s1, 6
  xor a6, a6, t0
  add t0, t0, s5
  add a1, a1, a6
  srli a6, s1, 11
  srli s1, s1, 25
  xor t1, t1, a6
  slli a6, a3, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a1, a1, t1
  xor t1, a3, a5
  add a7, a7, a1
  or s1, s1, a6
  and ra, ra, t1
  srli a6, s1, 2
  xor ra, ra, a5
  add a1, a1, ra
  srli ra, s1, 13
  srli s1, s1, 22
  xor a6, a6, ra
  slli ra, a7, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a1, a1, a6
  lw a6, 36(a2)
  or s1, s1, ra
  xor ra, a4, a0
  and ra, ra, a7
  add t0, t0, a6
  srli a6, s1, 6
  xor ra, ra, a0
  add a0, a0, s6
  add t0, t0, ra
  srli ra, s1, 11
  srli s1, s1, 25
  xor a6, a6, ra
  slli ra, a1, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add t0, t0, a6
  xor a6, a1, a3
  add s0, s0, t0
  or s1, s1, ra
  and t1, t1, a6
  srli ra, s1, 2
  xor t1, t1, a3
  add t0, t0, t1
  srli t1, s1, 13
  srli s1, s1, 22
  xor ra, ra, t1
  slli t1, s0, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add t0, t0, ra
  lw ra, 40(a2)
  or s1, s1, t1
  xor t1, a7, a4
  and t1, t1, s0
  add a0, a0, ra
  srli ra, s1, 6
  xor t1, t1, a4
  add a4, a4, s7
  add a0, a0, t1
  srli t1, s1, 11
  srli s1, s1, 25
  xor ra, ra, t1
  slli t1, t0, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a0, a0, ra
  xor ra, t0, a1
  add a5, a5, a0
  or s1, s1, t1
  and a6, a6, ra
  srli t1, s1, 2
  xor a6, a6, a1
  add a0, a0, a6
  srli a6, s1, 13
  srli s1, s1, 22
  xor t1, t1, a6
  slli a6, a5, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a0, a0, t1
  lw t1, 44(a2)
  or s1, s1, a6
  xor a6, s0, a7
  and a6, a6, a5
  add a4, a4, t1
  srli t1, s1, 6
  xor a6, a6, a7
  add a7, a7, s8
  add a4, a4, a6
  srli a6, s1, 11
  srli s1, s1, 25
  xor t1, t1, a6
  slli a6, a0, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a4, a4, t1
  xor t1, a0, t0
  add a3, a3, a4
  or s1, s1, a6
  and ra, ra, t1
  srli a6, s1, 2
  xor ra, ra, t0
  add a4, a4, ra
  srli ra, s1, 13
  srli s1, s1, 22
  xor a6, a6, ra
  slli ra, a3, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a4, a4, a6
  lw a6, 48(a2)
  or s1, s1, ra
  xor ra, a5, s0
  and ra, ra, a3
  add a7, a7, a6
  srli a6, s1, 6
  xor ra, ra, s0
  add s0, s0, s9
  add a7, a7, ra
  srli ra, s1, 11
  srli s1, s1, 25
  xor a6, a6, ra
  slli ra, a4, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a7, a7, a6
  xor a6, a4, a0
  add a1, a1, a7
  or s1, s1, ra
  and t1, t1, a6
  srli ra, s1, 2
  xor t1, t1, a0
  add a7, a7, t1
  srli t1, s1, 13
  srli s1, s1, 22
  xor ra, ra, t1
  slli t1, a1, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add a7, a7, ra
  lw ra, 52(a2)
  or s1, s1, t1
  xor t1, a3, a5
  and t1, t1, a1
  add s0, s0, ra
  srli ra, s1, 6
  xor t1, t1, a5
  add a5, a5, s10
  add s0, s0, t1
  srli t1, s1, 11
  srli s1, s1, 25
  xor ra, ra, t1
  slli t1, a7, 32
  xor ra, ra, s1
  srli s1, t1, 32
  add s0, s0, ra
  xor ra, a7, a4
  or s1, s1, t1
  add t0, t0, s0
  and a6, a6, ra
  srli t1, s1, 2
  xor a6, a6, a4
  add s0, s0, a6
  srli a6, s1, 13
  srli s1, s1, 22
  xor t1, t1, a6
  slli a6, t0, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add s0, s0, t1
  lw t1, 56(a2)
  or s1, s1, a6
  xor a6, a1, a3
  and a6, a6, t0
  add a5, a5, t1
  srli t1, s1, 6
  xor a6, a6, a3
  add a3, a3, s11
  add a5, a5, a6
  srli a6, s1, 11
  srli s1, s1, 25
  xor t1, t1, a6
  slli a6, s0, 32
  xor t1, t1, s1
  srli s1, a6, 32
  add a5, a5, t1
  xor t1, s0, a7
  or s1, s1, a6
  and ra, ra, t1
  srli a6, s1, 2
  add a0, a0, a5
  xor ra, ra, a7
  add a5, a5, ra
  srli ra, s1, 13
  srli s1, s1, 22
  xor a6, a6, ra
  slli ra, a0, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a5, a5, a6
  lw a6, 60(a2)
  or s1, s1, ra
  xor ra, t0, a1
  and ra, ra, a0
  add a3, a3, a6
  srli a6, s1, 6
  xor ra, ra, a1
  add a3, a3, ra
  srli ra, s1, 11
  srli s1, s1, 25
  xor a6, a6, ra
  slli ra, a5, 32
  xor a6, a6, s1
  srli s1, ra, 32
  add a3, a3, a6
  xor a6, a5, s0
  or s1, s1, ra
  and t1, t1, a6
  srli a6, s1, 2
  srli ra, s1, 13
  xor t1, t1, s0
  xor a6, a6, ra
  srli s1, s1, 22
  add t1, t1, a3
  xor a6, a6, s1
  add a4, a4, a3
  add a3, t1, a6
  ld t1, 16(sp)
  ld ra, 24(sp)
  beq a2, ra, .Lxpqc_sha256_compress_2
  slli a6, t2, 32
  add t1, t1, s5
  srli s1, a6, 32
  addi a2, a2, 64
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t2, 3
  add t2, t2, s6
  xor s1, s1, a6
  slli a6, s10, 32
  add t1, t1, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s10, 10
  xor s1, s1, a6
  slli a6, t3, 32
  add t1, t1, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t3, 3
  add t3, t3, s7
  xor s1, s1, a6
  slli a6, s11, 32
  add t2, t2, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s11, 10
  xor s1, s1, a6
  slli a6, t4, 32
  add t2, t2, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t4, 3
  add t4, t4, s8
  xor s1, s1, a6
  slli a6, t1, 32
  add t3, t3, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t1, 10
  xor s1, s1, a6
  slli a6, t5, 32
  add t3, t3, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t5, 3
  add t5, t5, s9
  xor s1, s1, a6
  slli a6, t2, 32
  add t4, t4, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t2, 10
  xor s1, s1, a6
  slli a6, t6, 32
  add t4, t4, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t6, 3
  add t6, t6, s10
  xor s1, s1, a6
  slli a6, t3, 32
  add t5, t5, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t3, 10
  xor s1, s1, a6
  slli a6, s2, 32
  add t5, t5, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s2, 3
  add s2, s2, s11
  xor s1, s1, a6
  slli a6, t4, 32
  add t6, t6, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t4, 10
  xor s1, s1, a6
  slli a6, s3, 32
  add t6, t6, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s3, 3
  add s3, s3, t1
  xor s1, s1, a6
  slli a6, t5, 32
  add s2, s2, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t5, 10
  xor s1, s1, a6
  slli a6, s4, 32
  add s2, s2, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s4, 3
  add s4, s4, t2
  xor s1, s1, a6
  slli a6, t6, 32
  add s3, s3, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, t6, 10
  xor s1, s1, a6
  slli a6, s5, 32
  add s3, s3, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s5, 3
  add s5, s5, t3
  xor s1, s1, a6
  slli a6, s2, 32
  add s4, s4, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s2, 10
  xor s1, s1, a6
  slli a6, s6, 32
  add s4, s4, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s6, 3
  add s6, s6, t4
  xor s1, s1, a6
  slli a6, s3, 32
  add s5, s5, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s3, 10
  xor s1, s1, a6
  slli a6, s7, 32
  add s5, s5, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s7, 3
  add s7, s7, t5
  xor s1, s1, a6
  slli a6, s4, 32
  add s6, s6, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s4, 10
  xor s1, s1, a6
  slli a6, s8, 32
  add s6, s6, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s8, 3
  add s8, s8, t6
  xor s1, s1, a6
  slli a6, s5, 32
  add s7, s7, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s5, 10
  xor s1, s1, a6
  slli a6, s9, 32
  add s7, s7, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s9, 3
  add s9, s9, s2
  xor s1, s1, a6
  slli a6, s6, 32
  add s8, s8, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s6, 10
  xor s1, s1, a6
  slli a6, s10, 32
  add s8, s8, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s10, 3
  add s10, s10, s3
  xor s1, s1, a6
  slli a6, s7, 32
  add s9, s9, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s7, 10
  xor s1, s1, a6
  slli a6, s11, 32
  add s9, s9, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, s11, 3
  add s11, s11, s4
  xor s1, s1, a6
  slli a6, s8, 32
  add s10, s10, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s8, 10
  xor s1, s1, a6
  slli a6, t1, 32
  add s10, s10, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 7
  srli a6, a6, 18
  xor s1, s1, a6
  srliw a6, t1, 3
  xor s1, s1, a6
  slli a6, s9, 32
  add s11, s11, s1
  srli s1, a6, 32
  or a6, a6, s1
  srli s1, a6, 17
  srli a6, a6, 19
  xor s1, s1, a6
  srliw a6, s9, 10
  xor s1, s1, a6
  add s11, s11, s1
  j .Lxpqc_sha256_compress_1
.Lxpqc_sha256_compress_2:
  ld a2, 8(sp)
  ld a6, 0(sp)
  lw s1, 0(a2)
  lw t1, 4(a2)
  lw t2, 8(a2)
  lw t3, 12(a2)
  add a3, a3, s1
  add a5, a5, t1
  add s0, s0, t2
  add a7, a7, t3
  lw s1, 16(a2)
  lw t1, 20(a2)
  lw t2, 24(a2)
  lw a2, 28(a2)
  add a4, a4, s1
  add a0, a0, t1
  add t0, t0, t2
  add a1, a1, a2
  sw a3, 0(a6)
  sw a5, 4(a6)
  sw s0, 8(a6)
  sw a7, 12(a6)
  sw a4, 16(a6)
  sw a0, 20(a6)
  sw t0, 24(a6)
  sw a1, 28(a6)
  .cfi_remember_state
  ld ra, 32(sp)
  ld s0, 40(sp)
  ld s1, 48(sp)
  ld s2, 56(sp)
  ld s3, 64(sp)
  ld s4, 72(sp)
  ld s5, 80(sp)
  ld s6, 88(sp)
  ld s7, 96(sp)
  ld s8, 104(sp)
  ld s9, 112(sp)
  ld s10, 120(sp)
  ld s11, 128(sp)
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
xpqc_end_function xpqc_sha256_compress

.hidden xpqc_sha512_round_constants
xpqc_begin_function xpqc_sha512_compress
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
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  ld s0, 24(a1)
  ld s1, 32(a1)
  ld a6, 40(a1)
  ld a7, 48(a1)
  ld t0, 56(a1)
  ld t1, 0(a2)
  ld t2, 8(a2)
  ld t3, 16(a2)
  ld t4, 24(a2)
  ld t5, 32(a2)
  ld t6, 40(a2)
  ld s2, 48(a2)
  srli s3, a5, 32
  slli a5, a5, 32
  ld s9, 56(a2)
  or s3, s3, a5
  srli a5, a4, 32
  slli a4, a4, 32
  ld s4, 64(a2)
  srli s5, a3, 32
  slli a3, a3, 32
  srli s6, s0, 32
  ld s7, 72(a2)
  slli s0, s0, 32
  srli s8, s1, 32
  slli s1, s1, 32
  sd a0, 0(sp)
  ld a0, 80(a2)
  sd a1, 8(sp)
  ld a1, 88(a2)
  sd s3, 16(sp)
  srli s3, a6, 32
  slli a6, a6, 32
  or a5, a5, a4
  ld a4, 96(a2)
  or s5, s5, a3
  srli a3, a7, 32
  slli a7, a7, 32
  or s6, s6, s0
  ld s0, 104(a2)
  or s8, s8, s1
  ld s1, 112(a2)
  or s3, s3, a6
  srli a6, t0, 32
  slli t0, t0, 32
  ld a2, 120(a2)
  or a3, a3, a7
  srli a7, t1, 32
  slli t1, t1, 32
  or a6, a6, t0
  srli t0, t2, 32
  slli t2, t2, 32
  or a7, a7, t1
  srli t1, t3, 32
  slli t3, t3, 32
  or t0, t0, t2
  srli t2, t4, 32
  slli t4, t4, 32
  or t1, t1, t3
  srli t3, t5, 32
  slli t5, t5, 32
  or t2, t2, t4
  srli t4, t6, 32
  slli t6, t6, 32
  or t3, t3, t5
  srli t5, s2, 32
  slli s2, s2, 32
  or t4, t4, t6
  srli t6, s9, 32
  slli s9, s9, 32
  or t5, t5, s2
  srli s2, s4, 32
  slli s4, s4, 32
  or t6, t6, s9
  srli s9, s7, 32
  slli s7, s7, 32
  or s4, s4, s2
  srli s2, a0, 32
  slli a0, a0, 32
  or s7, s7, s9
  srli s9, a1, 32
  slli a1, a1, 32
  or a0, a0, s2
  srli s2, a4, 32
  slli a4, a4, 32
  or a1, a1, s9
  srli s9, s0, 32
  slli s0, s0, 32
  or s2, s2, a4
  srli a4, s1, 32
  slli s1, s1, 32
  or s0, s0, s9
  srli s9, a2, 32
  slli a2, a2, 32
  or a4, a4, s1
  or a2, a2, s9
  lla s1, xpqc_sha512_round_constants
  lla s9, xpqc_sha512_round_constants + 512
  .balign 4
.Lxpqc_sha512_compress_1:
  sd a7, 24(sp)
  sd s9, 32(sp)
  xor s9, a5, s5
  add a6, a6, a7
  ld a7, 0(s1)
  xor s10, s3, a3
  srli s11, s8, 14
  and ra, s10, s8
  add a6, a6, a7
  xor ra, ra, a3
  slli a7, s8, 50
  add a6, a6, ra
  or s11, s11, a7
  srli a7, s8, 18
  slli s10, s8, 46
  srli ra, s8, 41
  or a7, a7, s10
  slli s10, s8, 23
  xor s11, s11, a7
  or ra, ra, s10
  ld a7, 16(sp)
  xor s11, s11, ra
  add a3, a3, t0
  add a6, a6, s11
  xor s10, a7, a5
  add s6, s6, a6
  and s9, s9, s10
  srli s11, a7, 28
  xor s9, s9, a5
  slli ra, a7, 36
  add a6, a6, s9
  or s11, s11, ra
  srli s9, a7, 34
  slli ra, a7, 30
  or s9, s9, ra
  srli ra, a7, 39
  xor s11, s11, s9
  slli s9, a7, 25
  or ra, ra, s9
  ld s9, 8(s1)
  xor s11, s11, ra
  xor ra, s8, s3
  add a6, a6, s11
  add a3, a3, s9
  and ra, ra, s6
  srli s9, s6, 14
  xor ra, ra, s3
  slli s11, s6, 50
  add a3, a3, ra
  or s9, s9, s11
  srli s11, s6, 18
  slli ra, s6, 46
  add s3, s3, t1
  or s11, s11, ra
  srli ra, s6, 41
  xor s9, s9, s11
  slli s11, s6, 23
  or ra, ra, s11
  xor s11, a6, a7
  xor s9, s9, ra
  and s10, s10, s11
  add a3, a3, s9
  xor s10, s10, a7
  add s5, s5, a3
  add a3, a3, s10
  srli s9, a6, 28
  slli s10, a6, 36
  srli ra, a6, 34
  or s9, s9, s10
  slli s10, a6, 30
  or ra, ra, s10
  srli s10, a6, 39
  xor s9, s9, ra
  slli ra, a6, 25
  or s10, s10, ra
  ld ra, 16(s1)
  xor s9, s9, s10
  xor s10, s6, s8
  add a3, a3, s9
  add s3, s3, ra
  and s10, s10, s5
  srli s9, s5, 14
  xor s10, s10, s8
  slli ra, s5, 50
  add s3, s3, s10
  or s9, s9, ra
  srli s10, s5, 18
  slli ra, s5, 46
  add s8, s8, t2
  or s10, s10, ra
  srli ra, s5, 41
  xor s9, s9, s10
  slli s10, s5, 23
  or ra, ra, s10
  xor s10, a3, a6
  xor s9, s9, ra
  and s11, s11, s10
  add s3, s3, s9
  xor s11, s11, a6
  add a5, a5, s3
  add s3, s3, s11
  srli s9, a3, 28
  slli s11, a3, 36
  srli ra, a3, 34
  or s9, s9, s11
  slli s11, a3, 30
  or ra, ra, s11
  srli s11, a3, 39
  xor s9, s9, ra
  slli ra, a3, 25
  or s11, s11, ra
  ld ra, 24(s1)
  xor s9, s9, s11
  xor s11, s5, s6
  add s3, s3, s9
  add s8, s8, ra
  and s11, s11, a5
  srli s9, a5, 14
  xor s11, s11, s6
  slli ra, a5, 50
  add s8, s8, s11
  or s9, s9, ra
  srli s11, a5, 18
  slli ra, a5, 46
  add s6, s6, t3
  or s11, s11, ra
  srli ra, a5, 41
  xor s9, s9, s11
  slli s11, a5, 23
  or ra, ra, s11
  xor s11, s3, a3
  xor s9, s9, ra
  and s10, s10, s11
  add s8, s8, s9
  xor s10, s10, a3
  add a7, a7, s8
  add s8, s8, s10
  srli s9, s3, 28
  slli s10, s3, 36
  srli ra, s3, 34
  or s9, s9, s10
  slli s10, s3, 30
  or ra, ra, s10
  srli s10, s3, 39
  xor s9, s9, ra
  slli ra, s3, 25
  or s10, s10, ra
  ld ra, 32(s1)
  xor s9, s9, s10
  xor s10, a5, s5
  add s8, s8, s9
  add s6, s6, ra
  and s10, s10, a7
  srli s9, a7, 14
  xor s10, s10, s5
  slli ra, a7, 50
  add s6, s6, s10
  or s9, s9, ra
  srli s10, a7, 18
  slli ra, a7, 46
  add s5, s5, t4
  or s10, s10, ra
  srli ra, a7, 41
  xor s9, s9, s10
  slli s10, a7, 23
  or ra, ra, s10
  xor s10, s8, s3
  xor s9, s9, ra
  and s11, s11, s10
  add s6, s6, s9
  xor s11, s11, s3
  add a6, a6, s6
  add s6, s6, s11
  srli s9, s8, 28
  slli s11, s8, 36
  srli ra, s8, 34
  or s9, s9, s11
  slli s11, s8, 30
  or ra, ra, s11
  srli s11, s8, 39
  xor s9, s9, ra
  slli ra, s8, 25
  or s11, s11, ra
  ld ra, 40(s1)
  xor s9, s9, s11
  xor s11, a7, a5
  add s6, s6, s9
  add s5, s5, ra
  and s11, s11, a6
  srli s9, a6, 14
  xor s11, s11, a5
  slli ra, a6, 50
  add s5, s5, s11
  or s9, s9, ra
  srli s11, a6, 18
  slli ra, a6, 46
  add a5, a5, t5
  or s11, s11, ra
  srli ra, a6, 41
  xor s9, s9, s11
  slli s11, a6, 23
  or ra, ra, s11
  xor s11, s6, s8
  xor s9, s9, ra
  and s10, s10, s11
  add s5, s5, s9
  xor s10, s10, s8
  add a3, a3, s5
  add s5, s5, s10
  srli s9, s6, 28
  slli s10, s6, 36
  srli ra, s6, 34
  or s9, s9, s10
  slli s10, s6, 30
  or ra, ra, s10
  srli s10, s6, 39
  xor s9, s9, ra
  slli ra, s6, 25
  or s10, s10, ra
  ld ra, 48(s1)
  xor s9, s9, s10
  xor s10, a6, a7
  add s5, s5, s9
  add a5, a5, ra
  and s10, s10, a3
  srli s9, a3, 14
  xor s10, s10, a7
  slli ra, a3, 50
  add a5, a5, s10
  or s9, s9, ra
  srli s10, a3, 18
  slli ra, a3, 46
  add a7, a7, t6
  or s10, s10, ra
  srli ra, a3, 41
  xor s9, s9, s10
  slli s10, a3, 23
  or ra, ra, s10
  xor s10, s5, s6
  xor s9, s9, ra
  and s11, s11, s10
  add a5, a5, s9
  xor s11, s11, s6
  add s3, s3, a5
  add a5, a5, s11
  srli s9, s5, 28
  slli s11, s5, 36
  srli ra, s5, 34
  or s9, s9, s11
  slli s11, s5, 30
  or ra, ra, s11
  srli s11, s5, 39
  xor s9, s9, ra
  slli ra, s5, 25
  or s11, s11, ra
  ld ra, 56(s1)
  xor s9, s9, s11
  xor s11, a3, a6
  add a5, a5, s9
  add a7, a7, ra
  and s11, s11, s3
  srli s9, s3, 14
  xor s11, s11, a6
  slli ra, s3, 50
  add a7, a7, s11
  or s9, s9, ra
  srli s11, s3, 18
  slli ra, s3, 46
  add a6, a6, s4
  or s11, s11, ra
  srli ra, s3, 41
  xor s9, s9, s11
  slli s11, s3, 23
  or ra, ra, s11
  xor s11, a5, s5
  xor s9, s9, ra
  and s10, s10, s11
  add a7, a7, s9
  xor s10, s10, s5
  add s8, s8, a7
  add a7, a7, s10
  srli s9, a5, 28
  slli s10, a5, 36
  srli ra, a5, 34
  or s9, s9, s10
  slli s10, a5, 30
  or ra, ra, s10
  srli s10, a5, 39
  xor s9, s9, ra
  slli ra, a5, 25
  or s10, s10, ra
  ld ra, 64(s1)
  xor s9, s9, s10
  xor s10, s3, a3
  add a7, a7, s9
  add a6, a6, ra
  and s10, s10, s8
  srli s9, s8, 14
  xor s10, s10, a3
  slli ra, s8, 50
  add a6, a6, s10
  or s9, s9, ra
  srli s10, s8, 18
  slli ra, s8, 46
  add a3, a3, s7
  or s10, s10, ra
  srli ra, s8, 41
  xor s9, s9, s10
  slli s10, s8, 23
  or ra, ra, s10
  xor s10, a7, a5
  xor s9, s9, ra
  and s11, s11, s10
  add a6, a6, s9
  xor s11, s11, a5
  add s6, s6, a6
  add a6, a6, s11
  srli s9, a7, 28
  slli s11, a7, 36
  srli ra, a7, 34
  or s9, s9, s11
  slli s11, a7, 30
  or ra, ra, s11
  srli s11, a7, 39
  xor s9, s9, ra
  slli ra, a7, 25
  or s11, s11, ra
  ld ra, 72(s1)
  xor s9, s9, s11
  xor s11, s8, s3
  add a6, a6, s9
  add a3, a3, ra
  and s11, s11, s6
  srli s9, s6, 14
  xor s11, s11, s3
  slli ra, s6, 50
  add a3, a3, s11
  or s9, s9, ra
  srli s11, s6, 18
  slli ra, s6, 46
  add s3, s3, a0
  or s11, s11, ra
  srli ra, s6, 41
  xor s9, s9, s11
  slli s11, s6, 23
  or ra, ra, s11
  xor s11, a6, a7
  xor s9, s9, ra
  and s10, s10, s11
  add a3, a3, s9
  xor s10, s10, a7
  add s5, s5, a3
  add a3, a3, s10
  srli s9, a6, 28
  slli s10, a6, 36
  srli ra, a6, 34
  or s9, s9, s10
  slli s10, a6, 30
  or ra, ra, s10
  srli s10, a6, 39
  xor s9, s9, ra
  slli ra, a6, 25
  or s10, s10, ra
  ld ra, 80(s1)
  xor s9, s9, s10
  xor s10, s6, s8
  add a3, a3, s9
  add s3, s3, ra
  and s10, s10, s5
  srli s9, s5, 14
  xor s10, s10, s8
  slli ra, s5, 50
  add s3, s3, s10
  or s9, s9, ra
  srli s10, s5, 18
  slli ra, s5, 46
  add s8, s8, a1
  or s10, s10, ra
  srli ra, s5, 41
  xor s9, s9, s10
  slli s10, s5, 23
  or ra, ra, s10
  xor s10, a3, a6
  xor s9, s9, ra
  and s11, s11, s10
  add s3, s3, s9
  xor s11, s11, a6
  add a5, a5, s3
  add s3, s3, s11
  srli s9, a3, 28
  slli s11, a3, 36
  srli ra, a3, 34
  or s9, s9, s11
  slli s11, a3, 30
  or ra, ra, s11
  srli s11, a3, 39
  xor s9, s9, ra
  slli ra, a3, 25
  or s11, s11, ra
  ld ra, 88(s1)
  xor s9, s9, s11
  xor s11, s5, s6
  add s3, s3, s9
  add s8, s8, ra
  and s11, s11, a5
  srli s9, a5, 14
  xor s11, s11, s6
  slli ra, a5, 50
  add s8, s8, s11
  or s9, s9, ra
  srli s11, a5, 18
  slli ra, a5, 46
  add s6, s6, s2
  or s11, s11, ra
  srli ra, a5, 41
  xor s9, s9, s11
  slli s11, a5, 23
  or ra, ra, s11
  xor s11, s3, a3
  xor s9, s9, ra
  and s10, s10, s11
  add s8, s8, s9
  xor s10, s10, a3
  add a7, a7, s8
  add s8, s8, s10
  srli s9, s3, 28
  slli s10, s3, 36
  srli ra, s3, 34
  or s9, s9, s10
  slli s10, s3, 30
  or ra, ra, s10
  srli s10, s3, 39
  xor s9, s9, ra
  slli ra, s3, 25
  or s10, s10, ra
  ld ra, 96(s1)
  xor s9, s9, s10
  xor s10, a5, s5
  add s8, s8, s9
  add s6, s6, ra
  and s10, s10, a7
  srli s9, a7, 14
  xor s10, s10, s5
  slli ra, a7, 50
  add s6, s6, s10
  or s9, s9, ra
  srli s10, a7, 18
  slli ra, a7, 46
  add s5, s5, s0
  or s10, s10, ra
  srli ra, a7, 41
  xor s9, s9, s10
  slli s10, a7, 23
  or ra, ra, s10
  xor s10, s8, s3
  xor s9, s9, ra
  and s11, s11, s10
  add s6, s6, s9
  xor s11, s11, s3
  add a6, a6, s6
  add s6, s6, s11
  srli s9, s8, 28
  slli s11, s8, 36
  srli ra, s8, 34
  or s9, s9, s11
  slli s11, s8, 30
  or ra, ra, s11
  srli s11, s8, 39
  xor s9, s9, ra
  slli ra, s8, 25
  or s11, s11, ra
  ld ra, 104(s1)
  xor s9, s9, s11
  xor s11, a7, a5
  add s6, s6, s9
  add s5, s5, ra
  and s11, s11, a6
  srli s9, a6, 14
  xor s11, s11, a5
  slli ra, a6, 50
  add s5, s5, s11
  or s9, s9, ra
  srli s11, a6, 18
  slli ra, a6, 46
  add a5, a5, a4
  or s11, s11, ra
  srli ra, a6, 41
  xor s9, s9, s11
  slli s11, a6, 23
  or ra, ra, s11
  xor s11, s6, s8
  xor s9, s9, ra
  and s10, s10, s11
  add s5, s5, s9
  xor s10, s10, s8
  add a3, a3, s5
  add s5, s5, s10
  srli s9, s6, 28
  slli s10, s6, 36
  srli ra, s6, 34
  or s9, s9, s10
  slli s10, s6, 30
  or ra, ra, s10
  srli s10, s6, 39
  xor s9, s9, ra
  slli ra, s6, 25
  or s10, s10, ra
  ld ra, 112(s1)
  xor s9, s9, s10
  xor s10, a6, a7
  add s5, s5, s9
  add a5, a5, ra
  and s10, s10, a3
  srli s9, a3, 14
  xor s10, s10, a7
  slli ra, a3, 50
  add a5, a5, s10
  or s9, s9, ra
  srli s10, a3, 18
  slli ra, a3, 46
  add a7, a7, a2
  or s10, s10, ra
  srli ra, a3, 41
  xor s9, s9, s10
  slli s10, a3, 23
  or ra, ra, s10
  xor s10, s5, s6
  xor s9, s9, ra
  and s11, s11, s10
  add a5, a5, s9
  xor s11, s11, s6
  add s3, s3, a5
  add a5, a5, s11
  srli s9, s5, 28
  slli s11, s5, 36
  srli ra, s5, 34
  or s9, s9, s11
  slli s11, s5, 30
  or ra, ra, s11
  srli s11, s5, 39
  xor s9, s9, ra
  slli ra, s5, 25
  or s11, s11, ra
  ld ra, 120(s1)
  xor s9, s9, s11
  xor s11, a3, a6
  add a5, a5, s9
  add a7, a7, ra
  and s11, s11, s3
  srli s9, s3, 14
  xor s11, s11, a6
  slli ra, s3, 50
  add a7, a7, s11
  or s9, s9, ra
  srli s11, s3, 18
  slli ra, s3, 46
  or s11, s11, ra
  srli ra, s3, 41
  xor s9, s9, s11
  slli s11, s3, 23
  or ra, ra, s11
  xor s11, a5, s5
  xor s9, s9, ra
  and s10, s10, s11
  add a7, a7, s9
  xor s10, s10, s5
  add s8, s8, a7
  add s10, s10, a7
  srli a7, a5, 28
  slli s9, a5, 36
  srli s11, a5, 34
  or a7, a7, s9
  slli s9, a5, 30
  srli ra, a5, 39
  or s11, s11, s9
  slli s9, a5, 25
  xor s11, s11, a7
  or ra, ra, s9
  ld a7, 24(sp)
  xor s11, s11, ra
  ld s9, 32(sp)
  add s10, s10, s11
  sd s10, 16(sp)
  beq s1, s9, .Lxpqc_sha512_compress_2
  addi s1, s1, 128
  add a7, a7, s7
  srli s10, t0, 1
  slli s11, t0, 63
  srli ra, t0, 8
  or s10, s10, s11
  slli s11, t0, 56
  or ra, ra, s11
  srli s11, t0, 7
  xor s10, s10, ra
  srli ra, a4, 19
  xor s10, s10, s11
  slli s11, a4, 45
  add a7, a7, s10
  or ra, ra, s11
  srli s10, a4, 61
  slli s11, a4, 3
  add t0, t0, a0
  or s10, s10, s11
  srli s11, a4, 6
  xor ra, ra, s10
  srli s10, t1, 1
  xor ra, ra, s11
  slli s11, t1, 63
  add a7, a7, ra
  or s10, s10, s11
  srli s11, t1, 8
  slli ra, t1, 56
  or s11, s11, ra
  srli ra, t1, 7
  xor s10, s10, s11
  srli s11, a2, 19
  xor s10, s10, ra
  slli ra, a2, 45
  add t0, t0, s10
  or s11, s11, ra
  srli s10, a2, 61
  slli ra, a2, 3
  add t1, t1, a1
  or s10, s10, ra
  srli ra, a2, 6
  xor s11, s11, s10
  srli s10, t2, 1
  xor s11, s11, ra
  slli ra, t2, 63
  add t0, t0, s11
  or s10, s10, ra
  srli s11, t2, 8
  slli ra, t2, 56
  or s11, s11, ra
  srli ra, t2, 7
  xor s10, s10, s11
  srli s11, a7, 19
  xor s10, s10, ra
  slli ra, a7, 45
  add t1, t1, s10
  or s11, s11, ra
  srli s10, a7, 61
  slli ra, a7, 3
  add t2, t2, s2
  or s10, s10, ra
  srli ra, a7, 6
  xor s11, s11, s10
  srli s10, t3, 1
  xor s11, s11, ra
  slli ra, t3, 63
  add t1, t1, s11
  or s10, s10, ra
  srli s11, t3, 8
  slli ra, t3, 56
  or s11, s11, ra
  srli ra, t3, 7
  xor s10, s10, s11
  srli s11, t0, 19
  xor s10, s10, ra
  slli ra, t0, 45
  add t2, t2, s10
  or s11, s11, ra
  srli s10, t0, 61
  slli ra, t0, 3
  add t3, t3, s0
  or s10, s10, ra
  srli ra, t0, 6
  xor s11, s11, s10
  srli s10, t4, 1
  xor s11, s11, ra
  slli ra, t4, 63
  add t2, t2, s11
  or s10, s10, ra
  srli s11, t4, 8
  slli ra, t4, 56
  or s11, s11, ra
  srli ra, t4, 7
  xor s10, s10, s11
  srli s11, t1, 19
  xor s10, s10, ra
  slli ra, t1, 45
  add t3, t3, s10
  or s11, s11, ra
  srli s10, t1, 61
  slli ra, t1, 3
  add t4, t4, a4
  or s10, s10, ra
  srli ra, t1, 6
  xor s11, s11, s10
  srli s10, t5, 1
  xor s11, s11, ra
  slli ra, t5, 63
  add t3, t3, s11
  or s10, s10, ra
  srli s11, t5, 8
  slli ra, t5, 56
  or s11, s11, ra
  srli ra, t5, 7
  xor s10, s10, s11
  srli s11, t2, 19
  xor s10, s10, ra
  slli ra, t2, 45
  add t4, t4, s10
  or s11, s11, ra
  srli s10, t2, 61
  slli ra, t2, 3
  add t5, t5, a2
  or s10, s10, ra
  srli ra, t2, 6
  xor s11, s11, s10
  srli s10, t6, 1
  xor s11, s11, ra
  slli ra, t6, 63
  add t4, t4, s11
  or s10, s10, ra
  srli s11, t6, 8
  slli ra, t6, 56
  or s11, s11, ra
  srli ra, t6, 7
  xor s10, s10, s11
  srli s11, t3, 19
  xor s10, s10, ra
  slli ra, t3, 45
  add t5, t5, s10
  or s11, s11, ra
  srli s10, t3, 61
  slli ra, t3, 3
  add t6, t6, a7
  or s10, s10, ra
  srli ra, t3, 6
  xor s11, s11, s10
  srli s10, s4, 1
  xor s11, s11, ra
  slli ra, s4, 63
  add t5, t5, s11
  or s10, s10, ra
  srli s11, s4, 8
  slli ra, s4, 56
  or s11, s11, ra
  srli ra, s4, 7
  xor s10, s10, s11
  srli s11, t4, 19
  xor s10, s10, ra
  slli ra, t4, 45
  add t6, t6, s10
  or s11, s11, ra
  srli s10, t4, 61
  slli ra, t4, 3
  add s4, s4, t0
  or s10, s10, ra
  srli ra, t4, 6
  xor s11, s11, s10
  srli s10, s7, 1
  xor s11, s11, ra
  slli ra, s7, 63
  add t6, t6, s11
  or s10, s10, ra
  srli s11, s7, 8
  slli ra, s7, 56
  or s11, s11, ra
  srli ra, s7, 7
  xor s10, s10, s11
  srli s11, t5, 19
  xor s10, s10, ra
  slli ra, t5, 45
  add s4, s4, s10
  or s11, s11, ra
  srli s10, t5, 61
  slli ra, t5, 3
  add s7, s7, t1
  or s10, s10, ra
  srli ra, t5, 6
  xor s11, s11, s10
  srli s10, a0, 1
  xor s11, s11, ra
  slli ra, a0, 63
  add s4, s4, s11
  or s10, s10, ra
  srli s11, a0, 8
  slli ra, a0, 56
  or s11, s11, ra
  srli ra, a0, 7
  xor s10, s10, s11
  srli s11, t6, 19
  xor s10, s10, ra
  slli ra, t6, 45
  add s7, s7, s10
  or s11, s11, ra
  srli s10, t6, 61
  slli ra, t6, 3
  add a0, a0, t2
  or s10, s10, ra
  srli ra, t6, 6
  xor s11, s11, s10
  srli s10, a1, 1
  xor s11, s11, ra
  slli ra, a1, 63
  add s7, s7, s11
  or s10, s10, ra
  srli s11, a1, 8
  slli ra, a1, 56
  or s11, s11, ra
  srli ra, a1, 7
  xor s10, s10, s11
  srli s11, s4, 19
  xor s10, s10, ra
  slli ra, s4, 45
  add a0, a0, s10
  or s11, s11, ra
  srli s10, s4, 61
  slli ra, s4, 3
  add a1, a1, t3
  or s10, s10, ra
  srli ra, s4, 6
  xor s11, s11, s10
  srli s10, s2, 1
  xor s11, s11, ra
  slli ra, s2, 63
  add a0, a0, s11
  or s10, s10, ra
  srli s11, s2, 8
  slli ra, s2, 56
  or s11, s11, ra
  srli ra, s2, 7
  xor s10, s10, s11
  srli s11, s7, 19
  xor s10, s10, ra
  slli ra, s7, 45
  add a1, a1, s10
  or s11, s11, ra
  srli s10, s7, 61
  slli ra, s7, 3
  add s2, s2, t4
  or s10, s10, ra
  srli ra, s7, 6
  xor s11, s11, s10
  srli s10, s0, 1
  xor s11, s11, ra
  slli ra, s0, 63
  add a1, a1, s11
  or s10, s10, ra
  srli s11, s0, 8
  slli ra, s0, 56
  or s11, s11, ra
  srli ra, s0, 7
  xor s10, s10, s11
  srli s11, a0, 19
  xor s10, s10, ra
  slli ra, a0, 45
  add s2, s2, s10
  or s11, s11, ra
  srli s10, a0, 61
  slli ra, a0, 3
  add s0, s0, t5
  or s10, s10, ra
  srli ra, a0, 6
  xor s11, s11, s10
  srli s10, a4, 1
  xor s11, s11, ra
  slli ra, a4, 63
  add s2, s2, s11
  or s10, s10, ra
  srli s11, a4, 8
  slli ra, a4, 56
  or s11, s11, ra
  srli ra, a4, 7
  xor s10, s10, s11
  srli s11, a1, 19
  xor s10, s10, ra
  slli ra, a1, 45
  add s0, s0, s10
  or s11, s11, ra
  srli s10, a1, 61
  slli ra, a1, 3
  add a4, a4, t6
  or s10, s10, ra
  srli ra, a1, 6
  xor s11, s11, s10
  srli s10, a2, 1
  xor s11, s11, ra
  slli ra, a2, 63
  add s0, s0, s11
  or s10, s10, ra
  srli s11, a2, 8
  slli ra, a2, 56
  or s11, s11, ra
  srli ra, a2, 7
  xor s10, s10, s11
  srli s11, s2, 19
  xor s10, s10, ra
  slli ra, s2, 45
  add a4, a4, s10
  or s11, s11, ra
  srli s10, s2, 61
  slli ra, s2, 3
  add a2, a2, s4
  or s10, s10, ra
  srli ra, s2, 6
  xor s11, s11, s10
  srli s10, a7, 1
  xor s11, s11, ra
  slli ra, a7, 63
  add a4, a4, s11
  or s10, s10, ra
  srli s11, a7, 8
  slli ra, a7, 56
  or s11, s11, ra
  srli ra, a7, 7
  xor s10, s10, s11
  srli s11, s0, 19
  xor s10, s10, ra
  slli ra, s0, 45
  add a2, a2, s10
  or s11, s11, ra
  srli s10, s0, 61
  slli ra, s0, 3
  or s10, s10, ra
  srli ra, s0, 6
  xor s11, s11, s10
  xor s10, s11, ra
  add a2, a2, s10
  j .Lxpqc_sha512_compress_1
.Lxpqc_sha512_compress_2:
  ld a1, 8(sp)
  ld s7, 16(sp)
  ld a7, 0(sp)
  ld a2, 0(a1)
  ld s0, 8(a1)
  ld s1, 16(a1)
  ld s4, 24(a1)
  srli t0, a2, 32
  slli a2, a2, 32
  or t1, t0, a2
  srli a2, s0, 32
  add s7, s7, t1
  slli s0, s0, 32
  srli t0, s1, 32
  or a2, a2, s0
  slli s1, s1, 32
  add a5, a5, a2
  or t0, t0, s1
  srli a2, s4, 32
  add s5, s5, t0
  slli s4, s4, 32
  ld s0, 32(a1)
  or a2, a2, s4
  ld s1, 40(a1)
  add s6, s6, a2
  srli a2, s0, 32
  slli s0, s0, 32
  srli s4, s1, 32
  or a2, a2, s0
  slli s1, s1, 32
  add a4, s8, a2
  or s4, s4, s1
  ld a2, 48(a1)
  add a0, s3, s4
  ld a1, 56(a1)
  srli s0, s7, 32
  srli s1, a2, 32
  slli a2, a2, 32
  srli s4, a1, 32
  or s1, s1, a2
  slli a1, a1, 32
  add a3, a3, s1
  or s4, s4, a1
  slli s7, s7, 32
  add a6, a6, s4
  or s0, s0, s7
  srli a1, a5, 32
  sd s0, 0(a7)
  slli a5, a5, 32
  srli a2, s5, 32
  or a5, a5, a1
  slli s5, s5, 32
  sd a5, 8(a7)
  or a2, a2, s5
  srli a5, s6, 32
  sd a2, 16(a7)
  slli s6, s6, 32
  srli a2, a4, 32
  or a5, a5, s6
  slli a4, a4, 32
  sd a5, 24(a7)
  or a2, a2, a4
  srli a5, a0, 32
  sd a2, 32(a7)
  slli a0, a0, 32
  srli a4, a3, 32
  or a5, a5, a0
  slli s4, a3, 32
  sd a5, 40(a7)
  or a4, a4, s4
  srli a5, a6, 32
  sd a4, 48(a7)
  slli s7, a6, 32
  or a5, a5, s7
  sd a5, 56(a7)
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
xpqc_end_function xpqc_sha512_compress
