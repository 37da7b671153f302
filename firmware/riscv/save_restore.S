// The prologues and epilogues that -msave-restore calls. Number n keeps ra and s0 to s(n - 1), from
// the top of the frame down, and is called with its return address in t0.
#include "xlen.h"

.macro each_slot instruction, count
  .set at, frame_bytes - WORD
  .irp register, ra, SAVED_REGISTERS
    .if at >= frame_bytes - (\count + 1) * WORD
      \instruction \register, at(sp)
    .endif
    .set at, at - WORD
  .endr
.endm

.macro define_pair count
#if defined(__riscv_abi_rve) && !defined(__clang__)  // The two compilers expect different frames.
  .set frame_bytes, 3 * WORD
#elif defined(__riscv_abi_rve)
  .set frame_bytes, (\count + 1) * WORD
#else
  .set frame_bytes, ((\count + 1) * WORD + 15) / 16 * 16
#endif
  .section .text.__riscv_save_\count, "ax"
  .globl __riscv_save_\count, __riscv_restore_\count
__riscv_save_\count:
  addi sp, sp, -frame_bytes
  each_slot STORE, \count
  jr t0
__riscv_restore_\count:
  each_slot LOAD, \count
  addi sp, sp, frame_bytes
  ret
.endm

#ifdef __riscv_abi_rve
.irp count, 0, 1, 2
#else
.irp count, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
#endif
  define_pair \count
.endr
