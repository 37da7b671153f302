#include "hqc/sampling.h"

#include "common/constant_time.h"

enum { XOF_DOMAIN = 1 };

void xpqc_hqc_hash(xpqc_sponge *sponge, hqc_hash hash, uint8_t *out, const uint8_t *a, size_t a_len,
                   const uint8_t *b, size_t b_len, const uint8_t *c, size_t c_len) {
  const bool wide = hash == HQC_G || hash == HQC_I;
  const uint8_t domain = (uint8_t)hash;
  xpqc_sponge_start(sponge, wide ? XPQC_SHA3_512_RATE : XPQC_SHA3_256_RATE);
  xpqc_sponge_absorb(sponge, a, a_len);
  xpqc_sponge_absorb(sponge, b, b_len);
  xpqc_sponge_absorb(sponge, c, c_len);
  xpqc_sponge_absorb(sponge, &domain, 1);
  xpqc_sponge_pad(sponge, XPQC_SHA3_SUFFIX);
  xpqc_sponge_squeeze(sponge, out, wide ? 64 : 32);
}

void xpqc_hqc_open_xof(xpqc_sponge *sponge, const uint8_t seed[HQC_SEED_BYTES]) {
  const uint8_t domain = XOF_DOMAIN;
  xpqc_sponge_open(sponge, XPQC_SHAKE256, seed, HQC_SEED_BYTES, &domain, 1);
}

// The 2025 samplers start every read on a multiple of 8 bytes.
static void read_batch(const hqc_parameters *p, xpqc_sponge *sponge, void *batch, size_t len) {
  xpqc_sponge_squeeze(sponge, batch, p->is_2025 ? (len + 7) / 8 * 8 : len);
}

static void make_empty(hqc_support *support) {
  xpqc_word *words = (void *)support->positions;
#pragma GCC unroll 6
  for (size_t i = 0; i < sizeof support->positions / (sizeof *words); i++) {
    words[i] = (xpqc_word)-1;  // HQC_NO_POSITION in each lane.
  }
  support->weight = 0;
}

// Adds the candidate's position to the support, unless it is out of range or there already.
static void offer(const hqc_parameters *p, hqc_support *support, const uint8_t bytes[3]) {
  const size_t top = p->is_2025 ? 0 : 2;
  const uint32_t candidate = (uint32_t)bytes[top] << 16 | (uint32_t)bytes[1] << 8 | bytes[2 - top];
  // Exact, as the candidate is below 2^24 and n below 2^16.
  const uint32_t quotient = (uint32_t)((uint64_t)candidate * p->reciprocal >> HQC_RECIPROCAL_BITS);
  const uint32_t position = candidate - quotient * p->n;
  const uint32_t accepted =
      xpqc_mask_less(candidate, p->candidate_limit) & ~xpqc_hqc_mask_has(support, position);
  // Whichever candidates are skipped, every support stays as likely as any other.
  if (xpqc_declassified(accepted)) {
    support->positions[support->weight++] = (uint16_t)position;
  }
}

void xpqc_hqc_sample_key(const hqc_parameters *p, xpqc_sponge *sponge, hqc_support *supports,
                         size_t count, const uint8_t seed[HQC_SEED_BYTES], xpqc_word *scratch) {
  const uint8_t *batch = (const uint8_t *)scratch;
  const size_t batch_bytes = 3 * (size_t)p->key_weight;
  size_t used = batch_bytes;
  xpqc_hqc_open_xof(sponge, seed);
  for (hqc_support *support = supports; support != supports + count; support++) {
    for (make_empty(support); support->weight < p->key_weight; used += 3) {
      if (used == batch_bytes) {
        read_batch(p, sponge, scratch, batch_bytes);
        used = 0;
      }
      offer(p, support, batch + used);
    }
    if (p->is_2025) {
      used = batch_bytes;  // The next vector starts a batch of its own.
    }
  }
}

// For each i from the weight down, draws a position in [i, n), or i itself if the draw is taken.
void xpqc_hqc_sample_noise(const hqc_parameters *p, xpqc_sponge *sponge, hqc_support supports[3],
                           const uint8_t seed[HQC_SEED_BYTES], xpqc_word *scratch) {
  const hqc_word32 *u = (const void *)scratch;
  xpqc_hqc_open_xof(sponge, seed);
  for (hqc_support *support = supports; support != supports + 3; support++) {
    make_empty(support);
    read_batch(p, sponge, scratch, sizeof *u * p->noise_weight);
    for (uint32_t i = p->noise_weight; i-- > 0;) {
      const uint32_t position = i + (uint32_t)((uint64_t)u[i] * (p->n - i) >> 32);
      const uint32_t taken = xpqc_hqc_mask_has(support, position);  // If so, i is still free.
      support->positions[support->weight++] = (uint16_t)xpqc_select(taken, i, position);
    }
  }
}
