// RM(1, 7): bit j of the codeword of a byte b is b7 ^ parity(b & j).
#include "common/constant_time.h"
#include "hqc/code.h"

static inline uint32_t mask_bit(uint32_t byte, unsigned bit) {
  return xpqc_mask_negative(byte << (31 - bit));
}

void xpqc_hqc_reed_muller_add(const hqc_parameters *p, xpqc_word *vector, const uint8_t *codeword) {
  hqc_word32 *out = (void *)vector;
  for (size_t i = 0; i < p->n1; i++) {
    const uint32_t byte = codeword[i];
    uint32_t first = mask_bit(byte, 7);
#pragma GCC unroll 5
    for (unsigned bit = 0; bit < 5; bit++) {
      const uint32_t indices_with_bit = ~(UINT32_MAX / ((1U << (1U << bit)) + 1));
      first ^= mask_bit(byte, bit) & indices_with_bit;
    }
    const uint32_t second = first ^ mask_bit(byte, 5);
    const uint32_t upper_half = mask_bit(byte, 6);
    for (unsigned copy = p->copies; copy > 0; copy--, out += 4) {
      out[0] ^= first;
      out[1] ^= second;
      out[2] ^= first ^ upper_half;
      out[3] ^= second ^ upper_half;
    }
  }
}
