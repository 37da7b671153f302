"""`xpqc vectors`, on small files that independent oracles make."""

import gzip
import lzma
import re
import threading
from functools import partial

import pytest
from vector_samples import (
    BAD_EK,
    CONTEXT,
    EK,
    EXTERNAL,
    KEM,
    MESSAGE,
    PK,
    SAMPLES,
    SIGNATURE,
    M,
    document,
)
from vectors_command import assert_counts, assert_refused, run_vectors

from xpqc import vectors
from xpqc.device import Device, Status
from xpqc.errors import FirmwareFault
from xpqc.schemes import find_scheme
from xpqc.vectors import files, runner
from xpqc.vectors.cases import Step

each_sample = pytest.mark.parametrize("sample", SAMPLES, indirect=True)
each_format = pytest.mark.parametrize(
    "sample",
    ["acvp_dsa_sign", "wycheproof_kem", "cctv_modulus", "cctv_exchange", "nist_rsp"],
    indirect=True,
)


@pytest.fixture
def sample(request):
    return SAMPLES[request.param]()


@pytest.fixture
def check(xpqc):
    return partial(run_vectors, xpqc)


@each_sample
def test_every_case_passes(check, tmp_path, sample):
    assert_counts(check(sample.write(tmp_path), scheme=sample.scheme), sample.cases)


@each_sample
def test_one_changed_byte_fails_its_case(check, tmp_path, sample):
    answer = sample.answer[:-1] + bytes([sample.answer[-1] ^ 1])
    if sample.answer == BAD_EK:
        answer = b"\0" + BAD_EK[1:]
    path = sample.write(tmp_path, lambda text: text.replace(sample.answer.hex(), answer.hex()))
    done = check(path, scheme=sample.scheme)
    assert_counts(done, sample.cases - 1, failed=1)
    assert f"{path}: {sample.label}: " in done.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("acvp_kem_exchange", '"testPassed": true', '"testPassed": false', "must be refused"),
        ("acvp_kem_exchange", '"testPassed": false', '"testPassed": true', "BAD_KEY"),
        ("acvp_dsa_verify", '"testPassed": false', '"testPassed": true', "BAD_SIGNATURE"),
        ("wycheproof_kem", '"valid"', '"invalid"', "must be refused"),
        ("wycheproof_kem", '"invalid"', '"valid"', "BAD_KEY"),
    ],
)
def test_a_changed_verdict_fails(check, tmp_path, name, old, new, complaint):
    sample = SAMPLES[name]()
    done = check(sample.write(tmp_path, lambda text: text.replace(old, new, 1)))
    assert_counts(done, sample.cases - 1, failed=1)
    assert complaint in done.stderr


def test_malformed_keys_reach_the_library(check, tmp_path, monkeypatch):
    statuses = {}

    def spy(device, scheme, public_key, encaps=Device.encaps, **options):
        result = encaps(device, scheme, public_key, **options)
        statuses[public_key] = result.status
        return result

    monkeypatch.setattr(Device, "encaps", spy)
    check(SAMPLES["wycheproof_kem"]().write(tmp_path))
    assert statuses == {
        EK: Status.OK,
        BAD_EK: Status.BAD_KEY,
        EK[:-1]: Status.BAD_LENGTH,
        b"": Status.BAD_LENGTH,
    }


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "upper case": lambda text: re.sub("TRUE|FALSE|NULL", lambda m: m[0].lower(), text.upper()),
    "lower case": str.lower,
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n").rstrip(),
}


@each_format
def test_it_does_not_matter_how_a_file_was_saved(check, tmp_path, sample):
    for edit in SAVED_AS.values():
        assert_counts(check(sample.write(tmp_path, edit), scheme=sample.scheme), sample.cases)


@each_format
@pytest.mark.parametrize(("suffix", "codec"), [(".gz", gzip), (".XZ", lzma)])
def test_compressed_files(check, tmp_path, sample, suffix, codec):
    paths = [tmp_path / (name + suffix) for name in sample.files]
    for path, text in zip(paths, sample.files.values(), strict=True):
        path.write_bytes(codec.compress(text.encode()))
    assert_counts(check(*paths, scheme=sample.scheme), sample.cases)

    paths[0].write_bytes(paths[0].read_bytes()[:-20])
    assert_refused(check(*paths, scheme=sample.scheme), paths[0], "truncated")
    paths[0].write_text("not compressed at all")
    assert_refused(check(*paths, scheme=sample.scheme), paths[0], "decompress")


