"""The SystemVerilog sources of each design, in an order that every tool accepts."""

from pathlib import Path

from xpqc import paths


def sources(*folders: str) -> list[Path]:
    """The files under these folders of rtl/, packages first."""
    files = [path for folder in folders for path in sorted((paths.RTL / folder).rglob("*.sv"))]
    return sorted(files, key=lambda path: not path.stem.endswith("_pkg"))


def coprocessor_sources() -> list[Path]:
    """The coprocessor with its adapters, `xpqc_xif` and `xpqc_xif_draft`."""
    return sources("keccak", "coprocessor", "xif")


def frodo_sources() -> list[Path]:
    """The FrodoKEM processor, `xpqc_frodo`."""
    return sources("keccak", "frodo")
