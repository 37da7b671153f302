// ML-KEM (FIPS 203, sections 6 to 8).
#include <xpqc/mlkem.h>

#include "common/blank.h"
#include "common/call.h"
#include "common/constant_time.h"
#include "common/memory.h"
#include "kem/operations.h"
#include "mlkem/pke.h"

enum {
  SEED = XPQC_MLKEM_SEED_BYTES,
  BLANK_BYTES = 24,  // 16 coefficients of ŝ, which are all 0 with probability about 2^-187.
};

// dk = dk_PKE || ek || H(ek) || z, as offsets.
typedef struct {
  size_t ek;
  size_t h;
  size_t z;
} key_layout;

static key_layout layout_of(const xpqc_kem *kem) {
  const size_t ek = kem->public_key_bytes - SEED;
  const size_t h = ek + kem->public_key_bytes;
  return (key_layout){ek, h, h + SEED};
}

static void hash_h(const xpqc_kem *kem, xpqc_mlkem_work *work, uint8_t *out, const uint8_t *ek) {
  xpqc_sponge_hash(&work->scratch.sponge, XPQC_SHA3_256, out, SEED, ek, kem->public_key_bytes, NULL,
                   0);
}

// (K, r) = G(m || h)
static void hash_g(xpqc_mlkem_work *work, const uint8_t *h) {
  xpqc_sponge_hash(&work->scratch.sponge, XPQC_SHA3_512, (uint8_t *)work->g, sizeof work->g,
                   work->message, SEED, h, SEED);
}

static void wipe_secrets(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work) {
  const size_t start = offsetof(xpqc_mlkem_work, scratch.sponge);
  xpqc_wipe((uint8_t *)work + start, XPQC_MLKEM_WORK_BYTES(p->k) - start);
}

// Algorithm 16.
static xpqc_status keygen(const xpqc_kem *kem, uint8_t *ek, uint8_t *dk, const uint8_t *d_z,
                          void *workspace) {
  const xpqc_mlkem_parameters *p = kem->parameters;
  const key_layout at = layout_of(kem);
  xpqc_mlkem_pke_keygen(p, workspace, ek, dk, d_z);
  xpqc_copy(dk + at.ek, ek, kem->public_key_bytes);
  hash_h(kem, workspace, dk + at.h, ek);
  xpqc_copy(dk + at.z, d_z + SEED, SEED);
  wipe_secrets(p, workspace);
  return XPQC_OK;
}

// Algorithm 17, after the modulus check. A key of zeros passes that check, and would let anyone
// compute the shared secret. Only its ρ tells it from a valid key, since t̂ may be zero.
static xpqc_status encaps(const xpqc_kem *kem, uint8_t *c, uint8_t *shared_secret,
                          const uint8_t *ek, const uint8_t *m, void *workspace) {
  const xpqc_mlkem_parameters *p = kem->parameters;
  xpqc_mlkem_work *work = workspace;
  if (xpqc_mask_blank(ek + kem->public_key_bytes - SEED, SEED) != 0) {
    return XPQC_BAD_KEY;
  }
  const xpqc_mlkem_poly *t = xpqc_mlkem_pke_load_key(p->k, work, ek);
  for (size_t i = 0; i < p->k; i++) {
    if (!xpqc_mlkem_is_reduced(&t[i])) {
      return XPQC_BAD_KEY;
    }
  }

  xpqc_copy(work->message, m, SEED);
  hash_h(kem, work, work->g[0], ek);
  hash_g(work, work->g[0]);
  xpqc_mlkem_sink sink = {.out = c};
  xpqc_mlkem_pke_encrypt(p, work, &sink, ek, work->g[1]);
  xpqc_copy(shared_secret, work->g[0], SEED);
  wipe_secrets(p, work);
  return XPQC_OK;
}

