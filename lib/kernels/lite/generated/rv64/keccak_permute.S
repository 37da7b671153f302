// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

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
  ld a4, 40(a0)
  ld s11, 80(a0)
  ld a2, 120(a0)
  ld a1, 160(a0)
  ld a3, 8(a0)
  ld a6, 48(a0)
  ld a7, 88(a0)
  ld t0, 128(a0)
  ld t2, 168(a0)
  ld s7, 16(a0)
  ld t3, 56(a0)
  ld t4, 96(a0)
  ld s0, 136(a0)
  ld t5, 176(a0)
  ld ra, 24(a0)
  ld s4, 64(a0)
  ld s9, 104(a0)
  ld s3, 144(a0)
  ld s1, 184(a0)
  ld s5, 32(a0)
  ld t6, 72(a0)
  ld t1, 112(a0)
  ld s8, 152(a0)
  ld s2, 192(a0)
  lla s10, xpqc_keccak_round_constants
  mv s6, a2
  mv a2, s11
  .balign 4
.Lxpqc_keccak_permute_1:  // 151 instructions, 10 stall cycles in the model (CVA6)
  sd s2, 8(sp)
  sd s10, 16(sp)
  xpqc.xor3 s10, s5, t6, t1
  xpqc.xor3 a0, a3, a6, a7
  xpqc.xor3 s11, a5, a4, a2
  xpqc.xor3 s10, s10, s8, s2
  xpqc.xor3 s2, a0, t0, t2
  xpqc.xor3 s11, s11, s6, a1
  xpqc.theta a0, s10, zero, s2
  xor a5, a5, a0
  xpqc.xorror a4, a4, a0, 28
  xpqc.xorror a2, a2, a0, 61
  xpqc.xorror s6, s6, a0, 23
  sd a4, 24(sp)
  xpqc.xorror a4, a1, a0, 46
  xpqc.xor3 a1, ra, s4, s9
  xpqc.xor3 a0, s7, t3, t4
  xpqc.xor3 a1, a1, s3, s1
  xpqc.xor3 a0, a0, s0, t5
  xpqc.theta s2, s2, zero, a1
  xpqc.theta s10, a0, zero, s10
  xpqc.theta a0, s11, zero, a0
  xpqc.xorror s7, s7, s2, 2
  xpqc.xorror t3, t3, s2, 58
  xpqc.xorror t4, t4, s2, 21
  xpqc.xorror s0, s0, s2, 49
  xpqc.xorror s2, t5, s2, 3
  xpqc.xorror t5, a3, a0, 63
  xpqc.xorror a6, a6, a0, 20
  xpqc.xorror a3, a7, a0, 54
  xpqc.xorror t0, t0, a0, 19
  xpqc.xorror t2, t2, a0, 62
  xpqc.xorror a0, ra, s10, 36
  xpqc.xorror s4, s4, s10, 9
  xpqc.xorror s9, s9, s10, 39
  xpqc.xorror s3, s3, s10, 43
  xpqc.xorror a7, s1, s10, 8
  xpqc.theta a1, a1, zero, s11
  ld s11, 8(sp)
  xpqc.bcax s10, a2, t0, s2
  xpqc.xorror s5, s5, a1, 37
  xpqc.xorror t6, t6, a1, 44
  xpqc.xorror t1, t1, a1, 25
  xpqc.xorror ra, s8, a1, 56
  xpqc.xorror a1, s11, a1, 50
  xpqc.bcax s11, a0, t6, a2
  xpqc.bcax s8, t6, a2, t0
  xpqc.bcax t0, t0, s2, a0
  xpqc.bcax t6, s2, a0, t6
  xpqc.bcax a2, t5, t3, s9
  xpqc.bcax a0, t3, s9, ra
  xpqc.bcax s2, s9, ra, a4
  xpqc.bcax s9, ra, a4, t5
  xpqc.bcax t5, a4, t5, t3
  xpqc.bcax t3, s7, s4, t1
  xpqc.bcax ra, s4, t1, s6
  xpqc.bcax t1, t1, s6, t2
  xpqc.bcax a4, s6, t2, s7
  xpqc.bcax s4, t2, s7, s4
  xpqc.bcax s1, a5, a6, t4
  ld s6, 16(sp)
  sd s4, 8(sp)
  xpqc.bcax t2, a6, t4, s3
  ld s6, 0(s6)
  xpqc.bcax s7, t4, s3, a1
  xpqc.bcax t4, s3, a1, a5
  xor s6, s6, s1
  xpqc.bcax a5, a1, a5, a6
  ld a1, 24(sp)
  xpqc.bcax s3, a3, s0, a7
  xpqc.bcax a6, s0, a7, s5
  xpqc.bcax s1, s5, a1, a3
  xpqc.bcax a3, a1, a3, s0
  xpqc.bcax s0, a7, s5, a1
  xpqc.xor3 a7, a5, t6, t5
  xpqc.xor3 s5, t2, s8, a0
  xpqc.xor3 a1, s6, s11, a2
  xpqc.xor3 s4, a7, s0, s4
  xpqc.xor3 a7, s5, a3, ra
  xpqc.xor3 s5, a1, s1, t3
  xpqc.theta a1, s4, zero, a7
  xor s6, s6, a1
  xpqc.xorror s11, s11, a1, 28
  xpqc.xorror a2, a2, a1, 61
  xpqc.xorror s1, s1, a1, 23
  sd s11, 24(sp)
  xpqc.xorror a1, t3, a1, 46
  xpqc.xor3 t3, t4, t0, s9
  xpqc.xor3 s11, s7, s10, s2
  xpqc.xor3 t3, t3, a6, a4
  xpqc.xor3 s11, s11, s3, t1
  xpqc.theta a7, a7, zero, t3
  xpqc.theta s4, s11, zero, s4
  xpqc.theta s11, s5, zero, s11
  xpqc.xorror s7, s7, a7, 2
  xpqc.xorror s10, s10, a7, 58
  xpqc.xorror s2, s2, a7, 21
  xpqc.xorror s3, s3, a7, 49
  xpqc.xorror a7, t1, a7, 3
  xpqc.xorror t2, t2, s11, 63
  xpqc.xorror s8, s8, s11, 20
  xpqc.xorror a0, a0, s11, 54
  xpqc.xorror t1, a3, s11, 19
  xpqc.xorror a3, ra, s11, 62
  xpqc.xorror t4, t4, s4, 36
  xpqc.xorror t0, t0, s4, 9
  xpqc.xorror s9, s9, s4, 39
  xpqc.xorror ra, a6, s4, 43
  xpqc.xorror s11, a4, s4, 8
  xpqc.theta s5, t3, zero, s5
  ld a4, 8(sp)
  xpqc.bcax t3, a2, t1, a7
  xpqc.xorror a5, a5, s5, 37
  xpqc.xorror t6, t6, s5, 44
  xpqc.xorror t5, t5, s5, 25
  xpqc.xorror s0, s0, s5, 56
  xpqc.xorror s5, a4, s5, 50
  xpqc.bcax a4, t4, t6, a2
  xpqc.bcax a6, t6, a2, t1
  xpqc.bcax s4, t1, a7, t4
  xpqc.bcax t6, a7, t4, t6
  xpqc.bcax a2, t2, s10, s9
  xpqc.bcax a7, s10, s9, s0
  xpqc.bcax t4, s9, s0, a1
  xpqc.bcax s9, s0, a1, t2
  xpqc.bcax t1, a1, t2, s10
  xpqc.bcax a1, s7, t0, t5
  xpqc.bcax t2, t0, t5, s1
  xpqc.bcax t5, t5, s1, a3
  xpqc.bcax s1, s1, a3, s7
  xpqc.bcax t0, a3, s7, t0
  xpqc.bcax s0, s6, s8, s2
  ld s10, 16(sp)
  xpqc.bcax a3, s8, s2, ra
  xpqc.bcax s7, s2, ra, s5
  ld s2, 8(s10)
  xpqc.bcax ra, ra, s5, s6
  xpqc.bcax s5, s5, s6, s8
  xor s2, s2, s0
  ld s8, 24(sp)
  xpqc.bcax s0, a0, s3, s11
  addi s10, s10, 16
  xpqc.bcax s6, a5, s8, a0
  xpqc.bcax a0, s8, a0, s3
  xpqc.bcax s3, s3, s11, a5
  xpqc.bcax s8, s11, a5, s8
  ld s11, 0(s10)
  mv a5, s2
  mv s2, t0
  mv t0, a0
  bne s11, zero, .Lxpqc_keccak_permute_1
  ld s10, 0(sp)
  sd a5, 0(s10)
  sd a4, 40(s10)
  sd a2, 80(s10)
  sd s6, 120(s10)
  sd a1, 160(s10)
  sd a3, 8(s10)
  sd a6, 48(s10)
  sd a7, 88(s10)
  sd t0, 128(s10)
  sd t2, 168(s10)
  sd s7, 16(s10)
  sd t3, 56(s10)
  sd t4, 96(s10)
  sd s0, 136(s10)
  sd t5, 176(s10)
  sd ra, 24(s10)
  sd s4, 64(s10)
  sd s9, 104(s10)
  sd s3, 144(s10)
  sd s1, 184(s10)
  sd s5, 32(s10)
  sd t6, 72(s10)
  sd t1, 112(s10)
  sd s8, 152(s10)
  sd s2, 192(s10)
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
