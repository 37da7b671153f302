// HQC's public code alone. No ciphertext reaches a hard decoding, since any change is rejected.
#include "hqc/code.h"

void hqc_encode(const xpqc_kem *kem, xpqc_word *vector, const uint8_t *message, xpqc_word *scratch);
void hqc_decode(const xpqc_kem *kem, uint8_t *message, const xpqc_word *vector, xpqc_word *scratch);

void hqc_encode(const xpqc_kem *kem, xpqc_word *vector, const uint8_t *message,
                xpqc_word *scratch) {
  uint8_t codeword[HQC_MAX_CODEWORD_BYTES];
  xpqc_hqc_reed_solomon_encode(kem->parameters, codeword, message, scratch);
  xpqc_hqc_reed_muller_add(kem->parameters, vector, codeword);
}

void hqc_decode(const xpqc_kem *kem, uint8_t *message, const xpqc_word *vector,
                xpqc_word *scratch) {
  const hqc_parameters *p = kem->parameters;
  uint8_t codeword[HQC_MAX_CODEWORD_BYTES];
  xpqc_hqc_decode_blocks(codeword, vector, p->n1, p->copies, scratch);
  xpqc_hqc_reed_solomon_decode(p, message, codeword, scratch);
}
