"""The smallest products in GF(2)[X], which work in registers: out = secret * known."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from xpqc.codegen import Function, Target, Value
from xpqc.codegen.ir import state
from xpqc.codegen.xor import Word, xor

DIGIT_BITS = 4  # Of the vector comb.
DIGITS = 1 << DIGIT_BITS
GROUP_BYTES = 128  # Eight vector registers of the least size.
AGNOSTIC_BYTES = 0xC0  # The vtype e8, m1, ta, ma.
RUN_BYTES = 8  # Of the public operand, for each pass of the vector comb over its sum.

Words = Callable[[int], Word]  # Fetches a word only when it is needed, to spare registers.


def has_clmul(target: Target) -> bool:
    return target.has("xpqc") or target.has("zbc")


def _digit_bits(target: Target) -> int:
    """Of the scalar comb. A longer word uses a table more often."""
    return 4 if target.xlen == 32 else 5


def leaf_costs(target: Target) -> dict[int, int]:
    """The sizes in words that fit the registers, with about the instructions that each takes."""
    if target.has("xpqc"):
        return {2 * h: 6 * h * h + 24 * h - 10 for h in range(5, 12)}
    if target.has("zbc"):
        return {2 * h: 3 * _zbc_cost(h) + 5 * h * h // 2 + 14 * h for h in range(5, 11)}
    if target.has("v"):  # An instruction on a group counts eight times.
        sizes = range(GROUP_BYTES // 2, GROUP_BYTES, RUN_BYTES)
        return {size // target.word_bytes: 38 * size + 600 for size in sizes}
    bits = _digit_bits(target)
    passes = -(-target.xlen // bits)
    return {n: (2 * n + 2 << bits) + passes * (2 * n * n + 13 * n + 4) for n in range(6, 11)}


def leaf_scratch_words(target: Target, words: int) -> int:
    if target.has("v"):
        return (RUN_BYTES + DIGITS * GROUP_BYTES) // target.word_bytes
    return 0 if has_clmul(target) else words + 1 << _digit_bits(target)


def write_leaf(f: Function, words: int) -> None:
    if has_clmul(f.target):
        _clmul_leaf(f, words)
    elif f.target.has("v"):
        _vector_comb_leaf(f, words * f.word_bytes)
    else:
        _comb_leaf(f, words)


def join_karatsuba(
    f: Function, low: Sequence[Word], high: Sequence[Word], middle: Sequence[Word]
) -> list[Word]:
    """(a0 + a1 Y)(b0 + b1 Y) from a0 b0, a1 b1 and (a0 + a1)(b0 + b1)."""
    half = len(low) // 2
    padded = [*high, None, None]  # a1 and b1 may be a word shorter.
    shared = [xor(f, low[half + i], padded[i]) for i in range(half)]
    second = [xor(f, low[i], middle[i], shared[i]) for i in range(half)]
    third = [xor(f, padded[half + i], middle[half + i], shared[i]) for i in range(half)]
    return [*low[:half], *second, *third, *high[half:]]


def _zbc_cost(words: int) -> int:
    if words <= 3:
        return 4 * words * words - 2 * words
    half = (words + 1) // 2
    return 2 * _zbc_cost(half) + _zbc_cost(words - half) + 7 * words // 2


def _zbc_product(f: Function, a: Sequence[Word], b: Sequence[Word]) -> list[Word]:
    """A word product costs two XORs as well, so Karatsuba's pays from four words on."""
    if len(a) <= 3:
        product: list[Word] = [None] * (2 * len(a))
        for i, x in enumerate(a):
            for j, y in enumerate(b):
                product[i + j] = xor(f, product[i + j], f.clmul(x or 0, y or 0))
                product[i + j + 1] = xor(f, product[i + j + 1], f.clmulh(x or 0, y or 0))
        return product
    half = (len(a) + 1) // 2
    low = _zbc_product(f, a[:half], b[:half])
    high = _zbc_product(f, a[half:], b[half:])
    sums = [[xor(f, *x[i::half]) for i in range(half)] for x in (a, b)]
    return join_karatsuba(f, low, high, _zbc_product(f, *sums))


def _multiply_add(f: Function, a: Sequence[Word], b: Words, addend: Words) -> Iterator[Word]:
    """The words of a * b + addend, each as soon as it is known."""
    size = len(a)
    if f.target.has("zbc"):
        for k, word in enumerate(_zbc_product(f, a, [b(j) for j in range(size)])):
            yield xor(f, word, addend(k))
        return
    window = [addend(k) or f.zero for k in range(size)]
    for j in range(size):
        factor = b(j) or f.zero
        done, *window = (f.clmul_lo(x or 0, factor, w) for x, w in zip(a, window, strict=True))
        yield done
        window.append(addend(size + j) or f.zero)
        window = [f.clmul_hi(x or 0, factor, w) for x, w in zip(a, window, strict=True)]
    yield from window


def _clmul_leaf(f: Function, words: int) -> None:
    """A level of Karatsuba's, most of whose additions ride on the three products' addends."""
    out, secret, known = f.arguments(3)
    half = words // 2

    def word(base: Value, index: int) -> Value:
        return f.load(base, index * f.word_bytes)

    def put(index: int, value: Word) -> None:
        f.store(value or 0, out, index * f.word_bytes)

    a0 = [word(secret, i) for i in range(half)]
    low = _multiply_add(f, a0, lambda j: word(known, j), lambda _: None)
    for k in range(half):
        put(k, next(low))
    overlap = [*low, *[None] * half]

    # The sum of the halves that overlap waits in the third quarter.
    a1 = [word(secret, half + i) for i in range(half)]
    high = _multiply_add(f, a1, lambda j: word(known, half + j), overlap.__getitem__)
    for k, value in enumerate(high):
        put(words + k, value)

    def outer_products(k: int) -> Word:
        return word(out, words + k % half) ^ word(out, k if k < half else words + k)

    sums = [a1[i] ^ word(secret, i) for i in range(half)]
    middle = _multiply_add(
        f, sums, lambda j: word(known, j) ^ word(known, half + j), outer_products
    )
    for k, value in enumerate(middle):
        put(half + k, value)


