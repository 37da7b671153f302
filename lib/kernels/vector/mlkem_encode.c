#include "vector/mlkem_field.h"

// b·2^16 / q, rounded.
#define BARRETT_QUOTIENT(b) ((((b) << 16) + Q / 2) / Q)

enum { MINUS_R = Q - (1 << 16) % Q };

// a·b mod q in (-q/4, 5q/4), by Barrett's method, for 0 <= b < q / 2.
XPQC_SPECIALISED signed_vector multiply(signed_vector a, int16_t b, size_t vl) {
  const signed_vector quotient = __riscv_vmulh(a, (int16_t)BARRETT_QUOTIENT(b), vl);
  return __riscv_vnmsac(b == 1 ? a : __riscv_vmul(a, b, vl), Q, quotient, vl);
}

// A negative number is a large unsigned one, so each minimum is a conditional correction.
static inline unsigned_vector reduce(signed_vector x, size_t vl) {
  const unsigned_vector near = as_unsigned(multiply(x, 1, vl));
  const unsigned_vector positive = __riscv_vminu(near, __riscv_vadd(near, Q, vl), vl);
  return __riscv_vminu(positive, __riscv_vsub(positive, Q, vl), vl);
}

// round(x·2^d / q) mod 2^d, for any x.
XPQC_SPECIALISED unsigned_vector compress(signed_vector x, unsigned d, size_t vl) {
  const signed_vector quotient = __riscv_vmulhsu(x, (uint16_t)BARRETT_QUOTIENT(1U << d), vl);
  const signed_vector scaled = __riscv_vsll(x, d, vl);
  const signed_vector remainder = __riscv_vnmsac(scaled, Q, quotient, vl);  // In (-q/4, 5q/4).
  const signed_vector round_up = __riscv_vsra(__riscv_vrsub(remainder, Q / 2, vl), 15, vl);
  const signed_vector rounded = __riscv_vsub(quotient, round_up, vl);
  return __riscv_vand(as_unsigned(rounded), (uint16_t)((1U << d) - 1), vl);
}

XPQC_SPECIALISED unsigned_vector decompress(unsigned_vector y, unsigned d, size_t vl) {
  const unsigned_vector doubled = __riscv_vmulhu(__riscv_vsll(y, 16 - d, vl), 2 * Q, vl);
  return __riscv_vsrl(__riscv_vadd(doubled, 1, vl), 1, vl);
}

XPQC_SPECIALISED void pack(uint8_t *out, const xpqc_mlkem_poly *poly, unsigned d, bool add,
                           const xpqc_mlkem_poly *product) {
  unsigned_vector halfword = __riscv_vundefined_u16m1();
  FOR_EACH_COLUMN (s, place) {
    signed_vector x = load_column(poly, s, place);
    if (add) {
      const signed_vector negated = multiply(load_column(product, s, place), MINUS_R, s.vl);
      x = __riscv_vsub(multiply(x, 1, s.vl), negated, s.vl);
    }
    const unsigned_vector field = d == 12 ? reduce(x, s.vl) : compress(x, d, s.vl);
    const unsigned used = place * d % 16;
    halfword = used == 0 ? field : __riscv_vor(halfword, __riscv_vsll(field, used, s.vl), s.vl);
    if (used + d >= 16) {
      uint16_t *at = (uint16_t *)(void *)out + s.first * d + place * d / 16;
      __riscv_vsse16(at, 2 * (ptrdiff_t)d, halfword, s.vl);
      halfword = __riscv_vsrl(field, 16 - used, s.vl);
    }
  }
}

XPQC_SPECIALISED void unpack(xpqc_mlkem_poly *poly, const uint8_t *in, unsigned d, bool negated) {
  unsigned_vector halfword;
  FOR_EACH_COLUMN (s, place) {
    const unsigned_vector y = read_column(in, d, s, place, &halfword);
    const signed_vector x = as_signed(d == 12 ? y : decompress(y, d, s.vl));
    store_column(poly, s, place, negated ? __riscv_vneg(x, s.vl) : x);
  }
}

#include "portable/mlkem_encode_variants.h"
