"""What every file format is read into."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from xpqc.schemes import Scheme

if TYPE_CHECKING:
    from xpqc.device import Device


class Step(NamedTuple):
    """One operation of a case. `check` raises CheckFailed if the library's answer is wrong."""

    operation: str
    check: Callable[[Device, Scheme], None]


class Length(NamedTuple):
    """The length of a field that is known to be well formed, and the size that it must equal."""

    label: str
    field: str
    found: int
    size: str  # An attribute of the device's sizes.


@dataclass(frozen=True)
class Case:
    """One test case. It has either steps, or the reason why it cannot be run."""

    label: str
    scheme: Scheme | None
    steps: tuple[Step, ...] = ()
    skip_reason: str = ""
    skipped_operations: tuple[str, ...] = ()  # What a skipped case would test, if that is known.

    def only(self, operation: str) -> Case:
        return replace(self, steps=tuple(s for s in self.steps if s.operation == operation))

    def has_operation(self, operation: str) -> bool:
        return operation in (*self.skipped_operations, *(step.operation for step in self.steps))


def skip_unsupported(label: str, name: str, operations: tuple[str, ...]) -> Case:
    """The case of an algorithm or a parameter set that the library lacks."""
    return Case(label, None, (), f"the library has no {name!r}", operations)


@dataclass(frozen=True)
class Suite:
    """The cases of one file, or of one ACVP pair of files."""

    path: Path
    cases: tuple[Case, ...]
    # A text file has no closing bracket, so only these can show that it was cut short.
    lengths: tuple[Length, ...] = ()

    def select(
        self, scheme: Scheme | None = None, operation: str | None = None, limit: int | None = None
    ) -> Suite:
        """The first `limit` cases of that scheme and operation."""
        cases = [case for case in self.cases if scheme is None or case.scheme == scheme]
        if operation is not None:
            cases = [case.only(operation) for case in cases if case.has_operation(operation)]
        return replace(self, cases=tuple(cases[:limit]))
