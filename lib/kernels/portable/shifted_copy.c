#include "common/shifted_copy.h"

enum { UNROLLED = 4 };

void xpqc_shifted_copy(xpqc_word *out, const xpqc_word *in, size_t words, xpqc_word carry,
                       size_t head) {
  const size_t left = 8 * head;
  const size_t right = 8 * sizeof carry - left;
  const xpqc_word *const end = in + words;
  for (const xpqc_word *last = end - words % UNROLLED; in != last;
       in += UNROLLED, out += UNROLLED) {
    xpqc_word next[UNROLLED];  // All are loaded first, so that no shift waits.
#pragma GCC unroll 4
    for (size_t i = 0; i < UNROLLED; i++) {
      next[i] = in[i];
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < UNROLLED; i++) {
      out[i] = carry | next[i] << left;
      carry = next[i] >> right;
    }
  }
  while (in != end) {
    const xpqc_word next = *in++;
    *out++ = carry | next << left;
    carry = next >> right;
  }
}
