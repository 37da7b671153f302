// AES encryption rounds (FIPS 197).
#ifndef XPQC_MODEL_AES_H
#define XPQC_MODEL_AES_H

#include "operands.h"

// The product by x in AES's GF(256).
static inline uint8_t xtime(uint8_t a) {
  return (uint8_t)(a << 1 ^ (a >> 7) * 0x1B);
}

// Section 5.1.1: the inverse, then an affine map. Tabulated, since Spike runs it millions of times.
static inline uint8_t substitute(uint64_t byte) {
  static uint8_t box[256];
  if (box[0] == 0) {
    uint8_t powers[255] = {1};  // Of x + 1, a generator.
    for (unsigned i = 1; i < 255; i++) {
      powers[i] = powers[i - 1] ^ xtime(powers[i - 1]);
    }
    for (unsigned i = 0; i < 255; i++) {
      const unsigned b = powers[(255 - i) % 255];
      const unsigned sum = b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4;
      box[powers[i]] = (uint8_t)(sum ^ sum >> 8 ^ 0x63);
    }
    box[0] = 0x63;
  }
  return box[byte];
}

// Section 5.1.3: MixColumns of a column that holds only s, in row 0.
static inline uint64_t mixed(uint64_t s) {
  const uint64_t doubled = xtime((uint8_t)s);
  return doubled | s << 8 | s << 16 | (doubled ^ s) << 24;
}

static inline uint64_t two_rows(operands o, unsigned row, bool mixes) {
  const uint64_t a = substitute(field(o.rs1, 8 * row, 8));
  const uint64_t b = substitute(field(o.rs2, 8 * row + 8, 8));
  const uint64_t column = mixes ? mixed(a) ^ rotate_right(mixed(b), 24, 32) : a | b << 8;
  return rotate_right(field(o.rs3, 0, 32), 16, 32) ^ column;
}

// clang-format off
static inline uint64_t model_aes_round_lo(operands o) { return two_rows(o, 0, true); }
static inline uint64_t model_aes_round_hi(operands o) { return two_rows(o, 2, true); }
static inline uint64_t model_aes_last_lo(operands o) { return two_rows(o, 0, false); }
static inline uint64_t model_aes_last_hi(operands o) { return two_rows(o, 2, false); }
// clang-format on

#endif
