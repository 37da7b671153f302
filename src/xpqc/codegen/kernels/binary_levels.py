"""Toom's and Karatsuba's methods in GF(2)[x], each as one level of a product.

A level is a function (out, secret, known, scratch) for one size, which calls the level below. Its
scratch is a row of slots, each for a pair of operands. A product overwrites the slot before its
operands'. X is a shift by a whole word and Z is X + 1, so that no step shifts any bits.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from xpqc.codegen import Function, Value
from xpqc.codegen.kernels.binary_leaves import join_karatsuba
from xpqc.codegen.kernels.binary_streams import Past, Span, sweep
from xpqc.codegen.xor import Word, xor

Results = tuple[list[Word], dict[str, Word]]


@dataclass(frozen=True)
class Method:
    name: str
    pieces: int
    products: int
    slots: int
    growth: int  # The words by which an operand below is longer than a piece.
    costs: tuple[int, int]  # Instructions for each word of a piece, without and with xor3.
    write: Callable[[Level], None]

    @property
    def is_toom(self) -> bool:
        """Toom's levels take any size, and `out` may overlap their operands."""
        return self.growth > 0

    def piece_words(self, words: int) -> int:
        """Toom-3's last piece is the shorter, so that its values grow by one word and not two."""
        return -(-(words + (self.pieces == 3)) // self.pieces)


class Level:
    """A product of `words` words, from those of `size` words that `callee` makes."""

    def __init__(
        self, f: Function, method: Method, words: int, size: int, callee: str, at: Sequence[Value]
    ) -> None:
        self.f, self.method, self.words, self.size, self.callee = f, method, words, size, callee
        self.out, *self.operands, scratch = (Span(base, 0, range(0)) for base in at)
        self.piece = method.piece_words(words)
        *self.slots, self.rest = (scratch.part(2 * i * size, 0) for i in range(method.slots + 1))

    def pieces(self, side: int) -> list[Span]:
        starts = range(0, self.words, self.piece)
        return [self.operands[side].part(i, min(self.piece, self.words - i)) for i in starts]

    def values(self, side: int) -> list[Span]:
        return [slot.part(side * self.size, self.size) for slot in self.slots[1:]]

    def multiply(self, out: Span, secret: Span, known: Span) -> None:
        self.f.call(
            self.callee, *(span.pointer(self.f) for span in (out, secret, known, self.rest))
        )

    def multiply_values(self) -> None:
        for spans in zip(self.slots, self.values(0), self.values(1), strict=False):
            self.multiply(*spans)

    def output(self, k: int, steps: range) -> Span:
        """From piece k of the product on, as far as it goes."""
        stop = min(steps.stop, 2 * self.words - k * self.piece)
        return Span(self.out.base, k * self.piece, range(steps.start, stop))


def _karatsuba_sums(f: Function, a: list[Word]) -> list[Word]:
    """The operands of the products that are not pieces themselves."""
    if len(a) == 2:
        return [xor(f, *a)]
    even, odd = xor(f, a[0], a[2]), xor(f, a[1], a[3])
    return [xor(f, *a[:2]), xor(f, *a[2:]), even, odd, xor(f, even, odd)]


def _karatsuba_values(f: Function, words: list[Word], _: Past) -> Results:
    half = len(words) // 2
    return _karatsuba_sums(f, words[:half]) + _karatsuba_sums(f, words[half:]), {}


def _karatsuba_joined(f: Function, words: list[Word], _: Past) -> Results:
    """Takes a word of each half of each product: first the pieces', and then their sums'."""
    if len(words) == 6:
        return join_karatsuba(f, words[:2], words[2:4], words[4:])[1:-1], {}
    low = join_karatsuba(f, words[:2], words[2:4], words[8:10])
    high = join_karatsuba(f, words[4:6], words[6:8], words[10:12])
    middle = join_karatsuba(f, words[12:14], words[14:16], words[16:])
    return join_karatsuba(f, low, high, middle)[1:-1], {}


def _write_karatsuba(level: Level) -> None:
    f, count, size = level.f, level.method.pieces, level.size
    pieces, values = level.pieces(0) + level.pieces(1), level.values(0) + level.values(1)
    sweep(f, pieces, values, _karatsuba_values, unroll=16 // count)
    level.multiply_values()
    for k in range(count):
        level.multiply(level.out.part(2 * k * size, 0), pieces[k], pieces[count + k])
    direct = [level.out.part(k * size, size) for k in range(2 * count)]
    summed = [slot.part(start, size) for slot in level.slots[:-1] for start in (0, size)]
    sweep(f, direct + summed, direct[1:-1], _karatsuba_joined, unroll=16 // count)


def _toom3_values(f: Function, words: list[Word], past: Past) -> Results:
    """a0 + a1 Y + a2 Y^2 at Y = 0, 1, X, Z and infinity, for both operands."""
    values: list[Word] = []
    now: dict[str, Word] = {}
    for side, (a0, a1, a2) in enumerate((words[:3], words[3:])):
        at_x = xor(f, past[f"a1 {side}"][0], past[f"a2 {side}"][1], a0)
        upper = [a1, a2] if f.target.has("xpqc") else [xor(f, a1, a2)]
        values += [a0, xor(f, a0, *upper), at_x, xor(f, *upper, at_x), a2]
        now |= {f"a1 {side}": a1, f"a2 {side}": a2}
    return values, now


def _toom3_coefficients(f: Function, words: list[Word], past: Past) -> Results:
    """Word j of c0 to c4, from word j of c4 and word j + 1 of the other products r(Y):

        (X + X^2) c3 = r(X) + r(Z) + r(1) + c0
        c1 + c2 = r(1) + c0 + c3 + c4
        X c1 = r(X) + c0 + X^2 c2 + X^3 c3 + X^4 c4

    The coefficients overlap, so the last inputs are what the output holds already.
    """
    next_c0, at_1, at_x, at_z, c4, *held = words
    next_inner = xor(f, next_c0, at_1)
    c3 = xor(f, at_x, at_z, past["c3"][0], next_inner)
    c1 = xor(f, past["c4"][2], past["c3"][1], past["c2"][0], next_c0, at_x)
    c2 = xor(f, past["inner"][0], c4, c1, c3)
    sums = [xor(f, *pair) for pair in zip(held, (past["c0"][0], c1, c2, c3), strict=True)]
    return [*sums, c4], {"c0": next_c0, "inner": next_inner, "c2": c2, "c3": c3, "c4": c4}


def _write_toom3(level: Level) -> None:
    f, m = level.f, level.piece
    memory = {f"a{k} {side}": k for k in (1, 2) for side in range(2)}
    pieces, values = level.pieces(0) + level.pieces(1), level.values(0) + level.values(1)
    sweep(f, pieces, values, _toom3_values, memory=memory, unroll=2)
    level.multiply_values()
    inputs = [slot.ahead(1, 2 * m + 1) for slot in level.slots[:4]]
    inputs += [level.slots[4].part(0, 2 * m), *(level.output(k, range(m, 2 * m)) for k in range(4))]
    outputs = [level.output(k, range(2 * m)) for k in range(5)]
    memory = {"c0": 1, "inner": 1, "c2": 1, "c3": 2, "c4": 3}
    sweep(f, inputs, outputs, _toom3_coefficients, memory=memory, unroll=4)


def _horner(
    f: Function, point: str, terms: Sequence[Word], past: Past, now: dict[str, Word]
) -> Word:
    """A cubic, highest term first, at the point whose name begins with X or Z."""
    value = terms[0]
    for i, term in enumerate(terms[1:]):
        now[f"{point} {i}"] = value
        value = xor(f, past[f"{point} {i}"][0], term, value if point[0] == "Z" else None)
    return value


def _horner_memory(*points: str) -> dict[str, int]:
    return {f"{point} {i}": 1 for point in points for i in range(3)}


def _toom4_values(f: Function, a: list[Word], past: Past) -> Results:
    """The cubic at 0, 1, X, Z and infinity, and its reverse at X and Z."""
    now: dict[str, Word] = {}
    forwards = [_horner(f, point, a[::-1], past, now) for point in "XZ"]
    reverses = [_horner(f, f"{point} reversed", a, past, now) for point in "XZ"]
    return [a[0], xor(f, *a), *forwards, *reverses, a[3]], now


def _solve(f: Function, e_x: Word, e_z: Word, past: Past) -> dict[str, Word]:
    """u and v, from e(Y) = (1 + Y^2) u + Y v at X and at Z."""
    known = [past["v"][0], past["u"][1]]
    shared = known if f.target.has("xpqc") else [xor(f, *known)]
    return {"u": xor(f, *shared, e_x), "v": xor(f, *shared, e_z), "e(X)": e_x, "e(Z)": e_z}


def _toom4_sums(f: Function, words: list[Word], past: Past) -> Results:
    """c3, u = c1 + c5 and v = c2 + c4. With t = c0 + c6, and r' the product of the reverses,

    Y e(Y) = (r(Y) + r'(Y)) / (1 + Y^2) + (1 + X^2 + X^4) t
    """
    c0, at_1, at_x, at_z, reversed_x, reversed_z, c6 = words
    t = xor(f, c0, c6)
    ends = xor(f, past["t"][1], past["t"][3], t)
    quotient = xor(f, past["quotient"][1], at_x, reversed_x)
    e_z = xor(f, past["ends"][0], past["e(Z)"][0], at_z, reversed_z)
    now = _solve(f, xor(f, quotient, ends), e_z, past)
    c3 = xor(f, at_1, past["t"][0], now["u"], now["v"])
    return [c3, now["u"], now["v"]], now | {"t": t, "ends": ends, "quotient": quotient}


def _toom4_lower(f: Function, words: list[Word], past: Past) -> Results:
    """u = c1 and v = c2. With the sums s1 = c1 + c5 and s2 = c2 + c4,

    Y (1 + Y^2) e(Y) = r(Y) + c0 + Y^3 (c3 + s2 Y + s1 Y^2 + c6 Y^3)
    """
    at_x, at_z, c0, *upper = words
    now = {"c0": c0}
    now["at X"], now["at Z"] = (_horner(f, point, upper, past, now) for point in "XZ")
    now["Z at Z"] = xor(f, past["at Z"][0], now["at Z"])
    e_x = xor(f, past["c0"][0], past["at X"][3], past["e(X)"][1], at_x)
    e_z = xor(f, past["Z at Z"][1], past["e(Z)"][0], at_z, c0, now["Z at Z"])
    now |= _solve(f, e_x, e_z, past)
    return [now["u"], now["v"]], now


def _toom4_joined(f: Function, words: list[Word], _: Past) -> Results:
    """Takes a word of each half of c0, c3, c1, c2, s1, s2 and c6."""
    low, high = (
        [[c0], [c1], [c2], [c3], [s2, c2], [s1, c1], [c6]]
        for c0, c3, c1, c2, s1, s2, c6 in (words[::2], words[1::2])
    )
    return [xor(f, *a, *b) for a, b in zip([*low, []], [[], *high], strict=True)], {}


def _write_toom4(level: Level) -> None:
    f, m = level.f, level.piece
    memory = _horner_memory("X", "Z", "X reversed", "Z reversed")
    for side in range(2):
        sweep(f, level.pieces(side), level.values(side), _toom4_values, memory=memory, unroll=2)
    level.multiply_values()

    # Each pass writes over the products that it is the last to read.
    c0, c3, c1, c2, s1, s2, c6 = slots = [slot.part(0, 2 * m) for slot in level.slots[:-1]]
    leads = (1, 0, 1, 2, 1, 2, 1)
    inputs = [slot.ahead(lead, 2 * m + lead) for slot, lead in zip(slots, leads, strict=True)]
    memory = {"t": 4, "ends": 1, "quotient": 2, "e(Z)": 1, "u": 2, "v": 1}
    sweep(f, inputs, [c3, s1, s2], _toom4_sums, memory=memory, unroll=4)
    inputs = [*inputs[2:4], *(slot.ahead(2, 2 * m) for slot in (c0, c6, s1, s2, c3))]
    memory = {"c0": 1, "at X": 4, "at Z": 1, "Z at Z": 2, "e(X)": 2, "e(Z)": 1, "u": 2, "v": 1}
    sweep(f, inputs, [c1, c2], _toom4_lower, memory=memory | _horner_memory("X", "Z"), unroll=4)
    halves = [slot.part(start, m) for slot in slots for start in (0, m)]
    sweep(f, halves, [level.output(k, range(m)) for k in range(8)], _toom4_joined, unroll=2)


METHODS = (
    Method("Karatsuba's method", 2, 3, 2, 0, (23, 21), _write_karatsuba),
    Method("Karatsuba's method, twice", 4, 9, 6, 0, (84, 74), _write_karatsuba),
    Method("Toom-3", 3, 5, 6, 1, (84, 72), _write_toom3),
    Method("Toom-4", 4, 7, 8, 3, (230, 190), _write_toom4),
)
