// SLH-DSA's runs as a few wide steps, each of which applies F to many nodes at once.
#ifndef XPQC_VECTOR_SLHDSA_RUNS_H
#define XPQC_VECTOR_SLHDSA_RUNS_H

#include "slhdsa/kernels.h"

// Replaces each of `count` > 0 nodes, chosen by their `numbers`, by its F. Its address is the
// context's, with its number added to the chain address, or if `is_leaf` to the index. No such sum
// carries out of its low byte.
typedef void xpqc_slhdsa_wide_step(xpqc_slhdsa_context *context, uint8_t *nodes,
                                   const uint8_t *numbers, size_t count, bool is_leaf);

void xpqc_slhdsa_wide_complete_chains(xpqc_slhdsa_context *context, uint8_t *ends,
                                      const uint8_t *in, const uint8_t *digits,
                                      xpqc_slhdsa_wide_step *step);
void xpqc_slhdsa_wide_begin_chains(xpqc_slhdsa_context *context, uint8_t *out,
                                   const uint8_t *digits, xpqc_slhdsa_wide_step *step);
void xpqc_slhdsa_wide_fors_leaves(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,
                                  size_t count, xpqc_slhdsa_wide_step *step);

// Defines the kernels complete_chains_<name>, begin_chains_<name> and fors_leaves_<name>.
#define XPQC_SLHDSA_DEFINE_WIDE_RUNS(name, step)                                             \
  static void complete_chains_##name(xpqc_slhdsa_context *context, uint8_t *ends,            \
                                     const uint8_t *in, const uint8_t *digits) {             \
    xpqc_slhdsa_wide_complete_chains(context, ends, in, digits, step);                       \
  }                                                                                          \
  static void begin_chains_##name(xpqc_slhdsa_context *context, uint8_t *out,                \
                                  const uint8_t *digits) {                                   \
    xpqc_slhdsa_wide_begin_chains(context, out, digits, step);                               \
  }                                                                                          \
  static void fors_leaves_##name(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first, \
                                 size_t count) {                                             \
    xpqc_slhdsa_wide_fors_leaves(context, out, first, count, step);                          \
  }

#endif
