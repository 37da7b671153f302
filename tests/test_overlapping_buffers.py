"""A public call refuses buffers that overlap, and keeps its inputs."""

import pytest
from helpers import PROGRAMS, fast_sim

from xpqc.program import run_program


@pytest.mark.parametrize("platform", ["native", "rv32-full"])
def test_every_pair_of_buffers_in_every_call(platform):
    result = run_program([PROGRAMS / "overlapping_buffers.c"], platform, fast_sim(platform))
    assert (result.status, result.console) == (0, "210 pairs\n")
