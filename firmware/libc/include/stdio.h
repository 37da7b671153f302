// The part of <stdio.h> that the firmware has: the console.
#ifndef XPQC_LIBC_STDIO_H
#define XPQC_LIBC_STDIO_H

#include <stdarg.h>
#include <stddef.h>

#define EOF (-1)

int getchar(void);
int putchar(int c);
int puts(const char *text);

// The conversions are c, s, d, i, u, o, x, X and p, with flags, width, precision and length.
__attribute__((format(printf, 1, 2))) int printf(const char *format, ...);
__attribute__((format(printf, 1, 0))) int vprintf(const char *format, va_list arguments);

#endif
