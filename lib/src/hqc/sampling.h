// HQC's hashes and samplers.
#ifndef XPQC_HQC_SAMPLING_H
#define XPQC_HQC_SAMPLING_H

#include "hqc/hqc.h"

// The byte that ends the input of each function.
typedef enum { HQC_G = 0, HQC_H = 1, HQC_I = 2, HQC_J = 3 } hqc_hash;

// G and I give 64 bytes, H and J 32. The output may overlap the input a || b || c.
void xpqc_hqc_hash(xpqc_sponge *sponge, hqc_hash hash, uint8_t *out, const uint8_t *a, size_t a_len,
                   const uint8_t *b, size_t b_len, const uint8_t *c, size_t c_len);

// Makes the live sponge XOF(seed).
void xpqc_hqc_open_xof(xpqc_sponge *sponge, const uint8_t seed[HQC_SEED_BYTES]);

// The order in which the vectors are sampled.
enum { HQC_Y, HQC_X };
enum { HQC_R2, HQC_E, HQC_R1 };

// Sample the first `count` vectors of a key, and the three of a ciphertext, from XOF(seed).
// `scratch` has HQC_SMALL_SCRATCH_BYTES.
void xpqc_hqc_sample_key(const hqc_parameters *p, xpqc_sponge *sponge, hqc_support *supports,
                         size_t count, const uint8_t seed[HQC_SEED_BYTES], xpqc_word *scratch);
void xpqc_hqc_sample_noise(const hqc_parameters *p, xpqc_sponge *sponge, hqc_support supports[3],
                           const uint8_t seed[HQC_SEED_BYTES], xpqc_word *scratch);

#endif
