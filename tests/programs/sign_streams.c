// Streams in and out of order. Prints each check that fails.
#include <stdio.h>
#include <string.h>
#include <xpqc/mldsa.h>

#include "keccak/sponge.h"

#define CHECK(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))

static const uint8_t message[] = "one message in two pieces";
static uint8_t public_key[XPQC_ML_DSA_44_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_ML_DSA_44_SECRET_KEY_BYTES];
static uint8_t signature[XPQC_ML_DSA_44_SIGNATURE_BYTES];
static uint8_t streamed[XPQC_ML_DSA_44_SIGNATURE_BYTES];
static uint8_t workspace[XPQC_ML_DSA_44_WORKSPACE_BYTES];

static xpqc_status begin_verifying(xpqc_sign_stream *stream) {
  return xpqc_verify_init(stream, &xpqc_ml_dsa_44_verifier, signature, sizeof signature, public_key,
                          sizeof public_key, NULL);
}

static xpqc_status begin_signing(xpqc_sign_stream *stream) {
  return xpqc_sign_init(stream, &xpqc_ml_dsa_44, secret_key, sizeof secret_key, NULL);
}

static xpqc_status feed(xpqc_sign_stream *stream) {
  return xpqc_sign_stream_update(stream, message, sizeof message);
}

static xpqc_status end_verifying(xpqc_sign_stream *stream) {
  return xpqc_verify_final(stream, workspace, sizeof workspace);
}

static xpqc_status end_signing(xpqc_sign_stream *stream, const xpqc_random *random) {
  return xpqc_sign_final(stream, streamed, sizeof streamed, random, workspace, sizeof workspace);
}

static bool has_ended(xpqc_sign_stream *stream) {
  static const xpqc_sign_stream wiped;
  return memcmp(stream, &wiped, sizeof wiped) == 0 && feed(stream) == XPQC_BAD_STATE &&
         end_verifying(stream) == XPQC_BAD_STATE &&
         end_signing(stream, &xpqc_deterministic) == XPQC_BAD_STATE;
}

static void interleave_two_streams(void) {
  xpqc_sign_stream signing, verifying;
  CHECK(begin_signing(&signing) == XPQC_OK);
  CHECK(begin_verifying(&verifying) == XPQC_OK);
  for (size_t i = 0; i < sizeof message; i++) {
    CHECK(xpqc_sign_stream_update(&signing, message + i, 1) == XPQC_OK);
    CHECK(xpqc_sign_stream_update(&verifying, message + i, 1) == XPQC_OK);
    CHECK(xpqc_sign_stream_update(&verifying, NULL, 0) == XPQC_OK);
  }
  CHECK(end_signing(&signing, &xpqc_deterministic) == XPQC_OK);
  CHECK(memcmp(streamed, signature, sizeof signature) == 0);
  CHECK(end_verifying(&verifying) == XPQC_OK);
  CHECK(has_ended(&signing) && has_ended(&verifying));
}

static void fail_in_each_way(void) {
  xpqc_sign_stream stream;
  CHECK(begin_verifying(&stream) == XPQC_OK);
  xpqc_sign_stream_abandon(&stream);
  CHECK(has_ended(&stream));

  // A caller who misses a failed update must not see the rest of the message verify.
  CHECK(begin_verifying(&stream) == XPQC_OK && feed(&stream) == XPQC_OK);
  CHECK(xpqc_sign_stream_update(&stream, NULL, 1) == XPQC_BAD_ARGUMENT && has_ended(&stream));

  CHECK(begin_signing(&stream) == XPQC_OK);
  CHECK(end_verifying(&stream) == XPQC_BAD_STATE && has_ended(&stream));
  CHECK(begin_verifying(&stream) == XPQC_OK && feed(&stream) == XPQC_OK);
  CHECK(end_signing(&stream, &xpqc_deterministic) == XPQC_BAD_STATE && has_ended(&stream));
  CHECK(begin_signing(&stream) == XPQC_OK);
  CHECK(end_signing(&stream, NULL) == XPQC_BAD_ARGUMENT && has_ended(&stream));

  CHECK(begin_verifying(&stream) == XPQC_OK);
  CHECK(xpqc_verify_init(&stream, NULL, NULL, 0, NULL, 0, NULL) == XPQC_BAD_ARGUMENT);
  CHECK(has_ended(&stream));
  CHECK(begin_verifying(NULL) == XPQC_BAD_ARGUMENT && begin_signing(NULL) == XPQC_BAD_ARGUMENT);
  CHECK(feed(NULL) == XPQC_BAD_ARGUMENT && end_verifying(NULL) == XPQC_BAD_ARGUMENT);
  CHECK(end_signing(NULL, &xpqc_deterministic) == XPQC_BAD_ARGUMENT);
}

#ifdef __riscv
static void repeat_calls_that_found_the_sponge_busy(void) {
  xpqc_sign_stream stream;
  const int other_owner = 0;
  CHECK(begin_verifying(&stream) == XPQC_OK);
  CHECK(xpqc_sponge_claim(&other_owner) == XPQC_OK);
  CHECK(feed(&stream) == XPQC_BUSY && end_verifying(&stream) == XPQC_BUSY);
  CHECK(xpqc_sponge_release(&other_owner) == XPQC_OK);
  CHECK(feed(&stream) == XPQC_OK && end_verifying(&stream) == XPQC_OK);
}
#endif

int main(void) {
  const uint8_t seed[32] = {1};
  CHECK(xpqc_sign_keygen(&xpqc_ml_dsa_44, public_key, sizeof public_key, secret_key,
                         sizeof secret_key, &xpqc_deterministic, workspace,
                         sizeof workspace) == XPQC_BAD_ARGUMENT);
  CHECK(xpqc_sign_keygen_seeded(&xpqc_ml_dsa_44, public_key, sizeof public_key, secret_key,
                                sizeof secret_key, seed, sizeof seed, workspace,
                                sizeof workspace) == XPQC_OK);
  CHECK(xpqc_sign(&xpqc_ml_dsa_44, signature, sizeof signature, message, sizeof message, secret_key,
                  sizeof secret_key, NULL, &xpqc_deterministic, workspace,
                  sizeof workspace) == XPQC_OK);
  interleave_two_streams();
  fail_in_each_way();
#ifdef __riscv
  repeat_calls_that_found_the_sponge_busy();
#endif
  return 0;
}
