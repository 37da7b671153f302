"""`xpqc bench`."""

from typing import TYPE_CHECKING, Annotated

import typer

from xpqc.cli.options import AnnotateOption, JsonOption, PlatformOption, ProfileOption, SimOption

if TYPE_CHECKING:
    from xpqc.bench import Measurement


def command(
    platform: PlatformOption,
    scheme: Annotated[
        list[str], typer.Option(metavar="NAME", help="A name from `xpqc list`. May be repeated.")
    ],
    sim: SimOption = None,
    op: Annotated[
        str | None, typer.Option(help="keygen, encaps, decaps, sign or verify. Default: all.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the inputs.")] = 0,
    samples: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Use this many inputs, for a quick look.")
    ] = None,
    with_floor: Annotated[
        bool, typer.Option("--floor", help="Show what hashing and multiplying alone would take.")
    ] = False,
    profile: ProfileOption = False,
    annotate: AnnotateOption = None,
    as_json: JsonOption = False,
    message_bytes: Annotated[
        int | None, typer.Option(metavar="N", help="The length of the message. Default: 33.", min=0)
    ] = None,
    prehash: Annotated[
        str | None,
        typer.Option(help="Sign a digest, by a hash such as SHA2-256.", metavar="HASH"),
    ] = None,
    chunk: Annotated[
        int | None,
        typer.Option(metavar="N", help="Stream the message, in pieces of so many bytes.", min=1),
    ] = None,
    min_workspace: Annotated[
        bool, typer.Option("--min-workspace", help="Sign in the smallest workspace.")
    ] = False,
    misalign: Annotated[
        int,
        typer.Option(metavar="N", help="Misalign every buffer by so many bytes.", min=0, max=63),
    ] = 0,
    compiler: Annotated[str | None, typer.Option(help="clang or gcc.")] = None,
) -> None:
    """Measure a scheme, and check every result."""
    from xpqc import bench
    from xpqc.device import open_device
    from xpqc.errors import InputError
    from xpqc.floors import floor
    from xpqc.platforms import find_platform
    from xpqc.schemes import find_scheme
    from xpqc.terminal import progress

    length = bench.MESSAGE_BYTES if message_bytes is None else message_bytes
    variant = bench.Variant(length, prehash, chunk, min_workspace, misalign)
    schemes = [find_scheme(name, "kem", "sign") for name in scheme]
    jobs = [(s, name.lower()) for s in schemes for name in (s.operations if op is None else [op])]
    for job in jobs:
        variant.check(*job)
    ops = {name for _, name in jobs}
    if min_workspace and "sign" not in ops:
        raise InputError("--min-workspace applies only to sign")
    if ops == {"keygen"} and variant != bench.Variant(misalign=misalign):
        raise InputError("keygen has no message: --message-bytes, --prehash and --chunk need one")
    if as_json and annotate is not None:
        raise InputError("--annotate has no JSON form; --profile has")
    chosen = find_platform(platform)
    if compiler is not None:
        chosen = chosen.replace(compiler=compiler)
    profile = profile or annotate is not None

    found, floors = [], []
    with open_device(chosen, sim) as device:
        for s, name in jobs:
            with progress(f"{s} {name} on {chosen.name}"):
                if with_floor:
                    floors.append(floor(chosen, device.sim, s, name, variant).total)
                found.append(
                    bench.measure(
                        device, s, name, seed, variant=variant, profile=profile, samples=samples
                    )
                )
    if as_json:
        _print_json(found, floors)
    else:
        _print_profiles(found, annotate)
        _print_figures(found, floors)


def _print_json(found: list[Measurement], floors: list[int | None]) -> None:
    import json
    from dataclasses import fields

    from xpqc.bench import Figures
    from xpqc.cli.profile_tables import function_rows

    rows = [{key.name: getattr(m, key.name) for key in fields(Figures)} for m in found]
    for row, floor in zip(rows, floors, strict=False):
        row["floor"] = floor
    for row, m in zip(rows, found, strict=True):
        if m.profile:
            row["profile"] = function_rows(m.profile, m.sim == "rtl", m.samples)
    print(json.dumps(rows, indent=2))


def _print_profiles(found: list[Measurement], annotate: str | None) -> None:
    from xpqc.cli.profile_tables import print_functions, print_instructions, require_function

    if annotate is not None:
        require_function(annotate, (m.profile for m in found if m.profile))
    for m in found:
        if m.profile:
            calls = "one call" if m.samples == 1 else f"the mean of {m.samples} calls"
            print(f"{m.scheme} {m.op}, {calls}")
            if annotate is None:
                print_functions(m.profile, m.sim == "rtl", m.samples)
            else:
                print_instructions(m.profile, annotate, m.sim == "rtl", m.samples)
            print()


def _print_figures(found: list[Measurement], floors: list[int | None]) -> None:
    from xpqc.terminal import print_table

    headers = ["Scheme", "Op", "Cycles", "Instructions", "RAM", "Stack", "Code"]
    rows: list[list[str | int | None]] = [
        [m.scheme, m.op, m.cycles, m.instructions, m.ram_bytes, m.stack_bytes, m.code_bytes]
        for m in found
    ]
    if floors:
        headers += ["Floor", "Ratio"]
        for row, m, floor in zip(rows, found, floors, strict=True):
            row += [floor, f"{m.time / floor:.2f}x"] if floor else [None, None]
    print(f"{found[0].platform} on {found[0].sim}; sizes in bytes, and RAM includes the stack")
    print_table(headers, rows)
    for m in found:
        if m.one_iteration_cycles is not None:
            print(f"{m.scheme} sign: expected cost; one iteration is {m.one_iteration_cycles:,}")
