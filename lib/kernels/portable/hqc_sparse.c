// Sparse vectors with no secret address, in O(n log w) steps and not O(n w).
//
// Each position becomes a parcel: a piece of 128 bits with one bit set. In sorted order, the
// parcels move down until those of one piece have merged and no slot is empty, and then up to their
// pieces. A move by s is a step of 2^k for each bit k of s. Since s never falls from one parcel to
// the next, parcels of different pieces never meet.
#include "common/constant_time.h"
#include "hqc/kernels.h"

enum { PIECE_BITS = 128, PIECE_WORDS = PIECE_BITS / HQC_WORD_BITS, ROUTE = PIECE_WORDS, UP = 16 };

// The piece, and then its route: the move down, and from bit UP on the move up.
typedef struct {
  xpqc_word words[PIECE_WORDS + 1];
} parcel;

uint32_t xpqc_hqc_mask_has(const hqc_support *support, uint32_t position) {
  const xpqc_word ones = (xpqc_word)-1 / 0xFFFF;
  const xpqc_word wanted = ones * position;
  const xpqc_word *words = (const void *)support->positions;
  xpqc_word zero_lanes = 0;  // Some lane has its top bit set if any lane of a difference was 0.
  for (size_t done = 0; done < support->weight; done += 2 * sizeof *words, words += 4) {
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
      const xpqc_word difference = words[i] ^ wanted;
      zero_lanes |= (difference - ones) & ~difference;
    }
  }
  return xpqc_mask_nonzero_word(zero_lanes & ones << 15);
}

// Orders each pair (i, i + distance) for which i & bit == wanted.
static void order_pairs(uint16_t *values, size_t count, size_t bit, size_t wanted,
                        size_t distance) {
  for (size_t i = wanted; i + distance < count; i = (((i | bit) + 1) & ~bit) | wanted) {
    const uint32_t low = values[i];
    const uint32_t high = values[i + distance];
    const uint32_t fall = (high - low) & xpqc_mask_less(high, low);
    values[i] = (uint16_t)(low + fall);
    values[i + distance] = (uint16_t)(high - fall);
  }
}

// Batcher's merge exchange, for up to 256 values.
static void sort(uint16_t *values, size_t count) {
  for (size_t bit = 128; bit > 0; bit /= 2) {
    order_pairs(values, count, bit, 0, bit);
    for (size_t span = 128; span > bit; span /= 2) {
      order_pairs(values, count, bit, bit, span - bit);
    }
  }
}

static void wrap(parcel *parcels, const hqc_support *support) {
  uint32_t previous_piece = support->positions[0] / PIECE_BITS;
  uint32_t rank = 0;  // The number of occupied pieces before this one.
  for (uint32_t i = 0; i < support->weight; i++) {
    const uint32_t position = support->positions[i];
    const uint32_t piece = position / PIECE_BITS;
    rank -= xpqc_mask_less(previous_piece, piece);
    previous_piece = piece;
    parcels[i].words[ROUTE] = (i - rank) | (piece - rank) << UP;
    const uint32_t one_hot_word = xpqc_barrier(1U << position % PIECE_BITS / HQC_WORD_BITS);
#pragma GCC unroll 4
    for (unsigned j = 0; j < PIECE_WORDS; j++) {
      parcels[i].words[j] = (xpqc_word)(one_hot_word >> j & 1) << position % HQC_WORD_BITS;
    }
  }
}

// Visits slots `step` apart, and hands on each parcel that has a certain bit in its route.
static inline void pass_on(parcel *parcels, size_t first, size_t count, size_t step, unsigned bit) {
  xpqc_word carried[PIECE_WORDS + 1] = {0};
#pragma GCC unroll 2
  for (size_t slot = first; slot < count; slot += step) {  // A step down ends by wrapping round.
    xpqc_word *words = parcels[slot].words;
    const uint32_t mask = xpqc_mask_negative((uint32_t)words[ROUTE] << (31 - bit));
#pragma GCC unroll 5
    for (size_t j = 0; j <= ROUTE; j++) {
      const xpqc_word leaving = words[j] & xpqc_widen_mask(mask);
      words[j] = (words[j] ^ leaving) | carried[j];
      carried[j] = leaving;
    }
  }
}

void xpqc_hqc_add_sparse(xpqc_word *vector, size_t n, hqc_support *support, xpqc_word *scratch) {
  const size_t weight = support->weight;
  const size_t pieces = (n + PIECE_BITS - 1) / PIECE_BITS;  // More than the weight, below 512.
  parcel *parcels = (parcel *)scratch;
  sort(support->positions, weight);
  wrap(parcels, support);
  xpqc_wipe(parcels + weight, (pieces - weight) * sizeof *parcels);

  for (unsigned k = 0; 1U << k < weight; k++) {
    for (size_t i = 1; i <= 1U << k; i++) {
      pass_on(parcels, weight - i, weight, -((size_t)1 << k), k);
    }
  }
  for (unsigned k = 9; k-- > 0;) {
    for (size_t i = 0; i < 1U << k && i < weight && i + (1U << k) < pieces; i++) {
      pass_on(parcels, i, pieces, (size_t)1 << k, UP + k);
    }
  }

  for (size_t i = 0; i < pieces; i++) {
#pragma GCC unroll 4
    for (size_t j = 0; j < PIECE_WORDS; j++) {
      *vector++ ^= parcels[i].words[j];
    }
  }
}
