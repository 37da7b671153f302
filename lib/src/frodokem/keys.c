// The checks for blank keys, which the software and the processor's driver share.
#include "common/blank.h"
#include "common/constant_time.h"
#include "frodokem/frodokem.h"

enum {
  B_BLANK_BYTES = 32,
  // An entry of S is 0 with probability at most 0.28, and 72 entries with less than 2^-132.
  S_BLANK_BYTES = 144,
};

// With B = 0, anyone could decode mu from a ciphertext.
static uint32_t mask_blank_public_key(const xpqc_kem *kem, const uint8_t *public_key) {
  return xpqc_mask_blank(public_key, FRODOKEM_SEED_A_BYTES) |
         xpqc_mask_blank_end(public_key + FRODOKEM_SEED_A_BYTES,
                             kem->public_key_bytes - FRODOKEM_SEED_A_BYTES, B_BLANK_BYTES);
}

bool xpqc_frodokem_is_public_key_blank(const xpqc_kem *kem, const uint8_t *public_key) {
  return mask_blank_public_key(kem, public_key) != 0;
}

// The key is s || seedA || B || S || pkh. s is a copy of the seed, so it may be blank.
bool xpqc_frodokem_is_secret_key_blank(const xpqc_kem *kem, const uint8_t *secret_key) {
  const frodokem_parameters *p = kem->parameters;
  const uint8_t *public_key = secret_key + p->secret_bytes;
  const uint8_t *stored_s = public_key + kem->public_key_bytes;
  const uint8_t *pkh = secret_key + kem->secret_key_bytes - p->secret_bytes;
  const uint32_t blank = mask_blank_public_key(kem, public_key) |
                         xpqc_mask_blank_end(stored_s, (size_t)(pkh - stored_s), S_BLANK_BYTES) |
                         xpqc_mask_blank(pkh, p->secret_bytes);
  return xpqc_declassified(blank) != 0;  // The status tells the caller.
}
