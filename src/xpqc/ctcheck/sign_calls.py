"""The calls of a signature scheme."""

from collections.abc import Iterator
from typing import Any

from xpqc.ctcheck.checker import MISALIGNED, Check, Checker
from xpqc.ctcheck.keygen_calls import check_keygen
from xpqc.ctcheck.rare_inputs import MU_INDICES, get_rare_keygen_seed, maximize_last_t0_polynomial
from xpqc.ctcheck.refusals import check_refusals, check_stream_refusals, create_blank_keys
from xpqc.device import SignInput
from xpqc.server import Call

_MESSAGE_BYTES = 203  # More than a block of any hash function, and no multiple of a word.
_CHUNK_BYTES = 77
_MAX_CONTEXT_BYTES = 255
_MU_BYTES = 64
_POLYNOMIAL_BYTES = 1024  # The unit of ML-DSA's caches.
_S1_OFFSET = 128  # In ML-DSA's secret key.


def check_signer(checker: Checker) -> Iterator[Check]:
    yield from check_keygen(checker)
    _, secret_key = checker.native.keygen(checker.scheme, random=checker.derive_bytes("key"))
    inputs = secret_key, checker.derive_bytes("message", _MESSAGE_BYTES)
    seed = checker.derive_bytes("sign", checker.sizes.seed)
    yield from _check_stream(checker, inputs, seed)
    yield from _check_one_shot_refusals(checker, inputs, seed)
    if checker.scheme.family == "mldsa":
        yield from _check_mldsa_input_forms(checker, inputs, seed)
        yield from _check_mldsa_attempts(checker)
    else:
        yield _check_slhdsa_pure_signing(checker, inputs)


def _check_stream(checker: Checker, inputs: tuple[bytes, bytes], seed: bytes) -> Iterator[Check]:
    prehash = "SHA2-256" if "SHA2" in checker.scheme.name else "SHAKE256"
    yield checker.check_operation(
        "sign, streamed and misaligned",
        "sign",
        *inputs,
        random=seed,
        prehash=prehash if checker.scheme.family == "slhdsa" else None,
        chunk=_CHUNK_BYTES,
        misalign=MISALIGNED,
        workspace_bytes=checker.sizes.sign_min_workspace,
    )
    init, feed, final = checker.last_calls
    _, stream, message, length, _ = feed.arguments
    update = Call("xpqc_sign_stream_update", stream, message, length)
    yield from check_stream_refusals(checker, [init, update, final], "xpqc_sign_stream_abandon")


def _check_one_shot_refusals(
    checker: Checker, inputs: tuple[bytes, bytes], seed: bytes
) -> Iterator[Check]:
    invalid_options: list[dict[str, Any]] = [
        {"context": bytes(_MAX_CONTEXT_BYTES + 1)},
        {"input": SignInput.DIGEST},
        {"input": SignInput.DIGEST, "prehash": "SHA2-256"},
        {"input": SignInput.DIGEST, "prehash": "SHA2-256", "chunk": _CHUNK_BYTES},
        {"input": SignInput.FORMATTED, "context": b"context"},
        {"input": SignInput.MU, "context": b"context"},
        {"input": SignInput.MU},
    ]
    for options in invalid_options:
        yield checker.check_operation(
            "sign, refused", "sign", *inputs, random=seed, fails=True, **options
        )
    secret_key, message = inputs
    for key in create_blank_keys(len(secret_key)):
        case = "sign, bad key"
        yield checker.check_operation(case, "sign", key, message, random=seed, fails=True)
    checker.native.sign(checker.scheme, *inputs, random=seed)
    yield from check_refusals(checker, "sign")
    checker.native.sign(checker.scheme, *inputs, seed)
    yield from check_refusals(checker, "sign")


def _check_slhdsa_pure_signing(checker: Checker, inputs: tuple[bytes, bytes]) -> Check:
    """A signature can take 10^10 instructions, so this one combines every path that the stream
    omits. A wrong PK.root is refused only when the signature is complete."""
    secret_key, message = inputs
    return checker.check_operation(
        "sign, deterministic, bad key",
        "sign",
        secret_key[:-1] + bytes([secret_key[-1] ^ 1]),
        message,
        deterministic=True,
        context=checker.derive_bytes("context", _MAX_CONTEXT_BYTES),
        fails=True,
    )


def _check_mldsa_input_forms(
    checker: Checker, inputs: tuple[bytes, bytes], seed: bytes
) -> Iterator[Check]:
    secret_key, message = inputs
    context = checker.derive_bytes("context", _MAX_CONTEXT_BYTES)
    yield checker.check_operation("sign", "sign", *inputs, random=seed)
    case = "sign, seeded, each form of input"
    forms: list[tuple[bytes, dict[str, Any]]] = [
        (message, {"context": context, "prehash": "SHAKE128"}),
        (message[:32], {"input": SignInput.DIGEST, "prehash": "SHA2-256"}),
        (message, {"input": SignInput.FORMATTED}),
    ]
    for content, options in forms:
        yield checker.check_operation(case, "sign", secret_key, content, seed, **options)
    bad_key = secret_key[:_S1_OFFSET] + b"\xff" + secret_key[_S1_OFFSET + 1 :]
    yield checker.check_operation("sign, bad key", "sign", bad_key, message, seed, fails=True)


def _check_mldsa_attempts(checker: Checker) -> Iterator[Check]:
    """Each back end divides the workspace among its caches in its own way, so this tries every
    size. The inputs are fixed, so that the attempts are few and the same at every seed."""
    scheme, sizes = checker.scheme, checker.sizes
    _, secret_key = checker.native.keygen(scheme, get_rare_keygen_seed(scheme, sizes.keygen_seed))
    workspace_sizes = range(sizes.sign_min_workspace, sizes.workspace + 1, _POLYNOMIAL_BYTES)

    def check_signing(case: str, key: bytes, mu_index: int, size_index: int) -> Check:
        return checker.check_operation(
            case,
            "sign",
            key,
            mu_index.to_bytes(_MU_BYTES, "little"),
            input=SignInput.MU,
            deterministic=True,
            workspace_bytes=workspace_sizes[size_index],
            misalign=size_index // 2 if size_index % 2 else 0,  # Odd sizes take each offset.
        )

    indices = MU_INDICES[scheme.name]
    for size_index in range(len(workspace_sizes)):
        yield check_signing(
            "sign, each workspace size", secret_key, indices.single_attempt, size_index
        )
    extreme_key = maximize_last_t0_polynomial(secret_key)
    for size_index in 0, len(workspace_sizes) // 2 | 1, len(workspace_sizes) - 1:
        yield check_signing(
            "sign, each rejection", extreme_key, indices.every_rejection, size_index
        )
