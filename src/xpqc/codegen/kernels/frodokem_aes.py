"""Rows of FrodoKEM's A from AES-128, on the AES instructions and on vector gathers."""

from collections.abc import Iterator, Sequence
from functools import cache

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.kernels.frodokem_multiply import NBAR

ROUNDS = 10
BLOCK_BYTES = 16
BLOCK_ENTRIES = 8
TABLE_BYTES = 1024
HEIGHT = 4  # Rows whose blocks share each load of a round key. With it they fill the registers.

Block = Sequence[Value]  # Its four columns.


def _round_key(f: Function, keys: Value, number: int) -> Block:
    return [f.lw(keys, BLOCK_BYTES * number + 4 * column) for column in range(4)]


def _round(f: Function, blocks: Sequence[Block], keys: Value, number: int) -> list[Block]:
    """What several blocks have in common is computed once."""
    name = "aes.round" if number < ROUNDS else "aes.last"
    key, op = _round_key(f, keys, number), cache(f.op)

    def apply(s: Block) -> Block:
        halves = [op(f"{name}.hi", s[c - 2], s[c - 1], key[c]) for c in range(4)]
        return [op(f"{name}.lo", s[c], s[c - 3], halves[c]) for c in range(4)]

    return [apply(block) for block in blocks]


def _first_round(f: Function, keys: Value, counters: Sequence[Value]) -> list[Block]:
    """Each counter is the first column of a block, and the others are zero."""
    key = _round_key(f, keys, 0)
    return _round(f, [[key[0] ^ counter, *key[1:]] for counter in counters], keys, 1)


def _instruction_rows(f: Function) -> None:
    """Round 1 takes the bytes of a counter to columns 0, 3, 2 and 1. So of the blocks at one j,
    which differ in the low byte of i, only column 0 differs, and that does not depend on j."""
    keys, rows, first, n = f.arguments(4)
    stride = n << 1
    with f.repeat(NBAR // HEIGHT, {first: HEIGHT}):
        starts = _first_round(f, keys, [first + i for i in range(HEIGHT)])
        counter = f.variable(first)
        end = rows + stride
        with f.loop() as loop:
            [shared] = _first_round(f, keys, [counter])
            blocks: list[Block] = [[start[0], *shared[1:]] for start in starts]
            for number in range(2, ROUNDS + 1):
                blocks = _round(f, blocks, keys, number)
            out: Value = rows
            for block in blocks:
                for column, word in enumerate(block):
                    f.sw(word, out, 4 * column)
                out += stride
            counter.advance(BLOCK_ENTRIES << 16)
            rows.advance(BLOCK_BYTES)
            loop.again_if(f.ne(rows, end))
        rows.advance(stride * (HEIGHT - 1))


def _gathered_round(
    f: Function, block: Block, key: Block, tables: Sequence[Value], *, last: bool
) -> Block:
    """The last round has no MixColumns. It finds a row's SubBytes in the table before."""
    offset_mask = f.constant(TABLE_BYTES - 4)
    columns = []
    for column, total in enumerate(key):
        for row in range(4):
            source = block[(column + row) % 4]
            offsets = (source >> 8 * row - 2 if row else source << 2) & offset_mask
            share = f.vector.load(tables[row - last], index=offsets)
            total = (share & f.constant(0xFF << 8 * row) if last else share) ^ total
        columns.append(total)
    return columns


def _vector_rows(f: Function) -> None:
    """Each lane is a block of one row. Gathers are safe, as the key and blocks are public."""
    keys, rows, i, n = f.arguments(4)
    v = f.vector
    tables = [keys + ((ROUNDS + 1) * BLOCK_BYTES + row * TABLE_BYTES) for row in range(4)]
    with f.repeat(NBAR, {i: 1}):
        j = f.variable(0)
        with f.loop() as loop:
            lanes = v.configure(32, 2, n - j >> 3)
            key = _round_key(f, keys, 0)
            counters = ((v.vid_v() << 3) + j) << 16 | i
            block = [f.variable(x) for x in (counters ^ key[0], *map(v.vmv_v_x, key[1:]))]
            at = f.variable(keys)
            with f.repeat(ROUNDS - 1, {at: BLOCK_BYTES}):
                after = _gathered_round(f, block, _round_key(f, at, 1), tables, last=False)
                for column, value in zip(block, after, strict=True):
                    column.set(value)
            v.store(_gathered_round(f, block, _round_key(f, at, 1), tables, last=True), rows)
            rows.advance(lanes << 4)
            j.advance(lanes << 3)
            loop.again_if(f.ne(j, n))


def generate() -> Iterator[Source]:
    for target in targets("lite", "vector"):
        source = Source(target, "frodokem_aes")
        write = _vector_rows if target.has("v") else _instruction_rows
        write(source.function("xpqc_frodokem_aes_rows"))
        yield source
