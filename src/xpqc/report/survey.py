"""Every operation of every set on every platform, and other ways to call them, beside its floor.

A result comes from the RTL where that is quick, and otherwise from Spike.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache

from xpqc import bench
from xpqc.bench import PLAIN, Variant
from xpqc.device import Device, open_device
from xpqc.floors import Floor, floor
from xpqc.platforms import Platform
from xpqc.report.jobs import cached
from xpqc.report.results import Cost, Surveyed
from xpqc.schemes import Scheme

# The most that a result may be predicted to take on the RTL.
MAX_RTL_SECONDS = 0.5
MAX_RTL_SECONDS_WITH_WAITS = 2  # For permutations in hardware, which instructions do not show.

SIGNATURES = 4  # For the expected cost of ML-DSA's signing.

# The sets that are also measured in other ways, with the pre-hash of each that signs.
VARIED = {
    "ML-KEM-768": None,
    "ML-DSA-65": "SHA2-512",
    "SLH-DSA-SHAKE-128f": "SHAKE128",
    "SLH-DSA-SHA2-128f": "SHA2-256",
    "HQC-1-2025": None,
    "FrodoKEM-640-SHAKE": None,
}
MESSAGES = {"1 KiB": 1 << 10, "100 KiB": 100 << 10, "1 MiB": 1 << 20}
CHUNK_BYTES = 1 << 10

_TIMES_MULTIPLYING = 4  # About what kernels take, with their loads, stores and additions.
_CYCLES_A_MESSAGE_BYTE = 2


def simulation_speed(platform: Platform, sim: str) -> float:
    """Roughly, the cycles or instructions of a result for each second that it takes to measure."""
    if sim == "rtl":
        return 0.16e6 if platform.core == "cva6" else 1.5e6
    return 35e6 if "v" in platform.extensions else 450e6


@dataclass(frozen=True)
class Case:
    """One result to measure."""

    op: str
    label: str = ""  # Of the variant.
    variant: Variant = PLAIN


def _cases(scheme: Scheme) -> Iterator[Case]:
    yield from map(Case, scheme.operations)
    if scheme.name not in VARIED:
        return
    yield from (Case(op, "unaligned", Variant(misalign=1)) for op in scheme.operations)
    if scheme.family == "mldsa":
        yield Case("sign", "smallest workspace", Variant(min_workspace=True))
    if prehash := VARIED[scheme.name]:  # Signing takes a message in by the same code.
        for name, size in MESSAGES.items():
            yield Case("verify", f"{name} streamed", Variant(size, chunk=CHUNK_BYTES))
        for name, size in MESSAGES.items():
            yield Case("verify", f"{name} by {prehash}", Variant(size, prehash))


@dataclass(frozen=True)
class SurveyJob:
    """The cases of one set, which share their simulators."""

    platform: Platform
    scheme: Scheme
    cases: Sequence[Case]
    seed: int
    known: Sequence[Cost] = ()  # What need not be measured again.

    def __str__(self) -> str:
        return f"the survey of {self.scheme} on {self.platform.name} with {self.platform.compiler}"

    def __call__(self) -> list[Surveyed]:
        with ExitStack() as devices:
            device = cache(lambda sim: devices.enter_context(open_device(self.platform, sim)))
            return [self._row(case, device) for case in self.cases]

    def _row(self, case: Case, device: Callable[[str], Device]) -> Surveyed:
        names = self.platform.name, self.scheme.name, case.op, case.label
        known = {cost.sim: cost.time for cost in self.known if case == Case(cost.op)}
        sim = "rtl" if "rtl" in known else self.choose_sim(case)
        cost = known.get(sim) or self._measure(device(sim), case)
        return Surveyed(*names, sim, cost, self._floor(case, sim).total)

    def _floor(self, case: Case, sim: str) -> Floor:
        return floor(self.platform, sim, self.scheme, case.op, case.variant)

    def choose_sim(self, case: Case) -> str:
        if "rtl" not in self.platform.sims:
            return "spike"
        bound = self._floor(case, "rtl")
        cycles = bound.hashing + _TIMES_MULTIPLYING * bound.multiplying
        cycles += bound.background + _CYCLES_A_MESSAGE_BYTE * case.variant.message_bytes
        seconds = self._samples(case) * cycles / simulation_speed(self.platform, "rtl")
        limit = MAX_RTL_SECONDS_WITH_WAITS if bound.background else MAX_RTL_SECONDS
        return "rtl" if seconds <= limit else "spike"

    def _samples(self, case: Case) -> int:
        return SIGNATURES if bench.mean_iterations(self.scheme, case.op) else 1

    def _measure(self, device: Device, case: Case) -> int:
        samples = self._samples(case)

        def measure() -> int:
            return bench.measure(
                device, self.scheme, case.op, self.seed, variant=case.variant, samples=samples
            ).time

        inputs = case.op, case.variant, self.seed, samples
        return int(cached(measure, self.platform, device.sim, self.scheme.name, *inputs))


def plan(
    platforms: Sequence[Platform], schemes: Sequence[Scheme], seed: int, known: Sequence[Cost]
) -> Iterator[SurveyJob]:
    """A set at a time, so that `native` prepares its inputs only once."""
    for scheme in schemes:
        for platform in platforms:
            costs = [c for c in known if (c.platform, c.scheme) == (platform.name, scheme.name)]
            yield SurveyJob(platform, scheme, [*_cases(scheme)], seed, costs)
            # GCC 12 does not build the vector kernels.
            can_change = platform.compiler != "gcc" and "vector" not in platform.backends
            if can_change and scheme.name in VARIED:
                cases = [Case(op, "GCC") for op in scheme.operations]
                yield SurveyJob(platform.replace(compiler="gcc"), scheme, cases, seed)
