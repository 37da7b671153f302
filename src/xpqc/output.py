"""Writes the user's files whole or not at all.

Content goes to a temporary file beside its destination, which is renamed once it is complete. So a
full disk or an interrupt leaves neither a truncated file nor a damaged earlier version.
"""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from xpqc.errors import InputError


@contextmanager
def _report_write_errors(path: Path) -> Iterator[None]:
    """The OSError would name the temporary file, or no file at all."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


class StagedFile:
    """An empty temporary file that `commit` renames to `path`, and that is otherwise removed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))  # A symbolic link stays one.
        if os.path.lexists(self._target):
            if not self._target.is_file():
                raise InputError(f"cannot write {path}: it is not a regular file")
            if not os.access(self._target, os.W_OK):
                raise InputError(f"cannot write {path}: it is read-only")
        self.temporary_path = self._target.with_name(f".xpqc-{secrets.token_hex(8)}.partial")
        with _report_write_errors(path):
            self.temporary_path.touch(exist_ok=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.temporary_path.unlink(missing_ok=True)

    def commit(self) -> None:
        with _report_write_errors(self.path):
            if self._target.exists():
                shutil.copymode(self._target, self.temporary_path)
            self.temporary_path.replace(self._target)


def check_writable(path: Path) -> None:
    """Raises InputError now if `path` could not be written after a long job. Changes nothing."""
    with StagedFile(path):
        pass


def _remove_if_empty(directory: Path) -> None:
    with suppress(OSError):
        directory.rmdir()


def write_files(files: Mapping[Path, bytes]) -> None:
    """Creates or replaces `files` and their directories, or on a failed write changes nothing.

    The files are renamed in the order of `files`, after all of them have been written.
    """
    with ExitStack() as cleanup:
        staged_files = []
        for path, content in files.items():
            with _report_write_errors(path):
                for directory in reversed(path.parents):
                    if not directory.is_dir():
                        directory.mkdir(exist_ok=True)
                        cleanup.callback(_remove_if_empty, directory)
                staged_file = cleanup.enter_context(StagedFile(path))
                staged_file.temporary_path.write_bytes(content)
            staged_files.append(staged_file)
        for staged_file in staged_files:
            staged_file.commit()
        cleanup.pop_all()
