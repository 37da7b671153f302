"""Key files follow RFC 5958, 9881, 9909 and 9935, and cross to OpenSSL in both directions."""

import base64
import pprint
import random
import traceback
from functools import cache

import pytest
from helpers import code_blocks, flipped

from xpqc import openssl
from xpqc.errors import InputError, ToolMissing
from xpqc.keyfiles import PublicKey, SecretKey, read_public_key, read_secret_key
from xpqc.schemes import SCHEMES, find_scheme

LATTICE_SCHEMES = [scheme for scheme in SCHEMES if scheme.family in ("mlkem", "mldsa")]
OPENSSL_FORMATS = {  # Whether each has the expanded key, and the seed.
    "seed-priv": (True, True),
    "priv-only": (True, False),
    "oqskeypair": (True, False),
    "bare-priv": (True, False),
    "seed-only": (False, True),
    "bare-seed": (False, True),
}
OIDS = {
    "ML-KEM-512": "608648016503040401",
    "ML-DSA-44": "608648016503040311",
    "SLH-DSA-SHA2-128f": "608648016503040315",
}
KEY_USAGE = bytes.fromhex("300b0603551d0f310403020780")


def encode_tlv(tag, *parts):
    body = b"".join(parts)
    length = len(body).to_bytes(max(1, (len(body).bit_length() + 7) // 8))
    return bytes([tag]) + bytes([128 + len(length)]) * (len(body) >= 128) + length + body


def encode_pem(label, der):
    return b"-----BEGIN %s-----\n%s-----END %s-----\n" % (label, base64.encodebytes(der), label)


class KeyEncoder:
    """A key pair from the library, and encodings of it that do not use the code under test."""

    def __init__(self, native, name):
        self.scheme = find_scheme(name)
        self.seed = random.Random(name).randbytes(native.sizes(name).keygen_seed)
        self.public_key, self.key = native.keygen(name, self.seed)
        self.oid = encode_tlv(6, bytes.fromhex(OIDS[name]))
        self.algorithm = encode_tlv(0x30, self.oid)
        self.seed_field = encode_tlv(0x80, self.seed)
        self.key_field = self.key if self.scheme.family == "slhdsa" else encode_tlv(4, self.key)

    def encode_private(self, field, *more_fields, version=0):
        header = encode_tlv(2, bytes([version])), self.algorithm
        return encode_tlv(0x30, *header, encode_tlv(4, field), *more_fields)

    def encode_version_2(self, field, public_key, *attributes):
        public_field = encode_tlv(0x81, b"\0", public_key)
        return self.encode_private(field, *attributes, public_field, version=1)

    def encode_both(self, seed, key):
        return self.encode_private(encode_tlv(0x30, encode_tlv(4, seed), encode_tlv(4, key)))

    def encode_public(self, key, unused_bits=0):
        return encode_tlv(0x30, self.algorithm, encode_tlv(3, bytes([unused_bits]), key))


@pytest.fixture(scope="module")
def get_keys(native):
    return cache(lambda name: KeyEncoder(native, name))


@pytest.fixture
def write_file(tmp_path):
    def write(content):
        (tmp_path / "key").write_bytes(content)
        return str(tmp_path / "key")

    return write


@pytest.mark.parametrize("scheme", LATTICE_SCHEMES, ids=str)
def test_every_openssl_format_is_read_and_written(native, tmp_path, scheme):
    seed = random.Random(scheme.name).randbytes(native.sizes(scheme).keygen_seed)
    public_key, key = native.keygen(scheme, seed)
    source, path = tmp_path / "source.der", tmp_path / "key"
    source.write_bytes(SecretKey(scheme, None, seed).der())
    for name, (has_key, has_seed) in OPENSSL_FORMATS.items():
        expected = SecretKey(scheme, key if has_key else None, seed if has_seed else None)
        option = "-provparam", f"{scheme.name[:6].lower()}.output_formats={name}"
        for encoding in ("PEM", "DER"):
            openssl.run("pkey", "-in", source, *option, "-outform", encoding, "-out", path)
            assert read_secret_key(path) == expected
        if name in ("seed-priv", "priv-only", "seed-only"):
            assert expected.der() == path.read_bytes()
    openssl.run("pkey", "-in", source, "-pubout", "-outform", "DER", "-out", path)
    assert read_public_key(path) == (scheme, public_key)
    assert PublicKey(scheme.name, bytearray(public_key)).der() == path.read_bytes()


@pytest.mark.parametrize("name", OIDS)
def test_optional_fields_and_ber_are_read(get_keys, write_file, name):
    keys = get_keys(name)
    attributes = encode_tlv(0xA0, KEY_USAGE)
    body = b"\2\1\0" + keys.algorithm + encode_tlv(4, keys.key_field)
    for content in (
        keys.encode_private(keys.key_field, attributes),
        keys.encode_private(keys.key_field, encode_tlv(0xA0)),
        keys.encode_private(keys.key_field, version=1),
        keys.encode_version_2(keys.key_field, keys.public_key),
        keys.encode_version_2(keys.key_field, keys.public_key, attributes),
        b"\x30\x80" + body + b"\0\0",  # An indefinite length.
        b"\x30\x84" + len(body).to_bytes(4) + body,
    ):
        assert read_secret_key(write_file(content)) == (keys.scheme, keys.key, None)


@pytest.mark.parametrize("prefix", [b"\x80\x20", b"\x80\x1e", b"\x04\x1e", b"\x30\x1e"])
def test_bare_seed_may_start_like_tagged_value(get_keys, write_file, prefix):
    seed = prefix + bytes(30)
    assert read_secret_key(write_file(get_keys("ML-DSA-44").encode_private(seed))).seed == seed


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"\n", b"\r"),
        lambda text: text.replace(b"\n", b" \t\n"),
        lambda text: text.replace(b"\n", b"\n\n  "),
        lambda text: text.rstrip(),
        lambda text: text * 2,
        lambda text: b"Bag Attributes\n    friendlyName: \xe9\n" + text + b"The end.\n",
        lambda text: encode_pem(b"CERTIFICATE", b"other") + encode_pem(b"UNKNOWN", b"x") + text,
    ],
)
def test_pem_file_with_both_keys_is_read_in_any_layout(get_keys, write_file, rewrite):
    keys = get_keys("ML-DSA-44")
    text = encode_pem(b"PUBLIC KEY", keys.encode_public(keys.public_key))
    text += encode_pem(b"PRIVATE KEY", keys.encode_version_2(keys.seed_field, keys.public_key))
    path = write_file(rewrite(text))
    assert read_secret_key(path) == (keys.scheme, None, keys.seed)
    assert read_public_key(path) == (keys.scheme, keys.public_key)


