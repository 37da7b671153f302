"""Caches a compilation or a link, whose inputs are known only after it has run.

The command is the key of a manifest, which lists what the last run depended on. The command and the
current state of those inputs are the key of the output.
"""

import json
import os
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from stat import S_ISREG

from xpqc import paths
from xpqc.cache import build_once, building, create_scratch_directory, digest, entry_path, hash_file
from xpqc.eviction import use
from xpqc.settings import get_tools_directory

OUTPUT_NAME = "output"

_ROOT_PREFIX = f"{paths.ROOT}/"
_SHARED_LIBRARY = re.compile(r"\.so[.\d]*$")


@dataclass(frozen=True)
class Manifest:
    """The inputs of a step. Paths in the checkout are relative, so that checkouts share entries.

    Every name is looked up in every directory. That covers a header or a library which did not
    exist when the step ran, and which would now be found first.
    """

    files: list[str]
    programs: list[str]
    directories: list[str]  # Each is empty or ends in "/".
    names: list[str]

    @classmethod
    def create(
        cls,
        files: Iterable[Path],
        programs: Iterable[Path],
        directories: Iterable[Path],
        names: Iterable[str],
    ) -> Manifest:
        """Leaves out the pinned tools, whose directory is named after their content."""
        pinned_prefix = f"{get_tools_directory()}/"

        def relocate_paths(texts: Iterable[str]) -> list[str]:
            unpinned = (text for text in texts if not text.startswith(pinned_prefix))
            return sorted({text.removeprefix(_ROOT_PREFIX) for text in unpinned})

        return cls(
            relocate_paths(map(str, files)),
            relocate_paths(map(str, programs)),
            relocate_paths(f"{directory}/" for directory in directories),
            sorted(set(names)),
        )


def _resolve_path(path: str) -> str:
    return path if path.startswith("/") else _ROOT_PREFIX + path


class Snapshot:
    """The state of the file system for one batch of steps. Each path is examined once. Paths are
    strings here, since `Path` objects would take most of a warm run's time."""

    def __init__(self) -> None:
        self._states: dict[str, str] = {}
        self._lookups: dict[str, tuple[set[str], set[str]]] = {}
        self.change_times_ns: set[int] = set()

    def _get_state(self, path: str, is_program: bool) -> str:
        """Programs and shared libraries are too large to hash on every run."""
        if path not in self._states:
            self._states[path] = "unreadable"
            with suppress(OSError):
                status = os.stat(absolute_path := _resolve_path(path))  # noqa: PTH116
                if S_ISREG(status.st_mode):
                    self.change_times_ns.add(status.st_ctime_ns)
                    self._states[path] = (
                        f"{status.st_size} {status.st_mtime_ns}"
                        if is_program or _SHARED_LIBRARY.search(path)
                        else hash_file(absolute_path, status)
                    )
        return self._states[path]

    def _find_names(self, directory: str, names: set[str]) -> set[str]:
        checked, found = self._lookups.setdefault(directory, (set(), set()))
        prefix = _resolve_path(directory)
        found.update(name for name in names - checked if os.access(prefix + name, os.F_OK))
        checked |= names
        return found & names

    def compute_output_key(self, step_key: str, manifest: Manifest) -> str:
        files, names = set(manifest.files), set(manifest.names)
        for directory in manifest.directories:
            files.update(directory + name for name in self._find_names(directory, names))
        states = (
            f"{path}\0{self._get_state(path, path in manifest.programs)}"
            for path in sorted(files.union(manifest.programs))
        )
        return digest(step_key, "\0".join(states))


def find_output(kind: str, step_key: str, snapshot: Snapshot) -> Path | None:
    """The cached output of the step, if its inputs are as they were in an earlier run."""
    manifest_path = entry_path("manifests", step_key)
    if not use(manifest_path):
        return None
    manifest = Manifest(**json.loads(manifest_path.read_bytes()))
    entry = entry_path(kind, snapshot.compute_output_key(step_key, manifest))
    return entry / OUTPUT_NAME if use(entry) else None


def build_output(kind: str, step_key: str, run_step: Callable[[Path], Manifest | None]) -> Path:
    """The output of the step. Two outputs with the same path have the same content.

    `run_step` writes `OUTPUT_NAME` into the empty directory that it is given. If it cannot list its
    inputs it returns None. Then, or if an input changed while it ran, the next build runs it again,
    and the output's path is a digest of the files in that directory.
    """
    manifest_path = entry_path("manifests", step_key)
    with building(manifest_path), create_scratch_directory(manifest_path) as scratch:
        if output := find_output(kind, step_key, Snapshot()):
            return output
        start_ns, snapshot = time.time_ns(), Snapshot()
        manifest = run_step(scratch)
        key = snapshot.compute_output_key(step_key, manifest) if manifest else None
        end_ns = time.time_ns()
        if key is None or any(start_ns <= ns <= end_ns for ns in snapshot.change_times_ns):
            manifest, key = None, digest(step_key, *sorted(scratch.iterdir()))
        entry = build_once(kind, key, (scratch / OUTPUT_NAME).move_into)
        if manifest:
            (scratch / "manifest").write_text(json.dumps(asdict(manifest)), encoding="ascii")
            (scratch / "manifest").replace(manifest_path)
        return entry / OUTPUT_NAME
