// ML-KEM's samplers on the sponge unit.
#ifndef XPQC_FULL_MLKEM_SQUEEZE_H
#define XPQC_FULL_MLKEM_SQUEEZE_H

#include "common/memory.h"
#include "lite/generated/intrinsics.h"
#include "mlkem/kernels.h"

// Each takes one polynomial from the sponge that was just opened.
void xpqc_mlkem_squeeze_entry(xpqc_mlkem_poly *entry);
void xpqc_mlkem_squeeze_binomial2(xpqc_mlkem_poly *noise);
void xpqc_mlkem_squeeze_binomial3(xpqc_mlkem_poly *noise);

// As xpqc_mlkem_dot, with a[k - 1] sampled on the way.
void xpqc_mlkem_squeeze_dot(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *a,
                            const xpqc_mlkem_poly *b, size_t k);

static inline const xpqc_word *aligned_seed(const uint8_t *seed, xpqc_mlkem_scratch *scratch) {
  if (!xpqc_is_word_aligned(seed)) {
    xpqc_copy(scratch->bytes, seed, XPQC_MLKEM_SEED_BYTES);
    seed = scratch->bytes;
  }
  return (const void *)seed;
}

// Starts SHAKE on the seed and the `len` < 4 bytes of `tail`.
static inline void open_shake(unsigned rate, const xpqc_word *seed, uint32_t tail, unsigned len) {
  enum { WORDS = XPQC_MLKEM_SEED_BYTES / sizeof *seed, WORDS_A_LANE = 8 / sizeof *seed };
  xpqc_insn_sponge_start(rate);
#pragma GCC unroll 4
  for (size_t i = 0; i < WORDS; i += WORDS_A_LANE) {
    xpqc_insn_sponge_absorb(seed[i], seed[i + WORDS_A_LANE - 1]);
  }
  xpqc_insn_sponge_pad(tail | (uint32_t)XPQC_SHAKE_SUFFIX << 8 * len, 0);
}

#endif
