// What the library leaves in the sponge unit, and what happens when an owner dies or is robbed.
#include <assert.h>
#include <board.h>
#include <xpqc/mldsa.h>
#include <xpqc/sponge_unit.h>

#include "full/keccak_unit.h"

static const uint8_t seed[32] = {1, 2, 3};
static uint8_t public_key[XPQC_ML_DSA_44_PUBLIC_KEY_BYTES];

static bool is_zero(const void *p, size_t len) {
  for (size_t i = 0; i < len; i++) {
    if (((const uint8_t *)p)[i] != 0) {
      return false;
    }
  }
  return true;
}

static bool unit_is_wiped(void) {
  uint64_t lanes[XPQC_KECCAK_LANES];
  const bool had_no_control = xpqc_keccak_unit_save(lanes) == 0;
  return xpqc_insn_sponge_wipe() == 0 && had_no_control && is_zero(lanes, sizeof lanes);
}

static xpqc_status make_key(void) {
  static uint8_t secret_key[XPQC_ML_DSA_44_SECRET_KEY_BYTES];
  static uint8_t workspace[XPQC_ML_DSA_44_KEYGEN_WORKSPACE_BYTES];
  return xpqc_sign_keygen_seeded(&xpqc_ml_dsa_44, public_key, sizeof public_key, secret_key,
                                 sizeof secret_key, seed, sizeof seed, workspace, sizeof workspace);
}

// Leaves the unit as a call that stopped in the middle would.
static void leave_owned(xpqc_sponge *sponge) {
  assert(xpqc_sponge_claim(sponge) == XPQC_OK);
  xpqc_sponge_open(sponge, XPQC_SHAKE128, seed, sizeof seed, NULL, 0);
}

static void check_dead_owner(void) {
  xpqc_sponge dead;
  leave_owned(&dead);
  assert(make_key() == XPQC_BUSY && is_zero(public_key, sizeof public_key));
  assert(make_key() == XPQC_BUSY);  // A refused call does not free the unit.
  xpqc_sponge_unit_recover();
  assert(unit_is_wiped());
  assert(make_key() == XPQC_OK && !is_zero(public_key, sizeof public_key));
  assert(unit_is_wiped());
}

static void check_contexts(void) {
  xpqc_sponge first, second;
  xpqc_sponge_unit_context context, empty;
  leave_owned(&first);
  const uintptr_t expected = xpqc_insn_sponge_squeeze();
  xpqc_sponge_unit_recover();

  leave_owned(&first);
  xpqc_sponge_unit_save(&context);
  assert(unit_is_wiped());
  xpqc_sponge_unit_save(&empty);
  leave_owned(&second);
  assert(xpqc_sponge_unit_restore(&empty) == XPQC_OK);
  assert(xpqc_sponge_unit_restore(&context) == XPQC_BUSY);
  assert(xpqc_sponge_release(&second) == XPQC_OK);

  assert(xpqc_sponge_unit_restore(&context) == XPQC_OK && is_zero(&context, sizeof context));
  assert(xpqc_insn_sponge_squeeze() == expected);
  assert(xpqc_sponge_release(&first) == XPQC_OK);
}

static uintptr_t rob(uintptr_t cause, uintptr_t pc) {
  assert(cause == BOARD_TIMER_INTERRUPT);
  board_set_timer(0);
  xpqc_sponge_unit_recover();
  return pc;
}

static void check_living_owner(void) {
  board_set_trap_handler(rob);
  board_set_timer(20000);
  assert(make_key() == XPQC_HARDWARE_FAULT && is_zero(public_key, sizeof public_key));
  assert(unit_is_wiped());
}

int main(void) {
  check_dead_owner();
  check_contexts();
  check_living_owner();
  return 0;
}
