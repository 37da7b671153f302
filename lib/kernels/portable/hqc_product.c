// Karatsuba's product, down to a comb that looks up multiples of the secret by the public operand.
#include "hqc/kernels.h"

enum { COMB_WORDS = 18, DIGIT_BITS = 4, DIGITS = 1 << DIGIT_BITS };

static void comb(xpqc_word *out, const xpqc_word *secret, const xpqc_word *known, size_t words,
                 xpqc_word *scratch) {
  xpqc_word(*multiples)[COMB_WORDS + 1] = (void *)scratch;
  for (size_t i = 0; i <= words; i++) {
    const xpqc_word word = i < words ? secret[i] : 0;
    const xpqc_word below = i > 0 ? secret[i - 1] : 0;
    multiples[0][i] = 0;
    for (unsigned bit = 0; bit < DIGIT_BITS; bit++) {
      const xpqc_word shifted = word << bit | below >> 1 >> (HQC_WORD_BITS - 1 - bit);
      for (size_t digit = 0; digit < 1U << bit; digit++) {
        multiples[digit + (1U << bit)][i] = multiples[digit][i] ^ shifted;
      }
    }
  }
  xpqc_wipe(out, 2 * words * sizeof *out);
  for (unsigned at = HQC_WORD_BITS; at > 0; at -= DIGIT_BITS) {
    for (size_t i = 2 * words - 1; i > 0; i--) {
      out[i] = out[i] << DIGIT_BITS | out[i - 1] >> (HQC_WORD_BITS - DIGIT_BITS);
    }
    out[0] <<= DIGIT_BITS;
    for (size_t j = 0; j < words; j++) {
      const xpqc_word *restrict multiple = multiples[known[j] >> (at - DIGIT_BITS) & (DIGITS - 1)];
      for (size_t i = 0; i <= words; i++) {
        out[j + i] ^= multiple[i];
      }
    }
  }
}

// Scratch: twice `words`, a word more for each level, and the comb's table.
// NOLINTNEXTLINE(misc-no-recursion): at most seven deep.
static void karatsuba(xpqc_word *out, const xpqc_word *secret, const xpqc_word *known, size_t words,
                      xpqc_word *scratch) {
  if (words <= COMB_WORDS) {
    comb(out, secret, known, words, scratch);
    return;
  }
  const size_t high = words / 2;
  const size_t low = words - high;
  xpqc_word *middle = scratch;
  for (size_t i = 0; i < low; i++) {
    out[i] = secret[i] ^ (i < high ? secret[low + i] : 0);
    out[low + i] = known[i] ^ (i < high ? known[low + i] : 0);
  }
  karatsuba(middle, out, out + low, low, scratch + 2 * low);
  karatsuba(out, secret, known, low, scratch + 2 * low);
  karatsuba(out + 2 * low, secret + low, known + low, high, scratch + 2 * low);
  for (size_t i = 0; i < 2 * low; i++) {
    middle[i] ^= out[i] ^ (i < 2 * high ? out[2 * low + i] : 0);
  }
  for (size_t i = 0; i < 2 * low; i++) {
    out[low + i] ^= middle[i];
  }
}

static void multiply(xpqc_word *product, const xpqc_word *secret, xpqc_word *scratch,
                     size_t words) {
  xpqc_copy(scratch, product, words * sizeof *product);
  karatsuba(product, secret, scratch, words, scratch + words);
}

void xpqc_hqc_1_product(xpqc_word *product, const xpqc_word *secret, xpqc_word *scratch) {
  multiply(product, secret, scratch, HQC_WORDS(HQC_1_N));
}

void xpqc_hqc_3_product(xpqc_word *product, const xpqc_word *secret, xpqc_word *scratch) {
  multiply(product, secret, scratch, HQC_WORDS(HQC_3_N));
}

void xpqc_hqc_5_product(xpqc_word *product, const xpqc_word *secret, xpqc_word *scratch) {
  multiply(product, secret, scratch, HQC_WORDS(HQC_5_N));
}
