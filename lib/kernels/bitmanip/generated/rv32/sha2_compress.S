// Generated from src/xpqc/codegen/kernels/sha2.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

.hidden xpqc_sha256_round_constants
xpqc_begin_function xpqc_sha256_compress
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sw ra, 12(sp)
  sw s0, 16(sp)
  sw s1, 20(sp)
  sw s2, 24(sp)
  sw s3, 28(sp)
  sw s4, 32(sp)
  sw s5, 36(sp)
  sw s6, 40(sp)
  sw s7, 44(sp)
  sw s8, 48(sp)
  sw s9, 52(sp)
  sw s10, 56(sp)
  sw s11, 60(sp)
  .cfi_offset ra, -52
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
  sw a0, 0(sp)
  sw a1, 4(sp)
  lw a3, 0(a1)
  lw a5, 4(a1)
  lw t0, 8(a1)
  lw s7, 12(a1)
  lw a4, 16(a1)
  lw a0, 20(a1)
  lw s0, 24(a1)
  lw s8, 28(a1)
  lw s9, 0(a2)
  lw t1, 4(a2)
  lw t2, 8(a2)
  lw t3, 12(a2)
  lw t4, 16(a2)
  lw t5, 20(a2)
  lw t6, 24(a2)
  lw a1, 28(a2)
  lw s1, 32(a2)
  lw s2, 36(a2)
  lw s3, 40(a2)
  lw s4, 44(a2)
  lw s5, 48(a2)
  lw s6, 52(a2)
  lw a6, 56(a2)
  lw a7, 60(a2)
  lla a2, xpqc_sha256_round_constants
  lla s10, xpqc_sha256_round_constants + 192
  .balign 4
.Lxpqc_sha256_compress_1:
  sw s9, 8(sp)
  xor s11, a5, t0
  add s8, s8, s9
  lw s9, 0(a2)
  xor ra, a0, s0
  add s8, s8, s9
  and ra, ra, a4
  xor ra, ra, s0
  add s8, s8, ra
  rori s9, a4, 6
  rori ra, a4, 11
  xor s9, s9, ra
  rori ra, a4, 25
  xor s9, s9, ra
  add s8, s8, s9
  add s7, s7, s8
  xor s9, a3, a5
  and s11, s11, s9
  xor s11, s11, a5
  add s8, s8, s11
  rori s11, a3, 2
  rori ra, a3, 13
  xor s11, s11, ra
  rori ra, a3, 22
  xor s11, s11, ra
  add s8, s8, s11
  add s0, s0, t1
  lw s11, 4(a2)
  xor ra, a4, a0
  add s0, s0, s11
  and ra, ra, s7
  xor ra, ra, a0
  add s0, s0, ra
  rori s11, s7, 6
  rori ra, s7, 11
  xor s11, s11, ra
  rori ra, s7, 25
  xor s11, s11, ra
  add s0, s0, s11
  add t0, t0, s0
  xor s11, s8, a3
  and s9, s9, s11
  xor s9, s9, a3
  add s0, s0, s9
  rori s9, s8, 2
  rori ra, s8, 13
  xor s9, s9, ra
  rori ra, s8, 22
  xor s9, s9, ra
  add s0, s0, s9
  add a0, a0, t2
  lw s9, 8(a2)
  xor ra, s7, a4
  add a0, a0, s9
  and ra, ra, t0
  xor ra, ra, a4
  add a0, a0, ra
  rori s9, t0, 6
  rori ra, t0, 11
  xor s9, s9, ra
  rori ra, t0, 25
  xor s9, s9, ra
  add a0, a0, s9
  add a5, a5, a0
  xor s9, s0, s8
  and s11, s11, s9
  xor s11, s11, s8
  add a0, a0, s11
  rori s11, s0, 2
  rori ra, s0, 13
  xor s11, s11, ra
  rori ra, s0, 22
  xor s11, s11, ra
  add a0, a0, s11
  add a4, a4, t3
  lw s11, 12(a2)
  xor ra, t0, s7
  add a4, a4, s11
  and ra, ra, a5
  xor ra, ra, s7
  add a4, a4, ra
  rori s11, a5, 6
  rori ra, a5, 11
  xor s11, s11, ra
  rori ra, a5, 25
  xor s11, s11, ra
  add a4, a4, s11
  add a3, a3, a4
  xor s11, a0, s0
  and s9, s9, s11
  xor s9, s9, s0
  add a4, a4, s9
  rori s9, a0, 2
  rori ra, a0, 13
  xor s9, s9, ra
  rori ra, a0, 22
  xor s9, s9, ra
  add a4, a4, s9
  add s7, s7, t4
  lw s9, 16(a2)
  xor ra, a5, t0
  add s7, s7, s9
  and ra, ra, a3
  xor ra, ra, t0
  add s7, s7, ra
  rori s9, a3, 6
  rori ra, a3, 11
  xor s9, s9, ra
  rori ra, a3, 25
  xor s9, s9, ra
  add s7, s7, s9
  add s8, s8, s7
  xor s9, a4, a0
  and s11, s11, s9
  xor s11, s11, a0
  add s7, s7, s11
  rori s11, a4, 2
  rori ra, a4, 13
  xor s11, s11, ra
  rori ra, a4, 22
  xor s11, s11, ra
  add s7, s7, s11
  add t0, t0, t5
  lw s11, 20(a2)
  xor ra, a3, a5
  add t0, t0, s11
  and ra, ra, s8
  xor ra, ra, a5
  add t0, t0, ra
  rori s11, s8, 6
  rori ra, s8, 11
  xor s11, s11, ra
  rori ra, s8, 25
  xor s11, s11, ra
  add t0, t0, s11
  add s0, s0, t0
  xor s11, s7, a4
  and s9, s9, s11
  xor s9, s9, a4
  add t0, t0, s9
  rori s9, s7, 2
  rori ra, s7, 13
  xor s9, s9, ra
  rori ra, s7, 22
  xor s9, s9, ra
  add t0, t0, s9
  add a5, a5, t6
  lw s9, 24(a2)
  xor ra, s8, a3
  add a5, a5, s9
  and ra, ra, s0
  xor ra, ra, a3
  add a5, a5, ra
  rori s9, s0, 6
  rori ra, s0, 11
  xor s9, s9, ra
  rori ra, s0, 25
  xor s9, s9, ra
  add a5, a5, s9
  add a0, a0, a5
  xor s9, t0, s7
  and s11, s11, s9
  xor s11, s11, s7
  add a5, a5, s11
  rori s11, t0, 2
  rori ra, t0, 13
  xor s11, s11, ra
  rori ra, t0, 22
  xor s11, s11, ra
  add a5, a5, s11
  add a3, a3, a1
  lw s11, 28(a2)
  xor ra, s0, s8
  add a3, a3, s11
  and ra, ra, a0
  xor ra, ra, s8
  add a3, a3, ra
  rori s11, a0, 6
  rori ra, a0, 11
  xor s11, s11, ra
  rori ra, a0, 25
  xor s11, s11, ra
  add a3, a3, s11
  add a4, a4, a3
  xor s11, a5, t0
  and s9, s9, s11
  xor s9, s9, t0
  add a3, a3, s9
  rori s9, a5, 2
  rori ra, a5, 13
  xor s9, s9, ra
  rori ra, a5, 22
  xor s9, s9, ra
  add a3, a3, s9
  add s8, s8, s1
  lw s9, 32(a2)
  xor ra, a0, s0
  add s8, s8, s9
  and ra, ra, a4
  xor ra, ra, s0
  add s8, s8, ra
  rori s9, a4, 6
  rori ra, a4, 11
  xor s9, s9, ra
  rori ra, a4, 25
  xor s9, s9, ra
  add s8, s8, s9
  add s7, s7, s8
  xor s9, a3, a5
  and s11, s11, s9
  xor s11, s11, a5
  add s8, s8, s11
  rori s11, a3, 2
  rori ra, a3, 13
  xor s11, s11, ra
  rori ra, a3, 22
  xor s11, s11, ra
  add s8, s8, s11
  add s0, s0, s2
  lw s11, 36(a2)
  xor ra, a4, a0
  add s0, s0, s11
  and ra, ra, s7
  xor ra, ra, a0
  add s0, s0, ra
  rori s11, s7, 6
  rori ra, s7, 11
  xor s11, s11, ra
  rori ra, s7, 25
  xor s11, s11, ra
  add s0, s0, s11
  add t0, t0, s0
  xor s11, s8, a3
  and s9, s9, s11
  xor s9, s9, a3
  add s0, s0, s9
  rori s9, s8, 2
  rori ra, s8, 13
  xor s9, s9, ra
  rori ra, s8, 22
  xor s9, s9, ra
  add s0, s0, s9
  add a0, a0, s3
  lw s9, 40(a2)
  xor ra, s7, a4
  add a0, a0, s9
  and ra, ra, t0
  xor ra, ra, a4
  add a0, a0, ra
  rori s9, t0, 6
  rori ra, t0, 11
  xor s9, s9, ra
  rori ra, t0, 25
  xor s9, s9, ra
  add a0, a0, s9
  add a5, a5, a0
  xor s9, s0, s8
  and s11, s11, s9
  xor s11, s11, s8
  add a0, a0, s11
  rori s11, s0, 2
  rori ra, s0, 13
  xor s11, s11, ra
  rori ra, s0, 22
  xor s11, s11, ra
  add a0, a0, s11
  add a4, a4, s4
  lw s11, 44(a2)
  xor ra, t0, s7
  add a4, a4, s11
  and ra, ra, a5
  xor ra, ra, s7
  add a4, a4, ra
  rori s11, a5, 6
  rori ra, a5, 11
  xor s11, s11, ra
  rori ra, a5, 25
  xor s11, s11, ra
  add a4, a4, s11
  add a3, a3, a4
  xor s11, a0, s0
  and s9, s9, s11
  xor s9, s9, s0
  add a4, a4, s9
  rori s9, a0, 2
  rori ra, a0, 13
  xor s9, s9, ra
  rori ra, a0, 22
  xor s9, s9, ra
  add a4, a4, s9
  add s7, s7, s5
  lw s9, 48(a2)
  xor ra, a5, t0
  add s7, s7, s9
  and ra, ra, a3
  xor ra, ra, t0
  add s7, s7, ra
  rori s9, a3, 6
  rori ra, a3, 11
  xor s9, s9, ra
  rori ra, a3, 25
  xor s9, s9, ra
  add s7, s7, s9
  add s8, s8, s7
  xor s9, a4, a0
  and s11, s11, s9
  xor s11, s11, a0
  add s7, s7, s11
  rori s11, a4, 2
  rori ra, a4, 13
  xor s11, s11, ra
  rori ra, a4, 22
  xor s11, s11, ra
  add s7, s7, s11
  add t0, t0, s6
  lw s11, 52(a2)
  xor ra, a3, a5
  add t0, t0, s11
  and ra, ra, s8
  xor ra, ra, a5
  add t0, t0, ra
  rori s11, s8, 6
  rori ra, s8, 11
  xor s11, s11, ra
  rori ra, s8, 25
  xor s11, s11, ra
  add t0, t0, s11
  add s0, s0, t0
  xor s11, s7, a4
  and s9, s9, s11
  xor s9, s9, a4
  add t0, t0, s9
  rori s9, s7, 2
  rori ra, s7, 13
  xor s9, s9, ra
  rori ra, s7, 22
  xor s9, s9, ra
  add t0, t0, s9
  add a5, a5, a6
  lw s9, 56(a2)
  xor ra, s8, a3
  add a5, a5, s9
  and ra, ra, s0
  xor ra, ra, a3
  add a5, a5, ra
  rori s9, s0, 6
  rori ra, s0, 11
  xor s9, s9, ra
  rori ra, s0, 25
  xor s9, s9, ra
  add a5, a5, s9
  add a0, a0, a5
  xor s9, t0, s7
  and s11, s11, s9
  xor s11, s11, s7
  add a5, a5, s11
  rori s11, t0, 2
  rori ra, t0, 13
  xor s11, s11, ra
  rori ra, t0, 22
  xor s11, s11, ra
  add a5, a5, s11
  add a3, a3, a7
  lw s11, 60(a2)
  xor ra, s0, s8
  add a3, a3, s11
  and ra, ra, a0
  xor ra, ra, s8
  add a3, a3, ra
  rori s11, a0, 6
  rori ra, a0, 11
  xor s11, s11, ra
  rori ra, a0, 25
  xor s11, s11, ra
  add a3, a3, s11
  add a4, a4, a3
  xor s11, a5, t0
  and s9, s9, s11
  xor s9, s9, t0
  add a3, a3, s9
  rori s9, a5, 2
  rori s11, a5, 13
  xor s9, s9, s11
  rori s11, a5, 22
  xor s9, s9, s11
  add a3, a3, s9
  lw s9, 8(sp)
  beq a2, s10, .Lxpqc_sha256_compress_2
  addi a2, a2, 64
  add s9, s9, s2
  rori s11, t1, 7
  rori ra, t1, 18
  xor s11, s11, ra
  srli ra, t1, 3
  xor s11, s11, ra
  add s9, s9, s11
  rori s11, a6, 17
  rori ra, a6, 19
  xor s11, s11, ra
  srli ra, a6, 10
  xor s11, s11, ra
  add s9, s9, s11
  add t1, t1, s3
  rori s11, t2, 7
  rori ra, t2, 18
  xor s11, s11, ra
  srli ra, t2, 3
  xor s11, s11, ra
  add t1, t1, s11
  rori s11, a7, 17
  rori ra, a7, 19
  xor s11, s11, ra
  srli ra, a7, 10
  xor s11, s11, ra
  add t1, t1, s11
  add t2, t2, s4
  rori s11, t3, 7
  rori ra, t3, 18
  xor s11, s11, ra
  srli ra, t3, 3
  xor s11, s11, ra
  add t2, t2, s11
  rori s11, s9, 17
  rori ra, s9, 19
  xor s11, s11, ra
  srli ra, s9, 10
  xor s11, s11, ra
  add t2, t2, s11
  add t3, t3, s5
  rori s11, t4, 7
  rori ra, t4, 18
  xor s11, s11, ra
  srli ra, t4, 3
  xor s11, s11, ra
  add t3, t3, s11
  rori s11, t1, 17
  rori ra, t1, 19
  xor s11, s11, ra
  srli ra, t1, 10
  xor s11, s11, ra
  add t3, t3, s11
  add t4, t4, s6
  rori s11, t5, 7
  rori ra, t5, 18
  xor s11, s11, ra
  srli ra, t5, 3
  xor s11, s11, ra
  add t4, t4, s11
  rori s11, t2, 17
  rori ra, t2, 19
  xor s11, s11, ra
  srli ra, t2, 10
  xor s11, s11, ra
  add t4, t4, s11
  add t5, t5, a6
  rori s11, t6, 7
  rori ra, t6, 18
  xor s11, s11, ra
  srli ra, t6, 3
  xor s11, s11, ra
  add t5, t5, s11
  rori s11, t3, 17
  rori ra, t3, 19
  xor s11, s11, ra
  srli ra, t3, 10
  xor s11, s11, ra
  add t5, t5, s11
  add t6, t6, a7
  rori s11, a1, 7
  rori ra, a1, 18
  xor s11, s11, ra
  srli ra, a1, 3
  xor s11, s11, ra
  add t6, t6, s11
  rori s11, t4, 17
  rori ra, t4, 19
  xor s11, s11, ra
  srli ra, t4, 10
  xor s11, s11, ra
  add t6, t6, s11
  add a1, a1, s9
  rori s11, s1, 7
  rori ra, s1, 18
  xor s11, s11, ra
  srli ra, s1, 3
  xor s11, s11, ra
  add a1, a1, s11
  rori s11, t5, 17
  rori ra, t5, 19
  xor s11, s11, ra
  srli ra, t5, 10
  xor s11, s11, ra
  add a1, a1, s11
  add s1, s1, t1
  rori s11, s2, 7
  rori ra, s2, 18
  xor s11, s11, ra
  srli ra, s2, 3
  xor s11, s11, ra
  add s1, s1, s11
  rori s11, t6, 17
  rori ra, t6, 19
  xor s11, s11, ra
  srli ra, t6, 10
  xor s11, s11, ra
  add s1, s1, s11
  add s2, s2, t2
  rori s11, s3, 7
  rori ra, s3, 18
  xor s11, s11, ra
  srli ra, s3, 3
  xor s11, s11, ra
  add s2, s2, s11
  rori s11, a1, 17
  rori ra, a1, 19
  xor s11, s11, ra
  srli ra, a1, 10
  xor s11, s11, ra
  add s2, s2, s11
  add s3, s3, t3
  rori s11, s4, 7
  rori ra, s4, 18
  xor s11, s11, ra
  srli ra, s4, 3
  xor s11, s11, ra
  add s3, s3, s11
  rori s11, s1, 17
  rori ra, s1, 19
  xor s11, s11, ra
  srli ra, s1, 10
  xor s11, s11, ra
  add s3, s3, s11
  add s4, s4, t4
  rori s11, s5, 7
  rori ra, s5, 18
  xor s11, s11, ra
  srli ra, s5, 3
  xor s11, s11, ra
  add s4, s4, s11
  rori s11, s2, 17
  rori ra, s2, 19
  xor s11, s11, ra
  srli ra, s2, 10
  xor s11, s11, ra
  add s4, s4, s11
  add s5, s5, t5
  rori s11, s6, 7
  rori ra, s6, 18
  xor s11, s11, ra
  srli ra, s6, 3
  xor s11, s11, ra
  add s5, s5, s11
  rori s11, s3, 17
  rori ra, s3, 19
  xor s11, s11, ra
  srli ra, s3, 10
  xor s11, s11, ra
  add s5, s5, s11
  add s6, s6, t6
  rori s11, a6, 7
  rori ra, a6, 18
  xor s11, s11, ra
  srli ra, a6, 3
  xor s11, s11, ra
  add s6, s6, s11
  rori s11, s4, 17
  rori ra, s4, 19
  xor s11, s11, ra
  srli ra, s4, 10
  xor s11, s11, ra
  add s6, s6, s11
  add a6, a6, a1
  rori s11, a7, 7
  rori ra, a7, 18
  xor s11, s11, ra
  srli ra, a7, 3
  xor s11, s11, ra
  add a6, a6, s11
  rori s11, s5, 17
  rori ra, s5, 19
  xor s11, s11, ra
  srli ra, s5, 10
  xor s11, s11, ra
  add a6, a6, s11
  add a7, a7, s1
  rori s11, s9, 7
  rori ra, s9, 18
  xor s11, s11, ra
  srli ra, s9, 3
  xor s11, s11, ra
  add a7, a7, s11
  rori s11, s6, 17
  rori ra, s6, 19
  xor s11, s11, ra
  srli ra, s6, 10
  xor s11, s11, ra
  add a7, a7, s11
  j .Lxpqc_sha256_compress_1
