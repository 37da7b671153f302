// The sponge on the sponge unit, which takes whole lanes and gives whole words.
//
// While absorbing, `position` counts the bytes, and `partial_lane` holds those of a lane that is
// not yet whole. While squeezing, `partial_lane` holds the `position` bytes that have come out too
// early. `lanes` and `rate` hold the unit's state and control word, but only while it is suspended.
#include "common/memory.h"
#include "full/keccak_unit.h"

enum { LANE = XPQC_KECCAK_LANE_BYTES, WORD = sizeof(xpqc_word), BLOCK = XPQC_SHAKE256_RATE };

void xpqc_sponge_start(xpqc_sponge *sponge, unsigned rate) {
  xpqc_insn_sponge_start(rate);
  sponge->partial_lane = 0;
  sponge->position = 0;
}

static inline void gather(xpqc_sponge *sponge, size_t at, const uint8_t *in, size_t len) {
  // Volatile, or the loop becomes memcpy.
  volatile uint8_t *to = (uint8_t *)&sponge->partial_lane + at;
  for (const uint8_t *end = in + len; in != end;) {
    *to++ = *in++;
  }
}

// Completes the block first, so that each permutation comes where the kernel has loads to do.
[[gnu::noinline]] static void absorb_long(const uint8_t *in, size_t len, size_t position) {
  const size_t head = (BLOCK - position % BLOCK) % BLOCK;
  xpqc_keccak_unit_absorb(in, head);
  xpqc_keccak_unit_absorb(in + head, len - head);
}

void xpqc_sponge_absorb(xpqc_sponge *sponge, const uint8_t *in, size_t len) {
  uint32_t position = sponge->position;
  sponge->position = position + (uint32_t)len;
  const size_t waiting = position % LANE;
  if (waiting != 0 && len != 0) {
    const size_t missing = LANE - waiting;
    if (len < missing) {
      gather(sponge, waiting, in, len);
      return;
    }
    gather(sponge, waiting, in, missing);
    xpqc_insn_sponge_absorb(sponge->partial_lane, sponge->partial_lane >> 32);
    sponge->partial_lane = 0;
    position += (uint32_t)missing;
    in += missing;
    len -= missing;
  }
  const size_t whole = len - len % LANE;
  if (whole != len) {
    gather(sponge, 0, in + whole, len - whole);
  }
  if (whole >= (size_t)5 * BLOCK && position != 0) {
    absorb_long(in, whole, position);
  } else if (whole != 0) {
    xpqc_keccak_unit_absorb(in, whole);
  }
}

void xpqc_sponge_pad(xpqc_sponge *sponge, uint8_t suffix) {
  ((uint8_t *)&sponge->partial_lane)[sponge->position % LANE] = suffix;
  xpqc_insn_sponge_pad(sponge->partial_lane, sponge->partial_lane >> 32);
  sponge->position = 0;
}

[[gnu::noinline]] static void squeeze_unaligned(xpqc_sponge *sponge, uint8_t *out, size_t len) {
  xpqc_word spare = (xpqc_word)sponge->partial_lane;
  unsigned spare_bytes = sponge->position;
  while (len > 0) {
    if (len < WORD || !xpqc_is_word_aligned(out)) {
      if (spare_bytes == 0) {
        spare = xpqc_insn_sponge_squeeze();
        spare_bytes = WORD;
      }
      *out++ = (uint8_t)spare;
      spare >>= 8;
      spare_bytes--;
      len--;
      continue;
    }
    const size_t whole = len - len % WORD;
    if (spare_bytes == 0) {
      xpqc_keccak_unit_squeeze(out, whole);
    } else {
      xpqc_word *words = (void *)out;
#pragma GCC unroll 4
      for (size_t i = 0; i < whole / WORD; i++) {
        const xpqc_word next = xpqc_insn_sponge_squeeze();
        words[i] = spare | next << 8 * spare_bytes;
        spare = next >> 8 * (WORD - spare_bytes);
      }
    }
    out += whole;
    len -= whole;
  }
  sponge->partial_lane = spare;
  sponge->position = spare_bytes;
}

void xpqc_sponge_squeeze(xpqc_sponge *sponge, uint8_t *out, size_t len) {
  if (((uintptr_t)out | len | sponge->position) % WORD != 0) {
    squeeze_unaligned(sponge, out, len);
  } else if (len != 0) {
    xpqc_keccak_unit_squeeze(out, len);
  }
}

void xpqc_sponge_suspend(xpqc_sponge *sponge) {
  sponge->rate = xpqc_keccak_unit_save(sponge->lanes);
}

void xpqc_sponge_resume(xpqc_sponge *sponge) {
  xpqc_keccak_unit_restore(sponge->lanes, sponge->rate);
}
