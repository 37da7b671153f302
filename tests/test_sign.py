"""The front end that ML-DSA and SLH-DSA share: options, streams, memory and linking."""

import functools
import hashlib
import random

import pytest
from helpers import PROGRAMS, assert_refused, fast_sim

from xpqc.device import SignInput, Status
from xpqc.firmware import build_server
from xpqc.platforms import find_platform
from xpqc.program import run_program
from xpqc.schemes import find_scheme
from xpqc.toolchain import run_tool, tool

ML_DSA, SHAKE, SHA2 = SETS = ["ML-DSA-44", "SLH-DSA-SHAKE-128f", "SLH-DSA-SHA2-128f"]
MESSAGE = random.Random(0).randbytes(500)
CONTEXT = b"update"

# In the order of their object identifiers, 2.16.840.1.101.3.4.2.1 and up.
PREHASHES = {
    "SHA2-256": lambda m: hashlib.sha256(m).digest(),
    "SHA2-384": lambda m: hashlib.sha384(m).digest(),
    "SHA2-512": lambda m: hashlib.sha512(m).digest(),
    "SHA2-224": lambda m: hashlib.sha224(m).digest(),
    "SHA2-512/224": lambda m: hashlib.new("sha512_224", m).digest(),
    "SHA2-512/256": lambda m: hashlib.new("sha512_256", m).digest(),
    "SHA3-224": lambda m: hashlib.sha3_224(m).digest(),
    "SHA3-256": lambda m: hashlib.sha3_256(m).digest(),
    "SHA3-384": lambda m: hashlib.sha3_384(m).digest(),
    "SHA3-512": lambda m: hashlib.sha3_512(m).digest(),
    "SHAKE128": lambda m: hashlib.shake_128(m).digest(32),
    "SHAKE256": lambda m: hashlib.shake_256(m).digest(64),
}


@pytest.fixture(scope="module")
def keys(native):
    @functools.cache
    def make(name):
        return tuple(native.keygen(name, bytes(range(native.sizes(name).keygen_seed))))

    return make


@pytest.fixture(scope="module")
def sign(native, keys):
    def deterministically(name, message=MESSAGE, **options):
        return native.sign(name, keys(name)[1], message, deterministic=True, **options)

    return deterministically


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("context", [b"", CONTEXT, bytes(range(255))], ids=len)
def test_pure_format(sign, name, context):
    formatted = bytes([0, len(context)]) + context + MESSAGE
    expected = sign(name, formatted, input=SignInput.FORMATTED).output
    assert sign(name, context=context).output == expected


@pytest.mark.parametrize(
    ("name", "prehash"),
    [*((ML_DSA, h) for h in PREHASHES), (SHAKE, "SHA2-256"), (SHA2, "SHAKE128")],
)
def test_prehash_format(native, keys, sign, name, prehash):
    digest = PREHASHES[prehash](MESSAGE)
    oid = bytes.fromhex("06 09 60 86 48 01 65 03 04 02") + bytes(
        [list(PREHASHES).index(prehash) + 1]
    )
    formatted = bytes([1, len(CONTEXT)]) + CONTEXT + oid + digest
    expected = sign(name, formatted, input=SignInput.FORMATTED).output

    mode = {"context": CONTEXT, "prehash": prehash}
    assert sign(name, **mode).output == expected
    assert sign(name, digest, input=SignInput.DIGEST, **mode).output == expected
    assert sign(name, chunk=77, **mode).output == expected
    public_key = keys(name)[0]
    assert native.verify(name, public_key, MESSAGE, expected, **mode)
    assert native.verify(name, public_key, digest, expected, input=SignInput.DIGEST, **mode)
    assert native.verify(name, public_key, MESSAGE, expected, chunk=77, **mode)
    assert (
        native.verify(name, public_key, MESSAGE, expected, CONTEXT).status == Status.BAD_SIGNATURE
    )


def test_external_mu(native, keys, sign):
    public_key = keys(ML_DSA)[0]
    mu = hashlib.shake_256(hashlib.shake_256(public_key).digest(64) + b"\0\0" + MESSAGE).digest(64)
    signature = sign(ML_DSA, mu, input=SignInput.MU).output
    assert signature == sign(ML_DSA).output
    assert native.verify(ML_DSA, public_key, mu, signature, input=SignInput.MU)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("message", [b"", MESSAGE], ids=len)
def test_streams_agree_with_one_call(native, keys, sign, name, message):
    signature = sign(name, message, context=CONTEXT).output
    for chunk in (1, 7, 64, 136, 137, 1000):
        verify = functools.partial(native.verify, name, keys(name)[0], context=CONTEXT, chunk=chunk)
        assert verify(message, signature)
        assert verify(message + b"\0", signature).status == Status.BAD_SIGNATURE
        if name == ML_DSA:
            assert sign(name, message, context=CONTEXT, chunk=chunk).output == signature


@pytest.mark.parametrize("name", SETS)
def test_generator_is_the_seed(native, keys, name):
    sizes, secret_key = native.sizes(name), keys(name)[1]
    assert tuple(native.keygen(name, random=bytes(range(sizes.keygen_seed)))) == keys(name)
    seed, other_seed = bytes(range(sizes.seed)), bytes(range(sizes.seed - 1)) + b"\xff"
    hedged = native.sign(name, secret_key, MESSAGE, random=seed).output
    assert hedged == native.sign(name, secret_key, MESSAGE, seed).output
    assert hedged != native.sign(name, secret_key, MESSAGE, other_seed).output
    assert_refused(native.sign(name, secret_key, MESSAGE, random=b""), Status.RANDOM_FAILED)
    assert_refused(native.keygen(name, random=b""), Status.RANDOM_FAILED)


