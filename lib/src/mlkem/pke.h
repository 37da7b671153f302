// K-PKE (FIPS 203, section 5), the encryption scheme inside ML-KEM.
#ifndef XPQC_MLKEM_PKE_H
#define XPQC_MLKEM_PKE_H

#include "mlkem/kernels.h"

// How a polynomial of the ciphertext is packed.
typedef struct {
  size_t bytes;
  xpqc_mlkem_compress *compress;
  xpqc_mlkem_decompress *decompress;  // That of v negates.
  xpqc_mlkem_compare *compare;
} xpqc_mlkem_format;

// Table 2. η2 is 2 in every set.
typedef struct {
  size_t k;
  unsigned eta1;
  xpqc_mlkem_format u;
  xpqc_mlkem_format v;
} xpqc_mlkem_parameters;

// The workspace. Everything from scratch.sponge on is secret.
typedef struct {
  xpqc_mlkem_scratch scratch;
  _Alignas(8) uint8_t message[XPQC_MLKEM_SEED_BYTES];
  _Alignas(8) uint8_t g[2][XPQC_MLKEM_SEED_BYTES];  // An output of G: (ρ, σ) or (K, r).
  xpqc_mlkem_poly polys[];                          // Two vectors of k.
} xpqc_mlkem_work;

#define XPQC_MLKEM_WORK_BYTES(k) (sizeof(xpqc_mlkem_work) + sizeof(xpqc_mlkem_poly) * 2 * (k))

// Where a ciphertext goes: to `out`, or if that is NULL into a comparison with `expected`.
typedef struct {
  uint8_t *out;
  const uint8_t *expected;
  uint32_t differs;  // A mask, which starts clear.
} xpqc_mlkem_sink;

// Algorithm 13.
void xpqc_mlkem_pke_keygen(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work, uint8_t *ek,
                           uint8_t *dk, const uint8_t *d);

// Decodes the t̂ or ŝ of a key into the second vector, and returns that. It may spoil the first.
xpqc_mlkem_poly *xpqc_mlkem_pke_load_key(size_t k, xpqc_mlkem_work *work, const uint8_t *key);

// Algorithm 14 on work->message, under the key that was just loaded.
void xpqc_mlkem_pke_encrypt(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work,
                            xpqc_mlkem_sink *ciphertext, const uint8_t *ek, const uint8_t *r);

// Algorithm 15, into work->message.
void xpqc_mlkem_pke_decrypt(const xpqc_mlkem_parameters *p, xpqc_mlkem_work *work,
                            const uint8_t *dk, const uint8_t *ciphertext);

#endif
