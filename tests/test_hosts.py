"""The fixes to the host cores, and the timing that kernels rely on, as docs/hosts.md has them."""

import pytest

from xpqc.device import InOut
from xpqc.isa import instructions

PERMUTE = "li t0, 136; xpqc.sponge.start t0; xpqc.sponge.pad x0, x0"
SPARE = ["t0", "t1", "t2", "t3", "t4", "t5", "a4", "a5"]

# Each returns its argument, a0, unless the core goes wrong.
IDENTITIES = {
    "issue_behind_a_slow_instruction": "mulh t0, a0, a0; xpqc.xor3 t1, a0, x0, x0; mv a0, t1",
    "rs3_from_ex": "addi t0, a0, 1; xpqc.xor3 t0, x0, x0, t0; addi a0, t0, -1",
    "rs3_from_wb": "addi t0, a0, 1; nop; xpqc.xor3 t0, x0, x0, t0; addi a0, t0, -1",
    "rs3_from_a_load": "sw a0, -4(sp); lw t0, -4(sp); xpqc.xor3 a0, x0, x0, t0",
    "rs3_from_a_csr": "csrw mscratch, a0; divu t1, a0, a0; csrr t0, mscratch; "
    "xpqc.xor3 a0, x0, x0, t0",
    "jump_to_a_result": "lla t0, 1f; li t2, 0; xpqc.xor3 t1, t0, x0, x0; jr t1; li a0, 0; 1:",
    "offload_behind_a_csr": ".rept 100; nop; csrr t0, minstret; xpqc.xor3 a0, a0, x0, x0; .endr",
    "offloads_behind_a_permutation": f"{PERMUTE}; xpqc.sponge.squeeze t1; "
    + "; ".join(f"xpqc.xor3 {rd}, a0, x0, x0" for rd in SPARE[2:])
    + "; and a0, t2, a5",
}
# A claim gives 0 only the first time that it runs.
IDENTITIES |= {
    f"claim_once_after_{name}": f"xpqc.sponge.wipe x0; {before}; xpqc.sponge.claim t0, a0; "
    "xpqc.sponge.wipe a0; add a0, a0, t0"
    for name, before in {
        "fence": "fence",
        "fence_i": "fence.i",
        "csr": "divu t1, a0, a0; csrs mstatus, x0; csrci mstatus, 8",
    }.items()
}


@pytest.fixture(scope="module")
def run(device, tmp_path_factory):
    """Calls a snippet of assembly."""

    def call(platform, snippet, *arguments, **options):
        source = tmp_path_factory.mktemp("snippet") / "snippet.S"
        source.write_text(
            '#include "lite/generated/instructions.inc"\n.option norvc\n.balign 16\n'
            f".globl snippet\nsnippet:\n{snippet}\nret\n"
        )
        return device(platform, **options).call(
            "snippet", *arguments, sources=[source], warm=True, max_cycles=100_000
        )

    return call


@pytest.mark.parametrize("bus_waits", [None, 1])
@pytest.mark.parametrize("platform", ["rv32-full", "rv64-full"])
@pytest.mark.parametrize("name", IDENTITIES)
def test_results_survive(run, name, platform, bus_waits):
    assert run(platform, IDENTITIES[name], 12345, bus_waits=bus_waits).value == 12345


def test_a_store_behind_a_slow_offload_happens_once(run):
    snippet = f"{PERMUTE}; xpqc.sponge.squeeze t1; sw a1, 0(a0)"
    console = 0x1000_0000
    assert run("rv32-full", snippet, console, ord("x")).console == "x"


def cycles_each(run, platform, line):
    """The cost of a line among its like. {rd} and {last} go round the spare registers."""

    def cycles(count):
        lines = (line.format(rd=SPARE[i % 8], last=SPARE[(i - 1) % 8]) for i in range(count))
        return run(platform, "\n".join(lines), InOut(bytes(64))).cycles

    return round((cycles(192) - cycles(64)) / 128)


@pytest.mark.parametrize(
    ("line", "cv32e40x", "cva6"),
    [
        ("xor {rd}, {last}, a1", 1, 1),
        ("xor t0, t0, a1", 1, 2),
        ("mul {rd}, a1, a2", 1, 1),
        ("mul {rd}, a1, a2; xor x0, a1, a2", 2, 3),
        ("xpqc.xor3 {rd}, a1, a2, a3", 1, 1),
        ("xpqc.xor3 {rd}, a1, a2, {last}", 2, 3),
        ("xpqc.xor3 t0, a1, a2, a3", 1, 4),
        ("lw {rd}, 0(a0); sw {rd}, 32(a0)", 3, 4),
        ("xpqc.xor3 {rd}, a1, a2, a3; sw a1, 0(a0)", 2, 2),
        ("xpqc.sponge.claim {rd}, x0", 1, 1),
        ("lw {rd}, 0(a0); xpqc.sponge.claim x0, x0", 2, 2),
        ("sw a1, 0(a0); xpqc.sponge.claim {rd}, x0", 2, 2),
    ],
)
def test_timing(run, line, cv32e40x, cva6):
    assert cycles_each(run, "rv32-full", line) == cv32e40x
    assert cycles_each(run, "rv64-full", line) == cva6


def test_a_field_that_is_no_register_causes_no_stall(run):
    """A shift amount lies where rs3 would. Whichever register it spells, a load of it is free."""
    row = next(
        row for row in instructions().values() if "shift" in row.operands and 32 in row.xlens
    )
    lines = []
    for shift in range(32):
        operands = ", ".join(str(shift) if name == "shift" else "x0" for name in row.operands)
        lines += (f"lw {rd}, 0(a0); {row.mnemonic} {operands}" for rd in SPARE)
    result = run("rv32-full", "\n".join(lines), InOut(bytes(4)))
    assert result.cycles == result.instructions + 1
