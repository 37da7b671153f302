// How the SHA2 sets hash a message (FIPS 205, section 11.2): with SHA-256 if n is 16, and else with
// SHA-512.
#include "hash/operations.h"
#include "sign/message.h"
#include "slhdsa/slhdsa.h"

enum { HMAC_INNER_PAD = 0x36, HMAC_OUTER_PAD = 0x5C };

_Static_assert(sizeof(xpqc_hash_context) <= XPQC_SLHDSA_SCRATCH_BYTES, "room for MGF1");

// MGF1 (RFC 8017, appendix B.2.1) of R || PK.seed || digest.
static void expand(const xpqc_verifier *verifier, uint8_t *out, const uint8_t *digest,
                   const uint8_t *randomizer, const uint8_t *public_seed, void *scratch) {
  const xpqc_slhdsa_parameters *parameters = xpqc_slhdsa_parameters_of(verifier);
  const xpqc_hash *hash = verifier->operations->message_hash;
  xpqc_hash_context *context = scratch;
  uint8_t counter[4] = {0};
  for (size_t done = 0; done < parameters->m; done += hash->digest_bytes, counter[3]++) {
    xpqc_hash_start(context, hash);
    xpqc_hash_absorb(context, randomizer, parameters->n);
    xpqc_hash_absorb(context, public_seed, parameters->n);
    xpqc_hash_absorb(context, digest, hash->digest_bytes);
    xpqc_hash_absorb(context, counter, sizeof counter);
    xpqc_hash_finish(context, out + done, hash->digest_bytes);
  }
}

static void start_keyed(xpqc_hash_context *context, const xpqc_hash *hash, const uint8_t *key,
                        size_t key_len, uint8_t pad) {
  uint8_t piece[XPQC_SLHDSA_MAX_N];
  xpqc_hash_start(context, hash);
  for (size_t at = 0; at < hash->block_bytes; at += sizeof piece) {
    for (size_t i = 0; i < sizeof piece; i++) {
      piece[i] = (at + i < key_len ? key[at + i] : 0) ^ pad;
    }
    xpqc_hash_absorb(context, piece, sizeof piece);
  }
}

// HMAC (FIPS 198-1).
static void randomize(const xpqc_verifier *verifier, uint8_t *randomizer, const uint8_t *prf_key,
                      const uint8_t *seed, const xpqc_formatted_message *message) {
  const size_t n = xpqc_slhdsa_parameters_of(verifier)->n;
  const xpqc_hash *hash = verifier->operations->message_hash;
  start_keyed(message->hash, hash, prf_key, n, HMAC_INNER_PAD);
  xpqc_hash_absorb(message->hash, seed, n);
  xpqc_message_absorb(message);
  xpqc_hash_finish(message->hash, randomizer, hash->digest_bytes);
  start_keyed(message->hash, hash, prf_key, n, HMAC_OUTER_PAD);
  xpqc_hash_absorb(message->hash, randomizer, hash->digest_bytes);
  xpqc_hash_finish(message->hash, randomizer, hash->digest_bytes);
}

const xpqc_slhdsa_family xpqc_slhdsa_sha256 = {XPQC_SLHDSA_VERIFIER_OPERATIONS(xpqc_sha2_256),
                                               &xpqc_slhdsa_sha256_kernels, expand};

const xpqc_slhdsa_family xpqc_slhdsa_sha512 = {XPQC_SLHDSA_VERIFIER_OPERATIONS(xpqc_sha2_512),
                                               &xpqc_slhdsa_sha512_kernels, expand};

const xpqc_slhdsa_signing_family xpqc_slhdsa_sha2_signing = {
    XPQC_SLHDSA_SIGNER_OPERATIONS, &xpqc_slhdsa_sha2_signing_kernels, randomize};
