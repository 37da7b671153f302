"""ML-KEM's kernels at the edges of their bounds, against the standard's formulas."""

import random
import struct

import pytest
from helpers import joined

from xpqc.device import InOut, Out

Q = 3329
WIDTHS = [1, 4, 5, 10, 11]
DECOMPRESSORS = {d: f"decompress_negated{d}" if d < 10 else f"decompress{d}" for d in WIDTHS[1:]}
KERNELS = [
    *("ntt", "ntt_noise", "inverse_ntt_add", "dot", "encode", "encode_sum"),
    *("binomial2", "binomial3", "is_reduced", "add_message"),
    *(f"compress{d}" for d in WIDTHS),
    *(f"compare{d}" for d in WIDTHS[1:]),
    *DECOMPRESSORS.values(),
]

# Each back end's forms of lib/src/mlkem/kernels.h, and the constant of its products.
PORTABLE = {
    "small": range(2 * Q),
    "transformed": range(2**16),
    "product": range(Q),
    "sum": range(3 * Q),
    "R": -(2**32),
    "noise": lambda e: Q + e,
}
LITE = {form: range(Q) for form in PORTABLE} | {"R": 2**16, "noise": lambda e: e % Q}
VECTOR = {
    "small": range(-Q, Q + 1),
    "transformed": range(-9 * Q, 9 * Q + 1),
    "product": range(-7 * Q, 7 * Q + 1),
    "sum": range(-3 * Q, 3 * Q + 1),
    "R": 2**16,
    "noise": lambda e: e,
}
FORMS = {
    "native": PORTABLE,
    "rv32": PORTABLE,
    "rv64": PORTABLE,
    "rv32-full": LITE,
    "rv64-full": LITE,
    "rv64bv": VECTOR,
}

GAMMAS = [pow(17, 2 * int(f"{i:07b}"[::-1], 2) + 1, Q) for i in range(128)]
POWERS = [[pow(gamma, j, Q) for j in range(128)] for gamma in GAMMAS]


class Kernels:
    def __init__(self, device, forms):
        self.device, self.forms = device, forms
        self.layout = "h" if forms["small"].start < 0 else "H"

    def pack(self, values):
        return struct.pack(f"<{len(values)}{self.layout}", *values)

    def call(self, name, *arguments):
        keep = [f"xpqc_mlkem_{kernel}" for kernel in KERNELS]
        return self.device.call(f"xpqc_mlkem_{name}", *arguments, keep=keep)

    def poly(self, name, *arguments, form):
        """The result mod q, once it is seen to be in its form."""
        values = struct.unpack(f"<256{self.layout}", self.call(name, *arguments).outputs[0])
        assert all(value in self.forms[form] for value in values)
        return [value % Q for value in values]

    def samples(self, form):
        """Constant at either end, split between the ends by each index bit, and random."""
        bounds, rng = self.forms[form], random.Random(form)
        ends = [bounds[0], bounds[-1]]
        for flip in (0, 1):
            for bit in range(1, 9):
                yield [ends[i >> bit & 1 ^ flip] for i in range(256)]
            yield [rng.choice(ends) for _ in range(256)]
            yield [rng.choice(bounds) for _ in range(256)]


@pytest.fixture(params=FORMS)
def kernels(request, fast_device):
    return Kernels(fast_device(request.param), FORMS[request.param])


def ntt(f):
    """f mod each X² - gamma."""
    return [
        sum(map(int.__mul__, f[odd::2], row, strict=True)) % Q for row in POWERS for odd in (0, 1)
    ]


def fields(data, d):
    number = int.from_bytes(data, "little")
    return [number >> d * i & (1 << d) - 1 for i in range(256)]


def covering(values):
    """Polynomials that hold all the values between them."""
    for start in range(0, len(values), 256):
        yield [values[(start + i) % len(values)] for i in range(256)]


def test_ntt(kernels):
    for f in kernels.samples("small"):
        assert kernels.poly("ntt", InOut(kernels.pack(f)), form="transformed") == ntt(f)


