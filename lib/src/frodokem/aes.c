// The tables and round keys of AES-128 (FIPS 197), for seedA. Not for secret keys.
#include "common/memory.h"
#include "frodokem/frodokem.h"

static uint32_t times_x(uint32_t byte) {
  return byte << 1 ^ (byte >> 7) * 0x11B;
}

static uint32_t rotate_left(uint32_t word, unsigned count) {
  return word << count | word >> (-count & 31);
}

static void set_table_entries(frodokem_aes_state *aes, uint32_t byte, uint32_t inverse) {
  const uint32_t spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
  const uint32_t s = (spread ^ spread >> 8 ^ 0x63) & 0xFF;
  const uint32_t mixed = times_x(s) | s << 8 | s << 16 | (times_x(s) ^ s) << 24;
  for (unsigned row = 0; row < 4; row++) {
    aes->tables[row][byte] = rotate_left(mixed, 8 * row);
  }
}

// The tables are built in the workspace, which costs a few rows of A at most, and no ROM.
static void build_tables(frodokem_aes_state *aes) {
  uint32_t power = 1;    // (x + 1)^i
  uint32_t inverse = 1;  // (x + 1)^-i
  set_table_entries(aes, 0, 0);
  for (unsigned i = 0; i < 255; i++) {
    set_table_entries(aes, power, inverse);
    power ^= times_x(power);
    inverse ^= inverse << 1;
    inverse ^= inverse << 2;
    inverse ^= inverse << 4;
    inverse = (inverse ^ (inverse >> 7 & 1) * 0x09) & 0xFF;
  }
}

void xpqc_frodokem_aes_start(void *state, const uint8_t seed_a[FRODOKEM_SEED_A_BYTES]) {
  frodokem_aes_state *aes = state;
  build_tables(aes);
  xpqc_copy(aes->round_keys[0], seed_a, FRODOKEM_SEED_A_BYTES);
  uint32_t round_constant = 1;
  for (unsigned round = 1; round <= FRODOKEM_AES_ROUNDS; round++) {
    const uint32_t *previous = aes->round_keys[round - 1];
    uint32_t word = round_constant;
    for (unsigned row = 0; row < 4; row++) {
      const uint32_t byte = rotate_left(previous[3], 24) >> 8 * row & 0xFF;
      word ^= (aes->tables[0][byte] >> 8 & 0xFF) << 8 * row;  // Row 1 of an entry is SubBytes.
    }
    for (unsigned column = 0; column < 4; column++) {
      word ^= previous[column];
      aes->round_keys[round][column] = word;
    }
    round_constant = times_x(round_constant);
  }
}
