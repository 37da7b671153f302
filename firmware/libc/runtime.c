// The routines that compilers call on RV32, and without M, for users' programs. They are not
// constant time, and the request server is linked without them to show that the library calls none.
#include <stdint.h>

static uint64_t divide(uint64_t dividend, uint64_t divisor, uint64_t *remainder) {
#ifdef __riscv_div
  if ((dividend | divisor) <= UINT32_MAX) {
    *remainder = (uint32_t)dividend % (uint32_t)divisor;
    return (uint32_t)dividend / (uint32_t)divisor;
  }
#endif
  uint64_t rest = 0;
  for (int bit = 0; bit < 64; bit++) {  // The quotient enters as the dividend leaves.
    rest = rest << 1 | dividend >> 63;
    dividend <<= 1;
    if (rest >= divisor) {
      rest -= divisor;
      dividend |= 1;
    }
  }
  *remainder = rest;
  return dividend;
}

static uint64_t magnitude(int64_t value) {
  return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

uint64_t __udivdi3(uint64_t a, uint64_t b) {
  uint64_t remainder;
  return divide(a, b, &remainder);
}

uint64_t __umoddi3(uint64_t a, uint64_t b) {
  uint64_t remainder;
  divide(a, b, &remainder);
  return remainder;
}

int64_t __divdi3(int64_t a, int64_t b) {
  const uint64_t quotient = __udivdi3(magnitude(a), magnitude(b));
  return (int64_t)((a < 0) != (b < 0) ? -quotient : quotient);
}

int64_t __moddi3(int64_t a, int64_t b) {
  const uint64_t remainder = __umoddi3(magnitude(a), magnitude(b));
  return (int64_t)(a < 0 ? -remainder : remainder);
}

#ifndef __riscv_div
uint32_t __udivsi3(uint32_t a, uint32_t b) {
  return (uint32_t)__udivdi3(a, b);
}

uint32_t __umodsi3(uint32_t a, uint32_t b) {
  return (uint32_t)__umoddi3(a, b);
}

int32_t __divsi3(int32_t a, int32_t b) {
  return (int32_t)__divdi3(a, b);
}

int32_t __modsi3(int32_t a, int32_t b) {
  return (int32_t)__moddi3(a, b);
}
#endif

#ifndef __riscv_mul
uint64_t __muldi3(uint64_t a, uint64_t b) {
  uint64_t product = 0;
  for (; b != 0; a <<= 1, b >>= 1) {
    if (b % 2 != 0) {
      product += a;
      __asm__("" : "+r"(product));  // Keeps the loop from becoming a call of this function.
    }
  }
  return product;
}

uint32_t __mulsi3(uint32_t a, uint32_t b) {
  return (uint32_t)__muldi3(a, b);
}
#endif

uint64_t __ashldi3(uint64_t value, int count) {
  while (count-- > 0) {
    value <<= 1;
    __asm__("" : "+r"(value));  // Keeps the loop from becoming a call of this function.
  }
  return value;
}

uint64_t __lshrdi3(uint64_t value, int count) {
  while (count-- > 0) {
    value >>= 1;
    __asm__("" : "+r"(value));
  }
  return value;
}

int64_t __ashrdi3(int64_t value, int count) {
  return (int64_t)(value < 0 ? ~__lshrdi3(~(uint64_t)value, count)
                             : __lshrdi3((uint64_t)value, count));
}
