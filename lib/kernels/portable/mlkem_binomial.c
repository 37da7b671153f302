#include "common/constant_time.h"
#include "portable/bit_fields.h"
#include "portable/mlkem_field.h"

// Gives q + x - y, for the `count` coefficients whose 2·eta bits lie side by side in `bits`.
XPQC_SPECIALISED void binomial(uint16_t *out, uint32_t bits, unsigned eta, unsigned count) {
  const unsigned width = 2 * eta;
  const uint32_t field = (1U << width) - 1;
  const uint32_t ones = eta == 2 ? 0x11111111 : 0x041041;  // Bit 0 of every field.
  const uint32_t halves = ones | ones << eta;
  uint32_t sums = (bits & halves) + (bits >> 1 & halves);
  if (eta == 3) {
    sums += bits >> 2 & halves;
  }
  const uint32_t low_half = (ones << eta) - ones;
  const uint32_t differences = (sums & low_half) + ones * eta - (sums >> eta & low_half);
#pragma GCC unroll 4
  for (unsigned i = 0; i < count; i += 2) {
    const uint32_t two = differences >> width * i & (field << width | field);
    const uint32_t apart = two * xpqc_barrier(1 | 1 << (16 - width)) & field * 0x10001;
    *(xpqc_field_word *)(void *)&out[i] = apart + (Q - eta) * 0x10001;
  }
}

void xpqc_mlkem_binomial2(xpqc_mlkem_poly *noise, const uint8_t *bytes) {
  const xpqc_field_word *words = (const void *)bytes;
#pragma GCC unroll 2
  for (size_t i = 0; i < N / 8; i++) {
    binomial(&noise->coefficients[8 * i], words[i], 2, 8);
  }
}

void xpqc_mlkem_binomial3(xpqc_mlkem_poly *noise, const uint8_t *bytes) {
  for (size_t i = 0; i < N; i += 16, bytes += 12) {
    xpqc_field_reader reader = xpqc_read_fields(bytes);
#pragma GCC unroll 4
    for (size_t j = 0; j < 16; j += 4) {
      binomial(&noise->coefficients[i + j], xpqc_read_field(&reader, 24), 3, 4);
    }
  }
}
