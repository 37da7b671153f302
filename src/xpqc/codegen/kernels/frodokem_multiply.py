"""FrodoKEM's products, on frodo.dot and on mul. frodokem_layout.c describes the matrices."""

from collections.abc import Iterator
from itertools import count, product

from xpqc.codegen import Function, Source, Value, Variable, targets
from xpqc.codegen.builder import REACH
from xpqc.codegen.ir import Unit

SIZES = (640, 976, 1344)
NBAR = 8
PAIRS = NBAR // 2
HEIGHT = 4  # The rows of A S that are summed at once.
ROW_STEP = 32  # Bytes: the most that divide a row of every size.
TILE = "xpqc_frodokem_add_as_tile"


class _Rows:
    """Pointers into eight rows of n entries: as few as reach `width` bytes of each row."""

    def __init__(self, f: Function, base: Value, n: int, width: int) -> None:
        self._stride = 2 * n
        self._shared = (2 * REACH - width) // self._stride + 1
        firsts = range(0, NBAR, self._shared)
        self.pointers = [f.variable(base + (i * self._stride + REACH)) for i in firsts]

    def at(self, row: int, offset: int) -> tuple[Value, int]:
        pointer, within = divmod(row, self._shared)
        return self.pointers[pointer], within * self._stride + offset - REACH


def for_each_size(f: Function, n: Value) -> Iterator[int]:
    """Gives each size in turn, in a branch that runs only for it and then returns."""
    for size in SIZES[:-1]:
        with f.when(f.eq(n, size)):
            yield size
            f.ret()
    yield SIZES[-1]


def _row_pointers(f: Function, rows: Value, n: Value) -> list[Variable]:
    pointers = [f.variable(rows)]
    for _ in range(HEIGHT - 1):
        pointers.append(f.variable(pointers[-1] + (n << 1)))
    return pointers


def _add_as(f: Function, width: int) -> None:
    """A tile has a function of its own, since it needs every register."""
    total, rows, small, n = f.arguments(4)
    for i, k in product(range(0, NBAR, HEIGHT), range(0, NBAR, width)):
        f.call(TILE, total + 2 * (NBAR * i + k), rows + n * (2 * i) if i else rows, small + k, n)


def _dot_tile(f: Function) -> None:
    """Keeps four rows of the sum in registers, so each word that it loads serves four times."""
    total, rows, factors, n = f.arguments(4)
    pointers = _row_pointers(f, rows, n)
    end = rows + (n << 1)
    sums = [f.variable(f.lw(total, 4 * i)) for i in range(HEIGHT * PAIRS)]
    for word in sums if f.xlen == 64 else ():
        word.set(f.pack32_lo(word, 0))
    with f.loop() as loop:
        loads = (f.load(factors, at) for at in count(0, f.word_bytes))
        upcoming = next(loads)  # A factor is loaded one turn before its use.
        for at in range(0, ROW_STEP, f.word_bytes):
            entries = [f.load(pointer, at) for pointer in pointers]
            for pair in range(PAIRS):
                factor, upcoming = upcoming, next(loads)
                for entry, word in zip(entries, sums[pair::PAIRS], strict=True):
                    word.set(f.frodo_dot(factor, entry, word))
        for pointer in pointers:
            pointer.advance(ROW_STEP)
        factors.advance(ROW_STEP * PAIRS)
        loop.again_if(f.ne(pointers[0], end))
    for i, word in enumerate(sums):
        if f.xlen == 64:  # The identity matrix adds the upper slice to the lower.
            word.set(f.frodo_dot(0x01000001, word >> 32, word))
        f.sw(word, total, 4 * i)


