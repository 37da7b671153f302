"""Properties of the readers of users' files: whatever a file holds, it is read, or it is refused in
one line that names it."""

import gzip
import json
import lzma
from contextlib import contextmanager

import pytest
from helpers import slow
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from vector_samples import SAMPLES

from xpqc import vectors
from xpqc.errors import InputError
from xpqc.platforms import Platform, builtin_platforms, find_platform

JSON_SAMPLES = [name for name in SAMPLES if name.startswith(("acvp", "wycheproof"))]

ODD_TEXT = st.sampled_from(["", "00", "a\nb", "\0", "..", "x" * 300, "ML-KEM", "SHA3-256", "true"])
SCALARS = st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | ODD_TEXT
VALUES = SCALARS | st.lists(SCALARS, max_size=3)
TREES = st.none() | VALUES | st.dictionaries(st.text(max_size=3), VALUES, max_size=2)

# A place, a number of bytes to remove there, and those to put in.
INSERTS = st.binary(max_size=4) | st.sampled_from([b"\n", b"=", b'"', b"[" * 5000, b"9" * 5000])
PLACES = st.integers(-200, 200) | st.integers(0, 1 << 16)
SPLICES = st.lists(st.tuples(PLACES, st.integers(0, 9) | st.just(1 << 20), INSERTS), max_size=3)


@pytest.fixture(params=[20, slow(150)])
def for_all(request):
    """A decorator that checks a property at once."""
    limits = settings(
        max_examples=request.param,
        derandomize=True,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    return lambda *strategies: lambda check: limits(given(*strategies)(check))()


@contextmanager
def read_or_refused(folder):
    refusals = []
    try:
        yield
    except InputError as error:
        refusals.append(str(error))
    assert all(text.startswith(str(folder)) and "\n" not in text for text in refusals)


def spliced(content, splices):
    for place, removed, inserted in splices:
        at = place % (len(content) + 1)
        content = content[:at] + inserted + content[at + removed :]
    return content


def slots(tree):
    """Every place in a JSON document that holds a value."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from slots(tree[key])


@pytest.mark.parametrize("name", SAMPLES)
def test_a_vector_file_with_any_damage(for_all, tmp_path, name):
    sample = SAMPLES[name]()

    @for_all(st.sampled_from(list(sample.files)), SPLICES)
    def _(file, splices):
        path = sample.write(tmp_path)
        (tmp_path / file).write_bytes(spliced(sample.files[file].encode(), splices))
        with read_or_refused(tmp_path):
            suites = vectors.load([path], sample.scheme)
            assert all(case.steps or case.skip_reason for s in suites for case in s.cases)


@pytest.mark.parametrize("name", JSON_SAMPLES)
def test_a_vector_file_with_any_value_in_any_field(for_all, tmp_path, name):
    sample = SAMPLES[name]()

    @for_all(st.sampled_from(list(sample.files)), st.integers(0, 999), TREES)
    def _(file, slot, value):
        document = json.loads(sample.files[file])
        places = list(slots(document))
        parent, key = places[slot % len(places)]
        parent[key] = value
        path = sample.write(tmp_path)
        (tmp_path / file).write_text(json.dumps(document))
        with read_or_refused(tmp_path):
            assert vectors.load([path])


@pytest.mark.parametrize(("suffix", "packer"), [("gz", gzip), ("xz", lzma)])
def test_a_damaged_archive_never_loses_a_case_silently(for_all, tmp_path, suffix, packer):
    sample = SAMPLES["nist_rsp"]()
    (text,) = sample.files.values()
    path, packed = tmp_path / f"kat.rsp.{suffix}", packer.compress(text.encode())

    @for_all(SPLICES)
    def _(splices):
        path.write_bytes(spliced(packed, splices))
        with read_or_refused(tmp_path):
            (suite,) = vectors.load([path], sample.scheme)
            assert len(suite.cases) == sample.cases


def toml(fields):
    def literal(value):
        return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)

    return "".join(f"{literal(key)} = {literal(value)}\n" for key, value in fields.items()).encode()


@pytest.mark.parametrize("name", builtin_platforms())
def test_a_platform_written_out_reads_back(tmp_path, name):
    (tmp_path / "mine.toml").write_bytes(toml(find_platform(name).model_dump()))
    assert find_platform(tmp_path / "mine.toml") == find_platform(name)


def test_a_platform_file_with_any_damage(for_all, tmp_path):
    @for_all(st.sampled_from(list(builtin_platforms().values())), SPLICES)
    def _(platform, splices):
        (tmp_path / "mine.toml").write_bytes(spliced(toml(platform.model_dump()), splices))
        with read_or_refused(tmp_path):
            assert find_platform(tmp_path / "mine.toml").backends[-1] == "portable"


@pytest.mark.parametrize("key", [*Platform.model_fields, "base"])
def test_a_platform_file_with_any_value_for_a_key(for_all, tmp_path, key):
    @for_all(VALUES | st.lists(ODD_TEXT, max_size=2).map(lambda names: [*names, "portable"]))
    def _(value):
        (tmp_path / "mine.toml").write_bytes(toml({"base": "rv32-full", key: value}))
        with read_or_refused(tmp_path):
            platform = find_platform(tmp_path / "mine.toml")
            assert platform.replace() == platform
            assert all(backend.isidentifier() for backend in platform.backends)


@pytest.mark.parametrize("value", ["[" * 5000, "9" * 5000], ids=["deep", "long"])
def test_a_platform_file_beyond_the_limits_of_the_parser(tmp_path, value):
    (tmp_path / "mine.toml").write_text(f"vlen = {value}")
    with pytest.raises(InputError, match="not a TOML file"):
        find_platform(tmp_path / "mine.toml")
