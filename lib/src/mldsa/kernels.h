// The kernel interface of ML-DSA. Algorithm numbers are those of FIPS 204.
//
// A coefficient stands for its class mod q. Kernels that take "any" coefficients accept whatever
// the same platform's kernels produce, and signed values of at most 2^19. The back end chooses the
// Montgomery factor R of its products, which its inverse NTT removes.
//
// Packed bytes and seeds are aligned to a word. A number at the end of a name is the parameter that
// the kernel is built for: eta, log2(gamma1), (q - 1) / gamma2, or the shape of the matrix.
// No kernel's time depends on a secret, and none writes anywhere but to its arguments.
#ifndef XPQC_MLDSA_KERNELS_H
#define XPQC_MLDSA_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "keccak/sponge.h"

enum {
  XPQC_MLDSA_N = 256,
  XPQC_MLDSA_Q = 8380417,
  XPQC_MLDSA_T0_BITS = 13,
  XPQC_MLDSA_T1_BITS = 10,
  XPQC_MLDSA_RHO_BYTES = 32,
  XPQC_MLDSA_SEED_BYTES = 64,  // The seeds of ExpandS and ExpandMask.
  // Two secret polynomials a and b share one transform as a + 2^10 b, since the coefficients of
  // c a and c b are at most beta < 2^9.
  XPQC_MLDSA_PAIR_SHIFT = 10,
};

#define XPQC_MLDSA_PACKED_BYTES(bits) ((size_t)(bits) * XPQC_MLDSA_N / 8)

typedef struct {
  _Alignas(8) int32_t coefficients[XPQC_MLDSA_N];
} xpqc_mldsa_poly;

// Bit i % 32 of word i / 32 is the hint of coefficient i.
typedef struct {
  uint32_t words[XPQC_MLDSA_N / 32];
} xpqc_mldsa_hints;

// A sampler may use all of this as it likes, and leaves no sponge live.
typedef struct {
  xpqc_sponge sponge;
  _Alignas(8) uint8_t bytes[1024];
} xpqc_mldsa_scratch;

// ---- mldsa_ntt

// Algorithm 41, in the standard's order. `out` may be `in`.
void xpqc_mldsa_ntt(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *in);

// Algorithm 42 times R, on a sum of at most 8 products. The result lies in (-q, q).
void xpqc_mldsa_inverse_ntt(xpqc_mldsa_poly *p);

// ---- mldsa_multiply: products in the NTT domain, each divided by R.

typedef void xpqc_mldsa_multiplier(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *a,
                                   const xpqc_mldsa_poly *b);

// out = a b. `out` may be `a` or `b`.
xpqc_mldsa_multiplier xpqc_mldsa_multiply;

// out += a b, where a is an entry of the matrix.
xpqc_mldsa_multiplier xpqc_mldsa_multiply_add;

// Replaces the l polynomials at `v` with the k of matrix v. The matrix lies row by row.
typedef void xpqc_mldsa_matrix_multiplier(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix);
xpqc_mldsa_matrix_multiplier xpqc_mldsa_multiply_matrix_44, xpqc_mldsa_multiply_matrix_65,
    xpqc_mldsa_multiply_matrix_87;

// ---- mldsa_matrix: ExpandA (algorithm 32), which is public. Entries are independent streams.

// It may have no rows, but has at least one column.
typedef struct {
  uint8_t first_row;
  uint8_t rows;
  uint8_t first_column;
  uint8_t columns;
} xpqc_mldsa_block;

// Writes the entries of the block, row by row.
void xpqc_mldsa_expand_matrix(xpqc_mldsa_poly *entries, const uint8_t *rho, xpqc_mldsa_block block,
                              xpqc_mldsa_scratch *scratch);

// sums += block v, for one sum a row and one v a column of the block. No entry is stored.
typedef void xpqc_mldsa_block_multiplier(xpqc_mldsa_poly *sums, const xpqc_mldsa_poly *v,
                                         const uint8_t *rho, xpqc_mldsa_block block,
                                         xpqc_mldsa_scratch *scratch);
xpqc_mldsa_block_multiplier xpqc_mldsa_add_matrix_product;

// ---- mldsa_candidates: the inner loops of mldsa_matrix on a software sponge.
//
// These go through 256 candidates of 3 bytes, in groups of their choice, from index `from` on. They
// stop before a group that holds a candidate of q or more, and return its index, or else 256.

typedef size_t xpqc_mldsa_candidate_user(xpqc_mldsa_poly *out, const uint8_t *candidates,
                                         size_t from, const xpqc_mldsa_poly *v);

// out = entry, with no use for v; and out += entry v.
xpqc_mldsa_candidate_user xpqc_mldsa_store_candidates, xpqc_mldsa_add_candidates;

// ---- mldsa_product: as xpqc_mldsa_add_matrix_product, on sums that start from 0.

xpqc_mldsa_block_multiplier xpqc_mldsa_matrix_product;

// ---- mldsa_caches

// How many polynomials signing keeps, so as not to make them again.
typedef struct {
  size_t entries;  // Of A.
  size_t masks;
  size_t pairs;  // Of secrets, in the NTT domain.
} xpqc_mldsa_caches;

