// The kernels of mldsa_multiply for each parameter. A back end in C includes this after its own
// multiply_matrix.

void xpqc_mldsa_multiply_matrix_44(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix) {
  multiply_matrix(v, matrix, 4, 4);
}

void xpqc_mldsa_multiply_matrix_65(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix) {
  multiply_matrix(v, matrix, 6, 5);
}

void xpqc_mldsa_multiply_matrix_87(xpqc_mldsa_poly *v, const xpqc_mldsa_poly *matrix) {
  multiply_matrix(v, matrix, 8, 7);
}
