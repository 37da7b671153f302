// ML-DSA coefficients in pairs of vector registers: the arithmetic of portable/mldsa_arithmetic.h,
// and bit fields.
#ifndef XPQC_VECTOR_MLDSA_VECTORS_H
#define XPQC_VECTOR_MLDSA_VECTORS_H

#include <riscv_vector.h>

#include "portable/mldsa_arithmetic.h"

typedef vint32m2_t coefficients;

// A power of two from 8, so that the fields of a step fill whole bytes, to 64, so that a byte can
// index its bytes.
XPQC_SPECIALISED size_t step_length(void) {
  const size_t most = __riscv_vsetvlmax_e32m2();
  return most < 64 ? most : 64;
}

XPQC_SPECIALISED coefficients load(const xpqc_mldsa_poly *p, size_t n, size_t vl) {
  return __riscv_vle32_v_i32m2(p->coefficients + n, vl);
}

XPQC_SPECIALISED void store(xpqc_mldsa_poly *p, size_t n, coefficients x, size_t vl) {
  __riscv_vse32(p->coefficients + n, x, vl);
}

// (high 2^32 + low) / R.
XPQC_SPECIALISED coefficients reduce_each(coefficients high, coefficients low, size_t vl) {
  const coefficients multiple = __riscv_vmul(low, (int32_t)Q_INVERSE, vl);
  return __riscv_vsub(high, __riscv_vmulh(multiple, Q, vl), vl);
}

XPQC_SPECIALISED coefficients multiply_each(coefficients a, coefficients b, size_t vl) {
  return reduce_each(__riscv_vmulh(a, b, vl), __riscv_vmul(a, b, vl), vl);
}

XPQC_SPECIALISED vuint32m2_t as_unsigned(coefficients x) {
  return __riscv_vreinterpret_u32m2(x);
}

// Of x and x + shift, the least that is not negative.
XPQC_SPECIALISED coefficients least_of_shifted(coefficients x, int32_t shift, size_t vl) {
  const vuint32m2_t shifted = as_unsigned(__riscv_vadd(x, shift, vl));
  return __riscv_vreinterpret_i32m2(__riscv_vminu(as_unsigned(x), shifted, vl));
}

XPQC_SPECIALISED coefficients canonical_each(coefficients x, size_t vl) {
  return least_of_shifted(x, Q, vl);
}

XPQC_SPECIALISED coefficients centred_each(coefficients x, size_t vl) {
  return __riscv_vnmsac(x, Q, __riscv_vsra(__riscv_vadd(x, 1 << 22, vl), 23, vl), vl);
}

// The largest x + bound - 1 so far, as an unsigned number, tells whether all |x| < bound.
XPQC_SPECIALISED vuint32m2_t start_norm(size_t vl) {
  return __riscv_vmv_v_x_u32m2(0, vl);
}

XPQC_SPECIALISED vuint32m2_t update_norm(vuint32m2_t norm, coefficients x, int32_t bound,
                                         size_t vl) {
  return __riscv_vmaxu(norm, as_unsigned(__riscv_vadd(x, bound - 1, vl)), vl);
}

XPQC_SPECIALISED bool at_most(vuint32m2_t x, uint32_t limit, size_t vl) {
  return __riscv_vmv_x(__riscv_vredmaxu(x, __riscv_vmv_s_x_u32m1(0, vl), vl)) <= limit;
}

XPQC_SPECIALISED bool norm_is_within(vuint32m2_t norm, int32_t bound, size_t vl) {
  return at_most(norm, (uint32_t)(2 * bound - 2), vl);
}

// Field i of a step starts at bit shifts[i] of the first of its four `sources`.
XPQC_SPECIALISED vuint32m2_t field_shifts(unsigned bits, size_t vl) {
  return __riscv_vand(__riscv_vmul(__riscv_vid_v_u32m2(vl), bits, vl), 7, vl);
}

XPQC_SPECIALISED vuint8m2_t field_sources(unsigned bits, size_t vl) {
  const vuint32m2_t first = __riscv_vsrl(__riscv_vmul(__riscv_vid_v_u32m2(vl), bits, vl), 3, vl);
  return __riscv_vreinterpret_u8m2(
      __riscv_vadd(__riscv_vmul(first, 0x01010101, vl), 0x03020100, vl));
}

XPQC_SPECIALISED vuint32m2_t gather_words(const uint8_t *in, size_t len, vuint8m2_t sources,
                                          size_t vl) {
  return __riscv_vreinterpret_u32m2(
      __riscv_vrgather(__riscv_vle8_v_u8m2(in, len), sources, 4 * vl));
}

// Writing joins fields of under 8 bits in twos. Then a byte of the output has bits of at most two
// fields, each of which is shifted into place within the low three bytes of its element.
XPQC_SPECIALISED unsigned joined(unsigned bits) {
  return bits < 8 ? 2 * bits : bits;
}

// For each byte of the output, the byte of the field that holds its bit `bit`.
XPQC_SPECIALISED vuint8m2_t byte_sources(unsigned bits, unsigned bit, size_t vl) {
  const size_t count = vl / 8 * bits;
  const uint16_t width = (uint16_t)joined(bits);
  const vuint16m4_t byte = __riscv_vid_v_u16m4(count);
  const vuint16m4_t position = __riscv_vadd(__riscv_vsll(byte, 3, count), (uint16_t)bit, count);
  const vuint16m4_t field = __riscv_vmulhu(position, (uint16_t)(0xFFFF / width + 1), count);
  const vuint16m4_t first = __riscv_vsrl(__riscv_vmul(field, width, count), 3, count);
  return __riscv_vncvt_x(__riscv_vmacc(__riscv_vsub(byte, first, count), 4, field, count), count);
}

// Writes vl fields. `shifts` are those of joined(bits), and the sources those of bits 0 and 7.
XPQC_SPECIALISED void write_fields(uint8_t *out, coefficients x, unsigned bits, vuint32m2_t shifts,
                                   vuint8m2_t low_sources, vuint8m2_t high_sources, size_t vl) {
  const size_t count = vl / 8 * bits;
  vuint32m2_t fields = as_unsigned(x);
  if (bits < 8) {
    vl /= 2;
    const vuint64m2_t twos = __riscv_vreinterpret_u64m2(fields);
    fields = __riscv_vlmul_ext_u32m2(
        __riscv_vor(__riscv_vncvt_x(twos, vl), __riscv_vnsrl(twos, 32 - bits, vl), vl));
  }
  const bool whole_bytes = joined(bits) % 8 == 0;
  const vuint8m2_t bytes =
      __riscv_vreinterpret_u8m2(whole_bytes ? fields : __riscv_vsll(fields, shifts, vl));
  const vuint8m2_t low = __riscv_vrgather(bytes, low_sources, count);
  __riscv_vse8(
      out,
      whole_bytes ? low : __riscv_vor(low, __riscv_vrgather(bytes, high_sources, count), count),
      count);
}

// A structure cannot hold vectors, so these two stand for a writer and its use.
#define DECLARE_WRITER(name, bits, vl)                              \
  const vuint32m2_t name##_shifts = field_shifts(joined(bits), vl); \
  const vuint8m2_t name##_low = byte_sources(bits, 0, vl);          \
  const vuint8m2_t name##_high = byte_sources(bits, 7, vl)
#define WRITE(name, out, x, bits, vl) \
  write_fields(out, x, bits, name##_shifts, name##_low, name##_high, vl)

#endif
