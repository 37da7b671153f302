// FrodoKEM's key generation, encapsulation and decapsulation.
#include "frodokem/frodokem.h"

#include "common/constant_time.h"
#include "common/memory.h"
#include "frodokem/encoding.h"

enum { NBAR = FRODOKEM_NBAR, SQUARE = NBAR * NBAR, KEYGEN_DOMAIN = 0x5F, ENCRYPT_DOMAIN = 0x96 };

// A parameter set and the parts of its workspace.
typedef struct {
  const frodokem_parameters *p;
  frodokem_workspace *w;
  uint16_t *rows;  // Eight rows of A, and between products any other 8n entries.
  uint16_t *sum;   // 8n entries.
  int8_t *small;   // S or S'.
  void *generator_state;
} context;

static context lay_out(const xpqc_kem *kem, void *workspace) {
  context x = {kem->parameters, workspace, NULL, NULL, NULL, NULL};
  const size_t entries = (size_t)NBAR * x.p->n;
  x.rows = (uint16_t *)(x.w + 1);
  x.sum = x.rows + entries;
  x.small = (int8_t *)(x.sum + entries);
  x.generator_state = x.small + entries;
  return x;
}

static void wipe(const context *x) {
  xpqc_wipe(x->w, sizeof *x->w + FRODOKEM_MATRIX_BYTES(x->p->n));
}

static void open_noise(const context *x, uint8_t domain, const uint8_t *seed_se) {
  xpqc_sponge_open(&x->w->sponge, x->p->xof, &domain, 1, seed_se, x->p->seed_se_bytes);
}

static void draw_noise(const context *x, uint16_t *entries, size_t count) {
  xpqc_sponge_squeeze(&x->w->sponge, (uint8_t *)entries, 2 * count);
  xpqc_frodokem_sample(entries, count, x->p->noise_table);
}

xpqc_status xpqc_frodokem_keygen(const xpqc_kem *kem, uint8_t *public_key, uint8_t *secret_key,
                                 const uint8_t *seed, void *workspace) {
  const context x = lay_out(kem, workspace);
  const frodokem_parameters *p = x.p;
  const size_t n = p->n;
  const uint8_t *seed_se = seed + p->secret_bytes;
  const uint8_t *z = seed_se + p->seed_se_bytes;
  uint8_t *stored_public_key = secret_key + p->secret_bytes;
  uint8_t *stored_s = stored_public_key + kem->public_key_bytes;
  uint8_t *pkh = stored_s + 2 * n * NBAR;

  xpqc_sponge_hash(&x.w->sponge, p->xof, public_key, FRODOKEM_SEED_A_BYTES, z,
                   FRODOKEM_SEED_A_BYTES, NULL, 0);
  xpqc_declassify(public_key, FRODOKEM_SEED_A_BYTES);  // seedA is part of the public key.

  open_noise(&x, KEYGEN_DOMAIN, seed_se);
  draw_noise(&x, x.rows, NBAR * n);  // The transpose of S.
  draw_noise(&x, x.sum, n * NBAR);   // E
  xpqc_copy(stored_s, x.rows, 2 * n * NBAR);
  xpqc_frodokem_arrange_small(x.small, x.rows, n);

  // B = A S + E
  p->generator->start(x.generator_state, public_key);
  for (size_t i = 0; i < n; i += NBAR) {
    p->generator->rows(x.generator_state, x.rows, i, n);
    xpqc_frodokem_add_as(x.sum + i * NBAR, x.rows, x.small, n);
  }
  xpqc_frodokem_pack(p, public_key + FRODOKEM_SEED_A_BYTES, x.sum, n);

  xpqc_copy(secret_key, seed, p->secret_bytes);
  xpqc_copy(stored_public_key, public_key, kem->public_key_bytes);
  xpqc_sponge_hash(&x.w->sponge, p->xof, pkh, p->secret_bytes, public_key, kem->public_key_bytes,
                   NULL, 0);
  wipe(&x);
  return XPQC_OK;
}

// Derives seedSE and k from the workspace's pkh and mu, and encrypts mu. Leaves B' = S' A + E' in
// `rows`, and C = S' B + E'' + Encode(mu) in `c`.
static void encrypt(const context *x, const uint8_t *public_key, const uint8_t *salt) {
  const frodokem_parameters *p = x->p;
  frodokem_workspace *w = x->w;
  const size_t n = p->n;
  xpqc_sponge_hash3(&w->sponge, p->xof, w->seed_se_and_k,
                    (size_t)p->seed_se_bytes + p->secret_bytes, w->pkh, p->secret_bytes, w->mu,
                    p->secret_bytes, salt, p->salt_bytes);

  open_noise(x, ENCRYPT_DOMAIN, w->seed_se_and_k);
  draw_noise(x, x->rows, NBAR * n);  // S'
  xpqc_frodokem_arrange_small(x->small, x->rows, n);
  draw_noise(x, x->rows, NBAR * n);  // E'
  xpqc_frodokem_begin_sum(x->sum, x->rows, n);
  draw_noise(x, w->c, SQUARE);  // E''

  // The transpose of S' B has the shape of a block of A S.
  xpqc_frodokem_unpack(p, x->rows, 1, n, public_key + FRODOKEM_SEED_A_BYTES, n);
  xpqc_wipe(w->product, sizeof w->product);
  xpqc_frodokem_add_as(w->product, x->rows, x->small, n);
  for (size_t i = 0; i < SQUARE; i++) {
    w->c[i] += w->product[i % NBAR * NBAR + i / NBAR];
  }
  xpqc_frodokem_add_encoded(p, w->c, w->mu);

  p->generator->start(x->generator_state, public_key);
  for (size_t i = 0; i < n; i += NBAR) {
    p->generator->rows(x->generator_state, x->rows, i, n);
    xpqc_frodokem_add_sa(x->sum, x->rows, x->small, i, n);
  }
  xpqc_frodokem_end_sum(x->rows, x->sum, n);
}

