// RejNTTPoly (FIPS 204, algorithm 30). Only one candidate in a thousand is rejected, so an entry's
// 256 are squeezed at once, and a rejected one is cut out of the buffer.
#include "common/memory.h"
#include "portable/mldsa_shake.h"

enum {
  RATE = XPQC_SHAKE128_RATE,
  CANDIDATE_BYTES = 3,
  ENTRY_BYTES = CANDIDATE_BYTES * XPQC_MLDSA_N
};

static bool is_accepted(const uint8_t *candidate) {
  return (xpqc_load_le16(candidate) | (candidate[2] & 0x7F) << 16) < XPQC_MLDSA_Q;
}

static void use_entry(xpqc_mldsa_candidate_user *use, xpqc_mldsa_poly *out,
                      const xpqc_mldsa_poly *v, const uint8_t *rho, size_t row, size_t column,
                      xpqc_mldsa_scratch *scratch) {
  uint8_t *const candidates = scratch->bytes;
  open_shake(scratch, RATE, rho, XPQC_MLDSA_RHO_BYTES, column | row << 8);
  for (size_t len = 0, done = 0;;) {
    while (len < ENTRY_BYTES) {
      len += read_some(scratch, RATE, candidates + len, ENTRY_BYTES - len);
    }
    done = use(out, candidates, done, v);
    if (done == XPQC_MLDSA_N) {
      return;
    }
    size_t rejected = CANDIDATE_BYTES * done;
    while (is_accepted(candidates + rejected)) {
      rejected += CANDIDATE_BYTES;
    }
    len -= CANDIDATE_BYTES;
    xpqc_copy(candidates + rejected, candidates + rejected + CANDIDATE_BYTES, len - rejected);
  }
}

// With no `v`, stores the entries.
[[gnu::noinline]] static void use_block(xpqc_mldsa_poly *out, const xpqc_mldsa_poly *v,
                                        const uint8_t *rho, xpqc_mldsa_block block,
                                        xpqc_mldsa_scratch *scratch,
                                        xpqc_mldsa_candidate_user *use) {
  for (size_t i = 0; i < block.rows; i++) {
    for (size_t j = 0; j < block.columns; j++) {
      use_entry(use, v == NULL ? out++ : &out[i], v == NULL ? NULL : &v[j], rho,
                block.first_row + i, block.first_column + j, scratch);
    }
  }
}

void xpqc_mldsa_expand_matrix(xpqc_mldsa_poly *entries, const uint8_t *rho, xpqc_mldsa_block block,
                              xpqc_mldsa_scratch *scratch) {
  use_block(entries, NULL, rho, block, scratch, xpqc_mldsa_store_candidates);
}

void xpqc_mldsa_add_matrix_product(xpqc_mldsa_poly *sums, const xpqc_mldsa_poly *v,
                                   const uint8_t *rho, xpqc_mldsa_block block,
                                   xpqc_mldsa_scratch *scratch) {
  use_block(sums, v, rho, block, scratch, xpqc_mldsa_add_candidates);
}
