// Calls server_frame.function on its own stack, and checks that it keeps the calling convention.
#include "../riscv/xlen.h"
#include "common/marks.h"
#include "server.h"

#define FUNCTION 0
#define STACK (1 * WORD)
#define VALUE (2 * WORD)
#define CLOBBERED (3 * WORD)
#define ARGUMENTS (4 * WORD)
#define SAVED ((4 + ARGUMENT_REGISTER_COUNT) * WORD)
#define PRESERVED gp, tp, SAVED_REGISTERS

// Applies a load or a store to registers, and to consecutive words of the frame at t0.
.macro each instruction, offset, registers:vararg
  .set at, \offset
  .irp register, \registers
  \instruction \register, at(t0)
  .set at, at + WORD
  .endr
.endm

  .section .text.server_call, "ax"
  .balign 4
  .globl server_call
  .type server_call, @function
server_call:
  lla t0, server_frame
  each STORE, SAVED, ra, sp, PRESERVED
  .set mark, 0x500
  .irp register, PRESERVED
  li \register, mark
  .set mark, mark + 1
  .endr
  each LOAD, ARGUMENTS, ARGUMENT_REGISTERS
  LOAD t1, FUNCTION(t0)
  LOAD sp, STACK(t0)
  jalr t1
  slti zero, zero, XPQC_MARK_NO_SECRET_LEFT

  lla t0, server_frame
  STORE a0, VALUE(t0)
  LOAD t1, STACK(t0)
  xor t1, t1, sp
  .set mark, 0x500
  .irp register, PRESERVED
  xori t2, \register, mark
  or t1, t1, t2
  .set mark, mark + 1
  .endr
  STORE t1, CLOBBERED(t0)
  each LOAD, SAVED, ra, sp, PRESERVED
  ret
  .size server_call, . - server_call

  .balign 4
  .globl server_return
  .type server_return, @function
server_return:
  ret
  .size server_return, . - server_return

// Not in C, where Clang would write every byte of this section into the object file.
  .section .noinit, "aw", @nobits
  .balign 64
  .globl server_arena
server_arena:
  .zero SERVER_ARENA_BYTES
