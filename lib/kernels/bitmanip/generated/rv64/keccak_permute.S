// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_keccak_permute
  xpqc_push_shadow_stack
  addi sp, sp, -144
  .cfi_def_cfa_offset 144
  sd ra, 32(sp)
  sd s0, 40(sp)
  sd s1, 48(sp)
  sd s2, 56(sp)
  sd s3, 64(sp)
  sd s4, 72(sp)
  sd s5, 80(sp)
  sd s6, 88(sp)
  sd s7, 96(sp)
  sd s8, 104(sp)
  sd s9, 112(sp)
  sd s10, 120(sp)
  sd s11, 128(sp)
  .cfi_offset ra, -112
  .cfi_offset s0, -104
  .cfi_offset s1, -96
  .cfi_offset s2, -88
  .cfi_offset s3, -80
  .cfi_offset s4, -72
  .cfi_offset s5, -64
  .cfi_offset s6, -56
  .cfi_offset s7, -48
  .cfi_offset s8, -40
  .cfi_offset s9, -32
  .cfi_offset s10, -24
  .cfi_offset s11, -16
  sd a0, 0(sp)
  ld a5, 0(a0)
  ld t1, 40(a0)
  ld a3, 80(a0)
  ld a2, 120(a0)
  ld s2, 160(a0)
  ld t3, 8(a0)
  ld s6, 48(a0)
  ld a4, 88(a0)
  ld t0, 128(a0)
  ld a1, 168(a0)
  ld t2, 16(a0)
  ld s10, 56(a0)
  ld a7, 96(a0)
  ld t5, 136(a0)
  ld s8, 176(a0)
  ld s0, 24(a0)
  ld s1, 64(a0)
  ld t4, 104(a0)
  ld s3, 144(a0)
  ld s7, 184(a0)
  ld s4, 32(a0)
  ld s5, 72(a0)
  ld a6, 112(a0)
  sd s7, 8(sp)
  ld s7, 152(a0)
  ld ra, 192(a0)
  lla s9, xpqc_keccak_round_constants
  .balign 4
