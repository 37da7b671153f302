// Functions that break the rules which the device checks, and some that keep them.
#include <stddef.h>
#include <stdint.h>

void poke(uint8_t *p, intptr_t index) {
  p[index] ^= 1;
}

uint8_t peek(const uint8_t *p, intptr_t index) {
  return p[index];
}

uintptr_t address_of(const void *p) {
  return (uintptr_t)p;
}

uintptr_t weigh(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f,
                uintptr_t g, uintptr_t h, uintptr_t i, uintptr_t j) {
  return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j;
}

void use_stack(void) {
  volatile uint8_t frame[1000];
  for (size_t i = 0; i < sizeof frame; i++) {
    frame[i] = 's';
  }
}

void count_forever(volatile uint8_t *counter) {
  for (;;) {
    ++*counter;
  }
}

#ifdef __riscv
[[gnu::naked]] void borrow_tp(void) {
  __asm__("li tp, 1\n ret");
}

[[gnu::naked, gnu::aligned(4)]] void ten_instructions(void) {
  __asm__(".rept 9\n nop\n .endr\n ret");
}

// Puts the counters just short of a carry into their high halves.
void near_carry(uintptr_t distance) {
  __asm__ volatile("csrw mcycle, %0\n csrw minstret, %0" : : "r"(0xffffffffU - distance));
}
#endif
