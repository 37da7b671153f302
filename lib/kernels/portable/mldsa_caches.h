#ifndef XPQC_PORTABLE_MLDSA_CACHES_H
#define XPQC_PORTABLE_MLDSA_CACHES_H

#include "mldsa/kernels.h"

// Cuts `wanted` down to the room, and returns the room that is left.
static inline size_t grant(size_t *wanted, size_t room) {
  *wanted = *wanted < room ? *wanted : room;
  return room - *wanted;
}

#endif
