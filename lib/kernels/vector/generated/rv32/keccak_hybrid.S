// Generated from src/xpqc/codegen/kernels/keccak_hybrid.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

#if defined(XPQC_KECCAK_HYBRID) && (defined(__riscv_zbb) && defined(__riscv_zbc))

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_hybrid_permute
  xpqc_push_shadow_stack
  addi sp, sp, -304
  .cfi_def_cfa_offset 304
  sw ra, 248(sp)
  sw s0, 252(sp)
  sw s1, 256(sp)
  sw s2, 260(sp)
  sw s3, 264(sp)
  sw s4, 268(sp)
  sw s5, 272(sp)
  sw s6, 276(sp)
  sw s7, 280(sp)
  sw s8, 284(sp)
  sw s9, 288(sp)
  sw s10, 292(sp)
  sw s11, 296(sp)
  .cfi_offset ra, -56
  .cfi_offset s0, -52
  .cfi_offset s1, -48
  .cfi_offset s2, -44
  .cfi_offset s3, -40
  .cfi_offset s4, -36
  .cfi_offset s5, -32
  .cfi_offset s6, -28
  .cfi_offset s7, -24
  .cfi_offset s8, -20
  .cfi_offset s9, -16
  .cfi_offset s10, -12
  .cfi_offset s11, -8
  vsetvli t3, zero, e64, m1, ta, ma
  li a6, 200
  mul t3, t3, a6
  li s11, 65535
  li a4, 0xff00ff
  li a3, 0xf0f0f0f
  li t5, 0x33333333
  li a7, 0x55555555
  add a5, a0, t3
  sw a0, 0(sp)
  lw a0, 0(a5)
  lw a1, 40(a5)
  lw s3, 4(a5)
  lw t0, 44(a5)
  srli t1, a0, 16
  srli t2, a1, 16
  sw a5, 144(sp)
  xor t1, t1, s3
  xor t2, t2, t0
  and t1, t1, s11
  and t2, t2, s11
  slli s9, t1, 16
  slli s2, t2, 16
  xor a0, a0, s9
  xor a1, a1, s2
  xor s3, s3, t1
  srli t1, a0, 8
  xor t0, t0, t2
  srli t2, a1, 8
  xor t1, t1, s3
  xor t2, t2, t0
  and s2, t1, a4
  lw s9, 80(a5)
  and t2, t2, a4
  lw t1, 84(a5)
  slli s1, s2, 8
  slli t6, t2, 8
  xor a0, a0, s1
  srli s5, s9, 16
  xor a1, a1, t6
  xor s1, s5, t1
  xor s3, s3, s2
  and s1, s1, s11
  srli s2, a0, 4
  slli t6, s1, 16
  xor t1, t1, s1
  xor s1, s9, t6
  xor t0, t0, t2
  srli t2, s1, 8
  srli s4, a1, 4
  xor t2, t2, t1
  xor s2, s2, s3
  and t2, t2, a4
  xor s9, s4, t0
  slli t6, t2, 8
  xor t1, t1, t2
  xor s1, s1, t6
  and s2, s2, a3
  srli t2, s1, 4
  and s9, s9, a3
  xor t2, t2, t1
  slli t6, s2, 4
  slli s0, s9, 4
  and t2, t2, a3
  xor a0, a0, t6
  xor a1, a1, s0
  lw t6, 120(a5)
  slli s0, t2, 4
  lw t4, 124(a5)
  xor s3, s3, s2
  srli s2, a0, 2
  xor t0, t0, s9
  srli s9, t6, 16
  srli s4, a1, 2
  xor s9, s9, t4
  xor s1, s1, s0
  and s9, s9, s11
  xor s2, s2, s3
  slli s0, s9, 16
  xor t4, t4, s9
  xor t6, t6, s0
  xor s4, s4, t0
  srli s8, t6, 8
  xor t1, t1, t2
  xor s9, s8, t4
  srli t2, s1, 2
  and s9, s9, a4
  and s2, s2, t5
  slli s0, s9, 8
  xor t4, t4, s9
  xor t6, t6, s0
  and s4, s4, t5
  srli s9, t6, 4
  xor t2, t2, t1
  xor s7, s9, t4
  slli s0, s2, 2
  and s9, s7, a3
  slli a2, s4, 2
  slli s6, s9, 4
  xor t4, t4, s9
  lw s9, 160(a5)
  xor t6, t6, s6
  lw s6, 164(a5)
  srli s7, t6, 2
  and t2, t2, t5
  xor s7, s7, t4
  srli s8, s9, 16
  xor a0, a0, s0
  xor s8, s8, s6
  xor a1, a1, a2
  and s8, s8, s11
  slli s0, t2, 2
  slli a2, s8, 16
  xor s6, s6, s8
  xor s9, s9, a2
  and s7, s7, t5
  srli a2, s9, 8
  xor s3, s3, s2
  xor a2, a2, s6
  srli s2, a0, 1
  and a2, a2, a4
  xor t0, t0, s4
  slli s4, a2, 8
  xor s6, s6, a2
  xor s9, s9, s4
  srli s4, a1, 1
  srli a2, s9, 4
  xor s1, s1, s0
  xor a2, a2, s6
  slli s0, s7, 2
  and a2, a2, a3
  xor s2, s2, s3
  slli s8, a2, 4
  xor s6, s6, a2
  xor s9, s9, s8
  xor s4, s4, t0
  srli a2, s9, 2
  xor t1, t1, t2
  xor a2, a2, s6
  srli t2, s1, 1
  and a2, a2, t5
  xor t6, t6, s0
  slli s0, a2, 2
  and s2, s2, a7
  lw s8, 8(a5)
  and s4, s4, a7
  lw s5, 12(a5)
  xor t2, t2, t1
  xor t4, t4, s7
  srli s7, t6, 1
  srli s10, s8, 16
  xor s9, s9, s0
  xor s10, s10, s5
  slli s0, s2, 1
  and s10, s10, s11
  slli t3, s4, 1
  slli ra, s10, 16
  xor s5, s5, s10
  xor s8, s8, ra
  and t2, t2, a7
  srli s10, s8, 8
  xor s7, s7, t4
  xor s10, s10, s5
  xor s6, s6, a2
  and s10, s10, a4
  srli a2, s9, 1
  slli ra, s10, 8
  xor s5, s5, s10
  xor s8, s8, ra
  xor a0, a0, s0
  srli s0, s8, 4
  xor s10, s3, s2
  xor s0, s0, s5
  xor a1, a1, t3
  and s0, s0, a3
  xor t0, t0, s4
  slli s2, s0, 4
  xor s5, s5, s0
  lw s0, 48(a5)
  xor s8, s8, s2
  lw s2, 52(a5)
  srli s4, s8, 2
  xor s4, s4, s5
  slli s3, t2, 1
  srli t3, s0, 16
  and s4, s4, t5
  xor t3, t3, s2
  slli ra, s4, 2
  and t3, t3, s11
  xor s8, s8, ra
  slli ra, t3, 16
  xor s2, s2, t3
  xor s0, s0, ra
  xor s5, s5, s4
  srli s4, s0, 8
  srli t3, s8, 1
  xor s4, s4, s2
  xor t3, t3, s5
  and s4, s4, a4
  and t3, t3, a7
  slli ra, s4, 8
  xor s2, s2, s4
  xor s0, s0, ra
  slli s4, t3, 1
  srli ra, s0, 4
  and s7, s7, a7
  xor ra, ra, s2
  xor a2, a2, s6
  and ra, ra, a3
  xor s8, s8, s4
  slli s4, ra, 4
  xor s2, s2, ra
  lw ra, 88(a5)
  xor s0, s0, s4
  lw s4, 92(a5)
  xor s5, s5, t3
  srli t3, s0, 2
  xor s1, s1, s3
  srli s3, ra, 16
  xor t3, t3, s2
  xor s3, s3, s4
  and t3, t3, t5
  and s3, s3, s11
  xor s2, s2, t3
  xor s4, s4, s3
  slli s3, s3, 16
  xor ra, ra, s3
  slli t3, t3, 2
  srli s3, ra, 8
  xor s0, s0, t3
  xor s3, s3, s4
  srli t3, s0, 1
  and s3, s3, a4
  xor t3, t3, s2
  xor s4, s4, s3
  slli s3, s3, 8
  xor ra, ra, s3
  and t3, t3, a7
  srli s3, ra, 4
  xor s2, s2, t3
  xor s3, s3, s4
  slli t3, t3, 1
  and s3, s3, a3
  xor s0, s0, t3
  slli t3, s3, 4
  xor s4, s4, s3
  lw s3, 128(a5)
  xor ra, ra, t3
  lw t3, 132(a5)
  xor t1, t1, t2
  slli t2, s7, 1
  and a2, a2, a7
  xor t6, t6, t2
  srli t2, s3, 16
  xor t2, t2, t3
  xor t4, t4, s7
  and t2, t2, s11
  xor s7, a0, a1
  xor t3, t3, t2
  slli t2, t2, 16
  xor s3, s3, t2
  srli t2, ra, 2
  xor t2, t2, s4
  xor s7, s7, s1
  and t2, t2, t5
  xor s6, s6, a2
  xor s4, s4, t2
  slli t2, t2, 2
  xor ra, ra, t2
  srli t2, s3, 8
  xor t2, t2, t3
  slli a2, a2, 1
  and t2, t2, a4
  xor s9, s9, a2
  slli a2, t2, 8
  xor t3, t3, t2
  xor s3, s3, a2
  srli t2, ra, 1
  srli a2, s3, 4
  xor t2, t2, s4
  xor a2, a2, t3
  and t2, t2, a7
  and a2, a2, a3
  xor s4, s4, t2
  xor t3, t3, a2
  slli a2, a2, 4
  xor s3, s3, a2
  lw a2, 168(a5)
  slli t2, t2, 1
  xor s7, s7, t6
  xor ra, ra, t2
  lw t2, 172(a5)
  xor s7, s7, s9
  sw a0, 4(sp)
  srli a0, a2, 16
  sw s10, 8(sp)
  xor a0, a0, t2
  xor s10, s10, t0
  and a0, a0, s11
  xor s10, s10, t1
  xor t2, t2, a0
  slli a0, a0, 16
  xor a0, a0, a2
  srli a2, s3, 2
  xor a2, a2, t3
  xor s10, s10, t4
  and a2, a2, t5
  xor s10, s10, s6
  xor t3, t3, a2
  slli a2, a2, 2
  xor s3, s3, a2
  srli a2, a0, 8
  xor a2, a2, t2
  sw a1, 12(sp)
  and a2, a2, a4
  srli a1, s3, 1
  xor t2, t2, a2
  slli a2, a2, 8
  xor a0, a0, a2
  xor a1, a1, t3
  srli a2, a0, 4
  and a1, a1, a7
  xor a2, a2, t2
  xor t3, t3, a1
  and a2, a2, a3
  slli a1, a1, 1
  xor t2, t2, a2
  slli a2, a2, 4
  xor a0, a0, a2
  lw a2, 16(a5)
  xor s3, s3, a1
  lw a1, 20(a5)
  sw t0, 16(sp)
  srli t0, a0, 2
  xor t0, t0, t2
  sw s1, 20(sp)
  srli s1, a2, 16
  and t0, t0, t5
  xor s1, s1, a1
  xor t2, t2, t0
  and s1, s1, s11
  slli t0, t0, 2
  xor a1, a1, s1
  slli s1, s1, 16
  xor a2, a2, s1
  xor a0, a0, t0
  srli t0, a2, 8
  srli s1, a0, 1
  xor t0, t0, a1
  xor s1, s1, t2
  and t0, t0, a4
  and s1, s1, a7
  xor a1, a1, t0
  slli t0, t0, 8
  xor a2, a2, t0
  xor t0, s8, s0
  xor t0, t0, ra
  xor t2, t2, s1
  slli s1, s1, 1
  xor t0, t0, s3
  xor s1, s1, a0
  lw a0, 56(a5)
  xor t0, t0, s1
  sw t1, 24(sp)
  lw t1, 60(a5)
  sw t6, 28(sp)
  srli t6, a0, 16
  sw t4, 148(sp)
  srli t4, a2, 4
  xor t6, t6, t1
  xor t4, t4, a1
  and t6, t6, s11
  and t4, t4, a3
  xor t1, t1, t6
  slli t6, t6, 16
  xor a0, a0, t6
  slli t6, t4, 4
  xor a2, a2, t6
  srli t6, a0, 8
  xor t6, t6, t1
  xor a1, a1, t4
  and t6, t6, a4
  srli t4, a2, 2
  xor t1, t1, t6
  slli t6, t6, 8
  xor a0, a0, t6
  xor t4, t4, a1
  srli t6, a0, 4
  and t4, t4, t5
  xor t6, t6, t1
  xor a1, a1, t4
  and t6, t6, a3
  slli t4, t4, 2
  xor t1, t1, t6
  slli t6, t6, 4
  xor a0, a0, t6
  lw t6, 96(a5)
  xor a2, a2, t4
  lw t4, 100(a5)
  sw s9, 32(sp)
  srli s9, a0, 2
  xor s9, s9, t1
  sw s6, 36(sp)
  srli s6, t6, 16
  and s9, s9, t5
  xor s6, s6, t4
  xor t1, t1, s9
  and s6, s6, s11
  slli s9, s9, 2
  xor t4, t4, s6
  slli s6, s6, 16
  xor t6, t6, s6
  xor a0, a0, s9
  srli s9, t6, 8
  srli s6, a2, 1
  xor s9, s9, t4
  xor s6, s6, a1
  and s9, s9, a4
  and s6, s6, a7
  xor t4, t4, s9
  slli s9, s9, 8
  xor t6, t6, s9
  srli s9, a0, 1
  xor s9, s9, t1
  xor a1, a1, s6
  and s9, s9, a7
  slli s6, s6, 1
  xor a2, a2, s6
  lw s6, 136(a5)
  xor t1, t1, s9
  slli s9, s9, 1
  xor s9, s9, a0
  lw a0, 140(a5)
  sw s7, 152(sp)
  srli s7, s6, 16
  sw s10, 156(sp)
  srli s10, t6, 4
  xor s7, s7, a0
  xor s10, s10, t4
  and s7, s7, s11
  and s10, s10, a3
  xor a0, a0, s7
  slli s7, s7, 16
  xor s6, s6, s7
  slli s7, s10, 4
  xor t6, t6, s7
  srli s7, s6, 8
  xor s7, s7, a0
  xor s10, s10, t4
  and s7, s7, a4
  srli t4, t6, 2
  xor a0, a0, s7
  slli s7, s7, 8
  xor s6, s6, s7
  xor t4, t4, s10
  srli s7, s6, 4
  and t4, t4, t5
  xor s7, s7, a0
  xor s10, s10, t4
  and s7, s7, a3
  slli t4, t4, 2
  xor a0, a0, s7
  slli s7, s7, 4
  xor s6, s6, s7
  lw s7, 176(a5)
  xor t6, t6, t4
  lw t4, 180(a5)
  sw s8, 40(sp)
  srli s8, s6, 2
  xor s8, s8, a0
  sw s5, 160(sp)
  and s8, s8, t5
  xor s5, s5, s2
  xor a0, a0, s8
  slli s8, s8, 2
  xor s6, s6, s8
  srli s8, s7, 16
  xor s8, s8, t4
  xor s5, s5, s4
  and s8, s8, s11
  xor s5, s5, t3
  xor t4, t4, s8
  slli s8, s8, 16
  xor s7, s7, s8
  srli s8, t6, 1
  xor s8, s8, s10
  xor s5, s5, t2
  and s8, s8, a7
  sw s0, 44(sp)
  srli s0, s7, 8
  xor s10, s10, s8
  xor s0, s0, t4
  slli s8, s8, 1
  and s0, s0, a4
  xor t6, t6, s8
  slli s8, s0, 8
  xor t4, t4, s0
  lw s0, 24(a5)
  xor s7, s7, s8
  lw s8, 28(a5)
  sw s2, 48(sp)
  srli s2, s7, 4
  xor s2, s2, t4
  sw ra, 52(sp)
  srli ra, s0, 16
  and s2, s2, a3
  xor ra, ra, s8
  xor t4, t4, s2
  and ra, ra, s11
  slli s2, s2, 4
  xor s8, s8, ra
  slli ra, ra, 16
  xor s0, s0, ra
  xor s7, s7, s2
  srli s2, s0, 8
  srli ra, s7, 2
  xor s2, s2, s8
  xor ra, ra, t4
  and s2, s2, a4
  and ra, ra, t5
  xor s8, s8, s2
  slli s2, s2, 8
  xor s0, s0, s2
  slli s2, ra, 2
  xor s7, s7, s2
  srli s2, s0, 4
  xor s2, s2, s8
  xor t4, t4, ra
  and s2, s2, a3
  lw ra, 64(a5)
  xor s8, s8, s2
  slli s2, s2, 4
  xor s0, s0, s2
  lw s2, 68(a5)
  sw s4, 56(sp)
  srli s4, ra, 16
  sw s3, 60(sp)
  srli s3, s0, 2
  xor s4, s4, s2
  xor s3, s3, s8
  and s4, s4, s11
  and s3, s3, t5
  xor s2, s2, s4
  slli s4, s4, 16
  xor ra, ra, s4
  slli s4, s3, 2
  xor s0, s0, s4
  srli s4, ra, 8
  xor s4, s4, s2
  xor s8, s8, s3
  and s4, s4, a4
  srli s3, s0, 1
  xor s2, s2, s4
  slli s4, s4, 8
  xor ra, ra, s4
  xor s3, s3, s8
  srli s4, ra, 4
  and s3, s3, a7
  xor s4, s4, s2
  xor s8, s8, s3
  and s4, s4, a3
  slli s3, s3, 1
  xor s2, s2, s4
  slli s4, s4, 4
  xor ra, ra, s4
  lw s4, 104(a5)
  xor s0, s0, s3
  lw s3, 108(a5)
  sw t3, 164(sp)
  srli t3, ra, 2
  xor t3, t3, s2
  sw s1, 64(sp)
  srli s1, s4, 16
  and t3, t3, t5
  xor s1, s1, s3
  xor s2, s2, t3
  and s1, s1, s11
  slli t3, t3, 2
  xor s3, s3, s1
  slli s1, s1, 16
  xor s1, s1, s4
  xor ra, ra, t3
  srli s4, s1, 8
  srli t3, ra, 1
  xor s4, s4, s3
  xor t3, t3, s2
  and s4, s4, a4
  and t3, t3, a7
  xor s3, s3, s4
  slli s4, s4, 8
  xor s1, s1, s4
  srli s4, s6, 1
  xor s4, s4, a0
  xor s2, s2, t3
  slli t3, t3, 1
  and s4, s4, a7
  xor ra, ra, t3
  lw t3, 144(a5)
  xor a0, a0, s4
  slli s4, s4, 1
  xor s6, s6, s4
  lw s4, 148(a5)
  sw t2, 68(sp)
  srli t2, t3, 16
  sw t0, 168(sp)
  srli t0, s7, 1
  xor t2, t2, s4
  xor t0, t0, t4
  and t2, t2, s11
  and t0, t0, a7
  xor s4, s4, t2
  slli t2, t2, 16
  xor t3, t3, t2
  srli t2, s1, 4
  xor t2, t2, s3
  xor t4, t4, t0
  and t2, t2, a3
  slli t0, t0, 1
  xor s3, s3, t2
  slli t2, t2, 4
  xor s1, s1, t2
  srli t2, t3, 8
  xor t2, t2, s4
  xor s7, s7, t0
  and t2, t2, a4
  srli t0, s1, 2
  xor s4, s4, t2
  slli t2, t2, 8
  xor t3, t3, t2
  lw t2, 184(a5)
  xor t0, t0, s3
  sw s5, 172(sp)
  lw s5, 188(a5)
  and t0, t0, t5
  xor s3, s3, t0
  slli t0, t0, 2
  xor s1, s1, t0
  srli t0, t2, 16
  xor t0, t0, s5
  sw a2, 72(sp)
  and t0, t0, s11
  xor a2, a2, s9
  xor s5, s5, t0
  slli t0, t0, 16
  xor t2, t2, t0
  srli t0, t3, 4
  xor t0, t0, s4
  xor a2, a2, t6
  and t0, t0, a3
  xor a2, a2, s6
  xor s4, s4, t0
  slli t0, t0, 4
  xor t3, t3, t0
  srli t0, t2, 8
  xor t0, t0, s5
  sw s9, 76(sp)
  and t0, t0, a4
  srli s9, t3, 2
  xor s5, s5, t0
  slli t0, t0, 8
  xor t2, t2, t0
  xor s9, s9, s4
  srli t0, t2, 4
  and s9, s9, t5
  xor t0, t0, s5
  xor s4, s4, s9
  and t0, t0, a3
  slli s9, s9, 2
  xor s5, s5, t0
  slli t0, t0, 4
  xor t2, t2, t0
  lw t0, 32(a5)
  xor t3, t3, s9
  lw s9, 36(a5)
  sw t6, 80(sp)
  srli t6, s1, 1
  xor t6, t6, s3
  sw s6, 84(sp)
  and s6, t6, a7
  xor t6, a1, t1
  xor s3, s3, s6
  slli s6, s6, 1
  xor s1, s1, s6
  srli s6, t3, 1
  xor s6, s6, s4
  xor t6, t6, s10
  and s6, s6, a7
  xor t6, t6, a0
  xor s4, s4, s6
  slli s6, s6, 1
  xor t3, t3, s6
  srli s6, t2, 2
  xor s6, s6, s5
  sw s7, 88(sp)
  and s6, s6, t5
  xor a2, a2, s7
  slli s7, s6, 2
  xor s5, s5, s6
  xor t2, t2, s7
  xor s6, s0, ra
  srli s7, t2, 1
  xor s6, s6, s1
  xor s7, s7, s5
  xor s6, s6, t3
  and s7, s7, a7
  xor t6, t6, t4
  xor s5, s5, s7
  slli s7, s7, 1
  xor s7, s7, t2
  lw t2, 72(a5)
  sw ra, 92(sp)
  srli ra, t0, 16
  xor ra, ra, s9
  sw s1, 96(sp)
  lw s1, 76(a5)
  and ra, ra, s11
  xor s9, s9, ra
  slli ra, ra, 16
  xor t0, t0, ra
  xor ra, s8, s2
  xor ra, ra, s3
  sw t3, 100(sp)
  srli t3, t0, 8
  xor ra, ra, s4
  xor t3, t3, s9
  sw s7, 104(sp)
  and t3, t3, a4
  xor s6, s6, s7
  slli s7, t3, 8
  xor s9, s9, t3
  xor t0, t0, s7
  xor s7, ra, s5
  srli t3, t0, 4
  xor t3, t3, s9
  and t3, t3, a3
  slli ra, t3, 4
  xor s9, s9, t3
  xor t0, t0, ra
  srli t3, t0, 2
  xor t3, t3, s9
  and t3, t3, t5
  slli ra, t3, 2
  xor s9, s9, t3
  xor t0, t0, ra
  srli t3, t0, 1
  xor t3, t3, s9
  and t3, t3, a7
  slli ra, t3, 1
  xor s9, s9, t3
  srli t3, t2, 16
  xor t0, t0, ra
  xor t3, t3, s1
  lw ra, 112(a5)
  and t3, t3, s11
  sw t0, 108(sp)
  lw t0, 116(a5)
  xor s1, s1, t3
  slli t3, t3, 16
  sw s9, 112(sp)
  xor t2, t2, t3
  srli s9, t2, 8
  xor s9, s9, s1
  and s9, s9, a4
  slli t3, s9, 8
  xor s9, s9, s1
  xor t2, t2, t3
  srli s1, t2, 4
  xor s1, s1, s9
  and s1, s1, a3
  slli t3, s1, 4
  xor s9, s9, s1
  xor t2, t2, t3
  srli s1, t2, 2
  xor s1, s1, s9
  and s1, s1, t5
  slli t3, s1, 2
  xor s9, s9, s1
  xor t2, t2, t3
  srli s1, t2, 1
  xor s1, s1, s9
  and s1, s1, a7
  slli t3, s1, 1
  xor s9, s9, s1
  lw s1, 152(a5)
  xor t2, t2, t3
  lw t3, 156(a5)
  sw t2, 116(sp)
  srli t2, ra, 16
  xor t2, t2, t0
  sw s9, 120(sp)
  and t2, t2, s11
  slli s9, t2, 16
  xor t0, t0, t2
  xor s9, s9, ra
  srli t2, s9, 8
  xor t2, t2, t0
  and t2, t2, a4
  slli ra, t2, 8
  xor t0, t0, t2
  xor s9, s9, ra
  srli t2, s9, 4
  xor t2, t2, t0
  and t2, t2, a3
  slli ra, t2, 4
  xor t0, t0, t2
  xor s9, s9, ra
  srli t2, s9, 2
  xor t2, t2, t0
  and t2, t2, t5
  slli ra, t2, 2
  xor t0, t0, t2
  xor s9, s9, ra
  srli t2, s9, 1
  xor t2, t2, t0
  and t2, t2, a7
  slli ra, t2, 1
  xor t0, t0, t2
  srli t2, s1, 16
  xor s9, s9, ra
  xor t2, t2, t3
  sw s9, 124(sp)
  and t2, t2, s11
  slli ra, t2, 16
  xor t3, t3, t2
  xor s1, s1, ra
  srli t2, s1, 8
  xor t2, t2, t3
  and t2, t2, a4
  slli ra, t2, 8
  xor t3, t3, t2
  xor s1, s1, ra
  srli t2, s1, 4
  xor t2, t2, t3
  and t2, t2, a3
  slli ra, t2, 4
  xor t3, t3, t2
  xor s1, s1, ra
  srli t2, s1, 2
  xor t2, t2, t3
  and t2, t2, t5
  slli ra, t2, 2
  xor t3, t3, t2
  xor s1, s1, ra
  srli t2, s1, 1
  xor t2, t2, t3
  and t2, t2, a7
  slli ra, t2, 1
  xor t3, t3, t2
  lw t2, 192(a5)
  xor s1, s1, ra
  lw a5, 196(a5)
  sw s1, 128(sp)
  srli ra, t2, 16
  sw t3, 132(sp)
  xor ra, ra, a5
  and ra, ra, s11
  slli s11, ra, 16
  xor a5, a5, ra
  xor s11, s11, t2
  lw t2, 0(sp)
  srli ra, s11, 8
  xor ra, ra, a5
  and ra, ra, a4
  slli a4, ra, 8
  xor a5, a5, ra
  xor s11, s11, a4
  lw a4, 108(sp)
  srli ra, s11, 4
  xor ra, ra, a5
  and ra, ra, a3
  slli a3, ra, 4
  xor a5, a5, ra
  xor s11, s11, a3
  lw a3, 116(sp)
  srli ra, s11, 2
  xor ra, ra, a5
  and ra, ra, t5
  xor a4, a4, a3
  slli a3, ra, 2
  lw t5, 112(sp)
  xor s11, s11, a3
  lw a3, 120(sp)
  xor a5, a5, ra
  srli ra, s11, 1
  xor ra, ra, a5
  xor a4, a4, s9
  addi s9, t2, 8
  and ra, ra, a7
  vlse64.v v3, (s9), a6
  addi a7, t2, 16
  vlse64.v v8, (a7), a6
  addi a7, t2, 64
  vlse64.v v12, (a7), a6
  addi a7, t2, 96
  vlse64.v v17, (a7), a6
  addi a7, t2, 136
  vlse64.v v20, (a7), a6
  addi a7, t2, 160
  vlse64.v v25, (a7), a6
  xor a7, t5, a3
  slli a3, ra, 1
  xor a7, a7, t0
  xor s11, s11, a3
  xor a5, a5, ra
  xor a4, a4, s1
  xor a7, a7, t3
  addi t5, t2, 24
  addi s1, t2, 32
  addi t3, t2, 40
  addi a3, t2, 48
  addi ra, t2, 56
  addi s9, t2, 72
  sw s11, 136(sp)
  xor a4, a4, s11
  sw a5, 140(sp)
  xor a7, a7, a5
  lla s11, xpqc_keccak_interleaved_constants
  mv a5, t2
  vlse64.v v9, (a5), a6
  addi a5, t2, 80
  vlse64.v v6, (t5), a6
  addi t5, t2, 88
  vlse64.v v4, (s1), a6
  addi s1, t2, 104
  vlse64.v v5, (t3), a6
  addi t3, t2, 112
  vlse64.v v2, (a3), a6
  addi a3, t2, 120
  vlse64.v v7, (ra), a6
  addi ra, t2, 128
  vlse64.v v1, (s9), a6
  addi s9, t2, 144
  vlse64.v v10, (a5), a6
  addi a5, t2, 152
  vlse64.v v11, (t5), a6
  addi t5, t2, 168
  vlse64.v v13, (s1), a6
  addi s1, t2, 176
  vlse64.v v14, (t3), a6
  addi t3, t2, 184
  addi t2, t2, 192
  vlse64.v v15, (a3), a6
  lla a3, xpqc_keccak_vector_constants
  vlse64.v v16, (ra), a6
  addi ra, a3, 192
  vlse64.v v18, (s9), a6
  lw s9, 148(sp)
  vlse64.v v19, (a5), a6
  lw a5, 152(sp)
  vlse64.v v21, (t5), a6
  lw t5, 156(sp)
  vlse64.v v22, (s1), a6
  lw s1, 160(sp)
  vlse64.v v23, (t3), a6
  lw t3, 164(sp)
  vlse64.v v24, (t2), a6
  lw a6, 168(sp)
  vxor.vi v0, v3, -1
  lw t2, 172(sp)
  vxor.vi v3, v8, -1
  vxor.vi v8, v12, -1
  vxor.vi v12, v17, -1
  vxor.vi v17, v20, -1
  vxor.vi v20, v25, -1
  vmv1r.v v30, v2
  vmv1r.v v2, v9
  .balign 4
