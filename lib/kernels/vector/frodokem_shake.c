// Eight rows of A at once. Row i is SHAKE128(le16(i) || seedA).
#include "common/memory.h"
#include "frodokem/kernels.h"
#include "vector/keccak_batch.h"

typedef struct {
  uint8_t seed_a[FRODOKEM_SEED_A_BYTES];
  xpqc_keccak_stream streams[FRODOKEM_NBAR];
} expander;

_Static_assert(sizeof(expander) <= FRODOKEM_SHAKE_STATE_BYTES, "the state fits");

void xpqc_frodokem_shake_rows(void *state, uint16_t *rows, size_t first, size_t n) {
  expander *e = state;
  for (size_t i = 0; i < FRODOKEM_NBAR; i++) {
    uint8_t index[2];
    xpqc_store_le16(index, (uint16_t)(first + i));
    xpqc_keccak_stream_start(&e->streams[i], XPQC_SHAKE128, index, sizeof index, e->seed_a,
                             sizeof e->seed_a);
  }
  xpqc_keccak_batch_squeeze(e->streams, FRODOKEM_NBAR, XPQC_SHAKE128_RATE, (uint8_t *)rows, 2 * n,
                            2 * n);
}
