// BitPack and BitUnpack (FIPS 204, algorithms 17 and 19) store top - x for a coefficient x.
#include "portable/mldsa_arithmetic.h"

// So many fields of any width end on a word boundary.
enum { GROUP = 32 };

XPQC_SPECIALISED void pack(uint8_t *out, const xpqc_mldsa_poly *in, unsigned bits, int32_t top) {
  for (size_t n = 0; n < N; n += GROUP, out += bits * GROUP / 8) {
    xpqc_field_writer writer = xpqc_write_fields(out);
#pragma GCC unroll 32
    for (size_t i = 0; i < GROUP; i++) {
      xpqc_write_field(&writer, bits, (uint32_t)(top - in->coefficients[n + i]));
    }
  }
}

// A `top` of 0 selects SimpleBitUnpack. Returns whether all are within `bound`, if there is one.
XPQC_SPECIALISED bool unpack(xpqc_mldsa_poly *out, const uint8_t *in, unsigned bits, int32_t top,
                             const int32_t *bound) {
  number in_range = 1;
  for (size_t n = 0; n < N; n += GROUP, in += bits * GROUP / 8) {
    xpqc_field_reader reader = xpqc_read_fields(in);
#pragma GCC unroll 32
    for (size_t i = 0; i < GROUP; i++) {
      const number field = (number)xpqc_read_field(&reader, bits);
      const number x = top == 0 ? field : top - field;
      out->coefficients[n + i] = (int32_t)x;
      in_range &= bound == NULL ? 1 : within(x, *bound);
    }
  }
  return in_range;
}

XPQC_SPECIALISED bool unpack_pair(xpqc_mldsa_poly *pair, const uint8_t *a, const uint8_t *b,
                                  unsigned bits, uint32_t eta) {
  const uint32_t both = 1 + (1U << XPQC_MLDSA_PAIR_SHIFT);
  uint32_t carries = 0;  // Bit 4 of a field is set once one exceeds 2 eta.
  for (size_t n = 0; n < N; n += GROUP, a += bits * GROUP / 8, b += bits * GROUP / 8) {
    xpqc_field_reader low = xpqc_read_fields(a);
    xpqc_field_reader high = xpqc_read_fields(b);
#pragma GCC unroll 32
    for (size_t i = 0; i < GROUP; i++) {
      const uint32_t fields = xpqc_read_field(&low, bits) | xpqc_read_field(&high, bits)
                                                                << XPQC_MLDSA_PAIR_SHIFT;
      carries = xpqc_barrier(carries | (fields + (15 - 2 * eta) * both));
      pair->coefficients[n + i] = (int32_t)(eta * both - fields);
    }
  }
  return !(xpqc_mask_nonzero(carries & 16 * both) & 1);
}

#include "portable/mldsa_encode_variants.h"
