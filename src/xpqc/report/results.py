"""Our results, our targets and the published figures, as data."""

import csv
import json
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

from pydantic import TypeAdapter

from xpqc.bench import Figures
from xpqc.errors import InputError

HERE = Path(__file__).parent

# One set of each scheme is measured on every platform, whether it has a target there or not.
HEADLINE = {
    "ML-KEM-768": ("keygen", "encaps", "decaps"),
    "ML-DSA-65": ("keygen", "sign", "verify"),
    "SLH-DSA-SHAKE-128f": ("verify",),
    "HQC-1-2025": ("keygen", "encaps", "decaps"),
    "FrodoKEM-640-SHAKE": ("keygen", "encaps", "decaps"),
}

PROCESSOR_SCHEME = "FrodoKEM-640-SHAKE"  # On which FrodoKEM processors are compared.

# A function belongs to the first activity whose pattern its name holds.
ACTIVITIES = {
    "moving and wiping": "copy|wipe|memcpy|memset|differ",
    "transforms": "ntt",
    "hashing": "keccak|sponge|sha2|sha256|sha512|hash|aes|slhdsa|chain|climb|leaves|fors|wots",
    "products": "mul|product|karatsuba|toom|matrix|dot|accumulate|add_as|add_sa",
    "sampling": "sample|noise|expand|candidate|sparse|scatter|mask|binomial|reject|accept|squeeze",
    "encoding": "pack|code|compress|bytes|hint|round|bits|reed|hadamard|reduced|message",
    "other": "",
}


@dataclass(frozen=True)
class Cost(Figures):
    """One operation on one platform, by the method of `xpqc bench`."""

    one_iteration_cycles: int | None
    activities: dict[str, int]  # Tenths of a percent of the cycles. Empty on Spike.


@dataclass(frozen=True)
class Hardware:
    """One part of a platform, by the method of `xpqc synth`."""

    platform: str
    part: str
    lut: int
    ff: int
    carry: int
    dsp: int
    bram36: int
    clock_mhz: float | None


@dataclass(frozen=True)
class Processor:
    """A platform's FrodoKEM processor, built with so many hash cores."""

    platform: str
    cores: int
    lut: int
    cycles: int  # Of the three operations of PROCESSOR_SCHEME together.
    depth: float  # In LUT levels, like the next.
    round_depth: float  # Of one Keccak round alone.


@dataclass(frozen=True)
class Estimate:
    """One operation on a core that llvm-mca models. It is not a measurement."""

    platform: str
    cpu: str
    scheme: str
    op: str
    cycles: dict[str, int]  # By activity.


@dataclass(frozen=True)
class Surveyed:
    """One result of the survey: cycles on the RTL, and instructions on Spike."""

    platform: str
    scheme: str
    op: str
    variant: str
    sim: str
    cost: int
    floor: int | None  # None if it is set by hardware that Spike does not time.

    @property
    def ratio(self) -> float | None:
        return self.cost / self.floor if self.floor else None


def _lines(rows: Sequence[Any]) -> str:
    """A line for each row, so that a change in the results is a small diff."""
    return "[\n" + ",\n".join(json.dumps(asdict(row)) for row in rows) + "\n]"


def _load_json[T](path: Path, kind: type[T]) -> T:
    try:
        return TypeAdapter(kind).validate_json(path.read_bytes().removeprefix(BOM_UTF8))
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})") from None
    except ValueError:
        raise InputError(f"cannot read {path} as results") from None


@dataclass(frozen=True)
class Results:
    """In a folder they are results.json and survey.json. Those in this one ship."""

    FILE_NAMES: ClassVar = ("results.json", "survey.json")

    seed: int
    costs: list[Cost] = field(default_factory=list)
    hardware: list[Hardware] = field(default_factory=list)
    processors: list[Processor] = field(default_factory=list)
    estimates: list[Estimate] = field(default_factory=list)
    survey: list[Surveyed] = field(default_factory=list)

    @classmethod
    def load(cls, folder: Path = HERE) -> Results:
        results_path, survey_path = (folder / name for name in cls.FILE_NAMES)
        results = _load_json(results_path, cls)
        return replace(results, survey=_load_json(survey_path, list[Surveyed]))

    def serialize(self, directory: Path = HERE) -> dict[Path, bytes]:
        """The files that `load` reads from `directory`."""
        names = ("costs", "hardware", "processors", "estimates")
        tables = ",\n".join(f'"{name}": {_lines(getattr(self, name))}' for name in names)
        texts = f'{{"seed": {self.seed},\n{tables}}}\n', _lines(self.survey) + "\n"
        return {directory / n: t.encode() for n, t in zip(self.FILE_NAMES, texts, strict=True)}

    def cost(self, platform: str, scheme: str, op: str, sim: str = "rtl") -> Cost | None:
        wanted = platform, scheme, op, sim
        return next((c for c in self.costs if (c.platform, c.scheme, c.op, c.sim) == wanted), None)

    def lut(self, platform: str, part: str) -> int | None:
        return next(
            (h.lut for h in self.hardware if (h.platform, h.part) == (platform, part)), None
        )


@dataclass(frozen=True)
class Target:
    platform: str
    scheme: str
    op: str
    metric: str
    at_most: int
    peer: str
    peer_value: int | None

    @property
    def sim(self) -> str:
        return "spike" if self.metric == "instructions" else "rtl"

    def measured(self, results: Results) -> int | None:
        cost = results.cost(self.platform, self.scheme, self.op, self.sim)
        return getattr(cost, self.metric, None)


@dataclass(frozen=True)
class PublishedDesign:
    """A design with a known area. Its cycles are those of its three operations together."""

    name: str
    scheme: str
    lut: int
    cycles: int
    note: str


def _rows(name: str) -> Iterator[dict[str, str]]:
    return csv.DictReader((HERE / name).read_text(encoding="utf-8").splitlines())


def targets() -> list[Target]:
    return [
        Target(
            platform=row["platform"],
            scheme=row["scheme"],
            op=row["op"],
            metric=row["metric"],
            at_most=int(row["at_most"]),
            peer=row["peer"],
            peer_value=int(row["peer_value"]) if row["peer_value"] else None,
        )
        for row in _rows("targets.csv")
    ]


def published_designs() -> list[PublishedDesign]:
    return [
        PublishedDesign(
            name=row["design"],
            scheme=row["scheme"],
            lut=int(row["lut"]),
            cycles=sum(int(row[op]) for op in ("keygen", "encaps", "decaps")),
            note=row["note"],
        )
        for row in _rows("published.csv")
    ]


def missed_targets(results: Results) -> list[tuple[Target, int]]:
    measured = ((target, target.measured(results)) for target in targets())
    return [(target, value) for target, value in measured if value and value > target.at_most]
