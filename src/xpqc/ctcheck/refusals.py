"""Derives refused calls from successful ones, so that each argument check runs with secrets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from xpqc.ctcheck.checker import Check, Checker
from xpqc.server import Argument, Buffer, Call, In, Secret, Struct, Symbol

_FILL_FUNCTION = Symbol("fill_from_host")


def _replace_argument(call: Call, index: int, value: Argument) -> Call:
    return Call(call.function, *call.arguments[:index], value, *call.arguments[index + 1 :])


def _iter_overlapping_calls(call: Call, first_index: int) -> Iterator[Call]:
    """Points each buffer from `first_index` on at another, unless both are inputs."""
    buffers = {
        index: argument
        for index, argument in enumerate(call.arguments)
        if isinstance(argument, Buffer) and not isinstance(argument, Struct)
    }
    for (index, old), (_, new) in permutations(buffers.items(), 2):
        # A refusal zeroes an output over its whole length, unless it overlaps an input.
        is_within_bounds = isinstance(new, In) or len(old.content) <= len(new.content)
        are_inputs = isinstance(old, In) and isinstance(new, In)
        if index >= first_index and is_within_bounds and not are_inputs:
            yield _replace_argument(call, index, new)


def _iter_invalid_calls(call: Call, first_index: int = 0) -> Iterator[Call]:
    """Changes each argument from `first_index` on. A few stay valid, as with an empty message."""
    for index, argument in list(enumerate(call.arguments))[first_index:]:
        if argument:
            yield _replace_argument(call, index, 0)
        if isinstance(argument, int) and type(call.arguments[index - 1]) is Secret:
            yield _replace_argument(call, index, argument + 1)
        if isinstance(argument, Struct) and argument.fields[0] == _FILL_FUNCTION:
            yield _replace_argument(call, index, Struct(_FILL_FUNCTION, Struct(None, 0)))
            yield _replace_argument(call, index, Struct(None, None))
    yield from _iter_overlapping_calls(call, first_index)


def _check_sequences(
    checker: Checker, case: str, sequences: Iterable[Sequence[Call]]
) -> Iterator[Check]:
    for calls in sequences:
        if not checker.native.run_calls(calls).ok:
            yield checker.check_calls(case, calls, fails=True)


def create_blank_keys(size: int) -> list[bytes]:
    return [bytes(size), b"\xff" * size]


def check_refusals(checker: Checker, operation: str) -> Iterator[Check]:
    """Repeats the last call on `native` with each argument invalid, and with a busy sponge."""
    case, (call,) = f"{operation}, refused", checker.last_calls
    yield from _check_sequences(checker, case, ([invalid] for invalid in _iter_invalid_calls(call)))
    yield from checker.check_busy_sponge(case, [call])


def check_stream_refusals(
    checker: Checker, calls: Sequence[Call], abandon_function: str
) -> Iterator[Check]:
    """The same for each call of a stream, whose context is the first argument of each. A refusal
    must wipe the context, as must `abandon_function`."""
    case, context = "stream, refused", calls[0].arguments[0]
    assert isinstance(context, Buffer)
    # XPQC_BUSY leaves a stream open, and the server looks for no secrets in a plain Buffer.
    open_context = Buffer(context.content, aligned=True)
    closed_context = Buffer(bytes(len(context.content)), aligned=True)
    for position, call in enumerate(calls):
        sequences = [[*calls[:position], invalid] for invalid in _iter_invalid_calls(call, 1)]
        sequences += [[_replace_argument(call, 0, other)] for other in (None, closed_context)]
        yield from _check_sequences(checker, case, sequences)
        prefix = [_replace_argument(each, 0, open_context) for each in calls[: position + 1]]
        yield from checker.check_busy_sponge(case, prefix)
    yield checker.check_abandoned_stream([*calls[:-1], Call(abandon_function, context)])
    yield checker.check_abandoned_stream([Call(abandon_function, None)])
