"""The `xpqc` command: a thin layer over the package.

Each command is the function `command` of the module of its name. A module imports the rest of the
package inside that function, so that `--help` stays quick.
"""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated, NoReturn

import typer

from xpqc.errors import InputError, XpqcError
from xpqc.processes import forward_interrupts, reserve_standard_descriptors

COMMANDS = [
    "demo",
    "list",
    "bench",
    "run",
    "vectors",
    "ctcheck",
    "export",
    "synth",
    "report",
]


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"xpqc {version('xpqc')}")
        raise typer.Exit


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

    @app.callback()
    def xpqc(
        _version: Annotated[
            bool, typer.Option("--version", callback=_show_version, help="Show the version.")
        ] = False,
    ) -> None:
        """Post-quantum cryptography for RISC-V."""

    for name in COMMANDS:
        app.command(name)(import_module(f"{__name__}.{name}").command)
    return app


def _fail(message: str, status: int) -> NoReturn:
    print(f"xpqc: {message}", file=sys.stderr)
    sys.exit(status)


def _prepare_standard_streams() -> None:
    reserve_standard_descriptors()
    # Python makes a closed stream None, and `print(file=None)` writes to stdout.
    sys.stdout = sys.stdout or os.fdopen(1, "w", closefd=False)
    sys.stderr = sys.stderr or os.fdopen(2, "w", errors="backslashreplace", closefd=False)
    if isinstance(sys.stdout, TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # A file's name need not suit the locale.


def _flush_stdout() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python flushes again at exit.
        if not isinstance(error, BrokenPipeError):  # The reader needs no more.
            raise InputError(f"cannot write to stdout: {error.strerror}") from None


def _run_command(arguments: list[str]) -> int | None:
    try:
        with forward_interrupts():
            status: int | None = build_app()(arguments, prog_name="xpqc", standalone_mode=False)
            return status
    finally:
        _flush_stdout()


def main() -> NoReturn:
    _prepare_standard_streams()
    try:
        status = _run_command(sys.argv[1:] or ["--help"])
    except XpqcError as error:
        _fail(str(error), error.exit_status)
    except typer.TyperException as error:
        _fail(" ".join(error.format_message().split()), InputError.exit_status)
    except OSError as error:
        _fail(str(error), InputError.exit_status)
    sys.exit(status)