@pytest.mark.parametrize(
    ("name", "length", "options", "status"),
    [
        (ML_DSA, 1, {"context": bytes(256)}, Status.BAD_LENGTH),
        (SHA2, 1, {"context": bytes(256)}, Status.BAD_LENGTH),
        (ML_DSA, 32, {"input": SignInput.DIGEST}, Status.BAD_ARGUMENT),
        (ML_DSA, 31, {"input": SignInput.DIGEST, "prehash": "SHA2-256"}, Status.BAD_LENGTH),
        (ML_DSA, 1, {"input": SignInput.FORMATTED, "context": b"x"}, Status.BAD_ARGUMENT),
        (ML_DSA, 1, {"input": SignInput.FORMATTED, "prehash": "SHA2-256"}, Status.BAD_ARGUMENT),
        (ML_DSA, 63, {"input": SignInput.MU}, Status.BAD_LENGTH),
        (ML_DSA, 64, {"input": SignInput.MU, "context": b"x"}, Status.BAD_ARGUMENT),
        (SHA2, 64, {"input": SignInput.MU}, Status.BAD_ARGUMENT),
        (ML_DSA, 1, {"input": 4}, Status.BAD_ARGUMENT),
        (ML_DSA, 64, {"input": SignInput.MU, "chunk": 64}, Status.BAD_ARGUMENT),
        (SHA2, 1, {"workspace_bytes": 1000}, Status.SMALL_WORKSPACE),
    ],
)
def test_bad_options(native, keys, sign, name, length, options, status):
    message, signature = bytes(length), bytes(native.sizes(name).signature)
    assert native.verify(name, keys(name)[0], message, signature, **options).status == status
    result = sign(name, message, **options)
    assert result.status == status
    assert "chunk" in options or not any(result.outputs[0])  # init has no signature to clear.


@pytest.mark.parametrize("name", SETS)
def test_bad_lengths(native, keys, sign, name):
    sizes, secret_key = native.sizes(name), keys(name)[1]
    seed = bytes(sizes.keygen_seed)
    for change in (-1, 1):
        assert_refused(native.keygen(name, bytes(sizes.keygen_seed + change)), Status.BAD_LENGTH)
        for lengths in (
            (sizes.public_key + change, sizes.secret_key),
            (sizes.public_key, sizes.secret_key + change),
        ):
            assert_refused(native.keygen(name, seed, output_bytes=lengths), Status.BAD_LENGTH)
        assert_refused(sign(name, output_bytes=[sizes.signature + change]), Status.BAD_LENGTH)
        assert_refused(native.sign(name, bytes(sizes.secret_key + change), b""), Status.BAD_LENGTH)
        assert_refused(
            native.sign(name, secret_key, b"", bytes(sizes.seed + change)), Status.BAD_LENGTH
        )
    assert_refused(
        native.keygen(name, seed, workspace_bytes=sizes.keygen_workspace - 1),
        Status.SMALL_WORKSPACE,
    )
    assert_refused(sign(name, workspace_bytes=sizes.sign_min_workspace - 1), Status.SMALL_WORKSPACE)


def test_pure_slh_dsa_cannot_sign_a_stream(sign):
    assert sign(SHA2, chunk=100).status == Status.BAD_ARGUMENT


@pytest.mark.parametrize("platform", ["native", "rv32-full"])
def test_life_of_a_stream(platform):
    result = run_program([PROGRAMS / "sign_streams.c"], platform, fast_sim(platform))
    assert (result.status, result.console) == (0, "")


@pytest.mark.parametrize("name", SETS)
def test_a_mebibyte_takes_no_more_ram_and_time_in_proportion(device, keys, sign, name):
    spike = device("rv32-full", "spike")
    costs = []
    for length in (33, 1 << 19, 1 << 20):
        message = random.Random(length).randbytes(length)
        signature = sign(name, message).output
        results = [
            spike.verify(name, keys(name)[0], message, signature, chunk=chunk)
            for chunk in (None, 4096)
        ]
        assert all(results)
        costs.append((results[0].instructions, [result.stack_bytes for result in results]))
    (fixed, short_stack), (half, _), (whole, long_stack) = costs
    assert long_stack == short_stack
    assert whole - fixed == pytest.approx(2 * (half - fixed), rel=0.1)


@pytest.mark.parametrize("name", SETS)
def test_a_verifier_links_no_signing(name):
    def linked(*roots):
        image = build_server(find_platform("rv32-full"), roots)
        return set(run_tool([tool("llvm-nm"), "--just-symbol-name", image.path]).split())

    signer = find_scheme(name).symbol
    verifying = linked("xpqc_verify", f"{signer}_verifier")
    signing = linked("xpqc_sign", signer)
    private = (
        {"xpqc_mldsa_sign_attempt"}
        if name == ML_DSA
        else {"xpqc_slhdsa_sign", "xpqc_slhdsa_keygen"}
    )
    assert private <= signing
    assert not private & verifying
    assert ("xpqc_sha256_compress" in verifying) == (name == SHA2)
    assert "xpqc_sha512_compress" not in verifying
