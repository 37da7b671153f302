// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_keccak_permute
  xpqc_push_shadow_stack
  addi sp, sp, -336
  .cfi_def_cfa_offset 336
  sw ra, 284(sp)
  sw s0, 288(sp)
  sw s1, 292(sp)
  sw s2, 296(sp)
  sw s3, 300(sp)
  sw s4, 304(sp)
  sw s5, 308(sp)
  sw s6, 312(sp)
  sw s7, 316(sp)
  sw s8, 320(sp)
  sw s9, 324(sp)
  sw s10, 328(sp)
  sw s11, 332(sp)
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
  mv t2, a0
  sw t2, 0(sp)
  lw a5, 0(t2)
  lw a4, 40(t2)
  sw a5, 4(sp)
  sw a4, 8(sp)
  lw a3, 80(t2)
  lw a2, 120(t2)
  sw a3, 12(sp)
  sw a2, 16(sp)
  lw s7, 160(t2)
  xor a5, a5, a4
  xori a4, s7, -1
  sw a4, 140(sp)
  xor a5, a5, a3
  xor a5, a5, a2
  xor a5, a5, a4
  lw a2, 4(t2)
  lw s8, 44(t2)
  lw a0, 84(t2)
  lw a4, 124(t2)
  lw s1, 164(t2)
  sw a4, 20(sp)
  xori t3, s1, -1
  xor s1, a2, s8
  xor s1, s1, a0
  xor s1, s1, a4
  xor a6, s1, t3
  lw s1, 8(t2)
  lw s7, 48(t2)
  xori s1, s1, -1
  sw s1, 24(sp)
  sw s7, 28(sp)
  lw ra, 88(t2)
  lw t0, 128(t2)
  sw ra, 32(sp)
  sw t0, 36(sp)
  lw t5, 168(t2)
  xor s1, s1, s7
  xor s1, s1, ra
  xor s1, s1, t0
  xor s6, s1, t5
  lw s7, 12(t2)
  lw s10, 52(t2)
  xori s7, s7, -1
  sw s7, 40(sp)
  sw s10, 44(sp)
  lw s4, 92(t2)
  lw a4, 132(t2)
  sw s4, 48(sp)
  sw a4, 52(sp)
  lw t4, 172(t2)
  xor s7, s7, s10
  xor s7, s7, s4
  xor s7, s7, a4
  xor s10, s7, t4
  lw s11, 16(t2)
  lw s3, 56(t2)
  xori ra, s11, -1
  sw ra, 56(sp)
  sw s3, 60(sp)
  lw a4, 96(t2)
  lw s1, 136(t2)
  xori a4, a4, -1
  sw a4, 64(sp)
  xori t6, s1, -1
  sw t6, 68(sp)
  lw t0, 176(t2)
  xor s3, s3, ra
  xor s7, s3, a4
  xor s7, s7, t6
  xor a7, s7, t0
  lw a3, 20(t2)
  lw s7, 60(t2)
  xori s4, a3, -1
  sw s4, 72(sp)
  sw s7, 76(sp)
  lw a4, 100(t2)
  lw t6, 140(t2)
  xori s0, a4, -1
  sw s0, 80(sp)
  xori t6, t6, -1
  sw t6, 84(sp)
  lw t1, 180(t2)
  xor a4, s4, s7
  xor s0, s0, a4
  xor s2, s0, t6
  xor ra, s2, t1
  lw s3, 24(t2)
  lw s4, 64(t2)
  lw a4, 104(t2)
  xori s0, s4, -1
  sw s0, 88(sp)
  sw a4, 92(sp)
  lw s7, 144(t2)
  lw s9, 184(t2)
  sw s7, 96(sp)
  xor s4, s3, s0
  xor s0, s4, a4
  xor a4, s0, s7
  xor s4, a4, s9
  lw s2, 28(t2)
  lw s0, 68(t2)
  lw a4, 108(t2)
  xori t6, s0, -1
  sw t6, 100(sp)
  sw a4, 104(sp)
  lw s11, 148(t2)
  lw a1, 188(t2)
  sw s11, 108(sp)
  xor t6, t6, s2
  xor s0, t6, a4
  xor t6, s0, s11
  xor s5, t6, a1
  lw s7, 32(t2)
  lw t6, 72(t2)
  lw s0, 112(t2)
  sw t6, 112(sp)
  sw s0, 116(sp)
  lw s1, 152(t2)
  lw a3, 192(t2)
  sw s1, 120(sp)
  xor t6, t6, s7
  xor s0, s0, t6
  xor s0, s0, s1
  xor t6, s0, a3
  lw s1, 36(t2)
  lw s11, 76(t2)
  lw s0, 116(t2)
  sw s11, 124(sp)
  sw s0, 128(sp)
  lw a4, 156(t2)
  lw t2, 196(t2)
  sw a4, 132(sp)
  xor s11, s11, s1
  xor s11, s11, s0
  xor s0, s11, a4
  xor a4, s0, t2
  lla s11, xpqc_keccak_round_constants
  sw s11, 136(sp)
  lw s0, 140(sp)
  mv s11, t1
  xor a3, a3, a1
  xor a1, a1, a3
  xor a3, a3, a1
  .balign 4
