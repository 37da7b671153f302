// The kernels of kernels.h, one hash after another on the back end's Keccak permutation or SHA-2
// compression. A back end puts these in its tables wherever it has nothing better.
#ifndef XPQC_SLHDSA_SERIAL_H
#define XPQC_SLHDSA_SERIAL_H

#include "sha2/kernels.h"
#include "slhdsa/kernels.h"

void xpqc_slhdsa_shake_start(xpqc_slhdsa_context *context);
void xpqc_slhdsa_shake_hash(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                            size_t count);
void xpqc_slhdsa_shake_chain(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                             unsigned steps);

// The 32 bytes of the context's address (figure 2), aligned to 8, in its scratch.
const uint8_t *xpqc_slhdsa_shake_address(xpqc_slhdsa_context *context);

void xpqc_slhdsa_sha256_start(xpqc_slhdsa_context *context);
void xpqc_slhdsa_sha512_start(xpqc_slhdsa_context *context);
void xpqc_slhdsa_sha2_hash(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                           size_t count);
void xpqc_slhdsa_sha2_chain(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *in,
                            unsigned steps);

// What F needs at the context's address besides a node, in its scratch: the state after PK.seed,
// then a block in which words 0 to 5 hold the address and word 15 the length.
const xpqc_sha2_word *xpqc_slhdsa_sha2_empty_step(xpqc_slhdsa_context *context);

// The runs, for either family, through the context's `hash` and `chain`.
void xpqc_slhdsa_serial_complete_chains(xpqc_slhdsa_context *context, uint8_t *ends,
                                        const uint8_t *in, const uint8_t *digits);
void xpqc_slhdsa_serial_climb(xpqc_slhdsa_context *context, uint8_t *node, const uint8_t *path,
                              uint32_t index, unsigned height);
void xpqc_slhdsa_serial_begin_chains(xpqc_slhdsa_context *context, uint8_t *out,
                                     const uint8_t *digits);
void xpqc_slhdsa_serial_fors_leaves(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,
                                    size_t count);
void xpqc_slhdsa_serial_parents(xpqc_slhdsa_context *context, uint8_t *nodes, size_t count);

#endif
