// Hashing: one interface for SHA-3, SHAKE (FIPS 202) and SHA-2 (FIPS 180-4).
//
// The rules for buffers and failures are in <xpqc/status.h>. Time depends on lengths and on
// alignment, never on the data.
#ifndef XPQC_HASH_H
#define XPQC_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <xpqc/status.h>

XPQC_BEGIN_DECLARATIONS

#define XPQC_HASH_MAX_DIGEST_BYTES 64

// A hash function. The linker keeps only the families that a program names.
typedef struct {
  const char *name;
  size_t digest_bytes;    // For SHAKE, the length that pre-hash signatures use.
  size_t block_bytes;     // Updates are fastest in multiples of 8 bytes, and need not fill a block.
  bool extendable;        // SHAKE: the output may have any length.
  uint8_t oid_last_byte;  // The object identifier is 2.16.840.1.101.3.4.2.<this>.
  const struct xpqc_hash_operations *operations;  // Private.
  const void *parameters;                         // Private.
} xpqc_hash;

extern const xpqc_hash xpqc_sha3_224;
extern const xpqc_hash xpqc_sha3_256;
extern const xpqc_hash xpqc_sha3_384;
extern const xpqc_hash xpqc_sha3_512;
extern const xpqc_hash xpqc_shake128;
extern const xpqc_hash xpqc_shake256;

extern const xpqc_hash xpqc_sha2_224;
extern const xpqc_hash xpqc_sha2_256;
extern const xpqc_hash xpqc_sha2_384;
extern const xpqc_hash xpqc_sha2_512;
extern const xpqc_hash xpqc_sha2_512_224;
extern const xpqc_hash xpqc_sha2_512_256;

// Hashes a whole message. `out_len` must be `digest_bytes`, unless the function is extendable.
XPQC_MUST_CHECK xpqc_status xpqc_hash_digest(const xpqc_hash *hash, uint8_t *out, size_t out_len,
                                             const uint8_t *in, size_t in_len);

// A message that comes in pieces: init, any number of updates, for SHAKE any number of squeezes,
// then final or abandon.
//
//  - No hardware is held between calls, so any number of contexts may be open at once.
//  - A copy of a context goes on from the same point, independently.
//  - After XPQC_BUSY, repeat the call. Any other failure ends and wipes the context, as final does;
//    later calls return XPQC_BAD_STATE. So does a context of all zeros.
typedef struct {
  // All private.
  uint64_t state[27];
  const xpqc_hash *hash;
  bool squeezing;
} xpqc_hash_context;

XPQC_MUST_CHECK xpqc_status xpqc_hash_init(xpqc_hash_context *context, const xpqc_hash *hash);

// Adds the next piece of the message. Returns XPQC_BAD_STATE after a squeeze.
XPQC_MUST_CHECK xpqc_status xpqc_hash_update(xpqc_hash_context *context, const uint8_t *in,
                                             size_t in_len);

// Reads the next bytes of an extendable function's output, and leaves the context open.
XPQC_MUST_CHECK xpqc_status xpqc_hash_squeeze(xpqc_hash_context *context, uint8_t *out,
                                              size_t out_len);

// Writes the digest, or the next bytes of an extendable function's output, and ends the context.
XPQC_MUST_CHECK xpqc_status xpqc_hash_final(xpqc_hash_context *context, uint8_t *out,
                                            size_t out_len);

// Ends a context early, and wipes it.
void xpqc_hash_abandon(xpqc_hash_context *context);

XPQC_END_DECLARATIONS

#endif
