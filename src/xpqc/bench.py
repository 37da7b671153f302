"""Measures the operations of a scheme, and checks every result against `native`.

docs/command.md states the method.
"""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from xpqc.arguments import PositiveInt, check_arguments
from xpqc.device import CallOptions, Device, Result, open_device
from xpqc.errors import CheckFailed, InputError, unknown_name
from xpqc.firmware import library_footprint
from xpqc.profile import Profile
from xpqc.schemes import Scheme, find_scheme
from xpqc.server import Misalignment

MESSAGE_BYTES = 33
MAX_MESSAGE_BYTES = 128 << 20
SAMPLES = 5
LONG_CYCLES = 50_000_000  # Above this, one input is enough.

# ML-DSA's signing loop runs a random number of times. These are the means of FIPS 204, table 1.
MEAN_ITERATIONS = {"ML-DSA-44": 4.25, "ML-DSA-65": 5.1, "ML-DSA-87": 3.85}
REGRESSION_SAMPLES = 20
_ITERATION = "xpqc_mldsa_sign_attempt"

_RANDOM_BYTES = 256  # More than any operation draws.

_CALLS = {
    "kem": "kem_keygen kem_encaps kem_decaps",
    "sign": "sign_keygen sign verify",
    "stream": "sign_keygen sign_init verify_init sign_stream_update sign_final verify_final",
}


@check_arguments
@dataclass(frozen=True)
class Variant:
    """How an operation is called. The defaults are the method's."""

    message_bytes: int = MESSAGE_BYTES
    prehash: str | Scheme | None = None  # The name of a hash function.
    chunk: PositiveInt | None = None  # Streams the message in pieces of so many bytes.
    min_workspace: bool = False  # Signs in the smallest workspace.
    misalign: Misalignment = 0  # Bytes past an aligned address, for every buffer.

    def check(self, scheme: Scheme, op: str) -> None:
        """Refuses what the scheme does not have."""
        if op not in scheme.operations:
            raise unknown_name(f"operation of {scheme}", op, scheme.operations)
        if scheme.kind == "kem" and self != Variant(misalign=self.misalign):
            raise InputError(f"{scheme} is a KEM: it has no message, and only one workspace")
        if not 0 <= self.message_bytes <= MAX_MESSAGE_BYTES:
            raise InputError(f"a message has 0 to {MAX_MESSAGE_BYTES:,} bytes")
        if self.prehash is not None:
            find_scheme(self.prehash, "hash")
        elif self.chunk is not None and (scheme.family, op) == ("slhdsa", "sign"):
            raise InputError(f"{scheme} reads a message twice to sign it, so it needs a pre-hash")

    def symbols(self, scheme: Scheme) -> list[str]:
        """What a program names to use all three operations in this way."""
        calls = _CALLS[scheme.kind if self.chunk is None else "stream"].split()
        hashes = [] if self.prehash is None else [find_scheme(self.prehash).symbol]
        return [scheme.symbol, *hashes, *(f"xpqc_{call}" for call in calls)]


PLAIN = Variant()


@dataclass(frozen=True)
class Figures:
    """The cost of one operation. A figure that the simulator cannot give is None."""

    platform: str
    sim: str
    scheme: str
    op: str
    cycles: int | None
    instructions: int | None
    ram_bytes: int | None
    code_bytes: int

    @property
    def time(self) -> int:
        """Cycles on the RTL, instructions on Spike, and 0 on `native`."""
        return self.cycles or self.instructions or 0


@dataclass(frozen=True)
class Measurement(Figures):
    """The figures, and what lies behind them."""

    stack_bytes: int | None
    samples: int
    one_iteration_cycles: int | None  # ML-DSA's signing, if its first attempt is accepted.
    profile: Profile | None  # The sum over the samples.


@dataclass(frozen=True)
class _Reference:
    """One seeded input for each operation of a scheme, and the outputs that `native` gives."""

    key_random: bytes
    random: bytes
    message: Callable[[], bytes]  # Made on demand, or the cache could hold gigabytes.
    outputs: dict[str, tuple[bytes, ...]]  # By operation.


@lru_cache(maxsize=2 * REGRESSION_SAMPLES)
def _reference(
    scheme: Scheme, seed: int, index: int, message_bytes: int, prehash: str | Scheme | None
) -> _Reference:
    stream = hashlib.shake_256(f"{scheme} {seed} {index}".encode())
    drawn = stream.digest(2 * _RANDOM_BYTES)
    key_random, random = drawn[:_RANDOM_BYTES], drawn[_RANDOM_BYTES:]

    def message() -> bytes:
        return stream.digest(len(drawn) + message_bytes)[len(drawn) :]

    outputs: dict[str, tuple[bytes, ...]]
    with open_device("native") as native:
        public_key, secret_key = native.keygen(scheme, random=key_random)
        if scheme.kind == "kem":
            ciphertext, secret = native.encaps(scheme, public_key, random=random)
            outputs = {"encaps": (ciphertext, secret), "decaps": (secret,)}
            agrees = native.decaps(scheme, ciphertext, secret_key).output == secret
        else:
            text = message()
            (signature,) = native.sign(scheme, secret_key, text, prehash=prehash, random=random)
            outputs = {"sign": (signature,), "verify": ()}
            agrees = native.verify(scheme, public_key, text, signature, prehash=prehash).ok
    if not agrees:
        raise CheckFailed(f"{scheme} does not accept its own output on native")
    return _Reference(key_random, random, message, outputs | {"keygen": (public_key, secret_key)})


