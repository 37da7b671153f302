// Sparse vectors as outer products. A position picks a word within a chunk and a chunk within a
// tile, and one multiply-add for each chunk sets its bit. No mask is used, since its timing may
// depend on its bits.
#include <riscv_vector.h>

#include "common/constant_time.h"
#include "hqc/kernels.h"
#include "portable/bit_fields.h"

enum { CHUNKS = 5, MOST_CHUNK_WORDS = 128 };

uint32_t xpqc_hqc_mask_has(const hqc_support *support, uint32_t position) {
  vuint16m1_t least = __riscv_vmv_s_x_u16m1(1, 1);
  for (size_t i = 0, vl = 0; i < support->weight; i += vl) {
    vl = __riscv_vsetvl_e16m4(support->weight - i);
    const vuint16m4_t positions = __riscv_vle16_v_u16m4(support->positions + i, vl);
    least = __riscv_vredminu(__riscv_vxor(positions, (uint16_t)position, vl), least, vl);
  }
  return xpqc_barrier(__riscv_vmv_x(least)) - 1;
}

// `bit` if two chunks start at the same word, else 0.
static inline uint32_t in_chunk(uint32_t bit, uint32_t start, uint32_t other_start) {
  return bit * xpqc_barrier(xpqc_barrier(start ^ other_start) == 0);
}

// As a call, it would put the other chunks on the stack.
XPQC_SPECIALISED void add_chunk(hqc_word32 *vector, size_t words, size_t first, vuint32m4_t chunk,
                                size_t vl) {
  if (first < words) {
    vl = words - first < vl ? words - first : vl;
    __riscv_vse32(vector + first,
                  __riscv_vxor(__riscv_vle32_v_u32m4(vector + first, vl), chunk, vl), vl);
  }
}

// NOLINTNEXTLINE(readability-non-const-parameter): other back ends write to the scratch.
void xpqc_hqc_add_sparse(xpqc_word *vector, size_t n, hqc_support *support,
                         [[maybe_unused]] xpqc_word *scratch) {
  const size_t most = __riscv_vsetvlmax_e32m4();
  const uint32_t vl = most < MOST_CHUNK_WORDS ? (uint32_t)most : MOST_CHUNK_WORDS;  // A power of 2.
  const size_t words = (n + 31) / 32;
  const vuint32m4_t indices = __riscv_vid_v_u32m4(vl);
  const vuint32m4_t ones = __riscv_vmv_v_x_u32m4(1, vl);
  for (uint32_t first = 0; first < words; first += CHUNKS * vl) {
    vuint32m4_t chunk_0 = __riscv_vmv_v_x_u32m4(0, vl);
    vuint32m4_t chunk_1 = chunk_0;
    vuint32m4_t chunk_2 = chunk_0;
    vuint32m4_t chunk_3 = chunk_0;
    vuint32m4_t chunk_4 = chunk_0;
    for (size_t i = 0; i < support->weight; i++) {
      const uint32_t word = support->positions[i] / 32;
      const uint32_t bit = 1U << support->positions[i] % 32;
      const uint32_t start = word & -vl;
      const vuint32m4_t one_hot = __riscv_vssubu(ones, __riscv_vxor(indices, word - start, vl), vl);
      chunk_0 = __riscv_vmacc(chunk_0, in_chunk(bit, start, first), one_hot, vl);
      chunk_1 = __riscv_vmacc(chunk_1, in_chunk(bit, start, first + vl), one_hot, vl);
      chunk_2 = __riscv_vmacc(chunk_2, in_chunk(bit, start, first + 2 * vl), one_hot, vl);
      chunk_3 = __riscv_vmacc(chunk_3, in_chunk(bit, start, first + 3 * vl), one_hot, vl);
      chunk_4 = __riscv_vmacc(chunk_4, in_chunk(bit, start, first + 4 * vl), one_hot, vl);
    }
    add_chunk((void *)vector, words, first, chunk_0, vl);
    add_chunk((void *)vector, words, first + vl, chunk_1, vl);
    add_chunk((void *)vector, words, first + 2 * vl, chunk_2, vl);
    add_chunk((void *)vector, words, first + 3 * vl, chunk_3, vl);
    add_chunk((void *)vector, words, first + 4 * vl, chunk_4, vl);
  }
}
