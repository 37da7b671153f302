// The SHAKE sets on the FrodoKEM processor. It reads and writes the caller's buffers itself, at any
// alignment, and wipes itself, so the workspace is not used. The core reads only what the check for
// a blank key needs. That comes after the operation, so that an unmapped key is a bus error of the
// processor and not a trap.
//
// Where XPQC_FRODO_BASE is 0, or the ID register there has another value, the sets run in software.
// Define XPQC_FRODO_REQUIRED to leave that code out and fail instead. Any other address must be
// readable: a library cannot catch the trap of an unmapped one.
#include <stdbool.h>

#include "frodo/registers.h"
#include "frodokem/frodokem.h"

#ifdef XPQC_FRODO_REQUIRED
#define IN_SOFTWARE(call) ((void)workspace, XPQC_HARDWARE_FAULT)
#else
#define IN_SOFTWARE(call) (call)
#endif

// A poll takes at least one of the processor's cycles, and its longest operation takes fewer than
// 2^20 on a bus with no wait states.
#ifndef XPQC_FRODO_TIMEOUT_POLLS
#define XPQC_FRODO_TIMEOUT_POLLS (UINT32_C(1) << 24)
#endif

// NOLINTBEGIN(clang-analyzer-core.FixedAddressDereference): these are a peripheral's registers.
static bool is_present(void) {
  const volatile frodo_registers *registers = FRODO;
  return registers != NULL && (registers->id & ~(uint32_t)FRODO_ID_CORES) == FRODO_ID;
}

// Orders the core's accesses to the buffers against the processor's.
static void fence(void) {
  __asm__ volatile("fence iorw, iorw" ::: "memory");
}

// Returns the last status, which is still BUSY after a timeout.
static uint32_t wait_until_idle(void) {
  uint32_t status = FRODO->status;
  for (uint32_t polls_left = XPQC_FRODO_TIMEOUT_POLLS;
       polls_left != 0 && (status & FRODO_STATUS_BUSY); polls_left--) {
    status = FRODO->status;
  }
  return status;
}

static uint32_t command_for(const frodokem_parameters *p, uint32_t operation) {
  const uint32_t level = p->n == 640   ? FRODO_COMMAND_640
                         : p->n == 976 ? FRODO_COMMAND_976
                                       : FRODO_COMMAND_1344;
  return operation | level | (p->salt_bytes == 0 ? FRODO_COMMAND_EPHEMERAL : 0);
}

static xpqc_status run(const xpqc_kem *kem, uint32_t operation,
                       const uint8_t *const buffers[FRODO_BUFFERS]) {
  if (FRODO->lock == 0) {
    return XPQC_BUSY;
  }
  uint32_t status = wait_until_idle();  // It wipes itself after a reset.
  if (!(status & FRODO_STATUS_BUSY)) {
    for (size_t i = 0; i < FRODO_BUFFERS; i++) {
      FRODO->buffers[i] = (uint32_t)(uintptr_t)buffers[i];
    }
    fence();
    FRODO->command = command_for(kem->parameters, operation);
    status = wait_until_idle();
  }
  // After an abort it starts no access, and is idle once those that are open have been answered.
  if (status & FRODO_STATUS_BUSY) {
    FRODO->control = FRODO_CONTROL_ABORT;
    (void)wait_until_idle();
  }
  fence();
  FRODO->control = FRODO_CONTROL_ACKNOWLEDGE;
  FRODO->lock = 0;

  // A refused write was someone else's, and changed nothing. A reset leaves DONE clear.
  status &= ~(uint32_t)FRODO_STATUS_REFUSED;
  if (status == FRODO_STATUS_DONE) {
    return XPQC_OK;
  }
  return status == (FRODO_STATUS_DONE | FRODO_STATUS_BAD_KEY) ? XPQC_BAD_KEY : XPQC_HARDWARE_FAULT;
}
// NOLINTEND(clang-analyzer-core.FixedAddressDereference)

static xpqc_status keygen(const xpqc_kem *kem, uint8_t *public_key, uint8_t *secret_key,
                          const uint8_t *seed, void *workspace) {
  if (!is_present()) {
    return IN_SOFTWARE(xpqc_frodokem_keygen(kem, public_key, secret_key, seed, workspace));
  }
  const uint8_t *const buffers[FRODO_BUFFERS] = {
      [FRODO_PUBLIC_KEY] = public_key, [FRODO_SECRET_KEY] = secret_key, [FRODO_SEED] = seed};
  return run(kem, FRODO_COMMAND_KEYGEN, buffers);
}

static xpqc_status encaps(const xpqc_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                          const uint8_t *public_key, const uint8_t *seed, void *workspace) {
  if (!is_present()) {
    return IN_SOFTWARE(
        xpqc_frodokem_encaps(kem, ciphertext, shared_secret, public_key, seed, workspace));
  }
  const uint8_t *const buffers[FRODO_BUFFERS] = {[FRODO_PUBLIC_KEY] = public_key,
                                                 [FRODO_CIPHERTEXT] = ciphertext,
                                                 [FRODO_SHARED_SECRET] = shared_secret,
                                                 [FRODO_SEED] = seed};
  const xpqc_status status = run(kem, FRODO_COMMAND_ENCAPS, buffers);
  return status == XPQC_OK && xpqc_frodokem_is_public_key_blank(kem, public_key) ? XPQC_BAD_KEY
                                                                                 : status;
}

static xpqc_status decaps(const xpqc_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                          const uint8_t *secret_key, void *workspace) {
  if (!is_present()) {
    return IN_SOFTWARE(xpqc_frodokem_decaps(kem, shared_secret, ciphertext, secret_key, workspace));
  }
  const uint8_t *const buffers[FRODO_BUFFERS] = {[FRODO_SECRET_KEY] = secret_key,
                                                 [FRODO_CIPHERTEXT] = ciphertext,
                                                 [FRODO_SHARED_SECRET] = shared_secret};
  const xpqc_status status = run(kem, FRODO_COMMAND_DECAPS, buffers);
  return status == XPQC_OK && xpqc_frodokem_is_secret_key_blank(kem, secret_key) ? XPQC_BAD_KEY
                                                                                 : status;
}

const struct xpqc_kem_operations xpqc_frodokem_shake_operations = {keygen, encaps, decaps};
