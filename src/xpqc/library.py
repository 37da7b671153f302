"""Which files of the C library a platform uses, and the flags that they need."""

from collections.abc import Iterable
from pathlib import Path

from xpqc import paths
from xpqc.kernel_table import choose_kernels
from xpqc.platforms import Platform

INCLUDE_FOLDERS = (paths.LIB / "include", paths.LIB / "src", paths.LIB / "kernels")

# C23, as GCC 12 spells it. Debian's RISC-V GCC is that old, so chips' code keeps to what it knows.
STRICT_C, GNU_C = "-std=c2x", "-std=gnu2x"

# These come after the user's flags. Link-time optimisation could move secrets into a caller's
# frame, which no wipe reaches.
FINAL_FLAGS = STRICT_C, "-fno-lto"

_FAMILY_OF_PREFIX = {
    "mlkem": "mlkem",
    "mldsa": "mldsa",
    "slhdsa": "slhdsa",
    "hqc": "hqc",
    "frodo": "frodokem",
    "efrodo": "frodokem",
}
FAMILIES = frozenset(_FAMILY_OF_PREFIX.values())


def family_of(name: str) -> str | None:
    """The family of a folder, a kernel or a symbol, told by its prefix. None if it is shared."""
    letters = name.removeprefix("xpqc_").replace("_", "")
    return next((f for prefix, f in _FAMILY_OF_PREFIX.items() if letters.startswith(prefix)), None)


def kernel_files(platform: Platform) -> dict[str, Path]:
    """The file of each kernel, by its stem. The first back end that has a stem wins."""
    return choose_kernels(platform.backends, platform.xlen, platform.features)


def library_files(platform: Platform, families: Iterable[str | None] = FAMILIES) -> list[Path]:
    """The shared sources, and those of the given families."""
    wanted = {None, *families}
    sources = sorted((paths.LIB / "src").glob("*/*.c" if platform.core == "native" else "*/*.[cS]"))
    return [path for path in sources if family_of(path.parent.name) in wanted] + [
        path for stem, path in kernel_files(platform).items() if family_of(stem) in wanted
    ]


def target_flags(platform: Platform) -> list[str]:
    """The flags that select the platform's ISA and ABI, for its compiler."""
    if platform.core == "native":
        return []
    letters, *named = platform.isa.split("_")
    march = "_".join(dict.fromkeys([letters, "zicsr", "zifencei", *named]))
    abi, model = ("ilp32", "medlow") if platform.xlen == 32 else ("lp64", "medany")
    abi += "e" * ("e" in platform.extensions)
    flags = [f"-march={march}", f"-mabi={abi}", f"-mcmodel={model}", "-mstrict-align"]
    if platform.compiler == "clang":
        flags.insert(0, f"--target=riscv{platform.xlen}-unknown-elf")
    return [*flags, "-ffreestanding"]


def get_user_flags(platform: Platform) -> list[str]:
    """The platform's `cflags`, and what must override them."""
    # With -msave-restore, Clang 22 spills vector registers over the saved scalar ones.
    return [*platform.cflags, *["-mno-save-restore"] * platform.has_vectors]
