// FIPS 204, algorithms 41 and 42, two layers a pass.
#include "portable/generated/mldsa_zetas.h"
#include "portable/mldsa_arithmetic.h"

// Each layer adds less than q to the bound, so the result is below 9q.
void xpqc_mldsa_ntt(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *in) {
  const int32_t *from = in->coefficients;
  int32_t *const to = out->coefficients;
  for (size_t first = 1, len = N / 4; len > 0; first *= 4, len /= 4, from = to) {
    for (size_t m = first, start = 0; start < N; m++, start += 4 * len) {
      for (size_t j = start; j < start + len; j++) {
        const int32_t t2 = multiply(from[j + 2 * len], zetas[m]);
        const int32_t t3 = multiply(from[j + 3 * len], zetas[m]);
        const int32_t a0 = from[j] + t2;
        const int32_t a2 = from[j] - t2;
        const int32_t u1 = multiply(from[j + len] + t3, zetas[2 * m]);
        const int32_t u3 = multiply(from[j + len] - t3, zetas[2 * m + 1]);
        to[j] = a0 + u1;
        to[j + len] = a0 - u1;
        to[j + 2 * len] = a2 + u3;
        to[j + 3 * len] = a2 - u3;
      }
    }
  }
}

// Sums double with each layer, so the input is first scaled, which brings it below q / 2 + 2^18.
void xpqc_mldsa_inverse_ntt(xpqc_mldsa_poly *p) {
  int32_t *const w = p->coefficients;
  for (size_t j = 0; j < N; j++) {
    w[j] = multiply(w[j], INVERSE_NTT_SCALE);
  }
  for (size_t last = N / 2 - 1, len = 1; len < N; last /= 4, len *= 4) {
    for (size_t m = last, start = 0; start < N; m--, start += 4 * len) {
      for (size_t j = start; j < start + len; j++) {
        const int32_t a0 = w[j] + w[j + len];
        const int32_t a2 = w[j + 2 * len] + w[j + 3 * len];
        const int32_t a1 = multiply(w[j + len] - w[j], zetas[2 * m + 1]);
        const int32_t a3 = multiply(w[j + 3 * len] - w[j + 2 * len], zetas[2 * m]);
        w[j] = a0 + a2;
        w[j + len] = a1 + a3;
        w[j + 2 * len] = multiply(a2 - a0, zetas[m]);
        w[j + 3 * len] = multiply(a3 - a1, zetas[m]);
      }
    }
  }
  // Only the first half ends in a sum: at most 256 (q / 2 + 2^18) < 2^31 - 2^22.
  for (size_t j = 0; j < N / 2; j++) {
    w[j] = (int32_t)centred(w[j]);
  }
}
