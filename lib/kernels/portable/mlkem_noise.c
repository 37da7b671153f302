#include "mlkem/kernels.h"

void xpqc_mlkem_sample_noise(xpqc_mlkem_poly *noise, size_t count, unsigned eta,
                             const uint8_t *seed, size_t first, xpqc_mlkem_scratch *scratch) {
  for (size_t i = 0; i < count; i++) {
    const uint8_t counter = (uint8_t)(first + i);
    xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, scratch->bytes, (size_t)64 * eta, seed,
                     XPQC_MLKEM_SEED_BYTES, &counter, 1);
    (eta == 2 ? xpqc_mlkem_binomial2 : xpqc_mlkem_binomial3)(&noise[i], scratch->bytes);
  }
}
