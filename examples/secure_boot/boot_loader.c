// A boot loader that checks an image of any size as it reads it from flash.
//
// The build names the scheme: -DVERIFIER=xpqc_ml_dsa_65_verifier, and
// -DWORKSPACE_BYTES=XPQC_ML_DSA_65_VERIFY_WORKSPACE_BYTES. Nothing else of the library is linked.
#include <board.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xpqc/mldsa.h>
#include <xpqc/slhdsa.h>

#ifndef VERIFIER
#define VERIFIER xpqc_ml_dsa_65_verifier
#define WORKSPACE_BYTES XPQC_ML_DSA_65_VERIFY_WORKSPACE_BYTES
#endif

enum { FLASH_PAGE_BYTES = 4096, CLOCK_KHZ = 100000 };

static xpqc_sign_stream stream;
static uint8_t workspace[WORKSPACE_BYTES];

// The simulated flash is mapped into memory. With a serial flash, read each page into the place
// where it will run and check it there: what is read a second time may differ.
static xpqc_status check_image(const board_file *key, const board_file *image,
                               const board_file *signature) {
  xpqc_status status = xpqc_verify_init(&stream, &VERIFIER, signature->bytes, signature->len,
                                        key->bytes, key->len, NULL);
  for (size_t at = 0; at < image->len && status == XPQC_OK; at += FLASH_PAGE_BYTES) {
    const size_t left = image->len - at;
    const size_t page_len = left < FLASH_PAGE_BYTES ? left : FLASH_PAGE_BYTES;
    status = xpqc_sign_stream_update(&stream, image->bytes + at, page_len);
  }
  return status == XPQC_OK ? xpqc_verify_final(&stream, workspace, sizeof workspace) : status;
}

int main(void) {
  const board_file *key = board_find_file("key");  // A real chip has it, or its hash, in ROM.
  const board_file *image = board_find_file("image");
  const board_file *signature = board_find_file("signature");
  if (key == NULL || image == NULL || signature == NULL) {
    puts("give --data files named key, image and signature");
    return 2;
  }

  const uint64_t start = board_cycles();
  const xpqc_status status = check_image(key, image, signature);
  const uint64_t cycles = board_cycles() - start;
  if (status != XPQC_OK) {
    printf("boot refused: %s\n", xpqc_status_text(status));
    return EXIT_FAILURE;
  }

  printf("boot accepted: %zu bytes signed with %s, checked in %zu bytes of state and workspace\n",
         image->len, VERIFIER.name, sizeof stream + sizeof workspace);
  const uint64_t microseconds = cycles * 1000 / CLOCK_KHZ;
  printf("boot time: %" PRIu64 " cycles, %" PRIu64 ".%03" PRIu64 " ms at %d MHz\n", cycles,
         microseconds / 1000, microseconds % 1000, CLOCK_KHZ / 1000);
  return EXIT_SUCCESS;
}
