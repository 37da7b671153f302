"""`xpqc vectors`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from xpqc.cli.options import JsonOption, PlatformOption, SimOption
from xpqc.errors import CheckFailed, InputError

MAX_FAILURES_SHOWN = 20


def _get_single_value(option: str, values: list[str] | None) -> str | None:
    """If the last of several won, the cases of the others would be skipped in silence."""
    if values and len(values) > 1:
        raise InputError(f"{option} is given {len(values)} times; run the command once for each")
    return values[0] if values else None


def command(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Files (plain, .gz, .xz) or folders.")
    ],
    platform: PlatformOption,
    sim: SimOption = None,
    scheme: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The scheme of .rsp files. It filters other files."),
    ] = None,
    op: Annotated[
        list[str] | None, typer.Option(help="Only keygen, encaps, decaps, sign, verify or hash.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="At most this many cases a file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run official test files: ACVP, Wycheproof, CCTV or NIST .rsp."""
    from xpqc import vectors
    from xpqc.platforms import find_platform
    from xpqc.settings import job_count
    from xpqc.terminal import note, print_table

    target = find_platform(platform)
    sim = target.choose_sim(sim)
    filters = _get_single_value("--scheme", scheme), _get_single_value("--op", op)
    suites = vectors.load(paths, *filters, limit)
    report = vectors.run(suites, target, sim, job_count())

    for failure in report.failures[:MAX_FAILURES_SHOWN]:
        note(f"failed: {failure}")
    if report.failed > MAX_FAILURES_SHOWN:
        note(f"and {report.failed - MAX_FAILURES_SHOWN} more failures")
    for reason, count in report.skips.items():
        note(f"skipped {count}: {reason}")
    if as_json:
        print(json.dumps({key: getattr(report, key) for key in ("passed", "failed", "skipped")}))
    else:
        rows = [*report.files.items(), *([("total", report)] if len(report.files) != 1 else [])]
        print_table(
            ["File", "Passed", "Failed", "Skipped"],
            ([str(name), row.passed, row.failed, row.skipped] for name, row in rows),
        )
    if report.failed:
        raise CheckFailed(f"{report.failed} of {report.passed + report.failed} cases failed")
    if not report.ok:
        cause = "all were skipped" if report.skipped else "none matches --scheme and --op"
        raise CheckFailed(f"no case ran: {cause}")
