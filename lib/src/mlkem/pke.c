#include "mlkem/pke.h"

#include "common/constant_time.h"
#include "common/memory.h"

enum { SEED = XPQC_MLKEM_SEED_BYTES, POLY = XPQC_MLKEM_POLY_BYTES, ETA2 = 2 };

// Kernels move whole words, so a misaligned buffer passes through a part of the workspace that is
// free at the time, the `room`. A room for secrets must lie in the part that is wiped.
static const uint8_t *aligned_input(const uint8_t *in, size_t len, void *room) {
  if (xpqc_is_word_aligned(in)) {
    return in;
  }
  xpqc_copy(room, in, len);
  return room;
}

static uint8_t *aligned_output(uint8_t *out, void *room) {
  return xpqc_is_word_aligned(out) ? out : room;
}

static void finish_output(uint8_t *out, const uint8_t *aligned, size_t len) {
  if (aligned != out) {
    xpqc_copy(out, aligned, len);
  }
}

// Compresses `count` polynomials into the ciphertext, from `offset` on.
static void emit(xpqc_mlkem_work *work, xpqc_mlkem_sink *sink, size_t offset,
                 const xpqc_mlkem_format *format, const xpqc_mlkem_poly *polys, size_t count,
                 void *room) {
  const size_t bytes = format->bytes;
  if (sink->out != NULL) {
    uint8_t *out = aligned_output(sink->out + offset, room);
    for (size_t i = 0; i < count; i++) {
      format->compress(out + i * bytes, &polys[i]);
    }
    finish_output(sink->out + offset, out, count * bytes);
  } else {
    const uint8_t *expected = aligned_input(sink->expected + offset, count * bytes, room);
    for (size_t i = 0; i < count; i++) {
      sink->differs |= format->compare(expected + i * bytes, &polys[i], work->scratch.bytes);
    }
  }
}

static void sample_transformed_noise(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work,
                                     xpqc_mlkem_poly *vector, const uint8_t *seed, size_t first) {
  xpqc_mlkem_sample_noise(vector, p->k, p->eta1, seed, first, &work->scratch);
  for (size_t i = 0; i < p->k; i++) {
    xpqc_mlkem_ntt_noise(&vector[i]);
  }
}

void xpqc_mlkem_pke_keygen(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work, uint8_t *ek,
                           uint8_t *dk, const uint8_t *d) {
  const size_t k = p->k;
  const uint8_t k_byte = (uint8_t)k;
  const uint8_t *rho = work->g[0];
  const uint8_t *sigma = work->g[1];
  xpqc_sponge_hash(&work->scratch.sponge, XPQC_SHA3_512, (uint8_t *)work->g, sizeof work->g, d,
                   SEED, &k_byte, 1);
  xpqc_declassify(rho, SEED);  // It is part of the public key.

  xpqc_mlkem_poly *s = work->polys;
  xpqc_mlkem_poly *a_s = work->polys + k;
  sample_transformed_noise(p, work, s, sigma, 0);
  uint8_t *out = aligned_output(dk, a_s);
  for (size_t i = 0; i < k; i++) {
    xpqc_mlkem_encode(out + i * POLY, &s[i]);
  }
  finish_output(dk, out, k * POLY);
  xpqc_mlkem_multiply_matrix(a_s, s, k, rho, false, &work->scratch);

  xpqc_mlkem_poly *e = s;
  sample_transformed_noise(p, work, e, sigma, k);
  out = aligned_output(ek, work->scratch.row);
  for (size_t i = 0; i < k; i++) {
    xpqc_mlkem_encode_sum(out + i * POLY, &e[i], &a_s[i]);
  }
  xpqc_declassify(out, k * POLY);  // The rest of the public key.
  xpqc_copy(out + k * POLY, rho, SEED);
  finish_output(ek, out, k * POLY + SEED);
}

xpqc_mlkem_poly *xpqc_mlkem_pke_load_key(size_t k, xpqc_mlkem_work *work, const uint8_t *key) {
  xpqc_mlkem_poly *vector = work->polys + k;
  const uint8_t *in = aligned_input(key, k * POLY, work->polys);
  for (size_t i = 0; i < k; i++) {
    xpqc_mlkem_decode(&vector[i], in + i * POLY);
  }
  return vector;
}

// v comes before u, so that t̂ makes room for it and two vectors are enough.
void xpqc_mlkem_pke_encrypt(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work,
                            xpqc_mlkem_sink *ciphertext, const uint8_t *ek, const uint8_t *r) {
  const size_t k = p->k;
  xpqc_mlkem_poly *y = work->polys;
  sample_transformed_noise(p, work, y, r, 0);

  xpqc_mlkem_poly *t = work->polys + k;
  xpqc_mlkem_poly *v = &t[0];
  xpqc_mlkem_poly *e2 = &t[1];
  xpqc_mlkem_dot(v, t, y, k);
  xpqc_mlkem_sample_noise(e2, 1, ETA2, r, 2 * k, &work->scratch);
  xpqc_mlkem_add_message(e2, work->message);
  xpqc_mlkem_inverse_ntt_add(v, e2);
  emit(work, ciphertext, k * p->u.bytes, &p->v, v, 1, e2);

  xpqc_mlkem_poly *u = t;
  xpqc_mlkem_poly *e1 = y;
  xpqc_mlkem_multiply_matrix(u, y, k, ek + k * POLY, true, &work->scratch);
  xpqc_mlkem_sample_noise(e1, k, ETA2, r, k, &work->scratch);
  for (size_t i = 0; i < k; i++) {
    xpqc_mlkem_inverse_ntt_add(&u[i], &e1[i]);
  }
  emit(work, ciphertext, 0, &p->u, u, k, e1);
}

void xpqc_mlkem_pke_decrypt(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work,
                            const uint8_t *dk, const uint8_t *ciphertext) {
  const size_t k = p->k;
  xpqc_mlkem_poly *s = xpqc_mlkem_pke_load_key(k, work, dk);
  const uint8_t *c = aligned_input(ciphertext, k * p->u.bytes + p->v.bytes, work->scratch.row);
  xpqc_mlkem_poly *u = work->polys;
  for (size_t i = 0; i < k; i++) {
    p->u.decompress(&u[i], c + i * p->u.bytes);
    xpqc_mlkem_ntt(&u[i]);
  }

  // -w compresses to the same bits as w: 1 stands for [833, 2496], and 833 + 2496 = q.
  xpqc_mlkem_poly *minus_w = &s[0];
  xpqc_mlkem_poly *minus_v = &s[1];
  xpqc_mlkem_dot(minus_w, s, u, k);
  p->v.decompress(minus_v, c + k * p->u.bytes);
  xpqc_mlkem_inverse_ntt_add(minus_w, minus_v);
  xpqc_mlkem_compress1(work->message, minus_w);
}
