// Sharing the sponge unit between threads and interrupt handlers. See docs/sponge.md.
//
// A call of the library owns the unit from its start to its end, and any other call in that time
// returns XPQC_BUSY. That is safe with no help from this header. A scheduler or a handler that
// saves and restores the unit lets both calls succeed.
//
// On a platform with no sponge unit these functions do nothing, and succeed.
#ifndef XPQC_SPONGE_UNIT_H
#define XPQC_SPONGE_UNIT_H

#include <stdint.h>
#include <xpqc/status.h>

XPQC_BEGIN_DECLARATIONS

// What a preempted call had in the unit: as secret as its keys. All zeros is an empty context.
typedef struct {
  // All private.
  uint64_t lanes[25];
  uintptr_t owner;
  uint32_t control;
} xpqc_sponge_unit_context;

// Moves whatever the unit holds into `context`, and leaves the unit wiped and free. The code that
// was preempted must not run again until this context is restored. A free unit gives an empty
// context, in a few cycles.
void xpqc_sponge_unit_save(xpqc_sponge_unit_context *context);

// Moves `context` back into the unit, and leaves it wiped and empty. If the context is not empty
// and another call owns the unit, this changes nothing and returns XPQC_BUSY.
XPQC_MUST_CHECK xpqc_status xpqc_sponge_unit_restore(xpqc_sponge_unit_context *context);

// Wipes and frees the unit, whoever owns it. It is for an owner that will never run again: a thread
// that was killed, or a call that was left by longjmp.
void xpqc_sponge_unit_recover(void);

XPQC_END_DECLARATIONS

#endif
