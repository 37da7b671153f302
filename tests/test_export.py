"""`xpqc export`: its folders must build where this package is not."""

import hashlib
import json
import re
import shlex
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import helpers
import pyslang
import pytest
from dilithium_py.ml_dsa import ML_DSA_44
from helpers import PROGRAMS, code_blocks, slow
from kyber_py.ml_kem import ML_KEM_512

from xpqc import paths
from xpqc.errors import ToolMissing
from xpqc.export import export
from xpqc.firmware import board_constant, compiler_of
from xpqc.image import Image
from xpqc.library import library_files, target_flags
from xpqc.machine import Machine, MachineOptions
from xpqc.platforms import builtin_platforms, find_platform
from xpqc.toolchain import RISCV_GCC, tool

PROGRAM = PROGRAMS / "library_user.c"
BOARD = [paths.FIRMWARE / name for name in ("riscv/start.S", "riscv/board.c", "libc/string.c")]


def run(*command, **options):
    """All that a command prints, with clang and its companions on the PATH."""
    done = helpers.run(*command, tools=[tool("clang").parent], CMAKE_GENERATOR="Ninja", **options)
    return done.stdout + done.stderr


@cache
def expected_status():
    keys = ML_DSA_44.key_derive(bytes(32))[0], ML_KEM_512.key_derive(bytes(64))[0]
    first, second = (hashlib.shake_128(key).digest(1)[0] for key in keys)
    assert first ^ second > 2
    return first ^ second


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    @cache
    def folder_of(platform):
        folder = tmp_path_factory.mktemp("an export")
        export(find_platform(platform), folder)
        return folder

    return folder_of


def configure(source, build, platform, *options, status=0):
    command = ["cmake", "-S", source, "-B", build, f"-DCMAKE_C_COMPILER={compiler_of(platform)}"]
    return run(*command, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options, status=status)


def build(folder):
    assert "warning" not in run("cmake", "--build", folder)


def c_flags(platform):
    return f"-DCMAKE_C_FLAGS={' '.join(target_flags(platform))}"


def assert_cmake_chooses(build, lib, platform):
    commands = json.loads((build / "compile_commands.json").read_text())
    files = (Path(command["file"]) for command in commands)
    chosen = {path.relative_to(lib) for path in files if path.is_relative_to(lib)}
    assert chosen == {path.relative_to(paths.LIB) for path in library_files(platform)}


def assert_runs_on_spike(platform, library, folder):
    """Links the program with the board's start-up code and `library`, which has been built."""
    flags = [*target_flags(platform), "-O2", f"-I{paths.LIB / 'include'}"]
    flags += [f"-I{paths.FIRMWARE / name}" for name in ("include", "libc/include")]
    run(compiler_of(platform), *flags, "-c", PROGRAM, *BOARD, cwd=folder)
    start = board_constant("RAM")
    bounds = [f"--defsym=board_ram_start={start}", f"--defsym=board_ram_end={start + (1 << 20)}"]
    objects = [f"{source.stem}.o" for source in (PROGRAM, *BOARD)]
    script = paths.FIRMWARE / "riscv/link.ld"
    run("ld.lld", "--gc-sections", *bounds, "-T", script, *objects, library, cwd=folder)
    with Machine(platform, "spike", Image(folder / "a.out"), MachineOptions()) as machine:
        assert machine.run(10**8).exit_status == expected_status()


@pytest.mark.parametrize("name", builtin_platforms())
def test_cmake_chooses_the_kernels_that_the_command_does(exported, tmp_path, name):
    platform, lib = find_platform(name), exported(name) / "lib"
    configure(lib, tmp_path, platform, c_flags(platform))
    assert_cmake_chooses(tmp_path, lib, platform)


@pytest.mark.parametrize(
    ("march", "hardware", "outcome"),
    [
        ("rv32imc_zbb", "none", "back ends: scalar;portable"),
        ("rv32ic_zmmul", "none", "back ends: scalar;portable"),
        ("rv32ic", "none", "back ends: portable"),
        ("rv32emc", "none", "back ends: portable"),
        ("rv32imc -mabi=ilp32e", "none", "back ends: portable"),
        ("rv32imcv", "FULL", "back ends: full;lite;scalar;portable"),
        ("rv32ic", "lite", "lite needs M or Zmmul"),
        ("rv32emc", "lite", "lite needs a -march with the I base"),
        ("rv64imc --target=riscv64", "max", "frodo needs RV32"),
        ("rv32imc", "large", "choose none, lite, full or max"),
    ],
)
def test_cmake_on_other_chips(tmp_path, march, hardware, outcome):
    options = f"-DCMAKE_C_FLAGS=--target=riscv32 -march={march}", f"-DXPQC_HARDWARE={hardware}"
    status = int("back ends" not in outcome)
    assert outcome in configure(paths.LIB, tmp_path, find_platform("rv32"), *options, status=status)


