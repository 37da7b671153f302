// RejBoundedPoly (FIPS 204, algorithms 15 and 31) on several polynomials at once.
#include "vector/mldsa_streams.h"

typedef struct {
  xpqc_mldsa_poly *out;
  const uint8_t *seed;
  size_t nonce;
} walk;

static task start_secret(void *context, xpqc_keccak_stream *stream) {
  walk *w = context;
  start_stream(stream, XPQC_SHAKE256, w->seed, XPQC_MLDSA_SEED_BYTES, w->nonce++);
  return (task){w->out++, NULL, 0};
}

// As xpqc_declassified, for the first `vl` bits of a mask.
XPQC_SPECIALISED vbool4_t declassified_mask(vbool4_t mask, size_t vl) {
  __asm__ volatile("slti zero, %1, %2" : "+vm"(mask) : "r"(vl), "i"(XPQC_MARK_PUBLIC_MASK));
  return mask;
}

XPQC_SPECIALISED void read_half_bytes(task *t, const uint8_t *block, int8_t eta) {
  size_t done = t->done;
  for (size_t left = XPQC_SHAKE256_RATE, vl; left > 0 && done < N; left -= vl, block += vl) {
    vl = __riscv_vsetvl_e8m1(left);
    const vuint16m2_t bytes = __riscv_vzext_vf2(__riscv_vle8_v_u8m1(block, vl), vl);
    const vuint16m2_t spread = __riscv_vor(bytes, __riscv_vsll(bytes, 4, vl), vl);
    const vuint8m2_t candidates = __riscv_vreinterpret_u8m2(__riscv_vand(spread, 0x0F0F, vl));
    // The candidates are independent, so the rejected ones say nothing about the rest.
    const vbool4_t accepted =
        declassified_mask(__riscv_vmsltu(candidates, eta == 2 ? 15 : 9, 2 * vl), 2 * vl);
    vuint8m2_t x = __riscv_vcompress(candidates, accepted, 2 * vl);
    const size_t count = least(__riscv_vcpop(accepted, 2 * vl), N - done);
    if (eta == 2) {
      x = __riscv_vnmsac(x, 5, __riscv_vmulhu(x, 256 / 5 + 1, count), count);
    }
    const vint8m2_t s = __riscv_vrsub(__riscv_vreinterpret_i8m2(x), eta, count);
    __riscv_vse32(t->out->coefficients + done, __riscv_vsext_vf4(s, count), count);
    done += count;
  }
  t->done = done;
}

static void read_for_2(task *t, const uint8_t *block) {
  read_half_bytes(t, block, 2);
}

static void read_for_4(task *t, const uint8_t *block) {
  read_half_bytes(t, block, 4);
}

XPQC_SPECIALISED void sample_secrets(xpqc_mldsa_poly *out, size_t count, const uint8_t *seed,
                                     unsigned nonce, xpqc_mldsa_scratch *scratch, uint32_t eta) {
  sample_all(count, start_secret, &(walk){out, seed, nonce}, eta == 2 ? read_for_2 : read_for_4,
             scratch);
}

#include "portable/mldsa_secrets_variants.h"
