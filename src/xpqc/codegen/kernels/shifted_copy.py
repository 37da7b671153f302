"""The misaligned copy with funnel shifts. It earns its size only where hashing is nearly free."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from xpqc.codegen import Function, Source, targets
from xpqc.codegen.kernels.word_runs import batches, finish_in_steps


def _shifted_copy(f: Function) -> None:
    out, source, count, carry, head = f.arguments(5)
    end = source + (count << f.word_bytes.bit_length() - 1)
    steps = [words * f.word_bytes for words in (24, 4, 1)]

    def copy(shift: int, size: int) -> None:
        for batch in batches(f, size, words=8):
            # One region, since the buffers may overlap.
            words = [carry.get(), *(f.load(source, at, "both") for at in batch)]
            for at, (low, high) in zip(batch, pairwise(words), strict=True):
                f.store(f.funnel(low, high, shift), out, at, "both")
            carry.set(words[-1])

    for head_bytes in range(1, f.word_bytes):
        with f.when(f.eq(head, head_bytes)):
            shift = f.xlen - 8 * head_bytes
            carry.set(carry << shift)
            finish_in_steps([source, out], end, steps, partial(copy, shift))


def generate() -> Iterator[Source]:
    for target in targets("full"):
        source = Source(target, "shifted_copy")
        _shifted_copy(source.function("xpqc_shifted_copy"))
        yield source
