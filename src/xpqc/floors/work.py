"""What an operation needs by its standard: calls of hash primitives, and multiplications.

Where a count depends on chance, it is one that nearly every input reaches. Where a known shortcut
saves work, the count takes it.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

from xpqc.bench import MEAN_ITERATIONS, PLAIN, Variant
from xpqc.schemes import Scheme, find_scheme


class Unit(Enum):
    """One step of work."""

    KECCAK = auto()  # A permutation.
    SHA256 = auto()  # A compression.
    SHA512 = auto()
    AES = auto()  # A block.
    MLKEM_PRODUCT = auto()  # Of two coefficients.
    MLDSA_PRODUCT = auto()
    FRODOKEM_PRODUCT = auto()
    WORD_PRODUCT = auto()  # Carry-less, of two registers.


@dataclass(frozen=True)
class Work:
    """Steps of each unit. Work adds up, and a number times work is that many independent copies."""

    steps: Counter[Unit] = field(default_factory=Counter)
    longest_hash: Counter[Unit] = field(default_factory=Counter)  # Its steps must run in turn.

    def __add__(self, other: Work) -> Work:
        return Work(self.steps + other.steps, self.longest_hash | other.longest_hash)

    def __rmul__(self, copies: float) -> Work:
        steps = Counter({unit: math.floor(copies * n) for unit, n in self.steps.items()})
        return Work(steps, self.longest_hash)


def _steps(unit: Unit, count: int) -> Work:
    return Work(Counter({unit: count}))


def _hash(unit: Unit, blocks: int) -> Work:
    return Work(Counter({unit: blocks}), Counter({unit: blocks}))


# Rates in bytes. That of SHA3-256 is SHAKE256's.
SHAKE128, SHAKE256, SHA3_512 = 168, 136, 72


def _sponge(rate: int, absorbed: int, squeezed: int = 1) -> Work:
    return _hash(Unit.KECCAK, absorbed // rate + math.ceil(squeezed / rate))


def _sha2(bits: int, absorbed: int) -> Work:
    unit, block = (Unit.SHA256, 64) if bits <= 256 else (Unit.SHA512, 128)
    return _hash(unit, (absorbed + block // 8) // block + 1)


def _formatted_message(variant: Variant) -> tuple[Work, int]:
    """The work of the pre-hash, and the length of M' with an empty context."""
    if variant.prehash is None:
        return Work(), 2 + variant.message_bytes
    name = find_scheme(variant.prehash).name
    bits = int(name[-3:])
    if name.startswith("SHA2"):
        prehash = _sha2(int(name[5:8]), variant.message_bytes)
    elif name.startswith("SHA3"):
        prehash = _sponge(200 - bits // 4, variant.message_bytes)
    else:
        prehash, bits = _sponge(200 - bits // 4, variant.message_bytes), 2 * bits
    return prehash, 2 + 11 + bits // 8  # The hash's identifier has 11 bytes.


def _mlkem(size: str, op: str) -> Work:
    k, eta1, du, dv = {"512": (2, 3, 10, 4), "768": (3, 2, 10, 4), "1024": (4, 2, 11, 5)}[size]
    ntt = _steps(Unit.MLKEM_PRODUCT, 7 * 128)
    base_product = _steps(Unit.MLKEM_PRODUCT, 4 * 128)
    matrix_product = k * k * (_sponge(SHAKE128, 34, 384) + base_product)
    noise1, noise2 = (_sponge(SHAKE256, 33, 64 * eta) for eta in (eta1, 2))
    hashes = _sponge(SHAKE256, 384 * k + 32) + _sponge(SHA3_512, 64)  # H(ek) and G.
    if op == "keygen":
        return hashes + 2 * k * (noise1 + ntt) + matrix_product
    encaps = hashes + k * (noise1 + ntt + base_product) + matrix_product + (k + 1) * (noise2 + ntt)
    if op == "encaps":
        return encaps
    rejection_key = _sponge(SHAKE256, 32 + 32 * (du * k + dv))
    return k * (ntt + base_product) + ntt + encaps + rejection_key


def _mldsa(size: str, op: str, variant: Variant, iterations: float) -> Work:
    rows, columns, eta, z_bits, w1_bits = {
        "44": (4, 4, 2, 18, 6),
        "65": (6, 5, 4, 20, 4),
        "87": (8, 7, 2, 20, 4),
    }[size]
    ntt = _steps(Unit.MLDSA_PRODUCT, 8 * 128)
    product = _steps(Unit.MLDSA_PRODUCT, 256)
    matrix = rows * columns * _sponge(SHAKE128, 34, 3 * 256)
    matrix_product = (columns + rows) * ntt + rows * columns * product
    tr = _sponge(SHAKE256, 32 + 320 * rows)
    if op == "keygen":
        secret = _sponge(SHAKE256, 66, 128 if eta == 2 else 137)  # For 4, half is rejected.
        return _sponge(SHAKE256, 34, 128) + (rows + columns) * secret + matrix + matrix_product + tr

    prehash, message_bytes = _formatted_message(variant)
    mu = prehash + _sponge(SHAKE256, 64 + message_bytes)
    challenge = _sponge(SHAKE256, 64 + 32 * w1_bits * rows) + _sponge(SHAKE256, 64) + ntt
    if op == "verify":
        return tr + mu + matrix + matrix_product + challenge + rows * (ntt + product)

    # Two polynomials of s1 or s2 share a transform, and a rejected attempt may stop at the first.
    secrets = math.ceil((rows + columns) / 2) + rows  # With those of t0.
    responses = secrets * ntt + (secrets + iterations - 1) * (product + ntt)
    attempt = columns * _sponge(SHAKE256, 66, 32 * z_bits) + matrix_product + challenge
    expansions = iterations if variant.min_workspace else 1  # There, A has no room.
    return mu + _sponge(SHAKE256, 128) + expansions * matrix + iterations * attempt + responses


def _slhdsa(function: str, size: str, op: str, variant: Variant) -> Work:
    n, layers, height, fors_height, fors_trees = {
        "128s": (16, 7, 9, 12, 14),
        "128f": (16, 22, 3, 6, 33),
        "192s": (24, 7, 9, 14, 17),
        "192f": (24, 22, 3, 8, 33),
        "256s": (32, 8, 8, 14, 22),
        "256f": (32, 17, 4, 9, 35),
    }[size]
    chains = 2 * n + 3

    def of_bytes(length: int) -> Work:
        return _sponge(SHAKE256, length) if function == "SHAKE" else _sha2(16 * n, length)

    def of_nodes(count: int) -> Work:
        """PRF and F for one node, H for two, T for more. SHA-2 caches the block of PK.seed."""
        if function == "SHAKE":
            return of_bytes(n + 32 + count * n)
        return _sha2(256, 22 + n) if count == 1 else of_bytes(22 + count * n)

    def tree(leaf: Work, levels: int) -> Work:
        leaves = 1 << levels
        return leaves * leaf + (leaves - 1) * of_nodes(2)

    xmss = tree(16 * chains * of_nodes(1) + of_nodes(chains), height)
    if op == "keygen":
        return xmss

    prehash, message_bytes = _formatted_message(variant)
    shared = prehash + of_bytes(3 * n + message_bytes) + of_nodes(fors_trees)
    if op == "sign":
        fors = fors_trees * tree(2 * of_nodes(1), fors_height)
        return shared + of_bytes(2 * n + message_bytes) + fors + layers * xmss

    # A chain takes 0 to 15 steps. This is three standard deviations below the mean of them all.
    digits = layers * chains
    steps = 7.5 * digits - 3 * math.sqrt(digits * (16**2 - 1) / 12)
    paths = (fors_trees * fors_height + layers * height) * of_nodes(2)
    return shared + (fors_trees + steps) * of_nodes(1) + paths + layers * of_nodes(chains)


@cache
def _karatsuba(words: int) -> int:
    """The word products that are left when it splits down to single words."""
    return 1 if words == 1 else 2 * _karatsuba(words - words // 2) + _karatsuba(words // 2)


def _hqc(level: str, op: str, word_bits: int) -> Work:
    n, k, key_weight, noise_weight = {
        "1": (17669, 16, 66, 75),
        "3": (35851, 24, 100, 114),
        "5": (57637, 32, 131, 149),
    }[level]
    product = _steps(Unit.WORD_PRODUCT, _karatsuba(math.ceil(n / word_bits)))
    vector_bytes, salt_bytes = math.ceil(n / 8), 16

    def xof(length: int) -> Work:
        return _sponge(SHAKE256, 33, length)

    if op == "keygen":
        seeds = xof(32 + k) + _sponge(SHA3_512, 33)
        return seeds + xof(2 * 3 * key_weight) + xof(vector_bytes) + product
    hashes = _sponge(SHAKE256, 33 + vector_bytes) + _sponge(SHA3_512, 33 + k + salt_bytes)
    encaps = hashes + xof(3 * 4 * noise_weight) + xof(vector_bytes) + 2 * product
    if op == "encaps":
        return encaps
    ciphertext_bytes = vector_bytes + n // 128 * 16 + salt_bytes
    return xof(3 * key_weight) + product + encaps + _sponge(SHAKE256, 33 + k + ciphertext_bytes)


def _frodokem(n: int, generator: str, is_salted: bool, op: str) -> Work:
    rate, log_q, secret_bytes = {
        640: (SHAKE128, 15, 16),
        976: (SHAKE256, 16, 24),
        1344: (SHAKE256, 16, 32),
    }[n]
    seed_bytes, salt_bytes = (
        (2 * secret_bytes, 2 * secret_bytes) if is_salted else (secret_bytes, 0)
    )
    row = _sponge(SHAKE128, 18, 2 * n) if generator == "SHAKE" else _steps(Unit.AES, n // 8)
    matrix_product = n * (row + _steps(Unit.FRODOKEM_PRODUCT, 8 * n))
    small_product = _steps(Unit.FRODOKEM_PRODUCT, 8 * 8 * n)
    key_hash = _sponge(rate, 16 + log_q * n)

    def noise(entries: int) -> Work:
        return _sponge(rate, 1 + seed_bytes, 2 * entries)

    if op == "keygen":
        return _sponge(rate, 16) + noise(2 * 8 * n) + matrix_product + key_hash
    seeds = _sponge(rate, 2 * secret_bytes + salt_bytes)
    shared_secret = _sponge(rate, log_q * (n + 8) + salt_bytes + secret_bytes)
    both = seeds + noise(2 * 8 * n + 8 * 8) + matrix_product + small_product + shared_secret
    return both + (key_hash if op == "encaps" else small_product)


def work_of(
    scheme: Scheme,
    op: str,
    word_bits: int,
    variant: Variant = PLAIN,
    iterations: float | None = None,
) -> Work:
    """`iterations` are those of ML-DSA's signing loop, by default their mean."""
    variant.check(scheme, op)
    match scheme.name.split("-"):
        case ["ML", "KEM", size]:
            return _mlkem(size, op)
        case ["ML", "DSA", size]:
            return _mldsa(size, op, variant, iterations or MEAN_ITERATIONS[scheme.name])
        case ["SLH", "DSA", function, size]:
            return _slhdsa(function, size, op, variant)
        case ["HQC", level, _]:
            return _hqc(level, op, word_bits)
        case ["FrodoKEM" | "eFrodoKEM" as kind, n, generator]:
            return _frodokem(int(n), generator, kind == "FrodoKEM", op)
    raise NotImplementedError(f"the work of {scheme} is not counted")
