// FrodoKEM's parameters, and its operations in software.
#ifndef XPQC_FRODOKEM_FRODOKEM_H
#define XPQC_FRODOKEM_FRODOKEM_H

#include <stdbool.h>

#include "frodokem/kernels.h"
#include "keccak/sponge.h"
#include "kem/operations.h"

enum { FRODOKEM_MAX_SECRET_BYTES = 32 };

// A way to expand A. Its state is public, and aligned to 8.
typedef struct {
  void (*start)(void *state, const uint8_t seed_a[FRODOKEM_SEED_A_BYTES]);
  // Writes the 8 rows from `first` on. Entries are not reduced mod q.
  void (*rows)(void *state, uint16_t *rows, size_t first, size_t n);
} frodokem_generator;

// Fills a frodokem_aes_state.
void xpqc_frodokem_aes_start(void *state, const uint8_t seed_a[FRODOKEM_SEED_A_BYTES]);

// What xpqc_kem.parameters points to.
typedef struct {
  uint16_t n;
  uint8_t log_q;         // D
  uint8_t digit_bits;    // B
  uint8_t secret_bytes;  // The length of s, mu, k, pkh and the shared secret.
  uint8_t seed_se_bytes;
  uint8_t salt_bytes;
  xpqc_sponge_function xof;
  const uint16_t *noise_table;  // FRODOKEM_NOISE_STEPS entries.
  const frodokem_generator *generator;
} frodokem_parameters;

// The fixed part of the workspace. The matrices and the generator's state follow it.
typedef struct {
  xpqc_sponge sponge;
  _Alignas(8) uint16_t c[FRODOKEM_NBAR * FRODOKEM_NBAR];
  uint16_t product[FRODOKEM_NBAR * FRODOKEM_NBAR];
  uint8_t pkh[FRODOKEM_MAX_SECRET_BYTES];
  uint8_t mu[FRODOKEM_MAX_SECRET_BYTES];
  uint8_t seed_se_and_k[3 * FRODOKEM_MAX_SECRET_BYTES];
} frodokem_workspace;

// Three matrices of 8 by n: two of 16-bit entries, and one of bytes.
#define FRODOKEM_MATRIX_BYTES(n) ((size_t)(n) * FRODOKEM_NBAR * 5)

// The kernel frodokem_engine: whole operations of the SHAKE sets, which a processor may take over.
extern const struct xpqc_kem_operations xpqc_frodokem_shake_operations;

// Whether a part of the key is blank, in the sense of common/blank.h.
bool xpqc_frodokem_is_public_key_blank(const xpqc_kem *kem, const uint8_t *public_key);
bool xpqc_frodokem_is_secret_key_blank(const xpqc_kem *kem, const uint8_t *secret_key);

// The operations in software. They have the contract of struct xpqc_kem_operations.
xpqc_status xpqc_frodokem_keygen(const xpqc_kem *kem, uint8_t *public_key, uint8_t *secret_key,
                                 const uint8_t *seed, void *workspace);
xpqc_status xpqc_frodokem_encaps(const xpqc_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                                 const uint8_t *public_key, const uint8_t *seed, void *workspace);
xpqc_status xpqc_frodokem_decaps(const xpqc_kem *kem, uint8_t *shared_secret,
                                 const uint8_t *ciphertext, const uint8_t *secret_key,
                                 void *workspace);

#endif
