// Generated from src/xpqc/codegen/kernels/mlkem_multiply.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_mlkem_dot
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
  lla a5, xpqc_mlkem_gammas
  li a7, 0x6ba8f300ffec5049
  li t0, 3329
  li a6, 2
  bne a3, a6, .Lxpqc_mlkem_dot_2
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_1:  // 125 instructions, 5 stall cycles in the model (CVA6)
  lhu t1, 0(a1)
  lhu t2, 2(a1)
  lhu t3, 0(a2)
  lhu t4, 2(a2)
  lhu t5, 512(a1)
  lhu t6, 514(a1)
  lhu a4, 512(a2)
  lhu a3, 514(a2)
  ld s0, 0(a5)
  lhu s2, 4(a1)
  lhu s3, 6(a1)
  lhu s4, 4(a2)
  lhu s5, 6(a2)
  lhu s6, 516(a1)
  lhu s7, 518(a1)
  lhu s8, 516(a2)
  lhu s9, 518(a2)
  ld s1, 8(a5)
  lhu s10, 8(a1)
  lhu s11, 10(a1)
  mul ra, t1, t3
  mul t1, t1, t4
  mul t3, t2, t3
  mul t2, t2, t4
  mul t4, t5, a4
  mul t5, t5, a3
  mul a4, t6, a4
  mul t6, t6, a3
  mul a3, s2, s4
  mul s2, s2, s5
  mul s4, s3, s4
  mul s3, s3, s5
  mul s5, s6, s8
  mul s6, s6, s9
  mul s8, s7, s8
  mul s7, s7, s9
  add t1, t1, t3
  add t5, t5, a4
  add ra, ra, t4
  add t1, t1, t5
  add t2, t2, t6
  add s2, s2, s4
  add s6, s6, s8
  add a3, a3, s5
  add s2, s2, s6
  add s3, s3, s7
  lhu t3, 8(a2)
  lhu t4, 10(a2)
  lhu t5, 520(a1)
  lhu t6, 522(a1)
  lhu s4, 520(a2)
  lhu s5, 522(a2)
  ld a4, 16(a5)
  lhu s6, 12(a1)
  lhu s7, 14(a1)
  lhu s8, 12(a2)
  lhu s9, 14(a2)
  mul ra, ra, a7
  mul t2, t2, s0
  mul t1, t1, a7
  mul a3, a3, a7
  mul s3, s3, s1
  mulhu t1, t1, t0
  mul s2, s2, a7
  mul s0, s10, t3
  mul s10, s10, t4
  mulhu s2, s2, t0
  mul t3, s11, t3
  mul t4, s11, t4
  mul s11, t5, s4
  mul t5, t5, s5
  mul s4, t6, s4
  mul t6, t6, s5
  mul s5, s6, s8
  mul s6, s6, s9
  mul s8, s7, s8
  mul s7, s7, s9
  add ra, ra, t2
  sh t1, 2(a0)
  add a3, a3, s3
  sh s2, 6(a0)
  add s10, s10, t3
  add t5, t5, s4
  add s0, s0, s11
  add s10, s10, t5
  add t4, t4, t6
  add s6, s6, s8
  lhu t1, 524(a1)
  lhu t2, 526(a1)
  lhu t3, 524(a2)
  lhu t5, 526(a2)
  ld s1, 24(a5)
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 32
  mulhu t6, ra, t0
  mulhu s2, a3, t0
  mul s3, s0, a7
  mul t4, t4, a4
  mul s4, s10, a7
  mul s8, t1, t3
  mul t1, t1, t5
  mulhu s4, s4, t0
  mul t3, t2, t3
  mul t2, t2, t5
  sh t6, 0(a0)
  sh s2, 4(a0)
  add s3, s3, t4
  sh s4, 10(a0)
  add t1, t1, t3
  add s5, s5, s8
  add s6, s6, t1
  add s7, s7, t2
  mulhu t1, s3, t0
  mul t2, s5, a7
  mul t3, s7, s1
  mul t4, s6, a7
  sh t1, 8(a0)
  add t2, t2, t3
  mulhu t1, t4, t0
  mulhu t2, t2, t0
  sh t1, 14(a0)
  sh t2, 12(a0)
  addi a0, a0, 16
  bne a0, a6, .Lxpqc_mlkem_dot_1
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
.Lxpqc_mlkem_dot_2:
  li a6, 3
  bne a3, a6, .Lxpqc_mlkem_dot_4
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_3:  // 173 instructions, 6 stall cycles in the model (CVA6)
  lhu t1, 0(a1)
  lhu t2, 2(a1)
  lhu t3, 0(a2)
  lhu t4, 2(a2)
  lhu t5, 512(a1)
  lhu t6, 514(a1)
  lhu s2, 512(a2)
  lhu s3, 514(a2)
  lhu s4, 1024(a1)
  lhu s5, 1026(a1)
  lhu s6, 1024(a2)
  lhu s7, 1026(a2)
  ld a4, 0(a5)
  lhu s8, 4(a1)
  lhu s9, 6(a1)
  lhu s10, 4(a2)
  lhu s11, 6(a2)
  lhu ra, 516(a1)
  lhu a3, 518(a1)
  lhu s0, 516(a2)
  mul s1, t1, t3
  mul t1, t1, t4
  mul t3, t2, t3
  mul t2, t2, t4
  mul t4, t5, s2
  mul t5, t5, s3
  mul s2, t6, s2
  mul t6, t6, s3
  mul s3, s4, s6
  mul s4, s4, s7
  mul s6, s5, s6
  mul s5, s5, s7
  mul s7, s8, s10
  mul s8, s8, s11
  mul s10, s9, s10
  mul s9, s9, s11
  mul s11, ra, s0
  mul s0, a3, s0
  add t1, t1, t3
  add t5, t5, s2
  add s1, s1, t4
  add t1, t1, t5
  add t2, t2, t6
  add s4, s4, s6
  add s1, s1, s3
  add t1, t1, s4
  add t2, t2, s5
  add s8, s8, s10
  lhu t3, 518(a2)
  add s7, s7, s11
  lhu t4, 1028(a1)
  lhu t5, 1030(a1)
  lhu t6, 1028(a2)
  lhu s2, 1030(a2)
  ld s3, 8(a5)
  lhu s4, 8(a1)
  lhu s5, 10(a1)
  lhu s6, 8(a2)
  lhu s10, 10(a2)
  lhu s11, 520(a1)
  mul s1, s1, a7
  mul t2, t2, a4
  mul t1, t1, a7
  mul ra, ra, t3
  mul t3, a3, t3
  mulhu t1, t1, t0
  mul a4, t4, t6
  mul t4, t4, s2
  mul t6, t5, t6
  mul t5, t5, s2
  mul s2, s4, s6
  mul s4, s4, s10
  mul s6, s5, s6
  mul s5, s5, s10
  add s1, s1, t2
  sh t1, 2(a0)
  add ra, ra, s0
  add s9, s9, t3
  add s8, s8, ra
  add t4, t4, t6
  add s7, s7, a4
  add s8, s8, t4
  add s9, s9, t5
  add s4, s4, s6
  lhu t1, 522(a1)
  lhu t2, 520(a2)
  lhu t3, 522(a2)
  lhu t4, 1032(a1)
  lhu t5, 1034(a1)
  lhu t6, 1032(a2)
  lhu s6, 1034(a2)
  ld a4, 16(a5)
  lhu s10, 12(a1)
  lhu ra, 14(a1)
  lhu a3, 12(a2)
  lhu s0, 14(a2)
  mulhu s1, s1, t0
  mul s7, s7, a7
  mul s3, s9, s3
  mul s8, s8, a7
  mul s9, s11, t2
  mul s11, s11, t3
  mulhu s8, s8, t0
  mul t2, t1, t2
  mul t1, t1, t3
  mul t3, t4, t6
  mul t4, t4, s6
  mul t6, t5, t6
  mul t5, t5, s6
  mul s6, s10, a3
  mul s10, s10, s0
  mul a3, ra, a3
  mul ra, ra, s0
  sh s1, 0(a0)
  add s7, s7, s3
  sh s8, 6(a0)
  add s11, s11, t2
  add s2, s2, s9
  add s4, s4, s11
  add s5, s5, t1
  add t4, t4, t6
  add s2, s2, t3
  add s4, s4, t4
  add s5, s5, t5
  add s10, s10, a3
  lhu t1, 524(a1)
  lhu t2, 526(a1)
  lhu t3, 524(a2)
  lhu t4, 526(a2)
  lhu t5, 1036(a1)
  lhu t6, 1038(a1)
  lhu s3, 1036(a2)
  lhu s8, 1038(a2)
  ld a3, 24(a5)
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 32
  mulhu s7, s7, t0
  mul s2, s2, a7
  mul s5, s5, a4
  mul s4, s4, a7
  mul s9, t1, t3
  mul t1, t1, t4
  mulhu s4, s4, t0
  mul t3, t2, t3
  mul t2, t2, t4
  mul t4, t5, s3
  mul t5, t5, s8
  mul s3, t6, s3
  mul t6, t6, s8
  sh s7, 4(a0)
  add s2, s2, s5
  sh s4, 10(a0)
  add t1, t1, t3
  add s6, s6, s9
  add s10, s10, t1
  add ra, ra, t2
  add t5, t5, s3
  add s6, s6, t4
  add s10, s10, t5
  add ra, ra, t6
  mulhu t1, s2, t0
  mul t2, s6, a7
  mul t3, ra, a3
  mul t4, s10, a7
  sh t1, 8(a0)
  add t2, t2, t3
  mulhu t1, t4, t0
  mulhu t2, t2, t0
  sh t1, 14(a0)
  sh t2, 12(a0)
  addi a0, a0, 16
  bne a0, a6, .Lxpqc_mlkem_dot_3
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
.Lxpqc_mlkem_dot_4:
  addi a6, a0, 512
  .balign 4
