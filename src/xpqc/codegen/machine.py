"""Timing models of in-order cores, as far as a scheduler needs them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from xpqc.codegen.ir import Op, Register, Unit


@dataclass(frozen=True)
class Machine:
    name: str
    width: int  # Instructions a cycle.
    latency: Mapping[Unit, int] = field(hash=False)  # Cycles until a result is ready, if not 1.
    rewrites_wait: bool = False  # A register cannot be written until its last writer has retired.
    after_multiply: int = 0  # The stall of any other instruction that follows a multiplication.
    slack: int = 0  # Cycles that the scheduler tries to leave beyond each latency.

    def delay(self, op: Op) -> int:
        return 0 if op.is_copy else self.latency.get(op.unit, 1)

    def with_slack(self) -> Machine:
        latency = {unit: self.latency.get(unit, 1) + self.slack for unit in Unit}
        return replace(self, latency=latency, slack=0)


CV32E40X = Machine("CV32E40X", 1, {Unit.LOAD: 2, Unit.CUSTOM: 2})
CVA6 = Machine(
    "CVA6",
    1,
    {Unit.LOAD: 3, Unit.MULTIPLY: 2, Unit.CUSTOM: 3},
    rewrites_wait=True,
    after_multiply=1,
)
# With slack, a result can take the register of an operand without waiting. Kernels with custom
# instructions have no registers to spare for it.
STOCK_CVA6 = replace(CVA6, slack=1)
DUAL_ISSUE = Machine("dual issue", 2, {Unit.LOAD: 3, Unit.MULTIPLY: 3, Unit.VECTOR: 4})

# Instructions that share a port cannot issue in the same cycle.
PORTS = {
    Unit.LOAD: "memory",
    Unit.STORE: "memory",
    Unit.MULTIPLY: "multiplier",
    Unit.CUSTOM: "coprocessor",
    Unit.VECTOR: "vector",
}


class Pipeline:
    """Issues instructions in order and keeps the time. Copies are taken to vanish."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.cycle = 0
        self._issued = 0  # In this cycle.
        self._others_free = 0  # The first cycle for an instruction that is no multiplication.
        self._ready: dict[Register, int] = defaultdict(int)
        self._port_free: dict[str | None, int] = defaultdict(int)

    def _operands_ready(self, op: Op) -> int:
        return max([0, *map(self._ready.__getitem__, op.sources)])

    def earliest(self, op: Op) -> int:
        if op.is_copy:
            return self.cycle
        first = self.cycle if op.unit is Unit.MULTIPLY else max(self.cycle, self._others_free)
        return max(first, self._operands_ready(op), self._port_free[PORTS.get(op.unit)])

    def issue(self, op: Op) -> None:
        start = self.earliest(op)
        if op.result:
            done = self._operands_ready(op) if op.is_copy else start + self.machine.delay(op)
            self._ready[op.result] = max(start, done)
        if op.is_copy:
            return
        if op.unit is Unit.MULTIPLY and self.machine.after_multiply:
            self._others_free = start + 1 + self.machine.after_multiply
        if op.unit in PORTS:
            self._port_free[PORTS[op.unit]] = start + (op.result.size if op.result else 1)
        self._issued = self._issued + 1 if start == self.cycle else 1
        self.cycle = start
        if self._issued == self.machine.width:
            self.cycle, self._issued = start + 1, 0


def cycles(machine: Machine, ops: Iterable[Op]) -> int:
    pipeline = Pipeline(machine)
    for op in ops:
        pipeline.issue(op)
    return pipeline.cycle


def stalls(machine: Machine, ops: Sequence[Op]) -> int:
    return cycles(machine, ops) - sum(not op.is_copy for op in ops) // machine.width


def early_rewrites(machine: Machine, ops: Iterable[Op]) -> Iterator[tuple[Register, Register, int]]:
    """Two results, and the cycles that the later would wait if it took the register of the other.

    Instructions retire in order, a cycle after their results are ready.
    """
    if not machine.rewrites_wait:
        return
    pipeline, retires = Pipeline(machine), 0
    in_flight: dict[Register, int] = {}
    for op in ops:
        start = pipeline.earliest(op)
        pipeline.issue(op)
        retires = max(retires, start + machine.delay(op) + 1)
        if op.result:
            in_flight = {result: end for result, end in in_flight.items() if end > start}
            yield from ((result, op.result, end - start) for result, end in in_flight.items())
            in_flight[op.result] = retires
