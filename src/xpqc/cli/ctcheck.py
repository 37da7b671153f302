"""`xpqc ctcheck`."""

from typing import Annotated

import typer

from xpqc.cli.options import JsonOption, PlatformOption


def command(
    platform: PlatformOption,
    scheme: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A name from `xpqc list`. May be repeated. Default: one set of each.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the inputs.")] = 0,
    unreached: Annotated[
        bool,
        typer.Option("--unreached", help="List the secret-handling lines that no call executed."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Check the binary for timing leaks and secrets left behind."""
    import json
    import sys

    from xpqc.cli.ctcheck_tables import format_unreached_lines, print_checks, print_coverage
    from xpqc.ctcheck import Check, check_schemes, default_schemes
    from xpqc.ctcheck.coverage import merge_coverages
    from xpqc.platforms import find_platform
    from xpqc.schemes import find_scheme
    from xpqc.terminal import progress

    chosen = find_platform(platform)
    schemes = [find_scheme(name) for name in scheme] if scheme else default_schemes(chosen)
    checks: list[Check] = []
    coverages = {}
    with progress(f"ctcheck on {chosen.name}", len(schemes)) as advance:
        for scheme_checks, coverage in check_schemes(chosen, schemes, seed):
            checks += scheme_checks
            coverages[scheme_checks[0].scheme.name] = coverage
            advance()
    total = merge_coverages(coverages.values())

    details = sys.stderr if as_json else sys.stdout
    leaks: dict[str, Check] = {}  # Each once, with the first call that shows it.
    for check in checks:
        for finding in check.findings:
            leaks.setdefault(finding.text, check)
    for text, check in leaks.items():
        print(f"{check.scheme} {check.case}: {text}\n", file=details)
    if unreached:
        print(format_unreached_lines(total), file=details)

    if as_json:
        counts = {
            "checked": len(checks),
            "leaks": len(leaks),
            "reached_instructions": total.reached_count,
            "total_instructions": total.total_count,
        }
        print(json.dumps(counts))
    else:
        print_checks(checks)
        print()
        print_coverage(coverages | ({"All": total} if len(coverages) > 1 else {}))
        print(f"{chosen.name}: {len(checks)} checked, {len(leaks)} leaks")
    if leaks:
        raise typer.Exit(1)