xpqc_status xpqc_frodokem_encaps(const xpqc_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                                 const uint8_t *public_key, const uint8_t *seed, void *workspace) {
  const context x = lay_out(kem, workspace);
  const frodokem_parameters *p = x.p;
  frodokem_workspace *w = x.w;
  const uint8_t *salt = seed + p->secret_bytes;
  uint8_t *c2 = ciphertext + (size_t)p->log_q * p->n;
  if (xpqc_frodokem_is_public_key_blank(kem, public_key)) {
    return XPQC_BAD_KEY;
  }

  xpqc_sponge_hash(&w->sponge, p->xof, w->pkh, p->secret_bytes, public_key, kem->public_key_bytes,
                   NULL, 0);
  xpqc_copy(w->mu, seed, p->secret_bytes);
  encrypt(&x, public_key, salt);
  xpqc_frodokem_pack(p, ciphertext, x.rows, p->n);
  xpqc_frodokem_pack(p, c2, w->c, NBAR);
  xpqc_copy(c2 + (size_t)p->log_q * NBAR, salt, p->salt_bytes);

  xpqc_sponge_hash(&w->sponge, p->xof, shared_secret, p->secret_bytes, ciphertext,
                   kem->ciphertext_bytes, w->seed_se_and_k + p->seed_se_bytes, p->secret_bytes);
  wipe(&x);
  return XPQC_OK;
}

// Whether every entry is in [-12, 12]. Only the answer is public.
static bool is_small(const uint16_t *entries, size_t count) {
  const xpqc_word ones = (xpqc_word)-1 / 0xFFFF;
  const xpqc_word *words = (const void *)entries;
  xpqc_word faults = 0;  // In bit 15 of each lane.
#pragma GCC unroll 4
  for (size_t i = 0; i < count / (sizeof *words / 2); i++) {
    // Entries are in [-12, 12] if adding 12 gives at most 24. Bit 15 is added apart from the rest.
    const xpqc_word low = words[i] & ones * 0x7FFF;
    const xpqc_word raised = low + ones * FRODOKEM_NOISE_STEPS;
    const xpqc_word excess = (raised & ones * 0x7FFF) + ones * (0x7FFF - 2 * FRODOKEM_NOISE_STEPS);
    faults |= (raised ^ words[i]) | excess;
  }
  // The answer is the same for every real key.
  return xpqc_declassified(xpqc_mask_nonzero_word(faults & ones << 15)) == 0;
}

// mu = Decode(C - B' S), for the S in `small`.
static void decrypt(const context *x, const uint8_t *ciphertext) {
  const frodokem_parameters *p = x->p;
  uint16_t *c = x->w->c;
  uint16_t *product = x->w->product;
  xpqc_frodokem_unpack(p, x->rows, NBAR, 1, ciphertext, p->n);
  xpqc_frodokem_unpack(p, c, NBAR, 1, ciphertext + (size_t)p->log_q * p->n, NBAR);
  xpqc_wipe(product, sizeof x->w->product);
  xpqc_frodokem_add_as(product, x->rows, x->small, p->n);
  for (size_t i = 0; i < SQUARE; i++) {
    c[i] -= product[i];
  }
  xpqc_frodokem_decode(p, x->w->mu, c);
}

// All ones unless the entries pack to `expected`. It overwrites `sum`.
static uint32_t mask_packs_otherwise(const context *x, const uint16_t *entries, size_t rows,
                                     const uint8_t *expected) {
  uint8_t *packed = (uint8_t *)x->sum;
  xpqc_frodokem_pack(x->p, packed, entries, rows);
  return xpqc_mask_differ(packed, expected, rows * x->p->log_q);
}

xpqc_status xpqc_frodokem_decaps(const xpqc_kem *kem, uint8_t *shared_secret,
                                 const uint8_t *ciphertext, const uint8_t *secret_key,
                                 void *workspace) {
  const context x = lay_out(kem, workspace);
  const frodokem_parameters *p = x.p;
  frodokem_workspace *w = x.w;
  const size_t n = p->n;
  const uint8_t *public_key = secret_key + p->secret_bytes;
  const uint8_t *stored_s = public_key + kem->public_key_bytes;
  const uint8_t *c2 = ciphertext + p->log_q * n;
  uint8_t *k = w->seed_se_and_k + p->seed_se_bytes;
  xpqc_declassify(public_key, kem->public_key_bytes);  // The secret key's copy of it.

  xpqc_copy(x.rows, stored_s, 2 * n * NBAR);
  if (xpqc_frodokem_is_secret_key_blank(kem, secret_key) || !is_small(x.rows, NBAR * n)) {
    wipe(&x);
    return XPQC_BAD_KEY;
  }
  xpqc_frodokem_arrange_small(x.small, x.rows, n);
  decrypt(&x, ciphertext);

  xpqc_copy(w->pkh, stored_s + 2 * n * NBAR, p->secret_bytes);
  encrypt(&x, public_key, c2 + (size_t)p->log_q * NBAR);
  uint32_t rejected = mask_packs_otherwise(&x, x.rows, n, ciphertext);
  rejected |= mask_packs_otherwise(&x, w->c, NBAR, c2);
  xpqc_copy_if(rejected, k, secret_key, p->secret_bytes);

  xpqc_sponge_hash(&w->sponge, p->xof, shared_secret, p->secret_bytes, ciphertext,
                   kem->ciphertext_bytes, k, p->secret_bytes);
  wipe(&x);
  return XPQC_OK;
}
