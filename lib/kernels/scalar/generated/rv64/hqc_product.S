// Generated from src/xpqc/codegen/kernels/hqc_product.py by `python -m xpqc.codegen`. Do not edit.
#include "common/assembly.h"

xpqc_require_xlen 64

xpqc_begin_function xpqc_hqc_product_10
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
  ld a5, 0(a1)
  ld a4, 8(a1)
  ld s0, 16(a1)
  ld s1, 24(a1)
  ld a6, 32(a1)
  ld a7, 40(a1)
  ld t0, 48(a1)
  ld t1, 56(a1)
  ld t2, 64(a1)
  ld a1, 72(a1)
  addi s8, a3, 1280
  sd zero, 1280(s8)
  srli a3, a1, 63
  srli t3, a1, 62
  slli t4, a1, 1
  srli t5, t2, 63
  xor t6, a3, t3
  xor t4, t4, t5
  slli t5, a1, 2
  srli s2, t2, 62
  slli s3, a1, 3
  xor t5, t5, s2
  srli s2, t2, 61
  slli s4, a1, 4
  xor s3, s3, s2
  srli s2, t2, 60
  srli s5, a1, 61
  xor s4, s4, s2
  xor s2, a1, t4
  xor s6, t6, a3
  xor s7, s2, a1
  xor s9, s6, s5
  xor s10, s7, t5
  xor s11, s9, a3
  srli ra, a1, 60
  sd zero, 1288(s8)
  sd a3, 1304(s8)
  sd a3, 1296(s8)
  sd t6, 1328(s8)
  sd t6, 1336(s8)
  xor t6, s10, a1
  sd s6, 1320(s8)
  sd s6, 1312(s8)
  xor s6, t6, t4
  sd s9, 1376(s8)
  sd s9, 1384(s8)
  xor s9, s6, a1
  sd s11, 1400(s8)
  sd s11, 1392(s8)
  xor s11, s11, t3
  sd zero, 1024(s8)
  sd s11, 1360(s8)
  sd s11, 1368(s8)
  xor s11, s11, a3
  sd a1, 1032(s8)
  xor ra, ra, s11
  sd s11, 1352(s8)
  sd s11, 1344(s8)
  xor s11, s9, s3
  sd ra, 1472(s8)
  sd ra, 1480(s8)
  xor ra, ra, a3
  sd s2, 1048(s8)
  xor s2, s11, a1
  sd ra, 1496(s8)
  sd ra, 1488(s8)
  xor ra, ra, t3
  sd s7, 1040(s8)
  xor s7, s2, t4
  sd ra, 1520(s8)
  sd ra, 1528(s8)
  xor ra, ra, a3
  sd s10, 1072(s8)
  xor s10, s7, a1
  xor s5, s5, ra
  sd ra, 1512(s8)
  sd ra, 1504(s8)
  xor ra, s10, t5
  sd s5, 1440(s8)
  sd s5, 1448(s8)
  xor s5, s5, a3
  sd t6, 1080(s8)
  xor t6, ra, a1
  xor t3, t3, s5
  sd s5, 1464(s8)
  xor a3, a3, t3
  sd s5, 1456(s8)
  xor s5, t6, t4
  sd t3, 1424(s8)
  sd t3, 1432(s8)
  slli t3, t2, 1
  sd a3, 1416(s8)
  sd a3, 1408(s8)
  srli a3, t1, 63
  sd s6, 1064(s8)
  xor a3, a3, t3
  slli t3, t2, 2
  srli s6, t1, 62
  sd s9, 1056(s8)
  xor t3, t3, s6
  slli s6, t2, 3
  srli s9, t1, 61
  sd s11, 1120(s8)
  xor s11, t2, a3
  xor s6, s6, s9
  xor s9, s11, t2
  sd s2, 1128(s8)
  xor s2, s9, t3
  sd s7, 1144(s8)
  xor s7, s2, t2
  sd s10, 1136(s8)
  xor s10, s7, a3
  sd ra, 1104(s8)
  xor ra, s10, t2
  sd t6, 1112(s8)
  xor t6, ra, s6
  sd s5, 1096(s8)
  xor s5, s5, a1
  sd zero, 768(s8)
  xor s4, s4, s5
  sd s5, 1088(s8)
  xor s5, t6, t2
  sd s4, 1216(s8)
  xor s4, s4, a1
  sd t2, 776(s8)
  sd s4, 1224(s8)
  xor s4, s4, t4
  sd s11, 792(s8)
  xor s11, s5, a3
  sd s4, 1240(s8)
  xor s4, s4, a1
  sd s9, 784(s8)
  xor s9, s11, t2
  sd s4, 1232(s8)
  xor s4, s4, t5
  sd s2, 816(s8)
  xor s2, s9, t3
  sd s4, 1264(s8)
  xor s4, s4, a1
  sd s7, 824(s8)
  xor s7, s2, t2
  sd s4, 1272(s8)
  xor s4, s4, t4
  sd s10, 808(s8)
  slli s10, t2, 4
  sd s4, 1256(s8)
  xor s4, s4, a1
  sd ra, 800(s8)
  srli ra, t1, 60
  xor s3, s3, s4
  xor s10, s10, ra
  xor ra, s7, a3
  sd s4, 1248(s8)
  xor s4, ra, t2
  sd s3, 1184(s8)
  xor s10, s10, s4
  xor s3, s3, a1
  sd t6, 864(s8)
  xor t6, s10, t2
  sd s3, 1192(s8)
  xor s3, s3, t4
  sd s5, 872(s8)
  slli s5, t1, 1
  sd s3, 1208(s8)
  xor s3, s3, a1
  sd s11, 888(s8)
  srli s11, t0, 63
  xor t5, t5, s3
  xor s5, s5, s11
  slli s11, t1, 2
  sd s3, 1200(s8)
  srli s3, t0, 62
  sd t5, 1168(s8)
  xor s11, s11, s3
  slli s3, t1, 3
  xor t5, t5, a1
  sd s9, 880(s8)
  xor s9, t1, s5
  xor t4, t4, t5
  sd t5, 1176(s8)
  xor t5, s9, t1
  xor a1, a1, t4
  sd t4, 1160(s8)
  xor t4, t5, s11
  sd a1, 1152(s8)
  xor a1, t4, t1
  sd s2, 848(s8)
  srli s2, t0, 61
  sd s7, 856(s8)
  xor s7, a1, s5
  xor s3, s3, s2
  xor s2, s7, t1
  sd ra, 840(s8)
  xor ra, s2, s3
  sd s4, 832(s8)
  xor s4, ra, t1
  sd s10, 960(s8)
  xor s10, s4, s5
  sd t6, 968(s8)
  xor t6, t6, a3
  sd zero, 512(s8)
  sd t6, 984(s8)
  xor t6, t6, t2
  sd t1, 520(s8)
  sd t6, 976(s8)
  xor t6, t6, t3
  sd s9, 536(s8)
  xor s9, s10, t1
  sd t6, 1008(s8)
  xor t6, t6, t2
  sd t5, 528(s8)
  xor t5, s9, s11
  sd t6, 1016(s8)
  xor t6, t6, a3
  sd t4, 560(s8)
  xor t4, t5, t1
  sd t6, 1000(s8)
  xor t6, t6, t2
  sd a1, 568(s8)
  slli a1, t1, 4
  xor s6, s6, t6
  sd t6, 992(s8)
  srli t6, t0, 60
  sd s6, 928(s8)
  xor a1, a1, t6
  xor t6, t4, s5
  xor s6, s6, t2
  sd s7, 552(s8)
  xor s7, t6, t1
  sd s6, 936(s8)
  xor a1, a1, s7
  xor s6, s6, a3
  sd s2, 544(s8)
  xor s2, a1, t1
  sd s6, 952(s8)
  xor s6, s6, t2
  sd ra, 608(s8)
  slli ra, t0, 1
  xor t3, t3, s6
  sd s6, 944(s8)
  srli s6, a7, 63
  sd t3, 912(s8)
  xor ra, ra, s6
  slli s6, t0, 2
  xor t3, t3, t2
  sd s4, 616(s8)
  srli s4, a7, 62
  xor a3, a3, t3
  xor s6, s6, s4
  slli s4, t0, 3
  xor t2, t2, a3
  sd t3, 920(s8)
  xor t3, t0, ra
  sd a3, 904(s8)
  xor a3, t3, t0
  sd t2, 896(s8)
  xor t2, a3, s6
  sd s10, 632(s8)
  xor s10, t2, t0
  sd s9, 624(s8)
  srli s9, a7, 61
  sd t5, 592(s8)
  xor t5, s10, ra
  xor s4, s4, s9
  xor s9, t5, t0
  sd t4, 600(s8)
  xor t4, s9, s4
  sd t6, 584(s8)
  xor t6, t4, t0
  sd s7, 576(s8)
  xor s7, t6, ra
  sd a1, 704(s8)
  xor a1, s7, t0
  sd s2, 712(s8)
  xor s2, s2, s5
  sd zero, 256(s8)
  sd s2, 728(s8)
  xor s2, s2, t1
  sd t0, 264(s8)
  sd s2, 720(s8)
  xor s2, s2, s11
  sd t3, 280(s8)
  xor t3, a1, s6
  sd s2, 752(s8)
  xor s2, s2, t1
  sd a3, 272(s8)
  xor a3, t3, t0
  sd s2, 760(s8)
  xor s2, s2, s5
  sd t2, 304(s8)
  slli t2, t0, 4
  sd s2, 744(s8)
  xor s2, s2, t1
  sd s10, 312(s8)
  srli s10, a7, 60
  xor s3, s3, s2
  xor t2, t2, s10
  xor s10, a3, ra
  sd s2, 736(s8)
  xor s2, s10, t0
  sd s3, 672(s8)
  xor t2, t2, s2
  xor s3, s3, t1
  sd t5, 296(s8)
  xor t5, t2, t0
  sd s3, 680(s8)
  xor s3, s3, s5
  sd s9, 288(s8)
  xor s9, t5, ra
  sd s3, 696(s8)
  xor s3, s3, t1
  sd t4, 352(s8)
  slli t4, a7, 1
  xor s11, s11, s3
  sd s3, 688(s8)
  srli s3, a6, 63
  sd s11, 656(s8)
  xor t4, t4, s3
  slli s3, a7, 2
  xor s11, s11, t1
  sd t6, 360(s8)
  srli t6, a6, 62
  xor s5, s5, s11
  xor s3, s3, t6
  xor t6, a7, t4
  xor t1, t1, s5
  sd s11, 664(s8)
  xor s11, t6, a7
  sd s5, 648(s8)
  xor s5, s11, s3
  sd t1, 640(s8)
  xor t1, s5, a7
  sd s7, 376(s8)
  slli s7, a7, 3
  sd a1, 368(s8)
  srli a1, a6, 61
  sd t3, 336(s8)
  xor t3, t1, t4
  xor a1, a1, s7
  xor s7, t3, a7
  sd a3, 344(s8)
  xor a3, s7, a1
  sd s10, 328(s8)
  xor s10, a3, a7
  sd s2, 320(s8)
  xor s2, s10, t4
  sd t2, 448(s8)
  xor t2, s2, a7
  sd t5, 456(s8)
  xor t5, t2, s3
  sd s9, 472(s8)
  xor s9, s9, t0
  sd zero, 0(s8)
  sd s9, 464(s8)
  xor s9, s9, s6
  sd a7, 8(s8)
  sd s9, 496(s8)
  xor s9, s9, t0
  sd t6, 24(s8)
  xor t6, t5, a7
  sd s9, 504(s8)
  xor s9, s9, ra
  sd s11, 16(s8)
  slli s11, a7, 4
  sd s9, 488(s8)
  xor s9, s9, t0
  sd s5, 48(s8)
  srli s5, a6, 60
  xor s4, s4, s9
  xor s11, s11, s5
  xor s5, t6, t4
  sd s9, 480(s8)
  xor s9, s5, a7
  sd s4, 416(s8)
  xor s11, s11, s9
  xor s4, s4, t0
  sd t1, 56(s8)
  xor t1, s11, a7
  sd s4, 424(s8)
  xor s4, s4, ra
  sd t3, 40(s8)
  xor t3, t1, t4
  sd s4, 440(s8)
  xor s4, s4, t0
  sd s7, 32(s8)
  slli s7, a6, 1
  xor s6, s6, s4
  sd s4, 432(s8)
  srli s4, s1, 63
  sd s6, 400(s8)
  xor s7, s7, s4
  slli s4, a6, 2
  xor s6, s6, t0
  sd a3, 96(s8)
  srli a3, s1, 62
  xor ra, ra, s6
  xor a3, a3, s4
  slli s4, a6, 3
  xor t0, t0, ra
  sd s6, 408(s8)
  xor s6, a6, s7
  sd ra, 392(s8)
  xor ra, s6, a6
  sd t0, 384(s8)
  xor t0, ra, a3
  sd s10, 104(s8)
  xor s10, t0, a6
  sd s2, 120(s8)
  srli s2, s1, 61
  sd t2, 112(s8)
  xor t2, s10, s7
  xor s4, s4, s2
  xor s2, t2, a6
  sd t5, 80(s8)
  xor t5, s2, s4
  sd t6, 88(s8)
  xor t6, t5, a6
  sd s5, 72(s8)
  xor s5, t6, s7
  sd s9, 64(s8)
  xor s9, s5, a6
  sd s11, 192(s8)
  xor s11, s9, a3
  sd t1, 200(s8)
  xor t1, s11, a6
  sd t3, 216(s8)
  xor t3, t3, a7
  sd zero, -256(s8)
  sd t3, 208(s8)
  xor t3, t3, s3
  sd a6, -248(s8)
  sd t3, 240(s8)
  xor t3, t3, a7
  sd s6, -232(s8)
  slli s6, a6, 4
  sd t3, 248(s8)
  xor t3, t3, t4
  sd ra, -240(s8)
  srli ra, s1, 60
  sd t3, 232(s8)
  xor s6, s6, ra
  xor ra, t1, s7
  xor t3, t3, a7
  sd t0, -208(s8)
  xor t0, ra, a6
  xor a1, a1, t3
  xor s6, s6, t0
  sd t3, 224(s8)
  xor t3, s6, a6
  sd a1, 160(s8)
  xor a1, a1, a7
  sd s10, -200(s8)
  xor s10, t3, s7
  sd a1, 168(s8)
  xor a1, a1, t4
  sd t2, -216(s8)
  xor t2, s10, a6
  sd a1, 184(s8)
  xor a1, a1, a7
  sd s2, -224(s8)
  slli s2, s1, 1
  xor s3, s3, a1
  sd a1, 176(s8)
  srli a1, s0, 63
  sd s3, 144(s8)
  xor a1, a1, s2
  slli s2, s1, 2
  xor s3, s3, a7
  sd t5, -160(s8)
  srli t5, s0, 62
  xor t4, t4, s3
  xor s2, s2, t5
  xor t5, s1, a1
  xor a7, a7, t4
  sd s3, 152(s8)
  xor s3, t5, s1
  sd t4, 136(s8)
  xor t4, s3, s2
  sd a7, 128(s8)
  xor a7, t4, s1
  sd t6, -152(s8)
  slli t6, s1, 3
  sd s5, -136(s8)
  srli s5, s0, 61
  sd s9, -144(s8)
  xor s9, a7, a1
  xor t6, t6, s5
  xor s5, s9, s1
  sd s11, -176(s8)
  xor s11, s5, t6
  sd t1, -168(s8)
  xor t1, s11, s1
  sd ra, -184(s8)
  xor ra, t1, a1
  sd t0, -192(s8)
  xor t0, ra, s1
  sd s6, -64(s8)
  xor s6, t0, s2
  sd t3, -56(s8)
  xor t3, s6, s1
  sd s10, -40(s8)
  slli s10, s1, 4
  sd t2, -48(s8)
  xor t2, t2, a3
  sd zero, -512(s8)
  sd t2, -16(s8)
  xor t2, t2, a6
  sd s1, -504(s8)
  sd t2, -8(s8)
  xor t2, t2, s7
  sd t5, -488(s8)
  srli t5, s0, 60
  sd t2, -24(s8)
  xor s10, s10, t5
  xor t5, t3, a1
  xor t2, t2, a6
  sd s3, -496(s8)
  xor s3, t5, s1
  xor s4, s4, t2
  xor s10, s10, s3
  sd t2, -32(s8)
  xor t2, s10, s1
  sd s4, -96(s8)
  xor s4, s4, a6
  sd t4, -464(s8)
  xor t4, t2, a1
  sd s4, -88(s8)
  xor s4, s4, s7
  sd a7, -456(s8)
  xor a7, t4, s1
  sd s4, -72(s8)
  xor s4, s4, a6
  sd s9, -472(s8)
  slli s9, s0, 1
  xor a3, a3, s4
  sd s4, -80(s8)
  srli s4, a4, 63
  sd a3, -112(s8)
  xor s9, s9, s4
  slli s4, s0, 2
  xor a3, a3, a6
  sd s5, -480(s8)
  srli s5, a4, 62
  xor s7, s7, a3
  xor s4, s4, s5
  slli s5, s0, 3
  xor a6, a6, s7
  sd a3, -104(s8)
  xor a3, s0, s9
  sd s7, -120(s8)
  xor s7, a3, s0
  sd a6, -128(s8)
  xor a6, s7, s4
  sd s11, -416(s8)
  xor s11, a6, s0
  sd t1, -408(s8)
  srli t1, a4, 61
  sd ra, -392(s8)
  xor ra, s11, s9
  xor s5, s5, t1
  xor t1, ra, s0
  sd t0, -400(s8)
  xor t0, t1, s5
  sd s6, -432(s8)
  xor s6, t0, s0
  sd t3, -424(s8)
  xor t3, s6, s9
  sd t5, -440(s8)
  xor t5, t3, s0
  sd s3, -448(s8)
  xor s3, t5, s4
  sd s10, -320(s8)
  xor s10, s3, s0
  sd t2, -312(s8)
  slli t2, s0, 4
  sd t4, -296(s8)
  srli t4, a4, 60
  sd a7, -304(s8)
  xor t2, t2, t4
  xor t4, s10, s9
  xor a7, a7, s2
  sd zero, -768(s8)
  sd a7, -272(s8)
  xor a7, a7, s1
  sd s0, -760(s8)
  sd a7, -264(s8)
  xor a7, a7, a1
  sd a3, -744(s8)
  xor a3, t4, s0
  sd a7, -280(s8)
  xor t2, t2, a3
  xor a7, a7, s1
  sd s7, -752(s8)
  xor s7, t2, s0
  xor t6, t6, a7
  sd a7, -288(s8)
  xor a7, s7, s9
  sd t6, -352(s8)
  xor t6, t6, s1
  sd a6, -720(s8)
  xor a6, a7, s0
  sd t6, -344(s8)
  xor t6, t6, a1
  sd s11, -712(s8)
  xor s11, a6, s4
  sd t6, -328(s8)
  xor t6, t6, s1
  sd ra, -728(s8)
  slli ra, a4, 1
  xor s2, s2, t6
  sd t6, -336(s8)
  srli t6, a5, 63
  sd s2, -368(s8)
  xor ra, ra, t6
  slli t6, a4, 2
  xor s2, s2, s1
  sd t1, -736(s8)
  srli t1, a5, 62
  xor a1, a1, s2
  xor t6, t6, t1
  xor t1, a4, ra
  xor s1, s1, a1
  sd s2, -360(s8)
  xor s2, t1, a4
  sd a1, -376(s8)
  xor a1, s2, t6
  sd s1, -384(s8)
  xor s1, a1, a4
  sd t0, -672(s8)
  slli t0, a4, 3
  sd s6, -664(s8)
  srli s6, a5, 61
  sd t3, -648(s8)
  xor t3, s1, ra
  xor t0, t0, s6
  xor s6, t3, a4
  sd t5, -656(s8)
  xor t5, s6, t0
  sd s3, -688(s8)
  xor s3, t5, a4
  sd s10, -680(s8)
  xor s10, s3, ra
  sd t4, -696(s8)
  xor t4, s10, a4
  sd a3, -704(s8)
  xor a3, t4, t6
  sd t2, -576(s8)
  xor t2, a3, a4
  sd s7, -568(s8)
  slli s7, a4, 4
  sd a7, -552(s8)
  srli a7, a5, 60
  sd a6, -560(s8)
  xor a6, t2, ra
  xor s7, s7, a7
  xor a7, a6, a4
  sd s11, -528(s8)
  xor s7, s7, a7
  xor s11, s11, s0
  sd zero, -1024(s8)
  sd s11, -520(s8)
  xor s11, s11, s9
  sd a4, -1016(s8)
  sd s11, -536(s8)
  xor s11, s11, s0
  sd t1, -1000(s8)
  xor t1, s7, a4
  xor s5, s5, s11
  sd s11, -544(s8)
  xor s11, t1, ra
  sd s5, -608(s8)
  xor s5, s5, s0
  sd s2, -1008(s8)
  xor s2, s11, a4
  sd s5, -600(s8)
  xor s5, s5, s9
  sd a1, -976(s8)
  xor a1, s2, t6
  sd s5, -584(s8)
  xor s5, s5, s0
  sd s1, -968(s8)
  slli s1, a5, 1
  xor s4, s4, s5
  sd s5, -592(s8)
  slli s5, a5, 2
  sd s4, -624(s8)
  xor s4, s4, s0
  sd t3, -984(s8)
  xor t3, a5, s1
  xor s9, s9, s4
  sd s4, -616(s8)
  xor s4, t3, a5
  xor s0, s0, s9
  sd s9, -632(s8)
  xor s9, s4, s5
  sd s0, -640(s8)
  xor s0, s9, a5
  sd s6, -992(s8)
  xor s6, s0, s1
  sd t5, -928(s8)
  slli t5, a5, 3
  sd s3, -920(s8)
  xor s3, s6, a5
  sd s10, -904(s8)
  xor s10, s3, t5
  sd t4, -912(s8)
  xor t4, s10, a5
  sd a3, -944(s8)
  xor a3, t4, s1
  sd t2, -936(s8)
  xor t2, a3, a5
  sd a6, -952(s8)
  xor a6, t2, s5
  sd a7, -960(s8)
  xor a7, a6, a5
  sd s7, -832(s8)
  xor s7, a7, s1
  sd t1, -824(s8)
  slli t1, a5, 4
  sd s11, -808(s8)
  xor s11, s7, a5
  sd s2, -816(s8)
  xor t1, t1, s11
  xor s2, a1, a4
  sd a1, -784(s8)
  xor a1, t1, a5
  sd s2, -776(s8)
  xor s2, s2, ra
  sd zero, -1280(s8)
  sd s2, -792(s8)
  xor s2, s2, a4
  sd a5, -1272(s8)
  xor t0, t0, s2
  sd s2, -800(s8)
  xor s2, a1, s1
  sd t0, -864(s8)
  xor t0, t0, a4
  sd t3, -1256(s8)
  xor t3, s2, a5
  sd t0, -856(s8)
  xor t0, t0, ra
  sd s4, -1264(s8)
  xor s4, t3, s5
  sd t0, -840(s8)
  xor t0, t0, a4
  sd s9, -1232(s8)
  xor s9, s4, a5
  xor t6, t6, t0
  sd t0, -848(s8)
  xor t0, s9, s1
  sd t6, -880(s8)
  xor t6, t6, a4
  sd s0, -1224(s8)
  xor s0, t0, a5
  xor ra, ra, t6
  xor t5, t5, s0
  xor a4, a4, ra
  sd t6, -872(s8)
  xor t6, t5, a5
  sd ra, -888(s8)
  xor ra, t6, s1
  sd a4, -896(s8)
  xor a4, ra, a5
  sd s6, -1240(s8)
  xor s5, s5, a4
  sd s3, -1248(s8)
  xor s3, s5, a5
  sd s10, -1184(s8)
  xor s1, s1, s3
  sd t4, -1176(s8)
  xor a5, a5, s1
  sd a3, -1160(s8)
  sd t2, -1168(s8)
  sd a6, -1200(s8)
  sd a7, -1192(s8)
  sd s7, -1208(s8)
  sd s11, -1216(s8)
  sd t1, -1088(s8)
  sd a1, -1080(s8)
  sd s2, -1064(s8)
  sd t3, -1072(s8)
  sd s4, -1040(s8)
  sd s9, -1032(s8)
  sd t0, -1048(s8)
  sd s0, -1056(s8)
  sd t5, -1120(s8)
  sd t6, -1112(s8)
  sd ra, -1096(s8)
  sd a4, -1104(s8)
  sd s5, -1136(s8)
  sd s3, -1128(s8)
  sd s1, -1144(s8)
  sd a5, -1152(s8)
  li a6, 0
  li s7, 60
  mv a5, a6
  mv a4, a6
  mv a3, a6
  mv a1, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  mv t2, a6
  mv t3, a6
  mv t4, a6
  mv t5, a6
  mv t6, a6
  mv s0, a6
  mv s1, a6
  mv s2, a6
  mv s3, a6
  mv s4, a6
  mv s5, a6
  mv s6, a6
  .balign 4
