// Kernels want their bytes aligned to a word. Those of a caller that are not go through `spare`.
#ifndef XPQC_MLDSA_ALIGNMENT_H
#define XPQC_MLDSA_ALIGNMENT_H

#include "common/memory.h"

const uint8_t *xpqc_mldsa_aligned_input(const uint8_t *in, size_t len, uint8_t *spare);

static inline uint8_t *xpqc_mldsa_aligned_output(uint8_t *out, uint8_t *spare) {
  return xpqc_is_word_aligned(out) ? out : spare;
}

// Completes the output to `out` that was written to `aligned`.
void xpqc_mldsa_deliver(uint8_t *out, const uint8_t *aligned, size_t len);

#endif
