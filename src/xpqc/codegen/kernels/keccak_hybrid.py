"""The hybrid permutation for RV32: a vector of states and one more in scalar registers, their
rounds woven together so that a dual-issue core can keep both kinds of unit busy.

It takes more instructions a state, and is built only with XPQC_KECCAK_HYBRID.
"""

from collections.abc import Iterator
from heapq import merge
from itertools import product

from xpqc.codegen import Function, Source, Target, Value, Variable
from xpqc.codegen.ir import Op
from xpqc.codegen.keccak_orders import read_order
from xpqc.codegen.keccak_round import (
    FIVE,
    LANE_BYTES,
    ROUNDS,
    STATE_BYTES,
    Parities,
    Round,
    State,
    inverted_lanes,
    round_constants,
    words_of,
)
from xpqc.codegen.kernels.keccak_lanes import in_standard_order, interleaver
from xpqc.codegen.kernels.keccak_vector import ROUND_CONSTANTS, Permutation
from xpqc.codegen.xor import xor_all

HALVES = (0, 1)
OFFSETS = range(0, STATE_BYTES, LANE_BYTES)


def weave(first: list[Op], second: list[Op]) -> list[Op]:
    """Two independent sequences, each spread evenly over the whole."""
    timed = ([(i / len(ops), op) for i, op in enumerate(ops)] for ops in (first, second))
    return [op for _, op in merge(*timed, key=lambda entry: entry[0])]


class ScalarState:
    """A state in the scalar back end's form, with its parities."""

    def __init__(self, f: Function, memory: Value, constants: str) -> None:
        self._f, self._memory = f, memory
        self._order = read_order(Target.of("bitmanip" if f.target.has("zbb") else "scalar", 32))
        self._lanes: dict[tuple[int, int, int], Variable] = {}
        self._parities: dict[tuple[int, int], Variable] = {}
        interleave = interleaver(f)
        for x in FIVE:
            for y in FIVE:
                words = interleave([f.lw(memory, self._offset(x, y, half)) for half in HALVES])
                for half, word in enumerate(words):
                    self._lanes[x, y, half] = f.variable(self._flip(x, y, word))
            for half in HALVES:
                column = (self._lanes[x, y, half] for y in FIVE)
                self._parities[x, half] = f.variable(xor_all(f, *column))
        self.constants = f.variable(f.address(constants))

    @staticmethod
    def _offset(x: int, y: int, half: int) -> int:
        return LANE_BYTES * (x + 5 * y) + 4 * half

    def _flip(self, x: int, y: int, word: Value) -> Value:
        return ~word if (x, y) in inverted_lanes(self._f.target) else word

    def _round(self, state: State, parities: Parities, at: int) -> Round:
        this = Round(
            self._f, state, parities, lambda half: self._f.lw(self.constants, at + 4 * half)
        )
        for step in self._order:
            this.run(step)
        return this

    def two_rounds(self) -> None:
        first = self._round(self._lanes, self._parities, 0)
        second = self._round(first.state, first.parities, LANE_BYTES)
        for place, lane in self._lanes.items():
            lane.set(second.state[place])
        for column, parity in self._parities.items():
            parity.set(second.parities[column])

    def store(self) -> None:
        for x, y in product(FIVE, FIVE):
            words = [self._flip(x, y, self._lanes[x, y, half]) for half in HALVES]
            for half, word in enumerate(in_standard_order(self._f, words)):
                self._f.sw(word, self._memory, self._offset(x, y, half))


def hybrid_permute(f: Function, scalar_constants: str) -> None:
    (states,) = f.arguments(1)
    v = f.vector
    permutation = Permutation(f, keeps_amounts=False)
    scalar = ScalarState(f, states + v.configure(64) * STATE_BYTES, scalar_constants)
    loaded = [v.load(states + at, stride=STATE_BYTES) for at in OFFSETS]
    lanes = [f.variable(lane) for lane in permutation.flip(loaded)]
    constants = f.variable(f.address(ROUND_CONSTANTS))
    with f.repeat(ROUNDS // 2, {constants: 2 * LANE_BYTES, scalar.constants: 2 * LANE_BYTES}):
        scalar.two_rounds()
        scalar_ops, f.block.ops = f.block.ops, []
        halfway = permutation.round(lanes, constants)
        for lane, new in zip(
            lanes, permutation.round(halfway, constants + LANE_BYTES), strict=True
        ):
            lane.set(new)
        f.block.ops = weave(scalar_ops, f.block.ops)
    for at, permuted in zip(OFFSETS, permutation.flip(lanes), strict=True):
        v.store(permuted, states + at, stride=STATE_BYTES)
    scalar.store()


def generate() -> Iterator[Source]:
    plain = Target.of("vector", 32)
    source = Source(plain, "keccak_hybrid")
    has_bitmanip = "(defined(__riscv_zbb) && defined(__riscv_zbc))"
    for name, target, condition in (
        ("interleaved", plain.adding("zbb", "zbc"), has_bitmanip),
        ("plain", plain, f"!{has_bitmanip}"),
    ):
        words = [word for constant in round_constants() for word in words_of(target, constant)]
        only_if = f"defined(XPQC_KECCAK_HYBRID) && {condition}"
        f = source.function("xpqc_keccak_hybrid_permute", target=target, only_if=only_if)
        hybrid_permute(f, source.table(f"xpqc_keccak_{name}_constants", words, 4))
    yield source
