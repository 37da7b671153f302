// The most stack that a call uses, in bytes. That of the random generator comes on top.
#ifndef XPQC_STACK_H
#define XPQC_STACK_H

// For a library that is built without vector instructions, at any optimisation level.
#define XPQC_STACK_BYTES 4096

// With vector instructions, the compiler keeps some vector registers on the stack, so the bound
// grows with the chip's VLEN, in bits. It is XPQC_STACK_BYTES up to a VLEN of 1024.
#define XPQC_VECTOR_STACK_BYTES(vlen) XPQC_STACK_BYTES_WITH_SLOTS(XPQC_VECTOR_SLOTS, vlen)

// The same for a library that is built with -O0 or -fno-inline. It is XPQC_STACK_BYTES at 128.
#define XPQC_DEBUG_VECTOR_STACK_BYTES(vlen) \
  XPQC_STACK_BYTES_WITH_SLOTS(XPQC_DEBUG_VECTOR_SLOTS, vlen)

// Private. A slot holds one vector register below a call's front end, which may spill a few itself.
#define XPQC_VECTOR_SLOTS 16
#define XPQC_DEBUG_VECTOR_SLOTS 112
#define XPQC_STACK_BYTES_WITH_SLOTS(slots, vlen) \
  ((vlen) / 8 * (slots) <= 2048 ? XPQC_STACK_BYTES : 2048 + (vlen) / 8 * ((slots) + 4))

#endif
