"""What a kernel is generated for: a back end at one register width."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from xpqc.codegen.machine import CV32E40X, CVA6, DUAL_ISSUE, STOCK_CVA6, Machine

# What a back end's kernels may use beyond RV32IMC or RV64IMC.
EXTENSIONS = {
    "scalar": (),
    "bitmanip": ("zba", "zbb", "zbc", "zbs"),
    "vector": ("v",),
    "lite": ("xpqc",),
    "full": ("xpqc", "sponge"),
}


@dataclass(frozen=True)
class Target:
    backend: str
    xlen: int
    extensions: frozenset[str]
    machine: Machine

    @staticmethod
    def of(backend: str, xlen: int) -> Target:
        extensions = frozenset(EXTENSIONS[backend])
        if "v" in extensions:
            machine = DUAL_ISSUE  # As most vector chips are. We have the RTL of none.
        elif xlen == 32:
            machine = CV32E40X
        else:
            machine = CVA6 if "xpqc" in extensions else STOCK_CVA6
        return Target(backend, xlen, extensions, machine)

    @property
    def word_bytes(self) -> int:
        return self.xlen // 8

    def has(self, extension: str) -> bool:
        return extension in self.extensions

    def adding(self, *extensions: str) -> Target:
        return replace(self, extensions=self.extensions.union(extensions))


def targets(*backends: str) -> Iterator[Target]:
    """Each of these back ends, on RV32 and on RV64."""
    return (Target.of(backend, xlen) for backend in backends for xlen in (32, 64))
