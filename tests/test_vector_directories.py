"""`xpqc vectors` on directories: links, files in other formats, and the publishers' layouts."""

import errno
import os
import re
from functools import partial
from pathlib import Path

import pytest
from vector_samples import SAMPLES
from vectors_command import assert_counts, assert_refused, run_vectors

from xpqc import vectors


@pytest.fixture
def root(tmp_path):
    """A directory with 2 cases."""
    (directory := tmp_path / "root").mkdir()
    SAMPLES["acvp_sha3"]().write(directory)
    return directory


@pytest.fixture
def check(xpqc, root):
    return partial(run_vectors, xpqc, root)


def write_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_linked_directories_are_searched_once(check, root, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    SAMPLES["acvp_dsa_sign"]().write(outside)
    (root / "first").symlink_to(outside)
    (root / "second").symlink_to(outside)
    (outside / "cycle").symlink_to(root)
    assert_counts(check(), 2 + 5)


@pytest.mark.parametrize("is_loop", [False, True])
def test_broken_link_is_reported(check, root, is_loop):
    (root / "acvp").symlink_to("acvp" if is_loop else "unmounted")
    assert_counts(done := check(), 2, skipped=1)
    assert f"{root / 'acvp'} is a broken symbolic link" in done.stderr
    (root / "a.json").symlink_to("acvp")
    assert_refused(check(), root / "a.json")


def test_unreadable_directory_is_refused(check, root, monkeypatch):
    def deny_private(path, iterdir=Path.iterdir):  # A mode would not stop the superuser.
        if path.name == "private":
            raise PermissionError(errno.EACCES, "Permission denied")
        return iterdir(path)

    (root / "private").mkdir()
    monkeypatch.setattr(Path, "iterdir", deny_private)
    assert_refused(check(), root / "private", "Permission denied")


def test_special_file_is_refused(check, root):
    os.mkfifo(root / "a.json")
    assert_refused(check(), "a.json: not a regular file")


@pytest.mark.parametrize(
    ("name", "text", "skip_count"),
    [
        ("LMS/capabilities.json", '{"vsId": 1, "algorithm": "LMS"}', 0),
        ("benchmark/ML-DSA-44.json", '["message"]', 1),
        ("other/vectors.json", '[{"key": "00"}]', 1),
        ("schemas/mlkem_test_schema.json", '{"properties": {"testGroups": {}}}', 1),
        ("vectorgen/testdata/add/mldsa_verify_test.json", "{}", 1),
        ("PQCsignKAT_64.rsp", "count = 0\nmsg = 00\n", 1),
        ("SHA256ShortMsg.rsp", "[L = 32]\nLen = 0\n", 1),
        ("._internalProjection.json", "\0", 1),
        ("a.json.zst", "", 1),
    ],
)
def test_foreign_file_does_not_stop_search(check, root, name, text, skip_count):
    write_file(root / name, text)
    assert_counts(check(), 2, skipped=skip_count)


@pytest.mark.parametrize(
    ("sample", "name", "damage"),
    [
        ("acvp_shake", "a.json", lambda text: text[:-9]),
        ("acvp_shake", "a.json", lambda text: text.replace("testGroups", "testGrpups")),
        ("acvp_shake", "internalProjection.json", lambda _: "{}"),
        ("wycheproof_kem", "mlkem_512_test.json", lambda _: "[]"),
        ("wycheproof_kem", "a.json", lambda _: '{"numberOfTests": 10}'),
        ("cctv_exchange", "ML-KEM-512.txt", lambda text: text.replace("ek =", "eg =")),
        ("nist_rsp", "a.rsp", lambda text: text[:-10]),
        ("nist_rsp", "a.rsp", lambda text: text[:200]),
        ("nist_rsp", "a.rsp", lambda text: text.replace("count", "covnt")),
    ],
)
def test_damaged_file_is_never_skipped(check, root, sample, name, damage):
    (text,) = SAMPLES[sample]().files.values()
    path = write_file(root / "damaged" / name, damage(text))
    assert_refused(check(), path)


def test_frodokem_files_are_identified(check, root, native):
    for name in ("FrodoKEM-640-SHAKE", "eFrodoKEM-640-SHAKE"):
        text = vectors.known_answer_file(native, name, records=1).decode()
        path = write_file(root / name / "PQCkemKAT_19888_shake.rsp", text)
    assert_counts(check(), 2 + 2)
    assert_counts(check(scheme="FrodoKEM-640-SHAKE"), 1)
    assert_counts(check(scheme="eFrodoKEM-640-SHAKE"), 1)
    path.write_text(text.replace("ct = ", "ct = 00"))
    assert_refused(check(scheme="FrodoKEM-640-SHAKE"), path, "do not fit FrodoKEM-640-SHAKE")


def test_hqc_v5_1_is_skipped(xpqc, check, root, native):
    text = vectors.known_answer_file(native, "HQC-1-2025", records=1).decode()
    write_file(root / "PQCkemKAT_2321.rsp", text)
    path = write_file(root / "PQCkemKAT_32.rsp", re.sub("(sk = .{64}).*", r"\1", text))
    assert_counts(done := check(scheme="HQC-1-2025"), 1, skipped=1)
    assert "HQC v5.1" in done.stderr
    assert_counts(check("--op", "keygen"), 0, skipped=2)
    assert_refused(run_vectors(xpqc, path, scheme="HQC-1-2025"), path, "HQC v5.1")


def test_load_accepts_single_path(root, monkeypatch):
    monkeypatch.chdir(root.parent)
    assert [len(suite.cases) for suite in vectors.load("root")] == [2]
