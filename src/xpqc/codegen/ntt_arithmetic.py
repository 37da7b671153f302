"""What an NTT needs from a way of multiplying mod q, and the ways on scalar registers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple

from xpqc.codegen.builder import Function
from xpqc.codegen.ir import CodegenError
from xpqc.codegen.rings import Ring
from xpqc.codegen.source import Source
from xpqc.codegen.values import Value, Variable


class Bounds(NamedTuple):
    """Both ends are included."""

    low: int
    high: int

    @staticmethod
    def signed(magnitude: int) -> Bounds:
        return Bounds(-magnitude, magnitude)

    @staticmethod
    def below(end: int) -> Bounds:
        return Bounds(0, end - 1)

    @staticmethod
    def of_int(bits: int) -> Bounds:
        return Bounds(-(1 << bits - 1), (1 << bits - 1) - 1)

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)


def require(bounds: Bounds, allowed: Bounds) -> Bounds:
    if bounds.low < allowed.low or bounds.high > allowed.high:
        raise CodegenError(f"values in {list(bounds)} do not fit {list(allowed)}")
    return bounds


@dataclass(frozen=True)
class Term:
    """A register of coefficients."""

    value: Value
    bounds: Bounds

    def __add__(self, other: Term) -> Term:
        (a, b), (c, d) = self.bounds, other.bounds
        return Term(self.value + other.value, Bounds(a + c, b + d))

    def __sub__(self, other: Term) -> Term:
        (a, b), (c, d) = self.bounds, other.bounds
        return Term(self.value - other.value, Bounds(a - d, b - c))


@dataclass(frozen=True)
class Factor:
    """A constant of a loop: its value in each iteration, for each slice of a register."""

    rows: tuple[tuple[int, ...], ...]
    is_twist: bool = False

    @property
    def is_one(self) -> bool:
        return all(value == 1 for row in self.rows for value in row)


class Twiddle(NamedTuple):
    """A factor, by its number in the loop's table, and the means to load a word of that table."""

    number: int
    word: Callable[[int], Value]


class Table(NamedTuple):
    word: Callable[[int], Value]
    advance: Mapping[Variable, int]


class Memory:
    """Moves registers of coefficients, at offsets from a loop's pointer."""

    def __init__(self, base: Value, coefficient_bytes: int, lanes: int = 1) -> None:
        self.f, self.base = base.function, base
        self.coefficient_bytes = coefficient_bytes
        self._bytes = coefficient_bytes * lanes

    def load(self, offset: int) -> Value:
        load = {2: self.f.lhu, 4: self.f.lw, 8: self.f.ld}[self._bytes]
        return load(self.base, offset * self.coefficient_bytes)

    def store(self, value: Value, offset: int) -> None:
        store = {2: self.f.sh, 4: self.f.sw, 8: self.f.sd}[self._bytes]
        store(value, self.base, offset * self.coefficient_bytes)


