"""Rows of FrodoKEM's A on the sponge unit: row i is SHAKE128(le16(i) || seedA)."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.kernels.frodokem_multiply import NBAR, for_each_size

RATE = 168
SEED_BYTES = 16
SHAKE_SUFFIX = 0x1F
HELD_WORDS = {32: 22, 64: 12}  # As many as there are registers, or cycles in a permutation.


def _start_row(f: Function, seed: Value, index: Value) -> None:
    words = [f.load(seed, at) for at in range(0, SEED_BYTES, f.word_bytes)]
    message = [index | words[0] << 16]
    for low, high in zip(words, [*words[1:], SHAKE_SUFFIX], strict=True):
        message.append(f.funnel(low, high, f.xlen - 16))
    f.sponge_start(RATE)
    step = 64 // f.xlen
    for i in range(0, len(message), step):
        low, high = [*message[i : i + step], f.zero][:2]
        (f.sponge_absorb if i + step < len(message) else f.sponge_pad)(low, high)


def _squeeze(f: Function, out: Value, size: int, held_words: int) -> None:
    """The last words wait in registers, and are stored while the unit permutes."""
    places = range(0, size, f.word_bytes)
    waiting: list[tuple[Value, int]] = []
    for i, place in enumerate(places):
        waiting.append((f.sponge_squeeze(), place))
        if 2 <= i < len(places) - held_words + 2:
            word, earlier = waiting.pop(0)
            f.store(word, out, earlier)
    for word, place in waiting:
        f.store(word, out, place)


def _rows(f: Function) -> None:
    seed, rows, index, n = f.arguments(4)
    for size in for_each_size(f, n):
        blocks, rest = divmod(2 * size, RATE)
        with f.repeat(NBAR, {index: 1}):
            _start_row(f, seed, index)
            with f.repeat(blocks, {rows: RATE}):
                _squeeze(f, rows, RATE, HELD_WORDS[f.xlen])
            _squeeze(f, rows, rest, 2)
            rows.advance(rest)


def generate() -> Iterator[Source]:
    for target in targets("full"):
        source = Source(target, "frodokem_shake")
        _rows(source.function("xpqc_frodokem_shake_rows"))
        yield source
