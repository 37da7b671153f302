// What a core without M lacks, for the calls that common/target.h redirects. Multiplication takes
// constant time. All of this uses only the registers of RV32E, and no stack.
#include "common/assembly.h"

#ifndef __riscv_mul

// GCC 12 knows Zmmul, and yet calls a routine for each product.
#ifdef __riscv_zmmul

xpqc_begin_function xpqc_multiply_words
  mul a0, a0, a1
  ret
xpqc_end_function xpqc_multiply_words

#if __riscv_xlen == 32
xpqc_begin_function xpqc_multiply_double_words
  mul a1, a1, a2
  mul a3, a3, a0
  add a1, a1, a3
  mulhu a3, a0, a2
  add a1, a1, a3
  mul a0, a0, a2
  ret
xpqc_end_function xpqc_multiply_double_words
#endif

#else

#define BITS_PER_ITERATION 8

// out = factor if the top bit of `bits` is set, else 0.
.macro select_by_top_bit out, factor, bits
  srai \out, \bits, __riscv_xlen - 1
  and \out, \out, \factor
.endm

// a0 = a0 a1 mod 2^XLEN, by Horner's rule over the bits of a1.
xpqc_begin_function xpqc_multiply_words
  li a2, 0
  li a3, __riscv_xlen / BITS_PER_ITERATION
1:
  .rept BITS_PER_ITERATION
    select_by_top_bit a4, a0, a1
    slli a1, a1, 1
    slli a2, a2, 1
    add a2, a2, a4
  .endr
  addi a3, a3, -1
  bnez a3, 1b
  mv a0, a2
  ret
xpqc_end_function xpqc_multiply_words

#if __riscv_xlen == 32
// a1:a0 = a1:a0 a3:a2 mod 2^64, by Horner's rule over the bits of a2 and a3 together. The sum so
// far is a5:a4.
xpqc_begin_function xpqc_multiply_double_words
  li a4, 0
  li a5, 0
  li t2, 32
1:
  srli t0, a4, 31
  slli a4, a4, 1
  slli a5, a5, 1
  add a5, a5, t0
  select_by_top_bit t0, a0, a2
  add a4, a4, t0
  sltu t0, a4, t0  // The carry.
  add a5, a5, t0
  select_by_top_bit t0, a1, a2
  add a5, a5, t0
  select_by_top_bit t0, a0, a3
  add a5, a5, t0
  slli a2, a2, 1
  slli a3, a3, 1
  addi t2, t2, -1
  bnez t2, 1b
  mv a0, a4
  mv a1, a5
  ret
xpqc_end_function xpqc_multiply_double_words
#endif

#endif

#endif

#ifndef __riscv_div

// a2 = a0 / a1 and a0 = a0 mod a1, unsigned, for a1 > 0. As with the instructions, the time depends
// on the operands, so they are public, and `xpqc ctcheck` reports a secret one.
.macro divide
  li a2, 0
  li a3, 1  // The bit of the quotient that a1 is aligned with.
1:
  bgeu a1, a0, 2f
  bltz a1, 2f
  slli a1, a1, 1
  slli a3, a3, 1
  j 1b
2:
  bltu a0, a1, 3f
  sub a0, a0, a1
  or a2, a2, a3
3:
  srli a1, a1, 1
  srli a3, a3, 1
  bnez a3, 2b
.endm

xpqc_begin_function xpqc_compute_quotient
  divide
  mv a0, a2
  ret
xpqc_end_function xpqc_compute_quotient

xpqc_begin_function xpqc_compute_remainder
  divide
  ret
xpqc_end_function xpqc_compute_remainder

#endif