.Lxpqc_keccak_permute_1:
  srli t1, t6, 31
  sw t5, 272(sp)
  srli t5, s10, 31
  sw t2, 264(sp)
  slli t2, t6, 1
  sw t4, 276(sp)
  slli t4, ra, 1
  sw a1, 260(sp)
  srli a1, s4, 31
  sw a2, 268(sp)
  slli a2, s5, 1
  or a1, a1, a2
  slli a2, s10, 1
  xor a1, a1, s10
  slli s10, a4, 1
  or s10, s10, t1
  srli t1, ra, 31
  xor ra, ra, s10
  srli s10, s6, 31
  or s10, s10, a2
  slli a2, s6, 1
  xor s10, s10, a4
  srli a4, a4, 31
  or t2, t2, a4
  slli a4, a7, 1
  or a2, a2, t5
  srli t5, s5, 31
  xor t6, t6, a2
  slli a2, s4, 1
  or a2, a2, t5
  xor s6, s6, a2
  srli a2, a7, 31
  or t4, t4, a2
  slli a2, a5, 1
  xor t5, a6, t4
  sw ra, 280(sp)
  xor s11, s11, a1
  or a4, a4, t1
  lw t4, 112(sp)
  xor t1, a5, a4
  srli a5, a5, 31
  xor t0, t0, s6
  xor a0, a0, s10
  xor a7, a7, t2
  xor s3, s3, a7
  xor s2, s2, ra
  lw a4, 12(sp)
  xor a3, a3, ra
  xor a4, a4, t6
  slli t2, a3, 24
  srli a3, a3, 8
  xor s9, s9, a7
  srli ra, s9, 8
  or t2, t2, ra
  srli ra, a6, 31
  slli a6, a6, 1
  or a6, a6, a5
  xor a5, s5, a6
  lw a6, 124(sp)
  lw s5, 52(sp)
  xor a6, a6, a5
  xor s5, s5, t5
  or a2, a2, ra
  lw ra, 36(sp)
  xor s4, s4, a2
  slli a2, s3, 28
  xor t4, t4, s4
  srli s3, s3, 4
  xor ra, ra, t1
  slli s9, s9, 24
  or s9, s9, a3
  srli a3, s2, 4
  slli s2, s2, 28
  or a2, a2, a3
  slli a3, t4, 20
  or s3, s3, s2
  srli s2, a6, 12
  or a3, a3, s2
  srli s2, s11, 3
  slli s11, s11, 29
  slli a6, a6, 20
  srli t4, t4, 12
  xor s8, s8, s10
  or a6, a6, t4
  slli t4, t0, 29
  or s2, s2, t4
  srli t4, a4, 29
  slli a4, a4, 3
  xor s7, s7, s4
  xor s1, s1, a5
  srli t0, t0, 3
  or s11, s11, t0
  slli t0, a0, 3
  or t4, t4, t0
  slli t0, ra, 13
  srli ra, ra, 19
  srli a0, a0, 29
  or a4, a4, a0
  slli a0, s5, 13
  or a0, a0, ra
  lw ra, 32(sp)
  srli s5, s5, 19
  xor ra, ra, t1
  or t0, t0, s5
  or s5, a6, t4
  xor s5, s5, s3
  sw s5, 12(sp)
  xori s5, s2, -1
  or s5, s5, t0
  xor s5, s5, t4
  and t4, t4, t0
  xor s0, s0, t6
  xor t4, t4, a6
  xor t3, t3, s10
  and a6, a6, s3
  or s3, s3, s2
  xor s2, s2, a6
  lw a6, 8(sp)
  sw s2, 152(sp)
  slli s2, s8, 4
  xor a6, a6, t6
  srli s8, s8, 28
  xor t0, t0, s3
  slli s3, a6, 4
  or s8, s8, s3
  srli s3, s1, 5
  sw t0, 144(sp)
  and t0, a2, a3
  xor t0, t0, s11
  srli a6, a6, 28
  or a6, a6, s2
  srli s2, s7, 5
  slli s7, s7, 27
  slli s1, s1, 27
  or s7, s7, s3
  lw s3, 48(sp)
  sw t0, 160(sp)
  xor t0, s3, t5
  xori s3, s11, -1
  or s3, s3, a0
  or s11, s11, a2
  or s1, s1, s2
  lw s2, 84(sp)
  xor s11, s11, a0
  xor s2, s2, a1
  and a0, a0, a4
  xor a0, a0, a3
  or a3, a3, a4
  xor a2, a2, a3
  lw a3, 68(sp)
  xor a4, a4, s3
  xor a3, a3, s6
  srli s3, ra, 22
  slli ra, ra, 10
  sw s5, 140(sp)
  srli s5, t0, 22
  or ra, ra, s5
  slli s5, t3, 18
  slli t0, t0, 10
  or s3, s3, t0
  srli t0, s0, 14
  or s5, s5, t0
  slli t0, s2, 15
  srli s2, s2, 17
  srli t3, t3, 14
  slli s0, s0, 18
  or s0, s0, t3
  and t3, s8, s3
  xor t3, t3, s1
  sw t3, 176(sp)
  slli t3, a3, 15
  or t3, t3, s2
  srli a3, a3, 17
  xori s2, t3, -1
  or t3, t3, ra
  or t0, t0, a3
  or a3, s2, t2
  xor t3, t3, a6
  xor a3, a3, ra
  and ra, ra, a6
  or a6, a6, s7
  xor ra, ra, s7
  xor a6, a6, t2
  and t2, t2, s7
  lw s7, 40(sp)
  sw a6, 208(sp)
  lw a6, 76(sp)
  xor s7, s7, t5
  xor a6, a6, a1
  xor s2, s2, t2
  lw t2, 60(sp)
  sw t4, 148(sp)
  xor t2, t2, s6
  sw a3, 184(sp)
  xor a3, a3, a4
  sw a4, 156(sp)
  lw a4, 24(sp)
  sw t3, 180(sp)
  xor a4, a4, t1
  xor t3, t3, a0
  sw s11, 172(sp)
  xor s11, s11, s2
  sw ra, 204(sp)
  xor ra, ra, a2
  sw s2, 188(sp)
  lw s2, 120(sp)
  sw a2, 168(sp)
  lw a2, 132(sp)
  xor s2, s2, s4
  xor a2, a2, a5
  sw a0, 164(sp)
  xori a0, t0, -1
  or t0, t0, s3
  xor t0, t0, s8
  or s8, s8, s1
  xor s8, s8, s9
  xor t4, t4, t0
  and s1, s1, s9
  or s9, s9, a0
  xor s3, s3, s9
  lw s9, 92(sp)
  xor a0, a0, s1
  slli s1, s7, 1
  srli s7, s7, 31
  xor s9, s9, a7
  sw a0, 200(sp)
  lw a0, 104(sp)
  sw s8, 212(sp)
  srli s8, a4, 31
  slli a4, a4, 1
  or s1, s1, s8
  lw s8, 280(sp)
  or a4, a4, s7
  srli s7, a6, 26
  slli a6, a6, 6
  xor a0, a0, s8
  sw t0, 192(sp)
  srli t0, t2, 26
  or a6, a6, t0
  slli t0, a0, 25
  slli t2, t2, 6
  or t2, t2, s7
  slli s7, s9, 25
  srli a0, a0, 7
  or s7, s7, a0
  slli a0, a2, 8
  srli s9, s9, 7
  or t0, t0, s9
  and s9, s1, a6
  xor s9, s9, s5
  sw s9, 216(sp)
  srli a2, a2, 24
  and s9, a4, t2
  xor s9, s9, s0
  sw s9, 220(sp)
  srli s9, s2, 24
  or a0, a0, s9
  slli s9, s2, 8
  or s9, s9, a2
  and s2, s7, s9
  xori a2, s9, -1
  xor s2, s2, t2
  or s9, s0, a4
  xor s9, s9, a2
  or t2, t2, s7
  and a2, a2, s0
  lw s0, 44(sp)
  xor a2, a2, s7
  xor s0, s0, t5
  lw s7, 28(sp)
  xor a4, a4, t2
  xor s7, s7, t1
  lw t2, 96(sp)
  xor a3, a3, a2
  xor t2, t2, a7
  xor s11, s11, s9
  sw s9, 232(sp)
  lw s9, 64(sp)
  xor ra, ra, a4
  xor s9, s9, s6
  xor t3, t3, s2
  sw a4, 240(sp)
  lw a4, 108(sp)
  sw s3, 196(sp)
  xor a4, a4, s8
  xori s8, a0, -1
  and a0, a0, t0
  xor a0, a0, a6
  or a6, a6, t0
  xor a6, a6, s1
  or s1, s1, s5
  xor s1, s1, s8
  sw s1, 248(sp)
  lw s1, 260(sp)
  and s8, s8, s5
  lw s5, 264(sp)
  xor s1, s1, s4
  xor s5, s5, a5
  xor t0, t0, s8
  srli s8, s5, 18
  slli s5, s5, 14
  xor s3, s3, t0
  sw t0, 236(sp)
  srli t0, s7, 20
  slli s7, s7, 12
  xor t4, t4, a0
  sw s2, 224(sp)
  slli s2, s0, 12
  srli s0, s0, 20
  or s2, s2, t0
  srli t0, t2, 11
  slli t2, t2, 21
  or s0, s0, s7
  lw s7, 80(sp)
  sw a0, 244(sp)
  xor s7, s7, a1
  srli a0, s9, 21
  slli s9, s9, 11
  sw a2, 228(sp)
  slli a2, a4, 21
  or a2, a2, t0
  slli t0, s7, 11
  or t0, t0, a0
  slli a0, s1, 14
  srli s7, s7, 21
  or s9, s9, s7
  xori s7, s9, -1
  srli s1, s1, 18
  or s1, s1, s5
  and s5, a2, s1
  or a0, a0, s8
  xori s8, t0, -1
  or s7, s7, a2
  xor s7, s7, s0
  srli a4, a4, 11
  or t2, t2, a4
  and a4, t2, a0
  or s8, s8, t2
  xor t4, t4, s7
  xor s5, s5, s9
  xor s3, s3, s5
  or s9, s9, s0
  xor s8, s8, s2
  xor t3, t3, s8
  xor a4, a4, t0
  or t0, t0, s2
  sw a4, 260(sp)
  xor a4, a4, a3
  lw a3, 272(sp)
  sw s7, 256(sp)
  lw s7, 276(sp)
  xor t1, t1, a3
  lw a3, 4(sp)
  xor s7, s7, t5
  lw t5, 20(sp)
  xor a3, a3, t6
  xor t5, t5, s10
  and s2, s2, a3
  xor t0, t0, a3
  xor s2, s2, a0
  or a0, a0, a3
  lw a3, 116(sp)
  xor a0, a0, t2
  xor a3, a3, s4
  lw s4, 72(sp)
  lw t2, 268(sp)
  xor s4, s4, a1
  lw a1, 56(sp)
  xor t2, t2, s10
  xor a1, a1, s6
  lw s6, 100(sp)
  slli s10, t1, 2
  srli t1, t1, 30
  and s0, s0, t2
  xor s0, s0, s1
  or s1, s1, t2
  xor a2, a2, s1
  lw s1, 88(sp)
  xor t2, t2, s9
  lw s9, 16(sp)
  xor s1, s1, a7
  lw a7, 128(sp)
  xor s9, s9, t6
  slli t6, a1, 30
  srli a1, a1, 2
  xor a7, a7, a5
  slli a5, s4, 30
  srli s4, s4, 2
  or t6, t6, s4
  lw s4, 280(sp)
  or a1, a1, a5
  srli a5, s1, 9
  xor s6, s6, s4
  srli s4, s6, 9
  slli s6, s6, 23
  or s6, s6, a5
  srli a5, t5, 23
  slli s1, s1, 23
  or s1, s1, s4
  slli s4, a3, 7
  slli t5, t5, 9
  srli a3, a3, 25
  sw s5, 264(sp)
  lw s5, 136(sp)
  sw s8, 252(sp)
  lw s8, 0(s5)
  lw s5, 4(s5)
  xor t0, t0, s8
  slli s8, s7, 2
  srli s7, s7, 30
  or s7, s7, s10
  slli s10, s9, 9
  srli s9, s9, 23
  or s9, s9, t5
  lw t5, 216(sp)
  or s8, s8, t1
  xori t1, s6, -1
  or a5, a5, s10
  srli s10, a7, 25
  or s4, s4, s10
  or s10, s8, t6
  and s6, s6, a1
  xor s6, s6, s7
  slli a7, a7, 7
  or a7, a7, a3
  lw a3, 152(sp)
  xor s10, s10, a5
  xor t5, t5, a3
  and a3, t6, s1
  xori s1, s1, -1
  xor a3, a3, s8
  xor t5, t5, a3
  xor t2, t2, s5
  and s5, s9, s7
  xor s5, s5, a7
  sw t0, 268(sp)
  xor t5, t5, s0
  or s7, s7, a1
  xor s7, s7, s9
  or s9, s9, a7
  and a7, a7, t1
  xor s11, s11, s7
  xor s11, s11, a0
  and s8, s8, a5
  or a5, a5, s4
  xor a5, a5, s1
  and s1, s1, s4
  xor s1, s1, t6
  lw t6, 248(sp)
  xor s4, s4, s8
  lw s8, 12(sp)
  xor s9, s9, t1
  lw t1, 160(sp)
  xor a7, a7, a1
  xor a1, s8, a6
  xor t1, t1, s2
  xor t1, t1, s6
  xor ra, ra, t0
  lw t0, 220(sp)
  xor ra, ra, a7
  xor t1, t1, t0
  lw t0, 140(sp)
  xor t3, t3, s9
  xor s3, s3, t0
  lw t0, 176(sp)
  xor s3, s3, s4
  xor a1, a1, t0
  lw t0, 144(sp)
  xor a1, a1, s1
  xor t0, t0, t6
  lw t6, 212(sp)
  xor a1, a1, t2
  xor t0, t0, s10
  xor t6, t6, t5
  lw t5, 200(sp)
  xor a4, a4, s5
  xor t0, t0, t5
  lw t5, 208(sp)
  xor t0, t0, a2
  xor t1, t1, t5
  lw t5, 136(sp)
  xor t4, t4, a5
  lw t5, 8(t5)
  beq t5, zero, .Lxpqc_keccak_permute_2
  srli t5, t1, 31
  sw s9, 272(sp)
  srli s9, t4, 31
  sw a5, 276(sp)
  slli a5, t1, 1
  sw s6, 56(sp)
  slli s6, s3, 1
  sw a3, 72(sp)
  srli a3, s11, 31
  sw t2, 4(sp)
  slli t2, t0, 1
  or t2, t2, a3
  slli a3, t4, 1
  xor t4, t4, t2
  slli t2, t6, 1
  or t2, t2, t5
  srli t5, s3, 31
  xor s3, s3, t2
  srli t2, t3, 31
  or a3, a3, t2
  slli t2, t3, 1
  xor a3, a3, t6
  srli t6, t6, 31
  or a5, a5, t6
  slli t6, a4, 1
  or t2, t2, s9
  srli s9, t0, 31
  xor t2, t2, t1
  slli t1, s11, 1
  or s9, s9, t1
  xor t1, t3, s9
  srli t3, a4, 31
  or s6, s6, t3
  slli t3, ra, 1
  xor s9, a1, s6
  sw s3, 280(sp)
  xor s4, s4, t4
  or t6, t6, t5
  lw s6, 160(sp)
  xor t6, t6, ra
  srli t5, ra, 31
  xor ra, s5, t1
  xor s5, a6, a3
  xor a4, a4, a5
  xor a6, a0, a4
  xor a0, a2, s3
  lw a2, 240(sp)
  xor s10, s10, s3
  xor a5, a2, t2
  slli s3, s10, 24
  srli s10, s10, 8
  xor a2, s7, a4
  srli s7, a2, 8
  or s3, s3, s7
  srli s7, a1, 31
  slli a1, a1, 1
  or t5, t5, a1
  xor a1, t0, t5
  lw t5, 152(sp)
  lw t0, 192(sp)
  xor t5, t5, a1
  xor t0, t0, s9
  or t3, t3, s7
  lw s7, 180(sp)
  xor s11, s11, t3
  slli t3, a6, 28
  xor s6, s6, s11
  srli a6, a6, 4
  xor s7, s7, t6
  slli a2, a2, 24
  or a2, a2, s10
  srli s10, a0, 4
  slli a0, a0, 28
  or t3, t3, s10
  slli s10, s6, 20
  or a6, a6, a0
  srli a0, t5, 12
  or a0, a0, s10
  srli s10, s4, 3
  slli s4, s4, 29
  slli t5, t5, 20
  srli s6, s6, 12
  xor s8, s8, a3
  or t5, t5, s6
  slli s6, ra, 29
  or s6, s6, s10
  srli s10, a5, 29
  slli a5, a5, 3
  xor s2, s2, s11
  xor s0, s0, a1
  srli ra, ra, 3
  or s4, s4, ra
  slli ra, s5, 3
  or s10, s10, ra
  slli ra, s7, 13
  srli s7, s7, 19
  srli s5, s5, 29
  or s5, s5, a5
  slli a5, t0, 13
  or s7, s7, a5
  lw a5, 224(sp)
  srli t0, t0, 19
  xor a5, a5, t6
  or ra, ra, t0
  or t0, t5, s10
  xor t0, t0, a6
  sw t0, 152(sp)
  xori t0, s6, -1
  or t0, t0, ra
  xor t0, t0, s10
  and s10, s10, ra
  xor a7, a7, t2
  xor s10, s10, t5
  xor s1, s1, a3
  and t5, t5, a6
  or a6, a6, s6
  xor s6, s6, t5
  lw t5, 168(sp)
  sw s6, 124(sp)
  slli s6, s8, 4
  xor t5, t5, t2
  srli s8, s8, 28
  xor ra, ra, a6
  slli a6, t5, 4
  or s8, s8, a6
  srli a6, s0, 5
  sw ra, 100(sp)
  and ra, t3, a0
  xor ra, ra, s4
  srli t5, t5, 28
  or t5, t5, s6
  srli s6, s2, 5
  slli s2, s2, 27
  slli s0, s0, 27
  or s2, s2, a6
  lw a6, 244(sp)
  sw ra, 112(sp)
  xor ra, a6, s9
  xori a6, s4, -1
  or a6, a6, s7
  or s4, s4, t3
  or s0, s0, s6
  lw s6, 196(sp)
  xor s4, s4, s7
  xor s6, s6, t4
  and s7, s7, s5
  xor s7, s7, a0
  or a0, a0, s5
  xor t3, t3, a0
  lw a0, 184(sp)
  xor s5, s5, a6
  xor a6, a0, t1
  srli a0, a5, 22
  slli a5, a5, 10
  sw t0, 76(sp)
  srli t0, ra, 22
  or a5, a5, t0
  slli t0, s1, 18
  slli ra, ra, 10
  or ra, ra, a0
  srli a0, a7, 14
  or t0, t0, a0
  slli a0, s6, 15
  srli s6, s6, 17
  srli s1, s1, 14
  slli a7, a7, 18
  or s1, s1, a7
  and a7, s8, ra
  xor a7, a7, s0
  sw a7, 20(sp)
  slli a7, a6, 15
  or s6, s6, a7
  srli a7, a6, 17
  xori a6, s6, -1
  or s6, s6, a5
  or a0, a0, a7
  or a7, a6, s3
  xor s6, s6, t5
  xor a7, a7, a5
  and a5, a5, t5
  or t5, t5, s2
  xor a5, a5, s2
  xor t5, t5, s3
  and s3, s3, s2
  lw s2, 256(sp)
  sw t5, 120(sp)
  lw t5, 140(sp)
  xor s2, s2, s9
  xor t5, t5, t4
  xor a6, a6, s3
  lw s3, 156(sp)
  sw s10, 44(sp)
  xor s3, s3, t1
  sw a7, 68(sp)
  xor a7, a7, s5
  sw s5, 60(sp)
  lw s5, 252(sp)
  sw s6, 36(sp)
  xor s5, s5, t6
  xor s6, s6, s7
  sw s4, 88(sp)
  xor s4, s4, a6
  sw a5, 16(sp)
  xor a5, a5, t3
  sw a6, 96(sp)
  lw a6, 208(sp)
  sw t3, 8(sp)
  lw t3, 212(sp)
  xor a6, a6, s11
  xor t3, t3, a1
  sw s7, 28(sp)
  xori s7, a0, -1
  or a0, a0, ra
  xor a0, a0, s8
  or s8, s8, s0
  xor s8, s8, a2
  xor s10, s10, a0
  and s0, s0, a2
  or a2, a2, s7
  xor ra, ra, a2
  lw a2, 232(sp)
  xor s7, s7, s0
  slli s0, s2, 1
  srli s2, s2, 31
  xor a2, a2, a4
  sw s7, 108(sp)
  lw s7, 248(sp)
  sw s8, 132(sp)
  srli s8, s5, 31
  slli s5, s5, 1
  or s0, s0, s8
  lw s8, 280(sp)
  or s5, s5, s2
  srli s2, t5, 26
  slli t5, t5, 6
  xor s7, s7, s8
  sw a0, 52(sp)
  srli a0, s3, 26
  or a0, a0, t5
  slli t5, s7, 25
  slli s3, s3, 6
  or s3, s3, s2
  slli s2, a2, 25
  srli s7, s7, 7
  or s2, s2, s7
  slli s7, t3, 8
  srli a2, a2, 7
  or a2, a2, t5
  and t5, s0, a0
  xor t5, t5, t0
  sw t5, 128(sp)
  srli t5, t3, 24
  and t3, s5, s3
  xor t3, t3, s1
  sw t3, 116(sp)
  srli t3, a6, 24
  or t3, t3, s7
  slli s7, a6, 8
  or t5, t5, s7
  and s7, s2, t5
  xori a6, t5, -1
  xor s7, s7, s3
  or t5, s1, s5
  xor t5, t5, a6
  or s3, s3, s2
  and s1, s1, a6
  lw a6, 148(sp)
  xor s2, s2, s1
  xor a6, a6, s9
  lw s1, 164(sp)
  xor s3, s3, s5
  xor s1, s1, t6
  lw s5, 188(sp)
  xor a7, a7, s2
  xor s5, s5, a4
  xor s4, s4, t5
  sw t5, 92(sp)
  lw t5, 228(sp)
  xor a5, a5, s3
  xor t5, t5, t1
  xor s6, s6, s7
  sw s3, 12(sp)
  lw s3, 200(sp)
  sw ra, 84(sp)
  xor s3, s3, s8
  xori s8, t3, -1
  and t3, t3, a2
  xor t3, t3, a0
  or a0, a0, a2
  xor a0, a0, s0
  or s0, s0, t0
  xor s0, s0, s8
  sw s0, 104(sp)
  lw s0, 56(sp)
  and s8, s8, t0
  lw t0, 72(sp)
  xor s0, s0, s11
  xor t0, t0, a1
  xor a2, a2, s8
  srli s8, t0, 18
  slli t0, t0, 14
  xor ra, ra, a2
  sw a2, 80(sp)
  srli a2, s1, 20
  slli s1, s1, 12
  xor s10, s10, t3
  sw s7, 32(sp)
  slli s7, a6, 12
  srli a6, a6, 20
  or s7, s7, a2
  srli a2, s5, 11
  slli s5, s5, 21
  or s1, s1, a6
  lw a6, 236(sp)
  sw t3, 48(sp)
  xor t3, a6, t4
  srli a6, t5, 21
  slli t5, t5, 11
  sw s2, 64(sp)
  slli s2, s3, 21
  or s2, s2, a2
  slli a2, t3, 11
  or a6, a6, a2
  slli a2, s0, 14
  srli t3, t3, 21
  or t3, t3, t5
  xori t5, t3, -1
  srli s0, s0, 18
  or s0, s0, t0
  and t0, s2, s0
  or a2, a2, s8
  xori s8, a6, -1
  or t5, t5, s2
  xor t5, t5, s1
  srli s3, s3, 11
  or s3, s3, s5
  and s5, s3, a2
  or s8, s8, s3
  xor s10, s10, t5
  xor t0, t0, t3
  xor ra, ra, t0
  or t3, t3, s1
  xor s8, s8, s7
  xor s6, s6, s8
  xor s5, s5, a6
  or a6, a6, s7
  sw s5, 56(sp)
  xor a7, a7, s5
  lw s5, 272(sp)
  sw t5, 40(sp)
  lw t5, 276(sp)
  xor t6, t6, s5
  lw s5, 268(sp)
  xor s9, s9, t5
  lw t5, 176(sp)
  xor s5, s5, t2
  xor t5, t5, a3
  and s7, s7, s5
  xor a6, a6, s5
  xor s7, s7, a2
  or a2, a2, s5
  lw s5, 220(sp)
  xor s3, s3, a2
  xor s5, s5, s11
  lw s11, 264(sp)
  lw a2, 4(sp)
  xor s11, s11, t4
  lw t4, 260(sp)
  xor a2, a2, a3
  xor t1, t1, t4
  lw t4, 144(sp)
  slli a3, t6, 2
  srli t6, t6, 30
  and s1, s1, a2
  xor s1, s1, s0
  or s0, s0, a2
  xor s2, s2, s0
  lw s0, 172(sp)
  xor a2, a2, t3
  lw t3, 204(sp)
  xor a4, a4, s0
  lw s0, 216(sp)
  xor t2, t2, t3
  slli t3, t1, 30
  srli t1, t1, 2
  xor s0, s0, a1
  slli a1, s11, 30
  srli s11, s11, 2
  or t3, t3, s11
  lw s11, 280(sp)
  or t1, t1, a1
  srli a1, a4, 9
  xor t4, t4, s11
  srli s11, t4, 9
  slli t4, t4, 23
  or a1, a1, t4
  srli t4, t5, 23
  slli a4, a4, 23
  or a4, a4, s11
  slli s11, s5, 7
  slli t5, t5, 9
  srli s5, s5, 25
  sw t0, 72(sp)
  lw t0, 136(sp)
  sw s8, 24(sp)
  lw s8, 8(t0)
  lw t0, 12(t0)
  xor a6, a6, s8
  slli s8, s9, 2
  srli s9, s9, 30
  or s9, s9, a3
  slli a3, t2, 9
  srli t2, t2, 23
  or t5, t5, t2
  lw t2, 128(sp)
  or s8, s8, t6
  xori t6, a1, -1
  or t4, t4, a3
  srli a3, s0, 25
  or s11, s11, a3
  or a3, s8, t3
  and a1, a1, t1
  xor a1, a1, s9
  slli s0, s0, 7
  or s0, s0, s5
  lw s5, 124(sp)
  xor a3, a3, t4
  xor s5, s5, t2
  and t2, t3, a4
  xori a4, a4, -1
  xor t2, t2, s8
  xor s5, s5, t2
  xor a2, a2, t0
  and t0, t5, s9
  xor t0, t0, s0
  sw a6, 4(sp)
  xor s5, s5, s1
  or s9, s9, t1
  xor s9, s9, t5
  or t5, t5, s0
  and s0, s0, t6
  xor s4, s4, s9
  xor s4, s4, s3
  and s8, s8, t4
  or t4, t4, s11
  xor t4, t4, a4
  and a4, a4, s11
  xor t3, t3, a4
  lw a4, 104(sp)
  xor s11, s11, s8
  lw s8, 152(sp)
  xor t5, t5, t6
  lw t6, 112(sp)
  xor s0, s0, t1
  xor t1, s8, a0
  xor t6, t6, s7
  xor t6, t6, a1
  xor a5, a5, a6
  lw a6, 116(sp)
  xor a5, a5, s0
  xor t6, t6, a6
  lw a6, 76(sp)
  xor s6, s6, t5
  xor ra, ra, a6
  lw a6, 20(sp)
  xor ra, ra, s11
  xor a6, a6, t1
  lw t1, 100(sp)
  xor a6, a6, t3
  xor t1, t1, a4
  lw a4, 132(sp)
  xor a6, a6, a2
  xor t1, t1, a3
  xor a4, a4, s5
  lw s5, 108(sp)
  xor a7, a7, t0
  xor s5, s5, t1
  lw t1, 120(sp)
  xor s5, s5, s2
  xor t6, t6, t1
  lw t1, 136(sp)
  xor s10, s10, t4
  addi t1, t1, 16
  sw t1, 136(sp)
  j .Lxpqc_keccak_permute_1
