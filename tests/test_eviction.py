"""The bound on the build cache."""

import os
import time

import pytest

from xpqc import eviction
from xpqc.cache import build_once, digest
from xpqc.errors import InputError
from xpqc.eviction import trim

MEGABYTE = 10**6


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XPQC_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("XPQC_CACHE_GB", raising=False)
    return tmp_path / "cache"


def backdate(path, days):
    then = time.time() - days * 24 * 3600
    os.utime(path, (then, then), follow_symlinks=False)


def entry(name, days=None):
    """A megabyte, last used so many days ago."""
    path = build_once(
        "kind", digest(name), lambda out: (out / "x").write_bytes(os.urandom(MEGABYTE))
    )
    for part in path.parent.glob(f"{path.name}*") if days else ():
        backdate(part, days)
    return path


def test_the_least_recently_used_go_first():
    entries = [entry(name, days) for name, days in zip("abcd", (9, 5, 7, 3), strict=True)]
    entry("a")
    trim(int(2.5 * MEGABYTE))
    assert [path.exists() for path in entries] == [True, False, False, True]
    assert not entries[1].with_suffix(".lock").exists()
    assert (entry("b") / "x").stat().st_size == MEGABYTE


def test_the_last_day_is_spared():
    recent, old = entry("recent", 0.99), entry("old", 1.1)
    trim(0)
    assert (recent.exists(), old.exists()) == (True, False)


def test_an_entry_that_is_used_during_a_trim_stays(monkeypatch):
    path = entry("a", 9)
    remove = eviction._remove_if_unused
    monkeypatch.setattr(eviction, "_remove_if_unused", lambda parts: entry("a") and remove(parts))
    monkeypatch.setattr(os, "urandom", None)  # It must not be built again.
    trim(0)
    assert path.exists()


def test_a_build_keeps_its_lock_though_that_is_old():
    path = entry("a", 9)
    backdate(path.rename(path.with_suffix(".partial")), 9)

    def build(out):
        backdate(out, 9)
        trim(0)
        assert path.with_suffix(".lock").exists()

    assert build_once("kind", path.name, build).exists()


def test_only_entries_are_removed(cache, tmp_path):
    old = entry("old", 9)
    old.with_suffix(".evicted").mkdir()  # As Ctrl-C leaves it.
    others = [cache / "tools" / digest("a"), cache / "kind/notes", tmp_path / "linked"]
    for folder in others:
        folder.mkdir(parents=True)
    link = cache / "kind" / digest("link")
    link.symlink_to(others[-1])
    for path in [*others, link, old.with_suffix(".evicted")]:
        (path / "file").touch()
        backdate(path, 9)
    trim(0)
    assert all((folder / "file").exists() for folder in others)
    assert not list(old.parent.glob(f"{old.name}*"))


def test_a_new_entry_trims_once_a_day(cache, monkeypatch):
    monkeypatch.setenv("XPQC_CACHE_GB", "0")
    old = entry("old", 9)
    entry("new")
    assert old.exists()
    backdate(cache / "eviction.stamp", 1.1)
    entry("newer")
    assert not old.exists()


@pytest.mark.parametrize("text", ["5G", "1.5", "-1", "9" * 5000], ids=lambda text: text[:3])
def test_a_bad_limit_is_named(monkeypatch, text):
    monkeypatch.setenv("XPQC_CACHE_GB", text)
    with pytest.raises(InputError, match=f"XPQC_CACHE_GB must be a whole number from 0.*'{text}'"):
        entry("a")