@pytest.mark.parametrize(
    ("backends", "hardware", "cause"),
    [
        ("scaler;portable", "", "no back end 'scaler'"),
        ("scalar", "", "the last must be portable"),
        ("full;scalar;portable", "", "cannot be combined"),
        ("bitmanip;portable", "", "bitmanip needs zbc, and zbb"),
        ("lite;scalar;portable", "none", "lite needs XPQC_HARDWARE of lite or more"),
    ],
)
def test_cmake_refuses_a_wrong_list_of_back_ends(tmp_path, backends, hardware, cause):
    options = ["-DCMAKE_C_FLAGS=--target=riscv32 -march=rv32imc", f"-DXPQC_BACKENDS={backends}"]
    options.append(f"-DXPQC_HARDWARE={hardware}")
    assert cause in configure(paths.LIB, tmp_path, find_platform("rv32"), *options, status=1)


def test_a_platform_file_keeps_its_back_ends(tmp_path):
    (file := tmp_path / "small.toml").write_text('base = "rv32"\nbackends = ["portable"]')
    export(platform := find_platform(file), tmp_path)
    configure(tmp_path / "lib", tmp_path / "build", platform, c_flags(platform))
    assert_cmake_chooses(tmp_path / "build", tmp_path / "lib", platform)


def test_hardware_option_overrides_the_export_of_a_platform_file(tmp_path):
    (file := tmp_path / "mine.toml").write_text(
        'base = "rv32-lite"\nbackends = ["lite", "portable"]'
    )
    export(platform := find_platform(file), directory := tmp_path / "export[1]")
    for hardware, backends in [
        ("none", "scalar;portable"),
        ("lite", "lite;portable"),
        ("full", "full;lite;scalar;portable"),
        ("", "lite;portable"),
    ]:
        options = c_flags(platform), f"-DXPQC_HARDWARE={hardware}"
        output = configure(directory / "lib", tmp_path / "build", platform, *options)
        assert f"back ends: {backends}\n" in output


@pytest.mark.parametrize("toolchain", ["gcc", slow("clang")])
def test_cmake_overrides_inherited_standard_and_lto(tmp_path, toolchain):
    """An interface library's options follow the target's own. The warnings are an SDK's."""
    platform = find_platform("rv32-lite").replace(compiler=toolchain)
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 4.4)
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        project(firmware C)
        add_compile_options(-std=c17 -flto -Os -Wall -Wextra -Werror)
        add_library(sdk INTERFACE)
        target_compile_options(sdk INTERFACE -std=c99)
        link_libraries(sdk)
        add_subdirectory("{paths.LIB}" xpqc)"""
    )
    configure(tmp_path, tmp_path / "build", platform, c_flags(platform), "-DXPQC_HARDWARE=lite")
    build(tmp_path / "build")
    assert_runs_on_spike(platform, tmp_path / "build/xpqc/libxpqc.a", tmp_path)


def test_exported_builds_turn_save_restore_off_with_vectors(exported, tmp_path):
    platform, lib = find_platform("rv32v"), exported("rv32v") / "lib"
    configure(lib, tmp_path, platform, f"{c_flags(platform)} -msave-restore")
    commands = json.loads((tmp_path / "compile_commands.json").read_text())
    texts = [entry["command"] for entry in commands if entry["file"].endswith(".c")]
    texts.append((lib / "clang-flags.txt").read_text())
    last_flags = {re.findall(r"-m(?:no-)?save-restore", text)[-1] for text in texts}
    assert last_flags == {"-mno-save-restore"}


def combinations(quick, *others):
    return pytest.mark.parametrize(("name", "toolchain"), [*quick, *(slow(*o) for o in others)])


@combinations([("rv32-full", "gcc")], ("rv32-max", "clang"), ("rv64b", "gcc"), ("rv64v", "clang"))
def test_add_subdirectory_cross_builds(exported, tmp_path, name, toolchain):
    platform, lib = find_platform(name).replace(compiler=toolchain), exported(name) / "lib"
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 4.4)
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        project(firmware C)
        add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:{";".join(target_flags(platform))}>" -Wall)
        add_subdirectory("{lib}" xpqc)"""
    )
    configure(tmp_path, tmp_path / "build", platform)
    assert_cmake_chooses(tmp_path / "build", lib, platform)
    build(tmp_path / "build")
    assert_runs_on_spike(platform, tmp_path / "build/xpqc/libxpqc.a", tmp_path)


@pytest.mark.parametrize("installed", [True, slow(False)])
def test_find_package_from_cpp(exported, tmp_path, installed):
    """An export for a chip builds for the host too."""
    host, prefix = find_platform("native").replace(compiler="gcc"), exported("rv32-lite") / "lib"
    if installed:
        configure(prefix, tmp_path / "library", host, "-DCMAKE_BUILD_TYPE=Debug")
        build(tmp_path / "library")
        run("cmake", "--install", tmp_path / "library", "--prefix", prefix := tmp_path / "prefix")
    (tmp_path / "main.cc").write_bytes(PROGRAM.read_bytes())
    (tmp_path / "CMakeLists.txt").write_text(
        """cmake_minimum_required(VERSION 4.4)
        project(tool CXX)
        find_package(xpqc REQUIRED)
        add_executable(tool main.cc)
        target_compile_options(tool PRIVATE -std=c++23 -Wall -Wextra -Wpedantic)
        target_link_libraries(tool xpqc::xpqc)"""
    )
    options = f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={tool('g++')}"
    configure(tmp_path, tmp_path / "build", host, *options)
    build(tmp_path / "build")
    run(tmp_path / "build/tool", status=expected_status())


