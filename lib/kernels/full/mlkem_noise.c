#include "full/mlkem_squeeze.h"

void xpqc_mlkem_sample_noise(xpqc_mlkem_poly *noise, size_t count, unsigned eta,
                             const uint8_t *seed, size_t first, xpqc_mlkem_scratch *scratch) {
  const xpqc_word *words = aligned_seed(seed, scratch);
  for (size_t i = 0; i < count; i++) {
    open_shake(XPQC_SHAKE256_RATE, words, (uint32_t)(first + i), 1);
    (eta == 2 ? xpqc_mlkem_squeeze_binomial2 : xpqc_mlkem_squeeze_binomial3)(&noise[i]);
  }
}
