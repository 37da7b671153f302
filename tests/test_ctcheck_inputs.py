"""The fixed inputs of `xpqc ctcheck` take their rare paths, according to the standards."""

import hashlib
from itertools import permutations

import pytest
from dilithium_py.ml_dsa import ML_DSA_44, ML_DSA_65, ML_DSA_87

from xpqc.ctcheck.rare_inputs import MU_INDICES, get_rare_keygen_seed, maximize_last_t0_polynomial
from xpqc.schemes import SCHEMES, find_scheme

MLKEM_RANKS = {"ML-KEM-512": 2, "ML-KEM-768": 3, "ML-KEM-1024": 4}
MLDSA_ORACLES = {"ML-DSA-44": ML_DSA_44, "ML-DSA-65": ML_DSA_65, "ML-DSA-87": ML_DSA_87}
HQC_LENGTHS_AND_WEIGHTS = {"1": (17669, 66), "3": (35851, 100), "5": (57637, 131)}


def has_long_mlkem_entry(name, seed):
    """Whether three blocks give an entry of A fewer than 256 coefficients. One off the diagonal
    outlasts an earlier entry of its row in A or in the transpose, which matters to a batch."""
    k = MLKEM_RANKS[name]
    rho = hashlib.sha3_512(seed[:32] + bytes([k])).digest()[:32]
    for index in permutations(range(k), 2):
        stream = int.from_bytes(hashlib.shake_128(rho + bytes(index)).digest(3 * 168), "little")
        if sum(stream >> 12 * i & 0xFFF < 3329 for i in range(336)) < 256:
            return True
    return False


def has_long_mldsa_secret(name, seed):
    """Whether a polynomial of s1 or s2 needs more than eta / 2 blocks."""
    oracle = MLDSA_ORACLES[name]
    rho_prime = hashlib.shake_256(seed + bytes([oracle.k, oracle.l])).digest(96)[32:]
    accepted_digits = "0123456789abcde"[: 15 if oracle.eta == 2 else 9]
    for nonce in range(oracle.k + oracle.l):
        digits = hashlib.shake_256(rho_prime + bytes([nonce, 0])).hexdigest(136 * oracle.eta // 2)
        if sum(map(digits.count, accepted_digits)) < 256:
            return True
    return False


def has_both_hqc_rejections(name, seed):
    """Whether the first candidates for y include a repeated one and one above the limit."""
    _, level, year = name.split("-")
    n, weight = HQC_LENGTHS_AND_WEIGHTS[level]
    seed_pke = hashlib.shake_256(seed + b"\x01").digest(32)
    seed_dk = hashlib.sha3_512(seed_pke + b"\x02").digest()[:32]
    stream = hashlib.shake_256(seed_dk + b"\x01").digest(3 * weight)
    order = "big" if year == "2025" else "little"
    candidates = [int.from_bytes(stream[i : i + 3], order) for i in range(0, len(stream), 3)]
    positions = [candidate % n for candidate in candidates if candidate < 2**24 // n * n]
    return len(set(positions)) < len(positions) < weight


RARE_PROPERTIES = {
    "mlkem": has_long_mlkem_entry,
    "mldsa": has_long_mldsa_secret,
    "hqc": has_both_hqc_rejections,
}


def find_rejection_reasons(oracle, secret_key, mu_index):
    """The first test that each attempt of deterministic signing fails, in the library's order."""
    rho, key, _, *secrets = oracle._unpack_sk(secret_key)
    s1, s2, t0 = (vector.to_ntt() for vector in secrets)
    matrix, mu = oracle._expand_matrix_from_seed(rho), mu_index.to_bytes(64, "little")
    mask_seed, alpha = oracle._h(key + bytes(32) + mu, 64), 2 * oracle.gamma_2
    reasons = []
    while True:
        y = oracle._expand_mask_vector(mask_seed, len(reasons) * oracle.l)
        w = (matrix @ y.to_ntt()).from_ntt()
        w1 = w.high_bits(alpha).bit_pack_w(oracle.gamma_2)
        c = oracle.R.sample_in_ball(oracle._h(mu + w1, oracle.c_tilde_bytes), oracle.tau).to_ntt()
        r, ct0 = w - s2.scale(c).from_ntt(), t0.scale(c).from_ntt()
        failures = {
            "low bits": r.low_bits(alpha).check_norm_bound(oracle.gamma_2 - oracle.beta),
            "z": (y + s1.scale(c).from_ntt()).check_norm_bound(oracle.gamma_1 - oracle.beta),
            "c t0": ct0.check_norm_bound(oracle.gamma_2),
            "hints": (-ct0).make_hint(r + ct0, alpha).sum_hint() > oracle.omega,
        }
        if not any(failures.values()):
            return reasons
        reasons.append(next(reason for reason, has_failed in failures.items() if has_failed))


@pytest.mark.parametrize("scheme", [s for s in SCHEMES if s.family in RARE_PROPERTIES], ids=str)
def test_keygen_seed_takes_rare_sampler_path(scheme):
    assert RARE_PROPERTIES[scheme.family](scheme.name, get_rare_keygen_seed(scheme, 32))


@pytest.mark.parametrize("name", MLDSA_ORACLES)
def test_mldsa_inputs_cause_no_rejection_and_every_rejection(name):
    oracle, indices = MLDSA_ORACLES[name], MU_INDICES[name]
    _, secret_key = oracle.key_derive(get_rare_keygen_seed(find_scheme(name), 32))
    assert find_rejection_reasons(oracle, secret_key, indices.single_attempt) == []

    extreme_key = maximize_last_t0_polynomial(secret_key)
    can_reject_t0 = oracle.tau * 2**12 >= oracle.gamma_2
    expected = {"low bits", "z", "hints"} | ({"c t0"} if can_reject_t0 else set())
    assert set(find_rejection_reasons(oracle, extreme_key, indices.every_rejection)) == expected
