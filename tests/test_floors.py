"""The floors: their counts against real profiles, and their sums against real results."""

import pytest

from xpqc.bench import Variant, measure
from xpqc.floors import floor
from xpqc.floors.work import Unit, work_of
from xpqc.platforms import find_platform
from xpqc.schemes import SCHEMES, find_scheme

KERNELS = {
    Unit.KECCAK: "xpqc_keccak_permute",
    Unit.SHA256: "xpqc_sha256_compress",
    Unit.SHA512: "xpqc_sha512_compress",
}


@pytest.fixture
def counted(fast_device):
    """The work of an operation, and the calls of each function in one run of the portable C."""
    portable = fast_device(find_platform("rv64b").replace(backends=["portable"]))

    def count(name, op, **options):
        scheme, variant = find_scheme(name), Variant(**options)
        run = measure(portable, scheme, op, variant=variant, profile=True, samples=1)
        calls = {
            function.name: function.calls / run.samples for function in run.profile.functions()
        }
        iterations = calls.get("xpqc_mldsa_sign_attempt")
        return work_of(scheme, op, 64, variant, iterations).steps, calls

    return count


@pytest.mark.parametrize(
    ("scheme", "op", "options", "by_chance"),
    [
        ("ML-KEM-512", "keygen", {}, 1),
        ("ML-KEM-768", "encaps", {}, 1),
        ("ML-KEM-1024", "decaps", {}, 1),
        ("ML-DSA-44", "keygen", {}, 8),  # A secret takes a second block half of the time.
        ("ML-DSA-65", "keygen", {}, 0),
        ("ML-DSA-44", "sign", {}, 1),  # The mean of a few calls is no whole number.
        ("ML-DSA-44", "sign", {"min_workspace": True}, 80),  # Masks too are made again.
        ("ML-DSA-87", "verify", {}, 0),
        ("ML-DSA-44", "verify", {"message_bytes": 5000, "chunk": 100}, 0),
        ("ML-DSA-44", "verify", {"message_bytes": 5000, "prehash": "SHA3-512"}, 0),
        ("ML-DSA-44", "verify", {"message_bytes": 5000, "prehash": "SHAKE128"}, 0),
        ("ML-DSA-44", "verify", {"message_bytes": 4984, "prehash": "SHA2-512/224"}, 0),
        ("SLH-DSA-SHAKE-128f", "keygen", {}, 0),
        ("SLH-DSA-SHA2-192f", "keygen", {}, 2),  # PK.seed's block.
        ("SLH-DSA-SHA2-128s", "verify", {}, 6 * 72),  # Standard deviations of the chains.
        ("HQC-1-2025", "keygen", {}, 2),
        ("HQC-3-2026", "encaps", {}, 0),
        ("HQC-1-2026", "decaps", {}, 0),
        ("eFrodoKEM-640-SHAKE", "keygen", {}, 0),
    ],
)
def test_the_hashing_is_what_a_profile_counts(counted, scheme, op, options, by_chance):
    steps, calls = counted(scheme, op, **options)
    for unit, kernel in KERNELS.items():
        assert 0 <= calls.get(kernel, 0) - steps[unit] <= by_chance


@pytest.mark.parametrize("op", ["keygen", "encaps", "decaps"])
def test_mlkem_multiplies_as_a_profile_counts(counted, op):
    steps, calls = counted("ML-KEM-768", op)
    transforms = sum(n for name, n in calls.items() if "ntt" in name)
    assert steps[Unit.MLKEM_PRODUCT] == 896 * transforms + 3 * 512 * calls["xpqc_mlkem_dot"]


@pytest.mark.parametrize(
    ("platform", "sim", "scheme", "op", "at_most"),
    [
        ("rv32", "rtl", "ML-KEM-512", "keygen", 1.5),
        ("rv32-lite", "spike", "SLH-DSA-SHAKE-128f", "keygen", 1.1),
        ("rv32-lite", "spike", "SLH-DSA-SHA2-128f", "sign", 1.3),
        ("rv32-lite", "spike", "FrodoKEM-640-AES", "decaps", 1.5),
        ("rv64", "spike", "FrodoKEM-976-SHAKE", "encaps", 1.5),
        ("rv32b", "spike", "HQC-3-2025", "decaps", 4),
        ("rv64bv", "spike", "SLH-DSA-SHAKE-128f", "keygen", 1.2),
        ("rv32v", "spike", "SLH-DSA-SHA2-128f", "keygen", 1.5),
        ("rv32-full", "rtl", "SLH-DSA-SHAKE-128f", "keygen", 1.2),
        ("rv32-max", "rtl", "eFrodoKEM-640-SHAKE", "keygen", 1.2),
    ],
)
def test_a_result_lies_above_its_floor_and_near_it(device, platform, sim, scheme, op, at_most):
    result = measure(device(platform, sim), scheme, op, samples=1).time
    assert 1 <= result / floor(platform, sim, scheme, op).total <= at_most


def test_every_operation_has_a_floor_in_cycles():
    platform = find_platform("rv32-full")
    for scheme in SCHEMES:
        assert all(floor(platform, "rtl", scheme, op).total > 1000 for op in scheme.operations)


def test_one_long_hash_does_not_share_a_vector():
    def hashing(message_bytes):
        wide = find_platform("rv64v").replace(vlen=1024)
        return floor(wide, "spike", "ML-DSA-44", "verify", Variant(message_bytes)).hashing

    scalar = floor(find_platform("rv64"), "spike", "ML-DSA-44", "verify", Variant(1 << 20))
    assert hashing(1 << 20) == pytest.approx(scalar.hashing, rel=0.02)


def test_spike_has_no_floor_where_the_sponge_unit_sets_the_pace():
    platform = find_platform("rv32-full")
    assert floor(platform, "spike", "ML-DSA-44", "verify").total > 0
    assert floor(platform, "spike", "ML-DSA-44", "verify", Variant(1 << 20)).total is None
