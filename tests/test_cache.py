"""The build cache: reuse, change, parallel runs and interruption."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from xpqc import compiler, toolchain
from xpqc.cache import build_once
from xpqc.errors import BuildError
from xpqc.program import run_program


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XPQC_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("XPQC_TOOLS", raising=False)


@pytest.mark.usefixtures("empty_cache")
def test_an_interrupted_build_leaves_nothing():
    def interrupted(out):
        (out / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_once("kind", "key", interrupted)
    entry = build_once("kind", "key", lambda out: (out / "whole").touch())
    assert [path.name for path in entry.iterdir()] == ["whole"]


@pytest.mark.usefixtures("empty_cache")
def test_parallel_requests_build_once():
    builds = []

    def build(out):
        builds.append(out)
        time.sleep(0.1)
        (out / "whole").touch()

    def request(_):
        return (build_once("kind", "key", build) / "whole").exists()

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(request, range(4)))
    assert len(builds) == 1


def test_relative_paths_follow_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "main.c").write_text(
        '#include "one.h"\nextern const char two;\nint main(void) { return ONE + two; }\n'
    )
    (tmp_path / "two.S").write_text('.data\n.globl two\ntwo:\n.incbin "two.bin"\n')
    sources = [tmp_path / "main.c", tmp_path / "two.S"]
    for name, one, two in (("a", 1, 10), ("b", 2, 20), ("b", 2, 30)):
        (tmp_path / name / "include").mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(tmp_path / name)
        Path("include/one.h").write_text(f"#define ONE {one}\n")
        Path("two.bin").write_bytes(bytes([two]))
        assert run_program(sources, "rv32", "spike", cflags=["-Iinclude"]).status == one + two


def test_a_change_recompiles_only_what_read_it(tmp_path, monkeypatch):
    folder = tmp_path / "a folder with $paces"
    folder.mkdir()
    (folder / "main.c").write_text(
        '#include "one.h"\nextern const char two;\nint main(void) { return ONE + two; }\n'
    )
    (folder / "two.S").write_text('.data\n.globl two\ntwo:\n.include "two.inc"\n')
    (folder / "one.h").write_text("#define ONE 1\n")
    (folder / "two.inc").write_text(".byte 20\n")
    compiled = []

    def spy(command, cwd=None):
        compiled.extend([command[command.index("-c") + 1].name] if "-c" in command else [])
        return toolchain.run_tool(command, cwd)

    def run():
        compiled.clear()
        sources = [folder / "main.c", folder / "two.S"]
        return run_program(sources, "rv32", "spike", cflags=[f"-I{folder}"]).status

    monkeypatch.setattr(compiler, "run_tool", spy)
    assert run() == 21
    assert (run(), compiled) == (21, [])
    (folder / "one.h").write_text("#define ONE 2\n")
    assert (run(), compiled) == (22, ["main.c"])
    (folder / "two.inc").write_text(".byte 30\n")
    assert (run(), compiled) == (32, ["two.S"])
    (folder / "one.h").write_text("#define ONE (\n")
    with pytest.raises(BuildError):
        run()
    (folder / "one.h").write_text("#define ONE 1\n")
    assert (run(), compiled) == (31, [])
