// The caller's source of randomness. The library has no generator of its own.
#ifndef XPQC_RANDOM_H
#define XPQC_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  // Writes `len` cryptographically strong bytes to `out` and returns 0, or returns anything else to
  // fail the operation. It is called once per operation, and may itself call this library.
  int (*fill)(void *context, uint8_t *out, size_t len);
  void *context;
} xpqc_random;

#endif
