"""Runs cases on as many devices as there are cores."""

from collections import Counter, deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from xpqc.arguments import PositiveInt, check_arguments
from xpqc.device import Device, open_device
from xpqc.errors import CheckFailed, InputError
from xpqc.platforms import Platform
from xpqc.terminal import progress
from xpqc.vectors.cases import Case, Suite

# A job that ends sooner than this is not worth a second simulator.
_SECONDS_ALONE = 0.5


@dataclass
class Report:
    """What became of the cases of one file, or of several."""

    passed: int = 0
    failures: list[str] = field(default_factory=list)  # Each names its file and its case.
    skips: Counter[str] = field(default_factory=Counter)  # By reason.
    files: dict[Path, Report] = field(default_factory=dict)

    @property
    def failed(self) -> int:
        return len(self.failures)

    @property
    def skipped(self) -> int:
        return self.skips.total()

    @property
    def ok(self) -> bool:
        return self.passed > 0 and not self.failures


def _check_lengths(device: Device, suite: Suite) -> None:
    if not suite.lengths or (scheme := suite.cases[0].scheme) is None:
        return
    sizes = device.sizes(scheme)
    for label, name, found, size in suite.lengths:
        if found != (wanted := getattr(sizes, size)):
            raise InputError(
                f"{suite.path}: {label}: {name!r} has {found} bytes where {scheme} has {wanted}; "
                "the file is truncated, or for another scheme"
            )


def _failure_of(device: Device, case: Case) -> str | None:
    assert case.scheme is not None
    for step in case.steps:
        try:
            step.check(device, case.scheme)
        except CheckFailed as error:
            return f"{case.label}: {case.scheme} {step.operation}: {error}"
    return None


def _run_cases(cases: Sequence[Case], first: Device, jobs: int) -> list[str | None]:
    """Each case's failure, or None. A device is a process, so threads are enough to drive many."""
    failures: list[str | None] = ["not run"] * len(cases)
    queue = deque(enumerate(cases))
    stop = Event()  # Once the queue is empty, or any thread has met an error.

    def work(device: Device) -> None:
        try:
            while not stop.is_set():
                try:
                    index, case = queue.popleft()
                except IndexError:
                    break
                failures[index] = _failure_of(device, case)
                advance()
        finally:
            stop.set()

    def assist() -> None:
        if not stop.wait(_SECONDS_ALONE):
            with open_device(first.platform, first.sim) as device:
                work(device)

    with progress("Running test cases", len(cases)) as advance, ThreadPoolExecutor(jobs) as pool:
        assistants = [pool.submit(assist) for _ in range(min(jobs, len(cases)) - 1)]
        work(first)
        for assistant in assistants:
            assistant.result()
    return failures


@check_arguments
def run(
    suites: Sequence[Suite],
    platform: str | Path | Platform,
    sim: str | None = None,
    jobs: PositiveInt = 1,
) -> Report:
    """Runs every case, on up to `jobs` simulators at once. The report is in the files' order."""
    with open_device(platform, sim) as device:
        for suite in suites:
            _check_lengths(device, suite)
        cases = [case for suite in suites for case in suite.cases if case.steps]
        failures = iter(_run_cases(cases, device, jobs))
    total = Report()
    for suite in suites:
        reports = total, total.files.setdefault(suite.path, Report())
        for case in suite.cases:
            failure = next(failures) if case.steps else None
            for report in reports:
                if not case.steps:
                    report.skips[case.skip_reason] += 1
                elif failure is None:
                    report.passed += 1
                else:
                    report.failures.append(f"{suite.path}: {failure}")
    return total
