// Keccak-f[1600] as FIPS 202 states it, for the model of the sponge unit.
#ifndef XPQC_MODEL_KECCAK_H
#define XPQC_MODEL_KECCAK_H

#include "operands.h"

static inline uint64_t rotate_lane(uint64_t lane, unsigned left) {
  return rotate_right(lane, (64 - left % 64) % 64, 64);
}

static inline void keccak_theta(uint64_t a[25]) {
  uint64_t parity[5];
#pragma GCC unroll 5
  for (unsigned x = 0; x < 5; x++) {
    parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
  }
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) {
    a[i] ^= parity[(i + 4) % 5] ^ rotate_lane(parity[(i + 1) % 5], 1);
  }
}

static inline void keccak_rho_pi_chi(uint64_t a[25]) {
  uint64_t b[25] = {a[0]};
  unsigned x = 1;
  unsigned y = 0;
#pragma GCC unroll 24
  for (unsigned t = 0; t < 24; t++) {
    const unsigned next_y = (2 * x + 3 * y) % 5;
    b[y + 5 * next_y] = rotate_lane(a[x + 5 * y], (t + 1) * (t + 2) / 2);
    x = y;
    y = next_y;
  }
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) {
    const unsigned row = i - i % 5;
    a[i] = b[i] ^ (~b[row + (i + 1) % 5] & b[row + (i + 2) % 5]);
  }
}

static inline void keccak_permute(uint64_t a[25]) {
  uint64_t lfsr = 1;
  for (unsigned round = 0; round < 24; round++) {
    keccak_theta(a);
    keccak_rho_pi_chi(a);
    for (unsigned j = 0; j < 7; j++) {
      a[0] ^= (lfsr & 1) << ((1U << j) - 1);
      lfsr = lfsr << 1 ^ (lfsr >> 7) * 0x171;
    }
  }
}

#endif
