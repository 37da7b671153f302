"""The instruction table, and the rules that turn a unit and a slot into an encoding."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from xpqc.paths import ISA

CUSTOM_OPCODES = {"custom-0": 0x0B, "custom-1": 0x2B, "custom-2": 0x5B, "custom-3": 0x7B}
FIELD_POSITIONS = {"rd": 7, "rs1": 15, "rs2": 20, "rs3": 27, "shift": 26}
SOURCES = ("rs1", "rs2", "rs3")
XLENS = (32, 64)

# In this opcode a shift amount takes the place of rs3 and of one function bit.
SHIFT_OPCODE = CUSTOM_OPCODES["custom-1"]


class TableError(ValueError):
    """The table breaks one of its own rules."""


@dataclass(frozen=True)
class Unit:
    name: str
    title: str
    opcode: int
    first: int
    slots: int
    feature: str = ""
    stateful: bool = False
    notes: str = ""

    @property
    def low_function_bits(self) -> int:
        """How many bits of the function code lie from bit 25 up. The rest are funct3."""
        return 1 if self.opcode == SHIFT_OPCODE else 2


@dataclass(frozen=True)
class Instruction:
    name: str
    unit: Unit
    slot: int
    operands: tuple[str, ...]
    meaning: str
    xlens: tuple[int, ...] = XLENS
    feature: str = ""

    @property
    def identifier(self) -> str:
        return self.name.replace(".", "_")

    @property
    def mnemonic(self) -> str:
        """The name of its assembler macro."""
        return f"xpqc.{self.name}"

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(name for name in self.operands if name in SOURCES)

    @property
    def writes(self) -> bool:
        return "rd" in self.operands

    @property
    def has_shift(self) -> bool:
        return "shift" in self.operands

    @property
    def stateful(self) -> bool:
        return self.unit.stateful

    @property
    def funct3(self) -> int:
        return (self.unit.first + self.slot) >> self.unit.low_function_bits

    @property
    def funct_low(self) -> int:
        """funct2 of an R4-type instruction, or the fixed part of an R-type's funct7."""
        return (self.unit.first + self.slot) % (1 << self.unit.low_function_bits)

    @property
    def match(self) -> int:
        return self.funct_low << 25 | self.funct3 << 12 | self.unit.opcode

    def mask(self, xlen: int) -> int:
        """The bits that must equal `match`: all but the operands. Unused fields are zero."""
        largest = dict.fromkeys(FIELD_POSITIONS, 31) | {"shift": xlen - 1}
        return 0xFFFFFFFF ^ self.match ^ self.encode(**largest)

    def encode(self, **fields: int) -> int:
        """The instruction word. Fields that the instruction lacks are ignored."""
        return self.match | sum(fields[name] << FIELD_POSITIONS[name] for name in self.operands)


def parse(text: str) -> tuple[Instruction, ...]:
    """The instructions of a table, checked."""
    table: list[Instruction] = []
    for name, fields in tomllib.loads(text)["unit"].items():
        rows = fields.pop("instructions")
        if fields["opcode"] not in CUSTOM_OPCODES:
            raise TableError(f"unit {name}: {fields['opcode']} is not a custom opcode")
        unit = Unit(name=name, **fields | {"opcode": CUSTOM_OPCODES[fields["opcode"]]})
        table += (_instruction(unit, name, row) for name, row in rows.items())
    _check_overlaps(table)
    return tuple(table)


def _instruction(unit: Unit, name: str, row: Mapping[str, Any]) -> Instruction:
    operands = tuple(row["operands"].split(", "))
    xlens = (row["xlen"],) if "xlen" in row else XLENS
    feature = row.get("feature", unit.feature)
    instruction = Instruction(name, unit, row["slot"], operands, row["meaning"], xlens, feature)
    if unit.slots.bit_count() != 1 or unit.first % unit.slots:
        raise TableError(f"unit {unit.name}: its block is not an aligned power of two")
    if not 0 <= instruction.slot < unit.slots or instruction.funct3 > 7:
        raise TableError(f"{name}: slot {instruction.slot} is outside unit {unit.name}")
    allowed = {"rd", "rs1", "rs2", "shift" if unit.opcode == SHIFT_OPCODE else "rs3"}
    if not allowed.issuperset(operands):
        raise TableError(f"{name}: its opcode has only the operands {', '.join(sorted(allowed))}")
    return instruction


def _check_overlaps(table: Sequence[Instruction]) -> None:
    for a, b in combinations(table, 2):
        for xlen in set(a.xlens) & set(b.xlens):
            if (a.match ^ b.match) & a.mask(xlen) & b.mask(xlen) == 0:
                raise TableError(f"{a.name} and {b.name} overlap on RV{xlen}")


@cache
def instructions(path: Path = ISA / "instructions.toml") -> Mapping[str, Instruction]:
    """Every instruction, by name."""
    return {row.name: row for row in parse(path.read_text(encoding="utf-8"))}


def by_unit() -> dict[Unit, list[Instruction]]:
    groups: dict[Unit, list[Instruction]] = {}
    for instruction in instructions().values():
        groups.setdefault(instruction.unit, []).append(instruction)
    return groups
