"""The device itself: its measurements, and its checks on the functions that it calls."""

import hashlib
import os
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from helpers import PROGRAMS, code_blocks

from xpqc.device import InOut, Out, Status, StatusError, Struct, open_device
from xpqc.errors import BuildError, FirmwareFault, InputError
from xpqc.machine import MachineOptions
from xpqc.platforms import find_platform
from xpqc.server import Call
from xpqc.server_manager import ServerManager

FUNCTIONS = (
    "poke peek address_of weigh use_stack count_forever borrow_tp ten_instructions near_carry"
)
EVERY_KIND = [("native", None), ("rv32", "spike"), ("rv32", "rtl"), ("rv64", "rtl")]
KEM = "ML-KEM-512"


def call(opened, function, *arguments, **options):
    sources = [PROGRAMS / "misbehave.c"]
    return opened.call(function, *arguments, sources=sources, keep=FUNCTIONS.split(), **options)


@pytest.fixture(params=EVERY_KIND, ids=lambda kind: "-".join(map(str, kind)))
def any_device(request, device):
    return device(*request.param)


def test_arguments_reach_the_function(any_device):
    assert call(any_device, "weigh", *range(1, 11)).value == sum(n * n for n in range(1, 11))
    assert call(any_device, "address_of", None).value == 0
    assert call(any_device, "address_of", b"x", misalign=5).value % 64 == 5
    for byte in (1, 2):  # The second would be missed by a stale cache.
        assert call(any_device, "peek", bytes([0, byte]), 1).value & 0xFF == byte
    assert call(any_device, "poke", InOut(b"abc"), 1).outputs == (b"acc",)


def test_the_peak_stack_is_measured(any_device):
    result = call(any_device, "use_stack")
    assert b"s" * 1000 in result.stack
    assert result.stack_bytes < 1200


@pytest.mark.parametrize(
    ("buffer", "index", "complaint"),
    [(Out(8), 8, "wrote past"), (Out(8), -1, "wrote before"), (bytes(8), 7, "changed its input")],
)
def test_a_stray_write_is_caught(any_device, buffer, index, complaint):
    with pytest.raises(FirmwareFault, match=f"poke {complaint}"):
        call(any_device, "poke", buffer, index)


def test_a_hang_is_reported_and_the_device_recovers(any_device):
    with pytest.raises(FirmwareFault, match="did not end within") as fault:
        call(any_device, "count_forever", Out(1), max_cycles=5000)
    assert any_device.sim == "native" or "count_forever (misbehave.c:" in str(fault.value)
    assert call(any_device, "address_of", 7).value == 7


def test_a_borrowed_register_is_caught(device):
    with pytest.raises(FirmwareFault, match="borrow_tp changed sp, gp, tp or a saved register"):
        call(device("rv32", "spike"), "borrow_tp")


def test_the_sanitizer_sees_a_read_past_a_buffer(device):
    sanitized = device(find_platform("native").replace(sanitize=True))
    assert call(sanitized, "peek", b"abc", 2).value & 0xFF == ord("c")
    with pytest.raises(FirmwareFault, match="AddressSanitizer"):
        call(sanitized, "peek", b"abc", 3)


@pytest.mark.parametrize(("sim", "cycles"), [("rtl", 11), ("spike", None)])
def test_counts_are_exact_across_a_carry(sim, cycles):
    # Not through `call`, which would check the build 1,400 times.
    manager = ServerManager(find_platform("rv32"), sim, MachineOptions())
    build = frozenset(FUNCTIONS.split()), (PROGRAMS / "misbehave.c",)
    with closing(manager), manager.acquire_server(*build) as server:
        for distance in range(0, 700, 1 if sim == "rtl" else 50):
            server.execute([Call("near_carry", distance)], 10**6)
            result = server.execute([Call("ten_instructions")], 10**6)
            assert (result.instructions, result.cycles) == (10, cycles)


@pytest.mark.parametrize("platform", ["rv32", "rv64"])
def test_the_rtl_and_spike_agree_and_waits_cost_only_cycles(device, platform):
    spike, rtl, waiting = (
        opened.hash("SHA3-256", b"abc", profile=True)
        for opened in (device(platform, "spike"), device(platform), device(platform, bus_waits=1))
    )
    assert spike.output == rtl.output == waiting.output == hashlib.sha3_256(b"abc").digest()
    assert spike.instructions == rtl.instructions == waiting.instructions
    assert spike.profile.retired == rtl.profile.retired
    assert rtl.profile.retired.total() == rtl.instructions < rtl.cycles < waiting.cycles


