"""A key exchange and a signature between OpenSSL and the simulated chip."""

import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from xpqc import openssl
from xpqc.device import Device, Result, open_device
from xpqc.errors import CheckFailed
from xpqc.keyfiles import PublicKey, SecretKey
from xpqc.schemes import find_scheme
from xpqc.terminal import progress

PLATFORMS = ("rv32", "rv32-lite", "rv32-full", "rv32-max")
KEM = find_scheme("ML-KEM-768")
SIGNATURE_SCHEME = find_scheme("ML-DSA-65")
MESSAGE = b"Signed by OpenSSL for a RISC-V SoC"


@dataclass(frozen=True)
class Peer:
    """OpenSSL's side. Every platform gets the same inputs, so that their cycles compare."""

    kem_keys: tuple[PublicKey, SecretKey]
    signer: PublicKey
    signature: bytes
    entropy: bytes = field(default_factory=lambda: secrets.token_bytes(96), repr=False)

    @classmethod
    def generate(cls) -> Peer:
        public, secret = openssl.keygen(SIGNATURE_SCHEME)
        return cls(openssl.keygen(KEM), public, openssl.sign(secret, MESSAGE))


def converse(device: Device, peer: Peer) -> dict[str, Result]:
    """Exchanges a key in each direction and verifies a signature. Any disagreement raises."""

    def require(holds: bool, complaint: str) -> None:
        if not holds:
            raise CheckFailed(f"{device.platform.name}: {complaint}")

    public_key, secret_key = keygen = device.keygen(KEM, seed=peer.entropy[:64])
    ciphertext, secret = openssl.encaps(PublicKey(KEM, public_key))
    decaps = device.decaps(KEM, ciphertext, secret_key)
    require(decaps.output == secret, "decapsulation does not give OpenSSL's secret")

    peer_public, peer_secret = peer.kem_keys
    ciphertext, secret = encaps = device.encaps(KEM, peer_public.key, seed=peer.entropy[64:])
    require(openssl.decaps(peer_secret, ciphertext) == secret, "OpenSSL derives another secret")

    verify = device.verify(SIGNATURE_SCHEME, peer.signer.key, MESSAGE, peer.signature)
    require(verify.ok, f"OpenSSL's signature is refused with {verify.status.name}")
    return {
        f"{KEM} keygen": keygen,
        f"{KEM} encaps": encaps,
        f"{KEM} decaps": decaps,
        f"{SIGNATURE_SCHEME} verify": verify,
    }


def run(platforms: Sequence[str] = PLATFORMS, jobs: int = 1) -> dict[str, dict[str, Result]]:
    """Holds the same conversation with the RTL of each platform."""
    peer = Peer.generate()

    def on_rtl(platform: str) -> dict[str, Result]:
        with open_device(platform, "rtl") as device:
            results = converse(device, peer)
        advance()
        return results

    with progress("Simulating", len(platforms)) as advance, ThreadPoolExecutor(jobs) as pool:
        return dict(zip(platforms, pool.map(on_rtl, platforms), strict=True))
