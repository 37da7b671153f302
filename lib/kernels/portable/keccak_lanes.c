// Lanes with their bits in the order of the standard.
#include "common/memory.h"
#include "keccak/state.h"

void xpqc_keccak_xor_lanes(uint64_t *lanes, const uint8_t *in, size_t count) {
  for (size_t i = 0; i < count; i++) {
    lanes[i] ^= xpqc_load_le64(in + i * XPQC_KECCAK_LANE_BYTES);
  }
}

void xpqc_keccak_read_lanes(uint8_t *out, const uint64_t *lanes, size_t count) {
  xpqc_copy(out, lanes, count * XPQC_KECCAK_LANE_BYTES);
}
