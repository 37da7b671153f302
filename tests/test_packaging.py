"""The package works from a wheel and from a git URL, far from the checkout."""

import json
import shutil
import sys
import tomllib
from pathlib import Path

import helpers
import pytest
from helpers import CHECKOUT, SOURCE_FOLDERS, copy_sources, slow
from vector_samples import SAMPLES

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, cwd, python_path=""):
    return helpers.run(*command, cwd=cwd, PYTHONPATH=str(python_path)).stdout


def files_in(folder):
    return {p.relative_to(folder) for p in folder.rglob("*.*") if "__pycache__" not in p.parts}


@pytest.fixture
def repository(tmp_path):
    """What a clone would hold if the working tree were committed."""
    folder = tmp_path / "repository"
    folder.mkdir()
    copy_sources(folder, "pyproject.toml", ".gitignore", "LICENSE", "README.md")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *arguments, cwd=folder)
    return folder


def assert_works(xpqc, folder, python_path=""):
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    assert run(xpqc, "--version", cwd=folder, python_path=python_path) == f"xpqc {version}\n"
    sample = SAMPLES["nist_rsp"]()
    vectors = ["vectors", sample.write(folder), "--scheme", sample.scheme, "--json"]
    counts = run(xpqc, *vectors, "--platform", "rv32-lite", cwd=folder, python_path=python_path)
    assert json.loads(counts) == {"passed": sample.cases, "failed": 0, "skipped": 0}
    run(xpqc, "export", "--platform", "rv32-max", "out", cwd=folder, python_path=python_path)
    assert files_in(folder / "out/lib") > files_in(CHECKOUT / "lib")


@pytest.mark.parametrize("route", ["git", slow("wheel")])
def test_an_installed_copy_needs_no_checkout(repository, tmp_path, route):
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(*PIP, "wheel", *OFFLINE, repository, cwd=tmp_path)
        (source,) = tmp_path.glob("xpqc-*-py3-none-any.whl")
    run(*PIP, "install", *OFFLINE, "--target", site := tmp_path / "site", source, cwd=tmp_path)
    shutil.rmtree(repository)

    where = "from xpqc import paths; print(paths.ROOT)"
    root = Path(run(sys.executable, "-c", where, cwd=tmp_path, python_path=site).strip())
    assert root.is_relative_to(site)
    for name in SOURCE_FOLDERS:
        assert files_in(root / name) == files_in(CHECKOUT / name)
    assert_works(site / "bin/xpqc", tmp_path, site)


@pytest.mark.slow
def test_the_declared_dependencies_are_enough(repository, tmp_path):
    """This one downloads them."""
    run(sys.executable, "-m", "venv", venv := tmp_path / "venv", cwd=tmp_path)
    run(venv / "bin/pip", "install", "--quiet", repository, cwd=tmp_path)
    shutil.rmtree(repository)
    assert_works(venv / "bin/xpqc", tmp_path)
    assert "agree" in run(venv / "bin/xpqc", "demo", cwd=tmp_path)
