// Polynomials over GF(2).
#ifndef XPQC_MODEL_BINARY_H
#define XPQC_MODEL_BINARY_H

#include "operands.h"

static inline uint64_t model_clmul_lo(operands o) {
  uint64_t rd = o.rs3;
  for (unsigned i = 0; i < o.xlen; i++) {
    rd ^= field(o.rs2, i, 1) * (o.rs1 << i);
  }
  return rd;
}

static inline uint64_t model_clmul_hi(operands o) {
  uint64_t rd = o.rs3;
  for (unsigned i = 1; i < o.xlen; i++) {
    rd ^= field(o.rs2, i, 1) * (o.rs1 >> (o.xlen - i));
  }
  return rd;
}

static inline uint64_t model_gf_mac(operands o) {
  uint64_t rd = o.rs3;
  uint64_t multiple = field(o.rs2, 0, 8);  // b·z^i
  for (unsigned i = 0; i < 8; i++) {
    for (unsigned at = 0; at < o.xlen; at += 8) {
      rd ^= field(o.rs1, at + i, 1) * multiple << at;
    }
    multiple = multiple << 1 ^ field(multiple, 7, 1) * 0x11D;
  }
  return rd;
}

static inline uint64_t model_scatter(operands o) {
  uint64_t rd = o.rs3;
  for (unsigned at = 0; at < o.xlen; at += 16) {
    const uint64_t position = field(o.rs1, at, 16);
    if (position / o.xlen == o.rs2 % (65536 / o.xlen)) {
      rd ^= UINT64_C(1) << position % o.xlen;
    }
  }
  return rd;
}

#endif
