// Many entries of the matrix at once. No entry is stored: what a block gives is multiplied and
// added at once, so the room of a row can hold the sponges.
#include "common/memory.h"
#include "vector/keccak_batch.h"
#include "vector/mlkem_pairs.h"

// All of ML-KEM-768's entries, or half of ML-KEM-1024's.
enum { MAX_STREAMS = 9, BLOCK_CANDIDATES = XPQC_SHAKE128_RATE * 8 / 12 };

_Static_assert(MAX_STREAMS * sizeof(xpqc_keccak_stream) <=
                   sizeof(((xpqc_mlkem_scratch *)NULL)->row),
               "the streams fit");

typedef struct {
  uint8_t row;
  uint8_t column;
  uint16_t count;  // Of the coefficients so far. If it is odd, the last one waits for its partner.
  uint16_t waiting;
} entry;

// Three halfwords hold four candidates.
static void unpack_candidates(uint16_t *out, const uint16_t *in) {
  for (size_t left = BLOCK_CANDIDATES / 4, vl; left > 0; left -= vl, in += 3 * vl, out += 4 * vl) {
    vl = __riscv_vsetvl_e16m1(left);
    const vuint16m1x3_t halfwords = __riscv_vlseg3e16_v_u16m1x3(in, vl);
    const unsigned_vector h0 = __riscv_vget_u16m1(halfwords, 0);
    const unsigned_vector h1 = __riscv_vget_u16m1(halfwords, 1);
    const unsigned_vector h2 = __riscv_vget_u16m1(halfwords, 2);
    const unsigned_vector d1 = __riscv_vmacc(__riscv_vsrl(h0, 12, vl), 1 << 4, h1, vl);
    const unsigned_vector d2 = __riscv_vmacc(__riscv_vsrl(h1, 8, vl), 1 << 8, h2, vl);
    const vuint16m1x4_t candidates =
        __riscv_vcreate_v_u16m1x4(__riscv_vand(h0, 0xFFF, vl), __riscv_vand(d1, 0xFFF, vl),
                                  __riscv_vand(d2, 0xFFF, vl), __riscv_vsrl(h2, 4, vl));
    __riscv_vsseg4e16(out, candidates, vl);
  }
}

// SampleNTT (algorithm 7) on one block. Gives the number of coefficients that it puts at `out`,
// which has room for all candidates.
static size_t sample_block(uint16_t *out, const uint8_t *block) {
  unpack_candidates(out, (const void *)block);
  const uint16_t *in = out;
  uint16_t *next = out;
  for (size_t left = BLOCK_CANDIDATES, vl; left > 0; left -= vl, in += vl) {
    vl = __riscv_vsetvl_e16m1(left);
    const unsigned_vector d = __riscv_vle16_v_u16m1(in, vl);
    const vbool16_t is_accepted = __riscv_vmsltu(d, Q, vl);
    __riscv_vse16(next, __riscv_vcompress(d, is_accepted, vl), vl);
    next += __riscv_vcpop(is_accepted, vl);
  }
  return (size_t)(next - out);
}

// Each entry adds less than 13q / 8 to a coefficient, so four stay within a product's 7q.
static void add_block(entry *e, const uint8_t *block, xpqc_mlkem_poly *product,
                      const xpqc_mlkem_poly *vector, uint16_t *accepted) {
  const size_t carried = e->count % 2;
  const size_t first = e->count - carried;
  accepted[0] = e->waiting;
  const size_t sampled = carried + sample_block(accepted + carried, block);
  e->waiting = accepted[sampled & ~1U];
  const size_t count = sampled < N - first ? sampled : N - first;
  e->count = (uint16_t)(first + count);

  const int16_t *a = (const int16_t *)accepted;
  const int16_t *b = (const int16_t *)vector[e->column].coefficients + first;
  const int16_t *gammas = gammas_times_r + first / 2;
  int16_t *sum = (int16_t *)product[e->row].coefficients + first;
  for (size_t left = count / 2, vl; left > 0;
       left -= vl, a += 2 * vl, b += 2 * vl, gammas += vl, sum += 2 * vl) {
    vl = __riscv_vsetvl_e16m1(left);
    const vint16m1x2_t term = multiply_pairs(a, b, 1, gammas, vl);
    const vint16m1x2_t before = __riscv_vlseg2e16_v_i16m1x2(sum, vl);
    const signed_vector low =
        __riscv_vadd(__riscv_vget_i16m1(before, 0), __riscv_vget_i16m1(term, 0), vl);
    const signed_vector high =
        __riscv_vadd(__riscv_vget_i16m1(before, 1), __riscv_vget_i16m1(term, 1), vl);
    __riscv_vsseg2e16(sum, __riscv_vcreate_v_i16m1x2(low, high), vl);
  }
}

void xpqc_mlkem_multiply_matrix(xpqc_mlkem_poly *product, const xpqc_mlkem_poly *vector, size_t k,
                                const uint8_t *rho, bool transposed, xpqc_mlkem_scratch *scratch) {
  xpqc_keccak_stream *streams = (void *)scratch->row;
  entry entries[MAX_STREAMS];
  xpqc_wipe(product, k * sizeof *product);
  for (size_t row = 0; row < k;) {
    size_t open = 0;
    for (; row < k && open + k <= MAX_STREAMS; row++) {
      for (size_t column = 0; column < k; column++, open++) {
        const uint8_t index[2] = {(uint8_t)(transposed ? row : column),
                                  (uint8_t)(transposed ? column : row)};
        xpqc_keccak_stream_start(&streams[open], XPQC_SHAKE128, rho, XPQC_MLKEM_SEED_BYTES, index,
                                 sizeof index);
        entries[open] = (entry){.row = (uint8_t)row, .column = (uint8_t)column};
      }
    }

    // From the back, so that the last open stream can take the place of one that ends.
    while (open > 0) {
      xpqc_keccak_batch_permute(streams, open);
      for (size_t i = open; i-- > 0;) {
        add_block(&entries[i], streams[i].bytes, product, vector, (void *)scratch->bytes);
        if (entries[i].count == N && i != --open) {
          entries[i] = entries[open];
          xpqc_copy(&streams[i], &streams[open], sizeof *streams);
        }
      }
    }
  }
}
