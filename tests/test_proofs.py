"""Unbounded proofs about the coprocessor, with SymbiYosys."""

import sys
from pathlib import Path

import pytest
from helpers import run, slow

from xpqc.rtl import coprocessor_sources
from xpqc.toolchain import run_tool, tool

HERE = Path(__file__).parent
SBY = Path(sys.executable).with_name("yowasp-sby")


def read_design(folder, top, parameters, extra=(), options=""):
    words = [*coprocessor_sources(), *extra, *(f"-G{k}={v}" for k, v in parameters.items())]
    (folder / "sources.f").write_text("".join(f'"{word}"\n' for word in words))
    return f"read_slang -j 1 {options} --top {top} -f {folder / 'sources.f'}"


def prove(folder, top, engine, freed, **parameters):
    """The nets that `freed` selects take any value in any cycle, which only adds behaviours."""
    harness = [HERE / "rtl/any_adapter.sv", HERE / f"formal/{top}.sv"]
    (folder / "proof.sby").write_text(f"""\
[options]
mode prove
depth 3
aigsmt none
timeout 900
[engines]
{engine}
[script]
{read_design(folder, top, parameters, harness)}
cutpoint {freed}
setattr -unset keep w:*
prep -flatten -top {top}
""")
    command = SBY, "--yosys", "yosys", "--smtbmc", "yosys-smtbmc", "proof.sby"
    assert "DONE (PASS" in run(*command, cwd=folder, tools=[tool("yosys").parent]).stdout


@pytest.mark.parametrize(
    ("version", "sponge_rounds"),
    [(0, 0), slow(0, 1), slow(1, 0), slow(2, 0), slow(2, 2)],
)
def test_adapters_keep_the_rules_of_the_interface(version, sponge_rounds, tmp_path):
    freed = "w:*.gen_sponge.done"
    prove(
        tmp_path, "interface_rules", "abc pdr", freed, Version=version, SpongeRounds=sponge_rounds
    )


@pytest.mark.slow
@pytest.mark.parametrize(("xlen", "rounds"), [(32, 1), (64, 2)])
def test_the_sponge_wipes_rests_and_keeps_time(xlen, rounds, tmp_path):
    freed = "w:*.u_round.after_theta"
    prove(tmp_path, "sponge_rules", "smtbmc z3", freed, Xlen=xlen, RoundsACycle=rounds)


def assert_no_path(folder, top, parameters, selection):
    script = f"{read_design(folder, top, parameters)}; proc; flatten; opt; splitnets; techmap; opt"
    run_tool([tool("yosys"), "-q", "-p", f"{script}; select -assert-none {selection}"])


@pytest.mark.parametrize("top", ["xpqc_xif_draft", slow("xpqc_xif")])
def test_no_operand_reaches_a_handshake_of_the_stateless_units(top, tmp_path):
    """So their time cannot depend on one. The cone crosses registers."""
    assert_no_path(tmp_path, top, {}, "o:*_ready_o o:*_valid_o %u %ci* i:*_rs_i %i")


@pytest.mark.slow
@pytest.mark.parametrize("top", ["xpqc_xif_draft", "xpqc_xif"])
def test_results_come_from_registers_alone(top, tmp_path):
    assert_no_path(tmp_path, top, {"SpongeRounds": 1}, "o:result_* %cie* i:* %i")
