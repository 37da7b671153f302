// Arithmetic mod q in signed 16-bit elements, and bit fields across them.
//
// The forms of mlkem/kernels.h, by their largest magnitude:
//   small        q
//   transformed  9q
//   product      7q, and divided by R = 2^16
//   sum          3q
#ifndef XPQC_VECTOR_MLKEM_FIELD_H
#define XPQC_VECTOR_MLKEM_FIELD_H

#include <riscv_vector.h>

#include "mlkem/kernels.h"
#include "portable/bit_fields.h"

enum { N = XPQC_MLKEM_N, Q = XPQC_MLKEM_Q };

// Single registers: a strided access may take as long as its whole register group allows.
typedef vint16m1_t signed_vector;
typedef vuint16m1_t unsigned_vector;

static inline signed_vector as_signed(unsigned_vector x) {
  return __riscv_vreinterpret_i16m1(x);
}

static inline unsigned_vector as_unsigned(signed_vector x) {
  return __riscv_vreinterpret_u16m1(x);
}

// Packing sees a polynomial as 16 groups of 16 coefficients, an element for each group. At d bits a
// coefficient, a group fills d halfwords. As in portable/bit_fields.h, loops must unroll fully.
enum { GROUPS = 16, GROUP = N / GROUPS };

// The groups that one vector covers.
typedef struct {
  size_t first;
  size_t vl;
} strip;

// Visits the places of each strip in order.
#define FOR_EACH_COLUMN(s, place)                                                            \
  for (strip s = {0, __riscv_vsetvl_e16m1(GROUPS)}; (s).first < GROUPS; (s).first += (s).vl) \
  _Pragma("GCC unroll 16") for (unsigned(place) = 0; (place) < GROUP; (place)++)

// The coefficient at `place` in each group.
static inline signed_vector load_column(const xpqc_mlkem_poly *poly, strip s, size_t place) {
  const int16_t *at = (const int16_t *)poly->coefficients + s.first * GROUP + place;
  return __riscv_vlse16_v_i16m1(at, GROUP * sizeof *at, s.vl);
}

static inline void store_column(xpqc_mlkem_poly *poly, strip s, size_t place, signed_vector x) {
  int16_t *at = (int16_t *)poly->coefficients + s.first * GROUP + place;
  __riscv_vsse16(at, GROUP * sizeof *at, x, s.vl);
}

// Field `place` of each group. `halfword` carries the last one loaded from call to call.
XPQC_SPECIALISED unsigned_vector read_column(const uint8_t *in, unsigned d, strip s, unsigned place,
                                             unsigned_vector *halfword) {
  const uint16_t *at = (const uint16_t *)(const void *)in + s.first * d + place * d / 16;
  const ptrdiff_t stride = 2 * (ptrdiff_t)d;
  const unsigned used = place * d % 16;
  if (used == 0) {
    *halfword = __riscv_vlse16_v_u16m1(at, stride, s.vl);
  }
  unsigned_vector field = used == 0 ? *halfword : __riscv_vsrl(*halfword, used, s.vl);
  if (used + d > 16) {
    *halfword = __riscv_vlse16_v_u16m1(at + 1, stride, s.vl);
    field = __riscv_vor(field, __riscv_vsll(*halfword, 16 - used, s.vl), s.vl);
  }
  return used + d == 16 ? field : __riscv_vand(field, (uint16_t)((1U << d) - 1), s.vl);
}

#endif
