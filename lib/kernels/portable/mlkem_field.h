// Arithmetic mod q in unsigned 32-bit words, by Plantard's method. The scalar back end shares it.
//
// The forms of mlkem/kernels.h:
//   small        below 2q; noise e is q + e
//   transformed  below 2^16
//   product      reduced, and divided by R = -2^32
//   sum          below 3q
#ifndef XPQC_PORTABLE_MLKEM_FIELD_H
#define XPQC_PORTABLE_MLKEM_FIELD_H

#include "mlkem/kernels.h"
#include "portable/bit_fields.h"
#include "portable/generated/mlkem_constants.h"

enum { N = XPQC_MLKEM_N, Q = XPQC_MLKEM_Q };

// x / R mod q, reduced, from p = x / q mod 2^32, for x below 2^32 - q·2^16. As p·q - x is a
// multiple of 2^32, the result is the high word of p·q, for which the high half of p is enough.
XPQC_SPECIALISED uint16_t plantard_finish(uint32_t p) {
  return (uint16_t)(((p >> 16) + 1) * Q >> 16);
}

XPQC_SPECIALISED uint16_t divide_by_r(uint32_t x) {
  return plantard_finish(x * MLKEM_Q_INVERSE);
}

// a·b mod q, reduced, for a below 2^20 and a constant whose factor is (b·R mod q) / q mod 2^32.
XPQC_SPECIALISED uint16_t multiply(uint32_t a, uint32_t factor) {
  return plantard_finish(a * factor);
}

#endif
