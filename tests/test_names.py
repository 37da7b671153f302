"""Names of schemes and platforms, platform files, and the command's usage errors."""

import re
import subprocess
import sys

import pytest

from xpqc import paths
from xpqc.errors import InputError
from xpqc.library import kernel_files
from xpqc.platforms import builtin_platforms, find_platform
from xpqc.schemes import HASHES, SCHEMES, find_scheme

PLATFORM_FILE = 'base = "rv32-lite"\noptimization = "s"\nbackends = ["lite", "portable"]\n'


def test_list_shows_every_platform_and_scheme(xpqc):
    words = xpqc("list").stdout.split()
    assert (len(builtin_platforms()), len(SCHEMES)) == (14, 36)
    assert {*builtin_platforms(), *map(str, SCHEMES)} <= set(words)


def test_every_name_has_its_descriptor_in_a_header():
    headers = "".join(path.read_text() for path in (paths.LIB / "include/xpqc").glob("*.h"))
    assert {scheme.symbol for scheme in SCHEMES + HASHES} <= set(re.findall(r"\w+", headers))


def test_names_take_any_letter_case():
    assert find_scheme("slh-dsa-sha2-128S").name == "SLH-DSA-SHA2-128s"
    assert find_platform("RV32-Lite").name == "rv32-lite"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bench -p rv32 --scheme ML-KEM-786", "did you mean ML-KEM-768?"),
        ("bench -p rv32 --scheme zzz", "`xpqc list` shows the choices"),
        ("bench -p rv32 --scheme hqc-1", "choose HQC-1-2025 or HQC-1-2026"),
        ("bench -p rv32 --scheme SHA3-256", "is a hash function, not a KEM or a signature scheme"),
        ("bench -p rv32lite --scheme ML-KEM-768", "did you mean rv32-lite?"),
        ("bench -p none.toml --scheme ML-KEM-768", "none.toml: no such platform file"),
        ("bench -p rv32v --sim rtl --scheme ML-KEM-768", "rv32v does not run on rtl"),
        ("bench -p rv32 --sim spik --scheme ML-KEM-768", "did you mean spike?"),
        ("bench -p rv32 --scheme ML-KEM-768 --op sign", "choose from keygen, encaps, decaps"),
        ("bench -p rv32 --scheme ML-KEM-768 --seed x", "--seed"),
        ("bench -p native --scheme ML-KEM-768 --profile", "a profile needs a RISC-V platform"),
        ("bench --scheme ML-KEM-768", "Missing option '--platform'"),
        ("benhc", "Did you mean 'bench'?"),
    ],
)
def test_bad_input_gets_one_line(xpqc, arguments, cause):
    status, stdout, stderr = xpqc(*arguments.split())
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert cause in stderr


@pytest.mark.parametrize(
    "content",
    [
        PLATFORM_FILE,
        PLATFORM_FILE.replace("\n", "\r\n"),
        "\ufeff" + PLATFORM_FILE,
        PLATFORM_FILE.upper(),
        "\n\n" + PLATFORM_FILE.replace("\n", "\n\n").rstrip(),
    ],
)
def test_a_platform_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "mine.toml").write_bytes(content.encode())
    assert find_platform(tmp_path / "mine.toml") == find_platform("rv32-lite").replace(
        name="mine", description="", optimization="s", backends=["lite", "portable"]
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'base = "rv3', "not a TOML file"),
        (PLATFORM_FILE.encode("utf-16"), "not a TOML file in UTF-8"),
        (b"#" * (2 << 20), "at most 1,048,576 bytes"),
        (b'base = "rv32"\nspong_rounds = 1', "'spong_rounds'; did you mean sponge_rounds?"),
        (b'base = "rv33"', "key 'base': unknown platform 'rv33'"),
        (b'isa = "rv32imc"', "key 'core': Field required"),
        (b'base = "rv32-full"\nsponge_rounds = 3', "key 'sponge_rounds'"),
        (b'base = "rv32"\nsponge_rounds = 1', "key 'sponge_rounds': needs the coprocessor"),
        (b'base = "rv32"\nisa = "rv64imc"', "key 'isa': not the width of the core"),
        (b'base = "rv32"\nisa = "rv32imcv"', "key 'isa': cv32e40x lacks v"),
        (b'base = "rv32"\nbackends = ["lite", "portable"]', "lite needs coprocessor = true"),
        (b'base = "rv32"\nbackends = ["scaler", "portable"]', "did you mean scalar?"),
        (b'base = "rv32"\nbackends = ["scalar"]', "the last must be portable"),
        (b'base = "rv32"\ncflags = "-O3"', "key 'cflags'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_platform_file_names_what_is_wrong(tmp_path, content, cause):
    (tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(InputError, match=f"mine.toml: .*{re.escape(cause)}"):
        find_platform(tmp_path / "mine.toml")


def test_the_first_back_end_with_a_kernel_wins(tmp_path, monkeypatch):
    files = ["portable/a.c", "portable/b.c", "portable/c.c", "scalar/b.c", "scalar/c.c"]
    for name in [*files, "lite/generated/rv32/c.S", "lite/generated/rv64/a.S", "full/a.c"]:
        (tmp_path / "kernels" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "kernels" / name).touch()
    monkeypatch.setattr(paths, "LIB", tmp_path)
    chosen = kernel_files(find_platform("rv32-lite")).values()
    assert [str(path.relative_to(tmp_path / "kernels")) for path in chosen] == [
        "portable/a.c",
        "scalar/b.c",
        "lite/generated/rv32/c.S",
    ]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "xpqc", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"elftools", "pydantic", "rattler", "rich", "xpqc.device"}
