// Rejection sampling of many polynomials, each from a stream of its own, in batches.
#ifndef XPQC_VECTOR_MLDSA_STREAMS_H
#define XPQC_VECTOR_MLDSA_STREAMS_H

#include "common/memory.h"
#include "vector/keccak_batch.h"
#include "vector/mldsa_vectors.h"

enum { MAX_STREAMS = 6 };
_Static_assert(MAX_STREAMS * sizeof(xpqc_keccak_stream) <= sizeof(xpqc_mldsa_scratch), "they fit");

// As many streams as fit the scratch memory, in whole vectors where it holds one.
XPQC_SPECIALISED size_t batch_size(void) {
  const size_t a_vector = __riscv_vsetvlmax_e64m1();
  return a_vector > MAX_STREAMS ? MAX_STREAMS : MAX_STREAMS & -a_vector;
}

static inline void start_stream(xpqc_keccak_stream *stream, xpqc_sponge_function function,
                                const uint8_t *seed, size_t seed_len, size_t nonce) {
  uint8_t suffix[2];
  xpqc_store_le16(suffix, (uint16_t)nonce);
  xpqc_keccak_stream_start(stream, function, seed, seed_len, suffix, sizeof suffix);
}

// A polynomial under way.
typedef struct {
  xpqc_mldsa_poly *out;
  const xpqc_mldsa_poly *factor;
  size_t done;
} task;

// Starts the next polynomial's stream, and says where it goes.
typedef task task_starter(void *context, xpqc_keccak_stream *stream);

// Adds what a block has for the polynomial to it.
typedef void block_reader(task *t, const uint8_t *block);

// A polynomial that is done gives its place in the batch to the next.
XPQC_SPECIALISED void sample_all(size_t count, task_starter *start, void *context,
                                 block_reader *read, xpqc_mldsa_scratch *scratch) {
  xpqc_keccak_stream *const streams = (void *)scratch;
  task tasks[MAX_STREAMS];
  size_t running = 0;
  while (count + running > 0) {
    for (; count > 0 && running < batch_size(); count--, running++) {
      tasks[running] = start(context, &streams[running]);
    }
    xpqc_keccak_batch_permute(streams, running);
    for (size_t i = running; i-- > 0;) {
      read(&tasks[i], streams[i].bytes);
      if (tasks[i].done == N && i != --running) {
        tasks[i] = tasks[running];
        xpqc_copy(&streams[i], &streams[running], sizeof *streams);
      }
    }
  }
}

XPQC_SPECIALISED size_t least(size_t a, size_t b) {
  return a < b ? a : b;
}

#endif
