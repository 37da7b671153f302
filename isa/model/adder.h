// Function and add. The SHA-2 functions are those of FIPS 180-4, sections 4.1.2 and 4.1.3.
#ifndef XPQC_MODEL_ADDER_H
#define XPQC_MODEL_ADDER_H

#include "operands.h"

static inline uint64_t big_sigma(uint64_t x, unsigned width, unsigned a, unsigned b, unsigned c) {
  x = truncated(x, width);
  return rotate_right(x, a, width) ^ rotate_right(x, b, width) ^ rotate_right(x, c, width);
}

static inline uint64_t small_sigma(uint64_t x, unsigned width, unsigned a, unsigned b, unsigned c) {
  x = truncated(x, width);
  return rotate_right(x, a, width) ^ rotate_right(x, b, width) ^ x >> c;
}

static inline uint64_t sha256_addend(operands o) {
  return o.rs2 + field(o.rs3, 0, 32);
}

static inline uint64_t sha512_word(operands o) {
  return o.xlen == 64 ? o.rs1 : o.rs3 << 32 | o.rs1;
}

static inline uint64_t model_sha256_sum0(operands o) {
  return sha256_addend(o) + big_sigma(o.rs1, 32, 2, 13, 22);
}

static inline uint64_t model_sha256_sum1(operands o) {
  return sha256_addend(o) + big_sigma(o.rs1, 32, 6, 11, 25);
}

static inline uint64_t model_sha256_sig0(operands o) {
  return sha256_addend(o) + small_sigma(o.rs1, 32, 7, 18, 3);
}

static inline uint64_t model_sha256_sig1(operands o) {
  return sha256_addend(o) + small_sigma(o.rs1, 32, 17, 19, 10);
}

static inline uint64_t model_sha512_sum0(operands o) {
  return o.rs2 + big_sigma(sha512_word(o), 64, 28, 34, 39);
}

static inline uint64_t model_sha512_sum1(operands o) {
  return o.rs2 + big_sigma(sha512_word(o), 64, 14, 18, 41);
}

static inline uint64_t model_sha512_sig0(operands o) {
  return o.rs2 + small_sigma(sha512_word(o), 64, 1, 8, 7);
}

static inline uint64_t model_sha512_sig1(operands o) {
  return o.rs2 + small_sigma(sha512_word(o), 64, 19, 61, 6);
}

static inline uint64_t model_sha512_sig0_hi(operands o) {
  return o.rs2 + (small_sigma(o.rs1 << 32 | o.rs3, 64, 1, 8, 7) >> 32);
}

static inline uint64_t model_sha512_sig1_hi(operands o) {
  return o.rs2 + (small_sigma(o.rs1 << 32 | o.rs3, 64, 19, 61, 6) >> 32);
}

static inline uint64_t model_kem_accept(operands o) {
  return o.rs2 + (field(o.rs1, 0, 12) < KEM_Q ? 2 : 0);
}

#endif
