// The request server: it calls a function that the host names, on buffers that the host has put in
// shared memory. src/xpqc/server.py is the other end.
#ifndef XPQC_SERVER_H
#define XPQC_SERVER_H

#define SERVER_ARENA_BYTES (240 << 20)

#ifndef __ASSEMBLER__

#include <stdint.h>

enum {
  SERVER_ARGUMENTS = 16,
  SERVER_BUFFERS = 16,
  SERVER_STACK_BYTES = 64 << 10,
};

// Every field has 64 bits, so that the layout is the same on all platforms.
typedef struct {
  uint64_t value;
  uint64_t cycles;
  uint64_t instructions;
  uint64_t clobbered;  // Nonzero if the function changed a register that it must preserve.
} server_reply;

typedef struct {
  uint64_t function;
  uint64_t calls;  // The server yields after each. All but the last only warm the caches.
  uint64_t arguments[SERVER_ARGUMENTS];
  struct {
    uint64_t address;
    uint64_t len;
  } buffers[SERVER_BUFFERS];  // For the address sanitizer.
} server_request;

typedef union {
  struct {
    uint8_t stack[SERVER_STACK_BYTES];
    uintptr_t stack_arguments[128 / sizeof(uintptr_t)];
    server_reply reply;
    server_request request;
    uint8_t buffers[1];  // Up to the end of the arena.
  };
  uint8_t bytes[SERVER_ARENA_BYTES];
} server_memory;

extern server_memory server_arena;

#endif

#endif
