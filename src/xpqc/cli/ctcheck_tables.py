"""The tables of `xpqc ctcheck`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby

from xpqc.ctcheck import Check
from xpqc.ctcheck.coverage import Coverage
from xpqc.terminal import print_table


def print_checks(checks: Iterable[Check]) -> None:
    """One row for the calls of each case."""
    groups: dict[tuple[str, str], list[Check]] = defaultdict(list)
    for check in checks:
        groups[check.scheme.name, check.case].append(check)
    rows = []
    for key, group in groups.items():
        instruction_count = sum(check.instructions or 0 for check in group) or None
        leak_count = len({finding for check in group for finding in check.findings})
        rows.append([*key, len(group), instruction_count, group[0].cycles, leak_count])
    print_table(["Scheme", "Call", "Count", "Instructions tracked", "RTL cycles", "Leaks"], rows)


def print_coverage(coverages: Mapping[str, Coverage]) -> None:
    rows: list[tuple[str, int, int, str]] = []
    for name, coverage in coverages.items():
        reached, total = coverage.reached_count, coverage.total_count
        percentage = f"{1000 * reached // total / 10:.1f}%"  # Rounded down, so 100% means all.
        rows.append((name, total, reached, percentage))
    print_table(["Scheme", "Secret-handling instructions", "Reached", "Coverage"], rows)


def _format_ranges(numbers: list[int]) -> str:
    """Ascending numbers, as in `1-3,7`."""
    runs = [list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ",".join(f"{run[0][1]}" + f"-{run[-1][1]}" * (len(run) > 1) for run in runs)


def format_unreached_lines(coverage: Coverage) -> str:
    """One line for each function, with its count of unreached instructions."""
    text = ""
    for (file_name, function_name), group in groupby(
        coverage.find_unreached_lines(), lambda line: (line.file_name, line.function_name)
    ):
        line_numbers = [line.line_number for line in group]
        known_lines = _format_ranges(sorted(set(line_numbers) - {0}))
        location = f"{file_name}:{known_lines}" if known_lines else file_name
        text += f"unreached: {len(line_numbers):,} in {function_name} ({location})\n"
    return text
