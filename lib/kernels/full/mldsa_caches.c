// The sponge unit gives a coefficient as fast as memory does, so a transform is worth more than a
// mask, and A is worth keeping only as a whole, for xpqc_mldsa_multiply_matrix.
#include "portable/mldsa_caches.h"

// A 64-bit core has a data cache, and CVA6 takes longer to miss in its 32 KiB than to sample again.
enum { MOST_ENTRIES = __riscv_xlen == 64 ? 16 : 8 * 7 };

void xpqc_mldsa_share_room(xpqc_mldsa_caches *wanted, size_t room) {
  if (wanted->entries > room || wanted->entries > MOST_ENTRIES) {
    wanted->entries = 0;
  }
  room = grant(&wanted->pairs, room - wanted->entries);
  grant(&wanted->masks, room);
}
