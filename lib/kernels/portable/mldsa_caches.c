// An entry of A costs five permutations in every attempt, and a mask five in the attempts that get
// as far as z. In software, a transform costs about as much as one.
#include "portable/mldsa_caches.h"

void xpqc_mldsa_share_room(xpqc_mldsa_caches *wanted, size_t room) {
  room = grant(&wanted->entries, room);
  room = grant(&wanted->masks, room);
  grant(&wanted->pairs, room);
}