def _call(
    device: Device, scheme: Scheme, op: str, variant: Variant, given: _Reference, profile: bool
) -> Result:
    public_key, secret_key = given.outputs["keygen"]
    prehash, chunk = variant.prehash, variant.chunk
    options: CallOptions = {"profile": profile, "misalign": variant.misalign}
    options["warm"] = op == "keygen" or chunk is None
    if op == "keygen":
        return device.keygen(scheme, random=given.key_random, **options)
    if op == "encaps":
        return device.encaps(scheme, public_key, random=given.random, **options)
    if op == "decaps":
        return device.decaps(scheme, given.outputs["encaps"][0], secret_key, **options)
    if op == "verify":
        signed = given.message(), given.outputs["sign"][0]
        return device.verify(scheme, public_key, *signed, prehash=prehash, chunk=chunk, **options)
    if variant.min_workspace:
        options["workspace_bytes"] = device.sizes(scheme).sign_min_workspace
    return device.sign(
        scheme,
        secret_key,
        given.message(),
        prehash=prehash,
        chunk=chunk,
        random=given.random,
        **options,
    )


def expected_cost(iterations: Sequence[int], costs: Sequence[int], at: float) -> int:
    """The least-squares line of cost against iterations, read at `at` iterations."""
    slope, intercept = statistics.linear_regression(iterations, costs)
    return round(intercept + slope * at)


def mean_iterations(scheme: Scheme, op: str) -> float | None:
    """None unless the operation is ML-DSA's signing."""
    return MEAN_ITERATIONS.get(scheme.name) if op == "sign" else None


@check_arguments
def measure(
    device: Device,
    scheme: str | Scheme,
    op: str,
    seed: int = 0,
    *,
    variant: Variant = PLAIN,
    profile: bool = False,
    samples: int | None = None,
) -> Measurement:
    """Measures one operation. `samples` overrides the method's number of inputs."""
    scheme, op = find_scheme(scheme, "kem", "sign"), op.lower()
    variant.check(scheme, op)
    if samples is not None and samples < 1:
        raise InputError(f"a measurement has at least 1 sample, not {samples}")
    if profile and device.sim == "native":
        raise InputError("a profile needs a RISC-V platform")
    mean = None if device.sim == "native" else mean_iterations(scheme, op)
    wanted = samples or (REGRESSION_SAMPLES if mean else SAMPLES)
    where = f"{scheme} {op} on {device.platform.name}"

    results: list[Result] = []
    iterations: list[int] = []
    while len(results) < wanted or (mean and len(set(iterations)) < 2):
        given = _reference(scheme, seed, len(results), variant.message_bytes, variant.prehash)
        result = _call(device, scheme, op, variant, given, profile or mean is not None)
        if not result.ok:
            raise CheckFailed(f"{where} returned XPQC_{result.status.name}")
        if result.outputs != given.outputs[op]:
            raise CheckFailed(f"{where} disagrees with the portable C on this host")
        results.append(result)
        if mean and result.profile:
            iterations.append(result.profile.calls(_ITERATION))
        elif not samples and (result.cycles or result.instructions or 0) > LONG_CYCLES:
            break

    def typical(costs: list[int | None], at: float | None = mean) -> int | None:
        known = [cost for cost in costs if cost is not None]
        if not known:
            return None
        return expected_cost(iterations, known, at) if at else statistics.median_high(known)

    cycles = [result.cycles for result in results]
    stack = None if device.platform.sanitize else max(r.stack_bytes or 0 for r in results)
    code, static = library_footprint(device.platform, variant.symbols(scheme))
    profiles = [result.profile for result in results if profile and result.profile]
    for other in profiles[1:]:
        profiles[0].add(other)
    return Measurement(
        platform=device.platform.name,
        sim=device.sim,
        scheme=scheme.name,
        op=op,
        cycles=typical(cycles),
        instructions=typical([result.instructions for result in results]),
        ram_bytes=None if stack is None else stack + len(results[0].workspace) + static,
        code_bytes=code,
        stack_bytes=stack,
        samples=len(results),
        one_iteration_cycles=typical(cycles, at=1) if mean else None,
        profile=profiles[0] if profiles else None,
    )
