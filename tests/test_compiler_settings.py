"""The library on cores without M, with an FPU, and under the compiler settings of SDKs."""

import hashlib
import json
import random
import re
import shutil
import struct
from itertools import batched, chain

import pytest
from elftools.dwarf.callframe import FDE
from elftools.elf.elffile import ELFFile
from helpers import PROGRAMS, run, slow, variant

from xpqc import paths
from xpqc.compiler import Unit, compile_all
from xpqc.device import Out, Secret, Symbol
from xpqc.errors import BuildError, InputError
from xpqc.firmware import compile_flags, compile_library, compiler_of
from xpqc.library import FINAL_FLAGS, library_files
from xpqc.platforms import find_platform
from xpqc.toolchain import RISCV_GCC, run_tool, tool

CFI_FLAGS = [
    "-menable-experimental-extensions",
    "-fcf-protection=full",
    "-mcf-branch-label-scheme=unlabeled",
]


def create_platform(isa, **changes):
    return find_platform("rv32").replace(core="none", isa=isa, backends=["portable"], **changes)


def compile_sources(platform, pattern="*"):
    flags = [*compile_flags(platform), *FINAL_FLAGS]
    sources = [path for path in library_files(platform) if path.match(pattern)]
    return compile_all([Unit(path, compiler_of(platform), flags) for path in sources])


def link_assembly(platform, program, *options):
    """The library's assembly files alone. SHA-2's constants are in C."""
    objects = compile_sources(platform, "*.S")
    options += tuple(f"--defsym=xpqc_sha{bits}_round_constants=0x10000" for bits in (256, 512))
    options += "--unresolved-symbols=ignore-all", "-e0"
    run_tool([tool("ld.lld"), *options, *objects, "-o", program])


def disassemble_functions(path):
    """The address and the text of each instruction, by function."""
    text = run_tool([tool("llvm-objdump"), "-d", "--no-show-raw-insn", "-Mno-aliases", path])
    functions = {}
    for line in text.splitlines():
        if label := re.fullmatch(r"\w+ <(\w+)>:", line):
            instructions = functions[label[1]] = []
        elif found := re.fullmatch(r" *(\w+):\s+(.*)", line):
            instructions.append((int(found[1], 16), " ".join(found[2].split())))
    return functions


@pytest.mark.parametrize(
    ("isa", "compiler"), [("rv32ec", "clang"), ("rv32i_zmmul", "gcc"), ("rv64i", "clang")]
)
def test_software_arithmetic_is_exact_and_multiplies_in_constant_time(device, isa, compiler):
    platform = create_platform(isa, compiler=compiler)
    tracked, rng, xlen = device(platform, taint=True), random.Random(isa), platform.xlen
    edges = [1, 2, 3, 2**31, 2**32 - 1, 2**32 + 1, 2**63 + 1, 2**64 - 1]
    pairs = [(a, b) for a in [0, *edges] for b in edges]
    pairs += [(rng.getrandbits(64), rng.getrandbits(rng.randrange(64)) | 1) for _ in range(60)]

    layout = struct.Struct(f"<{2 * len(pairs)}Q")

    def call(function):
        operands = Secret(layout.pack(*chain(*pairs)), aligned=True)
        options = {"sources": [PROGRAMS / "arithmetic.c"], "keep": ["multiply", "divide"]}
        output = Out(layout.size, aligned=True)
        result = tracked.call(function, output, operands, len(pairs), **options)
        leaks = {finding.kind for finding in result.taint.findings} - {"left"}
        return list(batched(layout.unpack(result.output), 2, strict=True)), leaks

    assert call("multiply") == ([(a * b % 2**32, a * b % 2**64) for a, b in pairs], set())
    assert call("divide") == ([divmod(a % 2**xlen, b % 2**xlen) for a, b in pairs], {"branch"})


