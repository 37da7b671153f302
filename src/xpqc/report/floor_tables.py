"""The survey as tables."""

from collections.abc import Callable, Iterable
from dataclasses import astuple

from xpqc.report.results import Results, Surveyed
from xpqc.report.survey import CHUNK_BYTES
from xpqc.report.tables import ON_SPIKE, Cell, Table, show, unique
from xpqc.schemes import find_scheme

FURTHEST = 10

_UNITS = {"rtl": "cycles", "spike": "instructions"}


def _ratio(row: Surveyed) -> float:
    return row.ratio or 0


def _sets_like(scheme: str) -> str:
    """The name of the sets that run on the same kernels."""
    words = (word for word in scheme.removeprefix("e").split("-") if not word[0].isdigit())
    return "-".join(words)


def _operation(row: Surveyed) -> str:
    return f"{row.op}, {row.variant}" if row.variant else row.op


def furthest(results: Results) -> Table:
    rows: list[list[Cell]] = []
    seen: set[tuple[str, str]] = set()
    for row in sorted(filter(_ratio, results.survey), key=_ratio, reverse=True):
        family = find_scheme(row.scheme).family
        kinds = {(family, row.platform), (family, row.op)}
        if seen.isdisjoint(kinds):
            seen |= kinds
            figures = _UNITS[row.sim], row.cost, row.floor, row.ratio
            rows.append([row.platform, row.scheme, _operation(row), *figures])
    return Table(
        "furthest",
        "The results furthest from their floors",
        "A scheme appears once for a platform and once for an operation, with its worst set and "
        "variant.",
        ["Platform", "Set", "Operation", "In", "Result", "Floor", "Ratio"],
        rows[:FURTHEST],
    )


def _worst_ratios(
    rows: Iterable[Surveyed], line: Callable[[Surveyed], tuple[str, str]], headers: list[str]
) -> tuple[list[str], list[list[Cell]]]:
    """A column for each platform."""
    rows = list(rows)
    worst = {(line(row), row.platform): row for row in sorted(filter(_ratio, rows), key=_ratio)}
    platforms = unique(row.platform for row in rows)

    def cell(row: Surveyed | None) -> Cell:
        return show(row.ratio) + ON_SPIKE * (row.sim == "spike") if row else None

    lines = dict.fromkeys(map(line, rows))
    cells = ([*key, *(cell(worst.get((key, platform))) for platform in platforms)] for key in lines)
    return [*headers, *platforms], [*cells]


def ratios(results: Results) -> Table:
    plain = (row for row in results.survey if not row.variant)
    return Table(
        "ratios",
        "Every scheme over its floor",
        f"The worst ratio among the sets. {ON_SPIKE} marks instructions; the others are cycles.",
        *_worst_ratios(plain, lambda row: (_sets_like(row.scheme), row.op), ["Sets", "Operation"]),
    )


def variants(results: Results) -> Table:
    varied = (row for row in results.survey if row.variant)
    return Table(
        "variants",
        "Other ways to call, over their floors",
        "The worst ratio among the operations. Unaligned buffers start a byte past a word. "
        f"Messages are verified, streamed in pieces of {CHUNK_BYTES:,} bytes or by a pre-hash.",
        *_worst_ratios(varied, lambda row: (row.scheme, row.variant), ["Set", "Variant"]),
    )


def every_result(results: Results) -> Table:
    return Table(
        "survey",
        "The whole survey",
        "Cycles are from the RTL, and instructions from Spike.",
        ["Platform", "Set", "Operation", "Variant", "In", "Result", "Floor", "Ratio"],
        [[*astuple(r)[:4], _UNITS[r.sim], r.cost, r.floor, r.ratio] for r in results.survey],
    )


def floor_tables(results: Results) -> list[Table]:
    makers = [furthest, ratios, variants]
    return [table for make in makers if (table := make(results)).rows]
