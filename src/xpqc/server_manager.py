"""Keeps a device's simulator alive between calls, on a current build, for one thread at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from weakref import WeakSet

from xpqc.firmware import build_server
from xpqc.image import Image
from xpqc.machine import Machine, MachineOptions
from xpqc.platforms import Platform, Sim
from xpqc.server import Server

# Compiler flags that cannot name a file. Any other flag is assumed to.
_SELF_CONTAINED_FLAG = re.compile(r"-[DUOgm][\w=+-]*|-[fW][\w-]+(=\d+)?|-std=\w+")


class ServerManager:
    """Builds, starts and stops the request server of one device."""

    def __init__(self, platform: Platform, sim: Sim, options: MachineOptions) -> None:
        self._platform, self._sim, self._options = platform, sim, options
        self._cflags_name_files = not all(map(_SELF_CONTAINED_FLAG.fullmatch, platform.cflags))
        self._images: dict[frozenset[str], Image] = {}
        self._reset_process_state()
        _MANAGERS.add(self)

    def _reset_process_state(self) -> None:
        self._lock = RLock()
        self._server: Server | None = None

    def _get_image(self, roots: frozenset[str], sources: tuple[Path, ...]) -> Image:
        # The user's files and the working directory may change between calls. Asking the build
        # cache takes far longer than a native call, so a build of the library alone is memoised.
        if sources or self._cflags_name_files:
            return build_server(self._platform, roots, sources)
        if roots not in self._images:
            self._images[roots] = build_server(self._platform, roots)
        return self._images[roots]

    def _stop_server(self) -> None:
        server, self._server = self._server, None
        if server is not None:
            server.machine.close()

    @contextmanager
    def acquire_server(self, roots: frozenset[str], sources: tuple[Path, ...]) -> Iterator[Server]:
        """Exclusive use of a server that has the symbols `roots` of the library and `sources`."""
        with self._lock:
            image = self._get_image(roots, sources)
            try:
                # The path of a program contains a digest of its inputs.
                if self._server is None or self._server.machine.image.path != image.path:
                    self._stop_server()
                    self._server = Server(Machine(self._platform, self._sim, image, self._options))
                    self._server.boot()
                yield self._server
            except BaseException:
                self._stop_server()  # After a fault or Ctrl-C the server's state is unknown.
                raise

    def close(self) -> None:
        """Waits for a running call, and stops the server."""
        with self._lock:
            self._stop_server()


_MANAGERS: WeakSet[ServerManager] = WeakSet()


def _reset_managers_after_fork() -> None:
    """A child process would share its parent's simulator memory, but not its lock."""
    for manager in _MANAGERS:
        manager._reset_process_state()


os.register_at_fork(after_in_child=_reset_managers_after_fork)
