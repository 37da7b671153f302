"""`xpqc bench`: its output, its method and its checks."""

import dataclasses
import gc
import json
import tracemalloc

import pytest

from xpqc import bench, firmware
from xpqc.errors import CheckFailed
from xpqc.toolchain import RISCV_GCC, tool

KEYS = ["platform", "sim", "scheme", "op", "cycles", "instructions", "ram_bytes", "code_bytes"]


def rows(xpqc, arguments):
    status, stdout, _ = xpqc("bench", "--json", *arguments.split())
    assert status == 0
    return json.loads(stdout)


def test_spike_gives_instructions_and_never_cycles(xpqc):
    found = rows(xpqc, "--platform rv32 --sim spike --scheme ml-kem-512")
    assert [row["op"] for row in found] == ["keygen", "encaps", "decaps"]
    for row in found:
        assert list(row) == KEYS
        assert (row["scheme"], row["sim"], row["cycles"]) == ("ML-KEM-512", "spike", None)
        assert all(type(row[key]) is int and row[key] > 1000 for key in KEYS[5:])


def test_the_profile_adds_up_to_the_cycles(xpqc):
    (row,) = rows(xpqc, "-p rv32-lite --scheme ML-KEM-512 --op keygen --samples 1 --profile")
    assert sum(part["instructions"] for part in row["profile"]) == row["instructions"]
    assert sum(part["cycles"] for part in row["profile"]) == pytest.approx(row["cycles"], abs=1)
    assert {"xpqc_kem_keygen": 1}.items() <= {
        p["function"]: p["calls"] for p in row["profile"]
    }.items()


def test_the_seed_chooses_the_inputs(device):
    def instructions(seed):
        return bench.measure(device("rv32", "spike"), "ML-KEM-512", "keygen", seed).instructions

    assert instructions(1) == instructions(1) != instructions(2)


def test_ram_counts_the_workspace_of_the_operation(device):
    opened = device("rv32", "spike")
    found = bench.measure(opened, "ML-DSA-44", "verify", samples=1)
    assert found.ram_bytes == found.stack_bytes + opened.sizes("ML-DSA-44").verify_workspace


def test_the_expected_cost_is_read_off_the_line():
    assert bench.expected_cost([1, 1, 2, 9], [1100, 1100, 1200, 1900], at=4.25) == 1425


def test_signing_does_not_depend_on_luck(device):
    opened = device("rv32-full", "spike")
    first, second = (bench.measure(opened, "ML-DSA-44", "sign", seed) for seed in (1, 2))
    assert first.samples == 20
    assert first.instructions == pytest.approx(second.instructions, rel=0.05)


def test_a_long_operation_runs_once(device, monkeypatch):
    opened = device("rv32", "spike")
    assert bench.measure(opened, "ML-KEM-512", "keygen").samples == 5
    monkeypatch.setattr(bench, "LONG_CYCLES", 1000)
    assert bench.measure(opened, "ML-KEM-512", "keygen").samples == 1


def test_a_wrong_result_fails(device, monkeypatch):
    opened = device("rv32", "spike")
    decaps = opened.decaps

    def wrong(*arguments, **options):
        return dataclasses.replace(decaps(*arguments, **options), outputs=(bytes(32),))

    monkeypatch.setattr(opened, "decaps", wrong)
    with pytest.raises(CheckFailed, match="ML-KEM-512 decaps on rv32 disagrees"):
        bench.measure(opened, "ML-KEM-512", "decaps")


def test_the_floor_is_shown_on_request(xpqc):
    (row,) = rows(xpqc, "-p rv32 --sim spike --scheme ML-KEM-512 --op keygen --floor")
    assert list(row) == [*KEYS, "floor"]
    assert row["floor"] < row["instructions"] < 2 * row["floor"]


@pytest.mark.parametrize(
    ("options", "op", "figure", "times"),
    [
        ("--message-bytes 100000", "verify", "instructions", (5, 10)),
        ("--message-bytes 10000 --chunk 1", "verify", "instructions", (2.5, 100)),
        ("--message-bytes 10000 --chunk 1", "sign", "instructions", (1.5, 100)),
        ("--prehash sha2-512", "sign", "code_bytes", (1.05, 2)),
        ("--min-workspace", "sign", "ram_bytes", (0.2, 0.4)),
        ("--misalign 1", "keygen", "instructions", (1.001, 1.5)),
    ],
)
def test_a_variant_changes_what_it_should(xpqc, options, op, figure, times):
    plain = f"-p rv64b --sim spike --scheme ML-DSA-44 --op {op} --samples 1"
    (before,), (after,) = rows(xpqc, plain), rows(xpqc, f"{plain} {options}")
    assert times[0] < after[figure] / before[figure] < times[1]


def test_the_compiler_can_be_chosen(xpqc):
    tool(RISCV_GCC)
    plain = "-p rv32 --sim spike --scheme ML-KEM-512 --op keygen --samples 1"
    assert rows(xpqc, f"{plain} --compiler GCC") != rows(xpqc, plain)


def test_a_gcc_without_vector_intrinsics_is_named(xpqc, monkeypatch):
    tool(RISCV_GCC)
    monkeypatch.setattr(firmware, "run_tool", lambda *_: "include/riscv_vector.h\n")
    result = xpqc("bench", "-p", "rv32v", "--scheme", "ML-KEM-512", "--compiler", "gcc")
    assert (result.status, result.stderr.count("\n")) == (2, 1)
    assert "which this GCC lacks" in result.stderr


def test_an_annotated_function_need_not_run_in_every_operation(xpqc):
    command = ["bench", "-p", "rv32", "--sim=spike", "--scheme=ML-KEM-512", "--samples=1"]
    result = xpqc(*command, "--annotate", "xpqc_kem_decaps")
    assert (result.status, result.stdout.count("did not run")) == (0, 2)
    assert "Stall cycles" in result.stdout
    result = xpqc(*command, "--annotate", "zzz")
    assert (result.status, result.stdout) == (2, "")
    assert "--profile shows the choices" in result.stderr


def test_long_messages_are_not_kept(device):
    opened, variant = device("native"), bench.Variant(message_bytes=1 << 20)
    bench.measure(opened, "ML-DSA-44", "verify", samples=1)  # Builds what is needed.
    tracemalloc.start()
    bench.measure(opened, "ML-DSA-44", "verify", variant=variant)
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 3 * variant.message_bytes


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--scheme ML-KEM-512 --message-bytes 5", "ML-KEM-512 is a KEM"),
        ("--scheme ML-KEM-512 --min-workspace", "ML-KEM-512 is a KEM"),
        ("--scheme SLH-DSA-SHA2-128f --chunk 64", "needs a pre-hash"),
        ("--scheme ML-DSA-44 --prehash ML-KEM-512", "not a hash function"),
        ("--scheme ML-DSA-44 --prehash sha256", "unknown hash function 'sha256'; choose from"),
        ("--scheme ML-DSA-44 --op verify --min-workspace", "applies only to sign"),
        ("--scheme ML-DSA-44 --op keygen --chunk 64", "keygen has no message"),
        ("--scheme ML-DSA-44 --json --annotate main", "--annotate has no JSON form"),
        ("--scheme ML-DSA-44 --message-bytes 999999999999", "a message has 0 to"),
        ("--scheme ML-DSA-44 --compiler icc", "'clang' or 'gcc'"),
        ("--scheme ML-DSA-44 --floor", "a floor needs a RISC-V platform"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(xpqc, options, complaint):
    result = xpqc("bench", "-p", "native", *options.split())
    assert (result.status, result.stdout) == (2, "")
    assert complaint in result.stderr
