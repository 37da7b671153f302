"""The instruction table's rules, and the C model against the standards that it serves."""

import hashlib
import random
import struct
from itertools import accumulate
from operator import xor

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from instruction_model import DSA_Q, KEM_Q, Model

from xpqc.isa import instructions
from xpqc.isa.table import CUSTOM_OPCODES, TableError, parse

UNIT = """
[unit.{name}]
title = ""
opcode = "{opcode}"
first = {first}
slots = 8
[unit.{name}.instructions]
{name} = {{ slot = {slot}, operands = "{operands}", meaning = "" }}
"""


def unit(name="a", opcode="custom-0", first=0, slot=0, operands="rd, rs1"):
    return UNIT.format(name=name, opcode=opcode, first=first, slot=slot, operands=operands)


def test_every_encoding_is_custom_and_has_a_model():
    for row in instructions().values():
        assert row.match & 0x7F in CUSTOM_OPCODES.values()
        for xlen in row.xlens:
            assert Model(xlen).execute(row.match) is not None
            assert (Model(xlen, sponge=False).execute(row.match) is None) == row.stateful


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (unit("a") + unit("b", operands="rd, rs1, rs2, rs3"), "a and b overlap on RV"),
        (unit(opcode="op-32"), "op-32 is not a custom opcode"),
        (unit(slot=8), "slot 8 is outside"),
        (unit(first=32), "slot 0 is outside"),
        (unit(first=4), "not an aligned power of two"),
        (unit(operands="rd, shift"), "has only the operands"),
    ],
)
def test_a_bad_table_is_refused(text, complaint):
    with pytest.raises(TableError, match=complaint):
        parse(text)


@pytest.mark.parametrize("d", [1, 4, 5, 10, 11])
def test_scale_compresses_and_decompresses_every_value(d):
    model = Model(32)
    for x in range(KEM_Q):
        assert model("kem.scale", x, -(-(2 ** (23 + d)) // KEM_Q)) == ((x << d) + 1664) // KEM_Q
    for y in range(2**d):
        assert model("kem.scale", y << 12 - d, KEM_Q << 11) == (y * KEM_Q + 2 ** (d - 1)) >> d


@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize("d", [10, 11, 12])
def test_pack_and_unpack_lay_fields_side_by_side(xlen, d):
    model, rng = Model(xlen), random.Random(d)
    for _ in range(20):
        lanes = [rng.getrandbits(16) for _ in range(xlen // 16)]
        packed = model(f"kem.pack{d}", sum(lane << 16 * i for i, lane in enumerate(lanes)))
        assert packed == sum(lane % 2**d << d * i for i, lane in enumerate(lanes))
        unpacked = model(f"kem.unpack{d}", packed << 12 - d)
        assert unpacked == sum(lane % 2**d << 16 * i + 12 - d for i, lane in enumerate(lanes))


@pytest.mark.parametrize("steps", [16, 44])
def test_round_gives_high_bits_on_both_sides_of_every_step(steps):
    model = Model(32)
    alpha = (DSA_Q - 1) // steps
    for step in range(steps):
        last = step * alpha + alpha // 2
        assert model("dsa.round", last, 2**40 // alpha, steps) == step
        assert model("dsa.round", last + 1, 2**40 // alpha, steps) == (step + 1) % steps
    assert model("dsa.round", DSA_Q - 1, 2**40 // alpha, steps) == 0


@pytest.mark.parametrize("xlen", [32, 64])
def test_the_aes_instructions_encrypt(xlen):
    model, rng = Model(xlen), random.Random(xlen)

    def column(kind, a, b, c, d, key):
        return model(f"aes.{kind}.lo", a, b, model(f"aes.{kind}.hi", c, d, key))

    for _ in range(20):  # Enough to reach every entry of the S-box.
        key, block = rng.randbytes(16), rng.randbytes(16)
        words = struct.unpack("<4I", key)
        state = list(map(xor, words, struct.unpack("<4I", block), strict=True))
        for number, constant in enumerate(b"\x01\x02\x04\x08\x10\x20\x40\x80\x1b\x36"):
            rotated = (words[3] >> 8 | words[3] << 24) % 2**32
            first = column("last", *[rotated] * 4, constant)
            words = list(accumulate(words, xor, initial=first))[1:]
            kind = "round" if number < 9 else "last"
            state = [column(kind, *state[c:], *state[:c], words[c]) for c in range(4)]
        cipher = Cipher(algorithms.AES(key), modes.ECB())
        assert struct.pack("<4I", *state) == cipher.encryptor().update(block)


def absorb(model, data):
    for at in range(0, len(data), 8):
        lane = int.from_bytes(data[at : at + 8], "little")
        model("sponge.absorb", lane, lane >> 32)


def squeeze(model, length):
    size = model.xlen // 8
    return b"".join(model("sponge.squeeze").to_bytes(size, "little") for _ in range(length // size))


@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize("length", [0, 160, 168, 400])
def test_the_sponge_is_shake(xlen, length):
    model, message = Model(xlen), random.Random(length).randbytes(length)
    model("sponge.start", 168)
    absorb(model, message)
    model("sponge.pad", 0x1F)
    assert squeeze(model, 400) == hashlib.shake_128(message).digest(400)


@pytest.mark.parametrize("n", [16, 24, 32])
def test_a_chain_from_the_prf_is_a_winternitz_public_value(n):
    rng = random.Random(n)
    public_seed, secret_seed, tree, chain = (rng.randbytes(size) for size in (n, n, 16, 8))

    def prefix(address_type, hash_address):
        return public_seed + tree + address_type.to_bytes(4) + chain + hash_address.to_bytes(4)

    value = hashlib.shake_256(prefix(5, 0) + secret_seed).digest(n)
    for step in range(15):
        value = hashlib.shake_256(prefix(0, step) + value).digest(n)

    model = Model(32)
    model("sponge.start", 136)
    absorb(model, prefix(5, 0) + secret_seed)
    model("sponge.chain", 0x1F, 0, 15)
    assert squeeze(model, n) == value
