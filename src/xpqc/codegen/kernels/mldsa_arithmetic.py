"""What ML-DSA's generated kernels share: arithmetic on registers of coefficients, on the
coprocessor and on a stock core. lib/src/mldsa/kernels.h has the kernels' contracts.

Whatever loads constants belongs ahead of the loop. So a method that needs some gives a function,
for use in the loop. Constants that go unused cost nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from xpqc.codegen import Function, Target, Value, Variable, targets
from xpqc.codegen.bit_fields import Fields
from xpqc.codegen.rings import COEFFICIENTS, ML_DSA

Q = ML_DSA.q
Q_BITS = 23
POLY_BYTES = 4 * COEFFICIENTS
T0_BITS = 13
T1_BITS = 10
PAIR_SHIFT = 10
BOTH_OF_A_PAIR = 1 + (1 << PAIR_SHIFT)  # Times this, a number is in both halves.
PRODUCT_BIAS = 1 << PAIR_SHIFT - 1  # Makes a product of a pair into a field without a sign.
SECRET_BITS = {2: 3, 4: 4}  # By eta.
LOG_GAMMA1 = (17, 19)

# rv32-lite is the platform that is short of memory, and Keccak takes most of its time, so its loops
# are short. On rv32-full their overhead would show.
COMPACT = Target.of("lite", 32)
TARGETS = (*targets("lite", "scalar"), Target.of("full", 32))

Unary = Callable[[Value], Value]
Binary = Callable[[Value, Value], Value]


@dataclass(frozen=True)
class RangeCheck:
    """Collects, with no branch, whether coefficients are in a range."""

    include: Callable[[Value], None]
    passed: Callable[[], Value]


@dataclass(frozen=True)
class Phases:
    """The steps on what kernels.h calls phases."""

    find: Callable[[Sequence[Value], Value], Iterable[Value]]  # From two of w, and their pair.
    check: RangeCheck
    hint: Binary  # A field of one bit, from a phase that passed and a small coefficient of c t0.


class Arithmetic(ABC):
    """A small coefficient is the result of `add_small`, `subtract_small` or `small`."""

    def __init__(self, f: Function, count: int) -> None:
        self.f = f
        self.count = count  # Coefficients in a register.
        self.load = f.lw if count == 1 else f.ld
        self.store = f.sw if count == 1 else f.sd

    def each(self, value: int | Value) -> Value:
        """A number in the place of every coefficient."""
        if isinstance(value, int):
            return self.f.constant(sum(value << 32 * i for i in range(self.count)))
        return value if self.count == 1 else self.f.pack32_lo(value, value)

    def unrolled(self, registers: int, least: int = 8) -> int:
        """The registers of a step: `registers` where code size allows, and never below `least`."""
        return least if self.f.target == COMPACT else max(registers, least)

    def fields(self, width: int, kept: int | None = None) -> Fields:
        return Fields(self.f, width, self.f.xlen // self.count, kept)

    @contextmanager
    def each_step(self, registers: int, widths: dict[Variable, int]) -> Iterator[range]:
        """Loops over a polynomial, and gives the offsets of a step's registers. Each pointer
        advances by its number of bits a coefficient."""
        coefficients = registers * self.count
        steps = {pointer: coefficients * bits // 8 for pointer, bits in widths.items()}
        with self.f.repeat(COEFFICIENTS // coefficients, steps):
            yield range(0, 4 * coefficients, 4 * self.count)

    @abstractmethod
    def add_small(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def subtract_small(self, a: Value, b: Value) -> Value: ...

    @abstractmethod
    def small(self, x: Value) -> Value:
        """A result of the inverse NTT that stands for a number below 2^21 in absolute value."""

    @abstractmethod
    def add_canonical(self, a: Value, b: Value) -> Value:
        """A result of the inverse NTT plus a small coefficient, in [0, q)."""

    @abstractmethod
    def add_products(self, start: Value, factors: Iterable[tuple[Value, Value]]) -> Value:
        """start + the sum of the products / R."""

    @abstractmethod
    def half_adder(self, half: Value) -> Binary:
        """Adds one product of a pair to a small coefficient."""

    @abstractmethod
    def norm_check(self, bound: Value) -> RangeCheck:
        """Whether small coefficients are below the bound in absolute value."""

    @abstractmethod
    def high_bits(self, m: int) -> Unary:
        """Of a result of the inverse NTT, for m = (q - 1) / 2 gamma2."""

    @abstractmethod
    def phases(self, m: int, beta: Value) -> Phases: ...


class Coprocessor(Arithmetic):
    """A coefficient in each 32-bit slice. Every result of `dsa.mac` and `dsa.msc` lies in [0, q),
    so they also serve to add and subtract, and nothing ever borrows from the next slice."""

    R = 1 << 26
    SIGNED_BITS = 24  # Of the multiplier's rs1.

    def __init__(self, f: Function) -> None:
        super().__init__(f, f.xlen // 32)
        self._one = self._factor(1)

    def _factor(self, value: int) -> Value:
        return self.each(value * self.R % Q)

    def add_small(self, a: Value, b: Value) -> Value:
        return self.f.dsa_mac(b, self._one, a)

    add_canonical = add_small

    def subtract_small(self, a: Value, b: Value) -> Value:
        return self.f.dsa_msc(b, self._one, a)

    def small(self, x: Value) -> Value:
        return x

    def add_products(self, start: Value, factors: Iterable[tuple[Value, Value]]) -> Value:
        for a, b in factors:
            start = self.f.dsa_mac(a, b, start)
        return start

    def half_adder(self, half: Value) -> Binary:
        """Moves the product to the top of an rs1, and scales it back in the multiplier."""
        f, up = self.f, self.SIGNED_BITS - PAIR_SHIFT
        # The first term makes the pair positive; the second undoes the borrow of the low half.
        offset = self.each(f.constant(1 << 2 * PAIR_SHIFT) + (half << PAIR_SHIFT - 1))
        shift = f.constant(up) - (f.neg(half) & PAIR_SHIFT)
        mask, unit = self.each((1 << self.SIGNED_BITS) - (1 << up)), self.each(self.R >> up)
        return lambda x, pair: f.dsa_mac(self.add_small(offset, pair) << shift & mask, unit, x)

    def _check_below(self, end: Value) -> RangeCheck:
        """For coefficients in [0, q). Adding the gap carries into bit 23 from `end` on."""
        f = self.f
        gap, carries = self.each(f.constant(1 << Q_BITS) - end), f.variable(0)
        return RangeCheck(
            lambda x: carries.set(carries | x + gap),
            lambda: f.seqz(carries & self.each(1 << Q_BITS)),
        )

    def norm_check(self, bound: Value) -> RangeCheck:
        bias, check = self.each(bound - 1), self._check_below((bound << 1) - 1)
        return RangeCheck(lambda x: check.include(self.add_small(bias, x)), check.passed)

    def high_bits(self, m: int) -> Unary:
        reciprocal, top = self.each((m << 40) // (Q - 1)), self.each(m)
        return lambda r: self.f.dsa_round(r, reciprocal, top)

    def phases(self, m: int, beta: Value) -> Phases:
        """A phase is kept less the least one that passes, mod q, so that its check has one side."""
        f, least = self.f, beta * m + 1
        each_least, times_m = self.each(least), self._factor(m)
        bias = self.each(f.constant((Q - 1) // 2 + m * PRODUCT_BIAS) - least)
        offset = self.each(PRODUCT_BIAS * BOTH_OF_A_PAIR)
        masks = [self.each((1 << PAIR_SHIFT) - 1 << at) for at in (0, PAIR_SHIFT)]
        factors = [times_m, self._factor(m * ML_DSA.inverse(1 << PAIR_SHIFT))]

        def find(ws: Sequence[Value], pair: Value) -> Iterator[Value]:
            fields = self.add_small(offset, pair)
            for w, mask, factor in zip(ws, masks, factors, strict=True):
                yield f.dsa_msc(fields & mask, factor, f.dsa_mac(w, times_m, bias))

        def hint(kept: Value, step: Value) -> Value:
            phase = kept + each_least
            return phase ^ f.dsa_mac(step, times_m, phase)  # m is even, and q is odd.

        return Phases(find, self._check_below(f.constant(Q + 1 - m) - (least << 1)), hint)


class Stock(Arithmetic):
    """One signed coefficient a register, and R = 2^32. The steps and their bounds are those of
    lib/kernels/portable/mldsa_arithmetic.h and mldsa_round.c, where `small` is `centred`."""

    def __init__(self, f: Function) -> None:
        super().__init__(f, 1)
        self._q = f.constant(Q)
        self._q_inverse = f.constant(pow(Q, -1, 1 << 32))
        self._half = f.constant(1 << Q_BITS - 1)

    def _canonical(self, x: Value) -> Value:
        return x + (self.f.sra(x, 31) & self._q)

    def _remainder(self, raised: Value) -> Value:
        """Given x + 2^22, small(x) + 2^22."""
        return raised - self.f.sra(raised, Q_BITS) * self._q

    def add_small(self, a: Value, b: Value) -> Value:
        return a + b

    def subtract_small(self, a: Value, b: Value) -> Value:
        return a - b

    def small(self, x: Value) -> Value:
        return x - self.f.sra(x + self._half, Q_BITS) * self._q

    def add_canonical(self, a: Value, b: Value) -> Value:
        return self._canonical(self.small(a + b))

    def add_products(self, start: Value, factors: Iterable[tuple[Value, Value]]) -> Value:
        f, others = self.f, iter(factors)
        a, b = next(others)
        low = a * b
        if f.xlen == 64:
            for a, b in others:
                low += a * b
            reduced = f.sra(low - f.mulw(low, self._q_inverse) * self._q, 32)
        else:
            high = f.mulh(a, b)
            for a, b in others:
                term = a * b
                low += term
                high += f.mulh(a, b) + f.sltu(low, term)
            reduced = high - f.mulh(low * self._q_inverse, self._q)
        return reduced if start is f.zero else start + reduced

    def half_adder(self, half: Value) -> Binary:
        f, down = self.f, self.f.xlen - PAIR_SHIFT
        offset = self._half + (half << PAIR_SHIFT - 1)
        up = f.constant(down) - (f.neg(half) & PAIR_SHIFT)
        return lambda x, pair: x + f.sra(self._remainder(pair + offset) << up, down)

    def norm_check(self, bound: Value) -> RangeCheck:
        f, bias, span = self.f, bound - 1, (bound << 1) - 1
        in_range = f.variable(1)
        return RangeCheck(lambda x: in_range.set(in_range & f.sltu(x + bias, span)), in_range.get)

    def high_bits(self, m: int) -> Unary:
        return self._high_bits_64(m) if self.f.xlen == 64 else self._high_bits_32(m)

    def _high_bits_64(self, m: int) -> Unary:
        """HighBits is m r / q, rounded, mod m. The fraction of r / q + 1 / 2m is off by under
        2^-40 here, and is never nearer than 1 / 2mq to a multiple of 1 / m."""
        f, times_m = self.f, self.f.constant(m)
        reciprocal, offset = f.constant((1 << 64) // Q), f.constant((1 << 63) // m)

        def high_bits(r: Value) -> Value:
            fraction = r * reciprocal + offset
            return fraction >> 60 if m == 16 else f.mulhu(fraction, times_m)

        return high_bits

    def _high_bits_32(self, m: int) -> Unary:
        """First divides by 128, rounding up, so that the product fits."""
        f = self.f
        reciprocal, half = f.constant((m << 31) // (Q - 1)), f.constant(1 << 23)

        def high_bits(r: Value) -> Value:
            interval = (self._canonical(r) + 127 >> 7) * reciprocal + half >> 24
            return interval & 15 if m == 16 else interval & f.sra(interval - m, 31)

        return high_bits

    def phases(self, m: int, beta: Value) -> Phases:
        """A phase is kept centred, plus 2^22. Those that fail lie in [-m (beta + 1), m beta]."""
        f, half = self.f, 1 << Q_BITS - 1
        times_m, largest, fails = f.constant(m), f.constant(Q - 1), f.variable(0)
        below = (beta + 1) * times_m
        first_failing, failing = self._half - below, (below << 1) - (m - 1)
        offset = f.constant(half + PRODUCT_BIAS * BOTH_OF_A_PAIR)
        # The high field is left with the 2^22 of its remainder.
        biases = [
            f.constant(half + (Q - 1) // 2 + m * (PRODUCT_BIAS + extra))
            for extra in (0, half >> PAIR_SHIFT)
        ]

        def find(ws: Sequence[Value], pair: Value) -> Iterator[Value]:
            fields = self._remainder(pair + offset)
            products = fields & (1 << PAIR_SHIFT) - 1, fields >> PAIR_SHIFT
            for w, product, bias in zip(ws, products, biases, strict=True):
                yield self._remainder((w - product) * times_m + bias)

        def hint(kept: Value, step: Value) -> Value:
            moved = self._canonical(kept - self._half) + step * times_m
            return f.sltu(largest, moved)

        check = RangeCheck(
            lambda kept: fails.set(fails | f.sltu(kept - first_failing, failing)),
            lambda: f.seqz(fails),
        )
        return Phases(find, check, hint)


def arithmetic(f: Function) -> Arithmetic:
    return Coprocessor(f) if f.target.has("xpqc") else Stock(f)
