"""The `openssl` command as the other party of a key exchange or a signature."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from xpqc.keyfiles import PublicKey, SecretKey, read_public_key, read_secret_key
from xpqc.openssl_process import run
from xpqc.schemes import Scheme, find_scheme
from xpqc.toolchain import tool


def version() -> str:
    """Such as "OpenSSL 4.0.1"."""
    return " ".join(run("version").decode().split()[:2])


def _pkeyutl(
    arguments: str,
    inputs: Mapping[str, bytes],
    outputs: tuple[str, ...] = (),
    options: Mapping[str, str] | None = None,
) -> list[bytes]:
    """Runs `pkeyutl` with a file for each of its options in `inputs` and `outputs`."""
    command = arguments.split()
    for name, value in (options or {}).items():
        command += ["-pkeyopt", f"{name}:{value}"]
    for name in (*inputs, *outputs):
        command += [f"-{name}", name]
    with TemporaryDirectory() as name:
        folder = Path(name)
        for name, data in inputs.items():
            (folder / name).write_bytes(data)
        run("pkeyutl", "-keyform", "DER", *command, folder=folder)
        return [(folder / name).read_bytes() for name in outputs]


def keygen(scheme: str | Scheme) -> tuple[PublicKey, SecretKey]:
    with TemporaryDirectory() as name:
        public, secret = Path(name, "public.pem"), Path(name, "secret.pem")
        run("genpkey", "-algorithm", find_scheme(scheme).name, "-out", secret, "-outpubkey", public)
        return read_public_key(public), read_secret_key(secret)


def encaps(key: PublicKey) -> tuple[bytes, bytes]:
    """Returns the ciphertext and the shared secret."""
    ciphertext, secret = _pkeyutl("-encap -pubin", {"inkey": key.der()}, ("out", "secret"))
    return ciphertext, secret


def decaps(key: SecretKey, ciphertext: bytes) -> bytes:
    return _pkeyutl("-decap", {"inkey": key.der(), "in": ciphertext}, ("secret",))[0]


def sign(key: SecretKey, message: bytes, options: Mapping[str, str] | None = None) -> bytes:
    """`options` are those of `-pkeyopt`, such as {"context-string": "boot"}."""
    return _pkeyutl("-sign", {"inkey": key.der(), "in": message}, ("out",), options)[0]


def verify(
    key: PublicKey, message: bytes, signature: bytes, options: Mapping[str, str] | None = None
) -> None:
    """Raises OpenSslRefused unless the signature is valid."""
    inputs = {"inkey": key.der(), "in": message, "sigfile": signature}
    _pkeyutl("-verify -pubin", inputs, options=options)


if __name__ == "__main__":  # For systems whose own OpenSSL is older than 3.5.
    os.execv(tool("openssl"), ["openssl", *sys.argv[1:]])
