// The kernel interface of a Keccak state in memory, on which the software sponge is built.
//
// The order of the bits within a lane belongs to the back end, so data goes in and out through
// these functions. Lanes may be copied, XORed and zeroed as they are.
#ifndef XPQC_KECCAK_STATE_H
#define XPQC_KECCAK_STATE_H

#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

enum { XPQC_KECCAK_LANES = 25, XPQC_KECCAK_LANE_BYTES = 8, XPQC_KECCAK_ROUNDS = 24 };

// Keccak-f[1600]. Lane (x, y) is state[x + 5 y].
void xpqc_keccak_permute(uint64_t state[XPQC_KECCAK_LANES]);

// XORs 8 bytes, at any alignment, into each of `count` > 0 lanes.
void xpqc_keccak_xor_lanes(uint64_t *lanes, const uint8_t *in, size_t count);

// Writes 8 bytes, at any alignment, from each of `count` > 0 lanes.
void xpqc_keccak_read_lanes(uint8_t *out, const uint64_t *lanes, size_t count);

#endif
