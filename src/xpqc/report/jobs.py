"""Runs measurements on all cores. Each is cached under what produced it, so a run resumes after
Ctrl-C, and after a change repeats only what that touched."""

import ast
import json
import os
from collections.abc import Callable, Sequence
from functools import cache
from multiprocessing import get_context, parent_process
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from threading import Thread
from types import ModuleType
from typing import Any

from xpqc import bench
from xpqc.cache import build_once, digest
from xpqc.errors import XpqcError
from xpqc.firmware import build_server
from xpqc.platforms import Platform
from xpqc.schemes import HASHES, SCHEMES, find_scheme
from xpqc.settings import job_count
from xpqc.simulators.spike import build_spike
from xpqc.simulators.verilator import build_verilator
from xpqc.terminal import note, progress


@cache
def code_of(module: ModuleType) -> str:
    """What a module does, without its comments and its layout."""
    return ast.dump(ast.parse(Path(str(module.__file__)).read_bytes()))


@cache
def _program(platform: Platform, family: str) -> str:
    """A digest of all of a family's code, however it is called."""
    sets = [scheme for scheme in SCHEMES if scheme.family == family]
    ways = [bench.PLAIN]
    if sets[0].kind == "sign":
        ways += (bench.Variant(prehash=function.name, chunk=1) for function in HASHES)
    image = build_server(platform, {name for s in sets for way in ways for name in way.symbols(s)})
    return digest(*(content.hex() for _, content in image.segments))


@cache
def _simulator(platform: Platform, sim: str) -> Path:
    return build_verilator(platform) if sim == "rtl" else build_spike(platform.coprocessor)


def cached(
    measure: Callable[[], object], platform: Platform, sim: str, scheme: str, *rest: object
) -> Any:
    """What `measure` gives, as JSON. `rest` is all else that it depends on."""
    program, simulator = _program(platform, find_scheme(scheme).family), _simulator(platform, sim)
    key = digest(repr((platform, scheme, rest)), program, simulator, code_of(bench))

    def save(folder: Path) -> None:
        (folder / "result.json").write_text(json.dumps(measure()), encoding="utf-8")

    return json.loads((build_once("measurements", key, save) / "result.json").read_bytes())


def _exit_with_parent() -> None:
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)


def _initialize_worker() -> None:
    """The parent handles Ctrl-C. If it is killed, the worker must not finish its job."""
    signal(SIGINT, SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _attempt[Row](numbered: tuple[int, Callable[[], Row]]) -> tuple[int, Row | None, str | None]:
    number, job = numbered
    try:
        return number, job(), None
    except Exception as error:  # Whatever it is, the other jobs go on.
        return number, None, f"{job}: {error if isinstance(error, XpqcError) else repr(error)}"


def run_all[Row](
    description: str, jobs: Sequence[Callable[[], Row]], seconds: Sequence[float] = ()
) -> list[Row]:
    """The rows of the jobs that succeed, in order. The others are named on stderr. Those with the
    most expected `seconds` start first, so that no core is left with a long one at the end."""
    order = sorted(enumerate(jobs), key=lambda pair: -seconds[pair[0]] if seconds else 0)
    rows = {}
    with (
        progress(description, len(jobs)) as advance,
        get_context("spawn").Pool(job_count(), _initialize_worker) as pool,
    ):
        for number, row, failure in pool.imap_unordered(_attempt, order):
            if row is None:
                note(f"failed: {failure}")
            else:
                rows[number] = row
            advance()
    return [rows[number] for number in sorted(rows)]
