"""Runs the passes over a function and writes its assembly."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from xpqc.codegen.allocate import DoesNotFit, allocate
from xpqc.codegen.flow import connect
from xpqc.codegen.ir import CALLEE_SAVED, NAMES, RA, V0, Block, CodegenError, Op, Register
from xpqc.codegen.machine import stalls
from xpqc.codegen.schedule import schedule
from xpqc.codegen.spill import choose_memory, movable_registers, spill
from xpqc.codegen.target import Target

STACK_ALIGNMENT = 16
MAX_FRAME_BYTES = 2032  # The most that one addi can take off sp and put back.
COMMUTATIVE = {"add", "and", "or", "xor"}  # They compress with the result as the first source.


def assemble(name: str, blocks: Sequence[Block], target: Target, buffer_bytes: int) -> list[str]:
    """The lines of a function's body. The blocks are changed on the way."""
    connect(blocks)
    written = [(block.ops, block.exports) for block in blocks]
    memory, movable = choose_memory(blocks), movable_registers(blocks)
    while True:
        spill_bytes = spill(blocks, memory, target.word_bytes, buffer_bytes)
        for block in blocks:
            schedule(block, target.machine)
        try:
            colour = allocate(blocks, target.machine)
            break
        except DoesNotFit as error:
            # Shared registers that fit at each boundary may still not fit at all of them at once.
            victims = [register for register in error.crowd if register in movable]
            if not victims:
                raise
            memory.add(victims[0])
            for block, (ops, exports) in zip(blocks, written, strict=True):
                block.ops, block.exports = ops, exports
    return list(_Writer(name, blocks, target, colour, buffer_bytes + spill_bytes).lines())


@dataclass(frozen=True)
class _Name:
    """A physical register in `Op.operands`, where the format is an offset into its group."""

    number: int

    def __format__(self, offset: str) -> str:
        return NAMES[self.number + int(offset or 0)]


def _move(to: int, source: int, size: int = 1) -> str:
    return f"{f'vmv{size}r.v' if to >= V0 else 'mv'} {NAMES[to]}, {NAMES[source]}"


def _parallel_moves(moves: Mapping[int, int], occupied: set[int]) -> Iterator[str]:
    """Gives each key the old content of its value, with no spare scalar register."""
    left = {to: source for to, source in moves.items() if to != source}
    while left:
        to = next((to for to in left if to not in left.values()), None)
        if to is not None:
            yield _move(to, left.pop(to))
            continue
        # Only cycles remain.
        to, source = next(iter(left.items()))
        if to >= V0:
            spare = next((v for v in range(V0, len(NAMES)) if v not in occupied), None)
            if spare is None:
                raise CodegenError("no vector register is free to break a cycle of moves")
            yield _move(spare, source)
            left[to] = spare
            continue
        a, b = NAMES[to], NAMES[left.pop(to)]
        yield from (f"xor {a}, {a}, {b}", f"xor {b}, {b}, {a}", f"xor {a}, {a}, {b}")
        left = {k: source if v == to else v for k, v in left.items() if (k, v) != (source, to)}


class _Writer:
    def __init__(
        self,
        name: str,
        blocks: Sequence[Block],
        target: Target,
        colour: Mapping[Register, int],
        local_bytes: int,
    ) -> None:
        self._blocks = blocks
        self._target = target
        self._colour = colour
        targets = [block for block in blocks if any(b.target is block for b in blocks)]
        self._labels = {block: f".L{name}_{i}" for i, block in enumerate(targets, 1)}
        used = {*colour.values(), *(RA for block in blocks if block.calls)}
        saved = [register for register in (RA, *CALLEE_SAVED) if register in used]
        self._saved = {r: local_bytes + i * target.word_bytes for i, r in enumerate(saved)}
        frame = local_bytes + len(saved) * target.word_bytes
        self._frame = frame + -frame % STACK_ALIGNMENT
        if self._frame > MAX_FRAME_BYTES:
            raise CodegenError(f"a frame of {self._frame} bytes is too large")

    def lines(self) -> Iterator[str]:
        prologue, epilogue = self._build_frame_code()
        yield from (f"  {line}" for line in prologue)
        for index, block in enumerate(self._blocks):
            body = [line for op in block.ops for line in self._instruction(op)]
            body += self._exports(block)
            if block.exit:
                jump = list(
                    self._instruction(block.exit, self._labels.get(block.target or block, ""))
                )
                if epilogue and block.exit.mnemonic in ("ret", "tail"):
                    # The blocks that follow still have the frame.
                    jump = [".cfi_remember_state", *epilogue, *jump, ".cfi_restore_state"]
                body += jump
            if block in self._labels:
                # A 32-bit instruction across two words costs a cycle at each taken branch.
                if any(later.target is block for later in self._blocks[index:]):
                    yield "  .balign 4"
                yield f"{self._labels[block]}:{self._summary(block, len(body))}"
            yield from (f"  {line}" for line in body)

    def _build_frame_code(self) -> tuple[list[str], list[str]]:
        """The prologue and the epilogue, with their unwind information."""
        if not self._frame:
            return [], []
        width = "w" if self._target.xlen == 32 else "d"
        slots = {NAMES[register]: offset for register, offset in self._saved.items()}
        saves_return_address = RA in self._saved
        prologue = [
            *["xpqc_push_shadow_stack"] * saves_return_address,
            f"addi sp, sp, -{self._frame}",
            f".cfi_def_cfa_offset {self._frame}",
            *(f"s{width} {name}, {offset}(sp)" for name, offset in slots.items()),
            *(f".cfi_offset {name}, {offset - self._frame}" for name, offset in slots.items()),
        ]
        epilogue = [
            *(f"l{width} {name}, {offset}(sp)" for name, offset in slots.items()),
            *(f".cfi_restore {name}" for name in slots),
            f"addi sp, sp, {self._frame}",
            ".cfi_def_cfa_offset 0",
            *["xpqc_check_shadow_stack"] * saves_return_address,
        ]
        return prologue, epilogue

    def _summary(self, block: Block, length: int) -> str:
        if block.target is not block:
            return ""
        machine = self._target.machine
        lost = stalls(machine, block.ops)
        return f"  // {length} instructions, {lost} stall cycles in the model ({machine.name})"

    def _exports(self, block: Block) -> Iterator[str]:
        moves = {
            self._colour[to] + i: self._colour[source] + i
            for to, source in block.exports.items()
            for i in range(to.size)
        }
        return _parallel_moves(moves, {*moves, *moves.values()})

    def _instruction(self, op: Op, label: str = "") -> Iterator[str]:
        sources = [self._colour[source] for source in op.sources]
        result = self._colour.get(op.result, 0) if op.result else 0
        if op.result and op.is_copy:
            if result != sources[0]:
                yield _move(result, sources[0], op.result.size)
        elif op.mnemonic != "undefined":
            if op.mnemonic in COMMUTATIVE and sources[1:] == [result]:
                sources.reverse()
            operands = op.operands.format(*map(_Name, sources), d=_Name(result), label=label)
            yield f"{op.mnemonic} {operands}".rstrip()