@pytest.mark.parametrize(
    ("isa", "compiler"),
    [("rv32ec", "clang"), slow("rv32ec", "gcc"), slow("rv32ic_zmmul", "gcc"), slow("rv64i", "gcc")],
)
def test_bench_and_ctcheck_without_m(xpqc, tmp_path, isa, compiler):
    file = tmp_path / "small.toml"
    file.write_text(f'core = "none"\nisa = "{isa}"\ncompiler = "{compiler}"')
    options = "--platform", file, "--scheme", "ML-KEM-512", "--json"
    measured = xpqc("bench", *options, "--op", "decaps")
    assert measured.status == 0, measured.stderr
    assert json.loads(measured.stdout)[0]["instructions"] > 500_000
    checked = xpqc("ctcheck", *options)
    assert (checked.status, json.loads(checked.stdout)["leaks"]) == (0, 0), checked.stderr


@pytest.mark.parametrize("isa", ["rv32ec", slow("rv64i")])
def test_programs_multiply_divide_and_print_without_m(xpqc, tmp_path, isa):
    (file := tmp_path / "small.toml").write_text(f'core = "none"\nisa = "{isa}"')
    (source := tmp_path / "main.c").write_text("""#include <stdio.h>
        volatile int a = -1234567, b = 89;
        int main(void) { printf("%d %d %d %lld", a * b, a / b, a % b, (long long)a * a); }""")
    assert xpqc("run", source, "--platform", file)[:2] == (0, f"-109876463 -13871 -48 {1234567**2}")


@pytest.mark.parametrize(
    ("isa", "compiler"), [("rv32gc", "gcc"), slow("rv64gc", "clang"), slow("rv32gcv", "clang")]
)
def test_library_runs_with_the_fpu_off(device, tmp_path, isa, compiler):
    (source := tmp_path / "fpu_off.c").write_text("""#include <xpqc/hash.h>
        int hash_with_fpu_off(uint8_t *out, const uint8_t *in) {
          __asm__ volatile("csrc mstatus, %0" : : "r"(0x6000) : "memory");
          return xpqc_hash_digest(&xpqc_sha2_512, out, 64, in, 3);
        }""")
    tracked = device(create_platform(isa, compiler=compiler), taint=True)
    result = tracked.call("hash_with_fpu_off", Out(64), Secret(b"abc"), sources=[source])
    assert (result.output, result.taint.findings) == (hashlib.sha512(b"abc").digest(), ())


def test_programs_start_with_the_fpu_on(xpqc, tmp_path):
    (file := tmp_path / "fpu.toml").write_text('core = "none"\nisa = "rv32gc"')
    (source := tmp_path / "main.c").write_text(
        "volatile float x = 2.5f; int main() { return x*x; }"
    )
    assert xpqc("run", source, "--platform", file).status == 6


@pytest.mark.parametrize("compiler", ["gcc", slow("clang")])
def test_stack_protector_and_frame_pointer(device, compiler):
    flags = ["-fstack-protector-all", "-fno-omit-frame-pointer"]
    tracked = device(variant("rv32", compiler=compiler, cflags=flags), taint=True)
    result = tracked.call("xpqc_hash_digest", Symbol("xpqc_sha3_256"), Out(32), 32, Secret(b"a"), 1)
    assert (result.output, result.taint.findings) == (hashlib.sha3_256(b"a").digest(), ())


@pytest.mark.parametrize(
    ("name", "compiler"),
    [("rv32-full", "clang"), slow("rv32-full", "gcc"), slow("rv64-full", "gcc")],
)
def test_unoptimised_sponge_switch_leaves_no_coefficient(device, name, compiler):
    tracked = device(variant(name, compiler=compiler, optimization="0"), taint=True)
    source = PROGRAMS / "sponge_preemption.c"
    for restores in (0, 1):
        arguments = Secret(b"s"), Out(216, aligned=True), restores
        result = tracked.call("preempt_sampler", *arguments, sources=[source])
        findings = [finding.text for finding in result.taint.findings]
        assert findings == ["preempt_sampler leaves a secret in the sponge unit"] * restores
        assert any(result.taint.output_shadows[0][200:]) != restores  # The control word.


