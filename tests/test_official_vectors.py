"""The official test files in $XPQC_VECTORS, for every scheme on every platform.

docs/vectors.md says which cases each platform runs.
"""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from helpers import RISCV, slow, variant

from xpqc import vectors
from xpqc.platforms import builtin_platforms
from xpqc.schemes import SCHEMES, find_scheme

JSON_AND_TEXT_FILES = {
    "keccak": ["acvp/SHA3-*", "acvp/SHAKE-*"],
    "mlkem": ["acvp/ML-KEM-*", "wycheproof/mlkem_*", "cctv"],
    "mldsa": ["acvp/ML-DSA-*", "wycheproof/mldsa_*"],
    "slhdsa": ["acvp/SLH-DSA-*"],
}
SAMPLE_SETS = {
    "keccak": ["SHA3-256", "SHAKE128"],
    "mlkem": ["ML-KEM-768"],
    "mldsa": ["ML-DSA-44"],
    "slhdsa": ["SLH-DSA-SHAKE-128f", "SLH-DSA-SHA2-128f"],
    "hqc": ["HQC-1-2025"],
    "frodokem": ["FrodoKEM-640-SHAKE"],
}
FAMILIES = list(SAMPLE_SETS)
WITH_RTL = [name for name, platform in builtin_platforms().items() if "rtl" in platform.sims]
WITH_COPROCESSOR = [name for name in WITH_RTL if builtin_platforms()[name].coprocessor]
WITH_VECTORS = [name for name in RISCV if "v" in builtin_platforms()[name].extensions]

SLHDSA_SETS = [scheme for scheme in SCHEMES if scheme.family == "slhdsa"]
SMALL_SETS = [scheme for scheme in SLHDSA_SETS if scheme.name.endswith("s")]
PROCESSOR_SETS = [s for s in SCHEMES if s.family == "frodokem" and s.name.endswith("SHAKE")]


def rsp_folder(scheme):
    if scheme.family == "hqc":
        return "hqc/v5.0.0" if scheme.name.endswith("2025") else "hqc/161cd4f"
    return f"frodokem/{scheme.name.split('-')[0]}"


@pytest.fixture(scope="session")
def official(vectors_dir):
    """`official(family)` gives all of its suites."""

    @cache
    def suites_of(family):
        if family in JSON_AND_TEXT_FILES:
            patterns = JSON_AND_TEXT_FILES[family]
            found = [sorted(vectors_dir.glob(pattern)) for pattern in patterns]
            assert all(found), f"{vectors_dir} lacks one of {patterns}"
            return vectors.load(path for paths in found for path in paths)
        schemes = (scheme for scheme in SCHEMES if scheme.family == family)
        return [s for each in schemes for s in vectors.load([vectors_dir / rsp_folder(each)], each)]

    return suites_of


def where(suites, keep):
    """Only the steps for which `keep(scheme, operation)` holds."""
    for suite in suites:
        cases = (
            replace(case, steps=tuple(s for s in case.steps if keep(case.scheme, s.operation)))
            for case in suite.cases
        )
        yield replace(suite, cases=tuple(case for case in cases if case.steps))


def of_set(official, wanted):
    return where(official(wanted.family), lambda scheme, _: scheme == wanted)


def one_of_each(suites):
    """The first case of each file, set and operation."""
    for suite in suites:
        seen = set()

        def is_new(*kind, seen=seen):
            return kind not in seen and not seen.add(kind)

        yield from where([suite], is_new)


def sample(official, family):
    sets = [find_scheme(name) for name in SAMPLE_SETS[family]]
    return one_of_each(where(official(family), lambda scheme, _: scheme in sets))


def quick_sample(official, family):
    """With no SLH-DSA signing, which would take longer than all the rest."""
    return where(sample(official, family), lambda _, op: (family, op) != ("slhdsa", "sign"))


def is_quick(scheme, operation):
    return operation == "verify" or scheme not in SMALL_SETS


def required(official, family):
    """What every platform must pass."""
    if family in ("keccak", "mlkem", "mldsa"):
        yield from official(family)
        return
    for suite in official(family):
        is_verification = any("sigVer" in name for name in suite.path.parts[-2:])
        yield from [suite] if is_verification else where(one_of_each([suite]), is_quick)


def assert_pass(suites, platform, sim=None):
    suites = [suite for suite in suites if suite.cases]
    report = vectors.run(suites, platform, sim)
    assert not report.failures, "\n".join(report.failures[:10])
    assert report.passed == sum(len(suite.cases) for suite in suites) > 0


