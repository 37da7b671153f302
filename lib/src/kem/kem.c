// The front end of every KEM: argument checks, randomness and clean-up.
#include "common/call.h"
#include "common/memory.h"
#include "keccak/sponge.h"
#include "kem/operations.h"

typedef enum { KEYGEN, ENCAPS, DECAPS } operation;

// The buffers that a call writes, and then those that it reads.
enum { FIRST_OUTPUT, SECOND_OUTPUT, WORKSPACE, FIRST_INPUT, SECOND_INPUT, BUFFER_COUNT };

// Outputs and inputs are in the order of the public arguments. Those that a call lacks stay empty.
// The seed, or the generator that gives it, is the second input.
typedef struct {
  operation operation;
  bool has_generator;
  xpqc_buffer buffers[BUFFER_COUNT];
} call;

static size_t get_seed_bytes(const xpqc_kem *kem, const call *c) {
  return c->operation == KEYGEN ? kem->keygen_seed_bytes : kem->encaps_seed_bytes;
}

static xpqc_status check(const xpqc_kem *kem, call *c) {
  if (kem == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  const size_t pk = kem->public_key_bytes;
  const size_t sk = kem->secret_key_bytes;
  const size_t ct = kem->ciphertext_bytes;
  const size_t ss = kem->shared_secret_bytes;
  const size_t seed = c->has_generator ? sizeof(xpqc_random) : get_seed_bytes(kem, c);
  const struct {
    size_t out[2];
    size_t in[2];
  } expected[] = {
      [KEYGEN] = {{pk, sk}, {0, seed}},
      [ENCAPS] = {{ct, ss}, {pk, seed}},
      [DECAPS] = {{ss, 0}, {ct, sk}},
  };
  xpqc_status status = XPQC_OK;
  for (size_t i = 0; i < 2; i++) {
    status = xpqc_first_failure(
        status, xpqc_first_failure(
                    xpqc_check_buffer(&c->buffers[FIRST_OUTPUT + i], expected[c->operation].out[i]),
                    xpqc_check_input(&c->buffers[FIRST_INPUT + i], expected[c->operation].in[i])));
  }
  status = xpqc_first_failure(status,
                              xpqc_check_workspace(&c->buffers[WORKSPACE], kem->workspace_bytes));
  return status != XPQC_OK ? status : xpqc_check_overlap(c->buffers, FIRST_INPUT, BUFFER_COUNT);
}

static xpqc_status operate(const xpqc_kem *kem, const call *c, const uint8_t *second_input) {
  uint8_t *first_output = c->buffers[FIRST_OUTPUT].out;
  uint8_t *second_output = c->buffers[SECOND_OUTPUT].out;
  const uint8_t *first_input = c->buffers[FIRST_INPUT].in;
  void *workspace = xpqc_align_workspace(c->buffers[WORKSPACE].out);
  switch (c->operation) {
    case KEYGEN:
      return kem->operations->keygen(kem, first_output, second_output, second_input, workspace);
    case ENCAPS:
      return kem->operations->encaps(kem, first_output, second_output, first_input, second_input,
                                     workspace);
    default:
      return kem->operations->decaps(kem, first_output, first_input, second_input, workspace);
  }
}

// Runs the call, unless `status` says that it has failed already.
static xpqc_status run(const xpqc_kem *kem, const call *c, const uint8_t *second_input,
                       xpqc_status status) {
  if (status == XPQC_OK) {
    status = xpqc_sponge_claim(c);
  }
  if (status == XPQC_OK) {
    status = operate(kem, c, second_input);
    status = xpqc_first_failure(xpqc_sponge_release(c), status);
  }
  xpqc_wipe_traces();  // After a refusal too: the generator may have run.
  if (status != XPQC_OK) {
    const xpqc_buffer *inputs = &c->buffers[FIRST_INPUT];
    xpqc_clear_output(&c->buffers[FIRST_OUTPUT], inputs, BUFFER_COUNT - FIRST_INPUT);
    xpqc_clear_output(&c->buffers[SECOND_OUTPUT], inputs, BUFFER_COUNT - FIRST_INPUT);
  }
  return status;
}

// Draws the seed before the sponge is claimed, since the generator may need it too.
static xpqc_status run_with_random_seed(const xpqc_kem *kem, call *c) {
  _Alignas(xpqc_word) uint8_t seed[XPQC_KEM_MAX_SEED_BYTES];
  xpqc_status status = check(kem, c);
  if (status == XPQC_OK) {
    status = xpqc_draw_random(c->buffers[SECOND_INPUT].in, seed, get_seed_bytes(kem, c));
  }
  status = run(kem, c, seed, status);
  xpqc_wipe(seed, sizeof seed);
  return status;
}

xpqc_status xpqc_kem_keygen(const xpqc_kem *kem, uint8_t *public_key, size_t public_key_len,
                            uint8_t *secret_key, size_t secret_key_len, const xpqc_random *random,
                            void *workspace, size_t workspace_len) {
  call c = {.operation = KEYGEN,
            .has_generator = true,
            .buffers = {[FIRST_OUTPUT] = {.out = public_key, .len = public_key_len},
                        [SECOND_OUTPUT] = {.out = secret_key, .len = secret_key_len},
                        [WORKSPACE] = {.out = workspace, .len = workspace_len},
                        [SECOND_INPUT] = {.in = random, .len = sizeof *random}}};
  return run_with_random_seed(kem, &c);
}

xpqc_status xpqc_kem_keygen_seeded(const xpqc_kem *kem, uint8_t *public_key, size_t public_key_len,
                                   uint8_t *secret_key, size_t secret_key_len, const uint8_t *seed,
                                   size_t seed_len, void *workspace, size_t workspace_len) {
  call c = {.operation = KEYGEN,
            .buffers = {[FIRST_OUTPUT] = {.out = public_key, .len = public_key_len},
                        [SECOND_OUTPUT] = {.out = secret_key, .len = secret_key_len},
                        [WORKSPACE] = {.out = workspace, .len = workspace_len},
                        [SECOND_INPUT] = {.in = seed, .len = seed_len}}};
  return run(kem, &c, seed, check(kem, &c));
}

xpqc_status xpqc_kem_encaps(const xpqc_kem *kem, uint8_t *ciphertext, size_t ciphertext_len,
                            uint8_t *shared_secret, size_t shared_secret_len,
                            const uint8_t *public_key, size_t public_key_len,
                            const xpqc_random *random, void *workspace, size_t workspace_len) {
  call c = {.operation = ENCAPS,
            .has_generator = true,
            .buffers = {[FIRST_OUTPUT] = {.out = ciphertext, .len = ciphertext_len},
                        [SECOND_OUTPUT] = {.out = shared_secret, .len = shared_secret_len},
                        [WORKSPACE] = {.out = workspace, .len = workspace_len},
                        [FIRST_INPUT] = {.in = public_key, .len = public_key_len},
                        [SECOND_INPUT] = {.in = random, .len = sizeof *random}}};
  return run_with_random_seed(kem, &c);
}

xpqc_status xpqc_kem_encaps_seeded(const xpqc_kem *kem, uint8_t *ciphertext, size_t ciphertext_len,
                                   uint8_t *shared_secret, size_t shared_secret_len,
                                   const uint8_t *public_key, size_t public_key_len,
                                   const uint8_t *seed, size_t seed_len, void *workspace,
                                   size_t workspace_len) {
  call c = {.operation = ENCAPS,
            .buffers = {[FIRST_OUTPUT] = {.out = ciphertext, .len = ciphertext_len},
                        [SECOND_OUTPUT] = {.out = shared_secret, .len = shared_secret_len},
                        [WORKSPACE] = {.out = workspace, .len = workspace_len},
                        [FIRST_INPUT] = {.in = public_key, .len = public_key_len},
                        [SECOND_INPUT] = {.in = seed, .len = seed_len}}};
  return run(kem, &c, seed, check(kem, &c));
}

xpqc_status xpqc_kem_decaps(const xpqc_kem *kem, uint8_t *shared_secret, size_t shared_secret_len,
                            const uint8_t *ciphertext, size_t ciphertext_len,
                            const uint8_t *secret_key, size_t secret_key_len, void *workspace,
                            size_t workspace_len) {
  call c = {.operation = DECAPS,
            .buffers = {[FIRST_OUTPUT] = {.out = shared_secret, .len = shared_secret_len},
                        [WORKSPACE] = {.out = workspace, .len = workspace_len},
                        [FIRST_INPUT] = {.in = ciphertext, .len = ciphertext_len},
                        [SECOND_INPUT] = {.in = secret_key, .len = secret_key_len}}};
  return run(kem, &c, secret_key, check(kem, &c));
}
