"""The FrodoKEM processor's assembler, and its arithmetic units over all of their inputs."""

import re

import pytest
from frodo.bench import FOLDER, verilate

from xpqc.frodo.assembler import (
    Absorb,
    AssemblyError,
    Buffer,
    Matrix,
    Program,
    Queue,
    Scratch,
    Squeeze,
    rom_module,
)
from xpqc.rtl import frodo_sources
from xpqc.toolchain import run_tool

SEED = Buffer("Seed")

# How many of 2^16 random words give 0, and each of 1, 2, ... with one sign: the standard's table of
# probabilities, where the RTL has their running sums.
DISTRIBUTIONS = {
    640: [9288, 8720, 7216, 5264, 3384, 1918, 958, 422, 164, 56, 17, 4, 1],
    976: [11278, 10277, 7774, 4882, 2545, 1101, 396, 118, 29, 6, 1],
    1344: [18286, 14320, 6876, 2023, 364, 40, 2],
}


def test_arithmetic_units_exhaustively():
    model = verilate("arithmetic_tb", "--binary", *frodo_sources(), FOLDER / "arithmetic_tb.sv")
    output = run_tool([model])
    assert "all products are right" in output
    for n, (zeros, *others) in DISTRIBUTIONS.items():
        expected = [(zeros // 2 + sum(others[:i]), i + 1) for i in range(len(others))]
        steps = re.findall(rf"step {n} (\d+) (\d+)", output)
        assert [(int(at), int(magnitude)) for at, magnitude in steps] == expected


def test_an_instruction_waits_only_for_what_it_needs():
    program = Program("", "")
    program.move("fill M", 64, Squeeze(), Matrix("Store", "Sample"))
    program.emit("needs M")
    program.multiply_by_rows("needs the hash unit, but not M", "TimesSecret")
    program.move("needs neither", 64, Queue(), SEED)
    program.move("needs the hash unit", 64, SEED, Absorb(start=128))
    program.multiply_by_rows("needs both", "SecretTimes")
    assert [sorted(instruction.waits) for instruction in program.instructions] == [
        [],
        ["matrix"],
        ["mover"],
        [],
        ["matrix", "mover"],
        ["emitter", "mover"],
    ]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ((6, SEED, Scratch(0)), "whole words"),
        ((0, SEED, Scratch(0)), "do not fit"),
        ((4, SEED + 65536, Scratch(0)), "do not fit"),
        ((2048, SEED, Scratch(1)), "past the scratch memory"),
        ((4, SEED, Scratch(8)), "no slot 8"),
        ((4, Scratch(1, or_next=True), SEED), "even slot"),
        ((4, SEED, SEED + 4), "buffer and offset twice"),
        ((4, SEED, Absorb(start=128, prefix=1)), "offset twice"),
        ((4, Squeeze(), Absorb()), "its own output"),
        ((4, SEED, Absorb(prefix=1)), "start of a message"),
        ((4, Queue(), Queue()), "only a buffer"),
        ((4, Squeeze(), SEED, Matrix("Store", "Unpack")), "plain words or samples"),
    ],
)
def test_impossible_moves_are_refused(move, message):
    with pytest.raises(AssemblyError, match=message):
        Program("", "").move("a move", *move)


def test_a_full_rom_is_refused():
    program = Program("", "")
    for _ in range(513):
        program.emit("")
    with pytest.raises(AssemblyError, match="513 words"):
        rom_module([program])
