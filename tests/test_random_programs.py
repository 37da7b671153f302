"""Random programs on the whole SoC, with interrupts and bus waits, against the model on Spike."""

import random

import pytest
from helpers import PROGRAMS, slow
from instruction_model import RATES

from xpqc import paths
from xpqc.isa import instructions
from xpqc.platforms import find_platform
from xpqc.program import run_program

# Few registers make for many hazards. a0 points to memory, and a7 sums up what is overwritten.
REGISTERS = ["t0", "t1", "t2", "a1", "a2", "a3", "a4"]
TRAPS = ["ecall", ".word 0x00100073", ".word 0xFE007F7B"]  # The last two: ebreak, and no Xpqc.
FLUSHES = ["fence", "fence.i", "csrs mstatus, zero", "csrci mstatus, 8; csrsi mstatus, 8"]


class ProgramWriter:
    def __init__(self, platform, seed):
        self.rng = random.Random(seed)
        self.xlen = platform.xlen
        self.load, self.store = ("lw", "sw") if self.xlen == 32 else ("ld", "sd")
        self.has_sponge = platform.sponge_rounds > 0
        self.rows = [row for row in instructions().values() if self.xlen in row.xlens]

    def register(self):
        return self.rng.choice(REGISTERS)

    def address(self, index=None):
        return f"{(self.rng.randrange(8, 64) if index is None else index) * self.xlen // 8}(a0)"

    def custom(self, stateful):
        row = self.rng.choice([row for row in self.rows if row.stateful == stateful])
        fields = {name: self.register() for name in row.operands}
        fields["shift"] = str(self.rng.randrange(self.xlen))
        line = f"{row.mnemonic} {', '.join(fields[name] for name in row.operands)}"
        if row.name in ("sponge.start", "sponge.control"):
            line = f"li {fields['rs1']}, {self.rng.choice(RATES)}; {line}"
        if row.writes and self.rng.random() < 0.5:
            line = f"add a7, a7, {fields['rd']}; {line}"
        return line

    def statement(self):
        rd, a, b = self.register(), self.register(), self.register()
        choose = self.rng.choice
        weighted = [
            (40, lambda: self.custom(stateful=False)),
            (25 * self.has_sponge, lambda: self.custom(stateful=True)),
            (10, lambda: f"{choose(['add', 'xor', 'sub'])} {rd}, {a}, {b}"),
            (5, lambda: f"{choose(['mul', 'mulh', 'divu'])} {rd}, {a}, {b}"),
            (12, lambda: f"{self.load} {rd}, {self.address()}"),
            (8, lambda: f"{self.store} {a}, {self.address()}"),
            (6, lambda: f"{choose(['blt', 'bgeu'])} {a}, {b}, 1f; {self.custom_or_sponge()}; 1:"),
            (2, lambda: f"lla {a}, 1f; xpqc.xor3 {rd}, {a}, x0, x0; jr {rd}; ecall; 1:"),
            (2, lambda: choose(TRAPS)),
            (1, lambda: f"divu {rd}, {a}, {b}; ecall; {self.custom_or_sponge()}"),
            (3, lambda: choose(FLUSHES)),
        ]
        weights, makers = zip(*weighted, strict=True)
        return self.rng.choices(makers, weights)[0]()

    def custom_or_sponge(self):
        return self.custom(stateful=self.has_sponge)

    def source(self, count, length):
        kept = list(enumerate([*REGISTERS, "a7"]))
        lines = ['#include "lite/generated/instructions.inc"', ".option arch, +zifencei, +zicsr"]
        for number in range(count):
            lines += [f"program_{number}:"]
            lines += (f"{self.load} {name}, {self.address(i)}" for i, name in kept)
            lines += (self.statement() for _ in range(length))
            lines += (f"{self.store} {name}, {self.address(i)}" for i, name in kept)
            lines += ["ret"]
        lines += [".section .rodata", ".balign 8", ".globl programs", "programs:"]
        lines += (f".dc.a program_{number}" for number in range(count))
        return "\n".join([*lines, ".dc.a 0", ""])


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *((name, 25) for name in ("rv32-lite", "rv32-full", "rv64-full")),
        *(slow(name, 200) for name in ("rv32-lite", "rv32-full")),
        *(slow(name, 100) for name in ("rv64-lite", "rv64-full")),
    ],
)
def test_the_soc_agrees_with_the_model(name, count, tmp_path):
    platform = find_platform(name)
    generated = tmp_path / "programs.S"
    generated.write_text(ProgramWriter(platform, seed=count).source(count, length=300))
    sources = [PROGRAMS / "random_programs.c", generated]
    flags = [f"-DHAS_SPONGE={platform.sponge_rounds}", f"-I{paths.LIB / 'kernels'}"]

    def run(sim, **options):
        result = run_program(sources, platform, sim, cflags=flags, **options)
        *digests, interrupts = result.console.splitlines()
        assert result.status == 0
        assert len(digests) == count
        return digests, int(interrupts)

    expected, _ = run("spike")
    for bus_waits in (None, 1, 2):
        digests, interrupts = run("rtl", bus_waits=bus_waits)
        assert digests == expected
        assert interrupts > 3 * count