def encode_seed_pem(keys, seed):
    return encode_pem(b"PRIVATE KEY", keys.encode_private(encode_tlv(0x80, seed)))


MALFORMED_SECRET_KEYS = [
    (lambda k: k.encode_private(encode_tlv(0x80)), "seed has 0 bytes, not"),
    (lambda k: k.encode_private(encode_tlv(0x80, k.seed, b"x")), "seed has .. bytes, not"),
    (lambda k: k.encode_private(encode_tlv(4, k.key[1:])), "secret key has .* bytes, not"),
    (lambda k: k.encode_private(encode_tlv(4, k.seed)), "secret key has .. bytes, not"),
    (lambda k: k.encode_both(b"", k.key), "seed has 0 bytes, not"),
    (lambda k: k.encode_both(k.seed, b""), "secret key has 0 bytes, not"),
    (lambda k: k.encode_private(k.seed_field + b"x"), "no known encoding"),
    (lambda k: k.encode_private(k.seed_field, version=2), "version field must be"),
    (lambda k: k.encode_private(k.seed_field, encode_tlv(0x81, b"\0", k.public_key)), "version 1"),
    (lambda k: k.encode_both(flipped(k.seed), k.key), "does not match its seed"),
    (lambda k: k.encode_both(flipped(k.seed, -1), k.key), "does not match its seed"),
    (lambda k: k.encode_both(k.seed, flipped(k.key, 40)), "does not match its seed"),
    (lambda k: k.encode_both(k.seed, flipped(k.key, -1)), "does not match its seed"),
    (lambda k: k.encode_private(encode_tlv(4, flipped(k.key, -40))), "is inconsistent"),
    (lambda k: k.encode_private(encode_tlv(4, bytes(len(k.key)))), "is inconsistent"),
    (lambda k: k.encode_version_2(k.seed_field, flipped(k.public_key)), "embedded .* not match"),
    (lambda k: k.encode_version_2(k.key_field, flipped(k.public_key)), "embedded .* not match"),
    (lambda k: k.encode_version_2(k.seed_field, b""), "public key has 0 bytes"),
    (lambda k: k.encode_private(encode_tlv(4, k.key, flipped(k.public_key))), "embedded"),
    (lambda k: k.encode_private(k.seed_field, b"\5\0"), "not an unencrypted private key"),
    (lambda k: k.encode_private(k.seed_field) * 2, "not an unencrypted private key"),
    (lambda k: k.encode_private(k.key_field)[:-1], "not an unencrypted private key"),
    (lambda k: b"", "has 1 to 1,048,576 bytes, not 0"),
    (lambda k: encode_seed_pem(k, k.seed) + encode_seed_pem(k, k.seed[::-1]), "ambiguous: .* 2"),
    (lambda k: encode_seed_pem(k, k.seed[::-1])[:60] + encode_seed_pem(k, k.seed), "truncated"),
    (lambda k: encode_seed_pem(k, k.seed).replace(b"-\nM", b"-\n*M"), "not valid base64"),
]


