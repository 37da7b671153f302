// The primes of ML-KEM and ML-DSA. Each is k * 2^m + 1 for a small k.
package xpqc_moduli_pkg;

  localparam int KemQ = 13 * 2 ** 8 + 1;
  localparam int DsaQ = 1023 * 2 ** 13 + 1;

endpackage
