#include "frodokem/encoding.h"

// These two are inlined for each D, so that every shift is a constant.
[[gnu::always_inline]] static inline void pack_rows(uint8_t *out, const uint16_t *entries,
                                                    size_t rows, unsigned log_q) {
  for (; rows > 0; rows--, entries += FRODOKEM_NBAR, out += log_q) {
    uint32_t previous = 0;
#pragma GCC unroll 8
    for (unsigned j = 0; j < FRODOKEM_NBAR; j++) {
      const unsigned spill = (16 - log_q) * j;  // Its top bits that end the byte before.
      const uint32_t entry = entries[j] & ((1U << log_q) - 1);
      if (j > 0) {
        out[2 * j - 1] = (uint8_t)(previous << spill | entry >> (log_q - spill));
      }
      out[2 * j] = (uint8_t)(entry >> (log_q - spill - 8));
      previous = entry;
    }
    if (log_q == 16) {
      out[15] = (uint8_t)previous;
    }
  }
}

[[gnu::always_inline]] static inline void unpack_rows(uint16_t *entries, size_t row_step,
                                                      size_t column_step, const uint8_t *in,
                                                      size_t rows, unsigned log_q) {
  for (; rows > 0; rows--, entries += row_step, in += log_q) {
    uint32_t previous = 0;  // The byte before in[2 j].
#pragma GCC unroll 8
    for (unsigned j = 0; j < FRODOKEM_NBAR; j++) {
      const unsigned spare = (16 - log_q) * (j + 1);  // The bits of `low` that follow the entry.
      const uint32_t high = in[2 * j];
      const uint32_t low = spare < 8 ? in[2 * j + 1] : 0;
      entries[j * column_step] =
          (uint16_t)((previous << (16 - spare)) + (high << (8 - spare)) + (low >> spare));
      previous = low;
    }
  }
}

void xpqc_frodokem_pack(const frodokem_parameters *p, uint8_t *out, const uint16_t *entries,
                        size_t rows) {
  if (p->log_q == 15) {
    pack_rows(out, entries, rows, 15);
  } else {
    pack_rows(out, entries, rows, 16);
  }
}

void xpqc_frodokem_unpack(const frodokem_parameters *p, uint16_t *entries, size_t row_step,
                          size_t column_step, const uint8_t *in, size_t rows) {
  if (p->log_q == 15) {
    unpack_rows(entries, row_step, column_step, in, rows, 15);
  } else {
    unpack_rows(entries, row_step, column_step, in, rows, 16);
  }
}

// A row of 8 digits takes B bytes of mu.
void xpqc_frodokem_add_encoded(const frodokem_parameters *p, uint16_t *c, const uint8_t *mu) {
  for (size_t i = 0; i < FRODOKEM_NBAR; i++) {
    uint32_t digits = 0;
    for (unsigned byte = 0; byte < p->digit_bits; byte++) {
      digits |= (uint32_t)*mu++ << 8 * byte;
    }
    for (size_t j = 0; j < FRODOKEM_NBAR; j++, digits >>= p->digit_bits) {
      *c++ += (uint16_t)(digits << (p->log_q - p->digit_bits));  // Higher digits vanish mod q.
    }
  }
}

void xpqc_frodokem_decode(const frodokem_parameters *p, uint8_t *mu, const uint16_t *c) {
  const unsigned scale = (unsigned)p->log_q - p->digit_bits;
  for (size_t i = 0; i < FRODOKEM_NBAR; i++) {
    uint32_t digits = 0;
    for (unsigned j = 0; j < FRODOKEM_NBAR; j++) {
      const uint32_t rounded = (*c++ + (1U << scale >> 1)) >> scale;
      digits |= (rounded & ((1U << p->digit_bits) - 1)) << j * p->digit_bits;
    }
    for (unsigned byte = 0; byte < p->digit_bits; byte++) {
      *mu++ = (uint8_t)(digits >> 8 * byte);
    }
  }
}
