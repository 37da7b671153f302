// HQC's key generation, encapsulation and decapsulation.
#include "hqc/hqc.h"

#include "common/blank.h"
#include "common/constant_time.h"
#include "hqc/code.h"
#include "hqc/sampling.h"

// A parameter set and the parts of its workspace.
typedef struct {
  const hqc_parameters *p;
  hqc_workspace *w;
  size_t vector_bytes;     // Of h, s and u.
  size_t truncated_bytes;  // Of v.
  xpqc_word *secret;       // y or r2.
  xpqc_word *sum;          // A public factor, then its product with `secret` and what is added.
  xpqc_word *scratch;
} context;

static context lay_out(const xpqc_kem *kem, void *workspace) {
  const hqc_parameters *p = kem->parameters;
  const size_t room = HQC_VECTOR_ROOM(p->n) / sizeof(xpqc_word);
  xpqc_word *vectors = (xpqc_word *)((hqc_workspace *)workspace + 1);
  return (context){.p = p,
                   .w = workspace,
                   .vector_bytes = ((size_t)p->n + 7) / 8,
                   .truncated_bytes = (size_t)16 * p->n1 * p->copies,
                   .secret = vectors,
                   .sum = vectors + room,
                   .scratch = vectors + 3 * room};
}

static xpqc_status finish(const context *x) {
  xpqc_wipe(x->w, HQC_LAYOUT_BYTES(x->p->n));
  return XPQC_OK;
}

// Whether a spare bit of s is set, or seed_ek or an end of s is blank. With s = 0, anyone could
// decode m from a ciphertext.
static bool is_public_key_malformed(const context *x, const uint8_t *public_key) {
  const uint8_t *s = public_key + HQC_SEED_BYTES;
  return s[x->vector_bytes - 1] >> x->p->n % 8 != 0 ||
         (xpqc_mask_blank(public_key, HQC_SEED_BYTES) |
          xpqc_mask_blank_end(s, x->vector_bytes, HQC_SEED_BYTES)) != 0;
}

// sum = sum * secret mod X^n - 1. Bits of `sum` from n on are ignored. Its unrolled loop is too
// long to inline at each use.
[[gnu::noinline]] static void multiply(const context *x) {
  const size_t last = x->p->n / HQC_WORD_BITS;
  const unsigned last_bits = x->p->n % HQC_WORD_BITS;  // Never 0, since n is odd.
  const xpqc_word last_mask = ((xpqc_word)1 << last_bits) - 1;
  xpqc_word *sum = x->sum;
  sum[last] &= last_mask;
  x->p->product(sum, x->secret, x->scratch);
  xpqc_word carry = sum[last] >> last_bits;
#pragma GCC unroll 8
  for (size_t i = 0; i <= last; i++) {
    const xpqc_word high = sum[last + 1 + i];
    sum[i] ^= carry | high << (HQC_WORD_BITS - last_bits);
    carry = high >> last_bits;
  }
  sum[last] &= last_mask;
}

// sum = vector * secret
static void multiply_bytes(const context *x, const uint8_t *vector) {
  xpqc_copy(x->sum, vector, x->vector_bytes);
  multiply(x);
}

// sum = h * secret
static void multiply_h(const context *x, const uint8_t seed_ek[HQC_SEED_BYTES]) {
  xpqc_hqc_open_xof(&x->w->sponge, seed_ek);
  xpqc_sponge_squeeze(&x->w->sponge, (uint8_t *)x->sum, x->vector_bytes);
  multiply(x);
}

static void add_sparse(const context *x, xpqc_word *vector, hqc_support *support) {
  xpqc_hqc_add_sparse(vector, x->p->n, support, x->scratch);
}

// secret = the sparse vector.
static void set_secret(const context *x, hqc_support *support) {
  xpqc_wipe(x->secret, HQC_VECTOR_ROOM(x->p->n));
  add_sparse(x, x->secret, support);
}

static xpqc_status keygen(const xpqc_kem *kem, uint8_t *public_key, uint8_t *secret_key,
                          const uint8_t *seed, void *workspace) {
  const context x = lay_out(kem, workspace);
  hqc_workspace *w = x.w;
  uint8_t *seed_dk = secret_key + kem->public_key_bytes;
  uint8_t *sigma = seed_dk + HQC_SEED_BYTES;

  xpqc_hqc_open_xof(&w->sponge, seed);
  xpqc_sponge_squeeze(&w->sponge, w->seeds, HQC_SEED_BYTES);  // seed_pke
  xpqc_sponge_squeeze(&w->sponge, sigma, x.p->k);
  xpqc_hqc_hash(&w->sponge, HQC_I, w->seeds, w->seeds, HQC_SEED_BYTES, NULL, 0, NULL, 0);
  xpqc_copy(seed_dk, w->seeds, HQC_SEED_BYTES);
  xpqc_copy(public_key, w->seeds + HQC_SEED_BYTES, HQC_SEED_BYTES);
  xpqc_declassify(public_key, HQC_SEED_BYTES);  // seed_ek is part of the public key.

  // s = x + h y
  xpqc_hqc_sample_key(x.p, &w->sponge, w->supports, 2, w->seeds, x.scratch);
  set_secret(&x, &w->supports[HQC_Y]);
  multiply_h(&x, public_key);
  add_sparse(&x, x.sum, &w->supports[HQC_X]);
  xpqc_copy(public_key + HQC_SEED_BYTES, x.sum, x.vector_bytes);

  xpqc_copy(secret_key, public_key, kem->public_key_bytes);
  xpqc_copy(sigma + x.p->k, seed, HQC_SEED_BYTES);
  return finish(&x);
}

