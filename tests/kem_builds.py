"""The builds of the library on which HQC and FrodoKEM are tested, and an exchange on one."""

import random

from helpers import slow, variant


def slow_build(name, **changes):
    return slow(variant(name, **changes), id="-".join([name, *map(str, changes.values())]))


SCALAR_BUILDS = [
    "native",
    "rv32-lite",
    *map(slow, ["rv32", "rv32b", "rv32-full", "rv64", "rv64b", "rv64-lite", "rv64-full"]),
    slow_build("native", sanitize=True),
    slow_build("rv32-lite", compiler="gcc", optimization="s"),
    slow_build("rv64", compiler="gcc"),
]
VECTOR_BUILDS = [
    slow_build("rv32v", vlen=256),
    slow_build("rv32bv"),
    slow_build("rv64v", vlen=2048),
    slow_build("rv64bv"),
]
BUILDS = SCALAR_BUILDS + VECTOR_BUILDS


def exchange(kem, scheme, number=0, **options):
    rng, sizes = random.Random(f"{scheme} {number}"), kem.sizes(scheme)
    pk, sk = kem.keygen(scheme, rng.randbytes(sizes.keygen_seed), **options)
    ct, secret = kem.encaps(scheme, pk, rng.randbytes(sizes.seed), **options)
    return pk, sk, ct, secret
