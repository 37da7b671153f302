"""The order of a Keccak round's steps on each target, which decides how much is spilled.

Any order gives the same result. Those of RV32 come from `python -m xpqc.codegen.keccak_orders`.
"""

from pathlib import Path

from xpqc.codegen.target import Target

FOLDER = Path(__file__).parent


def order_file(target: Target) -> Path:
    return FOLDER / f"{target.backend}.txt"


def read_order(target: Target) -> list[str]:
    if target.xlen == 32:
        return order_file(target).read_text(encoding="ascii").split()
    # The state nearly fits, so theta goes a column at a time and each parity dies early.
    order = []
    for x in (0, 2, 1, 3, 4) if target.has("xpqc") else (0, 1, 3, 2, 4):
        order += [f"d{x}00", *(f"b{y}{(2 * x + 3 * y) % 5}0" for y in range(5))]
    return order + [f"c{x}{y}0" for y in (1, 2, 4, 0, 3) for x in range(5)]
