// The kernel interface of SHA-2 (FIPS 180-4).
//
// States and blocks are arrays of 32-bit numbers in the order of the message, so each word of
// SHA-512 is two of them, the high half first. They are aligned to 8 bytes, and secret.
#ifndef XPQC_SHA2_KERNELS_H
#define XPQC_SHA2_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "common/target.h"

typedef uint32_t xpqc_sha2_word [[gnu::may_alias]];

// A block has twice as many words as the state.
enum { XPQC_SHA256_STATE_WORDS = 8, XPQC_SHA512_STATE_WORDS = 16 };

// Sections 4.2 and 5.3.
extern const uint32_t xpqc_sha256_round_constants[64];
extern const uint64_t xpqc_sha512_round_constants[80];
extern const uint32_t xpqc_sha2_224_initial_state[XPQC_SHA256_STATE_WORDS];
extern const uint32_t xpqc_sha2_256_initial_state[XPQC_SHA256_STATE_WORDS];
extern const uint32_t xpqc_sha2_384_initial_state[XPQC_SHA512_STATE_WORDS];
extern const uint32_t xpqc_sha2_512_initial_state[XPQC_SHA512_STATE_WORDS];
extern const uint32_t xpqc_sha2_512_224_initial_state[XPQC_SHA512_STATE_WORDS];
extern const uint32_t xpqc_sha2_512_256_initial_state[XPQC_SHA512_STATE_WORDS];

// Computes the state that follows `state` and one block. `out` may be `state`.
typedef void xpqc_sha2_compression(xpqc_sha2_word *out, const xpqc_sha2_word *state,
                                   const xpqc_sha2_word *block);
xpqc_sha2_compression xpqc_sha256_compress, xpqc_sha512_compress;

// Turns big-endian bytes into numbers, or back. `count` is even and not 0. `out` is aligned to 4
// bytes, and may be `in`. `in` may have any alignment: the aligned words that it lies in are
// loaded.
void xpqc_sha2_swap_bytes(void *out, const void *in, size_t count);

#endif
