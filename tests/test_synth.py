"""`xpqc synth`, and the area that each coprocessor is allowed."""

import json

import pytest
from helpers import slow

from xpqc import synth
from xpqc.platforms import find_platform
from xpqc.synth.depth import deepest_path


@pytest.mark.parametrize(
    ("platform", "part", "most_luts", "most_brams"),
    [
        ("rv32-lite", "coprocessor", 2_800, 0),
        slow("rv32-full", "coprocessor", 9_000, 0),
        slow("rv64-full", "coprocessor", 16_000, 0),
        slow("rv32-max", "frodo", 22_000, 14),
    ],
)
def test_area_is_within_its_budget(platform, part, most_luts, most_brams):
    area = synth.area(synth.find_part(find_platform(platform), part))
    assert most_luts // 2 < area.lut <= most_luts
    assert area.bram36 <= most_brams
    assert area.dsp == 0


@pytest.mark.slow(minutes=2)
def test_the_frodo_processor_is_little_deeper_than_a_keccak_round():
    processor = synth.find_part(find_platform("rv32-max"), "frodo")
    one_round = synth.logic_depth(synth.keccak_round())
    assert 3 <= one_round.levels <= synth.logic_depth(processor).levels <= one_round.levels + 2


def test_depth_stops_at_registers():
    def cell(kind, source, net):
        directions = {"I": "input", "O": "output"}
        return {
            "type": kind,
            "port_directions": directions,
            "connections": {"I": [source], "O": [net]},
        }

    chain = ["LUT2", "FDRE", "LUT6", "CARRY4", "MUXF7", "LUT1", "FDRE", "LUT3"]
    cells = {net: cell(kind, net, net + 1) for net, kind in enumerate(chain)}
    assert deepest_path({"cells": cells}) == (2, 1)


def test_memories_count_as_the_luts_and_blocks_that_they_take():
    cells = {"LUT6": 3, "MUXF7": 9, "RAM32M": 2, "SRLC32E": 1, "FDRE": 5, "FDCE": 1, "RAMB18E1": 3}
    assert synth.Area.of(cells) == synth.Area(lut=12, ff=6, carry=0, dsp=0, bram36=2)


@pytest.mark.slow
def test_json_has_totals_and_a_breakdown(xpqc):
    result = json.loads(xpqc("synth", "--platform", "rv32-lite", "--json").stdout)
    assert all(type(result[key]) is int for key in ("lut", "ff", "carry", "dsp", "bram36", "gates"))
    assert result["gates"] > result["lut"] > result["breakdown"]["xpqc_booth"]["lut"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--platform", "rv32"], "rv32 has no coprocessor"),
        (["--platform", "rv64", "--part", "soc"], "only simulation models"),
        (["--platform", "rv64-lite", "--fmax"], "cannot be synthesised or timed"),
        (["--platform", "native"], "native has no RTL"),
        (["--platform", "rv32-lite", "--part", "frodo"], "no FrodoKEM processor"),
        (["--platform", "rv32-lite", "--part", "sock"], "did you mean soc?"),
    ],
)
def test_a_part_that_is_not_there_is_bad_input(xpqc, arguments, cause):
    result = xpqc("synth", *arguments)
    assert result.status == 2
    assert cause in result.stderr
