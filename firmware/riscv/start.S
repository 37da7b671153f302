// Reset and traps.
#include <board_map.h>

#include "xlen.h"

#define CSR_MCOUNTINHIBIT 0x320
#define MSTATUS_VECTOR_ON 0x200
#define MSTATUS_FLOAT_ON 0x2000
#define CALLER_SAVED ra, TEMPORARY_REGISTERS, ARGUMENT_REGISTERS

  .section .text.start, "ax"
  .globl _start
  .type _start, @function
_start:
  lla sp, board_stack_top
  LOAD sp, 0(sp)
  lla t0, board_trap_entry
  csrw mtvec, t0
#if __riscv_xlen == 32
  csrw CSR_MCOUNTINHIBIT, zero  // The CV32E40X resets with its counters stopped.
#endif
#ifdef __riscv_vector
  li t0, MSTATUS_VECTOR_ON
  csrs mstatus, t0
#endif
#ifdef __riscv_flen
  li t0, MSTATUS_FLOAT_ON
  csrs mstatus, t0
#endif
  lla t0, board_bss_start
  lla t1, board_bss_end
  j 2f
1:
  STORE zero, 0(t0)
  addi t0, t0, WORD
2:
  bltu t0, t1, 1b
  li a0, 0
  li a1, 0
  call main
  tail exit
  .size _start, . - _start

  .balign WORD
board_stack_top:
  .dc.a board_ram_end

// The CV32E40X keeps only the upper 25 bits of mtvec.
  .section .text.board_trap_entry, "ax"
  .balign 128
  .type board_trap_entry, @function
board_trap_entry:
  csrw mscratch, t0  // With no handler the stack is left alone, since it may be the cause.
  LOAD t0, board_handler
  beqz t0, board_report_trap
  csrr t0, mscratch

  .set frame_bytes, 0
  .irp register, CALLER_SAVED
  .set frame_bytes, frame_bytes + WORD
  .endr
  addi sp, sp, -frame_bytes
  .set slot, 0
  .irp register, CALLER_SAVED
  STORE \register, slot * WORD(sp)
  .set slot, slot + 1
  .endr
  csrr a0, mcause
  csrr a1, mepc
  LOAD t0, board_handler
  jalr t0
  csrw mepc, a0
  .set slot, 0
  .irp register, CALLER_SAVED
  LOAD \register, slot * WORD(sp)
  .set slot, slot + 1
  .endr
  addi sp, sp, frame_bytes
  mret
  .size board_trap_entry, . - board_trap_entry

  .globl board_report_trap
  .type board_report_trap, @function
board_report_trap:
  lla t0, board_trap_record
  .set slot, 0
  .irp csr, mcause, mepc, mtval
  csrr t1, \csr
  STORE t1, slot * WORD(t0)
  .set slot, slot + 1
  .endr
  STORE ra, slot * WORD(t0)
  fence
  li t0, BOARD_HOST
  li t1, BOARD_SIGNAL_TRAP
  sw t1, 0(t0)
1:
  j 1b
  .size board_report_trap, . - board_report_trap

// The host reads mcause, mepc, mtval and ra here.
  .section .bss.board_trap_record, "aw", @nobits
  .balign WORD
  .globl board_trap_record
board_trap_record:
  .zero 4 * WORD
