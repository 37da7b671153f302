// The sponge in software. `position` counts the bytes of the block that are absorbed or squeezed.
// Squeezing permutes only when it needs the next byte, so after padding `position` is the rate.
#include "common/memory.h"
#include "keccak/sponge.h"
#include "keccak/state.h"

enum { LANE = XPQC_KECCAK_LANE_BYTES };

typedef union {
  uint64_t whole;
  uint8_t bytes[LANE];
} lane_bytes;

static size_t least(size_t a, size_t b) {
  return a < b ? a : b;
}

// XORs `len` bytes that lie within one lane into the block.
static void xor_part(xpqc_sponge *sponge, size_t position, const uint8_t *in, size_t len) {
  lane_bytes lane = {0};
  volatile uint8_t *to = lane.bytes + position % LANE;  // Volatile, or the loop becomes memcpy.
  for (size_t i = 0; i < len; i++) {
    to[i] = in[i];
  }
  xpqc_keccak_xor_lanes(sponge->lanes + position / LANE, lane.bytes, 1);
}

static void read_part(const xpqc_sponge *sponge, size_t position, uint8_t *out, size_t len) {
  lane_bytes lane;
  xpqc_keccak_read_lanes(lane.bytes, sponge->lanes + position / LANE, 1);
  const volatile uint8_t *from = lane.bytes + position % LANE;
  for (size_t i = 0; i < len; i++) {
    out[i] = from[i];
  }
}

void xpqc_sponge_start(xpqc_sponge *sponge, unsigned rate) {
  xpqc_word *words = (void *)sponge->lanes;
  const xpqc_word zero = xpqc_zero_in_register();
#pragma GCC unroll 50
  for (size_t i = 0; i < sizeof sponge->lanes / (sizeof zero); i++) {
    words[i] = zero;
  }
  sponge->rate = rate;
  sponge->position = 0;
}

void xpqc_sponge_absorb(xpqc_sponge *sponge, const uint8_t *in, size_t len) {
  size_t position = sponge->position;
  while (len > 0) {
    size_t step;
    if (position % LANE == 0 && len >= LANE) {
      step = least(len - len % LANE, sponge->rate - position);
      xpqc_keccak_xor_lanes(sponge->lanes + position / LANE, in, step / LANE);
    } else {
      step = least(len, LANE - position % LANE);
      xor_part(sponge, position, in, step);
    }
    in += step;
    len -= step;
    position += step;
    if (position == sponge->rate) {
      xpqc_keccak_permute(sponge->lanes);
      position = 0;
    }
  }
  sponge->position = (uint32_t)position;
}

void xpqc_sponge_pad(xpqc_sponge *sponge, uint8_t suffix) {
  lane_bytes lane = {0};
  lane.bytes[sponge->position % LANE] = suffix;
  xpqc_keccak_xor_lanes(sponge->lanes + sponge->position / LANE, lane.bytes, 1);
  // Every back end keeps a lane's last bit in its place.
  sponge->lanes[sponge->rate / LANE - 1] ^= UINT64_C(1) << 63;
  sponge->position = sponge->rate;
}

void xpqc_sponge_squeeze(xpqc_sponge *sponge, uint8_t *out, size_t len) {
  size_t position = sponge->position;
  while (len > 0) {
    if (position == sponge->rate) {
      xpqc_keccak_permute(sponge->lanes);
      position = 0;
    }
    size_t step;
    if (position % LANE == 0 && len >= LANE) {
      step = least(len - len % LANE, sponge->rate - position);
      xpqc_keccak_read_lanes(out, sponge->lanes + position / LANE, step / LANE);
    } else {
      step = least(len, LANE - position % LANE);
      read_part(sponge, position, out, step);
    }
    out += step;
    len -= step;
    position += step;
  }
  sponge->position = (uint32_t)position;
}

void xpqc_sponge_suspend([[maybe_unused]] xpqc_sponge *sponge) {}

void xpqc_sponge_resume([[maybe_unused]] xpqc_sponge *sponge) {}
