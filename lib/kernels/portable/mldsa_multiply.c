// Transforms are below 2^28 and entries below q, so the product of two transforms is below 2.6q,
// and one with an entry below 0.57q. Any sum of them that the scheme forms is below 8q.
#include "portable/mldsa_arithmetic.h"

enum { MAX_COLUMNS = 7 };

void xpqc_mldsa_multiply(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *a, const xpqc_mldsa_poly *b) {
#pragma GCC unroll 8
  for (size_t n = 0; n < N; n++) {
    out->coefficients[n] = multiply(a->coefficients[n], b->coefficients[n]);
  }
}

void xpqc_mldsa_multiply_add(xpqc_mldsa_poly *sum, const xpqc_mldsa_poly *entry,
                             const xpqc_mldsa_poly *v) {
#pragma GCC unroll 8
  for (size_t n = 0; n < N; n++) {
    sum->coefficients[n] += multiply(entry->coefficients[n], v->coefficients[n]);
  }
}

// With Zbs, GCC 12.2 crashes on the constant offset 2048, so there the index is hidden from it.
XPQC_SPECIALISED size_t hide_index(size_t index) {
#if defined(__riscv_zbs) && __GNUC__ == 12
  return (size_t)opaque((number)index);
#else
  return index;
#endif
}

XPQC_SPECIALISED void multiply_matrix(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix, size_t k,
                                      size_t l) {
  for (size_t n = 0; n < N; n++) {
    int32_t column[MAX_COLUMNS];
#pragma GCC unroll 7
    for (size_t j = 0; j < l; j++) {
      column[j] = v[hide_index(j)].coefficients[n];
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < k; i++) {
      int64_t sum = 0;
#pragma GCC unroll 7
      for (size_t j = 0; j < l; j++) {
        sum += (int64_t)matrix[hide_index(i * l + j)].coefficients[n] * column[j];
      }
      v[hide_index(i)].coefficients[n] = (int32_t)reduce(sum);
    }
  }
}

#include "portable/mldsa_multiply_variants.h"
