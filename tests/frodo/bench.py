"""Builds and drives testbench.cc: the FrodoKEM processor as a bare host sees it."""

import subprocess
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

from xpqc.cache import build_once, digest
from xpqc.platforms import find_platform
from xpqc.rtl import frodo_sources
from xpqc.synth import find_part
from xpqc.toolchain import identity, run_tool, tool

FOLDER = Path(__file__).parent

ID, LOCK, STATUS, COMMAND, CONTROL, FIRST_BUFFER = 0x00, 0x04, 0x08, 0x0C, 0x10, 0x20
BUSY, DONE, REFUSED = 1, 2, 4
ABORT, ACKNOWLEDGE = 1, 2
INTERRUPT = 1 << 5

BUFFERS = ("pk", "sk", "ct", "ss", "seed")
OUTPUTS = {"keygen": ("pk", "sk"), "encaps": ("ct", "ss"), "decaps": ("ss",)}
WIPE_CYCLES = 530
UNWRITTEN = b"\xa5"


class Error(IntEnum):
    NONE = 0
    COMMAND = 1
    BUS = 2
    ABORTED = 3
    KEY = 4


@dataclass(frozen=True)
class Set:
    n: int
    ephemeral: bool = False

    def __str__(self):
        return f"{'e' * self.ephemeral}FrodoKEM-{self.n}-SHAKE"

    @property
    def level(self):
        return (640, 976, 1344).index(self.n)

    def command(self, operation):
        return list(OUTPUTS).index(operation) + 1 | self.level << 2 | self.ephemeral << 4

    def size(self, name):
        secret, bits = 16 + 8 * self.level, 15 if self.n == 640 else 16
        salt = 0 if self.ephemeral else 2 * secret
        return {
            "pk": 16 + bits * self.n,
            "sk": 16 + (bits + 16) * self.n + 2 * secret,
            "ct": bits * (self.n + 8) + salt,
            "ss": secret,
            "salt": salt,
            "keygen_seed": secret + (salt or secret) + 16,
            "encaps_seed": secret + salt,
        }[name]


SETS = [Set(n, ephemeral) for n in (640, 976, 1344) for ephemeral in (False, True)]


@dataclass(frozen=True)
class Outcome:
    error: Error
    outputs: tuple
    cycles: int
    accesses: int
    trace: int


def verilate(top, *arguments):
    """An executable model."""
    verilator = tool("verilator")
    command = [
        *(verilator, "--cc", "--exe", "--build", "--top-module", top, "--output-groups", "0"),
        *("-O3", "-CFLAGS", "-std=c++23"),
        *("-MAKEFLAGS", "OPT_FAST=-O1 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0"),
        *arguments,
    ]
    key = digest(identity(verilator), *command[1:], FOLDER / "memory.h")
    return build_once("frodo", key, lambda out: run_tool([*command, "--Mdir", out])) / f"V{top}"


@cache
def build(cores, through_yosys=False):
    design = ["-Wall", f"-GCores={cores}", *frodo_sources()]
    if through_yosys:
        part = find_part(find_platform("rv32-max").replace(frodo_cores=cores), "frodo")
        netlist = part.synthesise("opt; memory -nomap; opt -purge; write_verilog -noattr frodo.v")
        design = ["-Wno-fatal", "-Wno-lint", netlist / "frodo.v"]
    options = ["--savable", "--x-initial", "unique", "--no-timing"]
    return verilate("xpqc_frodo", *options, *design, FOLDER / "testbench.cc")


class Bench:
    def __init__(self, cores=2, power_on_seed=1, through_yosys=False):
        self._process = subprocess.Popen(
            [build(cores, through_yosys), f"+verilator+seed+{power_on_seed}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._outputs = []
        self.ask("reset")
        self.ask("tick", WIPE_CYCLES)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def ask(self, *words):
        print(*words, file=self._process.stdin, flush=True)
        verdict, _, answer = self._process.stdout.readline().strip().partition(" ")
        assert verdict == "ok", f"{words[0]}: {answer}"
        return answer

    def numbers(self, *words):
        return tuple(map(int, self.ask(*words).split()))

    def read(self, register):
        value, failed = self.numbers("access", register, 0, 15, 0)
        assert not failed
        return value

    def write(self, register, value):
        assert self.numbers("access", register, 1, 15, value) == (0, 0)

    def start(self, kem, operation, skews=(0,) * 5, waits=(0, 0), seed=0, fail=-1, **inputs):
        """`waits` are the chances in percent that a grant and a response are held back a cycle."""
        self.ask("bus", seed, *waits, fail)
        self._outputs = []
        for i, name in enumerate(BUFFERS):
            # Each long buffer crosses a carry into the top bits of its address.
            address = 0x3000_0000 * (i + 1) - 0x1000 + skews[i]
            if name in OUTPUTS[operation]:
                self.ask("map", address, 1, (UNWRITTEN * kem.size(name)).hex())
                self._outputs.append(address)
            elif data := inputs.get("random" if name == "seed" else name):
                self.ask("map", address, 0, data.hex())
            self.write(FIRST_BUFFER + 4 * i, address)
        self.write(COMMAND, kem.command(operation) | INTERRUPT)

    def finish(self, limit=5_000_000):
        (cycles,) = self.numbers("wait", limit)
        assert self.numbers("pins")[2], "done with an access still open"
        status = self.read(STATUS)
        assert status & (BUSY | DONE) == DONE
        outputs = tuple(bytes.fromhex(self.ask("dump", address)) for address in self._outputs)
        return Outcome(Error(status >> 4), outputs, cycles, *self.numbers("traffic"))

    def run(self, kem, operation, **options):
        self.start(kem, operation, **options)
        return self.finish()

    def state(self, folder):
        """Every register, memory and net of the design, as Verilator saves them."""
        path = folder / "state"
        self.ask("save", path)
        return path.read_bytes()
