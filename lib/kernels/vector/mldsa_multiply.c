// The bounds are those of portable/mldsa_multiply.c.
#include "vector/mldsa_vectors.h"

void xpqc_mldsa_multiply(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *a, const xpqc_mldsa_poly *b) {
  const size_t vl = step_length();
  for (size_t n = 0; n < N; n += vl) {
    store(out, n, multiply_each(load(a, n, vl), load(b, n, vl), vl), vl);
  }
}

void xpqc_mldsa_multiply_add(xpqc_mldsa_poly *sum, const xpqc_mldsa_poly *entry,
                             const xpqc_mldsa_poly *v) {
  const size_t vl = step_length();
  for (size_t n = 0; n < N; n += vl) {
    const coefficients product = multiply_each(load(entry, n, vl), load(v, n, vl), vl);
    store(sum, n, __riscv_vadd(load(sum, n, vl), product, vl), vl);
  }
}

// An array cannot hold vectors, so the columns are variables. Those past l are never used.
#define EACH_LATER_COLUMN(step) step(1) step(2) step(3) step(4) step(5) step(6)
#define LOAD_COLUMN(j) const coefficients v##j = (j) < l ? load(&v[j], n, vl) : v0;
#define ADD_COLUMN(j) sum = (j) < l ? __riscv_vwmacc(sum, load(&row[j], n, vl), v##j, vl) : sum;

XPQC_SPECIALISED void multiply_matrix(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix, size_t k,
                                      size_t l) {
  const size_t vl = step_length();
  for (size_t n = 0; n < N; n += vl) {
    const coefficients v0 = load(v, n, vl);
    EACH_LATER_COLUMN(LOAD_COLUMN)
#pragma GCC unroll 2
    for (size_t i = 0; i < k; i++) {
      const xpqc_mldsa_poly *row = &matrix[i * l];
      vint64m4_t sum = __riscv_vwmul(load(row, n, vl), v0, vl);
      EACH_LATER_COLUMN(ADD_COLUMN)
      store(&v[i], n, reduce_each(__riscv_vnsra(sum, 32, vl), __riscv_vncvt_x(sum, vl), vl), vl);
    }
  }
}

#include "portable/mldsa_multiply_variants.h"
