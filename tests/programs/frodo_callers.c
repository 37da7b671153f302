// Callers that compete for the FrodoKEM processor, or give it an address that does not exist.
#include <assert.h>
#include <board.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <xpqc/frodokem.h>

#include "frodo/registers.h"
#include "kem/operations.h"

static const xpqc_kem *const kem = &xpqc_frodokem_640_shake;

static uint8_t public_key[XPQC_FRODOKEM_640_SHAKE_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_FRODOKEM_640_SHAKE_SECRET_KEY_BYTES];
static uint8_t ciphertext[XPQC_FRODOKEM_640_SHAKE_CIPHERTEXT_BYTES];
static uint8_t sent[XPQC_FRODOKEM_640_SHAKE_SHARED_SECRET_BYTES];
static uint8_t received[sizeof sent];
static uint8_t workspace[XPQC_FRODOKEM_640_SHAKE_WORKSPACE_BYTES];
static const uint8_t seed[XPQC_KEM_MAX_SEED_BYTES] = {1, 2, 3};
static const uint8_t zeros[sizeof sent];

static volatile unsigned intrusions;

static xpqc_status decaps(const uint8_t *key) {
  memset(received, 0xFF, sizeof received);
  return xpqc_kem_decaps(kem, received, sizeof received, ciphertext, sizeof ciphertext, key,
                         sizeof secret_key, workspace, sizeof workspace);
}

static void assert_decaps_works(void) {
  assert(decaps(secret_key) == XPQC_OK && memcmp(received, sent, sizeof sent) == 0);
}

static void assert_decaps_fails(const uint8_t *key, xpqc_status status) {
  assert(decaps(key) == status && memcmp(received, zeros, sizeof zeros) == 0);
}

// Goes past the front end, whose claim on the sponge unit would already turn it away.
static uintptr_t intrude(uintptr_t cause, uintptr_t pc) {
  static uint8_t other[sizeof sent];
  assert(cause == BOARD_TIMER_INTERRUPT);
  if (FRODO->status & FRODO_STATUS_BUSY) {
    assert(kem->operations->decaps(kem, other, public_key, secret_key, NULL) == XPQC_BUSY);
    assert(memcmp(other, zeros, sizeof zeros) == 0);
    intrusions++;
  }
  board_set_timer(3001);
  return pc;
}

static uintptr_t cancel(uintptr_t cause, uintptr_t pc) {
  assert(cause == BOARD_TIMER_INTERRUPT);
  FRODO->control = FRODO_CONTROL_ABORT;
  board_set_timer(0);
  return pc;
}

static bool external_interrupt_pending(void) {
  uintptr_t pending;
  __asm__ volatile("csrr %0, mip" : "=r"(pending));
  return pending >> 11 & 1;
}

int main(void) {
  // This may come while the processor is still wiping itself after the reset.
  assert(xpqc_kem_keygen_seeded(kem, public_key, sizeof public_key, secret_key, sizeof secret_key,
                                seed, kem->keygen_seed_bytes, workspace,
                                sizeof workspace) == XPQC_OK);
  assert(xpqc_kem_encaps_seeded(kem, ciphertext, sizeof ciphertext, sent, sizeof sent, public_key,
                                sizeof public_key, seed, kem->encaps_seed_bytes, workspace,
                                sizeof workspace) == XPQC_OK);

  assert(FRODO->lock == 1);
  assert_decaps_fails(secret_key, XPQC_BUSY);
  assert(FRODO->lock == 0);
  FRODO->lock = 0;

  assert_decaps_fails((const uint8_t *)0x40000000, XPQC_HARDWARE_FAULT);

  board_set_trap_handler(cancel);
  board_set_timer(20000);
  assert_decaps_fails(secret_key, XPQC_HARDWARE_FAULT);

  board_set_trap_handler(intrude);
  board_set_timer(3001);
  assert_decaps_works();
  board_set_timer(0);
  assert(intrusions > 20);

  assert(!external_interrupt_pending());
  FRODO->command = FRODO_COMMAND_INTERRUPT;
  while (!external_interrupt_pending()) {
  }
  assert(FRODO->status == (FRODO_STATUS_DONE | FRODO_STATUS_BAD_COMMAND));

  printf("done\n");
  return 0;
}
