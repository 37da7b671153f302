// ML-DSA.Sign_internal (FIPS 204, algorithm 7).
//
// What an attempt needs more than once is cached as far as the workspace reaches, and otherwise
// made again: the entries of A, the masks y, and the transforms of s2 and s1.
//
// Each rejection decision is public, and so is the polynomial of z or the pair of w that caused it:
// their probabilities do not depend on the key. The coefficient and its sign stay secret.
#include "common/blank.h"
#include "common/constant_time.h"
#include "common/memory.h"
#include "mldsa/alignment.h"
#include "mldsa/mldsa.h"

// A well-formed key fails this many attempts with probability below 2^-256.
enum { MAX_ATTEMPTS = 1024 };

typedef struct {
  const xpqc_mldsa_parameters *p;
  const xpqc_mldsa_signing_kernels *kernels;
  xpqc_mldsa_sign_workspace *ws;
  const uint8_t *secret_key;
  const uint8_t *mu;
  uint8_t *signature;
  unsigned kappa;
  xpqc_mldsa_caches cached;
  xpqc_mldsa_poly *masks;
  xpqc_mldsa_poly *pairs;   // Those of s2 and then those of s1.
  xpqc_mldsa_poly *matrix;  // Row by row.
} signing;

// Not static, so that a profiler can count the attempts.
bool xpqc_mldsa_sign_attempt(const signing *s);

static size_t pair_count(const xpqc_mldsa_parameters *p) {
  return (p->k + p->l + 1) / 2;
}

// Lays the caches out behind w. The matrix, which alone is public, comes last.
static void plan_caches(signing *s, size_t workspace_len) {
  const xpqc_mldsa_parameters *p = s->p;
  const size_t polys = (workspace_len - sizeof *s->ws) / sizeof(xpqc_mldsa_poly);
  s->cached = (xpqc_mldsa_caches){p->k * p->l, p->l - 1, pair_count(p)};
  xpqc_mldsa_share_room(&s->cached, polys - p->k - 1);
  s->cached.masks++;  // The least workspace has room for one.
  s->masks = s->ws->w + p->k;
  s->pairs = s->masks + s->cached.masks;
  s->matrix = s->pairs + s->cached.pairs;
}

// Unpacks polynomials 2 i and 2 i + 1 of s2 || s1. The last of an odd number pairs with itself.
static bool unpack_pair(const signing *s, xpqc_mldsa_poly *pair, size_t i) {
  const xpqc_mldsa_parameters *p = s->p;
  const size_t index = 2 * i < p->k ? p->l + 2 * i : 2 * i - p->k;  // The key has s1 first.
  const size_t second_at = index + 1 == p->l ? 0 : p->secret_bytes;
  const uint8_t *packed =
      xpqc_mldsa_aligned_input(s->secret_key + XPQC_MLDSA_S1_AT + index * p->secret_bytes,
                               second_at + p->secret_bytes, s->ws->scratch.bytes);
  return s->kernels->unpack_pair(pair, packed, packed + second_at);
}

// All ones if rho, K or an end of tr, s1, s2 or t0 is blank. A known K would give away the masks of
// deterministic signing, and with them s1.
static uint32_t mask_blank_key(const xpqc_mldsa_parameters *p, const uint8_t *secret_key) {
  uint32_t blank = 0;
#pragma GCC unroll 1
  for (size_t i = 0; i < XPQC_MLDSA_KEY_PART_COUNT; i++) {
    blank |= xpqc_mask_blank_end(secret_key, p->key_part_bytes[i], XPQC_MLDSA_BLANK_BYTES);
    secret_key += p->key_part_bytes[i];
  }
  return blank;
}

// Checks for blank parts and the range of all of s1 and s2, and fills their cache.
static bool load_secrets(const signing *s) {
  uint32_t is_valid = ~mask_blank_key(s->p, s->secret_key) & 1;
  for (size_t i = 0; i < pair_count(s->p); i++) {
    const bool cached = i < s->cached.pairs;
    xpqc_mldsa_poly *pair = cached ? &s->pairs[i] : &s->ws->product;
    is_valid &= unpack_pair(s, pair, i);
    if (cached) {
      xpqc_mldsa_ntt(pair, pair);
    }
  }
  return xpqc_declassified(is_valid);  // The caller learns it.
}

static void load_matrix(const signing *s) {
  const size_t l = s->p->l;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  xpqc_copy(ws->rho, s->secret_key, sizeof ws->rho);
  xpqc_declassify(ws->rho, sizeof ws->rho);  // Part of the public key.
  xpqc_mldsa_block whole = {0, 0, 0, (uint8_t)l};
  size_t left = s->cached.entries;
  for (; left >= l; left -= l) {  // A core may have no divider.
    whole.rows++;
  }
  xpqc_mldsa_expand_matrix(s->matrix, ws->rho, whole, &ws->scratch);
  if (left > 0) {
    const xpqc_mldsa_block part = {whole.rows, 1, 0, (uint8_t)left};
    xpqc_mldsa_expand_matrix(s->matrix + whole.rows * l, ws->rho, part, &ws->scratch);
  }
}

