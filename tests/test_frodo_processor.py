"""The FrodoKEM processor on its own, against the library's software."""

import hashlib
import random
from functools import cache
from types import SimpleNamespace

import pytest
from frodo.bench import (
    ABORT,
    ACKNOWLEDGE,
    BUSY,
    COMMAND,
    CONTROL,
    DONE,
    FIRST_BUFFER,
    ID,
    INTERRUPT,
    LOCK,
    OUTPUTS,
    REFUSED,
    SETS,
    STATUS,
    UNWRITTEN,
    WIPE_CYCLES,
    Bench,
    Error,
    Set,
)
from helpers import slow

SMALL = Set(640)


@pytest.fixture(scope="module")
def example(device):
    """`example(kem, seed)` has the inputs and the software's outputs of each operation."""

    @cache
    def make(kem=SMALL, seed=0):
        rng, native = random.Random(f"{kem} {seed}"), device("native")
        seeds = [rng.randbytes(kem.size(name)) for name in ("keygen_seed", "encaps_seed")]
        pk, sk = native.keygen(str(kem), seed=seeds[0])
        ct, ss = native.encaps(str(kem), pk, seed=seeds[1])
        inputs = {
            "keygen": {"random": seeds[0]},
            "encaps": {"random": seeds[1], "pk": pk},
            "decaps": {"sk": sk, "ct": ct},
        }
        outputs = {"keygen": (pk, sk), "encaps": (ct, ss), "decaps": (ss,)}
        return SimpleNamespace(sk=sk, ct=ct, inputs=inputs, outputs=outputs)

    return make


@pytest.fixture
def bench():
    with Bench() as opened:
        yield opened


def assert_works(bench, case, kem=SMALL, operation="decaps", **options):
    outcome = bench.run(kem, operation, **case.inputs[operation], **options)
    assert outcome.error == Error.NONE
    assert outcome.outputs == case.outputs[operation]
    return outcome


def random_bus(rng):
    return {
        "waits": (rng.choice([0, 30, 80]), rng.choice([0, 30, 80])),
        "skews": [rng.randrange(4) for _ in range(5)],
        "seed": rng.randrange(1 << 30),
    }


def flip(data, bit):
    return (int.from_bytes(data) ^ 1 << 8 * len(data) - 1 - bit).to_bytes(len(data))


# ---- Results ----


@pytest.mark.parametrize("kem", SETS, ids=str)
@pytest.mark.parametrize("cores", [1, 2])
def test_agrees_with_software_on_any_bus(example, cores, kem):
    rng = random.Random(f"{kem} {cores}")
    with Bench(cores, power_on_seed=rng.randrange(1, 1 << 30)) as bench:
        for operation in OUTPUTS:
            assert_works(bench, example(kem), kem, operation, **random_bus(rng))


@pytest.mark.parametrize("skew", range(4))
def test_every_alignment_at_full_speed(bench, example, skew):
    skews = [(skew + i) % 4 for i in range(5)]
    for operation in OUTPUTS:
        assert_works(bench, example(), SMALL, operation, skews=skews)


def test_a_very_slow_bus_holds_back_the_hash(bench, example):
    assert_works(bench, example(), SMALL, "keygen", waits=(97, 0))


def test_a_clock_that_never_stops(bench, example):
    bench.ask("gate", 0)
    for operation in OUTPUTS:
        bench.ask("tick", 100)
        assert_works(bench, example(), SMALL, operation)


@pytest.mark.slow
def test_yosys_reads_the_same_design(example):
    with Bench(through_yosys=True) as bench:
        for kem in (SMALL, Set(976, ephemeral=True), Set(1344)):
            for operation in OUTPUTS:
                assert_works(bench, example(kem), kem, operation, **random_bus(random.Random(1)))


@pytest.mark.parametrize("kem", [SMALL, slow(Set(976, ephemeral=True)), slow(Set(1344))], ids=str)
def test_changed_ciphertexts_are_rejected_in_the_same_time(bench, example, device, kem):
    case = example(kem)
    valid = assert_works(bench, case, kem)
    bits = (kem.size("pk") - 16) // kem.n
    # An entry's lowest bit leaves the message as it was, so only the comparison can notice it.
    entries = [0, 8 * kem.n - 1, 8 * kem.n, 8 * kem.n + 63, *range(4001, 4016)]
    xof = hashlib.shake_128 if kem.n == 640 else hashlib.shake_256
    for bit in [0, 8 * len(case.ct) - 1, *(bits * (entry + 1) - 1 for entry in entries)]:
        ct = flip(case.ct, bit)
        key = xof(ct + case.sk[: kem.size("ss")]).digest(kem.size("ss"))
        outcome = bench.run(kem, "decaps", sk=case.sk, ct=ct)
        assert outcome.outputs == (key,), bit
        assert (outcome.error, outcome.cycles, outcome.trace) == (0, valid.cycles, valid.trace)
    assert device("native").decaps(str(kem), ct, case.sk).output == key
    assert_works(bench, case, kem)


