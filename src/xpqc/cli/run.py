"""`xpqc run`."""

from pathlib import Path
from typing import Annotated

import typer

from xpqc.cli.options import AnnotateOption, PlatformOption, ProfileOption, SimOption


def command(
    sources: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="C (.c) and assembly (.S) files.")
    ],
    platform: PlatformOption,
    sim: SimOption = None,
    cflags: Annotated[
        list[str] | None,
        typer.Option(metavar="FLAGS", help="Compiler flags for the sources. May be repeated."),
    ] = None,
    data: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A file for board_find_file. May be repeated."),
    ] = None,
    max_cycles: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Stop after this many. On the RTL: 100,000,000."),
    ] = None,
    bus_waits: Annotated[
        int | None, typer.Option(metavar="SEED", help="Add random waits to the buses.")
    ] = None,
    allow_misaligned: Annotated[
        bool, typer.Option("--allow-misaligned", help="Do not stop at a misaligned access.")
    ] = False,
    waves: Annotated[Path | None, typer.Option(help="Write the waveforms to an FST file.")] = None,
    profile: ProfileOption = False,
    annotate: AnnotateOption = None,
) -> None:
    """Build and run a C program, and exit with its status."""
    import shlex

    from xpqc.cli.profile_tables import print_functions, print_instructions, require_function
    from xpqc.errors import InputError
    from xpqc.program import run_program
    from xpqc.terminal import note

    try:
        flags = [flag for group in cflags or [] for flag in shlex.split(group)]
    except ValueError as error:
        raise InputError(f"--cflags: {error}") from None
    result = run_program(
        sources,
        platform,
        sim,
        cflags=flags,
        data=data or [],
        max_cycles=max_cycles,
        profile=profile or annotate is not None,
        bus_waits=bus_waits,
        allow_misaligned=allow_misaligned,
        waves=waves,
        live_console=True,
    )
    has_cycles = result.cycles is not None
    if result.profile and annotate is not None:
        require_function(annotate, [result.profile])
        print_instructions(result.profile, annotate, has_cycles)
    elif result.profile:
        print_functions(result.profile, has_cycles)
    if has_cycles:
        note(f"exit status {result.status} after {result.cycles:,} cycles")
    raise typer.Exit(result.status)
