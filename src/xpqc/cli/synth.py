"""`xpqc synth`."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, astuple
from typing import Annotated

import typer

from xpqc.cli.options import JsonOption, PlatformOption


def command(
    platform: PlatformOption,
    part: Annotated[
        str, typer.Option(help="coprocessor (with its adapter), frodo or soc.")
    ] = "coprocessor",
    fmax: Annotated[
        bool,
        typer.Option("--fmax", help="Also the clock on ECP5; a coprocessor's is with its core."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Measure the area of the hardware, with Yosys."""
    from xpqc import synth
    from xpqc.platforms import find_platform
    from xpqc.settings import job_count
    from xpqc.terminal import print_table, progress

    target = find_platform(platform)
    design = synth.find_part(target, part)
    timed = synth.find_timed_part(target, part) if fmax else None
    with progress(f"Synthesising {design.top}"), ThreadPoolExecutor(job_count()) as pool:
        clock = pool.submit(synth.clock_mhz, timed) if timed else None
        modules = pool.submit(synth.breakdown, design)
        gates = pool.submit(synth.gate_count, design)
        total, depth = synth.area(design), synth.logic_depth(design)

    if as_json:
        result = asdict(total) | {
            "gates": gates.result(),
            "depth": depth._asdict(),
            "breakdown": {name: asdict(area) for name, area in modules.result().items()},
        }
        print(json.dumps(result | ({"fmax_mhz": clock.result()} if clock else {})))
        return
    columns = ["LUT", "FF", "CARRY4", "DSP", "BRAM36"]
    print_table(["Part", *columns, "NAND2 gates"], [[design.top, *astuple(total), gates.result()]])
    print()
    print_table(
        ["Each module alone", *columns],
        ([name, *astuple(area)] for name, area in modules.result().items()),
    )
    print(f"\nDeepest path: {depth.luts} LUTs and {depth.carries} CARRY4")
    if clock:
        print(f"Clock on ECP5: {clock.result()} MHz")
