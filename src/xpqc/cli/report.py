"""`xpqc report`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where index.html goes.")],
    measure: Annotated[
        bool, typer.Option("--measure", help="Measure afresh. It resumes after Ctrl-C.")
    ] = False,
    platform: Annotated[
        list[str] | None,
        typer.Option(
            "--platform", "-p", metavar="NAME", help="Measure only this. May be repeated."
        ),
    ] = None,
    scheme: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Measure only this. May be repeated.")
    ] = None,
    fmax: Annotated[bool, typer.Option("--fmax", help="Also measure clocks on ECP5.")] = False,
    seed: Annotated[int, typer.Option(help="The seed of the measured inputs.")] = 0,
) -> None:
    """Write tables and plots of the results, as HTML and CSV."""
    from xpqc.errors import CheckFailed, InputError
    from xpqc.report.directory import load_measured_results, prepare_directory
    from xpqc.report.measure import measure_all, select_platforms
    from xpqc.report.page import write_report
    from xpqc.report.results import Results, missed_targets
    from xpqc.schemes import SCHEMES, find_scheme
    from xpqc.terminal import note

    if not measure and (platform or scheme or fmax or seed):
        raise InputError("--platform, --scheme, --fmax and --seed go with --measure")
    platforms = select_platforms(platform or [])
    schemes = [*dict.fromkeys(find_scheme(name, "kem", "sign") for name in scheme or SCHEMES)]
    results, failed = load_measured_results(folder), 0
    prepare_directory(folder)

    if measure:
        results, failed = measure_all(platforms, schemes, seed, fmax)
    elif results is not None:
        note(f"showing the results in {folder}; for the shipped ones, name a new directory")
    is_shipped = results is None
    results = results or Results.load()
    for target, value in missed_targets(results):
        where = f"{target.scheme} {target.op} on {target.platform}"
        note(f"missed: {where} takes {value:,} {target.metric}, not {target.at_most:,}")
    print(write_report(results, folder, is_shipped=is_shipped))
    if failed:
        raise CheckFailed(f"the report lacks the jobs that failed: {failed}")
