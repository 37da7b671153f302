// Keeps the code that a compiler makes for RISC-V within the library's rules. Every source file
// includes this before it defines a function.
#ifndef XPQC_COMMON_TARGET_H
#define XPQC_COMMON_TARGET_H

// A compiler with no intrinsics does not vectorise either.
#if defined(__riscv_vector) && defined(__riscv_v_intrinsic)
#define XPQC_USES_VECTOR_REGISTERS 1
#else
#define XPQC_USES_VECTOR_REGISTERS 0
#endif

#if defined(__riscv) && !defined(__ASSEMBLER__)

// Clang 22 then restores sp from a frame pointer that it has not set.
#if defined(__clang__) && defined(__riscv_abi_rve) && defined(__riscv_vector)
#error "Clang miscompiles the E calling convention with vectors: remove V and Zve from -march"
#endif

// Without M, a compiler calls its runtime library, whose routines branch on their operands. These
// aliases are local to each object, and send its calls to common/arithmetic_riscv.S instead.
#if !defined(__riscv_mul) && __riscv_xlen == 32
__asm__(".set __mulsi3, xpqc_multiply_words");
__asm__(".set __muldi3, xpqc_multiply_double_words");
#elif !defined(__riscv_mul)
__asm__(".set __muldi3, xpqc_multiply_words");
#endif

#if !defined(__riscv_div) && __riscv_xlen == 32
__asm__(".set __udivsi3, xpqc_compute_quotient");
__asm__(".set __umodsi3, xpqc_compute_remainder");
#elif !defined(__riscv_div)
__asm__(".set __udivdi3, xpqc_compute_quotient");
__asm__(".set __umoddi3, xpqc_compute_remainder");
#endif

// GCC 14 turns loops over bytes into vectors of wider elements that are not aligned, which may
// trap. Clang may vectorise a loop that was to be unrolled, and would warn of that.
#if XPQC_USES_VECTOR_REGISTERS && defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#elif XPQC_USES_VECTOR_REGISTERS
#pragma GCC optimize("no-tree-vectorize")
#endif

// GCC moves integers through floating-point registers, which would keep secrets, and trap where the
// FPU is off. It leaves a register alone that a global variable occupies. Clang uses none.
#if defined(__riscv_flen) && !defined(__clang__)
#include "common/reserved_float_registers.h"
#endif

#endif

#endif
