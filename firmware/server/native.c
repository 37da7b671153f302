// The request server as a host process. It speaks the protocol of sim/harness/harness.h itself.
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "board_map.h"
#include "server.h"

typedef uintptr_t word;

// Aligned to the largest page size, since the shared memory is mapped over it.
_Alignas(1 << 16) server_memory server_arena;

// Leaves only the request's own buffers open to a sanitized function.
static void fence_buffers(const server_request *request) {
  uint8_t *end = server_arena.buffers;
  for (int i = 0; i < SERVER_BUFFERS && request->buffers[i].address != 0; i++) {
    uint8_t *start = (uint8_t *)(word)request->buffers[i].address;
    ASAN_POISON_MEMORY_REGION(end, start - end);
    end = start + request->buffers[i].len;
    ASAN_UNPOISON_MEMORY_REGION(start, request->buffers[i].len);
  }
  ASAN_POISON_MEMORY_REGION(end, 4096);
}

// Linux's 64-bit calling conventions let a function ignore trailing arguments.
static void call(void) {
  typedef word function(word, word, word, word, word, word, word, word, word, word, word, word,
                        word, word, word, word);
  const uint64_t *a = server_arena.request.arguments;
  server_arena.reply.value = ((function *)server_arena.request.function)(
      a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14],
      a[15]);
}

// There the host can see it. The address sanitizer does not follow a change of stack.
static void call_on_shared_stack(void) {
#ifdef __SANITIZE_ADDRESS__
  call();
#else
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack = (stack_t){.ss_sp = server_arena.stack, .ss_size = sizeof server_arena.stack};
  callee.uc_link = &caller;
  makecontext(&callee, call, 0);
  swapcontext(&caller, &callee);
#endif
}

int main(int argc, char **argv) {
  if (argc < 4) {
    return EXIT_FAILURE;
  }
  const int memory = (int)strtol(argv[1], NULL, 10);
  const int commands = (int)strtol(argv[2], NULL, 10);
  const int replies = (int)strtol(argv[3], NULL, 10);
  if (mmap(&server_arena, sizeof server_arena, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
           memory, 0) == MAP_FAILED) {
    perror("mmap");
    return EXIT_FAILURE;
  }

  char command[128];  // The host writes one at a time, and nothing in it matters here.
  while (read(commands, command, sizeof command) > 0) {
    if (server_arena.request.function != 0) {
      fence_buffers(&server_arena.request);
      call_on_shared_stack();
      (void)fflush(stdout);
    }
    dprintf(replies, "signal %d 0 0 0\n", BOARD_SIGNAL_YIELD);
  }
  return EXIT_SUCCESS;
}
