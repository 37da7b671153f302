#include "mlkem/kernels.h"
#include "portable/bit_fields.h"

enum { CANDIDATES_A_STEP = 16, BYTES_A_STEP = CANDIDATES_A_STEP * 12 / 8 };
_Static_assert((int)CANDIDATES_A_STEP <= (int)XPQC_MLKEM_OVERRUN, "a step may start at the end");

uint16_t *xpqc_mlkem_reject(uint16_t *next, const uint16_t *end, const uint8_t *block) {
  const uint8_t *block_end = block + XPQC_SHAKE128_RATE;
  do {
    xpqc_field_reader reader = xpqc_read_fields(block);
#pragma GCC unroll 16
    for (size_t i = 0; i < CANDIDATES_A_STEP; i++) {
      const uint32_t candidate = xpqc_read_field(&reader, 12);
      *next = (uint16_t)candidate;
      next += candidate < XPQC_MLKEM_Q;
    }
    block += BYTES_A_STEP;
  } while (next < end && block != block_end);
  return next;
}