.Lxpqc_sha256_compress_2:
  lw a2, 4(sp)
  lw a1, 0(sp)
  lw s1, 0(a2)
  lw a6, 4(a2)
  add a3, a3, s1
  add a5, a5, a6
  lw s1, 8(a2)
  lw a6, 12(a2)
  add t0, t0, s1
  add s7, s7, a6
  lw s1, 16(a2)
  lw a6, 20(a2)
  add a4, a4, s1
  add a0, a0, a6
  lw s1, 24(a2)
  lw a2, 28(a2)
  add s0, s0, s1
  add s8, s8, a2
  sw a3, 0(a1)
  sw a5, 4(a1)
  sw t0, 8(a1)
  sw s7, 12(a1)
  sw a4, 16(a1)
  sw a0, 20(a1)
  sw s0, 24(a1)
  sw s8, 28(a1)
  .cfi_remember_state
  lw ra, 12(sp)
  lw s0, 16(sp)
  lw s1, 20(sp)
  lw s2, 24(sp)
  lw s3, 28(sp)
  lw s4, 32(sp)
  lw s5, 36(sp)
  lw s6, 40(sp)
  lw s7, 44(sp)
  lw s8, 48(sp)
  lw s9, 52(sp)
  lw s10, 56(sp)
  lw s11, 60(sp)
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
xpqc_end_function xpqc_sha256_compress

.hidden xpqc_sha512_round_constants
xpqc_begin_function xpqc_sha512_compress
  xpqc_push_shadow_stack
  addi sp, sp, -208
  .cfi_def_cfa_offset 208
  sw ra, 156(sp)
  sw s0, 160(sp)
  sw s1, 164(sp)
  sw s2, 168(sp)
  sw s3, 172(sp)
  sw s4, 176(sp)
  sw s5, 180(sp)
  sw s6, 184(sp)
  sw s7, 188(sp)
  sw s8, 192(sp)
  sw s9, 196(sp)
  sw s10, 200(sp)
  sw s11, 204(sp)
  .cfi_offset ra, -52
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
  lw a5, 0(a2)
  lw t1, 4(a2)
  lw s8, 32(a2)
  sw a0, 0(sp)
  sw a1, 4(sp)
  lw a4, 0(a1)
  lw a3, 4(a1)
  lw a6, 8(a1)
  lw a0, 12(a1)
  lw s3, 16(a1)
  lw s2, 20(a1)
  lw s5, 24(a1)
  lw s4, 28(a1)
  lw s0, 32(a1)
  lw s1, 36(a1)
  lw t0, 40(a1)
  lw a7, 44(a1)
  lw t2, 48(a1)
  lw t3, 52(a1)
  lw s7, 56(a1)
  lw s6, 60(a1)
  sw a5, 12(sp)
  sw t1, 8(sp)
  lw a1, 8(a2)
  lw t1, 12(a2)
  lw t4, 16(a2)
  lw a5, 20(a2)
  lw t6, 24(a2)
  lw t5, 28(a2)
  sw s8, 20(sp)
  lw s8, 36(a2)
  sw s8, 16(sp)
  lw s8, 40(a2)
  sw s8, 28(sp)
  lw s8, 44(a2)
  sw s8, 24(sp)
  lw s8, 48(a2)
  sw s8, 36(sp)
  lw s8, 52(a2)
  sw s8, 32(sp)
  lw s8, 56(a2)
  sw s8, 44(sp)
  lw s8, 60(a2)
  sw s8, 40(sp)
  lw s8, 64(a2)
  sw s8, 52(sp)
  lw s8, 68(a2)
  sw s8, 48(sp)
  lw s8, 72(a2)
  sw s8, 60(sp)
  lw s8, 76(a2)
  sw s8, 56(sp)
  lw s8, 80(a2)
  sw s8, 68(sp)
  lw s8, 84(a2)
  sw s8, 64(sp)
  lw s8, 88(a2)
  sw s8, 76(sp)
  lw s8, 92(a2)
  sw s8, 72(sp)
  lw s8, 96(a2)
  sw s8, 84(sp)
  lw s8, 100(a2)
  sw s8, 80(sp)
  lw s8, 104(a2)
  sw s8, 92(sp)
  lw s8, 108(a2)
  sw s8, 88(sp)
  lw s8, 112(a2)
  sw s8, 100(sp)
  lw s8, 116(a2)
  sw s8, 96(sp)
  lw s8, 120(a2)
  lw a2, 124(a2)
  sw s8, 108(sp)
  sw a2, 104(sp)
  lla a2, xpqc_sha512_round_constants
  lla s8, xpqc_sha512_round_constants + 512
  .balign 4
