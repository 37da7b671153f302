// What a KEM gives to the common front end.
//
// The front end has checked every length, aligned the workspace to XPQC_WORKSPACE_ALIGNMENT and
// claimed the sponge. Afterwards it wipes the stack and the sponge, and zeroes the outputs of a
// failed call. An operation wipes its own workspace, since only it knows which part held secrets.
#ifndef XPQC_KEM_OPERATIONS_H
#define XPQC_KEM_OPERATIONS_H

#include <xpqc/kem.h>

// FrodoKEM-1344's s, seedSE and z.
#define XPQC_KEM_MAX_SEED_BYTES 112

struct xpqc_kem_operations {
  xpqc_status (*keygen)(const xpqc_kem *kem, uint8_t *public_key, uint8_t *secret_key,
                        const uint8_t *seed, void *workspace);
  xpqc_status (*encaps)(const xpqc_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                        const uint8_t *public_key, const uint8_t *seed, void *workspace);
  xpqc_status (*decaps)(const xpqc_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                        const uint8_t *secret_key, void *workspace);
};

#endif
