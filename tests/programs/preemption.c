// A timer preempts one scheme at random cycles with other calls that use the sponge unit.
//
// Build with one of KEM=<descriptor> or SIGNER=<descriptor>, and INTERRUPTS=<about how many>. With
// KEYGEN_ONLY the scheme only makes a key. Prints how many of the other calls were refused and how
// many succeeded, without and then with saving.
#include <assert.h>
#include <board.h>
#include <stdio.h>
#include <xpqc/frodokem.h>
#include <xpqc/hqc.h>
#include <xpqc/mldsa.h>
#include <xpqc/mlkem.h>
#include <xpqc/slhdsa.h>
#include <xpqc/sponge_unit.h>

#include "common/constant_time.h"

#ifndef INTERRUPTS
#define INTERRUPTS 100
#define KEM xpqc_ml_kem_512
#endif

static const uint8_t seed[600] = {1, 2, 3};
static const uint8_t zeros[XPQC_ML_KEM_512_PUBLIC_KEY_BYTES];
static uint8_t workspace[1 << 16];

// The preempted calls, which put their outputs one after another and return their length.
static size_t run_scheme(uint8_t *out) {
#ifdef KEM
  const size_t pk = KEM.public_key_bytes, sk = KEM.secret_key_bytes;
  assert(xpqc_kem_keygen_seeded(&KEM, out, pk, out + pk, sk, seed, KEM.keygen_seed_bytes, workspace,
                                sizeof workspace) == XPQC_OK);
  size_t len = pk + sk;
#ifndef KEYGEN_ONLY
  const size_t ct = KEM.ciphertext_bytes, ss = KEM.shared_secret_bytes;
  assert(xpqc_kem_encaps_seeded(&KEM, out + len, ct, out + len + ct, ss, out, pk, seed,
                                KEM.encaps_seed_bytes, workspace, sizeof workspace) == XPQC_OK);
  assert(xpqc_kem_decaps(&KEM, out + len + ct + ss, ss, out + len, ct, out + pk, sk, workspace,
                         sizeof workspace) == XPQC_OK);
  len += ct + 2 * ss;
#endif
#else
  const size_t pk = SIGNER.verifier->public_key_bytes, sk = SIGNER.secret_key_bytes;
  assert(xpqc_sign_keygen_seeded(&SIGNER, out, pk, out + pk, sk, seed, SIGNER.keygen_seed_bytes,
                                 workspace, sizeof workspace) == XPQC_OK);
  size_t len = pk + sk;
#ifndef KEYGEN_ONLY
  const size_t signature = SIGNER.verifier->signature_bytes;
  assert(xpqc_sign(&SIGNER, out + len, signature, seed, sizeof seed, out + pk, sk, NULL,
                   &xpqc_deterministic, workspace, sizeof workspace) == XPQC_OK);
  assert(xpqc_verify(SIGNER.verifier, out + len, signature, seed, sizeof seed, out, pk, NULL,
                     workspace, sizeof workspace) == XPQC_OK);
  len += signature;
#endif
#endif
  return len;
}

// The preempting calls: mostly a hash, which is quick, and now and then an ML-KEM key.
typedef struct {
  uint8_t digest[32];
  uint8_t public_key[XPQC_ML_KEM_512_PUBLIC_KEY_BYTES];
} answers;

static xpqc_status intrude(answers *out, bool makes_key) {
  static uint8_t secret_key[XPQC_ML_KEM_512_SECRET_KEY_BYTES];
  static uint8_t own_workspace[XPQC_ML_KEM_512_WORKSPACE_BYTES];
  if (!makes_key) {
    return xpqc_hash_digest(&xpqc_sha3_256, out->digest, sizeof out->digest, seed, 150);
  }
  return xpqc_kem_keygen_seeded(&xpqc_ml_kem_512, out->public_key, sizeof out->public_key,
                                secret_key, sizeof secret_key, seed + 1, 64, own_workspace,
                                sizeof own_workspace);
}

static answers right_answers;
static uint32_t mean_gap;
static volatile bool saves;
static volatile unsigned refused, succeeded;

static void set_timer_at_random(void) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  // The first cycles go to returning from the handler.
  board_set_timer(100 + (state >> 8) % (2 * mean_gap));
}

static uintptr_t preempt(uintptr_t cause, uintptr_t pc) {
  static answers got;
  if (cause != BOARD_TIMER_INTERRUPT) {
    board_report_trap();
  }
  xpqc_sponge_unit_context context;
  if (saves) {
    xpqc_sponge_unit_save(&context);
  }
  const bool makes_key = (refused + succeeded) % 32 == 7;
  const xpqc_status status = intrude(&got, makes_key);
  if (saves) {
    assert(xpqc_sponge_unit_restore(&context) == XPQC_OK);
  }

  const answers *right = &right_answers;
  const uint8_t *expected = status != XPQC_OK ? zeros
                            : makes_key       ? right->public_key
                                              : right->digest;
  assert(status == XPQC_OK || status == XPQC_BUSY);
  assert(!xpqc_mask_differ(makes_key ? got.public_key : got.digest, expected,
                           makes_key ? sizeof got.public_key : sizeof got.digest));
  refused += status == XPQC_BUSY;
  succeeded += status == XPQC_OK;
  set_timer_at_random();
  return pc;
}

int main(void) {
  static _Alignas(8) uint8_t outputs[3][1 << 16];
  assert(intrude(&right_answers, false) == XPQC_OK && intrude(&right_answers, true) == XPQC_OK);
  const uint32_t start = (uint32_t)board_cycles();
  const size_t len = run_scheme(outputs[0]);
  mean_gap = ((uint32_t)board_cycles() - start) / INTERRUPTS;

  board_set_trap_handler(preempt);
  for (unsigned round = 1; round <= 2; round++) {
    saves = round == 2;
    refused = succeeded = 0;
    set_timer_at_random();
    run_scheme(outputs[round]);
    board_set_timer(0);
    assert(!xpqc_mask_differ(outputs[round], outputs[0], len));
    printf("%u %u\n", refused, succeeded);
  }
  return 0;
}
