// Wipes what an operation has left in registers and on the stack.
#ifndef XPQC_COMMON_TRACES_H
#define XPQC_COMMON_TRACES_H

#include <stddef.h>
#include <xpqc/stack.h>

#include "common/target.h"

// What XPQC_STACK_BYTES leaves below a front end's own frames.
#define XPQC_MAX_OPERATION_STACK_BYTES (XPQC_STACK_BYTES - 1024)

// The stack that an operation may use below its front end, all of which is wiped after it. Anything
// larger than a few words belongs in the workspace.
//
// Each build that the preprocessor can tell from a plain, optimised one wipes all that the bound
// allows. A plain one wipes less, since short calls would show it. Its figure has to cover the
// flags that define no macro, such as -Og and -fno-omit-frame-pointer.
#if XPQC_USES_VECTOR_REGISTERS

static inline size_t xpqc_get_vector_operation_stack_bytes(void) {
#if defined(__OPTIMIZE__) && !defined(__NO_INLINE__)
  enum { SLOTS = XPQC_VECTOR_SLOTS };
#else
  enum { SLOTS = XPQC_DEBUG_VECTOR_SLOTS };
#endif
  enum { SCALAR_BYTES = 1024 };  // The rest of the frames that lead to the deepest slot.
  size_t register_bytes;
  __asm__("csrr %0, vlenb" : "=r"(register_bytes));
  const size_t bytes = SCALAR_BYTES + SLOTS * register_bytes;
  return bytes > XPQC_MAX_OPERATION_STACK_BYTES ? bytes : XPQC_MAX_OPERATION_STACK_BYTES;
}

#define XPQC_OPERATION_STACK_BYTES xpqc_get_vector_operation_stack_bytes()

#elif !defined(__riscv) || !defined(__OPTIMIZE__) || defined(__NO_INLINE__) || defined(__PIC__) || \
    defined(__SSP__) || defined(__SSP_STRONG__) || defined(__SSP_ALL__)
#define XPQC_OPERATION_STACK_BYTES XPQC_MAX_OPERATION_STACK_BYTES
#elif __riscv_xlen == 64 && defined(__riscv_zbc)
#define XPQC_OPERATION_STACK_BYTES 1792  // The leaves of HQC's product spill more here.
#elif __riscv_xlen == 64
#define XPQC_OPERATION_STACK_BYTES 1536
#else
#define XPQC_OPERATION_STACK_BYTES 1024
#endif

// For a front end's function that handles secrets: its frame must lie in the stack that is wiped.
#define XPQC_WIPED_FRAME [[gnu::noinline]]

#ifdef __riscv

// Wipes the registers that a call need not preserve, and `stack_bytes` below the caller's frame.
// That is not 0, and without vectors a multiple of 128.
void xpqc_wipe_registers_and_stack(size_t stack_bytes);

// For code that runs in a handler, which may have little stack, and may save no other registers.
void xpqc_wipe_integer_registers(void);

// A macro, since even an unoptimised build must put no frame in between.
#define xpqc_wipe_traces() xpqc_wipe_registers_and_stack(XPQC_OPERATION_STACK_BYTES)

#else

// Wipes XPQC_OPERATION_STACK_BYTES below the caller's frame.
void xpqc_wipe_traces(void);

#endif

#endif
