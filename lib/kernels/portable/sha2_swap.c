// Big-endian words, a byte at a time: a compiler may make a library call of a byte swap.
#include "sha2/kernels.h"

void xpqc_sha2_swap_bytes(void *out, const void *in, size_t count) {
  xpqc_sha2_word *words = out;
  const uint8_t *bytes = in;
#ifndef __riscv_vector  // Clang vectorises the loop instead.
#pragma GCC unroll 2
#endif
  for (size_t i = 0; i < count; i++, bytes += 4) {
    words[i] =
        (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
  }
}
