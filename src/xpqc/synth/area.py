"""Area on a Xilinx 7-series FPGA, and in generic gates."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from xpqc.synth.depth import Depth, deepest_path
from xpqc.synth.parts import Part

_XILINX = "synth_xilinx -family xc7 -nodsp -noiopad -noclkbuf"
_FLAT = f"{_XILINX} -flatten; write_json netlist.json"

# The LUTs inside each kind of cell.
_LUTS = {f"LUT{inputs}": 1 for inputs in range(1, 7)} | {
    "SRL16E": 1,
    "SRLC32E": 1,
    "RAM32X1S": 1,
    "RAM64X1S": 1,
    "RAM128X1S": 2,
    "RAM256X1S": 4,
    "RAM32X1D": 2,
    "RAM64X1D": 2,
    "RAM128X1D": 4,
    "RAM32M": 4,
    "RAM64M": 4,
}

_NAND2_TRANSISTORS = 4


@dataclass(frozen=True)
class Area:
    lut: int
    ff: int
    carry: int
    dsp: int
    bram36: int  # Two 18 Kib blocks count as one.

    @classmethod
    def of(cls, cells: Mapping[str, int]) -> Area:
        def count(prefix: str) -> int:
            return sum(number for kind, number in cells.items() if kind.startswith(prefix))

        return cls(
            lut=sum(_LUTS.get(kind, 0) * number for kind, number in cells.items()),
            ff=count("FD") + count("LD"),
            carry=count("CARRY"),
            dsp=count("DSP"),
            bram36=count("RAMB36") + (count("RAMB18") + 1) // 2,
        )


def _synthesise(part: Part, commands: str, options: str = "", *, by_module: bool = False) -> Path:
    commands += f"; tee -q -o stat.json stat -json {options}"
    return part.synthesise(commands, keep_hierarchy=by_module)


def _statistics(folder: Path) -> Any:
    return json.loads((folder / "stat.json").read_bytes())


def area(part: Part) -> Area:
    return Area.of(_statistics(_synthesise(part, _FLAT))["design"]["num_cells_by_type"])


def logic_depth(part: Part) -> Depth:
    netlist = json.loads((_synthesise(part, _FLAT) / "netlist.json").read_bytes())
    return deepest_path(netlist["modules"][part.top])


def breakdown(part: Part) -> dict[str, Area]:
    """The area of all instances of each module, less its submodules, the largest first. Modules are
    mapped one by one, so the sum is above `area`, where logic merges across their ports."""
    cells: dict[str, Counter[str]] = {}
    for name, module in _statistics(_synthesise(part, _XILINX, by_module=True))["modules"].items():
        kind = name.lstrip("\\").partition("$")[0]
        cells.setdefault(kind, Counter()).update(module["num_cells_by_type"])
    areas = {kind: Area.of(counts) for kind, counts in cells.items()}
    return dict(sorted(areas.items(), key=lambda item: -item[1].lut))


def gate_count(part: Part) -> int:
    """NAND2 equivalents, by Yosys's estimate of CMOS transistors. Memories are left out."""
    commands = (
        "synth -flatten -run :fine; memory -nomap; techmap; opt -fast; async2sync; "
        "dfflegalize -cell $_DFF_P_ 01; abc -g cmos; opt_clean"
    )
    design = _statistics(_synthesise(part, commands, "-tech cmos"))["design"]
    return int(design["estimated_num_transistors"].rstrip("+")) // _NAND2_TRANSISTORS
