// <board.h> in a host process.
#include <board.h>

uint64_t board_cycles(void) {
  return 0;
}

uint64_t board_instructions(void) {
  return 0;
}
