// Holds <xpqc/hash.h> to the rules that it states. Prints each rule that is broken.
#include <stdio.h>
#include <string.h>
#include <xpqc/hash.h>

#define CHECK(condition) check(condition, __LINE__)

enum { MESSAGE_BYTES = 400, LONG_OUTPUT_BYTES = 500 };

static uint8_t message[MESSAGE_BYTES];
static int failures;

static void check(bool holds, int line) {
  if (!holds) {
    printf("line %d failed\n", line);
    failures++;
  }
}

static bool is_zero(const void *p, size_t len) {
  const uint8_t *bytes = p;
  return bytes[0] == 0 && memcmp(bytes, bytes + 1, len - 1) == 0;
}

static bool ends_as(xpqc_hash_context *context, const xpqc_hash *hash, size_t message_len) {
  uint8_t streamed[XPQC_HASH_MAX_DIGEST_BYTES];
  uint8_t whole[XPQC_HASH_MAX_DIGEST_BYTES];
  return xpqc_hash_final(context, streamed, hash->digest_bytes) == XPQC_OK &&
         xpqc_hash_digest(hash, whole, hash->digest_bytes, message, message_len) == XPQC_OK &&
         memcmp(streamed, whole, hash->digest_bytes) == 0 && is_zero(context, sizeof *context);
}

static void contexts_are_independent(const xpqc_hash *hash) {
  xpqc_hash_context first;
  xpqc_hash_context other;
  xpqc_hash_context copy;
  CHECK(xpqc_hash_init(&first, hash) == XPQC_OK);
  CHECK(xpqc_hash_init(&other, &xpqc_sha3_512) == XPQC_OK);
  size_t at = 0;
  for (size_t piece = 0; at + piece <= MESSAGE_BYTES; at += piece++) {
    CHECK(xpqc_hash_update(&first, message + at, piece) == XPQC_OK);
    CHECK(xpqc_hash_update(&other, message + at, piece) == XPQC_OK);
    memcpy(&copy, &first, sizeof copy);
    CHECK(ends_as(&copy, hash, at + piece));
  }
  CHECK(ends_as(&first, hash, at));
  CHECK(ends_as(&other, &xpqc_sha3_512, at));
}

static void squeezes_join_up(void) {
  uint8_t whole[LONG_OUTPUT_BYTES];
  uint8_t pieces[LONG_OUTPUT_BYTES];
  xpqc_hash_context context;
  CHECK(xpqc_hash_init(&context, &xpqc_shake256) == XPQC_OK);
  CHECK(xpqc_hash_update(&context, message, 5) == XPQC_OK);
  size_t at = 0;
  for (size_t piece = 0; at + piece < sizeof pieces; at += piece++) {
    CHECK(xpqc_hash_squeeze(&context, pieces + at, piece) == XPQC_OK);
    CHECK(xpqc_hash_digest(&xpqc_shake256, whole, sizeof whole, message, 5) == XPQC_OK);
  }
  xpqc_hash_context copy;
  memcpy(&copy, &context, sizeof copy);
  CHECK(xpqc_hash_update(&copy, message, 1) == XPQC_BAD_STATE);
  CHECK(xpqc_hash_final(&context, pieces + at, sizeof pieces - at) == XPQC_OK);
  CHECK(memcmp(pieces, whole, sizeof whole) == 0);
}

static void failures_end_the_context(const xpqc_hash *hash) {
  uint8_t out[XPQC_HASH_MAX_DIGEST_BYTES];
  const size_t len = hash->digest_bytes;
  xpqc_hash_context context;
  CHECK(xpqc_hash_init(NULL, hash) == XPQC_BAD_ARGUMENT);
  CHECK(xpqc_hash_init(&context, NULL) == XPQC_BAD_ARGUMENT);
  CHECK(xpqc_hash_update(&context, message, 1) == XPQC_BAD_STATE);
  CHECK(xpqc_hash_digest(NULL, out, len, message, 1) == XPQC_BAD_ARGUMENT);
  CHECK(xpqc_hash_digest(hash, NULL, len, message, 1) == XPQC_BAD_ARGUMENT);
  CHECK(xpqc_hash_digest(hash, out, len, NULL, 0) == XPQC_OK);

  CHECK(xpqc_hash_init(&context, hash) == XPQC_OK);
  CHECK(xpqc_hash_update(&context, NULL, 1) == XPQC_BAD_ARGUMENT);
  CHECK(is_zero(&context, sizeof context));
  CHECK(xpqc_hash_final(&context, out, len) == XPQC_BAD_STATE && is_zero(out, len));

  CHECK(xpqc_hash_init(&context, hash) == XPQC_OK);
  xpqc_hash_abandon(&context);
  CHECK(is_zero(&context, sizeof context));

  if (!hash->extendable) {
    memset(out, 1, sizeof out);
    CHECK(xpqc_hash_digest(hash, out, len - 1, message, 1) == XPQC_BAD_LENGTH);
    CHECK(is_zero(out, len - 1) && out[len - 1] == 1);
    CHECK(xpqc_hash_init(&context, hash) == XPQC_OK);
    CHECK(xpqc_hash_squeeze(&context, out, len) == XPQC_BAD_STATE);
  }
}

int main(void) {
  for (size_t i = 0; i < sizeof message; i++) {
    message[i] = (uint8_t)(i * i + 7 * i);
  }
  static const xpqc_hash *const hashes[] = {&xpqc_sha3_224, &xpqc_shake128, &xpqc_sha2_256};
  unsigned checked = 0;
  for (; checked < sizeof hashes / sizeof hashes[0]; checked++) {
    contexts_are_independent(hashes[checked]);
    failures_end_the_context(hashes[checked]);
  }
  squeezes_join_up();
  printf("checked %u functions\n", checked);
  return failures != 0;
}