@each_format
@pytest.mark.parametrize("cut", [2, 3, 70, 500])
def test_a_truncated_file_is_refused(check, tmp_path, sample, cut):
    path = sample.write(tmp_path, lambda text: text.rstrip()[:-cut])
    assert_refused(check(path, "--limit", 1, scheme=sample.scheme), tmp_path, "truncated")


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.json", b"", "empty"),
        ("a.rsp", b" \r\n", "empty"),
        ("a.rsp", b"# HQC-1\n", "no test cases"),
        ("a.rsp", b"count = 0\nmsg = 00\n", "not a KEM's record"),
        ("a.txt", b"Dear reader,", "line 1"),
        ("a.json", "{}".encode("utf-16"), "UTF-8"),
        ("a.json", b"[" * 100_000, "not JSON"),
        ("a.json", b"7", "not an ACVP or Wycheproof file"),
        ("a.json", b'{"name": "x"}', "no 'testGroups'"),
        ("a.json", b'{"testGroups": []}', "no test cases"),
        ("a.json", b'[{"testGroups": []}, {"testGroups": []}]', "2 vector sets"),
        ("a.json", b'{"testGroups": [7]}', "not a list of objects"),
        ("prompt.json", b'{"testGroups": []}', "expectedResults.json is missing"),
        ("expectedResults.json", b'{"testGroups": []}', "prompt.json is missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(check, tmp_path, name, content, complaint):
    (path := tmp_path / name).write_bytes(content)
    assert_refused(check(path, scheme="ML-KEM-512"), path, complaint)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"ek"', '"key"', "tcId 1: the field 'ek' is missing"),
        ('"ek": "', '"ek": "zz', "tcId 1: the field 'ek' is truncated or not hexadecimal"),
        ("ML-KEM-512", "ML-DSA-44", "'ML-DSA-44', not a parameter set of ML-KEM"),
        ("ML-KEM-512", "", "'', not a parameter set of ML-KEM"),
        ("parameterSet", "parameters", "tcId 1: the field 'parameterSet' is missing"),
        ("keyGen", "sigGen", "tcId 1: the field 'mode' is not one of"),
    ],
)
def test_a_bad_field_is_named(check, tmp_path, old, new, complaint):
    path = SAMPLES["acvp_kem_keygen"]().write(tmp_path, lambda text: text.replace(old, new))
    assert_refused(check(path), path, complaint)


def test_missing_things_are_named(check, tmp_path):
    assert_refused(check(tmp_path / "gone.json"), "gone.json: no such file")
    assert_refused(check(tmp_path), "holds no test files")
    SAMPLES["acvp_dsa_sign"]().write(tmp_path)
    (tmp_path / "expectedResults.json").write_text('{"testGroups": []}')
    assert_refused(check(tmp_path), "no answer for tcId 1")
    SAMPLES["acvp_dsa_sign"]().write(tmp_path, lambda text: text.replace('Id": 2', 'Id": 1'))
    assert_refused(check(tmp_path), "two answers for tcId 1")


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("a.json", "0" * (2 << 20), "1 MiB of text"),
        ("a.json", "\N{GRINNING FACE}" * (1 << 19), "1 MiB of text"),
        ("a.json", "[" + "{}," * 1000 + "{}]", "1,000 JSON values"),
        ("a.rsp", "count=\n" * 1001, "1,000 lines"),
        (
            "a.json",
            document({"algorithm": "X"}, ({"pk": bytes(1 << 16)}, *[{}] * 9)),
            "1 MiB, with",
        ),
    ],
    ids=["ascii", "multibyte", "values", "lines", "inherited field"],
)
def test_size_limits_apply_after_decompression(check, tmp_path, monkeypatch, name, text, limit):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1 << 20)
    monkeypatch.setattr(files, "MAX_JSON_VALUES", 1000)
    monkeypatch.setattr(files, "MAX_LINES", 1000)
    (path := tmp_path / f"{name}.gz").write_bytes(gzip.compress(text.encode()))
    assert_refused(check(path), path, f"the limit is {limit}")


def test_memory_exhaustion_is_input_error(check, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1 << 62)  # No buffer of this size can be had.
    path = SAMPLES["acvp_sha3"]().write(tmp_path)
    assert_refused(check(path), path, "too large for the available memory")


def test_an_rsp_file_needs_its_own_scheme(check, tmp_path):
    path = SAMPLES["nist_rsp"]().write(tmp_path)
    assert_refused(check(path), path, "--scheme")
    assert_refused(check(tmp_path), path, "--scheme")
    assert_refused(check(path, scheme="ML-KEM-768"), "count 0", "another scheme")
    assert_refused(check(path, scheme="ML-DSA-44"), "not a KEM")
    assert_refused(check(path, scheme="hqc-1"), "HQC-1-2025", "HQC-1-2026")


@pytest.fixture
def parent(tmp_path):
    """A tree with 6 + 5 + 2 + 3 cases, and files that hold none."""
    for name in ("acvp_kem_exchange", "acvp_dsa_sign", "acvp_sha3", "nist_rsp"):
        (tmp_path / name).mkdir()
        SAMPLES[name]().write(tmp_path / name)
    for name in ("NOTICE.txt", "registration.json", "prompt.json"):
        (tmp_path / "acvp_sha3" / name).write_text("not to be read")
    return tmp_path


def test_a_parent_folder_is_searched(check, parent):
    done = check(parent, parent / "acvp_sha3")
    assert_counts(done, 13, skipped=3)
    assert "skipped 3: a .rsp file" in done.stderr


