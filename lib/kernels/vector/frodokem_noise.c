// FrodoKEM's noise on vectors. It uses no mask, whose timing may depend on its bits.
#include <riscv_vector.h>

#include "frodokem/kernels.h"

void xpqc_frodokem_sample(uint16_t *entries, size_t count,
                          const uint16_t table[FRODOKEM_NOISE_STEPS]) {
  for (size_t vl = 0; count > 0; count -= vl, entries += vl) {
    vl = __riscv_vsetvl_e16m4(count);
    const vuint16m4_t random = __riscv_vle16_v_u16m4(entries, vl);
    const vuint16m4_t t = __riscv_vsrl(random, 1, vl);
    vuint16m4_t size = __riscv_vmv_v_x_u16m4(0, vl);
    for (size_t i = 0; i < FRODOKEM_NOISE_STEPS && table[i] < 0x7FFF; i++) {
      size = __riscv_vadd(size, __riscv_vsrl(__riscv_vrsub(t, table[i], vl), 15, vl), vl);
    }
    const vuint16m4_t negative = __riscv_vand(random, 1, vl);
    __riscv_vse16(entries, __riscv_vnmsac(size, negative, __riscv_vadd(size, size, vl), vl), vl);
  }
}
