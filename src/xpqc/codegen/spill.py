"""Keeps scalar values on the stack where there are more than registers.

Within a block, the value whose next use is furthest away leaves first (Belady's rule). A value that
is shared between blocks is in a register at every block boundary, or at none.
"""

from bisect import bisect_left
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from xpqc.codegen.ir import (
    CALLEE_SAVED,
    SCALAR_REGISTERS,
    Access,
    Block,
    Op,
    Register,
    Unit,
    in_order,
)

CAPACITY = len(SCALAR_REGISTERS)
NEVER = 1 << 30  # A position past any instruction.

# Evicting a value that is in memory already saves a store, so it counts as this much further away.
CLEAN_BONUS = 2

# Pseudo-instructions of this pass.
EXPORT = "export"  # Stores its source in the home whose slot is its operand.
END = "end"  # Reads what must be in registers when the block ends.


def _scalars(registers: Iterable[Register]) -> list[Register]:
    return [register for register in dict.fromkeys(registers) if not register.vector]


@dataclass
class _Plan:
    """The loads that a run of instructions needs. Position len(ops) is the end of the run."""

    loads: dict[int, list[Register]] = field(default_factory=lambda: defaultdict(list))
    resident: list[Register] = field(default_factory=list)  # At the end.


def _plan(
    ops: Sequence[Op],
    resident: Iterable[Register],
    in_memory: set[Register],
    later: dict[Register, int],
) -> _Plan:
    """`later` gives the position, past the end, at which each value that outlives `ops` is read."""
    uses: dict[Register, list[int]] = defaultdict(list)
    for position, op in enumerate(ops):
        for source in op.sources:
            uses[source].append(position)
    for register, position in later.items():
        uses[register].append(position)

    plan = _Plan(resident=list(resident))
    clean = set(in_memory)

    def make_room(position: int, keep: Sequence[Register]) -> None:
        def distance(register: Register) -> int:
            ahead = uses[register][bisect_left(uses[register], position)] - position
            return ahead * CLEAN_BONUS if register in clean else ahead

        if len(plan.resident) >= CAPACITY:
            victim = max((r for r in plan.resident if r not in keep), key=distance)
            plan.resident.remove(victim)
            clean.add(victim)

    for position, op in enumerate(ops):
        sources = _scalars(op.sources)
        for source in sources:
            if source not in plan.resident:
                make_room(position, sources)
                plan.resident.append(source)
                plan.loads[position].append(source)
        for source in sources:
            if uses[source][-1] == position:
                plan.resident.remove(source)
        if op.mnemonic == EXPORT:
            clean.update(sources)
        elif op.result and not op.result.vector:
            make_room(position + 1, ())
            if uses[op.result]:
                plan.resident.append(op.result)
    return plan


def _first_uses(block: Block) -> dict[Register, int]:
    return {source: i for i, op in reversed(list(enumerate(block.ops))) for source in op.sources}


def movable_registers(blocks: Sequence[Block]) -> set[Register]:
    """The shared registers that could live on the stack: all scalars that no exit reads."""
    shared = {to for block in blocks for to in _scalars(block.exports)}
    return shared - {source for block in blocks if block.exit for source in block.exit.sources}


def choose_memory(blocks: Sequence[Block]) -> set[Register]:
    """The shared registers that live on the stack. Neither way of choosing is always the better."""

    def instructions(memory: set[Register]) -> int:
        trial = [replace(block) for block in blocks]
        spill(trial, memory, word_bytes=4, offset=0)
        return sum(block.weight * len(block.ops) for block in trial)

    by_depth = sorted(blocks, key=lambda block: -block.depth)
    each_alone = _choose_memory([[block] for block in by_depth])
    loops = [list(equals) for _, equals in groupby(by_depth, key=lambda block: block.depth)]
    return each_alone and min(each_alone, _choose_memory(loops), key=instructions)


def _choose_memory(runs: Sequence[Sequence[Block]]) -> set[Register]:
    """Each run of blocks is taken to repeat, and chooses before the runs that follow it."""
    blocks = [block for run in runs for block in run]
    memory: set[Register] = set()
    pinned = {to for block in blocks for to in block.exports} - movable_registers(blocks)
    decided = set(pinned)
    for run in runs:
        first_uses = [_first_uses(block) for block in run]
        tight: set[Register] = set()
        for index, block in [*enumerate(run)] * 3:  # A loop starts as it ends.
            shared = _scalars(block.exports)
            following = ChainMap(*first_uses[index + 1 :], *first_uses[: index + 1])
            later = {
                block.exports[to]: len(block.ops) + (to not in pinned and following.get(to, NEVER))
                for to in shared
            }
            inputs = _scalars(in_order(block.inputs()))
            kept = [register for register in inputs if register not in memory][:CAPACITY]
            plan = _plan(block.ops, kept, set(inputs) - set(kept), later)
            evicted = {to for to in shared if block.exports[to] not in plan.resident}
            memory = memory - (set(shared) - decided) | evicted - decided
            if plan.loads or evicted:
                tight.update(shared)
        decided |= tight
    for block in blocks:
        held = [to for to in _scalars(block.exports) if to not in memory]
        free = [to for to in held if to not in pinned and to.fixed is None]
        room = len(CALLEE_SAVED) + sum(to.fixed is not None for to in held)
        excess = len(held) - (room if block.calls else CAPACITY)
        memory.update(free[: max(excess, 0)])
    return memory


