"""ML-KEM's kernels between bytes and polynomials, on the coprocessor."""

from collections.abc import Callable, Iterator

from xpqc.codegen import Function, Source, Target, Value, Variable, targets
from xpqc.codegen.bit_fields import PACKED_WIDTHS, Fields, shifted_right, store_at, words_at
from xpqc.codegen.kernels.mlkem_constants import MONTGOMERY_R, Q
from xpqc.codegen.kernels.mlkem_lanes import (
    each_register,
    factor,
    in_every_lane,
    in_every_slice,
    windows,
)
from xpqc.codegen.rings import ML_KEM

U_WIDTHS = (10, 11)
V_WIDTHS = (4, 5)


def _packed(
    f: Function, d: int, data: Variable, poly: Variable, put: Callable[[Value], None]
) -> None:
    """A loop whose body gives `put` the words that belong at `data`."""
    fields = Fields(f, d, lane_bits=16)
    scale = in_every_slice(f, -(-(1 << 23 + d) // Q))
    with each_register(f, {data: d, poly: 16}) as offsets:
        writer = fields.writer(put)
        for offset in offsets:
            x = f.load(poly, offset)
            writer.write(x if d == 12 else f.kem_scale(x, scale))


def _pack(f: Function, d: int) -> None:
    out, poly = f.arguments(2)
    _packed(f, d, out, poly, store_at(f, out))


def _compare(f: Function, d: int) -> None:
    expected, poly = f.arguments(2)
    words, difference = words_at(f, expected), f.variable(0)
    _packed(f, d, expected, poly, lambda word: difference.set(difference | word ^ next(words)))
    f.ret(f.neg(f.snez(difference)))


def _encode_sum(f: Function) -> None:
    out, poly, product = f.arguments(3)
    fields = Fields(f, 12, lane_bits=16)
    r = factor(f, MONTGOMERY_R)
    with each_register(f, {out: 12, poly: 16, product: 16}) as offsets:
        writer = fields.writer(store_at(f, out))
        for offset in offsets:
            writer.write(f.kem_mac_lo(f.load(product, offset), r, f.load(poly, offset)))


def _interleaved(f: Function, columns: list[Value]) -> list[Value]:
    """Registers that hold lane 0 of every column, then lane 1 of every column, and so on."""
    for bits in range(16, f.xlen // 2 + 1, 16):
        pairs = list(zip(columns[::2], columns[1::2], strict=True))
        columns = [f.op(f"pack{bits}.{half}", *pair) for half in ("lo", "hi") for pair in pairs]
    return columns


def _unpacker(f: Function, d: int) -> Callable[[Iterator[Value]], Iterator[Value]]:
    """From words to registers of their d-bit fields, each times 2^(12 - d). Make it ahead of the
    loop, since it loads a mask."""
    mask = in_every_lane(f, (1 << 12) - (1 << 12 - d))

    def wide(words: Iterator[Value], width: int) -> Iterator[Value]:
        return (f.op(f"kem.unpack{width}", *w) for w in windows(f, words, width, 12 - width))

    def unpack(words: Iterator[Value]) -> Iterator[Value]:
        if d in PACKED_WIDTHS:
            yield from wide(words, d)
            return
        # Lanes of several narrow fields, and the bit at which each of those starts.
        groups, starts = (words, range(0, 16, 4)) if d == 4 else (wide(words, 10), (2, 7))
        for group in groups:
            columns = [shifted_right(group, start - (12 - d)) for start in starts]
            yield from (register & mask for register in _interleaved(f, columns))

    return unpack


def _unpack(f: Function, d: int, *, negated: bool = False) -> None:
    poly, source = f.arguments(2)
    scale, minus_one = in_every_slice(f, Q << 11), factor(f, -1)
    unpack = _unpacker(f, d)
    with each_register(f, {poly: 16, source: d}) as offsets:
        for offset, y in zip(offsets, unpack(words_at(f, source)), strict=False):
            x = y if d == 12 else f.kem_scale(y, scale)
            f.store(f.kem_mac_lo(x, minus_one, 0) if negated else x, poly, offset)


def _add_message(f: Function) -> None:
    """A product puts a byte, shifted right by i, in lane i. Each register then keeps one bit of
    every lane where it lies, and has a factor that turns that bit into ⌈q / 2⌉."""
    noise, message = f.arguments(2)
    lanes = f.xlen // 16
    spread = f.constant(sum(1 << 15 * lane for lane in range(lanes)))
    bits = [1 << at for at in range(0, 8, lanes)]
    places = [(in_every_lane(f, b), factor(f, (Q + 1) // 2 * ML_KEM.inverse(b))) for b in bits]
    with each_register(f, {noise: 16, message: 1}) as offsets:
        for i, offset in enumerate(offsets):
            byte, place = divmod(i, len(places))
            if place == 0:
                copies = f.lbu(message, byte) * spread
            mask, half = places[place]
            f.store(f.kem_mac_lo(copies & mask, half, f.load(noise, offset)), noise, offset)


def _encode(target: Target) -> Source:
    source = Source(target, "mlkem_encode")
    _pack(source.function("xpqc_mlkem_encode"), 12)
    _encode_sum(source.function("xpqc_mlkem_encode_sum"))
    _unpack(source.function("xpqc_mlkem_decode"), 12)
    _pack(source.function("xpqc_mlkem_compress1"), 1)
    for d in V_WIDTHS + U_WIDTHS:
        _pack(source.function(f"xpqc_mlkem_compress{d}"), d)
    for d in U_WIDTHS:
        _unpack(source.function(f"xpqc_mlkem_decompress{d}"), d)
    for d in V_WIDTHS:
        _unpack(source.function(f"xpqc_mlkem_decompress_negated{d}"), d, negated=True)
    return source


def generate() -> Iterator[Source]:
    for target in targets("lite"):
        yield _encode(target)
        source = Source(target, "mlkem_message")
        _add_message(source.function("xpqc_mlkem_add_message"))
        yield source
    # Comparing on the way saves a pass, but is a second set of packers: too much code for lite.
    for target in targets("full"):
        source = Source(target, "mlkem_compare")
        for d in V_WIDTHS + U_WIDTHS:
            _compare(source.function(f"xpqc_mlkem_compare{d}"), d)
        yield source
