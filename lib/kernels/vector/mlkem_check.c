#include "vector/mlkem_field.h"

bool xpqc_mlkem_is_reduced(const xpqc_mlkem_poly *poly) {
  const size_t vl = __riscv_vsetvl_e16m4(N);
  vuint16m4_t largest = __riscv_vle16_v_u16m4(poly->coefficients, vl);
  for (size_t i = vl; i < N; i += vl) {
    largest = __riscv_vmaxu(largest, __riscv_vle16_v_u16m4(poly->coefficients + i, vl), vl);
  }
  return __riscv_vfirst(__riscv_vmsgeu(largest, Q, vl), vl) < 0;
}
