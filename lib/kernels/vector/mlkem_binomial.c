#include "vector/mlkem_field.h"

// Gives x - y.
XPQC_SPECIALISED void binomial(xpqc_mlkem_poly *noise, const uint8_t *bytes, unsigned eta) {
  const uint16_t halves = (uint16_t)(1 | 1 << eta);
  unsigned_vector halfword;
  FOR_EACH_COLUMN (s, place) {
    const unsigned_vector bits = read_column(bytes, 2 * eta, s, place, &halfword);
    unsigned_vector sums = __riscv_vand(bits, halves, s.vl);  // x + 2^eta·y in the end.
#pragma GCC unroll 2
    for (unsigned i = 1; i < eta; i++) {
      const unsigned_vector bit = __riscv_vand(__riscv_vsrl(bits, i, s.vl), halves, s.vl);
      sums = __riscv_vadd(sums, bit, s.vl);
    }
    const unsigned_vector y = __riscv_vsrl(sums, eta, s.vl);
    store_column(noise, s, place, as_signed(__riscv_vnmsac(sums, halves, y, s.vl)));
  }
}

void xpqc_mlkem_binomial2(xpqc_mlkem_poly *noise, const uint8_t *bytes) {
  binomial(noise, bytes, 2);
}

void xpqc_mlkem_binomial3(xpqc_mlkem_poly *noise, const uint8_t *bytes) {
  binomial(noise, bytes, 3);
}
