"""The constants of SHA-2, derived from their definitions (FIPS 180-4, sections 4 and 5.3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

from xpqc.codegen import Text
from xpqc.codegen.c_array import c_array


@dataclass(frozen=True)
class Core:
    """SHA-256 or SHA-512. The last amount of a small sigma is a shift, and all others rotate."""

    word_bits: int
    rounds: int
    sum0: tuple[int, int, int]
    sum1: tuple[int, int, int]
    sig0: tuple[int, int, int]
    sig1: tuple[int, int, int]

    @property
    def name(self) -> str:
        return f"sha{8 * self.word_bits}"

    @property
    def round_constants(self) -> list[int]:
        return [_root_fraction(p, 3, self.word_bits) for p in _primes(self.rounds)]


SHA256 = Core(32, 64, (2, 13, 22), (6, 11, 25), (7, 18, 3), (17, 19, 10))
SHA512 = Core(64, 80, (28, 34, 39), (14, 18, 41), (1, 8, 7), (19, 61, 6))


def _primes(how_many: int) -> list[int]:
    return list(islice((n for n in count(2) if all(n % d for d in range(2, n))), how_many))


def _root_fraction(number: int, degree: int, bits: int) -> int:
    """The first bits after the point of a root."""
    root = 0
    for bit in reversed(range(bits + number.bit_length())):
        if (root | 1 << bit) ** degree <= number << degree * bits:
            root |= 1 << bit
    return root % (1 << bits)


def _sha512_of_short_message(state: list[int], message: bytes) -> list[int]:
    def mix(x: int, amounts: tuple[int, int, int], last_rotates: bool) -> int:
        twice = x << 64 | x
        first, second, last = amounts
        return twice >> first ^ twice >> second ^ (twice if last_rotates else x) >> last

    block = (message + b"\x80").ljust(112, b"\0") + (8 * len(message)).to_bytes(16)
    w = [int.from_bytes(block[i : i + 8]) for i in range(0, 128, 8)]
    while len(w) < SHA512.rounds:
        sigmas = mix(w[-2], SHA512.sig1, False) + mix(w[-15], SHA512.sig0, False)
        w.append((sigmas + w[-7] + w[-16]) % 2**64)
    v = state
    for constant, word in zip(SHA512.round_constants, w, strict=True):
        a, b, c, d, e, f, g, h = v
        t1 = h + mix(e, SHA512.sum1, True) + (e & f ^ ~e & g) + constant + word
        t2 = mix(a, SHA512.sum0, True) + (a & b ^ a & c ^ b & c)
        v = [(t1 + t2) % 2**64, a, b, c, (d + t1) % 2**64, e, f, g]
    return [(before + after) % 2**64 for before, after in zip(state, v, strict=True)]


def _initial_states() -> dict[str, list[int]]:
    """Each as 32-bit numbers, the high half of a word first."""

    def halves(words: list[int]) -> list[int]:
        return [half for word in words for half in divmod(word, 2**32)]

    roots = [_root_fraction(prime, 2, 64) for prime in _primes(16)]
    masked = [word ^ int.from_bytes(b"\xa5" * 8) for word in roots[:8]]
    return {
        "224": halves(roots[8:])[1::2],
        "256": halves(roots[:8])[::2],
        "384": halves(roots[8:]),
        "512": halves(roots[:8]),
        "512_224": halves(_sha512_of_short_message(masked, b"SHA-512/224")),
        "512_256": halves(_sha512_of_short_message(masked, b"SHA-512/256")),
    }


def _array(name: str, bits: int, values: list[int]) -> str:
    return c_array(f"_Alignas(8) const uint{bits}_t xpqc_{name}", values, hex_bits=bits)


def generate() -> Iterator[Text]:
    arrays = [
        _array(f"{core.name}_round_constants", core.word_bits, core.round_constants)
        for core in (SHA256, SHA512)
    ]
    arrays += [_array(f"sha2_{n}_initial_state", 32, v) for n, v in _initial_states().items()]
    text = "\n".join(['#include "sha2/kernels.h"\n', *arrays])
    yield Text("lib/kernels/portable/generated/sha2_constants.c", text)
