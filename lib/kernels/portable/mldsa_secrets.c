// RejBoundedPoly (FIPS 204, algorithms 15 and 31). Each byte holds two candidates. A first pass, on
// whole words, makes both into coefficients and puts an accepted one first. A second pass stores
// both, and moves on by as many as were accepted.
#include "common/memory.h"
#include "portable/mldsa_arithmetic.h"
#include "portable/mldsa_shake.h"

#define EACH_BYTE(x) ((xpqc_word)opaque((number)(UINTPTR_MAX / 255 * (x))))

enum { RATE = XPQC_SHAKE256_RATE, GROUP = LANE };

// These planes of the scratch bytes have an entry for each byte of a block.
enum { FIRST = 0, SECOND = RATE, ACCEPTED_BYTES = 2 * RATE };

XPQC_SPECIALISED void decode(uint8_t *planes, size_t len, uint32_t eta) {
  const xpqc_word low_half = EACH_BYTE(15);
  const xpqc_word gap = EACH_BYTE(16 - (eta == 2 ? 15U : 9U));
  const xpqc_word carry = EACH_BYTE(16);
  const xpqc_word sign = EACH_BYTE(128);
  const xpqc_word top = EACH_BYTE(128 + eta);
  const xpqc_word two_bits = eta == 2 ? EACH_BYTE(3) : 0;
  const xpqc_word thirteen = eta == 2 ? (xpqc_word)opaque(13) : 0;
  for (xpqc_word *word = (void *)planes; word < (xpqc_word *)(void *)(planes + len); word++) {
    xpqc_word first = *word & low_half;
    xpqc_word second = *word >> 4 & low_half;
    const xpqc_word first_rejected = (first + gap) & carry;
    const xpqc_word second_rejected = (second + gap) & carry;
    first ^= (first ^ second) & (first_rejected - (first_rejected >> 4));
    // For x < 16, floor(13 x / 64) is floor(x / 5).
    first -= 5 * (thirteen * first >> 6 & two_bits);
    second -= 5 * (thirteen * second >> 6 & two_bits);
    word[FIRST / sizeof *word] = (top - first) ^ sign;
    word[SECOND / sizeof *word] = (top - second) ^ sign;
    word[ACCEPTED_BYTES / sizeof *word] = (2 * carry - first_rejected - second_rejected) >> 2;
  }
  // The candidates are independent, so the rejected ones say nothing about the rest.
  xpqc_declassify(planes + ACCEPTED_BYTES, len);
}

// Returns the end of the coefficients so far.
static int32_t *store_accepted(int32_t *restrict out, const int32_t *end, const int8_t *restrict at,
                               size_t len) {
  const int8_t *const last = at + len;
  for (; at != last && out <= end - 2 * GROUP; at += GROUP) {
#pragma GCC unroll 8
    for (size_t i = 0; i < GROUP; i++) {
      out[0] = (int32_t)at[FIRST + i];
      out[1] = (int32_t)at[SECOND + i];
      out = (void *)((uint8_t *)out + at[ACCEPTED_BYTES + i]);
    }
  }
  for (; at != last && out < end; at++) {
    out[0] = (int32_t)at[FIRST];
    if (out + 1 < end) {
      out[1] = (int32_t)at[SECOND];
    } else if (at[ACCEPTED_BYTES] != 0) {
      return out + 1;
    }
    out = (void *)((uint8_t *)out + at[ACCEPTED_BYTES]);
  }
  return out;
}

XPQC_SPECIALISED void sample_secrets(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed,
                                     unsigned nonce, xpqc_mldsa_scratch *scratch, uint32_t eta) {
  for (size_t i = 0; i < count; i++) {
    open_shake(scratch, RATE, seed, XPQC_MLDSA_SEED_BYTES, nonce + i);
    const int32_t *const end = out[i].coefficients + N;
    for (int32_t *next = out[i].coefficients; next != end;) {
      // A byte gives 15/8 or 9/8 coefficients on average. This is a little more than they need.
      const size_t missing = (size_t)(end - next);
      const size_t wanted = eta == 2 ? missing / 2 + missing / 16 + 1 : missing;
      const size_t len = read_some(scratch, RATE, scratch->bytes, wanted);
      decode(scratch->bytes, len, eta);
      next = store_accepted(next, end, (const int8_t *)scratch->bytes, len);
    }
  }
}

#include "portable/mldsa_secrets_variants.h"
