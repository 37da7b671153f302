"""A round of Keccak-f[1600] on scalar registers (FIPS 202, section 3.2).

A lane is one word on RV64 and two on RV32. The framework spills what does not fit, and how much
depends on the order of the work. So a round is cut into steps that may run in any order.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from itertools import product

from xpqc.codegen.builder import Function
from xpqc.codegen.target import Target
from xpqc.codegen.values import Value
from xpqc.codegen.xor import xor_all

ROUNDS = 24
LANES = 25
LANE_BYTES = 8
STATE_BYTES = LANES * LANE_BYTES
SHAKE256_RATE = 136
FIVE = range(5)

Lane = tuple[int, int]  # x, y
State = Mapping[tuple[int, int, int], Value]  # By x, y and half.
Parities = Mapping[tuple[int, int], Value]  # By x and half.

# With no and-not instruction, keeping these lanes inverted leaves one NOT in each plane of chi.
INVERTED_LANES = frozenset([(1, 0), (2, 0), (3, 1), (2, 2), (2, 3), (0, 4)])


def round_constants() -> Iterator[int]:
    """Algorithms 5 and 6."""
    register = 1
    for _ in range(ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (1 << j) - 1
            register = register << 1 ^ (register >> 7) * 0x171
        yield constant


@cache
def rho_offsets() -> dict[Lane, int]:
    """Algorithm 2."""
    offsets, (x, y) = {(0, 0): 0}, (1, 0)
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def is_interleaved(target: Target) -> bool:
    """Whether a lane's halves are its even and its odd bits, so that each rotates alone."""
    return target.xlen == 32 and (target.has("zbb") or target.has("xpqc"))


def inverted_lanes(target: Target) -> frozenset[Lane]:
    return frozenset() if target.has("zbb") or target.has("xpqc") else INVERTED_LANES


def words_of(target: Target, lane: int) -> list[int]:
    if is_interleaved(target):
        return [sum((lane >> 2 * i + odd & 1) << i for i in range(32)) for odd in (0, 1)]
    return [lane >> at & (1 << target.xlen) - 1 for at in range(0, 64, target.xlen)]


