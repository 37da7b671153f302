// The six parameter sets.
#include <xpqc/hqc.h>

#include "common/call.h"
#include "hqc/generated/constants.h"
#include "hqc/hqc.h"

#define SET(symbol, SYMBOL, level, year, N, N1, K, COPIES, W, WR)                            \
  static const hqc_parameters symbol##_parameters = {                                        \
      .n = (N),                                                                              \
      .n1 = (N1),                                                                            \
      .k = (K),                                                                              \
      .copies = (COPIES),                                                                    \
      .key_weight = (W),                                                                     \
      .noise_weight = (WR),                                                                  \
      .is_2025 = (year) == 2025,                                                             \
      .reciprocal = (UINT64_C(1) << HQC_RECIPROCAL_BITS) / (N) + 1,                          \
      .candidate_limit = (1 << 24) / (N) * (N),                                              \
      .generator = hqc_##level##_generator,                                                  \
      .product = xpqc_hqc_##level##_product,                                                 \
  };                                                                                         \
  const xpqc_kem symbol = {                                                                  \
      .name = "HQC-" #level "-" #year,                                                       \
      .public_key_bytes = SYMBOL##_PUBLIC_KEY_BYTES,                                         \
      .secret_key_bytes = SYMBOL##_SECRET_KEY_BYTES,                                         \
      .ciphertext_bytes = SYMBOL##_CIPHERTEXT_BYTES,                                         \
      .shared_secret_bytes = SYMBOL##_SHARED_SECRET_BYTES,                                   \
      .keygen_seed_bytes = HQC_SEED_BYTES,                                                   \
      .encaps_seed_bytes = (K) + HQC_SALT_BYTES,                                             \
      .workspace_bytes = SYMBOL##_WORKSPACE_BYTES,                                           \
      .operations = &xpqc_hqc_operations,                                                    \
      .parameters = &symbol##_parameters,                                                    \
  };                                                                                         \
  _Static_assert(sizeof hqc_##level##_generator == (N1) - (K), "generator");                 \
  _Static_assert(SYMBOL##_PUBLIC_KEY_BYTES == HQC_SEED_BYTES + ((N) + 7) / 8, "public key"); \
  _Static_assert(                                                                            \
      SYMBOL##_SECRET_KEY_BYTES == SYMBOL##_PUBLIC_KEY_BYTES + 2 * HQC_SEED_BYTES + (K),     \
      "secret key");                                                                         \
  _Static_assert(                                                                            \
      SYMBOL##_CIPHERTEXT_BYTES == ((N) + 7) / 8 + 16 * (N1) * (COPIES) + HQC_SALT_BYTES,    \
      "ciphertext");                                                                         \
  _Static_assert(SYMBOL##_SHARED_SECRET_BYTES == HQC_SEED_BYTES, "shared secret");           \
  _Static_assert(SYMBOL##_WORKSPACE_BYTES >= XPQC_WORKSPACE_BYTES(HQC_LAYOUT_BYTES(N)),      \
                 "the workspace")

#define BOTH_PROFILES(level, ...)                                                     \
  SET(xpqc_hqc_##level##_2025, XPQC_HQC_##level##_2025, level, 2025, HQC_##level##_N, \
      __VA_ARGS__);                                                                   \
  SET(xpqc_hqc_##level##_2026, XPQC_HQC_##level##_2026, level, 2026, HQC_##level##_N, __VA_ARGS__)

// Level, n1, k, copies, w, w_r.
BOTH_PROFILES(1, 46, 16, 3, 66, 75);
BOTH_PROFILES(3, 56, 24, 5, 100, 114);
BOTH_PROFILES(5, 90, 32, 5, 131, 149);
