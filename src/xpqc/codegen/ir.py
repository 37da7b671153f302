"""The intermediate form: basic blocks of instructions on virtual registers.

A register is either local to a block and written once, or shared between blocks. Shared registers
are written only by a block's exports, all at once, just before its exit. So each block can be
spilled and scheduled alone.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import count


class CodegenError(Exception):
    """A generator asked for something that cannot be assembled."""


class Unit(IntEnum):
    ALU = auto()
    MULTIPLY = auto()
    LOAD = auto()
    STORE = auto()
    CUSTOM = auto()
    VECTOR = auto()


# Physical registers are numbered x0 to x31, then v0 to v31.
NAMES = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{i}" for i in range(8)),
    *(f"s{i}" for i in range(2, 12)),
    *(f"t{i}" for i in range(3, 7)),
    *(f"v{i}" for i in range(32)),
)
RA, A0, V0 = 1, 10, 32
COMPRESSIBLE = range(8, 16)

# Each in the order in which the allocator prefers them. v0 comes last, since masks need it.
CALLER_SAVED = (15, 14, 13, 12, 11, 10, 16, 17, 5, 6, 7, 28, 29, 30, 31)
CALLEE_SAVED = (8, 9, *range(18, 28))
SCALAR_REGISTERS = (*CALLER_SAVED, *CALLEE_SAVED, RA)
VECTOR_REGISTERS = (*range(V0 + 1, V0 + 32), V0)

_serial_numbers = count()


@dataclass(eq=False)
class Register:
    vector: bool = False
    size: int = 1  # How many consecutive vector registers.
    alignment: int = 1
    fixed: int | None = None
    serial: int = field(default_factory=_serial_numbers.__next__)

    def twin(self) -> Register:
        """A new register of the same shape."""
        return Register(self.vector, self.size, self.alignment)


def in_order(registers: set[Register]) -> list[Register]:
    """Sets iterate by address, and the output must be the same on every run."""
    return sorted(registers, key=lambda register: register.serial)


@dataclass(frozen=True)
class Access:
    """A read or a write of memory, or of other state such as the sponge."""

    writes: bool
    regions: frozenset[str]  # Memory of no known region may be in any.
    base: Register | None = None
    span: range | None = None  # The bytes touched, from `base`.
    is_memory: bool = True

    def must_precede(self, later: Access) -> bool:
        if not (self.writes or later.writes) or self.is_memory != later.is_memory:
            return False
        if self.span and later.span and self.base is later.base:
            return self.span.start < later.span.stop and later.span.start < self.span.stop
        if not (self.regions and later.regions) or self.regions & later.regions:
            return True
        # An output may lie over an input, so no store overtakes a load through another pointer.
        return bool(self.base and later.base) and not self.writes


def state(name: str, *, writes: bool) -> Access:
    """An access to state that is no memory, which keeps its order with others of that name."""
    return Access(writes, frozenset([name]), is_memory=False)


@dataclass(eq=False)
class Op:
    mnemonic: str
    operands: str  # A format: {d} is the result, {0} a source, {0:2} two registers into a group.
    result: Register | None = None
    sources: tuple[Register, ...] = ()  # Includes the result, if that is updated in place.
    unit: Unit = Unit.ALU
    accesses: tuple[Access, ...] = ()
    early_clobber: bool = False  # The result may overlap no other source.

    @property
    def is_copy(self) -> bool:
        return self.mnemonic == "copy"

    @property
    def has_effect(self) -> bool:
        return any(access.writes for access in self.accesses)

    def renamed(self, names: Mapping[Register, Register]) -> Op:
        """The same instruction on other sources."""
        return replace(self, sources=tuple(names.get(source, source) for source in self.sources))


def copy(result: Register, source: Register) -> Op:
    """A move, which the allocator removes where it can."""
    return Op("copy", "", result, (source,))


@dataclass(eq=False)
class Block:
    depth: int = 0  # Of loops.
    ops: list[Op] = field(default_factory=list)
    exports: dict[Register, Register] = field(default_factory=dict)  # Shared register: new content.
    exit: Op | None = None  # A branch, jump, call or return. It reads only shared registers.
    target: Block | None = None
    falls_through: bool = True

    @property
    def weight(self) -> int:
        """A guess at how often it runs."""
        return int(8**self.depth)

    @property
    def calls(self) -> bool:
        return self.exit is not None and self.exit.mnemonic == "call"

    def inputs(self) -> set[Register]:
        """The registers that are live on entry, once `exports` has every one live on exit."""
        read = {source for op in self.ops for source in op.sources} | set(self.exports.values())
        return read - {op.result for op in self.ops}
