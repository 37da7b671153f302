"""NIST's known-answer files for KEMs (`.rsp`), and the two generators that seed them.

These generators make test files reproducible. Never take real keys from them.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from xpqc.arguments import PositiveInt, check_arguments
from xpqc.device import Device, Result
from xpqc.errors import InputError
from xpqc.schemes import OPERATIONS, SCHEMES, Scheme, find_scheme
from xpqc.vectors import steps
from xpqc.vectors.cases import Case, Suite
from xpqc.vectors.files import Record, parse_assignments

SEED_BYTES = 48

NEEDS_SCHEME = "a .rsp file does not tell its scheme; name it with --scheme"
_HQC_V5_1_UNSUPPORTED = "the library has no HQC v5.1, whose secret key is a 32-byte seed"

_SIZES = {"pk": "public_key", "sk": "secret_key", "ct": "ciphertext", "ss": "shared_secret"}
_FIELD_NAMES = {"count", "seed", *_SIZES}
_ASSIGNED_NAME = re.compile(r"^[ \t]*(\w+)[ \t]*=", re.MULTILINE)

# len(ct) - len(pk) in unsalted FrodoKEM: an 8 x 8 matrix of 15 or 16 bits, less the 16-byte seedA.
_FRODOKEM_LENGTH_DIFFERENCES = {8 * bit_count - 16 for bit_count in (15, 16)}


class NistDrbg:
    """CTR_DRBG of SP 800-90A on AES-256, with no derivation function."""

    def __init__(self, seed: bytes) -> None:
        self._key = bytes(32)
        self._counter = 0
        self._update(seed)

    def _blocks(self, length: int) -> bytes:
        first = ((self._counter + 1) % 2**128).to_bytes(16, "big")
        self._counter += -(-length // 16)
        return Cipher(algorithms.AES(self._key), modes.CTR(first)).encryptor().update(bytes(length))

    def _update(self, data: bytes) -> None:
        state = bytes(a ^ b for a, b in zip(self._blocks(SEED_BYTES), data, strict=True))
        self._key = state[:32]
        self._counter = int.from_bytes(state[32:], "big")

    def draw(self, length: int) -> bytes:
        output = self._blocks(length)
        self._update(bytes(SEED_BYTES))
        return output


class HqcGenerator:
    """The HQC team's generator: the output of SHAKE256(seed || 0), with no gaps."""

    def __init__(self, seed: bytes) -> None:
        self._shake = hashlib.shake_256(seed + b"\0")
        self._position = 0

    def draw(self, length: int) -> bytes:
        start, self._position = self._position, self._position + length
        return self._shake.digest(self._position)[start:]


def _generator(scheme: Scheme, seed: bytes) -> Callable[[int], bytes]:
    return (HqcGenerator if scheme.family == "hqc" else NistDrbg)(seed).draw


@check_arguments
def record_seeds(scheme: str | Scheme, records: PositiveInt = 100) -> list[bytes]:
    """The `seed` fields of the scheme's official file."""
    draw = _generator(find_scheme(scheme, "kem"), bytes(range(SEED_BYTES)))
    return [draw(SEED_BYTES) for _ in range(records)]


@check_arguments
def operation_seeds(device: Device, scheme: str | Scheme, seed: bytes) -> tuple[bytes, bytes]:
    """The seeds of key generation and of encapsulation in the record with this `seed`."""
    if len(seed) != SEED_BYTES:
        raise InputError(f"seed must have {SEED_BYTES} bytes, not {len(seed)}")
    draw = _generator(find_scheme(scheme, "kem"), seed)
    sizes = device.sizes(scheme)
    return draw(sizes.keygen_seed), draw(sizes.seed)


def title(scheme: Scheme) -> str:
    """The name in the file's first line, which tells neither HQC's profile nor eFrodoKEM."""
    return re.sub(r"^e|-202\d$", "", scheme.name)


@check_arguments
def known_answer_file(device: Device, scheme: str | Scheme, records: PositiveInt = 100) -> bytes:
    """Computes the scheme's `.rsp` file on the device, in the official layout."""
    scheme = find_scheme(scheme, "kem")
    lines = [f"# {title(scheme)}", ""]
    for count, seed in enumerate(record_seeds(scheme, records)):
        keygen_seed, encaps_seed = operation_seeds(device, scheme, seed)
        pk, sk = device.keygen(scheme, seed=keygen_seed)
        ct, ss = device.encaps(scheme, pk, seed=encaps_seed)
        fields = {"seed": seed, "pk": pk, "sk": sk, "ct": ct, "ss": ss}
        lines += [f"count = {count}", *(f"{k} = {v.hex().upper()}" for k, v in fields.items()), ""]
    return "".join(f"{line}\n" for line in lines).encode()


