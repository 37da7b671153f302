#include "common/memory.h"
#include "mlkem/kernels.h"

// Adding 2^12 - q to a 12-bit lane sets its bit 12 exactly if it is q or more.
bool xpqc_mlkem_is_reduced(const xpqc_mlkem_poly *poly) {
  const xpqc_word ones = UINTPTR_MAX / UINT16_MAX;
  const xpqc_word *words = (const void *)poly;
  xpqc_word carries = 0;
#pragma GCC unroll 16
  for (size_t i = 0; i < sizeof *poly / sizeof *words; i++) {
    carries |= words[i] + ones * ((1 << 12) - XPQC_MLKEM_Q);
  }
  return (carries & ones << 12) == 0;
}
