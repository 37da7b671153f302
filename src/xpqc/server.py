"""Calls C functions through the request server, firmware/server.

The host lays the buffers out in the server's memory, between guard bytes, and checks them after.
"""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import cycle
from typing import Annotated

from xpqc.arguments import Bounds, check_arguments, format_integer
from xpqc.errors import CheckFailed, FirmwareFault, InputError
from xpqc.firmware import board_constant
from xpqc.machine import Machine
from xpqc.profile import Profile
from xpqc.taint import Finding, Taint, left_in_memory, read_report

# What memory holds before a call.
OUTPUT_FILL = b"\xee"
WORKSPACE_FILL = b"\xdd"
STACK_FILL = b"\xa5"

MAX_BUFFER_BYTES = 200 << 20  # For all the buffers of a call.

type BufferSize = Annotated[int, Bounds(0, MAX_BUFFER_BYTES)]
type Misalignment = Annotated[int, Bounds(0, 63)]  # Bytes past a multiple of 64.

_GUARD = b"\xc3" * 64
_BOOT_CYCLES = 10_000_000

# The layout of firmware/server/server.h.
_SLOTS = 16
_STACK_BYTES = 64 << 10
_REPLY = struct.Struct("<4Q")
_REQUEST = struct.Struct(f"<{2 + 3 * _SLOTS}Q")
_REPLY_OFFSET = _STACK_BYTES + 128
_REQUEST_OFFSET = _REPLY_OFFSET + _REPLY.size
_BUFFERS_OFFSET = _REQUEST_OFFSET + _REQUEST.size


class Status(IntEnum):
    """xpqc_status."""

    OK = 0
    BAD_ARGUMENT = 1
    BAD_LENGTH = 2
    BAD_KEY = 3
    BAD_SIGNATURE = 4
    SMALL_WORKSPACE = 5
    RANDOM_FAILED = 6
    BAD_STATE = 7
    BUSY = 8
    HARDWARE_FAULT = 9


class StatusError(CheckFailed):
    """The outputs of a failed call were asked for."""


class Buffer:
    """An argument that is passed as a pointer. `aligned` exempts it from misalignment."""

    @check_arguments
    def __init__(self, content: bytes, aligned: bool = False) -> None:
        self.content, self.aligned = content, aligned


class In(Buffer):
    """Bytes that the function must not change. Plain `bytes` mean the same."""


class Secret(In):
    """An input that a device with taint tracking follows."""


class InOut(Buffer):
    """Bytes that the function may change. They are among the result's outputs."""


class Out(InOut):
    """Room for an output."""

    @check_arguments
    def __init__(self, size: BufferSize, aligned: bool = False) -> None:
        self.content, self.aligned = OUTPUT_FILL * size, aligned


class Workspace(Buffer):
    """Scratch memory. What the function left there is the result's `workspace`."""

    @check_arguments
    def __init__(self, size: BufferSize, aligned: bool = False) -> None:
        self.content, self.aligned = WORKSPACE_FILL * size, aligned


@check_arguments
@dataclass(frozen=True)
class Symbol:
    """The address of a function or an object."""

    name: str


class Struct(In):
    """A constant structure whose fields each take a word."""

    @check_arguments
    def __init__(self, *fields: Argument) -> None:
        self.content, self.aligned = bytes(8 * len(fields)), True
        self.fields = _wrapped(fields)


type Argument = int | bool | bytes | Symbol | Buffer | None
type _Wrapped = int | Symbol | Buffer


def _wrapped(arguments: Sequence[Argument]) -> list[_Wrapped]:
    return [In(a) if isinstance(a, bytes) else a or 0 for a in arguments]


def _walk(arguments: Sequence[_Wrapped]) -> Iterator[_Wrapped]:
    for argument in arguments:
        yield argument
        if isinstance(argument, Struct):
            yield from _walk(argument.fields)


class Call:
    """A function and its arguments."""

    def __init__(self, function: str, *arguments: Argument) -> None:
        if len(arguments) > _SLOTS:
            raise InputError(f"a call has at most {_SLOTS} arguments")
        self.function, self.arguments = function, _wrapped(arguments)

    def check_word_width(self, xlen: int) -> None:
        """Refuses an integer that is neither a signed nor an unsigned word of `xlen` bits."""
        for index, argument in enumerate(self.arguments):
            for value in _walk([argument]):
                if isinstance(value, int) and not -(1 << xlen - 1) <= value < 1 << xlen:
                    raise InputError(
                        f"arguments[{index}] of {self.function}: {format_integer(value)} "
                        f"does not fit a register of {xlen} bits"
                    )

    @property
    def symbols(self) -> set[str]:
        return {self.function, *(a.name for a in _walk(self.arguments) if isinstance(a, Symbol))}


