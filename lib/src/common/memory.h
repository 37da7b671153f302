// Copying, wiping, and little-endian words at any alignment.
#ifndef XPQC_COMMON_MEMORY_H
#define XPQC_COMMON_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

// A machine word that may alias any object.
typedef uintptr_t xpqc_word [[gnu::may_alias]];

static inline bool xpqc_is_word_aligned(const void *p) {
  return (uintptr_t)p % sizeof(xpqc_word) == 0;
}

// For long runs of stores, since a store of RISC-V's zero register has no 16-bit form.
static inline xpqc_word xpqc_zero_in_register(void) {
  xpqc_word zero = 0;
  __asm__("" : "+r"(zero));
  return zero;
}

// memcpy, a word at a time at any alignment: an embedded libc's often moves single bytes. The two
// may overlap if `out` is the lower.
void xpqc_copy(void *out, const void *in, size_t len);

// Zeroes memory in a way that the compiler cannot remove.
void xpqc_wipe(void *p, size_t len);

// `len` bytes, fewer than a word has.
static inline xpqc_word xpqc_load_partial_word(const uint8_t *in, size_t len) {
  xpqc_word word = 0;
  while (len-- > 0) {
    word = word << 8 | in[len];
  }
  return word;
}

static inline uint16_t xpqc_load_le16(const uint8_t *in) {
  return (uint16_t)(in[0] | in[1] << 8);
}

static inline uint32_t xpqc_load_le32(const uint8_t *in) {
  return xpqc_load_le16(in) | (uint32_t)xpqc_load_le16(in + 2) << 16;
}

static inline uint64_t xpqc_load_le64(const uint8_t *in) {
  return xpqc_load_le32(in) | (uint64_t)xpqc_load_le32(in + 4) << 32;
}

static inline void xpqc_store_le16(uint8_t *out, uint16_t value) {
  out[0] = (uint8_t)value;
  out[1] = (uint8_t)(value >> 8);
}

static inline void xpqc_store_le32(uint8_t *out, uint32_t value) {
  xpqc_store_le16(out, (uint16_t)value);
  xpqc_store_le16(out + 2, (uint16_t)(value >> 16));
}

static inline void xpqc_store_le64(uint8_t *out, uint64_t value) {
  xpqc_store_le32(out, (uint32_t)value);
  xpqc_store_le32(out + 4, (uint32_t)(value >> 32));
}

#endif
