// SHA-2 (FIPS 180-4) behind the hash interface.
#include "common/memory.h"
#include "hash/operations.h"
#include "sha2/kernels.h"

enum { WORD = sizeof(xpqc_sha2_word) };

// What tells the functions apart: the `parameters` of their descriptors.
typedef struct {
  xpqc_sha2_compression *compress;
  const uint32_t *initial_state;
} sha2_parameters;

typedef struct [[gnu::may_alias]] {
  xpqc_sha2_word state[XPQC_SHA512_STATE_WORDS];
  xpqc_sha2_word block[2 * XPQC_SHA512_STATE_WORDS];  // The bytes that wait for a whole one.
  uint64_t length;                                    // In bytes.
} sha2_progress;

_Static_assert(sizeof(sha2_progress) <= sizeof(((xpqc_hash_context *)NULL)->state),
               "a context holds SHA-2");

static sha2_progress *progress_of(xpqc_hash_context *context) {
  return (void *)context->state;
}

static size_t waiting_bytes(xpqc_hash_context *context) {
  return (size_t)progress_of(context)->length & (context->hash->block_bytes - 1);
}

// `bytes` may be the context's own block.
static inline void compress_bytes(xpqc_hash_context *context, const uint8_t *bytes) {
  const sha2_parameters *parameters = context->hash->parameters;
  sha2_progress *p = progress_of(context);
  xpqc_sha2_swap_bytes(p->block, bytes, context->hash->block_bytes / WORD);
  parameters->compress(p->state, p->state, p->block);
}

static void start(xpqc_hash_context *context) {
  const sha2_parameters *parameters = context->hash->parameters;
  sha2_progress *p = progress_of(context);
  xpqc_copy(p->state, parameters->initial_state, context->hash->block_bytes / 2);
  p->length = 0;
}

static void absorb(xpqc_hash_context *context, const uint8_t *in, size_t len) {
  sha2_progress *p = progress_of(context);
  const size_t block_bytes = context->hash->block_bytes;
  uint8_t *block = (uint8_t *)p->block;
  size_t waiting = waiting_bytes(context);
  p->length += len;
  if (waiting != 0 && len >= block_bytes - waiting) {
    const size_t missing = block_bytes - waiting;
    xpqc_copy(block + waiting, in, missing);
    compress_bytes(context, block);
    in += missing;
    len -= missing;
    waiting = 0;
  }
  for (; len >= block_bytes; in += block_bytes, len -= block_bytes) {
    compress_bytes(context, in);
  }
  if (len != 0) {
    xpqc_copy(block + waiting, in, len);
  }
}

// Section 5.1: a one bit, zeros, and the length in bits in the last eighth of a block.
static void finish(xpqc_hash_context *context, uint8_t *out, size_t len) {
  sha2_progress *p = progress_of(context);
  const size_t block_bytes = context->hash->block_bytes;
  uint8_t *block = (uint8_t *)p->block;
  size_t used = waiting_bytes(context);
  block[used++] = 0x80;
  xpqc_wipe(block + used, block_bytes - used);
  if (used > block_bytes - block_bytes / 8) {
    compress_bytes(context, block);
    xpqc_wipe(block, block_bytes);
  }
  xpqc_sha2_word *bit_length = p->block + block_bytes / WORD - 2;
  bit_length[0] = (uint32_t)(p->length >> 29);
  bit_length[1] = (uint32_t)(p->length << 3);
  xpqc_sha2_swap_bytes(bit_length, bit_length, 2);
  compress_bytes(context, block);

  xpqc_sha2_swap_bytes(p->state, p->state, block_bytes / 2 / WORD);
  xpqc_copy(out, p->state, len);
}

static const struct xpqc_hash_operations operations = {
    .start = start, .absorb = absorb, .finish = finish};

#define DEFINE_SHA2(symbol, label, digest_bits, core, oid)                       \
  static const sha2_parameters symbol##_parameters = {xpqc_sha##core##_compress, \
                                                      symbol##_initial_state};   \
  const xpqc_hash symbol = {.name = (label),                                     \
                            .digest_bytes = (digest_bits) / 8,                   \
                            .block_bytes = (core) / 4,                           \
                            .oid_last_byte = (oid),                              \
                            .operations = &operations,                           \
                            .parameters = &symbol##_parameters}

DEFINE_SHA2(xpqc_sha2_224, "SHA2-224", 224, 256, 4);
DEFINE_SHA2(xpqc_sha2_256, "SHA2-256", 256, 256, 1);
DEFINE_SHA2(xpqc_sha2_384, "SHA2-384", 384, 512, 2);
DEFINE_SHA2(xpqc_sha2_512, "SHA2-512", 512, 512, 3);
DEFINE_SHA2(xpqc_sha2_512_224, "SHA2-512/224", 224, 512, 5);
DEFINE_SHA2(xpqc_sha2_512_256, "SHA2-512/256", 256, 512, 6);
