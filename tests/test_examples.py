"""The examples, by the commands in their READMEs."""

import re
import shutil

import pytest
from helpers import CHECKOUT, code_blocks, run
from kyber_py.ml_kem import ML_KEM_768

from xpqc import openssl
from xpqc.program import run_program

EXAMPLES = CHECKOUT / "examples"


def follow_readme(name, folder):
    shutil.copytree(EXAMPLES / name, folder, dirs_exist_ok=True)
    script = "".join(code_blocks(f"examples/{name}/README.md", "sh"))
    return run("sh", "-ec", script, cwd=folder).stdout


def test_secure_boot(tmp_path):
    output = follow_readme("secure_boot", tmp_path)
    assert re.findall(r"boot (accepted|refused)", output) == ["accepted", "accepted", "refused"]
    assert re.findall(r"signed with (\S+),", output) == ["ML-DSA-65", "SLH-DSA-SHAKE-128s"]
    assert len(re.findall(r"boot time: [1-9]\d{4,} cycles", output)) == 2


@pytest.mark.parametrize("changed", [None, 0, 4095, 4096, 9999])
def test_the_boot_loader_sees_every_page(tmp_path, changed):
    public, secret = openssl.keygen("ML-DSA-65")
    image = bytearray(10_000)
    flash = {"key": public.key, "signature": openssl.sign(secret, bytes(image)), "image": image}
    if changed is not None:
        image[changed] ^= 1
    for name, content in flash.items():
        (tmp_path / name).write_bytes(content)
    result = run_program(
        [EXAMPLES / "secure_boot/boot_loader.c"], "native", data=tmp_path.iterdir()
    )
    assert result.status == (0 if changed is None else 1), result.console


def test_secure_boot_names_a_wrong_key(tmp_path):
    openssl.run("genpkey", "-algorithm", "ML-KEM-512", "-outpubkey", tmp_path / "key")
    done = run("python", EXAMPLES / "secure_boot/boot.py", *["key"] * 3, cwd=tmp_path, status=2)
    assert done.stdout == ""
    assert done.stderr == "boot.py: ML-KEM-512 is a KEM, not a signature scheme\n"


def test_key_exchange(tmp_path):
    assert "both sides hold the same secret" in follow_readme("key_exchange", tmp_path)


@pytest.mark.slow
def test_the_fpga_top_level_speaks_on_its_serial_pin(tmp_path):
    secret, _ = ML_KEM_768._encaps_internal(ML_KEM_768.key_derive(bytes(64))[0], bytes(32))
    assert f"the secrets agree: {secret.hex()}" in follow_readme("fpga", tmp_path)


@pytest.mark.slow(minutes=4)
def test_the_fpga_bitstream_builds(tmp_path):
    run("python", EXAMPLES / "fpga/build.py", "bitstream", cwd=tmp_path)
    assert b"LFE5U-85F" in (tmp_path / "build/ulx3s.bit").read_bytes()
