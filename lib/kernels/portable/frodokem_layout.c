// The small matrix and the sum are kept transposed, so that their eight rows are neighbours.
#include "frodokem/kernels.h"

enum { NBAR = FRODOKEM_NBAR };

void xpqc_frodokem_arrange_small(int8_t *small, const uint16_t *entries, size_t n) {
  for (size_t i = 0; i < NBAR * n; i += NBAR, entries++) {
#pragma GCC unroll 8
    for (size_t k = 0; k < NBAR; k++) {
      small[i + k] = (int8_t)entries[k * n];
    }
  }
}

void xpqc_frodokem_begin_sum(uint16_t *sum, const uint16_t *entries, size_t n) {
  for (size_t k = 0; k < NBAR; k++) {
    for (size_t j = 0; j < n; j++) {
      sum[j * NBAR + k] = *entries++;
    }
  }
}

void xpqc_frodokem_end_sum(uint16_t *entries, const uint16_t *sum, size_t n) {
  for (size_t k = 0; k < NBAR; k++) {
    for (size_t j = 0; j < n; j++) {
      *entries++ = sum[j * NBAR + k];
    }
  }
}
