"""Chooses the kernels of a list of back ends, and checks them against lib/kernels/kernels.txt.

lib/cmake/kernels.cmake applies the same rules to the same table.
"""

import os
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from xpqc import paths
from xpqc.errors import InputError, unknown_name

TABLE_PATH = paths.LIB / "kernels/kernels.txt"

# As a platform file spells each need that is not simply the name of an extension.
_NEED_DESCRIPTIONS = {
    "i": "a RISC-V core with the I base",
    "rv32": "RV32",
    "v": "the V extension",
    "zmmul": "M or Zmmul",
    "xpqc": "coprocessor = true",
    "sponge": "sponge_rounds",
    "frodo": "frodo_cores",
}


@dataclass(frozen=True)
class Layout:
    domain: str
    name: str
    condition: str  # A need or a kernel. Empty if the layout always applies.


@dataclass(frozen=True)
class Declaration:
    """A row of the table."""

    needs: tuple[str, ...] = ()
    layouts: tuple[Layout, ...] = ()


def _parse_layout(token: str) -> Layout:
    assignment, _, condition = token.partition("@")
    domain, _, name = assignment.partition("=")
    return Layout(domain, name, condition)


@cache
def read_declarations() -> dict[str, Declaration]:
    """By `back end/kernel`."""
    lines = TABLE_PATH.read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return {
        kernel: Declaration(
            needs=tuple(token for token in tokens if "=" not in token),
            layouts=tuple(_parse_layout(token) for token in tokens if "=" in token),
        )
        for kernel, *tokens in rows
    }


def _get_declaration(kernel: str) -> Declaration:
    return read_declarations().get(kernel, Declaration())


def find_backend_files(backend: str, xlen: int) -> dict[str, Path]:
    """The source files of a back end at one register width, by their stems."""
    known = [entry.name for entry in os.scandir(paths.LIB / "kernels") if entry.is_dir()]
    if backend not in known:
        raise unknown_name("back end", backend, sorted(known))
    root = paths.LIB / "kernels" / backend
    directories = root, root / "generated", root / f"generated/rv{xlen}"  # The last one wins.
    return {
        entry.name[:-2]: directory / entry.name
        for directory in filter(Path.is_dir, directories)
        for entry in os.scandir(directory)
        if entry.name.endswith((".c", ".S"))
    }


def _check_needs(backend: str, stems: Iterable[str], features: Set[str]) -> None:
    needs = (need for stem in stems for need in _get_declaration(f"{backend}/{stem}").needs)
    if missing := sorted(set(needs) - features):
        names = (_NEED_DESCRIPTIONS.get(need, need.capitalize()) for need in missing)
        raise InputError(f"{backend} needs {', and '.join(names)}")


def _check_layouts(kernels: Sequence[str], features: Set[str]) -> None:
    conditions = {"", *features, *kernels}
    first_of_domain: dict[str, tuple[str, Layout]] = {}
    for kernel in kernels:
        for layout in _get_declaration(kernel).layouts:
            if layout.condition not in conditions:
                continue
            first_kernel, first = first_of_domain.setdefault(layout.domain, (kernel, layout))
            if first.name != layout.name:
                raise InputError(
                    f"{first_kernel} and {kernel} cannot be combined: "
                    f"their {layout.domain} layouts are {first.name} and {layout.name}"
                )


def choose_kernels(backends: Sequence[str], xlen: int, features: Set[str]) -> dict[str, Path]:
    """The file of each kernel, by its stem. The first back end that has a stem wins.

    `features` are the needs that the target meets. Raises InputError if the list does not fit.
    """
    chosen: dict[str, Path] = {}
    kernels: list[str] = []
    for backend in backends:
        files = find_backend_files(backend, xlen)
        _check_needs(backend, files, features)
        kernels += [f"{backend}/{stem}" for stem in sorted(files.keys() - chosen.keys())]
        chosen = files | chosen
    if backends[-1] != "portable":
        raise InputError("the last must be portable")
    _check_layouts(kernels, features)
    return dict(sorted(chosen.items()))