@pytest.mark.parametrize(
    "header", sorted((paths.LIB / "include/xpqc").glob("*.h")), ids=lambda path: path.name
)
def test_a_header_stands_alone_in_cpp(header):
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Wold-style-cast", "-Werror", "-std=c++11"]
    run("clang", "-fsyntax-only", "-xc++", *strict, f"-I{header.parents[1]}", header)


@combinations([("rv32-lite", "clang")], ("rv32", "gcc"), ("rv64-full", "gcc"), ("rv32bv", "clang"))
def test_the_plain_list_builds(exported, tmp_path, name, toolchain):
    platform, lib = find_platform(name).replace(compiler=toolchain), exported(name) / "lib"
    command = [f"@{toolchain}-flags.txt", "@sources.txt", "-nostdlib", "-r", "-Wl,--unique"]
    command += ["-fuse-ld=lld"] * (toolchain == "clang")
    assert not run(compiler_of(platform), *command, "-o", tmp_path / "xpqc.o", cwd=lib)
    assert_runs_on_spike(platform, tmp_path / "xpqc.o", tmp_path)


each_design = pytest.mark.parametrize(
    ("name", "core", "target", "top"),
    [
        ("rv32-lite", "coprocessor", "lint_draft", "xpqc_xif_draft"),
        ("rv64-full", "coprocessor", "lint", "xpqc_xif"),
        ("rv32-max", "frodo", "lint", "xpqc_frodo"),
    ],
)


@each_design
def test_fusesoc_builds_the_core_file(exported, tmp_path, name, core, target, top):
    if find_spec("fusesoc") is None:
        raise ToolMissing("FuseSoC is not installed")
    rtl = exported(name) / "rtl"
    run("fusesoc", "--cores-root", rtl, "run", "--target", target, f"xpqc:ip:{core}", cwd=tmp_path)
    (arguments,) = tmp_path.rglob("*.vc")
    assert f"--top-module {top}" in arguments.read_text().splitlines()


@each_design
def test_the_rtl_is_clean_on_its_own(exported, name, core, target, top):
    rtl = exported(name) / "rtl"
    run("verilator", "--lint-only", "-Wall", "-F", rtl / f"{core}.f", "--top-module", top)

    slang = pyslang.driver.Driver()
    slang.addStandardArgs()
    options = shlex.join(["slang", "-F", str(rtl / f"{core}.f"), "--top", top, "-Werror"])
    assert slang.parseCommandLine(options, pyslang.driver.CommandLineOptions())
    assert slang.processOptions()
    assert slang.parseAllSources()
    assert slang.runFullCompilation(quiet=True)


def test_an_export_holds_what_its_platform_needs(exported):
    assert [path.name for path in exported("rv32").iterdir()] == ["lib"]
    assert not (exported("rv32-full") / "rtl/frodo").exists()
    assert list((exported("rv32-full") / "rtl/patches/cv32e40x").glob("*.patch"))
    for path in exported("rv32-max").rglob("*"):
        if path.is_file():
            assert not re.search(f"{re.escape(str(paths.ROOT))}/|xpqc_soc", path.read_text()), path


@pytest.mark.parametrize("obstacle", ["lib/src/kem/kem.c", "rtl"])
def test_nothing_is_overwritten(xpqc, tmp_path, obstacle):
    (mine := tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    done = xpqc("export", "--platform", "rv32-lite", tmp_path)
    assert (done.status, done.stderr) == (
        2,
        f"xpqc: {mine} is in the way; export into a new folder\n",
    )
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


def test_an_export_may_be_repeated_beside_other_files(xpqc, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for _ in range(2):
        assert xpqc("export", "--platform", "rv32-lite", tmp_path).status == 0
    assert {path.name for path in tmp_path.iterdir()} == {"lib", "rtl", "notes.txt"}


def guide_blocks(language):
    return "".join(code_blocks("docs/firmware.md", language))


def test_the_guides_c_compiles(tmp_path):
    (source := tmp_path / "guide.c").write_text(guide_blocks("c"))
    run("clang", "-fsyntax-only", "-Wall", "-Werror", f"-I{paths.LIB / 'include'}", source)


@pytest.mark.slow
def test_the_guides_commands_work(tmp_path):
    gcc_folder = tool(RISCV_GCC).parent
    prelude = f'PATH="$PATH:{gcc_folder}"; xpqc() {{ python -m xpqc "$@"; }}\n'
    run("sh", "-ec", prelude + guide_blocks("sh"), cwd=tmp_path)
    assert (tmp_path / "sdk/lib/libxpqc.a").exists()
