"""ML-DSA against dilithium-py, on every back end."""

import hashlib
import random
from functools import cache
from itertools import pairwise

import pytest
from dilithium_py.ml_dsa import ML_DSA_44, ML_DSA_65, ML_DSA_87
from helpers import PROGRAMS, slow, variant

from xpqc.device import SignInput, Status, Symbol
from xpqc.schemes import find_scheme

ORACLES = {"ML-DSA-44": ML_DSA_44, "ML-DSA-65": ML_DSA_65, "ML-DSA-87": ML_DSA_87}
MESSAGE = b"thirty-three bytes of a message.."
RND = bytes(range(32))

# Between them, the quick platforms run every kernel source.
QUICK = ["native", "rv32-lite", "rv32-full", "rv64-full", "rv32", "rv64bv"]
OTHERS = ["rv64-lite", "rv32b", "rv64", "rv64b", "rv32v", "rv32bv", "rv64v"]
PLATFORMS = [*QUICK, *map(slow, OTHERS)]

# The twelve pre-hash functions, in the order of their object identifiers.
PREHASHES = {
    "SHA2-256": "sha256",
    "SHA2-384": "sha384",
    "SHA2-512": "sha512",
    "SHA2-224": "sha224",
    "SHA2-512/224": "sha512_224",
    "SHA2-512/256": "sha512_256",
    "SHA3-224": "sha3_224",
    "SHA3-256": "sha3_256",
    "SHA3-384": "sha3_384",
    "SHA3-512": "sha3_512",
    "SHAKE128": "shake_128",
    "SHAKE256": "shake_256",
}

each_set = pytest.mark.parametrize("scheme", ORACLES)
each_platform = pytest.mark.parametrize("platform", PLATFORMS)


def seed_of(scheme, number=0):
    return hashlib.sha256(f"{scheme} {number}".encode()).digest()


@cache
def keys(scheme):
    return ORACLES[scheme].key_derive(seed_of(scheme))


@cache
def oracle_signature(scheme, formatted=b"\0\0" + MESSAGE, rnd=RND):
    return ORACLES[scheme]._sign_internal(keys(scheme)[1], formatted, rnd)


def changed(data, at, new):
    return data[:at] + bytes(new) + data[at + len(new) :]


@each_set
@each_platform
@pytest.mark.parametrize("misalign", [0, 4, (1, 2, 3, 5, 7)])
def test_all_operations_match_the_oracle_at_any_alignment(fast_device, platform, scheme, misalign):
    d, (pk, sk), signature = fast_device(platform), keys(scheme), oracle_signature(scheme)
    assert tuple(d.keygen(scheme, seed_of(scheme), misalign=misalign)) == (pk, sk)
    assert d.sign(scheme, sk, MESSAGE, RND, misalign=misalign).output == signature
    assert d.verify(scheme, pk, MESSAGE, signature, misalign=misalign).ok
    wrong = d.verify(scheme, pk, MESSAGE + b"!", signature, misalign=misalign)
    assert wrong.status == Status.BAD_SIGNATURE


@each_set
@pytest.mark.parametrize("platform", PLATFORMS[1:])
def test_back_ends_agree_on_more_keys(fast_device, native, platform, scheme):
    d = fast_device(platform)
    for number in (1, 2):
        seed = seed_of(scheme, number)
        pk, sk = native.keygen(scheme, seed)
        signature = native.sign(scheme, sk, seed, seed).output
        assert tuple(d.keygen(scheme, seed)) == (pk, sk)
        assert d.sign(scheme, sk, seed, seed).output == signature
        assert d.verify(scheme, pk, seed, signature).ok


@each_set
@pytest.mark.parametrize("seeds", [3, slow(30)])
def test_more_keys_match_the_oracle(native, scheme, seeds):
    oracle = ORACLES[scheme]
    for number in range(1, 1 + seeds):
        seed = seed_of(scheme, number)
        pk, sk = native.keygen(scheme, seed)
        assert (pk, sk) == oracle.key_derive(seed)
        signature = native.sign(scheme, sk, seed, deterministic=True).output
        assert signature == oracle.sign(sk, seed, deterministic=True)


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["rv32-lite", "rv32-full", "rv64-full"])
def test_the_rtl_matches_the_oracle(device, platform):
    d, scheme = device(platform, "rtl"), "ML-DSA-44"
    pk, sk = d.keygen(scheme, seed_of(scheme))
    assert (pk, sk) == keys(scheme)
    assert d.sign(scheme, sk, MESSAGE, RND).output == oracle_signature(scheme)
    assert d.verify(scheme, pk, MESSAGE, oracle_signature(scheme)).ok


