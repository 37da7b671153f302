"""Passes over arrays of words that only XOR: the linear parts of products in GF(2)[X]."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from xpqc.codegen import Function, Value, Variable
from xpqc.codegen.builder import REACH
from xpqc.codegen.xor import Word

# What earlier steps remembered: past["c"][k] is the word named c of k + 1 steps ago.
Past = Mapping[str, Sequence[Word]]

# Takes a word of each input, and gives a word of each output and the words to remember.
Step = Callable[[Function, list[Word], Past], tuple[list[Word], dict[str, Word]]]


@dataclass(frozen=True)
class Span:
    """Step i of a pass uses word `first` + i of a buffer, if i is among the `steps`."""

    base: Value
    first: int
    steps: range

    def pointer(self, f: Function) -> Value:
        return self.base + self.first * f.word_bytes

    def part(self, first: int, words: int) -> Span:
        return replace(self, first=self.first + first, steps=range(words))

    def ahead(self, lead: int, words: int) -> Span:
        """Gives step j word j + `lead`, for the first `words` words."""
        return replace(self, first=self.first + lead, steps=range(-lead, words - lead))


class _Cursors:
    """As few pointers as reach all spans, for `reach` steps from the one where they stand."""

    def __init__(self, f: Function, spans: Sequence[Span], step: int, reach: int) -> None:
        self._f = f
        self.step = step
        self.pointers: list[Variable] = []
        self._places: dict[tuple[Value, int], tuple[Variable, int]] = {}
        for base in dict.fromkeys(span.base for span in spans):
            pending = sorted({span.first for span in spans if span.base is base})
            while pending:
                near = [x for x in pending if (x - pending[0] + reach) * f.word_bytes <= 2 * REACH]
                centre = max(pending[0], near[-1] + reach - REACH // f.word_bytes)
                self.pointers.append(f.variable(base + (centre + step) * f.word_bytes))
                self._places |= {(base, x): (self.pointers[-1], x - centre) for x in near}
                pending = pending[len(near) :]

    def at(self, span: Span, step: int) -> tuple[Value, int]:
        pointer, offset = self._places[span.base, span.first]
        return pointer, (offset + step - self.step) * self._f.word_bytes


def sweep(
    f: Function,
    inputs: Sequence[Span],
    outputs: Sequence[Span],
    step: Step,
    *,
    memory: Mapping[str, int] | None = None,
    unroll: int,
) -> None:
    """Runs `step` at each index that some span has. `memory` says for how many steps each named
    word is kept; all start as zero.

    Each stretch over which the same spans are in use becomes a loop, if it is long enough.
    """
    spans = [*inputs, *outputs]
    edges = sorted({edge for span in spans for edge in (span.steps.start, span.steps.stop)})
    loops = {a: (b - a) // unroll for a, b in pairwise(edges) if b - a >= 2 * unroll}
    loose_steps = edges[-1] - edges[0] - unroll * sum(loops.values())
    cursors = _Cursors(f, spans, edges[0], loose_steps + unroll)

    def run(steps: range, past: Past) -> Past:
        for i in steps:
            loaded = [f.load(*cursors.at(s, i)) if i in s.steps else None for s in inputs]
            results, now = step(f, loaded, past)
            past = {name: [now[name], *words[:-1]] for name, words in past.items()}
            for span, word in zip(outputs, results, strict=True):
                if i in span.steps:
                    f.store(word or f.zero, *cursors.at(span, i))
        return past

    past: Past = {name: [None] * depth for name, depth in (memory or {}).items()}
    for start, stop in pairwise(edges):
        times = loops.get(start, 0)
        if times:
            carried = {name: [f.variable(word or 0) for word in past[name]] for name in past}
            with f.repeat(times, dict.fromkeys(cursors.pointers, unroll * f.word_bytes)):
                last = chain(*run(range(start, start + unroll), carried).values())
                settled = [word.get() if isinstance(word, Variable) else word for word in last]
                for variable, word in zip(chain(*carried.values()), settled, strict=True):
                    variable.set(word or 0)
            cursors.step += times * unroll
            past = carried
        past = run(range(start + times * unroll, stop), past)
