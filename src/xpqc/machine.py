"""A running simulator, or native server, whose memory is shared with this process."""

import ctypes
import mmap
import os
import select
import signal
import struct
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from xpqc.errors import FirmwareFault, InputError
from xpqc.eviction import use
from xpqc.firmware import board_constant
from xpqc.image import Image
from xpqc.output import StagedFile
from xpqc.platforms import Platform, Sim
from xpqc.processes import reserve_standard_descriptors, start_process
from xpqc.profile import Profile
from xpqc.taint import require_trackable
from xpqc.waves import check_waves_path, commit_waves

MAX_CYCLES = 2**63

_MFD_CLOEXEC = 1

_TRAP_CAUSES = {
    0: "misaligned jump",
    1: "fetch from a bad address",
    2: "illegal instruction",
    3: "breakpoint, abort or failed assertion",
    4: "misaligned load",
    5: "load from a bad address",
    6: "misaligned store",
    7: "store to a bad address",
    11: "ecall",
    24: "fetch from a bad address",  # The CV32E40X's codes for a bus error, new and old.
    48: "fetch from a bad address",
}


@dataclass(frozen=True)
class MachineOptions:
    """How a simulator behaves."""

    bus_waits: int | None = None  # The seed of random waits on the RTL's buses.
    allow_misaligned: bool = False  # Otherwise a misaligned load or store is a fault.
    waves: Path | None = None  # An FST file for the RTL to write.
    live_console: bool = False  # Use this process's stdin and stdout.
    taint: bool = False  # Track secrets.

    def check(self, platform: Platform, sim: Sim) -> None:
        for name, value in (("bus waits", self.bus_waits), ("waves", self.waves)):
            if value is not None and sim != "rtl":
                raise InputError(f"{name} need the RTL, and {platform.name} is on {sim}")
        if self.taint and sim != "spike":
            raise InputError(f"tracking secrets needs a RISC-V platform on spike, not {sim}")
        if self.taint:
            require_trackable(platform)
        if self.waves is not None:
            check_waves_path(self.waves)  # Fails now, not after a long build.


@dataclass(frozen=True)
class Stop:
    """The firmware has yielded or exited."""

    exit_status: int | None
    cycles: int
    profile: Profile | None


def _command(platform: Platform, sim: Sim, image: Image, options: MachineOptions) -> list[str]:
    if sim == "native":
        return [str(image.path)]
    if sim == "spike":
        from xpqc.simulators.spike import build_spike, spike_isa

        isa = spike_isa(platform, options.allow_misaligned)
        return [str(build_spike(platform.coprocessor)), f"isa={isa}"]

    from xpqc.simulators.verilator import build_verilator

    command = [str(build_verilator(platform, waves=options.waves is not None))]
    command += [f"bus_waits={options.bus_waits % 2**64}"] if options.bus_waits is not None else []
    return command + ["allow_misaligned=1"] * options.allow_misaligned


def native_seconds(max_cycles: int) -> float:
    """`native` has no cycles to count, so a limit becomes a time, at a generous 20 MHz."""
    return min(max_cycles, 10**13) / 20e6 + 1


def describe_exit(status: int) -> str:
    return f"{signal.strsignal(-status)}" if status < 0 else f"exit status {status}"


def _memory_file() -> int:
    """Through libc, since a Python that was built against an old one has no `os.memfd_create`."""
    descriptor: int = ctypes.CDLL(None, use_errno=True).memfd_create(b"xpqc-ram", _MFD_CLOEXEC)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor


def _take(file: IO[bytes]) -> str:
    file.seek(0)
    content = file.read()
    file.truncate(0)
    return content.decode(errors="replace")


