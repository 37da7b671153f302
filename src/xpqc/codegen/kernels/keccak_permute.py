"""Keccak-f[1600] for the back ends that hold the state in scalar registers and on the stack."""

from collections.abc import Iterator, Sequence
from itertools import product

from xpqc.codegen import Function, Source, Target, Value, targets
from xpqc.codegen.keccak_orders import read_order
from xpqc.codegen.keccak_round import (
    FIVE,
    Parities,
    Round,
    State,
    inverted_lanes,
    round_constants,
    words_of,
)
from xpqc.codegen.xor import xor_all

CONSTANTS = "xpqc_keccak_round_constants"


def permute(f: Function, order: Sequence[str]) -> None:
    """Pi would overwrite lanes before they are read, so the loop has two rounds, which alternate
    between two sets of places. On RV32, where most lanes live on the stack, the last round stands
    apart: it needs no parities, and stores its lanes as it makes them."""
    (memory,) = f.arguments(1)
    halves = range(64 // f.xlen)
    inverted = inverted_lanes(f.target)
    last_stands_apart = f.xlen == 32

    def load(x: int, y: int, half: int) -> Value:
        word = f.load(memory, 8 * (x + 5 * y) + 4 * half)
        return ~word if (x, y) in inverted else word

    def store(x: int, y: int, half: int, word: Value) -> None:
        f.store(~word if (x, y) in inverted else word, memory, 8 * (x + 5 * y) + 4 * half)

    # A column at a time, so that its parity is taken while its lanes are at hand.
    lanes, columns = {}, {}
    for x, half in product(FIVE, halves):
        for y in FIVE:
            lanes[x, y, half] = f.variable(load(x, y, half))
        if any(step[0] == "p" for step in order):
            columns[x, half] = f.variable(xor_all(f, *(lanes[x, y, half] for y in FIVE)))
    constants = f.variable(f.address(CONSTANTS))

    def whole_round(state: State, parities: Parities, offset: int) -> Round:
        this = Round(f, state, parities, lambda half: f.load(constants, offset + 4 * half))
        for step in order:
            this.run(step)
        return this

    with f.loop() as loop:
        first = whole_round(lanes, columns, 0)
        if last_stands_apart:
            loop.leave_if(f.eq(f.load(constants, 8 + _never_zero(f.target)), 0))
        second = whole_round(first.state, first.parities, 8)
        for place, lane in lanes.items():
            lane.set(second.state[place])
        for column, parity in columns.items():
            parity.set(second.parities[column])
        constants.advance(16)
        if last_stands_apart:
            loop.again()
        else:
            loop.again_if(f.ne(f.load(constants, _never_zero(f.target)), 0))

    if not last_stands_apart:
        for place, lane in lanes.items():
            store(*place, lane)
        return
    constant = words_of(f.target, list(round_constants())[-1])
    last = Round(f, first.state, first.parities, lambda half: f.constant(constant[half]))
    for step in order:
        if step[0] != "p":
            last.run(step)
        if last.state:
            place, word = last.state.popitem()
            store(*place, word)


def _never_zero(target: Target) -> int:
    """The offset of a word that no constant but the first has zero. So a zero can end the table,
    which spares a register."""
    words = zip(*(words_of(target, constant) for constant in round_constants()), strict=True)
    return next(4 * half for half, column in enumerate(words) if all(column[1:]))


def generate() -> Iterator[Source]:
    for target in targets("scalar", "bitmanip", "lite"):
        source = Source(target, "keccak_permute")
        in_loop = list(round_constants())[: -1 if target.xlen == 32 else None]
        words = [word for constant in [*in_loop, 0] for word in words_of(target, constant)]
        source.table(CONSTANTS, words, target.word_bytes)
        permute(source.function("xpqc_keccak_permute"), read_order(target))
        yield source
