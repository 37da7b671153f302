// Takes every floating-point register away from GCC's allocator. No code uses these variables.
#ifndef XPQC_COMMON_RESERVED_FLOAT_REGISTERS_H
#define XPQC_COMMON_RESERVED_FLOAT_REGISTERS_H

// GCC warns that a call may clobber them, and has no option against that.
#pragma GCC system_header

// clang-format off
#define XPQC_RESERVE(n) register float xpqc_reserved_f##n __asm__("f" #n);
#define XPQC_RESERVE_8(a, b, c, d, e, f, g, h)                    \
  XPQC_RESERVE(a) XPQC_RESERVE(b) XPQC_RESERVE(c) XPQC_RESERVE(d) \
  XPQC_RESERVE(e) XPQC_RESERVE(f) XPQC_RESERVE(g) XPQC_RESERVE(h)
// clang-format on

XPQC_RESERVE_8(0, 1, 2, 3, 4, 5, 6, 7)
XPQC_RESERVE_8(8, 9, 10, 11, 12, 13, 14, 15)
XPQC_RESERVE_8(16, 17, 18, 19, 20, 21, 22, 23)
XPQC_RESERVE_8(24, 25, 26, 27, 28, 29, 30, 31)

#endif
