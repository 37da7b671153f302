// Chains have different lengths. Sorted by their digits, those that take a given step are
// neighbours, so every vector but the last of a step is full.
#include "vector/slhdsa_runs.h"

#include "common/memory.h"

enum { POSITIONS = XPQC_SLHDSA_CHAIN_STEPS + 1 };

typedef struct {
  uint8_t numbers[XPQC_SLHDSA_CHAINS(XPQC_SLHDSA_MAX_N)];
  uint8_t up_to[POSITIONS];  // How many chains have at most this digit.
} sorted_chains;

static void sort_by_digit(sorted_chains *sorted, const uint8_t *digits, size_t chains) {
  uint8_t counts[POSITIONS] = {0};
  for (size_t i = 0; i < chains; i++) {
    counts[digits[i]]++;
  }
  uint8_t below = 0;
  for (size_t digit = 0; digit < POSITIONS; digit++) {
    sorted->up_to[digit] = below;
    below += counts[digit];
  }
  for (size_t i = 0; i < chains; i++) {
    sorted->numbers[sorted->up_to[digits[i]]++] = (uint8_t)i;
  }
}

static void fill_with_secret_seed(const xpqc_slhdsa_context *context, uint8_t *out, size_t count) {
  const size_t n = context->n;
  xpqc_copy(out, context->secret_seed, n);
  for (size_t done = 1; done < count; done *= 2) {
    xpqc_copy(out + done * n, out, (count - done < done ? count - done : done) * n);
  }
}

void xpqc_slhdsa_wide_complete_chains(xpqc_slhdsa_context *context, uint8_t *ends,
                                      const uint8_t *in, const uint8_t *digits,
                                      xpqc_slhdsa_wide_step *step) {
  const size_t chains = XPQC_SLHDSA_CHAINS((size_t)context->n);
  sorted_chains sorted;
  sort_by_digit(&sorted, digits, chains);
  if (ends != in) {
    xpqc_copy(ends, in, chains * context->n);
  }
  context->address.type = XPQC_SLHDSA_WOTS_HASH;
  context->address.chain = 0;
  for (uint32_t position = 0; position < XPQC_SLHDSA_CHAIN_STEPS; position++) {
    context->address.step = position;
    if (sorted.up_to[position] > 0) {
      step(context, ends, sorted.numbers, sorted.up_to[position], false);
    }
  }
}

void xpqc_slhdsa_wide_begin_chains(xpqc_slhdsa_context *context, uint8_t *out,
                                   const uint8_t *digits, xpqc_slhdsa_wide_step *step) {
  const size_t chains = XPQC_SLHDSA_CHAINS((size_t)context->n);
  sorted_chains sorted;
  sort_by_digit(&sorted, digits, chains);
  fill_with_secret_seed(context, out, chains);
  context->address.type = XPQC_SLHDSA_WOTS_PRF;
  context->address.chain = 0;
  context->address.step = 0;
  step(context, out, sorted.numbers, chains, false);
  context->address.type = XPQC_SLHDSA_WOTS_HASH;
  for (uint32_t position = 0; sorted.up_to[position] < chains; position++) {
    const size_t stopped = sorted.up_to[position];
    context->address.step = position;
    step(context, out, sorted.numbers + stopped, chains - stopped, false);
  }
}

void xpqc_slhdsa_wide_fors_leaves(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,
                                  size_t count, xpqc_slhdsa_wide_step *step) {
  uint8_t numbers[1 << XPQC_SLHDSA_RUN_HEIGHT];
  for (size_t i = 0; i < sizeof numbers; i++) {
    numbers[i] = (uint8_t)i;
  }
  fill_with_secret_seed(context, out, count);
  context->address.type = XPQC_SLHDSA_FORS_PRF;
  context->address.height = 0;
  context->address.index = first;
  step(context, out, numbers, count, true);
  context->address.type = XPQC_SLHDSA_FORS_TREE;
  step(context, out, numbers, count, true);
}