# ---- This host ----


@pytest.mark.parametrize("family", FAMILIES)
def test_native(official, family):
    assert_pass(required(official, family), "native")


@pytest.mark.slow
@pytest.mark.parametrize("family", ["hqc", "frodokem"])
def test_every_record_on_native(official, family):
    assert_pass(official(family), "native")


@pytest.mark.slow(minutes=1)
@pytest.mark.parametrize("scheme", SLHDSA_SETS, ids=str)
def test_all_of_slhdsa_on_native(official, scheme):
    assert_pass(of_set(official, scheme), "native")


# ---- Spike ----


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("platform", RISCV)
def test_a_sample_on_spike(official, platform, family):
    assert_pass(quick_sample(official, family), platform, "spike")


@pytest.mark.slow(minutes=1)
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("platform", RISCV)
def test_spike(official, platform, family):
    assert_pass(required(official, family), platform, "spike")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", SMALL_SETS, ids=str)
@pytest.mark.parametrize("platform", ["rv32-full", "rv64-full", "rv64b"])
def test_the_small_slhdsa_sets_sign_on_spike(official, platform, scheme):
    """They take billions of instructions, so only the fastest stock platform joins in."""
    suites = where(of_set(official, scheme), lambda *step: not is_quick(*step))
    assert_pass(one_of_each(suites), platform, "spike")


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(("vlen", "extensions"), [(256, ""), (512, "_zvbb")])
@pytest.mark.parametrize("name", WITH_VECTORS)
def test_a_sample_on_longer_vectors(official, name, vlen, extensions, family):
    def keep(scheme, operation):
        return (scheme.name, operation) != ("SLH-DSA-SHA2-128f", "sign")

    platform = variant(name, extensions, vlen=vlen)
    assert_pass(where(sample(official, family), keep), platform, "spike")


# ---- The RTL ----


@pytest.mark.parametrize(
    ("platform", "family"),
    [
        case if case in [("rv32-lite", "mlkem"), ("rv32-full", "mlkem")] else slow(*case)
        for case in [
            *product(WITH_RTL, ["keccak", "mlkem"]),
            *product(WITH_COPROCESSOR, ["mldsa", "hqc"]),
            *product(["rv32-full"], ["slhdsa", "frodokem"]),
        ]
    ],
)
def test_a_sample_on_the_rtl(official, platform, family):
    assert_pass(quick_sample(official, family), platform, "rtl")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "name", "operation"),
    [
        ("rv32-lite", "SLH-DSA-SHAKE-128s", "verify"),
        ("rv32-lite", "SLH-DSA-SHA2-192s", "verify"),
        ("rv32-lite", "FrodoKEM-640-AES", "decaps"),
        ("rv64-lite", "SLH-DSA-SHA2-192s", "verify"),
        ("rv64-full", "SLH-DSA-SHAKE-128f", "sign"),
        ("rv64-full", "FrodoKEM-640-SHAKE", "decaps"),
        ("rv64-full", "eFrodoKEM-640-AES", "keygen"),
    ],
)
def test_one_long_operation_on_the_rtl(official, platform, name, operation):
    suites = where(of_set(official, find_scheme(name)), lambda _, other: other == operation)
    first = next(suite for suite in suites if suite.cases)
    assert_pass(one_of_each([first]), platform, "rtl")


@pytest.mark.slow
@pytest.mark.parametrize("family", ["keccak", "mlkem"])
@pytest.mark.parametrize("platform", ["rv32-lite", "rv32-full"])
def test_acvp_on_the_rtl(official, vectors_dir, platform, family):
    suites = (s for s in official(family) if s.path.is_relative_to(vectors_dir / "acvp"))
    assert_pass(suites, platform, "rtl")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", PROCESSOR_SETS, ids=str)
@pytest.mark.parametrize("bus_waits", [None, 1])
def test_every_record_on_the_frodokem_processor(official, device, bus_waits, scheme):
    chip = device("rv32-max", "rtl", bus_waits=bus_waits)
    steps = [step for s in of_set(official, scheme) for case in s.cases for step in case.steps]
    assert steps
    for step in steps:
        step.check(chip, scheme)


def test_root_directory_runs(vectors_dir):
    report = vectors.run(vectors.load([vectors_dir], limit=1), "native")
    assert report.ok, report.failures
    assert any("eFrodoKEM" in path.parts and row.passed for path, row in report.files.items())
