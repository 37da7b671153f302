"""ML-DSA's candidates for A, from the bytes of a software sponge into entries or products."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import or_

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.bit_fields import words_at
from xpqc.codegen.kernels.mldsa_arithmetic import COMPACT, POLY_BYTES, Q_BITS, Q, arithmetic


def _suspicion(f: Function) -> Callable[[list[Value]], Value]:
    """Of words of candidates, gives a value that is 0 if none can be rejected: one that is has all
    7 bits of its top byte set. The top bytes of three words fall into distinct places."""

    def bytes_at(places: Iterable[int], byte: int) -> Value:
        return f.constant(sum(byte << 8 * place for place in places))

    places = range(f.word_bytes)
    tops = [bytes_at((p for p in places if (p + i * len(places)) % 3 == 2), 0xFF) for i in (0, 1)]
    sevens, ones, carry = (bytes_at(places, byte) for byte in (0x7F, 1, 0x80))

    def test(words: list[Value]) -> Value:
        threes = zip(words[::3], words[1::3], words[2::3], strict=True)
        merged = (f.choose(tops[0], a, f.choose(tops[1], b, c)) for a, b, c in threes)
        return reduce(or_, ((bytes_ & sevens) + ones for bytes_ in merged)) & carry

    return test


def _use_candidates(f: Function, *, adds: bool) -> None:
    first, candidates, start, v = f.arguments(4)
    start.regions = frozenset()  # An index, which would make all pointers seem to overlap.
    ring = arithmetic(f)
    size = ring.unrolled(16)  # Candidates in a group.
    fields = ring.fields(24, kept=Q_BITS)
    q, mask = f.constant(Q), ring.each((1 << Q_BITS) - 1)
    gap, carry = ring.each((1 << Q_BITS) - Q), ring.each(1 << Q_BITS)
    # The multiplier ignores the bits above a candidate, so only a suspect group needs its masks.
    suspicion = _suspicion(f) if adds and f.target.has("xpqc") and f.target != COMPACT else None
    out, end = f.variable(first + (start << 2)), first + POLY_BYTES
    candidates.advance(start + (start << 1))
    v.advance(start << 2)
    suspect, accepted, done = f.label(), f.label(), f.label()

    def leave_if_rejected(group: Iterable[Value]) -> None:
        if ring.count == 1:
            for candidate in group:
                f.branch(f.geu(candidate, q), done)
        else:
            f.branch(f.ne(reduce(or_, (two + gap for two in group)) & carry, 0), done)

    with f.loop() as loop:
        words = list(islice(words_at(f, candidates), 3 * size // f.word_bytes))
        periods = size // ring.count // fields.period
        group = list(fields.read(iter(words), periods, clean=suspicion is None))
        if suspicion:
            f.branch(f.ne(suspicion(words), 0), suspect)
            f.place(accepted)
        else:
            leave_if_rejected(group)
        for i, entry in enumerate(group):
            at, result = 4 * ring.count * i, entry
            if adds:
                result = ring.add_products(ring.load(out, at), [(ring.load(v, at), entry)])
            ring.store(result, out, at)
        candidates.advance(3 * size)
        out.advance(4 * size)
        v.advance(4 * size)
        loop.again_if(f.ne(out, end))
    f.place(done)
    f.ret(out - first >> 2)
    if suspicion:
        f.place(suspect)
        leave_if_rejected(candidate & mask for candidate in group)
        f.jump(accepted)


def generate() -> Iterator[Source]:
    for target in targets("lite", "scalar"):
        source = Source(target, "mldsa_candidates")
        _use_candidates(source.function("xpqc_mldsa_store_candidates"), adds=False)
        _use_candidates(source.function("xpqc_mldsa_add_candidates"), adds=True)
        yield source