// Derives K and theta from the workspace's m, and samples r1, r2 and e.
static void begin_encryption(const context *x, const uint8_t *public_key, const uint8_t *salt) {
  hqc_workspace *w = x->w;
  xpqc_hqc_hash(&w->sponge, HQC_H, w->pkh, public_key, HQC_SEED_BYTES + x->vector_bytes, NULL, 0,
                NULL, 0);
  xpqc_hqc_hash(&w->sponge, HQC_G, w->seeds, w->pkh, sizeof w->pkh, w->m, x->p->k, salt,
                HQC_SALT_BYTES);
  xpqc_hqc_sample_noise(x->p, &w->sponge, w->supports, w->seeds + HQC_SEED_BYTES, x->scratch);
  set_secret(x, &w->supports[HQC_R2]);
}

// sum = r1 + h r2
static void compute_u(const context *x, const uint8_t *public_key) {
  multiply_h(x, public_key);
  add_sparse(x, x->sum, &x->w->supports[HQC_R1]);
}

// sum = Encode(m) + s r2 + e
static void compute_v(const context *x, const uint8_t *public_key) {
  multiply_bytes(x, public_key + HQC_SEED_BYTES);
  add_sparse(x, x->sum, &x->w->supports[HQC_E]);
  xpqc_hqc_reed_solomon_encode(x->p, x->w->codeword, x->w->m, x->scratch);
  xpqc_hqc_reed_muller_add(x->p, x->sum, x->w->codeword);
}

static xpqc_status encaps(const xpqc_kem *kem, uint8_t *ciphertext, uint8_t *shared_secret,
                          const uint8_t *public_key, const uint8_t *seed, void *workspace) {
  const context x = lay_out(kem, workspace);
  const uint8_t *salt = seed + x.p->k;
  uint8_t *v = ciphertext + x.vector_bytes;
  if (is_public_key_malformed(&x, public_key)) {
    return XPQC_BAD_KEY;
  }
  xpqc_copy(x.w->m, seed, x.p->k);
  begin_encryption(&x, public_key, salt);
  compute_u(&x, public_key);
  xpqc_copy(ciphertext, x.sum, x.vector_bytes);
  compute_v(&x, public_key);
  xpqc_copy(v, x.sum, x.truncated_bytes);
  xpqc_copy(v + x.truncated_bytes, salt, HQC_SALT_BYTES);
  xpqc_copy(shared_secret, x.w->seeds, HQC_SEED_BYTES);
  return finish(&x);
}

// m = Decode(v + u y)
static void decrypt(const context *x, const uint8_t *ciphertext, const uint8_t *seed_dk) {
  hqc_workspace *w = x->w;
  xpqc_hqc_sample_key(x->p, &w->sponge, w->supports, 1, seed_dk, x->scratch);
  set_secret(x, &w->supports[HQC_Y]);
  multiply_bytes(x, ciphertext);
  xpqc_word *restrict sum = x->sum;
  xpqc_word *restrict v = x->scratch;
  const size_t words = x->truncated_bytes / sizeof(xpqc_word);
  xpqc_copy(v, ciphertext + x->vector_bytes, x->truncated_bytes);
#pragma GCC unroll 4
  for (size_t i = 0; i < words; i++) {
    sum[i] ^= v[i];
  }
  xpqc_hqc_decode_blocks(w->codeword, sum, x->p->n1, x->p->copies, x->scratch);
  xpqc_hqc_reed_solomon_decode(x->p, w->m, w->codeword, x->scratch);
}

static xpqc_status decaps(const xpqc_kem *kem, uint8_t *shared_secret, const uint8_t *ciphertext,
                          const uint8_t *secret_key, void *workspace) {
  const context x = lay_out(kem, workspace);
  hqc_workspace *w = x.w;
  const uint8_t *public_key = secret_key;
  const uint8_t *seed_dk = secret_key + kem->public_key_bytes;
  const uint8_t *sigma = seed_dk + HQC_SEED_BYTES;
  const uint8_t *v = ciphertext + x.vector_bytes;
  xpqc_declassify(public_key, kem->public_key_bytes);  // The secret key's copy of it.
  // seed_kem, which ends the key, is a copy of the seed and is not used here.
  const uint32_t blank = xpqc_mask_blank(seed_dk, HQC_SEED_BYTES) | xpqc_mask_blank(sigma, x.p->k);
  if (is_public_key_malformed(&x, public_key) ||
      xpqc_declassified(blank) != 0) {  // The status tells the caller.
    return XPQC_BAD_KEY;
  }
  decrypt(&x, ciphertext, seed_dk);

  begin_encryption(&x, public_key, v + x.truncated_bytes);
  compute_u(&x, public_key);
  uint32_t rejected = xpqc_mask_differ((const uint8_t *)x.sum, ciphertext, x.vector_bytes);
  compute_v(&x, public_key);
  rejected |= xpqc_mask_differ((const uint8_t *)x.sum, v, x.truncated_bytes);

  xpqc_hqc_hash(&w->sponge, HQC_J, shared_secret, w->pkh, sizeof w->pkh, sigma, x.p->k, ciphertext,
                kem->ciphertext_bytes);
  xpqc_copy_if(~rejected, shared_secret, w->seeds, HQC_SEED_BYTES);
  return finish(&x);
}

const struct xpqc_kem_operations xpqc_hqc_operations = {keygen, encaps, decaps};
