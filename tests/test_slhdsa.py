"""SLH-DSA against the slh-dsa package, and each platform's kernels against the portable ones."""

import functools
import random
from typing import NamedTuple

import pytest
import slhdsa
from helpers import flipped, slow, variant
from slhdsa.lowlevel import slhdsa as slhdsa_internal

from xpqc.device import Status
from xpqc.schemes import SCHEMES

SETS = [scheme.name for scheme in SCHEMES if scheme.family == "slhdsa"]
FAST_SETS = [name for name in SETS if name.endswith("f")]
SHAKE_SETS = [name for name in SETS if "SHAKE" in name]
SMALLEST_SETS = ["SLH-DSA-SHAKE-128f", "SLH-DSA-SHA2-128f"]
SPONGE_PLATFORMS = ["rv32-full", "rv64-full"]
MESSAGE = b"firmware image, version 2, for the boot ROM"
CONTEXT = b"boot"


def oracle_parameters(name):
    return getattr(slhdsa, name.removeprefix("SLH-DSA-").replace("-", "_").lower())


def split(key, n):
    return tuple(key[i : i + n] for i in range(0, len(key), n))


class Example(NamedTuple):
    seed: bytes
    public_key: bytes
    secret_key: bytes
    signature: bytes  # The deterministic one of MESSAGE in CONTEXT.


def sign(device, name, secret_key, **options):
    return device.sign(name, secret_key, MESSAGE, deterministic=True, context=CONTEXT, **options)


@pytest.fixture(scope="module")
def example(device):
    @functools.cache
    def make(name):
        seed = random.Random(name).randbytes(3 * oracle_parameters(name).n)
        public_key, secret_key = device("native").keygen(name, seed)
        return Example(
            seed, public_key, secret_key, sign(device("native"), name, secret_key).output
        )

    return make


@pytest.mark.parametrize("name", SETS)
def test_oracle_accepts_our_signature(example, name):
    seed, public_key, secret_key, signature = example(name)
    parameters = oracle_parameters(name)
    assert secret_key == seed + public_key[parameters.n :]
    oracle = slhdsa.PublicKey.from_digest(public_key, parameters)
    assert oracle.verify_pure(MESSAGE, signature, CONTEXT)


@pytest.mark.parametrize("name", [n if n in SMALLEST_SETS else slow(n) for n in FAST_SETS])
def test_oracle_makes_the_same_signature(example, name):
    parameters = oracle_parameters(name)
    key = split(example(name).secret_key, parameters.n)
    formatted = bytes([0, len(CONTEXT)]) + CONTEXT + MESSAGE
    assert slhdsa_internal.sign(formatted, key, parameters) == example(name).signature


@pytest.mark.parametrize("name", FAST_SETS)
def test_hedged_randomizer_is_the_oracles(device, example, name):
    parameters, secret_key = oracle_parameters(name), example(name).secret_key
    n = parameters.n
    seed = bytes(range(n))
    signature = device("native").sign(name, secret_key, MESSAGE, seed).output
    assert signature[:n] == parameters.PRFmsg(secret_key[n : 2 * n], seed, b"\0\0" + MESSAGE)
    assert device("native").verify(name, example(name).public_key, MESSAGE, signature)


def signature_regions(name):
    """R, each FORS secret and path, and each layer's message chains, checksum chains and path."""
    p = oracle_parameters(name)
    start = 0
    for nodes in [1, *[1, p.a] * p.k, *[2 * p.n, 3, p.h_m] * p.d]:
        yield range(start, start := start + nodes * p.n)


