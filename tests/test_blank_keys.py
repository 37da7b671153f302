"""Keys that are all 0x00 or all 0xFF, wholly or in a part, are refused in every scheme."""

import random
from itertools import accumulate, pairwise

import pytest
from helpers import assert_refused

from xpqc.device import SignInput, Status
from xpqc.schemes import SCHEMES, find_scheme

MESSAGE = b"image"
SMALL_SETS = ["ML-KEM-512", "ML-DSA-44", "SLH-DSA-SHAKE-128f", "HQC-1-2025", "FrodoKEM-640-SHAKE"]
QUICK_SETS = [s.name for s in SCHEMES if s.family != "slhdsa" or s.name.endswith("128f")]

# The lengths of a key's parts. A negative one is a part that may be blank: a copy of the seed, or
# one that is blank in an official vector.
SECRET_KEY_PARTS = {
    "ML-KEM-512": [768, 800, 32, -32],
    "ML-KEM-1024": [1536, 1568, 32, -32],
    "ML-DSA-44": [32, 32, 64, 384, 384, 1664],
    "ML-DSA-65": [32, 32, 64, 640, 768, 2496],
    "SLH-DSA-SHAKE-128f": [-48, 16],
    "HQC-1-2025": [32, 2209, 32, 16, -32],
    "HQC-3-2026": [32, 4482, 32, 24, -32],
    "FrodoKEM-640-SHAKE": [-16, 16, 9600, 10240, 16],
    "eFrodoKEM-976-AES": [-24, 16, 15616, 15616, 24],
}
PUBLIC_KEY_PARTS = {
    "ML-KEM-512": [-768, 32],
    "ML-DSA-44": [32, -1280],
    "SLH-DSA-SHAKE-128f": [-16, 16],
    "HQC-1-2025": [32, 2209],
    "FrodoKEM-640-SHAKE": [16, 9600],
}

each_fill = pytest.mark.parametrize("fill", [b"\x00", b"\xff"], ids=["0x00", "0xff"])


def generate_keys(device, scheme):
    return device.keygen(scheme, random.Random(scheme).randbytes(device.sizes(scheme).keygen_seed))


def use_secret_key(device, scheme, key, **options):
    if find_scheme(scheme).kind == "kem":
        return device.decaps(scheme, bytes(device.sizes(scheme).ciphertext), key, **options)
    return device.sign(scheme, key, MESSAGE, **options)


def use_public_key(device, scheme, key, **options):
    if find_scheme(scheme).kind == "kem":
        return device.encaps(scheme, key, **options)
    return device.verify(scheme, key, MESSAGE, bytes(device.sizes(scheme).signature), **options)


def erase_each_part(key, parts, fill):
    """Yields the key with one part blank, and with either half of a long part blank."""
    offsets = [0, *accumulate(map(abs, parts))]
    assert offsets[-1] == len(key)
    for length, (start, end) in zip(parts, pairwise(offsets), strict=True):
        middle = (start + end) // 2
        ranges = [(start, end), (start, middle), (middle, end)] if length >= 64 else [(start, end)]
        for first, last in ranges if length > 0 else []:
            yield key[:first] + fill * (last - first) + key[last:]


@each_fill
@pytest.mark.parametrize("scheme", [s.name for s in SCHEMES])
def test_blank_keys_are_refused(native, scheme, fill):
    sizes = native.sizes(scheme)
    assert_refused(use_secret_key(native, scheme, fill * sizes.secret_key), Status.BAD_KEY)
    assert_refused(use_public_key(native, scheme, fill * sizes.public_key), Status.BAD_KEY)


@each_fill
@pytest.mark.parametrize("scheme", ["ML-DSA-44", "SLH-DSA-SHA2-128f"])
def test_blank_keys_are_refused_in_every_form_of_call(native, scheme, fill):
    sizes = native.sizes(scheme)
    secret_key, public_key = fill * sizes.secret_key, fill * sizes.public_key
    assert_refused(native.sign(scheme, secret_key, MESSAGE, bytes(sizes.seed)), Status.BAD_KEY)
    forms = [
        {"prehash": "SHA2-256"},
        {"prehash": "SHA2-256", "chunk": 2},
        {"input": SignInput.FORMATTED},
    ]
    if scheme == "ML-DSA-44":
        forms += [{"chunk": 2}, {"input": SignInput.MU}]
    for form in forms:
        assert_refused(native.sign(scheme, secret_key, bytes(64), **form), Status.BAD_KEY)
        verified = native.verify(scheme, public_key, bytes(64), bytes(sizes.signature), **form)
        assert verified.status == Status.BAD_KEY


@each_fill
@pytest.mark.parametrize("scheme", SECRET_KEY_PARTS)
def test_partly_blank_secret_key_is_refused(native, scheme, fill):
    _, secret_key = generate_keys(native, scheme)
    for key in erase_each_part(secret_key, SECRET_KEY_PARTS[scheme], fill):
        assert_refused(use_secret_key(native, scheme, key, misalign=1), Status.BAD_KEY)


@each_fill
@pytest.mark.parametrize("scheme", PUBLIC_KEY_PARTS)
def test_partly_blank_public_key_is_refused(native, scheme, fill):
    public_key, _ = generate_keys(native, scheme)
    for key in erase_each_part(public_key, PUBLIC_KEY_PARTS[scheme], fill):
        assert_refused(use_public_key(native, scheme, key, misalign=1), Status.BAD_KEY)


@each_fill
def test_mldsa_public_key_with_blank_t1_is_accepted(native, fill):
    """Wycheproof has valid signatures under such keys."""
    public_key, _ = generate_keys(native, "ML-DSA-44")
    key = public_key[:32].ljust(len(public_key), fill)
    assert use_public_key(native, "ML-DSA-44", key).status == Status.BAD_SIGNATURE


@each_fill
@pytest.mark.parametrize("scheme", QUICK_SETS)
def test_keys_of_blank_seed_work(native, scheme, fill):
    public_key, secret_key = native.keygen(scheme, fill * native.sizes(scheme).keygen_seed)
    if find_scheme(scheme).kind == "kem":
        ciphertext, shared_secret = native.encaps(scheme, public_key)
        assert native.decaps(scheme, ciphertext, secret_key).output == shared_secret
    else:
        signature = native.sign(scheme, secret_key, MESSAGE).output
        assert native.verify(scheme, public_key, MESSAGE, signature).ok


@each_fill
def test_frodokem_processor_refuses_same_keys_as_software(device, native, fill):
    chip, scheme = device("rv32-max", "rtl", bus_waits=None), "FrodoKEM-640-SHAKE"
    public_key, secret_key = generate_keys(native, scheme)
    for use_key, key, parts in [
        (use_secret_key, secret_key, SECRET_KEY_PARTS[scheme]),
        (use_public_key, public_key, PUBLIC_KEY_PARTS[scheme]),
    ]:
        for blank_key in (fill * len(key), *erase_each_part(key, parts, fill)):
            assert_refused(use_key(chip, scheme, blank_key), Status.BAD_KEY)


@pytest.mark.parametrize("scheme", SMALL_SETS)
def test_refusal_reveals_and_leaves_no_secret(device, native, scheme):
    _, secret_key = generate_keys(native, scheme)
    for key in erase_each_part(secret_key, SECRET_KEY_PARTS[scheme], b"\x00"):
        result = use_secret_key(device("rv32-full", "spike", taint=True), scheme, key)
        assert result.status == Status.BAD_KEY
        assert not result.taint.findings
