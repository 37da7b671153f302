// Shuffles.
#ifndef XPQC_MODEL_SHUFFLE_H
#define XPQC_MODEL_SHUFFLE_H

#include "operands.h"

// From each pair of `width`-bit fields, field `which` of rs1 and then of rs2.
static inline uint64_t pack(operands o, unsigned width, unsigned which) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 2 * width) {
    rd |= field(o.rs1, at + which * width, width) << at;
    rd |= field(o.rs2, at + which * width, width) << (at + width);
  }
  return rd;
}

static inline uint64_t unzip(operands o, unsigned parity) {
  const uint64_t lane = o.rs2 << 32 | o.rs1;
  uint64_t rd = 0;
  for (unsigned i = 0; i < 32; i++) {
    rd |= field(lane, 2 * i + parity, 1) << i;
  }
  return rd;
}

static inline uint64_t zip(operands o) {
  uint64_t lane = 0;
  for (unsigned i = 0; i < 32; i++) {
    lane |= (field(o.rs1, i, 1) | field(o.rs2, i, 1) << 1) << 2 * i;
  }
  return lane;
}

static inline uint64_t model_bswap(operands o) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 8) {
    rd |= field(o.rs1, at, 8) << (at ^ 24);
  }
  return rd;
}

// clang-format off
static inline uint64_t model_pack16_lo(operands o) { return pack(o, 16, 0); }
static inline uint64_t model_pack16_hi(operands o) { return pack(o, 16, 1); }
static inline uint64_t model_pack32_lo(operands o) { return pack(o, 32, 0); }
static inline uint64_t model_pack32_hi(operands o) { return pack(o, 32, 1); }
static inline uint64_t model_unzip_even(operands o) { return unzip(o, 0); }
static inline uint64_t model_unzip_odd(operands o) { return unzip(o, 1); }
static inline uint64_t model_zip_lo(operands o) { return zip(o); }
static inline uint64_t model_zip_hi(operands o) { return zip(o) >> 32; }
// clang-format on

#endif
