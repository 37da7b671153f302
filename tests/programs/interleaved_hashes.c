// Two SHAKE contexts that are open at once, fed and squeezed in turn in uneven pieces.
#include <xpqc/hash.h>

int interleave(uint8_t *out128, uint8_t *out256, const uint8_t *in, size_t len, size_t piece);

// Each output is as long as the input. Returns 0, or 1 if any call failed.
int interleave(uint8_t *out128, uint8_t *out256, const uint8_t *in, size_t len, size_t piece) {
  xpqc_hash_context contexts[2];
  uint8_t *const outs[] = {out128, out256};
  bool failed = xpqc_hash_init(&contexts[0], &xpqc_shake128) != XPQC_OK ||
                xpqc_hash_init(&contexts[1], &xpqc_shake256) != XPQC_OK;
  for (int squeezes = 0; squeezes < 2; squeezes++) {
    for (size_t at = 0, size = piece; at < len; at += size, size++) {
      size = size < len - at ? size : len - at;
      for (size_t i = 0; i < 2; i++) {
        failed |= (squeezes ? xpqc_hash_squeeze(&contexts[i], outs[i] + at, size)
                            : xpqc_hash_update(&contexts[i], in + at, size)) != XPQC_OK;
      }
    }
  }
  xpqc_hash_abandon(&contexts[0]);
  xpqc_hash_abandon(&contexts[1]);
  return failed;
}