// Mask j from the cache, or else sampled into `spare`. Not inlined, which saves two copies.
[[gnu::noinline]] static xpqc_mldsa_poly *mask(const signing *s, size_t j, xpqc_mldsa_poly *spare) {
  if (j < s->cached.masks) {
    return &s->masks[j];
  }
  s->kernels->sample_masks(spare, 1, s->ws->mask_seed, s->kappa + (unsigned)j, &s->ws->scratch);
  return spare;
}

// w = A y, in the NTT domain.
static void multiply_masks(const signing *s) {
  const xpqc_mldsa_parameters *p = s->p;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  if (s->cached.entries == p->k * p->l) {
    for (size_t j = 0; j < p->l; j++) {
      xpqc_mldsa_ntt(&ws->w[j], mask(s, j, &ws->product));
    }
    s->kernels->multiply_matrix(ws->w, s->matrix);
    return;
  }
  // A column at a time, since there may be room for no more than w and one mask.
  xpqc_mldsa_multiplier *use_entry = xpqc_mldsa_multiply;
  xpqc_mldsa_block_multiplier *use_block = xpqc_mldsa_matrix_product;
  for (size_t j = 0; j < p->l; j++) {
    xpqc_mldsa_ntt(&ws->product, mask(s, j, &ws->product));
    size_t i = 0;
    for (size_t entry = j; entry < s->cached.entries; entry += p->l, i++) {
      use_entry(&ws->w[i], &s->matrix[entry], &ws->product);
    }
    const xpqc_mldsa_block rest = {(uint8_t)i, (uint8_t)(p->k - i), (uint8_t)j, 1};
    use_block(&ws->w[i], &ws->product, ws->rho, rest, &ws->scratch);
    use_entry = xpqc_mldsa_multiply_add;
    use_block = xpqc_mldsa_add_matrix_product;
  }
}

// Lines 11 to 17: the commitment w, and from it the challenge c.
static void commit(const signing *s) {
  const xpqc_mldsa_parameters *p = s->p;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  xpqc_mldsa_scratch *scratch = &ws->scratch;
  s->kernels->sample_masks(s->masks, s->cached.masks, ws->mask_seed, s->kappa, scratch);
  multiply_masks(s);
  for (size_t i = 0; i < p->k; i++) {
    xpqc_mldsa_inverse_ntt(&ws->w[i]);
    p->pack_high_bits(scratch->bytes + i * p->w1_bytes, &ws->w[i]);
  }
  xpqc_sponge_hash(&scratch->sponge, XPQC_SHAKE256, ws->c_tilde, p->c_tilde_bytes, s->mu,
                   XPQC_SIGN_MU_BYTES, scratch->bytes, p->k * p->w1_bytes);
  // A hash of w1 says nothing about the key, even if the attempt is rejected.
  xpqc_declassify(ws->c_tilde, p->c_tilde_bytes);
  xpqc_mldsa_challenge(p, &ws->c, ws->c_tilde, 1, scratch);
}

// product = c times a polynomial in the NTT domain.
static void multiply_by_challenge(xpqc_mldsa_sign_workspace *ws, const xpqc_mldsa_poly *factor) {
  xpqc_mldsa_multiply(&ws->product, factor, &ws->c);
  xpqc_mldsa_inverse_ntt(&ws->product);
}

static void multiply_pair(const signing *s, size_t i) {
  xpqc_mldsa_sign_workspace *ws = s->ws;
  if (i < s->cached.pairs) {
    multiply_by_challenge(ws, &s->pairs[i]);
  } else {
    unpack_pair(s, &ws->product, i);
    xpqc_mldsa_ntt(&ws->product, &ws->product);
    multiply_by_challenge(ws, &ws->product);
  }
}

// Whether the low bits of rows i and i + 1 of w - c s2 are in range. Not inlined, since GCC 12 with
// Zbs crashes on a loop whose stride is 2048 bytes.
[[gnu::noinline]] static bool subtract_pair(const signing *s, size_t i) {
  multiply_pair(s, i / 2);
  return s->kernels->find_phases(&s->ws->w[i], &s->ws->product, s->p->beta);
}