.Lxpqc_keccak_hybrid_permute_1:  // 1126 instructions, 4 stall cycles in the model (dual issue)
  sw s11, 148(sp)
  vxor.vv v25, v2, v5
  sw a3, 152(sp)
  rori a3, t6, 31
  sw ra, 156(sp)
  xor a3, a3, a5
  mv ra, a4
  xor t6, t6, ra
  vxor.vv v26, v0, v30
  vxor.vv v25, v25, v10
  xor s5, s5, t6
  rori s5, s5, 4
  xor s2, s2, t6
  sw s5, 160(sp)
  rori s2, s2, 4
  vxor.vv v26, v26, v11
  xor s8, s8, t6
  vxor.vv v25, v25, v15
  rori s8, s8, 18
  vxor.vv v27, v3, v7
  xor s4, s4, t6
  rori s4, s4, 21
  xor a5, a5, s7
  vxor.vv v26, v26, v16
  mv s5, s6
  xor s5, s5, t2
  vxor.vv v25, v25, v20
  rori t2, t2, 31
  vxor.vv v27, v27, v12
  xor a4, a4, t2
  vxor.vv v28, v6, v8
  xor t2, s10, s5
  vxor.vv v26, v26, v21
  rori s10, t2, 10
  vxor.vv v29, v4, v1
  xor t0, t0, a5
  vxor.vv v27, v27, v17
  rori t2, t0, 12
  vxor.vv v28, v28, v13
  xor a0, a0, s5
  rori a0, a0, 24
  vsll.vi v9, v26, 1
  vxor.vv v29, v29, v14
  xor t4, t4, s5
  vxor.vv v27, v27, v22
  addi t0, zero, 63
  vxor.vv v28, v28, v18
  rori t4, t4, 1
  vsrl.vx v31, v26, t0
  rori s7, s7, 31
  vxor.vv v29, v29, v19
  xor s7, s7, a6
  xor t1, t1, s5
  xor a1, a1, s5
  vxor.vv v28, v28, v23
  rori t1, t1, 29
  vor.vv v9, v9, v31
  sw t1, 164(sp)
  vxor.vv v29, v29, v24
  rori a1, a1, 1
  rori t1, t5, 31
  mv s5, a2
  vsll.vi v31, v27, 1
  xor s6, s6, t1
  xor t5, t5, s5
  addi t1, zero, 63
  xor s3, s3, t6
  vxor.vv v9, v9, v29
  rori t6, s3, 19
  rori s3, a7, 31
  xor a7, a7, a6
  xor a2, a2, s3
  sw a7, 168(sp)
  xor s0, s0, a2
  lw a6, 24(sp)
  vxor.vv v2, v2, v9
  rori s0, s0, 18
  vxor.vv v5, v5, v9
  xor s9, s9, a7
  vxor.vv v10, v10, v9
  xor a6, a6, a7
  vxor.vv v15, v15, v9
  rori a6, a6, 30
  vxor.vv v20, v20, v9
  rori s9, s9, 11
  vsrl.vx v9, v27, t1
  addi t1, zero, 63
  lw s3, 64(sp)
  xor t3, t3, t5
  lw s5, 72(sp)
  rori t3, t3, 9
  andn t0, t2, s2
  andn a7, s9, t2
  vor.vv v9, v31, v9
  xor s3, s3, a3
  vsll.vi v31, v28, 1
  rori s3, s3, 31
  xor s5, s5, s7
  addi ra, zero, 63
  rori s5, s5, 1
  xor a7, a7, s2
  vxor.vv v9, v9, v25
  xor t0, t0, s5
  sw t0, 24(sp)
  andn s2, s2, s5
  andn s5, s5, s3
  sw a7, 64(sp)
  xor s5, s5, s9
  xor s2, s2, s3
  vxor.vv v0, v0, v9
  sw s5, 72(sp)
  vxor.vv v30, v30, v9
  sw s2, 172(sp)
  vxor.vv v11, v11, v9
  andn s9, s3, s9
  vxor.vv v16, v16, v9
  xor t2, t2, s9
  vxor.vv v21, v21, v9
  sw t2, 176(sp)
  vsrl.vx v9, v28, t1
  lw s9, 116(sp)
  andn t1, s0, t4
  andn s3, t3, a6
  xor t1, t1, t3
  andn t3, t4, t3
  xor s9, s9, s6
  sw t1, 180(sp)
  vor.vv v9, v31, v9
  rori s9, s9, 22
  vsll.vi v31, v29, 1
  xor s3, s3, s9
  vsrl.vx v29, v29, ra
  sw s3, 184(sp)
  addi s5, zero, 63
  xor t3, t3, a6
  vxor.vv v26, v9, v26
  sw t3, 188(sp)
  vsll.vi v9, v25, 1
  andn a6, a6, s9
  vor.vv v29, v31, v29
  xor a6, a6, s0
  vsrl.vx v25, v25, s5
  sw a6, 192(sp)
  vxor.vv v3, v3, v26
  andn s9, s9, s0
  vxor.vv v7, v7, v26
  xor t4, t4, s9
  vxor.vv v12, v12, v26
  sw t4, 116(sp)
  vxor.vv v17, v17, v26
  xor s3, s3, a7
  vxor.vv v22, v22, v26
  xor t3, t3, t2
  vxor.vv v29, v29, v27
  xor t0, t0, a6
  vor.vv v25, v9, v25
  xor t4, t4, s2
  xor a7, s1, t5
  addi a6, zero, 44
  rori s9, a7, 31
  vsll.vx v26, v30, a6
  vxor.vv v6, v6, v29
  lw a7, 112(sp)
  vxor.vv v8, v8, v29
  lw s0, 76(sp)
  vxor.vv v13, v13, v29
  lw a6, 32(sp)
  vxor.vv v18, v18, v29
  xor a7, a7, a5
  vxor.vv v23, v23, v29
  rori a7, a7, 18
  vxor.vv v25, v25, v28
  xor s0, s0, s7
  vsrl.vi v9, v30, 20
  rori s0, s0, 29
  xor a6, a6, a4
  addi t2, zero, 44
  rori a6, a6, 23
  andn s2, s0, s9
  vxor.vv v4, v4, v25
  xor s2, s2, a6
  vxor.vv v1, v1, v25
  sw s2, 112(sp)
  vxor.vv v14, v14, v25
  lw s5, 128(sp)
  vxor.vv v19, v19, v25
  addi s1, zero, 61
  vxor.vv v27, v24, v25
  andn ra, s9, a6
  vor.vv v9, v26, v9
  xor s5, s5, s6
  vsll.vi v26, v1, 20
  rori s5, s5, 28
  vsrl.vx v1, v1, t2
  xor t2, s5, ra
  vsll.vx v24, v22, s1
  sw t2, 196(sp)
  vsrl.vi v22, v22, 3
  andn s1, s5, t6
  addi ra, zero, 39
  xor s1, s1, s0
  vor.vv v1, v26, v1
  sw s1, 200(sp)
  vsll.vx v25, v14, ra
  xor s3, s3, s1
  vor.vv v22, v24, v22
  andn a6, a6, s5
  vsrl.vi v14, v14, 25
  xor a6, a6, t6
  sw a6, 204(sp)
  andn s0, t6, s0
  vsll.vi v24, v20, 18
  xor s9, s9, s0
  sw s9, 208(sp)
  addi t6, zero, 46
  vor.vv v14, v25, v14
  xor t2, t2, t1
  vsrl.vx v20, v20, t6
  xor t4, t4, s2
  xor t3, t3, a6
  addi a6, zero, 62
  lw s0, 12(sp)
  vsll.vx v25, v3, a6
  lw a6, 104(sp)
  vsrl.vi v3, v3, 2
  vor.vv v20, v24, v20
  addi t1, zero, 43
  xor s0, s0, a4
  vsll.vx v24, v12, t1
  rori s0, s0, 14
  xor a6, a6, a2
  rori a6, a6, 4
  vor.vv v3, v25, v3
  andn t1, s0, a7
  lw t6, 52(sp)
  xor t1, t1, a6
  vsrl.vi v12, v12, 21
  sw t1, 128(sp)
  xor t4, t4, t1
  xor t6, t6, a3
  xor t0, t0, s9
  rori s9, t6, 27
  vsll.vi v25, v13, 25
  vor.vv v12, v24, v12
  andn t1, a0, s9
  addi t6, zero, 39
  xor t1, t1, s0
  sw t1, 212(sp)
  vsrl.vx v13, v13, t6
  andn s0, s9, s0
  vsll.vi v24, v19, 8
  xor s0, s0, a7
  addi t6, zero, 56
  sw s0, 216(sp)
  xor t0, t0, s0
  vor.vv v13, v25, v13
  andn a7, a7, a6
  xor a7, a7, a0
  vsrl.vx v19, v19, t6
  sw a7, 220(sp)
  andn s0, a6, a0
  xor s9, s9, s0
  addi a6, zero, 56
  sw s9, 224(sp)
  xor t2, t2, a7
  vor.vv v19, v24, v19
  lw a7, 44(sp)
  vsll.vx v26, v23, a6
  xor s3, s3, t1
  vsrl.vi v23, v23, 8
  addi a6, zero, 41
  xor a7, a7, a3
  andn s0, s4, s10
  rori a7, a7, 10
  vsll.vx v24, v15, a6
  xor s0, s0, a7
  lw a6, 136(sp)
  vor.vv v23, v26, v23
  sw s0, 228(sp)
  vsrl.vi v15, v15, 23
  xor a0, t3, s9
  xor a6, a6, s6
  vsll.vi v25, v4, 27
  rori s9, a6, 25
  addi a6, zero, 37
  andn t1, s9, s4
  vsrl.vx v4, v4, a6
  vor.vv v15, v24, v15
  xor a6, s10, t1
  sw a6, 12(sp)
  xor s0, s0, s3
  xor a0, a0, a6
  lw a6, 4(sp)
  vor.vv v4, v25, v4
  andn s1, s10, a7
  vsll.vi v26, v27, 14
  addi t1, zero, 50
  xor a6, a6, a4
  vsrl.vx v27, v27, t1
  xor s1, s1, a6
  lw t1, 0(s11)
  vsll.vi v24, v21, 2
  andn t3, a6, s9
  addi t6, zero, 62
  xor s4, s4, t3
  vor.vv v25, v26, v27
  xor s1, s1, t1
  sw s1, 4(sp)
  xor t0, t0, s1
  vsrl.vx v21, v21, t6
  andn a7, a7, a6
  xor s9, s9, a7
  addi a6, zero, 55
  sw s9, 232(sp)
  xor s1, t4, s9
  vsll.vx v26, v8, a6
  lw a7, 28(sp)
  vor.vv v21, v24, v21
  lw a6, 92(sp)
  vsrl.vi v8, v8, 9
  addi s9, zero, 45
  xor a7, a7, a4
  lw t1, 124(sp)
  rori a7, a7, 12
  xor a6, a6, a2
  rori a6, a6, 5
  vsll.vx v24, v16, s9
  vor.vv v8, v26, v8
  xor t1, t1, s6
  rori s9, t1, 13
  vsrl.vi v16, v16, 19
  lw t1, 68(sp)
  addi t3, zero, 36
  lw t4, 108(sp)
  vsll.vx v26, v5, t3
  vsrl.vi v5, v5, 28
  andn t3, a7, s9
  xor t1, t1, t5
  vor.vv v16, v24, v16
  rori t1, t1, 31
  xor t4, t4, s6
  rori t4, t4, 19
  xor t3, t3, a6
  sw t3, 68(sp)
  vor.vv v5, v26, v5
  lw t6, 40(sp)
  vsll.vi v24, v6, 28
  andn s2, a1, t1
  addi s3, zero, 36
  xor s2, s2, a7
  vsrl.vx v6, v6, s3
  xor t6, t6, a3
  andn s3, a6, a1
  xor s3, s3, t1
  vsll.vi v26, v18, 21
  sw s3, 236(sp)
  andn a7, t1, a7
  vor.vv v6, v24, v6
  xor a7, a7, s9
  addi t1, zero, 43
  andn a6, s9, a6
  vsrl.vx v18, v18, t1
  xor a1, a1, a6
  sw a1, 240(sp)
  vsll.vi v24, v17, 15
  lw a6, 20(sp)
  addi s9, zero, 49
  lw t1, 60(sp)
  vsrl.vx v17, v17, s9
  vor.vv v18, v26, v18
  lw s9, 56(sp)
  xor a6, a6, a4
  vsll.vi v26, v11, 10
  rori a6, a6, 31
  xor t1, t1, a3
  rori t1, t1, 10
  vor.vv v17, v24, v17
  xor s9, s9, t5
  lw s5, 120(sp)
  rori s9, s9, 27
  addi s6, zero, 54
  vsrl.vx v11, v11, s6
  andn s6, t1, a6
  xor s5, s5, a5
  vsll.vi v24, v7, 6
  rori s5, s5, 22
  lw a4, 88(sp)
  xor s6, s6, s5
  addi s10, zero, 58
  vor.vv v11, v26, v11
  sw s6, 56(sp)
  xor a4, a4, s7
  xor t3, t3, s6
  rori s6, a4, 2
  vsrl.vx v7, v7, s10
  andn a4, s5, s8
  vsll.vi v26, v10, 3
  xor a4, a4, s6
  andn s5, a6, s5
  sw a4, 120(sp)
  addi s10, zero, 61
  vor.vv v7, v24, v7
  xor s5, s5, s8
  sw s5, 244(sp)
  vsrl.vx v10, v10, s10
  xor a4, a4, s3
  andn s8, s8, s6
  vsll.vi v24, v0, 1
  xor s8, s8, t1
  lw s3, 84(sp)
  addi s10, zero, 63
  vor.vv v10, v26, v10
  lw a3, 80(sp)
  vsrl.vx v0, v0, s10
  andn t1, s6, t1
  xor s3, s3, s7
  vor.vv v26, v9, v12
  rori s3, s3, 25
  xor a3, a3, s7
  rori s6, a3, 11
  vxor.vi v27, v12, -1
  vor.vv v24, v24, v0
  xor a6, a6, t1
  xor t2, t2, s4
  lw t1, 8(sp)
  lw s7, 168(sp)
  vand.vv v0, v18, v25
  vor.vv v27, v27, v18
  lw s10, 48(sp)
  vor.vv v28, v25, v2
  lw a3, 4(s11)
  xor t1, t1, s7
  vand.vv v29, v2, v9
  xor s10, s10, t5
  vxor.vv v2, v2, v26
  rori t5, s10, 10
  vxor.vv v9, v9, v27
  andn s10, s6, t5
  vxor.vv v12, v12, v0
  xor s10, s10, t1
  vxor.vv v18, v18, v28
  xor s10, s10, a3
  xor s5, s5, a1
  sw s10, 8(sp)
  vxor.vv v25, v25, v29
  lw a3, 140(sp)
  vor.vv v0, v1, v10
  lw a1, 96(sp)
  vand.vv v26, v10, v16
  vxor.vi v27, v22, -1
  lw s11, 132(sp)
  xor a3, a3, a5
  vor.vv v28, v22, v6
  rori a3, a3, 25
  xor a1, a1, a2
  rori a1, a1, 20
  xor s11, s11, a5
  vor.vv v27, v16, v27
  rori a5, s11, 28
  xor s5, s5, s10
  andn s10, a5, a1
  vand.vv v29, v6, v1
  lw s11, 164(sp)
  vxor.vv v6, v6, v0
  lw ra, 100(sp)
  vxor.vv v1, v1, v26
  xor s10, s10, s11
  vxor.vv v10, v10, v27
  sw s10, 48(sp)
  xor ra, ra, a2
  rori a2, ra, 22
  lw ra, 36(sp)
  vxor.vv v16, v16, v28
  xor t3, t3, s10
  vxor.vv v22, v22, v29
  lw s10, 16(sp)
  xor ra, ra, s7
  vor.vv v0, v7, v13
  rori ra, ra, 23
  vand.vv v26, v13, v19
  xor s10, s10, s7
  andn s7, ra, a5
  rori s10, s10, 14
  vxor.vi v19, v19, -1
  xor s7, s7, a1
  andn a1, a1, s11
  vor.vv v27, v20, v24
  xor a1, a1, t6
  vand.vv v28, v24, v7
  andn s11, s11, t6
  vand.vv v29, v19, v20
  xor s11, s11, ra
  vxor.vv v24, v24, v0
  andn t6, t6, ra
  vxor.vv v7, v7, v26
  xor a5, a5, t6
  andn t6, s10, t4
  vxor.vv v19, v19, v27
  vxor.vv v13, v13, v29
  lw ra, 160(sp)
  vxor.vv v20, v20, v28
  xor s5, s5, a1
  vand.vv v0, v5, v11
  xor t6, t6, ra
  vor.vv v26, v11, v17
  sw t6, 132(sp)
  xor a4, a4, t6
  andn t6, ra, s3
  vxor.vi v17, v17, -1
  xor t6, t6, s9
  andn ra, t4, ra
  xor ra, ra, s3
  andn s3, s3, s9
  vand.vv v27, v23, v4
  xor s3, s3, s10
  vor.vv v28, v17, v23
  andn s9, s9, s10
  vor.vv v29, v4, v5
  xor t4, t4, s9
  vxor.vv v4, v4, v0
  sw t4, 16(sp)
  vxor.vv v5, v5, v26
  xor a4, a4, s11
  vxor.vv v11, v11, v28
  andn s9, a3, a2
  xor s9, s9, s6
  vxor.vv v17, v17, v27
  andn s6, a2, s6
  vxor.vv v23, v23, v29
  xor s6, s6, t5
  vxor.vi v0, v8, -1
  andn s10, t1, a3
  vor.vv v26, v14, v15
  xor a2, a2, s10
  andn t5, t5, t1
  vand.vv v27, v15, v21
  xor a3, a3, t5
  vand.vv v28, v0, v14
  xor t5, s2, ra
  vor.vv v29, v21, v3
  lw t1, 72(sp)
  vand.vv v8, v3, v8
  xor s10, a7, t6
  vxor.vv v26, v0, v26
  xor t5, t5, a5
  xor t2, t2, t1
  vxor.vv v3, v3, v28
  vxor.vv v14, v14, v27
  xor s10, s10, s7
  vxor.vv v15, v15, v29
  xor s5, s5, t4
  vxor.vv v8, v21, v8
  xor t5, t5, s8
  xor t5, t5, a2
  lw t1, 152(sp)
  mv t4, t1
  xor s10, s10, s9
  xor t3, t3, s6
  xor s10, s10, a6
  xor a4, a4, a3
  vlse64.v v21, (t4), zero
  addi t1, t1, 8
  sw t1, 160(sp)
  xor t3, t3, s3
  rori t1, s10, 31
  xor s10, s10, s1
  xor t1, t1, t0
  xor s2, s2, s10
  vxor.vv v21, v2, v21
  rori t4, s2, 4
  vxor.vv v2, v9, v1
  sw t4, 164(sp)
  xor s8, s8, s10
  xor a2, a2, s10
  rori s8, s8, 4
  vxor.vv v27, v12, v10
  vxor.vv v0, v21, v6
  rori s2, a2, 18
  vxor.vv v2, v2, v7
  xor ra, ra, s10
  rori t4, ra, 21
  xor t0, t0, t5
  vxor.vv v27, v27, v13
  xor a2, t3, t2
  vxor.vv v0, v0, v24
  rori t3, t3, 31
  vxor.vv v2, v2, v5
  xor s1, s1, t3
  vxor.vv v28, v18, v16
  xor s7, s7, a2
  vxor.vv v27, v27, v11
  rori t3, s7, 10
  vxor.vv v29, v0, v4
  xor s11, s11, t0
  vxor.vv v2, v2, v26
  rori s7, s11, 12
  vxor.vv v28, v28, v19
  xor t6, t6, a2
  vxor.vv v27, v27, v14
  rori t6, t6, 24
  vxor.vv v29, v29, v3
  xor a7, a7, a2
  vxor.vv v0, v25, v22
  rori a7, a7, 1
  vxor.vv v28, v28, v17
  addi s11, zero, 63
  vsll.vi v30, v2, 1
  rori t5, t5, 31
  xor t5, t5, s0
  vsrl.vx v31, v2, s11
  vxor.vv v0, v0, v20
  xor a6, a6, a2
  vxor.vv v28, v28, v15
  rori a6, a6, 29
  sw a6, 168(sp)
  xor s9, s9, a2
  vor.vv v30, v30, v31
  rori s9, s9, 1
  vxor.vv v31, v0, v23
  rori a6, s5, 31
  xor t2, t2, a6
  xor s11, s5, a0
  xor a5, a5, s10
  vsll.vi v0, v27, 1
  rori a5, a5, 19
  rori a6, a4, 31
  vxor.vv v31, v31, v8
  addi a2, zero, 63
  xor a0, a0, a6
  xor s10, a4, s0
  xor s4, s4, a0
  xor a1, a1, s10
  rori s0, s4, 18
  rori a6, a1, 30
  vxor.vv v30, v30, v31
  lw a1, 16(sp)
  lw s4, 64(sp)
  addi s5, zero, 63
  lw a4, 12(sp)
  xor s3, s3, s11
  xor a1, a1, s10
  rori s3, s3, 9
  vxor.vv v21, v21, v30
  rori a1, a1, 11
  vxor.vv v6, v6, v30
  xor s4, s4, t1
  vxor.vv v24, v24, v30
  rori s4, s4, 31
  vxor.vv v4, v4, v30
  xor a4, a4, t5
  vxor.vv v3, v3, v30
  rori a4, a4, 1
  vsrl.vx v30, v27, a2
  andn a2, s7, s8
  xor a2, a2, a4
  andn ra, a4, s4
  sw a2, 32(sp)
  xor ra, ra, a1
  sw ra, 104(sp)
  andn ra, a1, s7
  vor.vv v30, v0, v30
  xor ra, ra, s8
  vsll.vi v0, v28, 1
  sw ra, 64(sp)
  andn s8, s8, a4
  andn a1, s4, a1
  xor s4, s4, s8
  addi a4, zero, 63
  vxor.vv v30, v30, v29
  sw s4, 136(sp)
  xor s7, s7, a1
  lw s8, 116(sp)
  sw s7, 88(sp)
  andn a1, s0, a7
  xor a1, a1, s3
  vxor.vv v9, v9, v30
  xor s8, s8, t2
  vxor.vv v1, v1, v30
  rori s8, s8, 22
  vxor.vv v7, v7, v30
  sw a1, 92(sp)
  vxor.vv v5, v5, v30
  xor s6, s6, s11
  vxor.vv v26, v26, v30
  rori s6, s6, 31
  vsrl.vx v30, v28, s5
  andn s5, s3, a6
  xor s5, s5, s8
  andn s3, a7, s3
  sw s5, 44(sp)
  xor s3, s3, a6
  sw s3, 76(sp)
  andn a6, a6, s8
  vor.vv v30, v0, v30
  xor a6, a6, s0
  vsll.vi v0, v31, 1
  sw a6, 12(sp)
  vsrl.vx v31, v31, a4
  andn s0, s8, s0
  addi a4, zero, 63
  xor a7, a7, s0
  vxor.vv v2, v30, v2
  sw a7, 116(sp)
  vsll.vi v30, v29, 1
  xor s5, s5, ra
  vor.vv v31, v0, v31
  xor s3, s3, s7
  vsrl.vx v29, v29, a4
  xor a2, a2, a6
  vxor.vv v12, v12, v2
  xor a7, a7, s4
  vxor.vv v10, v10, v2
  xor a3, a3, t0
  vxor.vv v13, v13, v2
  rori a3, a3, 18
  vxor.vv v11, v11, v2
  lw s0, 188(sp)
  vxor.vv v14, v14, v2
  addi a6, zero, 44
  vxor.vv v27, v31, v27
  lw s8, 24(sp)
  vor.vv v29, v30, v29
  xor s0, s0, t5
  rori s0, s0, 29
  vsll.vx v2, v1, a6
  xor s8, s8, s1
  vsrl.vi v1, v1, 20
  vxor.vv v18, v18, v27
  rori s8, s8, 23
  vxor.vv v16, v16, v27
  andn a6, s0, s6
  vxor.vv v19, v19, v27
  xor a6, a6, s8
  vxor.vv v17, v17, v27
  sw a6, 124(sp)
  vxor.vv v15, v15, v27
  lw s4, 128(sp)
  vxor.vv v27, v29, v28
  addi s7, zero, 44
  vor.vv v30, v2, v1
  andn a4, s6, s8
  xor s4, s4, t2
  addi ra, zero, 61
  rori s4, s4, 28
  vsll.vx v1, v14, ra
  vxor.vv v25, v25, v27
  xor a4, a4, s4
  vxor.vv v22, v22, v27
  sw a4, 96(sp)
  vxor.vv v20, v20, v27
  andn ra, s4, a5
  vxor.vv v23, v23, v27
  xor ra, ra, s0
  vxor.vv v8, v8, v27
  sw ra, 52(sp)
  vsll.vi v27, v22, 20
  xor s5, s5, ra
  vsrl.vx v22, v22, s7
  andn s8, s8, s4
  vsrl.vi v14, v14, 3
  xor s8, s8, a5
  sw s8, 80(sp)
  addi s4, zero, 39
  andn a5, a5, s0
  vsll.vx v0, v20, s4
  vor.vv v22, v27, v22
  xor s6, s6, a5
  vor.vv v1, v1, v14
  sw s6, 20(sp)
  vsrl.vi v14, v20, 25
  xor a4, a4, a1
  xor a1, a7, a6
  vsll.vi v20, v3, 18
  xor s3, s3, s8
  lw a5, 192(sp)
  addi a6, zero, 46
  lw s0, 72(sp)
  vor.vv v27, v0, v14
  addi a7, zero, 62
  xor a5, a5, s1
  vsrl.vx v3, v3, a6
  rori a5, a5, 14
  xor s0, s0, a0
  rori s0, s0, 4
  andn s8, a5, a3
  vsll.vx v14, v12, a7
  xor s8, s8, s0
  vor.vv v20, v20, v3
  sw s8, 128(sp)
  vsrl.vi v3, v12, 2
  lw a6, 200(sp)
  xor a1, a1, s8
  addi a7, zero, 43
  xor a2, a2, s6
  vsll.vx v12, v13, a7
  xor a6, a6, t1
  vsrl.vi v13, v13, 21
  vor.vv v28, v14, v3
  rori s8, a6, 27
  andn a6, t6, s8
  andn a7, s8, a5
  xor a5, a5, a6
  vsll.vi v3, v19, 25
  sw a5, 60(sp)
  vor.vv v14, v12, v13
  xor a6, a3, a7
  addi a7, zero, 39
  sw a6, 28(sp)
  xor s4, a2, a6
  andn a3, a3, s0
  vsrl.vx v19, v19, a7
  xor a3, a3, t6
  andn s0, s0, t6
  sw a3, 100(sp)
  vsll.vi v29, v23, 8
  xor s8, s8, s0
  addi a6, zero, 56
  vor.vv v19, v3, v19
  sw s8, 84(sp)
  xor a3, a3, a4
  vsrl.vx v3, v23, a6
  lw s0, 184(sp)
  addi a6, zero, 56
  xor s5, s5, a5
  andn a5, t4, t3
  vsll.vx v23, v15, a6
  lw a6, 172(sp)
  xor s0, s0, t1
  vor.vv v29, v29, v3
  rori a7, s0, 10
  vsrl.vi v3, v15, 8
  xor a5, a5, a7
  xor a6, a6, t2
  sw a5, 40(sp)
  rori t6, a6, 25
  addi a6, zero, 41
  xor s3, s3, s8
  vor.vv v23, v23, v3
  andn s0, t6, t4
  vsll.vx v3, v4, a6
  xor s0, s0, t3
  vsrl.vi v4, v4, 23
  sw s0, 72(sp)
  xor a6, s5, a5
  xor a2, s3, s0
  vsll.vi v15, v25, 27
  lw a5, 4(sp)
  addi s3, zero, 37
  andn s0, t3, a7
  vor.vv v2, v3, v4
  lw s8, 148(sp)
  xor a5, a5, s1
  vsrl.vx v3, v25, s3
  xor t3, a5, s0
  vsll.vi v4, v8, 14
  lw s3, 8(s8)
  addi s5, zero, 50
  andn s0, a5, t6
  vsrl.vx v8, v8, s5
  vor.vv v15, v15, v3
  xor s0, s0, t4
  xor t3, t3, s3
  andn a7, a7, a5
  sw t3, 4(sp)
  xor a5, s4, t3
  vor.vv v4, v4, v8
  xor t6, t6, a7
  vsll.vi v3, v26, 2
  sw t6, 108(sp)
  addi a7, zero, 62
  xor a4, a1, t6
  vsrl.vx v8, v26, a7
  lw a1, 216(sp)
  lw a7, 180(sp)
  addi t3, zero, 55
  vsll.vx v25, v16, t3
  lw t3, 112(sp)
  xor a1, a1, s1
  vsrl.vi v16, v16, 9
  vor.vv v26, v3, v8
  rori a1, a1, 12
  xor a7, a7, a0
  xor t3, t3, t2
  rori a7, a7, 5
  rori t3, t3, 13
  vor.vv v25, v25, v16
  lw t4, 68(sp)
  addi t6, zero, 45
  lw s3, 232(sp)
  vsll.vx v3, v5, t6
  andn t6, a1, t3
  xor t4, t4, s11
  vsrl.vi v5, v5, 19
  rori t4, t4, 31
  xor s3, s3, t2
  rori s6, s3, 19
  xor t2, a7, t6
  sw t2, 68(sp)
  addi t6, zero, 36
  vor.vv v8, v3, v5
  lw s3, 228(sp)
  vsll.vx v3, v6, t6
  andn t6, s9, t4
  vsrl.vi v6, v6, 28
  xor s5, a1, t6
  xor s3, s3, t1
  andn t6, a7, s9
  vsll.vi v5, v18, 28
  xor t6, t6, t4
  sw t6, 140(sp)
  andn a1, t4, a1
  vor.vv v16, v3, v6
  addi s4, zero, 36
  xor t4, t3, a1
  vsrl.vx v18, v18, s4
  andn a1, t3, a7
  vsll.vi v31, v17, 21
  xor s9, s9, a1
  lw a1, 208(sp)
  sw s9, 36(sp)
  addi a7, zero, 43
  vor.vv v5, v5, v18
  lw t3, 212(sp)
  xor a1, a1, s1
  vsrl.vx v17, v17, a7
  rori s1, a1, 31
  lw a1, 48(sp)
  xor t3, t3, t1
  vsll.vi v18, v11, 15
  rori a7, t3, 10
  addi t1, zero, 49
  vor.vv v17, v31, v17
  xor a1, a1, s11
  rori a1, a1, 27
  lw t3, 120(sp)
  vsrl.vx v11, v11, t1
  andn t1, a7, s1
  vsll.vi v31, v7, 10
  addi s4, zero, 54
  xor t3, t3, t0
  lw s7, 176(sp)
  rori t3, t3, 22
  vsrl.vx v7, v7, s4
  vor.vv v18, v18, v11
  xor t1, t1, t3
  sw t1, 48(sp)
  xor s7, s7, t5
  rori s4, s7, 2
  xor t2, t2, t1
  vor.vv v31, v31, v7
  andn t1, t3, s2
  vsll.vi v7, v10, 6
  xor t1, t1, s4
  sw t1, 120(sp)
  addi s7, zero, 58
  andn t3, s1, t3
  vsrl.vx v0, v10, s7
  xor t3, t3, s2
  xor t6, t6, t1
  sw t3, 16(sp)
  vsll.vi v6, v24, 3
  andn t1, s2, s4
  addi s7, zero, 61
  vor.vv v11, v7, v0
  xor s2, a7, t1
  lw t1, 224(sp)
  vsrl.vx v3, v24, s7
  lw s7, 204(sp)
  vsll.vi v7, v9, 1
  addi ra, zero, 63
  andn a7, s4, a7
  xor t1, t1, t5
  vsrl.vx v9, v9, ra
  rori s4, t1, 25
  vor.vv v10, v6, v3
  xor s7, s7, t5
  xor t1, s1, a7
  rori s1, s7, 11
  xor a3, a3, s0
  vor.vv v24, v7, v9
  lw t5, 8(sp)
  vor.vv v0, v30, v14
  lw a7, 56(sp)
  vxor.vi v9, v14, -1
  lw s8, 12(s8)
  xor s7, t5, s10
  vand.vv v3, v17, v4
  xor a7, a7, s11
  vor.vv v6, v4, v21
  rori s11, a7, 10
  vand.vv v7, v21, v30
  vor.vv v12, v9, v17
  andn t5, s1, s11
  xor t5, t5, s7
  xor t3, t3, s9
  xor s9, t5, s8
  vxor.vv v9, v21, v0
  sw s9, 8(sp)
  vxor.vv v3, v14, v3
  lw t5, 236(sp)
  vxor.vv v0, v30, v12
  lw s8, 196(sp)
  vxor.vv v6, v17, v6
  vxor.vv v4, v4, v7
  lw a7, 132(sp)
  xor t5, t5, t0
  vor.vv v7, v22, v10
  rori ra, t5, 25
  xor s8, s8, a0
  rori t5, s8, 20
  xor t0, t0, a7
  rori a7, t0, 28
  xor t3, t3, s9
  vand.vv v30, v10, v8
  andn s9, a7, t5
  vxor.vi v14, v1, -1
  lw t0, 168(sp)
  lw s8, 220(sp)
  vor.vv v17, v1, v5
  vand.vv v21, v5, v22
  xor s9, s9, t0
  vxor.vv v5, v5, v7
  sw s9, 56(sp)
  vor.vv v7, v8, v14
  xor s8, s8, a0
  lw a0, 240(sp)
  rori s8, s8, 22
  vxor.vv v30, v22, v30
  xor t2, t2, s9
  lw s9, 244(sp)
  xor a0, a0, s10
  vxor.vv v7, v10, v7
  rori a0, a0, 23
  vxor.vv v8, v8, v17
  xor s9, s9, s10
  andn s10, a0, a7
  rori s9, s9, 14
  vxor.vv v1, v1, v21
  xor s10, s10, t5
  vor.vv v10, v11, v19
  andn t5, t5, t0
  vand.vv v14, v19, v29
  xor t5, t5, s3
  vxor.vi v17, v29, -1
  sw t5, 24(sp)
  andn t0, t0, s3
  xor t0, t0, a0
  andn a0, s3, a0
  vor.vv v21, v20, v24
  xor s3, a7, a0
  vand.vv v22, v17, v20
  andn a0, s9, s6
  vand.vv v29, v24, v11
  lw a7, 164(sp)
  vxor.vv v10, v24, v10
  xor t5, t5, t3
  vxor.vv v11, v11, v14
  andn t3, s4, a1
  xor a0, a0, a7
  vxor.vv v12, v19, v22
  sw a0, 132(sp)
  xor t6, t6, a0
  andn a0, a7, s4
  vxor.vv v13, v17, v21
  xor a0, a0, a1
  andn a7, s6, a7
  vxor.vv v14, v20, v29
  xor s4, s4, a7
  vand.vv v17, v16, v31
  xor t3, t3, s9
  vor.vv v19, v31, v18
  andn s9, a1, s9
  vxor.vi v18, v18, -1
  xor s9, s9, s6
  vand.vv v22, v23, v15
  xor a7, t6, t0
  andn a1, ra, s8
  vor.vv v24, v15, v16
  xor a1, a1, s1
  vxor.vv v15, v15, v17
  vor.vv v17, v18, v23
  andn s1, s8, s1
  vxor.vv v16, v16, v19
  xor s1, s1, s11
  andn t6, s7, ra
  vxor.vv v18, v18, v22
  xor s8, s8, t6
  vxor.vv v19, v23, v24
  vxor.vv v17, v31, v17
  andn t6, s11, s7
  vxor.vi v24, v25, -1
  xor ra, ra, t6
  sw ra, 112(sp)
  xor t6, s5, s4
  lw s6, 104(sp)
  vor.vv v29, v27, v2
  vand.vv v31, v2, v26
  xor s7, t4, a0
  vand.vv v20, v24, v27
  xor t6, t6, s3
  xor s6, s6, a3
  vor.vv v23, v26, v28
  vand.vv v25, v28, v25
  xor a3, s7, s10
  xor t5, t5, s9
  xor t6, t6, s2
  vxor.vv v20, v28, v20
  xor s7, t6, s8
  vxor.vv v21, v24, v29
  xor a3, a3, a1
  vxor.vv v22, v27, v31
  xor t2, t2, s1
  vxor.vv v23, v2, v23
  xor t6, a3, t1
  vxor.vv v24, v26, v25
  lw s11, 160(sp)
  xor a7, a7, ra
  xor t2, t2, t3
  lw a3, 152(sp)
  vlse64.v v25, (s11), zero
  lw s11, 148(sp)
  lw ra, 156(sp)
  addi a3, a3, 16
  addi s11, s11, 16
  vxor.vv v2, v9, v25
  bne a3, ra, .Lxpqc_keccak_hybrid_permute_1
  lw a6, 0(sp)
  mv t2, a6
  li a3, 200
  vxor.vi v25, v0, -1
  vxor.vi v3, v3, -1
  vsse64.v v2, (t2), a3
  addi t2, a6, 8
  addi t6, a6, 16
  addi s6, a6, 24
  vsse64.v v25, (t2), a3
  addi t2, a6, 32
  vsse64.v v3, (t6), a3
  addi t6, a6, 40
  vsse64.v v6, (s6), a3
  addi s6, a6, 48
  vsse64.v v4, (t2), a3
  addi t2, a6, 56
  vsse64.v v5, (t6), a3
  addi t6, a6, 64
  vsse64.v v30, (s6), a3
  addi s6, a6, 72
  vsse64.v v7, (t2), a3
  addi t2, a6, 80
  vxor.vi v8, v8, -1
  addi s7, a6, 88
  vxor.vi v12, v12, -1
  addi a4, a6, 96
  addi a7, a6, 104
  addi s11, a6, 112
  addi ra, a6, 120
  addi a5, a6, 128
  vsse64.v v8, (t6), a3
  addi t6, a6, 136
  vsse64.v v1, (s6), a3
  addi s6, a6, 144
  vsse64.v v10, (t2), a3
  addi t2, a6, 152
  vsse64.v v11, (s7), a3
  addi s7, a6, 160
  vsse64.v v12, (a4), a3
  addi a4, a6, 168
  vsse64.v v13, (a7), a3
  addi a7, a6, 176
  vsse64.v v14, (s11), a3
  addi s11, a6, 184
  vsse64.v v15, (ra), a3
  addi a6, a6, 192
  vsse64.v v16, (a5), a3
  lw ra, 4(sp)
  vxor.vi v25, v17, -1
  lw a5, 8(sp)
  vxor.vi v20, v20, -1
  lw t5, 144(sp)
  clmul a2, ra, ra
  clmulh ra, ra, ra
  vsse64.v v25, (t6), a3
  clmul t6, a5, a5
  vsse64.v v18, (s6), a3
  clmulr a5, a5, a5
  vsse64.v v19, (t2), a3
  lw t2, 12(sp)
  vsse64.v v20, (s7), a3
  slli t6, t6, 1
  vsse64.v v21, (a4), a3
  or a2, a2, t6
  vsse64.v v22, (a7), a3
  or ra, ra, a5
  vsse64.v v23, (s11), a3
  clmul a5, t2, t2
  vsse64.v v24, (a6), a3
  sw a2, 0(t5)
  sw ra, 4(t5)
  clmulh a2, t2, t2
  lw a6, 16(sp)
  clmul t2, s9, s9
  lw a3, 20(sp)
  clmulr a4, s9, s9
  lw t6, 24(sp)
  clmul s6, s1, s1
  clmul s7, a6, a6
  lw s9, 28(sp)
  clmulr a6, a6, a6
  slli t2, t2, 1
  clmul a7, a3, a3
  lw s11, 32(sp)
  slli s7, s7, 1
  clmul ra, t6, t6
  or a5, a5, s7
  or a2, a2, a6
  sw a5, 40(t5)
  clmulh a5, a3, a3
  sw a2, 44(t5)
  slli ra, ra, 1
  or a7, a7, ra
  clmulr a2, t6, t6
  sw a7, 80(t5)
  clmul a6, s9, s9
  clmulh a3, s9, s9
  lw t6, 36(sp)
  or a5, a5, a2
  clmul a2, s11, s11
  sw a5, 84(t5)
  or a6, a6, t2
  or a3, a3, a4
  sw a6, 120(t5)
  sw a3, 124(t5)
  clmul a6, t6, t6
  clmulh a5, s11, s11
  lw t2, 40(sp)
  clmulr a4, t6, t6
  slli s6, s6, 1
  slli a6, a6, 1
  clmulr a7, s1, s1
  or a2, a2, a6
  clmul a6, t2, t2
  or a5, a5, a4
  sw a2, 160(t5)
  sw a5, 164(t5)
  clmulh a5, t2, t2
  or a6, a6, s6
  lw t2, 44(sp)
  sw a6, 8(t5)
  clmul a6, t3, t3
  or a5, a5, a7
  lw a7, 48(sp)
  sw a5, 12(t5)
  clmul a5, t2, t2
  clmulh a4, t2, t2
  lw t2, 52(sp)
  clmul t6, a7, a7
  lw s6, 56(sp)
  clmulr a2, a7, a7
  lw a3, 60(sp)
  clmul a7, t2, t2
  slli a6, a6, 1
  slli t6, t6, 1
  clmul s7, s6, s6
  or a5, a5, t6
  or a4, a4, a2
  sw a5, 48(t5)
  clmulh a5, t2, t2
  sw a4, 52(t5)
  slli s7, s7, 1
  or a7, a7, s7
  clmulr a4, s6, s6
  sw a7, 88(t5)
  clmul a2, a3, a3
  clmulh a7, a3, a3
  lw t2, 64(sp)
  or a5, a5, a4
  clmulr a4, t3, t3
  sw a5, 92(t5)
  or a2, a2, a6
  sw a2, 128(t5)
  clmul a5, t2, t2
  or a7, a7, a4
  lw a6, 68(sp)
  sw a7, 132(t5)
  clmulh a4, t2, t2
  lw t2, 72(sp)
  clmul a3, a1, a1
  clmul t6, a6, a6
  lw s6, 76(sp)
  clmulr a2, a6, a6
  lw a6, 80(sp)
  clmul a7, t2, t2
  slli a3, a3, 1
  slli t6, t6, 1
  clmulh t3, t2, t2
  or a5, a5, t6
  or a4, a4, a2
  sw a5, 168(t5)
  or a7, a7, a3
  sw a4, 172(t5)
  clmulr a5, a1, a1
  sw a7, 16(t5)
  clmul a4, s6, s6
  clmul t2, t1, t1
  lw a7, 84(sp)
  or t3, t3, a5
  clmulh a5, s6, s6
  sw t3, 20(t5)
  clmulr a2, t1, t1
  slli t2, t2, 1
  clmul a1, a6, a6
  or a4, a4, t2
  clmul t2, s10, s10
  or a5, a5, a2
  sw a4, 56(t5)
  sw a5, 60(t5)
  clmulh a5, a6, a6
  slli t2, t2, 1
  clmulr a4, s10, s10
  or a1, a1, t2
  clmul a2, a7, a7
  sw a1, 96(t5)
  clmul a6, a0, a0
  or a5, a5, a4
  clmulh a4, a7, a7
  sw a5, 100(t5)
  clmulr a5, a0, a0
  slli a6, a6, 1
  lw s1, 88(sp)
  or a2, a2, a6
  clmul a6, t4, t4
  or a4, a4, a5
  sw a2, 136(t5)
  sw a4, 140(t5)
  clmul a5, s1, s1
  slli a6, a6, 1
  clmulh a4, s1, s1
  clmulr a2, t4, t4
  lw s1, 92(sp)
  or a5, a5, a6
  clmul a1, s0, s0
  sw a5, 176(t5)
  clmul a6, s8, s8
  or a4, a4, a2
  clmulh a5, s0, s0
  sw a4, 180(t5)
  clmulr a4, s8, s8
  slli a6, a6, 1
  clmul a2, s1, s1
  or a1, a1, a6
  clmul a6, s2, s2
  or a5, a5, a4
  sw a1, 24(t5)
  sw a5, 28(t5)
  clmulh a5, s1, s1
  slli a6, a6, 1
  clmulr a4, s2, s2
  or a2, a2, a6
  lw a6, 96(sp)
  sw a2, 64(t5)
  clmul s8, s3, s3
  or a5, a5, a4
  clmulr a4, s3, s3
  sw a5, 68(t5)
  clmul a5, a6, a6
  slli s8, s8, 1
  clmulh a2, a6, a6
  lw a6, 100(sp)
  clmul a7, s4, s4
  or a5, a5, s8
  clmulr a1, s4, s4
  or a2, a2, a4
  sw a5, 104(t5)
  sw a2, 108(t5)
  clmul a5, a6, a6
  slli a7, a7, 1
  clmulh a4, a6, a6
  lw a6, 104(sp)
  clmul s8, s5, s5
  or a5, a5, a7
  clmulr a2, s5, s5
  or a4, a4, a1
  sw a5, 144(t5)
  sw a4, 148(t5)
  clmul a5, a6, a6
  slli s8, s8, 1
  clmulh a4, a6, a6
  lw a6, 108(sp)
  clmul a7, t0, t0
  or a5, a5, s8
  lw s8, 112(sp)
  or a4, a4, a2
  sw a5, 184(t5)
  sw a4, 188(t5)
  clmul a5, a6, a6
  clmul t1, s8, s8
  lw t2, 116(sp)
  clmulh a4, a6, a6
  lw a6, 120(sp)
  clmulr a2, s8, s8
  lw s8, 124(sp)
  slli t1, t1, 1
  clmul a1, t2, t2
  or a5, a5, t1
  clmul t1, a6, a6
  or a4, a4, a2
  sw a5, 32(t5)
  sw a4, 36(t5)
  clmulh a5, t2, t2
  slli t1, t1, 1
  clmulr a4, a6, a6
  or a1, a1, t1
  clmul a2, s8, s8
  sw a1, 72(t5)
  slli a7, a7, 1
  or a5, a5, a4
  clmulh a4, s8, s8
  sw a5, 76(t5)
  or a2, a2, a7
  clmulr a5, t0, t0
  sw a2, 112(t5)
  lw a6, 128(sp)
  lw a7, 132(sp)
  or a4, a4, a5
  lw t0, 136(sp)
  sw a4, 116(t5)
  clmul a5, a6, a6
  clmul t1, a7, a7
  lw t2, 140(sp)
  clmulh a4, a6, a6
  clmulr a2, a7, a7
  slli t1, t1, 1
  clmul a1, t0, t0
  or a5, a5, t1
  clmul a6, t2, t2
  or a4, a4, a2
  sw a5, 152(t5)
  sw a4, 156(t5)
  clmulh a5, t0, t0
  slli a6, a6, 1
  clmulr a4, t2, t2
  or a1, a1, a6
  sw a1, 192(t5)
  or a5, a5, a4
  sw a5, 196(t5)
  .cfi_remember_state
  lw ra, 248(sp)
  lw s0, 252(sp)
  lw s1, 256(sp)
  lw s2, 260(sp)
  lw s3, 264(sp)
  lw s4, 268(sp)
  lw s5, 272(sp)
  lw s6, 276(sp)
  lw s7, 280(sp)
  lw s8, 284(sp)
  lw s9, 288(sp)
  lw s10, 292(sp)
  lw s11, 296(sp)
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
  addi sp, sp, 304
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_hybrid_permute

