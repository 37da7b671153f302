// Fuzzes <xpqc/hash.h> with calls in any order, against OpenSSL. SETS lists the descriptors.
#include <openssl/evp.h>
#include <string.h>
#include <xpqc/hash.h>

#include "fuzz.h"

enum { MAX_CALLS = 16, PIECE_LIMIT = 600 };

static const xpqc_hash *const sets[] = {SETS};
const size_t set_count = COUNT(sets);

// A context, beside what it should hold.
typedef struct {
  const xpqc_hash *hash;
  xpqc_hash_context *context;
  enum { CLOSED, ABSORBING, SQUEEZING } phase;
  buffer message;
  size_t squeezed;
} model;

static void require_output(const xpqc_hash *hash, buffer message, size_t skipped, buffer out) {
  static uint8_t expected[MAX_CALLS * PIECE_LIMIT];
  EVP_MD_CTX *oracle = EVP_MD_CTX_new();
  REQUIRE(EVP_DigestInit(oracle, EVP_get_digestbyname(hash->name)));
  REQUIRE(EVP_DigestUpdate(oracle, ARGUMENT(message)));
  REQUIRE(hash->extendable ? EVP_DigestFinalXOF(oracle, expected, skipped + out.len + 1)
                           : EVP_DigestFinal_ex(oracle, expected, nullptr));
  EVP_MD_CTX_free(oracle);
  REQUIRE(out.len == 0 || equal(out, (buffer){expected + skipped, out.len}));
}

static buffer output_for(const xpqc_hash *hash) {
  return hash->extendable ? output_of_any_length(choose(PIECE_LIMIT)) : output(hash->digest_bytes);
}

// Judges a call on the context, and follows it to its next phase.
static bool advanced(model *m, xpqc_status status, int next_phase) {
  const bool ok = succeeded(status, XPQC_OK);
  m->phase = ok ? next_phase : CLOSED;
  REQUIRE(m->phase != CLOSED || is_zero(m->context, sizeof *m->context));
  return ok;
}

static void init(model *m) {
  m->message.len = m->squeezed = 0;
  advanced(m, xpqc_hash_init(m->context, pointer(m->hash)), ABSORBING);
}

static void update(model *m) {
  const buffer piece = any_bytes(PIECE_LIMIT);
  const buffer given = input_of_any_length(piece);
  if (m->phase != ABSORBING) {
    deserves(XPQC_BAD_STATE);
  }
  if (advanced(m, xpqc_hash_update(m->context, ARGUMENT(given)), ABSORBING)) {
    memcpy(m->message.bytes + m->message.len, ARGUMENT(piece));
    m->message.len += piece.len;
  }
}

static void read_output(model *m, bool ends) {
  const buffer out = output_for(m->hash);
  if (m->phase == CLOSED || !(ends || m->hash->extendable)) {
    deserves(XPQC_BAD_STATE);
  }
  const xpqc_status status =
      (ends ? xpqc_hash_final : xpqc_hash_squeeze)(m->context, ARGUMENT(out));
  if (advanced(m, status, ends ? CLOSED : SQUEEZING)) {
    require_output(m->hash, m->message, m->squeezed, out);
    m->squeezed += out.len;
  }
}

static void squeeze(model *m) {
  read_output(m, false);
}

static void final(model *m) {
  read_output(m, true);
}

static void abandon(model *m) {
  xpqc_hash_abandon(m->context);
  advanced(m, XPQC_OK, CLOSED);
}

static void go_on_with_a_copy(model *m) {
  static xpqc_hash_context copies[2];
  xpqc_hash_context *copy = &copies[m->context == &copies[0]];
  *copy = *m->context;
  xpqc_hash_abandon(m->context);
  m->context = copy;
}

static void digest(model *m) {
  const buffer message = any_bytes(4 * PIECE_LIMIT);
  const buffer given = input_of_any_length(message);
  const buffer out = output_for(m->hash);
  if (succeeded(xpqc_hash_digest(pointer(m->hash), ARGUMENT(out), ARGUMENT(given)), XPQC_OK)) {
    require_output(m->hash, message, 0, out);
  }
}

void try_set(size_t index) {
  static void (*const calls[])(model *) = {update,  squeeze,           final, init,
                                           abandon, go_on_with_a_copy, digest};
  xpqc_hash_context context;
  model m = {.hash = sets[index], .context = &context, .message = fresh(MAX_CALLS * PIECE_LIMIT)};
  init(&m);
  for (size_t left = choose(MAX_CALLS); left > 0; left--) {
    calls[choose(COUNT(calls))](&m);
  }
  final(&m);
}
