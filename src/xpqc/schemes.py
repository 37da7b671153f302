"""The names of the parameter sets and hash functions. Their sizes live in the C headers."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from xpqc.errors import InputError, unknown_name

Kind = Literal["kem", "sign", "hash"]

OPERATIONS: dict[Kind, tuple[str, ...]] = {
    "kem": ("keygen", "encaps", "decaps"),
    "sign": ("keygen", "sign", "verify"),
    "hash": ("hash",),
}


@dataclass(frozen=True)
class Scheme:
    """A parameter set or a hash function."""

    name: str
    kind: Kind
    family: str  # Its folder in lib/src.

    @property
    def symbol(self) -> str:
        """The C descriptor."""
        return "xpqc_" + self.name.lower().replace("-", "_").replace("/", "_")

    @property
    def operations(self) -> tuple[str, ...]:
        return OPERATIONS[self.kind]

    def __str__(self) -> str:
        return self.name


def _family(kind: Kind, family: str, pattern: str, *choices: str) -> list[Scheme]:
    parts = product(*(choice.split() for choice in choices))
    return [Scheme(pattern.format(*part), kind, family) for part in parts]


SCHEMES = (
    *_family("kem", "mlkem", "ML-KEM-{}", "512 768 1024"),
    *_family("sign", "mldsa", "ML-DSA-{}", "44 65 87"),
    *_family("sign", "slhdsa", "SLH-DSA-{}-{}{}", "SHAKE SHA2", "128 192 256", "s f"),
    *_family("kem", "hqc", "HQC-{1}-{0}", "2025 2026", "1 3 5"),
    *_family("kem", "frodokem", "{0}-{2}-{1}", "FrodoKEM eFrodoKEM", "SHAKE AES", "640 976 1344"),
)

HASHES = (
    *_family("hash", "keccak", "SHA3-{}", "224 256 384 512"),
    *_family("hash", "keccak", "SHAKE{}", "128 256"),
    *_family("hash", "sha2", "SHA2-{}", "224 256 384 512 512/224 512/256"),
)

_BY_NAME = {scheme.name.lower(): scheme for scheme in SCHEMES + HASHES}
_BY_NAME |= {f"shake-{bits}": _BY_NAME[f"shake{bits}"] for bits in (128, 256)}  # As ACVP has it.


def find_scheme(name: str | Scheme, *kinds: Kind) -> Scheme:
    """Looks a name up in any letter case. If `kinds` are given, it must be of one of them."""
    key = str(name).strip().lower()
    if key in ("hqc-1", "hqc-3", "hqc-5"):
        bare = key.upper()
        raise InputError(
            f"{bare} has two profiles that do not interoperate; choose {bare}-2025 or {bare}-2026"
        )
    if key not in _BY_NAME:
        known = [s.name for s in SCHEMES + HASHES if s.kind in (kinds or OPERATIONS)]
        if kinds == ("hash",):  # No guess: "sha256" is as near to SHAKE256 as to SHA2-256.
            raise InputError(f"unknown hash function {name!r}; choose from {', '.join(known)}")
        raise unknown_name("scheme", str(name), known)
    scheme = _BY_NAME[key]
    if kinds and scheme.kind not in kinds:
        words = {"kem": "a KEM", "sign": "a signature scheme", "hash": "a hash function"}
        wanted = " or ".join(words[kind] for kind in kinds)
        raise InputError(f"{scheme} is {words[scheme.kind]}, not {wanted}")
    return scheme