def spill(blocks: Sequence[Block], memory: set[Register], word_bytes: int, offset: int) -> int:
    """Rewrites the blocks so that they fit, and gives the bytes of stack that it used.

    The slots lie from `offset` above sp. Each register in `memory` has one of them as its home.
    """
    spiller = _Spiller(memory, word_bytes, offset)
    for block in blocks:
        spiller.rewrite(block)
    return spiller.slots * word_bytes


class _Spiller:
    def __init__(self, memory: set[Register], word_bytes: int, offset: int) -> None:
        self._word_bytes = word_bytes
        self._offset = offset
        self._homes = {register: slot for slot, register in enumerate(in_order(memory))}
        self.slots = len(self._homes)

    def rewrite(self, block: Block) -> None:
        inputs = block.inputs()
        ops = self._with_exports(block)
        busy = self._busy_homes(block, ops)
        block.exports = {to: new for to, new in block.exports.items() if to not in self._homes}
        finals = _scalars(block.exports.values())
        ops.append(Op(END, "", sources=tuple(finals)))
        slots = {register: self._homes[register] for register in inputs if register in self._homes}
        plan = _plan(ops, _scalars(in_order(inputs - set(slots))), set(slots), {})
        last_load = {r: position for position, loads in plan.loads.items() for r in loads}
        exported = {op.sources[0]: i for i, op in enumerate(ops) if op.mnemonic == EXPORT}
        rewritten: list[Op] = []

        def save(register: Register, position: int) -> None:
            """Stores a value that will be reloaded, unless an export is about to."""
            if register in last_load and exported.get(register, NEVER) != position + 1:
                span = range(position, last_load[register] + 1)
                slots[register] = self._free_slot(busy, span)
                rewritten.append(self._store(register, slots[register]))

        for register in in_order(inputs - set(slots)):
            save(register, -1)
        names: dict[Register, Register] = {}
        for position, op in enumerate(ops):
            for register in plan.loads.get(position, ()):
                names[register] = register.twin()
                rewritten.append(self._load(names[register], slots[register]))
            op = op.renamed(names)
            if op.mnemonic == EXPORT:
                slot = int(op.operands)
                slots.setdefault(ops[position].sources[0], slot)
                rewritten.append(self._store(op.sources[0], slot))
            elif op.mnemonic != END:
                rewritten.append(op)
                if op.result:
                    save(op.result, position)
        block.ops = rewritten
        block.exports = {to: names.get(new, new) for to, new in block.exports.items()}

    def _with_exports(self, block: Block) -> list[Op]:
        """Stores each new content of a stack home as soon as it exists and the old one is dead."""
        done = {source: i for i, op in enumerate(block.ops) for source in op.sources}
        made = {op.result: i for i, op in enumerate(block.ops)}
        after: dict[int, list[Op]] = defaultdict(list)
        for to, new in block.exports.items():
            if to in self._homes and new is not to:
                position = max(done.get(to, -1), made.get(new, -1))
                after[position].append(Op(EXPORT, str(self._homes[to]), sources=(new,)))
        return after[-1] + [each for i, op in enumerate(block.ops) for each in (op, *after[i])]

    def _busy_homes(self, block: Block, ops: Sequence[Op]) -> dict[int, list[range]]:
        """When each home holds something. In between, it can serve a local value."""
        busy: dict[int, list[range]] = defaultdict(list)
        done = {source: i for i, op in enumerate(ops) for source in op.sources}
        for register, slot in self._homes.items():
            if block.exports.get(register) is register:
                busy[slot].append(range(-1, NEVER))
            elif register in done:
                busy[slot].append(range(-1, done[register]))
        for position, op in enumerate(ops):
            if op.mnemonic == EXPORT:
                busy[int(op.operands)].append(range(position, NEVER))
        return busy

    def _free_slot(self, busy: dict[int, list[range]], span: range) -> int:
        slot = 0
        while any(span.start < used.stop and used.start < span.stop for used in busy[slot]):
            slot += 1
        busy[slot].append(span)
        self.slots = max(self.slots, slot + 1)
        return slot

    def _access(self, slot: int, *, writes: bool) -> tuple[str, int, tuple[Access]]:
        width = "w" if self._word_bytes == 4 else "d"
        access = Access(writes, frozenset([f"slot {slot}"]), is_memory=False)
        return width, self._offset + slot * self._word_bytes, (access,)

    def _load(self, register: Register, slot: int) -> Op:
        width, offset, accesses = self._access(slot, writes=False)
        return Op(f"l{width}", f"{{d}}, {offset}(sp)", register, (), Unit.LOAD, accesses)

    def _store(self, register: Register, slot: int) -> Op:
        width, offset, accesses = self._access(slot, writes=True)
        return Op(f"s{width}", f"{{0}}, {offset}(sp)", None, (register,), Unit.STORE, accesses)
