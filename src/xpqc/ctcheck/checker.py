"""Runs a scheme's calls under the taint tracker, and compares each with `native`."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Unpack, override

from xpqc.ctcheck.coverage import get_entry_points
from xpqc.device import Device, Result, RunOptions, Status
from xpqc.errors import CheckFailed
from xpqc.machine import MachineOptions
from xpqc.platforms import Platform, find_platform
from xpqc.profile import Profile
from xpqc.schemes import Scheme
from xpqc.server import Call
from xpqc.taint import Finding

MISALIGNED = (1, 2, 3, 5)  # Each buffer's offset in a word.
RANDOM_BYTES = 256  # More than any operation draws.

_SPONGE_OWNER = 1  # No address of the library's own.
_CLAIM_SPONGE = Call("xpqc_sponge_claim", _SPONGE_OWNER)
_RELEASE_SPONGE = Call("xpqc_sponge_release", _SPONGE_OWNER)


@dataclass(frozen=True)
class Check:
    """One call or stream under the tracker, or one comparison of cycles."""

    scheme: Scheme
    case: str  # Shared by the calls of a sweep.
    instructions: int | None
    cycles: int | None
    findings: tuple[Finding, ...]
    profile: Profile | None = field(default=None, repr=False, compare=False)


class _SequenceDevice(Device):
    """Exposes the C calls of an operation, and runs any sequence of calls on the same image."""

    def __init__(self, platform: Platform, scheme: Scheme, *, taint: bool) -> None:
        sim = "spike" if taint and "spike" in platform.sims else None
        super().__init__(platform, sim, MachineOptions(taint=taint))
        self._roots = {*get_entry_points(scheme), _CLAIM_SPONGE.function, _RELEASE_SPONGE.function}
        self._scheme = scheme
        self.last_calls: Sequence[Call] = ()

    def run_calls(self, calls: Sequence[Call], **options: Unpack[RunOptions]) -> Result:
        return self._run(self._scheme, options, *calls)

    @override
    def _execute(
        self,
        roots: frozenset[str],
        sources: tuple[Path, ...],
        calls: Sequence[Call],
        megacycles: int,
        options: RunOptions,
    ) -> Result:
        self.last_calls = calls
        return super()._execute(roots | self._roots, sources, calls, megacycles, options)


class Checker:
    """A call counts only if it computes what `native` does, and the tracker keeps up."""

    def __init__(
        self, tracked: _SequenceDevice, native: _SequenceDevice, scheme: Scheme, seed: int
    ) -> None:
        self.platform, self.native, self.scheme = tracked.platform, native, scheme
        self.sizes = native.sizes(scheme)
        self._tracked, self._seed = tracked, seed
        self.last_result: Result

    @property
    def last_calls(self) -> Sequence[Call]:
        """The last C calls on `native`, whose streams are large enough for every platform."""
        return self.native.last_calls

    def derive_bytes(self, label: str, size: int = RANDOM_BYTES) -> bytes:
        """An input that depends on the seed of the run."""
        return hashlib.shake_256(f"{self.scheme} {self._seed} {label}".encode()).digest(size)

    def check_operation(
        self, case: str, operation: str, *inputs: bytes, fails: bool = False, **options: object
    ) -> Check:
        """`operation` names a method of `Device`."""
        result = getattr(self._tracked, operation)(self.scheme, *inputs, profile=True, **options)
        expected = getattr(self.native, operation)(self.scheme, *inputs, **options)
        return self._compare_results(case, result, expected, fails)

    def check_calls(
        self, case: str, calls: Sequence[Call], *, fails: bool = False, misalign: int = 0
    ) -> Check:
        result = self._tracked.run_calls(calls, profile=True, misalign=misalign)
        return self._compare_results(case, result, self.native.run_calls(calls), fails)

    def check_abandoned_stream(self, calls: Sequence[Call]) -> Check:
        """The last call has no status or output to compare."""
        return self._create_check("stream, abandoned", self._tracked.run_calls(calls, profile=True))

    def check_busy_sponge(self, case: str, calls: Sequence[Call]) -> Iterator[Check]:
        """Makes the last call while the sponge unit has another owner, if the scheme uses one."""
        if self._uses_sponge_unit:
            result = self._tracked.run_calls([*calls[:-1], _CLAIM_SPONGE, calls[-1]], profile=True)
            self._tracked.run_calls([_RELEASE_SPONGE])
            if result.status != Status.BUSY:
                raise self._create_error(case, f"returned XPQC_{result.status.name}")
            yield self._create_check(case, result)

    @cached_property
    def _uses_sponge_unit(self) -> bool:
        is_exclusive = self._tracked.run_calls([_CLAIM_SPONGE] * 2).status == Status.BUSY
        self._tracked.run_calls([_RELEASE_SPONGE])
        return is_exclusive and "SHA2" not in self.scheme.name

    def _compare_results(self, case: str, result: Result, expected: Result, fails: bool) -> Check:
        assert result.taint
        if (result.status, result.outputs) != (expected.status, expected.outputs):
            raise self._create_error(case, "disagrees with the portable C on this host")
        if result.ok == fails:
            raise self._create_error(case, f"returned XPQC_{result.status.name}")
        is_signature = self.scheme.kind == "sign" and len(result.outputs) == 1
        if result.ok and not is_signature and not any(result.taint.output_shadows[-1]):
            raise self._create_error(case, "gives no secret: too much is marked public")
        return self._create_check(case, result)

    def _create_check(self, case: str, result: Result) -> Check:
        assert result.taint
        self.last_result = result
        findings = result.taint.findings
        return Check(self.scheme, case, result.instructions, None, findings, result.profile)

    def _create_error(self, case: str, cause: str) -> CheckFailed:
        return CheckFailed(f"{self.scheme} {case} on {self.platform.name} {cause}")


@contextmanager
def open_checker(platform: Platform, scheme: Scheme, seed: int) -> Iterator[Checker]:
    with (
        _SequenceDevice(platform, scheme, taint=True) as tracked,
        _SequenceDevice(find_platform("native"), scheme, taint=False) as native,
    ):
        yield Checker(tracked, native, scheme, seed)
