// The width and the number of the registers.
#ifndef XPQC_XLEN_H
#define XPQC_XLEN_H

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#define WORD 8
#else
#define LOAD lw
#define STORE sw
#define WORD 4
#endif

// The calling convention of RV32E passes and preserves values only in the lower 16.
// clang-format off
#ifdef __riscv_abi_rve
#define ARGUMENT_REGISTER_COUNT 6
#define ARGUMENT_REGISTERS a0, a1, a2, a3, a4, a5
#define SAVED_REGISTERS s0, s1
#ifdef __riscv_i
#define TEMPORARY_REGISTERS t0, t1, t2, t3, t4, t5, t6, a6, a7, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
#else
#define TEMPORARY_REGISTERS t0, t1, t2
#endif
#else
#define ARGUMENT_REGISTER_COUNT 8
#define ARGUMENT_REGISTERS a0, a1, a2, a3, a4, a5, a6, a7
#define TEMPORARY_REGISTERS t0, t1, t2, t3, t4, t5, t6
#define SAVED_REGISTERS s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
#endif
// clang-format on

#endif
