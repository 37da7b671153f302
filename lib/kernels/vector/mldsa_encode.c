// BitPack and BitUnpack (FIPS 204, algorithms 17 and 19) store top - x for a coefficient x.
#include "vector/mldsa_vectors.h"

XPQC_SPECIALISED void pack(uint8_t *out, const xpqc_mldsa_poly *in, unsigned bits, int32_t top) {
  const size_t vl = step_length();
  DECLARE_WRITER(writer, bits, vl);
  for (size_t n = 0; n < N; n += vl, out += vl / 8 * bits) {
    WRITE(writer, out, __riscv_vrsub(load(in, n, vl), top, vl), bits, vl);
  }
}

XPQC_SPECIALISED coefficients read_fields(const uint8_t *in, unsigned bits, vuint8m2_t sources,
                                          vuint32m2_t shifts, size_t vl) {
  const vuint32m2_t windows =
      __riscv_vsrl(gather_words(in, vl / 8 * bits, sources, vl), shifts, vl);
  return __riscv_vand(__riscv_vreinterpret_i32m2(windows), (1 << bits) - 1, vl);
}

XPQC_SPECIALISED bool unpack(xpqc_mldsa_poly *out, const uint8_t *in, unsigned bits, int32_t top,
                             const int32_t *bound) {
  const size_t vl = step_length();
  const vuint8m2_t sources = field_sources(bits, vl);
  const vuint32m2_t shifts = field_shifts(bits, vl);
  const int32_t limit = bound == NULL ? 0 : *bound;
  vuint32m2_t norm = start_norm(vl);
  for (size_t n = 0; n < N; n += vl, in += vl / 8 * bits) {
    const coefficients field = read_fields(in, bits, sources, shifts, vl);
    const coefficients x = top == 0 ? field : __riscv_vrsub(field, top, vl);
    store(out, n, x, vl);
    norm = update_norm(norm, x, limit, vl);
  }
  return bound == NULL || norm_is_within(norm, limit, vl);
}

XPQC_SPECIALISED bool unpack_pair(xpqc_mldsa_poly *pair, const uint8_t *a, const uint8_t *b,
                                  unsigned bits, uint32_t eta) {
  const size_t vl = step_length();
  const vuint8m2_t sources = field_sources(bits, vl);
  const vuint32m2_t shifts = field_shifts(bits, vl);
  coefficients largest = __riscv_vmv_v_x_i32m2(0, vl);
  for (size_t n = 0; n < N; n += vl, a += vl / 8 * bits, b += vl / 8 * bits) {
    const coefficients low = read_fields(a, bits, sources, shifts, vl);
    const coefficients high = read_fields(b, bits, sources, shifts, vl);
    largest = __riscv_vmax(largest, __riscv_vmax(low, high, vl), vl);
    const coefficients fields = __riscv_vmacc(low, 1 << XPQC_MLDSA_PAIR_SHIFT, high, vl);
    store(pair, n, __riscv_vrsub(fields, (int32_t)(eta + (eta << XPQC_MLDSA_PAIR_SHIFT)), vl), vl);
  }
  return at_most(as_unsigned(largest), 2 * eta, vl);
}

#include "portable/mldsa_encode_variants.h"