@pytest.mark.slow
@pytest.mark.parametrize("vlen", [256, 1024])
@pytest.mark.parametrize("platform", ["rv32v", "rv64bv"])
@each_set
def test_any_vector_length(fast_device, platform, vlen, scheme):
    d, (pk, sk) = fast_device(variant(platform, vlen=vlen)), keys(scheme)
    assert tuple(d.keygen(scheme, seed_of(scheme))) == (pk, sk)
    assert d.sign(scheme, sk, MESSAGE, RND).output == oracle_signature(scheme)
    assert d.verify(scheme, pk, MESSAGE, oracle_signature(scheme)).ok


@each_set
def test_hedging_takes_the_generators_bytes(native, scheme):
    _, sk = keys(scheme)
    assert native.sign(scheme, sk, MESSAGE, random=RND).output == oracle_signature(scheme)
    assert native.sign(scheme, sk, MESSAGE, random=b"").status == Status.RANDOM_FAILED


@each_set
def test_contexts_up_to_255_bytes(native, scheme):
    (pk, sk), context = keys(scheme), bytes(range(255))
    signature = native.sign(scheme, sk, MESSAGE, RND, context=context).output
    assert signature == oracle_signature(scheme, b"\0\xff" + context + MESSAGE)
    assert native.verify(scheme, pk, MESSAGE, signature, context).ok
    assert native.verify(scheme, pk, MESSAGE, signature).status == Status.BAD_SIGNATURE

    too_long = context + b"!"
    assert native.sign(scheme, sk, MESSAGE, RND, context=too_long).status == Status.BAD_LENGTH
    assert native.verify(scheme, pk, MESSAGE, signature, too_long).status == Status.BAD_LENGTH


@pytest.mark.parametrize("prehash", PREHASHES)
def test_prehash(native, prehash):
    scheme, options = "ML-DSA-44", {"context": b"boot", "prehash": prehash}
    pk, sk = keys(scheme)
    length = {"SHAKE128": [32], "SHAKE256": [64]}.get(prehash, [])
    digest = hashlib.new(PREHASHES[prehash], MESSAGE).digest(*length)
    oid = bytes.fromhex("06096086480165030402") + bytes([1 + list(PREHASHES).index(prehash)])
    signature = oracle_signature(scheme, b"\1\4boot" + oid + digest)

    assert native.sign(scheme, sk, MESSAGE, RND, **options).output == signature
    assert native.sign(scheme, sk, MESSAGE, RND, chunk=5, **options).output == signature
    from_digest = native.sign(scheme, sk, digest, RND, input=SignInput.DIGEST, **options)
    assert from_digest.output == signature
    assert native.verify(scheme, pk, MESSAGE, signature, **options).ok
    assert not native.verify(scheme, pk, MESSAGE, signature, context=b"boot").ok


@each_set
def test_internal_interface_and_external_mu(native, scheme):
    (pk, sk), signature = keys(scheme), oracle_signature(scheme)
    mu = ORACLES[scheme].prehash_external_mu(pk, MESSAGE)
    for kind, message in (SignInput.FORMATTED, b"\0\0" + MESSAGE), (SignInput.MU, mu):
        assert native.sign(scheme, sk, message, RND, input=kind, misalign=1).output == signature
        assert native.verify(scheme, pk, message, signature, input=kind, misalign=1).ok
    assert native.sign(scheme, sk, mu[1:], RND, input=SignInput.MU).status == Status.BAD_LENGTH


@pytest.mark.parametrize("platform", ["native", "rv32-full"])
@pytest.mark.parametrize("chunk", [1, 7, 136, 1000])
def test_streaming(fast_device, platform, chunk):
    d, scheme, message = fast_device(platform), "ML-DSA-65", bytes(range(256)) * 3
    (pk, sk), signature = keys(scheme), oracle_signature(scheme, b"\0\0" + message)
    assert d.sign(scheme, sk, message, RND, chunk=chunk).output == signature
    assert d.verify(scheme, pk, message, signature, chunk=chunk).ok
    assert not d.verify(scheme, pk, message[:-1], signature, chunk=chunk).ok


@each_set
@each_platform
def test_every_workspace_size_gives_the_same_signature(fast_device, platform, scheme):
    d, (_, sk) = fast_device(platform), keys(scheme)
    least, most = d.sizes(scheme).sign_min_workspace, d.sizes(scheme).workspace
    step = 1024 if platform == "native" else (most - least) // 2
    for size in [*range(least, most + 1, step), most - 1, most + 5000]:
        result = d.sign(scheme, sk, MESSAGE, RND, workspace_bytes=size, misalign=1)
        assert result.output == oracle_signature(scheme), size
    small = d.sign(scheme, sk, MESSAGE, RND, workspace_bytes=least - 1)
    assert small.status == Status.SMALL_WORKSPACE


