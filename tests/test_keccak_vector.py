"""Batches of sponges on vectors, against hashlib."""

import hashlib
import random

import pytest
from helpers import slow, variant

from xpqc.device import InOut, Out

STATE_BYTES = 200
RATE = 168
SHAKE128 = RATE | 0x1F << 8
HYBRID = ("-DXPQC_KECCAK_HYBRID",)
FUNCTIONS = ["xpqc_keccak_stream_start", "xpqc_keccak_batch_squeeze"]


@pytest.mark.parametrize(
    ("name", "vlen", "extensions", "cflags"),
    [
        ("rv32v", 128, "", ()),
        ("rv64bv", 128, "", ()),
        slow("rv32v", 256, "", HYBRID),
        slow("rv32bv", 128, "", HYBRID),
        slow("rv64v", 256, "", ()),
        slow("rv32bv", 512, "_zvbb", ()),
        slow("rv64bv", 512, "_zvbb", ()),
    ],
)
def test_every_size_of_batch(device, name, vlen, extensions, cflags):
    spike = device(variant(name, extensions, vlen=vlen, cflags=cflags))
    lengths = [0, 1, 7, 8, 34, 66, 127, 128, 129, RATE - 2, RATE - 1]
    messages = [random.Random(length).randbytes(length) for length in lengths]

    def started(message):
        a, b = message[:-2], message[-2:]
        state = Out(STATE_BYTES, aligned=True)
        arguments = [state, SHAKE128, a, len(a), b, len(b)]
        return spike.call(FUNCTIONS[0], *arguments, keep=FUNCTIONS, misalign=1).outputs[0]

    states = [started(message) for message in messages]
    length = 2 * RATE + 5
    for count in range(1, len(states) + 1):
        batch = InOut(b"".join(states[:count]), aligned=True)
        arguments = [batch, count, RATE, Out(count * length), length, length]
        _, squeezed = spike.call(FUNCTIONS[1], *arguments, keep=FUNCTIONS, misalign=3).outputs
        assert squeezed == b"".join(hashlib.shake_128(m).digest(length) for m in messages[:count])
