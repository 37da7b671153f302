// Generated from src/xpqc/codegen/kernels/keccak_permute.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"
#include "lite/generated/instructions.inc"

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
  lw s7, 0(a0)
  lw a3, 40(a0)
  lw s1, 80(a0)
  lw ra, 120(a0)
  lw s11, 160(a0)
  xpqc.xor3 a6, s7, a3, s1
  lw t3, 4(a0)
  lw a1, 44(a0)
  lw a5, 84(a0)
  lw t0, 8(a0)
  lw a4, 48(a0)
  lw t5, 88(a0)
  lw t2, 12(a0)
  lw a7, 52(a0)
  lw s0, 92(a0)
  lw t6, 16(a0)
  lw s6, 56(a0)
  lw s5, 96(a0)
  lw s2, 20(a0)
  lw s3, 60(a0)
  lw s4, 100(a0)
  lw s8, 24(a0)
  lw a2, 64(a0)
  lw s10, 104(a0)
  xpqc.xor3 a6, a6, ra, s11
  lw t4, 124(a0)
  lw s9, 164(a0)
  xpqc.xor3 t1, t3, a1, a5
  sw a0, 0(sp)
  sw s7, 4(sp)
  lw s7, 28(a0)
  sw a3, 8(sp)
  lw a3, 68(a0)
  sw s1, 12(sp)
  lw s1, 108(a0)
  sw ra, 16(sp)
  lw ra, 128(a0)
  sw s11, 20(sp)
  lw s11, 32(a0)
  sw a6, 136(sp)
  lw a6, 72(a0)
  sw t3, 24(sp)
  lw t3, 112(a0)
  sw a1, 140(sp)
  lw a1, 168(a0)
  sw t4, 28(sp)
  sw s9, 32(sp)
  xpqc.xor3 t4, t1, t4, s9
  lw s9, 36(a0)
  xpqc.xor3 t1, t0, a4, t5
  sw s9, 120(sp)
  lw s9, 76(a0)
  sw t0, 36(sp)
  lw t0, 116(a0)
  sw a4, 40(sp)
  lw a4, 132(a0)
  sw t5, 44(sp)
  lw t5, 172(a0)
  sw ra, 48(sp)
  sw a1, 52(sp)
  xpqc.xor3 t1, t1, ra, a1
  xpqc.xor3 ra, t2, a7, s0
  lw a1, 136(a0)
  sw a4, 56(sp)
  xpqc.xor3 a4, ra, a4, t5
  lw ra, 176(a0)
  sw t6, 60(sp)
  xpqc.xor3 t6, t6, s6, s5
  sw s6, 64(sp)
  lw s6, 140(a0)
  sw s5, 68(sp)
  lw s5, 180(a0)
  sw a1, 72(sp)
  sw ra, 76(sp)
  xpqc.xor3 t6, t6, a1, ra
  xpqc.xor3 a1, s2, s3, s4
  lw ra, 144(a0)
  sw s6, 80(sp)
  xpqc.xor3 a1, a1, s6, s5
  lw s6, 184(a0)
  sw s8, 84(sp)
  xpqc.xor3 s8, s8, a2, s10
  sw a2, 88(sp)
  lw a2, 148(a0)
  sw s10, 92(sp)
  lw s10, 188(a0)
  sw ra, 96(sp)
  sw s6, 100(sp)
  xpqc.xor3 s6, s8, ra, s6
  xpqc.xor3 s8, s7, a3, s1
  lw ra, 152(a0)
  sw a2, 104(sp)
  xpqc.xor3 a2, s8, a2, s10
  lw s8, 192(a0)
  sw a6, 108(sp)
  xpqc.xor3 a6, s11, a6, t3
  sw t3, 112(sp)
  lw t3, 120(sp)
  sw s8, 116(sp)
  xpqc.xor3 t3, t3, s9, t0
  xpqc.xor3 s8, a6, ra, s8
  lw a6, 156(a0)
  lw a0, 196(a0)
  sw s9, 124(sp)
  sw a6, 128(sp)
  sw a0, 132(sp)
  xpqc.xor3 a0, t3, a6, a0
  lla s9, xpqc_keccak_round_constants
  lw a6, 136(sp)
  lw t3, 140(sp)
  xor a3, a3, a4
  xor a4, a4, a3
  xor a3, a3, a4
  .balign 4
