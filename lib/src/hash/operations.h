// What a family of hash functions gives to the common front end, and how the library itself hashes
// under a descriptor.
#ifndef XPQC_HASH_OPERATIONS_H
#define XPQC_HASH_OPERATIONS_H

#include <xpqc/hash.h>

// The context's `hash` is set, and its `state` belongs to the family: 216 bytes, aligned to 8.
// Declare that type with may_alias.
struct xpqc_hash_operations {
  void (*start)(xpqc_hash_context *context);
  void (*absorb)(xpqc_hash_context *context, const uint8_t *in, size_t len);

  // Ends the message and writes the first `len` bytes of output: `digest_bytes`, unless the
  // function is extendable.
  void (*finish)(xpqc_hash_context *context, uint8_t *out, size_t len);

  // Only for extendable functions: the output after `finish`.
  void (*squeeze)(xpqc_hash_context *context, uint8_t *out, size_t len);

  // Only for families that use the sponge, with the meaning that keccak/sponge.h gives them.
  void (*suspend)(xpqc_hash_context *context);
  void (*resume)(xpqc_hash_context *context);
};

// The calls below check, claim and wipe nothing. If the function uses the sponge, the caller holds
// the claim, and the context is the one live sponge from start or resume until suspend.

static inline bool xpqc_hash_uses_sponge(const xpqc_hash *hash) {
  return hash->operations->suspend != NULL;
}

static inline void xpqc_hash_start(xpqc_hash_context *context, const xpqc_hash *hash) {
  context->hash = hash;
  context->squeezing = false;
  hash->operations->start(context);
}

// `in` may be NULL if `len` is 0.
static inline void xpqc_hash_absorb(xpqc_hash_context *context, const uint8_t *in, size_t len) {
  context->hash->operations->absorb(context, in, len);
}

static inline void xpqc_hash_finish(xpqc_hash_context *context, uint8_t *out, size_t len) {
  context->hash->operations->finish(context, out, len);
}

static inline void xpqc_hash_suspend(xpqc_hash_context *context) {
  if (xpqc_hash_uses_sponge(context->hash)) {
    context->hash->operations->suspend(context);
  }
}

static inline void xpqc_hash_resume(xpqc_hash_context *context) {
  if (xpqc_hash_uses_sponge(context->hash)) {
    context->hash->operations->resume(context);
  }
}

#endif
