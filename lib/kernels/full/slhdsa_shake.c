// The SHAKE hash functions of SLH-DSA on the sponge unit.
//
// PK.seed and the address stay in registers for a whole run, so each kernel is compiled once for
// each n. While the unit works on one hash, the core stores the result of the one before and loads
// the input of the next.
#include "common/memory.h"
#include "keccak/sponge.h"
#include "lite/generated/intrinsics.h"
#include "slhdsa/kernels.h"

#define INLINE [[gnu::always_inline]] static inline
#define APART [[gnu::noinline]] static void

#define FOR_EACH_WORD(i, n, stride) \
  _Pragma("GCC unroll 8") for (size_t i = 0; (i) < (n) / WORD; (i) += (stride))

enum { WORD = sizeof(xpqc_word), LANE_WORDS = 8 / WORD };

typedef struct {
  uintptr_t words[XPQC_SLHDSA_MAX_N / WORD];
} node;

// What the hashes of a run share: PK.seed and the first three lanes of the address.
typedef struct {
  node seed;
  uint64_t layer, tree, type_and_key_pair;
} prefix;

// Makes the compiler compute a value before the unit's next instruction, and not after its wait.
INLINE uintptr_t ready(uintptr_t value) {
  __asm__ volatile("" : "+r"(value));
  return value;
}

INLINE void make_ready(size_t n, node *value) {
  FOR_EACH_WORD(i, n, 1) {
    value->words[i] = ready(value->words[i]);
  }
}

INLINE void load(size_t n, node *out, const uint8_t *in) {
  FOR_EACH_WORD(i, n, 1) {
    out->words[i] = ((const xpqc_word *)(const void *)in)[i];
  }
  make_ready(n, out);
}

// A skewed node is one that is not aligned. This loads the aligned words that it lies in.
INLINE void load_from_signature(size_t n, bool is_skewed, node *out, const uint8_t *in) {
  if (!is_skewed) {
    load(n, out, in);
    return;
  }
  const size_t skew = (uintptr_t)in % WORD;
  const xpqc_word *words = (const void *)(in - skew);
  const uintptr_t left = ready(8 * (WORD - skew));  // Hidden, or clang shifts twice.
  FOR_EACH_WORD(i, n, 1) {
    out->words[i] = words[i] >> 8 * skew | words[i + 1] << left;
  }
  make_ready(n, out);
}

INLINE void store(size_t n, uint8_t *out, const node *in) {
  FOR_EACH_WORD(i, n, 1) {
    ((xpqc_word *)(void *)out)[i] = in->words[i];
  }
}

INLINE void squeeze(size_t n, node *out) {
  FOR_EACH_WORD(i, n, 1) {
    out->words[i] = xpqc_insn_sponge_squeeze();
  }
}

INLINE void collect(size_t n, uint8_t *out) {
  node result;
  squeeze(n, &result);
  store(n, out, &result);
}

INLINE void absorb(size_t n, const node *in) {
  FOR_EACH_WORD(i, n, LANE_WORDS) {
    xpqc_insn_sponge_absorb(in->words[i], LANE_WORDS == 2 ? in->words[i + 1] : 0);
  }
}

INLINE void absorb_lane(uint64_t lane) {
  xpqc_insn_sponge_absorb(lane, LANE_WORDS == 2 ? lane >> 32 : 0);
}

// The lane of two big-endian words of an address.
INLINE uint64_t address_lane(uint32_t first, uint32_t second) {
  if (LANE_WORDS == 1) {
    return ready(xpqc_insn_bswap((uint64_t)second << 32 | first));
  }
  return (uint64_t)ready(xpqc_insn_bswap(second)) << 32 | ready(xpqc_insn_bswap(first));
}

// The same for two numbers below 256.
INLINE uint64_t small_address_lane(uint32_t first, uint32_t second) {
  return (uint64_t)(second << 24) << 32 | first << 24;
}

INLINE void load_prefix(size_t n, prefix *p, const xpqc_slhdsa_context *context, uint32_t type) {
  const xpqc_slhdsa_address *address = &context->address;
  load(n, &p->seed, context->public_seed);
  p->layer = small_address_lane(address->layer, 0);
  p->tree = address_lane(address->tree_high, address->tree_low);
  p->type_and_key_pair = address_lane(type, address->key_pair);
}

INLINE void begin(size_t n, const prefix *p, uint64_t last_lane) {
  xpqc_insn_sponge_start(XPQC_SHAKE256_RATE);
  absorb(n, &p->seed);
  absorb_lane(p->layer);
  absorb_lane(p->tree);
  absorb_lane(p->type_and_key_pair);
  absorb_lane(last_lane);
}

