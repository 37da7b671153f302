"""Fixed inputs for the paths that random inputs seldom take.

Each is a small index in little-endian order, found by search. tests/test_ctcheck_inputs.py checks
its property against the standard's algorithm, so it holds on every back end.
"""

from typing import NamedTuple

from xpqc.schemes import Scheme

# ML-KEM: an entry of A needs a fourth block. ML-DSA: a polynomial of s1 or s2 needs a second block
# (eta = 2) or a third (eta = 4). HQC: y has a repeated candidate and one above the limit.
_KEYGEN_SEED_INDICES = {
    "ML-KEM-512": 72,
    "ML-KEM-768": 29,
    "ML-KEM-1024": 0,
    "ML-DSA-44": 0,
    "ML-DSA-65": 10063,
    "ML-DSA-87": 0,
    "HQC-1-2025": 275,
    "HQC-3-2025": 55,
    "HQC-5-2025": 90,
    "HQC-1-2026": 388,
    "HQC-3-2026": 127,
    "HQC-5-2026": 725,
}

_T0_BITS = 13
_T0_POLYNOMIAL_BYTES = 256 * _T0_BITS // 8


class MuIndices(NamedTuple):
    """For deterministic ML-DSA signing under the key of `get_rare_keygen_seed`."""

    single_attempt: int
    every_rejection: int  # After `maximize_last_t0_polynomial`. Only ML-DSA-44 can reject c t0.


MU_INDICES = {
    "ML-DSA-44": MuIndices(4, 539),
    "ML-DSA-65": MuIndices(4, 516),
    "ML-DSA-87": MuIndices(1, 164),
}


def get_rare_keygen_seed(scheme: Scheme, size: int) -> bytes | None:
    """None if the scheme has no rejection sampler."""
    index = _KEYGEN_SEED_INDICES.get(scheme.name)
    return None if index is None else index.to_bytes(size, "little")


def maximize_last_t0_polynomial(secret_key: bytes) -> bytes:
    """Moves each coefficient to the nearer end of its range. That makes too many hints, and
    too large a c t0, likely enough for a search."""
    packed = int.from_bytes(secret_key[-_T0_POLYNOMIAL_BYTES:], "little")
    sign_bits = packed >> (_T0_BITS - 1) & sum(1 << _T0_BITS * i for i in range(256))
    extremes = sign_bits * ((1 << _T0_BITS) - 1)
    return secret_key[:-_T0_POLYNOMIAL_BYTES] + extremes.to_bytes(_T0_POLYNOMIAL_BYTES, "little")
