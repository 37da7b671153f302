"""A report's output directory. No write to it loses measured results or a file of the user's."""

import os
from itertools import count
from pathlib import Path

from xpqc.cache import digest
from xpqc.errors import InputError
from xpqc.output import check_writable, write_files
from xpqc.report.results import Results

PAGE_NAME = "index.html"


def get_shipped_marker(results: Results) -> str:
    """What a page holds if `results` are the shipped ones. It identifies them after an upgrade."""
    return f"shipped-{digest(repr(results))}"


def load_measured_results(directory: Path) -> Results | None:
    """The results in `directory`, unless it has none or they are a copy of shipped ones. Raises
    InputError if a report there would replace any other file."""
    if os.path.lexists(directory) and not directory.is_dir():
        raise InputError(f"{directory} is a file; name a directory")
    page_path = directory / PAGE_NAME
    page = page_path.read_bytes() if page_path.is_file() else b""
    is_report = b"<title>Xpqc results" in page
    if not is_report:
        for path in (*directory.glob(PAGE_NAME), *directory.glob("*.csv")):
            raise InputError(f"{path} is not from a report; name another directory")
    if not any(os.path.lexists(directory / name) for name in Results.FILE_NAMES):
        return None
    try:
        results = Results.load(directory)
    except InputError as error:
        cause = "is damaged" if is_report else "is not from a report"
        raise InputError(f"{error}: it {cause}; name another directory") from None
    return None if get_shipped_marker(results).encode() in page else results


def prepare_directory(directory: Path) -> None:
    """Creates `directory`, and fails now if the report could not be written after measuring."""
    directory.mkdir(parents=True, exist_ok=True)
    check_writable(directory / PAGE_NAME)


def save_report(directory: Path, results: Results, files: dict[str, bytes]) -> Path | None:
    """Writes `files` and `results`. If that replaces other measured results, they move to a new
    subdirectory, which is returned."""
    earlier_results = load_measured_results(directory)
    outputs, backup_directory = {}, None
    if earlier_results is not None and earlier_results != results:
        candidates = (directory / f"backup-{index}" for index in count(1))
        backup_directory = next(path for path in candidates if not os.path.lexists(path))
        outputs = earlier_results.serialize(backup_directory)
    outputs |= {directory / name: content for name, content in files.items()}
    write_files(outputs | results.serialize(directory))
    return backup_directory
