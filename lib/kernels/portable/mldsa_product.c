#include "common/memory.h"
#include "mldsa/kernels.h"

void xpqc_mldsa_matrix_product(xpqc_mldsa_poly *sums, const xpqc_mldsa_poly *v, const uint8_t *rho,
                               xpqc_mldsa_block block, xpqc_mldsa_scratch *scratch) {
  xpqc_wipe(sums, block.rows * sizeof *sums);
  xpqc_mldsa_add_matrix_product(sums, v, rho, block, scratch);
}
