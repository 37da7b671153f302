"""HQC through its public calls, against pqcrypto and the portable code, and its kernels alone."""

import hashlib
import random
import struct
from dataclasses import dataclass

import numpy as np
import pytest
from helpers import PROGRAMS, flipped
from kem_builds import BUILDS, SCALAR_BUILDS, exchange
from pqcrypto.kem import hqc_128, hqc_192, hqc_256

from xpqc.device import InOut, Out, Status, Symbol


@dataclass(frozen=True)
class Level:
    number: int
    n: int
    n1: int
    k: int
    copies: int
    weight: int
    oracle: object

    def scheme(self, year=2025):
        return f"HQC-{self.number}-{year}"

    @property
    def vector_bytes(self):
        return -(-self.n // 8)

    @property
    def scratch(self):
        return Out((self.n * 6 // 64 + 256) * 8)


LEVELS = [
    Level(1, 17669, 46, 16, 3, 75, hqc_128),
    Level(3, 35851, 56, 24, 5, 114, hqc_192),
    Level(5, 57637, 90, 32, 5, 149, hqc_256),
]
KERNELS = [f"xpqc_hqc_{name}" for name in ("add_sparse", "mask_has", "decode_blocks")]
KERNELS += [f"xpqc_hqc_{level.number}_product" for level in LEVELS]
KERNELS += ["xpqc_hqc_field_multiply", "xpqc_hqc_field_add_multiple"]
CODE = PROGRAMS / "hqc_code.c"

# Row b is the Reed-Muller codeword of the byte b.
CODEWORDS = np.array([[(b >> 7) ^ (b & j).bit_count() % 2 for j in range(128)] for b in range(256)])

# Spike takes a second for a call on vectors. There test_ctcheck.py covers what these tests do.
on_scalar_builds = pytest.mark.parametrize("kem", SCALAR_BUILDS, indirect=True)


@pytest.fixture(params=BUILDS)
def kem(request, fast_device):
    return fast_device(request.param)


@pytest.fixture(params=LEVELS, ids=lambda level: f"HQC-{level.number}")
def level(request):
    return request.param


@pytest.fixture
def word_bytes(kem):
    return struct.calcsize("P") if kem.platform.core == "native" else kem.platform.xlen // 8


def packed(bits):
    return np.packbits(bits.astype(np.uint8), bitorder="little").tobytes()


@on_scalar_builds
@pytest.mark.parametrize("year", [2025, 2026])
def test_all_operations_agree_with_native_at_any_alignment(kem, device, level, year):
    scheme = level.scheme(year)
    for misalign in (0, 1, 2, 7):
        _, sk, ct, secret = made = exchange(kem, scheme, misalign, misalign=misalign)
        assert made == exchange(device("native"), scheme, misalign)
        assert kem.decaps(scheme, ct, sk, misalign=misalign).output == secret


def test_the_2025_sets_interoperate_with_pqcrypto(kem, level):
    pk, sk, ct, secret = exchange(kem, level.scheme())
    assert level.oracle.decaps(sk, ct) == secret
    ct, secret = level.oracle.encaps(pk)
    assert kem.decaps(level.scheme(), ct, sk).output == secret


def test_the_two_profiles_disagree_without_an_error(device, level):
    native = device("native")
    pk, sk, ct, secret = exchange(native, level.scheme(2025))
    assert native.decaps(level.scheme(2026), ct, sk).output != secret
    ct, secret = native.encaps(level.scheme(2026), pk)
    agree = native.decaps(level.scheme(2025), ct, sk).output == secret
    assert agree == (level.number == 3)  # Its reads of noise are multiples of 8 bytes anyway.


@on_scalar_builds
@pytest.mark.parametrize("year", [2025, 2026])
def test_a_changed_bit_in_any_part_gives_the_rejection_key(kem, level, year):
    pk, sk, ct, _ = exchange(kem, level.scheme(year))
    pkh, sigma = hashlib.sha3_256(pk + b"\1").digest(), sk[len(pk) + 32 : -32]
    v, salt = 8 * level.vector_bytes, 8 * len(ct) - 128
    ends = [0, level.n - 1, level.n, v - 1, v, salt - 1, salt, salt + 127]  # n to v - 1 are spare.
    for misalign, bit in enumerate(ends):
        forged = flipped(ct, bit=bit)
        expected = hashlib.sha3_256(pkh + sigma + forged + b"\3").digest()
        assert kem.decaps(level.scheme(year), forged, sk, misalign=misalign).output == expected
        if year == 2025:
            assert level.oracle.decaps(sk, forged) == expected


@on_scalar_builds
def test_a_key_with_a_spare_bit_is_refused(kem, level):
    pk, sk, ct, _ = exchange(kem, level.scheme())
    for bit in range(256 + level.n, 8 * len(pk)):
        assert kem.encaps(level.scheme(), flipped(pk, bit=bit)).status == Status.BAD_KEY
        assert kem.decaps(level.scheme(), ct, flipped(sk, bit=bit)).status == Status.BAD_KEY
    assert kem.encaps(level.scheme(), flipped(pk, bit=256 + level.n - 1)).ok


@on_scalar_builds
def test_the_workspace_keeps_nothing(kem, level):
    scheme = level.scheme()
    (pk, sk, ct, _), (other_pk, other_sk, other_ct, _) = (exchange(kem, scheme, i) for i in (0, 1))
    for first, second in [
        (kem.keygen(scheme, bytes(32)), kem.keygen(scheme, bytes(range(32)))),
        (kem.encaps(scheme, pk), kem.encaps(scheme, other_pk)),
        (kem.decaps(scheme, ct, sk), kem.decaps(scheme, other_ct, other_sk)),
    ]:
        assert first.workspace == second.workspace
        assert len(set(first.workspace)) <= 2  # Zeros, and the filling of what went unused.


def test_the_decoder_corrects_every_error_count(kem, level):
    rng = random.Random(level.number)
    delta, block_bytes = (level.n1 - level.k) // 2, 16 * level.copies
    descriptors = [f"xpqc_hqc_{other.number}_2025" for other in LEVELS]
    options = {"sources": [CODE], "keep": ["hqc_encode", "hqc_decode", *descriptors]}

    def code(function, out, data):
        symbol = Symbol(f"xpqc_hqc_{level.number}_2025")
        return kem.call(function, symbol, out, data, Out(4096), **options).outputs[0]

    def decodes(wrong_blocks):
        message = rng.randbytes(level.k)
        vector = bytearray(code("hqc_encode", InOut(bytes(level.n1 * block_bytes)), message))
        for block in wrong_blocks:
            error = packed(CODEWORDS[rng.randrange(1, 256)]) * level.copies
            for i, byte in enumerate(error, block * block_bytes):
                vector[i] ^= byte
        return code("hqc_decode", Out(level.k), bytes(vector)) == message

    for count in range(delta + 1):
        assert decodes(rng.sample(range(level.n1), count))
        assert decodes(range(count))
        assert decodes(range(level.n1 - count, level.n1))
    assert not decodes(range(level.n1 - delta - 1, level.n1))


@pytest.mark.parametrize("copies", [3, 5])
def test_blocks_decode_to_the_nearest_codeword_and_the_first_on_a_tie(kem, copies):
    rng = np.random.default_rng(copies)
    clean = np.repeat(CODEWORDS[:, None, :], copies, axis=1)
    noisy = clean ^ (rng.random(clean.shape) < 0.4)
    halfway = clean.copy()  # Between two codewords.
    for block, other in zip(halfway, rng.permutation(CODEWORDS), strict=True):
        block[:, np.flatnonzero(block[0] != other)[::2]] ^= 1
    blocks = np.concatenate([clean, noisy, halfway, rng.integers(0, 2, clean.shape)])[:-1]
    spectra = (1 - 2 * blocks).sum(axis=1) @ (1 - 2 * CODEWORDS[:128].T)
    peaks = abs(spectra).argmax(axis=1)
    expected = peaks + 128 * (spectra[np.arange(len(blocks)), peaks] < 0)
    arguments = Out(len(blocks)), packed(blocks), len(blocks), copies, Out(4096)
    decoded = kem.call("xpqc_hqc_decode_blocks", *arguments, keep=KERNELS).outputs[0]
    assert list(decoded) == list(expected)


def carryless(a, b):
    product = 0
    for i in range(b.bit_length()):
        product ^= a << i if b >> i & 1 else 0
    return product


def test_the_product_of_dense_vectors(kem, level, word_bytes):
    size = -(-level.vector_bytes // word_bytes) * word_bytes
    rng = random.Random(level.number)
    for secret, known in [(rng.randbytes(size), rng.randbytes(size)), (b"\xff" * size,) * 2]:
        arguments = InOut(known + b"\xa5" * size), secret, level.scratch
        result = kem.call(f"xpqc_hqc_{level.number}_product", *arguments, keep=KERNELS)
        expected = carryless(int.from_bytes(secret, "little"), int.from_bytes(known, "little"))
        assert result.outputs[0] == expected.to_bytes(2 * size, "little")


def support(positions, word_bytes):
    slots = [*positions, *[0xFFFF] * (168 - len(positions))]
    return struct.pack("<168H", *slots) + len(positions).to_bytes(word_bytes, "little").ljust(
        8, b"\0"
    )


def test_sparse_vectors_however_their_positions_crowd(kem, level, word_bytes):
    rng = random.Random(level.number)
    n, weight = level.n, level.weight
    crowds = [range(weight), range(n - weight, n), range(0, 128 * weight, 128)]
    crowds += [
        [*range(weight // 2), *range(n - weight // 2, n)],
        range(n - 1, 0, -(n // weight + 1)),
    ]
    crowds += [rng.sample(range(n - spread, n), weight) for spread in (300, 2000, 9000, n, n, n)]
    for crowd in crowds:
        positions = rng.sample(crowd, len(crowd))
        before = rng.randbytes(-(-n // 64) * 8 + 96)
        arguments = InOut(before), n, InOut(support(positions, word_bytes)), level.scratch
        after = kem.call("xpqc_hqc_add_sparse", *arguments, keep=KERNELS).outputs[0]
        change = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
        assert change == sum(1 << position for position in positions)


def test_a_support_knows_its_positions(kem, word_bytes):
    rng = random.Random(0)
    for weight in (0, 1, 15, 16, 17, 148):
        positions = rng.sample(range(57637), weight)
        near = [position ^ 1 << bit for position in positions[-1:] for bit in range(16)]
        for position in (0, 57636, *positions[:1], *positions[-2:], *near):
            if position < 57637:
                arguments = support(positions, word_bytes), position
                mask = kem.call("xpqc_hqc_mask_has", *arguments, keep=KERNELS).value
                assert mask % 2**32 == (2**32 - 1) * (position in positions)


def test_the_field(kem, word_bytes):
    def multiply(a, b):
        product = carryless(a, b)
        for bit in range(14, 7, -1):
            product ^= 0x11D << bit - 8 if product >> bit & 1 else 0
        return product

    elements = bytes(range(256))
    for scalar in range(256):
        arguments = InOut(elements[::-1]), elements, scalar, 256 // word_bytes
        sums = kem.call("xpqc_hqc_field_add_multiple", *arguments, keep=KERNELS).outputs[0]
        assert list(sums) == [255 - a ^ multiply(a, scalar) for a in elements]
        for other in (255, scalar):
            product = kem.call("xpqc_hqc_field_multiply", scalar, other, keep=KERNELS).value
            assert product == multiply(scalar, other)