.Lxpqc_keccak_permute_1:
  sw s2, 256(sp)
  sw s3, 260(sp)
  xpqc.theta s2, s8, zero, a3
  xor s8, s8, a1
  xpqc.xorror s3, s7, s8, 18
  xpqc.theta s7, s6, zero, t4
  sw s3, 268(sp)
  xor s6, s6, a3
  xpqc.xorror a3, s10, s8, 4
  xpqc.theta s10, a6, zero, a1
  mv s3, t1
  xor s3, s3, a0
  xpqc.xorror s11, s11, s7, 19
  xpqc.theta a0, t6, zero, a0
  xor t4, t4, t6
  xpqc.xorror t3, t3, s3, 14
  xpqc.xorror s0, s0, t4, 27
  xpqc.xorror a7, a7, t4, 10
  xpqc.bcax t6, s11, t3, s0
  xpqc.bcax a1, a3, s11, t3
  sw t6, 136(sp)
  sw a1, 140(sp)
  xpqc.theta t1, t1, zero, a2
  xor a6, a6, a2
  lw t6, 72(sp)
  xpqc.xorror t5, t5, t4, 31
  xpqc.xorror t6, t6, t1, 25
  sw t5, 72(sp)
  xpqc.bcax t3, t3, s0, t6
  xpqc.xorror t5, s1, s8, 19
  sw t3, 144(sp)
  xpqc.bcax t3, t6, a3, s11
  xpqc.bcax s0, s0, t6, a3
  sw t3, 148(sp)
  sw s0, 152(sp)
  xpqc.xorror t3, t2, t4, 31
  xpqc.xorror s1, a5, s3, 30
  lw t2, 28(sp)
  lw s0, 20(sp)
  xpqc.xorror t2, t2, s3, 11
  xpqc.xorror s0, s0, s2, 23
  xpqc.xorror t6, t0, a6, 12
  xpqc.xorror a3, ra, s7, 28
  lw a5, 52(sp)
  xpqc.xorror s5, s5, s6, 1
  xpqc.xorror a5, a5, s10, 31
  lw s11, 64(sp)
  xpqc.bcax ra, t6, t2, a5
  xpqc.xorror s11, s11, t1, 29
  sw ra, 156(sp)
  xpqc.bcax a2, a3, s0, t3
  lw a1, 56(sp)
  sw a2, 160(sp)
  xpqc.xorror t4, a1, t4, 9
  xpqc.bcax a1, t3, s11, t5
  xpqc.bcax t3, s0, t3, s11
  sw a1, 164(sp)
  sw t3, 168(sp)
  xpqc.bcax s11, s11, t5, a3
  xpqc.bcax t0, s1, t4, s5
  sw s11, 172(sp)
  sw t0, 176(sp)
  xpqc.bcax s0, t5, a3, s0
  xpqc.xorror a3, a4, s8, 4
  sw s0, 180(sp)
  xpqc.xor3 a4, ra, t0, s0
  lw s0, 60(sp)
  xpqc.bcax t5, a3, t6, t2
  xpqc.xorror s0, s0, t1, 1
  sw t5, 184(sp)
  xpqc.bcax t2, t2, a5, s0
  xpqc.bcax a5, a5, s0, a3
  sw t2, 188(sp)
  sw a5, 192(sp)
  lw ra, 84(sp)
  xpqc.bcax s0, s0, a3, t6
  xpqc.xorror t6, ra, a0, 18
  sw s0, 196(sp)
  xpqc.bcax a3, t4, s5, t6
  lw ra, 108(sp)
  sw a3, 200(sp)
  xpqc.xorror ra, ra, s7, 22
  xpqc.xor3 t2, a2, t2, a3
  xpqc.bcax a3, ra, s1, t4
  xpqc.bcax s5, s5, t6, ra
  sw a3, 204(sp)
  sw s5, 208(sp)
  xpqc.xor3 a3, s11, t5, a3
  xpqc.bcax t0, t6, ra, s1
  xpqc.xor3 ra, t3, a5, s5
  sw t0, 212(sp)
  lw t5, 104(sp)
  xpqc.xor3 t0, a1, s0, t0
  xpqc.xorror t5, t5, s8, 21
  xpqc.xorror s4, s4, s6, 10
  lw t4, 80(sp)
  lw s5, 8(sp)
  xpqc.xorror a2, t4, s6, 24
  xpqc.xorror s5, s5, s2, 14
  lw t4, 116(sp)
  lw a5, 112(sp)
  xpqc.xorror s11, t4, s7, 25
  xpqc.xorror s7, a5, s7, 13
  xpqc.bcax a5, s4, t5, s11
  lw t4, 40(sp)
  sw a5, 216(sp)
  xpqc.xorror t3, t4, s10, 10
  lw s8, 4(sp)
  xpqc.bcax t6, t3, s4, t5
  xor s8, s8, s2
  sw t6, 220(sp)
  lw a1, 44(sp)
  xpqc.bcax t4, s11, s8, t3
  xpqc.xorror a1, a1, s10, 27
  xpqc.bcax t5, t5, s11, s8
  xpqc.bcax s8, s8, t3, s4
  sw t5, 224(sp)
  lw s0, 0(s9)
  xpqc.bcax s4, s5, a1, a2
  xor s0, s0, s8
  sw s0, 228(sp)
  sw s4, 232(sp)
  lw s11, 100(sp)
  lw t3, 120(sp)
  xpqc.xorror s11, s11, a0, 4
  xpqc.xorror t3, t3, a6, 18
  xpqc.bcax s1, a1, a2, s11
  xpqc.bcax s8, a2, s11, t3
  sw s1, 236(sp)
  sw s8, 240(sp)
  xpqc.xor3 a3, a3, s4, t6
  xpqc.xor3 t2, t2, s8, t5
  xpqc.xor3 a2, a4, a5, s1
  lw t5, 96(sp)
  xpqc.bcax t6, t3, s5, a1
  xpqc.xorror s4, t5, a0, 22
  sw t6, 244(sp)
  xpqc.bcax t5, s11, t3, s5
  xpqc.xor3 a1, t0, t6, s0
  lw s0, 24(sp)
  lw t0, 88(sp)
  xor s0, s0, s3
  xpqc.xorror t0, t0, a0, 5
  lw t6, 68(sp)
  lw a4, 76(sp)
  xpqc.xorror s5, t6, t1, 11
  xpqc.xorror s1, a4, t1, 2
  xpqc.bcax t1, s0, a7, s5
  lw a4, 4(s9)
  xpqc.bcax t6, a7, s5, s4
  xor t1, t1, a4
  sw t1, 248(sp)
  lw a4, 132(sp)
  lw s8, 16(sp)
  xpqc.xorror a5, a4, a6, 25
  xpqc.xorror s8, s8, s2, 12
  lw a4, 32(sp)
  xpqc.bcax t3, a5, s0, a7
  xpqc.xorror s11, a4, s3, 23
  sw t3, 252(sp)
  xpqc.bcax a4, s4, a5, s0
  xpqc.bcax s3, t0, s7, s8
  xpqc.bcax s4, s5, s4, a5
  lw a5, 72(sp)
  lw a7, 256(sp)
  xpqc.bcax s5, s7, s8, a5
  xpqc.xorror a7, a7, s6, 1
  lw s0, 260(sp)
  xpqc.bcax s7, a7, t0, s7
  xpqc.xorror s0, s0, s6, 29
  sw s7, 256(sp)
  xpqc.bcax s6, s8, a5, a7
  xpqc.bcax t0, a5, a7, t0
  lw s8, 92(sp)
  sw t0, 260(sp)
  xpqc.xorror a7, s8, a0, 20
  lw s8, 12(sp)
  lw a5, 140(sp)
  xpqc.xorror s2, s8, s2, 31
  xpqc.xor3 t0, a5, t3, t0
  lw a0, 36(sp)
  lw t3, 136(sp)
  xor a0, a0, s10
  xpqc.xor3 t3, t1, s7, t3
  lw t1, 128(sp)
  lw s7, 48(sp)
  xpqc.xorror t1, t1, a6, 28
  xpqc.xorror s7, s7, s10, 10
  xpqc.bcax s8, a0, s0, a7
  lw a5, 124(sp)
  xpqc.bcax s10, t1, s11, a0
  xpqc.xorror a6, a5, a6, 22
  xpqc.bcax a5, s0, a7, t1
  xpqc.bcax t1, a7, t1, s11
  xpqc.bcax s11, s11, a0, s0
  xpqc.bcax a7, s2, s7, s1
  xpqc.bcax a0, a6, s2, s7
  sw a7, 264(sp)
  lw s0, 268(sp)
  xpqc.xor3 ra, ra, t5, t4
  xpqc.bcax s7, s7, s1, s0
  xpqc.bcax s1, s1, s0, a6
  xpqc.bcax s2, s0, a6, s2
  sw s1, 268(sp)
  xpqc.xor3 s0, t0, s11, s1
  lw a6, 144(sp)
  lw t0, 148(sp)
  xpqc.xor3 s1, a6, t6, a5
  xpqc.xor3 a6, t0, s10, s6
  lw t0, 152(sp)
  xpqc.xor3 a6, a6, a4, s7
  xpqc.xor3 t0, t1, a7, t0
  xpqc.xor3 a7, s1, s3, a0
  xpqc.xor3 t0, t0, s4, s5
  xpqc.xor3 s1, t3, s2, s8
  lw t3, 12(s9)
  beq t3, zero, .Lxpqc_keccak_permute_2
  sw s4, 32(sp)
  xpqc.theta t3, ra, zero, a7
  xor ra, ra, t0
  xpqc.xorror a4, a4, ra, 18
  xpqc.theta s4, t2, zero, s1
  sw a4, 124(sp)
  xor a7, a7, t2
  xpqc.xorror t2, s6, ra, 4
  xpqc.theta a4, a1, zero, t0
  xor t0, s0, a3
  xpqc.xorror t4, t4, s4, 19
  xpqc.theta s0, a2, zero, s0
  xor s1, s1, a2
  xpqc.xorror s6, s2, t0, 14
  xpqc.xorror a5, a5, s1, 27
  xpqc.xorror a2, a0, s1, 10
  xpqc.bcax a0, t4, s6, a5
  xpqc.bcax s2, t2, t4, s6
  sw a0, 28(sp)
  sw s2, 128(sp)
  xpqc.theta a3, a3, zero, a6
  xor a0, a6, a1
  lw a6, 236(sp)
  xpqc.xorror s3, s3, s1, 31
  xpqc.xorror a6, a6, a3, 25
  sw s3, 132(sp)
  xpqc.bcax s3, s6, a5, a6
  xpqc.xorror s6, s10, ra, 19
  sw s3, 56(sp)
  xpqc.bcax t4, a6, t2, t4
  xpqc.bcax a6, a5, a6, t2
  sw t4, 104(sp)
  sw a6, 80(sp)
  xpqc.xorror a6, t6, s1, 31
  xpqc.xorror a1, s8, t0, 30
  lw t6, 136(sp)
  lw s2, 196(sp)
  xpqc.xorror t6, t6, t0, 11
  xpqc.xorror s2, s2, t3, 23
  xpqc.xorror s3, s11, a0, 12
  xpqc.xorror t5, t5, s4, 28
  lw s10, 184(sp)
  xpqc.xorror s5, s5, a7, 1
  xpqc.xorror s10, s10, a4, 31
  lw s8, 176(sp)
  xpqc.bcax a5, s3, t6, s10
  xpqc.xorror s8, s8, a3, 29
  sw a5, 76(sp)
  xpqc.bcax s11, t5, s2, a6
  lw t4, 144(sp)
  sw s11, 92(sp)
  xpqc.xorror t4, t4, s1, 9
  xpqc.bcax t2, a6, s8, s6
  xpqc.bcax a6, s2, a6, s8
  sw t2, 12(sp)
  sw a6, 112(sp)
  xpqc.bcax s8, s8, s6, t5
  xpqc.bcax s1, a1, t4, s5
  sw s8, 44(sp)
  sw s1, 64(sp)
  xpqc.bcax t5, s6, t5, s2
  xpqc.xorror s2, s7, ra, 4
  sw t5, 68(sp)
  xpqc.xor3 t5, a5, s1, t5
  lw s6, 216(sp)
  xpqc.bcax a5, s2, s3, t6
  xpqc.xorror s6, s6, a3, 1
  sw a5, 52(sp)
  xpqc.bcax t6, t6, s10, s6
  xpqc.bcax s10, s10, s6, s2
  sw t6, 100(sp)
  sw s10, 116(sp)
  lw s7, 224(sp)
  xpqc.bcax s2, s6, s2, s3
  xpqc.xorror s3, s7, s0, 18
  sw s2, 20(sp)
  xpqc.bcax s6, t4, s5, s3
  lw s7, 208(sp)
  sw s6, 88(sp)
  xpqc.xorror s7, s7, s4, 22
  xpqc.xor3 t6, s11, t6, s6
  xpqc.bcax t4, s7, a1, t4
  xpqc.bcax s5, s5, s3, s7
  sw t4, 40(sp)
  sw s5, 108(sp)
  xpqc.xor3 t4, s8, a5, t4
  xpqc.bcax a1, s3, s7, a1
  xpqc.xor3 s8, a6, s10, s5
  sw a1, 8(sp)
  lw a6, 148(sp)
  xpqc.xor3 a1, t2, s2, a1
  xpqc.xorror a6, a6, ra, 21
  xpqc.xorror t1, t1, a7, 10
  lw s2, 152(sp)
  lw s3, 212(sp)
  xpqc.xorror s2, s2, a7, 24
  xpqc.xorror s3, s3, t3, 14
  lw s5, 192(sp)
  lw s6, 168(sp)
  xpqc.xorror s5, s5, s4, 25
  xpqc.xorror s4, s6, s4, 13
  xpqc.bcax s7, t1, a6, s5
  lw s6, 204(sp)
  sw s7, 60(sp)
  xpqc.xorror s6, s6, a4, 10
  lw t2, 228(sp)
  xpqc.bcax a5, s6, t1, a6
  xor t2, t2, t3
  sw a5, 36(sp)
  lw s10, 172(sp)
  xpqc.bcax s11, s5, t2, s6
  xpqc.xorror s10, s10, a4, 27
  xpqc.bcax a6, a6, s5, t2
  xpqc.bcax ra, t2, s6, t1
  sw a6, 84(sp)
  lw s1, 8(s9)
  xpqc.bcax t1, s3, s10, s2
  xor t2, ra, s1
  sw t2, 4(sp)
  sw t1, 48(sp)
  lw s5, 188(sp)
  lw s6, 252(sp)
  xpqc.xorror s5, s5, s0, 4
  xpqc.xorror ra, s6, a0, 18
  xpqc.bcax s1, s10, s2, s5
  xpqc.bcax s2, s2, s5, ra
  sw s1, 72(sp)
  sw s2, 96(sp)
  xpqc.xor3 t1, t4, t1, a5
  xpqc.xor3 s6, t6, s2, a6
  xpqc.xor3 t6, t5, s7, s1
  lw a6, 240(sp)
  xpqc.bcax t4, ra, s3, s10
  xpqc.xorror s2, a6, s0, 22
  sw t4, 16(sp)
  xpqc.bcax ra, s5, ra, s3
  xpqc.xor3 a6, a1, t4, t2
  lw s3, 248(sp)
  lw t2, 200(sp)
  xor a1, s3, t0
  xpqc.xorror t4, t2, s0, 5
  lw t2, 180(sp)
  lw t5, 156(sp)
  xpqc.xorror s3, t2, a3, 11
  xpqc.xorror a3, t5, a3, 2
  xpqc.bcax s1, a1, a2, s3
  lw t5, 12(s9)
  xpqc.bcax t2, a2, s3, s2
  xor s1, s1, t5
  sw s1, 24(sp)
  lw t5, 260(sp)
  lw s5, 244(sp)
  xpqc.xorror a5, t5, a0, 25
  xpqc.xorror s10, s5, t3, 12
  lw t5, 256(sp)
  xpqc.bcax a2, a5, a1, a2
  xpqc.xorror t0, t5, t0, 23
  sw a2, 120(sp)
  xpqc.bcax s7, s2, a5, a1
  xpqc.bcax t5, t4, s4, s10
  xpqc.bcax s2, s3, s2, a5
  lw s3, 132(sp)
  lw a5, 32(sp)
  xpqc.bcax s5, s4, s10, s3
  xpqc.xorror a5, a5, a7, 1
  lw a1, 264(sp)
  xpqc.bcax s4, a5, t4, s4
  xpqc.xorror a7, a1, a7, 29
  sw s4, 32(sp)
  xpqc.bcax s10, s10, s3, a5
  xpqc.bcax t4, s3, a5, t4
  lw s3, 160(sp)
  sw t4, 132(sp)
  xpqc.xorror s3, s3, s0, 20
  lw a5, 164(sp)
  lw a1, 128(sp)
  xpqc.xorror t3, a5, t3, 31
  xpqc.xor3 a2, a1, a2, t4
  lw a1, 220(sp)
  lw t4, 28(sp)
  xor a1, a1, a4
  xpqc.xor3 t4, s1, s4, t4
  lw s4, 140(sp)
  lw a5, 232(sp)
  xpqc.xorror s4, s4, a0, 28
  xpqc.xorror a4, a5, a4, 10
  xpqc.bcax a5, a1, a7, s3
  lw s0, 268(sp)
  xpqc.bcax s1, s4, t0, a1
  xpqc.xorror a0, s0, a0, 22
  xpqc.bcax s0, a7, s3, s4
  xpqc.bcax s4, s3, s4, t0
  xpqc.bcax t0, t0, a1, a7
  xpqc.bcax s3, t3, a4, a3
  xpqc.bcax a7, a0, t3, a4
  lw a1, 124(sp)
  xpqc.xor3 s8, s8, ra, s11
  xpqc.bcax a4, a4, a3, a1
  xpqc.bcax a3, a3, a1, a0
  xpqc.bcax t3, a1, a0, t3
  sw a3, 124(sp)
  xpqc.xor3 a0, a2, t0, a3
  lw a1, 56(sp)
  lw a2, 104(sp)
  xpqc.xor3 a3, a1, t2, s0
  xpqc.xor3 a2, a2, s1, s10
  lw a1, 80(sp)
  xpqc.xor3 a2, a2, s7, a4
  xpqc.xor3 a1, s4, s3, a1
  xpqc.xor3 a3, a3, t5, a7
  xpqc.xor3 a1, a1, s2, s5
  xpqc.xor3 t4, t4, t3, a5
  addi s9, s9, 16
  j .Lxpqc_keccak_permute_1
