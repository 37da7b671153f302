// SHAKE of a seed and a nonce, straight on a Keccak state. Samplers read whole lanes of many short
// streams, where the sponge's handling of bytes would show.
#ifndef XPQC_PORTABLE_MLDSA_SHAKE_H
#define XPQC_PORTABLE_MLDSA_SHAKE_H

#include "keccak/state.h"
#include "mldsa/kernels.h"

enum { LANE = XPQC_KECCAK_LANE_BYTES };

static inline void open_shake(xpqc_mldsa_scratch *scratch, size_t rate, const uint8_t *seed,
                              size_t seed_len, size_t nonce) {
  uint64_t *const lanes = scratch->sponge.lanes;
  const uint64_t last = nonce | XPQC_SHAKE_SUFFIX << 16;
  xpqc_sponge_start(&scratch->sponge, (unsigned)rate);
  xpqc_keccak_xor_lanes(lanes, seed, seed_len / LANE);
  xpqc_keccak_xor_lanes(lanes + seed_len / LANE, (const uint8_t *)&last, 1);
  lanes[rate / LANE - 1] ^= UINT64_C(1) << 63;
  scratch->sponge.position = (uint32_t)rate;
}

// Reads the lanes that hold the next `wanted` bytes, or as many as the block has left. Returns how
// many bytes that is.
static inline size_t read_some(xpqc_mldsa_scratch *scratch, size_t rate, uint8_t *out,
                               size_t wanted) {
  xpqc_sponge *const sponge = &scratch->sponge;
  size_t position = sponge->position;
  if (position == rate) {
    xpqc_keccak_permute(sponge->lanes);
    position = 0;
  }
  const size_t len = wanted < rate - position ? wanted + -wanted % LANE : rate - position;
  sponge->position = (uint32_t)(position + len);
  xpqc_keccak_read_lanes(out, sponge->lanes + position / LANE, len / LANE);
  return len;
}

#endif
