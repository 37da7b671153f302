// What the files of SLH-DSA (FIPS 205) share. Algorithm numbers are the standard's.
#ifndef XPQC_SLHDSA_SLHDSA_H
#define XPQC_SLHDSA_SLHDSA_H

#include "sign/operations.h"
#include "slhdsa/kernels.h"

enum {
  XPQC_SLHDSA_MAX_HEIGHT = 14,  // Of any one tree.
};

// The nodes that end a workspace. First come the ends of a WOTS+ key's chains, or the k roots of a
// FORS key, which are fewer. Then a verifier keeps one node, and a signer a run of leaves above a
// stack.
#define XPQC_SLHDSA_VERIFY_NODES(n) (XPQC_SLHDSA_CHAINS(n) + 1)
#define XPQC_SLHDSA_SIGN_NODES(n)                                                   \
  (XPQC_SLHDSA_CHAINS(n) + (1 << XPQC_SLHDSA_RUN_HEIGHT) + XPQC_SLHDSA_MAX_HEIGHT - \
   XPQC_SLHDSA_RUN_HEIGHT)

typedef struct {
  xpqc_slhdsa_context context;
  uint8_t digits[XPQC_SLHDSA_CHAINS(XPQC_SLHDSA_MAX_N)];  // What a WOTS+ key signs.
  union {
    uint8_t hashed_message[XPQC_HASH_MAX_DIGEST_BYTES];          // During FORS.
    uint8_t last_digits[XPQC_SLHDSA_CHAINS(XPQC_SLHDSA_MAX_N)];  // After it, in a signer.
  };
  _Alignas(8) uint8_t nodes[];
} xpqc_slhdsa_workspace;

// Table 2.
typedef struct {
  uint8_t n;
  uint8_t layers;       // d
  uint8_t xmss_height;  // h'
  uint8_t fors_height;  // a
  uint8_t fors_trees;   // k
  uint8_t m;
} xpqc_slhdsa_parameters;

// A choice of hash functions in section 11, for a verifier and for a signer. The descriptors point
// to the first members.
typedef struct {
  struct xpqc_verifier_operations operations;
  const xpqc_slhdsa_kernels *kernels;

  // Finishes H_msg: turns the front end's digest into m bytes, in a buffer that could hold any
  // digest. `scratch` is that of a context which has not started.
  void (*expand)(const xpqc_verifier *verifier, uint8_t *out, const uint8_t *digest,
                 const uint8_t *randomizer, const uint8_t *public_seed, void *scratch);
} xpqc_slhdsa_family;

typedef struct {
  struct xpqc_signer_operations operations;
  const xpqc_slhdsa_signing_kernels *kernels;

  // PRF_msg: n bytes, in a buffer that could hold any digest.
  void (*randomize)(const xpqc_verifier *verifier, uint8_t *randomizer, const uint8_t *prf_key,
                    const uint8_t *seed, const xpqc_formatted_message *message);
} xpqc_slhdsa_signing_family;

extern const xpqc_slhdsa_family xpqc_slhdsa_shake_16, xpqc_slhdsa_shake_24, xpqc_slhdsa_shake_32,
    xpqc_slhdsa_sha256, xpqc_slhdsa_sha512;
extern const xpqc_slhdsa_signing_family xpqc_slhdsa_shake_signing_16, xpqc_slhdsa_shake_signing_24,
    xpqc_slhdsa_shake_signing_32, xpqc_slhdsa_sha2_signing;

static inline const xpqc_slhdsa_parameters *xpqc_slhdsa_parameters_of(
    const xpqc_verifier *verifier) {
  return verifier->parameters;
}

static inline const xpqc_slhdsa_family *xpqc_slhdsa_family_of(const xpqc_verifier *verifier) {
  return (const xpqc_slhdsa_family *)verifier->operations;
}

// Sets up a context, with an address of zeros.
void xpqc_slhdsa_start(xpqc_slhdsa_context *context, const xpqc_verifier *verifier,
                       const uint8_t *public_seed);

// Points the address at the FORS key that H_msg selects (algorithm 19, lines 7 to 13).
void xpqc_slhdsa_select_key(xpqc_slhdsa_address *address, const xpqc_slhdsa_parameters *parameters,
                            const uint8_t *hashed_message);

// Points the address at the WOTS+ key that signs its tree, one layer up.
void xpqc_slhdsa_ascend(xpqc_slhdsa_address *address, const xpqc_slhdsa_parameters *parameters);

// The leaf that H_msg selects in a FORS tree, numbered across all the trees.
uint32_t xpqc_slhdsa_fors_leaf(const xpqc_slhdsa_parameters *parameters,
                               const uint8_t *hashed_message, uint32_t tree);

// The position in each chain that signs a node (algorithm 7, lines 1 to 7).
void xpqc_slhdsa_wots_digits(uint8_t *digits, const uint8_t *node, size_t n);

// The public key of WOTS+ or FORS, as `type` says, from its `count` chain ends or roots.
void xpqc_slhdsa_compress_key(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *nodes,
                              size_t count, xpqc_slhdsa_address_type type);

// The operations of sign/operations.h.
size_t xpqc_slhdsa_verifier_prefix(const xpqc_verifier *verifier, uint8_t *prefix,
                                   const uint8_t *signature, const uint8_t *public_key);
xpqc_status xpqc_slhdsa_verify(const xpqc_verifier *verifier, const uint8_t *signature,
                               const uint8_t *digest, const uint8_t *public_key, void *workspace);
xpqc_status xpqc_slhdsa_keygen(const xpqc_signer *signer, uint8_t *public_key, uint8_t *secret_key,
                               const uint8_t *seed, void *workspace);
size_t xpqc_slhdsa_signer_prefix(const xpqc_signer *signer, uint8_t *prefix,
                                 const uint8_t *secret_key, const uint8_t *seed,
                                 const xpqc_formatted_message *message);
xpqc_status xpqc_slhdsa_sign(const xpqc_signer *signer, uint8_t *signature,
                             const xpqc_representative *message, const uint8_t *secret_key,
                             const uint8_t *seed, void *workspace, size_t workspace_len);

#define XPQC_SLHDSA_VERIFIER_OPERATIONS(hash) \
  {.message_hash = &(hash), .prefix = xpqc_slhdsa_verifier_prefix, .verify = xpqc_slhdsa_verify}
#define XPQC_SLHDSA_SIGNER_OPERATIONS   \
  {.prefix_reads_message = true,        \
   .keygen = xpqc_slhdsa_keygen,        \
   .prefix = xpqc_slhdsa_signer_prefix, \
   .sign = xpqc_slhdsa_sign}

#endif
