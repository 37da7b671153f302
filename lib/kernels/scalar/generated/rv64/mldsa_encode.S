// Generated from src/xpqc/codegen/kernels/mldsa_encode.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mldsa_pack_secret_2
  addi sp, sp, -16
  .cfi_def_cfa_offset 16
  sd s0, 0(sp)
  .cfi_offset s0, -16
  li a5, 2
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_2_1:  // 262 instructions, 0 stall cycles in the model (CVA6)
  lw a4, 4(a1)
  lw a3, 0(a1)
  lw a2, 8(a1)
  lw a7, 12(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli t0, a4, 3
  sub a4, a5, a2
  lw a2, 16(a1)
  or a3, a3, t0
  slli a4, a4, 6
  sub a7, a5, a7
  lw t0, 20(a1)
  or a3, a3, a4
  slli a7, a7, 9
  sub a4, a5, a2
  lw a2, 24(a1)
  or a3, a3, a7
  slli a4, a4, 12
  sub a7, a5, t0
  lw t0, 28(a1)
  or a3, a3, a4
  slli a7, a7, 15
  sub a4, a5, a2
  lw a2, 32(a1)
  or a3, a3, a7
  slli a4, a4, 18
  sub a7, a5, t0
  lw t0, 36(a1)
  or a3, a3, a4
  slli a7, a7, 21
  sub a4, a5, a2
  lw a2, 40(a1)
  or a3, a3, a7
  slli a4, a4, 24
  lw a7, 84(a1)
  sub t0, a5, t0
  lw t1, 44(a1)
  or a3, a3, a4
  sub a4, a5, a7
  slli t0, t0, 27
  lw a7, 88(a1)
  srli t2, a4, 1
  sub a2, a5, a2
  lw t3, 48(a1)
  lw t4, 92(a1)
  sub a7, a5, a7
  or a3, a3, t0
  slli t0, a7, 2
  lw a7, 96(a1)
  sub t4, a5, t4
  or t2, t2, t0
  slli t0, t4, 5
  lw t4, 100(a1)
  sub a7, a5, a7
  or t2, t2, t0
  slli t0, a7, 8
  lw a7, 104(a1)
  sub t4, a5, t4
  or t2, t2, t0
  slli t0, t4, 11
  lw t4, 108(a1)
  sub a7, a5, a7
  or t2, t2, t0
  slli t0, a7, 14
  lw a7, 112(a1)
  sub t4, a5, t4
  or t2, t2, t0
  slli t0, t4, 17
  lw t4, 116(a1)
  sub a7, a5, a7
  or t2, t2, t0
  slli t0, a7, 20
  lw a7, 120(a1)
  sub t4, a5, t4
  or t2, t2, t0
  slli t0, t4, 23
  lw t4, 124(a1)
  sub a7, a5, a7
  or t2, t2, t0
  slli t0, a7, 26
  lw a7, 128(a1)
  sub t4, a5, t4
  slli a2, a2, 30
  sub t1, a5, t1
  lw t5, 132(a1)
  lw t6, 52(a1)
  or t2, t2, t0
  slli t4, t4, 29
  sub a7, a5, a7
  lw t0, 136(a1)
  or a3, a3, a2
  slli t1, t1, 33
  sub a2, a5, t3
  lw t3, 56(a1)
  or t2, t2, t4
  slli a7, a7, 32
  sub t4, a5, t5
  lw t5, 140(a1)
  or a3, a3, t1
  slli a2, a2, 36
  sub t1, a5, t6
  lw t6, 60(a1)
  or t2, t2, a7
  slli t4, t4, 35
  sub a7, a5, t0
  lw t0, 144(a1)
  or a3, a3, a2
  slli t1, t1, 39
  sub a2, a5, t3
  lw t3, 64(a1)
  or t2, t2, t4
  slli a7, a7, 38
  sub t4, a5, t5
  lw t5, 148(a1)
  or a3, a3, t1
  slli a2, a2, 42
  sub t1, a5, t6
  lw t6, 68(a1)
  or t2, t2, a7
  slli t4, t4, 41
  lw a7, 168(a1)
  sub t0, a5, t0
  or a3, a3, a2
  lw a2, 152(a1)
  sub a7, a5, a7
  slli t1, t1, 45
  sub t3, a5, t3
  or t2, t2, t4
  lw t4, 172(a1)
  slli t0, t0, 44
  sub t5, a5, t5
  or a3, a3, t1
  lw t1, 176(a1)
  sub t4, a5, t4
  slli t3, t3, 48
  slli s0, t4, 1
  sub t1, a5, t1
  sub t4, a5, t6
  slli t1, t1, 4
  or t2, t2, t0
  lw t0, 180(a1)
  slli t5, t5, 47
  sub a2, a5, a2
  or a3, a3, t3
  srli t3, a7, 2
  sub t0, a5, t0
  or t3, t3, s0
  lw s0, 184(a1)
  or t3, t3, t1
  lw t1, 188(a1)
  slli t0, t0, 7
  sub s0, a5, s0
  or t3, t3, t0
  lw t0, 192(a1)
  slli s0, s0, 10
  sub t1, a5, t1
  or t3, t3, s0
  lw s0, 196(a1)
  slli t1, t1, 13
  sub t0, a5, t0
  or t3, t3, t1
  lw t1, 200(a1)
  slli t0, t0, 16
  sub s0, a5, s0
  or t3, t3, t0
  lw t0, 204(a1)
  slli s0, s0, 19
  sub t1, a5, t1
  or t3, t3, s0
  lw s0, 208(a1)
  slli t1, t1, 22
  sub t0, a5, t0
  or t3, t3, t1
  lw t1, 212(a1)
  slli t0, t0, 25
  sub s0, a5, s0
  or t3, t3, t0
  lw t0, 216(a1)
  slli s0, s0, 28
  sub t1, a5, t1
  or t3, t3, s0
  lw s0, 220(a1)
  slli t1, t1, 31
  sub t0, a5, t0
  or t3, t3, t1
  lw t1, 224(a1)
  slli t0, t0, 34
  sub s0, a5, s0
  or t3, t3, t0
  lw t0, 228(a1)
  slli s0, s0, 37
  sub t1, a5, t1
  or t3, t3, s0
  lw s0, 232(a1)
  slli t1, t1, 40
  sub t0, a5, t0
  or t3, t3, t1
  lw t1, 236(a1)
  slli t0, t0, 43
  sub s0, a5, s0
  or t3, t3, t0
  lw t0, 72(a1)
  slli s0, s0, 46
  sub t1, a5, t1
  slli t4, t4, 51
  sub t0, a5, t0
  or t2, t2, t5
  lw t5, 156(a1)
  slli a2, a2, 50
  or t3, t3, s0
  lw s0, 240(a1)
  sub t5, a5, t5
  slli t1, t1, 49
  or a3, a3, t4
  lw t4, 76(a1)
  sub s0, a5, s0
  slli t0, t0, 54
  or t2, t2, a2
  lw a2, 160(a1)
  sub t4, a5, t4
  slli t5, t5, 53
  or t3, t3, t1
  lw t1, 244(a1)
  sub a2, a5, a2
  slli s0, s0, 52
  or a3, a3, t0
  lw t0, 80(a1)
  sub t1, a5, t1
  slli t4, t4, 57
  or t2, t2, t5
  lw t5, 164(a1)
  sub t0, a5, t0
  slli a2, a2, 56
  or t3, t3, s0
  lw s0, 248(a1)
  sub t5, a5, t5
  slli t1, t1, 55
  or a3, a3, t4
  lw t4, 252(a1)
  sub s0, a5, s0
  slli t0, t0, 60
  or t2, t2, a2
  slli t5, t5, 59
  or t3, t3, t1
  slli s0, s0, 58
  sub a2, a5, t4
  or a3, a3, t0
  slli a4, a4, 63
  or t2, t2, t5
  slli a7, a7, 62
  or t3, t3, s0
  slli a2, a2, 61
  or a3, a3, a4
  or t2, t2, a7
  or t3, t3, a2
  sd a3, 0(a0)
  sd t2, 8(a0)
  sd t3, 16(a0)
  addi a1, a1, 256
  addi a0, a0, 24
  bne a1, a6, .Lxpqc_mldsa_pack_secret_2_1
  .cfi_remember_state
  ld s0, 0(sp)
  .cfi_restore s0
  addi sp, sp, 16
  .cfi_def_cfa_offset 0
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_secret_2

xpqc_begin_function xpqc_mldsa_unpack_pair_2
  li a5, 2050
  li a6, 11275
  li a4, 0
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_2_1:  // 654 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld t0, 0(a2)
  andi t1, a3, 7
  andi t2, t0, 7
  srli t3, a3, 3
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 3
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 0(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 6
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 6
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 4(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 9
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 9
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 8(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 12
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 12
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 12(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 15
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 15
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 16(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 18
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 18
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 20(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 21
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 21
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 24(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 24
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 24
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 28(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 27
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 27
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 32(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 30
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 30
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 36(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 33
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 33
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 40(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 36
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 36
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 44(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 39
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 39
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 48(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 42
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 42
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 52(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 45
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 45
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 56(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 48
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 48
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 60(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 51
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 51
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 64(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 54
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 54
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 68(a0)
  or a4, a4, t3
  andi t2, t2, 7
  srli t3, a3, 57
  slli t2, t2, 10
  andi t3, t3, 7
  or t1, t1, t2
  srli t2, t0, 57
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 72(a0)
  or a4, a4, t1
  andi t2, t2, 7
  srli t1, a3, 60
  slli t2, t2, 10
  andi t1, t1, 7
  or t3, t3, t2
  srli t2, t0, 60
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 76(a0)
  or a4, a4, t3
  andi t2, t2, 7
  ld t3, 8(a1)
  slli t2, t2, 10
  srli a3, a3, 63
  or t1, t1, t2
  slli t2, t3, 1
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 80(a0)
  or a4, a4, t1
  or a3, a3, t2
  ld t1, 8(a2)
  andi a3, a3, 7
  srli t0, t0, 63
  srli t2, t3, 2
  slli t4, t1, 1
  andi t2, t2, 7
  or t0, t0, t4
  srli t4, t1, 2
  andi t0, t0, 7
  andi t4, t4, 7
  slli t0, t0, 10
  slli t4, t4, 10
  or a3, a3, t0
  or t2, t2, t4
  sub t0, a5, a3
  add a3, a3, a6
  sw t0, 84(a0)
  or a4, a4, a3
  sub a3, a5, t2
  add t2, t2, a6
  sw a3, 88(a0)
  or a4, a4, t2
  srli a3, t3, 5
  srli t0, t1, 5
  andi a3, a3, 7
  andi t0, t0, 7
  srli t2, t3, 8
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 8
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 92(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 11
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 11
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 96(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 14
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 14
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 100(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 17
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 17
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 104(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 20
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 20
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 108(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 23
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 23
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 112(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 26
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 26
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 116(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 29
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 29
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 120(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 32
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 32
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 124(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 35
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 35
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 128(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 38
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 38
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 132(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 41
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 41
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 136(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 44
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 44
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 140(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 47
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 47
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 144(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 50
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 50
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 148(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 53
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 53
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 152(a0)
  or a4, a4, t2
  andi t0, t0, 7
  srli t2, t3, 56
  slli t0, t0, 10
  andi t2, t2, 7
  or a3, a3, t0
  srli t0, t1, 56
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 156(a0)
  or a4, a4, a3
  andi t0, t0, 7
  srli a3, t3, 59
  slli t0, t0, 10
  andi a3, a3, 7
  or t2, t2, t0
  srli t0, t1, 59
  sub t4, a5, t2
  add t2, t2, a6
  sw t4, 160(a0)
  or a4, a4, t2
  andi t0, t0, 7
  ld t2, 16(a1)
  slli t0, t0, 10
  srli t3, t3, 62
  or a3, a3, t0
  slli t0, t2, 2
  sub t4, a5, a3
  add a3, a3, a6
  sw t4, 164(a0)
  or a4, a4, a3
  or t3, t3, t0
  ld a3, 16(a2)
  andi t3, t3, 7
  srli t1, t1, 62
  srli t0, t2, 1
  slli t4, a3, 2
  andi t0, t0, 7
  or t1, t1, t4
  srli t4, a3, 1
  andi t1, t1, 7
  andi t4, t4, 7
  slli t1, t1, 10
  slli t4, t4, 10
  or t3, t3, t1
  or t0, t0, t4
  sub t1, a5, t3
  add t3, t3, a6
  sw t1, 168(a0)
  or a4, a4, t3
  sub t1, a5, t0
  add t0, t0, a6
  sw t1, 172(a0)
  or a4, a4, t0
  srli t0, t2, 4
  srli t1, a3, 4
  andi t0, t0, 7
  andi t1, t1, 7
  srli t3, t2, 7
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 7
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 176(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 10
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 10
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 180(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 13
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 13
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 184(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 16
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 16
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 188(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 19
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 19
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 192(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 22
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 22
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 196(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 25
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 25
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 200(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 28
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 28
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 204(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 31
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 31
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 208(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 34
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 34
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 212(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 37
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 37
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 216(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 40
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 40
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 220(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 43
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 43
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 224(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 46
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 46
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 228(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 49
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 49
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 232(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 52
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 52
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 236(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t3, t2, 55
  slli t1, t1, 10
  andi t3, t3, 7
  or t0, t0, t1
  srli t1, a3, 55
  sub t4, a5, t0
  add t0, t0, a6
  sw t4, 240(a0)
  or a4, a4, t0
  andi t1, t1, 7
  srli t0, t2, 58
  slli t1, t1, 10
  andi t0, t0, 7
  or t3, t3, t1
  srli t1, a3, 58
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 244(a0)
  or a4, a4, t3
  andi t1, t1, 7
  srli t2, t2, 61
  slli t1, t1, 10
  srli a3, a3, 61
  or t0, t0, t1
  slli a3, a3, 10
  sub t1, a5, t0
  add t0, t0, a6
  sw t1, 248(a0)
  or a4, a4, t0
  or t2, t2, a3
  addi a1, a1, 24
  sub a3, a5, t2
  add t2, t2, a6
  sw a3, 252(a0)
  or a4, a4, t2
  addi a0, a0, 256
  addi a2, a2, 24
  bne a0, a7, .Lxpqc_mldsa_unpack_pair_2_1
  li a5, 16400
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_2

xpqc_begin_function xpqc_mldsa_pack_secret_4
  li a5, 4
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_secret_4_1:  // 129 instructions, 0 stall cycles in the model (CVA6)
  lw a4, 4(a1)
  lw a3, 0(a1)
  lw a2, 8(a1)
  lw a7, 12(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  slli t0, a4, 4
  sub a4, a5, a2
  lw a2, 16(a1)
  or a3, a3, t0
  slli a4, a4, 8
  sub a7, a5, a7
  lw t0, 20(a1)
  or a3, a3, a4
  slli a7, a7, 12
  sub a4, a5, a2
  lw a2, 64(a1)
  lw t1, 24(a1)
  lw t2, 68(a1)
  or a3, a3, a7
  sub a2, a5, a2
  slli a4, a4, 16
  lw a7, 72(a1)
  sub t2, a5, t2
  sub t0, a5, t0
  slli t3, t2, 4
  lw t2, 76(a1)
  sub a7, a5, a7
  or a2, a2, t3
  slli t3, a7, 8
  lw a7, 80(a1)
  sub t2, a5, t2
  or a2, a2, t3
  slli t3, t2, 12
  lw t2, 84(a1)
  sub a7, a5, a7
  lw t4, 28(a1)
  or a2, a2, t3
  lw t3, 88(a1)
  slli a7, a7, 16
  sub t2, a5, t2
  or a3, a3, a4
  lw a4, 92(a1)
  slli t0, t0, 20
  sub t1, a5, t1
  lw t5, 32(a1)
  or a2, a2, a7
  slli t2, t2, 20
  sub a7, a5, t3
  lw t3, 96(a1)
  or a3, a3, t0
  slli t1, t1, 24
  sub t0, a5, t4
  lw t4, 36(a1)
  or a2, a2, t2
  slli a7, a7, 24
  sub a4, a5, a4
  lw t2, 100(a1)
  or a3, a3, t1
  slli t0, t0, 28
  sub t1, a5, t5
  lw t5, 40(a1)
  or a2, a2, a7
  slli a4, a4, 28
  sub a7, a5, t3
  lw t3, 104(a1)
  or a3, a3, t0
  slli t1, t1, 32
  sub t0, a5, t4
  lw t4, 44(a1)
  or a2, a2, a4
  slli a7, a7, 32
  sub a4, a5, t2
  lw t2, 108(a1)
  or a3, a3, t1
  slli t0, t0, 36
  sub t1, a5, t5
  lw t5, 48(a1)
  or a2, a2, a7
  slli a4, a4, 36
  sub a7, a5, t3
  lw t3, 112(a1)
  or a3, a3, t0
  slli t1, t1, 40
  sub t0, a5, t4
  lw t4, 52(a1)
  or a2, a2, a4
  slli a7, a7, 40
  sub a4, a5, t2
  lw t2, 116(a1)
  or a3, a3, t1
  slli t0, t0, 44
  sub t1, a5, t5
  lw t5, 56(a1)
  or a2, a2, a7
  slli a4, a4, 44
  sub a7, a5, t3
  lw t3, 120(a1)
  or a3, a3, t0
  slli t1, t1, 48
  sub t0, a5, t4
  lw t4, 60(a1)
  or a2, a2, a4
  slli a7, a7, 48
  sub a4, a5, t2
  lw t2, 124(a1)
  or a3, a3, t1
  slli t0, t0, 52
  sub t1, a5, t5
  or a2, a2, a7
  slli a4, a4, 52
  sub a7, a5, t3
  or a3, a3, t0
  slli t1, t1, 56
  sub t0, a5, t4
  or a2, a2, a4
  slli a7, a7, 56
  sub a4, a5, t2
  or a3, a3, t1
  slli t0, t0, 60
  or a2, a2, a7
  slli a4, a4, 60
  or a3, a3, t0
  or a2, a2, a4
  sd a3, 0(a0)
  sd a2, 8(a0)
  addi a1, a1, 128
  addi a0, a0, 16
  bne a1, a6, .Lxpqc_mldsa_pack_secret_4_1
  ret
xpqc_end_function xpqc_mldsa_pack_secret_4

xpqc_begin_function xpqc_mldsa_unpack_pair_4
  li a5, 4100
  li a6, 7175
  li a4, 0
  addi a7, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_pair_4_1:  // 162 instructions, 1 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld t0, 0(a2)
  andi t1, a3, 15
  andi t2, t0, 15
  srli t3, a3, 4
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 4
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 0(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 8
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 8
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 4(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 12
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 12
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 8(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 16
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 16
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 12(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 20
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 20
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 16(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 24
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 24
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 20(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 28
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 28
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 24(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 32
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 32
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 28(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 36
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 36
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 32(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 40
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 40
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 36(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 44
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 44
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 40(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 48
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 48
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 44(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli t3, a3, 52
  slli t2, t2, 10
  andi t3, t3, 15
  or t1, t1, t2
  srli t2, t0, 52
  sub t4, a5, t1
  add t1, t1, a6
  sw t4, 48(a0)
  or a4, a4, t1
  andi t2, t2, 15
  srli t1, a3, 56
  slli t2, t2, 10
  andi t1, t1, 15
  or t3, t3, t2
  srli t2, t0, 56
  sub t4, a5, t3
  add t3, t3, a6
  sw t4, 52(a0)
  or a4, a4, t3
  andi t2, t2, 15
  srli a3, a3, 60
  slli t2, t2, 10
  srli t0, t0, 60
  or t1, t1, t2
  slli t0, t0, 10
  sub t2, a5, t1
  add t1, t1, a6
  sw t2, 56(a0)
  or a4, a4, t1
  or a3, a3, t0
  addi a1, a1, 8
  sub t0, a5, a3
  add a3, a3, a6
  sw t0, 60(a0)
  or a4, a4, a3
  addi a0, a0, 64
  addi a2, a2, 8
  bne a0, a7, .Lxpqc_mldsa_unpack_pair_4_1
  li a5, 16400
  and a4, a4, a5
  seqz a0, a4
  ret
xpqc_end_function xpqc_mldsa_unpack_pair_4

xpqc_begin_function xpqc_mldsa_pack_z_17
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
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
  li a5, 0x20000
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_17_1:  // 146 instructions, 0 stall cycles in the model (CVA6)
  lw a4, 12(a1)
  lw a3, 16(a1)
  lw a2, 40(a1)
  lw a7, 44(a1)
  lw t0, 4(a1)
  lw t1, 20(a1)
  lw t2, 28(a1)
  lw t3, 32(a1)
  lw t4, 48(a1)
  lw t5, 0(a1)
  lw t6, 8(a1)
  sub a4, a5, a4
  sub a3, a5, a3
  lw s0, 56(a1)
  lw s1, 24(a1)
  lw s2, 36(a1)
  sub a2, a5, a2
  sub a7, a5, a7
  lw s3, 52(a1)
  lw s4, 60(a1)
  sub t0, a5, t0
  srli s5, a4, 10
  slli a3, a3, 8
  lw s6, 64(a1)
  sub t1, a5, t1
  sub t2, a5, t2
  sub t3, a5, t3
  lw s7, 68(a1)
  srli s8, a2, 12
  slli a7, a7, 6
  sub t4, a5, t4
  sub s7, a5, s7
  sub s0, a5, s0
  lw s9, 72(a1)
  sub s4, a5, s4
  srli s10, s7, 14
  sub t5, a5, t5
  lw s11, 76(a1)
  sub s9, a5, s9
  slli t0, t0, 18
  slli ra, s9, 4
  lw s9, 80(a1)
  sub s11, a5, s11
  sub t6, a5, t6
  or s5, s5, a3
  lw a3, 84(a1)
  slli t1, t1, 26
  sub s1, a5, s1
  slli t3, t3, 16
  sub a3, a5, a3
  sub s2, a5, s2
  or s8, s8, a7
  lw a7, 88(a1)
  slli t4, t4, 24
  sub s3, a5, s3
  slli s4, s4, 14
  sub a7, a5, a7
  sub s6, a5, s6
  or s10, s10, ra
  lw ra, 96(a1)
  slli s11, s11, 22
  sub s9, a5, s9
  slli a7, a7, 12
  sub ra, a5, ra
  or t5, t5, t0
  lw t0, 100(a1)
  slli t6, t6, 36
  or s5, s5, t1
  lw t1, 92(a1)
  sub t0, a5, t0
  slli s1, s1, 44
  slli t0, t0, 2
  sub t1, a5, t1
  slli s2, s2, 34
  or s8, s8, t4
  lw t4, 104(a1)
  slli s3, s3, 42
  slli s6, s6, 32
  or s10, s10, s11
  lw s11, 112(a1)
  sub t4, a5, t4
  slli s9, s9, 40
  slli t4, t4, 20
  sub s11, a5, s11
  slli t1, t1, 30
  or t5, t5, t6
  lw t6, 116(a1)
  slli a4, a4, 54
  or s5, s5, s1
  lw s1, 108(a1)
  sub t6, a5, t6
  slli a2, a2, 52
  slli t6, t6, 10
  sub s1, a5, s1
  or s8, s8, s3
  lw s3, 120(a1)
  slli s1, s1, 38
  slli s7, s7, 50
  or s10, s10, s9
  srli s9, ra, 16
  sub s3, a5, s3
  or s9, s9, t0
  lw t0, 124(a1)
  or s9, s9, t4
  srli t4, t2, 2
  slli s3, s3, 28
  or t4, t4, t3
  srli t3, s0, 4
  sub t0, a5, t0
  or t3, t3, s4
  srli s4, a3, 6
  slli t2, t2, 62
  or s4, s4, a7
  srli a7, s11, 8
  or t4, t4, s2
  or a7, a7, t6
  slli s0, s0, 60
  or t3, t3, s6
  slli a3, a3, 58
  or s4, s4, t1
  slli ra, ra, 48
  or s9, s9, s1
  slli s11, s11, 56
  or a7, a7, s3
  slli t0, t0, 46
  or t5, t5, a4
  or s5, s5, t2
  or t4, t4, a2
  or s8, s8, s0
  or t3, t3, s7
  or s10, s10, a3
  or s4, s4, ra
  or s9, s9, s11
  or a7, a7, t0
  sd t5, 0(a0)
  sd s5, 8(a0)
  sd t4, 16(a0)
  sd s8, 24(a0)
  sd t3, 32(a0)
  sd s10, 40(a0)
  sd s4, 48(a0)
  sd s9, 56(a0)
  sd a7, 64(a0)
  addi a1, a1, 128
  addi a0, a0, 72
  bne a1, a6, .Lxpqc_mldsa_pack_z_17_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_z_17

xpqc_begin_function xpqc_mldsa_unpack_mask_17
  li a4, 0x3ffff
  li a5, 0x20000
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_17_1:  // 154 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld a7, 16(a1)
  ld t0, 24(a1)
  and t1, a3, a4
  srli t2, a3, 18
  sub t3, a5, t1
  and t2, t2, a4
  sw t3, 0(a0)
  sub t1, a5, t2
  srli t2, a3, 36
  sw t1, 4(a0)
  and t2, t2, a4
  srli a3, a3, 54
  sub t1, a5, t2
  slli t2, a2, 10
  sw t1, 8(a0)
  or a3, a3, t2
  srli t1, a2, 8
  and a3, a3, a4
  and t1, t1, a4
  sub a3, a5, a3
  sub t1, a5, t1
  sw a3, 12(a0)
  sw t1, 16(a0)
  srli a3, a2, 26
  srli t1, a2, 44
  and a3, a3, a4
  and t1, t1, a4
  sub a3, a5, a3
  sub t1, a5, t1
  sw a3, 20(a0)
  sw t1, 24(a0)
  srli a2, a2, 62
  slli a3, a7, 2
  srli t1, a7, 16
  or a2, a2, a3
  and t1, t1, a4
  and a2, a2, a4
  sub a3, a5, t1
  sub a2, a5, a2
  sw a3, 32(a0)
  sw a2, 28(a0)
  srli a3, a7, 34
  srli a7, a7, 52
  and a3, a3, a4
  slli a2, t0, 12
  sub a3, a5, a3
  or a7, a7, a2
  sw a3, 36(a0)
  and a7, a7, a4
  srli a3, t0, 6
  sub a2, a5, a7
  and a3, a3, a4
  sw a2, 40(a0)
  sub a3, a5, a3
  srli a2, t0, 24
  sw a3, 44(a0)
  and a2, a2, a4
  srli a3, t0, 42
  sub a2, a5, a2
  and a3, a3, a4
  sw a2, 48(a0)
  sub a3, a5, a3
  ld a2, 32(a1)
  sw a3, 52(a0)
  srli t0, t0, 60
  ld a3, 40(a1)
  slli a7, a2, 4
  srli t1, a2, 14
  or t0, t0, a7
  and t1, t1, a4
  and t0, t0, a4
  sub a7, a5, t1
  sub t0, a5, t0
  sw a7, 60(a0)
  sw t0, 56(a0)
  srli a7, a2, 32
  srli a2, a2, 50
  and a7, a7, a4
  slli t0, a3, 14
  sub a7, a5, a7
  or a2, a2, t0
  sw a7, 64(a0)
  and a2, a2, a4
  srli a7, a3, 4
  sub a2, a5, a2
  and a7, a7, a4
  sw a2, 68(a0)
  sub a2, a5, a7
  srli a7, a3, 22
  sw a2, 72(a0)
  and a7, a7, a4
  srli a2, a3, 40
  sub a7, a5, a7
  and a2, a2, a4
  sw a7, 76(a0)
  sub a2, a5, a2
  ld a7, 48(a1)
  sw a2, 80(a0)
  srli a3, a3, 58
  ld a2, 56(a1)
  slli t0, a7, 6
  srli t1, a7, 12
  or a3, a3, t0
  and t1, t1, a4
  and a3, a3, a4
  sub t0, a5, t1
  sub a3, a5, a3
  sw t0, 88(a0)
  sw a3, 84(a0)
  srli a3, a7, 30
  srli a7, a7, 48
  and a3, a3, a4
  slli t0, a2, 16
  sub a3, a5, a3
  or a7, a7, t0
  sw a3, 92(a0)
  and a7, a7, a4
  srli a3, a2, 2
  sub a7, a5, a7
  and a3, a3, a4
  sw a7, 96(a0)
  sub a3, a5, a3
  srli a7, a2, 20
  sw a3, 100(a0)
  and a7, a7, a4
  srli a3, a2, 38
  sub a7, a5, a7
  and a3, a3, a4
  sw a7, 104(a0)
  sub a3, a5, a3
  ld a7, 64(a1)
  sw a3, 108(a0)
  srli a2, a2, 56
  addi a1, a1, 72
  slli a3, a7, 8
  srli t0, a7, 10
  or a2, a2, a3
  and t0, t0, a4
  and a2, a2, a4
  sub a3, a5, t0
  sub a2, a5, a2
  sw a3, 116(a0)
  sw a2, 112(a0)
  srli a3, a7, 28
  srli a7, a7, 46
  and a3, a3, a4
  sub a2, a5, a7
  sub a3, a5, a3
  sw a2, 124(a0)
  sw a3, 120(a0)
  addi a0, a0, 128
  bne a0, a6, .Lxpqc_mldsa_unpack_mask_17_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_17

xpqc_begin_function xpqc_mldsa_unpack_z_17
  addi a6, a2, -1
  slli a2, a2, 1
  li a3, 1
  addi a7, a2, -1
  li a4, 0x3ffff
  li a5, 0x20000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_17_1:  // 250 instructions, 1 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t1, 8(a1)
  and t2, a2, a4
  srli t3, a2, 18
  sub t2, a5, t2
  and t3, t3, a4
  sw t2, 0(a0)
  add t2, t2, a6
  sub t3, a5, t3
  sltu t2, t2, a7
  sw t3, 4(a0)
  and a3, a3, t2
  add t3, t3, a6
  srli t2, a2, 36
  sltu t3, t3, a7
  and t2, t2, a4
  and a3, a3, t3
  sub t2, a5, t2
  srli a2, a2, 54
  sw t2, 8(a0)
  add t2, t2, a6
  slli t3, t1, 10
  sltu t2, t2, a7
  or a2, a2, t3
  and a3, a3, t2
  and a2, a2, a4
  srli t2, t1, 8
  sub a2, a5, a2
  and t2, t2, a4
  sw a2, 12(a0)
  add a2, a2, a6
  sub t2, a5, t2
  sltu a2, a2, a7
  sw t2, 16(a0)
  and a3, a3, a2
  add t2, t2, a6
  srli a2, t1, 26
  sltu t2, t2, a7
  and a2, a2, a4
  and a3, a3, t2
  sub a2, a5, a2
  srli t2, t1, 44
  sw a2, 20(a0)
  add a2, a2, a6
  and t2, t2, a4
  sltu a2, a2, a7
  sub t2, a5, t2
  and a3, a3, a2
  sw t2, 24(a0)
  add t2, t2, a6
  ld a2, 16(a1)
  sltu t2, t2, a7
  srli t1, t1, 62
  and a3, a3, t2
  slli t2, a2, 2
  srli t3, a2, 16
  or t1, t1, t2
  and t3, t3, a4
  and t1, t1, a4
  sub t2, a5, t3
  sub t1, a5, t1
  sw t2, 32(a0)
  sw t1, 28(a0)
  add t1, t1, a6
  add t2, t2, a6
  sltu t1, t1, a7
  sltu t2, t2, a7
  and a3, a3, t1
  srli t1, a2, 34
  and a3, a3, t2
  and t1, t1, a4
  ld t2, 24(a1)
  sub t1, a5, t1
  srli a2, a2, 52
  sw t1, 36(a0)
  add t1, t1, a6
  slli t3, t2, 12
  sltu t1, t1, a7
  or a2, a2, t3
  and a3, a3, t1
  and a2, a2, a4
  srli t1, t2, 6
  sub a2, a5, a2
  and t1, t1, a4
  sw a2, 40(a0)
  add a2, a2, a6
  sub t1, a5, t1
  sltu a2, a2, a7
  sw t1, 44(a0)
  and a3, a3, a2
  add t1, t1, a6
  srli a2, t2, 24
  sltu t1, t1, a7
  and a2, a2, a4
  and a3, a3, t1
  sub a2, a5, a2
  srli t1, t2, 42
  sw a2, 48(a0)
  add a2, a2, a6
  and t1, t1, a4
  sltu a2, a2, a7
  sub t1, a5, t1
  and a3, a3, a2
  sw t1, 52(a0)
  add t1, t1, a6
  ld a2, 32(a1)
  sltu t1, t1, a7
  srli t2, t2, 60
  and a3, a3, t1
  slli t1, a2, 4
  srli t3, a2, 14
  or t2, t2, t1
  and t3, t3, a4
  and t2, t2, a4
  sub t1, a5, t3
  sub t2, a5, t2
  sw t1, 60(a0)
  sw t2, 56(a0)
  add t2, t2, a6
  add t1, t1, a6
  sltu t2, t2, a7
  sltu t1, t1, a7
  and a3, a3, t2
  srli t2, a2, 32
  and a3, a3, t1
  and t2, t2, a4
  ld t1, 40(a1)
  sub t2, a5, t2
  srli a2, a2, 50
  sw t2, 64(a0)
  add t2, t2, a6
  slli t3, t1, 14
  sltu t2, t2, a7
  or a2, a2, t3
  and a3, a3, t2
  and a2, a2, a4
  srli t2, t1, 4
  sub a2, a5, a2
  and t2, t2, a4
  sw a2, 68(a0)
  add a2, a2, a6
  sub t2, a5, t2
  sltu a2, a2, a7
  sw t2, 72(a0)
  and a3, a3, a2
  add t2, t2, a6
  srli a2, t1, 22
  sltu t2, t2, a7
  and a2, a2, a4
  and a3, a3, t2
  sub a2, a5, a2
  srli t2, t1, 40
  sw a2, 76(a0)
  add a2, a2, a6
  and t2, t2, a4
  sltu a2, a2, a7
  sub t2, a5, t2
  and a3, a3, a2
  sw t2, 80(a0)
  add t2, t2, a6
  ld a2, 48(a1)
  sltu t2, t2, a7
  srli t1, t1, 58
  and a3, a3, t2
  slli t2, a2, 6
  srli t3, a2, 12
  or t1, t1, t2
  and t3, t3, a4
  and t1, t1, a4
  sub t2, a5, t3
  sub t1, a5, t1
  sw t2, 88(a0)
  sw t1, 84(a0)
  add t1, t1, a6
  add t2, t2, a6
  sltu t1, t1, a7
  sltu t2, t2, a7
  and a3, a3, t1
  srli t1, a2, 30
  and a3, a3, t2
  and t1, t1, a4
  ld t2, 56(a1)
  sub t1, a5, t1
  srli a2, a2, 48
  sw t1, 92(a0)
  add t1, t1, a6
  slli t3, t2, 16
  sltu t1, t1, a7
  or a2, a2, t3
  and a3, a3, t1
  and a2, a2, a4
  srli t1, t2, 2
  sub a2, a5, a2
  and t1, t1, a4
  sw a2, 96(a0)
  add a2, a2, a6
  sub t1, a5, t1
  sltu a2, a2, a7
  sw t1, 100(a0)
  and a3, a3, a2
  add t1, t1, a6
  srli a2, t2, 20
  sltu t1, t1, a7
  and a2, a2, a4
  and a3, a3, t1
  sub a2, a5, a2
  srli t1, t2, 38
  sw a2, 104(a0)
  add a2, a2, a6
  and t1, t1, a4
  sltu a2, a2, a7
  sub t1, a5, t1
  and a3, a3, a2
  sw t1, 108(a0)
  add t1, t1, a6
  ld a2, 64(a1)
  sltu t1, t1, a7
  srli t2, t2, 56
  and a3, a3, t1
  slli t1, a2, 8
  srli t3, a2, 10
  or t2, t2, t1
  and t3, t3, a4
  and t2, t2, a4
  sub t1, a5, t3
  sub t2, a5, t2
  sw t1, 116(a0)
  sw t2, 112(a0)
  add t2, t2, a6
  add t1, t1, a6
  sltu t2, t2, a7
  sltu t1, t1, a7
  and a3, a3, t2
  srli t2, a2, 28
  and a3, a3, t1
  and t2, t2, a4
  srli a2, a2, 46
  sub t1, a5, t2
  sub a2, a5, a2
  sw t1, 120(a0)
  add t1, t1, a6
  sw a2, 124(a0)
  sltu t1, t1, a7
  add a2, a2, a6
  and a3, a3, t1
  sltu a2, a2, a7
  addi a0, a0, 128
  and a3, a3, a2
  addi a1, a1, 72
  bne a0, t0, .Lxpqc_mldsa_unpack_z_17_1
  mv a0, a3
  ret
xpqc_end_function xpqc_mldsa_unpack_z_17

xpqc_begin_function xpqc_mldsa_pack_z_19
  xpqc_push_shadow_stack
  addi sp, sp, -112
  .cfi_def_cfa_offset 112
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  sd s7, 64(sp)
  sd s8, 72(sp)
  sd s9, 80(sp)
  sd s10, 88(sp)
  sd s11, 96(sp)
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
  li a5, 0x80000
  addi a6, a1, 1024
  .balign 4
.Lxpqc_mldsa_pack_z_19_1:  // 145 instructions, 0 stall cycles in the model (CVA6)
  lw a4, 4(a1)
  lw a3, 12(a1)
  lw a2, 16(a1)
  lw a7, 24(a1)
  lw t0, 28(a1)
  lw t1, 36(a1)
  lw t2, 40(a1)
  lw t3, 48(a1)
  lw t4, 0(a1)
  lw t5, 8(a1)
  lw t6, 20(a1)
  lw s0, 52(a1)
  lw s1, 32(a1)
  lw s2, 44(a1)
  sub a4, a5, a4
  lw s3, 56(a1)
  sub a3, a5, a3
  sub a2, a5, a2
  sub a7, a5, a7
  sub t0, a5, t0
  sub t1, a5, t1
  sub t2, a5, t2
  sub t3, a5, t3
  sub s0, a5, s0
  lw s4, 64(a1)
  lw s5, 60(a1)
  lw s6, 68(a1)
  sub t4, a5, t4
  slli a4, a4, 20
  sub t5, a5, t5
  lw s7, 72(a1)
  sub s6, a5, s6
  srli s8, a3, 4
  slli a2, a2, 16
  lw s9, 76(a1)
  sub t6, a5, t6
  srli s10, a7, 8
  slli t0, t0, 12
  sub s9, a5, s9
  sub s1, a5, s1
  lw s11, 80(a1)
  srli ra, t1, 12
  slli t2, t2, 8
  sub s2, a5, s2
  sub s11, a5, s11
  slli s0, s0, 4
  sub s3, a5, s3
  sub s4, a5, s4
  slli s6, s6, 20
  sub s7, a5, s7
  slli s11, s11, 16
  or t4, t4, a4
  lw a4, 88(a1)
  slli t5, t5, 40
  or s8, s8, a2
  lw a2, 92(a1)
  sub a4, a5, a4
  slli t6, t6, 36
  or s10, s10, t0
  lw t0, 84(a1)
  sub a2, a5, a2
  slli s1, s1, 32
  slli a2, a2, 12
  sub t0, a5, t0
  or ra, ra, t2
  lw t2, 100(a1)
  slli s2, s2, 28
  slli s3, s3, 24
  sub s5, a5, s5
  sub t2, a5, t2
  or s4, s4, s6
  lw s6, 104(a1)
  slli s7, s7, 40
  slli t0, t0, 36
  or t4, t4, t5
  lw t5, 96(a1)
  sub s6, a5, s6
  slli a3, a3, 60
  slli s6, s6, 8
  sub t5, a5, t5
  or s8, s8, t6
  lw t6, 112(a1)
  slli t5, t5, 32
  slli a7, a7, 56
  or s10, s10, s1
  lw s1, 116(a1)
  sub t6, a5, t6
  slli t1, t1, 52
  or ra, ra, s2
  lw s2, 108(a1)
  sub s1, a5, s1
  slli s5, s5, 44
  slli s1, s1, 4
  sub s2, a5, s2
  or s4, s4, s7
  lw s7, 120(a1)
  slli s2, s2, 28
  or t4, t4, a3
  lw a3, 124(a1)
  sub s7, a5, s7
  or s8, s8, a7
  srli a7, t3, 16
  slli s7, s7, 24
  or a7, a7, s0
  srli s0, s9, 4
  sub a3, a5, a3
  or s0, s0, s11
  srli s11, a4, 8
  slli t3, t3, 48
  or s11, s11, a2
  srli a2, t2, 12
  or a7, a7, s3
  srli s3, t6, 16
  or a2, a2, s6
  or s3, s3, s1
  slli s9, s9, 60
  or s0, s0, t0
  slli a4, a4, 56
  or s11, s11, t5
  slli t2, t2, 52
  or a2, a2, s2
  slli t6, t6, 48
  or s3, s3, s7
  slli a3, a3, 44
  or s10, s10, t1
  or ra, ra, t3
  or a7, a7, s5
  or s4, s4, s9
  or s0, s0, a4
  or s11, s11, t2
  or a2, a2, t6
  or s3, s3, a3
  sd t4, 0(a0)
  sd s8, 8(a0)
  sd s10, 16(a0)
  sd ra, 24(a0)
  sd a7, 32(a0)
  sd s4, 40(a0)
  sd s0, 48(a0)
  sd s11, 56(a0)
  sd a2, 64(a0)
  sd s3, 72(a0)
  addi a1, a1, 128
  addi a0, a0, 80
  bne a1, a6, .Lxpqc_mldsa_pack_z_19_1
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  ld s7, 64(sp)
  ld s8, 72(sp)
  ld s9, 80(sp)
  ld s10, 88(sp)
  ld s11, 96(sp)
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
  addi sp, sp, 112
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_mldsa_pack_z_19

xpqc_begin_function xpqc_mldsa_unpack_mask_19
  li a4, 0xfffff
  li a5, 0x80000
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_mask_19_1:  // 153 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld a7, 16(a1)
  ld t0, 24(a1)
  and t1, a3, a4
  srli t2, a3, 20
  sub t3, a5, t1
  and t2, t2, a4
  sw t3, 0(a0)
  sub t1, a5, t2
  srli t2, a3, 40
  sw t1, 4(a0)
  and t2, t2, a4
  srli a3, a3, 60
  sub t1, a5, t2
  slli t2, a2, 4
  sw t1, 8(a0)
  or a3, a3, t2
  srli t1, a2, 16
  and a3, a3, a4
  and t1, t1, a4
  sub a3, a5, a3
  sub t1, a5, t1
  sw a3, 12(a0)
  sw t1, 16(a0)
  srli a3, a2, 36
  srli a2, a2, 56
  and a3, a3, a4
  slli t1, a7, 8
  sub a3, a5, a3
  or a2, a2, t1
  sw a3, 20(a0)
  and a2, a2, a4
  srli a3, a7, 12
  sub a2, a5, a2
  and a3, a3, a4
  sw a2, 24(a0)
  sub a3, a5, a3
  srli a2, a7, 32
  sw a3, 28(a0)
  and a2, a2, a4
  srli a7, a7, 52
  sub a3, a5, a2
  slli a2, t0, 12
  sw a3, 32(a0)
  or a7, a7, a2
  srli a3, t0, 8
  and a7, a7, a4
  and a3, a3, a4
  sub a2, a5, a7
  sub a3, a5, a3
  sw a2, 36(a0)
  sw a3, 40(a0)
  srli a3, t0, 28
  ld a2, 32(a1)
  and a3, a3, a4
  srli t0, t0, 48
  sub a7, a5, a3
  slli a3, a2, 16
  sw a7, 44(a0)
  or t0, t0, a3
  srli a3, a2, 4
  and t0, t0, a4
  and a3, a3, a4
  sub a7, a5, t0
  sub a3, a5, a3
  sw a7, 48(a0)
  sw a3, 52(a0)
  srli a3, a2, 24
  srli a2, a2, 44
  and a3, a3, a4
  sub a2, a5, a2
  sub a3, a5, a3
  sw a2, 60(a0)
  sw a3, 56(a0)
  ld a3, 40(a1)
  ld a2, 48(a1)
  ld a7, 56(a1)
  ld t0, 64(a1)
  and t1, a3, a4
  srli t2, a3, 20
  sub t3, a5, t1
  and t2, t2, a4
  sw t3, 64(a0)
  sub t1, a5, t2
  srli t2, a3, 40
  sw t1, 68(a0)
  and t2, t2, a4
  srli a3, a3, 60
  sub t1, a5, t2
  slli t2, a2, 4
  sw t1, 72(a0)
  or a3, a3, t2
  srli t1, a2, 16
  and a3, a3, a4
  and t1, t1, a4
  sub a3, a5, a3
  sub t1, a5, t1
  sw a3, 76(a0)
  sw t1, 80(a0)
  srli a3, a2, 36
  srli a2, a2, 56
  and a3, a3, a4
  slli t1, a7, 8
  sub a3, a5, a3
  or a2, a2, t1
  sw a3, 84(a0)
  and a2, a2, a4
  srli a3, a7, 12
  sub a2, a5, a2
  and a3, a3, a4
  sw a2, 88(a0)
  sub a3, a5, a3
  srli a2, a7, 32
  sw a3, 92(a0)
  and a2, a2, a4
  srli a7, a7, 52
  sub a3, a5, a2
  slli a2, t0, 12
  sw a3, 96(a0)
  or a7, a7, a2
  srli a3, t0, 8
  and a7, a7, a4
  and a3, a3, a4
  sub a2, a5, a7
  sub a3, a5, a3
  sw a2, 100(a0)
  sw a3, 104(a0)
  srli a3, t0, 28
  ld a2, 72(a1)
  and a3, a3, a4
  srli t0, t0, 48
  sub a7, a5, a3
  slli a3, a2, 16
  sw a7, 108(a0)
  or t0, t0, a3
  srli a3, a2, 4
  and t0, t0, a4
  and a3, a3, a4
  sub a7, a5, t0
  sub a3, a5, a3
  sw a7, 112(a0)
  sw a3, 116(a0)
  srli a3, a2, 24
  srli a2, a2, 44
  and a3, a3, a4
  sub a2, a5, a2
  sub a3, a5, a3
  sw a2, 124(a0)
  sw a3, 120(a0)
  addi a0, a0, 128
  addi a1, a1, 80
  bne a0, a6, .Lxpqc_mldsa_unpack_mask_19_1
  ret
xpqc_end_function xpqc_mldsa_unpack_mask_19

xpqc_begin_function xpqc_mldsa_unpack_z_19
  addi a6, a2, -1
  slli a2, a2, 1
  li a3, 1
  addi a7, a2, -1
  li a4, 0xfffff
  li a5, 0x80000
  addi t0, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_z_19_1:  // 249 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a1)
  ld t1, 8(a1)
  ld t2, 16(a1)
  and t3, a2, a4
  srli t4, a2, 20
  sub t5, a5, t3
  and t4, t4, a4
  sw t5, 0(a0)
  add t5, t5, a6
  sub t3, a5, t4
  sltu t4, t5, a7
  sw t3, 4(a0)
  and a3, a3, t4
  add t3, t3, a6
  srli t4, a2, 40
  sltu t3, t3, a7
  and t4, t4, a4
  and a3, a3, t3
  sub t3, a5, t4
  srli a2, a2, 60
  sw t3, 8(a0)
  add t3, t3, a6
  slli t4, t1, 4
  sltu t3, t3, a7
  or a2, a2, t4
  and a3, a3, t3
  and a2, a2, a4
  srli t3, t1, 16
  sub a2, a5, a2
  and t3, t3, a4
  sw a2, 12(a0)
  add a2, a2, a6
  sub t3, a5, t3
  sltu a2, a2, a7
  sw t3, 16(a0)
  and a3, a3, a2
  add t3, t3, a6
  srli a2, t1, 36
  sltu t3, t3, a7
  and a2, a2, a4
  and a3, a3, t3
  sub a2, a5, a2
  srli t1, t1, 56
  sw a2, 20(a0)
  add a2, a2, a6
  slli t3, t2, 8
  sltu a2, a2, a7
  or t1, t1, t3
  and a3, a3, a2
  and t1, t1, a4
  srli a2, t2, 12
  sub t1, a5, t1
  and a2, a2, a4
  sw t1, 24(a0)
  add t1, t1, a6
  sub a2, a5, a2
  sltu t1, t1, a7
  sw a2, 28(a0)
  and a3, a3, t1
  add a2, a2, a6
  srli t1, t2, 32
  sltu a2, a2, a7
  and t1, t1, a4
  and a3, a3, a2
  sub a2, a5, t1
  ld t1, 24(a1)
  sw a2, 32(a0)
  add a2, a2, a6
  srli t2, t2, 52
  sltu a2, a2, a7
  slli t3, t1, 12
  and a3, a3, a2
  or t2, t2, t3
  srli a2, t1, 8
  and t2, t2, a4
  and a2, a2, a4
  sub t2, a5, t2
  sub a2, a5, a2
  sw t2, 36(a0)
  add t2, t2, a6
  sw a2, 40(a0)
  sltu t2, t2, a7
  add a2, a2, a6
  and a3, a3, t2
  sltu a2, a2, a7
  srli t2, t1, 28
  and a3, a3, a2
  and t2, t2, a4
  ld a2, 32(a1)
  sub t2, a5, t2
  srli t1, t1, 48
  sw t2, 44(a0)
  add t2, t2, a6
  slli t3, a2, 16
  sltu t2, t2, a7
  or t1, t1, t3
  and a3, a3, t2
  and t1, t1, a4
  srli t2, a2, 4
  sub t1, a5, t1
  and t2, t2, a4
  sw t1, 48(a0)
  add t1, t1, a6
  sub t2, a5, t2
  sltu t1, t1, a7
  sw t2, 52(a0)
  and a3, a3, t1
  add t2, t2, a6
  srli t1, a2, 24
  sltu t2, t2, a7
  and t1, t1, a4
  and a3, a3, t2
  sub t1, a5, t1
  srli a2, a2, 44
  sw t1, 56(a0)
  add t1, t1, a6
  sub a2, a5, a2
  sltu t1, t1, a7
  sw a2, 60(a0)
  and a3, a3, t1
  add a2, a2, a6
  ld t1, 40(a1)
  sltu a2, a2, a7
  ld t2, 48(a1)
  and a3, a3, a2
  and a2, t1, a4
  srli t3, t1, 20
  sub a2, a5, a2
  and t3, t3, a4
  sw a2, 64(a0)
  add a2, a2, a6
  sub t3, a5, t3
  sltu a2, a2, a7
  sw t3, 68(a0)
  and a3, a3, a2
  add t3, t3, a6
  srli a2, t1, 40
  sltu t3, t3, a7
  and a2, a2, a4
  and a3, a3, t3
  sub a2, a5, a2
  srli t1, t1, 60
  sw a2, 72(a0)
  add a2, a2, a6
  slli t3, t2, 4
  sltu a2, a2, a7
  or t1, t1, t3
  and a3, a3, a2
  and t1, t1, a4
  srli a2, t2, 16
  sub t1, a5, t1
  and a2, a2, a4
  sw t1, 76(a0)
  add t1, t1, a6
  sub a2, a5, a2
  sltu t1, t1, a7
  sw a2, 80(a0)
  and a3, a3, t1
  add a2, a2, a6
  srli t1, t2, 36
  sltu a2, a2, a7
  and t1, t1, a4
  and a3, a3, a2
  sub a2, a5, t1
  ld t1, 56(a1)
  sw a2, 84(a0)
  add a2, a2, a6
  srli t2, t2, 56
  sltu a2, a2, a7
  slli t3, t1, 8
  and a3, a3, a2
  or t2, t2, t3
  srli a2, t1, 12
  and t2, t2, a4
  and a2, a2, a4
  sub t2, a5, t2
  sub a2, a5, a2
  sw t2, 88(a0)
  add t2, t2, a6
  sw a2, 92(a0)
  sltu t2, t2, a7
  add a2, a2, a6
  and a3, a3, t2
  sltu a2, a2, a7
  srli t2, t1, 32
  and a3, a3, a2
  and t2, t2, a4
  ld a2, 64(a1)
  sub t2, a5, t2
  srli t1, t1, 52
  sw t2, 96(a0)
  add t2, t2, a6
  slli t3, a2, 12
  sltu t2, t2, a7
  or t1, t1, t3
  and a3, a3, t2
  and t1, t1, a4
  srli t2, a2, 8
  sub t1, a5, t1
  and t2, t2, a4
  sw t1, 100(a0)
  add t1, t1, a6
  sub t2, a5, t2
  sltu t1, t1, a7
  sw t2, 104(a0)
  and a3, a3, t1
  add t2, t2, a6
  srli t1, a2, 28
  sltu t2, t2, a7
  and t1, t1, a4
  and a3, a3, t2
  sub t1, a5, t1
  ld t2, 72(a1)
  sw t1, 108(a0)
  add t1, t1, a6
  srli a2, a2, 48
  sltu t1, t1, a7
  slli t3, t2, 16
  and a3, a3, t1
  or a2, a2, t3
  srli t1, t2, 4
  and a2, a2, a4
  and t1, t1, a4
  sub a2, a5, a2
  sub t1, a5, t1
  sw a2, 112(a0)
  add a2, a2, a6
  sw t1, 116(a0)
  sltu a2, a2, a7
  add t1, t1, a6
  and a3, a3, a2
  sltu a2, t1, a7
  srli t1, t2, 24
  and a3, a3, a2
  and t1, t1, a4
  srli t2, t2, 44
  sub a2, a5, t1
  sub t1, a5, t2
  sw a2, 120(a0)
  add a2, a2, a6
  sw t1, 124(a0)
  sltu a2, a2, a7
  add t1, t1, a6
  and a3, a3, a2
  sltu a2, t1, a7
  addi a0, a0, 128
  and a3, a3, a2
  addi a1, a1, 80
  bne a0, t0, .Lxpqc_mldsa_unpack_z_19_1
  mv a0, a3
  ret
xpqc_end_function xpqc_mldsa_unpack_z_19

xpqc_begin_function xpqc_mldsa_unpack_t0
  li a4, 8191
  li a5, 4096
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t0_1:  // 294 instructions, 0 stall cycles in the model (CVA6)
  ld a3, 0(a1)
  ld a2, 8(a1)
  ld a7, 16(a1)
  srli t0, a3, 52
  slli t1, a2, 12
  srli t2, a2, 53
  slli t3, a7, 11
  srli t4, a3, 13
  srli t5, a3, 26
  srli t6, a3, 39
  or t0, t0, t1
  srli t1, a2, 1
  or t2, t2, t3
  srli t3, a2, 14
  and a3, a3, a4
  and t4, t4, a4
  and t5, t5, a4
  and t6, t6, a4
  and t0, t0, a4
  and t1, t1, a4
  and t3, t3, a4
  and t2, t2, a4
  sub a3, a5, a3
  sub t4, a5, t4
  sub t5, a5, t5
  sub t6, a5, t6
  sub t0, a5, t0
  sub t1, a5, t1
  sub t3, a5, t3
  sub t2, a5, t2
  sw a3, 0(a0)
  ld a3, 24(a1)
  sw t4, 4(a0)
  srli t4, a7, 54
  sw t5, 8(a0)
  slli t5, a3, 10
  sw t6, 12(a0)
  srli t6, a2, 27
  srli a2, a2, 40
  or t4, t4, t5
  ld t5, 32(a1)
  and t6, t6, a4
  and a2, a2, a4
  and t4, t4, a4
  sub t6, a5, t6
  sub a2, a5, a2
  sub t4, a5, t4
  sw t0, 16(a0)
  srli t0, a3, 55
  sw t1, 20(a0)
  slli t1, t5, 9
  sw t3, 24(a0)
  srli t3, a7, 2
  or t0, t0, t1
  srli t1, a7, 15
  and t3, t3, a4
  and t1, t1, a4
  and t0, t0, a4
  sub t3, a5, t3
  sub t1, a5, t1
  sub t0, a5, t0
  sw t6, 28(a0)
  ld t6, 40(a1)
  sw a2, 32(a0)
  srli a2, t5, 56
  sw t2, 36(a0)
  slli t2, t6, 8
  sw t3, 40(a0)
  srli t3, a7, 28
  srli a7, a7, 41
  or a2, a2, t2
  srli t2, a3, 3
  and t3, t3, a4
  and a7, a7, a4
  and t2, t2, a4
  and a2, a2, a4
  sub t3, a5, t3
  sub a7, a5, a7
  sub t2, a5, t2
  sub a2, a5, a2
  sw t1, 44(a0)
  srli t1, a3, 16
  sw t3, 48(a0)
  srli t3, a3, 29
  srli a3, a3, 42
  and t1, t1, a4
  and t3, t3, a4
  and a3, a3, a4
  sub t1, a5, t1
  sub t3, a5, t3
  sub a3, a5, a3
  sw a7, 52(a0)
  ld a7, 48(a1)
  sw t4, 56(a0)
  srli t4, t6, 57
  sw t2, 60(a0)
  slli t2, a7, 7
  sw t1, 64(a0)
  srli t1, t5, 4
  or t4, t4, t2
  srli t2, t5, 17
  and t1, t1, a4
  and t2, t2, a4
  and t4, t4, a4
  sub t1, a5, t1
  sub t2, a5, t2
  sub t4, a5, t4
  sw t3, 68(a0)
  ld t3, 56(a1)
  sw a3, 72(a0)
  srli a3, a7, 58
  sw t0, 76(a0)
  slli t0, t3, 6
  sw t1, 80(a0)
  srli t1, t5, 30
  srli t5, t5, 43
  or a3, a3, t0
  srli t0, t6, 5
  and t1, t1, a4
  and t5, t5, a4
  and t0, t0, a4
  and a3, a3, a4
  sub t1, a5, t1
  sub t5, a5, t5
  sub t0, a5, t0
  sub a3, a5, a3
  sw t2, 84(a0)
  srli t2, t6, 18
  sw t1, 88(a0)
  srli t1, t6, 31
  srli t6, t6, 44
  and t2, t2, a4
  and t1, t1, a4
  and t6, t6, a4
  sub t2, a5, t2
  sub t1, a5, t1
  sub t6, a5, t6
  sw t5, 92(a0)
  ld t5, 64(a1)
  sw a2, 96(a0)
  srli a2, t3, 59
  sw t0, 100(a0)
  slli t0, t5, 5
  sw t2, 104(a0)
  srli t2, a7, 6
  or a2, a2, t0
  srli t0, a7, 19
  and t2, t2, a4
  and t0, t0, a4
  and a2, a2, a4
  sub t2, a5, t2
  sub t0, a5, t0
  sub a2, a5, a2
  sw t1, 108(a0)
  ld t1, 72(a1)
  sw t6, 112(a0)
  srli t6, t5, 60
  sw t4, 116(a0)
  slli t4, t1, 4
  sw t2, 120(a0)
  srli t2, a7, 32
  srli a7, a7, 45
  or t6, t6, t4
  srli t4, t3, 7
  and t2, t2, a4
  and a7, a7, a4
  and t4, t4, a4
  and t6, t6, a4
  sub t2, a5, t2
  sub a7, a5, a7
  sub t4, a5, t4
  sub t6, a5, t6
  sw t0, 124(a0)
  srli t0, t3, 20
  sw t2, 128(a0)
  srli t2, t3, 33
  srli t3, t3, 46
  and t0, t0, a4
  and t2, t2, a4
  and t3, t3, a4
  sub t0, a5, t0
  sub t2, a5, t2
  sub t3, a5, t3
  sw a7, 132(a0)
  ld a7, 80(a1)
  sw a3, 136(a0)
  srli a3, t1, 61
  sw t4, 140(a0)
  slli t4, a7, 3
  sw t0, 144(a0)
  srli t0, t5, 8
  or a3, a3, t4
  srli t4, t5, 21
  and t0, t0, a4
  and t4, t4, a4
  and a3, a3, a4
  sub t0, a5, t0
  sub t4, a5, t4
  sub a3, a5, a3
  sw t2, 148(a0)
  ld t2, 88(a1)
  sw t3, 152(a0)
  srli t3, a7, 62
  sw a2, 156(a0)
  slli a2, t2, 2
  sw t0, 160(a0)
  srli t0, t5, 34
  srli t5, t5, 47
  or t3, t3, a2
  srli a2, t1, 9
  and t0, t0, a4
  and t5, t5, a4
  and a2, a2, a4
  and t3, t3, a4
  sub t0, a5, t0
  sub t5, a5, t5
  sub a2, a5, a2
  sub t3, a5, t3
  sw t4, 164(a0)
  srli t4, t1, 22
  sw t0, 168(a0)
  srli t0, t1, 35
  srli t1, t1, 48
  and t4, t4, a4
  and t0, t0, a4
  and t1, t1, a4
  sub t4, a5, t4
  sub t0, a5, t0
  sub t1, a5, t1
  sw t5, 172(a0)
  ld t5, 96(a1)
  sw t6, 176(a0)
  srli t6, t2, 63
  sw a2, 180(a0)
  slli a2, t5, 1
  sw t4, 184(a0)
  srli t4, a7, 10
  or t6, t6, a2
  srli a2, a7, 23
  and t4, t4, a4
  and a2, a2, a4
  and t6, t6, a4
  sub t4, a5, t4
  sub a2, a5, a2
  sub t6, a5, t6
  sw t0, 188(a0)
  srli t0, a7, 36
  srli a7, a7, 49
  and t0, t0, a4
  and a7, a7, a4
  sub t0, a5, t0
  sub a7, a5, a7
  sw t1, 192(a0)
  srli t1, t2, 11
  sw a3, 196(a0)
  srli a3, t2, 24
  and t1, t1, a4
  and a3, a3, a4
  sub t1, a5, t1
  sub a3, a5, a3
  sw t4, 200(a0)
  srli t4, t2, 37
  srli t2, t2, 50
  and t4, t4, a4
  and t2, t2, a4
  sub t4, a5, t4
  sub t2, a5, t2
  sw a2, 204(a0)
  srli a2, t5, 12
  sw t0, 208(a0)
  srli t0, t5, 25
  and a2, a2, a4
  and t0, t0, a4
  sub a2, a5, a2
  sub t0, a5, t0
  sw a7, 212(a0)
  srli a7, t5, 38
  srli t5, t5, 51
  and a7, a7, a4
  sub t5, a5, t5
  sub a7, a5, a7
  sw t3, 216(a0)
  sw t1, 220(a0)
  sw a3, 224(a0)
  sw t4, 228(a0)
  sw t2, 232(a0)
  sw t6, 236(a0)
  sw a2, 240(a0)
  sw t0, 244(a0)
  sw a7, 248(a0)
  sw t5, 252(a0)
  addi a0, a0, 256
  addi a1, a1, 104
  bne a0, a6, .Lxpqc_mldsa_unpack_t0_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t0

xpqc_begin_function xpqc_mldsa_unpack_t1
  addi a6, a0, 1024
  .balign 4
.Lxpqc_mldsa_unpack_t1_1:  // 110 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld a3, 16(a1)
  srli a2, a5, 60
  slli a7, a4, 4
  srli t0, a4, 56
  slli t1, a3, 8
  srli t2, a5, 10
  srli t3, a5, 20
  srli t4, a5, 30
  srli t5, a5, 40
  srli t6, a5, 50
  or a2, a2, a7
  srli a7, a4, 6
  or t0, t0, t1
  srli t1, a4, 16
  andi a5, a5, 1023
  andi t2, t2, 1023
  andi t3, t3, 1023
  andi t4, t4, 1023
  andi t5, t5, 1023
  andi t6, t6, 1023
  andi a2, a2, 1023
  andi a7, a7, 1023
  andi t1, t1, 1023
  andi t0, t0, 1023
  sw a5, 0(a0)
  ld a5, 24(a1)
  sw t2, 4(a0)
  srli t2, a3, 62
  sw t3, 8(a0)
  slli t3, a5, 2
  sw t4, 12(a0)
  srli t4, a4, 26
  or t2, t2, t3
  srli t3, a4, 36
  srli a4, a4, 46
  andi t4, t4, 1023
  andi t3, t3, 1023
  andi a4, a4, 1023
  andi t2, t2, 1023
  sw t5, 16(a0)
  ld t5, 32(a1)
  sw t6, 20(a0)
  srli t6, a5, 58
  sw a2, 24(a0)
  slli a2, t5, 6
  sw a7, 28(a0)
  srli a7, a3, 2
  or t6, t6, a2
  srli a2, a3, 12
  andi a7, a7, 1023
  andi a2, a2, 1023
  andi t6, t6, 1023
  sw t1, 32(a0)
  srli t1, a3, 22
  sw t4, 36(a0)
  srli t4, a3, 32
  andi t1, t1, 1023
  andi t4, t4, 1023
  sw t3, 40(a0)
  srli t3, a3, 42
  srli a3, a3, 52
  andi t3, t3, 1023
  andi a3, a3, 1023
  sw a4, 44(a0)
  srli a4, a5, 8
  sw t0, 48(a0)
  srli t0, a5, 18
  andi a4, a4, 1023
  andi t0, t0, 1023
  sw a7, 52(a0)
  srli a7, a5, 28
  sw a2, 56(a0)
  srli a2, a5, 38
  srli a5, a5, 48
  andi a7, a7, 1023
  andi a2, a2, 1023
  andi a5, a5, 1023
  sw t1, 60(a0)
  srli t1, t5, 4
  sw t4, 64(a0)
  srli t4, t5, 14
  andi t1, t1, 1023
  andi t4, t4, 1023
  sw t3, 68(a0)
  srli t3, t5, 24
  sw a3, 72(a0)
  srli a3, t5, 34
  andi t3, t3, 1023
  andi a3, a3, 1023
  sw t2, 76(a0)
  srli t2, t5, 44
  srli t5, t5, 54
  andi t2, t2, 1023
  sw a4, 80(a0)
  sw t0, 84(a0)
  sw a7, 88(a0)
  sw a2, 92(a0)
  sw a5, 96(a0)
  sw t6, 100(a0)
  sw t1, 104(a0)
  sw t4, 108(a0)
  sw t3, 112(a0)
  sw a3, 116(a0)
  sw t2, 120(a0)
  sw t5, 124(a0)
  addi a0, a0, 128
  addi a1, a1, 40
  bne a0, a6, .Lxpqc_mldsa_unpack_t1_1
  ret
xpqc_end_function xpqc_mldsa_unpack_t1
