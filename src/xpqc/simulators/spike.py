"""Spike's processor library with our extension, in the harness."""

import mmap
from pathlib import Path

from xpqc import paths
from xpqc.cache import digest
from xpqc.compiler import Unit, compile_all, link
from xpqc.platforms import Platform
from xpqc.simulators import HARNESS, HARNESS_FLAGS
from xpqc.toolchain import identity, spike_prefix, tool

_SYMBOL_OF_OLD_STRING_ABI = b"_ZNK14disassembler_t11disassembleE6insn_t"
_TAINT_FLAGS = (
    *("-std=c23", "-O2", "-Wall"),
    f"-I{paths.FIRMWARE / 'include'}",
    f"-I{paths.LIB / 'src'}",
)


def _uses_old_string_abi(library: Path) -> bool:
    """The wheel's build does. Code built for the other ABI links, and then misreads its objects."""
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
        return content.find(_SYMBOL_OF_OLD_STRING_ABI) >= 0


def build_spike(with_extension: bool) -> Path:
    prefix = spike_prefix()
    library = prefix / "lib/libriscv.so"
    flags = [
        *HARNESS_FLAGS,
        f"-isystem{prefix / 'include'}",
        f"-D_GLIBCXX_USE_CXX11_ABI={int(not _uses_old_string_abi(library))}",
        f"-DSPIKE_BUILD={digest(identity(library))}",  # Only to rebuild when Spike changes.
    ]
    sources = [HARNESS, paths.SIM / "spike/main.cc"]
    sources += [paths.SIM / "spike/extension.cc"] * with_extension
    units = [Unit(source, tool("g++"), flags) for source in sources]
    units += [Unit(c, tool("gcc"), _TAINT_FLAGS) for c in sorted(paths.SIM.glob("taint/*.c"))]
    objects = compile_all(units)
    libraries = [
        f"-L{library.parent}",
        "-Xlinker",
        f"-rpath={library.parent}",
        "-lriscv",
        "-pthread",
    ]
    return link(tool("g++"), objects, libraries)


def spike_isa(platform: Platform, allow_misaligned: bool = False) -> str:
    """The platform's ISA as Spike spells it."""
    extensions = platform.extensions
    if "v" in extensions:
        extensions |= {"f", "d"}
    letters = f"rv{platform.xlen}" + "".join(x for x in "iemafdqcbvh" if x in extensions)
    named = platform.isa.split("_")[1:]
    if platform.has_vectors:
        named.append(f"zvl{platform.vlen}b")
    named += ["zicsr", "zifencei", "zicntr"] + ["zicclsm"] * allow_misaligned
    named += ["xxpqc"] * platform.coprocessor + ["xxpqcsponge"] * (platform.sponge_rounds > 0)
    return "_".join(dict.fromkeys([letters, *named]))
