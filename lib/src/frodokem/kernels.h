// FrodoKEM's kernel interface.
//
// n is 640, 976 or 1344. Arithmetic is mod 2^16: packing reduces it mod q. Matrices are stored row
// by row unless their layout is said to belong to the back end, and all are aligned to 8 bytes.
#ifndef XPQC_FRODOKEM_KERNELS_H
#define XPQC_FRODOKEM_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

enum {
  FRODOKEM_NBAR = 8,
  FRODOKEM_SEED_A_BYTES = 16,
  FRODOKEM_NOISE_STEPS = 12,  // The entries of a small matrix lie in [-12, 12].
  FRODOKEM_SHAKE_STATE_BYTES = 2048,
  FRODOKEM_AES_ROUNDS = 10,
};

// The next two write the 8 rows of A from `first` on, which is a multiple of 8.

// frodokem_shake: row i is SHAKE128(le16(i) || seedA). `state` has FRODOKEM_SHAKE_STATE_BYTES bytes
// and begins with seedA. It may end the live sponge.
void xpqc_frodokem_shake_rows(void *state, uint16_t *rows, size_t first, size_t n);

// frodokem_aes: entries j to j + 7 of row i are AES-128(le16(i) || le16(j) || 0), under the key
// seedA, which is public. `state` is one of these, in which a column is a word whose low byte is
// row 0.
typedef struct {
  uint32_t round_keys[FRODOKEM_AES_ROUNDS + 1][4];
  uint32_t tables[4][256];  // SubBytes and MixColumns of a byte in each row.
} frodokem_aes_state;

void xpqc_frodokem_aes_rows(void *state, uint16_t *rows, size_t first, size_t n);

// frodokem_noise: turns random words into samples, in place. `count` is a multiple of 64. The table
// rises, and is filled up with 32767.
void xpqc_frodokem_sample(uint16_t *entries, size_t count,
                          const uint16_t table[FRODOKEM_NOISE_STEPS]);

// frodokem_layout: puts a small 8 by n matrix into 8n bytes in the back end's layout, and moves an
// 8 by n matrix into and out of its layout for the sum of xpqc_frodokem_add_sa.
void xpqc_frodokem_arrange_small(int8_t *small, const uint16_t *entries, size_t n);
void xpqc_frodokem_begin_sum(uint16_t *sum, const uint16_t *entries, size_t n);
void xpqc_frodokem_end_sum(uint16_t *entries, const uint16_t *sum, size_t n);

// frodokem_multiply takes A 8 rows at a time, so that it is never stored whole.

// sum += rows * transpose(small), where `sum` is 8 by 8 and `rows` 8 by n.
void xpqc_frodokem_add_as(uint16_t *sum, const uint16_t *rows, const int8_t *small, size_t n);

// sum += (the 8 columns of `small` from `first` on) * rows. `first` is a multiple of 8.
void xpqc_frodokem_add_sa(uint16_t *sum, const uint16_t *rows, const int8_t *small, size_t first,
                          size_t n);

#endif
