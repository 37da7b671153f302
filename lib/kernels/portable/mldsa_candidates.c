#include "portable/mldsa_arithmetic.h"

enum { GROUP = 8 };

// CoeffFromThreeBytes (FIPS 204, algorithm 14) of a group. Returns whether all are accepted.
XPQC_SPECIALISED bool read_group(int32_t group[GROUP], const uint8_t *candidates) {
  xpqc_field_reader reader = xpqc_read_fields(candidates);
#pragma GCC unroll 8
  for (size_t i = 0; i < GROUP; i++) {
    group[i] = (int32_t)(xpqc_read_field(&reader, 24) & 0x7FFFFF);
    if (__builtin_expect(group[i] >= Q, 0)) {
      return false;
    }
  }
  return true;
}

size_t xpqc_mldsa_store_candidates(xpqc_mldsa_poly *out, const uint8_t *candidates, size_t from,
                                   [[maybe_unused]] const xpqc_mldsa_poly *v) {
  while (from < N && read_group(out->coefficients + from, candidates + 3 * from)) {
    from += GROUP;
  }
  return from;
}

size_t xpqc_mldsa_add_candidates(xpqc_mldsa_poly *out, const uint8_t *candidates, size_t from,
                                 const xpqc_mldsa_poly *v) {
  int32_t group[GROUP];
  for (; from < N && read_group(group, candidates + 3 * from); from += GROUP) {
#pragma GCC unroll 8
    for (size_t i = 0; i < GROUP; i++) {
      out->coefficients[from + i] += multiply(group[i], v->coefficients[from + i]);
    }
  }
  return from;
}
