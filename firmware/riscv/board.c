// <board.h>, the console and exit on the simulated SoC.
#include <board.h>
#include <board_map.h>
#include <stdio.h>
#include <stdlib.h>

#define REGISTER(address) (*(volatile uint32_t *)(uintptr_t)(address))

enum { MSTATUS_INTERRUPTS_ON = 1 << 3, MIE_TIMER_ON = 1 << 7 };

board_trap_handler *volatile board_handler;

#if __riscv_xlen == 64
#define DEFINE_COUNTER(function, csr)                \
  uint64_t function(void) {                          \
    uint64_t count;                                  \
    __asm__ volatile("csrr %0, " csr : "=r"(count)); \
    return count;                                    \
  }
#else
// The high half is chosen with no branch, so that a read always takes the same time.
#define DEFINE_COUNTER(function, csr)                                            \
  uint64_t function(void) {                                                      \
    uint32_t high_before, low, high_after;                                       \
    __asm__ volatile("csrr %0, " csr "h\n csrr %1, " csr "\n csrr %2, " csr "h"  \
                     : "=r"(high_before), "=r"(low), "=r"(high_after));          \
    const uint32_t carried_after_low = (high_after - high_before) & (low >> 31); \
    return (uint64_t)(high_after - carried_after_low) << 32 | low;               \
  }
#endif

DEFINE_COUNTER(board_cycles, "mcycle")
DEFINE_COUNTER(board_instructions, "minstret")

// Spike runs a batch of instructions before it acts on a write to a register.
static void board_write_and_wait(uintptr_t address, uint32_t value) {
  __asm__ volatile("fence" ::: "memory");
  REGISTER(address) = value;
  __asm__ volatile("fence" ::: "memory");
  while (REGISTER(BOARD_HOST) != 0) {
  }
  __asm__ volatile("fence" ::: "memory");
}

void board_yield(void) {
  board_write_and_wait(BOARD_HOST, BOARD_SIGNAL_YIELD);
}

void board_set_timer(uint32_t cycles) {
  board_write_and_wait(BOARD_TIMER, cycles);
}

void board_set_trap_handler(board_trap_handler *handler) {
  __asm__ volatile("csrci mstatus, %0" : : "i"(MSTATUS_INTERRUPTS_ON) : "memory");
  board_handler = handler;
  if (handler != NULL) {
    __asm__ volatile("csrs mie, %0" : : "r"(MIE_TIMER_ON));
    __asm__ volatile("csrsi mstatus, %0" : : "i"(MSTATUS_INTERRUPTS_ON) : "memory");
  }
}

int putchar(int c) {
  REGISTER(BOARD_CONSOLE) = (uint8_t)c;
  return (uint8_t)c;
}

int getchar(void) {
  return (int)REGISTER(BOARD_CONSOLE);
}

void exit(int status) {
  for (;;) {
    board_write_and_wait(BOARD_HOST, BOARD_SIGNAL_EXIT | (uint8_t)status);
  }
}

void abort(void) {
  __asm__ volatile("ebreak");
  __builtin_unreachable();
}

// For -fstack-protector. The guard is constant, since the board has no source of randomness.
[[gnu::weak]] uintptr_t __stack_chk_guard = 0xff0a0d00;

[[gnu::weak]] void __stack_chk_fail(void) {
  abort();
}
