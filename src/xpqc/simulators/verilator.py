"""The SoC's RTL in the harness, compiled by Verilator.

There are two cached steps. Any change to the RTL reruns Verilator, which is quick. Only a change in
the C++ that it writes reruns the compiler.
"""

import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from xpqc import paths
from xpqc.cache import build_once, digest
from xpqc.compiler import Unit, compile_all, link
from xpqc.platforms import Platform
from xpqc.simulators import HARNESS, HARNESS_FLAGS
from xpqc.soc import Design, soc_design, soc_parameters
from xpqc.staging import STAGING_DIRECTORY, StagedSources
from xpqc.terminal import progress
from xpqc.toolchain import find_subprogram, identity, run_tool, tool

_FOLDER = paths.SIM / "verilator"
WAIVERS = _FOLDER / "xpqc_sim.vlt"
_SPEED_OPTIONS = ["-O3", "--x-assign", "fast", "--x-initial", "fast", "--no-assert"]


def _get_simulation_design(platform: Platform) -> Design:
    """The platform's SoC on the harness's memory."""
    design = soc_design(platform, for_simulation=True)
    probe = f"{platform.core}/xpqc_sim_probe.sv"
    harness = ["xpqc_sim_pkg.sv", "xpqc_sim_port.sv", probe, "xpqc_sim.sv"]
    return replace(design, files=[WAIVERS, *design.files, *(_FOLDER / name for name in harness)])


def _format_arguments(
    platform: Platform, design: Design, format_path: Callable[[Path], str]
) -> list[str]:
    return [
        *("--top-module", "xpqc_sim", "--no-timing", "--timescale", "1ns/1ns"),
        *(f"-G{name}={value}" for name, value in soc_parameters(platform).items()),
        *(f"-I{format_path(folder)}" for folder in design.include_folders),
        *(f"-D{define}" for define in design.defines),
        *map(format_path, design.files),
    ]


def design_arguments(platform: Platform) -> list[str]:
    """Verilator's arguments for the platform's SoC on the harness's memory."""
    return _format_arguments(platform, _get_simulation_design(platform), str)


def _verilate(platform: Platform, waves: bool) -> Path:
    """A folder of C++, whose name follows from its content."""
    verilator, design = tool("verilator"), _get_simulation_design(platform)
    sources = StagedSources(design.files, design.include_folders)
    arguments = _format_arguments(platform, design, sources.get_name)
    arguments += [*_SPEED_OPTIONS, "--cc", "-Wno-fatal", "--quiet"]
    arguments += ["--output-groups", "0", "--no-decoration", "--Mdir", "."]
    # Each output of a lookup table depends on all its inputs, which closes loops in this core.
    arguments += ["-fno-table"] * (platform.core == "cv32e40x")
    arguments += ["--trace-fst", "--trace-structs"] * waves

    def build(out: Path) -> None:
        sources.write_files(out)
        run_tool([verilator, *arguments], cwd=out)
        shutil.rmtree(out / STAGING_DIRECTORY)
        texts = {}
        for path in sorted(out.iterdir()):
            if path.suffix in (".cpp", ".h"):
                texts[path.name] = path.read_text(encoding="utf-8")
            path.unlink()
        for unit, is_slow in (("fast", False), ("slow", True)):
            names = [n for n in texts if n.endswith(".cpp") and ("__Slow" in n) == is_slow]
            texts[f"{unit}.cc"] = "".join(f'#include "{name}"\n' for name in names)
        model = out / digest(*texts, *texts.values())
        model.mkdir()
        for name, text in texts.items():
            (model / name).write_text(text, encoding="utf-8")

    programs = verilator, find_subprogram(verilator, "verilator_bin")
    identities = (identity(program) for program in programs if program.is_absolute())
    key = digest(*identities, sources.compute_digest(), *arguments)
    (model,) = build_once("verilated", key, build).iterdir()
    return build_once(
        "models", model.name, lambda out: shutil.copytree(model, out, dirs_exist_ok=True)
    )


def _runtime_folder() -> Path:
    verilator = tool("verilator")

    def save_root(out: Path) -> None:
        root = run_tool([verilator, "--getenv", "VERILATOR_ROOT"]).strip()
        (out / "root").write_bytes(os.fsencode(root))

    entry = build_once("texts", digest("VERILATOR_ROOT", identity(verilator)), save_root)
    return Path(os.fsdecode((entry / "root").read_bytes())) / "include"


def build_verilator(platform: Platform, waves: bool = False) -> Path:
    with progress(f"Building the {platform.name} simulator"):
        model, runtime, compiler = _verilate(platform, waves), _runtime_folder(), tool("g++")
        flags = [*HARNESS_FLAGS, f"-I{runtime}", f"-I{runtime / 'vltstd'}", "-w"]
        flags += [f"-DVM_TRACE={int(waves)}", f"-DVM_TRACE_FST={int(waves)}", "-DVL_TIME_CONTEXT"]
        support = ["verilated", "verilated_threads", "verilated_dpi"] + ["verilated_fst_c"] * waves
        units = [  # Clang builds the model in half the time, and it runs a quarter faster.
            Unit(model / "fast.cc", tool("clang"), [*flags, "-fbracket-depth=4096"]),
            Unit(model / "slow.cc", compiler, [*flags, "-O0"]),
            Unit(_FOLDER / "main.cc", compiler, [*flags, f"-I{model}"]),
            Unit(HARNESS, compiler, HARNESS_FLAGS),
            *(Unit(runtime / f"{name}.cpp", compiler, flags) for name in support),
        ]
        return link(compiler, compile_all(units), ["-pthread"] + ["-lz", "-llz4"] * waves)