#endif

#if defined(XPQC_KECCAK_HYBRID) && !(defined(__riscv_zbb) && defined(__riscv_zbc))

.hidden xpqc_keccak_vector_constants
xpqc_begin_function xpqc_keccak_hybrid_permute
  xpqc_push_shadow_stack
  addi sp, sp, -304
  .cfi_def_cfa_offset 304
  sw ra, 252(sp)
  sw s0, 256(sp)
  sw s1, 260(sp)
  sw s2, 264(sp)
  sw s3, 268(sp)
  sw s4, 272(sp)
  sw s5, 276(sp)
  sw s6, 280(sp)
  sw s7, 284(sp)
  sw s8, 288(sp)
  sw s9, 292(sp)
  sw s10, 296(sp)
  sw s11, 300(sp)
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
  vsetvli a6, zero, e64, m1, ta, ma
  li s7, 200
  mul a6, a6, s7
  mv s11, a0
  sw s11, 0(sp)
  add a5, s11, a6
  lw a4, 8(a5)
  lw a3, 12(a5)
  lw s6, 0(a5)
  lw a1, 4(a5)
  xori a7, a4, -1
  lw t2, 40(a5)
  xori s0, a3, -1
  lw t1, 44(a5)
  lw a6, 48(a5)
  lw s5, 52(a5)
  xor a4, s6, t2
  lw s10, 80(a5)
  xor t3, a1, t1
  lw a0, 16(a5)
  xor t0, a7, a6
  lw t4, 20(a5)
  xor s3, s0, s5
  lw t6, 84(a5)
  xor a4, a4, s10
  lw ra, 56(a5)
  xori s4, a0, -1
  lw s1, 60(a5)
  xori a2, t4, -1
  lw a0, 96(a5)
  xor t3, t3, t6
  lw s8, 100(a5)
  lw s9, 88(a5)
  lw s2, 92(a5)
  xori t4, a0, -1
  lw a0, 136(a5)
  xori t5, s8, -1
  lw s8, 140(a5)
  xor t0, t0, s9
  lw a3, 120(a5)
  xor s3, s3, s2
  xori a0, a0, -1
  sw a5, 144(sp)
  xori s8, s8, -1
  sw s6, 4(sp)
  lw s6, 124(a5)
  xor a4, a4, a3
  sw a1, 8(sp)
  xor a1, s4, ra
  xor a1, a1, t4
  sw t2, 12(sp)
  lw t2, 24(a5)
  xor t3, t3, s6
  xor a1, a1, a0
  sw t1, 148(sp)
  lw t1, 64(a5)
  sw s10, 16(sp)
  xor s10, a2, s1
  xor s10, s10, t5
  sw t6, 152(sp)
  lw t6, 68(a5)
  xori t1, t1, -1
  xor s10, s10, s8
  sw a3, 20(sp)
  lw a3, 160(a5)
  xori t6, t6, -1
  sw s6, 24(sp)
  lw s6, 164(a5)
  xori a3, a3, -1
  sw a7, 28(sp)
  lw a7, 28(a5)
  xor a4, a4, a3
  xori s6, s6, -1
  sw a3, 156(sp)
  lw a3, 104(a5)
  xor t3, t3, s6
  sw s0, 32(sp)
  xor s0, t2, t1
  sw a6, 36(sp)
  lw a6, 128(a5)
  xor s0, s0, a3
  sw s5, 40(sp)
  lw s5, 132(a5)
  xor t0, t0, a6
  sw s9, 44(sp)
  lw s9, 32(a5)
  xor s3, s3, s5
  sw s2, 48(sp)
  lw s2, 36(a5)
  sw a6, 52(sp)
  lw a6, 168(a5)
  sw s5, 56(sp)
  lw s5, 172(a5)
  xor t0, t0, a6
  sw s4, 64(sp)
  lw s4, 72(a5)
  sw s5, 60(sp)
  xor s3, s3, s5
  lw s5, 76(a5)
  sw a2, 68(sp)
  xor a2, a7, t6
  sw ra, 72(sp)
  xor ra, s9, s4
  sw s1, 76(sp)
  xor s1, s2, s5
  sw t4, 80(sp)
  lw t4, 108(a5)
  sw t5, 84(sp)
  lw t5, 144(a5)
  xor a2, a2, t4
  sw a0, 88(sp)
  lw a0, 176(a5)
  xor s0, s0, t5
  sw s8, 92(sp)
  lw s8, 180(a5)
  xor a1, a1, a0
  sw t1, 96(sp)
  lw t1, 112(a5)
  xor s10, s10, s8
  sw t6, 100(sp)
  lw t6, 116(a5)
  xor ra, ra, t1
  sw a3, 104(sp)
  lw a3, 148(a5)
  xor s1, s1, t6
  sw t4, 108(sp)
  lw t4, 184(a5)
  xor a2, a2, a3
  sw t5, 112(sp)
  addi t5, s11, 8
  sw a3, 116(sp)
  vlse64.v v2, (t5), s7
  addi a3, s11, 16
  vlse64.v v8, (a3), s7
  addi a3, s11, 64
  vlse64.v v12, (a3), s7
  addi a3, s11, 96
  vlse64.v v17, (a3), s7
  addi a3, s11, 136
  vlse64.v v20, (a3), s7
  lw a3, 152(a5)
  lw t5, 188(a5)
  xor s0, s0, t4
  sw s4, 120(sp)
  addi s4, s11, 160
  vlse64.v v25, (s4), s7
  lw s4, 156(a5)
  xor ra, ra, a3
  xor a2, a2, t5
  sw s5, 124(sp)
  addi s5, s11, 24
  xor s1, s1, s4
  sw t1, 128(sp)
  lw t1, 192(a5)
  vlse64.v v3, (s5), s7
  lw s5, 196(a5)
  addi a5, s11, 32
  sw t6, 132(sp)
  addi t6, s11, 40
  sw a3, 136(sp)
  xor ra, ra, t1
  sw s4, 140(sp)
  xor s4, s1, s5
  lla a3, xpqc_keccak_plain_constants
  mv s1, s11
  vlse64.v v1, (s1), s7
  addi s1, s11, 48
  vlse64.v v4, (a5), s7
  addi a5, s11, 56
  vlse64.v v5, (t6), s7
  addi t6, s11, 72
  vlse64.v v6, (s1), s7
  addi s1, s11, 80
  vlse64.v v7, (a5), s7
  addi a5, s11, 88
  vlse64.v v9, (t6), s7
  addi t6, s11, 104
  vlse64.v v10, (s1), s7
  addi s1, s11, 112
  vlse64.v v11, (a5), s7
  addi a5, s11, 120
  vlse64.v v13, (t6), s7
  addi t6, s11, 128
  vlse64.v v14, (s1), s7
  addi s1, s11, 144
  vlse64.v v15, (a5), s7
  addi a5, s11, 152
  vlse64.v v16, (t6), s7
  addi t6, s11, 168
  vlse64.v v18, (s1), s7
  addi s1, s11, 176
  vlse64.v v19, (a5), s7
  addi a5, s11, 184
  addi s11, s11, 192
  vlse64.v v21, (t6), s7
  lla t6, xpqc_keccak_vector_constants
  vlse64.v v22, (s1), s7
  addi s1, t6, 192
  vlse64.v v23, (a5), s7
  lw a5, 148(sp)
  vlse64.v v24, (s11), s7
  lw s11, 152(sp)
  vxor.vi v0, v2, -1
  lw s7, 156(sp)
  vxor.vi v2, v8, -1
  vxor.vi v8, v12, -1
  vxor.vi v12, v17, -1
  vxor.vi v17, v20, -1
  vxor.vi v20, v25, -1
  .balign 4
