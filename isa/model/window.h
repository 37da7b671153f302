// Bit windows.
#ifndef XPQC_MODEL_WINDOW_H
#define XPQC_MODEL_WINDOW_H

#include "operands.h"

static inline uint64_t model_funnel(operands o) {
  return funnel(o.rs1, o.rs2, o.shift, o.xlen);
}

static inline uint64_t model_xorror(operands o) {
  return rotate_right(o.rs1 ^ o.rs2, o.shift, o.xlen);
}

// FIPS 203, algorithm 8.
static inline uint64_t centred_binomial(operands o, unsigned eta) {
  const uint64_t window = model_funnel(o);
  uint64_t rd = 0;
  for (unsigned lane = 0; lane < o.xlen / 16; lane++) {
    const int x = __builtin_popcountll(field(window, 2 * lane * eta, eta));
    const int y = __builtin_popcountll(field(window, (2 * lane + 1) * eta, eta));
    rd |= (uint64_t)((KEM_Q + x - y) % KEM_Q) << 16 * lane;
  }
  return rd;
}

static inline uint64_t pack_lanes(operands o, unsigned d) {
  const uint64_t window = model_funnel(o);
  uint64_t rd = 0;
  for (unsigned lane = 0; lane < o.xlen / 16; lane++) {
    rd |= field(window, 16 * lane, d) << lane * d;
  }
  return rd;
}

static inline uint64_t unpack(operands o, unsigned d) {
  const uint64_t window = model_funnel(o);
  uint64_t rd = 0;
  for (unsigned lane = 0; lane < o.xlen / 16; lane++) {
    rd |= field(window, 12 - d + lane * d, d) << (12 - d) << 16 * lane;
  }
  return rd;
}

// clang-format off
static inline uint64_t model_kem_cbd2(operands o) { return centred_binomial(o, 2); }
static inline uint64_t model_kem_cbd3(operands o) { return centred_binomial(o, 3); }
static inline uint64_t model_kem_pack10(operands o) { return pack_lanes(o, 10); }
static inline uint64_t model_kem_pack11(operands o) { return pack_lanes(o, 11); }
static inline uint64_t model_kem_pack12(operands o) { return pack_lanes(o, 12); }
static inline uint64_t model_kem_unpack10(operands o) { return unpack(o, 10); }
static inline uint64_t model_kem_unpack11(operands o) { return unpack(o, 11); }
static inline uint64_t model_kem_unpack12(operands o) { return unpack(o, 12); }
// clang-format on

#endif
