// Base multiplication on any run of pairs of coefficients.
#ifndef XPQC_VECTOR_MLKEM_PAIRS_H
#define XPQC_VECTOR_MLKEM_PAIRS_H

#include "vector/generated/mlkem_constants.h"
#include "vector/mlkem_field.h"

// Montgomery's reduction: x / R mod q, at most |x| / R + q / 2.
static inline signed_vector divide_by_r(vint32m2_t x, size_t vl) {
  const signed_vector m = __riscv_vmul(__riscv_vnsra(x, 0, vl), MLKEM_MINUS_Q_INVERSE, vl);
  return __riscv_vnsra(__riscv_vwmacc(x, Q, m, vl), 16, vl);
}

// Σ a[j] ∘ b[j] / R on `vl` pairs, where the k polynomials of a vector lie N apart. A product of
// coefficients is below 2^12·9q, so the result is below (9k / 8 + 1)·q.
XPQC_SPECIALISED vint16m1x2_t multiply_pairs(const int16_t *a, const int16_t *b, size_t k,
                                             const int16_t *gammas, size_t vl) {
  vint32m2_t low = __riscv_vundefined_i32m2();  // The coefficient of 1,
  vint32m2_t middle = low;                      // of X,
  vint32m2_t high = low;                        // and of X².
#pragma GCC unroll 4
  for (size_t j = 0; j < k; j++) {
    const vint16m1x2_t a_pairs = __riscv_vlseg2e16_v_i16m1x2(a + j * N, vl);
    const vint16m1x2_t b_pairs = __riscv_vlseg2e16_v_i16m1x2(b + j * N, vl);
    const signed_vector a0 = __riscv_vget_i16m1(a_pairs, 0);
    const signed_vector a1 = __riscv_vget_i16m1(a_pairs, 1);
    const signed_vector b0 = __riscv_vget_i16m1(b_pairs, 0);
    const signed_vector b1 = __riscv_vget_i16m1(b_pairs, 1);
    high = j == 0 ? __riscv_vwmul(a1, b1, vl) : __riscv_vwmacc(high, a1, b1, vl);
    middle = j == 0 ? __riscv_vwmul(a0, b1, vl) : __riscv_vwmacc(middle, a0, b1, vl);
    low = j == 0 ? __riscv_vwmul(a0, b0, vl) : __riscv_vwmacc(low, a0, b0, vl);
    middle = __riscv_vwmacc(middle, a1, b0, vl);
  }
  low = __riscv_vwmacc(low, divide_by_r(high, vl), __riscv_vle16_v_i16m1(gammas, vl), vl);
  return __riscv_vcreate_v_i16m1x2(divide_by_r(low, vl), divide_by_r(middle, vl));
}

#endif
