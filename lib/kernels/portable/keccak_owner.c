// With no sponge unit there is nothing to share.
#include <xpqc/sponge_unit.h>

#include "keccak/sponge.h"

xpqc_status xpqc_sponge_claim([[maybe_unused]] const void *owner) {
  return XPQC_OK;
}

xpqc_status xpqc_sponge_release([[maybe_unused]] const void *owner) {
  return XPQC_OK;
}

void xpqc_sponge_unit_save(xpqc_sponge_unit_context *context) {
  context->owner = 0;
}

xpqc_status xpqc_sponge_unit_restore([[maybe_unused]] xpqc_sponge_unit_context *context) {
  return XPQC_OK;
}

void xpqc_sponge_unit_recover(void) {}
