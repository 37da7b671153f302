"""`xpqc export`."""

from pathlib import Path
from typing import Annotated

import typer

from xpqc.cli.options import PlatformOption


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="No file in it is overwritten.")],
    platform: PlatformOption,
) -> None:
    """Copy out the library and the RTL, to build without Python."""
    from xpqc.export import export
    from xpqc.platforms import find_platform

    contents = {
        "lib": "the C library, with CMakeLists.txt and sources.txt",
        "rtl": "the hardware, with FuseSoC cores and file lists",
    }
    for part in export(find_platform(platform), folder):
        print(f"{part}: {contents[part.name]}")
