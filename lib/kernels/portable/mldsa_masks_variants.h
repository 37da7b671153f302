// The kernels of mldsa_masks for each parameter. A back end in C includes this after its own
// sample_masks.

void xpqc_mldsa_sample_masks_17(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed,
                                unsigned nonce, xpqc_mldsa_scratch *scratch) {
  sample_masks(out, count, seed, nonce, scratch, xpqc_mldsa_unpack_mask_17, 18);
}

void xpqc_mldsa_sample_masks_19(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed,
                                unsigned nonce, xpqc_mldsa_scratch *scratch) {
  sample_masks(out, count, seed, nonce, scratch, xpqc_mldsa_unpack_mask_19, 20);
}
