"""What ML-KEM's coprocessor kernels share: polynomials as registers of 16-bit lanes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import gcd

from xpqc.codegen import Function, Value, Variable
from xpqc.codegen.kernels.mlkem_constants import MONTGOMERY_R, Q
from xpqc.codegen.rings import COEFFICIENTS

POLY_BYTES = 2 * COEFFICIENTS


def in_every_slice(f: Function, number: int) -> Value:
    return f.constant(sum(number << at for at in range(0, f.xlen, 32)))


def in_every_lane(f: Function, number: int) -> Value:
    return in_every_slice(f, number | number << 16)


def factor(f: Function, value: int) -> Value:
    """The rs2 with which kem.mac.lo multiplies by `value`."""
    return in_every_slice(f, value * MONTGOMERY_R % Q)


@contextmanager
def each_register(
    f: Function, bits: Mapping[Variable, int], registers: int = 16
) -> Iterator[range]:
    """Loops over a polynomial, and gives the offsets of about `registers` registers at a time.

    Each pointer advances by its number of bits a coefficient, and stays on a word boundary.
    """
    lanes = f.xlen // 16
    registers = max(registers, *(f.xlen // gcd(f.xlen, lanes * width) for width in bits.values()))
    step = registers * lanes
    with f.repeat(COEFFICIENTS // step, {p: step * width // 8 for p, width in bits.items()}):
        yield range(0, 2 * step, f.word_bytes)


def windows(
    f: Function, words: Iterator[Value], width: int, lead: int = 0
) -> Iterator[tuple[Value, Value, int]]:
    """The operands of a window instruction, for one register of `width`-bit fields after another.

    The window starts `lead` bits ahead of the first field.
    """
    size = width * f.xlen // 16
    taken: list[Value] = []
    start = -lead
    while True:
        first, last = start // f.xlen, (start + lead + size - 1) // f.xlen
        while len(taken) <= last:
            taken.append(next(words))
        low = taken[first] if first >= 0 else f.zero
        yield low, taken[last] if last > first else f.zero, start % f.xlen
        start += size
