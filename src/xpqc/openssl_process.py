"""Runs the pinned `openssl` command."""

import subprocess
from pathlib import Path

from xpqc.errors import CheckFailed
from xpqc.toolchain import tool, tool_environment


class OpenSslRefused(CheckFailed):
    """The command ended with an error."""


def run(*arguments: str | Path, folder: Path | None = None, stdin: bytes = b"") -> bytes:
    """Runs `openssl` in `folder`, and returns what it prints."""
    program = tool("openssl")
    done = subprocess.run(
        [program, *arguments],
        cwd=folder,
        env=tool_environment(program),
        input=stdin,
        capture_output=True,
    )
    if done.returncode != 0:
        lines = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
        raise OpenSslRefused(f"openssl {arguments[0]} failed: {lines[0] if lines else 'no cause'}")
    return done.stdout
