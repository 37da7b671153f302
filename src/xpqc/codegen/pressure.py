"""Counts the registers that a block needs, as the scheduler moves its instructions up."""

from collections import defaultdict

from xpqc.codegen.ir import Block, Op, Register

Pressure = tuple[int, int]  # Scalar registers, vector registers: `Register.vector` indexes it.

_EXIT = Op("exit", "")  # Stands for whatever reads a value after the block.


def _new_register(op: Op) -> Register | None:
    return None if op.result in op.sources else op.result


class Pending:
    """The instructions that are not yet issued, in the order written."""

    def __init__(self, block: Block) -> None:
        self.ops = list(block.ops)
        self._readers: dict[Register, list[Op]] = defaultdict(list)  # Those that are pending.
        for op in block.ops:
            for source in set(op.sources):
                self._readers[source].append(op)
        for register in set(block.exports.values()):
            self._readers[register].append(_EXIT)
        self._live = [0, 0]  # Ahead of the first pending instruction.
        for register in block.inputs():
            self._live[register.vector] += register.size

        # The registers in use at each pending instruction, if they are issued in order.
        self._needs: tuple[list[int], list[int]] = [], []
        live = self._live.copy()
        for op in block.ops:
            held = live.copy()
            for source in self._last_reads(op):
                live[source.vector] -= source.size
            need = held if op.early_clobber else live.copy()
            if result := _new_register(op):
                need[result.vector] += result.size
                live[result.vector] += self._kept(result)
            self._needs[False].append(need[False])
            self._needs[True].append(need[True])

    def peak(self) -> Pressure:
        scalars, vectors = (max([self._live[kind], *self._needs[kind]]) for kind in (False, True))
        return scalars, vectors

    def fits(self, index: int, limit: Pressure) -> bool:
        """Whether this instruction may go first, and those that it passes still fit after it."""
        op = self.ops[index]
        result = _new_register(op)
        if index == 0 or result is None:
            return True
        kind, room = result.vector, limit[result.vector]
        dying = [source for source in self._last_reads(op) if source.vector == kind]
        reusable = [s.size for s in dying if len(self._readers[s]) == 1 and not op.early_clobber]
        if self._live[kind] - sum(reusable) + result.size > room:
            return False
        start, extra = 0, self._kept(result)
        for stop, size in (*sorted((self._free_from(s), s.size) for s in dying), (index, 0)):
            if start < stop and max(self._needs[kind][start:stop]) + extra > room:
                return False
            start, extra = stop, extra - size
        return True

    def issue(self, index: int) -> Op:
        op = self.ops[index]
        if result := _new_register(op):
            self._live[result.vector] += self._kept(result)
            self._add(result.vector, 0, index, self._kept(result))
        for source in self._last_reads(op):
            self._add(source.vector, self._free_from(source), index, -source.size)
        for source in set(op.sources):
            self._readers[source].remove(op)
            if not self._readers[source]:
                self._live[source.vector] -= source.size
        del self.ops[index], self._needs[False][index], self._needs[True][index]
        return op

    def _kept(self, result: Register) -> int:
        return result.size if self._readers[result] else 0

    def _last_reads(self, op: Op) -> set[Register]:
        return {source for source in op.sources if self._readers[source][-1] is op}

    def _free_from(self, register: Register) -> int:
        """The first instruction that may reuse a register, once its last reader has gone first."""
        readers = self._readers[register]
        return self.ops.index(readers[-2]) + readers[-2].early_clobber if len(readers) > 1 else 0

    def _add(self, kind: bool, start: int, stop: int, registers: int) -> None:
        if start < stop:
            needs = self._needs[kind]
            needs[start:stop] = [need + registers for need in needs[start:stop]]
