"""Builds programs for a platform: the request server, and users' own."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from xpqc import paths
from xpqc.cache import cached_text
from xpqc.compiler import Unit, compile_all, link
from xpqc.errors import InputError, ToolMissing
from xpqc.image import Image, undefined_symbols
from xpqc.library import (
    FINAL_FLAGS,
    GNU_C,
    INCLUDE_FOLDERS,
    family_of,
    get_user_flags,
    library_files,
    target_flags,
)
from xpqc.platforms import Platform
from xpqc.toolchain import RISCV_GCC, run_tool, tool

MAX_DATA_BYTES = 200 << 20

_BOARD_MAP = paths.FIRMWARE / "include/board_map.h"
_SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@cache
def _parse_board_constants(header: bytes) -> dict[str, str]:
    return dict(re.findall(r"#define BOARD_(\w+) (0x\w+)", header.decode()))


def board_constant(name: str) -> int:
    """A number of firmware/include/board_map.h."""
    return int(_parse_board_constants(_BOARD_MAP.read_bytes())[name], 16)


def compiler_of(platform: Platform) -> Path:
    is_cross_gcc = platform.compiler == "gcc" and platform.core != "native"
    return tool(RISCV_GCC if is_cross_gcc else platform.compiler)


def compile_flags(platform: Platform) -> list[str]:
    """The flags of every file of a program."""
    includes = [*INCLUDE_FOLDERS, paths.FIRMWARE / "include"]
    flags = [*target_flags(platform), f"-O{platform.optimization}", "-g", "-Wall", "-Wextra"]
    flags += [GNU_C, "-ffunction-sections", "-fdata-sections", "-fno-pie"]
    if platform.core != "native":
        includes.append(paths.FIRMWARE / "libc/include")
    if platform.compiler == "gcc":
        flags.append("-ffat-lto-objects")  # With -flto, since lld reads only the machine code.
    if platform.sanitize:
        # The server calls every function through one type, which `function` would report.
        flags += _SANITIZERS + ["-fno-sanitize=function"] * (platform.compiler == "clang")
    return [*flags, *(f"-I{folder}" for folder in includes), *get_user_flags(platform)]


def _get_working_directory(platform: Platform, has_own_sources: bool) -> Path | None:
    """Only what the user wrote can name a file by its path from the working directory."""
    return Path.cwd() if has_own_sources or platform.cflags else None


def _compile(
    platform: Platform, sources: Iterable[Path], *extra: str, are_own: bool = False
) -> list[Path]:
    compiler, flags = compiler_of(platform), [*compile_flags(platform), *extra]
    directory = _get_working_directory(platform, are_own)
    return compile_all([Unit(source, compiler, flags, directory) for source in sources])


def _compile_firmware(platform: Platform, *names: str, defines: Sequence[str] = ()) -> list[Path]:
    # Always optimised alike, so that the platform's options change only what is measured.
    flags = ["-O2", "-fno-lto", *defines]
    if platform.compiler == "clang" and platform.extensions & {"zve32x", "zve32f"}:
        flags.append("-mno-implicit-float")  # Or Clang 22 crashes on a copy of 64-bit fields.
    return _compile(platform, (paths.FIRMWARE / name for name in names), *flags)


def compile_library(platform: Platform, symbols: Iterable[str]) -> list[Path]:
    """Only the families that the symbols name, so that a first run is quick."""
    if platform.compiler == "clang" and "e" in platform.extensions and platform.has_vectors:
        raise InputError(f"Clang miscompiles the E base with vectors, which {platform.name} has")
    if platform.compiler == "gcc" and "vector" in platform.backends:
        header = run_tool([compiler_of(platform), "-print-file-name=include/riscv_vector.h"])
        if not Path(header.strip()).is_absolute():
            raise ToolMissing(f"{platform.name} needs RVV intrinsics, which this GCC lacks")
    return _compile(platform, library_files(platform, map(family_of, symbols)), *FINAL_FLAGS)


def _compile_own(platform: Platform, sources: Sequence[Path], *flags: str) -> list[Path]:
    for source in sources:
        if not source.is_file():
            raise InputError(f"{source}: no such file")
        if source.suffix not in (".c", ".S"):
            raise InputError(f"{source}: expected C (.c) or assembly (.S)")
        if source.stat().st_size == 0:
            raise InputError(f"{source}: the file is empty")
    return _compile(platform, (source.resolve() for source in sources), *flags, are_own=True)


def _link(
    platform: Platform, objects: list[Path], roots: Iterable[str] = (), *, has_own_sources: bool
) -> Image:
    """Links the objects with the board's support. `roots` are kept though nothing names them."""
    directory = _get_working_directory(platform, has_own_sources)
    flags = ["--gc-sections", *(f"--undefined={root}" for root in sorted(roots))]
    if platform.core == "native":
        objects = objects + _compile_firmware(platform, "native/board.c")
        flags.append("-znow")  # Binding a symbol at its first call would take kilobytes of stack.
        flags = [f"-Wl,{flag}" for flag in flags] + _SANITIZERS * platform.sanitize
        flags += ["-no-pie", "-fuse-ld=lld", *platform.cflags]
        return Image(link(compiler_of(platform), objects, flags, directory))
    names = "riscv/start.S", "riscv/board.c", "riscv/save_restore.S", "libc/string.c"
    board = _compile_firmware(platform, *names)
    start = board_constant("RAM")
    flags += ["--discard-locals", f"--defsym=board_ram_start={start:#x}"]
    flags += [f"--defsym=board_ram_end={start + board_constant('RAM_BYTES'):#x}", "-T"]
    script = paths.FIRMWARE / "riscv/link.ld"
    return Image(link(tool("ld.lld"), board + objects, [*flags, script], directory))


