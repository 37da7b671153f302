"""The FST file to which the RTL writes its waveforms."""

from pathlib import Path

from xpqc.errors import InputError
from xpqc.output import StagedFile, check_writable

_HEADER_START = b"\0" + (329).to_bytes(8)  # The header block's type and length.


def _read_header_start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_HEADER_START))


def check_waves_path(path: Path) -> None:
    """Raises InputError unless `path` can be written, and is new, empty or an FST file."""
    check_writable(path)
    if path.exists() and _read_header_start(path) not in (b"", _HEADER_START):
        raise InputError(f"waves would replace {path}, which is not an FST file")


def commit_waves(waves: StagedFile) -> None:
    """Verilator reports no write error. It writes the header last, and nothing after an error."""
    if _read_header_start(waves.temporary_path) != _HEADER_START:
        raise InputError(f"cannot write {waves.path}: the waves are incomplete; is the disk full?")
    waves.commit()
