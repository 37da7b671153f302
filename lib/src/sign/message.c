#include "sign/message.h"

#include "common/call.h"
#include "hash/operations.h"

xpqc_status xpqc_message_check(const xpqc_verifier *verifier, const xpqc_sign_options *options,
                               size_t message_len) {
  if (options->context_len > XPQC_SIGN_MAX_CONTEXT_BYTES) {
    return XPQC_BAD_LENGTH;
  }
  if (xpqc_is_missing(options->context, options->context_len)) {
    return XPQC_BAD_ARGUMENT;
  }
  const bool bare = options->context_len == 0 && options->prehash == NULL;
  switch (options->input) {
    case XPQC_INPUT_MESSAGE:
      return XPQC_OK;
    case XPQC_INPUT_DIGEST:
      if (options->prehash == NULL) {
        return XPQC_BAD_ARGUMENT;
      }
      return message_len == options->prehash->digest_bytes ? XPQC_OK : XPQC_BAD_LENGTH;
    case XPQC_INPUT_FORMATTED:
      return bare ? XPQC_OK : XPQC_BAD_ARGUMENT;
    case XPQC_INPUT_MU:
      if (!bare || !verifier->operations->takes_mu) {
        return XPQC_BAD_ARGUMENT;
      }
      return message_len == XPQC_SIGN_MU_BYTES ? XPQC_OK : XPQC_BAD_LENGTH;
  }
  return XPQC_BAD_ARGUMENT;
}

// Not inlined, which keeps its five uses short.
[[gnu::noinline]] static void absorb(const xpqc_formatted_message *message, const uint8_t *in,
                                     size_t len) {
  if (len != 0) {
    xpqc_hash_absorb(message->hash, in, len);
  }
}

void xpqc_message_absorb(const xpqc_formatted_message *message) {
  // The DER encoding of 2.16.840.1.101.3.4.2.x, up to x.
  static const uint8_t nist_hash_oid[] = {0x06, 0x09, 0x60, 0x86, 0x48,
                                          0x01, 0x65, 0x03, 0x04, 0x02};
  const xpqc_sign_options *options = message->options;
  if (options->input != XPQC_INPUT_FORMATTED) {
    const uint8_t header[] = {options->prehash != NULL, (uint8_t)options->context_len};
    absorb(message, header, sizeof header);
    absorb(message, options->context, options->context_len);
  }
  if (options->prehash != NULL) {
    absorb(message, nist_hash_oid, sizeof nist_hash_oid);
    absorb(message, &options->prehash->oid_last_byte, 1);
  }
  absorb(message, message->body, message->body_len);
}
