// The twelve parameter sets (FIPS 205, table 2).
#include <xpqc/slhdsa.h>

#include "common/call.h"
#include "slhdsa/slhdsa.h"

#define WORKSPACE_BYTES(n, nodes) \
  XPQC_WORKSPACE_BYTES(sizeof(xpqc_slhdsa_workspace) + (size_t)(n) * (nodes))

#define DEFINE_SET(symbol, SYMBOL, label, family, signing_family, n, d, h_prime, a, k, m)         \
  _Static_assert(SYMBOL##_PUBLIC_KEY_BYTES == 2 * (n), label);                                    \
  _Static_assert(SYMBOL##_SECRET_KEY_BYTES == 4 * (n), label);                                    \
  _Static_assert(SYMBOL##_SIGNATURE_BYTES ==                                                      \
                     (n) * (1 + (k) * (1 + (a)) + (d) * (XPQC_SLHDSA_CHAINS(n) + (h_prime))),     \
                 label);                                                                          \
  _Static_assert(                                                                                 \
      SYMBOL##_VERIFY_WORKSPACE_BYTES >= WORKSPACE_BYTES(n, XPQC_SLHDSA_VERIFY_NODES(n)), label); \
  _Static_assert(SYMBOL##_SIGN_WORKSPACE_BYTES >= WORKSPACE_BYTES(n, XPQC_SLHDSA_SIGN_NODES(n)),  \
                 label);                                                                          \
  _Static_assert((k) <= XPQC_SLHDSA_CHAINS(n) && (a) <= XPQC_SLHDSA_MAX_HEIGHT, label);           \
  static const xpqc_slhdsa_parameters symbol##_parameters = {n, d, h_prime, a, k, m};             \
  static const char symbol##_name[] = label;                                                      \
  const xpqc_verifier symbol##_verifier = {                                                       \
      .name = symbol##_name,                                                                      \
      .public_key_bytes = SYMBOL##_PUBLIC_KEY_BYTES,                                              \
      .signature_bytes = SYMBOL##_SIGNATURE_BYTES,                                                \
      .workspace_bytes = SYMBOL##_VERIFY_WORKSPACE_BYTES,                                         \
      .operations = &(family).operations,                                                         \
      .parameters = &symbol##_parameters,                                                         \
  };                                                                                              \
  const xpqc_signer symbol = {                                                                    \
      .verifier = &symbol##_verifier,                                                             \
      .secret_key_bytes = SYMBOL##_SECRET_KEY_BYTES,                                              \
      .keygen_seed_bytes = (size_t)3 * (n),                                                       \
      .sign_seed_bytes = (n),                                                                     \
      .keygen_workspace_bytes = SYMBOL##_KEYGEN_WORKSPACE_BYTES,                                  \
      .sign_min_workspace_bytes = SYMBOL##_SIGN_MIN_WORKSPACE_BYTES,                              \
      .sign_workspace_bytes = SYMBOL##_SIGN_WORKSPACE_BYTES,                                      \
      .operations = &(signing_family).operations,                                                 \
  }

#define DEFINE_SETS(size, SIZE, sha2_family, n, ...)                                       \
  DEFINE_SET(xpqc_slh_dsa_shake_##size, XPQC_SLH_DSA_SHAKE_##SIZE, "SLH-DSA-SHAKE-" #size, \
             xpqc_slhdsa_shake_##n, xpqc_slhdsa_shake_signing_##n, n, __VA_ARGS__);        \
  DEFINE_SET(xpqc_slh_dsa_sha2_##size, XPQC_SLH_DSA_SHA2_##SIZE, "SLH-DSA-SHA2-" #size,    \
             sha2_family, xpqc_slhdsa_sha2_signing, n, __VA_ARGS__)

// The numbers are n, d, h', a, k and m.
DEFINE_SETS(128s, 128S, xpqc_slhdsa_sha256, 16, 7, 9, 12, 14, 30);
DEFINE_SETS(128f, 128F, xpqc_slhdsa_sha256, 16, 22, 3, 6, 33, 34);
DEFINE_SETS(192s, 192S, xpqc_slhdsa_sha512, 24, 7, 9, 14, 17, 39);
DEFINE_SETS(192f, 192F, xpqc_slhdsa_sha512, 24, 22, 3, 8, 33, 42);
DEFINE_SETS(256s, 256S, xpqc_slhdsa_sha512, 32, 8, 8, 14, 22, 47);
DEFINE_SETS(256f, 256F, xpqc_slhdsa_sha512, 32, 17, 4, 9, 35, 49);