@pytest.mark.parametrize("operation", OUTPUTS)
def test_time_and_addresses_do_not_depend_on_the_data(bench, example, operation):
    one, other = (assert_works(bench, example(SMALL, s), SMALL, operation) for s in range(2))
    assert (one.cycles, one.trace) == (other.cycles, other.trace)


def test_a_secret_entry_out_of_range_is_a_bad_key(bench, example):
    case, times = example(), set()
    first = SMALL.size("ss") + SMALL.size("pk")
    for entry, value in [(0, 13), (5119, -13), (77, 32), (78, -32768), (1, 12), (2, -12)]:
        sk = bytearray(case.sk)
        sk[first + 2 * entry : first + 2 * entry + 2] = value.to_bytes(2, "little", signed=True)
        outcome = bench.run(SMALL, "decaps", sk=sk, ct=case.ct)
        if abs(value) <= 12:
            assert outcome.error == Error.NONE
        else:
            assert (outcome.error, outcome.outputs) == (Error.KEY, (UNWRITTEN * 16,))
            times.add(outcome.cycles)
    assert len(times) == 1


@pytest.mark.parametrize("fill", [b"\x00", b"\xff"])
@pytest.mark.parametrize("kem", [SMALL, Set(976)], ids=str)
def test_blank_matrix_is_bad_key(bench, example, kem, fill):
    case = example(kem)
    b_start, s_start = kem.size("ss") + 16, kem.size("ss") + kem.size("pk")
    for operation, name, start, end in [
        ("decaps", "sk", 0, kem.size("sk")),
        ("decaps", "sk", s_start, s_start + 16 * kem.n),
        ("decaps", "sk", b_start, s_start),
        ("encaps", "pk", 16, kem.size("pk")),
    ]:
        inputs = case.inputs[operation]
        key = inputs[name][:start] + fill * (end - start) + inputs[name][end:]
        outcome = bench.run(kem, operation, **inputs | {name: key})
        assert outcome.error == Error.KEY
        assert set(b"".join(outcome.outputs)) == set(UNWRITTEN)
    assert_works(bench, case, kem)


@pytest.mark.parametrize("entry", [0, 5119])
def test_matrix_with_one_nonzero_entry_is_not_blank(bench, example, entry):
    matrix = bytearray(2 * 5120)
    matrix[2 * entry] = 1
    sk = example().sk[: -len(matrix) - 16] + matrix + example().sk[-16:]
    assert bench.run(SMALL, "decaps", sk=sk, ct=example().ct).error == Error.NONE


# ---- Registers ----


def test_identity_and_lock(bench):
    assert bench.read(ID) == 0x46524F02
    assert bench.read(STATUS) == 0
    assert [bench.read(LOCK), bench.read(LOCK), bench.read(LOCK)] == [1, 0, 0]
    bench.write(LOCK, 0)
    assert bench.read(LOCK) == 1


@pytest.mark.parametrize("command", [0, 4, 1 | 3 << 2, 1 | 1 << 6, 2 | 1 << 31])
def test_a_bad_command_is_an_error(bench, example, command):
    bench.write(COMMAND, command | INTERRUPT)
    outcome = bench.finish(limit=10)
    assert (outcome.error, outcome.accesses) == (Error.COMMAND, 0)
    assert_works(bench, example())


def test_bad_accesses_get_a_bus_error_and_do_nothing(bench):
    for offset in (0x14, 0x1C, 0x34, 0x3C):
        assert bench.numbers("access", offset, 0, 15, 0) == (0, 1)
    assert bench.numbers("access", COMMAND, 1, 1, 1) == (0, 1)
    assert bench.read(STATUS) == 0


@pytest.mark.parametrize("register", [COMMAND, FIRST_BUFFER + 12])
@pytest.mark.parametrize("delay", [0, 1, 2, 5000])
def test_a_write_while_busy_is_refused(bench, example, register, delay):
    bench.start(SMALL, "decaps", **example().inputs["decaps"])
    bench.ask("tick", delay)
    bench.write(register, Set(1344).command("keygen"))
    assert bench.read(STATUS) == BUSY | REFUSED
    assert bench.finish().outputs == example().outputs["decaps"]
    assert bench.read(STATUS) == DONE | REFUSED


def test_the_interrupt_is_optional_and_lasts_until_acknowledged(bench, example):
    cycles = assert_works(bench, example()).cycles
    bench.ask("tick", 10)
    assert bench.numbers("pins")[:2] == (1, 0)  # The interrupt, and the request for a clock.
    bench.write(CONTROL, ACKNOWLEDGE)
    assert (bench.numbers("pins")[0], bench.read(STATUS)) == (0, 0)
    bench.write(COMMAND, SMALL.command("decaps"))
    bench.ask("tick", cycles)
    assert (bench.numbers("pins")[0], bench.read(STATUS)) == (0, DONE)