class Machine:
    """Holds a program at its reset state. It runs only inside `run`."""

    def __init__(self, platform: Platform, sim: Sim, image: Image, options: MachineOptions) -> None:
        self.platform, self.sim, self.image = platform, sim, image
        self.tracks_secrets = options.taint
        program, *settings = _command(platform, sim, image, options)
        for path in (Path(program), image.path):  # A long-lived process found them only once.
            use(path.parent)
        self._ram_bytes = board_constant("RAM_BYTES")
        self._signal_trap = board_constant("SIGNAL_TRAP")
        self._signal_yield = board_constant("SIGNAL_YIELD")
        self._base = image.address("server_arena") if sim == "native" else board_constant("RAM")

        reserve_standard_descriptors()
        with ExitStack() as resources, ExitStack() as childs_ends:
            self._waves = None
            if options.waves is not None:
                self._waves = resources.enter_context(StagedFile(options.waves))
                settings.append(f"waves={self._waves.temporary_path}")
            ram = _memory_file()
            commands, to_commands = os.pipe()
            from_replies, replies = os.pipe()
            for descriptor in (ram, commands, replies):
                childs_ends.callback(os.close, descriptor)
            self._commands = resources.enter_context(os.fdopen(to_commands, "wb", buffering=0))
            self._replies = resources.enter_context(os.fdopen(from_replies))
            self._console = resources.enter_context(tempfile.TemporaryFile("a+b"))
            self._report = resources.enter_context(tempfile.TemporaryFile("a+b"))
            settings += [f"taint={self._report.fileno()}"] * options.taint
            os.ftruncate(ram, 2 * self._ram_bytes)  # RAM, then its shadow.
            self._memory = resources.enter_context(mmap.mmap(ram, 0))
            if sim != "native":
                for address, content in image.segments:
                    self.write(address, content)
            process = start_process(
                [program, str(ram), str(commands), str(replies), *settings],
                pass_fds=(ram, commands, replies, self._report.fileno()),
                stdin=None if options.live_console else subprocess.DEVNULL,
                stdout=None if options.live_console else self._console,
                stderr=None if options.live_console else self._console,
            )
            self._process = resources.enter_context(process)
            self._resources = resources.pop_all()
        self._is_running = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._resources:
            if self._is_running:
                self._process.kill()
            self._commands.close()  # A waiting simulator then finishes its waves and exits.
            self._process.wait()
            waves, self._waves = self._waves, None
            if waves is not None and not self._is_running:
                commit_waves(waves)

    def read(self, address: int, size: int) -> bytes:
        return self._memory[address - self._base : address - self._base + size]

    def write(self, address: int, content: bytes, secret: bool = False) -> None:
        start = address - self._base
        self._memory[start : start + len(content)] = content
        if self.tracks_secrets:
            start += self._ram_bytes
            self._memory[start : start + len(content)] = bytes([0xFF * secret]) * len(content)

    def shadow(self, address: int, size: int) -> bytes:
        """Has a bit set for each bit of RAM that is secret."""
        return self.read(address + self._ram_bytes, size)

    def take_report(self) -> str:
        """What the taint tracker has found since the last call."""
        return _take(self._report)

    def take_console(self) -> str:
        """What the program has printed since the last call."""
        return _take(self._console)

    def run(self, max_cycles: int, profile: bool = False) -> Stop:
        """Runs until the firmware yields or exits. Raises FirmwareFault for any other end."""
        self._is_running = True
        with suppress(BrokenPipeError):  # The missing reply is reported below.
            self._commands.write(f"{min(max_cycles, MAX_CYCLES)} {int(profile)}\n".encode())
        seconds = native_seconds(max_cycles)
        if self.sim == "native" and not select.select([self._replies], [], [], seconds)[0]:
            raise FirmwareFault(f"the call did not end within {seconds:.0f} s")
        reply = self._replies.readline().split()
        if not reply:
            ending = describe_exit(self._process.wait())
            report = self.take_console().strip()[-4000:]
            raise FirmwareFault(f"the {self.sim} process ended: {ending}\n{report}".strip())

        reason, (detail, pc, cycles, lines) = reply[0], map(int, reply[1:])
        counts = Profile(self.image)
        for _ in range(lines):
            address, spent, retired = map(int, self._replies.readline().split())
            counts.cycles[address], counts.retired[address] = spent, retired
        self._is_running = False
        if reason != "signal" or detail == self._signal_trap:
            raise FirmwareFault(self._describe_fault(reason, detail, pc, max_cycles))
        status = None if detail == self._signal_yield else detail & 0xFF
        return Stop(status, cycles, counts if profile and self.sim != "native" else None)

    def _place(self, pc: int) -> str:
        place = self.image.locate(pc)
        return f"in {place}" if place else f"at {pc:#x}"

    def _describe_fault(self, reason: str, detail: int, pc: int, max_cycles: int) -> str:
        if reason == "signal":
            return self._describe_trap()
        unit = "cycles" if self.sim == "rtl" else "instructions"
        cause = {
            "limit": f"the program did not end within {max_cycles:,} {unit}; it was",
            "stuck": "the program hangs in an endless loop",
            "bad_address": f"access to a bad address, {detail:#x},",
            "no_rule": f"the taint tracker has no rule for the instruction {detail:#010x}",
            "misaligned": f"misaligned access to {detail:#x}",
        }
        return f"{cause[reason]} {self._place(pc)}"

    def _describe_trap(self) -> str:
        layout = struct.Struct("<4I" if self.platform.xlen == 32 else "<4Q")
        record = self.read(self.image.address("board_trap_record"), layout.size)
        cause, pc, value, caller = layout.unpack(record)
        text = _TRAP_CAUSES.get(cause, f"cause {cause:#x}")
        if cause in (4, 5, 6, 7):
            text += f", {value:#x},"
        text = f"trap: {text} {self._place(pc)}"
        if self.image.locate(pc) is None:
            text += f", called {self._place(caller - 2)}"
        return text