.Lxpqc_keccak_permute_2:
  xpqc.theta s9, ra, zero, a7
  xor ra, ra, t0
  xpqc.xorror t3, a4, ra, 18
  xpqc.theta a4, t2, zero, s1
  sw t3, 4(sp)
  xor a7, a7, t2
  xpqc.xorror t2, s6, ra, 4
  xpqc.theta s6, a1, zero, t0
  xor t0, s0, a3
  xpqc.xorror t3, t4, a4, 19
  xpqc.theta t4, a2, zero, s0
  xor s1, s1, a2
  xpqc.xorror a2, s2, t0, 14
  xpqc.xorror a5, a5, s1, 27
  xpqc.xorror a0, a0, s1, 10
  xpqc.bcax s0, t3, a2, a5
  lw s2, 0(sp)
  xpqc.theta a3, a3, zero, a6
  sw s0, 124(s2)
  xpqc.bcax s0, t2, t3, a2
  xor a6, a6, a1
  sw s0, 156(s2)
  lw a1, 236(sp)
  xpqc.xorror s3, s3, s1, 31
  xpqc.xorror a1, a1, a3, 25
  xpqc.xorror s10, s10, ra, 19
  xpqc.bcax a2, a2, a5, a1
  xpqc.bcax s0, a1, t2, t3
  sw a2, 132(s2)
  sw s0, 148(s2)
  xpqc.bcax a2, a5, a1, t2
  xpqc.xorror a5, t6, s1, 31
  sw a2, 140(s2)
  xpqc.xorror t3, s8, t0, 30
  lw t6, 136(sp)
  lw s8, 196(sp)
  xpqc.xorror t6, t6, t0, 11
  xpqc.xorror s8, s8, s9, 23
  xpqc.xorror t2, s11, a6, 12
  xpqc.xorror t5, t5, a4, 28
  lw s11, 184(sp)
  xpqc.xorror s5, s5, a7, 1
  xpqc.xorror s11, s11, s6, 31
  lw a2, 176(sp)
  xpqc.bcax a1, t2, t6, s11
  xpqc.xorror a2, a2, a3, 29
  sw a1, 176(s2)
  xpqc.bcax a1, t5, s8, a5
  lw s0, 144(sp)
  sw a1, 104(s2)
  xpqc.xorror s1, s0, s1, 9
  xpqc.bcax a1, a5, a2, s10
  xpqc.bcax s0, s8, a5, a2
  sw a1, 80(s2)
  sw s0, 112(s2)
  xpqc.bcax a2, a2, s10, t5
  xpqc.bcax a1, t3, s1, s5
  sw a2, 88(s2)
  sw a1, 56(s2)
  xpqc.bcax a2, s10, t5, s8
  xpqc.xorror a5, s7, ra, 4
  sw a2, 96(s2)
  lw t5, 216(sp)
  xpqc.bcax a2, a5, t2, t6
  xpqc.xorror t5, t5, a3, 1
  sw a2, 168(s2)
  xpqc.bcax a2, t6, s11, t5
  xpqc.bcax a1, s11, t5, a5
  sw a2, 184(s2)
  sw a1, 192(s2)
  lw t6, 224(sp)
  xpqc.bcax a2, t5, a5, t2
  xpqc.xorror s0, t6, t4, 18
  sw a2, 160(s2)
  xpqc.bcax a2, s1, s5, s0
  lw t5, 208(sp)
  sw a2, 64(s2)
  xpqc.xorror t5, t5, a4, 22
  lw t6, 148(sp)
  xpqc.bcax a2, t5, t3, s1
  xpqc.bcax a1, s5, s0, t5
  sw a2, 48(s2)
  sw a1, 72(s2)
  xpqc.bcax a2, s0, t5, t3
  xpqc.xorror s7, t6, ra, 21
  sw a2, 40(s2)
  xpqc.xorror s1, t1, a7, 10
  lw t3, 152(sp)
  lw t2, 212(sp)
  xpqc.xorror t3, t3, a7, 24
  xpqc.xorror t2, t2, s9, 14
  lw t5, 192(sp)
  lw t6, 168(sp)
  xpqc.xorror t5, t5, a4, 25
  xpqc.xorror s5, t6, a4, 13
  xpqc.bcax a2, s1, s7, t5
  lw s0, 204(sp)
  sw a2, 16(s2)
  xpqc.xorror a2, s0, s6, 10
  lw a1, 228(sp)
  xpqc.bcax t6, a2, s1, s7
  xor a1, a1, s9
  sw t6, 8(s2)
  lw s11, 172(sp)
  xpqc.bcax s8, t5, a1, a2
  xpqc.xorror t6, s11, s6, 27
  sw s8, 32(s2)
  xpqc.bcax s8, s7, t5, a1
  xpqc.bcax a2, a1, a2, s1
  sw s8, 24(s2)
  li a1, 0
  xor a2, a2, a1
  sw a2, 0(s2)
  xpqc.bcax a2, t2, t6, t3
  lw t1, 188(sp)
  sw a2, 128(s2)
  xpqc.xorror t1, t1, t4, 4
  lw s1, 252(sp)
  xpqc.bcax a2, t6, t3, t1
  xpqc.xorror s1, s1, a6, 18
  sw a2, 136(s2)
  xpqc.bcax a2, t3, t1, s1
  lw t3, 240(sp)
  sw a2, 144(s2)
  xpqc.xorror t3, t3, t4, 22
  xpqc.bcax a2, s1, t2, t6
  xpqc.bcax a1, t1, s1, t2
  sw a2, 120(s2)
  sw a1, 152(s2)
  lw a2, 248(sp)
  lw t1, 200(sp)
  xor a2, a2, t0
  xpqc.xorror t2, t1, t4, 5
  lw s1, 180(sp)
  lw t1, 156(sp)
  xpqc.xorror s1, s1, a3, 11
  xpqc.xorror s8, t1, a3, 2
  xpqc.bcax t1, a2, a0, s1
  li a1, -0x7fff7f7e
  xor s7, t1, a1
  sw s7, 4(s2)
  xpqc.bcax s7, a0, s1, t3
  lw t5, 260(sp)
  sw s7, 12(s2)
  xpqc.xorror s11, t5, a6, 25
  lw s0, 244(sp)
  lw s7, 256(sp)
  xpqc.xorror a5, s0, s9, 12
  xpqc.xorror t0, s7, t0, 23
  xpqc.bcax t5, s11, a2, a0
  xpqc.bcax a2, t3, s11, a2
  sw t5, 36(s2)
  sw a2, 28(s2)
  xpqc.bcax t5, t2, s5, a5
  xpqc.bcax a2, s1, t3, s11
  sw t5, 172(s2)
  sw a2, 20(s2)
  xpqc.bcax ra, s5, a5, s3
  xpqc.xorror s1, s4, a7, 1
  sw ra, 180(s2)
  lw t3, 264(sp)
  xpqc.bcax s11, s1, t2, s5
  xpqc.xorror a7, t3, a7, 29
  sw s11, 164(s2)
  xpqc.bcax s7, a5, s3, s1
  xpqc.bcax a2, s3, s1, t2
  sw s7, 188(s2)
  sw a2, 196(s2)
  lw t1, 160(sp)
  lw s1, 164(sp)
  xpqc.xorror t1, t1, t4, 20
  xpqc.xorror a2, s1, s9, 31
  lw a5, 220(sp)
  lw t3, 140(sp)
  xor a5, a5, s6
  xpqc.xorror t3, t3, a6, 28
  lw t5, 232(sp)
  xpqc.bcax s1, a5, a7, t1
  xpqc.xorror t5, t5, s6, 10
  sw s1, 84(s2)
  lw t6, 268(sp)
  xpqc.bcax s1, t3, t0, a5
  xpqc.xorror a6, t6, a6, 22
  sw s1, 108(s2)
  xpqc.bcax s1, a7, t1, t3
  xpqc.bcax s3, t1, t3, t0
  sw s1, 92(s2)
  sw s3, 100(s2)
  xpqc.bcax a5, t0, a5, a7
  xpqc.bcax s1, a2, t5, s8
  sw a5, 116(s2)
  sw s1, 60(s2)
  xpqc.bcax a5, a6, a2, t5
  lw a7, 4(sp)
  sw a5, 52(s2)
  xpqc.bcax a5, t5, s8, a7
  xpqc.bcax s1, s8, a7, a6
  sw a5, 68(s2)
  sw s1, 76(s2)
  xpqc.bcax a5, a7, a6, a2
  sw a5, 44(s2)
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
