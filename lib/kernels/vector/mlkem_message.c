#include "vector/mlkem_field.h"

void xpqc_mlkem_add_message(xpqc_mlkem_poly *noise, const uint8_t *message) {
  unsigned_vector halfword;
  FOR_EACH_COLUMN (s, place) {
    const signed_vector bit = as_signed(read_column(message, 1, s, place, &halfword));
    store_column(noise, s, place,
                 __riscv_vmacc(load_column(noise, s, place), (Q + 1) / 2, bit, s.vl));
  }
}
