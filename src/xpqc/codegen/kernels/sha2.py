"""The compression functions of SHA-256 and SHA-512 (FIPS 180-4, section 6), and their byte swap.

A loop runs 16 rounds and then renews the 16 words of the schedule, so no word ever moves. SHA-256
on RV64 keeps its words in the low halves of registers and ignores the high halves.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import pairwise
from operator import xor

from xpqc.codegen import Function, Source, Value, Variable, targets
from xpqc.codegen.kernels.sha2_constants import SHA256, SHA512, Core

STATE_WORDS = 8
BLOCK_WORDS = 16

# One register, or for SHA-512 on RV32 the low half and the high half.
type Word = tuple[Value, ...]


class Words:
    """The arithmetic of a core's words, by the best means of the target."""

    def __init__(self, f: Function, core: Core) -> None:
        self.f, self.core = f, core
        self.size = core.word_bits // 8
        self.is_split = core.word_bits > f.xlen
        self.is_short = core.word_bits < f.xlen
        self.has_instructions = f.target.has("xpqc")

    def load_constant(self, base: Value, index: int) -> Word:
        load, at = self.f.lw if self.is_short else self.f.load, index * self.size
        return tuple(load(base, at + part) for part in range(0, self.size, self.f.word_bytes))

    def load(self, base: Value, index: int) -> Word:
        """From a state or a block, where the high half comes first."""
        word = self.load_constant(base, index)
        return (
            (self.f.rotate_right(word[0], 32),)
            if self.size == self.f.word_bytes == 8
            else word[::-1]
        )

    def store(self, word: Word, base: Value, index: int) -> None:
        if self.size == self.f.word_bytes == 8:
            self.f.sd(self.f.rotate_right(word[0], 32), base, index * self.size)
            return
        for i, half in enumerate(reversed(word)):
            self.f.sw(half, base, index * self.size + 4 * i)

    def add(self, a: Word, b: Word) -> Word:
        low = a[0] + b[0]
        return (low, a[1] + b[1] + self.f.sltu(low, a[0])) if self.is_split else (low,)

    def choose(self, e: Word, f: Word, g: Word) -> Word:
        parts = zip(e, f, g, strict=True)
        return tuple(
            self.f.choose(x, y, z) if self.has_instructions else (y ^ z) & x ^ z
            for x, y, z in parts
        )

    def majority(self, a: Word, b: Word, c: Word) -> Word:
        return tuple(map(self.f.majority, a, b, c, strict=True))

    def differ(self, a: Word, b: Word) -> Word:
        return tuple(x ^ y for x, y in zip(a, b, strict=True))

    def add_sigma(self, name: str, x: Word, *addends: Word) -> Word:
        """One of the four functions sum0, sum1, sig0 and sig1 of x, plus one or two words."""
        instruction = f"{self.core.name}.{name}"
        if self.has_instructions and self.core is SHA256:
            first, second = (*addends, (self.f.zero,))[:2]
            return (self.f.op(instruction, x[0], first[0], second[0]),)
        total = reduce(self.add, addends)
        if not self.has_instructions:
            return self.add(total, self._sigma(name, x))
        if not self.is_split:
            return (self.f.op(instruction, x[0], total[0], self.f.zero),)
        low = self.f.op(instruction, x[0], total[0], x[1])
        high = self.f.op(instruction + ".hi" * name.startswith("sig"), x[1], total[1], x[0])
        return low, high + self.f.sltu(low, total[0])

    def _sigma(self, name: str, x: Word) -> Word:
        amounts: tuple[int, ...] = getattr(self.core, name)
        rotations, shifts = (amounts[:2], amounts[2:]) if name.startswith("sig") else (amounts, ())
        return tuple(reduce(xor, self.terms(x, part, rotations, shifts)) for part in range(len(x)))

    def terms(
        self, x: Word, part: int, rotations: tuple[int, ...], shifts: tuple[int, ...]
    ) -> Iterator[Value]:
        """Values whose XOR is one register of a sigma. Each is made just before it is used."""
        f = self.f
        if self.is_split:
            for bits in rotations:
                lower = (part + bits // 32) % 2
                yield x[lower] >> bits % 32
                yield x[1 - lower] << 32 - bits % 32
        elif not self.is_short:
            yield from (f.rotate_right(x[0], bits) for bits in rotations)
        elif f.target.has("zbb"):
            yield from (f.roriw(x[0], bits) for bits in rotations)
        else:
            above = x[0] << 32
            twice = above | above >> 32  # Its shifts are rotations.
            yield from (twice >> bits for bits in rotations)
        for bits in shifts:
            yield f.srliw(x[0], bits) if self.is_short else x[part] >> bits
            if part + 1 < len(x):
                yield x[part + 1] << 32 - bits


def sixteen_rounds(
    words: Words, state: list[Word], schedule: list[Word], constants: Value
) -> list[Word]:
    a, b, c, d, e, f, g, h = state
    b_xor_c = () if words.has_instructions else words.differ(b, c)
    for t, scheduled in enumerate(schedule):
        t1 = words.add(words.add(h, scheduled), words.load_constant(constants, t))
        choice = words.choose(e, f, g)
        # Maj fills the wait for Ch, where there is a register to hold it.
        is_early = words.has_instructions and not words.is_split
        early = words.majority(a, b, c) if is_early else ()
        t1 = words.add_sigma("sum1", e, t1, choice)
        next_e = words.add(t1, d)
        if words.has_instructions:
            majority = early or words.majority(a, b, c)
        else:
            a_xor_b = words.differ(a, b)
            majority = tuple(x & y ^ z for x, y, z in zip(b_xor_c, a_xor_b, b, strict=True))
            b_xor_c = a_xor_b
        next_a = words.add_sigma("sum0", a, t1, majority)
        a, b, c, d, e, f, g, h = next_a, a, b, c, next_e, e, f, g
    return [a, b, c, d, e, f, g, h]


def assign(variables: Word, word: Word) -> None:
    for variable, value in zip(variables, word, strict=True):
        assert isinstance(variable, Variable)
        variable.set(value)


def all_rounds(words: Words, first_state: Iterable[Word], block: Iterable[Word]) -> list[Word]:
    """The state after the last round, before the first is added to it."""
    f, core = words.f, words.core
    state: list[Word] = [tuple(map(f.variable, word)) for word in first_state]
    w: list[Word] = [tuple(map(f.variable, word)) for word in block]
    table = f"xpqc_{core.name}_round_constants"
    constants = f.variable(f.address(table))
    last_constants = f.address(f"{table} + {(core.rounds - BLOCK_WORDS) * words.size}")

    with f.loop() as loop:
        for variables, word in zip(state, sixteen_rounds(words, state, w, constants), strict=True):
            assign(variables, word)
        loop.leave_if(f.eq(constants, last_constants))
        constants.advance(BLOCK_WORDS * words.size)
        for t in range(BLOCK_WORDS):
            word = words.add_sigma("sig0", w[t - 15], w[t], w[t - 7])
            assign(w[t], words.add_sigma("sig1", w[t - 2], word))
        loop.again()

    return state


def compress(f: Function, core: Core) -> None:
    out, state_in, block = f.arguments(3)
    words = Words(f, core)
    state = all_rounds(
        words,
        (words.load(state_in, i) for i in range(STATE_WORDS)),
        (words.load(block, t) for t in range(BLOCK_WORDS)),
    )
    sums = [words.add(word, words.load(state_in, i)) for i, word in enumerate(state)]
    for i, word in enumerate(sums):
        words.store(word, out, i)


def _swap_each(
    out: Variable, source: Variable, count: Value, load: Callable[[int], list[Value]]
) -> None:
    """`load` gives so many words from the source on."""
    f = out.function

    def swap(how_many: int) -> None:
        for i, word in enumerate(load(how_many)):
            swapped = f.bswap(word) if f.target.has("xpqc") else f.rev8(word) >> f.xlen - 32
            f.sw(swapped, out, 4 * i)

    # A node of SLH-DSA has 4, 6 or 8 words, and a block 16 or 32.
    for how_many in (2, 4):
        with f.when(f.ne(count & how_many, 0)):
            swap(how_many)
            source.advance(4 * how_many)
            out.advance(4 * how_many)
    eights = count >> 3
    with f.when(f.ne(eights, 0)), f.repeat(eights, {source: 32, out: 32}):
        swap(8)
    f.ret()


def swap_bytes(f: Function) -> None:
    out, source, count = f.arguments(3)
    misaligned = f.label()
    skew = source & 3
    f.branch(f.ne(skew, 0), misaligned)
    _swap_each(out, source, count, lambda n: [f.lw(source, 4 * i) for i in range(n)])

    f.place(misaligned)
    source.set(source - skew)
    right = skew << 3
    left = f.neg(right) & 31

    def load_shifted(how_many: int) -> list[Value]:
        load = f.lw if f.xlen == 32 else f.lwu
        words = [load(source, 4 * i) for i in range(how_many + 1)]
        return [low >> right | high << left for low, high in pairwise(words)]

    _swap_each(out, source, count, load_shifted)


def generate() -> Iterator[Source]:
    for target in targets("scalar", "bitmanip", "lite"):
        source = Source(target, "sha2_compress")
        for core in (SHA256, SHA512):
            compress(source.function(f"xpqc_{core.name}_compress"), core)
        yield source
    for target in targets("bitmanip", "lite"):
        source = Source(target, "sha2_swap")
        swap_bytes(source.function("xpqc_sha2_swap_bytes"))
        yield source
