"""Key files (SubjectPublicKeyInfo and PKCS #8), and the raw keys inside.

The formats are those of RFC 9881 (ML-DSA), RFC 9909 (SLH-DSA) and RFC 9935 (ML-KEM).
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from xpqc import key_syntax, paths
from xpqc.arguments import check_arguments
from xpqc.errors import InputError, ToolMissing
from xpqc.key_syntax import (
    LATTICE_PRIVATE_KEY,
    ONE_ASYMMETRIC_KEY,
    SUBJECT_PUBLIC_KEY_INFO,
    Asn1Value,
)
from xpqc.openssl_process import OpenSslRefused, run
from xpqc.schemes import Scheme, find_scheme

MAX_FILE_BYTES = 1 << 20

# NIST's object register numbers the sets in this order: signatures from 17, KEMs from 1.
_SIGNATURE_SCHEMES = [f"ML-DSA-{level}" for level in (44, 65, 87)] + [
    f"SLH-DSA-{hash_}-{bits}{speed}"
    for hash_ in ("SHA2", "SHAKE")
    for bits in (128, 192, 256)
    for speed in "sf"
]
_KEMS = [f"ML-KEM-{size}" for size in (512, 768, 1024)]
_SCHEMES_BY_OID = {
    f"2.16.840.1.101.3.4.{arc}.{number}": find_scheme(name)
    for arc, first, names in ((3, 17, _SIGNATURE_SCHEMES), (4, 1, _KEMS))
    for number, name in enumerate(names, start=first)
}
_OIDS = {scheme: oid for oid, scheme in _SCHEMES_BY_OID.items()}

type _Part = Literal["public key", "secret key", "seed"]


@cache
def _get_length(scheme: Scheme, part: _Part) -> int:
    """The length of a key is read from its C header, which needs no compiler."""
    if part == "seed":
        three_n = _get_length(scheme, "secret key") * 3 // 4  # SLH-DSA's key has 4n bytes.
        return {"mlkem": 64, "mldsa": 32, "slhdsa": three_n}[scheme.family]
    header = (paths.LIB / f"include/xpqc/{scheme.family}.h").read_text(encoding="utf-8")
    macro = f"{scheme.symbol}_{part.replace(' ', '_')}_BYTES".upper()
    return int(dict(re.findall(r"#define (\w+) (\d+)", header))[macro])


def _check_length(scheme: Scheme, part: _Part, content: bytes | None) -> None:
    if content is not None and len(content) != (expected := _get_length(scheme, part)):
        raise InputError(f"the {scheme} {part} has {len(content):,} bytes, not {expected:,}")


def _encode_algorithm(scheme: Scheme) -> dict[str, str]:
    if scheme not in _OIDS:
        raise InputError(f"{scheme} has no standard key file")
    return {"algorithm": _OIDS[scheme]}


# A NamedTuple cannot define `__new__`, so each key class derives from its fields.
class _PublicKeyFields(NamedTuple):
    scheme: Scheme
    key: bytes


class _SecretKeyFields(NamedTuple):
    scheme: Scheme
    key: bytes | None
    seed: bytes | None


class PublicKey(_PublicKeyFields):
    """A raw public key and its parameter set."""

    @check_arguments
    def __new__(cls, scheme: str | Scheme, key: bytes) -> Self:
        return super().__new__(cls, find_scheme(scheme), key)

    def der(self) -> bytes:
        algorithm = _encode_algorithm(self.scheme)
        _check_length(self.scheme, "public key", self.key)
        fields = {"algorithm": algorithm, "publicKey": key_syntax.encode_bit_string(self.key)}
        return key_syntax.encode_der(SUBJECT_PUBLIC_KEY_INFO, fields)


class SecretKey(_SecretKeyFields):
    """A file may hold the key, the seed that key generation derives it from, or both."""

    @check_arguments
    def __new__(cls, scheme: str | Scheme, key: bytes | None, seed: bytes | None = None) -> Self:
        return super().__new__(cls, find_scheme(scheme), key, seed)

    def __repr__(self) -> str:
        key, seed = (None if part is None else f"<{len(part)} bytes>" for part in self[1:])
        return f"SecretKey(scheme={self.scheme}, key={key}, seed={seed})"

    def der(self) -> bytes:
        """PKCS #8 with the key, the seed, or both if they agree."""
        if self.key is not None and self.seed is not None:
            _derive_public_key(self)
        return _encode_secret_key(self)


def _encode_private_key_field(secret: SecretKey) -> bytes:
    scheme, key, seed = secret
    _check_length(scheme, "secret key", key)
    _check_length(scheme, "seed", seed)
    if key is None and seed is None:
        raise InputError(f"the {scheme} secret key has neither a key nor a seed")
    if scheme.family == "slhdsa":  # Its key starts with its seed, and has no other form.
        if key is None:
            raise InputError(f"derive the {scheme} key from its seed before writing it")
        if not key.startswith(seed or b""):
            raise InputError(f"the {scheme} seed does not match its secret key")
        return key
    parts: dict[str, object] = {"seed": seed} if seed else {}
    parts |= {"expandedKey": key} if key else {}
    return key_syntax.encode_der(LATTICE_PRIVATE_KEY, {"both": parts} if key and seed else parts)


def _encode_secret_key(secret: SecretKey) -> bytes:
    fields: dict[str, object] = {"version": 0, "algorithm": _encode_algorithm(secret.scheme)}
    fields["privateKey"] = _encode_private_key_field(secret)
    return key_syntax.encode_der(ONE_ASYMMETRIC_KEY, fields)


