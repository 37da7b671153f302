#include "mldsa/alignment.h"

const uint8_t *xpqc_mldsa_aligned_input(const uint8_t *in, size_t len, uint8_t *spare) {
  if (xpqc_is_word_aligned(in)) {
    return in;
  }
  xpqc_copy(spare, in, len);
  return spare;
}

void xpqc_mldsa_deliver(uint8_t *out, const uint8_t *aligned, size_t len) {
  if (aligned != out) {
    xpqc_copy(out, aligned, len);
  }
}
