"""Keccak-f[1600] on vectors: 25 registers hold the lanes, and each element is a state of its own.

Without Zvbb a rotation takes three instructions and there is no and-not, so some lanes are kept
inverted, which leaves chi one NOT a row.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from operator import xor

from xpqc.codegen import Function, Operand, Source, Value, Variable, targets
from xpqc.codegen.keccak_round import (
    FIVE,
    INVERTED_LANES,
    LANE_BYTES,
    LANES,
    ROUNDS,
    STATE_BYTES,
    complemented_chi,
    rho_offsets,
    round_constants,
)

ROUND_CONSTANTS = "xpqc_keccak_vector_constants"


def variants(source: Source, name: str) -> Iterator[Function]:
    """The function with Zvbb, and without."""
    yield source.function(
        name, target=source.target.adding("zvbb"), only_if="defined(__riscv_zvbb)"
    )
    yield source.function(name, only_if="!defined(__riscv_zvbb)")


class Permutation:
    """Make one ahead of any loop: it loads the shift amounts that no immediate can hold, unless
    `keeps_amounts` is false and it is to load each as it needs it."""

    def __init__(self, f: Function, *, keeps_amounts: bool = True) -> None:
        self.f = f
        self.has_zvbb = f.target.has("zvbb")
        self._inverted = [
            (i % 5, i // 5) in INVERTED_LANES and not self.has_zvbb for i in range(LANES)
        ]
        amounts = {
            max(bits, 64 - bits) for bits in rho_offsets().values() if bits and not self.has_zvbb
        }
        self._amounts: dict[int, Operand] = {
            bits: f.constant(bits) for bits in sorted(amounts) if keeps_amounts
        }

    def broadcast(self, base: Value, offset: int = 0) -> Value:
        """A lane in memory, in every element."""
        if self.f.xlen == 64:
            return self.f.vector.vmv_v_x(self.f.ld(base, offset))
        return self.f.vector.load(base + offset, stride=0)

    def _amount(self, bits: int) -> Operand:
        if bits < 32:
            return bits
        return self._amounts.get(bits) or self.f.addi(self.f.zero, bits)

    def _rotate_left(self, lane: Value, bits: int) -> Value:
        if self.has_zvbb:
            return self.f.vector.vror_vi(lane, 64 - bits)
        return lane << self._amount(bits) | lane >> self._amount(64 - bits)

    def round(self, lanes: Sequence[Value], constant: Value) -> list[Value]:
        """`constant` is an address."""
        a, inverted = list(lanes), self._inverted.copy()
        parity = [reduce(xor, a[x::5]) for x in FIVE]
        parity_inverted = [reduce(xor, inverted[x::5]) for x in FIVE]
        for x in FIVE:
            effect = self._rotate_left(parity[(x + 1) % 5], 1) ^ parity[x - 1]
            for i in range(x, LANES, 5):
                a[i] ^= effect
                inverted[i] ^= parity_inverted[(x + 1) % 5] ^ parity_inverted[x - 1]

        # Backwards along the cycle of pi, so that each lane takes the register that the last left.
        b, b_inverted = a.copy(), inverted.copy()
        for (x, y), bits in reversed(rho_offsets().items()):
            if bits:
                to = y + 5 * ((2 * x + 3 * y) % 5)
                b[to], b_inverted[to] = self._rotate_left(a[x + 5 * y], bits), inverted[x + 5 * y]

        out: list[Value] = []
        for plane in (slice(5 * y, 5 * y + 5) for y in FIVE):
            row = b[plane]
            if self.has_zvbb:
                pairs = [(row[x], self.f.vector.vandn_vv(row[x - 3], row[x - 4])) for x in FIVE]
            else:
                pairs = list(complemented_chi(row, b_inverted[plane], self._inverted[plane]))
            out += (lane ^ term for lane, term in pairs)  # All terms first, so this is in place.
        out[0] ^= self.f.ld(constant) if self.f.xlen == 64 else self.broadcast(constant)
        return out

    def flip(self, lanes: Sequence[Value]) -> Iterator[Value]:
        return (~lane if self._inverted[i] else lane for i, lane in enumerate(lanes))

    def __call__(self, lanes: Sequence[Value], outputs: int = LANES) -> list[Value]:
        """The first lanes of the permuted states."""
        state = [self.f.variable(lane) for lane in self.flip(lanes)]
        constant = self.f.variable(self.f.address(ROUND_CONSTANTS))
        with self.f.repeat(ROUNDS, {constant: LANE_BYTES}):
            for variable, lane in zip(state, self.round(state, constant), strict=True):
                variable.set(lane)
        return list(self.flip(state[:outputs]))


@contextmanager
def each_vector(f: Function, count: Variable, sew: int, leave: int = 0) -> Iterator[Value]:
    """Runs the body on a vector of the `count` elements at a time, and gives it their number.

    It runs once, and again while more than `leave` are left.
    """
    with f.loop() as loop:
        length = f.vector.configure(sew, 1, count)
        yield length
        count.set(count - length)
        loop.again_if(f.ltu(leave, count))


def permute_in_memory(permute: Permutation, states: Value) -> None:
    v, offsets = permute.f.vector, range(0, STATE_BYTES, LANE_BYTES)
    lanes = permute([v.load(states + at, stride=STATE_BYTES) for at in offsets])
    for at, lane in zip(offsets, lanes, strict=True):
        v.store(lane, states + at, stride=STATE_BYTES)


def batch_permute(f: Function) -> None:
    """On RV64 a state that would be alone in a vector goes to the scalar permutation."""
    states, count = f.arguments(2)
    alone = f.label()
    if f.xlen == 64:
        f.branch(f.eq(count, 1), alone)
    permute = Permutation(f)
    with each_vector(f, count, 64, leave=f.xlen // 64) as length:
        permute_in_memory(permute, states)
        states.advance(length * STATE_BYTES)
    if f.xlen == 64:
        with f.when(f.ne(count, 0)):
            f.place(alone)
            f.tail_call("xpqc_keccak_permute", states)


def generate() -> Iterator[Source]:
    for target in targets("vector"):
        source = Source(target, "keccak_batch_permute")
        source.table(ROUND_CONSTANTS, round_constants(), LANE_BYTES, public=True)
        for f in variants(source, "xpqc_keccak_vector_permute"):
            batch_permute(f)
        yield source
