// Hashes of a few pieces.
#include "keccak/sponge.h"

static inline void absorb_two(xpqc_sponge *sponge, xpqc_sponge_function function, const uint8_t *a,
                              size_t a_len, const uint8_t *b, size_t b_len) {
  xpqc_sponge_start(sponge, (uint8_t)function);
  xpqc_sponge_absorb(sponge, a, a_len);
  if (b_len != 0) {
    xpqc_sponge_absorb(sponge, b, b_len);
  }
}

void xpqc_sponge_open(xpqc_sponge *sponge, xpqc_sponge_function function, const uint8_t *a,
                      size_t a_len, const uint8_t *b, size_t b_len) {
  absorb_two(sponge, function, a, a_len, b, b_len);
  xpqc_sponge_pad(sponge, (uint8_t)(function >> 8));
}

void xpqc_sponge_hash(xpqc_sponge *sponge, xpqc_sponge_function function, uint8_t *out,
                      size_t out_len, const uint8_t *a, size_t a_len, const uint8_t *b,
                      size_t b_len) {
  xpqc_sponge_open(sponge, function, a, a_len, b, b_len);
  xpqc_sponge_squeeze(sponge, out, out_len);
}

void xpqc_sponge_hash3(xpqc_sponge *sponge, xpqc_sponge_function function, uint8_t *out,
                       size_t out_len, const uint8_t *a, size_t a_len, const uint8_t *b,
                       size_t b_len, const uint8_t *c, size_t c_len) {
  absorb_two(sponge, function, a, a_len, b, b_len);
  xpqc_sponge_absorb(sponge, c, c_len);
  xpqc_sponge_pad(sponge, (uint8_t)(function >> 8));
  xpqc_sponge_squeeze(sponge, out, out_len);
}