.Lxpqc_keccak_permute_1:  // 278 instructions, 0 stall cycles in the model (CVA6)
  xor s11, s4, s5
  xor a0, t3, s6
  xor t6, s11, a6
  xor s11, a0, a4
  xor a0, a5, t1
  xor t6, t6, s7
  xor s11, s11, t0
  xor a0, a0, a3
  xor t6, t6, ra
  xor s11, s11, a1
  xor a0, a0, a2
  sd s9, 16(sp)
  rori s9, s11, 63
  xor a0, a0, s2
  xor s9, s9, t6
  rori t6, t6, 63
  xor a3, a3, s9
  xor t1, t1, s9
  rori a3, a3, 61
  xor a5, a5, s9
  rori t1, t1, 28
  xor s2, s2, s9
  sd t1, 24(sp)
  xor t1, t2, s10
  xor a2, a2, s9
  xor t1, t1, a7
  rori s2, s2, 46
  xor t1, t1, t5
  rori a2, a2, 23
  xor s9, t1, s8
  rori t1, s9, 63
  xor t6, t6, s9
  xor s9, s0, s1
  xor t1, t1, a0
  xor s9, s9, t4
  rori a0, a0, 63
  xor s9, s9, s3
  xor t0, t0, t1
  xor s3, s3, t6
  xor s6, s6, t1
  rori t0, t0, 19
  xor s0, s0, t6
  xor t4, t4, t6
  rori s3, s3, 43
  xor t3, t3, t1
  rori s6, s6, 20
  xor a4, a4, t1
  rori s0, s0, 36
  rori t4, t4, 39
  rori t3, t3, 63
  rori a4, a4, 54
  xor a1, a1, t1
  ld t1, 8(sp)
  xor s1, s1, t6
  rori a1, a1, 62
  rori s1, s1, 9
  xor s9, s9, t1
  xor t6, t6, t1
  rori t1, s9, 63
  xor s9, s9, a0
  xor t1, t1, s11
  xor s5, s5, s9
  xor a7, a7, t1
  xor s8, s8, t1
  rori a7, a7, 21
  xor s7, s7, s9
  xor s11, ra, s9
  xor s10, s10, t1
  ld ra, 16(sp)
  xor t5, t5, t1
  rori s8, s8, 3
  rori s5, s5, 44
  rori s7, s7, 56
  rori s11, s11, 50
  andn a0, t0, a3
  rori s10, s10, 58
  rori t5, t5, 49
  xor s4, s4, s9
  xor s9, s9, a6
  xor a0, a0, s5
  andn a6, s8, t0
  ld ra, 0(ra)
  rori t6, t6, 8
  xor t2, t2, t1
  andn t1, s5, s0
  rori s4, s4, 37
  rori s9, s9, 25
  andn s5, a3, s5
  xor a3, a3, a6
  andn a6, s0, s8
  xor t1, t1, s8
  andn s8, s7, t4
  xor a6, a6, t0
  xor s8, s8, s10
  andn t0, s2, s7
  rori t2, t2, 2
  xor s5, s5, s0
  andn s0, s10, t3
  andn s10, t4, s10
  xor t4, t4, t0
  andn t0, t3, s2
  xor s2, s2, s0
  xor t0, t0, s7
  andn s7, a2, s9
  xor s10, s10, t3
  xor t3, s1, s7
  andn s7, a1, a2
  andn s0, s1, t2
  andn s1, s9, s1
  xor s7, s7, s9
  andn s9, s3, a7
  xor s0, s0, a1
  xor s9, s9, s6
  andn a1, t2, a1
  xor t2, t2, s1
  andn s1, a7, s6
  andn s6, s6, a5
  xor s1, s1, a5
  andn a5, a5, s11
  xor s6, s6, s11
  andn s11, s11, s3
  xor s3, s3, a5
  ld a5, 24(sp)
  xor a7, a7, s11
  andn s11, t5, a4
  xor ra, ra, s1
  xor s1, a5, s11
  andn s11, t6, t5
  xor a2, a2, a1
  andn a1, a5, s4
  andn a5, a4, a5
  xor s11, s11, a4
  xor a4, s9, a0
  xor a1, a1, t6
  andn t6, s4, t6
  xor a4, a4, s8
  xor t6, t6, t5
  xor t5, s6, t1
  xor a4, a4, s1
  xor t5, t5, s2
  xor a5, a5, s4
  xor s4, ra, s5
  xor t5, t5, a1
  xor a4, a4, t3
  xor s4, s4, s10
  xor t5, t5, s0
  xor s4, s4, a5
  sd s0, 8(sp)
  rori s0, a4, 63
  xor s4, s4, t2
  xor s0, s0, t5
  rori t5, t5, 63
  xor s5, s5, s0
  xor s10, s10, s0
  rori s5, s5, 28
  xor a5, a5, s0
  sd s5, 24(sp)
  xor s5, a7, a3
  xor t2, t2, s0
  xor s5, s5, t4
  xor s0, s0, ra
  xor s5, s5, s11
  rori s10, s10, 61
  xor s5, s5, s7
  rori a5, a5, 23
  rori ra, s5, 63
  xor s5, s5, t5
  xor t5, s3, a6
  xor ra, ra, s4
  xor t5, t5, t0
  rori s4, s4, 63
  xor t5, t5, t6
  xor a0, a0, ra
  xor t5, t5, a2
  xor t3, t3, ra
  xor s4, s4, t5
  rori t5, t5, 63
  xor s9, s9, ra
  xor a4, a4, t5
  ld t5, 8(sp)
  xor a7, a7, a4
  xor t4, t4, a4
  rori a0, a0, 20
  xor s8, s8, ra
  xor s1, s1, ra
  rori ra, t3, 62
  xor s3, s3, s5
  xor t3, a6, s5
  xor t0, t0, s5
  xor a6, t6, s5
  xor s5, s5, a2
  rori a2, a7, 2
  xor a3, a3, a4
  rori t6, t4, 21
  xor a7, s11, a4
  xor s11, s7, a4
  xor s7, s6, s4
  xor t1, t1, s4
  xor s6, s2, s4
  xor a1, a1, s4
  xor s4, s4, t5
  rori t2, t2, 46
  rori t4, s9, 63
  rori t5, s8, 54
  ld s9, 16(sp)
  rori a4, s1, 19
  rori s1, s3, 36
  rori t3, t3, 9
  rori s2, t0, 39
  rori t0, a6, 43
  rori a6, s5, 8
  rori s8, a3, 58
  rori s3, a7, 49
  rori a7, s11, 3
  rori s11, s7, 37
  rori s5, t1, 44
  rori s7, s6, 25
  rori a1, a1, 56
  rori s4, s4, 50
  andn t1, s10, s5
  andn s6, a4, s10
  andn a3, a7, a4
  xor t1, t1, s1
  xor s6, s6, s5
  andn s5, s5, s1
  andn s1, s1, a7
  xor s10, s10, a3
  andn a3, s2, s8
  xor s1, s1, a4
  andn a4, a1, s2
  xor s5, s5, a7
  andn a7, t2, a1
  xor a3, a3, t4
  xor a4, a4, s8
  andn s8, s8, t4
  andn t4, t4, t2
  xor a7, a7, s2
  andn s2, s7, t3
  xor t4, t4, a1
  andn a1, a5, s7
  xor t2, t2, s8
  andn s8, ra, a5
  xor s2, s2, a2
  xor a1, a1, t3
  andn t3, t3, a2
  andn a2, a2, ra
  xor s8, s8, s7
  ld s7, 24(sp)
  xor a2, a2, a5
  andn a5, t6, a0
  sd a2, 8(sp)
  ld a2, 8(s9)
  xor a5, a5, s0
  addi s9, s9, 16
  xor ra, ra, t3
  andn t3, t0, t6
  xor a5, a5, a2
  andn a2, s4, t0
  xor t3, t3, a0
  andn a0, a0, s0
  andn s0, s0, s4
  xor t6, t6, a2
  andn a2, t5, s7
  xor s0, s0, t0
  andn t0, s3, t5
  xor s4, s4, a0
  andn a0, a6, s3
  xor a2, a2, s11
  xor t0, t0, s7
  andn s7, s7, s11
  andn s11, s11, a6
  xor t5, t5, a0
  xor s3, s3, s11
  xor s7, s7, a6
  ld a0, 0(s9)
  mv a6, t2
  mv t2, t6
  bne a0, zero, .Lxpqc_keccak_permute_1
  ld s9, 0(sp)
  sd a5, 0(s9)
  sd t1, 40(s9)
  sd a3, 80(s9)
  sd a2, 120(s9)
  sd s2, 160(s9)
  sd t3, 8(s9)
  sd s6, 48(s9)
  sd a4, 88(s9)
  sd t0, 128(s9)
  sd a1, 168(s9)
  sd t2, 16(s9)
  sd s10, 56(s9)
  sd a7, 96(s9)
  sd t5, 136(s9)
  sd s8, 176(s9)
  sd s0, 24(s9)
  sd s1, 64(s9)
  sd t4, 104(s9)
  sd s3, 144(s9)
  ld s6, 8(sp)
  sd s4, 32(s9)
  sd s5, 72(s9)
  sd a6, 112(s9)
  sd s6, 184(s9)
  sd s7, 152(s9)
  sd ra, 192(s9)
  .cfi_remember_state
  ld ra, 32(sp)
  ld s0, 40(sp)
  ld s1, 48(sp)
  ld s2, 56(sp)
  ld s3, 64(sp)
  ld s4, 72(sp)
  ld s5, 80(sp)
  ld s6, 88(sp)
  ld s7, 96(sp)
  ld s8, 104(sp)
  ld s9, 112(sp)
  ld s10, 120(sp)
  ld s11, 128(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  .cfi_restore s7
  .cfi_restore s8
  .cfi_restore s9
  .cfi_restore s10
  .cfi_restore s11
  addi sp, sp, 144
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_permute

.section .rodata.xpqc_keccak_round_constants, "a", @progbits
.balign 8
.type xpqc_keccak_round_constants, @object
xpqc_keccak_round_constants:
  .dword 0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000
  .dword 0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009
  .dword 0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a
  .dword 0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003
  .dword 0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a
  .dword 0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008
  .dword 0x0000000000000000
.size xpqc_keccak_round_constants, . - xpqc_keccak_round_constants
