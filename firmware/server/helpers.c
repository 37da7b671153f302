// Functions that the host calls, or passes to the library, on every platform.
#include <string.h>
#include <xpqc/hash.h>
#include <xpqc/kem.h>
#include <xpqc/sign.h>

// The host builds these two structures as rows of words.
#define AT_WORD(type, field, index) (offsetof(type, field) == (index) * sizeof(uintptr_t))
_Static_assert(AT_WORD(xpqc_random, fill, 0) && AT_WORD(xpqc_random, context, 1), "layout");
_Static_assert(AT_WORD(xpqc_sign_options, context, 0) &&
                   AT_WORD(xpqc_sign_options, context_len, 1) &&
                   AT_WORD(xpqc_sign_options, prehash, 2) && AT_WORD(xpqc_sign_options, input, 3),
               "layout");

// In the order of xpqc.device.Sizes.
typedef struct {
  uint64_t public_key, secret_key, ciphertext, shared_secret, signature, digest;
  uint64_t keygen_seed, seed;
  uint64_t keygen_workspace, workspace, sign_min_workspace, verify_workspace, stream;
} sizes;

void server_kem_sizes(const xpqc_kem *kem, sizes *out) {
  *out = (sizes){.public_key = kem->public_key_bytes,
                 .secret_key = kem->secret_key_bytes,
                 .ciphertext = kem->ciphertext_bytes,
                 .shared_secret = kem->shared_secret_bytes,
                 .keygen_seed = kem->keygen_seed_bytes,
                 .seed = kem->encaps_seed_bytes,
                 .keygen_workspace = kem->workspace_bytes,
                 .workspace = kem->workspace_bytes};
}

void server_sign_sizes(const xpqc_signer *signer, sizes *out) {
  *out = (sizes){.public_key = signer->verifier->public_key_bytes,
                 .secret_key = signer->secret_key_bytes,
                 .signature = signer->verifier->signature_bytes,
                 .keygen_seed = signer->keygen_seed_bytes,
                 .seed = signer->sign_seed_bytes,
                 .keygen_workspace = signer->keygen_workspace_bytes,
                 .workspace = signer->sign_workspace_bytes,
                 .sign_min_workspace = signer->sign_min_workspace_bytes,
                 .verify_workspace = signer->verifier->workspace_bytes,
                 .stream = sizeof(xpqc_sign_stream)};
}

void server_hash_sizes(const xpqc_hash *hash, sizes *out) {
  *out = (sizes){.digest = hash->digest_bytes, .stream = sizeof(xpqc_hash_context)};
}

typedef struct {
  const uint8_t *bytes;
  size_t len;
} byte_string;

// A generator that gives the host's bytes, and fails if they are too few.
int fill_from_host(void *context, uint8_t *out, size_t len) {
  const byte_string *given = context;
  if (len > given->len) {
    return 1;
  }
  memcpy(out, given->bytes, len);
  return 0;
}

// Gives a message to a stream's update function, `chunk` bytes at a time.
xpqc_status feed_in_chunks(xpqc_status (*update)(void *, const uint8_t *, size_t), void *stream,
                           const uint8_t *message, size_t len, size_t chunk) {
  xpqc_status status = XPQC_OK;
  for (size_t done = 0; done < len && status == XPQC_OK; done += chunk) {
    status = update(stream, message + done, len - done < chunk ? len - done : chunk);
  }
  return status;
}
