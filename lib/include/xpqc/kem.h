// Key encapsulation: one interface for ML-KEM, HQC and FrodoKEM.
//
// Pick a scheme from <xpqc/mlkem.h>, <xpqc/hqc.h> or <xpqc/frodokem.h>, which also give its sizes
// as constants. The rules for buffers, failures and workspaces are in <xpqc/status.h>.
#ifndef XPQC_KEM_H
#define XPQC_KEM_H

#include <xpqc/random.h>
#include <xpqc/status.h>

XPQC_BEGIN_DECLARATIONS

// A parameter set. The linker keeps only the sets that a program names.
typedef struct {
  const char *name;
  size_t public_key_bytes;
  size_t secret_key_bytes;
  size_t ciphertext_bytes;
  size_t shared_secret_bytes;
  size_t keygen_seed_bytes;
  size_t encaps_seed_bytes;
  size_t workspace_bytes;
  const struct xpqc_kem_operations *operations;  // Private.
  const void *parameters;                        // Private.
} xpqc_kem;

// Makes a key pair.
XPQC_MUST_CHECK xpqc_status xpqc_kem_keygen(const xpqc_kem *kem, uint8_t *public_key,
                                            size_t public_key_len, uint8_t *secret_key,
                                            size_t secret_key_len, const xpqc_random *random,
                                            void *workspace, size_t workspace_len);

// Derives the key pair of a seed, which is as secret as the key.
XPQC_MUST_CHECK xpqc_status xpqc_kem_keygen_seeded(const xpqc_kem *kem, uint8_t *public_key,
                                                   size_t public_key_len, uint8_t *secret_key,
                                                   size_t secret_key_len, const uint8_t *seed,
                                                   size_t seed_len, void *workspace,
                                                   size_t workspace_len);

// Makes a shared secret, and the ciphertext that carries it to the owner of the public key.
// Returns XPQC_BAD_KEY if the key is malformed.
XPQC_MUST_CHECK xpqc_status xpqc_kem_encaps(const xpqc_kem *kem, uint8_t *ciphertext,
                                            size_t ciphertext_len, uint8_t *shared_secret,
                                            size_t shared_secret_len, const uint8_t *public_key,
                                            size_t public_key_len, const xpqc_random *random,
                                            void *workspace, size_t workspace_len);

// The same with the random bytes given. They must be secret and never used again.
XPQC_MUST_CHECK xpqc_status xpqc_kem_encaps_seeded(const xpqc_kem *kem, uint8_t *ciphertext,
                                                   size_t ciphertext_len, uint8_t *shared_secret,
                                                   size_t shared_secret_len,
                                                   const uint8_t *public_key, size_t public_key_len,
                                                   const uint8_t *seed, size_t seed_len,
                                                   void *workspace, size_t workspace_len);

// Recovers the shared secret. A forged ciphertext of the right length is not an error: it gives a
// secret that its sender cannot know. Returns XPQC_BAD_KEY if the key is malformed.
XPQC_MUST_CHECK xpqc_status xpqc_kem_decaps(const xpqc_kem *kem, uint8_t *shared_secret,
                                            size_t shared_secret_len, const uint8_t *ciphertext,
                                            size_t ciphertext_len, const uint8_t *secret_key,
                                            size_t secret_key_len, void *workspace,
                                            size_t workspace_len);

XPQC_END_DECLARATIONS

#endif
