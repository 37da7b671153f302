// The wipes of common/traces.h. They are in assembly since they may have no frame, and compilers
// add code even to a naked function.
#include "common/assembly.h"
#include "common/target.h"

#if defined(__riscv_32e) || defined(__riscv_64e)
#define UPPER_REGISTERS
#elif defined(__riscv_abi_rve)  // With the I base, that convention preserves none of the upper 16.
#define UPPER_REGISTERS , a6, a7, t3, t4, t5, t6, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
#else
#define UPPER_REGISTERS , a6, a7, t3, t4, t5, t6
#endif

// All that a call need not preserve, but a0.
.macro zero_integer_registers
  .irp register, a1, a2, a3, a4, a5, t0, t1, t2 UPPER_REGISTERS
    li \register, 0
  .endr
.endm

xpqc_begin_function xpqc_wipe_integer_registers
  li a0, 0
  zero_integer_registers
  ret
xpqc_end_function xpqc_wipe_integer_registers

// The registers go first, so that an interrupt cannot save them to a part of the stack that is done.
// No store goes below sp, where an interrupt may have a frame.
xpqc_begin_function xpqc_wipe_registers_and_stack
  zero_integer_registers
  mv a2, sp
  .cfi_def_cfa_register a2
#if XPQC_USES_VECTOR_REGISTERS
  vsetvli t0, zero, e8, m8, ta, ma
  .irp group, v0, v8, v16, v24
    vmv.v.i \group, 0
  .endr
  sub sp, sp, a0
  mv a1, sp
1:
  vsetvli t0, a0, e8, m8, ta, ma
  vse8.v v0, (a1)
  add a1, a1, t0
  sub a0, a0, t0
  bnez a0, 1b
#else
  sub a0, sp, a0
1:
  addi sp, sp, -128
  .set .Loffset, 0
  .rept 128 / XPQC_WORD_BYTES
    XPQC_STORE a1, .Loffset(sp)
    .set .Loffset, .Loffset + XPQC_WORD_BYTES
  .endr
  bltu a0, sp, 1b
#endif
  mv sp, a2
  .cfi_def_cfa_register sp
  ret
xpqc_end_function xpqc_wipe_registers_and_stack
