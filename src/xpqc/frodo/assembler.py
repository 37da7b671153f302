"""Turns programs into the processor's ROM.

A program reads as if each instruction ended before the next began. The assembler works out which
units each one really has to wait for, and the dispatcher overlaps the rest. Fields are written by
name, so their encodings live in xpqc_frodo_pkg.sv alone.
"""

from dataclasses import dataclass, field
from typing import Literal

# As in xpqc_frodo_pkg.sv.
ROM_WORDS = 512
SCRATCH_BYTES = 2048
SLOTS, SLOT_BYTES = 8, 64
OFFSET_BITS, LAST_BITS = 14, 13
UNITS = ("emitter", "matrix", "mover")

Shake = Literal[128, 256]
Convert = Literal["None", "Sample", "Unpack", "Encode"]
MatrixOp = Literal["Secret", "NegatedSecret", "Store", "Add", "SecretTimes", "TimesSecret"]
Fields = dict[str, str | int]

# A field that is left out is 0, but one whose type is an enumeration must be named.
_DEFAULTS: dict[str, Fields] = {
    "move": {
        "source": "SourceBus",
        "convert": "ConvertNone",
        "hash_mode": "HashContinue",
        "buffer": "BufferPublicKey",
    },
    "matrix": {"op": "MatrixSecret"},
    "emit": {},
}


class AssemblyError(Exception):
    """An instruction that the hardware cannot execute."""


@dataclass(frozen=True)
class Buffer:
    """A place in one of the host's buffers."""

    name: str
    offset: int = 0

    def __add__(self, offset: int) -> Buffer:
        return Buffer(self.name, self.offset + offset)


@dataclass(frozen=True)
class Scratch:
    """A slot of the scratch memory. With `or_next`, the next slot after a failed comparison."""

    slot: int
    or_next: bool = False


@dataclass(frozen=True)
class Absorb:
    """The hash unit's input."""

    start: Shake | None = None  # A new message begins.
    finish: bool = False
    prefix: int | None = None  # A byte ahead of the message.
    rows: bool = False  # One message for each row of A, with the row's index ahead of it.


@dataclass(frozen=True)
class Matrix:
    """The matrix unit: one of the operations of `matrix_op_e`, on what `convert` makes."""

    op: MatrixOp
    convert: Convert = "None"
    square: bool = False


@dataclass(frozen=True)
class Squeeze:
    """The hash unit's output."""


@dataclass(frozen=True)
class Queue:
    """The emitter's output. As a sink, it is what the words are compared with."""


Source = Buffer | Scratch | Squeeze | Queue
Sink = Buffer | Scratch | Absorb | Matrix | Queue


@dataclass
class Instruction:
    comment: str
    uses: dict[str, set[str]]  # The units that it starts, and the shared resources that each needs.
    fields: dict[str, Fields] = field(default_factory=dict)
    waits: set[str] = field(default_factory=set)


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise AssemblyError(message)