// Algorithm 18, after the hash check, which covers neither ŝ nor z. z is a copy of the seed.
static xpqc_status decaps(const xpqc_kem *kem, uint8_t *shared_secret, const uint8_t *c,
                          const uint8_t *dk, void *workspace) {
  const xpqc_mlkem_parameters *p = kem->parameters;
  xpqc_mlkem_work *work = workspace;
  const key_layout at = layout_of(kem);
  const uint8_t *ek = dk + at.ek;
  xpqc_declassify(ek, at.z - at.ek);  // The public key and its hash.
  _Alignas(xpqc_word) uint8_t rejection[SEED];
  xpqc_mlkem_hash_h_and_j(work->g[0], rejection, ek, kem->public_key_bytes, dk + at.z, c,
                          kem->ciphertext_bytes, &work->scratch);
  const uint32_t malformed =
      xpqc_mask_differ(work->g[0], dk + at.h, SEED) | xpqc_mask_blank_end(dk, at.ek, BLANK_BYTES);
  if (xpqc_declassified(malformed) != 0) {  // The status tells the caller.
    wipe_secrets(p, work);
    return XPQC_BAD_KEY;
  }

  xpqc_mlkem_pke_decrypt(p, work, dk, c);
  hash_g(work, dk + at.h);
  xpqc_mlkem_sink sink = {.expected = c};
  xpqc_mlkem_pke_load_key(p->k, work, ek);
  xpqc_mlkem_pke_encrypt(p, work, &sink, ek, work->g[1]);

  xpqc_copy_if(sink.differs, work->g[0], rejection, SEED);
  xpqc_copy(shared_secret, work->g[0], SEED);
  wipe_secrets(p, work);
  return XPQC_OK;
}

static const struct xpqc_kem_operations operations = {keygen, encaps, decaps};

#define FORMAT(d, decompress) \
  {(size_t)32 * (d), xpqc_mlkem_compress##d, xpqc_mlkem_##decompress##d, xpqc_mlkem_compare##d}

#define PARAMETER_SET(set, k, eta1, du, dv)                                                    \
  _Static_assert(XPQC_ML_KEM_##set##_PUBLIC_KEY_BYTES == 384 * (k) + 32, "table 3");           \
  _Static_assert(XPQC_ML_KEM_##set##_SECRET_KEY_BYTES == 768 * (k) + 96, "table 3");           \
  _Static_assert(XPQC_ML_KEM_##set##_CIPHERTEXT_BYTES == 32 * ((du) * (k) + (dv)), "table 3"); \
  _Static_assert(                                                                              \
      XPQC_ML_KEM_##set##_WORKSPACE_BYTES >= XPQC_WORKSPACE_BYTES(XPQC_MLKEM_WORK_BYTES(k)),   \
      "the workspace holds xpqc_mlkem_work");                                                  \
  static const xpqc_mlkem_parameters parameters_##set = {k, eta1, FORMAT(du, decompress),      \
                                                         FORMAT(dv, decompress_negated)};      \
  const xpqc_kem xpqc_ml_kem_##set = {                                                         \
      .name = "ML-KEM-" #set,                                                                  \
      .public_key_bytes = XPQC_ML_KEM_##set##_PUBLIC_KEY_BYTES,                                \
      .secret_key_bytes = XPQC_ML_KEM_##set##_SECRET_KEY_BYTES,                                \
      .ciphertext_bytes = XPQC_ML_KEM_##set##_CIPHERTEXT_BYTES,                                \
      .shared_secret_bytes = XPQC_ML_KEM_##set##_SHARED_SECRET_BYTES,                          \
      .keygen_seed_bytes = XPQC_ML_KEM_KEYGEN_SEED_BYTES,                                      \
      .encaps_seed_bytes = XPQC_ML_KEM_ENCAPS_SEED_BYTES,                                      \
      .workspace_bytes = XPQC_ML_KEM_##set##_WORKSPACE_BYTES,                                  \
      .operations = &operations,                                                               \
      .parameters = &parameters_##set,                                                         \
  }

PARAMETER_SET(512, 2, 3, 10, 4);
PARAMETER_SET(768, 3, 2, 10, 4);
PARAMETER_SET(1024, 4, 2, 11, 5);
