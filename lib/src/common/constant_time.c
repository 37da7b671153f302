#include "common/constant_time.h"

#include "common/memory.h"

enum { WORD = sizeof(xpqc_word), WORDS_A_STEP = 4, STEP = WORDS_A_STEP * WORD };

static inline xpqc_word opaque(xpqc_word value) {
  __asm__("" : "+r"(value));
  return value;
}

// These two return the OR of the differences in the first `len` bytes, a multiple of STEP. `a` is
// aligned.
static inline xpqc_word differ_aligned(const xpqc_word *a, const xpqc_word *b, size_t len) {
  xpqc_word difference = 0;
  for (const xpqc_word *end = a + len / WORD; a != end; a += WORDS_A_STEP, b += WORDS_A_STEP) {
#pragma GCC unroll 4
    for (size_t i = 0; i < WORDS_A_STEP; i++) {
      difference = opaque(difference | (a[i] ^ b[i]));
    }
  }
  return difference;
}

// `b` is `head` > 0 bytes short of a word, and so many more of its bytes are loaded.
static inline xpqc_word differ_shifted(const xpqc_word *a, const uint8_t *b, size_t len,
                                       size_t head) {
  const xpqc_word *aligned = (const void *)(b + head);
  xpqc_word carry = xpqc_load_partial_word(b, head);
  xpqc_word difference = 0;
  for (const xpqc_word *end = a + len / WORD; a != end;
       a += WORDS_A_STEP, aligned += WORDS_A_STEP) {
#pragma GCC unroll 4
    for (size_t i = 0; i < WORDS_A_STEP; i++) {
      difference = opaque(difference | (a[i] ^ (carry | aligned[i] << 8 * head)));
      carry = aligned[i] >> 8 * (WORD - head);
    }
  }
  return difference;
}

uint32_t xpqc_mask_differ(const uint8_t *a, const uint8_t *b, size_t len) {
  const size_t head = -(uintptr_t)b % WORD;
  xpqc_word difference = 0;
  size_t done = 0;
  if (xpqc_is_word_aligned(a) && len >= head + STEP) {
    done = (len - head) / STEP * STEP;
    difference = head == 0 ? differ_aligned((const void *)a, (const void *)b, done)
                           : differ_shifted((const void *)a, b, done, head);
  }
  for (; done < len; done++) {
    difference = opaque(difference | (xpqc_word)(a[done] ^ b[done]));
  }
  return xpqc_mask_nonzero_word(difference);
}

void xpqc_copy_if(uint32_t mask, uint8_t *out, const uint8_t *in, size_t len) {
  const xpqc_word wide = opaque(xpqc_widen_mask(mask));
  const uint8_t *end = in + len;
  if (((uintptr_t)out | (uintptr_t)in | len) % WORD == 0) {
    for (; in != end; in += WORD, out += WORD) {
      xpqc_word *word = (void *)out;
      *word ^= wide & (*word ^ *(const xpqc_word *)(const void *)in);
    }
  }
  for (; in != end; in++, out++) {
    *out ^= (uint8_t)(wide & (*out ^ *in));
  }
}
