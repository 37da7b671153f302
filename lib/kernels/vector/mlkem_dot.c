#include "vector/mlkem_pairs.h"

XPQC_SPECIALISED void dot(int16_t *product, const int16_t *a, const int16_t *b, size_t k) {
  const size_t vl = __riscv_vsetvl_e16m1(N / 2);
  for (size_t i = 0; i < N; i += 2 * vl) {
    __riscv_vsseg2e16(product + i, multiply_pairs(a + i, b + i, k, gammas_times_r + i / 2, vl), vl);
  }
}

void xpqc_mlkem_dot(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *a, const xpqc_mlkem_poly *b,
                    size_t k) {
  if (k == 2) {
    dot((void *)product, (const void *)a, (const void *)b, 2);
  } else if (k == 3) {
    dot((void *)product, (const void *)a, (const void *)b, 3);
  } else {
    dot((void *)product, (const void *)a, (const void *)b, 4);
  }
}
