#include "portable/mlkem_field.h"

// Each layer adds at most q to the bound, so the result is below 9q.
void xpqc_mlkem_ntt(xpqc_mlkem_poly *poly) {
  uint16_t *f = poly->coefficients;
  size_t i = 1;
  for (size_t len = N / 2; len >= 2; len /= 2) {
    for (size_t start = 0; start < N; start += 2 * len) {
      const uint32_t zeta = zeta_factors[i++];
      for (size_t j = start; j < start + len; j++) {
        const uint16_t t = multiply(f[j + len], zeta);
        f[j + len] = (uint16_t)(f[j] + Q - t);
        f[j] = (uint16_t)(f[j] + t);
      }
    }
  }
}

void xpqc_mlkem_ntt_noise(xpqc_mlkem_poly *noise) {
  xpqc_mlkem_ntt(noise);
}

void xpqc_mlkem_inverse_ntt_add(xpqc_mlkem_poly *poly, const xpqc_mlkem_poly *addend) {
  uint16_t *f = poly->coefficients;
  size_t i = N / 2 - 1;
  for (size_t len = 2; len <= N / 2; len *= 2) {
    for (size_t start = 0; start < N; start += 2 * len) {
      const uint32_t zeta = zeta_factors[i--];
      for (size_t j = start; j < start + len; j++) {
        const uint32_t t = f[j];
        f[j] = multiply(t + f[j + len], MLKEM_ONE_FACTOR);
        f[j + len] = multiply(f[j + len] + Q - t, zeta);
      }
    }
  }
  for (size_t j = 0; j < N; j++) {
    f[j] = (uint16_t)(multiply(f[j], MLKEM_R_OVER_128_FACTOR) + addend->coefficients[j]);
  }
}