def test_options_select_cases(check, parent):
    assert_counts(check(parent, scheme="ml-kem-512"), 9)
    assert_counts(check(parent, scheme="ML-DSA-44"), 5)
    assert_counts(check(parent, "--limit", 2, scheme="ML-KEM-512"), 4)
    assert_counts(check(parent, "--op", "keygen", scheme="ML-KEM-512"), 3)
    assert_counts(done := check(parent, scheme="ML-KEM-768"), 0)
    assert "no case ran" in done.stderr
    assert_refused(check(parent, "--op", "decap"), "did you mean decaps?")
    assert_refused(check(parent, "--op", "sign", "--op", "hash"), "--op is given 2 times")
    assert_refused(check(parent, "--limit", 0), "--limit")


@pytest.mark.parametrize(
    ("algorithm", "group", "reason"),
    [
        ("SHA3-256", {"testType": "AFT", "len": 7}, "whole bytes"),
        ("SHA3-256", {"testType": "LDT"}, "large-data"),
        ("LMS", {}, "no 'LMS'"),
        ("AES-GCM", {"type": "AeadTest"}, "'AeadTest'"),
    ],
)
def test_a_skip_is_counted_with_its_reason(check, tmp_path, algorithm, group, reason):
    (path := tmp_path / "a.json").write_text(document({"algorithm": algorithm}, (group, {})))
    assert_counts(done := check(path), 0, skipped=1)
    assert reason in done.stderr


@pytest.mark.parametrize("header", [{"mode": "sigVer"}, {"type": "MlDsaVerify"}])
def test_unknown_parameter_set_skips_only_its_group(check, tmp_path, header):
    def create_group(name):
        fields = {"parameterSet": name} if "mode" in header else {"algorithm": name}
        acvp = {"pk": PK, "message": MESSAGE, "context": CONTEXT, "signature": SIGNATURE}
        wycheproof = {"publicKey": PK, "msg": MESSAGE, "ctx": CONTEXT, "sig": SIGNATURE}
        test = {**acvp, "testPassed": True, **wycheproof, "result": "valid"}
        return {**header, **fields, **EXTERNAL}, test, test

    groups = map(create_group, ["ML-DSA-44-24", "ML-DSA-44"])
    (path := tmp_path / "a.json").write_text(document({"algorithm": "ML-DSA"}, *groups))
    assert_counts(done := check(path), 2, skipped=2)
    assert "skipped 2: the library has no 'ML-DSA-44-24'" in done.stderr
    assert_counts(check(path, "--op", "verify"), 2, skipped=2)
    assert_counts(check(path, "--op", "sign"), 0)


def test_the_table_keeps_a_file_name_as_text(xpqc, tmp_path):
    group = {**KEM, "type": "MLKEMEncapsTest"}, {"ek": BAD_EK, "m": M, "result": "invalid"}
    (path := tmp_path / "[red]a.json").write_text(document({}, group))
    done = xpqc("vectors", path, "--platform", "native")
    assert done.stdout.splitlines()[-1].split() == [str(path), "1", "0", "0"]


def _suite(tmp_path, *checks):
    scheme = find_scheme("ML-KEM-512")
    cases = (vectors.Case(str(i), scheme, (Step("keygen", c),)) for i, c in enumerate(checks))
    return vectors.Suite(tmp_path, tuple(cases))


def test_a_long_job_is_shared_between_devices(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_SECONDS_ALONE", 0.01)
    barrier, devices = threading.Barrier(2, timeout=20), set()

    def meet(device, scheme):
        devices.add(device)
        barrier.wait()
        assert device.keygen(scheme).ok

    report = vectors.run([_suite(tmp_path, *[meet] * 4)], "native", jobs=2)
    assert (report.passed, len(devices)) == (4, 2)


def test_a_hang_fails_one_case_and_the_run_goes_on(tmp_path):
    def hang(device, scheme):
        with pytest.raises(FirmwareFault) as fault:
            device.keygen(scheme, max_cycles=1000)
        raise fault.value

    suite = _suite(tmp_path, hang, lambda device, scheme: tuple(device.keygen(scheme)))
    report = vectors.run([suite], "rv32", "spike")
    assert (report.passed, report.failed) == (1, 1)
    assert "did not end" in report.failures[0]


@pytest.mark.parametrize(
    ("scheme", "second_seed"),
    [("FrodoKEM-640-AES", "D81C4D8D734FCBFBEADE3D3F"), ("HQC-1-2025", "AAF9BAF4AE72C4C9B48EFD57")],
)
def test_the_generators_give_the_official_seeds(scheme, second_seed):
    assert vectors.record_seeds(scheme, 2)[1].startswith(bytes.fromhex(second_seed))


def test_the_writer_gives_the_oracles_file(device):
    (text,) = SAMPLES["nist_rsp"]().files.values()
    written = vectors.known_answer_file(device("native"), "ML-KEM-512", records=3)
    assert written.decode() == re.sub("(?<== ).*", lambda value: value[0].upper(), text)