def test_ntt_of_noise_at_its_worst(kernels):
    """A result of the first three layers is extreme when every sign is that of its constant."""
    rng = random.Random(0)
    for k in range(1, 16, 2):
        for size in (3, -3):
            roots = [pow(17, 16 * k * (i // 32), Q) for i in range(256)]
            noise = [size if root < Q // 2 else -size for root in roots]
            noise[1::4] = rng.choices(range(-3, 4), k=64)
            f = [kernels.forms["noise"](e) for e in noise]
            assert kernels.poly("ntt_noise", InOut(kernels.pack(f)), form="transformed") == ntt(f)


def test_inverse_ntt(kernels):
    for f, e in zip(kernels.samples("product"), kernels.samples("small"), strict=True):
        total = kernels.poly("inverse_ntt_add", InOut(kernels.pack(f)), kernels.pack(e), form="sum")
        difference = [x - y for x, y in zip(total, e, strict=True)]
        assert ntt(difference) == [x * kernels.forms["R"] % Q for x in f]


@pytest.mark.parametrize("k", [2, 3, 4])
def test_dot(kernels, k):
    rng = random.Random(k)
    for b in kernels.samples("transformed"):
        for a in ([4095] * (256 * k), [rng.randrange(4096) for _ in range(256 * k)]):
            a0, a1 = ([sum(a[i::256]) for i in range(odd, 256, 2)] for odd in (0, 1))
            expected = []
            for x0, x1, y0, y1, gamma in zip(a0, a1, b[::2], b[1::2], GAMMAS, strict=True):
                expected += [(x0 * y0 + x1 * y1 * gamma) % Q, (x0 * y1 + x1 * y0) % Q]
            operands = kernels.pack(a), kernels.pack(b * k)
            product = kernels.poly("dot", Out(512), *operands, k, form="product")
            assert [x * kernels.forms["R"] % Q for x in product] == expected


def test_encode_on_every_value(kernels):
    products = kernels.forms["product"]
    for f in covering(kernels.forms["transformed"]):
        packed = kernels.call("encode", Out(384), kernels.pack(f)).outputs[0]
        assert fields(packed, 12) == [x % Q for x in f]
        g = [products[(0, -1, x % len(products))[x % 3]] for x in f]
        expected = [(x + y * kernels.forms["R"]) % Q for x, y in zip(f, g, strict=True)]
        packed = kernels.call("encode_sum", Out(384), kernels.pack(f), kernels.pack(g)).outputs[0]
        assert fields(packed, 12) == expected


@pytest.mark.parametrize("d", WIDTHS)
def test_compress_on_every_value(kernels, d):
    for f in covering(kernels.forms["sum"]):
        packed = kernels.call(f"compress{d}", Out(32 * d), kernels.pack(f)).outputs[0]
        assert fields(packed, d) == [((x << d + 1) + Q) // (2 * Q) % (1 << d) for x in f]


@pytest.mark.parametrize("d", WIDTHS[1:])
def test_decompress_on_every_value(kernels, d):
    sign = -1 if "negated" in DECOMPRESSORS[d] else 1
    for f in covering(range(1 << d)):
        expected = [sign * (2 * y * Q + (1 << d) >> d + 1) % Q for y in f]
        assert kernels.poly(DECOMPRESSORS[d], Out(512), joined(f, d), form="small") == expected


def test_add_message_on_every_byte(kernels):
    noise = random.Random(0).choices(range(-2, 3), k=256)
    packed = kernels.pack([kernels.forms["noise"](e) for e in noise])
    for start in range(0, 256, 32):
        message = bytes(range(start, start + 32))
        expected = [(e + 1665 * bit) % Q for e, bit in zip(noise, fields(message, 1), strict=True)]
        assert kernels.poly("add_message", InOut(packed), message, form="small") == expected


@pytest.mark.parametrize("d", WIDTHS[1:])
def test_compare_sees_every_byte(kernels, d):
    f = kernels.pack(random.Random(d).choices(range(Q), k=256))
    packed = kernels.call(f"compress{d}", Out(32 * d), f).outputs[0]

    def mask(expected):
        return kernels.call(f"compare{d}", bytes(expected), f, Out(32 * d)).value % 2**32

    assert mask(packed) == 0
    for at in range(32 * d):
        changed = bytearray(packed)
        changed[at] ^= 1 << (at + at // 8) % 8
        assert mask(changed) == 2**32 - 1


@pytest.mark.parametrize("eta", [2, 3])
def test_binomial_on_every_value_in_every_place(kernels, eta):
    for start in range(1 << 2 * eta):
        f = [(start + 5 * i) % (1 << 2 * eta) for i in range(256)]
        noise = [(x % (1 << eta)).bit_count() - (x >> eta).bit_count() for x in f]
        sampled = kernels.call(f"binomial{eta}", Out(512), joined(f, 2 * eta)).outputs[0]
        assert sampled == kernels.pack([kernels.forms["noise"](e) for e in noise])


def test_the_modulus_check_sees_every_place(kernels):
    def is_reduced(f):
        return kernels.call("is_reduced", kernels.pack(f)).value & 1

    assert is_reduced([Q - 1] * 256)
    for place in range(256):
        assert not is_reduced([Q if i == place else 0 for i in range(256)])
