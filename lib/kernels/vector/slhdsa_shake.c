// SLH-DSA's SHAKE sets, with a chain or a leaf in each element of a vector.
#include "slhdsa/serial.h"
#include "vector/slhdsa_runs.h"

// Generated for each n: the work of a xpqc_slhdsa_wide_step.
typedef void generated_step(uint8_t *nodes, const uint8_t *numbers, size_t count, bool is_leaf,
                            const uint8_t *public_seed, const uint8_t *address);

#define DEFINE_KERNELS(n)                                                                    \
  generated_step xpqc_slhdsa_shake_step_##n;                                                 \
  static void step_##n(xpqc_slhdsa_context *context, uint8_t *nodes, const uint8_t *numbers, \
                       size_t count, bool is_leaf) {                                         \
    xpqc_slhdsa_shake_step_##n(nodes, numbers, count, is_leaf, context->public_seed,         \
                               xpqc_slhdsa_shake_address(context));                          \
  }                                                                                          \
  XPQC_SLHDSA_DEFINE_WIDE_RUNS(n, step_##n)                                                  \
  const xpqc_slhdsa_kernels xpqc_slhdsa_shake_kernels_##n = {                                \
      xpqc_slhdsa_shake_start, xpqc_slhdsa_shake_hash, xpqc_slhdsa_shake_chain,              \
      complete_chains_##n, xpqc_slhdsa_serial_climb};                                        \
  const xpqc_slhdsa_signing_kernels xpqc_slhdsa_shake_signing_kernels_##n = {                \
      begin_chains_##n, fors_leaves_##n, xpqc_slhdsa_serial_parents}

DEFINE_KERNELS(16);
DEFINE_KERNELS(24);
DEFINE_KERNELS(32);
