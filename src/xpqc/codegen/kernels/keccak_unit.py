"""Moves words between memory and the sponge unit. lib/kernels/full/keccak_unit.h declares these."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.keccak_round import LANE_BYTES, SHAKE256_RATE, STATE_BYTES
from xpqc.codegen.kernels.word_runs import batches, finish_in_steps

RATE_THAT_NEVER_PERMUTES = 255


def _absorb(f: Function, words: Sequence[Value]) -> None:
    """The words are all ready first, so that their loads can run behind a permutation."""
    per_lane = LANE_BYTES // f.word_bytes
    for i in range(0, len(words), per_lane):
        f.sponge_absorb(words[i], words[i + 1] if per_lane == 2 else 0)


def _absorb_aligned(pointer: Value, size: int) -> None:
    f = pointer.function
    for batch in batches(f, size):
        _absorb(f, [f.load(pointer, at) for at in batch])


def _absorb_shifted(pointer: Value, skew: int, size: int) -> None:
    """The bytes begin `skew` past the pointer."""
    f = pointer.function
    carry = f.load(pointer)
    for batch in batches(f, size):
        words = [carry, *(f.load(pointer, at + f.word_bytes) for at in batch)]
        _absorb(f, [f.funnel(low, high, 8 * skew) for low, high in pairwise(words)])
        carry = words[-1]


def _squeeze(pointer: Value, size: int) -> None:
    f = pointer.function
    for batch in batches(f, size):
        for at, word in [(at, f.sponge_squeeze()) for at in batch]:
            f.store(word, pointer, at)


def _absorb_lanes(f: Function) -> None:
    pointer, length = f.arguments(2)
    skew = pointer & f.word_bytes - 1
    pointer.set(pointer - skew)
    end = pointer + length
    # The schemes hash their long inputs with SHAKE256, or at its rate with SHA3-256.
    steps = [SHAKE256_RATE, 4 * LANE_BYTES, LANE_BYTES]

    skewed = f.label()
    f.branch(f.ne(skew, 0), skewed)
    finish_in_steps([pointer], end, steps, partial(_absorb_aligned, pointer))
    f.place(skewed)
    for bytes_past in range(1, f.word_bytes):
        with f.when(f.eq(skew, bytes_past)):
            finish_in_steps([pointer], end, steps, partial(_absorb_shifted, pointer, bytes_past))


def _squeeze_words(f: Function) -> None:
    pointer, length = f.arguments(2)
    steps = [words * f.word_bytes for words in (24, 4, 1)]
    finish_in_steps([pointer], pointer + length, steps, partial(_squeeze, pointer))


def _save(f: Function) -> None:
    (lanes,) = f.arguments(1)
    control = f.sponge_control(RATE_THAT_NEVER_PERMUTES)
    _squeeze(lanes, STATE_BYTES)
    f.ret(control)


def _restore(f: Function) -> None:
    lanes, control = f.arguments(2)
    f.sponge_start(RATE_THAT_NEVER_PERMUTES)
    _absorb_aligned(lanes, STATE_BYTES)
    f.sponge_control(control)


def generate() -> Iterator[Source]:
    for target in targets("full"):
        source = Source(target, "keccak_unit")
        _absorb_lanes(source.function("xpqc_keccak_unit_absorb"))
        _squeeze_words(source.function("xpqc_keccak_unit_squeeze"))
        _save(source.function("xpqc_keccak_unit_save"))
        _restore(source.function("xpqc_keccak_unit_restore"))
        yield source
