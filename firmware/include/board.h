// What a program gets from the simulated SoC besides its console, which is behind <stdio.h>.
#ifndef XPQC_BOARD_H
#define XPQC_BOARD_H

#include <stddef.h>
#include <stdint.h>

// The counters since reset. Spike counts a cycle for each instruction, and `native` gives 0.
uint64_t board_cycles(void);
uint64_t board_instructions(void);

typedef struct {
  const char *name;  // Without its folder.
  const uint8_t *bytes;
  size_t len;
} board_file;

// A file that was given to `xpqc run --data`, or NULL.
const board_file *board_find_file(const char *name);

#ifdef __riscv

// Pauses the program while the host reads and writes its memory. It is for the request server.
void board_yield(void);

#define BOARD_INTERRUPT ((uintptr_t)1 << (__riscv_xlen - 1))
#define BOARD_TIMER_INTERRUPT (BOARD_INTERRUPT | 7)
#define BOARD_EXTERNAL_INTERRUPT (BOARD_INTERRUPT | 11)

// Gets mcause and mepc, and returns the address to go on from. It runs on the interrupted stack
// with interrupts off. Integer registers are preserved, and vector registers are not.
typedef uintptr_t board_trap_handler(uintptr_t cause, uintptr_t pc);

// Sends every trap to `handler` and enables the timer interrupt. With no handler, or NULL,
// interrupts are off, and a trap ends the program with a report.
void board_set_trap_handler(board_trap_handler *handler);

// Ends the program with that report. It is for the traps that a handler does not expect.
_Noreturn void board_report_trap(void);

// Raises the timer interrupt after `cycles`, until the next call. 0 stops the timer.
void board_set_timer(uint32_t cycles);

#endif

#endif