def _shifted(f: Function, words: Sequence[Value], bits: int, count: int) -> Iterator[Word]:
    """The low `count` words of a polynomial times X^bits, from the highest down."""
    for i in reversed(range(count)):
        own = words[i] << bits if i < len(words) else None
        yield xor(f, own, words[i - 1] >> f.xlen - bits if i and bits else None)


def _comb_leaf(f: Function, words: int) -> None:
    """The comb of Lopez and Dahab. Public digits pick from a table of the secret's multiples."""
    out, secret, known, scratch = f.arguments(4)
    bits = _digit_bits(f.target)
    row_bytes = f.word_bytes << bits
    rows = [(i - words // 2) * row_bytes for i in range(words + 1)]  # Word i of each multiple.
    table = scratch - rows[0]
    operand = [f.load(secret, i * f.word_bytes) for i in range(words)]
    shifts = [_shifted(f, operand, bit, words + 1) for bit in range(bits)]
    for row in reversed(rows):
        basis = [next(shift) for shift in shifts]
        multiple: Word = None
        f.store(0, table, row)
        for step in range(1, 1 << bits):  # In the order of a Gray code.
            multiple = xor(f, multiple, basis[(step & -step).bit_length() - 1])
            f.store(multiple or 0, table, row + (step ^ step >> 1) * f.word_bytes)

    sums = [f.variable(0) for _ in range(2 * words)]
    place = f.variable((f.xlen - 1) // bits * bits)  # Of this pass's digits.
    with f.loop() as loop:
        for j in range(words):
            digit = f.load(known, j * f.word_bytes) >> place & (1 << bits) - 1
            entry = table + (digit << f.word_bytes.bit_length() - 1)
            for total, row in zip(sums[j:], rows, strict=False):
                total.set(total ^ f.load(entry, row))
        loop.leave_if(f.eq(place, 0))
        place.advance(-bits)
        for total, word in zip(sums[::-1], _shifted(f, sums, bits, 2 * words), strict=True):
            total.set(word or 0)
        loop.again()
    for i, total in enumerate(sums):
        f.store(total, out, i * f.word_bytes)


def _byte_vectors(f: Function) -> Callable[[int], None]:
    """Gives a way to set the length, in the fewest registers that hold 128 bytes on this core."""
    register_bytes = f.vector.configure(8, 1)
    log_group = (
        f.sltiu(register_bytes, 32) + f.sltiu(register_bytes, 64) + f.sltiu(register_bytes, 128)
    )
    vtype = log_group | AGNOSTIC_BYTES
    f.vector.lmul = Fraction(8)  # Registers that suit the largest group suit any.

    def set_length(length: int) -> None:
        f.emit(
            "vsetvl", "zero, {}, {}", None, length, vtype, accesses=(state("vtype", writes=True),)
        )

    return set_length


def _vector_multiples(
    f: Function, set_length: Callable[[int], None], table: Value, secret: Value, size: int
) -> None:
    """Multiple d starts at byte 128 d, and has at least seven zero bytes on either side."""
    v = f.vector
    for at in range(-RUN_BYTES, 0, f.word_bytes):
        f.store(0, table, at)
    set_length(GROUP_BYTES)
    zeros = v.vmv_v_i(0)
    for digit in range(2):
        v.store(zeros, table + digit * GROUP_BYTES)
    set_length(size)
    v.store(v.load(secret), table + GROUP_BYTES)
    set_length(GROUP_BYTES)
    once = v.load(table + GROUP_BYTES)
    half, even = f.variable(table + GROUP_BYTES), f.variable(table + 2 * GROUP_BYTES)
    with f.repeat(DIGITS // 2 - 1, {half: GROUP_BYTES, even: 2 * GROUP_BYTES}):
        doubled = v.load(half) << 1 | v.load(half - 1) >> 7
        v.store(doubled, even)
        v.store(doubled ^ once, even + GROUP_BYTES)


def _vector_comb_leaf(f: Function, size: int) -> None:
    """The comb on bytes. A multiple is shifted by whole bytes through the address of its load."""
    out, secret, known, scratch = f.arguments(4)
    v = f.vector
    table = scratch + RUN_BYTES
    set_length = _byte_vectors(f)
    _vector_multiples(f, set_length, table, secret, size)
    starts = [table - i for i in range(RUN_BYTES)]

    def add_multiples(entry: Callable[[Value], Value]) -> None:
        set_length(size + RUN_BYTES)
        digits, place = f.variable(known), f.variable(out)
        with f.repeat(size // RUN_BYTES, {digits: RUN_BYTES, place: RUN_BYTES}):
            addresses = [start + entry(f.lbu(digits, i)) for i, start in enumerate(starts)]
            total = v.load(addresses[0])
            for address in [*addresses[1:], place]:
                total ^= v.load(address)
            v.store(total, place)

    set_length(size)
    zeros = v.vmv_v_i(0)
    v.store(zeros, out)
    v.store(zeros, out + size)
    add_multiples(lambda byte: (byte & 0xF0) << 3)
    set_length(size)
    v.store(v.load(out + size) << DIGIT_BITS | v.load(out + (size - 1)) >> DIGIT_BITS, out + size)
    low = v.load(out)
    v.store(v.vslide1up_vx(low, 0) >> DIGIT_BITS | low << DIGIT_BITS, out)
    add_multiples(lambda byte: (byte & 0x0F) << 7)
