// The part of <stdlib.h> that the firmware has. There is no heap.
#ifndef XPQC_LIBC_STDLIB_H
#define XPQC_LIBC_STDLIB_H

#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

_Noreturn void exit(int status);
_Noreturn void abort(void);

#endif
