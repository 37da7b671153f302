"""A special character in a path either works or is refused in one line."""

import os
import sys
from pathlib import Path

import pytest
from helpers import copy_sources, run, slow, variant

from xpqc import compiler, conda
from xpqc.errors import BuildError, InputError
from xpqc.program import run_program
from xpqc.toolchain import spike_prefix, tool

SPECIAL_NAME = "a:b\\c[d] $e#f'g,é*=(h;)"
RETURN_ZERO = "int main(void) { return 0; }\n"


@pytest.mark.parametrize("compiler_name", ["clang", "gcc"])
@pytest.mark.parametrize(
    "name", [SPECIAL_NAME, '-a"%', "@a", os.fsdecode(b"\xff"), "a\nb"], ids=ascii
)
def test_source_data_and_working_directory(tmp_path, monkeypatch, name, compiler_name):
    (tmp_path / name / "include").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / name)
    source, data = Path(f"{name}.c"), Path(f"{name}.bin")
    source.write_text("#include <value.h>\nint main(void) { return VALUE; }\n")
    data.write_text("data")
    platform, flags = variant("native", compiler=compiler_name), [f"-I{Path.cwd()}/include"]
    for value in (1, 2):
        Path("include/value.h").write_text(f"#define VALUE {value}\n")
        assert run_program([source], platform, cflags=flags, data=[data]).status == value
    if "\n" not in name:  # No dependency file can hold a newline.
        monkeypatch.delattr(compiler, "run_tool")
        assert run_program([source], platform, cflags=flags, data=[data]).status == 2


@pytest.mark.parametrize(
    "options", ["native", slow("rv32 --sim spike"), slow("rv32 --sim rtl", minutes=2)]
)
def test_checkout_and_cache(tmp_path, options):
    """The tools are installed elsewhere, so the cache holds only builds."""
    (checkout := tmp_path / SPECIAL_NAME).mkdir()
    copy_sources(checkout)
    (checkout / "main.c").write_text("int main(void) { return 7; }\n")
    tools = [tool("clang").parent, *([spike_prefix() / "bin"] if "spike" in options else [])]
    run(
        *(sys.executable, "-m", "xpqc", "run", "../main.c", "--platform", *options.split()),
        cwd=checkout / "src",
        status=7,
        XPQC_CACHE=str(checkout / "cache"),
        XPQC_TOOLS=os.pathsep.join(map(str, tools)),
    )


@pytest.mark.parametrize(
    ("tool_name", "character"),
    [("clang", ":"), ("clang", "\\"), ("yosys", "\udcff"), ("g++", " "), ("verilator", "$")],
    ids=ascii,
)
def test_pinned_tool_refuses_cache_path(tmp_path, monkeypatch, tool_name, character):
    monkeypatch.setenv("XPQC_CACHE", str(tmp_path / f"a{character}b"))
    monkeypatch.delenv("XPQC_TOOLS", raising=False)
    monkeypatch.delattr(conda, "install_group")
    with pytest.raises(InputError, match=r"^[^\n]*set XPQC_CACHE[^\n]*$") as error:
        tool(tool_name)
    assert f"{tool_name} cannot use a cache with {character!r}" in str(error.value)


def test_linker_refuses_percent_in_cache_path(tmp_path, monkeypatch):
    linker = tool("ld.lld")
    monkeypatch.setenv("XPQC_CACHE", str(tmp_path / "a%b"))
    with pytest.raises(InputError, match="cannot use a cache with '%'"):
        compiler.link(linker, [], [])


def test_clang_refuses_source_named_like_response_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("@main.c", "main.c"):
        Path(name).write_text(RETURN_ZERO)
    with pytest.raises(BuildError, match=r"^@main\.c: clang reads the leading '@'[^\n]*$"):
        run_program(["@main.c"], "native")


def test_gcc_refuses_quote_in_path_of_inline_assembly(tmp_path):
    (source := tmp_path / 'a";b.c').write_text('int main(void) { __asm__("nop"); }\n')
    with pytest.raises(BuildError, match=r"""^[^\n]*inline assembly with '"'[^\n]*$"""):
        run_program([source], variant("rv32", compiler="gcc"), "spike")


@pytest.mark.parametrize("has_own_tools", [False, True])
def test_unwritable_home_names_cache_variable(tmp_path, monkeypatch, xpqc, has_own_tools):
    """HOME is a regular file, since permissions do not stop root."""
    monkeypatch.setenv("XPQC_TOOLS", str(tool("clang").parent) if has_own_tools else "")
    (source := tmp_path / "main.c").write_text(RETURN_ZERO)
    monkeypatch.setenv("HOME", str(source))
    for name in ("XPQC_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    status, _, stderr = xpqc("run", source, "--platform", "native")
    assert (status, stderr.count("\n")) == (2, 1)
    assert "set XPQC_CACHE to a writable directory" in stderr
