"""The checks that cases are made of. Inputs go to the library as they are, malformed or not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from xpqc.device import Device, Result, SignInput, Status
from xpqc.errors import CheckFailed
from xpqc.schemes import Scheme
from xpqc.vectors.cases import Step


class Verdict(Enum):
    """What is expected of a call whose outputs the file does not give."""

    ACCEPT = "accept"
    REFUSE = "refuse"

    @classmethod
    def of(cls, is_valid: bool) -> Verdict:
        return cls.ACCEPT if is_valid else cls.REFUSE


# The call's outputs, in order and under the file's names for them, or only a verdict.
Expected = dict[str, bytes] | Verdict

_REFUSALS = (Status.BAD_LENGTH, Status.BAD_KEY, Status.BAD_SIGNATURE)


class KeySeed(NamedTuple):
    """A secret key that the file gives as its seed."""

    seed: bytes
    public_key: bytes | None = None


@dataclass(frozen=True)
class Message:
    """What is signed, and through which interface."""

    data: bytes
    input: SignInput = SignInput.MESSAGE
    context: bytes = b""
    prehash: str | None = None


def _compare(name: str, found: bytes, expected: bytes) -> None:
    if len(found) != len(expected):
        raise CheckFailed(f"{name} has {len(found)} bytes, but the file's has {len(expected)}")
    if found != expected:
        at = next(i for i, (a, b) in enumerate(zip(found, expected, strict=True)) if a != b)
        raise CheckFailed(
            f"{name} differs at byte {at}: got {found[at]:02x}, the file has {expected[at]:02x}"
        )


def _judge(result: Result, expected: Expected) -> None:
    if expected is Verdict.REFUSE:
        if result.ok:
            raise CheckFailed("accepted an input that must be refused")
        if result.status not in _REFUSALS:
            raise CheckFailed(f"returned {result.status.name}, which does not blame the input")
    elif not result.ok:
        raise CheckFailed(f"refused a valid input with {result.status.name}")
    elif isinstance(expected, dict):
        for (name, value), found in zip(expected.items(), result.outputs, strict=True):
            _compare(name, found, value)


def _with_secret_key(
    device: Device, scheme: Scheme, key: bytes | KeySeed, call: Callable[[bytes], Result]
) -> Result:
    """The result of `call`, or of key generation if that refuses the seed."""
    if isinstance(key, bytes):
        return call(key)
    pair = device.keygen(scheme, seed=key.seed)
    if not pair.ok:
        return pair
    if key.public_key is not None:
        _compare("the seed's public key", pair.outputs[0], key.public_key)
    return call(pair.outputs[1])


def step(operation: str, call: Callable[[Device, Scheme], Result], expected: Expected) -> Step:
    return Step(operation, lambda device, scheme: _judge(call(device, scheme), expected))


def keygen(seed: bytes, expected: Expected) -> Step:
    return step("keygen", lambda device, scheme: device.keygen(scheme, seed=seed), expected)


def encaps(public_key: bytes, seed: bytes | None, expected: Expected) -> Step:
    """With no seed, it tests only the check of the key."""

    def call(device: Device, scheme: Scheme) -> Result:
        zeros = bytes(device.sizes(scheme).seed)
        return device.encaps(scheme, public_key, seed=zeros if seed is None else seed)

    return step("encaps", call, expected)


def decaps(key: bytes | KeySeed, ciphertext: bytes | None, expected: Expected) -> Step:
    """With no ciphertext, it tests only the check of the key."""

    def call(device: Device, scheme: Scheme) -> Result:
        sent = bytes(device.sizes(scheme).ciphertext) if ciphertext is None else ciphertext
        return _with_secret_key(device, scheme, key, lambda sk: device.decaps(scheme, sent, sk))

    return step("decaps", call, expected)


def sign(key: bytes | KeySeed, message: Message, seed: bytes | None, expected: Expected) -> Step:
    """With no seed, signing is deterministic."""

    def call(device: Device, scheme: Scheme) -> Result:
        def sign_with(secret_key: bytes) -> Result:
            return device.sign(
                scheme,
                secret_key,
                message.data,
                seed=seed,
                deterministic=seed is None,
                context=message.context,
                prehash=message.prehash,
                input=message.input,
            )

        return _with_secret_key(device, scheme, key, sign_with)

    return step("sign", call, expected)


def verify(public_key: bytes, message: Message, signature: bytes, expected: Verdict) -> Step:
    def call(device: Device, scheme: Scheme) -> Result:
        return device.verify(
            scheme,
            public_key,
            message.data,
            signature,
            context=message.context,
            prehash=message.prehash,
            input=message.input,
        )

    return step("verify", call, expected)


def digest(message: bytes, length: int | None, expected: Expected) -> Step:
    return step("hash", lambda device, hash_: device.hash(hash_, message, length=length), expected)
