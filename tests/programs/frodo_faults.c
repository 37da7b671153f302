// The driver with a processor that is hung, too slow or absent. The program compiles its own copy
// of the driver, whose address and timeout are variables.
#include <assert.h>
#include <board.h>
#include <board_map.h>
#include <stdio.h>
#include <string.h>
#include <xpqc/frodokem.h>

static uintptr_t base_address;
static uint32_t timeout_polls = 1000;

#define XPQC_FRODO_BASE base_address
#define XPQC_FRODO_TIMEOUT_POLLS timeout_polls
#define xpqc_frodokem_shake_operations driver_operations
#include "frodo/frodokem_engine.c"

static uint8_t public_key[XPQC_FRODOKEM_640_SHAKE_PUBLIC_KEY_BYTES];
static uint8_t secret_key[XPQC_FRODOKEM_640_SHAKE_SECRET_KEY_BYTES];
static uint8_t expected_secret_key[sizeof secret_key];
static uint8_t workspace[XPQC_FRODOKEM_640_SHAKE_WORKSPACE_BYTES];

static xpqc_status generate_keys(const struct xpqc_kem_operations *operations) {
  static const uint8_t seed[64] = {1, 2, 3};
  xpqc_kem kem = xpqc_frodokem_640_shake;
  kem.operations = operations;
  secret_key[0] = public_key[0] = 0xA5;
  return xpqc_kem_keygen_seeded(&kem, public_key, sizeof public_key, secret_key, sizeof secret_key,
                                seed, sizeof seed, workspace, sizeof workspace);
}

static void assert_outputs_are_zero(void) {
  static const uint8_t zeros[sizeof secret_key];
  assert(memcmp(public_key, zeros, sizeof public_key) == 0);
  assert(memcmp(secret_key, zeros, sizeof secret_key) == 0);
}

static void assert_keygen_fails(void) {
  assert(generate_keys(&driver_operations) == XPQC_HARDWARE_FAULT);
  assert_outputs_are_zero();
}

static void assert_keygen_works(void) {
  assert(generate_keys(&driver_operations) == XPQC_OK);
  assert(memcmp(secret_key, expected_secret_key, sizeof secret_key) == 0);
}

#ifdef HAS_PROCESSOR

static void test_timeout_during_operation(void) {
  base_address = BOARD_FRODO;
  assert_keygen_fails();
  assert(FRODO->status == 0);
  const uint64_t operation_end = board_cycles() + 100000;
  while (board_cycles() < operation_end) {
  }
  assert_outputs_are_zero();
  timeout_polls = 100000;
  assert_keygen_works();
}

#else

static void test_processor_that_stays_busy(void) {
  static volatile frodo_registers hung = {.id = FRODO_ID, .lock = 1, .status = FRODO_STATUS_BUSY};
  base_address = (uintptr_t)&hung;
  assert_keygen_fails();
  assert(hung.command == 0 && hung.buffers[FRODO_SECRET_KEY] == 0);
  assert(hung.lock == 0);  // The write that frees it.
}

// Address 0 is unmapped, so an access would trap. BOARD_FRODO reads as 0.
static void test_absent_processor(uintptr_t address) {
  base_address = address;
#ifdef XPQC_FRODO_REQUIRED
  assert_keygen_fails();
#else
  assert_keygen_works();
#endif
}

#endif

int main(void) {
  assert(generate_keys(xpqc_frodokem_640_shake.operations) == XPQC_OK);
  memcpy(expected_secret_key, secret_key, sizeof secret_key);
#ifdef HAS_PROCESSOR
  test_timeout_during_operation();
#else
  test_processor_that_stays_busy();
  test_absent_processor(0);
  test_absent_processor(BOARD_FRODO);
#endif
  printf("done\n");
  return 0;
}
