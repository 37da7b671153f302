"""`xpqc list`."""


def command() -> None:
    """Show the platforms and the schemes."""
    from xpqc.platforms import builtin_platforms
    from xpqc.schemes import SCHEMES
    from xpqc.terminal import print_table

    print_table(
        ["Platform", "Core", "Runs on", "What it is"],
        (
            [p.name, None if p.core == "none" else p.core, ", ".join(p.sims), p.description]
            for p in builtin_platforms().values()
        ),
    )
    print()
    print_table(["Scheme", "Operations"], ([s.name, ", ".join(s.operations)] for s in SCHEMES))
