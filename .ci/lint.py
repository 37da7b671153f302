"""Runs the linters: all of them, or those named. `format` rewrites files in place."""

import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from xpqc import paths
from xpqc.firmware import compile_flags
from xpqc.library import library_files, target_flags
from xpqc.platforms import Platform, builtin_platforms
from xpqc.settings import job_count
from xpqc.simulators.verilator import design_arguments
from xpqc.toolchain import tool

Commands = Iterator[list[str | Path]]

PYTHON = [sys.executable, "-m"]


def hand_written_c() -> list[Path]:
    folders = ("examples", "firmware", "isa", "lib", "sim", "tests")
    files = (path for folder in folders for path in sorted((paths.ROOT / folder).rglob("*")))
    suffixes = (".c", ".cc", ".cpp", ".h")
    return [f for f in files if f.suffix in suffixes and not {"generated", "build"} & set(f.parts)]


def python() -> Commands:
    yield [*PYTHON, "ruff", "check", "--quiet"]
    yield [*PYTHON, "ruff", "format", "--check", "--quiet"]
    yield [*PYTHON, "mypy", "--no-error-summary"]


def clang_format() -> Commands:
    yield [tool("clang-format"), "--dry-run", "--Werror", *hand_written_c()]


def clang_tidy() -> Commands:
    """Each file once, with the flags of the first platform that uses it."""
    remaining = set(hand_written_c())
    for platform in builtin_platforms().values():
        is_native = platform.core == "native"
        flags = compile_flags(platform) + system_headers(platform)
        firmware = [
            path
            for path in sorted(paths.FIRMWARE.rglob("*.c"))
            if is_native == ("native" in (path.stem, path.parent.name))
        ]
        for path in library_files(platform) + firmware:
            if path in remaining:
                remaining.remove(path)
                yield [tool("clang-tidy"), "--quiet", path, "--", *flags]


def system_headers(platform: Platform) -> list[str]:
    """The linter is installed apart from the compiler, and does not find its headers."""
    command: list[str | Path] = [tool("clang"), *target_flags(platform), "-E", "-v", "-xc", "-"]
    report = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    folders = report.split("<...> search starts here:")[1].split("End of search list")[0]
    return [f"-isystem{folder.strip()}" for folder in folders.strip().splitlines()]


def verilator() -> Commands:
    for platform in builtin_platforms().values():
        if "rtl" in platform.sims:
            yield [
                tool("verilator"),
                "--lint-only",
                "-Wall",
                "--quiet",
                *design_arguments(platform),
            ]


def rewrite() -> Commands:
    yield [*PYTHON, "ruff", "format", "--quiet"]
    yield [tool("clang-format"), "-i", *hand_written_c()]


LINTERS = {
    "python": python,
    "clang-format": clang_format,
    "clang-tidy": clang_tidy,
    "verilator": verilator,
}


def passes(command: list[str | Path]) -> bool:
    done = subprocess.run(command, cwd=paths.ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main(names: list[str]) -> int:
    failed = False
    with ThreadPoolExecutor(job_count()) as pool:
        for name in names or LINTERS:
            results = list(pool.map(passes, (LINTERS | {"format": rewrite})[name]()))
            print(f"{name}: {results.count(True)} of {len(results)} runs clean", flush=True)
            failed |= not all(results)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
