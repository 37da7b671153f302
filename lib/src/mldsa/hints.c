// The hints of a signature: omega positions in all, then where each of the k rows ends.
#include "common/constant_time.h"
#include "common/memory.h"
#include "mldsa/mldsa.h"

enum { WORDS = XPQC_MLDSA_N / 32 };

// Not inlined, since each use would load the four constants again.
[[gnu::noinline]] static uint32_t count_ones(uint32_t word) {
  const uint32_t twos = word - (word >> 1 & 0x55555555);
  const uint32_t fours = (twos & 0x33333333) + (twos >> 2 & 0x33333333);
  // The barrier keeps the compiler from seeing a population count and calling its runtime for it.
  return xpqc_barrier((fours + (fours >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

bool xpqc_mldsa_pack_hints(const xpqc_mldsa_parameters *p, uint8_t *out,
                           const xpqc_mldsa_hints *hints) {
  uint32_t weight = 0;
  for (size_t row = 0; row < p->k; row++) {
#pragma GCC unroll 1
    for (size_t i = 0; i < WORDS; i++) {
      weight += count_ones(hints[row].words[i]);
    }
  }
  // The last rejection decision is public like the others, and after it the hints are output.
  if (xpqc_declassified(weight > p->omega)) {
    return false;
  }
  xpqc_declassify(hints, p->k * sizeof *hints);

  size_t count = 0;
  for (size_t row = 0; row < p->k; row++) {
#pragma GCC unroll 1
    for (size_t i = 0; i < WORDS; i++) {
      for (uint32_t word = hints[row].words[i]; word != 0; word &= word - 1) {
        out[count++] = (uint8_t)(32 * i + count_ones(~word & (word - 1)));
      }
    }
    out[p->omega + row] = (uint8_t)count;
  }
  xpqc_wipe(out + count, p->omega - count);
  return true;
}

bool xpqc_mldsa_hints_are_canonical(const xpqc_mldsa_parameters *p, const uint8_t *hints) {
  size_t start = 0;
  for (size_t row = 0; row < p->k; row++) {
    const size_t end = hints[p->omega + row];
    if (end < start || end > p->omega) {
      return false;
    }
    for (size_t i = start + 1; i < end; i++) {
      if (hints[i - 1] >= hints[i]) {
        return false;
      }
    }
    start = end;
  }
  for (size_t i = start; i < p->omega; i++) {
    if (hints[i] != 0) {
      return false;
    }
  }
  return true;
}

// Moves each hinted coefficient to the middle of the next interval up or down.
void xpqc_mldsa_use_hints(const xpqc_mldsa_parameters *p, xpqc_mldsa_poly *w, const uint8_t *hints,
                          size_t row) {
  const int32_t gamma2 = p->gamma2;
  const uint8_t *const end = hints + hints[p->omega + row];
  for (const uint8_t *at = hints + (row == 0 ? 0 : hints[p->omega + row - 1]); at < end; at++) {
    int32_t r = w->coefficients[*at];
    r += r < 0 ? XPQC_MLDSA_Q : 0;
    // r lies in half-interval h = ceil(r / gamma2), and LowBits(r) > 0 just if h is odd.
    const uint32_t h = (uint32_t)(((uint64_t)(uint32_t)(r + gamma2 - 1) * p->reciprocal) >> 48);
    if (h % 2 == 1) {
      r = (int32_t)(h + 1) * gamma2;  // At most q - 1, whose high bits are 0.
    } else {
      r = h == 0 ? XPQC_MLDSA_Q - 1 - 2 * gamma2 : (int32_t)(h - 2) * gamma2;
    }
    w->coefficients[*at] = r;
  }
}
