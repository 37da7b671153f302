"""Area and clock of a platform's hardware, with open tools. docs/hardware.md gives the method."""

from xpqc.synth.area import Area, area, breakdown, gate_count, logic_depth
from xpqc.synth.clock import clock_mhz, platform_clock_mhz
from xpqc.synth.parts import PARTS, Part, find_part, find_timed_part, keccak_round

__all__ = [
    "PARTS",
    "Area",
    "Part",
    "area",
    "breakdown",
    "clock_mhz",
    "find_part",
    "find_timed_part",
    "gate_count",
    "keccak_round",
    "logic_depth",
    "platform_clock_mhz",
]