.Lxpqc_sha512_compress_1:
  sw s8, 112(sp)
  xor s8, a0, s2
  xor s9, a6, s3
  lw s10, 8(sp)
  lw s11, 12(sp)
  add s10, s10, s6
  add s7, s7, s11
  sltu s6, s10, s6
  add s7, s7, s6
  lw s6, 0(a2)
  lw s11, 4(a2)
  add s6, s6, s10
  add s7, s7, s11
  sltu s10, s6, s10
  add s7, s7, s10
  xor s10, a7, t3
  and s10, s10, s1
  xor s10, s10, t3
  xor s11, t0, t2
  and s11, s11, s0
  xor s11, s11, t2
  add s10, s10, s6
  add s7, s7, s11
  sltu s6, s10, s6
  add s7, s7, s6
  srli s6, s1, 14
  slli s11, s0, 18
  xor s6, s6, s11
  srli s11, s1, 18
  xor s6, s6, s11
  slli s11, s0, 14
  xor s6, s6, s11
  srli s11, s0, 9
  xor s6, s6, s11
  slli s11, s1, 23
  xor s6, s6, s11
  srli s11, s0, 14
  slli ra, s1, 18
  xor s11, s11, ra
  srli ra, s0, 18
  xor s11, s11, ra
  slli ra, s1, 14
  xor s11, s11, ra
  srli ra, s1, 9
  xor s11, s11, ra
  slli ra, s0, 23
  xor s11, s11, ra
  add s6, s6, s10
  add s7, s7, s11
  sltu s10, s6, s10
  add s7, s7, s10
  add s4, s4, s6
  add s5, s5, s7
  sltu s10, s4, s6
  add s5, s5, s10
  xor s10, a3, a0
  xor s11, a4, a6
  and s8, s8, s10
  xor s8, s8, a0
  and s9, s9, s11
  xor s9, s9, a6
  add s8, s8, s6
  add s7, s7, s9
  sltu s6, s8, s6
  add s7, s7, s6
  srli s6, a3, 28
  slli s9, a4, 4
  xor s6, s6, s9
  srli s9, a4, 2
  xor s6, s6, s9
  slli s9, a3, 30
  xor s6, s6, s9
  srli s9, a4, 7
  xor s6, s6, s9
  slli s9, a3, 25
  xor s6, s6, s9
  srli s9, a4, 28
  slli ra, a3, 4
  xor s9, s9, ra
  srli ra, a3, 2
  xor s9, s9, ra
  slli ra, a4, 30
  xor s9, s9, ra
  srli ra, a3, 7
  xor s9, s9, ra
  slli ra, a4, 25
  xor s9, s9, ra
  add s6, s6, s8
  add s7, s7, s9
  sltu s8, s6, s8
  add s7, s7, s8
  add s8, t3, t1
  add t2, t2, a1
  sltu s9, s8, t3
  add t2, t2, s9
  lw t3, 8(a2)
  lw s9, 12(a2)
  add ra, s8, t3
  add t2, t2, s9
  sltu s8, ra, s8
  add t2, t2, s8
  xor t3, s1, a7
  and t3, t3, s4
  xor t3, t3, a7
  xor s8, s0, t0
  and s8, s8, s5
  xor s8, s8, t0
  add s9, ra, t3
  add t2, t2, s8
  sltu s8, s9, ra
  add t2, t2, s8
  srli t3, s4, 14
  slli s8, s5, 18
  xor t3, t3, s8
  srli s8, s4, 18
  xor t3, t3, s8
  slli s8, s5, 14
  xor t3, t3, s8
  srli s8, s5, 9
  xor t3, t3, s8
  slli s8, s4, 23
  xor t3, t3, s8
  srli s8, s5, 14
  slli ra, s4, 18
  xor s8, s8, ra
  srli ra, s5, 18
  xor s8, s8, ra
  slli ra, s4, 14
  xor s8, s8, ra
  srli ra, s4, 9
  xor s8, s8, ra
  slli ra, s5, 23
  xor s8, s8, ra
  add ra, s9, t3
  add t2, t2, s8
  sltu s8, ra, s9
  add t2, t2, s8
  add t3, ra, s2
  add s2, t2, s3
  sltu s3, t3, ra
  add s2, s2, s3
  xor s3, s6, a3
  xor s8, s7, a4
  and s10, s10, s3
  xor s10, s10, a3
  and s11, s11, s8
  xor s11, s11, a4
  add s9, ra, s10
  add t2, t2, s11
  sltu s10, s9, ra
  add t2, t2, s10
  srli s10, s6, 28
  slli s11, s7, 4
  xor s10, s10, s11
  srli s11, s7, 2
  xor s10, s10, s11
  slli s11, s6, 30
  xor s10, s10, s11
  srli s11, s7, 7
  xor s10, s10, s11
  slli s11, s6, 25
  xor s10, s10, s11
  srli s11, s7, 28
  slli ra, s6, 4
  xor s11, s11, ra
  srli ra, s6, 2
  xor s11, s11, ra
  slli ra, s7, 30
  xor s11, s11, ra
  srli ra, s6, 7
  xor s11, s11, ra
  slli ra, s7, 25
  xor s11, s11, ra
  add s10, s10, s9
  add t2, t2, s11
  sltu s9, s10, s9
  add t2, t2, s9
  add s9, a7, a5
  add t0, t0, t4
  sltu a7, s9, a7
  add t0, t0, a7
  lw a7, 16(a2)
  lw s11, 20(a2)
  add a7, a7, s9
  add t0, t0, s11
  sltu s9, a7, s9
  add t0, t0, s9
  xor s9, s4, s1
  and s9, s9, t3
  xor s9, s9, s1
  xor s11, s5, s0
  and s11, s11, s2
  xor s11, s11, s0
  add s9, s9, a7
  add t0, t0, s11
  sltu a7, s9, a7
  add t0, t0, a7
  srli a7, t3, 14
  slli s11, s2, 18
  xor a7, a7, s11
  srli s11, t3, 18
  xor a7, a7, s11
  slli s11, s2, 14
  xor a7, a7, s11
  srli s11, s2, 9
  xor a7, a7, s11
  slli s11, t3, 23
  xor a7, a7, s11
  srli s11, s2, 14
  slli ra, t3, 18
  xor s11, s11, ra
  srli ra, s2, 18
  xor s11, s11, ra
  slli ra, t3, 14
  xor s11, s11, ra
  srli ra, t3, 9
  xor s11, s11, ra
  slli ra, s2, 23
  xor s11, s11, ra
  add a7, a7, s9
  add t0, t0, s11
  sltu s9, a7, s9
  add t0, t0, s9
  add a0, a0, a7
  add a6, a6, t0
  sltu s9, a0, a7
  add a6, a6, s9
  xor s9, s10, s6
  xor s11, t2, s7
  and s3, s3, s9
  xor s3, s3, s6
  and s8, s8, s11
  xor s8, s8, s7
  add s3, s3, a7
  add t0, t0, s8
  sltu a7, s3, a7
  add t0, t0, a7
  srli a7, s10, 28
  slli s8, t2, 4
  xor a7, a7, s8
  srli s8, t2, 2
  xor a7, a7, s8
  slli s8, s10, 30
  xor a7, a7, s8
  srli s8, t2, 7
  xor a7, a7, s8
  slli s8, s10, 25
  xor a7, a7, s8
  srli s8, t2, 28
  slli ra, s10, 4
  xor s8, s8, ra
  srli ra, s10, 2
  xor s8, s8, ra
  slli ra, t2, 30
  xor s8, s8, ra
  srli ra, s10, 7
  xor s8, s8, ra
  slli ra, t2, 25
  xor s8, s8, ra
  add a7, a7, s3
  add t0, t0, s8
  sltu s3, a7, s3
  add t0, t0, s3
  add s3, s1, t5
  add s0, s0, t6
  sltu s8, s3, s1
  add s0, s0, s8
  lw s1, 24(a2)
  lw s8, 28(a2)
  add ra, s3, s1
  add s0, s0, s8
  sltu s3, ra, s3
  add s0, s0, s3
  xor s1, t3, s4
  and s1, s1, a0
  xor s1, s1, s4
  xor s3, s2, s5
  and s3, s3, a6
  xor s3, s3, s5
  add s8, ra, s1
  add s0, s0, s3
  sltu s3, s8, ra
  add s0, s0, s3
  srli s1, a0, 14
  slli s3, a6, 18
  xor s1, s1, s3
  srli s3, a0, 18
  xor s1, s1, s3
  slli s3, a6, 14
  xor s1, s1, s3
  srli s3, a6, 9
  xor s1, s1, s3
  slli s3, a0, 23
  xor s1, s1, s3
  srli s3, a6, 14
  slli ra, a0, 18
  xor s3, s3, ra
  srli ra, a6, 18
  xor s3, s3, ra
  slli ra, a0, 14
  xor s3, s3, ra
  srli ra, a0, 9
  xor s3, s3, ra
  slli ra, a6, 23
  xor s3, s3, ra
  add ra, s8, s1
  add s0, s0, s3
  sltu s3, ra, s8
  add s0, s0, s3
  add s1, ra, a3
  add s3, s0, a4
  sltu s8, s1, ra
  add a3, s3, s8
  xor a4, a7, s10
  xor s3, t0, t2
  and s9, s9, a4
  xor s9, s9, s10
  and s11, s11, s3
  xor s11, s11, t2
  add s8, ra, s9
  add s0, s0, s11
  sltu s9, s8, ra
  add s0, s0, s9
  srli s9, a7, 28
  slli s11, t0, 4
  xor s9, s9, s11
  srli s11, t0, 2
  xor s9, s9, s11
  slli s11, a7, 30
  xor s9, s9, s11
  srli s11, t0, 7
  xor s9, s9, s11
  slli s11, a7, 25
  xor s9, s9, s11
  srli s11, t0, 28
  slli ra, a7, 4
  xor s11, s11, ra
  srli ra, a7, 2
  xor s11, s11, ra
  slli ra, t0, 30
  xor s11, s11, ra
  srli ra, a7, 7
  xor s11, s11, ra
  slli ra, t0, 25
  xor s11, s11, ra
  add s9, s9, s8
  add s0, s0, s11
  sltu s8, s9, s8
  add s0, s0, s8
  lw s8, 16(sp)
  lw s11, 20(sp)
  add s8, s8, s4
  add s5, s5, s11
  sltu s4, s8, s4
  add s5, s5, s4
  lw s4, 32(a2)
  lw s11, 36(a2)
  add s4, s4, s8
  add s5, s5, s11
  sltu s8, s4, s8
  add s5, s5, s8
  xor s8, a0, t3
  and s8, s8, s1
  xor s8, s8, t3
  xor s11, a6, s2
  and s11, s11, a3
  xor s11, s11, s2
  add s8, s8, s4
  add s5, s5, s11
  sltu s4, s8, s4
  add s5, s5, s4
  srli s4, s1, 14
  slli s11, a3, 18
  xor s4, s4, s11
  srli s11, s1, 18
  xor s4, s4, s11
  slli s11, a3, 14
  xor s4, s4, s11
  srli s11, a3, 9
  xor s4, s4, s11
  slli s11, s1, 23
  xor s4, s4, s11
  srli s11, a3, 14
  slli ra, s1, 18
  xor s11, s11, ra
  srli ra, a3, 18
  xor s11, s11, ra
  slli ra, s1, 14
  xor s11, s11, ra
  srli ra, s1, 9
  xor s11, s11, ra
  slli ra, a3, 23
  xor s11, s11, ra
  add s4, s4, s8
  add s5, s5, s11
  sltu s8, s4, s8
  add s5, s5, s8
  add s6, s6, s4
  add s7, s7, s5
  sltu s8, s6, s4
  add s7, s7, s8
  xor s8, s9, a7
  xor s11, s0, t0
  and a4, a4, s8
  xor a4, a4, a7
  and s3, s3, s11
  xor s3, s3, t0
  add ra, s4, a4
  add s5, s5, s3
  sltu s3, ra, s4
  add s5, s5, s3
  srli a4, s9, 28
  slli s3, s0, 4
  xor a4, a4, s3
  srli s3, s0, 2
  xor a4, a4, s3
  slli s3, s9, 30
  xor a4, a4, s3
  srli s3, s0, 7
  xor a4, a4, s3
  slli s3, s9, 25
  xor a4, a4, s3
  srli s3, s0, 28
  slli s4, s9, 4
  xor s3, s3, s4
  srli s4, s9, 2
  xor s3, s3, s4
  slli s4, s0, 30
  xor s3, s3, s4
  srli s4, s9, 7
  xor s3, s3, s4
  slli s4, s0, 25
  xor s3, s3, s4
  add a4, a4, ra
  add s5, s5, s3
  sltu s3, a4, ra
  add s5, s5, s3
  lw s3, 24(sp)
  lw s4, 28(sp)
  add s3, s3, t3
  add s2, s2, s4
  sltu s4, s3, t3
  add s2, s2, s4
  lw t3, 40(a2)
  lw s4, 44(a2)
  add ra, s3, t3
  add s2, s2, s4
  sltu s3, ra, s3
  add s2, s2, s3
  xor t3, s1, a0
  and t3, t3, s6
  xor t3, t3, a0
  xor s3, a3, a6
  and s3, s3, s7
  xor s3, s3, a6
  add s4, ra, t3
  add s2, s2, s3
  sltu s3, s4, ra
  add s2, s2, s3
  srli t3, s6, 14
  slli s3, s7, 18
  xor t3, t3, s3
  srli s3, s6, 18
  xor t3, t3, s3
  slli s3, s7, 14
  xor t3, t3, s3
  srli s3, s7, 9
  xor t3, t3, s3
  slli s3, s6, 23
  xor t3, t3, s3
  srli s3, s7, 14
  slli ra, s6, 18
  xor s3, s3, ra
  srli ra, s7, 18
  xor s3, s3, ra
  slli ra, s6, 14
  xor s3, s3, ra
  srli ra, s6, 9
  xor s3, s3, ra
  slli ra, s7, 23
  xor s3, s3, ra
  add ra, s4, t3
  add s2, s2, s3
  sltu s3, ra, s4
  add s2, s2, s3
  add t3, ra, s10
  add s3, s2, t2
  sltu s4, t3, ra
  add t2, s3, s4
  xor s4, a4, s9
  xor s3, s5, s0
  and s8, s8, s4
  xor s8, s8, s9
  and s11, s11, s3
  xor s11, s11, s0
  add s8, s8, ra
  add s2, s2, s11
  sltu s10, s8, ra
  add s2, s2, s10
  srli s10, a4, 28
  slli s11, s5, 4
  xor s10, s10, s11
  srli s11, s5, 2
  xor s10, s10, s11
  slli s11, a4, 30
  xor s10, s10, s11
  srli s11, s5, 7
  xor s10, s10, s11
  slli s11, a4, 25
  xor s10, s10, s11
  srli s11, s5, 28
  slli ra, a4, 4
  xor s11, s11, ra
  srli ra, a4, 2
  xor s11, s11, ra
  slli ra, s5, 30
  xor s11, s11, ra
  srli ra, a4, 7
  xor s11, s11, ra
  slli ra, s5, 25
  xor s11, s11, ra
  add s10, s10, s8
  add s2, s2, s11
  sltu s8, s10, s8
  add s2, s2, s8
  lw s8, 32(sp)
  lw s11, 36(sp)
  add s8, s8, a0
  add a6, a6, s11
  sltu s11, s8, a0
  add a6, a6, s11
  lw a0, 48(a2)
  lw s11, 52(a2)
  add ra, s8, a0
  add a6, a6, s11
  sltu s8, ra, s8
  add a6, a6, s8
  xor a0, s6, s1
  and a0, a0, t3
  xor a0, a0, s1
  xor s8, s7, a3
  and s8, s8, t2
  xor s8, s8, a3
  add s11, ra, a0
  add a6, a6, s8
  sltu s8, s11, ra
  add a6, a6, s8
  srli a0, t3, 14
  slli s8, t2, 18
  xor a0, a0, s8
  srli s8, t3, 18
  xor a0, a0, s8
  slli s8, t2, 14
  xor a0, a0, s8
  srli s8, t2, 9
  xor a0, a0, s8
  slli s8, t3, 23
  xor a0, a0, s8
  srli s8, t2, 14
  slli ra, t3, 18
  xor s8, s8, ra
  srli ra, t2, 18
  xor s8, s8, ra
  slli ra, t3, 14
  xor s8, s8, ra
  srli ra, t3, 9
  xor s8, s8, ra
  slli ra, t2, 23
  xor s8, s8, ra
  add ra, s11, a0
  add a6, a6, s8
  sltu s8, ra, s11
  add a6, a6, s8
  add a0, ra, a7
  add a7, a6, t0
  sltu t0, a0, ra
  add a7, a7, t0
  xor t0, s10, a4
  xor s8, s2, s5
  and s4, s4, t0
  xor s4, s4, a4
  and s3, s3, s8
  xor s3, s3, s5
  add s4, s4, ra
  add a6, a6, s3
  sltu s3, s4, ra
  add a6, a6, s3
  srli s3, s10, 28
  slli s11, s2, 4
  xor s3, s3, s11
  srli s11, s2, 2
  xor s3, s3, s11
  slli s11, s10, 30
  xor s3, s3, s11
  srli s11, s2, 7
  xor s3, s3, s11
  slli s11, s10, 25
  xor s3, s3, s11
  srli s11, s2, 28
  slli ra, s10, 4
  xor s11, s11, ra
  srli ra, s10, 2
  xor s11, s11, ra
  slli ra, s2, 30
  xor s11, s11, ra
  srli ra, s10, 7
  xor s11, s11, ra
  slli ra, s2, 25
  xor s11, s11, ra
  add s3, s3, s4
  add a6, a6, s11
  sltu s4, s3, s4
  add a6, a6, s4
  lw s4, 40(sp)
  lw s11, 44(sp)
  add s4, s4, s1
  add a3, a3, s11
  sltu s11, s4, s1
  add a3, a3, s11
  lw s1, 56(a2)
  lw s11, 60(a2)
  add ra, s4, s1
  add a3, a3, s11
  sltu s4, ra, s4
  add a3, a3, s4
  xor s1, t3, s6
  and s1, s1, a0
  xor s1, s1, s6
  xor s4, t2, s7
  and s4, s4, a7
  xor s4, s4, s7
  add s11, ra, s1
  add a3, a3, s4
  sltu s4, s11, ra
  add a3, a3, s4
  srli s1, a0, 14
  slli s4, a7, 18
  xor s1, s1, s4
  srli s4, a0, 18
  xor s1, s1, s4
  slli s4, a7, 14
  xor s1, s1, s4
  srli s4, a7, 9
  xor s1, s1, s4
  slli s4, a0, 23
  xor s1, s1, s4
  srli s4, a7, 14
  slli ra, a0, 18
  xor s4, s4, ra
  srli ra, a7, 18
  xor s4, s4, ra
  slli ra, a0, 14
  xor s4, s4, ra
  srli ra, a0, 9
  xor s4, s4, ra
  slli ra, a7, 23
  xor s4, s4, ra
  add ra, s11, s1
  add a3, a3, s4
  sltu s4, ra, s11
  add a3, a3, s4
  add s1, ra, s9
  add s4, a3, s0
  sltu s9, s1, ra
  add s0, s4, s9
  xor s4, s3, s10
  xor s9, a6, s2
  and t0, t0, s4
  xor t0, t0, s10
  and s8, s8, s9
  xor s8, s8, s2
  add t0, t0, ra
  add a3, a3, s8
  sltu s8, t0, ra
  add a3, a3, s8
  srli s8, s3, 28
  slli s11, a6, 4
  xor s8, s8, s11
  srli s11, a6, 2
  xor s8, s8, s11
  slli s11, s3, 30
  xor s8, s8, s11
  srli s11, a6, 7
  xor s8, s8, s11
  slli s11, s3, 25
  xor s8, s8, s11
  srli s11, a6, 28
  slli ra, s3, 4
  xor s11, s11, ra
  srli ra, s3, 2
  xor s11, s11, ra
  slli ra, a6, 30
  xor s11, s11, ra
  srli ra, s3, 7
  xor s11, s11, ra
  slli ra, a6, 25
  xor s11, s11, ra
  add s8, s8, t0
  add a3, a3, s11
  sltu t0, s8, t0
  add a3, a3, t0
  lw t0, 48(sp)
  lw s11, 52(sp)
  add t0, t0, s6
  add s7, s7, s11
  sltu s6, t0, s6
  add s7, s7, s6
  lw s6, 64(a2)
  lw s11, 68(a2)
  add s6, s6, t0
  add s7, s7, s11
  sltu t0, s6, t0
  add s7, s7, t0
  xor t0, a0, t3
  and t0, t0, s1
  xor t0, t0, t3
  xor s11, a7, t2
  and s11, s11, s0
  xor s11, s11, t2
  add t0, t0, s6
  add s7, s7, s11
  sltu s6, t0, s6
  add s7, s7, s6
  srli s6, s1, 14
  slli s11, s0, 18
  xor s6, s6, s11
  srli s11, s1, 18
  xor s6, s6, s11
  slli s11, s0, 14
  xor s6, s6, s11
  srli s11, s0, 9
  xor s6, s6, s11
  slli s11, s1, 23
  xor s6, s6, s11
  srli s11, s0, 14
  slli ra, s1, 18
  xor s11, s11, ra
  srli ra, s0, 18
  xor s11, s11, ra
  slli ra, s1, 14
  xor s11, s11, ra
  srli ra, s1, 9
  xor s11, s11, ra
  slli ra, s0, 23
  xor s11, s11, ra
  add s6, s6, t0
  add s7, s7, s11
  sltu t0, s6, t0
  add s7, s7, t0
  add a4, a4, s6
  add t0, s7, s5
  sltu s5, a4, s6
  add t0, t0, s5
  xor s5, s8, s3
  xor s11, a3, a6
  and s4, s4, s5
  xor s4, s4, s3
  and s9, s9, s11
  xor s9, s9, a6
  add s4, s4, s6
  add s7, s7, s9
  sltu s6, s4, s6
  add s7, s7, s6
  srli s6, s8, 28
  slli s9, a3, 4
  xor s6, s6, s9
  srli s9, a3, 2
  xor s6, s6, s9
  slli s9, s8, 30
  xor s6, s6, s9
  srli s9, a3, 7
  xor s6, s6, s9
  slli s9, s8, 25
  xor s6, s6, s9
  srli s9, a3, 28
  slli ra, s8, 4
  xor s9, s9, ra
  srli ra, s8, 2
  xor s9, s9, ra
  slli ra, a3, 30
  xor s9, s9, ra
  srli ra, s8, 7
  xor s9, s9, ra
  slli ra, a3, 25
  xor s9, s9, ra
  add s6, s6, s4
  add s7, s7, s9
  sltu s4, s6, s4
  add s7, s7, s4
  lw s4, 56(sp)
  lw s9, 60(sp)
  add s4, s4, t3
  add t2, t2, s9
  sltu s9, s4, t3
  add t2, t2, s9
  lw t3, 72(a2)
  lw s9, 76(a2)
  add ra, s4, t3
  add t2, t2, s9
  sltu s4, ra, s4
  add t2, t2, s4
  xor t3, s1, a0
  and t3, t3, a4
  xor t3, t3, a0
  xor s4, s0, a7
  and s4, s4, t0
  xor s4, s4, a7
  add s9, ra, t3
  add t2, t2, s4
  sltu s4, s9, ra
  add t2, t2, s4
  srli t3, a4, 14
  slli s4, t0, 18
  xor t3, t3, s4
  srli s4, a4, 18
  xor t3, t3, s4
  slli s4, t0, 14
  xor t3, t3, s4
  srli s4, t0, 9
  xor t3, t3, s4
  slli s4, a4, 23
  xor t3, t3, s4
  srli s4, t0, 14
  slli ra, a4, 18
  xor s4, s4, ra
  srli ra, t0, 18
  xor s4, s4, ra
  slli ra, a4, 14
  xor s4, s4, ra
  srli ra, a4, 9
  xor s4, s4, ra
  slli ra, t0, 23
  xor s4, s4, ra
  add ra, s9, t3
  add t2, t2, s4
  sltu s4, ra, s9
  add t2, t2, s4
  add t3, ra, s10
  add s2, s2, t2
  sltu s4, t3, ra
  add s2, s2, s4
  xor s4, s6, s8
  xor s9, s7, a3
  and s5, s5, s4
  xor s5, s5, s8
  and s11, s11, s9
  xor s11, s11, a3
  add s5, s5, ra
  add t2, t2, s11
  sltu s10, s5, ra
  add t2, t2, s10
  srli s10, s6, 28
  slli s11, s7, 4
  xor s10, s10, s11
  srli s11, s7, 2
  xor s10, s10, s11
  slli s11, s6, 30
  xor s10, s10, s11
  srli s11, s7, 7
  xor s10, s10, s11
  slli s11, s6, 25
  xor s10, s10, s11
  srli s11, s7, 28
  slli ra, s6, 4
  xor s11, s11, ra
  srli ra, s6, 2
  xor s11, s11, ra
  slli ra, s7, 30
  xor s11, s11, ra
  srli ra, s6, 7
  xor s11, s11, ra
  slli ra, s7, 25
  xor s11, s11, ra
  add s10, s10, s5
  add t2, t2, s11
  sltu s5, s10, s5
  add t2, t2, s5
  lw s5, 64(sp)
  lw s11, 68(sp)
  add s5, s5, a0
  add a7, a7, s11
  sltu s11, s5, a0
  add a7, a7, s11
  lw a0, 80(a2)
  lw s11, 84(a2)
  add ra, s5, a0
  add a7, a7, s11
  sltu s5, ra, s5
  add a7, a7, s5
  xor a0, a4, s1
  and a0, a0, t3
  xor a0, a0, s1
  xor s5, t0, s0
  and s5, s5, s2
  xor s5, s5, s0
  add s11, ra, a0
  add a7, a7, s5
  sltu s5, s11, ra
  add a7, a7, s5
  srli a0, t3, 14
  slli s5, s2, 18
  xor a0, a0, s5
  srli s5, t3, 18
  xor a0, a0, s5
  slli s5, s2, 14
  xor a0, a0, s5
  srli s5, s2, 9
  xor a0, a0, s5
  slli s5, t3, 23
  xor a0, a0, s5
  srli s5, s2, 14
  slli ra, t3, 18
  xor s5, s5, ra
  srli ra, s2, 18
  xor s5, s5, ra
  slli ra, t3, 14
  xor s5, s5, ra
  srli ra, t3, 9
  xor s5, s5, ra
  slli ra, s2, 23
  xor s5, s5, ra
  add ra, s11, a0
  add a7, a7, s5
  sltu s5, ra, s11
  add a7, a7, s5
  add a0, ra, s3
  add a6, a6, a7
  sltu s3, a0, ra
  add a6, a6, s3
  xor s3, s10, s6
  xor s5, t2, s7
  and s4, s4, s3
  xor s4, s4, s6
  and s9, s9, s5
  xor s9, s9, s7
  add s4, s4, ra
  add a7, a7, s9
  sltu s9, s4, ra
  add s9, s9, a7
  srli a7, s10, 28
  slli s11, t2, 4
  xor a7, a7, s11
  srli s11, t2, 2
  xor a7, a7, s11
  slli s11, s10, 30
  xor a7, a7, s11
  srli s11, t2, 7
  xor a7, a7, s11
  slli s11, s10, 25
  xor a7, a7, s11
  srli s11, t2, 28
  slli ra, s10, 4
  xor s11, s11, ra
  srli ra, s10, 2
  xor s11, s11, ra
  slli ra, t2, 30
  xor s11, s11, ra
  srli ra, s10, 7
  xor s11, s11, ra
  slli ra, t2, 25
  xor s11, s11, ra
  add a7, a7, s4
  add s9, s9, s11
  sltu s4, a7, s4
  add s11, s9, s4
  lw s9, 72(sp)
  lw s4, 76(sp)
  add s9, s9, s1
  add s0, s0, s4
  sltu s4, s9, s1
  add s0, s0, s4
  lw s1, 88(a2)
  lw s4, 92(a2)
  add ra, s9, s1
  add s0, s0, s4
  sltu s9, ra, s9
  add s0, s0, s9
  xor s1, t3, a4
  and s1, s1, a0
  xor s1, s1, a4
  xor s9, s2, t0
  and s9, s9, a6
  xor s9, s9, t0
  add s4, ra, s1
  add s0, s0, s9
  sltu s9, s4, ra
  add s0, s0, s9
  srli s1, a0, 14
  slli s9, a6, 18
  xor s1, s1, s9
  srli s9, a0, 18
  xor s1, s1, s9
  slli s9, a6, 14
  xor s1, s1, s9
  srli s9, a6, 9
  xor s1, s1, s9
  slli s9, a0, 23
  xor s1, s1, s9
  srli s9, a6, 14
  slli ra, a0, 18
  xor s9, s9, ra
  srli ra, a6, 18
  xor s9, s9, ra
  slli ra, a0, 14
  xor s9, s9, ra
  srli ra, a0, 9
  xor s9, s9, ra
  slli ra, a6, 23
  xor s9, s9, ra
  add ra, s4, s1
  add s0, s0, s9
  sltu s9, ra, s4
  add s0, s0, s9
  add s1, ra, s8
  add s9, s0, a3
  sltu s4, s1, ra
  add a3, s9, s4
  xor s9, a7, s10
  xor s4, s11, t2
  and s3, s3, s9
  xor s3, s3, s10
  and s5, s5, s4
  xor s5, s5, t2
  add s3, s3, ra
  add s0, s0, s5
  sltu s5, s3, ra
  add s0, s0, s5
  srli s5, a7, 28
  slli s8, s11, 4
  xor s5, s5, s8
  srli s8, s11, 2
  xor s5, s5, s8
  slli s8, a7, 30
  xor s5, s5, s8
  srli s8, s11, 7
  xor s5, s5, s8
  slli s8, a7, 25
  xor s5, s5, s8
  srli s8, s11, 28
  slli ra, a7, 4
  xor s8, s8, ra
  srli ra, a7, 2
  xor s8, s8, ra
  slli ra, s11, 30
  xor s8, s8, ra
  srli ra, a7, 7
  xor s8, s8, ra
  slli ra, s11, 25
  xor s8, s8, ra
  add ra, s3, s5
  add s0, s0, s8
  sltu s3, ra, s3
  add s0, s0, s3
  lw s3, 80(sp)
  lw s5, 84(sp)
  add s3, s3, a4
  add t0, t0, s5
  sltu s5, s3, a4
  add t0, t0, s5
  lw a4, 96(a2)
  lw s5, 100(a2)
  add s8, s3, a4
  add t0, t0, s5
  sltu s3, s8, s3
  add t0, t0, s3
  xor a4, a0, t3
  and a4, a4, s1
  xor a4, a4, t3
  xor s3, a6, s2
  and s3, s3, a3
  xor s3, s3, s2
  add s5, s8, a4
  add t0, t0, s3
  sltu s3, s5, s8
  add t0, t0, s3
  srli a4, s1, 14
  slli s3, a3, 18
  xor a4, a4, s3
  srli s3, s1, 18
  xor a4, a4, s3
  slli s3, a3, 14
  xor a4, a4, s3
  srli s3, a3, 9
  xor a4, a4, s3
  slli s3, s1, 23
  xor a4, a4, s3
  srli s3, a3, 14
  slli s8, s1, 18
  xor s3, s3, s8
  srli s8, a3, 18
  xor s3, s3, s8
  slli s8, s1, 14
  xor s3, s3, s8
  srli s8, s1, 9
  xor s3, s3, s8
  slli s8, a3, 23
  xor s3, s3, s8
  add s8, s5, a4
  add t0, t0, s3
  sltu s3, s8, s5
  add t0, t0, s3
  add s6, s6, s8
  add s3, t0, s7
  sltu s5, s6, s8
  add s7, s3, s5
  xor a4, ra, a7
  xor s3, s0, s11
  and s9, s9, a4
  xor s9, s9, a7
  and s4, s4, s3
  xor s4, s4, s11
  add s9, s9, s8
  add t0, t0, s4
  sltu s4, s9, s8
  add t0, t0, s4
  srli s4, ra, 28
  slli s5, s0, 4
  xor s4, s4, s5
  srli s5, s0, 2
  xor s4, s4, s5
  slli s5, ra, 30
  xor s4, s4, s5
  srli s5, s0, 7
  xor s4, s4, s5
  slli s5, ra, 25
  xor s4, s4, s5
  srli s5, s0, 28
  slli s8, ra, 4
  xor s5, s5, s8
  srli s8, ra, 2
  xor s5, s5, s8
  slli s8, s0, 30
  xor s5, s5, s8
  srli s8, ra, 7
  xor s5, s5, s8
  slli s8, s0, 25
  xor s5, s5, s8
  add s4, s4, s9
  add t0, t0, s5
  sltu s9, s4, s9
  add s5, t0, s9
  lw s9, 88(sp)
  lw t0, 92(sp)
  add s9, s9, t3
  add s2, s2, t0
  sltu t0, s9, t3
  add s2, s2, t0
  lw t3, 104(a2)
  lw t0, 108(a2)
  add s8, s9, t3
  add s2, s2, t0
  sltu s9, s8, s9
  add s2, s2, s9
  xor t3, s1, a0
  and t3, t3, s6
  xor t3, t3, a0
  xor s9, a3, a6
  and s9, s9, s7
  xor s9, s9, a6
  add t0, s8, t3
  add s2, s2, s9
  sltu s9, t0, s8
  add s2, s2, s9
  srli t3, s6, 14
  slli s9, s7, 18
  xor t3, t3, s9
  srli s9, s6, 18
  xor t3, t3, s9
  slli s9, s7, 14
  xor t3, t3, s9
  srli s9, s7, 9
  xor t3, t3, s9
  slli s9, s6, 23
  xor t3, t3, s9
  srli s9, s7, 14
  slli s8, s6, 18
  xor s9, s9, s8
  srli s8, s7, 18
  xor s9, s9, s8
  slli s8, s6, 14
  xor s9, s9, s8
  srli s8, s6, 9
  xor s9, s9, s8
  slli s8, s7, 23
  xor s9, s9, s8
  add s8, t0, t3
  add s2, s2, s9
  sltu s9, s8, t0
  add s2, s2, s9
  add t3, s8, s10
  add s9, s2, t2
  sltu t0, t3, s8
  add t2, s9, t0
  xor s10, s4, ra
  xor s9, s5, s0
  and a4, a4, s10
  xor a4, a4, ra
  and s3, s3, s9
  xor s3, s3, s0
  add t0, s8, a4
  add s2, s2, s3
  sltu s3, t0, s8
  add s3, s3, s2
  srli a4, s4, 28
  slli s2, s5, 4
  xor a4, a4, s2
  srli s2, s5, 2
  xor a4, a4, s2
  slli s2, s4, 30
  xor a4, a4, s2
  srli s2, s5, 7
  xor a4, a4, s2
  slli s2, s4, 25
  xor a4, a4, s2
  srli s2, s5, 28
  slli s8, s4, 4
  xor s2, s2, s8
  srli s8, s4, 2
  xor s2, s2, s8
  slli s8, s5, 30
  xor s2, s2, s8
  srli s8, s4, 7
  xor s2, s2, s8
  slli s8, s5, 25
  xor s8, s8, s2
  add s2, t0, a4
  add s3, s3, s8
  sltu t0, s2, t0
  add s3, s3, t0
  lw t0, 96(sp)
  lw s8, 100(sp)
  add t0, t0, a0
  add a6, a6, s8
  sltu s8, t0, a0
  add a6, a6, s8
  lw a4, 112(a2)
  lw a0, 116(a2)
  add s8, t0, a4
  add a6, a6, a0
  sltu t0, s8, t0
  add a6, a6, t0
  xor a4, s6, s1
  and a4, a4, t3
  xor a4, a4, s1
  xor a0, s7, a3
  and a0, a0, t2
  xor a0, a0, a3
  add t0, s8, a4
  add a6, a6, a0
  sltu s8, t0, s8
  add a6, a6, s8
  srli a4, t3, 14
  slli a0, t2, 18
  xor a4, a4, a0
  srli a0, t3, 18
  xor a4, a4, a0
  slli a0, t2, 14
  xor a4, a4, a0
  srli a0, t2, 9
  xor a4, a4, a0
  slli a0, t3, 23
  xor a4, a4, a0
  srli a0, t2, 14
  slli s8, t3, 18
  xor a0, a0, s8
  srli s8, t2, 18
  xor a0, a0, s8
  slli s8, t3, 14
  xor a0, a0, s8
  srli s8, t3, 9
  xor a0, a0, s8
  slli s8, t2, 23
  xor a0, a0, s8
  add s8, t0, a4
  add a6, a6, a0
  sltu t0, s8, t0
  add a6, a6, t0
  add a7, a7, s8
  add t0, a6, s11
  sltu s11, a7, s8
  add t0, t0, s11
  xor a4, s2, s4
  xor s11, s3, s5
  and s10, s10, a4
  xor s10, s10, s4
  and s9, s9, s11
  xor s9, s9, s5
  add s10, s10, s8
  add a6, a6, s9
  sltu s9, s10, s8
  add a6, a6, s9
  srli a0, s2, 28
  slli s9, s3, 4
  xor a0, a0, s9
  srli s9, s3, 2
  xor a0, a0, s9
  slli s9, s2, 30
  xor a0, a0, s9
  srli s9, s3, 7
  xor a0, a0, s9
  slli s9, s2, 25
  xor a0, a0, s9
  srli s9, s3, 28
  slli s8, s2, 4
  xor s9, s9, s8
  srli s8, s2, 2
  xor s9, s9, s8
  slli s8, s3, 30
  xor s9, s9, s8
  srli s8, s2, 7
  xor s9, s9, s8
  slli s8, s3, 25
  xor s9, s9, s8
  add a0, a0, s10
  add a6, a6, s9
  sltu s9, a0, s10
  add a6, a6, s9
  lw s9, 104(sp)
  lw s8, 108(sp)
  add s9, s9, s1
  add a3, a3, s8
  sltu s8, s9, s1
  add a3, a3, s8
  lw s1, 120(a2)
  lw s8, 124(a2)
  add s10, s9, s1
  add a3, a3, s8
  sltu s9, s10, s9
  add a3, a3, s9
  xor s1, t3, s6
  and s1, s1, a7
  xor s1, s1, s6
  xor s9, t2, s7
  and s9, s9, t0
  xor s9, s9, s7
  add s8, s10, s1
  add a3, a3, s9
  sltu s9, s8, s10
  add a3, a3, s9
  srli s1, a7, 14
  slli s9, t0, 18
  xor s1, s1, s9
  srli s9, a7, 18
  xor s1, s1, s9
  slli s9, t0, 14
  xor s1, s1, s9
  srli s9, t0, 9
  xor s1, s1, s9
  slli s9, a7, 23
  xor s1, s1, s9
  srli s9, t0, 14
  slli s10, a7, 18
  xor s9, s9, s10
  srli s10, t0, 18
  xor s9, s9, s10
  slli s10, a7, 14
  xor s9, s9, s10
  srli s10, a7, 9
  xor s9, s9, s10
  slli s10, t0, 23
  xor s9, s9, s10
  add s10, s8, s1
  add a3, a3, s9
  sltu s9, s10, s8
  add a3, a3, s9
  add s1, s10, ra
  add s9, a3, s0
  sltu s8, s1, s10
  add s0, s9, s8
  xor s9, a0, s2
  xor s8, a6, s3
  and a4, a4, s9
  xor a4, a4, s2
  and s11, s11, s8
  xor s11, s11, s3
  add s9, s10, a4
  add a3, a3, s11
  sltu s8, s9, s10
  add s8, s8, a3
  srli a3, a0, 28
  slli a4, a6, 4
  xor a3, a3, a4
  srli a4, a6, 2
  xor a3, a3, a4
  slli a4, a0, 30
  xor a3, a3, a4
  srli a4, a6, 7
  xor a3, a3, a4
  slli a4, a0, 25
  xor a3, a3, a4
  srli a4, a6, 28
  slli s10, a0, 4
  xor a4, a4, s10
  srli s10, a0, 2
  xor a4, a4, s10
  slli s10, a6, 30
  xor a4, a4, s10
  srli s10, a0, 7
  xor a4, a4, s10
  slli s10, a6, 25
  xor a4, a4, s10
  add a3, a3, s9
  add s8, s8, a4
  sltu s9, a3, s9
  add a4, s8, s9
  lw s8, 112(sp)
  beq a2, s8, .Lxpqc_sha512_compress_2
  sw a3, 112(sp)
  sw a4, 116(sp)
  sw a0, 120(sp)
  sw a6, 124(sp)
  sw s2, 128(sp)
  sw s3, 132(sp)
  sw s4, 136(sp)
  sw s5, 140(sp)
  sw s1, 144(sp)
  sw s0, 148(sp)
  sw a7, 152(sp)
  addi a2, a2, 128
  lw a6, 8(sp)
  lw a7, 56(sp)
  lw s2, 12(sp)
  add a7, a7, a6
  lw s1, 60(sp)
  sltu a6, a7, a6
  add s2, s2, s1
  add s2, s2, a6
  srli s0, t1, 1
  slli a3, a1, 31
  xor s0, s0, a3
  srli a3, t1, 8
  xor s0, s0, a3
  slli a3, a1, 24
  xor s0, s0, a3
  srli a3, t1, 7
  xor s0, s0, a3
  slli a3, a1, 25
  xor s0, s0, a3
  srli a3, a1, 1
  slli a4, t1, 31
  xor a3, a3, a4
  srli a4, a1, 8
  xor a3, a3, a4
  slli a4, t1, 24
  xor a3, a3, a4
  srli a4, a1, 7
  xor a3, a3, a4
  add a6, a7, s0
  add s2, s2, a3
  sltu a7, a6, a7
  add s2, s2, a7
  lw s0, 96(sp)
  lw a3, 100(sp)
  srli a4, s0, 19
  slli a0, a3, 13
  xor a4, a4, a0
  srli a0, a3, 29
  xor a4, a4, a0
  slli a0, s0, 3
  xor a4, a4, a0
  srli a0, s0, 6
  xor a4, a4, a0
  slli a0, a3, 26
  xor a4, a4, a0
  srli a0, a3, 19
  slli a7, s0, 13
  xor a0, a0, a7
  srli a7, s0, 29
  xor a0, a0, a7
  slli a7, a3, 3
  xor a0, a0, a7
  srli a7, a3, 6
  xor a0, a0, a7
  add a4, a4, a6
  sw a4, 8(sp)
  add s2, s2, a0
  sltu a6, a4, a6
  add a0, s2, a6
  sw a0, 12(sp)
  lw a6, 64(sp)
  lw a7, 68(sp)
  add a6, a6, t1
  add a1, a1, a7
  sltu a7, a6, t1
  add a1, a1, a7
  srli a7, a5, 1
  slli t1, t4, 31
  xor a7, a7, t1
  srli t1, a5, 8
  xor a7, a7, t1
  slli t1, t4, 24
  xor a7, a7, t1
  srli t1, a5, 7
  xor a7, a7, t1
  slli t1, t4, 25
  xor a7, a7, t1
  srli t1, t4, 1
  slli s2, a5, 31
  xor t1, t1, s2
  srli s2, t4, 8
  xor t1, t1, s2
  slli s2, a5, 24
  xor t1, t1, s2
  srli s2, t4, 7
  xor t1, t1, s2
  add a7, a7, a6
  add a1, a1, t1
  sltu a6, a7, a6
  add a1, a1, a6
  lw a6, 104(sp)
  lw s2, 108(sp)
  srli t1, a6, 19
  slli s3, s2, 13
  xor t1, t1, s3
  srli s3, s2, 29
  xor t1, t1, s3
  slli s3, a6, 3
  xor t1, t1, s3
  srli s3, a6, 6
  xor t1, t1, s3
  slli s3, s2, 26
  xor t1, t1, s3
  srli s3, s2, 19
  slli s4, a6, 13
  xor s3, s3, s4
  srli s4, a6, 29
  xor s3, s3, s4
  slli s4, s2, 3
  xor s3, s3, s4
  srli s4, s2, 6
  xor s3, s3, s4
  add t1, t1, a7
  add a1, a1, s3
  sltu a7, t1, a7
  add a1, a1, a7
  lw a7, 72(sp)
  lw s3, 76(sp)
  add a7, a7, a5
  add t4, t4, s3
  sltu a5, a7, a5
  add t4, t4, a5
  srli a5, t5, 1
  slli s3, t6, 31
  xor a5, a5, s3
  srli s3, t5, 8
  xor a5, a5, s3
  slli s3, t6, 24
  xor a5, a5, s3
  srli s3, t5, 7
  xor a5, a5, s3
  slli s3, t6, 25
  xor a5, a5, s3
  srli s3, t6, 1
  slli s4, t5, 31
  xor s3, s3, s4
  srli s4, t6, 8
  xor s3, s3, s4
  slli s4, t5, 24
  xor s3, s3, s4
  srli s4, t6, 7
  xor s3, s3, s4
  add s4, a7, a5
  add t4, t4, s3
  sltu a7, s4, a7
  add t4, t4, a7
  srli a7, a4, 19
  slli a5, a0, 13
  xor a7, a7, a5
  srli a5, a0, 29
  xor a7, a7, a5
  slli a5, a4, 3
  xor a7, a7, a5
  srli a5, a4, 6
  xor a7, a7, a5
  slli a5, a0, 26
  xor a7, a7, a5
  srli a5, a0, 19
  slli s3, a4, 13
  xor a5, a5, s3
  srli s3, a4, 29
  xor a5, a5, s3
  slli s3, a0, 3
  xor a5, a5, s3
  srli s3, a0, 6
  xor s3, s3, a5
  add a5, s4, a7
  add t4, t4, s3
  sltu a7, a5, s4
  add t4, t4, a7
  lw a7, 80(sp)
  lw s3, 84(sp)
  add a7, a7, t5
  add t6, t6, s3
  sltu t5, a7, t5
  add t6, t6, t5
  lw s3, 16(sp)
  lw s4, 20(sp)
  srli t5, s3, 1
  slli s5, s4, 31
  xor t5, t5, s5
  srli s5, s3, 8
  xor t5, t5, s5
  slli s5, s4, 24
  xor t5, t5, s5
  srli s5, s3, 7
  xor t5, t5, s5
  slli s5, s4, 25
  xor t5, t5, s5
  srli s5, s4, 1
  slli s9, s3, 31
  xor s5, s5, s9
  srli s9, s4, 8
  xor s5, s5, s9
  slli s9, s3, 24
  xor s5, s5, s9
  srli s9, s4, 7
  xor s5, s5, s9
  add s9, a7, t5
  add t6, t6, s5
  sltu a7, s9, a7
  add t6, t6, a7
  srli a7, t1, 19
  slli t5, a1, 13
  xor a7, a7, t5
  srli t5, a1, 29
  xor a7, a7, t5
  slli t5, t1, 3
  xor a7, a7, t5
  srli t5, t1, 6
  xor a7, a7, t5
  slli t5, a1, 26
  xor a7, a7, t5
  srli t5, a1, 19
  slli s5, t1, 13
  xor t5, t5, s5
  srli s5, t1, 29
  xor t5, t5, s5
  slli s5, a1, 3
  xor t5, t5, s5
  srli s5, a1, 6
  xor s5, s5, t5
  add t5, s9, a7
  add t6, t6, s5
  sltu a7, t5, s9
  add t6, t6, a7
  lw a7, 88(sp)
  lw s5, 92(sp)
  add a7, a7, s3
  add s4, s4, s5
  sltu s3, a7, s3
  add s4, s4, s3
  lw s3, 24(sp)
  lw s5, 28(sp)
  srli s9, s3, 1
  slli s10, s5, 31
  xor s9, s9, s10
  srli s10, s3, 8
  xor s9, s9, s10
  slli s10, s5, 24
  xor s9, s9, s10
  srli s10, s3, 7
  xor s9, s9, s10
  slli s10, s5, 25
  xor s9, s9, s10
  srli s10, s5, 1
  slli s11, s3, 31
  xor s10, s10, s11
  srli s11, s5, 8
  xor s10, s10, s11
  slli s11, s3, 24
  xor s10, s10, s11
  srli s11, s5, 7
  xor s10, s10, s11
  add s9, s9, a7
  add s4, s4, s10
  sltu a7, s9, a7
  add s4, s4, a7
  srli a7, a5, 19
  slli s10, t4, 13
  xor a7, a7, s10
  srli s10, t4, 29
  xor a7, a7, s10
  slli s10, a5, 3
  xor a7, a7, s10
  srli s10, a5, 6
  xor a7, a7, s10
  slli s10, t4, 26
  xor a7, a7, s10
  srli s10, t4, 19
  slli s11, a5, 13
  xor s10, s10, s11
  srli s11, a5, 29
  xor s10, s10, s11
  slli s11, t4, 3
  xor s10, s10, s11
  srli s11, t4, 6
  xor s10, s10, s11
  add a7, a7, s9
  sw a7, 16(sp)
  add s4, s4, s10
  sltu s9, a7, s9
  add s4, s4, s9
  sw s4, 20(sp)
  add s9, s3, s0
  add s5, s5, a3
  sltu s3, s9, s3
  add s5, s5, s3
  lw s0, 32(sp)
  lw a3, 36(sp)
  srli s3, s0, 1
  slli s10, a3, 31
  xor s3, s3, s10
  srli s10, s0, 8
  xor s3, s3, s10
  slli s10, a3, 24
  xor s3, s3, s10
  srli s10, s0, 7
  xor s3, s3, s10
  slli s10, a3, 25
  xor s3, s3, s10
  srli s10, a3, 1
  slli s11, s0, 31
  xor s10, s10, s11
  srli s11, a3, 8
  xor s10, s10, s11
  slli s11, s0, 24
  xor s10, s10, s11
  srli s11, a3, 7
  xor s10, s10, s11
  add s3, s3, s9
  add s5, s5, s10
  sltu s9, s3, s9
  add s5, s5, s9
  srli s9, t5, 19
  slli s10, t6, 13
  xor s9, s9, s10
  srli s10, t6, 29
  xor s9, s9, s10
  slli s10, t5, 3
  xor s9, s9, s10
  srli s10, t5, 6
  xor s9, s9, s10
  slli s10, t6, 26
  xor s9, s9, s10
  srli s10, t6, 19
  slli s11, t5, 13
  xor s10, s10, s11
  srli s11, t5, 29
  xor s10, s10, s11
  slli s11, t6, 3
  xor s10, s10, s11
  srli s11, t6, 6
  xor s10, s10, s11
  add s9, s9, s3
  sw s9, 24(sp)
  add s5, s5, s10
  sltu s3, s9, s3
  add s5, s5, s3
  sw s5, 28(sp)
  add a6, a6, s0
  add a3, a3, s2
  sltu s2, a6, s0
  add a3, a3, s2
  lw s0, 40(sp)
  lw s2, 44(sp)
  srli s3, s0, 1
  slli s10, s2, 31
  xor s3, s3, s10
  srli s10, s0, 8
  xor s3, s3, s10
  slli s10, s2, 24
  xor s3, s3, s10
  srli s10, s0, 7
  xor s3, s3, s10
  slli s10, s2, 25
  xor s3, s3, s10
  srli s10, s2, 1
  slli s11, s0, 31
  xor s10, s10, s11
  srli s11, s2, 8
  xor s10, s10, s11
  slli s11, s0, 24
  xor s10, s10, s11
  srli s11, s2, 7
  xor s10, s10, s11
  add s3, s3, a6
  add a3, a3, s10
  sltu a6, s3, a6
  add a3, a3, a6
  srli a6, a7, 19
  slli s10, s4, 13
  xor a6, a6, s10
  srli s10, s4, 29
  xor a6, a6, s10
  slli s10, a7, 3
  xor a6, a6, s10
  srli s10, a7, 6
  xor a6, a6, s10
  slli s10, s4, 26
  xor a6, a6, s10
  srli s10, s4, 19
  slli s11, a7, 13
  xor s10, s10, s11
  srli s11, a7, 29
  xor s10, s10, s11
  slli s11, s4, 3
  xor s10, s10, s11
  srli s11, s4, 6
  xor s10, s10, s11
  add a6, a6, s3
  sw a6, 32(sp)
  add a3, a3, s10
  sltu s3, a6, s3
  add a3, a3, s3
  sw a3, 36(sp)
  add s3, s0, a4
  add s2, s2, a0
  sltu s10, s3, s0
  add s2, s2, s10
  lw s0, 48(sp)
  lw a4, 52(sp)
  srli a0, s0, 1
  slli s10, a4, 31
  xor a0, a0, s10
  srli s10, s0, 8
  xor a0, a0, s10
  slli s10, a4, 24
  xor a0, a0, s10
  srli s10, s0, 7
  xor a0, a0, s10
  slli s10, a4, 25
  xor a0, a0, s10
  srli s10, a4, 1
  slli s11, s0, 31
  xor s10, s10, s11
  srli s11, a4, 8
  xor s10, s10, s11
  slli s11, s0, 24
  xor s10, s10, s11
  srli s11, a4, 7
  xor s10, s10, s11
  add s11, s3, a0
  add s2, s2, s10
  sltu s3, s11, s3
  add s2, s2, s3
  srli a0, s9, 19
  slli s3, s5, 13
  xor a0, a0, s3
  srli s3, s5, 29
  xor a0, a0, s3
  slli s3, s9, 3
  xor a0, a0, s3
  srli s3, s9, 6
  xor a0, a0, s3
  slli s3, s5, 26
  xor a0, a0, s3
  srli s3, s5, 19
  slli s10, s9, 13
  xor s3, s3, s10
  srli s10, s9, 29
  xor s3, s3, s10
  slli s10, s5, 3
  xor s3, s3, s10
  srli s10, s5, 6
  xor s3, s3, s10
  add a0, a0, s11
  sw a0, 40(sp)
  add s2, s2, s3
  sltu s3, a0, s11
  add s2, s2, s3
  sw s2, 44(sp)
  add s3, s0, t1
  add a4, a4, a1
  sltu s10, s3, s0
  add a4, a4, s10
  lw s0, 56(sp)
  slli s10, s1, 31
  srli s11, s0, 1
  xor s11, s11, s10
  srli s10, s0, 8
  xor s11, s11, s10
  slli s10, s1, 24
  xor s11, s11, s10
  srli s10, s0, 7
  xor s11, s11, s10
  slli s10, s1, 25
  xor s11, s11, s10
  srli s10, s1, 1
  slli ra, s0, 31
  xor s10, s10, ra
  srli ra, s1, 8
  xor s10, s10, ra
  slli ra, s0, 24
  xor s10, s10, ra
  srli ra, s1, 7
  xor s10, s10, ra
  add s11, s11, s3
  add a4, a4, s10
  sltu s3, s11, s3
  add a4, a4, s3
  srli s3, a6, 19
  slli s10, a3, 13
  xor s3, s3, s10
  srli s10, a3, 29
  xor s3, s3, s10
  slli s10, a6, 3
  xor s3, s3, s10
  srli s10, a6, 6
  xor s3, s3, s10
  slli s10, a3, 26
  xor s3, s3, s10
  srli s10, a3, 19
  slli ra, a6, 13
  xor s10, s10, ra
  srli a6, a6, 29
  xor s10, s10, a6
  slli a6, a3, 3
  xor s10, s10, a6
  srli a3, a3, 6
  xor s10, s10, a3
  add a3, s11, s3
  sw a3, 48(sp)
  add a4, a4, s10
  sltu a6, a3, s11
  add a4, a4, a6
  sw a4, 52(sp)
  add a6, s0, a5
  add s1, s1, t4
  sltu s3, a6, s0
  add s1, s1, s3
  lw s0, 64(sp)
  lw s3, 68(sp)
  srli s10, s0, 1
  slli s11, s3, 31
  xor s10, s10, s11
  srli s11, s0, 8
  xor s10, s10, s11
  slli s11, s3, 24
  xor s10, s10, s11
  srli s11, s0, 7
  xor s10, s10, s11
  slli s11, s3, 25
  xor s10, s10, s11
  srli s11, s3, 1
  slli ra, s0, 31
  xor s11, s11, ra
  srli ra, s3, 8
  xor s11, s11, ra
  slli ra, s0, 24
  xor s11, s11, ra
  srli ra, s3, 7
  xor s11, s11, ra
  add s10, s10, a6
  add s1, s1, s11
  sltu a6, s10, a6
  add s1, s1, a6
  srli a6, a0, 19
  slli s11, s2, 13
  xor a6, a6, s11
  srli s11, s2, 29
  xor a6, a6, s11
  slli s11, a0, 3
  xor a6, a6, s11
  srli s11, a0, 6
  xor a6, a6, s11
  slli s11, s2, 26
  xor a6, a6, s11
  srli s11, s2, 19
  slli ra, a0, 13
  xor s11, s11, ra
  srli a0, a0, 29
  xor s11, s11, a0
  slli a0, s2, 3
  xor s11, s11, a0
  srli s2, s2, 6
  xor s11, s11, s2
  add a0, s10, a6
  sw a0, 56(sp)
  add s1, s1, s11
  sltu a6, a0, s10
  add s1, s1, a6
  sw s1, 60(sp)
  add a6, s0, t5
  add s3, s3, t6
  sltu s2, a6, s0
  add s3, s3, s2
  lw s0, 72(sp)
  lw s2, 76(sp)
  srli s10, s0, 1
  slli s11, s2, 31
  xor s10, s10, s11
  srli s11, s0, 8
  xor s10, s10, s11
  slli s11, s2, 24
  xor s10, s10, s11
  srli s11, s0, 7
  xor s10, s10, s11
  slli s11, s2, 25
  xor s10, s10, s11
  srli s11, s2, 1
  slli ra, s0, 31
  xor s11, s11, ra
  srli ra, s2, 8
  xor s11, s11, ra
  slli ra, s0, 24
  xor s11, s11, ra
  srli ra, s2, 7
  xor s11, s11, ra
  add s10, s10, a6
  add s3, s3, s11
  sltu a6, s10, a6
  add s3, s3, a6
  srli a6, a3, 19
  slli s11, a4, 13
  xor a6, a6, s11
  srli s11, a4, 29
  xor a6, a6, s11
  slli s11, a3, 3
  xor a6, a6, s11
  srli s11, a3, 6
  xor a6, a6, s11
  slli s11, a4, 26
  xor a6, a6, s11
  srli s11, a4, 19
  slli ra, a3, 13
  xor s11, s11, ra
  srli ra, a3, 29
  xor s11, s11, ra
  slli ra, a4, 3
  xor s11, s11, ra
  srli ra, a4, 6
  xor s11, s11, ra
  add a6, a6, s10
  sw a6, 64(sp)
  add s3, s3, s11
  sltu s10, a6, s10
  add s3, s3, s10
  sw s3, 68(sp)
  add a7, a7, s0
  add s2, s2, s4
  sltu s4, a7, s0
  add s2, s2, s4
  lw s0, 80(sp)
  lw s4, 84(sp)
  srli s10, s0, 1
  slli s11, s4, 31
  xor s10, s10, s11
  srli s11, s0, 8
  xor s10, s10, s11
  slli s11, s4, 24
  xor s10, s10, s11
  srli s11, s0, 7
  xor s10, s10, s11
  slli s11, s4, 25
  xor s10, s10, s11
  srli s11, s4, 1
  slli ra, s0, 31
  xor s11, s11, ra
  srli ra, s4, 8
  xor s11, s11, ra
  slli ra, s0, 24
  xor s11, s11, ra
  srli ra, s4, 7
  xor s11, s11, ra
  add s10, s10, a7
  add s2, s2, s11
  sltu a7, s10, a7
  add s2, s2, a7
  srli a7, a0, 19
  slli s11, s1, 13
  xor a7, a7, s11
  srli s11, s1, 29
  xor a7, a7, s11
  slli s11, a0, 3
  xor a7, a7, s11
  srli s11, a0, 6
  xor a7, a7, s11
  slli s11, s1, 26
  xor a7, a7, s11
  srli s11, s1, 19
  slli ra, a0, 13
  xor s11, s11, ra
  srli a0, a0, 29
  xor s11, s11, a0
  slli a0, s1, 3
  xor s11, s11, a0
  srli s1, s1, 6
  xor s11, s11, s1
  add s1, s10, a7
  sw s1, 72(sp)
  add s2, s2, s11
  sltu a7, s1, s10
  add a0, s2, a7
  sw a0, 76(sp)
  add a7, s0, s9
  add s4, s4, s5
  sltu s2, a7, s0
  add s4, s4, s2
  lw s0, 88(sp)
  lw s2, 92(sp)
  srli s5, s0, 1
  slli s9, s2, 31
  xor s5, s5, s9
  srli s9, s0, 8
  xor s5, s5, s9
  slli s9, s2, 24
  xor s5, s5, s9
  srli s9, s0, 7
  xor s5, s5, s9
  slli s9, s2, 25
  xor s5, s5, s9
  srli s9, s2, 1
  slli s10, s0, 31
  xor s9, s9, s10
  srli s10, s2, 8
  xor s9, s9, s10
  slli s10, s0, 24
  xor s9, s9, s10
  srli s10, s2, 7
  xor s9, s9, s10
  add s5, s5, a7
  add s4, s4, s9
  sltu a7, s5, a7
  add s4, s4, a7
  srli a7, a6, 19
  slli s9, s3, 13
  xor a7, a7, s9
  srli s9, s3, 29
  xor a7, a7, s9
  slli s9, a6, 3
  xor a7, a7, s9
  srli s9, a6, 6
  xor a7, a7, s9
  slli s9, s3, 26
  xor a7, a7, s9
  srli s9, s3, 19
  slli s10, a6, 13
  xor s9, s9, s10
  srli a6, a6, 29
  xor s9, s9, a6
  slli a6, s3, 3
  xor s9, s9, a6
  srli s3, s3, 6
  xor s9, s9, s3
  add a6, s5, a7
  sw a6, 80(sp)
  add s4, s4, s9
  sltu a7, a6, s5
  add s4, s4, a7
  sw s4, 84(sp)
  lw a7, 32(sp)
  lw s3, 36(sp)
  add a7, a7, s0
  add s2, s2, s3
  sltu s3, a7, s0
  add s2, s2, s3
  lw s0, 96(sp)
  lw s3, 100(sp)
  srli s5, s0, 1
  slli s9, s3, 31
  xor s5, s5, s9
  srli s9, s0, 8
  xor s5, s5, s9
  slli s9, s3, 24
  xor s5, s5, s9
  srli s9, s0, 7
  xor s5, s5, s9
  slli s9, s3, 25
  xor s5, s5, s9
  srli s9, s3, 1
  slli s10, s0, 31
  xor s9, s9, s10
  srli s10, s3, 8
  xor s9, s9, s10
  slli s10, s0, 24
  xor s9, s9, s10
  srli s10, s3, 7
  xor s9, s9, s10
  add s5, s5, a7
  add s2, s2, s9
  sltu a7, s5, a7
  add s2, s2, a7
  srli a7, s1, 19
  slli s9, a0, 13
  xor a7, a7, s9
  srli s9, a0, 29
  xor a7, a7, s9
  slli s9, s1, 3
  xor a7, a7, s9
  srli s9, s1, 6
  xor a7, a7, s9
  slli s9, a0, 26
  xor a7, a7, s9
  srli s9, a0, 19
  slli s10, s1, 13
  xor s9, s9, s10
  srli s1, s1, 29
  xor s9, s9, s1
  slli s1, a0, 3
  xor s9, s9, s1
  srli a0, a0, 6
  xor s9, s9, a0
  add s1, s5, a7
  sw s1, 88(sp)
  add s2, s2, s9
  sltu a7, s1, s5
  add a0, s2, a7
  sw a0, 92(sp)
  lw a7, 40(sp)
  lw s2, 44(sp)
  add a7, a7, s0
  add s3, s3, s2
  sltu s2, a7, s0
  add s3, s3, s2
  lw s0, 104(sp)
  lw s2, 108(sp)
  srli s5, s0, 1
  slli s9, s2, 31
  xor s5, s5, s9
  srli s9, s0, 8
  xor s5, s5, s9
  slli s9, s2, 24
  xor s5, s5, s9
  srli s9, s0, 7
  xor s5, s5, s9
  slli s9, s2, 25
  xor s5, s5, s9
  srli s9, s2, 1
  slli s10, s0, 31
  xor s9, s9, s10
  srli s10, s2, 8
  xor s9, s9, s10
  slli s10, s0, 24
  xor s9, s9, s10
  srli s10, s2, 7
  xor s9, s9, s10
  add s5, s5, a7
  add s3, s3, s9
  sltu a7, s5, a7
  add s3, s3, a7
  srli a7, a6, 19
  slli s9, s4, 13
  xor a7, a7, s9
  srli s9, s4, 29
  xor a7, a7, s9
  slli s9, a6, 3
  xor a7, a7, s9
  srli s9, a6, 6
  xor a7, a7, s9
  slli s9, s4, 26
  xor a7, a7, s9
  srli s9, s4, 19
  slli s10, a6, 13
  xor s9, s9, s10
  srli a6, a6, 29
  xor s9, s9, a6
  slli a6, s4, 3
  xor s9, s9, a6
  srli s4, s4, 6
  xor s9, s9, s4
  add a6, s5, a7
  sw a6, 96(sp)
  add s3, s3, s9
  sltu a6, a6, s5
  add s3, s3, a6
  sw s3, 100(sp)
  add a6, s0, a3
  add s2, s2, a4
  sltu a7, a6, s0
  add s2, s2, a7
  lw s0, 8(sp)
  lw a3, 12(sp)
  srli a4, s0, 1
  slli a7, a3, 31
  xor a4, a4, a7
  srli a7, s0, 8
  xor a4, a4, a7
  slli a7, a3, 24
  xor a4, a4, a7
  srli a7, s0, 7
  xor a4, a4, a7
  slli a7, a3, 25
  xor a4, a4, a7
  srli a7, a3, 1
  slli s3, s0, 31
  xor a7, a7, s3
  srli s3, a3, 8
  xor a7, a7, s3
  slli s0, s0, 24
  xor a7, a7, s0
  srli a3, a3, 7
  xor a7, a7, a3
  add s3, a6, a4
  add s2, s2, a7
  sltu a6, s3, a6
  add s2, s2, a6
  srli s0, s1, 19
  slli a3, a0, 13
  xor s0, s0, a3
  srli a3, a0, 29
  xor s0, s0, a3
  slli a3, s1, 3
  xor s0, s0, a3
  srli a3, s1, 6
  xor s0, s0, a3
  slli a3, a0, 26
  xor s0, s0, a3
  srli a3, a0, 19
  slli a4, s1, 13
  xor a3, a3, a4
  srli s1, s1, 29
  xor a3, a3, s1
  slli s1, a0, 3
  xor a3, a3, s1
  srli a0, a0, 6
  xor a3, a3, a0
  add a6, s3, s0
  sw a6, 104(sp)
  add s2, s2, a3
  sltu a6, a6, s3
  add s2, s2, a6
  sw s2, 108(sp)
  lw a3, 112(sp)
  lw a4, 116(sp)
  lw a0, 120(sp)
  lw a6, 124(sp)
  lw s2, 128(sp)
  lw s3, 132(sp)
  lw s4, 136(sp)
  lw s5, 140(sp)
  lw s1, 144(sp)
  lw s0, 148(sp)
  lw a7, 152(sp)
  j .Lxpqc_sha512_compress_1
