// The vocabulary for secret values. A mask is 32 bits of all zeros or all ones.
#ifndef XPQC_COMMON_CONSTANT_TIME_H
#define XPQC_COMMON_CONSTANT_TIME_H

#include <stddef.h>
#include <stdint.h>

#include "common/marks.h"
#include "common/target.h"

// Hides a value from the optimiser, which could otherwise turn a mask back into a branch.
static inline uint32_t xpqc_barrier(uint32_t value) {
  __asm__("" : "+r"(value));
  return value;
}

// All ones if bit 31 of `value` is set.
static inline uint32_t xpqc_mask_negative(uint32_t value) {
  return xpqc_barrier(0U - (xpqc_barrier(value) >> 31));
}

static inline uint32_t xpqc_mask_nonzero(uint32_t value) {
  return xpqc_mask_negative(value | (0U - xpqc_barrier(value)));
}

// The same for a machine word.
static inline uint32_t xpqc_mask_nonzero_word(uintptr_t word) {
  return xpqc_mask_nonzero((uint32_t)word | (uint32_t)((uint64_t)word >> 32));
}

// The mask, as wide as a machine word.
static inline uintptr_t xpqc_widen_mask(uint32_t mask) {
  return (uintptr_t)(intptr_t)(int32_t)mask;
}

static inline uint32_t xpqc_mask_equal(uint32_t a, uint32_t b) {
  return ~xpqc_mask_nonzero(a ^ b);
}

// For a and b below 2^31.
static inline uint32_t xpqc_mask_less(uint32_t a, uint32_t b) {
  return xpqc_mask_negative(a - b);
}

static inline uint32_t xpqc_select(uint32_t mask, uint32_t if_set, uint32_t if_clear) {
  return if_clear ^ (mask & (if_set ^ if_clear));
}

// All ones if the two strings differ anywhere. It is fastest if `a` is aligned to a word.
uint32_t xpqc_mask_differ(const uint8_t *a, const uint8_t *b, size_t len);

// Copies `in` over `out` if the mask is set.
void xpqc_copy_if(uint32_t mask, uint8_t *out, const uint8_t *in, size_t len);

#ifdef __riscv
#define XPQC_ON_RISCV(instruction) instruction
#else
#define XPQC_ON_RISCV(instruction) ""
#endif

// Marks `len` bytes that come from a secret as public from here on, so that they may steer a branch
// or an address. The comment beside each use gives the reason.
static inline void xpqc_declassify(const void *p, size_t len) {
  __asm__ volatile(XPQC_ON_RISCV("slt zero, %0, %1") : : "r"(p), "r"(len) : "memory");
}

// The same for a value in a register.
static inline uint32_t xpqc_declassified(uint32_t value) {
  __asm__ volatile(XPQC_ON_RISCV("slti zero, %0, %1")
                   : "+r"(value)
                   : "i"(XPQC_MARK_PUBLIC_REGISTER));
  return value;
}

#endif
