"""Finding and installing the tools."""

import hashlib
import io
import json
import re
import tarfile

import pytest

from xpqc import conda, toolchain
from xpqc.errors import ToolMissing


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XPQC_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("XPQC_TOOLS", raising=False)


def test_settings_for_other_tools_do_not_reach_ours(monkeypatch):
    monkeypatch.delenv("XPQC_TOOLS", raising=False)
    command = [toolchain.tool("verilator"), "--getenv", "VERILATOR_ROOT"]
    expected = toolchain.run_tool(command)
    monkeypatch.setenv("VERILATOR_ROOT", "/opt/another/verilator")
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")  # Perl would warn that it has no such locale.
    assert toolchain.run_tool(command) == expected


@pytest.mark.usefixtures("empty_cache")
def test_an_interrupted_installation_starts_afresh(monkeypatch):
    def install(_group, prefix):
        (prefix / "bin").mkdir(parents=True)  # Fails if the first attempt is still there.
        (prefix / "bin/clang").touch(mode=0o755)
        attempts.append(prefix)
        if len(attempts) == 1:
            raise KeyboardInterrupt

    attempts = []
    monkeypatch.setattr(conda, "install_group", install)
    with pytest.raises(KeyboardInterrupt):
        toolchain.tool("clang")
    assert toolchain.tool("clang") == toolchain.tool("clang") == attempts[0] / "bin/clang"
    assert len(attempts) == 2


@pytest.fixture
def find_spike(empty_cache, tmp_path, monkeypatch):
    """Looks afresh, on an x86-64 machine whose only programs and wheels are in `tmp_path`."""
    monkeypatch.delenv("XPQC_TOOLS", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    return toolchain.spike_prefix


def test_a_spike_wheel_with_another_hash_is_refused(find_spike, tmp_path):
    (tmp_path / "spike-0.0.5.dev20-py3-none-any.whl").write_bytes(b"another build")
    with pytest.raises(ToolMissing, match=r"could not install Spike: .*DO NOT MATCH THE HASHES"):
        find_spike()


def test_another_processor_needs_its_own_spike(find_spike, tmp_path, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    for folder in ("bin", "lib", "include/riscv"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "bin/spike").touch(mode=0o755)
    with pytest.raises(ToolMissing, match="Spike is not installed"):
        find_spike()
    (tmp_path / "lib/libriscv.so").touch()
    assert find_spike() == tmp_path


@pytest.mark.usefixtures("empty_cache")
def test_own_tools_need_no_installation(tmp_path, monkeypatch):
    (tmp_path / "yosys").touch(mode=0o755)
    monkeypatch.setenv("XPQC_TOOLS", f"{tmp_path / 'none'}:{tmp_path}")
    monkeypatch.setattr(conda, "install_group", None)
    assert toolchain.tool("yosys") == tmp_path / "yosys"


def test_lock_file_pins_every_package_by_hash():
    lock = conda.read_lock_file()
    assert lock.keys() == conda.PINS.keys()
    assert "://" not in conda.LOCK_FILE.read_text()
    for group, pins in conda.PINS.items():
        packages = lock[group]["packages"]
        assert {f"linux-64/{re.sub(' =*', '-', pin)}.conda" for pin in pins} < packages.keys()
        assert all(re.fullmatch("[0-9a-f]{64}", sha256) for sha256 in packages.values())


def write_package(channel, name, script, depends=()):
    """Adds a package that holds the program bin/`name`, and returns the archive's path."""
    index = {"name": name, "version": "1.0", "build": "0", "build_number": 0, "subdir": "noarch"}
    index["depends"] = list(depends)
    members = {
        "info/index.json": json.dumps(index),
        "info/files": f"bin/{name}\n",
        f"bin/{name}": f"#!/bin/sh\n{script}\n",
    }
    archive = channel / f"noarch/{name}-1.0-0.tar.bz2"
    archive.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(archive, "w:bz2") as tar:
        for path, text in members.items():
            member = tarfile.TarInfo(path)
            member.size, member.mode = len(text), 0o755
            tar.addfile(member, io.BytesIO(text.encode()))
    repodata = archive.with_name("repodata.json")
    packages = json.loads(repodata.read_text())["packages"] if repodata.exists() else {}
    packages[archive.name] = index | {"sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    repodata.write_text(json.dumps({"packages": packages}))
    return archive


@pytest.fixture
def mirror(empty_cache, tmp_path, monkeypatch):
    """A channel in which `yosys` depends on `abc`, with a lock file written from it."""
    channel = tmp_path / "mirror"
    write_package(channel, "abc", "echo locked")
    write_package(channel, "yosys", "abc", depends=["abc", "__glibc >=2.17"])
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("XPQC_CONDA_CHANNEL", str(channel))
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(conda, "PINS", {"synthesis": ["yosys ==1.0 0"]})
    monkeypatch.setattr(conda, "LOCK_FILE", tmp_path / "conda.lock")
    monkeypatch.setattr(conda, "read_lock_file", conda.read_lock_file.__wrapped__)
    conda.main()
    return channel


def test_locked_install_needs_no_repodata(mirror, tmp_path):
    (mirror / "noarch/repodata.json").unlink()
    assert toolchain.run_tool([toolchain.tool("yosys")]) == "locked\n"
    assert list((tmp_path / "home").iterdir()) == []


def test_transitive_package_with_another_hash_is_refused(mirror):
    write_package(mirror, "abc", "echo replaced")
    with pytest.raises(ToolMissing, match=r"could not install from conda-forge: .*abc-1\.0-0"):
        toolchain.tool("yosys")


def test_missing_package_error_names_mirror_variable(mirror):
    (mirror / "noarch/abc-1.0-0.tar.bz2").unlink()
    with pytest.raises(ToolMissing, match=r"^[^\n]*abc-1\.0-0[^\n]*XPQC_CONDA_CHANNEL[^\n]*$"):
        toolchain.tool("yosys")


@pytest.mark.usefixtures("mirror")
def test_old_glibc_is_refused():
    conda.LOCK_FILE.write_text(conda.LOCK_FILE.read_text().replace(">=2.17", ">=99"))
    with pytest.raises(ToolMissing, match="the packages require glibc >=99"):
        toolchain.tool("yosys")


def test_unlocked_host_solves_by_version(mirror, tmp_path, monkeypatch):
    write_package(mirror, "abc", "echo solved")
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    monkeypatch.setattr(conda, "PINS", {"synthesis": ["yosys ==1.0 build_for_x86_64"]})
    assert toolchain.run_tool([toolchain.tool("yosys")]) == "solved\n"
    assert list((tmp_path / "home").iterdir()) == []
