// The SHAKE hash functions of SLH-DSA (FIPS 205, section 11.1), on any back end's permutation.
//
// A chain moves whole lanes from one step to the next, so it never leaves the back end's own order
// of bits.
#include "common/memory.h"
#include "keccak/sponge.h"
#include "keccak/state.h"
#include "slhdsa/serial.h"

enum {
  LANE = XPQC_KECCAK_LANE_BYTES,
  ADDRESS_LANES = 4,
  MAX_NODE_LANES = XPQC_SLHDSA_MAX_N / LANE,
  POSITIONS = XPQC_SLHDSA_CHAIN_STEPS + 1,
};

typedef struct [[gnu::may_alias]] {
  xpqc_sponge sponge;
  _Alignas(LANE) uint8_t address[ADDRESS_LANES * LANE];

  // In the back end's order.
  uint64_t prefix[MAX_NODE_LANES + ADDRESS_LANES];  // PK.seed and the address.
  uint64_t suffix;
  uint64_t next_step[POSITIONS];  // What to XOR into the address's last lane after each step.
} scratch;

_Static_assert(sizeof(scratch) <= XPQC_SLHDSA_SCRATCH_BYTES, "the scratch fits");

static scratch *scratch_of(xpqc_slhdsa_context *context) {
  return (void *)context->scratch;
}

static void xor_lane(uint64_t *lane, uint64_t value) {
  xpqc_keccak_xor_lanes(lane, (const uint8_t *)&value, 1);
}

void xpqc_slhdsa_shake_start(xpqc_slhdsa_context *context) {
  scratch *s = scratch_of(context);
  xpqc_wipe(s, sizeof *s);
  xpqc_keccak_xor_lanes(s->prefix, context->public_seed, context->n / LANE);
  xor_lane(&s->suffix, XPQC_SHAKE_SUFFIX);
  for (unsigned step = 0; step < POSITIONS; step++) {
    xor_lane(&s->next_step[step], (uint64_t)(step ^ (step + 1)) << 56);
  }
}

static void store_big_endian(uint8_t *out, uint32_t value) {
  out[0] = (uint8_t)(value >> 24);
  out[1] = (uint8_t)(value >> 16);
  out[2] = (uint8_t)(value >> 8);
  out[3] = (uint8_t)value;
}

// The bytes that are left out stay zero.
const uint8_t *xpqc_slhdsa_shake_address(xpqc_slhdsa_context *context) {
  const xpqc_slhdsa_address *address = &context->address;
  uint8_t *out = scratch_of(context)->address;
  out[3] = (uint8_t)address->layer;
  store_big_endian(out + 8, address->tree_high);
  store_big_endian(out + 12, address->tree_low);
  out[19] = (uint8_t)address->type;
  store_big_endian(out + 20, address->key_pair);
  out[27] = (uint8_t)address->height;
  store_big_endian(out + 28, address->index);
  return out;
}

void xpqc_slhdsa_shake_hash(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                            size_t count) {
  const size_t n = context->n;
  xpqc_sponge_hash3(&scratch_of(context)->sponge, XPQC_SHAKE256, out, n, context->public_seed, n,
                    xpqc_slhdsa_shake_address(context), ADDRESS_LANES * LANE, in, count * n);
}

// Turns the state, whose first lanes are a node, into the padded block that hashes it.
static inline void form_block(uint64_t *state, const scratch *s, size_t node_lanes) {
  uint64_t *node = state + node_lanes + ADDRESS_LANES;
#pragma GCC unroll 16
  for (size_t i = 9; i < XPQC_KECCAK_LANES; i++) {  // The suffix is in lane 8 at the earliest.
    ((volatile uint64_t *)state)[i] = i == XPQC_SHAKE256_RATE / LANE - 1 ? UINT64_C(1) << 63 : 0;
  }
  node[node_lanes] = s->suffix;
#pragma GCC unroll 4
  for (size_t i = 0; i < MAX_NODE_LANES; i++) {
    if (i < 2 || i < node_lanes) {
      node[i] = state[i];
    }
  }
#pragma GCC unroll 8
  for (size_t i = 0; i < MAX_NODE_LANES + ADDRESS_LANES; i++) {
    if (i < 2 + ADDRESS_LANES || i < node_lanes + ADDRESS_LANES) {
      state[i] = s->prefix[i];
    }
  }
}

void xpqc_slhdsa_shake_chain(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                             unsigned steps) {
  scratch *s = scratch_of(context);
  const size_t node_lanes = context->n / LANE;
  uint64_t *state = s->sponge.lanes;
  uint64_t *address = s->prefix + node_lanes;
#pragma GCC unroll 4
  for (size_t i = 0; i < ADDRESS_LANES; i++) {
    address[i] = 0;
    state[i] = 0;
  }
  xpqc_keccak_xor_lanes(address, xpqc_slhdsa_shake_address(context), ADDRESS_LANES);
  xpqc_keccak_xor_lanes(state, in, node_lanes);
  for (uint32_t step = context->address.step; steps > 0; steps--, step++) {
    form_block(state, s, node_lanes);
    xpqc_keccak_permute(state);
    address[ADDRESS_LANES - 1] ^= s->next_step[step % POSITIONS];
  }
  xpqc_keccak_read_lanes(out, state, node_lanes);
}
