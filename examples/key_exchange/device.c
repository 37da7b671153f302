// The device's side of an ML-KEM-768 exchange, in lines of hexadecimal on its console:
//
//   device -> peer   public key
//   peer -> device   ciphertext
//   device -> peer   SHA3-256 of the shared secret, so that the peer can see that they agree
#include <board.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xpqc/hash.h>
#include <xpqc/mlkem.h>

static uint8_t public_key[XPQC_ML_KEM_768_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_ML_KEM_768_SECRET_KEY_BYTES];
static uint8_t ciphertext[XPQC_ML_KEM_768_CIPHERTEXT_BYTES];
static uint8_t shared_secret[XPQC_ML_KEM_768_SHARED_SECRET_BYTES];
static uint8_t workspace[XPQC_ML_KEM_768_WORKSPACE_BYTES];

// The simulated SoC has no entropy source, so a file stands in. Each byte of it is used once.
static int read_entropy(void *context, uint8_t *out, size_t len) {
  size_t *used = context;
  const board_file *pool = board_find_file("entropy");
  if (pool == NULL || len > pool->len - *used) {
    return -1;
  }
  memcpy(out, pool->bytes + *used, len);
  *used += len;
  return 0;
}

static void require(xpqc_status status) {
  if (status != XPQC_OK) {
    printf("error: %s\n", xpqc_status_text(status));
    exit(EXIT_FAILURE);
  }
}

static void send_line(const uint8_t *bytes, size_t len) {
  for (size_t i = 0; i < 2 * len; i++) {
    putchar("0123456789abcdef"[i % 2 == 0 ? bytes[i / 2] >> 4 : bytes[i / 2] & 15]);
  }
  putchar('\n');
}

static int receive_digit(void) {
  const int c = getchar();
  if (c >= '0' && c <= '9') {
    return c - '0';
  }
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static bool receive_line(uint8_t *bytes, size_t len) {
  for (size_t i = 0; i < 2 * len; i++) {
    const int digit = receive_digit();
    if (digit < 0) {
      return false;
    }
    bytes[i / 2] = (uint8_t)(bytes[i / 2] << 4 | digit);
  }
  return getchar() == '\n';
}

int main(void) {
  size_t entropy_used = 0;
  const xpqc_random random = {read_entropy, &entropy_used};
  require(xpqc_kem_keygen(&xpqc_ml_kem_768, public_key, sizeof public_key, secret_key,
                          sizeof secret_key, &random, workspace, sizeof workspace));
  send_line(public_key, sizeof public_key);

  require(receive_line(ciphertext, sizeof ciphertext) ? XPQC_OK : XPQC_BAD_LENGTH);
  require(xpqc_kem_decaps(&xpqc_ml_kem_768, shared_secret, sizeof shared_secret, ciphertext,
                          sizeof ciphertext, secret_key, sizeof secret_key, workspace,
                          sizeof workspace));

  uint8_t confirmation[32];
  require(xpqc_hash_digest(&xpqc_sha3_256, confirmation, sizeof confirmation, shared_secret,
                           sizeof shared_secret));
  send_line(confirmation, sizeof confirmation);
  return EXIT_SUCCESS;
}
