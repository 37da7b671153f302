"""Measures everything that the report shows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Protocol

from xpqc import bench, synth
from xpqc.device import open_device
from xpqc.errors import InputError
from xpqc.platforms import Platform, builtin_platforms, find_platform
from xpqc.report import estimate, survey
from xpqc.report.jobs import cached, code_of, run_all
from xpqc.report.results import (
    ACTIVITIES,
    HEADLINE,
    PROCESSOR_SCHEME,
    Cost,
    Estimate,
    Hardware,
    Processor,
    Results,
    targets,
)
from xpqc.schemes import Scheme, find_scheme

# The dual-issue cores that llvm-mca estimates for. The X60 has a VLEN of 256.
MODELLED_CPUS = {
    "rv64": ["sifive-u74", "spacemit-x60"],
    "rv64b": ["spacemit-x60"],
    "rv64v": ["spacemit-x60"],
    "rv64bv": ["spacemit-x60"],
}
MODELLED_VLEN = 256


class Job(Protocol):
    """One row of the results. Its `str` names it in an error."""

    def __call__(self) -> Cost | Hardware | Processor | Estimate: ...

    def seconds(self, earlier: Results) -> float:
        """A guess at its time from earlier results, good enough to order the jobs."""


def _by_activity(functions: dict[str, int]) -> dict[str, int]:
    cycles = dict.fromkeys(ACTIVITIES, 0)
    for function, spent in functions.items():
        cycles[next(a for a, words in ACTIVITIES.items() if re.search(words, function))] += spent
    return cycles


@dataclass(frozen=True)
class CostJob:
    platform: Platform
    sim: str
    scheme: str
    op: str
    seed: int

    def __str__(self) -> str:
        return f"{self.scheme} {self.op} on {self.platform.name}"

    def __call__(self) -> Cost:
        def measure() -> tuple[dict[str, object], dict[str, int]]:
            profile = self.sim == "rtl"  # Only cycles are plotted, and a profile slows Spike.
            with open_device(self.platform, self.sim) as device:
                run = bench.measure(device, self.scheme, self.op, self.seed, profile=profile)
            figures = {f.name: getattr(run, f.name) for f in fields(Cost) if f.name != "activities"}
            functions = run.profile.functions() if run.profile else []
            return figures, {function.name: function.cycles for function in functions}

        inputs = "cost", self.op, self.seed
        figures, functions = cached(measure, self.platform, self.sim, self.scheme, *inputs)
        spent = _by_activity(functions) if functions else {}
        shares = {name: round(1000 * spent[name] / sum(spent.values())) for name in spent}
        return Cost(**figures, activities=shares)

    def seconds(self, earlier: Results) -> float:
        cost = earlier.cost(self.platform.name, self.scheme, self.op, self.sim)
        length = cost.time if cost else 0
        samples = bench.SAMPLES if length <= bench.LONG_CYCLES else 1
        if bench.mean_iterations(find_scheme(self.scheme), self.op):
            samples = bench.REGRESSION_SAMPLES
        return samples * length / survey.simulation_speed(self.platform, self.sim)


@dataclass(frozen=True)
class HardwareJob:
    platform: Platform
    part: str
    with_clock: bool

    def __str__(self) -> str:
        return f"the {self.part} of {self.platform.name}"

    def __call__(self) -> Hardware:
        area = synth.area(synth.find_part(self.platform, self.part))
        clock = synth.platform_clock_mhz(self.platform, self.part) if self.with_clock else None
        return Hardware(self.platform.name, self.part, **asdict(area), clock_mhz=clock)

    def seconds(self, earlier: Results) -> float:
        lut = earlier.lut(self.platform.name, self.part) or 0
        return lut / (10 if self.with_clock else 200)


@dataclass(frozen=True)
class ProcessorJob:
    platform: Platform
    cores: int
    seed: int

    def __str__(self) -> str:
        return f"the FrodoKEM processor of {self.platform.name} with Cores={self.cores}"

    def __call__(self) -> Processor:
        platform = self.platform.replace(frodo_cores=self.cores)
        part = synth.find_part(platform, "frodo")
        operations = HEADLINE[PROCESSOR_SCHEME]
        costs = (CostJob(platform, "rtl", PROCESSOR_SCHEME, op, self.seed)() for op in operations)
        return Processor(
            platform.name,
            self.cores,
            synth.area(part).lut,
            sum(cost.time for cost in costs),
            synth.logic_depth(part).levels,
            synth.logic_depth(synth.keccak_round()).levels,
        )

    def seconds(self, earlier: Results) -> float:
        return 60


@dataclass(frozen=True)
class EstimateJob:
    platform: Platform
    cpu: str
    scheme: str
    seed: int

    def __str__(self) -> str:
        return f"the estimate of {self.scheme} on {self.platform.name} for {self.cpu}"

    def __call__(self) -> Estimate:
        op, platform = HEADLINE[self.scheme][-1], self.platform.replace(vlen=MODELLED_VLEN)

        def measure() -> dict[str, int]:
            with open_device(platform, "spike") as device:
                run = bench.measure(device, self.scheme, op, self.seed, profile=True, samples=1)
            assert run.profile
            return estimate.estimated_cycles(run.profile, self.cpu)

        inputs = "estimate", op, self.seed, self.cpu, code_of(estimate)
        cycles = _by_activity(cached(measure, platform, "spike", self.scheme, *inputs))
        return Estimate(platform.name, self.cpu, self.scheme, op, cycles)

    def seconds(self, earlier: Results) -> float:
        return 5


def _cost_jobs(platform: Platform, seed: int) -> list[CostJob]:
    # CVA6 simulates too slowly to spend on rows with no target.
    headline_sim = "rtl" if platform.core == "cv32e40x" else "spike"
    cases = [(headline_sim, scheme, op) for scheme, ops in HEADLINE.items() for op in ops]
    cases += [(t.sim, t.scheme, t.op) for t in targets() if t.platform == platform.name]
    return [CostJob(platform, *case, seed) for case in dict.fromkeys(cases)]


def _estimate_jobs(platform: Platform, seed: int) -> list[EstimateJob]:
    cpus = MODELLED_CPUS.get(platform.name, [])
    return [EstimateJob(platform, cpu, scheme, seed) for cpu in cpus for scheme in HEADLINE]


def _hardware_jobs(platform: Platform, with_clock: bool) -> list[HardwareJob]:
    has = {
        "soc": platform.name == "rv32",  # The core that the others are added to.
        "coprocessor": platform.coprocessor,
        "frodo": platform.frodo_cores > 0,
    }
    # A core with a larger coprocessor takes nextpnr an hour or more.
    routes = platform.core == "cv32e40x" and platform.sponge_rounds < 2
    parts = (part for part in has if has[part])
    return [HardwareJob(platform, p, with_clock and (routes or p == "frodo")) for p in parts]


def select_platforms(arguments: Sequence[str]) -> list[Platform]:
    """The platforms that `arguments` name, or if it is empty the built-in RISC-V ones.

    Rows and targets are keyed by name. So a file whose name another platform has, built-in or
    given, is called by its path.
    """
    builtins = builtin_platforms().values()
    if not arguments:
        return [platform for platform in builtins if platform.core != "native"]
    argument_by_platform = {find_platform(argument): argument for argument in arguments}
    name_counts = Counter(platform.name for platform in {*argument_by_platform, *builtins})
    selected: dict[str, Platform] = {}
    for platform, argument in argument_by_platform.items():
        if platform.core == "native":
            raise InputError("a report needs RISC-V platforms")
        if name_counts[platform.name] > 1 and platform not in builtins:
            platform = platform.replace(name=argument)
        if selected.setdefault(platform.name, platform) != platform:
            raise InputError(f"two platforms are named {platform.name!r}; change the key 'name'")
    return [*selected.values()]


def measure_all(
    platforms: Sequence[Platform], schemes: Sequence[Scheme], seed: int, with_clock: bool
) -> tuple[Results, int]:
    """The results of the jobs that succeed, and the number of those that fail."""
    names = {scheme.name for scheme in schemes}
    jobs: list[Job] = []
    for platform in platforms:
        jobs += _hardware_jobs(platform, with_clock)
        jobs += (job for job in _cost_jobs(platform, seed) if job.scheme in names)
        jobs += (job for job in _estimate_jobs(platform, seed) if job.scheme in names)
        if platform.frodo_cores and PROCESSOR_SCHEME in names:
            jobs += (ProcessorJob(platform, cores, seed) for cores in (2, 1))
    shipped = Results.load()
    rows = run_all("Measuring", jobs, [job.seconds(shipped) for job in jobs])
    costs = [row for row in rows if isinstance(row, Cost)]

    survey_jobs = [*survey.plan(platforms, schemes, seed, costs)]
    surveyed = run_all("Surveying", survey_jobs)
    results = Results(
        seed,
        costs,
        [row for row in rows if isinstance(row, Hardware)],
        [row for row in rows if isinstance(row, Processor)],
        [row for row in rows if isinstance(row, Estimate)],
        [row for of_one_job in surveyed for row in of_one_job],
    )
    return results, len(jobs) - len(rows) + len(survey_jobs) - len(surveyed)
