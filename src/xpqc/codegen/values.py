"""What a generator holds in its hands."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from xpqc.codegen.ir import Register

if TYPE_CHECKING:
    from xpqc.codegen.builder import Function

# An integer becomes an immediate where the instruction has such a form, and else is loaded.
type Operand = Value | int


@dataclass(eq=False)
class Value:
    """The result of an instruction. It never changes. `>>` is the logical shift."""

    function: Function
    register: Register | None  # None is the zero register.
    regions: frozenset[str] = frozenset()  # The buffers that it may point into.
    part: range | None = None  # Of a group of vector registers.

    @property
    def is_vector(self) -> bool:
        return self.register is not None and self.register.vector

    def _with(self, name: str, other: Operand) -> Value:
        if self.is_vector:
            return self.function.vector.binary(name, self, other)
        return self.function.op(name, self, other)

    def __add__(self, other: Operand) -> Value:
        return self._with("add", other)

    def __sub__(self, other: Operand) -> Value:
        return self + -other if isinstance(other, int) else self._with("sub", other)

    def __mul__(self, other: Operand) -> Value:
        return self._with("mul", other)

    def __and__(self, other: Operand) -> Value:
        return self._with("and", other)

    def __or__(self, other: Operand) -> Value:
        return self._with("or", other)

    def __xor__(self, other: Operand) -> Value:
        return self._with("xor", other)

    def __lshift__(self, other: Operand) -> Value:
        return self._with("sll", other)

    def __rshift__(self, other: Operand) -> Value:
        return self._with("srl", other)

    def __invert__(self) -> Value:
        return self ^ -1


class Variable(Value):
    """A value that a loop or a branch may change. As an operand it gives what it holds by then."""

    def set(self, value: Operand) -> None:
        self.function.assign(self, value)

    def advance(self, step: Operand) -> None:
        self.set(self + step)

    def get(self) -> Value:
        """What it holds now, kept apart from later changes."""
        return self.function.copy(self)


@dataclass(frozen=True)
class Condition:
    name: str  # As in the branch instructions: eq, ne, lt, ge, ltu or geu.
    left: Operand
    right: Operand

    def __invert__(self) -> Condition:
        opposite = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "ltu": "geu", "geu": "ltu"}
        return Condition(opposite[self.name], self.left, self.right)
