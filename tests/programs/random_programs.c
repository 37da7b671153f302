// Runs generated programs under a storm of timer interrupts, and prints what each one leaves.
#include <board.h>
#include <stdio.h>

#include "lite/generated/intrinsics.h"

enum { MEMORY_WORDS = 64 };

// Each takes its registers from `memory`, works on both, and puts the registers back.
extern void (*const programs[])(uintptr_t *memory);

static uintptr_t memory[MEMORY_WORDS];
static uintptr_t seen_by_traps;
static uintptr_t timer_noise = 1;
static unsigned interrupts;

static uintptr_t on_trap(uintptr_t cause, uintptr_t pc) {
  if (cause == BOARD_TIMER_INTERRUPT) {
    timer_noise = xpqc_insn_xorror(timer_noise * 69069, interrupts++, 7);
    board_set_timer(100 + timer_noise % 200);
    return pc;
  }
  seen_by_traps = 31 * seen_by_traps + pc + cause;
#if HAS_SPONGE
  // This shows a sponge instruction that ran ahead of the trap.
  seen_by_traps += xpqc_insn_sponge_squeeze();
#endif
  return pc + 4;
}

int main(void) {
  board_set_trap_handler(on_trap);
  board_set_timer(100);
  for (unsigned i = 0; programs[i] != NULL; i++) {
    uintptr_t digest = 0;
    for (unsigned j = 0; j < MEMORY_WORDS; j++) {
      memory[j] = (uintptr_t)(0x9E3779B97F4A7C15U * (i * MEMORY_WORDS + j + 1));
    }
    programs[i](memory);
    for (unsigned j = 0; j < MEMORY_WORDS; j++) {
      digest = 31 * digest + memory[j];
    }
    printf("%u: %lx %lx\n", i, (unsigned long)digest, (unsigned long)seen_by_traps);
  }
  board_set_timer(0);
  printf("%u\n", interrupts);
  return 0;
}