def _case(record: Record, scheme: Scheme) -> Case:
    seed, pk, sk, ct = (record.hex(name) for name in ("seed", "pk", "sk", "ct"))
    if len(seed) != SEED_BYTES:
        raise record.error(f"the field 'seed' has {len(seed)} bytes, not {SEED_BYTES}")

    def keygen(device: Device, scheme: Scheme) -> Result:
        return device.keygen(scheme, seed=operation_seeds(device, scheme, seed)[0])

    def encaps(device: Device, scheme: Scheme) -> Result:
        return device.encaps(scheme, pk, seed=operation_seeds(device, scheme, seed)[1])

    checks = (
        steps.step("keygen", keygen, record.outputs("pk", "sk")),
        steps.step("encaps", encaps, record.outputs("ct", "ss")),
        steps.decaps(sk, ct, record.outputs("ss")),
    )
    return Case(record.label, scheme, checks)


def find_field_names(text: str) -> set[str]:
    return {match[1].lower() for match in _ASSIGNED_NAME.finditer(text)}


def is_foreign_format(field_names: set[str]) -> bool:
    """Whether they are those of a signature scheme, a hash or a cipher. A truncated KEM file may
    lack `ss` too, but has no other fields."""
    return "ss" not in field_names and not field_names <= _FIELD_NAMES


def _find_titled_schemes(text: str) -> list[Scheme]:
    """The schemes whose official file has this first line."""
    heading = re.match(r"\s*#\s*(\S+)", text)
    return [s for s in SCHEMES if heading and title(s).lower() == heading[1].lower()]


def _parse_records(path: Path, text: str) -> list[Record]:
    """The records, which are complete and agree in the length of each field."""
    records = parse_assignments(path, text, _FIELD_NAMES)
    for record in records:
        if record.text("count").isdecimal():
            record.label = f"count {record.text('count')}"
        if missing := [name for name in ("seed", *_SIZES) if name not in record]:
            raise record.error(f"truncated, or not a KEM's record: it has no {missing[0]!r}")
        for name in _SIZES:
            length, expected = len(record.hex(name)), len(records[0].hex(name))
            if length != expected:
                raise record.error(
                    f"truncated: {name!r} has {length} bytes, and {expected} in {records[0].label}"
                )
    return records


def _identify_frodokem(record: Record, schemes: list[Scheme]) -> Scheme:
    """The salted or the ephemeral one of `schemes`. A salt is twice as long as the secret."""
    difference = len(record.hex("ct")) - len(record.hex("pk"))
    for scheme in schemes:
        salt_length = 0 if scheme.name.startswith("e") else 2 * len(record.hex("ss"))
        if difference - salt_length in _FRODOKEM_LENGTH_DIFFERENCES:
            return scheme
    raise record.error(f"truncated: the lengths of its fields do not fit {title(schemes[0])}")


def _skip_records(path: Path, records: list[Record], scheme: Scheme | None, reason: str) -> Suite:
    return Suite(path, tuple(Case(r.label, scheme, (), reason, OPERATIONS["kem"]) for r in records))


def read(path: Path, text: str, scheme: Scheme | None, is_named: bool) -> Suite | None:
    """The file's cases. One that the user named is read as `scheme`. One that a search found is
    None if it is for another scheme, and skipped if its scheme is unknown or unsupported."""
    titled_schemes = _find_titled_schemes(text)
    family = titled_schemes[0].family if titled_schemes else None
    is_filtered = scheme is not None and not is_named
    if is_filtered and scheme not in (titled_schemes or [s for s in SCHEMES if s.kind == "kem"]):
        return None
    records = _parse_records(path, text)
    if family == "hqc" and len(records[0].hex("sk")) == 32:
        if is_named:
            raise InputError(f"{path}: {_HQC_V5_1_UNSUPPORTED}")
        return _skip_records(path, records, scheme, _HQC_V5_1_UNSUPPORTED)
    # Only here do the heading and the lengths tell the scheme. HQC's profiles share both, as do
    # ML-KEM and its draft.
    if family == "frodokem" and not is_named:
        identified = _identify_frodokem(records[0], titled_schemes)
        if is_filtered and identified != scheme:
            return None
        scheme = identified
    if scheme is None:
        if is_named:
            raise InputError(f"{path}: {NEEDS_SCHEME}")
        return _skip_records(path, records, None, NEEDS_SCHEME)
    cases = tuple(_case(record, find_scheme(scheme, "kem")) for record in records)
    return Suite(path, cases, tuple(records[0].lengths(_SIZES)))
