// Fuzzes <xpqc/sign.h> with edits of valid keys and signatures. SETS lists the signers.
#include <string.h>
#include <xpqc/mldsa.h>
#include <xpqc/slhdsa.h>

#include "fuzz.h"

enum { MAX_PIECES = 4, MESSAGE_LIMIT = 600 };

static const xpqc_signer *const sets[] = {SETS};
const size_t set_count = COUNT(sets);

typedef struct {
  const xpqc_signer *signer;
  buffer key_seed, public_key, secret_key;
  buffer sign_seed, message, signature;
  xpqc_sign_options options;
  bool is_public_key_edited;
} signing;

static bool is_hash_based(const xpqc_signer *signer) {
  return signer->verifier->name[0] == 'S';
}

// A small SLH-DSA set would take a minute to sign, so it only verifies forgeries. That goes as deep
// as a valid signature does: the verdict is the last comparison.
static bool only_verifies(const xpqc_signer *signer) {
  return strchr(signer->verifier->name, 's') != nullptr;
}

static xpqc_sign_options any_options() {
  static const xpqc_hash *const prehashes[] = {nullptr,        nullptr,        &xpqc_sha2_256,
                                               &xpqc_sha2_512, &xpqc_sha3_224, &xpqc_shake128,
                                               &xpqc_shake256};
  const buffer context = any_bytes(choose(2) ? 300 : 1);
  xpqc_sign_options options = {rarely() ? nullptr : context.bytes, context.len, nullptr, 0};
  options.prehash = prehashes[choose(COUNT(prehashes))];
  options.input = choose(2) ? (xpqc_sign_input)choose(XPQC_INPUT_MU + 2) : XPQC_INPUT_MESSAGE;
  return options;
}

// The length that the options demand of the message, or 0.
static size_t fixed_length(const xpqc_sign_options *options) {
  if (options->input == XPQC_INPUT_DIGEST && options->prehash != nullptr) {
    return options->prehash->digest_bytes;
  }
  return options->input == XPQC_INPUT_MU ? XPQC_SIGN_MU_BYTES : 0;
}

// The options as an argument, with the header's rules for them.
static const xpqc_sign_options *options_of(const signing *s, bool streams, bool signs) {
  const xpqc_sign_options *o = &s->options;
  const bool bare = o->context_len == 0 && o->prehash == nullptr;
  const bool allowed[] = {
      [XPQC_INPUT_MESSAGE] = true,
      [XPQC_INPUT_DIGEST] = o->prehash != nullptr && !streams,
      [XPQC_INPUT_FORMATTED] = bare,
      [XPQC_INPUT_MU] = bare && !streams && !is_hash_based(s->signer),
      [XPQC_INPUT_MU + 1] = false,
  };
  if (!allowed[o->input] || (o->context == nullptr && o->context_len != 0) ||
      (streams && signs && is_hash_based(s->signer) && o->prehash == nullptr)) {
    deserves(XPQC_BAD_ARGUMENT);
  }
  if (o->context_len > XPQC_SIGN_MAX_CONTEXT_BYTES ||
      (fixed_length(o) != 0 && fixed_length(o) != s->message.len)) {
    deserves(XPQC_BAD_LENGTH);
  }
  return bare && o->input == XPQC_INPUT_MESSAGE && choose(2) ? nullptr : o;
}

// Judges a call that leaves the stream open if it succeeds. Later calls go on regardless.
static void stays_open(xpqc_sign_stream *stream, xpqc_status status) {
  if (!succeeded(status, XPQC_OK)) {
    REQUIRE(is_zero(stream, sizeof *stream));
    deserves(XPQC_BAD_STATE);
  }
}

static void feed(xpqc_sign_stream *stream, buffer rest) {
  for (size_t pieces = 1 + choose(MAX_PIECES); pieces > 0; pieces--) {
    const buffer piece = {rest.bytes, pieces == 1 ? rest.len : choose(rest.len + 1)};
    const buffer given = input_of_any_length(piece);
    stays_open(stream, xpqc_sign_stream_update(stream, ARGUMENT(given)));
    rest = (buffer){rest.bytes + piece.len, rest.len - piece.len};
  }
  if (!rarely()) {
    return;
  }
  if (choose(2)) {
    xpqc_sign_stream_abandon(stream);
  } else {  // The end of the other kind of stream.
    const xpqc_status status =
        stream->signer != nullptr
            ? xpqc_verify_final(stream, nullptr, 0)
            : xpqc_sign_final(stream, nullptr, 0, &xpqc_deterministic, nullptr, 0);
    REQUIRE(status == XPQC_BAD_STATE);
  }
  deserves(XPQC_BAD_STATE);
}

