"""A copy of the library and the RTL that builds without this package."""

import os
import shlex
from collections.abc import Iterable
from pathlib import Path

from xpqc import paths, rtl
from xpqc.arguments import check_arguments
from xpqc.errors import InputError
from xpqc.library import FINAL_FLAGS, INCLUDE_FOLDERS, get_user_flags, library_files, target_flags
from xpqc.output import write_files
from xpqc.platforms import Platform, builtin_platforms

Files = dict[Path, bytes]  # By path within the export.

_HARDWARE_OF_BACKEND = {"frodo": "max", "full": "full", "lite": "lite"}


def _text(lines: Iterable[object]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _copies(files: Iterable[Path]) -> Files:
    return {path.relative_to(paths.ROOT): path.read_bytes() for path in files if path.is_file()}


def _cmake_defaults(platform: Platform) -> bytes:
    fitted = (
        name for backend, name in _HARDWARE_OF_BACKEND.items() if backend in platform.backends
    )
    lines = [f"set(exported_hardware {next(fitted, 'none')})"]
    if platform not in builtin_platforms().values():
        lines.append(f"set(exported_backends {' '.join(platform.backends)})")
    return _text(["# The defaults of the platform that this copy was exported for.", *lines])


def _library(platform: Platform) -> Files:
    files = _copies(paths.LIB.rglob("*"))
    lib = Path("lib")
    files[lib / "cmake/platform.cmake"] = _cmake_defaults(platform)
    files[lib / "sources.txt"] = _text(p.relative_to(paths.LIB) for p in library_files(platform))
    for compiler in ("clang", "gcc"):
        flags = target_flags(platform.replace(compiler=compiler))
        flags += [f"-O{platform.optimization}", "-ffunction-sections", "-fdata-sections"]
        flags += [f"-I{folder.relative_to(paths.LIB)}" for folder in INCLUDE_FOLDERS]
        flags += [*get_user_flags(platform), *FINAL_FLAGS]
        files[lib / f"{compiler}-flags.txt"] = _text(map(shlex.quote, flags))
    return files


def _core(name: str, description: str, sources: list[Path], *rest: str) -> Files:
    """A FuseSoC core file. `rest` goes on from within its file set."""
    lines = ["CAPI=2:", f"name: xpqc:ip:{name}", f"description: {description}", ""]
    lines += ["filesets:", "  rtl:", "    file_type: systemVerilogSource", "    files:"]
    lines += [f"      - {path.relative_to(paths.RTL)}" for path in sources]
    return {Path("rtl", f"xpqc_{name}.core"): _text([*lines, *rest])}


def _design(
    name: str, description: str, sources: list[Path], tops: dict[str, str], **parameters: int
) -> Files:
    """A design's sources, their list, and its core, with a lint target for each top module."""
    lines = ["    depend: [xpqc:ip:keccak]", "", "parameters:"]
    for parameter, value in parameters.items():
        lines.append(f"  {parameter}: {{datatype: int, paramtype: vlogparam, default: {value}}}")
    lines += ["", "targets:", "  default:", "    filesets: [rtl]"]
    for target, top in tops.items():
        lines += [f"  {target}:", "    filesets: [rtl]", f"    toplevel: {top}"]
        lines += [f"    parameters: [{', '.join(parameters)}]", "    flow: lint"]
        lines += ["    flow_options: {tool: verilator, verilator_options: [-Wall]}"]
    keccak = rtl.sources("keccak")
    files = _core(name, description, [path for path in sources if path not in keccak], *lines)
    files[Path("rtl", f"{name}.f")] = _text(path.relative_to(paths.RTL) for path in sources)
    return files | _copies(sources)


def _hardware(platform: Platform) -> Files:
    files: Files = {}
    if platform.coprocessor:
        files |= _design(
            "coprocessor",
            "The Xpqc coprocessor, with its adapters for CV-X-IF 1.0 and for the draft",
            rtl.coprocessor_sources(),
            {"lint": "xpqc_xif", "lint_draft": "xpqc_xif_draft"},
            Xlen=platform.xlen,
            SpongeRounds=platform.sponge_rounds,
        )
        patch = Path(platform.core, "core.patch")
        if platform.core != "none":
            files["rtl/patches" / patch] = (paths.SIM / "verilator" / patch).read_bytes()
    if platform.frodo_cores:
        files |= _design(
            "frodo",
            "The FrodoKEM processor",
            rtl.frodo_sources(),
            {"lint": "xpqc_frodo"},
            Cores=platform.frodo_cores,
        )
    if files:
        default_target = "", "targets:", "  default:", "    filesets: [rtl]"
        files |= _core("keccak", "One round of Keccak", rtl.sources("keccak"), *default_target)
    return files


@check_arguments
def export(platform: Platform, folder: str | Path) -> list[Path]:
    """Writes `lib`, and `rtl` if the platform has Xpqc hardware, and returns those folders.

    If a file is in the way, and does not already hold what would be written, nothing is written.
    A failed write leaves nothing either.
    """
    files = _library(platform) | _hardware(platform)
    parts = sorted({name.parts[0] for name in files})
    files |= {Path(part, "LICENSE"): (paths.ROOT / "LICENSE").read_bytes() for part in parts}

    missing = {}
    for name, content in sorted(files.items()):
        path = Path(folder, name)
        in_the_way = [p for p in path.parents if os.path.lexists(p) and not p.is_dir()]
        if not os.path.lexists(path):
            missing[path] = content
        elif not path.is_file() or path.read_bytes() != content:
            in_the_way.append(path)
        if in_the_way:
            raise InputError(f"{in_the_way[0]} is in the way; export into a new folder")
    write_files(missing)
    return [Path(folder, part) for part in parts]
