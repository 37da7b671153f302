"""FrodoKEM's products on vectors of any length, which run along the rows."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.kernels.frodokem_multiply import HEIGHT, NBAR

GROUP = 2  # Registers to a vector.
WIDTH = 2  # The columns of A S that are summed at once.


def _walk(start: Value, stride: Value, count: int) -> Iterator[Value]:
    for _ in range(count - 1):
        yield start
        start += stride
    yield start


def _add_tile(f: Function, tile: Value, rows: Value, small: Value, n: Value) -> None:
    """Each entry of the tile is a vector of partial sums, until the end."""
    v = f.vector
    v.configure(16, GROUP)
    sums = [f.variable(v.vmv_v_i(0)) for _ in range(HEIGHT * WIDTH)]
    left, row, column, stride = f.variable(n), f.variable(rows), f.variable(small), n << 1
    with f.loop() as loop:
        length = v.configure(16, GROUP, left, keep_tail=True)
        factors = [v.vsext_vf2(v.load(start, 8)) for start in _walk(column, n, WIDTH)]
        for i, start in enumerate(_walk(row, stride, HEIGHT)):
            entries = v.load(start)
            for factor, total in zip(factors, sums[WIDTH * i :], strict=False):
                total.set(v.vmacc_vv(factor, entries, into=total))
        left.set(left - length)
        column.advance(length)
        row.advance(length << 1)
        loop.again_if(f.ne(left, 0))
    v.configure(16, GROUP)
    for index, total in enumerate(sums):
        place = 2 * (NBAR * (index // WIDTH) + index % WIDTH)
        f.sh(v.vmv_x_s(v.vredsum_vs(total, v.vmv_s_x(f.lhu(tile, place)))), tile, place)


def _add_as(f: Function) -> None:
    total, rows, small, n = f.arguments(4)
    with f.repeat(NBAR // HEIGHT, {total: 2 * NBAR * HEIGHT}):
        tile, columns = f.variable(total), f.variable(small)
        with f.repeat(NBAR // WIDTH, {tile: 2 * WIDTH}):
            _add_tile(f, tile, rows, columns, n)
            columns.advance(n * WIDTH)
        rows.advance(n * (2 * HEIGHT))


def _add_sa(f: Function) -> None:
    """Keeps the factors for two rows of the sum in scalar registers."""
    total, rows, small, first, n = f.arguments(5)
    v = f.vector
    small.advance(first)
    stride = n << 1
    with f.repeat(NBAR // 2):
        factors = [[f.lb(start, i) for i in range(NBAR)] for start in _walk(small, n, 2)]
        left, row, column = f.variable(n), f.variable(rows), f.variable(total)
        with f.loop() as loop:
            length = v.configure(16, 2 * GROUP, left)
            places = list(_walk(column, stride, 2))
            sums = [v.load(place) for place in places]
            for i, start in enumerate(_walk(row, stride, NBAR)):
                entries = v.load(start)
                sums = [
                    v.vmacc_vx(s[i], entries, into=x) for s, x in zip(factors, sums, strict=True)
                ]
            for word, place in zip(sums, places, strict=True):
                v.store(word, place)
            left.set(left - length)
            step = length << 1
            row.advance(step)
            column.advance(step)
            loop.again_if(f.ne(left, 0))
        small.advance(stride)
        total.advance(stride << 1)


def generate() -> Iterator[Source]:
    for target in targets("vector"):
        source = Source(target, "frodokem_multiply")
        _add_as(source.function("xpqc_frodokem_add_as"))
        _add_sa(source.function("xpqc_frodokem_add_sa"))
        yield source
