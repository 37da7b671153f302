// FrodoKEM's products. frodokem_layout.c describes the matrices. Each innermost loop is over eight
// neighbours of 16 bits, which a host's compiler can turn into one vector instruction.
#include "frodokem/kernels.h"

enum { NBAR = FRODOKEM_NBAR };

static inline void widen(uint16_t factors[NBAR], const int8_t *small) {
  for (size_t k = 0; k < NBAR; k++) {
    factors[k] = (uint16_t)small[k];
  }
}

static inline void add_multiple(uint16_t *restrict sum, uint32_t entry,
                                const uint16_t factors[NBAR]) {
  for (size_t k = 0; k < NBAR; k++) {
    sum[k] = (uint16_t)(sum[k] + entry * factors[k]);
  }
}

void xpqc_frodokem_add_as(uint16_t *restrict sum, const uint16_t *rows, const int8_t *small,
                          size_t n) {
  for (size_t j = 0; j < n; j++) {
    uint16_t factors[NBAR];
    widen(factors, small + j * NBAR);
#pragma GCC unroll 8
    for (size_t i = 0; i < NBAR; i++) {
      add_multiple(sum + i * NBAR, rows[i * n + j], factors);
    }
  }
}

void xpqc_frodokem_add_sa(uint16_t *restrict sum, const uint16_t *rows, const int8_t *small,
                          size_t first, size_t n) {
  uint16_t factors[NBAR][NBAR];
  for (size_t i = 0; i < NBAR; i++) {
    widen(factors[i], small + (first + i) * NBAR);
  }
  for (size_t j = 0; j < n; j++) {
#pragma GCC unroll 8
    for (size_t i = 0; i < NBAR; i++) {
      add_multiple(sum + j * NBAR, rows[i * n + j], factors[i]);
    }
  }
}
