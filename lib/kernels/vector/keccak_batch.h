// Several independent sponges at once, one in each element of a vector.
//
// A state lies in memory in the byte order of FIPS 202, so after a permutation its next block of
// output is simply the first `rate` of its bytes. States of any age may share a batch. A batch may
// have any size: VLEN / 64 states cost the same as one. States hold secrets: wipe them.
#ifndef XPQC_VECTOR_KECCAK_BATCH_H
#define XPQC_VECTOR_KECCAK_BATCH_H

#include "keccak/sponge.h"
#include "keccak/state.h"

typedef struct [[gnu::may_alias]] {
  _Alignas(8) uint8_t bytes[XPQC_KECCAK_LANES * XPQC_KECCAK_LANE_BYTES];
} xpqc_keccak_stream;

// Makes one state the padded message a || b, which is shorter than the rate. It is not permuted.
void xpqc_keccak_stream_start(xpqc_keccak_stream *stream, xpqc_sponge_function function,
                              const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len);

// For a longer message, start from zeros: XOR each block in at `at` and permute, and pad the last
// after its `len` bytes, which are fewer than the rate.
void xpqc_keccak_stream_xor(xpqc_keccak_stream *stream, size_t at, const uint8_t *in, size_t len);

static inline void xpqc_keccak_stream_pad(xpqc_keccak_stream *stream, xpqc_sponge_function function,
                                          size_t len) {
  stream->bytes[len] ^= (uint8_t)(function >> 8);
  stream->bytes[(uint8_t)function - 1] ^= 0x80;
}

// Permutes each of `count` > 0 states. On RV32, defining XPQC_KECCAK_HYBRID makes each vector of
// them take one more along in scalar registers.
void xpqc_keccak_batch_permute(xpqc_keccak_stream *streams, size_t count);

// Permutes as often as it takes to write `len` bytes of stream i to out + i * stride, at any
// alignment. What is left of the last block stays in the state.
void xpqc_keccak_batch_squeeze(xpqc_keccak_stream *streams, size_t count, size_t rate, uint8_t *out,
                               size_t stride, size_t len);

#endif
