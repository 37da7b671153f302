// The three parameter sets (FIPS 204, table 1).
#include <xpqc/mldsa.h>

#include "mldsa/mldsa.h"

#define SECRET_BYTES(eta) XPQC_MLDSA_PACKED_BYTES((eta) == 2 ? 3 : 4)
#define Z_BYTES(log_gamma1) XPQC_MLDSA_PACKED_BYTES((log_gamma1) + 1)
#define W1_BYTES(divisor) XPQC_MLDSA_PACKED_BYTES((divisor) == 88 ? 6 : 4)
#define WORKSPACE(operation, polys)                                 \
  XPQC_WORKSPACE_BYTES(sizeof(xpqc_mldsa_##operation##_workspace) + \
                       (polys) * sizeof(xpqc_mldsa_poly))

// gamma1 = 2^LOG_GAMMA1 and gamma2 = (q - 1) / DIVISOR.
#define PARAMETER_SET(K, L, TAU, LAMBDA, LOG_GAMMA1, DIVISOR, ETA, OMEGA)                         \
  static const xpqc_mldsa_parameters parameters_##K##L = {                                        \
      .k = (K),                                                                                   \
      .l = (L),                                                                                   \
      .verify_rows = XPQC_ML_DSA_VERIFY_ROWS(L),                                                  \
      .tau = (TAU),                                                                               \
      .omega = (OMEGA),                                                                           \
      .beta = (TAU) * (ETA),                                                                      \
      .gamma1 = 1 << (LOG_GAMMA1),                                                                \
      .gamma2 = (XPQC_MLDSA_Q - 1) / (DIVISOR),                                                   \
      .reciprocal = (uint32_t)((UINT64_C(1) << 48) / ((XPQC_MLDSA_Q - 1) / (DIVISOR)) + 1),       \
      .c_tilde_bytes = (LAMBDA) / 4,                                                              \
      .secret_bytes = SECRET_BYTES(ETA),                                                          \
      .z_bytes = Z_BYTES(LOG_GAMMA1),                                                             \
      .w1_bytes = W1_BYTES(DIVISOR),                                                              \
      .key_part_bytes = {XPQC_MLDSA_TR_AT, XPQC_MLDSA_TR_BYTES, (L) * SECRET_BYTES(ETA),          \
                         (K) * SECRET_BYTES(ETA), (K) * XPQC_MLDSA_T0_BYTES},                     \
      .unpack_z = xpqc_mldsa_unpack_z_##LOG_GAMMA1,                                               \
      .pack_high_bits = xpqc_mldsa_pack_high_bits_##DIVISOR,                                      \
  };                                                                                              \
  static const xpqc_mldsa_signing_kernels signing_##K##L = {                                      \
      .operations = {.keygen = xpqc_mldsa_keygen,                                                 \
                     .prefix = xpqc_mldsa_tr_of_secret_key,                                       \
                     .sign = xpqc_mldsa_sign},                                                    \
      .sample_secrets = xpqc_mldsa_sample_secrets_##ETA,                                          \
      .unpack_pair = xpqc_mldsa_unpack_pair_##ETA,                                                \
      .sample_masks = xpqc_mldsa_sample_masks_##LOG_GAMMA1,                                       \
      .multiply_matrix = xpqc_mldsa_multiply_matrix_##K##L,                                       \
      .find_phases = xpqc_mldsa_find_phases_##DIVISOR,                                            \
      .pack_z = xpqc_mldsa_pack_z_##LOG_GAMMA1,                                                   \
      .make_hints = xpqc_mldsa_make_hints_##DIVISOR,                                              \
  };                                                                                              \
  const xpqc_verifier xpqc_ml_dsa_##K##L##_verifier = {                                           \
      .name = "ML-DSA-" #K #L,                                                                    \
      .public_key_bytes = XPQC_ML_DSA_##K##L##_PUBLIC_KEY_BYTES,                                  \
      .signature_bytes = XPQC_ML_DSA_##K##L##_SIGNATURE_BYTES,                                    \
      .workspace_bytes = XPQC_ML_DSA_##K##L##_VERIFY_WORKSPACE_BYTES,                             \
      .operations = &xpqc_mldsa_verifier_operations,                                              \
      .parameters = &parameters_##K##L,                                                           \
  };                                                                                              \
  const xpqc_signer xpqc_ml_dsa_##K##L = {                                                        \
      .verifier = &xpqc_ml_dsa_##K##L##_verifier,                                                 \
      .secret_key_bytes = XPQC_ML_DSA_##K##L##_SECRET_KEY_BYTES,                                  \
      .keygen_seed_bytes = XPQC_MLDSA_RANDOM_BYTES,                                               \
      .sign_seed_bytes = XPQC_MLDSA_RANDOM_BYTES,                                                 \
      .keygen_workspace_bytes = XPQC_ML_DSA_##K##L##_KEYGEN_WORKSPACE_BYTES,                      \
      .sign_min_workspace_bytes = XPQC_ML_DSA_##K##L##_SIGN_MIN_WORKSPACE_BYTES,                  \
      .sign_workspace_bytes = XPQC_ML_DSA_##K##L##_SIGN_WORKSPACE_BYTES,                          \
      .operations = &signing_##K##L.operations,                                                   \
  };                                                                                              \
  _Static_assert(                                                                                 \
      XPQC_ML_DSA_##K##L##_PUBLIC_KEY_BYTES == XPQC_MLDSA_RHO_BYTES + (K) * XPQC_MLDSA_T1_BYTES,  \
      "public key");                                                                              \
  _Static_assert(                                                                                 \
      XPQC_ML_DSA_##K##L##_SECRET_KEY_BYTES ==                                                    \
          XPQC_MLDSA_S1_AT + ((K) + (L)) * SECRET_BYTES(ETA) + (size_t)(K) * XPQC_MLDSA_T0_BYTES, \
      "secret key");                                                                              \
  _Static_assert(XPQC_ML_DSA_##K##L##_SIGNATURE_BYTES ==                                          \
                     (LAMBDA) / 4 + (L) * Z_BYTES(LOG_GAMMA1) + (OMEGA) + (K),                    \
                 "signature");                                                                    \
  _Static_assert(XPQC_ML_DSA_##K##L##_VERIFY_WORKSPACE_BYTES ==                                   \
                     WORKSPACE(verify, (L) + XPQC_ML_DSA_VERIFY_ROWS(L)),                         \
                 "verify");                                                                       \
  _Static_assert(XPQC_ML_DSA_##K##L##_KEYGEN_WORKSPACE_BYTES == WORKSPACE(keygen, L), "keygen");  \
  _Static_assert(XPQC_ML_DSA_##K##L##_SIGN_MIN_WORKSPACE_BYTES == WORKSPACE(sign, (K) + 1),       \
                 "sign");                                                                         \
  _Static_assert((K) % 2 == 0 && (K) >= (L), "rows come in pairs, and w has room for y")

PARAMETER_SET(4, 4, 39, 128, 17, 88, 2, 80);
PARAMETER_SET(6, 5, 49, 192, 19, 32, 4, 55);
PARAMETER_SET(8, 7, 60, 256, 19, 32, 2, 75);
