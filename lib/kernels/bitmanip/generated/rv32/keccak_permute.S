// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 32

xpqc_begin_function xpqc_keccak_permute
  xpqc_push_shadow_stack
  addi sp, sp, -336
  .cfi_def_cfa_offset 336
  sw ra, 272(sp)
  sw s0, 276(sp)
  sw s1, 280(sp)
  sw s2, 284(sp)
  sw s3, 288(sp)
  sw s4, 292(sp)
  sw s5, 296(sp)
  sw s6, 300(sp)
  sw s7, 304(sp)
  sw s8, 308(sp)
  sw s9, 312(sp)
  sw s10, 316(sp)
  sw s11, 320(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -60
  .cfi_offset s1, -56
  .cfi_offset s2, -52
  .cfi_offset s3, -48
  .cfi_offset s4, -44
  .cfi_offset s5, -40
  .cfi_offset s6, -36
  .cfi_offset s7, -32
  .cfi_offset s8, -28
  .cfi_offset s9, -24
  .cfi_offset s10, -20
  .cfi_offset s11, -16
  sw a0, 0(sp)
  lw a5, 0(a0)
  lw s10, 40(a0)
  sw a5, 4(sp)
  sw s10, 8(sp)
  lw a3, 80(a0)
  lw t4, 120(a0)
  sw a3, 12(sp)
  sw t4, 16(sp)
  lw a1, 160(a0)
  xor a5, a5, s10
  sw a1, 20(sp)
  xor a5, a5, a3
  xor a5, a5, t4
  xor a5, a5, a1
  sw a5, 140(sp)
  lw a5, 4(a0)
  lw s7, 44(a0)
  sw a5, 24(sp)
  sw s7, 28(sp)
  lw a4, 84(a0)
  lw s0, 124(a0)
  lw a1, 164(a0)
  xor a5, a5, s7
  sw a1, 32(sp)
  xor a5, a5, a4
  xor a5, a5, s0
  xor t2, a5, a1
  lw a5, 8(a0)
  lw a1, 48(a0)
  sw a5, 36(sp)
  sw a1, 40(sp)
  lw s1, 88(a0)
  lw a6, 128(a0)
  sw s1, 44(sp)
  sw a6, 48(sp)
  lw a3, 168(a0)
  xor a5, a5, a1
  sw a3, 52(sp)
  xor a5, a5, s1
  xor a5, a5, a6
  xor a1, a5, a3
  lw s10, 12(a0)
  lw a5, 52(a0)
  lw t4, 92(a0)
  sw a5, 56(sp)
  sw t4, 60(sp)
  lw s4, 132(a0)
  lw a6, 172(a0)
  xor a5, a5, s10
  sw a6, 64(sp)
  xor a5, a5, t4
  xor a5, a5, s4
  xor s1, a5, a6
  lw a5, 16(a0)
  lw a6, 56(a0)
  sw a5, 68(sp)
  sw a6, 72(sp)
  lw a7, 96(a0)
  lw t0, 136(a0)
  sw a7, 76(sp)
  sw t0, 80(sp)
  lw ra, 176(a0)
  xor a5, a5, a6
  sw ra, 84(sp)
  xor a5, a5, a7
  xor a5, a5, t0
  xor a6, a5, ra
  lw t4, 20(a0)
  lw ra, 60(a0)
  lw t1, 100(a0)
  lw a2, 140(a0)
  lw t3, 180(a0)
  xor a5, t4, ra
  xor a5, a5, t1
  xor a5, a5, a2
  xor a7, a5, t3
  lw t5, 24(a0)
  lw a5, 64(a0)
  lw t6, 104(a0)
  sw a5, 88(sp)
  sw t6, 92(sp)
  lw s2, 144(a0)
  lw s3, 184(a0)
  sw s2, 96(sp)
  sw s3, 100(sp)
  xor a5, a5, t5
  xor a5, a5, t6
  xor a5, a5, s2
  xor t6, a5, s3
  lw s2, 28(a0)
  lw t0, 68(a0)
  lw a3, 108(a0)
  lw s5, 148(a0)
  lw s6, 188(a0)
  xor a5, s2, t0
  xor a5, a5, a3
  xor a5, a5, s5
  xor s7, a5, s6
  lw a5, 32(a0)
  lw s8, 72(a0)
  sw a5, 104(sp)
  sw s8, 108(sp)
  lw s9, 112(a0)
  lw s3, 152(a0)
  sw s9, 112(sp)
  sw s3, 116(sp)
  lw s11, 192(a0)
  xor a5, a5, s8
  sw s11, 120(sp)
  xor a5, a5, s9
  xor a5, a5, s3
  xor s8, a5, s11
  lw s11, 36(a0)
  lw a5, 76(a0)
  lw s9, 116(a0)
  sw a5, 124(sp)
  lw s3, 156(a0)
  lw a0, 196(a0)
  sw s3, 128(sp)
  sw a0, 132(sp)
  xor a5, a5, s11
  xor a5, a5, s9
  xor a5, a5, s3
  xor s3, a5, a0
  lla a5, xpqc_keccak_round_constants
  sw a5, 136(sp)
  lw a5, 140(sp)
  xor s9, s9, ra
  xor ra, ra, s9
  xor s9, s9, ra
  xor a2, a2, t1
  xor t1, t1, a2
  xor a2, a2, t1
  xor s2, s2, t1
  xor t1, t1, s2
  xor s2, s2, t1
  xor ra, ra, t1
  xor t1, t1, ra
  xor ra, ra, t1
  .balign 4
.Lxpqc_keccak_permute_1:
  sw s11, 180(sp)
  rori s11, a7, 31
  xor s11, s11, a5
  mv a0, s8
  xor a7, a7, a0
  xor s6, s6, a7
  rori s6, s6, 4
  sw s6, 268(sp)
  xor a0, t0, a7
  rori a0, a0, 4
  xor ra, ra, a7
  rori ra, ra, 18
  xor s5, s5, a7
  rori s5, s5, 21
  xor s6, s7, a5
  mv a5, t6
  xor a5, a5, s1
  rori s1, s1, 31
  xor s1, s1, s8
  xor a2, a2, a5
  rori a2, a2, 10
  xor t1, t1, s6
  rori s8, t1, 12
  xor s2, s2, a5
  rori s2, s2, 24
  xor t3, t3, a5
  rori t1, t3, 1
  rori s7, s7, 31
  xor s7, s7, a1
  xor t0, s9, a5
  rori s9, t0, 29
  xor t4, t4, a5
  rori t0, t4, 1
  rori a5, t2, 31
  xor t6, t6, a5
  mv a5, a6
  xor t3, t2, a5
  xor a3, a3, a7
  rori a5, a3, 19
  rori t2, s3, 31
  xor t4, a6, t2
  xor a1, a1, s3
  xor t5, t5, t4
  rori t2, t5, 18
  xor a6, a4, a1
  rori t5, a6, 30
  xor a3, s0, a1
  rori a3, a3, 11
  lw a6, 52(sp)
  lw a7, 68(sp)
  xor a6, a6, s11
  rori a6, a6, 31
  xor a7, a7, s7
  rori a7, a7, 1
  xor s0, s4, t3
  rori s4, s0, 9
  andn s0, s8, a0
  xor s0, s0, a7
  sw s0, 140(sp)
  andn a4, a7, a6
  xor a4, a4, a3
  sw a4, 144(sp)
  andn a4, a3, s8
  xor a4, a4, a0
  sw a4, 148(sp)
  andn a7, a0, a7
  xor a7, a7, a6
  sw a7, 152(sp)
  andn a3, a6, a3
  xor s8, s8, a3
  sw s8, 156(sp)
  lw a3, 108(sp)
  andn a6, t2, t1
  xor a3, a3, t6
  rori a3, a3, 22
  xor a6, a6, s4
  sw a6, 160(sp)
  andn s3, s4, t5
  xor s3, s3, a3
  sw s3, 164(sp)
  andn s4, t1, s4
  xor s4, s4, t5
  sw s4, 168(sp)
  andn t5, t5, a3
  xor t5, t5, t2
  sw t5, 172(sp)
  andn a3, a3, t2
  xor t1, t1, a3
  sw t1, 176(sp)
  xor a0, s3, a4
  xor a4, s4, s8
  xor t5, t5, s0
  xor t1, t1, a7
  xor s3, s10, t3
  rori s0, s3, 31
  lw a3, 180(sp)
  lw t2, 72(sp)
  xor a3, a3, s6
  rori a3, a3, 18
  xor t2, t2, s7
  rori t2, t2, 29
  lw s3, 20(sp)
  andn a7, t2, s0
  xor s3, s3, s1
  rori s3, s3, 23
  xor a7, a7, s3
  sw a7, 180(sp)
  lw s4, 116(sp)
  andn s8, s0, s3
  xor s4, s4, t6
  rori s4, s4, 28
  xor s8, s8, s4
  sw s8, 184(sp)
  andn s10, s4, a5
  xor s10, s10, t2
  sw s10, 188(sp)
  xor a0, a0, s10
  andn s3, s3, s4
  xor s3, s3, a5
  sw s3, 192(sp)
  andn a5, a5, t2
  xor s0, s0, a5
  sw s0, 196(sp)
  xor s8, s8, a6
  xor t1, t1, a7
  xor a4, a4, s3
  lw a5, 8(sp)
  lw t2, 100(sp)
  xor a5, a5, s1
  rori a5, a5, 14
  xor t2, t2, t4
  rori t2, t2, 4
  andn s3, a5, a3
  xor s3, s3, t2
  sw s3, 200(sp)
  lw a6, 44(sp)
  xor t1, t1, s3
  xor a6, a6, s11
  rori s3, a6, 27
  xor t5, t5, s0
  andn s0, s2, s3
  xor a6, a5, s0
  sw a6, 204(sp)
  andn a5, s3, a5
  xor a5, a5, a3
  sw a5, 208(sp)
  xor t5, t5, a5
  andn a5, a3, t2
  xor a5, a5, s2
  sw a5, 212(sp)
  andn a3, t2, s2
  xor s3, s3, a3
  sw s3, 216(sp)
  xor s8, s8, a5
  lw a5, 40(sp)
  xor a0, a0, a6
  xor a5, a5, s11
  rori s2, a5, 10
  andn a5, s5, a2
  xor a5, a5, s2
  sw a5, 220(sp)
  lw s0, 120(sp)
  xor a4, a4, s3
  xor s0, s0, t6
  rori a6, s0, 25
  andn s0, a6, s5
  xor s0, s0, a2
  sw s0, 224(sp)
  xor a5, a5, a0
  xor a4, a4, s0
  lw a3, 4(sp)
  andn a0, a2, s2
  xor s0, a3, s1
  xor a3, s0, a0
  lw t2, 136(sp)
  andn a0, s0, a6
  lw a7, 0(t2)
  xor a0, a0, s5
  xor a3, a3, a7
  sw a3, 228(sp)
  xor a3, a3, t5
  andn t5, s2, s0
  xor a6, a6, t5
  sw a6, 232(sp)
  xor a2, t1, a6
  lw s0, 16(sp)
  lw a6, 88(sp)
  xor s0, s0, s1
  rori s0, s0, 12
  xor a6, a6, t4
  rori s2, a6, 5
  lw a6, 112(sp)
  lw a7, 64(sp)
  xor a6, a6, t6
  rori t1, a6, 13
  xor a7, a7, t3
  rori a7, a7, 31
  lw a6, 104(sp)
  andn s3, s0, t1
  xor a6, a6, t6
  rori t5, a6, 19
  xor s3, s3, s2
  sw s3, 236(sp)
  lw a6, 36(sp)
  andn t6, t0, a7
  xor s4, a6, s11
  xor a6, s0, t6
  andn t6, s2, t0
  xor t6, t6, a7
  sw t6, 240(sp)
  andn s0, a7, s0
  xor a7, t1, s0
  andn s0, t1, s2
  xor s0, s0, t0
  sw s0, 244(sp)
  lw t0, 12(sp)
  lw s5, 48(sp)
  xor t0, t0, s1
  rori s1, t0, 31
  xor s2, s5, s11
  rori s2, s2, 10
  lw t0, 60(sp)
  lw t1, 124(sp)
  xor t0, t0, t3
  rori s5, t0, 27
  xor t1, t1, s6
  rori t0, t1, 22
  andn t1, s2, s1
  xor t1, t1, t0
  sw t1, 248(sp)
  lw s10, 84(sp)
  xor s3, s3, t1
  xor s10, s10, s7
  rori t1, s10, 2
  andn s10, t0, ra
  xor s10, s10, t1
  sw s10, 252(sp)
  andn t0, s1, t0
  xor s11, ra, t0
  sw s11, 256(sp)
  xor s10, s10, t6
  andn t0, ra, t1
  xor t0, t0, s2
  lw t6, 80(sp)
  lw ra, 76(sp)
  xor t6, t6, s7
  rori t6, t6, 25
  xor ra, ra, s7
  rori s7, ra, 11
  andn t1, t1, s2
  xor t1, t1, s1
  xor s8, s8, a0
  lw s1, 24(sp)
  lw ra, 56(sp)
  xor s1, s1, a1
  xor t3, t3, ra
  rori ra, t3, 10
  andn t3, s7, ra
  xor t3, t3, s1
  lw t2, 4(t2)
  xor s11, s11, s0
  xor t3, t3, t2
  sw t3, 260(sp)
  lw s0, 132(sp)
  lw t2, 92(sp)
  xor s0, s0, s6
  rori s0, s0, 25
  xor t2, t2, t4
  rori s2, t2, 20
  lw t2, 128(sp)
  xor s11, s11, t3
  xor t2, t2, s6
  rori s6, t2, 28
  andn t2, s6, s2
  xor t2, t2, s9
  sw t2, 264(sp)
  lw t3, 96(sp)
  xor s3, s3, t2
  xor t3, t3, t4
  rori t2, t3, 22
  lw t3, 32(sp)
  lw t4, 28(sp)
  xor t3, t3, a1
  rori t3, t3, 23
  xor t4, t4, a1
  rori a1, t4, 14
  andn t4, t3, s6
  xor t4, t4, s2
  andn s2, s2, s9
  xor s2, s2, s4
  andn s9, s9, s4
  xor s9, s9, t3
  andn t3, s4, t3
  xor t3, t3, s6
  andn s4, a1, t5
  lw s6, 268(sp)
  xor s11, s11, s2
  xor s4, s4, s6
  sw s4, 268(sp)
  xor s10, s10, s4
  andn s4, s6, t6
  xor s4, s4, s5
  andn s6, t5, s6
  xor s6, s6, t6
  andn t6, t6, s5
  xor t6, t6, a1
  andn a1, s5, a1
  xor t5, t5, a1
  xor s10, s10, s9
  andn a1, s0, t2
  xor a1, a1, s7
  andn s5, t2, s7
  xor s5, s5, ra
  andn s7, s1, s0
  xor t2, t2, s7
  andn s1, ra, s1
  xor s0, s0, s1
  xor s1, a6, s6
  lw s7, 144(sp)
  xor ra, a7, s4
  xor s8, s8, s7
  xor s1, s1, t3
  xor ra, ra, t4
  xor s7, s11, t5
  xor s1, s1, t0
  xor s1, s1, t2
  xor ra, ra, a1
  xor s3, s3, s5
  xor ra, ra, t1
  xor s10, s10, s0
  xor s11, s3, t6
  lw s3, 136(sp)
  lw s3, 12(s3)
  beq s3, zero, .Lxpqc_keccak_permute_2
  rori s3, ra, 31
  xor s3, s3, a3
  xor ra, ra, a2
  xor a6, a6, ra
  rori a6, a6, 4
  sw a6, 128(sp)
  xor t0, t0, ra
  rori a6, t0, 4
  xor t2, t2, ra
  rori t0, t2, 18
  xor s6, s6, ra
  rori s6, s6, 21
  xor a3, a3, s1
  xor t2, s11, s8
  rori s11, s11, 31
  xor a2, a2, s11
  xor t4, t4, t2
  rori t4, t4, 10
  xor s9, s9, a3
  rori s9, s9, 12
  xor s4, s4, t2
  rori s4, s4, 24
  xor a7, a7, t2
  rori a7, a7, 1
  rori s1, s1, 31
  xor s11, a5, s1
  xor t1, t1, t2
  rori t1, t1, 29
  xor s1, a1, t2
  rori s1, s1, 1
  rori t2, s7, 31
  xor t2, t2, s8
  xor s7, s7, a4
  xor t3, t3, ra
  rori a1, t3, 19
  rori t3, s10, 31
  xor ra, a4, t3
  xor s10, s10, a5
  xor a0, a0, ra
  rori a5, a0, 18
  xor s2, s2, s10
  rori a0, s2, 30
  xor s2, t5, s10
  rori t3, s2, 11
  lw t5, 148(sp)
  lw s2, 224(sp)
  xor t5, t5, s3
  rori t5, t5, 31
  xor s2, s2, s11
  rori s2, s2, 1
  xor t6, t6, s7
  rori t6, t6, 9
  andn s8, s9, a6
  xor s8, s8, s2
  sw s8, 20(sp)
  andn a4, s2, t5
  xor a4, a4, t3
  sw a4, 100(sp)
  andn a4, t3, s9
  xor a4, a4, a6
  sw a4, 52(sp)
  andn a6, a6, s2
  xor a6, a6, t5
  sw a6, 120(sp)
  andn t3, t5, t3
  xor s9, s9, t3
  sw s9, 84(sp)
  lw t3, 176(sp)
  andn t5, a5, a7
  xor t3, t3, t2
  rori t3, t3, 22
  xor t5, t5, t6
  sw t5, 88(sp)
  andn s2, t6, a0
  xor s2, s2, t3
  sw s2, 40(sp)
  andn t6, a7, t6
  xor t6, t6, a0
  sw t6, 72(sp)
  andn a0, a0, t3
  xor a0, a0, a5
  sw a0, 8(sp)
  andn a5, t3, a5
  xor a7, a7, a5
  sw a7, 108(sp)
  xor s2, s2, a4
  xor t6, t6, s9
  xor s8, s8, a0
  xor a7, a7, a6
  xor s5, s5, s7
  rori a5, s5, 31
  xor s0, s0, a3
  rori a0, s0, 18
  lw a6, 168(sp)
  lw t3, 140(sp)
  xor a6, a6, s11
  rori a6, a6, 29
  xor t3, t3, a2
  rori t3, t3, 23
  andn a4, a6, a5
  xor a4, a4, t3
  sw a4, 112(sp)
  lw s5, 200(sp)
  andn s0, a5, t3
  xor s5, s5, t2
  rori s5, s5, 28
  xor s0, s0, s5
  sw s0, 92(sp)
  andn s9, s5, a1
  xor s9, s9, a6
  sw s9, 44(sp)
  xor s2, s2, s9
  andn t3, t3, s5
  xor t3, t3, a1
  sw t3, 76(sp)
  andn a1, a1, a6
  xor a5, a5, a1
  sw a5, 12(sp)
  xor s0, s0, t5
  xor a7, a7, a4
  xor s5, t6, t3
  lw a1, 172(sp)
  lw a6, 144(sp)
  xor a1, a1, a2
  rori a1, a1, 14
  xor a6, a6, ra
  rori a6, a6, 4
  andn t3, a1, a0
  xor t3, t3, a6
  sw t3, 116(sp)
  lw a4, 188(sp)
  xor a7, a7, t3
  xor a4, a4, s3
  rori t3, a4, 27
  xor s8, s8, a5
  andn a5, s4, t3
  xor a5, a5, a1
  sw a5, 48(sp)
  andn a1, t3, a1
  xor a1, a1, a0
  sw a1, 16(sp)
  xor s8, s8, a1
  andn a1, a0, a6
  xor a1, a1, s4
  sw a1, 96(sp)
  andn t5, a6, s4
  xor t3, t3, t5
  sw t3, 80(sp)
  xor t6, s0, a1
  lw a1, 164(sp)
  xor s2, s2, a5
  xor a1, a1, s3
  rori a4, a1, 10
  andn a5, s6, t4
  xor a5, a5, a4
  sw a5, 36(sp)
  lw a1, 152(sp)
  xor s5, s5, t3
  xor a1, a1, t2
  rori t3, a1, 25
  andn a1, t3, s6
  xor a6, t4, a1
  sw a6, 68(sp)
  xor a1, s2, a5
  xor a6, a6, s5
  lw a5, 228(sp)
  andn s5, t4, a4
  xor t4, a5, a2
  xor a5, t4, s5
  lw s5, 136(sp)
  andn t5, t4, t3
  lw a0, 8(s5)
  xor t5, t5, s6
  xor a5, a5, a0
  sw a5, 4(sp)
  xor a5, a5, s8
  andn s0, a4, t4
  xor t3, t3, s0
  sw t3, 104(sp)
  xor s8, a7, t3
  lw s0, 208(sp)
  lw a7, 160(sp)
  xor s0, s0, a2
  rori s0, s0, 12
  xor a7, a7, ra
  rori a7, a7, 5
  lw a4, 180(sp)
  lw t3, 236(sp)
  xor a4, a4, t2
  rori a4, a4, 13
  xor t3, t3, s7
  rori t3, t3, 31
  lw t4, 232(sp)
  andn a0, s0, a4
  xor t4, t4, t2
  rori t4, t4, 19
  xor a0, a0, a7
  sw a0, 64(sp)
  lw s2, 220(sp)
  andn s4, s1, t3
  xor s2, s2, s3
  xor s6, s0, s4
  andn s4, a7, s1
  xor s4, s4, t3
  sw s4, 132(sp)
  andn s0, t3, s0
  xor t3, a4, s0
  andn s0, a4, a7
  xor a4, s1, s0
  sw a4, 32(sp)
  lw a7, 196(sp)
  lw t2, 204(sp)
  xor a7, a7, a2
  rori a2, a7, 31
  xor t2, t2, s3
  rori a7, t2, 10
  lw t2, 264(sp)
  lw s3, 252(sp)
  xor t2, t2, s7
  rori s0, t2, 27
  xor s3, s3, a3
  rori t2, s3, 22
  andn s3, a7, a2
  xor s3, s3, t2
  sw s3, 56(sp)
  lw s1, 156(sp)
  xor a0, a0, s3
  xor s1, s1, s11
  rori s1, s1, 2
  andn s3, t2, t0
  xor s3, s3, s1
  sw s3, 124(sp)
  andn t2, a2, t2
  xor t2, t2, t0
  sw t2, 28(sp)
  xor s3, s3, s4
  andn t0, t0, s1
  xor t0, t0, a7
  lw s4, 216(sp)
  lw s9, 192(sp)
  xor s4, s4, s11
  rori s4, s4, 25
  xor s9, s9, s11
  rori s11, s9, 11
  andn a7, s1, a7
  xor s9, a2, a7
  xor t6, t6, t5
  lw a7, 260(sp)
  lw s1, 248(sp)
  xor a7, a7, s10
  xor s1, s1, s7
  rori s7, s1, 10
  andn s1, s11, s7
  xor s1, s1, a7
  lw s5, 12(s5)
  xor t2, t2, a4
  xor s5, s5, s1
  sw s5, 24(sp)
  lw s1, 240(sp)
  lw a4, 184(sp)
  xor s1, s1, a3
  rori s1, s1, 25
  xor a4, a4, ra
  rori a4, a4, 20
  lw a2, 268(sp)
  xor t2, t2, s5
  xor a2, a2, a3
  rori a3, a2, 28
  andn s5, a3, a4
  xor s5, s5, t1
  sw s5, 60(sp)
  lw a2, 212(sp)
  xor a0, a0, s5
  xor a2, a2, ra
  rori ra, a2, 22
  lw s5, 244(sp)
  lw a2, 256(sp)
  xor s5, s5, s10
  rori s5, s5, 23
  xor a2, a2, s10
  rori s10, a2, 14
  andn a2, s5, a3
  xor a2, a2, a4
  andn a4, a4, t1
  xor a4, a4, s2
  andn t1, t1, s2
  xor t1, t1, s5
  andn s2, s2, s5
  xor a3, a3, s2
  andn s2, s10, t4
  lw s5, 128(sp)
  xor t2, t2, a4
  xor s2, s2, s5
  sw s2, 128(sp)
  xor s3, s3, s2
  andn s2, s5, s4
  xor s2, s2, s0
  andn s5, t4, s5
  xor s5, s5, s4
  andn s4, s4, s0
  xor s4, s4, s10
  andn s10, s0, s10
  xor s0, t4, s10
  xor s3, s3, t1
  andn t4, s1, ra
  xor t4, t4, s11
  andn s10, ra, s11
  xor s10, s10, s7
  andn s11, a7, s1
  xor ra, ra, s11
  andn a7, s7, a7
  xor s11, s1, a7
  xor s1, s6, s5
  lw a7, 100(sp)
  xor s7, t3, s2
  xor t6, t6, a7
  xor s1, s1, a3
  xor a7, s7, a2
  xor t2, t2, s0
  xor s1, s1, t0
  xor s7, s1, ra
  xor a7, a7, t4
  xor a0, a0, s10
  xor a7, a7, s9
  xor s3, s3, s11
  xor s1, a0, s4
  lw a0, 136(sp)
  addi a0, a0, 16
  sw a0, 136(sp)
  j .Lxpqc_keccak_permute_1
.Lxpqc_keccak_permute_2:
  rori s3, ra, 31
  xor s3, s3, a3
  xor ra, ra, a2
  xor a6, a6, ra
  rori a6, a6, 4
  sw a6, 4(sp)
  xor t0, t0, ra
  rori a6, t0, 4
  xor t2, t2, ra
  rori t0, t2, 18
  xor s6, s6, ra
  rori s6, s6, 21
  xor a3, a3, s1
  xor t2, s11, s8
  rori s11, s11, 31
  xor a2, a2, s11
  xor t4, t4, t2
  rori t4, t4, 10
  xor s9, s9, a3
  rori s9, s9, 12
  xor s4, s4, t2
  rori s4, s4, 24
  xor a7, a7, t2
  rori a7, a7, 1
  rori s1, s1, 31
  xor s1, s1, a5
  xor t1, t1, t2
  rori t1, t1, 29
  xor a1, a1, t2
  rori a1, a1, 1
  rori t2, s7, 31
  xor s8, s8, t2
  xor s7, s7, a4
  xor t3, t3, ra
  rori t3, t3, 19
  rori ra, s10, 31
  xor a4, a4, ra
  xor a5, a5, s10
  xor a0, a0, a4
  rori a0, a0, 18
  xor s2, s2, a5
  rori s2, s2, 30
  xor t5, t5, a5
  rori t5, t5, 11
  lw ra, 148(sp)
  lw t2, 224(sp)
  xor ra, ra, s3
  rori ra, ra, 31
  xor t2, t2, s1
  rori t2, t2, 1
  xor t6, t6, s7
  rori t6, t6, 9
  andn s10, s9, a6
  xor s10, s10, t2
  lw s11, 0(sp)
  xor s5, s5, s7
  sw s10, 160(s11)
  andn s10, t2, ra
  xor s10, s10, t5
  sw s10, 184(s11)
  andn s10, t5, s9
  xor s10, s10, a6
  sw s10, 168(s11)
  andn a6, a6, t2
  xor a6, a6, ra
  sw a6, 192(s11)
  andn a6, ra, t5
  xor t2, s9, a6
  sw t2, 176(s11)
  lw a6, 176(sp)
  andn t2, a0, a7
  xor a6, a6, s8
  rori a6, a6, 22
  xor t2, t2, t6
  sw t2, 64(s11)
  andn t2, t6, s2
  xor t2, t2, a6
  sw t2, 48(s11)
  andn t6, a7, t6
  xor t6, t6, s2
  sw t6, 56(s11)
  andn t6, s2, a6
  xor t6, t6, a0
  sw t6, 40(s11)
  andn a0, a6, a0
  xor a7, a7, a0
  sw a7, 72(s11)
  rori a0, s5, 31
  xor s0, s0, a3
  rori ra, s0, 18
  lw a6, 168(sp)
  lw a7, 140(sp)
  xor a6, a6, s1
  rori a6, a6, 29
  xor a7, a7, a2
  rori a7, a7, 23
  andn t5, a6, a0
  xor t5, t5, a7
  sw t5, 112(s11)
  lw t5, 200(sp)
  andn t2, a0, a7
  xor t5, t5, s8
  rori t5, t5, 28
  xor t2, t2, t5
  sw t2, 104(s11)
  andn t2, t5, t3
  xor t2, t2, a6
  sw t2, 88(s11)
  andn a7, a7, t5
  xor a7, a7, t3
  sw a7, 96(s11)
  andn a6, t3, a6
  xor a0, a0, a6
  sw a0, 80(s11)
  lw a0, 172(sp)
  lw a6, 144(sp)
  xor a0, a0, a2
  rori a0, a0, 14
  xor a6, a6, a4
  rori a6, a6, 4
  andn a7, a0, ra
  xor a7, a7, a6
  sw a7, 152(s11)
  lw a7, 188(sp)
  andn t3, ra, a6
  xor a7, a7, s3
  rori a7, a7, 27
  andn t2, s4, a7
  xor t2, t2, a0
  sw t2, 128(s11)
  andn a0, a7, a0
  xor ra, ra, a0
  sw ra, 120(s11)
  xor a0, s4, t3
  sw a0, 144(s11)
  andn a0, a6, s4
  xor a7, a7, a0
  sw a7, 136(s11)
  lw a0, 164(sp)
  andn ra, s6, t4
  xor a0, a0, s3
  rori a0, a0, 10
  xor s9, a0, ra
  sw s9, 8(s11)
  lw ra, 152(sp)
  lw a6, 228(sp)
  xor ra, ra, s8
  rori ra, ra, 25
  andn a7, ra, s6
  xor a7, a7, t4
  sw a7, 16(s11)
  xor a6, a6, a2
  andn a7, t4, a0
  xor a7, a7, a6
  li t2, 0
  xor a7, a7, t2
  sw a7, 0(s11)
  andn a7, a6, ra
  xor s0, s6, a7
  sw s0, 24(s11)
  andn a0, a0, a6
  xor ra, ra, a0
  sw ra, 32(s11)
  lw a0, 208(sp)
  lw s0, 160(sp)
  xor a0, a0, a2
  rori a0, a0, 12
  xor s0, s0, a4
  rori s0, s0, 5
  lw ra, 180(sp)
  lw a6, 236(sp)
  xor ra, ra, s8
  rori ra, ra, 13
  xor a6, a6, s7
  rori a6, a6, 31
  lw a7, 232(sp)
  andn t2, a0, ra
  xor a7, a7, s8
  rori s8, a7, 19
  xor a7, s0, t2
  sw a7, 172(s11)
  lw a7, 220(sp)
  andn t2, a1, a6
  xor a7, a7, s3
  xor t2, t2, a0
  sw t2, 188(s11)
  andn t2, s0, a1
  xor t2, t2, a6
  sw t2, 196(s11)
  andn t5, a6, a0
  xor a0, ra, t5
  sw a0, 180(s11)
  andn a0, ra, s0
  xor a1, a1, a0
  sw a1, 164(s11)
  lw a0, 196(sp)
  lw s0, 204(sp)
  xor a0, a0, a2
  rori a0, a0, 31
  xor s0, s0, s3
  rori a2, s0, 10
  lw s0, 264(sp)
  lw s3, 252(sp)
  xor s0, s0, s7
  rori s0, s0, 27
  xor s3, s3, a3
  rori s3, s3, 22
  andn a6, a2, a0
  xor a6, a6, s3
  sw a6, 52(s11)
  lw a6, 156(sp)
  andn t2, s3, t0
  xor a6, a6, s1
  rori a6, a6, 2
  xor t2, t2, a6
  sw t2, 76(s11)
  andn s3, a0, s3
  xor s3, s3, t0
  sw s3, 44(s11)
  andn s3, t0, a6
  xor s3, s3, a2
  sw s3, 68(s11)
  lw s3, 216(sp)
  lw t0, 192(sp)
  xor s3, s3, s1
  rori s3, s3, 25
  xor t0, t0, s1
  rori t0, t0, 11
  andn a2, a6, a2
  xor a2, a2, a0
  sw a2, 60(s11)
  lw s2, 260(sp)
  lw a0, 248(sp)
  xor a2, s2, a5
  xor a0, a0, s7
  rori a0, a0, 10
  andn a6, t0, a0
  xor a6, a6, a2
  li t2, -0x7fff7f7e
  xor a6, a6, t2
  sw a6, 4(s11)
  lw a6, 240(sp)
  lw t2, 184(sp)
  xor a6, a6, a3
  rori a6, a6, 25
  xor t2, t2, a4
  rori t2, t2, 20
  lw t3, 268(sp)
  lw t4, 212(sp)
  xor t3, t3, a3
  rori a3, t3, 28
  andn t3, a3, t2
  xor t3, t3, t1
  sw t3, 92(s11)
  xor t4, t4, a4
  rori s4, t4, 22
  lw t3, 244(sp)
  lw t4, 256(sp)
  xor t3, t3, a5
  rori t3, t3, 23
  xor t4, t4, a5
  rori a5, t4, 14
  andn t4, t3, a3
  xor t4, t4, t2
  sw t4, 100(s11)
  andn t2, t2, t1
  xor t2, t2, a7
  sw t2, 84(s11)
  andn t6, t1, a7
  xor a1, t3, t6
  sw a1, 116(s11)
  andn a7, a7, t3
  xor a3, a3, a7
  sw a3, 108(s11)
  andn a3, a5, s8
  lw a7, 4(sp)
  andn t2, s3, s0
  xor a3, a3, a7
  sw a3, 156(s11)
  andn a3, a7, s3
  xor a3, a3, s0
  sw a3, 140(s11)
  andn a3, s8, a7
  xor s3, s3, a3
  sw s3, 148(s11)
  xor a3, a5, t2
  sw a3, 132(s11)
  andn a5, s0, a5
  xor a1, s8, a5
  sw a1, 124(s11)
  andn a5, a6, s4
  xor a5, a5, t0
  sw a5, 20(s11)
  andn a5, s4, t0
  xor a5, a5, a0
  sw a5, 12(s11)
  andn a5, a2, a6
  xor t6, s4, a5
  sw t6, 28(s11)
  andn a5, a0, a2
  xor a6, a6, a5
  sw a6, 36(s11)
  .cfi_remember_state
  lw ra, 272(sp)
  lw s0, 276(sp)
  lw s1, 280(sp)
  lw s2, 284(sp)
  lw s3, 288(sp)
  lw s4, 292(sp)
  lw s5, 296(sp)
  lw s6, 300(sp)
  lw s7, 304(sp)
  lw s8, 308(sp)
  lw s9, 312(sp)
  lw s10, 316(sp)
  lw s11, 320(sp)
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
  addi sp, sp, 336
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_keccak_permute

.section .rodata.xpqc_keccak_round_constants, "a", @progbits
.balign 8
.type xpqc_keccak_round_constants, @object
xpqc_keccak_round_constants:
  .word 0x00000001, 0x00000000, 0x00000000, 0x00000089, 0x00000000, 0x8000008b, 0x00000000
  .word 0x80008080, 0x00000001, 0x0000008b, 0x00000001, 0x00008000, 0x00000001, 0x80008088
  .word 0x00000001, 0x80000082, 0x00000000, 0x0000000b, 0x00000000, 0x0000000a, 0x00000001
  .word 0x00008082, 0x00000000, 0x00008003, 0x00000001, 0x0000808b, 0x00000001, 0x8000000b
  .word 0x00000001, 0x8000008a, 0x00000001, 0x80000081, 0x00000000, 0x80000081, 0x00000000
  .word 0x80000008, 0x00000000, 0x00000083, 0x00000000, 0x80008003, 0x00000001, 0x80008088
  .word 0x00000000, 0x80000088, 0x00000001, 0x00008000, 0x00000000, 0x00000000
.size xpqc_keccak_round_constants, . - xpqc_keccak_round_constants
