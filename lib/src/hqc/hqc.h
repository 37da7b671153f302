// HQC's parameters and workspace.
#ifndef XPQC_HQC_HQC_H
#define XPQC_HQC_HQC_H

#include "hqc/kernels.h"
#include "keccak/sponge.h"
#include "kem/operations.h"

enum {
  HQC_SEED_BYTES = 32,
  HQC_SALT_BYTES = 16,
  HQC_MAX_MESSAGE_BYTES = 32,
  HQC_MAX_CODEWORD_BYTES = 90,
  HQC_RECIPROCAL_BITS = 40,
};

// What xpqc_kem.parameters points to.
typedef struct {
  uint16_t n;
  uint8_t n1;                // The bytes of a Reed-Solomon codeword.
  uint8_t k;                 // The bytes of a message.
  uint8_t copies;            // Of each Reed-Muller codeword.
  uint8_t key_weight;        // w
  uint8_t noise_weight;      // w_r and w_e
  bool is_2025;              // Which of the two kinds of sampler.
  uint32_t reciprocal;       // ceil(2^HQC_RECIPROCAL_BITS / n)
  uint32_t candidate_limit;  // The largest multiple of n up to 2^24.
  const uint8_t *generator;  // Of the Reed-Solomon code, without its leading 1.
  hqc_product *product;
} hqc_parameters;

// The fixed part of the workspace. A vector, a double-length product and the scratch follow it.
typedef struct {
  xpqc_sponge sponge;
  hqc_support supports[3];
  _Alignas(8) uint8_t pkh[HQC_SEED_BYTES];
  uint8_t m[HQC_MAX_MESSAGE_BYTES];
  uint8_t seeds[2 * HQC_SEED_BYTES];  // seed_dk and seed_ek, or K and theta.
  uint8_t codeword[HQC_MAX_CODEWORD_BYTES];
} hqc_workspace;

// The bytes of a vector, rounded up to 8.
#define HQC_VECTOR_ROOM(n) (((size_t)(n) + 63) / 64 * 8)
#define HQC_LAYOUT_BYTES(n) (sizeof(hqc_workspace) + 3 * HQC_VECTOR_ROOM(n) + HQC_SCRATCH_BYTES(n))

extern const struct xpqc_kem_operations xpqc_hqc_operations;

#endif
