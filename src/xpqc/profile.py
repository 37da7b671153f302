"""Where the cycles of a run went."""

from collections import Counter
from dataclasses import dataclass, field

from xpqc.image import Image


@dataclass(frozen=True)
class FunctionCost:
    """What a function spent itself, without the functions that it called."""

    name: str
    cycles: int
    instructions: int
    calls: int  # How often its first instruction ran.


@dataclass
class Profile:
    """Counts by address. A stall is charged to the instruction that retires after it. On Spike a
    cycle is an instruction."""

    image: Image
    cycles: Counter[int] = field(default_factory=Counter)
    retired: Counter[int] = field(default_factory=Counter)

    def add(self, other: Profile) -> None:
        self.cycles.update(other.cycles)
        self.retired.update(other.retired)

    def drop_functions(self, prefixes: tuple[str, ...]) -> None:
        for pc in [pc for pc in self.retired if self.image.function_at(pc)[0].startswith(prefixes)]:
            del self.cycles[pc], self.retired[pc]

    def calls(self, function: str) -> int:
        return self.retired[self.image.address(function)]

    def functions(self) -> list[FunctionCost]:
        """The dearest first."""
        cycles: Counter[tuple[str, int]] = Counter()
        instructions: Counter[tuple[str, int]] = Counter()
        for pc, count in self.retired.items():
            function = self.image.function_at(pc)
            cycles[function] += self.cycles[pc]
            instructions[function] += count
        return [
            FunctionCost(name, total, instructions[name, start], self.retired[start])
            for (name, start), total in cycles.most_common()
        ]
