#include "common/blank.h"

#include "common/constant_time.h"

enum { BYTES_PER_STEP = 4 };

uint32_t xpqc_mask_blank(const uint8_t *bytes, size_t len) {
  uint32_t set_in_any = 0;
  uint32_t set_in_all = 0xFF;
  for (const uint8_t *end = bytes + len; bytes != end; bytes += BYTES_PER_STEP) {
#pragma GCC unroll 4
    for (size_t i = 0; i < BYTES_PER_STEP; i++) {
      set_in_any |= bytes[i];
      set_in_all &= bytes[i];
    }
    set_in_any = xpqc_barrier(set_in_any);  // Keeps the loop scalar, and so short.
  }
  // Both are below 256, so a difference is negative only for 0x00 and for 0xFF.
  return xpqc_mask_negative((set_in_any - 1) | (0xFE - set_in_all));
}