INLINE void begin_chain(size_t n, const prefix *p, uint64_t last_lane, const node *in,
                        uintptr_t further_steps) {
  begin(n, p, last_lane);
  absorb(n, in);
  xpqc_insn_sponge_chain(XPQC_SHAKE_SUFFIX, 0, further_steps);
}

INLINE void begin_parent(size_t n, const prefix *p, uint64_t last_lane, const node *left,
                         const node *right) {
  begin(n, p, last_lane);
  absorb(n, left);
  absorb(n, right);
  xpqc_insn_sponge_pad(XPQC_SHAKE_SUFFIX, 0);
}

INLINE void hash(size_t n, xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                 size_t count) {
  prefix p;
  load_prefix(n, &p, context, context->address.type);
  begin(n, &p, address_lane(context->address.height, context->address.index));
  node first, second;
  if (count % 2 != 0) {
    load(n, &first, in);
    absorb(n, &first);
    in += n;
  }
  for (const uint8_t *end = in + count / 2 * 2 * n; in != end; in += 2 * n) {
    load(n, &first, in);
    load(n, &second, in + n);
    absorb(n, &first);
    absorb(n, &second);
  }
  xpqc_insn_sponge_pad(XPQC_SHAKE_SUFFIX, 0);
  collect(n, out);
}

INLINE void chain(size_t n, xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                  unsigned steps) {
  prefix p;
  node value;
  load_from_signature(n, !xpqc_is_word_aligned(in), &value, in);
  if (steps != 0) {
    load_prefix(n, &p, context, context->address.type);
    begin_chain(n, &p, address_lane(context->address.chain, context->address.step), &value,
                steps - 1);
    squeeze(n, &value);
  }
  store(n, out, &value);
}

INLINE void complete_chains(size_t n, bool is_skewed, xpqc_slhdsa_context *context, uint8_t *ends,
                            const uint8_t *in, const uint8_t *digits) {
  prefix p;
  load_prefix(n, &p, context, XPQC_SLHDSA_WOTS_HASH);

  // Where the running chain's end belongs. Before the first, zeros are squeezed into the scratch.
  uint8_t *pending = context->scratch;
  xpqc_insn_sponge_start(XPQC_SHAKE256_RATE);
  for (uint32_t i = 0; i < XPQC_SLHDSA_CHAINS(n); i++, in += n, ends += n) {
    const uint32_t digit = digits[i];
    node value, end;
    load_from_signature(n, is_skewed, &value, in);
    if (__builtin_expect(digit == XPQC_SLHDSA_CHAIN_STEPS, 0)) {
      store(n, ends, &value);
      continue;
    }
    const uint64_t last_lane = address_lane(i, digit);
    const uintptr_t further_steps = ready(XPQC_SLHDSA_CHAIN_STEPS - 1 - digit);
    squeeze(n, &end);
    begin_chain(n, &p, last_lane, &value, further_steps);
    store(n, pending, &end);
    pending = ends;
  }
  collect(n, pending);
}

INLINE void climb(size_t n, bool is_skewed, xpqc_slhdsa_context *context, uint8_t *leaf,
                  const uint8_t *path, uint32_t index, unsigned height) {
  prefix p;
  node own, sibling;
  load_prefix(n, &p, context, context->address.type);
  load(n, &own, leaf);
  for (uint32_t z = 1; z <= height; z++, index >>= 1, path += n) {
    load_from_signature(n, is_skewed, &sibling, path);
    const uint64_t last_lane = address_lane(z, index >> 1);
    if (index % 2 == 0) {
      if (z > 1) {
        squeeze(n, &own);
      }
      begin_parent(n, &p, last_lane, &own, &sibling);
    } else {
      if (z > 1) {
        squeeze(n, &own);
      }
      begin_parent(n, &p, last_lane, &sibling, &own);
    }
  }
  collect(n, leaf);
}

INLINE void begin_chains(size_t n, xpqc_slhdsa_context *context, uint8_t *out,
                         const uint8_t *digits) {
  prefix p;
  node secret, end;
  load_prefix(n, &p, context, XPQC_SLHDSA_WOTS_PRF);
  load(n, &secret, context->secret_seed);
  begin_chain(n, &p, 0, &secret, digits[0]);
  for (uint32_t i = 1; i < XPQC_SLHDSA_CHAINS(n); i++, out += n) {
    const uint64_t last_lane = address_lane(i, 0);
    const uintptr_t steps = ready(digits[i]);
    squeeze(n, &end);
    begin_chain(n, &p, last_lane, &secret, steps);
    store(n, out, &end);
  }
  collect(n, out);
}

