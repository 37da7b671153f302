// The twelve parameter sets.
#include <xpqc/frodokem.h>

#include "common/call.h"
#include "common/memory.h"
#include "frodokem/frodokem.h"

// The specification's tables of the noise. An entry of 32767 never counts, and fills them up.
static const uint16_t noise_640[FRODOKEM_NOISE_STEPS] = {4643,  13363, 20579, 25843, 29227, 31145,
                                                         32103, 32525, 32689, 32745, 32762, 32766};
static const uint16_t noise_976[FRODOKEM_NOISE_STEPS] = {5638,  15915, 23689, 28571, 31116, 32217,
                                                         32613, 32731, 32760, 32766, 32767, 32767};
static const uint16_t noise_1344[FRODOKEM_NOISE_STEPS] = {9142,  23462, 30338, 32361, 32725, 32765,
                                                          32767, 32767, 32767, 32767, 32767, 32767};

static void keep_seed(void *state, const uint8_t seed_a[FRODOKEM_SEED_A_BYTES]) {
  xpqc_copy(state, seed_a, FRODOKEM_SEED_A_BYTES);
}

static const frodokem_generator shake_generator = {keep_seed, xpqc_frodokem_shake_rows};
static const frodokem_generator aes_generator = {xpqc_frodokem_aes_start, xpqc_frodokem_aes_rows};
static const struct xpqc_kem_operations aes_operations = {
    xpqc_frodokem_keygen, xpqc_frodokem_encaps, xpqc_frodokem_decaps};

#define GENERATOR_SHAKE shake_generator
#define OPERATIONS_SHAKE xpqc_frodokem_shake_operations
#define STATE_BYTES_SHAKE FRODOKEM_SHAKE_STATE_BYTES
#define GENERATOR_AES aes_generator
#define OPERATIONS_AES aes_operations
#define STATE_BYTES_AES sizeof(frodokem_aes_state)

// The secrets have 8B bytes. A salt takes twice that, and also doubles seedSE.
#define SET(symbol, SYMBOL, title, N, D, B, XOF, GEN, salted)                                     \
  static const frodokem_parameters symbol##_parameters = {                                        \
      .n = (N),                                                                                   \
      .log_q = (D),                                                                               \
      .digit_bits = (B),                                                                          \
      .secret_bytes = 8 * (B),                                                                    \
      .seed_se_bytes = 8 * (B) * (1 + (salted)),                                                  \
      .salt_bytes = 16 * (B) * (salted),                                                          \
      .xof = (XOF),                                                                               \
      .noise_table = noise_##N,                                                                   \
      .generator = &GENERATOR_##GEN,                                                              \
  };                                                                                              \
  const xpqc_kem symbol = {                                                                       \
      .name = #title "-" #N "-" #GEN,                                                             \
      .public_key_bytes = SYMBOL##_PUBLIC_KEY_BYTES,                                              \
      .secret_key_bytes = SYMBOL##_SECRET_KEY_BYTES,                                              \
      .ciphertext_bytes = SYMBOL##_CIPHERTEXT_BYTES,                                              \
      .shared_secret_bytes = SYMBOL##_SHARED_SECRET_BYTES,                                        \
      .keygen_seed_bytes = 8 * (B) * (2 + (salted)) + FRODOKEM_SEED_A_BYTES,                      \
      .encaps_seed_bytes = (size_t)8 * (B) * (1 + 2 * (salted)),                                  \
      .workspace_bytes = SYMBOL##_WORKSPACE_BYTES,                                                \
      .operations = &OPERATIONS_##GEN,                                                            \
      .parameters = &symbol##_parameters,                                                         \
  };                                                                                              \
  _Static_assert(SYMBOL##_PUBLIC_KEY_BYTES == FRODOKEM_SEED_A_BYTES + (D) * (N), "public key");   \
  _Static_assert(SYMBOL##_SECRET_KEY_BYTES == SYMBOL##_PUBLIC_KEY_BYTES + 16 * ((N) + (B)),       \
                 "secret key");                                                                   \
  _Static_assert(SYMBOL##_CIPHERTEXT_BYTES == (D) * ((N) + 8) + 16 * (B) * (salted),              \
                 "ciphertext");                                                                   \
  _Static_assert(SYMBOL##_SHARED_SECRET_BYTES == 8 * (B), "shared secret");                       \
  _Static_assert(SYMBOL##_WORKSPACE_BYTES >=                                                      \
                     XPQC_WORKSPACE_BYTES(sizeof(frodokem_workspace) + FRODOKEM_MATRIX_BYTES(N) + \
                                          STATE_BYTES_##GEN),                                     \
                 "workspace")

#define FOUR_SETS(N, D, B, XOF)                                                                   \
  SET(xpqc_frodokem_##N##_shake, XPQC_FRODOKEM_##N##_SHAKE, FrodoKEM, N, D, B, XOF, SHAKE, 1);    \
  SET(xpqc_frodokem_##N##_aes, XPQC_FRODOKEM_##N##_AES, FrodoKEM, N, D, B, XOF, AES, 1);          \
  SET(xpqc_efrodokem_##N##_shake, XPQC_EFRODOKEM_##N##_SHAKE, eFrodoKEM, N, D, B, XOF, SHAKE, 0); \
  SET(xpqc_efrodokem_##N##_aes, XPQC_EFRODOKEM_##N##_AES, eFrodoKEM, N, D, B, XOF, AES, 0)

FOUR_SETS(640, 15, 2, XPQC_SHAKE128);
FOUR_SETS(976, 16, 3, XPQC_SHAKE256);
FOUR_SETS(1344, 16, 4, XPQC_SHAKE256);
