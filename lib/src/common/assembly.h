// What every assembly file includes: the notes that tell the linker what its code supports, and the
// macros that make them true.
#ifndef XPQC_COMMON_ASSEMBLY_H
#define XPQC_COMMON_ASSEMBLY_H

// clang-format off

#if __riscv_xlen == 64
#define XPQC_LOAD ld
#define XPQC_STORE sd
#define XPQC_WORD_BYTES 8
#else
#define XPQC_LOAD lw
#define XPQC_STORE sw
#define XPQC_WORD_BYTES 4
#endif

// A kernel for RV32 assembles for RV64 too, and would compute something else.
.macro xpqc_require_xlen xlen
  .if __riscv_xlen != \xlen
    .error "this Xpqc kernel is for another register width than -march selects"
  .endif
#ifdef __riscv_abi_rve
  .error "this Xpqc kernel needs 32 registers, and -mabi selects 16"
#endif
.endm

// Zicfilp's `lpad 0`, which accepts any label. The instructions of Zicfilp and Zicfiss are spelt
// for assemblers that lack them.
.macro xpqc_landing_pad
#if defined(__riscv_landing_pad) || defined(__riscv_zicfilp)
  auipc zero, 0
#endif
.endm

// Zicfiss's `sspush ra` and `sspopchk ra`, for a function that keeps ra on the stack.
.macro xpqc_push_shadow_stack
#ifdef __riscv_shadow_stack
  .insn 0xce104073
#endif
.endm

.macro xpqc_check_shadow_stack
#ifdef __riscv_shadow_stack
  .insn 0xcdc0c073
#endif
.endm

// A function is hidden, so that a shared object calls it directly. Its section is its own.
.macro xpqc_begin_function name
  .section .text.\name, "ax", @progbits
  .balign 4
  .globl \name
  .hidden \name
  .type \name, @function
\name:
  .cfi_startproc
  xpqc_landing_pad
.endm

.macro xpqc_end_function name
  .cfi_endproc
  .size \name, . - \name
.endm

// The linker turns a protection off for the whole program if one object lacks its bit.
#if defined(__riscv_landing_pad_func_sig)
#define XPQC_LANDING_PAD_BIT 4
#elif defined(__riscv_landing_pad)
#define XPQC_LANDING_PAD_BIT 1
#else
#define XPQC_LANDING_PAD_BIT 0
#endif

#ifdef __riscv_shadow_stack
#define XPQC_SHADOW_STACK_BIT 2
#else
#define XPQC_SHADOW_STACK_BIT 0
#endif

#if XPQC_LANDING_PAD_BIT || XPQC_SHADOW_STACK_BIT
.pushsection .note.gnu.property, "a", @note
  .balign XPQC_WORD_BYTES
  .word 4, 8 + XPQC_WORD_BYTES, 5  // The sizes of the name and the property; NT_GNU_PROPERTY_TYPE_0.
  .asciz "GNU"
  .word 0xc0000000, 4              // GNU_PROPERTY_RISCV_FEATURE_1_AND, and its size.
  .word XPQC_LANDING_PAD_BIT | XPQC_SHADOW_STACK_BIT
  .balign XPQC_WORD_BYTES
.popsection
#endif

.pushsection .note.GNU-stack, "", @progbits
.popsection

// clang-format on

#endif