class Round:
    """A step is a letter, then x, y and the half. It first runs any d or b that it needs.

    d  theta's effect on a column            c  chi, and iota for the first lane
    b  theta and rho, for a lane after pi    p  the new lane joins its column's parity

    After every c, `state` is that of the next round, and so is `parities` after every p. A round
    that is given no parities computes them.
    """

    def __init__(
        self, f: Function, state: State, parities: Parities, constant: Callable[[int], Value]
    ) -> None:
        self._f = f
        self._state = state
        self._given = parities
        self._parity = cache(self._column_parity)
        self._constant = constant
        self._inverted = inverted_lanes(f.target)
        self._d = cache(self._theta_effect)
        self._mixed = cache(lambda x, y, half: state[x, y, half] ^ self._d(x, half))
        self._b = cache(self._theta_rho_pi)
        self._negated_b = cache(lambda x, y, half: ~self._b(x, y, half))
        self._terms: dict[tuple[int, int], list[Value]] = defaultdict(list)
        self.terms_at_once = 3 if f.target.has("xpqc") else 2
        self.state: dict[tuple[int, int, int], Value] = {}

    @property
    def parities(self) -> Parities:
        return {column: parity for column, (parity,) in self._terms.items()}

    def run(self, step: str) -> None:
        kind, (x, y, half) = step[0], map(int, step[1:])
        if kind == "d":
            self._d(x, half)
            self._parity(x, half)  # Before its lanes change.
        elif kind == "b":
            self._b(x, y, half)
            if self._f.xlen == 32 and not is_interleaved(self._f.target):
                self._b(x, y, 1)  # It takes the same two words.
        elif kind == "c":
            word = self._chi(x, y, half)
            self.state[x, y, half] = word if x or y else word ^ self._constant(half)
        else:
            terms = self._terms[x, half]
            terms.append(self.state[x, y, half])
            if len(terms) == self.terms_at_once:
                terms[:] = [xor_all(self._f, *terms)]

    def _column_parity(self, x: int, half: int) -> Value:
        if self._given:
            return self._given[x, half]
        return xor_all(self._f, *(self._state[x, y, half] for y in FIVE))

    def _source(self, bits: int, half: int) -> tuple[int, int]:
        """For a rotation that keeps words whole: which one becomes `half`, and rotated how far."""
        if self._f.xlen == 64:
            return 0, bits
        return (half + bits) % 2, (bits + 1 - half) // 2

    def _rotated(self, lane: Callable[[int], Value], bits: int, half: int) -> Value:
        if self._f.xlen == 64 or is_interleaved(self._f.target):
            source, left = self._source(bits, half)
            return self._f.rotate_right(lane(source), -left)
        source, left = (half + bits // 32) % 2, bits % 32
        return lane(source) << left | lane(1 - source) >> 32 - left if left else lane(source)

    def _theta_effect(self, x: int, half: int) -> Value:
        before, after = self._parity((x - 1) % 5, half), (x + 1) % 5
        source, left = self._source(1, half)
        if left and self._f.target.has("xpqc"):
            return self._f.theta(before, 0, self._parity(after, source))
        return before ^ self._rotated(lambda h: self._parity(after, h), 1, half)

    def _theta_rho_pi(self, x: int, y: int, half: int) -> Value:
        x, y = _before_pi(x, y)
        bits = rho_offsets()[x, y]
        source, left = self._source(bits, half)
        if left and self._f.target.has("xpqc"):
            return self._f.xorror(
                self._state[x, y, source], self._d(x, source), -left % self._f.xlen
            )
        return self._rotated(partial(self._mixed, x, y), bits, half)

    def _is_inverted_after_theta(self, x: int, y: int) -> bool:
        neighbours = sum((column - x) % 5 in (1, 4) for column, _ in self._inverted)
        return ((x, y) in self._inverted) != (neighbours % 2 == 1)

    def _chi(self, x: int, y: int, half: int) -> Value:
        f = self._f
        if not self._inverted:
            first, second, third = (self._b((x + i) % 5, y, half) for i in range(3))
            has_bcax = f.target.has("xpqc")
            return f.bcax(first, second, third) if has_bcax else first ^ f.andn(third, second)
        word, term = _complemented_output(
            x,
            lambda i, negated: (self._negated_b if negated else self._b)(i, y, half),
            [self._is_inverted_after_theta(*_before_pi(i, y)) for i in FIVE],
            [(i, y) in self._inverted for i in FIVE],
        )
        return word ^ term


def _before_pi(x: int, y: int) -> Lane:
    return (x + 3 * y) % 5, x


def complemented_chi(
    b: list[Value], inverted: list[bool], wanted: list[bool]
) -> Iterator[tuple[Value, Value]]:
    """Chi with AND and OR alone, given which inputs are inverted and which outputs are to be.

    Each output is the XOR of a pair.
    """
    lane = cache(lambda i, negated: ~b[i] if negated else b[i])
    return (_complemented_output(x, lane, inverted, wanted) for x in FIVE)


def _complemented_output(
    x: int, lane: Callable[[int, bool], Value], inverted: list[bool], wanted: list[bool]
) -> tuple[Value, Value]:
    def choice(x: int, spare: int) -> tuple[bool, ...]:
        """Which of an output's three inputs to negate, if only input `spare` may be."""
        inputs = [(x + i) % 5 for i in range(3)]
        for flips in product(*([False, True][: 1 + (i == spare)] for i in inputs)):
            first, second, third = (
                inverted[i] != flip for i, flip in zip(inputs, flips, strict=True)
            )
            if second != third and (first != third) == wanted[x]:
                return flips
        return ()

    flips = choice(x, next(spare for spare in FIVE if all(choice(i, spare) for i in FIVE)))
    first, second, third = (lane((x + i) % 5, flip) for i, flip in enumerate(flips))
    return first, second | third if inverted[(x + 2) % 5] != flips[2] else second & third
