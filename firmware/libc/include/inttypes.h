// The usual printf conversions for 32 and 64 bits.
#ifndef XPQC_LIBC_INTTYPES_H
#define XPQC_LIBC_INTTYPES_H

#include <stdint.h>

#if __riscv_xlen == 32 && !defined(__clang__)
#define XPQC_LENGTH_32 "l"
#else
#define XPQC_LENGTH_32 ""
#endif

#if __riscv_xlen == 32
#define XPQC_LENGTH_64 "ll"
#else
#define XPQC_LENGTH_64 "l"
#endif

#define PRId32 XPQC_LENGTH_32 "d"
#define PRIu32 XPQC_LENGTH_32 "u"
#define PRIx32 XPQC_LENGTH_32 "x"
#define PRId64 XPQC_LENGTH_64 "d"
#define PRIu64 XPQC_LENGTH_64 "u"
#define PRIx64 XPQC_LENGTH_64 "x"

#endif
