"""ML-DSA's BitPack and BitUnpack. They store top - x for a coefficient x."""

from collections.abc import Callable, Iterator

from xpqc.codegen import Function, Source, Value, Variable
from xpqc.codegen.bit_fields import store_at, words_at
from xpqc.codegen.kernels.mldsa_arithmetic import (
    BOTH_OF_A_PAIR,
    COMPACT,
    LOG_GAMMA1,
    PAIR_SHIFT,
    SECRET_BITS,
    T0_BITS,
    T1_BITS,
    TARGETS,
    Arithmetic,
    arithmetic,
)


def _goes_by_bytes(f: Function, bits: int) -> bool:
    """Eight fields of 3 bits end on a byte, where a whole period takes four times the code."""
    return f.target == COMPACT and bits == 3


def _pack(f: Function, bits: int, top: int) -> None:
    out, poly = f.arguments(2)
    ring = arithmetic(f)
    fields, tops = ring.fields(bits), ring.each(top)
    by_bytes = _goes_by_bytes(f, bits)
    registers = 8 if by_bytes else ring.unrolled(32, fields.period)
    with ring.each_step(registers, {poly: 32, out: bits}) as offsets:
        writer = fields.writer(store_at(f, out))
        for offset in offsets:
            writer.write(ring.subtract_small(tops, ring.load(poly, offset)))
        if by_bytes:
            packed = writer.rest()
            for i in range(bits):
                f.sb(packed >> 8 * i, out, i)


def unpack(
    ring: Arithmetic,
    poly: Variable,
    packed: Variable | None,
    bits: int,
    top: int,
    inspect: Callable[[Value], None] = lambda _: None,
) -> None:
    """A `top` of 0 selects SimpleBitUnpack. With no pointer, the words come from the sponge."""
    f = ring.f
    fields, tops = ring.fields(bits), ring.each(top)
    registers = ring.unrolled(32, fields.period)
    with ring.each_step(registers, {poly: 32} | ({packed: bits} if packed else {})) as offsets:
        words = words_at(f, packed) if packed else iter(f.sponge_squeeze, None)
        values = fields.read(words, registers // fields.period)
        for offset, field in zip(offsets, values, strict=True):
            x = ring.subtract_small(tops, field) if top else field
            ring.store(x, poly, offset)
            inspect(x)


def _unpack(f: Function, bits: int, top: int) -> None:
    poly, packed = f.arguments(2)
    unpack(arithmetic(f), poly, packed, bits, top)


def _unpack_z(f: Function, log_gamma1: int) -> None:
    poly, packed, bound = f.arguments(3)
    if f.target == COMPACT:  # A second pass, where fusing would need a second unpacker.
        f.call(f"xpqc_mldsa_unpack_mask_{log_gamma1}", poly, packed)
    ring = arithmetic(f)
    norm = ring.norm_check(bound)
    if f.target == COMPACT:
        with ring.each_step(4, {poly: 32}) as offsets:
            for offset in offsets:
                norm.include(ring.load(poly, offset))
    else:
        unpack(ring, poly, packed, log_gamma1 + 1, 1 << log_gamma1, norm.include)
    f.ret(norm.passed())


def _three_bytes(pointer: Value) -> Iterator[Value]:
    f = pointer.function
    yield f.lbu(pointer, 0) | f.lbu(pointer, 1) << 8 | f.lbu(pointer, 2) << 16


def _unpack_pair(f: Function, eta: int) -> None:
    pair, a, b = f.arguments(3)
    ring, bits, both = arithmetic(f), SECRET_BITS[eta], BOTH_OF_A_PAIR
    fields, tops = ring.fields(bits), ring.each(eta * both)
    gaps, carries = ring.each((15 - 2 * eta) * both), f.variable(0)
    by_bytes = _goes_by_bytes(f, bits)
    with ring.each_step(8 if by_bytes else fields.period, {pair: 32, a: bits, b: bits}) as offsets:
        lows, highs = (fields.read(_three_bytes(p) if by_bytes else words_at(f, p)) for p in (a, b))
        for offset, low, high in zip(offsets, lows, highs, strict=False):
            joined = low | high << PAIR_SHIFT
            ring.store(ring.subtract_small(tops, joined), pair, offset)
            carries.set(carries | joined + gaps)  # Into bit 4 of a field above 2 eta.
    f.ret(f.seqz(carries & ring.each(16 * both)))


def generate() -> Iterator[Source]:
    for target in TARGETS:
        source = Source(target, "mldsa_encode")
        for eta, bits in SECRET_BITS.items():
            _pack(source.function(f"xpqc_mldsa_pack_secret_{eta}"), bits, eta)
            _unpack_pair(source.function(f"xpqc_mldsa_unpack_pair_{eta}"), eta)
        for log in LOG_GAMMA1:
            _pack(source.function(f"xpqc_mldsa_pack_z_{log}"), log + 1, 1 << log)
            _unpack(source.function(f"xpqc_mldsa_unpack_mask_{log}"), log + 1, 1 << log)
            _unpack_z(source.function(f"xpqc_mldsa_unpack_z_{log}"), log)
        _unpack(source.function("xpqc_mldsa_unpack_t0"), T0_BITS, 1 << T0_BITS - 1)
        _unpack(source.function("xpqc_mldsa_unpack_t1"), T1_BITS, 0)
        yield source
