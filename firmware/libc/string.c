#include <stdint.h>
#include <string.h>

// Stores are volatile so that no loop here is turned into a call of the function that holds it.
typedef uintptr_t word [[gnu::may_alias]];

void *memcpy(void *restrict out, const void *restrict in, size_t len) {
  volatile uint8_t *to = out;
  const uint8_t *from = in;
  if (((uintptr_t)to | (uintptr_t)from) % sizeof(word) == 0) {
    for (; len >= sizeof(word); len -= sizeof(word), to += sizeof(word), from += sizeof(word)) {
      *(volatile word *)(volatile void *)to = *(const word *)(const void *)from;
    }
  }
  while (len--) {
    *to++ = *from++;
  }
  return out;
}

void *memmove(void *out, const void *in, size_t len) {
  volatile uint8_t *to = out;
  const uint8_t *from = in;
  for (size_t i = 0; i < len; i++) {
    const size_t at = (uintptr_t)out < (uintptr_t)in ? i : len - 1 - i;
    to[at] = from[at];
  }
  return out;
}

void *memset(void *out, int value, size_t len) {
  volatile uint8_t *to = out;
  if ((uintptr_t)to % sizeof(word) == 0) {
    word pattern = (uint8_t)value;
#pragma GCC unroll 3
    for (size_t bits = 8; bits < 8 * sizeof(word); bits *= 2) {
      __asm__("" : "+r"(pattern));  // Or the shifts become a product, for which there may be no M.
      pattern |= pattern << bits;
    }
    for (; len >= sizeof(word); len -= sizeof(word), to += sizeof(word)) {
      *(volatile word *)(volatile void *)to = pattern;
    }
  }
  while (len--) {
    *to++ = (uint8_t)value;
  }
  return out;
}

int memcmp(const void *a, const void *b, size_t len) {
  const uint8_t *left = a;
  const uint8_t *right = b;
  for (size_t i = 0; i < len; i++) {
    if (left[i] != right[i]) {
      return left[i] - right[i];
    }
  }
  return 0;
}

size_t strlen(const char *text) {
  size_t len = 0;
  while (text[len] != '\0') {
    len++;
  }
  return len;
}

int strcmp(const char *a, const char *b) {
  for (; *a != '\0' && *a == *b; a++) {
    b++;
  }
  return (uint8_t)*a - (uint8_t)*b;
}