@pytest.mark.parametrize(
    ("platform", "spare"), [("rv32-lite", [0, 1, 2, 7, 30, 40]), ("rv32-full", [0, 1, 2, 10, 40])]
)
def test_spare_polynomials_in_the_workspace_save_time(fast_device, platform, spare):
    d, scheme = fast_device(platform), "ML-DSA-65"  # Its signature takes five attempts.
    sizes = [d.sizes(scheme).sign_min_workspace + 1024 * polys for polys in spare]
    assert sizes[-1] == d.sizes(scheme).workspace
    results = [d.sign(scheme, keys(scheme)[1], MESSAGE, RND, workspace_bytes=n) for n in sizes]
    assert all(a.instructions > 1.005 * b.instructions for a, b in pairwise(results))


@each_set
@pytest.mark.parametrize("platform", ["rv32-lite", "rv32-full"])
def test_signing_fits_16_kib_and_verification_12(fast_device, platform, scheme):
    d, (pk, sk) = fast_device(platform), keys(scheme)
    sizes = d.sizes(scheme)
    signing = d.sign(scheme, sk, MESSAGE, workspace_bytes=sizes.sign_min_workspace)
    assert signing.stack_bytes + sizes.sign_min_workspace <= 16 * 1024
    verifying = d.verify(scheme, pk, MESSAGE, signing.output)
    assert verifying.ok
    assert verifying.stack_bytes + sizes.verify_workspace <= 12 * 1024


@each_set
@each_platform
def test_what_stays_in_the_workspace_does_not_depend_on_a_secret(fast_device, platform, scheme):
    d, (_, sk) = fast_device(platform), keys(scheme)
    made = [d.keygen(scheme, seed_of(scheme, number)) for number in range(2)]
    assert made[0].workspace == made[1].workspace

    same_matrix = sk[:32] + made[1].outputs[1][32:]
    for size in d.sizes(scheme).workspace, d.sizes(scheme).sign_min_workspace + 2048:
        first, second = (
            d.sign(scheme, key, MESSAGE, RND, workspace_bytes=size) for key in (sk, same_matrix)
        )
        assert first.output != second.output
        assert first.workspace == second.workspace


@each_set
def test_a_changed_bit_anywhere_is_refused(native, scheme):
    (pk, _), signature, rng = keys(scheme), oracle_signature(scheme), random.Random(1)

    def flips(data, positions):
        return (changed(data, at, [data[at] ^ 1 << rng.randrange(8)]) for at in positions)

    size = len(signature)
    for forged in flips(signature, [*range(64), *range(64, size, 61), *range(size - 90, size)]):
        assert native.verify(scheme, pk, MESSAGE, forged).status == Status.BAD_SIGNATURE
    for key in flips(pk, [*range(0, len(pk), 97), len(pk) - 1]):
        assert native.verify(scheme, key, MESSAGE, signature).status == Status.BAD_SIGNATURE


@each_set
def test_other_encodings_of_the_same_hints_are_refused(native, scheme):
    oracle, (pk, _), signature = ORACLES[scheme], keys(scheme), oracle_signature(scheme)
    at = len(signature) - oracle.omega - oracle.k
    positions, ends = list(signature[at : -oracle.k]), list(signature[-oracle.k :])
    assert ends[0] >= 2
    assert ends[-1] < oracle.omega

    encodings = {
        "swapped": [positions[1], positions[0], *positions[2:], *ends],
        "repeated": [positions[0], *positions[:-1], *(end + 1 for end in ends)],
        "padded": [*positions[:-1], 1, *ends],
        "end goes back": [*positions, ends[0], ends[0] - 1, *ends[2:]],
        "end past omega": [*positions, *ends[:-1], oracle.omega + 1],
        "end past the signature": [*range(oracle.omega), *[255] * oracle.k],
    }
    for name, hints in encodings.items():
        result = native.verify(scheme, pk, MESSAGE, changed(signature, at, hints))
        assert result.status == Status.BAD_SIGNATURE, name


@cache
def signature_under_a_zero_key(scheme, coefficient):
    """With t1 = 0 any z gives a signature that only the bound on z can refuse."""
    oracle = ORACLES[scheme]
    pk = bytes(range(32)).ljust(oracle._pk_size(), b"\0")
    polynomials = [oracle.R([0] * 256) for _ in range(oracle.l - 1)]
    z = oracle.M.vector([*polynomials, oracle.R([0] * 255 + [coefficient])])
    w = (oracle._expand_matrix_from_seed(pk[:32]) @ z.to_ntt()).from_ntt()
    w1 = w.high_bits(2 * oracle.gamma_2).bit_pack_w(oracle.gamma_2)
    mu = oracle.prehash_external_mu(pk, MESSAGE)
    c_tilde = hashlib.shake_256(mu + w1).digest(oracle.c_tilde_bytes)
    return pk, c_tilde + z.bit_pack_z(oracle.gamma_1) + bytes(oracle.omega + oracle.k)


