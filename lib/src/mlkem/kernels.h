// The kernel interface of ML-KEM. Each group of functions is one file of a back end.
//
// A polynomial is in one of these forms:
//   reduced      coefficients in [0, q)
//   decoded      coefficients in [0, 2^12)
//   small        what the back end's NTT takes; reduced ones are small
//   transformed  what its NTT gives
//   product      what its base multiplication gives: the result times a constant of its own
//   sum          what its inverse NTT gives
// The last four belong to the back end. On the coprocessor all are reduced, and a product is
// divided by 2^16. The other back ends state their bounds in their mlkem_field.h. Coefficients are
// in the standard's order in both domains. Strings of bytes are aligned to a machine word, seeds
// aside.
#ifndef XPQC_MLKEM_KERNELS_H
#define XPQC_MLKEM_KERNELS_H

#include <stdbool.h>

#include "keccak/sponge.h"

enum {
  XPQC_MLKEM_N = 256,
  XPQC_MLKEM_Q = 3329,
  XPQC_MLKEM_MAX_K = 4,
  XPQC_MLKEM_SEED_BYTES = 32,
  XPQC_MLKEM_POLY_BYTES = 384,
  XPQC_MLKEM_OVERRUN = 16,  // The coefficients that rejection sampling may write past its end.
};

// It may alias, since the row below is sampled as one array and read as polynomials.
typedef struct [[gnu::may_alias]] {
  _Alignas(8) uint16_t coefficients[XPQC_MLKEM_N];
} xpqc_mlkem_poly;

// Memory that any kernel may use during a call.
typedef struct {
  // Meant for the matrix, and so never wiped: a kernel that puts secrets here wipes them itself.
  _Alignas(8) uint16_t row[XPQC_MLKEM_MAX_K * XPQC_MLKEM_N + XPQC_MLKEM_OVERRUN];
  xpqc_sponge sponge;
  _Alignas(8) uint8_t bytes[XPQC_MLKEM_POLY_BYTES];
} xpqc_mlkem_scratch;

// mlkem_hashes

// h = H(ek) and j = J(z || c): the two long hashes of decapsulation, which are independent.
void xpqc_mlkem_hash_h_and_j(uint8_t *h, uint8_t *j, const uint8_t *ek, size_t ek_len,
                             const uint8_t *z, const uint8_t *c, size_t c_len,
                             xpqc_mlkem_scratch *scratch);

// The same, one after the other.
static inline void xpqc_mlkem_hash_h_then_j(uint8_t *h, uint8_t *j, const uint8_t *ek,
                                            size_t ek_len, const uint8_t *z, const uint8_t *c,
                                            size_t c_len, xpqc_mlkem_scratch *scratch) {
  const size_t seed = XPQC_MLKEM_SEED_BYTES;
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHA3_256, h, seed, ek, ek_len, NULL, 0);
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, j, seed, z, seed, c, c_len);
}

// mlkem_matrix

// product = Â ∘ vector, or Â^T ∘ vector, for the k×k matrix of the seed rho (algorithm 13, lines 3
// to 7). The vector is transformed.
void xpqc_mlkem_multiply_matrix(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *vector, size_t k,
                                const uint8_t *rho, bool transposed, xpqc_mlkem_scratch *scratch);

// mlkem_reject

// SampleNTT (algorithm 7) on one block of SHAKE128. Appends what it accepts at `next`, which is
// below `end`, and returns the new `next`. It may stop early once that reaches `end`. Only
// xpqc_mlkem_dot may read the coefficients.
uint16_t *xpqc_mlkem_reject(uint16_t *next, const uint16_t *end, const uint8_t *block);

// mlkem_noise

// noise[i] = SamplePolyCBD(PRF(seed, first + i)), small, for i < count <= 4 and eta = 2 or 3.
void xpqc_mlkem_sample_noise(xpqc_mlkem_poly *noise, size_t count, unsigned eta,
                             const uint8_t *seed, size_t first, xpqc_mlkem_scratch *scratch);

// mlkem_binomial

// SamplePolyCBD (algorithm 8) of 64·eta bytes. The result is small.
void xpqc_mlkem_binomial2(xpqc_mlkem_poly *noise, const uint8_t *bytes);
void xpqc_mlkem_binomial3(xpqc_mlkem_poly *noise, const uint8_t *bytes);

// mlkem_ntt

// Algorithm 9, from small to transformed.
void xpqc_mlkem_ntt(xpqc_mlkem_poly *poly);

// The same for noise as it was sampled, whose size may allow a shortcut.
void xpqc_mlkem_ntt_noise(xpqc_mlkem_poly *noise);

// poly = NTT^-1(poly) + addend (algorithm 10), from a product and a small addend to a sum.
void xpqc_mlkem_inverse_ntt_add(xpqc_mlkem_poly *poly, const xpqc_mlkem_poly *addend);

// mlkem_dot

// product = Σ a[j] ∘ b[j] for j < k (algorithm 11), where a is decoded and b is transformed.
// `product` may be a[0].
void xpqc_mlkem_dot(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *a, const xpqc_mlkem_poly *b,
                    size_t k);

// mlkem_message

// Adds Decompress_1(ByteDecode_1(message)) to noise. The result is small.
void xpqc_mlkem_add_message(xpqc_mlkem_poly *noise, const uint8_t *message);

// mlkem_check

// Whether a public, decoded polynomial is reduced.
bool xpqc_mlkem_is_reduced(const xpqc_mlkem_poly *poly);

// mlkem_encode. A polynomial of d-bit coefficients takes 32·d bytes.

// ByteEncode_12 (algorithm 5) of a transformed polynomial, and of one plus a product.
void xpqc_mlkem_encode(uint8_t *out, const xpqc_mlkem_poly *poly);
void xpqc_mlkem_encode_sum(uint8_t *out, const xpqc_mlkem_poly *poly,
                           const xpqc_mlkem_poly *product);

// ByteDecode_12 (algorithm 6), without its reduction.
void xpqc_mlkem_decode(xpqc_mlkem_poly *poly, const uint8_t *in);

// ByteEncode_d(Compress_d(poly)) of a sum.
typedef void xpqc_mlkem_compress(uint8_t *out, const xpqc_mlkem_poly *poly);
xpqc_mlkem_compress xpqc_mlkem_compress1, xpqc_mlkem_compress4, xpqc_mlkem_compress5,
    xpqc_mlkem_compress10, xpqc_mlkem_compress11;

// Decompress_d(ByteDecode_d(in)) for u, and its negative for v, which decryption subtracts. The
// result is small.
typedef void xpqc_mlkem_decompress(xpqc_mlkem_poly *poly, const uint8_t *in);
xpqc_mlkem_decompress xpqc_mlkem_decompress10, xpqc_mlkem_decompress11,
    xpqc_mlkem_decompress_negated4, xpqc_mlkem_decompress_negated5;

// mlkem_compare

// All ones unless `poly` compresses to `expected`, and else zero. It may use 32·d bytes of
// `scratch`.
typedef uint32_t xpqc_mlkem_compare(const uint8_t *expected, const xpqc_mlkem_poly *poly,
                                    uint8_t *scratch);
xpqc_mlkem_compare xpqc_mlkem_compare4, xpqc_mlkem_compare5, xpqc_mlkem_compare10,
    xpqc_mlkem_compare11;

#endif
