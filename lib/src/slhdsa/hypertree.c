// Finding the keys, leaves and chain positions that sign a message. All of this is public.
#include "common/memory.h"
#include "slhdsa/slhdsa.h"

void xpqc_slhdsa_start(xpqc_slhdsa_context *context, const xpqc_verifier *verifier,
                       const uint8_t *public_seed) {
  context->n = xpqc_slhdsa_parameters_of(verifier)->n;
  context->kernels = xpqc_slhdsa_family_of(verifier)->kernels;
  xpqc_wipe(&context->address, sizeof context->address);
  xpqc_copy(context->public_seed, public_seed, context->n);
  context->kernels->start(context);
}

// toInt of the bytes that `bits` need, mod 2^bits. For 1 to 32 bits.
static uint32_t take_integer(const uint8_t **in, unsigned bits) {
  uint32_t value = 0;
  for (unsigned taken = 0; taken < bits; taken += 8) {
    value = value << 8 | *(*in)++;
  }
  return value & UINT32_MAX >> (32 - bits);
}

void xpqc_slhdsa_select_key(xpqc_slhdsa_address *address, const xpqc_slhdsa_parameters *parameters,
                            const uint8_t *hashed_message) {
  const unsigned tree_bits = (parameters->layers - 1U) * parameters->xmss_height;  // 54 to 64
  const uint8_t *in = hashed_message + (parameters->fors_trees * parameters->fors_height + 7) / 8;
  address->tree_high = take_integer(&in, tree_bits - 32);
  address->tree_low = take_integer(&in, 32);
  address->key_pair = take_integer(&in, parameters->xmss_height);
}

void xpqc_slhdsa_ascend(xpqc_slhdsa_address *address, const xpqc_slhdsa_parameters *parameters) {
  const unsigned height = parameters->xmss_height;
  address->layer++;
  address->key_pair = address->tree_low & ((1U << height) - 1);
  address->tree_low = address->tree_low >> height | address->tree_high << (32 - height);
  address->tree_high >>= height;
}

// One digit of algorithm 4. It lies within three bytes, and more of H_msg follows the last digit.
uint32_t xpqc_slhdsa_fors_leaf(const xpqc_slhdsa_parameters *parameters,
                               const uint8_t *hashed_message, uint32_t tree) {
  const unsigned height = parameters->fors_height;
  const unsigned first_bit = tree * height;
  const uint8_t *in = hashed_message + first_bit / 8;
  const uint32_t window = (uint32_t)in[0] << 24 | (uint32_t)in[1] << 16 | (uint32_t)in[2] << 8;
  return tree << height | window << first_bit % 8 >> (32 - height);
}

void xpqc_slhdsa_wots_digits(uint8_t *digits, const uint8_t *node, size_t n) {
  size_t checksum = 2 * n * XPQC_SLHDSA_CHAIN_STEPS;  // Stays within [0, 960].
  for (const uint8_t *end = node + n; node != end; node += 8) {
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
      const uint8_t high = node[i] >> 4;
      const uint8_t low = node[i] & 15;
      *digits++ = high;
      *digits++ = low;
      checksum -= (size_t)high + low;
    }
  }
  digits[0] = (uint8_t)(checksum >> 8);
  digits[1] = checksum >> 4 & 15;
  digits[2] = checksum & 15;
}

void xpqc_slhdsa_compress_key(xpqc_slhdsa_context *context, uint8_t *out, const uint8_t *nodes,
                              size_t count, xpqc_slhdsa_address_type type) {
  context->address.type = type;
  context->address.height = 0;
  context->address.index = 0;
  context->kernels->hash(context, out, nodes, count);
}