.Lxpqc_hqc_product_10_1:
  ld s9, 0(a2)
  ld s10, 8(a2)
  srl s11, s9, s7
  srl s9, s10, s7
  andi s11, s11, 31
  andi s9, s9, 31
  slli s11, s11, 3
  slli s9, s9, 3
  add s10, s8, s11
  add s9, s9, s8
  ld s11, -1280(s10)
  ld ra, -1024(s10)
  xor a5, a5, s11
  xor a4, a4, ra
  ld s11, -768(s10)
  ld ra, -512(s10)
  xor a3, a3, s11
  xor a1, a1, ra
  ld s11, -256(s10)
  ld ra, 0(s10)
  xor a6, a6, s11
  xor a7, a7, ra
  ld s11, 256(s10)
  ld ra, 512(s10)
  xor t0, t0, s11
  xor t1, t1, ra
  ld s11, 768(s10)
  ld ra, 1024(s10)
  ld s10, 1280(s10)
  xor t2, t2, s11
  xor t3, t3, ra
  xor t4, t4, s10
  ld s10, -1280(s9)
  ld s11, -1024(s9)
  ld ra, -768(s9)
  xor a4, a4, s10
  xor a3, a3, s11
  xor a1, a1, ra
  ld s10, -512(s9)
  ld s11, -256(s9)
  ld ra, 0(s9)
  xor a6, a6, s10
  xor a7, a7, s11
  xor t0, t0, ra
  ld s10, 256(s9)
  ld s11, 512(s9)
  ld ra, 768(s9)
  xor t1, t1, s10
  xor t2, t2, s11
  xor t3, t3, ra
  ld s10, 1024(s9)
  ld s9, 1280(s9)
  ld s11, 16(a2)
  ld ra, 24(a2)
  xor t4, t4, s10
  xor t5, t5, s9
  srl s9, s11, s7
  srl s10, ra, s7
  andi s9, s9, 31
  andi s10, s10, 31
  slli s9, s9, 3
  slli s10, s10, 3
  add s9, s9, s8
  add s10, s10, s8
  ld s11, -1280(s9)
  ld ra, -1024(s9)
  xor a3, a3, s11
  xor a1, a1, ra
  ld s11, -768(s9)
  ld ra, -512(s9)
  xor a6, a6, s11
  xor a7, a7, ra
  ld s11, -256(s9)
  ld ra, 0(s9)
  xor t0, t0, s11
  xor t1, t1, ra
  ld s11, 256(s9)
  ld ra, 512(s9)
  xor t2, t2, s11
  xor t3, t3, ra
  ld s11, 768(s9)
  ld ra, 1024(s9)
  ld s9, 1280(s9)
  xor t4, t4, s11
  xor t5, t5, ra
  xor t6, t6, s9
  ld s9, -1280(s10)
  ld s11, -1024(s10)
  ld ra, -768(s10)
  xor a1, a1, s9
  xor a6, a6, s11
  xor a7, a7, ra
  ld s9, -512(s10)
  ld s11, -256(s10)
  ld ra, 0(s10)
  xor t0, t0, s9
  xor t1, t1, s11
  xor t2, t2, ra
  ld s9, 256(s10)
  ld s11, 512(s10)
  ld ra, 768(s10)
  xor t3, t3, s9
  xor t4, t4, s11
  xor t5, t5, ra
  ld s9, 1024(s10)
  ld s10, 1280(s10)
  ld s11, 32(a2)
  ld ra, 40(a2)
  xor t6, t6, s9
  xor s0, s0, s10
  srl s9, s11, s7
  srl s10, ra, s7
  andi s9, s9, 31
  andi s10, s10, 31
  slli s9, s9, 3
  slli s10, s10, 3
  add s9, s9, s8
  add s10, s10, s8
  ld s11, -1280(s9)
  ld ra, -1024(s9)
  xor a6, a6, s11
  xor a7, a7, ra
  ld s11, -768(s9)
  ld ra, -512(s9)
  xor t0, t0, s11
  xor t1, t1, ra
  ld s11, -256(s9)
  ld ra, 0(s9)
  xor t2, t2, s11
  xor t3, t3, ra
  ld s11, 256(s9)
  ld ra, 512(s9)
  xor t4, t4, s11
  xor t5, t5, ra
  ld s11, 768(s9)
  ld ra, 1024(s9)
  ld s9, 1280(s9)
  xor t6, t6, s11
  xor s0, s0, ra
  xor s1, s1, s9
  ld s9, -1280(s10)
  ld s11, -1024(s10)
  ld ra, -768(s10)
  xor a7, a7, s9
  xor t0, t0, s11
  xor t1, t1, ra
  ld s9, -512(s10)
  ld s11, -256(s10)
  ld ra, 0(s10)
  xor t2, t2, s9
  xor t3, t3, s11
  xor t4, t4, ra
  ld s9, 256(s10)
  ld s11, 512(s10)
  ld ra, 768(s10)
  xor t5, t5, s9
  xor t6, t6, s11
  xor s0, s0, ra
  ld s9, 1024(s10)
  ld s10, 1280(s10)
  ld s11, 48(a2)
  ld ra, 56(a2)
  xor s1, s1, s9
  xor s2, s2, s10
  srl s9, s11, s7
  srl s10, ra, s7
  andi s9, s9, 31
  andi s10, s10, 31
  slli s9, s9, 3
  slli s10, s10, 3
  add s9, s9, s8
  add s10, s10, s8
  ld s11, -1280(s9)
  ld ra, -1024(s9)
  xor t0, t0, s11
  xor t1, t1, ra
  ld s11, -768(s9)
  ld ra, -512(s9)
  xor t2, t2, s11
  xor t3, t3, ra
  ld s11, -256(s9)
  ld ra, 0(s9)
  xor t4, t4, s11
  xor t5, t5, ra
  ld s11, 256(s9)
  ld ra, 512(s9)
  xor t6, t6, s11
  xor s0, s0, ra
  ld s11, 768(s9)
  ld ra, 1024(s9)
  ld s9, 1280(s9)
  xor s1, s1, s11
  xor s2, s2, ra
  xor s3, s3, s9
  ld s9, -1280(s10)
  ld s11, -1024(s10)
  ld ra, -768(s10)
  xor t1, t1, s9
  xor t2, t2, s11
  xor t3, t3, ra
  ld s9, -512(s10)
  ld s11, -256(s10)
  ld ra, 0(s10)
  xor t4, t4, s9
  xor t5, t5, s11
  xor t6, t6, ra
  ld s9, 256(s10)
  ld s11, 512(s10)
  ld ra, 768(s10)
  xor s0, s0, s9
  xor s1, s1, s11
  xor s2, s2, ra
  ld s9, 1024(s10)
  ld s10, 1280(s10)
  ld s11, 64(a2)
  ld ra, 72(a2)
  xor s3, s3, s9
  xor s4, s4, s10
  srl s9, s11, s7
  srl s10, ra, s7
  andi s9, s9, 31
  andi s10, s10, 31
  slli s9, s9, 3
  slli s10, s10, 3
  add s9, s9, s8
  add s10, s10, s8
  ld s11, -1280(s9)
  ld ra, -1024(s9)
  xor t2, t2, s11
  xor t3, t3, ra
  ld s11, -768(s9)
  ld ra, -512(s9)
  xor t4, t4, s11
  xor t5, t5, ra
  ld s11, -256(s9)
  ld ra, 0(s9)
  xor t6, t6, s11
  xor s0, s0, ra
  ld s11, 256(s9)
  ld ra, 512(s9)
  xor s1, s1, s11
  xor s2, s2, ra
  ld s11, 768(s9)
  ld ra, 1024(s9)
  ld s9, 1280(s9)
  xor s3, s3, s11
  xor s4, s4, ra
  xor s5, s5, s9
  ld s9, -1280(s10)
  ld s11, -1024(s10)
  ld ra, -768(s10)
  xor t3, t3, s9
  xor t4, t4, s11
  xor t5, t5, ra
  ld s9, -512(s10)
  ld s11, -256(s10)
  ld ra, 0(s10)
  xor t6, t6, s9
  xor s0, s0, s11
  xor s1, s1, ra
  ld s9, 256(s10)
  ld s11, 512(s10)
  ld ra, 768(s10)
  xor s2, s2, s9
  xor s3, s3, s11
  xor s4, s4, ra
  ld s9, 1024(s10)
  ld s10, 1280(s10)
  xor s5, s5, s9
  xor s6, s6, s10
  beq s7, zero, .Lxpqc_hqc_product_10_2
  addi s7, s7, -5
  slli s6, s6, 5
  srli s9, s5, 59
  slli s5, s5, 5
  xor s6, s6, s9
  srli s9, s4, 59
  slli s4, s4, 5
  xor s5, s5, s9
  srli s9, s3, 59
  slli s3, s3, 5
  xor s4, s4, s9
  srli s9, s2, 59
  slli s2, s2, 5
  xor s3, s3, s9
  srli s9, s1, 59
  slli s1, s1, 5
  xor s2, s2, s9
  srli s9, s0, 59
  slli s0, s0, 5
  xor s1, s1, s9
  srli s9, t6, 59
  slli t6, t6, 5
  xor s0, s0, s9
  srli s9, t5, 59
  slli t5, t5, 5
  xor t6, t6, s9
  srli s9, t4, 59
  slli t4, t4, 5
  xor t5, t5, s9
  srli s9, t3, 59
  slli t3, t3, 5
  xor t4, t4, s9
  srli s9, t2, 59
  slli t2, t2, 5
  xor t3, t3, s9
  srli s9, t1, 59
  slli t1, t1, 5
  xor t2, t2, s9
  srli s9, t0, 59
  slli t0, t0, 5
  xor t1, t1, s9
  srli s9, a7, 59
  slli a7, a7, 5
  xor t0, t0, s9
  srli s9, a6, 59
  slli a6, a6, 5
  xor a7, a7, s9
  srli s9, a1, 59
  slli a1, a1, 5
  xor a6, a6, s9
  srli s9, a3, 59
  slli a3, a3, 5
  xor a1, a1, s9
  srli s9, a4, 59
  slli a4, a4, 5
  xor a3, a3, s9
  srli s9, a5, 59
  slli a5, a5, 5
  xor a4, a4, s9
  j .Lxpqc_hqc_product_10_1
.Lxpqc_hqc_product_10_2:
  sd a5, 0(a0)
  sd a4, 8(a0)
  sd a3, 16(a0)
  sd a1, 24(a0)
  sd a6, 32(a0)
  sd a7, 40(a0)
  sd t0, 48(a0)
  sd t1, 56(a0)
  sd t2, 64(a0)
  sd t3, 72(a0)
  sd t4, 80(a0)
  sd t5, 88(a0)
  sd t6, 96(a0)
  sd s0, 104(a0)
  sd s1, 112(a0)
  sd s2, 120(a0)
  sd s3, 128(a0)
  sd s4, 136(a0)
  sd s5, 144(a0)
  sd s6, 152(a0)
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
xpqc_end_function xpqc_hqc_product_10

// 40 words, by Karatsuba's method, twice.
xpqc_begin_function xpqc_hqc_product_10_40
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a4, s3
  mv a3, s4
  addi a5, s5, 160
  addi a6, a4, 64
  .balign 4