@dataclass(frozen=True, repr=False)
class Result:
    """What a call gave and what it cost. It is true if the status is OK. Unpacking it, and
    `output`, give the outputs if so and raise StatusError if not."""

    value: int  # The whole return register.
    outputs: tuple[bytes, ...]
    cycles: int | None  # On the RTL only.
    instructions: int | None  # Not on `native`.
    stack: bytes | None  # What is left in the part that the call touched. Not if sanitized.
    workspace: bytes
    console: str
    profile: Profile | None
    taint: Taint | None

    @property
    def status(self) -> Status:
        if self.value & 0xFFFFFFFF not in Status:
            raise StatusError("the return value is not an xpqc_status; use `value` and `outputs`")
        return Status(self.value & 0xFFFFFFFF)

    @property
    def ok(self) -> bool:
        return self.value & 0xFFFFFFFF == Status.OK

    @property
    def stack_bytes(self) -> int | None:
        return None if self.stack is None else len(self.stack)

    @property
    def output(self) -> bytes:
        (only,) = self
        return only

    def __bool__(self) -> bool:
        return self.ok

    def __iter__(self) -> Iterator[bytes]:
        if not self.ok:
            raise StatusError(f"the library returned XPQC_{self.status.name}")
        return iter(self.outputs)

    def __repr__(self) -> str:
        # The outputs may be secret, and so may a return value that is not a status.
        status = self.status.name if self.value & 0xFFFFFFFF in Status else None
        lengths = [len(output) for output in self.outputs]
        return f"Result(status={status}, output lengths={lengths}, cycles={self.cycles})"


