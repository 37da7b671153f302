"""After an edit to any input of a cached step, the next build uses the edit."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers import copy_sources, run

from xpqc import cache, compiler, paths, toolchain
from xpqc.compiler import Unit, compile_all, link
from xpqc.errors import BuildError
from xpqc.firmware import build_server
from xpqc.platforms import find_platform
from xpqc.simulators import verilator
from xpqc.staging import StagedSources
from xpqc.toolchain import tool

RETURN_VALUE = "int main(void) { return VALUE; }\n"
RETURN_BYTE = "extern const char value;\nint main(void) { return value; }\n"
ONE, TWO = "#define VALUE 1\n", "#define VALUE 2\n"


class Edit(NamedTuple):
    """main.c returns 1 with `files`, and 2 once `changes` are written too."""

    source: str
    flags: str
    files: dict
    changes: dict
    is_reused: bool = True
    compilers: tuple = ("clang", "gcc")


def create_header_edit(flags, files, changes, name="<value.h>"):
    return Edit(f"#include {name}\n{RETURN_VALUE}", flags, files, changes)


def create_presence_edit(operand, flags, files, path, is_reused=True):
    source = f"#if __has_include({operand})\n{TWO}#else\n{ONE}#endif\n{RETURN_VALUE}"
    return Edit(source, flags, files, {path: ""}, is_reused)


def create_assembly_edit(directive, flags, files, changes, is_reused=True):
    source = f'__asm__(".data\\nvalue: " {directive} "\\n.text");\n{RETURN_BYTE}'
    return Edit(source, flags, files, changes, is_reused)


COMPILE_EDITS = {
    "isystem": create_header_edit("-isystem a", {"a/value.h": ONE}, {"a/value.h": TWO}),
    "idirafter": create_header_edit("-idirafter a", {"a/value.h": ONE}, {"a/value.h": TWO}),
    "own_MMD": create_header_edit(
        "-MMD -isystem a", {"a/value.h": ONE}, {"a/value.h": TWO}
    )._replace(is_reused=False),
    "shadow": create_header_edit("-Ia -Ib", {"a/x": "", "b/value.h": ONE}, {"a/value.h": TWO}),
    "shadow_in_new_directory": create_header_edit(
        "-Ia -Ib", {"b/sub/value.h": ONE}, {"a/sub/value.h": TWO}, "<sub/value.h>"
    ),
    "shadow_beside_includer": create_header_edit(
        "-Ib", {"a/x.h": '#include "value.h"\n', "b/value.h": ONE}, {"a/value.h": TWO}, '"a/x.h"'
    ),
    "shadow_of_system_header": Edit(
        f"#include <stdio.h>\n#ifndef VALUE\n{ONE}#endif\n{RETURN_VALUE}",
        *("-Ia", {}, {"a/stdio.h": TWO}),
    ),
    "shadow_of_computed_include": create_header_edit(
        "-DNAME=<value.h> -Ia -Ib", {"b/value.h": ONE}, {"a/value.h": TWO}, "NAME"
    ),
    "shadow_removed": create_header_edit(
        "-Ia -Ib", {"a/value.h": ONE, "b/value.h": TWO}, {"a/value.h": None}
    ),
    "retargeted_symlink": create_header_edit(
        "-isystem {directory}/current",
        {"a/value.h": ONE, "b/value.h": TWO, "current": Path("a")},
        {"current": Path("b")},
    ),
    "has_include": create_presence_edit("<sub/new.h>", "-Ia", {"a/sub/x": ""}, "a/sub/new.h"),
    "has_include_computed": create_presence_edit(
        "NAME", "-DNAME=<new.h> -Ia", {}, "a/new.h", False
    ),
    "include_flag": Edit(RETURN_VALUE, "-include value.h", {"value.h": ONE}, {"value.h": TWO}),
    "include_flag_shadow": Edit(
        RETURN_VALUE, "-isystem a -include value.h", {"a/value.h": ONE}, {"value.h": TWO}
    ),
    "imacros": Edit(RETURN_VALUE, "-imacros value.h", {"value.h": ONE}, {"value.h": TWO}),
    "response_file": Edit(RETURN_VALUE, "@a", {"a": "-DVALUE=1"}, {"a": "-DVALUE=2"}),
    "nested_response_file": Edit(
        RETURN_VALUE, "@a", {"a": "'@b c'", "b c": "-DVALUE=1"}, {"b c": "-DVALUE=2"}
    ),
    "preprocessor_response_file": Edit(
        RETURN_VALUE, "-Wp,@a", {"a": "-DVALUE=1"}, {"a": "-DVALUE=2"}
    ),
    "specs": Edit(
        *(RETURN_VALUE, "-specs=a.specs"),
        {"a.specs": "%include <b.specs>\n", "b.specs": "*cpp:\n+ -DVALUE=1\n\n"},
        {"b.specs": "*cpp:\n+ -DVALUE=2\n\n"},
        compilers=("gcc",),
    ),
    "configuration_file": Edit(
        *(RETURN_VALUE, "--config=a/x.cfg"),
        *({"a/x.cfg": "@y.cfg", "a/y.cfg": "-DVALUE=1"}, {"a/y.cfg": "-DVALUE=2"}),
        compilers=("clang",),
    ),
    "embed": Edit('int main(void) { return\n#embed "a"\n; }\n', "", {"a": "\1"}, {"a": "\2"}),
    "incbin": create_assembly_edit(r'".incbin \"a\""', "", {"a": "\1"}, {"a": "\2"}),
    "incbin_shadow": create_assembly_edit(r'".incbin \"a\""', "-Ib", {"b/a": "\1"}, {"a": "\2"}),
    "incbin_computed": create_assembly_edit(
        r'".incbin \"" NAME "\""', '-DNAME="a"', {"a": "\1"}, {"a": "\2"}, False
    ),
    "incbin_computed_lto": create_assembly_edit(
        r'".incbin \"" NAME "\""', '-DNAME="a" -flto', {"a": "\1"}, {"a": "\2"}, False
    )._replace(compilers=("clang",)),
    "nested_assembler_include": create_assembly_edit(
        r'".include \"a.s\""',
        *("-Wa,-I,b", {"b/a.s": '.INCBIN "c"\n', "b/c": "\1"}, {"b/c": "\2"}),
    ),
}

LINK_EDITS = {
    "script": ("a.ld", {"a.ld": "value = 1;"}, {"a.ld": "value = 2;"}),
    "included_script": (
        *("a.ld", {"a.ld": "INCLUDE b.ld", "b.ld": "value = 1;"}, {"b.ld": "value = 2;"}),
    ),
    "library": ("-La -lx", {"a/libx.a": "value = 1;"}, {"a/libx.a": "value = 2;"}),
    "library_shadow": ("-La -Lb -lx", {"b/libx.a": "value = 1;"}, {"a/libx.so": "value = 2;"}),
    "response_file": ("@a", {"a": "-Wl,--defsym=value=1"}, {"a": "-Wl,--defsym=value=2"}),
    "linker_response_file": ("-Wl,@a", {"a": "--defsym=value=1"}, {"a": "--defsym=value=2"}),
}


def write_files(directory, files):
    """A Path is the target of a symbolic link, and None removes the file."""
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content)
        else:
            path.unlink(missing_ok=True)
            if content:
                path.symlink_to(content)


@pytest.fixture
def commands(monkeypatch):
    """Each compilation and link that really runs."""
    recorded = []

    def record_command(command, cwd):
        recorded.append(command)
        return toolchain.run_tool(command, cwd)

    monkeypatch.setattr(compiler, "run_tool", record_command)
    return recorded


def build_and_run(directory, compiler_name, flags=(), link_flags=()):
    driver = tool(compiler_name)
    objects = compile_all([Unit(directory / "main.c", driver, ["-fno-pie", *flags], directory)])
    program = link(driver, objects, ["-no-pie", "-fuse-ld=lld", *link_flags], directory)
    return subprocess.run([program]).returncode


@pytest.mark.parametrize(
    ("name", "compiler_name"),
    [(name, compiler) for name, edit in COMPILE_EDITS.items() for compiler in edit.compilers],
)
def test_compilation_uses_edited_input(tmp_path, commands, name, compiler_name):
    edit = COMPILE_EDITS[name]
    flags = edit.flags.format(directory=tmp_path).split()
    write_files(tmp_path, {"main.c": edit.source, **edit.files})
    assert build_and_run(tmp_path, compiler_name, flags) == 1
    commands.clear()
    assert build_and_run(tmp_path, compiler_name, flags) == 1
    assert (commands == []) == edit.is_reused
    write_files(tmp_path, edit.changes)
    assert build_and_run(tmp_path, compiler_name, flags) == 2


@pytest.mark.parametrize("compiler_name", ["clang", "gcc"])
@pytest.mark.parametrize("name", LINK_EDITS)
def test_link_uses_edited_input(tmp_path, commands, name, compiler_name):
    flags, files, changes = LINK_EDITS[name]
    source = "extern char value[];\nint main(void) { return (long)value; }\n"
    write_files(tmp_path, {"main.c": source, **files})
    assert build_and_run(tmp_path, compiler_name, link_flags=flags.split()) == 1
    commands.clear()
    assert build_and_run(tmp_path, compiler_name, link_flags=flags.split()) == 1
    assert commands == []
    write_files(tmp_path, changes)
    assert build_and_run(tmp_path, compiler_name, link_flags=flags.split()) == 2


@pytest.mark.parametrize("compiler_name", ["clang", "gcc"])
def test_compilation_uses_rebuilt_precompiled_header(tmp_path, compiler_name):
    write_files(tmp_path, {"main.c": RETURN_VALUE})
    for value, header in enumerate((ONE, TWO), start=1):
        write_files(tmp_path, {"value.h": header})
        precompile = [tool(compiler_name), "-fno-pie", "-c", "value.h", "-o", "value.h.gch"]
        toolchain.run_tool(precompile, tmp_path)
        assert build_and_run(tmp_path, compiler_name, ["-include", "value.h"]) == value


def test_edit_during_compilation_is_not_cached(tmp_path, monkeypatch):
    def edit_after_command(command, cwd):
        output = toolchain.run_tool(command, cwd)
        if "-c" in command and (tmp_path / "value.h").read_text() == ONE:
            (tmp_path / "value.h").write_text(TWO)
        return output

    write_files(tmp_path, {"main.c": f'#include "value.h"\n{RETURN_VALUE}', "value.h": ONE})
    monkeypatch.setattr(compiler, "run_tool", edit_after_command)
    assert [build_and_run(tmp_path, "clang") for _ in range(2)] == [1, 2]


def test_environment_of_own_compiler_is_in_cache_key(tmp_path, monkeypatch):
    source = f"#include <value.h>\n{RETURN_VALUE}"
    write_files(tmp_path, {"main.c": source, "1/value.h": ONE, "2/value.h": TWO})
    monkeypatch.setenv("XPQC_TOOLS", str(tool("clang").parent))
    for value in (1, 2):
        monkeypatch.setenv("CPATH", str(tmp_path / str(value)))
        assert build_and_run(tmp_path, "clang") == value


def test_checkout_path_in_macro_is_in_cache_key(tmp_path):
    write_files(tmp_path, {"main.c": 'int main(void) { return sizeof PATH > sizeof "/a"; }\n'})
    assert build_and_run(tmp_path, "clang", ['-DPATH="/a"']) == 0
    assert build_and_run(tmp_path, "clang", [f'-DPATH="{paths.ROOT}/a"']) == 1


def test_hash_of_recent_file_ignores_equal_timestamps(tmp_path):
    (path := tmp_path / "file").write_text("1")
    status = path.stat()
    first_hash = cache.hash_file(str(path), status)
    path.write_text("2")
    assert cache.hash_file(str(path), status) != first_hash


@pytest.mark.parametrize("platform_name", ["native", "rv32"])
def test_warm_server_build_starts_no_process(tmp_path, monkeypatch, platform_name):
    def build_image():
        return build_server(find_platform(platform_name), ["get"], [tmp_path / "get.c"]).path

    source = '#include "value.h"\nint get(void) { return VALUE; }\n'
    write_files(tmp_path, {"get.c": source, "value.h": ONE})
    first_path = build_image()
    with monkeypatch.context() as patch:
        patch.delattr(subprocess, "Popen")
        assert build_image() == first_path
    write_files(tmp_path, {"value.h": TWO})
    assert build_image() != first_path


@pytest.mark.parametrize("name", ["rtl/top.sv", "rtl/new.svh", "include/sub/old.svh"])
def test_staged_sources_cover_edited_file(tmp_path, name):
    def stage_sources():
        return StagedSources([tmp_path / "rtl/top.sv"], [tmp_path / "include"])

    write_files(tmp_path, {"rtl/top.sv": "old", "include/sub/old.svh": "old"})
    old_digest = stage_sources().compute_digest()
    write_files(tmp_path, {name: "new"})
    sources = stage_sources()
    assert sources.compute_digest() != old_digest
    sources.write_files(tmp_path / "staged")
    assert (tmp_path / "staged" / sources.get_name(tmp_path / name)).read_text() == "new"


@pytest.mark.slow
def test_simulator_build_sees_edit_within_one_process(tmp_path, monkeypatch):
    waivers = verilator.WAIVERS.copy_into(tmp_path)
    monkeypatch.setattr(verilator, "WAIVERS", waivers)
    verilator.build_verilator(find_platform("rv32"))
    waivers.write_text("syntax error")
    with pytest.raises(BuildError, match="verilator failed"):
        verilator.build_verilator(find_platform("rv32"))


def test_data_file_in_another_checkout_is_tracked(tmp_path):
    """Both checkouts hold data.bin, and only the first one's is the input."""

    def run_with_checkout(name, status):
        command = sys.executable, "-m", "xpqc", "run", "main.c", "--platform", "native"
        python_path = str(tmp_path / name / "src")
        run(*command, "--data", "a/data.bin", cwd=tmp_path, status=status, PYTHONPATH=python_path)

    source = """#include "board.h"
    int main(void) { return board_find_file("data.bin")->bytes[0]; }
    """
    write_files(tmp_path, {"main.c": source, "a/data.bin": "\1", "b/data.bin": "\1"})
    for name in "ab":
        copy_sources(tmp_path / name)
    run_with_checkout("a", status=1)
    write_files(tmp_path, {"a/data.bin": "\2"})
    run_with_checkout("b", status=2)
