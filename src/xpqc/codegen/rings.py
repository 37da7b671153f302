"""The rings of ML-KEM and ML-DSA, and the twiddle factors of their transforms."""

from dataclasses import dataclass

COEFFICIENTS = 256


@dataclass(frozen=True)
class Ring:
    """Z_q[X] / (X^256 + 1), which an NTT of `layers` layers splits with the root of unity `zeta`.

    A layer is named by the bit in which the indices of a butterfly's two coefficients differ.
    """

    q: int
    zeta: int
    layers: int
    coefficient_bytes: int

    @property
    def first_bit(self) -> int:
        """The lowest layer. Coefficients that differ only below it share every twiddle."""
        return 8 - self.layers

    def zetas(self, index: int) -> int:
        """The standards' table: zeta to the power of the bit-reversed index."""
        return pow(self.zeta, int(f"{index:0{self.layers}b}"[::-1], 2), self.q)

    def forward_twiddle(self, bit: int, index: int) -> int:
        """The factor of the butterfly in layer `bit` that holds coefficient `index`."""
        return self.zetas((COEFFICIENTS + index) >> (bit + 1))

    def inverse_twiddle(self, bit: int, index: int) -> int:
        """The same for the inverse: a cyclic transform, decimated in time, from the lowest layer.

        Its butterflies are Cooley-Tukey's too, and `twist` then makes it negacyclic.
        """
        position = index % (1 << bit) >> self.first_bit
        return pow(self.zeta, -(position << 8 - bit), self.q)

    def twist(self, index: int) -> int:
        """The last factor of coefficient `index` in the inverse."""
        return pow(self.zeta, -(index >> self.first_bit), self.q) * self.inverse(1 << self.layers)

    def inverse(self, value: int) -> int:
        return pow(value, -1, self.q)

    def plantard_factor(self, value: int, bits: int, least: int = 0) -> int:
        """b / q mod 2^bits, for the b = -value·2^bits mod q in [least, least + q).

        Plantard's method multiplies by `value` with it.
        """
        b = least + ((-value << bits) - least) % self.q
        return b * pow(self.q, -1, 1 << bits) % (1 << bits)


ML_KEM = Ring(q=3329, zeta=17, layers=7, coefficient_bytes=2)
ML_DSA = Ring(q=8380417, zeta=1753, layers=8, coefficient_bytes=4)


def gamma(pair: int) -> int:
    """Pair number `pair` of ML-KEM's NTT domain is a polynomial mod X² - gamma."""
    return ML_KEM.zetas(pair) ** 2 * ML_KEM.zeta % ML_KEM.q
