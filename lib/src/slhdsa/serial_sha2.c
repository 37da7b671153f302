// The SHA2 hash functions of SLH-DSA (FIPS 205, section 11.2), on any back end's compression.
//
// Each hash goes on from the cached state after PK.seed's block. The compressed address has 22
// bytes, so every word of a node straddles two words of a block. A chain never leaves that form.
#include "common/memory.h"
#include "sha2/kernels.h"
#include "slhdsa/serial.h"

enum {
  WORD = sizeof(xpqc_sha2_word),
  ADDRESS_BYTES = 22,
  ADDRESS_WORDS = ADDRESS_BYTES / WORD,  // The last two bytes begin the next word.
  NARROW_BLOCK_WORDS = 2 * XPQC_SHA256_STATE_WORDS,
  END_OF_MESSAGE = 0x8000,  // The padding's first bit, in the low half of a word.
};

typedef struct [[gnu::may_alias]] {
  xpqc_sha2_word chain_seeded[XPQC_SHA256_STATE_WORDS];
  xpqc_sha2_word chain_block[NARROW_BLOCK_WORDS];  // Stays padded.
  xpqc_sha2_word tree_seeded[XPQC_SHA512_STATE_WORDS];
  xpqc_sha2_word tree_block[2 * XPQC_SHA512_STATE_WORDS];
  xpqc_sha2_word state[XPQC_SHA512_STATE_WORDS];
  xpqc_sha2_word node[XPQC_SLHDSA_MAX_N / WORD];
  xpqc_sha2_compression *tree_compress;
  size_t tree_block_words;
} scratch;

_Static_assert(offsetof(scratch, chain_block) == XPQC_SHA256_STATE_WORDS * sizeof(xpqc_sha2_word),
               "the block follows the state");
_Static_assert(sizeof(scratch) <= XPQC_SLHDSA_SCRATCH_BYTES, "the scratch fits");

static scratch *scratch_of(xpqc_slhdsa_context *context) {
  return (void *)context->scratch;
}

static void start_with(xpqc_slhdsa_context *context, xpqc_sha2_compression *compress,
                       const uint32_t *initial_state, size_t state_words) {
  scratch *s = scratch_of(context);
  xpqc_wipe(s, sizeof *s);
  s->tree_compress = compress;
  s->tree_block_words = 2 * state_words;
  xpqc_sha2_swap_bytes(s->tree_block, context->public_seed, context->n / WORD);
  xpqc_sha256_compress(s->chain_seeded, xpqc_sha2_256_initial_state, s->tree_block);
  compress(s->tree_seeded, initial_state, s->tree_block);
  s->chain_block[NARROW_BLOCK_WORDS - 1] =
      8 * (NARROW_BLOCK_WORDS * WORD + ADDRESS_BYTES + context->n);
}

void xpqc_slhdsa_sha256_start(xpqc_slhdsa_context *context) {
  start_with(context, xpqc_sha256_compress, xpqc_sha2_256_initial_state, XPQC_SHA256_STATE_WORDS);
}

void xpqc_slhdsa_sha512_start(xpqc_slhdsa_context *context) {
  start_with(context, xpqc_sha512_compress, xpqc_sha2_512_initial_state, XPQC_SHA512_STATE_WORDS);
}

static inline uint32_t straddle(uint32_t first, uint32_t second) {
  return first << 16 | second >> 16;
}

// ADRS^c, but for the low half of its last number.
static void put_address(xpqc_sha2_word *block, const xpqc_slhdsa_address *address) {
  block[0] = address->layer << 24 | address->tree_high >> 8;
  block[1] = address->tree_high << 24 | address->tree_low >> 8;
  block[2] = address->tree_low << 24 | straddle(address->type, address->key_pair);
  block[3] = straddle(address->key_pair, address->height);
  block[4] = straddle(address->height, address->index);
}

void xpqc_slhdsa_sha2_hash(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                           size_t count) {
  scratch *s = scratch_of(context);
  const size_t n = context->n;
  const xpqc_sha2_word *state = s->tree_seeded;
  xpqc_sha2_word *const block = s->tree_block;
  xpqc_sha2_word *const end = block + s->tree_block_words;
  put_address(block, &context->address);
  xpqc_sha2_word *next = block + ADDRESS_WORDS;
  uint32_t previous = context->address.index;
  for (size_t i = 0; i < count; i++) {
    xpqc_sha2_swap_bytes(s->node, in + i * n, n / WORD);
    for (size_t j = 0; j < n / WORD; j++) {
      *next++ = straddle(previous, s->node[j]);
      previous = s->node[j];
      if (next == end) {
        s->tree_compress(s->state, state, block);
        state = s->state;
        next = block;
      }
    }
  }

  *next++ = previous << 16 | END_OF_MESSAGE;
  xpqc_wipe(next, (size_t)(end - next) * WORD);
  if ((size_t)(end - next) < s->tree_block_words / 8) {
    s->tree_compress(s->state, state, block);
    state = s->state;
    xpqc_wipe(block, s->tree_block_words * WORD);
  }
  end[-1] = (uint32_t)(8 * (s->tree_block_words * WORD + ADDRESS_BYTES + count * n));
  s->tree_compress(s->state, state, block);
  xpqc_sha2_swap_bytes(out, s->state, n / WORD);
}

const xpqc_sha2_word *xpqc_slhdsa_sha2_empty_step(xpqc_slhdsa_context *context) {
  scratch *s = scratch_of(context);
  put_address(s->chain_block, &context->address);
  s->chain_block[ADDRESS_WORDS] = straddle(context->address.step, 0);
  return s->chain_seeded;
}

void xpqc_slhdsa_sha2_chain(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                            unsigned steps) {
  scratch *s = scratch_of(context);
  const size_t words = context->n / WORD;
  put_address(s->chain_block, &context->address);
  xpqc_sha2_swap_bytes(s->state, in, words);
  const uint32_t end = context->address.step + steps;
  for (uint32_t step = context->address.step; step != end; step++) {
    xpqc_sha2_word *next = s->chain_block + ADDRESS_WORDS;
    uint32_t previous = step;
#pragma GCC unroll 4
    for (size_t i = 0; i < XPQC_SLHDSA_MAX_N / WORD; i += 2) {
      if (i >= 4 && i == words) {
        break;
      }
      const uint32_t first = s->state[i];
      const uint32_t second = s->state[i + 1];
      *next++ = straddle(previous, first);
      *next++ = straddle(first, second);
      previous = second;
    }
    *next = previous << 16 | END_OF_MESSAGE;
    xpqc_sha256_compress(s->state, s->chain_seeded, s->chain_block);
  }
  xpqc_sha2_swap_bytes(out, s->state, words);
}