class Server:
    """A machine that runs the request server."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._arena = machine.image.address("server_arena")
        self._addresses: dict[Buffer, int] = {}

    def boot(self) -> None:
        """Runs from reset until the server waits for its first request."""
        self.machine.run(_BOOT_CYCLES)

    def execute(
        self,
        calls: Sequence[Call],
        max_cycles: int,
        misalign: Sequence[int] = (0,),
        profile: bool = False,
        warm: bool = False,
    ) -> Result:
        """Makes the calls, which may share buffers, up to the first that does not return OK."""
        machine = self.machine
        self._lay_out(calls, misalign)
        machine.write(self._arena, STACK_FILL * _STACK_BYTES)
        value = cycles = instructions = 0
        total = Profile(machine.image) if profile else None
        findings: list[Finding] = []
        for call in calls:
            rounds = 2 if warm else 1
            self._write_request(call, rounds)
            for remaining in reversed(range(rounds)):
                stop = machine.run(max_cycles, profile and not remaining)
                if stop.exit_status is not None:
                    raise FirmwareFault(f"{call.function} exited with status {stop.exit_status}")
            reply = machine.read(self._arena + _REPLY_OFFSET, _REPLY.size)
            value, spent, retired, clobbered = _REPLY.unpack(reply)
            cycles, instructions = cycles + spent, instructions + retired
            if clobbered:
                raise FirmwareFault(f"{call.function} changed sp, gp, tp or a saved register")
            if total and stop.profile:
                total.add(stop.profile)
                total.drop_functions(("server_", "board_", "main"))
            if machine.tracks_secrets:
                findings += self._findings_of(call.function)
            if value & 0xFFFFFFFF != Status.OK:
                break

        after = self._read_back(calls[-1].function)
        return Result(
            value=value,
            outputs=tuple(data for buffer, data in after if isinstance(buffer, InOut)),
            cycles=cycles if machine.sim == "rtl" else None,
            instructions=None if machine.sim == "native" else instructions,
            stack=None if machine.platform.sanitize else self._used_stack(calls[-1].function),
            workspace=b"".join(data for buffer, data in after if isinstance(buffer, Workspace)),
            console=machine.take_console(),
            profile=total,
            taint=self._taint(findings, call.function, value) if machine.tracks_secrets else None,
        )

    def _findings_of(self, function: str) -> Iterator[Finding]:
        """Those of one call. A stream's context may still hold secrets, for the next."""
        machine, ram = self.machine, board_constant("RAM")
        yield from read_report(machine.take_report(), machine.image, function)
        stack = machine.shadow(self._arena, _REPLY_OFFSET)
        yield from left_in_memory(stack, "the stack", function, -_STACK_BYTES)
        static = machine.shadow(ram, self._arena - ram)
        yield from left_in_memory(static, "static data", function)

    def _taint(self, findings: list[Finding], function: str, value: int) -> Taint:
        shadows = {b: self.machine.shadow(at, len(b.content)) for b, at in self._addresses.items()}
        failed = value & 0xFFFFFFFF != Status.OK
        for buffer, shadow in shadows.items():
            if isinstance(buffer, Workspace):
                findings += left_in_memory(shadow, "the workspace or the context", function)
            elif isinstance(buffer, InOut) and failed:
                findings += left_in_memory(shadow, "an output of a failed call", function)
        return Taint(
            findings=tuple(findings),
            output_shadows=tuple(s for b, s in shadows.items() if isinstance(b, InOut)),
            secret_shadows=tuple(s for b, s in shadows.items() if isinstance(b, Secret)),
        )

    def _word(self, argument: _Wrapped) -> int:
        if isinstance(argument, Symbol):
            return self.machine.image.address(argument.name)
        value = self._addresses[argument] if isinstance(argument, Buffer) else int(argument)
        return value % (1 << self.machine.platform.xlen)

    def _encode_buffer(self, buffer: Buffer) -> bytes:
        """A Struct holds addresses of this server, and may be in use on another one too."""
        if not isinstance(buffer, Struct):
            return buffer.content
        word_bytes = self.machine.platform.xlen // 8
        words = (self._word(field).to_bytes(word_bytes, "little") for field in buffer.fields)
        return b"".join(words).ljust(len(buffer.content), b"\0")

    def _lay_out(self, calls: Sequence[Call], misalign: Sequence[int]) -> None:
        arguments = _walk([argument for call in calls for argument in call.arguments])
        buffers = list(dict.fromkeys(a for a in arguments if isinstance(a, Buffer)))
        if len(buffers) > _SLOTS or sum(len(b.content) for b in buffers) > MAX_BUFFER_BYTES:
            raise InputError(
                f"a call has at most {_SLOTS} buffers, of {MAX_BUFFER_BYTES >> 20} MiB in all"
            )
        self._addresses.clear()
        offsets = cycle(misalign)
        end = self._arena + _BUFFERS_OFFSET
        for buffer in buffers:
            start = end + len(_GUARD) + -end % 64 + (0 if buffer.aligned else next(offsets))
            self._addresses[buffer] = start
            end = start + len(buffer.content) + len(_GUARD)

        for buffer, start in self._addresses.items():
            self.machine.write(start - len(_GUARD), _GUARD + self._encode_buffer(buffer) + _GUARD)
            if isinstance(buffer, Secret) and self.machine.tracks_secrets:
                self.machine.write(start, buffer.content, secret=True)

    def _write_request(self, call: Call, rounds: int) -> None:
        words = [self._word(argument) for argument in call.arguments]
        spans = [n for b, start in self._addresses.items() for n in (start, len(b.content))]
        words += [0] * (_SLOTS - len(words)) + spans + [0] * (2 * _SLOTS - len(spans))
        request = _REQUEST.pack(self.machine.image.address(call.function), rounds, *words)
        self.machine.write(self._arena + _REQUEST_OFFSET, request)

    def _read_back(self, function: str) -> list[tuple[Buffer, bytes]]:
        after = []
        for number, (buffer, start) in enumerate(self._addresses.items(), 1):
            size, guard = len(buffer.content), len(_GUARD)
            data = self.machine.read(start, size)
            name = f"buffer {number} ({type(buffer).__name__}, {size:,} bytes)"
            for side, at in (("before", start - guard), ("past", start + size)):
                if self.machine.read(at, guard) != _GUARD:
                    raise FirmwareFault(f"{function} wrote {side} {name}")
            if isinstance(buffer, In) and data != self._encode_buffer(buffer):
                raise FirmwareFault(f"{function} changed its input, {name}")
            after.append((buffer, data))
        return after

    def _used_stack(self, function: str) -> bytes:
        stack = self.machine.read(self._arena, _STACK_BYTES)
        untouched = 0
        for step in (4096, 256, 16):  # Down to the alignment of the stack pointer.
            while stack.startswith(STACK_FILL * step, untouched):
                untouched += step
        if not untouched:
            raise FirmwareFault(f"{function} overflowed a stack of {_STACK_BYTES >> 10} KiB")
        return stack[untouched:]
