"""Moves lanes between bytes and a Keccak state, in the back end's own order of bits."""

from collections.abc import Callable, Iterator

from xpqc.codegen import Function, Source, Value, Variable, targets
from xpqc.codegen.keccak_round import is_interleaved

Words = list[Value]


def interleaver(f: Function) -> Callable[[Words], Words]:
    """Call this ahead of the loops: it may load masks."""
    if not is_interleaved(f.target):
        return list
    if f.target.has("xpqc"):
        return lambda words: [f.unzip_even(*words), f.unzip_odd(*words)]
    masks = {
        1 << bit: f.constant(0xFFFFFFFF // ((1 << (1 << bit)) + 1)) for bit in range(4, -1, -1)
    }

    def interleave(words: Words) -> Words:
        """Each step swaps one bit of the position with the choice of word."""
        low, high = words
        for distance, mask in masks.items():
            difference = (low >> distance ^ high) & mask
            low, high = low ^ difference << distance, high ^ difference
        return [low, high]

    return interleave


def in_standard_order(f: Function, words: Words) -> Words:
    if not is_interleaved(f.target):
        return words
    if f.target.has("xpqc"):
        return [f.zip_lo(*words), f.zip_hi(*words)]
    even, odd = words  # A carry-less square spreads the bits apart.
    return [f.clmul(even, even) | f.clmul(odd, odd) << 1, f.clmulh(even, even) | f.clmulr(odd, odd)]


def _in_pairs(
    f: Function, lanes: Variable, data: Variable, count: Value, move: Callable[[int], None]
) -> None:
    """Calls `move` with the offset of each lane, two to a branch, and returns."""
    end = lanes + (count << 3)

    def step(size: int) -> None:
        for offset in range(0, size, 8):
            move(offset)
        lanes.advance(size)
        data.advance(size)

    done = f.label()
    with f.when(f.ne(count & 1, 0)):
        step(8)
        f.branch(f.eq(lanes, end), done)
    with f.loop() as loop:
        step(16)
        loop.again_if(f.ne(lanes, end))
    f.place(done)
    f.ret()


def _xor_lanes(f: Function) -> None:
    lanes, data, count = f.arguments(3)
    interleave = interleaver(f)
    offsets = range(0, 8, f.word_bytes)

    def xor_in(at: int, words: Words) -> None:
        for offset, word in zip(offsets, interleave(words), strict=True):
            f.store(f.load(lanes, at + offset) ^ word, lanes, at + offset)

    misaligned = f.label()
    skipped = data & f.word_bytes - 1
    f.branch(f.ne(skipped, 0), misaligned)
    _in_pairs(f, lanes, data, count, lambda at: xor_in(at, [f.load(data, at + i) for i in offsets]))

    # Every word that is loaded holds a byte of the input.
    f.place(misaligned)
    data.set(data - skipped)
    right = skipped << 3
    left = f.neg(right)
    carry = f.variable(f.load(data) >> right)
    with f.repeat(count, {lanes: 8, data: 8}):
        words = []
        for offset in offsets:
            word = f.load(data, offset + f.word_bytes)
            words.append(carry | word << left)
            carry.set(word >> right)
        xor_in(0, words)


def _read_lanes(f: Function) -> None:
    data, lanes, count = f.arguments(3)
    offsets = range(0, 8, f.word_bytes)

    def words_at(at: int) -> Iterator[tuple[int, Value]]:
        words = in_standard_order(f, [f.load(lanes, at + offset) for offset in offsets])
        return zip(offsets, words, strict=True)

    def move(at: int) -> None:
        for offset, word in words_at(at):
            f.store(word, data, at + offset)

    misaligned = f.label()
    f.branch(f.ne(data & f.word_bytes - 1, 0), misaligned)
    _in_pairs(f, lanes, data, count, move)

    f.place(misaligned)
    with f.repeat(count, {lanes: 8, data: 8}):
        for offset, word in words_at(0):
            for byte in range(f.word_bytes):
                f.sb(word >> 8 * byte, data, offset + byte)


def generate() -> Iterator[Source]:
    for target in targets("scalar", "bitmanip", "lite"):
        if target.backend == "scalar" or is_interleaved(target):
            source = Source(target, "keccak_lanes")
            _xor_lanes(source.function("xpqc_keccak_xor_lanes"))
            _read_lanes(source.function("xpqc_keccak_read_lanes"))
            yield source
