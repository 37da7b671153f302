// All polynomials of a vector at once.
#include "common/memory.h"
#include "mlkem/kernels.h"
#include "vector/keccak_batch.h"

enum { BYTES_FOR_ETA3 = 64 * 3 };

_Static_assert(XPQC_MLKEM_MAX_K * (sizeof(xpqc_keccak_stream) + BYTES_FOR_ETA3) <=
                   sizeof(((xpqc_mlkem_scratch *)NULL)->row),
               "the streams and their bytes fit");

void xpqc_mlkem_sample_noise(xpqc_mlkem_poly *noise, size_t count, unsigned eta,
                             const uint8_t *seed, size_t first, xpqc_mlkem_scratch *scratch) {
  xpqc_keccak_stream *streams = (void *)scratch->row;
  for (size_t i = 0; i < count; i++) {
    const uint8_t counter = (uint8_t)(first + i);
    xpqc_keccak_stream_start(&streams[i], XPQC_SHAKE256, seed, XPQC_MLKEM_SEED_BYTES, &counter, 1);
  }
  if (eta == 2) {
    xpqc_keccak_batch_permute(streams, count);  // One block is enough.
    for (size_t i = 0; i < count; i++) {
      xpqc_mlkem_binomial2(&noise[i], streams[i].bytes);
    }
  } else {
    uint8_t *bytes = (uint8_t *)&streams[count];
    xpqc_keccak_batch_squeeze(streams, count, XPQC_SHAKE256_RATE, bytes, BYTES_FOR_ETA3,
                              BYTES_FOR_ETA3);
    for (size_t i = 0; i < count; i++) {
      xpqc_mlkem_binomial3(&noise[i], bytes + i * BYTES_FOR_ETA3);
    }
    xpqc_wipe(bytes, count * BYTES_FOR_ETA3);
  }
  xpqc_wipe(streams, count * sizeof *streams);
}
