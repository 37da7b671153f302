"""The library on a platform, from Python. docs/python.md is the guide."""

import os
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Self, TypedDict, Unpack

from xpqc.arguments import Bounds, PositiveInt, check_arguments
from xpqc.errors import InputError
from xpqc.library import family_of
from xpqc.machine import MachineOptions
from xpqc.platforms import Platform, find_platform
from xpqc.schemes import HASHES, Kind, Scheme, find_scheme
from xpqc.server import (
    Argument,
    Buffer,
    BufferSize,
    Call,
    In,
    InOut,
    Misalignment,
    Out,
    Result,
    Secret,
    Status,
    StatusError,
    Struct,
    Symbol,
    Workspace,
)
from xpqc.server_manager import ServerManager

__all__ = [
    "Device",
    "In",
    "InOut",
    "Out",
    "Result",
    "Secret",
    "SignInput",
    "Sizes",
    "Status",
    "StatusError",
    "Struct",
    "Symbol",
    "Workspace",
    "open_device",
]

# One server holds all the calls of a scheme, so that it stays alive from one to the next.
_FUNCTIONS: dict[Kind, str] = {
    "kem": "kem_keygen kem_keygen_seeded kem_encaps kem_encaps_seeded kem_decaps",
    "sign": "sign_keygen sign_keygen_seeded sign sign_seeded verify deterministic verify_init "
    "sign_init sign_stream_update verify_final sign_final",
    "hash": "hash_digest hash_init hash_update hash_final",
}
_HASH_SYMBOLS = {function.symbol for function in HASHES}

# When a call counts as hung: far above the slowest optimised build.
_MAX_MEGACYCLES = {"mlkem": 30, "mldsa": 1_000, "hqc": 2_000, "frodokem": 3_000, "slhdsa": 200_000}
_DEFAULT_MAX_MEGACYCLES = 50
_MAX_CYCLES_A_BYTE = 20_000


class SignInput(IntEnum):
    """xpqc_sign_input: what the message argument holds."""

    MESSAGE = 0
    DIGEST = 1
    FORMATTED = 2
    MU = 3


# Any value of the C enumeration's type reaches the library, which refuses an unknown one.
type _SignInputValue = Annotated[int, Bounds(0, 2**31 - 1)]


@dataclass(frozen=True)
class Sizes:
    """The lengths in a scheme's descriptor, in bytes. Those that it does not have are 0."""

    public_key: int
    secret_key: int
    ciphertext: int
    shared_secret: int
    signature: int
    digest: int
    keygen_seed: int
    seed: int  # Of encaps or sign.
    keygen_workspace: int
    workspace: int  # Of encaps, decaps or sign.
    sign_min_workspace: int
    verify_workspace: int
    stream: int


class RunOptions(TypedDict, total=False):
    """Options of every call."""

    misalign: Misalignment | Sequence[Misalignment]  # For all buffers, or for each in turn.
    profile: bool
    warm: bool  # On a core with caches, call twice and report the second.
    max_cycles: PositiveInt


class HashOptions(RunOptions, total=False):
    """Options of a hash function, which has no workspace."""

    output_bytes: Sequence[BufferSize]  # In place of the outputs' right lengths.


class CallOptions(HashOptions, total=False):
    """Options of a scheme's calls."""

    workspace_bytes: BufferSize


class RandomizedCallOptions(CallOptions, total=False):
    """Options of the calls that draw randomness."""

    random: bytes  # What the generator gives when there is no seed. Too few bytes make it fail.


@cache
def _get_scheme_roots(scheme: Scheme) -> frozenset[str]:
    roots = {f"xpqc_{name}" for name in _FUNCTIONS[scheme.kind].split()}
    roots |= {scheme.symbol, f"{scheme.symbol}_verifier", f"server_{scheme.kind}_sizes"}
    return frozenset(roots | {"fill_from_host", "feed_in_chunks"})


def _estimate_slowdown(platform: Platform) -> int:
    """A bound on how much slower a build may be than the slowest optimised one with M."""
    may_be_unoptimised = platform.optimization == "0" or bool(platform.cflags)
    multiplies_in_software = platform.core != "native" and "m" not in platform.extensions
    return (20 if may_be_unoptimised else 1) * (20 if multiplies_in_software else 1)


