// Row i of A is SHAKE128(le16(i) || seedA).
#include "common/memory.h"
#include "frodokem/kernels.h"
#include "keccak/sponge.h"

typedef struct {
  uint8_t seed_a[FRODOKEM_SEED_A_BYTES];
  xpqc_sponge sponge;
} expander;

_Static_assert(sizeof(expander) <= FRODOKEM_SHAKE_STATE_BYTES, "the state fits");

void xpqc_frodokem_shake_rows(void *state, uint16_t *rows, size_t first, size_t n) {
  expander *e = state;
  for (size_t i = first; i < first + FRODOKEM_NBAR; i++, rows += n) {
    uint8_t index[2];
    xpqc_store_le16(index, (uint16_t)i);
    xpqc_sponge_hash(&e->sponge, XPQC_SHAKE128, (uint8_t *)rows, 2 * n, index, sizeof index,
                     e->seed_a, sizeof e->seed_a);
  }
}
