// The kernels of mldsa_encode for each parameter. A back end in C includes this after its own
// pack, unpack and unpack_pair.

void xpqc_mldsa_pack_secret_2(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack(out, in, 3, 2);
}

void xpqc_mldsa_pack_secret_4(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack(out, in, 4, 4);
}

void xpqc_mldsa_pack_z_17(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack(out, in, 18, 1 << 17);
}

void xpqc_mldsa_pack_z_19(uint8_t *out, const xpqc_mldsa_poly *in) {
  pack(out, in, 20, 1 << 19);
}

void xpqc_mldsa_unpack_t0(xpqc_mldsa_poly *out, const uint8_t *in) {
  unpack(out, in, XPQC_MLDSA_T0_BITS, 1 << (XPQC_MLDSA_T0_BITS - 1), NULL);
}

void xpqc_mldsa_unpack_t1(xpqc_mldsa_poly *out, const uint8_t *in) {
  unpack(out, in, XPQC_MLDSA_T1_BITS, 0, NULL);
}

void xpqc_mldsa_unpack_mask_17(xpqc_mldsa_poly *out, const uint8_t *in) {
  unpack(out, in, 18, 1 << 17, NULL);
}

void xpqc_mldsa_unpack_mask_19(xpqc_mldsa_poly *out, const uint8_t *in) {
  unpack(out, in, 20, 1 << 19, NULL);
}

bool xpqc_mldsa_unpack_z_17(xpqc_mldsa_poly *z, const uint8_t *in, int32_t bound) {
  return unpack(z, in, 18, 1 << 17, &bound);
}

bool xpqc_mldsa_unpack_z_19(xpqc_mldsa_poly *z, const uint8_t *in, int32_t bound) {
  return unpack(z, in, 20, 1 << 19, &bound);
}

bool xpqc_mldsa_unpack_pair_2(xpqc_mldsa_poly *pair, const uint8_t *a, const uint8_t *b) {
  return unpack_pair(pair, a, b, 3, 2);
}

bool xpqc_mldsa_unpack_pair_4(xpqc_mldsa_poly *pair, const uint8_t *a, const uint8_t *b) {
  return unpack_pair(pair, a, b, 4, 4);
}
