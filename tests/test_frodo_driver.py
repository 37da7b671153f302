"""The ordinary KEM calls on rv32-max, where FrodoKEM's SHAKE sets run on the processor."""

import random

import pytest
from helpers import PROGRAMS

from xpqc.device import Status
from xpqc.platforms import find_platform
from xpqc.program import run_program

SMALL = "FrodoKEM-640-SHAKE"
OTHERS = [f"{e}FrodoKEM-{n}-SHAKE" for e in ("", "e") for n in (640, 976, 1344)][1:]

# Far less than the software takes, so that a silent fall-back to it fails.
MOST_CYCLES = 700_000


def assert_agrees_with_native(device, chip, scheme, misalign):
    rng, native = random.Random(scheme), device("native")
    sizes = native.sizes(scheme)
    keygen_seed, seed = rng.randbytes(sizes.keygen_seed), rng.randbytes(sizes.seed)
    pk, sk = native.keygen(scheme, seed=keygen_seed)
    ct, ss = native.encaps(scheme, pk, seed=seed)
    for result, expected in [
        (chip.keygen(scheme, seed=keygen_seed, misalign=misalign), (pk, sk)),
        (chip.encaps(scheme, pk, seed=seed, misalign=misalign), (ct, ss)),
        (chip.decaps(scheme, ct, sk, misalign=misalign), (ss,)),
    ]:
        assert (result.status, result.outputs) == (Status.OK, expected)
        assert result.cycles < MOST_CYCLES


@pytest.mark.parametrize(("misalign", "bus_waits"), [(0, None), (3, 5)])
def test_the_processor_does_the_work(device, misalign, bus_waits):
    chip = device("rv32-max", "rtl", bus_waits=bus_waits)
    assert_agrees_with_native(device, chip, SMALL, misalign)


@pytest.mark.parametrize("scheme", OTHERS)
def test_every_set_has_its_command(device, scheme):
    seed = bytes(device("native").sizes(scheme).keygen_seed)
    result = device("rv32-max", "rtl", bus_waits=None).keygen(scheme, seed=seed, misalign=1)
    assert result.outputs == device("native").keygen(scheme, seed=seed).outputs
    assert result.cycles < MOST_CYCLES


@pytest.mark.slow
def test_one_hash_core_and_no_software(device):
    platform = find_platform("rv32-max").replace(frodo_cores=1, cflags=("-DXPQC_FRODO_REQUIRED",))
    assert_agrees_with_native(device, device(platform, "rtl"), SMALL, 2)
    assert device(platform, "spike").keygen(SMALL).status == Status.HARDWARE_FAULT


@pytest.mark.parametrize(("entry", "status"), [(12, Status.OK), (13, Status.BAD_KEY)])
def test_processor_and_software_refuse_the_same_keys(device, entry, status):
    native = device("native")
    pk, sk = native.keygen(SMALL, seed=bytes(64))
    ct, _ = native.encaps(SMALL, pk, seed=bytes(48))
    sk = sk[:-18] + entry.to_bytes(2, "little") + sk[-16:]
    result = device("rv32-max", "rtl", bus_waits=None).decaps(SMALL, ct, sk)
    expected = native.decaps(SMALL, ct, sk)
    assert result.status == expected.status == status
    assert result.outputs == expected.outputs


def test_without_the_processor_the_software_runs(device):
    seed = bytes(range(64))
    result = device("rv32-max", "spike").keygen(SMALL, seed=seed)
    assert result.outputs == device("native").keygen(SMALL, seed=seed).outputs


def test_callers_cannot_disturb_each_other():
    source = PROGRAMS / "frodo_callers.c"
    result = run_program([source], "rv32-max", "rtl")
    assert (result.status, result.console) == (0, "done\n")


@pytest.mark.parametrize(
    ("platform", "sim", "cflags"),
    [
        ("rv32-full", "spike", []),
        ("rv32-full", "spike", ["-DXPQC_FRODO_REQUIRED"]),
        ("rv32-max", "rtl", ["-DHAS_PROCESSOR"]),
    ],
)
def test_hung_or_absent_processor(platform, sim, cflags):
    result = run_program([PROGRAMS / "frodo_faults.c"], platform, sim, cflags=cflags)
    assert (result.status, result.console) == (0, "done\n")
