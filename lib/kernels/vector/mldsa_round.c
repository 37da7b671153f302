// The steps of portable/mldsa_round.c, which explains them, on vectors.
#include "vector/mldsa_vectors.h"

enum { T0_BITS = XPQC_MLDSA_T0_BITS, T1_BITS = XPQC_MLDSA_T1_BITS, PAIR = XPQC_MLDSA_PAIR_SHIFT };

XPQC_SPECIALISED coefficients interval(coefficients r, int32_t divisor, size_t vl) {
  const coefficients steps = __riscv_vsra(__riscv_vadd(r, 127, vl), 7, vl);
  const coefficients scaled = __riscv_vmul(steps, interval_reciprocal(divisor), vl);
  return __riscv_vsra(__riscv_vadd(scaled, 1 << 23, vl), 24, vl);
}

XPQC_SPECIALISED coefficients half_of(coefficients pair, unsigned half, size_t vl) {
  const coefficients fields = __riscv_vadd(pair, (int32_t)(half << (PAIR - 1)), vl);
  return __riscv_vsra(__riscv_vsll(fields, 32 - PAIR - PAIR * half, vl), 32 - PAIR, vl);
}

void xpqc_mldsa_pack_t(uint8_t *t1, uint8_t *t0, const xpqc_mldsa_poly *product,
                       const xpqc_mldsa_poly *s2) {
  const size_t vl = step_length();
  DECLARE_WRITER(high, T1_BITS, vl);
  DECLARE_WRITER(low, T0_BITS, vl);
  for (size_t n = 0; n < N; n += vl, t1 += vl / 8 * T1_BITS, t0 += vl / 8 * T0_BITS) {
    const coefficients sum = __riscv_vadd(load(product, n, vl), load(s2, n, vl), vl);
    const coefficients t = canonical_each(centred_each(sum, vl), vl);
    const coefficients rounded = __riscv_vadd(t, (1 << (T0_BITS - 1)) - 1, vl);
    const coefficients top_less_t0 =
        __riscv_vand(__riscv_vnot(rounded, vl), (1 << T0_BITS) - 1, vl);
    WRITE(high, t1, __riscv_vsra(rounded, T0_BITS, vl), T1_BITS, vl);
    WRITE(low, t0, top_less_t0, T0_BITS, vl);
  }
}

XPQC_SPECIALISED void pack_high_bits(uint8_t *out, const xpqc_mldsa_poly *in, unsigned bits,
                                     int32_t divisor) {
  const size_t vl = step_length();
  DECLARE_WRITER(writer, bits, vl);
  for (size_t n = 0; n < N; n += vl, out += vl / 8 * bits) {
    const coefficients r1 = interval(canonical_each(load(in, n, vl), vl), divisor, vl);
    const coefficients wrapped =
        divisor == 32 ? __riscv_vand(r1, 15, vl) : least_of_shifted(r1, -divisor / 2, vl);
    WRITE(writer, out, wrapped, bits, vl);
  }
}

bool xpqc_mldsa_add_product(xpqc_mldsa_poly *y, const xpqc_mldsa_poly *pair, unsigned half,
                            int32_t bound) {
  const size_t vl = step_length();
  vuint32m2_t norm = start_norm(vl);
  for (size_t n = 0; n < N; n += vl) {
    const coefficients products = centred_each(load(pair, n, vl), vl);
    const coefficients z = __riscv_vadd(load(y, n, vl), half_of(products, half, vl), vl);
    store(y, n, z, vl);
    norm = update_norm(norm, z, bound, vl);
  }
  return norm_is_within(norm, bound, vl);
}

// Leaves each phase in [0, q).
XPQC_SPECIALISED bool find_phases(xpqc_mldsa_poly w[2], const xpqc_mldsa_poly *pair, int32_t beta,
                                  int32_t divisor) {
  const size_t vl = step_length();
  const int32_t m = divisor / 2;
  const coefficients m_gamma2 = __riscv_vmv_v_x_i32m2((Q - 1) / 2, vl);
  vuint32m2_t largest = start_norm(vl);  // Of the phases less the least one that passes.
  for (size_t n = 0; n < N; n += vl) {
    const coefficients products = centred_each(load(pair, n, vl), vl);
#pragma GCC unroll 2
    for (unsigned half = 0; half < 2; half++) {
      const coefficients r = __riscv_vsub(load(&w[half], n, vl), half_of(products, half, vl), vl);
      const coefficients phase =
          canonical_each(centred_each(__riscv_vmadd(r, m, m_gamma2, vl), vl), vl);
      store(&w[half], n, phase, vl);
      largest = __riscv_vmaxu(largest, as_unsigned(__riscv_vsub(phase, m * beta + 1, vl)), vl);
    }
  }
  return at_most(largest, (uint32_t)(Q - 2 - m * (2 * beta + 1)), vl);
}

XPQC_SPECIALISED bool make_hints(xpqc_mldsa_hints *hints, const xpqc_mldsa_poly *phases,
                                 const xpqc_mldsa_poly *c_t0, int32_t divisor) {
  const size_t vl = step_length();
  const int32_t gamma2 = gamma2_of(divisor);
  vuint32m2_t norm = start_norm(vl);
  for (size_t n = 0; n < N; n += vl) {
    const coefficients step = centred_each(load(c_t0, n, vl), vl);
    const coefficients moved = __riscv_vmacc(load(phases, n, vl), divisor / 2, step, vl);
    __riscv_vsm((uint8_t *)hints->words + n / 8, __riscv_vmsgeu(as_unsigned(moved), Q, vl), vl);
    norm = update_norm(norm, step, gamma2, vl);
  }
  return divisor == 32 || norm_is_within(norm, gamma2, vl);
}

#include "portable/mldsa_round_variants.h"
