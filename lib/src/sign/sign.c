// The front end of signing and verifying: argument checks, hashing the message, and clean-up. A
// one-shot call is a stream that begins and ends in one step, and so keeps the sponge throughout.
// Between its beginning and its end, a stream is no more than its hash.
#include "common/call.h"
#include "common/memory.h"
#include "hash/operations.h"
#include "keccak/sponge.h"
#include "sign/message.h"

enum { MAX_SIGN_SEED_BYTES = 32 };

// The buffers that a call writes, and then those that it reads.
enum {
  NEW_SIGNATURE,
  STREAM,
  WORKSPACE,
  KEY,
  GIVEN_SIGNATURE,
  MESSAGE,     // Only in a one-shot call.
  RANDOMNESS,  // The seed, or the generator that gives it.
  OPTIONS,
  CONTEXT,
  BUFFER_COUNT,
};

// What one public call does: it begins a stream, or ends one, or both. Buffers that it lacks stay
// empty.
typedef struct {
  bool begins;
  bool ends;
  bool signs;  // Whether the caller expects a signature or a verdict.
  const xpqc_verifier *verifier;
  const xpqc_signer *signer;
  const xpqc_sign_options *options;
  const uint8_t *seed;  // NULL for the deterministic variant.
  xpqc_hash_context *hash;
  xpqc_buffer buffers[BUFFER_COUNT];
} step;

const xpqc_random xpqc_deterministic = {NULL, NULL};

static void set_input(step *s, size_t index, const void *in, size_t len) {
  s->buffers[index] = (xpqc_buffer){.in = in, .len = len};
}

static void set_output(step *s, size_t index, void *out, size_t len) {
  s->buffers[index] = (xpqc_buffer){.out = out, .len = len};
}

// Field by field, so that the compiler drops the stores that are overwritten, and calls no memset.
static void clear_step(step *s) {
  s->begins = s->ends = s->signs = false;
  s->signer = NULL;
  s->seed = NULL;
#pragma GCC unroll BUFFER_COUNT
  for (size_t i = 0; i < BUFFER_COUNT; i++) {
    set_input(s, i, NULL, 0);
  }
}

static void set_beginning(step *s, const xpqc_verifier *verifier, const uint8_t *key,
                          size_t key_len, const xpqc_sign_options *options) {
  static const xpqc_sign_options pure = {.input = XPQC_INPUT_MESSAGE};
  clear_step(s);
  s->begins = true;
  s->verifier = verifier;
  s->options = options != NULL ? options : &pure;
  set_input(s, KEY, key, key_len);
  set_input(s, OPTIONS, options, sizeof *options);
  // An excessive length is refused later, and is limited here for the reason of xpqc_check_input.
  const size_t context_len = s->options->context_len;
  set_input(s, CONTEXT, s->options->context,
            context_len < XPQC_SIGN_MAX_CONTEXT_BYTES ? context_len : XPQC_SIGN_MAX_CONTEXT_BYTES);
}

static void set_signing_beginning(step *s, const xpqc_signer *signer, const uint8_t *secret_key,
                                  size_t secret_key_len, const xpqc_sign_options *options) {
  set_beginning(s, signer != NULL ? signer->verifier : NULL, secret_key, secret_key_len, options);
  s->signs = true;
  s->signer = signer;
}

static void set_ending(step *s, void *workspace, size_t workspace_len) {
  s->ends = true;
  set_output(s, WORKSPACE, workspace, workspace_len);
}

static bool can_stream(const step *s) {
  const xpqc_sign_options *options = s->options;
  const bool reads_twice =
      s->signs && options->prehash == NULL && s->signer->operations->prefix_reads_message;
  return !reads_twice && options->input != XPQC_INPUT_DIGEST && options->input != XPQC_INPUT_MU;
}

