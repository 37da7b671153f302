"""ML-KEM's base multiplication, on the coprocessor and on stock RV64."""

from collections.abc import Callable, Iterator
from operator import add

from xpqc.codegen import Function, Source, Target, Value
from xpqc.codegen.kernels.mlkem_constants import MONTGOMERY_R, PLANTARD_R, Q
from xpqc.codegen.kernels.mlkem_lanes import POLY_BYTES, each_register, in_every_slice
from xpqc.codegen.rings import COEFFICIENTS, ML_KEM, gamma

GAMMAS = "xpqc_mlkem_gammas"


def _for_each_k(f: Function, size: Value, body: Callable[[int], None]) -> None:
    """A copy of the body for each length of a vector."""
    for k in (2, 3):
        with f.when(f.eq(size, k)):
            body(k)
            f.ret()
    body(4)


def _gammas(f: Function) -> list[int]:
    """A word for two pairs. Their gammas are opposites, so on RV32 the second one subtracts."""
    slices = range(f.xlen // 32)
    return [
        sum(gamma(i + s) * MONTGOMERY_R % Q << 32 * s for s in slices) for i in range(0, 128, 2)
    ]


def dot(f: Function, registers: int, *, last_from_sponge: bool = False) -> None:
    """(a0 + a1·X)·b = a0·b + a1·b·X. Each of the two terms is summed over the vector first."""
    product, a, b, size = f.arguments(4)
    gammas = f.variable(f.address(GAMMAS))
    one_in_high_lane = in_every_slice(f, MONTGOMERY_R % Q << 16)

    def body(k: int) -> None:
        advance = {product: 16, a: 16, b: 16, gammas: f.xlen // 4}
        with each_register(f, advance, registers) as offsets:
            for offset in offsets:
                a0_b: Value = f.zero
                a1_b: Value = f.zero
                for j in range(k):
                    at = j * POLY_BYTES + offset
                    a_j = f.sponge_kem() if last_from_sponge and j == k - 1 else f.load(a, at)
                    b_j = f.load(b, at)
                    a0_b, a1_b = f.kem_mac_lo(b_j, a_j, a0_b), f.kem_mac_hi(b_j, a_j, a1_b)
                # Times X, the low lane moves up, and the high one comes down times gamma.
                pairs, is_second = divmod(offset, 8)
                if not is_second:
                    gamma_in_low_lane = f.load(gammas, pairs * f.word_bytes)
                total = f.kem_mac_lo(one_in_high_lane, a1_b, a0_b)
                name = "kem.msc.hi" if is_second else "kem.mac.hi"
                f.store(f.op(name, gamma_in_low_lane, a1_b, total), product, offset)

    _for_each_k(f, size, body)


def _coprocessor_dot(target: Target, registers: int) -> Source:
    source = Source(target, "mlkem_dot")
    f = source.function("xpqc_mlkem_dot")
    source.table(GAMMAS, _gammas(f), f.word_bytes, public=True)
    dot(f, registers)
    return source


def _plantard_dot(target: Target) -> Source:
    """portable/mlkem_dot.c for RV64, where Plantard's reduction is a product and a high product,
    and has room for the term of X² times gamma."""
    source = Source(target, "mlkem_dot")
    f = source.function("xpqc_mlkem_dot")
    product, a, b, size = f.arguments(4)
    over_r = ML_KEM.inverse(PLANTARD_R)
    table = (ML_KEM.plantard_factor(gamma(i) * over_r, 64) for i in range(COEFFICIENTS // 2))
    gammas = f.variable(f.address(source.table(GAMMAS, table, 8)))
    one, q = f.constant(ML_KEM.plantard_factor(over_r, 64)), f.constant(Q)
    pairs = 4

    def body(k: int) -> None:
        advance = dict.fromkeys((product, a, b), 4 * pairs) | {gammas: 8 * pairs}
        with f.repeat(COEFFICIENTS // 2 // pairs, advance):
            for pair in range(pairs):
                sums: list[Value] = []  # The coefficients of 1, X and X², each below 2^31.
                for at in range(4 * pair, k * POLY_BYTES, POLY_BYTES):
                    a0, a1, b0, b1 = (f.lhu(p, at + i) for p in (a, b) for i in (0, 2))
                    terms = [a0 * b0, a0 * b1 + a1 * b0, a1 * b1]
                    sums = list(map(add, sums, terms, strict=True)) if sums else terms
                low, middle, high = sums
                constant_term = low * one + high * f.ld(gammas, 8 * pair)
                f.sh(f.mulhu(constant_term, q), product, 4 * pair)
                f.sh(f.mulhu(middle * one, q), product, 4 * pair + 2)

    _for_each_k(f, size, body)
    return source


def generate() -> Iterator[Source]:
    # rv32-lite is short of memory. On rv32-full the overhead of so short a loop would show.
    yield _coprocessor_dot(Target.of("lite", 32), registers=4)
    yield _coprocessor_dot(Target.of("full", 32), registers=16)
    yield _coprocessor_dot(Target.of("lite", 64), registers=8)
    yield _plantard_dot(Target.of("scalar", 64))