@pytest.mark.parametrize("name", ["rv32-full", slow("rv64-full"), slow("rv32bv"), slow("rv64bv")])
def test_unwind_tables_follow_the_stack_pointer_and_the_return_address(tmp_path, name):
    link_assembly(find_platform(name), program := tmp_path / "kernels")
    with program.open("rb") as file:
        entries = ELFFile(file).get_dwarf_info().EH_CFI_entries()
        tables = {e["initial_location"]: e.get_decoded().table for e in entries if type(e) is FDE}

    functions = disassemble_functions(program)
    del functions["xpqc_wipe_registers_and_stack"]  # Its frame address is in another register.
    assert len(functions) > 30
    for function, instructions in functions.items():
        table, frame_bytes, depth, saved_at = tables[instructions[0][0]], 0, 0, None
        for address, text in instructions:
            row = next(row for row in reversed(table) if row["pc"] <= address)
            assert (row["cfa"].offset or 0) == depth, f"{function}: {text}"
            if move := re.fullmatch(r"(?:c\.addi(?:16sp)? sp|addi sp, sp), (\S+)", text):
                depth -= int(move[1], 0)
                frame_bytes = max(frame_bytes, depth)
            elif saved_at is None and (store := re.search(r"s[wd](?:sp)? ra, (\S+)\(sp", text)):
                saved_at = int(store[1], 0) - depth
            elif re.match(r"c\.jr|(c\.j|jalr? zero,)", text) and depth == 0:
                depth = frame_bytes
            elif re.match(r"c\.jal |jalr? ra", text):
                assert row[1].arg == saved_at, f"{function}: {text}"


@pytest.mark.parametrize("name", ["rv32-lite", slow("rv64bv")])
def test_landing_pads_and_property_note(tmp_path, name):
    march = f"-march={find_platform(name).isa}_zicfilp1p0_zicfiss1p0"
    options = "-zzicfilp-unlabeled-report=error", "-zzicfiss-report=error"
    link_assembly(variant(name, cflags=[march, *CFI_FLAGS]), program := tmp_path / "a", *options)
    assert "RISC-V feature" in run_tool([tool("llvm-readelf"), "--notes", program])
    for function, instructions in disassemble_functions(program).items():
        (address, first), texts = instructions[0], [text for _, text in instructions]
        assert (address % 4, first) == (0, "auipc zero, 0x0"), function
        saves_return_address = any(re.search(r"s[wd](sp)? ra, ", text) for text in texts)
        assert ("sspush ra" in texts) == ("sspopchk ra" in texts) == saves_return_address, function


@pytest.mark.parametrize("name", ["rv32-full", slow("rv64bv"), slow("rv64-full"), slow("rv32bv")])
def test_library_links_into_a_shared_object(tmp_path, name):
    objects = compile_sources(variant(name, cflags=["-fPIC"]))
    run_tool([tool("ld.lld"), "-shared", "-ztext", *objects, "-o", tmp_path / "libxpqc.so"])
    symbols = run_tool([tool("llvm-nm"), "--dynamic", tmp_path / "libxpqc.so"])
    assert " T xpqc_kem_decaps\n" in symbols
    assert set(re.findall(r" U (\w+)", symbols)) <= {"memcpy", "memset"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--target=riscv64", "-march=rv64imc", "-mabi=lp64"], "for another register width"),
        (["-mabi=ilp32e"], "needs 32 registers"),
    ],
)
def test_kernel_refuses_another_target(flags, message):
    with pytest.raises(BuildError, match=message):
        compile_sources(variant("rv32", cflags=flags), "mlkem_ntt.S")


def test_clang_refuses_the_e_base_with_vectors():
    platform = create_platform("rv32ec_zve32x")
    with pytest.raises(BuildError, match="Clang miscompiles the E calling convention"):
        compile_sources(platform, "status.c")
    with pytest.raises(InputError, match=r"^Clang miscompiles the E base with vectors[^\n]*$"):
        compile_library(platform, [])


def test_stdint_with_a_gcc_built_for_no_c_library(tmp_path):
    """As Debian 13's is. Its <stdint.h> is what other builds install as <stdint-gcc.h>."""
    gcc = tool(RISCV_GCC)
    header = run_tool([gcc, "-print-file-name=include/stdint-gcc.h"]).strip()
    if not header.startswith("/"):
        header = run_tool([gcc, "-print-file-name=include/stdint.h"]).strip()
    shutil.copy(header, tmp_path / "stdint.h")
    options = ["-nostdinc", f"-I{paths.FIRMWARE / 'libc/include'}", f"-isystem{tmp_path}"]
    run(gcc, *options, "-fsyntax-only", "-xc", "-", input="#include <stdint.h>\nuint32_t x;")
