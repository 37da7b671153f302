"""ML-KEM through its public calls, against kyber-py."""

import hashlib
import random

import pytest
from helpers import assert_refused, code_blocks, flipped, slow
from kyber_py.ml_kem import ML_KEM_512, ML_KEM_768, ML_KEM_1024

from xpqc.device import Out, Status, Struct, Symbol
from xpqc.platforms import find_platform

Q = 3329
ORACLES = {"ML-KEM-512": ML_KEM_512, "ML-KEM-768": ML_KEM_768, "ML-KEM-1024": ML_KEM_1024}
QUICK = ["native", "rv32-lite", "rv64-full", "rv64bv"]
OTHERS = ["rv32", "rv32b", "rv32v", "rv32bv", "rv32-full", "rv64", "rv64b", "rv64v", "rv64-lite"]


@pytest.fixture(params=[*QUICK, *map(slow, OTHERS)])
def kem(request, fast_device):
    return fast_device(request.param)


@pytest.fixture(params=ORACLES)
def scheme(request):
    return request.param


class Exchange:
    """A key pair and a ciphertext from the oracle."""

    def __init__(self, scheme, number=0):
        rng = random.Random(f"{scheme} {number}")
        self.oracle = ORACLES[scheme]
        self.seed, self.m = rng.randbytes(64), rng.randbytes(32)
        self.ek, self.dk = self.oracle.key_derive(self.seed)
        self.secret, self.c = self.oracle._encaps_internal(self.ek, self.m)

    def check(self, kem, scheme, **options):
        assert kem.keygen(scheme, self.seed, **options).outputs == (self.ek, self.dk)
        assert kem.encaps(scheme, self.ek, self.m, **options).outputs == (self.c, self.secret)
        assert kem.decaps(scheme, self.c, self.dk, **options).output == self.secret


def with_coefficient(key, index, value):
    number = int.from_bytes(key, "little") & ~(0xFFF << 12 * index) | value << 12 * index
    return number.to_bytes(len(key), "little")


def repeated(value, k):
    return (value | value << 12).to_bytes(3, "little") * (128 * k)


def secret_key(s, ek):
    return s + ek + hashlib.sha3_256(ek).digest() + bytes(range(32))


def test_agrees_with_the_oracle(kem, scheme):
    for number in range(3):
        Exchange(scheme, number).check(kem, scheme)


@pytest.mark.slow
def test_agrees_with_the_oracle_on_many_seeds(fast_device, scheme):
    for number in range(3, 40):
        exchange = Exchange(scheme, number)
        for platform in QUICK:
            exchange.check(fast_device(platform), scheme)


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["rv32-lite", "rv32-full", "rv64-lite", "rv64-full"])
def test_agrees_with_the_oracle_on_the_rtl(device, platform, scheme):
    Exchange(scheme).check(device(platform, "rtl"), scheme)


@pytest.mark.parametrize("vlen", [256, 512, 4096])
def test_any_vector_length(device, vlen, scheme):
    kem = device(find_platform("rv64bv").replace(vlen=vlen), "spike")
    Exchange(scheme).check(kem, scheme)


def test_fits_its_ram(device, scheme):
    kem, x = device("rv32-lite", "spike"), Exchange(scheme)
    results = kem.keygen(scheme), kem.encaps(scheme, x.ek), kem.decaps(scheme, x.c, x.dk)
    stack = max(result.stack_bytes for result in results)
    assert stack + kem.sizes(scheme).workspace <= (4 + x.oracle.k) * 1024


def test_buffers_have_any_alignment(kem, scheme):
    exchange = Exchange(scheme)
    for offset in range(1, 8):
        exchange.check(kem, scheme, misalign=offset)


@pytest.mark.parametrize("offset", [0, 3])
def test_a_change_in_any_part_of_a_ciphertext_is_rejected(kem, scheme, offset):
    x = Exchange(scheme)
    part = 32 * x.oracle.du
    starts = range(0, len(x.c), part)
    for at in [*starts, *(start - 1 for start in starts), len(x.c) - 2]:
        # Bit 0 of a first byte leaves the message as it was, so only the comparison sees it.
        for bit in (0, 7):
            forged = flipped(x.c, at, bit)
            rejection = hashlib.shake_256(x.dk[-32:] + forged).digest(32)
            assert kem.decaps(scheme, forged, x.dk, misalign=offset).output == rejection


@pytest.mark.slow
def test_a_change_in_any_byte_of_a_ciphertext_is_rejected(kem, scheme):
    x = Exchange(scheme)
    for at in range(0, len(x.c), 1 if kem.platform.name == "native" else 29):
        forged = flipped(x.c, at, at % 8)
        rejection = hashlib.shake_256(x.dk[-32:] + forged).digest(32)
        assert kem.decaps(scheme, forged, x.dk).output == rejection


