// The kernels of mldsa_round for each parameter. A back end in C includes this after its own
// pack_high_bits, find_phases and make_hints.

void xpqc_mldsa_pack_high_bits_88(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack_high_bits(out, in, 6, 88);
}

void xpqc_mldsa_pack_high_bits_32(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack_high_bits(out, in, 4, 32);
}

bool xpqc_mldsa_find_phases_88(xpqc_mldsa_poly w[2], const xpqc_mldsa_poly *pair, int32_t beta) {
  return find_phases(w, pair, beta, 88);
}

bool xpqc_mldsa_find_phases_32(xpqc_mldsa_poly w[2], const xpqc_mldsa_poly *pair, int32_t beta) {
  return find_phases(w, pair, beta, 32);
}

bool xpqc_mldsa_make_hints_88(xpqc_mldsa_hints *hints, const xpqc_mldsa_poly *phases,
                              const xpqc_mldsa_poly *c_t0, [[maybe_unused]] int32_t beta) {
  return make_hints(hints, phases, c_t0, 88);
}

bool xpqc_mldsa_make_hints_32(xpqc_mldsa_hints *hints, const xpqc_mldsa_poly *phases,
                              const xpqc_mldsa_poly *c_t0, [[maybe_unused]] int32_t beta) {
  return make_hints(hints, phases, c_t0, 32);
}
