// Three-input logic.
#ifndef XPQC_MODEL_BITWISE_H
#define XPQC_MODEL_BITWISE_H

#include "operands.h"

static inline uint64_t model_xor3(operands o) {
  return o.rs1 ^ o.rs2 ^ o.rs3;
}

static inline uint64_t model_bcax(operands o) {
  return o.rs1 ^ (~o.rs2 & o.rs3);
}

static inline uint64_t model_choose(operands o) {
  return (o.rs1 & o.rs2) | (~o.rs1 & o.rs3);
}

static inline uint64_t model_majority(operands o) {
  return (o.rs1 & o.rs2) | (o.rs1 & o.rs3) | (o.rs2 & o.rs3);
}

static inline uint64_t model_theta(operands o) {
  return o.rs1 ^ o.rs2 ^ rotate_right(o.rs3, o.xlen - 1, o.xlen);
}

#endif
