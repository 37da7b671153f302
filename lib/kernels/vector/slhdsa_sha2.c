// SLH-DSA's SHA2 sets, with a chain or a leaf in each element of a vector.
#include "slhdsa/serial.h"
#include "vector/slhdsa_runs.h"

// Generated: the work of a xpqc_slhdsa_wide_step.
void xpqc_slhdsa_sha2_step(uint8_t *nodes, const uint8_t *numbers, size_t count, bool is_leaf,
                           const xpqc_sha2_word *empty_step, size_t n);

static void step(xpqc_slhdsa_context *context, uint8_t *nodes, const uint8_t *numbers, size_t count,
                 bool is_leaf) {
  xpqc_slhdsa_sha2_step(nodes, numbers, count, is_leaf, xpqc_slhdsa_sha2_empty_step(context),
                        context->n);
}

XPQC_SLHDSA_DEFINE_WIDE_RUNS(sha2, step)

const xpqc_slhdsa_kernels xpqc_slhdsa_sha256_kernels = {
    xpqc_slhdsa_sha256_start, xpqc_slhdsa_sha2_hash, xpqc_slhdsa_sha2_chain, complete_chains_sha2,
    xpqc_slhdsa_serial_climb};

const xpqc_slhdsa_kernels xpqc_slhdsa_sha512_kernels = {
    xpqc_slhdsa_sha512_start, xpqc_slhdsa_sha2_hash, xpqc_slhdsa_sha2_chain, complete_chains_sha2,
    xpqc_slhdsa_serial_climb};

const xpqc_slhdsa_signing_kernels xpqc_slhdsa_sha2_signing_kernels = {
    begin_chains_sha2, fors_leaves_sha2, xpqc_slhdsa_serial_parents};
