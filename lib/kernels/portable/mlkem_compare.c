#include "common/constant_time.h"
#include "mlkem/kernels.h"

#define COMPARER(d)                                                                    \
  uint32_t xpqc_mlkem_compare##d(const uint8_t *expected, const xpqc_mlkem_poly *poly, \
                                 uint8_t *scratch) {                                   \
    xpqc_mlkem_compress##d(scratch, poly);                                             \
    return xpqc_mask_differ(scratch, expected, (size_t)32 * (d));                      \
  }

COMPARER(4)
COMPARER(5)
COMPARER(10)
COMPARER(11)
