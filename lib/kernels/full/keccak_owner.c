// Ownership of the sponge unit. An owner is the address of an object of a call, so it is never 0.
#include <xpqc/sponge_unit.h>

#include "common/call.h"
#include "common/memory.h"
#include "full/keccak_unit.h"

xpqc_status xpqc_sponge_claim(const void *owner) {
  return xpqc_insn_sponge_claim(owner) == 0 ? XPQC_OK : XPQC_BUSY;
}

// A caller that has lost the unit has also written to it since. So it wipes the unit all the same,
// which makes the call of any new owner fail too.
xpqc_status xpqc_sponge_release(const void *owner) {
  return xpqc_insn_sponge_wipe() == (uintptr_t)owner ? XPQC_OK : XPQC_HARDWARE_FAULT;
}

// The owner is the last to go and the first to return, so a nested handler never finds the unit
// free while it holds a state.
void xpqc_sponge_unit_save(xpqc_sponge_unit_context *context) {
  context->owner = xpqc_insn_sponge_claim(0);
  if (context->owner != 0) {
    context->control = xpqc_keccak_unit_save(context->lanes);
    (void)xpqc_insn_sponge_wipe();
    xpqc_wipe_integer_registers();
  }
}

xpqc_status xpqc_sponge_unit_restore(xpqc_sponge_unit_context *context) {
  if (context->owner == 0) {
    return XPQC_OK;
  }
  if (xpqc_insn_sponge_claim(context->owner) != 0) {
    return XPQC_BUSY;
  }
  xpqc_keccak_unit_restore(context->lanes, context->control);
  xpqc_wipe(context, sizeof *context);
  xpqc_wipe_integer_registers();
  return XPQC_OK;
}

void xpqc_sponge_unit_recover(void) {
  (void)xpqc_insn_sponge_wipe();
}
