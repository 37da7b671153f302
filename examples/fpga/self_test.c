// Exchanges an ML-KEM-768 key with itself, and prints the cycles. The board has no entropy source,
// so the seeds are fixed and the keys protect nothing.
#include <board.h>
#include <stdio.h>
#include <string.h>
#include <xpqc/mlkem.h>

static uint8_t public_key[XPQC_ML_KEM_768_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_ML_KEM_768_SECRET_KEY_BYTES];
static uint8_t ciphertext[XPQC_ML_KEM_768_CIPHERTEXT_BYTES];
static uint8_t sent[XPQC_ML_KEM_768_SHARED_SECRET_BYTES];
static uint8_t received[XPQC_ML_KEM_768_SHARED_SECRET_BYTES];
static uint8_t workspace[XPQC_ML_KEM_768_WORKSPACE_BYTES];
static const uint8_t seed[64] = {0};

static uint64_t started;

static void report(const char *step, xpqc_status status) {
  const unsigned cycles = (unsigned)(board_cycles() - started);
  printf("%s: %s, %u cycles\n", step, xpqc_status_text(status), cycles);
  started = board_cycles();
}

int main(void) {
  const xpqc_kem *kem = &xpqc_ml_kem_768;
  started = board_cycles();
  report("keygen",
         xpqc_kem_keygen_seeded(kem, public_key, sizeof public_key, secret_key, sizeof secret_key,
                                seed, kem->keygen_seed_bytes, workspace, sizeof workspace));
  report("encaps", xpqc_kem_encaps_seeded(kem, ciphertext, sizeof ciphertext, sent, sizeof sent,
                                          public_key, sizeof public_key, seed,
                                          kem->encaps_seed_bytes, workspace, sizeof workspace));
  report("decaps", xpqc_kem_decaps(kem, received, sizeof received, ciphertext, sizeof ciphertext,
                                   secret_key, sizeof secret_key, workspace, sizeof workspace));

  printf("the secrets %s: ", memcmp(sent, received, sizeof sent) == 0 ? "agree" : "DIFFER");
  for (size_t i = 0; i < sizeof received; i++) {
    printf("%02x", received[i]);
  }
  printf("\ndone\n");
  return 0;
}
