// The modular multiplier.
#ifndef XPQC_MODEL_MULTIPLIER_H
#define XPQC_MODEL_MULTIPLIER_H

#include "operands.h"

// q = k·2^m + 1 gives k = -1 / 2^m, and so k² = 1 / 2^2m (mod q).
enum { KEM_R_INVERSE = 13 * 13, DSA_R_INVERSE = 1023 * 1023 };

static inline uint64_t residue(int64_t x, int64_t q) {
  return (uint64_t)((x % q + q) % q);
}

// The bit at which the slice of bit `at` starts.
static inline unsigned slice_of(unsigned at) {
  return at & ~31U;
}

static inline uint64_t kem_multiply_add(operands o, int sign, unsigned lane_of_rs2) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 16) {
    const int64_t a = (int64_t)field(o.rs1, at, 12);
    const int64_t b = (int64_t)field(o.rs2, slice_of(at) + 16 * lane_of_rs2, 12);
    const int64_t c = (int64_t)field(o.rs3, at, 12);
    rd |= residue(c + sign * a * b * KEM_R_INVERSE, KEM_Q) << at;
  }
  return rd;
}

static inline uint64_t model_kem_scale(operands o) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 16) {
    const uint64_t product = field(o.rs1, at, 12) * field(o.rs2, slice_of(at), 23);
    rd |= field(product + (1U << 22), 23, 12) << at;
  }
  return rd;
}

static inline int64_t dsa_product(operands o, unsigned at) {
  return signed_field(o.rs1, at, 24) * (int64_t)field(o.rs2, at, 23);
}

static inline uint64_t dsa_multiply_add(operands o, int sign) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 32) {
    // Bit 23 is the sign. A negative addend has only 21 more bits.
    const int64_t c = field(o.rs3, at + 23, 1) ? (int64_t)field(o.rs3, at, 21) - (1 << 21)
                                               : (int64_t)field(o.rs3, at, 23);
    rd |= residue(c + sign * (dsa_product(o, at) % DSA_Q) * DSA_R_INVERSE, DSA_Q) << at;
  }
  return rd;
}

static inline uint64_t model_dsa_round(operands o) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 32) {
    const uint64_t rounded = field((uint64_t)(dsa_product(o, at) + (INT64_C(1) << 39)), 40, 6);
    rd |= (rounded == field(o.rs3, at, 6) ? 0 : rounded) << at;
  }
  return rd;
}

static inline uint64_t model_frodo_dot(operands o) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen; at += 16) {
    uint64_t sum = field(o.rs3, at, 16);
    sum += (uint64_t)signed_field(o.rs1, at, 6) * field(o.rs2, slice_of(at), 16);
    sum += (uint64_t)signed_field(o.rs1, at + 8, 6) * field(o.rs2, slice_of(at) + 16, 16);
    rd |= field(sum, 0, 16) << at;
  }
  return rd;
}

// clang-format off
static inline uint64_t model_kem_mac_lo(operands o) { return kem_multiply_add(o, +1, 0); }
static inline uint64_t model_kem_msc_lo(operands o) { return kem_multiply_add(o, -1, 0); }
static inline uint64_t model_kem_mac_hi(operands o) { return kem_multiply_add(o, +1, 1); }
static inline uint64_t model_kem_msc_hi(operands o) { return kem_multiply_add(o, -1, 1); }
static inline uint64_t model_dsa_mac(operands o) { return dsa_multiply_add(o, +1); }
static inline uint64_t model_dsa_msc(operands o) { return dsa_multiply_add(o, -1); }
// clang-format on

#endif
