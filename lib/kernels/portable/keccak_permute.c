// Keccak-f[1600] (FIPS 202, section 3.2). A round goes from one state to another a plane at a time,
// so that few lanes are live at once.
#include "keccak/state.h"
#include "portable/generated/keccak_constants.h"

static inline uint64_t rotate_left(uint64_t lane, unsigned bits) {
  return lane << bits % 64 | lane >> -bits % 64;
}

static inline void apply_round(uint64_t *out, const uint64_t *in, uint64_t constant) {
  uint64_t parity[5];
#pragma GCC unroll 5
  for (unsigned x = 0; x < 5; x++) {
    parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
  }
  uint64_t theta[5];
#pragma GCC unroll 5
  for (unsigned x = 0; x < 5; x++) {
    theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
  }
#pragma GCC unroll 5
  for (unsigned y = 0; y < 5; y++) {
    // Each plane loads its own lanes. Loaded any earlier, they would be spilled to the stack.
    __asm__ volatile("" ::: "memory");
    uint64_t plane[5];  // After theta, rho and pi.
#pragma GCC unroll 5
    for (unsigned x = 0; x < 5; x++) {
      const unsigned source = (x + 3 * y) % 5 + 5 * x;
      plane[x] = rotate_left(in[source] ^ theta[source % 5], rho_offsets[source]);
    }
#pragma GCC unroll 5
    for (unsigned x = 0; x < 5; x++) {
      const uint64_t chi = plane[x] ^ (~plane[(x + 1) % 5] & plane[(x + 2) % 5]);
      out[x + 5 * y] = x + y == 0 ? chi ^ constant : chi;
    }
  }
}

_Static_assert(XPQC_KECCAK_ROUNDS % 2 == 0, "the last round writes the caller's state");

void xpqc_keccak_permute(uint64_t state[XPQC_KECCAK_LANES]) {
  uint64_t other[XPQC_KECCAK_LANES];
  uint64_t *in = state;
  uint64_t *out = other;
  for (unsigned round = 0; round < XPQC_KECCAK_ROUNDS; round++) {
    apply_round(out, in, round_constants[round]);
    uint64_t *const written = out;
    out = in;
    in = written;
  }
}
