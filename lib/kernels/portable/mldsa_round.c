// Rounding (FIPS 204, algorithms 35 to 39) for gamma2 = (q - 1) / divisor.
#include "portable/mldsa_arithmetic.h"

enum { GROUP = 32, T0_BITS = XPQC_MLDSA_T0_BITS, T1_BITS = XPQC_MLDSA_T1_BITS };

// r / 2 gamma2 with halves rounded down, for r in [0, q). It is HighBits(r), except that
// the top interval gives divisor / 2 in place of 0. 2 gamma2 is a multiple of 128.
XPQC_SPECIALISED number interval(number r, int32_t divisor) {
  return (((r + 127) >> 7) * opaque(interval_reciprocal(divisor)) + (1 << 23)) >> 24;
}

// One of the two products in a centred coefficient of a pair.
XPQC_SPECIALISED number half_of(number pair, unsigned half) {
  enum { SHIFT = XPQC_MLDSA_PAIR_SHIFT };
  const uint32_t fields = (uint32_t)pair + (half << (SHIFT - 1));  // Undoes the low half's borrow.
  return (int32_t)(fields << (32 - SHIFT - SHIFT * half)) >> (32 - SHIFT);
}

void xpqc_mldsa_pack_t(uint8_t *t1, uint8_t *t0, const xpqc_mldsa_poly *product,
                       const xpqc_mldsa_poly *s2) {
  for (size_t n = 0; n < N; n += GROUP, t1 += T1_BITS * GROUP / 8, t0 += T0_BITS * GROUP / 8) {
    xpqc_field_writer high = xpqc_write_fields(t1);
    xpqc_field_writer low = xpqc_write_fields(t0);
#pragma GCC unroll 32
    for (size_t i = 0; i < GROUP; i++) {
      const number t = canonical(centred(product->coefficients[n + i] + s2->coefficients[n + i]));
      const uint32_t rounded = (uint32_t)t + (1U << (T0_BITS - 1)) - 1;
      xpqc_write_field(&high, T1_BITS, rounded >> T0_BITS);
      xpqc_write_field(&low, T0_BITS, ~rounded % (1U << T0_BITS));  // 2^12 - t0
    }
  }
}

XPQC_SPECIALISED void pack_high_bits(uint8_t *out, const xpqc_mldsa_poly *in, unsigned bits,
                                     int32_t divisor) {
  enum { EVEN_GROUP = GROUP / 2 };
  for (size_t n = 0; n < N; n += EVEN_GROUP, out += bits * EVEN_GROUP / 8) {
    xpqc_field_writer writer = xpqc_write_fields(out);
#pragma GCC unroll 16
    for (size_t i = 0; i < EVEN_GROUP; i++) {
      const number r1 = interval(canonical(in->coefficients[n + i]), divisor);
      const number wrap = divisor == 32 ? 15 : sign_mask(r1 - divisor / 2);
      xpqc_write_field(&writer, bits, (uint32_t)(r1 & wrap));
    }
  }
}

bool xpqc_mldsa_add_product(xpqc_mldsa_poly *y, const xpqc_mldsa_poly *pair, unsigned half,
                            int32_t bound) {
  number in_range = 1;
#pragma GCC unroll 8
  for (size_t n = 0; n < N; n++) {
    const number z = y->coefficients[n] + half_of(centred(pair->coefficients[n]), half);
    y->coefficients[n] = (int32_t)z;
    in_range &= within(z, bound);
  }
  return in_range;
}

// Leaves each phase centred, so that those that fail are the ones in [-m (beta + 1), m beta].
XPQC_SPECIALISED bool find_phases(xpqc_mldsa_poly w[2], const xpqc_mldsa_poly *pair, int32_t beta,
                                  int32_t divisor) {
  const number m = divisor / 2;
  const number below = m * (beta + 1);
  const uintptr_t failing = (uintptr_t)(below + m * beta + 1);
  number fails = 0;
#pragma GCC unroll 4
  for (size_t n = 0; n < N; n++) {
    const number products = centred(pair->coefficients[n]);
#pragma GCC unroll 2
    for (unsigned half = 0; half < 2; half++) {
      const number r = w[half].coefficients[n] - half_of(products, half);
      const number phase = centred(r * opaque(m) + (Q - 1) / 2);  // Of less than 45q.
      w[half].coefficients[n] = (int32_t)phase;
      fails |= opaque((uintptr_t)(phase + below) < failing);
    }
  }
  return !fails;
}

XPQC_SPECIALISED bool make_hints(xpqc_mldsa_hints *hints, const xpqc_mldsa_poly *phases,
                                 const xpqc_mldsa_poly *c_t0, int32_t divisor) {
  number in_range = 1;
  for (size_t n = 0; n < N; n += 32) {
    uint32_t word = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < 32; i++) {
      const number step = centred(c_t0->coefficients[n + i]);
      const number moved = canonical(phases->coefficients[n + i]) + step * opaque(divisor / 2);
      word = word >> 1 | (uint32_t)opaque((uintptr_t)moved >= Q) << 31;
      in_range &= divisor == 32 ? 1 : within(step, gamma2_of(divisor));
    }
    hints->words[n / 32] = word;
  }
  return in_range;
}

#include "portable/mldsa_round_variants.h"
