"""Packs and unpacks little-endian bit fields of any width, between words and lanes of registers.

A reader yields registers and a writer takes them, so a kernel puts its own work in between:

    fields = Fields(f, width=10, lane_bits=16)  # Ahead of the loop: it loads masks.
    with f.repeat(times, {source: fields.period_bytes, out: fields.period * f.word_bytes}):
        for i, value in enumerate(fields.read(words_at(f, source))):
            f.store(work(value), out, i * f.word_bytes)
"""

from collections.abc import Callable, Iterator
from itertools import count
from math import gcd

from xpqc.codegen.builder import Function
from xpqc.codegen.values import Operand, Value

PACKED_WIDTHS = (10, 11, 12)  # Those that kem.pack and kem.unpack take.


def words_at(f: Function, pointer: Value) -> Iterator[Value]:
    """Loads one word after another, each when it is asked for."""
    return (f.load(pointer, offset) for offset in count(0, f.word_bytes))


def store_at(f: Function, pointer: Value) -> Callable[[Value], None]:
    """A function that stores one word after another."""
    offsets = count(0, f.word_bytes)
    return lambda word: f.store(word, pointer, next(offsets))


def shifted_right(value: Value, bits: int) -> Value:
    """Or left, by a negative number."""
    return value >> bits if bits >= 0 else value << -bits


class Fields:
    """Fields of `width` bits, of which a register holds one in each lane of `lane_bits` bits.

    Reading keeps the low `kept` bits of each. Masks that go unused cost nothing.
    """

    def __init__(self, f: Function, width: int, lane_bits: int, kept: int | None = None) -> None:
        self.f = f
        self.width = width
        self.lane_bits = lane_bits
        self.lanes = f.xlen // lane_bits
        self.has_funnel = f.target.has("xpqc")
        # So many registers end on a word boundary.
        self.period = f.xlen // gcd(f.xlen, width * self.lanes)
        self.period_bytes = self.period * self.lanes * width // 8

        self._kept = kept or width
        ones = (1 << self._kept) - 1
        masks = [ones << lane * lane_bits for lane in range(self.lanes)]
        self._lane_masks = [self._hoisted(mask) for mask in masks]
        self._mask = self._hoisted(sum(masks))
        self._choosers = [f.constant(mask) for mask in masks[:-1]]
        # What stays in place when neighbouring fields are joined, and then neighbouring pairs.
        self._joiners = self._choosers[:1]
        if self.lanes == 4:
            self._joiners = [f.constant(masks[0] | masks[2]), f.constant((1 << 2 * width) - 1)]

    def _hoisted(self, mask: int) -> Operand:
        return mask if mask < 2048 else self.f.constant(mask)

    def read(
        self, words: Iterator[Value], periods: int = 1, *, clean: bool = True
    ) -> Iterator[Value]:
        """Without `clean`, other bits may lie above each field."""
        windows = self._windows(words)
        for _ in range(periods * self.period):
            parts = [next(windows) for _ in range(self.lanes)]
            merged, is_clean = parts[-1]
            if self.lanes == 1:
                yield merged if is_clean or not clean else merged & self._mask
            elif self.has_funnel:
                for chooser, (part, _) in zip(self._choosers, parts, strict=False):
                    merged = self.f.choose(chooser, part, merged)
                yield merged & self._mask if clean else merged
            else:
                merged &= self._lane_masks[-1]
                for mask, (part, _) in zip(self._lane_masks, parts[:-1], strict=False):
                    merged |= part & mask
                yield merged

    def _windows(self, words: Iterator[Value]) -> Iterator[tuple[Value, bool]]:
        """Each field moved to its lane among other bits, and whether all above it are zero."""
        f, word = self.f, self.f.zero
        for index in count():
            at = index * self.width % f.xlen
            shift = at - index % self.lanes * self.lane_bits
            if at == 0:
                word = next(words)
            if at + self.width <= f.xlen:
                yield shifted_right(word, shift), at + self._kept == f.xlen
                continue
            low, word = word, next(words)
            if self.has_funnel:
                yield f.funnel(low, word, shift), False
            else:
                yield low >> shift | word << f.xlen - shift, False

    def cleaned(self, register: Value) -> Value:
        """Makes a register with other bits above its fields fit for a writer."""
        return register if self.has_funnel else register & self._mask

    def writer(self, put: Callable[[Value], None]) -> FieldWriter:
        return FieldWriter(self, put)

    def split(self, register: Value) -> Iterator[tuple[Value, int]]:
        """The fields of a register as pieces with their widths. Only a funnel ignores what lies
        above a piece."""
        if self.has_funnel and self.lanes in (2, 4) and self._kept == self.width:
            yield self._joined(register), self.lanes * self.width
            return
        for lane in range(self.lanes):
            piece = register >> lane * self.lane_bits
            is_done = self.has_funnel or lane == self.lanes - 1
            yield piece if is_done else piece & self._lane_masks[0], self.width

    def _joined(self, register: Value) -> Value:
        if self.lane_bits == 16 and self.width in PACKED_WIDTHS:
            return self.f.op(f"kem.pack{self.width}", register, 0, 0)
        for step, mask in enumerate(self._joiners):
            upper = register >> (self.lane_bits - self.width << step)
            register = self.f.choose(mask, register, upper)
        return register


class FieldWriter:
    """Gives each word to `put` once it is full. A lane must hold nothing but its field, or have
    gone through `Fields.cleaned`."""

    def __init__(self, fields: Fields, put: Callable[[Value], None]) -> None:
        self._fields = fields
        self._f = fields.f
        self._put = put
        self._word = fields.f.zero
        self._used = 0

    def write(self, register: Value) -> None:
        for piece, width in self._fields.split(register):
            append = self._funnel_in if self._fields.has_funnel else self._or_in
            append(piece, width)
            self._used = (self._used + width) % self._f.xlen

    def rest(self) -> Value:
        """The fields that have not filled a word, from bit 0 up."""
        return self._word >> self._f.xlen - self._used if self._fields.has_funnel else self._word

    def _funnel_in(self, piece: Value, width: int) -> None:
        """The word fills from the top."""
        room = self._f.xlen - self._used
        if self._used > 0:
            self._word = self._f.funnel(self._word, piece, min(width, room))
        elif width == room:
            self._word = piece
        if width >= room:
            self._put(self._word)
        if self._used == 0 or width > room:
            self._word = piece << self._f.xlen - width

    def _or_in(self, piece: Value, width: int) -> None:
        room = self._f.xlen - self._used
        self._word = self._word | piece << self._used if self._used else piece
        if width >= room:
            self._put(self._word)
        if width > room:
            self._word = piece >> room
