// GF(256) on gf.mac.
#include "hqc/kernels.h"
#include "lite/generated/intrinsics.h"

uint32_t xpqc_hqc_field_multiply(uint32_t a, uint32_t b) {
  return (uint32_t)xpqc_insn_gf_mac(a, b, 0);
}

void xpqc_hqc_field_add_multiple(xpqc_word *sum, const xpqc_word *vector, uint32_t scalar,
                                 size_t words) {
  for (const xpqc_word *end = sum + words; sum != end; sum += 2, vector += 2) {
    const xpqc_word first = xpqc_insn_gf_mac(vector[0], scalar, sum[0]);
    const xpqc_word second = xpqc_insn_gf_mac(vector[1], scalar, sum[1]);
    sum[0] = first;
    sum[1] = second;
  }
}
