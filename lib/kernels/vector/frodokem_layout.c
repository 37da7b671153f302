// The small matrix and the sum stay row by row, since vectors run along the rows.
#include <riscv_vector.h>

#include "common/memory.h"
#include "frodokem/kernels.h"

void xpqc_frodokem_arrange_small(int8_t *small, const uint16_t *entries, size_t n) {
  for (size_t i = 0, vl = 0; i < FRODOKEM_NBAR * n; i += vl) {
    vl = __riscv_vsetvl_e16m4(FRODOKEM_NBAR * n - i);
    const vuint8m2_t low_bytes = __riscv_vncvt_x(__riscv_vle16_v_u16m4(entries + i, vl), vl);
    __riscv_vse8((uint8_t *)small + i, low_bytes, vl);
  }
}

void xpqc_frodokem_begin_sum(uint16_t *sum, const uint16_t *entries, size_t n) {
  xpqc_copy(sum, entries, 2 * n * FRODOKEM_NBAR);
}

void xpqc_frodokem_end_sum(uint16_t *entries, const uint16_t *sum, size_t n) {
  xpqc_copy(entries, sum, 2 * n * FRODOKEM_NBAR);
}
