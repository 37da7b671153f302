// The kernels of mldsa_secrets for each parameter. A back end in C includes this after its own
// sample_secrets.

void xpqc_mldsa_sample_secrets_2(xpqc_mldsa_poly *out, uint8_t *packed, size_t count,
                                 const uint8_t *seed, unsigned nonce, xpqc_mldsa_scratch *scratch) {
  sample_secrets(out, count, seed, nonce, scratch, 2);
  for (size_t i = 0; i < count; i++) {
    xpqc_mldsa_pack_secret_2(packed + i * XPQC_MLDSA_PACKED_BYTES(3), &out[i]);
  }
}

void xpqc_mldsa_sample_secrets_4(xpqc_mldsa_poly *out, uint8_t *packed, size_t count,
                                 const uint8_t *seed, unsigned nonce, xpqc_mldsa_scratch *scratch) {
  sample_secrets(out, count, seed, nonce, scratch, 4);
  for (size_t i = 0; i < count; i++) {
    xpqc_mldsa_pack_secret_4(packed + i * XPQC_MLDSA_PACKED_BYTES(4), &out[i]);
  }
}
