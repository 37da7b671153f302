"""Copies of the sources of a Verilator or Yosys run, under plain relative names.

The tool reads only the copies, and the cache key is a digest of the same bytes. So no input is left
out of the key, and neither tool sees the location of the checkout or of the cache, in which they
would expand `$` and wildcards.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from xpqc import paths
from xpqc.cache import digest
from xpqc.settings import cache_dir

STAGING_DIRECTORY = "sources"

_HEADER_SUFFIXES = (".svh", ".vh")


class StagedSources:
    """`files`, the headers beside them, and everything under `include_directories`."""

    def __init__(self, files: Iterable[Path], include_directories: Iterable[Path] = ()) -> None:
        self._roots = {f"{cache_dir()}/": "", f"{paths.ROOT}/": ""}
        files = list(files)
        for directory in dict.fromkeys(file.parent for file in files):
            self.get_name(directory)
            files += sorted(path for path in directory.iterdir() if path.suffix in _HEADER_SUFFIXES)
        for directory in include_directories:
            self.get_name(directory)
            files += sorted(filter(Path.is_file, directory.rglob("*")))
        self._contents = {self.get_name(file): file.read_bytes() for file in dict.fromkeys(files)}

    def get_name(self, path: Path) -> str:
        """Of a staged file or directory, relative to the directory that `write_files` is given."""
        text = f"{path}/"
        root = max(filter(text.startswith, self._roots), key=len, default=text)
        prefix = self._roots.setdefault(root, f"external{len(self._roots)}/")
        return f"{STAGING_DIRECTORY}/{prefix}{text.removeprefix(root)}".removesuffix("/")

    def compute_digest(self) -> str:
        hashes = (hashlib.sha256(content).hexdigest() for content in self._contents.values())
        return digest(*self._contents, *hashes)

    def write_files(self, directory: Path) -> None:
        for name, content in self._contents.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(content)
