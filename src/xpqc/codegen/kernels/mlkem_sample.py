"""ML-KEM's samplers: from bytes in memory, and from the sponge unit."""

from collections.abc import Iterator
from itertools import count

from xpqc.codegen import Function, Source, Target, Value, targets
from xpqc.codegen.bit_fields import Fields, words_at
from xpqc.codegen.kernels.mlkem_constants import Q
from xpqc.codegen.kernels.mlkem_lanes import each_register, windows
from xpqc.codegen.kernels.mlkem_multiply import dot

SHAKE128_RATE = 168
CANDIDATES_A_STEP = 16  # XPQC_MLKEM_OVERRUN
BYTES_A_STEP = CANDIDATES_A_STEP * 12 // 8


def _store_binomial(
    f: Function, eta: int, words: Iterator[Value], out: Value, offsets: range
) -> None:
    for offset, window in zip(offsets, windows(f, words, 2 * eta), strict=False):
        f.store(f.op(f"kem.cbd{eta}", *window), out, offset)


def _binomial(target: Target) -> Source:
    source = Source(target, "mlkem_binomial")
    for eta in (2, 3):
        f = source.function(f"xpqc_mlkem_binomial{eta}")
        noise, bits = f.arguments(2)
        with each_register(f, {noise: 16, bits: 2 * eta}) as offsets:
            _store_binomial(f, eta, words_at(f, bits), noise, offsets)
    return source


def _reject(target: Target) -> Source:
    source = Source(target, "mlkem_reject")
    f = source.function("xpqc_mlkem_reject")
    out, end, block = f.arguments(3)
    block_end, q = block + SHAKE128_RATE, f.constant(Q)
    fields = Fields(f, 12, lane_bits=f.xlen)
    periods = CANDIDATES_A_STEP // fields.period
    with f.loop() as loop:
        # All loads come first, since the scheduler moves none across a branch.
        words = iter([f.load(block, at) for at in range(0, BYTES_A_STEP, f.word_bytes)])
        if target.has("xpqc"):  # kem.accept and kem.mac ignore the bits above a candidate.
            place: Value = out
            for candidate in fields.read(words, periods, clean=False):
                following = f.kem_accept(candidate, place)  # First, since it takes longest.
                f.sh(candidate, place)
                place = following
            out.set(place)
        else:
            for candidate in fields.read(words, periods):
                with f.when(f.ltu(candidate, q)):  # The matrix is public.
                    f.sh(candidate, out)
                    out.advance(2)
        block.advance(BYTES_A_STEP)
        loop.leave_if(f.geu(out, end))
        loop.again_if(f.ne(block, block_end))
    f.ret(out)
    return source


def _squeeze(target: Target) -> Source:
    """The functions of full/mlkem_squeeze.h."""
    source = Source(target, "mlkem_squeeze")
    f = source.function("xpqc_mlkem_squeeze_entry")
    (entry,) = f.arguments(1)
    with each_register(f, {entry: 16}, registers=64) as offsets:
        for offset in offsets:
            f.store(f.sponge_kem(), entry, offset)

    dot(source.function("xpqc_mlkem_squeeze_dot"), registers=16, last_from_sponge=True)

    for eta in (2, 3):
        f = source.function(f"xpqc_mlkem_squeeze_binomial{eta}")
        (noise,) = f.arguments(1)
        with each_register(f, {noise: 16}, registers=64) as offsets:
            _store_binomial(f, eta, (f.sponge_squeeze() for _ in count()), noise, offsets)
    return source


def generate() -> Iterator[Source]:
    yield from map(_reject, targets("scalar", "lite"))
    yield from map(_binomial, targets("lite"))
    yield from map(_squeeze, targets("full"))