class Arithmetic(ABC):
    lanes = 1  # Neighbouring coefficients in a register.
    free_layers = 0  # The inverse's first layers, in which a twiddle of 1 costs no product.
    resident_words = 4  # Of a table that all iterations share, those that stay in registers.

    def __init__(self, f: Function, ring: Ring) -> None:
        self.f = f
        self.ring = ring
        self.word_bytes = f.word_bytes
        self.storable = Bounds.below(1 << 16) if ring.coefficient_bytes == 2 else Bounds.of_int(32)

    @abstractmethod
    def table_row(self, factors: Sequence[Factor], iteration: int) -> list[int]:
        """The words that stand for the factors."""

    @abstractmethod
    def butterfly(self, x: Term, y: Term, w: Twiddle | None, layers_left: int) -> tuple[Term, Term]:
        """x + w·y and x - w·y. None is 1."""

    @abstractmethod
    def scale(self, x: Term, w: Twiddle, addend: Term | None) -> Term:
        """w·x + addend, for a twist."""

    def enter(self, x: Term) -> Term:
        """What an input goes through before the first layer."""
        return x

    def memory(self, base: Value, stride: int) -> Memory:
        """For a loop whose iterations are `stride` coefficients apart."""
        return Memory(base, self.ring.coefficient_bytes, self.lanes)

    def table(self, source: Source, name: str, rows: Sequence[Sequence[int]]) -> Table:
        """Call this ahead of the loop."""
        f, size = self.f, self.word_bytes
        shared = all(row == rows[0] for row in rows)
        words = [word for row in (rows[:1] if shared else rows) for word in row]
        pointer = f.variable(f.address(source.table(name, words, size)))
        load = {2: f.lh, 4: f.lw, 8: f.ld}[size]
        resident = [
            load(pointer, i * size) for i in range(len(words))[: self.resident_words * shared]
        ]
        return Table(
            lambda i: resident[i] if i < len(resident) else load(pointer, i * size),
            {} if shared else {pointer: len(rows[0]) * size},
        )

    def repeat(
        self, times: int, advance: Mapping[Variable, int], table: Table
    ) -> AbstractContextManager[None]:
        return self.f.repeat(times, {**advance, **table.advance})

    def lift(self, x: Term, least: int) -> Term:
        """Adds the multiple of q that brings x up to `least`."""
        offset = max(0, -((x.bounds.low - least) // self.ring.q)) * self.ring.q
        return x + Term(self.f.constant(offset), Bounds(offset, offset)) if offset else x


class Coprocessor(Arithmetic):
    """kem.mac or dsa.mac, whose results are reduced. Two of ML-KEM's factors share a slice."""

    def __init__(self, f: Function, ring: Ring) -> None:
        super().__init__(f, ring)
        self.lanes = f.word_bytes // ring.coefficient_bytes
        self._per_slice = 4 // ring.coefficient_bytes
        self._montgomery_factor = 1 << (16 if self._per_slice == 2 else 26)
        self.resident_words = 4 if self._per_slice == 2 else 5

    def table_row(self, factors: Sequence[Factor], iteration: int) -> list[int]:
        words = [0] * -(-len(factors) // self._per_slice)
        for number, factor in enumerate(factors):
            word, lane = divmod(number, self._per_slice)
            for i, value in enumerate(factor.rows[iteration]):
                words[word] |= value * self._montgomery_factor % self.ring.q << 32 * i + 16 * lane
        return words

    def _accumulate(self, kind: str, total: Term | None, y: Term, w: Twiddle) -> Term:
        word, lane = divmod(w.number, self._per_slice)
        if self._per_slice == 2:
            name, allowed = f"kem.{kind}.{('lo', 'hi')[lane]}", Bounds.below(1 << 12)
        else:
            name, allowed = f"dsa.{kind}", Bounds(-(1 << 21), (1 << 23) - 1)
        for operand in filter(None, (total, y)):
            require(operand.bounds, allowed)
        result = self.f.op(name, y.value, w.word(word), total.value if total else 0)
        return Term(result, Bounds.below(self.ring.q))

    def butterfly(self, x: Term, y: Term, w: Twiddle | None, layers_left: int) -> tuple[Term, Term]:
        assert w
        return self._accumulate("mac", x, y, w), self._accumulate("msc", x, y, w)

    def scale(self, x: Term, w: Twiddle, addend: Term | None) -> Term:
        return self._accumulate("mac", addend, x, w)


class Multiplying(Arithmetic):
    """An arithmetic in which a butterfly is a product, a sum and a difference."""

    def __init__(self, f: Function, ring: Ring) -> None:
        super().__init__(f, ring)
        self.q = f.constant(ring.q)

    @abstractmethod
    def multiply(self, y: Term, w: Twiddle) -> Term:
        """w·y mod q."""

    def butterfly(self, x: Term, y: Term, w: Twiddle | None, layers_left: int) -> tuple[Term, Term]:
        t = self.multiply(y, w) if w else y
        difference = x - t
        return x + t, difference

    def scale(self, x: Term, w: Twiddle, addend: Term | None) -> Term:
        return self.multiply(x, w) + addend if addend else self.multiply(x, w)


class Plantard(Multiplying):
    """Plantard's multiplication, kept to positive numbers so that it needs no rounding.

    With p = y·b / q mod 2^XLEN, p·q - y·b is a multiple of 2^XLEN. While 0 <= y·b < 2^XLEN, the
    high word of p·q is therefore exactly -y·b / 2^XLEN mod q. RV64 takes it with mulhu. RV32, where
    that is slow, drops p's low 12 bits and multiplies again: the error, below q·2^12, is absorbed
    by y·b if that is as large, and so b is taken from just under 2^16.
    """

    free_layers = 1
    DROPPED_BITS = 12

    def __init__(self, f: Function, ring: Ring) -> None:
        super().__init__(f, ring)
        self._least_b = (1 << 16) - ring.q if f.xlen == 32 else 0
        self._least_y = (ring.q << self.DROPPED_BITS) // self._least_b + 1 if f.xlen == 32 else 0

    def table_row(self, factors: Sequence[Factor], iteration: int) -> list[int]:
        values = (factor.rows[iteration][0] for factor in factors)
        return [self.ring.plantard_factor(value, self.f.xlen, self._least_b) for value in values]

    def multiply(self, y: Term, w: Twiddle) -> Term:
        y = self.lift(y, 0)
        largest_b = self._least_b + self.ring.q - 1
        p = y.value * w.word(w.number)
        if self.f.xlen == 64:
            room, t = 1 << 64, self.f.mulhu(p, self.q)
        else:
            round_up = int(y.bounds.low < self._least_y)
            room = (1 << 32) - round_up * (self.ring.q << self.DROPPED_BITS)
            t = ((p >> self.DROPPED_BITS) + round_up) * self.q >> 32 - self.DROPPED_BITS
        require(y.bounds, Bounds.below(room // largest_b))
        return Term(t, Bounds.below(self.ring.q))

    def butterfly(self, x: Term, y: Term, w: Twiddle | None, layers_left: int) -> tuple[Term, Term]:
        # Only the first layer lifts: enough for all that follow.
        largest = self.ring.q - 1
        fall = (largest if w else y.bounds.magnitude) + layers_left * largest
        return super().butterfly(self.lift(x, self._least_y + fall), y, w, layers_left)


class Barrett(Multiplying):
    """y·b - q·⌊y·b' / 2^bits⌋ with b' = b·2^bits / q: one high product to Montgomery's two."""

    def __init__(self, f: Function, ring: Ring) -> None:
        super().__init__(f, ring)
        self.word_bytes = ring.coefficient_bytes
        self.bits = 8 * ring.coefficient_bytes
        self.storable = Bounds.of_int(self.bits)
        # 32 bits have room for lazy sums, and for a twist on unsigned numbers that ends below q.
        self._roomy = self.bits == 32
        self.free_layers = 4 if self._roomy else 1

    def table_row(self, factors: Sequence[Factor], iteration: int) -> list[int]:
        q, row = self.ring.q, []
        for factor in factors:
            (b,) = factor.rows[iteration]
            if factor.is_twist and self._roomy:
                row += [b, -(-(b << self.bits) // q)]
            else:
                row += self.signed_pair(b)
        return row

    def signed_pair(self, value: int) -> list[int]:
        q = self.ring.q
        b = (value + q // 2) % q - q // 2
        return [b, ((b << self.bits) + q // 2) // q]

    def high_product(self, name: str, y: Value, factor: Value) -> Value:
        return self.f.op(name, y, factor)

    def minus_times_q(self, product: Value, quotient: Value) -> Value:
        return product - quotient * self.q

    def _remainder(self, high: str, y: Term, w: Twiddle) -> Value:
        quotient = self.high_product(high, y.value, w.word(2 * w.number + 1))
        return self.minus_times_q(y.value * w.word(2 * w.number), quotient)

    def remainder_bounds(self, y: Term) -> Bounds:
        """b' is off by at most a half."""
        error = require(y.bounds, self.storable).magnitude * self.ring.q >> self.bits + 1
        return Bounds(-error, self.ring.q + error)

    def multiply(self, y: Term, w: Twiddle) -> Term:
        return Term(self._remainder("mulh", y, w), self.remainder_bounds(y))

    def scale(self, x: Term, w: Twiddle, addend: Term | None) -> Term:
        if not self._roomy:
            return super().scale(x, w, addend)
        x = self.lift(x, 0)
        require(x.bounds, Bounds.below(1 << self.bits))
        # b' is rounded up, so the quotient is exact or one too large.
        t = Term(self._remainder("mulhu", x, w), Bounds.signed(self.ring.q - 1))
        return t + addend if addend else t