@each_set
@each_platform
def test_z_out_of_range_is_refused(fast_device, platform, scheme):
    gamma1 = ORACLES[scheme].gamma_1
    bound = gamma1 - ORACLES[scheme].beta
    for coefficient in bound - 1, 1 - bound, bound, -bound, gamma1, 1 - gamma1:
        pk, signature = signature_under_a_zero_key(scheme, coefficient)
        result = fast_device(platform).verify(scheme, pk, MESSAGE, signature)
        assert result.ok == (abs(coefficient) < bound)


@each_set
def test_a_secret_out_of_range_in_any_polynomial_is_a_bad_key(native, scheme):
    oracle, (_, sk) = ORACLES[scheme], keys(scheme)
    packed_bytes = 96 if oracle.eta == 2 else 128
    for polynomial in range(oracle.k + oracle.l):
        malformed = changed(sk, 128 + packed_bytes * (polynomial + 1) - 1, [0xFF])
        for size in native.sizes(scheme).workspace, native.sizes(scheme).sign_min_workspace:
            result = native.sign(scheme, malformed, MESSAGE, RND, workspace_bytes=size)
            assert result.status == Status.BAD_KEY
            assert not any(result.outputs[0])


def test_a_t0_at_its_limits_causes_the_rare_rejections(native):
    """Most attempts now need too many hints. The key is not consistent, but signing is defined."""
    scheme, rng = "ML-DSA-44", random.Random(2)
    fields = (rng.choice([0, 8191, 4096]) << 13 * n for n in range(4 * 256))
    sk = keys(scheme)[1][: -4 * 416] + sum(fields).to_bytes(4 * 416, "little")
    expected = ORACLES[scheme]._sign_internal(sk, b"\0\0" + MESSAGE, RND)
    assert native.sign(scheme, sk, MESSAGE, RND).output == expected


def test_signatures_under_slightly_wrong_t0_can_verify(native):
    """t0 enters only the hints, and a small error in it seldom changes one."""
    pk, sk = keys("ML-DSA-44")
    signed = native.sign("ML-DSA-44", changed(sk, -416, [sk[-416] ^ 1]), MESSAGE, RND)
    assert native.verify("ML-DSA-44", pk, MESSAGE, signed.output).ok


def test_signing_gives_up_rather_than_loop_on_a_malformed_t0(native):
    """With this t0 one attempt in a few thousand has few enough hints."""
    scheme, rng = "ML-DSA-44", random.Random(3)
    fields = (rng.choice([0, 8191]) << 13 * n for n in range(4 * 256))
    sk = keys(scheme)[1][: -4 * 416] + sum(fields).to_bytes(4 * 416, "little")
    result = native.sign(scheme, sk, MESSAGE, RND)
    assert result.status == Status.BAD_KEY
    assert not any(result.outputs[0])


def failing_line(d, check, scheme, *arguments):
    """Runs a check of programs/mldsa_kernels.c on each form of input that the back end can meet."""
    descriptors = {name: find_scheme(name).symbol for name in ORACLES}
    return max(
        d.call(
            check,
            Symbol(descriptors[scheme]),
            *arguments,
            lowered,
            sources=[PROGRAMS / "mldsa_kernels.c"],
            keep=["check_rounding", "check_bounds", *descriptors.values()],
            max_cycles=10**11,
        ).value
        for lowered in ([0] if d.platform.coprocessor else [0, 1])
    )


@each_set
@each_platform
def test_kernels_at_the_edges_of_their_intervals_and_bounds(fast_device, platform, scheme):
    assert failing_line(fast_device(platform), "check_rounding", scheme, 256) == 0
    assert failing_line(fast_device(platform), "check_bounds", scheme) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "scheme"),
    [
        *((name, "ML-DSA-44") for name in ("native", "rv32", "rv32-full", "rv64bv")),
        *((name, "ML-DSA-65") for name in ("native", "rv64", "rv64-lite", "rv64bv")),
    ],
)
def test_rounding_of_every_residue(fast_device, platform, scheme):
    """Each back end meets both values of gamma2."""
    platform = variant(platform, vlen=1024) if platform == "rv64bv" else platform
    reach = ORACLES[scheme].gamma_2 // 2
    assert failing_line(fast_device(platform), "check_rounding", scheme, reach) == 0
