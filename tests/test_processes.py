"""Child processes end with their parent, and the command works with closed standard streams."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from vector_samples import SAMPLES

from xpqc.device import open_device

BUILD_TIMEOUT_SECONDS = 300
EXIT_TIMEOUT_SECONDS = 10

# Each child reports its PID through the FIFO `pid` in the working directory, and never ends.
SPIN_SOURCE = r"""
#include <stdio.h>
#include <unistd.h>
int spin(void) {
  FILE *fifo = fopen("pid", "w");
  fprintf(fifo, "%d\n", getpid());
  fclose(fifo);
  for (;;) pause();
}
"""
TOOL_CALL = """run_tool(["/bin/sh", "-c", "sleep 1000 & echo $! >pid; wait"])"""
PARENT_SCRIPTS = {
    "native program": """
from xpqc.program import run_program
run_program(["spin.c", "main.c"], "native")
""",
    "native server": """
from xpqc.device import open_device
open_device("native").call("spin", sources=["spin.c"])
""",
    "simulator": """
import pathlib
from xpqc.firmware import build_program
from xpqc.machine import Machine, MachineOptions
from xpqc.platforms import find_platform
platform, source = find_platform("rv32"), pathlib.Path("loop.c").absolute()
source.write_text("volatile int count; int main(void) { for (;;) count++; }")
machine = Machine(platform, "rtl", build_program(platform, [source]), MachineOptions())
machine._commands.write(b"1000000000000 0\\n")
pathlib.Path("pid").write_text(f"{machine._process.pid}\\n")
machine.run(10**12)
""",
    "child of tool": f"""
from xpqc.toolchain import run_tool
{TOOL_CALL}
""",
    "tool of worker process": f"""
from xpqc.report.jobs import run_all
from xpqc.toolchain import run_tool
def run_job():
    {TOOL_CALL}
if __name__ == "__main__":
    run_all("", [run_job])
""",
    "tool of thread": f"""
import signal
from concurrent.futures import ThreadPoolExecutor
from xpqc.processes import forward_interrupts
from xpqc.toolchain import run_tool
signal.signal(signal.SIGINT, signal.default_int_handler)
with forward_interrupts(), ThreadPoolExecutor() as pool:
    pool.submit(lambda: {TOOL_CALL}).result()
""",
}


def wait_for_exit(pid):
    """Whether the process ends in time. If not, it is killed."""
    deadline = time.monotonic() + EXIT_TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        try:
            if "State:\tZ" in Path(f"/proc/{pid}/status").read_text():
                return True
        except FileNotFoundError, ProcessLookupError:
            return True
        time.sleep(0.02)
    os.kill(pid, signal.SIGKILL)
    return False


@pytest.mark.parametrize(
    ("child", "signal_number"),
    [*((child, signal.SIGKILL) for child in PARENT_SCRIPTS), ("tool of thread", signal.SIGINT)],
)
def test_child_ends_with_parent(tmp_path, child, signal_number):
    (tmp_path / "spin.c").write_text(SPIN_SOURCE)
    (tmp_path / "main.c").write_text("int spin(void); int main(void) { return spin(); }")
    (tmp_path / "parent.py").write_text(PARENT_SCRIPTS[child])
    os.mkfifo(tmp_path / "pid")
    with (
        (tmp_path / "pid").open("r+b", buffering=0) as fifo,
        subprocess.Popen([sys.executable, "parent.py"], cwd=tmp_path) as parent,
    ):
        try:
            assert select.select([fifo], [], [], BUILD_TIMEOUT_SECONDS)[0]
            child_pid = int(fifo.readline())
            time.sleep(0.2)  # The child may report before its parent has returned from Popen.
            parent.send_signal(signal_number)
            assert wait_for_exit(child_pid)
        finally:
            parent.kill()


def test_device_outlives_starting_thread():
    with open_device("native") as device:
        with ThreadPoolExecutor() as pool:
            expected = pool.submit(device.hash, "SHA3-256", b"").result().output
        assert device.hash("SHA3-256", b"").output == expected


def run_with_redirection(redirection, *arguments):
    command = [
        "sh",
        "-c",
        f'unset PYTHONUNBUFFERED; exec "$@" {redirection}',
        "sh",
        sys.executable,
        *arguments,
    ]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("redirection", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_vectors_pass_with_closed_stream(tmp_path, redirection):
    path = SAMPLES["acvp_sha3"]().write(tmp_path)
    done = run_with_redirection(redirection, "-m", "xpqc", "vectors", path, "-pnative", "--json")
    assert done.returncode == 0, done.stderr
    if ">&-" not in redirection.split():
        assert json.loads(done.stdout)["passed"] == 2


def test_device_works_with_closed_streams():
    script = "from xpqc.device import *; assert open_device('native').hash('SHA3-256', b'').ok"
    assert run_with_redirection("<&- >&- 2>&-", "-c", script).returncode == 0


def test_error_stays_off_stdout_with_closed_stderr():
    done = run_with_redirection("2>&-", "-m", "xpqc", "no-such-command")
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize("argument", ["--version", "list"])
def test_full_stdout_is_reported(argument):
    done = run_with_redirection(">/dev/full", "-m", "xpqc", argument)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert "No space left on device" in done.stderr
