// The sponge unit. Work that the hardware does in the background is done here at once.
#ifndef XPQC_MODEL_SPONGE_H
#define XPQC_MODEL_SPONGE_H

#include "keccak.h"

// All zero after reset.
typedef struct model_sponge {
  uint64_t lanes[25];
  uint64_t owner;
  unsigned rate;
  unsigned position;
  unsigned waiting;  // An accepted candidate, if SPONGE_WAITING is set above it.
} model_sponge;

enum { SPONGE_WAITING = 0x1000 };

static inline void sponge_xor_lane(model_sponge *s, unsigned index, uint64_t lane) {
  if (index < 25) {
    s->lanes[index] ^= lane;
  }
}

static inline void sponge_next_block(model_sponge *s) {
  keccak_permute(s->lanes);
  s->position = 0;
}

static inline void sponge_advance(model_sponge *s, unsigned bytes) {
  s->position += bytes;
  if (s->position >= s->rate) {
    sponge_next_block(s);
  }
}

// Positions wrap at 256, and bytes past the state read as zero.
static inline uint64_t sponge_take(model_sponge *s, unsigned bytes) {
  uint64_t taken = 0;
  for (unsigned i = 0; i < bytes; i++) {
    const unsigned at = (s->position + i) % 256;
    taken |= (at < 200 ? field(s->lanes[at / 8], 8 * (at % 8), 8) : 0) << 8 * i;
  }
  sponge_advance(s, bytes);
  return taken;
}

static inline uint64_t sponge_lane_operand(operands o) {
  return o.xlen == 64 ? o.rs1 : o.rs2 << 32 | o.rs1;
}

static inline uint64_t model_sponge_absorb(operands o) {
  sponge_xor_lane(o.sponge, o.sponge->position / 8, sponge_lane_operand(o));
  sponge_advance(o.sponge, 8);
  return 0;
}

static inline uint64_t model_sponge_pad(operands o) {
  sponge_xor_lane(o.sponge, o.sponge->position / 8, sponge_lane_operand(o));
  sponge_xor_lane(o.sponge, o.sponge->rate / 8 - 1, UINT64_C(1) << 63);
  sponge_next_block(o.sponge);
  return 0;
}

// FIPS 205, algorithm 5, with F of section 11.1. ADRS is big-endian, so the low bits of its type
// are at bit 24 of its third lane, and those of its hash address at bit 56 of its fourth.
static inline uint64_t model_sponge_chain(operands o) {
  model_sponge *s = o.sponge;
  const unsigned n = s->position & 32 ? 4 : s->position & 16 ? 3 : 2;  // In lanes.
  model_sponge prefix = *s;                                            // PK.seed and ADRS.
  uint64_t *type = &prefix.lanes[n + 2];
  uint64_t *hash_address = &prefix.lanes[n + 3];

  model_sponge_pad(o);
  for (uint64_t steps = o.rs3 % 16; steps > 0; steps--) {
    const bool after_prf = field(*type, 24, 1);
    const uint64_t address = field(*hash_address, 56, 4);
    *hash_address ^= (address ^ (after_prf ? address : (address + 1) % 16)) << 56;
    *type &= ~(UINT64_C(7) << 24);

    const model_sponge last = *s;
    for (unsigned i = 0; i < 25; i++) {
      s->lanes[i] = i < n + 4 ? prefix.lanes[i] : i < 2 * n + 4 ? last.lanes[i - n - 4] : 0;
    }
    s->lanes[2 * n + 4] = 0x1F;
    s->lanes[16] = UINT64_C(1) << 63;
    sponge_next_block(s);
  }
  return 0;
}

static inline uint64_t model_sponge_squeeze(operands o) {
  return sponge_take(o.sponge, o.xlen / 8);
}

// Fills the lanes from pairs of `width`-bit candidates. One that is left over waits.
static inline uint64_t sponge_sample_pairs(operands o, unsigned width, unsigned bound,
                                           unsigned modulus) {
  model_sponge *s = o.sponge;
  uint64_t accepted[5] = {field(s->waiting, 0, 12)};
  unsigned count = s->waiting & SPONGE_WAITING ? 1 : 0;
  const unsigned lanes = o.xlen / 16;
  while (count < lanes) {
    const uint64_t pair = sponge_take(s, width / 4);
    for (unsigned at = 0; at < 2 * width; at += width) {
      if (field(pair, at, width) < bound) {
        accepted[count++] = field(pair, at, width) % modulus;
      }
    }
  }
  s->waiting = count > lanes ? SPONGE_WAITING | (unsigned)accepted[lanes] : 0;

  uint64_t rd = 0;
  for (unsigned lane = 0; lane < lanes; lane++) {
    rd |= accepted[lane] << 16 * lane;
  }
  return rd;
}

// FIPS 203, algorithm 7.
static inline uint64_t model_sponge_kem(operands o) {
  return sponge_sample_pairs(o, 12, KEM_Q, KEM_Q);
}

// FIPS 204, algorithms 15 and 31.
static inline uint64_t model_sponge_eta2(operands o) {
  return sponge_sample_pairs(o, 4, 15, 5);
}

static inline uint64_t model_sponge_eta4(operands o) {
  return sponge_sample_pairs(o, 4, 9, 9);
}

// FIPS 204, algorithms 14 and 30.
static inline uint64_t model_sponge_dsa(operands o) {
  uint64_t rd = 0;
  for (unsigned at = 0; at < o.xlen;) {
    const uint64_t z = field(sponge_take(o.sponge, 3), 0, 23);
    if (z < DSA_Q) {
      rd |= z << at;
      at += 32;
    }
  }
  return rd;
}

static inline uint64_t model_sponge_control(operands o) {
  model_sponge *s = o.sponge;
  const uint64_t before = s->rate | s->position << 8 | s->waiting << 16;
  s->rate = (unsigned)field(o.rs1, 0, 8);
  s->position = (unsigned)field(o.rs1, 8, 8);
  s->waiting = (unsigned)field(o.rs1, 16, 13);
  return before;
}

static inline uint64_t model_sponge_claim(operands o) {
  const uint64_t before = o.sponge->owner;
  if (before == 0) {
    o.sponge->owner = o.rs1;
  }
  return before;
}

static inline uint64_t model_sponge_start(operands o) {
  for (unsigned i = 0; i < 25; i++) {
    o.sponge->lanes[i] = 0;
  }
  model_sponge_control(o);
  return 0;
}

static inline uint64_t model_sponge_wipe(operands o) {
  const uint64_t before = o.sponge->owner;
  o.rs1 = 0;
  o.sponge->owner = 0;
  model_sponge_start(o);
  return before;
}

#endif
