"""ML-DSA's products in the NTT domain."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value
from xpqc.codegen.kernels.mldsa_arithmetic import (
    POLY_BYTES,
    TARGETS,
    arithmetic,
)

SHAPES = ((4, 4), (6, 5), (8, 7))
POLYS_IN_REACH = 4  # Of one pointer, whose offsets have 12 bits.
REACH = POLYS_IN_REACH * POLY_BYTES


def _multiply(f: Function, *, adds: bool) -> None:
    out, a, b = f.arguments(3)
    ring = arithmetic(f)
    registers = ring.unrolled(16, 4) if adds else ring.unrolled(32, 8)
    with ring.each_step(registers, {out: 32, a: 32, b: 32}) as offsets:
        # All loads of four come before their stores, since `out` may be an input.
        for four in (offsets[i : i + 4] for i in range(0, len(offsets), 4)):
            products = [
                ring.add_products(
                    ring.load(out, at) if adds else f.zero, [(ring.load(a, at), ring.load(b, at))]
                )
                for at in four
            ]
            for at, product in zip(four, products, strict=True):
                ring.store(product, out, at)


class _Polys:
    """The same place in each polynomial of an array, from a pointer half a reach into it."""

    def __init__(self, pointer: Value, reach: Value) -> None:
        self._pointers = [pointer]
        self._reach = reach

    def place(self, poly: int, offset: int) -> tuple[Value, int]:
        while poly // POLYS_IN_REACH >= len(self._pointers):
            self._pointers.append(self._pointers[-1] + self._reach)
        within = poly % POLYS_IN_REACH * POLY_BYTES - REACH // 2
        return self._pointers[poly // POLYS_IN_REACH], within + offset


def _multiply_matrix(f: Function, rows: int, columns: int) -> None:
    """Keeps a piece of each polynomial of v in registers while it goes through all rows."""
    v, matrix = f.arguments(2)
    v.advance(REACH // 2)
    matrix.advance(REACH // 2)
    ring, reach = arithmetic(f), f.constant(REACH)
    # Products on a stock RV32 core take too many registers and too much code for two at once.
    registers = ring.unrolled(2 if f.xlen == 64 or f.target.has("xpqc") else 1, 1)
    with ring.each_step(registers, {v: 32, matrix: 32}) as offsets:
        vector, entries = _Polys(v, reach), _Polys(matrix, reach)
        held = {at: [ring.load(*vector.place(j, at)) for j in range(columns)] for at in offsets}
        for i in range(rows):
            for at in offsets:
                row = (ring.load(*entries.place(i * columns + j, at)) for j in range(columns))
                product = ring.add_products(f.zero, zip(held[at], row, strict=True))
                ring.store(product, *vector.place(i, at))


def generate() -> Iterator[Source]:
    for target in TARGETS:
        source = Source(target, "mldsa_multiply")
        _multiply(source.function("xpqc_mldsa_multiply"), adds=False)
        _multiply(source.function("xpqc_mldsa_multiply_add"), adds=True)
        for rows, columns in SHAPES:
            f = source.function(f"xpqc_mldsa_multiply_matrix_{rows}{columns}")
            _multiply_matrix(f, rows, columns)
        yield source
