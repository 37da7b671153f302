"""xpqc_copy, xpqc_wipe and the constant-time helpers, on buffers of any length and alignment."""

import random
from itertools import product

import pytest
from helpers import flipped

from xpqc.device import InOut, Out

PLATFORMS = ["native", "rv32-full", "rv64-full"]
LENGTHS = [0, 1, 4, 8, 15, 16, 17, 28, 72, 80, 399]
DATA = random.Random(0).randbytes(2 * max(LENGTHS))
ALL_ONES = 0xFFFFFFFF


@pytest.mark.parametrize("platform", PLATFORMS)
def test_copy_at_every_pair_of_alignments(fast_device, platform):
    for to, source, length in product(range(8), range(8), LENGTHS):
        arguments = Out(length), DATA[:length], length
        result = fast_device(platform).call("xpqc_copy", *arguments, misalign=(to, source))
        assert result.outputs == (DATA[:length],)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_wipe_stops_at_its_end(fast_device, platform):
    for misalign, length in product(range(8), LENGTHS):
        result = fast_device(platform).call("xpqc_wipe", InOut(DATA), length, misalign=misalign)
        assert result.outputs == (bytes(length) + DATA[length:],)


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("misalign", [0, (0, 3), (1, 0)])
def test_a_difference_in_any_byte_is_seen(fast_device, platform, misalign):
    def mask(a, b):
        result = fast_device(platform).call("xpqc_mask_differ", a, b, len(a), misalign=misalign)
        return result.value & ALL_ONES

    data = DATA[:79]  # Whole steps of words, then single bytes.
    assert mask(data, data) == mask(b"", b"") == 0
    assert {mask(data, flipped(data, i, i % 8)) for i in range(len(data))} == {ALL_ONES}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_copy_if_follows_its_mask(fast_device, platform):
    for mask, misalign, length in product((0, -1), (0, 1), (24, 27)):
        old, new = DATA[:length], DATA[-length:]
        arguments = mask, InOut(old), new, length
        result = fast_device(platform).call("xpqc_copy_if", *arguments, misalign=misalign)
        assert result.outputs == (new if mask else old,)