// Cuts the wanted numbers down to a sum of at most `room`, and keeps what saves the most time.
void xpqc_mldsa_share_room(xpqc_mldsa_caches *wanted, size_t room);

// ---- mldsa_secrets and mldsa_masks: `count` > 0 polynomials, of the nonces from `nonce` on.

// ExpandS (algorithm 33), which also packs them. `packed` may be the scratch bytes. Time depends on
// which candidates are rejected, but not on the others.
typedef void xpqc_mldsa_secret_sampler(xpqc_mldsa_poly *out, uint8_t *packed, size_t count,
                                       const uint8_t *seed, unsigned nonce,
                                       xpqc_mldsa_scratch *scratch);
xpqc_mldsa_secret_sampler xpqc_mldsa_sample_secrets_2, xpqc_mldsa_sample_secrets_4;

// ExpandMask (algorithm 34).
typedef void xpqc_mldsa_mask_sampler(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed,
                                     unsigned nonce, xpqc_mldsa_scratch *scratch);
xpqc_mldsa_mask_sampler xpqc_mldsa_sample_masks_17, xpqc_mldsa_sample_masks_19;

// ---- mldsa_encode: algorithms 16 to 19.

typedef void xpqc_mldsa_packer(uint8_t *out, const xpqc_mldsa_poly *in);
typedef void xpqc_mldsa_unpacker(xpqc_mldsa_poly *out, const uint8_t *in);

// From a sampler of secrets, and from xpqc_mldsa_add_product within its bound.
xpqc_mldsa_packer xpqc_mldsa_pack_secret_2, xpqc_mldsa_pack_secret_4;
xpqc_mldsa_packer xpqc_mldsa_pack_z_17, xpqc_mldsa_pack_z_19;

xpqc_mldsa_unpacker xpqc_mldsa_unpack_t0, xpqc_mldsa_unpack_t1;
xpqc_mldsa_unpacker xpqc_mldsa_unpack_mask_17, xpqc_mldsa_unpack_mask_19;

// Returns whether all coefficients are below `bound` in absolute value.
typedef bool xpqc_mldsa_z_unpacker(xpqc_mldsa_poly *z, const uint8_t *in, int32_t bound);
xpqc_mldsa_z_unpacker xpqc_mldsa_unpack_z_17, xpqc_mldsa_unpack_z_19;

// pair = a + 2^10 b. Returns whether all coefficients of both are within eta.
typedef bool xpqc_mldsa_pair_unpacker(xpqc_mldsa_poly *pair, const uint8_t *a, const uint8_t *b);
xpqc_mldsa_pair_unpacker xpqc_mldsa_unpack_pair_2, xpqc_mldsa_unpack_pair_4;

// ---- mldsa_round: algorithms 35 to 39, on results of the inverse NTT.

// Packs both parts of Power2Round(product + s2).
void xpqc_mldsa_pack_t(uint8_t *t1, uint8_t *t0, const xpqc_mldsa_poly *product,
                       const xpqc_mldsa_poly *s2);

// w1Encode(HighBits(in)). Coefficients may also be any of [0, q).
xpqc_mldsa_packer xpqc_mldsa_pack_high_bits_88, xpqc_mldsa_pack_high_bits_32;

// Turns a mask y into z = y + c s1, where `pair` is c a + 2^10 c b and `half` is 0 for c a or 1 for
// c b. Returns whether |z| < bound throughout.
bool xpqc_mldsa_add_product(xpqc_mldsa_poly *y, const xpqc_mldsa_poly *pair, unsigned half,
                            int32_t bound);

// Signing needs no more of r = w - c s2 than its phase, which tells where r lies between two values
// at which HighBits changes. With m = (q - 1) / 2 gamma2 and (r1, r0) = Decompose(r), that is
//
//   m (r + gamma2) mod q = m (r0 + gamma2) - r1, which lies in [0, q).
//
// As 0 <= r1 < m, |r0| < gamma2 - beta just if m beta < phase < q - m (beta + 1). And adding c t0
// to r changes HighBits just if adding m c t0 takes the phase out of [0, q).

// Turns two polynomials of w into the phases of w - c s2, in the back end's own form. `pair` holds
// both products. Returns whether |LowBits(w - c s2)| < gamma2 - beta throughout.
typedef bool xpqc_mldsa_phase_finder(xpqc_mldsa_poly w[2], const xpqc_mldsa_poly *pair,
                                     int32_t beta);
xpqc_mldsa_phase_finder xpqc_mldsa_find_phases_88, xpqc_mldsa_find_phases_32;

// MakeHint, from phases that passed with this beta. Returns whether |c t0| < gamma2 throughout,
// which for the larger gamma2 always holds, as tau 2^12 is less.
typedef bool xpqc_mldsa_hint_maker(xpqc_mldsa_hints *hints, const xpqc_mldsa_poly *phases,
                                   const xpqc_mldsa_poly *c_t0, int32_t beta);
xpqc_mldsa_hint_maker xpqc_mldsa_make_hints_88, xpqc_mldsa_make_hints_32;

#endif
