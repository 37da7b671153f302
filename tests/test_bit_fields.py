"""The generator of bit packers, for every lane size and a spread of widths."""

import random

import pytest
from helpers import joined

from xpqc.codegen import Source, Target
from xpqc.codegen.bit_fields import Fields, store_at, words_at
from xpqc.device import Out

TARGETS = {
    "rv32": ("scalar", 32),
    "rv64": ("scalar", 64),
    "rv32-lite": ("lite", 32),
    "rv64-lite": ("lite", 64),
}
SHAPES = [(16, 1), (16, 5), (16, 12), (16, 16), (32, 3), (32, 20), (32, 31)]


def add_round_trip(source, name, lane_bits, width):
    """Unpacks one period into `lanes`, and packs that again into `packed`."""
    f = source.function(name)
    lanes, packed, given = f.arguments(3)
    fields = Fields(f, width, lane_bits)
    put_lanes, writer = store_at(f, lanes), fields.writer(store_at(f, packed))
    for register in fields.read(words_at(f, given)):
        put_lanes(register)
        writer.write(register)
    return fields


@pytest.mark.parametrize("platform", TARGETS)
def test_fields_reach_their_lanes_and_return(device, tmp_path, platform):
    source, rng = Source(Target.of(*TARGETS[platform]), "fields"), random.Random(0)
    cases = {
        f"fields_{lane}_{width}": add_round_trip(source, f"fields_{lane}_{width}", lane, width)
        for lane, width in SHAPES
    }
    path = tmp_path / "fields.S"
    path.write_text(source.text)
    for name, fields in cases.items():
        values = [rng.getrandbits(fields.width) for _ in range(fields.period * fields.lanes)]
        lanes, packed = joined(values, fields.lane_bits), joined(values, fields.width)
        result = device(platform, "spike").call(
            name, Out(len(lanes)), Out(len(packed)), packed, sources=[path], keep=cases
        )
        assert tuple(result.outputs) == (lanes, packed), name