.Lxpqc_keccak_permute_2:
  sw t2, 4(sp)
  sw s9, 8(sp)
  sw s6, 12(sp)
  sw a3, 16(sp)
  sw a5, 20(sp)
  slli s6, t0, 1
  srli t2, s11, 31
  or s6, s6, t2
  xor s6, s6, t4
  slli t2, t6, 1
  srli s9, t1, 31
  or t2, t2, s9
  xor t2, t2, s3
  sw t2, 24(sp)
  slli s9, t4, 1
  srli t5, t3, 31
  or s9, s9, t5
  xor s9, s9, t6
  slli t5, t3, 1
  srli t4, t4, 31
  or t5, t5, t4
  xor t4, t1, t5
  slli a5, t1, 1
  srli t6, t6, 31
  or a3, a5, t6
  xor t1, a4, a3
  slli t5, s11, 1
  srli a3, t0, 31
  or t5, t5, a3
  xor a3, t3, t5
  xor s10, s10, t2
  slli t6, s10, 24
  xor t5, s7, t1
  srli s7, t5, 8
  or t3, t6, s7
  slli s7, t5, 24
  srli t6, s10, 8
  or t5, s7, t6
  slli s10, a4, 1
  srli t6, s3, 31
  or a5, s10, t6
  xor s10, ra, a5
  slli s3, s3, 1
  srli a4, a4, 31
  or s3, s3, a4
  xor s7, a1, s3
  slli s3, a1, 1
  srli a4, ra, 31
  or s3, s3, a4
  xor a4, t0, s3
  slli t6, ra, 1
  srli s3, a1, 31
  or t6, t6, s3
  xor s3, s11, t6
  xor ra, a0, t1
  slli t6, ra, 28
  xor a2, a2, t2
  srli a0, a2, 4
  or a1, t6, a0
  slli a2, a2, 28
  srli ra, ra, 4
  or t2, a2, ra
  lw a5, 160(sp)
  lw ra, 152(sp)
  xor a5, a5, s3
  slli a2, a5, 20
  xor ra, ra, a4
  srli a0, ra, 12
  or t0, a2, a0
  slli ra, ra, 20
  srli a5, a5, 12
  or a0, ra, a5
  xor s4, s4, s6
  slli t6, s4, 29
  xor a2, s5, a3
  srli a5, a2, 3
  or s11, t6, a5
  slli a2, a2, 29
  srli s4, s4, 3
  or a2, a2, s4
  lw s4, 240(sp)
  xor a6, a6, s9
  xor s4, s4, t4
  slli a5, s4, 3
  srli s5, a6, 29
  or ra, a5, s5
  slli a6, a6, 3
  srli s4, s4, 29
  or a6, a6, s4
  lw a5, 192(sp)
  lw t6, 180(sp)
  xor s4, a5, s7
  slli s5, s4, 13
  xor t6, t6, s10
  srli a5, t6, 19
  or s5, s5, a5
  slli t6, t6, 13
  srli a5, s4, 19
  or s4, t6, a5
  or a5, a0, a6
  xor a5, a5, t2
  lw t6, 0(sp)
  xor s8, s8, s9
  sw a5, 44(t6)
  xori a5, a2, -1
  or a5, a5, s4
  xor a5, a5, a6
  sw a5, 60(t6)
  or a5, a2, t2
  xor a5, a5, s4
  xori a5, a5, -1
  sw a5, 68(t6)
  and a6, a6, s4
  xor a6, a6, a0
  sw a6, 52(t6)
  and t2, t2, a0
  xor t2, t2, a2
  sw t2, 76(t6)
  xori t2, s11, -1
  or t2, t2, s5
  xor t2, t2, ra
  sw t2, 56(t6)
  and t2, a1, t0
  xor t2, t2, s11
  sw t2, 72(t6)
  and t2, ra, s5
  xor t2, t2, t0
  sw t2, 48(t6)
  slli t2, s8, 4
  lw a6, 168(sp)
  srli a5, s8, 28
  xor a0, a6, t4
  srli a6, a0, 28
  or s8, t2, a6
  slli a6, a0, 4
  or a6, a6, a5
  xor s2, s2, s3
  slli t2, s2, 27
  xor s0, s0, a4
  srli a2, s0, 5
  or a2, a2, t2
  slli s0, s0, 27
  srli s2, s2, 5
  or s0, s0, s2
  or t0, t0, ra
  xor s2, a1, t0
  sw s2, 40(t6)
  lw s2, 224(sp)
  lw a0, 244(sp)
  xor t2, s2, s10
  slli s4, t2, 10
  xor t0, a0, s7
  srli s2, t0, 22
  or a5, s4, s2
  slli t0, t0, 10
  srli s2, t2, 22
  or t0, t0, s2
  or s11, s11, a1
  xor a0, s5, s11
  xori s4, a0, -1
  sw s4, 64(t6)
  xor a1, a7, t4
  slli s11, a1, 18
  xor s1, s1, s9
  srli a7, s1, 14
  or s4, s11, a7
  slli s1, s1, 18
  srli a1, a1, 14
  or a7, s1, a1
  and s1, a6, t0
  xor s1, s1, s0
  sw s1, 124(t6)
  lw s1, 184(sp)
  lw s2, 196(sp)
  xor a1, s1, a3
  slli s11, a1, 15
  xor s2, s2, s6
  srli s1, s2, 17
  or s11, s11, s1
  slli s2, s2, 15
  srli s1, a1, 17
  or s2, s2, s1
  or s1, a5, s11
  xor s1, s1, s8
  sw s1, 128(t6)
  xori s1, s11, -1
  or a1, s1, t3
  xor a1, a1, a5
  xori a1, a1, -1
  sw a1, 136(t6)
  and a1, t3, a2
  xor s1, s1, a1
  sw s1, 144(t6)
  or s1, t0, s2
  xor s1, s1, a6
  sw s1, 132(t6)
  xori s1, s2, -1
  or s2, s1, t5
  xor s11, t0, s2
  xori s2, s11, -1
  sw s2, 140(t6)
  and s2, t5, s0
  xor s1, s1, s2
  sw s1, 148(t6)
  and s1, s8, a5
  xor s1, s1, a2
  sw s1, 120(t6)
  or t2, a2, s8
  xor s2, t3, t2
  sw s2, 152(t6)
  lw s2, 252(sp)
  lw s1, 256(sp)
  xor s2, s2, s10
  slli a1, s2, 1
  xor s1, s1, s7
  srli t2, s1, 31
  or a1, a1, t2
  slli s1, s1, 1
  srli s2, s2, 31
  or a0, s1, s2
  or ra, s0, a6
  xor t5, t5, ra
  sw t5, 156(t6)
  lw s1, 156(sp)
  lw t5, 140(sp)
  xor a5, s1, a3
  slli s1, a5, 6
  xor t0, t5, s6
  srli t2, t0, 26
  or s2, s1, t2
  slli t2, t0, 6
  srli t5, a5, 26
  or t5, t5, t2
  lw t0, 232(sp)
  lw t2, 248(sp)
  xor s0, t0, t1
  slli ra, s0, 25
  lw s5, 24(sp)
  srli s0, s0, 7
  xor s1, t2, s5
  srli s8, s1, 7
  or t2, ra, s8
  slli s1, s1, 25
  or ra, s1, s0
  and s1, a0, t5
  xor s1, s1, a7
  sw s1, 116(t6)
  and s1, a1, s2
  xor s1, s1, s4
  sw s1, 112(t6)
  lw s1, 208(sp)
  lw s8, 212(sp)
  xor s1, s1, s3
  slli a5, s1, 8
  xor s8, s8, a4
  srli s0, s8, 24
  or s0, s0, a5
  slli s8, s8, 8
  srli s1, s1, 24
  or s8, s8, s1
  and s1, t2, s0
  xor s1, s1, s2
  sw s1, 88(t6)
  xori s1, s0, -1
  and a5, s1, s4
  xor a5, a5, t2
  xori a5, a5, -1
  sw a5, 96(t6)
  or s0, s4, a1
  xor s1, s1, s0
  sw s1, 104(t6)
  xori s1, s8, -1
  and s0, s1, a7
  xor t0, ra, s0
  xori s0, t0, -1
  sw s0, 100(t6)
  or s2, s2, t2
  xor a1, a1, s2
  sw a1, 80(t6)
  and s2, ra, s8
  xor s2, s2, t5
  sw s2, 92(t6)
  lw s2, 188(sp)
  lw s0, 200(sp)
  xor s2, s2, t1
  slli a1, s2, 21
  xor a5, s0, s5
  srli t0, a5, 11
  or s11, a1, t0
  slli a2, a5, 21
  srli s2, s2, 11
  or a5, a2, s2
  or s2, a7, a0
  xor t2, s1, s2
  sw t2, 108(t6)
  or s4, t5, ra
  xor s2, a0, s4
  sw s2, 84(t6)
  lw t2, 148(sp)
  lw s2, 164(sp)
  xor t2, t2, s7
  slli t0, t2, 12
  xor a7, s2, s10
  srli s8, a7, 20
  or a2, t0, s8
  slli a1, a7, 12
  srli t2, t2, 20
  or a0, a1, t2
  lw t2, 236(sp)
  lw ra, 228(sp)
  xor t2, t2, s6
  slli s1, t2, 11
  xor ra, ra, a3
  srli s2, ra, 21
  or s2, s2, s1
  slli s1, ra, 11
  srli t2, t2, 21
  or s0, s1, t2
  xori t2, s2, -1
  or t2, t2, s11
  xor t2, t2, a2
  xori t2, t2, -1
  sw t2, 8(t6)
  xori t2, s0, -1
  or t5, t2, a5
  xor t2, a0, t5
  xori t2, t2, -1
  sw t2, 12(t6)
  lw t2, 12(sp)
  lw t5, 16(sp)
  xor t2, t2, s3
  slli ra, t2, 14
  xor s8, t5, a4
  srli t5, s8, 18
  or t3, ra, t5
  slli t5, s8, 14
  srli t2, t2, 18
  or t2, t2, t5
  and a7, s11, t3
  xor t0, s2, a7
  xori ra, t0, -1
  sw ra, 16(t6)
  and ra, a5, t2
  xor ra, ra, s0
  xori s1, ra, -1
  sw s1, 20(t6)
  lw ra, 268(sp)
  lw s4, 4(sp)
  xor ra, ra, t4
  xor t5, s4, s9
  and s4, ra, a2
  xor t0, t3, s4
  sw t0, 32(t6)
  or s4, t3, ra
  xor s11, s11, s4
  sw s11, 24(t6)
  or s11, t2, t5
  xor a1, a5, s11
  sw a1, 28(t6)
  or s11, a2, s2
  xor s2, ra, s11
  li t0, -0x7fff7ff8
  xor t3, s2, t0
  sw t3, 0(t6)
  lw a1, 8(sp)
  lw s8, 20(sp)
  xor a7, a1, s10
  slli t0, a7, 2
  xor s4, s8, s7
  srli s8, s4, 30
  or t3, t0, s8
  slli s4, s4, 2
  srli s8, a7, 30
  or s2, s4, s8
  or a2, a0, s0
  xor a1, t5, a2
  li s8, -0x80000000
  xor s4, a1, s8
  sw s4, 4(t6)
  and s4, t5, a0
  xor s8, t2, s4
  sw s8, 36(t6)
  lw s1, 176(sp)
  lw a6, 204(sp)
  xor s1, s1, s9
  slli s9, s1, 9
  xor s0, a6, t4
  srli t4, s0, 23
  or t4, t4, s9
  slli s10, s0, 9
  srli t0, s1, 23
  or s10, s10, t0
  lw a0, 264(sp)
  lw a7, 260(sp)
  xor s4, a0, s6
  slli ra, s4, 30
  xor s0, a7, a3
  srli a0, s0, 2
  or t5, ra, a0
  slli s9, s0, 30
  srli s8, s4, 2
  or s8, s8, s9
  or s9, t3, t5
  xor s9, s9, t4
  sw s9, 184(t6)
  lw t2, 216(sp)
  lw a5, 220(sp)
  xor t0, t2, a4
  slli ra, t0, 7
  xor a0, a5, s3
  srli s7, a0, 25
  or ra, ra, s7
  slli a0, a0, 7
  srli s0, t0, 25
  or s4, a0, s0
  or a0, s2, s8
  xor a0, a0, s10
  sw a0, 188(t6)
  lw a0, 144(sp)
  lw t0, 172(sp)
  xor a0, a0, s5
  slli s1, a0, 23
  xor t0, t0, t1
  srli a4, t0, 9
  or s0, s1, a4
  slli t0, t0, 23
  srli a0, a0, 9
  or a4, t0, a0
  xori s1, s0, -1
  and a0, s1, ra
  xor a0, a0, t5
  xori a0, a0, -1
  sw a0, 160(t6)
  or a1, ra, t4
  xor t0, s1, a1
  sw t0, 168(t6)
  and s7, s10, s2
  xor t0, s4, s7
  sw t0, 180(t6)
  and a0, t5, s0
  xor a0, a0, t3
  sw a0, 192(t6)
  and s1, t4, t3
  xor s1, s1, ra
  sw s1, 176(t6)
  xori a1, a4, -1
  and a3, a1, s4
  xor a3, a3, s8
  xori s6, a3, -1
  sw s6, 164(t6)
  and ra, s8, a4
  xor s3, s2, ra
  sw s3, 196(t6)
  or a4, s4, s10
  xor s6, a1, a4
  sw s6, 172(t6)
  .cfi_remember_state
  lw ra, 284(sp)
  lw s0, 288(sp)
  lw s1, 292(sp)
  lw s2, 296(sp)
  lw s3, 300(sp)
  lw s4, 304(sp)
  lw s5, 308(sp)
  lw s6, 312(sp)
  lw s7, 316(sp)
  lw s8, 320(sp)
  lw s9, 324(sp)
  lw s10, 328(sp)
  lw s11, 332(sp)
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
  addi sp, sp, 336
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_permute

.section .rodata.xpqc_keccak_round_constants, "a", @progbits
.balign 8
.type xpqc_keccak_round_constants, @object
xpqc_keccak_round_constants:
  .word 0x00000001, 0x00000000, 0x00008082, 0x00000000, 0x0000808a, 0x80000000, 0x80008000
  .word 0x80000000, 0x0000808b, 0x00000000, 0x80000001, 0x00000000, 0x80008081, 0x80000000
  .word 0x00008009, 0x80000000, 0x0000008a, 0x00000000, 0x00000088, 0x00000000, 0x80008009
  .word 0x00000000, 0x8000000a, 0x00000000, 0x8000808b, 0x00000000, 0x0000008b, 0x80000000
  .word 0x00008089, 0x80000000, 0x00008003, 0x80000000, 0x00008002, 0x80000000, 0x00000080
  .word 0x80000000, 0x0000800a, 0x00000000, 0x8000000a, 0x80000000, 0x80008081, 0x80000000
  .word 0x00008080, 0x80000000, 0x80000001, 0x00000000, 0x00000000, 0x00000000
.size xpqc_keccak_round_constants, . - xpqc_keccak_round_constants
