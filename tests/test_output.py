"""Output files are written whole or not at all."""

import os
import resource
from contextlib import contextmanager

import pytest

from xpqc.errors import InputError
from xpqc.output import StagedFile, write_files
from xpqc.waves import commit_waves


@contextmanager
def limit_file_size(max_bytes):
    """A longer write fails part of the way through, as on a full disk."""
    original_limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, original_limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, original_limits)


def read_tree(root):
    return {p.relative_to(root): p.is_file() and p.read_bytes() for p in root.rglob("*")}


@pytest.mark.parametrize("command", [("export", "--platform", "rv32-lite"), ("report",)])
def test_command_succeeds_after_failed_write(xpqc, tmp_path, command):
    assert xpqc(*command, tmp_path / "expected").status == 0
    with limit_file_size(20_000):
        result = xpqc(*command, tmp_path / "actual")
    assert result.status == 2
    assert result.stderr.splitlines()[-1].startswith(f"xpqc: cannot write {tmp_path / 'actual'}/")
    assert read_tree(tmp_path / "actual") == {}
    assert xpqc(*command, tmp_path / "actual").status == 0
    assert read_tree(tmp_path / "actual") == read_tree(tmp_path / "expected")


def test_failed_write_keeps_every_earlier_file(tmp_path):
    write_files({tmp_path / "first": b"old", tmp_path / "last": b"old"})
    expected = read_tree(tmp_path)
    files = {tmp_path / "first": b"", tmp_path / "new/file": b"", tmp_path / "last": bytes(20_001)}
    with limit_file_size(20_000), pytest.raises(InputError, match="last: File too large"):
        write_files(files)
    assert read_tree(tmp_path) == expected


def test_replacement_keeps_symlink_and_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_files({link: b"new"})
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)


def test_incomplete_waves_are_not_committed(tmp_path):
    (path := tmp_path / "run.fst").write_bytes(b"old")
    with StagedFile(path) as waves:
        waves.temporary_path.write_bytes(bytes(330) + b"values with no header")
        with pytest.raises(InputError, match="the waves are incomplete"):
            commit_waves(waves)
    assert read_tree(tmp_path) == {path.relative_to(tmp_path): b"old"}


def test_special_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "fifo")
    with pytest.raises(InputError, match="not a regular file"):
        write_files({tmp_path / "fifo": b""})
    assert (tmp_path / "fifo").is_fifo()
