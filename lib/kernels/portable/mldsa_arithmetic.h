// Arithmetic on single ML-DSA coefficients, which are signed here. R is 2^32.
#ifndef XPQC_PORTABLE_MLDSA_ARITHMETIC_H
#define XPQC_PORTABLE_MLDSA_ARITHMETIC_H

#include "common/constant_time.h"
#include "mldsa/kernels.h"
#include "portable/bit_fields.h"

enum { N = XPQC_MLDSA_N, Q = XPQC_MLDSA_Q };

// q = 1 - e with e = 2^13 - 2^23, and e^3 = 0 (mod 2^32).
#define Q_INVERSE (1U + (1U - Q) + (1U - Q) * (1U - Q))

// A 32-bit value in a whole register, which spares RV64 from extending it again and again.
typedef intptr_t number;

// Hides a mask from the optimiser; or a constant, which then costs one multiplication where the
// compiler would shift and add.
XPQC_SPECIALISED number opaque(number x) {
  __asm__("" : "+r"(x));
  return x;
}

// x / R mod q, at most |x| / R + q / 2 in absolute value.
XPQC_SPECIALISED number reduce(int64_t x) {
  const int32_t multiple = (int32_t)((uint32_t)x * (uint32_t)opaque(Q_INVERSE));
  const int64_t same_low_half = (int64_t)multiple * opaque(Q);
  return sizeof(number) == 8 ? (number)((x - same_low_half) >> 32)
                             : (number)(x >> 32) - (number)(same_low_half >> 32);
}

XPQC_SPECIALISED int32_t multiply(int32_t a, int32_t b) {
  return (int32_t)reduce((int64_t)a * b);
}

// All ones if x is negative.
XPQC_SPECIALISED number sign_mask(number x) {
  return opaque(x >> 31);
}

// From [-q, q) into [0, q).
XPQC_SPECIALISED number canonical(number x) {
  return x + (sign_mask(x) & Q);
}

// From below 2^31 - 2^22 into (-q, q). If |x| < 2q is within 2^21 of a multiple of q, the result is
// their difference.
XPQC_SPECIALISED number centred(number x) {
  return x - ((x + (1 << 22)) >> 23) * opaque(Q);
}

// These choose between constants, so that even unoptimised code does not divide.
XPQC_SPECIALISED int32_t gamma2_of(int32_t divisor) {
  return divisor == 88 ? (Q - 1) / 88 : (Q - 1) / 32;
}

// 2^31 / 2 gamma2, rounded down.
XPQC_SPECIALISED int32_t interval_reciprocal(int32_t divisor) {
  return divisor == 88 ? (1 << 30) / ((Q - 1) / 88) : (1 << 30) / ((Q - 1) / 32);
}

// 1 if |x| < bound, else 0.
XPQC_SPECIALISED number within(number x, number bound) {
  return opaque((uintptr_t)(x + opaque(bound - 1)) < (uintptr_t)(2 * bound - 1));
}

#endif
