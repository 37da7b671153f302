// Generated from isa/instructions.toml by `python -m xpqc.codegen`. Do not edit.

.macro xpqc.xor3 rd, rs1, rs2, rs3
  .insn r4 0x0b, 0, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.bcax rd, rs1, rs2, rs3
  .insn r4 0x0b, 0, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.choose rd, rs1, rs2, rs3
  .insn r4 0x0b, 0, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.majority rd, rs1, rs2, rs3
  .insn r4 0x0b, 0, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.theta rd, rs1, rs2, rs3
  .insn r4 0x0b, 1, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.pack16.lo rd, rs1, rs2
  .insn r 0x0b, 2, 0, \rd, \rs1, \rs2
.endm

.macro xpqc.pack16.hi rd, rs1, rs2
  .insn r 0x0b, 2, 1, \rd, \rs1, \rs2
.endm

.macro xpqc.bswap rd, rs1
  .insn r 0x0b, 2, 2, \rd, \rs1, x0
.endm

.macro xpqc.unzip.even rd, rs1, rs2
  .insn r 0x0b, 3, 0, \rd, \rs1, \rs2
.endm

.macro xpqc.unzip.odd rd, rs1, rs2
  .insn r 0x0b, 3, 1, \rd, \rs1, \rs2
.endm

.macro xpqc.zip.lo rd, rs1, rs2
  .insn r 0x0b, 3, 2, \rd, \rs1, \rs2
.endm

.macro xpqc.zip.hi rd, rs1, rs2
  .insn r 0x0b, 3, 3, \rd, \rs1, \rs2
.endm

.macro xpqc.pack32.lo rd, rs1, rs2
  .insn r 0x0b, 3, 0, \rd, \rs1, \rs2
.endm

.macro xpqc.pack32.hi rd, rs1, rs2
  .insn r 0x0b, 3, 1, \rd, \rs1, \rs2
.endm

.macro xpqc.sha256.sum0 rd, rs1, rs2, rs3
  .insn r4 0x0b, 4, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha256.sum1 rd, rs1, rs2, rs3
  .insn r4 0x0b, 4, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha256.sig0 rd, rs1, rs2, rs3
  .insn r4 0x0b, 4, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha256.sig1 rd, rs1, rs2, rs3
  .insn r4 0x0b, 4, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha512.sum0 rd, rs1, rs2, rs3
  .insn r4 0x0b, 5, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha512.sum1 rd, rs1, rs2, rs3
  .insn r4 0x0b, 5, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha512.sig0 rd, rs1, rs2, rs3
  .insn r4 0x0b, 5, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha512.sig1 rd, rs1, rs2, rs3
  .insn r4 0x0b, 5, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.kem.accept rd, rs1, rs2
  .insn r 0x0b, 6, 0, \rd, \rs1, \rs2
.endm

.macro xpqc.sha512.sig0.hi rd, rs1, rs2, rs3
  .insn r4 0x0b, 7, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sha512.sig1.hi rd, rs1, rs2, rs3
  .insn r4 0x0b, 7, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.funnel rd, rs1, rs2, shift
  .insn r 0x2b, 0, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.xorror rd, rs1, rs2, shift
  .insn r 0x2b, 0, 1+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.cbd2 rd, rs1, rs2, shift
  .insn r 0x2b, 1, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.cbd3 rd, rs1, rs2, shift
  .insn r 0x2b, 1, 1+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.pack10 rd, rs1, rs2, shift
  .insn r 0x2b, 2, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.pack11 rd, rs1, rs2, shift
  .insn r 0x2b, 2, 1+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.pack12 rd, rs1, rs2, shift
  .insn r 0x2b, 3, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.unpack10 rd, rs1, rs2, shift
  .insn r 0x2b, 6, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.unpack11 rd, rs1, rs2, shift
  .insn r 0x2b, 6, 1+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.unpack12 rd, rs1, rs2, shift
  .insn r 0x2b, 7, 0+2*(\shift), \rd, \rs1, \rs2
.endm

.macro xpqc.kem.mac.lo rd, rs1, rs2, rs3
  .insn r4 0x5b, 0, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.kem.msc.lo rd, rs1, rs2, rs3
  .insn r4 0x5b, 0, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.kem.mac.hi rd, rs1, rs2, rs3
  .insn r4 0x5b, 0, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.kem.msc.hi rd, rs1, rs2, rs3
  .insn r4 0x5b, 0, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.dsa.mac rd, rs1, rs2, rs3
  .insn r4 0x5b, 1, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.dsa.msc rd, rs1, rs2, rs3
  .insn r4 0x5b, 1, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.dsa.round rd, rs1, rs2, rs3
  .insn r4 0x5b, 1, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.kem.scale rd, rs1, rs2
  .insn r 0x5b, 2, 0, \rd, \rs1, \rs2
.endm

.macro xpqc.frodo.dot rd, rs1, rs2, rs3
  .insn r4 0x5b, 3, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.clmul.lo rd, rs1, rs2, rs3
  .insn r4 0x5b, 4, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.clmul.hi rd, rs1, rs2, rs3
  .insn r4 0x5b, 4, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.gf.mac rd, rs1, rs2, rs3
  .insn r4 0x5b, 4, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.scatter rd, rs1, rs2, rs3
  .insn r4 0x5b, 4, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.aes.round.lo rd, rs1, rs2, rs3
  .insn r4 0x5b, 5, 0, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.aes.round.hi rd, rs1, rs2, rs3
  .insn r4 0x5b, 5, 1, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.aes.last.lo rd, rs1, rs2, rs3
  .insn r4 0x5b, 5, 2, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.aes.last.hi rd, rs1, rs2, rs3
  .insn r4 0x5b, 5, 3, \rd, \rs1, \rs2, \rs3
.endm

.macro xpqc.sponge.absorb rs1, rs2
  .insn r 0x7b, 0, 0, x0, \rs1, \rs2
.endm

.macro xpqc.sponge.pad rs1, rs2
  .insn r 0x7b, 0, 1, x0, \rs1, \rs2
.endm

.macro xpqc.sponge.chain rs1, rs2, rs3
  .insn r4 0x7b, 0, 2, x0, \rs1, \rs2, \rs3
.endm

.macro xpqc.sponge.squeeze rd
  .insn r 0x7b, 0, 3, \rd, x0, x0
.endm

.macro xpqc.sponge.kem rd
  .insn r 0x7b, 1, 0, \rd, x0, x0
.endm

.macro xpqc.sponge.dsa rd
  .insn r 0x7b, 1, 1, \rd, x0, x0
.endm

.macro xpqc.sponge.eta2 rd
  .insn r 0x7b, 1, 2, \rd, x0, x0
.endm

.macro xpqc.sponge.eta4 rd
  .insn r 0x7b, 1, 3, \rd, x0, x0
.endm

.macro xpqc.sponge.control rd, rs1
  .insn r 0x7b, 2, 0, \rd, \rs1, x0
.endm

.macro xpqc.sponge.claim rd, rs1
  .insn r 0x7b, 2, 1, \rd, \rs1, x0
.endm

.macro xpqc.sponge.start rs1
  .insn r 0x7b, 2, 2, x0, \rs1, x0
.endm

.macro xpqc.sponge.wipe rd
  .insn r 0x7b, 2, 3, \rd, x0, x0
.endm