def _dot_add_sa(f: Function) -> None:
    """Keeps the 8 by 8 factor in registers, and pairs each entry with the one in the next row."""
    total, rows, small, first, n = f.arguments(5)
    block = small + (first << 3)
    unroll = 4
    chains = f.target.machine.latency[Unit.CUSTOM]  # As many sums at once as hide it.
    groups = [range(NBAR)[k : k + chains] for k in range(0, NBAR, chains)]

    def load_factor(row_pair: int, pair: int) -> Value:
        group, part = divmod(row_pair, f.word_bytes // 4)
        factor = f.lw(block, (group * PAIRS + pair) * f.word_bytes + 4 * part)
        return f.pack32_lo(factor, factor) if f.xlen == 64 else factor

    for size in for_each_size(f, n):
        factors = [[load_factor(i, pair) for i in range(PAIRS)] for pair in range(PAIRS)]
        width = unroll * f.word_bytes
        a = _Rows(f, rows, size, width)
        column = f.variable(total)
        with f.repeat(2 * size // width, {column: NBAR * width} | dict.fromkeys(a.pointers, width)):
            for at in range(0, width, f.word_bytes):
                sides = []
                for i in range(0, NBAR, 2):
                    upper, lower = f.load(*a.at(i, at)), f.load(*a.at(i + 1, at))
                    sides.append((f.pack16_lo(upper, lower), f.pack16_hi(upper, lower)))
                for words in groups:
                    sums = {k: f.load(column, NBAR * at + k * f.word_bytes) for k in words}
                    for i, k in product(range(PAIRS), words):
                        sums[k] = f.frodo_dot(factors[k // 2][i], sides[i][k % 2], sums[k])
                    for k, word in sums.items():
                        f.store(word, column, NBAR * at + k * f.word_bytes)


def _load_factors(f: Function, small: Value, offset: int) -> Value:
    """A small entry. On RV64 the next lies 32 bits above it, so one product serves for two."""
    first = f.lb(small, offset)
    return first + (f.lb(small, offset + 1) << 32) if f.xlen == 64 else first


def _load_sums(f: Function, total: Value, offset: int, guard: Value) -> Value:
    """Likewise. The guard keeps the lower sum, which stays below 2^30, from borrowing."""
    first = f.lhu(total, offset)
    return (first | guard) + (f.lhu(total, offset + 2) << 32) if f.xlen == 64 else first


def _store_sums(f: Function, sums: Value, total: Value, offset: int) -> None:
    for lane in range(f.xlen // 32):
        f.sh(sums >> 32 * lane, total, offset + 2 * lane)


def _guard(f: Function) -> Value:
    return f.constant(1 << 30) if f.xlen == 64 else f.zero


def _mul_tile(f: Function) -> None:
    """Sums four rows by four registers."""
    total, rows, factors, n = f.arguments(4)
    lanes, unroll = f.xlen // 32, 8
    places = [2 * (NBAR * i + lanes * k) for i in range(HEIGHT) for k in range(4)]
    pointers = _row_pointers(f, rows, n)
    end = rows + (n << 1)
    sums = [f.variable(_load_sums(f, total, place, _guard(f))) for place in places]
    with f.loop() as loop:
        for step in range(unroll):
            entries = [f.lhu(pointer, 2 * step) for pointer in pointers]
            for k in range(4):
                factor = _load_factors(f, factors, NBAR * step + lanes * k)
                for entry, word in zip(entries, sums[k::4], strict=True):
                    word.advance(entry * factor)
        for pointer in pointers:
            pointer.advance(2 * unroll)
        factors.advance(NBAR * unroll)
        loop.again_if(f.ne(pointers[0], end))
    for word, place in zip(sums, places, strict=True):
        _store_sums(f, word, total, place)


def _mul_add_sa(f: Function) -> None:
    """Keeps the factors for two registers of the sum, and runs along the eight rows."""
    total, rows, small, first, n = f.arguments(5)
    small.advance(first << 3)
    lanes, unroll = f.xlen // 32, 2
    for size in for_each_size(f, n):
        with f.repeat(NBAR // (2 * lanes), {small: 2 * lanes, total: 4 * lanes}):
            factors = [
                [_load_factors(f, small, NBAR * i + k) for k in (0, lanes)] for i in range(8)
            ]
            a, column, guard = _Rows(f, rows, size, 2 * unroll), f.variable(total), _guard(f)
            steps = {column: 2 * NBAR * unroll} | dict.fromkeys(a.pointers, 2 * unroll)
            with f.repeat(size // unroll, steps):
                for j in range(unroll):
                    places = [2 * (NBAR * j + k) for k in (0, lanes)]
                    sums = [_load_sums(f, column, place, guard) for place in places]
                    for i, pair in enumerate(factors):
                        entry = f.lhu(*a.at(i, 2 * j))
                        sums = [x + entry * factor for x, factor in zip(sums, pair, strict=True)]
                    for word, place in zip(sums, places, strict=True):
                        _store_sums(f, word, column, place)


def generate() -> Iterator[Source]:
    for target in targets("lite", "scalar"):
        source = Source(target, "frodokem_multiply")
        has_dot = target.has("xpqc")
        (_dot_tile if has_dot else _mul_tile)(source.function(TILE))
        _add_as(source.function("xpqc_frodokem_add_as"), NBAR if has_dot else target.word_bytes)
        (_dot_add_sa if has_dot else _mul_add_sa)(source.function("xpqc_frodokem_add_sa"))
        yield source
