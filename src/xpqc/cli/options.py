"""Options that several commands share."""

from typing import Annotated

import typer

PlatformOption = Annotated[
    str, typer.Option("--platform", "-p", help="A name from `xpqc list`, or a TOML file.")
]
SimOption = Annotated[
    str | None,
    typer.Option("--sim", help="rtl (cycles; the default where there is a core) or spike."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
ProfileOption = Annotated[bool, typer.Option("--profile", help="Show the cost of each function.")]
AnnotateOption = Annotated[
    str | None,
    typer.Option("--annotate", metavar="FUNCTION", help="Show the cost of each instruction."),
]
