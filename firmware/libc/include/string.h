// The part of <string.h> that the firmware has.
#ifndef XPQC_LIBC_STRING_H
#define XPQC_LIBC_STRING_H

#include <stddef.h>

void *memcpy(void *restrict out, const void *restrict in, size_t len);
void *memmove(void *out, const void *in, size_t len);
void *memset(void *out, int value, size_t len);
int memcmp(const void *a, const void *b, size_t len);
size_t strlen(const char *text);
int strcmp(const char *a, const char *b);

#endif
