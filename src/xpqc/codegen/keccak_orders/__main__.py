"""Searches for a better order of a back end's Keccak round on RV32, and keeps the best."""

import subprocess
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, count, product
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill

from xpqc.codegen import Function, Target, Value
from xpqc.codegen.ir import Register
from xpqc.codegen.keccak_orders import FOLDER, order_file, read_order
from xpqc.codegen.keccak_round import FIVE, Round
from xpqc.codegen.kernels.keccak_permute import permute
from xpqc.codegen.machine import stalls
from xpqc.codegen.spill import CAPACITY

NONE = -1
LATENCY = 2


def problem(target: Target, order: list[str]) -> Iterator[int]:
    """A round's steps as numbers, in the layout that anneal.c reads."""
    f = Function("round", target)
    halves = range(64 // f.xlen)
    state = {place: Value(f, Register()) for place in product(FIVE, FIVE, halves)}
    parities = {(x, half): Value(f, Register()) for x, half in product(FIVE, halves)}
    constants = Value(f, Register())
    traced = Round(f, state, parities, lambda half: f.load(constants, 4 * half))
    numbers: dict[Register | None, int] = defaultdict(count().__next__)

    steps: list[int] = []
    for step in order:
        x, y, half = map(int, step[1:])
        if step[0] == "p":
            term = numbers[traced.state[x, y, half].register]
            steps += [list(parities).index((x, half)), 1, NONE, term, NONE, NONE]
            continue
        f.block.ops.clear()
        traced.run(step)
        steps += [NONE, len(f.block.ops)]
        for op in f.block.ops:
            steps += [numbers[op.result], *(numbers[source] for source in op.sources)]
            steps += [NONE] * (3 - len(op.sources))

    becomes = {traced.state[place].register: lane.register for place, lane in state.items()}
    becomes[constants.register] = constants.register
    yield from (CAPACITY, traced.terms_at_once, LATENCY, len(numbers), len(parities), len(order))
    yield from (numbers[becomes[r]] if r in becomes else NONE for r in list(numbers))
    yield from (numbers[parity.register] for parity in parities.values())
    yield from steps
    tables = [[order.index(each.get(step, step)) for step in order] for each in exchanges(order)]
    yield from (len(tables), *chain(*tables))


def exchanges(order: list[str]) -> Iterator[dict[str, str]]:
    """Two planes, or two halves of planes, trade places in the order."""
    planes = [step for step in order if step[0] != "d"]
    for size in (1, 2):
        for a, b in combinations(sorted({step[2 : 2 + size] for step in planes}), 2):
            other = {a: b, b: a}
            exchange = {
                step: step[:2] + other[key] + step[2 + size :]
                for step in planes
                if (key := step[2 : 2 + size]) in other
            }
            yield {step: to for step, to in exchange.items() if to in exchange}


def loop_cycles(target: Target, order: list[str]) -> int:
    """What the framework makes of an order."""
    f = Function("permute", target)
    permute(f, order)
    lines = f.assemble()
    start, end = (i for i, line in enumerate(lines) if line.endswith(":"))
    return end - start - 1 + sum(stalls(f.target.machine, b.ops) for b in f.blocks if b.depth)


def main() -> None:
    parser = ArgumentParser("python -m xpqc.codegen.keccak_orders", description=__doc__)
    parser.add_argument("backend", choices=["scalar", "bitmanip", "lite"])
    parser.add_argument("--moves", type=int, default=1_000_000)
    parser.add_argument("--heat", type=int, default=10, help="in hundredths of a cycle")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    target = Target.of(options.backend, 32)
    start = read_order(target)

    numbers = [options.seed, options.moves, options.heat, *problem(target, start)]
    with TemporaryDirectory() as folder:
        program = Path(folder) / "anneal"
        subprocess.run(
            ["cc", "-std=gnu23", "-O3", "-march=native", FOLDER / "anneal.c", "-lm", "-o", program],
            check=True,
        )
        found = subprocess.check_output(program, input=" ".join(map(str, numbers)), text=True)

    best = loop_cycles(target, start), start
    print(f"the loop takes {best[0]} cycles")
    for line in found.splitlines():
        estimate, *positions = line.split()
        order = [start[int(position)] for position in positions]
        cycles = loop_cycles(target, order)
        print(f"found {cycles} cycles, at a cost of {estimate} in the search")
        best = min(best, (cycles, order))
    order_file(target).write_text(fill(" ".join(best[1]), 100) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
