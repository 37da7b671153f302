"""Starts child processes that cannot outlive this one, even if it gets SIGKILL.

Each child inherits the read end of a pipe whose write end only this process holds. The read end
is set to signal-driven I/O with SIGKILL as its signal, so the kernel kills the child when the write
end closes. PR_SET_PDEATHSIG would not do: it fires when the starting thread ends, and does not
reach a tool's own children.
"""

import fcntl
import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any

_running_groups: set[int] = set()


def reserve_standard_descriptors() -> None:
    """Opens /dev/null on each of stdin, stdout and stderr that is closed. Otherwise another file
    would get its number, and a child's redirection would replace that file."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


@contextmanager
def start_process(
    command: Sequence[str | Path],
    *,
    pass_fds: Sequence[int] = (),
    new_group: bool = False,
    **popen_options: Any,
) -> Iterator[subprocess.Popen[bytes]]:
    """Yields a child that is killed when the block or this process ends. With `new_group` so are
    its descendants, but they can neither read the terminal nor get its signals."""
    reserve_standard_descriptors()
    with ExitStack() as cleanup:
        read_end, write_end = os.pipe()
        cleanup.callback(os.close, write_end)
        try:
            process = subprocess.Popen(
                command,
                pass_fds=(*pass_fds, read_end),
                process_group=0 if new_group else None,
                **popen_options,
            )
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            fcntl.fcntl(read_end, fcntl.F_SETOWN, -process.pid if new_group else process.pid)
            fcntl.fcntl(read_end, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(read_end, fcntl.F_SETFL, os.O_ASYNC)
        finally:
            os.close(read_end)
        if new_group:
            _running_groups.add(process.pid)
            cleanup.callback(_running_groups.discard, process.pid)
        yield process


def run_process(
    command: Sequence[str | Path],
    *,
    timeout: float | None = None,
    new_group: bool = True,
    **popen_options: Any,
) -> subprocess.CompletedProcess[bytes]:
    """`subprocess.run` on `start_process`."""
    with start_process(command, new_group=new_group, **popen_options) as process:
        output = process.communicate(timeout=timeout)
        return subprocess.CompletedProcess(command, process.returncode, *output)


@contextmanager
def forward_interrupts() -> Iterator[None]:
    """Makes Ctrl-C kill the process groups that other threads are waiting for. KeyboardInterrupt
    reaches only the main thread."""

    def kill_groups(signal_number: int, frame: FrameType | None) -> None:
        for group in tuple(_running_groups):
            with suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)
        signal.default_int_handler(signal_number, frame)

    with ExitStack() as cleanup:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            cleanup.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGINT, kill_groups)
        yield
