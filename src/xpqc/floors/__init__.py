"""The floor of an operation: the time that its hashing and its multiplications alone would take.

docs/floors.md states the model.
"""

from dataclasses import dataclass
from pathlib import Path

from xpqc.arguments import check_arguments
from xpqc.bench import PLAIN, Variant
from xpqc.errors import InputError
from xpqc.floors import rates
from xpqc.floors.rates import Rate
from xpqc.floors.work import Unit, work_of
from xpqc.platforms import Platform, find_platform
from xpqc.schemes import Scheme, find_scheme


@dataclass(frozen=True)
class Floor:
    """Cycles on the RTL, and instructions on Spike."""

    sim: str
    hashing: float  # In software.
    multiplying: float
    background: float  # The cycles of permutations in hardware, which run beside the rest.

    @property
    def total(self) -> int | None:
        """None where the hardware sets the pace and Spike cannot show it."""
        foreground = self.hashing + self.multiplying
        if self.sim == "spike" and self.background > foreground:
            return None
        return int(max(foreground, self.background))


@check_arguments
def floor(
    platform: str | Path | Platform,
    sim: str | None,
    scheme: str | Scheme,
    op: str,
    variant: Variant = PLAIN,
) -> Floor:
    """The floor of what `bench.measure` gives for the same arguments."""
    platform = find_platform(platform)
    sim = platform.choose_sim(sim)
    if sim == "native":
        raise InputError("a floor needs a RISC-V platform")
    work = work_of(find_scheme(scheme, "kem", "sign"), op.lower(), platform.xlen, variant)

    def hashing(unit: Unit, rate: Rate) -> float:
        return max(work.steps[unit] * rate.batched, work.longest_hash[unit] * rate.alone)

    is_frodokem_shake = Unit.FRODOKEM_PRODUCT in work.steps and Unit.AES not in work.steps
    if is_frodokem_shake and "frodo" in platform.backends and sim == "rtl":
        cores, rounds = platform.frodo_cores, rates.KECCAK_ROUNDS
        multiplying = work.steps[Unit.FRODOKEM_PRODUCT] / (rates.MULTIPLIERS_A_FRODO_CORE * cores)
        return Floor(sim, 0, multiplying, hashing(Unit.KECCAK, Rate(rounds / cores, rounds)))

    in_software = work.steps.keys() & rates.HASH_UNITS
    background = 0.0
    if "full" in platform.backends:
        in_software.discard(Unit.KECCAK)
        background = work.steps[Unit.KECCAK] * rates.KECCAK_ROUNDS / platform.sponge_rounds
    return Floor(
        sim,
        hashing=sum(hashing(unit, rates.kernel_rate(platform, sim, unit)) for unit in in_software),
        multiplying=sum(
            work.steps[unit] / rates.products_an_instruction(platform, unit)
            for unit in work.steps.keys() - rates.HASH_UNITS
        ),
        background=background,
    )
