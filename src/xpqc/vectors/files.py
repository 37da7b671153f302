"""Reads a test file into records, whatever its compression, line ends and letter case."""

import gzip
import io
import json
import lzma
import zlib
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path
from typing import Any

from xpqc.errors import InputError
from xpqc.schemes import SCHEMES, Scheme
from xpqc.vectors.cases import Length

# The largest official file, ACVP's SLH-DSA signatures, is about a sixth of this.
MAX_FILE_BYTES = 256 << 20
# A parsed value or line takes about a hundred bytes, however short its text is.
MAX_JSON_VALUES = 1 << 22
MAX_LINES = 1 << 20

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}


def plain_name(path: Path) -> str:
    """The file's name in lower case, without the suffix of its compression."""
    return (path.stem if path.suffix.lower() in _OPENERS else path.name).lower()


def _create_size_error(path: Path, limit: str) -> InputError:
    return InputError(f"{path}: too large; the limit is {limit}")


def read_text(path: Path) -> str:
    opener = _OPENERS.get(path.suffix.lower(), open)
    try:
        with opener(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise _create_size_error(path, f"{MAX_FILE_BYTES >> 20} MiB of text")
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except EOFError:
        raise InputError(f"{path}: the compressed file is truncated") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not text in UTF-8; save it as that") from None
    except (gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"{path}: cannot decompress it: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if not text or text.isspace():
        raise InputError(f"{path}: the file is empty")
    return text


class Record:
    """Named fields. A field that is missing or ill formed is an error that says where it is."""

    def __init__(self, path: Path, label: str, fields: Mapping[str, object]) -> None:
        self.path = path
        self.label = label
        self.fields = {name.lower(): value for name, value in fields.items() if value is not None}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self.fields

    def error(self, complaint: str) -> InputError:
        return InputError(": ".join(filter(None, [str(self.path), self.label, complaint])))

    def _get[T](self, name: str, kind: type[T], wanted: str) -> T:
        if name not in self:
            raise self.error(f"the field {name!r} is missing")
        value = self.fields[name.lower()]
        if not isinstance(value, kind):
            raise self.error(f"the field {name!r} is not {wanted}")
        return value

    def text(self, name: str) -> str:
        return self._get(name, str, "text").strip()

    def flag(self, name: str) -> bool:
        return self._get(name, bool, "true or false")

    def number(self, name: str) -> int:
        value = self._get(name, int, "a whole number")
        if value < 0:
            raise self.error(f"the field {name!r} is negative")
        return value

    def hex(self, *names: str) -> bytes:
        """The bytes of these fields, joined."""
        return b"".join(self._hex(name) for name in names)

    def _hex(self, name: str) -> bytes:
        try:
            return bytes.fromhex(self.text(name))
        except ValueError:
            raise self.error(f"the field {name!r} is truncated or not hexadecimal") from None

    def optional_hex(self, name: str) -> bytes | None:
        return self.hex(name) if name in self else None

    def outputs(self, *names: str) -> dict[str, bytes]:
        return {name: self.hex(name) for name in names}

    def lengths(self, sizes: Mapping[str, str]) -> list[Length]:
        """The lengths of those fields of `sizes` that are present."""
        present = (name for name in sizes if name in self)
        return [Length(self.label, name, len(self.hex(name)), sizes[name]) for name in present]

    def find_scheme(self, name: str, family: str) -> Scheme | None:
        """The parameter set of `family` that the field names, or None if the library lacks it."""
        value = self.text(name)
        scheme = next((s for s in SCHEMES if s.name.lower() == value.lower()), None)
        if not value or (scheme is not None and not scheme.name.startswith(family)):
            raise self.error(f"the field {name!r} is {value!r}, not a parameter set of {family}")
        return scheme

    def choice(self, name: str, *choices: str, default: str | None = None) -> str:
        """Which of `choices` the field holds, in any letter case."""
        if default is not None and name not in self:
            return default
        for choice in choices:
            if choice.lower() == self.text(name).lower():
                return choice
        raise self.error(f"the field {name!r} is not one of {', '.join(choices)}")

    def children(self, name: str) -> Iterator[Record]:
        """The objects of a list. Each inherits the fields of this record."""
        inherited = {key: value for key, value in self.fields.items() if key != name.lower()}
        for child in self._get(name, list, "a list"):
            if not isinstance(child, dict):
                raise self.error(f"the field {name!r} is not a list of objects")
            yield Record(self.path, self.label, inherited | child)

    def tests(self) -> Iterator[Record]:
        """The tests of an ACVP or Wycheproof file, with the fields of their group and file."""
        total_length = 0
        for group in self.children("testGroups"):
            for test in group.children("tests"):
                test.label = f"tcId {test.number('tcId')}"
                for name, value in test.fields.items():
                    total_length += len(name) + (len(value) if isinstance(value, str) else 1)
                if total_length > MAX_FILE_BYTES:  # Each test decodes its own copy of a field.
                    limit = f"{MAX_FILE_BYTES >> 20} MiB, with a group's fields counted per test"
                    raise _create_size_error(self.path, limit)
                yield test


def parse_json(path: Path, text: str) -> Record:
    """The top-level object. Any other JSON value gives a record with no fields."""
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise _create_size_error(path, f"{MAX_JSON_VALUES:,} JSON values")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: truncated or not JSON: {error}") from None
    if isinstance(document, list):  # An ACVP server puts its version before the vector set.
        records = [Record(path, "", item) for item in document if isinstance(item, dict)]
        vector_sets = [record for record in records if "testGroups" in record]
        if len(vector_sets) > 1:
            raise InputError(f"{path}: holds {len(vector_sets)} vector sets; save one per file")
        if records:
            return (vector_sets or records)[-1]
    return Record(path, "", document if isinstance(document, dict) else {})


def content_lines(path: Path, text: str) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    if text.count("\n") > MAX_LINES:
        raise _create_size_error(path, f"{MAX_LINES:,} lines")
    for number, line in enumerate(text.split("\n"), start=1):
        if (stripped := line.strip()) and not stripped.startswith("#"):
            yield number, stripped


def parse_assignments(path: Path, text: str, names: Container[str]) -> list[Record]:
    """Reads lines of `name = value`, and keeps those whose name in lower case is in `names`. A
    name that comes again starts the next record."""
    records: list[Record] = []
    for number, line in content_lines(path, text):
        name, equals, value = (part.strip() for part in line.partition("="))
        if not equals:
            raise InputError(f"{path}: line {number}: truncated, or not `name = value`")
        if name.lower() not in names:
            continue
        if not records or name in records[-1]:
            records.append(Record(path, f"line {number}", {}))
        records[-1].fields[name.lower()] = value
    return records
