"""The documented Python functions refuse wrong arguments, and convert equivalent ones."""

import array
import hashlib
import os
import re
import traceback

import numpy as np
import pytest
from helpers import PROGRAMS

from xpqc import bench, vectors
from xpqc.ctcheck import check_scheme
from xpqc.device import InOut, Out, Secret, StatusError, Struct, Symbol, Workspace, open_device
from xpqc.errors import InputError
from xpqc.export import export
from xpqc.floors import floor
from xpqc.platforms import find_platform
from xpqc.program import run_program

KEM, SIGNER, HASH = "ML-KEM-512", "ML-DSA-44", "SHAKE128"
SOURCES = [PROGRAMS / "misbehave.c"]
SECRET = b"top-secret-key-material"

# Each is a call on the device `d`, and a part of its error message.
WRONG_NAMES_AND_TYPES = [
    (lambda d: d.sign(SIGNER, SECRET, b"", ctx=SECRET), "keyword 'ctx'; did you mean context?"),
    (lambda d: d.verify(SIGNER, b"", b"", b"", ctx=b""), "verify(): unknown keyword 'ctx'"),
    (lambda d: d.decaps(KEM, b"", SECRET, random=SECRET), "unknown keyword 'random'"),
    (lambda d: d.hash(HASH, SECRET, workspace_bytes=1), "unknown keyword 'workspace_bytes'"),
    (lambda d: d.call("f", output_bytes=[1]), "unknown keyword 'output_bytes'"),
    (lambda d: d.decaps(KEM, SECRET), "missing a required argument: 'secret_key'"),
    (lambda d: d.keygen(KEM, SECRET, seed=SECRET), "multiple values for argument 'seed'"),
    (lambda d: d.keygen(KEM, seed=64), "seed must be a bytes-like object or None, not int"),
    (lambda d: d.keygen(KEM, seed=np.int64(64)), "seed must be a bytes-like object"),
    (lambda d: d.keygen(KEM, random=64), "random must be a bytes-like object, not int"),
    (lambda d: d.encaps(KEM, SECRET.decode()), "public_key must be a bytes-like object, not str"),
    (lambda d: d.sign(SECRET, SIGNER, b""), "scheme must be a str or a Scheme, not bytes"),
    (lambda d: d.sign(SIGNER, SECRET, 5), "message must be a bytes-like object, not int"),
    (lambda d: d.sign(SIGNER, SECRET, b"", context="2027"), "context must be a bytes-like"),
    (lambda d: d.sign(SIGNER, SECRET, b"", deterministic="no"), "deterministic must be a bool"),
    (lambda d: d.sign(SIGNER, SECRET, b"", input="3"), "input must be an int, not str"),
    (lambda d: d.hash(HASH, b"", True), "length must be an int or None, not bool"),
    (lambda d: d.hash(HASH, b"", 32, chunk=1.5), "chunk must be an int or None, not float"),
    (lambda d: d.hash(HASH, b"", 32, misalign=[1, "2"]), "misalign[1] must be an int, not str"),
    (lambda d: d.hash(HASH, b"", output_bytes=32), "output_bytes must be a list, not int"),
    (lambda d: d.sizes(None), "scheme must be a str or a Scheme, not NoneType"),
    (lambda d: d.call("f", 1, "2027"), "arguments[1] must be an int"),
    (lambda d: d.call("f", 1.5), "arguments[0] must be an int"),
    (lambda d: d.call("f", sources="mine.c"), "sources must be a list, not str"),
    (lambda d: d.call("f", sources=SOURCES[0]), "sources must be a list, not PosixPath"),
    (lambda d: d.call("f", keep="poke"), "keep must be a list, not str"),
    (lambda d: Secret(32), "Secret(): content must be a bytes-like object, not int"),
    (lambda d: InOut(SECRET, 4), "InOut(): aligned must be a bool, not int"),
    (lambda d: Out(SECRET), "Out(): size must be an int, not bytes"),
    (lambda d: Workspace(True), "Workspace(): size must be an int, not bool"),
    (lambda d: Symbol(SECRET), "Symbol(): name must be a str, not bytes"),
    (lambda d: Struct(0, "7"), "Struct(): fields[1] must be an int"),
    (lambda d: open_device("rv32", taint="no"), "taint must be a bool, not str"),
    (lambda d: open_device("rv32", bus_waits=False), "bus_waits must be an int or None, not bool"),
    (lambda d: open_device("rv32", simulator="spike"), "unknown keyword 'simulator'"),
    (lambda d: find_platform(32), "name must be a str or a path or a Platform, not int"),
    (lambda d: bench.measure("native", KEM, "keygen"), "device must be a Device, not str"),
    (lambda d: bench.Variant(min_workspace="no"), "min_workspace must be a bool, not str"),
    (lambda d: floor("rv32", None, KEM, "keygen", {}), "variant must be a Variant, not dict"),
    (lambda d: check_scheme("rv32", KEM, seed="1"), "seed must be an int, not str"),
    (lambda d: export(find_platform("rv32"), None), "must be a str or a path, not NoneType"),
    (lambda d: run_program("main.c", "native"), "sources must be a list, not str"),
    (lambda d: run_program(SOURCES, "native", cflags="-O2"), "cflags must be a list, not str"),
    (lambda d: vectors.load([1]), "paths[0] must be a str or a path, not int"),
    (lambda d: vectors.run(["acvp"], "native"), "suites[0] must be a Suite, not str"),
    (lambda d: vectors.operation_seeds(d, KEM, 48), "seed must be a bytes-like object, not int"),
]
WRONG_VALUES = [
    (lambda d: d.keygen(KEM, SECRET, random=SECRET), "seed cannot be combined with random"),
    (lambda d: d.sign(SIGNER, SECRET, b"", deterministic=True, random=b""), "cannot be combined"),
    (lambda d: d.sign(SIGNER, SECRET, b"", bytes(33), chunk=1), "must have 32 bytes, not 33"),
    (lambda d: d.sign(SIGNER, SECRET, b"", input=2**32), "input must be at most"),
    (lambda d: d.hash(HASH, b"", 8, output_bytes=[9]), "length cannot be combined"),
    (lambda d: d.keygen(KEM, output_bytes=[800]), "one length for each output: 2, not 1"),
    (lambda d: d.verify(SIGNER, b"", b"", b"", output_bytes=[1]), "each output: 0, not 1"),
    (lambda d: d.keygen(KEM, workspace_bytes=-1), "workspace_bytes must be at least 0, not -1"),
    (lambda d: d.keygen(KEM, misalign=64), "misalign must be at most 63, not 64"),
    (lambda d: d.keygen(KEM, misalign=[]), "misalign must have at least one offset"),
    (lambda d: d.keygen(KEM, max_cycles=0), "max_cycles must be at least 1, not 0"),
    (lambda d: d.keygen(KEM, profile=True), "profile=True needs a RISC-V platform"),
    (lambda d: d.hash(HASH, b"", 8, chunk=0), "chunk must be at least 1, not 0"),
    (lambda d: d.call("f", int.from_bytes(SECRET)), "an integer of 183 bits does not fit"),
    (lambda d: open_device("rv32").call("f", 0, 2**32), "arguments[1] of f: 4,294,967,296 does"),
    (lambda d: open_device("rv32").call("f", Struct(-(2**31) - 1)), "a register of 32 bits"),
    (lambda d: d.call("f", sources=["a\0.c"]), "sources[0] must not contain a null character"),
    (lambda d: bench.Variant(misalign=-1), "misalign must be at least 0, not -1"),
    (lambda d: run_program(SOURCES, "native", max_cycles=-1), "max_cycles must be at least 1"),
    (lambda d: vectors.run([], "native", jobs=0), "jobs must be at least 1, not 0"),
    (lambda d: vectors.operation_seeds(d, KEM, SECRET), "seed must have 48 bytes, not 23"),
    (lambda d: vectors.known_answer_file(d, KEM, -1), "records must be at least 1, not -1"),
]


