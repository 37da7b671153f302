#include "slhdsa/serial.h"

#include "common/memory.h"

void xpqc_slhdsa_serial_complete_chains(xpqc_slhdsa_context *context, uint8_t *ends,
                                        const uint8_t *in, const uint8_t *digits) {
  const size_t n = context->n;
  context->address.type = XPQC_SLHDSA_WOTS_HASH;
  for (uint32_t i = 0; i < XPQC_SLHDSA_CHAINS(n); i++) {
    context->address.chain = i;
    context->address.step = digits[i];
    context->kernels->chain(context, ends + i * n, in + i * n, XPQC_SLHDSA_CHAIN_STEPS - digits[i]);
  }
}

void xpqc_slhdsa_serial_climb(xpqc_slhdsa_context *context, uint8_t *node, const uint8_t *path,
                              uint32_t index, unsigned height) {
  const size_t n = context->n;
  _Alignas(8) uint8_t pair[2 * XPQC_SLHDSA_MAX_N];
  xpqc_copy(pair + n * (index % 2), node, n);
  for (uint32_t z = 1; z <= height; z++, path += n) {
    xpqc_copy(pair + n * (1 - index % 2), path, n);
    index /= 2;
    context->address.height = z;
    context->address.index = index;
    context->kernels->hash(context, z == height ? node : pair + n * (index % 2), pair, 2);
  }
}

void xpqc_slhdsa_serial_begin_chains(xpqc_slhdsa_context *context, uint8_t *out,
                                     const uint8_t *digits) {
  const size_t n = context->n;
  for (uint32_t i = 0; i < XPQC_SLHDSA_CHAINS(n); i++, out += n) {
    context->address.type = XPQC_SLHDSA_WOTS_PRF;
    context->address.chain = i;
    context->address.step = 0;
    context->kernels->chain(context, out, context->secret_seed, 1);
    context->address.type = XPQC_SLHDSA_WOTS_HASH;
    context->kernels->chain(context, out, out, digits[i]);
  }
}

void xpqc_slhdsa_serial_fors_leaves(xpqc_slhdsa_context *context, uint8_t *out, uint32_t first,
                                    size_t count) {
  context->address.height = 0;
  for (uint32_t i = 0; i < count; i++, out += context->n) {
    context->address.type = XPQC_SLHDSA_FORS_PRF;
    context->address.index = first + i;
    context->kernels->chain(context, out, context->secret_seed, 1);
    context->address.type = XPQC_SLHDSA_FORS_TREE;
    context->kernels->chain(context, out, out, 1);
  }
}

void xpqc_slhdsa_serial_parents(xpqc_slhdsa_context *context, uint8_t *nodes, size_t count) {
  const size_t n = context->n;
  for (size_t i = 0; i < count; i++, context->address.index++) {
    context->kernels->hash(context, nodes + i * n, nodes + 2 * i * n, 2);
  }
}
