"""Results go to stdout and progress to stderr. No text is read as markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

stdout = Console(markup=False, emoji=False, highlight=False)
stderr = Console(markup=False, emoji=False, highlight=False, stderr=True)

_COLUMN_GAP = 2
_PIPE_WIDTH = 1000  # A pipe has no edge to wrap at.
_RATIO = re.compile(r".*%|[\d.]+x")


def note(message: str) -> None:
    """One line of progress."""
    stderr.print(message, style="dim", soft_wrap=True)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Shows a bar on a terminal while the block runs, and yields the function that advances it."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns,
        TimeElapsedColumn(),
        console=stderr,
        transient=True,
        redirect_stdout=False,
        disable=not stderr.is_terminal,
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda: bar.advance(task)


def _cell_text(cell: str | int | None) -> str:
    return "-" if cell is None else f"{cell:,}" if isinstance(cell, int) else cell


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> None:
    """Prints rows. Numbers get separators and are set to the right; None is a dash. However narrow
    the terminal, no number or word is split."""
    rows = list(rows)
    texts = [[_cell_text(cell) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for i, header in enumerate(headers):
        is_text = any(
            isinstance(cell := row[i], str) and not _RATIO.fullmatch(cell) for row in rows
        )
        words = " ".join([header, *(row[i] for row in texts)]).split()
        table.add_column(
            header,
            justify="left" if is_text else "right",
            min_width=max(map(cell_len, words), default=0),
            no_wrap=not any(" " in row[i] for row in texts),
        )
    for row in texts:
        table.add_row(*row)
    least = sum((column.min_width or 0) + _COLUMN_GAP for column in table.columns)
    stdout.width = max(stdout.width, least) if stdout.is_terminal else _PIPE_WIDTH
    stdout.print(table, crop=False)
