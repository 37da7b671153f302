// The kernel interface of SLH-DSA: its tweakable hash functions (FIPS 205, section 11), a whole run
// of them at a time, so that a back end can keep what they share in place and compute several at
// once.
//
// A node is a hash value of n bytes. Nodes lie back to back, aligned to 8 bytes. Those that a
// verifier reads from the signature may have any alignment: they are the `in` of `chain` and of
// `complete_chains`, and the `path` of `climb`.
//
// A kernel takes the layer, the tree and the key pair from the context's address and keeps them. It
// may change the other words. The sponge is claimed and not live. Nodes and SK.seed are secret;
// counts, digits and addresses are public.
#ifndef XPQC_SLHDSA_KERNELS_H
#define XPQC_SLHDSA_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

enum {
  XPQC_SLHDSA_MAX_N = 32,
  XPQC_SLHDSA_CHAIN_STEPS = 15,  // w - 1
  XPQC_SLHDSA_RUN_HEIGHT = 5,    // A signer computes up to 2^5 leaves at a time.
  XPQC_SLHDSA_SCRATCH_BYTES = 512,
};

// len of section 5: two chains for each byte of a node, and three for the checksum.
#define XPQC_SLHDSA_CHAINS(n) (2 * (n) + 3)

typedef enum {
  XPQC_SLHDSA_WOTS_HASH = 0,
  XPQC_SLHDSA_WOTS_PK = 1,
  XPQC_SLHDSA_TREE = 2,
  XPQC_SLHDSA_FORS_TREE = 3,
  XPQC_SLHDSA_FORS_ROOTS = 4,
  XPQC_SLHDSA_WOTS_PRF = 5,
  XPQC_SLHDSA_FORS_PRF = 6,
} xpqc_slhdsa_address_type;

// ADRS (section 4.2), as numbers. No tree address needs more than 64 bits.
typedef struct {
  uint32_t layer;
  uint32_t tree_high;
  uint32_t tree_low;
  uint32_t type;
  uint32_t key_pair;
  union {
    uint32_t chain;
    uint32_t height;
  };
  union {
    uint32_t step;  // The hash address.
    uint32_t index;
  };
} xpqc_slhdsa_address;

typedef struct xpqc_slhdsa_context {
  _Alignas(8) uint8_t public_seed[XPQC_SLHDSA_MAX_N];
  _Alignas(8) uint8_t secret_seed[XPQC_SLHDSA_MAX_N];
  const struct xpqc_slhdsa_kernels *kernels;
  unsigned n;  // 16, 24 or 32.
  xpqc_slhdsa_address address;
  _Alignas(8) uint8_t scratch[XPQC_SLHDSA_SCRATCH_BYTES];  // Belongs to the back end.
} xpqc_slhdsa_context;

typedef struct xpqc_slhdsa_kernels {
  // Called once, when n and PK.seed are set.
  void (*start)(xpqc_slhdsa_context *context);

  // T_count of at least two nodes at the context's whole address; T_2 is H. `out` may be any of
  // them.
  void (*hash)(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in, size_t count);

  // Applies F `steps` times (0 to 15) from the context's whole address on, whose last word counts
  // up. `out` may be `in`. PRF is one step from SK.seed. Like `hash`, it keeps the address.
  void (*chain)(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in, unsigned steps);

  // Takes each chain i of a WOTS+ key from position digits[i] to its end. `ends` may be `in`.
  void (*complete_chains)(xpqc_slhdsa_context *context, uint8_t *ends, const uint8_t *in,
                          const uint8_t *digits);

  // Replaces leaf number `index` by the root that its authentication path leads to. The tree's type
  // is in the address.
  void (*climb)(xpqc_slhdsa_context *context, uint8_t *node, const uint8_t *path, uint32_t index,
                unsigned height);
} xpqc_slhdsa_kernels;

// What only a signer links.
typedef struct {
  // Takes each chain i of a WOTS+ key from its secret value to position digits[i].
  void (*begin_chains)(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *digits);

  // The FORS leaves from number `first` on, which is a multiple of `count`, a power of two.
  void (*fors_leaves)(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first, size_t count);

  // Replaces 2 * count nodes by their `count` parents. The address is that of the first parent.
  void (*parents)(xpqc_slhdsa_context *context, uint8_t *nodes, size_t count);
} xpqc_slhdsa_signing_kernels;

// Section 11.1, for each n, so that a program links only the size that it uses.
extern const xpqc_slhdsa_kernels xpqc_slhdsa_shake_kernels_16, xpqc_slhdsa_shake_kernels_24,
    xpqc_slhdsa_shake_kernels_32;
extern const xpqc_slhdsa_signing_kernels xpqc_slhdsa_shake_signing_kernels_16,
    xpqc_slhdsa_shake_signing_kernels_24, xpqc_slhdsa_shake_signing_kernels_32;

// Section 11.2.1, for n = 16; and section 11.2.2, in which H and T use SHA-512.
extern const xpqc_slhdsa_kernels xpqc_slhdsa_sha256_kernels;
extern const xpqc_slhdsa_kernels xpqc_slhdsa_sha512_kernels;
extern const xpqc_slhdsa_signing_kernels xpqc_slhdsa_sha2_signing_kernels;

#endif
