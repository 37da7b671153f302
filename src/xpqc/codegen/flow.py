"""Liveness across blocks."""

from collections.abc import Sequence

from xpqc.codegen.ir import Block, CodegenError, Op, Register, in_order


def connect(blocks: Sequence[Block]) -> None:
    """Removes dead code, and makes each block's exports exactly the registers live at its exit."""
    _share_values(blocks)
    live_in: dict[Block, set[Register]] = {block: set() for block in blocks}
    kept: dict[Block, tuple[list[Op], dict[Register, Register]]] = {}
    changed = True
    while changed:
        changed = False
        for index, block in reversed(list(enumerate(blocks))):
            live: set[Register] = set()
            if block.falls_through:
                live |= live_in[blocks[index + 1]]
            if block.target:
                live |= live_in[block.target]
            if block.exit:
                live = live - {block.exit.result} | set(block.exit.sources)
            exports = {shared: block.exports.get(shared, shared) for shared in in_order(live)}
            live = set(exports.values())
            kept[block] = _needed(block.ops, live), exports
            changed |= live != live_in[block]
            live_in[block] = live
    if any(register.fixed is None for register in live_in[blocks[0]]):
        raise CodegenError("a value is used on a path that does not compute it")
    for block in blocks:
        block.ops, block.exports = kept[block]


def _share_values(blocks: Sequence[Block]) -> None:
    """Gives each value that another block or an exit reads a shared register."""
    home = {op.result: block for block in blocks for op in block.ops if op.result}
    shared: dict[Register, Register] = {}

    def share(registers: Sequence[Register]) -> dict[Register, Register]:
        return {r: shared.setdefault(r, r.twin()) for r in registers if r in home}

    for block in blocks:
        names = share(in_order(block.inputs()))
        if block.exit:
            block.exit = block.exit.renamed(share(block.exit.sources))
        block.ops = [op.renamed(names) for op in block.ops]
        block.exports = {to: names.get(source, source) for to, source in block.exports.items()}
    for register, twin in shared.items():
        home[register].exports[twin] = register


def _needed(ops: Sequence[Op], live: set[Register]) -> list[Op]:
    """The instructions that matter. Moves `live` from their end to their start."""
    needed = []
    for op in reversed(ops):
        if op.has_effect or op.result in live:
            needed.append(op)
            live.difference_update([op.result])
            live.update(op.sources)
    return needed[::-1]
