"""The Keccak permutation and its lane kernels on each back end, against hashlib."""

import hashlib
import random

import pytest

PLATFORMS = ["native", "rv32", "rv32b", "rv32-lite", "rv64", "rv64b", "rv64-lite"]
FUNCTIONS = {"SHA3-224": 144, "SHA3-256": 136, "SHA3-384": 104, "SHA3-512": 72}


@pytest.fixture(params=PLATFORMS)
def hasher(request, fast_device):
    return fast_device(request.param)


def test_every_count_of_lanes_at_every_alignment(hasher):
    rng = random.Random(0)
    for misalign in range(8):
        for length in [*range(0, 176, 8), 1, 167, 169, 700]:
            message = rng.randbytes(length)
            digest = hasher.hash("SHAKE128", message, length + 8, misalign=misalign).output
            assert digest == hashlib.shake_128(message).digest(length + 8)


@pytest.mark.parametrize(("name", "rate"), FUNCTIONS.items())
def test_messages_that_end_near_a_block(device, name, rate):
    rng = random.Random(name)
    for length in (0, rate - 1, rate, rate + 1, 2 * rate - 1):
        message = rng.randbytes(length)
        expected = hashlib.new(name.replace("-", "_").lower(), message).digest()
        for chunk in (None, 1, 13):
            assert device("native").hash(name, message, chunk=chunk).output == expected
