// ExpandMask (FIPS 204, algorithm 34) on several polynomials at once. The bytes of each go to its
// own end, from where unpacking reads them before it overwrites them.
#include "vector/mldsa_streams.h"

static void sample_masks(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed, size_t nonce,
                         xpqc_mldsa_scratch *scratch, xpqc_mldsa_unpacker *unpack, size_t bits) {
  xpqc_keccak_stream *const streams = (void *)scratch;
  const size_t len = XPQC_MLDSA_PACKED_BYTES(bits);
  while (count > 0) {
    const size_t batch = least(count, batch_size());
    for (size_t i = 0; i < batch; i++) {
      start_stream(&streams[i], XPQC_SHAKE256, seed, XPQC_MLDSA_SEED_BYTES, nonce++);
    }
    xpqc_keccak_batch_squeeze(streams, batch, XPQC_SHAKE256_RATE, (uint8_t *)(out + 1) - len,
                              sizeof *out, len);
    for (size_t i = 0; i < batch; i++, out++, count--) {
      unpack(out, (uint8_t *)(out + 1) - len);
    }
  }
}

#include "portable/mldsa_masks_variants.h"
