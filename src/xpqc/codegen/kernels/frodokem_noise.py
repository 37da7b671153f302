"""FrodoKEM's noise, on xor3 and choose. portable/frodokem_noise.c explains the method."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value, Variable, targets
from xpqc.codegen.xor import xor_all

STEPS = 12  # FRODOKEM_NOISE_STEPS
SHORT_STEPS = 6  # As many as the narrowest table needs.
UNROLL = 4


def _sample_with(f: Function, entries: Variable, count: Value, table: Value, steps: int) -> None:
    ones = f.constant((1 << f.xlen) // 0xFFFF)
    tops = ones << 15
    gaps = [(f.lhu(table, 2 * i) ^ 0x7FFF) * ones for i in range(steps)]  # t + gap reaches bit 15.
    sizes = ones * ((1 << steps.bit_length()) - 1)
    lane = f.constant(0xFFFF)

    def count_below(t: Value) -> Value:
        """Plus 2^15 in each lane, for the sign to borrow from."""
        bits: list[Value] = []  # Each in bit 15 of the lanes, the least significant first.
        for bit in reversed(range(steps.bit_length())):
            above = [t + gap for gap in gaps[(1 << bit) - 1 :: 2 << bit]]
            bits.insert(0, xor_all(f, *bits[:1], *above))
        size = bits[0]
        for higher in bits[1:]:
            size = f.choose(tops, higher, size >> 1)
        return f.choose(sizes, size >> 16 - len(bits), tops)

    step = UNROLL * f.word_bytes
    with f.repeat(count >> step.bit_length() - 2, {entries: step}):
        for at in range(0, step, f.word_bytes):
            random = f.load(entries, at)
            negative = random & ones
            size = count_below((random ^ negative) >> 1)
            f.store(f.xor3(size - negative, negative * lane, tops), entries, at)  # -x is ~(x - 1).


def _sample(f: Function) -> None:
    entries, count, table = f.arguments(3)
    with f.when(f.eq(f.lhu(table, 2 * SHORT_STEPS), 0x7FFF)):
        _sample_with(f, entries, count, table, SHORT_STEPS)
        f.ret()
    _sample_with(f, entries, count, table, STEPS)


def generate() -> Iterator[Source]:
    for target in targets("lite"):
        source = Source(target, "frodokem_noise")
        _sample(source.function("xpqc_frodokem_sample"))
        yield source
