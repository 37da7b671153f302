"""The public hash interface: streams, several open contexts, and misuse."""

import pytest
from helpers import PROGRAMS, fast_sim

from xpqc.program import run_program


@pytest.mark.parametrize("platform", ["native", "rv32-full", "rv64-full"])
def test_rules_of_the_interface(platform):
    result = run_program([PROGRAMS / "hash_interface.c"], platform, fast_sim(platform))
    assert (result.status, result.console) == (0, "checked 3 functions\n")
