"""Orders a block's instructions for an in-order core, without exceeding the registers."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from xpqc.codegen.ir import (
    CALLER_SAVED,
    SCALAR_REGISTERS,
    VECTOR_REGISTERS,
    Access,
    Block,
    CodegenError,
    Op,
    Register,
    Unit,
)
from xpqc.codegen.machine import Machine, Pipeline, cycles
from xpqc.codegen.pressure import Pending, Pressure

WINDOW = 48  # How far an instruction may move up at once.
RETRY_BUDGET = 600  # Instructions that a loop may spend on further, randomised attempts.
MAX_RETRIES = 12
LONG_BLOCK = 100  # Instructions.


def schedule(block: Block, machine: Machine) -> None:
    """Tries several priorities and keeps the fastest order. Ties go to the least changed."""
    machine = machine.with_slack()
    scheduler = _Scheduler(block, machine)
    if scheduler.peak[1] > len(VECTOR_REGISTERS):
        raise CodegenError(f"{scheduler.peak[1]} vector registers are live at once")
    ideal = sum(not op.is_copy for op in block.ops) // machine.width
    best, fastest = cycles(machine, block.ops), block.ops
    orders = scheduler.orders()
    while best > ideal and (order := next(orders, None)):
        if (time := cycles(machine, order)) < best:
            best, fastest = time, order
    block.ops = fastest


def _predecessors(block: Block) -> dict[Op, set[Op]]:
    before: dict[Op, set[Op]] = {op: set() for op in block.ops}
    writer: dict[Register, Op] = {}
    readers: dict[Register, list[Op]] = defaultdict(list)
    accesses: list[tuple[Access, Op]] = []
    writes: list[tuple[Access, Op]] = []
    replaces = {new: old for old, new in block.exports.items()}
    for op in reversed(block.ops):
        if op.is_copy and op.result in replaces:
            replaces.setdefault(op.sources[0], replaces[op.result])
    for op in block.ops:
        before[op].update(writer[source] for source in op.sources if source in writer)
        for access in op.accesses:
            earlier = accesses if access.writes else writes
            before[op].update(other for first, other in earlier if first.must_precede(access))
        accesses += ((access, op) for access in op.accesses)
        writes += ((access, op) for access in op.accesses if access.writes)
        if op.result:
            # A value waits for the readers of the one whose register it should take.
            takes = op.sources[0] if op.is_copy else op.result
            before[op].update(readers[takes], readers[replaces.get(op.result, op.result)])
            writer[op.result] = op
        for source in op.sources:
            readers[source].append(op)
    return before


class _Scheduler:
    def __init__(self, block: Block, machine: Machine) -> None:
        self._block = block
        self._ops = block.ops
        self._machine = machine
        self._before = _predecessors(block)
        self._after: dict[Op, list[Op]] = {op: [] for op in block.ops}
        for op, predecessors in self._before.items():
            for earlier in predecessors:
                self._after[earlier].append(op)
        self.peak = Pending(block).peak()

    def orders(self) -> Iterator[list[Op]]:
        as_written = {op: float(-position) for position, op in enumerate(self._ops)}
        path = dict.fromkeys(self._ops, 0.0)  # The longest delay from here to the end.
        for op in reversed(self._ops):
            for earlier in self._before[op]:
                delay = self._machine.delay(earlier) if earlier.result in op.sources else 0
                path[earlier] = max(path[earlier], path[op] + delay)

        # More registers cost a save and a restore each, which only a loop or long code earns back.
        scalars = [max(self.peak[0], len(CALLER_SAVED))]
        if self._block.depth or len(self._ops) > LONG_BLOCK:
            scalars += [n for n in (scalars[0] + 3, len(SCALAR_REGISTERS)) if n > scalars[0]]
        # Groups of vector registers must be aligned, so leave them some room.
        group = max((op.result.size for op in self._ops if op.result), default=1)
        vectors = max(self.peak[1], len(VECTOR_REGISTERS) - 2 * group)
        limits = [(min(n, len(SCALAR_REGISTERS)), vectors) for n in scalars]
        for limit in limits:
            yield self._order(as_written, limit)
            yield self._order(path, limit)
        products = [op for op in self._ops if op.unit is Unit.MULTIPLY]
        if products and self._machine.after_multiply:
            # Held back until nothing else is ready, they form few long runs, which stall least.
            for priority in (as_written, path):
                late = {op: priority[op] - len(self._ops) for op in products}
                yield self._order(priority | late, limits[-1])
        random = Random(0)
        retries = min(RETRY_BUDGET // len(self._ops), MAX_RETRIES) if self._block.depth else 0
        for _ in range(retries):
            yield self._order({op: path[op] + 4 * random.random() for op in self._ops}, limits[-1])

    def _order(self, priority: dict[Op, float], limit: Pressure) -> list[Op]:
        """List scheduling: the instruction that can issue soonest, and of those the most urgent."""
        pending = Pending(self._block)
        pipeline = Pipeline(self._machine)
        by_urgency = sorted(self._ops, key=lambda op: -priority[op])
        rank = {op: place for place, op in enumerate(by_urgency)}
        # An instruction waits for its predecessors, and for the window to reach it.
        waits = {op: len(self._before[op]) + (i >= WINDOW) for i, op in enumerate(self._ops)}
        ready = [op for op in by_urgency if not waits[op]]
        order: list[Op] = []
        while ready:
            places = map(pending.ops.index, _soonest_first(ready, pipeline))
            op = pending.issue(next(index for index in places if pending.fits(index, limit)))
            ready.remove(op)
            order.append(op)
            pipeline.issue(op)
            for later in (*self._after[op], *pending.ops[WINDOW - 1 : WINDOW]):
                waits[later] -= 1
                if not waits[later]:
                    insort(ready, later, key=rank.__getitem__)
        assert not pending.ops
        return order


def _soonest_first(ops: Sequence[Op], pipeline: Pipeline) -> Iterator[Op]:
    """A stable sort, made lazily, since the first that does not stall is most often taken."""
    stalled: dict[Op, int] = {}
    for op in ops:
        if (start := pipeline.earliest(op)) == pipeline.cycle:
            yield op
        else:
            stalled[op] = start
    yield from sorted(stalled, key=stalled.__getitem__)
