// Decodes RM(1, 7) with a Walsh-Hadamard transform, on several values to a word.
//
// Bit j = 32 w + 8 l + b of a codeword goes to byte l of the 32-bit word 4 b + w. The five stages
// over w and b work on those words. A negative byte borrows from the next, which a bias pays back
// at the end. The two stages over l, and the search for the peak, give each block a 16-bit lane.
//
// The transform G is of the counts of ones, less their mean: -1/2 of the specification's F.
#include "common/constant_time.h"
#include "hqc/kernels.h"

enum { COPY_WORDS = 128 / HQC_WORD_BITS, BIAS = 128, LANES = sizeof(xpqc_word) / 2, STEPS = 32 };

static const xpqc_word ones = (xpqc_word)-1 / 0xFFFF;
static const xpqc_word byte_ones = (xpqc_word)-1 / 0xFF;

typedef struct {
  xpqc_word words[8 * COPY_WORDS];
  union {
    uint16_t lanes[2][LANES];  // Bytes 0 and 1 of a block's word, and bytes 2 and 3.
    xpqc_word halves[2];
  } steps[STEPS];
} state;

_Static_assert(sizeof(state) <= HQC_SMALL_SCRATCH_BYTES, "the state fits");

[[gnu::always_inline]] static inline void transform(xpqc_word *values, unsigned count) {
#pragma GCC unroll 3
  for (unsigned span = 1; span < count; span *= 2) {
#pragma GCC unroll 8
    for (unsigned i = 0; i < count; i++) {
      if ((i & span) == 0) {
        const xpqc_word difference = values[i] - values[i + span];
        values[i] += values[i + span];
        values[i + span] = difference;
      }
    }
  }
}

// Adds bit 4i + b of a word of up to three copies to half-byte i of counts[b].
[[gnu::always_inline]] static inline void count_ones(xpqc_word counts[4], const xpqc_word *in,
                                                     size_t copies) {
#pragma GCC unroll 2
  for (unsigned b = 0; b < 2; b++) {
    xpqc_word pairs = 0;
#pragma GCC unroll 3
    for (size_t copy = 0; copy < copies; copy++) {
      pairs += in[copy * COPY_WORDS] >> b & byte_ones * 0x55;
    }
    counts[b] += pairs & byte_ones * 0x33;
    counts[b + 2] += pairs >> 2 & byte_ones * 0x33;
  }
}

// For the one or two values of w that a word holds.
static void transform_over_bits(xpqc_word *out, const xpqc_word *in, unsigned copies) {
  xpqc_word values[8] = {0};
  count_ones(values, in, 3);
  if (copies == 5) {
    count_ones(values, in + (size_t)3 * COPY_WORDS, 2);
  }
#pragma GCC unroll 4
  for (unsigned b = 0; b < 4; b++) {
    values[b + 4] = values[b] >> 4 & byte_ones * 0x0F;
    values[b] &= byte_ones * 0x0F;
  }
  // This reaches every result, so that no w borrows from the next. The stages over w cancel it.
  values[0] += (xpqc_word)1 << 31;
  transform(values, 8);
  values[0] -= byte_ones * 4 * copies;  // The mean. Each byte is now in [-20, 20].
#pragma GCC unroll 8
  for (size_t b = 0; b < 8; b++) {
    out[b * COPY_WORDS] = values[b];
  }
}

// Leaves each byte in [-80, 80], plus the bias.
static void transform_over_words(state *s, size_t lane) {
#pragma GCC unroll 2
  for (size_t b = 0; b < 8; b++) {
    const hqc_word32 *column = (const void *)(s->words + b * COPY_WORDS);
    xpqc_word values[4] = {column[0] + (uint32_t)(byte_ones * BIAS), column[1], column[2],
                           column[3]};
    transform(values, 4);
#pragma GCC unroll 4
    for (size_t w = 0; w < 4; w++) {
      s->steps[8 * w + b].lanes[0][lane] = (uint16_t)values[w];
      s->steps[8 * w + b].lanes[1][lane] = (uint16_t)(values[w] >> 16);
    }
  }
}

// Each lane of `least` has bit 15 set above a key, which is lowered to that of `biased` = 2^15 + 64
// G if that is less. The key of G is 2^15 - 64 |G|, less 1 unless G is negative.
static inline xpqc_word keep_least(xpqc_word least, xpqc_word biased) {
  const xpqc_word key = biased ^ (biased >> 15 & ones) * 0xFFFF;
  const xpqc_word excess = least - key;
  const xpqc_word is_less = excess & ones << 15;
  return least - (excess & (is_less - (is_less >> 15)));
}

// For each l, gives the least of 2^15 - 64 |G| + 2 (8 w + b) + (1 if G is negative).
static void find_peaks(xpqc_word peaks[4], const state *s) {
  const xpqc_word byte = ones * 0xFF << 6;
  xpqc_word least[4] = {(xpqc_word)-1, (xpqc_word)-1, (xpqc_word)-1, (xpqc_word)-1};
#pragma GCC unroll 1
  for (size_t step = 0; step < STEPS; step++) {
    const xpqc_word low = s->steps[step].halves[0];
    const xpqc_word high = s->steps[step].halves[1];
    xpqc_word values[4] = {(low << 6 & byte) + (ones << 15), low >> 2 & byte, high << 6 & byte,
                           high >> 2 & byte};
    transform(values, 4);
    values[0] -= ones << 15;  // The four biases, times 64.
#pragma GCC unroll 4
    for (size_t l = 0; l < 4; l++) {
      least[l] = keep_least(least[l], values[l]) - 2 * ones;  // As good as raising later keys.
    }
  }
#pragma GCC unroll 4
  for (size_t l = 0; l < 4; l++) {
    peaks[l] = (least[l] & ones * 0x7FFF) + (2 * STEPS + 1) * ones;
  }
}

static uint8_t choose_peak(const xpqc_word peaks[4], size_t lane) {
  uint32_t least = INT32_MAX;  // From the top: the size, the index t, and whether G is negative.
#pragma GCC unroll 4
  for (uint32_t l = 0; l < 4; l++) {
    const uint32_t peak = (uint32_t)(peaks[l] >> 16 * lane);
    const uint32_t rank = (peak & 0xFFF0) << 2 | l << 4 | (peak & 0xF);
    least = xpqc_select(xpqc_mask_less(rank, least), rank, least);
  }
  return (uint8_t)((least >> 1 & 0x7F) | ~least << 7);
}

void xpqc_hqc_decode_blocks(uint8_t *bytes, const xpqc_word *blocks, size_t count, unsigned copies,
                            xpqc_word *scratch) {
  state *s = (state *)scratch;
  for (size_t done = 0; done < count; done += LANES) {
    // At the end some lanes keep earlier blocks, whose results go unused.
    const size_t lanes = count - done < LANES ? count - done : LANES;
#pragma GCC unroll 1
    for (size_t lane = 0; lane < lanes; lane++, blocks += COPY_WORDS * (size_t)copies) {
#pragma GCC unroll 1
      for (size_t i = 0; i < COPY_WORDS; i++) {
        transform_over_bits(s->words + i, blocks + i, copies);
      }
      transform_over_words(s, lane);
    }
    xpqc_word peaks[4];
    find_peaks(peaks, s);
    for (size_t lane = 0; lane < lanes; lane++) {
      bytes[done + lane] = choose_peak(peaks, lane);
    }
  }
}
