"""The sources and parameters of a platform's SoC, with its host core patched."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from xpqc import paths, rtl
from xpqc.cache import build_once, digest
from xpqc.platforms import Platform
from xpqc.toolchain import run_tool, tool

_CVA6_FOLDERS = [
    "common",
    "core",
    "corev_apu/axi/src",
    "corev_apu/riscv-dbg/src",
    "corev_apu/src/tech_cells_generic/src",
]
_CVA6_LEFT_OUT = re.compile(r"config_pkg|fpu|instr_tracer|cvxif_example|/ariane\.sv|axi_intf")


@dataclass(frozen=True)
class Design:
    """Source files in compilation order, and what else a tool needs to read them."""

    files: list[Path]
    include_folders: list[Path]
    defines: list[str]


def _patched_core(core: str, folders: Sequence[str], for_simulation: bool) -> Path:
    """A copy of the core's package with our fixes."""
    package = import_module(f"pythondata_cpu_{core}")
    patches = [paths.SIM / "verilator" / core / "core.patch"]
    patches += patches[0].parent.glob("speed.patch") if for_simulation else []

    def build(out: Path) -> None:
        for folder in folders:
            shutil.copytree(Path(package.data_location) / folder, out / folder)
        for patch in patches:
            run_tool([tool("patch"), "--strip=1", "--fuzz=0", "--batch", "--input", patch], cwd=out)

    return build_once("cores", digest(core, package.version_str, *patches, *folders), build)


def _cv32e40x(for_simulation: bool) -> Design:
    folder = _patched_core("cv32e40x", ["rtl"], for_simulation) / "rtl"
    return Design([folder / "include/cv32e40x_pkg.sv", *sorted(folder.glob("*.sv"))], [], [])


def _has_bit_manipulation(platform: Platform) -> bool:
    return any(name.startswith("zb") for name in platform.extensions)


def _cva6(platform: Platform, for_simulation: bool) -> Design:
    """The core's own file list, less what the package lacks or we leave out."""
    root = _patched_core("cva6", _CVA6_FOLDERS, for_simulation)
    listing = (root / "core/Flist.cv64a6_imafdc_sv39").read_text(encoding="utf-8")
    names = re.findall(r"^\$\{CVA6_REPO_DIR\}/(\S+)", listing, re.MULTILINE)
    includes = re.findall(r"^\+incdir\+\$\{CVA6_REPO_DIR\}/(\S+)", listing, re.MULTILINE)
    files = [root / name for name in names if not _CVA6_LEFT_OUT.search(name)]
    return Design(
        [paths.RTL / "soc/cva6/cva6_config_pkg.sv", *files],
        [root / name for name in includes],
        ["WT_DCACHE"] + ["CVA6_BIT_MANIP"] * _has_bit_manipulation(platform),
    )


def soc_parameters(platform: Platform) -> dict[str, str]:
    """The parameters of xpqc_soc."""
    return {
        "Xlen": str(platform.xlen),
        "BitManip": f"1'b{int(_has_bit_manipulation(platform))}",
        "Coprocessor": f"1'b{int(platform.coprocessor)}",
        "SpongeRounds": str(platform.sponge_rounds),
        "FrodoCores": str(platform.frodo_cores),
    }


def soc_design(platform: Platform, for_simulation: bool = False) -> Design:
    """The patched core and xpqc_soc, without the folders that the platform leaves out."""
    core = _cva6(platform, for_simulation) if platform.core == "cva6" else _cv32e40x(for_simulation)
    folders = ["keccak", "coprocessor", "xif"] * platform.coprocessor
    folders += ["keccak", "frodo"] * (platform.frodo_cores > 0)
    soc = paths.RTL / "soc"
    ours = [soc / "xpqc_soc_pkg.sv", *rtl.sources(*folders, f"soc/{platform.core}")]
    files = list(dict.fromkeys(core.files + ours + sorted(soc.glob("*.sv"))))
    return Design(files, core.include_folders, core.defines)
