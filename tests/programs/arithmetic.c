// Products and quotients of pairs of numbers, compiled as the library's are.
#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

int multiply(uint64_t *out, const uint64_t *in, size_t pair_count) {
  for (size_t i = 0; i < 2 * pair_count; i += 2) {
    out[i] = (uint32_t)in[i] * (uint32_t)in[i + 1];
    out[i + 1] = in[i] * in[i + 1];
  }
  return 0;
}

// The divisor is volatile, or one call and a product would give both results.
int divide(uint64_t *out, const uint64_t *in, size_t pair_count) {
  for (size_t i = 0; i < 2 * pair_count; i += 2) {
    const volatile uintptr_t divisor = (uintptr_t)in[i + 1];
    out[i] = (uintptr_t)in[i] / divisor;
    out[i + 1] = (uintptr_t)in[i] % divisor;
  }
  return 0;
}
