"""ML-DSA's rounding, norm checks and hints."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source
from xpqc.codegen.bit_fields import store_at
from xpqc.codegen.kernels.mldsa_arithmetic import (
    POLY_BYTES,
    T0_BITS,
    T1_BITS,
    TARGETS,
    Q,
    arithmetic,
)

W1_BITS = {88: 6, 32: 4}  # By (q - 1) / gamma2.
LARGEST_C_T0 = 60 << T0_BITS - 1  # tau 2^12


def _pack_t(f: Function) -> None:
    t1, t0, product, s2 = f.arguments(4)
    ring = arithmetic(f)
    high, low = ring.fields(T1_BITS), ring.fields(T0_BITS)
    nearly_half = ring.each((1 << T0_BITS - 1) - 1)
    with ring.each_step(low.period, {product: 32, s2: 32, t1: T1_BITS, t0: T0_BITS}) as offsets:
        put_t0 = store_at(f, t0)
        highs = high.writer(store_at(f, t1))
        lows = low.writer(lambda word: put_t0(~word))  # 2^12 - t0 is the low bits, inverted.
        for at in offsets:
            rounded = ring.add_canonical(ring.load(product, at), ring.load(s2, at)) + nearly_half
            highs.write(rounded >> T0_BITS)
            lows.write(low.cleaned(rounded))


def _pack_high_bits(f: Function, divisor: int) -> None:
    out, w = f.arguments(2)
    ring, bits = arithmetic(f), W1_BITS[divisor]
    fields, high_bits = ring.fields(bits), ring.high_bits(divisor // 2)
    with ring.each_step(ring.unrolled(32, fields.period), {w: 32, out: bits}) as offsets:
        writer = fields.writer(store_at(f, out))
        for at in offsets:
            writer.write(high_bits(ring.load(w, at)))


def _add_product(f: Function) -> None:
    y, pair, half, bound = f.arguments(4)
    ring = arithmetic(f)
    add, norm = ring.half_adder(half), ring.norm_check(bound)
    registers = ring.unrolled(32 if f.target.has("xpqc") else 8, 4)
    with ring.each_step(registers, {y: 32, pair: 32}) as offsets:
        for at in offsets:
            z = add(ring.load(y, at), ring.load(pair, at))
            ring.store(z, y, at)
            norm.include(z)
    f.ret(norm.passed())


def _find_phases(f: Function, divisor: int) -> None:
    w, pair, beta = f.arguments(3)
    ring = arithmetic(f)
    phases = ring.phases(divisor // 2, beta)
    registers = ring.unrolled(16 if f.target.has("xpqc") else 4, 2)
    with ring.each_step(registers, {w: 32, pair: 32}) as offsets:
        for at in offsets:
            places = at, at + POLY_BYTES
            found = phases.find([ring.load(w, place) for place in places], ring.load(pair, at))
            for place, phase in zip(places, found, strict=True):
                ring.store(phase, w, place)
                phases.check.include(phase)
    f.ret(phases.check.passed())


def _make_hints(f: Function, divisor: int) -> None:
    hints, phases, c_t0, beta = f.arguments(4)
    ring, gamma2 = arithmetic(f), (Q - 1) // divisor
    fields, hint = ring.fields(1), ring.phases(divisor // 2, beta).hint
    norm = ring.norm_check(f.constant(gamma2)) if gamma2 <= LARGEST_C_T0 else None
    with ring.each_step(8, {phases: 32, c_t0: 32, hints: 1}) as offsets:
        writer = fields.writer(store_at(f, hints))
        for at in offsets:
            step = ring.small(ring.load(c_t0, at))
            writer.write(hint(ring.load(phases, at), step))
            if norm:
                norm.include(step)
        (f.sb if ring.count == 1 else f.sh)(writer.rest(), hints)
    f.ret(norm.passed() if norm else 1)


def generate() -> Iterator[Source]:
    for target in TARGETS:
        source = Source(target, "mldsa_round")
        _pack_t(source.function("xpqc_mldsa_pack_t"))
        _add_product(source.function("xpqc_mldsa_add_product"))
        for divisor in W1_BITS:
            _pack_high_bits(source.function(f"xpqc_mldsa_pack_high_bits_{divisor}"), divisor)
            _find_phases(source.function(f"xpqc_mldsa_find_phases_{divisor}"), divisor)
            _make_hints(source.function(f"xpqc_mldsa_make_hints_{divisor}"), divisor)
        yield source
