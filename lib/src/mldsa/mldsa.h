// The parameters, encodings and workspaces that ML-DSA's three operations share.
#ifndef XPQC_MLDSA_MLDSA_H
#define XPQC_MLDSA_MLDSA_H

#include "common/call.h"
#include "mldsa/kernels.h"
#include "sign/operations.h"

enum {
  XPQC_MLDSA_MAX_ROWS = 8,
  XPQC_MLDSA_MAX_C_TILDE_BYTES = 64,
  XPQC_MLDSA_RANDOM_BYTES = 32,  // xi and rnd.
  XPQC_MLDSA_KEY_BYTES = 32,     // K.
  XPQC_MLDSA_TR_BYTES = 64,
  XPQC_MLDSA_BLANK_BYTES = 32,  // Of s1 or s2, so many are 0x00 with probability below 2^-197.
  XPQC_MLDSA_T0_BYTES = XPQC_MLDSA_PACKED_BYTES(XPQC_MLDSA_T0_BITS),
  XPQC_MLDSA_T1_BYTES = XPQC_MLDSA_PACKED_BYTES(XPQC_MLDSA_T1_BITS),
};

// A public key is rho || t1. A secret key is rho || K || tr || s1 || s2 || t0.
enum {
  XPQC_MLDSA_KEY_AT = XPQC_MLDSA_RHO_BYTES,
  XPQC_MLDSA_TR_AT = XPQC_MLDSA_KEY_AT + XPQC_MLDSA_KEY_BYTES,
  XPQC_MLDSA_S1_AT = XPQC_MLDSA_TR_AT + XPQC_MLDSA_TR_BYTES,
  XPQC_MLDSA_KEY_PART_COUNT = 5,
};

// Table 1, with the sizes of single packed polynomials, and the kernels that verification needs.
typedef struct {
  size_t k;
  size_t l;
  size_t verify_rows;
  size_t tau;
  size_t omega;
  int32_t beta;
  int32_t gamma1;
  int32_t gamma2;
  uint32_t reciprocal;  // ceil(2^48 / gamma2)
  size_t c_tilde_bytes;
  size_t secret_bytes;
  size_t z_bytes;
  size_t w1_bytes;
  uint16_t key_part_bytes[XPQC_MLDSA_KEY_PART_COUNT];  // Of rho || K, tr, s1, s2 and t0.
  xpqc_mldsa_z_unpacker *unpack_z;
  xpqc_mldsa_packer *pack_high_bits;
} xpqc_mldsa_parameters;

static inline size_t xpqc_mldsa_t0_at(const xpqc_mldsa_parameters *p) {
  return XPQC_MLDSA_S1_AT + (p->l + p->k) * p->secret_bytes;
}

// A signer's operations, followed by the kernels that a verifier need not link.
typedef struct {
  struct xpqc_signer_operations operations;
  xpqc_mldsa_secret_sampler *sample_secrets;
  xpqc_mldsa_pair_unpacker *unpack_pair;
  xpqc_mldsa_mask_sampler *sample_masks;
  xpqc_mldsa_matrix_multiplier *multiply_matrix;
  xpqc_mldsa_phase_finder *find_phases;
  xpqc_mldsa_packer *pack_z;
  xpqc_mldsa_hint_maker *make_hints;
} xpqc_mldsa_signing_kernels;

static inline const xpqc_mldsa_signing_kernels *xpqc_mldsa_kernels_of(const xpqc_signer *signer) {
  return (const xpqc_mldsa_signing_kernels *)signer->operations;
}

// ---- Workspaces. Each ends in as many polynomials as the parameter set needs.

// Key generation takes two rows at a time, so that a back end can run two streams at once.
enum { XPQC_MLDSA_KEYGEN_ROWS = 2 };

typedef struct {
  xpqc_mldsa_scratch scratch;
  struct {
    uint8_t rho[XPQC_MLDSA_RHO_BYTES];
    uint8_t rho_prime[XPQC_MLDSA_SEED_BYTES];
    uint8_t key[XPQC_MLDSA_KEY_BYTES];
  } seeds;
  xpqc_mldsa_poly s2[XPQC_MLDSA_KEYGEN_ROWS];
  xpqc_mldsa_poly a_s1[XPQC_MLDSA_KEYGEN_ROWS];
  xpqc_mldsa_poly s1[];  // l
} xpqc_mldsa_keygen_workspace;

typedef struct {
  xpqc_mldsa_scratch scratch;
  uint8_t rho[XPQC_MLDSA_RHO_BYTES];
  uint8_t mask_seed[XPQC_MLDSA_SEED_BYTES];
  uint8_t c_tilde[XPQC_MLDSA_MAX_C_TILDE_BYTES];
  xpqc_mldsa_hints hints[XPQC_MLDSA_MAX_ROWS];
  xpqc_mldsa_poly c;
  xpqc_mldsa_poly product;
  xpqc_mldsa_poly w[];  // k, and then the caches, which hold at least one mask.
} xpqc_mldsa_sign_workspace;

typedef struct {
  xpqc_mldsa_scratch scratch;
  xpqc_sponge commitment;
  uint8_t rho[XPQC_MLDSA_RHO_BYTES];
  uint8_t c_tilde[XPQC_MLDSA_MAX_C_TILDE_BYTES];
  xpqc_mldsa_poly c;
  xpqc_mldsa_poly z[];  // l, and then the rows of w that are taken at a time.
} xpqc_mldsa_verify_workspace;

// ---- The operations, as sign/operations.h describes them.

xpqc_status xpqc_mldsa_keygen(const xpqc_signer *signer, uint8_t *public_key, uint8_t *secret_key,
                              const uint8_t *seed, void *workspace);

size_t xpqc_mldsa_tr_of_secret_key(const xpqc_signer *signer, uint8_t *tr,
                                   const uint8_t *secret_key, const uint8_t *seed,
                                   const xpqc_formatted_message *message);

xpqc_status xpqc_mldsa_sign(const xpqc_signer *signer, uint8_t *signature,
                            const xpqc_representative *message, const uint8_t *secret_key,
                            const uint8_t *seed, void *workspace, size_t workspace_len);

extern const struct xpqc_verifier_operations xpqc_mldsa_verifier_operations;

// ---- Steps

// c = unit SampleInBall(c_tilde) (algorithm 29), in the NTT domain. `c_tilde` is public.
void xpqc_mldsa_challenge(const xpqc_mldsa_parameters *p, xpqc_mldsa_poly *c,
                          const uint8_t *c_tilde, int32_t unit, xpqc_mldsa_scratch *scratch);

// HintBitPack (algorithm 20). Returns false, and writes nothing, for more than omega hints.
bool xpqc_mldsa_pack_hints(const xpqc_mldsa_parameters *p, uint8_t *out,
                           const xpqc_mldsa_hints *hints);

// Whether HintBitUnpack (algorithm 21) accepts the encoding.
bool xpqc_mldsa_hints_are_canonical(const xpqc_mldsa_parameters *p, const uint8_t *hints);

// Changes w so that its high bits are UseHint (algorithm 40) of a row of canonical hints.
void xpqc_mldsa_use_hints(const xpqc_mldsa_parameters *p, xpqc_mldsa_poly *w, const uint8_t *hints,
                          size_t row);

#endif