def build_server(platform: Platform, roots: Iterable[str], sources: Sequence[Path] = ()) -> Image:
    """The request server, with the symbols `roots` of the library and of `sources`."""
    symbols = set(roots)
    objects = _compile_own(platform, sources)
    named = symbols | (undefined_symbols(objects) if objects else set())
    if platform.core == "native":
        objects += _compile_firmware(platform, "server/helpers.c", "server/native.c")
    else:
        objects += _compile_firmware(platform, "server/helpers.c", "server/call.S")
        is_cva6 = ["-DSERVER_CVA6"] * (platform.core == "cva6")
        objects += _compile_firmware(platform, "server/riscv.c", defines=is_cva6)
        if sources:
            objects += _compile_firmware(platform, "libc/printf.c", "libc/runtime.c")
    objects += compile_library(platform, named)
    return _link(platform, objects, {*symbols, "server_arena"}, has_own_sources=bool(sources))


def _file_table(files: Sequence[Path]) -> Path:
    """Assembly that defines `board_files`."""
    names = [file.name for file in files]
    for file in files:
        if not file.is_file():
            raise InputError(f"{file}: no such file")
        if names.count(file.name) > 1:
            raise InputError(f"two data files are named {file.name}")
    if sum(file.stat().st_size for file in files) > MAX_DATA_BYTES:
        raise InputError(f"data files are at most {MAX_DATA_BYTES >> 20} MiB in all")

    def quoted(path: str | Path) -> str:
        return '"' + "".join(f"\\{byte:03o}" for byte in os.fsencode(path)) + '"'

    lines = ['.section .note.GNU-stack, "", %progbits', '.section .rodata.board_files, "a"']
    lines += [".balign 8", ".globl board_files", "board_files:"]
    lines += [f".dc.a .Lname{i}, .Lstart{i}, .Lend{i} - .Lstart{i}" for i in range(len(files))]
    lines += [".dc.a 0, 0, 0"]
    for i, file in enumerate(files):
        lines += [f".Lname{i}: .asciz {quoted(file.name)}", ".balign 8"]
        lines += [f".Lstart{i}: .incbin {quoted(file.resolve())}", f".Lend{i}:"]
    return cached_text("files.S", "\n".join([*lines, ""]))


def build_program(
    platform: Platform,
    sources: Sequence[Path],
    cflags: Sequence[str] = (),
    data: Sequence[Path] = (),
) -> Image:
    """A program with its own `main`. `cflags` apply to `sources` alone."""
    table = _file_table(data)
    # Hosted, so that `main` needs no return, but with no calls that the source does not make.
    objects = _compile_own(platform, sources, "-fhosted", "-fno-builtin", *cflags)
    objects += compile_library(platform, undefined_symbols(objects))
    objects += _compile(platform, [table], are_own=bool(data))
    objects += _compile_firmware(platform, "files.c")
    if platform.core != "native":
        objects += _compile_firmware(platform, "libc/printf.c", "libc/runtime.c")
    return _link(platform, objects, has_own_sources=True)


def library_footprint(platform: Platform, roots: Sequence[str]) -> tuple[int, int]:
    """The bytes of code and of static data that these symbols of the library bring with them,
    memcpy and memset included on RISC-V."""
    objects = compile_library(platform, roots)
    flags = ["--gc-sections", "--entry=0", *(f"--undefined={root}" for root in roots)]
    if platform.core == "native":
        flags.append("--unresolved-symbols=ignore-all")
    else:
        objects += _compile_firmware(platform, "riscv/save_restore.S", "libc/string.c")
    return Image(link(tool("ld.lld"), objects, flags)).footprint()