class CustomPath(os.PathLike):
    def __init__(self, path):
        self._path = path

    def __fspath__(self):
        return os.fspath(self._path)


@pytest.mark.parametrize(
    ("call", "message", "is_type_error"),
    [(*case, True) for case in WRONG_NAMES_AND_TYPES] + [(*case, False) for case in WRONG_VALUES],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_argument_is_refused(native, call, message, is_type_error):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        call(native)
    assert isinstance(caught.value, TypeError) == is_type_error
    assert SECRET.decode() not in "".join(traceback.format_exception(caught.value))


def test_warm_stream_is_refused_on_core_with_caches(device, monkeypatch):
    rtl = open_device("rv64", "rtl")
    monkeypatch.setattr(rtl, "sizes", device("native").sizes)  # Avoids building the RTL.
    with pytest.raises(InputError, match="warm=True cannot be combined with chunk"):
        rtl.hash(HASH, b"abc", 32, chunk=1, warm=True)


@pytest.mark.parametrize(
    "convert",
    [bytearray, memoryview, lambda data: array.array("I", data), lambda d: np.frombuffer(d, "u2")],
)
def test_bytes_like_objects_are_equivalent(native, convert):
    data = bytes(range(32))
    expected = hashlib.shake_128(data).digest(8)
    assert native.hash(HASH, convert(data), np.int64(8)).output == expected
    arguments = Symbol("xpqc_shake128"), Out(8), 8, convert(data), len(data)
    assert native.call("xpqc_hash_digest", *arguments).output == expected
    public_key, secret_key = native.keygen(SIGNER, convert(data))
    signature = native.sign(SIGNER, convert(secret_key), b"", context=convert(data)).output
    assert native.verify(SIGNER, public_key, b"", signature, data).ok


@pytest.mark.parametrize("value", [-(2**31), -1, 2**32 - 1, True])
def test_signed_and_unsigned_words_are_accepted(device, value):
    result = device("rv32", "spike").call("address_of", value, sources=SOURCES)
    assert result.value == value % 2**32


@pytest.mark.parametrize("convert", [str, CustomPath])
def test_path_like_objects_are_equivalent(tmp_path, convert):
    (tmp_path / "host.toml").write_text('base = "native"')
    (tmp_path / "main.c").write_text("int main(void) { return 7; }")
    platform = convert(tmp_path / "host.toml")
    assert run_program(iter([convert(tmp_path / "main.c")]), platform).status == 7
    with open_device(platform) as opened:
        assert opened.call("address_of", 7, sources=map(convert, SOURCES)).value == 7
    with pytest.raises(InputError, match="waves need the RTL"):
        run_program(SOURCES, platform, waves=convert(tmp_path / "waves.fst"))


def test_secrets_are_not_printed(native):
    word = int.from_bytes(SECRET[:3])
    result = native.call("address_of", word, InOut(SECRET), sources=SOURCES)
    assert (result.value, result.outputs) == (word, (SECRET,))
    assert repr(result) == f"Result(status=None, output lengths=[{len(SECRET)}], cycles=None)"
    with pytest.raises(StatusError, match=r"^the return value is not an xpqc_status\D*$"):
        _ = result.output
    assert SECRET.decode() not in repr([Secret(SECRET), Struct(SECRET), InOut(SECRET)])
