"""The table as C intrinsics, as assembler macros, and as the decoder of the C model."""

from collections.abc import Callable

from xpqc.isa.table import XLENS, Instruction, by_unit, instructions


def _directive(instruction: Instruction, spell: Callable[[str], str]) -> str:
    """A `.insn` directive, which stock assemblers accept. `spell` names an operand in it."""
    fields = [
        spell(name) if name in instruction.operands else "x0" for name in ("rd", "rs1", "rs2")
    ]
    form, funct = "r", str(instruction.funct_low)
    if "rs3" in instruction.operands:
        form = "r4"
        fields.append(spell("rs3"))
    if instruction.has_shift:
        funct += f"+2*({spell('shift')})"
    return f".insn {form} {instruction.unit.opcode:#04x}, {instruction.funct3}, {funct}, " + (
        ", ".join(fields)
    )


def _intrinsic(instruction: Instruction) -> str:
    name = f"xpqc_insn_{instruction.identifier}"
    text = _directive(instruction, lambda name: f"%z[{name}]" if "rs" in name else f"%[{name}]")
    inputs = [f'[{source}] "rJ"((uintptr_t)({source}_))' for source in instruction.sources]
    parameters = [f"{operand}_" for operand in instruction.operands if operand != "rd"]
    if instruction.has_shift:
        inputs.append('[shift] "n"(shift_)')
    output = '[rd] "=r"(xpqc_rd)' if instruction.writes else ""
    keyword = "__asm__ volatile" if instruction.stateful else "__asm__"
    statement = f'{keyword}("{text}" : {output} : {", ".join(inputs)})'
    if instruction.writes:
        statement = f"__extension__({{ uintptr_t xpqc_rd; {statement}; xpqc_rd; }})"
    return f"// {instruction.meaning}\n#define {name}({', '.join(parameters)}) \\\n  {statement}"


def intrinsics() -> str:
    blocks = []
    for instruction in instructions().values():
        block = _intrinsic(instruction)
        if instruction.xlens != XLENS:
            block = f"#if __riscv_xlen == {instruction.xlens[0]}\n{block}\n#endif"
        blocks.append(block)
    body = "\n\n".join(blocks)
    return f"""\
//
// The Xpqc instructions for C. Registers are uintptr_t, and a shift is a constant expression.
#ifndef XPQC_INTRINSICS_H
#define XPQC_INTRINSICS_H

#include <stdint.h>

{body}

#endif
"""


def assembler_macros() -> str:
    macros = (
        f".macro {instruction.mnemonic} {', '.join(instruction.operands)}\n"
        + "  "
        + _directive(instruction, lambda name: "\\" + name)
        + "\n.endm\n"
        for instruction in instructions().values()
    )
    return "\n" + "\n".join(macros)


def model_decoder() -> str:
    includes = "\n".join(f'#include "../model/{unit.name}.h"' for unit in by_unit())
    rows = " \\\n".join(
        f"  X({row.identifier}, {xlen}, {row.match:#010x}, {row.mask(xlen):#010x}, "
        f"{int(row.writes)}, {int(row.stateful)})"
        for row in instructions().values()
        for xlen in row.xlens
    )
    return f"""\
#ifndef XPQC_MODEL_DECODER_H
#define XPQC_MODEL_DECODER_H

{includes}

// X(name, xlen, match, mask, writes rd, needs the sponge unit), for the model model_<name>.
#define XPQC_INSTRUCTIONS(X) \\
{rows}

#endif
"""
