#include "portable/bit_fields.h"
#include "portable/mlkem_field.h"

// The coefficients that fill a whole number of words.
XPQC_SPECIALISED size_t step_of(unsigned d) {
  return d % 2 == 0 ? 16 : 32;
}

// round(x·2^d / q) mod 2^d for x below 3q, from x / q mod 1 as a 32-bit fraction. That is never
// nearer to a tie than 2^(31 - d) / q, which the first term alone ensures up to d = 5.
XPQC_SPECIALISED uint32_t compress(uint32_t x, unsigned d) {
  const uint64_t reciprocal = (UINT64_C(1) << 48) / Q;
  uint32_t fraction = x * (uint32_t)(reciprocal >> 16);
  if (d > 5) {
    fraction += x * (uint16_t)reciprocal >> 16;
  }
  return (fraction + (UINT32_C(1) << (31 - d))) >> (32 - d);
}

XPQC_SPECIALISED uint32_t decompress(uint32_t y, unsigned d) {
  return (y * Q + (1U << (d - 1))) >> d;
}

XPQC_SPECIALISED void pack(uint8_t *out, const xpqc_mlkem_poly *poly, unsigned d, bool add,
                           const xpqc_mlkem_poly *product) {
  for (size_t i = 0; i < N; i += step_of(d), out += step_of(d) * d / 8) {
    xpqc_field_writer writer = xpqc_write_fields(out);
#pragma GCC unroll 32
    for (size_t j = 0; j < step_of(d); j++) {
      const uint32_t x = poly->coefficients[i + j];
      const uint32_t addend = add ? product->coefficients[i + j] * MLKEM_R_FACTOR : 0;
      xpqc_write_field(&writer, d,
                       d == 12 ? plantard_finish(x * MLKEM_ONE_FACTOR + addend) : compress(x, d));
    }
  }
}

XPQC_SPECIALISED void unpack(xpqc_mlkem_poly *poly, const uint8_t *in, unsigned d, bool negated) {
  for (size_t i = 0; i < N; i += step_of(d), in += step_of(d) * d / 8) {
    xpqc_field_reader reader = xpqc_read_fields(in);
#pragma GCC unroll 32
    for (size_t j = 0; j < step_of(d); j++) {
      const uint32_t y = xpqc_read_field(&reader, d);
      const uint32_t x = d == 12 ? y : decompress(y, d);
      poly->coefficients[i + j] = (uint16_t)(negated ? Q - x : x);
    }
  }
}

#include "portable/mlkem_encode_variants.h"
