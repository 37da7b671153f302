"""HQC's dense products: for each target and size, the cheapest stack of levels above a leaf."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from xpqc.codegen import Source, Target, Text, targets
from xpqc.codegen.kernels.binary_leaves import leaf_costs, leaf_scratch_words, write_leaf
from xpqc.codegen.kernels.binary_levels import METHODS, Level, Method

LENGTHS = {1: 17669, 3: 35851, 5: 57637}
CALL_COST = 60


def scratch_bytes(n: int) -> int:
    """HQC_SCRATCH_BYTES."""
    return (n * 6 // 64 + 256) * 8


@dataclass(frozen=True)
class Plan:
    words: int
    cost: int  # An estimate of the instructions.
    scratch_words: int
    method: Method | None = None  # A leaf has neither of these.
    below: Plan | None = None

    @property
    def symbol(self) -> str:
        """It lists the sizes from the leaf up."""
        return f"{self.below.symbol if self.below else 'xpqc_hqc_product'}_{self.words}"


@cache
def _plans(target: Target, least: int) -> tuple[Plan, ...]:
    """Every plan for `least` words or a few more."""
    costs = leaf_costs(target)
    plans = [Plan(n, costs[n], leaf_scratch_words(target, n)) for n in costs if n >= least][:1]
    for method in METHODS if least > min(costs) else ():
        for below in _plans(target, method.piece_words(least) + method.growth):
            words = least if method.is_toom else method.pieces * below.words
            passes = method.costs[target.has("xpqc")] * below.words
            cost = method.products * below.cost + passes + CALL_COST
            scratch = 2 * method.slots * below.words + below.scratch_words
            plans.append(Plan(words, cost, scratch, method, below))
    return tuple(plans)


def plan_product(target: Target, n: int) -> Plan:
    """The first level is one of Toom's, since the product overwrites an operand."""
    room = scratch_bytes(n) // target.word_bytes
    plans = _plans(target, -(-n // target.xlen))
    fitting = (p for p in plans if p.method and p.method.is_toom and p.scratch_words <= room)
    return min(fitting, key=lambda plan: plan.cost)


def _write(source: Source, plan: Plan, written: set[Plan], entry: str | None = None) -> None:
    if plan in written:
        return
    written.add(plan)
    if not (plan.method and plan.below):
        write_leaf(source.function(plan.symbol), plan.words)
        return
    _write(source, plan.below, written)
    f = source.function(entry or plan.symbol, f"{plan.words} words, by {plan.method.name}.")
    if entry:
        product, secret, scratch = f.arguments(3)
        arguments = [product, secret, product, scratch]
    else:
        arguments = f.arguments(4)
    level = Level(f, plan.method, plan.words, plan.below.words, plan.below.symbol, arguments)
    plan.method.write(level)


def _products(target: Target) -> Source:
    source = Source(target, "hqc_product")
    written: set[Plan] = set()
    for level, n in LENGTHS.items():
        _write(source, plan_product(target, n), written, f"xpqc_hqc_{level}_product")
    return source


def generate() -> Iterator[Source | Text]:
    yield from map(_products, targets("lite", "bitmanip", "scalar"))
    for target in targets("vector"):  # Zbc, where there is one, beats the vector comb.
        with_zbc = Source(Target.of("bitmanip", target.xlen), "hqc_product").path
        include = f'#include "{with_zbc.removeprefix("lib/kernels/")}"'
        source = _products(target)
        yield Text(source.path, f"#ifdef __riscv_zbc\n{include}\n#else\n{source.text}#endif\n")
