"""Simulates the ULX3S design, or builds its bitstream."""

import argparse
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from xpqc.errors import InputError, XpqcError
from xpqc.firmware import board_constant, build_program
from xpqc.output import write_files
from xpqc.platforms import Platform, find_platform
from xpqc.settings import job_count
from xpqc.simulators.verilator import WAIVERS
from xpqc.soc import soc_design
from xpqc.synth import Part
from xpqc.synth.clock import PLACEMENT, run_ecp5_tool
from xpqc.toolchain import run_tool, tool

HERE = Path(__file__).resolve().parent
BOARD = [HERE / "uart_tx.sv", HERE / "ulx3s_top.sv"]
RAM_BYTES = 128 << 10
STACK_BYTES = 8 << 10


def write_program(platform: Platform, source: Path, out: Path) -> Path:
    """The RAM's content, for $readmemh."""
    image, base = build_program(platform, [source]), board_constant("RAM")
    if image.address("board_bss_end") - base > RAM_BYTES - STACK_BYTES:
        raise InputError(f"{source} leaves no room for a stack in {RAM_BYTES >> 10} KiB of RAM")
    ram = bytearray(RAM_BYTES)
    for address, content in image.segments:
        ram[address - base : address - base + len(content)] = content
    words = (ram[at : at + 4][::-1].hex() + "\n" for at in range(0, RAM_BYTES, 4))
    (out / "program.hex").write_text("".join(words))
    return out / "program.hex"


def simulate(platform: Platform, program: Path) -> None:
    files = [WAIVERS, *soc_design(platform).files, *BOARD, HERE / "ulx3s_bench.sv"]
    options = ["--binary", "-Wall", "-j", str(job_count()), "--top-module", "ulx3s_bench"]
    options += [f"-GSpongeRounds={platform.sponge_rounds}", "-MAKEFLAGS", "OPT_FAST=-O1"]
    run_tool([tool("verilator"), *options, *files], cwd=program.parent)
    output = run_tool([program.parent / "obj_dir/Vulx3s_bench"], cwd=program.parent)
    print(output.partition("done\n")[0], end="")


def bitstream(platform: Platform, program: Path) -> None:
    design, out = soc_design(platform), program.parent
    parameters = {"SpongeRounds": str(platform.sponge_rounds)}
    design = replace(design, files=design.files + BOARD)
    part = Part("ulx3s_top", parameters, design, [program])
    shutil.copy(part.ecp5_netlist(), out)
    shutil.copy(HERE / "ulx3s.lpf", out)
    options = "--85k --package CABGA381 --lpf ulx3s.lpf --json netlist.json --textcfg ulx3s.config"
    run_ecp5_tool("nextpnr_ecp5", [*options.split(), *PLACEMENT, "--log", "nextpnr.log"], out)
    run_ecp5_tool("ecppack", ["--compress", "ulx3s.config", "ulx3s.bit"], out)
    destination = out.parent / "ulx3s.bit"
    write_files({destination: (out / "ulx3s.bit").read_bytes()})
    print(destination)


def main() -> None:
    steps = {"simulate": simulate, "bitstream": bitstream}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=steps)
    parser.add_argument("--platform", choices=["rv32-lite", "rv32-full"], default="rv32-lite")
    parser.add_argument("--program", type=Path, default=HERE / "self_test.c")
    parser.add_argument("--out", type=Path, default=Path("build"))
    arguments = parser.parse_args()
    # Intermediate files have names such as ulx3s.lpf, which the user's own may have too.
    out = arguments.out.resolve() / "ulx3s.intermediate"
    try:
        out.mkdir(parents=True, exist_ok=True)
        platform = find_platform(arguments.platform)
        steps[arguments.step](platform, write_program(platform, arguments.program, out))
    except (XpqcError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        sys.exit(error.exit_status if isinstance(error, XpqcError) else InputError.exit_status)


if __name__ == "__main__":
    main()
