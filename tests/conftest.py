"""The order of the tests, the rule for skipping, and the fixtures that all share."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers import fast_sim

from xpqc.cli import main
from xpqc.device import open_device
from xpqc.errors import ToolMissing
from xpqc.platforms import find_platform


def pytest_addoption(parser):
    parser.addoption("--fuzz-seconds", type=int, help="run each fuzzer this long, on a new seed")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest tests start first, so that the cores finish together."""

    def length(item):
        mark = item.get_closest_marker("slow")
        return (False, 0) if mark is None else (True, mark.kwargs.get("minutes", 0))

    items.sort(key=length, reverse=True)


def skip_unless_forbidden(reason):
    if os.environ.get("XPQC_NO_SKIP"):
        pytest.fail(f"{reason} (XPQC_NO_SKIP is set)")
    pytest.skip(reason)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """A test that needs Spike, FuseSoC or the RISC-V GCC skips where there is none."""
    try:
        return (yield)
    except ToolMissing as error:
        if "is not installed" not in str(error):
            raise
        skip_unless_forbidden(str(error))


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture(scope="session")
def device():
    """`device(platform, sim=None, **options)` is `open_device`, shared between tests."""
    devices = {}

    def shared_device(platform, sim=None, **options):
        key = find_platform(platform), sim, *sorted(options.items())
        if key not in devices:
            devices[key] = open_device(platform, sim, **options)
        return devices[key]

    yield shared_device
    for opened in devices.values():
        opened.close()


@pytest.fixture(scope="session")
def fast_device(device):
    """`fast_device(platform)` is on Spike, unless the platform is this host."""
    return lambda platform: device(platform, fast_sim(platform))


@pytest.fixture(scope="session")
def native(device):
    return device("native")


@pytest.fixture(scope="session")
def vectors_dir():
    """The official test vectors, which are not part of the project: $XPQC_VECTORS."""
    folder = os.environ.get("XPQC_VECTORS")
    if not folder:
        pytest.skip("set XPQC_VECTORS to a folder of official test vectors")
    return Path(folder).resolve()


class Exit(NamedTuple):
    status: int
    stdout: str
    stderr: str


@pytest.fixture
def xpqc(monkeypatch, capfd):
    """`xpqc(*arguments)` runs the command in this process."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["xpqc", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Exit(stop.value.code or 0, *capfd.readouterr())

    return command