.Lxpqc_mlkem_dot_5:  // 221 instructions, 6 stall cycles in the model (CVA6)
  lhu t1, 0(a1)
  lhu t2, 2(a1)
  lhu t3, 0(a2)
  lhu t4, 2(a2)
  lhu t5, 512(a1)
  lhu t6, 514(a1)
  lhu s2, 512(a2)
  lhu s3, 514(a2)
  lhu s4, 1024(a1)
  lhu s5, 1026(a1)
  lhu s6, 1024(a2)
  lhu s7, 1026(a2)
  lhu s8, 1536(a1)
  lhu s9, 1538(a1)
  lhu s10, 1536(a2)
  lhu s11, 1538(a2)
  ld a4, 0(a5)
  lhu ra, 4(a1)
  lhu a3, 6(a1)
  lhu s0, 4(a2)
  mul s1, t1, t3
  mul t1, t1, t4
  mul t3, t2, t3
  mul t2, t2, t4
  mul t4, t5, s2
  mul t5, t5, s3
  mul s2, t6, s2
  mul t6, t6, s3
  mul s3, s4, s6
  mul s4, s4, s7
  mul s6, s5, s6
  mul s5, s5, s7
  mul s7, s8, s10
  mul s8, s8, s11
  mul s10, s9, s10
  mul s9, s9, s11
  mul s11, ra, s0
  mul s0, a3, s0
  add t1, t1, t3
  add t5, t5, s2
  add s1, s1, t4
  add t1, t1, t5
  add t2, t2, t6
  add s4, s4, s6
  add s1, s1, s3
  add t1, t1, s4
  add t2, t2, s5
  add s8, s8, s10
  add s1, s1, s7
  add t1, t1, s8
  add t2, t2, s9
  lhu t3, 6(a2)
  lhu t4, 516(a1)
  lhu t5, 518(a1)
  lhu t6, 516(a2)
  lhu s2, 518(a2)
  lhu s3, 1028(a1)
  lhu s4, 1030(a1)
  lhu s5, 1028(a2)
  lhu s6, 1030(a2)
  lhu s7, 1540(a1)
  lhu s8, 1542(a1)
  lhu s9, 1540(a2)
  lhu s10, 1542(a2)
  mul s1, s1, a7
  mul t2, t2, a4
  mul t1, t1, a7
  mul ra, ra, t3
  mul t3, a3, t3
  mulhu t1, t1, t0
  mul a4, t4, t6
  mul t4, t4, s2
  mul t6, t5, t6
  mul t5, t5, s2
  mul s2, s3, s5
  mul s3, s3, s6
  mul s5, s4, s5
  mul s4, s4, s6
  mul s6, s7, s9
  mul s7, s7, s10
  mul s9, s8, s9
  mul s8, s8, s10
  add s1, s1, t2
  sh t1, 2(a0)
  add ra, ra, s0
  add t4, t4, t6
  add s11, s11, a4
  add ra, ra, t4
  add t3, t3, t5
  add s3, s3, s5
  add s11, s11, s2
  add ra, ra, s3
  add t3, t3, s4
  add s7, s7, s9
  add s11, s11, s6
  add ra, ra, s7
  add t3, t3, s8
  ld a4, 8(a5)
  lhu t1, 8(a1)
  lhu t2, 10(a1)
  lhu t4, 8(a2)
  lhu t5, 10(a2)
  lhu t6, 520(a1)
  lhu s2, 522(a1)
  lhu s3, 520(a2)
  lhu s4, 522(a2)
  lhu s5, 1032(a1)
  lhu s6, 1034(a1)
  lhu s7, 1032(a2)
  lhu s8, 1034(a2)
  lhu s9, 1544(a1)
  lhu s10, 1546(a1)
  lhu a3, 1544(a2)
  lhu s0, 1546(a2)
  mulhu s1, s1, t0
  mul s11, s11, a7
  mul t3, t3, a4
  mul ra, ra, a7
  mul a4, t1, t4
  mul t1, t1, t5
  mulhu ra, ra, t0
  mul t4, t2, t4
  mul t2, t2, t5
  mul t5, t6, s3
  mul t6, t6, s4
  mul s3, s2, s3
  mul s2, s2, s4
  mul s4, s5, s7
  mul s5, s5, s8
  mul s7, s6, s7
  mul s6, s6, s8
  mul s8, s9, a3
  mul s9, s9, s0
  mul a3, s10, a3
  mul s10, s10, s0
  sh s1, 0(a0)
  add s11, s11, t3
  sh ra, 6(a0)
  add t1, t1, t4
  add t6, t6, s3
  add a4, a4, t5
  add t1, t1, t6
  add t2, t2, s2
  add s5, s5, s7
  add a4, a4, s4
  add t1, t1, s5
  add t2, t2, s6
  add s9, s9, a3
  add a4, a4, s8
  add t1, t1, s9
  add t2, t2, s10
  ld a3, 16(a5)
  lhu t3, 12(a1)
  lhu t4, 14(a1)
  lhu t5, 12(a2)
  lhu t6, 14(a2)
  lhu s2, 524(a1)
  lhu s3, 526(a1)
  lhu s4, 524(a2)
  lhu s5, 526(a2)
  lhu s6, 1036(a1)
  lhu s7, 1038(a1)
  lhu s8, 1036(a2)
  lhu s9, 1038(a2)
  lhu s10, 1548(a1)
  lhu ra, 1550(a1)
  lhu s0, 1548(a2)
  lhu s1, 1550(a2)
  mulhu s11, s11, t0
  mul a4, a4, a7
  mul t2, t2, a3
  mul t1, t1, a7
  mul a3, t3, t5
  mul t3, t3, t6
  mulhu t1, t1, t0
  mul t5, t4, t5
  mul t4, t4, t6
  mul t6, s2, s4
  mul s2, s2, s5
  mul s4, s3, s4
  mul s3, s3, s5
  mul s5, s6, s8
  mul s6, s6, s9
  mul s8, s7, s8
  mul s7, s7, s9
  mul s9, s10, s0
  mul s10, s10, s1
  mul s0, ra, s0
  mul ra, ra, s1
  sh s11, 4(a0)
  add a4, a4, t2
  sh t1, 10(a0)
  add t3, t3, t5
  add s2, s2, s4
  add a3, a3, t6
  add t3, t3, s2
  add t4, t4, s3
  add s6, s6, s8
  add a3, a3, s5
  add t3, t3, s6
  add t4, t4, s7
  add s10, s10, s0
  add a3, a3, s9
  add t3, t3, s10
  add t4, t4, ra
  ld s0, 24(a5)
  addi a1, a1, 16
  addi a2, a2, 16
  addi a5, a5, 32
  mulhu t1, a4, t0
  mul t2, a3, a7
  mul t4, t4, s0
  mul t3, t3, a7
  sh t1, 8(a0)
  add t2, t2, t4
  mulhu t1, t3, t0
  mulhu t2, t2, t0
  sh t1, 14(a0)
  sh t2, 12(a0)
  addi a0, a0, 16
  bne a0, a6, .Lxpqc_mlkem_dot_5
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
xpqc_end_function xpqc_mlkem_dot

