// The matrix a row at a time, each entry a block at a time.
#include "mlkem/kernels.h"

void xpqc_mlkem_multiply_matrix(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *vector, size_t k,
                                const uint8_t *rho, bool transposed, xpqc_mlkem_scratch *scratch) {
  for (size_t i = 0; i < k; i++) {
    for (size_t j = 0; j < k; j++) {
      const uint8_t index[2] = {(uint8_t)(transposed ? i : j), (uint8_t)(transposed ? j : i)};
      xpqc_sponge_open(&scratch->sponge, XPQC_SHAKE128, rho, XPQC_MLKEM_SEED_BYTES, index, 2);
      uint16_t *next = scratch->row + j * XPQC_MLKEM_N;
      for (const uint16_t *end = next + XPQC_MLKEM_N; next < end;) {
        xpqc_sponge_squeeze(&scratch->sponge, scratch->bytes, XPQC_SHAKE128_RATE);
        next = xpqc_mlkem_reject(next, end, scratch->bytes);
      }
    }
    xpqc_mlkem_dot(&product[i], (const void *)scratch->row, vector, k);
  }
}
