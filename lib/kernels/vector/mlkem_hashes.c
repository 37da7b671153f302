// H and J have the same rate and, in every parameter set, the same number of blocks, so they make a
// batch of two.
#include "common/constant_time.h"
#include "common/memory.h"
#include "mlkem/kernels.h"
#include "vector/keccak_batch.h"

enum { RATE = XPQC_SHAKE256_RATE, SEED = XPQC_MLKEM_SEED_BYTES };

// Two scalar sponges are faster only where scalars can rotate a lane and vectors cannot.
#if __riscv_xlen == 64 && defined(__riscv_zbb) && !defined(__riscv_zvbb)
enum { SCALARS_ARE_FASTER = true };
#else
enum { SCALARS_ARE_FASTER = false };
#endif

void xpqc_mlkem_hash_h_and_j(uint8_t *h, uint8_t *j, const uint8_t *ek, size_t ek_len,
                             const uint8_t *z, const uint8_t *c, size_t c_len,
                             xpqc_mlkem_scratch *scratch) {
  if (SCALARS_ARE_FASTER) {
    xpqc_mlkem_hash_h_then_j(h, j, ek, ek_len, z, c, c_len, scratch);
    return;
  }
  xpqc_keccak_stream *streams = (void *)scratch->row;
  xpqc_keccak_stream *for_h = &streams[0];
  xpqc_keccak_stream *for_j = &streams[1];
  xpqc_wipe(streams, 2 * sizeof *streams);
  xpqc_keccak_stream_xor(for_j, 0, z, SEED);
  size_t j_used = SEED;
  while (ek_len >= RATE) {
    xpqc_keccak_stream_xor(for_h, 0, ek, RATE);
    xpqc_keccak_stream_xor(for_j, j_used, c, RATE - j_used);
    xpqc_keccak_batch_permute(streams, 2);
    ek += RATE;
    ek_len -= RATE;
    c += RATE - j_used;
    c_len -= RATE - j_used;
    j_used = 0;
  }
  xpqc_keccak_stream_xor(for_h, 0, ek, ek_len);
  xpqc_keccak_stream_pad(for_h, XPQC_SHA3_256, ek_len);
  xpqc_keccak_stream_xor(for_j, 0, c, c_len);
  xpqc_keccak_stream_pad(for_j, XPQC_SHAKE256, c_len);
  xpqc_keccak_batch_permute(streams, 2);
  xpqc_copy(h, for_h->bytes, SEED);
  xpqc_declassify(h, SEED);  // It shared registers with z, but depends on the public key alone.
  xpqc_copy(j, for_j->bytes, SEED);
  xpqc_wipe(streams, 2 * sizeof *streams);
}