@pytest.mark.parametrize("name", SETS)
def test_any_change_is_refused(device, example, name):
    _, public_key, _, signature = example(name)

    def verdict(key=public_key, message=MESSAGE, signature=signature, context=CONTEXT):
        return device("native").verify(name, key, message, signature, context).status

    assert verdict() == Status.OK
    regions = list(signature_regions(name))
    assert regions[-1].stop == len(signature)
    pick = random.Random(name).choice
    for index in [0, len(signature) - 1, *map(pick, regions)]:
        forged = flipped(signature, index, index % 8)
        assert verdict(signature=forged) == Status.BAD_SIGNATURE, index
    for index in (0, len(public_key) // 2 - 1, len(public_key) // 2, len(public_key) - 1):
        assert verdict(key=flipped(public_key, index, index % 8)) == Status.BAD_SIGNATURE, index
    for message in (flipped(MESSAGE, 0), flipped(MESSAGE, len(MESSAGE) - 1), MESSAGE + b"\0", b""):
        assert verdict(message=message) == Status.BAD_SIGNATURE
    for context in (flipped(CONTEXT, 0), CONTEXT + b"\0", b""):
        assert verdict(context=context) == Status.BAD_SIGNATURE
    assert verdict(context=CONTEXT + MESSAGE[:1], message=MESSAGE[1:]) == Status.BAD_SIGNATURE
    for resized in (signature[:-1], signature + b"\0", b""):
        assert verdict(signature=resized) == Status.BAD_LENGTH
    for resized in (public_key[:-1], public_key + b"\0"):
        assert verdict(key=resized) == Status.BAD_LENGTH


@pytest.mark.parametrize("part", [0, 2, 3], ids=["SK.seed", "PK.seed", "PK.root"])
def test_damaged_secret_key_signs_nothing(device, example, part):
    name = "SLH-DSA-SHA2-128f"
    result = sign(device("native"), name, flipped(example(name).secret_key, 16 * part + 15))
    assert result.status == Status.BAD_KEY
    assert not any(result.outputs[0])


def check_verifies(target, name, example, misalign):
    result = target.verify(
        name, example.public_key, MESSAGE, example.signature, CONTEXT, misalign=misalign
    )
    assert result.status == Status.OK


def check_signs(target, name, example, misalign):
    keys = target.keygen(name, example.seed, misalign=misalign)
    assert tuple(keys) == (example.public_key, example.secret_key)
    assert sign(target, name, example.secret_key, misalign=misalign).output == example.signature


@pytest.mark.parametrize("name", ["SLH-DSA-SHAKE-128s", "SLH-DSA-SHA2-192s"])
@pytest.mark.parametrize("platform", ["rv32", "rv32-lite", "rv64b"])
def test_software_kernels_verify(device, example, platform, name):
    check_verifies(device(platform, "spike"), name, example(name), misalign=1)


@pytest.mark.parametrize("name", [n if n in FAST_SETS else slow(n) for n in SHAKE_SETS])
@pytest.mark.parametrize("platform", SPONGE_PLATFORMS)
def test_sponge_kernels(device, example, platform, name):
    check_signs(device(platform, "spike"), name, example(name), misalign=3)
    for misalign in (0, 2, 4):
        check_verifies(device(platform, "spike"), name, example(name), misalign)


@pytest.mark.parametrize(
    ("platform", "vlen", "extensions", "name"),
    [
        *(("rv32v", 128, "", name) for name in SMALLEST_SETS),
        *(slow("rv64v", 256, "", name) for name in FAST_SETS),
        *(slow("rv32bv", 512, "_zvbb", name) for name in FAST_SETS),
    ],
)
def test_vector_kernels(device, example, platform, vlen, extensions, name):
    spike = device(variant(platform, extensions, vlen=vlen))
    assert spike.keygen(name, example(name).seed).outputs[0] == example(name).public_key
    check_verifies(spike, name, example(name), misalign=1)


@pytest.mark.slow
@pytest.mark.parametrize("name", SMALLEST_SETS)
def test_vector_kernels_sign(device, example, name):
    check_signs(device(variant("rv64bv", "_zvbb", vlen=512)), name, example(name), misalign=3)


@pytest.mark.slow
@pytest.mark.parametrize("name", SMALLEST_SETS)
@pytest.mark.parametrize("platform", ["rv32", "rv32-lite", "rv64b"])
def test_software_kernels_sign(device, example, platform, name):
    check_signs(device(platform, "spike"), name, example(name), misalign=3)


@pytest.mark.parametrize("name", [n if n in SMALLEST_SETS else slow(n) for n in SHAKE_SETS])
def test_shake_sets_sign_on_the_rtl(device, example, name):
    """The small sets take up to 100 M cycles at one round a cycle, so they get two."""
    rtl = device("rv32-full" if name in FAST_SETS else "rv32-max", "rtl")
    assert sign(rtl, name, example(name).secret_key).output == example(name).signature
    check_verifies(rtl, name, example(name), misalign=0)


@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("rv32-full", "SLH-DSA-SHAKE-256f"),
        ("rv32-lite", "SLH-DSA-SHAKE-128f"),
        ("rv32", "SLH-DSA-SHA2-192f"),
    ],
)
def test_key_generation_leaves_no_secret(device, example, platform, name):
    seed = example(name).seed
    first, second = (device(platform, "spike").keygen(name, s) for s in (seed, flipped(seed, 0)))
    assert first.outputs != second.outputs
    assert (first.workspace, first.stack) == (second.workspace, second.stack)


@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("rv32-full", "SLH-DSA-SHAKE-256f"),
        slow("rv32", "SLH-DSA-SHA2-192f"),
        slow("rv32b", "SLH-DSA-SHAKE-128f"),
    ],
)
def test_signing_leaves_no_secret(device, example, platform, name):
    spike = device(platform, "spike")
    other_key = device("native").keygen(name, example(name).seed[::-1]).outputs[1]
    first, second = (sign(spike, name, key) for key in (example(name).secret_key, other_key))
    assert first.output != second.output
    assert (first.workspace, first.stack) == (second.workspace, second.stack)
