// Generated from isa/instructions.toml by `python -m xpqc.codegen`. Do not edit.
//
// The Xpqc instructions for C. Registers are uintptr_t, and a shift is a constant expression.
#ifndef XPQC_INTRINSICS_H
#define XPQC_INTRINSICS_H

#include <stdint.h>

// `rs1 ^ rs2 ^ rs3`: Keccak's column parity.
#define xpqc_insn_xor3(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 0, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs1 ^ (~rs2 & rs3)`: Keccak's χ.
#define xpqc_insn_bcax(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 0, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// The bits of rs2 where rs1 is set, else those of rs3: SHA-2's Ch, and a constant-time select.
#define xpqc_insn_choose(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 0, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// The bits set in at least two operands: SHA-2's Maj.
#define xpqc_insn_majority(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 0, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs1 ^ rs2 ^ rol(rs3, 1)`: Keccak's θ.
#define xpqc_insn_theta(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 1, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// In each slice, the low lane of rs1 and above it the low lane of rs2.
#define xpqc_insn_pack16_lo(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 2, 0, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })

// In each slice, the high lane of rs1 and above it the high lane of rs2.
#define xpqc_insn_pack16_hi(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 2, 1, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })

// Reverses the bytes of each slice.
#define xpqc_insn_bswap(rs1_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 2, 2, %[rd], %z[rs1], x0" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_))); xpqc_rd; })

#if __riscv_xlen == 32
// The even bits of rs2:rs1, a Keccak lane.
#define xpqc_insn_unzip_even(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 0, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

#if __riscv_xlen == 32
// The odd bits of rs2:rs1.
#define xpqc_insn_unzip_odd(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 1, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

#if __riscv_xlen == 32
// The low word of the lane whose even bits are rs1 and odd bits rs2.
#define xpqc_insn_zip_lo(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 2, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

#if __riscv_xlen == 32
// The high word of that lane.
#define xpqc_insn_zip_hi(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 3, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

#if __riscv_xlen == 64
// The low slice of rs1 and above it the low slice of rs2.
#define xpqc_insn_pack32_lo(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 0, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

#if __riscv_xlen == 64
// The high slice of rs1 and above it the high slice of rs2.
#define xpqc_insn_pack32_hi(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 3, 1, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })
#endif

// `rs2 + rs3 + Σ0(rs1)`.
#define xpqc_insn_sha256_sum0(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 4, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + rs3 + Σ1(rs1)`.
#define xpqc_insn_sha256_sum1(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 4, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + rs3 + σ0(rs1)`.
#define xpqc_insn_sha256_sig0(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 4, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + rs3 + σ1(rs1)`.
#define xpqc_insn_sha256_sig1(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 4, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + Σ0(x)`.
#define xpqc_insn_sha512_sum0(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 5, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + Σ1(x)`.
#define xpqc_insn_sha512_sum1(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 5, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + σ0(x)`.
#define xpqc_insn_sha512_sig0(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 5, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + σ1(x)`.
#define xpqc_insn_sha512_sig1(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 5, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs2 + 2` if the low 12 bits of rs1 are below 3329, else rs2: the pointer of a rejection sampler.
#define xpqc_insn_kem_accept(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x0b, 6, 0, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })

#if __riscv_xlen == 32
// rs2 plus the high half of σ0(rs1:rs3).
#define xpqc_insn_sha512_sig0_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 7, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })
#endif

#if __riscv_xlen == 32
// rs2 plus the high half of σ1(rs1:rs3).
#define xpqc_insn_sha512_sig1_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x0b, 7, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })
#endif

// w. It unpacks a field, packs one by shifting it into rs1 from above, and rotates.
#define xpqc_insn_funnel(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 0, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// `rs1 ^ rs2`, rotated right by shift: Keccak's θ and ρ.
#define xpqc_insn_xorror(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 0, 1+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// Lane i is the centred binomial sample (η = 2) of bits 4i and up of w, mod 3329.
#define xpqc_insn_kem_cbd2(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 1, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// The same for η = 3, from bits 6i and up.
#define xpqc_insn_kem_cbd3(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 1, 1+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// As kem.pack12 for d = 10.
#define xpqc_insn_kem_pack10(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 2, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// As kem.pack12 for d = 11.
#define xpqc_insn_kem_pack11(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 2, 1+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// The low d bits of each lane of w, side by side from bit 0 up, for d = 12.
#define xpqc_insn_kem_pack12(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 3, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// As kem.unpack12 for d = 10.
#define xpqc_insn_kem_unpack10(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 6, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// As kem.unpack12 for d = 11.
#define xpqc_insn_kem_unpack11(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 6, 1+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// Lane i is the 12 bits of w from bit d·i up, with the low 12 − d cleared, for d = 12. Fields thus start at bit 12 − d of w, and come out times 2^(12 − d).
#define xpqc_insn_kem_unpack12(rs1_, rs2_, shift_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x2b, 7, 0+2*(%[shift]), %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [shift] "n"(shift_)); xpqc_rd; })

