"""The ML-KEM text files of the Community Cryptography Test Vectors."""

from pathlib import Path

from xpqc.schemes import Scheme, find_scheme
from xpqc.vectors import steps
from xpqc.vectors.cases import Case, Length, Suite
from xpqc.vectors.files import Record, content_lines, parse_assignments
from xpqc.vectors.steps import Verdict

_SIZES = {
    "ek": "public_key",
    "dk": "secret_key",
    "m": "seed",
    "c": "ciphertext",
    "K": "shared_secret",
}
# `intermediate` also has the values inside each algorithm, and repeats some of their names.
_FIELD_NAMES = {"d", "z", *map(str.lower, _SIZES)}


def _scheme_of(record: Record) -> Scheme:
    """The files do not name their parameter set, but a key's length gives its rank k."""
    for k in (2, 3, 4):
        for name, length in (("ek", 384 * k + 32), ("dk", 768 * k + 96)):
            if name in record and len(record.hex(name)) == length:
                return find_scheme(f"ML-KEM-{256 * k}")
    raise record.error("truncated, or not an ML-KEM key")


def read_bad_keys(path: Path, text: str) -> Suite:
    """Reads `modulus`: an encapsulation key a line, each of which must be refused."""
    lines = content_lines(path, text)
    records = (Record(path, f"line {number}", {"ek": line}) for number, line in lines)
    cases = [
        Case(
            record.label,
            _scheme_of(record),
            (steps.encaps(record.hex("ek"), None, Verdict.REFUSE),),
        )
        for record in records
    ]
    return Suite(path, tuple(cases))


def read_exchanges(path: Path, text: str) -> Suite:
    """Reads `intermediate`, `strcmp` and `unluckysample`.

    Their `d` and `z` are left alone: the files predate the final FIPS 203, whose key generation
    hashes k too.
    """
    records = parse_assignments(path, text, _FIELD_NAMES)
    if not records:
        return Suite(path, ())
    scheme = _scheme_of(records[0])
    cases: list[Case] = []
    lengths: list[Length] = []
    for record in records:
        checks = [steps.decaps(record.hex("dk"), record.hex("c"), record.outputs("K"))]
        if "ek" in record or "m" in record:
            checks.append(steps.encaps(record.hex("ek"), record.hex("m"), record.outputs("c", "K")))
        cases.append(Case(record.label, scheme, tuple(checks)))
        lengths += record.lengths(_SIZES)
    return Suite(path, tuple(cases), tuple(lengths))
