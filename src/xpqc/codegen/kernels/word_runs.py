"""Loops over a run of words whose length is known only at run time."""

from collections.abc import Callable, Iterator, Sequence

from xpqc.codegen import Function, Value, Variable

BATCH_WORDS = 12  # So many fit the registers that need no saving.


def batches(f: Function, size: int, words: int = BATCH_WORDS) -> Iterator[range]:
    """The offsets of the words in `size` bytes, a batch at a time."""
    offsets = range(0, size, f.word_bytes)
    return (offsets[i : i + words] for i in range(0, len(offsets), words))


def finish_in_steps(
    pointers: Sequence[Variable], end: Value, steps: Sequence[int], body: Callable[[int], None]
) -> None:
    """Runs `body` on each number of bytes in turn, for as long as the first pointer is so far from
    its `end`. Then the function returns."""
    first = pointers[0]
    f = first.function
    for step in steps:
        last = end - step
        with f.when(f.geu(last, first)), f.loop() as loop:
            body(step)
            for pointer in pointers:
                pointer.advance(step)
            loop.again_if(f.geu(last, first))
    f.ret()