.Lxpqc_hqc_product_10_40_1:  // 116 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a4)
  ld a1, 80(a4)
  ld a0, 160(a4)
  ld a7, 240(a4)
  ld t0, 0(a3)
  ld t1, 80(a3)
  ld t2, 160(a3)
  ld t3, 240(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 0(a5)
  sd a0, 160(a5)
  sd t4, 320(a5)
  sd t5, 480(a5)
  sd a1, 640(a5)
  sd t0, 80(a5)
  sd t2, 240(a5)
  sd a7, 400(a5)
  sd t6, 560(a5)
  sd t1, 720(a5)
  ld a2, 8(a4)
  ld a1, 88(a4)
  ld a0, 168(a4)
  ld a7, 248(a4)
  ld t0, 8(a3)
  ld t1, 88(a3)
  ld t2, 168(a3)
  ld t3, 248(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 8(a5)
  sd a0, 168(a5)
  sd t4, 328(a5)
  sd t5, 488(a5)
  sd a1, 648(a5)
  sd t0, 88(a5)
  sd t2, 248(a5)
  sd a7, 408(a5)
  sd t6, 568(a5)
  sd t1, 728(a5)
  ld a2, 16(a4)
  ld a1, 96(a4)
  ld a0, 176(a4)
  ld a7, 256(a4)
  ld t0, 16(a3)
  ld t1, 96(a3)
  ld t2, 176(a3)
  ld t3, 256(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 16(a5)
  sd a0, 176(a5)
  sd t4, 336(a5)
  sd t5, 496(a5)
  sd a1, 656(a5)
  sd t0, 96(a5)
  sd t2, 256(a5)
  sd a7, 416(a5)
  sd t6, 576(a5)
  sd t1, 736(a5)
  ld a2, 24(a4)
  ld a1, 104(a4)
  ld a0, 184(a4)
  ld a7, 264(a4)
  ld t0, 24(a3)
  ld t1, 104(a3)
  ld t2, 184(a3)
  ld t3, 264(a3)
  xor t4, a2, a0
  xor t5, a1, a7
  xor a2, a2, a1
  xor a0, a0, a7
  xor a1, t4, t5
  xor a7, t0, t2
  xor t6, t1, t3
  xor t0, t0, t1
  xor t2, t2, t3
  xor t1, a7, t6
  sd a2, 24(a5)
  sd a0, 184(a5)
  sd t4, 344(a5)
  sd t5, 504(a5)
  sd a1, 664(a5)
  sd t0, 104(a5)
  sd t2, 264(a5)
  sd a7, 424(a5)
  sd t6, 584(a5)
  sd t1, 744(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, a6, .Lxpqc_hqc_product_10_40_1
  ld a2, 0(a4)
  ld a1, 80(a4)
  ld a0, 160(a4)
  ld a6, 240(a4)
  ld a7, 0(a3)
  ld t0, 80(a3)
  ld t1, 160(a3)
  ld t2, 240(a3)
  xor t3, a2, a0
  xor t4, a1, a6
  xor a2, a2, a1
  xor a0, a0, a6
  xor a1, t3, t4
  xor a6, a7, t1
  xor t5, t0, t2
  xor a7, a7, t0
  xor t1, t1, t2
  xor t0, a6, t5
  sd a2, 0(a5)
  sd a0, 160(a5)
  sd t3, 320(a5)
  sd t4, 480(a5)
  sd a1, 640(a5)
  sd a7, 80(a5)
  sd t1, 240(a5)
  sd a6, 400(a5)
  sd t5, 560(a5)
  sd t0, 720(a5)
  ld a2, 8(a4)
  ld a1, 88(a4)
  ld a0, 168(a4)
  ld a4, 248(a4)
  ld a6, 8(a3)
  ld a7, 88(a3)
  ld t0, 168(a3)
  ld a3, 248(a3)
  xor t1, a2, a0
  xor t2, a1, a4
  xor a2, a2, a1
  xor a0, a0, a4
  xor a4, t1, t2
  xor a1, a6, t0
  xor t3, a7, a3
  xor a6, a6, a7
  xor t0, t0, a3
  xor a3, a1, t3
  sd a2, 8(a5)
  sd a0, 168(a5)
  sd t1, 328(a5)
  sd t2, 488(a5)
  sd a4, 648(a5)
  sd a6, 88(a5)
  sd t0, 248(a5)
  sd a1, 408(a5)
  sd t3, 568(a5)
  sd a3, 728(a5)
  mv a0, s5
  addi a1, s5, 160
  addi a2, s5, 240
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s5, 160
  addi a1, s5, 320
  addi a2, s5, 400
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s5, 320
  addi a1, s5, 480
  addi a2, s5, 560
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s5, 480
  addi a1, s5, 640
  addi a2, s5, 720
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s5, 640
  addi a1, s5, 800
  addi a2, s5, 880
  addi a3, s5, 960
  call xpqc_hqc_product_10
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s2, 160
  addi a1, s3, 80
  addi a2, s4, 80
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s2, 320
  addi a1, s3, 160
  addi a2, s4, 160
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a0, s2, 480
  addi a1, s3, 240
  addi a2, s4, 240
  addi a3, s5, 960
  call xpqc_hqc_product_10
  addi a6, s2, 64
  .balign 4
.Lxpqc_hqc_product_10_40_2:  // 199 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 80(s2)
  ld a3, 160(s2)
  ld a2, 240(s2)
  ld a1, 320(s2)
  ld a0, 400(s2)
  ld a7, 480(s2)
  ld t0, 560(s2)
  ld t1, 0(s5)
  ld t2, 80(s5)
  ld t3, 160(s5)
  ld t4, 240(s5)
  ld t5, 320(s5)
  ld t6, 400(s5)
  ld s3, 480(s5)
  ld s4, 560(s5)
  ld s0, 640(s5)
  ld s1, 720(s5)
  xor a4, a4, a3
  xor a3, a5, t1
  xor t1, a2, t2
  xor a3, a3, a4
  xor t1, t1, a4
  xor a0, a0, a7
  xor a4, a1, t3
  xor a7, t0, t4
  xor a4, a4, a0
  xor a0, a0, a7
  xor t6, t6, s3
  xor s0, s0, t5
  xor s1, s1, s4
  xor s0, s0, t6
  xor s1, s1, t6
  xor a1, a1, t1
  xor a2, a2, a4
  xor a5, a5, t5
  xor a4, a3, s0
  xor a5, a5, a1
  xor a4, a4, a2
  xor s0, a0, s1
  xor t0, t0, s4
  xor s0, s0, a1
  xor t0, t0, a2
  sd a3, 80(s2)
  sd a5, 160(s2)
  sd a4, 240(s2)
  sd s0, 320(s2)
  sd t0, 400(s2)
  sd a0, 480(s2)
  ld a5, 8(s2)
  ld a4, 88(s2)
  ld a3, 168(s2)
  ld a2, 248(s2)
  ld a1, 328(s2)
  ld a0, 408(s2)
  ld s0, 488(s2)
  ld s1, 568(s2)
  ld a7, 8(s5)
  ld t0, 88(s5)
  ld t1, 168(s5)
  ld t2, 248(s5)
  ld t3, 328(s5)
  ld t4, 408(s5)
  ld t5, 488(s5)
  ld t6, 568(s5)
  ld s3, 648(s5)
  ld s4, 728(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 88(s2)
  sd a5, 168(s2)
  sd a4, 248(s2)
  sd a0, 328(s2)
  sd s1, 408(s2)
  sd s0, 488(s2)
  ld a5, 16(s2)
  ld a4, 96(s2)
  ld a3, 176(s2)
  ld a2, 256(s2)
  ld a1, 336(s2)
  ld a0, 416(s2)
  ld s0, 496(s2)
  ld s1, 576(s2)
  ld a7, 16(s5)
  ld t0, 96(s5)
  ld t1, 176(s5)
  ld t2, 256(s5)
  ld t3, 336(s5)
  ld t4, 416(s5)
  ld t5, 496(s5)
  ld t6, 576(s5)
  ld s3, 656(s5)
  ld s4, 736(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 96(s2)
  sd a5, 176(s2)
  sd a4, 256(s2)
  sd a0, 336(s2)
  sd s1, 416(s2)
  sd s0, 496(s2)
  ld a5, 24(s2)
  ld a4, 104(s2)
  ld a3, 184(s2)
  ld a2, 264(s2)
  ld a1, 344(s2)
  ld a0, 424(s2)
  ld s0, 504(s2)
  ld s1, 584(s2)
  ld a7, 24(s5)
  ld t0, 104(s5)
  ld t1, 184(s5)
  ld t2, 264(s5)
  ld t3, 344(s5)
  ld t4, 424(s5)
  ld t5, 504(s5)
  ld t6, 584(s5)
  ld s3, 664(s5)
  ld s4, 744(s5)
  xor a4, a4, a3
  xor a3, a5, a7
  xor a7, a2, t0
  xor a3, a3, a4
  xor a7, a7, a4
  xor a0, a0, s0
  xor a4, a1, t1
  xor s0, s1, t2
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t4, t5
  xor t0, t3, s3
  xor t1, t6, s4
  xor t0, t0, a0
  xor t1, t1, a0
  xor a1, a1, a7
  xor a2, a2, a4
  xor a5, a5, t3
  xor a4, a3, t0
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t1
  xor s1, s1, t6
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 104(s2)
  sd a5, 184(s2)
  sd a4, 264(s2)
  sd a0, 344(s2)
  sd s1, 424(s2)
  sd s0, 504(s2)
  addi s2, s2, 32
  addi s5, s5, 32
  bne s2, a6, .Lxpqc_hqc_product_10_40_2
  ld a5, 0(s2)
  ld a4, 80(s2)
  ld a3, 160(s2)
  ld a2, 240(s2)
  ld a1, 320(s2)
  ld a0, 400(s2)
  ld s0, 480(s2)
  ld s1, 560(s2)
  ld a6, 0(s5)
  ld a7, 80(s5)
  ld t0, 160(s5)
  ld t1, 240(s5)
  ld t2, 320(s5)
  ld t3, 400(s5)
  ld t4, 480(s5)
  ld t5, 560(s5)
  ld t6, 640(s5)
  ld s3, 720(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a6, a2, a7
  xor a3, a3, a4
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor s0, s1, t1
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor t0, t5, s3
  xor a7, a7, a0
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a4, a3, a7
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t0
  xor s1, s1, t5
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 80(s2)
  sd a5, 160(s2)
  sd a4, 240(s2)
  sd a0, 320(s2)
  sd s1, 400(s2)
  sd s0, 480(s2)
  ld a5, 8(s2)
  ld a4, 88(s2)
  ld a3, 168(s2)
  ld a2, 248(s2)
  ld a1, 328(s2)
  ld a0, 408(s2)
  ld s0, 488(s2)
  ld s1, 568(s2)
  ld a6, 8(s5)
  ld a7, 88(s5)
  ld t0, 168(s5)
  ld t1, 248(s5)
  ld t2, 328(s5)
  ld t3, 408(s5)
  ld t4, 488(s5)
  ld t5, 568(s5)
  ld t6, 648(s5)
  ld s3, 728(s5)
  xor a4, a4, a3
  xor a3, a5, a6
  xor a6, a2, a7
  xor a3, a3, a4
  xor a6, a6, a4
  xor a0, a0, s0
  xor a4, a1, t0
  xor s0, s1, t1
  xor a4, a4, a0
  xor s0, s0, a0
  xor a0, t3, t4
  xor a7, t2, t6
  xor t0, t5, s3
  xor a7, a7, a0
  xor t0, t0, a0
  xor a1, a1, a6
  xor a2, a2, a4
  xor a5, a5, t2
  xor a4, a3, a7
  xor a5, a5, a1
  xor a4, a4, a2
  xor a0, s0, t0
  xor s1, s1, t5
  xor a0, a0, a1
  xor s1, s1, a2
  sd a3, 88(s2)
  sd a5, 168(s2)
  sd a4, 248(s2)
  sd a0, 328(s2)
  sd s1, 408(s2)
  sd s0, 488(s2)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_40

// 80 words, by Karatsuba's method.
xpqc_begin_function xpqc_hqc_product_10_40_80
  xpqc_push_shadow_stack
  addi sp, sp, -48
  .cfi_def_cfa_offset 48
  sd ra, 0(sp)
  sd s2, 8(sp)
  sd s3, 16(sp)
  sd s4, 24(sp)
  sd s5, 32(sp)
  .cfi_offset ra, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  mv s2, a0
  mv s3, a1
  mv s4, a2
  mv s5, a3
  mv a5, s3
  mv a4, s4
  addi a3, s5, 640
  addi a6, a5, 320
  .balign 4
.Lxpqc_hqc_product_10_40_80_1:  // 68 instructions, 0 stall cycles in the model (CVA6)
  ld a2, 0(a5)
  ld a1, 320(a5)
  ld a0, 0(a4)
  ld a7, 320(a4)
  ld t0, 8(a5)
  xor a2, a2, a1
  ld a1, 328(a5)
  xor a0, a0, a7
  sd a2, 0(a3)
  sd a0, 320(a3)
  ld a2, 8(a4)
  ld a0, 328(a4)
  xor t0, t0, a1
  ld a1, 16(a5)
  sd t0, 8(a3)
  xor a2, a2, a0
  ld a0, 336(a5)
  sd a2, 328(a3)
  ld a2, 16(a4)
  ld a7, 336(a4)
  xor a1, a1, a0
  ld a0, 24(a5)
  sd a1, 16(a3)
  xor a2, a2, a7
  ld a1, 344(a5)
  sd a2, 336(a3)
  ld a2, 24(a4)
  ld a7, 344(a4)
  xor a0, a0, a1
  ld a1, 32(a5)
  sd a0, 24(a3)
  xor a2, a2, a7
  ld a0, 352(a5)
  sd a2, 344(a3)
  ld a2, 32(a4)
  ld a7, 352(a4)
  xor a1, a1, a0
  ld a0, 40(a5)
  sd a1, 32(a3)
  xor a2, a2, a7
  ld a1, 360(a5)
  sd a2, 352(a3)
  ld a2, 40(a4)
  ld a7, 360(a4)
  xor a0, a0, a1
  ld a1, 48(a5)
  sd a0, 40(a3)
  xor a2, a2, a7
  ld a0, 368(a5)
  sd a2, 360(a3)
  ld a2, 48(a4)
  ld a7, 368(a4)
  xor a1, a1, a0
  ld a0, 56(a5)
  sd a1, 48(a3)
  xor a2, a2, a7
  ld a1, 376(a5)
  sd a2, 368(a3)
  ld a2, 56(a4)
  ld a7, 376(a4)
  xor a0, a0, a1
  addi a5, a5, 64
  sd a0, 56(a3)
  xor a2, a2, a7
  addi a4, a4, 64
  sd a2, 376(a3)
  addi a3, a3, 64
  bne a5, a6, .Lxpqc_hqc_product_10_40_80_1
  mv a0, s5
  addi a1, s5, 640
  addi a2, s5, 960
  addi a3, s5, 1280
  call xpqc_hqc_product_10_40
  mv a0, s2
  mv a1, s3
  mv a2, s4
  addi a3, s5, 1280
  call xpqc_hqc_product_10_40
  addi a0, s2, 640
  addi a1, s3, 320
  addi a2, s4, 320
  addi a3, s5, 1280
  call xpqc_hqc_product_10_40
  addi a6, s2, 320
  .balign 4
.Lxpqc_hqc_product_10_40_80_2:  // 107 instructions, 0 stall cycles in the model (CVA6)
  ld a5, 0(s2)
  ld a4, 320(s2)
  ld a3, 640(s2)
  ld a2, 960(s2)
  ld a1, 0(s5)
  ld a0, 320(s5)
  xor a4, a4, a3
  ld a3, 8(s2)
  xor a5, a5, a1
  xor a2, a2, a0
  xor a1, a5, a4
  xor a2, a2, a4
  sd a1, 320(s2)
  sd a2, 640(s2)
  ld a5, 328(s2)
  ld a4, 648(s2)
  ld a2, 968(s2)
  ld a1, 8(s5)
  ld a0, 328(s5)
  xor a5, a5, a4
  ld a4, 16(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 328(s2)
  sd a2, 648(s2)
  ld a5, 336(s2)
  ld a3, 656(s2)
  ld a2, 976(s2)
  ld a1, 16(s5)
  ld a0, 336(s5)
  xor a5, a5, a3
  ld a3, 24(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 336(s2)
  sd a2, 656(s2)
  ld a5, 344(s2)
  ld a4, 664(s2)
  ld a2, 984(s2)
  ld a1, 24(s5)
  ld a0, 344(s5)
  xor a5, a5, a4
  ld a4, 32(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 344(s2)
  sd a2, 664(s2)
  ld a5, 352(s2)
  ld a3, 672(s2)
  ld a2, 992(s2)
  ld a1, 32(s5)
  ld a0, 352(s5)
  xor a5, a5, a3
  ld a3, 40(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 352(s2)
  sd a2, 672(s2)
  ld a5, 360(s2)
  ld a4, 680(s2)
  ld a2, 1000(s2)
  ld a1, 40(s5)
  ld a0, 360(s5)
  xor a5, a5, a4
  ld a4, 48(s2)
  xor a3, a3, a1
  xor a2, a2, a0
  xor a1, a3, a5
  xor a2, a2, a5
  sd a1, 360(s2)
  sd a2, 680(s2)
  ld a5, 368(s2)
  ld a3, 688(s2)
  ld a2, 1008(s2)
  ld a1, 48(s5)
  ld a0, 368(s5)
  xor a5, a5, a3
  ld a3, 56(s2)
  xor a4, a4, a1
  xor a2, a2, a0
  xor a1, a4, a5
  xor a2, a2, a5
  sd a1, 368(s2)
  sd a2, 688(s2)
  ld a5, 376(s2)
  ld a4, 696(s2)
  ld a2, 1016(s2)
  ld a1, 56(s5)
  ld a0, 376(s5)
  xor a5, a5, a4
  addi s5, s5, 64
  xor a3, a3, a1
  xor a2, a2, a0
  xor a3, a3, a5
  xor a2, a2, a5
  sd a3, 376(s2)
  sd a2, 696(s2)
  addi s2, s2, 64
  bne s2, a6, .Lxpqc_hqc_product_10_40_80_2
  .cfi_remember_state
  ld ra, 0(sp)
  ld s2, 8(sp)
  ld s3, 16(sp)
  ld s4, 24(sp)
  ld s5, 32(sp)
  .cfi_restore ra
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  addi sp, sp, 48
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_40_80

// 277 words, by Toom-4.
xpqc_begin_function xpqc_hqc_1_product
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
  mv a3, a1
  sd a2, 8(sp)
  li t6, 3120
  li a4, 6960
  add a5, a2, t6
  add a4, a4, a2
  li t6, 0
  addi s2, a3, 528
  mv t2, t6
  mv s6, t6
  mv a7, t6
  mv s5, t6
  mv t5, t6
  mv s0, t6
  mv s4, t6
  mv a1, t6
  mv t4, t6
  mv s8, t6
  mv a6, t6
  .balign 4
.Lxpqc_hqc_1_product_1:  // 70 instructions, 0 stall cycles in the model (CVA6)
  ld ra, 0(a3)
  ld t3, 560(a3)
  ld a0, 1120(a3)
  ld t0, 1680(a3)
  xor s3, a7, ra
  xor s6, s6, t3
  xor a2, t2, a0
  xor s5, s5, a0
  xor t2, t5, t3
  xor t5, s5, t0
  xor s7, s0, ra
  xor s0, t2, t5
  xor t1, s4, t3
  xor s9, s7, s0
  xor s5, a1, a0
  xor s1, t4, t0
  xor a7, s8, t3
  xor s10, a6, a0
  xor s8, a7, ra
  xor t6, t6, t0
  xor s7, s10, s8
  xor a7, ra, t3
  xor t2, t6, s7
  xor s4, a7, a0
  sd ra, -1840(a5)
  xor s10, s4, t0
  sd s3, 720(a5)
  sd s10, -560(a5)
  sd s9, 2000(a5)
  sd s1, -560(a4)
  sd t2, 720(a4)
  sd t0, 2000(a4)
  ld s4, 8(a3)
  ld s3, 568(a3)
  ld s9, 1128(a3)
  ld t2, 1688(a3)
  xor s11, s6, s4
  xor a7, a2, s3
  xor s6, t0, s9
  xor t0, t0, s9
  xor t6, t5, s3
  xor t5, t0, t2
  xor t3, s0, s4
  xor s0, t6, t5
  xor a1, ra, s3
  xor t0, t3, s0
  xor t4, t1, s9
  xor s10, s5, t2
  xor a0, ra, s3
  xor t6, s8, s9
  xor a6, a0, s4
  xor s5, s7, t2
  xor t6, t6, a6
  xor t3, s4, s3
  xor a0, s5, t6
  xor t3, t3, s9
  sd s4, -1832(a5)
  xor t1, t3, t2
  sd s11, 728(a5)
  sd t1, -552(a5)
  sd t0, 2008(a5)
  sd s10, -552(a4)
  sd a0, 728(a4)
  sd t2, 2008(a4)
  addi a3, a3, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv s5, t2
  mv s8, s4
  bne a3, s2, .Lxpqc_hqc_1_product_1
  ld a0, 0(a3)
  ld t0, 560(a3)
  ld s7, 1120(a3)
  ld s10, 1680(a3)
  xor s2, a7, a0
  xor ra, s6, t0
  xor s3, t2, s7
  xor s9, s5, s7
  xor t5, t5, t0
  xor s11, s9, s10
  xor s1, s0, a0
  xor t2, t5, s11
  xor s5, s4, t0
  xor t3, s1, t2
  xor s0, a1, s7
  xor a7, t4, s10
  xor s6, s8, t0
  xor t5, a6, s7
  xor s6, s6, a0
  xor s1, t6, s10
  xor a1, t5, s6
  xor t6, a0, t0
  xor a2, s1, a1
  xor s4, t6, s7
  sd a0, -1840(a5)
  xor s9, s4, s10
  sd s2, 720(a5)
  sd s9, -560(a5)
  sd t3, 2000(a5)
  sd a7, -560(a4)
  sd a2, 720(a4)
  sd s10, 2000(a4)
  ld a6, 8(a3)
  ld s9, 568(a3)
  ld s7, 1128(a3)
  ld t5, 16(a3)
  xor s8, ra, a6
  xor ra, s3, s9
  xor s2, s10, s7
  xor a7, s10, s7
  xor t6, s11, s9
  xor s1, t2, a6
  xor s4, t6, a7
  xor s10, a0, s9
  xor s11, s1, s4
  xor t3, s5, s7
  xor s3, a0, s9
  xor t2, s6, s7
  xor s1, s3, a6
  xor s3, a6, s9
  xor s5, t2, s1
  xor t2, s3, s7
  xor s6, a1, s5
  sd a6, -1832(a5)
  sd t2, -552(a5)
  sd s8, 728(a5)
  sd s11, 2008(a5)
  sd s0, -552(a4)
  sd s6, 728(a4)
  sd zero, 2008(a4)
  ld a2, 576(a3)
  ld s6, 1136(a3)
  xor t0, ra, t5
  xor s4, s4, t5
  xor t2, s2, a2
  xor ra, a7, a2
  xor s9, a6, a2
  xor s8, ra, s6
  xor t6, s10, s6
  xor s2, s4, s8
  xor s11, a6, a2
  xor a1, s1, s6
  xor s4, s11, t5
  xor ra, t5, a2
  xor s7, a1, s4
  xor s10, ra, s6
  xor s1, s5, s7
  sd t5, -1824(a5)
  sd s10, -544(a5)
  sd t0, 736(a5)
  sd s2, 2016(a5)
  sd t3, -544(a4)
  sd s1, 736(a4)
  sd zero, 2016(a4)
  ld a2, 24(a3)
  ld s5, 584(a3)
  ld s2, 1144(a3)
  li a0, 0
  xor s1, t2, a2
  xor s0, s6, s5
  xor s10, s6, s5
  xor s11, s8, a2
  xor a6, s10, s2
  xor a7, t5, s5
  xor a1, s11, a6
  xor t0, s9, s2
  xor s10, t5, s5
  xor t5, s4, s2
  xor t1, s10, a2
  xor s11, a2, s5
  xor t2, t5, t1
  xor t3, s11, s2
  xor t5, s7, t2
  sd a2, -1816(a5)
  sd t3, -536(a5)
  sd s1, 744(a5)
  sd a1, 2024(a5)
  sd t6, -536(a4)
  sd t5, 744(a4)
  sd zero, 2024(a4)
  addi t5, a3, 80
  mv s4, s2
  mv s11, a0
  mv s9, a2
  .balign 4
.Lxpqc_hqc_1_product_2:  // 36 instructions, 0 stall cycles in the model (CVA6)
  xor s8, s2, s11
  xor t6, t1, s9
  xor s5, a6, s8
  xor s10, t2, t6
  sd zero, -1808(a5)
  sd zero, -528(a5)
  sd s0, 752(a5)
  sd s5, 2032(a5)
  sd t0, -528(a4)
  sd s10, 752(a4)
  sd zero, 2032(a4)
  xor t3, s8, s11
  xor s1, t6, s9
  sd zero, -1800(a5)
  sd zero, -520(a5)
  sd s4, 760(a5)
  sd t3, 2040(a5)
  sd a7, -520(a4)
  sd s1, 760(a4)
  sd zero, 2040(a4)
  mv s0, a0
  mv a6, s11
  mv t2, s9
  li t1, 0
  addi a3, a3, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv a0, t1
  mv s4, t1
  mv s11, t1
  mv s2, t1
  mv a7, t1
  mv t0, a2
  mv a2, t1
  mv s9, t1
  bne a3, t5, .Lxpqc_hqc_1_product_2
  ld a3, 0(sp)
  li t6, 3760
  ld t3, 8(sp)
  li a4, 7600
  li s7, 0
  addi s2, a3, 528
  add a5, t3, t6
  add a4, a4, t3
  mv s11, s7
  mv t6, s7
  mv t0, s7
  mv s0, s7
  mv t5, s7
  mv s1, s7
  mv t4, s7
  mv a7, s7
  mv a2, s7
  mv s9, s7
  mv s3, s7
  .balign 4
.Lxpqc_hqc_1_product_3:  // 70 instructions, 0 stall cycles in the model (CVA6)
  ld s5, 0(a3)
  ld s10, 560(a3)
  ld s8, 1120(a3)
  ld s6, 1680(a3)
  xor t6, t6, s5
  xor t3, s11, s10
  xor a0, s7, s8
  xor t0, t0, s8
  xor a6, s0, s10
  xor s0, t0, s6
  xor t5, t5, s5
  xor t1, a6, s0
  xor s7, s1, s10
  xor a1, t5, t1
  xor t2, t4, s8
  xor s11, a7, s6
  xor a6, a2, s10
  xor t0, s9, s8
  xor s4, a6, s5
  xor a6, s3, s6
  xor s3, t0, s4
  xor s10, s10, s5
  xor t5, a6, s3
  xor a7, s10, s8
  sd s5, -1840(a5)
  xor s10, a7, s6
  sd t6, 720(a5)
  sd s10, -560(a5)
  sd a1, 2000(a5)
  sd s11, -560(a4)
  sd t5, 720(a4)
  sd s6, 2000(a4)
  ld a2, 8(a3)
  ld s1, 568(a3)
  ld a1, 1128(a3)
  ld t0, 1688(a3)
  xor s8, t3, a2
  xor t6, a0, s1
  xor s11, s6, a1
  xor ra, s6, a1
  xor s9, s0, s1
  xor s0, ra, t0
  xor a0, t1, a2
  xor t5, s9, s0
  xor t4, s5, s1
  xor t1, a0, t5
  xor a7, s7, a1
  xor t3, t2, t0
  xor s9, s5, s1
  xor a0, s4, a1
  xor s9, s9, a2
  xor t2, s3, t0
  xor s3, a0, s9
  xor s4, a2, s1
  xor s5, t2, s3
  xor s4, s4, a1
  sd a2, -1832(a5)
  xor a1, s4, t0
  sd s8, 728(a5)
  sd a1, -552(a5)
  sd t1, 2008(a5)
  sd t3, -552(a4)
  sd s5, 728(a4)
  sd t0, 2008(a4)
  addi a3, a3, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv s7, t0
  mv s1, a2
  bne a3, s2, .Lxpqc_hqc_1_product_3
  ld a6, 0(a3)
  ld t1, 560(a3)
  ld t3, 1120(a3)
  ld s6, 1680(a3)
  xor a1, t6, a6
  xor s5, s11, t1
  xor ra, s7, t3
  xor s11, t0, t3
  xor s2, s0, t1
  xor s0, s11, s6
  xor t6, t5, a6
  xor s7, s2, s0
  xor s1, s1, t1
  xor s8, t6, s7
  xor t4, t4, t3
  xor s11, a7, s6
  xor a0, a2, t1
  xor s4, s9, t3
  xor t6, a0, a6
  xor s2, s3, s6
  xor s3, s4, t6
  xor s4, a6, t1
  xor a7, s2, s3
  xor t3, t3, s4
  sd a6, -1840(a5)
  xor t1, t3, s6
  sd a1, 720(a5)
  sd t1, -560(a5)
  sd s8, 2000(a5)
  sd s11, -560(a4)
  sd a7, 720(a4)
  sd s6, 2000(a4)
  ld a0, 8(a3)
  ld t5, 568(a3)
  ld s9, 1128(a3)
  ld s8, 16(a3)
  xor s5, s5, a0
  xor ra, ra, t5
  xor s4, s6, s9
  xor a2, s6, s9
  xor t3, s0, t5
  xor s11, s7, a0
  xor a7, t3, a2
  xor t3, a6, t5
  xor s6, s11, a7
  xor s2, s1, s9
  xor t2, a6, t5
  xor s11, t6, s9
  xor s0, t2, a0
  xor s7, a0, t5
  xor t1, s11, s0
  xor a6, s7, s9
  xor s9, s3, t1
  sd a0, -1832(a5)
  sd a6, -552(a5)
  sd s5, 728(a5)
  sd s6, 2008(a5)
  sd t4, -552(a4)
  sd s9, 728(a4)
  sd zero, 2008(a4)
  ld t6, 576(a3)
  ld s11, 1136(a3)
  xor s6, ra, s8
  xor t5, a7, s8
  xor ra, s4, t6
  xor a6, a2, t6
  xor t2, a0, t6
  xor s5, a6, s11
  xor s4, t3, s11
  xor t4, t5, s5
  xor a2, a0, t6
  xor a1, s0, s11
  xor t3, a2, s8
  xor s1, s8, t6
  xor s3, a1, t3
  xor t6, s1, s11
  xor s9, t1, s3
  sd s8, -1824(a5)
  sd t6, -544(a5)
  sd s6, 736(a5)
  sd t4, 2016(a5)
  sd s2, -544(a4)
  sd s9, 736(a4)
  sd zero, 2016(a4)
  ld t4, 24(a3)
  ld t5, 584(a3)
  ld s6, 1144(a3)
  li s10, 0
  xor a1, ra, t4
  xor s0, s11, t5
  xor t0, s11, t5
  xor a0, s5, t4
  xor a6, t0, s6
  xor a7, s8, t5
  xor a0, a0, a6
  xor t0, t2, s6
  xor t6, s8, t5
  xor t3, t3, s6
  xor t1, t6, t4
  xor s8, t4, t5
  xor t2, t3, t1
  xor s11, s8, s6
  xor s7, s3, t2
  sd t4, -1816(a5)
  sd s11, -536(a5)
  sd a1, 744(a5)
  sd a0, 2024(a5)
  sd s4, -536(a4)
  sd s7, 744(a4)
  sd zero, 2024(a4)
  addi t5, a3, 80
  mv ra, s10
  mv s5, s6
  mv s3, t4
  .balign 4
.Lxpqc_hqc_1_product_4:  // 36 instructions, 0 stall cycles in the model (CVA6)
  xor t6, s6, s10
  xor a2, t1, s3
  xor s8, a6, t6
  xor a1, t2, a2
  sd zero, -1808(a5)
  sd zero, -528(a5)
  sd s0, 752(a5)
  sd s8, 2032(a5)
  sd t0, -528(a4)
  sd a1, 752(a4)
  sd zero, 2032(a4)
  xor a1, t6, s10
  xor a2, a2, s3
  sd zero, -1800(a5)
  sd zero, -520(a5)
  sd s5, 760(a5)
  sd a1, 2040(a5)
  sd a7, -520(a4)
  sd a2, 760(a4)
  sd zero, 2040(a4)
  mv s0, ra
  mv t2, s3
  li s3, 0
  addi a3, a3, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv ra, s3
  mv s5, s3
  mv s6, s3
  mv a6, s10
  mv s10, s3
  mv a7, s3
  mv t0, t4
  mv t4, s3
  mv t1, s3
  bne a3, t5, .Lxpqc_hqc_1_product_4
  ld t5, 8(sp)
  mv a0, t5
  li a5, 10240
  addi a1, t5, 1280
  addi a2, t5, 1920
  add a3, t5, a5
  call xpqc_hqc_product_10_40_80
  ld a4, 8(sp)
  li s6, 2560
  li t6, 3200
  li t3, 10240
  addi a0, a4, 1280
  add a1, a4, s6
  add a2, a4, t6
  add a3, a4, t3
  call xpqc_hqc_product_10_40_80
  li s1, 2560
  ld t0, 8(sp)
  li t6, 3840
  li a5, 4480
  li a4, 10240
  add a0, t0, s1
  add a1, t0, t6
  add a2, t0, a5
  add a3, t0, a4
  call xpqc_hqc_product_10_40_80
  li s10, 3840
  ld t6, 8(sp)
  li a3, 5120
  li a4, 5760
  li a5, 10240
  add a0, t6, s10
  add a1, t6, a3
  add a2, t6, a4
  add a3, t6, a5
  call xpqc_hqc_product_10_40_80
  li a3, 5120
  ld a4, 8(sp)
  li s7, 6400
  li a5, 7040
  li s9, 10240
  add a0, a4, a3
  add a1, a4, s7
  add a2, a4, a5
  add a3, a4, s9
  call xpqc_hqc_product_10_40_80
  li t6, 6400
  ld t3, 8(sp)
  li t5, 7680
  li a5, 8320
  li s8, 10240
  add a0, t3, t6
  add a1, t3, t5
  add a2, t3, a5
  add a3, t3, s8
  call xpqc_hqc_product_10_40_80
  li s8, 7680
  ld a5, 8(sp)
  li s1, 8960
  li t6, 9600
  li a3, 10240
  add a0, a5, s8
  add a1, a5, s1
  add a2, a5, t6
  add a3, a3, a5
  call xpqc_hqc_product_10_40_80
  ld t6, 8(sp)
  li a3, 5672
  li s8, 0
  addi a5, t6, 1840
  add a4, t6, a3
  ld a3, 2000(a5)
  ld t6, 728(a4)
  ld s2, -1840(a5)
  ld a1, 720(a5)
  ld t5, 2008(a5)
  xor s6, a3, t6
  ld a3, -552(a4)
  ld a0, 736(a4)
  ld t2, 2008(a4)
  xor s7, s6, t5
  xor s1, a1, a3
  xor a7, s7, a0
  xor a3, s2, t2
  xor t2, s6, a7
  xor t6, s1, a3
  addi t3, a5, 1120
  xor t0, s6, t6
  mv a0, s8
  mv s11, s8
  mv t4, s8
  mv s2, a3
  mv t5, s8
  .balign 4
.Lxpqc_hqc_1_product_5:  // 103 instructions, 0 stall cycles in the model (CVA6)
  ld t6, -1832(a5)
  ld s6, 728(a5)
  ld s7, 2016(a4)
  ld s9, -544(a4)
  ld t1, 2016(a5)
  xor s5, a0, t4
  xor t4, t6, s7
  xor s10, t5, s6
  ld a2, -560(a5)
  ld s4, 744(a4)
  xor a1, s5, t4
  xor s7, s10, s9
  xor t5, s2, a7
  xor s5, s7, a1
  xor s2, t5, t1
  xor s8, s8, t2
  xor ra, s2, s4
  xor t2, s8, s5
  xor s9, a2, a3
  xor s3, s8, ra
  xor s4, s9, t2
  xor a7, a3, s11
  xor s11, s4, s3
  xor a2, a1, ra
  sd s11, -560(a5)
  sd t2, -552(a4)
  sd s3, 728(a4)
  ld t1, -1824(a5)
  ld t6, 736(a5)
  ld a6, 2024(a4)
  ld s5, -536(a4)
  ld a1, 2024(a5)
  xor t6, t6, s1
  xor s11, t1, a6
  ld s1, -552(a5)
  ld a6, 752(a4)
  xor s4, a7, s11
  xor t1, t6, s5
  xor ra, a2, a1
  xor s9, t1, s4
  xor s5, s3, t0
  xor ra, ra, a6
  xor a6, s5, s9
  xor t6, s1, t4
  xor s9, s5, ra
  xor s6, t6, a6
  xor t0, t4, a0
  xor a2, s6, s9
  xor t6, s4, ra
  sd a2, -552(a5)
  sd a6, -544(a4)
  sd s9, 736(a4)
  ld a0, -1816(a5)
  ld t5, 744(a5)
  ld a7, 2032(a4)
  ld s1, -528(a4)
  ld s8, 2032(a5)
  xor a2, s7, t5
  xor a0, a0, a7
  ld a1, -544(a5)
  ld s7, 760(a4)
  xor s0, t0, a0
  xor t5, a2, s1
  xor s3, t6, s8
  xor t6, t5, s0
  xor s2, s9, t2
  xor a2, s3, s7
  xor s8, s2, t6
  xor s5, a1, s11
  xor a1, s2, a2
  xor s5, s5, s8
  xor s10, s11, a3
  xor s2, s5, a1
  xor s4, s0, a2
  sd s2, -544(a5)
  sd s8, -536(a4)
  sd a1, 744(a4)
  ld a3, -1808(a5)
  ld s2, 752(a5)
  ld t6, 2040(a4)
  ld s1, -520(a4)
  ld ra, 2040(a5)
  xor s5, t1, s2
  xor a3, a3, t6
  ld s0, -536(a5)
  ld t6, 768(a4)
  xor s2, s10, a3
  xor s1, s1, s5
  xor t1, s4, ra
  xor a2, s1, s2
  xor s7, a1, a6
  xor a7, t1, t6
  xor t0, s7, a2
  xor a2, s0, a0
  xor t2, s7, a7
  xor t1, a2, t0
  xor a1, t1, t2
  sd a1, -536(a5)
  sd t0, -528(a4)
  sd t2, 752(a4)
  addi a5, a5, 32
  addi a4, a4, 32
  bne a5, t3, .Lxpqc_hqc_1_product_5
  ld a0, 8(sp)
  li a1, 5712
  addi a5, a0, 1872
  add a4, a0, a1
  ld a3, 1968(a5)
  ld t6, -1872(a5)
  ld a0, 1968(a4)
  ld a1, -592(a4)
  ld ra, 688(a4)
  ld a2, -592(a5)
  xor s8, a3, t6
  xor s1, a1, a0
  ld s7, 688(a5)
  xor a6, ra, s1
  ld t5, 1976(a5)
  xor t0, a2, a6
  ld a3, -1864(a5)
  xor s4, s8, t0
  ld s0, 1976(a4)
  ld s8, -584(a4)
  ld t3, 696(a4)
  ld a7, -584(a5)
  xor t1, t6, s7
  xor s5, a0, s8
  xor s11, a1, t3
  xor ra, ra, a7
  xor t6, a0, s8
  xor s8, s1, t3
  xor s1, t6, s0
  xor t6, a6, a7
  xor s6, s8, s1
  xor s7, s4, t5
  xor a6, t6, s6
  xor t6, s7, a3
  xor a7, t0, a6
  xor t4, s4, t1
  xor t3, t6, a7
  li t2, 0
  xor t6, s4, t3
  addi s7, a5, 1088
  mv s10, t2
  mv s4, t2
  mv a0, t2
  mv s8, s0
  .balign 4
.Lxpqc_hqc_1_product_6:  // 124 instructions, 0 stall cycles in the model (CVA6)
  sd ra, 16(sp)
  sd s7, 24(sp)
  ld s2, 696(a5)
  ld s3, 1984(a5)
  ld t5, -1856(a5)
  ld ra, 1984(a4)
  ld s9, -576(a4)
  ld s7, 704(a4)
  ld a1, -576(a5)
  xor a3, a3, t2
  xor s8, s8, s9
  xor s5, s5, s7
  xor t2, s11, a1
  xor s11, s0, s9
  xor s1, s1, s7
  xor s11, s11, ra
  xor s7, s6, a1
  xor a1, s1, s11
  xor s9, a3, s4
  xor s6, s7, a1
  xor s2, s2, s9
  xor s0, a6, s6
  xor s1, t0, t3
  xor s4, t6, a0
  xor t6, s1, s3
  xor a3, s4, s2
  xor t3, t6, t5
  sd a3, 688(a5)
  xor a6, t3, s0
  ld t3, 704(a5)
  xor t6, s4, a6
  ld s9, 1992(a5)
  sd t6, 1968(a5)
  ld s4, -1848(a5)
  ld t0, 1992(a4)
  ld s3, -568(a4)
  ld a0, 712(a4)
  ld s7, -568(a5)
  xor t5, t5, s10
  xor s1, ra, s3
  xor s8, s8, a0
  xor s10, s5, s7
  xor ra, ra, s3
  xor s5, s11, a0
  xor ra, ra, t0
  xor s3, a1, s7
  xor a0, s5, ra
  xor s5, t5, t1
  xor t1, s3, a0
  xor a1, s5, t3
  xor s5, s6, t1
  xor s7, a7, a6
  xor s6, t6, t4
  xor a6, s7, s9
  xor s9, s6, a1
  xor t3, a6, s4
  sd s9, 696(a5)
  xor s3, t3, s5
  ld t5, 712(a5)
  xor a6, s6, s3
  ld s6, 2000(a5)
  sd a6, 1976(a5)
  ld t4, -1840(a5)
  ld a7, 2000(a4)
  ld t3, -560(a4)
  ld s7, 720(a4)
  ld t6, -560(a5)
  xor s4, s4, a2
  xor s11, t0, t3
  xor s1, s1, s7
  xor a2, s8, t6
  xor t3, t3, t0
  xor s8, ra, s7
  xor s7, t3, a7
  xor t6, t6, a0
  xor t3, s8, s7
  xor s8, s4, s2
  xor s2, t6, t3
  xor s4, s8, t5
  xor t0, t1, s2
  xor s3, s3, s0
  xor ra, a6, a3
  xor a6, s3, s6
  xor a0, ra, s4
  xor s8, a6, t4
  sd a0, 704(a5)
  xor t6, s8, t0
  ld s0, 720(a5)
  xor t5, ra, t6
  ld t1, 2008(a5)
  sd t5, 1984(a5)
  ld a3, -1832(a5)
  ld s8, 2008(a4)
  ld a6, -552(a4)
  ld s6, 728(a4)
  ld s3, -552(a5)
  xor t6, t6, s5
  xor s5, a7, a6
  xor s11, s11, s6
  xor ra, s1, s3
  xor s1, a7, a6
  xor a7, s7, s6
  xor s1, s1, s8
  xor s7, t3, s3
  xor s6, a7, s1
  ld t3, 16(sp)
  xor a6, s7, s6
  xor t6, t6, t1
  xor a7, s2, a6
  xor t1, t4, t3
  xor t6, t6, a3
  xor t1, t1, a1
  xor t3, t6, a7
  xor t1, t1, s0
  xor t6, t5, s9
  addi a4, a4, 32
  xor t4, t6, t1
  xor t6, t6, t3
  sd t4, 712(a5)
  sd t6, 1992(a5)
  addi a5, a5, 32
  ld s7, 24(sp)
  mv s0, s8
  bne a5, s7, .Lxpqc_hqc_1_product_6
  ld s8, 696(a5)
  ld s2, 1984(a5)
  ld a1, -1856(a5)
  ld s11, 1984(a4)
  ld s7, -576(a4)
  ld s5, 704(a4)
  ld s9, -576(a5)
  xor s3, a3, t2
  xor t5, s0, s7
  xor s7, s1, s5
  xor a3, t5, s11
  xor t5, s6, s9
  xor s5, s7, a3
  xor s7, s3, s4
  xor s6, t5, s5
  xor s8, s8, s7
  xor a6, a6, s6
  xor s7, t0, t3
  xor t6, t6, a0
  xor a0, s7, s2
  xor s0, t6, s8
  xor s7, a0, a1
  sd s0, 688(a5)
  xor s1, s7, a6
  ld t5, 704(a5)
  xor s3, t6, s1
  ld s4, 1992(a5)
  sd s3, 1968(a5)
  ld t0, -1848(a5)
  ld s9, 1992(a4)
  ld s2, -568(a4)
  ld t3, 712(a4)
  ld s7, -568(a5)
  xor a0, a1, s10
  xor a1, s11, s2
  xor t2, a3, t3
  xor a3, a1, s9
  xor s11, s5, s7
  xor s2, t2, a3
  xor t6, a0, t1
  xor a4, s11, s2
  xor t1, t6, t5
  xor t3, s6, a4
  xor a1, a7, s1
  xor s7, s3, t4
  xor a1, a1, s4
  xor s5, s7, t1
  xor a1, a1, t0
  sd s5, 696(a5)
  xor t4, a1, t3
  ld a0, 712(a5)
  xor t6, s7, t4
  ld s1, 2000(a5)
  sd t6, 1976(a5)
  xor s11, a3, s9
  xor t5, t0, a2
  xor s2, s2, s11
  xor a3, t5, s8
  xor a2, a4, s2
  xor s7, a3, a0
  xor t2, a6, t4
  xor a0, t6, s0
  xor a4, t2, s1
  xor s1, a0, s7
  xor s7, a4, a2
  sd s1, 704(a5)
  xor s8, a0, s7
  ld a4, 720(a5)
  sd s8, 1984(a5)
  ld t0, 2008(a5)
  xor s10, s11, s9
  xor t5, ra, t1
  xor a3, s2, s10
  xor a1, t5, a4
  xor a0, t3, s7
  xor s1, s8, s5
  xor a6, a0, t0
  xor s8, s1, a1
  xor a4, a6, a3
  sd s8, 712(a5)
  xor a3, s1, a4
  ld t6, 8(sp)
  sd a3, 1992(a5)
  li s7, 6208
  ld a5, 0(sp)
  addi a4, t6, 1808
  add a3, t6, s7
  addi a6, a4, 512
  addi a5, a5, 1888
  .balign 4
.Lxpqc_hqc_1_product_7:  // 68 instructions, 0 stall cycles in the model (CVA6)
  ld s4, -1808(a4)
  ld a7, -1248(a4)
  ld t6, -528(a4)
  ld t3, 32(a4)
  ld a1, 752(a4)
  ld s11, 1312(a4)
  ld s5, 2032(a4)
  ld t0, -1808(a3)
  ld s8, -1088(a3)
  ld t1, -528(a3)
  ld a2, 192(a3)
  ld t5, 752(a3)
  ld s10, 1472(a3)
  ld a0, 2032(a3)
  xor s9, a1, a7
  xor s1, s5, s11
  xor t2, t6, t0
  xor s3, a2, s5
  xor t6, s8, a1
  xor s7, s3, t3
  xor a2, t6, t5
  xor a1, s10, t1
  xor s6, a2, t0
  xor s8, a1, s11
  sd s4, -1888(a5)
  sd s9, -1328(a5)
  sd s1, -768(a5)
  sd t2, -208(a5)
  sd s7, 352(a5)
  sd s6, 912(a5)
  sd s8, 1472(a5)
  sd a0, 2032(a5)
  ld s9, -1800(a4)
  ld t4, -1240(a4)
  ld a1, -520(a4)
  ld s1, 40(a4)
  ld t3, 760(a4)
  ld t0, 1320(a4)
  ld s8, 2040(a4)
  ld t6, -1800(a3)
  ld a2, -1080(a3)
  ld ra, -520(a3)
  ld s10, 200(a3)
  ld s5, 760(a3)
  ld s7, 1480(a3)
  ld s6, 2040(a3)
  xor t2, t3, t4
  xor s4, s8, t0
  xor a1, a1, t6
  xor t5, s10, s8
  xor t3, t3, a2
  xor t4, t5, s1
  xor a0, t3, s5
  xor s1, s7, ra
  xor t3, a0, t6
  xor s1, s1, t0
  sd s9, -1880(a5)
  sd t2, -1320(a5)
  sd s4, -760(a5)
  sd a1, -200(a5)
  sd t4, 360(a5)
  sd t3, 920(a5)
  sd s1, 1480(a5)
  sd s6, 2040(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_1_product_7
  addi a6, a4, 48
  .balign 4
.Lxpqc_hqc_1_product_8:  // 64 instructions, 0 stall cycles in the model (CVA6)
  ld s8, -1808(a4)
  ld t5, -1248(a4)
  ld s9, -528(a4)
  ld s1, 32(a4)
  ld a0, 752(a4)
  ld a1, 1312(a4)
  ld s4, 2032(a4)
  ld s7, -1808(a3)
  ld a7, -1088(a3)
  ld t1, -528(a3)
  ld t6, 192(a3)
  ld s2, 752(a3)
  ld t3, 1472(a3)
  xor s3, a0, t5
  xor t2, s4, a1
  xor ra, s9, s7
  xor a2, t6, s4
  xor s5, a7, a0
  xor a2, a2, s1
  xor s6, s5, s2
  xor t5, t3, t1
  xor s2, s6, s7
  xor t3, t5, a1
  sd s8, -1888(a5)
  sd s3, -1328(a5)
  sd t2, -768(a5)
  sd ra, -208(a5)
  sd a2, 352(a5)
  sd s2, 912(a5)
  sd t3, 1472(a5)
  ld s1, -1800(a4)
  ld s6, -1240(a4)
  ld a0, -520(a4)
  ld s7, 40(a4)
  ld t6, 760(a4)
  ld s2, 1320(a4)
  ld ra, 2040(a4)
  ld t0, -1800(a3)
  ld s11, -1080(a3)
  ld s8, -520(a3)
  ld t5, 200(a3)
  ld s0, 760(a3)
  ld t3, 1480(a3)
  xor s9, t6, s6
  xor s3, ra, s2
  xor a1, a0, t0
  xor a7, t5, ra
  xor a2, s11, t6
  xor s10, a7, s7
  xor t6, a2, s0
  xor s5, t3, s8
  xor s8, t6, t0
  xor a7, s5, s2
  sd s1, -1880(a5)
  sd s9, -1320(a5)
  sd s3, -760(a5)
  sd a1, -200(a5)
  sd s10, 360(a5)
  sd s8, 920(a5)
  sd a7, 1480(a5)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a5, a5, 16
  bne a4, a6, .Lxpqc_hqc_1_product_8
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
xpqc_end_function xpqc_hqc_1_product

// 144 words, by Toom-4.
xpqc_begin_function xpqc_hqc_product_10_40_144
  xpqc_push_shadow_stack
  addi sp, sp, -128
  .cfi_def_cfa_offset 128
  sd ra, 24(sp)
  sd s0, 32(sp)
  sd s1, 40(sp)
  sd s2, 48(sp)
  sd s3, 56(sp)
  sd s4, 64(sp)
  sd s5, 72(sp)
  sd s6, 80(sp)
  sd s7, 88(sp)
  sd s8, 96(sp)
  sd s9, 104(sp)
  sd s10, 112(sp)
  sd s11, 120(sp)
  .cfi_offset ra, -104
  .cfi_offset s0, -96
  .cfi_offset s1, -88
  .cfi_offset s2, -80
  .cfi_offset s3, -72
  .cfi_offset s4, -64
  .cfi_offset s5, -56
  .cfi_offset s6, -48
  .cfi_offset s7, -40
  .cfi_offset s8, -32
  .cfi_offset s9, -24
  .cfi_offset s10, -16
  .cfi_offset s11, -8
  sd a0, 0(sp)
  mv a4, a1
  sd a3, 8(sp)
  li s4, 2448
  li t2, 0
  add a5, a3, s4
  addi t5, a4, 288
  mv a0, t2
  mv s0, t2
  mv s1, t2
  mv a3, t2
  mv a6, t2
  mv a7, t2
  mv t0, t2
  mv t1, t2
  mv a1, t2
  mv t3, t2
  mv t4, t2
  .balign 4
.Lxpqc_hqc_product_10_40_144_1:  // 69 instructions, 0 stall cycles in the model (CVA6)
  ld s3, 0(a4)
  ld s4, 288(a4)
  ld s9, 576(a4)
  ld t6, 864(a4)
  xor ra, s1, s3
  xor s2, s0, s4
  xor s0, a0, s9
  xor s7, a3, s9
  xor a6, a6, s4
  xor s11, s7, t6
  xor s6, a7, s3
  xor a7, a6, s11
  xor a0, t0, s4
  xor s8, s6, a7
  xor s7, t1, s9
  xor a6, t2, t6
  xor s5, a1, s4
  xor t3, t3, s9
  xor t0, s5, s3
  xor t1, t4, t6
  xor t4, t3, t0
  xor s4, s4, s3
  xor s1, t1, t4
  xor t3, s4, s9
  sd s3, -1808(a5)
  xor s9, t3, t6
  sd ra, -528(a5)
  sd s9, -1168(a5)
  sd s8, 112(a5)
  sd a6, 752(a5)
  sd s1, 1392(a5)
  sd t6, 2032(a5)
  ld a1, 8(a4)
  ld ra, 296(a4)
  ld s9, 584(a4)
  ld a3, 872(a4)
  xor s6, s2, a1
  xor s1, s0, ra
  xor s0, t6, s9
  xor s8, t6, s9
  xor s11, s11, ra
  xor a6, s8, a3
  xor s4, a7, a1
  xor a7, s11, a6
  xor t1, s3, ra
  xor s5, s4, a7
  xor t2, a0, s9
  xor s10, s7, a3
  xor s2, s3, ra
  xor s4, t0, s9
  xor t3, s2, a1
  xor s8, t4, a3
  xor t4, s4, t3
  xor s11, a1, ra
  xor s8, s8, t4
  xor s9, s9, s11
  sd a1, -1800(a5)
  xor s9, s9, a3
  sd s6, -520(a5)
  sd s9, -1160(a5)
  sd s5, 120(a5)
  sd s10, 760(a5)
  sd s8, 1400(a5)
  sd a3, 2040(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  mv a0, a3
  mv t0, a1
  bne a4, t5, .Lxpqc_hqc_product_10_40_144_1
  addi t5, a4, 32
  .balign 4
.Lxpqc_hqc_product_10_40_144_2:  // 35 instructions, 0 stall cycles in the model (CVA6)
  xor s7, a6, a3
  xor s4, t3, a1
  xor t6, a7, s7
  xor s10, t4, s4
  sd zero, -1808(a5)
  sd zero, -1168(a5)
  sd s1, -528(a5)
  sd t6, 112(a5)
  sd t2, 752(a5)
  sd s10, 1392(a5)
  sd zero, 2032(a5)
  xor s9, s7, a3
  xor s4, s4, a1
  sd zero, -1800(a5)
  sd zero, -1160(a5)
  sd s0, -520(a5)
  sd s9, 120(a5)
  sd t1, 760(a5)
  sd s4, 1400(a5)
  sd zero, 2040(a5)
  mv s1, a0
  mv a7, a3
  mv t2, t0
  li a6, 0
  addi a4, a4, 16
  addi a5, a5, 16
  mv a0, a6
  mv s0, a6
  mv a3, a6
  mv t0, a6
  mv t1, a6
  mv t3, a6
  mv t4, a1
  mv a1, a6
  bne a4, t5, .Lxpqc_hqc_product_10_40_144_2
  ld s4, 8(sp)
  li a5, 2768
  mv a4, a2
  li a1, 0
  addi t4, a4, 288
  add a5, a5, s4
  mv a0, a1
  mv s0, a1
  mv a3, a1
  mv s1, a1
  mv a6, a1
  mv a7, a1
  mv t0, a1
  mv t1, a1
  mv a2, a1
  mv t2, a1
  mv t3, a1
  .balign 4
.Lxpqc_hqc_product_10_40_144_3:  // 69 instructions, 0 stall cycles in the model (CVA6)
  ld ra, 0(a4)
  ld s4, 288(a4)
  ld s7, 576(a4)
  ld s11, 864(a4)
  xor s2, s0, ra
  xor s6, a0, s4
  xor s5, a1, s7
  xor a3, a3, s7
  xor s8, s1, s4
  xor s9, a3, s11
  xor s0, a6, ra
  xor a6, s8, s9
  xor t6, a7, s4
  xor s10, s0, a6
  xor s8, t0, s7
  xor t5, t1, s11
  xor a0, a2, s4
  xor s0, t2, s7
  xor s3, a0, ra
  xor a1, t3, s11
  xor a2, s0, s3
  xor s0, ra, s4
  xor s1, a1, a2
  xor s4, s0, s7
  sd ra, -1808(a5)
  xor s0, s4, s11
  sd s2, -528(a5)
  sd s0, -1168(a5)
  sd s10, 112(a5)
  sd t5, 752(a5)
  sd s1, 1392(a5)
  sd s11, 2032(a5)
  ld a7, 8(a4)
  ld s10, 296(a4)
  ld s7, 584(a4)
  ld a3, 872(a4)
  xor a1, s6, a7
  xor s0, s5, s10
  xor a0, s11, s7
  xor t5, s11, s7
  xor t3, s9, s10
  xor s1, t5, a3
  xor s9, a6, a7
  xor a6, t3, s1
  xor t0, ra, s10
  xor s4, s9, a6
  xor t1, t6, s7
  xor s2, s8, a3
  xor ra, ra, s10
  xor s11, s3, s7
  xor t2, ra, a7
  xor s6, a2, a3
  xor t3, s11, t2
  xor t6, a7, s10
  xor s10, s6, t3
  xor t6, t6, s7
  sd a7, -1800(a5)
  xor s11, t6, a3
  sd a1, -520(a5)
  sd s11, -1160(a5)
  sd s4, 120(a5)
  sd s2, 760(a5)
  sd s10, 1400(a5)
  sd a3, 2040(a5)
  addi a4, a4, 16
  addi a5, a5, 16
  mv a1, a3
  mv a2, a7
  bne a4, t4, .Lxpqc_hqc_product_10_40_144_3
  addi t4, a4, 32
  .balign 4
.Lxpqc_hqc_product_10_40_144_4:  // 35 instructions, 0 stall cycles in the model (CVA6)
  xor s7, s1, a3
  xor s5, t2, a2
  xor s10, a6, s7
  xor s9, t3, s5
  sd zero, -1808(a5)
  sd zero, -1168(a5)
  sd s0, -528(a5)
  sd s10, 112(a5)
  sd t1, 752(a5)
  sd s9, 1392(a5)
  sd zero, 2032(a5)
  xor s7, s7, a3
  xor ra, s5, a2
  sd zero, -1800(a5)
  sd zero, -1160(a5)
  sd a0, -520(a5)
  sd s7, 120(a5)
  sd t0, 760(a5)
  sd ra, 1400(a5)
  sd zero, 2040(a5)
  mv a6, a3
  mv t1, a7
  mv t3, a2
  li a7, 0
  addi a4, a4, 16
  addi a5, a5, 16
  mv a0, a7
  mv s0, a1
  mv a1, a7
  mv a3, a7
  mv s1, a7
  mv t0, a7
  mv a2, a7
  mv t2, a7
  bne a4, t4, .Lxpqc_hqc_product_10_40_144_4
  ld s4, 8(sp)
  mv a0, s4
  li s9, 5120
  addi a1, s4, 640
  addi a2, s4, 960
  add a3, s4, s9
  call xpqc_hqc_product_10_40
  ld a5, 8(sp)
  li s4, 5120
  addi a0, a5, 640
  addi a1, a5, 1280
  addi a2, a5, 1600
  add a3, a5, s4
  call xpqc_hqc_product_10_40
  ld a5, 8(sp)
  li s7, 2240
  li s4, 5120
  addi a0, a5, 1280
  addi a1, a5, 1920
  add a2, a5, s7
  add a3, a5, s4
  call xpqc_hqc_product_10_40
  ld a5, 8(sp)
  li s6, 2560
  li s9, 2880
  li s4, 5120
  addi a0, a5, 1920
  add a1, a5, s6
  add a2, a5, s9
  add a3, a5, s4
  call xpqc_hqc_product_10_40
  li ra, 2560
  ld a5, 8(sp)
  li s7, 3200
  li s2, 3520
  li s4, 5120
  add a0, a5, ra
  add a1, a5, s7
  add a2, a5, s2
  add a3, a5, s4
  call xpqc_hqc_product_10_40
  li s4, 3200
  ld s7, 8(sp)
  li a6, 3840
  li s11, 4160
  li a5, 5120
  add a0, s7, s4
  add a1, s7, a6
  add a2, s7, s11
  add a3, s7, a5
  call xpqc_hqc_product_10_40
  li s4, 3840
  ld t2, 8(sp)
  li a5, 4480
  li s3, 4800
  li t1, 5120
  add a0, t2, s4
  add a1, t2, a5
  add a2, t2, s3
  add a3, t2, t1
  call xpqc_hqc_product_10_40
  ld a5, 8(sp)
  li s5, 0
  addi a5, a5, 1832
  ld a6, 88(a5)
  ld s3, 1368(a5)
  ld t2, -1832(a5)
  ld a4, -552(a5)
  ld s4, 96(a5)
  xor s2, a6, s3
  ld s9, 728(a5)
  ld s7, 1376(a5)
  ld s8, 2008(a5)
  xor ra, s2, s4
  xor s0, a4, s9
  xor a6, ra, s7
  xor a4, t2, s8
  xor t1, s2, a6
  xor s4, s0, a4
  addi t2, a5, 576
  xor a7, s2, s4
  mv s7, s5
  mv s10, s5
  mv s2, s5
  mv a2, a4
  mv s11, s5
  .balign 4
.Lxpqc_hqc_product_10_40_144_5:  // 102 instructions, 0 stall cycles in the model (CVA6)
  ld s3, -1824(a5)
  ld s1, -1192(a5)
  ld ra, -544(a5)
  ld t5, 104(a5)
  ld s8, 736(a5)
  ld t3, 1384(a5)
  ld a0, 2016(a5)
  xor s6, s7, s2
  xor s9, s5, ra
  xor a1, a2, a6
  xor s2, s3, a0
  xor a6, s9, s8
  xor s4, s6, s2
  xor t6, a1, t5
  xor s9, a6, s4
  xor t4, t6, t3
  xor t5, t1, s11
  xor s11, s1, a4
  xor s3, t5, s9
  xor t3, t5, t4
  xor s6, s11, s3
  sd s3, 728(a5)
  xor s6, s6, t3
  sd t3, 1368(a5)
  sd s6, -1192(a5)
  ld s11, -1816(a5)
  ld s1, -1184(a5)
  ld t1, -536(a5)
  ld a2, 112(a5)
  ld ra, 744(a5)
  ld a1, 1392(a5)
  ld a0, 2024(a5)
  xor s8, a4, s10
  xor t1, t1, s0
  xor s9, s4, t4
  xor s10, s11, a0
  xor t5, t1, ra
  xor t0, s8, s10
  xor s5, s9, a2
  xor s11, t5, t0
  xor t1, s5, a1
  xor t4, t3, a7
  xor s9, s1, s2
  xor s6, t4, s11
  xor a3, t4, t1
  xor t6, s9, s6
  sd s6, 736(a5)
  xor t6, t6, a3
  sd a3, 1376(a5)
  sd t6, -1184(a5)
  ld s0, -1808(a5)
  ld a1, -1176(a5)
  ld s8, -528(a5)
  ld t3, 120(a5)
  ld t6, 752(a5)
  ld s11, 1400(a5)
  ld a7, 2032(a5)
  xor ra, s2, s7
  xor t4, a6, s8
  xor s9, t0, t1
  xor s7, s0, a7
  xor s5, t4, t6
  xor t1, ra, s7
  xor s4, s9, t3
  xor t3, s5, t1
  xor a0, s4, s11
  xor s9, a3, s3
  xor s4, a1, s10
  xor s11, s9, t3
  xor t3, s9, a0
  xor s1, s4, s11
  sd s11, 744(a5)
  xor s9, s1, t3
  sd t3, 1384(a5)
  sd s9, -1176(a5)
  ld a6, -1800(a5)
  ld s8, -1168(a5)
  ld t6, -520(a5)
  ld s9, 128(a5)
  ld a3, 760(a5)
  ld t4, 1408(a5)
  ld ra, 2040(a5)
  xor a7, s10, a4
  xor t6, t6, t5
  xor t1, t1, a0
  xor a4, a6, ra
  xor s0, t6, a3
  xor a2, a7, a4
  xor s9, s9, t1
  xor t6, s0, a2
  xor a6, s9, t4
  xor s9, t3, s6
  xor s4, s8, s7
  xor a7, s9, t6
  xor t1, s9, a6
  xor t6, s4, a7
  sd a7, 752(a5)
  xor a3, t6, t1
  sd t1, 1392(a5)
  sd a3, -1168(a5)
  addi a5, a5, 32
  bne a5, t2, .Lxpqc_hqc_product_10_40_144_5
  ld a5, 8(sp)
  addi a5, a5, 1872
  ld ra, 48(a5)
  ld s8, -1872(a5)
  ld a7, 1968(a5)
  ld s2, 688(a5)
  ld s11, 1328(a5)
  ld a2, -1232(a5)
  xor t1, ra, s8
  xor t5, s2, a7
  ld s4, -592(a5)
  xor s10, s11, t5
  ld t2, 56(a5)
  xor t0, a2, s10
  ld a4, -1864(a5)
  xor t6, t1, t0
  ld ra, 1976(a5)
  ld a0, 696(a5)
  ld s7, 1336(a5)
  ld s9, -1224(a5)
  xor t1, s8, s4
  xor s4, a7, a0
  xor s5, s2, s7
  xor a3, s11, s9
  xor s3, a7, a0
  xor s7, s7, t5
  xor s1, s3, ra
  xor s8, s10, s9
  xor s2, s7, s1
  xor s7, t6, t2
  xor a6, s8, s2
  xor s11, s7, a4
  xor a7, t0, a6
  xor t4, t6, t1
  xor t3, s11, a7
  li s7, 0
  xor t5, t6, t3
  addi s6, a5, 544
  mv t2, s7
  mv s9, s7
  mv t6, s7
  mv s0, ra
  .balign 4
.Lxpqc_hqc_product_10_40_144_6:  // 134 instructions, 0 stall cycles in the model (CVA6)
  ld a1, 704(a5)
  ld a0, 1984(a5)
  ld s11, 1344(a5)
  ld s8, -1216(a5)
  xor s10, ra, a1
  ld s3, 64(a5)
  xor s10, s10, a0
  xor s1, s1, s11
  ld ra, -1856(a5)
  xor s1, s1, s10
  xor s2, s2, s8
  xor t3, t3, t0
  ld t0, 712(a5)
  xor s2, s2, s1
  xor s3, s3, t3
  ld t3, 1992(a5)
  xor a6, a6, s2
  xor s3, s3, ra
  xor a4, a4, s9
  ld s9, 1352(a5)
  xor s3, s3, a6
  xor t6, t6, t5
  ld t5, -1208(a5)
  xor s10, s10, s9
  xor a7, a7, s3
  xor s7, s7, a4
  xor a4, a0, t0
  xor s1, s1, t5
  xor a4, a4, t3
  xor s3, s3, t6
  xor s10, s10, a4
  xor t2, t2, ra
  ld ra, 72(a5)
  xor s1, s1, s10
  xor t4, t4, s3
  xor s2, s2, s1
  xor a7, a7, ra
  ld ra, -1848(a5)
  xor t1, t1, t2
  ld t2, 720(a5)
  xor s0, s0, a1
  ld a1, 2000(a5)
  xor a7, a7, ra
  xor a2, a2, ra
  ld ra, 1360(a5)
  xor a7, a7, s2
  xor a0, a0, t0
  ld t0, -1200(a5)
  xor a4, a4, ra
  xor a6, a6, a7
  xor a7, a7, t4
  xor s10, s10, t0
  xor s4, s4, s11
  xor s11, t3, t2
  xor s0, s0, s9
  ld s9, 80(a5)
  xor s11, s11, a1
  xor t2, t2, t3
  ld t3, -1840(a5)
  xor a4, a4, s11
  xor s9, s9, a6
  ld a6, 728(a5)
  xor s10, s10, a4
  xor s9, s9, t3
  xor s1, s1, s10
  xor t3, t3, a3
  ld a3, -584(a5)
  xor s9, s9, s1
  xor a0, a0, ra
  ld ra, 2008(a5)
  xor s7, s7, a3
  ld a3, 1368(a5)
  xor t6, t6, s7
  xor s2, s2, s9
  xor s7, s7, a2
  ld a2, -1192(a5)
  xor s11, s11, a3
  sd s6, 16(sp)
  xor s6, a1, a6
  xor a4, a4, a2
  xor s6, s6, ra
  xor s8, s8, s5
  ld s5, -576(a5)
  xor s11, s11, s6
  sd t6, -592(a5)
  xor t6, t6, a7
  xor t1, t1, s5
  ld s5, 88(a5)
  xor a4, a4, s11
  xor t4, t4, t1
  xor s9, s9, t6
  xor s5, s5, s2
  ld s2, -1832(a5)
  xor s10, s10, a4
  xor t1, t1, t3
  ld t3, -568(a5)
  xor s5, s5, s2
  sd s3, 48(a5)
  ld s3, -560(a5)
  xor s7, s7, t3
  xor t3, s5, s10
  xor s5, s9, t4
  xor t1, t1, s3
  xor t6, t6, s7
  xor s3, s5, t1
  xor s5, s5, t3
  xor t5, t5, s4
  sd t4, -584(a5)
  sd a7, 56(a5)
  xor s0, s0, t0
  sd t6, -576(a5)
  sd s9, 64(a5)
  xor s4, a1, a6
  xor a1, t2, a3
  xor a3, a0, a2
  sd s3, -568(a5)
  sd s5, 72(a5)
  addi a5, a5, 32
  ld a0, 16(sp)
  mv a2, s0
  mv t2, t5
  mv s9, s8
  mv a6, a4
  mv a4, s2
  mv a7, s10
  mv t0, s1
  mv t4, s3
  mv t5, s5
  mv s0, ra
  mv s5, a1
  mv s1, s6
  mv s2, s11
  mv s6, a0
  bne a5, s6, .Lxpqc_hqc_product_10_40_144_6
  ld s10, -584(a5)
  ld a0, 64(a5)
  ld s11, -1856(a5)
  ld s8, 1984(a5)
  ld s6, 704(a5)
  ld s0, 1344(a5)
  ld s3, -1216(a5)
  xor s4, a4, s9
  xor s5, ra, s6
  xor s0, s0, s1
  xor s9, s5, s8
  xor s2, s2, s3
  xor a4, s0, s9
  xor s5, s4, s7
  xor s6, s2, a4
  xor s2, s5, s10
  xor a1, a6, s6
  xor s7, t0, t3
  xor s5, t5, t6
  xor s4, s7, a0
  xor s1, s5, s2
  xor t6, s4, s11
  sd s1, -592(a5)
  xor s4, t6, a1
  ld ra, -576(a5)
  xor s0, s5, s4
  ld t6, 72(a5)
  sd s0, 48(a5)
  ld t5, -1848(a5)
  ld s3, 1992(a5)
  ld s7, 712(a5)
  ld t0, 1352(a5)
  ld s10, -1208(a5)
  xor t3, s11, t2
  xor s7, s7, s8
  xor a0, s9, t0
  xor s7, s7, s3
  xor t2, a4, s10
  xor s5, a0, s7
  xor t0, t3, t1
  xor s11, t2, s5
  xor t1, t0, ra
  xor s8, s6, s11
  xor a6, a7, s4
  xor a4, s0, t4
  xor t2, a6, t6
  xor s9, a4, t1
  xor t4, t2, t5
  sd s9, -584(a5)
  xor a6, t4, s8
  ld s6, -568(a5)
  xor s4, a4, a6
  ld t6, 80(a5)
  sd s4, 56(a5)
  xor t2, s7, s3
  xor t3, t5, a2
  xor t4, s5, t2
  xor s7, t3, s2
  xor a4, s11, t4
  xor s2, s7, s6
  xor s6, a1, a6
  xor s4, s4, s1
  xor s10, s6, t6
  xor s6, s4, s2
  xor s10, s10, a4
  sd s6, -576(a5)
  xor a6, s4, s10
  ld t6, -560(a5)
  sd a6, 64(a5)
  ld s4, 88(a5)
  xor s3, s3, t2
  xor s7, a3, t1
  xor ra, t4, s3
  xor t6, t6, s7
  xor s11, s8, s10
  xor s5, a6, s9
  xor s7, s11, s4
  xor s4, s5, t6
  xor s9, s7, ra
  sd s4, -568(a5)
  xor a7, s5, s9
  ld t4, 8(sp)
  sd a7, 72(a5)
  li s4, 4128
  ld a4, 0(sp)
  addi a5, t4, 1808
  add a3, t4, s4
  addi a6, a5, 288
  .balign 4
.Lxpqc_hqc_product_10_40_144_7:  // 68 instructions, 0 stall cycles in the model (CVA6)
  ld s2, -1808(a5)
  ld t6, -1520(a5)
  ld s1, -1168(a5)
  ld t4, -880(a5)
  ld t3, -528(a5)
  ld a7, -240(a5)
  ld s4, 112(a5)
  ld s3, 400(a5)
  ld s8, 752(a5)
  ld s9, 1040(a5)
  ld s7, 1392(a5)
  ld s11, 1680(a5)
  ld t2, 2032(a5)
  ld a0, 0(a3)
  xor t5, t3, t6
  xor a2, s4, a7
  xor s10, s1, s3
  xor s0, s7, s4
  xor s1, s8, t3
  xor s7, s0, t4
  xor t4, s1, s11
  xor s9, s9, t2
  xor t2, t4, s3
  xor t4, s9, a7
  sd s2, 0(a4)
  sd t5, 288(a4)
  sd a2, 576(a4)
  sd s10, 864(a4)
  sd s7, 1152(a4)
  sd t2, 1440(a4)
  sd t4, 1728(a4)
  sd a0, 2016(a4)
  ld a2, -1800(a5)
  ld s4, -1512(a5)
  ld s10, -1160(a5)
  ld a0, -872(a5)
  ld s6, -520(a5)
  ld t5, -232(a5)
  ld s1, 120(a5)
  ld s7, 408(a5)
  ld t1, 760(a5)
  ld t3, 1048(a5)
  ld s3, 1400(a5)
  ld s11, 1688(a5)
  ld s5, 2040(a5)
  ld s8, 8(a3)
  xor t2, s6, s4
  xor t4, s1, t5
  xor s4, s10, s7
  xor s9, s3, s1
  xor s6, s6, t1
  xor s9, s9, a0
  xor ra, s6, s11
  xor a0, s5, t3
  xor s2, ra, s7
  xor s1, a0, t5
  sd a2, 8(a4)
  sd t2, 296(a4)
  sd t4, 584(a4)
  sd s4, 872(a4)
  sd s9, 1160(a4)
  sd s2, 1448(a4)
  sd s1, 1736(a4)
  sd s8, 2024(a4)
  addi a5, a5, 16
  addi a3, a3, 16
  addi a4, a4, 16
  bne a5, a6, .Lxpqc_hqc_product_10_40_144_7
  .cfi_remember_state
  ld ra, 24(sp)
  ld s0, 32(sp)
  ld s1, 40(sp)
  ld s2, 48(sp)
  ld s3, 56(sp)
  ld s4, 64(sp)
  ld s5, 72(sp)
  ld s6, 80(sp)
  ld s7, 88(sp)
  ld s8, 96(sp)
  ld s9, 104(sp)
  ld s10, 112(sp)
  ld s11, 120(sp)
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
  addi sp, sp, 128
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_40_144

// 561 words, by Toom-4.
xpqc_begin_function xpqc_hqc_3_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a2, 8(sp)
  addi a5, a1, 1400
  li t6, 2624
  li a3, 7232
  add a4, a2, t6
  add a3, a3, a2
  li t2, 11840
  li t6, 16128
  add s3, a2, t2
  add a1, a2, t6
  li ra, 0
  addi s2, a5, 1104
  mv s6, ra
  mv s10, ra
  mv t0, ra
  mv t1, ra
  mv t2, ra
  mv s4, ra
  mv s11, ra
  mv s9, ra
  mv t5, ra
  mv t4, ra
  mv s1, ra
  .balign 4
.Lxpqc_hqc_3_product_1:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld s7, -1400(a5)
  ld a0, -272(a5)
  ld s0, 856(a5)
  ld t3, 1984(a5)
  xor ra, ra, s7
  xor s10, s10, a0
  xor a7, s6, s0
  xor t6, t0, s0
  xor t1, t1, a0
  xor t6, t6, t3
  xor t2, t2, s7
  xor a6, t1, t6
  xor a2, s4, a0
  xor t0, t2, a6
  xor s8, s11, s0
  xor s9, s9, t3
  xor s4, t5, a0
  xor s5, t4, s0
  xor t4, s4, s7
  xor s11, s1, t3
  xor s5, s5, t4
  xor s1, s7, a0
  xor s11, s11, s5
  xor t1, s1, s0
  sd s7, -320(a4)
  xor t2, t1, t3
  ld s4, -1392(a5)
  sd t2, 1984(a4)
  sd ra, -320(a3)
  sd t0, 1984(a3)
  sd s9, -320(s3)
  sd s11, 1984(s3)
  sd t3, 0(a1)
  ld a0, -264(a5)
  ld s0, 864(a5)
  ld t0, 1992(a5)
  xor s6, s10, s4
  xor ra, a7, a0
  xor s10, t3, s0
  xor t1, t3, s0
  xor t5, t6, a0
  xor t1, t1, t0
  xor t3, a6, s4
  xor t2, t5, t1
  xor s11, s7, a0
  xor t3, t3, t2
  xor s9, a2, s0
  xor t5, s8, t0
  xor s8, s7, a0
  xor a7, t4, s0
  xor t4, s8, s4
  xor s5, s5, t0
  xor s1, a7, t4
  xor s7, s4, a0
  xor s8, s5, s1
  xor s0, s0, s7
  sd s4, -312(a4)
  xor a0, s0, t0
  addi a5, a5, 16
  sd a0, 1992(a4)
  sd s6, -312(a3)
  sd t3, 1992(a3)
  sd t5, -312(s3)
  sd s8, 1992(s3)
  sd t0, 8(a1)
  addi a4, a4, 16
  addi a3, a3, 16
  addi s3, s3, 16
  addi a1, a1, 16
  mv s6, t0
  mv t5, s4
  bne a5, s2, .Lxpqc_hqc_3_product_1
  ld s7, -1400(a5)
  ld s2, -272(a5)
  ld t3, 856(a5)
  ld s8, -1392(a5)
  xor ra, ra, s7
  xor a7, s10, s2
  xor t6, s6, t3
  xor a2, t0, t3
  xor t1, t1, s2
  xor t2, t2, s7
  xor s6, t1, a2
  xor a0, s4, s2
  xor t2, t2, s6
  xor s11, s11, t3
  xor s10, t5, s2
  xor s0, t4, t3
  xor t0, s10, s7
  xor a6, s7, s2
  xor s10, s0, t0
  xor t3, t3, a6
  xor s1, s1, s10
  sd s7, -320(a4)
  sd t3, 1984(a4)
  sd ra, -320(a3)
  sd t2, 1984(a3)
  sd s9, -320(s3)
  sd s1, 1984(s3)
  sd zero, 0(a1)
  ld s1, -264(a5)
  ld s0, 864(a5)
  xor t1, a7, s8
  xor s5, s6, s8
  xor t6, t6, s1
  xor s2, a2, s1
  xor s6, s7, s1
  xor a6, s2, s0
  xor t2, a0, s0
  xor a0, s5, a6
  xor ra, s7, s1
  xor s4, t0, s0
  xor s9, ra, s8
  xor a7, s8, s1
  xor t0, s4, s9
  xor s5, a7, s0
  xor a7, s10, t0
  sd s8, -312(a4)
  sd s5, 1992(a4)
  sd t1, -312(a3)
  sd a0, 1992(a3)
  sd s11, -312(s3)
  sd a7, 1992(s3)
  sd zero, 8(a1)
  ld t5, -1384(a5)
  ld s1, -256(a5)
  ld s7, 872(a5)
  ld a7, 0(sp)
  xor s4, t6, t5
  xor ra, s0, s1
  xor s5, s0, s1
  xor t4, a6, t5
  xor a5, s5, s7
  xor s0, s8, s1
  xor s10, t4, a5
  xor a2, s6, s7
  xor t1, s8, s1
  xor s9, s9, s7
  xor t1, t1, t5
  xor s5, t5, s1
  xor s2, s9, t1
  xor s8, s5, s7
  xor s5, t0, s2
  sd t5, -304(a4)
  sd s8, 2000(a4)
  sd s4, -304(a3)
  sd s10, 2000(a3)
  sd t2, -304(s3)
  sd s5, 2000(s3)
  sd zero, 16(a1)
  xor s4, a5, s7
  xor t1, t1, t5
  sd zero, -296(a4)
  xor s9, s2, t1
  sd zero, 2008(a4)
  sd ra, -296(a3)
  sd s4, 2008(a3)
  sd a2, -296(s3)
  sd s9, 2008(s3)
  sd zero, 24(a1)
  xor t4, t1, t5
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd s7, -288(a3)
  sd s7, 2016(a3)
  sd s0, -288(s3)
  sd t4, 2016(s3)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd t5, -280(s3)
  sd t5, 2024(s3)
  sd zero, 40(a1)
  addi a5, a7, 1400
  li s2, 3776
  ld s1, 8(sp)
  li s5, 8384
  li t0, 12992
  li t2, 17280
  add a4, s1, s2
  add a3, s1, s5
  add a2, s1, t0
  add a1, s1, t2
  li t2, 0
  addi s2, a5, 1104
  mv s4, t2
  mv t4, t2
  mv s6, t2
  mv ra, t2
  mv s11, t2
  mv t0, t2
  mv s9, t2
  mv t3, t2
  mv s10, t2
  mv t5, t2
  mv t6, t2
  .balign 4
.Lxpqc_hqc_3_product_2:  // 72 instructions, 0 stall cycles in the model (CVA6)
  ld a7, -1400(a5)
  ld s5, -272(a5)
  ld s8, 856(a5)
  ld a6, 1984(a5)
  xor s6, s6, a7
  xor t4, t4, s5
  xor s0, s4, s8
  xor s1, ra, s8
  xor s11, s11, s5
  xor ra, s1, a6
  xor t0, t0, a7
  xor t1, s11, ra
  xor s3, s9, s5
  xor s11, t0, t1
  xor a0, t2, s8
  xor t0, t3, a6
  xor s7, s10, s5
  xor t5, t5, s8
  xor s10, s7, a7
  xor t6, t6, a6
  xor s1, t5, s10
  xor t2, a7, s5
  xor t6, t6, s1
  xor t3, t2, s8
  sd a7, -320(a4)
  xor t2, t3, a6
  ld s9, -1392(a5)
  sd t2, 1984(a4)
  sd s6, -320(a3)
  sd s11, 1984(a3)
  sd t0, -320(a2)
  sd t6, 1984(a2)
  sd a6, 0(a1)
  ld s7, -264(a5)
  ld s5, 864(a5)
  ld s4, 1992(a5)
  xor s8, t4, s9
  xor s6, s0, s7
  xor t4, a6, s5
  xor s0, a6, s5
  xor ra, ra, s7
  xor s11, s0, s4
  xor t1, t1, s9
  xor t0, ra, s11
  xor t2, a7, s7
  xor t1, t1, t0
  xor t3, s3, s5
  xor ra, a0, s4
  xor a0, a7, s7
  xor a7, s10, s5
  xor t5, a0, s9
  xor s1, s1, s4
  xor t6, a7, t5
  xor s10, s9, s7
  xor s1, s1, t6
  xor s10, s10, s5
  sd s9, -312(a4)
  xor s10, s10, s4
  addi a5, a5, 16
  sd s10, 1992(a4)
  sd s8, -312(a3)
  sd t1, 1992(a3)
  sd ra, -312(a2)
  sd s1, 1992(a2)
  sd s4, 8(a1)
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv ra, s4
  mv s10, s9
  bne a5, s2, .Lxpqc_hqc_3_product_2
  ld a7, -1400(a5)
  ld s8, -272(a5)
  ld s3, 856(a5)
  ld s2, -264(a5)
  ld s5, -1392(a5)
  xor s1, s10, s8
  ld a0, -256(a5)
  xor a6, ra, s3
  xor s10, s11, s8
  xor ra, s1, a7
  xor t1, s4, s3
  xor s10, s10, a6
  xor s7, a6, s2
  xor t5, t5, s3
  xor s1, t4, s8
  xor t0, t0, a7
  xor s4, s9, s8
  xor s11, t5, ra
  xor t4, a7, s8
  xor s8, t1, s2
  xor a6, s6, a7
  xor s6, t0, s10
  xor s10, s10, s5
  xor t2, t2, s3
  xor t5, t6, s11
  xor t0, t4, s3
  ld s9, 864(a5)
  xor t4, s1, s5
  sd a7, -320(a4)
  sd t0, 1984(a4)
  xor t0, a7, s2
  xor t6, s7, s9
  xor s7, t0, s5
  xor t1, ra, s9
  xor t0, a7, s2
  xor t1, t1, s7
  xor s2, s2, s5
  xor s10, s10, t6
  xor ra, s4, s9
  xor s1, s11, t1
  xor s2, s2, s9
  sd a6, -320(a3)
  ld a6, -1384(a5)
  ld s4, 872(a5)
  sd s6, 1984(a3)
  xor a5, s5, a0
  xor s11, t6, a6
  xor a5, a5, a6
  xor a7, s7, s4
  xor t6, s8, a6
  xor s8, a7, a5
  xor a5, a5, a6
  xor t0, t0, s4
  xor t1, t1, s8
  xor a7, s8, a5
  xor s6, a5, a6
  sd t3, -320(a2)
  xor a5, s9, a0
  xor s3, s9, a0
  xor s9, a5, s4
  sd t5, 1984(a2)
  xor s0, a6, a0
  xor t5, s11, s9
  xor s8, s5, a0
  xor a5, s0, s4
  xor s7, s9, s4
  sd zero, 0(a1)
  sd s5, -312(a4)
  ld s11, 8(sp)
  sd s2, 1992(a4)
  li s2, 2304
  sd t4, -312(a3)
  li s5, 3456
  sd s10, 1992(a3)
  li t4, 18432
  sd t2, -312(a2)
  sd s1, 1992(a2)
  sd zero, 8(a1)
  sd a6, -304(a4)
  sd a5, 2000(a4)
  sd t6, -304(a3)
  sd t5, 2000(a3)
  sd ra, -304(a2)
  sd t1, 2000(a2)
  sd zero, 16(a1)
  sd zero, -296(a4)
  sd zero, 2008(a4)
  sd s3, -296(a3)
  sd s7, 2008(a3)
  sd t0, -296(a2)
  sd a7, 2008(a2)
  sd zero, 24(a1)
  sd zero, -288(a4)
  sd zero, 2016(a4)
  sd s4, -288(a3)
  sd s4, 2016(a3)
  sd s8, -288(a2)
  sd s6, 2016(a2)
  sd zero, 32(a1)
  sd zero, -280(a4)
  sd zero, 2024(a4)
  sd zero, -280(a3)
  sd zero, 2024(a3)
  sd a6, -280(a2)
  sd a6, 2024(a2)
  sd zero, 40(a1)
  mv a0, s11
  add a1, s11, s2
  add a2, s11, s5
  add a3, s11, t4
  call xpqc_hqc_product_10_40_144
  li t1, 2304
  ld a5, 8(sp)
  li a7, 4608
  li s5, 5760
  li t2, 18432
  add a0, a5, t1
  add a1, a5, a7
  add a2, a5, s5
  add a3, a5, t2
  call xpqc_hqc_product_10_40_144
  li t1, 4608
  ld a7, 8(sp)
  li t0, 6912
  li t4, 8064
  li t2, 18432
  add a0, a7, t1
  add a1, a7, t0
  add a2, a7, t4
  add a3, a7, t2
  call xpqc_hqc_product_10_40_144
  li s1, 6912
  ld a5, 8(sp)
  li s3, 9216
  li s2, 10368
  li t2, 18432
  add a0, a5, s1
  add a1, a5, s3
  add a2, a5, s2
  add a3, a5, t2
  call xpqc_hqc_product_10_40_144
  li a5, 9216
  ld t6, 8(sp)
  li s1, 11520
  li s2, 12672
  li t2, 18432
  add a0, t6, a5
  add a1, t6, s1
  add a2, t6, s2
  add a3, t6, t2
  call xpqc_hqc_product_10_40_144
  li ra, 11520
  ld s7, 8(sp)
  li a5, 13824
  li s4, 14976
  li t2, 18432
  add a0, s7, ra
  add a1, s7, a5
  add a2, s7, s4
  add a3, s7, t2
  call xpqc_hqc_product_10_40_144
  li a3, 13824
  ld a7, 8(sp)
  li t2, 16128
  li t0, 17280
  li t1, 18432
  add a0, a7, a3
  add a1, a7, t2
  add a2, a7, t0
  add a3, a7, t1
  call xpqc_hqc_product_10_40_144
  ld a7, 8(sp)
  li s2, 4928
  li t2, 9536
  li t1, 13816
  add a3, a7, s2
  add a5, a7, t2
  addi a4, a7, 304
  add a2, a7, t1
  ld s7, 1984(a3)
  ld s3, 1984(a5)
  ld t1, -304(a4)
  ld s1, -320(a3)
  ld t0, 1992(a3)
  ld s0, -320(a5)
  ld a0, 8(a2)
  xor ra, s7, s3
  ld t2, 1992(a5)
  xor a7, s1, s0
  xor a1, t1, a0
  xor t0, t0, ra
  xor a0, a7, a1
  xor t1, t0, t2
  li s5, 2240
  xor t2, ra, a0
  xor t4, ra, t1
  li t0, 0
  add t5, a4, s5
  mv s8, t0
  mv a6, t0
  mv t6, t0
  mv s0, a1
  mv t3, t0
  .balign 4
.Lxpqc_hqc_3_product_3:  // 105 instructions, 0 stall cycles in the model (CVA6)
  ld s4, -296(a4)
  ld s3, -312(a3)
  ld s2, 16(a2)
  ld s5, -312(a5)
  ld s10, 2000(a3)
  xor ra, s8, t6
  xor t6, s4, s2
  xor s4, t0, s3
  ld s6, 2000(a4)
  ld a0, 2000(a5)
  xor s11, ra, t6
  xor s3, s4, s5
  xor s0, s0, t1
  xor s5, s3, s11
  xor t1, s0, s10
  xor s9, t4, t3
  xor a0, a0, t1
  xor s1, s9, s5
  xor s2, s6, a1
  xor t3, s9, a0
  xor t1, s2, s1
  xor s0, a1, a6
  xor s5, t1, t3
  xor t4, s11, a0
  sd s5, 2000(a4)
  sd s1, -320(a5)
  sd t3, 1984(a5)
  ld a6, -288(a4)
  ld s5, -304(a3)
  ld t1, 24(a2)
  ld s2, -304(a5)
  ld a0, 2008(a3)
  xor s7, a7, s5
  xor a6, a6, t1
  ld a7, 2008(a4)
  ld t0, 2008(a5)
  xor t1, s0, a6
  xor s10, s7, s2
  xor s2, t4, a0
  xor ra, s10, t1
  xor t4, t3, t2
  xor t2, s2, t0
  xor s2, t4, ra
  xor s0, a7, t6
  xor t4, t4, t2
  xor s5, s0, s2
  xor a7, t6, s8
  xor s8, s5, t4
  xor s6, t1, t2
  sd s8, 2008(a4)
  sd s2, -312(a5)
  sd t4, 1992(a5)
  ld s9, -280(a4)
  ld t2, -296(a3)
  ld a0, 32(a2)
  ld s5, -296(a5)
  ld t1, 2016(a3)
  xor t0, s3, t2
  xor s8, s9, a0
  ld a0, 2016(a4)
  ld s9, 2016(a5)
  xor s7, a7, s8
  xor t0, t0, s5
  xor s5, s6, t1
  xor t2, t0, s7
  xor t4, t4, s1
  xor t1, s5, s9
  xor t3, t4, t2
  xor ra, a0, a6
  xor s3, t4, t1
  xor s9, ra, t3
  xor s0, a6, a1
  xor a7, s9, s3
  xor ra, s7, t1
  sd a7, 2016(a4)
  sd t3, -304(a5)
  sd s3, 2000(a5)
  ld t1, -272(a4)
  ld s5, -288(a3)
  ld s11, 40(a2)
  ld s4, -288(a5)
  ld s7, 2024(a3)
  xor a7, s10, s5
  xor a1, t1, s11
  ld t4, 2024(a4)
  ld s5, 2024(a5)
  xor s0, s0, a1
  xor a7, a7, s4
  xor t2, ra, s7
  xor s1, a7, s0
  xor s3, s3, s2
  xor t1, t2, s5
  xor t2, s3, s1
  xor s7, t4, s8
  xor t4, s3, t1
  xor s5, s7, t2
  addi a3, a3, 32
  xor s3, s5, t4
  addi a2, a2, 32
  sd s3, 2024(a4)
  sd t2, -296(a5)
  sd t4, 2008(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_3_product_3
  ld t5, -296(a4)
  ld s4, -312(a3)
  ld s2, 16(a2)
  ld s3, -312(a5)
  ld s11, 2000(a3)
  xor s1, s8, t6
  xor s7, t5, s2
  xor t0, t0, s4
  ld s9, 2000(a4)
  ld s2, 2000(a5)
  xor s4, s1, s7
  xor s5, t0, s3
  xor ra, s0, t1
  xor t0, s5, s4
  xor ra, ra, s11
  xor t4, t4, t3
  xor s2, s2, ra
  xor t1, t4, t0
  xor s9, s9, a1
  xor s3, t4, s2
  xor s11, s9, t1
  xor t6, a1, a6
  xor s9, s11, s3
  xor s11, s4, s2
  sd s9, 2000(a4)
  sd t1, -320(a5)
  sd s3, 1984(a5)
  ld s2, -288(a4)
  ld s1, -304(a3)
  ld ra, 24(a2)
  ld s5, -304(a5)
  ld a3, 2008(a3)
  xor a7, a7, s1
  xor ra, ra, s2
  ld s1, 2008(a4)
  ld s10, 2008(a5)
  xor t1, t6, ra
  xor a7, a7, s5
  xor a3, a3, s11
  xor s2, a7, t1
  xor s3, s3, t2
  xor s5, a3, s10
  xor s4, s3, s2
  xor s1, s1, s7
  ld t0, 8(sp)
  xor s5, s5, s3
  xor a1, s1, s4
  li a7, 9536
  li a0, 13824
  xor t1, a1, s5
  add a3, t0, a7
  add a2, t0, a0
  sd t1, 2008(a4)
  sd s4, -312(a5)
  sd s5, 1992(a5)
  li a0, 4928
  ld s7, 0(a2)
  ld t1, -320(a3)
  addi a4, t0, 320
  add a5, t0, a0
  ld s10, 1984(a3)
  ld s1, -312(a3)
  ld t2, 1984(a5)
  ld s9, -320(a4)
  ld s8, 1984(a4)
  xor a1, t1, s7
  ld s11, 8(a2)
  ld s5, 1992(a3)
  xor t5, s10, a1
  ld t3, 1992(a4)
  xor a0, s7, s1
  xor a7, s8, t5
  xor ra, t2, s9
  ld t0, 1992(a5)
  xor t6, a0, s11
  xor s4, a1, s5
  xor a1, ra, a7
  ld a0, -312(a4)
  xor s2, s4, t6
  xor t4, t5, t3
  ld t5, -320(a5)
  xor s4, t4, s2
  xor t0, t0, a1
  xor a6, a7, s4
  xor t2, t0, a0
  xor t0, s9, t5
  xor t2, t2, a6
  li t4, 0
  sd s8, 16(sp)
  li s6, 2240
  xor s1, s1, s7
  xor s5, s5, t1
  xor ra, s10, t3
  xor t3, a1, t0
  xor t5, a1, t2
  sd t4, 24(sp)
  add s7, a4, s6
  mv s6, t4
  mv t1, t4
  mv a1, s11
  mv s3, s2
  .balign 4
.Lxpqc_hqc_3_product_4:  // 130 instructions, 0 stall cycles in the model (CVA6)
  sd ra, 32(sp)
  sd s7, 40(sp)
  ld s2, -312(a5)
  ld s9, 2000(a5)
  ld s7, -304(a4)
  ld s10, 16(a2)
  ld s0, -304(a3)
  ld s8, 2000(a3)
  ld ra, 2000(a4)
  xor a0, a0, s6
  xor a1, a1, s0
  xor s1, s1, s8
  xor s6, s5, ra
  xor s11, s11, s0
  xor t6, t6, s8
  xor s8, s11, s10
  xor s3, s3, ra
  xor s0, t6, s8
  xor t1, t1, a0
  xor s3, s3, s0
  xor s11, t1, s2
  xor s5, s4, s3
  xor s2, a7, t2
  xor a0, t5, t4
  xor a7, s2, s9
  xor t4, a0, s11
  xor s9, a7, s7
  sd t4, -320(a5)
  xor t2, s9, s5
  ld s4, -304(a5)
  xor s9, a0, t2
  ld t5, 2008(a5)
  sd s9, 1984(a5)
  ld s2, -296(a4)
  ld t6, 24(a2)
  ld t1, -296(a3)
  ld a0, 2008(a3)
  ld a7, 2008(a4)
  xor ra, a6, t2
  xor t2, s10, t1
  xor a6, a1, a0
  xor s1, s1, a7
  xor s10, s10, t1
  xor t1, s8, a0
  xor s8, s10, t6
  xor s0, s0, a7
  xor a1, t1, s8
  ld s10, 24(sp)
  xor a0, s0, a1
  sd s1, 24(sp)
  xor s1, s3, a0
  xor s3, s7, s10
  xor ra, ra, t5
  xor s7, s3, t0
  xor a7, ra, s2
  xor s7, s7, s4
  xor s4, a7, s1
  xor t1, s9, t3
  ld s0, -296(a5)
  xor s9, t1, s7
  xor s10, t1, s4
  sd s9, -312(a5)
  sd s10, 1992(a5)
  ld t1, 2016(a5)
  ld t5, -288(a4)
  ld t3, 32(a2)
  ld s3, -288(a3)
  ld t0, 2016(a3)
  ld a7, 2016(a4)
  xor s5, s5, s4
  xor s4, t6, s3
  xor ra, t2, t0
  xor t2, a6, a7
  xor t6, t6, s3
  xor t0, t0, s8
  xor t6, t6, t3
  xor a6, a1, a7
  xor t0, t0, t6
  ld s3, 16(sp)
  xor a6, a6, t0
  sd t2, 16(sp)
  xor a7, a0, a6
  xor t2, s2, s3
  xor a1, s5, t1
  xor s5, t2, s11
  xor s8, a1, t5
  xor t1, s5, s0
  xor s8, s8, a7
  xor s0, s10, t4
  ld s10, -288(a5)
  xor t4, s0, t1
  xor a1, s0, s8
  sd t4, -304(a5)
  sd a1, 2000(a5)
  ld t2, 2024(a5)
  ld a0, -280(a4)
  ld s11, 40(a2)
  ld s3, -280(a3)
  ld s0, 2024(a3)
  ld s2, 2024(a4)
  xor s8, s8, s1
  xor s1, t3, s3
  xor s5, s4, s0
  xor ra, ra, s2
  xor t3, t3, s3
  xor s3, t6, s0
  xor t6, t3, s11
  xor s0, t0, s2
  xor s3, s3, t6
  ld t0, 32(sp)
  xor s4, s0, s3
  xor s2, s8, t2
  xor a6, a6, s4
  xor t0, t0, t5
  xor s8, s2, a0
  xor t0, t0, s7
  xor t2, s8, a6
  xor t0, t0, s10
  xor s9, s9, a1
  addi a4, a4, 32
  xor t3, s9, t0
  xor t5, s9, t2
  sd t3, -296(a5)
  sd t5, 2008(a5)
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv a1, s11
  bne a4, s7, .Lxpqc_hqc_3_product_4
  ld a4, 2000(a5)
  xor a3, t6, s11
  xor s5, a7, t2
  xor s1, s3, a3
  xor a7, s5, a4
  xor a2, s4, s1
  ld a4, 2008(a5)
  xor a2, a2, a7
  ld s2, 24(sp)
  ld t2, -312(a5)
  xor s0, a0, s6
  xor s5, t5, t4
  ld t4, -304(a5)
  xor a3, a3, s11
  xor s8, a6, a2
  xor s3, s0, t1
  xor t6, s5, a2
  xor a7, s1, a3
  xor s2, s2, t0
  xor s0, s8, a4
  ld ra, 8(sp)
  xor s8, s3, t2
  xor a4, s2, t4
  xor s7, s0, a7
  xor a7, t6, t3
  ld s4, 0(sp)
  xor s2, s5, s8
  xor a3, a7, a4
  xor a4, a7, s7
  addi s1, ra, 1408
  li s9, 6016
  li t2, 10624
  li t4, 13824
  li t0, 5872
  sd s2, -320(a5)
  sd t6, 1984(a5)
  sd a3, -312(a5)
  sd a4, 1992(a5)
  add a4, ra, s9
  add a3, ra, t2
  add a0, ra, t4
  addi a2, s4, 1360
  add a1, s4, t0
  addi a6, s1, 1072
  mv a5, s1
  .balign 4
.Lxpqc_hqc_3_product_5:  // 71 instructions, 0 stall cycles in the model (CVA6)
  ld s3, -1408(a5)
  ld ra, -280(a5)
  ld t0, 896(a5)
  ld s1, 2024(a5)
  ld s7, -1408(a4)
  ld s5, -280(a4)
  ld t2, 896(a4)
  ld a7, 2024(a4)
  ld s9, -1408(a3)
  ld s8, -280(a3)
  ld t4, 896(a3)
  ld s0, 2024(a3)
  ld s2, 0(a0)
  ld t1, 1128(a0)
  xor s4, s7, ra
  xor s10, t2, s5
  xor t0, t0, a7
  xor t2, t2, t4
  xor s7, s7, s9
  xor t2, t2, s1
  xor t3, s7, s0
  xor t5, s2, s8
  xor a7, a7, t3
  xor t5, t5, s5
  sd s3, -1360(a2)
  sd s4, -232(a2)
  sd s10, 896(a2)
  sd t0, 2024(a2)
  sd t2, -1360(a1)
  sd a7, -232(a1)
  sd t5, 896(a1)
  sd t1, 2024(a1)
  ld s3, -1400(a5)
  ld s1, -272(a5)
  ld s7, 904(a5)
  ld t2, 2032(a5)
  ld s4, -1400(a4)
  ld ra, -272(a4)
  ld a7, 904(a4)
  ld t1, 2032(a4)
  ld s2, -1400(a3)
  ld t0, -272(a3)
  ld s5, 904(a3)
  ld t3, 2032(a3)
  ld s6, 8(a0)
  ld t5, 1136(a0)
  xor s1, s1, s4
  xor t4, a7, ra
  xor t6, s7, t1
  xor s0, s5, a7
  xor a7, s2, s4
  xor t2, t2, s0
  xor s9, a7, t3
  xor s4, s6, t0
  xor t1, t1, s9
  xor s4, s4, ra
  sd s3, -1352(a2)
  sd s1, -224(a2)
  sd t4, 904(a2)
  sd t6, 2032(a2)
  sd t2, -1352(a1)
  sd t1, -224(a1)
  sd s4, 904(a1)
  sd t5, 2032(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a0, a0, 16
  addi a2, a2, 16
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_5
  ld t6, -1408(a5)
  ld s3, -280(a5)
  ld t5, 896(a5)
  ld s0, 2024(a5)
  ld t1, -1408(a4)
  ld s2, -280(a4)
  ld s4, 896(a4)
  ld s8, 2024(a4)
  ld ra, -1408(a3)
  ld s11, -280(a3)
  ld s10, 896(a3)
  ld s9, 2024(a3)
  ld t2, 0(a0)
  ld t4, 1128(a0)
  xor s3, s3, t1
  xor s5, s4, s2
  xor t5, t5, s8
  xor t0, s10, s4
  xor ra, ra, t1
  xor s4, t0, s0
  xor a7, ra, s9
  xor s11, s11, t2
  xor t3, a7, s8
  xor s8, s11, s2
  sd t6, -1360(a2)
  sd s3, -232(a2)
  sd s5, 896(a2)
  sd t5, 2024(a2)
  sd s4, -1360(a1)
  sd t3, -232(a1)
  sd s8, 896(a1)
  sd t4, 2024(a1)
  addi a6, a5, 48
  .balign 4
.Lxpqc_hqc_3_product_6:  // 67 instructions, 0 stall cycles in the model (CVA6)
  ld s11, -1400(a5)
  ld s4, -272(a5)
  ld t2, 904(a5)
  ld s8, 2032(a5)
  ld t6, -1400(a4)
  ld s10, -272(a4)
  ld t3, 904(a4)
  ld s9, 2032(a4)
  ld s5, -1400(a3)
  ld t1, -272(a3)
  ld s1, 904(a3)
  ld ra, 2032(a3)
  ld a7, 8(a0)
  xor t4, t6, s4
  xor t0, t3, s10
  xor s0, t2, s9
  xor t2, s1, t3
  xor s2, s5, t6
  xor s4, t2, s8
  xor s8, s2, ra
  xor s1, a7, t1
  xor t2, s8, s9
  xor t1, s1, s10
  sd s11, -1352(a2)
  sd t4, -224(a2)
  sd t0, 904(a2)
  sd s0, 2032(a2)
  sd s4, -1352(a1)
  sd t2, -224(a1)
  sd t1, 904(a1)
  ld t0, -1392(a5)
  ld s10, -264(a5)
  ld s7, 912(a5)
  ld s6, 2040(a5)
  ld t1, -1392(a4)
  ld a7, -264(a4)
  ld s11, 912(a4)
  ld s1, 2040(a4)
  ld s0, -1392(a3)
  ld t6, -264(a3)
  ld t4, 912(a3)
  ld s4, 2040(a3)
  ld s3, 16(a0)
  xor s5, t1, s10
  xor t5, s11, a7
  xor s2, s7, s1
  xor t4, t4, s11
  xor s8, s0, t1
  xor t2, t4, s6
  xor ra, s8, s4
  xor s7, s3, t6
  xor s3, ra, s1
  xor s4, s7, a7
  sd t0, -1344(a2)
  sd s5, -216(a2)
  sd t5, 912(a2)
  sd s2, 2040(a2)
  sd t2, -1344(a1)
  sd s3, -216(a1)
  sd s4, 912(a1)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a0, a0, 16
  addi a2, a2, 16
  addi a1, a1, 16
  bne a5, a6, .Lxpqc_hqc_3_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
  addi sp, sp, 160
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_3_product

// 229 words, by Toom-3.
xpqc_begin_function xpqc_hqc_product_10_40_80_229
  xpqc_push_shadow_stack
  addi sp, sp, -64
  .cfi_def_cfa_offset 64
  sd ra, 0(sp)
  sd s0, 8(sp)
  sd s1, 16(sp)
  sd s2, 24(sp)
  sd s3, 32(sp)
  sd s4, 40(sp)
  sd s5, 48(sp)
  sd s6, 56(sp)
  .cfi_offset ra, -64
  .cfi_offset s0, -56
  .cfi_offset s1, -48
  .cfi_offset s2, -40
  .cfi_offset s3, -32
  .cfi_offset s4, -24
  .cfi_offset s5, -16
  .cfi_offset s6, -8
  mv s2, a0
  mv s3, a3
  mv a3, a1
  li a6, 3136
  li a7, 5760
  add a5, s3, a6
  add a4, s3, a7
  li a6, 0
  addi t2, a3, 592
  mv a1, a6
  mv a0, a6
  mv a7, a6
  mv t0, a6
  mv t1, a6
  .balign 4
.Lxpqc_hqc_product_10_40_80_229_1:  // 61 instructions, 0 stall cycles in the model (CVA6)
  ld t3, 0(a3)
  ld t4, 616(a3)
  ld t5, 1232(a3)
  ld t6, 0(a2)
  ld s0, 616(a2)
  ld s1, 1232(a2)
  xor a1, a1, a7
  xor a7, t4, t5
  xor s4, a1, t3
  xor a1, t3, a7
  xor a7, a7, s4
  xor a0, a0, t1
  xor t1, s0, s1
  xor a0, a0, t6
  xor s5, t6, t1
  xor t1, t1, a0
  sd t3, -1856(a5)
  sd a1, -576(a5)
  sd s4, 704(a5)
  sd a7, 1984(a5)
  sd t5, 640(a4)
  sd t6, -1216(a5)
  sd s5, 64(a5)
  sd a0, 1344(a5)
  sd t1, 0(a4)
  sd s1, 1280(a4)
  ld a7, 8(a3)
  ld a1, 624(a3)
  ld t1, 1240(a3)
  ld t3, 8(a2)
  ld a0, 624(a2)
  ld t6, 1240(a2)
  xor t4, t4, a6
  xor a6, a1, t1
  xor s4, t4, a7
  xor t4, a7, a6
  xor a6, a6, s4
  xor s0, s0, t0
  xor t0, a0, t6
  xor s0, s0, t3
  xor s5, t3, t0
  xor t0, t0, s0
  sd a7, -1848(a5)
  sd t4, -568(a5)
  sd s4, 712(a5)
  sd a6, 1992(a5)
  sd t1, 648(a4)
  sd t3, -1208(a5)
  sd s5, 72(a5)
  sd s0, 1352(a5)
  sd t0, 8(a4)
  sd t6, 1288(a4)
  addi a3, a3, 16
  addi a2, a2, 16
  addi a5, a5, 16
  addi a4, a4, 16
  mv a6, t1
  mv a7, t5
  mv t0, t6
  mv t1, s1
  bne a3, t2, .Lxpqc_hqc_product_10_40_80_229_1
  ld s0, 616(a3)
  ld s1, 1232(a3)
  ld t2, 616(a2)
  ld t3, 1232(a2)
  ld t4, 0(a3)
  ld t5, 0(a2)
  xor a1, a1, a7
  xor a0, a0, t1
  xor a6, a6, s0
  ld a7, 624(a3)
  xor t0, t0, t2
  ld t1, 624(a2)
  xor a1, a1, t4
  xor s0, s0, s1
  xor a0, a0, t5
  xor t2, t2, t3
  xor t6, t4, s0
  xor s0, s0, a1
  xor s4, t5, t2
  xor t2, t2, a0
  sd t4, -1856(a5)
  ld t4, 8(a3)
  sd t6, -576(a5)
  ld t6, 8(a2)
  sd a1, 704(a5)
  ld a1, 16(a3)
  ld a3, 632(a3)
  xor a6, a6, t4
  xor t0, t0, t6
  sd s0, 1984(a5)
  ld s0, 16(a2)
  ld a2, 632(a2)
  sd s1, 640(a4)
  xor s1, s1, a7
  sd t5, -1216(a5)
  xor t5, t1, t3
  xor s1, s1, a1
  xor t5, t5, s0
  sd s4, 64(a5)
  xor s4, t4, a7
  xor a7, a7, a6
  sd a0, 1344(a5)
  xor a0, t6, t1
  xor t1, t1, t0
  sd t2, 0(a4)
  xor t2, a1, a3
  sd t3, 1280(a4)
  xor t3, a3, s1
  sd t4, -1848(a5)
  xor t4, s0, a2
  sd s4, -568(a5)
  xor s4, a2, t5
  sd a6, 712(a5)
  sd a7, 1992(a5)
  sd zero, 648(a4)
  sd t6, -1208(a5)
  li a6, 7680
  sd a0, 72(a5)
  sd t0, 1352(a5)
  sd t1, 8(a4)
  sd zero, 1288(a4)
  sd a1, -1840(a5)
  sd t2, -560(a5)
  sd s1, 720(a5)
  sd t3, 2000(a5)
  sd zero, 656(a4)
  sd s0, -1200(a5)
  sd t4, 80(a5)
  sd t5, 1360(a5)
  sd s4, 16(a4)
  sd zero, 1296(a4)
  sd zero, -1832(a5)
  sd zero, -552(a5)
  sd a3, 728(a5)
  sd a3, 2008(a5)
  sd zero, 664(a4)
  sd zero, -1192(a5)
  sd zero, 88(a5)
  sd a2, 1368(a5)
  sd a2, 24(a4)
  sd zero, 1304(a4)
  sd zero, -1824(a5)
  sd zero, -544(a5)
  sd zero, 736(a5)
  sd zero, 2016(a5)
  sd zero, 672(a4)
  sd zero, -1184(a5)
  sd zero, 96(a5)
  sd zero, 1376(a5)
  sd zero, 32(a4)
  sd zero, 1312(a4)
  sd zero, -1816(a5)
  sd zero, -536(a5)
  sd zero, 744(a5)
  sd zero, 2024(a5)
  sd zero, 680(a4)
  sd zero, -1176(a5)
  sd zero, 104(a5)
  sd zero, 1384(a5)
  sd zero, 40(a4)
  sd zero, 1320(a4)
  mv a0, s3
  addi a1, s3, 1280
  addi a2, s3, 1920
  add a3, s3, a6
  call xpqc_hqc_product_10_40_80
  li a6, 2560
  li a7, 3200
  li t0, 7680
  addi a0, s3, 1280
  add a1, s3, a6
  add a2, s3, a7
  add a3, s3, t0
  call xpqc_hqc_product_10_40_80
  li a6, 2560
  li a7, 3840
  add a0, s3, a6
  add a1, s3, a7
  li a6, 4480
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_10_40_80
  li a6, 3840
  li a7, 5120
  add a0, s3, a6
  add a1, s3, a7
  li a6, 5760
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_10_40_80
  li a6, 5120
  li a7, 6400
  add a0, s3, a6
  add a1, s3, a7
  li a6, 7040
  li a7, 7680
  add a2, s3, a6
  add a3, s3, a7
  call xpqc_hqc_product_10_40_80
  addi a4, s3, 1880
  li a6, 5112
  ld a0, -1880(a4)
  ld a5, -600(a4)
  ld a2, 680(a4)
  ld a1, 1960(a4)
  add a3, s3, a6
  xor a6, a0, a5
  xor s0, a0, a2
  xor a2, a2, a1
  addi a5, s2, 496
  xor a1, a2, a6
  li a7, 0
  xor a2, s0, a1
  addi t3, a4, 608
  mv t1, a7
  mv t2, a7
  mv t0, a7
  .balign 4
.Lxpqc_hqc_product_10_40_80_229_2:  // 88 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1872(a4)
  ld s1, -592(a4)
  ld t4, 688(a4)
  ld t5, 1968(a4)
  ld t6, 8(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t4, t5
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t4
  xor a6, a6, t6
  sd a0, -496(a5)
  xor a6, a6, t0
  sd t0, 120(a5)
  xor a0, a6, a2
  sd a2, 1352(a5)
  sd a0, 736(a5)
  sd t6, 1968(a5)
  ld a6, -1864(a4)
  ld a7, -584(a4)
  ld t4, 696(a4)
  ld t5, 1976(a4)
  ld t0, 16(a3)
  xor s2, a6, a7
  xor t2, t2, a1
  xor a1, t4, t5
  xor t2, t2, a0
  xor a1, a1, a2
  xor t2, t2, a6
  xor a1, a1, s2
  xor a0, t2, t4
  xor s1, s1, t0
  sd s0, -488(a5)
  xor s1, s1, a0
  sd a0, 128(a5)
  xor s1, s1, a1
  sd a1, 1360(a5)
  sd s1, 744(a5)
  sd t0, 1976(a5)
  ld s0, -1856(a4)
  ld a0, -576(a4)
  ld t4, 704(a4)
  ld a7, 1984(a4)
  ld t2, 24(a3)
  xor t5, s0, a0
  xor t1, t1, a2
  xor a2, t4, a7
  xor t1, t1, s1
  xor a2, a2, a1
  xor t1, t1, s0
  xor a7, a2, t5
  xor a2, t1, t4
  xor s2, s2, t2
  sd a6, -480(a5)
  xor s2, s2, a2
  sd a2, 136(a5)
  xor a2, s2, a7
  sd a7, 1368(a5)
  sd a2, 752(a5)
  sd t2, 1984(a5)
  ld a0, -1848(a4)
  ld s1, -568(a4)
  ld t4, 712(a4)
  ld s2, 1992(a4)
  ld t1, 32(a3)
  xor a6, a0, s1
  xor t6, t6, a1
  xor a1, t4, s2
  xor t6, t6, a2
  xor a1, a1, a7
  xor t6, t6, a0
  xor a1, a1, a6
  xor a2, t6, t4
  xor t5, t5, t1
  sd s0, -472(a5)
  xor t5, t5, a2
  sd a2, 144(a5)
  xor a2, t5, a1
  sd a1, 1376(a5)
  sd a2, 760(a5)
  sd t1, 1992(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_10_40_80_229_2
  ld s0, -1872(a4)
  ld s1, -592(a4)
  ld t3, 688(a4)
  ld t4, 1968(a4)
  ld t5, 8(a3)
  xor s1, s1, s0
  xor t0, t0, a7
  xor a7, t3, t4
  xor t0, t0, a2
  xor a7, a7, a1
  xor t0, t0, s0
  xor a2, a7, s1
  xor t0, t0, t3
  xor a6, a6, t5
  sd a0, -496(a5)
  xor a6, a6, t0
  sd t0, 120(a5)
  xor a7, a6, a2
  sd a2, 1352(a5)
  sd a7, 736(a5)
  sd t5, 1968(a5)
  addi t3, a4, 576
  mv a0, s0
  mv a6, s1
  mv t0, t5
  .balign 4
.Lxpqc_hqc_product_10_40_80_229_3:  // 120 instructions, 0 stall cycles in the model (CVA6)
  ld s0, -1864(a4)
  ld s1, -584(a4)
  ld t4, 696(a4)
  ld t5, 1976(a4)
  ld t6, 16(a3)
  ld s2, -488(a5)
  ld s3, 128(a5)
  ld s4, 744(a5)
  ld s5, 1360(a5)
  xor s1, s1, s0
  xor t5, t5, t4
  xor t2, t2, a1
  xor t5, t5, a2
  xor t2, t2, a7
  xor a1, t5, s1
  xor t2, t2, s0
  xor a6, a6, t6
  xor t2, t2, t4
  xor s2, s2, a0
  xor a6, a6, t2
  xor s3, s3, t2
  xor a0, a6, a1
  xor s5, s5, a1
  xor s4, s4, a0
  sd s2, -488(a5)
  sd s3, 128(a5)
  sd s4, 744(a5)
  sd s5, 1360(a5)
  sd t6, 1976(a5)
  ld a6, -1856(a4)
  ld a7, -576(a4)
  ld t4, 704(a4)
  ld t5, 1984(a4)
  ld t2, 24(a3)
  ld s2, -480(a5)
  ld s3, 136(a5)
  ld s4, 752(a5)
  ld s5, 1368(a5)
  xor a7, a7, a6
  xor t5, t5, t4
  xor t1, t1, a2
  xor t5, t5, a1
  xor t1, t1, a0
  xor a2, t5, a7
  xor t1, t1, a6
  xor s1, s1, t2
  xor a0, t1, t4
  xor s2, s2, s0
  xor s1, s1, a0
  xor s3, s3, a0
  xor s1, s1, a2
  xor s5, s5, a2
  xor s4, s4, s1
  sd s2, -480(a5)
  sd s3, 136(a5)
  sd s4, 752(a5)
  sd s5, 1368(a5)
  sd t2, 1984(a5)
  ld s0, -1848(a4)
  ld a0, -568(a4)
  ld t4, 712(a4)
  ld t5, 1992(a4)
  ld t1, 32(a3)
  ld s2, -472(a5)
  ld s3, 144(a5)
  ld s4, 760(a5)
  ld s5, 1376(a5)
  xor s6, s0, a0
  xor a0, t4, t5
  xor t0, t0, a1
  xor a0, a0, a2
  xor t0, t0, s1
  xor a1, a0, s6
  xor t0, t0, s0
  xor a7, a7, t1
  xor a0, t0, t4
  xor s2, s2, a6
  xor a7, a7, a0
  xor s3, s3, a0
  xor s1, a7, a1
  xor s5, s5, a1
  xor s4, s4, s1
  sd s2, -472(a5)
  sd s3, 144(a5)
  sd s4, 760(a5)
  sd s5, 1376(a5)
  sd t1, 1992(a5)
  ld a0, -1840(a4)
  ld a6, -560(a4)
  ld a7, 720(a4)
  ld t4, 2000(a4)
  ld t0, 40(a3)
  ld t5, -464(a5)
  ld s2, 152(a5)
  ld s3, 768(a5)
  ld s4, 1384(a5)
  xor a6, a6, a0
  xor t4, t4, a7
  xor t6, t6, a2
  xor t4, t4, a1
  xor t6, t6, s1
  xor a2, t4, a6
  xor t6, t6, a0
  xor s6, s6, t0
  xor s1, t6, a7
  xor t5, t5, s0
  xor s6, s6, s1
  xor s2, s2, s1
  xor a7, s6, a2
  xor s4, s4, a2
  xor s3, s3, a7
  sd t5, -464(a5)
  sd s2, 152(a5)
  sd s3, 768(a5)
  sd s4, 1384(a5)
  sd t0, 2000(a5)
  addi a4, a4, 32
  addi a3, a3, 32
  addi a5, a5, 32
  bne a4, t3, .Lxpqc_hqc_product_10_40_80_229_3
  ld s0, -1864(a4)
  ld s1, -584(a4)
  ld t3, 696(a4)
  ld t4, 1976(a4)
  ld t5, 16(a3)
  ld t6, -488(a5)
  ld s2, 128(a5)
  ld s3, 744(a5)
  ld s4, 1360(a5)
  xor s1, s1, s0
  xor t4, t4, t3
  xor t2, t2, a1
  xor t4, t4, a2
  xor t2, t2, a7
  xor a1, t4, s1
  xor t2, t2, s0
  xor a6, a6, t5
  xor t2, t2, t3
  xor t6, t6, a0
  xor a6, a6, t2
  xor s2, s2, t2
  xor a0, a6, a1
  xor s4, s4, a1
  xor s3, s3, a0
  sd t6, -488(a5)
  sd s2, 128(a5)
  sd s3, 744(a5)
  sd s4, 1360(a5)
  sd t5, 1976(a5)
  ld a6, -1856(a4)
  ld a7, -576(a4)
  ld t2, 704(a4)
  ld t3, 1984(a4)
  ld t4, 24(a3)
  ld t6, -480(a5)
  ld s2, 136(a5)
  ld s3, 752(a5)
  ld s4, 1368(a5)
  xor a7, a7, a6
  xor t3, t3, t2
  xor t1, t1, a2
  xor t3, t3, a1
  xor t1, t1, a0
  xor a2, t3, a7
  xor t1, t1, a6
  xor s1, s1, t4
  xor a0, t1, t2
  xor t6, t6, s0
  xor s1, s1, a0
  xor s2, s2, a0
  xor s1, s1, a2
  xor s4, s4, a2
  xor s3, s3, s1
  sd t6, -480(a5)
  sd s2, 136(a5)
  sd s3, 752(a5)
  sd s4, 1368(a5)
  ld a0, -1848(a4)
  ld s0, -568(a4)
  ld t1, 712(a4)
  ld t2, 1992(a4)
  ld t3, 32(a3)
  ld t6, -472(a5)
  ld s2, 144(a5)
  ld s3, 760(a5)
  ld s4, 1376(a5)
  xor s0, s0, a0
  xor t2, t2, t1
  xor t0, t0, a1
  xor t2, t2, a2
  xor t0, t0, s1
  xor a1, t2, s0
  xor t0, t0, a0
  xor a7, a7, t3
  xor s1, t0, t1
  xor t6, t6, a6
  xor a7, a7, s1
  xor s2, s2, s1
  xor s1, a7, a1
  xor s4, s4, a1
  xor s3, s3, s1
  sd t6, -472(a5)
  sd s2, 144(a5)
  sd s3, 760(a5)
  sd s4, 1376(a5)
  ld a6, -1840(a4)
  ld a7, -560(a4)
  ld t0, 720(a4)
  ld t1, 2000(a4)
  ld t2, 40(a3)
  ld t3, -464(a5)
  ld t6, 152(a5)
  ld s2, 768(a5)
  ld s3, 1384(a5)
  xor a7, a7, a6
  xor t1, t1, t0
  xor t5, t5, a2
  xor t1, t1, a1
  xor t5, t5, s1
  xor a2, t1, a7
  xor t5, t5, a6
  xor s0, s0, t2
  xor s1, t5, t0
  xor t3, t3, a0
  xor s0, s0, s1
  xor t6, t6, s1
  xor s0, s0, a2
  xor s3, s3, a2
  xor s2, s2, s0
  sd t3, -464(a5)
  sd t6, 152(a5)
  sd s2, 768(a5)
  sd s3, 1384(a5)
  ld a0, -1832(a4)
  ld s1, -552(a4)
  ld t0, 728(a4)
  ld a4, 2008(a4)
  ld a3, 48(a3)
  ld t1, -456(a5)
  ld t2, 160(a5)
  ld t3, 776(a5)
  ld t5, 1392(a5)
  xor s1, s1, a0
  xor a4, a4, t0
  xor t4, t4, a1
  xor a4, a4, a2
  xor t4, t4, s0
  xor a4, a4, s1
  xor t4, t4, a0
  xor a7, a7, a3
  xor a3, t4, t0
  xor t1, t1, a6
  xor a7, a7, a3
  xor t2, t2, a3
  xor a7, a7, a4
  xor t5, t5, a4
  xor t3, t3, a7
  sd t1, -456(a5)
  sd t2, 160(a5)
  sd t3, 776(a5)
  sd t5, 1392(a5)
  .cfi_remember_state
  ld ra, 0(sp)
  ld s0, 8(sp)
  ld s1, 16(sp)
  ld s2, 24(sp)
  ld s3, 32(sp)
  ld s4, 40(sp)
  ld s5, 48(sp)
  ld s6, 56(sp)
  .cfi_restore ra
  .cfi_restore s0
  .cfi_restore s1
  .cfi_restore s2
  .cfi_restore s3
  .cfi_restore s4
  .cfi_restore s5
  .cfi_restore s6
  addi sp, sp, 64
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_product_10_40_80_229

// 901 words, by Toom-4.
xpqc_begin_function xpqc_hqc_5_product
  xpqc_push_shadow_stack
  addi sp, sp, -160
  .cfi_def_cfa_offset 160
  sd ra, 48(sp)
  sd s0, 56(sp)
  sd s1, 64(sp)
  sd s2, 72(sp)
  sd s3, 80(sp)
  sd s4, 88(sp)
  sd s5, 96(sp)
  sd s6, 104(sp)
  sd s7, 112(sp)
  sd s8, 120(sp)
  sd s9, 128(sp)
  sd s10, 136(sp)
  sd s11, 144(sp)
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
  sd a2, 8(sp)
  addi a5, a1, 1640
  li s2, 5424
  li a4, 5352
  add a0, a1, s2
  add a4, a4, a2
  li t1, 12680
  li s11, 20008
  add a3, a2, t1
  add s4, a2, s11
  li s3, 25648
  li a6, 0
  add a1, a2, s3
  addi s3, a5, 1776
  mv t0, a6
  mv s7, a6
  mv s8, a6
  mv t5, a6
  mv s5, a6
  mv ra, a6
  mv s1, a6
  mv t4, a6
  mv t6, a6
  mv a2, a6
  mv s2, a6
  .balign 4
.Lxpqc_hqc_5_product_1:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld t2, -1640(a5)
  ld t3, 168(a5)
  ld s11, 1976(a5)
  ld s0, 0(a0)
  xor s6, s8, t2
  xor s7, s7, t3
  xor s8, t0, s11
  xor t1, t5, s11
  xor s5, s5, t3
  xor t0, t1, s0
  xor ra, ra, t2
  xor a7, s5, t0
  xor s9, s1, t3
  xor s5, ra, a7
  xor t1, t4, s11
  xor t4, t6, s0
  xor ra, a2, t3
  xor t6, a6, s11
  xor a6, ra, t2
  xor s2, s2, s0
  xor s10, t6, a6
  xor t6, t2, t3
  xor s2, s2, s10
  xor s11, s11, t6
  sd t2, -1688(a4)
  xor a2, s11, s0
  ld s1, -1632(a5)
  sd a2, 1976(a4)
  sd s6, -1688(a3)
  sd s5, 1976(a3)
  sd t4, -1688(s4)
  sd s2, 1976(s4)
  sd s0, 0(a1)
  ld t3, 176(a5)
  ld a2, 1984(a5)
  ld t5, 8(a0)
  xor s11, s7, s1
  xor s8, s8, t3
  xor s7, s0, a2
  xor s2, s0, a2
  xor t0, t0, t3
  xor s5, s2, t5
  xor a7, a7, s1
  xor ra, t0, s5
  xor t4, t2, t3
  xor s0, a7, ra
  xor t6, s9, a2
  xor t1, t1, t5
  xor t2, t2, t3
  xor t0, a6, a2
  xor a6, t2, s1
  xor a7, s10, t5
  xor s2, t0, a6
  xor s6, s1, t3
  xor a7, a7, s2
  xor t2, s6, a2
  sd s1, -1680(a4)
  xor a2, t2, t5
  addi a5, a5, 16
  sd a2, 1984(a4)
  sd s11, -1680(a3)
  sd s0, 1984(a3)
  sd t1, -1680(s4)
  sd a7, 1984(s4)
  sd t5, 8(a1)
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi s4, s4, 16
  addi a1, a1, 16
  mv t0, t5
  mv a2, s1
  bne a5, s3, .Lxpqc_hqc_5_product_1
  ld a7, -1640(a5)
  ld s10, 168(a5)
  ld t3, 1976(a5)
  ld t1, 0(a0)
  xor s6, s8, a7
  xor t2, s7, s10
  xor s3, t0, t3
  xor s7, t5, t3
  xor t5, s5, s10
  xor a0, s7, t1
  xor ra, ra, a7
  xor s5, t5, a0
  xor t0, s1, s10
  xor s1, ra, s5
  xor s7, t4, t3
  xor t4, t6, t1
  xor t5, a2, s10
  xor t6, a6, t3
  xor s11, t5, a7
  xor a2, s2, t1
  xor s2, t6, s11
  xor ra, a7, s10
  xor a6, a2, s2
  xor t6, ra, t3
  sd a7, -1688(a4)
  xor s9, t6, t1
  ld t6, -1632(a5)
  sd s9, 1976(a4)
  sd s6, -1688(a3)
  sd s1, 1976(a3)
  sd t4, -1688(s4)
  sd a6, 1976(s4)
  sd t1, 0(a1)
  ld s6, 176(a5)
  ld s9, 1984(a5)
  xor a6, t2, t6
  xor s0, s5, t6
  xor t5, s3, s6
  xor t4, t1, s9
  xor t1, t1, s9
  xor ra, a0, s6
  xor s5, a7, s6
  xor a0, ra, t1
  xor t3, t0, s9
  xor s0, s0, a0
  xor s10, a7, s6
  xor s8, s11, s9
  xor a2, s10, t6
  xor t2, t6, s6
  xor s3, s8, a2
  xor t2, t2, s9
  xor s11, s2, s3
  sd t6, -1680(a4)
  sd t2, 1984(a4)
  sd a6, -1680(a3)
  sd s0, 1984(a3)
  sd s7, -1680(s4)
  sd s11, 1984(s4)
  sd zero, 8(a1)
  ld s6, -1624(a5)
  ld s10, 184(a5)
  ld t2, 1992(a5)
  ld a7, -1616(a5)
  xor ra, t5, s6
  xor s1, t4, s10
  xor t0, t1, s10
  xor s11, a0, s6
  xor a0, t0, t2
  xor s9, t6, s10
  xor s11, s11, a0
  xor s5, s5, t2
  xor s0, t6, s10
  xor t5, a2, t2
  xor s0, s0, s6
  xor s10, s10, s6
  xor a2, t5, s0
  xor t6, s10, t2
  xor s7, s3, a2
  sd s6, -1672(a4)
  sd t6, 1992(a4)
  sd ra, -1672(a3)
  sd s11, 1992(a3)
  sd t3, -1672(s4)
  sd s7, 1992(s4)
  sd zero, 16(a1)
  ld s2, 192(a5)
  ld t3, 2000(a5)
  xor s10, s1, a7
  xor a0, a0, a7
  xor a5, t2, s2
  xor s3, t2, s2
  xor t2, s6, s2
  xor s7, s3, t3
  xor s8, s9, t3
  xor a0, a0, s7
  xor t6, s6, s2
  xor a6, s0, t3
  xor t6, t6, a7
  xor s1, a7, s2
  xor s0, a6, t6
  xor s2, s1, t3
  xor s3, a2, s0
  sd a7, -1664(a4)
  sd s2, 2000(a4)
  sd s10, -1664(a3)
  sd a0, 2000(a3)
  sd s5, -1664(s4)
  sd s3, 2000(s4)
  sd zero, 24(a1)
  xor ra, s7, t3
  xor a0, t6, a7
  sd zero, -1656(a4)
  xor s5, s0, a0
  sd zero, 2008(a4)
  sd a5, -1656(a3)
  sd ra, 2008(a3)
  sd s8, -1656(s4)
  sd s5, 2008(s4)
  sd zero, 32(a1)
  xor t5, a0, a7
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd t3, -1648(a3)
  sd t3, 2016(a3)
  sd t2, -1648(s4)
  sd t5, 2016(s4)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd a7, -1640(s4)
  sd a7, 2024(s4)
  sd zero, 48(a1)
  ld s6, 0(sp)
  li t6, 5424
  li s3, 7184
  ld t3, 8(sp)
  addi a5, s6, 1640
  add a0, s6, t6
  li t2, 14512
  add a4, t3, s3
  add a3, t3, t2
  li t6, 21840
  li a1, 27480
  add a2, t3, t6
  add a1, a1, t3
  li t2, 0
  addi s3, a5, 1776
  mv s5, t2
  mv a7, t2
  mv s0, t2
  mv t4, t2
  mv t0, t2
  mv s9, t2
  mv s6, t2
  mv s7, t2
  mv s10, t2
  mv t3, t2
  mv s2, t2
  .balign 4
.Lxpqc_hqc_5_product_2:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld t5, -1640(a5)
  ld s1, 168(a5)
  ld t1, 1976(a5)
  ld s11, 0(a0)
  xor s0, s0, t5
  xor a7, a7, s1
  xor s4, s5, t1
  xor s8, t4, t1
  xor a6, t0, s1
  xor t0, s8, s11
  xor s9, s9, t5
  xor t6, a6, t0
  xor s8, t2, s1
  xor s9, s9, t6
  xor t4, s6, t1
  xor s6, s7, s11
  xor t2, s10, s1
  xor ra, t3, t1
  xor t3, t2, t5
  xor s2, s2, s11
  xor s10, ra, t3
  xor a6, t5, s1
  xor ra, s2, s10
  xor s2, a6, t1
  sd t5, -1688(a4)
  xor s2, s2, s11
  ld t2, -1632(a5)
  sd s2, 1976(a4)
  sd s0, -1688(a3)
  sd s9, 1976(a3)
  sd s6, -1688(a2)
  sd ra, 1976(a2)
  sd s11, 0(a1)
  ld ra, 176(a5)
  ld s1, 1984(a5)
  ld s5, 8(a0)
  xor t1, a7, t2
  xor s0, s4, ra
  xor a7, s11, s1
  xor s11, s11, s1
  xor s6, t0, ra
  xor t0, s11, s5
  xor t6, t6, t2
  xor s9, s6, t0
  xor s6, t5, ra
  xor t6, t6, s9
  xor s7, s8, s1
  xor t4, t4, s5
  xor a6, t5, ra
  xor s4, t3, s1
  xor t3, a6, t2
  xor s11, s10, s5
  xor s2, s4, t3
  xor ra, ra, t2
  xor a6, s11, s2
  xor ra, ra, s1
  sd t2, -1680(a4)
  xor ra, ra, s5
  addi a5, a5, 16
  sd ra, 1984(a4)
  sd t1, -1680(a3)
  sd t6, 1984(a3)
  sd t4, -1680(a2)
  sd a6, 1984(a2)
  sd s5, 8(a1)
  addi a0, a0, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a1, a1, 16
  mv t4, s5
  mv s10, t2
  bne a5, s3, .Lxpqc_hqc_5_product_2
  ld s3, -1640(a5)
  ld t6, 168(a5)
  ld s8, 1976(a5)
  ld s4, 0(a0)
  xor t5, s0, s3
  xor a0, a7, t6
  xor t1, s5, s8
  xor s5, t4, s8
  xor t4, t0, t6
  xor s1, s5, s4
  xor s9, s9, s3
  xor s5, t4, s1
  xor t0, t2, t6
  xor a7, s9, s5
  xor a6, s6, s8
  xor ra, s7, s4
  xor s7, s10, t6
  xor s11, t3, s8
  xor s0, s7, s3
  xor s2, s2, s4
  xor t3, s11, s0
  xor s7, s3, t6
  xor s2, s2, t3
  xor t6, s7, s8
  sd s3, -1688(a4)
  xor s11, t6, s4
  ld t4, -1632(a5)
  sd s11, 1976(a4)
  sd t5, -1688(a3)
  sd a7, 1976(a3)
  sd ra, -1688(a2)
  sd s2, 1976(a2)
  sd s4, 0(a1)
  ld s9, 176(a5)
  ld s8, 1984(a5)
  xor t6, a0, t4
  xor s11, s5, t4
  xor s6, t1, s9
  xor a0, s4, s8
  xor t2, s4, s8
  xor t1, s1, s9
  xor a7, s3, s9
  xor ra, t1, t2
  xor s5, t0, s8
  xor t1, s11, ra
  xor s3, s3, s9
  xor s0, s0, s8
  xor s3, s3, t4
  xor t5, t4, s9
  xor s10, s0, s3
  xor s11, t5, s8
  xor t5, t3, s10
  sd t4, -1680(a4)
  sd s11, 1984(a4)
  sd t6, -1680(a3)
  sd t1, 1984(a3)
  sd a6, -1680(a2)
  sd t5, 1984(a2)
  sd zero, 8(a1)
  ld s2, -1624(a5)
  ld s8, 184(a5)
  ld t6, 1992(a5)
  ld t0, -1616(a5)
  xor s0, s6, s2
  xor a0, a0, s8
  xor t2, t2, s8
  xor ra, ra, s2
  xor t1, t2, t6
  xor t5, t4, s8
  xor t3, ra, t1
  xor s11, a7, t6
  xor s6, t4, s8
  xor s3, s3, t6
  xor a6, s6, s2
  xor ra, s2, s8
  xor s4, s3, a6
  xor s9, ra, t6
  xor s3, s10, s4
  sd s2, -1672(a4)
  sd s9, 1992(a4)
  sd s0, -1672(a3)
  sd t3, 1992(a3)
  sd s5, -1672(a2)
  sd s3, 1992(a2)
  sd zero, 16(a1)
  ld s8, 192(a5)
  ld ra, 2000(a5)
  xor a0, a0, t0
  xor a7, t1, t0
  xor s10, t6, s8
  xor s6, t6, s8
  xor s5, s2, s8
  xor t4, s6, ra
  xor t3, t5, ra
  xor t5, a7, t4
  xor t1, s2, s8
  xor s3, a6, ra
  xor s9, t1, t0
  xor s0, t0, s8
  xor s6, s3, s9
  xor a6, s0, ra
  xor s3, s4, s6
  sd t0, -1664(a4)
  sd a6, 2000(a4)
  sd a0, -1664(a3)
  sd t5, 2000(a3)
  sd s11, -1664(a2)
  sd s3, 2000(a2)
  sd zero, 24(a1)
  xor t5, t4, ra
  xor a5, s9, t0
  sd zero, -1656(a4)
  xor a0, s6, a5
  sd zero, 2008(a4)
  sd s10, -1656(a3)
  sd t5, 2008(a3)
  sd t3, -1656(a2)
  sd a0, 2008(a2)
  sd zero, 32(a1)
  xor a0, a5, t0
  sd zero, -1648(a4)
  sd zero, 2016(a4)
  sd ra, -1648(a3)
  sd ra, 2016(a3)
  sd s5, -1648(a2)
  sd a0, 2016(a2)
  sd zero, 40(a1)
  sd zero, -1640(a4)
  sd zero, 2024(a4)
  sd zero, -1640(a3)
  sd zero, 2024(a3)
  sd t0, -1640(a2)
  sd t0, 2024(a2)
  sd zero, 48(a1)
  ld a4, 8(sp)
  mv a0, a4
  li ra, 3664
  li t1, 5496
  li a5, 29312
  add a1, a4, ra
  add a2, a4, t1
  add a3, a4, a5
  call xpqc_hqc_product_10_40_80_229
  li a1, 3664
  ld a3, 8(sp)
  li s7, 7328
  li t1, 9160
  li t3, 29312
  add a0, a3, a1
  add a1, a3, s7
  add a2, a3, t1
  add a3, a3, t3
  call xpqc_hqc_product_10_40_80_229
  li a5, 7328
  ld s0, 8(sp)
  li s9, 10992
  li t6, 12824
  li a4, 29312
  add a0, s0, a5
  add a1, s0, s9
  add a2, s0, t6
  add a3, s0, a4
  call xpqc_hqc_product_10_40_80_229
  li s6, 10992
  ld t1, 8(sp)
  li a3, 14656
  li s3, 16488
  li s2, 29312
  add a0, t1, s6
  add a1, t1, a3
  add a2, t1, s3
  add a3, t1, s2
  call xpqc_hqc_product_10_40_80_229
  li s6, 14656
  ld s3, 8(sp)
  li s8, 18320
  li a7, 20152
  li s9, 29312
  add a0, s3, s6
  add a1, s3, s8
  add a2, s3, a7
  add a3, s3, s9
  call xpqc_hqc_product_10_40_80_229
  li a1, 18320
  ld s5, 8(sp)
  li t3, 21984
  li t1, 23816
  li s0, 29312
  add a0, s5, a1
  add a1, s5, t3
  add a2, s5, t1
  add a3, s5, s0
  call xpqc_hqc_product_10_40_80_229
  li t5, 21984
  ld t4, 8(sp)
  li a3, 25648
  li s10, 27480
  li a5, 29312
  add a0, t4, t5
  add a1, t4, a3
  add a2, t4, s10
  add a3, t4, a5
  call xpqc_hqc_product_10_40_80_229
  ld a6, 8(sp)
  li s1, 8992
  li s3, 16320
  li t1, 21976
  add a3, a6, s1
  add a5, a6, s3
  addi a4, a6, 1648
  add a2, a6, t1
  ld t4, 2000(a3)
  ld a0, 2000(a5)
  ld s0, -1648(a4)
  ld s3, -1664(a3)
  ld s5, 2008(a3)
  ld a1, -1664(a5)
  ld t1, 8(a2)
  xor a0, a0, t4
  ld a6, 2008(a5)
  xor a7, s3, a1
  xor a1, s0, t1
  xor t1, a0, s5
  xor s3, a7, a1
  xor t1, t1, a6
  li a6, 3616
  xor t2, a0, s3
  xor t4, a0, t1
  li s1, 0
  add t5, a4, a6
  mv t0, s1
  mv s4, s1
  mv s10, s1
  mv a6, a1
  mv t3, s1
  .balign 4
.Lxpqc_hqc_5_product_3:  // 105 instructions, 0 stall cycles in the model (CVA6)
  ld s9, -1640(a4)
  ld s2, -1656(a3)
  ld t6, 16(a2)
  ld ra, -1656(a5)
  ld s11, 2016(a3)
  xor s6, t0, s10
  xor s10, s9, t6
  xor s2, s2, s1
  ld s0, 2016(a4)
  ld s7, 2016(a5)
  xor s3, s6, s10
  xor t6, s2, ra
  xor ra, a6, t1
  xor s5, t6, s3
  xor t1, ra, s11
  xor s2, t4, t3
  xor s9, t1, s7
  xor s5, s5, s2
  xor a0, s0, a1
  xor s6, s2, s9
  xor s0, a0, s5
  xor a0, a1, s4
  xor s2, s0, s6
  xor t1, s3, s9
  sd s2, 2016(a4)
  sd s5, -1664(a5)
  sd s6, 2000(a5)
  ld s4, -1632(a4)
  ld t4, -1648(a3)
  ld ra, 24(a2)
  ld s2, -1648(a5)
  ld s3, 2024(a3)
  xor s9, a7, t4
  xor s4, s4, ra
  ld ra, 2024(a4)
  ld s0, 2024(a5)
  xor t3, a0, s4
  xor s9, s9, s2
  xor t1, t1, s3
  xor t4, s9, t3
  xor s11, s6, t2
  xor t1, t1, s0
  xor t2, s11, t4
  xor a6, ra, s10
  xor s3, s11, t1
  xor a0, a6, t2
  xor s2, s10, t0
  xor s0, a0, s3
  xor s7, t3, t1
  sd s0, 2024(a4)
  sd t2, -1656(a5)
  sd s3, 2008(a5)
  ld s6, -1624(a4)
  ld t3, -1640(a3)
  ld t0, 32(a2)
  ld s1, -1640(a5)
  ld a6, 2032(a3)
  xor ra, t6, t3
  xor t0, t0, s6
  ld t1, 2032(a4)
  ld t3, 2032(a5)
  xor t6, s2, t0
  xor s1, s1, ra
  xor a6, a6, s7
  xor a7, s1, t6
  xor s3, s3, s5
  xor s2, a6, t3
  xor t3, s3, a7
  xor s7, t1, s4
  xor ra, s3, s2
  xor a7, s7, t3
  xor t1, s4, a1
  xor t4, a7, ra
  xor s2, s2, t6
  sd t4, 2032(a4)
  sd t3, -1648(a5)
  sd ra, 2016(a5)
  ld a1, -1616(a4)
  ld s0, -1632(a3)
  ld a0, 40(a2)
  ld t6, -1632(a5)
  ld s6, 2040(a3)
  xor s0, s0, s9
  xor a1, a1, a0
  ld s9, 2040(a4)
  ld s3, 2040(a5)
  xor a6, t1, a1
  xor a7, s0, t6
  xor s5, s2, s6
  xor s2, a7, a6
  xor a0, ra, t2
  xor t1, s5, s3
  xor t2, a0, s2
  xor s9, s9, t0
  xor t4, a0, t1
  xor s7, s9, t2
  addi a3, a3, 32
  xor s5, s7, t4
  addi a2, a2, 32
  sd s5, 2040(a4)
  sd t2, -1640(a5)
  sd t4, 2024(a5)
  addi a4, a4, 32
  addi a5, a5, 32
  bne a4, t5, .Lxpqc_hqc_5_product_3
  ld s2, 8(sp)
  li a1, 16352
  li s0, 21984
  li s3, 9024
  add a3, s2, a1
  add a2, s2, s0
  ld t1, -1696(a3)
  ld s9, 0(a2)
  addi a4, s2, 1696
  add a5, s2, s3
  ld s2, 1968(a3)
  ld s11, -1688(a3)
  ld a1, 1968(a5)
  ld a0, -1696(a4)
  ld s10, 1968(a4)
  xor s3, t1, s9
  ld s4, 8(a2)
  ld a7, 1976(a3)
  xor s5, s2, s3
  ld t3, 1976(a4)
  xor t6, s9, s11
  xor a6, s10, s5
  xor a1, a1, a0
  ld s8, 1976(a5)
  xor t6, t6, s4
  xor s3, s3, a7
  xor t4, a1, a6
  ld a1, -1688(a4)
  xor s6, s3, t6
  xor t0, s5, t3
  xor s5, t4, s8
  xor s0, t0, s6
  xor s8, s5, a1
  sd s10, 16(sp)
  ld s3, -1696(a5)
  xor s5, s9, s11
  xor s11, a6, s0
  xor s1, t1, a7
  xor a7, a0, s3
  xor t1, s8, s11
  li t0, 0
  li s7, 3584
  xor ra, s2, t3
  xor t2, t4, a7
  xor t4, t4, t1
  sd t0, 24(sp)
  add s7, s7, a4
  mv a0, t0
  mv t3, t0
  mv s8, s4
  .balign 4
.Lxpqc_hqc_5_product_4:  // 130 instructions, 0 stall cycles in the model (CVA6)
  sd ra, 32(sp)
  sd s7, 40(sp)
  ld s3, -1688(a5)
  ld s7, 1984(a5)
  ld s10, -1680(a4)
  ld t5, 16(a2)
  ld s2, -1680(a3)
  ld s9, 1984(a3)
  ld ra, 1984(a4)
  xor a1, a1, a0
  xor s8, s8, s2
  xor s5, s5, s9
  xor a0, s1, ra
  xor s1, s4, s2
  xor s9, s9, t6
  xor s2, s1, t5
  xor t6, s6, ra
  xor s4, s9, s2
  xor a1, a1, t0
  xor s9, t6, s4
  xor a1, a1, s3
  xor s1, s0, s9
  xor t0, a6, t1
  xor a6, t4, t3
  xor t1, t0, s7
  xor s6, a6, a1
  xor t4, t1, s10
  sd s6, -1696(a5)
  xor t3, t4, s1
  ld t0, -1680(a5)
  xor s0, a6, t3
  ld t1, 1992(a5)
  sd s0, 1968(a5)
  ld t4, -1672(a4)
  ld t6, 24(a2)
  ld a6, -1672(a3)
  ld ra, 1992(a3)
  ld s7, 1992(a4)
  xor s11, s11, t3
  xor t3, t5, a6
  xor s3, s8, ra
  xor s5, s5, s7
  xor a6, a6, t5
  xor s8, s2, ra
  xor s2, a6, t6
  xor t5, s4, s7
  xor s8, s8, s2
  ld a6, 24(sp)
  xor t5, t5, s8
  sd s5, 24(sp)
  xor s5, s9, t5
  xor s4, s10, a6
  xor s11, s11, t1
  xor s9, s4, a7
  xor s11, s11, t4
  xor s7, s9, t0
  xor s9, s11, s5
  xor a7, s0, t2
  ld s4, -1672(a5)
  xor t2, a7, s7
  xor a7, a7, s9
  sd t2, -1688(a5)
  sd a7, 1976(a5)
  ld t0, 2000(a5)
  ld s10, -1664(a4)
  ld s0, 32(a2)
  ld t1, -1664(a3)
  ld a6, 2000(a3)
  ld s11, 2000(a4)
  xor s9, s9, s1
  xor s1, t6, t1
  xor ra, t3, a6
  xor s3, s3, s11
  xor t6, t6, t1
  xor s2, s2, a6
  xor t6, t6, s0
  xor t1, s8, s11
  xor s2, s2, t6
  ld t3, 16(sp)
  xor s11, t1, s2
  sd s3, 16(sp)
  xor a6, t5, s11
  xor s3, t4, t3
  xor t5, s9, t0
  xor t3, s3, a1
  xor a1, t5, s10
  xor t0, t3, s4
  xor t1, a1, a6
  xor a1, a7, s6
  ld s3, -1664(a5)
  xor t3, a1, t0
  xor s4, a1, t1
  sd t3, -1680(a5)
  sd s4, 1984(a5)
  ld a7, 2008(a5)
  ld a1, -1656(a4)
  ld s8, 40(a2)
  ld t4, -1656(a3)
  ld s6, 2008(a3)
  ld s9, 2008(a4)
  xor t5, s5, t1
  xor s5, s0, t4
  xor s1, s1, s6
  xor ra, ra, s9
  xor t1, s0, t4
  xor t4, t6, s6
  xor t6, t1, s8
  xor s0, s2, s9
  xor s6, t4, t6
  ld s2, 32(sp)
  xor s0, s0, s6
  xor a7, a7, t5
  xor s11, s11, s0
  xor s2, s2, s10
  xor a7, a7, a1
  xor s2, s2, s7
  xor t1, a7, s11
  xor a7, s2, s3
  xor t4, s4, t2
  addi a4, a4, 32
  xor t2, t4, a7
  xor t4, t4, t1
  sd t2, -1672(a5)
  sd t4, 1992(a5)
  addi a5, a5, 32
  addi a3, a3, 32
  addi a2, a2, 32
  ld s7, 40(sp)
  mv s4, s8
  bne a4, s7, .Lxpqc_hqc_5_product_4
  ld s2, -1688(a5)
  ld s5, 1984(a5)
  ld s8, -1680(a4)
  ld s10, 16(a2)
  ld s1, -1680(a3)
  ld s3, 1984(a3)
  ld s7, 1984(a4)
  xor a1, a1, a0
  xor s9, s4, s1
  xor t6, t6, s3
  xor t5, s9, s10
  xor s6, s6, s7
  xor t6, t6, t5
  xor a1, a1, t0
  xor s4, s6, t6
  xor a1, a1, s2
  xor t0, s0, s4
  xor t1, t1, a6
  xor s2, t4, t3
  xor t3, t1, s5
  xor a6, s2, a1
  xor s3, t3, s8
  sd a6, -1696(a5)
  xor t1, s3, t0
  ld s5, -1680(a5)
  xor s3, s2, t1
  ld s6, 1992(a5)
  sd s3, 1968(a5)
  ld t3, -1672(a4)
  ld s7, 24(a2)
  ld a2, -1672(a3)
  ld s0, 1992(a3)
  ld a4, 1992(a4)
  ld a3, 24(sp)
  xor s1, s10, a2
  xor a0, t5, s0
  xor s2, s1, s7
  xor t6, t6, a4
  xor s9, a0, s2
  xor a2, s8, a3
  xor s8, t6, s9
  xor a4, a2, a7
  xor a0, s4, s8
  xor s1, a4, s5
  xor a4, s11, t1
  xor t5, s3, t2
  xor a3, a4, s6
  xor a7, t5, s1
  xor s11, a3, t3
  sd a7, -1688(a5)
  xor s6, s11, a0
  ld t6, -1672(a5)
  xor s5, t5, s6
  ld t1, 2000(a5)
  sd s5, 1976(a5)
  xor t5, s2, s7
  ld a3, 16(sp)
  xor a4, s9, t5
  xor s10, t0, s6
  xor s9, s8, a4
  xor s3, t3, a3
  xor a3, s10, t1
  xor s3, s3, a1
  xor t1, a3, s9
  xor t6, t6, s3
  xor a3, s5, a6
  ld a1, -1664(a5)
  xor s0, a3, t6
  xor s3, a3, t1
  sd s0, -1680(a5)
  sd s3, 1984(a5)
  ld a3, 2008(a5)
  xor s10, t5, s7
  xor s11, ra, s1
  xor a2, a4, s10
  xor a4, s11, a1
  xor s2, a0, t1
  xor s3, s3, a7
  xor s2, s2, a3
  xor a3, s3, a4
  xor s2, s2, a2
  sd a3, -1672(a5)
  xor a4, s3, s2
  ld t3, 8(sp)
  sd a4, 1992(a5)
  li a0, 7104
  li a6, 12624
  addi a5, t3, 1632
  add a4, t3, a0
  add a3, t3, a6
  li s7, 18096
  li s9, 21984
  add a2, t3, s7
  add a6, t3, s9
  ld s2, 0(sp)
  li s11, 7008
  li s3, 10848
  addi t0, a5, 1760
  addi a1, s2, 1584
  add a0, s2, s11
  add a7, s2, s3
  .balign 4
.Lxpqc_hqc_5_product_5:  // 73 instructions, 0 stall cycles in the model (CVA6)
  ld ra, -1632(a5)
  ld s3, 176(a5)
  ld s0, 2032(a5)
  ld s1, -1632(a4)
  ld t6, 224(a4)
  ld s6, 2032(a4)
  ld s9, -1632(a3)
  ld s5, 176(a3)
  ld s2, 2032(a3)
  ld t1, -1632(a2)
  ld s8, 224(a2)
  ld s4, 2032(a2)
  ld s11, 0(a6)
  ld s7, 1808(a6)
  xor s3, s3, t6
  xor t3, s9, s6
  xor s0, s0, s5
  xor s9, s9, s8
  xor s2, s2, t6
  xor s8, s9, s1
  xor s2, s2, s4
  xor t1, t1, s11
  xor s2, s2, s5
  xor s9, t1, s6
  sd ra, -1584(a1)
  sd s3, 224(a1)
  sd t3, 2032(a1)
  sd s0, -1584(a0)
  sd s8, 224(a0)
  sd s2, 2032(a0)
  sd s9, 0(a7)
  sd s7, 1808(a7)
  ld s1, -1624(a5)
  ld s8, 184(a5)
  ld t5, 2040(a5)
  ld t6, -1624(a4)
  ld t1, 232(a4)
  ld s2, 2040(a4)
  ld ra, -1624(a3)
  ld s0, 184(a3)
  ld s11, 2040(a3)
  ld s3, -1624(a2)
  ld s6, 232(a2)
  ld s5, 2040(a2)
  ld t2, 8(a6)
  ld s9, 1816(a6)
  xor t3, t1, s8
  xor t4, ra, s2
  xor t5, t5, s0
  xor s6, s6, ra
  xor ra, s11, t1
  xor s11, s6, t6
  xor s6, ra, s5
  xor s5, t2, s3
  xor s0, s0, s6
  xor s2, s2, s5
  sd s1, -1576(a1)
  sd t3, 232(a1)
  sd t4, 2040(a1)
  sd t5, -1576(a0)
  sd s11, 232(a0)
  sd s0, 2040(a0)
  sd s2, 8(a7)
  sd s9, 1816(a7)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a6, a6, 16
  addi a1, a1, 16
  addi a0, a0, 16
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_5
  addi t0, a5, 48
  .balign 4
.Lxpqc_hqc_5_product_6:  // 69 instructions, 0 stall cycles in the model (CVA6)
  ld t1, -1632(a5)
  ld s5, 176(a5)
  ld t6, 2032(a5)
  ld t4, -1632(a4)
  ld s3, 224(a4)
  ld s0, 2032(a4)
  ld s4, -1632(a3)
  ld t3, 176(a3)
  ld s7, 2032(a3)
  ld s9, -1632(a2)
  ld s1, 224(a2)
  ld s6, 2032(a2)
  ld s2, 0(a6)
  xor s5, s5, s3
  xor t5, s4, s0
  xor t6, t6, t3
  xor s8, s1, s4
  xor s7, s7, s3
  xor s8, s8, t4
  xor s6, s6, s7
  xor s2, s2, s9
  xor ra, s6, t3
  xor s1, s2, s0
  sd t1, -1584(a1)
  sd s5, 224(a1)
  sd t5, 2032(a1)
  sd t6, -1584(a0)
  sd s8, 224(a0)
  sd ra, 2032(a0)
  sd s1, 0(a7)
  ld s3, -1624(a5)
  ld s0, 184(a5)
  ld s5, 2040(a5)
  ld s1, -1624(a4)
  ld s7, 232(a4)
  ld s8, 2040(a4)
  ld s2, -1624(a3)
  ld s9, 184(a3)
  ld s11, 2040(a3)
  ld t6, -1624(a2)
  ld t1, 232(a2)
  ld ra, 2040(a2)
  ld t5, 8(a6)
  xor t4, s7, s0
  xor s0, s2, s8
  xor s10, s5, s9
  xor t1, t1, s2
  xor t3, s11, s7
  xor t1, t1, s1
  xor s6, t3, ra
  xor ra, t5, t6
  xor s4, s6, s9
  xor ra, ra, s8
  sd s3, -1576(a1)
  sd t4, 232(a1)
  sd s0, 2040(a1)
  sd s10, -1576(a0)
  sd t1, 232(a0)
  sd s4, 2040(a0)
  sd ra, 8(a7)
  addi a5, a5, 16
  addi a4, a4, 16
  addi a3, a3, 16
  addi a2, a2, 16
  addi a6, a6, 16
  addi a1, a1, 16
  addi a0, a0, 16
  addi a7, a7, 16
  bne a5, t0, .Lxpqc_hqc_5_product_6
  .cfi_remember_state
  ld ra, 48(sp)
  ld s0, 56(sp)
  ld s1, 64(sp)
  ld s2, 72(sp)
  ld s3, 80(sp)
  ld s4, 88(sp)
  ld s5, 96(sp)
  ld s6, 104(sp)
  ld s7, 112(sp)
  ld s8, 120(sp)
  ld s9, 128(sp)
  ld s10, 136(sp)
  ld s11, 144(sp)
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
  addi sp, sp, 160
  .cfi_def_cfa_offset 0
  xpqc_check_shadow_stack
  ret
  .cfi_restore_state
xpqc_end_function xpqc_hqc_5_product
