"""The coprocessor's RTL against the C model, under a CPU that uses every freedom of CV-X-IF."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from helpers import slow
from instruction_model import DSA_Q, Model, random_sources, sponge_program

from xpqc.cache import build_once, digest
from xpqc.errors import BuildError
from xpqc.isa import instructions
from xpqc.platforms import find_platform
from xpqc.rtl import coprocessor_sources
from xpqc.synth import find_part
from xpqc.toolchain import run_tool, tool

DRAFT, RATIFIED, RATIFIED_SPLIT = range(3)
BENCHES = Path(__file__).parent / "rtl"


@dataclass(frozen=True)
class Design:
    version: int
    xlen: int
    sponge_rounds: int
    without: tuple[str, ...] = ()

    def has(self, instruction):
        missing = (*self.without, *([] if self.sponge_rounds else ["sponge"]))
        return self.xlen in instruction.xlens and instruction.feature not in missing


def verilate(top, files, *options):
    """A test bench as a program. Registers with no reset start at random."""
    options = ["--binary", "--top-module", top, "-Wno-UNUSED", "--x-initial", "unique", *options]
    command = [tool("verilator"), *options, "--Mdir", ".", *files]
    folder = build_once("benches", digest(*options, *files), lambda out: run_tool(command, out))
    return folder / f"V{top}"


def build_bench(design, sources=None, *options):
    return verilate(
        "random_cpu",
        [
            *(sources or coprocessor_sources()),
            BENCHES / "any_adapter.sv",
            BENCHES / "random_cpu.sv",
        ],
        *["-MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0", *options],
        f"-GVersion={design.version}",
        f"-GXlen={design.xlen}",
        f"-GSpongeRounds={design.sponge_rounds}",
        *(f"-G{feature.capitalize()}=1'b0" for feature in design.without),
    )


class Trace:
    """Records for tests/rtl/random_cpu.sv, with the model's results."""

    def __init__(self, design, seed):
        self.design = design
        self.rng = random.Random(seed)
        self.model = Model(design.xlen, sponge=design.sponge_rounds > 0)
        self.rows = [row for row in instructions().values() if design.has(row)]
        self.lines = []
        self.results = 0

    def word_of(self, row):
        fields = {name: self.rng.randrange(32) for name in ("rd", "rs1", "rs2", "rs3")}
        return row.encode(shift=self.rng.randrange(self.design.xlen), **fields)

    def add_word(self, word, sources, doomed=False):
        xlen = self.design.xlen
        row = next((row for row in self.rows if word & row.mask(xlen) == row.match), None)
        runs = row is not None and not doomed
        expected = self.model.execute(word, *sources) if runs else 0
        reads = sum(1 << int(source[2]) - 1 for source in row.sources) if row else 0
        flags = doomed << 5 | (row is not None) << 4 | bool(row and row.writes) << 3 | reads
        values = "".join(f"{value:016x}" for value in (*reversed(sources), expected))
        self.lines.append(f"{flags:02x}{word:08x}{values}")
        self.results += runs

    def add(self, name, *sources):
        self.add_word(self.word_of(instructions()[name]), sources)

    def add_disturbance(self):
        """A wrong path, or a word that is one bit from an instruction, of this design or not."""
        row = self.rng.choice(list(instructions().values()))
        sources = random_sources(self.rng, self.design.xlen, row.name)
        if self.rng.random() < 0.5:
            self.add_word(self.word_of(row), sources, doomed=True)
        else:
            self.add_word(self.word_of(row) ^ 1 << self.rng.randrange(32), sources)

    def add_mixture(self, rounds):
        for _ in range(rounds):
            steps = [
                (row.name, *random_sources(self.rng, self.design.xlen, row.name))
                for row in self.rows
                if not row.stateful
            ]
            if self.design.sponge_rounds:
                steps += sponge_program(self.rng, self.design.xlen)
            for step in steps:
                while self.rng.random() < 0.15:
                    self.add_disturbance()
                self.add(*step)

    def play(self, bench, folder, *options):
        """The cycles that the trace took. Any disagreement raises."""
        path = folder / "trace.hex"
        path.write_text("\n".join(self.lines) + "\n")
        output = run_tool([bench, f"+trace={path}", "+verilator+rand+reset+2", *options])
        results, cycles = re.search(r"(\d+) results in (\d+) cycles", output).groups()
        assert int(results) == self.results
        return int(cycles)


FULL = Design(DRAFT, 32, 1)
BARE = Design(RATIFIED, 32, 0, ("sha2", "lattice", "hqc", "aes"))
QUICK = [FULL, Design(RATIFIED_SPLIT, 64, 2), BARE]
# With those, each version of the interface runs at each XLEN, and with and without the sponge unit.
OTHERS = [
    Design(DRAFT, 64, 0),
    Design(DRAFT, 64, 2),
    Design(RATIFIED, 64, 1),
    Design(RATIFIED, 32, 2),
    Design(RATIFIED_SPLIT, 32, 0),
]


@pytest.mark.parametrize(
    ("design", "rounds"),
    [*((design, 400) for design in QUICK), *(slow(design, 800) for design in OTHERS)],
    ids=str,
)
def test_rtl_agrees_with_the_model(design, rounds, tmp_path):
    trace = Trace(design, seed=rounds)
    trace.add_mixture(rounds)
    trace.play(build_bench(design), tmp_path)


@pytest.mark.parametrize("design", QUICK, ids=str)
def test_one_stateless_instruction_a_cycle(design, tmp_path):
    trace = Trace(design, seed=0)
    for row in trace.rows * 10:
        if not row.stateful:
            trace.add(row.name, *random_sources(trace.rng, design.xlen, row.name))
    assert trace.play(build_bench(design), tmp_path, "+hurried") <= trace.results + 4


def test_a_chain_step_takes_one_permutation(tmp_path):
    def cycles(steps):
        trace = Trace(FULL, seed=0)
        trace.add("sponge.start", 136 | 64 << 8, 0, 0)
        trace.add("sponge.chain", 0x1F, 0, steps)
        trace.add("sponge.squeeze", 0, 0, 0)
        return trace.play(build_bench(FULL), tmp_path, "+hurried")

    assert cycles(15) - cycles(0) == 15 * 24


def test_the_bench_notices_a_wrong_result(tmp_path):
    trace = Trace(FULL, seed=0)
    trace.add("xor3", 1, 2, 4)
    trace.lines[0] = trace.lines[0][:-1] + "6"
    with pytest.raises(BuildError, match="wrong data"):
        trace.play(build_bench(FULL), tmp_path)


@pytest.mark.slow(minutes=2)
def test_the_synthesised_netlist_agrees_with_the_model(tmp_path):
    """A second reading of the source, by slang and Yosys."""
    part = find_part(find_platform("rv32-full"))
    folder = part.synthesise("synth -flatten -lut 6; splitnets; write_verilog -noattr netlist.v")
    trace = Trace(FULL, seed=1)
    trace.add_mixture(200)
    options = ["-DNETLIST", "-Wno-fatal", "-Wno-lint", "-Wno-style"]
    trace.play(build_bench(FULL, [folder / "netlist.v"], *options), tmp_path)


@pytest.mark.slow(minutes=1)
def test_arithmetic_exhaustively():
    sources = [*coprocessor_sources(), BENCHES / "exhaustive_arithmetic.sv"]
    cases = 3 * 2**24 + 2 * DSA_Q + 255**2
    assert f"{cases} checked" in run_tool([verilate("exhaustive_arithmetic", sources)])
