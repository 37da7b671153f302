// The kernel interface of the Keccak sponge (FIPS 202, section 4).
//
// A back end may keep the state in hardware, of which there is one. So only one sponge is live at a
// time: starting or resuming one ends the one before, unless that was suspended first. All of this
// happens between xpqc_sponge_claim and xpqc_sponge_release, which the public front ends call.
#ifndef XPQC_KECCAK_SPONGE_H
#define XPQC_KECCAK_SPONGE_H

#include <stddef.h>
#include <stdint.h>
#include <xpqc/status.h>

#include "common/target.h"

enum {
  XPQC_SHAKE128_RATE = 168,
  XPQC_SHAKE256_RATE = 136,
  XPQC_SHA3_256_RATE = 136,
  XPQC_SHA3_512_RATE = 72,
};

// The domain bits and the first bit of the padding.
enum { XPQC_SHA3_SUFFIX = 0x06, XPQC_SHAKE_SUFFIX = 0x1F };

// The meaning of the fields belongs to the back end. It holds secrets: wipe it.
typedef struct [[gnu::may_alias]] {
  uint64_t lanes[25];
  uint64_t partial_lane;
  uint32_t rate;
  uint32_t position;
} xpqc_sponge;

// Takes the hardware for the caller that `owner` identifies, or returns XPQC_BUSY.
xpqc_status xpqc_sponge_claim(const void *owner);

// Wipes and frees the hardware. Returns XPQC_HARDWARE_FAULT if it was taken from `owner`.
xpqc_status xpqc_sponge_release(const void *owner);

// The calls of one hash, in this order. Buffers have any alignment and any length, and are moved
// fastest when they are aligned to a word and come in multiples of 8 bytes.
void xpqc_sponge_start(xpqc_sponge *sponge, unsigned rate);
void xpqc_sponge_absorb(xpqc_sponge *sponge, const uint8_t *in, size_t len);
void xpqc_sponge_pad(xpqc_sponge *sponge, uint8_t suffix);
void xpqc_sponge_squeeze(xpqc_sponge *sponge, uint8_t *out, size_t len);

// Moves a live sponge wholly into `sponge`, which may then be copied; and makes it live again.
void xpqc_sponge_suspend(xpqc_sponge *sponge);
void xpqc_sponge_resume(xpqc_sponge *sponge);

// A function of FIPS 202: its rate and its suffix in one word.
typedef enum {
  XPQC_SHAKE128 = XPQC_SHAKE128_RATE | XPQC_SHAKE_SUFFIX << 8,
  XPQC_SHAKE256 = XPQC_SHAKE256_RATE | XPQC_SHAKE_SUFFIX << 8,
  XPQC_SHA3_256 = XPQC_SHA3_256_RATE | XPQC_SHA3_SUFFIX << 8,
  XPQC_SHA3_512 = XPQC_SHA3_512_RATE | XPQC_SHA3_SUFFIX << 8,
} xpqc_sponge_function;

// Starts, absorbs a || b and pads, so that the sponge is ready to squeeze. `b_len` may be 0.
void xpqc_sponge_open(xpqc_sponge *sponge, xpqc_sponge_function function, const uint8_t *a,
                      size_t a_len, const uint8_t *b, size_t b_len);

// out = function(a || b). The output may overlap the inputs, and squeezing may go on.
void xpqc_sponge_hash(xpqc_sponge *sponge, xpqc_sponge_function function, uint8_t *out,
                      size_t out_len, const uint8_t *a, size_t a_len, const uint8_t *b,
                      size_t b_len);

// out = function(a || b || c), likewise.
void xpqc_sponge_hash3(xpqc_sponge *sponge, xpqc_sponge_function function, uint8_t *out,
                       size_t out_len, const uint8_t *a, size_t a_len, const uint8_t *b,
                       size_t b_len, const uint8_t *c, size_t c_len);

#endif
