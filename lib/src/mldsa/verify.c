// ML-DSA.Verify_internal (FIPS 204, algorithm 8), a row or two at a time. All is public.
#include "common/blank.h"
#include "common/memory.h"
#include "mldsa/alignment.h"
#include "mldsa/mldsa.h"

static size_t tr_of_public_key(const xpqc_verifier *verifier, uint8_t *tr,
                               [[maybe_unused]] const uint8_t *signature,
                               const uint8_t *public_key) {
  xpqc_sponge sponge;
  xpqc_sponge_hash(&sponge, XPQC_SHAKE256, tr, XPQC_MLDSA_TR_BYTES, public_key,
                   verifier->public_key_bytes, NULL, 0);
  return XPQC_MLDSA_TR_BYTES;
}

// For whole, aligned words. It spares a verifier the code of xpqc_mask_differ.
static bool are_equal(const void *a, const void *b, size_t len) {
  xpqc_word difference = 0;
  for (size_t i = 0; i < len / sizeof(xpqc_word); i++) {
    difference |= ((const xpqc_word *)a)[i] ^ ((const xpqc_word *)b)[i];
  }
  return difference == 0;
}

// Packs w1 = UseHint(A z - c t1 2^13) for the rows from `first` on, into the scratch bytes.
static void recover_commitment(const xpqc_mldsa_parameters *p, xpqc_mldsa_verify_workspace *ws,
                               const uint8_t *public_key, const uint8_t *hints, size_t first) {
  xpqc_mldsa_poly *const w = ws->z + p->l;
  uint8_t *const bytes = ws->scratch.bytes;
  for (size_t i = 0; i < p->verify_rows; i++) {
    const uint8_t *t1 = public_key + XPQC_MLDSA_RHO_BYTES + (first + i) * XPQC_MLDSA_T1_BYTES;
    xpqc_mldsa_unpack_t1(&w[i], xpqc_mldsa_aligned_input(t1, XPQC_MLDSA_T1_BYTES, bytes));
    xpqc_mldsa_ntt(&w[i], &w[i]);
    xpqc_mldsa_multiply(&w[i], &w[i], &ws->c);
  }
  const xpqc_mldsa_block rows = {(uint8_t)first, (uint8_t)p->verify_rows, 0, (uint8_t)p->l};
  xpqc_mldsa_add_matrix_product(w, ws->z, ws->rho, rows, &ws->scratch);
  for (size_t i = 0; i < p->verify_rows; i++) {
    xpqc_mldsa_inverse_ntt(&w[i]);
    xpqc_mldsa_use_hints(p, &w[i], hints, first + i);
    p->pack_high_bits(bytes + i * p->w1_bytes, &w[i]);
  }
}

static xpqc_status verify(const xpqc_verifier *verifier, const uint8_t *signature,
                          const uint8_t *mu, const uint8_t *public_key, void *workspace) {
  const xpqc_mldsa_parameters *p = verifier->parameters;
  xpqc_mldsa_verify_workspace *ws = workspace;
  uint8_t *const bytes = ws->scratch.bytes;
  const uint8_t *const packed_z = signature + p->c_tilde_bytes;
  const uint8_t *const hints = packed_z + p->l * p->z_bytes;

  // Anyone can sign for a t1 of all 0x00 or all 0xFF, since t1 2^13 is then 0 or -1 mod q. Official
  // vectors verify under both, so only rho tells a blank key.
  if (xpqc_mask_blank(public_key, XPQC_MLDSA_RHO_BYTES) != 0) {
    return XPQC_BAD_KEY;
  }
  if (!xpqc_mldsa_hints_are_canonical(p, hints)) {
    return XPQC_BAD_SIGNATURE;
  }
  for (size_t j = 0; j < p->l; j++) {
    const uint8_t *z = xpqc_mldsa_aligned_input(packed_z + j * p->z_bytes, p->z_bytes, bytes);
    if (!p->unpack_z(&ws->z[j], z, p->gamma1 - p->beta)) {
      return XPQC_BAD_SIGNATURE;
    }
    xpqc_mldsa_ntt(&ws->z[j], &ws->z[j]);
  }
  xpqc_copy(ws->rho, public_key, sizeof ws->rho);
  xpqc_copy(ws->c_tilde, signature, p->c_tilde_bytes);
  xpqc_mldsa_challenge(p, &ws->c, ws->c_tilde, -(1 << XPQC_MLDSA_T0_BITS), &ws->scratch);

  xpqc_sponge_start(&ws->commitment, XPQC_SHAKE256_RATE);
  xpqc_sponge_absorb(&ws->commitment, mu, XPQC_SIGN_MU_BYTES);
  for (size_t row = 0; row < p->k; row += p->verify_rows) {
    xpqc_sponge_suspend(&ws->commitment);
    recover_commitment(p, ws, public_key, hints, row);
    xpqc_sponge_resume(&ws->commitment);
    xpqc_sponge_absorb(&ws->commitment, bytes, p->verify_rows * p->w1_bytes);
  }
  xpqc_sponge_pad(&ws->commitment, XPQC_SHAKE_SUFFIX);
  xpqc_sponge_squeeze(&ws->commitment, bytes, p->c_tilde_bytes);
  return are_equal(bytes, ws->c_tilde, p->c_tilde_bytes) ? XPQC_OK : XPQC_BAD_SIGNATURE;
}

const struct xpqc_verifier_operations xpqc_mldsa_verifier_operations = {
    .message_hash = &xpqc_shake256,
    .takes_mu = true,
    .prefix = tr_of_public_key,
    .verify = verify,
};
