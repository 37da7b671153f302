"""SHA-2 against hashlib."""

import hashlib
import random

import pytest

FUNCTIONS = ["SHA2-224", "SHA2-256", "SHA2-384", "SHA2-512", "SHA2-512/224", "SHA2-512/256"]
ONE_OF_EACH_CORE = ["SHA2-256", "SHA2-512"]
PLATFORMS_WITH_KERNELS = ["rv32", "rv32b", "rv32-lite", "rv64", "rv64b", "rv64-lite"]
MESSAGE = random.Random(0).randbytes(700)


def expected(function, message):
    return hashlib.new(function.replace("SHA2-", "sha").replace("/", "_"), message).digest()


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_length_of_padding(device, function):
    for length in range(2 * 128 + 2):
        message = MESSAGE[:length]
        assert device("native").hash(function, message).output == expected(function, message)


@pytest.mark.parametrize("function", ONE_OF_EACH_CORE)
@pytest.mark.parametrize("chunk", [1, 3, 63, 64, 65, 127, 128, 129, 300])
def test_pieces_give_the_same_digest(device, function, chunk):
    digest = device("native").hash(function, MESSAGE, chunk=chunk).output
    assert digest == expected(function, MESSAGE)


@pytest.mark.parametrize("function", ONE_OF_EACH_CORE)
@pytest.mark.parametrize("platform", PLATFORMS_WITH_KERNELS)
def test_kernels_at_every_alignment(device, platform, function):
    # All ones makes every addition carry from one half of a word into the other.
    for message in (MESSAGE, b"\xff" * 256):
        for misalign in range(8):
            result = device(platform, "spike").hash(function, message, misalign=misalign)
            assert result.output == expected(function, message)


@pytest.mark.parametrize("function", ONE_OF_EACH_CORE)
def test_nothing_of_the_message_stays_on_the_stack(device, function):
    spike = device("rv32", "spike")
    assert spike.hash(function, MESSAGE).stack == spike.hash(function, MESSAGE[::-1]).stack
