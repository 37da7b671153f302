"""What several test files need. The shared fixtures are in conftest.py."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from xpqc.platforms import builtin_platforms, find_platform

CHECKOUT = Path(__file__).parents[1]
PROGRAMS = CHECKOUT / "tests/programs"
SOURCE_FOLDERS = ("firmware", "isa", "lib", "rtl", "sim")

RISCV = [name for name, platform in builtin_platforms().items() if platform.core != "native"]


def slow(*values, id=None, minutes=0):
    """A case that only `make test-all` runs."""
    return pytest.param(*values, id=id, marks=pytest.mark.slow(minutes=minutes))


def variant(name, extensions="", **changes):
    """A built-in platform with other options, or with more `extensions`, such as "_zvbb"."""
    platform = find_platform(name)
    return platform.replace(isa=platform.isa + extensions, **changes)


def fast_sim(platform):
    return None if find_platform(platform).core == "native" else "spike"


def flipped(data, at=0, bit=0):
    """With one bit changed, counted from the lowest of the byte `at`."""
    changed = bytearray(data)
    changed[at + bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def joined(values, width):
    """Fields of `width` bits, from the lowest bit up."""
    number = sum(value << width * i for i, value in enumerate(values))
    return number.to_bytes(len(values) * width // 8, "little")


def assert_refused(result, status):
    assert result.status == status, f"{result.status.name}, not {status.name}"
    assert not any(b"".join(result.outputs)), "a failed call left an output"


def code_blocks(page, language):
    """Those of a Markdown page, whose path is from the top of the checkout."""
    blocks = re.findall(rf"```{language}\n(.*?)```", (CHECKOUT / page).read_text(), re.DOTALL)
    assert blocks, f"{page} has no {language}"
    return blocks


def copy_sources(folder, *more):
    """Copies what the package is made of, and `more` files or folders of the checkout."""
    for name in (*SOURCE_FOLDERS, "src", *more):
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, folder / name)


def run(*command, cwd=None, input=None, status=0, tools=(), **environment):
    """Runs a program that must exit with `status`. Its PATH starts with this Python's commands and
    the folders `tools`."""
    folders = Path(sys.executable).parent, *tools, os.environ["PATH"]
    environment = os.environ | {"PATH": ":".join(map(str, folders))} | environment
    done = subprocess.run(
        command, cwd=cwd, input=input, env=environment, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done
