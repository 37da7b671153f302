// The compression functions of SHA-256 and SHA-512 (FIPS 180-4, sections 6.2.2 and 6.4.2).
#include "sha2/kernels.h"

#define ROTATE(x, bits) ((x) >> (bits) | (x) << (8 * sizeof(x) - (bits)))

// Section 4.1.
#define SUM(x, a, b, c) (ROTATE(x, a) ^ ROTATE(x, b) ^ ROTATE(x, c))
#define SIGMA(x, a, b, c) (ROTATE(x, a) ^ ROTATE(x, b) ^ (x) >> (c))
#define SUM0_256(x) SUM(x, 2, 13, 22)
#define SUM1_256(x) SUM(x, 6, 11, 25)
#define SIGMA0_256(x) SIGMA(x, 7, 18, 3)
#define SIGMA1_256(x) SIGMA(x, 17, 19, 10)
#define SUM0_512(x) SUM(x, 28, 34, 39)
#define SUM1_512(x) SUM(x, 14, 18, 41)
#define SIGMA0_512(x) SIGMA(x, 1, 8, 7)
#define SIGMA1_512(x) SIGMA(x, 19, 61, 6)

static inline uint32_t load_256(const xpqc_sha2_word *words, size_t i) {
  return words[i];
}

static inline void store_256(xpqc_sha2_word *words, size_t i, uint32_t value) {
  words[i] = value;
}

static inline uint64_t load_512(const xpqc_sha2_word *words, size_t i) {
  return (uint64_t)words[2 * i] << 32 | words[2 * i + 1];
}

static inline void store_512(xpqc_sha2_word *words, size_t i, uint64_t value) {
  words[2 * i] = (uint32_t)(value >> 32);
  words[2 * i + 1] = (uint32_t)value;
}

// The schedule is a ring of 16 words. So are the working variables of 8: in round t, a is at -t.
#define DEFINE_COMPRESSION(bits, word, rounds)                                     \
  static inline void round_##bits(word v[8], unsigned t, word input) {             \
    const word a = v[-t % 8], b = v[(1 - t) % 8], c = v[(2 - t) % 8];              \
    const word e = v[(4 - t) % 8], f = v[(5 - t) % 8], g = v[(6 - t) % 8];         \
    const word t1 = v[(7 - t) % 8] + SUM1_##bits(e) + (g ^ (e & (f ^ g))) + input; \
    const word t2 = SUM0_##bits(a) + (b ^ ((a ^ b) & (b ^ c)));                    \
    v[(3 - t) % 8] += t1;                                                          \
    v[(7 - t) % 8] = t1 + t2;                                                      \
  }                                                                                \
                                                                                   \
  void xpqc_sha##bits##_compress(xpqc_sha2_word *out, const xpqc_sha2_word *state, \
                                 const xpqc_sha2_word *block) {                    \
    word v[8];                                                                     \
    word w[16];                                                                    \
    for (size_t i = 0; i < 8; i++) {                                               \
      v[i] = load_##bits(state, i);                                                \
    }                                                                              \
    for (unsigned done = 0; done < (rounds); done += 16) {                         \
      _Pragma("GCC unroll 16") for (unsigned t = 0; t < 16; t++) {                 \
        w[t] = done == 0 ? load_##bits(block, t)                                   \
                         : SIGMA1_##bits(w[(t - 2) % 16]) + w[(t - 7) % 16] +      \
                               SIGMA0_##bits(w[(t - 15) % 16]) + w[t];             \
        round_##bits(v, t, w[t] + xpqc_sha##bits##_round_constants[done + t]);     \
      }                                                                            \
    }                                                                              \
    for (size_t i = 0; i < 8; i++) {                                               \
      store_##bits(out, i, load_##bits(state, i) + v[i]);                          \
    }                                                                              \
  }

DEFINE_COMPRESSION(256, uint32_t, 64)
DEFINE_COMPRESSION(512, uint64_t, 80)
