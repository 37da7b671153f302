// AES-128 by tables, which is safe because its key and its blocks are public.
#include "common/constant_time.h"
#include "frodokem/kernels.h"

typedef struct {
  uint32_t columns[4];
} block;

// What the byte in `row` of a column adds to its column of the next round.
static inline uint32_t look_up(const frodokem_aes_state *aes, uint32_t column, unsigned row) {
  return aes->tables[row][column >> 8 * row & 0xFF];
}

// SubBytes of the byte in `row`, left in its place. Row 1 of table 0 holds it.
static inline uint32_t substitute(const frodokem_aes_state *aes, uint32_t column, unsigned row) {
  const uint8_t *entry = (const uint8_t *)&aes->tables[0][column >> 8 * row & 0xFF];
  return (uint32_t)entry[1] << 8 * row;
}

[[gnu::always_inline]] static inline block apply_round(const frodokem_aes_state *aes, block in,
                                                       unsigned round) {
  block out;
#pragma GCC unroll 4
  for (unsigned column = 0; column < 4; column++) {
    uint32_t word = aes->round_keys[round][column];
#pragma GCC unroll 4
    for (unsigned row = 0; row < 4; row++) {
      const uint32_t source = in.columns[(column + row) % 4];
      word ^=
          round < FRODOKEM_AES_ROUNDS ? look_up(aes, source, row) : substitute(aes, source, row);
    }
    out.columns[column] = word;
  }
  return out;
}

// Adds or removes what column 2 after round 1 gives to the state after round 2.
static inline block toggle_column_2(const frodokem_aes_state *aes, block state, uint32_t column) {
#pragma GCC unroll 4
  for (unsigned row = 0; row < 4; row++) {
    state.columns[(6 - row) % 4] ^= look_up(aes, column, row);
  }
  return state;
}

// Writes entries j to j + count - 1 of row i, where j is a multiple of 256 and count at most that.
// Their blocks differ in one byte, which reaches only column 2 in round 1. So the first two rounds
// take 5 look-ups and not 32.
static void expand_run(const frodokem_aes_state *aes, uint16_t *out, uint32_t i, uint32_t j,
                       uint32_t count) {
  const uint32_t *key = aes->round_keys[0];
  const block first = {{key[0] ^ i ^ j << 16, key[1], key[2], key[3]}};
  const block round_1 = apply_round(aes, first, 1);
  const uint32_t fixed_1 = round_1.columns[2] ^ look_up(aes, first.columns[0], 2);
  const block fixed_2 = toggle_column_2(aes, apply_round(aes, round_1, 2), round_1.columns[2]);
  for (uint32_t step = 0; step < count; step += 8) {
    const uint32_t column_2 = fixed_1 ^ look_up(aes, key[0] ^ step << 16, 2);
    block state = toggle_column_2(aes, fixed_2, column_2);
#pragma GCC unroll 8
    for (unsigned round = 3; round <= FRODOKEM_AES_ROUNDS; round++) {
      state = apply_round(aes, state, round);
    }
#pragma GCC unroll 4
    for (unsigned column = 0; column < 4; column++) {
      // The barrier keeps GCC from vectorising the rounds on a host, which halves their speed.
      const uint32_t word = xpqc_barrier(state.columns[column]);
      __builtin_memcpy(__builtin_assume_aligned(out + step + 2 * (size_t)column, 4), &word,
                       sizeof word);
    }
  }
}

void xpqc_frodokem_aes_rows(void *state, uint16_t *rows, size_t first, size_t n) {
  for (size_t i = first; i < first + FRODOKEM_NBAR; i++, rows += n) {
    for (size_t j = 0; j < n; j += 256) {
      expand_run(state, rows + j, (uint32_t)i, (uint32_t)j, (uint32_t)(n - j < 256 ? n - j : 256));
    }
  }
}
