// HQC's kernel interface.
//
// A vector is an array of words with the coefficient of X^i in bit i, counted from the least
// significant bit of the first word. Every array is aligned to 8 bytes.
#ifndef XPQC_HQC_KERNELS_H
#define XPQC_HQC_KERNELS_H

#include "common/memory.h"

enum {
  HQC_1_N = 17669,
  HQC_3_N = 35851,
  HQC_5_N = 57637,
  HQC_WORD_BITS = 8 * sizeof(xpqc_word),
  HQC_NO_POSITION = 0xFFFF,
  HQC_SUPPORT_SLOTS = 168,  // At least 16 more than the largest weight.
  HQC_VECTOR_SLACK_BYTES = 96,
  HQC_SMALL_SCRATCH_BYTES = 4096,  // Below HQC_SCRATCH_BYTES(n) for every n.
};

typedef uint32_t hqc_word32 [[gnu::may_alias]];

#define HQC_WORDS(n) (((size_t)(n) + HQC_WORD_BITS - 1) / HQC_WORD_BITS)
// Six vectors and a little: the products are planned to fit.
#define HQC_SCRATCH_BYTES(n) (((size_t)(n) * 6 / 64 + 256) * 8)

// hqc_product: on entry `product` begins with a public vector of HQC_WORDS(n) words. It is replaced
// with the twice as many words of that vector times `secret` in GF(2)[X]. The public vector may
// steer addresses, and `secret` may not. `scratch` has HQC_SCRATCH_BYTES(n) bytes.
typedef void hqc_product(xpqc_word *product, const xpqc_word *secret, xpqc_word *scratch);
hqc_product xpqc_hqc_1_product;
hqc_product xpqc_hqc_3_product;
hqc_product xpqc_hqc_5_product;

// hqc_sparse. The positions of the ones of a sparse vector are secret and distinct, and their
// number is public. The slots after them hold HQC_NO_POSITION.
typedef struct {
  _Alignas(8) uint16_t positions[HQC_SUPPORT_SLOTS];
  size_t weight;
} hqc_support;

// All ones if the support has the position, which is below n.
uint32_t xpqc_hqc_mask_has(const hqc_support *support, uint32_t position);

// Adds the sparse vector to one of n bits. It may reorder the positions, and rewrite unchanged the
// HQC_VECTOR_SLACK_BYTES after the vector's words. `scratch` has HQC_SCRATCH_BYTES(n) bytes.
void xpqc_hqc_add_sparse(xpqc_word *vector, size_t n, hqc_support *support, xpqc_word *scratch);

// hqc_field: GF(256), modulo z^8 + z^4 + z^3 + z^2 + 1. An element is below 256.
uint32_t xpqc_hqc_field_multiply(uint32_t a, uint32_t b);

// Adds `scalar` times each byte of `vector` to that of `sum`, over an even number of words.
void xpqc_hqc_field_add_multiple(xpqc_word *sum, const xpqc_word *vector, uint32_t scalar,
                                 size_t words);

// hqc_hadamard: decodes `count` >= 4 blocks, each of 3 or 5 copies of a word of RM(1, 7), to the
// bytes whose codewords are nearest. On a tie the low 7 bits are the least. `scratch` has
// HQC_SMALL_SCRATCH_BYTES.
void xpqc_hqc_decode_blocks(uint8_t *bytes, const xpqc_word *blocks, size_t count, unsigned copies,
                            xpqc_word *scratch);

#endif
