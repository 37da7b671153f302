"""Which instructions of a scheme's secret-handling code a set of calls executes.

docs/constant-time.md defines that code. It comes from the relocations of the compiled library, so a
function counts even if no call enters it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

from xpqc.compiler import link
from xpqc.firmware import build_server, compile_library
from xpqc.image import Image
from xpqc.platforms import Platform
from xpqc.profile import Profile
from xpqc.schemes import Kind, Scheme
from xpqc.toolchain import run_tool, tool

_ENTRY_POINT_NAMES: dict[Kind, str] = {
    "kem": "kem_keygen kem_keygen_seeded kem_encaps kem_encaps_seeded kem_decaps",
    "sign": "sign_keygen sign_keygen_seeded sign sign_seeded sign_init sign_stream_update "
    "sign_final sign_stream_abandon",
    "hash": "hash_digest hash_init hash_update hash_squeeze hash_final hash_abandon",
}

# A signer's descriptor points to its verifier's tables, and only verification calls these entries.
# A direct reference from secret-handling code still includes such a function.
_VERIFICATION_TABLE_ENTRY = re.compile(
    r"(\w+_)?(verify|verifier_prefix|tr_of_public_key|unpack_z_\d+|climb\w*)"
)

# Alignment padding, whose length depends on the link.
_NOP_ENCODINGS = (b"\x01\x00", b"\x13\x00\x00\x00")
_ADDRESSES_PER_COMMAND = 10_000


class Function(NamedTuple):
    """Identifies a function in every image that links it."""

    name: str
    file_name: str  # Of a static function. Empty for a global one.


class Instruction(NamedTuple):
    """Identifies an instruction in every image. Its offset would vary with linker relaxation."""

    function: Function
    ordinal: int


class SourceLine(NamedTuple):
    file_name: str
    function_name: str
    line_number: int  # 0 if the compiler attributes the instruction to no line.


@dataclass(frozen=True)
class Coverage:
    """The secret-handling instructions of one or more schemes, and those that were executed."""

    locations: Mapping[Instruction, tuple[Path, int]]  # An executable, and the address in it.
    reached: frozenset[Instruction]

    @property
    def total_count(self) -> int:
        return len(self.locations)

    @property
    def reached_count(self) -> int:
        return len(self.reached)

    def find_unreached_lines(self) -> list[SourceLine]:
        """The source line of each instruction that was not executed, in sorted order."""
        addresses: dict[Path, list[int]] = defaultdict(list)
        for instruction in self.locations.keys() - self.reached:
            executable, address = self.locations[instruction]
            addresses[executable].append(address)
        return sorted(line for item in addresses.items() for line in _find_source_lines(*item))


def get_entry_points(scheme: Scheme) -> list[str]:
    """The public functions that take a secret of this scheme."""
    return [f"xpqc_{name}" for name in _ENTRY_POINT_NAMES[scheme.kind].split()]


def _find_source_lines(executable: Path, addresses: list[int]) -> Iterator[SourceLine]:
    options = ["--output-style=JSON", f"--obj={executable}"]
    for batch in batched(map(hex, addresses), _ADDRESSES_PER_COMMAND, strict=False):
        lines = run_tool([tool("llvm-symbolizer"), *options, *batch]).splitlines()
        for answer in json.loads(next(line for line in lines if line.startswith("["))):
            frame = answer["Symbol"][0]  # The innermost of the inlined functions.
            yield SourceLine(Path(frame["FileName"]).name, frame["FunctionName"], frame["Line"])


def _read_elf(path: Path, *options: str) -> dict[str, Any]:
    """The symbols, and what the llvm-readelf `options` add."""
    text = run_tool([tool("llvm-readelf"), "--elf-output-style=JSON", "--symbols", *options, path])
    content: dict[str, Any] = json.loads(text)[0]
    return content


def _iter_functions(elf: dict[str, Any]) -> Iterator[tuple[Function, dict[str, Any]]]:
    file_name = ""
    for symbol in (entry["Symbol"] for entry in elf["Symbols"]):
        name, symbol_type = symbol["Name"]["Name"], symbol["Type"]["Name"]
        if symbol_type == "File":  # It precedes the local symbols of its file.
            file_name = name
        elif symbol_type == "Function":
            is_static = symbol["Binding"]["Name"] == "Local" and not symbol["Other"]["Value"]
            yield Function(name, file_name if is_static else ""), symbol


def find_secret_handling_functions(platform: Platform, scheme: Scheme) -> set[Function]:
    """Those that relocations lead to from the scheme's entry points and its descriptor."""
    roots = [*get_entry_points(scheme), scheme.symbol]
    flags = ["--relocatable", "--unique", "--strip-debug", "--gc-sections"]
    flags += [f"--undefined={root}" for root in roots]
    elf = _read_elf(link(tool("ld.lld"), compile_library(platform, roots), flags), "-r", "-S")

    symbols = [entry["Symbol"] for entry in elf["Symbols"]]
    functions: dict[int, set[Function]] = defaultdict(set)  # By section index, as are the edges.
    for function, symbol in _iter_functions(elf):
        functions[symbol["Section"]["Value"]].add(function)
    verification_sections = {
        index
        for index, members in functions.items()
        if all(_VERIFICATION_TABLE_ENTRY.fullmatch(function.name) for function in members)
    }
    edges = {}
    for table in elf["Relocations"]:
        source = elf["Sections"][table["SectionIndex"]]["Section"]["Info"]
        symbol_indices = {entry["Relocation"]["Symbol"]["Value"] for entry in table["Relocs"]}
        targets = {symbols[index]["Section"]["Value"] for index in symbol_indices}
        edges[source] = targets if source in functions else targets - verification_sections

    visited: set[int] = set()
    pending = {symbol["Section"]["Value"] for symbol in symbols if symbol["Name"]["Name"] in roots}
    while pending:
        visited |= pending
        pending = {target for source in pending for target in edges.get(source, ())} - visited
    return {function for index in visited for function in functions.get(index, ())}


