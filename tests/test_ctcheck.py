"""`xpqc ctcheck`: the library shows no leak and leaves no secret, and planted ones are caught."""

import json
import re
from itertools import product

import pytest
from helpers import PROGRAMS, RISCV, slow, variant

from xpqc import firmware, paths
from xpqc.ctcheck import check_scheme, check_schemes, default_schemes
from xpqc.ctcheck.coverage import merge_coverages
from xpqc.device import Out, Secret, Workspace, open_device
from xpqc.platforms import find_platform
from xpqc.schemes import find_scheme

LEAKY = PROGRAMS / "leaky.c"

# With the default sets, these reach the other paths of each scheme.
MORE_SETS = ["ML-KEM-512", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-87", "HQC-3-2026", "HQC-5-2025"]
SLOW_SETS = ["SLH-DSA-SHAKE-128f", "SLH-DSA-SHA2-192f", "eFrodoKEM-976-SHAKE"]
COVERAGE_KEYS = "reached_instructions", "total_instructions"
BUILDS = list(product(["clang", "gcc"], "0s23"))


def findings_of(platform, schemes, timed=False):
    checks = [c for scheme in schemes for c in check_scheme(platform, scheme, timed=timed)]
    assert len(checks) >= 2 * len(schemes)
    return [f"{c.scheme} {c.case}: {finding.text}" for c in checks for finding in c.findings]


def assert_clean_and_covered(platform, schemes, min_percentage, timed=False):
    """`min_percentage` is of the instructions of all the schemes together."""
    platform, schemes = find_platform(platform), [find_scheme(scheme) for scheme in schemes]
    check_lists, coverages = zip(*check_schemes(platform, schemes, timed=timed), strict=True)
    assert [f.text for checks in check_lists for check in checks for f in check.findings] == []
    total = merge_coverages(coverages)
    assert 100 * total.reached_count >= min_percentage * total.total_count


def planted(device, function, *arguments, platform="rv32"):
    names = [
        line.split()[1].split("(")[0]
        for line in LEAKY.read_text().splitlines()
        if line.startswith("int ")
    ]
    tracked = device(platform, taint=True)
    tracked.close()  # The last test may have left a secret in it.
    result = tracked.call(function, Secret(bytes(3)), *arguments, sources=[LEAKY], keep=names)
    return result.taint.findings


def line_of(leak):
    lines = LEAKY.read_text().splitlines()
    return next(n for n, line in enumerate(lines, 1) if line.endswith(f"// leak: {leak}"))


@pytest.mark.parametrize(
    ("leak", "kind"),
    [
        ("branch", "branch"),
        ("load", "address"),
        ("store", "address"),
        ("division", "division"),
        ("jump", "jump"),
        ("after_hash", "address"),
        ("past_mark", "address"),
    ],
)
@pytest.mark.parametrize("platform", ["rv32", "rv64-full"])
def test_a_leak_is_reported_with_its_line(device, platform, leak, kind):
    (finding,) = planted(device, f"leak_{leak}", Out(2), platform=platform)
    assert finding.kind == kind
    assert f"leak_{leak} (leaky.c:{line_of(leak)})" in finding.text


def test_a_leak_in_a_helper_names_the_caller(device):
    first, *_ = planted(device, "leak_in_callee", Out(2))
    assert "xpqc_wipe (memory.c:" in first.text
    assert f"called from leak_in_callee (leaky.c:{line_of('in_callee')})" in first.text


def test_public_bits_beside_secret_ones_are_no_leak(device):
    assert planted(device, "public_half_of_a_word") == ()


@pytest.mark.parametrize(
    ("place", "buffer", "words"),
    [
        ("stack", Out, "1 secret bytes in the stack"),
        ("workspace", Workspace, "1 secret bytes in the workspace or the context, at 1..1"),
        ("static_data", Out, "1 secret bytes in static data"),
        ("failed_output", Out, "1 secret bytes in an output of a failed call"),
    ],
)
def test_a_secret_left_in_memory_is_reported(device, place, buffer, words):
    (finding,) = planted(device, f"leave_in_{place}", buffer(2))
    assert words in finding.text


@pytest.mark.parametrize("platform", ["rv32", "rv64-full"])
def test_squeezing_leaves_secrets_only_in_its_output_and_context(device, platform):
    context = Out(device(platform, taint=True).sizes("SHAKE256").stream)
    assert planted(device, "squeeze_twice", Out(203), context, platform=platform) == ()


@pytest.mark.parametrize(("context", "restores"), [(Out, 0), (Workspace, 1)])
def test_a_saved_sponge_is_only_in_its_context(device, context, restores):
    assert planted(device, "save_the_sponge", context(216), restores, platform="rv64-full") == ()


def test_the_command_passes_the_library(xpqc):
    status, stdout, _ = xpqc("ctcheck", "-p", "rv32-full", "--scheme", "ml-kem-768", "--json")
    counts = json.loads(stdout)
    assert (status, counts.keys()) == (0, {"checked", "leaks", *COVERAGE_KEYS})
    assert {type(count) for count in counts.values()} == {int}
    assert counts["leaks"] == 0 < counts["checked"]
    assert 0 < counts["reached_instructions"] < counts["total_instructions"]


def test_command_reports_coverage_and_unreached_lines(xpqc):
    command = "ctcheck", "-p", "rv32", "--scheme", "SHA3-256", "--scheme", "SHAKE128", "--unreached"
    status, stdout, _ = xpqc(*command)
    rows = re.findall(r"^(\S+) +([\d,]+) +([\d,]+) +[\d.]+% *$", stdout.replace(",", ""), re.M)
    assert (status, [name for name, *_ in rows]) == (0, ["SHA3-256", "SHAKE128", "All"])
    total_count, reached_count = map(int, rows[-1][1:])
    unreached_counts = re.findall(r"^unreached: (\d+) in \w+ \(\w+\.[chS]", stdout, re.M)
    assert sum(map(int, unreached_counts)) == total_count - reached_count > 0

    _, json_stdout, stderr = xpqc(*command, "--json")
    assert [json.loads(json_stdout)[key] for key in COVERAGE_KEYS] == [reached_count, total_count]
    assert stderr.count("unreached: ") == len(unreached_counts)


def test_every_scheme_on_the_coprocessor():
    assert_clean_and_covered("rv32-full", default_schemes(find_platform("rv32-full")), 87)


@pytest.mark.parametrize("platform", ["rv32", "rv64bv"])
def test_the_lattice_schemes_on_stock_cores(platform):
    assert_clean_and_covered(platform, ["ML-KEM-768", "ML-DSA-65"], 93)


def test_the_frodo_processor_takes_the_same_cycles_for_every_input():
    *_, timed = check_scheme("rv32-max", "FrodoKEM-640-SHAKE")
    assert timed.cycles < 200_000
    assert (timed.case, timed.findings) == ("decaps, 4 inputs", ())


def test_the_command_refuses_native(xpqc):
    status, stdout, stderr = xpqc("ctcheck", "-p", "native")
    assert (status, stdout) == (2, "")
    assert "needs a RISC-V platform" in stderr


@pytest.fixture
def library_with(tmp_path, monkeypatch):
    """`library_with(file, old, new)` builds from a copy of that file with one more change."""

    def plant(name, old, new):
        original, changed = paths.LIB / name, tmp_path / name
        source = (changed if changed.exists() else original).read_text()
        assert old in source
        changed.parent.mkdir(parents=True, exist_ok=True)
        changed.write_text(source.replace(old, new))
        files = firmware.library_files

        def library_files(platform, families):
            is_riscv = platform.core != "native"
            return [changed if f == original and is_riscv else f for f in files(platform, families)]

        monkeypatch.setattr(firmware, "library_files", library_files)

    return plant


def test_the_command_fails_a_comparison_that_stops_early(xpqc, library_with):
    early = "difference = opaque(difference | (a[i] ^ b[i]));"
    library_with("src/common/constant_time.c", early, early + " if (difference) return ~0U;")
    status, stdout, _ = xpqc("ctcheck", "-p", "rv32", "--scheme", "ML-KEM-512")
    assert status == 1
    assert "a branch depends on a secret in differ_aligned (constant_time.c:" in stdout
    assert "cycles for a valid ciphertext" in stdout


def insert_secret_branch(library_with, name, statement, secret):
    """Branches on `secret` just before `statement`, and returns the location to be reported."""
    source = (paths.LIB / name).read_text()
    assert source.count(statement) == 1
    library_with(name, statement, f'if (({secret}) & 1) __asm__ volatile("nop"); {statement}')
    line_number = source[: source.index(statement)].count("\n") + 1
    return f"({name.rsplit('/', 1)[-1]}:{line_number})"


def find_secret_branches(output):
    return set(re.findall(r"a branch depends on a secret in \w+ (\(\S+\))", output))


MLDSA_SIGN = "src/mldsa/sign.c"
S1_BYTE = "s->secret_key[XPQC_MLDSA_S1_AT]"

# A file, a statement on a rare path, and a secret that is in scope there.
RARE_MLDSA_PATHS = [
    (MLDSA_SIGN, "use_entry(&ws->w[i], &s->matrix[entry],", "ws->product.coefficients[0]"),
    (MLDSA_SIGN, "xpqc_mldsa_expand_matrix(s->matrix + whole.rows * l,", S1_BYTE),
    (MLDSA_SIGN, "unpack_pair(s, &ws->product, i);", f"s->cached.pairs > 0 && {S1_BYTE} & 1"),
    (MLDSA_SIGN, "plan_caches(&s,", "seed == NULL && secret_key[XPQC_MLDSA_S1_AT] & 1"),
    ("src/mldsa/hints.c", "return false;\n  }\n  xpqc_declassify(hints", "weight"),
]


@pytest.mark.parametrize(
    ("platform", "seed"), [("rv32-lite", 0), slow("rv32", 1), slow("rv64bv", 2)]
)
def test_command_finds_secret_branches_on_rare_mldsa_paths(xpqc, library_with, platform, seed):
    expected = {insert_secret_branch(library_with, *path) for path in RARE_MLDSA_PATHS}
    status, stdout, _ = xpqc("ctcheck", "-p", platform, "--scheme", "ML-DSA-65", "--seed", seed)
    assert (status, find_secret_branches(stdout)) == (1, expected)


@pytest.mark.parametrize(
    ("scheme", "name", "statement", "secret"),
    [
        ("SHAKE128", "src/hash/hash.c", "context->hash->operations->squeeze(", "context->state[0]"),
        ("SHA2-256", "src/sha2/sha2.c", "xpqc_wipe(block, block_bytes);", "p->state[0]"),
        ("HQC-1-2025", "src/hqc/sampling.c", "used = 0;", "support->weight > 0 && batch[0] & 1"),
        (
            "SLH-DSA-SHAKE-128f",
            "src/slhdsa/sign.c",
            "return 3 * n;",
            "seed == NULL && secret_key[0] & 1",
        ),
    ],
)
def test_secret_branch_on_rare_path_is_found(library_with, scheme, name, statement, secret):
    expected = insert_secret_branch(library_with, name, statement, secret)
    assert find_secret_branches("\n".join(findings_of("rv32-full", [scheme]))) == {expected}


def test_the_command_fails_a_dropped_wipe(xpqc, library_with):
    library_with("src/kem/kem.c", "xpqc_wipe_traces();", "")
    status, stdout, stderr = xpqc("ctcheck", "-p", "rv64bv", "--scheme", "ML-KEM-512", "--json")
    assert status == 1
    assert json.loads(stdout)["leaks"] > 0
    assert "secret bytes in the stack" in stderr
    assert "v8" in stderr


def test_marking_a_secret_output_public_is_no_way_to_pass(xpqc, library_with):
    wipe = "xpqc_wipe_traces();"
    output = "c->buffers[SECOND_OUTPUT]"
    mark = f'__asm__ volatile("slt zero, %0, %1" :: "r"({output}.out), "r"({output}.len));'
    library_with("src/kem/kem.c", wipe, mark + wipe)
    status, _, stderr = xpqc("ctcheck", "-p", "rv32", "--scheme", "ML-KEM-512")
    assert status == 1
    assert "too much is marked public" in stderr


def test_results_have_no_taint_unless_it_is_tracked():
    with open_device("rv32", "spike") as plain:
        assert plain.hash("SHA3-256", b"").taint is None


@pytest.mark.slow
@pytest.mark.parametrize("name", RISCV)
def test_every_platform(name):
    platform = find_platform(name)
    assert_clean_and_covered(platform, default_schemes(platform), 85, timed=True)
    assert findings_of(platform, MORE_SETS) == []


@pytest.mark.slow
def test_other_parameter_sets_reach_what_default_sets_omit():
    platform = find_platform("rv32-full")
    frodo_sets = ["FrodoKEM-976-SHAKE", "FrodoKEM-1344-SHAKE"]
    assert_clean_and_covered(platform, [*default_schemes(platform), *MORE_SETS, *frodo_sets], 98)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rv32", "rv32-full", "rv64-lite", "rv64bv"])
def test_the_slow_sets(name):
    assert findings_of(name, SLOW_SETS) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rv32-full", "rv64-full"])
def test_larger_slhdsa_sets_on_the_sponge_unit(name):
    sets = ["SLH-DSA-SHAKE-128s", "SLH-DSA-SHAKE-192f", "SLH-DSA-SHAKE-256f"]
    assert findings_of(name, sets) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rv32-lite", "rv64b"])
def test_frodokem_with_aes(name):
    assert findings_of(name, ["FrodoKEM-640-AES"]) == []


@pytest.mark.slow
@pytest.mark.parametrize(("compiler", "optimization"), [b for b in BUILDS if b != ("clang", "2")])
@pytest.mark.parametrize("name", ["rv32", "rv32-lite"])
def test_every_compiler_and_level(name, compiler, optimization):
    """Apart from the default build, which test_every_platform has."""
    platform = variant(name, compiler=compiler, optimization=optimization)
    assert findings_of(platform, default_schemes(platform)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("compiler", "optimization"), BUILDS)
def test_the_portable_kernels_under_every_compiler_and_level(compiler, optimization):
    """Most kernels of rv32 are assembly, so these are where a compiler has its say."""
    platform = variant("rv32", compiler=compiler, optimization=optimization, backends=["portable"])
    too_long = ("slhdsa", "frodokem") if optimization == "0" else ()
    schemes = [scheme for scheme in default_schemes(platform) if scheme.family not in too_long]
    assert findings_of(platform, schemes) == []


@pytest.mark.slow
@pytest.mark.parametrize("optimization", "s3")
@pytest.mark.parametrize("name", ["rv32", "rv32b", "rv64", "rv64b"])
def test_the_deepest_stack_is_wiped_under_gcc(name, optimization):
    platform = variant(name, compiler="gcc", optimization=optimization)
    assert findings_of(platform, ["HQC-5-2025"]) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("rv32v", {"vlen": 512}),
        ("rv64bv", {"vlen": 256, "extensions": "_zvbb"}),
        ("rv64v", {"optimization": "0"}),
        ("rv32-full", {"optimization": "0"}),
        ("rv64-full", {"compiler": "gcc", "optimization": "s"}),
    ],
)
def test_other_configurations(name, changes):
    platform = variant(name, **changes)
    assert findings_of(platform, default_schemes(platform)) == []
