// SLH-DSA's SHA2 sets, one hash after another.
#include "slhdsa/serial.h"

const xpqc_slhdsa_kernels xpqc_slhdsa_sha256_kernels = {
    xpqc_slhdsa_sha256_start, xpqc_slhdsa_sha2_hash, xpqc_slhdsa_sha2_chain,
    xpqc_slhdsa_serial_complete_chains, xpqc_slhdsa_serial_climb};

const xpqc_slhdsa_kernels xpqc_slhdsa_sha512_kernels = {
    xpqc_slhdsa_sha512_start, xpqc_slhdsa_sha2_hash, xpqc_slhdsa_sha2_chain,
    xpqc_slhdsa_serial_complete_chains, xpqc_slhdsa_serial_climb};

const xpqc_slhdsa_signing_kernels xpqc_slhdsa_sha2_signing_kernels = {
    xpqc_slhdsa_serial_begin_chains, xpqc_slhdsa_serial_fors_leaves, xpqc_slhdsa_serial_parents};