.Lxpqc_keccak_hybrid_permute_1:  // 1428 instructions, 5 stall cycles in the model (dual issue)
  sw a6, 148(sp)
  slli a6, a2, 1
  sw t1, 152(sp)
  vxor.vv v25, v1, v5
  sw s5, 156(sp)
  srli t1, s0, 31
  sw a3, 160(sp)
  or a6, a6, t1
  sw t6, 164(sp)
  xor a6, a6, s3
  sw s1, 168(sp)
  vxor.vv v25, v25, v10
  slli t1, s4, 1
  srli s5, ra, 31
  or t1, t1, s5
  vxor.vv v26, v0, v6
  xor t1, t1, s10
  slli s5, s3, 1
  vxor.vv v25, v25, v15
  sw t1, 172(sp)
  srli a3, t0, 31
  slli t6, t0, 1
  vxor.vv v26, v26, v11
  or s5, s5, a3
  xor s5, s5, s4
  srli s3, s3, 31
  vxor.vv v25, v25, v20
  sw s5, 176(sp)
  vxor.vv v27, v2, v7
  or t6, t6, s3
  vxor.vv v26, v26, v16
  xor s3, ra, t6
  slli s1, ra, 1
  srli s4, s4, 31
  or s1, s1, s4
  slli s4, s0, 1
  vxor.vv v27, v27, v12
  xor s1, s1, a1
  vxor.vv v26, v26, v21
  srli a3, a2, 31
  vxor.vv v28, v3, v8
  or s4, s4, a3
  xor t0, t0, s4
  xor t5, t5, t1
  vxor.vv v27, v27, v17
  slli s4, t5, 24
  xor t4, t4, s1
  vxor.vv v29, v4, v9
  vxor.vv v28, v28, v13
  srli a3, t4, 8
  or s4, s4, a3
  slli t4, t4, 24
  vxor.vv v27, v27, v22
  srli t5, t5, 8
  vxor.vv v29, v29, v14
  or t4, t4, t5
  vxor.vv v28, v28, v18
  slli t5, a1, 1
  srli a3, s10, 31
  vsll.vi v30, v26, 1
  or t5, t5, a3
  slli a3, s10, 1
  vxor.vv v29, v29, v19
  xor t5, t5, a4
  vxor.vv v28, v28, v23
  addi s10, zero, 63
  srli a1, a1, 31
  vsrl.vx v31, v26, s10
  or a3, a3, a1
  slli a1, t3, 1
  vxor.vv v29, v29, v24
  xor a3, a3, t3
  srli s10, a4, 31
  slli t6, a4, 1
  vor.vv v30, v30, v31
  or a1, a1, s10
  xor a2, a2, a1
  srli t3, t3, 31
  or t6, t6, t3
  xor t2, t2, s1
  xor t6, t6, s0
  slli t3, t2, 28
  vxor.vv v30, v30, v29
  xor t1, t1, a7
  srli a1, t1, 4
  vsll.vi v31, v27, 1
  or t3, t3, a1
  slli t1, t1, 28
  addi a1, zero, 63
  srli t2, t2, 4
  vxor.vv v1, v1, v30
  or t1, t1, t2
  vxor.vv v5, v5, v30
  lw t2, 120(sp)
  vxor.vv v10, v10, v30
  lw s0, 124(sp)
  vxor.vv v15, v15, v30
  xor a7, s8, a6
  vxor.vv v20, v20, v30
  xor t2, t2, t6
  vsrl.vx v30, v27, a1
  slli a1, t2, 20
  xor s0, s0, a2
  srli t2, t2, 12
  srli s8, s0, 12
  slli s0, s0, 20
  or a1, a1, s8
  or s0, s0, t2
  vor.vv v30, v31, v30
  slli t2, a7, 29
  xor a0, a0, t0
  vsll.vi v31, v28, 1
  srli s8, a0, 3
  slli a0, a0, 29
  or t2, t2, s8
  srli a7, a7, 3
  vxor.vv v30, v30, v25
  or ra, a0, a7
  addi a0, zero, 63
  lw s8, 16(sp)
  xor a4, s11, s5
  lw s10, 56(sp)
  srli s11, a4, 29
  slli a4, a4, 3
  vxor.vv v0, v0, v30
  xor s8, s8, s3
  vxor.vv v6, v6, v30
  slli a7, s8, 3
  vxor.vv v11, v11, v30
  or a7, a7, s11
  vxor.vv v16, v16, v30
  srli s8, s8, 29
  vxor.vv v21, v21, v30
  or a4, a4, s8
  vsrl.vx v30, v28, a0
  xor a0, s10, a3
  slli s10, a0, 13
  lw s8, 52(sp)
  srli a0, a0, 19
  vor.vv v30, v31, v30
  xor s8, s8, t5
  srli s11, s8, 19
  slli s8, s8, 13
  or s10, s10, s11
  vsll.vi v31, v29, 1
  or s8, s8, a0
  or a0, s0, a4
  vxor.vv v26, v30, v26
  addi s11, zero, 63
  xor a0, a0, t1
  vsrl.vx v29, v29, s11
  sw a0, 16(sp)
  xori a0, ra, -1
  or a0, a0, s8
  or s11, ra, t1
  vxor.vv v2, v2, v26
  xor a0, a0, a4
  vxor.vv v7, v7, v26
  sw a0, 180(sp)
  vxor.vv v12, v12, v26
  xor a0, s8, s11
  vxor.vv v17, v17, v26
  sw a0, 184(sp)
  vxor.vv v22, v22, v26
  and a4, a4, s8
  vor.vv v26, v31, v29
  xor a4, a4, s0
  sw a4, 188(sp)
  and t1, t1, s0
  xor a0, ra, t1
  xori t1, t2, -1
  sw a0, 52(sp)
  or a0, s10, t1
  vxor.vv v29, v26, v27
  xor a0, a0, a7
  sw a0, 192(sp)
  and t1, t3, a1
  xor t1, t1, t2
  vsll.vi v26, v25, 1
  sw t1, 56(sp)
  and t1, a7, s10
  vxor.vv v3, v3, v29
  xor t1, t1, a1
  vxor.vv v8, v8, v29
  sw t1, 196(sp)
  vxor.vv v13, v13, v29
  addi s0, zero, 63
  vxor.vv v18, v18, v29
  xor a5, a5, s5
  vxor.vv v23, v23, v29
  slli s8, a5, 4
  vsrl.vx v25, v25, s0
  lw s0, 12(sp)
  srli a5, a5, 28
  xor s11, s9, t6
  slli ra, s11, 27
  xor s2, s2, a2
  xor s0, s0, s3
  srli s11, s11, 5
  srli s9, s0, 28
  vor.vv v25, v26, v25
  or s8, s8, s9
  slli s0, s0, 4
  or a5, a5, s0
  srli s0, s2, 5
  or ra, ra, s0
  slli s2, s2, 27
  vxor.vv v25, v25, v28
  or s11, s11, s2
  addi s0, zero, 44
  or a1, a1, a7
  vsll.vx v26, v6, s0
  xor a1, a1, t3
  sw a1, 12(sp)
  vsrl.vi v6, v6, 20
  vxor.vv v4, v4, v25
  lw s0, 44(sp)
  vxor.vv v9, v9, v25
  lw s2, 48(sp)
  vxor.vv v14, v14, v25
  or t2, t2, t3
  vxor.vv v19, v19, v25
  xor s0, s0, t5
  vxor.vv v27, v24, v25
  slli t3, s0, 10
  xor s2, s2, a3
  vor.vv v6, v26, v6
  srli s9, s2, 22
  vsll.vi v26, v9, 20
  or t3, t3, s9
  slli s2, s2, 10
  addi s9, zero, 44
  srli s0, s0, 22
  or s2, s2, s0
  vsrl.vx v9, v9, s9
  xor s10, s10, t2
  xor s7, s7, s3
  sw s10, 200(sp)
  slli t2, s7, 18
  addi s0, zero, 61
  xor s6, s6, s5
  vor.vv v9, v26, v9
  srli s9, s6, 14
  vsll.vx v26, v22, s0
  or t2, t2, s9
  vsrl.vi v22, v22, 3
  slli s6, s6, 18
  srli s5, s7, 14
  and s0, a5, s2
  or s6, s6, s5
  addi s5, zero, 39
  xor s0, s0, s11
  vsll.vx v24, v14, s5
  vor.vv v22, v26, v22
  sw s0, 204(sp)
  lw s0, 88(sp)
  vsrl.vi v14, v14, 25
  lw s5, 92(sp)
  vsll.vi v25, v20, 18
  addi s9, zero, 46
  vsrl.vi v26, v2, 2
  xor s0, s0, t0
  vsrl.vx v20, v20, s9
  slli s9, s0, 15
  xor s5, s5, a6
  srli s7, s5, 17
  vor.vv v14, v24, v14
  or s9, s9, s7
  slli s5, s5, 15
  srli s0, s0, 17
  or s7, t3, s9
  or s5, s5, s0
  xor s0, s8, s7
  sw s0, 44(sp)
  xori s9, s9, -1
  vor.vv v20, v25, v20
  or s7, s9, s4
  addi a7, zero, 62
  xor s7, s7, t3
  sw s7, 48(sp)
  xor t1, t1, s0
  vsll.vx v2, v2, a7
  and s0, s4, ra
  xor s9, s9, s0
  or s0, s2, s5
  sw s9, 208(sp)
  xor s0, s0, a5
  sw s0, 88(sp)
  xor a4, a4, s0
  vor.vv v2, v2, v26
  addi s0, zero, 43
  xori s5, s5, -1
  vsll.vx v26, v12, s0
  or s0, s5, t4
  xor a0, a0, s7
  xor s2, s2, s0
  vsrl.vi v12, v12, 21
  sw s2, 92(sp)
  and s0, t4, s11
  xor s5, s5, s0
  and t3, t3, s8
  sw s5, 212(sp)
  vsll.vi v24, v13, 25
  vor.vv v12, v26, v12
  xor t3, t3, ra
  sw t3, 216(sp)
  or a7, ra, s8
  addi s0, zero, 39
  xor s4, s4, a7
  sw s4, 220(sp)
  vsrl.vx v13, v13, s0
  lw s0, 28(sp)
  vsll.vi v25, v19, 8
  lw s4, 32(sp)
  addi s5, zero, 56
  vsrl.vx v19, v19, s5
  or s11, s11, a5
  xor s0, s0, t5
  vor.vv v13, v24, v13
  slli a5, s0, 1
  xor s4, s4, a3
  srli s5, s4, 31
  slli s4, s4, 1
  or a5, a5, s5
  srli s0, s0, 31
  or s4, s4, s0
  vor.vv v19, v25, v19
  xor t4, t4, s11
  lw s11, 72(sp)
  sw t4, 28(sp)
  addi t4, zero, 56
  lw s0, 76(sp)
  vsll.vx v26, v23, t4
  xor s11, s11, t0
  vsrl.vi v23, v23, 8
  slli t4, s11, 6
  srli s11, s11, 26
  xor s0, s0, a6
  addi s5, zero, 41
  srli s8, s0, 26
  slli s0, s0, 6
  or t4, t4, s8
  vor.vv v23, v26, v23
  or s11, s11, s0
  xor a7, s10, s9
  xor a1, a1, t3
  vsll.vx v26, v15, s5
  lw t3, 104(sp)
  vsrl.vi v15, v15, 23
  lw s0, 108(sp)
  vsll.vi v24, v4, 27
  lw s5, 172(sp)
  addi s8, zero, 37
  xor t3, t3, s1
  vsrl.vx v4, v4, s8
  slli s8, t3, 25
  vor.vv v15, v26, v15
  xor s0, s0, s5
  srli t3, t3, 7
  srli s9, s0, 7
  slli s0, s0, 25
  or s8, s8, s9
  or t3, t3, s0
  and s0, s4, s11
  vor.vv v4, v24, v4
  xor s0, s0, s6
  and s9, a5, t4
  sw s0, 224(sp)
  xor s9, s9, t2
  sw s9, 228(sp)
  vsll.vi v26, v27, 14
  lw s9, 136(sp)
  addi s10, zero, 50
  lw s7, 140(sp)
  vsrl.vx v27, v27, s10
  vsll.vi v24, v21, 2
  xor s9, s9, t6
  vsrl.vi v25, v8, 9
  slli s10, s9, 8
  xor s7, s7, a2
  srli ra, s7, 24
  vor.vv v26, v26, v27
  or s10, s10, ra
  slli s7, s7, 8
  srli s9, s9, 24
  and ra, s8, s10
  or s7, s7, s9
  addi s9, zero, 62
  xor ra, ra, t4
  vsrl.vx v21, v21, s9
  sw ra, 32(sp)
  xori s9, s10, -1
  and s10, s9, t2
  xor t1, t1, ra
  xor s10, s10, s8
  addi ra, zero, 55
  vor.vv v21, v24, v21
  sw s10, 232(sp)
  or t2, t2, a5
  vsll.vx v8, v8, ra
  xor s9, s9, t2
  xor a0, a0, s10
  sw s9, 104(sp)
  xori t2, s7, -1
  and s10, t2, s6
  or t4, t4, s8
  vor.vv v8, v8, v25
  xor s8, t3, s10
  sw s8, 236(sp)
  addi s10, zero, 45
  xor a5, a5, t4
  vsll.vx v27, v16, s10
  sw a5, 72(sp)
  and t4, t3, s7
  xor t4, t4, s11
  vsrl.vi v16, v16, 19
  sw t4, 108(sp)
  xor a4, a4, t4
  xor a1, a1, a5
  lw a5, 112(sp)
  addi t4, zero, 36
  lw s10, 116(sp)
  vor.vv v16, v27, v16
  or s6, s6, s4
  xor a5, a5, s1
  vsll.vx v27, v5, t4
  slli t4, a5, 21
  xor s10, s10, s5
  srli s5, s10, 11
  vsrl.vi v5, v5, 28
  or t4, t4, s5
  slli s10, s10, 21
  srli a5, a5, 11
  vsll.vi v24, v3, 28
  or a5, a5, s10
  xor t2, t2, s6
  vor.vv v5, v27, v5
  sw t2, 240(sp)
  addi t2, zero, 36
  xor s2, s2, s8
  or s11, s11, t3
  vsrl.vx v3, v3, t2
  xor s4, s4, s11
  lw t3, 40(sp)
  sw s4, 76(sp)
  vsll.vi v25, v18, 21
  lw s11, 36(sp)
  addi t2, zero, 43
  xor t3, t3, a3
  vor.vv v3, v24, v3
  slli s4, t3, 12
  vsrl.vx v18, v18, t2
  xor s11, s11, t5
  srli t3, t3, 20
  srli t2, s11, 20
  slli s11, s11, 12
  or s4, s4, t2
  or s11, s11, t3
  vor.vv v18, v25, v18
  lw t3, 84(sp)
  vsll.vi v27, v17, 15
  lw t2, 80(sp)
  addi s5, zero, 49
  vsll.vi v24, v11, 10
  xor t3, t3, a6
  vsrl.vx v17, v17, s5
  slli s5, t3, 11
  xor t2, t2, t0
  srli s6, t2, 21
  slli t2, t2, 11
  or s5, s5, s6
  srli t3, t3, 21
  vor.vv v17, v27, v17
  or t3, t3, t2
  xor s9, s9, a7
  xori t2, s5, -1
  addi s6, zero, 54
  or t2, t2, t4
  xor t2, t2, s4
  vsrl.vx v11, v11, s6
  sw t2, 80(sp)
  xori s6, t3, -1
  or s6, s6, a5
  vsll.vi v25, v7, 6
  xor s6, s6, s11
  lw s8, 152(sp)
  vor.vv v11, v24, v11
  sw s6, 84(sp)
  addi a7, zero, 58
  lw s10, 156(sp)
  xor s8, s8, t6
  vsrl.vx v7, v7, a7
  slli a7, s8, 14
  srli s8, s8, 18
  xor s10, s10, a2
  vsll.vi v24, v10, 3
  srli s7, s10, 18
  slli s10, s10, 14
  or s7, s7, a7
  vor.vv v7, v25, v7
  or s10, s10, s8
  and s8, t4, s7
  addi a7, zero, 61
  xor s8, s8, s5
  sw s8, 152(sp)
  and ra, a5, s10
  vsrl.vx v10, v10, a7
  xor a7, t3, ra
  sw a7, 156(sp)
  xor a0, a0, s8
  xor s2, s2, a7
  vsll.vi v25, v0, 1
  sw s2, 36(sp)
  xor t1, t1, t2
  vor.vv v10, v24, v10
  lw t2, 4(sp)
  addi s2, zero, 63
  lw s8, 8(sp)
  lw a7, 176(sp)
  vsrl.vx v24, v0, s2
  xor t2, t2, s3
  vor.vv v27, v6, v12
  and s2, t2, s4
  or ra, s7, t2
  xor s8, s8, a7
  xor s7, s7, s2
  vor.vv v0, v25, v24
  xor t4, t4, ra
  or s2, s10, s8
  vxor.vi v24, v12, -1
  xor a5, a5, s2
  or s4, s4, s5
  xor t2, t2, s4
  lw s2, 160(sp)
  vand.vv v25, v18, v26
  lw s4, 148(sp)
  vor.vv v24, v24, v18
  lw s5, 60(sp)
  lw ra, 0(s2)
  vor.vv v28, v26, v1
  xor s4, s4, t5
  vand.vv v29, v1, v6
  slli t5, s4, 2
  xor s5, s5, a3
  xor t2, t2, ra
  srli a3, s5, 30
  sw t2, 4(sp)
  vxor.vv v1, v1, v27
  or t5, t5, a3
  slli s5, s5, 2
  vxor.vv v6, v6, v24
  srli s4, s4, 30
  or s5, s5, s4
  vxor.vv v12, v12, v25
  xor a1, a1, t2
  xor a4, a4, s6
  vxor.vv v18, v18, v28
  or a3, s11, t3
  vxor.vv v24, v26, v29
  xor a3, a3, s8
  lw t3, 4(s2)
  vor.vv v25, v9, v10
  and s8, s8, s11
  vand.vv v26, v10, v16
  xor s11, s10, s8
  lw t2, 24(sp)
  xor a3, a3, t3
  vxor.vi v27, v22, -1
  sw a3, 8(sp)
  vor.vv v28, v22, v3
  xor t2, t2, a7
  lw t3, 20(sp)
  slli s2, t2, 9
  vand.vv v29, v3, v9
  vor.vv v27, v16, v27
  srli t2, t2, 23
  xor t3, t3, s3
  vxor.vv v3, v3, v25
  srli s3, t3, 23
  slli t3, t3, 9
  or s3, s3, s2
  or t3, t3, t2
  lw t2, 68(sp)
  vxor.vv v9, v9, v26
  lw s2, 64(sp)
  vxor.vv v10, v10, v27
  vxor.vv v16, v16, v28
  lw s4, 132(sp)
  xor t2, t2, a6
  vxor.vv v22, v22, v29
  slli s6, t2, 30
  xor s2, s2, t0
  srli t0, s2, 2
  slli s2, s2, 30
  or t0, t0, s6
  srli t2, t2, 2
  or s2, s2, t2
  vor.vv v25, v7, v13
  or t2, t5, t0
  vand.vv v26, v13, v19
  xor t2, t2, s3
  xor s4, s4, a2
  slli a2, s4, 7
  vxor.vi v19, v19, -1
  lw s6, 128(sp)
  vor.vv v27, v20, v0
  srli s4, s4, 25
  vand.vv v28, v0, v7
  or a7, s5, s2
  vxor.vv v25, v0, v25
  xor s6, s6, t6
  vand.vv v29, v19, v20
  srli t6, s6, 25
  slli s6, s6, 7
  or a2, a2, t6
  or t6, s6, s4
  xor s4, t3, a7
  vxor.vv v7, v7, v26
  lw s6, 100(sp)
  vxor.vv v13, v13, v29
  lw a7, 172(sp)
  vxor.vv v19, v19, v27
  lw s8, 96(sp)
  vxor.vv v20, v20, v28
  vand.vv v0, v5, v11
  or s10, a2, s3
  xor s6, s6, a7
  vor.vv v26, v11, v17
  slli a7, s6, 23
  xor s8, s8, s1
  srli a6, s8, 9
  slli s8, s8, 23
  or a7, a7, a6
  srli s6, s6, 9
  or s8, s8, s6
  xori a6, a7, -1
  and s6, a6, a2
  vxor.vi v17, v17, -1
  xor s6, s6, t0
  xor a6, a6, s10
  sw a6, 60(sp)
  and s10, t3, s5
  vand.vv v27, v23, v4
  xor s10, s10, t6
  vor.vv v28, v17, v23
  xor s1, s9, t2
  vor.vv v29, v4, v5
  and t0, t0, a7
  xor t0, t0, t5
  vxor.vv v4, v4, v0
  sw t0, 64(sp)
  vxor.vv v5, v5, v26
  lw a7, 52(sp)
  and s3, s3, t5
  xor a2, a2, s3
  vxor.vv v11, v11, v28
  xori s3, s8, -1
  vxor.vv v17, v17, v27
  xor t5, a7, s0
  and s0, s3, t6
  xor s0, s0, s2
  lw s9, 56(sp)
  vxor.vv v23, v23, v29
  and s2, s2, s8
  vxor.vi v0, v8, -1
  xor s5, s5, s2
  xor s2, s9, s7
  sw s5, 68(sp)
  xor a1, a1, s6
  xor a0, a0, a2
  xor s2, s2, t0
  vor.vv v26, v14, v15
  vand.vv v27, v0, v14
  or t6, t6, t3
  vand.vv v28, v15, v21
  xor s3, s3, t6
  sw s3, 148(sp)
  xor t5, t5, s5
  vor.vv v29, v21, v2
  lw t6, 16(sp)
  lw t0, 76(sp)
  xor t5, t5, s11
  vand.vv v8, v2, v8
  xor s1, s1, t4
  xor t3, t1, a6
  vxor.vv v2, v2, v27
  xor t1, t6, t0
  lw a6, 228(sp)
  vxor.vv v0, v0, v26
  lw s5, 36(sp)
  lw s8, 180(sp)
  vxor.vv v14, v14, v28
  xor s2, s2, a6
  lw a6, 204(sp)
  xor a4, a4, s3
  lw s3, 240(sp)
  xor s5, s5, s8
  lw s8, 184(sp)
  xor t1, t1, a6
  vxor.vv v15, v15, v29
  xor t1, t1, s0
  vxor.vv v8, v21, v8
  xor a6, s3, s8
  xor a3, a3, t1
  lw t1, 28(sp)
  xor a6, a6, s4
  lw s3, 164(sp)
  mv s8, s3
  xor s5, s5, s10
  lw ra, 212(sp)
  vxor.vv v21, v6, v9
  xor t5, t5, t1
  lw t1, 220(sp)
  vlse64.v v26, (s8), zero
  addi s3, s3, 8
  xor a6, a6, ra
  sw s3, 172(sp)
  xor a6, a6, a5
  xor s2, s2, t1
  slli t1, a6, 1
  srli s3, s1, 31
  vxor.vv v1, v1, v26
  or t1, t1, s3
  xor t1, t1, a4
  slli s3, t5, 1
  srli s8, s2, 31
  slli ra, a4, 1
  or s3, s3, s8
  srli s8, t3, 31
  vxor.vv v26, v1, v3
  xor s3, s3, s5
  sw s3, 176(sp)
  or ra, ra, s8
  vxor.vv v21, v21, v7
  xor s8, t5, ra
  sw s8, 244(sp)
  slli ra, t3, 1
  vxor.vv v26, v26, v25
  srli a4, a4, 31
  or ra, ra, a4
  vxor.vv v27, v12, v10
  vxor.vv v21, v21, v5
  xor ra, ra, s2
  slli s2, s2, 1
  srli t5, t5, 31
  vxor.vv v26, v26, v4
  or s2, s2, t5
  vxor.vv v27, v27, v13
  xor a4, a0, s2
  vxor.vv v21, v21, v0
  slli t5, s1, 1
  srli s2, a6, 31
  vxor.vv v28, v18, v16
  vxor.vv v26, v26, v2
  or t5, t5, s2
  vxor.vv v27, v27, v11
  xor t5, t5, t3
  xor s4, s4, s3
  xor t2, t2, a4
  vxor.vv v28, v28, v19
  slli t3, s4, 24
  srli s2, t2, 8
  slli t2, t2, 24
  vxor.vv v27, v27, v14
  or t3, t3, s2
  vxor.vv v29, v24, v22
  srli s4, s4, 8
  vxor.vv v28, v28, v17
  or t2, t2, s4
  slli s2, a0, 1
  srli s4, s5, 31
  or s2, s2, s4
  slli s5, s5, 1
  vxor.vv v29, v29, v20
  xor s2, s2, a1
  vxor.vv v28, v28, v15
  srli a0, a0, 31
  vsll.vi v30, v21, 1
  or s5, s5, a0
  addi a0, zero, 63
  xor s4, a3, s5
  vxor.vv v29, v29, v23
  slli s5, a3, 1
  vsrl.vx v31, v21, a0
  srli a0, a1, 31
  or s5, s5, a0
  slli a1, a1, 1
  xor a0, a6, s5
  srli a3, a3, 31
  vxor.vv v29, v29, v8
  or a1, a1, a3
  vor.vv v30, v30, v31
  xor s1, s1, a1
  xor t4, t4, a4
  xor a5, a5, s3
  slli a6, t4, 28
  srli a3, a5, 4
  or a6, a6, a3
  slli a5, a5, 28
  vxor.vv v30, v30, v29
  srli t4, t4, 4
  vsll.vi v31, v27, 1
  or a5, a5, t4
  addi a3, zero, 63
  xor s9, s9, s1
  slli a1, s9, 20
  xor a7, a7, a0
  vxor.vv v1, v1, v30
  srli t4, a7, 12
  vxor.vv v3, v3, v30
  or a1, a1, t4
  vxor.vv v25, v25, v30
  slli a7, a7, 20
  vxor.vv v4, v4, v30
  srli s9, s9, 12
  vxor.vv v2, v2, v30
  or a7, a7, s9
  vsrl.vx v30, v27, a3
  xor s10, s10, t1
  slli a3, s10, 29
  xor a2, a2, t5
  srli t4, a2, 3
  slli a2, a2, 29
  or a3, a3, t4
  srli s10, s10, 3
  vor.vv v30, v31, v30
  or a2, a2, s10
  vsll.vi v31, v28, 1
  lw t4, 72(sp)
  addi s3, zero, 63
  xor t0, t0, s8
  srli s5, t0, 29
  slli t0, t0, 3
  vxor.vv v30, v30, v26
  xor t4, t4, ra
  slli s10, t4, 3
  srli t4, t4, 29
  or s10, s10, s5
  or t0, t0, t4
  lw t4, 88(sp)
  vxor.vv v6, v6, v30
  lw s5, 44(sp)
  vxor.vv v9, v9, v30
  vxor.vv v7, v7, v30
  xor t4, t4, s4
  vxor.vv v5, v5, v30
  slli s9, t4, 13
  vxor.vv v30, v0, v30
  xor s5, s5, s2
  vsrl.vx v0, v28, s3
  srli s3, s5, 19
  or s9, s9, s3
  slli s5, s5, 13
  srli t4, t4, 19
  or s3, a7, t0
  or s5, s5, t4
  xor t4, a5, s3
  vor.vv v31, v31, v0
  sw t4, 248(sp)
  vsll.vi v0, v29, 1
  xori t4, a2, -1
  addi s3, zero, 63
  or t4, t4, s5
  vsrl.vx v29, v29, s3
  xor t4, t4, t0
  vxor.vv v21, v31, v21
  sw t4, 76(sp)
  or t4, a2, a5
  and t0, t0, s5
  xor s5, s5, t4
  xor t0, t0, a7
  vor.vv v29, v0, v29
  sw s5, 100(sp)
  vxor.vv v12, v12, v21
  sw t0, 40(sp)
  vxor.vv v10, v10, v21
  and a5, a5, a7
  vxor.vv v13, v13, v21
  xor a2, a2, a5
  vxor.vv v11, v11, v21
  sw a2, 124(sp)
  vxor.vv v14, v14, v21
  xori a5, a3, -1
  vxor.vv v21, v29, v27
  or a5, a5, s9
  xor a5, a5, s10
  and a2, a6, a1
  sw a5, 72(sp)
  xor a2, a2, a3
  sw a2, 120(sp)
  and a2, s10, s9
  vxor.vv v18, v18, v21
  xor a2, a2, a1
  vxor.vv v16, v16, v21
  sw a2, 36(sp)
  vxor.vv v19, v19, v21
  xor t6, t6, s8
  vxor.vv v17, v17, v21
  slli t4, t6, 4
  vxor.vv v15, v15, v21
  addi s3, zero, 63
  vsll.vi v21, v26, 1
  lw s5, 12(sp)
  vsrl.vx v29, v26, s3
  srli a7, t6, 28
  xor t6, s7, s1
  xor s11, s11, a0
  xor s5, s5, ra
  slli s3, t6, 27
  srli s7, s5, 28
  slli s5, s5, 4
  or t4, t4, s7
  vor.vv v21, v21, v29
  or a7, a7, s5
  srli s5, s11, 5
  or s3, s3, s5
  slli s11, s11, 27
  srli t6, t6, 5
  or a1, a1, s10
  vxor.vv v21, v21, v28
  or s11, s11, t6
  addi s5, zero, 44
  xor a1, a1, a6
  sw a1, 12(sp)
  vsll.vx v31, v9, s5
  lw s5, 32(sp)
  vsrl.vi v9, v9, 20
  vxor.vv v24, v24, v21
  lw s7, 108(sp)
  vxor.vv v22, v22, v21
  or a3, a3, a6
  vxor.vv v20, v20, v21
  xor s5, s5, s2
  vxor.vv v23, v23, v21
  slli a6, s5, 10
  vxor.vv v8, v8, v21
  xor s7, s7, s4
  srli t6, s7, 22
  vor.vv v9, v31, v9
  or a6, a6, t6
  slli s7, s7, 10
  vsll.vi v21, v22, 20
  srli s5, s5, 22
  or s7, s7, s5
  addi s5, zero, 44
  xor t6, s9, a3
  vsrl.vx v22, v22, s5
  sw t6, 96(sp)
  xor s6, s6, ra
  slli a3, s6, 18
  xor s0, s0, s8
  addi s5, zero, 61
  srli s8, s0, 14
  vor.vv v21, v21, v22
  or a3, a3, s8
  vsll.vx v22, v14, s5
  slli s0, s0, 18
  srli s6, s6, 14
  vsrl.vi v14, v14, 3
  or s0, s0, s6
  and s5, a7, s7
  xor s5, s5, s11
  addi s6, zero, 39
  sw s5, 24(sp)
  vsll.vx v31, v20, s6
  vor.vv v14, v22, v14
  lw s5, 48(sp)
  lw s6, 92(sp)
  vsrl.vi v20, v20, 25
  vsll.vi v22, v2, 18
  addi s8, zero, 46
  xor s5, s5, t5
  vsrl.vx v2, v2, s8
  slli s8, s5, 15
  xor s6, s6, t1
  srli s9, s6, 17
  vor.vv v31, v31, v20
  or s8, s8, s9
  slli s6, s6, 15
  srli s5, s5, 17
  or s9, a6, s8
  or s6, s6, s5
  xor s5, t4, s9
  sw s5, 52(sp)
  xori s8, s8, -1
  or s9, s8, t3
  vor.vv v20, v22, v2
  xor s9, s9, a6
  xor a2, a2, s5
  sw s9, 88(sp)
  addi s5, zero, 62
  and s10, t3, s3
  vsll.vx v2, v12, s5
  xor s8, s8, s10
  or s5, s7, s6
  sw s8, 112(sp)
  xor s5, s5, a7
  sw s5, 56(sp)
  vsrl.vi v12, v12, 2
  xor t0, t0, s5
  xori s5, s6, -1
  or s6, s5, t2
  addi s10, zero, 43
  xor s7, s7, s6
  xor a5, a5, s9
  vor.vv v22, v2, v12
  sw s7, 92(sp)
  vsll.vx v2, v13, s10
  and s6, t2, s11
  xor s5, s5, s6
  vsrl.vi v0, v13, 21
  sw s5, 116(sp)
  and a6, a6, t4
  xor a6, a6, s3
  or s3, s3, t4
  sw a6, 20(sp)
  vsll.vi v12, v19, 25
  vor.vv v2, v2, v0
  xor t3, t3, s3
  sw t3, 136(sp)
  addi t3, zero, 39
  lw t4, 80(sp)
  vsrl.vx v13, v19, t3
  lw t3, 84(sp)
  vsll.vi v19, v23, 8
  addi s3, zero, 56
  or s11, s11, a7
  xor t4, t4, s2
  vsrl.vx v23, v23, s3
  slli a7, t4, 1
  xor t3, t3, s4
  srli s3, t3, 31
  vor.vv v12, v12, v13
  or a7, a7, s3
  slli t3, t3, 1
  srli t4, t4, 31
  xor t2, t2, s11
  or s11, t3, t4
  sw t2, 140(sp)
  lw t2, 192(sp)
  vor.vv v13, v19, v23
  lw t3, 180(sp)
  addi t4, zero, 56
  vsll.vx v19, v15, t4
  xor t6, t6, s8
  xor t2, t2, t5
  vsrl.vi v15, v15, 8
  slli t4, t2, 6
  xor t3, t3, t1
  srli s3, t3, 26
  slli t3, t3, 6
  or t4, t4, s3
  srli t2, t2, 26
  or t3, t3, t2
  vor.vv v19, v19, v15
  xor a1, a1, a6
  addi a6, zero, 41
  lw t2, 104(sp)
  vsll.vx v15, v4, a6
  lw a6, 240(sp)
  vsrl.vi v4, v4, 23
  lw s3, 176(sp)
  vsll.vi v23, v24, 27
  xor t2, t2, a4
  addi s5, zero, 37
  slli s6, t2, 25
  srli t2, t2, 7
  xor a6, a6, s3
  vor.vv v26, v15, v4
  srli s8, a6, 7
  slli a6, a6, 25
  or s6, s6, s8
  or a6, a6, t2
  and t2, s11, t3
  vsrl.vx v4, v24, s5
  xor t2, t2, s0
  and s5, a7, t4
  sw t2, 132(sp)
  xor t2, a3, s5
  sw t2, 128(sp)
  vsll.vi v15, v8, 14
  vor.vv v23, v23, v4
  lw t2, 220(sp)
  lw s5, 28(sp)
  addi s8, zero, 50
  vsrl.vx v4, v8, s8
  addi s8, zero, 62
  xor t2, t2, s1
  vsll.vi v8, v30, 2
  slli s9, t2, 8
  xor s5, s5, a0
  srli s10, s5, 24
  slli s5, s5, 8
  or s9, s9, s10
  srli t2, t2, 24
  vor.vv v4, v15, v4
  or s5, s5, t2
  and t2, s6, s9
  xori s9, s9, -1
  xor t2, t2, t4
  and s10, s9, a3
  sw t2, 44(sp)
  vsrl.vx v15, v30, s8
  xor s8, s6, s10
  xor a2, a2, t2
  sw s8, 80(sp)
  or a3, a3, a7
  addi t2, zero, 55
  xor s9, s9, a3
  vor.vv v24, v8, v15
  sw s9, 104(sp)
  xor a5, a5, s8
  vsll.vx v8, v16, t2
  xori a3, s5, -1
  vsrl.vi v15, v16, 9
  and t2, a3, s0
  or t4, t4, s6
  xor t2, t2, a6
  xor a7, a7, t4
  sw t2, 84(sp)
  addi t4, zero, 45
  vor.vv v27, v8, v15
  sw a7, 16(sp)
  and s5, s5, a6
  vsll.vx v8, v5, t4
  xor t4, t3, s5
  xor a1, a1, a7
  sw t4, 48(sp)
  xor t0, t0, t4
  vsrl.vi v5, v5, 19
  lw a7, 208(sp)
  lw t4, 212(sp)
  addi s5, zero, 36
  vsll.vx v15, v3, s5
  or s0, s0, s11
  xor s8, a7, a4
  vsrl.vi v3, v3, 28
  slli s5, s8, 21
  vor.vv v8, v8, v5
  xor t4, t4, s3
  srli a7, s8, 11
  srli s3, t4, 11
  slli t4, t4, 21
  or s5, s5, s3
  or a7, a7, t4
  vor.vv v16, v15, v3
  xor a3, a3, s0
  sw a3, 108(sp)
  vsll.vi v3, v18, 28
  xor s7, s7, t2
  or t3, t3, a6
  addi a6, zero, 36
  xor s11, s11, t3
  lw a3, 188(sp)
  vsrl.vx v5, v18, a6
  lw a6, 196(sp)
  vsll.vi v15, v17, 21
  addi t2, zero, 43
  lw t3, 236(sp)
  xor a3, a3, s4
  vsrl.vx v17, v17, t2
  slli t2, a3, 12
  vor.vv v5, v3, v5
  xor a6, a6, s2
  srli a3, a3, 20
  srli t4, a6, 20
  slli a6, a6, 12
  or t4, t4, t2
  or a6, a6, a3
  xor t3, t3, t1
  vor.vv v3, v15, v17
  slli a3, t3, 11
  lw t2, 232(sp)
  vsll.vi v15, v11, 15
  addi s0, zero, 49
  srli t3, t3, 21
  vsrl.vx v11, v11, s0
  xor t2, t2, t5
  xor t6, t6, s9
  srli s0, t2, 21
  slli t2, t2, 11
  or a3, a3, s0
  or s0, t2, t3
  vor.vv v15, v15, v11
  xori t2, a3, -1
  vsll.vi v11, v7, 10
  or t2, t2, s5
  xor t2, t2, t4
  addi t3, zero, 54
  sw t2, 28(sp)
  xori s3, s0, -1
  or s3, s3, a7
  vsrl.vx v7, v7, t3
  xor s3, s3, a6
  lw t3, 64(sp)
  sw s3, 32(sp)
  vsll.vi v17, v10, 6
  lw s6, 68(sp)
  addi s8, zero, 58
  vor.vv v18, v11, v7
  xor t3, t3, s1
  slli s9, t3, 14
  vsrl.vx v7, v10, s8
  xor s6, s6, a0
  srli t3, t3, 18
  srli s8, s6, 18
  slli s6, s6, 14
  or s9, s9, s8
  or s6, s6, t3
  vor.vv v17, v17, v7
  and t3, s5, s9
  vsll.vi v7, v25, 3
  xor t3, t3, a3
  sw t3, 64(sp)
  and s8, a7, s6
  addi s10, zero, 61
  xor s8, s8, s0
  sw s8, 68(sp)
  vsrl.vx v25, v25, s10
  xor a5, a5, t3
  xor s7, s7, s8
  sw s7, 180(sp)
  xor a2, a2, t2
  lw t2, 4(sp)
  vsll.vi v30, v6, 1
  vor.vv v7, v7, v25
  lw t3, 8(sp)
  lw s7, 244(sp)
  addi s8, zero, 63
  xor s10, t2, ra
  vsrl.vx v6, v6, s8
  and t2, s10, t4
  or s8, s9, s10
  xor t3, t3, s7
  xor s9, s9, t2
  xor t2, s5, s8
  or s5, s6, t3
  vor.vv v25, v30, v6
  xor a7, a7, s5
  vor.vv v6, v9, v2
  or t4, t4, a3
  xor s10, s10, t4
  vxor.vi v30, v2, -1
  lw a3, 160(sp)
  vand.vv v10, v3, v4
  lw t4, 60(sp)
  vor.vv v11, v4, v1
  lw s5, 148(sp)
  vand.vv v28, v1, v9
  lw s8, 8(a3)
  vor.vv v29, v30, v3
  xor t4, t4, s2
  vxor.vv v30, v1, v6
  slli s2, t4, 2
  xor s5, s5, s4
  xor s10, s10, s8
  srli s4, s5, 30
  sw s10, 4(sp)
  or s4, s4, s2
  slli s5, s5, 2
  srli t4, t4, 30
  or s5, s5, t4
  vxor.vv v0, v9, v29
  xor a1, a1, s10
  xor s3, s3, t0
  vxor.vv v2, v2, v10
  or t0, a6, s0
  vxor.vv v3, v3, v11
  xor t0, t0, t3
  lw t4, 12(a3)
  vxor.vv v4, v4, v28
  and t3, t3, a6
  vor.vv v1, v21, v7
  xor s2, s6, t3
  lw a6, 204(sp)
  xor t3, t0, t4
  vand.vv v6, v7, v8
  sw t3, 8(sp)
  vxor.vi v9, v14, -1
  xor a6, a6, s7
  lw t0, 216(sp)
  slli t4, a6, 9
  vor.vv v10, v14, v5
  srli a6, a6, 23
  vand.vv v11, v5, v21
  xor t0, t0, ra
  vor.vv v9, v8, v9
  srli s0, t0, 23
  slli t0, t0, 9
  or s0, s0, t4
  or t0, t0, a6
  lw a6, 156(sp)
  vxor.vv v5, v5, v1
  lw t4, 152(sp)
  vxor.vv v6, v21, v6
  vxor.vv v7, v7, v9
  lw s6, 224(sp)
  xor a6, a6, t1
  vxor.vv v8, v8, v10
  slli t1, a6, 30
  xor t4, t4, t5
  srli t5, t4, 2
  slli t4, t4, 30
  or t1, t1, t5
  srli a6, a6, 2
  or s10, t4, a6
  vxor.vv v9, v14, v11
  or a6, s4, t1
  vor.vv v1, v17, v12
  xor t4, s0, a6
  xor s6, s6, a0
  slli a0, s6, 7
  vand.vv v14, v12, v13
  lw a6, 228(sp)
  vxor.vi v13, v13, -1
  srli s6, s6, 25
  vor.vv v21, v20, v25
  or t5, s5, s10
  vand.vv v28, v25, v17
  xor a6, a6, s1
  xor t5, t5, t0
  srli s1, a6, 25
  vand.vv v29, v13, v20
  or a0, a0, s1
  slli a6, a6, 7
  or s1, a6, s6
  vxor.vv v10, v25, v1
  lw a6, 184(sp)
  vxor.vv v11, v17, v14
  lw s6, 176(sp)
  vxor.vv v12, v12, v29
  lw s7, 200(sp)
  vxor.vv v13, v13, v21
  vxor.vv v14, v20, v28
  or s8, a0, s0
  xor a6, a6, s6
  vand.vv v1, v16, v18
  slli s6, a6, 23
  xor s7, s7, a4
  srli a4, s7, 9
  slli s7, s7, 23
  or s6, s6, a4
  srli a6, a6, 9
  or a4, s7, a6
  xori a6, s6, -1
  and s7, a6, a0
  vor.vv v17, v18, v15
  xor s7, s7, t1
  vxor.vi v25, v15, -1
  xor a6, a6, s8
  and s8, t0, s5
  xor s8, s8, s1
  xor t6, t6, t4
  vand.vv v20, v19, v23
  and t1, t1, s6
  vor.vv v21, v25, v19
  xor t1, t1, s4
  vor.vv v28, v23, v16
  lw s6, 124(sp)
  lw ra, 132(sp)
  vxor.vv v15, v23, v1
  and s0, s0, s4
  vxor.vv v16, v16, v17
  xor a0, a0, s0
  xori s0, a4, -1
  xor s4, s6, ra
  and s6, s0, s1
  vxor.vv v17, v18, v21
  xor s6, s6, s10
  lw ra, 120(sp)
  vxor.vv v18, v25, v20
  and s10, s10, a4
  vxor.vv v19, v19, v28
  xor s5, s5, s10
  xor a4, a1, s7
  xor ra, ra, s9
  vxor.vi v1, v27, -1
  xor a1, a5, a0
  xor ra, ra, t1
  or s1, s1, t0
  vor.vv v23, v31, v26
  xor s1, s1, s0
  xor s4, s4, s5
  vand.vv v25, v1, v31
  sw s1, 60(sp)
  vand.vv v28, v26, v24
  lw a5, 248(sp)
  xor s4, s4, s2
  vor.vv v29, v24, v22
  xor s0, t6, t2
  xor t0, a2, a6
  xor a2, a5, s11
  vand.vv v27, v22, v27
  lw s10, 128(sp)
  vxor.vv v20, v22, v25
  lw t6, 180(sp)
  vxor.vv v21, v1, v23
  xor s3, s3, s1
  lw s1, 76(sp)
  xor ra, ra, s10
  lw s10, 24(sp)
  vxor.vv v22, v31, v28
  addi a3, a3, 16
  xor s1, s1, t6
  lw t6, 108(sp)
  xor a2, a2, s10
  lw s10, 100(sp)
  xor a2, a2, s6
  vxor.vv v23, v26, v29
  xor t3, t3, a2
  lw a2, 140(sp)
  xor t6, t6, s10
  vxor.vv v24, v24, v27
  xor t6, t6, t5
  xor s10, s1, s8
  xor s4, s4, a2
  lw s1, 172(sp)
  lw a2, 116(sp)
  vlse64.v v1, (s1), zero
  lw s1, 136(sp)
  xor a2, a2, t6
  lw t6, 164(sp)
  xor a2, a2, a7
  xor ra, ra, s1
  lw s1, 168(sp)
  vxor.vv v1, v30, v1
  addi t6, t6, 16
  bne t6, s1, .Lxpqc_keccak_hybrid_permute_1
  lw t0, 0(sp)
  mv t3, t0
  li t6, 200
  vxor.vi v25, v0, -1
  vxor.vi v2, v2, -1
  vsse64.v v1, (t3), t6
  addi t3, t0, 8
  addi s3, t0, 16
  addi s4, t0, 24
  vsse64.v v25, (t3), t6
  addi t3, t0, 32
  vsse64.v v2, (s3), t6
  addi s3, t0, 40
  vsse64.v v3, (s4), t6
  addi s4, t0, 48
  vsse64.v v4, (t3), t6
  addi t3, t0, 56
  vsse64.v v5, (s3), t6
  addi s3, t0, 64
  vsse64.v v6, (s4), t6
  addi s4, t0, 72
  vsse64.v v7, (t3), t6
  addi t3, t0, 80
  vxor.vi v8, v8, -1
  addi s10, t0, 88
  vxor.vi v12, v12, -1
  addi a4, t0, 96
  addi ra, t0, 104
  addi a2, t0, 112
  addi a1, t0, 120
  addi a3, t0, 128
  vsse64.v v8, (s3), t6
  addi s3, t0, 136
  vsse64.v v9, (s4), t6
  addi s4, t0, 144
  vsse64.v v10, (t3), t6
  addi t3, t0, 152
  vsse64.v v11, (s10), t6
  addi s10, t0, 160
  vsse64.v v12, (a4), t6
  addi a4, t0, 168
  vsse64.v v13, (ra), t6
  addi ra, t0, 176
  vsse64.v v14, (a2), t6
  addi a2, t0, 184
  vsse64.v v15, (a1), t6
  addi t0, t0, 192
  vsse64.v v16, (a3), t6
  lw a3, 4(sp)
  vxor.vi v25, v17, -1
  lw a1, 144(sp)
  vxor.vi v20, v20, -1
  lw s1, 8(sp)
  lw s0, 12(sp)
  xori s7, s7, -1
  xori s6, s6, -1
  vsse64.v v25, (s3), t6
  lw s3, 16(sp)
  vsse64.v v18, (s4), t6
  lw s4, 20(sp)
  vsse64.v v19, (t3), t6
  lw t3, 24(sp)
  vsse64.v v20, (s10), t6
  lw s10, 28(sp)
  vsse64.v v21, (a4), t6
  lw a4, 32(sp)
  vsse64.v v22, (ra), t6
  lw ra, 36(sp)
  vsse64.v v23, (a2), t6
  xori a2, s10, -1
  vsse64.v v24, (t0), t6
  sw a3, 0(a1)
  sw s1, 4(a1)
  xori t6, a4, -1
  sw s0, 40(a1)
  sw a5, 44(a1)
  sw s3, 80(a1)
  sw s11, 84(a1)
  sw s4, 120(a1)
  sw t3, 124(a1)
  sw s7, 160(a1)
  sw s6, 164(a1)
  sw a2, 8(a1)
  sw t6, 12(a1)
  sw ra, 48(a1)
  lw a5, 40(sp)
  lw a4, 44(sp)
  lw t6, 48(sp)
  sw a5, 52(a1)
  sw a4, 88(a1)
  sw t6, 92(a1)
  lw a5, 52(sp)
  lw a4, 56(sp)
  sw a6, 168(a1)
  sw a5, 128(a1)
  sw a4, 132(a1)
  lw a5, 60(sp)
  lw t0, 64(sp)
  lw t3, 68(sp)
  sw a5, 172(a1)
  xori t6, t0, -1
  lw a4, 72(sp)
  xori a5, t3, -1
  sw t6, 16(a1)
  sw a5, 20(a1)
  sw a4, 56(a1)
  lw a5, 76(sp)
  lw t0, 80(sp)
  lw t3, 84(sp)
  sw a5, 60(a1)
  xori a5, t0, -1
  lw t0, 88(sp)
  xori a4, t3, -1
  sw a5, 96(a1)
  sw a4, 100(a1)
  xori a5, t0, -1
  lw t0, 92(sp)
  sw a5, 136(a1)
  sw a0, 176(a1)
  xori a5, t0, -1
  sw s8, 180(a1)
  sw a5, 140(a1)
  sw t2, 24(a1)
  sw a7, 28(a1)
  lw a6, 96(sp)
  lw s11, 100(sp)
  lw a5, 104(sp)
  xori a4, a6, -1
  lw s8, 108(sp)
  xori a2, s11, -1
  sw a4, 64(a1)
  sw a2, 68(a1)
  sw a5, 104(a1)
  sw s8, 108(a1)
  lw a5, 112(sp)
  lw a4, 116(sp)
  sw t4, 184(a1)
  sw a5, 144(a1)
  sw a4, 148(a1)
  sw t5, 188(a1)
  sw s9, 32(a1)
  sw s2, 36(a1)
  lw a5, 120(sp)
  lw a4, 124(sp)
  lw s2, 128(sp)
  sw a5, 72(a1)
  sw a4, 76(a1)
  sw s2, 112(a1)
  lw a5, 132(sp)
  lw a4, 136(sp)
  lw s2, 140(sp)
  sw a5, 116(a1)
  sw a4, 152(a1)
  sw s2, 156(a1)
  sw t1, 192(a1)
  sw s5, 196(a1)
  .cfi_remember_state
  lw ra, 252(sp)
  lw s0, 256(sp)
  lw s1, 260(sp)
  lw s2, 264(sp)
  lw s3, 268(sp)
  lw s4, 272(sp)
  lw s5, 276(sp)
  lw s6, 280(sp)
  lw s7, 284(sp)
  lw s8, 288(sp)
  lw s9, 292(sp)
  lw s10, 296(sp)
  lw s11, 300(sp)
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
  addi sp, sp, 304
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_hybrid_permute