def _derive_public_key(secret: SecretKey) -> bytes:
    """Refuses an inconsistent key: OpenSSL recomputes the key from the seed, and the public parts
    of the key from its secret parts. The key travels through a pipe, never through a file."""
    command = "pkey", "-inform", "DER", "-check", "-pubout", "-outform", "DER"
    try:
        output = run(*command, stdin=_encode_secret_key(secret))
    except OpenSslRefused as error:
        if secret.scheme.name.encode() not in run("list", "-key-managers"):
            raise ToolMissing(
                f"checking a {secret.scheme} key needs OpenSSL 3.5 or later"
            ) from None
        cause = "is inconsistent" if secret.seed is None else "does not match its seed"
        raise InputError(f"the {secret.scheme} secret key {cause}") from error
    return output[-_get_length(secret.scheme, "public key") :]  # The last field.


def _parse_algorithm(identifier: Asn1Value) -> Scheme:
    oid = str(identifier["algorithm"])
    if oid not in _SCHEMES_BY_OID:
        raise InputError(f"not a key of ML-KEM, ML-DSA or SLH-DSA: its algorithm is {oid:.80}")
    if identifier["parameters"].isValue:
        raise InputError(
            f"the {_SCHEMES_BY_OID[oid]} algorithm identifier must not have parameters"
        )
    return _SCHEMES_BY_OID[oid]


def _parse_public_key(info: Asn1Value) -> PublicKey:
    scheme = _parse_algorithm(info["algorithm"])
    if len(info["publicKey"]) % 8:
        raise InputError(f"the {scheme} public key is not a whole number of bytes")
    key = info["publicKey"].asOctets()
    _check_length(scheme, "public key", key)
    return PublicKey(scheme, key)


def _parse_private_key_field(scheme: Scheme, content: bytes) -> tuple[SecretKey, bytes | None]:
    """The secret key, and the public key if the field has it too."""
    key_length = _get_length(scheme, "secret key")
    # OpenSSL's bare-priv and bare-seed have no tag. No well-formed tagged key has their lengths.
    if scheme.family == "slhdsa" or len(content) == key_length:
        return SecretKey(scheme, content), None
    if len(content) == _get_length(scheme, "seed"):
        return SecretKey(scheme, None, content), None
    choice = key_syntax.decode_ber(LATTICE_PRIVATE_KEY, content)
    if choice is None:
        raise InputError(f"the {scheme} key of {len(content):,} bytes is in no known encoding")
    value = choice.getComponent()
    if choice.getName() == "both":
        return SecretKey(scheme, bytes(value["expandedKey"]), bytes(value["seed"])), None
    if choice.getName() == "seed":
        return SecretKey(scheme, None, bytes(value)), None
    key = bytes(value)
    if len(key) == key_length + _get_length(scheme, "public key"):  # OpenSSL's oqskeypair.
        return SecretKey(scheme, key[:key_length]), key[key_length:]
    return SecretKey(scheme, key), None


def _parse_secret_key(info: Asn1Value) -> SecretKey:
    scheme = _parse_algorithm(info["algorithm"])
    if info["version"] not in (0, 1):
        raise InputError("the PKCS #8 version field must be 0 (v1) or 1 (v2)")
    secret, appended_key = _parse_private_key_field(scheme, bytes(info["privateKey"]))
    _check_length(scheme, "seed", secret.seed)
    public_keys = set() if appended_key is None else {appended_key}
    if info["publicKey"].isValue:
        if info["version"] == 0:
            raise InputError("a PKCS #8 key with a publicKey field must have version 1 (v2)")
        public_keys.add(_parse_public_key(info).key)
    # Any seed of the right length is a valid key.
    if (secret.key is not None or public_keys) and public_keys - {_derive_public_key(secret)}:
        raise InputError(f"the embedded {scheme} public key does not match the secret key")
    return secret


def _read_key_file(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("no such key file")
    if not 0 < (size := path.stat().st_size) <= MAX_FILE_BYTES:
        raise InputError(f"a key file has 1 to {MAX_FILE_BYTES:,} bytes, not {size:,}")
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(error.strerror) from None


def _read_key[T](path: Path, label: str, schema: Asn1Value, parse: Callable[[Asn1Value], T]) -> T:
    if "-----BEGIN" in str(path):  # Other messages would print it.
        raise InputError("path must name a key file, and is the text of one")
    try:
        data = _read_key_file(path)
        structures = [key_syntax.decode_ber(schema, data)]
        if structures[0] is None:
            payloads = dict.fromkeys(key_syntax.decode_pem_blocks(data, label))
            structures = [key_syntax.decode_ber(schema, payload) for payload in payloads]
        if len(structures) > 1:
            raise InputError(f"ambiguous: it has {len(structures)} different {label} blocks")
        if not structures or structures[0] is None:
            kind = "a public key" if label == "PUBLIC KEY" else "an unencrypted private key"
            raise InputError(f"not {kind} of ML-KEM, ML-DSA or SLH-DSA, whole and in PEM or DER")
        return parse(structures[0])
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error.__cause__


@check_arguments
def read_public_key(path: str | Path) -> PublicKey:
    """Reads a SubjectPublicKeyInfo, as `openssl pkey -pubout` writes it."""
    return _read_key(Path(path), "PUBLIC KEY", SUBJECT_PUBLIC_KEY_INFO, _parse_public_key)


@check_arguments
def read_secret_key(path: str | Path) -> SecretKey:
    """Reads unencrypted PKCS #8, as `openssl genpkey` writes it, and checks its consistency."""
    return _read_key(Path(path), "PRIVATE KEY", ONE_ASYMMETRIC_KEY, _parse_secret_key)
