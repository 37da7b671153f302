// Saves and restores the sponge unit while its control word holds a secret coefficient.
#include <xpqc/sponge_unit.h>

#include "common/marks.h"
#include "common/traces.h"
#include "keccak/sponge.h"
#include "lite/generated/intrinsics.h"

XPQC_WIPED_FRAME static void sample_secret(const uint8_t *secret) {
  xpqc_sponge sponge;
  xpqc_sponge_open(&sponge, XPQC_SHAKE256, secret, 1, NULL, 0);
  __asm__ volatile("slti zero, zero, %0" : : "i"(XPQC_MARK_PUBLIC_REJECTIONS));
  (void)xpqc_insn_sponge_kem();
}

int preempt_sampler(const uint8_t *secret, xpqc_sponge_unit_context *context, int restores) {
  int status = (int)xpqc_sponge_claim(context);
  sample_secret(secret);
  xpqc_wipe_traces();
  xpqc_sponge_unit_save(context);
  if (restores) {
    status |= (int)xpqc_sponge_unit_restore(context);
  }
  return status;
}
