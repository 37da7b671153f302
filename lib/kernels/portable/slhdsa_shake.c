// SLH-DSA's SHAKE sets, one hash after another.
#include "slhdsa/serial.h"

#define DEFINE_KERNELS(n)                                                       \
  const xpqc_slhdsa_kernels xpqc_slhdsa_shake_kernels_##n = {                   \
      xpqc_slhdsa_shake_start, xpqc_slhdsa_shake_hash, xpqc_slhdsa_shake_chain, \
      xpqc_slhdsa_serial_complete_chains, xpqc_slhdsa_serial_climb};            \
  const xpqc_slhdsa_signing_kernels xpqc_slhdsa_shake_signing_kernels_##n = {   \
      xpqc_slhdsa_serial_begin_chains, xpqc_slhdsa_serial_fors_leaves, xpqc_slhdsa_serial_parents}

DEFINE_KERNELS(16);
DEFINE_KERNELS(24);
DEFINE_KERNELS(32);
