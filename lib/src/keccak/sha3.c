// SHA-3 and SHAKE (FIPS 202, section 6) behind the hash interface.
#include "hash/operations.h"
#include "keccak/sponge.h"

_Static_assert(sizeof(xpqc_sponge) <= sizeof(((xpqc_hash_context *)NULL)->state),
               "a context holds a sponge");

static xpqc_sponge *sponge_of(xpqc_hash_context *context) {
  return (void *)context->state;
}

static void start(xpqc_hash_context *context) {
  xpqc_sponge_start(sponge_of(context), (unsigned)context->hash->block_bytes);
}

static void absorb(xpqc_hash_context *context, const uint8_t *in, size_t len) {
  xpqc_sponge_absorb(sponge_of(context), in, len);
}

static void squeeze(xpqc_hash_context *context, uint8_t *out, size_t len) {
  xpqc_sponge_squeeze(sponge_of(context), out, len);
}

static void finish(xpqc_hash_context *context, uint8_t *out, size_t len) {
  xpqc_sponge_pad(sponge_of(context),
                  context->hash->extendable ? XPQC_SHAKE_SUFFIX : XPQC_SHA3_SUFFIX);
  squeeze(context, out, len);
}

static void suspend(xpqc_hash_context *context) {
  xpqc_sponge_suspend(sponge_of(context));
}

static void resume(xpqc_hash_context *context) {
  xpqc_sponge_resume(sponge_of(context));
}

static const struct xpqc_hash_operations operations = {start,   absorb,  finish,
                                                       squeeze, suspend, resume};

// The capacity is twice the digest of SHA-3, and twice the strength of SHAKE.
#define SHA3(bits, oid) {"SHA3-" #bits, (bits) / 8, 200 - (bits) / 4, false, oid, &operations, NULL}
#define SHAKE(bits, oid) {"SHAKE" #bits, (bits) / 4, 200 - (bits) / 4, true, oid, &operations, NULL}

const xpqc_hash xpqc_sha3_224 = SHA3(224, 7);
const xpqc_hash xpqc_sha3_256 = SHA3(256, 8);
const xpqc_hash xpqc_sha3_384 = SHA3(384, 9);
const xpqc_hash xpqc_sha3_512 = SHA3(512, 10);
const xpqc_hash xpqc_shake128 = SHAKE(128, 11);
const xpqc_hash xpqc_shake256 = SHAKE(256, 12);