@pytest.mark.parametrize("name", ["ML-KEM-512", "ML-DSA-44"])
@pytest.mark.parametrize(("encode", "message"), MALFORMED_SECRET_KEYS)
def test_malformed_secret_key_is_refused(get_keys, write_file, name, encode, message):
    keys = get_keys(name)
    with pytest.raises(InputError, match=f"/key: .*{message}") as caught:
        read_secret_key(write_file(encode(keys)))
    report = "".join(traceback.format_exception(caught.value))
    assert keys.seed[1:9].hex() not in report.lower()
    assert repr(keys.seed[1:9])[2:-1] not in report


def test_slh_dsa_key_is_checked(get_keys, write_file):
    keys = get_keys("SLH-DSA-SHA2-128f")
    assert SecretKey(keys.scheme, keys.key, keys.seed).der() == keys.encode_private(keys.key)
    with pytest.raises(InputError, match="seed does not match"):
        SecretKey(keys.scheme, keys.key, flipped(keys.seed)).der()
    for content, message in (
        (keys.encode_private(keys.seed), "has 48 bytes, not 64"),
        (keys.encode_private(flipped(keys.key, -1)), "is inconsistent"),
        (keys.encode_version_2(keys.key, flipped(keys.public_key)), "embedded"),
    ):
        with pytest.raises(InputError, match=message):
            read_secret_key(write_file(content))


@pytest.mark.parametrize("name", OIDS)
def test_malformed_public_key_is_refused(get_keys, write_file, name):
    keys = get_keys(name)
    bits = encode_tlv(3, b"\0", keys.public_key)
    for content, message in (
        (keys.encode_public(keys.public_key[1:]), "public key has .* bytes, not"),
        (keys.encode_public(keys.public_key, unused_bits=1), "not a whole number of bytes"),
        (encode_tlv(0x30, encode_tlv(0x30, keys.oid, b"\5\0"), bits), "must not have parameters"),
        (keys.encode_public(keys.public_key)[:-1], "not a public key"),
        (keys.encode_private(keys.key_field), "not a public key"),
    ):
        with pytest.raises(InputError, match=message):
            read_public_key(write_file(content))


