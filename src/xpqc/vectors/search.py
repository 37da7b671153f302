"""Finds the test files under the user's paths."""

import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from xpqc.errors import InputError
from xpqc.vectors.files import plain_name

PROJECTION = "internalProjection.json"
PROMPT = "prompt.json"
RESULTS = "expectedResults.json"
_ACVP_METADATA = ("capabilities.json", "registration.json", "validation.json")
# The tests of Wycheproof's generator have files in its format, some with wrong verdicts.
_WYCHEPROOF_FIXTURES = ("vectorgen", "testdata")

_TEST_FILE_NAME = re.compile(
    r"(.*\.json|.*\.rsp|ml-kem.*\.txt)(?P<unsupported_compression>\.(bz2|zip|zst))?", re.DOTALL
)


class FoundFile(NamedTuple):
    path: Path
    is_named: bool = False  # By the user, and not found in a directory.
    skip_reason: str = ""  # If it is not to be read.


def has_name(path: Path, *names: str) -> bool:
    """Whether `path` has one of `names`, in any letter case and compression."""
    return plain_name(path) in (name.lower() for name in names)


def _list_directory(directory: Path) -> list[Path]:
    try:
        return sorted(directory.iterdir())
    except OSError as error:
        raise InputError(f"{directory}: cannot list the directory: {error.strerror}") from None


def find_sibling_file(path: Path, name: str) -> Path:
    """The file `name` in the directory of `path`, preferably in the same compression."""
    siblings = [other for other in _list_directory(path.parent) if has_name(other, name)]
    if not siblings:
        raise InputError(f"{path}: its {name} is missing from the directory")
    return min(siblings, key=lambda other: other.suffix != path.suffix)


def _search_directory(root: Path) -> Iterator[FoundFile]:
    """Follows symbolic links, and visits each directory once, so a cycle ends."""
    pending, visited = [root], set()
    while pending:
        directory = pending.pop()
        if (real_path := directory.resolve()) in visited:
            continue
        visited.add(real_path)
        entries, subdirectories = _list_directory(directory), []
        has_projection = any(has_name(path, PROJECTION) for path in entries)
        ignored_names = _ACVP_METADATA + ((PROMPT, RESULTS) if has_projection else ())
        for path in entries:
            match = _TEST_FILE_NAME.fullmatch(plain_name(path))
            try:
                mode = path.stat().st_mode
            except OSError as error:
                if match or isinstance(error, PermissionError):
                    raise InputError(f"{path}: {error.strerror}") from None
                yield FoundFile(path, skip_reason=f"{path} is a broken symbolic link")
                continue
            if (real_path.name, path.name) == _WYCHEPROOF_FIXTURES:
                yield FoundFile(path, skip_reason=f"{path} holds a tool's fixtures, not vectors")
            elif stat.S_ISDIR(mode):
                subdirectories.append(path)
            elif not match or has_name(path, *ignored_names):
                continue
            elif path.name.startswith("."):
                yield FoundFile(path, skip_reason="a hidden file is read only if it is named")
            elif suffix := match["unsupported_compression"]:
                yield FoundFile(path, skip_reason=f"{suffix} is not supported; use .gz or .xz")
            elif stat.S_ISREG(mode):
                yield FoundFile(path)
            else:
                raise InputError(f"{path}: not a regular file")
        pending += reversed(subdirectories)


def find_files(path: Path) -> list[FoundFile]:
    """`path` itself, or if it is a directory, the files below it that may hold test cases."""
    if not path.exists():
        raise InputError(f"{path}: no such file or directory")
    if not path.is_dir():
        return [FoundFile(path, is_named=True)]
    if found_files := list(_search_directory(path)):
        return found_files
    raise InputError(f"{path}: the directory holds no test files")
