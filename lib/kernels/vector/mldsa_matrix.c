// RejNTTPoly (FIPS 204, algorithm 30) on several entries at once.
#include "vector/mldsa_streams.h"

enum { CANDIDATE_BYTES = 3, BLOCK_CANDIDATES = XPQC_SHAKE128_RATE / CANDIDATE_BYTES };

typedef struct {
  xpqc_mldsa_poly *out;
  const xpqc_mldsa_poly *v;  // NULL to store the entries.
  const uint8_t *rho;
  xpqc_mldsa_block block;
  size_t row;
  size_t column;
} walk;

static task start_entry(void *context, xpqc_keccak_stream *stream) {
  walk *w = context;
  const size_t nonce = (w->block.first_column + w->column) | (w->block.first_row + w->row) << 8;
  start_stream(stream, XPQC_SHAKE128, w->rho, XPQC_MLDSA_RHO_BYTES, nonce);
  const task t =
      w->v == NULL ? (task){w->out++, NULL, 0} : (task){&w->out[w->row], &w->v[w->column], 0};
  if (++w->column == w->block.columns) {
    w->column = 0;
    w->row++;
  }
  return t;
}

XPQC_SPECIALISED void use(const task *t, size_t at, coefficients x, size_t vl, bool adds) {
  if (adds) {
    x = __riscv_vadd(load(t->out, at, vl), multiply_each(x, load(t->factor, at, vl), vl), vl);
  }
  store(t->out, at, x, vl);
}

// One candidate in a thousand is rejected, so a step ends at it, which is cheaper than compressing.
XPQC_SPECIALISED void read_candidates(task *t, const uint8_t *block, bool adds) {
  const size_t step = step_length();
  const vuint8m2_t sources = field_sources(8 * CANDIDATE_BYTES, step);
  const task polys = *t;
  size_t done = t->done;
  size_t end = done + BLOCK_CANDIDATES;  // If none is rejected.
  for (size_t stop = least(end, N); done < stop;) {
    const size_t vl = least(step, stop - done);
    const vuint32m2_t words = gather_words(block, CANDIDATE_BYTES * vl, sources, vl);
    const coefficients x = __riscv_vand(__riscv_vreinterpret_i32m2(words), 0x7FFFFF, vl);
    const long rejected = __riscv_vfirst(__riscv_vmsgt(x, Q - 1, vl), vl);
    if (__builtin_expect(rejected < 0, 1)) {
      use(&polys, done, x, vl, adds);
      done += vl;
      block += CANDIDATE_BYTES * vl;
    } else {
      use(&polys, done, x, (size_t)rejected, adds);
      done += (size_t)rejected;
      block += CANDIDATE_BYTES * (rejected + 1);
      stop = least(--end, N);
    }
  }
  t->done = done;
}

static void store_candidates(task *t, const uint8_t *block) {
  read_candidates(t, block, false);
}

static void add_candidates(task *t, const uint8_t *block) {
  read_candidates(t, block, true);
}

void xpqc_mldsa_expand_matrix(xpqc_mldsa_poly *entries, const uint8_t *rho, xpqc_mldsa_block block,
                              xpqc_mldsa_scratch *scratch) {
  walk w = {entries, NULL, rho, block, 0, 0};
  sample_all((size_t)block.rows * block.columns, start_entry, &w, store_candidates, scratch);
}

void xpqc_mldsa_add_matrix_product(xpqc_mldsa_poly *sums, const xpqc_mldsa_poly *v,
                                   const uint8_t *rho, xpqc_mldsa_block block,
                                   xpqc_mldsa_scratch *scratch) {
  walk w = {sums, v, rho, block, 0, 0};
  sample_all((size_t)block.rows * block.columns, start_entry, &w, add_candidates, scratch);
}