def test_registers_show_nothing_of_the_data(bench, example):
    bench.start(SMALL, "decaps", **example().inputs["decaps"])
    for _ in range(40):
        bench.ask("tick", 2000)
        values = [bench.numbers("access", offset, 0, 15, 0)[0] for offset in range(8, 64, 4)]
        assert values[0] in (BUSY, DONE)
        assert not any(values[1:])


# ---- Errors and aborts ----


@pytest.mark.parametrize("operation", OUTPUTS)
@pytest.mark.parametrize("count", [4, slow(25)])
def test_a_bus_error_ends_the_operation(bench, example, operation, count):
    rng, case = random.Random(count), example()
    for i in range(count):
        bus = random_bus(rng)
        accesses = assert_works(bench, case, SMALL, operation, **bus).accesses
        fail = (0, accesses - 1)[i] if i < 2 else rng.randrange(accesses - 30)
        outcome = bench.run(SMALL, operation, fail=fail, **case.inputs[operation], **bus)
        assert outcome.error == Error.BUS
        assert outcome.accesses < fail + 16
        if operation != "keygen" and i != 1:
            assert outcome.outputs[-1] == UNWRITTEN * 16


@pytest.mark.parametrize("count", [8, slow(60)])
def test_an_abort_ends_the_operation_at_once(bench, example, count):
    rng, case = random.Random(count), example()
    for i in range(count):
        operation = rng.choice(list(OUTPUTS))
        bench.start(SMALL, operation, **case.inputs[operation], **random_bus(rng))
        bench.ask("tick", i if i < 5 else rng.randrange(rng.choice([300, 15000, 69000])))
        bench.write(CONTROL, ABORT)
        assert bench.finish(limit=WIPE_CYCLES).error == Error.ABORTED
        assert_works(bench, case, SMALL, rng.choice(list(OUTPUTS)))


def test_an_abort_while_idle_does_nothing(bench, example):
    bench.write(CONTROL, ABORT)
    assert_works(bench, example())


def test_an_abort_waits_for_an_open_access(bench, example):
    bench.start(SMALL, "keygen", **example().inputs["keygen"])
    bench.ask("tick", 1000)
    bench.ask("waits", 100, 100)
    bench.write(CONTROL, ABORT)
    bench.ask("tick", 3000)
    assert bench.read(STATUS) == BUSY
    bench.ask("waits", 0, 0)
    assert bench.finish(limit=2 * WIPE_CYCLES).error == Error.ABORTED
    assert_works(bench, example())


# ---- Wiping ----


def state_after(ending, case, kem, operation, cores, moment, folder, bus):
    with Bench(cores) as bench:
        inputs = dict(case.inputs[operation])
        if ending == "rejection":
            inputs["ct"] = flip(inputs["ct"], 100)
        bench.start(kem, operation, fail=moment // 16 if ending == "error" else -1, **inputs, **bus)
        if ending in ("abort", "reset", "nothing"):
            bench.ask("tick", moment)
        if ending == "abort":
            bench.write(CONTROL, ABORT)
        if ending == "reset":
            bench.ask("reset")
            bench.ask("tick", WIPE_CYCLES)
            assert bench.read(STATUS) == 0
        elif ending != "nothing":
            bench.finish()
        return bench.state(folder)


def wipe_cases(count):
    rng = random.Random(count)
    for i in range(count):
        ending = ("end", "abort", "error", "reset")[i % 4]
        operation = list(OUTPUTS)[i % 3]
        kem, cores = (SMALL, 2) if i < 12 else (rng.choice(SETS), rng.choice([1, 2]))
        yield ending, kem, operation, cores, rng.randrange(rng.choice([15000, 69000]))


@pytest.mark.parametrize("count", [14, slow(48)])
def test_no_trace_of_the_data_is_left(example, tmp_path, count):
    """Two runs differ in all their data and in nothing else. If any bit of the design differs
    afterwards, it depends on the data. This needs no list of registers, so it misses none."""
    for ending, kem, *how in wipe_cases(count):
        bus = random_bus(random.Random(how[-1]))
        one, other = (
            state_after(ending, example(kem, seed), kem, *how, tmp_path, bus) for seed in range(2)
        )
        assert one == other, (ending, kem, how)


def test_no_trace_of_a_rejection_is_left(example, tmp_path):
    how = example(), SMALL, "decaps", 2, 0, tmp_path, {}
    assert state_after("end", *how) == state_after("rejection", *how)


def test_the_comparison_of_states_sees_data(example, tmp_path):
    how = SMALL, "keygen", 2, 12, tmp_path, {}  # Just the first words of the seed have arrived.
    one, other = (state_after("nothing", example(SMALL, seed), *how) for seed in range(2))
    assert one != other
