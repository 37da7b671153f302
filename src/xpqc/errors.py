"""Errors that are meant for the user. The command prints their text, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class XpqcError(Exception):
    """The base of every error that this package raises on purpose."""

    exit_status = 1


class CheckFailed(XpqcError):
    """A result was wrong."""


class FirmwareFault(CheckFailed):
    """The program trapped, crashed or reached its cycle limit."""


class InputError(XpqcError):
    """A name, an option or a file that the user gave is wrong."""

    exit_status = 2


class BuildError(InputError):
    """A compiler, a linker or Verilator refused its sources."""


class ToolMissing(InputError):
    """A tool is not installed, or could not be installed."""


def unknown_name(
    kind: str, name: str, known: Iterable[str], shown_by: str = "`xpqc list`"
) -> InputError:
    """The error for a name that is not in `known`. It suggests the nearest one."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.5)
    if nearest:
        hint = f"did you mean {by_lower_case[nearest[0]]}?"
    elif len(by_lower_case) <= 16:
        hint = f"choose from {', '.join(by_lower_case.values())}"
    else:
        hint = f"{shown_by} shows the choices"
    return InputError(f"unknown {kind} {name!r}; {hint}")
