// The shortened Reed-Solomon code with the roots alpha^1 to alpha^(2 delta).
//
// Nearly every step adds a multiple of one polynomial to another, a word of coefficients at a time.
#include "common/constant_time.h"
#include "hqc/code.h"
#include "hqc/generated/constants.h"

enum { WORD = sizeof(xpqc_word), ORDER = 255, POLYNOMIAL_BYTES = 96 };  // Degree 3 delta fits.

typedef union {
  uint8_t bytes[POLYNOMIAL_BYTES];
  xpqc_word words[POLYNOMIAL_BYTES / WORD];
} polynomial;

typedef struct {
  polynomial discrepancies;  // The syndromes at first.
  polynomial shifted;
  polynomial auxiliary;
  polynomial powers;
  polynomial even_terms;  // These three hold a value for each position of the message.
  polynomial odd_terms;
  polynomial numerators;
} decoder;

_Static_assert(sizeof(decoder) <= HQC_SMALL_SCRATCH_BYTES, "the decoder fits");

// Rounded up to an even number, as the field's kernel wants.
static size_t words_for(size_t bytes) {
  return (bytes + 2 * (size_t)WORD - 1) / (2 * (size_t)WORD) * 2;
}

void xpqc_hqc_reed_solomon_encode(const hqc_parameters *p, uint8_t *codeword,
                                  const uint8_t *message, xpqc_word *scratch) {
  const size_t parity_bytes = (size_t)p->n1 - p->k;
  const size_t words = words_for(parity_bytes);
  polynomial *remainder = (polynomial *)scratch;
  polynomial *generator = remainder + 1;
  xpqc_wipe(scratch, 2 * sizeof(polynomial));
  xpqc_copy(generator, p->generator, parity_bytes);
  for (size_t i = p->k; i-- > 0;) {
    const uint32_t quotient = message[i] ^ remainder->bytes[parity_bytes - 1];
    xpqc_word carry = 0;
    for (size_t j = 0; j < words; j++) {
      const xpqc_word word = remainder->words[j];
      remainder->words[j] = word << 8 | carry;
      carry = word >> (HQC_WORD_BITS - 8);
    }
    xpqc_hqc_field_add_multiple(remainder->words, generator->words, quotient, words);
  }
  xpqc_copy(codeword, remainder, parity_bytes);
  xpqc_copy(codeword + parity_bytes, message, p->k);
}

// Adds scalar * alpha^(first + i step) to byte i of the sum, for an even count. The exponents are
// public and below 255.
static void add_powers(decoder *d, polynomial *sum, uint32_t scalar, size_t first, size_t step,
                       size_t count) {
  const uint8_t *power = hqc_powers_of_alpha + first;  // The table goes round twice.
  const size_t double_step = 2 * step < ORDER ? 2 * step : 2 * step - ORDER;
  for (uint8_t *out = d->powers.bytes; out != d->powers.bytes + count; out += 2) {
    out[0] = power[0];
    out[1] = power[step];
    power += double_step;
    power -= power < hqc_powers_of_alpha + ORDER ? 0 : ORDER;
  }
  xpqc_hqc_field_add_multiple(sum->words, d->powers.words, scalar, words_for(count));
}

// The reformulated inversionless Berlekamp-Massey algorithm of Sarwate and Shanbhag (2001). From
// the syndromes it leaves the error evaluator in coefficients 0 to delta - 1, and the locator in
// delta to 2 delta.
static void solve_key_equation(decoder *d, size_t delta) {
  const size_t words = words_for(3 * delta + 1);
  xpqc_word *discrepancies = d->discrepancies.words;
  d->discrepancies.bytes[3 * delta] = 1;
  xpqc_copy(&d->auxiliary, discrepancies, sizeof(polynomial));
  uint32_t scale = 1;
  uint32_t slack = 0;  // The step, less twice the locator's length. Signed.
  for (size_t step = 0; step < 2 * delta; step++) {
    const uint32_t discrepancy = d->discrepancies.bytes[0];
    xpqc_word carry = 0;
#pragma GCC unroll 2
    for (size_t i = words; i-- > 0;) {
      const xpqc_word word = discrepancies[i];
      d->shifted.words[i] = word >> 8 | carry;
      carry = word << (HQC_WORD_BITS - 8);
      discrepancies[i] = 0;
    }
    xpqc_hqc_field_add_multiple(discrepancies, d->shifted.words, scale, words);
    xpqc_hqc_field_add_multiple(discrepancies, d->auxiliary.words, discrepancy, words);

    const uint32_t longer = xpqc_mask_nonzero(discrepancy) & ~xpqc_mask_negative(slack);
    const xpqc_word wide_longer = xpqc_widen_mask(longer);
#pragma GCC unroll 2
    for (size_t i = 0; i < words; i++) {
      d->auxiliary.words[i] ^= wide_longer & (d->auxiliary.words[i] ^ d->shifted.words[i]);
    }
    scale = xpqc_select(longer, discrepancy, scale);
    slack = xpqc_select(longer, ~slack, slack + 1);
  }
}

// a^254, by way of a^(2^i - 1).
static uint32_t invert(uint32_t a) {
  uint32_t power = a;
  for (unsigned i = 1; i < 7; i++) {
    power = xpqc_hqc_field_multiply(xpqc_hqc_field_multiply(power, power), a);
  }
  return xpqc_hqc_field_multiply(power, power);
}

// Adds coefficient * z^degree to a value for each z = alpha^-j, where j is a message's position.
static void add_term(const hqc_parameters *p, decoder *d, polynomial *values, uint32_t coefficient,
                     size_t degree) {
  const size_t step = (ORDER - degree) % ORDER;
  add_powers(d, values, coefficient, step * ((size_t)p->n1 - p->k) % ORDER, step, p->k);
}

void xpqc_hqc_reed_solomon_decode(const hqc_parameters *p, uint8_t *message,
                                  const uint8_t *codeword, xpqc_word *scratch) {
  const size_t delta = ((size_t)p->n1 - p->k) / 2;
  decoder *d = (decoder *)scratch;
  xpqc_wipe(d, sizeof *d);
  for (size_t j = 0; j < p->n1; j++) {
    add_powers(d, &d->discrepancies, codeword[j], j, j, 2 * delta);
  }
  solve_key_equation(d, delta);

  // Forney's formula: where the locator L has a root z, the error is z^(2 delta + 1) W(z) over
  // z L'(z), which is the odd terms of L. Errors in the parity do not matter.
  const uint8_t *evaluator = d->discrepancies.bytes;
  const uint8_t *locator = evaluator + delta;
  for (size_t i = 0; i <= delta; i++) {
    add_term(p, d, i % 2 == 0 ? &d->even_terms : &d->odd_terms, locator[i], i);
  }
  for (size_t i = 0; i < delta; i++) {
    add_term(p, d, &d->numerators, evaluator[i], i + 2 * delta + 1);
  }
  for (size_t j = 0; j < p->k; j++) {
    const uint32_t odd = d->odd_terms.bytes[j];
    const uint32_t is_root = xpqc_mask_equal(d->even_terms.bytes[j], odd);
    const uint32_t error = xpqc_hqc_field_multiply(d->numerators.bytes[j], invert(odd));
    message[j] = (uint8_t)(codeword[2 * delta + j] ^ (error & is_root));
  }
}
