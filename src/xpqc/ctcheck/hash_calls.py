"""The calls of a hash function."""

from collections.abc import Iterator

from xpqc.ctcheck.checker import Check, Checker
from xpqc.ctcheck.refusals import check_refusals, check_stream_refusals
from xpqc.server import Call, Out, Secret, Symbol, Workspace

_LANE_BYTES = 8
_LONG_BYTES = 1021  # Several blocks of any function, and no multiple of a word.


def _get_block_bytes(checker: Checker) -> int:
    name, digest_bytes = checker.scheme.name, checker.sizes.digest
    if checker.scheme.family == "sha2":
        return 64 if name in ("SHA2-224", "SHA2-256") else 128
    return 200 - digest_bytes * (1 if name.startswith("SHAKE") else 2)


def check_hash(checker: Checker) -> Iterator[Check]:
    message, block = checker.derive_bytes("message", _LONG_BYTES), _get_block_bytes(checker)
    # SHA-2 needs another block if fewer than 9 or 17 bytes are free.
    for length in 1, *(block + excess for excess in (-17, -16, -9, -8, -1, 0, 1, block)):
        yield checker.check_operation("hash, each length", "hash", message[:length])
    yield from check_refusals(checker, "hash")
    for offset in range(_LANE_BYTES):
        yield checker.check_operation("hash, each alignment", "hash", message, misalign=offset)
    for offset, chunk in enumerate([block, 3, _LANE_BYTES, block - 1, block + 1, 77]):
        case = "stream, each chunk size"
        yield checker.check_operation(case, "hash", message, chunk=chunk, misalign=offset)
    yield from _check_stream_calls(checker, message, block)


def _check_stream_calls(checker: Checker, message: bytes, block: int) -> Iterator[Check]:
    context = Workspace(checker.sizes.stream, aligned=True)

    def create_update(chunk: bytes) -> Call:
        return Call("xpqc_hash_update", context, Secret(chunk), len(chunk))

    def create_output(function: str, length: int) -> Call:
        return Call(f"xpqc_hash_{function}", context, Out(length), length)

    init = Call("xpqc_hash_init", context, Symbol(checker.scheme.symbol))
    update, final = create_update(message[:3]), create_output("final", checker.sizes.digest)
    yield checker.check_calls("stream, long chunk", [init, update, create_update(message), final])
    yield from check_stream_refusals(checker, [init, update, final], "xpqc_hash_abandon")
    empty_squeeze = create_output("squeeze", 0)
    yield checker.check_calls("stream, refused", [init, update, empty_squeeze, update], fails=True)
    if checker.scheme.name.startswith("SHAKE"):
        lengths = block, 1, 3, _LANE_BYTES, block - 1, 2, _LONG_BYTES
        for offset in range(_LANE_BYTES):
            squeezes = [create_output("squeeze", length) for length in lengths]
            calls = [init, update, *squeezes, final]
            yield checker.check_calls("stream, squeezed", calls, misalign=offset)
