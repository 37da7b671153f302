"""The programs of the FrodoKEM processor, and their assembler."""

from xpqc.frodo.assembler import rom_module
from xpqc.frodo.programs import all_programs


def generated_files() -> dict[str, str]:
    return {"rtl/frodo/generated/xpqc_frodo_rom.sv": rom_module(all_programs())}
