"""Bounds the build cache, by removing the entries that were used longest ago.

An entry's time of modification is that of its last use, to within an hour. One lock covers both
renewing that time and removing an entry, so a path that `use` has found stays for a day.
"""

import os
import re
import shutil
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from xpqc.settings import cache_dir, cache_limit_bytes, create_cache_directory

_HOUR = 3600
_DAY = 24 * _HOUR

_MARKER = ".xpqc-entries"  # Nothing is removed from a folder without this file.
_ENTRY = re.compile(r"([0-9a-f]{32})(\.[a-z]+)?")  # With its lock, or the remains of a build.


def _lock() -> FileLock:
    return FileLock(cache_dir() / "eviction.lock")


def _age(path: Path) -> float:
    return time.time() - path.lstat().st_mtime


def use(entry: Path) -> bool:
    """Whether the entry exists. If so, it counts as just used."""
    try:
        if _age(entry) > _HOUR:
            with _lock():
                os.utime(entry)
    except FileNotFoundError:
        return False
    except OSError:  # A cache that we may only read.
        return entry.exists()
    return True


def make_room(folder: Path) -> None:
    """Readies a folder of the cache for a new entry, and once a day trims the whole cache."""
    limit = cache_limit_bytes()
    create_cache_directory(folder)
    if not (folder / _MARKER).exists():
        (folder / _MARKER).touch()
    stamp = cache_dir() / "eviction.stamp"
    if not stamp.exists() or _age(stamp) > _DAY:
        stamp.touch()
        trim(limit)


def _disk_bytes(path: Path) -> int:
    files = [path] if path.is_symlink() else [path, *path.rglob("*")]
    return sum(512 * file.lstat().st_blocks for file in files)


def _remove_if_unused(parts: list[Path]) -> bool:
    with _lock():
        if min(map(_age, parts)) <= _DAY + _HOUR:
            return False
        for part in sorted(parts, key=lambda part: part.suffix == ".lock"):
            if part.is_symlink() or not part.is_dir():
                part.unlink()
            else:  # Renamed first, so that Ctrl-C cannot leave half an entry.
                shutil.rmtree(part.rename(part.with_suffix(".evicted")))
    return True


def trim(limit_bytes: int) -> None:
    """Removes entries, but none that was used in the last day, until the rest are within the
    limit."""
    parts_of: defaultdict[Path, list[Path]] = defaultdict(list)
    for marker in cache_dir().glob(f"*/{_MARKER}"):
        for path in sorted(marker.parent.iterdir(), key=lambda path: path.suffix != ".evicted"):
            if match := _ENTRY.fullmatch(path.name):
                parts_of[path.with_name(match[1])].append(path)

    entries = []
    for parts in parts_of.values():
        with suppress(OSError):  # Another process is at work on it.
            entries.append((min(map(_age, parts)), sum(map(_disk_bytes, parts)), parts))
    excess = sum(size for _, size, _ in entries) - limit_bytes
    for age, size, parts in sorted(entries, reverse=True):
        if excess <= 0 or age <= _DAY:
            break
        with suppress(OSError):  # Or it is another user's.
            excess -= size * _remove_if_unused(parts)
