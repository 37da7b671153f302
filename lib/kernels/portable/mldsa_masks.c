#include "portable/mldsa_shake.h"

enum { RATE = XPQC_SHAKE256_RATE };

static void sample_masks(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed, unsigned nonce,
                         xpqc_mldsa_scratch *scratch, xpqc_mldsa_unpacker *unpack, size_t bits) {
  const size_t len = XPQC_MLDSA_PACKED_BYTES(bits);
  for (size_t j = 0; j < count; j++) {
    open_shake(scratch, RATE, seed, XPQC_MLDSA_SEED_BYTES, nonce + j);
    for (size_t at = 0; at < len;) {
      at += read_some(scratch, RATE, scratch->bytes + at, len - at);
    }
    unpack(&out[j], scratch->bytes);
  }
}

#include "portable/mldsa_masks_variants.h"
