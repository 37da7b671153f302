// HQC's public code: Reed-Solomon outside, and repeated Reed-Muller inside.
#ifndef XPQC_HQC_CODE_H
#define XPQC_HQC_CODE_H

#include "hqc/hqc.h"

// k bytes to n1, and back. Decoding corrects up to (n1 - k) / 2 wrong bytes, and past that gives
// any k bytes. `scratch` has HQC_SMALL_SCRATCH_BYTES.
void xpqc_hqc_reed_solomon_encode(const hqc_parameters *p, uint8_t *codeword,
                                  const uint8_t *message, xpqc_word *scratch);
void xpqc_hqc_reed_solomon_decode(const hqc_parameters *p, uint8_t *message,
                                  const uint8_t *codeword, xpqc_word *scratch);

// Encodes each of n1 bytes as a block, and adds those to a vector. xpqc_hqc_decode_blocks is the
// inverse.
void xpqc_hqc_reed_muller_add(const hqc_parameters *p, xpqc_word *vector, const uint8_t *codeword);

#endif
