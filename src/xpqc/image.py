"""A linked program: its symbols, its bytes and its source lines."""

import json
from bisect import bisect_right
from functools import cached_property, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from xpqc.errors import BuildError
from xpqc.toolchain import run_tool, tool


@lru_cache(maxsize=64)
def _run_nm(*arguments: str | Path) -> str:
    """Only for files of the cache, whose paths identify their content."""
    return run_tool([tool("llvm-nm"), *arguments])


def undefined_symbols(objects: list[Path]) -> set[str]:
    """Of objects from `compile_all`."""
    return set(_run_nm("--undefined-only", "--just-symbol-name", *objects).split())


def _place(frame: dict[str, Any]) -> str:
    # The symbolizer's own --basenames leaves a name alone if the compiler recorded it as absolute.
    file, line = Path(frame["FileName"]).name, frame["Line"]
    return f"{frame['FunctionName']} ({file}:{line})" if line else f"{frame['FunctionName']}"


class Image:
    """An ELF executable. It is read only when it is first asked about."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _symbols(self) -> list[tuple[int, str, str]]:
        """Address, kind and name. Locals come first, so a global of the same name wins."""
        listing = run_tool([tool("llvm-nm"), "--defined-only", "--no-sort", self.path])
        rows = (line.split(maxsplit=2) for line in listing.splitlines())
        return [(int(address, 16), kind, name) for address, kind, name in rows]

    @cached_property
    def _addresses(self) -> dict[str, int]:
        return {name: address for address, _, name in self._symbols}

    @cached_property
    def _functions(self) -> list[tuple[int, str]]:
        """Start and name, in the order of their addresses."""
        names = {
            address: name
            for address, kind, name in self._symbols
            if kind in "tTW" and not name.startswith((".L", "$"))
        }
        return sorted(names.items())

    def address(self, symbol: str) -> int:
        if symbol not in self._addresses:
            raise BuildError(f"the library has no symbol {symbol}")
        return self._addresses[symbol]

    def function_at(self, pc: int) -> tuple[str, int]:
        """The name and the start of the function that holds `pc`."""
        index = bisect_right(self._functions, pc, key=itemgetter(0)) - 1
        start, name = self._functions[index] if index >= 0 else (0, "?")
        return name, start

    def locate(self, pc: int) -> str | None:
        """The function and line of `pc`, and those it was inlined into. None outside the code."""
        if not any(0 <= pc - start < len(content) for start, content in self.segments):
            return None
        options = ["--output-style=JSON", f"--obj={self.path}", hex(pc)]
        lines = run_tool([tool("llvm-symbolizer"), *options]).splitlines()
        (answer,) = json.loads(next(line for line in lines if line.startswith("[")))
        places = [_place(frame) for frame in answer["Symbol"] if frame["FunctionName"]]
        return ", inlined in ".join(places) or None

    def disassembly(self, function: str) -> dict[int, str]:
        """The instructions of a function, by address."""
        options = ["--no-show-raw-insn", f"--disassemble-symbols={function}"]
        lines = run_tool([tool("llvm-objdump"), *options, self.path]).splitlines()
        rows = (line.split(":", 1) for line in lines if ":" in line and "\t" in line)
        return {int(at, 16): " ".join(text.split()) for at, text in rows if "format" not in text}

    @cached_property
    def segments(self) -> list[tuple[int, bytes]]:
        """What a loader puts into zeroed memory."""
        with self.path.open("rb") as file:
            loadable = ELFFile(file).iter_segments("PT_LOAD")
            return [(segment["p_paddr"], segment.data()) for segment in loadable]

    def footprint(self) -> tuple[int, int]:
        """The bytes of text and constants, and the bytes of variables."""
        sizes = [0, 0]
        with self.path.open("rb") as file:
            for section in ELFFile(file).iter_sections():
                flags = section["sh_flags"]
                if flags & SH_FLAGS.SHF_ALLOC and not section.name.startswith(".eh_frame"):
                    is_variable = flags & SH_FLAGS.SHF_WRITE and ".rel.ro" not in section.name
                    sizes[bool(is_variable)] += section["sh_size"]
        return sizes[0], sizes[1]
