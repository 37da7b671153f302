// Prints the same with the firmware's C library as with the host's.
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  int count =
      printf("%d %i %u %x %X %o %c %s %%\n", -7, 0, 4000000000U, 0xbeef, 0xbeef, 8, 'c', "s");
  printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%#06x] [%*d]\n", 42, 42, -42, 1, 1, 5, 10, -3, 1);
  printf("[%.2s] [%6s] [%-6s] [%.*s] [%.0d] %d\n", "abc", "abc", "abc", 1, "abc", 0, count);
  printf("%hhd %hu %zu %lld\n", (signed char)-1, (unsigned short)65535, (size_t)9, -(1LL << 62));
  printf("%" PRIu64 " %" PRIx32 " %" PRId64 "\n", UINT64_MAX, UINT32_MAX, INT64_MIN);

  const volatile int64_t big = -1234567890123456789;
  const volatile int shift = 37;
  printf("%" PRId64 " %" PRId64 " %" PRId64 "\n", big / 1000003, big % 1000003, big >> shift);
  printf("%" PRIx64 " %" PRIx64 "\n", (uint64_t)big << shift, (uint64_t)big >> shift);

  char text[] = "0123456789abcdef";
  memmove(text + 1, text, 9);
  memmove(text + 8, text + 10, 4);
  memset(text + 13, '-', 2);
  assert(strlen(text) == 16 && strcmp(text, "1") < 0 && memcmp(text, "002", 3) < 0);
  puts(text);
  return 3;
}
