"""The results as plots, in SVG."""

import io
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, NullFormatter

from xpqc.report.results import ACTIVITIES, HEADLINE, Cost, Results, published_designs
from xpqc.report.tables import unique

OURS, THEIRS = "#1565c0", "#757575"

# Text stays text, so a name is never read as a formula. The salt makes the output repeatable.
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "xpqc",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


def _svg(figure: Figure) -> str:
    out = io.StringIO()
    figure.savefig(out, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    return out.getvalue()[out.getvalue().index("<svg") :]


def _headline_costs(results: Results, platform: str, scheme: str) -> list[Cost]:
    """All of the scheme's headline operations on the RTL, or none."""
    costs = [c for op in HEADLINE[scheme] if (c := results.cost(platform, scheme, op))]
    return costs if len(costs) == len(HEADLINE[scheme]) else []


def _cycles(costs: list[Cost]) -> int:
    return sum(cost.cycles or 0 for cost in costs)


def _point(axes: Axes, name: str, lut: int, cycles: int, colour: str) -> None:
    to_the_left = name == "rv32-full"  # It lies close beside rv32-max.
    axes.plot(lut, cycles, "o" if colour == OURS else "s", color=colour)
    axes.annotate(
        name.replace(" (", "\n("),
        (lut, cycles),
        (-5, -3) if to_the_left else (0, 6),
        textcoords="offset points",
        color=colour,
        ha="right" if to_the_left else "center",
    )


def cycles_against_area(results: Results) -> str:
    designs = published_designs()
    schemes = unique(design.scheme for design in designs)
    with rc_context(_STYLE):
        figure = Figure(figsize=(10.5, 3.8), layout="constrained")
        for axes, scheme in zip(figure.subplots(1, len(schemes)), schemes, strict=True):
            for design in (design for design in designs if design.scheme == scheme):
                _point(axes, design.name, design.lut, design.cycles, THEIRS)
            for platform in unique(part.platform for part in results.hardware):
                # The FrodoKEM processor runs its scheme with no help from the coprocessor.
                lut = results.lut(platform, "frodo") if scheme.startswith("Frodo") else None
                lut = lut or results.lut(platform, "coprocessor")
                if lut and (costs := _headline_costs(results, platform, scheme)):
                    _point(axes, platform, lut, _cycles(costs), OURS)
            axes.set(title=scheme, xscale="log", yscale="log", xlabel="LUTs added to the core")
            axes.margins(0.25, 0.15)
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_locator(LogLocator(subs=(1, 3)))
                axis.set_major_formatter(EngFormatter(sep=""))
                axis.set_minor_formatter(NullFormatter())
            axes.grid(alpha=0.25)
        figure.supylabel("Cycles: keygen + encaps + decaps", fontsize=9)
        return _svg(figure)


def speed_up(results: Results, base: str = "rv32") -> str:
    ratios = {
        (platform, scheme): _cycles(baseline) / _cycles(costs)
        for platform in unique(cost.platform for cost in results.costs)
        for scheme in HEADLINE
        if platform != base
        and (baseline := _headline_costs(results, base, scheme))
        and (costs := _headline_costs(results, platform, scheme))
    }
    platforms, schemes = unique(p for p, _ in ratios), list(HEADLINE)
    with rc_context(_STYLE):
        figure = Figure(figsize=(10.5, 3.6), layout="constrained")
        axes = figure.subplots()
        width = 0.85 / max(len(platforms), 1)
        for i, platform in enumerate(platforms):
            bars = {
                x: r for x, scheme in enumerate(schemes) if (r := ratios.get((platform, scheme)))
            }
            offset = (i - (len(platforms) - 1) / 2) * width
            drawn = axes.bar([x + offset for x in bars], list(bars.values()), width, label=platform)
            axes.bar_label(drawn, fmt=lambda r: f"{r:.1f}" if r < 10 else f"{r:.0f}", fontsize=8)
        axes.set_xticks(range(len(schemes)), schemes)
        axes.set(yscale="log", ylabel=f"Times the speed of {base}", ylim=(1, None))
        axes.yaxis.set_major_formatter(EngFormatter(sep=""))
        axes.yaxis.set_minor_formatter(NullFormatter())
        if platforms:
            figure.legend(ncols=len(platforms), loc="outside upper center")
        return _svg(figure)


def where_cycles_go(results: Results) -> str:
    runs = {
        f"{scheme}, {platform}": costs
        for scheme in HEADLINE
        for platform in unique(cost.platform for cost in results.costs)
        if (costs := _headline_costs(results, platform, scheme))
    }
    with rc_context(_STYLE):
        figure = Figure(figsize=(10.5, 1 + 0.22 * len(runs)), layout="constrained")
        axes = figure.subplots()
        left = [0.0] * len(runs)
        for activity in ACTIVITIES:
            shares = [
                sum(c.activities[activity] * (c.cycles or 0) for c in costs) / _cycles(costs) / 10
                for costs in runs.values()
            ]
            axes.barh(list(runs), shares, left=left, label=activity)
            left = [start + share for start, share in zip(left, shares, strict=True)]
        axes.set(xlabel="Per cent of the cycles", xlim=(0, 100))
        axes.margins(y=0.01)
        axes.invert_yaxis()
        figure.legend(ncols=len(ACTIVITIES), loc="outside upper center")
        return _svg(figure)
