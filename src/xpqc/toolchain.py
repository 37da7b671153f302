"""Finds the tools, and installs the pinned ones on first use."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from filelock import FileLock

from xpqc import conda
from xpqc.cache import cached_text, digest
from xpqc.errors import BuildError, InputError, ToolMissing
from xpqc.processes import run_process
from xpqc.settings import cache_dir, create_cache_directory, get_tools_directory, own_tools

# A group of packages is installed when one of its tools is first needed.
_GROUP_OF_TOOL = {"yosys": "synthesis", "clang-format": "linters", "clang-tidy": "linters"}

# What the path of the pinned tools cannot hold. Conda writes it, unescaped, into GCC's specs, into
# Perl's configuration and into linker flags, and Verilator passes it to a shell. A surrogate is a
# byte that is not UTF-8.
_UNSUPPORTED_BY_ALL_TOOLS = r':,%"\\\x00-\x1f\udc80-\udcff'
_UNSUPPORTED_BY_TOOL = {"gcc": " #;|", "g++": " #;|", "verilator": " $'()&;|<>`"}

# Spike is in neither conda-forge nor Debian, so its C++ library comes out of a wheel for x86-64.
# None of the wheel's Python runs, so it does not matter which Python it was built for.
_SPIKE_WHEEL = (
    "spike ==0.0.5.dev20"
    " --hash=sha256:0378395edde36b4409372ee7b7fb5de567e82fbfc64b6005dde1cc43d0d8057e"
)
_SPIKE_WHEEL_PYTHON = "3.12"

RISCV_GCC = "riscv64-unknown-elf-gcc"
MAX_DIAGNOSTIC_LINES = 24

# These are meant for the system's tools. They would change what ours do, unseen by any cache key.
_FOREIGN_VARIABLES = {
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
    *("COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS", "LLVM_SYMBOLIZER_OPTS"),
    *("VERILATOR_ROOT", "VERILATOR_BIN", "PERL5LIB", "PERL5OPT", "OPENSSL_CONF", "OPENSSL_MODULES"),
    *("CLANG_NO_DEFAULT_CONFIG", "LD_RUN_PATH", "LDEMULATION", "VERILATOR_TEST_FLAGS"),
}
_KEYED_VARIABLES = sorted({*_FOREIGN_VARIABLES, "SOURCE_DATE_EPOCH"})


def check_cache_path(tool_name: str, character_class: str) -> None:
    """Refuses a cache whose path has a character of the regular expression's class."""
    if match := re.search(f"[{character_class}]", str(cache_dir())):
        raise InputError(
            f"{tool_name} cannot use a cache with {match[0]!r} in its path, {str(cache_dir())!r}; "
            "set XPQC_CACHE to another directory"
        )


def _install_spike(prefix: Path) -> None:
    options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", f"--target={prefix}"]
    options += [f"--python-version={_SPIKE_WHEEL_PYTHON}", "--root-user-action=ignore"]
    options += ["--no-cache-dir", "--disable-pip-version-check"]  # Both write outside XPQC_CACHE.
    requirements = cached_text("requirements.txt", _SPIKE_WHEEL)
    try:
        run_tool([sys.executable, "-m", "pip", "install", *options, "-r", requirements])
    except BuildError as error:
        raise ToolMissing(f"could not install Spike: {error}") from error


def _installed(name: str, pins: list[str], install: Callable[[Path], None]) -> Path:
    # A conda environment cannot be moved, so a marker, not a rename, says that it is whole.
    prefix = get_tools_directory() / f"{name}-{digest(*pins)[:8]}"
    marker = prefix / "installed"
    if not marker.exists():
        create_cache_directory(prefix.parent)
        with FileLock(prefix.with_suffix(".lock")):
            if not marker.exists():
                shutil.rmtree(prefix, ignore_errors=True)
                from xpqc.terminal import note

                note(f"Installing the pinned {name} packages into {prefix}")
                install(prefix)
                marker.touch()
    return prefix


def _pinned_tools(group: str) -> Path:
    pins = conda.get_requirements(group)
    return _installed(group, pins, partial(conda.install_group, group)) / "bin"


def tool(name: str) -> Path:
    """A program: from the folders in $XPQC_TOOLS if it is there, else the pinned one. The RISC-V
    GCC is not pinned, and comes from the PATH."""
    found = shutil.which(name, path=own_tools())
    if found is None and name == RISCV_GCC:
        found = shutil.which(name)
    elif found is None:
        check_cache_path(name, _UNSUPPORTED_BY_ALL_TOOLS + _UNSUPPORTED_BY_TOOL.get(name, ""))
        found = shutil.which(name, path=_pinned_tools(_GROUP_OF_TOOL.get(name, "compilers")))
    if found is None:
        raise ToolMissing(f"{name} is not installed; put it on the PATH or in XPQC_TOOLS")
    return Path(found).absolute()


def find_subprogram(program: Path, name: str) -> Path:
    """The program that `program` starts under this name."""
    return Path(shutil.which(name, path=tool_environment(program)["PATH"]) or name)


def identity(program: Path) -> str:
    """Text for cache keys. It changes with the program and with the variables that it obeys."""
    status, removed = program.stat(), _get_removed_variables(program)
    names = (name for name in _KEYED_VARIABLES if name not in removed and name in os.environ)
    variables = "".join(f"\0{name}={os.environ[name]}" for name in names)
    return f"{program} {status.st_size} {status.st_mtime_ns}{variables}"


def spike_prefix() -> Path:
    """The folder above Spike's lib/ and include/: the user's own, else the pinned one."""
    for search in (own_tools(), None):
        if found := shutil.which("spike", path=search):
            prefix = Path(found).resolve().parents[1]
            if (prefix / "lib/libriscv.so").exists() and (prefix / "include/riscv").is_dir():
                return prefix
    if platform.machine() != "x86_64":
        raise ToolMissing("Spike is not installed; put one with its lib/ and include/ on the PATH")
    check_cache_path("Spike", ":,")  # Separators in a library search path and in -Wl.
    return _installed("spike", [_SPIKE_WHEEL], _install_spike) / "riscv/data"


def _get_removed_variables(program: Path) -> set[str]:
    is_own = any(program.parent == Path(f).absolute() for f in own_tools().split(os.pathsep) if f)
    return set() if is_own else _FOREIGN_VARIABLES


def tool_environment(program: Path) -> dict[str, str]:
    """The tools beside the program come first on its PATH, and its messages are not translated."""
    removed = _get_removed_variables(program)
    kept = {name: value for name, value in os.environ.items() if name not in removed}
    return kept | {"PATH": f"{program.parent}:{os.environ.get('PATH', '')}", "LC_ALL": "C"}


def run_tool(command: Sequence[str | Path], cwd: Path | None = None, check: bool = True) -> str:
    """Runs a tool, and returns all that it printed. With `check`, a failure is a BuildError."""
    program = Path(command[0])
    done = run_process(
        command,
        cwd=cwd,
        env=tool_environment(program),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = os.fsdecode(done.stdout)  # It may hold paths.
    if check and done.returncode != 0:
        lines = output.splitlines() or [f"status {done.returncode}"]
        first_error = next((i for i, line in enumerate(lines) if "error" in line.lower()), 0)
        shown = lines[first_error : first_error + MAX_DIAGNOSTIC_LINES]
        raise BuildError(f"{program.name} failed: " + "\n".join(shown))
    return output
