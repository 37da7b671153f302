// ML-DSA.KeyGen_internal (FIPS 204, algorithm 6).
#include "common/constant_time.h"
#include "common/memory.h"
#include "mldsa/alignment.h"
#include "mldsa/mldsa.h"

enum { ROWS = XPQC_MLDSA_KEYGEN_ROWS, T0 = XPQC_MLDSA_T0_BYTES, T1 = XPQC_MLDSA_T1_BYTES };

// Samples `count` polynomials of s1 || s2 from index `first` on, and packs them into the key. Not
// inlined, which saves a copy of its code.
[[gnu::noinline]] static void sample_secrets(const xpqc_signer *signer,
                                             xpqc_mldsa_keygen_workspace *ws, xpqc_mldsa_poly *out,
                                             uint8_t *secret_key, size_t first, size_t count) {
  const xpqc_mldsa_parameters *p = signer->verifier->parameters;
  uint8_t *packed = secret_key + XPQC_MLDSA_S1_AT + first * p->secret_bytes;
  uint8_t *aligned = xpqc_mldsa_aligned_output(packed, ws->scratch.bytes);
  xpqc_mldsa_kernels_of(signer)->sample_secrets(out, aligned, count, ws->seeds.rho_prime,
                                                (unsigned)first, &ws->scratch);
  xpqc_mldsa_deliver(packed, aligned, count * p->secret_bytes);
}

static void pack_t(uint8_t *t1, uint8_t *t0, const xpqc_mldsa_poly *a_s1, const xpqc_mldsa_poly *s2,
                   uint8_t *spare) {
  uint8_t *aligned_t1 = xpqc_mldsa_aligned_output(t1, spare);
  uint8_t *aligned_t0 = xpqc_mldsa_aligned_output(t0, spare + T1);
  xpqc_mldsa_pack_t(aligned_t1, aligned_t0, a_s1, s2);
  xpqc_mldsa_deliver(t1, aligned_t1, T1);
  xpqc_mldsa_deliver(t0, aligned_t0, T0);
}

xpqc_status xpqc_mldsa_keygen(const xpqc_signer *signer, uint8_t *public_key, uint8_t *secret_key,
                              const uint8_t *seed, void *workspace) {
  const xpqc_mldsa_parameters *p = signer->verifier->parameters;
  xpqc_mldsa_keygen_workspace *ws = workspace;
  xpqc_mldsa_scratch *scratch = &ws->scratch;

  const uint8_t shape[] = {(uint8_t)p->k, (uint8_t)p->l};
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, (uint8_t *)&ws->seeds, sizeof ws->seeds, seed,
                   XPQC_MLDSA_RANDOM_BYTES, shape, sizeof shape);
  xpqc_declassify(ws->seeds.rho, sizeof ws->seeds.rho);  // Part of the public key.
  xpqc_copy(public_key, ws->seeds.rho, sizeof ws->seeds.rho);
  xpqc_copy(secret_key, ws->seeds.rho, sizeof ws->seeds.rho);
  xpqc_copy(secret_key + XPQC_MLDSA_KEY_AT, ws->seeds.key, sizeof ws->seeds.key);

  sample_secrets(signer, ws, ws->s1, secret_key, 0, p->l);
  for (size_t j = 0; j < p->l; j++) {
    xpqc_mldsa_ntt(&ws->s1[j], &ws->s1[j]);
  }

  uint8_t *t1 = public_key + XPQC_MLDSA_RHO_BYTES;
  uint8_t *t0 = secret_key + xpqc_mldsa_t0_at(p);
  for (size_t row = 0; row < p->k; row += ROWS) {
    const xpqc_mldsa_block rows = {(uint8_t)row, ROWS, 0, (uint8_t)p->l};
    xpqc_mldsa_matrix_product(ws->a_s1, ws->s1, ws->seeds.rho, rows, scratch);
    sample_secrets(signer, ws, ws->s2, secret_key, p->l + row, ROWS);
#pragma GCC unroll 1
    for (size_t i = 0; i < ROWS; i++, t1 += T1, t0 += T0) {
      xpqc_mldsa_inverse_ntt(&ws->a_s1[i]);
      pack_t(t1, t0, &ws->a_s1[i], &ws->s2[i], scratch->bytes);
    }
  }

  const size_t public_key_bytes = signer->verifier->public_key_bytes;
  xpqc_declassify(public_key, public_key_bytes);  // It is published.
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, secret_key + XPQC_MLDSA_TR_AT,
                   XPQC_MLDSA_TR_BYTES, public_key, public_key_bytes, NULL, 0);
  xpqc_wipe(ws, sizeof *ws + p->l * sizeof *ws->s1);
  return XPQC_OK;
}
