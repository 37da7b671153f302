// Functions that leak, each on the line that names the leak, and some that only seem to.
#include <xpqc/hash.h>
#include <xpqc/sponge_unit.h>

#include "common/call.h"
#include "common/constant_time.h"
#include "common/memory.h"
#include "keccak/sponge.h"

static volatile uint32_t sink;
static const volatile uint8_t table[256];

static void nothing(void) {}

static void (*const volatile target)(void) = nothing;

static int clean_return(void) {
  sink = 0;
  xpqc_wipe_traces();
  return 0;
}

int leak_branch(const uint8_t *secret) {
  if (secret[0] & 4) {  // leak: branch
    sink = 1;
  }
  return clean_return();
}

int leak_load(const uint8_t *secret) {
  sink = table[secret[0]];  // leak: load
  return clean_return();
}

int leak_store(const uint8_t *secret, volatile uint8_t *out) {
  out[secret[0] & 1] = 0;  // leak: store
  return clean_return();
}

int leak_division(const uint8_t *secret) {
  sink = secret[0] / xpqc_barrier(3329);  // leak: division
  return clean_return();
}

int leak_jump(const uint8_t *secret) {
  const uintptr_t offset = secret[0] & 2;
  ((void (*)(void))((uintptr_t)target + offset))();  // leak: jump
  return clean_return();
}

int leak_in_callee(const uint8_t *secret, uint8_t *out) {
  xpqc_wipe(out, secret[0] & 1);  // leak: in_callee
  return clean_return();
}

// A secret is still one after it has been hashed.
int leak_after_hash(const uint8_t *secret) {
  uint8_t digest[32];
  const xpqc_status status = xpqc_hash_digest(&xpqc_sha3_256, digest, sizeof digest, secret, 1);
  sink = table[digest[31]];  // leak: after_hash
  xpqc_wipe(digest, sizeof digest);
  return clean_return() + (int)status;
}

// Only the first byte is marked.
int leak_past_mark(const uint8_t *secret) {
  xpqc_declassify(secret, 1);
  sink = table[secret[0]];
  sink = table[xpqc_declassified(secret[2])];
  sink = table[secret[1]];  // leak: past_mark
  return clean_return();
}

int public_half_of_a_word(const uint8_t *secret) {
  sink = table[xpqc_barrier((uint32_t)secret[0] << 8 | 7) & 0xFF];
  return clean_return();
}

int leave_in_stack(const uint8_t *secret) {
  volatile uint8_t copy = secret[0];
  (void)copy;
  return clean_return();
}

int leave_in_workspace(const uint8_t *secret, uint8_t *workspace) {
  workspace[1] = secret[0];
  return clean_return();
}

int leave_in_static_data(const uint8_t *secret) {
  static volatile uint8_t kept;
  kept = secret[0];
  (void)kept;
  return clean_return();
}

int leave_in_failed_output(const uint8_t *secret, uint8_t *out) {
  out[0] = secret[0];
  return clean_return() + XPQC_BAD_KEY;
}

// Preempts a hash of the secret, and may then resume it and give it up.
int save_the_sponge(const uint8_t *secret, xpqc_sponge_unit_context *context, int restores) {
  static xpqc_sponge sponge;
  int status = (int)xpqc_sponge_claim(context);
  xpqc_sponge_open(&sponge, XPQC_SHAKE256, secret, 1, NULL, 0);
  xpqc_wipe(&sponge, sizeof sponge);
  xpqc_wipe_traces();
  xpqc_sponge_unit_save(context);
  if (restores) {
    status |= (int)xpqc_sponge_unit_restore(context);
    xpqc_sponge_unit_recover();
  }
  return status;
}

// Ends on the one hash call that the device does not make.
int squeeze_twice(const uint8_t *secret, uint8_t *out, xpqc_hash_context *context) {
  xpqc_status status = xpqc_hash_init(context, &xpqc_shake256);
  status = xpqc_first_failure(status, xpqc_hash_update(context, secret, 1));
  status = xpqc_first_failure(status, xpqc_hash_squeeze(context, out, 3));
  return xpqc_first_failure(status, xpqc_hash_squeeze(context, out + 3, 200));
}