def test_the_modulus_check_reaches_every_polynomial_and_lane(kem, scheme):
    x = Exchange(scheme)
    for index in [0, 1, 2, 3, *range(255, 256 * x.oracle.k, 256)]:
        for value in (Q, 4095):
            ek = with_coefficient(x.ek, index, value)
            assert_refused(kem.encaps(scheme, ek, x.m), Status.BAD_KEY)
        assert kem.encaps(scheme, with_coefficient(x.ek, index, Q - 1), x.m).ok


def test_the_hash_check_covers_the_public_key_and_its_hash(kem, scheme):
    x = Exchange(scheme)
    for at in (384 * x.oracle.k, -65, -64, -33):
        assert_refused(kem.decaps(scheme, x.c, flipped(x.dk, at)), Status.BAD_KEY)


@pytest.mark.parametrize("value", [0, Q - 1])
def test_keys_of_extreme_coefficients(kem, scheme, value):
    x = Exchange(scheme)
    ek = repeated(value, x.oracle.k) + x.ek[-32:]
    for m in (bytes(32), b"\xff" * 32):
        secret, c = x.oracle._encaps_internal(ek, m)
        assert kem.encaps(scheme, ek, m).outputs == (c, secret)
        assert kem.decaps(scheme, c, secret_key(repeated(Q - 1, x.oracle.k), ek)).ok


def test_decapsulation_reduces_the_coefficients_of_a_secret_key(kem, scheme):
    """The standard has no modulus check here: ByteDecode works mod q."""
    x = Exchange(scheme)
    k = x.oracle.k
    number = int.from_bytes(x.dk[: 384 * k], "little")
    for index in range(256 * k):
        if (number >> 12 * index) % 4096 + Q < 4096:
            number += Q << 12 * index
    dk = number.to_bytes(384 * k, "little") + x.dk[384 * k :]
    assert dk != x.dk
    assert kem.decaps(scheme, x.c, dk).output == x.secret


def test_wrong_lengths_are_refused(kem, scheme):
    x = Exchange(scheme)
    for resize in (lambda data: data[:-1], lambda data: data + b"\0", lambda data: b""):
        for result in (
            kem.keygen(scheme, resize(x.seed)),
            kem.encaps(scheme, resize(x.ek), x.m),
            kem.encaps(scheme, x.ek, resize(x.m)),
            kem.decaps(scheme, resize(x.c), x.dk),
            kem.decaps(scheme, x.c, resize(x.dk)),
        ):
            assert_refused(result, Status.BAD_LENGTH)
    assert_refused(kem.decaps(scheme, x.c, x.dk, output_bytes=(31,)), Status.BAD_LENGTH)
    small = kem.sizes(scheme).workspace - 1
    assert_refused(kem.decaps(scheme, x.c, x.dk, workspace_bytes=small), Status.SMALL_WORKSPACE)


def test_the_generator_gives_the_seeds_and_may_fail(kem, scheme):
    x = Exchange(scheme)
    assert kem.keygen(scheme, random=x.seed).outputs == (x.ek, x.dk)
    assert kem.encaps(scheme, x.ek, random=x.m).outputs == (x.c, x.secret)
    assert_refused(kem.keygen(scheme, random=b""), Status.RANDOM_FAILED)
    assert_refused(kem.encaps(scheme, x.ek, random=b""), Status.RANDOM_FAILED)


def test_the_example_in_the_docs(device, tmp_path):
    source = tmp_path / "example.c"
    source.write_text(code_blocks("docs/kem.md", "c")[0])
    generator = Struct(Symbol("fill_from_host"), Struct(bytes(range(64)), 64))
    arguments = generator, Out(32), Out(32)
    result = device("native").call(
        "exchange", *arguments, sources=[source], keep=["xpqc_ml_kem_768"]
    )
    ek, _ = ML_KEM_768.key_derive(bytes(range(64)))
    secret, _ = ML_KEM_768._encaps_internal(ek, bytes(range(32)))  # Each draw starts anew.
    assert tuple(result) == (secret, secret)


def test_nothing_left_behind_depends_on_a_secret(kem, scheme):
    """Two calls with the same public inputs and other secrets leave the same workspace."""
    x, other = Exchange(scheme), Exchange(scheme, 1)
    first, second = (kem.encaps(scheme, x.ek, m) for m in (x.m, other.m))
    assert first.workspace == second.workspace
    forged = secret_key(other.dk[: len(x.ek) - 32], x.ek)
    first, second = (kem.decaps(scheme, x.c, dk) for dk in (x.dk, forged))
    assert first.output != second.output
    assert first.workspace == second.workspace

    # Key generation leaves only its matrix, which encapsulation leaves in the same place.
    matrix = 4 * 512 + 32
    assert kem.keygen(scheme, x.seed).workspace[matrix:] == first.workspace[matrix:]
