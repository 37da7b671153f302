"""Looks for secrets that steer a scheme's calls, or outlive them.

docs/constant-time.md states the method.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from xpqc.arguments import check_arguments
from xpqc.ctcheck.checker import Check, open_checker
from xpqc.ctcheck.coverage import Coverage, measure_coverage
from xpqc.ctcheck.hash_calls import check_hash
from xpqc.ctcheck.kem_calls import check_kem
from xpqc.ctcheck.sign_calls import check_signer
from xpqc.platforms import Platform, find_platform
from xpqc.schemes import Scheme, find_scheme
from xpqc.settings import job_count

__all__ = ["Check", "check_scheme", "check_schemes", "default_schemes"]


def default_schemes(platform: Platform) -> list[Scheme]:
    """One set of each scheme, with SLH-DSA's cheapest on the platform, and each kind of hash."""
    slhdsa = f"SLH-DSA-{'SHAKE' if platform.sponge_rounds else 'SHA2'}-128f"
    names = ["ML-KEM-768", "ML-DSA-65", slhdsa, "HQC-1-2025", "FrodoKEM-640-SHAKE"]
    return [find_scheme(name) for name in [*names, "SHA3-256", "SHAKE128", "SHA2-256", "SHA2-512"]]


@check_arguments
def check_scheme(
    platform: str | Path | Platform, scheme: str | Scheme, seed: int = 0, *, timed: bool = True
) -> Iterator[Check]:
    """Checks each call of a scheme that sees a secret. `timed` adds the RTL, where it is quick."""
    scheme = find_scheme(scheme)
    with open_checker(find_platform(platform), scheme, seed) as checker:
        if scheme.kind == "kem":
            yield from check_kem(checker, timed)
        elif scheme.kind == "sign":
            yield from check_signer(checker)
        else:
            yield from check_hash(checker)


def check_schemes(
    platform: Platform, schemes: Sequence[Scheme], seed: int = 0, *, timed: bool = True
) -> Iterator[tuple[list[Check], Coverage]]:
    """The checks and the coverage of each scheme, in order. The schemes run in parallel."""
    is_cancelled = False

    def check_and_measure(scheme: Scheme) -> tuple[list[Check], Coverage]:
        checks = []
        for check in check_scheme(platform, scheme, seed, timed=timed):
            if is_cancelled:
                raise CancelledError
            checks.append(check)
        coverage = measure_coverage(platform, scheme, (c.profile for c in checks if c.profile))
        return [replace(check, profile=None) for check in checks], coverage  # Frees the profiles.

    with ThreadPoolExecutor(job_count()) as pool:
        try:
            yield from pool.map(check_and_measure, schemes)
        finally:
            is_cancelled = True
