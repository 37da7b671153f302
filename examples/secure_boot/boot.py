"""Boots a signed image on the RTL. The status is 0 if the boot loader accepts it, and 1 if not."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from xpqc.errors import InputError, XpqcError
from xpqc.keyfiles import read_public_key
from xpqc.platforms import find_platform
from xpqc.program import run_program
from xpqc.schemes import find_scheme

BOOT_LOADER = Path(__file__).with_name("boot_loader.c")


def boot(key_file: Path, image: Path, signature: Path, platform: str) -> int:
    if "rtl" not in find_platform(platform).sims:
        raise InputError(f"{platform} has no RTL, so it has no boot time")
    scheme, key = read_public_key(key_file)
    symbol = find_scheme(scheme, "sign").symbol
    cflags = [
        f"-DVERIFIER={symbol}_verifier",
        f"-DWORKSPACE_BYTES={symbol.upper()}_VERIFY_WORKSPACE_BYTES",
    ]
    with TemporaryDirectory() as name:
        flash = Path(name)
        (flash / "key").write_bytes(key)
        shutil.copyfile(image, flash / "image")
        shutil.copyfile(signature, flash / "signature")
        result = run_program(
            [BOOT_LOADER],
            platform,
            cflags=cflags,
            data=sorted(flash.iterdir()),
            max_cycles=10**8 + 1000 * image.stat().st_size,
        )
    print(result.console, end="")
    return result.status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path, help="an ML-DSA or SLH-DSA public key, PEM or DER")
    parser.add_argument("image", type=Path)
    parser.add_argument("signature", type=Path, help="from `openssl pkeyutl -sign`")
    parser.add_argument("--platform", default="rv32-full")
    arguments = parser.parse_args()
    try:
        return boot(arguments.key, arguments.image, arguments.signature, arguments.platform)
    except (XpqcError, OSError) as error:
        print(f"boot.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
