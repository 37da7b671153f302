"""ML-KEM's transforms. The bounds are each back end's forms of lib/src/mlkem/kernels.h."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.kernels.mlkem_constants import MONTGOMERY_R, PLANTARD_R, Q
from xpqc.codegen.ntt import Pass, Transform, Twist
from xpqc.codegen.ntt_arithmetic import Arithmetic, Bounds, Coprocessor, Plantard, Term, require
from xpqc.codegen.ntt_vector import VectorBarrett
from xpqc.codegen.rings import COEFFICIENTS, ML_KEM, Ring

below, signed = Bounds.below, Bounds.signed


class Forms(NamedTuple):
    arithmetic: Callable[[Function, Ring], Arithmetic]
    small: Bounds
    transformed: Bounds
    product: Bounds
    sum: Bounds
    r: int  # What base multiplication divides by.


FORMS = {
    "scalar": Forms(Plantard, below(2 * Q), below(1 << 16), below(Q), below(3 * Q), PLANTARD_R),
    "lite": Forms(Coprocessor, below(Q), below(Q), below(Q), below(Q), MONTGOMERY_R),
    "vector": Forms(
        VectorBarrett, signed(Q), signed(9 * Q), signed(7 * Q), signed(3 * Q), MONTGOMERY_R
    ),
}


LARGEST_NOISE = 3
NOISE_LIFT = 10 * Q  # Keeps all seven layers within 16 unsigned bits.
EIGHTH = COEFFICIENTS // 8
LAST_FOUR_LAYERS = Pass(
    range(4, 0, -1), range(0, COEFFICIENTS, EIGHTH), [range(0, EIGHTH, 2), range(1, EIGHTH, 2)]
)


def _three_layers_on_noise(f: Function, poly: Value) -> Bounds:
    """Noise is so small that its products with the 16th roots of unity need no reduction, and fit
    16 bits. So each result is a sum of eight such products, on whole words of coefficients."""
    ones = sum(1 << at for at in range(0, f.xlen, 16))
    powers = (pow(ML_KEM.zetas(4), i, Q) for i in range(1, 8))
    constants = {size: f.constant(size) for size in (min(power, Q - power) for power in powers)}
    bias, lift = f.constant(Q * ones), f.constant((NOISE_LIFT - Q) * ones)

    def butterfly(even: Term, odd: list[Value], root: int) -> tuple[Term, Term]:
        """even ± Σ odd[i]·root^(2i + 1)"""
        terms = []
        for i, x in enumerate(odd):
            power = pow(root, 2 * i + 1, Q)
            size = min(power, Q - power)
            terms.append((size == power, Term(x * constants[size], signed(LARGEST_NOISE * size))))
        (is_positive, total), *rest = terms
        for sign, term in rest:
            total = total + term if sign == is_positive else total - term
        return (even + total, even - total) if is_positive else (even - total, even + total)

    pointer = f.variable(poly)
    with f.repeat(2 * EIGHTH // f.word_bytes, {pointer: f.word_bytes}):
        first, *others = (f.load(pointer, 2 * EIGHTH * i) for i in range(8))
        x = [first + lift, *(word - bias for word in others)]
        sums = [Term(x[0], Bounds(NOISE_LIFT - LARGEST_NOISE, NOISE_LIFT + LARGEST_NOISE))]
        for stride in (4, 2, 1):
            odd, blocks = x[stride :: 2 * stride], enumerate(sums, start=len(sums))
            sums = [term for i, even in blocks for term in butterfly(even, odd, ML_KEM.zetas(i))]
        for i, term in enumerate(sums):
            f.store(term.value, pointer, 2 * EIGHTH * i)
    (bounds,) = {term.bounds for term in sums}  # Each sum has every constant once.
    return require(bounds, below(1 << 16))


def generate() -> Iterator[Source]:
    for target in targets(*FORMS):
        forms = FORMS[target.backend]
        source = Source(target, "mlkem_ntt")

        f = source.function("xpqc_mlkem_ntt")
        (poly,) = f.arguments(1)
        transform = Transform(source, forms.arithmetic(f, ML_KEM))
        transform.forward(poly, poly, forms.small, forms.transformed)

        f = source.function("xpqc_mlkem_ntt_noise")
        (poly,) = f.arguments(1)
        if target.backend == "scalar":
            middle = _three_layers_on_noise(f, poly)
            transform = Transform(source, forms.arithmetic(f, ML_KEM))
            transform.end_forward(LAST_FOUR_LAYERS, poly, middle, forms.transformed)
        else:
            f.tail_call("xpqc_mlkem_ntt", poly)

        f = source.function("xpqc_mlkem_inverse_ntt_add")
        poly, addend = f.arguments(2)
        transform = Transform(source, forms.arithmetic(f, ML_KEM))
        transform.inverse(poly, forms.product, forms.sum, Twist(forms.r, Term(addend, forms.small)))
        yield source
