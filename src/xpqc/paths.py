"""Where the C, RTL and simulator sources are, in a checkout or in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "sources" if (PACKAGE / "sources").is_dir() else PACKAGE.parents[1]

FIRMWARE = ROOT / "firmware"
ISA = ROOT / "isa"
LIB = ROOT / "lib"
RTL = ROOT / "rtl"
SIM = ROOT / "sim"
