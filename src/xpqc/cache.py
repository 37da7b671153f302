"""The build cache. An entry is named by a digest of all that went into it, and appears whole or not
at all, so parallel runs and Ctrl-C are safe."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from xpqc.eviction import make_room, use
from xpqc.settings import cache_dir

# A file system may give two writes this close together the same timestamp.
_TIMESTAMP_RESOLUTION_NS = 2 * 10**9


@lru_cache(maxsize=4096)
def _hash_file_version(path: str, _version: tuple[int, ...]) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_file(path: str, status: os.stat_result) -> str:
    """The SHA-256 of the file. It is memoized only once another write must change `status`."""
    is_recent = time.time_ns() - status.st_ctime_ns < _TIMESTAMP_RESOLUTION_NS
    version = status.st_dev, status.st_ino, status.st_ctime_ns, status.st_size
    return (_hash_file_version.__wrapped__ if is_recent else _hash_file_version)(path, version)


def digest(*parts: str | Path) -> str:
    """A key. A path stands for the content of its file."""
    total = hashlib.sha256()
    for part in parts:
        text = hash_file(str(part), part.stat()) if isinstance(part, Path) else part
        total.update(os.fsencode(text) + b"\0")
    return total.hexdigest()[:32]


def entry_path(kind: str, key: str) -> Path:
    return cache_dir().joinpath(kind, key)


def building(entry: Path) -> FileLock:
    """The lock to hold while making an entry."""
    make_room(entry.parent)
    lock = entry.with_suffix(".lock")
    use(lock)
    return FileLock(lock)


@contextmanager
def create_scratch_directory(entry: Path) -> Iterator[Path]:
    """An empty directory beside `entry`, for the holder of its lock."""
    scratch = entry.with_suffix(".partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def build_once(kind: str, key: str, build: Callable[[Path], object]) -> Path:
    """The folder of an entry. If there is none, one process fills an empty folder with `build`
    while the others wait."""
    entry = entry_path(kind, key)
    if use(entry):
        return entry
    with building(entry):
        if not use(entry):
            with create_scratch_directory(entry) as partial:
                build(partial)
                os.utime(partial)  # A copied folder has the age of its original.
                partial.rename(entry)
    return entry


def cached_text(name: str, text: str) -> Path:
    """A file of the cache with this name and content."""
    folder = build_once(
        "texts", digest(name, text), lambda out: (out / name).write_text(text, encoding="utf-8")
    )
    return folder / name
