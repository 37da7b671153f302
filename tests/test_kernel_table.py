"""lib/kernels/kernels.txt: a list of back ends gives the standard's bytes, or is refused."""

import random
import re
from itertools import permutations

import pytest
from helpers import run, slow

from xpqc import paths
from xpqc.compiler import Unit, compile_all
from xpqc.device import open_device
from xpqc.errors import InputError
from xpqc.kernel_table import choose_kernels, find_backend_files, read_declarations
from xpqc.library import INCLUDE_FOLDERS, family_of, kernel_files
from xpqc.platforms import find_platform
from xpqc.schemes import find_scheme
from xpqc.toolchain import tool

BACKENDS = sorted(path.name for path in (paths.LIB / "kernels").iterdir() if path.is_dir())
ORDERED = ["full", "lite", "vector", "bitmanip", "scalar"]
LISTS = [(*order, "portable") for count in range(6) for order in permutations(ORDERED, count)]


def create_platform(xlen, backends):
    """It has every extension and the sponge unit, so only a layout can be refused."""
    changes = {"core": "none", "isa": f"rv{xlen}imcv_zbb_zbc", "backends": backends}
    return find_platform("rv32-full").replace(**changes)


def test_rows_match_the_kernel_files():
    files = {f"{b}/{stem}" for b in BACKENDS for x in (32, 64) for stem in find_backend_files(b, x)}
    assert set(read_declarations()) == files


@pytest.mark.parametrize("xlen", [32, slow(64)])
def test_assembly_kernels_use_only_their_declared_needs(xlen):
    units = []
    for backend in BACKENDS:
        for stem, path in find_backend_files(backend, xlen).items():
            if path.suffix == ".S":
                needs = set(read_declarations()[f"{backend}/{stem}"].needs)
                text = path.read_text()
                assert ("xpqc" in needs) == ("  xpqc." in text), path
                assert ("sponge" in needs) == ("  xpqc.sponge." in text), path
                march = "_".join([f"rv{xlen}i", *sorted(needs - {"i", "xpqc", "sponge"})])
                flags = [f"--target=riscv{xlen}", f"-march={march}", "-DXPQC_KECCAK_HYBRID"]
                flags += [f"-I{directory}" for directory in INCLUDE_FOLDERS]
                units.append(Unit(path, tool("clang"), flags))
    assert len(compile_all(units)) > 40


@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize(
    "backends",
    ["full scalar", "full", "scalar lite", "scalar vector", "lite vector", "vector full lite"],
)
def test_mixed_layouts_are_refused(xlen, backends):
    with pytest.raises(InputError, match=r"\w+/\w+ and \w+/\w+ cannot be combined: their \w+ lay"):
        create_platform(xlen, [*backends.split(), "portable"])


@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize("backends", ["lite", "vector lite", "lite full", "bitmanip lite scalar"])
def test_unusual_lists_that_fit_are_accepted(xlen, backends):
    files = kernel_files(create_platform(xlen, [*backends.split(), "portable"]))
    directories = {path.relative_to(paths.LIB).parts[1] for path in files.values()}
    assert backends.split()[0] in directories


@pytest.mark.parametrize(
    ("isa", "backend", "message"),
    [
        ("rv32ic", "scalar", "scalar needs M or Zmmul"),
        ("rv32emc", "scalar", "scalar needs a RISC-V core with the I base"),
        ("rv32imcb", "bitmanip", "bitmanip needs Zbc"),
        ("rv64imc_zve64x", "vector", "vector needs the V extension"),
    ],
)
def test_missing_needs_are_named(isa, backend, message):
    with pytest.raises(InputError, match=f"{message}$"):
        find_platform("rv32").replace(core="none", isa=isa, backends=[backend, "portable"])


@pytest.mark.parametrize("count", [30, slow(2 * len(LISTS))])
def test_cmake_and_python_agree(tmp_path, count):
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 4.4)
        project(choice NONE)
        set(PROJECT_SOURCE_DIR "{paths.LIB}")
        include("{paths.LIB}/cmake/kernels.cmake")
        xpqc_choose_kernels(files "${{FEATURES}}")
        message(STATUS "files: ${{files}}")"""
    )
    cases = [(xlen, backends) for xlen in (32, 64) for backends in LISTS]
    outcomes = set()
    for xlen, backends in random.Random(0).sample(cases, count):
        features = create_platform(xlen, ["portable"]).features
        options = [
            f"-DFEATURES=riscv;{';'.join(features)}",
            f"-DXPQC_BACKENDS={';'.join(backends)}",
        ]
        command = ["cmake", "-GNinja", "-S", tmp_path, "-B", tmp_path / "build", *options]
        try:
            expected = set(choose_kernels(backends, xlen, features).values())
        except InputError:
            assert "cannot be combined" in run(*command, status=1).stderr, (xlen, backends)
            outcomes.add("refused")
        else:
            chosen = re.search("files: (.*)", run(*command).stdout)[1]
            assert {paths.LIB / name for name in chosen.split(";")} == expected
            outcomes.add("accepted")
    assert outcomes == {"accepted", "refused"}


def compute_outputs(device, scheme):
    """Of all operations, with enough seeds to meet rare rejections where that is cheap."""
    sizes, outputs = device.sizes(scheme), []
    for index in range(4 if scheme.family in ("mlkem", "mldsa") else 1):
        seed = random.Random(index).randbytes(128)
        public_key, secret_key = device.keygen(scheme, seed[: sizes.keygen_seed])
        outputs += [public_key, secret_key]
        if scheme.kind == "kem":
            ciphertext, secret = device.encaps(scheme, public_key, seed[: sizes.seed])
            outputs += [ciphertext, secret, *device.decaps(scheme, ciphertext, secret_key)]
        else:
            (signature,) = device.sign(scheme, secret_key, b"message", deterministic=True)
            outputs += [signature, device.verify(scheme, public_key, b"message", signature).ok]
    return outputs


@pytest.mark.slow(minutes=1)
@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize(
    "name", ["ML-KEM-512", "ML-DSA-44", "HQC-1-2025", "FrodoKEM-640-SHAKE", "SLH-DSA-SHAKE-128f"]
)
def test_every_accepted_list_gives_the_standard_bytes(native, xlen, name):
    scheme = find_scheme(name)
    expected = compute_outputs(native, scheme)
    distinct = {}
    for backends in LISTS:
        try:
            platform = create_platform(xlen, backends)
        except InputError:
            continue
        files = kernel_files(platform).items()
        used = tuple(path for stem, path in files if family_of(stem) in (None, scheme.family))
        distinct.setdefault(used, platform)
    assert len(distinct) > 10
    for platform in distinct.values():
        with open_device(platform, "spike") as device:
            assert compute_outputs(device, scheme) == expected, platform.backends
