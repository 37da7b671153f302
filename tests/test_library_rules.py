"""Rules that hold for the whole library on every platform."""

import re

import pytest
from helpers import RISCV, slow, variant

from xpqc.compiler import Unit, compile_all
from xpqc.errors import FirmwareFault
from xpqc.firmware import compile_flags, compiler_of
from xpqc.library import STRICT_C, library_files
from xpqc.platforms import find_platform
from xpqc.schemes import find_scheme
from xpqc.toolchain import run_tool, tool

MAX_STACK_BYTES = 4096


def breaches(platform, sources):
    """What the objects do that firmware cannot allow, on any path, taken or not."""
    flags = [*compile_flags(platform), STRICT_C]
    objects = compile_all([Unit(source, compiler_of(platform), flags) for source in sources])
    symbols = run_tool([tool("llvm-nm"), "--portability", *objects])
    kinds = re.findall(r"^(\S+) (\w) ", symbols, re.M)
    available = {name for name, kind in kinds if kind != "U"} | {"memcpy", "memset"}
    found = {f"calls {name}" for name, _ in kinds if name not in available}
    found |= {f"has the variable {name}" for name, kind in kinds if kind in "bBCdDgGsS"}

    code = run_tool([tool("llvm-objdump"), "--disassemble", *objects])
    found |= {f"uses {name}" for name in re.findall(r"[\t (](gp|tp|f[ast]\d+(?=,))\b", code)}
    return found


@pytest.mark.parametrize(
    ("name", "compiler", "optimization"),
    [
        ("rv32-lite", "clang", "2"),
        ("rv32b", "gcc", "2"),
        *(slow(name, "clang", "2") for name in RISCV if name != "rv32-lite"),
        *(slow("rv32", compiler, level) for compiler in ("clang", "gcc") for level in "0s"),
        *(slow("rv64b", "gcc", level) for level in "s3"),
    ],
)
def test_no_runtime_library_no_variable_and_neither_gp_nor_tp(name, compiler, optimization):
    platform = variant(name, compiler=compiler, optimization=optimization)
    assert breaches(platform, library_files(platform)) == set()


@pytest.mark.parametrize(
    ("isa", "compiler", "optimization"),
    [
        ("rv32ifdc", "gcc", "2"),
        *(
            slow(isa, compiler, level)
            for isa in ("rv32ic", "rv32ic_zmmul", "rv64ic", "rv32gc", "rv64gc")
            for compiler in ("clang", "gcc")
            for level in "02s"
        ),
    ],
)
def test_no_runtime_library_without_m_and_no_float_register_with_f(isa, compiler, optimization):
    changes = {"compiler": compiler, "optimization": optimization, "backends": ["portable"]}
    platform = find_platform("rv32").replace(core="none", isa=isa, **changes)
    assert breaches(platform, library_files(platform)) == set()


def test_every_source_includes_the_target_header():
    """It has an effect only on some targets, where a missing include would go unseen."""
    sources = {path for name in RISCV for path in library_files(find_platform(name))}
    c_sources = sorted(path for path in sources if path.suffix == ".c")
    rules = run_tool([tool("clang"), *compile_flags(find_platform("rv32v")), "-MM", *c_sources])
    headers = rules.replace("\\\n", "").splitlines()
    assert len(headers) == len(c_sources)
    assert [line.split()[1] for line in headers if "common/target.h" not in line] == []


def test_each_breach_is_seen(tmp_path):
    source = tmp_path / "breaches.c"
    source.write_text("""
        long long total;
        void divide(long long by) { total /= by; }
        void borrow(void) { __asm__("mv t0, tp; lw tp, 0(gp); mv tp, t0"); }
        void stash(void) { __asm__("fmv.w.x ft3, a0"); }""")
    assert breaches(find_platform("rv32").replace(core="none", isa="rv32imfc"), [source]) == {
        "calls __divdi3",
        "has the variable total",
        "uses ft3",
        "uses gp",
        "uses tp",
    }


@pytest.mark.parametrize(("name", "load"), [("rv32", "lw"), ("rv64v", "ld"), ("rv64v", "vle32.v")])
def test_a_misaligned_access_traps(device, tmp_path, name, load):
    source = tmp_path / "load.S"
    line = f"vsetivli x0, 1, e32; {load} v1, (a0)" if load[0] == "v" else f"{load} a0, (a0)"
    source.write_text(f".globl load\nload: {line}; ret\n")
    device(name, "spike").call("load", bytes(8), sources=[source])
    with pytest.raises(FirmwareFault, match="misaligned"):
        device(name, "spike").call("load", bytes(8), sources=[source], misalign=2)


def operations(opened, scheme, **options):
    sizes = opened.sizes(scheme)
    keys = opened.keygen(scheme, bytes(range(sizes.keygen_seed)), **options)
    (public_key, secret_key), seed = keys, bytes(range(sizes.seed))
    if find_scheme(scheme).kind == "kem":
        sent = opened.encaps(scheme, public_key, seed, **options)
        return keys, sent, opened.decaps(scheme, sent.outputs[0], secret_key, **options)
    signed = opened.sign(scheme, secret_key, b"message", seed, **options)
    return keys, signed, opened.verify(scheme, public_key, b"message", signed.output, **options)


@pytest.mark.parametrize(
    ("name", "scheme"),
    [
        ("rv32-lite", "ML-DSA-44"),
        *(slow(name, "ML-DSA-65") for name in RISCV),
        *(slow(name, "HQC-1-2025") for name in RISCV),
        *(slow(n, "FrodoKEM-640-SHAKE") for n in ("rv32-full", "rv64-full", "rv64b", "rv64bv")),
        *(slow(n, "SLH-DSA-SHAKE-128f") for n in ("rv32-full", "rv64-full")),
        slow("rv64b", "SLH-DSA-SHA2-128f"),
    ],
)
def test_every_alignment_within_the_stack_limit(device, name, scheme):
    """Each buffer meets each offset in a word, and its neighbours have other ones."""
    expected = [result.outputs for result in operations(device("native"), scheme)]
    for first in range(find_platform(name).xlen // 8):
        offsets = tuple((first + 3 * buffer) % 8 for buffer in range(8))
        results = operations(device(name, "spike"), scheme, misalign=offsets)
        assert all(result.ok for result in results)
        assert [result.outputs for result in results] == expected
        assert max(result.stack_bytes for result in results) <= MAX_STACK_BYTES
