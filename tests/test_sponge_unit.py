"""The library on the sponge unit: hashing, ownership and preemption."""

import hashlib
import random

import pytest
from helpers import PROGRAMS, slow

from xpqc import paths
from xpqc.device import Out
from xpqc.program import run_program

PRIVATE_HEADERS = [f"-I{paths.LIB / 'src'}", f"-I{paths.LIB / 'kernels'}"]
FULL = ["rv32-full", "rv64-full"]

PREEMPTED = {
    "ML-KEM": ["-DKEM=xpqc_ml_kem_512"],
    "ML-DSA": ["-DSIGNER=xpqc_ml_dsa_44"],
    "SLH-DSA keygen": ["-DSIGNER=xpqc_slh_dsa_shake_128f", "-DKEYGEN_ONLY"],
    "SLH-DSA": ["-DSIGNER=xpqc_slh_dsa_shake_128f"],
    "HQC": ["-DKEM=xpqc_hqc_1_2026"],
    "FrodoKEM keygen": ["-DKEM=xpqc_frodokem_640_shake", "-DKEYGEN_ONLY"],
}
EACH_SCHEME = ["ML-KEM", "ML-DSA", "SLH-DSA", "HQC", "FrodoKEM keygen"]


@pytest.mark.parametrize("platform", FULL)
@pytest.mark.parametrize("name", ["SHA3-224", "SHA3-512", "SHAKE128", "SHAKE256"])
def test_any_length_at_any_alignment(device, platform, name):
    d, rng = device(platform, "spike"), random.Random(name)
    for size in (*range(0, 350, 3), *range(1500, 1800, 23)):
        message = rng.randbytes(size)
        length = [rng.randrange(400)] if "SHAKE" in name else []
        oracle = hashlib.new(name.lower().replace("-", "_").replace("ke", "ke_"), message)
        chunk = rng.choice([None, rng.randrange(1, size // 2 + 150)])
        misalign = [rng.randrange(8) for _ in range(3)]
        result = d.hash(name, message, *length, chunk=chunk, misalign=misalign)
        assert result.output == oracle.digest(*length)


@pytest.mark.parametrize("platform", FULL)
def test_two_contexts_are_open_at_once(device, platform):
    message = random.Random(0).randbytes(700)
    expected = hashlib.shake_128(message).digest(700), hashlib.shake_256(message).digest(700)
    for piece in 0, 7, 40, 167:
        result = device(platform, "spike").call(
            "interleave",
            *(Out(700), Out(700), message, 700, piece),
            sources=[PROGRAMS / "interleaved_hashes.c"],
            misalign=piece % 8,
        )
        assert (result.value, *result.outputs) == (0, *expected)


@pytest.mark.parametrize("platform", ["rv32-full", slow("rv64-full")])
def test_owners_that_die_or_lose_the_unit(platform):
    result = run_program([PROGRAMS / "sponge_ownership.c"], platform, cflags=PRIVATE_HEADERS)
    assert result.status == 0, result.console


@pytest.mark.parametrize(
    ("platform", "scheme", "interrupts"),
    [
        ("rv32-full", "ML-KEM", 150),
        ("rv32-full", "SLH-DSA keygen", 150),
        *(slow("rv32-full", scheme, 600) for scheme in EACH_SCHEME),
        *(slow("rv64-full", scheme, 300) for scheme in ("ML-KEM", "ML-DSA")),
    ],
)
def test_preemption_at_random_cycles(platform, scheme, interrupts):
    """The program compares every output of both sides with that of an undisturbed call."""
    flags = [*PREEMPTED[scheme], f"-DINTERRUPTS={interrupts}", *PRIVATE_HEADERS]
    result = run_program([PROGRAMS / "preemption.c"], platform, "rtl", cflags=flags)
    assert result.status == 0, result.console
    refused, _, refused_when_saving, succeeded_when_saving = map(int, result.console.split())
    assert refused > interrupts // 2
    assert refused_when_saving == 0
    assert succeeded_when_saving > interrupts // 2
