"""The checks can fail: each fault, planted in a copy of the sources, breaks a test that passed."""

import re
import sys
from typing import NamedTuple

import pytest
from helpers import CHECKOUT, copy_sources, run, slow

from xpqc.toolchain import spike_prefix


class Fault(NamedTuple):
    file: str
    old: str
    new: str
    test: str
    symptom: str  # Tells the catch from a build that merely broke.


SELECTION = "*word ^= wide & (*word ^ *(const xpqc_word *)(const void *)in);"
TAINT_TRACKING = "test_ctcheck.py::test_the_lattice_schemes_on_stock_cores[rv32]"

FAULTS = {
    "secret branch": Fault(
        "lib/src/common/constant_time.c",
        SELECTION,
        "if (wide) *word = *(const xpqc_word *)in;",
        TAINT_TRACKING,
        "a branch depends on a secret in xpqc_copy_if",
    ),
    "secret index": Fault(
        "lib/src/common/constant_time.c",
        SELECTION,
        "volatile xpqc_word pair[] = {*word, *(const xpqc_word *)in}; *word = pair[wide & 1];",
        TAINT_TRACKING,
        "address depends on a secret in xpqc_copy_if",
    ),
    "dropped wipe": Fault(
        "lib/src/mlkem/mlkem.c",
        "XPQC_MLKEM_WORK_BYTES(p->k) - start",
        "0 * p->k",
        TAINT_TRACKING,
        "secret bytes in the workspace",
    ),
    "short comparison": Fault(
        "lib/kernels/portable/mlkem_compare.c",
        "(size_t)32 * (d)",
        "(size_t)32 * (d) - 1",
        "test_mlkem.py::test_a_change_in_any_part_of_a_ciphertext_is_rejected[native-ML-KEM-512-0]",
        "AssertionError: assert b",
    ),
    "output kept on failure": Fault(
        "lib/src/kem/kem.c",
        "xpqc_clear_output(&c->buffers[FIRST_OUTPUT], inputs, BUFFER_COUNT - FIRST_INPUT);",
        "",
        "test_fuzz.py::test_a_few_seconds[kem]",
        "broken: call.outputs[i].bytes == nullptr || is_zero(",
    ),
    "ignored kill": Fault(
        "rtl/xif/xpqc_xif_draft.sv",
        ".commit_i(judges_pending && !commit_kill_i),\n"
        "      .kill_i(judges_pending && commit_kill_i),",
        ".commit_i(judges_pending), .kill_i(1'b0),",
        "test_proofs.py::test_adapters_keep_the_rules_of_the_interface[0-0]",
        "DONE (FAIL",
    ),
    "wrong constant": Fault(
        "rtl/coprocessor/xpqc_sponge_sampler.sv",
        "12'(KemQ)",
        "12'(KemQ + 1)",
        "test_coprocessor.py::test_rtl_agrees_with_the_model"
        "[Design(version=0, xlen=32, sponge_rounds=1, without=())-400]",
        "Vrandom_cpu failed",
    ),
}
QUICK = "short comparison"


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_has_its_place(name):
    fault = FAULTS[name]
    assert (CHECKOUT / fault.file).read_text().count(fault.old) == 1


@pytest.mark.parametrize("name", [n if n == QUICK else slow(n) for n in FAULTS])
def test_a_fault_is_caught(name, tmp_path):
    fault = FAULTS[name]
    if fault.test == TAINT_TRACKING:
        spike_prefix()  # Skips where there is no Spike.
    copy_sources(tmp_path, "tests", "pyproject.toml")

    def run_the_test(status):
        command = sys.executable, "-m", "pytest", "-vv", "--tb=short", f"tests/{fault.test}"
        python_path = tmp_path / "src"
        return run(*command, cwd=tmp_path, status=status, PYTHONPATH=python_path, PYTEST_ADDOPTS="")

    assert " 1 passed" in run_the_test(pytest.ExitCode.OK).stdout
    source = tmp_path / fault.file
    source.write_text(source.read_text().replace(fault.old, fault.new))
    report = run_the_test(pytest.ExitCode.TESTS_FAILED).stdout
    assert " 1 failed" in report
    assert fault.symptom in report


def test_the_security_page_names_tests_that_exist():
    named = re.findall(r"`(\w+)::(\w+)`", (CHECKOUT / "docs/security.md").read_text())
    assert len(named) > 17
    for file, name in set(named) - {("file", "name")}:
        assert f"def test_{name}(" in (CHECKOUT / f"tests/test_{file}.py").read_text()
