// Runs one instruction word on the model.
#ifndef XPQC_MODEL_EXECUTE_H
#define XPQC_MODEL_EXECUTE_H

#include "../generated/decoder.h"

static inline unsigned model_shift(uint32_t word) {
  return word >> 26;
}

// Returns false for a word that must trap. With no `o.sponge` there is no sponge unit.
static inline bool model_execute(uint32_t word, operands o, uint64_t *rd) {
  o.shift = model_shift(word);
#define TRY(name, its_xlen, match, mask, writes, stateful)                               \
  if (o.xlen == (its_xlen) && (word & (mask)) == (match) && (o.sponge || !(stateful))) { \
    *rd = truncated(model_##name(o), o.xlen);                                            \
    return true;                                                                         \
  }
  XPQC_INSTRUCTIONS(TRY)
#undef TRY
  return false;
}

#endif
