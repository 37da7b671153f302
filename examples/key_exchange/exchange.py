"""Agrees on a key between OpenSSL and device.c, which runs on the RTL."""

import argparse
import hashlib
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from xpqc import openssl
from xpqc.keyfiles import PublicKey
from xpqc.schemes import find_scheme

DEVICE = Path(__file__).with_name("device.c")
SCHEME = find_scheme("ML-KEM-768")


def receive(console: IO[str]) -> bytes:
    line = console.readline()
    if not line or line.startswith("error"):
        sys.exit(f"the device stopped. {line}".strip())
    return bytes.fromhex(line)


def exchange(from_device: IO[str], to_device: IO[str]) -> bool:
    public_key = receive(from_device)
    print(f"device  -> OpenSSL: an {SCHEME} public key of {len(public_key)} bytes")
    ciphertext, secret = openssl.encaps(PublicKey(SCHEME, public_key))
    print(ciphertext.hex(), file=to_device, flush=True)
    print(f"OpenSSL -> device:  a ciphertext of {len(ciphertext)} bytes")
    return receive(from_device) == hashlib.sha3_256(secret).digest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", default="rv32-lite")
    platform = parser.parse_args().platform
    with TemporaryDirectory() as folder:
        entropy = Path(folder, "entropy")
        entropy.write_bytes(os.urandom(64))
        xpqc_run = [sys.executable, "-m", "xpqc", "run"]
        with subprocess.Popen(
            [*xpqc_run, str(DEVICE), "--platform", platform, "--data", str(entropy)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as device:
            assert device.stdout is not None
            assert device.stdin is not None
            agree = exchange(device.stdout, device.stdin)
    print("both sides hold the same secret" if agree else "the secrets differ")
    return device.returncode or int(not agree)


if __name__ == "__main__":
    sys.exit(main())
