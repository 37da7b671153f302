"""The report: one self-contained HTML page, a CSV file for each table, and the data as JSON."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from xpqc.report import plots
from xpqc.report.directory import PAGE_NAME, get_shipped_marker, save_report
from xpqc.report.floor_tables import every_result, floor_tables
from xpqc.report.results import HERE, Results, missed_targets, targets
from xpqc.report.tables import Cell, Table, all_tables, show
from xpqc.terminal import note


class Plot(NamedTuple):
    name: str
    title: str
    caption: str
    svg: str


def summary(results: Results) -> str:
    measured = sum(target.measured(results) is not None for target in targets())
    return f"{measured - len(missed_targets(results))} of {measured} targets are met."


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell


def _render_csv(table: Table) -> bytes:
    rows: list[list[Cell]] = [[*table.headers], *table.rows]
    csv.writer(output := io.StringIO()).writerows(map(_inert, row) for row in rows)
    return output.getvalue().encode()


def write_report(results: Results, folder: Path, *, is_shipped: bool = False) -> Path:
    """Returns the page. A later report may discard `results` only if `is_shipped`."""
    figures = [
        Plot(
            "area",
            "Cycles against area",
            "Lower left is better. Grey squares are published designs: a table below says how "
            "each was measured.",
            plots.cycles_against_area(results),
        ),
        Plot(
            "speed-up",
            "Speed-up",
            "Over our own tuned software on the stock 32-bit core, for the cycles below.",
            plots.speed_up(results),
        ),
        Plot(
            "profile",
            "Where the cycles go",
            "Functions are grouped by name, so a fused kernel counts as one activity, and so does "
            "the wait for the FrodoKEM processor.",
            plots.where_cycles_go(results),
        ),
    ]
    tables = all_tables(results) + floor_tables(results)
    template = Template((HERE / "page.html").read_text(encoding="utf-8"), autoescape=True)
    html = template.render(
        seed=results.seed,
        source=get_shipped_marker(results) if is_shipped else "measured",
        summary=summary(results),
        plots=figures,
        tables=tables,
        show=show,
    )
    files = {PAGE_NAME: html.encode()}
    files |= {f"{table.name}.csv": _render_csv(table) for table in [*tables, every_result(results)]}
    if backup_directory := save_report(folder, results, files):
        note(f"the earlier results are now in {backup_directory}")
    return folder / PAGE_NAME
