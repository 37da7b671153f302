"""What the user can set in the environment. docs/command.md lists the variables."""

import os
import re
from pathlib import Path

from platformdirs import user_cache_path

from xpqc.errors import InputError

DEFAULT_CACHE_GB = 5


def _number(variable: str, least: int, default: int) -> int:
    text = os.environ.get(variable, "").strip()
    if text and not (re.fullmatch(r"\d{1,9}", text) and int(text) >= least):
        raise InputError(
            f"{variable} must be a whole number from {least}, of at most 9 digits, not {text!r}"
        )
    return int(text) if text else default


def job_count() -> int:
    """How many compilers or simulators to run at once."""
    return _number("XPQC_JOBS", 1, default=len(os.sched_getaffinity(0)))


def cache_dir() -> Path:
    return Path(os.environ.get("XPQC_CACHE") or user_cache_path("xpqc")).expanduser().absolute()


def get_tools_directory() -> Path:
    """Where the pinned tools are installed."""
    return cache_dir() / "tools"


def create_cache_directory(directory: Path) -> None:
    """Creates a directory in the cache if it is missing, and checks that it is writable."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        if os.access(directory, os.W_OK):
            return
        cause = "it is read-only"
    except OSError as error:
        cause = f"{error.strerror}"
    raise InputError(
        f"cannot write to the cache {cache_dir()} ({cause}); set XPQC_CACHE to a writable directory"
    )


def cache_limit_bytes() -> int:
    return _number("XPQC_CACHE_GB", 0, default=DEFAULT_CACHE_GB) * 10**9


def own_tools() -> str:
    """Folders, as in PATH, whose tools take the place of the pinned ones."""
    return os.environ.get("XPQC_TOOLS", "")


def get_conda_channel() -> str:
    """conda-forge, or the URL or directory of its mirror."""
    return os.environ.get("XPQC_CONDA_CHANNEL") or "conda-forge"