@pytest.mark.parametrize("platform", ["native", "rv64"])
def test_a_message_of_several_mebibytes(fast_device, platform):
    message = random.Random(1).randbytes(3 << 20)
    opened = fast_device(platform)
    result = opened.hash("shake128", message, 100, chunk=100_001, misalign=(1, 3))
    assert result.output == hashlib.shake_128(message).digest(100)


def test_wrong_inputs_reach_the_library(device):
    native = device("native")
    public_key, _ = native.keygen(KEM)
    assert native.encaps(KEM, public_key[:-1]).status == Status.BAD_LENGTH
    assert native.encaps(KEM, public_key, output_bytes=(1, 32)).status == Status.BAD_LENGTH
    assert native.encaps(KEM, public_key, workspace_bytes=8).status == Status.SMALL_WORKSPACE
    failed = native.encaps(KEM, public_key, random=b"")
    assert not failed
    assert failed.outputs == (bytes(768), bytes(32))
    with pytest.raises(StatusError, match="XPQC_RANDOM_FAILED"):
        _, _ = failed


def test_the_generator_and_the_seed_agree(device):
    native, seed = device("native"), bytes(range(64))
    assert native.keygen(KEM, seed).outputs == native.keygen(KEM, random=seed).outputs
    assert native.keygen(KEM).outputs != native.keygen(KEM).outputs


def test_misuse_is_named(device):
    native = device("native")
    with pytest.raises(BuildError, match="no symbol xpqc_nothing"):
        native.call("xpqc_nothing")
    with pytest.raises(InputError, match="is a signature scheme, not a KEM"):
        native.encaps("ML-DSA-44", b"")
    with pytest.raises(InputError, match="length must be at most 209,715,200"):
        native.hash("SHAKE128", b"", 1 << 40)
    with pytest.raises(InputError, match="bus waits need the RTL"):
        device("rv32", "spike", bus_waits=1)


def count_wrong_digests(opened, seed, call_count=200):
    messages = [random.Random(f"{seed} {i}").randbytes(i) for i in range(call_count)]
    return sum(opened.hash("SHA3-256", m).output != hashlib.sha3_256(m).digest() for m in messages)


def test_threads_share_one_device():
    def hash_or_close(seed):
        opened.close()
        return count_wrong_digests(opened, seed)

    with open_device("native") as opened:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(hash_or_close, range(8))) == [0] * 8
        assert count_wrong_digests(opened, 0) == 0  # The simulator outlives the starting thread.


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_process_starts_its_own_simulator():
    with open_device("native") as opened:
        assert count_wrong_digests(opened, 0, 1) == 0
        if (pid := os.fork()) == 0:
            status = 1
            try:
                status = min(count_wrong_digests(opened, 1, 1000), 1)
            finally:
                os._exit(status)
        assert count_wrong_digests(opened, 2, 1000) == 0
        assert os.waitpid(pid, 0)[1] == 0


def test_call_does_not_modify_shared_struct(native):
    shared = Struct(b"abc", 3)
    assert call(native, "peek", shared, 8).value & 0xFF == 3
    assert shared.content == Struct(b"abc", 3).content


COUNTER_SOURCE = """#include "step.h"
unsigned long count(void) { static unsigned long total; return total += STEP; }
"""


def test_edited_source_is_rebuilt_and_unchanged_source_keeps_state(tmp_path, monkeypatch):
    def call_count_twice(directory, step):
        directory.mkdir(exist_ok=True)
        monkeypatch.chdir(directory)
        (directory / "count.c").write_text(COUNTER_SOURCE)
        (directory / "step.h").write_text(f"#define STEP {step}\n")
        return [opened.call("count", sources=["count.c"]).value for _ in range(2)]

    with open_device("native") as opened:
        assert call_count_twice(tmp_path / "first", 1) == [1, 2]
        assert call_count_twice(tmp_path / "first", 5) == [5, 10]
        assert call_count_twice(tmp_path / "second", 7) == [7, 14]


def test_edited_file_in_platform_cflags_is_rebuilt(tmp_path):
    header = tmp_path / "config.h"
    header.write_text("\n")
    with open_device(find_platform("native").replace(cflags=["-include", str(header)])) as opened:
        assert count_wrong_digests(opened, 0, 1) == 0
        header.write_text("#error edited header\n")
        with pytest.raises(BuildError, match="edited header"):
            opened.hash("SHA3-256", b"")


def test_the_guide_runs(capsys):
    examples = code_blocks("docs/python.md", "python")
    assert len(examples) == 2
    for example in examples:
        exec(example)
    assert " cycles, " in capsys.readouterr().out
