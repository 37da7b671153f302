"""The parts of a platform that can be synthesised, and how Yosys reads them."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from xpqc import rtl
from xpqc.cache import build_once, digest
from xpqc.errors import InputError, unknown_name
from xpqc.platforms import Platform
from xpqc.soc import Design, soc_design, soc_parameters
from xpqc.staging import STAGING_DIRECTORY, StagedSources
from xpqc.toolchain import identity, run_tool, tool

PARTS = ("coprocessor", "frodo", "soc")


@dataclass(frozen=True)
class Part:
    top: str
    parameters: dict[str, str]
    design: Design
    memory_files: Sequence[Path] = ()  # What its $readmemh calls name.

    def ecp5_netlist(self) -> Path:
        return self.synthesise("synth_ecp5 -json netlist.json") / "netlist.json"

    def synthesise(self, commands: str, *, keep_hierarchy: bool = False) -> Path:
        """The cached folder in which Yosys read the part and ran `commands`."""
        yosys = tool("yosys")
        sources = StagedSources(self.design.files, self.design.include_folders)
        memories = {file.name: file.read_bytes() for file in self.memory_files}
        options = [
            *("--top", self.top, "-j", "1", "--ignore-assertions"),
            *(f"-G{name}={value}" for name, value in self.parameters.items()),
            *(f"-D{define}" for define in self.design.defines),
            *["--keep-hierarchy"] * keep_hierarchy,
            *(f"-I{sources.get_name(folder)}" for folder in self.design.include_folders),
            *map(sources.get_name, self.design.files),
        ]

        def build(out: Path) -> None:
            sources.write_files(out)
            for name, content in memories.items():
                (out / name).write_bytes(content)
            # Yosys cannot take a space in a file name, but slang's own command file can.
            lines = (f'"{word}"\n' for word in options)
            (out / "sources.f").write_text("".join(lines), encoding="utf-8")
            script = f"read_slang -f sources.f; {commands}"
            run_tool([yosys, "-l", "yosys.log", "-p", script], cwd=out)
            shutil.rmtree(out / STAGING_DIRECTORY)

        key = digest(identity(yosys), commands, *options, sources.compute_digest(), repr(memories))
        return build_once("synthesis", key, build)


def find_part(platform: Platform, name: str = "coprocessor") -> Part:
    name = name.lower()
    if name not in PARTS:
        raise unknown_name("part", name, PARTS)
    if platform.core in ("native", "none"):
        raise InputError(f"{platform.name} has no RTL to synthesise")
    if name == "soc":
        if platform.core == "cva6":
            raise InputError(
                f"the SoC of {platform.name} cannot be synthesised or timed: "
                "CVA6's package has only simulation models of its caches' RAM"
            )
        return Part("xpqc_soc", soc_parameters(platform), soc_design(platform))
    if name == "frodo":
        if not platform.frodo_cores:
            raise InputError(f"{platform.name} has no FrodoKEM processor; rv32-max has")
        parameters = {"Cores": str(platform.frodo_cores)}
        return Part("xpqc_frodo", parameters, Design(rtl.frodo_sources(), [], []))
    if not platform.coprocessor:
        hint = "" if platform.core == "cva6" else "; --part soc measures its core"
        raise InputError(f"{platform.name} has no coprocessor{hint}")
    parameters = {"Xlen": str(platform.xlen), "SpongeRounds": str(platform.sponge_rounds)}
    return Part("xpqc_xif_draft", parameters, Design(rtl.coprocessor_sources(), [], []))


def keccak_round() -> Part:
    """The yardstick for the depth of the FrodoKEM processor."""
    return Part("xpqc_keccak_round", {}, Design(rtl.frodo_sources(), [], []))


def find_timed_part(platform: Platform, name: str = "coprocessor") -> Part:
    """A coprocessor's result feeds its core's bypass, so the two are timed together."""
    if name.lower() == "coprocessor":
        return find_part(platform.replace(frodo_cores=0, backends=["portable"]), "soc")
    return find_part(platform, name)
