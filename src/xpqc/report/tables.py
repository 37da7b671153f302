"""The results as tables, which the HTML page, the CSV files and the docs all show."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from xpqc.report.results import (
    HEADLINE,
    PROCESSOR_SCHEME,
    Cost,
    Results,
    Target,
    published_designs,
    targets,
)

Cell = str | int | float | None

ON_SPIKE = "\N{DAGGER}"  # Marks a figure of instructions among those of cycles.
_FIGURE = re.compile(rf"[\d,.+ ]+{ON_SPIKE}?(\(.*\))?")


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    caption: str
    headers: list[str]
    rows: list[list[Cell]]

    def numeric_columns(self) -> list[bool]:
        """For each column, whether it is set to the right: it has figures, and no other text."""
        columns = ([*filter(None, map(show, column))] for column in zip(*self.rows, strict=True))
        return [bool(texts) and all(map(_FIGURE.fullmatch, texts)) for texts in columns]


def show(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}" if cell < 10 else f"{cell:.1f}"
    return "" if cell is None else f"{cell:,}" if isinstance(cell, int) else cell


def unique(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _headline_grid(results: Results, sim: str) -> tuple[list[str], list[list[Cell]]]:
    """A platform whose headline rows ran on Spike has only some on the RTL, and is not in both."""
    on_spike = {c.platform for c in results.costs if c.sim == "spike"}
    costs = [
        c for c in results.costs if c.sim == sim == ("spike" if c.platform in on_spike else "rtl")
    ]
    found = {(c.platform, c.scheme, c.op): c.time for c in costs}
    platforms = unique(c.platform for c in costs)
    rows: list[list[Cell]] = [
        [scheme, op, *(found.get((platform, scheme, op)) for platform in platforms)]
        for scheme, ops in HEADLINE.items()
        for op in ops
    ]
    return ["Scheme", "Operation", *platforms], [row for row in rows if any(row[2:])]


def cycles(results: Results) -> Table:
    caption = "One set of each scheme on the CV32E40X, from the RTL."
    return Table("cycles", "Cycles", caption, *_headline_grid(results, "rtl"))


def instructions(results: Results) -> Table:
    caption = "The same on the other platforms, from Spike at VLEN 128. These are not cycles."
    return Table("instructions", "Instructions", caption, *_headline_grid(results, "spike"))


def hardware(results: Results) -> Table:
    return Table(
        "hardware",
        "Hardware",
        "Yosys for Xilinx 7-series. A coprocessor's area includes its adapter, and its clock on "
        "ECP5 is that of the SoC that holds it.",
        ["Platform", "Part", "LUT", "FF", "CARRY4", "DSP", "BRAM36", "ECP5 MHz"],
        [
            [h.platform, h.part, h.lut, h.ff, h.carry, h.dsp, h.bram36, h.clock_mhz]
            for h in results.hardware
        ],
    )


def processors(results: Results) -> Table:
    peer = next(design for design in published_designs() if design.scheme == PROCESSOR_SCHEME)

    def area_time(lut: int, cycles: int) -> list[Cell]:
        return [lut, cycles, round(lut * cycles / 1e6), peer.lut * peer.cycles / (lut * cycles)]

    rows: list[list[Cell]] = [
        [p.platform, p.cores, *area_time(p.lut, p.cycles), p.depth, p.round_depth]
        for p in results.processors
    ]
    if rows:
        rows.append([peer.name, None, *area_time(peer.lut, peer.cycles), None, None])
    return Table(
        "processors",
        "The FrodoKEM processor",
        f"Cycles are those of the three C calls of {PROCESSOR_SCHEME} together. The ratio is of "
        "LUTs times cycles, the published design's over ours. Depths are in LUT levels.",
        [
            *("Design", "Hash cores", "LUT", "Cycles"),
            *("LUT \N{MULTIPLICATION SIGN} cycles, millions", "Ratio"),
            *("Depth", "Depth of a Keccak round"),
        ],
        rows,
    )


def memory(results: Results) -> Table:
    groups: dict[tuple[str, str], dict[str, Cost]] = {}
    for cost in results.costs:
        if cost.platform.startswith("rv32") and cost.sim == "rtl":
            groups.setdefault((cost.scheme, cost.platform), {})[cost.op] = cost
    operations = [("keygen",), ("encaps", "sign"), ("decaps", "verify")]
    return Table(
        "memory",
        "Memory and code",
        "Bytes. RAM is peak stack, workspace and static data. Code is all three operations.",
        ["Scheme", "Platform", "Code", "RAM: keygen", "encaps or sign", "decaps or verify"],
        [
            [
                *key,
                next(iter(costs.values())).code_bytes,
                *(
                    next((costs[o].ram_bytes for o in ops if o in costs), None)
                    for ops in operations
                ),
            ]
            for key, costs in groups.items()
            if key[0] in HEADLINE
        ],
    )


def _target_row(target: Target, value: int) -> list[Cell]:
    return [
        *(target.platform, target.scheme, target.op, target.metric.replace("_", " ")),
        *(value, target.at_most, "" if value <= target.at_most else "missed"),
        *(target.peer, target.peer_value, target.peer_value and target.peer_value / value),
    ]


def against_peers(results: Results) -> Table:
    return Table(
        "targets",
        "Against the targets and the peers",
        "HORCRUX's cycles compare directly, and PQRV's rows marked 'on this core' or 'on Spike' "
        "were measured on ours, though for round-3 schemes with no key checks. Every other peer "
        "ran on another core.",
        ["Platform", "Scheme", "Operation", "Metric", "Ours", "Target", "", "Peer", "Its", "Ratio"],
        [_target_row(t, value) for t in targets() if (value := t.measured(results))],
    )


def signing(results: Results) -> Table:
    return Table(
        "signing",
        "ML-DSA signing",
        "Cycles. Some papers give the cost of one fixed seed, which may be a single attempt.",
        ["Platform", "Scheme", "Expected", "One attempt"],
        [
            [c.platform, c.scheme, c.cycles, c.one_iteration_cycles]
            for c in results.costs
            if c.one_iteration_cycles
        ],
    )


def estimates(results: Results) -> Table:
    columns = unique(f"{e.platform} on {e.cpu}" for e in results.estimates)
    cells: dict[tuple[str, str], dict[str, int]] = {}
    for e in results.estimates:
        kernels = {name: e.cycles[name] for name in ("hashing", "transforms", "products")}
        for name, spent in ({"all": sum(e.cycles.values())} | kernels).items():
            cells.setdefault((f"{e.scheme} {e.op}", name), {})[f"{e.platform} on {e.cpu}"] = spent
    return Table(
        "estimates",
        "Estimates for dual-issue cores",
        "Cycles as llvm-mca estimates them, not measured: each basic block is modelled alone and "
        "weighed by its count under Spike, at VLEN 256, with no cache misses or mispredictions.",
        ["Operation", "Kernels", *columns],
        [[*key, *map(row.get, columns)] for key, row in cells.items() if any(row.values())],
    )


def published() -> Table:
    return Table(
        "published",
        "The published designs in the plot",
        "Cycles are those of key generation, encapsulation and decapsulation together.",
        ["Design", "Scheme", "LUT", "Cycles", "Note"],
        [[d.name, d.scheme, d.lut, d.cycles, d.note] for d in published_designs()],
    )


def all_tables(results: Results) -> list[Table]:
    makers = [cycles, instructions, hardware, processors, memory, signing, estimates, against_peers]
    return [table for make in makers if (table := make(results)).rows] + [published()]