def _words(length: int, bits: int) -> int:
    """A number of bytes, as words in a field of `bits`."""
    _require(length % 4 == 0, f"{length} bytes are not whole words")
    _require(0 <= length // 4 < 1 << bits, f"{length} bytes do not fit a field of {bits} bits")
    return length // 4


def _place(place: Buffer | Scratch, length: int) -> Fields:
    if isinstance(place, Buffer):
        return {"buffer": f"Buffer{place.name}", "offset": _words(place.offset, OFFSET_BITS)}
    _require(0 <= place.slot < SLOTS, f"there is no slot {place.slot}")
    _require(SLOT_BYTES * place.slot + length <= SCRATCH_BYTES, "past the scratch memory's end")
    _require(not (place.or_next and place.slot % 2), "only an even slot has an alternative")
    return {"slot": place.slot, "select": place.or_next}


def _source(source: Source, length: int) -> Fields:
    if isinstance(source, Buffer | Scratch):
        name = "SourceBus" if isinstance(source, Buffer) else "SourceScratch"
        return {"source": name} | _place(source, length)
    return {"source": "SourceHash" if isinstance(source, Squeeze) else "SourceQueue"}


def _sink(sink: Sink, length: int) -> Fields:
    if isinstance(sink, Buffer | Scratch):
        return {"to_bus" if isinstance(sink, Buffer) else "to_scratch": 1} | _place(sink, length)
    if isinstance(sink, Matrix):
        return {"convert": f"Convert{sink.convert}"}
    if isinstance(sink, Queue):
        return {"compare": 1}
    fields: Fields = {"to_hash": 1, "hash_finish": sink.finish}
    prefixed = sink.prefix is not None or sink.rows
    _require(sink.start is not None or not prefixed, "a prefix belongs at the start of a message")
    if sink.start is not None:
        fields |= {"hash_mode": "HashPlain", "hash_128": sink.start == 128}
    if sink.prefix is not None:
        fields |= {"hash_mode": "HashPrefixed", "offset": sink.prefix}
    if sink.rows:
        fields |= {"hash_mode": "HashRows", "offset": 0}
    return fields


def _accumulator_use(op: MatrixOp) -> set[str]:
    return {"accumulator"} if op in ("Store", "Add", "SecretTimes") else set()


class Program:
    """The instructions of one command."""

    def __init__(self, title: str, command: str) -> None:
        self.title = title
        self.command = command  # A value of `command_t`.
        self.instructions: list[Instruction] = []
        self._running: dict[str, set[str]] = {}  # As `Instruction.uses`: what may still be busy.

    def _append(self, instruction: Instruction) -> None:
        needed = set().union(*instruction.uses.values())
        instruction.waits |= {
            unit
            for unit, held in self._running.items()
            if unit in instruction.uses or held & needed
        }
        self._running = {u: h for u, h in self._running.items() if u not in instruction.waits}
        self._running |= instruction.uses
        self.instructions.append(instruction)

    def move(self, comment: str, length: int, source: Source, *sinks: Sink) -> None:
        """Streams `length` bytes from the source to all of the sinks."""
        fields: Fields = {"last": _words(length - 4, LAST_BITS)}
        for part in (_source(source, length), *(_sink(sink, length) for sink in sinks)):
            clashes = sorted(fields.keys() & part.keys())
            _require(not clashes, f"{comment}: the move needs {' and '.join(clashes)} twice")
            fields |= part
        hashes = sum(isinstance(end, Absorb | Squeeze) for end in (source, *sinks))
        _require(hashes < 2, f"{comment}: the hash unit cannot absorb its own output")
        from_bus = isinstance(source, Buffer)
        _require(from_bus or "compare" not in fields, f"{comment}: only a buffer can be compared")
        regroups = fields.get("convert") in ("ConvertUnpack", "ConvertEncode")
        copies = fields.keys() & {"to_bus", "to_scratch", "to_hash", "compare"}
        _require(not (regroups and copies), f"{comment}: only plain words or samples can be copied")
        instruction = Instruction(
            comment, {"mover": {"hash"} if hashes else set()}, {"move": fields}
        )
        for sink in sinks:
            if isinstance(sink, Matrix):
                instruction.uses["matrix"] = _accumulator_use(sink.op)
                instruction.fields["matrix"] = {"op": f"Matrix{sink.op}", "square": sink.square}
        self._append(instruction)

    def multiply_by_rows(self, comment: str, op: MatrixOp) -> None:
        """Multiplies by the matrix whose rows the hash unit has been told to make."""
        fields: Fields = {"op": f"Matrix{op}", "expand": 1}
        uses = {"matrix": {"hash"} | _accumulator_use(op)}
        self._append(Instruction(comment, uses, {"matrix": fields}))

    def emit(
        self, comment: str, *, square: bool = False, add_totals: bool = False, decode: bool = False
    ) -> None:
        """Sends the accumulator memory to the queue, packed or decoded."""
        fields: Fields = {"square": square, "add_totals": add_totals, "decode": decode}
        self._append(Instruction(comment, {"emitter": {"accumulator"}}, {"emit": fields}))

    def end(self) -> None:
        self._append(Instruction("the end", {}, waits=set(UNITS)))


def _pattern(fields: Fields) -> str:
    named = [f"{k}: {v if isinstance(v, str) else int(v)}" for k, v in fields.items() if v]
    return "'{" + ", ".join([*named, "default: 0"]) + "}"


def _line(instruction: Instruction) -> str:
    parts = {
        "waits": _pattern({unit: unit in instruction.waits for unit in UNITS}),
        "starts": _pattern({unit: unit in instruction.uses for unit in UNITS}),
    }
    for name, defaults in _DEFAULTS.items():
        used = instruction.fields.get(name)
        parts[name] = "'0" if used is None else _pattern(defaults | used)
    return "'{" + ", ".join(f"{name}: {text}" for name, text in parts.items()) + "}"


def rom_module(programs: list[Program]) -> str:
    """The SystemVerilog of `xpqc_frodo_rom`."""
    entries: list[str] = []
    lines: list[str] = []
    address = 0
    for program in programs:
        entries.append(f"      command_t'({program.command}): entry_point_o = {address};")
        lines += ["", f"    // ---- {program.title} ----"]
        for instruction in program.instructions:
            lines += [f"    // {instruction.comment}", f"    {address}: {_line(instruction)},"]
            address += 1
    _require(address <= ROM_WORDS, f"the programs have {address} words, and the ROM {ROM_WORDS}")
    return _MODULE.format(words=ROM_WORDS, entries="\n".join(entries), lines="\n".join(lines[1:]))


_MODULE = """\
module xpqc_frodo_rom
  import xpqc_frodo_pkg::*;
(
    input logic clk_i,

    input  command_t command_i,
    output address_t entry_point_o,

    input  address_t     address_i,
    output instruction_t instruction_o
);

  localparam instruction_t Instructions[{words}] = '{{
{lines}

    default: instruction_t'(0)
  }};

  always_comb begin
    unique case (command_i)
{entries}
      default: entry_point_o = '0;
    endcase
  end

  always_ff @(posedge clk_i) instruction_o <= Instructions[address_i];

endmodule
"""
