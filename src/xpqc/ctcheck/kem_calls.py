"""The calls of a KEM, and the comparison of its decapsulation's cycles on the RTL."""

from collections.abc import Iterator

from xpqc.ctcheck.checker import MISALIGNED, Check, Checker
from xpqc.ctcheck.keygen_calls import check_keygen
from xpqc.ctcheck.rare_inputs import get_rare_keygen_seed
from xpqc.ctcheck.refusals import check_refusals, create_blank_keys
from xpqc.device import Result, open_device
from xpqc.errors import CheckFailed
from xpqc.taint import Finding

# The longest decapsulation that is also timed on the RTL: a few seconds for each input.
MAX_TIMED_INSTRUCTIONS = 3_000_000


def _flip_bits(data: bytes) -> bytes:
    return bytes(byte ^ 0x55 for byte in data)


def check_kem(checker: Checker, timed: bool) -> Iterator[Check]:
    scheme, native = checker.scheme, checker.native
    yield from check_keygen(checker)
    public_key, secret_key = native.keygen(scheme, random=checker.derive_bytes("key"))
    seed = checker.derive_bytes("encaps", checker.sizes.seed)
    yield checker.check_operation("encaps", "encaps", public_key, random=seed)
    yield from check_refusals(checker, "encaps")
    case = "encaps, seeded and misaligned"
    yield checker.check_operation(case, "encaps", public_key, seed, misalign=MISALIGNED)
    yield from check_refusals(checker, "encaps")

    valid, _ = native.encaps(scheme, public_key, seed)
    yield checker.check_operation("decaps", "decaps", valid, secret_key)
    decaps = checker.last_result
    yield from check_refusals(checker, "decaps")
    invalid, case = _flip_bits(valid), "decaps, invalid and misaligned"
    yield checker.check_operation(case, "decaps", invalid, secret_key, misalign=MISALIGNED)
    yield from _check_rare_key(checker, seed)
    yield from _check_bad_keys(checker, public_key, secret_key, valid, seed)

    if timed and _is_quick_on_rtl(checker, decaps):
        inputs = {
            "a valid ciphertext": (valid, secret_key),
            "an invalid one": (invalid, secret_key),
            "one with a wrong last byte": (valid[:-1] + _flip_bits(valid[-1:]), secret_key),
        }
        if scheme.family != "hqc":  # How long its key takes to sample is public.
            inputs["another secret"] = valid, _replace_secret_bytes(checker, secret_key, decaps)
        yield _compare_cycles(checker, inputs)


def _check_rare_key(checker: Checker, seed: bytes) -> Iterator[Check]:
    """Decapsulation runs the samplers of key generation again, and includes an encryption."""
    scheme, native = checker.scheme, checker.native
    if rare_seed := get_rare_keygen_seed(scheme, checker.sizes.keygen_seed):
        public_key, secret_key = native.keygen(scheme, rare_seed)
        valid, _ = native.encaps(scheme, public_key, seed)
        yield checker.check_operation("decaps, rare sampler paths", "decaps", valid, secret_key)


def _check_bad_keys(
    checker: Checker, public_key: bytes, secret_key: bytes, ciphertext: bytes, seed: bytes
) -> Iterator[Check]:
    """Blank keys, and keys that pass that check and fail the standard's."""
    public_keys = create_blank_keys(len(public_key))
    if checker.scheme.family != "frodokem":  # Any other bytes are a FrodoKEM public key.
        # ML-KEM's first coefficient is out of range, and HQC's padding bits are set.
        public_keys.append(b"\xff\xff" + public_key[2:-1] + b"\xff")
    for key in public_keys:
        yield checker.check_operation("encaps, bad key", "encaps", key, random=seed, fails=True)
    for key in *create_blank_keys(len(secret_key)), _flip_bits(secret_key):
        yield checker.check_operation("decaps, bad key", "decaps", ciphertext, key, fails=True)


def _is_quick_on_rtl(checker: Checker, decaps: Result) -> bool:
    platform = checker.platform
    in_hardware = "frodo" in platform.backends and checker.scheme.name.endswith("-SHAKE")
    is_short = (decaps.instructions or 0) <= MAX_TIMED_INSTRUCTIONS
    return "rtl" in platform.sims and (in_hardware or is_short)


def _replace_secret_bytes(checker: Checker, secret_key: bytes, decaps: Result) -> bytes:
    """The bytes that decapsulation made public, and the rest from another key."""
    assert decaps.taint
    _, other = checker.native.keygen(checker.scheme, random=checker.derive_bytes("other key"))
    choices = zip(secret_key, other, decaps.taint.secret_shadows[0], strict=True)
    return bytes(theirs if is_secret else ours for ours, theirs, is_secret in choices)


def _compare_cycles(checker: Checker, inputs: dict[str, tuple[bytes, bytes]]) -> Check:
    scheme, cycles = checker.scheme, {}
    with open_device(checker.platform, "rtl") as rtl:
        rtl.sizes(scheme)  # Now, or the first decapsulation would follow this call.
        for name, pair in inputs.items():
            rtl.close()  # Each starts from reset, with the same caches and branch history.
            result = rtl.decaps(scheme, *pair)
            if result.output != checker.native.decaps(scheme, *pair).output:
                raise CheckFailed(f"{scheme} decaps on the RTL is wrong for {name}")
            cycles[name] = result.cycles
    text = "decaps takes " + ", ".join(f"{n:,} cycles for {name}" for name, n in cycles.items())
    findings = (Finding("cycles", text),) * (len(set(cycles.values())) > 1)
    return Check(scheme, f"decaps, {len(inputs)} inputs", None, result.cycles, findings)
