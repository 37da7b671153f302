// What the model of an instruction sees. Each model is a function model_<name> that returns rd.
#ifndef XPQC_MODEL_OPERANDS_H
#define XPQC_MODEL_OPERANDS_H

#include <stdint.h>

enum { KEM_Q = 3329, DSA_Q = 8380417 };

// Registers are zero-extended. Bits of the result above XLEN are dropped.
typedef struct {
  unsigned xlen;
  uint64_t rs1;
  uint64_t rs2;
  uint64_t rs3;
  unsigned shift;
  struct model_sponge *sponge;
} operands;

// `width` bits of x from bit `low` up, for width < 64.
static inline uint64_t field(uint64_t x, unsigned low, unsigned width) {
  return x >> low & ((UINT64_C(1) << width) - 1);
}

static inline int64_t signed_field(uint64_t x, unsigned low, unsigned width) {
  const int64_t sign = INT64_C(1) << (width - 1);
  return ((int64_t)field(x, low, width) ^ sign) - sign;
}

static inline uint64_t truncated(uint64_t x, unsigned width) {
  return width == 64 ? x : field(x, 0, width);
}

// The low `width` bits of high:low >> shift, for two words of `width` bits.
static inline uint64_t funnel(uint64_t low, uint64_t high, unsigned shift, unsigned width) {
  return shift == 0 ? low : truncated(low >> shift | high << (width - shift), width);
}

static inline uint64_t rotate_right(uint64_t x, unsigned shift, unsigned width) {
  return funnel(x, x, shift, width);
}

#endif
