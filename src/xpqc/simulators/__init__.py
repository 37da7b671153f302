"""Builds the simulators. Each is a program that speaks the protocol of sim/harness/harness.h."""

from xpqc import paths

HARNESS = paths.SIM / "harness/harness.cc"
HARNESS_FLAGS = ("-std=c++23", "-O2", f"-I{HARNESS.parent}", f"-I{paths.FIRMWARE / 'include'}")
