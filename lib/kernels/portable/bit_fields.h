// Little-endian bit fields of up to 31 bits, in bytes that are aligned to 4.
//
// Start a reader or a writer on a word boundary, and use it in a fully unrolled loop with a
// constant width. Its position is then known at compile time, and only shifts and masks remain.
#ifndef XPQC_PORTABLE_BIT_FIELDS_H
#define XPQC_PORTABLE_BIT_FIELDS_H

#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

// For a function that becomes fast only once its constant arguments are known.
// An unoptimised build folds nothing, and would give each inlined copy stack slots of its own.
#ifdef __OPTIMIZE__
#define XPQC_SPECIALISED [[gnu::always_inline]] static inline
#else
#define XPQC_SPECIALISED static inline
#endif

typedef uint32_t xpqc_field_word [[gnu::may_alias]];

// `used` fills a register. RV64 would otherwise keep it in one with the secret `word`.
typedef struct {
  const xpqc_field_word *next;
  uint32_t word;
  size_t used;  // Bits of `word`, mod 32.
} xpqc_field_reader;

typedef struct {
  xpqc_field_word *next;
  uint32_t word;
  size_t used;
} xpqc_field_writer;

XPQC_SPECIALISED xpqc_field_reader xpqc_read_fields(const uint8_t *in) {
  return (xpqc_field_reader){(const void *)in, 0, 0};
}

XPQC_SPECIALISED xpqc_field_writer xpqc_write_fields(void *out) {
  return (xpqc_field_writer){out, 0, 0};
}

XPQC_SPECIALISED uint32_t xpqc_read_field(xpqc_field_reader *reader, unsigned width) {
  if (reader->used == 0) {
    reader->word = *reader->next++;
  }
  uint32_t field = reader->word >> reader->used;
  if (reader->used + width > 32) {
    reader->word = *reader->next++;
    field |= reader->word << (32 - reader->used);
  }
  reader->used = (reader->used + width) % 32;
  return field & ((UINT32_C(1) << width) - 1);
}

// `field` is below 2^width. A word is stored once it is full.
XPQC_SPECIALISED void xpqc_write_field(xpqc_field_writer *writer, unsigned width, uint32_t field) {
  writer->word |= field << writer->used;
  if (writer->used + width >= 32) {
    *writer->next++ = writer->word;
    writer->word = field >> (32 - writer->used);
  }
  writer->used = (writer->used + width) % 32;
}

#endif
