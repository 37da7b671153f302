"""ML-DSA's transforms. The bounds are those of lib/src/mldsa/kernels.h."""

from collections.abc import Iterator
from typing import NamedTuple

from xpqc.codegen import Function, Source, targets
from xpqc.codegen.ntt import Transform, Twist
from xpqc.codegen.ntt_arithmetic import Arithmetic, Barrett, Bounds, Coprocessor, Plantard
from xpqc.codegen.ntt_vector import VectorBarrett
from xpqc.codegen.rings import ML_DSA

Q = ML_DSA.q
signed = Bounds.signed


class Contract(NamedTuple):
    forward_takes: Bounds
    forward_gives: Bounds
    inverse_takes: Bounds
    inverse_gives: Bounds
    r: int  # What the pointwise product divides by, and the inverse multiplies by.


REDUCED = Bounds.below(Q)
LAZY = Contract(signed(Q), signed((1 << 28) - 1), signed(8 * Q), signed(Q - 1), 1 << 32)
CONTRACTS = {
    "scalar": LAZY,
    "vector": LAZY,
    "lite": Contract(Bounds(-(1 << 21), Q), REDUCED, REDUCED, REDUCED, 1 << 26),
}


def _arithmetic(f: Function) -> Arithmetic:
    if f.target.has("xpqc"):
        return Coprocessor(f, ML_DSA)
    if f.target.has("v"):
        return VectorBarrett(f, ML_DSA)
    return Plantard(f, ML_DSA) if f.xlen == 64 else Barrett(f, ML_DSA)


def generate() -> Iterator[Source]:
    for target in targets(*CONTRACTS):
        contract = CONTRACTS[target.backend]
        source = Source(target, "mldsa_ntt")

        f = source.function("xpqc_mldsa_ntt")
        out, poly = f.arguments(2)
        transform = Transform(source, _arithmetic(f))
        transform.forward(out, poly, contract.forward_takes, contract.forward_gives)

        f = source.function("xpqc_mldsa_inverse_ntt")
        (poly,) = f.arguments(1)
        transform = Transform(source, _arithmetic(f))
        transform.inverse(poly, contract.inverse_takes, contract.inverse_gives, Twist(contract.r))
        yield source
