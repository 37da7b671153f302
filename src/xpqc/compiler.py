"""Compiles and links through the cache, one object file at a time."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from xpqc import paths
from xpqc.cache import digest
from xpqc.dependencies import (
    Invocation,
    find_compile_inputs,
    find_link_inputs,
    is_linker_driver,
    query_compiler,
)
from xpqc.errors import BuildError
from xpqc.manifest import OUTPUT_NAME, Manifest, Snapshot, build_output, find_output
from xpqc.settings import job_count
from xpqc.toolchain import check_cache_path, identity, run_tool

# The working directory of a step whose source and flags are all the project's own.
_NEUTRAL_DIRECTORY = Path("/")


@dataclass(frozen=True)
class Unit:
    """A source file and how to compile it. A unit with a user's source or flags needs the user's
    `working_directory`, from which relative paths start."""

    source: Path
    compiler: Path
    flags: Sequence[str]
    working_directory: Path | None = None


def _compute_step_key(
    program_identity: str, working_directory: Path | None, *arguments: str | Path
) -> str:
    """Checkouts share the project's own steps, so the key omits the location of the checkout. They
    do not share a user's, which may name a file of one checkout by its absolute path."""
    if working_directory:
        return digest(program_identity, *map(str, (paths.ROOT, working_directory, *arguments)))
    root, include_root = f"{paths.ROOT}/", f"-I{paths.ROOT}/"
    words = (
        f"{argument}/".removeprefix(root)
        if isinstance(argument, Path)
        else argument.replace(include_root, "-I\0")
        for argument in (_NEUTRAL_DIRECTORY, *arguments)
    )
    return digest(program_identity, "\0".join(words))


def _check_known_path_errors(unit: Unit, directory: Path, error: BuildError) -> None:
    """Replaces the error of a compiler that misread a path with one that names the cause."""
    name = unit.source.name
    if "clang" in unit.compiler.name:
        if name.startswith("@") and (directory / name[1:]).exists():
            raise BuildError(
                f"{name}: clang reads the leading '@' as naming the response file {name[1:]}; "
                "rename the source"
            ) from error
    elif ": Error: " in str(error):  # From the assembler. GCC does not escape its line markers.
        directories = (flag[2:] for flag in unit.flags if flag.startswith("-I"))
        if path := next((path for path in (str(unit.source), *directories) if '"' in path), None):
            raise BuildError(
                f"{path!r}: GCC misreads inline assembly with '\"' in its path"
            ) from error


def _compile(unit: Unit, step_key: str, query: Callable[..., Invocation]) -> Path:
    directory = unit.working_directory or _NEUTRAL_DIRECTORY

    def run_compiler(scratch: Path) -> Manifest | None:
        rule = scratch / "dependencies"
        listing = ["-MD", "-MT", "object", "-MF", str(rule), f"-ffile-prefix-map={paths.ROOT}/="]
        files = "-c", unit.source, "-o", scratch / OUTPUT_NAME
        try:
            warnings = run_tool([unit.compiler, *unit.flags, *listing, *files], cwd=directory)
        except BuildError as error:
            _check_known_path_errors(unit, directory, error)
            raise
        sys.stderr.write(warnings)
        invocation = query(unit.compiler, tuple(unit.flags), unit.source.suffix, directory)
        manifest = find_compile_inputs(invocation, unit.source, rule, directory)
        if manifest is None and any(word.startswith("-flto") for word in invocation.words):
            # The linker will run the assembler, so an equal object may give another program.
            (scratch / "nonce").write_bytes(os.urandom(16))
        return manifest

    return build_output("objects", step_key, run_compiler)


def compile_all(units: Sequence[Unit]) -> list[Path]:
    """The object files of the units. Those not in the cache are compiled in parallel."""
    # These memos last for one call, so the next call sees every edit.
    snapshot, get_identity, query = Snapshot(), cache(identity), cache(query_compiler)
    keys = [
        _compute_step_key(
            get_identity(unit.compiler), unit.working_directory, unit.source, *unit.flags
        )
        for unit in units
    ]
    found = [find_output("objects", key, snapshot) for key in keys]
    pool = ThreadPoolExecutor(job_count())
    try:
        jobs = [
            path or pool.submit(_compile, unit, key, query)
            for unit, key, path in zip(units, keys, found, strict=True)
        ]
        return [job if isinstance(job, Path) else job.result() for job in jobs]
    finally:
        pool.shutdown(cancel_futures=True)


def link(
    linker: Path,
    objects: Sequence[Path],
    flags: Sequence[str | Path],
    working_directory: Path | None = None,
) -> Path:
    """An executable. `objects` must come from `compile_all`. `working_directory` is as in Unit."""
    directory = working_directory or _NEUTRAL_DIRECTORY

    def run_linker(scratch: Path) -> Manifest | None:
        check_cache_path("ld.lld", "%")  # It replaces each with a random digit.
        rule = scratch / "dependencies"
        listing = ["-Xlinker"] * is_linker_driver(linker) + [f"--dependency-file={rule}"]
        run_tool([linker, *objects, *flags, *listing, "-o", scratch / OUTPUT_NAME], cwd=directory)
        return find_link_inputs(linker, objects, [*map(str, flags)], rule, directory)

    object_keys = (path.parent.name for path in objects)
    key = _compute_step_key(identity(linker), working_directory, *object_keys, *flags)
    return find_output("programs", key, Snapshot()) or build_output("programs", key, run_linker)
