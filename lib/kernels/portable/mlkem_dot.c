#include "portable/mlkem_field.h"

// A product is below 2^28, so the sum of all eight needs only one reduction.
XPQC_SPECIALISED void dot(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *a,
                          const xpqc_mlkem_poly *b, size_t k) {
#pragma GCC unroll 2
  for (size_t i = 0; i < N; i += 2) {
    uint32_t low = 0;     // The coefficient of 1,
    uint32_t middle = 0;  // of X,
    uint32_t high = 0;    // and of X².
#pragma GCC unroll 4
    for (size_t j = 0; j < k; j++) {
      const uint32_t a0 = a[j].coefficients[i];
      const uint32_t a1 = a[j].coefficients[i + 1];
      const uint32_t b0 = b[j].coefficients[i];
      const uint32_t b1 = b[j].coefficients[i + 1];
      low += a0 * b0;
      middle += a0 * b1 + a1 * b0;
      high += a1 * b1;
    }
    low += (uint32_t)divide_by_r(high) * gammas_times_r[i / 2];
    product->coefficients[i] = divide_by_r(low);
    product->coefficients[i + 1] = divide_by_r(middle);
  }
}

void xpqc_mlkem_dot(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *a, const xpqc_mlkem_poly *b,
                    size_t k) {
  if (k == 2) {
    dot(product, a, b, 2);
  } else if (k == 3) {
    dot(product, a, b, 3);
  } else {
    dot(product, a, b, 4);
  }
}
