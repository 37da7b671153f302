// The layouts that frodo.dot wants. Both take the columns a word at a time, and within those the
// rows in pairs. A slice of 32 bits thus meets a square of entries:
//
//     a b      In the small matrix it becomes the bytes a b c d.
//     c d      In the sum it becomes a c, and in the next word b d.
#include "common/memory.h"
#include "frodokem/kernels.h"
#include "lite/generated/intrinsics.h"

enum { LANES = sizeof(xpqc_word) / 2, PAIRS = FRODOKEM_NBAR / 2 };

void xpqc_frodokem_arrange_small(int8_t *small, const uint16_t *entries, size_t n) {
  const xpqc_word low_bytes = (xpqc_word)-1 / 0x101;
  const size_t row = n / LANES;
  const xpqc_word *in = (const void *)entries;
  xpqc_word *out = (void *)small;
  for (const xpqc_word *end = in + row; in != end; in++, out += PAIRS) {
#pragma GCC unroll 4
    for (size_t pair = 0; pair < PAIRS; pair++) {
      const xpqc_word upper = in[2 * pair * row];
      const xpqc_word lower = in[(2 * pair + 1) * row];
      const xpqc_word right = xpqc_insn_pack16_hi(upper, lower);
      const xpqc_word left = xpqc_insn_pack16_lo(upper, lower);
      out[pair] = xpqc_insn_choose(low_bytes, left, right << 8);
    }
  }
}

// Transposes each square of `count` sets of 8 words, which are `gap` apart and start `step` apart.
static inline void transpose(xpqc_word *restrict out, size_t out_gap, size_t out_step,
                             const xpqc_word *in, size_t in_gap, size_t in_step, size_t count) {
  for (; count > 0; count--, in += in_step, out += out_step) {
#pragma GCC unroll 4
    for (size_t i = 0; i < FRODOKEM_NBAR; i += 2) {
      out[i * out_gap] = xpqc_insn_pack16_lo(in[i * in_gap], in[(i + 1) * in_gap]);
      out[(i + 1) * out_gap] = xpqc_insn_pack16_hi(in[i * in_gap], in[(i + 1) * in_gap]);
    }
  }
}

void xpqc_frodokem_begin_sum(uint16_t *sum, const uint16_t *entries, size_t n) {
  transpose((void *)sum, 1, FRODOKEM_NBAR, (const void *)entries, n / LANES, 1, n / LANES);
}

void xpqc_frodokem_end_sum(uint16_t *entries, const uint16_t *sum, size_t n) {
  transpose((void *)entries, n / LANES, 1, (const void *)sum, 1, FRODOKEM_NBAR, n / LANES);
}
