#include "mlkem/kernels.h"

void xpqc_mlkem_hash_h_and_j(uint8_t *h, uint8_t *j, const uint8_t *ek, size_t ek_len,
                             const uint8_t *z, const uint8_t *c, size_t c_len,
                             xpqc_mlkem_scratch *scratch) {
  xpqc_mlkem_hash_h_then_j(h, j, ek, ek_len, z, c, c_len, scratch);
}