// Lines 18 to 23: turns w into the phases of w - c s2, and writes z. The test that fails more often
// comes first. Only polynomials of z that are within their bound, and so independent of the key,
// reach the caller's buffer.
static bool respond(const signing *s) {
  const xpqc_mldsa_parameters *p = s->p;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  for (size_t i = 0; i < p->k; i += 2) {
    if (!xpqc_declassified(subtract_pair(s, i))) {
      return false;
    }
  }
  for (size_t j = 0; j < p->l; j++) {
    if (j % 2 == 0) {
      multiply_pair(s, (p->k + j) / 2);
    }
    xpqc_mldsa_poly *z = mask(s, j, &s->masks[0]);  // That one is done with by then.
    if (!xpqc_declassified(xpqc_mldsa_add_product(z, &ws->product, j % 2, p->gamma1 - p->beta))) {
      return false;
    }
    uint8_t *out = s->signature + p->c_tilde_bytes + j * p->z_bytes;
    uint8_t *aligned = xpqc_mldsa_aligned_output(out, ws->scratch.bytes);
    s->kernels->pack_z(aligned, z);
    xpqc_mldsa_deliver(out, aligned, p->z_bytes);
  }
  return true;
}

// Lines 25 to 28. Few attempts but the last get here, so t0 is not worth a cache.
static bool write_hints(const signing *s) {
  const xpqc_mldsa_parameters *p = s->p;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  const uint8_t *t0 = s->secret_key + xpqc_mldsa_t0_at(p);
  uint32_t in_range = 1;
  for (size_t i = 0; i < p->k; i++, t0 += XPQC_MLDSA_T0_BYTES) {
    xpqc_mldsa_unpack_t0(&ws->product,
                         xpqc_mldsa_aligned_input(t0, XPQC_MLDSA_T0_BYTES, ws->scratch.bytes));
    xpqc_mldsa_ntt(&ws->product, &ws->product);
    multiply_by_challenge(ws, &ws->product);
    in_range &= s->kernels->make_hints(&ws->hints[i], &ws->w[i], &ws->product, p->beta);
  }
  return xpqc_declassified(in_range) &&
         xpqc_mldsa_pack_hints(p, s->signature + p->c_tilde_bytes + p->l * p->z_bytes, ws->hints);
}

[[gnu::noinline]] bool xpqc_mldsa_sign_attempt(const signing *s) {
  commit(s);
  return respond(s) && write_hints(s);
}

static xpqc_status sign(signing *s, const uint8_t *rnd) {
  const xpqc_mldsa_parameters *p = s->p;
  xpqc_mldsa_sign_workspace *ws = s->ws;
  if (!load_secrets(s)) {
    return XPQC_BAD_KEY;
  }
  load_matrix(s);
  xpqc_sponge_hash3(&ws->scratch.sponge, XPQC_SHAKE256, ws->mask_seed, sizeof ws->mask_seed,
                    s->secret_key + XPQC_MLDSA_KEY_AT, XPQC_MLDSA_KEY_BYTES, rnd,
                    XPQC_MLDSA_RANDOM_BYTES, s->mu, XPQC_SIGN_MU_BYTES);

  for (s->kappa = 0; s->kappa < MAX_ATTEMPTS * p->l; s->kappa += (unsigned)p->l) {
    if (xpqc_mldsa_sign_attempt(s)) {
      xpqc_copy(s->signature, ws->c_tilde, p->c_tilde_bytes);
      xpqc_declassify(s->signature + p->c_tilde_bytes, p->l * p->z_bytes);  // It is published.
      return XPQC_OK;
    }
  }
  return XPQC_BAD_KEY;  // Key generation does not make a t0 that always needs too many hints.
}

xpqc_status xpqc_mldsa_sign(const xpqc_signer *signer, uint8_t *signature,
                            const xpqc_representative *message, const uint8_t *secret_key,
                            const uint8_t *seed, void *workspace, size_t workspace_len) {
  static const _Alignas(8) uint8_t no_randomness[XPQC_MLDSA_RANDOM_BYTES] = {0};
  signing s;
  s.p = signer->verifier->parameters;
  s.kernels = xpqc_mldsa_kernels_of(signer);
  s.ws = workspace;
  s.secret_key = secret_key;
  s.mu = message->digest;
  s.signature = signature;
  plan_caches(&s, workspace_len);
  const xpqc_status status = sign(&s, seed != NULL ? seed : no_randomness);
  xpqc_wipe(workspace, (size_t)((uint8_t *)s.matrix - (uint8_t *)workspace));
  return status;
}

size_t xpqc_mldsa_tr_of_secret_key([[maybe_unused]] const xpqc_signer *signer, uint8_t *tr,
                                   const uint8_t *secret_key, [[maybe_unused]] const uint8_t *seed,
                                   [[maybe_unused]] const xpqc_formatted_message *message) {
  xpqc_copy(tr, secret_key + XPQC_MLDSA_TR_AT, XPQC_MLDSA_TR_BYTES);
  xpqc_declassify(tr, XPQC_MLDSA_TR_BYTES);  // A hash of the public key.
  return XPQC_MLDSA_TR_BYTES;
}