static xpqc_status check_beginning(step *s) {
  const xpqc_verifier *verifier = s->verifier;
  const xpqc_buffer *message = &s->buffers[MESSAGE];
  if (verifier == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  const size_t key_bytes = s->signs ? s->signer->secret_key_bytes : verifier->public_key_bytes;
  const xpqc_status status = xpqc_first_failure(
      xpqc_check_input(&s->buffers[KEY], key_bytes),
      xpqc_check_input(&s->buffers[GIVEN_SIGNATURE], s->signs ? 0 : verifier->signature_bytes));
  if (status != XPQC_OK) {
    return status;
  }
  if (xpqc_is_missing(message->in, message->len) || !(s->ends || can_stream(s))) {
    return XPQC_BAD_ARGUMENT;
  }
  return xpqc_message_check(verifier, s->options, message->len);
}

static xpqc_status check_ending(const step *s) {
  size_t min_workspace_bytes = s->verifier->workspace_bytes;
  xpqc_status status = XPQC_OK;
  if (s->signs) {
    min_workspace_bytes = s->signer->sign_min_workspace_bytes;
    status = xpqc_check_buffer(&s->buffers[NEW_SIGNATURE], s->verifier->signature_bytes);
  }
  return xpqc_first_failure(status,
                            xpqc_check_workspace(&s->buffers[WORKSPACE], min_workspace_bytes));
}

static xpqc_status check(step *s) {
  xpqc_status status = s->begins ? check_beginning(s) : XPQC_OK;
  if (status == XPQC_OK && s->ends) {
    status = check_ending(s);
  }
  return status != XPQC_OK ? status : xpqc_check_overlap(s->buffers, KEY, BUFFER_COUNT);
}

// Starts the scheme's hash of the message, and absorbs the prefix and M' up to the end of `body`.
static void begin_digest(const step *s, uint8_t *prefix, const uint8_t *body, size_t body_len) {
  const xpqc_formatted_message message = {s->options, body, body_len, s->hash};
  const xpqc_verifier *verifier = s->verifier;
  const uint8_t *key = s->buffers[KEY].in;
  const size_t prefix_len =
      s->signs
          ? s->signer->operations->prefix(s->signer, prefix, key, s->seed, &message)
          : verifier->operations->prefix(verifier, prefix, s->buffers[GIVEN_SIGNATURE].in, key);
  xpqc_hash_start(s->hash, verifier->operations->message_hash);
  xpqc_hash_absorb(s->hash, prefix, prefix_len);
  xpqc_message_absorb(&message);
}

static void finish_digest(xpqc_hash_context *hash, uint8_t *digest) {
  xpqc_hash_finish(hash, digest, hash->hash->digest_bytes);
}

// If the stream ends, sets the representative, and else suspends the hash.
XPQC_WIPED_FRAME static void hash_message(const step *s, xpqc_representative *out) {
  const xpqc_sign_options *options = s->options;
  const xpqc_buffer *message = &s->buffers[MESSAGE];
  if (options->input == XPQC_INPUT_MU) {
    xpqc_copy(out->digest, message->in, XPQC_SIGN_MU_BYTES);
    return;
  }
  const bool prehashes = options->prehash != NULL && options->input == XPQC_INPUT_MESSAGE;
  xpqc_buffer body = *message;
  if (!s->begins) {
    xpqc_hash_resume(s->hash);
  } else if (prehashes) {
    xpqc_hash_start(s->hash, options->prehash);
    xpqc_hash_absorb(s->hash, message->in, message->len);
  }
  if (prehashes && s->ends) {
    finish_digest(s->hash, out->digest);
    body = (xpqc_buffer){.in = out->digest, .len = options->prehash->digest_bytes};
  }
  // The scheme's own hash begins after the pre-hash has ended, or else with the stream.
  if (prehashes ? s->ends : s->begins) {
    begin_digest(s, out->prefix, body.in, body.len);
  }
  if (s->ends) {
    finish_digest(s->hash, out->digest);
  } else {
    xpqc_hash_suspend(s->hash);
  }
}

static xpqc_status conclude(const step *s, const xpqc_representative *message) {
  const uint8_t *key = s->buffers[KEY].in;
  const xpqc_buffer *workspace = &s->buffers[WORKSPACE];
  uint8_t *aligned = xpqc_align_workspace(workspace->out);
  if (!s->signs) {
    return s->verifier->operations->verify(s->verifier, s->buffers[GIVEN_SIGNATURE].in,
                                           message->digest, key, aligned);
  }
  const size_t skipped = (size_t)(aligned - (uint8_t *)workspace->out);
  return s->signer->operations->sign(s->signer, s->buffers[NEW_SIGNATURE].out, message, key,
                                     s->seed, aligned, workspace->len - skipped);
}

// A step that uses only SHA-2 leaves the sponge to others.
static bool uses_sponge(const step *s) {
  const xpqc_hash *prehash = s->options->prehash;
  return (prehash != NULL && xpqc_hash_uses_sponge(prehash)) ||
         ((prehash == NULL || s->ends) &&
          xpqc_hash_uses_sponge(s->verifier->operations->message_hash));
}

static void clear_output(const step *s, size_t index) {
  xpqc_clear_output(&s->buffers[index], &s->buffers[KEY], BUFFER_COUNT - KEY);
}

// Runs the step, unless `status` says that it has failed already.
static xpqc_status run(const step *s, xpqc_status status) {
  const bool claims = status == XPQC_OK && uses_sponge(s);
  if (claims) {
    status = xpqc_sponge_claim(s);
  }
  if (status == XPQC_OK) {
    xpqc_representative message;
    hash_message(s, &message);
    if (s->ends) {
      status = conclude(s, &message);
    }
    status = xpqc_first_failure(claims ? xpqc_sponge_release(s) : XPQC_OK, status);
    xpqc_wipe(&message, sizeof message);
  }
  if (s->signs) {        // All that verification reads is public.
    xpqc_wipe_traces();  // After a refusal too: the generator may have run.
  }
  if (status != XPQC_OK) {
    clear_output(s, NEW_SIGNATURE);
  }
  return status;
}

// Checks the step, then draws the seed, and only then claims the sponge: the generator may need it.
static xpqc_status run_with_random_seed(step *s, xpqc_status status, const xpqc_random *random) {
  _Alignas(xpqc_word) uint8_t seed[MAX_SIGN_SEED_BYTES];
  set_input(s, RANDOMNESS, random, sizeof *random);
  if (status == XPQC_OK) {
    status = check(s);
  }
  if (status == XPQC_OK && random != &xpqc_deterministic) {
    s->seed = seed;
    status = xpqc_draw_random(random, seed, s->signer->sign_seed_bytes);
  }
  status = run(s, status);
  s->seed = NULL;
  xpqc_wipe(seed, sizeof seed);
  return status;
}

// ---- One-shot calls

static void set_whole_message(step *s, xpqc_hash_context *hash, const uint8_t *message,
                              size_t message_len) {
  s->hash = hash;
  set_input(s, MESSAGE, message, message_len);
}

xpqc_status xpqc_sign(const xpqc_signer *signer, uint8_t *signature, size_t signature_len,
                      const uint8_t *message, size_t message_len, const uint8_t *secret_key,
                      size_t secret_key_len, const xpqc_sign_options *options,
                      const xpqc_random *random, void *workspace, size_t workspace_len) {
  xpqc_hash_context hash;
  step s;
  set_signing_beginning(&s, signer, secret_key, secret_key_len, options);
  set_whole_message(&s, &hash, message, message_len);
  set_ending(&s, workspace, workspace_len);
  set_output(&s, NEW_SIGNATURE, signature, signature_len);
  const xpqc_status status = run_with_random_seed(&s, XPQC_OK, random);
  xpqc_wipe(&hash, sizeof hash);
  return status;
}

xpqc_status xpqc_sign_seeded(const xpqc_signer *signer, uint8_t *signature, size_t signature_len,
                             const uint8_t *message, size_t message_len, const uint8_t *secret_key,
                             size_t secret_key_len, const xpqc_sign_options *options,
                             const uint8_t *seed, size_t seed_len, void *workspace,
                             size_t workspace_len) {
  xpqc_hash_context hash;
  step s;
  set_signing_beginning(&s, signer, secret_key, secret_key_len, options);
  set_whole_message(&s, &hash, message, message_len);
  set_ending(&s, workspace, workspace_len);
  set_output(&s, NEW_SIGNATURE, signature, signature_len);
  set_input(&s, RANDOMNESS, seed, seed_len);
  s.seed = seed;
  xpqc_status status = signer != NULL
                           ? xpqc_check_input(&s.buffers[RANDOMNESS], signer->sign_seed_bytes)
                           : XPQC_BAD_ARGUMENT;
  status = run(&s, xpqc_first_failure(status, check(&s)));
  xpqc_wipe(&hash, sizeof hash);
  return status;
}

xpqc_status xpqc_verify(const xpqc_verifier *verifier, const uint8_t *signature,
                        size_t signature_len, const uint8_t *message, size_t message_len,
                        const uint8_t *public_key, size_t public_key_len,
                        const xpqc_sign_options *options, void *workspace, size_t workspace_len) {
  xpqc_hash_context hash;
  step s;
  set_beginning(&s, verifier, public_key, public_key_len, options);
  set_input(&s, GIVEN_SIGNATURE, signature, signature_len);
  set_whole_message(&s, &hash, message, message_len);
  set_ending(&s, workspace, workspace_len);
  const xpqc_status status = run(&s, check(&s));
  xpqc_wipe(&hash, sizeof hash);
  return status;
}

// ---- Streams

static void set_stream(step *s, xpqc_sign_stream *stream) {
  s->hash = &stream->hash;
  set_output(s, STREAM, stream, sizeof *stream);
}

// The stream is not written before the check, since it may overlap an input.
static xpqc_status open_stream(xpqc_sign_stream *stream, step *s) {
  if (stream == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  set_stream(s, stream);
  const xpqc_status status = run(s, check(s));
  if (status != XPQC_OK) {
    clear_output(s, STREAM);
    return status;
  }
  stream->verifier = s->verifier;
  stream->signer = s->signer;
  stream->key = s->buffers[KEY].in;
  stream->signature = s->buffers[GIVEN_SIGNATURE].in;
  stream->options = *s->options;
  return XPQC_OK;
}

// Starts a final step with the buffers that the stream points to, whichever kind of stream it is,
// so that a failure never clears them.
static xpqc_status load_stream(step *s, xpqc_sign_stream *stream, bool signs) {
  clear_step(s);
  if (stream == NULL) {
    return XPQC_BAD_ARGUMENT;
  }
  const xpqc_verifier *verifier = stream->verifier;
  const xpqc_signer *signer = stream->signer;
  if (verifier == NULL) {
    return XPQC_BAD_STATE;
  }
  s->signs = signer != NULL;
  s->verifier = verifier;
  s->signer = signer;
  s->options = &stream->options;
  set_stream(s, stream);
  set_input(s, KEY, stream->key, s->signs ? signer->secret_key_bytes : verifier->public_key_bytes);
  set_input(s, GIVEN_SIGNATURE, stream->signature, verifier->signature_bytes);
  set_input(s, CONTEXT, stream->options.context, stream->options.context_len);
  return s->signs == signs ? XPQC_OK : XPQC_BAD_STATE;
}

static xpqc_status close_stream(xpqc_sign_stream *stream, xpqc_status status) {
  if (status != XPQC_BUSY) {
    xpqc_sign_stream_abandon(stream);
  }
  return status;
}

xpqc_status xpqc_verify_init(xpqc_sign_stream *stream, const xpqc_verifier *verifier,
                             const uint8_t *signature, size_t signature_len,
                             const uint8_t *public_key, size_t public_key_len,
                             const xpqc_sign_options *options) {
  step s;
  set_beginning(&s, verifier, public_key, public_key_len, options);
  set_input(&s, GIVEN_SIGNATURE, signature, signature_len);
  return open_stream(stream, &s);
}

xpqc_status xpqc_sign_init(xpqc_sign_stream *stream, const xpqc_signer *signer,
                           const uint8_t *secret_key, size_t secret_key_len,
                           const xpqc_sign_options *options) {
  step s;
  set_signing_beginning(&s, signer, secret_key, secret_key_len, options);
  return open_stream(stream, &s);
}

xpqc_status xpqc_sign_stream_update(xpqc_sign_stream *stream, const uint8_t *piece,
                                    size_t piece_len) {
  xpqc_status status = XPQC_BAD_ARGUMENT;
  if (stream != NULL && !xpqc_is_overlapping(stream, sizeof *stream, piece, piece_len)) {
    status = xpqc_hash_update(&stream->hash, piece, piece_len);
  }
  if (xpqc_ends_stream(status)) {
    xpqc_sign_stream_abandon(stream);
  }
  return status;
}

xpqc_status xpqc_verify_final(xpqc_sign_stream *stream, void *workspace, size_t workspace_len) {
  step s;
  const xpqc_status status = load_stream(&s, stream, false);
  set_ending(&s, workspace, workspace_len);
  return close_stream(stream, run(&s, status != XPQC_OK ? status : check(&s)));
}

xpqc_status xpqc_sign_final(xpqc_sign_stream *stream, uint8_t *signature, size_t signature_len,
                            const xpqc_random *random, void *workspace, size_t workspace_len) {
  step s;
  const xpqc_status status = load_stream(&s, stream, true);
  set_ending(&s, workspace, workspace_len);
  set_output(&s, NEW_SIGNATURE, signature, signature_len);
  return close_stream(stream, run_with_random_seed(&s, status, random));
}

void xpqc_sign_stream_abandon(xpqc_sign_stream *stream) {
  if (stream != NULL) {
    xpqc_wipe(stream, sizeof *stream);
  }
}
