"""Gives each virtual register a physical one.

Shared registers choose first, then each block's own in program order, which cannot fail for single
registers once the block fits. Swapping two registers along a chain of neighbours (a Kempe chain)
then removes the moves that are left.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from xpqc.codegen.ir import (
    CALLEE_SAVED,
    CALLER_SAVED,
    COMPRESSIBLE,
    SCALAR_REGISTERS,
    V0,
    VECTOR_REGISTERS,
    Block,
    CodegenError,
    Register,
    in_order,
)
from xpqc.codegen.machine import Machine, early_rewrites

# Costs, in eighths of a cycle.
MOVE, SAVE, WAIT, UNCOMPRESSED = 8, 16, 4, 0.25

# A 16-bit form needs the result to be the first source, or the registers to be x8 to x15, or both.
TWO_ADDRESS = {"add", "addi", "addiw", "slli", "and", "andi", "or", "xor", "sub", "srli", "srai"}
THREE_BIT_FIELDS = TWO_ADDRESS - {"add", "addi", "addiw", "slli"} | {"lw", "sw", "ld", "sd"}

ATTEMPTS = 40  # At a colouring. Only vector groups and shared registers can make one fail.
SWAPS_A_MOVE = 400  # Random swaps, for each move that is left in a loop.


class DoesNotFit(CodegenError):
    def __init__(self, crowd: list[Register]) -> None:
        super().__init__("the registers do not fit: keep fewer values or vector groups live")
        self.crowd = crowd  # The register that found no place, then its neighbours.


def allocate(blocks: Sequence[Block], machine: Machine) -> dict[Register, int]:
    graph, random = _Graph(blocks, machine), Random(0)
    colourer = _Colourer(graph, random)
    if not any(colourer.run(shake=attempt > 0) for attempt in range(ATTEMPTS)):
        raise DoesNotFit(colourer.crowd)
    _MoveRemover(graph, colourer.colour, random).run()
    return colourer.colour


class _Graph:
    """Which registers must differ, and which would rather be the same or differ."""

    def __init__(self, blocks: Sequence[Block], machine: Machine) -> None:
        self.neighbours: dict[Register, set[Register]] = defaultdict(set)
        self.moves: dict[Register, Counter[Register]] = defaultdict(Counter)
        self.waits: dict[Register, Counter[Register]] = defaultdict(Counter)  # If they are equal.
        self.first_source: dict[Register, Register] = {}
        self.three_bit_uses: Counter[Register] = Counter()
        self._across_calls: set[Register] = set()
        for block in blocks:
            self._find_neighbours(block)
            self._find_preferences(block, machine)

        local = dict.fromkeys(op.result for block in blocks for op in block.ops if op.result)
        shared = in_order(set(self.neighbours) - set(local))
        shared.sort(key=lambda r: (r not in self._across_calls, -r.size, -self.three_bit_uses[r]))
        self.registers = sorted([*shared, *local], key=lambda r: r.fixed is None)
        self.allowed = {register: self._allowed(register) for register in self.registers}

    def _separate(self, register: Register, others: set[Register]) -> None:
        others = {other for other in others if other.vector == register.vector} - {register}
        self.neighbours[register] |= others
        for other in others:
            self.neighbours[other].add(register)

    def _find_neighbours(self, block: Block) -> None:
        for boundary in (set(block.exports), block.inputs()):
            for register in boundary:
                self._separate(register, boundary)
        if block.calls:
            self._across_calls.update(to for to in block.exports if to.fixed is None)
        live = set(block.exports.values())
        for op in reversed(block.ops):
            if op.result:
                masks = {source for source in op.sources if source.fixed == V0}
                self._separate(op.result, live | (set(op.sources) if op.early_clobber else masks))
                live.discard(op.result)
            live.update(op.sources)

    def _find_preferences(self, block: Block, machine: Machine) -> None:
        copies = [(op.result, op.sources[0]) for op in block.ops if op.result and op.is_copy]
        for to, source in (*copies, *block.exports.items()):
            if to is not source:
                self.moves[to][source] += block.weight
                self.moves[source][to] += block.weight
        ops = [op for op in block.ops if not op.is_copy]
        for op in ops:
            if op.mnemonic in THREE_BIT_FIELDS and "(sp)" not in op.operands:
                self.three_bit_uses.update(filter(None, (op.result, *op.sources)))
            if op.result and op.sources and op.mnemonic in TWO_ADDRESS:
                self.first_source[op.result] = op.sources[0]
        for earlier, later, wait in early_rewrites(machine, ops):
            self.waits[later][earlier] += block.weight * wait
            self.waits[earlier][later] += block.weight * wait

    def _allowed(self, register: Register) -> Sequence[int]:
        if register.fixed is not None:
            return [register.fixed]
        if register in self._across_calls:
            return () if register.vector else CALLEE_SAVED
        if not register.vector:
            return SCALAR_REGISTERS
        last = V0 + len(VECTOR_REGISTERS) - register.size
        return [v for v in VECTOR_REGISTERS if v % register.alignment == 0 and v <= last]


class _Colourer:
    """Gives each register in turn the cheapest colour that its neighbours leave."""

    def __init__(self, graph: _Graph, random: Random) -> None:
        self.colour: dict[Register, int] = {}
        self.crowd: list[Register] = []
        self._graph = graph
        self._random = random

    def _wishes(self, register: Register) -> Counter[int]:
        """The colours that would remove a move, looking through one uncoloured partner."""
        wishes: Counter[int] = Counter()
        for partner, weight in self._graph.moves[register].items():
            if partner in self.colour:
                wishes[self.colour[partner]] += weight
                continue
            for distant, further in self._graph.moves[partner].items():
                if distant in self.colour:
                    wishes[self.colour[distant]] += min(weight, further)
        return wishes

    def run(self, *, shake: bool) -> bool:
        """Whether all found a place. `shake` adds noise to the costs."""
        graph = self._graph
        self.colour = {}
        free_of_charge = {*CALLER_SAVED, *VECTOR_REGISTERS}
        for register in graph.registers:
            taken: set[int] = set()
            cost: dict[int, float] = defaultdict(float)
            for other in graph.neighbours[register]:
                if (colour := self.colour.get(other)) is not None:
                    taken.update(range(colour - register.size + 1, colour + other.size))
                elif other in graph.moves:
                    for colour, weight in self._wishes(other).items():
                        cost[colour] += MOVE * weight / 2
            for colour, weight in self._wishes(register).items():
                cost[colour] -= MOVE * weight
            for other, weight in graph.waits[register].items():
                cost[self.colour.get(other, 0)] += WAIT * weight
            if register in graph.first_source:
                cost[self.colour.get(graph.first_source[register], 0)] -= 2 * UNCOMPRESSED
            # Leave the compressible registers to the values that gain from them.
            gain = min(graph.three_bit_uses[register], 8) - 0.5
            for colour in COMPRESSIBLE:
                cost[colour] -= UNCOMPRESSED * gain
            choices = [colour for colour in graph.allowed[register] if colour not in taken]
            if not choices:
                self.crowd = [register, *in_order(graph.neighbours[register])]
                return False
            for colour in choices:
                cost[colour] += 0 if colour in free_of_charge else SAVE
                cost[colour] += MOVE * self._random.random() if shake else 0
                if register.vector:  # Fill the gaps between groups first.
                    cost[colour] -= UNCOMPRESSED * (colour ^ register.alignment in taken)
            self.colour[register] = min(choices, key=cost.__getitem__)
            free_of_charge.add(self.colour[register])
        return True


class _MoveRemover:
    """Changes a colouring in place, so that more moves have equal registers at their two ends."""

    def __init__(self, graph: _Graph, colour: dict[Register, int], random: Random) -> None:
        self._graph = graph
        self._colour = colour
        self._random = random
        self._holders: dict[int, set[Register]] = defaultdict(set)  # By their first register.
        for register, first in colour.items():
            self._holders[first].add(register)

    def run(self) -> None:
        graph, colour, random = self._graph, self._colour, self._random
        pairs = [
            (a, b)
            for a in graph.registers
            for b in graph.moves[a]
            if b not in graph.neighbours[a] and a.fixed is None
        ]
        used = sorted({*colour.values(), *CALLER_SAVED})
        for a, b in pairs * 2:
            self._swap(a, colour[b], least_gain=1)

        # In a loop that fills the registers, only a change elsewhere may open the way.
        hot = [(a, b) for a, b in pairs if graph.moves[a][b] > 1]
        position = {register: index for index, register in enumerate(graph.registers)}
        left = [(a, b) for a, b in hot if colour[a] != colour[b]]
        for _ in range(SWAPS_A_MOVE * len(left)):
            a, b = random.choice(left)
            changed = self._swap(a, colour[b], least_gain=0)
            if not changed or random.random() < 0.5:
                holders = self._holders[colour[random.choice((a, b))]]
                holder = random.choice(sorted(holders, key=position.__getitem__))
                changed |= self._swap(holder, random.choice(used), least_gain=0)
            if changed and not (left := [(a, b) for a, b in hot if colour[a] != colour[b]]):
                break

    def _swap(self, start: Register, to: int, *, least_gain: int) -> bool:
        """Moves `start` to `to`, and its neighbours out of the way, if enough moves vanish."""
        colour, moves = self._colour, self._graph.moves
        new = self._chain(start, to)
        if not new:
            return False
        gain = sum(
            weight * ((new[register] == colour[partner]) - (colour[register] == colour[partner]))
            for register in new
            for partner, weight in moves[register].items()
            if partner not in new
        )
        if gain < least_gain:
            return False
        for register, first in new.items():
            self._holders[colour[register]].remove(register)
            self._holders[first].add(register)
        colour.update(new)
        return True

    def _chain(self, start: Register, to: int) -> dict[Register, int]:
        """The new colours of all that must change places with `start`, or none if one cannot."""
        colour, graph = self._colour, self._graph
        origin, size = colour[start], start.size
        if abs(to - origin) < size or to not in graph.allowed[start]:
            return {}
        new = {start: to}
        # The chain alternates between the two places, and is followed a step at a time.
        arriving, here, there = {start}, to, origin
        staying = {to: self._overlapping(to, start), origin: self._overlapping(origin, start)}
        staying[origin].remove(start)
        while arriving:
            leaving: set[Register] = set()
            for register in arriving:
                leaving |= graph.neighbours[register] & staying[here]
            staying[here] -= leaving
            for register in leaving:
                offset = colour[register] - here
                new[register] = there + offset
                is_inside = 0 <= offset <= size - register.size
                if not is_inside or there + offset not in graph.allowed[register]:
                    return {}
            arriving, here, there = leaving, there, here
        return new

    def _overlapping(self, first: int, like: Register) -> set[Register]:
        """The registers that have any part of a place of the size of `like`."""
        if not like.vector:
            return self._holders[first].copy()
        return {
            register
            for start in range(V0, first + like.size)
            for register in self._holders[start]
            if start + register.size > first
        }
