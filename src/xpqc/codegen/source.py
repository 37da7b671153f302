"""The files that generators yield."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from textwrap import wrap

from xpqc.codegen.builder import Function
from xpqc.codegen.target import Target

DIRECTIVES = {1: ".byte", 2: ".half", 4: ".word", 8: ".dword"}
TABLE_ALIGNMENT = 8


@dataclass(frozen=True)
class Text:
    """A generated file of any kind. Source code and Markdown get a notice at their top."""

    path: str  # From the root of the repository.
    text: str


class Source:
    """An assembly file of one back end. Each function and each table has a section of its own."""

    def __init__(self, target: Target, stem: str) -> None:
        self.target = target
        self.path = f"lib/kernels/{target.backend}/generated/rv{target.xlen}/{stem}.S"
        self._functions: list[tuple[str | None, Function, str]] = []
        self._tables: dict[str, list[str]] = {}
        self._local_symbols: set[str] = set()

    def function(
        self,
        name: str,
        comment: str = "",
        *,
        target: Target | None = None,
        only_if: str | None = None,
    ) -> Function:
        """Starts a function. `only_if` is a preprocessor condition, for variants of one name."""
        function = Function(name, target or self.target)
        self._functions.append((only_if, function, comment))
        return function

    def table(self, name: str, values: Iterable[int], size: int, *, public: bool = False) -> str:
        """Adds constants of `size` bytes each, and gives the symbol for `Function.address`."""
        words = [f"{value % (1 << 8 * size):#0{2 + 2 * size}x}" for value in values]
        rows = [f"  {DIRECTIVES[size]} {row.rstrip(',')}" for row in wrap(", ".join(words), 88)]
        self._tables[name] = [
            f'.section .rodata.{name}, "a", @progbits',
            f".balign {TABLE_ALIGNMENT}",
            *[f".globl {name}"] * public,
            f".type {name}, @object",
            f"{name}:",
            *rows,
            f".size {name}, . - {name}",
        ]
        if not public:
            self._local_symbols.add(name)
        return name

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield '#include "common/assembly.h"'
        if self.target.has("xpqc"):
            yield '#include "lite/generated/instructions.inc"'
        yield from ("", f"xpqc_require_xlen {self.target.xlen}")
        for condition, functions in groupby(self._functions, key=lambda entry: entry[0]):
            yield from ("", f"#if {condition}") if condition else ()
            for _, function, comment in functions:
                yield ""
                yield from (f"// {line}" for line in wrap(comment, 96))
                # In a shared object, only a hidden symbol has an address relative to pc.
                global_symbols = sorted(function.data_symbols - self._local_symbols)
                yield from (f".hidden {symbol}" for symbol in global_symbols)
                yield f"xpqc_begin_function {function.name}"
                yield from function.assemble()
                yield f"xpqc_end_function {function.name}"
            yield from ("", "#endif") if condition else ()
        for lines in self._tables.values():
            yield from ("", *lines)
