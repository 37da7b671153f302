"""The C model of the instructions, and random operands and sponge programs for it."""

import ctypes
from functools import cache
from pathlib import Path

from xpqc import paths
from xpqc.cache import build_once, digest
from xpqc.isa import instructions
from xpqc.toolchain import run_tool, tool

KEM_Q = 3329
DSA_Q = 8380417
RATES = [72, 104, 136, 144, 168]
RAW_RATE = 255

LANE_EDGES = [0, 1, 31, 32, 2047, 2048, KEM_Q // 2, KEM_Q - 1, KEM_Q, 4095, 0x8000, 0xFFFF]
SLICE_EDGES = [0, 1, 44, DSA_Q - 1, DSA_Q, 2**23 - 1, 2**23, -1, -(2**21), 2**31, 2**31 - 1]


@cache
def _library():
    source = Path(__file__).parent / "rtl/model_library.c"
    folder = build_once(
        "model",
        digest(source, *sorted(paths.ISA.rglob("*.h"))),
        lambda out: run_tool(
            [tool("clang"), "-std=c23", "-O2", "-shared", "-fPIC", source], cwd=out
        ),
    )
    library = ctypes.CDLL(folder / "a.out")
    library.execute.restype = ctypes.c_bool
    library.execute.argtypes = (
        [ctypes.c_void_p, ctypes.c_uint, ctypes.c_uint32] + [ctypes.c_uint64] * 3
    ) + [ctypes.c_void_p]
    return library


class Model:
    def __init__(self, xlen, sponge=True):
        size = ctypes.c_uint.in_dll(_library(), "sponge_bytes").value
        self.xlen = xlen
        self.sponge = (ctypes.c_uint64 * (size // 8))() if sponge else None

    def execute(self, word, rs1=0, rs2=0, rs3=0):
        """rd, or None if the word must trap."""
        rd = ctypes.c_uint64()
        sources = (rs % 2**self.xlen for rs in (rs1, rs2, rs3))
        legal = _library().execute(self.sponge, self.xlen, word, *sources, ctypes.byref(rd))
        return rd.value if legal else None

    def __call__(self, name, *sources, shift=0):
        word = instructions()[name].encode(rd=0, rs1=0, rs2=0, rs3=0, shift=shift)
        return self.execute(word, *sources)


def random_operand(rng, xlen):
    """Half of the time, a word with a boundary value in each lane or slice."""
    if rng.random() < 0.5:
        return rng.getrandbits(xlen)
    width, edges = rng.choice([(16, LANE_EDGES), (32, SLICE_EDGES)])
    return sum(rng.choice(edges) % 2**width << at for at in range(0, xlen, width))


def random_sources(rng, xlen, name):
    rs1, rs2, rs3 = (random_operand(rng, xlen) for _ in range(3))
    if name == "scatter" and rng.random() < 0.7:  # Else no position would hit the word.
        rs2 = (rs1 >> rng.randrange(0, xlen, 16)) % 2**16 // xlen
    return rs1, rs2, rs3


def sponge_program(rng, xlen):
    """A short run of (name, rs1, rs2, rs3) that reaches a corner of the sponge unit."""

    def noise(name):
        return name, *random_sources(rng, xlen, name)

    def with_rs1(name, rs1):
        return name, rs1, 0, 0

    names = [name for name, row in instructions().items() if row.stateful]
    readers = ["sponge.squeeze", "sponge.kem", "sponge.dsa", "sponge.eta2", "sponge.eta4"]
    kind = rng.choice(["hash", "chain", "planted", "any"])
    if kind == "hash":
        yield with_rs1("sponge.start", rng.choice(RATES))
        yield from (noise("sponge.absorb") for _ in range(rng.randrange(30)))
        yield noise("sponge.pad")
        yield from [noise(rng.choice(readers))] * rng.randrange(70)
    elif kind == "chain":
        yield with_rs1("sponge.start", 136)
        yield from (noise("sponge.absorb") for _ in range(rng.choice([8, 10, 12])))
        yield noise("sponge.chain")
        yield from [noise("sponge.squeeze")] * rng.randrange(9)
    elif kind == "planted":  # Candidates at the samplers' bounds, which a hash would seldom give.
        yield with_rs1("sponge.start", RAW_RATE)
        edges = [DSA_Q - 1, DSA_Q, KEM_Q << 12 | KEM_Q - 1, KEM_Q - 1 << 12 | KEM_Q, 0x98EF89]
        stream = sum(rng.choice(edges) << 24 * i for i in range(16))
        for at in range(0, 384, 64):
            yield "sponge.absorb", (stream >> at) % 2**xlen, (stream >> at + 32) % 2**32, 0
        yield with_rs1("sponge.control", RAW_RATE)
        yield from (noise(rng.choice(readers[1:3])) for _ in range(4))
    else:
        yield from (noise(rng.choice(names)) for _ in range(20))
    yield noise("sponge.control") if rng.random() < 0.3 else noise("sponge.claim")
