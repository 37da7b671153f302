// Generated from isa/instructions.toml by `python -m xpqc.codegen`. Do not edit.
#ifndef XPQC_MODEL_DECODER_H
#define XPQC_MODEL_DECODER_H

#include "../model/bitwise.h"
#include "../model/shuffle.h"
#include "../model/adder.h"
#include "../model/window.h"
#include "../model/multiplier.h"
#include "../model/binary.h"
#include "../model/aes.h"
#include "../model/sponge.h"

// X(name, xlen, match, mask, writes rd, needs the sponge unit), for the model model_<name>.
#define XPQC_INSTRUCTIONS(X) \
  X(xor3, 32, 0x0000000b, 0x0600707f, 1, 0) \
  X(xor3, 64, 0x0000000b, 0x0600707f, 1, 0) \
  X(bcax, 32, 0x0200000b, 0x0600707f, 1, 0) \
  X(bcax, 64, 0x0200000b, 0x0600707f, 1, 0) \
  X(choose, 32, 0x0400000b, 0x0600707f, 1, 0) \
  X(choose, 64, 0x0400000b, 0x0600707f, 1, 0) \
  X(majority, 32, 0x0600000b, 0x0600707f, 1, 0) \
  X(majority, 64, 0x0600000b, 0x0600707f, 1, 0) \
  X(theta, 32, 0x0000100b, 0x0600707f, 1, 0) \
  X(theta, 64, 0x0000100b, 0x0600707f, 1, 0) \
  X(pack16_lo, 32, 0x0000200b, 0xfe00707f, 1, 0) \
  X(pack16_lo, 64, 0x0000200b, 0xfe00707f, 1, 0) \
  X(pack16_hi, 32, 0x0200200b, 0xfe00707f, 1, 0) \
  X(pack16_hi, 64, 0x0200200b, 0xfe00707f, 1, 0) \
  X(bswap, 32, 0x0400200b, 0xfff0707f, 1, 0) \
  X(bswap, 64, 0x0400200b, 0xfff0707f, 1, 0) \
  X(unzip_even, 32, 0x0000300b, 0xfe00707f, 1, 0) \
  X(unzip_odd, 32, 0x0200300b, 0xfe00707f, 1, 0) \
  X(zip_lo, 32, 0x0400300b, 0xfe00707f, 1, 0) \
  X(zip_hi, 32, 0x0600300b, 0xfe00707f, 1, 0) \
  X(pack32_lo, 64, 0x0000300b, 0xfe00707f, 1, 0) \
  X(pack32_hi, 64, 0x0200300b, 0xfe00707f, 1, 0) \
  X(sha256_sum0, 32, 0x0000400b, 0x0600707f, 1, 0) \
  X(sha256_sum0, 64, 0x0000400b, 0x0600707f, 1, 0) \
  X(sha256_sum1, 32, 0x0200400b, 0x0600707f, 1, 0) \
  X(sha256_sum1, 64, 0x0200400b, 0x0600707f, 1, 0) \
  X(sha256_sig0, 32, 0x0400400b, 0x0600707f, 1, 0) \
  X(sha256_sig0, 64, 0x0400400b, 0x0600707f, 1, 0) \
  X(sha256_sig1, 32, 0x0600400b, 0x0600707f, 1, 0) \
  X(sha256_sig1, 64, 0x0600400b, 0x0600707f, 1, 0) \
  X(sha512_sum0, 32, 0x0000500b, 0x0600707f, 1, 0) \
  X(sha512_sum0, 64, 0x0000500b, 0x0600707f, 1, 0) \
  X(sha512_sum1, 32, 0x0200500b, 0x0600707f, 1, 0) \
  X(sha512_sum1, 64, 0x0200500b, 0x0600707f, 1, 0) \
  X(sha512_sig0, 32, 0x0400500b, 0x0600707f, 1, 0) \
  X(sha512_sig0, 64, 0x0400500b, 0x0600707f, 1, 0) \
  X(sha512_sig1, 32, 0x0600500b, 0x0600707f, 1, 0) \
  X(sha512_sig1, 64, 0x0600500b, 0x0600707f, 1, 0) \
  X(kem_accept, 32, 0x0000600b, 0xfe00707f, 1, 0) \
  X(kem_accept, 64, 0x0000600b, 0xfe00707f, 1, 0) \
  X(sha512_sig0_hi, 32, 0x0400700b, 0x0600707f, 1, 0) \
  X(sha512_sig1_hi, 32, 0x0600700b, 0x0600707f, 1, 0) \
  X(funnel, 32, 0x0000002b, 0x8200707f, 1, 0) \
  X(funnel, 64, 0x0000002b, 0x0200707f, 1, 0) \
  X(xorror, 32, 0x0200002b, 0x8200707f, 1, 0) \
  X(xorror, 64, 0x0200002b, 0x0200707f, 1, 0) \
  X(kem_cbd2, 32, 0x0000102b, 0x8200707f, 1, 0) \
  X(kem_cbd2, 64, 0x0000102b, 0x0200707f, 1, 0) \
  X(kem_cbd3, 32, 0x0200102b, 0x8200707f, 1, 0) \
  X(kem_cbd3, 64, 0x0200102b, 0x0200707f, 1, 0) \
  X(kem_pack10, 32, 0x0000202b, 0x8200707f, 1, 0) \
  X(kem_pack10, 64, 0x0000202b, 0x0200707f, 1, 0) \
  X(kem_pack11, 32, 0x0200202b, 0x8200707f, 1, 0) \
  X(kem_pack11, 64, 0x0200202b, 0x0200707f, 1, 0) \
  X(kem_pack12, 32, 0x0000302b, 0x8200707f, 1, 0) \
  X(kem_pack12, 64, 0x0000302b, 0x0200707f, 1, 0) \
  X(kem_unpack10, 32, 0x0000602b, 0x8200707f, 1, 0) \
  X(kem_unpack10, 64, 0x0000602b, 0x0200707f, 1, 0) \
  X(kem_unpack11, 32, 0x0200602b, 0x8200707f, 1, 0) \
  X(kem_unpack11, 64, 0x0200602b, 0x0200707f, 1, 0) \
  X(kem_unpack12, 32, 0x0000702b, 0x8200707f, 1, 0) \
  X(kem_unpack12, 64, 0x0000702b, 0x0200707f, 1, 0) \
  X(kem_mac_lo, 32, 0x0000005b, 0x0600707f, 1, 0) \
  X(kem_mac_lo, 64, 0x0000005b, 0x0600707f, 1, 0) \
  X(kem_msc_lo, 32, 0x0200005b, 0x0600707f, 1, 0) \
  X(kem_msc_lo, 64, 0x0200005b, 0x0600707f, 1, 0) \
  X(kem_mac_hi, 32, 0x0400005b, 0x0600707f, 1, 0) \
  X(kem_mac_hi, 64, 0x0400005b, 0x0600707f, 1, 0) \
  X(kem_msc_hi, 32, 0x0600005b, 0x0600707f, 1, 0) \
  X(kem_msc_hi, 64, 0x0600005b, 0x0600707f, 1, 0) \
  X(dsa_mac, 32, 0x0000105b, 0x0600707f, 1, 0) \
  X(dsa_mac, 64, 0x0000105b, 0x0600707f, 1, 0) \
  X(dsa_msc, 32, 0x0200105b, 0x0600707f, 1, 0) \
  X(dsa_msc, 64, 0x0200105b, 0x0600707f, 1, 0) \
  X(dsa_round, 32, 0x0400105b, 0x0600707f, 1, 0) \
  X(dsa_round, 64, 0x0400105b, 0x0600707f, 1, 0) \
  X(kem_scale, 32, 0x0000205b, 0xfe00707f, 1, 0) \
  X(kem_scale, 64, 0x0000205b, 0xfe00707f, 1, 0) \
  X(frodo_dot, 32, 0x0000305b, 0x0600707f, 1, 0) \
  X(frodo_dot, 64, 0x0000305b, 0x0600707f, 1, 0) \
  X(clmul_lo, 32, 0x0000405b, 0x0600707f, 1, 0) \
  X(clmul_lo, 64, 0x0000405b, 0x0600707f, 1, 0) \
  X(clmul_hi, 32, 0x0200405b, 0x0600707f, 1, 0) \
  X(clmul_hi, 64, 0x0200405b, 0x0600707f, 1, 0) \
  X(gf_mac, 32, 0x0400405b, 0x0600707f, 1, 0) \
  X(gf_mac, 64, 0x0400405b, 0x0600707f, 1, 0) \
  X(scatter, 32, 0x0600405b, 0x0600707f, 1, 0) \
  X(scatter, 64, 0x0600405b, 0x0600707f, 1, 0) \
  X(aes_round_lo, 32, 0x0000505b, 0x0600707f, 1, 0) \
  X(aes_round_lo, 64, 0x0000505b, 0x0600707f, 1, 0) \
  X(aes_round_hi, 32, 0x0200505b, 0x0600707f, 1, 0) \
  X(aes_round_hi, 64, 0x0200505b, 0x0600707f, 1, 0) \
  X(aes_last_lo, 32, 0x0400505b, 0x0600707f, 1, 0) \
  X(aes_last_lo, 64, 0x0400505b, 0x0600707f, 1, 0) \
  X(aes_last_hi, 32, 0x0600505b, 0x0600707f, 1, 0) \
  X(aes_last_hi, 64, 0x0600505b, 0x0600707f, 1, 0) \
  X(sponge_absorb, 32, 0x0000007b, 0xfe007fff, 0, 1) \
  X(sponge_absorb, 64, 0x0000007b, 0xfe007fff, 0, 1) \
  X(sponge_pad, 32, 0x0200007b, 0xfe007fff, 0, 1) \
  X(sponge_pad, 64, 0x0200007b, 0xfe007fff, 0, 1) \
  X(sponge_chain, 32, 0x0400007b, 0x06007fff, 0, 1) \
  X(sponge_chain, 64, 0x0400007b, 0x06007fff, 0, 1) \
  X(sponge_squeeze, 32, 0x0600007b, 0xfffff07f, 1, 1) \
  X(sponge_squeeze, 64, 0x0600007b, 0xfffff07f, 1, 1) \
  X(sponge_kem, 32, 0x0000107b, 0xfffff07f, 1, 1) \
  X(sponge_kem, 64, 0x0000107b, 0xfffff07f, 1, 1) \
  X(sponge_dsa, 32, 0x0200107b, 0xfffff07f, 1, 1) \
  X(sponge_dsa, 64, 0x0200107b, 0xfffff07f, 1, 1) \
  X(sponge_eta2, 32, 0x0400107b, 0xfffff07f, 1, 1) \
  X(sponge_eta2, 64, 0x0400107b, 0xfffff07f, 1, 1) \
  X(sponge_eta4, 32, 0x0600107b, 0xfffff07f, 1, 1) \
  X(sponge_eta4, 64, 0x0600107b, 0xfffff07f, 1, 1) \
  X(sponge_control, 32, 0x0000207b, 0xfff0707f, 1, 1) \
  X(sponge_control, 64, 0x0000207b, 0xfff0707f, 1, 1) \
  X(sponge_claim, 32, 0x0200207b, 0xfff0707f, 1, 1) \
  X(sponge_claim, 64, 0x0200207b, 0xfff0707f, 1, 1) \
  X(sponge_start, 32, 0x0400207b, 0xfff07fff, 0, 1) \
  X(sponge_start, 64, 0x0400207b, 0xfff07fff, 0, 1) \
  X(sponge_wipe, 32, 0x0600207b, 0xfffff07f, 1, 1) \
  X(sponge_wipe, 64, 0x0600207b, 0xfffff07f, 1, 1)

#endif
