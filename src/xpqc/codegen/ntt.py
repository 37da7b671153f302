"""The NTTs of ML-KEM and ML-DSA, for any arithmetic. See docs/ntt.md.

A transform is two passes over memory. Each is a loop that holds 16 registers of coefficients and
does all the layers that it can on them. Bounds are carried along, so a transform that could
overflow or leave its contract is not generated.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain

from xpqc.codegen.ntt_arithmetic import Arithmetic, Bounds, Factor, Memory, Term, Twiddle, require
from xpqc.codegen.rings import COEFFICIENTS
from xpqc.codegen.source import Source
from xpqc.codegen.values import Value

REGISTERS = 16


@dataclass(frozen=True)
class Pass:
    layers: range  # In their order.
    starts: range  # The coefficient at which each iteration starts.
    # From there, the first coefficient of each register. The groups are done one after another.
    groups: Sequence[Sequence[int]]


@dataclass(frozen=True)
class Butterfly:
    layer: int
    x: int  # Offsets of registers. A layer within registers does two of them at once.
    y: int
    factor: Factor | None  # None is a twiddle of 1 that costs nothing.


@dataclass(frozen=True)
class Twist:
    """The end of an inverse, which makes it scale·NTT^-1(poly) + addend."""

    scale: int
    addend: Term | None = None  # A pointer, with the bounds of what it points to.


def _passes(arithmetic: Arithmetic) -> tuple[Pass, Pass]:
    """Of the forward transform: the high layers on far-apart registers, then the low ones."""
    lanes = arithmetic.lanes
    block = lanes * REGISTERS
    split = block.bit_length() - 1
    rows = range(0, COEFFICIENTS, block)
    width = lanes * lanes  # Of the columns that fill the registers.
    offsets = [row + column for row in rows for column in range(0, width, lanes)]
    high = Pass(range(7, split - 1, -1), range(0, block, width), [offsets])
    low = Pass(range(split - 1, arithmetic.ring.first_bit - 1, -1), rows, [range(0, block, lanes)])
    return high, low


class Transform:
    """Writes one transform into the function of `arithmetic`."""

    def __init__(self, source: Source, arithmetic: Arithmetic) -> None:
        self._source = source
        self._arithmetic = arithmetic

    def forward(self, out: Value, poly: Value, takes: Bounds, gives: Bounds) -> None:
        """`out` may be `poly`."""
        high, low = _passes(self._arithmetic)
        middle = _Loop(self._arithmetic, high).write(self._source, out, poly, takes)
        self.end_forward(low, out, middle, gives)

    def end_forward(self, last: Pass, poly: Value, takes: Bounds, gives: Bounds) -> None:
        require(_Loop(self._arithmetic, last).write(self._source, poly, poly, takes), gives)

    def inverse(self, poly: Value, takes: Bounds, gives: Bounds, twist: Twist) -> None:
        high, low = (replace(plan, layers=plan.layers[::-1]) for plan in _passes(self._arithmetic))
        first = _Loop(self._arithmetic, low, inverse=True)
        middle = first.write(self._source, poly, poly, takes)
        last = _Loop(self._arithmetic, high, inverse=True, twist=twist)
        require(last.write(self._source, poly, poly, middle), gives)


class _Loop:
    """One pass: its butterflies, the table of their factors, and its code."""

    def __init__(
        self,
        arithmetic: Arithmetic,
        plan: Pass,
        *,
        inverse: bool = False,
        twist: Twist | None = None,
    ) -> None:
        self._arithmetic, self._plan, self._twist = arithmetic, plan, twist
        self._inverse = inverse
        self._ring = ring = arithmetic.ring
        self._twiddle = ring.inverse_twiddle if inverse else ring.forward_twiddle
        layers = range(ring.first_bit, 8)
        self._order = layers if inverse else layers[::-1]
        self._slices = range(0, arithmetic.lanes, 1 << ring.first_bit)
        self._groups = [list(self._butterflies(offsets)) for offsets in plan.groups]

        used: list[Factor | None] = []
        for butterfly in chain.from_iterable(self._groups):
            used.append(butterfly.factor)
            if twist and butterfly.layer == plan.layers[-1]:
                used += (self._twist_factor(twist, i) for i in (butterfly.x, butterfly.y))
        self._factors = list(dict.fromkeys(filter(None, used)))  # In the order of first use.

    def _rows(self, slices: Sequence[int], at: Callable[[int], int]) -> tuple[tuple[int, ...], ...]:
        q = self._ring.q
        return tuple(tuple(at(start + i) % q for i in slices) for start in self._plan.starts)

    def _sign(self, index: int) -> int:
        """-1 for a coefficient in the high slice of a register: see `_within_registers`."""
        return -1 if index % self._arithmetic.lanes >> self._ring.first_bit else 1

    def _twist_factor(self, twist: Twist, offset: int) -> Factor:
        def at(index: int) -> int:
            return self._ring.twist(index) * twist.scale * self._sign(index)

        return Factor(self._rows([offset + i for i in self._slices], at), is_twist=True)

    def _factor(self, layer: int, x: int) -> Factor:
        lanes, twiddle = self._arithmetic.lanes, partial(self._twiddle, layer)
        if 1 << layer >= lanes:
            return Factor(self._rows([x + i for i in self._slices], twiddle))
        if self._inverse:
            return Factor(self._rows(self._slices, self._sign))
        return Factor(self._rows([x, x + lanes], twiddle))

    def _butterflies(self, offsets: Sequence[int]) -> Iterator[Butterfly]:
        """Those of a layer that share a factor come together, so that it is not held for long."""
        for layer in self._plan.layers:
            distance = max(1 << layer, self._arithmetic.lanes)
            may_be_free = self._order.index(layer) < self._arithmetic.free_layers
            by_factor: dict[Factor, list[int]] = defaultdict(list)
            for x in (offset for offset in offsets if not offset & distance):
                by_factor[self._factor(layer, x)].append(x)
            for factor, xs in by_factor.items():
                needed = None if may_be_free and factor.is_one else factor
                yield from (Butterfly(layer, x, x + distance, needed) for x in xs)

    def write(self, source: Source, out: Value, poly: Value, takes: Bounds) -> Bounds:
        """Gives the bounds of what is stored."""
        arithmetic, plan = self._arithmetic, self._plan
        f = arithmetic.f
        rows = [arithmetic.table_row(self._factors, i) for i in range(len(plan.starts))]
        table = arithmetic.table(source, f"{f.name}_from_layer_{plan.layers[0]}", rows)
        addend = self._twist.addend.value if self._twist and self._twist.addend else out
        pointers = {p: f.variable(p) for p in dict.fromkeys([poly, out, addend])}
        step = plan.starts.step * self._ring.coefficient_bytes

        stored: list[Bounds] = []
        with arithmetic.repeat(len(plan.starts), dict.fromkeys(pointers.values(), step), table):
            memory = {p: arithmetic.memory(at, plan.starts.step) for p, at in pointers.items()}
            for butterflies in self._groups:
                word = cache(table.word)
                for offset, result in self._results(butterflies, memory[poly], takes, word):
                    final = self._twisted(offset, result, memory[addend], word)
                    stored.append(require(final.bounds, arithmetic.storable))
                    memory[out].store(final.value, offset)
        return Bounds(min(bounds.low for bounds in stored), max(bounds.high for bounds in stored))

    def _results(
        self,
        butterflies: list[Butterfly],
        origin: Memory,
        takes: Bounds,
        word: Callable[[int], Value],
    ) -> Iterator[tuple[int, Term]]:
        """Loads each register when it is first needed, and yields it once it is done."""
        arithmetic = self._arithmetic
        held: dict[int, Term] = {}
        for b in butterflies:
            for offset in (i for i in (b.x, b.y) if i not in held):
                loaded = Term(origin.load(offset), takes)
                held[offset] = arithmetic.enter(loaded) if b.layer == self._order[0] else loaded
            w = Twiddle(self._factors.index(b.factor), word) if b.factor else None
            left = len(self._order) - 1 - self._order.index(b.layer)
            pair = held[b.x], held[b.y]
            if w and b.y - b.x > 1 << b.layer:
                pair = self._within_registers(*pair, w, left)
            else:
                pair = arithmetic.butterfly(*pair, w, left)
            held[b.x], held[b.y] = pair
            if b.layer == self._plan.layers[-1]:
                yield from zip((b.x, b.y), pair, strict=True)

    def _twisted(self, offset: int, x: Term, addends: Memory, word: Callable[[int], Value]) -> Term:
        if not (twist := self._twist):
            return x
        addend = Term(addends.load(offset), twist.addend.bounds) if twist.addend else None
        w = Twiddle(self._factors.index(self._twist_factor(twist, offset)), word)
        return self._arithmetic.scale(x, w, addend)

    def _within_registers(self, a: Term, b: Term, w: Twiddle, left: int) -> tuple[Term, Term]:
        """The layer between the slices (x, y) of a register. The inverse's twiddles are all 1 here,
        so it adds ±(y, x). That negates every high slice, until the twist."""
        arithmetic = self._arithmetic
        if not self._inverse:
            return self._transposed(*arithmetic.butterfly(*self._transposed(a, b), w, left))
        a_swapped, b_swapped = (
            Term(arithmetic.f.rotate_right(term.value, 32), term.bounds) for term in (a, b)
        )
        return arithmetic.scale(a_swapped, w, a), arithmetic.scale(b_swapped, w, b)

    def _transposed(self, a: Term, b: Term) -> tuple[Term, Term]:
        """The low slices of two registers, and their high slices."""
        f = self._arithmetic.f
        low, high = f.pack32_lo(a.value, b.value), f.pack32_hi(a.value, b.value)
        return Term(low, a.bounds), Term(high, b.bounds)