static void require_verdict(const signing *s, bool valid) {
  const size_t work_len = s->signer->verifier->workspace_bytes;
  const bool streams = choose(2);
  const xpqc_verifier *verifier = pointer(s->signer->verifier);
  const xpqc_sign_options *options = options_of(s, streams, false);
  const buffer signature = input(s->signature);
  const buffer key = input(s->public_key);
  xpqc_status status;
  if (streams) {
    xpqc_sign_stream stream;
    stays_open(&stream,
               xpqc_verify_init(&stream, verifier, ARGUMENT(signature), ARGUMENT(key), options));
    feed(&stream, s->message);
    const buffer work = workspace(work_len, work_len);
    status = xpqc_verify_final(&stream, ARGUMENT(work));
    REQUIRE(is_zero(&stream, sizeof stream));
  } else {
    const buffer message = input_of_any_length(s->message);
    const buffer work = workspace(work_len, work_len);
    status = xpqc_verify(verifier, ARGUMENT(signature), ARGUMENT(message), ARGUMENT(key), options,
                         ARGUMENT(work));
  }
  const bool is_bad_key =
      is_blank(s->public_key) || (s->is_public_key_edited && status == XPQC_BAD_KEY);
  REQUIRE(succeeded(status, is_bad_key ? XPQC_BAD_KEY : XPQC_BAD_SIGNATURE) ==
          (valid && was_well_formed()));
}

typedef enum { SEEDED, AT_ONCE, STREAMED } signing_call;

// Sets the signature. With `deterministic`, the seed must be the one that the standard then uses.
static bool sign(signing *s, signing_call how, bool deterministic, xpqc_status excuse) {
  const xpqc_signer *signer = pointer(s->signer);
  const xpqc_sign_options *options = options_of(s, how == STREAMED, true);
  const buffer key = input(s->secret_key);
  xpqc_sign_stream stream;
  buffer message = {nullptr, 0};
  if (how == STREAMED) {
    stays_open(&stream, xpqc_sign_init(&stream, signer, ARGUMENT(key), options));
    feed(&stream, s->message);
  } else {
    message = input_of_any_length(s->message);
  }
  const buffer work =
      workspace(s->signer->sign_min_workspace_bytes, s->signer->sign_workspace_bytes + 8);
  s->signature = output(s->signer->verifier->signature_bytes);
  xpqc_status status;
  if (how == SEEDED) {
    const buffer seed = input(s->sign_seed);
    status = xpqc_sign_seeded(signer, ARGUMENT(s->signature), ARGUMENT(message), ARGUMENT(key),
                              options, ARGUMENT(seed), ARGUMENT(work));
    return succeeded(status, excuse);
  }
  const xpqc_random *random = deterministic ? &xpqc_deterministic : generator(s->sign_seed);
  if (how == STREAMED) {
    status = xpqc_sign_final(&stream, ARGUMENT(s->signature), random, ARGUMENT(work));
    REQUIRE(is_zero(&stream, sizeof stream));
  } else {
    status = xpqc_sign(signer, ARGUMENT(s->signature), ARGUMENT(message), ARGUMENT(key), options,
                       random, ARGUMENT(work));
  }
  return succeeded(status, excuse);
}

static void try_verify(const signing *valid) {
  signing s = *valid;
  s.signature = edited(s.signature);
  s.message = edited(s.message);
  bool same = equal(s.signature, valid->signature) && equal(s.message, valid->message);
  if (s.options.input != XPQC_INPUT_MU) {  // It is mu that binds the whole key.
    s.public_key = edited(s.public_key);
    s.is_public_key_edited = !equal(s.public_key, valid->public_key);
    same = same && !s.is_public_key_edited;
  }
  if (s.options.context_len != 0) {
    const buffer context = {(uint8_t *)s.options.context, s.options.context_len};
    const buffer changed = edited(context);
    s.options.context = changed.bytes;
    same = same && equal(changed, context);
  }
  require_verdict(&s, same && !only_verifies(s.signer));
}

