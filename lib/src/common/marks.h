// Marks for `xpqc ctcheck`, in C and assembly. Each is one of the hints that RISC-V leaves to
// custom use, and does nothing on any core:
//
//   slt zero, address, length    those bytes are public from here on
//   slti zero, register, mark    one of the marks below
//
// A mark has to be an instruction. A bare address would also be reached by the paths that join
// there, on which the same register may hold a secret.
#ifndef XPQC_COMMON_MARKS_H
#define XPQC_COMMON_MARKS_H

// The register is public from here on.
#define XPQC_MARK_PUBLIC_REGISTER 0

// Until the next hash starts, the sponge unit's samplers may show which candidates they reject.
#define XPQC_MARK_PUBLIC_REJECTIONS 1

// A public call has returned, so neither a register nor the sponge unit may hold a secret.
#define XPQC_MARK_NO_SECRET_LEFT 2

// As many bits of the vector mask v0 as the register says are public from here on.
#define XPQC_MARK_PUBLIC_MASK 3

#endif
