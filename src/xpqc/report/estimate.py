"""llvm-mca's estimate of a run's cycles on a dual-issue core, for which we have no RTL.

Each basic block that ran is modelled alone, as if it looped, and weighed by how often it ran. Cache
misses and mispredicted branches cost nothing here.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from xpqc.profile import Profile
from xpqc.toolchain import run_tool, tool

_ITERATIONS = 8
_JUMP = re.compile(r"(b(eq|ne|lt|ge|gt|le)[uz]?|j|jr|jal|jalr|ret)\b")
_VECTOR_TYPE = re.compile(r"vseti?vli .*\b(e\d+), (mf?\d)")


def _blocks(profile: Profile, function: str) -> Iterator[tuple[int, list[str]]]:
    """How often each block ran, and its lines. It starts in the vector type that was last set."""
    runs = 0
    lines: list[str] = []
    vector_type: list[str] = []
    for address, text in profile.image.disassembly(function).items():
        if profile.retired[address] != runs:
            if runs:
                yield runs, lines
            runs, lines = profile.retired[address], [*vector_type]
        if found := _VECTOR_TYPE.match(text):
            vector_type = [
                f"# LLVM-MCA-RISCV-SEW {found[1].upper()}",
                f"# LLVM-MCA-RISCV-LMUL {found[2].upper()}",
            ]
        lines.append("nop" if _JUMP.match(text) else text.partition("<")[0])
    if runs:
        yield runs, lines


def estimated_cycles(profile: Profile, cpu: str) -> dict[str, int]:
    """By function."""
    blocks = [
        (function.name, runs, lines)
        for function in profile.functions()
        for runs, lines in _blocks(profile, function.name)
    ]
    regions = ("\n".join(["# LLVM-MCA-BEGIN", *b[2], "# LLVM-MCA-END\n"]) for b in blocks)
    options = ["-mtriple=riscv64", f"-mcpu={cpu}", f"-iterations={_ITERATIONS}", "--json"]
    options += ["--all-views=false", "--summary-view", "-o", "out.json", "blocks.s"]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "blocks.s").write_text("".join(regions), encoding="utf-8")
        run_tool([tool("llvm-mca"), *options], cwd=folder)
        modelled = json.loads((folder / "out.json").read_bytes())["CodeRegions"]
    cycles: Counter[str] = Counter()
    for (function, runs, _), region in zip(blocks, modelled, strict=True):
        cycles[function] += runs * region["SummaryView"]["TotalCycles"] // _ITERATIONS
    return dict(cycles)
