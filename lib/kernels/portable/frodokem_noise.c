// FrodoKEM's noise, in every 16-bit lane of a word at once.
#include "common/memory.h"
#include "frodokem/kernels.h"

static const xpqc_word ones = (xpqc_word)-1 / 0xFFFF;

// A sample's size is the number of table entries below t. Those comparisons are ones and then
// zeros, so bit b of their count is the parity of every 2^b-th of them.
static inline xpqc_word count_below(xpqc_word t, const xpqc_word gaps[FRODOKEM_NOISE_STEPS]) {
  xpqc_word parity = 0;  // In bit 15 of each lane.
  xpqc_word count = 0;
#pragma GCC unroll 4
  for (unsigned bit = 4; bit-- > 0;) {
#pragma GCC unroll 6
    for (unsigned step = 1U << bit; step <= FRODOKEM_NOISE_STEPS; step += 2U << bit) {
      parity ^= t + gaps[step - 1];
    }
    count |= (parity & ones << 15) >> (15 - bit);
  }
  return count;
}

void xpqc_frodokem_sample(uint16_t *entries, size_t count,
                          const uint16_t table[FRODOKEM_NOISE_STEPS]) {
  xpqc_word gaps[FRODOKEM_NOISE_STEPS];  // t + gap reaches bit 15 if t is above the entry.
#pragma GCC unroll 12
  for (size_t i = 0; i < FRODOKEM_NOISE_STEPS; i++) {
    gaps[i] = ones * (0x7FFFU - table[i]);
  }
  const xpqc_word *end = (const void *)(entries + count);
#pragma GCC unroll 2
  for (xpqc_word *word = (void *)entries; word != end; word++) {
    const xpqc_word negative = *word & ones;
    const xpqc_word size = count_below((*word ^ negative) >> 1, gaps);
    // Negates the low 15 bits, so that the carry of -0 stays in its lane, then mends bit 15.
    const xpqc_word top = negative << 15;
    *word = ((size ^ (top - negative)) + negative) ^ top;
  }
}