.Lxpqc_sha512_compress_2:
  lw a5, 4(sp)
  lw t1, 0(a5)
  lw a1, 4(a5)
  add a4, a4, t1
  add t1, a3, a1
  sltu a1, t1, a3
  add a4, a4, a1
  lw a3, 8(a5)
  lw a1, 12(a5)
  add a6, a6, a3
  add a3, a0, a1
  sltu a1, a3, a0
  add a6, a6, a1
  lw a0, 16(a5)
  lw a1, 20(a5)
  add s3, s3, a0
  add a0, s2, a1
  sltu a1, a0, s2
  add s3, s3, a1
  lw a1, 24(a5)
  lw a2, 28(a5)
  add s5, s5, a1
  add a1, s4, a2
  sltu a2, a1, s4
  add s5, s5, a2
  lw a2, 32(a5)
  lw t4, 36(a5)
  add s0, s0, a2
  add a2, s1, t4
  sltu t4, a2, s1
  add s0, s0, t4
  lw s1, 40(a5)
  lw t4, 44(a5)
  add t0, t0, s1
  add s1, a7, t4
  sltu a7, s1, a7
  add t0, t0, a7
  lw a7, 48(a5)
  lw t4, 52(a5)
  add t2, t2, a7
  add a7, t3, t4
  sltu t4, a7, t3
  add t2, t2, t4
  lw t3, 56(a5)
  lw a5, 60(a5)
  add s7, s7, t3
  add a5, a5, s6
  sltu t4, a5, s6
  add s7, s7, t4
  lw t3, 0(sp)
  sw a4, 0(t3)
  sw t1, 4(t3)
  sw a6, 8(t3)
  sw a3, 12(t3)
  sw s3, 16(t3)
  sw a0, 20(t3)
  sw s5, 24(t3)
  sw a1, 28(t3)
  sw s0, 32(t3)
  sw a2, 36(t3)
  sw t0, 40(t3)
  sw s1, 44(t3)
  sw t2, 48(t3)
  sw a7, 52(t3)
  sw s7, 56(t3)
  sw a5, 60(t3)
  .cfi_remember_state
  lw ra, 156(sp)
  lw s0, 160(sp)
  lw s1, 164(sp)
  lw s2, 168(sp)
  lw s3, 172(sp)
  lw s4, 176(sp)
  lw s5, 180(sp)
  lw s6, 184(sp)
  lw s7, 188(sp)
  lw s8, 192(sp)
  lw s9, 196(sp)
  lw s10, 200(sp)
  lw s11, 204(sp)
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
  addi sp, sp, 208
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_sha512_compress
