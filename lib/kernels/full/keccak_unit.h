// The sponge unit's Keccak state, to and from memory.
#ifndef XPQC_FULL_KECCAK_UNIT_H
#define XPQC_FULL_KECCAK_UNIT_H

#include "keccak/sponge.h"
#include "keccak/state.h"
#include "lite/generated/intrinsics.h"

// Absorbs a multiple of 8 bytes at any alignment. It loads the aligned words that they lie in.
// At the rate of SHAKE256, it is fastest from the start of a block.
void xpqc_keccak_unit_absorb(const void *in, size_t len);

// Squeezes whole, aligned words.
void xpqc_keccak_unit_squeeze(void *out, size_t len);

// Copies the state, once any permutation has ended, and returns the control word. The unit cannot
// go on with its hash until both are restored.
uint32_t xpqc_keccak_unit_save(uint64_t lanes[XPQC_KECCAK_LANES]);
void xpqc_keccak_unit_restore(const uint64_t lanes[XPQC_KECCAK_LANES], uint32_t control);

#endif
