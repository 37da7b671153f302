// The request server on RISC-V. It measures each call, and runs it on a stack of its own.
#include <board.h>

#include "../riscv/xlen.h"
#include "server.h"

enum { RETURN_CYCLES = 2 };  // The overhead includes a `ret`, which belongs to the function.

// What server_call reads and writes.
struct {
  uintptr_t function;
  uintptr_t stack;
  uintptr_t value;
  uintptr_t clobbered;
  uintptr_t arguments[ARGUMENT_REGISTER_COUNT];
  uintptr_t saved[16];
} server_frame;

void server_call(void);
void server_return(void);

// Not inlined, so that every call has the overhead that was measured.
[[gnu::noinline]] static server_reply server_measure(uintptr_t function) {
  server_frame.function = function;
  server_frame.stack = (uintptr_t)server_arena.stack_arguments;
  const uint64_t *argument = server_arena.request.arguments;
  for (int i = 0; i < ARGUMENT_REGISTER_COUNT; i++) {
    server_frame.arguments[i] = *argument++;
  }
  for (int i = 0; i < SERVER_ARGUMENTS - ARGUMENT_REGISTER_COUNT; i++) {
    server_arena.stack_arguments[i] = *argument++;
  }
  const uint64_t instructions_before = board_instructions();
  const uint64_t cycles_before = board_cycles();
  server_call();
  const uint64_t cycles = board_cycles() - cycles_before;
  const uint64_t instructions = board_instructions() - instructions_before;
  return (server_reply){server_frame.value, cycles, instructions, server_frame.clobbered};
}

// The host writes RAM behind the back of CVA6's data cache. Turning the cache off empties it.
static void server_drop_data_cache(void) {
#ifdef SERVER_CVA6
  __asm__ volatile(
      "csrr t0, marchid\n addi t0, t0, -3\n bnez t0, 1f\n"  // Spike has no such CSR.
      "csrwi 0x701, 0\n fence\n csrwi 0x701, 1\n fence\n 1:" ::
          : "t0", "memory");
#endif
}

int main(void) {
  // A call of a bare `ret` shows what measuring costs. The first rounds warm the caches.
  server_reply overhead;
  for (int round = 0; round < 3; round++) {
    overhead = server_measure((uintptr_t)server_return);
  }
  board_yield();

  for (;;) {
    server_drop_data_cache();
    for (uint64_t calls = server_arena.request.calls; calls > 0; calls--) {
      const server_reply gross = server_measure(server_arena.request.function);
      server_arena.reply.value = gross.value;
      server_arena.reply.cycles = gross.cycles - overhead.cycles + RETURN_CYCLES;
      server_arena.reply.instructions = gross.instructions - overhead.instructions + 1;
      server_arena.reply.clobbered = gross.clobbered;
      board_yield();
    }
  }
}
