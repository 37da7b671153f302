// The memory map of the simulated SoC, for C, assembly and the simulators.
#ifndef XPQC_BOARD_MAP_H
#define XPQC_BOARD_MAP_H

// Write a number of cycles to start the timer, or 0 to stop it.
#define BOARD_TIMER 0x02000000

// Write a byte to print it. Read to get a byte of input, or -1 at its end.
#define BOARD_CONSOLE 0x10000000

// Write a signal to hand control to the host. Reads as nonzero until the host has caught up.
#define BOARD_HOST 0x10000008
#define BOARD_SIGNAL_EXIT 0x100  // The low byte is the exit status.
#define BOARD_SIGNAL_YIELD 0x200
#define BOARD_SIGNAL_TRAP 0x300

// The registers of the FrodoKEM processor. Without one they read as 0.
#define BOARD_FRODO 0x20000000
#define BOARD_FRODO_BYTES 0x10000

#define BOARD_RAM 0x80000000
#define BOARD_RAM_BYTES 0x10000000

#endif
