#include "common/constant_time.h"
#include "portable/mlkem_field.h"

// Noise is at most q + 3, which leaves room for (q + 1) / 2.
void xpqc_mlkem_add_message(xpqc_mlkem_poly *noise, const uint8_t *message) {
  for (size_t i = 0; i < N / 8; i++) {
    const uint32_t byte = message[i];
#pragma GCC unroll 8
    for (size_t j = 0; j < 8; j++) {
      const uint32_t bit = xpqc_barrier(byte >> j & 1);
      noise->coefficients[8 * i + j] += (uint16_t)(bit * ((Q + 1) / 2));
    }
  }
}
