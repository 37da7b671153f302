"""Runs the libFuzzer programs of tests/fuzz/, under ASan and UBSan, on the portable library.

A failure prints the command that replays it. `make fuzz` runs each for ten minutes, and shows the
trials of each parameter set.
"""

import re
import subprocess
from pathlib import Path

import pytest

from xpqc.compiler import Unit, compile_all, link
from xpqc.firmware import compile_flags
from xpqc.library import library_files
from xpqc.platforms import find_platform
from xpqc.schemes import HASHES, SCHEMES
from xpqc.toolchain import tool

FOLDER = Path(__file__).parent / "fuzz"
QUICK_RUNS = {"kem": 3000, "sign": 2500, "hash": 30000}
CHEAP = {"ML-KEM-512", "HQC-1-2025", "ML-DSA-44", "SLH-DSA-SHA2-128s", "SHAKE128", "SHA2-512"}


def build(kind, sets):
    clang, openssl = tool("clang"), tool("openssl").parents[1]
    platform = find_platform("native").replace(sanitize=True, optimization="1")
    flags = compile_flags(platform)
    # Tracing comparisons would slow the arithmetic, and cannot see through a hash.
    traced = [*flags, "-fsanitize=fuzzer-no-link", "-fno-sanitize-coverage=trace-cmp"]
    own = ["-DSETS=" + ",".join(f"&{s.symbol}" for s in sets), f"-isystem{openssl}/include"]
    library = library_files(platform, {s.family for s in sets})
    units = [Unit(source, clang, traced) for source in [*library, FOLDER / "fuzz.c"]]
    units.append(Unit(FOLDER / f"{kind}.c", clang, traced + own))
    linking = ["-fsanitize=fuzzer,address,undefined", "-no-pie", "-fuse-ld=lld"]
    if kind == "hash":
        linking += [f"-L{openssl}/lib", f"-Wl,-rpath,{openssl}/lib", "-lcrypto"]
    return link(clang, compile_all(units), linking)


def fuzz(kind, sets, folder, *options):
    sets = [s for s in sets if s.kind == kind]
    program = build(kind, sets)
    for index in range(len(sets)):
        for trial in range(3):
            (folder / f"{index}-{trial}").write_bytes(bytes([index, trial]).ljust(128, b"\0"))
    command = [program, folder, f"-artifact_prefix={folder}/", "-max_len=512", *options]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, f"{done.stderr[-6000:]}\nReplay: {program} {folder}/crash-*"

    trials = [int(count) for count in re.findall(r"set \d+: (\d+) trials", done.stderr)]
    print(dict(zip(map(str, sets), trials, strict=True)))
    print(*re.findall(r".*(?:DONE|CPU seconds).*", done.stderr), f"{sum(trials)} trials", sep="\n")
    assert all(trials)


@pytest.mark.parametrize("kind", QUICK_RUNS)
def test_a_few_seconds(kind, tmp_path):
    cheap = [s for s in SCHEMES + HASHES if s.name in CHEAP]
    fuzz(kind, cheap, tmp_path, f"-runs={QUICK_RUNS[kind]}", "-seed=1")


@pytest.mark.slow
@pytest.mark.parametrize("kind", QUICK_RUNS)
def test_every_set(kind, tmp_path, pytestconfig):
    seconds = pytestconfig.getoption("fuzz_seconds")
    limits = [f"-max_total_time={seconds}"] if seconds else ["-max_total_time=15", "-seed=1"]
    fuzz(kind, SCHEMES + HASHES, tmp_path, *limits)
