#include "common/memory.h"
#include "mldsa/mldsa.h"

void xpqc_mldsa_challenge(const xpqc_mldsa_parameters *p, xpqc_mldsa_poly *c,
                          const uint8_t *c_tilde, int32_t unit, xpqc_mldsa_scratch *scratch) {
  // Eight bytes of signs, and then positions, of which one refill nearly always has enough.
  enum { SIGN_BYTES = 8, REFILL_BYTES = 88 };
  uint8_t *const signs = scratch->bytes;
  uint8_t *const positions = signs + SIGN_BYTES;
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, signs, SIGN_BYTES + REFILL_BYTES, c_tilde,
                   p->c_tilde_bytes, NULL, 0);
  xpqc_wipe(c, sizeof *c);

  uint64_t sign_bits = xpqc_load_le64(signs);
  const uint8_t *next = positions;
  for (size_t i = XPQC_MLDSA_N - p->tau; i < XPQC_MLDSA_N;) {
    if (next == positions + REFILL_BYTES) {
      xpqc_sponge_squeeze(&scratch->sponge, positions, REFILL_BYTES);
      next = positions;
    }
    const size_t j = *next++;
    if (j <= i) {
      c->coefficients[i++] = c->coefficients[j];
      c->coefficients[j] = unit - 2 * unit * (int32_t)(sign_bits & 1);
      sign_bits >>= 1;
    }
  }
  xpqc_mldsa_ntt(c, c);
}