def _iter_instruction_addresses(image: Image, start: int, size: int) -> Iterator[int]:
    base, content = next(s for s in image.segments if 0 <= start - s[0] < len(s[1]))
    offset = start - base
    while offset < start - base + size:
        length = 4 if content[offset] & 3 == 3 else 2
        if content[offset : offset + length] not in _NOP_ENCODINGS:
            yield base + offset
        offset += length


def _index_instructions(image: Image, functions: set[Function]) -> dict[int, Instruction]:
    instructions: dict[int, Instruction] = {}
    for function, symbol in _iter_functions(_read_elf(image.path)):
        if function in functions:
            addresses = _iter_instruction_addresses(image, symbol["Value"], symbol["Size"])
            instructions |= {a: Instruction(function, i) for i, a in enumerate(addresses)}
    return instructions


def measure_coverage(platform: Platform, scheme: Scheme, profiles: Iterable[Profile]) -> Coverage:
    """The coverage of the calls that gave `profiles`."""
    functions = find_secret_handling_functions(platform, scheme)
    complete_image = build_server(platform, [*get_entry_points(scheme), scheme.symbol])
    locations = {
        instruction: (complete_image.path, address)
        for address, instruction in _index_instructions(complete_image, functions).items()
    }
    executed: dict[Image, set[int]] = defaultdict(set)
    for profile in profiles:
        executed[profile.image].update(profile.retired)
    reached = {
        instruction
        for image, addresses in executed.items()
        for address, instruction in _index_instructions(image, functions).items()
        if address in addresses
    }
    return Coverage(locations, frozenset(reached & locations.keys()))


def merge_coverages(coverages: Iterable[Coverage]) -> Coverage:
    """An instruction that several schemes share counts once, and is reached if any reaches it."""
    locations: dict[Instruction, tuple[Path, int]] = {}
    reached: set[Instruction] = set()
    for coverage in coverages:
        locations.update(coverage.locations)
        reached |= coverage.reached
    return Coverage(locations, frozenset(reached))
