#include "common/memory.h"

#include "common/shifted_copy.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are moved as little-endian");

enum { WORD = sizeof(xpqc_word), PAIR = 2 * WORD, WORDS_A_STEP = 16, STEP = WORDS_A_STEP * WORD };

// Stores are volatile so that they stay, and so that no loop is turned into a call to libc.
typedef volatile xpqc_word kept_word;
typedef volatile uint8_t kept_byte;

[[gnu::noinline]] static void copy_bytes(kept_byte *out, const uint8_t *in, size_t len) {
  for (const uint8_t *end = in + len; in != end;) {
    *out++ = *in++;
  }
}

// Two words at a time, so that no store waits for its load.
static inline void copy_pairs(uint8_t *out, const uint8_t *in, size_t words) {
#pragma GCC unroll 8
  for (size_t i = 0; i < words; i += 2) {
    const xpqc_word first = ((const kept_word *)(const void *)in)[i];
    const xpqc_word second = ((const kept_word *)(const void *)in)[i + 1];
    ((kept_word *)(void *)out)[i] = first;
    ((kept_word *)(void *)out)[i + 1] = second;
  }
}

[[gnu::noinline]] static void copy_aligned(uint8_t *out, const uint8_t *in, size_t len) {
  const uint8_t *const end = in + len;
  for (const uint8_t *last = end - len % STEP; in != last; in += STEP, out += STEP) {
    copy_pairs(out, in, WORDS_A_STEP);
  }
  for (const uint8_t *last = end - len % PAIR; in != last; in += PAIR, out += PAIR) {
    copy_pairs(out, in, 2);
  }
  if (len % PAIR >= WORD) {
    *(kept_word *)(void *)out = *(const xpqc_word *)(const void *)in;
    in += WORD;
    out += WORD;
  }
  if (in != end) {
    copy_bytes(out, in, len % WORD);
  }
}

// Aligns the destination. If that leaves the source misaligned, its bytes up to the next word are
// the first carry of a shifted copy, which stops short so that no load passes the end.
[[gnu::noinline]] static void copy_misaligned(uint8_t *out, const uint8_t *in, size_t len) {
  const size_t lead = -(uintptr_t)out % WORD;
  if (len >= lead + WORD) {
    copy_bytes(out, in, lead);
    out += lead;
    in += lead;
    len -= lead;
    const size_t head = -(uintptr_t)in % WORD;
    if (head == 0) {
      copy_aligned(out, in, len);
      return;
    }
    const xpqc_word carry = xpqc_load_partial_word(in, head);
    const size_t words = (len - head) / WORD;
    xpqc_shifted_copy((void *)out, (const void *)(in + head), words, carry, head);
    out += words * WORD;
    in += words * WORD;
    len -= words * WORD;
  }
  copy_bytes(out, in, len);
}

void xpqc_copy(void *out, const void *in, size_t len) {
  if (xpqc_is_word_aligned(out) && xpqc_is_word_aligned(in)) {
    copy_aligned(out, in, len);
  } else {
    copy_misaligned(out, in, len);
  }
}

// Zeroes `words` at a time from `at` to `last`, and returns that.
static inline uint8_t *wipe_in_steps(uint8_t *at, const uint8_t *last, size_t words) {
  const xpqc_word zero = xpqc_zero_in_register();
  for (; at != last; at += words * WORD) {
#pragma GCC unroll 32
    for (size_t i = 0; i < words; i++) {
      ((kept_word *)(void *)at)[i] = zero;
    }
  }
  return at;
}

void xpqc_wipe(void *p, size_t len) {
  uint8_t *at = p;
  const uint8_t *const end = at + len;
  while (at != end) {
    const size_t left = (size_t)(end - at);
    if (xpqc_is_word_aligned(at) && left >= WORD) {
      at = wipe_in_steps(at, end - left % (32 * sizeof(xpqc_word)), 32);
      at = wipe_in_steps(at, end - left % (4 * sizeof(xpqc_word)), 4);
      at = wipe_in_steps(at, end - left % sizeof(xpqc_word), 1);
    } else {
      *(kept_byte *)at++ = 0;
    }
  }
}
