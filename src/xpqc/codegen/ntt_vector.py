"""The NTT on RVV: each element of a vector is one iteration of the scalar loop."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from xpqc.codegen.ntt_arithmetic import Barrett, Memory, Table, Term
from xpqc.codegen.source import Source
from xpqc.codegen.values import Value, Variable

FIELDS = 4  # Of a segment. Eight would leave no registers to compute in.


class _Rows(Memory):
    """Iterations are neighbours in memory."""

    def address(self, offset: int) -> Value:
        return self.base + offset * self.coefficient_bytes

    def load(self, offset: int) -> Value:
        return self.f.vector.load(self.address(offset))

    def store(self, value: Value, offset: int) -> None:
        self.f.vector.store(value, self.address(offset))


class _Columns(_Rows):
    """Registers are neighbours in memory, so strided loads and stores transpose them."""

    def __init__(self, base: Value, coefficient_bytes: int, stride: int) -> None:
        super().__init__(base, coefficient_bytes)
        self._stride = stride * coefficient_bytes
        self._segments: dict[int, list[Value]] = {}

    def load(self, offset: int) -> Value:
        first = offset - offset % FIELDS
        if first not in self._segments:
            fields = self.f.vector.load_fields(self.address(first), FIELDS, stride=self._stride)
            self._segments[first] = fields
        return self._segments[first][offset % FIELDS]

    def store(self, value: Value, offset: int) -> None:
        self.f.vector.store(value, self.address(offset), stride=self._stride)


class VectorBarrett(Barrett):
    def high_product(self, name: str, y: Value, factor: Value) -> Value:
        return self.f.vector.binary(name, y, factor)

    def minus_times_q(self, product: Value, quotient: Value) -> Value:
        return self.f.vector.vnmsac_vx(self.q, quotient, into=product)

    def enter(self, x: Term) -> Term:
        """Reduces an input that leaves too little room for the layers."""
        if x.bounds.magnitude + self.ring.layers * self.ring.q <= self.storable.high:
            return x
        quotient = self.high_product("mulh", x.value, self.f.constant(self.signed_pair(1)[1]))
        return Term(self.minus_times_q(x.value, quotient), self.remainder_bounds(x))

    def memory(self, base: Value, stride: int) -> Memory:
        size = self.ring.coefficient_bytes
        return _Rows(base, size) if stride == 1 else _Columns(base, size, stride)

    def table(self, source: Source, name: str, rows: Sequence[Sequence[int]]) -> Table:
        """Factors that all iterations share are scalars. The others are vectors."""
        if all(row == rows[0] for row in rows):
            return super().table(source, name, rows)
        f, size = self.f, self.word_bytes
        words = [word for column in zip(*rows, strict=True) for word in column]
        pointer = f.variable(f.address(source.table(name, words, size)))
        return Table(lambda i: f.vector.load(pointer + i * len(rows) * size), {pointer: size})

    @contextmanager
    def repeat(self, times: int, advance: Mapping[Variable, int], table: Table) -> Iterator[None]:
        """`times` and the longest vector are powers of two, so every strip has the same length."""
        f, pointers = self.f, {**advance, **table.advance}
        length = f.vector.configure(self.bits, 1, times)
        steps = {step: length << step.bit_length() - 1 for step in dict.fromkeys(pointers.values())}
        counter, step = next(iter(pointers.items()))
        end = counter + times * step
        with f.loop() as loop:
            yield
            for pointer, step in pointers.items():
                pointer.advance(steps[step])
            loop.again_if(f.ne(counter, end))
