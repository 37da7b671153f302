"""HQC's sparse vectors on `scatter`, which meets a word of the vector with a word of positions."""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value, targets

WEIGHT_OFFSET = 2 * 168  # In hqc_support.
TILE_WORDS = 10  # With their indices they nearly fill the registers. Within the vector's slack.


def _positions_end(f: Function, support: Value) -> Value:
    return support + (f.load(support, WEIGHT_OFFSET) << 1)


def _mask_has(f: Function) -> None:
    """Builds the one word of the vector in which the position lies."""
    support, position = f.arguments(2)
    end = _positions_end(f, support)
    index = position >> f.xlen.bit_length() - 1
    halves = [f.variable(0), f.variable(0)]
    step = 32  # Bytes: the 16 slots that are always empty.
    with f.loop() as loop:
        lanes = [f.load(support, at) for at in range(0, step, f.word_bytes)]
        for i, positions in enumerate(lanes):
            halves[i % 2].set(f.scatter(positions, index, halves[i % 2]))
        support.advance(step)
        loop.again_if(f.ltu(support, end))
    f.ret(f.neg((halves[0] ^ halves[1]) >> position & 1))


def _add_sparse(f: Function) -> None:
    vector, n, support = f.arguments(3)
    positions_end = _positions_end(f, support)
    last = n >> f.xlen.bit_length() - 1
    indices = [f.variable(i) for i in range(TILE_WORDS)]
    step = 16 if f.xlen == 64 else 20  # Bytes of positions: little is wasted at any weight.
    with f.loop() as tiles:
        words = [f.variable(f.load(vector, i * f.word_bytes)) for i in range(TILE_WORDS)]
        cursor = f.variable(support)
        with f.loop() as loop:
            for at in range(0, step, f.word_bytes):
                positions = f.load(cursor, at)
                for word, index in zip(words, indices, strict=True):
                    word.set(f.scatter(positions, index, word))
            cursor.advance(step)
            loop.again_if(f.ltu(cursor, positions_end))
        for i, (word, index) in enumerate(zip(words, indices, strict=True)):
            f.store(word, vector, i * f.word_bytes)
            index.advance(TILE_WORDS)
        vector.advance(TILE_WORDS * f.word_bytes)
        tiles.again_if(f.geu(last, indices[0]))


def generate() -> Iterator[Source]:
    for target in targets("lite"):
        source = Source(target, "hqc_sparse")
        _mask_has(source.function("xpqc_hqc_mask_has"))
        _add_sparse(source.function("xpqc_hqc_add_sparse"))
        yield source
