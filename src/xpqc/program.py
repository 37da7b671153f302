"""Builds a C program against the library and runs it to its end."""

import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from xpqc.arguments import PositiveInt, check_arguments
from xpqc.errors import FirmwareFault, InputError
from xpqc.firmware import build_program
from xpqc.image import Image
from xpqc.machine import Machine, MachineOptions, describe_exit, native_seconds
from xpqc.platforms import Platform, Sim, find_platform
from xpqc.processes import run_process
from xpqc.profile import Profile

# Each is a few minutes of simulation at most.
DEFAULT_MAX_CYCLES: dict[Sim, int] = {"rtl": 10**8, "spike": 2 * 10**10, "native": 2 * 10**9}


@dataclass(frozen=True)
class ProgramResult:
    """How a program ended."""

    status: int
    console: str  # Empty if the console was live.
    cycles: int | None  # From reset, on the RTL only.
    profile: Profile | None


def _run_native(image: Image, max_cycles: int, live_console: bool) -> ProgramResult:
    seconds = native_seconds(max_cycles)
    try:
        done = run_process(
            [image.path],
            stdin=None if live_console else subprocess.DEVNULL,
            stdout=None if live_console else subprocess.PIPE,
            stderr=None if live_console else subprocess.STDOUT,
            timeout=seconds,
            new_group=False,  # It may read the terminal.
        )
    except subprocess.TimeoutExpired:
        raise FirmwareFault(f"the program did not end within {seconds:.0f} s") from None
    if done.returncode < 0:
        raise FirmwareFault(f"the program crashed: {describe_exit(done.returncode)}")
    console = (done.stdout or b"").decode(errors="replace")
    return ProgramResult(done.returncode, console, None, None)


@check_arguments
def run_program(
    sources: Iterable[str | Path],
    platform: str | Path | Platform,
    sim: str | None = None,
    *,
    cflags: Sequence[str] = (),
    data: Iterable[str | Path] = (),
    max_cycles: PositiveInt | None = None,
    profile: bool = False,
    bus_waits: int | None = None,
    allow_misaligned: bool = False,
    waves: Path | None = None,
    live_console: bool = False,
) -> ProgramResult:
    """Runs C (.c) and assembly (.S) sources that have a `main`. A trap or a hang raises
    FirmwareFault. The program finds the `data` files with `board_find_file`."""
    platform = find_platform(platform)
    chosen = platform.choose_sim(sim)
    if profile and chosen == "native":
        raise InputError("a profile needs a RISC-V platform")
    options = MachineOptions(bus_waits, allow_misaligned, waves, live_console)
    options.check(platform, chosen)
    limit = DEFAULT_MAX_CYCLES[chosen] if max_cycles is None else max_cycles

    image = build_program(platform, [*map(Path, sources)], cflags, [*map(Path, data)])
    if chosen == "native":
        return _run_native(image, limit, live_console)
    with Machine(platform, chosen, image, options) as machine:
        try:
            stop = machine.run(limit, profile)
        except FirmwareFault as fault:
            fault.add_note(machine.take_console())
            raise
        if stop.exit_status is None:
            raise FirmwareFault("the program called board_yield, and no host is serving it")
        cycles = stop.cycles if chosen == "rtl" else None
        return ProgramResult(stop.exit_status, machine.take_console(), cycles, stop.profile)
