"""The deepest path of a netlist for Xilinx 7-series."""

from functools import cache
from typing import Any, NamedTuple

_REGISTERED = ("FD", "LD", "RAMB", "SRL")


class Depth(NamedTuple):
    luts: int = 0
    carries: int = 0  # CARRY4 cells.

    @property
    def levels(self) -> float:
        """A step along a carry chain takes about a quarter of the time of a LUT and its wire."""
        return self.luts + self.carries / 4


def deepest_path(module: dict[str, Any]) -> Depth:
    """Between registers and ports, in a flat module of Yosys's JSON."""
    drivers: dict[int, tuple[str, list[int]]] = {}  # For each net, its cell and that one's inputs.
    for cell in module["cells"].values():
        kind, pins, directions = cell["type"], cell["connections"], cell["port_directions"]
        if kind.startswith(_REGISTERED):
            continue
        inputs = [name for name in pins if directions[name] == "input"]
        outputs = [name for name in pins if directions[name] == "output"]
        if kind.startswith("RAM"):  # Distributed RAM reads without a clock, from its addresses.
            inputs = [name for name in inputs if name.startswith(("A", "DPRA"))]
        for name in outputs:
            for bit, net in enumerate(pins[name]):
                reach = bit + 1 if kind == "CARRY4" else None  # A sum bit ignores those above it.
                drivers[net] = kind, [source for pin in inputs for source in pins[pin][:reach]]

    @cache
    def depth(net: int) -> Depth:
        if net not in drivers:
            return Depth()
        kind, sources = drivers[net]
        luts, carries = max(map(depth, sources), key=lambda path: path.levels, default=Depth())
        return Depth(luts + kind.startswith(("LUT", "RAM")), carries + (kind == "CARRY4"))

    return max(map(depth, drivers), key=lambda path: path.levels, default=Depth())
