// How the SHAKE sets hash a message (FIPS 205, section 11.1).
#include "common/memory.h"
#include "hash/operations.h"
#include "sign/message.h"
#include "slhdsa/slhdsa.h"

// H_msg is the start of the digest.
static void expand(const xpqc_verifier *verifier, uint8_t *out, const uint8_t *digest,
                   [[maybe_unused]] const uint8_t *randomizer,
                   [[maybe_unused]] const uint8_t *public_seed, [[maybe_unused]] void *scratch) {
  xpqc_copy(out, digest, xpqc_slhdsa_parameters_of(verifier)->m);
}

static void randomize(const xpqc_verifier *verifier, uint8_t *randomizer, const uint8_t *prf_key,
                      const uint8_t *seed, const xpqc_formatted_message *message) {
  const size_t n = xpqc_slhdsa_parameters_of(verifier)->n;
  xpqc_hash_start(message->hash, &xpqc_shake256);
  xpqc_hash_absorb(message->hash, prf_key, n);
  xpqc_hash_absorb(message->hash, seed, n);
  xpqc_message_absorb(message);
  xpqc_hash_finish(message->hash, randomizer, n);
}

#define DEFINE_FAMILY(n)                                                                       \
  const xpqc_slhdsa_family xpqc_slhdsa_shake_##n = {                                           \
      XPQC_SLHDSA_VERIFIER_OPERATIONS(xpqc_shake256), &xpqc_slhdsa_shake_kernels_##n, expand}; \
  const xpqc_slhdsa_signing_family xpqc_slhdsa_shake_signing_##n = {                           \
      XPQC_SLHDSA_SIGNER_OPERATIONS, &xpqc_slhdsa_shake_signing_kernels_##n, randomize}

DEFINE_FAMILY(16);
DEFINE_FAMILY(24);
DEFINE_FAMILY(32);