def _span(buffer: bytes | Buffer) -> tuple[Buffer, int]:
    """A pointer and a length."""
    wrapped = buffer if isinstance(buffer, Buffer) else In(buffer)
    return wrapped, len(wrapped.content)


def _outputs(options: HashOptions, *sizes: int) -> list[Argument]:
    lengths = options.get("output_bytes", sizes)
    if len(lengths) != len(sizes):
        raise InputError(
            f"output_bytes must have one length for each output: {len(sizes)}, not {len(lengths)}"
        )
    return [part for length in lengths for part in _span(Out(length))]


def _workspace(options: CallOptions, size: int) -> tuple[Buffer, int]:
    return _span(Workspace(options.get("workspace_bytes", size)))


def _generator(content: bytes | None) -> Struct:
    content = os.urandom(256) if content is None else content
    return Struct(Symbol("fill_from_host"), Struct(Secret(content, aligned=True), len(content)))


def _randomness(
    seed: bytes | None, options: RandomizedCallOptions
) -> tuple[str, Sequence[Argument]]:
    """The suffix of the function to call, and its arguments for randomness."""
    if seed is None:
        return "", [_generator(options.get("random"))]
    if "random" in options:
        raise InputError("seed cannot be combined with random")
    return "_seeded", _span(Secret(seed))


def _sign_options(context: bytes, prehash: str | Scheme | None, input: int) -> Struct | None:
    if not context and prehash is None and input == SignInput.MESSAGE:
        return None
    hash_symbol = None if prehash is None else Symbol(find_scheme(prehash, "hash").symbol)
    return Struct(context or None, len(context), hash_symbol, input)


def _feed(update: str, stream: Buffer, message: bytes | Secret, chunk: int) -> Call:
    return Call("feed_in_chunks", Symbol(update), stream, *_span(message), min(chunk, 2**31))


