"""The Xpqc instruction set: its table, and the files that are generated from it."""

from xpqc.isa import c, manual, rtl
from xpqc.isa.table import Instruction, Unit, instructions

__all__ = ["Instruction", "Unit", "generated_files", "instructions"]


def generated_files() -> dict[str, str]:
    """The text of each generated file, by its path in the repository."""
    return {
        "rtl/coprocessor/generated/xpqc_isa_pkg.sv": rtl.decode_package(),
        "lib/kernels/lite/generated/intrinsics.h": c.intrinsics(),
        "lib/kernels/lite/generated/instructions.inc": c.assembler_macros(),
        "isa/generated/decoder.h": c.model_decoder(),
        "docs/isa.md": manual.page(),
    }