// Each lane is `rs3 + rs1·b / 2^16` mod 3329, where b is the low lane of rs2.
#define xpqc_insn_kem_mac_lo(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 0, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// The same with the product subtracted. One of each is a butterfly.
#define xpqc_insn_kem_msc_lo(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 0, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// As kem.mac.lo, where b is the high lane of rs2.
#define xpqc_insn_kem_mac_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 0, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// As kem.msc.lo, where b is the high lane of rs2.
#define xpqc_insn_kem_msc_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 0, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs3 + rs1·rs2 / 2^26` mod 8380417.
#define xpqc_insn_dsa_mac(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 1, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs3 − rs1·rs2 / 2^26` mod 8380417.
#define xpqc_insn_dsa_msc(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 1, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// `rs1·rs2 / 2^40`, rounded, mod 64; or 0 if that equals the low 6 bits of rs3. HighBits, for rs2 = ⌊2^40 / 2γ₂⌋ and rs3 = (q − 1) / 2γ₂.
#define xpqc_insn_dsa_round(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 1, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// Each lane is `rs1·b / 2^23`, rounded, where b is the low 23 bits of rs2. Compression (before its mod 2^d) for b = ⌈2^(23 + d) / q⌉; decompression of unpacked fields for b = q·2^11.
#define xpqc_insn_kem_scale(rs1_, rs2_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r 0x5b, 2, 0, %[rd], %z[rs1], %z[rs2]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_))); xpqc_rd; })

// Lane i is `rs3 + s[2i]·a[0] + s[2i + 1]·a[1]` mod 2^16, where a is the lanes of rs2, and s the bytes of rs1 as signed 6-bit numbers.
#define xpqc_insn_frodo_dot(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 3, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// rs3 xor the low word of the carry-less product of rs1 and rs2.
#define xpqc_insn_clmul_lo(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 4, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// rs3 xor the high word of that product.
#define xpqc_insn_clmul_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 4, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// rs3 xor each byte of rs1 times the low byte of rs2, in HQC's GF(256) (0x11D).
#define xpqc_insn_gf_mac(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 4, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// rs3 as word number rs2 (mod 2^16 / XLEN) of a bit vector, with the bit flipped at each position that a lane of rs1 names.
#define xpqc_insn_scatter(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 4, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// rs3 with its halves swapped, xor MixColumns of the column (S(a), S(b), 0, 0), where a is row 0 of rs1 and b row 1 of rs2.
#define xpqc_insn_aes_round_lo(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 5, 0, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// The same, where a is row 2 of rs1 and b row 3 of rs2.
#define xpqc_insn_aes_round_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 5, 1, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// As aes.round.lo, without MixColumns.
#define xpqc_insn_aes_last_lo(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 5, 2, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// As aes.round.hi, without MixColumns.
#define xpqc_insn_aes_last_hi(rs1_, rs2_, rs3_) \
  __extension__({ uintptr_t xpqc_rd; __asm__(".insn r4 0x5b, 5, 3, %[rd], %z[rs1], %z[rs2], %z[rs3]" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_))); xpqc_rd; })

// Xors its lane into the lane at the position, and advances by 8.
#define xpqc_insn_sponge_absorb(rs1_, rs2_) \
  __asm__ volatile(".insn r 0x7b, 0, 0, x0, %z[rs1], %z[rs2]" :  : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)))

// Xors in its lane, which holds the last bytes and the suffix, flips the last bit of the block, and permutes.
#define xpqc_insn_sponge_pad(rs1_, rs2_) \
  __asm__ volatile(".insn r 0x7b, 0, 1, x0, %z[rs1], %z[rs2]" :  : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)))

// As sponge.pad after SLH-DSA's PK.seed, ADRS and a value (n = 16, 24 or 32, told by the position); then rs3 mod 16 more steps of F, each on the last result at the next hash address. After a WOTS_PRF address comes WOTS_HASH at the same hash address.
#define xpqc_insn_sponge_chain(rs1_, rs2_, rs3_) \
  __asm__ volatile(".insn r4 0x7b, 0, 2, x0, %z[rs1], %z[rs2], %z[rs3]" :  : [rs1] "rJ"((uintptr_t)(rs1_)), [rs2] "rJ"((uintptr_t)(rs2_)), [rs3] "rJ"((uintptr_t)(rs3_)))

// The XLEN / 8 bytes at the position, which may be any byte. Advances past them.
#define xpqc_insn_sponge_squeeze() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 0, 3, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

// Each lane is the next coefficient that ML-KEM's SampleNTT accepts.
#define xpqc_insn_sponge_kem() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 1, 0, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

// Each slice is the next coefficient that ML-DSA's RejNTTPoly accepts.
#define xpqc_insn_sponge_dsa() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 1, 1, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

// Each lane is the next half-byte below 15, mod 5: η less a coefficient of ML-DSA's RejBoundedPoly, for η = 2.
#define xpqc_insn_sponge_eta2() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 1, 2, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

// Each lane is the next half-byte below 9: the same for η = 4.
#define xpqc_insn_sponge_eta4() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 1, 3, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

// Gives the control word and replaces it with rs1.
#define xpqc_insn_sponge_control(rs1_) \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 2, 0, %[rd], %z[rs1], x0" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_))); xpqc_rd; })

// Gives the owner. If that is 0, rs1 becomes the owner.
#define xpqc_insn_sponge_claim(rs1_) \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 2, 1, %[rd], %z[rs1], x0" : [rd] "=r"(xpqc_rd) : [rs1] "rJ"((uintptr_t)(rs1_))); xpqc_rd; })

// Zeroes the Keccak state and sets the control word to rs1: the rate, to start a hash.
#define xpqc_insn_sponge_start(rs1_) \
  __asm__ volatile(".insn r 0x7b, 2, 2, x0, %z[rs1], x0" :  : [rs1] "rJ"((uintptr_t)(rs1_)))

// Gives the owner, and zeroes all of the unit's state, the owner included.
#define xpqc_insn_sponge_wipe() \
  __extension__({ uintptr_t xpqc_rd; __asm__ volatile(".insn r 0x7b, 2, 3, %[rd], x0, x0" : [rd] "=r"(xpqc_rd) : ); xpqc_rd; })

#endif