.section .rodata.xpqc_mlkem_gammas, "a", @progbits
.balign 8
.type xpqc_mlkem_gammas, @object
xpqc_mlkem_gammas:
  .dword 0x26382310feb154d3, 0xd9c7dcef014eab2e, 0x2124d5c82baddeef, 0xdedb2a37d4522112
  .dword 0x2dc16746d32ad553, 0xd23e98b92cd52aae, 0x073a8558344abf2d, 0xf8c57aa7cbb540d4
  .dword 0x6f59e564821d6034, 0x90a61a9b7de29fcd, 0x0e264bd2c866bd06, 0xf1d9b42d379942fb
  .dword 0x35fbd8ef500d88cf, 0xca042710aff27732, 0x99f4284bab68f7ed, 0x660bd7b454970814
  .dword 0x8ce1788093a5df8d, 0x731e877f6c5a2074, 0x7ecedc65334ad2dd, 0x8131239accb52d24
  .dword 0xd0526fd003b0f264, 0x2fad902ffc4f0d9d, 0xfcc52be8ee151213, 0x033ad41711eaedee
  .dword 0xeeed9ef3c5dd1661, 0x1112610c3a22e9a0, 0xb2de8c6b5a342360, 0x4d217394a5cbdca1
  .dword 0xf2c5f0c6182586f6, 0x0d3a0f39e7da790b, 0xaadf29e9157480e3, 0x5520d616ea8b7f1e
  .dword 0x30e88ba67d0a12eb, 0xcf17745982f5ed16, 0x52972f728109c42c, 0xad68d08d7ef63bd5
  .dword 0xe79f69e42986a6e0, 0x1860961bd6795921, 0x5baa2dfc766d0b4e, 0xa455d2038992f4b3
  .dword 0xbff13c3671f73bc1, 0x400ec3c98e08c440, 0x5c47abb7b6ca8df6, 0xa3b854484935720b
  .dword 0x6b32d4b48fa62e4c, 0x94cd2b4b7059d1b5, 0x024e977e315ea9f3, 0xfdb16881cea1560e
  .dword 0xe4b354aab7ca7a46, 0x1b4cab55483585bb, 0x9f2ed5034e83ce7a, 0x60d12afcb17c3187
  .dword 0xdf5148844498430f, 0x20aeb77bbb67bcf2, 0x43fac553485ce52a, 0xbc053aacb7a31ad7
  .dword 0x42bfc9dcc7a1dfdc, 0xbd403623385e2025, 0xd1525c204c48e6b4, 0x2eada3dfb3b7194d
  .dword 0xb4de650beb640c00, 0x4b219af4149bf401, 0x92087580ceb505c5, 0x6df78a7f314afa3c
  .dword 0x255f962f8630c12d, 0xdaa069d079cf3ed4, 0x6a9556f94f48aba5, 0x956aa906b0b7545c
  .dword 0xa75596f4635ad1a2, 0x58aa690b9ca52e5f, 0x291088930861d118, 0xd6ef776cf79e2ee9
  .dword 0xb47bf676e3299a57, 0x4b8409891cd665aa, 0xf93b98f43bfb62d2, 0x06c4670bc4049d2f
  .dword 0xf14fe6295f4770a9, 0x0eb019d6a0b88f58, 0xcca17d6c817fe279, 0x335e82937e801d88
  .dword 0x0a890926ae415d6f, 0xf576f6d951bea292, 0x2786ce3ee7780a76, 0xd87931c11887f58b
  .dword 0x2d1039d42ac1a256, 0xd2efc62bd53e5dab, 0x5a9691f4c5c966aa, 0xa5696e0b3a369957
  .dword 0xba4071325e964336, 0x45bf8ecda169bccb, 0xed3c8530d4dbef15, 0x12c37acf2b2410ec
  .dword 0x1174cfa1425d5b48, 0xee8b305ebda2a4b9, 0xe5ee502138857f94, 0x1a11afdec77a806d
  .dword 0x3685a6f3285f5b21, 0xc97a590cd7a0a4e0, 0x3cac9043ac0675a9, 0xc3536fbc53f98a58
  .dword 0x7af68a92e1026248, 0x8509756d1efd9db9, 0x7b1dea01b119c2f2, 0x84e215fe4ee63d0f
  .dword 0xaf54f976a81a741f, 0x50ab068957e58be2, 0x2ce8da655aaa41ad, 0xd317259aa555be54
  .dword 0x04621fd62a9a42e8, 0xfb9de029d565bd19, 0x9ab90575bbdddb3e, 0x6546fa8a442224c3
  .dword 0x2e7294b97b94084f, 0xd18d6b46846bf7b2, 0xb3de78bba2cc17b0, 0x4c2187445d33e851
  .dword 0x1ac2dd516fe3b369, 0xe53d22ae901c4c98, 0xbe18c304b0deb3cb, 0x41e73cfb4f214c36
  .dword 0x5a82e23d5dbdb655, 0xa57d1dc2a24249ac, 0x4dfa00761e4c7047, 0xb205ff89e1b38fba
  .dword 0x2f101274bbf18af6, 0xd0efed8b440e750b, 0xdb8ca6695a5b82cf, 0x24735996a5a47d32
.size xpqc_mlkem_gammas, . - xpqc_mlkem_gammas
