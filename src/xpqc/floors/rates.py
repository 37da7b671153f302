"""What one step of work costs on a platform: cycles on the RTL, and instructions on Spike."""

from functools import cache
from typing import NamedTuple

from xpqc.device import Device, InOut, open_device
from xpqc.floors.work import Unit
from xpqc.platforms import Platform
from xpqc.server import Argument

KECCAK_ROUNDS = 24
MULTIPLIERS_A_FRODO_CORE = 32
REGISTERS_A_VECTOR_GROUP = 8

_BATCH = 64  # Fills whole vectors at any VLEN.
_AES_ROW = 128  # Eight rows of so many entries are as many blocks.
_AES_STATE_BYTES = 8192  # At least the generator's.


class Rate(NamedTuple):
    """The cost of a step among independent ones, and of one that waits for the step before it."""

    batched: float
    alone: float


def _time(device: Device, function: str, *arguments: Argument) -> int:
    result = device.call(function, *arguments, warm=True)
    return result.cycles or result.instructions or 0


def _zeros(size: int) -> InOut:
    return InOut(bytes(size))


def _slhdsa_step(device: Device, function: str, *last: Argument) -> float:
    """A hash in SLH-DSA's vector kernel, which keeps the state out of memory."""
    once, twice = (
        _time(device, function, _zeros(32 * count), bytes(range(count)), count, False, *last)
        for count in (_BATCH, 2 * _BATCH)
    )
    return (twice - once) / _BATCH


def _keccak(device: Device) -> Rate:
    scalar = _time(device, "xpqc_keccak_permute", _zeros(200))
    if "vector" not in device.platform.backends:
        return Rate(scalar, scalar)
    one, batch = (
        _time(device, "xpqc_keccak_batch_permute", _zeros(200 * count), count)
        for count in (1, _BATCH)
    )
    step = _slhdsa_step(device, "xpqc_slhdsa_shake_step_16", bytes(32), bytes(32))
    return Rate(min(scalar, batch / _BATCH, step), min(scalar, one))


def _sha256(device: Device) -> Rate:
    scalar = _time(device, "xpqc_sha256_compress", _zeros(32), bytes(32), bytes(64))
    if "vector" not in device.platform.backends:
        return Rate(scalar, scalar)
    return Rate(min(scalar, _slhdsa_step(device, "xpqc_slhdsa_sha2_step", bytes(96), 16)), scalar)


def _sha512(device: Device) -> Rate:
    scalar = _time(device, "xpqc_sha512_compress", _zeros(64), bytes(64), bytes(128))
    return Rate(scalar, scalar)


def _aes(device: Device) -> Rate:
    """A further block of a row of FrodoKEM's matrix. The time does not depend on the key."""
    once, twice = (
        _time(device, "xpqc_frodokem_aes_rows", _zeros(_AES_STATE_BYTES), _zeros(16 * n), 0, n)
        for n in (_AES_ROW, 2 * _AES_ROW)
    )
    block = (twice - once) / _AES_ROW
    return Rate(block, block)


_KERNELS = {Unit.KECCAK: _keccak, Unit.SHA256: _sha256, Unit.SHA512: _sha512, Unit.AES: _aes}
HASH_UNITS = frozenset(_KERNELS)


@cache
def kernel_rate(platform: Platform, sim: str, unit: Unit) -> Rate:
    """Measured, on the quickest kernel that the platform has for the unit."""
    with open_device(platform, sim) as device:
        return _KERNELS[unit](device)


def products_an_instruction(platform: Platform, unit: Unit) -> float:
    """The multiplier's full rate. No load, store, addition or reduction is counted."""
    xlen, backends = platform.xlen, platform.backends
    vector_bits = REGISTERS_A_VECTOR_GROUP * platform.vlen if "vector" in backends else 0
    if unit == Unit.WORD_PRODUCT:
        comb = max(vector_bits / xlen, 1) / (2 * xlen / 4)  # A load and an XOR for every 4 bits.
        has_clmul = "lite" in backends or "bitmanip" in backends
        return max(comb, 1 / 2) if has_clmul else comb  # The low and the high word.
    # How many bits of a register each product takes.
    on_coprocessor, on_vectors, on_core = {
        Unit.MLKEM_PRODUCT: (16, 16, xlen),
        Unit.MLDSA_PRODUCT: (32, 32, xlen),
        Unit.FRODOKEM_PRODUCT: (8, 16, 32),
    }[unit]
    return max(vector_bits / on_vectors, xlen / (on_coprocessor if "lite" in backends else on_core))
