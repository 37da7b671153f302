"""ML-DSA's samplers on the sponge unit: coefficients go from its state straight into use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from xpqc.codegen import Function, Source, Value, Variable, targets
from xpqc.codegen.bit_fields import Fields, store_at
from xpqc.codegen.kernels.mldsa_arithmetic import (
    LOG_GAMMA1,
    POLY_BYTES,
    SECRET_BITS,
    Arithmetic,
    arithmetic,
)
from xpqc.codegen.kernels.mldsa_encode import unpack
from xpqc.codegen.values import Operand

SHAKE128_RATE = 168
SHAKE256_RATE = 136
SHAKE_SUFFIX = 0x1F
RHO_BYTES = 32
SEED_BYTES = 64

# A block has 56 candidates for A. Taken 8 at a time, they leave the permutation that follows them
# to run behind the work on the last 8.
BATCH = 8


def _open(f: Function, rate: int, seed: Value, seed_bytes: int, nonce: Value) -> None:
    """Starts SHAKE on the seed and a nonce of two bytes."""
    f.sponge_start(rate)
    for at in range(0, seed_bytes, 8):
        f.sponge_absorb(f.load(seed, at), f.load(seed, at + 4) if f.xlen == 32 else 0)
    f.sponge_pad(nonce | SHAKE_SUFFIX << 16, 0)


def _walk_block(
    f: Function,
    rho: Value,
    block: Value,
    use_entry: Callable[[], None],
    next_row: Callable[[], None] = lambda: None,
) -> None:
    first_row, rows, first_column, columns = (block >> 8 * i & 0xFF for i in range(4))
    nonce = f.variable(first_column | first_row << 8)
    with f.when(f.ne(rows, 0)), f.repeat(rows):
        with f.repeat(columns, {nonce: 1}):
            _open(f, SHAKE128_RATE, rho, RHO_BYTES, nonce)
            use_entry()
        nonce.set(nonce + 256 - columns)
        next_row()


def _entry_registers(ring: Arithmetic, offsets: range) -> Iterator[tuple[int, Value]]:
    batch = BATCH // ring.count
    for i in range(0, len(offsets), batch):
        yield from [(at, ring.f.sponge_dsa()) for at in offsets[i : i + batch]]


def _expand_matrix(f: Function) -> None:
    entries, rho, block = f.arguments(3)
    ring = arithmetic(f)

    def store_entry() -> None:
        with ring.each_step(64, {entries: 32}) as offsets:
            for at, entry in _entry_registers(ring, offsets):
                ring.store(entry, entries, at)

    _walk_block(f, rho, block, store_entry)


def _matrix_product(f: Function, *, adds: bool) -> None:
    sums, first_v, rho, block = f.arguments(4)
    ring, v = arithmetic(f), f.variable(first_v)

    def multiply(start: Callable[[int], Operand]) -> None:
        with ring.each_step(64, {v: 32, sums: 32}) as offsets:
            for at, entry in _entry_registers(ring, offsets):
                ring.store(f.dsa_mac(f.load(v, at), entry, start(at)), sums, at)

    def add_entry() -> None:
        later_column, done = f.label(), f.label()
        if not adds:
            f.branch(f.ne(v, first_v), later_column)
            multiply(lambda _: 0)
            f.jump(done)
        f.place(later_column)
        multiply(lambda at: f.load(sums, at))
        f.place(done)
        sums.advance(-POLY_BYTES)

    def next_row() -> None:
        sums.advance(POLY_BYTES)
        v.set(first_v)

    _walk_block(f, rho, block, add_entry, next_row)


@contextmanager
def _each_nonce(f: Function, count: Value, seed: Value, nonce: Variable) -> Iterator[None]:
    """The body fills one polynomial, and leaves its pointers at the next."""
    with f.repeat(count, {nonce: 1}):
        _open(f, SHAKE256_RATE, seed, SEED_BYTES, nonce)
        yield


def _sample_secrets(f: Function, eta: int) -> None:
    """The unit gives eta less a coefficient, which is what the key stores."""
    out, packed, count, seed, nonce = f.arguments(5)
    ring, bits = arithmetic(f), SECRET_BITS[eta]
    fields, tops = Fields(f, bits, lane_bits=16), ring.each(eta)
    with _each_nonce(f, count, seed, nonce):
        # The candidates are independent, so the rejected ones say nothing about the rest.
        f.declassify_rejections()
        with ring.each_step(32, {out: 32, packed: bits}) as offsets:
            writer = fields.writer(store_at(f, packed))
            for at in offsets[::2]:
                lanes = f.op(f"sponge.eta{eta}")
                writer.write(lanes)
                first, second = f.pack16_lo(lanes, 0), f.pack16_hi(lanes, 0)
                if ring.count == 2:
                    first, second = f.pack32_lo(first, second), f.pack32_hi(first, second)
                ring.store(ring.subtract_small(tops, first), out, at)
                ring.store(ring.subtract_small(tops, second), out, at + f.word_bytes)


def _sample_masks(f: Function, log_gamma1: int) -> None:
    out, count, seed, nonce = f.arguments(4)
    with _each_nonce(f, count, seed, nonce):
        unpack(arithmetic(f), out, None, log_gamma1 + 1, 1 << log_gamma1)


def generate() -> Iterator[Source]:
    for target in targets("full"):
        source = Source(target, "mldsa_matrix")
        _expand_matrix(source.function("xpqc_mldsa_expand_matrix"))
        _matrix_product(source.function("xpqc_mldsa_add_matrix_product"), adds=True)
        yield source

        source = Source(target, "mldsa_product")
        _matrix_product(source.function("xpqc_mldsa_matrix_product"), adds=False)
        yield source

        source = Source(target, "mldsa_secrets")
        for eta in SECRET_BITS:
            _sample_secrets(source.function(f"xpqc_mldsa_sample_secrets_{eta}"), eta)
        yield source

        source = Source(target, "mldsa_masks")
        for log in LOG_GAMMA1:
            _sample_masks(source.function(f"xpqc_mldsa_sample_masks_{log}"), log)
        yield source
