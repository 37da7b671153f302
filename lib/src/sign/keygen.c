// The front end of key generation for every signature scheme.
#include "common/call.h"
#include "common/memory.h"
#include "hash/operations.h"
#include "keccak/sponge.h"
#include "sign/operations.h"

// The buffers that a call writes, and then its one input: the seed, or the generator that gives it.
enum { PUBLIC_KEY, SECRET_KEY, WORKSPACE, RANDOMNESS, BUFFER_COUNT };

static xpqc_status check_arguments(const xpqc_signer *signer, xpqc_buffer *buffers,
                                   bool has_generator) {
  if (signer == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  const size_t randomness_bytes = has_generator ? sizeof(xpqc_random) : signer->keygen_seed_bytes;
  const xpqc_status status = xpqc_first_failure(
      xpqc_first_failure(
          xpqc_check_buffer(&buffers[PUBLIC_KEY], signer->verifier->public_key_bytes),
          xpqc_check_buffer(&buffers[SECRET_KEY], signer->secret_key_bytes)),
      xpqc_first_failure(
          xpqc_check_input(&buffers[RANDOMNESS], randomness_bytes),
          xpqc_check_workspace(&buffers[WORKSPACE], signer->keygen_workspace_bytes)));
  return status != XPQC_OK ? status : xpqc_check_overlap(buffers, RANDOMNESS, BUFFER_COUNT);
}

// Derives the key pair, unless `status` says that the call has failed already.
static xpqc_status run_keygen(const xpqc_signer *signer, const xpqc_buffer *buffers,
                              const uint8_t *seed, xpqc_status status) {
  const bool claims =
      status == XPQC_OK && xpqc_hash_uses_sponge(signer->verifier->operations->message_hash);
  if (claims) {
    status = xpqc_sponge_claim(buffers);
  }
  if (status == XPQC_OK) {
    status = signer->operations->keygen(signer, buffers[PUBLIC_KEY].out, buffers[SECRET_KEY].out,
                                        seed, xpqc_align_workspace(buffers[WORKSPACE].out));
    status = xpqc_first_failure(claims ? xpqc_sponge_release(buffers) : XPQC_OK, status);
  }
  xpqc_wipe_traces();  // After a refusal too: the generator may have run.
  if (status != XPQC_OK) {
    xpqc_clear_output(&buffers[PUBLIC_KEY], &buffers[RANDOMNESS], 1);
    xpqc_clear_output(&buffers[SECRET_KEY], &buffers[RANDOMNESS], 1);
  }
  return status;
}

xpqc_status xpqc_sign_keygen_seeded(const xpqc_signer *signer, uint8_t *public_key,
                                    size_t public_key_len, uint8_t *secret_key,
                                    size_t secret_key_len, const uint8_t *seed, size_t seed_len,
                                    void *workspace, size_t workspace_len) {
  xpqc_buffer buffers[] = {[PUBLIC_KEY] = {.out = public_key, .len = public_key_len},
                           [SECRET_KEY] = {.out = secret_key, .len = secret_key_len},
                           [WORKSPACE] = {.out = workspace, .len = workspace_len},
                           [RANDOMNESS] = {.in = seed, .len = seed_len}};
  return run_keygen(signer, buffers, seed, check_arguments(signer, buffers, false));
}

xpqc_status xpqc_sign_keygen(const xpqc_signer *signer, uint8_t *public_key, size_t public_key_len,
                             uint8_t *secret_key, size_t secret_key_len, const xpqc_random *random,
                             void *workspace, size_t workspace_len) {
  xpqc_buffer buffers[] = {[PUBLIC_KEY] = {.out = public_key, .len = public_key_len},
                           [SECRET_KEY] = {.out = secret_key, .len = secret_key_len},
                           [WORKSPACE] = {.out = workspace, .len = workspace_len},
                           [RANDOMNESS] = {.in = random, .len = sizeof *random}};
  _Alignas(xpqc_word) uint8_t seed[XPQC_SIGN_MAX_SEED_BYTES];
  xpqc_status status = check_arguments(signer, buffers, true);
  if (status == XPQC_OK) {
    status = xpqc_draw_random(random, seed, signer->keygen_seed_bytes);
  }
  status = run_keygen(signer, buffers, seed, status);
  xpqc_wipe(seed, sizeof seed);
  return status;
}