def test_other_files_are_refused(tmp_path):
    for name, arguments, message in (
        ("encrypted.pem", "ML-DSA-44 -aes256 -pass pass:word", "not an unencrypted private key"),
        ("classical.pem", "ED25519", "not a key of ML-KEM, ML-DSA or SLH-DSA.* 1.3.101.112"),
    ):
        openssl.run("genpkey", "-algorithm", *arguments.split(), "-out", tmp_path / name)
        with pytest.raises(InputError, match=f"{name}: {message}"):
            read_secret_key(tmp_path / name)
    with pytest.raises(InputError, match="missing: no such key file"):
        read_public_key(tmp_path / "missing")


def test_old_openssl_is_not_reported_as_bad_key(get_keys, tmp_path, monkeypatch):
    keys = get_keys("ML-DSA-44")
    (tmp_path / "openssl").write_text('#!/bin/sh\n[ "$1" = list ] && echo RSA\n')
    (tmp_path / "openssl").chmod(0o755)
    monkeypatch.setenv("XPQC_TOOLS", str(tmp_path))
    with pytest.raises(ToolMissing, match=r"needs OpenSSL 3\.5 or later"):
        SecretKey(keys.scheme, keys.key, keys.seed).der()


def test_guide_example_round_trips(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    openssl.run(
        "genpkey", "-algorithm", "ML-DSA-65", "-out", "secret.pem", "-outpubkey", "public.pem"
    )
    (example,) = [code for code in code_blocks("docs/firmware.md", "python") if "keyfiles" in code]
    exec(example, variables := {})
    assert variables["der"] == openssl.run("pkey", "-in", "secret.pem", "-outform", "DER")


def test_mutated_file_is_read_or_refused(get_keys, write_file):
    """No exception of the parser escapes, and no edit outside the seed changes the seed."""
    keys, rng = get_keys("ML-DSA-44"), random.Random(1)
    original = keys.encode_private(keys.seed_field, encode_tlv(0xA0, KEY_USAGE))
    seed_start = original.index(keys.seed)
    indices = [*range(seed_start), *range(seed_start + 32, len(original))]
    seeds = set()
    for _ in range(500):
        content = bytearray(original)
        for index in rng.sample(indices, rng.randint(1, 2)):
            content[index] = rng.choice([0, 0x24, 0x30, 0x80, 0x88, 0xA0, rng.randrange(256)])
        try:
            seeds.add(read_secret_key(write_file(content)).seed)
        except InputError:
            seeds.add(None)
    assert seeds == {keys.seed, None}


@pytest.mark.parametrize(
    ("create", "message"),
    [
        (lambda k: PublicKey(k.scheme, k.public_key[1:]), "has 1,311 bytes, not 1,312"),
        (lambda k: PublicKey("HQC-1-2025", b""), "has no standard key file"),
        (lambda k: SecretKey("HQC-1-2025", b"", b""), "has no standard key file"),
        (lambda k: SecretKey(k.scheme, k.seed), "has 32 bytes, not 2,560"),
        (lambda k: SecretKey(k.scheme, None), "neither a key nor a seed"),
        (lambda k: SecretKey(k.scheme, k.key, flipped(k.seed)), "does not match its seed"),
        (lambda k: SecretKey(k.scheme, None, 32), "seed must be a bytes-like object"),
        (lambda k: SecretKey(k.key, k.scheme), "scheme must be a str or a Scheme, not bytes"),
    ],
)
def test_malformed_key_is_not_written(get_keys, create, message):
    with pytest.raises(InputError, match=message):
        create(get_keys("ML-DSA-44")).der()


def test_secret_key_is_not_printed(get_keys):
    keys = get_keys("ML-DSA-44")
    secret = SecretKey(keys.scheme, keys.key, keys.seed)
    expected = "SecretKey(scheme=ML-DSA-44, key=<2560 bytes>, seed=<32 bytes>)"
    assert {repr(secret), str(secret), pprint.pformat(secret), repr(secret._replace())} == {
        expected
    }
    text = encode_seed_pem(keys, keys.seed)
    for path in (text, text.decode()):
        with pytest.raises(InputError, match="path must") as caught:
            read_secret_key(path)
        assert "BEGIN" not in str(caught.value)
