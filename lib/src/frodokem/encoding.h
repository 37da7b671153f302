// Between FrodoKEM's matrices and bytes. The bytes may have any alignment.
#ifndef XPQC_FRODOKEM_ENCODING_H
#define XPQC_FRODOKEM_ENCODING_H

#include "frodokem/frodokem.h"

// Pack and Unpack, for `rows` rows of 8 entries, each of which takes D bytes. Unpacking puts entry
// (i, j) at entries[i * row_step + j * column_step], and does not reduce it mod q.
void xpqc_frodokem_pack(const frodokem_parameters *p, uint8_t *out, const uint16_t *entries,
                        size_t rows);
void xpqc_frodokem_unpack(const frodokem_parameters *p, uint16_t *entries, size_t row_step,
                          size_t column_step, const uint8_t *in, size_t rows);

// c += Encode(mu), and mu = Decode(c), for an 8 by 8 matrix.
void xpqc_frodokem_add_encoded(const frodokem_parameters *p, uint16_t *c, const uint8_t *mu);
void xpqc_frodokem_decode(const frodokem_parameters *p, uint8_t *mu, const uint16_t *c);

#endif
