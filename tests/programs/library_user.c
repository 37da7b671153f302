// A program that knows only the public headers. It is valid as C and as C++.
#include <xpqc/mldsa.h>
#include <xpqc/mlkem.h>

static uint8_t public_key[XPQC_ML_DSA_44_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_ML_DSA_44_SECRET_KEY_BYTES];
static uint8_t workspace[XPQC_ML_DSA_44_WORKSPACE_BYTES];

static uint8_t fingerprint(size_t len) {
  uint8_t byte = 0;
  return xpqc_hash_digest(&xpqc_shake128, &byte, 1, public_key, len) == XPQC_OK ? byte : 0;
}

// The status is a byte that depends on the public keys of an all-zero seed.
int main(void) {
  static const uint8_t seed[64] = {0};
  if (xpqc_sign_keygen_seeded(&xpqc_ml_dsa_44, public_key, sizeof public_key, secret_key,
                              sizeof secret_key, seed, 32, workspace, sizeof workspace)) {
    return 1;
  }
  const uint8_t of_signer = fingerprint(sizeof public_key);

  const xpqc_kem *kem = &xpqc_ml_kem_512;
  if (xpqc_kem_keygen_seeded(kem, public_key, kem->public_key_bytes, secret_key,
                             kem->secret_key_bytes, seed, 64, workspace, sizeof workspace)) {
    return 2;
  }
  return of_signer ^ fingerprint(kem->public_key_bytes);
}