INLINE void fors_leaves(size_t n, xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,
                        size_t count) {
  prefix for_secret;
  node secret, value;
  load_prefix(n, &for_secret, context, XPQC_SLHDSA_FORS_PRF);
  prefix for_leaf = for_secret;
  for_leaf.type_and_key_pair ^= small_address_lane(XPQC_SLHDSA_FORS_PRF ^ XPQC_SLHDSA_FORS_TREE, 0);
  load(n, &secret, context->secret_seed);

  uint64_t last_lane = address_lane(0, first);
  begin_chain(n, &for_secret, last_lane, &secret, 0);
  for (uint32_t next = first + 1;; next++, out += n) {
    squeeze(n, &value);
    begin_chain(n, &for_leaf, last_lane, &value, 0);
    if (next == first + count) {
      break;
    }
    last_lane = address_lane(0, next);
    squeeze(n, &value);
    begin_chain(n, &for_secret, last_lane, &secret, 0);
    store(n, out, &value);
  }
  collect(n, out);
}

INLINE void parents(size_t n, xpqc_slhdsa_context *context, uint8_t *nodes, size_t count) {
  prefix p;
  node left, right;
  uint32_t index = context->address.index;
  load_prefix(n, &p, context, context->address.type);
  load(n, &left, nodes);
  load(n, &right, nodes + n);
  begin_parent(n, &p, address_lane(context->address.height, index), &left, &right);
  const uint8_t *end = nodes + 2 * n * count;
  for (const uint8_t *in = nodes + 2 * n; in != end; in += 2 * n, nodes += n) {
    load(n, &left, in);
    load(n, &right, in + n);
    const uint64_t last_lane = address_lane(context->address.height, ++index);
    collect(n, nodes);
    begin_parent(n, &p, last_lane, &left, &right);
  }
  collect(n, nodes);
}

static void start([[maybe_unused]] xpqc_slhdsa_context *context) {}

// The two long kernels of a verifier are compiled twice, so that an aligned signature pays nothing
// for the others.
#define DEFINE_KERNELS(n)                                                                          \
  static void hash_##n(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,              \
                       size_t count) {                                                             \
    hash(n, context, out, in, count);                                                              \
  }                                                                                                \
  static void chain_##n(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,             \
                        unsigned steps) {                                                          \
    chain(n, context, out, in, steps);                                                             \
  }                                                                                                \
  APART complete_skewed_chains_##n(xpqc_slhdsa_context *context, uint8_t *ends, const uint8_t *in, \
                                   const uint8_t *digits) {                                        \
    complete_chains(n, true, context, ends, in, digits);                                           \
  }                                                                                                \
  static void complete_chains_##n(xpqc_slhdsa_context *context, uint8_t *ends, const uint8_t *in,  \
                                  const uint8_t *digits) {                                         \
    xpqc_is_word_aligned(in) ? complete_chains(n, false, context, ends, in, digits)                \
                             : complete_skewed_chains_##n(context, ends, in, digits);              \
  }                                                                                                \
  APART climb_skewed_##n(xpqc_slhdsa_context *context, uint8_t *leaf, const uint8_t *path,         \
                         uint32_t index, unsigned height) {                                        \
    climb(n, true, context, leaf, path, index, height);                                            \
  }                                                                                                \
  static void climb_##n(xpqc_slhdsa_context *context, uint8_t *leaf, const uint8_t *path,          \
                        uint32_t index, unsigned height) {                                         \
    xpqc_is_word_aligned(path) ? climb(n, false, context, leaf, path, index, height)               \
                               : climb_skewed_##n(context, leaf, path, index, height);             \
  }                                                                                                \
  static void begin_chains_##n(xpqc_slhdsa_context *context, uint8_t *out,                         \
                               const uint8_t *digits) {                                            \
    begin_chains(n, context, out, digits);                                                         \
  }                                                                                                \
  static void fors_leaves_##n(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,          \
                              size_t count) {                                                      \
    fors_leaves(n, context, out, first, count);                                                    \
  }                                                                                                \
  static void parents_##n(xpqc_slhdsa_context *context, uint8_t *nodes, size_t count) {            \
    parents(n, context, nodes, count);                                                             \
  }                                                                                                \
  const xpqc_slhdsa_kernels xpqc_slhdsa_shake_kernels_##n = {start, hash_##n, chain_##n,           \
                                                             complete_chains_##n, climb_##n};      \
  const xpqc_slhdsa_signing_kernels xpqc_slhdsa_shake_signing_kernels_##n = {                      \
      begin_chains_##n, fors_leaves_##n, parents_##n}

DEFINE_KERNELS(16);
DEFINE_KERNELS(24);
DEFINE_KERNELS(32);