class Device:
    """A platform on a simulator. Inputs reach the C library as they are, right or wrong, and its
    status comes back in the result. Threads may share a device: their calls run in turn."""

    def __init__(self, platform: Platform, sim: str | None, options: MachineOptions) -> None:
        self.platform = platform
        self.sim = platform.choose_sim(sim)
        options.check(platform, self.sim)
        self._sizes: dict[Scheme, Sizes] = {}
        self._manager = ServerManager(platform, self.sim, options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops the simulator. The next call starts a new one."""
        self._manager.close()

    @check_arguments
    def sizes(self, scheme: str | Scheme) -> Sizes:
        scheme = find_scheme(scheme)
        if scheme not in self._sizes:
            layout = struct.Struct(f"<{len(fields(Sizes))}Q")
            call = Call(f"server_{scheme.kind}_sizes", Symbol(scheme.symbol), Out(layout.size))
            self._sizes[scheme] = Sizes(*layout.unpack(self._run(scheme, {}, call).outputs[0]))
        return self._sizes[scheme]

    @check_arguments
    def keygen(
        self,
        scheme: str | Scheme,
        seed: bytes | None = None,
        **options: Unpack[RandomizedCallOptions],
    ) -> Result:
        """Gives the public key and the secret key."""
        scheme = find_scheme(scheme, "kem", "sign")
        sizes = self.sizes(scheme)
        suffix, randomness = _randomness(seed, options)
        call = Call(
            f"xpqc_{scheme.kind}_keygen{suffix}",
            Symbol(scheme.symbol),
            *_outputs(options, sizes.public_key, sizes.secret_key),
            *randomness,
            *_workspace(options, sizes.keygen_workspace),
        )
        return self._run(scheme, options, call)

    @check_arguments
    def encaps(
        self,
        scheme: str | Scheme,
        public_key: bytes,
        seed: bytes | None = None,
        **options: Unpack[RandomizedCallOptions],
    ) -> Result:
        """Gives the ciphertext and the shared secret."""
        scheme = find_scheme(scheme, "kem")
        sizes = self.sizes(scheme)
        suffix, randomness = _randomness(seed, options)
        call = Call(
            f"xpqc_kem_encaps{suffix}",
            Symbol(scheme.symbol),
            *_outputs(options, sizes.ciphertext, sizes.shared_secret),
            *_span(public_key),
            *randomness,
            *_workspace(options, sizes.workspace),
        )
        return self._run(scheme, options, call)

    @check_arguments
    def decaps(
        self,
        scheme: str | Scheme,
        ciphertext: bytes,
        secret_key: bytes,
        **options: Unpack[CallOptions],
    ) -> Result:
        """Gives the shared secret."""
        scheme = find_scheme(scheme, "kem")
        sizes = self.sizes(scheme)
        call = Call(
            "xpqc_kem_decaps",
            Symbol(scheme.symbol),
            *_outputs(options, sizes.shared_secret),
            *_span(ciphertext),
            *_span(Secret(secret_key)),
            *_workspace(options, sizes.workspace),
        )
        return self._run(scheme, options, call)

    @check_arguments
    def sign(
        self,
        scheme: str | Scheme,
        secret_key: bytes,
        message: bytes,
        seed: bytes | None = None,
        *,
        deterministic: bool = False,
        context: bytes = b"",
        prehash: str | Scheme | None = None,
        input: _SignInputValue = SignInput.MESSAGE,
        chunk: PositiveInt | None = None,
        **options: Unpack[RandomizedCallOptions],
    ) -> Result:
        """Gives the signature. With `chunk`, the message goes through a stream in such pieces."""
        scheme = find_scheme(scheme, "sign")
        if deterministic and (seed is not None or "random" in options):
            raise InputError("deterministic=True cannot be combined with seed or random")
        sizes = self.sizes(scheme)
        signer, mode = Symbol(scheme.symbol), _sign_options(context, prehash, input)
        signature = _outputs(options, sizes.signature)
        workspace = _workspace(options, sizes.workspace)
        suffix, randomness = _randomness(seed, options)
        if deterministic:
            randomness = [Symbol("xpqc_deterministic")]
        if chunk is None:
            inputs = [*_span(message), *_span(Secret(secret_key)), mode, *randomness]
            call = Call(f"xpqc_sign{suffix}", signer, *signature, *inputs, *workspace)
            return self._run(scheme, options, call)

        if seed is not None and len(seed) != sizes.seed:  # A generator has no length to check.
            raise InputError(f"with chunk, seed must have {sizes.seed} bytes, not {len(seed)}")
        stream = Workspace(sizes.stream, aligned=True)
        generator = randomness[0] if seed is None else _generator(seed)
        return self._run(
            scheme,
            options,
            Call("xpqc_sign_init", stream, signer, *_span(Secret(secret_key)), mode),
            _feed("xpqc_sign_stream_update", stream, message, chunk),
            Call("xpqc_sign_final", stream, *signature, generator, *workspace),
        )

    @check_arguments
    def verify(
        self,
        scheme: str | Scheme,
        public_key: bytes,
        message: bytes,
        signature: bytes,
        context: bytes = b"",
        prehash: str | Scheme | None = None,
        input: _SignInputValue = SignInput.MESSAGE,
        chunk: PositiveInt | None = None,
        **options: Unpack[CallOptions],
    ) -> Result:
        """The result is true only for a valid signature."""
        scheme = find_scheme(scheme, "sign")
        sizes = self.sizes(scheme)
        first: list[Argument] = [Symbol(f"{scheme.symbol}_verifier"), *_outputs(options)]
        first += _span(signature)
        key_and_mode: list[Argument] = [*_span(public_key), _sign_options(context, prehash, input)]
        workspace = _workspace(options, sizes.verify_workspace)
        if chunk is None:
            call = Call("xpqc_verify", *first, *_span(message), *key_and_mode, *workspace)
            return self._run(scheme, options, call)

        stream = Workspace(sizes.stream, aligned=True)
        return self._run(
            scheme,
            options,
            Call("xpqc_verify_init", stream, *first, *key_and_mode),
            _feed("xpqc_sign_stream_update", stream, message, chunk),
            Call("xpqc_verify_final", stream, *workspace),
        )

    @check_arguments
    def hash(
        self,
        function: str | Scheme,
        message: bytes,
        length: BufferSize | None = None,
        chunk: PositiveInt | None = None,
        **options: Unpack[HashOptions],
    ) -> Result:
        """Gives the digest, or `length` bytes of an extendable function."""
        function = find_scheme(function, "hash")
        if length is not None and "output_bytes" in options:
            raise InputError("length cannot be combined with output_bytes")
        sizes = self.sizes(function)
        descriptor = Symbol(function.symbol)
        digest = _outputs(options, sizes.digest if length is None else length)
        if chunk is None:
            call = Call("xpqc_hash_digest", descriptor, *digest, *_span(Secret(message)))
            return self._run(function, options, call)

        stream = Workspace(sizes.stream, aligned=True)
        return self._run(
            function,
            options,
            Call("xpqc_hash_init", stream, descriptor),
            _feed("xpqc_hash_update", stream, Secret(message), chunk),
            Call("xpqc_hash_final", stream, *digest),
        )

    @check_arguments
    def call(
        self,
        function: str,
        *arguments: Argument,
        sources: Iterable[str | Path] = (),
        keep: Iterable[str] = (),
        **options: Unpack[RunOptions],
    ) -> Result:
        """Calls any function of the library, or of `sources`, whose arguments each fit a word.
        `keep` names more symbols to link, so that several functions can share one server."""
        call = Call(function, *arguments)
        call.check_word_width(self.platform.xlen)
        roots = frozenset(keep) | call.symbols
        megacycles = _MAX_MEGACYCLES.get(family_of(function) or "", _DEFAULT_MAX_MEGACYCLES)
        return self._execute(roots, tuple(map(Path, sources)), [call], megacycles, options)

    def _run(self, scheme: Scheme, options: RunOptions, *calls: Call) -> Result:
        roots = _get_scheme_roots(scheme).union(*(call.symbols for call in calls))
        if scheme.kind == "sign" and roots & _HASH_SYMBOLS:  # One server for every pre-hash.
            roots |= _HASH_SYMBOLS
        megacycles = _MAX_MEGACYCLES.get(scheme.family, _DEFAULT_MAX_MEGACYCLES)
        return self._execute(roots, (), calls, megacycles, options)

    def _execute(
        self,
        roots: frozenset[str],
        sources: tuple[Path, ...],
        calls: Sequence[Call],
        megacycles: int,
        options: RunOptions,
    ) -> Result:
        misalign = options.get("misalign", 0)
        offsets = [misalign] if isinstance(misalign, int) else misalign
        profile = options.get("profile", False)
        warm = options.get("warm", False) and self.has_caches
        if not offsets:
            raise InputError("misalign must have at least one offset")
        if profile and self.sim == "native":
            raise InputError("profile=True needs a RISC-V platform, not native")
        if warm and len(calls) > 1:
            raise InputError("warm=True cannot be combined with chunk on a core with caches")

        buffers = (a for call in calls for a in call.arguments if isinstance(a, In | InOut))
        limit = megacycles * 10**6 + _MAX_CYCLES_A_BYTE * sum(len(b.content) for b in buffers)
        limit *= _estimate_slowdown(self.platform)
        with self._manager.acquire_server(roots, sources) as server:
            return server.execute(calls, options.get("max_cycles", limit), offsets, profile, warm)

    @property
    def has_caches(self) -> bool:
        return self.sim == "rtl" and self.platform.core == "cva6"


@check_arguments
def open_device(
    platform: str | Path | Platform,
    sim: str | None = None,
    *,
    bus_waits: int | None = None,
    allow_misaligned: bool = False,
    taint: bool = False,
) -> Device:
    """A device for a platform, given by name, as a TOML file or as an object.

    `sim` is "rtl", the default where there is a core, or "spike". `bus_waits` seeds random waits on
    the RTL's buses. `taint` tracks secrets, on Spike, and gives each result its `taint`.
    """
    platform = find_platform(platform)
    if taint and sim is None and "spike" in platform.sims:
        sim = "spike"
    return Device(platform, sim, MachineOptions(bus_waits, allow_misaligned, taint=taint))
