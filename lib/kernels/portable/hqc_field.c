// GF(256) with no tables: the sum of a z^i for each bit i of b.
#include "common/constant_time.h"
#include "hqc/kernels.h"

// A multiplication selects, where a mask could be turned into a branch.
static inline uint32_t times_z(uint32_t a) {
  return a << 1 ^ xpqc_barrier(a >> 7) * 0x11D;
}

uint32_t xpqc_hqc_field_multiply(uint32_t a, uint32_t b) {
  // Integer products are carry-less in every third bit, if the factors have only such bits.
  const uint32_t thirds = 011111;
  uint32_t product = 0;
#pragma GCC unroll 3
  for (unsigned k = 0; k < 3; k++) {
    uint32_t sums = 0;
#pragma GCC unroll 3
    for (unsigned i = 0; i < 3; i++) {
      sums ^= (a & (thirds << i & 0xFF)) * (b & (thirds << (k + 3 - i) % 3 & 0xFF));
    }
    product |= sums & thirds << k;
  }
  // Barrett's reduction: z^14 divided by the modulus is z^6 + z^2 + z + 1.
  const uint32_t high = product >> 8;
  const uint32_t quotient = high ^ high >> 4 ^ high >> 5 ^ high >> 6;
  return (product ^ quotient ^ quotient << 2 ^ quotient << 3 ^ quotient << 4) & 0xFF;
}

void xpqc_hqc_field_add_multiple(xpqc_word *sum, const xpqc_word *vector, uint32_t scalar,
                                 size_t words) {
  const xpqc_word low_bits = (xpqc_word)-1 / 0xFF;
  xpqc_word multiples[8];
#pragma GCC unroll 8
  for (unsigned bit = 0; bit < 8; bit++, scalar = times_z(scalar)) {
    multiples[bit] = scalar;
  }
  for (size_t i = 0; i < words; i++) {
    xpqc_word word = sum[i];
#pragma GCC unroll 8
    for (unsigned bit = 0; bit < 8; bit++) {
      word ^= (vector[i] >> bit & low_bits) * multiples[bit];
    }
    sum[i] = word;
  }
}
