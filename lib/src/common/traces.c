#include "common/traces.h"

#include "common/memory.h"

#ifndef __riscv

[[gnu::noinline]] void xpqc_wipe_traces(void) {
  xpqc_word frames[XPQC_OPERATION_STACK_BYTES / sizeof(xpqc_word)];
  xpqc_wipe(frames, sizeof frames);
}

#endif
