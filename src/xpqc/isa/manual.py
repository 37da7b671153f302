"""The table as the manual of the instruction set."""

from xpqc.isa.table import CUSTOM_OPCODES, XLENS, Instruction, Unit, by_unit

INTRODUCTION = """\
# The Xpqc instruction set

Xpqc extends RV32 and RV64. Its instructions read up to three integer registers and write one. None
touches memory or a CSR, and only the sponge unit has state. The time that an instruction takes does
not depend on secret operands.

A *slice* is each 32 bits of a register, and a *lane* each 16, counted from the least significant.
`a:b` joins two registers, a above b. The exact meaning of each instruction, for every operand, is
its C model in `isa/model/`.

| From | Write | Include |
|---|---|---|
| C | `xpqc_insn_kem_mac_lo(a, b, c)` | `lite/generated/intrinsics.h` |
| assembly | `xpqc.kem.mac.lo a0, a1, a2, a3` | `lite/generated/instructions.inc` |

Both are under `lib/kernels/`, and expand to `.insn`, so stock clang and GCC serve.

## Encoding

| Opcodes | 31 | 30:27 | 26 | 25 | 24:20 | 19:15 | 14:12 | 11:7 |
|---|---|---|---|---|---|---|---|---|
| custom-0, -2, -3 | rs3[4] | rs3[3:0] | f[1] | f[0] | rs2 | rs1 | f[4:2] | rd |
| custom-1 | shift[5] | shift[4:1] | shift[0] | f[0] | rs2 | rs1 | f[3:1] | rd |

f is the function code. Fields that an instruction does not use must be zero, and the shift must be
below XLEN. Any other word is refused, and so traps as an illegal instruction.
"""


def _opcode_name(unit: Unit) -> str:
    return next(name for name, opcode in CUSTOM_OPCODES.items() if opcode == unit.opcode)


def _row(instruction: Instruction) -> str:
    only = "" if instruction.xlens == XLENS else f"RV{instruction.xlens[0]} only. "
    return (
        f"| `{instruction.name} {', '.join(instruction.operands)}` "
        f"| `{instruction.match:08x}` | {only}{instruction.meaning} |"
    )


def page() -> str:
    units = by_unit()
    lines = [
        INTRODUCTION,
        "| Unit | Opcode | f | Feature |",
        "|---|---|---|---|",
    ]
    lines += (
        f"| {unit.title} | {_opcode_name(unit)} | {unit.first} to {unit.first + unit.slots - 1} "
        f"| {unit.feature or 'always'} |"
        for unit in units
    )
    for unit, members in units.items():
        lines += ["", f"## {unit.title}", ""]
        lines += [unit.notes, ""] if unit.notes else []
        lines += ["| Instruction | Word, with operands 0 | Meaning |", "|---|---|---|"]
        lines += map(_row, members)
    return "\n".join(lines) + "\n"