static void try_sign(const signing *valid) {
  signing s = *valid;
  s.secret_key = edited(s.secret_key);
  s.options = any_options();
  const size_t len = fixed_length(&s.options);
  s.message = len != 0 && !rarely() ? edited(fresh(len)) : any_bytes(MESSAGE_LIMIT);
  const bool deterministic = choose(2);
  if (!deterministic) {
    s.sign_seed = edited(s.sign_seed);
  } else if (is_hash_based(s.signer)) {
    s.sign_seed.bytes = s.secret_key.bytes + 2 * s.sign_seed.len;  // PK.seed. ML-DSA uses zeros.
  }
  const bool same_key = equal(s.secret_key, valid->secret_key);
  const xpqc_status excuse = same_key ? XPQC_OK : XPQC_BAD_KEY;
  signing again = s;
  if (!sign(&s, choose(2) ? STREAMED : AT_ONCE, deterministic, excuse)) {
    return;
  }
  REQUIRE(!is_blank(s.secret_key));
  if (sign(&again, SEEDED, deterministic, XPQC_OK)) {
    REQUIRE(equal(again.signature, s.signature));
  }
  if (same_key) {
    require_verdict(&s, true);
    try_verify(&s);
  }
}

static void try_keygen(const signing *valid) {
  const xpqc_signer *signer = pointer(valid->signer);
  const buffer seed = edited(valid->key_seed);
  const buffer public_key = output(valid->public_key.len);
  const buffer secret_key = output(valid->secret_key.len);
  const size_t work_len = valid->signer->keygen_workspace_bytes;
  const buffer work = workspace(work_len, work_len);
  xpqc_status status;
  if (choose(2)) {
    status = xpqc_sign_keygen(signer, ARGUMENT(public_key), ARGUMENT(secret_key), generator(seed),
                              ARGUMENT(work));
  } else {
    const buffer given = input(seed);
    status = xpqc_sign_keygen_seeded(signer, ARGUMENT(public_key), ARGUMENT(secret_key),
                                     ARGUMENT(given), ARGUMENT(work));
  }
  if (succeeded(status, XPQC_OK)) {
    const bool same = equal(seed, valid->key_seed);
    REQUIRE(equal(secret_key, valid->secret_key) == same);
    REQUIRE(!same || equal(public_key, valid->public_key));
  }
}

static signing valid_signing(const xpqc_signer *signer) {
  const signing s = {.signer = signer,
                     .key_seed = lasting(signer->keygen_seed_bytes),
                     .public_key = lasting(signer->verifier->public_key_bytes),
                     .secret_key = lasting(signer->secret_key_bytes),
                     .sign_seed = lasting(signer->sign_seed_bytes),
                     .message = lasting(200),
                     .signature = lasting(signer->verifier->signature_bytes)};
  if (only_verifies(signer)) {
    memset(s.public_key.bytes, 1, s.public_key.len);  // A blank key would be refused early.
  } else {
    static uint8_t work[XPQC_ML_DSA_87_WORKSPACE_BYTES];
    REQUIRE(xpqc_sign_keygen_seeded(signer, ARGUMENT(s.public_key), ARGUMENT(s.secret_key),
                                    ARGUMENT(s.key_seed), work, sizeof work) == XPQC_OK);
    REQUIRE(xpqc_sign_seeded(signer, ARGUMENT(s.signature), ARGUMENT(s.message),
                             ARGUMENT(s.secret_key), nullptr, ARGUMENT(s.sign_seed), work,
                             sizeof work) == XPQC_OK);
  }
  return s;
}

void try_set(size_t index) {
  static signing valid[COUNT(sets)];
  static void (*const trials[])(const signing *) = {try_verify, try_sign, try_keygen};
  if (valid[index].signer == nullptr) {
    valid[index] = valid_signing(sets[index]);
  }
  trials[choose(only_verifies(sets[index]) ? 1 : COUNT(trials))](&valid[index]);
}
