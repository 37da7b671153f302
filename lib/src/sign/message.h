// M', the message as both standards sign it (FIPS 204, section 5; FIPS 205, section 10).
#ifndef XPQC_SIGN_MESSAGE_H
#define XPQC_SIGN_MESSAGE_H

#include "sign/operations.h"

struct xpqc_formatted_message {
  const xpqc_sign_options *options;
  const uint8_t *body;  // The message, or its digest if there is a pre-hash.
  size_t body_len;
  xpqc_hash_context *hash;  // Takes the message. A signer's `prefix` may use it as it likes.
};

// Whether the options make sense together, and allow a message of this length.
xpqc_status xpqc_message_check(const xpqc_verifier *verifier, const xpqc_sign_options *options,
                               size_t message_len);

// Absorbs M' into the message's hash.
void xpqc_message_absorb(const xpqc_formatted_message *message);

#endif
