#include "full/mlkem_squeeze.h"

void xpqc_mlkem_multiply_matrix(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *vector, size_t k,
                                const uint8_t *rho, bool transposed, xpqc_mlkem_scratch *scratch) {
  const xpqc_word *seed = aligned_seed(rho, scratch);
  xpqc_mlkem_poly *row = (void *)scratch->row;
  for (size_t i = 0; i < k; i++) {
    for (size_t j = 0; j < k; j++) {
      open_shake(XPQC_SHAKE128_RATE, seed, (uint32_t)(transposed ? i | j << 8 : j | i << 8), 2);
      if (j < k - 1) {
        xpqc_mlkem_squeeze_entry(&row[j]);
      }
    }
    xpqc_mlkem_squeeze_dot(&product[i], row, vector, k);
  }
}
