// What a signature scheme gives to the common front end.
//
// Both standards reduce the message to digest = hash(prefix || M') and go on from there. The scheme
// supplies the prefix and names the hash. The front end formats M' and hashes it, at once or as a
// stream.
//
//              prefix                    hash                          digest
//   ML-DSA     tr                        SHAKE256                      mu
//   SLH-DSA    R || PK.seed || PK.root   SHAKE256, SHA-256, SHA-512    H_msg, or the input of MGF1
//
// The front end has checked every length, aligned the workspace to XPQC_WORKSPACE_ALIGNMENT and
// claimed the sponge if `message_hash` uses it, and no sponge is live. Afterwards it wipes the
// stack and the sponge, and zeroes the outputs of a failed call. An operation wipes its own
// workspace.
#ifndef XPQC_SIGN_OPERATIONS_H
#define XPQC_SIGN_OPERATIONS_H

#include <stdbool.h>
#include <xpqc/sign.h>

// SLH-DSA's three values of 32 bytes, in both cases.
#define XPQC_SIGN_MAX_SEED_BYTES 96
#define XPQC_SIGN_MAX_PREFIX_BYTES 96

// M' itself, for a signer that needs it: see sign/message.h.
typedef struct xpqc_formatted_message xpqc_formatted_message;

typedef struct {
  _Alignas(8) uint8_t prefix[XPQC_SIGN_MAX_PREFIX_BYTES];
  _Alignas(8) uint8_t digest[XPQC_SIGN_MU_BYTES];  // SHAKE256 fills it, and SHA-256 half of it.
} xpqc_representative;

struct xpqc_verifier_operations {
  const xpqc_hash *message_hash;
  bool takes_mu;  // The caller may give the digest.

  // Writes the prefix, which is aligned to 8 bytes, and returns its length.
  size_t (*prefix)(const xpqc_verifier *verifier, uint8_t *prefix, const uint8_t *signature,
                   const uint8_t *public_key);

  // Returns XPQC_OK, XPQC_BAD_SIGNATURE or XPQC_BAD_KEY.
  xpqc_status (*verify)(const xpqc_verifier *verifier, const uint8_t *signature,
                        const uint8_t *digest, const uint8_t *public_key, void *workspace);
};

// In these, the parameters are signer->verifier->parameters, and the `seed` of signing is NULL for
// the deterministic variant.
struct xpqc_signer_operations {
  bool prefix_reads_message;  // If not, `prefix` must use neither `seed` nor `message`.

  xpqc_status (*keygen)(const xpqc_signer *signer, uint8_t *public_key, uint8_t *secret_key,
                        const uint8_t *seed, void *workspace);

  size_t (*prefix)(const xpqc_signer *signer, uint8_t *prefix, const uint8_t *secret_key,
                   const uint8_t *seed, const xpqc_formatted_message *message);

  // `message->prefix` is set only if `prefix_reads_message`. `workspace_len` is what is left after
  // aligning: at least sign_min_workspace_bytes - (XPQC_WORKSPACE_ALIGNMENT - 1).
  xpqc_status (*sign)(const xpqc_signer *signer, uint8_t *signature,
                      const xpqc_representative *message, const uint8_t *secret_key,
                      const uint8_t *seed, void *workspace, size_t workspace_len);
};

#endif