#endif

.section .rodata.xpqc_keccak_interleaved_constants, "a", @progbits
.balign 8
.type xpqc_keccak_interleaved_constants, @object
xpqc_keccak_interleaved_constants:
  .word 0x00000001, 0x00000000, 0x00000000, 0x00000089, 0x00000000, 0x8000008b, 0x00000000
  .word 0x80008080, 0x00000001, 0x0000008b, 0x00000001, 0x00008000, 0x00000001, 0x80008088
  .word 0x00000001, 0x80000082, 0x00000000, 0x0000000b, 0x00000000, 0x0000000a, 0x00000001
  .word 0x00008082, 0x00000000, 0x00008003, 0x00000001, 0x0000808b, 0x00000001, 0x8000000b
  .word 0x00000001, 0x8000008a, 0x00000001, 0x80000081, 0x00000000, 0x80000081, 0x00000000
  .word 0x80000008, 0x00000000, 0x00000083, 0x00000000, 0x80008003, 0x00000001, 0x80008088
  .word 0x00000000, 0x80000088, 0x00000001, 0x00008000, 0x00000000, 0x80008082
.size xpqc_keccak_interleaved_constants, . - xpqc_keccak_interleaved_constants

.section .rodata.xpqc_keccak_plain_constants, "a", @progbits
.balign 8
.type xpqc_keccak_plain_constants, @object
xpqc_keccak_plain_constants:
  .word 0x00000001, 0x00000000, 0x00008082, 0x00000000, 0x0000808a, 0x80000000, 0x80008000
  .word 0x80000000, 0x0000808b, 0x00000000, 0x80000001, 0x00000000, 0x80008081, 0x80000000
  .word 0x00008009, 0x80000000, 0x0000008a, 0x00000000, 0x00000088, 0x00000000, 0x80008009
  .word 0x00000000, 0x8000000a, 0x00000000, 0x8000808b, 0x00000000, 0x0000008b, 0x80000000
  .word 0x00008089, 0x80000000, 0x00008003, 0x80000000, 0x00008002, 0x80000000, 0x00000080
  .word 0x80000000, 0x0000800a, 0x00000000, 0x8000000a, 0x80000000, 0x80008081, 0x80000000
  .word 0x00008080, 0x80000000, 0x80000001, 0x00000000, 0x80008008, 0x80000000
.size xpqc_keccak_plain_constants, . - xpqc_keccak_plain_constants
