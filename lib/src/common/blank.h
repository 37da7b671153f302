// Finds blank parts of a key: all 0x00, as a failed key generation leaves them, or all 0xFF, as
// erased flash reads. Time depends only on the lengths.
//
// A scheme checks only parts that key generation derives by hashing, over so many bytes that a real
// key is blank there with probability at most 2^-127. A part that is a copy of the seed may be
// blank.
#ifndef XPQC_COMMON_BLANK_H
#define XPQC_COMMON_BLANK_H

#include <stddef.h>
#include <stdint.h>

// All ones if the bytes are blank. `len` is a positive multiple of 4.
uint32_t xpqc_mask_blank(const uint8_t *bytes, size_t len);

// All ones if the first or the last `end_len` bytes of a long part are blank. An interrupted write
// or erasure leaves one of them so, and they cost far less to read than the whole part.
static inline uint32_t xpqc_mask_blank_end(const uint8_t *part, size_t len, size_t end_len) {
  return xpqc_mask_blank(part, end_len) | xpqc_mask_blank(part + len - end_len, end_len);
}

#endif
