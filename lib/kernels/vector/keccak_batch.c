#include "vector/keccak_batch.h"

#include <riscv_vector.h>

// Generated. The hybrid takes one state more than a vector has elements.
void xpqc_keccak_vector_permute(xpqc_keccak_stream *streams, size_t count);
void xpqc_keccak_hybrid_permute(xpqc_keccak_stream *streams);

static inline void copy(uint8_t *out, const uint8_t *in, size_t len) {
  for (size_t step; len > 0; len -= step, in += step, out += step) {
    step = __riscv_vsetvl_e8m8(len);
    __riscv_vse8_v_u8m8(out, __riscv_vle8_v_u8m8(in, step), step);
  }
}

void xpqc_keccak_stream_start(xpqc_keccak_stream *stream, xpqc_sponge_function function,
                              const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len) {
  // A group of eight registers holds at least 128 bytes, so two stores cover a state.
  const size_t half = sizeof stream->bytes / 2;
  const vuint8m8_t zeros = __riscv_vmv_v_x_u8m8(0, half);
  __riscv_vse8_v_u8m8(stream->bytes, zeros, half);
  __riscv_vse8_v_u8m8(stream->bytes + half, zeros, half);
  copy(stream->bytes, a, a_len);
  copy(stream->bytes + a_len, b, b_len);
  xpqc_keccak_stream_pad(stream, function, a_len + b_len);
}

void xpqc_keccak_stream_xor(xpqc_keccak_stream *stream, size_t at, const uint8_t *in, size_t len) {
  uint8_t *out = stream->bytes + at;
  for (size_t step; len > 0; len -= step, in += step, out += step) {
    step = __riscv_vsetvl_e8m2(len);
    const vuint8m2_t before = __riscv_vle8_v_u8m2(out, step);
    __riscv_vse8_v_u8m2(out, __riscv_vxor(before, __riscv_vle8_v_u8m2(in, step), step), step);
  }
}

void xpqc_keccak_batch_permute(xpqc_keccak_stream *streams, size_t count) {
#if defined(XPQC_KECCAK_HYBRID) && __riscv_xlen == 32
  const size_t width = __riscv_vsetvlmax_e64m1() + 1;
  for (; count >= width; count -= width, streams += width) {
    xpqc_keccak_hybrid_permute(streams);
  }
  if (count == 0) {
    return;
  }
#endif
  xpqc_keccak_vector_permute(streams, count);
}

void xpqc_keccak_batch_squeeze(xpqc_keccak_stream *streams, size_t count, size_t rate, uint8_t *out,
                               size_t stride, size_t len) {
  for (size_t done = 0; done < len; done += rate) {
    xpqc_keccak_batch_permute(streams, count);
    for (size_t i = 0; i < count; i++) {
      copy(out + i * stride + done, streams[i].bytes, len - done < rate ? len - done : rate);
    }
  }
}
