// Signatures: one interface for ML-DSA and SLH-DSA.
//
// Pick a scheme from <xpqc/mldsa.h> or <xpqc/slhdsa.h>, which also give its sizes as constants. The
// rules for buffers, failures and workspaces are in <xpqc/status.h>.
//
// Each parameter set has two descriptors: a signer such as xpqc_ml_dsa_65, and a verifier such as
// xpqc_ml_dsa_65_verifier. A program that names only the verifier links no signing and no key
// generation.
#ifndef XPQC_SIGN_H
#define XPQC_SIGN_H

#include <xpqc/hash.h>
#include <xpqc/random.h>
#include <xpqc/status.h>

XPQC_BEGIN_DECLARATIONS

#define XPQC_SIGN_MAX_CONTEXT_BYTES 255
#define XPQC_SIGN_MU_BYTES 64

typedef struct {
  const char *name;
  size_t public_key_bytes;
  size_t signature_bytes;
  size_t workspace_bytes;
  const struct xpqc_verifier_operations *operations;  // Private.
  const void *parameters;                             // Private.
} xpqc_verifier;

typedef struct {
  const xpqc_verifier *verifier;  // Has the name, and the sizes of a public key and a signature.
  size_t secret_key_bytes;
  size_t keygen_seed_bytes;
  size_t sign_seed_bytes;
  size_t keygen_workspace_bytes;
  size_t sign_min_workspace_bytes;  // Signing works in this much,
  size_t sign_workspace_bytes;      // and gets faster up to this much. The signature is the same.
  const struct xpqc_signer_operations *operations;  // Private.
} xpqc_signer;

// What the `message` argument of a call holds.
typedef enum {
  XPQC_INPUT_MESSAGE = 0,    // The message itself.
  XPQC_INPUT_DIGEST = 1,     // The message's digest under `prehash`.
  XPQC_INPUT_FORMATTED = 2,  // M' of the standards' internal functions. No context, no pre-hash.
  XPQC_INPUT_MU = 3,         // ML-DSA's mu, computed elsewhere. No context, no pre-hash.
} xpqc_sign_input;

// NULL or all zeros in place of the options selects the pure scheme with an empty context.
typedef struct {
  const uint8_t *context;
  size_t context_len;        // At most XPQC_SIGN_MAX_CONTEXT_BYTES.
  const xpqc_hash *prehash;  // Selects HashML-DSA or HashSLH-DSA with this function.
  xpqc_sign_input input;
} xpqc_sign_options;

// Makes a key pair.
XPQC_MUST_CHECK xpqc_status xpqc_sign_keygen(const xpqc_signer *signer, uint8_t *public_key,
                                             size_t public_key_len, uint8_t *secret_key,
                                             size_t secret_key_len, const xpqc_random *random,
                                             void *workspace, size_t workspace_len);

// Derives the key pair of a seed, which is as secret as the key.
XPQC_MUST_CHECK xpqc_status xpqc_sign_keygen_seeded(const xpqc_signer *signer, uint8_t *public_key,
                                                    size_t public_key_len, uint8_t *secret_key,
                                                    size_t secret_key_len, const uint8_t *seed,
                                                    size_t seed_len, void *workspace,
                                                    size_t workspace_len);

// Given in place of a generator, selects the standards' deterministic variant of signing. It is
// for devices with no source of randomness, and is more open to fault attacks than the default.
// Every call but signing fails with it.
extern const xpqc_random xpqc_deterministic;

// Makes a signature, hedged with `sign_seed_bytes` from `random`. Returns XPQC_BAD_KEY if the key
// is malformed.
XPQC_MUST_CHECK xpqc_status xpqc_sign(const xpqc_signer *signer, uint8_t *signature,
                                      size_t signature_len, const uint8_t *message,
                                      size_t message_len, const uint8_t *secret_key,
                                      size_t secret_key_len, const xpqc_sign_options *options,
                                      const xpqc_random *random, void *workspace,
                                      size_t workspace_len);

// The same with the random bytes given.
XPQC_MUST_CHECK xpqc_status xpqc_sign_seeded(const xpqc_signer *signer, uint8_t *signature,
                                             size_t signature_len, const uint8_t *message,
                                             size_t message_len, const uint8_t *secret_key,
                                             size_t secret_key_len,
                                             const xpqc_sign_options *options, const uint8_t *seed,
                                             size_t seed_len, void *workspace,
                                             size_t workspace_len);

// Returns XPQC_OK if the signature is valid. Treat every other status as a refusal: it is
// XPQC_BAD_SIGNATURE for a forgery, but XPQC_BAD_LENGTH for one of the wrong length, and
// XPQC_BAD_KEY for a blank key.
XPQC_MUST_CHECK xpqc_status xpqc_verify(const xpqc_verifier *verifier, const uint8_t *signature,
                                        size_t signature_len, const uint8_t *message,
                                        size_t message_len, const uint8_t *public_key,
                                        size_t public_key_len, const xpqc_sign_options *options,
                                        void *workspace, size_t workspace_len);

// A message that comes in pieces: init, any number of updates, then final.
//
//  - The key, the signature and the context given to init must stay in place until the stream ends.
//  - A malformed key gives XPQC_BAD_KEY in final, not in init.
//  - The input is XPQC_INPUT_MESSAGE or XPQC_INPUT_FORMATTED.
//  - No hardware is held between calls, and only final needs a workspace, so any number of streams
//    may be open at once.
//  - After XPQC_BUSY, repeat the call. Any other failure ends and wipes the stream, as final does;
//    later calls return XPQC_BAD_STATE.
typedef struct {
  // All private.
  const xpqc_verifier *verifier;
  const xpqc_signer *signer;
  const uint8_t *key;
  const uint8_t *signature;
  xpqc_sign_options options;
  xpqc_hash_context hash;
} xpqc_sign_stream;

XPQC_MUST_CHECK xpqc_status xpqc_verify_init(xpqc_sign_stream *stream,
                                             const xpqc_verifier *verifier,
                                             const uint8_t *signature, size_t signature_len,
                                             const uint8_t *public_key, size_t public_key_len,
                                             const xpqc_sign_options *options);

// Pure SLH-DSA reads the message twice, so it signs a stream only with a pre-hash.
XPQC_MUST_CHECK xpqc_status xpqc_sign_init(xpqc_sign_stream *stream, const xpqc_signer *signer,
                                           const uint8_t *secret_key, size_t secret_key_len,
                                           const xpqc_sign_options *options);

// Adds the next piece of the message to a stream of either kind.
XPQC_MUST_CHECK xpqc_status xpqc_sign_stream_update(xpqc_sign_stream *stream, const uint8_t *piece,
                                                    size_t piece_len);

// Nothing that went through the stream may be trusted before this returns XPQC_OK.
XPQC_MUST_CHECK xpqc_status xpqc_verify_final(xpqc_sign_stream *stream, void *workspace,
                                              size_t workspace_len);

XPQC_MUST_CHECK xpqc_status xpqc_sign_final(xpqc_sign_stream *stream, uint8_t *signature,
                                            size_t signature_len, const xpqc_random *random,
                                            void *workspace, size_t workspace_len);

// Ends a stream early, and wipes it.
void xpqc_sign_stream_abandon(xpqc_sign_stream *stream);

XPQC_END_DECLARATIONS

#endif
