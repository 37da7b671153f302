"""FrodoKEM's software, against the portable code and the definition, and its kernels alone."""

import hashlib

import numpy as np
import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from helpers import slow
from kem_builds import BUILDS, exchange

from xpqc.device import InOut, Out, Status
from xpqc.schemes import SCHEMES

SETS = [scheme.name for scheme in SCHEMES if scheme.family == "frodokem"]
SMALLEST = "FrodoKEM-640-SHAKE"
KERNELS = ["sample", "arrange_small", "begin_sum", "end_sum", "add_as", "add_sa"]
KERNELS += ["aes_start", "aes_rows"]
AES_STATE_BYTES = 11 * 16 + 4 * 1024
NOISE_640 = [4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766]
NOISE_1344 = [9142, 23462, 30338, 32361, 32725, 32765, *[32767] * 6]


@pytest.fixture(params=BUILDS)
def kem(request, fast_device):
    return fast_device(request.param)


def check_against_native(kem, native, scheme, misalign):
    _, sk, ct, secret = made = exchange(kem, scheme, misalign=misalign)
    assert made == exchange(native, scheme)
    assert kem.decaps(scheme, ct, sk, misalign=misalign).output == secret


def test_the_smallest_set_agrees_with_native_when_misaligned(kem, native):
    check_against_native(kem, native, SMALLEST, misalign=3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "scheme"),
    [
        *(("rv32-lite", scheme) for scheme in SETS),
        *((name, "FrodoKEM-976-SHAKE") for name in ("rv32-full", "rv64-full", "rv64-lite")),
        *((name, "eFrodoKEM-1344-SHAKE") for name in ("rv32-full", "rv64-full")),
        *((name, "eFrodoKEM-976-AES") for name in ("rv32", "rv64b")),
    ],
)
def test_the_other_sets_agree_with_native(device, native, platform, scheme):
    check_against_native(device(platform, "spike"), native, scheme, misalign=0)


@pytest.mark.parametrize("scheme", [s if "640" in s else slow(s) for s in SETS])
def test_a_changed_bit_in_any_part_gives_the_rejection_key(native, scheme):
    _, sk, ct, secret = exchange(native, scheme)
    n = int(scheme.split("-")[1])
    log_q, xof = (15, hashlib.shake_128) if n == 640 else (16, hashlib.shake_256)
    c2, salt = log_q * n, log_q * (n + 8)
    for misalign, at in enumerate(sorted({0, c2 - 1, c2, salt - 1, salt % len(ct), len(ct) - 1})):
        for bit in (0x01, 0x80):  # The one decrypts as before, and the other may not.
            forged = ct[:at] + bytes([ct[at] ^ bit]) + ct[at + 1 :]
            expected = xof(forged + sk[: len(secret)]).digest(len(secret))
            assert native.decaps(scheme, forged, sk, misalign=misalign).output == expected


def test_a_secret_matrix_out_of_range_is_refused(native):
    pk, sk, ct, _ = exchange(native, SMALLEST)
    first = 16 + len(pk)
    for at in (first, first + 2, first + 6, len(sk) - 18):
        for entry in (-13, -12, 12, 13, 256, 32756, 32767, -32768):
            key = sk[:at] + entry.to_bytes(2, "little", signed=True) + sk[at + 2 :]
            expected = Status.OK if abs(entry) <= 12 else Status.BAD_KEY
            assert native.decaps(SMALLEST, ct, key).status == expected


@pytest.mark.parametrize("scheme", [SMALLEST, "eFrodoKEM-640-AES"])
def test_the_workspace_keeps_only_what_is_public(native, scheme):
    pk, sk, ct, _ = exchange(native, scheme)
    sizes = native.sizes(scheme)
    seeds = [bytes([i]) * (sizes.keygen_seed - 16) + bytes(16) for i in (1, 2)]  # The same seedA.
    for first, second in [
        [native.keygen(scheme, seed) for seed in seeds],
        [native.encaps(scheme, pk, bytes([i]) * sizes.seed) for i in (1, 2)],
        [native.decaps(scheme, ciphertext, sk) for ciphertext in (ct, ct[::-1])],
    ]:
        assert first.outputs != second.outputs
        assert first.workspace == second.workspace
        assert bytes(40 * 640) in first.workspace


def kernel(kem, name, *arguments):
    keep = [f"xpqc_frodokem_{other}" for other in KERNELS]
    return kem.call(f"xpqc_frodokem_{name}", *arguments, keep=keep).outputs[0]


def words(matrix):
    return np.asarray(matrix).astype("<u2").tobytes()


@pytest.mark.parametrize(("n", "first"), [(640, 0), (976, 248), (1344, 1336)])
def test_rows_from_aes_agree_with_openssl(kem, n, first):
    seed = np.random.default_rng(n).bytes(16)
    blocks = [[i, j, *[0] * 6] for i in range(first, first + 8) for j in range(0, n, 8)]
    expected = Cipher(algorithms.AES(seed), modes.ECB()).encryptor().update(words(blocks))
    state = kernel(kem, "aes_start", Out(AES_STATE_BYTES), seed)
    assert kernel(kem, "aes_rows", state, Out(16 * n), first, n) == expected


@pytest.mark.parametrize("table", [NOISE_640, NOISE_1344], ids=["640", "1344"])
def test_the_noise_of_every_random_word(kem, table):
    random_words = np.random.default_rng(0).permutation(1 << 16)
    expected = np.searchsorted(table, random_words // 2) * (1 - random_words % 2 * 2)
    samples = kernel(kem, "sample", InOut(words(random_words)), 1 << 16, words(table))
    assert samples == words(expected)


@pytest.mark.parametrize("n", [640, 976, 1344])
def test_the_products_at_random_and_at_their_bounds(kem, n):
    rng = np.random.default_rng(n)
    largest, signs = np.full((8, n), 0xFFFF), np.array([[1, -1, -1, 1, 1, 1, -1, -1]] * n).T
    for rows, small, first in [
        (rng.integers(0, 1 << 16, (8, n)), rng.integers(-12, 13, (8, n)), 8),
        (largest, 12 * signs, n - 8),
    ]:
        square, wide = rng.integers(0, 1 << 16, (8, 8)), rng.integers(0, 1 << 16, (8, n))
        arranged = kernel(kem, "arrange_small", Out(8 * n), words(small), n)
        result = kernel(kem, "add_as", InOut(words(square)), words(rows), arranged, n)
        assert result == words(square + rows @ small.T)

        total = kernel(kem, "begin_sum", Out(16 * n), words(wide), n)
        total = kernel(kem, "add_sa", InOut(total), words(rows), arranged, first, n)
        result = kernel(kem, "end_sum", Out(16 * n), total, n)
        assert result == words(wide + small[:, first : first + 8] @ rows)
